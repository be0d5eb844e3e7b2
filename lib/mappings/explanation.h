// What `cu2hip explain` says about a name.
#pragma once

#include "mappings/catalog.h"

namespace cu2hip {

/// Text on a CUDA name, a field (`struct::field`, `struct.field`, or the field alone) or a header,
/// or on the CUDA names that become a HIP one. Empty if the tables do not have `query`.
std::string explainName(const Catalog &catalog, llvm::StringRef query);

/// Everything that explainName knows, for suggestions.
std::vector<std::string> explainableNames(const Catalog &catalog);

} // namespace cu2hip
