// CUDA's warp functions and `warpSize`, for the rules that make them span the hardware's wave.
#pragma once

#include "rewriter/model/file_rewrite.h"

namespace cu2hip {

inline bool isWarpName(const Mapping *mapping) {
  return mapping && mapping->replacement.include == "cu2hip/warp.h";
}

/// Ports one use of such a name.
inline void spanWave(FileRewrite &file, TokenId id, const Mapping &mapping) {
  if (mapping.kind == NameKind::Variable) {
    file.claim(TokenSpan{id, id});
    return;
  }
  file.rename(id, "cu2hip_wave_" + mapping.cuda.substr(2));
  file.require("cu2hip/wave.h", id);
  file.countMapped(mapping);
}

} // namespace cu2hip
