// Makes one output of an invocation's objects and libraries.
#pragma once

#include "driver/compilation.h"

namespace cu2hip {

/// Prints the linker's messages, and says whether it linked.
llvm::Expected<bool> linkObjects(const Invocation &call, Compiled &compiled, const Driver &driver,
                                 const ScratchFolder &scratch);

/// As nvcc orders them: the files, then the flags, then each -l.
std::vector<std::string> linkArgumentsOf(const CompileFlags &flags);

/// If `arguments` had the linker list its inputs, as CMake's do from 3.27 on, takes our scratch
/// files off that list. Once they are gone, they would make every build link again.
llvm::Error unlistScratchFiles(llvm::ArrayRef<std::string> arguments);

/// After a link with `arguments`: says what the ROCm lacks if it failed, and otherwise warns of
/// each of the `targets` for which some of `output` has no code.
void reviewLink(bool succeeded, llvm::ArrayRef<std::string> arguments, const std::string &output,
                const Rocm &rocm, std::vector<TargetId> targets);

} // namespace cu2hip
