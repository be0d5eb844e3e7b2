// Writes one instruction, with its operands, as a C++ statement.
#pragma once

#include "ptx/lowering.h"
#include "ptx/parser.h"

#include <map>

namespace cu2hip::ptx {

/// In written code, the index of a binding stands between two of these.
constexpr char bindingMark = '\1';

std::string markBinding(unsigned index);

/// What the instructions of one asm statement, or of a module, can name, and what they have used.
struct Environment {
  struct Uses {
    unsigned reads = 0;
    unsigned writes = 0;
  };

  /// As in AsmStatement.
  llvm::ArrayRef<Binding> bindings;
  bool isPinned = false;
  bool isInKernel = false;
  /// Whether addresses are plain numbers, from which the optimiser cannot tell their memory.
  bool namesEverySpace = false;
  SharedRegisters registers;
  /// The C++ name of each label.
  std::map<std::string, std::string> labels;

  /// One for each binding.
  std::vector<Uses> uses;
  /// The registers' variables and the labels that are read, and those that are written.
  std::set<std::string> read;
  std::set<std::string> written;
  Lowered result;

  void need(llvm::StringRef topic);
};

/// The binding whose register the one at `index` shares, as the constraint "0" asks; else `index`.
unsigned registerOwner(llvm::ArrayRef<Binding> bindings, unsigned index);

bool isConstant(const Binding &binding);

/// With its ';', and with '@' for the support namespace.
llvm::Expected<std::string> writeInstruction(const Statement &instruction,
                                             Environment &environment);

} // namespace cu2hip::ptx
