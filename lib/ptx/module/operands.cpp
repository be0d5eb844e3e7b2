#include "ptx/module/operands.h"

#include "ptx/constants.h"
#include "ptx/forms.h"
#include "ptx/matching.h"
#include "ptx/module/variables.h"
#include "ptx/refusals.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip::ptx {
namespace {

using llvm::StringRef;

constexpr StringRef wideAddressAdvice =
    "Use 64 bits for every address but those of shared memory. LLVM does without -nvptx-short-ptr.";

llvm::Error refuseUndeclared(StringRef name) {
  if (name.contains("cluster"))
    return refuseName(name);
  return refuse("the PTX name '" + name +
                    "' is not declared, and is no special register that AMD GPUs have",
                "Declare it before its use, or pass the value as a parameter.");
}

Token code(std::string text) { return {TokenKind::Code, std::move(text)}; }

std::string elementOf(const Symbol &vector, size_t index) {
  return vector.cxx + ".at[" + std::to_string(index) + "]";
}

/// A symbol, and what follows its name after a dot.
struct Named {
  Symbol *symbol = nullptr;
  StringRef selector;
};

llvm::Expected<Named> lookUp(const Token &token, Symbols &symbols) {
  if (token.kind != TokenKind::Word || token.text == "_" || findSpecialRegister(token.text))
    return Named();
  auto [name, selector] = StringRef(token.text).split('.');
  Symbol *symbol = symbols.find(name);
  if (!symbol || symbol->isLabel() || symbol->targets)
    return refuseUndeclared(token.text);
  if (symbol->variable)
    if (llvm::Error error = checkVariable(*symbol->variable))
      return error;
  symbol->isUsed = true;
  return Named{symbol, selector};
}

/// The selector of a video instruction stays after the name.
llvm::Expected<std::string> registerCode(Named named) {
  const Variable &variable = *named.symbol->variable;
  if (named.selector.empty())
    return named.symbol->cxx;
  size_t index =
      std::min(StringRef("xyzw").find(named.selector), StringRef("rgba").find(named.selector));
  if (named.selector.size() == 1 && index < variable.vectorLength)
    return elementOf(*named.symbol, index);
  if (named.selector.size() == 2 && variable.vectorLength == 0 && llvm::isDigit(named.selector[1]))
    return named.symbol->cxx + "." + named.selector.str();
  return refuse("cannot translate the selector '." + named.selector + "' of a PTX register",
                "Take the part out with an instruction of its own.");
}

class Resolver {
public:
  Resolver(Statement &instruction, Symbols &symbols)
      : instruction(instruction), name(instruction.name), mnemonic(name), symbols(symbols) {}

  llvm::Error run() {
    if (llvm::Error error = shortenParameterAccess())
      return error;
    for (auto [index, operand] : llvm::enumerate(instruction.operands)) {
      if (llvm::Error error = expandVector(operand))
        return error;
      bool isAccess = llvm::is_contained({"ld", "ldu", "st"}, mnemonic.opcode) &&
                      instruction.name == name && index == (mnemonic.opcode == "st" ? 0U : 1U);
      // `array[index]` needs no brackets around it.
      if (isAccess && operand.kind == Operand::Kind::Value && operand.elements[0].back().is("]"))
        operand.kind = Operand::Kind::Address;
      bool isAddress = operand.kind == Operand::Kind::Address && operand.elements.size() == 1;
      for (Expression &element : operand.elements)
        if (llvm::Error error = isAddress ? resolveAddress(element) : resolveValue(element))
          return error;
    }
    return llvm::Error::success();
  }

private:
  bool names(StringRef space) const {
    return llvm::any_of(mnemonic.modifiers,
                        [&](StringRef word) { return word.starts_with(space); });
  }
  bool hasWidth(StringRef bits) const {
    return !mnemonic.types.empty() && mnemonic.types.back().drop_front() == bits;
  }

  /// An access to all of a scalar parameter is a copy.
  llvm::Error shortenParameterAccess() {
    if (!llvm::is_contained({"ld", "st"}, mnemonic.opcode) || mnemonic.modifiers.size() != 1 ||
        !names("param") || instruction.operands.size() != 2)
      return llvm::Error::success();
    Operand &operand = instruction.operands[mnemonic.opcode == "st" ? 0 : 1];
    const Expression &address = operand.elements[0];
    bool hasNoOffset = address.size() == 1 ||
                       (address.size() == 3 && address[1].is("+") && address[2].text == "0");
    if (operand.kind != Operand::Kind::Address || !hasNoOffset)
      return llvm::Error::success();
    llvm::Expected<Named> named = lookUp(address[0], symbols);
    if (!named)
      return named.takeError();
    const Variable *variable = named->symbol ? named->symbol->variable : nullptr;
    if (variable && variable->space == Space::Parameter && isScalar(*variable) &&
        elementBytes(*variable) > 1 && hasWidth(std::to_string(8 * elementBytes(*variable)))) {
      operand = {.elements = {{code(named->symbol->cxx)}}};
      instruction.name = "mov." + mnemonic.types.back().str();
    }
    return llvm::Error::success();
  }

  llvm::Error expandVector(Operand &operand) {
    if (operand.kind != Operand::Kind::Value || operand.elements[0].size() != 1)
      return llvm::Error::success();
    llvm::Expected<Named> named = lookUp(operand.elements[0][0], symbols);
    if (!named)
      return named.takeError();
    if (isWholeVector(*named)) {
      operand = {Operand::Kind::Vector};
      for (unsigned index = 0; index < named->symbol->variable->vectorLength; ++index)
        operand.elements.push_back({code(elementOf(*named->symbol, index))});
    }
    return llvm::Error::success();
  }

  static bool isWholeVector(Named named) {
    return named.symbol && named.symbol->isRegister() && named.selector.empty() &&
           named.symbol->variable->vectorLength != 0;
  }

  /// Takes `[index]` off the front of `rest`, and returns the pointer to that element.
  llvm::Expected<std::string> pointerTo(const Symbol &symbol, Tokens &rest) {
    if (!isEnclosed(rest, "[", "]") || rest.size() < 3 || !symbol.variable)
      return "&" + symbol.cxx;
    Tokens index = std::exchange(rest, {}).drop_front().drop_back();
    std::string sum;
    for (Tokens term : split(index, "+")) {
      llvm::Expected<Value> value = ptx::resolveValue(term, symbols);
      if (!value)
        return value.takeError();
      sum += (sum.empty() ? "" : " + ") + value->code;
    }
    return "&" + symbol.cxx + "[" + sum + "]";
  }

  llvm::Error resolveAddress(Expression &tokens) {
    llvm::Expected<Named> named = lookUp(tokens[0], symbols);
    if (!named || !named->symbol)
      return named.takeError();
    const Symbol &symbol = *named->symbol;
    if (symbol.isRegister()) {
      if (elementBytes(*symbol.variable) < 8 && !names("shared"))
        return refuse("cannot translate an address of 32 bits outside shared memory",
                      wideAddressAdvice);
      tokens[0].kind = TokenKind::Code;
      return registerCode(*named).moveInto(tokens[0].text);
    }
    Tokens rest = Tokens(tokens).drop_front();
    Expression resolved = {{TokenKind::Pointer}};
    if (llvm::Error error = pointerTo(symbol, rest).moveInto(resolved[0].text))
      return error;
    llvm::append_range(resolved, rest);
    tokens = std::move(resolved);
    return llvm::Error::success();
  }

  llvm::Error resolveValue(Expression &tokens) {
    if (isEnclosed(tokens, "{", "}"))
      return resolveCoordinates(tokens);
    bool isNegated = tokens.size() == 2 && tokens[0].is("!");
    llvm::Expected<Named> named = lookUp(tokens[isNegated ? 1 : 0], symbols);
    if (!named || !named->symbol)
      return named.takeError();
    Tokens rest = Tokens(tokens).drop_front(isNegated ? 2 : 1);
    llvm::Expected<std::string> text =
        named->symbol->isRegister() ? registerCode(*named) : addressOf(*named->symbol, rest);
    if (!text)
      return text.takeError();
    if (!rest.empty()) {
      llvm::Expected<std::string> offset = writeExpression(rest, false);
      if (!offset)
        return refuse("cannot translate the PTX instruction '" + name +
                      "': " + llvm::toString(offset.takeError()));
      *text = "@as<uint64_t>(" + *text + ") + (" + StringRef(*offset).ltrim('+').str() + ")";
    }
    tokens = {code((isNegated ? "!" : "") + *text)};
    return llvm::Error::success();
  }

  llvm::Error resolveCoordinates(Expression &tokens) {
    for (Token &token : tokens) {
      llvm::Expected<Named> named = lookUp(token, symbols);
      if (!named)
        return named.takeError();
      if (!named->symbol || !named->symbol->isRegister())
        continue;
      token.kind = TokenKind::Code;
      if (llvm::Error error = registerCode(*named).moveInto(token.text))
        return error;
    }
    return llvm::Error::success();
  }

  /// Within its own state space, which is the generic one for all but shared memory.
  llvm::Expected<std::string> addressOf(const Symbol &symbol, Tokens &rest) {
    if (symbol.function && symbol.function->isEntry)
      return refuse("cannot translate the address of the kernel '" + symbol.function->name + "'",
                    "Launch it from the host.");
    bool isShared = symbol.variable && symbol.variable->space == Space::Shared;
    if (!isShared && !hasWidth("64"))
      return refuse("cannot translate an address of 32 bits outside shared memory",
                    wideAddressAdvice);
    llvm::Expected<std::string> pointer = pointerTo(symbol, rest);
    return pointer && isShared ? "@cvta_to_shared(" + *pointer + ")" : std::move(pointer);
  }

  Statement &instruction;
  const std::string name;
  Mnemonic mnemonic;
  Symbols &symbols;
};

} // namespace

llvm::Expected<Statement> resolveNames(Statement instruction, Symbols &symbols) {
  if (llvm::Error error = Resolver(instruction, symbols).run())
    return error;
  return instruction;
}

llvm::Expected<Value> resolveValue(Tokens tokens, Symbols &symbols, bool isDouble) {
  llvm::Expected<Named> named = tokens.size() == 1 ? lookUp(tokens[0], symbols) : Named();
  if (!named)
    return named.takeError();
  const Variable *variable = named->symbol ? named->symbol->variable : nullptr;
  if (variable && variable->space <= Space::Parameter && named->selector.empty())
    return Value{named->symbol->cxx, named->symbol->type};
  llvm::Expected<std::string> constant = writeExpression(tokens, isDouble);
  if (!constant)
    return refuse("cannot read this PTX: " + llvm::toString(constant.takeError()),
                  "Use a register, a parameter or a constant here.");
  return Value{*constant};
}

llvm::Expected<std::string> writeGuard(const Statement &instruction, Symbols &symbols) {
  if (instruction.guard.empty())
    return "";
  llvm::Expected<Value> predicate = resolveValue(instruction.guard.back(), symbols);
  if (!predicate)
    return predicate.takeError();
  return (instruction.guard.size() > 1 ? "if (!" : "if (") + predicate->code + ") ";
}

} // namespace cu2hip::ptx
