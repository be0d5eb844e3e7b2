// All or some of the eigenvalues of self-adjoint problems, by divide and conquer.
#include "eigenproblem.h"
#include "lapack.h"

#include <memory>

namespace cu2hip::sim::solver {
namespace {

/// Leaves the results in `vectors`, which starts as a copy of the problem's matrix, and `values`.
int divideAndConquer(const Eigenproblem &problem, const Matrix &vectors, const Matrix &values) {
  const char job = problem.job;
  const char fill = problem.fill;
  const int n = vectors.rows;
  if (!problem.b)
    return spreadNaN(
        CALL_LAPACK_AS(vectors.type, syevd, heevd, job, fill, n, vectors, vectors.ld, values),
        values);
  const Matrix factor = problem.b->triangle(fill);
  const Scratch b = Scratch::of(factor);
  const int info = CALL_LAPACK_AS(vectors.type, sygvd, hegvd, problem.form, job, fill, n, vectors,
                                  vectors.ld, b, b.ld, values);
  factor.write();
  b.triangle(fill).copyTo(factor);
  return spreadNaN(info, values);
}

/// All eigenvalues ('A'), those in (low, high] ('V'), or those from `first` to `last` ('I').
struct Selection {
  char range = 'A';
  double low = 0, high = 0;
  int first = 0, last = 0;

  bool fits(int n) const {
    if (range == 'I')
      return first >= 1 && last >= 0 && last <= n && (n == 0 || first <= last);
    return range != 'V' || low < high;
  }

  /// The first index and the count of those that it takes from the ascending `values`.
  std::pair<int, int> within(const Matrix &values) const {
    if (range == 'A' || values.isEmpty())
      return {0, values.rows};
    if (range == 'I')
      return {first - 1, last - first + 1};
    int below = 0;
    int inside = 0;
    for (int i = 0; i < values.rows; ++i) {
      const double value = isSingle(values.type) ? values.at<float>(i) : values.at<double>(i);
      below += value <= low;
      inside += value > low && value <= high;
    }
    return {below, inside};
  }
};

int solveSelected(const Eigenproblem &problem, const Selection &selection, int &found) {
  const int n = problem.a.rows;
  const Matrix given = problem.a.triangle(problem.fill);
  const Scratch vectors = Scratch::of(given);
  const Scratch values(problem.values.type, n);
  const int info = divideAndConquer(problem, vectors, values);
  const auto [first, count] = selection.within(values);
  // The triangle is destroyed even where no vector takes its place.
  given.write();
  vectors.triangle(problem.fill).copyTo(given);
  store(values.block(first, 0, count, 1), problem.values.block(0, 0, count, 1));
  if (problem.job == 'V')
    store(vectors.block(0, first, n, count), problem.a.block(0, 0, n, count));
  found = count;
  return info;
}

Status syevd(const Call &call, const Eigenproblem &problem) {
  return call.run(problem.checks(), [=](int) {
    int found = 0;
    return solveSelected(problem, {}, found);
  });
}

Status syevdx(const Call &call, const Eigenproblem &problem, Selection selection, int *found) {
  Checks checks = problem.checks();
  checks.enums &= selection.range != 0;
  checks.values &= selection.fits(problem.a.rows);
  checks.pointers &= found != nullptr;
  const auto count = std::make_shared<int>();
  const Status status =
      call.wait(call.run(checks, [=](int) { return solveSelected(problem, selection, *count); }));
  if (status == HIPSOLVER_STATUS_SUCCESS && found && !call.isQuery)
    *found = *count;
  return status;
}

} // namespace

#define EIGENVALUES(X, T, Real, sy)                                                                \
  Status hipsolverDn##X##sy##evd_bufferSize(void *handle, hipsolverEigMode_t job,                  \
                                            hipblasFillMode_t fill, int n, const T *a, int lda,    \
                                            const Real *w, int *size) {                            \
    return syevd(Call::query(handle, size), {job, fill, n, a, lda, w});                            \
  }                                                                                                \
  Status hipsolverDn##X##sy##evd(void *handle, hipsolverEigMode_t job, hipblasFillMode_t fill,     \
                                 int n, T *a, int lda, Real *w, T *work, int size, int *info) {    \
    return syevd({__func__, handle, info, work, size}, {job, fill, n, a, lda, w});                 \
  }                                                                                                \
  Status hipsolverDn##X##sy##gvd_bufferSize(                                                       \
      void *handle, hipsolverEigType_t form, hipsolverEigMode_t job, hipblasFillMode_t fill,       \
      int n, const T *a, int lda, const T *b, int ldb, const Real *w, int *size) {                 \
    return syevd(Call::query(handle, size),                                                        \
                 Eigenproblem(job, fill, n, a, lda, w).generalised(form, b, ldb));                 \
  }                                                                                                \
  Status hipsolverDn##X##sy##gvd(void *handle, hipsolverEigType_t form, hipsolverEigMode_t job,    \
                                 hipblasFillMode_t fill, int n, T *a, int lda, T *b, int ldb,      \
                                 Real *w, T *work, int size, int *info) {                          \
    return syevd({__func__, handle, info, work, size},                                             \
                 Eigenproblem(job, fill, n, a, lda, w).generalised(form, b, ldb));                 \
  }                                                                                                \
  Status hipsolverDn##X##sy##evdx_bufferSize(                                                      \
      void *handle, hipsolverEigMode_t job, hipsolverEigRange_t range, hipblasFillMode_t fill,     \
      int n, const T *a, int lda, Real low, Real high, int first, int last, int *found,            \
      const Real *w, int *size) {                                                                  \
    return syevdx(Call::query(handle, size), {job, fill, n, a, lda, w},                            \
                  {letter(range), low, high, first, last}, found);                                 \
  }                                                                                                \
  Status hipsolverDn##X##sy##evdx(void *handle, hipsolverEigMode_t job, hipsolverEigRange_t range, \
                                  hipblasFillMode_t fill, int n, T *a, int lda, Real low,          \
                                  Real high, int first, int last, int *found, Real *w, T *work,    \
                                  int size, int *info) {                                           \
    return syevdx({__func__, handle, info, work, size}, {job, fill, n, a, lda, w},                 \
                  {letter(range), low, high, first, last}, found);                                 \
  }                                                                                                \
  Status hipsolverDn##X##sy##gvdx_bufferSize(                                                      \
      void *handle, hipsolverEigType_t form, hipsolverEigMode_t job, hipsolverEigRange_t range,    \
      hipblasFillMode_t fill, int n, const T *a, int lda, const T *b, int ldb, Real low,           \
      Real high, int first, int last, int *found, const Real *w, int *size) {                      \
    return syevdx(Call::query(handle, size),                                                       \
                  Eigenproblem(job, fill, n, a, lda, w).generalised(form, b, ldb),                 \
                  {letter(range), low, high, first, last}, found);                                 \
  }                                                                                                \
  Status hipsolverDn##X##sy##gvdx(void *handle, hipsolverEigType_t form, hipsolverEigMode_t job,   \
                                  hipsolverEigRange_t range, hipblasFillMode_t fill, int n, T *a,  \
                                  int lda, T *b, int ldb, Real low, Real high, int first,          \
                                  int last, int *found, Real *w, T *work, int size, int *info) {   \
    return syevdx({__func__, handle, info, work, size},                                            \
                  Eigenproblem(job, fill, n, a, lda, w).generalised(form, b, ldb),                 \
                  {letter(range), low, high, first, last}, found);                                 \
  }
FOR_EACH_PRECISION(EIGENVALUES)

} // namespace cu2hip::sim::solver
