#include "binary/elf_file.h"

#include "support/error.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

llvm::Error readTables(ElfFile &file) {
  Elf::Elf_Shdr_Range headers;
  llvm::StringRef names;
  if (llvm::Error error = file.elf.program_headers().moveInto(file.segments))
    return error;
  if (llvm::Error error = file.elf.sections().moveInto(headers))
    return error;
  if (llvm::Error error = file.elf.getSectionStringTable(headers).moveInto(names))
    return error;
  for (const Elf::Elf_Shdr &header : headers) {
    ElfSection &section = file.sections.emplace_back(ElfSection{&header});
    if (llvm::Error error = file.elf.getSectionName(header, names).moveInto(section.name))
      return error;
    if (header.sh_type == llvm::ELF::SHT_NOBITS || header.sh_type == llvm::ELF::SHT_NULL)
      continue;
    llvm::Expected<llvm::ArrayRef<uint8_t>> contents = file.elf.getSectionContents(header);
    if (!contents)
      return contents.takeError();
    section.bytes = llvm::toStringRef(*contents);
  }
  return llvm::Error::success();
}

} // namespace

bool isElf(llvm::StringRef bytes) { return bytes.starts_with(llvm::ELF::ElfMagic); }

bool isForeignElf(llvm::StringRef bytes) {
  return isElf(bytes) && bytes.size() > llvm::ELF::EI_DATA &&
         (bytes[llvm::ELF::EI_CLASS] != llvm::ELF::ELFCLASS64 ||
          bytes[llvm::ELF::EI_DATA] != llvm::ELF::ELFDATA2LSB);
}

llvm::Expected<ElfFile> ElfFile::open(llvm::StringRef bytes) {
  auto damaged = [](llvm::Error error) {
    return makeError("the ELF file is cut short or damaged (" + llvm::toString(std::move(error)) +
                     ")");
  };
  if (isForeignElf(bytes))
    return makeError("it is not a 64-bit, little-endian ELF file");
  llvm::Expected<Elf> elf = Elf::create(bytes);
  if (!elf)
    return damaged(elf.takeError());
  ElfFile file{bytes, std::move(*elf)};
  if (llvm::Error error = readTables(file))
    return damaged(std::move(error));
  return file;
}

bool ElfFile::isProgram() const {
  return header().e_type == llvm::ELF::ET_EXEC ||
         llvm::any_of(segments, [](const Elf::Elf_Phdr &segment) {
           return segment.p_type == llvm::ELF::PT_INTERP;
         });
}

} // namespace cu2hip
