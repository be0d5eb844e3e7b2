// Lets a compiler read the translation under the original file names, so that its errors, __FILE__
// and debug information name the CUDA source, and the source tree is never written.
#pragma once

#include "port/port.h"
#include "support/folders.h"

namespace cu2hip {

struct StagedSource {
  /// What `-x` said of it.
  std::optional<FileKind> language;
  /// For hipcc, from the compile database.
  std::vector<std::string> flags;
};

struct Staging {
  /// Holds the changed files and the overlay that shows them to Clang.
  ScratchFolder scratch;
  /// For every compile: the overlay, and the support headers' folder.
  std::vector<std::string> overlayFlags;
  /// What follows `--`, as hipcc takes it.
  std::vector<std::string> compilerFlags;
  std::vector<std::string> linkerFlags;
  /// By the path as it was given.
  std::map<std::string, StagedSource> sources;
  Report report;
};

/// Translates `sources`, of which there may be none, and their headers. With `useCache`, the
/// support headers get a lasting path, which dependency files and debug information can name.
llvm::Expected<Staging> stage(llvm::ArrayRef<std::string> sources, const PortOptions &options,
                              bool useCache);

/// `text`, with a #line wherever its numbering would part from `originalLines`.
std::string withLineDirectives(llvm::StringRef text, llvm::ArrayRef<unsigned> originalLines);

} // namespace cu2hip
