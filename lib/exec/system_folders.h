// A second try for a compile that fails in an -isystem folder: a library that has a HIP path of its
// own is not translated at first, but that path may not be switched on.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>

#include <string>
#include <vector>

namespace cu2hip {

/// Those of `flags` that are neither CUDA's nor ROCm's.
std::vector<std::string> thirdPartyFolders(llvm::ArrayRef<std::string> flags);

/// Whether a compiler's `messages` name a file in `folder`.
bool isBlamed(llvm::StringRef folder, llvm::StringRef messages);

/// Makes `folder` an ordinary include folder, after the others.
void adoptFolder(const std::string &folder, std::vector<std::string> &flags);

} // namespace cu2hip
