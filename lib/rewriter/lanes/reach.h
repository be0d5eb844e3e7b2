// The `detail` of the sites that lanes/hazards.h leaves: where the code goes wrong.
#pragma once

#include <llvm/ADT/StringRef.h>

namespace cu2hip::lanes::reach {

/// On every target, with certainty.
constexpr llvm::StringRef always = "always";
/// On every target, if lanes of one warp take part.
constexpr llvm::StringRef lanes = "lanes";
/// Where two warps share a wave.
constexpr llvm::StringRef warps = "warps";
/// Nowhere, for the callers in one unit.
constexpr llvm::StringRef nowhere = "nowhere";
/// It depends on the callers, and one unit has none.
constexpr llvm::StringRef unknown = "unknown";

} // namespace cu2hip::lanes::reach
