// Notes what some work saw of the files, so that a later run can tell whether it would see the
// same.
#pragma once

#include <llvm/ADT/StringMap.h>
#include <llvm/Support/VirtualFileSystem.h>

#include <map>
#include <mutex>
#include <string>

namespace cu2hip {

/// What may be asked about a path.
enum class Aspect : char { Kind = 'k', Content = 'c', Listing = 'l', RealPath = 'r' };

/// Answers each question once, and remembers the answer. Threads may share it.
class FileObserver {
public:
  /// The answers for Aspect::Kind. The first is also the answer to any question that has none.
  static constexpr llvm::StringLiteral missing = "", regularFile = "f", folder = "d", other = "o";

  explicit FileObserver(llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> files)
      : files(std::move(files)) {}

  /// Only the content of a regular file is read. The result lasts as long as this object.
  llvm::StringRef ask(Aspect aspect, llvm::StringRef path);
  /// Whether each of the packed `observations` still holds.
  bool confirms(llvm::StringRef observations);

private:
  std::string lookAt(Aspect aspect, llvm::StringRef path);

  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> files;
  std::mutex mutex;
  llvm::StringMap<std::string> answers;
};

/// Questions, each with the answer that it had. Threads may share it.
class Observations {
public:
  explicit Observations(FileObserver &observer) : observer(observer) {}

  /// Asks, and keeps the answer.
  llvm::StringRef note(Aspect aspect, llvm::StringRef path);
  /// The same questions and answers give the same bytes.
  std::string pack() const;

private:
  FileObserver &observer;
  std::mutex mutex;
  std::map<std::string, llvm::StringRef> answers;
};

/// `files`, with each use noted in `observations`, which must outlive it.
llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>
observeFiles(llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> files, Observations &observations);

} // namespace cu2hip
