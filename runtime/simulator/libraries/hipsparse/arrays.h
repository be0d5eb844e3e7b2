// Arrays in device memory whose element type is known only at run time. Arithmetic is done on
// copies in double precision, so that each operation exists once for real and once for complex
// data.
#pragma once

#include "../library.h"

#include <hip/library_types.h>

#include <complex>
#include <cstdint>
#include <vector>

namespace cu2hip::sim::sparse {

using Complex = std::complex<double>;
using Indices = std::vector<int64_t>;

/// Zero for a type that hipSPARSE does not have.
size_t bytesOf(hipDataType type);

inline bool isComplex(hipDataType type) { return type == HIP_C_32F || type == HIP_C_64F; }

/// Whether it is one of the four types that every operation takes.
inline bool isStandard(hipDataType type) {
  return isComplex(type) || type == HIP_R_32F || type == HIP_R_64F;
}

/// Calls `use` with a zero of the type in which `type` is computed.
template <class Use> void inPrecisionOf(hipDataType type, Use use) {
  if (isComplex(type))
    use(Complex());
  else
    use(double());
}

template <class T> T narrow(Complex value) {
  if constexpr (std::is_same_v<T, Complex>)
    return value;
  else
    return value.real();
}

/// Indices have the type HIP_R_32I or HIP_R_64I.
struct Array {
  void *data = nullptr;
  hipDataType type = HIP_R_32I;

  Array() = default;
  Array(const void *data, hipDataType type = HIP_R_32I)
      : data(const_cast<void *>(data)), type(type) {}

  Array operator+(int64_t offset) const {
    return {static_cast<char *>(data) + offset * static_cast<int64_t>(bytesOf(type)), type};
  }

  /// These declare `runs` of `count` elements that begin `pitch` elements apart.
  void reads(int64_t count, int64_t runs = 1, int64_t pitch = 0) const;
  void writes(int64_t count, int64_t runs = 1, int64_t pitch = 0) const;

  /// These declare nothing.
  Complex get(int64_t i) const;
  void set(int64_t i, Complex value) const;
  void copyElement(int64_t i, Array source, int64_t sourceIndex) const;

  /// These declare their accesses.
  std::vector<Complex> load(int64_t count) const;
  void store(const std::vector<Complex> &values) const;
  Indices loadIndices(int64_t count, int64_t base) const;
  void storeIndices(const Indices &indices, int64_t base) const;
};

/// Stops the program at an index that is not below `limit`.
void requireWithin(const Indices &indices, int64_t limit);

/// A matrix in either order, or a vector as one column.
struct Dense {
  Array values;
  int64_t rows = 0, columns = 0, leading = 0;
  bool isRowMajor = false;
  int batchCount = 1;
  int64_t batchStride = 0;

  int64_t at(int64_t row, int64_t column) const {
    return isRowMajor ? row * leading + column : column * leading + row;
  }

  Dense transposed() const {
    return {values, columns, rows, leading, !isRowMajor, batchCount, batchStride};
  }

  Dense resized(int64_t newRows, int64_t newColumns) const {
    return {values, newRows, newColumns, leading, isRowMajor, batchCount, batchStride};
  }

  Dense member(int batch) const {
    return {values + batch * batchStride, rows, columns, leading, isRowMajor};
  }

  Dense rowsFrom(int64_t first, int64_t count) const {
    return {values + at(first, 0), count, columns, leading, isRowMajor};
  }

  bool fitsLeading() const { return leading >= (isRowMajor ? columns : rows); }

  void reads() const {
    values.reads(isRowMajor ? columns : rows, isRowMajor ? rows : columns, leading);
  }
  void writes() const {
    values.writes(isRowMajor ? columns : rows, isRowMajor ? rows : columns, leading);
  }
};

} // namespace cu2hip::sim::sparse
