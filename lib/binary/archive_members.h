#pragma once

#include <llvm/Object/Archive.h>

namespace cu2hip {

/// LLVM finds that a member runs past the end of the file only as it steps to the next one, so
/// none is handed out before the walk has ended.
inline llvm::Expected<std::vector<llvm::object::Archive::Child>>
membersOf(const llvm::object::Archive &archive) {
  std::vector<llvm::object::Archive::Child> members;
  llvm::Error error = llvm::Error::success();
  for (const llvm::object::Archive::Child &member : archive.children(error))
    members.push_back(member);
  if (error)
    return error;
  return members;
}

} // namespace cu2hip
