// cu2hip hipify-perl and cu2hip hipify-clang: the command lines of HIPIFY's two tools.
#include "command.h"
#include "port_options.h"

#include "flags/compile_database.h"
#include "hipify/hipify.h"
#include "report/display.h"
#include "report/text.h"
#include "support/error.h"
#include "support/paths.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/Path.h>

#include <deque>

namespace cu2hip {
namespace {

using Output = HipifyRequest::Output;
using Strings = std::vector<std::string>;

/// A CommandLine that takes long options with one dash too.
class HipifyCommandLine : public CommandLine {
public:
  enum class Dialect {
    /// Getopt::Long: any letter case, any unique beginning of a name, and files after `--`.
    Perl,
    /// llvm::cl: `-flag=true`, `-Ifolder`, and compiler flags after `--`.
    Clang,
  };

  HipifyCommandLine(Dialect dialect, llvm::StringRef usage, llvm::StringRef description,
                    llvm::StringRef examples)
      : CommandLine(usage, description, examples), dialect(dialect) {}

  void addFlag(llvm::StringRef name, llvm::StringRef help, bool &isSet) {
    takesValue[name.ltrim('-')] = false;
    flag(name, help, isSet);
  }

  template <class Value>
  void addOption(llvm::StringRef name, llvm::StringRef value, llvm::StringRef help, Value &&out) {
    takesValue[name.ltrim('-')] = true;
    option(name, value, help, std::forward<Value>(out));
  }

  /// For what cu2hip does anyway.
  void accept(llvm::StringRef name, llvm::StringRef help) { addFlag(name, help, ignored); }
  void accept(llvm::StringRef name, llvm::StringRef value, llvm::StringRef help) {
    addOption(name, value, help, ignoredValues);
  }

  /// For what cu2hip does not do. If it `isVital`, the output would not serve the caller.
  void lack(llvm::StringRef name, llvm::StringRef why, bool isVital) {
    Lack &entry = lacks.emplace_back(Lack{name, ("Not implemented: " + why).str(), why, isVital});
    addFlag(name, entry.help, entry.isGiven);
  }

  /// Returns the exit status if the command should stop.
  std::optional<int> read(Arguments arguments) const {
    if (std::optional<int> status = parseArguments(*this, respell(arguments)))
      return status;
    for (const Lack &entry : lacks) {
      std::string message = (entry.name + " is not implemented: " + entry.why).str();
      if (entry.isGiven && entry.isVital)
        return fail(makeError(message));
      if (entry.isGiven)
        warn(message);
    }
    return std::nullopt;
  }

private:
  /// The option that `typed` stands for, or `typed`.
  std::string resolve(llvm::StringRef typed) const {
    if (dialect == Dialect::Clang || takesValue.contains(typed))
      return typed.str();
    std::vector<llvm::StringRef> matches;
    for (llvm::StringRef name : llvm::make_first_range(takesValue))
      if (name.starts_with_insensitive(typed))
        matches.push_back(name);
    return (matches.size() == 1 ? matches[0] : typed).str();
  }

  Strings respell(Arguments arguments) const {
    Strings result;
    while (!arguments.empty()) {
      llvm::StringRef argument = arguments.consume_front();
      if (argument == "--") {
        if (dialect == Dialect::Clang)
          result.push_back(argument.str());
        for (llvm::StringRef rest : arguments)
          result.push_back((dialect == Dialect::Perl && rest.starts_with("-") ? "./" : "") +
                           rest.str());
        break;
      }
      if (argument.starts_with("-") && argument.size() > 1)
        respellOption(argument, arguments, result);
      else
        result.push_back(argument.str());
    }
    return result;
  }

  void respellOption(llvm::StringRef argument, Arguments &following, Strings &result) const {
    auto [typed, value] = argument.ltrim('-').split('=');
    bool hasValue = argument.contains('=');
    std::string name = resolve(typed);
    auto known = takesValue.find(name);
    if (known == takesValue.end()) {
      // cu2hip's own, -Ifolder or -Dmacro, or a mistake.
      bool isShort = !argument.starts_with("--") &&
                     (name.size() == 1 || llvm::StringRef("IDj").contains(name[0]));
      if (name.size() == 1 && hasValue)
        result.insert(result.end(), {"-" + name, value.str()});
      else
        result.push_back((isShort ? "-" : "--") + argument.ltrim('-').str());
      return;
    }
    name.insert(0, name.size() == 1 ? "-" : "--");
    if (known->second) {
      result.push_back(name);
      if (hasValue || !following.empty())
        result.push_back(hasValue ? value.str() : following.consume_front());
    } else if (!hasValue || value.equals_insensitive("true") || value == "1") {
      result.push_back(name);
    } else if (!value.equals_insensitive("false") && value != "0") {
      result.push_back(name + "=" + value.str());
    }
  }

  struct Lack {
    llvm::StringRef name;
    std::string help;
    llvm::StringRef why;
    bool isVital = false;
    bool isGiven = false;
  };

  Dialect dialect;
  std::map<llvm::StringRef, bool> takesValue = {{"help", false}};
  std::deque<Lack> lacks;
  bool ignored = false;
  Strings ignoredValues;
};

/// What both tools have.
struct SharedOptions {
  HipifyRequest request;
  bool inPlace = false;
  bool noOutput = false;
  bool printsStatistics = false;
  bool examines = false;
  bool printsVersion = false;

  void addTo(HipifyCommandLine &line) {
    line.positionals(request.files);
    line.addOption("-o", "FILE", "Write the translation of one file here", request.outputFile);
    line.addFlag("--inplace", "Change each file where it is, and keep it as FILE.prehip", inPlace);
    line.addFlag("--no-output", "Write no translation", noOutput);
    line.addFlag("--print-stats", "Print statistics to standard error", printsStatistics);
    line.addFlag("--examine", "--no-output and --print-stats", examines);
    line.addFlag("--hip-kernel-execution-syntax", "Launch kernels with hipLaunchKernelGGL",
                 request.usesLaunchMacros);
    line.accept("--cuda-kernel-execution-syntax", "Keep the chevrons; the default");
    line.accept("--experimental", "No effect: every name that the chosen ROCm has is mapped");
    line.accept("--miopen", "No effect: cuDNN always becomes MIOpen");
    line.lack("--roc", "cuBLAS and its kin become hipBLAS and its kin, which call rocBLAS", true);
    line.addFlag("--version", "Print the HIP version that the output is for", printsVersion);
    addForceOption(line, request.force);
    line.option("--support-dir", "FOLDER",
                "Write the support headers to FOLDER/cu2hip, and not into each file",
                request.supportFolder);
  }

  std::string versionLine() const {
    const llvm::VersionTuple &version = request.port.settings.rocmVersion;
    return "HIP version " + version.getAsString() + (version.getSubminor() ? "\n" : ".0\n");
  }

  llvm::Error chooseOutput(Output otherwise) {
    printsStatistics |= examines;
    if (noOutput || examines)
      request.output = Output::None;
    else if (inPlace)
      request.output = Output::InPlace;
    else
      request.output = request.outputFile.empty() ? otherwise : Output::Named;
    if (request.output == Output::Named && request.files.size() > 1)
      return makeError("-o holds one translation, and there are " +
                       counted(request.files.size(), "input"));
    if (request.output == Output::InPlace &&
        !(request.outputFile.empty() && request.outputFolder.empty()))
      return makeError("--inplace cannot go with -o or --o-dir");
    return llvm::Error::success();
  }
};

llvm::Expected<HipifyResult> hipifyAndReport(HipifyRequest &request) {
  if (llvm::Error error = configure(request.port, request.files))
    return error;
  llvm::Expected<HipifyResult> result = hipify(request, llvm::outs());
  llvm::outs().flush();
  if (result) {
    printFindings(llvm::errs(), result->report, TextStyle::of(llvm::errs()));
    llvm::for_each(result->warnings, warn);
  }
  return result;
}

CommandLine::Handler appendListTo(Strings &out) {
  return [&out](llvm::StringRef list) {
    for (llvm::StringRef item : llvm::split(list, ','))
      if (!item.empty())
        out.push_back(item.str());
    return llvm::Error::success();
  };
}

/// As in hipify-perl, a folder is excluded without its subfolders.
bool isExcluded(const std::string &file, const Strings &files, const Strings &folders) {
  auto has = [](const Strings &list, llvm::StringRef path) {
    return llvm::any_of(list, [&](const std::string &item) { return resolvedPath(item) == path; });
  };
  std::string path = resolvedPath(file);
  llvm::StringRef folder = llvm::sys::path::parent_path(path);
  if (has(folders, folder))
    llvm::errs() << "Skipping the file: " << file << " in the excluded directory: " << folder
                 << " \n";
  else if (has(files, path))
    llvm::errs() << "Skipping the excluded file: " << file << " \n";
  else
    return false;
  return true;
}

llvm::Expected<Strings> expandResponseFiles(Arguments arguments) {
  llvm::BumpPtrAllocator allocator;
  llvm::SmallVector<const char *> words;
  for (const std::string &argument : arguments)
    words.push_back(argument.c_str());
  llvm::cl::ExpansionContext context(allocator, llvm::cl::TokenizeGNUCommandLine);
  if (llvm::Error error = context.expandResponseFiles(words))
    return error;
  return Strings(words.begin(), words.end());
}

/// With no file named, hipify-clang takes those of the compile database.
llvm::Error checkHasFiles(HipifyRequest &request) {
  if (request.files.empty() && !request.port.database.empty()) {
    llvm::Expected<CompileDatabase> database = CompileDatabase::load(request.port.database);
    if (!database)
      return database.takeError();
    request.files = database->sources();
  }
  if (request.files.empty())
    return makeError("no input: name a file, or a compile database with -p");
  return llvm::Error::success();
}

/// The names are relative to --o-dir.
void placeClangFiles(HipifyRequest &request, bool writesCsv) {
  if (writesCsv && request.csvFile.empty())
    request.csvFile = request.files.size() > 1
                          ? "sum_stat.csv"
                          : llvm::sys::path::filename(request.files[0]).str() + ".csv";
  for (std::string *file : {&request.outputFile, &request.csvFile})
    if (!file->empty() && !request.outputFolder.empty())
      *file = absolutePath(*file, absolutePath(request.outputFolder));
}

} // namespace

int hipifyPerlCommand(Arguments arguments) {
  HipifyCommandLine line(
      HipifyCommandLine::Dialect::Perl, "cu2hip hipify-perl [OPTIONS] FILE...",
      "Takes hipify-perl's command line, and translates with cu2hip. The output goes to standard "
      "output. Options have one dash or two. As with hipify-perl, findings leave the status 0.",
      "cu2hip hipify-perl saxpy.cu > saxpy.hip\n"
      "cu2hip hipify-perl -inplace -print-stats src/*.cu src/*.cuh\n");
  SharedOptions options;
  HipifyRequest &request = options.request;
  Strings excludedFolders;
  Strings excludedFiles;
  options.addTo(line);
  line.addFlag("--quiet-warnings", "Report only the errors that the compiler would not",
               request.isQuiet);
  line.addOption("--whitelist", "A,B", "Report nothing about these names",
                 appendListTo(request.whitelist));
  line.addOption("--exclude-dirs", "A,B", "Skip the files directly in these folders",
                 appendListTo(excludedFolders));
  line.addOption("--exclude-files", "A,B", "Skip these files", appendListTo(excludedFiles));
  addPortOptions(line, request.port);
  if (std::optional<int> status = line.read(arguments))
    return *status;
  if (options.printsVersion)
    llvm::errs() << options.versionLine();
  else if (request.files.empty())
    warn("no input files");

  std::erase_if(request.files, [&](const std::string &file) {
    return isExcluded(file, excludedFiles, excludedFolders);
  });
  if (llvm::Error error = options.chooseOutput(Output::Stream))
    return fail(std::move(error));
  // A `find | xargs` that finds nothing ends well.
  if (request.files.empty())
    return Done;
  llvm::Expected<HipifyResult> result = hipifyAndReport(request);
  if (!result)
    return fail(result.takeError());
  if (options.printsStatistics)
    printPerlStatistics(llvm::errs(), result->statistics);
  return Done;
}

int hipifyClangCommand(Arguments arguments) {
  HipifyCommandLine line(
      HipifyCommandLine::Dialect::Clang, "cu2hip hipify-clang [OPTIONS] FILE... [-- FLAGS...]",
      "Takes hipify-clang's command line, and translates with cu2hip. a.cu gives a.cu.hip. Options "
      "have one dash or two. As with hipify-clang, findings leave the status 0.",
      "cu2hip hipify-clang saxpy.cu --print-stats\n"
      "cu2hip hipify-clang -p build --o-dir=hip -- -DUSE_FP16\n");
  SharedOptions options;
  HipifyRequest &request = options.request;
  bool noBackup = false;
  bool writesCsv = false;
  bool takesHeaders = false;
  bool takesAllHeaders = false;
  Strings flagsBefore;
  Strings flagsAfter;
  auto passOn = [&](const char *flag) -> CommandLine::Handler {
    return [&flagsBefore, flag](llvm::StringRef value) {
      flagsBefore.push_back(flag + value.str());
      return llvm::Error::success();
    };
  };
  options.addTo(line);
  line.addFlag("--versions", "The same as --version", options.printsVersion);
  line.addOption("--o-dir", "FOLDER", "Write the outputs here", request.outputFolder);
  line.addFlag("--no-backup", "With --inplace, make no .prehip file", noBackup);
  line.addFlag("--print-stats-csv", "Write statistics to a.cu.csv, or sum_stat.csv", writesCsv);
  line.addOption("--o-stats", "FILE", "Write them to this file", request.csvFile);
  line.addFlag("--local-headers", "Also translate the headers that the files include",
               takesHeaders);
  line.addFlag("--local-headers-recursive", "And those that they include", takesAllHeaders);
  line.addOption("-I", "FOLDER", "Look there for headers", passOn("-I"));
  line.addOption("-D", "MACRO", "Define a macro", passOn("-D"));
  line.addOption("--extra-arg-before", "FLAG", "A compiler flag, before the others", flagsBefore);
  line.addOption("--extra-arg", "FLAG", "A compiler flag, after the others", flagsAfter);
  line.accept("--cuda-path", "FOLDER", "No effect: no CUDA SDK is read");
  line.accept("--cuda-gpu-arch", "SM", "No effect: see --compute-capability");
  line.accept("--clang-resource-directory", "FOLDER", "No effect: cu2hip has its own");
  line.accept("--temp-dir", "FOLDER", "No effect: files are translated in memory");
  line.accept("--amap", "No effect: as much as possible is always translated");
  line.accept("--no-warnings-on-undocumented-features", "No effect: there are none");
  line.accept("--use-hip-data-types", "No effect: they are always used");
  line.lack("--no-undocumented-features", "names are mapped as 'cu2hip explain' says", false);
  line.lack("--save-temps", "there are no temporary files", false);
  line.lack("-v", "there are no commands to show", false);
  for (const char *name :
       {"--default-preprocessor", "--skip-excluded-preprocessor-conditional-blocks"})
    line.lack(name, "every #if arm is translated", false);
  for (const char *name : {"--perl", "--python", "--md", "--csv"})
    line.lack(name, "cu2hip does not generate HIPIFY's scripts or pages", true);
  addPortOptions(line, request.port);
  llvm::Expected<Strings> expanded = expandResponseFiles(arguments);
  if (!expanded)
    return fail(expanded.takeError());
  if (std::optional<int> status = line.read(*expanded))
    return *status;
  if (options.printsVersion) {
    llvm::outs() << options.versionLine();
    return Done;
  }

  for (llvm::StringRef argument : arguments)
    if (argument.consume_front("@"))
      request.responseFiles.push_back(argument.str());
  request.keepsBackups = !noBackup;
  if (takesHeaders || takesAllHeaders)
    request.headers =
        takesAllHeaders ? HipifyRequest::Headers::All : HipifyRequest::Headers::Direct;
  request.port.flags.insert(request.port.flags.begin(), flagsBefore.begin(), flagsBefore.end());
  llvm::append_range(request.port.flags, flagsAfter);
  if (llvm::Error error = checkHasFiles(request))
    return fail(std::move(error));
  if (llvm::Error error = options.chooseOutput(Output::Suffixed))
    return fail(std::move(error));
  placeClangFiles(request, writesCsv);
  llvm::Expected<HipifyResult> result = hipifyAndReport(request);
  if (!result)
    return fail(result.takeError());
  if (options.printsStatistics) {
    llvm::Expected<Catalog> catalog = Catalog::load(request.port.ruleFiles);
    if (!catalog)
      return fail(catalog.takeError());
    printClangStatistics(llvm::errs(), result->statistics, *catalog, result->seconds,
                         /*isCsv=*/false);
  }
  return Done;
}

} // namespace cu2hip
