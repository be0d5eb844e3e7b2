// Lets a compiler read the translation under the original file names, so that its errors, __FILE__
// and debug information name the CUDA source, and the source tree is never written.
#pragma once

#include "hipcc/backend.h"
#include "port/port.h"
#include "support/files/folders.h"

namespace cu2hip {

struct Staging {
  /// Holds the changed files and the overlay that shows them to Clang, so it must outlive the
  /// build.
  ScratchFolder scratch;
  std::unique_ptr<Port> port;
  /// The `library` of each mapping table that the sources use.
  std::set<std::string> libraries;
  /// The sources, the headers that their host or device code includes but for the system's, and the
  /// user's tables, patches, configuration and database.
  std::vector<std::string> files;
  /// Where the support headers are. Empty if none is needed.
  std::string supportFolder;
  /// Whether a template is known to have an error that nvcc does not look for.
  bool needsLateTemplates = false;
  /// The most that any of the files asks for.
  uint64_t callStackBytes = 0;
};

/// Translates the request's sources and their headers. Each keeps its path, and gets its language.
/// The request gets the overlay, and the flags of `options` as hipcc takes them. With the cache,
/// the support headers get a lasting path, which the simulator's reports can name.
llvm::Expected<Staging> stage(BuildRequest &request, const PortOptions &options);

/// `text`, with a #line wherever its numbering would part from `originalLines`.
std::string withLineDirectives(llvm::StringRef text, llvm::ArrayRef<unsigned> originalLines);

} // namespace cu2hip
