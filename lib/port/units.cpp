#include "port/units.h"

#include "flags/compile_database.h"
#include "flags/host_flags.h"
#include "output/output_folder.h"
#include "port/compute_capability.h"
#include "port/project_flags.h"
#include "port/rules.h"
#include "port/shard.h"
#include "rewriter/model/support_headers.h"
#include "sources/system_headers.h"
#include "support/error.h"
#include "support/files/paths.h"
#include "support/files/torch.h"

#include <llvm/Support/Path.h>

namespace cu2hip {
namespace {

using Strings = std::vector<std::string>;

struct Source {
  std::string path;
  Language kind;
  llvm::StringRef text;
};

/// The inputs, and what surrounds them: their repository, or else a named file's folder.
Strings includeCandidates(const Inputs &inputs) {
  // The surroundings can be a whole home folder.
  constexpr size_t mostEntriesAround = 50'000;
  std::set<std::string> surroundings;
  for (const InputPath &input : inputs.paths) {
    std::string root = findRepositoryRoot(input.folder()).value_or(input.folder().str());
    if (root != input.path)
      surroundings.insert(root);
  }
  std::vector<TreeEntry> entries;
  for (const std::string &root : surroundings)
    llvm::append_range(entries, listTree(root, mostEntriesAround));
  leaveOutEarlierOutputs(entries, inputs.base);
  entries.insert(entries.begin(), inputs.entries.begin(), inputs.entries.end());

  Strings paths;
  for (TreeEntry &entry : entries)
    if (entry.type == TreeEntry::Type::File || entry.type == TreeEntry::Type::Link)
      paths.push_back(std::move(entry.path));
  return paths;
}

std::string whyNotSource(const SourceText &source) {
  return source.excess ? source.excess->what + "; split it up"
                       : "is not text in an encoding that cu2hip knows; save it as UTF-8";
}

/// A file that is past a limit is reported later, with those that only an include reaches.
llvm::Expected<std::vector<Source>> readSources(Port &port) {
  std::vector<Source> sources;
  auto skip = [&](const std::string &path, Severity severity, const llvm::Twine &message) {
    port.report.findings.push_back(fileFinding(skippedFileRule, severity, path, message));
  };
  for (const TreeEntry &entry : port.inputs.entries) {
    if (port.inputs.excludes(entry.path))
      continue;
    Language kind = languageOf(entry.path);
    if (entry.type == TreeEntry::Type::Unusable) {
      bool mayBeSource = kind != Language::Other || llvm::sys::fs::is_directory(entry.path);
      skip(entry.path, mayBeSource ? Severity::Error : Severity::Warning,
           "left out, as it cannot be read: " + entry.detail);
    }
    if (kind == Language::Other && (port.inputs.isOneFile() || (port.commonFlags.language &&
                                                                port.inputs.findFile(entry.path))))
      kind = Language::Cuda;
    if (entry.type != TreeEntry::Type::File || kind == Language::Other ||
        isSupportHeaderCopy(entry.path))
      continue;

    llvm::ErrorOr<const SourceText *> source = port.originals->read(entry.path);
    if (!source)
      return makeError("cannot read '" + entry.path + "': " + source.getError().message());
    if ((*source)->isSource())
      sources.push_back({entry.path, kind, (*source)->text});
    else if (port.inputs.isOneFile())
      return makeError("'" + port.inputs.paths[0].argument + "' " + whyNotSource(**source));
    else if ((*source)->isBinary)
      skip(entry.path, Severity::Warning, "not translated, as it is not text in a known encoding");
  }
  if (sources.empty() && port.originals->refused().empty() && !port.inputs.paths.empty())
    return makeError("found no CUDA, C++ or C source in '" + port.inputs.paths[0].argument + "'" +
                     (port.inputs.paths.size() > 1 ? " or the other paths" : ""));
  return sources;
}

/// Each flag is reported once, though a database repeats it for every file.
void reportRemarks(const CompileFlags &flags, llvm::StringRef file, Report &report) {
  for (const FlagRemark &remark : flags.remarks)
    if (llvm::none_of(report.findings,
                      [&](const Finding &f) { return f.message == remark.message; }))
      report.findings.push_back(
          fileFinding(compilerFlagRule, remark.severity, file, remark.message, remark.advice));
}

llvm::Error readDatabase(llvm::StringRef path, llvm::ArrayRef<Source> sources, Port &port) {
  llvm::Expected<CompileDatabase> database = CompileDatabase::load(path);
  if (!database)
    return database.takeError();
  for (const Source &source : sources) {
    const CompileCommand *command = database->find(source.path);
    if (!command)
      continue;
    if (command->arguments.empty())
      return makeError("the command for '" + source.path + "' in '" + database->path() +
                       "' gives its compiler no arguments, not even that file");
    auto flags = readCompileFlags(command->arguments, command->dialect, command->folder);
    if (!flags)
      return makeError("in the command for '" + source.path + "' in '" + database->path() +
                       "': " + llvm::toString(flags.takeError()));
    reportRemarks(*flags, database->path(), port.report);
    port.databaseFlags[source.path] = std::move(*flags);
  }
  // A file alone gets the compute capability that it has in its tree.
  for (const std::string &source : database->sources()) {
    const CompileCommand &command = *database->find(source);
    bool isForCuda = command.dialect == FlagDialect::Nvcc || languageOf(source) == Language::Cuda;
    port.databaseHasCuda |= isForCuda;
    if (isForCuda || port.databaseFlags.contains(source))
      if (auto flags = llvm::expectedToOptional(
              readCompileFlags(command.arguments, command.dialect, command.folder)))
        port.architectures.push_back(flags->architectures);
  }
  if (port.databaseFlags.empty() && !sources.empty())
    port.report.findings.push_back(fileFinding(notInDatabaseRule, Severity::Warning,
                                               database->path(), "it has none of these sources",
                                               "generate it again, for this tree"));
  return llvm::Error::success();
}

Language languageToParse(const Source &source, std::optional<Language> stated, bool mayGuess) {
  if (source.kind == Language::Ptx)
    return source.kind;
  Language kind = source.kind == Language::Hip ? source.kind : stated.value_or(source.kind);
  if (kind != Language::C && kind != Language::Cxx)
    return Language::Cuda;
  // Makefiles pass such files to nvcc with -x cu.
  if (!stated && mayGuess && hasKernelSyntax(source.text))
    return Language::Cuda;
  return kind == Language::C ? Language::C : Language::Cxx;
}

CompileUnit describe(const Source &source, const Port &port, const CompileFlags *own,
                     bool mayGuess) {
  CompileUnit unit = {source.path};
  std::optional<Language> language = port.commonFlags.language;
  Strings forCompiler = own ? own->compiler : Strings();
  llvm::append_range(forCompiler, port.commonFlags.compiler);
  unit.flags = macrosImpliedBy(forCompiler);
  if (own) {
    llvm::append_range(unit.flags, own->parser);
    language = language ? language : own->language;
  }
  unit.language = languageToParse(source, language, mayGuess);
  llvm::append_range(unit.flags, port.commonFlags.parser);
  // One list of flags serves a tree of both C and C++.
  std::erase_if(unit.flags, [&](llvm::StringRef flag) {
    return flag.starts_with("-std=") && flag.contains("++") == (unit.language == Language::C);
  });
  // A compiler looks for includes beside the link that it was given, and not beside its target.
  if (const InputPath *input = port.inputs.findFile(source.path)) {
    std::string folder = resolvedPath(llvm::sys::path::parent_path(input->argument));
    if (folder != input->folder())
      unit.flags.insert(unit.flags.begin(), {"-iquote", folder});
  }
  return unit;
}

bool isBuilt(const std::string &path, const Port &port, const ProjectFlags &build) {
  if (port.databaseFlags.empty())
    return !build.leavesOut(path);
  if (!port.databaseHasCuda && languageOf(path) == Language::Cuda)
    return !build.leavesOut(path) && !build.listsOnlyOtherCuda(path);
  return port.databaseFlags.contains(path);
}

ProjectUnit projectUnit(const CompileUnit &unit, const CompileFlags *own, const Strings &guessed,
                        bool isBuilt) {
  ProjectUnit made = {unit.path, own ? *own : CompileFlags(), isBuilt};
  if (languageOf(unit.path) != Language::Hip)
    made.flags.language = unit.language;
  llvm::append_range(made.flags.parser, guessed);
  llvm::append_range(made.flags.compiler, guessed);
  // It is compiled for this machine.
  if (isForMsvc(unit.flags))
    for (Strings *flags : {&made.flags.parser, &made.flags.compiler})
      std::erase_if(*flags, [](llvm::StringRef flag) {
        return llvm::is_contained<llvm::StringRef>(
            {msvcDefinition, "-DWIN32", "-DWIN64", "-D_WIN32", "-D_WIN64", "-D_WINDOWS"},
            flag.split('=').first);
      });
  return made;
}

/// The user has the first say, then the flags after `--`, the configuration's, and the build's.
void chooseCapability(Port &port, const PortOptions &options) {
  port.settings = options.settings;
  if (options.statedSettings.contains("compute-capability")) {
    port.architectures.clear();
    port.capabilitySource = CapabilitySource::Named;
    return;
  }
  for (const Architectures &named :
       {options.configuration.flags.architectures, options.flags.architectures})
    if (!named.empty())
      port.architectures = {named};
  std::optional<unsigned> capability = preferredCapability(port.architectures);
  if (capability)
    port.capabilitySource = CapabilitySource::Named;
  else if (options.readsBuildFiles)
    capability = capabilityOfEarlierPort(port);
  if (capability)
    setCapability(port.settings, *capability);
}

/// A database's flags go into `port`. The result has those of the build files, if there is no
/// database or it has no CUDA: CMake leaves out the custom commands of its FindCUDA.
llvm::Expected<ProjectFlags> readBuild(Port &port, const PortOptions &options,
                                       const std::vector<Source> &sources) {
  ProjectFlags flags;
  if (!options.database.empty())
    if (llvm::Error error = readDatabase(options.database, sources, port))
      return error;
  if (options.readsBuildFiles && !port.databaseHasCuda) {
    flags = ProjectFlags(port.inputs);
    llvm::append_range(port.architectures, flags.architectures());
  }
  return flags;
}

bool isOfVendor(llvm::StringRef header, const std::optional<Catalog> &catalog) {
  if (isSupportHeader(header))
    return true;
  // A build has not loaded the tables. These are the libraries that come apart from an SDK too.
  if (!catalog)
    return header.starts_with("thrust/") || header.starts_with("cub/") ||
           header.starts_with("cuda/") || isTorchHeader(header);
  return catalog->findHeader(header) != nullptr;
}

Strings searchFlagsOf(const CompileUnit &unit, const Inputs &inputs, PortPurpose purpose) {
  Strings flags = unit.flags;
  llvm::append_range(flags, includeFlagsOfEnvironment(unit.language == Language::C));
  // A port leaves an installed library alone, whichever flag names it, and must say so.
  for (size_t at = 0; purpose != PortPurpose::Compile && at + 1 < flags.size(); ++at)
    if (flags[at] == "-I" && inputs.isInstalledElsewhere(flags[at + 1]))
      flags[at] = "-isystem";
  return flags;
}

/// A .cu file that another includes is often a fragment, which cannot be parsed by itself.
bool isHeader(const Source &source, const Port &port, const std::set<std::string> &included) {
  return !port.databaseFlags.contains(source.path) && source.kind != Language::Hip &&
         source.kind != Language::Ptx &&
         (source.kind == Language::Header || included.contains(source.path));
}

} // namespace

llvm::Expected<RewriteRequest> describeUnits(Port &port, const PortOptions &options,
                                             PortPurpose purpose,
                                             const std::optional<Catalog> &catalog) {
  reportRemarks(options.configuration.flags, options.configuration.file, port.report);
  port.commonFlags = withConfiguredFlags(options.configuration, options.flags);
  llvm::Expected<std::vector<Source>> sources = readSources(port);
  if (!sources)
    return sources.takeError();
  reportRemarks(port.commonFlags, "<command line>", port.report);
  port.knowsFlags = llvm::any_of(port.commonFlags.parser, [](llvm::StringRef flag) {
    return flag.starts_with("-D") || flag.starts_with("-U");
  });
  ProjectFlags projectFlags;
  if (llvm::Error error = readBuild(port, options, *sources).moveInto(projectFlags))
    return error;
  chooseCapability(port, options);

  auto isVendorHeader = [&](llvm::StringRef name) { return isOfVendor(name, catalog); };
  IncludeGuesser guesser(
      *port.originals, [&] { return includeCandidates(port.inputs); }, isVendorHeader);
  SystemHeaders systemHeaders(*port.originals, isVendorHeader);
  std::vector<CompileUnit> units;
  std::map<std::string, ProjectUnit> described;
  std::set<std::string> included;
  IncludeClosures closures;
  // The rewriter passes over a system header unless it is listed.
  std::map<std::string, CompileUnit> demoted;
  for (const Source &source : *sources) {
    bool isDescribed = port.databaseFlags.contains(source.path);
    bool mayGuess = !isDescribed && purpose != PortPurpose::Compile;
    const CompileFlags *own = isDescribed ? &port.databaseFlags.at(source.path) : nullptr;
    if (mayGuess)
      own = projectFlags.find(source.path);
    CompileUnit &unit = units.emplace_back(describe(source, port, own, mayGuess));
    if (purpose == PortPurpose::Compile && source.kind == Language::Hip)
      continue;
    Strings searched = searchFlagsOf(unit, port.inputs, purpose);
    std::set<std::string> listed = systemHeaders.toTranslate(unit.path, searched);
    IncludeGuesser::Guess guess;
    if (purpose != PortPurpose::Compile)
      guess = guesser.guess(unit.path, searched);
    if (options.shard.count > 1)
      closures[unit.path] = guess.included;
    included.merge(guess.included);
    if (!mayGuess)
      guess = {};
    llvm::append_range(unit.flags, guess.flags);
    listed.merge(guess.demoted);
    port.knowsFlags |= own != nullptr;
    described.emplace(
        source.path, projectUnit(unit, own, guess.flags, isBuilt(source.path, port, projectFlags)));
    for (const std::string &header : listed)
      demoted.try_emplace(header, CompileUnit{header, unit.language, unit.flags});
  }

  RewriteRequest request;
  for (auto [source, unit] : llvm::zip_equal(*sources, units)) {
    demoted.erase(unit.path);
    if (described.contains(source.path))
      (isHeader(source, port, included) ? request.headers : request.units)
          .push_back(std::move(unit));
  }
  llvm::append_range(request.headers, llvm::make_second_range(demoted));
  port.report.shard = options.shard;
  if (options.shard.count > 1)
    keepShard(request, port.report.shard, closures, port.inputs.base);
  for (const CompileUnit &unit : request.units)
    port.units.push_back(std::move(described.at(unit.path)));
  return request;
}

} // namespace cu2hip
