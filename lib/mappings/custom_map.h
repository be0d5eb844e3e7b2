// hipify_torch's custom map: a JSON object whose member `custom_map` gives names new spellings.
#pragma once

#include "mappings/table.h"

namespace cu2hip {

/// The `library` of a custom map's entries.
inline constexpr llvm::StringLiteral customMapLibrary = "custom-map";

/// Nothing if `bytes` are not meant as a custom map. An entry has only `cuda` and `hip`.
llvm::Expected<std::optional<std::vector<Mapping>>> parseCustomMap(llvm::StringRef bytes,
                                                                   llvm::StringRef fileName);

} // namespace cu2hip
