// A self-adjoint eigenproblem, whichever method solves it.
#pragma once

#include "call.h"

#include <optional>

namespace cu2hip::sim::solver {

struct Eigenproblem {
  char job, fill;
  Matrix a, values;
  /// For a generalised problem: its second matrix, and LAPACK's number for its form.
  std::optional<Matrix> b;
  int form = 1;

  template <class T, class Real>
  Eigenproblem(hipsolverEigMode_t job, hipblasFillMode_t fill, int n, const T *a, int lda,
               const Real *values)
      : job(letter(job)), fill(letter(fill)), a(a, n, n, lda), values(values, n) {}

  Eigenproblem generalised(hipsolverEigType_t type, const void *second, int ld) const {
    Eigenproblem problem = *this;
    problem.b = Matrix(a.type, second, a.rows, a.rows, ld);
    problem.form = static_cast<int>(type) - HIPSOLVER_EIG_TYPE_1 + 1;
    return problem;
  }

  Checks checks() const {
    return {job && fill && form >= 1 && form <= 3, a.fits() && (!b || b->fits()),
            a.isGiven() && values.isGiven() && (!b || b->isGiven())};
  }
};

} // namespace cu2hip::sim::solver
