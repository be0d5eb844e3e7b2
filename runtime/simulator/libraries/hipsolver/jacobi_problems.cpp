// The eigenproblems and SVDs that are brought to Jacobi's method.
#include "eigenproblem.h"
#include "jacobi.h"
#include "lapack.h"

namespace cu2hip::sim::solver {
namespace {

/// Adds `factor` times the product of `x` and `y` to `sum`.
void addProduct(float factor, const Matrix &x, const Matrix &y, const Matrix &sum) {
  withElement(sum.type, [&]<class T>(T) {
    for (int column = 0; column < sum.columns; ++column)
      for (int inner = 0; inner < x.columns; ++inner) {
        const T scale = T(factor) * y.at<T>(inner, column);
        for (int row = 0; row < sum.rows; ++row)
          sum.at<T>(row, column) += x.at<T>(row, inner) * scale;
      }
  });
}

/// Turns the vectors of the standard problem into those of the generalised one.
void transformBack(const Eigenproblem &problem, const Matrix &factor, const Matrix &vectors) {
  const int n = vectors.rows;
  const bool isUpper = problem.fill == 'U';
  if (problem.form != 3) {
    CALL_LAPACK(factor.type, trtrs_work, problem.fill, isUpper ? 'N' : 'C', 'N', n, n, factor,
                factor.ld, vectors, vectors.ld);
    return;
  }
  const Scratch lower(factor.type, n, n);
  const Scratch product(factor.type, n, n);
  if (isUpper)
    adjoin(factor, lower);
  else
    factor.triangle('L').copyTo(lower);
  addProduct(1, lower, vectors, product);
  product.copyTo(vectors);
}

int solveByJacobi(const JacobiSettings &settings, const Eigenproblem &problem) {
  const char fill = problem.fill;
  const int n = problem.a.rows;
  const Scratch a = Scratch::of(problem.a.triangle(fill));
  const Scratch vectors(a.type, n, n);
  const Scratch factor(a.type, problem.b ? n : 0, n);
  problem.values.write();
  if (problem.b) {
    const Matrix b = problem.b->triangle(fill);
    b.update();
    if (const int minor = CALL_LAPACK(a.type, potrf_work, fill, n, b, b.step()))
      return n + minor;
    b.copyTo(factor);
    CALL_LAPACK_AS(a.type, sygst_work, hegst_work, problem.form, fill, n, a, a.ld, factor,
                   factor.ld);
  }
  const int info = diagonalise(settings, fill, a, problem.values, vectors);
  if (problem.job == 'V') {
    if (problem.b)
      transformBack(problem, factor, vectors);
    store(vectors, problem.a);
  }
  return info;
}

/// The copy of the settings that a call works with. `count` is empty unless it is a batched one.
JacobiSettings settingsFor(const Call &call, void *opaque, std::optional<int> count) {
  auto *settings = static_cast<JacobiSettings *>(opaque);
  if (!settings || !call.handle || call.isQuery)
    return {};
  if (!settings->outcome)
    settings->outcome = std::make_shared<JacobiOutcome>();
  settings->wasBatched = count.has_value();
  return *settings;
}

Status syevj(const Call &call, const Eigenproblem &problem, void *opaque,
             std::optional<int> count = {}) {
  JacobiSettings settings = settingsFor(call, opaque, count);
  settings.sorts |= !count;
  return call.requiring(opaque).run(
      problem.checks(),
      [=](int index) {
        Eigenproblem member = problem;
        member.a = problem.a.member(index);
        member.values = problem.values.member(index);
        return solveByJacobi(settings, member);
      },
      count.value_or(1));
}

/// As in rocSOLVER, V diagonalises -A'A, and U and S are the QR factors of AV. That squares the
/// condition number. `a` is not wide, `v` starts as zeros, and `u` may have more columns than `a`.
int svdOfTall(const JacobiSettings &settings, const Matrix &a, const Matrix &adjoint,
              const Matrix &s, const Matrix &u, const Matrix &v) {
  const int m = a.rows;
  const int n = a.columns;
  const Scratch gram(a.type, n, n);
  const Scratch tau(a.type, n);
  const Scratch work = workspaceFor(u);
  addProduct(-1, adjoint, a, gram);
  const int info = diagonalise(settings, 'U', gram, s, v);
  addProduct(1, a, v, u.block(0, 0, m, n));
  CALL_LAPACK(a.type, geqrf_work, m, n, u, u.ld, tau, work, work.rows);
  withElement(a.type, [&]<class T>(T) {
    for (int column = 0; column < n; ++column) {
      const auto value = std::real(u.at<T>(column, column));
      s.at<decltype(std::abs(T()))>(column) = std::abs(value);
      for (int row = 0; row < n && value < 0; ++row)
        v.at<T>(row, column) = -v.at<T>(row, column);
    }
  });
  CALL_LAPACK_AS(a.type, orgqr_work, ungqr_work, m, u.columns, n, u, u.ld, tau, work, work.rows);
  return info;
}

struct JacobiSvd {
  char job;
  Matrix a, s, u, v;

  template <class T, class Real>
  JacobiSvd(hipsolverEigMode_t job, bool isThin, int m, int n, const T *a, int lda, const Real *s,
            const T *u, int ldu, const T *v, int ldv)
      : job(letter(job)), a(a, m, n, lda), s(s, std::min(m, n)),
        u(u, m, isThin ? std::min(m, n) : m, ldu), v(v, n, isThin ? std::min(m, n) : n, ldv) {}

  int solve(const JacobiSettings &settings, int index) const {
    *settings.outcome = {};
    if (a.isEmpty())
      return 0;
    const Scratch given = Scratch::of(a.member(index));
    const Scratch adjoint(a.type, a.columns, a.rows);
    const Scratch left(a.type, u.rows, job == 'V' ? u.columns : s.rows);
    const Scratch right(a.type, v.rows, job == 'V' ? v.columns : s.rows);
    const Matrix values = s.member(index);
    adjoin(given, adjoint);
    values.write();
    const int info = a.rows >= a.columns ? svdOfTall(settings, given, adjoint, values, left, right)
                                         : svdOfTall(settings, adjoint, given, values, right, left);
    if (job == 'V') {
      store(left, u.member(index));
      store(right, v.member(index));
    }
    return info;
  }
};

Status gesvdj(const Call &call, const JacobiSvd &svd, void *opaque, std::optional<int> count = {}) {
  JacobiSettings settings = settingsFor(call, opaque, count);
  settings.sorts = true;
  return call.requiring(opaque).run(
      {svd.job != 0,
       svd.a.fits() && svd.u.ld >= 1 && svd.v.ld >= 1 &&
           (svd.job == 'N' || (svd.u.fits() && svd.v.fits())),
       svd.a.isGiven() && svd.s.isGiven() &&
           (svd.job == 'N' || (svd.u.isGiven() && svd.v.isGiven()))},
      [=](int index) { return svd.solve(settings, index); }, count.value_or(1));
}

} // namespace

#define JACOBI_PROBLEMS(X, T, Real, sy)                                                            \
  Status hipsolverDn##X##sy##evj_bufferSize(void *handle, hipsolverEigMode_t job,                  \
                                            hipblasFillMode_t fill, int n, const T *a, int lda,    \
                                            const Real *w, int *size, void *settings) {            \
    return syevj(Call::query(handle, size), {job, fill, n, a, lda, w}, settings);                  \
  }                                                                                                \
  Status hipsolverDn##X##sy##evj(void *handle, hipsolverEigMode_t job, hipblasFillMode_t fill,     \
                                 int n, T *a, int lda, Real *w, T *work, int size, int *info,      \
                                 void *settings) {                                                 \
    return syevj({__func__, handle, info, work, size}, {job, fill, n, a, lda, w}, settings);       \
  }                                                                                                \
  Status hipsolverDn##X##sy##evjBatched_bufferSize(                                                \
      void *handle, hipsolverEigMode_t job, hipblasFillMode_t fill, int n, const T *a, int lda,    \
      const Real *w, int *size, void *settings, int count) {                                       \
    return syevj(Call::query(handle, size), {job, fill, n, a, lda, w}, settings, count);           \
  }                                                                                                \
  Status hipsolverDn##X##sy##evjBatched(void *handle, hipsolverEigMode_t job,                      \
                                        hipblasFillMode_t fill, int n, T *a, int lda, Real *w,     \
                                        T *work, int size, int *info, void *settings, int count) { \
    return syevj({__func__, handle, info, work, size}, {job, fill, n, a, lda, w}, settings,        \
                 count);                                                                           \
  }                                                                                                \
  Status hipsolverDn##X##sy##gvj_bufferSize(                                                       \
      void *handle, hipsolverEigType_t form, hipsolverEigMode_t job, hipblasFillMode_t fill,       \
      int n, const T *a, int lda, const T *b, int ldb, const Real *w, int *size, void *settings) { \
    return syevj(Call::query(handle, size),                                                        \
                 Eigenproblem(job, fill, n, a, lda, w).generalised(form, b, ldb), settings);       \
  }                                                                                                \
  Status hipsolverDn##X##sy##gvj(void *handle, hipsolverEigType_t form, hipsolverEigMode_t job,    \
                                 hipblasFillMode_t fill, int n, T *a, int lda, T *b, int ldb,      \
                                 Real *w, T *work, int size, int *info, void *settings) {          \
    return syevj({__func__, handle, info, work, size},                                             \
                 Eigenproblem(job, fill, n, a, lda, w).generalised(form, b, ldb), settings);       \
  }                                                                                                \
  Status hipsolverDn##X##gesvdj_bufferSize(                                                        \
      void *handle, hipsolverEigMode_t job, int isThin, int m, int n, const T *a, int lda,         \
      const Real *s, const T *u, int ldu, const T *v, int ldv, int *size, void *settings) {        \
    return gesvdj(Call::query(handle, size), {job, isThin != 0, m, n, a, lda, s, u, ldu, v, ldv},  \
                  settings);                                                                       \
  }                                                                                                \
  Status hipsolverDn##X##gesvdj(void *handle, hipsolverEigMode_t job, int isThin, int m, int n,    \
                                T *a, int lda, Real *s, T *u, int ldu, T *v, int ldv, T *work,     \
                                int size, int *info, void *settings) {                             \
    return gesvdj({__func__, handle, info, work, size},                                            \
                  {job, isThin != 0, m, n, a, lda, s, u, ldu, v, ldv}, settings);                  \
  }                                                                                                \
  Status hipsolverDn##X##gesvdjBatched_bufferSize(                                                 \
      void *handle, hipsolverEigMode_t job, int m, int n, const T *a, int lda, const Real *s,      \
      const T *u, int ldu, const T *v, int ldv, int *size, void *settings, int count) {            \
    return gesvdj(Call::query(handle, size), {job, false, m, n, a, lda, s, u, ldu, v, ldv},        \
                  settings, count);                                                                \
  }                                                                                                \
  Status hipsolverDn##X##gesvdjBatched(void *handle, hipsolverEigMode_t job, int m, int n, T *a,   \
                                       int lda, Real *s, T *u, int ldu, T *v, int ldv, T *work,    \
                                       int size, int *info, void *settings, int count) {           \
    return gesvdj({__func__, handle, info, work, size},                                            \
                  {job, false, m, n, a, lda, s, u, ldu, v, ldv}, settings, count);                 \
  }
FOR_EACH_PRECISION(JACOBI_PROBLEMS)

} // namespace cu2hip::sim::solver
