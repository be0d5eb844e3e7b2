# cuSOLVER. docs/mapping-tables.md gives the format, and docs/cuda/math-libraries.md what differs.
format: 1
library: cusolver
title: cuSOLVER
uses: [cublas, cusparse]
since: "6.0"
returns: cusolverStatus_t
prefixes: [cusolver, CUSOLVER_, CUSOLVERDN_, CUSOLVERRF_, cudaLibMg, CUDALIBMG_]
otherwise:
  why: This cuSOLVER name is one that hipSOLVER lacks, or is newer than CUDA 13.0.
  instead: Look for an equal in hipSOLVER, and map it with --rules.

gaps:
  geev:
    why: hipSOLVER finds eigenvalues only of symmetric and Hermitian matrices.
    instead: Use LAPACK's geev on the host, or MAGMA's.
  handle:
    why: hipSOLVER's handles point to void, and no struct stands behind them.
    instead: Include the library's header and use the handle's typedef.
  indefinite:
    why: hipSOLVER can factor a symmetric indefinite matrix, but not use the factors.
    instead: Use getrf and getrs.
  logging:
    why: hipSOLVER has no API for logging.
    instead: Remove the call, and set ROCSOLVER_LAYER=1 in the environment.
  low-level:
    why: hipSOLVER does not keep a sparse factorisation between calls.
    instead: Call hipsolverSpDcsrlsvchol or hipsolverSpDcsrlsvqr for each system, refactor with hipsolverRf, or use SuiteSparse on the host.
  multi-gpu:
    why: hipSOLVER works on one GPU.
    instead: Use the hipsolverDn functions, or a distributed library such as SLATE or MAGMA.
  ordering:
    why: hipSOLVER does not reorder or examine sparse matrices.
    instead: Use SuiteSparse or METIS on the host.
  refactor-batch:
    why: On AMD GPUs hipSOLVER refuses batched refactorisation.
    instead: Refactor each matrix in turn, with hipsolverRfResetValues, hipsolverRfRefactor and hipsolverRfSolve.
  refactor-setting:
    why: On AMD GPUs hipSOLVER has only the default for this setting.
    instead: Remove the call. Give the factors as CSR, with the unit diagonal stored in L.
  refinement:
    why: hipSOLVER has no iterative refinement, and so no residuals.
    instead: Compute the residual of the solution with hipBLAS.
  rocsolver:
    why: hipSOLVER lacks this LAPACK routine.
    instead: Call rocSOLVER, which has larft; a hipSOLVER handle is a rocblas_handle.
  sparse:
    why: hipSOLVER has no such sparse routine.
    instead: For real systems call hipsolverSpDcsrlsvchol or hipsolverSpDcsrlsvqr on device data; otherwise use SuiteSparse on the host, or rocALUTION.
  status:
    why: hipSOLVER never returns this status.
    instead: Remove the test for it.
  stream:
    why: hipSOLVER cannot tell a sparse handle's stream.
    instead: Keep the stream that was given to hipsolverSpSetStream.
  tuning:
    why: hipSOLVER has no such setting.
    instead: Remove the call.

headers:
  cusolverDn.h: cu2hip/solver.h
  cusolver_common.h: cu2hip/solver.h
  cusolverRf.h: cu2hip/solver.h
  cusolverSp.h: {hip: cu2hip/solver.h, include: hipsparse/hipsparse.h}
  cusolverSp_LOWLEVEL_PREVIEW.h: {gap: low-level}
  cusolverMg.h: {gap: multi-gpu}

macros:
  CUSOLVER_COMMON_H_: {hip: HIPSOLVER_H, defined: HIPSOLVER_H, value: ""}
  CUSOLVERDN_H_: {hip: HIPSOLVER_H, defined: HIPSOLVER_H, value: ""}
  CUSOLVER_VERSION: {hip: CU2HIP_SOLVER_VERSION, include: cu2hip/library_versions.h, value: "11400"}
  CUSOLVER_VER_MAJOR: {hip: CU2HIP_SOLVER_VER_MAJOR, include: cu2hip/library_versions.h, value: "11"}
  CUSOLVER_VER_MINOR: {hip: CU2HIP_SOLVER_VER_MINOR, include: cu2hip/library_versions.h, value: "4"}
  CUSOLVER_VER_PATCH: {hip: CU2HIP_SOLVER_VER_PATCH, include: cu2hip/library_versions.h, value: "0"}
  CUSOLVERAPI: {drop: true, value: ""}

types:
  cusolverDnHandle_t: {is: struct cusolverDnContext *, hip: hipsolverDnHandle_t, pointer: void}
  syevjInfo_t: {is: struct syevjInfo *, hip: hipsolverSyevjInfo_t, pointer: void}
  gesvdjInfo_t: {is: struct gesvdjInfo *, hip: hipsolverGesvdjInfo_t, pointer: void}
  cusolverDnIRSParams_t: {is: struct cusolverDnIRSParams *, hip: cu2hipsolverDnIRSParams_t, include: cu2hip/solver_refinement.h, since: "6.3"}
  cusolverDnIRSInfos_t: {is: struct cusolverDnIRSInfos *, hip: cu2hipsolverDnIRSInfos_t, include: cu2hip/solver_refinement.h, since: "6.3"}
  cusolverDnParams_t: {is: struct cusolverDnParams *, hip: hipsolverDnParams_t, pointer: void}
  cusolverDnLoggerCallback_t: {is: "void (*)( int, const char *, const char *)", gap: logging}
  cusolver_int_t: {is: int, hip: int}
  cusolverSpHandle_t: {is: struct cusolverSpContext *, hip: hipsolverSpHandle_t, pointer: void}
  csrqrInfo_t: {is: struct csrqrInfo *, hip: cu2hipCsrqrInfo_t, include: cu2hip/solver_sparse.h, since: "6.4"}
  csrcholInfo_t: {is: struct csrcholInfo *, gap: low-level}
  csrcholInfoHost_t: {is: struct csrcholInfoHost *, gap: low-level}
  csrluInfoHost_t: {is: struct csrluInfoHost *, gap: low-level}
  csrqrInfoHost_t: {is: struct csrqrInfoHost *, gap: low-level}
  cusolverMgHandle_t: {is: struct cusolverMgContext *, gap: multi-gpu}
  cudaLibMgGrid_t: {is: void *, gap: multi-gpu}
  cudaLibMgMatrixDesc_t: {is: void *, gap: multi-gpu}
  cusolverRfHandle_t: {is: struct cusolverRfCommon*, hip: hipsolverRfHandle_t, pointer: void}

structs:
  cusolverDnContext: {gap: handle}

enums:
  cusolverDnFunction_t:
    hip: hipsolverDnFunction_t
    tagless: true
    values:
      CUSOLVERDN_GETRF: HIPSOLVERDN_GETRF
      CUSOLVERDN_POTRF: {gap: tuning}
      CUSOLVERDN_SYEVBATCHED: {gap: tuning}
  cusolverStatus_t:
    hip: hipsolverStatus_t
    tagless: true
    numbers:
      CUSOLVER_STATUS_SUCCESS: 0
      CUSOLVER_STATUS_IRS_INTERNAL_ERROR: 20
      CUSOLVER_STATUS_IRS_INFOS_NOT_INITIALIZED: 25
      CUSOLVER_STATUS_IRS_MATRIX_SINGULAR: 30
    values:
      CUSOLVER_STATUS_SUCCESS: HIPSOLVER_STATUS_SUCCESS
      CUSOLVER_STATUS_NOT_INITIALIZED: HIPSOLVER_STATUS_NOT_INITIALIZED
      CUSOLVER_STATUS_ALLOC_FAILED: HIPSOLVER_STATUS_ALLOC_FAILED
      CUSOLVER_STATUS_INVALID_VALUE: HIPSOLVER_STATUS_INVALID_VALUE
      CUSOLVER_STATUS_ARCH_MISMATCH: HIPSOLVER_STATUS_ARCH_MISMATCH
      CUSOLVER_STATUS_MAPPING_ERROR: HIPSOLVER_STATUS_MAPPING_ERROR
      CUSOLVER_STATUS_EXECUTION_FAILED: HIPSOLVER_STATUS_EXECUTION_FAILED
      CUSOLVER_STATUS_INTERNAL_ERROR: HIPSOLVER_STATUS_INTERNAL_ERROR
      CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED: HIPSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED
      CUSOLVER_STATUS_NOT_SUPPORTED: HIPSOLVER_STATUS_NOT_SUPPORTED
      CUSOLVER_STATUS_ZERO_PIVOT: HIPSOLVER_STATUS_ZERO_PIVOT
      CUSOLVER_STATUS_INVALID_LICENSE: {gap: status}
      CUSOLVER_STATUS_IRS_PARAMS_NOT_INITIALIZED: {gap: status}
      CUSOLVER_STATUS_IRS_PARAMS_INVALID: {gap: status}
      CUSOLVER_STATUS_IRS_PARAMS_INVALID_PREC: {gap: status}
      CUSOLVER_STATUS_IRS_PARAMS_INVALID_REFINE: {gap: status}
      CUSOLVER_STATUS_IRS_PARAMS_INVALID_MAXITER: {gap: status}
      CUSOLVER_STATUS_IRS_INTERNAL_ERROR: {gap: status}
      CUSOLVER_STATUS_IRS_NOT_SUPPORTED: {gap: status}
      CUSOLVER_STATUS_IRS_OUT_OF_RANGE: {gap: status}
      CUSOLVER_STATUS_IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES: {gap: status}
      CUSOLVER_STATUS_IRS_INFOS_NOT_INITIALIZED: {gap: status}
      CUSOLVER_STATUS_IRS_INFOS_NOT_DESTROYED: {gap: status}
      CUSOLVER_STATUS_IRS_MATRIX_SINGULAR: {gap: status}
      CUSOLVER_STATUS_INVALID_WORKSPACE: {gap: status}
  cusolverEigType_t:
    hip: hipsolverEigType_t
    tagless: true
    numbers: {CUSOLVER_EIG_TYPE_1: 1}
    values:
      CUSOLVER_EIG_TYPE_1: HIPSOLVER_EIG_TYPE_1
      CUSOLVER_EIG_TYPE_2: HIPSOLVER_EIG_TYPE_2
      CUSOLVER_EIG_TYPE_3: HIPSOLVER_EIG_TYPE_3
  cusolverEigMode_t:
    hip: hipsolverEigMode_t
    tagless: true
    numbers: {CUSOLVER_EIG_MODE_NOVECTOR: 0}
    values:
      CUSOLVER_EIG_MODE_NOVECTOR: HIPSOLVER_EIG_MODE_NOVECTOR
      CUSOLVER_EIG_MODE_VECTOR: HIPSOLVER_EIG_MODE_VECTOR
  cusolverEigRange_t:
    hip: hipsolverEigRange_t
    tagless: true
    numbers: {CUSOLVER_EIG_RANGE_ALL: 1001}
    values:
      CUSOLVER_EIG_RANGE_ALL: HIPSOLVER_EIG_RANGE_ALL
      CUSOLVER_EIG_RANGE_I: HIPSOLVER_EIG_RANGE_I
      CUSOLVER_EIG_RANGE_V: HIPSOLVER_EIG_RANGE_V
  cusolverNorm_t:
    gap: refinement
    values:
      CUSOLVER_INF_NORM: {gap: refinement}
      CUSOLVER_MAX_NORM: {gap: refinement}
      CUSOLVER_ONE_NORM: {gap: refinement}
      CUSOLVER_FRO_NORM: {gap: refinement}
  cusolverIRSRefinement_t:
    hip: cu2hipsolverIRSRefinement_t
    values:
      CUSOLVER_IRS_REFINE_NOT_SET: CU2HIP_SOLVER_IRS_REFINE_NOT_SET
      CUSOLVER_IRS_REFINE_NONE: CU2HIP_SOLVER_IRS_REFINE_NONE
      CUSOLVER_IRS_REFINE_CLASSICAL: CU2HIP_SOLVER_IRS_REFINE_CLASSICAL
      CUSOLVER_IRS_REFINE_CLASSICAL_GMRES: CU2HIP_SOLVER_IRS_REFINE_CLASSICAL_GMRES
      CUSOLVER_IRS_REFINE_GMRES: CU2HIP_SOLVER_IRS_REFINE_GMRES
      CUSOLVER_IRS_REFINE_GMRES_GMRES: CU2HIP_SOLVER_IRS_REFINE_GMRES_GMRES
      CUSOLVER_IRS_REFINE_GMRES_NOPCOND: CU2HIP_SOLVER_IRS_REFINE_GMRES_NOPCOND
      CUSOLVER_PREC_DD: CU2HIP_SOLVER_PREC_DD
      CUSOLVER_PREC_SS: CU2HIP_SOLVER_PREC_SS
      CUSOLVER_PREC_SHT: CU2HIP_SOLVER_PREC_SHT
  cusolverPrecType_t:
    hip: cu2hipsolverPrecType_t
    values:
      CUSOLVER_R_8I: CU2HIP_SOLVER_R_8I
      CUSOLVER_R_8U: CU2HIP_SOLVER_R_8U
      CUSOLVER_R_64F: CU2HIP_SOLVER_R_64F
      CUSOLVER_R_32F: CU2HIP_SOLVER_R_32F
      CUSOLVER_R_16F: CU2HIP_SOLVER_R_16F
      CUSOLVER_R_16BF: CU2HIP_SOLVER_R_16BF
      CUSOLVER_R_TF32: CU2HIP_SOLVER_R_TF32
      CUSOLVER_R_AP: CU2HIP_SOLVER_R_AP
      CUSOLVER_C_8I: CU2HIP_SOLVER_C_8I
      CUSOLVER_C_8U: CU2HIP_SOLVER_C_8U
      CUSOLVER_C_64F: CU2HIP_SOLVER_C_64F
      CUSOLVER_C_32F: CU2HIP_SOLVER_C_32F
      CUSOLVER_C_16F: CU2HIP_SOLVER_C_16F
      CUSOLVER_C_16BF: CU2HIP_SOLVER_C_16BF
      CUSOLVER_C_TF32: CU2HIP_SOLVER_C_TF32
      CUSOLVER_C_AP: CU2HIP_SOLVER_C_AP
  cusolverAlgMode_t:
    hip: hipsolverAlgMode_t
    tagless: true
    numbers: {CUSOLVER_ALG_0: 0}
    values:
      CUSOLVER_ALG_0: HIPSOLVER_ALG_0
      CUSOLVER_ALG_1: HIPSOLVER_ALG_1
      CUSOLVER_ALG_2: {gap: tuning}
  cusolverStorevMode_t:
    gap: rocsolver
    values:
      CUBLAS_STOREV_COLUMNWISE: {gap: rocsolver}
      CUBLAS_STOREV_ROWWISE: {gap: rocsolver}
  cusolverDirectMode_t:
    gap: rocsolver
    values:
      CUBLAS_DIRECT_FORWARD: {gap: rocsolver}
      CUBLAS_DIRECT_BACKWARD: {gap: rocsolver}
  cusolverDeterministicMode_t:
    hip: hipsolverDeterministicMode_t
    tagless: true
    numbers: {CUSOLVER_DETERMINISTIC_RESULTS: 1}
    values:
      CUSOLVER_DETERMINISTIC_RESULTS: HIPSOLVER_DETERMINISTIC_RESULTS
      CUSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS: HIPSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS
  cusolverMathMode_t:
    hip: cu2hipsolverMathMode_t
    include: cu2hip/solver_extensions.h
    since: "6.3"
    values:
      CUSOLVER_DEFAULT_MATH: {hip: CU2HIP_SOLVER_DEFAULT_MATH, include: cu2hip/solver_extensions.h, since: "6.3"}
      CUSOLVER_FP32_EMULATED_BF16X9_MATH: {hip: CU2HIP_SOLVER_FP32_EMULATED_BF16X9_MATH, include: cu2hip/solver_extensions.h, since: "6.3"}
  cusolverMgGridMapping_t:
    gap: multi-gpu
    values:
      CUDALIBMG_GRID_MAPPING_COL_MAJOR: {gap: multi-gpu}
      CUDALIBMG_GRID_MAPPING_ROW_MAJOR: {gap: multi-gpu}
  cusolverRfResetValuesFastMode_t:
    hip: hipsolverRfResetValuesFastMode_t
    tagless: true
    values:
      CUSOLVERRF_RESET_VALUES_FAST_MODE_OFF: HIPSOLVERRF_RESET_VALUES_FAST_MODE_OFF
      CUSOLVERRF_RESET_VALUES_FAST_MODE_ON: HIPSOLVERRF_RESET_VALUES_FAST_MODE_ON
  cusolverRfMatrixFormat_t:
    hip: hipsolverRfMatrixFormat_t
    tagless: true
    values:
      CUSOLVERRF_MATRIX_FORMAT_CSR: HIPSOLVERRF_MATRIX_FORMAT_CSR
      CUSOLVERRF_MATRIX_FORMAT_CSC: HIPSOLVERRF_MATRIX_FORMAT_CSC
  cusolverRfUnitDiagonal_t:
    hip: hipsolverRfUnitDiagonal_t
    tagless: true
    values:
      CUSOLVERRF_UNIT_DIAGONAL_STORED_L: HIPSOLVERRF_UNIT_DIAGONAL_STORED_L
      CUSOLVERRF_UNIT_DIAGONAL_STORED_U: HIPSOLVERRF_UNIT_DIAGONAL_STORED_U
      CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_L: HIPSOLVERRF_UNIT_DIAGONAL_ASSUMED_L
      CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_U: HIPSOLVERRF_UNIT_DIAGONAL_ASSUMED_U
  cusolverRfFactorization_t:
    hip: hipsolverRfFactorization_t
    tagless: true
    values:
      CUSOLVERRF_FACTORIZATION_ALG0: HIPSOLVERRF_FACTORIZATION_ALG0
      CUSOLVERRF_FACTORIZATION_ALG1: HIPSOLVERRF_FACTORIZATION_ALG1
      CUSOLVERRF_FACTORIZATION_ALG2: HIPSOLVERRF_FACTORIZATION_ALG2
  cusolverRfTriangularSolve_t:
    hip: hipsolverRfTriangularSolve_t
    tagless: true
    values:
      CUSOLVERRF_TRIANGULAR_SOLVE_ALG1: HIPSOLVERRF_TRIANGULAR_SOLVE_ALG1
      CUSOLVERRF_TRIANGULAR_SOLVE_ALG2: HIPSOLVERRF_TRIANGULAR_SOLVE_ALG2
      CUSOLVERRF_TRIANGULAR_SOLVE_ALG3: HIPSOLVERRF_TRIANGULAR_SOLVE_ALG3
  cusolverRfNumericBoostReport_t:
    hip: hipsolverRfNumericBoostReport_t
    tagless: true
    values:
      CUSOLVERRF_NUMERIC_BOOST_NOT_USED: HIPSOLVERRF_NUMERIC_BOOST_NOT_USED
      CUSOLVERRF_NUMERIC_BOOST_USED: HIPSOLVERRF_NUMERIC_BOOST_USED

enum-parameters:
  - functions: "cusolverDn[A-Z]+(gesvda|gesvdj)((Strided)?Batched)?(_bufferSize)?"
    takes: {2: cusolverEigMode_t}
  - functions: "cusolverDn[SDCZ]getrs"
    takes: {2: cublasOperation_t}
  - functions: "cusolverDn[SDCZ](heevd|heevj|heevjBatched|syevd|syevj|syevjBatched)(_bufferSize)?"
    takes: {2: cusolverEigMode_t, 3: cublasFillMode_t}
  - functions: "cusolverDn[SDCZ](heevdx|syevdx)(_bufferSize)?"
    takes: {2: cusolverEigMode_t, 3: cusolverEigRange_t, 4: cublasFillMode_t}
  - functions: "cusolverDn[A-Z]+(hegvd|hegvj|sygvd|sygvj)(_bufferSize)?"
    takes: {2: cusolverEigType_t, 3: cusolverEigMode_t, 4: cublasFillMode_t}
  - functions: "cusolverDn[A-Z]+(hegvdx|sygvdx)(_bufferSize)?"
    takes: {2: cusolverEigType_t, 3: cusolverEigMode_t, 4: cusolverEigRange_t, 5: cublasFillMode_t}
  - functions: "cusolverDn[SDCZ](hetrd|lauum|orgtr|potrf|potri|potrs|sytrd|ungtr)(Batched|_bufferSize)?|cusolverDn[SDCZ]sytrf"
    takes: {2: cublasFillMode_t}
  - functions: "cusolverDn[A-Z]+(orgbr|ungbr)(_bufferSize)?"
    takes: {2: cublasSideMode_t}
  - functions: "cusolverDn[A-Z]+(ormqr|unmqr)(_bufferSize)?"
    takes: {2: cublasSideMode_t, 3: cublasOperation_t}
  - functions: "cusolverDn[A-Z]+(ormtr|unmtr)(_bufferSize)?"
    takes: {2: cublasSideMode_t, 3: cublasFillMode_t, 4: cublasOperation_t}
  - functions: "cusolverDnSetAdvOptions"
    takes: {3: cusolverAlgMode_t}
  - functions: "cusolverDnSetDeterministicMode"
    takes: {2: cusolverDeterministicMode_t}
  - functions: "cusolverDn[A-Z]+gesvdp(_bufferSize)?"
    takes: {3: cusolverEigMode_t}
  - functions: "cusolverDnXgetrs"
    takes: {3: cublasOperation_t}
  - functions: "cusolverDnX(potrf|potrs)(_bufferSize)?"
    takes: {3: cublasFillMode_t}
  - functions: "cusolverDnX(syevBatched|syevd)(_bufferSize)?"
    takes: {3: cusolverEigMode_t, 4: cublasFillMode_t}
  - functions: "cusolverDnXsyevdx(_bufferSize)?"
    takes: {3: cusolverEigMode_t, 4: cusolverEigRange_t, 5: cublasFillMode_t}
  - functions: "cusolverDn[A-Z]+trtri(_bufferSize)?"
    takes: {2: cublasFillMode_t, 3: cublasDiagType_t}

functions:
  cusolverDnCCgels: {hip: cu2hipsolverDnCCgels, include: cu2hip/solver_extensions.h, since: "6.3", differs: &unrefined "hipSOLVER solves in full precision with no refinement, so A is always overwritten and the count of iterations is -1."}
  cusolverDnCCgels_bufferSize: hipsolverDnCCgels_bufferSize
  cusolverDnCCgesv: {hip: cu2hipsolverDnCCgesv, include: cu2hip/solver_extensions.h, since: "6.3", differs: *unrefined}
  cusolverDnCCgesv_bufferSize: hipsolverDnCCgesv_bufferSize
  cusolverDnCEgels: {hip: cu2hipsolverDnCCgels, include: cu2hip/solver_extensions.h, since: "6.3", differs: *unrefined}
  cusolverDnCEgels_bufferSize: hipsolverDnCCgels_bufferSize
  cusolverDnCEgesv: {hip: cu2hipsolverDnCCgesv, include: cu2hip/solver_extensions.h, since: "6.3", differs: *unrefined}
  cusolverDnCEgesv_bufferSize: hipsolverDnCCgesv_bufferSize
  cusolverDnCKgels: {hip: cu2hipsolverDnCCgels, include: cu2hip/solver_extensions.h, since: "6.3", differs: *unrefined}
  cusolverDnCKgels_bufferSize: hipsolverDnCCgels_bufferSize
  cusolverDnCKgesv: {hip: cu2hipsolverDnCCgesv, include: cu2hip/solver_extensions.h, since: "6.3", differs: *unrefined}
  cusolverDnCKgesv_bufferSize: hipsolverDnCCgesv_bufferSize
  cusolverDnCYgels: {hip: cu2hipsolverDnCCgels, include: cu2hip/solver_extensions.h, since: "6.3", differs: *unrefined}
  cusolverDnCYgels_bufferSize: hipsolverDnCCgels_bufferSize
  cusolverDnCYgesv: {hip: cu2hipsolverDnCCgesv, include: cu2hip/solver_extensions.h, since: "6.3", differs: *unrefined}
  cusolverDnCYgesv_bufferSize: hipsolverDnCCgesv_bufferSize
  cusolverDnCgebrd: hipsolverDnCgebrd
  cusolverDnCgebrd_bufferSize: hipsolverDnCgebrd_bufferSize
  cusolverDnCgeqrf: hipsolverDnCgeqrf
  cusolverDnCgeqrf_bufferSize: hipsolverDnCgeqrf_bufferSize
  cusolverDnCgesvd: hipsolverDnCgesvd
  cusolverDnCgesvd_bufferSize: hipsolverDnCgesvd_bufferSize
  cusolverDnCgesvdaStridedBatched: {hip: cu2hipsolverDnCgesvdaStridedBatched, include: cu2hip/solver_operands.h, differs: &residual hipSOLVER does not write the norms of the residuals.}
  cusolverDnCgesvdaStridedBatched_bufferSize: hipsolverDnCgesvdaStridedBatched_bufferSize
  cusolverDnCgesvdj: hipsolverDnCgesvdj
  cusolverDnCgesvdjBatched: hipsolverDnCgesvdjBatched
  cusolverDnCgesvdjBatched_bufferSize: hipsolverDnCgesvdjBatched_bufferSize
  cusolverDnCgesvdj_bufferSize: hipsolverDnCgesvdj_bufferSize
  cusolverDnCgetrf: hipsolverDnCgetrf
  cusolverDnCgetrf_bufferSize: hipsolverDnCgetrf_bufferSize
  cusolverDnCgetrs: {hip: cu2hipsolverDnCgetrs, include: cu2hip/solver_operands.h}
  cusolverDnCheevd: hipsolverDnCheevd
  cusolverDnCheevd_bufferSize: hipsolverDnCheevd_bufferSize
  cusolverDnCheevdx: hipsolverDnCheevdx
  cusolverDnCheevdx_bufferSize: hipsolverDnCheevdx_bufferSize
  cusolverDnCheevj: hipsolverDnCheevj
  cusolverDnCheevjBatched: hipsolverDnCheevjBatched
  cusolverDnCheevjBatched_bufferSize: hipsolverDnCheevjBatched_bufferSize
  cusolverDnCheevj_bufferSize: hipsolverDnCheevj_bufferSize
  cusolverDnChegvd: hipsolverDnChegvd
  cusolverDnChegvd_bufferSize: hipsolverDnChegvd_bufferSize
  cusolverDnChegvdx: hipsolverDnChegvdx
  cusolverDnChegvdx_bufferSize: hipsolverDnChegvdx_bufferSize
  cusolverDnChegvj: hipsolverDnChegvj
  cusolverDnChegvj_bufferSize: hipsolverDnChegvj_bufferSize
  cusolverDnChetrd: hipsolverDnChetrd
  cusolverDnChetrd_bufferSize: hipsolverDnChetrd_bufferSize
  cusolverDnClaswp: {hip: cu2hipsolverDnClaswp, include: cu2hip/solver_triangular.h, since: "6.3", differs: &through-blas "It calls hipBLAS, which must be linked, and waits for the stream, so a graph cannot capture it."}
  cusolverDnClauum: {hip: cu2hipsolverDnClauum, include: cu2hip/solver_triangular.h, since: "6.3", differs: *through-blas}
  cusolverDnClauum_bufferSize: {hip: cu2hipsolverDnClauum_bufferSize, include: cu2hip/solver_triangular.h, since: "6.3"}
  cusolverDnCpotrf: hipsolverDnCpotrf
  cusolverDnCpotrfBatched: hipsolverDnCpotrfBatched
  cusolverDnCpotrf_bufferSize: hipsolverDnCpotrf_bufferSize
  cusolverDnCpotri: hipsolverDnCpotri
  cusolverDnCpotri_bufferSize: hipsolverDnCpotri_bufferSize
  cusolverDnCpotrs: hipsolverDnCpotrs
  cusolverDnCpotrsBatched: hipsolverDnCpotrsBatched
  cusolverDnCreate: hipsolverDnCreate
  cusolverDnCreateGesvdjInfo: hipsolverDnCreateGesvdjInfo
  cusolverDnCreateParams: {hip: hipsolverDnCreateParams, since: "6.2"}
  cusolverDnCreateSyevjInfo: hipsolverDnCreateSyevjInfo
  cusolverDnCsytrf: hipsolverDnCsytrf
  cusolverDnCsytrf_bufferSize: hipsolverDnCsytrf_bufferSize
  cusolverDnCsytri: {gap: indefinite}
  cusolverDnCsytri_bufferSize: {gap: indefinite}
  cusolverDnCungbr: hipsolverDnCungbr
  cusolverDnCungbr_bufferSize: hipsolverDnCungbr_bufferSize
  cusolverDnCungqr: hipsolverDnCungqr
  cusolverDnCungqr_bufferSize: hipsolverDnCungqr_bufferSize
  cusolverDnCungtr: hipsolverDnCungtr
  cusolverDnCungtr_bufferSize: hipsolverDnCungtr_bufferSize
  cusolverDnCunmqr: hipsolverDnCunmqr
  cusolverDnCunmqr_bufferSize: hipsolverDnCunmqr_bufferSize
  cusolverDnCunmtr: hipsolverDnCunmtr
  cusolverDnCunmtr_bufferSize: hipsolverDnCunmtr_bufferSize
  cusolverDnDBgels: {hip: cu2hipsolverDnDDgels, include: cu2hip/solver_extensions.h, since: "6.3", differs: *unrefined}
  cusolverDnDBgels_bufferSize: hipsolverDnDDgels_bufferSize
  cusolverDnDBgesv: {hip: cu2hipsolverDnDDgesv, include: cu2hip/solver_extensions.h, since: "6.3", differs: *unrefined}
  cusolverDnDBgesv_bufferSize: hipsolverDnDDgesv_bufferSize
  cusolverDnDDgels: {hip: cu2hipsolverDnDDgels, include: cu2hip/solver_extensions.h, since: "6.3", differs: *unrefined}
  cusolverDnDDgels_bufferSize: hipsolverDnDDgels_bufferSize
  cusolverDnDDgesv: {hip: cu2hipsolverDnDDgesv, include: cu2hip/solver_extensions.h, since: "6.3", differs: *unrefined}
  cusolverDnDDgesv_bufferSize: hipsolverDnDDgesv_bufferSize
  cusolverDnDHgels: {hip: cu2hipsolverDnDDgels, include: cu2hip/solver_extensions.h, since: "6.3", differs: *unrefined}
  cusolverDnDHgels_bufferSize: hipsolverDnDDgels_bufferSize
  cusolverDnDHgesv: {hip: cu2hipsolverDnDDgesv, include: cu2hip/solver_extensions.h, since: "6.3", differs: *unrefined}
  cusolverDnDHgesv_bufferSize: hipsolverDnDDgesv_bufferSize
  cusolverDnDSgels: {hip: cu2hipsolverDnDDgels, include: cu2hip/solver_extensions.h, since: "6.3", differs: *unrefined}
  cusolverDnDSgels_bufferSize: hipsolverDnDDgels_bufferSize
  cusolverDnDSgesv: {hip: cu2hipsolverDnDDgesv, include: cu2hip/solver_extensions.h, since: "6.3", differs: *unrefined}
  cusolverDnDSgesv_bufferSize: hipsolverDnDDgesv_bufferSize
  cusolverDnDXgels: {hip: cu2hipsolverDnDDgels, include: cu2hip/solver_extensions.h, since: "6.3", differs: *unrefined}
  cusolverDnDXgels_bufferSize: hipsolverDnDDgels_bufferSize
  cusolverDnDXgesv: {hip: cu2hipsolverDnDDgesv, include: cu2hip/solver_extensions.h, since: "6.3", differs: *unrefined}
  cusolverDnDXgesv_bufferSize: hipsolverDnDDgesv_bufferSize
  cusolverDnDestroy: hipsolverDnDestroy
  cusolverDnDestroyGesvdjInfo: hipsolverDnDestroyGesvdjInfo
  cusolverDnDestroyParams: {hip: hipsolverDnDestroyParams, since: "6.2"}
  cusolverDnDestroySyevjInfo: hipsolverDnDestroySyevjInfo
  cusolverDnDgebrd: hipsolverDnDgebrd
  cusolverDnDgebrd_bufferSize: hipsolverDnDgebrd_bufferSize
  cusolverDnDgeqrf: hipsolverDnDgeqrf
  cusolverDnDgeqrf_bufferSize: hipsolverDnDgeqrf_bufferSize
  cusolverDnDgesvd: hipsolverDnDgesvd
  cusolverDnDgesvd_bufferSize: hipsolverDnDgesvd_bufferSize
  cusolverDnDgesvdaStridedBatched: {hip: cu2hipsolverDnDgesvdaStridedBatched, include: cu2hip/solver_operands.h, differs: *residual}
  cusolverDnDgesvdaStridedBatched_bufferSize: hipsolverDnDgesvdaStridedBatched_bufferSize
  cusolverDnDgesvdj: hipsolverDnDgesvdj
  cusolverDnDgesvdjBatched: hipsolverDnDgesvdjBatched
  cusolverDnDgesvdjBatched_bufferSize: hipsolverDnDgesvdjBatched_bufferSize
  cusolverDnDgesvdj_bufferSize: hipsolverDnDgesvdj_bufferSize
  cusolverDnDgetrf: hipsolverDnDgetrf
  cusolverDnDgetrf_bufferSize: hipsolverDnDgetrf_bufferSize
  cusolverDnDgetrs: {hip: cu2hipsolverDnDgetrs, include: cu2hip/solver_operands.h}
  cusolverDnDlaswp: {hip: cu2hipsolverDnDlaswp, include: cu2hip/solver_triangular.h, since: "6.3", differs: *through-blas}
  cusolverDnDlauum: {hip: cu2hipsolverDnDlauum, include: cu2hip/solver_triangular.h, since: "6.3", differs: *through-blas}
  cusolverDnDlauum_bufferSize: {hip: cu2hipsolverDnDlauum_bufferSize, include: cu2hip/solver_triangular.h, since: "6.3"}
  cusolverDnDorgbr: hipsolverDnDorgbr
  cusolverDnDorgbr_bufferSize: hipsolverDnDorgbr_bufferSize
  cusolverDnDorgqr: hipsolverDnDorgqr
  cusolverDnDorgqr_bufferSize: hipsolverDnDorgqr_bufferSize
  cusolverDnDorgtr: hipsolverDnDorgtr
  cusolverDnDorgtr_bufferSize: hipsolverDnDorgtr_bufferSize
  cusolverDnDormqr: hipsolverDnDormqr
  cusolverDnDormqr_bufferSize: hipsolverDnDormqr_bufferSize
  cusolverDnDormtr: hipsolverDnDormtr
  cusolverDnDormtr_bufferSize: hipsolverDnDormtr_bufferSize
  cusolverDnDpotrf: hipsolverDnDpotrf
  cusolverDnDpotrfBatched: hipsolverDnDpotrfBatched
  cusolverDnDpotrf_bufferSize: hipsolverDnDpotrf_bufferSize
  cusolverDnDpotri: hipsolverDnDpotri
  cusolverDnDpotri_bufferSize: hipsolverDnDpotri_bufferSize
  cusolverDnDpotrs: hipsolverDnDpotrs
  cusolverDnDpotrsBatched: hipsolverDnDpotrsBatched
  cusolverDnDsyevd: hipsolverDnDsyevd
  cusolverDnDsyevd_bufferSize: hipsolverDnDsyevd_bufferSize
  cusolverDnDsyevdx: hipsolverDnDsyevdx
  cusolverDnDsyevdx_bufferSize: hipsolverDnDsyevdx_bufferSize
  cusolverDnDsyevj: hipsolverDnDsyevj
  cusolverDnDsyevjBatched: hipsolverDnDsyevjBatched
  cusolverDnDsyevjBatched_bufferSize: hipsolverDnDsyevjBatched_bufferSize
  cusolverDnDsyevj_bufferSize: hipsolverDnDsyevj_bufferSize
  cusolverDnDsygvd: hipsolverDnDsygvd
  cusolverDnDsygvd_bufferSize: hipsolverDnDsygvd_bufferSize
  cusolverDnDsygvdx: hipsolverDnDsygvdx
  cusolverDnDsygvdx_bufferSize: hipsolverDnDsygvdx_bufferSize
  cusolverDnDsygvj: hipsolverDnDsygvj
  cusolverDnDsygvj_bufferSize: hipsolverDnDsygvj_bufferSize
  cusolverDnDsytrd: hipsolverDnDsytrd
  cusolverDnDsytrd_bufferSize: hipsolverDnDsytrd_bufferSize
  cusolverDnDsytrf: hipsolverDnDsytrf
  cusolverDnDsytrf_bufferSize: hipsolverDnDsytrf_bufferSize
  cusolverDnDsytri: {gap: indefinite}
  cusolverDnDsytri_bufferSize: {gap: indefinite}
  cusolverDnGetDeterministicMode: {hip: hipsolverDnGetDeterministicMode, since: "6.3"}
  cusolverDnGetEmulationStrategy: {gap: tuning}
  cusolverDnGetMathMode: {gap: tuning}
  cusolverDnGetStream: hipsolverDnGetStream
  cusolverDnIRSInfosCreate: {hip: cu2hipsolverDnIRSInfosCreate, include: cu2hip/solver_refinement.h, since: "6.3"}
  cusolverDnIRSInfosDestroy: {hip: cu2hipsolverDnIRSInfosDestroy, include: cu2hip/solver_refinement.h, since: "6.3"}
  cusolverDnIRSInfosGetMaxIters: {hip: cu2hipsolverDnIRSInfosGetMaxIters, include: cu2hip/solver_refinement.h, since: "6.3"}
  cusolverDnIRSInfosGetNiters: {hip: cu2hipsolverDnIRSInfosGetNiters, include: cu2hip/solver_refinement.h, since: "6.3"}
  cusolverDnIRSInfosGetOuterNiters: {hip: cu2hipsolverDnIRSInfosGetOuterNiters, include: cu2hip/solver_refinement.h, since: "6.3"}
  cusolverDnIRSInfosGetResidualHistory: {gap: refinement}
  cusolverDnIRSInfosRequestResidual: {gap: refinement}
  cusolverDnIRSParamsCreate: {hip: cu2hipsolverDnIRSParamsCreate, include: cu2hip/solver_refinement.h, since: "6.3"}
  cusolverDnIRSParamsDestroy: {hip: cu2hipsolverDnIRSParamsDestroy, include: cu2hip/solver_refinement.h, since: "6.3"}
  cusolverDnIRSParamsDisableFallback: {hip: cu2hipsolverDnIRSParamsDisableFallback, include: cu2hip/solver_refinement.h, since: "6.3"}
  cusolverDnIRSParamsEnableFallback: {hip: cu2hipsolverDnIRSParamsEnableFallback, include: cu2hip/solver_refinement.h, since: "6.3"}
  cusolverDnIRSParamsGetMaxIters: {hip: cu2hipsolverDnIRSParamsGetMaxIters, include: cu2hip/solver_refinement.h, since: "6.3"}
  cusolverDnIRSParamsSetMaxIters: {hip: cu2hipsolverDnIRSParamsSetMaxIters, include: cu2hip/solver_refinement.h, since: "6.3"}
  cusolverDnIRSParamsSetMaxItersInner: {hip: cu2hipsolverDnIRSParamsSetMaxItersInner, include: cu2hip/solver_refinement.h, since: "6.3"}
  cusolverDnIRSParamsSetRefinementSolver: {hip: cu2hipsolverDnIRSParamsSetRefinementSolver, include: cu2hip/solver_refinement.h, since: "6.3"}
  cusolverDnIRSParamsSetSolverLowestPrecision: {hip: cu2hipsolverDnIRSParamsSetSolverLowestPrecision, include: cu2hip/solver_refinement.h, since: "6.3"}
  cusolverDnIRSParamsSetSolverMainPrecision: {hip: cu2hipsolverDnIRSParamsSetSolverMainPrecision, include: cu2hip/solver_refinement.h, since: "6.3"}
  cusolverDnIRSParamsSetSolverPrecisions: {hip: cu2hipsolverDnIRSParamsSetSolverPrecisions, include: cu2hip/solver_refinement.h, since: "6.3"}
  cusolverDnIRSParamsSetTol: {hip: cu2hipsolverDnIRSParamsSetTol, include: cu2hip/solver_refinement.h, since: "6.3"}
  cusolverDnIRSParamsSetTolInner: {hip: cu2hipsolverDnIRSParamsSetTolInner, include: cu2hip/solver_refinement.h, since: "6.3"}
  cusolverDnIRSXgels: {hip: cu2hipsolverDnIRSXgels, include: cu2hip/solver_refinement.h, since: "6.3", differs: &direct "It solves in the main precision with no refinement. The count of iterations is 0, and A never receives the factors."}
  cusolverDnIRSXgels_bufferSize: {hip: cu2hipsolverDnIRSXgels_bufferSize, include: cu2hip/solver_refinement.h, since: "6.3"}
  cusolverDnIRSXgesv: {hip: cu2hipsolverDnIRSXgesv, include: cu2hip/solver_refinement.h, since: "6.3", differs: *direct}
  cusolverDnIRSXgesv_bufferSize: {hip: cu2hipsolverDnIRSXgesv_bufferSize, include: cu2hip/solver_refinement.h, since: "6.3"}
  cusolverDnLoggerForceDisable: {gap: logging}
  cusolverDnLoggerOpenFile: {gap: logging}
  cusolverDnLoggerSetCallback: {gap: logging}
  cusolverDnLoggerSetFile: {gap: logging}
  cusolverDnLoggerSetLevel: {gap: logging}
  cusolverDnLoggerSetMask: {gap: logging}
  cusolverDnSBgels: {hip: cu2hipsolverDnSSgels, include: cu2hip/solver_extensions.h, since: "6.3", differs: *unrefined}
  cusolverDnSBgels_bufferSize: hipsolverDnSSgels_bufferSize
  cusolverDnSBgesv: {hip: cu2hipsolverDnSSgesv, include: cu2hip/solver_extensions.h, since: "6.3", differs: *unrefined}
  cusolverDnSBgesv_bufferSize: hipsolverDnSSgesv_bufferSize
  cusolverDnSHgels: {hip: cu2hipsolverDnSSgels, include: cu2hip/solver_extensions.h, since: "6.3", differs: *unrefined}
  cusolverDnSHgels_bufferSize: hipsolverDnSSgels_bufferSize
  cusolverDnSHgesv: {hip: cu2hipsolverDnSSgesv, include: cu2hip/solver_extensions.h, since: "6.3", differs: *unrefined}
  cusolverDnSHgesv_bufferSize: hipsolverDnSSgesv_bufferSize
  cusolverDnSSgels: {hip: cu2hipsolverDnSSgels, include: cu2hip/solver_extensions.h, since: "6.3", differs: *unrefined}
  cusolverDnSSgels_bufferSize: hipsolverDnSSgels_bufferSize
  cusolverDnSSgesv: {hip: cu2hipsolverDnSSgesv, include: cu2hip/solver_extensions.h, since: "6.3", differs: *unrefined}
  cusolverDnSSgesv_bufferSize: hipsolverDnSSgesv_bufferSize
  cusolverDnSXgels: {hip: cu2hipsolverDnSSgels, include: cu2hip/solver_extensions.h, since: "6.3", differs: *unrefined}
  cusolverDnSXgels_bufferSize: hipsolverDnSSgels_bufferSize
  cusolverDnSXgesv: {hip: cu2hipsolverDnSSgesv, include: cu2hip/solver_extensions.h, since: "6.3", differs: *unrefined}
  cusolverDnSXgesv_bufferSize: hipsolverDnSSgesv_bufferSize
  cusolverDnSetAdvOptions: {hip: cu2hipsolverDnSetAdvOptions, include: cu2hip/solver_extensions.h, since: "6.3", note: "hipSOLVER has one algorithm, so the choice is dropped."}
  cusolverDnSetDeterministicMode: {hip: hipsolverDnSetDeterministicMode, since: "6.3"}
  cusolverDnSetEmulationStrategy: {hip: cu2hipsolverDnSetEmulationStrategy, include: cu2hip/solver_extensions.h, since: "6.3", note: &native "hipSOLVER does not emulate. It computes in the stated precision."}
  cusolverDnSetMathMode: {hip: cu2hipsolverDnSetMathMode, include: cu2hip/solver_extensions.h, since: "6.3", note: *native}
  cusolverDnSetStream: hipsolverDnSetStream
  cusolverDnSgebrd: hipsolverDnSgebrd
  cusolverDnSgebrd_bufferSize: hipsolverDnSgebrd_bufferSize
  cusolverDnSgeqrf: hipsolverDnSgeqrf
  cusolverDnSgeqrf_bufferSize: hipsolverDnSgeqrf_bufferSize
  cusolverDnSgesvd: hipsolverDnSgesvd
  cusolverDnSgesvd_bufferSize: hipsolverDnSgesvd_bufferSize
  cusolverDnSgesvdaStridedBatched: {hip: cu2hipsolverDnSgesvdaStridedBatched, include: cu2hip/solver_operands.h, differs: *residual}
  cusolverDnSgesvdaStridedBatched_bufferSize: hipsolverDnSgesvdaStridedBatched_bufferSize
  cusolverDnSgesvdj: hipsolverDnSgesvdj
  cusolverDnSgesvdjBatched: hipsolverDnSgesvdjBatched
  cusolverDnSgesvdjBatched_bufferSize: hipsolverDnSgesvdjBatched_bufferSize
  cusolverDnSgesvdj_bufferSize: hipsolverDnSgesvdj_bufferSize
  cusolverDnSgetrf: hipsolverDnSgetrf
  cusolverDnSgetrf_bufferSize: hipsolverDnSgetrf_bufferSize
  cusolverDnSgetrs: {hip: cu2hipsolverDnSgetrs, include: cu2hip/solver_operands.h}
  cusolverDnSlaswp: {hip: cu2hipsolverDnSlaswp, include: cu2hip/solver_triangular.h, since: "6.3", differs: *through-blas}
  cusolverDnSlauum: {hip: cu2hipsolverDnSlauum, include: cu2hip/solver_triangular.h, since: "6.3", differs: *through-blas}
  cusolverDnSlauum_bufferSize: {hip: cu2hipsolverDnSlauum_bufferSize, include: cu2hip/solver_triangular.h, since: "6.3"}
  cusolverDnSorgbr: hipsolverDnSorgbr
  cusolverDnSorgbr_bufferSize: hipsolverDnSorgbr_bufferSize
  cusolverDnSorgqr: hipsolverDnSorgqr
  cusolverDnSorgqr_bufferSize: hipsolverDnSorgqr_bufferSize
  cusolverDnSorgtr: hipsolverDnSorgtr
  cusolverDnSorgtr_bufferSize: hipsolverDnSorgtr_bufferSize
  cusolverDnSormqr: hipsolverDnSormqr
  cusolverDnSormqr_bufferSize: hipsolverDnSormqr_bufferSize
  cusolverDnSormtr: hipsolverDnSormtr
  cusolverDnSormtr_bufferSize: hipsolverDnSormtr_bufferSize
  cusolverDnSpotrf: hipsolverDnSpotrf
  cusolverDnSpotrfBatched: hipsolverDnSpotrfBatched
  cusolverDnSpotrf_bufferSize: hipsolverDnSpotrf_bufferSize
  cusolverDnSpotri: hipsolverDnSpotri
  cusolverDnSpotri_bufferSize: hipsolverDnSpotri_bufferSize
  cusolverDnSpotrs: hipsolverDnSpotrs
  cusolverDnSpotrsBatched: hipsolverDnSpotrsBatched
  cusolverDnSsyevd: hipsolverDnSsyevd
  cusolverDnSsyevd_bufferSize: hipsolverDnSsyevd_bufferSize
  cusolverDnSsyevdx: hipsolverDnSsyevdx
  cusolverDnSsyevdx_bufferSize: hipsolverDnSsyevdx_bufferSize
  cusolverDnSsyevj: hipsolverDnSsyevj
  cusolverDnSsyevjBatched: hipsolverDnSsyevjBatched
  cusolverDnSsyevjBatched_bufferSize: hipsolverDnSsyevjBatched_bufferSize
  cusolverDnSsyevj_bufferSize: hipsolverDnSsyevj_bufferSize
  cusolverDnSsygvd: hipsolverDnSsygvd
  cusolverDnSsygvd_bufferSize: hipsolverDnSsygvd_bufferSize
  cusolverDnSsygvdx: hipsolverDnSsygvdx
  cusolverDnSsygvdx_bufferSize: hipsolverDnSsygvdx_bufferSize
  cusolverDnSsygvj: hipsolverDnSsygvj
  cusolverDnSsygvj_bufferSize: hipsolverDnSsygvj_bufferSize
  cusolverDnSsytrd: hipsolverDnSsytrd
  cusolverDnSsytrd_bufferSize: hipsolverDnSsytrd_bufferSize
  cusolverDnSsytrf: hipsolverDnSsytrf
  cusolverDnSsytrf_bufferSize: hipsolverDnSsytrf_bufferSize
  cusolverDnSsytri: {gap: indefinite}
  cusolverDnSsytri_bufferSize: {gap: indefinite}
  cusolverDnXgeev: {gap: geev}
  cusolverDnXgeev_bufferSize: {gap: geev}
  cusolverDnXgeqrf: {hip: hipsolverDnXgeqrf, since: "6.3"}
  cusolverDnXgeqrf_bufferSize: {hip: hipsolverDnXgeqrf_bufferSize, since: "6.3"}
  cusolverDnXgesvd: {hip: cu2hipsolverDnXgesvd, include: cu2hip/solver_extensions.h, since: "6.3", note: &small "It goes through the 32-bit routine, and refuses sizes that an int cannot hold."}
  cusolverDnXgesvd_bufferSize: {hip: cu2hipsolverDnXgesvd_bufferSize, include: cu2hip/solver_extensions.h, since: "6.3"}
  cusolverDnXgesvdjGetResidual: hipsolverDnXgesvdjGetResidual
  cusolverDnXgesvdjGetSweeps: hipsolverDnXgesvdjGetSweeps
  cusolverDnXgesvdjSetMaxSweeps: hipsolverDnXgesvdjSetMaxSweeps
  cusolverDnXgesvdjSetSortEig: hipsolverDnXgesvdjSetSortEig
  cusolverDnXgesvdjSetTolerance: hipsolverDnXgesvdjSetTolerance
  cusolverDnXgesvdp: {hip: cu2hipsolverDnXgesvdp, include: cu2hip/solver_spectra.h, since: "6.3", differs: "Jacobi's method stands in for the polar one. It is slower, and less accurate in the smallest singular values."}
  cusolverDnXgesvdp_bufferSize: {hip: cu2hipsolverDnXgesvdp_bufferSize, include: cu2hip/solver_spectra.h, since: "6.3"}
  cusolverDnXgesvdr: {hip: cu2hipsolverDnXgesvdr, include: cu2hip/solver_spectra.h, since: "6.3", differs: "The result is cut from a whole SVD. It is no estimate, and needs the time and workspace of one."}
  cusolverDnXgesvdr_bufferSize: {hip: cu2hipsolverDnXgesvdr_bufferSize, include: cu2hip/solver_spectra.h, since: "6.3"}
  cusolverDnXgetrf: {hip: hipsolverDnXgetrf, since: "6.2"}
  cusolverDnXgetrf_bufferSize: {hip: hipsolverDnXgetrf_bufferSize, since: "6.2"}
  cusolverDnXgetrs: {hip: cu2hipsolverDnXgetrs, include: cu2hip/solver_operands.h, since: "6.2"}
  cusolverDnXlarft: {gap: rocsolver}
  cusolverDnXlarft_bufferSize: {gap: rocsolver}
  cusolverDnXpotrf: {hip: hipsolverDnXpotrf, since: "6.3"}
  cusolverDnXpotrf_bufferSize: {hip: hipsolverDnXpotrf_bufferSize, since: "6.3"}
  cusolverDnXpotrs: {hip: hipsolverDnXpotrs, since: "6.3"}
  cusolverDnXsyevBatched: {hip: cu2hipsolverDnXsyevBatched, include: cu2hip/solver_spectra.h, since: "6.3", note: "It solves one matrix after another, which is slower."}
  cusolverDnXsyevBatched_bufferSize: {hip: cu2hipsolverDnXsyevBatched_bufferSize, include: cu2hip/solver_spectra.h, since: "6.3"}
  cusolverDnXsyevd: {hip: cu2hipsolverDnXsyevd, include: cu2hip/solver_extensions.h, since: "6.3", note: *small}
  cusolverDnXsyevd_bufferSize: {hip: cu2hipsolverDnXsyevd_bufferSize, include: cu2hip/solver_extensions.h, since: "6.3"}
  cusolverDnXsyevdx: {hip: cu2hipsolverDnXsyevdx, include: cu2hip/solver_spectra.h, since: "6.3", note: "It goes through the 32-bit routine, and waits for the stream."}
  cusolverDnXsyevdx_bufferSize: {hip: cu2hipsolverDnXsyevdx_bufferSize, include: cu2hip/solver_spectra.h, since: "6.3"}
  cusolverDnXsyevjGetResidual: hipsolverDnXsyevjGetResidual
  cusolverDnXsyevjGetSweeps: hipsolverDnXsyevjGetSweeps
  cusolverDnXsyevjSetMaxSweeps: hipsolverDnXsyevjSetMaxSweeps
  cusolverDnXsyevjSetSortEig: hipsolverDnXsyevjSetSortEig
  cusolverDnXsyevjSetTolerance: hipsolverDnXsyevjSetTolerance
  cusolverDnXsytrs: {gap: indefinite}
  cusolverDnXsytrs_bufferSize: {gap: indefinite}
  cusolverDnXtrtri: {hip: cu2hipsolverDnXtrtri, include: cu2hip/solver_triangular.h, since: "6.3", differs: *through-blas}
  cusolverDnXtrtri_bufferSize: {hip: cu2hipsolverDnXtrtri_bufferSize, include: cu2hip/solver_triangular.h, since: "6.3"}
  cusolverDnZCgels: {hip: cu2hipsolverDnZZgels, include: cu2hip/solver_extensions.h, since: "6.3", differs: *unrefined}
  cusolverDnZCgels_bufferSize: hipsolverDnZZgels_bufferSize
  cusolverDnZCgesv: {hip: cu2hipsolverDnZZgesv, include: cu2hip/solver_extensions.h, since: "6.3", differs: *unrefined}
  cusolverDnZCgesv_bufferSize: hipsolverDnZZgesv_bufferSize
  cusolverDnZEgels: {hip: cu2hipsolverDnZZgels, include: cu2hip/solver_extensions.h, since: "6.3", differs: *unrefined}
  cusolverDnZEgels_bufferSize: hipsolverDnZZgels_bufferSize
  cusolverDnZEgesv: {hip: cu2hipsolverDnZZgesv, include: cu2hip/solver_extensions.h, since: "6.3", differs: *unrefined}
  cusolverDnZEgesv_bufferSize: hipsolverDnZZgesv_bufferSize
  cusolverDnZKgels: {hip: cu2hipsolverDnZZgels, include: cu2hip/solver_extensions.h, since: "6.3", differs: *unrefined}
  cusolverDnZKgels_bufferSize: hipsolverDnZZgels_bufferSize
  cusolverDnZKgesv: {hip: cu2hipsolverDnZZgesv, include: cu2hip/solver_extensions.h, since: "6.3", differs: *unrefined}
  cusolverDnZKgesv_bufferSize: hipsolverDnZZgesv_bufferSize
  cusolverDnZYgels: {hip: cu2hipsolverDnZZgels, include: cu2hip/solver_extensions.h, since: "6.3", differs: *unrefined}
  cusolverDnZYgels_bufferSize: hipsolverDnZZgels_bufferSize
  cusolverDnZYgesv: {hip: cu2hipsolverDnZZgesv, include: cu2hip/solver_extensions.h, since: "6.3", differs: *unrefined}
  cusolverDnZYgesv_bufferSize: hipsolverDnZZgesv_bufferSize
  cusolverDnZZgels: {hip: cu2hipsolverDnZZgels, include: cu2hip/solver_extensions.h, since: "6.3", differs: *unrefined}
  cusolverDnZZgels_bufferSize: hipsolverDnZZgels_bufferSize
  cusolverDnZZgesv: {hip: cu2hipsolverDnZZgesv, include: cu2hip/solver_extensions.h, since: "6.3", differs: *unrefined}
  cusolverDnZZgesv_bufferSize: hipsolverDnZZgesv_bufferSize
  cusolverDnZgebrd: hipsolverDnZgebrd
  cusolverDnZgebrd_bufferSize: hipsolverDnZgebrd_bufferSize
  cusolverDnZgeqrf: hipsolverDnZgeqrf
  cusolverDnZgeqrf_bufferSize: hipsolverDnZgeqrf_bufferSize
  cusolverDnZgesvd: hipsolverDnZgesvd
  cusolverDnZgesvd_bufferSize: hipsolverDnZgesvd_bufferSize
  cusolverDnZgesvdaStridedBatched: {hip: cu2hipsolverDnZgesvdaStridedBatched, include: cu2hip/solver_operands.h, differs: *residual}
  cusolverDnZgesvdaStridedBatched_bufferSize: hipsolverDnZgesvdaStridedBatched_bufferSize
  cusolverDnZgesvdj: hipsolverDnZgesvdj
  cusolverDnZgesvdjBatched: hipsolverDnZgesvdjBatched
  cusolverDnZgesvdjBatched_bufferSize: hipsolverDnZgesvdjBatched_bufferSize
  cusolverDnZgesvdj_bufferSize: hipsolverDnZgesvdj_bufferSize
  cusolverDnZgetrf: hipsolverDnZgetrf
  cusolverDnZgetrf_bufferSize: hipsolverDnZgetrf_bufferSize
  cusolverDnZgetrs: {hip: cu2hipsolverDnZgetrs, include: cu2hip/solver_operands.h}
  cusolverDnZheevd: hipsolverDnZheevd
  cusolverDnZheevd_bufferSize: hipsolverDnZheevd_bufferSize
  cusolverDnZheevdx: hipsolverDnZheevdx
  cusolverDnZheevdx_bufferSize: hipsolverDnZheevdx_bufferSize
  cusolverDnZheevj: hipsolverDnZheevj
  cusolverDnZheevjBatched: hipsolverDnZheevjBatched
  cusolverDnZheevjBatched_bufferSize: hipsolverDnZheevjBatched_bufferSize
  cusolverDnZheevj_bufferSize: hipsolverDnZheevj_bufferSize
  cusolverDnZhegvd: hipsolverDnZhegvd
  cusolverDnZhegvd_bufferSize: hipsolverDnZhegvd_bufferSize
  cusolverDnZhegvdx: hipsolverDnZhegvdx
  cusolverDnZhegvdx_bufferSize: hipsolverDnZhegvdx_bufferSize
  cusolverDnZhegvj: hipsolverDnZhegvj
  cusolverDnZhegvj_bufferSize: hipsolverDnZhegvj_bufferSize
  cusolverDnZhetrd: hipsolverDnZhetrd
  cusolverDnZhetrd_bufferSize: hipsolverDnZhetrd_bufferSize
  cusolverDnZlaswp: {hip: cu2hipsolverDnZlaswp, include: cu2hip/solver_triangular.h, since: "6.3", differs: *through-blas}
  cusolverDnZlauum: {hip: cu2hipsolverDnZlauum, include: cu2hip/solver_triangular.h, since: "6.3", differs: *through-blas}
  cusolverDnZlauum_bufferSize: {hip: cu2hipsolverDnZlauum_bufferSize, include: cu2hip/solver_triangular.h, since: "6.3"}
  cusolverDnZpotrf: hipsolverDnZpotrf
  cusolverDnZpotrfBatched: hipsolverDnZpotrfBatched
  cusolverDnZpotrf_bufferSize: hipsolverDnZpotrf_bufferSize
  cusolverDnZpotri: hipsolverDnZpotri
  cusolverDnZpotri_bufferSize: hipsolverDnZpotri_bufferSize
  cusolverDnZpotrs: hipsolverDnZpotrs
  cusolverDnZpotrsBatched: hipsolverDnZpotrsBatched
  cusolverDnZsytrf: hipsolverDnZsytrf
  cusolverDnZsytrf_bufferSize: hipsolverDnZsytrf_bufferSize
  cusolverDnZsytri: {gap: indefinite}
  cusolverDnZsytri_bufferSize: {gap: indefinite}
  cusolverDnZungbr: hipsolverDnZungbr
  cusolverDnZungbr_bufferSize: hipsolverDnZungbr_bufferSize
  cusolverDnZungqr: hipsolverDnZungqr
  cusolverDnZungqr_bufferSize: hipsolverDnZungqr_bufferSize
  cusolverDnZungtr: hipsolverDnZungtr
  cusolverDnZungtr_bufferSize: hipsolverDnZungtr_bufferSize
  cusolverDnZunmqr: hipsolverDnZunmqr
  cusolverDnZunmqr_bufferSize: hipsolverDnZunmqr_bufferSize
  cusolverDnZunmtr: hipsolverDnZunmtr
  cusolverDnZunmtr_bufferSize: hipsolverDnZunmtr_bufferSize
  cusolverGetProperty: {hip: cu2hipsolverGetProperty, include: cu2hip/solver_extensions.h, since: "6.3", differs: &version "It gives hipSOLVER's version, which is numbered differently."}
  cusolverGetVersion: {hip: cu2hipsolverGetVersion, include: cu2hip/solver_extensions.h, since: "6.3", differs: *version}
  cusolverMgCreate: {gap: multi-gpu}
  cusolverMgCreateDeviceGrid: {gap: multi-gpu}
  cusolverMgCreateMatrixDesc: {gap: multi-gpu}
  cusolverMgDestroy: {gap: multi-gpu}
  cusolverMgDestroyGrid: {gap: multi-gpu}
  cusolverMgDestroyMatrixDesc: {gap: multi-gpu}
  cusolverMgDeviceSelect: {gap: multi-gpu}
  cusolverMgGetrf: {gap: multi-gpu}
  cusolverMgGetrf_bufferSize: {gap: multi-gpu}
  cusolverMgGetrs: {gap: multi-gpu}
  cusolverMgGetrs_bufferSize: {gap: multi-gpu}
  cusolverMgPotrf: {gap: multi-gpu}
  cusolverMgPotrf_bufferSize: {gap: multi-gpu}
  cusolverMgPotri: {gap: multi-gpu}
  cusolverMgPotri_bufferSize: {gap: multi-gpu}
  cusolverMgPotrs: {gap: multi-gpu}
  cusolverMgPotrs_bufferSize: {gap: multi-gpu}
  cusolverMgSyevd: {gap: multi-gpu}
  cusolverMgSyevd_bufferSize: {gap: multi-gpu}
  cusolverRfAccessBundledFactorsDevice: hipsolverRfAccessBundledFactorsDevice
  cusolverRfAnalyze: hipsolverRfAnalyze
  cusolverRfBatchAnalyze: {gap: refactor-batch}
  cusolverRfBatchRefactor: {gap: refactor-batch}
  cusolverRfBatchResetValues: {gap: refactor-batch}
  cusolverRfBatchSetupHost: {gap: refactor-batch}
  cusolverRfBatchSolve: {gap: refactor-batch}
  cusolverRfBatchZeroPivot: {gap: refactor-batch}
  cusolverRfCreate: hipsolverRfCreate
  cusolverRfDestroy: hipsolverRfDestroy
  cusolverRfExtractBundledFactorsHost: hipsolverRfExtractBundledFactorsHost
  cusolverRfExtractSplitFactorsHost: hipsolverRfExtractSplitFactorsHost
  cusolverRfGetAlgs: {gap: refactor-setting}
  cusolverRfGetMatrixFormat: hipsolverRfGetMatrixFormat
  cusolverRfGetNumericBoostReport: hipsolverRfGetNumericBoostReport
  cusolverRfGetNumericProperties: hipsolverRfGetNumericProperties
  cusolverRfGetResetValuesFastMode: hipsolverRfGetResetValuesFastMode
  cusolverRfRefactor: hipsolverRfRefactor
  cusolverRfResetValues: hipsolverRfResetValues
  cusolverRfSetAlgs: {gap: refactor-setting}
  cusolverRfSetMatrixFormat: {gap: refactor-setting}
  cusolverRfSetNumericProperties: {gap: refactor-setting}
  cusolverRfSetResetValuesFastMode: {gap: refactor-setting}
  cusolverRfSetupDevice: hipsolverRfSetupDevice
  cusolverRfSetupHost: hipsolverRfSetupHost
  cusolverRfSolve: hipsolverRfSolve
  cusolverSpCcsrcholBufferInfo: {gap: low-level}
  cusolverSpCcsrcholBufferInfoHost: {gap: low-level}
  cusolverSpCcsrcholDiag: {gap: low-level}
  cusolverSpCcsrcholFactor: {gap: low-level}
  cusolverSpCcsrcholFactorHost: {gap: low-level}
  cusolverSpCcsrcholSolve: {gap: low-level}
  cusolverSpCcsrcholSolveHost: {gap: low-level}
  cusolverSpCcsrcholZeroPivot: {gap: low-level}
  cusolverSpCcsrcholZeroPivotHost: {gap: low-level}
  cusolverSpCcsreigsHost: {gap: sparse}
  cusolverSpCcsreigvsi: {gap: sparse}
  cusolverSpCcsreigvsiHost: {gap: sparse}
  cusolverSpCcsrlsqvqrHost: {gap: sparse}
  cusolverSpCcsrlsvchol: {gap: sparse}
  cusolverSpCcsrlsvcholHost: {gap: sparse}
  cusolverSpCcsrlsvluHost: {gap: sparse}
  cusolverSpCcsrlsvqr: {hip: hipsolverSpCcsrlsvqr, since: "7.2"}
  cusolverSpCcsrlsvqrHost: {gap: sparse}
  cusolverSpCcsrluBufferInfoHost: {gap: low-level}
  cusolverSpCcsrluExtractHost: {gap: low-level}
  cusolverSpCcsrluFactorHost: {gap: low-level}
  cusolverSpCcsrluSolveHost: {gap: low-level}
  cusolverSpCcsrluZeroPivotHost: {gap: low-level}
  cusolverSpCcsrqrBufferInfo: {gap: low-level}
  cusolverSpCcsrqrBufferInfoBatched: {gap: sparse}
  cusolverSpCcsrqrBufferInfoHost: {gap: low-level}
  cusolverSpCcsrqrFactor: {gap: low-level}
  cusolverSpCcsrqrFactorHost: {gap: low-level}
  cusolverSpCcsrqrSetup: {gap: low-level}
  cusolverSpCcsrqrSetupHost: {gap: low-level}
  cusolverSpCcsrqrSolve: {gap: low-level}
  cusolverSpCcsrqrSolveHost: {gap: low-level}
  cusolverSpCcsrqrZeroPivot: {gap: low-level}
  cusolverSpCcsrqrZeroPivotHost: {gap: low-level}
  cusolverSpCcsrqrsvBatched: {gap: sparse}
  cusolverSpCcsrzfdHost: {gap: ordering}
  cusolverSpCreate: hipsolverSpCreate
  cusolverSpCreateCsrcholInfo: {gap: low-level}
  cusolverSpCreateCsrcholInfoHost: {gap: low-level}
  cusolverSpCreateCsrluInfoHost: {gap: low-level}
  cusolverSpCreateCsrqrInfo: {hip: cu2hipsolverSpCreateCsrqrInfo, include: cu2hip/solver_sparse.h, since: "6.4"}
  cusolverSpCreateCsrqrInfoHost: {gap: low-level}
  cusolverSpDcsrcholBufferInfo: {gap: low-level}
  cusolverSpDcsrcholBufferInfoHost: {gap: low-level}
  cusolverSpDcsrcholDiag: {gap: low-level}
  cusolverSpDcsrcholFactor: {gap: low-level}
  cusolverSpDcsrcholFactorHost: {gap: low-level}
  cusolverSpDcsrcholSolve: {gap: low-level}
  cusolverSpDcsrcholSolveHost: {gap: low-level}
  cusolverSpDcsrcholZeroPivot: {gap: low-level}
  cusolverSpDcsrcholZeroPivotHost: {gap: low-level}
  cusolverSpDcsreigsHost: {gap: sparse}
  cusolverSpDcsreigvsi: {gap: sparse}
  cusolverSpDcsreigvsiHost: {gap: sparse}
  cusolverSpDcsrlsqvqrHost: {gap: sparse}
  cusolverSpDcsrlsvchol: hipsolverSpDcsrlsvchol
  cusolverSpDcsrlsvcholHost: hipsolverSpDcsrlsvcholHost
  cusolverSpDcsrlsvluHost: {gap: sparse}
  cusolverSpDcsrlsvqr: {hip: hipsolverSpDcsrlsvqr, since: "6.4"}
  cusolverSpDcsrlsvqrHost: {gap: sparse}
  cusolverSpDcsrluBufferInfoHost: {gap: low-level}
  cusolverSpDcsrluExtractHost: {gap: low-level}
  cusolverSpDcsrluFactorHost: {gap: low-level}
  cusolverSpDcsrluSolveHost: {gap: low-level}
  cusolverSpDcsrluZeroPivotHost: {gap: low-level}
  cusolverSpDcsrqrBufferInfo: {gap: low-level}
  cusolverSpDcsrqrBufferInfoBatched: {hip: cu2hipsolverSpDcsrqrBufferInfoBatched, include: cu2hip/solver_sparse.h, since: "6.4"}
  cusolverSpDcsrqrBufferInfoHost: {gap: low-level}
  cusolverSpDcsrqrFactor: {gap: low-level}
  cusolverSpDcsrqrFactorHost: {gap: low-level}
  cusolverSpDcsrqrSetup: {gap: low-level}
  cusolverSpDcsrqrSetupHost: {gap: low-level}
  cusolverSpDcsrqrSolve: {gap: low-level}
  cusolverSpDcsrqrSolveHost: {gap: low-level}
  cusolverSpDcsrqrZeroPivot: {gap: low-level}
  cusolverSpDcsrqrZeroPivotHost: {gap: low-level}
  cusolverSpDcsrqrsvBatched: {hip: cu2hipsolverSpDcsrqrsvBatched, include: cu2hip/solver_sparse.h, since: "6.4"}
  cusolverSpDcsrzfdHost: {gap: ordering}
  cusolverSpDestroy: hipsolverSpDestroy
  cusolverSpDestroyCsrcholInfo: {gap: low-level}
  cusolverSpDestroyCsrcholInfoHost: {gap: low-level}
  cusolverSpDestroyCsrluInfoHost: {gap: low-level}
  cusolverSpDestroyCsrqrInfo: {hip: cu2hipsolverSpDestroyCsrqrInfo, include: cu2hip/solver_sparse.h, since: "6.4"}
  cusolverSpDestroyCsrqrInfoHost: {gap: low-level}
  cusolverSpGetStream: {gap: stream}
  cusolverSpScsrcholBufferInfo: {gap: low-level}
  cusolverSpScsrcholBufferInfoHost: {gap: low-level}
  cusolverSpScsrcholDiag: {gap: low-level}
  cusolverSpScsrcholFactor: {gap: low-level}
  cusolverSpScsrcholFactorHost: {gap: low-level}
  cusolverSpScsrcholSolve: {gap: low-level}
  cusolverSpScsrcholSolveHost: {gap: low-level}
  cusolverSpScsrcholZeroPivot: {gap: low-level}
  cusolverSpScsrcholZeroPivotHost: {gap: low-level}
  cusolverSpScsreigsHost: {gap: sparse}
  cusolverSpScsreigvsi: {gap: sparse}
  cusolverSpScsreigvsiHost: {gap: sparse}
  cusolverSpScsrlsqvqrHost: {gap: sparse}
  cusolverSpScsrlsvchol: hipsolverSpScsrlsvchol
  cusolverSpScsrlsvcholHost: hipsolverSpScsrlsvcholHost
  cusolverSpScsrlsvluHost: {gap: sparse}
  cusolverSpScsrlsvqr: {hip: hipsolverSpScsrlsvqr, since: "6.4"}
  cusolverSpScsrlsvqrHost: {gap: sparse}
  cusolverSpScsrluBufferInfoHost: {gap: low-level}
  cusolverSpScsrluExtractHost: {gap: low-level}
  cusolverSpScsrluFactorHost: {gap: low-level}
  cusolverSpScsrluSolveHost: {gap: low-level}
  cusolverSpScsrluZeroPivotHost: {gap: low-level}
  cusolverSpScsrqrBufferInfo: {gap: low-level}
  cusolverSpScsrqrBufferInfoBatched: {hip: cu2hipsolverSpScsrqrBufferInfoBatched, include: cu2hip/solver_sparse.h, since: "6.4"}
  cusolverSpScsrqrBufferInfoHost: {gap: low-level}
  cusolverSpScsrqrFactor: {gap: low-level}
  cusolverSpScsrqrFactorHost: {gap: low-level}
  cusolverSpScsrqrSetup: {gap: low-level}
  cusolverSpScsrqrSetupHost: {gap: low-level}
  cusolverSpScsrqrSolve: {gap: low-level}
  cusolverSpScsrqrSolveHost: {gap: low-level}
  cusolverSpScsrqrZeroPivot: {gap: low-level}
  cusolverSpScsrqrZeroPivotHost: {gap: low-level}
  cusolverSpScsrqrsvBatched: {hip: cu2hipsolverSpScsrqrsvBatched, include: cu2hip/solver_sparse.h, since: "6.4"}
  cusolverSpScsrzfdHost: {gap: ordering}
  cusolverSpSetStream: hipsolverSpSetStream
  cusolverSpXcsrcholAnalysis: {gap: low-level}
  cusolverSpXcsrcholAnalysisHost: {gap: low-level}
  cusolverSpXcsrissymHost: {gap: ordering}
  cusolverSpXcsrluAnalysisHost: {gap: low-level}
  cusolverSpXcsrluNnzHost: {gap: low-level}
  cusolverSpXcsrmetisndHost: {gap: ordering}
  cusolverSpXcsrpermHost: {gap: ordering}
  cusolverSpXcsrperm_bufferSizeHost: {gap: ordering}
  cusolverSpXcsrqrAnalysis: {gap: low-level}
  cusolverSpXcsrqrAnalysisBatched: {hip: cu2hipsolverSpXcsrqrAnalysisBatched, include: cu2hip/solver_sparse.h, since: "6.4", differs: "The systems must be square. They are solved one after another, each as a dense matrix."}
  cusolverSpXcsrqrAnalysisHost: {gap: low-level}
  cusolverSpXcsrsymamdHost: {gap: ordering}
  cusolverSpXcsrsymmdqHost: {gap: ordering}
  cusolverSpXcsrsymrcmHost: {gap: ordering}
  cusolverSpZcsrcholBufferInfo: {gap: low-level}
  cusolverSpZcsrcholBufferInfoHost: {gap: low-level}
  cusolverSpZcsrcholDiag: {gap: low-level}
  cusolverSpZcsrcholFactor: {gap: low-level}
  cusolverSpZcsrcholFactorHost: {gap: low-level}
  cusolverSpZcsrcholSolve: {gap: low-level}
  cusolverSpZcsrcholSolveHost: {gap: low-level}
  cusolverSpZcsrcholZeroPivot: {gap: low-level}
  cusolverSpZcsrcholZeroPivotHost: {gap: low-level}
  cusolverSpZcsreigsHost: {gap: sparse}
  cusolverSpZcsreigvsi: {gap: sparse}
  cusolverSpZcsreigvsiHost: {gap: sparse}
  cusolverSpZcsrlsqvqrHost: {gap: sparse}
  cusolverSpZcsrlsvchol: {gap: sparse}
  cusolverSpZcsrlsvcholHost: {gap: sparse}
  cusolverSpZcsrlsvluHost: {gap: sparse}
  cusolverSpZcsrlsvqr: {hip: hipsolverSpZcsrlsvqr, since: "7.2"}
  cusolverSpZcsrlsvqrHost: {gap: sparse}
  cusolverSpZcsrluBufferInfoHost: {gap: low-level}
  cusolverSpZcsrluExtractHost: {gap: low-level}
  cusolverSpZcsrluFactorHost: {gap: low-level}
  cusolverSpZcsrluSolveHost: {gap: low-level}
  cusolverSpZcsrluZeroPivotHost: {gap: low-level}
  cusolverSpZcsrqrBufferInfo: {gap: low-level}
  cusolverSpZcsrqrBufferInfoBatched: {gap: sparse}
  cusolverSpZcsrqrBufferInfoHost: {gap: low-level}
  cusolverSpZcsrqrFactor: {gap: low-level}
  cusolverSpZcsrqrFactorHost: {gap: low-level}
  cusolverSpZcsrqrSetup: {gap: low-level}
  cusolverSpZcsrqrSetupHost: {gap: low-level}
  cusolverSpZcsrqrSolve: {gap: low-level}
  cusolverSpZcsrqrSolveHost: {gap: low-level}
  cusolverSpZcsrqrZeroPivot: {gap: low-level}
  cusolverSpZcsrqrZeroPivotHost: {gap: low-level}
  cusolverSpZcsrqrsvBatched: {gap: sparse}
  cusolverSpZcsrzfdHost: {gap: ordering}
