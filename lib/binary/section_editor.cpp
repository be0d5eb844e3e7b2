#include "binary/section_editor.h"

#include "support/error.h"

namespace cu2hip {
namespace {

namespace elf = llvm::ELF;
using Segment = Elf::Elf_Phdr;

/// Holds what a program passes to __hipRegisterFatBinary: a magic number, a version, the bundle's
/// address and a spare pointer.
constexpr llvm::StringLiteral wrapperSectionName = ".hipFatBinSegment";

void writeZeros(llvm::raw_ostream &out, uint64_t count) {
  // write_zeros takes 32 bits.
  for (uint64_t step = 0; count > 0; count -= step)
    out.write_zeros(step = std::min<uint64_t>(count, 1 << 30));
}

/// A program header that can be put to another use. Notes stay in their sections, which is where
/// debuggers and packaging tools look. Best is the header that PT_GNU_PROPERTY repeats.
std::optional<size_t> findSpare(llvm::ArrayRef<Segment> segments) {
  std::optional<size_t> spare;
  for (auto [index, segment] : llvm::enumerate(segments)) {
    auto repeats = [&](const Segment &other) {
      return other.p_type == elf::PT_GNU_PROPERTY && other.p_offset == segment.p_offset &&
             other.p_filesz == segment.p_filesz;
    };
    bool isNote = segment.p_type == elf::PT_NOTE;
    if (segment.p_type == elf::PT_NULL || (isNote && llvm::any_of(segments, repeats)))
      return index;
    if (isNote)
      spare = index;
  }
  return spare;
}

} // namespace

SectionEditor::SectionEditor(const ElfFile &file, size_t section, llvm::raw_pwrite_stream &out)
    : file(file), index(section), header(*file.sections[section].header), out(out),
      end(header.sh_offset + header.sh_size) {}

llvm::Expected<SectionEditor> SectionEditor::create(const ElfFile &file, size_t section,
                                                    const std::set<uint64_t> &starts,
                                                    llvm::raw_pwrite_stream &out) {
  SectionEditor editor(file, section, out);
  bool isLoaded = editor.header.sh_flags & elf::SHF_ALLOC;
  for (const ElfSection &other : file.sections) {
    uint32_t type = other.header->sh_type;
    if (type == elf::SHT_SYMTAB || type == elf::SHT_DYNSYM) {
      if (llvm::Error error = editor.findSymbols(other))
        return error;
    } else if (type == elf::SHT_RELA) {
      if (llvm::Error error = editor.findRelocations(other))
        return error;
    } else if (other.name == wrapperSectionName && isLoaded) {
      editor.findWrappers(other);
    }
  }
  auto isStart = [&](uint64_t offset) { return offset == 0 || starts.contains(offset); };
  for (const Reference &reference : editor.references)
    if (!isStart(reference.target) || !isStart(reference.base.value_or(0)))
      return makeError("a symbol or a pointer leads into the middle of its GPU code");
  for (uint64_t start : starts) {
    editor.canMove &= !isLoaded || start == 0 || editor.wrapped.contains(start);
    editor.alignment = llvm::MinAlign(editor.alignment, start);
  }
  out << file.bytes.take_front(editor.header.sh_offset);
  return editor;
}

llvm::Error SectionEditor::findSymbols(const ElfSection &table) {
  llvm::Expected<Elf::Elf_Sym_Range> all = file.elf.symbols(table.header);
  if (!all)
    return all.takeError();
  for (const Elf::Elf_Sym &symbol : *all) {
    if (symbol.st_shndx == index && index < elf::SHN_LORESERVE) {
      references.push_back({&symbol.st_value, symbol.st_value - header.sh_addr});
      symbols.push_back(&symbol);
    }
  }
  return llvm::Error::success();
}

llvm::Error SectionEditor::findRelocations(const ElfSection &table) {
  llvm::Expected<Elf::Elf_Rela_Range> all = file.elf.relas(*table.header);
  if (!all)
    return all.takeError();
  Elf::Elf_Sym_Range linked;
  if (uint32_t link = table.header->sh_link; link != 0 && link < file.sections.size())
    if (llvm::Error error = file.elf.symbols(file.sections[link].header).moveInto(linked))
      return error;
  uint32_t relative = file.elf.getRelativeRelocationType();
  for (const Elf::Elf_Rela &relocation : *all) {
    uint32_t symbol = relocation.getSymbol(/*isMips64EL=*/false);
    Reference reference = {&relocation.r_addend, relocation.r_addend - header.sh_addr};
    if (symbol != 0 && symbol < linked.size() && linked[symbol].st_shndx == index &&
        index < elf::SHN_LORESERVE) {
      reference.base = linked[symbol].st_value - header.sh_addr;
      reference.target = *reference.base + relocation.r_addend;
    } else if (relocation.getType(/*isMips64EL=*/false) != relative || header.sh_addr == 0 ||
               reference.target >= header.sh_size) {
      continue;
    }
    references.push_back(reference);
    noteIfWrapper(*table.header, relocation.r_offset, reference.target);
  }
  return llvm::Error::success();
}

void SectionEditor::noteIfWrapper(const Elf::Elf_Shdr &table, uint64_t place, uint64_t target) {
  bool isObject = file.header().e_type == elf::ET_REL;
  for (auto [position, section] : llvm::enumerate(file.sections))
    if (section.name == wrapperSectionName &&
        (isObject ? table.sh_info == position
                  : place - section.header->sh_addr < section.header->sh_size))
      wrapped.insert(target);
}

/// A program at a fixed address, or one with packed relocations, has the addresses in place.
void SectionEditor::findWrappers(const ElfSection &wrappers) {
  for (size_t at = 0; header.sh_addr != 0 && at + 16 <= wrappers.bytes.size(); at += 8) {
    const char *wrapper = wrappers.bytes.data() + at;
    uint64_t target = llvm::support::endian::read64le(wrapper + 8) - header.sh_addr;
    if (llvm::StringRef(wrapper, 4) == "FPIH" && target < header.sh_size) {
      references.push_back({wrapper + 8, target});
      wrapped.insert(target);
    }
  }
}

void SectionEditor::append(uint64_t start, llvm::StringRef bytes) {
  uint64_t newStart = canMove ? llvm::alignTo(written, alignment) : start;
  writeZeros(out, newStart - written);
  out << bytes;
  pieces[start] = {newStart, bytes.size()};
  written = newStart + bytes.size();
}

/// What follows the section must stay as aligned as it was, and on the same offset within a page.
uint64_t SectionEditor::cutAlignment() const {
  uint64_t widest = 8;
  for (const Segment &segment : file.segments)
    widest = std::max<uint64_t>({widest, segment.p_align, 4096});
  for (const ElfSection &section : file.sections)
    if (section.header->sh_offset >= end)
      widest = std::max<uint64_t>(widest, section.header->sh_addralign);
  return widest;
}

/// The section lies within a loaded segment, between others whose addresses must stay. That segment
/// becomes two, with the freed addresses between them and no bytes.
std::optional<std::vector<Segment>> SectionEditor::splitSegments(uint64_t cut) const {
  // Linux before 5.18 finds a program's headers in memory by their offset in the file.
  if (file.isProgram() && file.header().e_phoff >= end)
    return std::nullopt;
  std::vector<Segment> segments(file.segments.begin(), file.segments.end());
  std::optional<size_t> holder;
  for (auto [position, segment] : llvm::enumerate(segments)) {
    uint64_t segmentEnd = segment.p_offset + segment.p_filesz;
    if (segment.p_offset >= end) {
      segment.p_offset -= cut;
    } else if (segmentEnd > header.sh_offset) {
      if (holder || segment.p_type != elf::PT_LOAD || segment.p_offset > header.sh_offset ||
          segmentEnd < end)
        return std::nullopt;
      holder = position;
    }
  }
  if (!holder)
    return segments;

  Segment &head = segments[*holder];
  Segment tail = head;
  uint64_t passed = end - head.p_offset;
  tail.p_offset = end - cut;
  tail.p_vaddr += passed;
  tail.p_paddr += passed;
  tail.p_filesz -= passed;
  tail.p_memsz -= passed;
  head.p_filesz = header.sh_offset + written - head.p_offset;
  head.p_memsz = head.p_filesz;
  if (tail.p_memsz == 0)
    return segments;
  segments.insert(segments.begin() + static_cast<ptrdiff_t>(*holder) + 1, tail);
  std::optional<size_t> spare = findSpare(segments);
  if (!spare)
    return std::nullopt;
  segments.erase(segments.begin() + static_cast<ptrdiff_t>(*spare));
  return segments;
}

void SectionEditor::patch(const void *original, const void *bytes, size_t size, uint64_t cut) {
  uint64_t offset = static_cast<const char *>(original) - file.bytes.data();
  // Only in a damaged file does a table overlap the section.
  if (offset >= end || offset + size <= header.sh_offset)
    out.pwrite(static_cast<const char *>(bytes), size, offset >= end ? offset - cut : offset);
}

void SectionEditor::patchHeaders(uint64_t cut, llvm::ArrayRef<Segment> segments) {
  auto shifted = [&](uint64_t offset) { return offset >= end ? offset - cut : offset; };
  Elf::Elf_Ehdr fileHeader = file.header();
  fileHeader.e_phoff = shifted(fileHeader.e_phoff);
  fileHeader.e_shoff = shifted(fileHeader.e_shoff);
  patch(&file.header(), &fileHeader, sizeof fileHeader, cut);
  if (!segments.empty())
    patch(file.segments.data(), segments.data(), segments.size() * sizeof(Segment), cut);

  std::vector<Elf::Elf_Shdr> headers;
  for (const ElfSection &section : file.sections)
    headers.emplace_back(*section.header).sh_offset = shifted(section.header->sh_offset);
  headers[index].sh_size = written;
  patch(file.sections[0].header, headers.data(), headers.size() * sizeof(Elf::Elf_Shdr), cut);
}

llvm::StringRef SectionEditor::finish() {
  llvm::StringRef obstacle = canMove ? "" : "it is not known what refers to some of its bundles";
  uint64_t cut = llvm::alignDown(header.sh_size - written, cutAlignment());
  std::optional<std::vector<Segment>> segments = cut != 0 ? splitSegments(cut) : std::nullopt;
  if (cut != 0 && !segments) {
    obstacle = "its program headers leave no way to take bytes out";
    cut = 0;
  }
  writeZeros(out, header.sh_size - written - cut);
  out << file.bytes.drop_front(end);

  patchHeaders(cut, segments.value_or(std::vector<Segment>()));
  auto patchWord = [&](const void *word, uint64_t value) {
    llvm::support::ulittle64_t bytes(value);
    patch(word, &bytes, sizeof bytes, cut);
  };
  auto moved = [&](uint64_t start) { return start == 0 ? 0 : pieces.at(start).start; };
  for (const Reference &reference : references)
    patchWord(reference.word, reference.base ? moved(reference.target) - moved(*reference.base)
                                             : moved(reference.target) + header.sh_addr);
  for (const Elf::Elf_Sym *symbol : symbols)
    if (auto piece = pieces.find(symbol->st_value - header.sh_addr); piece != pieces.end())
      patchWord(&symbol->st_size, std::min<uint64_t>(symbol->st_size, piece->second.size));
  return obstacle;
}

} // namespace cu2hip
