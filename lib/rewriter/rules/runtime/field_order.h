// The initialisers of structs whose fields HIP orders differently.
#pragma once

#include "rewriter/model/sites.h"

namespace cu2hip {

struct ReorderedInitializer {
  Range range;
  std::string cudaType;
  /// Whether each value is written between its commas, and they may be put in another order.
  bool canBeReordered = false;
};

Collect collectInitializers;

} // namespace cu2hip
