// An ELF file whose sections have been checked to lie within it.
#pragma once

#include <llvm/Object/ELF.h>

namespace cu2hip {

using Elf = llvm::object::ELF64LEFile;

/// Where a linker collects the bundles, and where Clang's newer driver keeps code until the link.
inline constexpr llvm::StringLiteral bundleSectionName = ".hip_fatbin";
inline constexpr llvm::StringLiteral imageSectionName = ".llvm.offloading";

struct ElfSection {
  const Elf::Elf_Shdr *header = nullptr;
  llvm::StringRef name;
  /// Empty if it takes no room in the file.
  llvm::StringRef bytes;
};

struct ElfFile {
  /// Only 64-bit, little-endian files hold or host AMD GPU code.
  static llvm::Expected<ElfFile> open(llvm::StringRef bytes);

  llvm::StringRef bytes;
  Elf elf;
  /// By their index.
  std::vector<ElfSection> sections;
  Elf::Elf_Phdr_Range segments;

  const Elf::Elf_Ehdr &header() const { return elf.getHeader(); }
  /// Whether the kernel loads it, and not only the dynamic linker.
  bool isProgram() const;
};

bool isElf(llvm::StringRef bytes);
/// Whether it is ELF of a class or byte order that `ElfFile::open` refuses.
bool isForeignElf(llvm::StringRef bytes);

} // namespace cu2hip
