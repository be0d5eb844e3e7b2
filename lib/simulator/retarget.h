// From the device bitcode that hipcc made to object files for this machine.
#pragma once

#include "runtime/simulator/abi.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/Support/Error.h>

#include <map>
#include <string>
#include <vector>

namespace cu2hip::sim {

struct RetargetJob {
  /// Each holds one module or several. All are linked first, as -fgpu-rdc asks.
  llvm::ArrayRef<std::string> bitcode;
  /// The names by which host code refers to its fat binary, and to the handle of that.
  std::vector<std::string> fatBinarySymbols, handleSymbols;
  std::string output;
  abi::Target target;
  const llvm::StringSet<> *runtimeSymbols = nullptr;
  std::string rocmRoot;
};

/// Returns the errors that the GPU's code generator or linker would give, ready to print; there is
/// an object only if that is empty. Threads may call this at once.
llvm::Expected<std::string> retarget(const RetargetJob &job);

/// Writes the object that completes a link: the description of `target`, unless that is null, and
/// for each symbol of `notModelled` a stop that says what is not.
llvm::Error writeProgramObject(const std::string &output, const abi::Target *target,
                               const std::map<std::string, std::string> &notModelled);

/// Writes an object that gives `levels` to the runtime when the program starts.
llvm::Error writeLevelsObject(const std::string &output, llvm::StringRef levels);

/// Writes an object with only `bytes`, in a section that a program leaves out.
llvm::Error writeSectionObject(const std::string &output, llvm::StringRef section,
                               llvm::StringRef bytes);

} // namespace cu2hip::sim
