#include "lex/condition.h"

#include <llvm/ADT/StringSwitch.h>

namespace cu2hip {
namespace {

using Value = std::optional<int64_t>;

unsigned precedence(llvm::StringRef op) {
  return llvm::StringSwitch<unsigned>(op)
      .Case("||", 1)
      .Case("&&", 2)
      .Cases({"==", "!="}, 3)
      .Cases({"<", ">", "<=", ">="}, 4)
      .Cases({"+", "-"}, 5)
      .Cases({"*", "/", "%"}, 6)
      .Default(0);
}

Value both(Value a, Value b) {
  if (a == 0 || b == 0)
    return 0;
  return a && b ? Value(1) : std::nullopt;
}

Value negate(Value a) { return a ? Value(*a == 0) : std::nullopt; }

Value apply(llvm::StringRef op, Value left, Value right) {
  if (op == "&&")
    return both(left, right);
  if (op == "||")
    return negate(both(negate(left), negate(right)));
  constexpr int64_t largeEnoughToOverflow = INT64_C(1) << 31;
  if (!left || !right || std::max(std::abs(*left), std::abs(*right)) >= largeEnoughToOverflow)
    return std::nullopt;
  int64_t a = *left;
  int64_t b = *right;
  if (op == "/" || op == "%")
    return b == 0 ? std::nullopt : Value(op == "/" ? a / b : a % b);
  return llvm::StringSwitch<int64_t>(op)
      .Case("==", a == b)
      .Case("!=", a != b)
      .Case("<", a < b)
      .Case(">", a > b)
      .Case("<=", a <= b)
      .Case(">=", a >= b)
      .Case("+", a + b)
      .Case("-", a - b)
      .Default(a * b);
}

/// Operators that guards do not use make the expression around them unknown.
class Evaluator {
public:
  Evaluator(const LexedFile &file, TokenSpan span, MacroLookup lookup, unsigned depth)
      : file(file), lookup(lookup), position(span.first), last(span.last), depth(depth) {}

  Value run() {
    constexpr unsigned maxDepth = 64;
    if (depth > maxDepth)
      return std::nullopt;
    Value value = binary(1);
    return position == last + 1 ? value : std::nullopt;
  }

private:
  llvm::StringRef peek() const { return position <= last ? file[position].text : ""; }

  Value binary(unsigned lowest) {
    Value left = unary();
    while (precedence(peek()) >= lowest) {
      llvm::StringRef op = file[position++].text;
      left = apply(op, left, binary(precedence(op) + 1));
    }
    return left;
  }

  Value unary() {
    unsigned negations = 0;
    for (; peek() == "!"; ++position)
      ++negations;
    Value value = primary();
    for (; negations > 0; --negations)
      value = negate(value);
    return value;
  }

  Value primary() {
    if (position > last)
      return std::nullopt;
    if (peek() == "(") {
      TokenSpan inner = takeParentheses();
      return Evaluator(file, inner, lookup, depth + 1).run();
    }
    const Token &token = file[position++];
    if (token.text == "defined") {
      TokenId name = peek() == "(" ? takeParentheses().first : position++;
      return lookup(name).defined;
    }
    if (token.kind == TokenKind::Identifier && peek() == "(") {
      takeParentheses();
      return std::nullopt;
    }
    if (token.kind == TokenKind::Identifier)
      return lookup(position - 1).value;
    int64_t number = 0;
    return token.text.rtrim("uUlL").getAsInteger(0, number) ? std::nullopt : Value(number);
  }

  TokenSpan takeParentheses() {
    TokenId close = std::min(file[position].partner, last + 1);
    TokenSpan inner{position + 1, close - 1};
    position = close + 1;
    return inner;
  }

  const LexedFile &file;
  MacroLookup lookup;
  TokenId position;
  TokenId last;
  unsigned depth;
};

Value conditionOf(const LexedFile &file, const Directive &directive, MacroLookup lookup) {
  if (directive.name == "else")
    return 1;
  if (directive.operand() == none)
    return std::nullopt;
  if (!directive.name.ends_with("def"))
    return evaluate(file, {directive.operand(), directive.tokens.last}, lookup);
  Value defined = lookup(directive.operand()).defined;
  return directive.name.ends_with("ndef") ? negate(defined) : defined;
}

} // namespace

std::optional<int64_t> evaluate(const LexedFile &file, TokenSpan expression, MacroLookup lookup) {
  return Evaluator(file, expression, lookup, 0).run();
}

std::optional<bool> evaluateCondition(const LexedFile &file, const Directive &directive,
                                      MacroLookup lookup) {
  Value value = conditionOf(file, directive, lookup);
  return value ? std::optional(*value != 0) : std::nullopt;
}

std::vector<std::optional<bool>> evaluateArms(const LexedFile &file, MacroLookup lookup) {
  std::vector<std::optional<bool>> compiled(file.arms().size(), true);
  // By chain: whether none of its arms so far was taken.
  std::vector<Value> stillOpen(file.arms().size(), 1);
  for (unsigned index = 1; index < compiled.size(); ++index) {
    const Arm &arm = file.arms()[index];
    Value condition =
        arm.isIncludeGuard ? 1 : conditionOf(file, file.directives()[arm.directive], lookup);
    Value isCompiled = both(compiled[arm.parent], both(stillOpen[arm.chain], condition));
    compiled[index] = isCompiled ? std::optional(*isCompiled != 0) : std::nullopt;
    stillOpen[arm.chain] = both(stillOpen[arm.chain], negate(condition));
  }
  return compiled;
}

} // namespace cu2hip
