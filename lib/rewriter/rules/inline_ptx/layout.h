// Sets lowered PTX in the place of its asm statement, at that statement's indentation.
#pragma once

#include "lex/edits.h"
#include "ptx/lowering.h"
#include "rewriter/model/asm_syntax.h"

namespace cu2hip {

class AsmLayout {
public:
  AsmLayout(const LexedFile &file, const AsmSite &site, const Macros &macros);

  /// What the pieces replace: the statement, with its ';' if that follows at once.
  Range range() const { return replaced; }
  std::vector<Piece> take() { return std::move(pieces); }

  void add(Piece piece) { pieces.push_back(std::move(piece)); }
  void add(llvm::ArrayRef<Piece> more) { pieces.insert(pieces.end(), more.begin(), more.end()); }
  /// Starts a line, which in a macro continues it.
  void newLine();
  /// Puts one of the file's directives, or `#else`, on a line of its own.
  void addDirective(Piece directive);

  /// Opens and closes a block that is valid wherever the asm statement was.
  void beginBlock();
  void endBlock();
  /// Opens and closes a block inside that one.
  void beginInner(const std::string &head);
  void endInner();

  /// Each on a new line.
  void addLines(const ptx::Lowered &lowered, llvm::ArrayRef<AsmOperand> operands);
  /// The whole replacement, for a statement that has one meaning.
  void addStatement(const ptx::Lowered &lowered, llvm::ArrayRef<AsmOperand> operands);

private:
  void addLine(const ptx::Line &line, llvm::ArrayRef<AsmOperand> operands);

  const LexedFile &file;
  Range replaced;
  std::string indentation;
  bool isInMacro = false;
  /// Whether the replacement must end the statement itself.
  bool needsSemicolon = false;
  /// Whether a comma outside parentheses would cut a macro's argument in two.
  bool isMacroArgument = false;
  std::vector<Piece> pieces;
};

} // namespace cu2hip
