// Places in a file, as plain offsets that outlive the parser.
#pragma once

#include <compare>

namespace cu2hip {

/// The bytes from `begin` up to, but not including, `end`.
struct Range {
  unsigned begin = 0;
  unsigned end = 0;

  unsigned size() const { return end - begin; }
  bool contains(unsigned offset) const { return begin <= offset && offset < end; }
  bool contains(Range other) const { return begin <= other.begin && other.end <= end; }
  auto operator<=>(const Range &) const = default;
};

} // namespace cu2hip
