// The syntax of PTX's instructions, and of what else can stand in an asm statement.
#pragma once

#include "ptx/lexer.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/Support/Error.h>

namespace cu2hip::ptx {

using Tokens = llvm::ArrayRef<Token>;

/// A register, a literal or a constant expression.
using Expression = std::vector<Token>;

struct Operand {
  enum class Kind {
    Value,
    /// `[base + offset]`.
    Address,
    /// `{a, b}`.
    Vector,
    /// `d|p`.
    Pair,
  };

  Kind kind = Kind::Value;
  /// Never empty, and nor is any of them.
  std::vector<Expression> elements;
};

struct Statement {
  enum class Kind { Instruction, Declaration, Label, OpenScope, CloseScope };

  Kind kind = Kind::Instruction;
  unsigned offset = 0;
  /// `add.cc.u32`, `.reg.pred`, or the label.
  std::string name;
  /// What follows '@'. Empty if the instruction always runs.
  Expression guard;
  std::vector<Operand> operands;
  /// The registers that `.reg` declares, with `r<2>` written out as `r0` and `r1`.
  std::vector<std::string> declared;
};

/// Cuts `tokens` at each `separator` that is outside brackets.
std::vector<Tokens> split(Tokens tokens, llvm::StringRef separator);
bool isEnclosed(Tokens tokens, llvm::StringRef open, llvm::StringRef close);

/// `tokens` are all those before a ';', and there is at least one.
llvm::Expected<Statement> readStatement(Tokens tokens);

/// Scopes need not balance, since one asm statement may open what another closes.
llvm::Expected<std::vector<Statement>> parse(Tokens tokens);

} // namespace cu2hip::ptx
