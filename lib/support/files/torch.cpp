#include "support/files/torch.h"

#include "support/files/whole_file.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/FileSystem.h>

namespace cu2hip {

bool holdsTorch(llvm::StringRef folder) {
  // The second is generated, so PyTorch's own sources lack it.
  return llvm::sys::fs::exists(folder + "/c10/macros/Macros.h") &&
         llvm::sys::fs::exists(folder + "/ATen/Functions.h");
}

std::optional<std::string> findTorch(llvm::StringRef folder) {
  bool isOnlyTorchs = folder.consume_back("/torch/csrc/api/include") ||
                      folder.ends_with("/torch/include") || folder.ends_with("/libtorch/include");
  return isOnlyTorchs && holdsTorch(folder) ? std::optional(folder.str()) : std::nullopt;
}

unsigned standardOfTorch(llvm::StringRef folder) {
  return llvm::StringRef(textOf((folder + "/ATen/ATen.h").str())).contains("< 202002L") ? 20 : 17;
}

bool isTorchHeader(llvm::StringRef name) {
  return name.contains('/') &&
         llvm::is_contained({"torch", "ATen", "c10", "THC"}, name.split('/').first);
}

} // namespace cu2hip
