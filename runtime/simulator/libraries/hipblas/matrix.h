// Matrices whose type is known only at run time, so that one function serves every precision.
// hipBLASLt uses them too.
#pragma once

#include "../library.h"

#include <cblas.h>
#include <hip/library_types.h>
#include <hipblas-common/hipblas-common.h>

#include <algorithm>
#include <bit>
#include <climits>
#include <cmath>
#include <complex>
#include <cstdint>
#include <cstring>
#include <vector>

/// Calls the one of four functions that suits the type. The arguments convert themselves.
#define BLAS_SELECT(type, S, D, C, Z, ...)                                                         \
  ((type) == HIP_R_32F   ? S(__VA_ARGS__)                                                          \
   : (type) == HIP_R_64F ? D(__VA_ARGS__)                                                          \
   : (type) == HIP_C_32F ? C(__VA_ARGS__)                                                          \
                         : Z(__VA_ARGS__))
#define BLAS_CALL_EITHER(type, real, complex, ...)                                                 \
  BLAS_SELECT(type, cblas_s##real, cblas_d##real, cblas_c##complex, cblas_z##complex, __VA_ARGS__)
#define BLAS_CALL(type, name, ...) BLAS_CALL_EITHER(type, name, name, __VA_ARGS__)
#define BLAS_CALL_COMPLEX(type, name, ...)                                                         \
  ((type) == HIP_C_32F ? cblas_c##name(__VA_ARGS__) : cblas_z##name(__VA_ARGS__))

namespace cu2hip::sim::blas {

using Status = hipblasStatus_t;
using Operation = hipblasOperation_t;

/// Holds an element of any type exactly.
using Number = std::complex<double>;

inline bool isComplex(hipDataType type) { return type == HIP_C_32F || type == HIP_C_64F; }

inline bool isHalfWidth(hipDataType type) { return type == HIP_R_16F || type == HIP_R_16BF; }

inline hipDataType realPart(hipDataType type) {
  if (!isComplex(type))
    return type;
  return type == HIP_C_32F ? HIP_R_32F : HIP_R_64F;
}

/// Whether CBLAS computes in this type.
inline bool isNative(hipDataType type) {
  return type == HIP_R_32F || type == HIP_R_64F || isComplex(type);
}

inline size_t sizeOf(hipDataType type) {
  switch (type) {
  case HIP_R_16F:
  case HIP_R_16BF:
    return 2;
  case HIP_R_32F:
  case HIP_R_32I:
    return 4;
  case HIP_R_64F:
  case HIP_R_64I:
  case HIP_C_32F:
    return 8;
  case HIP_C_64F:
    return 16;
  default:
    return 1;
  }
}

template <class T> T loadAs(const void *from) {
  T value;
  std::memcpy(&value, from, sizeof value);
  return value;
}

template <class T> void storeAs(void *to, T value) { std::memcpy(to, &value, sizeof value); }

inline Number load(hipDataType type, const void *from) {
  switch (type) {
  case HIP_R_8I:
    return loadAs<int8_t>(from);
  case HIP_R_32I:
    return loadAs<int32_t>(from);
  case HIP_R_16F:
    return static_cast<float>(loadAs<_Float16>(from));
  case HIP_R_16BF:
    return std::bit_cast<float>(uint32_t{loadAs<uint16_t>(from)} << 16);
  case HIP_R_32F:
    return loadAs<float>(from);
  case HIP_R_64F:
    return loadAs<double>(from);
  case HIP_C_32F:
    return loadAs<std::complex<float>>(from);
  case HIP_C_64F:
    return loadAs<Number>(from);
  default:
    library::notModelled("a matrix of this data type");
  }
}

inline uint16_t roundToBfloat16(float value) {
  const auto bits = std::bit_cast<uint32_t>(value);
  return std::isnan(value) ? bits >> 16 | 0x40 : (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
}

/// Rounds to the nearest even. Bytes saturate, and wider integers wrap.
inline void store(hipDataType type, void *to, Number value) {
  const double real = value.real();
  switch (type) {
  case HIP_R_8I:
    storeAs(to, static_cast<int8_t>(std::llrint(std::clamp(real, -128.0, 127.0))));
    break;
  case HIP_R_32I:
    storeAs(to, static_cast<int32_t>(std::llrint(real)));
    break;
  case HIP_R_64I:
    storeAs<int64_t>(to, std::llrint(real));
    break;
  case HIP_R_16F:
    storeAs(to, static_cast<_Float16>(static_cast<float>(real)));
    break;
  case HIP_R_16BF:
    storeAs(to, roundToBfloat16(static_cast<float>(real)));
    break;
  case HIP_R_32F:
    storeAs(to, static_cast<float>(real));
    break;
  case HIP_R_64F:
    storeAs(to, real);
    break;
  case HIP_C_32F:
    storeAs(to, std::complex<float>(value));
    break;
  case HIP_C_64F:
    storeAs(to, value);
    break;
  default:
    library::notModelled("a matrix of this data type");
  }
}

/// A size or an increment, which CBLAS takes as an int.
class Size {
public:
  Size(int64_t wide) : value(static_cast<int>(wide)) {
    if (value != wide)
      library::notModelled("a BLAS size of more than 31 bits");
  }
  operator int() const { return value; }

private:
  int value;
};

/// Becomes whichever pointer a function of CBLAS or LAPACKE takes.
struct Address {
  char *bytes = nullptr;

  Address(const void *pointer = nullptr)
      : bytes(static_cast<char *>(const_cast<void *>(pointer))) {}
  template <class T> operator T *() const { return reinterpret_cast<T *>(bytes); }
};

/// A scalar for CBLAS, which takes real ones by value and complex ones by address.
class Factor {
public:
  Factor(hipDataType type, Number number)
      : value(number), single(number), isSingle(type == HIP_C_32F) {}
  operator float() const { return single.real(); }
  operator double() const { return value.real(); }
  operator const void *() const { return isSingle ? static_cast<const void *>(&single) : &value; }

  Number value;

private:
  std::complex<float> single;
  bool isSingle;
};

/// The elements that a function uses of a matrix in column-major order. A vector is one row, whose
/// `ld` is its increment.
struct Matrix {
  enum class Storage { Full, Banded, Packed };

  Address start; ///< The lowest address, also where `ld` is negative.
  hipDataType type = HIP_R_32F;
  int rows = 0, columns = 0, ld = 0;
  /// How many diagonals are used on each side of the main one. -1 leaves out the main one too.
  int below = INT_MAX, above = INT_MAX;
  Storage storage = Storage::Full;
  bool hasRealDiagonal = false;

  bool isEmpty() const { return rows <= 0 || columns <= 0; }
  int firstRow(int column) const { return std::max(0, column - above); }
  int endRow(int column) const {
    return static_cast<int>(std::min(int64_t{rows}, int64_t{column} + below + 1));
  }

  char *at(int64_t row, int64_t column) const {
    int64_t index = row + (ld < 0 ? column + 1 - columns : column) * ld;
    if (storage == Storage::Banded)
      index += std::max(above, 0) - column;
    else if (storage == Storage::Packed)
      index = row + column * (above == INT_MAX ? column + 1 : 2 * int64_t{rows} - column - 1) / 2;
    return start.bytes + index * static_cast<int64_t>(sizeOf(type));
  }

  Number get(int row, int column) const { return load(type, at(row, column)); }
  void set(int row, int column, Number value) const {
    store(type, at(row, column), hasRealDiagonal && row == column ? value.real() : value);
  }

  /// An element of the matrix as `operation` leaves it.
  Number get(Operation operation, int i, int j) const {
    if (operation == HIPBLAS_OP_N)
      return get(i, j);
    return operation == HIPBLAS_OP_T ? get(j, i) : std::conj(get(j, i));
  }

  /// Sets each element to `valueAt(row, column)`.
  template <class F> void fill(const F &valueAt) const {
    for (int column = 0; column < columns; ++column)
      for (int row = firstRow(column), end = endRow(column); row < end; ++row)
        set(row, column, valueAt(row, column));
  }

  void copyFrom(const Matrix &from) const {
    fill([&](int row, int column) { return from.get(row, column); });
  }

  void declareRead() const { declare(library::reads); }
  void declareWrite() const { declare(library::writes); }

private:
  template <class Access> void declare(Access access) const {
    const size_t size = sizeOf(type);
    if (isEmpty())
      return;
    if (below != INT_MAX || above != INT_MAX) {
      for (int column = 0; column < columns; ++column)
        if (const int first = firstRow(column); first < endRow(column))
          access(at(first, column), size * (endRow(column) - first), 1, 0);
    } else if (std::abs(ld) <= rows) {
      access(start.bytes, size * (static_cast<size_t>(std::abs(ld)) * (columns - 1) + rows), 1, 0);
    } else {
      access(start.bytes, size * rows, columns, size * std::abs(ld));
    }
  }
};

/// A matrix without gaps in host memory. It starts as zeros.
class Scratch : public Matrix {
public:
  Scratch(hipDataType elementType, int height, int width)
      : Matrix{{}, elementType, height, width, std::max(height, 1)},
        memory(sizeOf(elementType) * height * width) {
    start = memory.data();
  }
  Scratch(hipDataType elementType, const Matrix &from)
      : Scratch(elementType, from.rows, from.columns) {
    copyFrom(from);
  }
  Scratch(const Scratch &) = delete;
  Scratch &operator=(const Scratch &) = delete;

private:
  std::vector<char> memory;
};

/// hipBLAS has CBLAS's numbers for its enums.
inline CBLAS_TRANSPOSE toCblas(Operation operation) {
  return static_cast<CBLAS_TRANSPOSE>(operation);
}

/// c = alpha op(a) op(b) + beta c, where all have one type that CBLAS computes in.
inline void multiply(Operation opA, Operation opB, Number alpha, const Matrix &a, const Matrix &b,
                     Number beta, const Matrix &c) {
  BLAS_CALL(c.type, gemm, CblasColMajor, toCblas(opA), toCblas(opB), c.rows, c.columns,
            opA == HIPBLAS_OP_N ? a.columns : a.rows, Factor(c.type, alpha), a.start, a.ld, b.start,
            b.ld, Factor(c.type, beta), c.start, c.ld);
}

} // namespace cu2hip::sim::blas
