#include "targets/loader.h"

#include "targets/target_table.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {

llvm::StringRef versionOf(Loader loader) { return loader == Loader::Rocm6 ? "6.4" : "7"; }

bool knowsChip(Loader loader, llvm::StringRef processor) {
  const Processor *chip = TargetTable::builtIn().find(processor);
  return loader == Loader::Rocm7 || !chip || !chip->needsRocm7;
}

std::optional<size_t> chooseSlice(const TargetId &gpu, llvm::ArrayRef<TargetId> slices,
                                  Loader loader, bool isCompressed) {
  if (!knowsChip(loader, gpu.processor))
    return std::nullopt;
  auto find = [&](llvm::ArrayRef<llvm::StringRef> processors) -> std::optional<size_t> {
    auto agrees = [&](const auto &feature) {
      auto setting = gpu.features.find(feature.first);
      return setting == gpu.features.end() || setting->second == feature.second;
    };
    for (auto [index, slice] : llvm::enumerate(slices))
      if (llvm::is_contained(processors, slice.processor) && llvm::all_of(slice.features, agrees))
        return index;
    return std::nullopt;
  };
  bool isOld = loader == Loader::Rocm6;
  const Processor *chip = TargetTable::builtIn().find(gpu.processor);
  llvm::StringRef generic;
  if (chip && !(isOld && chip->genericNeedsRocm7))
    generic = chip->generic;
  if (isOld && !isCompressed && llvm::any_of(slices, std::mem_fn(&TargetId::isGeneric)))
    return find({gpu.processor, generic});
  for (llvm::StringRef processor : {llvm::StringRef(gpu.processor), generic})
    if (std::optional<size_t> found = find(processor))
      return found;
  return isOld && isCompressed ? std::nullopt : find(llvm::StringRef(spirvTarget));
}

} // namespace cu2hip
