// NVRTC's options: most are nvcc's, and a few are its own.
#pragma once

#include "flags/compile_flags.h"

namespace cu2hip::jit {

struct NvrtcOptions {
  /// For the compiler, but for these:
  CompileFlags flags;
  /// As they were written.
  std::vector<std::string> includeFolders, preIncludes;
  /// Whether a header is looked for beside the program's name.
  bool searchesSourceFolder = true;
};

/// An error names the option that NVRTC would refuse.
llvm::Expected<NvrtcOptions> readNvrtcOptions(llvm::ArrayRef<llvm::StringRef> options);

} // namespace cu2hip::jit
