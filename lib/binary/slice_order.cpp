#include "binary/slice_order.h"

#include "binary/elf_file.h"
#include "binary/gpu_code.h"
#include "support/error.h"
#include "targets/target_table.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

#include <fstream>

namespace cu2hip {
namespace {

/// Whether `generic` also fits the chip that `own` is for.
bool standsFor(const TargetId &generic, const TargetId &own) {
  const Processor *chip = TargetTable::builtIn().find(own.processor);
  return chip && generic.isGeneric() && chip->generic == generic.processor;
}

/// The bytes of `file` that hold bundles which the runtime reads.
llvm::StringRef bundlesIn(llvm::StringRef file) {
  if (!isElf(file))
    return startsWithBundle(file) ? file : "";
  if (std::optional<ElfFile> elf = llvm::expectedToOptional(ElfFile::open(file)))
    for (const ElfSection &section : elf->sections)
      if (section.name == bundleSectionName)
        return section.bytes;
  return "";
}

/// The positions of the entries with these `ids`, in their new order.
std::vector<size_t> orderOfSlices(llvm::ArrayRef<std::string> ids) {
  std::vector<TargetId> targets;
  for (const std::string &id : ids)
    targets.push_back(
        llvm::expectedToOptional(targetOfEntry(id)).value_or(std::nullopt).value_or(TargetId()));
  std::vector<size_t> order;
  std::vector<size_t> last;
  for (size_t position = 0; position < targets.size(); ++position) {
    bool hides = llvm::any_of(llvm::drop_begin(targets, position), [&](const TargetId &later) {
      return standsFor(targets[position], later);
    });
    (hides ? last : order).push_back(position);
  }
  llvm::append_range(order, last);
  return order;
}

} // namespace

void orderBundlerInputs(std::vector<std::string> &command) {
  if (!llvm::sys::path::filename(command.front()).starts_with("clang-offload-bundler"))
    return;
  constexpr llvm::StringLiteral listFlag = "-targets=";
  std::string *list = nullptr;
  std::vector<std::string *> places;
  std::vector<std::string> inputs;
  for (std::string &argument : command) {
    if (argument.starts_with(listFlag))
      list = &argument;
    if (argument.starts_with("-input=")) {
      places.push_back(&argument);
      inputs.push_back(argument);
    }
  }
  if (!list)
    return;
  std::vector<std::string> ids;
  for (llvm::StringRef id : llvm::split(llvm::StringRef(*list).substr(listFlag.size()), ','))
    ids.push_back(id.str());
  // To unbundle, it has one input.
  if (ids.size() != inputs.size())
    return;
  std::vector<std::string> ordered;
  for (auto [place, position] : llvm::zip_equal(places, orderOfSlices(ids))) {
    *place = inputs[position];
    ordered.push_back(ids[position]);
  }
  *list = listFlag.str() + llvm::join(ordered, ",");
}

llvm::Error orderBundleTables(const std::string &path) {
  if (!llvm::sys::fs::is_regular_file(path))
    return llvm::Error::success();
  llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>> file = mapBinary(path);
  if (!file)
    return file.takeError();
  llvm::StringRef bytes = (*file)->getBuffer();
  std::map<std::streamoff, std::string> tables;
  // A bundle that cannot be read is not ours, and stays as it is.
  llvm::consumeError(forEachBundle(bundlesIn(bytes), [&](OffloadBundle &bundle) {
    if (!bundle.compression)
      if (std::string table = formatTable(inLoadingOrder(bundle.entries));
          !bundle.stored.starts_with(table))
        tables[bundle.stored.data() - bytes.data()] = std::move(table);
    return llvm::Error::success();
  }));
  for (const auto &[offset, table] : tables)
    if (std::fstream out(path); !(out.seekp(offset) << table << std::flush))
      return makeError("cannot put the slices of '" + path + "' in order");
  return llvm::Error::success();
}

std::vector<BundleEntry> inLoadingOrder(std::vector<BundleEntry> entries) {
  std::ranges::sort(entries, {}, &BundleEntry::row);
  std::vector<std::string> ids(entries.size());
  llvm::transform(entries, ids.begin(), std::mem_fn(&BundleEntry::id));
  std::vector<BundleEntry> ordered;
  for (size_t position : orderOfSlices(ids))
    ordered.push_back(std::move(entries[position]));
  return ordered;
}

std::vector<TargetId> withNoSliceHidden(llvm::ArrayRef<TargetId> targets) {
  std::vector<TargetId> result;
  for (const TargetId &target : targets) {
    if (llvm::none_of(targets, [&](const TargetId &own) { return standsFor(target, own); })) {
      result.push_back(target);
      continue;
    }
    for (const std::string &chip : TargetTable::builtIn().membersOf(target.processor))
      if (std::ranges::count(targets, chip, &TargetId::processor) == 0)
        result.push_back({chip, target.features});
  }
  return result;
}

} // namespace cu2hip
