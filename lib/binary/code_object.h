// What an AMD GPU code object says about itself and its kernels.
#pragma once

#include "binary/elf_file.h"

namespace cu2hip {

struct Kernel {
  /// Mangled. It points into the code object.
  llvm::StringRef name;
  uint64_t waveSize = 0;
  /// Per lane. On chips with one register file, the count includes the accumulation registers.
  uint64_t vectorRegisters = 0;
  uint64_t accumulationRegisters = 0;
  /// Per wave.
  uint64_t scalarRegisters = 0;
  uint64_t vectorSpills = 0;
  uint64_t scalarSpills = 0;
  /// Per block, without what the launch asks for.
  uint64_t sharedBytes = 0;
  /// Per lane: stack and spills.
  uint64_t scratchBytes = 0;
  uint64_t maxBlockSize = 0;
};

struct CodeObject {
  unsigned version = 0;
  /// Such as "gfx90a:xnack-". Empty for a chip that is too new, in a file that does not name it.
  std::string target;
  /// Version 2 lists its kernels in another form, and gives none here.
  std::vector<Kernel> kernels;
};

llvm::Expected<CodeObject> readCodeObject(const ElfFile &file);

} // namespace cu2hip
