#include "hipcc/cache/frontend_job.h"

#include "support/files/paths.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Path.h>

namespace cu2hip {
namespace {

// In these lists, a final * stands for any ending.

constexpr llvm::StringRef actions[] = {"-emit-obj", "-emit-llvm", "-emit-llvm-bc", "-S",
                                       "-fsyntax-only"};

/// Flags that act after parsing, or only on how messages look.
constexpr llvm::StringRef lateFlags[] = {
    "-W*",
    "-R*",
    "-w",
    "-cuid=*",
    "-debug-info-kind=*",
    "-dwarf-version=*",
    "-emit-llvm-uselists",
    "-fcolor-diagnostics",
    "-fcoverage-compilation-dir=*",
    "-fcoverage-prefix-map=*",
    "-fdebug-compilation-dir=*",
    "-fdebug-prefix-map=*",
    "-fmessage-length=*",
    "-fpass-plugin=*",
};
constexpr llvm::StringRef lateFlagsWithValue[] = {
    "-dumpdir", "-fcuda-include-gpubinary", "-ferror-limit", "-main-file-name",
    "-o",       "-mlink-builtin-bitcode"};

/// Flags that watch the headers being read, or that read something ahead of them.
constexpr llvm::StringRef needFreshHeaders[] = {"-Wsystem-headers", "-debug-info-macro"};

/// Flags that write other files, report on the run, or find files by other rules.
constexpr llvm::StringRef notFollowed[] = {
    "--embed-dir*",
    "--show-includes",
    "-F*",
    "-H",
    "-I=*",
    "-MG",
    "-MV",
    "-add-plugin",
    "-coverage-*",
    "-dependency-*",
    "-diagnostic-log-file",
    "-fcallgraph-info*",
    "-fmodule*",
    "-fstack-usage*",
    "-fthin-link-bitcode*",
    "-fthinlto-index*",
    "-ftime-*",
    "-header-include-*",
    "-iframework*",
    "-imacros",
    "-include-pch",
    "-iwith*",
    "-load",
    "-module-*",
    "-opt-record-*",
    "-remap-file",
    "-save-temps*",
    "-serialize-diagnostic-file",
    "-split-dwarf-*",
    "-stack-usage-file",
    "-stats-file*",
    "-vfsoverlay*",
    "-working-directory*",
};

bool isAmong(llvm::StringRef flag, llvm::ArrayRef<llvm::StringRef> patterns) {
  return llvm::any_of(patterns, [&](llvm::StringRef pattern) {
    return pattern.consume_back("*") ? flag.starts_with(pattern) : flag == pattern;
  });
}

bool isCompile(llvm::ArrayRef<std::string> command) {
  size_t size = command.size();
  return size >= 5 && command[1] == "-cc1" && command[size - 3] == "-x" &&
         llvm::is_contained({"hip", "c++", "c"}, command[size - 2]);
}

std::vector<std::string> systemFoldersIn(llvm::ArrayRef<std::string> command) {
  std::vector<std::string> folders;
  std::vector<std::string> searchedLast;
  for (auto [flag, value] : llvm::zip(command, command.drop_front())) {
    if (flag == "-internal-isystem" || flag == "-internal-externc-isystem")
      folders.push_back(value);
    else if (flag == "-idirafter")
      searchedLast.push_back(value);
  }
  llvm::append_range(folders, searchedLast);
  return folders;
}

bool overlap(llvm::StringRef first, llvm::StringRef second) {
  std::string a = absolutePath(first);
  std::string b = absolutePath(second);
  return isWithin(a, b) || isWithin(b, a);
}

/// Lays the overlay file `path` over `job.files`. False if it is broken, or reaches into the
/// system's headers.
bool applyOverlay(FrontendJob &job, const std::string &path) {
  auto yaml = job.files->getBufferForFile(path);
  if (!yaml)
    return false;
  // The compiler will say what is wrong with it.
  auto staySilent = [](const llvm::SMDiagnostic &, void *) {};
  std::unique_ptr<llvm::vfs::RedirectingFileSystem> overlay =
      llvm::vfs::RedirectingFileSystem::create(std::move(*yaml), staySilent, path, nullptr,
                                               job.files);
  if (!overlay)
    return false;
  llvm::SmallVector<llvm::vfs::YAMLVFSEntry> entries;
  llvm::vfs::collectVFSEntries(*overlay, entries);
  for (const llvm::vfs::YAMLVFSEntry &entry : entries)
    for (const std::string &folder : job.systemFolders)
      if (overlap(entry.VPath, folder))
        return false;
  for (const llvm::vfs::YAMLVFSEntry &entry : entries)
    if (auto status = overlay->status(entry.VPath); status && status->ExposesExternalVFSPath)
      llvm::append_values(job.exposedNames, entry.VPath, entry.RPath);
  job.files = std::move(overlay);
  return true;
}

/// If `flag` names a folder or a file of the user's, moves that, joined or separate, to `job`.
bool takePath(llvm::StringRef flag, llvm::ArrayRef<std::string> &rest, FrontendJob &job) {
  auto take = [&](llvm::StringRef name, std::vector<std::string> &list) {
    if (!flag.starts_with(name) || (flag == name && rest.empty()))
      return false;
    list.push_back(flag == name ? rest.consume_front() : flag.substr(name.size()).str());
    return true;
  };
  return take("-I", job.userFolders) || take("-iquote", job.quoteFolders) ||
         take("-isystem", job.userSystemFolders) || take("-cxx-isystem", job.userSystemFolders) ||
         take("-c-isystem", job.userSystemFolders) || take("-ivfsoverlay", job.overlays) ||
         take("-include", job.forcedIncludes);
}

} // namespace

bool FrontendJob::isSystems(llvm::StringRef file) const {
  // Any folder of the user's may be the one through which it was found.
  auto isIn = [&](llvm::ArrayRef<std::string> folders) {
    return llvm::any_of(folders, [&](llvm::StringRef folder) { return isWithin(file, folder); });
  };
  return (isIn(systemFolders) || isIn(userSystemFolders)) && !isIn(quoteFolders) &&
         !isIn(llvm::ArrayRef(userFolders).drop_back(userSystemFolders.size())) &&
         !isWithin(file, llvm::sys::path::parent_path(source));
}

std::optional<FrontendJob> parseFrontendJob(llvm::ArrayRef<std::string> command,
                                            llvm::StringRef folder) {
  if (!isCompile(command))
    return std::nullopt;

  FrontendJob job{.source = command.back(), .files = llvm::vfs::createPhysicalFileSystem()};
  bool compiles = false;
  for (llvm::ArrayRef<std::string> rest = command.drop_back(3); !rest.empty();) {
    llvm::StringRef flag = rest.consume_front();
    std::string next = rest.empty() ? "" : rest.front();
    if (isAmong(flag, notFollowed))
      return std::nullopt;
    if (isAmong(flag, needFreshHeaders) || (next == runtimeWrapper && !job.forcedIncludes.empty()))
      job.allowsPrecompiledHeader = false;
    if (next != runtimeWrapper && takePath(flag, rest, job))
      continue;

    if (isAmong(flag, actions))
      compiles = true;
    // Each extension of a PyTorch project has its own name, which no header reads.
    else if (isAmong(flag, lateFlagsWithValue) ||
             (flag == "-D" && next.starts_with("TORCH_EXTENSION_NAME=")))
      rest = rest.drop_front(!rest.empty());
    else if (!isAmong(flag, lateFlags))
      job.headerCommand.push_back(flag.str());
  }
  llvm::append_range(job.userFolders, job.userSystemFolders);
  job.systemFolders = systemFoldersIn(job.headerCommand);

  auto isAbsolute = [](llvm::StringRef path) { return llvm::sys::path::is_absolute(path); };
  job.language = command[command.size() - 2];
  bool isHip = job.language == "hip" && llvm::is_contained(job.headerCommand, runtimeWrapper);
  job.allowsPrecompiledHeader &=
      (isHip || job.language == "c++") && llvm::all_of(job.systemFolders, isAbsolute);
  auto isInSysroot = [](llvm::StringRef path) { return path.starts_with("="); };
  if (!compiles || llvm::any_of(job.userFolders, isInSysroot) ||
      (!folder.empty() && job.files->setCurrentWorkingDirectory(folder)))
    return std::nullopt;
  for (const std::string &overlay : job.overlays)
    if (!applyOverlay(job, overlay))
      return std::nullopt;
  return job;
}

} // namespace cu2hip
