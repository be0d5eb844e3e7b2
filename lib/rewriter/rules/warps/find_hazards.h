// Finds the code that needs threads of one wave to run apart, or in step without saying so.
#pragma once

#include "rewriter/rules/warps/value.h"

namespace cu2hip {
class Collector;
} // namespace cu2hip

namespace cu2hip::lanes {

/// Leaves sites with the collector.
void findHazards(const DeviceCode &code, Collector &collector);

} // namespace cu2hip::lanes
