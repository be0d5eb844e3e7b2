// From the device bitcode that hipcc made to object files for this machine.
#pragma once

#include "simulator/runtime/abi.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/Support/Error.h>

#include <string>
#include <vector>

namespace cu2hip::sim {

struct RetargetJob {
  /// Several files are linked first, as -fgpu-rdc asks.
  std::vector<std::string> bitcodeFiles;
  /// The names by which host code refers to its fat binary.
  std::vector<std::string> fatBinarySymbols;
  std::string output;
  abi::Target target;
  bool checks = true;
  const llvm::StringSet<> *runtimeSymbols = nullptr;
  std::string rocmRoot;
};

/// Returns the errors that the GPU's code generator or linker would give, ready to print; there is
/// an object only if that is empty. Threads may call this at once.
llvm::Expected<std::string> retarget(const RetargetJob &job);

/// Writes the object that completes a program: the target's description, a stop for each of
/// `notModelled`, and a null pointer for each of `handles`.
llvm::Error writeProgramObject(const std::string &output, const abi::Target &target,
                               llvm::ArrayRef<std::string> notModelled,
                               llvm::ArrayRef<std::string> handles);

} // namespace cu2hip::sim
