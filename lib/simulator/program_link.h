// What a link for the simulator gets in place of ROCm's libraries.
#pragma once

#include "runtime/simulator/abi.h"
#include "simulator/runtime_library.h"

#include <llvm/ADT/StringSet.h>

#include <set>

namespace cu2hip::sim {

struct Symbols {
  llvm::StringSet<> defined;
  std::set<std::string> undefined;
  /// Whether one of the files is a shared library that calls HIP.
  bool hasSharedUser = false;

  static llvm::Expected<Symbols> read(llvm::ArrayRef<std::string> files);
  llvm::Error add(llvm::ArrayRef<std::string> files);
};

/// The runtime for `target` as the one shared library that all of a process's code can use.
llvm::Expected<std::string> sharedRuntime(const RuntimeLibrary &runtime, const abi::Target &target,
                                          const ScratchFolder &scratch);

/// `arguments`, with the runtime, the math libraries that they call, and a stop for each of ROCm's
/// functions that is left. A program gets copies, and so stands alone, unless `mustShare` is set
/// or it links a library that uses them.
llvm::Expected<std::vector<std::string>> withRuntime(llvm::ArrayRef<std::string> arguments,
                                                     const RuntimeLibrary &runtime,
                                                     const abi::Target &target, bool mustShare,
                                                     const ScratchFolder &scratch);

} // namespace cu2hip::sim
