# cuBLAS. docs/mapping-tables.md gives the format, and docs/cuda/math-libraries.md what differs.
format: 1
library: cublas
title: cuBLAS
uses: [runtime, complex, fp16, bf16]
since: "6.0"
returns: cublasStatus_t
prefixes: [cublas, CUBLAS_]
otherwise:
  why: This cuBLAS name is one that hipBLAS lacks, or is newer than CUDA 13.0.
  instead: Look for an equal in hipBLAS, and map it with --rules.

gaps:
  conjugate:
    why: hipBLAS cannot conjugate without transposing.
    instead: Conjugate the matrix first, with hipblasCgeam twice or in a kernel.
  emulation:
    why: hipBLAS does not emulate floating point with narrower types.
    instead: Remove the call; hipBLAS computes in the precision of the compute type.
  handle:
    why: hipBLAS's handles point to void, and no struct stands behind them.
    instead: Include the library's header and use the handle's typedef.
  internal:
    why: This is a helper of cuBLAS's own, which hipBLAS lacks.
    instead: Remove the call. For the runtime's version, call hipRuntimeGetVersion.
  logging:
    why: hipBLAS has no API for logging.
    instead: Remove the call, and set ROCBLAS_LAYER=1 in the environment.
  multi-gpu:
    why: hipBLAS does not spread a call over several GPUs, or take matrices in host memory.
    instead: Copy the matrices to one GPU and call hipBLAS, or split them into tiles with a handle for each GPU.
  nvblas:
    why: ROCm has no library that intercepts a program's calls to a CPU BLAS.
    instead: Call hipBLAS, or link a CPU BLAS.
  sm-count:
    why: hipBLAS always plans for the whole GPU.
    instead: Remove the call, or give the handle a stream from hipExtStreamCreateWithCUMask.
  status:
    why: hipBLAS never returns this status.
    instead: Remove the test for it.
  uint8:
    why: hipBLAS has no product of unsigned bytes with a bias.
    instead: Call hipblasGemmEx with HIP_R_8I and HIPBLAS_COMPUTE_32I, and apply the bias in a kernel.

headers:
  cublas_v2.h: cu2hip/blas.h
  cublas_api.h: cu2hip/blas.h
  cublas.h: cu2hip/blas_legacy.h
  cublasXt.h: cu2hip/blas_xt.h
  nvblas.h: {gap: nvblas}

macros:
  CUBLAS_API_H_: {hip: HIPBLAS_H, defined: HIPBLAS_H, value: ""}
  CUBLAS_V2_H_: {hip: HIPBLAS_H, defined: HIPBLAS_H, value: ""}
  CUBLAS_VERSION: {hip: CU2HIP_BLAS_VERSION, include: cu2hip/library_versions.h, value: "120000"}
  CUBLAS_VER_MAJOR: {hip: CU2HIP_BLAS_VER_MAJOR, include: cu2hip/library_versions.h, value: "12"}
  CUBLAS_VER_MINOR: {hip: CU2HIP_BLAS_VER_MINOR, include: cu2hip/library_versions.h, value: "0"}
  CUBLAS_VER_PATCH: {hip: CU2HIP_BLAS_VER_PATCH, include: cu2hip/library_versions.h, value: "0"}
  CUBLASWINAPI: {drop: true, value: ""}

types:
  cublasHandle_t: {is: struct cublasContext *, hip: hipblasHandle_t, pointer: void}
  cublasDataType_t: {is: cudaDataType, hip: hipDataType}
  cublasLogCallback: {is: void (*)(const char *), gap: logging}
  cublasStatus: {is: cublasStatus_t, hip: hipblasStatus_t}
  cublasXtHandle_t: {is: struct cublasXtContext *, hip: cu2hipblasXtHandle_t, include: cu2hip/blas_xt.h}

structs:
  cublasContext: {gap: handle}

enums:
  cublasStatus_t:
    hip: hipblasStatus_t
    tagless: true
    numbers:
      CUBLAS_STATUS_SUCCESS: 0
      CUBLAS_STATUS_ALLOC_FAILED: 3
      CUBLAS_STATUS_INVALID_VALUE: 7
      CUBLAS_STATUS_MAPPING_ERROR: 11
      CUBLAS_STATUS_EXECUTION_FAILED: 13
    values:
      CUBLAS_STATUS_SUCCESS: HIPBLAS_STATUS_SUCCESS
      CUBLAS_STATUS_NOT_INITIALIZED: HIPBLAS_STATUS_NOT_INITIALIZED
      CUBLAS_STATUS_ALLOC_FAILED: HIPBLAS_STATUS_ALLOC_FAILED
      CUBLAS_STATUS_INVALID_VALUE: HIPBLAS_STATUS_INVALID_VALUE
      CUBLAS_STATUS_ARCH_MISMATCH: HIPBLAS_STATUS_ARCH_MISMATCH
      CUBLAS_STATUS_MAPPING_ERROR: HIPBLAS_STATUS_MAPPING_ERROR
      CUBLAS_STATUS_EXECUTION_FAILED: HIPBLAS_STATUS_EXECUTION_FAILED
      CUBLAS_STATUS_INTERNAL_ERROR: HIPBLAS_STATUS_INTERNAL_ERROR
      CUBLAS_STATUS_NOT_SUPPORTED: HIPBLAS_STATUS_NOT_SUPPORTED
      CUBLAS_STATUS_LICENSE_ERROR: {gap: status}
  cublasFillMode_t:
    hip: hipblasFillMode_t
    tagless: true
    numbers: {CUBLAS_FILL_MODE_LOWER: 0}
    values:
      CUBLAS_FILL_MODE_LOWER: HIPBLAS_FILL_MODE_LOWER
      CUBLAS_FILL_MODE_UPPER: HIPBLAS_FILL_MODE_UPPER
      CUBLAS_FILL_MODE_FULL: HIPBLAS_FILL_MODE_FULL
  cublasDiagType_t:
    hip: hipblasDiagType_t
    tagless: true
    numbers: {CUBLAS_DIAG_NON_UNIT: 0}
    values:
      CUBLAS_DIAG_NON_UNIT: HIPBLAS_DIAG_NON_UNIT
      CUBLAS_DIAG_UNIT: HIPBLAS_DIAG_UNIT
  cublasSideMode_t:
    hip: hipblasSideMode_t
    tagless: true
    numbers: {CUBLAS_SIDE_LEFT: 0}
    values:
      CUBLAS_SIDE_LEFT: HIPBLAS_SIDE_LEFT
      CUBLAS_SIDE_RIGHT: HIPBLAS_SIDE_RIGHT
  cublasOperation_t:
    hip: hipblasOperation_t
    tagless: true
    numbers: {CUBLAS_OP_N: 0, CUBLAS_OP_HERMITAN: 2}
    values:
      CUBLAS_OP_N: HIPBLAS_OP_N
      CUBLAS_OP_T: HIPBLAS_OP_T
      CUBLAS_OP_C: HIPBLAS_OP_C
      CUBLAS_OP_HERMITAN: HIPBLAS_OP_C
      CUBLAS_OP_CONJG: {gap: conjugate}
  cublasPointerMode_t:
    hip: hipblasPointerMode_t
    tagless: true
    values:
      CUBLAS_POINTER_MODE_HOST: HIPBLAS_POINTER_MODE_HOST
      CUBLAS_POINTER_MODE_DEVICE: HIPBLAS_POINTER_MODE_DEVICE
  cublasAtomicsMode_t:
    hip: hipblasAtomicsMode_t
    tagless: true
    values:
      CUBLAS_ATOMICS_NOT_ALLOWED: HIPBLAS_ATOMICS_NOT_ALLOWED
      CUBLAS_ATOMICS_ALLOWED: HIPBLAS_ATOMICS_ALLOWED
  cublasGemmAlgo_t:
    hip: hipblasGemmAlgo_t
    tagless: true
    numbers:
      CUBLAS_GEMM_DFALT: -1
      CUBLAS_GEMM_DEFAULT: -1
      CUBLAS_GEMM_DEFAULT_TENSOR_OP: 99
      CUBLAS_GEMM_DFALT_TENSOR_OP: 99
      CUBLAS_GEMM_AUTOTUNE: 999
    values:
      CUBLAS_GEMM_DFALT: HIPBLAS_GEMM_DEFAULT
      CUBLAS_GEMM_DEFAULT: HIPBLAS_GEMM_DEFAULT
      CUBLAS_GEMM_ALGO0: {hip: HIPBLAS_GEMM_DEFAULT, note: &algorithm hipBLAS chooses the algorithm itself.}
      CUBLAS_GEMM_ALGO1: {hip: HIPBLAS_GEMM_DEFAULT, note: *algorithm}
      CUBLAS_GEMM_ALGO2: {hip: HIPBLAS_GEMM_DEFAULT, note: *algorithm}
      CUBLAS_GEMM_ALGO3: {hip: HIPBLAS_GEMM_DEFAULT, note: *algorithm}
      CUBLAS_GEMM_ALGO4: {hip: HIPBLAS_GEMM_DEFAULT, note: *algorithm}
      CUBLAS_GEMM_ALGO5: {hip: HIPBLAS_GEMM_DEFAULT, note: *algorithm}
      CUBLAS_GEMM_ALGO6: {hip: HIPBLAS_GEMM_DEFAULT, note: *algorithm}
      CUBLAS_GEMM_ALGO7: {hip: HIPBLAS_GEMM_DEFAULT, note: *algorithm}
      CUBLAS_GEMM_ALGO8: {hip: HIPBLAS_GEMM_DEFAULT, note: *algorithm}
      CUBLAS_GEMM_ALGO9: {hip: HIPBLAS_GEMM_DEFAULT, note: *algorithm}
      CUBLAS_GEMM_ALGO10: {hip: HIPBLAS_GEMM_DEFAULT, note: *algorithm}
      CUBLAS_GEMM_ALGO11: {hip: HIPBLAS_GEMM_DEFAULT, note: *algorithm}
      CUBLAS_GEMM_ALGO12: {hip: HIPBLAS_GEMM_DEFAULT, note: *algorithm}
      CUBLAS_GEMM_ALGO13: {hip: HIPBLAS_GEMM_DEFAULT, note: *algorithm}
      CUBLAS_GEMM_ALGO14: {hip: HIPBLAS_GEMM_DEFAULT, note: *algorithm}
      CUBLAS_GEMM_ALGO15: {hip: HIPBLAS_GEMM_DEFAULT, note: *algorithm}
      CUBLAS_GEMM_ALGO16: {hip: HIPBLAS_GEMM_DEFAULT, note: *algorithm}
      CUBLAS_GEMM_ALGO17: {hip: HIPBLAS_GEMM_DEFAULT, note: *algorithm}
      CUBLAS_GEMM_ALGO18: {hip: HIPBLAS_GEMM_DEFAULT, note: *algorithm}
      CUBLAS_GEMM_ALGO19: {hip: HIPBLAS_GEMM_DEFAULT, note: *algorithm}
      CUBLAS_GEMM_ALGO20: {hip: HIPBLAS_GEMM_DEFAULT, note: *algorithm}
      CUBLAS_GEMM_ALGO21: {hip: HIPBLAS_GEMM_DEFAULT, note: *algorithm}
      CUBLAS_GEMM_ALGO22: {hip: HIPBLAS_GEMM_DEFAULT, note: *algorithm}
      CUBLAS_GEMM_ALGO23: {hip: HIPBLAS_GEMM_DEFAULT, note: *algorithm}
      CUBLAS_GEMM_DEFAULT_TENSOR_OP: HIPBLAS_GEMM_DEFAULT
      CUBLAS_GEMM_DFALT_TENSOR_OP: HIPBLAS_GEMM_DEFAULT
      CUBLAS_GEMM_ALGO0_TENSOR_OP: {hip: HIPBLAS_GEMM_DEFAULT, note: *algorithm}
      CUBLAS_GEMM_ALGO1_TENSOR_OP: {hip: HIPBLAS_GEMM_DEFAULT, note: *algorithm}
      CUBLAS_GEMM_ALGO2_TENSOR_OP: {hip: HIPBLAS_GEMM_DEFAULT, note: *algorithm}
      CUBLAS_GEMM_ALGO3_TENSOR_OP: {hip: HIPBLAS_GEMM_DEFAULT, note: *algorithm}
      CUBLAS_GEMM_ALGO4_TENSOR_OP: {hip: HIPBLAS_GEMM_DEFAULT, note: *algorithm}
      CUBLAS_GEMM_ALGO5_TENSOR_OP: {hip: HIPBLAS_GEMM_DEFAULT, note: *algorithm}
      CUBLAS_GEMM_ALGO6_TENSOR_OP: {hip: HIPBLAS_GEMM_DEFAULT, note: *algorithm}
      CUBLAS_GEMM_ALGO7_TENSOR_OP: {hip: HIPBLAS_GEMM_DEFAULT, note: *algorithm}
      CUBLAS_GEMM_ALGO8_TENSOR_OP: {hip: HIPBLAS_GEMM_DEFAULT, note: *algorithm}
      CUBLAS_GEMM_ALGO9_TENSOR_OP: {hip: HIPBLAS_GEMM_DEFAULT, note: *algorithm}
      CUBLAS_GEMM_ALGO10_TENSOR_OP: {hip: HIPBLAS_GEMM_DEFAULT, note: *algorithm}
      CUBLAS_GEMM_ALGO11_TENSOR_OP: {hip: HIPBLAS_GEMM_DEFAULT, note: *algorithm}
      CUBLAS_GEMM_ALGO12_TENSOR_OP: {hip: HIPBLAS_GEMM_DEFAULT, note: *algorithm}
      CUBLAS_GEMM_ALGO13_TENSOR_OP: {hip: HIPBLAS_GEMM_DEFAULT, note: *algorithm}
      CUBLAS_GEMM_ALGO14_TENSOR_OP: {hip: HIPBLAS_GEMM_DEFAULT, note: *algorithm}
      CUBLAS_GEMM_ALGO15_TENSOR_OP: {hip: HIPBLAS_GEMM_DEFAULT, note: *algorithm}
      CUBLAS_GEMM_AUTOTUNE: {hip: HIPBLAS_GEMM_DEFAULT, note: *algorithm}
  cublasMath_t:
    hip: hipblasMath_t
    tagless: true
    numbers:
      CUBLAS_DEFAULT_MATH: 0
      CUBLAS_FP64_EMULATED_FIXEDPOINT_MATH: 8
      CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION: 16
    values:
      CUBLAS_DEFAULT_MATH: HIPBLAS_DEFAULT_MATH
      CUBLAS_TENSOR_OP_MATH: {hip: HIPBLAS_DEFAULT_MATH, note: &mode "On AMD GPUs hipBLAS refuses this mode. Its default keeps full precision, and uses matrix cores where it can."}
      CUBLAS_PEDANTIC_MATH: {hip: HIPBLAS_DEFAULT_MATH, note: *mode}
      CUBLAS_TF32_TENSOR_OP_MATH: {hip: HIPBLAS_DEFAULT_MATH, note: *mode}
      CUBLAS_FP32_EMULATED_BF16X9_MATH: {hip: HIPBLAS_DEFAULT_MATH, note: *mode}
      CUBLAS_FP64_EMULATED_FIXEDPOINT_MATH: {hip: HIPBLAS_DEFAULT_MATH, note: *mode}
      CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION: {hip: HIPBLAS_DEFAULT_MATH, note: *mode}
  cublasComputeType_t:
    hip: hipblasComputeType_t
    tagless: true
    numbers:
      CUBLAS_COMPUTE_16F: 64
      CUBLAS_COMPUTE_32F: 68
      CUBLAS_COMPUTE_32F_FAST_16F: 74
      CUBLAS_COMPUTE_32F_FAST_TF32: 77
      CUBLAS_COMPUTE_64F: 70
      CUBLAS_COMPUTE_64F_EMULATED_FIXEDPOINT: 79
      CUBLAS_COMPUTE_32I: 72
    values:
      CUBLAS_COMPUTE_16F: HIPBLAS_COMPUTE_16F
      CUBLAS_COMPUTE_16F_PEDANTIC: {hip: HIPBLAS_COMPUTE_16F, note: &compute "On AMD GPUs hipBLAS takes only the plain compute types, which keep full precision."}
      CUBLAS_COMPUTE_32F: HIPBLAS_COMPUTE_32F
      CUBLAS_COMPUTE_32F_PEDANTIC: {hip: HIPBLAS_COMPUTE_32F, note: *compute}
      CUBLAS_COMPUTE_32F_FAST_16F: {hip: HIPBLAS_COMPUTE_32F, note: *compute}
      CUBLAS_COMPUTE_32F_FAST_16BF: {hip: HIPBLAS_COMPUTE_32F, note: *compute}
      CUBLAS_COMPUTE_32F_FAST_TF32: {hip: HIPBLAS_COMPUTE_32F, note: *compute}
      CUBLAS_COMPUTE_32F_EMULATED_16BFX9: {hip: HIPBLAS_COMPUTE_32F, note: *compute}
      CUBLAS_COMPUTE_64F: HIPBLAS_COMPUTE_64F
      CUBLAS_COMPUTE_64F_PEDANTIC: {hip: HIPBLAS_COMPUTE_64F, note: *compute}
      CUBLAS_COMPUTE_64F_EMULATED_FIXEDPOINT: {hip: HIPBLAS_COMPUTE_64F, note: *compute}
      CUBLAS_COMPUTE_32I: HIPBLAS_COMPUTE_32I
      CUBLAS_COMPUTE_32I_PEDANTIC: {hip: HIPBLAS_COMPUTE_32I, note: *compute}
  cublasEmulationStrategy_t:
    hip: cu2hipEmulationStrategy
    include: cu2hip/emulation.h
    values:
      CUBLAS_EMULATION_STRATEGY_DEFAULT: {hip: CU2HIP_EMULATION_STRATEGY_DEFAULT, include: cu2hip/emulation.h}
      CUBLAS_EMULATION_STRATEGY_PERFORMANT: {hip: CU2HIP_EMULATION_STRATEGY_PERFORMANT, include: cu2hip/emulation.h}
      CUBLAS_EMULATION_STRATEGY_EAGER: {hip: CU2HIP_EMULATION_STRATEGY_EAGER, include: cu2hip/emulation.h}

enum-parameters:
  - functions: "cublas[A-Z]+dgmm(_v2)?(_64)?"
    takes: {2: cublasSideMode_t}
  - functions: "cublas[A-Z]+(gbmv|gels|gemv|getrs)((Strided)?Batched)?(_v2)?(_64)?"
    takes: {2: cublasOperation_t}
  - functions: "cublas[A-Z]+(geam|gemm|gemm3m|gemm3mEx|gemmEx)((Strided)?Batched)?(_v2)?(_64)?"
    takes: {2: cublasOperation_t, 3: cublasOperation_t}
  - functions: "cublas[A-Z]+(hbmv|hemv|her|her2|hpmv|hpr|hpr2|sbmv|spmv|spr|spr2|symv|syr|syr2|tpttr|trttp)(_v2)?(_64)?"
    takes: {2: cublasFillMode_t}
  - functions: "cublas[A-Z]+(hemm|symm)(_v2)?(_64)?"
    takes: {2: cublasSideMode_t, 3: cublasFillMode_t}
  - functions: "cublas[A-Z]+(her2k|herk|herk3mEx|herkEx|herkx|syr2k|syrk|syrk3mEx|syrkEx|syrkx)(_v2)?(_64)?"
    takes: {2: cublasFillMode_t, 3: cublasOperation_t}
  - functions: "cublas[A-Z]+(tbmv|tbsv|tpmv|tpsv|trmv|trsv)(_v2)?(_64)?"
    takes: {2: cublasFillMode_t, 3: cublasOperation_t, 4: cublasDiagType_t}
  - functions: "cublas[A-Z]+(trmm|trsm)(Batched)?(_v2)?(_64)?"
    takes: {2: cublasSideMode_t, 3: cublasFillMode_t, 4: cublasOperation_t, 5: cublasDiagType_t}
  - functions: "cublasGemmBatchedEx(_64)?"
    takes: {2: cublasOperation_t, 3: cublasOperation_t, 19: cublasComputeType_t, 20: cublasGemmAlgo_t}
  - functions: "cublasGemmEx(_64)?"
    takes: {2: cublasOperation_t, 3: cublasOperation_t, 18: cublasComputeType_t, 19: cublasGemmAlgo_t}
  - functions: "cublasGemmGroupedBatchedEx(_64)?"
    takes: {20: cublasComputeType_t}
  - functions: "cublasGemmStridedBatchedEx(_64)?"
    takes: {2: cublasOperation_t, 3: cublasOperation_t, 22: cublasComputeType_t, 23: cublasGemmAlgo_t}
  - functions: "cublasGetStatus(Name|String)"
    takes: {1: cublasStatus_t}
  - functions: "cublasSetMathMode"
    takes: {2: cublasMath_t}

functions:
  cublasAlloc: {hip: cu2hipblasAlloc, include: cu2hip/blas_legacy.h}
  cublasAsumEx: {hip: cu2hipblasAsumEx, include: cu2hip/blas_generic.h, differs: &wide "It returns HIPBLAS_STATUS_NOT_SUPPORTED for types narrower than float, and for mixed precisions."}
  cublasAsumEx_64: {hip: cu2hipblasAsumEx_64, include: cu2hip/blas_generic.h, since: "6.3", differs: *wide}
  cublasAxpyEx: hipblasAxpyEx
  cublasAxpyEx_64: {hip: hipblasAxpyEx_64, since: "6.2"}
  cublasCaxpy: hipblasCaxpy
  cublasCaxpy_64: {hip: hipblasCaxpy_64, since: "6.1"}
  cublasCaxpy_v2: hipblasCaxpy
  cublasCaxpy_v2_64: {hip: hipblasCaxpy_64, since: "6.1"}
  cublasCcopy: hipblasCcopy
  cublasCcopy_64: {hip: hipblasCcopy_64, since: "6.1"}
  cublasCcopy_v2: hipblasCcopy
  cublasCcopy_v2_64: {hip: hipblasCcopy_64, since: "6.1"}
  cublasCdgmm: hipblasCdgmm
  cublasCdgmm_64: {hip: hipblasCdgmm_64, since: "6.3"}
  cublasCdotc: hipblasCdotc
  cublasCdotc_64: {hip: hipblasCdotc_64, since: "6.1"}
  cublasCdotc_v2: hipblasCdotc
  cublasCdotc_v2_64: {hip: hipblasCdotc_64, since: "6.1"}
  cublasCdotu: hipblasCdotu
  cublasCdotu_64: {hip: hipblasCdotu_64, since: "6.1"}
  cublasCdotu_v2: hipblasCdotu
  cublasCdotu_v2_64: {hip: hipblasCdotu_64, since: "6.1"}
  cublasCgbmv: hipblasCgbmv
  cublasCgbmv_64: {hip: hipblasCgbmv_64, since: "6.2"}
  cublasCgbmv_v2: hipblasCgbmv
  cublasCgbmv_v2_64: {hip: hipblasCgbmv_64, since: "6.2"}
  cublasCgeam: hipblasCgeam
  cublasCgeam_64: {hip: hipblasCgeam_64, since: "6.3"}
  cublasCgelsBatched: hipblasCgelsBatched
  cublasCgemm: hipblasCgemm
  cublasCgemm3m: {hip: hipblasCgemm, note: &gauss "hipBLAS uses four real products, not three."}
  cublasCgemm3mBatched: {hip: hipblasCgemmBatched, note: *gauss}
  cublasCgemm3mBatched_64: {hip: hipblasCgemmBatched_64, note: *gauss, since: "6.3"}
  cublasCgemm3mEx: {hip: cu2hipblasCgemmEx, include: cu2hip/blas_extensions.h}
  cublasCgemm3mEx_64: {hip: cu2hipblasCgemmEx_64, include: cu2hip/blas_extensions.h, since: "6.3"}
  cublasCgemm3mStridedBatched: {hip: hipblasCgemmStridedBatched, note: *gauss}
  cublasCgemm3mStridedBatched_64: {hip: hipblasCgemmStridedBatched_64, note: *gauss, since: "6.3"}
  cublasCgemm3m_64: {hip: hipblasCgemm_64, note: *gauss, since: "6.3"}
  cublasCgemmBatched: hipblasCgemmBatched
  cublasCgemmBatched_64: {hip: hipblasCgemmBatched_64, since: "6.3"}
  cublasCgemmEx: {hip: cu2hipblasCgemmEx, include: cu2hip/blas_extensions.h}
  cublasCgemmEx_64: {hip: cu2hipblasCgemmEx_64, include: cu2hip/blas_extensions.h, since: "6.3"}
  cublasCgemmStridedBatched: hipblasCgemmStridedBatched
  cublasCgemmStridedBatched_64: {hip: hipblasCgemmStridedBatched_64, since: "6.3"}
  cublasCgemm_64: {hip: hipblasCgemm_64, since: "6.3"}
  cublasCgemm_v2: hipblasCgemm
  cublasCgemm_v2_64: {hip: hipblasCgemm_64, since: "6.3"}
  cublasCgemv: hipblasCgemv
  cublasCgemvBatched: hipblasCgemvBatched
  cublasCgemvBatched_64: {hip: hipblasCgemvBatched_64, since: "6.2"}
  cublasCgemvStridedBatched: hipblasCgemvStridedBatched
  cublasCgemvStridedBatched_64: {hip: hipblasCgemvStridedBatched_64, since: "6.2"}
  cublasCgemv_64: {hip: hipblasCgemv_64, since: "6.2"}
  cublasCgemv_v2: hipblasCgemv
  cublasCgemv_v2_64: {hip: hipblasCgemv_64, since: "6.2"}
  cublasCgeqrfBatched: hipblasCgeqrfBatched
  cublasCgerc: hipblasCgerc
  cublasCgerc_64: {hip: hipblasCgerc_64, since: "6.2"}
  cublasCgerc_v2: hipblasCgerc
  cublasCgerc_v2_64: {hip: hipblasCgerc_64, since: "6.2"}
  cublasCgeru: hipblasCgeru
  cublasCgeru_64: {hip: hipblasCgeru_64, since: "6.2"}
  cublasCgeru_v2: hipblasCgeru
  cublasCgeru_v2_64: {hip: hipblasCgeru_64, since: "6.2"}
  cublasCgetrfBatched: hipblasCgetrfBatched
  cublasCgetriBatched:
    hip: hipblasCgetriBatched
    calls:
      - {arity: 9, becomes: "hipblasCgetriBatched($1, $2, (hipComplex *const *)$3, $4, (int *)$5, $6, $7, $8, $9)"}
  cublasCgetrsBatched:
    hip: hipblasCgetrsBatched
    note: &pivots hipBLAS refuses null pivots. For factors made without pivoting, pass 1 to n for each matrix.
    calls:
      - {arity: 11, becomes: "hipblasCgetrsBatched($1, $2, $3, $4, (hipComplex *const *)$5, $6, $7, $8, $9, $10, $11)"}
  cublasChbmv: hipblasChbmv
  cublasChbmv_64: {hip: hipblasChbmv_64, since: "6.2"}
  cublasChbmv_v2: hipblasChbmv
  cublasChbmv_v2_64: {hip: hipblasChbmv_64, since: "6.2"}
  cublasChemm: hipblasChemm
  cublasChemm_64: {hip: hipblasChemm_64, since: "6.3"}
  cublasChemm_v2: hipblasChemm
  cublasChemm_v2_64: {hip: hipblasChemm_64, since: "6.3"}
  cublasChemv: hipblasChemv
  cublasChemv_64: {hip: hipblasChemv_64, since: "6.2"}
  cublasChemv_v2: hipblasChemv
  cublasChemv_v2_64: {hip: hipblasChemv_64, since: "6.2"}
  cublasCher: hipblasCher
  cublasCher2: hipblasCher2
  cublasCher2_64: {hip: hipblasCher2_64, since: "6.2"}
  cublasCher2_v2: hipblasCher2
  cublasCher2_v2_64: {hip: hipblasCher2_64, since: "6.2"}
  cublasCher2k: hipblasCher2k
  cublasCher2k_64: {hip: hipblasCher2k_64, since: "6.3"}
  cublasCher2k_v2: hipblasCher2k
  cublasCher2k_v2_64: {hip: hipblasCher2k_64, since: "6.3"}
  cublasCher_64: {hip: hipblasCher_64, since: "6.2"}
  cublasCher_v2: hipblasCher
  cublasCher_v2_64: {hip: hipblasCher_64, since: "6.2"}
  cublasCherk: hipblasCherk
  cublasCherk3mEx: {hip: cu2hipblasCherkEx, include: cu2hip/blas_generic.h, differs: *wide}
  cublasCherk3mEx_64: {hip: cu2hipblasCherkEx_64, include: cu2hip/blas_generic.h, since: "6.3", differs: *wide}
  cublasCherkEx: {hip: cu2hipblasCherkEx, include: cu2hip/blas_generic.h, differs: *wide}
  cublasCherkEx_64: {hip: cu2hipblasCherkEx_64, include: cu2hip/blas_generic.h, since: "6.3", differs: *wide}
  cublasCherk_64: {hip: hipblasCherk_64, since: "6.3"}
  cublasCherk_v2: hipblasCherk
  cublasCherk_v2_64: {hip: hipblasCherk_64, since: "6.3"}
  cublasCherkx: hipblasCherkx
  cublasCherkx_64: {hip: hipblasCherkx_64, since: "6.3"}
  cublasChpmv: hipblasChpmv
  cublasChpmv_64: {hip: hipblasChpmv_64, since: "6.2"}
  cublasChpmv_v2: hipblasChpmv
  cublasChpmv_v2_64: {hip: hipblasChpmv_64, since: "6.2"}
  cublasChpr: hipblasChpr
  cublasChpr2: hipblasChpr2
  cublasChpr2_64: {hip: hipblasChpr2_64, since: "6.2"}
  cublasChpr2_v2: hipblasChpr2
  cublasChpr2_v2_64: {hip: hipblasChpr2_64, since: "6.2"}
  cublasChpr_64: {hip: hipblasChpr_64, since: "6.2"}
  cublasChpr_v2: hipblasChpr
  cublasChpr_v2_64: {hip: hipblasChpr_64, since: "6.2"}
  cublasCmatinvBatched: {hip: cu2hipblasCmatinvBatched, include: cu2hip/blas_matrices.h, differs: &allocates "It allocates and waits for the device, so a graph cannot capture it."}
  cublasCopyEx: {hip: cu2hipblasCopyEx, include: cu2hip/blas_generic.h, differs: *wide}
  cublasCopyEx_64: {hip: cu2hipblasCopyEx_64, include: cu2hip/blas_generic.h, since: "6.3", differs: *wide}
  cublasCreate: {hip: hipblasCreate, note: &atomics "Before ROCm 7 a new handle allows atomics, so the last bits of a result may vary between runs; hipblasSetAtomicsMode forbids them."}
  cublasCreate_v2: {hip: hipblasCreate, note: *atomics}
  cublasCrot: hipblasCrot
  cublasCrot_64: {hip: hipblasCrot_64, since: "6.1"}
  cublasCrot_v2: hipblasCrot
  cublasCrot_v2_64: {hip: hipblasCrot_64, since: "6.1"}
  cublasCrotg: hipblasCrotg
  cublasCrotg_v2: hipblasCrotg
  cublasCscal: hipblasCscal
  cublasCscal_64: {hip: hipblasCscal_64, since: "6.1"}
  cublasCscal_v2: hipblasCscal
  cublasCscal_v2_64: {hip: hipblasCscal_64, since: "6.1"}
  cublasCsrot: hipblasCsrot
  cublasCsrot_64: {hip: hipblasCsrot_64, since: "6.1"}
  cublasCsrot_v2: hipblasCsrot
  cublasCsrot_v2_64: {hip: hipblasCsrot_64, since: "6.1"}
  cublasCsscal: hipblasCsscal
  cublasCsscal_64: {hip: hipblasCsscal_64, since: "6.1"}
  cublasCsscal_v2: hipblasCsscal
  cublasCsscal_v2_64: {hip: hipblasCsscal_64, since: "6.1"}
  cublasCswap: hipblasCswap
  cublasCswap_64: {hip: hipblasCswap_64, since: "6.1"}
  cublasCswap_v2: hipblasCswap
  cublasCswap_v2_64: {hip: hipblasCswap_64, since: "6.1"}
  cublasCsymm: hipblasCsymm
  cublasCsymm_64: {hip: hipblasCsymm_64, since: "6.3"}
  cublasCsymm_v2: hipblasCsymm
  cublasCsymm_v2_64: {hip: hipblasCsymm_64, since: "6.3"}
  cublasCsymv: hipblasCsymv
  cublasCsymv_64: {hip: hipblasCsymv_64, since: "6.2"}
  cublasCsymv_v2: hipblasCsymv
  cublasCsymv_v2_64: {hip: hipblasCsymv_64, since: "6.2"}
  cublasCsyr: hipblasCsyr
  cublasCsyr2: hipblasCsyr2
  cublasCsyr2_64: {hip: hipblasCsyr2_64, since: "6.2"}
  cublasCsyr2_v2: hipblasCsyr2
  cublasCsyr2_v2_64: {hip: hipblasCsyr2_64, since: "6.2"}
  cublasCsyr2k: hipblasCsyr2k
  cublasCsyr2k_64: {hip: hipblasCsyr2k_64, since: "6.3"}
  cublasCsyr2k_v2: hipblasCsyr2k
  cublasCsyr2k_v2_64: {hip: hipblasCsyr2k_64, since: "6.3"}
  cublasCsyr_64: {hip: hipblasCsyr_64, since: "6.2"}
  cublasCsyr_v2: hipblasCsyr
  cublasCsyr_v2_64: {hip: hipblasCsyr_64, since: "6.2"}
  cublasCsyrk: hipblasCsyrk
  cublasCsyrk3mEx: {hip: cu2hipblasCsyrkEx, include: cu2hip/blas_generic.h, differs: *wide}
  cublasCsyrk3mEx_64: {hip: cu2hipblasCsyrkEx_64, include: cu2hip/blas_generic.h, since: "6.3", differs: *wide}
  cublasCsyrkEx: {hip: cu2hipblasCsyrkEx, include: cu2hip/blas_generic.h, differs: *wide}
  cublasCsyrkEx_64: {hip: cu2hipblasCsyrkEx_64, include: cu2hip/blas_generic.h, since: "6.3", differs: *wide}
  cublasCsyrk_64: {hip: hipblasCsyrk_64, since: "6.3"}
  cublasCsyrk_v2: hipblasCsyrk
  cublasCsyrk_v2_64: {hip: hipblasCsyrk_64, since: "6.3"}
  cublasCsyrkx: hipblasCsyrkx
  cublasCsyrkx_64: {hip: hipblasCsyrkx_64, since: "6.3"}
  cublasCtbmv: hipblasCtbmv
  cublasCtbmv_64: {hip: hipblasCtbmv_64, since: "6.2"}
  cublasCtbmv_v2: hipblasCtbmv
  cublasCtbmv_v2_64: {hip: hipblasCtbmv_64, since: "6.2"}
  cublasCtbsv: hipblasCtbsv
  cublasCtbsv_64: {hip: hipblasCtbsv_64, since: "6.2"}
  cublasCtbsv_v2: hipblasCtbsv
  cublasCtbsv_v2_64: {hip: hipblasCtbsv_64, since: "6.2"}
  cublasCtpmv: hipblasCtpmv
  cublasCtpmv_64: {hip: hipblasCtpmv_64, since: "6.2"}
  cublasCtpmv_v2: hipblasCtpmv
  cublasCtpmv_v2_64: {hip: hipblasCtpmv_64, since: "6.2"}
  cublasCtpsv: hipblasCtpsv
  cublasCtpsv_64: {hip: hipblasCtpsv_64, since: "6.2"}
  cublasCtpsv_v2: hipblasCtpsv
  cublasCtpsv_v2_64: {hip: hipblasCtpsv_64, since: "6.2"}
  cublasCtpttr: {hip: cu2hipblasCtpttr, include: cu2hip/blas_matrices.h, note: &columns "It makes one copy for each column, which is slower."}
  cublasCtrmm: hipblasCtrmm
  cublasCtrmm_64: {hip: hipblasCtrmm_64, since: "6.3"}
  cublasCtrmm_v2: hipblasCtrmm
  cublasCtrmm_v2_64: {hip: hipblasCtrmm_64, since: "6.3"}
  cublasCtrmv: hipblasCtrmv
  cublasCtrmv_64: {hip: hipblasCtrmv_64, since: "6.2"}
  cublasCtrmv_v2: hipblasCtrmv
  cublasCtrmv_v2_64: {hip: hipblasCtrmv_64, since: "6.2"}
  cublasCtrsm: hipblasCtrsm
  cublasCtrsmBatched: hipblasCtrsmBatched
  cublasCtrsmBatched_64: {hip: hipblasCtrsmBatched_64, since: "6.3"}
  cublasCtrsm_64: {hip: hipblasCtrsm_64, since: "6.3"}
  cublasCtrsm_v2: hipblasCtrsm
  cublasCtrsm_v2_64: {hip: hipblasCtrsm_64, since: "6.3"}
  cublasCtrsv: hipblasCtrsv
  cublasCtrsv_64: {hip: hipblasCtrsv_64, since: "6.2"}
  cublasCtrsv_v2: hipblasCtrsv
  cublasCtrsv_v2_64: {hip: hipblasCtrsv_64, since: "6.2"}
  cublasCtrttp: {hip: cu2hipblasCtrttp, include: cu2hip/blas_matrices.h, note: *columns}
  cublasDasum: hipblasDasum
  cublasDasum_64: {hip: hipblasDasum_64, since: "6.1"}
  cublasDasum_v2: hipblasDasum
  cublasDasum_v2_64: {hip: hipblasDasum_64, since: "6.1"}
  cublasDaxpy: hipblasDaxpy
  cublasDaxpy_64: {hip: hipblasDaxpy_64, since: "6.1"}
  cublasDaxpy_v2: hipblasDaxpy
  cublasDaxpy_v2_64: {hip: hipblasDaxpy_64, since: "6.1"}
  cublasDcopy: hipblasDcopy
  cublasDcopy_64: {hip: hipblasDcopy_64, since: "6.1"}
  cublasDcopy_v2: hipblasDcopy
  cublasDcopy_v2_64: {hip: hipblasDcopy_64, since: "6.1"}
  cublasDdgmm: hipblasDdgmm
  cublasDdgmm_64: {hip: hipblasDdgmm_64, since: "6.3"}
  cublasDdot: hipblasDdot
  cublasDdot_64: {hip: hipblasDdot_64, since: "6.1"}
  cublasDdot_v2: hipblasDdot
  cublasDdot_v2_64: {hip: hipblasDdot_64, since: "6.1"}
  cublasDestroy: hipblasDestroy
  cublasDestroy_v2: hipblasDestroy
  cublasDgbmv: hipblasDgbmv
  cublasDgbmv_64: {hip: hipblasDgbmv_64, since: "6.2"}
  cublasDgbmv_v2: hipblasDgbmv
  cublasDgbmv_v2_64: {hip: hipblasDgbmv_64, since: "6.2"}
  cublasDgeam: hipblasDgeam
  cublasDgeam_64: {hip: hipblasDgeam_64, since: "6.3"}
  cublasDgelsBatched: hipblasDgelsBatched
  cublasDgemm: hipblasDgemm
  cublasDgemmBatched: hipblasDgemmBatched
  cublasDgemmBatched_64: {hip: hipblasDgemmBatched_64, since: "6.3"}
  cublasDgemmGroupedBatched: {hip: cu2hipblasDgemmGroupedBatched, include: cu2hip/blas_extensions.h}
  cublasDgemmGroupedBatched_64: {hip: cu2hipblasDgemmGroupedBatched_64, include: cu2hip/blas_extensions.h, since: "6.3"}
  cublasDgemmStridedBatched: hipblasDgemmStridedBatched
  cublasDgemmStridedBatched_64: {hip: hipblasDgemmStridedBatched_64, since: "6.3"}
  cublasDgemm_64: {hip: hipblasDgemm_64, since: "6.3"}
  cublasDgemm_v2: hipblasDgemm
  cublasDgemm_v2_64: {hip: hipblasDgemm_64, since: "6.3"}
  cublasDgemv: hipblasDgemv
  cublasDgemvBatched: hipblasDgemvBatched
  cublasDgemvBatched_64: {hip: hipblasDgemvBatched_64, since: "6.2"}
  cublasDgemvStridedBatched: hipblasDgemvStridedBatched
  cublasDgemvStridedBatched_64: {hip: hipblasDgemvStridedBatched_64, since: "6.2"}
  cublasDgemv_64: {hip: hipblasDgemv_64, since: "6.2"}
  cublasDgemv_v2: hipblasDgemv
  cublasDgemv_v2_64: {hip: hipblasDgemv_64, since: "6.2"}
  cublasDgeqrfBatched: hipblasDgeqrfBatched
  cublasDger: hipblasDger
  cublasDger_64: {hip: hipblasDger_64, since: "6.2"}
  cublasDger_v2: hipblasDger
  cublasDger_v2_64: {hip: hipblasDger_64, since: "6.2"}
  cublasDgetrfBatched: hipblasDgetrfBatched
  cublasDgetriBatched:
    hip: hipblasDgetriBatched
    calls:
      - {arity: 9, becomes: "hipblasDgetriBatched($1, $2, (double *const *)$3, $4, (int *)$5, $6, $7, $8, $9)"}
  cublasDgetrsBatched:
    hip: hipblasDgetrsBatched
    note: *pivots
    calls:
      - {arity: 11, becomes: "hipblasDgetrsBatched($1, $2, $3, $4, (double *const *)$5, $6, $7, $8, $9, $10, $11)"}
  cublasDmatinvBatched: {hip: cu2hipblasDmatinvBatched, include: cu2hip/blas_matrices.h, differs: *allocates}
  cublasDnrm2: hipblasDnrm2
  cublasDnrm2_64: {hip: hipblasDnrm2_64, since: "6.1"}
  cublasDnrm2_v2: hipblasDnrm2
  cublasDnrm2_v2_64: {hip: hipblasDnrm2_64, since: "6.1"}
  cublasDotEx: hipblasDotEx
  cublasDotEx_64: {hip: hipblasDotEx_64, since: "6.2"}
  cublasDotcEx: hipblasDotcEx
  cublasDotcEx_64: {hip: hipblasDotcEx_64, since: "6.2"}
  cublasDrot: hipblasDrot
  cublasDrot_64: {hip: hipblasDrot_64, since: "6.1"}
  cublasDrot_v2: hipblasDrot
  cublasDrot_v2_64: {hip: hipblasDrot_64, since: "6.1"}
  cublasDrotg: hipblasDrotg
  cublasDrotg_v2: hipblasDrotg
  cublasDrotm: hipblasDrotm
  cublasDrotm_64: {hip: hipblasDrotm_64, since: "6.1"}
  cublasDrotm_v2: hipblasDrotm
  cublasDrotm_v2_64: {hip: hipblasDrotm_64, since: "6.1"}
  cublasDrotmg: hipblasDrotmg
  cublasDrotmg_v2: hipblasDrotmg
  cublasDsbmv: hipblasDsbmv
  cublasDsbmv_64: {hip: hipblasDsbmv_64, since: "6.2"}
  cublasDsbmv_v2: hipblasDsbmv
  cublasDsbmv_v2_64: {hip: hipblasDsbmv_64, since: "6.2"}
  cublasDscal: hipblasDscal
  cublasDscal_64: {hip: hipblasDscal_64, since: "6.1"}
  cublasDscal_v2: hipblasDscal
  cublasDscal_v2_64: {hip: hipblasDscal_64, since: "6.1"}
  cublasDspmv: hipblasDspmv
  cublasDspmv_64: {hip: hipblasDspmv_64, since: "6.2"}
  cublasDspmv_v2: hipblasDspmv
  cublasDspmv_v2_64: {hip: hipblasDspmv_64, since: "6.2"}
  cublasDspr: hipblasDspr
  cublasDspr2: hipblasDspr2
  cublasDspr2_64: {hip: hipblasDspr2_64, since: "6.2"}
  cublasDspr2_v2: hipblasDspr2
  cublasDspr2_v2_64: {hip: hipblasDspr2_64, since: "6.2"}
  cublasDspr_64: {hip: hipblasDspr_64, since: "6.2"}
  cublasDspr_v2: hipblasDspr
  cublasDspr_v2_64: {hip: hipblasDspr_64, since: "6.2"}
  cublasDswap: hipblasDswap
  cublasDswap_64: {hip: hipblasDswap_64, since: "6.1"}
  cublasDswap_v2: hipblasDswap
  cublasDswap_v2_64: {hip: hipblasDswap_64, since: "6.1"}
  cublasDsymm: hipblasDsymm
  cublasDsymm_64: {hip: hipblasDsymm_64, since: "6.3"}
  cublasDsymm_v2: hipblasDsymm
  cublasDsymm_v2_64: {hip: hipblasDsymm_64, since: "6.3"}
  cublasDsymv: hipblasDsymv
  cublasDsymv_64: {hip: hipblasDsymv_64, since: "6.2"}
  cublasDsymv_v2: hipblasDsymv
  cublasDsymv_v2_64: {hip: hipblasDsymv_64, since: "6.2"}
  cublasDsyr: hipblasDsyr
  cublasDsyr2: hipblasDsyr2
  cublasDsyr2_64: {hip: hipblasDsyr2_64, since: "6.2"}
  cublasDsyr2_v2: hipblasDsyr2
  cublasDsyr2_v2_64: {hip: hipblasDsyr2_64, since: "6.2"}
  cublasDsyr2k: hipblasDsyr2k
  cublasDsyr2k_64: {hip: hipblasDsyr2k_64, since: "6.3"}
  cublasDsyr2k_v2: hipblasDsyr2k
  cublasDsyr2k_v2_64: {hip: hipblasDsyr2k_64, since: "6.3"}
  cublasDsyr_64: {hip: hipblasDsyr_64, since: "6.2"}
  cublasDsyr_v2: hipblasDsyr
  cublasDsyr_v2_64: {hip: hipblasDsyr_64, since: "6.2"}
  cublasDsyrk: hipblasDsyrk
  cublasDsyrk_64: {hip: hipblasDsyrk_64, since: "6.3"}
  cublasDsyrk_v2: hipblasDsyrk
  cublasDsyrk_v2_64: {hip: hipblasDsyrk_64, since: "6.3"}
  cublasDsyrkx: hipblasDsyrkx
  cublasDsyrkx_64: {hip: hipblasDsyrkx_64, since: "6.3"}
  cublasDtbmv: hipblasDtbmv
  cublasDtbmv_64: {hip: hipblasDtbmv_64, since: "6.2"}
  cublasDtbmv_v2: hipblasDtbmv
  cublasDtbmv_v2_64: {hip: hipblasDtbmv_64, since: "6.2"}
  cublasDtbsv: hipblasDtbsv
  cublasDtbsv_64: {hip: hipblasDtbsv_64, since: "6.2"}
  cublasDtbsv_v2: hipblasDtbsv
  cublasDtbsv_v2_64: {hip: hipblasDtbsv_64, since: "6.2"}
  cublasDtpmv: hipblasDtpmv
  cublasDtpmv_64: {hip: hipblasDtpmv_64, since: "6.2"}
  cublasDtpmv_v2: hipblasDtpmv
  cublasDtpmv_v2_64: {hip: hipblasDtpmv_64, since: "6.2"}
  cublasDtpsv: hipblasDtpsv
  cublasDtpsv_64: {hip: hipblasDtpsv_64, since: "6.2"}
  cublasDtpsv_v2: hipblasDtpsv
  cublasDtpsv_v2_64: {hip: hipblasDtpsv_64, since: "6.2"}
  cublasDtpttr: {hip: cu2hipblasDtpttr, include: cu2hip/blas_matrices.h, note: *columns}
  cublasDtrmm: hipblasDtrmm
  cublasDtrmm_64: {hip: hipblasDtrmm_64, since: "6.3"}
  cublasDtrmm_v2: hipblasDtrmm
  cublasDtrmm_v2_64: {hip: hipblasDtrmm_64, since: "6.3"}
  cublasDtrmv: hipblasDtrmv
  cublasDtrmv_64: {hip: hipblasDtrmv_64, since: "6.2"}
  cublasDtrmv_v2: hipblasDtrmv
  cublasDtrmv_v2_64: {hip: hipblasDtrmv_64, since: "6.2"}
  cublasDtrsm: hipblasDtrsm
  cublasDtrsmBatched: hipblasDtrsmBatched
  cublasDtrsmBatched_64: {hip: hipblasDtrsmBatched_64, since: "6.3"}
  cublasDtrsm_64: {hip: hipblasDtrsm_64, since: "6.3"}
  cublasDtrsm_v2: hipblasDtrsm
  cublasDtrsm_v2_64: {hip: hipblasDtrsm_64, since: "6.3"}
  cublasDtrsv: hipblasDtrsv
  cublasDtrsv_64: {hip: hipblasDtrsv_64, since: "6.2"}
  cublasDtrsv_v2: hipblasDtrsv
  cublasDtrsv_v2_64: {hip: hipblasDtrsv_64, since: "6.2"}
  cublasDtrttp: {hip: cu2hipblasDtrttp, include: cu2hip/blas_matrices.h, note: *columns}
  cublasDzasum: hipblasDzasum
  cublasDzasum_64: {hip: hipblasDzasum_64, since: "6.1"}
  cublasDzasum_v2: hipblasDzasum
  cublasDzasum_v2_64: {hip: hipblasDzasum_64, since: "6.1"}
  cublasDznrm2: hipblasDznrm2
  cublasDznrm2_64: {hip: hipblasDznrm2_64, since: "6.1"}
  cublasDznrm2_v2: hipblasDznrm2
  cublasDznrm2_v2_64: {hip: hipblasDznrm2_64, since: "6.1"}
  cublasFree: {hip: cu2hipblasFree, include: cu2hip/blas_legacy.h}
  cublasGemmBatchedEx:
    hip: hipblasGemmBatchedEx
    calls:
      - {arity: 20, becomes: "hipblasGemmBatchedEx($1, $2, $3, $4, $5, $6, $7, (const void **)$8, $9, $10, (const void **)$11, $12, $13, $14, (void **)$15, $16, $17, $18, $19, $20)"}
  cublasGemmBatchedEx_64:
    hip: hipblasGemmBatchedEx_64
    calls:
      - {arity: 20, becomes: "hipblasGemmBatchedEx_64($1, $2, $3, $4, $5, $6, $7, (const void **)$8, $9, $10, (const void **)$11, $12, $13, $14, (void **)$15, $16, $17, $18, $19, $20)"}
    since: "6.3"
  cublasGemmEx: hipblasGemmEx
  cublasGemmEx_64: {hip: hipblasGemmEx_64, since: "6.3"}
  cublasGemmGroupedBatchedEx: {hip: cu2hipblasGemmGroupedBatchedEx, include: cu2hip/blas_generic.h}
  cublasGemmGroupedBatchedEx_64: {hip: cu2hipblasGemmGroupedBatchedEx_64, include: cu2hip/blas_generic.h, since: "6.3"}
  cublasGemmStridedBatchedEx: hipblasGemmStridedBatchedEx
  cublasGemmStridedBatchedEx_64: {hip: hipblasGemmStridedBatchedEx_64, since: "6.3"}
  cublasGetAtomicsMode: hipblasGetAtomicsMode
  cublasGetCudartVersion: {gap: internal, returns: size_t}
  cublasGetEmulationSpecialValuesSupport: {gap: emulation}
  cublasGetEmulationStrategy: {gap: emulation}
  cublasGetError: {hip: cu2hipblasGetError, include: cu2hip/blas_legacy.h}
  cublasGetFixedPointEmulationMantissaBitCountPointer: {gap: emulation}
  cublasGetFixedPointEmulationMantissaBitOffset: {gap: emulation}
  cublasGetFixedPointEmulationMantissaControl: {gap: emulation}
  cublasGetFixedPointEmulationMaxMantissaBitCount: {gap: emulation}
  cublasGetLoggerCallback: {gap: logging}
  cublasGetMathMode: {hip: hipblasGetMathMode, differs: "It gives HIPBLAS_DEFAULT_MATH, which each of cuBLAS's modes becomes."}
  cublasGetMatrix: hipblasGetMatrix
  cublasGetMatrixAsync: hipblasGetMatrixAsync
  cublasGetMatrixAsync_64: {hip: cu2hipblasCopyMatrixAsync_64, include: cu2hip/blas_extensions.h}
  cublasGetMatrix_64: {hip: cu2hipblasCopyMatrix_64, include: cu2hip/blas_extensions.h}
  cublasGetPointerMode: hipblasGetPointerMode
  cublasGetPointerMode_v2: hipblasGetPointerMode
  cublasGetProperty: {hip: cu2hipblasGetProperty, include: cu2hip/blas_extensions.h, differs: &version "It gives hipBLAS's version, which is numbered differently."}
  cublasGetSmCountTarget: {gap: sm-count}
  cublasGetStatusName: {hip: hipblasStatusToString, returns: const char *}
  cublasGetStatusString: {hip: hipblasStatusToString, note: "It gives the status's name, not a description.", returns: const char *}
  cublasGetStream: hipblasGetStream
  cublasGetStream_v2: hipblasGetStream
  cublasGetVector: hipblasGetVector
  cublasGetVectorAsync: hipblasGetVectorAsync
  cublasGetVectorAsync_64: {hip: cu2hipblasCopyVectorAsync_64, include: cu2hip/blas_extensions.h}
  cublasGetVector_64: {hip: cu2hipblasCopyVector_64, include: cu2hip/blas_extensions.h}
  cublasGetVersion: {hip: cu2hipblasGetVersion, include: cu2hip/blas_extensions.h, differs: *version}
  cublasGetVersion_v2: {hip: cu2hipblasGetVersion, include: cu2hip/blas_extensions.h, differs: *version}
  cublasHSHgemvBatched: {hip: cu2hipblasHSHgemvBatched, include: cu2hip/blas_generic.h, differs: &forward "It goes through a product of matrices, which refuses a negative increment."}
  cublasHSHgemvBatched_64: {hip: cu2hipblasHSHgemvBatched_64, include: cu2hip/blas_generic.h, since: "6.3", differs: *forward}
  cublasHSHgemvStridedBatched: {hip: cu2hipblasHSHgemvStridedBatched, include: cu2hip/blas_generic.h, differs: *forward}
  cublasHSHgemvStridedBatched_64: {hip: cu2hipblasHSHgemvStridedBatched_64, include: cu2hip/blas_generic.h, since: "6.3", differs: *forward}
  cublasHSSgemvBatched: {hip: cu2hipblasHSSgemvBatched, include: cu2hip/blas_generic.h, differs: *forward}
  cublasHSSgemvBatched_64: {hip: cu2hipblasHSSgemvBatched_64, include: cu2hip/blas_generic.h, since: "6.3", differs: *forward}
  cublasHSSgemvStridedBatched: {hip: cu2hipblasHSSgemvStridedBatched, include: cu2hip/blas_generic.h, differs: *forward}
  cublasHSSgemvStridedBatched_64: {hip: cu2hipblasHSSgemvStridedBatched_64, include: cu2hip/blas_generic.h, since: "6.3", differs: *forward}
  cublasHgemm: hipblasHgemm
  cublasHgemmBatched: hipblasHgemmBatched
  cublasHgemmBatched_64: {hip: hipblasHgemmBatched_64, since: "6.3"}
  cublasHgemmStridedBatched: hipblasHgemmStridedBatched
  cublasHgemmStridedBatched_64: {hip: hipblasHgemmStridedBatched_64, since: "6.3"}
  cublasHgemm_64: {hip: hipblasHgemm_64, since: "6.3"}
  cublasIamaxEx: {hip: cu2hipblasIamaxEx, include: cu2hip/blas_generic.h, differs: *wide}
  cublasIamaxEx_64: {hip: cu2hipblasIamaxEx_64, include: cu2hip/blas_generic.h, since: "6.3", differs: *wide}
  cublasIaminEx: {hip: cu2hipblasIaminEx, include: cu2hip/blas_generic.h, differs: *wide}
  cublasIaminEx_64: {hip: cu2hipblasIaminEx_64, include: cu2hip/blas_generic.h, since: "6.3", differs: *wide}
  cublasIcamax: hipblasIcamax
  cublasIcamax_64: {hip: hipblasIcamax_64, since: "6.1"}
  cublasIcamax_v2: hipblasIcamax
  cublasIcamax_v2_64: {hip: hipblasIcamax_64, since: "6.1"}
  cublasIcamin: hipblasIcamin
  cublasIcamin_64: {hip: hipblasIcamin_64, since: "6.1"}
  cublasIcamin_v2: hipblasIcamin
  cublasIcamin_v2_64: {hip: hipblasIcamin_64, since: "6.1"}
  cublasIdamax: hipblasIdamax
  cublasIdamax_64: {hip: hipblasIdamax_64, since: "6.1"}
  cublasIdamax_v2: hipblasIdamax
  cublasIdamax_v2_64: {hip: hipblasIdamax_64, since: "6.1"}
  cublasIdamin: hipblasIdamin
  cublasIdamin_64: {hip: hipblasIdamin_64, since: "6.1"}
  cublasIdamin_v2: hipblasIdamin
  cublasIdamin_v2_64: {hip: hipblasIdamin_64, since: "6.1"}
  cublasInit: {hip: cu2hipblasInit, include: cu2hip/blas_legacy.h}
  cublasIsamax: hipblasIsamax
  cublasIsamax_64: {hip: hipblasIsamax_64, since: "6.1"}
  cublasIsamax_v2: hipblasIsamax
  cublasIsamax_v2_64: {hip: hipblasIsamax_64, since: "6.1"}
  cublasIsamin: hipblasIsamin
  cublasIsamin_64: {hip: hipblasIsamin_64, since: "6.1"}
  cublasIsamin_v2: hipblasIsamin
  cublasIsamin_v2_64: {hip: hipblasIsamin_64, since: "6.1"}
  cublasIzamax: hipblasIzamax
  cublasIzamax_64: {hip: hipblasIzamax_64, since: "6.1"}
  cublasIzamax_v2: hipblasIzamax
  cublasIzamax_v2_64: {hip: hipblasIzamax_64, since: "6.1"}
  cublasIzamin: hipblasIzamin
  cublasIzamin_64: {hip: hipblasIzamin_64, since: "6.1"}
  cublasIzamin_v2: hipblasIzamin
  cublasIzamin_v2_64: {hip: hipblasIzamin_64, since: "6.1"}
  cublasLoggerConfigure: {gap: logging}
  cublasMigrateComputeType: {gap: internal}
  cublasNrm2Ex: hipblasNrm2Ex
  cublasNrm2Ex_64: {hip: hipblasNrm2Ex_64, since: "6.2"}
  cublasRotEx: hipblasRotEx
  cublasRotEx_64: {hip: hipblasRotEx_64, since: "6.2"}
  cublasRotgEx: {hip: cu2hipblasRotgEx, include: cu2hip/blas_generic.h, differs: *wide}
  cublasRotmEx: {hip: cu2hipblasRotmEx, include: cu2hip/blas_generic.h, differs: *wide}
  cublasRotmEx_64: {hip: cu2hipblasRotmEx_64, include: cu2hip/blas_generic.h, since: "6.3", differs: *wide}
  cublasRotmgEx: {hip: cu2hipblasRotmgEx, include: cu2hip/blas_generic.h, differs: *wide}
  cublasSasum: hipblasSasum
  cublasSasum_64: {hip: hipblasSasum_64, since: "6.1"}
  cublasSasum_v2: hipblasSasum
  cublasSasum_v2_64: {hip: hipblasSasum_64, since: "6.1"}
  cublasSaxpy: hipblasSaxpy
  cublasSaxpy_64: {hip: hipblasSaxpy_64, since: "6.1"}
  cublasSaxpy_v2: hipblasSaxpy
  cublasSaxpy_v2_64: {hip: hipblasSaxpy_64, since: "6.1"}
  cublasScalEx: hipblasScalEx
  cublasScalEx_64: {hip: hipblasScalEx_64, since: "6.2"}
  cublasScasum: hipblasScasum
  cublasScasum_64: {hip: hipblasScasum_64, since: "6.1"}
  cublasScasum_v2: hipblasScasum
  cublasScasum_v2_64: {hip: hipblasScasum_64, since: "6.1"}
  cublasScnrm2: hipblasScnrm2
  cublasScnrm2_64: {hip: hipblasScnrm2_64, since: "6.1"}
  cublasScnrm2_v2: hipblasScnrm2
  cublasScnrm2_v2_64: {hip: hipblasScnrm2_64, since: "6.1"}
  cublasScopy: hipblasScopy
  cublasScopy_64: {hip: hipblasScopy_64, since: "6.1"}
  cublasScopy_v2: hipblasScopy
  cublasScopy_v2_64: {hip: hipblasScopy_64, since: "6.1"}
  cublasSdgmm: hipblasSdgmm
  cublasSdgmm_64: {hip: hipblasSdgmm_64, since: "6.3"}
  cublasSdot: hipblasSdot
  cublasSdot_64: {hip: hipblasSdot_64, since: "6.1"}
  cublasSdot_v2: hipblasSdot
  cublasSdot_v2_64: {hip: hipblasSdot_64, since: "6.1"}
  cublasSetAtomicsMode: hipblasSetAtomicsMode
  cublasSetEmulationSpecialValuesSupport: {hip: cu2hipblasSetEmulationSpecialValuesSupport, include: cu2hip/blas_extensions.h, note: &native "hipBLAS does not emulate. It computes in the full precision of the compute type."}
  cublasSetEmulationStrategy: {hip: cu2hipblasSetEmulationStrategy, include: cu2hip/blas_extensions.h, note: *native}
  cublasSetFixedPointEmulationMantissaBitCountPointer: {gap: emulation}
  cublasSetFixedPointEmulationMantissaBitOffset: {hip: cu2hipblasSetFixedPointEmulationMantissaBitOffset, include: cu2hip/blas_extensions.h, note: *native}
  cublasSetFixedPointEmulationMantissaControl: {hip: cu2hipblasSetFixedPointEmulationMantissaControl, include: cu2hip/blas_extensions.h, note: *native}
  cublasSetFixedPointEmulationMaxMantissaBitCount: {hip: cu2hipblasSetFixedPointEmulationMaxMantissaBitCount, include: cu2hip/blas_extensions.h, note: *native}
  cublasSetKernelStream: {hip: cu2hipblasSetKernelStream, include: cu2hip/blas_legacy.h}
  cublasSetLoggerCallback: {gap: logging}
  cublasSetMathMode: hipblasSetMathMode
  cublasSetMatrix: hipblasSetMatrix
  cublasSetMatrixAsync: hipblasSetMatrixAsync
  cublasSetMatrixAsync_64: {hip: cu2hipblasCopyMatrixAsync_64, include: cu2hip/blas_extensions.h}
  cublasSetMatrix_64: {hip: cu2hipblasCopyMatrix_64, include: cu2hip/blas_extensions.h}
  cublasSetPointerMode: hipblasSetPointerMode
  cublasSetPointerMode_v2: hipblasSetPointerMode
  cublasSetSmCountTarget: {hip: cu2hipblasSetSmCountTarget, include: cu2hip/blas_extensions.h, note: "hipBLAS plans for the whole GPU, so the hint is dropped."}
  cublasSetStream: hipblasSetStream
  cublasSetStream_v2: hipblasSetStream
  cublasSetVector: hipblasSetVector
  cublasSetVectorAsync: hipblasSetVectorAsync
  cublasSetVectorAsync_64: {hip: cu2hipblasCopyVectorAsync_64, include: cu2hip/blas_extensions.h}
  cublasSetVector_64: {hip: cu2hipblasCopyVector_64, include: cu2hip/blas_extensions.h}
  cublasSetWorkspace: {hip: cu2hipblasSetWorkspace, include: cu2hip/blas_extensions.h, note: &workspace "Before ROCm 7 the workspace is not used, and hipBLAS allocates its own; call each routine once before capturing it in a graph."}
  cublasSetWorkspace_v2: {hip: cu2hipblasSetWorkspace, include: cu2hip/blas_extensions.h, note: *workspace}
  cublasSgbmv: hipblasSgbmv
  cublasSgbmv_64: {hip: hipblasSgbmv_64, since: "6.2"}
  cublasSgbmv_v2: hipblasSgbmv
  cublasSgbmv_v2_64: {hip: hipblasSgbmv_64, since: "6.2"}
  cublasSgeam: hipblasSgeam
  cublasSgeam_64: {hip: hipblasSgeam_64, since: "6.3"}
  cublasSgelsBatched: hipblasSgelsBatched
  cublasSgemm: hipblasSgemm
  cublasSgemmBatched: hipblasSgemmBatched
  cublasSgemmBatched_64: {hip: hipblasSgemmBatched_64, since: "6.3"}
  cublasSgemmEx: {hip: cu2hipblasSgemmEx, include: cu2hip/blas_extensions.h}
  cublasSgemmEx_64: {hip: cu2hipblasSgemmEx_64, include: cu2hip/blas_extensions.h, since: "6.3"}
  cublasSgemmGroupedBatched: {hip: cu2hipblasSgemmGroupedBatched, include: cu2hip/blas_extensions.h}
  cublasSgemmGroupedBatched_64: {hip: cu2hipblasSgemmGroupedBatched_64, include: cu2hip/blas_extensions.h, since: "6.3"}
  cublasSgemmStridedBatched: hipblasSgemmStridedBatched
  cublasSgemmStridedBatched_64: {hip: hipblasSgemmStridedBatched_64, since: "6.3"}
  cublasSgemm_64: {hip: hipblasSgemm_64, since: "6.3"}
  cublasSgemm_v2: hipblasSgemm
  cublasSgemm_v2_64: {hip: hipblasSgemm_64, since: "6.3"}
  cublasSgemv: hipblasSgemv
  cublasSgemvBatched: hipblasSgemvBatched
  cublasSgemvBatched_64: {hip: hipblasSgemvBatched_64, since: "6.2"}
  cublasSgemvStridedBatched: hipblasSgemvStridedBatched
  cublasSgemvStridedBatched_64: {hip: hipblasSgemvStridedBatched_64, since: "6.2"}
  cublasSgemv_64: {hip: hipblasSgemv_64, since: "6.2"}
  cublasSgemv_v2: hipblasSgemv
  cublasSgemv_v2_64: {hip: hipblasSgemv_64, since: "6.2"}
  cublasSgeqrfBatched: hipblasSgeqrfBatched
  cublasSger: hipblasSger
  cublasSger_64: {hip: hipblasSger_64, since: "6.2"}
  cublasSger_v2: hipblasSger
  cublasSger_v2_64: {hip: hipblasSger_64, since: "6.2"}
  cublasSgetrfBatched: hipblasSgetrfBatched
  cublasSgetriBatched:
    hip: hipblasSgetriBatched
    calls:
      - {arity: 9, becomes: "hipblasSgetriBatched($1, $2, (float *const *)$3, $4, (int *)$5, $6, $7, $8, $9)"}
  cublasSgetrsBatched:
    hip: hipblasSgetrsBatched
    note: *pivots
    calls:
      - {arity: 11, becomes: "hipblasSgetrsBatched($1, $2, $3, $4, (float *const *)$5, $6, $7, $8, $9, $10, $11)"}
  cublasShutdown: {hip: cu2hipblasShutdown, include: cu2hip/blas_legacy.h}
  cublasSmatinvBatched: {hip: cu2hipblasSmatinvBatched, include: cu2hip/blas_matrices.h, differs: *allocates}
  cublasSnrm2: hipblasSnrm2
  cublasSnrm2_64: {hip: hipblasSnrm2_64, since: "6.1"}
  cublasSnrm2_v2: hipblasSnrm2
  cublasSnrm2_v2_64: {hip: hipblasSnrm2_64, since: "6.1"}
  cublasSrot: hipblasSrot
  cublasSrot_64: {hip: hipblasSrot_64, since: "6.1"}
  cublasSrot_v2: hipblasSrot
  cublasSrot_v2_64: {hip: hipblasSrot_64, since: "6.1"}
  cublasSrotg: hipblasSrotg
  cublasSrotg_v2: hipblasSrotg
  cublasSrotm: hipblasSrotm
  cublasSrotm_64: {hip: hipblasSrotm_64, since: "6.1"}
  cublasSrotm_v2: hipblasSrotm
  cublasSrotm_v2_64: {hip: hipblasSrotm_64, since: "6.1"}
  cublasSrotmg: hipblasSrotmg
  cublasSrotmg_v2: hipblasSrotmg
  cublasSsbmv: hipblasSsbmv
  cublasSsbmv_64: {hip: hipblasSsbmv_64, since: "6.2"}
  cublasSsbmv_v2: hipblasSsbmv
  cublasSsbmv_v2_64: {hip: hipblasSsbmv_64, since: "6.2"}
  cublasSscal: hipblasSscal
  cublasSscal_64: {hip: hipblasSscal_64, since: "6.1"}
  cublasSscal_v2: hipblasSscal
  cublasSscal_v2_64: {hip: hipblasSscal_64, since: "6.1"}
  cublasSspmv: hipblasSspmv
  cublasSspmv_64: {hip: hipblasSspmv_64, since: "6.2"}
  cublasSspmv_v2: hipblasSspmv
  cublasSspmv_v2_64: {hip: hipblasSspmv_64, since: "6.2"}
  cublasSspr: hipblasSspr
  cublasSspr2: hipblasSspr2
  cublasSspr2_64: {hip: hipblasSspr2_64, since: "6.2"}
  cublasSspr2_v2: hipblasSspr2
  cublasSspr2_v2_64: {hip: hipblasSspr2_64, since: "6.2"}
  cublasSspr_64: {hip: hipblasSspr_64, since: "6.2"}
  cublasSspr_v2: hipblasSspr
  cublasSspr_v2_64: {hip: hipblasSspr_64, since: "6.2"}
  cublasSswap: hipblasSswap
  cublasSswap_64: {hip: hipblasSswap_64, since: "6.1"}
  cublasSswap_v2: hipblasSswap
  cublasSswap_v2_64: {hip: hipblasSswap_64, since: "6.1"}
  cublasSsymm: hipblasSsymm
  cublasSsymm_64: {hip: hipblasSsymm_64, since: "6.3"}
  cublasSsymm_v2: hipblasSsymm
  cublasSsymm_v2_64: {hip: hipblasSsymm_64, since: "6.3"}
  cublasSsymv: hipblasSsymv
  cublasSsymv_64: {hip: hipblasSsymv_64, since: "6.2"}
  cublasSsymv_v2: hipblasSsymv
  cublasSsymv_v2_64: {hip: hipblasSsymv_64, since: "6.2"}
  cublasSsyr: hipblasSsyr
  cublasSsyr2: hipblasSsyr2
  cublasSsyr2_64: {hip: hipblasSsyr2_64, since: "6.2"}
  cublasSsyr2_v2: hipblasSsyr2
  cublasSsyr2_v2_64: {hip: hipblasSsyr2_64, since: "6.2"}
  cublasSsyr2k: hipblasSsyr2k
  cublasSsyr2k_64: {hip: hipblasSsyr2k_64, since: "6.3"}
  cublasSsyr2k_v2: hipblasSsyr2k
  cublasSsyr2k_v2_64: {hip: hipblasSsyr2k_64, since: "6.3"}
  cublasSsyr_64: {hip: hipblasSsyr_64, since: "6.2"}
  cublasSsyr_v2: hipblasSsyr
  cublasSsyr_v2_64: {hip: hipblasSsyr_64, since: "6.2"}
  cublasSsyrk: hipblasSsyrk
  cublasSsyrk_64: {hip: hipblasSsyrk_64, since: "6.3"}
  cublasSsyrk_v2: hipblasSsyrk
  cublasSsyrk_v2_64: {hip: hipblasSsyrk_64, since: "6.3"}
  cublasSsyrkx: hipblasSsyrkx
  cublasSsyrkx_64: {hip: hipblasSsyrkx_64, since: "6.3"}
  cublasStbmv: hipblasStbmv
  cublasStbmv_64: {hip: hipblasStbmv_64, since: "6.2"}
  cublasStbmv_v2: hipblasStbmv
  cublasStbmv_v2_64: {hip: hipblasStbmv_64, since: "6.2"}
  cublasStbsv: hipblasStbsv
  cublasStbsv_64: {hip: hipblasStbsv_64, since: "6.2"}
  cublasStbsv_v2: hipblasStbsv
  cublasStbsv_v2_64: {hip: hipblasStbsv_64, since: "6.2"}
  cublasStpmv: hipblasStpmv
  cublasStpmv_64: {hip: hipblasStpmv_64, since: "6.2"}
  cublasStpmv_v2: hipblasStpmv
  cublasStpmv_v2_64: {hip: hipblasStpmv_64, since: "6.2"}
  cublasStpsv: hipblasStpsv
  cublasStpsv_64: {hip: hipblasStpsv_64, since: "6.2"}
  cublasStpsv_v2: hipblasStpsv
  cublasStpsv_v2_64: {hip: hipblasStpsv_64, since: "6.2"}
  cublasStpttr: {hip: cu2hipblasStpttr, include: cu2hip/blas_matrices.h, note: *columns}
  cublasStrmm: hipblasStrmm
  cublasStrmm_64: {hip: hipblasStrmm_64, since: "6.3"}
  cublasStrmm_v2: hipblasStrmm
  cublasStrmm_v2_64: {hip: hipblasStrmm_64, since: "6.3"}
  cublasStrmv: hipblasStrmv
  cublasStrmv_64: {hip: hipblasStrmv_64, since: "6.2"}
  cublasStrmv_v2: hipblasStrmv
  cublasStrmv_v2_64: {hip: hipblasStrmv_64, since: "6.2"}
  cublasStrsm: hipblasStrsm
  cublasStrsmBatched: hipblasStrsmBatched
  cublasStrsmBatched_64: {hip: hipblasStrsmBatched_64, since: "6.3"}
  cublasStrsm_64: {hip: hipblasStrsm_64, since: "6.3"}
  cublasStrsm_v2: hipblasStrsm
  cublasStrsm_v2_64: {hip: hipblasStrsm_64, since: "6.3"}
  cublasStrsv: hipblasStrsv
  cublasStrsv_64: {hip: hipblasStrsv_64, since: "6.2"}
  cublasStrsv_v2: hipblasStrsv
  cublasStrsv_v2_64: {hip: hipblasStrsv_64, since: "6.2"}
  cublasStrttp: {hip: cu2hipblasStrttp, include: cu2hip/blas_matrices.h, note: *columns}
  cublasSwapEx: {hip: cu2hipblasSwapEx, include: cu2hip/blas_generic.h, differs: *wide}
  cublasSwapEx_64: {hip: cu2hipblasSwapEx_64, include: cu2hip/blas_generic.h, since: "6.3", differs: *wide}
  cublasTSSgemvBatched: {hip: cu2hipblasTSSgemvBatched, include: cu2hip/blas_generic.h, differs: *forward}
  cublasTSSgemvBatched_64: {hip: cu2hipblasTSSgemvBatched_64, include: cu2hip/blas_generic.h, since: "6.3", differs: *forward}
  cublasTSSgemvStridedBatched: {hip: cu2hipblasTSSgemvStridedBatched, include: cu2hip/blas_generic.h, differs: *forward}
  cublasTSSgemvStridedBatched_64: {hip: cu2hipblasTSSgemvStridedBatched_64, include: cu2hip/blas_generic.h, since: "6.3", differs: *forward}
  cublasTSTgemvBatched: {hip: cu2hipblasTSTgemvBatched, include: cu2hip/blas_generic.h, differs: *forward}
  cublasTSTgemvBatched_64: {hip: cu2hipblasTSTgemvBatched_64, include: cu2hip/blas_generic.h, since: "6.3", differs: *forward}
  cublasTSTgemvStridedBatched: {hip: cu2hipblasTSTgemvStridedBatched, include: cu2hip/blas_generic.h, differs: *forward}
  cublasTSTgemvStridedBatched_64: {hip: cu2hipblasTSTgemvStridedBatched_64, include: cu2hip/blas_generic.h, since: "6.3", differs: *forward}
  cublasUint8gemmBias: {gap: uint8}
  cublasXerbla: {gap: internal, returns: void}
  cublasXtCgemm: {hip: cu2hipblasXtCgemm, include: cu2hip/blas_xt.h}
  cublasXtChemm: {gap: multi-gpu}
  cublasXtCher2k: {gap: multi-gpu}
  cublasXtCherk: {gap: multi-gpu}
  cublasXtCherkx: {gap: multi-gpu}
  cublasXtCreate: {hip: cu2hipblasXtCreate, include: cu2hip/blas_xt.h}
  cublasXtCspmm: {gap: multi-gpu}
  cublasXtCsymm: {gap: multi-gpu}
  cublasXtCsyr2k: {gap: multi-gpu}
  cublasXtCsyrk: {gap: multi-gpu}
  cublasXtCsyrkx: {gap: multi-gpu}
  cublasXtCtrmm: {gap: multi-gpu}
  cublasXtCtrsm: {gap: multi-gpu}
  cublasXtDestroy: {hip: cu2hipblasXtDestroy, include: cu2hip/blas_xt.h}
  cublasXtDeviceSelect: {hip: cu2hipblasXtDeviceSelect, include: cu2hip/blas_xt.h, note: Only the first device is used.}
  cublasXtDgemm: {hip: cu2hipblasXtDgemm, include: cu2hip/blas_xt.h}
  cublasXtDspmm: {gap: multi-gpu}
  cublasXtDsymm: {gap: multi-gpu}
  cublasXtDsyr2k: {gap: multi-gpu}
  cublasXtDsyrk: {gap: multi-gpu}
  cublasXtDsyrkx: {gap: multi-gpu}
  cublasXtDtrmm: {gap: multi-gpu}
  cublasXtDtrsm: {gap: multi-gpu}
  cublasXtGetBlockDim: {hip: cu2hipblasXtGetBlockDim, include: cu2hip/blas_xt.h}
  cublasXtGetNumBoards: {gap: multi-gpu}
  cublasXtGetPinningMemMode: {gap: multi-gpu}
  cublasXtMaxBoards: {gap: multi-gpu}
  cublasXtSetBlockDim: {hip: cu2hipblasXtSetBlockDim, include: cu2hip/blas_xt.h}
  cublasXtSetCpuRatio: {gap: multi-gpu}
  cublasXtSetCpuRoutine: {gap: multi-gpu}
  cublasXtSetPinningMemMode: {gap: multi-gpu}
  cublasXtSgemm: {hip: cu2hipblasXtSgemm, include: cu2hip/blas_xt.h}
  cublasXtSspmm: {gap: multi-gpu}
  cublasXtSsymm: {gap: multi-gpu}
  cublasXtSsyr2k: {gap: multi-gpu}
  cublasXtSsyrk: {gap: multi-gpu}
  cublasXtSsyrkx: {gap: multi-gpu}
  cublasXtStrmm: {gap: multi-gpu}
  cublasXtStrsm: {gap: multi-gpu}
  cublasXtZgemm: {hip: cu2hipblasXtZgemm, include: cu2hip/blas_xt.h}
  cublasXtZhemm: {gap: multi-gpu}
  cublasXtZher2k: {gap: multi-gpu}
  cublasXtZherk: {gap: multi-gpu}
  cublasXtZherkx: {gap: multi-gpu}
  cublasXtZspmm: {gap: multi-gpu}
  cublasXtZsymm: {gap: multi-gpu}
  cublasXtZsyr2k: {gap: multi-gpu}
  cublasXtZsyrk: {gap: multi-gpu}
  cublasXtZsyrkx: {gap: multi-gpu}
  cublasXtZtrmm: {gap: multi-gpu}
  cublasXtZtrsm: {gap: multi-gpu}
  cublasZaxpy: hipblasZaxpy
  cublasZaxpy_64: {hip: hipblasZaxpy_64, since: "6.1"}
  cublasZaxpy_v2: hipblasZaxpy
  cublasZaxpy_v2_64: {hip: hipblasZaxpy_64, since: "6.1"}
  cublasZcopy: hipblasZcopy
  cublasZcopy_64: {hip: hipblasZcopy_64, since: "6.1"}
  cublasZcopy_v2: hipblasZcopy
  cublasZcopy_v2_64: {hip: hipblasZcopy_64, since: "6.1"}
  cublasZdgmm: hipblasZdgmm
  cublasZdgmm_64: {hip: hipblasZdgmm_64, since: "6.3"}
  cublasZdotc: hipblasZdotc
  cublasZdotc_64: {hip: hipblasZdotc_64, since: "6.1"}
  cublasZdotc_v2: hipblasZdotc
  cublasZdotc_v2_64: {hip: hipblasZdotc_64, since: "6.1"}
  cublasZdotu: hipblasZdotu
  cublasZdotu_64: {hip: hipblasZdotu_64, since: "6.1"}
  cublasZdotu_v2: hipblasZdotu
  cublasZdotu_v2_64: {hip: hipblasZdotu_64, since: "6.1"}
  cublasZdrot: hipblasZdrot
  cublasZdrot_64: {hip: hipblasZdrot_64, since: "6.1"}
  cublasZdrot_v2: hipblasZdrot
  cublasZdrot_v2_64: {hip: hipblasZdrot_64, since: "6.1"}
  cublasZdscal: hipblasZdscal
  cublasZdscal_64: {hip: hipblasZdscal_64, since: "6.1"}
  cublasZdscal_v2: hipblasZdscal
  cublasZdscal_v2_64: {hip: hipblasZdscal_64, since: "6.1"}
  cublasZgbmv: hipblasZgbmv
  cublasZgbmv_64: {hip: hipblasZgbmv_64, since: "6.2"}
  cublasZgbmv_v2: hipblasZgbmv
  cublasZgbmv_v2_64: {hip: hipblasZgbmv_64, since: "6.2"}
  cublasZgeam: hipblasZgeam
  cublasZgeam_64: {hip: hipblasZgeam_64, since: "6.3"}
  cublasZgelsBatched: hipblasZgelsBatched
  cublasZgemm: hipblasZgemm
  cublasZgemm3m: {hip: hipblasZgemm, note: *gauss}
  cublasZgemm3m_64: {hip: hipblasZgemm_64, note: *gauss, since: "6.3"}
  cublasZgemmBatched: hipblasZgemmBatched
  cublasZgemmBatched_64: {hip: hipblasZgemmBatched_64, since: "6.3"}
  cublasZgemmStridedBatched: hipblasZgemmStridedBatched
  cublasZgemmStridedBatched_64: {hip: hipblasZgemmStridedBatched_64, since: "6.3"}
  cublasZgemm_64: {hip: hipblasZgemm_64, since: "6.3"}
  cublasZgemm_v2: hipblasZgemm
  cublasZgemm_v2_64: {hip: hipblasZgemm_64, since: "6.3"}
  cublasZgemv: hipblasZgemv
  cublasZgemvBatched: hipblasZgemvBatched
  cublasZgemvBatched_64: {hip: hipblasZgemvBatched_64, since: "6.2"}
  cublasZgemvStridedBatched: hipblasZgemvStridedBatched
  cublasZgemvStridedBatched_64: {hip: hipblasZgemvStridedBatched_64, since: "6.2"}
  cublasZgemv_64: {hip: hipblasZgemv_64, since: "6.2"}
  cublasZgemv_v2: hipblasZgemv
  cublasZgemv_v2_64: {hip: hipblasZgemv_64, since: "6.2"}
  cublasZgeqrfBatched: hipblasZgeqrfBatched
  cublasZgerc: hipblasZgerc
  cublasZgerc_64: {hip: hipblasZgerc_64, since: "6.2"}
  cublasZgerc_v2: hipblasZgerc
  cublasZgerc_v2_64: {hip: hipblasZgerc_64, since: "6.2"}
  cublasZgeru: hipblasZgeru
  cublasZgeru_64: {hip: hipblasZgeru_64, since: "6.2"}
  cublasZgeru_v2: hipblasZgeru
  cublasZgeru_v2_64: {hip: hipblasZgeru_64, since: "6.2"}
  cublasZgetrfBatched: hipblasZgetrfBatched
  cublasZgetriBatched:
    hip: hipblasZgetriBatched
    calls:
      - {arity: 9, becomes: "hipblasZgetriBatched($1, $2, (hipDoubleComplex *const *)$3, $4, (int *)$5, $6, $7, $8, $9)"}
  cublasZgetrsBatched:
    hip: hipblasZgetrsBatched
    note: *pivots
    calls:
      - {arity: 11, becomes: "hipblasZgetrsBatched($1, $2, $3, $4, (hipDoubleComplex *const *)$5, $6, $7, $8, $9, $10, $11)"}
  cublasZhbmv: hipblasZhbmv
  cublasZhbmv_64: {hip: hipblasZhbmv_64, since: "6.2"}
  cublasZhbmv_v2: hipblasZhbmv
  cublasZhbmv_v2_64: {hip: hipblasZhbmv_64, since: "6.2"}
  cublasZhemm: hipblasZhemm
  cublasZhemm_64: {hip: hipblasZhemm_64, since: "6.3"}
  cublasZhemm_v2: hipblasZhemm
  cublasZhemm_v2_64: {hip: hipblasZhemm_64, since: "6.3"}
  cublasZhemv: hipblasZhemv
  cublasZhemv_64: {hip: hipblasZhemv_64, since: "6.2"}
  cublasZhemv_v2: hipblasZhemv
  cublasZhemv_v2_64: {hip: hipblasZhemv_64, since: "6.2"}
  cublasZher: hipblasZher
  cublasZher2: hipblasZher2
  cublasZher2_64: {hip: hipblasZher2_64, since: "6.2"}
  cublasZher2_v2: hipblasZher2
  cublasZher2_v2_64: {hip: hipblasZher2_64, since: "6.2"}
  cublasZher2k: hipblasZher2k
  cublasZher2k_64: {hip: hipblasZher2k_64, since: "6.3"}
  cublasZher2k_v2: hipblasZher2k
  cublasZher2k_v2_64: {hip: hipblasZher2k_64, since: "6.3"}
  cublasZher_64: {hip: hipblasZher_64, since: "6.2"}
  cublasZher_v2: hipblasZher
  cublasZher_v2_64: {hip: hipblasZher_64, since: "6.2"}
  cublasZherk: hipblasZherk
  cublasZherk_64: {hip: hipblasZherk_64, since: "6.3"}
  cublasZherk_v2: hipblasZherk
  cublasZherk_v2_64: {hip: hipblasZherk_64, since: "6.3"}
  cublasZherkx: hipblasZherkx
  cublasZherkx_64: {hip: hipblasZherkx_64, since: "6.3"}
  cublasZhpmv: hipblasZhpmv
  cublasZhpmv_64: {hip: hipblasZhpmv_64, since: "6.2"}
  cublasZhpmv_v2: hipblasZhpmv
  cublasZhpmv_v2_64: {hip: hipblasZhpmv_64, since: "6.2"}
  cublasZhpr: hipblasZhpr
  cublasZhpr2: hipblasZhpr2
  cublasZhpr2_64: {hip: hipblasZhpr2_64, since: "6.2"}
  cublasZhpr2_v2: hipblasZhpr2
  cublasZhpr2_v2_64: {hip: hipblasZhpr2_64, since: "6.2"}
  cublasZhpr_64: {hip: hipblasZhpr_64, since: "6.2"}
  cublasZhpr_v2: hipblasZhpr
  cublasZhpr_v2_64: {hip: hipblasZhpr_64, since: "6.2"}
  cublasZmatinvBatched: {hip: cu2hipblasZmatinvBatched, include: cu2hip/blas_matrices.h, differs: *allocates}
  cublasZrot: hipblasZrot
  cublasZrot_64: {hip: hipblasZrot_64, since: "6.1"}
  cublasZrot_v2: hipblasZrot
  cublasZrot_v2_64: {hip: hipblasZrot_64, since: "6.1"}
  cublasZrotg: hipblasZrotg
  cublasZrotg_v2: hipblasZrotg
  cublasZscal: hipblasZscal
  cublasZscal_64: {hip: hipblasZscal_64, since: "6.1"}
  cublasZscal_v2: hipblasZscal
  cublasZscal_v2_64: {hip: hipblasZscal_64, since: "6.1"}
  cublasZswap: hipblasZswap
  cublasZswap_64: {hip: hipblasZswap_64, since: "6.1"}
  cublasZswap_v2: hipblasZswap
  cublasZswap_v2_64: {hip: hipblasZswap_64, since: "6.1"}
  cublasZsymm: hipblasZsymm
  cublasZsymm_64: {hip: hipblasZsymm_64, since: "6.3"}
  cublasZsymm_v2: hipblasZsymm
  cublasZsymm_v2_64: {hip: hipblasZsymm_64, since: "6.3"}
  cublasZsymv: hipblasZsymv
  cublasZsymv_64: {hip: hipblasZsymv_64, since: "6.2"}
  cublasZsymv_v2: hipblasZsymv
  cublasZsymv_v2_64: {hip: hipblasZsymv_64, since: "6.2"}
  cublasZsyr: hipblasZsyr
  cublasZsyr2: hipblasZsyr2
  cublasZsyr2_64: {hip: hipblasZsyr2_64, since: "6.2"}
  cublasZsyr2_v2: hipblasZsyr2
  cublasZsyr2_v2_64: {hip: hipblasZsyr2_64, since: "6.2"}
  cublasZsyr2k: hipblasZsyr2k
  cublasZsyr2k_64: {hip: hipblasZsyr2k_64, since: "6.3"}
  cublasZsyr2k_v2: hipblasZsyr2k
  cublasZsyr2k_v2_64: {hip: hipblasZsyr2k_64, since: "6.3"}
  cublasZsyr_64: {hip: hipblasZsyr_64, since: "6.2"}
  cublasZsyr_v2: hipblasZsyr
  cublasZsyr_v2_64: {hip: hipblasZsyr_64, since: "6.2"}
  cublasZsyrk: hipblasZsyrk
  cublasZsyrk_64: {hip: hipblasZsyrk_64, since: "6.3"}
  cublasZsyrk_v2: hipblasZsyrk
  cublasZsyrk_v2_64: {hip: hipblasZsyrk_64, since: "6.3"}
  cublasZsyrkx: hipblasZsyrkx
  cublasZsyrkx_64: {hip: hipblasZsyrkx_64, since: "6.3"}
  cublasZtbmv: hipblasZtbmv
  cublasZtbmv_64: {hip: hipblasZtbmv_64, since: "6.2"}
  cublasZtbmv_v2: hipblasZtbmv
  cublasZtbmv_v2_64: {hip: hipblasZtbmv_64, since: "6.2"}
  cublasZtbsv: hipblasZtbsv
  cublasZtbsv_64: {hip: hipblasZtbsv_64, since: "6.2"}
  cublasZtbsv_v2: hipblasZtbsv
  cublasZtbsv_v2_64: {hip: hipblasZtbsv_64, since: "6.2"}
  cublasZtpmv: hipblasZtpmv
  cublasZtpmv_64: {hip: hipblasZtpmv_64, since: "6.2"}
  cublasZtpmv_v2: hipblasZtpmv
  cublasZtpmv_v2_64: {hip: hipblasZtpmv_64, since: "6.2"}
  cublasZtpsv: hipblasZtpsv
  cublasZtpsv_64: {hip: hipblasZtpsv_64, since: "6.2"}
  cublasZtpsv_v2: hipblasZtpsv
  cublasZtpsv_v2_64: {hip: hipblasZtpsv_64, since: "6.2"}
  cublasZtpttr: {hip: cu2hipblasZtpttr, include: cu2hip/blas_matrices.h, note: *columns}
  cublasZtrmm: hipblasZtrmm
  cublasZtrmm_64: {hip: hipblasZtrmm_64, since: "6.3"}
  cublasZtrmm_v2: hipblasZtrmm
  cublasZtrmm_v2_64: {hip: hipblasZtrmm_64, since: "6.3"}
  cublasZtrmv: hipblasZtrmv
  cublasZtrmv_64: {hip: hipblasZtrmv_64, since: "6.2"}
  cublasZtrmv_v2: hipblasZtrmv
  cublasZtrmv_v2_64: {hip: hipblasZtrmv_64, since: "6.2"}
  cublasZtrsm: hipblasZtrsm
  cublasZtrsmBatched: hipblasZtrsmBatched
  cublasZtrsmBatched_64: {hip: hipblasZtrsmBatched_64, since: "6.3"}
  cublasZtrsm_64: {hip: hipblasZtrsm_64, since: "6.3"}
  cublasZtrsm_v2: hipblasZtrsm
  cublasZtrsm_v2_64: {hip: hipblasZtrsm_64, since: "6.3"}
  cublasZtrsv: hipblasZtrsv
  cublasZtrsv_64: {hip: hipblasZtrsv_64, since: "6.2"}
  cublasZtrsv_v2: hipblasZtrsv
  cublasZtrsv_v2_64: {hip: hipblasZtrsv_64, since: "6.2"}
  cublasZtrttp: {hip: cu2hipblasZtrttp, include: cu2hip/blas_matrices.h, note: *columns}
