// The syntax of the PTX that can stand in an asm statement.
#pragma once

#include "ptx/lexer.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/Support/Error.h>

namespace cu2hip::ptx {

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

/// Scopes need not balance, since one asm statement may open what another closes.
llvm::Expected<std::vector<Statement>> parse(llvm::ArrayRef<Token> tokens);

} // namespace cu2hip::ptx
