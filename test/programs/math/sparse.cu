// cuSPARSE's generic API, against plain loops over dense matrices.
#include "../libraries/check.h"

#include <cusparse.h>

#include <algorithm>
#include <complex>
#include <vector>

using Complex = std::complex<double>;

#define CHECK_SPARSE(...) CHECK((__VA_ARGS__) == CUSPARSE_STATUS_SUCCESS)

constexpr auto plain = CUSPARSE_OPERATION_NON_TRANSPOSE;
constexpr auto transposed = CUSPARSE_OPERATION_TRANSPOSE;
constexpr auto adjoint = CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE;
constexpr auto int32 = CUSPARSE_INDEX_32I;
constexpr auto fromOne = CUSPARSE_INDEX_BASE_ONE;

static cusparseHandle_t handle;
static std::vector<void *> allocations;
static std::vector<cusparseSpMatDescr_t> sparseMatrices;
static std::vector<cusparseDnMatDescr_t> denseMatrices;
static std::vector<cusparseDnVecDescr_t> denseVectors;

template <class T> static T *upload(const std::vector<T> &values) {
  T *memory;
  CHECK_OK(cudaMalloc(&memory, values.size() * sizeof(T)));
  CHECK_OK(cudaMemcpy(memory, values.data(), values.size() * sizeof(T), cudaMemcpyHostToDevice));
  allocations.push_back(memory);
  return memory;
}

template <class T> static std::vector<T> download(const T *memory, size_t count) {
  std::vector<T> values(count);
  CHECK_OK(cudaMemcpy(values.data(), memory, count * sizeof(T), cudaMemcpyDeviceToHost));
  return values;
}

template <class T = char> static T *blank(size_t count) {
  T *memory;
  CHECK_OK(cudaMalloc(&memory, count * sizeof(T)));
  allocations.push_back(memory);
  return memory;
}

/// By rows, on the host.
struct Matrix {
  int rows, columns;
  std::vector<Complex> values = std::vector<Complex>(rows * columns);

  Complex &at(int row, int column) { return values[row * columns + column]; }
};

static Matrix applied(cusparseOperation_t operation, Matrix a) {
  if (operation == plain)
    return a;
  Matrix result{a.columns, a.rows};
  for (int i = 0; i < a.rows; ++i)
    for (int j = 0; j < a.columns; ++j)
      result.at(j, i) = operation == adjoint ? std::conj(a.at(i, j)) : a.at(i, j);
  return result;
}

static Matrix times(Matrix a, Matrix b) {
  Matrix result{a.rows, b.columns};
  for (int i = 0; i < a.rows; ++i)
    for (int j = 0; j < b.columns; ++j)
      for (int k = 0; k < a.columns; ++k)
        result.at(i, j) += a.at(i, k) * b.at(k, j);
  return result;
}

static Matrix sum(Complex alpha, Matrix a, Complex beta, const Matrix &b) {
  for (size_t i = 0; i < a.values.size(); ++i)
    a.values[i] = alpha * a.values[i] + beta * b.values[i];
  return a;
}

static bool isNear(const Matrix &a, const Matrix &b) {
  return std::equal(a.values.begin(), a.values.end(), b.values.begin(), b.values.end(),
                    [](Complex x, Complex y) { return std::abs(x - y) < 1e-3; });
}

template <class T, cudaDataType type> struct Tests {
  static constexpr bool isComplex = type == CUDA_C_32F || type == CUDA_C_64F;

  static T narrow(Complex value) {
    if constexpr (isComplex)
      return T(value);
    else
      return value.real();
  }

  const T alpha = narrow({2, 1}), beta = narrow({-3, 2}), zero = 0;
  size_t bytes = 0;

  /// About half is zero, but none of the diagonal.
  static Matrix noise(int rows, int columns) {
    Matrix a{rows, columns};
    for (int i = 0; i < rows; ++i)
      for (int j = 0; j < columns; ++j)
        if (i == j || rand() % 2)
          a.at(i, j) = narrow(Complex(i == j ? 9 : rand() % 3 + 1, rand() % 5 - 2));
    return a;
  }

  static T *uploadValues(const Matrix &a) {
    std::vector<T> values;
    for (Complex value : a.values)
      values.push_back(narrow(value));
    return upload(values);
  }

  static Matrix downloadValues(const void *memory, int rows, int columns) {
    const std::vector<T> values = download(static_cast<const T *>(memory), rows * columns);
    return {rows, columns, {values.begin(), values.end()}};
  }

  static cusparseDnMatDescr_t dense(const Matrix &a, bool isByRows = true) {
    cusparseDnMatDescr_t matrix;
    CHECK_SPARSE(cusparseCreateDnMat(&matrix, a.rows, a.columns, isByRows ? a.columns : a.rows,
                                     uploadValues(applied(isByRows ? plain : transposed, a)), type,
                                     isByRows ? CUSPARSE_ORDER_ROW : CUSPARSE_ORDER_COL));
    return denseMatrices.emplace_back(matrix);
  }

  static cusparseDnVecDescr_t vector(const Matrix &a) {
    cusparseDnVecDescr_t made;
    CHECK_SPARSE(cusparseCreateDnVec(&made, a.rows, uploadValues(a), type));
    return denseVectors.emplace_back(made);
  }

  static Matrix ofDense(cusparseDnMatDescr_t matrix) {
    int64_t rows, columns, leading;
    void *values;
    cudaDataType valueType;
    cusparseOrder_t order;
    CHECK_SPARSE(cusparseDnMatGet(matrix, &rows, &columns, &leading, &values, &valueType, &order));
    return order == CUSPARSE_ORDER_ROW ? downloadValues(values, rows, columns)
                                       : applied(transposed, downloadValues(values, columns, rows));
  }

  static Matrix ofVector(cusparseDnVecDescr_t made) {
    int64_t size;
    void *values;
    cudaDataType valueType;
    CHECK_SPARSE(cusparseDnVecGet(made, &size, &values, &valueType));
    return downloadValues(values, size, 1);
  }

  static cusparseSpMatDescr_t sparse(const Matrix &a, cusparseFormat_t format = CUSPARSE_FORMAT_CSR,
                                     bool hasSpareEntry = false) {
    Matrix lines = applied(format == CUSPARSE_FORMAT_CSC ? transposed : plain, a);
    std::vector<int> offsets{1}, inner;
    std::vector<int64_t> rows, columns;
    std::vector<T> values;
    for (int i = 0; i < lines.rows; ++i, offsets.push_back(inner.size() + 1))
      for (int j = 0; j < lines.columns; ++j)
        if (lines.at(i, j) != 0.0) {
          inner.push_back(j + 1);
          rows.push_back(i);
          columns.push_back(j);
          values.push_back(narrow(lines.at(i, j)));
        }
    if (hasSpareEntry) {
      inner.push_back(-1);
      values.push_back(1);
    }
    cusparseSpMatDescr_t matrix;
    if (format == CUSPARSE_FORMAT_COO)
      CHECK_SPARSE(cusparseCreateCoo(&matrix, a.rows, a.columns, values.size(), upload(rows),
                                     upload(columns), upload(values), CUSPARSE_INDEX_64I,
                                     CUSPARSE_INDEX_BASE_ZERO, type));
    else
      CHECK_SPARSE((format == CUSPARSE_FORMAT_CSR ? cusparseCreateCsr : cusparseCreateCsc)(
          &matrix, a.rows, a.columns, values.size(), upload(offsets), upload(inner), upload(values),
          int32, int32, fromOne, type));
    return sparseMatrices.emplace_back(matrix);
  }

  Matrix ofSparse(cusparseSpMatDescr_t matrix) {
    int64_t rows, columns, count;
    CHECK_SPARSE(cusparseSpMatGetSize(matrix, &rows, &columns, &count));
    const auto to = dense(noise(rows, columns), false);
    const auto algorithm = CUSPARSE_SPARSETODENSE_ALG_DEFAULT;
    CHECK_SPARSE(cusparseSparseToDense_bufferSize(handle, matrix, to, algorithm, &bytes));
    CHECK_SPARSE(cusparseSparseToDense(handle, matrix, to, algorithm, blank(bytes)));
    return ofDense(to);
  }

  static cusparseSpMatDescr_t emptyCsr(int rows, int columns) {
    cusparseSpMatDescr_t matrix;
    CHECK_SPARSE(cusparseCreateCsr(&matrix, rows, columns, 0, blank<int>(rows + 1), nullptr,
                                   nullptr, int32, int32, fromOne, type));
    return sparseMatrices.emplace_back(matrix);
  }

  static void allocateCsr(cusparseSpMatDescr_t matrix) {
    int64_t rows, columns, count;
    CHECK_SPARSE(cusparseSpMatGetSize(matrix, &rows, &columns, &count));
    CHECK_SPARSE(
        cusparseCsrSetPointers(matrix, blank<int>(rows + 1), blank<int>(count), blank<T>(count)));
  }

  void products(cusparseFormat_t format, cusparseOperation_t operation, bool isByRows) {
    const Matrix a = noise(5, 7), b = noise(7, 3), c = noise(5, 3), x = noise(7, 1),
                 y = noise(5, 1);
    const auto left = sparse(applied(operation, a), format);
    const auto right = dense(applied(operation, b), isByRows), result = dense(c, isByRows);
    CHECK_SPARSE(cusparseSpMM_bufferSize(handle, operation, operation, &alpha, left, right, &beta,
                                         result, type, CUSPARSE_SPMM_ALG_DEFAULT, &bytes));
    CHECK_SPARSE(cusparseSpMM(handle, operation, operation, &alpha, left, right, &beta, result,
                              type, CUSPARSE_SPMM_ALG_DEFAULT, blank(bytes)));
    CHECK(isNear(ofDense(result), sum(alpha, times(a, b), beta, c)));

    const auto in = vector(x), out = vector(y);
    const T *factors = upload<T>({alpha, beta});
    CHECK_SPARSE(cusparseSetPointerMode(handle, CUSPARSE_POINTER_MODE_DEVICE));
    CHECK_SPARSE(cusparseSpMV_bufferSize(handle, operation, factors, left, in, factors + 1, out,
                                         type, CUSPARSE_SPMV_ALG_DEFAULT, &bytes));
    CHECK_SPARSE(cusparseSpMV(handle, operation, factors, left, in, factors + 1, out, type,
                              CUSPARSE_SPMV_ALG_DEFAULT, blank(bytes)));
    CHECK_SPARSE(cusparseSetPointerMode(handle, CUSPARSE_POINTER_MODE_HOST));
    CHECK(isNear(ofVector(out), sum(alpha, times(a, x), beta, y)));
  }

  // One descriptor serves both triangles and every operation. The other triangle is ignored.
  void solves(cusparseOperation_t last) {
    const Matrix a = noise(6, 6), b = noise(6, 2), x = noise(6, 1);
    const auto matrix = sparse(a);
    for (auto fill : {CUSPARSE_FILL_MODE_LOWER, CUSPARSE_FILL_MODE_UPPER})
      for (auto operation : {plain, last}) {
        auto diagonal = operation == plain ? CUSPARSE_DIAG_TYPE_UNIT : CUSPARSE_DIAG_TYPE_NON_UNIT;
        CHECK_SPARSE(
            cusparseSpMatSetAttribute(matrix, CUSPARSE_SPMAT_FILL_MODE, &fill, sizeof fill));
        CHECK_SPARSE(cusparseSpMatSetAttribute(matrix, CUSPARSE_SPMAT_DIAG_TYPE, &diagonal,
                                               sizeof diagonal));
        Matrix triangle = a;
        for (int i = 0; i < 6; ++i)
          for (int j = 0; j < 6; ++j)
            if (i == j ? diagonal == CUSPARSE_DIAG_TYPE_UNIT
                       : (j > i) == (fill == CUSPARSE_FILL_MODE_LOWER))
              triangle.at(i, j) = i == j;
        triangle = applied(operation, triangle);

        const auto in = vector(x), out = vector(x);
        cusparseSpSVDescr_t one;
        CHECK_SPARSE(cusparseSpSV_createDescr(&one));
        CHECK_SPARSE(cusparseSpSV_bufferSize(handle, operation, &alpha, matrix, in, out, type,
                                             CUSPARSE_SPSV_ALG_DEFAULT, one, &bytes));
        CHECK_SPARSE(cusparseSpSV_analysis(handle, operation, &alpha, matrix, in, out, type,
                                           CUSPARSE_SPSV_ALG_DEFAULT, one, blank(bytes)));
        CHECK_SPARSE(cusparseSpSV_solve(handle, operation, &alpha, matrix, in, out, type,
                                        CUSPARSE_SPSV_ALG_DEFAULT, one));
        CHECK(isNear(times(triangle, ofVector(out)), sum(alpha, x, 0, x)));
        CHECK_SPARSE(cusparseSpSV_destroyDescr(one));

        const auto sides = dense(applied(transposed, b)), result = dense(b);
        cusparseSpSMDescr_t many;
        CHECK_SPARSE(cusparseSpSM_createDescr(&many));
        CHECK_SPARSE(cusparseSpSM_bufferSize(handle, operation, transposed, &alpha, matrix, sides,
                                             result, type, CUSPARSE_SPSM_ALG_DEFAULT, many,
                                             &bytes));
        CHECK_SPARSE(cusparseSpSM_analysis(handle, operation, transposed, &alpha, matrix, sides,
                                           result, type, CUSPARSE_SPSM_ALG_DEFAULT, many,
                                           blank(bytes)));
        CHECK_SPARSE(cusparseSpSM_solve(handle, operation, transposed, &alpha, matrix, sides,
                                        result, type, CUSPARSE_SPSM_ALG_DEFAULT, many));
        CHECK(isNear(times(triangle, ofDense(result)), sum(alpha, b, 0, b)));
        CHECK_SPARSE(cusparseSpSM_destroyDescr(many));
      }
  }

  void sparseProduct() {
    const Matrix a = noise(5, 4), b = noise(4, 6);
    // The offsets say which entries count.
    const auto left = sparse(a, CUSPARSE_FORMAT_CSR, /*hasSpareEntry=*/true),
               right = emptyCsr(4, 6), result = emptyCsr(5, 6);
    const auto from = dense(b);
    const auto conversion = CUSPARSE_DENSETOSPARSE_ALG_DEFAULT;
    CHECK_SPARSE(cusparseDenseToSparse_bufferSize(handle, from, right, conversion, &bytes));
    void *buffer = blank(bytes);
    CHECK_SPARSE(cusparseDenseToSparse_analysis(handle, from, right, conversion, buffer));
    allocateCsr(right);
    CHECK_SPARSE(cusparseDenseToSparse_convert(handle, from, right, conversion, buffer));

    cusparseSpGEMMDescr_t stages;
    CHECK_SPARSE(cusparseSpGEMM_createDescr(&stages));
    for (auto stage : {cusparseSpGEMM_workEstimation, cusparseSpGEMM_compute})
      for (bool isQuery : {true, false})
        CHECK_SPARSE(stage(handle, plain, plain, &alpha, left, right, &zero, result, type,
                           CUSPARSE_SPGEMM_DEFAULT, stages, &bytes,
                           isQuery ? nullptr : blank(bytes)));
    allocateCsr(result);
    CHECK_SPARSE(cusparseSpGEMM_copy(handle, plain, plain, &alpha, left, right, &zero, result, type,
                                     CUSPARSE_SPGEMM_DEFAULT, stages));
    CHECK(isNear(ofSparse(result), sum(alpha, times(a, b), 0, Matrix{5, 6})));
    CHECK_SPARSE(cusparseSpGEMM_destroyDescr(stages));
  }

  // Two members that share their offsets and their right factor.
  void sampledProduct() {
    const Matrix a = noise(4, 5), b = noise(5, 3), old = noise(6, 1);
    const std::vector<int> rows{0, 0, 1, 2, 2, 3}, columns{1, 3, 2, 2, 3, 1};
    T *values = uploadValues(old);
    cusparseDnMatDescr_t left;
    cusparseSpMatDescr_t result;
    CHECK_SPARSE(cusparseCreateDnMat(&left, 2, 5, 5, uploadValues(a), type, CUSPARSE_ORDER_ROW));
    CHECK_SPARSE(cusparseDnMatSetStridedBatch(denseMatrices.emplace_back(left), 2, 10));
    CHECK_SPARSE(cusparseCreateCsr(&result, 2, 3, 3, upload<int>({1, 3, 4}), upload(columns),
                                   values, int32, int32, fromOne, type));
    CHECK_SPARSE(cusparseCsrSetStridedBatch(sparseMatrices.emplace_back(result), 2, 0, 3));
    const auto right = dense(applied(transposed, b));
    CHECK_SPARSE(cusparseSDDMM_bufferSize(handle, plain, transposed, &alpha, left, right, &beta,
                                          result, type, CUSPARSE_SDDMM_ALG_DEFAULT, &bytes));
    CHECK_SPARSE(cusparseSDDMM(handle, plain, transposed, &alpha, left, right, &beta, result, type,
                               CUSPARSE_SDDMM_ALG_DEFAULT, blank(bytes)));
    Matrix sampled{6, 1};
    for (int i = 0; i < 6; ++i)
      sampled.values[i] = times(a, b).at(rows[i], columns[i] - 1);
    CHECK(isNear(downloadValues(values, 6, 1), sum(alpha, sampled, beta, old)));
  }

  void vectors() {
    const Matrix start = noise(6, 1);
    Matrix spread{6, 1};
    for (int i : {0, 3, 5})
      spread.values[i] = start.values[i];
    const auto y = vector(start), z = vector(Matrix{6, 1});
    cusparseSpVecDescr_t x;
    CHECK_SPARSE(
        cusparseCreateSpVec(&x, 6, 3, upload<int>({1, 4, 6}), blank<T>(3), int32, fromOne, type));
    CHECK_SPARSE(cusparseGather(handle, y, x));
    CHECK_SPARSE(cusparseScatter(handle, x, z));
    CHECK(isNear(ofVector(z), spread));
    T dot;
    const auto operation = isComplex ? adjoint : plain;
    CHECK_SPARSE(cusparseSpVV_bufferSize(handle, operation, x, y, &dot, type, &bytes));
    CHECK_SPARSE(cusparseSpVV(handle, operation, x, y, &dot, type, blank(bytes)));
    CHECK(isNear({1, 1, {dot}}, times(applied(adjoint, spread), start)));
    CHECK_SPARSE(cusparseAxpby(handle, &alpha, x, &beta, y));
    CHECK(isNear(ofVector(y), sum(alpha, spread, beta, start)));
    CHECK_SPARSE(cusparseDestroySpVec(x));
  }

  void run() {
    const auto last = isComplex ? adjoint : transposed;
    for (auto format : {CUSPARSE_FORMAT_CSR, CUSPARSE_FORMAT_CSC, CUSPARSE_FORMAT_COO})
      for (auto operation : {plain, transposed, last})
        for (bool isByRows : {false, true})
          products(format, operation, isByRows);
    solves(last);
    sparseProduct();
    sampledProduct();
    vectors();
  }
};

static void conversions() {
  using Ints = std::vector<int>;
  using Floats = std::vector<float>;
  int *rows = upload<int>({3, 1, 3, 1}), *columns = upload<int>({4, 2, 1, 1});
  int *order = blank<int>(4), *offsets = blank<int>(4), *cscOffsets = blank<int>(5);
  size_t bytes;
  CHECK_SPARSE(cusparseCreateIdentityPermutation(handle, 4, order));
  CHECK_SPARSE(cusparseXcoosort_bufferSizeExt(handle, 3, 4, 4, rows, columns, &bytes));
  CHECK_SPARSE(cusparseXcoosortByRow(handle, 3, 4, 4, rows, columns, order, blank(bytes)));
  CHECK(download(order, 4) == Ints{3, 1, 2, 0} && download(columns, 4) == Ints{1, 2, 1, 4});
  CHECK_SPARSE(cusparseXcoo2csr(handle, rows, 4, 3, offsets, fromOne));
  CHECK(download(offsets, 4) == Ints{1, 3, 3, 5});

  float *values = upload<float>({10, 20, 30, 40}), *cscValues = blank<float>(4);
  CHECK_SPARSE(cusparseCsr2cscEx2_bufferSize(handle, 3, 4, 4, values, offsets, columns, cscValues,
                                             cscOffsets, rows, CUDA_R_32F, CUSPARSE_ACTION_NUMERIC,
                                             fromOne, CUSPARSE_CSR2CSC_ALG1, &bytes));
  CHECK_SPARSE(cusparseCsr2cscEx2(handle, 3, 4, 4, values, offsets, columns, cscValues, cscOffsets,
                                  rows, CUDA_R_32F, CUSPARSE_ACTION_NUMERIC, fromOne,
                                  CUSPARSE_CSR2CSC_ALG1, blank(bytes)));
  CHECK(download(cscOffsets, 5) == Ints{1, 3, 4, 4, 5} && download(rows, 4) == Ints{1, 3, 1, 3});
  CHECK(download(cscValues, 4) == Floats{10, 30, 20, 40});
  CHECK_SPARSE(cusparseXcsr2coo(handle, offsets, 4, 3, rows, fromOne));
  CHECK(download(rows, 4) == Ints{1, 1, 3, 3});
}

// With no zero in the pattern, an incomplete factor is the whole one. The last pivot is zero.
static void factors() {
  using Doubles = std::vector<double>;
  const Doubles matrix{4, 2, 6, 2, 5, 7, 6, 7, 13};
  int *offsets = upload<int>({0, 3, 6, 9}), *columns = upload<int>({0, 1, 2, 0, 1, 2, 0, 1, 2});
  double *lower = upload(matrix), *both = upload(matrix);
  const auto policy = CUSPARSE_SOLVE_POLICY_NO_LEVEL;
  int bytes, pivot;
  cusparseMatDescr_t general;
  csric02Info_t cholesky;
  csrilu02Info_t lu;
  CHECK_SPARSE(cusparseCreateMatDescr(&general));
  CHECK_SPARSE(cusparseCreateCsric02Info(&cholesky));
  CHECK_SPARSE(cusparseDcsric02_bufferSize(handle, 3, 9, general, lower, offsets, columns, cholesky,
                                           &bytes));
  void *buffer = blank(bytes);
  CHECK_SPARSE(cusparseDcsric02_analysis(handle, 3, 9, general, lower, offsets, columns, cholesky,
                                         policy, buffer));
  CHECK_SPARSE(cusparseXcsric02_zeroPivot(handle, cholesky, &pivot));
  CHECK_SPARSE(
      cusparseDcsric02(handle, 3, 9, general, lower, offsets, columns, cholesky, policy, buffer));
  CHECK(pivot == -1 && download(lower, 9) == Doubles{2, 2, 6, 1, 2, 7, 3, 2, 0});
  CHECK_SPARSE(cusparseCreateCsrilu02Info(&lu));
  CHECK_SPARSE(
      cusparseDcsrilu02_bufferSize(handle, 3, 9, general, both, offsets, columns, lu, &bytes));
  buffer = blank(bytes);
  CHECK_SPARSE(cusparseDcsrilu02_analysis(handle, 3, 9, general, both, offsets, columns, lu, policy,
                                          buffer));
  CHECK_SPARSE(
      cusparseDcsrilu02(handle, 3, 9, general, both, offsets, columns, lu, policy, buffer));
  CHECK(download(both, 9) == Doubles{4, 2, 6, 0.5, 4, 4, 1.5, 1, 0});
  CHECK(cusparseXcsrilu02_zeroPivot(handle, lu, &pivot) == CUSPARSE_STATUS_ZERO_PIVOT &&
        pivot == 2);
  CHECK_SPARSE(cusparseDestroyCsric02Info(cholesky));
  CHECK_SPARSE(cusparseDestroyCsrilu02Info(lu));
  CHECK_SPARSE(cusparseDestroyMatDescr(general));
}

// Two systems whose solutions are 0, 1, 2... The main diagonal is zero, so rows must be exchanged.
static void pentadiagonal() {
  const int size = 6, systems = 2;
  std::vector<double> sides(size * systems);
  double *bands[5];
  for (int band = 0; band < 5; ++band) {
    std::vector<double> values(size * systems);
    for (int i = 0; i < size * systems; ++i)
      if (const int column = i / systems + band - 2; column >= 0 && column < size && band != 2) {
        values[i] = 1 + (i * 7 + band * 3) % 5;
        sides[i] += values[i] * (column * systems + i % systems);
      }
    bands[band] = upload(values);
  }
  double *x = upload(sides);
  size_t bytes;
  CHECK_SPARSE(cusparseDgpsvInterleavedBatch_bufferSizeExt(
      handle, 0, size, bands[0], bands[1], bands[2], bands[3], bands[4], x, systems, &bytes));
  CHECK_SPARSE(cusparseDgpsvInterleavedBatch(handle, 0, size, bands[0], bands[1], bands[2],
                                             bands[3], bands[4], x, systems, blank(bytes)));
  const std::vector<double> solution = download(x, size * systems);
  for (int i = 0; i < size * systems; ++i)
    CHECK(std::abs(solution[i] - i) < 1e-9);
}

/// Blocks of 2 x 2, of which the second row of blocks has only one.
static void blockedEllpack() {
  using Floats = Tests<float, CUDA_R_32F>;
  const std::vector<float> values = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 99, 99, 11, 12, 99, 99};
  const Matrix a{4, 6, {1, 2, 0, 0,  3, 4, 5, 6, 0,  0,  7, 8,
                        0, 0, 9, 10, 0, 0, 0, 0, 11, 12, 0, 0}};
  const Matrix b = Floats::noise(6, 3), c = Floats::noise(4, 3);
  const float alpha = 2, beta = -1;
  cusparseSpMatDescr_t blocked;
  CHECK_SPARSE(cusparseCreateBlockedEll(&blocked, 4, 6, 2, 4, upload<int>({0, 2, 1, -1}),
                                        upload(values), int32, CUSPARSE_INDEX_BASE_ZERO, CUDA_R_32F));
  sparseMatrices.push_back(blocked);
  const cusparseDnMatDescr_t right = Floats::dense(b, false), result = Floats::dense(c, false);
  size_t bytes = 0;
  CHECK_SPARSE(cusparseSpMM_bufferSize(handle, plain, plain, &alpha, blocked, right, &beta, result,
                                       CUDA_R_32F, CUSPARSE_SPMM_BLOCKED_ELL_ALG1, &bytes));
  CHECK_SPARSE(cusparseSpMM(handle, plain, plain, &alpha, blocked, right, &beta, result, CUDA_R_32F,
                            CUSPARSE_SPMM_BLOCKED_ELL_ALG1, blank(bytes)));
  CHECK(isNear(Floats::ofDense(result), sum(alpha, times(a, b), beta, c)));
}

int main() {
  CHECK_SPARSE(cusparseCreate(&handle));
  Tests<float, CUDA_R_32F>().run();
  Tests<Complex, CUDA_C_64F>().run();
  conversions();
  factors();
  pentadiagonal();
  blockedEllpack();
  cusparseDnMatDescr_t tooNarrow;
  CHECK(cusparseCreateDnMat(&tooNarrow, 4, 4, 3, blank<float>(16), CUDA_R_32F,
                            CUSPARSE_ORDER_COL) == CUSPARSE_STATUS_INVALID_VALUE);
  synchronize();
  for (auto matrix : sparseMatrices)
    CHECK_SPARSE(cusparseDestroySpMat(matrix));
  for (auto matrix : denseMatrices)
    CHECK_SPARSE(cusparseDestroyDnMat(matrix));
  for (auto vector : denseVectors)
    CHECK_SPARSE(cusparseDestroyDnVec(vector));
  for (void *memory : allocations)
    CHECK_OK(cudaFree(memory));
  CHECK_SPARSE(cusparseDestroy(handle));
  return finish();
}
