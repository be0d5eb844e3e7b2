// What a precompiled header was made from, and so when it may stand in for the real headers.
#pragma once

#include "hipcc/cache/frontend_job.h"
#include "support/cache/file_stamps.h"

namespace cu2hip {

struct HeaderManifest {
  /// The headers that were read.
  std::vector<std::string> files;
  /// The names by which headers were, or may have been, looked for. Sorted.
  std::vector<std::string> names;
  /// The folders in which a new file could answer to one of `names`.
  std::vector<std::string> folders;
  /// A hash of the stamps of `files` and `folders`.
  std::string state;
  /// The stamp of the precompiled header itself.
  std::string product;

  /// Describes the headers `files`, which `job`'s compiler began to read at `start`. Nothing if one
  /// has changed since.
  static std::optional<HeaderManifest> describe(std::vector<std::string> files,
                                                const FrontendJob &job,
                                                std::chrono::system_clock::time_point start);
  static std::optional<HeaderManifest> fromJson(llvm::StringRef text);
  std::string toJson() const;

  bool isCurrent(FileStamps &stamps) const;
  /// Whether one of `job`'s own include folders would supply another file for one of `names`.
  bool isShadowedIn(const FrontendJob &job) const;
  /// Whether the text of any of `files` holds one of `words`.
  bool mentionsAny(llvm::ArrayRef<std::string> words) const;
};

} // namespace cu2hip
