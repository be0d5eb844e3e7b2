# cuSPARSE. docs/mapping-tables.md gives the format, and docs/cuda/math-libraries.md what differs.
format: 1
library: cusparse
title: cuSPARSE
uses: [runtime, complex, fp16]
since: "6.0"
returns: cusparseStatus_t
prefixes: [cusparse, CUSPARSE_]
otherwise:
  why: This cuSPARSE name is one that hipSPARSE lacks, or is newer than CUDA 13.0.
  instead: Look for an equal in hipSPARSE, and map it with --rules.

gaps:
  bsr:
    why: hipSPARSE's generic API has no BSR matrices.
    instead: Call the typed functions, such as hipsparseSbsrmv and hipsparseSbsrmm, or convert with hipsparseSbsr2csr.
  coloring:
    why: hipSPARSE has one algorithm for coloring.
    instead: Remove the choice.
  custom:
    why: hipSPARSE has no product with operators compiled at run time.
    instead: Write the product as a kernel, or use hipsparseSpMM for plain sums.
  estimate:
    why: hipSPARSE's sparse product does not work in chunks.
    instead: Use HIPSPARSE_SPGEMM_DEFAULT, and ask hipsparseSpGEMM_compute for the size of the buffer.
  half:
    why: hipSPARSE does not prune in half precision.
    instead: Convert to float, and call the function with S in place of H.
  handle:
    why: hipSPARSE's handles point to void, and no struct stands behind them.
    instead: Include the library's header and use the handle's typedef.
  logging:
    why: hipSPARSE has no API for logging.
    instead: Remove the call, and set ROCSPARSE_LAYER=1 in the environment.
  old-solver:
    why: hipSPARSE lacks the triangular solvers of CUDA 10 and earlier.
    instead: Use hipsparseSpSV or hipsparseSpSM, and the factorisations whose names end in 02.
  pattern:
    why: hipSPARSE converts a pattern only with its values.
    instead: Call hipsparseSgebsr2csr.
  sliced-ell:
    why: hipSPARSE has no sliced ELLPACK matrices.
    instead: Store the matrix as CSR.
  update:
    why: hipSPARSE cannot change the values under an analysis.
    instead: Set them with hipsparseSpMatSetValues, and run the analysis again.

headers:
  cusparse.h: hipsparse/hipsparse.h
  cusparse_v2.h: hipsparse/hipsparse.h

macros:
  CUSPARSE_H_: {hip: HIPSPARSE_H, defined: HIPSPARSE_H, value: ""}
  CUSPARSEAPI: {drop: true, defined: HIPSPARSE_H, value: ""}
  CUSPARSE_VERSION: {hip: CU2HIP_SPARSE_VERSION, include: cu2hip/library_versions.h, value: "12000"}
  CUSPARSE_VER_MAJOR: {hip: CU2HIP_SPARSE_VER_MAJOR, include: cu2hip/library_versions.h, value: "12"}
  CUSPARSE_VER_MINOR: {hip: CU2HIP_SPARSE_VER_MINOR, include: cu2hip/library_versions.h, value: "0"}
  CUSPARSE_VER_PATCH: {hip: CU2HIP_SPARSE_VER_PATCH, include: cu2hip/library_versions.h, value: "0"}

types:
  cusparseHandle_t: {is: struct cusparseContext *, hip: hipsparseHandle_t, pointer: void}
  cusparseMatDescr_t: {is: struct cusparseMatDescr *, hip: hipsparseMatDescr_t, pointer: void}
  bsrsv2Info_t: {is: struct bsrsv2Info *, hip: bsrsv2Info_t}
  bsrsm2Info_t: {is: struct bsrsm2Info *, hip: bsrsm2Info_t}
  csric02Info_t: {is: struct csric02Info *, hip: csric02Info_t}
  bsric02Info_t: {is: struct bsric02Info *, hip: bsric02Info_t}
  csrilu02Info_t: {is: struct csrilu02Info *, hip: csrilu02Info_t}
  bsrilu02Info_t: {is: struct bsrilu02Info *, hip: bsrilu02Info_t}
  csru2csrInfo_t: {is: struct csru2csrInfo *, hip: csru2csrInfo_t}
  cusparseColorInfo_t: {is: struct cusparseColorInfo *, hip: hipsparseColorInfo_t, pointer: void}
  pruneInfo_t: {is: struct pruneInfo *, hip: pruneInfo_t}
  cusparseSpVecDescr_t: {is: struct cusparseSpVecDescr *, hip: hipsparseSpVecDescr_t, pointer: void}
  cusparseDnVecDescr_t: {is: struct cusparseDnVecDescr *, hip: hipsparseDnVecDescr_t, pointer: void}
  cusparseSpMatDescr_t: {is: struct cusparseSpMatDescr *, hip: hipsparseSpMatDescr_t, pointer: void}
  cusparseDnMatDescr_t: {is: struct cusparseDnMatDescr *, hip: hipsparseDnMatDescr_t, pointer: void}
  cusparseConstSpVecDescr_t: {is: struct cusparseSpVecDescr const *, hip: hipsparseConstSpVecDescr_t, pointer: void}
  cusparseConstDnVecDescr_t: {is: struct cusparseDnVecDescr const *, hip: hipsparseConstDnVecDescr_t, pointer: void}
  cusparseConstSpMatDescr_t: {is: struct cusparseSpMatDescr const *, hip: hipsparseConstSpMatDescr_t, pointer: void}
  cusparseConstDnMatDescr_t: {is: struct cusparseDnMatDescr const *, hip: hipsparseConstDnMatDescr_t, pointer: void}
  cusparseSpSVDescr_t: {is: struct cusparseSpSVDescr *, hip: hipsparseSpSVDescr_t}
  cusparseSpSMDescr_t: {is: struct cusparseSpSMDescr *, hip: hipsparseSpSMDescr_t}
  cusparseSpGEMMDescr_t: {is: struct cusparseSpGEMMDescr *, hip: hipsparseSpGEMMDescr_t}
  cusparseSpMMOpPlan_t: {is: struct cusparseSpMMOpPlan *, gap: custom}
  cusparseLoggerCallback_t: {is: "void (*)(int, const char *, const char *)", gap: logging}
  cusparseHybMat_t: {is: struct cusparseHybMat *, hip: hipsparseHybMat_t, pointer: void}
  csrsv2Info_t: {is: struct csrsv2Info *, hip: csrsv2Info_t}
  csrsm2Info_t: {is: struct csrsm2Info *, hip: csrsm2Info_t}
  csrgemm2Info_t: {is: struct csrgemm2Info *, hip: csrgemm2Info_t}
  cusparseSolveAnalysisInfo_t: {is: struct cusparseSolveAnalysisInfo *, gap: old-solver}

structs:
  cusparseContext: {gap: handle}

enums:
  cusparseStatus_t:
    hip: hipsparseStatus_t
    tagless: true
    values:
      CUSPARSE_STATUS_SUCCESS: HIPSPARSE_STATUS_SUCCESS
      CUSPARSE_STATUS_NOT_INITIALIZED: HIPSPARSE_STATUS_NOT_INITIALIZED
      CUSPARSE_STATUS_ALLOC_FAILED: HIPSPARSE_STATUS_ALLOC_FAILED
      CUSPARSE_STATUS_INVALID_VALUE: HIPSPARSE_STATUS_INVALID_VALUE
      CUSPARSE_STATUS_ARCH_MISMATCH: HIPSPARSE_STATUS_ARCH_MISMATCH
      CUSPARSE_STATUS_MAPPING_ERROR: HIPSPARSE_STATUS_MAPPING_ERROR
      CUSPARSE_STATUS_EXECUTION_FAILED: HIPSPARSE_STATUS_EXECUTION_FAILED
      CUSPARSE_STATUS_INTERNAL_ERROR: HIPSPARSE_STATUS_INTERNAL_ERROR
      CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED: HIPSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED
      CUSPARSE_STATUS_ZERO_PIVOT: HIPSPARSE_STATUS_ZERO_PIVOT
      CUSPARSE_STATUS_NOT_SUPPORTED: HIPSPARSE_STATUS_NOT_SUPPORTED
      CUSPARSE_STATUS_INSUFFICIENT_RESOURCES: HIPSPARSE_STATUS_INSUFFICIENT_RESOURCES
  cusparsePointerMode_t:
    hip: hipsparsePointerMode_t
    tagless: true
    values:
      CUSPARSE_POINTER_MODE_HOST: HIPSPARSE_POINTER_MODE_HOST
      CUSPARSE_POINTER_MODE_DEVICE: HIPSPARSE_POINTER_MODE_DEVICE
  cusparseAction_t:
    hip: hipsparseAction_t
    tagless: true
    values:
      CUSPARSE_ACTION_SYMBOLIC: HIPSPARSE_ACTION_SYMBOLIC
      CUSPARSE_ACTION_NUMERIC: HIPSPARSE_ACTION_NUMERIC
  cusparseMatrixType_t:
    hip: hipsparseMatrixType_t
    tagless: true
    values:
      CUSPARSE_MATRIX_TYPE_GENERAL: HIPSPARSE_MATRIX_TYPE_GENERAL
      CUSPARSE_MATRIX_TYPE_SYMMETRIC: HIPSPARSE_MATRIX_TYPE_SYMMETRIC
      CUSPARSE_MATRIX_TYPE_HERMITIAN: HIPSPARSE_MATRIX_TYPE_HERMITIAN
      CUSPARSE_MATRIX_TYPE_TRIANGULAR: HIPSPARSE_MATRIX_TYPE_TRIANGULAR
  cusparseFillMode_t:
    hip: hipsparseFillMode_t
    tagless: true
    values:
      CUSPARSE_FILL_MODE_LOWER: HIPSPARSE_FILL_MODE_LOWER
      CUSPARSE_FILL_MODE_UPPER: HIPSPARSE_FILL_MODE_UPPER
  cusparseDiagType_t:
    hip: hipsparseDiagType_t
    tagless: true
    values:
      CUSPARSE_DIAG_TYPE_NON_UNIT: HIPSPARSE_DIAG_TYPE_NON_UNIT
      CUSPARSE_DIAG_TYPE_UNIT: HIPSPARSE_DIAG_TYPE_UNIT
  cusparseIndexBase_t:
    hip: hipsparseIndexBase_t
    tagless: true
    values:
      CUSPARSE_INDEX_BASE_ZERO: HIPSPARSE_INDEX_BASE_ZERO
      CUSPARSE_INDEX_BASE_ONE: HIPSPARSE_INDEX_BASE_ONE
  cusparseOperation_t:
    hip: hipsparseOperation_t
    tagless: true
    values:
      CUSPARSE_OPERATION_NON_TRANSPOSE: HIPSPARSE_OPERATION_NON_TRANSPOSE
      CUSPARSE_OPERATION_TRANSPOSE: HIPSPARSE_OPERATION_TRANSPOSE
      CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE: HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE
  cusparseDirection_t:
    hip: hipsparseDirection_t
    tagless: true
    values:
      CUSPARSE_DIRECTION_ROW: HIPSPARSE_DIRECTION_ROW
      CUSPARSE_DIRECTION_COLUMN: HIPSPARSE_DIRECTION_COLUMN
  cusparseSolvePolicy_t:
    hip: hipsparseSolvePolicy_t
    tagless: true
    values:
      CUSPARSE_SOLVE_POLICY_NO_LEVEL: HIPSPARSE_SOLVE_POLICY_NO_LEVEL
      CUSPARSE_SOLVE_POLICY_USE_LEVEL: HIPSPARSE_SOLVE_POLICY_USE_LEVEL
  cusparseColorAlg_t:
    gap: coloring
    values:
      CUSPARSE_COLOR_ALG0: {gap: coloring}
      CUSPARSE_COLOR_ALG1: {gap: coloring}
  cusparseCsr2CscAlg_t:
    hip: hipsparseCsr2CscAlg_t
    tagless: true
    numbers: {CUSPARSE_CSR2CSC_ALG_DEFAULT: 1, CUSPARSE_CSR2CSC_ALG1: 1}
    values:
      CUSPARSE_CSR2CSC_ALG_DEFAULT: HIPSPARSE_CSR2CSC_ALG_DEFAULT
      CUSPARSE_CSR2CSC_ALG1: HIPSPARSE_CSR2CSC_ALG1
      CUSPARSE_CSR2CSC_ALG2: HIPSPARSE_CSR2CSC_ALG2
  cusparseFormat_t:
    hip: hipsparseFormat_t
    tagless: true
    values:
      CUSPARSE_FORMAT_CSR: HIPSPARSE_FORMAT_CSR
      CUSPARSE_FORMAT_CSC: HIPSPARSE_FORMAT_CSC
      CUSPARSE_FORMAT_COO: HIPSPARSE_FORMAT_COO
      CUSPARSE_FORMAT_BLOCKED_ELL: HIPSPARSE_FORMAT_BLOCKED_ELL
      CUSPARSE_FORMAT_BSR: {gap: bsr}
      CUSPARSE_FORMAT_SLICED_ELLPACK: {gap: sliced-ell}
      CUSPARSE_FORMAT_COO_AOS: HIPSPARSE_FORMAT_COO_AOS
  cusparseOrder_t:
    hip: hipsparseOrder_t
    tagless: true
    values:
      CUSPARSE_ORDER_COL: HIPSPARSE_ORDER_COL
      CUSPARSE_ORDER_ROW: HIPSPARSE_ORDER_ROW
  cusparseIndexType_t:
    hip: hipsparseIndexType_t
    tagless: true
    values:
      CUSPARSE_INDEX_16U: HIPSPARSE_INDEX_16U
      CUSPARSE_INDEX_32I: HIPSPARSE_INDEX_32I
      CUSPARSE_INDEX_64I: HIPSPARSE_INDEX_64I
  cusparseSpMatAttribute_t:
    hip: hipsparseSpMatAttribute_t
    tagless: true
    values:
      CUSPARSE_SPMAT_FILL_MODE: HIPSPARSE_SPMAT_FILL_MODE
      CUSPARSE_SPMAT_DIAG_TYPE: HIPSPARSE_SPMAT_DIAG_TYPE
  cusparseSparseToDenseAlg_t:
    hip: hipsparseSparseToDenseAlg_t
    tagless: true
    values:
      CUSPARSE_SPARSETODENSE_ALG_DEFAULT: HIPSPARSE_SPARSETODENSE_ALG_DEFAULT
  cusparseDenseToSparseAlg_t:
    hip: hipsparseDenseToSparseAlg_t
    tagless: true
    values:
      CUSPARSE_DENSETOSPARSE_ALG_DEFAULT: HIPSPARSE_DENSETOSPARSE_ALG_DEFAULT
  cusparseSpMVAlg_t:
    hip: hipsparseSpMVAlg_t
    tagless: true
    values:
      CUSPARSE_SPMV_ALG_DEFAULT: HIPSPARSE_SPMV_ALG_DEFAULT
      CUSPARSE_SPMV_CSR_ALG1: HIPSPARSE_SPMV_CSR_ALG1
      CUSPARSE_SPMV_CSR_ALG2: HIPSPARSE_SPMV_CSR_ALG2
      CUSPARSE_SPMV_COO_ALG1: HIPSPARSE_SPMV_COO_ALG1
      CUSPARSE_SPMV_COO_ALG2: HIPSPARSE_SPMV_COO_ALG2
      CUSPARSE_SPMV_SELL_ALG1: {gap: sliced-ell}
      CUSPARSE_SPMV_BSR_ALG1: {gap: bsr}
      CUSPARSE_MV_ALG_DEFAULT: HIPSPARSE_SPMV_ALG_DEFAULT
      CUSPARSE_COOMV_ALG: HIPSPARSE_SPMV_COO_ALG1
      CUSPARSE_CSRMV_ALG1: HIPSPARSE_SPMV_CSR_ALG1
      CUSPARSE_CSRMV_ALG2: HIPSPARSE_SPMV_CSR_ALG2
  cusparseSpSVAlg_t:
    hip: hipsparseSpSVAlg_t
    tagless: true
    values:
      CUSPARSE_SPSV_ALG_DEFAULT: HIPSPARSE_SPSV_ALG_DEFAULT
  cusparseSpSVUpdate_t:
    gap: update
    values:
      CUSPARSE_SPSV_UPDATE_GENERAL: {gap: update}
      CUSPARSE_SPSV_UPDATE_DIAGONAL: {gap: update}
  cusparseSpSMAlg_t:
    hip: hipsparseSpSMAlg_t
    tagless: true
    values:
      CUSPARSE_SPSM_ALG_DEFAULT: HIPSPARSE_SPSM_ALG_DEFAULT
  cusparseSpSMUpdate_t:
    gap: update
    values:
      CUSPARSE_SPSM_UPDATE_GENERAL: {gap: update}
      CUSPARSE_SPSM_UPDATE_DIAGONAL: {gap: update}
  cusparseSpMMAlg_t:
    hip: hipsparseSpMMAlg_t
    tagless: true
    values:
      CUSPARSE_SPMM_ALG_DEFAULT: HIPSPARSE_SPMM_ALG_DEFAULT
      CUSPARSE_SPMM_COO_ALG1: HIPSPARSE_SPMM_COO_ALG1
      CUSPARSE_SPMM_COO_ALG2: HIPSPARSE_SPMM_COO_ALG2
      CUSPARSE_SPMM_COO_ALG3: HIPSPARSE_SPMM_COO_ALG3
      CUSPARSE_SPMM_COO_ALG4: HIPSPARSE_SPMM_COO_ALG4
      CUSPARSE_SPMM_CSR_ALG1: HIPSPARSE_SPMM_CSR_ALG1
      CUSPARSE_SPMM_CSR_ALG2: HIPSPARSE_SPMM_CSR_ALG2
      CUSPARSE_SPMM_CSR_ALG3: HIPSPARSE_SPMM_CSR_ALG3
      CUSPARSE_SPMM_BLOCKED_ELL_ALG1: HIPSPARSE_SPMM_BLOCKED_ELL_ALG1
      CUSPARSE_SPMM_BSR_ALG1: {gap: bsr}
      CUSPARSE_MM_ALG_DEFAULT: HIPSPARSE_SPMM_ALG_DEFAULT
      CUSPARSE_COOMM_ALG1: HIPSPARSE_SPMM_COO_ALG1
      CUSPARSE_COOMM_ALG2: HIPSPARSE_SPMM_COO_ALG2
      CUSPARSE_COOMM_ALG3: HIPSPARSE_SPMM_COO_ALG3
      CUSPARSE_CSRMM_ALG1: HIPSPARSE_SPMM_CSR_ALG1
  cusparseSpGEMMAlg_t:
    hip: hipsparseSpGEMMAlg_t
    tagless: true
    values:
      CUSPARSE_SPGEMM_DEFAULT: HIPSPARSE_SPGEMM_DEFAULT
      CUSPARSE_SPGEMM_CSR_ALG_DETERMINITIC: HIPSPARSE_SPGEMM_CSR_ALG_DETERMINISTIC
      CUSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC: HIPSPARSE_SPGEMM_CSR_ALG_NONDETERMINISTIC
      CUSPARSE_SPGEMM_ALG1: HIPSPARSE_SPGEMM_ALG1
      CUSPARSE_SPGEMM_ALG2: HIPSPARSE_SPGEMM_ALG2
      CUSPARSE_SPGEMM_ALG3: HIPSPARSE_SPGEMM_ALG3
  cusparseSDDMMAlg_t:
    hip: hipsparseSDDMMAlg_t
    tagless: true
    values:
      CUSPARSE_SDDMM_ALG_DEFAULT: HIPSPARSE_SDDMM_ALG_DEFAULT
  cusparseSpMMOpAlg_t:
    gap: custom
    values:
      CUSPARSE_SPMM_OP_ALG_DEFAULT: {gap: custom}
  cusparseHybPartition_t:
    hip: hipsparseHybPartition_t
    tagless: true
    values:
      CUSPARSE_HYB_PARTITION_AUTO: HIPSPARSE_HYB_PARTITION_AUTO
      CUSPARSE_HYB_PARTITION_USER: HIPSPARSE_HYB_PARTITION_USER
      CUSPARSE_HYB_PARTITION_MAX: HIPSPARSE_HYB_PARTITION_MAX

enum-parameters:
  - functions: "cusparseCsr2cscEx2|cusparseCsr2cscEx2_bufferSize"
    takes: {14: cusparseCsr2CscAlg_t}

functions:
  cusparseAxpby: hipsparseAxpby
  cusparseBlockedEllGet: hipsparseBlockedEllGet
  cusparseBsrSetStridedBatch: {gap: bsr}
  cusparseCaxpyi: hipsparseCaxpyi
  cusparseCbsr2csr: hipsparseCbsr2csr
  cusparseCbsric02: hipsparseCbsric02
  cusparseCbsric02_analysis: hipsparseCbsric02_analysis
  cusparseCbsric02_bufferSize: hipsparseCbsric02_bufferSize
  cusparseCbsric02_bufferSizeExt: {hip: cu2hipsparseCbsric02_bufferSizeExt, include: cu2hip/sparse.h}
  cusparseCbsrilu02: hipsparseCbsrilu02
  cusparseCbsrilu02_analysis: hipsparseCbsrilu02_analysis
  cusparseCbsrilu02_bufferSize: hipsparseCbsrilu02_bufferSize
  cusparseCbsrilu02_bufferSizeExt: {hip: cu2hipsparseCbsrilu02_bufferSizeExt, include: cu2hip/sparse.h}
  cusparseCbsrilu02_numericBoost: hipsparseCbsrilu02_numericBoost
  cusparseCbsrmm: hipsparseCbsrmm
  cusparseCbsrmv: hipsparseCbsrmv
  cusparseCbsrsm2_analysis: hipsparseCbsrsm2_analysis
  cusparseCbsrsm2_bufferSize: hipsparseCbsrsm2_bufferSize
  cusparseCbsrsm2_bufferSizeExt: {hip: cu2hipsparseCbsrsm2_bufferSizeExt, include: cu2hip/sparse.h}
  cusparseCbsrsm2_solve: hipsparseCbsrsm2_solve
  cusparseCbsrsv2_analysis: hipsparseCbsrsv2_analysis
  cusparseCbsrsv2_bufferSize: hipsparseCbsrsv2_bufferSize
  cusparseCbsrsv2_bufferSizeExt: hipsparseCbsrsv2_bufferSizeExt
  cusparseCbsrsv2_solve: hipsparseCbsrsv2_solve
  cusparseCbsrxmv: hipsparseCbsrxmv
  cusparseCcsc2dense: hipsparseCcsc2dense
  cusparseCcsr2bsr: hipsparseCcsr2bsr
  cusparseCcsr2csc: hipsparseCcsr2csc
  cusparseCcsr2csr_compress: hipsparseCcsr2csr_compress
  cusparseCcsr2csru: hipsparseCcsr2csru
  cusparseCcsr2dense: hipsparseCcsr2dense
  cusparseCcsr2gebsr: hipsparseCcsr2gebsr
  cusparseCcsr2gebsr_bufferSize: {hip: cu2hipsparseCcsr2gebsr_bufferSize, include: cu2hip/sparse.h}
  cusparseCcsr2gebsr_bufferSizeExt: hipsparseCcsr2gebsr_bufferSize
  cusparseCcsr2hyb: hipsparseCcsr2hyb
  cusparseCcsrcolor: hipsparseCcsrcolor
  cusparseCcsrgeam: hipsparseCcsrgeam
  cusparseCcsrgeam2: hipsparseCcsrgeam2
  cusparseCcsrgeam2_bufferSizeExt: hipsparseCcsrgeam2_bufferSizeExt
  cusparseCcsrgemm: hipsparseCcsrgemm
  cusparseCcsrgemm2: hipsparseCcsrgemm2
  cusparseCcsrgemm2_bufferSizeExt: hipsparseCcsrgemm2_bufferSizeExt
  cusparseCcsric02: hipsparseCcsric02
  cusparseCcsric02_analysis: hipsparseCcsric02_analysis
  cusparseCcsric02_bufferSize: hipsparseCcsric02_bufferSize
  cusparseCcsric02_bufferSizeExt: hipsparseCcsric02_bufferSizeExt
  cusparseCcsrilu02: hipsparseCcsrilu02
  cusparseCcsrilu02_analysis: hipsparseCcsrilu02_analysis
  cusparseCcsrilu02_bufferSize: hipsparseCcsrilu02_bufferSize
  cusparseCcsrilu02_bufferSizeExt: hipsparseCcsrilu02_bufferSizeExt
  cusparseCcsrilu02_numericBoost: hipsparseCcsrilu02_numericBoost
  cusparseCcsrmm: hipsparseCcsrmm
  cusparseCcsrmm2: hipsparseCcsrmm2
  cusparseCcsrmv: hipsparseCcsrmv
  cusparseCcsrsm2_analysis: hipsparseCcsrsm2_analysis
  cusparseCcsrsm2_bufferSizeExt: hipsparseCcsrsm2_bufferSizeExt
  cusparseCcsrsm2_solve: hipsparseCcsrsm2_solve
  cusparseCcsrsv2_analysis: hipsparseCcsrsv2_analysis
  cusparseCcsrsv2_bufferSize: hipsparseCcsrsv2_bufferSize
  cusparseCcsrsv2_solve: hipsparseCcsrsv2_solve
  cusparseCcsru2csr: hipsparseCcsru2csr
  cusparseCcsru2csr_bufferSizeExt: hipsparseCcsru2csr_bufferSizeExt
  cusparseCdense2csc: hipsparseCdense2csc
  cusparseCdense2csr: hipsparseCdense2csr
  cusparseCdotci: hipsparseCdotci
  cusparseCdoti: hipsparseCdoti
  cusparseCgebsr2csr: hipsparseCgebsr2csr
  cusparseCgebsr2gebsc: hipsparseCgebsr2gebsc
  cusparseCgebsr2gebsc_bufferSize: {hip: cu2hipsparseCgebsr2gebsc_bufferSize, include: cu2hip/sparse.h}
  cusparseCgebsr2gebsc_bufferSizeExt: hipsparseCgebsr2gebsc_bufferSize
  cusparseCgebsr2gebsr: hipsparseCgebsr2gebsr
  cusparseCgebsr2gebsr_bufferSize: hipsparseCgebsr2gebsr_bufferSize
  cusparseCgebsr2gebsr_bufferSizeExt: {hip: cu2hipsparseCgebsr2gebsr_bufferSizeExt, include: cu2hip/sparse.h}
  cusparseCgemmi: hipsparseCgemmi
  cusparseCgemvi: hipsparseCgemvi
  cusparseCgemvi_bufferSize: hipsparseCgemvi_bufferSize
  cusparseCgpsvInterleavedBatch: hipsparseCgpsvInterleavedBatch
  cusparseCgpsvInterleavedBatch_bufferSizeExt: hipsparseCgpsvInterleavedBatch_bufferSizeExt
  cusparseCgthr: hipsparseCgthr
  cusparseCgthrz: hipsparseCgthrz
  cusparseCgtsv2: hipsparseCgtsv2
  cusparseCgtsv2StridedBatch: hipsparseCgtsv2StridedBatch
  cusparseCgtsv2StridedBatch_bufferSizeExt: hipsparseCgtsv2StridedBatch_bufferSizeExt
  cusparseCgtsv2_bufferSizeExt: hipsparseCgtsv2_bufferSizeExt
  cusparseCgtsv2_nopivot: hipsparseCgtsv2_nopivot
  cusparseCgtsv2_nopivot_bufferSizeExt: hipsparseCgtsv2_nopivot_bufferSizeExt
  cusparseCgtsvInterleavedBatch: hipsparseCgtsvInterleavedBatch
  cusparseCgtsvInterleavedBatch_bufferSizeExt: hipsparseCgtsvInterleavedBatch_bufferSizeExt
  cusparseChyb2csr: hipsparseChyb2csr
  cusparseChybmv: hipsparseChybmv
  cusparseCnnz: hipsparseCnnz
  cusparseCnnz_compress: hipsparseCnnz_compress
  cusparseConstBlockedEllGet: hipsparseConstBlockedEllGet
  cusparseConstCooGet: hipsparseConstCooGet
  cusparseConstCscGet: hipsparseConstCscGet
  cusparseConstCsrGet: hipsparseConstCsrGet
  cusparseConstDnMatGet: hipsparseConstDnMatGet
  cusparseConstDnMatGetValues: hipsparseConstDnMatGetValues
  cusparseConstDnVecGet: hipsparseConstDnVecGet
  cusparseConstDnVecGetValues: hipsparseConstDnVecGetValues
  cusparseConstSpMatGetValues: hipsparseConstSpMatGetValues
  cusparseConstSpVecGet: hipsparseConstSpVecGet
  cusparseConstSpVecGetValues: hipsparseConstSpVecGetValues
  cusparseCooGet: hipsparseCooGet
  cusparseCooSetPointers: hipsparseCooSetPointers
  cusparseCooSetStridedBatch: hipsparseCooSetStridedBatch
  cusparseCreate: hipsparseCreate
  cusparseCreateBlockedEll: {hip: hipsparseCreateBlockedEll, note: &blocked-ell "rocSPARSE has another layout, so each product copies the matrix to CSR by way of the host. A CSR matrix is much faster."}
  cusparseCreateBsr: {gap: bsr}
  cusparseCreateBsric02Info: hipsparseCreateBsric02Info
  cusparseCreateBsrilu02Info: hipsparseCreateBsrilu02Info
  cusparseCreateBsrsm2Info: hipsparseCreateBsrsm2Info
  cusparseCreateBsrsv2Info: hipsparseCreateBsrsv2Info
  cusparseCreateColorInfo: hipsparseCreateColorInfo
  cusparseCreateConstBlockedEll: {hip: hipsparseCreateConstBlockedEll, note: *blocked-ell}
  cusparseCreateConstBsr: {gap: bsr}
  cusparseCreateConstCoo: hipsparseCreateConstCoo
  cusparseCreateConstCsc: hipsparseCreateConstCsc
  cusparseCreateConstCsr: hipsparseCreateConstCsr
  cusparseCreateConstDnMat: hipsparseCreateConstDnMat
  cusparseCreateConstDnVec: hipsparseCreateConstDnVec
  cusparseCreateConstSlicedEll: {gap: sliced-ell}
  cusparseCreateConstSpVec: hipsparseCreateConstSpVec
  cusparseCreateCoo: hipsparseCreateCoo
  cusparseCreateCooAoS: hipsparseCreateCooAoS
  cusparseCreateCsc: hipsparseCreateCsc
  cusparseCreateCsr: hipsparseCreateCsr
  cusparseCreateCsrgemm2Info: hipsparseCreateCsrgemm2Info
  cusparseCreateCsric02Info: hipsparseCreateCsric02Info
  cusparseCreateCsrilu02Info: hipsparseCreateCsrilu02Info
  cusparseCreateCsrsm2Info: hipsparseCreateCsrsm2Info
  cusparseCreateCsrsv2Info: hipsparseCreateCsrsv2Info
  cusparseCreateCsru2csrInfo: hipsparseCreateCsru2csrInfo
  cusparseCreateDnMat: hipsparseCreateDnMat
  cusparseCreateDnVec: hipsparseCreateDnVec
  cusparseCreateHybMat: hipsparseCreateHybMat
  cusparseCreateIdentityPermutation: hipsparseCreateIdentityPermutation
  cusparseCreateMatDescr: hipsparseCreateMatDescr
  cusparseCreatePruneInfo: hipsparseCreatePruneInfo
  cusparseCreateSlicedEll: {gap: sliced-ell}
  cusparseCreateSolveAnalysisInfo: {gap: old-solver}
  cusparseCreateSpVec: hipsparseCreateSpVec
  cusparseCscGet: hipsparseCscGet
  cusparseCscSetPointers: hipsparseCscSetPointers
  cusparseCsctr: hipsparseCsctr
  cusparseCsr2cscEx2: hipsparseCsr2cscEx2
  cusparseCsr2cscEx2_bufferSize: hipsparseCsr2cscEx2_bufferSize
  cusparseCsrGet: hipsparseCsrGet
  cusparseCsrSetPointers: hipsparseCsrSetPointers
  cusparseCsrSetStridedBatch: {hip: cu2hipsparseCsrSetStridedBatch, include: cu2hip/sparse_batches.h}
  cusparseDaxpyi: hipsparseDaxpyi
  cusparseDbsr2csr: hipsparseDbsr2csr
  cusparseDbsric02: hipsparseDbsric02
  cusparseDbsric02_analysis: hipsparseDbsric02_analysis
  cusparseDbsric02_bufferSize: hipsparseDbsric02_bufferSize
  cusparseDbsric02_bufferSizeExt: {hip: cu2hipsparseDbsric02_bufferSizeExt, include: cu2hip/sparse.h}
  cusparseDbsrilu02: hipsparseDbsrilu02
  cusparseDbsrilu02_analysis: hipsparseDbsrilu02_analysis
  cusparseDbsrilu02_bufferSize: hipsparseDbsrilu02_bufferSize
  cusparseDbsrilu02_bufferSizeExt: {hip: cu2hipsparseDbsrilu02_bufferSizeExt, include: cu2hip/sparse.h}
  cusparseDbsrilu02_numericBoost: hipsparseDbsrilu02_numericBoost
  cusparseDbsrmm: hipsparseDbsrmm
  cusparseDbsrmv: hipsparseDbsrmv
  cusparseDbsrsm2_analysis: hipsparseDbsrsm2_analysis
  cusparseDbsrsm2_bufferSize: hipsparseDbsrsm2_bufferSize
  cusparseDbsrsm2_bufferSizeExt: {hip: cu2hipsparseDbsrsm2_bufferSizeExt, include: cu2hip/sparse.h}
  cusparseDbsrsm2_solve: hipsparseDbsrsm2_solve
  cusparseDbsrsv2_analysis: hipsparseDbsrsv2_analysis
  cusparseDbsrsv2_bufferSize: hipsparseDbsrsv2_bufferSize
  cusparseDbsrsv2_bufferSizeExt: hipsparseDbsrsv2_bufferSizeExt
  cusparseDbsrsv2_solve: hipsparseDbsrsv2_solve
  cusparseDbsrxmv: hipsparseDbsrxmv
  cusparseDcsc2dense: hipsparseDcsc2dense
  cusparseDcsr2bsr: hipsparseDcsr2bsr
  cusparseDcsr2csc: hipsparseDcsr2csc
  cusparseDcsr2csr_compress: hipsparseDcsr2csr_compress
  cusparseDcsr2csru: hipsparseDcsr2csru
  cusparseDcsr2dense: hipsparseDcsr2dense
  cusparseDcsr2gebsr: hipsparseDcsr2gebsr
  cusparseDcsr2gebsr_bufferSize: {hip: cu2hipsparseDcsr2gebsr_bufferSize, include: cu2hip/sparse.h}
  cusparseDcsr2gebsr_bufferSizeExt: hipsparseDcsr2gebsr_bufferSize
  cusparseDcsr2hyb: hipsparseDcsr2hyb
  cusparseDcsrcolor: hipsparseDcsrcolor
  cusparseDcsrgeam: hipsparseDcsrgeam
  cusparseDcsrgeam2: hipsparseDcsrgeam2
  cusparseDcsrgeam2_bufferSizeExt: hipsparseDcsrgeam2_bufferSizeExt
  cusparseDcsrgemm: hipsparseDcsrgemm
  cusparseDcsrgemm2: hipsparseDcsrgemm2
  cusparseDcsrgemm2_bufferSizeExt: hipsparseDcsrgemm2_bufferSizeExt
  cusparseDcsric02: hipsparseDcsric02
  cusparseDcsric02_analysis: hipsparseDcsric02_analysis
  cusparseDcsric02_bufferSize: hipsparseDcsric02_bufferSize
  cusparseDcsric02_bufferSizeExt: hipsparseDcsric02_bufferSizeExt
  cusparseDcsrilu02: hipsparseDcsrilu02
  cusparseDcsrilu02_analysis: hipsparseDcsrilu02_analysis
  cusparseDcsrilu02_bufferSize: hipsparseDcsrilu02_bufferSize
  cusparseDcsrilu02_bufferSizeExt: hipsparseDcsrilu02_bufferSizeExt
  cusparseDcsrilu02_numericBoost: hipsparseDcsrilu02_numericBoost
  cusparseDcsrmm: hipsparseDcsrmm
  cusparseDcsrmm2: hipsparseDcsrmm2
  cusparseDcsrmv: hipsparseDcsrmv
  cusparseDcsrsm2_analysis: hipsparseDcsrsm2_analysis
  cusparseDcsrsm2_bufferSizeExt: hipsparseDcsrsm2_bufferSizeExt
  cusparseDcsrsm2_solve: hipsparseDcsrsm2_solve
  cusparseDcsrsv2_analysis: hipsparseDcsrsv2_analysis
  cusparseDcsrsv2_bufferSize: hipsparseDcsrsv2_bufferSize
  cusparseDcsrsv2_solve: hipsparseDcsrsv2_solve
  cusparseDcsru2csr: hipsparseDcsru2csr
  cusparseDcsru2csr_bufferSizeExt: hipsparseDcsru2csr_bufferSizeExt
  cusparseDdense2csc: hipsparseDdense2csc
  cusparseDdense2csr: hipsparseDdense2csr
  cusparseDdoti: hipsparseDdoti
  cusparseDenseToSparse_analysis: hipsparseDenseToSparse_analysis
  cusparseDenseToSparse_bufferSize: hipsparseDenseToSparse_bufferSize
  cusparseDenseToSparse_convert: hipsparseDenseToSparse_convert
  cusparseDestroy: hipsparseDestroy
  cusparseDestroyBsric02Info: hipsparseDestroyBsric02Info
  cusparseDestroyBsrilu02Info: hipsparseDestroyBsrilu02Info
  cusparseDestroyBsrsm2Info: hipsparseDestroyBsrsm2Info
  cusparseDestroyBsrsv2Info: hipsparseDestroyBsrsv2Info
  cusparseDestroyColorInfo: hipsparseDestroyColorInfo
  cusparseDestroyCsrgemm2Info: hipsparseDestroyCsrgemm2Info
  cusparseDestroyCsric02Info: hipsparseDestroyCsric02Info
  cusparseDestroyCsrilu02Info: hipsparseDestroyCsrilu02Info
  cusparseDestroyCsrsm2Info: hipsparseDestroyCsrsm2Info
  cusparseDestroyCsrsv2Info: hipsparseDestroyCsrsv2Info
  cusparseDestroyCsru2csrInfo: hipsparseDestroyCsru2csrInfo
  cusparseDestroyDnMat: hipsparseDestroyDnMat
  cusparseDestroyDnVec: hipsparseDestroyDnVec
  cusparseDestroyHybMat: hipsparseDestroyHybMat
  cusparseDestroyMatDescr: hipsparseDestroyMatDescr
  cusparseDestroyPruneInfo: hipsparseDestroyPruneInfo
  cusparseDestroySolveAnalysisInfo: {gap: old-solver}
  cusparseDestroySpMat: hipsparseDestroySpMat
  cusparseDestroySpVec: hipsparseDestroySpVec
  cusparseDgebsr2csr: hipsparseDgebsr2csr
  cusparseDgebsr2gebsc: hipsparseDgebsr2gebsc
  cusparseDgebsr2gebsc_bufferSize: {hip: cu2hipsparseDgebsr2gebsc_bufferSize, include: cu2hip/sparse.h}
  cusparseDgebsr2gebsc_bufferSizeExt: hipsparseDgebsr2gebsc_bufferSize
  cusparseDgebsr2gebsr: hipsparseDgebsr2gebsr
  cusparseDgebsr2gebsr_bufferSize: hipsparseDgebsr2gebsr_bufferSize
  cusparseDgebsr2gebsr_bufferSizeExt: {hip: cu2hipsparseDgebsr2gebsr_bufferSizeExt, include: cu2hip/sparse.h}
  cusparseDgemmi: hipsparseDgemmi
  cusparseDgemvi: hipsparseDgemvi
  cusparseDgemvi_bufferSize: hipsparseDgemvi_bufferSize
  cusparseDgpsvInterleavedBatch: hipsparseDgpsvInterleavedBatch
  cusparseDgpsvInterleavedBatch_bufferSizeExt: hipsparseDgpsvInterleavedBatch_bufferSizeExt
  cusparseDgthr: hipsparseDgthr
  cusparseDgthrz: hipsparseDgthrz
  cusparseDgtsv2: hipsparseDgtsv2
  cusparseDgtsv2StridedBatch: hipsparseDgtsv2StridedBatch
  cusparseDgtsv2StridedBatch_bufferSizeExt: hipsparseDgtsv2StridedBatch_bufferSizeExt
  cusparseDgtsv2_bufferSizeExt: hipsparseDgtsv2_bufferSizeExt
  cusparseDgtsv2_nopivot: hipsparseDgtsv2_nopivot
  cusparseDgtsv2_nopivot_bufferSizeExt: hipsparseDgtsv2_nopivot_bufferSizeExt
  cusparseDgtsvInterleavedBatch: hipsparseDgtsvInterleavedBatch
  cusparseDgtsvInterleavedBatch_bufferSizeExt: hipsparseDgtsvInterleavedBatch_bufferSizeExt
  cusparseDhyb2csr: hipsparseDhyb2csr
  cusparseDhybmv: hipsparseDhybmv
  cusparseDnMatGet: hipsparseDnMatGet
  cusparseDnMatGetStridedBatch: hipsparseDnMatGetStridedBatch
  cusparseDnMatGetValues: hipsparseDnMatGetValues
  cusparseDnMatSetStridedBatch: hipsparseDnMatSetStridedBatch
  cusparseDnMatSetValues: hipsparseDnMatSetValues
  cusparseDnVecGet: hipsparseDnVecGet
  cusparseDnVecGetValues: hipsparseDnVecGetValues
  cusparseDnVecSetValues: hipsparseDnVecSetValues
  cusparseDnnz: hipsparseDnnz
  cusparseDnnz_compress: hipsparseDnnz_compress
  cusparseDpruneCsr2csr: hipsparseDpruneCsr2csr
  cusparseDpruneCsr2csrByPercentage: hipsparseDpruneCsr2csrByPercentage
  cusparseDpruneCsr2csrByPercentage_bufferSizeExt: hipsparseDpruneCsr2csrByPercentage_bufferSizeExt
  cusparseDpruneCsr2csrNnz: hipsparseDpruneCsr2csrNnz
  cusparseDpruneCsr2csrNnzByPercentage: hipsparseDpruneCsr2csrNnzByPercentage
  cusparseDpruneCsr2csr_bufferSizeExt: hipsparseDpruneCsr2csr_bufferSizeExt
  cusparseDpruneDense2csr: hipsparseDpruneDense2csr
  cusparseDpruneDense2csrByPercentage: hipsparseDpruneDense2csrByPercentage
  cusparseDpruneDense2csrByPercentage_bufferSizeExt: hipsparseDpruneDense2csrByPercentage_bufferSizeExt
  cusparseDpruneDense2csrNnz: hipsparseDpruneDense2csrNnz
  cusparseDpruneDense2csrNnzByPercentage: hipsparseDpruneDense2csrNnzByPercentage
  cusparseDpruneDense2csr_bufferSizeExt: hipsparseDpruneDense2csr_bufferSizeExt
  cusparseDroti: hipsparseDroti
  cusparseDsctr: hipsparseDsctr
  cusparseGather: hipsparseGather
  cusparseGetErrorName: {hip: hipsparseGetErrorName, returns: const char *}
  cusparseGetErrorString: {hip: hipsparseGetErrorString, returns: const char *}
  cusparseGetMatDiagType: {hip: hipsparseGetMatDiagType, returns: cusparseDiagType_t}
  cusparseGetMatFillMode: {hip: hipsparseGetMatFillMode, returns: cusparseFillMode_t}
  cusparseGetMatIndexBase: {hip: hipsparseGetMatIndexBase, returns: cusparseIndexBase_t}
  cusparseGetMatType: {hip: hipsparseGetMatType, returns: cusparseMatrixType_t}
  cusparseGetPointerMode: hipsparseGetPointerMode
  cusparseGetProperty: {hip: cu2hipsparseGetProperty, include: cu2hip/sparse.h, differs: &version "It gives hipSPARSE's version, which is numbered differently."}
  cusparseGetStream: hipsparseGetStream
  cusparseGetVersion: {hip: hipsparseGetVersion, differs: *version}
  cusparseHpruneCsr2csr: {gap: half}
  cusparseHpruneCsr2csrByPercentage: {gap: half}
  cusparseHpruneCsr2csrByPercentage_bufferSizeExt: {gap: half}
  cusparseHpruneCsr2csrNnz: {gap: half}
  cusparseHpruneCsr2csrNnzByPercentage: {gap: half}
  cusparseHpruneCsr2csr_bufferSizeExt: {gap: half}
  cusparseHpruneDense2csr: {gap: half}
  cusparseHpruneDense2csrByPercentage: {gap: half}
  cusparseHpruneDense2csrByPercentage_bufferSizeExt: {gap: half}
  cusparseHpruneDense2csrNnz: {gap: half}
  cusparseHpruneDense2csrNnzByPercentage: {gap: half}
  cusparseHpruneDense2csr_bufferSizeExt: {gap: half}
  cusparseLoggerForceDisable: {gap: logging}
  cusparseLoggerOpenFile: {gap: logging}
  cusparseLoggerSetCallback: {gap: logging}
  cusparseLoggerSetFile: {gap: logging}
  cusparseLoggerSetLevel: {gap: logging}
  cusparseLoggerSetMask: {gap: logging}
  cusparseRot: hipsparseRot
  cusparseSDDMM: {hip: cu2hipsparseSDDMM, include: cu2hip/sparse_batches.h}
  cusparseSDDMM_bufferSize: hipsparseSDDMM_bufferSize
  cusparseSDDMM_preprocess: hipsparseSDDMM_preprocess
  cusparseSaxpyi: hipsparseSaxpyi
  cusparseSbsr2csr: hipsparseSbsr2csr
  cusparseSbsric02: hipsparseSbsric02
  cusparseSbsric02_analysis: hipsparseSbsric02_analysis
  cusparseSbsric02_bufferSize: hipsparseSbsric02_bufferSize
  cusparseSbsric02_bufferSizeExt: {hip: cu2hipsparseSbsric02_bufferSizeExt, include: cu2hip/sparse.h}
  cusparseSbsrilu02: hipsparseSbsrilu02
  cusparseSbsrilu02_analysis: hipsparseSbsrilu02_analysis
  cusparseSbsrilu02_bufferSize: hipsparseSbsrilu02_bufferSize
  cusparseSbsrilu02_bufferSizeExt: {hip: cu2hipsparseSbsrilu02_bufferSizeExt, include: cu2hip/sparse.h}
  cusparseSbsrilu02_numericBoost: hipsparseSbsrilu02_numericBoost
  cusparseSbsrmm: hipsparseSbsrmm
  cusparseSbsrmv: hipsparseSbsrmv
  cusparseSbsrsm2_analysis: hipsparseSbsrsm2_analysis
  cusparseSbsrsm2_bufferSize: hipsparseSbsrsm2_bufferSize
  cusparseSbsrsm2_bufferSizeExt: {hip: cu2hipsparseSbsrsm2_bufferSizeExt, include: cu2hip/sparse.h}
  cusparseSbsrsm2_solve: hipsparseSbsrsm2_solve
  cusparseSbsrsv2_analysis: hipsparseSbsrsv2_analysis
  cusparseSbsrsv2_bufferSize: hipsparseSbsrsv2_bufferSize
  cusparseSbsrsv2_bufferSizeExt: hipsparseSbsrsv2_bufferSizeExt
  cusparseSbsrsv2_solve: hipsparseSbsrsv2_solve
  cusparseSbsrxmv: hipsparseSbsrxmv
  cusparseScatter: hipsparseScatter
  cusparseScsc2dense: hipsparseScsc2dense
  cusparseScsr2bsr: hipsparseScsr2bsr
  cusparseScsr2csc: hipsparseScsr2csc
  cusparseScsr2csr_compress: hipsparseScsr2csr_compress
  cusparseScsr2csru: hipsparseScsr2csru
  cusparseScsr2dense: hipsparseScsr2dense
  cusparseScsr2gebsr: hipsparseScsr2gebsr
  cusparseScsr2gebsr_bufferSize: {hip: cu2hipsparseScsr2gebsr_bufferSize, include: cu2hip/sparse.h}
  cusparseScsr2gebsr_bufferSizeExt: hipsparseScsr2gebsr_bufferSize
  cusparseScsr2hyb: hipsparseScsr2hyb
  cusparseScsrcolor: hipsparseScsrcolor
  cusparseScsrgeam: hipsparseScsrgeam
  cusparseScsrgeam2: hipsparseScsrgeam2
  cusparseScsrgeam2_bufferSizeExt: hipsparseScsrgeam2_bufferSizeExt
  cusparseScsrgemm: hipsparseScsrgemm
  cusparseScsrgemm2: hipsparseScsrgemm2
  cusparseScsrgemm2_bufferSizeExt: hipsparseScsrgemm2_bufferSizeExt
  cusparseScsric02: hipsparseScsric02
  cusparseScsric02_analysis: hipsparseScsric02_analysis
  cusparseScsric02_bufferSize: hipsparseScsric02_bufferSize
  cusparseScsric02_bufferSizeExt: hipsparseScsric02_bufferSizeExt
  cusparseScsrilu02: hipsparseScsrilu02
  cusparseScsrilu02_analysis: hipsparseScsrilu02_analysis
  cusparseScsrilu02_bufferSize: hipsparseScsrilu02_bufferSize
  cusparseScsrilu02_bufferSizeExt: hipsparseScsrilu02_bufferSizeExt
  cusparseScsrilu02_numericBoost: hipsparseScsrilu02_numericBoost
  cusparseScsrmm: hipsparseScsrmm
  cusparseScsrmm2: hipsparseScsrmm2
  cusparseScsrmv: hipsparseScsrmv
  cusparseScsrsm2_analysis: hipsparseScsrsm2_analysis
  cusparseScsrsm2_bufferSizeExt: hipsparseScsrsm2_bufferSizeExt
  cusparseScsrsm2_solve: hipsparseScsrsm2_solve
  cusparseScsrsv2_analysis: hipsparseScsrsv2_analysis
  cusparseScsrsv2_bufferSize: hipsparseScsrsv2_bufferSize
  cusparseScsrsv2_solve: hipsparseScsrsv2_solve
  cusparseScsru2csr: hipsparseScsru2csr
  cusparseScsru2csr_bufferSizeExt: hipsparseScsru2csr_bufferSizeExt
  cusparseSdense2csc: hipsparseSdense2csc
  cusparseSdense2csr: hipsparseSdense2csr
  cusparseSdoti: hipsparseSdoti
  cusparseSetMatDiagType: hipsparseSetMatDiagType
  cusparseSetMatFillMode: hipsparseSetMatFillMode
  cusparseSetMatIndexBase: hipsparseSetMatIndexBase
  cusparseSetMatType: hipsparseSetMatType
  cusparseSetPointerMode: hipsparseSetPointerMode
  cusparseSetStream: hipsparseSetStream
  cusparseSgebsr2csr: hipsparseSgebsr2csr
  cusparseSgebsr2gebsc: hipsparseSgebsr2gebsc
  cusparseSgebsr2gebsc_bufferSize: {hip: cu2hipsparseSgebsr2gebsc_bufferSize, include: cu2hip/sparse.h}
  cusparseSgebsr2gebsc_bufferSizeExt: hipsparseSgebsr2gebsc_bufferSize
  cusparseSgebsr2gebsr: hipsparseSgebsr2gebsr
  cusparseSgebsr2gebsr_bufferSize: hipsparseSgebsr2gebsr_bufferSize
  cusparseSgebsr2gebsr_bufferSizeExt: {hip: cu2hipsparseSgebsr2gebsr_bufferSizeExt, include: cu2hip/sparse.h}
  cusparseSgemmi: hipsparseSgemmi
  cusparseSgemvi: hipsparseSgemvi
  cusparseSgemvi_bufferSize: hipsparseSgemvi_bufferSize
  cusparseSgpsvInterleavedBatch: hipsparseSgpsvInterleavedBatch
  cusparseSgpsvInterleavedBatch_bufferSizeExt: hipsparseSgpsvInterleavedBatch_bufferSizeExt
  cusparseSgthr: hipsparseSgthr
  cusparseSgthrz: hipsparseSgthrz
  cusparseSgtsv2: hipsparseSgtsv2
  cusparseSgtsv2StridedBatch: hipsparseSgtsv2StridedBatch
  cusparseSgtsv2StridedBatch_bufferSizeExt: hipsparseSgtsv2StridedBatch_bufferSizeExt
  cusparseSgtsv2_bufferSizeExt: hipsparseSgtsv2_bufferSizeExt
  cusparseSgtsv2_nopivot: hipsparseSgtsv2_nopivot
  cusparseSgtsv2_nopivot_bufferSizeExt: hipsparseSgtsv2_nopivot_bufferSizeExt
  cusparseSgtsvInterleavedBatch: hipsparseSgtsvInterleavedBatch
  cusparseSgtsvInterleavedBatch_bufferSizeExt: hipsparseSgtsvInterleavedBatch_bufferSizeExt
  cusparseShyb2csr: hipsparseShyb2csr
  cusparseShybmv: hipsparseShybmv
  cusparseSnnz: hipsparseSnnz
  cusparseSnnz_compress: hipsparseSnnz_compress
  cusparseSpGEMM_compute: hipsparseSpGEMM_compute
  cusparseSpGEMM_copy: hipsparseSpGEMM_copy
  cusparseSpGEMM_createDescr: hipsparseSpGEMM_createDescr
  cusparseSpGEMM_destroyDescr: hipsparseSpGEMM_destroyDescr
  cusparseSpGEMM_estimateMemory: {gap: estimate}
  cusparseSpGEMM_getNumProducts: {gap: estimate}
  cusparseSpGEMM_workEstimation: hipsparseSpGEMM_workEstimation
  cusparseSpGEMMreuse_compute: hipsparseSpGEMMreuse_compute
  cusparseSpGEMMreuse_copy: hipsparseSpGEMMreuse_copy
  cusparseSpGEMMreuse_nnz: hipsparseSpGEMMreuse_nnz
  cusparseSpGEMMreuse_workEstimation: hipsparseSpGEMMreuse_workEstimation
  cusparseSpMM: {hip: cu2hipsparseSpMM, include: cu2hip/sparse_blocks.h}
  cusparseSpMMOp: {gap: custom}
  cusparseSpMMOp_createPlan: {gap: custom}
  cusparseSpMMOp_destroyPlan: {gap: custom}
  cusparseSpMM_bufferSize: hipsparseSpMM_bufferSize
  cusparseSpMM_preprocess: hipsparseSpMM_preprocess
  cusparseSpMV: hipsparseSpMV
  cusparseSpMV_bufferSize: hipsparseSpMV_bufferSize
  cusparseSpMV_preprocess: hipsparseSpMV_preprocess
  cusparseSpMatGetAttribute: hipsparseSpMatGetAttribute
  cusparseSpMatGetFormat: hipsparseSpMatGetFormat
  cusparseSpMatGetIndexBase: hipsparseSpMatGetIndexBase
  cusparseSpMatGetSize: hipsparseSpMatGetSize
  cusparseSpMatGetStridedBatch: hipsparseSpMatGetStridedBatch
  cusparseSpMatGetValues: hipsparseSpMatGetValues
  cusparseSpMatSetAttribute: hipsparseSpMatSetAttribute
  cusparseSpMatSetStridedBatch: hipsparseSpMatSetStridedBatch
  cusparseSpMatSetValues: hipsparseSpMatSetValues
  cusparseSpSM_analysis: {hip: cu2hipsparseSpSM_analysis, include: cu2hip/sparse.h}
  cusparseSpSM_bufferSize: hipsparseSpSM_bufferSize
  cusparseSpSM_createDescr: hipsparseSpSM_createDescr
  cusparseSpSM_destroyDescr: hipsparseSpSM_destroyDescr
  cusparseSpSM_solve: {hip: cu2hipsparseSpSM_solve, include: cu2hip/sparse.h, since: "6.4"}
  cusparseSpSM_updateMatrix: {gap: update}
  cusparseSpSV_analysis: {hip: cu2hipsparseSpSV_analysis, include: cu2hip/sparse.h}
  cusparseSpSV_bufferSize: hipsparseSpSV_bufferSize
  cusparseSpSV_createDescr: hipsparseSpSV_createDescr
  cusparseSpSV_destroyDescr: hipsparseSpSV_destroyDescr
  cusparseSpSV_solve: hipsparseSpSV_solve
  cusparseSpSV_updateMatrix: {gap: update}
  cusparseSpVV: hipsparseSpVV
  cusparseSpVV_bufferSize:
    hip: hipsparseSpVV_bufferSize
    calls:
      - {arity: 7, becomes: "hipsparseSpVV_bufferSize($1, $2, $3, $4, (void *)$5, $6, $7)"}
  cusparseSpVecGet: hipsparseSpVecGet
  cusparseSpVecGetIndexBase: hipsparseSpVecGetIndexBase
  cusparseSpVecGetValues: hipsparseSpVecGetValues
  cusparseSpVecSetValues: hipsparseSpVecSetValues
  cusparseSparseToDense: hipsparseSparseToDense
  cusparseSparseToDense_bufferSize: hipsparseSparseToDense_bufferSize
  cusparseSpruneCsr2csr: hipsparseSpruneCsr2csr
  cusparseSpruneCsr2csrByPercentage: hipsparseSpruneCsr2csrByPercentage
  cusparseSpruneCsr2csrByPercentage_bufferSizeExt: hipsparseSpruneCsr2csrByPercentage_bufferSizeExt
  cusparseSpruneCsr2csrNnz: hipsparseSpruneCsr2csrNnz
  cusparseSpruneCsr2csrNnzByPercentage: hipsparseSpruneCsr2csrNnzByPercentage
  cusparseSpruneCsr2csr_bufferSizeExt: hipsparseSpruneCsr2csr_bufferSizeExt
  cusparseSpruneDense2csr: hipsparseSpruneDense2csr
  cusparseSpruneDense2csrByPercentage: hipsparseSpruneDense2csrByPercentage
  cusparseSpruneDense2csrByPercentage_bufferSizeExt: hipsparseSpruneDense2csrByPercentage_bufferSizeExt
  cusparseSpruneDense2csrNnz: hipsparseSpruneDense2csrNnz
  cusparseSpruneDense2csrNnzByPercentage: hipsparseSpruneDense2csrNnzByPercentage
  cusparseSpruneDense2csr_bufferSizeExt: hipsparseSpruneDense2csr_bufferSizeExt
  cusparseSroti: hipsparseSroti
  cusparseSsctr: hipsparseSsctr
  cusparseXbsric02_zeroPivot: hipsparseXbsric02_zeroPivot
  cusparseXbsrilu02_zeroPivot: hipsparseXbsrilu02_zeroPivot
  cusparseXbsrsm2_zeroPivot: hipsparseXbsrsm2_zeroPivot
  cusparseXbsrsv2_zeroPivot: hipsparseXbsrsv2_zeroPivot
  cusparseXcoo2csr: hipsparseXcoo2csr
  cusparseXcoosortByColumn: hipsparseXcoosortByColumn
  cusparseXcoosortByRow: hipsparseXcoosortByRow
  cusparseXcoosort_bufferSizeExt: hipsparseXcoosort_bufferSizeExt
  cusparseXcscsort: hipsparseXcscsort
  cusparseXcscsort_bufferSizeExt: hipsparseXcscsort_bufferSizeExt
  cusparseXcsr2bsrNnz: hipsparseXcsr2bsrNnz
  cusparseXcsr2coo: hipsparseXcsr2coo
  cusparseXcsr2gebsrNnz: hipsparseXcsr2gebsrNnz
  cusparseXcsrgeam2Nnz: hipsparseXcsrgeam2Nnz
  cusparseXcsrgeamNnz: hipsparseXcsrgeamNnz
  cusparseXcsrgemm2Nnz: hipsparseXcsrgemm2Nnz
  cusparseXcsrgemmNnz: hipsparseXcsrgemmNnz
  cusparseXcsric02_zeroPivot: hipsparseXcsric02_zeroPivot
  cusparseXcsrilu02_zeroPivot: hipsparseXcsrilu02_zeroPivot
  cusparseXcsrsm2_zeroPivot: hipsparseXcsrsm2_zeroPivot
  cusparseXcsrsort: hipsparseXcsrsort
  cusparseXcsrsort_bufferSizeExt: hipsparseXcsrsort_bufferSizeExt
  cusparseXcsrsv2_zeroPivot: hipsparseXcsrsv2_zeroPivot
  cusparseXgebsr2csr: {gap: pattern}
  cusparseXgebsr2gebsrNnz: hipsparseXgebsr2gebsrNnz
  cusparseZaxpyi: hipsparseZaxpyi
  cusparseZbsr2csr: hipsparseZbsr2csr
  cusparseZbsric02: hipsparseZbsric02
  cusparseZbsric02_analysis: hipsparseZbsric02_analysis
  cusparseZbsric02_bufferSize: hipsparseZbsric02_bufferSize
  cusparseZbsric02_bufferSizeExt: {hip: cu2hipsparseZbsric02_bufferSizeExt, include: cu2hip/sparse.h}
  cusparseZbsrilu02: hipsparseZbsrilu02
  cusparseZbsrilu02_analysis: hipsparseZbsrilu02_analysis
  cusparseZbsrilu02_bufferSize: hipsparseZbsrilu02_bufferSize
  cusparseZbsrilu02_bufferSizeExt: {hip: cu2hipsparseZbsrilu02_bufferSizeExt, include: cu2hip/sparse.h}
  cusparseZbsrilu02_numericBoost: hipsparseZbsrilu02_numericBoost
  cusparseZbsrmm: hipsparseZbsrmm
  cusparseZbsrmv: hipsparseZbsrmv
  cusparseZbsrsm2_analysis: hipsparseZbsrsm2_analysis
  cusparseZbsrsm2_bufferSize: hipsparseZbsrsm2_bufferSize
  cusparseZbsrsm2_bufferSizeExt: {hip: cu2hipsparseZbsrsm2_bufferSizeExt, include: cu2hip/sparse.h}
  cusparseZbsrsm2_solve: hipsparseZbsrsm2_solve
  cusparseZbsrsv2_analysis: hipsparseZbsrsv2_analysis
  cusparseZbsrsv2_bufferSize: hipsparseZbsrsv2_bufferSize
  cusparseZbsrsv2_bufferSizeExt: hipsparseZbsrsv2_bufferSizeExt
  cusparseZbsrsv2_solve: hipsparseZbsrsv2_solve
  cusparseZbsrxmv: hipsparseZbsrxmv
  cusparseZcsc2dense: hipsparseZcsc2dense
  cusparseZcsr2bsr: hipsparseZcsr2bsr
  cusparseZcsr2csc: hipsparseZcsr2csc
  cusparseZcsr2csr_compress: hipsparseZcsr2csr_compress
  cusparseZcsr2csru: hipsparseZcsr2csru
  cusparseZcsr2dense: hipsparseZcsr2dense
  cusparseZcsr2gebsr: hipsparseZcsr2gebsr
  cusparseZcsr2gebsr_bufferSize: {hip: cu2hipsparseZcsr2gebsr_bufferSize, include: cu2hip/sparse.h}
  cusparseZcsr2gebsr_bufferSizeExt: hipsparseZcsr2gebsr_bufferSize
  cusparseZcsr2hyb: hipsparseZcsr2hyb
  cusparseZcsrcolor: hipsparseZcsrcolor
  cusparseZcsrgeam: hipsparseZcsrgeam
  cusparseZcsrgeam2: hipsparseZcsrgeam2
  cusparseZcsrgeam2_bufferSizeExt: hipsparseZcsrgeam2_bufferSizeExt
  cusparseZcsrgemm: hipsparseZcsrgemm
  cusparseZcsrgemm2: hipsparseZcsrgemm2
  cusparseZcsrgemm2_bufferSizeExt: hipsparseZcsrgemm2_bufferSizeExt
  cusparseZcsric02: hipsparseZcsric02
  cusparseZcsric02_analysis: hipsparseZcsric02_analysis
  cusparseZcsric02_bufferSize: hipsparseZcsric02_bufferSize
  cusparseZcsric02_bufferSizeExt: hipsparseZcsric02_bufferSizeExt
  cusparseZcsrilu02: hipsparseZcsrilu02
  cusparseZcsrilu02_analysis: hipsparseZcsrilu02_analysis
  cusparseZcsrilu02_bufferSize: hipsparseZcsrilu02_bufferSize
  cusparseZcsrilu02_bufferSizeExt: hipsparseZcsrilu02_bufferSizeExt
  cusparseZcsrilu02_numericBoost: hipsparseZcsrilu02_numericBoost
  cusparseZcsrmm: hipsparseZcsrmm
  cusparseZcsrmm2: hipsparseZcsrmm2
  cusparseZcsrmv: hipsparseZcsrmv
  cusparseZcsrsm2_analysis: hipsparseZcsrsm2_analysis
  cusparseZcsrsm2_bufferSizeExt: hipsparseZcsrsm2_bufferSizeExt
  cusparseZcsrsm2_solve: hipsparseZcsrsm2_solve
  cusparseZcsrsv2_analysis: hipsparseZcsrsv2_analysis
  cusparseZcsrsv2_bufferSize: hipsparseZcsrsv2_bufferSize
  cusparseZcsrsv2_solve: hipsparseZcsrsv2_solve
  cusparseZcsru2csr: hipsparseZcsru2csr
  cusparseZcsru2csr_bufferSizeExt: hipsparseZcsru2csr_bufferSizeExt
  cusparseZdense2csc: hipsparseZdense2csc
  cusparseZdense2csr: hipsparseZdense2csr
  cusparseZdotci: hipsparseZdotci
  cusparseZdoti: hipsparseZdoti
  cusparseZgebsr2csr: hipsparseZgebsr2csr
  cusparseZgebsr2gebsc: hipsparseZgebsr2gebsc
  cusparseZgebsr2gebsc_bufferSize: {hip: cu2hipsparseZgebsr2gebsc_bufferSize, include: cu2hip/sparse.h}
  cusparseZgebsr2gebsc_bufferSizeExt: hipsparseZgebsr2gebsc_bufferSize
  cusparseZgebsr2gebsr: hipsparseZgebsr2gebsr
  cusparseZgebsr2gebsr_bufferSize: hipsparseZgebsr2gebsr_bufferSize
  cusparseZgebsr2gebsr_bufferSizeExt: {hip: cu2hipsparseZgebsr2gebsr_bufferSizeExt, include: cu2hip/sparse.h}
  cusparseZgemmi: hipsparseZgemmi
  cusparseZgemvi: hipsparseZgemvi
  cusparseZgemvi_bufferSize: hipsparseZgemvi_bufferSize
  cusparseZgpsvInterleavedBatch: hipsparseZgpsvInterleavedBatch
  cusparseZgpsvInterleavedBatch_bufferSizeExt: hipsparseZgpsvInterleavedBatch_bufferSizeExt
  cusparseZgthr: hipsparseZgthr
  cusparseZgthrz: hipsparseZgthrz
  cusparseZgtsv2: hipsparseZgtsv2
  cusparseZgtsv2StridedBatch: hipsparseZgtsv2StridedBatch
  cusparseZgtsv2StridedBatch_bufferSizeExt: hipsparseZgtsv2StridedBatch_bufferSizeExt
  cusparseZgtsv2_bufferSizeExt: hipsparseZgtsv2_bufferSizeExt
  cusparseZgtsv2_nopivot: hipsparseZgtsv2_nopivot
  cusparseZgtsv2_nopivot_bufferSizeExt: hipsparseZgtsv2_nopivot_bufferSizeExt
  cusparseZgtsvInterleavedBatch: hipsparseZgtsvInterleavedBatch
  cusparseZgtsvInterleavedBatch_bufferSizeExt: hipsparseZgtsvInterleavedBatch_bufferSizeExt
  cusparseZhyb2csr: hipsparseZhyb2csr
  cusparseZhybmv: hipsparseZhybmv
  cusparseZnnz: hipsparseZnnz
  cusparseZnnz_compress: hipsparseZnnz_compress
  cusparseZsctr: hipsparseZsctr
