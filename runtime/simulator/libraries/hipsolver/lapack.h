// Calls of LAPACKE in the precision of a matrix.
#pragma once

#include "matrix.h"

#define lapack_complex_float std::complex<float>
#define lapack_complex_double std::complex<double>
#include <lapacke.h>

/// Calls the routine that is named `real` for real matrices and `complex` for the others.
#define CALL_LAPACK_AS(type, real, complex, ...)                                                   \
  ((type) == HIP_R_32F   ? LAPACKE_s##real(LAPACK_COL_MAJOR, __VA_ARGS__)                          \
   : (type) == HIP_R_64F ? LAPACKE_d##real(LAPACK_COL_MAJOR, __VA_ARGS__)                          \
   : (type) == HIP_C_32F ? LAPACKE_c##complex(LAPACK_COL_MAJOR, __VA_ARGS__)                       \
                         : LAPACKE_z##complex(LAPACK_COL_MAJOR, __VA_ARGS__))
#define CALL_LAPACK(type, name, ...) CALL_LAPACK_AS(type, name, name, __VA_ARGS__)

namespace cu2hip::sim::solver {

/// Room for LAPACK's blocked algorithms on `a`. The `_work` routines that take it are preferred, as
/// they let a NaN spread where the others refuse it.
inline Scratch workspaceFor(const Matrix &a) {
  constexpr int64_t block = 64;
  constexpr int64_t plenty = 1 << 22;
  const int64_t sides = int64_t{a.rows} + a.columns;
  // With less than it would like, LAPACK takes smaller blocks.
  return {a.type,
          static_cast<int>(std::max(2 * sides, std::min(block * (sides + block + 1), plenty)))};
}

/// For the routines that refuse a NaN with a negative `info`: on a GPU it spreads to the values,
/// and they do not converge.
inline int spreadNaN(int info, const Matrix &values) {
  if (info >= 0)
    return info;
  withElement(values.type, [&]<class T>(T) { std::fill_n(&values.at<T>(0), values.rows, T(NAN)); });
  return 1;
}

} // namespace cu2hip::sim::solver
