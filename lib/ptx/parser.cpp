#include "ptx/parser.h"

#include "support/error.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip::ptx {
namespace {

constexpr unsigned mostRegistersInRange = 4096;

Operand readOperand(Tokens tokens, bool isFirst) {
  Operand operand;
  std::vector<Tokens> parts = {tokens};
  if (isEnclosed(tokens, "[", "]") || isEnclosed(tokens, "{", "}")) {
    operand.kind = tokens.front().is("[") ? Operand::Kind::Address : Operand::Kind::Vector;
    parts = split(tokens.drop_front().drop_back(), ",");
  } else if (isFirst && split(tokens, "|").size() == 2) {
    operand.kind = Operand::Kind::Pair;
    parts = split(tokens, "|");
  }
  for (Tokens part : parts)
    operand.elements.push_back(part.vec());
  return operand;
}

llvm::Error readOperands(Tokens tokens, Statement &statement) {
  if (tokens.empty())
    return llvm::Error::success();
  for (Tokens part : split(tokens, ",")) {
    statement.operands.push_back(readOperand(part, statement.operands.empty()));
    if (llvm::is_contained(llvm::map_range(statement.operands.back().elements,
                                           [](const Expression &e) { return e.size(); }),
                           0U))
      return makeError("an operand of '" + statement.name + "' is missing");
  }
  return llvm::Error::success();
}

llvm::Error readDeclared(Tokens tokens, Statement &statement) {
  for (Tokens part : split(tokens, ",")) {
    unsigned count = 0;
    bool isRange = part.size() == 4 && isEnclosed(part.drop_front(), "<", ">") &&
                   !llvm::StringRef(part[2].text).getAsInteger(0, count) &&
                   count <= mostRegistersInRange;
    if ((part.size() != 1 && !isRange) || part[0].kind != TokenKind::Word)
      return makeError("'" + statement.name + "' is not followed by a list of names");
    if (!isRange)
      statement.declared.push_back(part[0].text);
    for (unsigned index = 0; isRange && index < count; ++index)
      statement.declared.push_back(part[0].text + std::to_string(index));
  }
  return llvm::Error::success();
}

} // namespace

std::vector<Tokens> split(Tokens tokens, llvm::StringRef separator) {
  std::vector<Tokens> parts;
  int depth = 0;
  size_t begin = 0;
  for (auto [index, token] : llvm::enumerate(tokens)) {
    depth += token.is("(") || token.is("[") || token.is("{") ? 1 : 0;
    depth -= token.is(")") || token.is("]") || token.is("}") ? 1 : 0;
    if (depth == 0 && token.is(separator)) {
      parts.push_back(tokens.slice(begin, index - begin));
      begin = index + 1;
    }
  }
  parts.push_back(tokens.drop_front(begin));
  return parts;
}

bool isEnclosed(Tokens tokens, llvm::StringRef open, llvm::StringRef close) {
  return tokens.size() >= 2 && tokens.front().is(open) && tokens.back().is(close);
}

llvm::Expected<Statement> readStatement(Tokens tokens) {
  Statement statement{.offset = tokens.front().offset};
  if (tokens.front().is("@") && tokens.size() > 2) {
    size_t length = tokens[1].is("!") ? 2 : 1;
    statement.guard = tokens.slice(1, length).vec();
    tokens = tokens.drop_front(1 + length);
  }
  if (tokens.empty() || tokens.front().kind != TokenKind::Word)
    return makeError("a statement does not begin with an instruction");
  // Blanks may stand between an opcode and its modifiers.
  do
    statement.name += tokens.consume_front().text;
  while (!tokens.empty() && tokens.front().text.starts_with('.'));

  if (statement.name.starts_with(".reg."))
    statement.kind = Statement::Kind::Declaration;
  if (llvm::Error error = statement.kind == Statement::Kind::Declaration
                              ? readDeclared(tokens, statement)
                              : readOperands(tokens, statement))
    return error;
  return statement;
}

llvm::Expected<std::vector<Statement>> parse(Tokens tokens) {
  std::vector<Statement> statements;
  while (!tokens.empty()) {
    const Token &first = tokens.front();
    size_t length = 1;
    if (first.is("{") || first.is("}")) {
      statements.push_back(
          {first.is("{") ? Statement::Kind::OpenScope : Statement::Kind::CloseScope, first.offset});
    } else if (first.kind == TokenKind::Word && tokens.size() > 1 && tokens[1].is(":")) {
      statements.push_back({Statement::Kind::Label, first.offset, first.text});
      length = 2;
    } else if (!first.is(";")) {
      Tokens own = tokens.take_until([](const Token &token) { return token.is(";"); });
      if (own.size() == tokens.size())
        return makeError("no ';' ends the statement that begins with '" + first.text + "'");
      llvm::Expected<Statement> statement = readStatement(own);
      if (!statement)
        return statement.takeError();
      if (statement->name != ".pragma")
        statements.push_back(std::move(*statement));
      length = own.size();
    }
    tokens = tokens.drop_front(length);
  }
  return statements;
}

} // namespace cu2hip::ptx
