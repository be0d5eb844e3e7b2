// An NVRTC program as files for the driver. Its fields are `name`, `source`, each `header`,
// `option` and `expression`, the `folder` that it was compiled in, and each `file` that it read
// from there.
#pragma once

#include "jit/nvrtc_options.h"
#include "jit/sources.h"

namespace cu2hip::jit {

/// With its number, it names the variable that holds the value of a name expression.
constexpr llvm::StringRef expressionPrefix = "cu2hip_name_";

enum class Expressions {
  /// Their templates are instantiated, and no more.
  Instantiated,
  /// Their variables are in the code too.
  Kept,
};

/// Writes it below the folder `place` of `scratch`. The call has no goal and no output yet.
llvm::Expected<Unit> writeProgram(const Fields &program, const NvrtcOptions &options,
                                  Expressions expressions, const ScratchFolder &scratch,
                                  const std::string &place);

} // namespace cu2hip::jit
