// Which slice of a bundle the HIP runtime gives to a GPU. Its releases differ in that.
#pragma once

#include "targets/target_id.h"

namespace cu2hip {

enum class Loader {
  /// It takes the first slice that fits from a plain bundle. It looks for SPIR-V only in a plain
  /// bundle with no generic slice.
  Rocm6,
  /// It takes the chip's own slice, then its generic target's, then SPIR-V.
  Rocm7,
};

constexpr Loader allLoaders[] = {Loader::Rocm6, Loader::Rocm7};

/// "6.4" or "7".
llvm::StringRef versionOf(Loader loader);

/// Whether that release runs on the chip at all.
bool knowsChip(Loader loader, llvm::StringRef processor);

/// Which of one bundle's `slices`, in the order of its table, is loaded on `gpu`. A feature that
/// `gpu` leaves out matches either setting.
std::optional<size_t> chooseSlice(const TargetId &gpu, llvm::ArrayRef<TargetId> slices,
                                  Loader loader = Loader::Rocm7, bool isCompressed = false);

} // namespace cu2hip
