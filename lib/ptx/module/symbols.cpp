#include "ptx/module/symbols.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip::ptx {
namespace {

using llvm::StringRef;

/// A last '_' keeps a name from being a keyword or a macro. Those such as `rd12` need none.
std::string stemOf(StringRef ptxName) {
  std::string stem = ptxName.trim("%$_").str();
  llvm::replace(stem, '$', '_');
  if (stem.empty() || llvm::isDigit(stem[0]))
    stem.insert(0, "r");
  StringRef letters = StringRef(stem).rtrim("0123456789");
  bool isNumberedRegister = ptxName.starts_with('%') && letters.size() < stem.size() &&
                            letters.size() <= 2 && llvm::all_of(letters, llvm::isLower);
  return isNumberedRegister ? stem : stem + "_";
}

const Symbol *findInRange(const llvm::StringMap<Symbol> &ranges, StringRef name) {
  constexpr size_t mostDigits = 13;
  for (size_t digits = 1; digits < name.size() && digits <= mostDigits; ++digits) {
    StringRef number = name.take_back(digits);
    uint64_t index = 0;
    if (number.getAsInteger(10, index))
      break;
    auto range = ranges.find(name.drop_back(digits));
    if (range != ranges.end() && index < range->second.variable->count &&
        (digits == 1 || number[0] != '0'))
      return &range->second;
  }
  return nullptr;
}

} // namespace

void Symbols::closeScope() {
  scopes.pop_back();
  if (scopes.size() > 1)
    return;
  localSymbols.clear();
  localNames = {};
}

Symbol *Symbols::declare(StringRef name, Symbol symbol) {
  return scopes.back().names.contains(name) ? nullptr : add(scopes.back(), name, std::move(symbol));
}

Symbol *Symbols::find(StringRef name) {
  for (Scope &scope : llvm::reverse(scopes)) {
    if (Symbol *symbol = scope.names.lookup(name))
      return symbol;
    if (const Symbol *range = scope.ranges.empty() ? nullptr : findInRange(scope.ranges, name))
      return add(scope, name, *range);
  }
  return nullptr;
}

Symbol *Symbols::add(Scope &scope, StringRef name, Symbol symbol) {
  bool isGlobal = &scope == &scopes.front();
  if (symbol.cxx.empty())
    symbol.cxx = newName(name, isGlobal ? globalNames : localNames);
  return scope.names[name] =
             &(isGlobal ? globalSymbols : localSymbols).emplace_back(std::move(symbol));
}

std::string Symbols::newName(StringRef ptxName, TakenNames &names) {
  const std::string stem = stemOf(ptxName);
  std::string name = stem;
  while (globalNames.contains(name) || localNames.contains(name))
    name = StringRef(stem).rtrim('_').str() + "_" + std::to_string(++names[stem] + 1) + "_";
  names.try_emplace(name);
  return name;
}

} // namespace cu2hip::ptx
