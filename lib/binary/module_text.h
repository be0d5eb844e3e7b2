// What stands in for the PTX that nvcc and NVRTC make: text in the shape of PTX, whose pragmas hold
// the module. Users store it. docs/cuda/run-time-code.md gives the format.
#pragma once

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Error.h>

namespace cu2hip {

struct ModuleText {
  enum class Kind {
    /// Ready to load. cu2hip/modules.h reads this kind too.
    Code,
    /// An object with relocatable device code.
    Object,
    /// An NVRTC program, to be compiled for the device that is present.
    Source,
  };

  Kind kind = Kind::Code;
  /// What each thread needs, if kernels recurse or call indirectly; else 0.
  uint64_t callStackBytes = 0;
  std::string content;
  /// PTX that declares its kernels and variables, for the programs that look for them.
  std::string outline;
};

/// `capability` is as `__CUDA_ARCH__` writes it.
std::string writeModuleText(const ModuleText &module, unsigned capability);

bool isModuleText(llvm::StringRef text);

/// The outline is every line that is neither a comment nor among those that `writeModuleText` adds.
llvm::Expected<ModuleText> readModuleText(llvm::StringRef text);

} // namespace cu2hip
