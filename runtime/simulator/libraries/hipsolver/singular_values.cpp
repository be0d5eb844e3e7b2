// The singular value decomposition by bidiagonal QR, whole or cut to a rank.
#include "call.h"
#include "lapack.h"

namespace cu2hip::sim::solver {
namespace {

bool areSvdJobs(int jobU, int jobVt) {
  const auto isJob = [](int job) { return job == 'A' || job == 'S' || job == 'O' || job == 'N'; };
  return isJob(jobU) && isJob(jobVt) && (jobU != 'O' || jobVt != 'O');
}

/// How many vectors of this length a job puts in a matrix of their own.
int vectorCount(int job, int length, int values) {
  if (job == 'A')
    return length;
  return job == 'S' ? values : 0;
}

/// `unconverged` may have no data.
Status gesvd(const Call &call, char jobU, char jobVt, Matrix a, Matrix s, Matrix u, Matrix vt,
             Matrix unconverged) {
  return call.run({.values = areSvdJobs(jobU, jobVt) && a.fits() && u.ld >= 1 && vt.ld >= 1 &&
                             (u.columns == 0 || u.fits()) && vt.fits(),
                   .pointers = a.isGiven() && s.isGiven() && u.isGiven() && vt.isGiven()},
                  [=](int) {
                    if (a.isEmpty())
                      return 0;
                    a.update();
                    for (const Matrix &output : {s, u, vt})
                      output.write();
                    const Scratch rest(s.type, s.rows);
                    const int info = CALL_LAPACK(a.type, gesvd, jobU, jobVt, a.rows, a.columns, a,
                                                 a.ld, s, u, u.ld, vt, vt.ld, rest);
                    if (unconverged.data)
                      store(rest, unconverged);
                    return spreadNaN(info, s);
                  });
}

struct Strided {
  Matrix first;
  int64_t stride;

  Matrix operator[](int index) const { return first.member(index, stride); }
};

/// Like rocSOLVER's, this destroys `a`, although hipSOLVER declares it as constant.
int cutSvd(char job, const Matrix &a, const Matrix &s, const Matrix &u, const Matrix &v) {
  const int m = a.rows;
  const int n = a.columns;
  const int k = std::min(m, n);
  if (k == 0)
    return 0;
  a.update();
  const Scratch values(s.type, k);
  const Scratch rest(s.type, k);
  const Scratch left(a.type, m, k);
  const Scratch right(a.type, k, n);
  const char thin = job == 'V' ? 'S' : 'N';
  const int info = spreadNaN(CALL_LAPACK(a.type, gesvd, thin, thin, m, n, a, a.ld, values, left,
                                         left.ld, right, right.ld, rest),
                             values);
  store(values, s);
  if (job == 'V') {
    store(left, u);
    v.write();
    adjoin(right, v);
  }
  return info;
}

Status gesvda(const Call &call, char job, int rank, Strided a, Strided s, Strided u, Strided v,
              int count) {
  const int k = std::min(a.first.rows, a.first.columns);
  return call.run(
      {job != 0,
       a.first.fits() && rank >= std::min(k, 1) && rank <= k && u.first.ld >= 1 &&
           v.first.ld >= 1 && (job == 'N' || (u.first.fits() && v.first.fits())),
       a.first.isGiven() && s.first.isGiven() &&
           (job == 'N' || (u.first.isGiven() && v.first.isGiven()))},
      [=](int index) { return cutSvd(job, a[index], s[index], u[index], v[index]); }, count);
}

} // namespace

#define GESVD(name, T, Real)                                                                       \
  Status name(void *handle, signed char jobU, signed char jobVt, int m, int n, T *a, int lda,      \
              Real *s, T *u, int ldu, T *vt, int ldvt, T *work, int size, Real *unconverged,       \
              int *info) {                                                                         \
    const int k = std::min(m, n);                                                                  \
    return gesvd({__func__, handle, info, work, size}, jobU, jobVt, {a, m, n, lda}, {s, k},        \
                 {u, m, vectorCount(jobU, m, k), ldu}, {vt, vectorCount(jobVt, n, k), n, ldvt},    \
                 {unconverged, k - 1});                                                            \
  }
// hipSOLVER never writes the norms of gesvda's residuals.
#define SINGULAR_VALUES(X, T, Real, sy)                                                            \
  GESVD(hipsolver##X##gesvd, T, Real)                                                              \
  GESVD(hipsolverDn##X##gesvd, T, Real)                                                            \
  Status hipsolver##X##gesvd_bufferSize(void *handle, signed char jobU, signed char jobVt, int m,  \
                                        int n, int *size) {                                        \
    return Call::query(handle, size)                                                               \
        .run({.values = areSvdJobs(jobU, jobVt) && m >= 0 && n >= 0}, {});                         \
  }                                                                                                \
  Status hipsolverDn##X##gesvd_bufferSize(void *handle, int m, int n, int *size) {                 \
    return hipsolver##X##gesvd_bufferSize(handle, 'A', 'A', m, n, size);                           \
  }                                                                                                \
  Status hipsolverDn##X##gesvdaStridedBatched_bufferSize(                                          \
      void *handle, hipsolverEigMode_t job, int rank, int m, int n, const T *a, int lda,           \
      long long strideA, const Real *s, long long strideS, const T *u, int ldu, long long strideU, \
      const T *v, int ldv, long long strideV, int *size, int count) {                              \
    return gesvda(Call::query(handle, size), letter(job), rank, {{a, m, n, lda}, strideA},         \
                  {{s, rank}, strideS}, {{u, m, rank, ldu}, strideU},                              \
                  {{v, n, rank, ldv}, strideV}, count);                                            \
  }                                                                                                \
  Status hipsolverDn##X##gesvdaStridedBatched(                                                     \
      void *handle, hipsolverEigMode_t job, int rank, int m, int n, const T *a, int lda,           \
      long long strideA, Real *s, long long strideS, T *u, int ldu, long long strideU, T *v,       \
      int ldv, long long strideV, T *work, int size, int *info, double *, int count) {             \
    return gesvda({__func__, handle, info, work, size}, letter(job), rank,                         \
                  {{a, m, n, lda}, strideA}, {{s, rank}, strideS}, {{u, m, rank, ldu}, strideU},   \
                  {{v, n, rank, ldv}, strideV}, count);                                            \
  }
FOR_EACH_PRECISION(SINGULAR_VALUES)

} // namespace cu2hip::sim::solver
