// A file with no CUDA header can still share a name that the port changes, such as a declaration of
// `struct CUstream_st`. Its symbols show that, and it must then be translated as the others are.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>

#include <string>

namespace cu2hip {

bool hasRenamedSymbol(const std::string &binary, llvm::ArrayRef<std::string> ruleFiles);

/// The same, for a linker's `messages`.
bool mentionsRenamedName(llvm::StringRef messages, llvm::ArrayRef<std::string> ruleFiles);

} // namespace cu2hip
