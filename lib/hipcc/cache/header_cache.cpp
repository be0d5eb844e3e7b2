// An entry is a folder, named by its key. Its manifest is written last and names the state of the
// header beside it, so an entry that was left half made, or changed since, is simply not used.

#include "hipcc/cache/header_cache.h"

#include "hipcc/cache/prologue.h"
#include "support/files/file_lock.h"
#include "support/files/permissions.h"
#include "support/files/whole_file.h"
#include "support/hash.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Process.h>

#include <utime.h>

namespace cu2hip {
namespace {

namespace fs = llvm::sys::fs;

/// Part of every key. Change it with the layout or the meaning of an entry.
constexpr const char *formatVersion = "2";
constexpr const char *headerName = "/header.pch";
constexpr const char *manifestName = "/manifest.json";

std::vector<std::string> childrenOf(const std::string &folder) {
  std::vector<std::string> paths;
  std::error_code code;
  for (fs::directory_iterator child(folder, code), end; !code && child != end;
       child.increment(code))
    paths.push_back(child->path());
  return paths;
}

bool writeWhole(const std::string &path, llvm::StringRef text) {
  return !llvm::errorToBool(replaceFile(path, text));
}

/// The files in the output of -header-include-file, which escapes them as C strings.
std::vector<std::string> parseHeaderList(llvm::StringRef text) {
  std::vector<std::string> files;
  for (llvm::StringRef line : llvm::split(text.rtrim('\n'), '\n')) {
    std::string &file = files.emplace_back();
    for (size_t i = 0; i < line.size(); ++i) {
      if (line[i] == '\\' && i + 1 < line.size())
        ++i;
      file += line[i];
    }
  }
  llvm::sort(files);
  files.erase(llvm::unique(files), files.end());
  return files;
}

} // namespace

std::vector<std::string> PrecompiledHeader::appliedTo(llvm::ArrayRef<std::string> command) const {
  std::vector<std::string> result = command;
  result.insert(result.begin() + 2, {"-include-pch", folder + headerName});
  return result;
}

bool PrecompiledHeader::owns(llvm::StringRef file) const {
  return llvm::sys::path::parent_path(file).ends_with(llvm::sys::path::filename(folder));
}

std::optional<PrecompiledHeader> HeaderCache::find(const FrontendJob &job) {
  Prologue prologue = scanPrologue(job, llvm::sys::path::parent_path(folder));
  auto suits = [&](const std::optional<Entry> &entry) {
    return entry && !entry->manifest.mentionsAny(prologue.guards) &&
           !entry->manifest.isShadowedIn(job);
  };
  // Plain C++ is quick to parse, but for PyTorch's headers.
  bool isHip = job.language == "hip";
  if (isHip || prologue.includesTorch)
    if (std::optional<Entry> entry = obtainShared(job, prologue.libraryPrefixes); suits(entry))
      return entry->header;
  if (!isHip)
    return std::nullopt;
  if (prologue.includesRuntime)
    if (std::optional<Entry> entry = obtain(job, "#include <hip/hip_runtime.h>\n"); suits(entry))
      return entry->header;
  std::optional<Entry> entry = obtain(job, "");
  if (!entry || entry->manifest.isShadowedIn(job))
    return std::nullopt;
  return entry->header;
}

void HeaderCache::discard(const PrecompiledHeader &header) {
  std::ignore = fs::remove(header.folder + manifestName);
}

std::string HeaderCache::folderFor(const FrontendJob &job, llvm::StringRef prefix) {
  return folder + "/" +
         hashOf({formatVersion, stamps.ofProgram(job.headerCommand.front()),
                 hashOf(job.headerCommand), prefix.str()});
}

std::optional<HeaderCache::Entry> HeaderCache::obtainShared(const FrontendJob &job,
                                                            llvm::ArrayRef<std::string> prefixes) {
  // It has a file for each prefix that was met, which is empty unless that could not be
  // precompiled.
  std::string met = folderFor(job, "met");
  bool isFirst = !fs::exists(met);
  if (prefixes.empty() || makePrivateFolder(folder) || fs::create_directories(met))
    return std::nullopt;
  std::string chosen = isFirst ? prefixes.back() : "";
  for (const std::string &prefix : prefixes)
    if (std::string mark = met + "/" + hashOf({prefix}); !fs::exists(mark))
      writeWhole(mark, "");
    else if (textOf(mark).empty())
      chosen = prefix;
  if (chosen.empty())
    return std::nullopt;
  std::optional<Entry> entry = obtain(job, chosen);
  if (!entry)
    writeWhole(met + "/" + hashOf({chosen}), "failed");
  return entry;
}

std::optional<HeaderCache::Entry> HeaderCache::obtain(const FrontendJob &job,
                                                      llvm::StringRef prefix) {
  std::string entryFolder = folderFor(job, prefix);
  if (std::optional<Entry> entry = load(entryFolder))
    return entry;

  // A precompiled header holds the values of the -D flags.
  if (makePrivateFolder(folder) || fs::create_directories(entryFolder))
    return std::nullopt;
  // Whoever else wants this entry waits for it, and then finds it made.
  std::optional<FileLock> lock = FileLock::wait(entryFolder);
  if (!lock)
    return std::nullopt;
  stamps.forget();
  if (std::optional<Entry> entry = load(entryFolder))
    return entry;
  std::optional<Entry> entry = build(entryFolder, job, prefix);
  if (entry)
    prune();
  else
    std::ignore = fs::remove_directories(entryFolder);
  return entry;
}

std::optional<HeaderCache::Entry> HeaderCache::load(const std::string &entryFolder) {
  std::optional<HeaderManifest> manifest =
      HeaderManifest::fromJson(textOf(entryFolder + manifestName));
  std::string header = entryFolder + headerName;
  if (!manifest || manifest->product != FileStamps::read(header) || !manifest->isCurrent(stamps))
    return std::nullopt;
  // The folder's time is that of its last use.
  utime(entryFolder.c_str(), nullptr);
  return Entry{{entryFolder}, std::move(*manifest)};
}

std::optional<HeaderCache::Entry>
HeaderCache::build(const std::string &entryFolder, const FrontendJob &job, llvm::StringRef prefix) {
  for (const std::string &leftover : childrenOf(entryFolder))
    std::ignore = fs::remove(leftover);
  // The compiler of a killed build may still be writing here, under that build's number.
  std::string draft = entryFolder + "/draft-" + std::to_string(llvm::sys::Process::getProcessId());
  std::string source = entryFolder + "/prefix.h";
  if (!writeWhole(source, prefix))
    return std::nullopt;

  std::vector<std::string> command = job.headerCommand;
  command.insert(command.end(), {"-emit-pch", "-fpch-instantiate-templates", "-fno-pch-timestamp",
                                 "-sys-header-deps", "-header-include-file", draft + ".txt", "-o",
                                 draft + ".pch", "-x", job.language, source});
  auto start = std::chrono::system_clock::now();
  // In this folder, a flag that names a relative path fails, as it must: it is not in the key.
  std::optional<SubprocessResult> run = compile(command, entryFolder);
  auto list = llvm::MemoryBuffer::getFile(draft + ".txt");
  // A warning would be lost to every later compile.
  if (!run || run->status != 0 || !run->err.empty() || !list)
    return std::nullopt;

  std::optional<HeaderManifest> manifest =
      HeaderManifest::describe(parseHeaderList((*list)->getBuffer()), job, start);
  std::string header = entryFolder + headerName;
  if (!manifest || fs::remove(draft + ".txt") || fs::rename(draft + ".pch", header))
    return std::nullopt;
  manifest->product = FileStamps::read(header);
  if (!writeWhole(entryFolder + manifestName, manifest->toJson()))
    return std::nullopt;
  return Entry{{entryFolder}, std::move(*manifest)};
}

void HeaderCache::prune() const {
  std::vector<std::pair<llvm::sys::TimePoint<>, std::string>> newestFirst;
  for (const std::string &entryFolder : childrenOf(folder))
    if (fs::file_status status; !fs::status(entryFolder, status))
      newestFirst.emplace_back(status.getLastModificationTime(), entryFolder);
  llvm::sort(newestFirst, std::greater<>());

  uint64_t total = 0;
  for (const std::string &entryFolder : llvm::make_second_range(newestFirst)) {
    for (const std::string &file : childrenOf(entryFolder))
      if (uint64_t size = 0; !fs::file_size(file, size))
        total += size;
    if (total <= sizeLimit)
      continue;
    if (std::optional<FileLock> lock = FileLock::tryTake(entryFolder))
      std::ignore = fs::remove_directories(entryFolder);
  }
}

} // namespace cu2hip
