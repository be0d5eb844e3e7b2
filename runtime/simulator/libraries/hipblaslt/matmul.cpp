// D = epilogue(alpha op(A) op(B) + beta C), and the heuristic that says whether it can be done.
#include "descriptors.h"

#include <array>
#include <numbers>

namespace cu2hip::sim::blas::lt {
namespace {

// An epilogue's number is a sum of these.
constexpr uint32_t withRelu = HIPBLASLT_EPILOGUE_RELU;
constexpr uint32_t withBias = HIPBLASLT_EPILOGUE_BIAS;
constexpr uint32_t withGelu = HIPBLASLT_EPILOGUE_GELU;
constexpr uint32_t withAux = HIPBLASLT_EPILOGUE_GELU_AUX - withGelu;
constexpr uint32_t withGeluSlope = HIPBLASLT_EPILOGUE_DGELU - withAux;
constexpr uint32_t withSumsOfD = HIPBLASLT_EPILOGUE_DGELU_BGRAD - HIPBLASLT_EPILOGUE_DGELU;
constexpr uint32_t withSumsOfA = HIPBLASLT_EPILOGUE_BGRADA;
constexpr uint32_t withSumsOfB = HIPBLASLT_EPILOGUE_BGRADB;
constexpr uint32_t withSums = withSumsOfD | withSumsOfA | withSumsOfB;

// GELU is the approximation by tanh, as in cuBLASLt.
constexpr double geluScale = std::numbers::sqrt2 * std::numbers::inv_sqrtpi;
constexpr double geluCubic = 0.044715;

double geluTanh(double x) { return std::tanh(geluScale * (x + geluCubic * x * x * x)); }
double gelu(double x) { return x * (1 + geluTanh(x)) / 2; }
double geluSlope(double x) {
  const double t = geluTanh(x);
  return (1 + t + x * (1 - t * t) * geluScale * (1 + 3 * geluCubic * x * x)) / 2;
}

double readScale(Address scale) { return scale.bytes ? readNumber(scale, HIP_R_32F) : 1; }

/// Multiplies each of `factors` by its element of a vector on the device, or all by one number.
void applyScale(std::vector<double> &factors, Address scale, hipDataType type, bool isVector) {
  if (!scale.bytes)
    return;
  const Matrix values = {scale, type, 1, Size(std::ssize(factors)), isVector ? 1 : 0};
  values.declareRead();
  for (int i = 0; i < values.columns; ++i)
    factors[i] *= values.get(0, i).real();
}

/// A call, with its own copies of the descriptors.
struct Matmul : Product {
  Layout layoutA, layoutB, layoutC, layoutD;
  Address a, b, c, d;
  Address alphas; ///< One for each row, on the device.
  double alpha = 1, beta = 0;

  int rows() const { return Size(static_cast<int64_t>(layoutD.rows)); }
  int columns() const { return Size(static_cast<int64_t>(layoutD.columns)); }
  int depth() const {
    return Size(static_cast<int64_t>(opA == HIPBLAS_OP_N ? layoutA.columns : layoutA.rows));
  }

  hipDataType scalarType() const {
    if (compute == HIPBLAS_COMPUTE_32I)
      return HIP_R_32I;
    return compute == HIPBLAS_COMPUTE_64F ? HIP_R_64F : HIP_R_32F;
  }

  /// Integers are summed as doubles, which hold them exactly.
  hipDataType sumType() const { return scalarType() == HIP_R_32F ? HIP_R_32F : HIP_R_64F; }

  Matrix biasVector(int length) const {
    const hipDataType usual = compute == HIPBLAS_COMPUTE_32I ? HIP_R_32I : layoutD.type;
    return {bias, biasType == noType ? usual : static_cast<hipDataType>(biasType), 1, length, 1};
  }

  Layout auxLayout() const {
    return {auxType == noType ? layoutD.type : static_cast<hipDataType>(auxType),
            layoutD.rows,
            layoutD.columns,
            auxLd > 0 ? auxLd : rows(),
            HIPBLASLT_ORDER_COL,
            layoutD.batchCount,
            auxStride > 0 ? auxStride : auxLd * columns()};
  }

  void stopIfNotModelled() const;
  bool hasKernel() const;
  bool hasValidBatches() const;
  bool hasValidEpilogue() const;
  void multiplyInputs(int member, const Matrix &sums) const;
  void scaleAndAddC(int member, const Matrix &sums) const;
  void applyEpilogue(int member, const Matrix &sums) const;
  void sumRows(Operation op, const Matrix &matrix) const;
  void run() const;
};

void Matmul::stopIfNotModelled() const {
  for (const Layout *layout : {&layoutA, &layoutB, &layoutC, &layoutD}) {
    if (layout->order != HIPBLASLT_ORDER_COL)
      library::notModelled("hipblasLtMatmul on a layout that is not column-major, which hipBLASLt "
                           "may read as column-major");
    if (sizeOf(layout->type) == 1 && layout->type != HIP_R_8I)
      library::notModelled("hipblasLtMatmul on floating-point types of 8 bits or fewer");
  }
  if (pointerMode == HIPBLASLT_POINTER_MODE_DEVICE)
    library::notModelled("hipblasLtMatmul with HIPBLASLT_POINTER_MODE_DEVICE, in which hipBLASLt "
                         "takes alpha for a vector and reads beta on the host");
  for (const int32_t mode : {scaleModeA, scaleModeB})
    if (mode != HIPBLASLT_MATMUL_MATRIX_SCALE_SCALAR_32F &&
        mode != HIPBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F)
      library::notModelled("hipBLASLt's scales for blocks");
  if (epilogue >= HIPBLASLT_EPILOGUE_SWISH_EXT)
    library::notModelled("hipBLASLt's _EXT epilogues");
  if ((epilogue & withSums) && layoutD.batchCount > 1)
    library::notModelled("the gradient of a bias over a batch");
}

bool Matmul::hasKernel() const {
  const hipDataType in = layoutA.type;
  const hipDataType out = layoutD.type;
  if (layoutB.type != in || layoutC.type != out)
    return false;
  for (const Operation op : {opA, opB})
    if (op < HIPBLAS_OP_N || op > HIPBLAS_OP_C)
      return false;
  if (compute == HIPBLAS_COMPUTE_32I)
    return in == HIP_R_8I && (out == in || out == HIP_R_32I);
  if (compute == HIPBLAS_COMPUTE_32F && isHalfWidth(in))
    return out == in || out == HIP_R_32F;
  return in == scalarType() && out == in;
}

bool Matmul::hasValidBatches() const {
  return std::ranges::all_of(std::array{layoutA, layoutB, layoutC, layoutD}, [&](const Layout &l) {
    return l.batchStride >= 0 && l.batchCount >= 1 && l.batchCount == layoutD.batchCount;
  });
}

bool Matmul::hasValidEpilogue() const {
  if ((epilogue & (withBias | withSums)) && !bias.bytes)
    return false;
  if (scaleA.bytes && scaleB.bytes && scaleModeA != scaleModeB)
    return false;
  const Layout layout = auxLayout();
  return !(epilogue & withAux) ||
         (aux.bytes && layout.ld >= rows() && layout.batchStride >= int64_t{rows()} * columns());
}

/// Writes the gradient of the bias.
void Matmul::sumRows(Operation op, const Matrix &matrix) const {
  const bool isPlain = op == HIPBLAS_OP_N;
  const Matrix gradient = biasVector(isPlain ? matrix.rows : matrix.columns);
  gradient.declareWrite();
  gradient.fill([&](int, int i) {
    Number sum;
    for (int j = 0; j < (isPlain ? matrix.columns : matrix.rows); ++j)
      sum += matrix.get(op, i, j);
    return sum;
  });
}

void Matmul::multiplyInputs(int member, const Matrix &sums) const {
  const bool hasProduct = alpha != 0 && depth() > 0;
  const auto input = [&](const Layout &layout, Address first, Operation op, int height, int width,
                         uint32_t summedBy) {
    const Matrix matrix = op == HIPBLAS_OP_N ? layout.member(first, member, height, width)
                                             : layout.member(first, member, width, height);
    if (hasProduct || (epilogue & summedBy))
      matrix.declareRead();
    return matrix;
  };
  const Matrix left = input(layoutA, a, opA, rows(), depth(), withSumsOfA);
  const Matrix right = input(layoutB, b, opB, depth(), columns(), withSumsOfB);
  if (hasProduct)
    multiply(opA, opB, 1, Scratch(sums.type, left), Scratch(sums.type, right), 0, sums);
  if (epilogue & withSumsOfA)
    sumRows(opA, left);
  if (epilogue & withSumsOfB)
    sumRows(opB == HIPBLAS_OP_N ? HIPBLAS_OP_T : HIPBLAS_OP_N, right);
}

void Matmul::scaleAndAddC(int member, const Matrix &sums) const {
  std::vector<double> ofRow(rows(), alpha);
  std::vector<double> ofColumn(columns(), 1);
  applyScale(ofRow, alphas, scalarType(), true);
  applyScale(ofRow, scaleA, HIP_R_32F, scaleModeA == HIPBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F);
  applyScale(ofColumn, scaleB, HIP_R_32F,
             scaleModeB == HIPBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F);
  const Matrix added = layoutC.member(c, member, rows(), columns());
  const double ofC = beta * readScale(scaleC);
  if (beta != 0)
    added.declareRead();
  sums.fill([&](int i, int j) {
    return ofRow[i] * ofColumn[j] * sums.get(i, j) + (beta == 0 ? 0 : ofC * added.get(i, j));
  });
}

void Matmul::applyEpilogue(int member, const Matrix &sums) const {
  if (epilogue & withBias) {
    const Matrix added = biasVector(rows());
    added.declareRead();
    sums.fill([&](int i, int j) { return sums.get(i, j) + added.get(0, i); });
  }
  if (epilogue & withAux) {
    const Matrix saved = auxLayout().member(aux, member, rows(), columns());
    if (epilogue & withGeluSlope) {
      saved.declareRead();
      sums.fill([&](int i, int j) { return sums.get(i, j) * geluSlope(saved.get(i, j).real()); });
    } else {
      const double scale = readScale(scaleAux);
      saved.declareWrite();
      saved.fill([&](int i, int j) { return scale * sums.get(i, j); });
    }
  }
  if (epilogue & withRelu)
    sums.fill([&](int i, int j) { return std::fmax(sums.get(i, j).real(), 0); });
  if (epilogue & withGelu)
    sums.fill([&](int i, int j) { return gelu(sums.get(i, j).real()); });
  if (epilogue & withSumsOfD)
    sumRows(HIPBLAS_OP_N, sums);
}

void Matmul::run() const {
  const double ofD = readScale(scaleD);
  double largest = 0;
  for (int member = 0; member < layoutD.batchCount; ++member) {
    const Scratch sums(sumType(), rows(), columns());
    multiplyInputs(member, sums);
    scaleAndAddC(member, sums);
    applyEpilogue(member, sums);
    const Matrix result = layoutD.member(d, member, rows(), columns());
    result.declareWrite();
    result.fill([&](int i, int j) {
      const double value = sums.get(i, j).real();
      largest = std::fmax(largest, std::abs(value));
      return ofD * value;
    });
  }
  if (largestOfD.bytes) {
    library::writes(largestOfD, sizeof(float));
    store(HIP_R_32F, largestOfD, largest);
  }
}

} // namespace

extern "C" {

// There is one algorithm, and it needs no workspace.
Status hipblasLtMatmulAlgoGetHeuristic(hipblasLtHandle_t handle, hipblasLtMatmulDesc_t product,
                                       hipblasLtMatrixLayout_t a, hipblasLtMatrixLayout_t b,
                                       hipblasLtMatrixLayout_t c, hipblasLtMatrixLayout_t d,
                                       hipblasLtMatmulPreference_t preference, int wanted,
                                       hipblasLtMatmulHeuristicResult_t results[], int *found) {
  if (!handle || !product || !a || !b || !c || !d || !preference)
    return HIPBLAS_STATUS_NOT_INITIALIZED;
  if (wanted < 1 || !results || !found)
    return HIPBLAS_STATUS_INVALID_VALUE;
  const Matmul call = {*behind(product), *behind(a), *behind(b), *behind(c), *behind(d)};
  call.stopIfNotModelled();
  *found = call.hasKernel() ? 1 : 0;
  if (*found) {
    results[0] = {};
    results[0].algo.max_workspace_bytes = behind(preference)->workspaceBytes;
  }
  return HIPBLAS_STATUS_SUCCESS;
}

Status hipblasLtMatmul(hipblasLtHandle_t handle, hipblasLtMatmulDesc_t product, const void *alpha,
                       const void *a, hipblasLtMatrixLayout_t layoutA, const void *b,
                       hipblasLtMatrixLayout_t layoutB, const void *beta, const void *c,
                       hipblasLtMatrixLayout_t layoutC, void *d, hipblasLtMatrixLayout_t layoutD,
                       const hipblasLtMatmulAlgo_t *, void *workspace, size_t workspaceBytes,
                       hipStream_t stream) {
  if (!handle || !product || !layoutA || !layoutB || !layoutC || !layoutD)
    return HIPBLAS_STATUS_NOT_INITIALIZED;
  if (!alpha || !beta || !c || !d || (!workspace && workspaceBytes > 0))
    return HIPBLAS_STATUS_INVALID_VALUE;
  Matmul call = {*behind(product),
                 *behind(layoutA),
                 *behind(layoutB),
                 *behind(layoutC),
                 *behind(layoutD),
                 a,
                 b,
                 c,
                 d};
  call.stopIfNotModelled();
  if (call.pointerMode == HIPBLASLT_POINTER_MODE_HOST)
    call.alpha = load(call.scalarType(), alpha).real();
  else
    call.alphas = alpha;
  call.beta = load(call.scalarType(), beta).real();
  if ((call.alpha != 0 && (!a || !b)) || !call.hasValidBatches())
    return HIPBLAS_STATUS_INVALID_VALUE;
  if (call.rows() == 0 || call.columns() == 0)
    return HIPBLAS_STATUS_SUCCESS;
  if (!call.hasValidEpilogue() || call.rows() < 0 || call.columns() < 0 || call.depth() < 0)
    return HIPBLAS_STATUS_INVALID_VALUE;
  // hipBLASLt gives this status for what it has not implemented.
  if (!call.hasKernel())
    return HIPBLAS_STATUS_INTERNAL_ERROR;
  return library::submit(stream, __func__, [call] { call.run(); }) == hipSuccess
             ? HIPBLAS_STATUS_SUCCESS
             : HIPBLAS_STATUS_INTERNAL_ERROR;
}
}

} // namespace cu2hip::sim::blas::lt
