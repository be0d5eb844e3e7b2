// The disk as the parser sees it: every file decoded, and read once.
#pragma once

#include "sources/patches.h"
#include "sources/source_limits.h"
#include "support/encoding.h"

#include <llvm/ADT/StringMap.h>
#include <llvm/Support/VirtualFileSystem.h>

#include <map>
#include <mutex>
#include <set>

namespace cu2hip {

struct SourceText : DecodedText {
  /// A file that is not text keeps its bytes in `text`.
  bool isBinary = false;
  /// A file that is past a limit reads as an empty one.
  std::optional<Excess> excess;

  bool isSource() const { return !isBinary && !excess; }
  /// The file as it was on disk.
  std::string bytes() const { return encode(text); }
};

/// A file keeps the text that it had when first read, so all readers agree. Threads may share this.
class SourceFiles : public llvm::vfs::ProxyFileSystem {
public:
  /// `adjust` may be empty. Otherwise each text passes through it, and `bytes` is not the disk's.
  /// Nor is it for the files that are `patched`.
  explicit SourceFiles(std::function<std::string(llvm::StringRef)> adjust = {},
                       PatchedFiles patched = {});

  const PatchedFiles &patched() const { return patchedFiles; }

  /// The result lasts as long as this object. Only regular files are read: a pipe could block.
  llvm::ErrorOr<const SourceText *> read(const llvm::Twine &path);

  /// Every path by which the file read as `path` has been read; links give a file several.
  std::set<std::string> namesOf(const llvm::Twine &path);

  /// A path for each file that has been read so far.
  std::vector<std::string> pathsRead();

  /// The files read so far that are past a limit, by path.
  std::map<std::string, Excess> refused();

  llvm::ErrorOr<llvm::vfs::Status> status(const llvm::Twine &path) override;
  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>> openFileForRead(const llvm::Twine &path) override;
  /// Refused: other threads would see the change.
  std::error_code setCurrentWorkingDirectory(const llvm::Twine &path) override;

private:
  struct Entry {
    SourceText source;
    std::set<std::string> names;
  };

  llvm::ErrorOr<SourceText> load(const llvm::Twine &path, uint64_t size);

  std::function<std::string(llvm::StringRef)> adjust;
  PatchedFiles patchedFiles;
  std::mutex mutex;
  std::map<llvm::sys::fs::UniqueID, Entry> entries;
  llvm::StringMap<const Entry *> entriesByName;
};

/// The text of a settings file in any encoding that `decode` knows, with no byte order mark.
llvm::Expected<std::string> readTextFile(llvm::StringRef path);

} // namespace cu2hip
