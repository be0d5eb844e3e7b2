// Writes an ELF file with one of its sections made smaller. No other section's address changes.
#pragma once

#include "binary/elf_file.h"

#include <map>
#include <set>

namespace cu2hip {

/// Writes the file to `out` as it goes: construct, `append` the section's new pieces, `finish`.
class SectionEditor {
public:
  /// `starts` are the offsets within the section at which its pieces begin. It is an error if the
  /// file refers to any other place in the section, as that may be gone.
  static llvm::Expected<SectionEditor> create(const ElfFile &file, size_t section,
                                              const std::set<uint64_t> &starts,
                                              llvm::raw_pwrite_stream &out);

  /// Puts `bytes` in place of the piece at `start`, which was no smaller. Pieces come in order.
  void append(uint64_t start, llvm::StringRef bytes);

  /// Returns why the file could not shrink by all that the pieces did, or "".
  llvm::StringRef finish();

private:
  SectionEditor(const ElfFile &file, size_t section, llvm::raw_pwrite_stream &out);

  /// A word of the file that holds the distance from `base` to `target`, which are offsets in the
  /// section. With no base, it holds the target's address.
  struct Reference {
    const void *word;
    uint64_t target;
    std::optional<uint64_t> base;
  };

  llvm::Error findSymbols(const ElfSection &table);
  llvm::Error findRelocations(const ElfSection &table);
  void findWrappers(const ElfSection &wrappers);
  void noteIfWrapper(const Elf::Elf_Shdr &table, uint64_t place, uint64_t target);
  /// The segments of the new file, or nothing if `cut` bytes cannot be taken out of it.
  std::optional<std::vector<Elf::Elf_Phdr>> splitSegments(uint64_t cut) const;
  uint64_t cutAlignment() const;
  void patchHeaders(uint64_t cut, llvm::ArrayRef<Elf::Elf_Phdr> segments);
  /// Overwrites the copy of `original`, which points into the old file.
  void patch(const void *original, const void *bytes, size_t size, uint64_t cut);

  const ElfFile &file;
  size_t index;
  const Elf::Elf_Shdr &header;
  llvm::raw_pwrite_stream &out;
  /// Where the section ends in the old file.
  uint64_t end;

  std::vector<Reference> references;
  std::vector<const Elf::Elf_Sym *> symbols;
  /// The pieces that a HIP wrapper points to. Only those are sure to be reached in no other way.
  std::set<uint64_t> wrapped;
  bool canMove = true;
  uint64_t alignment = 4096;

  struct Piece {
    uint64_t start;
    uint64_t size;
  };
  /// By their old starts.
  std::map<uint64_t, Piece> pieces;
  uint64_t written = 0;
};

} // namespace cu2hip
