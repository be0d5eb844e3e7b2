#include "hipify/hipify.h"

#include "hipify/launch_macros.h"
#include "hipify/support_copies.h"
#include "output/outputs.h"
#include "support/error.h"
#include "support/files/folders.h"
#include "support/files/paths.h"
#include "support/files/permissions.h"

#include <llvm/Support/Path.h>

#include <chrono>
#include <fcntl.h>
#include <sys/stat.h>

namespace cu2hip {
namespace {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;
using Output = HipifyRequest::Output;

struct Source {
  /// As the user wrote it; for a header, its path.
  std::string name;
  /// What the port reads: the file with its links followed, or a stand-in for it.
  std::string path;
  /// The file as it was.
  std::string bytes;
  bool isNamed = true;
  std::string translation;
};

llvm::Expected<std::string> readBytes(const std::string &name) {
  auto buffer = llvm::MemoryBuffer::getFileOrSTDIN(name);
  if (!buffer)
    return makeError("cannot read '" + name + "': " + buffer.getError().message());
  return (*buffer)->getBuffer().str();
}

FileChange writeOf(const std::string &place, std::string bytes) {
  return {FileChange::Type::Write, placeOf(place), std::move(bytes)};
}

/// config.h.in is a header. Text of no known kind is taken as C++, which gets no include unasked,
/// and is still parsed as CUDA if it has kernels.
llvm::StringRef standInExtension(llvm::StringRef file) {
  llvm::StringRef inner = path::stem(file);
  if (!llvm::is_contained({Language::Hip, Language::Other}, languageOf(inner)))
    return path::extension(inner);
  return languageOf(file) == Language::Hip ? ".cu" : ".cpp";
}

class Hipifier {
public:
  Hipifier(const HipifyRequest &request, llvm::raw_ostream &out)
      : request(request), options(request.port), out(out) {}

  llvm::Expected<HipifyResult> run() {
    auto start = std::chrono::steady_clock::now();
    if (llvm::Error error = readSources())
      return error;
    llvm::Expected<Port> port = translate();
    if (!port)
      return port.takeError();
    if (llvm::Error error = addHeaders(*port))
      return error;
    std::erase_if(sources, [&](const Source &source) { return !port->find(source.path); });
    for (Source &source : sources)
      finish(source, *port);
    result.seconds =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    if (llvm::Error error = write(*port))
      return error;
    return std::move(result);
  }

private:
  llvm::Error readSources() {
    for (const std::string &name : request.files) {
      if (fs::is_directory(name))
        return makeError("'" + name + "' is a folder; name its files, or use 'cu2hip translate'");
      Source source{name, resolvedPath(name)};
      if (llvm::Error error = readBytes(name).moveInto(source.bytes))
        return error;
      bool isFile = name != "-" && fs::is_regular_file(name);
      if (!isFile && request.output == Output::InPlace)
        return makeError("cannot change '" + name + "' in place: it is not a regular file");
      if (!isFile || llvm::is_contained({Language::Hip, Language::Other}, languageOf(source.path)))
        if (llvm::Error error = makeStandIn(source, isFile))
          return error;
      sources.push_back(std::move(source));
    }
    return llvm::Error::success();
  }

  /// The port takes x.hip to be done, and x.in to be no source, so it gets a copy by another name.
  llvm::Error makeStandIn(Source &source, bool isFile) {
    if (!scratch)
      if (llvm::Error error = ScratchFolder::create().moveInto(scratch))
        return error;
    std::string folder = isFile ? path::parent_path(source.path).str() : resolvedPath(".");
    if (standInFolders.insert(folder).second)
      options.flags.parser.insert(options.flags.parser.begin(), {"-iquote", folder});
    std::string name = std::to_string(sources.size()) + standInExtension(source.path).str();
    return scratch->write(name, source.bytes).moveInto(source.path);
  }

  llvm::Expected<Port> translate() {
    std::vector<std::string> arguments;
    arguments.reserve(sources.size());
    for (const Source &source : sources)
      arguments.push_back(source.path == resolvedPath(source.name) ? source.name : source.path);
    llvm::Expected<Inputs> inputs = findInputs(arguments);
    if (!inputs)
      return inputs.takeError();
    options.adjustText = restoreSupportIncludes;
    llvm::Expected<Port> port =
        runPort(std::move(*inputs), options, PortPurpose::Copy, /*renameToHip=*/false);
    // Those about the flags, the database, and inputs that are not text.
    if (port)
      for (const Finding &finding : port->report.findings)
        if (!port->find(finding.file) && finding.rule != "outside-tree")
          result.report.findings.push_back(finding);
    return port;
  }

  llvm::Error addHeaders(const Port &port) {
    if (request.headers == HipifyRequest::Headers::None)
      return llvm::Error::success();
    for (size_t i = 0; i < sources.size(); ++i) {
      const RewrittenFile *file = port.find(sources[i].path);
      if (!file || (!sources[i].isNamed && request.headers == HipifyRequest::Headers::Direct))
        continue;
      for (const std::string &header : file->includes) {
        if (std::ranges::count(sources, header, &Source::path) != 0)
          continue;
        Source source{.name = header, .path = header, .isNamed = false};
        if (llvm::Error error = readBytes(header).moveInto(source.bytes))
          return error;
        sources.push_back(std::move(source));
      }
    }
    return llvm::Error::success();
  }

  bool isShown(const Finding &finding) const {
    llvm::StringRef name = unconvertedName(finding);
    if (!name.empty() && llvm::is_contained(request.whitelist, name))
      return false;
    return !request.isQuiet || (finding.severity == Severity::Error && name.empty());
  }

  void finish(Source &source, const Port &port) {
    RewrittenFile file = *port.find(source.path);
    if (request.usesLaunchMacros) {
      LaunchMacros launches = useLaunchMacros(file.text);
      file.text = std::move(launches.text);
      for (unsigned line : launches.keptLines)
        result.warnings.push_back(source.name + ":" + std::to_string(file.originalLines[line - 1]) +
                                  ": this launch keeps its chevrons, which hipcc takes; "
                                  "hipLaunchKernelGGL cannot stand here");
    }
    const SourceText &original = port.original(*port.find(source.path));
    FileStatistics statistics = countChanges(original.text, file);
    statistics.name = source.name;
    statistics.bytes = source.bytes.size();
    for (Finding finding : port.report.findings) {
      if (finding.file != source.path || !isShown(finding))
        continue;
      statistics.warnings += finding.severity != Severity::Note;
      finding.file = source.name;
      result.report.findings.push_back(std::move(finding));
    }
    if (source.isNamed)
      result.statistics.push_back(std::move(statistics));

    const std::map<std::string, std::string> noHeaders;
    source.translation = original.encode(copySupportHeadersInto(
        file.text, request.supportFolder.empty() ? port.supportHeaders : noHeaders));
  }

  /// In the output folder, files of one name keep as much of their paths as tells them apart.
  std::string suffixedPath(const Source &source) {
    if (request.outputFolder.empty())
      return source.name + ".hip";
    std::string whole = absolutePath(source.name);
    std::string base = path::parent_path(whole).str();
    for (const Source &other : sources)
      if (path::filename(other.name) == path::filename(whole))
        base = commonPath(base, path::parent_path(absolutePath(other.name)));
    std::string place = joinPath(request.outputFolder, relativePath(whole, base) + ".hip");
    if (base != path::parent_path(whole))
      result.warnings.push_back("another input has the name of '" + source.name +
                                "', so it goes to '" + place + "'");
    return place;
  }

  /// x.prehip is the file before the first run. It is never read in the file's place, and never
  /// replaced: a later run that changes the file keeps what it found under a number.
  void addBackup(const Source &source) {
    std::string first = source.name + ".prehip";
    std::string name = first;
    fs::file_status status;
    for (unsigned number = 1; !fs::status(name, status, /*Follow=*/false); ++number) {
      if (isUpToDate(writeOf(name, source.bytes)))
        return;
      if (source.translation == source.bytes) {
        fs::file_status own;
        if (!fs::status(source.name, own) &&
            status.getLastModificationTime() > own.getLastModificationTime())
          result.warnings.push_back("'" + first + "' is newer than '" + source.name +
                                    "', but is not read; copy it back to translate it");
        return;
      }
      name = first + "." + std::to_string(number);
    }
    changes.push_back(writeOf(name, source.bytes));
    changes.back().source = source.name;
    changes.back().isBackup = true;
  }

  void addInPlace(const Source &source) {
    FileChange change = writeOf(resolvedPath(source.name), source.translation);
    if (std::ranges::count(changes, change.path, &FileChange::path) != 0)
      return;
    if (request.keepsBackups)
      addBackup(source);
    change.before = source.bytes;
    changes.push_back(std::move(change));
  }

  /// `source` is the file that the `bytes` are made from, or "".
  llvm::Error addOutput(const std::string &place, const std::string &bytes, llvm::StringRef source,
                        const Port &port) {
    if (place == "-" || place == "/dev/stdout") {
      streamed += bytes;
      return llvm::Error::success();
    }
    auto isSame = [&](const Source &one) { return fs::equivalent(one.name, place); };
    if (port.find(resolvedPath(place)) || llvm::any_of(sources, isSame))
      return makeError("cannot write '" + place +
                       "': it is an input, or a header that one includes");
    if (resolvedPath(place) == "/dev/null")
      return llvm::Error::success();
    FileChange change = writeOf(place, bytes);
    if (fs::is_regular_file(source))
      change.limit = privacyOf(source);
    // Below the output folder, no link is followed.
    std::string named = absolutePath(place);
    std::string folder = absolutePath(request.outputFolder);
    std::string root = path::parent_path(change.path).str();
    if (!request.outputFolder.empty() && isWithin(named, folder)) {
      root = resolvedPath(request.outputFolder);
      change.path = absolutePath(relativePath(named, folder), root);
    }
    auto [earlier, isNew] = products.try_emplace(change.path, bytes);
    if (earlier->second != bytes)
      return makeError("two outputs would both be written to '" + place + "'");
    if (isNew)
      outputs.folder(root).changes.push_back(std::move(change));
    return llvm::Error::success();
  }

  llvm::Error addTranslation(const Source &source, const Port &port) {
    if (request.output == Output::InPlace)
      addInPlace(source);
    else if (request.output == Output::Stream)
      streamed += source.translation;
    else if (request.output == Output::Named && source.isNamed)
      return addOutput(request.outputFile, source.translation, source.name, port);
    else if (request.output != Output::None)
      return addOutput(suffixedPath(source), source.translation, source.name, port);
    return llvm::Error::success();
  }

  void addSupportHeaders(const Port &port) {
    std::string root = resolvedPath(request.supportFolder);
    for (const auto &[name, text] : port.supportHeaders)
      outputs.folder(root).changes.push_back({FileChange::Type::Write, joinPath(root, name), text});
  }

  llvm::Error addCsv(const Port &port) {
    llvm::Expected<Catalog> catalog = Catalog::load(options.ruleFiles);
    if (!catalog)
      return catalog.takeError();
    std::string csv;
    llvm::raw_string_ostream stream(csv);
    printClangStatistics(stream, result.statistics, *catalog, result.seconds, /*isCsv=*/true);
    return addOutput(request.csvFile, csv, "", port);
  }

  llvm::Error write(const Port &port) {
    if (!request.supportFolder.empty() && request.output != Output::None)
      addSupportHeaders(port);
    for (const Source &source : sources)
      if (llvm::Error error = addTranslation(source, port))
        return error;
    if (!request.csvFile.empty())
      if (llvm::Error error = addCsv(port))
        return error;
    read = filesReadFor(port, options);
    for (const std::string &file :
         llvm::concat<const std::string>(request.files, request.responseFiles))
      read.add(file);
    for (FileChange &change : changes)
      outputs.addEdit(std::move(change));
    if (llvm::Error error = outputs.write().takeError())
      return error;
    // An output that was right already must still look newer than its source to make.
    for (const std::string &product : llvm::make_first_range(products))
      utimensat(AT_FDCWD, product.c_str(), nullptr, 0);
    out << streamed;
    return llvm::Error::success();
  }

  const HipifyRequest &request;
  PortOptions options;
  llvm::raw_ostream &out;
  std::optional<ScratchFolder> scratch;
  std::set<std::string> standInFolders;
  std::vector<Source> sources;
  InputFiles read;
  Outputs outputs{read, request.force};
  /// The changes in place, and their backups.
  std::vector<FileChange> changes;
  /// The other files, with their bytes.
  std::map<std::string, std::string> products;
  std::string streamed;
  HipifyResult result;
};

} // namespace

llvm::Expected<HipifyResult> hipify(const HipifyRequest &request, llvm::raw_ostream &out) {
  return Hipifier(request, out).run();
}

} // namespace cu2hip
