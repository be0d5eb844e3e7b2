// Moves elements between device memory and the packed doubles that are transformed.
#include "plan.h"

namespace cu2hip::sim::fft {
namespace {

/// Calls `visit` with the address of each row, and with its offset among the packed values.
template <class Visit> void forEachRow(const Piece &piece, const Axes &lengths, Visit visit) {
  const Axes packed = packedStrides(lengths);
  const size_t rows = piece.counts[1] * piece.counts[2] * piece.counts[3];
  for (size_t row = 0; row < rows; ++row) {
    size_t inMemory = 0;
    size_t inValues = piece.first[0];
    for (size_t axis = 1, rest = row; axis < packed.size(); rest /= piece.counts[axis++]) {
      inMemory += rest % piece.counts[axis] * piece.strides[axis];
      inValues += (rest % piece.counts[axis] + piece.first[axis]) * packed[axis];
    }
    visit(static_cast<char *>(piece.memory) + inMemory * bytesOf(piece.type), inValues);
  }
}

template <class Access> void declareRow(Access access, const Piece &piece, void *row) {
  const size_t bytes = bytesOf(piece.type);
  if (piece.strides[0] == 1)
    access(row, piece.counts[0] * bytes, 1, 0);
  else
    access(row, bytes, piece.counts[0], piece.strides[0] * bytes);
}

/// Calls `use` with `row` as an array of real numbers.
template <class Use> void asNumbers(hipDataType type, void *row, Use use) {
  if (complexOf(type) == HIP_C_16F)
    use(static_cast<_Float16 *>(row));
  else if (complexOf(type) == HIP_C_32F)
    use(static_cast<float *>(row));
  else
    use(static_cast<double *>(row));
}

} // namespace

void load(const Piece &piece, Values &values, const Axes &lengths) {
  const size_t parts = isReal(piece.type) ? 1 : 2;
  forEachRow(piece, lengths, [&](void *row, size_t offset) {
    declareRow(library::reads, piece, row);
    asNumbers(piece.type, row, [&](const auto *number) {
      for (size_t i = 0; i < piece.counts[0]; ++i, number += parts * piece.strides[0])
        values[offset + i] = {static_cast<double>(number[0]),
                              parts == 2 ? static_cast<double>(number[1]) : 0};
    });
  });
}

void store(const Piece &piece, const Values &values, const Axes &lengths, double scale) {
  const size_t parts = isReal(piece.type) ? 1 : 2;
  forEachRow(piece, lengths, [&](void *row, size_t offset) {
    declareRow(library::writes, piece, row);
    asNumbers(piece.type, row, [&]<class Number>(Number *number) {
      for (size_t i = 0; i < piece.counts[0]; ++i, number += parts * piece.strides[0]) {
        number[0] = static_cast<Number>(values[offset + i].real() * scale);
        if (parts == 2)
          number[1] = static_cast<Number>(values[offset + i].imag() * scale);
      }
    });
  });
}

} // namespace cu2hip::sim::fft
