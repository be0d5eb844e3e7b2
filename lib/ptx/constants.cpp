#include "ptx/constants.h"

#include "support/error.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/bit.h>

#include <charconv>
#include <cmath>

namespace cu2hip::ptx {
namespace {

using llvm::StringRef;

/// The support functions take an integer as the bits of a float, which serves for what C++ has no
/// literal for.
template <class Float, class Bits> std::string floatLiteral(Float value, StringRef suffix) {
  if (!std::isfinite(value))
    return "0x" + llvm::utohexstr(llvm::bit_cast<Bits>(value), /*LowerCase=*/true);
  char buffer[32];
  std::string text(buffer, std::to_chars(buffer, std::end(buffer), value).ptr);
  return text + (text.find_first_of(".e") == std::string::npos ? ".0" : "") + suffix.str();
}

/// None if `text` is not a floating-point literal.
std::optional<std::string> writeFloat(StringRef text, bool isDouble) {
  double value = 0;
  if (uint32_t bits = 0; text.size() == 10 && text.starts_with_insensitive("0f") &&
                         !text.drop_front(2).getAsInteger(16, bits)) {
    if (!isDouble)
      return floatLiteral<float, uint32_t>(llvm::bit_cast<float>(bits), "f");
    value = llvm::bit_cast<float>(bits);
  } else if (uint64_t wide = 0; text.size() == 18 && text.starts_with_insensitive("0d") &&
                                !text.drop_front(2).getAsInteger(16, wide)) {
    value = llvm::bit_cast<double>(wide);
  } else if (text.getAsDouble(value)) {
    return std::nullopt;
  }
  return isDouble ? floatLiteral<double, uint64_t>(value, "")
                  : floatLiteral<float, uint32_t>(static_cast<float>(value), "f");
}

/// `expression` is all of the operand that `text` stands in.
std::optional<std::string> writeNumber(StringRef text, Tokens expression, bool isDouble) {
  bool isNegated = expression.size() == 2 && expression[0].is("-");
  bool isLiteral = expression.size() == 1 || isNegated;
  StringRef digits = text.rtrim('U');
  uint64_t value = 0;
  if (digits.getAsInteger(0, value))
    return writeFloat(text, isDouble);
  if (isLiteral && value <= INT32_MAX)
    return digits.str();
  if (isLiteral && !isNegated && value <= UINT32_MAX)
    return digits.str() + "u";
  return digits.str() + (digits != text || value > INT64_MAX ? "ull" : "ll");
}

std::string writeName(const Token &token, TermWriter writeTerm) {
  if (writeTerm)
    return writeTerm(token);
  return token.text == "WARP_SZ" ? "32" : "";
}

} // namespace

llvm::Expected<std::string> writeExpression(Tokens tokens, bool isDouble, TermWriter writeTerm) {
  std::string text;
  bool followsValue = false;
  for (const Token &token : tokens) {
    bool isOperator = token.kind == TokenKind::Punctuation && !token.is(")");
    if (token.kind == TokenKind::Punctuation) {
      if (!StringRef("+-*/%~!&|^<>=()?:").contains(token.text[0]))
        return makeError("an operand has the character '" + token.text + "'");
      // Two signs in a row must not become one operator.
      bool isRepeated = (token.is("+") || token.is("-")) && text.ends_with(token.text);
      text += isOperator && (followsValue || isRepeated) ? " " + token.text + " " : token.text;
    } else if (followsValue) {
      return makeError("an operand has a selector or lacks a comma");
    } else if (token.kind == TokenKind::Number) {
      std::optional<std::string> number = writeNumber(token.text, tokens, isDouble);
      if (!number)
        return makeError("'" + token.text + "' is not a number");
      text += *number;
    } else {
      std::string term = writeName(token, writeTerm);
      if (term.empty())
        return makeError("'" + token.text + "' stands where a constant must");
      text += term;
    }
    followsValue = !isOperator;
  }
  if (!followsValue)
    return makeError("an operand is incomplete");
  return text;
}

bool isFloatLiteral(const Token &token) {
  uint64_t value = 0;
  return token.kind == TokenKind::Number && StringRef(token.text).rtrim('U').getAsInteger(0, value);
}

} // namespace cu2hip::ptx
