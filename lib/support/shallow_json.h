// Reads JSON that anyone may have written.
#pragma once

#include <llvm/Support/JSON.h>

namespace cu2hip {

/// llvm::json::parse, which recurses with no limit, after a check of the nesting. An error begins
/// with the line that it is on.
llvm::Expected<llvm::json::Value> parseShallowJson(llvm::StringRef text);

} // namespace cu2hip
