// cu2hip --version.
#pragma once

namespace cu2hip {

/// The program's, LLVM's and the tables'. Returns the exit status.
int printVersion();

} // namespace cu2hip
