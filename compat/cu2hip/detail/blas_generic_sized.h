/* Part of blas_generic.h, which includes it once for each type of size. */
#ifdef CU2HIP_SIZED

static inline hipblasStatus_t CU2HIP_SIZED(cu2hipblasCopyEx)(hipblasHandle_t handle, CU2HIP_SIZE n,
                                                             const void *x, hipDataType type,
                                                             CU2HIP_SIZE stepX, void *y,
                                                             hipDataType typeY, CU2HIP_SIZE stepY) {
#define CU2HIP_CALL(X, Xr, small, T, Real)                                                         \
  CU2HIP_SIZED(hipblas##X##copy)(handle, n, (const T *)x, stepX, (T *)y, stepY)
  return CU2HIP_TYPED(type, typeY == type, CU2HIP_CALL);
#undef CU2HIP_CALL
}

static inline hipblasStatus_t CU2HIP_SIZED(cu2hipblasSwapEx)(hipblasHandle_t handle, CU2HIP_SIZE n,
                                                             void *x, hipDataType type,
                                                             CU2HIP_SIZE stepX, void *y,
                                                             hipDataType typeY, CU2HIP_SIZE stepY) {
#define CU2HIP_CALL(X, Xr, small, T, Real)                                                         \
  CU2HIP_SIZED(hipblas##X##swap)(handle, n, (T *)x, stepX, (T *)y, stepY)
  return CU2HIP_TYPED(type, typeY == type, CU2HIP_CALL);
#undef CU2HIP_CALL
}

static inline hipblasStatus_t CU2HIP_SIZED(cu2hipblasIamaxEx)(hipblasHandle_t handle, CU2HIP_SIZE n,
                                                              const void *x, hipDataType type,
                                                              CU2HIP_SIZE step,
                                                              CU2HIP_SIZE *index) {
#define CU2HIP_CALL(X, Xr, small, T, Real)                                                         \
  CU2HIP_SIZED(hipblasI##small##amax)(handle, n, (const T *)x, step, index)
  return CU2HIP_TYPED(type, 1, CU2HIP_CALL);
#undef CU2HIP_CALL
}

static inline hipblasStatus_t CU2HIP_SIZED(cu2hipblasIaminEx)(hipblasHandle_t handle, CU2HIP_SIZE n,
                                                              const void *x, hipDataType type,
                                                              CU2HIP_SIZE step,
                                                              CU2HIP_SIZE *index) {
#define CU2HIP_CALL(X, Xr, small, T, Real)                                                         \
  CU2HIP_SIZED(hipblasI##small##amin)(handle, n, (const T *)x, step, index)
  return CU2HIP_TYPED(type, 1, CU2HIP_CALL);
#undef CU2HIP_CALL
}

static inline hipblasStatus_t CU2HIP_SIZED(cu2hipblasAsumEx)(hipblasHandle_t handle, CU2HIP_SIZE n,
                                                             const void *x, hipDataType type,
                                                             CU2HIP_SIZE step, void *sum,
                                                             hipDataType typeOfSum,
                                                             hipDataType compute) {
  const hipDataType real = cu2hipDetailRealPart(type);
#define CU2HIP_CALL(X, Xr, small, T, Real)                                                         \
  CU2HIP_SIZED(hipblas##Xr##asum)(handle, n, (const T *)x, step, (Real *)sum)
  return CU2HIP_TYPED(type, typeOfSum == real && cu2hipDetailRealPart(compute) == real,
                      CU2HIP_CALL);
#undef CU2HIP_CALL
}

static inline hipblasStatus_t
CU2HIP_SIZED(cu2hipblasRotmEx)(hipblasHandle_t handle, CU2HIP_SIZE n, void *x, hipDataType type,
                               CU2HIP_SIZE stepX, void *y, hipDataType typeY, CU2HIP_SIZE stepY,
                               const void *h, hipDataType typeH, hipDataType compute) {
#define CU2HIP_CALL(X, T)                                                                          \
  CU2HIP_SIZED(hipblas##X##rotm)(handle, n, (T *)x, stepX, (T *)y, stepY, (const T *)h)
  return CU2HIP_REAL(type, typeY == type && typeH == type && compute == type, CU2HIP_CALL);
#undef CU2HIP_CALL
}

#define CU2HIP_RANK_UPDATE(name, Scalar)                                                           \
  static inline hipblasStatus_t CU2HIP_SIZED(cu2hipblas##name##Ex)(                                \
      hipblasHandle_t handle, hipblasFillMode_t fill, hipblasOperation_t op, CU2HIP_SIZE n,        \
      CU2HIP_SIZE k, const Scalar *alpha, const void *a, hipDataType typeA, CU2HIP_SIZE lda,       \
      const Scalar *beta, void *c, hipDataType typeC, CU2HIP_SIZE ldc) {                           \
    if (typeA != HIP_C_32F || typeC != HIP_C_32F)                                                  \
      return HIPBLAS_STATUS_NOT_SUPPORTED;                                                         \
    return CU2HIP_SIZED(hipblas##name)(handle, fill, op, n, k, alpha, (const hipComplex *)a, lda,  \
                                       beta, (hipComplex *)c, ldc);                                \
  }
CU2HIP_RANK_UPDATE(Csyrk, hipComplex)
CU2HIP_RANK_UPDATE(Cherk, float)
#undef CU2HIP_RANK_UPDATE

/* One batched product for each group. As in cuBLAS, only the arrays of matrices are on the GPU. */
static inline hipblasStatus_t CU2HIP_SIZED(cu2hipblasGemmGroupedBatchedEx)(
    hipblasHandle_t handle, const hipblasOperation_t opA[], const hipblasOperation_t opB[],
    const CU2HIP_SIZE m[], const CU2HIP_SIZE n[], const CU2HIP_SIZE k[], const void *alpha,
    const void *const a[], hipDataType typeA, const CU2HIP_SIZE lda[], const void *const b[],
    hipDataType typeB, const CU2HIP_SIZE ldb[], const void *beta, void *const c[],
    hipDataType typeC, const CU2HIP_SIZE ldc[], CU2HIP_SIZE groups, const CU2HIP_SIZE sizes[],
    hipblasComputeType_t compute) {
  const size_t scale = cu2hipDetailScaleSize(compute, typeC);
  hipblasStatus_t status = groups < 0 ? HIPBLAS_STATUS_INVALID_VALUE : HIPBLAS_STATUS_SUCCESS;
  for (CU2HIP_SIZE i = 0, first = 0; i < groups && status == HIPBLAS_STATUS_SUCCESS;
       first += sizes[i++])
    status = CU2HIP_SIZED(hipblasGemmBatchedEx)(
        handle, opA[i], opB[i], m[i], n[i], k[i], (const char *)alpha + i * scale,
        (const void **)a + first, typeA, lda[i], (const void **)b + first, typeB, ldb[i],
        (const char *)beta + i * scale, (void **)c + first, typeC, ldc[i], sizes[i], compute,
        HIPBLAS_GEMM_DEFAULT);
  return status;
}

/* Batched y = op(A) x in 16-bit types, as the product of matrices y' = x' op(A)'. As one row, a
 * vector's step is its leading dimension, which cannot be negative. */
#define CU2HIP_MIXED_GEMV(letters, input, output)                                                  \
  static inline hipblasStatus_t CU2HIP_SIZED(cu2hipblas##letters##gemvBatched)(                    \
      hipblasHandle_t handle, hipblasOperation_t op, CU2HIP_SIZE m, CU2HIP_SIZE n,                 \
      const float *alpha, const void *a, CU2HIP_SIZE lda, const void *x, CU2HIP_SIZE stepX,        \
      const float *beta, const void *y, CU2HIP_SIZE stepY, CU2HIP_SIZE count) {                    \
    const int isPlain = op == HIPBLAS_OP_N;                                                        \
    if (m == 0 || n == 0)                                                                          \
      return HIPBLAS_STATUS_SUCCESS;                                                               \
    return CU2HIP_SIZED(hipblasGemmBatchedEx)(                                                     \
        handle, HIPBLAS_OP_N, isPlain ? HIPBLAS_OP_T : HIPBLAS_OP_N, 1, isPlain ? m : n,           \
        isPlain ? n : m, alpha, (const void **)x, input, stepX, (const void **)a, input, lda,      \
        beta, (void **)y, output, stepY, count, HIPBLAS_COMPUTE_32F, HIPBLAS_GEMM_DEFAULT);        \
  }                                                                                                \
  static inline hipblasStatus_t CU2HIP_SIZED(cu2hipblas##letters##gemvStridedBatched)(             \
      hipblasHandle_t handle, hipblasOperation_t op, CU2HIP_SIZE m, CU2HIP_SIZE n,                 \
      const float *alpha, const void *a, CU2HIP_SIZE lda, long long strideA, const void *x,        \
      CU2HIP_SIZE stepX, long long strideX, const float *beta, void *y, CU2HIP_SIZE stepY,         \
      long long strideY, CU2HIP_SIZE count) {                                                      \
    const int isPlain = op == HIPBLAS_OP_N;                                                        \
    if (m == 0 || n == 0)                                                                          \
      return HIPBLAS_STATUS_SUCCESS;                                                               \
    return CU2HIP_SIZED(hipblasGemmStridedBatchedEx)(                                              \
        handle, HIPBLAS_OP_N, isPlain ? HIPBLAS_OP_T : HIPBLAS_OP_N, 1, isPlain ? m : n,           \
        isPlain ? n : m, alpha, x, input, stepX, strideX, a, input, lda, strideA, beta, y, output, \
        stepY, strideY, count, HIPBLAS_COMPUTE_32F, HIPBLAS_GEMM_DEFAULT);                         \
  }
CU2HIP_MIXED_GEMV(HSH, HIP_R_16F, HIP_R_16F)
CU2HIP_MIXED_GEMV(HSS, HIP_R_16F, HIP_R_32F)
CU2HIP_MIXED_GEMV(TST, HIP_R_16BF, HIP_R_16BF)
CU2HIP_MIXED_GEMV(TSS, HIP_R_16BF, HIP_R_32F)
#undef CU2HIP_MIXED_GEMV

#endif
