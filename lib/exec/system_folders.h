// Which -isystem folders of a compile need translating. System headers are otherwise left alone:
// most hold no CUDA, and some have a HIP path of their own.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>

#include <string>
#include <vector>

namespace cu2hip {

/// Those of `flags` that are neither CUDA's nor ROCm's.
std::vector<std::string> thirdPartyFolders(llvm::ArrayRef<std::string> flags);

/// Whether those of `headers` that are in `folder` hold device code, and know nothing of HIP.
bool holdsOnlyCuda(llvm::StringRef folder, llvm::ArrayRef<std::string> headers);

/// Whether a compiler's `messages` name a file in `folder`.
bool isBlamed(llvm::StringRef folder, llvm::StringRef messages);

/// Makes `folder` an ordinary include folder, after the others.
void adoptFolder(const std::string &folder, std::vector<std::string> &flags);

} // namespace cu2hip
