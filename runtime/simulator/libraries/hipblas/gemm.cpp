// Level 3: products of general matrices, in all types.
#include "call.h"

namespace cu2hip::sim::blas {
namespace {

/// Sums in float, or for integers in double, which holds them exactly.
void multiplyNarrow(Operation opA, Operation opB, const Terms &t) {
  const hipDataType wide = t.a.type == HIP_R_8I ? HIP_R_64F : HIP_R_32F;
  const Scratch sums(wide, t.c.rows, t.c.columns);
  if (t.beta.value != 0.0)
    sums.copyFrom(t.c);
  multiply(opA, opB, t.alpha.value, Scratch(wide, t.a), Scratch(wide, t.b), t.beta.value, sums);
  t.c.copyFrom(sums);
}

Status gemm(Call call, Operation opA, Operation opB, Size m, Size n, Size k, Data alpha, Data a,
            Size lda, Data b, Size ldb, Data beta, Data c, Size ldc) {
  const Operand left = operand(opA, a, m, k, lda);
  const Operand right = operand(opB, b, k, n, ldb);
  call.takes(opA, opB).require(m >= 0 && n >= 0 && k >= 0 && lda >= left.shape.rows &&
                               ldb >= right.shape.rows && ldc >= m);
  const Scalar kept = call.skipIf(m == 0 || n == 0).scalar(beta);
  const Scalar scale = k == 0 ? Scalar() : call.scalar(alpha);
  return call.accumulate(scale, left, right, kept, {c, m, n, ldc}, [=](const Terms &t) {
    if (isNative(a.type))
      multiply(opA, opB, t.alpha.value, t.a, t.b, t.beta.value, t.c);
    else
      multiplyNarrow(opA, opB, t);
  });
}

/// The type of alpha and beta, for the combinations that hipBLAS passes on to rocBLAS.
std::optional<hipDataType> scalarTypeOf(hipDataType in, hipDataType out,
                                        hipblasComputeType_t compute) {
  const bool isUniform = in == out;
  if (compute == HIPBLAS_COMPUTE_16F && isUniform && in == HIP_R_16F)
    return in;
  if (compute == HIPBLAS_COMPUTE_32F && isHalfWidth(in) && (isUniform || out == HIP_R_32F))
    return HIP_R_32F;
  if (compute == HIPBLAS_COMPUTE_32F && isUniform && realPart(in) == HIP_R_32F)
    return in;
  if (compute == HIPBLAS_COMPUTE_64F && isUniform && realPart(in) == HIP_R_64F)
    return in;
  if (compute == HIPBLAS_COMPUTE_32I && in == HIP_R_8I && out == HIP_R_32I)
    return out;
  return std::nullopt;
}

Status gemmEx(Call call, Operation opA, Operation opB, Size m, Size n, Size k, const void *alpha,
              Data a, Size lda, Data b, Size ldb, const void *beta, Data c, Size ldc,
              hipblasComputeType_t compute, hipblasGemmAlgo_t algorithm) {
  const std::optional<hipDataType> type = scalarTypeOf(a.type, c.type, compute);
  if (!type || a.type != b.type)
    return HIPBLAS_STATUS_NOT_SUPPORTED;
  if (algorithm != HIPBLAS_GEMM_DEFAULT)
    return HIPBLAS_STATUS_INVALID_ENUM;
  return gemm(call, opA, opB, m, n, k, {alpha, *type}, a, lda, b, ldb, {beta, *type}, c, ldc);
}

} // namespace

#define BLAS_GEMM(NAME, Int, T, Real)                                                              \
  Status NAME(hipblasHandle_t handle, Operation opA, Operation opB, Int m, Int n, Int k,           \
              const T *alpha, const T *a, Int lda, const T *b, Int ldb, const T *beta, T *c,       \
              Int ldc) {                                                                           \
    return gemm({handle, __func__}, opA, opB, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);       \
  }
#define BLAS_GEMM_BATCHED(NAME, Int, T, Real)                                                      \
  Status NAME(hipblasHandle_t handle, Operation opA, Operation opB, Int m, Int n, Int k,           \
              const T *alpha, const T *const a[], Int lda, const T *const b[], Int ldb,            \
              const T *beta, T *const c[], Int ldc, Int count) {                                   \
    return gemm({handle, __func__, count}, opA, opB, m, n, k, alpha, a, lda, b, ldb, beta, c,      \
                ldc);                                                                              \
  }
#define BLAS_GEMM_STRIDED(NAME, Int, T, Real)                                                      \
  Status NAME(hipblasHandle_t handle, Operation opA, Operation opB, Int m, Int n, Int k,           \
              const T *alpha, const T *a, Int lda, long long strideA, const T *b, Int ldb,         \
              long long strideB, const T *beta, T *c, Int ldc, long long strideC, Int count) {     \
    return gemm({handle, __func__, count}, opA, opB, m, n, k, alpha, {a, strideA}, lda,            \
                {b, strideB}, ldb, beta, {c, strideC}, ldc);                                       \
  }
#define BLAS_GEMM_EX(NAME, Int, T, Real)                                                           \
  Status NAME(hipblasHandle_t handle, Operation opA, Operation opB, Int m, Int n, Int k,           \
              const T *alpha, const T *a, hipDataType typeA, Int lda, const T *b,                  \
              hipDataType typeB, Int ldb, const T *beta, T *c, hipDataType typeC, Int ldc,         \
              hipblasComputeType_t compute, hipblasGemmAlgo_t algorithm) {                         \
    return gemmEx({handle, __func__}, opA, opB, m, n, k, alpha, {a, typeA}, lda, {b, typeB}, ldb,  \
                  beta, {c, typeC}, ldc, compute, algorithm);                                      \
  }
#define BLAS_GEMM_BATCHED_EX(NAME, Int, T, Real)                                                   \
  Status NAME(hipblasHandle_t handle, Operation opA, Operation opB, Int m, Int n, Int k,           \
              const T *alpha, const T *a[], hipDataType typeA, Int lda, const T *b[],              \
              hipDataType typeB, Int ldb, const T *beta, T *c[], hipDataType typeC, Int ldc,       \
              Int count, hipblasComputeType_t compute, hipblasGemmAlgo_t algorithm) {              \
    return gemmEx({handle, __func__, count}, opA, opB, m, n, k, alpha, {a, typeA}, lda,            \
                  {b, typeB}, ldb, beta, {c, typeC}, ldc, compute, algorithm);                     \
  }
#define BLAS_GEMM_STRIDED_EX(NAME, Int, T, Real)                                                   \
  Status NAME(hipblasHandle_t handle, Operation opA, Operation opB, Int m, Int n, Int k,           \
              const T *alpha, const T *a, hipDataType typeA, Int lda, hipblasStride strideA,       \
              const T *b, hipDataType typeB, Int ldb, hipblasStride strideB, const T *beta, T *c,  \
              hipDataType typeC, Int ldc, hipblasStride strideC, Int count,                        \
              hipblasComputeType_t compute, hipblasGemmAlgo_t algorithm) {                         \
    return gemmEx({handle, __func__, count}, opA, opB, m, n, k, alpha, {a, typeA, strideA}, lda,   \
                  {b, typeB, strideB}, ldb, beta, {c, typeC, strideC}, ldc, compute, algorithm);   \
  }
#define BLAS_ALL_AND_HALF(DEFINE, name)                                                            \
  BLAS_ALL(DEFINE, name) BLAS_SIZES(DEFINE, H##name, hipblasHalf, hipblasHalf)

extern "C" {
BLAS_ALL_AND_HALF(BLAS_GEMM, gemm)
BLAS_ALL_AND_HALF(BLAS_GEMM_BATCHED, gemmBatched)
BLAS_ALL_AND_HALF(BLAS_GEMM_STRIDED, gemmStridedBatched)
BLAS_SIZES(BLAS_GEMM_EX, GemmEx, void, void)
BLAS_SIZES(BLAS_GEMM_BATCHED_EX, GemmBatchedEx, void, void)
BLAS_SIZES(BLAS_GEMM_STRIDED_EX, GemmStridedBatchedEx, void, void)
}

} // namespace cu2hip::sim::blas
