// What the names of a module stand for, in the scopes of PTX, and what C++ calls them.
#pragma once

#include "ptx/module/syntax.h"

#include <llvm/ADT/StringMap.h>

#include <deque>

namespace cu2hip::ptx {

/// One of the three pointers is set, or none for a label.
struct Symbol {
  const Variable *variable = nullptr;
  const Function *function = nullptr;
  const TargetList *targets = nullptr;
  std::string cxx;
  /// In C++, of a register or a parameter.
  std::string type;
  bool isUsed = false;

  bool isRegister() const { return variable && variable->space == Space::Register; }
  bool isLabel() const { return !variable && !function && !targets; }
};

/// C++ gets every variable of a function at its top, as a `goto` may not pass one. So no two of a
/// function's symbols have one name in C++, whatever their scopes.
class Symbols {
public:
  Symbols() { scopes.emplace_back(); }

  void openScope() { scopes.emplace_back(); }
  void closeScope();

  /// Null if the scope has that name already.
  Symbol *declare(llvm::StringRef name, Symbol symbol);
  /// The registers of `%r<4>` get their symbols when they are first named.
  void declareRange(const Symbol &registers) {
    scopes.back().ranges[registers.variable->name] = registers;
  }
  /// Null if it is not declared.
  Symbol *find(llvm::StringRef name);

  /// A name that lasts for the whole module.
  std::string newGlobalName(llvm::StringRef ptxName) { return newName(ptxName, globalNames); }
  /// The symbols of the function in hand. They last until its outermost scope closes.
  std::deque<Symbol> &locals() { return localSymbols; }

private:
  struct Scope {
    llvm::StringMap<Symbol *> names;
    llvm::StringMap<Symbol> ranges;
  };
  /// For each name, the last number that was put after it.
  using TakenNames = llvm::StringMap<unsigned>;

  Symbol *add(Scope &scope, llvm::StringRef name, Symbol symbol);
  std::string newName(llvm::StringRef ptxName, TakenNames &names);

  std::deque<Scope> scopes;
  std::deque<Symbol> globalSymbols, localSymbols;
  TakenNames globalNames, localNames;
};

} // namespace cu2hip::ptx
