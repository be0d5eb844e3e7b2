#include "port/port.h"

#include "buildfiles/build_files.h"
#include "flags/compile_database.h"
#include "lex/scan.h"
#include "port/compute_capability.h"
#include "port/review.h"
#include "port/rules.h"
#include "port/translation_cache.h"
#include "port/units.h"
#include "report/progress.h"
#include "rewriter/model/support_headers.h"
#include "support/cache/value_codec.h"
#include "support/error.h"
#include "support/files/paths.h"
#include "support/hash.h"

#include <llvm/ADT/StringSet.h>
#include <llvm/Support/Path.h>

namespace cu2hip {
namespace {

namespace path = llvm::sys::path;

/// The file names in the includes of .hip files, which are not changed and so cannot follow.
llvm::StringSet<> namesIncludedByHip(const Port &port) {
  llvm::StringSet<> names;
  for (const TreeEntry &entry : port.inputs.entries)
    if (languageOf(entry.path) == Language::Hip)
      if (auto source = port.originals->read(entry.path))
        for (const IncludeDirective &include : scanIncludes((*source)->text))
          names.insert(path::filename(include.name));
  return names;
}

/// A program loads the PTX in its tree by name, so that stays as it is unless the user names it.
bool staysPtx(const std::string &file, const Port &port) {
  return languageOf(file) == Language::Ptx && !port.inputs.findFile(file);
}

bool becomesHip(const std::string &file, const Port &port) {
  return languageOf(file) == Language::Cuda ||
         (languageOf(file) == Language::Ptx && !staysPtx(file, port));
}

/// Gives x.cu the name x.hip where that is free. A link to a renamed file is renamed like it.
void chooseNames(Port &port, PortPurpose purpose) {
  // In lower case, as the tree may move to a file system that ignores case.
  llvm::StringSet<> taken;
  for (const TreeEntry &entry : port.inputs.entries)
    taken.insert(llvm::StringRef(entry.path).lower());
  llvm::StringSet<> pinned = namesIncludedByHip(port);

  auto rename = [&](const std::string &file) {
    std::string name = (path::stem(file) + ".hip").str();
    std::string target = joinPath(path::parent_path(file), name);
    llvm::sys::fs::file_status status;
    bool isOnDisk =
        purpose == PortPurpose::InPlace && !llvm::sys::fs::status(target, status, /*Follow=*/false);
    auto keep = [&](const llvm::Twine &why, llvm::StringRef advice) {
      port.report.findings.push_back(
          fileFinding(fileKeptRule, Severity::Warning, file, "keeps its name, as " + why, advice));
    };
    if (pinned.contains(path::filename(file)))
      keep("a .hip file includes it", "hipcc compiles it under this name too");
    else if (isOnDisk || !taken.insert(llvm::StringRef(target).lower()).second)
      keep("'" + name + "' is taken", "remove or rename the one that you do not want");
    else
      port.renames[file] = name;
  };
  for (const TreeEntry &entry : port.inputs.entries)
    if (entry.type == TreeEntry::Type::File && becomesHip(entry.path, port) &&
        !port.inputs.excludes(entry.path))
      if (auto source = port.originals->read(entry.path); source && (*source)->isSource())
        rename(entry.path);
  for (const TreeEntry &entry : port.inputs.entries)
    if (entry.type == TreeEntry::Type::Link && languageOf(entry.path) == Language::Cuda &&
        port.renames.contains(resolvedPath(entry.path)))
      rename(entry.path);
}

bool isInScope(llvm::StringRef file, const Inputs &inputs, PortPurpose purpose) {
  return purpose == PortPurpose::Compile || llvm::any_of(inputs.paths, [&](const InputPath &input) {
           return isWithin(file, input.folder()) ||
                  (!input.isFolder && purpose == PortPurpose::Copy &&
                   !inputs.isInstalledElsewhere(file));
         });
}

void reportLinksThatLeave(Port &port) {
  for (const TreeEntry &entry : port.inputs.entries) {
    if (entry.type != TreeEntry::Type::Link || !llvm::sys::fs::exists(entry.path) ||
        port.inputs.excludes(entry.path))
      continue;
    std::string target = resolvedPath(entry.path);
    bool isFolder = llvm::sys::fs::is_directory(target);
    if (!port.inputs.contains(target) && (isFolder || languageOf(entry.path) != Language::Other))
      port.report.findings.push_back(fileFinding(
          outsideTreeRule, isFolder ? Severity::Note : Severity::Warning, entry.path,
          "links to '" + target + "', which is not translated", "name that too, to translate it"));
  }
}

void reportRefusedFiles(Port &port) {
  for (const auto &[file, excess] : port.originals->refused()) {
    if (port.inputs.excludes(file))
      continue;
    Finding &finding = port.report.findings.emplace_back(
        fileFinding(overLimitRule, Severity::Error, file, "not translated, as it " + excess.what,
                    "split it up; or, if it has no CUDA, exclude it in .cu2hip.yaml"));
    finding.line = excess.line;
    finding.column = excess.line > 0 ? 1 : 0;
  }
}

void collect(std::vector<RewrittenFile> files, Port &port, PortPurpose purpose) {
  std::set<std::string> used;
  for (RewrittenFile &file : files) {
    if (port.inputs.excludes(file.path)) {
      if (file.changed)
        port.report.findings.push_back(fileFinding(outsideTreeRule, Severity::Note, file.path,
                                                   "uses CUDA and is included, but is excluded"));
      continue;
    }
    if (!isInScope(file.path, port.inputs, purpose)) {
      if (file.changed || !file.findings.empty())
        port.report.findings.push_back(fileFinding(
            outsideTreeRule, Severity::Warning, file.path,
            "uses CUDA and is included, but is not translated", "name it too, to translate it"));
      continue;
    }
    if (staysPtx(file.path, port))
      file = {.path = file.path, .text = port.original(file).text, .findings = file.findings};
    ++port.report.files;
    port.report.filesChanged += file.changed ? 1 : 0;
    port.report.namesMapped += file.namesMapped;
    llvm::append_range(port.report.findings, file.findings);
    used.insert(file.supportHeaders.begin(), file.supportHeaders.end());
    port.files.push_back(std::move(file));
  }
  port.supportHeaders = supportFiles(used, port.settings);
}

} // namespace

unsigned Port::leastStandard() const {
  for (const RewrittenFile &file : files)
    for (const char *library : {"cub", "thrust", "libcudacxx", "cooperative-groups", "wmma"})
      if (file.libraries.contains(library))
        return 17;
  return supportHeaders.empty() ? 11 : 14;
}

void Port::addClosure(const std::string &path, std::set<std::string> &reached) const {
  if (const RewrittenFile *file = find(path); reached.insert(path).second && file)
    for (const std::string &header : file->includes)
      addClosure(header, reached);
}

const RewrittenFile *Port::find(llvm::StringRef path) const {
  auto found = llvm::partition_point(files, [&](const RewrittenFile &f) { return f.path < path; });
  return found != files.end() && found->path == path ? &*found : nullptr;
}

const SourceText &Port::original(const RewrittenFile &file) const {
  return **originals->read(file.path);
}

std::string Port::bytesOf(const RewrittenFile &file) const {
  return original(file).encode(file.text);
}

std::string Port::renamed(const std::string &file) const {
  auto name = renames.find(file);
  return name == renames.end() ? file : joinPath(path::parent_path(file), name->second);
}

InputFiles filesNamedBy(const PortOptions &options) {
  InputFiles files;
  files.add(options.configuration.file);
  files.add(options.configuration.baseline);
  for (const std::string &table : options.ruleFiles)
    files.add(table);
  for (const std::string &patch : options.configuration.patches)
    files.add(patch);
  if (!options.database.empty())
    files.add(CompileDatabase::fileAt(options.database));
  files.addNamedIn(options.flagWords);
  files.addNamedIn(options.configuration.flags.compiler);
  return files;
}

InputFiles filesReadFor(const Port &port, const PortOptions &options) {
  InputFiles files = filesNamedBy(options);
  for (const InputPath &input : port.inputs.paths)
    files.add(input.argument);
  // An output's own support headers are found too, when it is beside its source.
  for (const std::string &file : port.originals->pathsRead())
    if (!isSupportHeaderCopy(absolutePath(file)))
      files.add(file);
  for (const TreeEntry &entry : port.inputs.entries)
    if (languageOf(entry.path) != Language::Other ||
        buildFileKind(entry.path) != BuildFileKind::None)
      files.add(entry.path);
  return files;
}

llvm::Expected<Port> runPort(Inputs inputs, const PortOptions &options, PortPurpose purpose,
                             bool renameToHip) {
  // A build needs the tables only to translate, which the cache may spare it.
  std::optional<Catalog> catalog;
  if (purpose != PortPurpose::Compile || !options.ruleFiles.empty())
    if (llvm::Error error = Catalog::load(options.ruleFiles).moveInto(catalog))
      return error;
  if (purpose == PortPurpose::InPlace && !options.configuration.patches.empty())
    return makeError("'" + options.configuration.file +
                     "' names patches, which would not apply to the changed sources; apply them "
                     "with 'git apply' and take them out of it, or translate with -o");
  llvm::Expected<PatchedFiles> patched = options.configuration.applyPatches();
  if (!patched)
    return patched.takeError();
  Port port = {std::move(inputs),
               llvm::makeIntrusiveRefCnt<SourceFiles>(options.adjustText, *patched)};
  llvm::Expected<RewriteRequest> request = describeUnits(port, options, purpose, catalog);
  if (!request)
    return request.takeError();
  if (request->units.empty() && request->headers.empty()) {
    reportRefusedFiles(port);
    review(port, options, catalog);
    return port;
  }
  if (renameToHip)
    chooseNames(port, purpose);

  request->files = port.originals;
  request->renames = port.renames;
  request->parsesOtherArms = purpose != PortPurpose::Compile;
  request->threads = options.threads;
  Progress progress(llvm::errs(), "Reading CUDA");
  if (options.showsProgress)
    request->progress = [&](size_t done, size_t total) { progress.show(done, total); };
  request->parseSeconds = options.parseSeconds;
  std::optional<ResultStore> cache = options.noCache ? std::nullopt : ResultStore::open();
  if (std::optional<std::string> version = cacheVersionFor(options.ruleFiles); version && cache) {
    request->cache = &*cache;
    request->cacheVersion = patched->empty() ? *version : hashOf({*version, encodeValue(*patched)});
  }
  request->ownsHeader = [&](llvm::StringRef header) {
    auto source = port.originals->read(header);
    return source && (*source)->isSource() && !isSupportHeaderCopy(header) &&
           (purpose == PortPurpose::Compile || !port.inputs.isInstalledElsewhere(header));
  };
  auto rewriteAnew = [&](const RewriteRequest &what) -> RewrittenFiles {
    if (!catalog)
      if (llvm::Error error = Catalog::load({}).moveInto(catalog))
        return error;
    return rewrite(what, *catalog);
  };
  auto rewriteWith = [&](const PortSettings &settings) {
    request->settings = settings;
    return purpose == PortPurpose::Compile ? rewriteOrRecall(*request, rewriteAnew)
                                           : rewriteAnew(*request);
  };
  RewrittenFiles files = rewriteWith(port.settings);
  if (!files)
    return files.takeError();
  if (llvm::Error error = avoidLackingFeatures(port, *files, rewriteWith))
    return error;
  collect(std::move(*files), port, purpose);
  reportLinksThatLeave(port);
  reportRefusedFiles(port);
  review(port, options, catalog);
  return port;
}

} // namespace cu2hip
