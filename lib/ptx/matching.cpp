#include "ptx/matching.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>

namespace cu2hip::ptx {
namespace {

using llvm::StringRef;

llvm::SmallVector<StringRef> partsOf(StringRef field) {
  llvm::SmallVector<StringRef> parts;
  field.split(parts, ' ', -1, /*KeepEmpty=*/false);
  return parts;
}

bool isAmong(StringRef word, StringRef alternatives) {
  return llvm::is_contained(llvm::split(alternatives, '|'), word);
}

llvm::ArrayRef<const Form *> formsOf(StringRef opcode) {
  static const auto byOpcode = [] {
    llvm::StringMap<std::vector<const Form *>> index;
    for (const Form &form : forms())
      for (StringRef name : llvm::split(form.opcodes, '|'))
        index[name].push_back(&form);
    return index;
  }();
  auto found = byOpcode.find(opcode);
  return found == byOpcode.end() ? llvm::ArrayRef<const Form *>() : llvm::ArrayRef(found->second);
}

bool matchTypes(const Form &form, const Mnemonic &mnemonic) {
  return llvm::equal(partsOf(form.types), mnemonic.types, [](StringRef part, StringRef type) {
    return llvm::any_of(llvm::split(part, '|'),
                        [&](StringRef name) { return isAmong(type, typeClass(name)); });
  });
}

/// Takes the first of `modifiers` that `alternatives` has, and returns what the call is told.
std::optional<StringRef> takeModifier(StringRef alternatives,
                                      llvm::SmallVector<StringRef> &modifiers) {
  for (StringRef *modifier = modifiers.begin(); modifier != modifiers.end(); ++modifier)
    for (StringRef alternative : llvm::split(alternatives, '|'))
      if (auto [written, told] = alternative.split('='); written == *modifier) {
        modifiers.erase(modifier);
        return alternative.contains('=') ? told : written;
      }
  return std::nullopt;
}

bool matchModifiers(const Form &form, llvm::SmallVector<StringRef> modifiers, Match &match) {
  for (StringRef part : partsOf(form.modifiers)) {
    bool isOptional = part.consume_front("[") && part.consume_back("]");
    bool isDropped = part.consume_front("~");
    std::optional<StringRef> word = takeModifier(part, modifiers);
    if (!word && !isOptional)
      return false;
    match.words.push_back(word && !isDropped ? *word : "");
  }
  return modifiers.empty();
}

bool fits(const Operand &operand, char role) {
  // A vector of one is a scalar, and the other way round.
  bool isScalar = operand.elements.size() == 1 && operand.kind != Operand::Kind::Address;
  switch (role) {
  case 'a':
    return operand.kind == Operand::Kind::Address && operand.elements.size() == 1;
  case 't':
    return operand.kind == Operand::Kind::Address && operand.elements.size() == 2;
  case 'p':
    return isScalar || operand.kind == Operand::Kind::Pair;
  case 'D':
  case 'S':
    return isScalar || operand.kind == Operand::Kind::Vector;
  default:
    return isScalar;
  }
}

bool matchOperands(const Form &form, llvm::ArrayRef<Operand> operands, Match &match) {
  for (StringRef part : partsOf(form.operands)) {
    if (operands.empty())
      return part.ends_with("?");
    if (!fits(operands.consume_front(), part.front()))
      return false;
    match.roles += part.front();
  }
  return operands.empty();
}

} // namespace

Mnemonic::Mnemonic(StringRef name) {
  auto isLayout = [](StringRef word) { return word == "row" || word == "col"; };
  StringRef rest;
  std::tie(opcode, rest) = name.split('.');
  while (!rest.empty()) {
    auto [word, after] = rest.split('.');
    if (auto [second, afterSecond] = after.split('.'); isLayout(word) && isLayout(second)) {
      word = rest.take_front(word.size() + 1 + second.size());
      after = afterSecond;
    }
    (findType(word) ? types : modifiers).push_back(word);
    rest = after;
  }
}

std::optional<Match> match(const Mnemonic &mnemonic, llvm::ArrayRef<Operand> operands) {
  for (const Form *form : formsOf(mnemonic.opcode))
    if (Match match{form}; matchTypes(*form, mnemonic) &&
                           matchModifiers(*form, mnemonic.modifiers, match) &&
                           matchOperands(*form, operands, match))
      return match;
  return std::nullopt;
}

bool hasForms(StringRef opcode) { return !formsOf(opcode).empty(); }

} // namespace cu2hip::ptx
