// Matrices whose precision is known at run time, so that one function serves all four.
#pragma once

#include "../library.h"

#include <hip/hip_complex.h>
#include <hip/library_types.h>

#include <algorithm>
#include <climits>
#include <complex>
#include <cstring>
#include <type_traits>
#include <vector>

namespace cu2hip::sim::solver {

constexpr bool isComplex(hipDataType type) { return type == HIP_C_32F || type == HIP_C_64F; }
constexpr bool isSingle(hipDataType type) { return type == HIP_R_32F || type == HIP_C_32F; }

constexpr size_t sizeOf(hipDataType type) {
  const size_t part = isSingle(type) || type == HIP_R_32I ? 4 : 8;
  return isComplex(type) ? 2 * part : part;
}

template <class T> inline constexpr hipDataType typeOf = HIP_R_32I;
template <> inline constexpr hipDataType typeOf<int64_t> = HIP_R_64I;
template <> inline constexpr hipDataType typeOf<float> = HIP_R_32F;
template <> inline constexpr hipDataType typeOf<double> = HIP_R_64F;
template <> inline constexpr hipDataType typeOf<hipFloatComplex> = HIP_C_32F;
template <> inline constexpr hipDataType typeOf<hipDoubleComplex> = HIP_C_64F;

/// Calls `function` with a zero of the C++ type that `type` names.
template <class Function> auto withElement(hipDataType type, Function function) {
  if (isComplex(type))
    return isSingle(type) ? function(std::complex<float>()) : function(std::complex<double>());
  return isSingle(type) ? function(0.0F) : function(0.0);
}

template <class T> T conjugate(T value) {
  if constexpr (std::is_floating_point_v<T>)
    return value;
  else
    return std::conj(value);
}

/// A view of a matrix in column order, or of a band of its diagonals. A vector is one column.
struct Matrix {
  hipDataType type;
  char *data;
  int rows, columns, ld;
  /// The bounds of row - column within the view.
  int firstDiagonal = -INT_MAX, lastDiagonal = INT_MAX;

  Matrix(hipDataType type, const void *data, int rows, int columns, int ld)
      : type(type), data(static_cast<char *>(const_cast<void *>(data))), rows(rows),
        columns(columns), ld(ld) {}
  template <class T>
  Matrix(const T *data, int rows, int columns, int ld)
      : Matrix(typeOf<T>, data, rows, columns, ld) {}
  template <class T>
  Matrix(const T *data, int length) : Matrix(data, std::max(length, 0), 1, std::max(length, 0)) {}

  /// LAPACK takes it as a pointer to the elements of the routine's precision.
  template <class T> operator T *() const { return reinterpret_cast<T *>(data); }

  bool fits() const { return rows >= 0 && columns >= 0 && ld >= rows; }
  bool isEmpty() const { return rows <= 0 || columns <= 0; }
  bool isGiven() const { return data || isEmpty(); }
  /// LAPACK refuses a leading dimension of 0, which rocSOLVER takes for an empty matrix.
  int step() const { return std::max(ld, 1); }

  char *address(int row, int column) const {
    return data + (row + ptrdiff_t{column} * ld) * sizeOf(type);
  }
  template <class T> T &at(int row, int column = 0) const {
    return reinterpret_cast<T *>(data)[row + ptrdiff_t{column} * ld];
  }

  Matrix block(int row, int column, int height, int width) const {
    return {type, address(row, column), height, width, ld};
  }
  /// The matrix at `index` of a batch whose members begin `stride` elements apart.
  Matrix member(int index, int64_t stride) const {
    return {type, data + index * stride * static_cast<int64_t>(sizeOf(type)), rows, columns, ld};
  }
  Matrix member(int index) const { return member(index, int64_t{ld} * columns); }
  /// The upper ('U') or lower ('L') triangle, less `skipped` diagonals from the main one on.
  Matrix triangle(char fill, int skipped = 0) const {
    Matrix part = *this;
    if (fill == 'U')
      part.lastDiagonal = -skipped;
    else
      part.firstDiagonal = skipped;
    return part;
  }

  void read() const { declare(false); }
  void write() const { declare(true); }
  void update() const {
    read();
    write();
  }

  void copyTo(const Matrix &target) const {
    for (int column = 0; column < columns; ++column)
      if (const Run run = runIn(column); run.bytes)
        std::memmove(target.address(run.row, column), address(run.row, column), run.bytes);
  }

private:
  struct Run {
    int row;
    size_t bytes;
  };

  Run runIn(int64_t column) const {
    const int64_t first = std::clamp<int64_t>(column + firstDiagonal, 0, rows);
    const int64_t end = std::clamp<int64_t>(column + lastDiagonal + 1, first, rows);
    return {static_cast<int>(first), (end - first) * sizeOf(type)};
  }

  void declare(bool isWrite) const {
    if (isEmpty())
      return;
    const bool isWhole = firstDiagonal == -INT_MAX && lastDiagonal == INT_MAX;
    const int together = isWhole ? columns : 1;
    for (int column = 0; column < columns; column += together) {
      const Run run = runIn(column);
      if (run.bytes && isWrite)
        library::writes(address(run.row, column), run.bytes, together, ld * sizeOf(type));
      else if (run.bytes)
        library::reads(address(run.row, column), run.bytes, together, ld * sizeOf(type));
    }
  }
};

/// A matrix in the host's memory, which starts as zeros.
class Scratch : public Matrix {
public:
  Scratch(hipDataType type, int rows, int columns = 1)
      : Matrix(type, nullptr, rows, columns, std::max(rows, 1)),
        bytes(sizeOf(type) * ld * std::max(columns, 1)) {
    data = bytes.data();
  }
  /// A copy of what `source` views, which is declared as read.
  static Scratch of(const Matrix &source) { return Scratch(source); }
  Scratch(const Scratch &) = delete;
  Scratch &operator=(const Scratch &) = delete;

private:
  explicit Scratch(const Matrix &source) : Scratch(source.type, source.rows, source.columns) {
    source.read();
    source.copyTo(*this);
  }

  std::vector<char> bytes;
};

/// Fills `target`, which is declared as written, from the top left of `source`.
inline void store(const Matrix &source, const Matrix &target) {
  target.write();
  source.block(0, 0, target.rows, target.columns).copyTo(target);
}

/// Fills `target` from the conjugate transpose of `source`, and declares nothing.
inline void adjoin(const Matrix &source, const Matrix &target) {
  withElement(target.type, [&]<class T>(T) {
    for (int j = 0; j < target.columns; ++j)
      for (int i = 0; i < target.rows; ++i)
        target.at<T>(i, j) = conjugate(source.at<T>(j, i));
  });
}

} // namespace cu2hip::sim::solver
