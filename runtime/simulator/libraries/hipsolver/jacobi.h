// Jacobi's method for self-adjoint matrices. LAPACK has none, and its other methods have no
// tolerance to set and no sweeps to count.
#pragma once

#include "matrix.h"

#include <memory>

namespace cu2hip::sim::solver {

struct JacobiOutcome {
  /// The Frobenius norm of what is left off the diagonal.
  double residual = 0;
  int sweeps = 0;
};

/// What stands behind both hipsolverSyevjInfo_t and hipsolverGesvdjInfo_t.
struct JacobiSettings {
  double tolerance = 0;
  int mostSweeps = 100;
  bool sorts = true, wasBatched = false;
  /// Null before the first use. It is shared with the work, which a graph may run later.
  std::shared_ptr<JacobiOutcome> outcome;
};

/// Diagonalises the matrix whose `fill` triangle is in `a`, destroying it, and returns the info.
/// `vectors` must start as zeros.
int diagonalise(const JacobiSettings &settings, char fill, const Matrix &a, const Matrix &values,
                const Matrix &vectors);

} // namespace cu2hip::sim::solver
