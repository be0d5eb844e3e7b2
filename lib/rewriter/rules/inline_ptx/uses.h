// Which of the functions that hold asm statements are used.
#pragma once

#include "rewriter/model/file_rewrite.h"

namespace cu2hip {

Collect collectAsmFunctions;

/// Whether the parser saw the function around the token, and no unit uses that function.
bool isInUnusedFunction(const FileRewrite &file, TokenId id);

} // namespace cu2hip
