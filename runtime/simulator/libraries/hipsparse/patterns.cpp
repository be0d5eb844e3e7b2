// Finds and orders the places of a sparse matrix's entries.
#include "handles.h"

#include <algorithm>
#include <numeric>

namespace cu2hip::sim::sparse {

Indices expandOffsets(const Indices &offsets, int64_t count) {
  if (offsets.front() != 0 || offsets.back() > count || !std::ranges::is_sorted(offsets))
    library::notModelled(
        "hipSPARSE with offsets that do not rise from the base, or pass the count of entries");
  Indices lineOfEach(offsets.back());
  for (int64_t line = 0; line + 1 < std::ssize(offsets); ++line)
    std::fill(lineOfEach.begin() + offsets[line], lineOfEach.begin() + offsets[line + 1], line);
  return lineOfEach;
}

Indices offsetsOf(const Indices &lineOfEach, int64_t lines) {
  requireWithin(lineOfEach, lines);
  Indices offsets(lines + 1);
  for (const int64_t line : lineOfEach)
    ++offsets[line + 1];
  std::partial_sum(offsets.begin(), offsets.end(), offsets.begin());
  return offsets;
}

Pattern loadPattern(const SparseMatrix &matrix) {
  Pattern pattern;
  if (matrix.count == 0)
    return pattern;
  if (matrix.format == HIPSPARSE_FORMAT_COO_AOS) {
    const Indices pairs = matrix.inner.loadIndices(2 * matrix.count, matrix.base);
    for (size_t i = 0; i < pairs.size(); ++i)
      (i % 2 ? pattern.columns : pattern.rows).push_back(pairs[i]);
  } else {
    const bool isByColumn = matrix.format == HIPSPARSE_FORMAT_CSC;
    const int64_t lines = isByColumn ? matrix.columns : matrix.rows;
    pattern.rows =
        matrix.isCompressed()
            ? expandOffsets(matrix.outer.loadIndices(lines + 1, matrix.base), matrix.count)
            : matrix.outer.loadIndices(matrix.count, matrix.base);
    pattern.columns = matrix.inner.loadIndices(pattern.size(), matrix.base);
    if (isByColumn)
      pattern.rows.swap(pattern.columns);
  }
  requireWithin(pattern.rows, matrix.rows);
  requireWithin(pattern.columns, matrix.columns);
  return pattern;
}

Indices sortedOrder(const Indices &first, const Indices &second) {
  Indices order(first.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, [&](int64_t a, int64_t b) {
    return std::tie(first[a], second[a], a) < std::tie(first[b], second[b], b);
  });
  return order;
}

Indices permuted(const Indices &indices, const Indices &order) {
  Indices result(order.size());
  for (size_t i = 0; i < order.size(); ++i)
    result[i] = indices[order[i]];
  return result;
}

} // namespace cu2hip::sim::sparse
