// Which of a module's functions call which.
#pragma once

#include "ptx/module/symbols.h"

#include <llvm/ADT/DenseSet.h>

namespace cu2hip::ptx {

/// The operands of `call (results), callee, (arguments), prototype`.
struct Call {
  std::vector<Tokens> results, arguments;
  /// Null if it lacks one.
  const Token *callee = nullptr;
};

/// The result points into `instruction`.
Call readCall(const Statement &instruction);

llvm::StringRef opcodeOf(const Statement &instruction);

/// Whether the item at `index` is an `exit` that a thread can reach. Compilers put one after
/// `trap`.
bool isLiveExit(llvm::ArrayRef<BodyItem> body, size_t index);

struct CallGraph {
  /// `symbols` has the functions of `module`.
  CallGraph(const Module &module, Symbols &symbols);

  /// Those that are no entries, and may end their thread, directly or through a direct call.
  llvm::DenseSet<const Function *> exiting;
  /// Whether a call is indirect or recursive, so that no compiler can tell how deep the stack gets.
  bool hasUnknownDepth = false;
};

} // namespace cu2hip::ptx
