// Precompiled headers of HIP and its libraries, for each compiler, target and set of flags. Parsing
// them is nearly all the work of compiling a small file.
#pragma once

#include "hipcc/cache/header_manifest.h"
#include "support/process/subprocess.h"

#include <cstdint>
#include <functional>

namespace cu2hip {

struct PrecompiledHeader {
  /// Of its entry in the cache.
  std::string folder;

  /// A `clang -cc1` command that uses it.
  std::vector<std::string> appliedTo(llvm::ArrayRef<std::string> command) const;
  /// Whether a file that such a command read is the cache's, and so no input of the compile.
  bool owns(llvm::StringRef file) const;
};

/// Threads may share one, and processes its folder. It only ever saves time, so it has no errors:
/// where anything goes wrong, it has no header to offer.
class HeaderCache {
public:
  using Compile = std::function<std::optional<SubprocessResult>(
      const std::vector<std::string> &command, llvm::StringRef folder)>;

  /// Past `sizeLimit` bytes, the entries that were used longest ago are removed.
  HeaderCache(std::string folder, Compile compile, FileStamps &stamps, uint64_t sizeLimit)
      : folder(std::move(folder)), compile(std::move(compile)), stamps(stamps),
        sizeLimit(sizeLimit) {}

  /// Makes it now, if need be.
  std::optional<PrecompiledHeader> find(const FrontendJob &job);
  /// Removes a header from `find` that turned out not to work.
  static void discard(const PrecompiledHeader &header);

private:
  struct Entry {
    PrecompiledHeader header;
    HeaderManifest manifest;
  };

  /// The entry for the compiler's own forced include, followed by the source text `prefix`.
  std::optional<Entry> obtain(const FrontendJob &job, llvm::StringRef prefix);
  /// That for the longest of `prefixes` with which an earlier compile began too. An entry is large,
  /// so only the first file with these flags gets one for itself alone.
  std::optional<Entry> obtainShared(const FrontendJob &job, llvm::ArrayRef<std::string> prefixes);
  std::string folderFor(const FrontendJob &job, llvm::StringRef prefix);
  std::optional<Entry> load(const std::string &entryFolder);
  std::optional<Entry> build(const std::string &entryFolder, const FrontendJob &job,
                             llvm::StringRef prefix);
  void prune() const;

  std::string folder;
  Compile compile;
  FileStamps &stamps;
  uint64_t sizeLimit;
};

} // namespace cu2hip
