#include "ptx/recognition.h"

#include "ptx/matching.h"
#include "ptx/refusals.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip::ptx {
namespace {

/// Other processors have dotted names too: `vadd.f32`, `ld.w`, `fence.i`, `add.4s`.
bool isPtxMnemonic(llvm::StringRef name) {
  if (name.starts_with("."))
    return llvm::is_contained({"reg", "pragma", "shared", "local", "param"},
                              name.drop_front().split('.').first);
  Mnemonic mnemonic(name);
  if (mnemonic.opcode.starts_with("v") && mnemonic.opcode != "vote")
    return mnemonic.types.size() > 2 || mnemonic.opcode.starts_with("vset");
  if (!mnemonic.types.empty())
    return true;
  if (mnemonic.modifiers.empty())
    return llvm::is_contained({"trap", "exit", "brkpt", "pmevent"}, name);
  auto isPtxWord = [](llvm::StringRef word) {
    return word == "gl" || word.starts_with("L") || (word.size() > 2 && llvm::isAlpha(word[0]));
  };
  return (hasForms(mnemonic.opcode) || isKnownGap(mnemonic.opcode)) &&
         llvm::any_of(mnemonic.modifiers, isPtxWord) && name != "fence.tso";
}

} // namespace

Dialect dialectOf(llvm::StringRef text) {
  std::vector<Token> tokens = lex(text).tokens;
  if (tokens.empty())
    return Dialect::Empty;
  auto isBrace = [](const Token &token) { return token.is("{") || token.is("}"); };
  if (llvm::all_of(tokens, isBrace))
    return Dialect::Braces;
  // Every PTX statement ends in ';'.
  if (llvm::none_of(tokens, [](const Token &token) { return token.is(";"); }))
    return Dialect::Other;

  bool beginsStatement = true;
  bool isGuarded = false;
  for (const Token &token : tokens) {
    isGuarded |= beginsStatement && token.is("@");
    if (((beginsStatement || isGuarded) && isPtxMnemonic(token.text)) ||
        (isGuarded && token.text == "bra"))
      return Dialect::Ptx;
    beginsStatement = token.is(";") || token.is(":") || (beginsStatement && isBrace(token));
  }
  return Dialect::Other;
}

bool isPtxConstraint(llvm::StringRef constraint) {
  constraint = constraint.ltrim("=+&% ");
  return !constraint.empty() &&
         (llvm::all_of(constraint, llvm::isDigit) ||
          (constraint.size() == 1 && llvm::StringRef("hrlfdniqC").contains(constraint)));
}

} // namespace cu2hip::ptx
