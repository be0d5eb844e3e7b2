// Finds the headers that a compile asks for with __has_include. One that is missing leaves no trace
// in what the compiler reports.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringSet.h>

#include <optional>

namespace cu2hip {

/// The names that `texts` may ask for, in any #if arm, also through a macro that passes its
/// argument on. Nothing if a macro supplies a name, or part of one: it could then be any.
std::optional<llvm::StringSet<>> probedHeaders(llvm::ArrayRef<llvm::StringRef> texts);

} // namespace cu2hip
