// Changes files so that none is ever left half written.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/Support/Error.h>
#include <llvm/Support/FileSystem.h>

#include <csignal>
#include <optional>
#include <string>

namespace cu2hip {

struct FileChange {
  enum class Type {
    /// A file that holds `content`.
    Write,
    /// A copy of the file that `content` names.
    Copy,
    /// A symbolic link to `content`.
    Link,
    Folder,
  };

  Type type = Type::Write;
  std::string path;
  std::string content;
  /// The file or folder that it is made from. A new one takes that mode, and an old one shows no
  /// more than that does. May be empty.
  std::string source;
  /// What `path` must still hold, or link to, for the change to go ahead.
  std::optional<std::string> before;
  /// Where `path` moves once it has its content. Nothing there is ever replaced.
  std::string renameTo;
  /// Whether it holds what a later change replaces.
  bool isBackup = false;
  /// The most that its mode may allow.
  llvm::sys::fs::perms limit = llvm::sys::fs::all_perms;
  /// In an OutputFolder: whether its text is kept, so that a later run can merge edits with it.
  bool isMergeable = false;
};

/// Holds back the signals that end a process, and delivers them when it is destroyed.
class DeferredInterrupts {
public:
  DeferredInterrupts();
  ~DeferredInterrupts();
  DeferredInterrupts(const DeferredInterrupts &) = delete;
  DeferredInterrupts &operator=(const DeferredInterrupts &) = delete;

  static bool isPending();

private:
  sigset_t previousMask = {};
  struct sigaction previousSizeAction = {};
};

/// Whether `change` would give its file no other content or name.
bool isUpToDate(const FileChange &change);

/// First writes every new file under a temporary name, and only then moves each into place. A
/// failure or an interrupt in the first step changes no file; an interrupt in the second waits for
/// its end. A replaced file keeps its mode, and one that is up to date is not touched, except
/// that either loses what its source does not allow.
llvm::Error applyChanges(llvm::ArrayRef<FileChange> changes);

} // namespace cu2hip
