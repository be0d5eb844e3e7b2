#include "targets/target_table.h"

#include "support/embedded_file.h"
#include "support/error.h"
#include "support/spelling.h"
#include "targets/local_gpus.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>
#include <llvm/Support/YAMLTraits.h>

namespace {
/// Reading one changes the processors that it names.
struct AbilityRow {};
} // namespace

LLVM_YAML_IS_SEQUENCE_VECTOR(AbilityRow)
LLVM_YAML_IS_SEQUENCE_VECTOR(cu2hip::Processor)
LLVM_YAML_IS_SEQUENCE_VECTOR(cu2hip::TargetPreset)

template <> struct llvm::yaml::MappingTraits<cu2hip::Processor> {
  static void mapping(IO &io, cu2hip::Processor &processor) {
    io.mapRequired("id", processor.id);
    io.mapRequired("architecture", processor.architecture);
    io.mapRequired("wave", processor.waveSize);
    io.mapOptional("features", processor.features);
    io.mapOptional("generic", processor.generic);
    io.mapOptional("products", processor.products);
    io.mapOptional("needs-7", processor.needsRocm7);
    io.mapOptional("generic-needs-7", processor.genericNeedsRocm7);
  }
};

template <> struct llvm::yaml::ScalarEnumerationTraits<cu2hip::TargetPreset::Rule> {
  static void enumeration(IO &io, cu2hip::TargetPreset::Rule &rule) {
    io.enumCase(rule, "every-chip", cu2hip::TargetPreset::Rule::EveryChip);
    io.enumCase(rule, "fewest-slices", cu2hip::TargetPreset::Rule::FewestSlices);
    io.enumCase(rule, "this-machine", cu2hip::TargetPreset::Rule::ThisMachine);
  }
};

template <> struct llvm::yaml::MappingTraits<cu2hip::TargetPreset> {
  static void mapping(IO &io, cu2hip::TargetPreset &preset) {
    io.mapRequired("name", preset.name);
    io.mapOptional("summary", preset.summary);
    io.mapOptional("targets", preset.targets);
    io.mapOptional("rule", preset.rule);
    io.mapOptional("flexible", preset.isFlexible);
  }
};

template <> struct llvm::yaml::MappingContextTraits<AbilityRow, cu2hip::TargetTable> {
  static void mapping(IO &io, AbilityRow &, cu2hip::TargetTable &table) {
    std::vector<std::string> chips;
    io.mapRequired("chips", chips);
    for (auto [key, member] : cu2hip::abilityKeys) {
      std::optional<unsigned> value;
      io.mapOptional(key, value);
      for (cu2hip::Processor &chip : table.processors)
        if (value && (is_contained(chips, chip.id) || is_contained(chips, chip.architecture)))
          chip.*member = *value;
    }
  }
};

template <> struct llvm::yaml::MappingTraits<cu2hip::TargetTable> {
  static void mapping(IO &io, cu2hip::TargetTable &table) {
    unsigned format = 0;
    io.mapRequired("format", format);
    if (format != 1)
      io.setError("this cu2hip reads format 1");
    io.mapRequired("processors", table.processors);
    std::vector<AbilityRow> rows;
    io.mapOptionalWithContext("abilities", rows, table);
    io.mapOptional("presets", table.presets);
  }
};

namespace cu2hip {

llvm::ArrayRef<EmbeddedFile> embeddedTargetTable();

namespace {

/// `name` without case, punctuation or brand.
std::string productKey(llvm::StringRef name) {
  std::string letters = name.lower();
  llvm::erase_if(letters, [](char c) { return !llvm::isAlnum(c); });
  llvm::StringRef key = letters;
  for (llvm::StringRef brand : {"amd", "radeon", "tm", "instinct", "ai", "pro", "rx"})
    if (key != brand)
      key.consume_front(brand);
  return key.str();
}

void applyRule(TargetPreset &preset, const TargetTable &table) {
  using Rule = TargetPreset::Rule;
  if (preset.rule != Rule::EveryChip && preset.rule != Rule::FewestSlices)
    return;
  for (const Processor &chip : table.processors) {
    bool sharesASlice = preset.rule == Rule::FewestSlices && !chip.generic.empty();
    const std::string &id = sharesASlice ? chip.generic : chip.id;
    if (table.membersOf(chip.id).empty() && !llvm::is_contained(preset.targets, id))
      preset.targets.push_back(id);
  }
}

} // namespace

std::vector<std::string> TargetPreset::members() const {
  return rule == Rule::ThisMachine ? localGpus() : targets;
}

const TargetTable &TargetTable::builtIn() {
  static const TargetTable table = llvm::cantFail(parse(embeddedTargetTable().front().text));
  return table;
}

llvm::Expected<TargetTable> TargetTable::parse(llvm::StringRef yaml) {
  std::string message;
  auto remember = [](const llvm::SMDiagnostic &diagnostic, void *first) {
    if (std::string &text = *static_cast<std::string *>(first); text.empty())
      text = std::to_string(diagnostic.getLineNo()) + ": " + diagnostic.getMessage().str();
  };
  llvm::yaml::Input input(yaml, nullptr, remember, &message);
  TargetTable table;
  input >> table;
  if (input.error())
    return makeError("targets.yaml:" + message);
  for (TargetPreset &preset : table.presets)
    applyRule(preset, table);
  return table;
}

const Processor *TargetTable::find(llvm::StringRef id) const {
  auto found = std::ranges::find(processors, id, &Processor::id);
  return found == processors.end() ? nullptr : &*found;
}

const Processor *TargetTable::findProduct(llvm::StringRef name) const {
  std::string key = productKey(name);
  for (const Processor &processor : processors)
    if (llvm::is_contained(llvm::map_range(processor.products, productKey), key))
      return &processor;
  return nullptr;
}

const TargetPreset *TargetTable::findPreset(llvm::StringRef name) const {
  auto found = std::ranges::find(presets, name.lower(), &TargetPreset::name);
  return found == presets.end() ? nullptr : &*found;
}

std::vector<std::string> TargetTable::membersOf(llvm::StringRef generic) const {
  std::vector<std::string> members;
  for (const Processor &processor : processors)
    if (processor.generic == generic)
      members.push_back(processor.id);
  return members;
}

std::string TargetTable::describeReach(llvm::StringRef id) const {
  const Processor *processor = find(id);
  return processor && !processor->products.empty() ? llvm::join(processor->products, ", ")
                                                   : llvm::join(membersOf(id), " ");
}

std::vector<const Processor *> TargetTable::search(llvm::StringRef query) const {
  if (const Processor *exact = findProduct(query))
    return {exact};
  const TargetPreset *preset = findPreset(query);
  std::vector<std::string> members = preset ? preset->members() : std::vector<std::string>();
  std::string key = productKey(query.split(':').first);
  auto matches = [&](llvm::StringRef text) {
    return llvm::StringRef(productKey(text)).contains(key) || text.contains_insensitive(query);
  };
  std::vector<const Processor *> found;
  for (const Processor &processor : processors)
    if (preset ? llvm::is_contained(members, processor.id)
               : matches(processor.id) || matches(processor.architecture) ||
                     llvm::any_of(processor.products, matches))
      found.push_back(&processor);
  return found;
}

std::string TargetTable::advise(llvm::StringRef name) const {
  if (llvm::Regex("^((sm|compute)_?[0-9]|[0-9]+\\.[0-9](\\+ptx)?$|[gr]tx ?[0-9]|[abhv][12]00$)",
                  llvm::Regex::IgnoreCase)
          .match(name))
    return ": it is NVIDIA's; name an AMD one, such as gfx942 (MI300X) or gfx1100 (RX 7900 XTX)";
  if (std::string id = "gfx" + name.lower(); find(id))
    return "; did you mean '" + id + "'?";
  if (std::string id = name.lower() + "-generic"; find(id))
    return "; did you mean '" + id + "'?";

  std::vector<llvm::StringRef> names;
  for (const Processor &processor : processors) {
    names.emplace_back(processor.id);
    llvm::append_range(names, processor.products);
  }
  for (const TargetPreset &preset : presets)
    names.emplace_back(preset.name);
  std::string hint = didYouMean(name, names);
  return hint.empty() ? "; 'cu2hip targets' lists them" : hint;
}

} // namespace cu2hip
