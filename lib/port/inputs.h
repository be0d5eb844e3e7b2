// The files that the paths on a command line stand for.
#pragma once

#include "port/configuration.h"
#include "sources/discovery.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/Support/Error.h>

namespace cu2hip {

struct InputPath {
  /// As the user wrote it.
  std::string argument;
  /// Absolute, with no symbolic links, as all the paths here are.
  std::string path;
  bool isFolder = false;

  /// Itself, or the folder that holds it.
  llvm::StringRef folder() const;
};

struct Inputs {
  std::vector<InputPath> paths;
  /// The named files and all that is in the named folders, once each, sorted by path.
  std::vector<TreeEntry> entries;
  /// The deepest folder that holds them all.
  std::string base;
  PathPatterns excluded;

  bool isOneFile() const { return paths.size() == 1 && !paths.front().isFolder; }
  /// Whether `path` is a named file, or is within a named folder.
  bool contains(llvm::StringRef path) const;
  /// Whether the file is to be left as it is. Naming it, or a folder, overrides a pattern for that.
  bool excludes(llvm::StringRef path) const;
  /// An installed library is not part of a project that lives elsewhere.
  bool isInstalledElsewhere(llvm::StringRef path) const;
  /// Whether the project has a file such as config.h.in, from which its build makes `header`.
  bool hasTemplateFor(llvm::StringRef header) const;
  /// The argument that names the file at `path`, or null.
  const InputPath *findFile(llvm::StringRef path) const;
};

/// A path that is missing or cannot be read is an error.
llvm::Expected<Inputs> findInputs(llvm::ArrayRef<std::string> arguments);
/// The same, with the configuration's excludes. No `arguments` stand for its paths.
llvm::Expected<Inputs> findInputs(llvm::ArrayRef<std::string> arguments,
                                  const Configuration &configuration);

/// Whether `path` is a copy of one of cu2hip's support headers, in a folder named cu2hip.
bool isSupportHeaderCopy(llvm::StringRef path);

} // namespace cu2hip
