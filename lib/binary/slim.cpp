#include "binary/slim.h"

#include "binary/offload_bundle.h"
#include "binary/section_editor.h"
#include "binary/slice_order.h"
#include "support/error.h"
#include "support/process/workers.h"
#include "targets/target_table.h"

#include <llvm/ObjCopy/ConfigManager.h>
#include <llvm/ObjCopy/ObjCopy.h>
#include <llvm/Object/ArchiveWriter.h>

namespace cu2hip {
namespace {

using Bytes = llvm::SmallString<0>;

/// The entries that are for the host, for another vendor, or loaded by one of `gpus`.
llvm::Expected<std::vector<size_t>> chooseEntries(llvm::ArrayRef<BundleEntry> entries,
                                                  llvm::ArrayRef<TargetId> gpus) {
  std::vector<size_t> kept;
  std::vector<size_t> positions;
  std::vector<TargetId> targets;
  for (auto [position, entry] : llvm::enumerate(entries)) {
    llvm::Expected<std::optional<TargetId>> target = targetOfEntry(entry.id);
    if (!target)
      return target.takeError();
    bool isSlice = *target && entry.size != 0;
    (isSlice ? positions : kept).push_back(position);
    if (isSlice)
      targets.push_back(**target);
  }
  std::vector<bool> loaded = slicesLoadedBy(gpus, targets);
  for (auto [slice, position] : llvm::enumerate(positions))
    if (loaded[slice])
      kept.push_back(position);
  if (!positions.empty() && !llvm::is_contained(loaded, true))
    kept.push_back(std::ranges::min(positions, {}, [&](size_t at) { return entries[at].size; }));
  llvm::sort(kept);
  return kept;
}

/// LLVM's writers of objects and archives abort on some damaged input, so `write` is first tried in
/// another process.
llvm::Error writeWithLlvm(uint64_t size, llvm::raw_ostream &out,
                          llvm::function_ref<llvm::Error(llvm::raw_ostream &)> write) {
  bool survives = false;
  runInWorkers(
      1, {.seconds = 600, .bytes = (uint64_t{1} << 30) + 8 * size},
      [&](size_t) { return llvm::toString(write(llvm::nulls())); },
      [&](size_t, llvm::Expected<std::string> result) {
        survives = !llvm::errorToBool(result.takeError());
      });
  return survives ? write(out) : makeError("its sections or symbols are damaged");
}

class Slimmer {
public:
  explicit Slimmer(llvm::ArrayRef<TargetId> gpus) : gpus(gpus) {}

  llvm::Error slim(llvm::MemoryBufferRef file, llvm::raw_pwrite_stream &out) {
    llvm::StringRef bytes = file.getBuffer();
    if (isArchive(bytes))
      return slimArchive(file, out);
    return isElf(bytes) ? slimElf(bytes, 0, out) : slimBundleFile(bytes, out);
  }

  std::set<std::string> obstacles;

private:
  /// Never larger than it was.
  llvm::Expected<std::string> slimBundle(OffloadBundle &bundle) {
    llvm::Expected<std::vector<size_t>> positions = chooseEntries(bundle.entries, gpus);
    if (!positions)
      return positions.takeError();
    if (positions->size() == bundle.entries.size())
      return bundle.stored.str();
    std::vector<BundleEntry> kept;
    for (size_t position : *positions)
      kept.push_back(bundle.entries[position]);
    llvm::Expected<std::string> bytes = writeBundle(bundle, inLoadingOrder(kept));
    if (!bytes || bytes->size() <= bundle.stored.size())
      return bytes;
    obstacles.emplace("a bundle keeps all its slices, as it would be larger without some");
    return bundle.stored.str();
  }

  llvm::Error slimBundleFile(llvm::StringRef bytes, llvm::raw_ostream &out) {
    return forEachBundle(bytes, [&](OffloadBundle &bundle) {
      llvm::Expected<std::string> slimmed = slimBundle(bundle);
      if (slimmed) {
        uint64_t alignment = llvm::MinAlign(4096, bundle.stored.data() - bytes.data());
        out.write_zeros(llvm::alignTo(out.tell(), alignment) - out.tell()) << *slimmed;
      }
      return slimmed.takeError();
    });
  }

  llvm::Error slimBundleSection(const ElfFile &file, size_t index, llvm::raw_pwrite_stream &out) {
    llvm::StringRef bytes = file.sections[index].bytes;
    std::set<uint64_t> starts;
    if (llvm::Error error = forEachBundle(bytes, [&](OffloadBundle &bundle) {
          starts.insert(bundle.stored.data() - bytes.data());
          return llvm::Error::success();
        }))
      return error;
    llvm::Expected<SectionEditor> editor = SectionEditor::create(file, index, starts, out);
    if (!editor)
      return editor.takeError();
    if (llvm::Error error = forEachBundle(bytes, [&](OffloadBundle &bundle) {
          llvm::Expected<std::string> slimmed = slimBundle(bundle);
          if (slimmed)
            editor->append(bundle.stored.data() - bytes.data(), *slimmed);
          return slimmed.takeError();
        }))
      return error;
    finish(*editor);
    return llvm::Error::success();
  }

  /// After `ld -r`, the section has several files' images: a target that comes again begins the
  /// next file's.
  llvm::Error slimImageSection(const ElfFile &file, size_t index, llvm::raw_pwrite_stream &out) {
    llvm::Expected<std::vector<OffloadImage>> images =
        readOffloadImages(file.sections[index].bytes);
    if (!images)
      return images.takeError();
    std::string kept;
    for (llvm::ArrayRef<OffloadImage> rest = *images; !rest.empty();) {
      std::vector<BundleEntry> entries;
      for (const OffloadImage &image : rest) {
        if (std::ranges::count(entries, image.id, &BundleEntry::id) != 0)
          break;
        entries.push_back({.id = image.id, .size = image.code.size()});
      }
      llvm::Expected<std::vector<size_t>> positions = chooseEntries(entries, gpus);
      if (!positions)
        return positions.takeError();
      for (size_t position : *positions)
        kept += rest[position].stored;
      rest = rest.drop_front(entries.size());
    }
    llvm::Expected<SectionEditor> editor = SectionEditor::create(file, index, {0}, out);
    if (!editor)
      return editor.takeError();
    editor->append(0, kept);
    finish(*editor);
    return llvm::Error::success();
  }

  void finish(SectionEditor &editor) {
    if (llvm::StringRef obstacle = editor.finish(); !obstacle.empty())
      obstacles.insert("the slices became zeros and still take room, as " + obstacle.str());
  }

  /// An object that was compiled with -fgpu-rdc has a section for each slice.
  llvm::Error removeSliceSections(const ElfFile &file, llvm::raw_ostream &out) {
    std::vector<BundleEntry> entries;
    for (const ElfSection &section : file.sections)
      if (section.name.starts_with(bundleMagic))
        entries.push_back({.id = section.name.str(), .size = section.bytes.size()});
    llvm::Expected<std::vector<size_t>> kept = chooseEntries(entries, gpus);
    if (!kept)
      return kept.takeError();
    if (kept->size() == entries.size()) {
      out << file.bytes;
      return llvm::Error::success();
    }
    // objcopy allocates the padding that the file asks for.
    uint64_t widest = std::max<uint64_t>(file.bytes.size(), 1 << 16);
    if (!file.segments.empty() || llvm::any_of(file.sections, [&](const ElfSection &section) {
          return section.header->sh_addralign > widest;
        }))
      return makeError("the ELF file is damaged (its layout is not an object file's)");
    namespace objcopy = llvm::objcopy;
    objcopy::ConfigManager config;
    for (auto [position, entry] : llvm::enumerate(entries))
      if (!llvm::is_contained(*kept, position))
        llvm::cantFail(config.Common.ToRemove.addMatcher(objcopy::NameOrPattern::create(
            entry.id, objcopy::MatchStyle::Literal, [](llvm::Error error) { return error; })));
    return writeWithLlvm(file.bytes.size(), out, [&](llvm::raw_ostream &to) {
      auto binary = llvm::object::createBinary({file.bytes, ""});
      return binary ? objcopy::executeObjcopyOnBinary(config, **binary, to) : binary.takeError();
    });
  }

  /// Edits one section with GPU code, from index `from` on, and then the result for the next.
  llvm::Error slimElf(llvm::StringRef bytes, size_t from, llvm::raw_pwrite_stream &out) {
    llvm::Expected<ElfFile> file = ElfFile::open(bytes);
    if (!file)
      return file.takeError();
    std::vector<size_t> indices;
    bool hasSliceSections = false;
    for (auto [index, section] : llvm::enumerate(file->sections)) {
      hasSliceSections |= section.name.starts_with(bundleMagic);
      if (index >= from && !section.bytes.empty() &&
          (section.name == bundleSectionName || section.name == imageSectionName))
        indices.push_back(index);
    }
    if (indices.empty())
      return removeSliceSections(*file, out);

    auto edit = [&, index = indices[0]](llvm::raw_pwrite_stream &to) {
      return file->sections[index].name == bundleSectionName ? slimBundleSection(*file, index, to)
                                                             : slimImageSection(*file, index, to);
    };
    if (indices.size() == 1 && !hasSliceSections)
      return edit(out);
    Bytes edited;
    llvm::raw_svector_ostream stream(edited);
    if (llvm::Error error = edit(stream))
      return error;
    return slimElf(edited, indices[0] + 1, out);
  }

  llvm::Expected<llvm::NewArchiveMember> slimMember(const llvm::object::Archive::Child &child) {
    auto member = llvm::NewArchiveMember::getOldMember(child, /*Deterministic=*/false);
    if (!member || !canHoldGpuCode(member->Buf->getBuffer()) || isArchive(member->Buf->getBuffer()))
      return member;
    Bytes bytes;
    llvm::raw_svector_ostream stream(bytes);
    if (llvm::Error error = slim(*member->Buf, stream))
      return makeError("member '" + member->MemberName + "': " + llvm::toString(std::move(error)));
    if (bytes != member->Buf->getBuffer()) {
      member->Buf = llvm::MemoryBuffer::getMemBufferCopy(bytes, member->MemberName);
      member->MemberName = member->Buf->getBufferIdentifier();
    }
    return member;
  }

  llvm::Error slimArchive(llvm::MemoryBufferRef file, llvm::raw_ostream &out) {
    auto archive = llvm::object::Archive::create(file);
    if (!archive)
      return archive.takeError();
    if ((*archive)->isThin())
      return makeError("it is a thin archive, which only names its members; slim those");
    std::vector<llvm::NewArchiveMember> members;
    llvm::Error walkError = llvm::Error::success();
    for (const llvm::object::Archive::Child &child : (*archive)->children(walkError))
      if (llvm::Error error = slimMember(child).moveInto(members.emplace_back()))
        return llvm::joinErrors(std::move(walkError), std::move(error));
    if (walkError)
      return walkError;
    using llvm::SymtabWritingMode;
    return writeWithLlvm(file.getBufferSize(), out, [&](llvm::raw_ostream &to) {
      return llvm::writeArchiveToStream(to, members,
                                        (*archive)->hasSymbolTable()
                                            ? SymtabWritingMode::NormalSymtab
                                            : SymtabWritingMode::NoSymtab,
                                        (*archive)->kind(), /*Deterministic=*/true, /*Thin=*/false);
    });
  }

  llvm::ArrayRef<TargetId> gpus;
};

/// Marks what `gpu` loads with each setting of the features that it leaves out.
void markLoaded(const TargetId &gpu, llvm::ArrayRef<TargetId> slices, std::vector<bool> &loaded) {
  for (bool sramecc : {false, true}) {
    for (bool xnack : {false, true}) {
      TargetId one = gpu;
      one.features.insert({{"sramecc", sramecc}, {"xnack", xnack}});
      if (std::optional<size_t> chosen = chooseSlice(one, slices))
        loaded[*chosen] = true;
    }
  }
}

} // namespace

std::vector<bool> slicesLoadedBy(llvm::ArrayRef<TargetId> gpus, llvm::ArrayRef<TargetId> slices) {
  std::vector<bool> loaded(slices.size());
  for (const TargetId &gpu : gpus) {
    std::vector<std::string> chips = TargetTable::builtIn().membersOf(gpu.processor);
    if (chips.empty() || std::ranges::count(slices, gpu.processor, &TargetId::processor) != 0)
      chips = {gpu.processor};
    for (const std::string &chip : chips)
      markLoaded({chip, gpu.features}, slices, loaded);
  }
  return loaded;
}

llvm::Expected<std::set<std::string>> slimBinary(llvm::MemoryBufferRef file,
                                                 llvm::ArrayRef<TargetId> gpus,
                                                 llvm::raw_pwrite_stream &out) {
  Slimmer slimmer(gpus);
  if (llvm::Error error = slimmer.slim(file, out))
    return makeError("cannot slim '" + file.getBufferIdentifier() +
                     "': " + llvm::toString(std::move(error)));
  return std::move(slimmer.obstacles);
}

} // namespace cu2hip
