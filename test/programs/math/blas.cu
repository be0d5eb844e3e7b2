// cuBLAS in four precisions against plain loops, with gaps, negative increments and unused
// triangles.
#include <cublas_v2.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_runtime.h>

#include <cmath>
#include <complex>
#include <cstdio>
#include <cstdlib>
#include <tuple>
#include <vector>

static void check(bool holds, int line) {
  if (holds)
    return;
  printf("line %d failed\n", line);
  exit(1);
}
#define CHECK(...) check(__VA_ARGS__, __LINE__)
#define OK(...) CHECK((__VA_ARGS__) == CUBLAS_STATUS_SUCCESS)

using Number = std::complex<double>;
static cublasHandle_t handle;
constexpr auto plain = CUBLAS_OP_N;
constexpr auto upper = CUBLAS_FILL_MODE_UPPER, lower = CUBLAS_FILL_MODE_LOWER;

struct Dense {
  int rows, columns;
  std::vector<Number> values;

  template <class F> Dense(int m, int n, F at) : rows(m), columns(n) {
    for (int j = 0; j < n; ++j)
      for (int i = 0; i < m; ++i)
        values.push_back(at(i, j));
  }
  Number operator()(int i, int j) const { return values[i + j * rows]; }
};
#define DENSE(m, n, ...)                                                                           \
  Dense(m, n, [&]([[maybe_unused]] int i, [[maybe_unused]] int j) -> Number { return __VA_ARGS__; })

static Dense operator*(const Dense &a, const Dense &b) {
  return Dense(a.rows, b.columns, [&](int i, int j) {
    Number sum;
    for (int k = 0; k < a.columns; ++k)
      sum += a(i, k) * b(k, j);
    return sum;
  });
}
static Dense operator*(Number s, const Dense &a) { return DENSE(a.rows, a.columns, s * a(i, j)); }
static Dense operator+(const Dense &a, const Dense &b) {
  return DENSE(a.rows, a.columns, a(i, j) + b(i, j));
}
static Dense transposed(const Dense &a) { return DENSE(a.columns, a.rows, a(j, i)); }
static Dense adjoint(const Dense &a) { return DENSE(a.columns, a.rows, std::conj(a(j, i))); }
static Dense reversed(const Dense &x) { return DENSE(x.rows, 1, x(x.rows - 1 - i, 0)); }
static Dense inBand(const Dense &a, int below, int above) {
  return DENSE(a.rows, a.columns, i - j <= below && j - i <= above ? a(i, j) : 0);
}
static Dense bandStorage(const Dense &a, int below, int above) {
  return DENSE(below + above + 1, a.columns,
               i + j >= above && i + j - above < a.rows ? a(i + j - above, j) : NAN);
}
static Dense packedLower(const Dense &a) {
  std::vector<Number> all;
  for (int j = 0; j < a.columns; ++j)
    for (int i = j; i < a.rows; ++i)
      all.push_back(a(i, j));
  return DENSE(all.size(), 1, all[i]);
}
/// The lower triangle of `a`, and the rest of `other`.
static Dense lowerOver(const Dense &a, const Dense &other) {
  return DENSE(a.rows, a.columns, i >= j ? a(i, j) : other(i, j));
}
static bool near(Number a, Number b) { return std::abs(a - b) <= 1e-4 * (1 + std::abs(b)); }

template <class T>
constexpr bool isComplex = std::is_same_v<T, cuComplex> || std::is_same_v<T, cuDoubleComplex>;
template <class T> T narrow(Number v) {
  if constexpr (isComplex<T>)
    return T{decltype(T::x)(v.real()), decltype(T::x)(v.imag())};
  else
    return T(float(v.real()));
}
template <class T> Number widen(T v) {
  if constexpr (isComplex<T>)
    return {v.x, v.y};
  else
    return float(v);
}
template <class T> Dense sample(int m, int n) {
  return DENSE(m, n, Number(rand() % 7 - 3, isComplex<T> ? rand() % 5 - 2 : 0));
}

template <class T> struct OnDevice {
  int rows, columns, ld;
  T *start = nullptr;

  OnDevice(const Dense &from, int gap = 0)
      : rows(from.rows), columns(from.columns), ld(rows + gap) {
    std::vector<T> host;
    for (Number v : from.values)
      host.push_back(narrow<T>(v));
    CHECK(cudaMalloc(&start, sizeof(T) * (ld * columns - gap)) == cudaSuccess);
    OK(cublasSetMatrix(rows, columns, sizeof(T), host.data(), rows, start, ld));
  }
  OnDevice(const OnDevice &) = delete;
  ~OnDevice() { CHECK(cudaFree(start) == cudaSuccess); }
  operator T *() const { return start; }

  Dense get() const {
    std::vector<T> host(rows * columns);
    OK(cublasGetMatrix(rows, columns, sizeof(T), start, ld, host.data(), rows));
    return DENSE(rows, columns, widen(host[i + j * rows]));
  }
  bool holds(const Dense &expected) const {
    const Dense found = get();
    return std::equal(found.values.begin(), found.values.end(), expected.values.begin(),
                      expected.values.end(), near);
  }
};

/// A batch, as an array of pointers on the device.
template <class T> struct Pointers {
  T **array = nullptr;

  Pointers(std::vector<T *> host) {
    CHECK(cudaMalloc(&array, host.size() * sizeof(T *)) == cudaSuccess);
    OK(cublasSetVector(host.size(), sizeof(T *), host.data(), 1, array, 1));
  }
  Pointers(const Pointers &) = delete;
  ~Pointers() { CHECK(cudaFree(array) == cudaSuccess); }
};

#define PICK(...) std::get<2 * isComplex<T> + (sizeof(Real) == 8)>(std::make_tuple(__VA_ARGS__))
#define EITHER(real, complex) PICK(cublasS##real, cublasD##real, cublasC##complex, cublasZ##complex)
#define ANY(name) EITHER(name, name)

template <class T, class Real> struct Precision {
  using Gpu = OnDevice<T>;
  static constexpr int n = 4, k = 3;
  const Number alpha = {2, isComplex<T> ? 1.0 : 0.0}, beta = -3;
  const T a = narrow<T>(alpha), b = narrow<T>(beta), zero = narrow<T>(0);
  const Real realA = 2, realB = -3;
  const Dense x = sample<T>(n, 1), y = sample<T>(n, 1), square = sample<T>(n, n);
  const Dense tall = sample<T>(n, k), other = sample<T>(n, k), unset = DENSE(n, n, NAN);
  const Dense hermitian = square + adjoint(square), symmetric = square + transposed(square);
  const Dense dominant = square + DENSE(n, n, i == j ? 16 : 0), triangle = inBand(dominant, n, 0);
  const Gpu gpuX{x}, gpuY{y}, gpuTall{tall, 2}, gpuOther{other, 1};

  void vectors() const {
    Gpu u(y), v(x);
    OK(ANY(axpy)(handle, n, &a, gpuX, -1, u, 1));
    CHECK(u.holds(alpha * reversed(x) + y));
    OK(ANY(copy)(handle, n, gpuY, 1, u, 1));
    OK(ANY(scal)(handle, n, &a, u, 1));
    OK(ANY(swap)(handle, n, u, 1, v, 1));
    CHECK(u.holds(x) && v.holds(alpha * y));
    const Real cosine = 0.6, sine = 0.8;
    OK(PICK(cublasSrot, cublasDrot, cublasCsrot, cublasZdrot)(handle, n, u, 1, v, 1, &cosine,
                                                              &sine));
    CHECK(u.holds(0.6 * x + 0.8 * alpha * y) && v.holds(-0.8 * x + 0.6 * alpha * y));

    T product;
    OK(EITHER(dot, dotc)(handle, n, gpuX, 1, gpuY, 1, &product));
    CHECK(near(widen(product), (adjoint(x) * y)(0, 0)));
    const Gpu known(DENSE(1, 3, j == 0 ? 2 : j == 1 ? -6 : 3), 1);
    Real norm, sum;
    int largest, smallest;
    OK(PICK(cublasSnrm2, cublasDnrm2, cublasScnrm2, cublasDznrm2)(handle, 3, known, 2, &norm));
    OK(PICK(cublasSasum, cublasDasum, cublasScasum, cublasDzasum)(handle, 3, known, 2, &sum));
    OK(PICK(cublasIsamax, cublasIdamax, cublasIcamax, cublasIzamax)(handle, 3, known, 2, &largest));
    OK(PICK(cublasIsamin, cublasIdamin, cublasIcamin, cublasIzamin)(handle, 3, known, 2,
                                                                    &smallest));
    CHECK(near(norm, 7) && sum == 11 && largest == 2 && smallest == 1);

    T p = narrow<T>(3), q = narrow<T>(4), s;
    Real c;
    OK(ANY(rotg)(handle, &p, &q, &c, &s));
    CHECK(near(widen(p), 5) && near(c, 0.6) && near(widen(s), 0.8));
    if constexpr (!isComplex<T>) {
      Real d1 = 1, d2 = 1, first = 3, second = 4, rotation[5] = {};
      const Gpu pair(DENSE(2, 1, 3 + i));
      OK(PICK(cublasSrotmg, cublasDrotmg)(handle, &d1, &d2, &first, &second, rotation));
      OK(PICK(cublasSrotm, cublasDrotm)(handle, 1, pair, 1, pair.start + 1, 1, rotation));
      CHECK(near(d1 * first * first, 25) && pair.holds(DENSE(2, 1, i ? 0 : first)));
    }
  }

// Runs the call on `out`, which starts as `before`.
#define EXPECT(before, after, ...)                                                                 \
  do {                                                                                             \
    const Gpu out(before);                                                                         \
    OK(__VA_ARGS__);                                                                               \
    CHECK(out.holds(after));                                                                       \
  } while (false)

  void matrixVector() const {
    const Dense shortY = sample<T>(k, 1);
    EXPECT(shortY, alpha * adjoint(tall) * reversed(x) + beta * shortY,
           ANY(gemv)(handle, CUBLAS_OP_C, n, k, &a, gpuTall, n + 2, gpuX, -1, &b, out, 1));
    EXPECT(y, alpha * inBand(square, 2, 1) * x + beta * y,
           ANY(gbmv)(handle, plain, n, n, 2, 1, &a, Gpu(bandStorage(square, 2, 1)), 4, gpuX, 1, &b,
                     out, 1));
    EXPECT(
        y, reversed(alpha * symmetric * x) + beta * y,
        ANY(symv)(handle, lower, n, &a, Gpu(lowerOver(symmetric, unset)), n, gpuX, 1, &b, out, -1));
    EXPECT(y, alpha * hermitian * x + beta * y,
           EITHER(symv, hemv)(handle, upper, n, &a, Gpu(hermitian), n, gpuX, 1, &b, out, 1));
    EXPECT(y, alpha * inBand(hermitian, 1, 1) * x + beta * y,
           EITHER(sbmv, hbmv)(handle, upper, n, 1, &a, Gpu(bandStorage(hermitian, 0, 1)), 2, gpuX,
                              1, &b, out, 1));
    EXPECT(
        y, alpha * hermitian * x + beta * y,
        EITHER(spmv, hpmv)(handle, lower, n, &a, Gpu(packedLower(hermitian)), gpuX, 1, &b, out, 1));
  }

  void outerProducts() const {
    const Dense once = hermitian + 2.0 * x * adjoint(x);
    const Dense twice = hermitian + alpha * x * adjoint(y) + std::conj(alpha) * y * adjoint(x);
    EXPECT(square, square + alpha * x * transposed(y),
           EITHER(ger, geru)(handle, n, n, &a, gpuX, 1, gpuY, 1, out, n));
    EXPECT(square, square + alpha * x * adjoint(y),
           EITHER(ger, gerc)(handle, n, n, &a, gpuX, 1, gpuY, 1, out, n));
    EXPECT(square, lowerOver(square + alpha * x * transposed(x), square),
           ANY(syr)(handle, lower, n, &a, gpuX, 1, out, n));
    EXPECT(square, lowerOver(square + alpha * (x * transposed(y) + y * transposed(x)), square),
           ANY(syr2)(handle, lower, n, &a, gpuX, 1, gpuY, 1, out, n));
    EXPECT(hermitian, lowerOver(once, hermitian),
           EITHER(syr, her)(handle, lower, n, &realA, gpuX, 1, out, n));
    EXPECT(hermitian, lowerOver(twice, hermitian),
           EITHER(syr2, her2)(handle, lower, n, &a, gpuX, 1, gpuY, 1, out, n));
    EXPECT(packedLower(hermitian), packedLower(once),
           EITHER(spr, hpr)(handle, lower, n, &realA, gpuX, 1, out));
    EXPECT(packedLower(hermitian), packedLower(twice),
           EITHER(spr2, hpr2)(handle, lower, n, &a, gpuX, 1, gpuY, 1, out));
  }

  void triangles() const {
    constexpr auto stored = CUBLAS_DIAG_NON_UNIT;
    const Gpu full(lowerOver(triangle, unset)), band(bandStorage(triangle, 1, 0)),
        packed(packedLower(triangle));
    const Dense unit = DENSE(n, n, i == j ? 1 : triangle(i, j)), thin = inBand(triangle, 1, 0);
    EXPECT(x, adjoint(unit) * x,
           ANY(trmv)(handle, lower, CUBLAS_OP_C, CUBLAS_DIAG_UNIT, n, full, n, out, 1));
    EXPECT(triangle * x, x, ANY(trsv)(handle, lower, plain, stored, n, full, n, out, 1));
    EXPECT(x, thin * x, ANY(tbmv)(handle, lower, plain, stored, n, 1, band, 2, out, 1));
    EXPECT(thin * x, x, ANY(tbsv)(handle, lower, plain, stored, n, 1, band, 2, out, 1));
    EXPECT(x, triangle * x, ANY(tpmv)(handle, lower, plain, stored, n, packed, out, 1));
    EXPECT(triangle * x, x, ANY(tpsv)(handle, lower, plain, stored, n, packed, out, 1));
    EXPECT(other, alpha * triangle * tall,
           ANY(trmm)(handle, CUBLAS_SIDE_LEFT, lower, plain, stored, n, k, &a, full, n, gpuTall,
                     n + 2, out, n));
    EXPECT(square * triangle, alpha * square,
           ANY(trsm)(handle, CUBLAS_SIDE_RIGHT, lower, plain, stored, n, n, &a, full, n, out, n));
    EXPECT(triangle * tall, alpha * tall,
           ANY(trsmBatched)(handle, CUBLAS_SIDE_LEFT, lower, plain, stored, n, k, &a,
                            Pointers<T>({full}).array, n, Pointers<T>({out}).array, n, 1));
  }

  void matrices() const {
    const Dense crossed = alpha * tall * transposed(other),
                mirrored = alpha * tall * adjoint(other);
    EXPECT(unset, mirrored,
           ANY(gemm)(handle, plain, CUBLAS_OP_C, n, n, k, &a, gpuTall, n + 2, gpuOther, n + 1,
                     &zero, out, n));
    EXPECT(square, beta * square,
           ANY(gemm)(handle, plain, plain, n, n, 0, &a, gpuTall, n, gpuOther, 1, &b, out, n));
    // Each member of the batch is one column.
    EXPECT(other, alpha * square * tall + beta * other,
           ANY(gemmStridedBatched)(handle, plain, plain, n, 1, n, &a, Gpu(square), n, 0, gpuTall, n,
                                   n + 2, &b, out, n, n, k));
    EXPECT(other, alpha * symmetric * tall + beta * other,
           ANY(symm)(handle, CUBLAS_SIDE_LEFT, lower, n, k, &a, Gpu(lowerOver(symmetric, unset)), n,
                     gpuTall, n + 2, &b, out, n));
    EXPECT(other, alpha * hermitian * tall + beta * other,
           EITHER(symm, hemm)(handle, CUBLAS_SIDE_LEFT, upper, n, k, &a, Gpu(hermitian), n, gpuTall,
                              n + 2, &b, out, n));
    EXPECT(square, lowerOver(alpha * tall * transposed(tall) + beta * square, square),
           ANY(syrk)(handle, lower, plain, n, k, &a, gpuTall, n + 2, &b, out, n));
    EXPECT(square, lowerOver(crossed + transposed(crossed) + beta * square, square),
           ANY(syr2k)(handle, lower, plain, n, k, &a, gpuTall, n + 2, gpuOther, n + 1, &b, out, n));
    EXPECT(square, lowerOver(crossed + beta * square, square),
           ANY(syrkx)(handle, lower, plain, n, k, &a, gpuTall, n + 2, gpuOther, n + 1, &b, out, n));
    EXPECT(hermitian, lowerOver(2.0 * tall * adjoint(tall) + beta * hermitian, hermitian),
           EITHER(syrk, herk)(handle, lower, plain, n, k, &realA, gpuTall, n + 2, &realB, out, n));
    EXPECT(hermitian, lowerOver(mirrored + adjoint(mirrored) + beta * hermitian, hermitian),
           EITHER(syr2k, her2k)(handle, lower, plain, n, k, &a, gpuTall, n + 2, gpuOther, n + 1,
                                &realB, out, n));
    EXPECT(
        other, alpha * tall + beta * other,
        ANY(geam)(handle, CUBLAS_OP_C, plain, n, k, &a, Gpu(adjoint(tall)), k, &b, out, n, out, n));
    EXPECT(other, DENSE(n, k, x(i, 0) * tall(i, j)),
           ANY(dgmm)(handle, CUBLAS_SIDE_LEFT, n, k, gpuTall, n + 2, gpuX, 1, out, n));
  }

  void factorizations() const {
    const Dense shuffled = DENSE(n, n, dominant((i + 1) % n, j)), identity = DENSE(n, n, i == j);
    const Gpu factors(shuffled, 1), singular(DENSE(n, n, j == 2 ? 0 : dominant(i, j)), 1),
        inverse(unset);
    const Pointers<T> both({factors, singular}), inverses({inverse});
    const OnDevice<int> pivots(DENSE(n, 2, 0)), infos(DENSE(2, 1, -1));
    int info = -1;
    OK(ANY(getrfBatched)(handle, n, both.array, n + 1, pivots, infos, 2));
    CHECK(infos.holds(DENSE(2, 1, 3 * i)));
    EXPECT(shuffled * tall, tall,
           ANY(getrsBatched)(handle, plain, n, k, both.array, n + 1, pivots,
                             Pointers<T>({out}).array, n, &info, 1));
    CHECK(info == 0);
    OK(ANY(getriBatched)(handle, n, both.array, n + 1, pivots, inverses.array, n, infos, 1));
    CHECK(Gpu(inverse.get() * shuffled).holds(identity));
    const auto invert = PICK(cublasSmatinvBatched, cublasDmatinvBatched, cublasCmatinvBatched,
                             cublasZmatinvBatched);
    OK(invert(handle, n, Pointers<T>({Gpu(dominant)}).array, n, inverses.array, n, infos, 1));
    CHECK(Gpu(inverse.get() * dominant).holds(identity));

    const Gpu unpivoted(dominant), qr(dominant), scales(x);
    OK(ANY(getrfBatched)(handle, n, Pointers<T>({unpivoted}).array, n, nullptr, infos, 1));
    const Dense lu = unpivoted.get();
    CHECK(Gpu((inBand(lu, n, -1) + identity) * inBand(lu, 0, n)).holds(dominant));
    OK(ANY(geqrfBatched)(handle, n, n, Pointers<T>({qr}).array, n, Pointers<T>({scales}).array,
                         &info, 1));
    const Dense r = inBand(qr.get(), 0, n), lines = DENSE(n, 2, dominant(i, j));
    CHECK(Gpu(adjoint(r) * r).holds(adjoint(dominant) * dominant));
    EXPECT(lines * DENSE(2, 1, x(i, 0)), DENSE(n, 1, i < 2 ? x(i, 0) : 0),
           ANY(gelsBatched)(handle, plain, n, 2, 1, Pointers<T>({Gpu(lines)}).array, n,
                            Pointers<T>({out}).array, n, &info, infos, 1));
  }

  void run() const {
    vectors();
    matrixVector();
    outerProducts();
    triangles();
    matrices();
    factorizations();
  }
};

template <class In, class Out, class Scalar>
void narrowProduct(cudaDataType in, cudaDataType out, cublasComputeType_t compute) {
  const Dense a = sample<In>(4, 8), b = sample<In>(4, 4), c = sample<Out>(8, 4);
  const OnDevice<In> left(a), right(b);
  const OnDevice<Out> result(c);
  const Scalar alpha = narrow<Scalar>(2), beta = narrow<Scalar>(-1);
  OK(cublasGemmEx(handle, CUBLAS_OP_T, plain, 8, 4, 4, &alpha, left.start, in, 4, right.start, in,
                  4, &beta, result.start, out, 8, compute, CUBLAS_GEMM_DEFAULT));
  CHECK(result.holds(2.0 * transposed(a) * b + -1.0 * c));
}

void narrowVectors() {
  const Dense x = sample<float>(5, 1), y = sample<float>(5, 1), sum = 2.0 * (2.0 * x + y);
  const OnDevice<__half> u(x), v(y);
  const float two = 2;
  __half product;
  OK(cublasAxpyEx(handle, 5, &two, CUDA_R_32F, u.start, CUDA_R_16F, 1, v.start, CUDA_R_16F, 1,
                  CUDA_R_32F));
  OK(cublasScalEx(handle, 5, &two, CUDA_R_32F, v.start, CUDA_R_16F, 1, CUDA_R_32F));
  OK(cublasDotEx(handle, 5, u.start, CUDA_R_16F, 1, v.start, CUDA_R_16F, 1, &product, CUDA_R_16F,
                 CUDA_R_32F));
  CHECK(v.holds(sum) && widen(product) == (transposed(x) * sum)(0, 0));
}

/// A graph keeps a scalar of the host as it was, and reads one of the device at each launch.
void scalarsInGraph() {
  const OnDevice<float> x(DENSE(2, 1, 1 + i)), product(DENSE(1, 1, 0));
  cudaStream_t stream;
  cudaGraph_t graph;
  cudaGraphExec_t executable;
  float factor = 2;
  CHECK(cudaStreamCreate(&stream) == cudaSuccess);
  OK(cublasSetStream(handle, stream));
  CHECK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeRelaxed) == cudaSuccess);
  OK(cublasSscal(handle, 2, &factor, x, 1));
  OK(cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_DEVICE));
  OK(cublasSasum(handle, 2, x, 1, product));
  OK(cublasSscal(handle, 2, product, x, 1));
  CHECK(cudaStreamEndCapture(stream, &graph) == cudaSuccess);
  factor = 0;
  CHECK(cudaGraphInstantiateWithFlags(&executable, graph, 0) == cudaSuccess);
  for (int launch = 0; launch < 2; ++launch)
    CHECK(cudaGraphLaunch(executable, stream) == cudaSuccess);
  CHECK(cudaStreamSynchronize(stream) == cudaSuccess);
  CHECK(x.holds(DENSE(2, 1, (1 + i) * 2 * 6 * 2 * 72)));
  OK(cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_HOST));
  OK(cublasSetStream(handle, nullptr));
  CHECK(cudaGraphExecDestroy(executable) == cudaSuccess && cudaGraphDestroy(graph) == cudaSuccess);
  CHECK(cudaStreamDestroy(stream) == cudaSuccess);
}

void wrongArguments() {
  const OnDevice<float> a(sample<float>(2, 2));
  const float one = 1;
  CHECK(cublasSgemm(handle, plain, plain, 2, 2, 2, &one, a, 1, a, 2, &one, a, 2) ==
        CUBLAS_STATUS_INVALID_VALUE);
  CHECK(cublasSgemv(handle, plain, 2, 2, &one, a, 2, a, 0, &one, a, 1) ==
        CUBLAS_STATUS_INVALID_VALUE);
  CHECK(cublasSscal(nullptr, 2, &one, a, 1) == CUBLAS_STATUS_NOT_INITIALIZED);
  CHECK(cublasGemmEx(handle, plain, plain, 1, 1, 1, &one, a.start, CUDA_R_16F, 1, a.start,
                     CUDA_R_32F, 1, &one, a.start, CUDA_R_32F, 1, CUBLAS_COMPUTE_32F,
                     CUBLAS_GEMM_DEFAULT) == CUBLAS_STATUS_NOT_SUPPORTED);
  int64_t place = -1;
  OK(cublasIsamax_64(handle, 0, a, 1, &place));
  CHECK(place == 0);
}

int main() {
  OK(cublasCreate(&handle));
  Precision<float, float>().run();
  Precision<double, double>().run();
  Precision<cuComplex, float>().run();
  Precision<cuDoubleComplex, double>().run();
  narrowProduct<__half, __half, __half>(CUDA_R_16F, CUDA_R_16F, CUBLAS_COMPUTE_16F);
  narrowProduct<__half, float, float>(CUDA_R_16F, CUDA_R_32F, CUBLAS_COMPUTE_32F);
  narrowProduct<__nv_bfloat16, __nv_bfloat16, float>(CUDA_R_16BF, CUDA_R_16BF, CUBLAS_COMPUTE_32F);
  narrowProduct<int8_t, int, int>(CUDA_R_8I, CUDA_R_32I, CUBLAS_COMPUTE_32I);
  narrowVectors();
  scalarsInGraph();
  wrongArguments();
  OK(cublasDestroy(handle));
}
