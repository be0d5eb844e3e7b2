// The input is the operands' constraints on one line, then asm texts with '$' between them.

#include "fuzz.h"
#include "ptx/lowering.h"
#include "ptx/recognition.h"

#include <llvm/ADT/StringExtras.h>

using namespace cu2hip;

int LLVMFuzzerTestOneInput(const char *data, size_t size) {
  auto [constraints, texts] = llvm::StringRef(data, size).split('\n');
  std::vector<ptx::Binding> bindings;
  for (llvm::StringRef constraint : llvm::split(constraints, ' '))
    bindings.push_back({.name = "n" + std::to_string(bindings.size()),
                        .constraint = constraint.str(),
                        .isPure = size % 2 == 0,
                        .isPrimary = size % 3 == 0,
                        .dependsOnOutput = size % 5 == 0});

  auto isShort = [](llvm::StringRef name) { return name.size() == 1; };
  ptx::SharedRegisters shared;
  for (llvm::StringRef text : llvm::split(texts, '$')) {
    ptx::dialectOf(text);
    llvm::Expected<ptx::Lowered> lowered = ptx::lower({.text = text.str(),
                                                       .bindings = bindings,
                                                       .isPinned = size % 7 == 0,
                                                       .isInKernel = size % 11 != 0,
                                                       .isTaken = isShort,
                                                       .isUsedLater = isShort},
                                                      shared);
    if (!fuzz::isAccepted(lowered))
      continue;
    for (const ptx::Line &line : lowered->lines)
      for (const ptx::Fragment &fragment : line.code)
        if (const unsigned *operand = std::get_if<unsigned>(&fragment))
          fuzz::require(*operand < bindings.size(), "the code names only operands that exist");
  }
  return 0;
}
