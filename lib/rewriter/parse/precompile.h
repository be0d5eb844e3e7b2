// Makes a precompiled header in memory.
#pragma once

#include <string>

namespace clang {
class CompilerInstance;
} // namespace clang

namespace cu2hip {

/// Of the compiler's input. Empty if none could be made.
std::string precompileInput(clang::CompilerInstance &compiler);

} // namespace cu2hip
