// Reads asm statements from tokens, so that those in macros and inactive #if arms are found too.
#pragma once

#include "rewriter/model/project_index.h"

#include <optional>

namespace cu2hip {

/// Where an asm statement is.
struct AsmSite {
  TokenId keyword = none;
  TokenId open = none;
  TokenId close = none;
  bool isVolatile = false;
  /// Whether its keyword is a macro that brings its own ';'.
  bool endsItself = false;
};

/// Those that begin with a macro for the keyword are included, and that macro's own is not.
std::vector<AsmSite> findAsmStatements(const LexedFile &file, const Macros &macros);

struct AsmOperand {
  llvm::StringRef name;
  std::vector<TokenId> constraint;
  TokenSpan expression;
};

struct AsmSyntax {
  std::vector<TokenId> text;
  /// Outputs, then inputs. None if they are not written out.
  std::optional<std::vector<AsmOperand>> operands;
  bool clobbersMemory = false;
};

/// `tokens` are those between the statement's parentheses, less directives and unchosen arms.
AsmSyntax readAsm(const LexedFile &file, llvm::ArrayRef<TokenId> tokens);

/// The value of one string literal.
std::string stringValue(llvm::StringRef literal);

/// The value of adjacent string literals. None if there is any other token.
std::optional<std::string> stringValue(const LexedFile &file, llvm::ArrayRef<TokenId> tokens);

/// The tokens that a macro stands for. Empty if it has none.
TokenSpan macroBody(const MacroDefinition &macro);

enum class EnclosingFunction { Kernel, Device, Other };

EnclosingFunction enclosingFunction(const LexedFile &file, TokenId id, const Macros &macros);

} // namespace cu2hip
