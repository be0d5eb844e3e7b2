#include "binary/code_object.h"

#include "support/error.h"

#include <llvm/ADT/StringSwitch.h>
#include <llvm/BinaryFormat/MsgPackReader.h>

namespace cu2hip {
namespace {

namespace elf = llvm::ELF;
namespace msgpack = llvm::msgpack;

/// Reads MessagePack as it comes. msgpack::Document would hold every kernel argument in memory, and
/// does not survive a map whose keys are maps.
class MetadataReader {
public:
  explicit MetadataReader(llvm::StringRef bytes) : reader(bytes) {}

  /// Returns whether it was well formed.
  bool read(CodeObject &object) {
    readMap([&](llvm::StringRef key, const msgpack::Object &value) {
      if (key == "amdhsa.target" && value.Kind == msgpack::Type::String)
        object.target = value.Raw.substr(value.Raw.find("gfx"));
      if (key != "amdhsa.kernels" || value.Kind != msgpack::Type::Array) {
        skipChildren(value);
        return;
      }
      for (size_t i = 0; i < value.Length && isSound; ++i)
        object.kernels.push_back(readKernel());
    });
    return isSound;
  }

private:
  msgpack::Object next() {
    msgpack::Object object;
    isSound = isSound && llvm::expectedToOptional(reader.read(object)).value_or(false);
    return isSound ? object : msgpack::Object();
  }

  static uint64_t childrenOf(const msgpack::Object &object) {
    if (object.Kind == msgpack::Type::Map)
      return 2 * object.Length;
    return object.Kind == msgpack::Type::Array ? object.Length : 0;
  }

  void skipChildren(const msgpack::Object &object) {
    for (uint64_t left = childrenOf(object); left > 0 && isSound; --left)
      left += childrenOf(next());
  }

  /// `visit` must read or skip the children of each value.
  void readMap(llvm::function_ref<void(llvm::StringRef, const msgpack::Object &)> visit) {
    msgpack::Object map = next();
    isSound &= map.Kind == msgpack::Type::Map;
    for (size_t i = 0; isSound && i < map.Length; ++i) {
      msgpack::Object key = next();
      isSound &= key.Kind == msgpack::Type::String;
      if (isSound)
        visit(key.Raw, next());
    }
  }

  Kernel readKernel() {
    Kernel kernel;
    readMap([&](llvm::StringRef key, const msgpack::Object &value) {
      uint64_t *field = llvm::StringSwitch<uint64_t *>(key)
                            .Case(".wavefront_size", &kernel.waveSize)
                            .Case(".vgpr_count", &kernel.vectorRegisters)
                            .Case(".agpr_count", &kernel.accumulationRegisters)
                            .Case(".sgpr_count", &kernel.scalarRegisters)
                            .Case(".vgpr_spill_count", &kernel.vectorSpills)
                            .Case(".sgpr_spill_count", &kernel.scalarSpills)
                            .Case(".group_segment_fixed_size", &kernel.sharedBytes)
                            .Case(".private_segment_fixed_size", &kernel.scratchBytes)
                            .Case(".max_flat_workgroup_size", &kernel.maxBlockSize)
                            .Default(nullptr);
      if (field && value.Kind == msgpack::Type::UInt)
        *field = value.UInt;
      else if (field && value.Kind == msgpack::Type::Int)
        *field = std::max<int64_t>(value.Int, 0);
      else if (key == ".name" && value.Kind == msgpack::Type::String)
        kernel.name = value.Raw;
      skipChildren(value);
    });
    isSound &= !kernel.name.empty();
    return kernel;
  }

  msgpack::Reader reader;
  bool isSound = true;
};

/// LLVM's own look-up aborts on a number that it does not know.
std::string processorOf(uint32_t flags) {
#define CHIP(name)                                                                                 \
  {                                                                                                \
    elf::EF_AMDGPU_MACH_AMDGCN_GFX##name, #name                                                    \
  }
  static constexpr std::pair<uint32_t, llvm::StringLiteral> chips[] = {
      CHIP(600),          CHIP(601),        CHIP(602),         CHIP(700),       CHIP(701),
      CHIP(702),          CHIP(703),        CHIP(704),         CHIP(705),       CHIP(801),
      CHIP(802),          CHIP(803),        CHIP(805),         CHIP(810),       CHIP(900),
      CHIP(902),          CHIP(904),        CHIP(906),         CHIP(908),       CHIP(909),
      CHIP(90A),          CHIP(90C),        CHIP(942),         CHIP(950),       CHIP(1010),
      CHIP(1011),         CHIP(1012),       CHIP(1013),        CHIP(1030),      CHIP(1031),
      CHIP(1032),         CHIP(1033),       CHIP(1034),        CHIP(1035),      CHIP(1036),
      CHIP(1100),         CHIP(1101),       CHIP(1102),        CHIP(1103),      CHIP(1150),
      CHIP(1151),         CHIP(1152),       CHIP(1153),        CHIP(1200),      CHIP(1201),
      CHIP(1250),         CHIP(1251),       CHIP(9_4_GENERIC), CHIP(9_GENERIC), CHIP(10_1_GENERIC),
      CHIP(10_3_GENERIC), CHIP(11_GENERIC), CHIP(12_GENERIC)};
#undef CHIP
  for (auto [number, constant] : chips) {
    if (number == (flags & elf::EF_AMDGPU_MACH)) {
      std::string name = "gfx" + constant.lower();
      std::ranges::replace(name, '_', '-');
      return name;
    }
  }
  return "";
}

/// For code objects from an assembler, or older than version 4: their metadata names no target.
std::string targetInFlags(uint32_t flags, unsigned version) {
  std::string target = processorOf(flags);
  auto addFeature = [&](const char *name, uint32_t on, uint32_t off) {
    if ((flags & on) == on || (flags & on) == off)
      target += std::string(":") + name + ((flags & on) == on ? "+" : "-");
  };
  if (!target.empty() && version >= 4) {
    addFeature("sramecc", elf::EF_AMDGPU_FEATURE_SRAMECC_ON_V4,
               elf::EF_AMDGPU_FEATURE_SRAMECC_OFF_V4);
    addFeature("xnack", elf::EF_AMDGPU_FEATURE_XNACK_ON_V4, elf::EF_AMDGPU_FEATURE_XNACK_OFF_V4);
  }
  return target;
}

} // namespace

llvm::Expected<CodeObject> readCodeObject(const ElfFile &file) {
  if (file.header().e_machine != elf::EM_AMDGPU)
    return makeError("it is not for an AMD GPU");
  // The header counts from version 2.
  CodeObject object{.version = file.header().e_ident[elf::EI_ABIVERSION] + 2U};
  for (const ElfSection &section : file.sections) {
    if (section.header->sh_type != elf::SHT_NOTE)
      continue;
    size_t alignment = std::max<size_t>(section.header->sh_addralign, 4);
    bool isSound = true;
    llvm::Error error = llvm::Error::success();
    for (const Elf::Elf_Note &note : file.elf.notes(*section.header, error))
      if (note.getType() == elf::NT_AMDGPU_METADATA)
        isSound &= MetadataReader(note.getDescAsStringRef(alignment)).read(object);
    if (llvm::errorToBool(std::move(error)) || !isSound)
      return makeError("its metadata is damaged");
  }
  if (object.target.empty())
    object.target = targetInFlags(file.header().e_flags, object.version);
  return object;
}

} // namespace cu2hip
