// Writes PTX's literals and constant expressions as C++.
#pragma once

#include "ptx/parser.h"

#include <llvm/ADT/STLFunctionalExtras.h>

namespace cu2hip::ptx {

/// Gives the C++ for a name or a reference, or "" if that is no constant.
using TermWriter = llvm::function_ref<std::string(const Token &)>;

/// They are C's, with 64 bits. `isDouble` is about floating-point literals; one for infinity or NaN
/// is written as its bits. With no `writeTerm`, the only name is WARP_SZ.
llvm::Expected<std::string> writeExpression(Tokens tokens, bool isDouble,
                                            TermWriter writeTerm = {});

bool isFloatLiteral(const Token &token);

} // namespace cu2hip::ptx
