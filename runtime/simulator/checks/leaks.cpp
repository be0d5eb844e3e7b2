// Allocations that are never freed. They are a note, and leave the exit status as it is.
#include "checkers.h"

namespace cu2hip::sim::checks {

void leaks::note() {
  const Region *first = nullptr;
  size_t count = 0;
  size_t bytes = 0;
  for (const auto &[start, region] : watched->memory.regions()) {
    if (!AddressSpace::inArena(start) || region.isManagedVariable())
      continue;
    first = first ? first : &region;
    ++count;
    bytes += region.size;
  }
  if (first)
    report("leak", "note",
           format("cu2hip: note: %zu bytes in %zu allocation%s were never freed [leak]\n"
                  "  the first is %s\n",
                  bytes, count, count == 1 ? "" : "s", describeRegion(*first).c_str()));
}

} // namespace cu2hip::sim::checks
