#include "binary/gpu_code.h"

#include "binary/archive_members.h"
#include "binary/code_object.h"
#include "binary/module_text.h"
#include "binary/offload_bundle.h"
#include "support/error.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Object/Archive.h>
#include <llvm/Support/FileSystem.h>

#include <sys/mman.h>

namespace cu2hip {
namespace {

bool isBitcode(llvm::StringRef bytes) { return bytes.starts_with("BC\xC0\xDE"); }

std::string kindOf(const ElfFile &file) {
  if (file.header().e_machine == llvm::ELF::EM_AMDGPU)
    return "code object";
  if (file.header().e_type == llvm::ELF::ET_REL)
    return "object";
  return file.isProgram() ? "program" : "shared library";
}

llvm::Expected<CodeObject> readCodeObjectIn(llvm::StringRef bytes) {
  if (!isElf(bytes))
    return makeError("it is not a code object");
  llvm::Expected<ElfFile> file = ElfFile::open(bytes);
  return file ? readCodeObject(*file) : file.takeError();
}

/// `names` are those that the dynamic linker reads.
std::optional<Loader> loaderNamedIn(llvm::StringRef names) {
  unsigned major = 0;
  if (names.split("libamdhip64.so.").second.consumeInteger(10, major))
    return std::nullopt;
  return major < 7 ? Loader::Rocm6 : Loader::Rocm7;
}

class Reader {
public:
  /// `mapping` may be null.
  Reader(const llvm::MemoryBuffer *mapping, KernelVisitor visit) : mapping(mapping), visit(visit) {}

  llvm::Expected<GpuCode> run(llvm::MemoryBufferRef file) {
    if (llvm::Error error = read(file))
      return makeError("cannot inspect '" + file.getBufferIdentifier() +
                       "': " + llvm::toString(std::move(error)));
    return std::move(code);
  }

private:
  llvm::Error read(llvm::MemoryBufferRef file) {
    llvm::StringRef bytes = file.getBuffer();
    if (isElf(bytes))
      return readElf(bytes);
    if (isArchive(bytes))
      return readArchive(file);
    if (isBitcode(bytes))
      return makeError("it is LLVM bitcode, as from -flto; inspect what it is linked into");
    if (!startsWithBundle(bytes))
      return makeError("it is not an ELF file, an archive or an offload bundle");
    code.fileKind = "offload bundle";
    code.isModule = true;
    return readBundles(bytes);
  }

  /// MemoryBuffer::dontNeedIfMmap calls posix_madvise, which does nothing in glibc.
  void release() const {
    if (mapping && mapping->getBufferKind() == llvm::MemoryBuffer::MemoryBuffer_MMap)
      madvise(const_cast<char *>(mapping->getBufferStart()), mapping->getBufferSize(),
              MADV_DONTNEED);
  }

  void add(Bundle bundle) {
    bundle.member = member;
    if (!bundle.slices.empty())
      code.bundles.push_back(std::move(bundle));
    release();
  }

  /// Adds the entry to `bundle`, unless it is for the host or another vendor, or empty.
  llvm::Error addSlice(Bundle &bundle, llvm::StringRef id, llvm::StringRef bytes) {
    llvm::Expected<std::optional<TargetId>> target = targetOfEntry(id);
    if (!target || !*target || bytes.empty())
      return target.takeError();
    Slice slice{.target = **target, .size = bytes.size()};
    if (slice.target.processor == spirvTarget)
      slice.kind = Slice::Kind::Spirv;
    else if (isBitcode(bytes))
      slice.kind = Slice::Kind::Bitcode;
    else if (llvm::Expected<CodeObject> object = readCodeObjectIn(bytes))
      describe(*object, slice);
    else
      return makeError("the slice for " + slice.target.str() + ": " +
                       llvm::toString(object.takeError()));
    bundle.slices.push_back(std::move(slice));
    release();
    return llvm::Error::success();
  }

  void describe(const CodeObject &object, Slice &slice) const {
    slice.codeObjectVersion = object.version;
    slice.kernels = object.kernels.size();
    for (const Kernel &kernel : object.kernels) {
      slice.hasWave32 |= kernel.waveSize == 32;
      slice.hasWave64 |= kernel.waveSize == 64;
      if (visit)
        visit(code.bundles.size(), slice, kernel);
    }
  }

  llvm::Error readBundles(llvm::StringRef bytes) {
    return forEachBundle(bytes, [&](OffloadBundle &source) -> llvm::Error {
      Bundle bundle{.compressed = source.compression.has_value(),
                    .storedSize = source.stored.size()};
      std::map<size_t, Slice> byRow;
      for (const BundleEntry &entry : source.entries) {
        llvm::Expected<llvm::StringRef> slice = source.read(entry);
        if (llvm::Error error = slice ? addSlice(bundle, entry.id, *slice) : slice.takeError())
          return error;
        for (Slice &added : std::exchange(bundle.slices, {}))
          byRow[entry.row] = std::move(added);
      }
      llvm::append_range(bundle.slices, llvm::make_second_range(byRow));
      add(std::move(bundle));
      return llvm::Error::success();
    });
  }

  llvm::Error readElf(llvm::StringRef bytes) {
    llvm::Expected<ElfFile> file = ElfFile::open(bytes);
    if (!file)
      return file.takeError();
    if (file->sections.empty())
      return makeError("its section headers have been stripped, so its GPU code cannot be found");
    code.fileKind = kindOf(*file);
    if (file->header().e_machine == llvm::ELF::EM_AMDGPU)
      return readBareCodeObject(*file);

    for (const ElfSection &section : file->sections) {
      code.hasNvidiaCode |= section.name == ".nv_fatbin" || section.name == "__nv_relfatbin";
      if (section.name == ".dynstr")
        code.loader = loaderNamedIn(section.bytes);
      if (section.name == bundleSectionName)
        if (llvm::Error error = readBundles(section.bytes))
          return error;
    }
    // The code of an object that was compiled with -fgpu-rdc is one bundle with no header.
    Bundle unlinked;
    for (const ElfSection &section : file->sections)
      if (llvm::Error error = readUnlinked(section, unlinked))
        return error;
    add(std::move(unlinked));
    return llvm::Error::success();
  }

  llvm::Error readBareCodeObject(const ElfFile &file) {
    llvm::Expected<CodeObject> object = readCodeObject(file);
    if (!object)
      return object.takeError();
    llvm::Expected<std::optional<TargetId>> target = targetOfEntry("-" + object->target);
    if (!target)
      return target.takeError();
    if (!*target)
      return makeError("the code object is for a chip that cu2hip does not know");
    Slice slice{.target = **target, .size = file.bytes.size()};
    describe(*object, slice);
    add({.slices = {slice}, .storedSize = slice.size});
    code.isModule = true;
    return llvm::Error::success();
  }

  llvm::Error readUnlinked(const ElfSection &section, Bundle &bundle) {
    if (llvm::StringRef id = section.name; id.consume_front(bundleMagic)) {
      bundle.storedSize += section.bytes.size();
      return addSlice(bundle, id, section.bytes);
    }
    if (section.name != imageSectionName)
      return llvm::Error::success();
    bundle.storedSize += section.bytes.size();
    llvm::Expected<std::vector<OffloadImage>> images = readOffloadImages(section.bytes);
    if (!images)
      return images.takeError();
    for (const OffloadImage &image : *images)
      if (llvm::Error error = addSlice(bundle, image.id, image.code))
        return error;
    return llvm::Error::success();
  }

  /// A thin archive only names its members, and a name could be a pipe's.
  static llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>>
  openMember(const llvm::object::Archive::Child &child) {
    if (!child.getParent()->isThin()) {
      llvm::Expected<llvm::MemoryBufferRef> file = child.getMemoryBufferRef();
      if (!file)
        return file.takeError();
      return llvm::MemoryBuffer::getMemBuffer(*file, /*RequiresNullTerminator=*/false);
    }
    llvm::Expected<std::string> path = child.getFullName();
    if (!path)
      return path.takeError();
    if (!llvm::sys::fs::is_regular_file(*path))
      return makeError("its member '" + *path + "' is missing, or is not a file");
    return mapBinary(*path);
  }

  llvm::Error readMember(const llvm::object::Archive::Child &child) {
    llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>> file = openMember(child);
    if (!file)
      return file.takeError();
    if (llvm::StringRef bytes = (*file)->getBuffer(); !canHoldGpuCode(bytes) || isArchive(bytes)) {
      release();
      return llvm::Error::success();
    }
    member = (*file)->getBufferIdentifier();
    if (llvm::Error error = read(**file))
      return makeError("member '" + member + "': " + llvm::toString(std::move(error)));
    return llvm::Error::success();
  }

  llvm::Error readArchive(llvm::MemoryBufferRef file) {
    auto archive = llvm::object::Archive::create(file);
    if (!archive)
      return archive.takeError();
    auto members = membersOf(**archive);
    if (!members)
      return members.takeError();
    for (const llvm::object::Archive::Child &child : *members)
      if (llvm::Error error = readMember(child))
        return error;
    code.fileKind = "archive";
    code.isModule = false;
    return llvm::Error::success();
  }

  const llvm::MemoryBuffer *mapping;
  KernelVisitor visit;
  GpuCode code;
  std::string member;
};

LoadVerdict checkEachBundle(const GpuCode &code, const TargetId &gpu, Loader loader) {
  LoadVerdict verdict;
  for (const Bundle &bundle : code.bundles) {
    std::vector<TargetId> targets = bundle.targets();
    // Unlinked code has no order yet.
    if (std::ranges::count(bundle.slices, Slice::Kind::Bitcode, &Slice::kind) != 0)
      std::ranges::sort(targets, {}, &TargetId::isGeneric);
    std::optional<size_t> chosen = chooseSlice(gpu, targets, loader, bundle.compressed);
    verdict.chosen.push_back(
        chosen ? &*std::ranges::find(bundle.slices, targets[*chosen], &Slice::target) : nullptr);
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

llvm::Expected<GpuCode> readGpuCode(llvm::MemoryBufferRef file, KernelVisitor visit) {
  if (!isModuleText(file.getBuffer()))
    return Reader(nullptr, visit).run(file);
  llvm::Expected<ModuleText> module = readModuleText(file.getBuffer());
  if (!module)
    return llvm::createFileError(file.getBufferIdentifier(), module.takeError());
  return Reader(nullptr, visit)
      .run(llvm::MemoryBufferRef(module->content, file.getBufferIdentifier()));
}

llvm::Expected<GpuCode> readGpuCode(const llvm::MemoryBuffer &file, KernelVisitor visit) {
  return isModuleText(file.getBuffer()) ? readGpuCode(file.getMemBufferRef(), visit)
                                        : Reader(&file, visit).run(file);
}

llvm::Expected<GpuCode> readGpuCode(llvm::StringRef path) {
  llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>> file = mapBinary(path);
  return file ? readGpuCode(**file) : file.takeError();
}

llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>> mapBinary(llvm::StringRef path) {
  auto file = llvm::MemoryBuffer::getFile(path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
  if (!file)
    return makeError("cannot read '" + path + "': " + file.getError().message());
  return std::move(*file);
}

bool isArchive(llvm::StringRef bytes) {
  return bytes.starts_with(llvm::object::ArchiveMagic) ||
         bytes.starts_with(llvm::object::ThinArchiveMagic);
}

bool canHoldGpuCode(llvm::StringRef bytes) {
  return (isElf(bytes) && !isForeignElf(bytes)) || isArchive(bytes) || startsWithBundle(bytes);
}

llvm::Expected<std::optional<TargetId>> targetOfEntry(llvm::StringRef id) {
  size_t dash = std::min(id.find("-gfx"), id.find("-" + spirvTarget.str()));
  if (dash == llvm::StringRef::npos)
    return std::nullopt;
  llvm::StringRef target = id.substr(dash + 1);
  if (!llvm::all_of(target, llvm::isPrint))
    return makeError("the name of a slice's target is damaged");
  return TargetId::parse(target);
}

LoadVerdict checkLoad(const GpuCode &code, TargetId gpu, Loader loader) {
  gpu.features.emplace("xnack", false);
  bool isEccOpen = gpu.features.emplace("sramecc", true).second;
  LoadVerdict verdict = checkEachBundle(code, gpu, loader);
  if (verdict.loads() || !isEccOpen)
    return verdict;
  gpu.features["sramecc"] = false;
  LoadVerdict withoutEcc = checkEachBundle(code, gpu, loader);
  return withoutEcc.loads() ? withoutEcc : verdict;
}

} // namespace cu2hip
