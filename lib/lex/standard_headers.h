// The headers that every C and C++ compiler brings.
#pragma once

#include <llvm/ADT/StringRef.h>

namespace cu2hip {

/// Whether ISO C, ISO C++, POSIX or the C library's own headers use `name`. It is decided from a
/// list, so that the answer is the same on every machine.
bool isStandardHeader(llvm::StringRef name);

} // namespace cu2hip
