// Turns the PTX of one asm statement into C++ that calls the support headers.
#pragma once

#include "ptx/lexer.h"

#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/Support/Error.h>

#include <set>
#include <variant>

namespace cu2hip::ptx {

/// An operand of the asm statement. Its C++ expression stays with the caller.
struct Binding {
  /// From `[name]`. May be empty.
  std::string name;
  std::string constraint;
  /// Whether evaluating the expression has no side effect.
  bool isPure = false;
  /// Whether it can stand before '=' or in a sum with no parentheses.
  bool isPrimary = false;
  /// For an output: whether another output's new value could change which object it is.
  bool dependsOnOutput = false;
};

struct Register {
  std::string name;
  std::string variable;
  /// The number of PTX scopes around it.
  int depth = 0;
  /// The caller's own mark of where the variable's C++ scope ends.
  unsigned end = 0;
};

/// The registers that earlier asm statements declared for later ones.
struct SharedRegisters {
  std::vector<Register> visible;
  int depth = 0;
};

struct AsmStatement {
  std::string text;
  /// Outputs, then inputs.
  std::vector<Binding> bindings;
  /// The C++ comments in the statement, each with the offset in `text` at which it stands.
  std::vector<Comment> comments;
  /// Whether it is volatile and clobbers memory.
  bool isPinned = false;
  /// Whether `return` would end the thread.
  bool isInKernel = false;
  /// Whether a variable of the lowered code must not have this name.
  llvm::function_ref<bool(llvm::StringRef)> isTaken;
  /// Whether a later statement may use this register, which must then outlive this one.
  llvm::function_ref<bool(llvm::StringRef)> isUsedLater;
};

/// Text, or the index of a binding whose expression goes there.
using Fragment = std::variant<std::string, unsigned>;

struct Line {
  /// With its ';'. Empty on a line that has only a comment.
  std::vector<Fragment> code;
  std::string comment;
};

struct Lowered {
  /// Declarations for later statements, which go before and outside `lines`.
  std::vector<std::string> sharedDeclarations;
  std::vector<Line> lines;
  /// Whether `lines` need braces. If not, exactly one has code: the last.
  bool isBlock = false;
  /// Such as "cu2hip/ptx_bits.h".
  std::set<std::string> headers;
  /// What will differ on an AMD GPU.
  std::set<std::string> caveats;
  bool assumes32Lanes = false;
};

/// Text with no instruction only hides its operands from the optimiser. Errors are `Refusal`s, and
/// leave `shared` as it was.
llvm::Expected<Lowered> lower(const AsmStatement &statement, SharedRegisters &shared);

} // namespace cu2hip::ptx
