// The files that a command reads, which it must never write.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/Support/FileSystem.h>

#include <set>

namespace cu2hip {

/// It goes by a file's identity, so another spelling, a link and a hard link all count.
class InputFiles {
public:
  /// A link is added with its target. What is neither a file nor a link is passed over.
  void add(const llvm::Twine &path);
  /// The files that compiler flags name, as in `@flags`, `-include a.h` or `--options-file=b`.
  void addNamedIn(llvm::ArrayRef<std::string> flags);

  /// If `path` is a link, this asks about the link itself.
  bool contains(const llvm::Twine &path) const;

private:
  std::set<llvm::sys::fs::UniqueID> files;
};

} // namespace cu2hip
