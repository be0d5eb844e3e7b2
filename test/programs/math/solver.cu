// cuSOLVER's dense routines in four precisions. Each result is put back into its defining equation.
#include <cuda_runtime.h>
#include <cusolverDn.h>

#include <cassert>
#include <complex>
#include <tuple>
#include <vector>

#define OK(call) assert((call) == 0)

using Number = std::complex<double>;
const cublasFillMode_t upper = CUBLAS_FILL_MODE_UPPER, lower = CUBLAS_FILL_MODE_LOWER;
const cusolverEigMode_t withVectors = CUSOLVER_EIG_MODE_VECTOR;

struct Dense {
  int rows, columns;
  std::vector<Number> values;

  Number operator()(int i, int j) const { return values[i + j * rows]; }
};

template <class Element> Dense dense(int rows, int columns, Element element) {
  Dense made{rows, columns, {}};
  for (int j = 0; j < columns; ++j)
    for (int i = 0; i < rows; ++i)
      made.values.push_back(element(i, j));
  return made;
}

Dense operator*(const Dense &x, const Dense &y) {
  assert(x.columns == y.rows);
  return dense(x.rows, y.columns, [&](int i, int j) {
    Number sum;
    for (int k = 0; k < x.columns; ++k)
      sum += x(i, k) * y(k, j);
    return sum;
  });
}
Dense adjoint(const Dense &x) {
  return dense(x.columns, x.rows, [&](int i, int j) { return conj(x(j, i)); });
}
Dense identity(int n) {
  return dense(n, n, [](int i, int j) { return Number(i == j); });
}
Dense diagonal(const Dense &x) {
  return dense(x.rows, x.rows, [&](int i, int j) { return i == j ? x(i, 0) : 0; });
}
// The top left of x, with zeros outside the diagonals where first <= row - column <= last.
Dense band(const Dense &x, int rows, int columns, int first = -99, int last = 99) {
  return dense(rows, columns,
               [&](int i, int j) { return i - j >= first && i - j <= last ? x(i, j) : 0; });
}

// Has a gap after each column, which is never written.
template <class T, class Real> struct OnDevice {
  static const int parts = sizeof(T) / sizeof(Real);
  int rows, columns, ld;
  T *data;

  OnDevice(int rows, int columns = 1) : rows(rows), columns(columns), ld(rows + 1) {
    OK(cudaMalloc(&data, ld * columns * sizeof(T)));
  }
  OnDevice(const Dense &x) : OnDevice(x.rows, x.columns) {
    std::vector<Real> flat;
    for (const Number &value : x.values)
      for (int part = 0; part < parts; ++part)
        flat.push_back(part ? value.imag() : value.real());
    OK(cudaMemcpy2D(data, ld * sizeof(T), flat.data(), rows * sizeof(T), rows * sizeof(T), columns,
                    cudaMemcpyHostToDevice));
  }
  OnDevice(const OnDevice &) = delete;
  ~OnDevice() { OK(cudaFree(data)); }

  operator T *() const { return data; }
  Dense get(int height = 0) const {
    height = height ? height : rows;
    std::vector<Real> flat(height * columns * parts);
    OK(cudaMemcpy2D(flat.data(), height * sizeof(T), data, ld * sizeof(T), height * sizeof(T),
                    columns, cudaMemcpyDeviceToHost));
    return dense(height, columns, [&](int i, int j) {
      const Real *value = &flat[(i + j * height) * parts];
      return Number(value[0], parts == 2 ? value[1] : 0);
    });
  }
};

template <class T> struct Routines {
  static constexpr bool isDouble = std::is_same_v<T, double> || std::is_same_v<T, cuDoubleComplex>;
  using Real = std::conditional_t<isDouble, double, float>;
  static constexpr int precision = isDouble + 2 * (sizeof(T) != sizeof(Real));
#define PICK(name, ...)                                                                            \
  static constexpr auto name = std::get<precision>(std::make_tuple(__VA_ARGS__))
  PICK(type, CUDA_R_32F, CUDA_R_64F, CUDA_C_32F, CUDA_C_64F);
  PICK(realType, CUDA_R_32F, CUDA_R_64F, CUDA_R_32F, CUDA_R_64F);
  PICK(getrf, cusolverDnSgetrf, cusolverDnDgetrf, cusolverDnCgetrf, cusolverDnZgetrf);
  PICK(getrfSize, cusolverDnSgetrf_bufferSize, cusolverDnDgetrf_bufferSize,
       cusolverDnCgetrf_bufferSize, cusolverDnZgetrf_bufferSize);
  PICK(getrs, cusolverDnSgetrs, cusolverDnDgetrs, cusolverDnCgetrs, cusolverDnZgetrs);
  PICK(sytrf, cusolverDnSsytrf, cusolverDnDsytrf, cusolverDnCsytrf, cusolverDnZsytrf);
  PICK(sytrfSize, cusolverDnSsytrf_bufferSize, cusolverDnDsytrf_bufferSize,
       cusolverDnCsytrf_bufferSize, cusolverDnZsytrf_bufferSize);
  PICK(gesv, cusolverDnSSgesv, cusolverDnDDgesv, cusolverDnCCgesv, cusolverDnZZgesv);
  PICK(gesvSize, cusolverDnSSgesv_bufferSize, cusolverDnDDgesv_bufferSize,
       cusolverDnCCgesv_bufferSize, cusolverDnZZgesv_bufferSize);
  PICK(gels, cusolverDnSSgels, cusolverDnDDgels, cusolverDnCCgels, cusolverDnZZgels);
  PICK(gelsSize, cusolverDnSSgels_bufferSize, cusolverDnDDgels_bufferSize,
       cusolverDnCCgels_bufferSize, cusolverDnZZgels_bufferSize);
  PICK(potrf, cusolverDnSpotrf, cusolverDnDpotrf, cusolverDnCpotrf, cusolverDnZpotrf);
  PICK(potrfSize, cusolverDnSpotrf_bufferSize, cusolverDnDpotrf_bufferSize,
       cusolverDnCpotrf_bufferSize, cusolverDnZpotrf_bufferSize);
  PICK(potrs, cusolverDnSpotrs, cusolverDnDpotrs, cusolverDnCpotrs, cusolverDnZpotrs);
  PICK(potri, cusolverDnSpotri, cusolverDnDpotri, cusolverDnCpotri, cusolverDnZpotri);
  PICK(potriSize, cusolverDnSpotri_bufferSize, cusolverDnDpotri_bufferSize,
       cusolverDnCpotri_bufferSize, cusolverDnZpotri_bufferSize);
  PICK(potrfBatched, cusolverDnSpotrfBatched, cusolverDnDpotrfBatched, cusolverDnCpotrfBatched,
       cusolverDnZpotrfBatched);
  PICK(potrsBatched, cusolverDnSpotrsBatched, cusolverDnDpotrsBatched, cusolverDnCpotrsBatched,
       cusolverDnZpotrsBatched);
  PICK(geqrf, cusolverDnSgeqrf, cusolverDnDgeqrf, cusolverDnCgeqrf, cusolverDnZgeqrf);
  PICK(geqrfSize, cusolverDnSgeqrf_bufferSize, cusolverDnDgeqrf_bufferSize,
       cusolverDnCgeqrf_bufferSize, cusolverDnZgeqrf_bufferSize);
  PICK(orgqr, cusolverDnSorgqr, cusolverDnDorgqr, cusolverDnCungqr, cusolverDnZungqr);
  PICK(orgqrSize, cusolverDnSorgqr_bufferSize, cusolverDnDorgqr_bufferSize,
       cusolverDnCungqr_bufferSize, cusolverDnZungqr_bufferSize);
  PICK(ormqr, cusolverDnSormqr, cusolverDnDormqr, cusolverDnCunmqr, cusolverDnZunmqr);
  PICK(ormqrSize, cusolverDnSormqr_bufferSize, cusolverDnDormqr_bufferSize,
       cusolverDnCunmqr_bufferSize, cusolverDnZunmqr_bufferSize);
  PICK(sytrd, cusolverDnSsytrd, cusolverDnDsytrd, cusolverDnChetrd, cusolverDnZhetrd);
  PICK(sytrdSize, cusolverDnSsytrd_bufferSize, cusolverDnDsytrd_bufferSize,
       cusolverDnChetrd_bufferSize, cusolverDnZhetrd_bufferSize);
  PICK(orgtr, cusolverDnSorgtr, cusolverDnDorgtr, cusolverDnCungtr, cusolverDnZungtr);
  PICK(orgtrSize, cusolverDnSorgtr_bufferSize, cusolverDnDorgtr_bufferSize,
       cusolverDnCungtr_bufferSize, cusolverDnZungtr_bufferSize);
  PICK(ormtr, cusolverDnSormtr, cusolverDnDormtr, cusolverDnCunmtr, cusolverDnZunmtr);
  PICK(ormtrSize, cusolverDnSormtr_bufferSize, cusolverDnDormtr_bufferSize,
       cusolverDnCunmtr_bufferSize, cusolverDnZunmtr_bufferSize);
  PICK(gebrd, cusolverDnSgebrd, cusolverDnDgebrd, cusolverDnCgebrd, cusolverDnZgebrd);
  PICK(gebrdSize, cusolverDnSgebrd_bufferSize, cusolverDnDgebrd_bufferSize,
       cusolverDnCgebrd_bufferSize, cusolverDnZgebrd_bufferSize);
  PICK(orgbr, cusolverDnSorgbr, cusolverDnDorgbr, cusolverDnCungbr, cusolverDnZungbr);
  PICK(orgbrSize, cusolverDnSorgbr_bufferSize, cusolverDnDorgbr_bufferSize,
       cusolverDnCungbr_bufferSize, cusolverDnZungbr_bufferSize);
  PICK(syevd, cusolverDnSsyevd, cusolverDnDsyevd, cusolverDnCheevd, cusolverDnZheevd);
  PICK(syevdSize, cusolverDnSsyevd_bufferSize, cusolverDnDsyevd_bufferSize,
       cusolverDnCheevd_bufferSize, cusolverDnZheevd_bufferSize);
  PICK(syevdx, cusolverDnSsyevdx, cusolverDnDsyevdx, cusolverDnCheevdx, cusolverDnZheevdx);
  PICK(syevdxSize, cusolverDnSsyevdx_bufferSize, cusolverDnDsyevdx_bufferSize,
       cusolverDnCheevdx_bufferSize, cusolverDnZheevdx_bufferSize);
  PICK(syevj, cusolverDnSsyevj, cusolverDnDsyevj, cusolverDnCheevj, cusolverDnZheevj);
  PICK(syevjSize, cusolverDnSsyevj_bufferSize, cusolverDnDsyevj_bufferSize,
       cusolverDnCheevj_bufferSize, cusolverDnZheevj_bufferSize);
  PICK(sygvd, cusolverDnSsygvd, cusolverDnDsygvd, cusolverDnChegvd, cusolverDnZhegvd);
  PICK(sygvdSize, cusolverDnSsygvd_bufferSize, cusolverDnDsygvd_bufferSize,
       cusolverDnChegvd_bufferSize, cusolverDnZhegvd_bufferSize);
  PICK(sygvj, cusolverDnSsygvj, cusolverDnDsygvj, cusolverDnChegvj, cusolverDnZhegvj);
  PICK(sygvjSize, cusolverDnSsygvj_bufferSize, cusolverDnDsygvj_bufferSize,
       cusolverDnChegvj_bufferSize, cusolverDnZhegvj_bufferSize);
  PICK(gesvd, cusolverDnSgesvd, cusolverDnDgesvd, cusolverDnCgesvd, cusolverDnZgesvd);
  PICK(gesvdSize, cusolverDnSgesvd_bufferSize, cusolverDnDgesvd_bufferSize,
       cusolverDnCgesvd_bufferSize, cusolverDnZgesvd_bufferSize);
  PICK(gesvdj, cusolverDnSgesvdj, cusolverDnDgesvdj, cusolverDnCgesvdj, cusolverDnZgesvdj);
  PICK(gesvdjSize, cusolverDnSgesvdj_bufferSize, cusolverDnDgesvdj_bufferSize,
       cusolverDnCgesvdj_bufferSize, cusolverDnZgesvdj_bufferSize);
  PICK(gesvda, cusolverDnSgesvdaStridedBatched, cusolverDnDgesvdaStridedBatched,
       cusolverDnCgesvdaStridedBatched, cusolverDnZgesvdaStridedBatched);
  PICK(gesvdaSize, cusolverDnSgesvdaStridedBatched_bufferSize,
       cusolverDnDgesvdaStridedBatched_bufferSize, cusolverDnCgesvdaStridedBatched_bufferSize,
       cusolverDnZgesvdaStridedBatched_bufferSize);
};

template <class T> struct Test {
  using R = Routines<T>;
  using Real = typename R::Real;
  using Matrix = OnDevice<T, Real>;
  using Reals = OnDevice<Real, Real>;
  using Integers = OnDevice<int, int>;
  static const bool isComplex = sizeof(T) != sizeof(Real);
  static const int m = 7, n = 5;

  cusolverDnHandle_t h;
  Integers info{2};
  unsigned state = 1;
  int size = 0;
  void *workspace = nullptr;

  Test() { OK(cusolverDnCreate(&h)); }
  ~Test() {
    OK(cudaFree(workspace));
    OK(cusolverDnDestroy(h));
  }

  T *work(size_t bytes) {
    OK(cudaFree(workspace));
    OK(cudaMalloc(&workspace, bytes));
    return static_cast<T *>(workspace);
  }
  T *work() { return work(size * sizeof(T)); }
  int lastInfo() { return info.get(1)(0, 0).real(); }

  double random() { return ((state = state * 1664525 + 1013904223) >> 24) / 128.0 - 1; }
  Dense any(int rows, int columns) {
    return dense(rows, columns,
                 [&](int, int) { return Number{random(), isComplex ? random() : 0}; });
  }
  Dense definite() {
    const Dense x = any(3 * n, n);
    return adjoint(x) * x;
  }
  // The routines must not look at the other triangle.
  static Dense triangle(const Dense &x, cublasFillMode_t fill) {
    return fill == upper ? band(x, n, n, -n, 0) : band(x, n, n, 0, n);
  }
  void same(const Dense &got, const Dense &wanted) {
    assert(lastInfo() == 0 && got.rows == wanted.rows && got.columns == wanted.columns);
    for (size_t i = 0; i < got.values.size(); ++i)
      assert(abs(got.values[i] - wanted.values[i]) < (sizeof(Real) == 4 ? 1e-3 : 1e-11));
  }

  void lu() {
    const Dense a = any(n, n), b = any(n, 2), d = definite();
    Matrix factors(a), x(b), unpivoted(d), zero(dense(n, n, [](int, int) { return 0; }));
    Integers pivots(n);
    OK(R::getrfSize(h, n, n, factors, factors.ld, &size));
    OK(R::getrf(h, n, n, factors, factors.ld, work(), pivots, info));
    OK(R::getrs(h, CUBLAS_OP_C, n, 2, factors, factors.ld, pivots, x, x.ld, info));
    same(adjoint(a) * x.get(), b);
    OK(R::getrf(h, n, n, unpivoted, unpivoted.ld, work(), nullptr, info));
    const Dense f = unpivoted.get();
    const Dense l = dense(n, n, [&](int i, int j) { return i > j ? f(i, j) : Number(i == j); });
    same(l * triangle(f, upper), d);
    Matrix y(b);
    OK(R::getrs(h, CUBLAS_OP_N, n, 2, unpivoted, unpivoted.ld, nullptr, y, y.ld, info));
    same(d * y.get(), b);
    OK(R::getrf(h, n, n, zero, zero.ld, work(), pivots, info));
    assert(lastInfo() == 1);
    assert(R::getrf(h, n, n, zero, n - 1, work(), pivots, info) == CUSOLVER_STATUS_INVALID_VALUE);

    // With a heavy diagonal, the factors are L D L^T in the rows' own order.
    const Dense heavy =
        dense(n, n, [&](int i, int j) { return a(i, j) + a(j, i) + 20.0 * (i == j); });
    Matrix symmetric(triangle(heavy, lower));
    OK(R::sytrfSize(h, n, symmetric, symmetric.ld, &size));
    OK(R::sytrf(h, lower, n, symmetric, symmetric.ld, pivots, work(), size, info));
    const Dense g = symmetric.get();
    const auto unit = [&](int i, int j) { return i == j ? 1 : g(i, j); };
    same(dense(n, n, unit) * band(g, n, n, 0, 0) *
             dense(n, n, [&](int i, int j) { return unit(j, i); }),
         heavy);
  }

  void systems() {
    const Dense square = any(n, n), tall = any(m, n), b = any(m, 2);
    Matrix a(square), c(tall), sides(b), x(n, 2);
    Integers pivots(n);
    size_t bytes;
    int iterations;
    OK(R::gesvSize(h, n, 2, a, a.ld, pivots, sides, sides.ld, x, x.ld, nullptr, &bytes));
    OK(R::gesv(h, n, 2, a, a.ld, pivots, sides, sides.ld, x, x.ld, work(bytes), bytes, &iterations,
               info));
    same(square * x.get(), band(b, n, 2));
    OK(R::gelsSize(h, m, n, 2, c, c.ld, sides, sides.ld, x, x.ld, nullptr, &bytes));
    OK(R::gels(h, m, n, 2, c, c.ld, sides, sides.ld, x, x.ld, work(bytes), bytes, &iterations,
               info));
    same(adjoint(tall) * tall * x.get(), adjoint(tall) * b);
  }

  void cholesky(cublasFillMode_t fill) {
    const Dense a = definite(), second = definite(), b = any(n, 1);
    Matrix factor(triangle(a, fill)), x(b);
    OK(R::potrfSize(h, fill, n, factor, factor.ld, &size));
    OK(R::potrf(h, fill, n, factor, factor.ld, work(), size, info));
    OK(R::potrs(h, fill, n, 1, factor, factor.ld, x, x.ld, info));
    same(a * x.get(), b);
    OK(R::potriSize(h, fill, n, factor, factor.ld, &size));
    OK(R::potri(h, fill, n, factor, factor.ld, work(), size, info));
    const Dense half = factor.get();
    same(a * dense(n, n,
                   [&](int i, int j) { return half(i, j) + conj(half(j, i)) * double(i != j); }),
         identity(n));

    Matrix a0(a), a1(second), x0(b), x1(b);
    T *pointers[] = {a0, a1, x0, x1}, **batch = reinterpret_cast<T **>(work(sizeof pointers));
    OK(cudaMemcpy(batch, pointers, sizeof pointers, cudaMemcpyHostToDevice));
    OK(R::potrfBatched(h, fill, n, batch, a0.ld, info, 2));
    OK(R::potrsBatched(h, fill, n, 1, batch, a0.ld, batch + 2, x0.ld, info, 2));
    same(a * x0.get(), b);
    same(second * x1.get(), b);
  }

  void qr() {
    const Dense a = any(m, n);
    Matrix q(a), tau(n), c(a);
    const cublasOperation_t op = isComplex ? CUBLAS_OP_C : CUBLAS_OP_T;
    OK(R::geqrfSize(h, m, n, q, q.ld, &size));
    OK(R::geqrf(h, m, n, q, q.ld, tau, work(), size, info));
    const Dense r = band(q.get(), m, n, -n, 0);
    OK(R::ormqrSize(h, CUBLAS_SIDE_LEFT, op, m, n, n, q, q.ld, tau, c, c.ld, &size));
    OK(R::ormqr(h, CUBLAS_SIDE_LEFT, op, m, n, n, q, q.ld, tau, c, c.ld, work(), size, info));
    same(c.get(), r);
    OK(R::orgqrSize(h, m, n, n, q, q.ld, tau, &size));
    OK(R::orgqr(h, m, n, n, q, q.ld, tau, work(), size, info));
    same(q.get() * band(r, n, n), a);
  }

  void tridiagonal(cublasFillMode_t fill) {
    const Dense a = definite();
    Matrix q(triangle(a, fill)), tau(n), applied(identity(n));
    Reals d(n), e(n - 1);
    OK(R::sytrdSize(h, fill, n, q, q.ld, d, e, tau, &size));
    OK(R::sytrd(h, fill, n, q, q.ld, d, e, tau, work(), size, info));
    OK(R::ormtrSize(h, CUBLAS_SIDE_RIGHT, fill, CUBLAS_OP_N, n, n, q, q.ld, tau, applied, q.ld,
                    &size));
    OK(R::ormtr(h, CUBLAS_SIDE_RIGHT, fill, CUBLAS_OP_N, n, n, q, q.ld, tau, applied, q.ld, work(),
                size, info));
    OK(R::orgtrSize(h, fill, n, q, q.ld, tau, &size));
    OK(R::orgtr(h, fill, n, q, q.ld, tau, work(), size, info));
    same(applied.get(), q.get());
    const Dense main = d.get(), off = e.get();
    same(adjoint(q.get()) * a * q.get(), dense(n, n, [&](int i, int j) {
           return i == j ? main(i, 0) : abs(i - j) == 1 ? off(std::min(i, j), 0) : 0;
         }));
  }

  void bidiagonal() {
    const Dense a = any(m, n);
    Matrix q(a), tauQ(n), tauP(n);
    Reals d(n), e(n - 1);
    OK(R::gebrdSize(h, m, n, &size));
    OK(R::gebrd(h, m, n, q, q.ld, d, e, tauQ, tauP, work(), size, info));
    const Dense b = band(q.get(), n, n, -1, 0);
    Matrix p(q.get(n));
    OK(R::orgbrSize(h, CUBLAS_SIDE_LEFT, m, n, n, q, q.ld, tauQ, &size));
    OK(R::orgbr(h, CUBLAS_SIDE_LEFT, m, n, n, q, q.ld, tauQ, work(), size, info));
    OK(R::orgbrSize(h, CUBLAS_SIDE_RIGHT, n, n, n, p, p.ld, tauP, &size));
    OK(R::orgbr(h, CUBLAS_SIDE_RIGHT, n, n, n, p, p.ld, tauP, work(), size, info));
    same(q.get() * b * p.get(), a);
  }

  void eigenvalues(cublasFillMode_t fill) {
    const Dense a = definite();
    Matrix v(triangle(a, fill)), jacobi(triangle(a, fill)), some(triangle(a, fill));
    Reals w(n);
    OK(R::syevdSize(h, withVectors, fill, n, v, v.ld, w, &size));
    OK(R::syevd(h, withVectors, fill, n, v, v.ld, w, work(), size, info));
    const Dense all = w.get();
    same(v.get() * diagonal(all) * adjoint(v.get()), a);

    syevjInfo_t settings;
    int sweeps, found;
    OK(cusolverDnCreateSyevjInfo(&settings));
    OK(R::syevjSize(h, withVectors, fill, n, jacobi, v.ld, w, &size, settings));
    OK(R::syevj(h, withVectors, fill, n, jacobi, v.ld, w, work(), size, info, settings));
    same(w.get(), all);
    same(jacobi.get() * diagonal(all) * adjoint(jacobi.get()), a);
    OK(cusolverDnXsyevjGetSweeps(h, settings, &sweeps));
    assert(sweeps > 1 && sweeps < 15);
    OK(cusolverDnDestroySyevjInfo(settings));

    const Real low = (all(0, 0) + all(1, 0)).real() / 2, high = (all(2, 0) + all(3, 0)).real() / 2;
    OK(R::syevdxSize(h, withVectors, CUSOLVER_EIG_RANGE_V, fill, n, some, v.ld, low, high, 0, 0,
                     &found, w, &size));
    OK(R::syevdx(h, withVectors, CUSOLVER_EIG_RANGE_V, fill, n, some, v.ld, low, high, 0, 0, &found,
                 w, work(), size, info));
    same(w.get(2), dense(2, 1, [&](int i, int) { return all(i + 1, 0); }));
    assert(found == 2);
    const Dense two = band(some.get(), n, 2);
    same(a * two, two * diagonal(w.get(2)));
  }

  void generalised(cublasFillMode_t fill, cusolverEigType_t form, bool byJacobi) {
    const Dense a = definite(), b = definite();
    Matrix v(triangle(a, fill)), factor(triangle(b, fill));
    Reals w(n);
    syevjInfo_t settings;
    OK(cusolverDnCreateSyevjInfo(&settings));
    if (byJacobi) {
      OK(R::sygvjSize(h, form, withVectors, fill, n, v, v.ld, factor, v.ld, w, &size, settings));
      OK(R::sygvj(h, form, withVectors, fill, n, v, v.ld, factor, v.ld, w, work(), size, info,
                  settings));
    } else {
      OK(R::sygvdSize(h, form, withVectors, fill, n, v, v.ld, factor, v.ld, w, &size));
      OK(R::sygvd(h, form, withVectors, fill, n, v, v.ld, factor, v.ld, w, work(), size, info));
    }
    const Dense x = v.get(), scaled = x * diagonal(w.get());
    if (form == CUSOLVER_EIG_TYPE_1)
      same(a * x, b * scaled);
    else
      same(form == CUSOLVER_EIG_TYPE_2 ? a * b * x : b * a * x, scaled);
    if (form != CUSOLVER_EIG_TYPE_3)
      same(adjoint(x) * b * x, identity(n));
    OK(cusolverDnDestroySyevjInfo(settings));
  }

  void singularValues() {
    const Dense a = any(m, n);
    Matrix first(a), second(a), u(m, n), vt(n, n), left(m, 2), right(n, 2);
    Reals s(n), largest(2);
    OK(R::gesvdSize(h, m, n, &size));
    OK(R::gesvd(h, 'S', 'A', m, n, first, first.ld, s, u, u.ld, vt, vt.ld, work(), size, nullptr,
                info));
    same(u.get() * diagonal(s.get()) * vt.get(), a);
    OK(R::gesvdaSize(h, withVectors, 2, m, n, second, second.ld, 0, largest, 0, left, left.ld, 0,
                     right, right.ld, 0, &size, 1));
    OK(R::gesvda(h, withVectors, 2, m, n, second, second.ld, 0, largest, 0, left, left.ld, 0, right,
                 right.ld, 0, work(), size, info, nullptr, 1));
    same(largest.get(), s.get(2));
    same(adjoint(left.get()) * a * right.get(), diagonal(largest.get()));
    same(second.get(), a);

    gesvdjInfo_t settings;
    OK(cusolverDnCreateGesvdjInfo(&settings));
    for (const Dense &x : {a, adjoint(a)}) {
      Matrix given(x), p(x.rows, x.rows), q(x.columns, x.columns);
      Reals values(n);
      OK(R::gesvdjSize(h, withVectors, 0, x.rows, x.columns, given, given.ld, values, p, p.ld, q,
                       q.ld, &size, settings));
      OK(R::gesvdj(h, withVectors, 0, x.rows, x.columns, given, given.ld, values, p, p.ld, q, q.ld,
                   work(), size, info, settings));
      same(values.get(), s.get());
      same(band(p.get(), x.rows, n) * diagonal(s.get()) * adjoint(band(q.get(), x.columns, n)), x);
      same(adjoint(p.get()) * p.get(), identity(x.rows));
    }
    OK(cusolverDnDestroyGesvdjInfo(settings));
  }

  void generic() {
    const Dense a = any(n, n), b = any(n, 2), d = definite();
    Matrix factors(a), x(b), v(d);
    Reals w(n);
    OnDevice<int64_t, int64_t> pivots(n);
    cusolverDnParams_t params;
    size_t bytes, hostBytes;
    OK(cusolverDnCreateParams(&params));
    OK(cusolverDnXgetrf_bufferSize(h, params, n, n, R::type, factors, v.ld, R::type, &bytes,
                                   &hostBytes));
    std::vector<char> host(hostBytes);
    OK(cusolverDnXgetrf(h, params, n, n, R::type, factors, v.ld, pivots, R::type, work(bytes),
                        bytes, host.data(), hostBytes, info));
    OK(cusolverDnXgetrs(h, params, CUBLAS_OP_N, n, 2, R::type, factors, v.ld, pivots, R::type, x,
                        x.ld, info));
    same(a * x.get(), b);
    Matrix unpivoted(d), y(b);
    OK(cusolverDnXgetrf(h, params, n, n, R::type, unpivoted, v.ld, nullptr, R::type, work(bytes),
                        bytes, host.data(), hostBytes, info));
    OK(cusolverDnXgetrs(h, params, CUBLAS_OP_N, n, 2, R::type, unpivoted, v.ld, nullptr, R::type, y,
                        y.ld, info));
    same(d * y.get(), b);
    OK(cusolverDnXsyevd_bufferSize(h, params, withVectors, lower, n, R::type, v, v.ld, R::realType,
                                   w, R::type, &bytes, &hostBytes));
    host.resize(hostBytes);
    OK(cusolverDnXsyevd(h, params, withVectors, lower, n, R::type, v, v.ld, R::realType, w, R::type,
                        work(bytes), bytes, host.data(), hostBytes, info));
    same(v.get() * diagonal(w.get()) * adjoint(v.get()), d);
    OK(cusolverDnDestroyParams(params));
  }

  void all() {
    lu();
    systems();
    qr();
    bidiagonal();
    singularValues();
    generic();
    for (cublasFillMode_t fill : {upper, lower}) {
      cholesky(fill);
      tridiagonal(fill);
      eigenvalues(fill);
      for (cusolverEigType_t form : {CUSOLVER_EIG_TYPE_1, CUSOLVER_EIG_TYPE_2, CUSOLVER_EIG_TYPE_3})
        for (bool byJacobi : {false, true})
          generalised(fill, form, byJacobi);
    }
  }
};

int main() {
  Test<float>().all();
  Test<double>().all();
  Test<cuComplex>().all();
  Test<cuDoubleComplex>().all();
}
