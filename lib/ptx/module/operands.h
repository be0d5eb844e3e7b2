// Puts C++ in place of the names among a module's operands, for `writeInstruction`.
#pragma once

#include "ptx/module/symbols.h"

namespace cu2hip::ptx {

/// Special registers and `_` stay. Each symbol that is named is marked as used.
llvm::Expected<Statement> resolveNames(Statement instruction, Symbols &symbols);

/// An operand of a call or of an indirect branch.
struct Value {
  std::string code;
  /// Empty for a literal.
  std::string type;

  /// Its bits, in another type.
  std::string as(const std::string &wanted) const {
    return type == wanted ? code : "@as<" + wanted + ">(" + code + ")";
  }
};

/// A register, a whole parameter, or a constant. `isDouble` is about a floating-point literal.
llvm::Expected<Value> resolveValue(Tokens tokens, Symbols &symbols, bool isDouble = false);

/// `if (p1) `, or nothing for an instruction that always runs.
llvm::Expected<std::string> writeGuard(const Statement &instruction, Symbols &symbols);

} // namespace cu2hip::ptx
