// Precompiled HIP headers, one per compiler, target and set of flags. Parsing those headers is
// nearly all the work of compiling a small file.
#pragma once

#include "toolchain/header_manifest.h"

#include <cstdint>

namespace cu2hip {

/// Threads may share one, and processes its folder. It only ever saves time, so it has no errors:
/// where anything goes wrong, it has no header to offer.
class HeaderCache {
public:
  static constexpr uint64_t defaultSizeLimit = uint64_t{4} << 30;

  /// `environment` is added to the compiler's. Past `sizeLimit` bytes, the entries that were used
  /// longest ago are removed.
  HeaderCache(std::string folder, std::vector<std::string> environment,
              uint64_t sizeLimit = defaultSizeLimit)
      : folder(std::move(folder)), environment(std::move(environment)), sizeLimit(sizeLimit) {}

  /// The file to give `job` with -include-pch, made now if need be; or "".
  std::string find(const FrontendJob &job);
  /// Removes a header from `find` that turned out not to work.
  static void discard(llvm::StringRef header);

private:
  struct Entry {
    std::string header;
    HeaderManifest manifest;
  };

  /// The entry for the compiler's own forced include, followed by the source text `prefix`.
  std::optional<Entry> obtain(const FrontendJob &job, llvm::StringRef prefix);
  std::optional<Entry> load(const std::string &entryFolder);
  std::optional<Entry> build(const std::string &entryFolder, const FrontendJob &job,
                             llvm::StringRef prefix);
  void prune() const;

  std::string folder;
  std::vector<std::string> environment;
  uint64_t sizeLimit;
  FileStamps stamps;
};

} // namespace cu2hip
