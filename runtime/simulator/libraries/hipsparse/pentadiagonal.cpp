// Batches of systems with five diagonals, whose elements are interleaved.
#include "handles.h"

#include <algorithm>
#include <array>

namespace cu2hip::sim::sparse {
namespace {

/// The five diagonals from the lowest, and then the right-hand side.
using Bands = std::array<Array, 6>;

/// What is left of an equation: five coefficients from the column that is eliminated next, and
/// the right-hand side.
using Equation = std::array<Complex, 6>;

Equation loadEquation(const Bands &bands, int64_t row, int64_t size, int64_t at) {
  Equation equation{};
  const int64_t skipped = std::max<int64_t>(2 - row, 0);
  for (int64_t band = skipped; band < 5 && row + band - 2 < size; ++band)
    equation[band - skipped] = (bands[band] + at).load(1)[0];
  equation[5] = (bands[5] + at).load(1)[0];
  return equation;
}

/// Gaussian elimination with row exchanges.
void solveBanded(const Bands &bands, int64_t size, int64_t system, int64_t systems) {
  std::vector<Equation> rows(size);
  for (int64_t row = 0; row < size; ++row)
    rows[row] = loadEquation(bands, row, size, row * systems + system);
  for (auto pivot = rows.begin(); pivot != rows.end(); ++pivot) {
    const auto end = pivot + std::min<int64_t>(3, rows.end() - pivot);
    std::iter_swap(pivot, std::max_element(pivot, end, [](const Equation &a, const Equation &b) {
                     return std::abs(a[0]) < std::abs(b[0]);
                   }));
    for (auto row = pivot + 1; row != end; ++row) {
      const Complex factor = (*row)[0] / (*pivot)[0];
      for (int i = 1; i < 5; ++i)
        (*row)[i - 1] = (*row)[i] - factor * (*pivot)[i];
      (*row)[4] = 0;
      (*row)[5] -= factor * (*pivot)[5];
    }
  }
  for (int64_t row = size - 1; row >= 0; --row) {
    Equation &equation = rows[row];
    for (int64_t i = 1; i < 5 && row + i < size; ++i)
      equation[5] -= equation[i] * rows[row + i][5];
    equation[5] /= equation[0];
    (bands[5] + (row * systems + system)).store({equation[5]});
  }
}

Status checkBanded(hipsparseHandle_t handle, int size, int systems) {
  return handle && size >= 3 && systems >= 0 ? success : invalid;
}

Status solveBatch(hipsparseHandle_t handle, const char *call, int size, const Bands &bands,
                  int systems, void *buffer) {
  if (const Status status = checkBanded(handle, size, systems); status != success || systems == 0)
    return status;
  if (!buffer || std::ranges::any_of(bands, [](Array band) { return !band.data; }))
    return invalid;
  return submit(handle, call, [=] {
    useScratch(buffer);
    for (int system = 0; system < systems; ++system)
      solveBanded(bands, size, system, systems);
  });
}

} // namespace
} // namespace cu2hip::sim::sparse

using namespace cu2hip::sim::sparse;

#define SPARSE_PENTADIAGONAL(X, T, type)                                                           \
  Status hipsparse##X##gpsvInterleavedBatch_bufferSizeExt(                                         \
      hipsparseHandle_t handle, int, int size, const T *, const T *, const T *, const T *,         \
      const T *, const T *, int systems, size_t *bytes) {                                          \
    return giveScratchSize(checkBanded(handle, size, systems), bytes);                             \
  }                                                                                                \
  Status hipsparse##X##gpsvInterleavedBatch(hipsparseHandle_t handle, int, int size, T *ds, T *dl, \
                                            T *d, T *du, T *dw, T *x, int systems, void *buffer) { \
    return solveBatch(handle, __func__, size,                                                      \
                      {{{ds, type}, {dl, type}, {d, type}, {du, type}, {dw, type}, {x, type}}},    \
                      systems, buffer);                                                            \
  }

extern "C" {
SPARSE_FOR_EACH_PRECISION(SPARSE_PENTADIAGONAL)
} // extern "C"
