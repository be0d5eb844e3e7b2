// Lets ported code include an installed PyTorch's headers by their CUDA names, whichever kind of
// PyTorch it is. The ported code is then the same for all of them.
#pragma once

#include "mappings/catalog.h"

#include <map>

namespace cu2hip {

/// The headers to put before those in PyTorch's include folder `torch`, by their include names.
llvm::Expected<std::map<std::string, std::string>> headersBeforeTorch(const std::string &torch,
                                                                      const Catalog &catalog);

} // namespace cu2hip
