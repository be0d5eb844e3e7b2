#include "toolchain/gpu_code.h"

#include "support/error.h"
#include "toolchain/offload_bundle.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/BinaryFormat/Magic.h>
#include <llvm/BinaryFormat/MsgPackDocument.h>
#include <llvm/Object/Archive.h>
#include <llvm/Object/ELF.h>
#include <llvm/Object/OffloadBinary.h>

namespace cu2hip {
namespace {

using Elf = llvm::object::ELF64LEFile;

bool isElf(llvm::StringRef bytes) { return bytes.starts_with(llvm::ELF::ElfMagic); }

/// Adds `entry` to `bundle`, unless it is for the host or another vendor.
llvm::Error addSlice(Bundle &bundle, const BundleEntry &entry) {
  size_t dash = std::min(entry.id.find("-gfx"), entry.id.find("-" + spirvTarget.str()));
  if (dash == llvm::StringRef::npos)
    return llvm::Error::success();
  Slice slice{.size = entry.bytes.size()};
  if (llvm::Error error = TargetId::parse(entry.id.substr(dash + 1)).moveInto(slice.target))
    return error;
  if (slice.target.processor == spirvTarget)
    slice.kind = Slice::Kind::Spirv;
  else if (llvm::identify_magic(entry.bytes) == llvm::file_magic::bitcode)
    slice.kind = Slice::Kind::Bitcode;
  else if (isElf(entry.bytes) && entry.bytes.size() > llvm::ELF::EI_ABIVERSION)
    // The header counts from version 2.
    slice.codeObjectVersion = entry.bytes.bytes_begin()[llvm::ELF::EI_ABIVERSION] + 2;
  else
    return makeError("the slice for " + slice.target.str() + " is not a code object");
  bundle.slices.push_back(std::move(slice));
  return llvm::Error::success();
}

/// The triple and target id in a code object's metadata, or "".
std::string targetInMetadata(llvm::StringRef metadata) {
  llvm::msgpack::Document document;
  if (!document.readFromBlob(metadata, /*Multi=*/false) || !document.getRoot().isMap())
    return "";
  llvm::msgpack::MapDocNode &root = document.getRoot().getMap();
  auto target = root.find("amdhsa.target");
  return target != root.end() && target->second.isString() ? target->second.getString().str() : "";
}

llvm::Expected<std::string> targetOfCodeObject(const Elf &elf, Elf::Elf_Shdr_Range sections) {
  std::string target;
  for (const Elf::Elf_Shdr &section : sections) {
    if (section.sh_type != llvm::ELF::SHT_NOTE)
      continue;
    llvm::Error error = llvm::Error::success();
    for (const Elf::Elf_Note &note : elf.notes(section, error))
      if (note.getType() == llvm::ELF::NT_AMDGPU_METADATA)
        target =
            targetInMetadata(note.getDescAsStringRef(std::max<size_t>(section.sh_addralign, 4)));
    if (error)
      return error;
  }
  if (target.empty())
    return makeError("the code object does not state its target, as those since version 4 do");
  return target;
}

std::string kindOf(const Elf &elf) {
  if (elf.getHeader().e_machine == llvm::ELF::EM_AMDGPU)
    return "code object";
  if (elf.getHeader().e_type == llvm::ELF::ET_REL)
    return "object";
  auto segments = llvm::expectedToOptional(elf.program_headers());
  bool hasInterpreter = segments && llvm::any_of(*segments, [](const Elf::Elf_Phdr &segment) {
                          return segment.p_type == llvm::ELF::PT_INTERP;
                        });
  return hasInterpreter || elf.getHeader().e_type == llvm::ELF::ET_EXEC ? "program"
                                                                        : "shared library";
}

class Reader {
public:
  llvm::Error read(llvm::MemoryBufferRef file) {
    llvm::StringRef bytes = file.getBuffer();
    if (isElf(bytes))
      return readElf(bytes);
    if (llvm::identify_magic(bytes) == llvm::file_magic::archive)
      return readArchive(file);
    if (!startsWithBundle(bytes))
      return makeError("it is not an ELF file, an archive or an offload bundle");
    code.fileKind = "offload bundle";
    return readBundles(bytes);
  }

  GpuCode code;

private:
  void add(Bundle bundle) {
    bundle.member = member;
    if (!bundle.slices.empty())
      code.bundles.push_back(std::move(bundle));
  }

  llvm::Error readBundles(llvm::StringRef bytes) {
    return forEachBundle(bytes, [&](const auto &entries, bool compressed) -> llvm::Error {
      Bundle bundle{.compressed = compressed};
      for (const BundleEntry &entry : entries)
        if (llvm::Error error = addSlice(bundle, entry))
          return error;
      add(std::move(bundle));
      return llvm::Error::success();
    });
  }

  llvm::Error readElf(llvm::StringRef bytes) {
    auto damaged = [](llvm::Error error) {
      return makeError("the ELF file is cut short or damaged (" + llvm::toString(std::move(error)) +
                       ")");
    };
    llvm::Expected<Elf> elf = Elf::create(bytes);
    if (!elf)
      return damaged(elf.takeError());
    if (elf->getHeader().getFileClass() != llvm::ELF::ELFCLASS64 ||
        elf->getHeader().getDataEncoding() != llvm::ELF::ELFDATA2LSB)
      return makeError("it is not a 64-bit, little-endian ELF file");
    llvm::Expected<Elf::Elf_Shdr_Range> sections = elf->sections();
    if (!sections)
      return damaged(sections.takeError());
    if (sections->empty())
      return makeError("its section headers have been stripped, so its GPU code cannot be found");
    code.fileKind = kindOf(*elf);

    // A code object, like an object compiled with -fgpu-rdc, is one bundle with no header.
    Bundle own;
    if (elf->getHeader().e_machine == llvm::ELF::EM_AMDGPU) {
      llvm::Expected<std::string> target = targetOfCodeObject(*elf, *sections);
      if (llvm::Error error = target ? addSlice(own, {*target, bytes}) : target.takeError())
        return error;
    }
    for (const Elf::Elf_Shdr &section : *sections) {
      if (section.sh_type == llvm::ELF::SHT_NOBITS)
        continue;
      llvm::Expected<llvm::StringRef> name = elf->getSectionName(section);
      if (!name)
        return damaged(name.takeError());
      llvm::Expected<llvm::ArrayRef<uint8_t>> contents = elf->getSectionContents(section);
      if (!contents)
        return damaged(contents.takeError());
      if (llvm::Error error = readSection(*name, llvm::toStringRef(*contents), own))
        return error;
    }
    add(std::move(own));
    return llvm::Error::success();
  }

  llvm::Error readSection(llvm::StringRef name, llvm::StringRef bytes, Bundle &own) {
    if (name == ".hip_fatbin")
      return readBundles(bytes);
    if (name.consume_front(bundleMagic))
      return addSlice(own, {name, bytes});
    if (name == ".llvm.offloading")
      return readOffloadImages(bytes, own);
    code.hasNvidiaCode |= name == ".nv_fatbin" || name == "__nv_relfatbin";
    return llvm::Error::success();
  }

  /// The form in which Clang's newer driver keeps GPU code until the link.
  static llvm::Error readOffloadImages(llvm::StringRef bytes, Bundle &own) {
    llvm::SmallVector<llvm::object::OffloadFile> images;
    if (llvm::Error error = llvm::object::extractOffloadBinaries({bytes, ""}, images))
      return error;
    for (const llvm::object::OffloadFile &image : images) {
      const llvm::object::OffloadBinary &binary = *image.getBinary();
      std::string id = (binary.getTriple() + "-" + binary.getArch()).str();
      if (llvm::Error error = addSlice(own, {id, binary.getImage()}))
        return error;
    }
    return llvm::Error::success();
  }

  llvm::Error readMember(const llvm::object::Archive::Child &child) {
    llvm::Expected<llvm::MemoryBufferRef> file = child.getMemoryBufferRef();
    if (!file)
      return file.takeError();
    if (!isElf(file->getBuffer()) && !startsWithBundle(file->getBuffer()))
      return llvm::Error::success();
    member = file->getBufferIdentifier();
    if (llvm::Error error = read(*file))
      return makeError("member '" + member + "': " + llvm::toString(std::move(error)));
    return llvm::Error::success();
  }

  llvm::Error readArchive(llvm::MemoryBufferRef file) {
    auto archive = llvm::object::Archive::create(file);
    if (!archive)
      return archive.takeError();
    llvm::Error walkError = llvm::Error::success();
    for (const llvm::object::Archive::Child &child : (*archive)->children(walkError))
      if (llvm::Error error = readMember(child))
        return llvm::joinErrors(std::move(walkError), std::move(error));
    code.fileKind = "archive";
    return walkError;
  }

  std::string member;
};

LoadVerdict checkEachBundle(const GpuCode &code, const TargetId &gpu) {
  LoadVerdict verdict;
  for (const Bundle &bundle : code.bundles) {
    std::vector<TargetId> targets = bundle.targets();
    std::optional<size_t> chosen = chooseSlice(gpu, targets);
    if (!chosen)
      verdict.lacking.push_back(&bundle);
    else if (!llvm::is_contained(verdict.loaded, targets[*chosen]))
      verdict.loaded.push_back(targets[*chosen]);
  }
  return verdict;
}

} // namespace

std::vector<TargetId> Bundle::targets() const {
  std::vector<TargetId> all(slices.size());
  llvm::transform(slices, all.begin(), [](const Slice &slice) { return slice.target; });
  return all;
}

std::vector<TargetId> GpuCode::targets() const {
  std::vector<TargetId> all;
  for (const Bundle &bundle : bundles)
    for (const Slice &slice : bundle.slices)
      if (!llvm::is_contained(all, slice.target))
        all.push_back(slice.target);
  llvm::sort(all,
             [](const TargetId &a, const TargetId &b) { return isListedBefore(a.str(), b.str()); });
  return all;
}

llvm::Expected<GpuCode> readGpuCode(llvm::MemoryBufferRef file) {
  Reader reader;
  if (llvm::Error error = reader.read(file))
    return makeError("cannot inspect '" + file.getBufferIdentifier() +
                     "': " + llvm::toString(std::move(error)));
  return std::move(reader.code);
}

llvm::Expected<GpuCode> readGpuCode(llvm::StringRef path) {
  auto file = llvm::MemoryBuffer::getFile(path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
  if (!file)
    return makeError("cannot read '" + path + "': " + file.getError().message());
  return readGpuCode((*file)->getMemBufferRef());
}

LoadVerdict checkLoad(const GpuCode &code, TargetId gpu) {
  gpu.features.emplace("xnack", false);
  bool isEccOpen = gpu.features.emplace("sramecc", true).second;
  LoadVerdict verdict = checkEachBundle(code, gpu);
  if (verdict.loads() || !isEccOpen)
    return verdict;
  gpu.features["sramecc"] = false;
  LoadVerdict withoutEcc = checkEachBundle(code, gpu);
  return withoutEcc.loads() ? withoutEcc : verdict;
}

} // namespace cu2hip
