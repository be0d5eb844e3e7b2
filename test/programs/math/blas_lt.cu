// cuBLASLt's product with its epilogues and batches, and its transform, against plain loops.
#include <cublasLt.h>
#include <cuda_fp16.h>
#include <cuda_runtime.h>

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <vector>

static void check(bool holds, int line) {
  if (holds)
    return;
  printf("line %d failed\n", line);
  exit(1);
}
#define CHECK(...) check(__VA_ARGS__, __LINE__)
#define OK(...) CHECK((__VA_ARGS__) == CUBLAS_STATUS_SUCCESS)

constexpr int m = 8, n = 4, k = 16;
static cublasLtHandle_t handle;

static bool near(double a, double b) { return std::abs(a - b) <= 2e-3 * (1 + std::abs(b)); }
static double gelu(double x) { return x * (1 + std::erf(x / std::sqrt(2.0))) / 2; }

/// Small integers, on the device and in a copy on the host.
template <class T> struct Batch {
  int rows, columns;
  std::vector<T> host;
  T *device = nullptr;
  cublasLtMatrixLayout_t layout;

  Batch(cudaDataType type, int height, int width, int count = 1) : rows(height), columns(width) {
    const int64_t stride = rows * columns;
    for (int i = 0; i < stride * count; ++i)
      host.push_back(T(float(rand() % 5 - 2)));
    CHECK(cudaMalloc(&device, host.size() * sizeof(T)) == cudaSuccess);
    CHECK(cudaMemcpy(device, host.data(), host.size() * sizeof(T), cudaMemcpyDefault) ==
          cudaSuccess);
    OK(cublasLtMatrixLayoutCreate(&layout, type, rows, columns, rows));
    OK(cublasLtMatrixLayoutSetAttribute(layout, CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, &count,
                                        sizeof count));
    OK(cublasLtMatrixLayoutSetAttribute(layout, CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET,
                                        &stride, sizeof stride));
  }
  Batch(const Batch &) = delete;
  ~Batch() {
    OK(cublasLtMatrixLayoutDestroy(layout));
    CHECK(cudaFree(device) == cudaSuccess);
  }
  void fetch() {
    CHECK(cudaMemcpy(host.data(), device, host.size() * sizeof(T), cudaMemcpyDefault) ==
          cudaSuccess);
  }
  double operator()(int i, int j = 0, int member = 0) const {
    return float(host[i + rows * (j + columns * member)]);
  }
};

/// D = epilogue(alpha A' B + beta C).
template <class In, class Out, class Scalar> struct Product {
  int count;
  Scalar alpha, beta = -1;
  Batch<In> a, b;
  Batch<Out> c, d, bias, aux;
  cublasLtMatmulDesc_t descriptor;

  Product(cudaDataType in, cudaDataType out, cublasComputeType_t compute, cudaDataType scale,
          Scalar factor, int members = 1)
      : count(members), alpha(factor), a(in, k, m, count), b(in, k, n, count), c(out, m, n, count),
        d(out, m, n, count), bias(out, m, 1), aux(out, m, n) {
    OK(cublasLtMatmulDescCreate(&descriptor, compute, scale));
    set(CUBLASLT_MATMUL_DESC_TRANSA, CUBLAS_OP_T);
  }
  ~Product() { OK(cublasLtMatmulDescDestroy(descriptor)); }

  template <class T> void set(cublasLtMatmulDescAttributes_t attribute, T value) {
    OK(cublasLtMatmulDescSetAttribute(descriptor, attribute, &value, sizeof value));
  }

  /// `expected` takes the result before the epilogue, with its row and column.
  template <class F> void expect(cublasLtEpilogue_t epilogue, F expected) {
    set(CUBLASLT_MATMUL_DESC_EPILOGUE, epilogue);
    set(CUBLASLT_MATMUL_DESC_BIAS_POINTER, bias.device);
    set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER, aux.device);
    set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD, int64_t{m});
    cublasLtMatmulPreference_t preference;
    cublasLtMatmulHeuristicResult_t best;
    int found = 0;
    OK(cublasLtMatmulPreferenceCreate(&preference));
    OK(cublasLtMatmulAlgoGetHeuristic(handle, descriptor, a.layout, b.layout, c.layout, d.layout,
                                      preference, 1, &best, &found));
    OK(cublasLtMatmulPreferenceDestroy(preference));
    CHECK(found == 1);
    OK(cublasLtMatmul(handle, descriptor, &alpha, a.device, a.layout, b.device, b.layout, &beta,
                      c.device, c.layout, d.device, d.layout, &best.algo, nullptr, 0, nullptr));
    d.fetch(), bias.fetch(), aux.fetch();
    for (int member = 0; member < count; ++member)
      for (int j = 0; j < n; ++j)
        for (int i = 0; i < m; ++i) {
          double sum = beta * c(i, j, member);
          for (int l = 0; l < k; ++l)
            sum += alpha * a(l, i, member) * b(l, j, member);
          CHECK(near(d(i, j, member), expected(sum, i, j)));
        }
  }
};

static double unchanged(double x, int, int) { return x; }

static void epilogues() {
  Product<__half, __half, float> p(CUDA_R_16F, CUDA_R_16F, CUBLAS_COMPUTE_32F, CUDA_R_32F, 0.25f);
  p.expect(CUBLASLT_EPILOGUE_RELU_BIAS,
           [&](double x, int i, int) { return std::fmax(x + p.bias(i), 0); });
  p.expect(CUBLASLT_EPILOGUE_GELU_AUX_BIAS, [&](double x, int i, int j) {
    CHECK(p.aux(i, j) == x + p.bias(i));
    return gelu(x + p.bias(i));
  });
  double sums[m] = {};
  p.expect(CUBLASLT_EPILOGUE_DGELU_BGRAD, [&](double x, int i, int j) {
    sums[i] += p.d(i, j);
    return x * (gelu(p.aux(i, j) + 1e-4) - gelu(p.aux(i, j) - 1e-4)) / 2e-4;
  });
  for (int i = 0; i < m; ++i)
    CHECK(std::abs(p.bias(i) - sums[i]) < 0.02);
  for (const bool isOfA : {true, false}) {
    p.expect(isOfA ? CUBLASLT_EPILOGUE_BGRADA : CUBLASLT_EPILOGUE_BGRADB, unchanged);
    const Batch<__half> &summed = isOfA ? p.a : p.b;
    for (int i = 0; i < summed.columns; ++i) {
      double sum = 0;
      for (int l = 0; l < k; ++l)
        sum += summed(l, i);
      CHECK(p.bias(i) == sum);
    }
  }

  cublasOperation_t operation;
  size_t written = 0;
  OK(cublasLtMatmulDescGetAttribute(p.descriptor, CUBLASLT_MATMUL_DESC_TRANSA, &operation,
                                    sizeof operation, &written));
  CHECK(operation == CUBLAS_OP_T && written == sizeof operation);
  CHECK(cublasLtMatmulDescSetAttribute(p.descriptor, CUBLASLT_MATMUL_DESC_TRANSA, &operation, 1) ==
        CUBLAS_STATUS_INVALID_VALUE);
}

/// The bits of `orders` say which of A, B and the result are row-major.
static void restatedProduct(int orders, bool hasDeviceScalars) {
  Product<float, float, float> p(CUDA_R_32F, CUDA_R_32F, CUBLAS_COMPUTE_32F, CUDA_R_32F, 0.5f);
  const auto order = [](Batch<float> &matrix, bool isByRows) {
    const int32_t byRows = CUBLASLT_ORDER_ROW;
    const int64_t ld = matrix.columns;
    if (isByRows) {
      OK(cublasLtMatrixLayoutSetAttribute(matrix.layout, CUBLASLT_MATRIX_LAYOUT_ORDER, &byRows, 4));
      OK(cublasLtMatrixLayoutSetAttribute(matrix.layout, CUBLASLT_MATRIX_LAYOUT_LD, &ld, 8));
    }
    return [&matrix, isByRows](int i, int j) {
      return isByRows ? matrix.host[i * matrix.columns + j] : matrix(i, j);
    };
  };
  const auto a = order(p.a, orders & 1), b = order(p.b, orders & 2);
  const auto c = order(p.c, orders & 4), d = order(p.d, orders & 4);
  const float onHost[] = {p.alpha, p.beta}, *scalars = onHost;
  if (hasDeviceScalars) {
    CHECK(cudaMemcpy(p.bias.device, onHost, sizeof onHost, cudaMemcpyDefault) == cudaSuccess);
    p.set(CUBLASLT_MATMUL_DESC_POINTER_MODE, CUBLASLT_POINTER_MODE_DEVICE);
    scalars = p.bias.device;
  }
  // The second call finds the descriptors as the first did.
  for (int call = 0; call < 2; ++call)
    OK(cublasLtMatmul(handle, p.descriptor, scalars, p.a.device, p.a.layout, p.b.device, p.b.layout,
                      scalars + 1, p.c.device, p.c.layout, p.d.device, p.d.layout, nullptr, nullptr,
                      0, nullptr));
  p.d.fetch();
  for (int i = 0; i < m; ++i)
    for (int j = 0; j < n; ++j) {
      double sum = p.beta * c(i, j);
      for (int l = 0; l < k; ++l)
        sum += p.alpha * a(l, i) * b(l, j);
      CHECK(d(i, j) == sum);
    }
  uint64_t rows = 0;
  OK(cublasLtMatrixLayoutGetAttribute(p.a.layout, CUBLASLT_MATRIX_LAYOUT_ROWS, &rows, 8, nullptr));
  CHECK(rows == k);
}

static void transform() {
  Batch<float> a(CUDA_R_32F, n, m, 2), b(CUDA_R_32F, m, n, 2), c(CUDA_R_32F, m, n, 2);
  const cublasOperation_t transposes = CUBLAS_OP_T;
  const cublasLtOrder_t byRows = CUBLASLT_ORDER_ROW;
  const int64_t ld = n;
  const float alpha = 2, beta = 3;
  cublasLtMatrixTransformDesc_t descriptor;
  OK(cublasLtMatrixTransformDescCreate(&descriptor, CUDA_R_32F));
  OK(cublasLtMatrixTransformDescSetAttribute(descriptor, CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSA,
                                             &transposes, sizeof transposes));
  OK(cublasLtMatrixLayoutSetAttribute(c.layout, CUBLASLT_MATRIX_LAYOUT_ORDER, &byRows,
                                      sizeof byRows));
  OK(cublasLtMatrixLayoutSetAttribute(c.layout, CUBLASLT_MATRIX_LAYOUT_LD, &ld, sizeof ld));
  OK(cublasLtMatrixTransform(handle, descriptor, &alpha, a.device, a.layout, &beta, b.device,
                             b.layout, c.device, c.layout, nullptr));
  c.fetch();
  for (int member = 0; member < 2; ++member)
    for (int i = 0; i < m; ++i)
      for (int j = 0; j < n; ++j)
        CHECK(c.host[(member * m + i) * n + j] == 2 * a(j, i, member) + 3 * b(i, j, member));
  OK(cublasLtMatrixTransformDescDestroy(descriptor));
}

int main() {
  OK(cublasLtCreate(&handle));
  Product<float, float, float>(CUDA_R_32F, CUDA_R_32F, CUBLAS_COMPUTE_32F, CUDA_R_32F, 0.5f, 3)
      .expect(CUBLASLT_EPILOGUE_DEFAULT, unchanged);
  Product<double, double, double>(CUDA_R_64F, CUDA_R_64F, CUBLAS_COMPUTE_64F, CUDA_R_64F, 0.5)
      .expect(CUBLASLT_EPILOGUE_DEFAULT, unchanged);
  Product<int8_t, int, int>(CUDA_R_8I, CUDA_R_32I, CUBLAS_COMPUTE_32I, CUDA_R_32I, 1)
      .expect(CUBLASLT_EPILOGUE_DEFAULT, unchanged);
  epilogues();
  for (int orders = 0; orders < 8; ++orders)
    restatedProduct(orders, orders % 3 == 0);
  transform();
  OK(cublasLtDestroy(handle));
}
