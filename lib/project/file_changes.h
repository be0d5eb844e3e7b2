// Changes files so that none is ever left half written.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/Support/Error.h>

#include <optional>
#include <string>

namespace cu2hip {

struct FileChange {
  enum class Type {
    /// A file that holds `content`.
    Write,
    /// A copy of `source`.
    Copy,
    /// A symbolic link to `content`.
    Link,
    Folder,
  };

  Type type = Type::Write;
  std::string path;
  std::string content;
  /// The file whose mode a new file takes. May be empty, except for a Copy.
  std::string source;
  /// What `path` must still hold, or link to, for the change to go ahead.
  std::optional<std::string> before;
  /// Where `path` moves once it has its content. Nothing there is ever replaced.
  std::string renameTo;
  /// Whether it holds what a later change replaces.
  bool isBackup = false;
};

/// Whether applying `change` would do nothing.
bool isUpToDate(const FileChange &change);

/// First writes every new file under a temporary name, and only then moves each into place. A
/// failure or an interrupt in the first step changes no file; an interrupt in the second waits for
/// its end. A replaced file keeps its mode, and one that is up to date is not touched.
llvm::Error applyChanges(llvm::ArrayRef<FileChange> changes);

} // namespace cu2hip
