// Jacobi's rotations, and the settings that steer them.
#include "jacobi.h"

#include "call.h"

#include <limits>

namespace cu2hip::sim::solver {
namespace {

/// Makes a(p, q) zero, by the smaller of the two rotations that do.
template <class T> void annihilate(const Matrix &a, const Matrix &vectors, int p, int q) {
  const auto size = std::abs(a.at<T>(p, q));
  if (size < std::numeric_limits<decltype(size)>::min())
    return;
  const auto atP = std::real(a.at<T>(p, p));
  const auto atQ = std::real(a.at<T>(q, q));
  const auto gap = (atQ - atP) / 2;
  const auto tangent = size / (gap + std::copysign(std::hypot(gap, size), gap));
  const auto cosine = 1 / std::sqrt(1 + tangent * tangent);
  const T sine = a.at<T>(p, q) / size * (tangent * cosine);
  for (const Matrix *matrix : {&a, &vectors}) {
    T *first = &matrix->at<T>(0, p);
    T *second = &matrix->at<T>(0, q);
    for (int row = 0; row < a.rows; ++row) {
      const T x = first[row];
      const T y = second[row];
      first[row] = cosine * x - conjugate(sine) * y;
      second[row] = sine * x + cosine * y;
    }
  }
  for (int i = 0; i < a.rows; ++i) {
    a.at<T>(p, i) = conjugate(a.at<T>(i, p));
    a.at<T>(q, i) = conjugate(a.at<T>(i, q));
  }
  a.at<T>(p, p) = atP - tangent * size;
  a.at<T>(q, q) = atQ + tangent * size;
  a.at<T>(p, q) = a.at<T>(q, p) = 0;
}

template <class T> double frobeniusNorm(const Matrix &a, bool withDiagonal) {
  double sum = 0;
  for (int column = 0; column < a.columns; ++column)
    for (int row = 0; row < a.rows; ++row)
      if (withDiagonal || row != column)
        sum += std::norm(std::complex<double>(a.at<T>(row, column)));
  return std::sqrt(sum);
}

template <class T> void mirror(char fill, const Matrix &a) {
  for (int i = 0; i < a.rows; ++i)
    for (int j = 0; j < i; ++j) {
      const auto [row, column] = fill == 'U' ? std::pair(i, j) : std::pair(j, i);
      a.at<T>(row, column) = conjugate(a.at<T>(column, row));
    }
}

template <class T>
int sweep(const JacobiSettings &settings, char fill, const Matrix &a, const Matrix &values,
          const Matrix &vectors) {
  using Real = decltype(std::abs(T()));
  const int n = a.rows;
  mirror<T>(fill, a);
  for (int i = 0; i < n; ++i)
    vectors.at<T>(i, i) = 1;

  const double bound =
      frobeniusNorm<T>(a, true) *
      (settings.tolerance > 0 ? settings.tolerance : std::numeric_limits<Real>::epsilon());
  JacobiOutcome outcome{.residual = frobeniusNorm<T>(a, false)};
  for (; outcome.residual > bound && outcome.sweeps < settings.mostSweeps; ++outcome.sweeps) {
    for (int p = 0; p < n; ++p)
      for (int q = p + 1; q < n; ++q)
        annihilate<T>(a, vectors, p, q);
    outcome.residual = frobeniusNorm<T>(a, false);
  }
  *settings.outcome = outcome;

  Real *found = values;
  for (int i = 0; i < n; ++i)
    found[i] = std::real(a.at<T>(i, i));
  for (int i = 0; i < n && settings.sorts; ++i)
    if (const int least = std::min_element(found + i, found + n) - found; least != i) {
      std::swap(found[i], found[least]);
      std::swap_ranges(&vectors.at<T>(0, i), &vectors.at<T>(n, i), &vectors.at<T>(0, least));
    }
  // rocSOLVER's kernel for small matrices reports success even when it runs out of sweeps.
  constexpr int largestSmall = 58;
  return n > largestSmall && outcome.residual > bound;
}

template <class Value> Status setJacobi(void *settings, Value JacobiSettings::*field, Value value) {
  if (!settings)
    return HIPSOLVER_STATUS_INVALID_VALUE;
  static_cast<JacobiSettings *>(settings)->*field = value;
  return HIPSOLVER_STATUS_SUCCESS;
}

template <class Value>
Status getOutcome(void *handle, void *opaque, Value JacobiOutcome::*field, Value *value) {
  const auto *settings = static_cast<JacobiSettings *>(opaque);
  if (!handle)
    return HIPSOLVER_STATUS_HANDLE_IS_NULLPTR;
  if (!settings || !value)
    return HIPSOLVER_STATUS_INVALID_VALUE;
  if (settings->wasBatched)
    return HIPSOLVER_STATUS_NOT_SUPPORTED;
  // hipSOLVER copies it in the default stream, whichever the handle has.
  if (!settings->outcome || hipStreamSynchronize(nullptr) != hipSuccess)
    return HIPSOLVER_STATUS_INTERNAL_ERROR;
  *value = *settings->outcome.*field;
  return HIPSOLVER_STATUS_SUCCESS;
}

Status createJacobi(void **settings) {
  if (!settings)
    return HIPSOLVER_STATUS_INVALID_VALUE;
  *settings = new JacobiSettings;
  return HIPSOLVER_STATUS_SUCCESS;
}

Status destroyJacobi(void *opaque) {
  const std::unique_ptr<JacobiSettings> settings(static_cast<JacobiSettings *>(opaque));
  if (!settings)
    return HIPSOLVER_STATUS_INVALID_VALUE;
  // hipSOLVER frees the outcome's device memory, which waits.
  if (settings->outcome)
    (void)hipDeviceSynchronize();
  return HIPSOLVER_STATUS_SUCCESS;
}

} // namespace

int diagonalise(const JacobiSettings &settings, char fill, const Matrix &a, const Matrix &values,
                const Matrix &vectors) {
  return withElement(a.type,
                     [&]<class T>(T) { return sweep<T>(settings, fill, a, values, vectors); });
}

#define JACOBI_SETTINGS(Name, name)                                                                \
  Status hipsolverDnCreate##Name##Info(void **settings) { return createJacobi(settings); }         \
  Status hipsolverDnDestroy##Name##Info(void *settings) { return destroyJacobi(settings); }        \
  Status hipsolverDnX##name##SetMaxSweeps(void *settings, int sweeps) {                            \
    return sweeps > 0 ? setJacobi(settings, &JacobiSettings::mostSweeps, sweeps)                   \
                      : HIPSOLVER_STATUS_INVALID_VALUE;                                            \
  }                                                                                                \
  Status hipsolverDnX##name##SetSortEig(void *settings, int sorts) {                               \
    return setJacobi(settings, &JacobiSettings::sorts, sorts != 0);                                \
  }                                                                                                \
  Status hipsolverDnX##name##SetTolerance(void *settings, double tolerance) {                      \
    return setJacobi(settings, &JacobiSettings::tolerance, tolerance);                             \
  }                                                                                                \
  Status hipsolverDnX##name##GetResidual(void *handle, void *settings, double *residual) {         \
    return getOutcome(handle, settings, &JacobiOutcome::residual, residual);                       \
  }                                                                                                \
  Status hipsolverDnX##name##GetSweeps(void *handle, void *settings, int *sweeps) {                \
    return getOutcome(handle, settings, &JacobiOutcome::sweeps, sweeps);                           \
  }
extern "C" {
JACOBI_SETTINGS(Syevj, syevj)
JACOBI_SETTINGS(Gesvdj, gesvdj)
}

} // namespace cu2hip::sim::solver
