// Suggestions for misspelt names.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>

#include <string>

namespace cu2hip {

/// "; did you mean 'x'?" for the candidate nearest to `typed`, or "" when they are few or none is
/// near.
std::string didYouMean(llvm::StringRef typed, llvm::ArrayRef<llvm::StringRef> candidates);

/// `didYouMean`, or "; the choices are a, b" when none is near.
std::string suggest(llvm::StringRef typed, llvm::ArrayRef<llvm::StringRef> choices);

} // namespace cu2hip
