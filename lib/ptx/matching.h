// Finds the row of the table that an instruction is written in.
#pragma once

#include "ptx/forms.h"
#include "ptx/parser.h"

#include <llvm/ADT/SmallVector.h>

#include <optional>

namespace cu2hip::ptx {

/// An instruction's name in parts, which point into it.
struct Mnemonic {
  explicit Mnemonic(llvm::StringRef name);

  llvm::StringRef opcode;
  /// A pair of layouts, as in `.row.col`, is one modifier.
  llvm::SmallVector<llvm::StringRef> modifiers;
  llvm::SmallVector<llvm::StringRef> types;
};

struct Match {
  const Form *form = nullptr;
  /// For each part of the form's modifiers, what the call is told. Empty for nothing.
  llvm::SmallVector<llvm::StringRef> words;
  /// For each of the instruction's operands, its letter in the form.
  std::string roles;
};

std::optional<Match> match(const Mnemonic &mnemonic, llvm::ArrayRef<Operand> operands);

/// Whether some form has the opcode.
bool hasForms(llvm::StringRef opcode);

} // namespace cu2hip::ptx
