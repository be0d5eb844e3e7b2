# cuBLASLt. docs/mapping-tables.md gives the format, and docs/cuda/math-libraries.md what differs.
format: 1
library: cublaslt
title: cuBLASLt
uses: [cublas]
since: "6.0"
returns: cublasStatus_t
prefixes: [cublasLt, CUBLASLT_]
otherwise:
  why: hipBLASLt lacks this name. Most such names describe the tiles and stages of NVIDIA's kernels.
  instead: Take an algorithm from hipblasLtMatmulAlgoGetHeuristic.

gaps:
  algorithms:
    why: hipBLASLt's algorithms cannot be built or examined piece by piece.
    instead: Take them from hipblasLtMatmulAlgoGetHeuristic, or list them all with hipblaslt_ext::getAllAlgos.
  emulation:
    why: hipBLASLt does not emulate floating point with narrower types.
    instead: Remove the descriptor.
  fixed:
    why: hipBLASLt fixes a product's compute type when its descriptor is made.
    instead: Pass it to hipblasLtMatmulDescCreate.
  fused:
    why: hipBLASLt cannot make this part of the product.
    instead: Do the step in a kernel of its own, before or after hipblasLtMatmul.
  in-place:
    why: hipBLASLt's descriptors cannot live in the caller's memory.
    instead: Use the Create and Destroy functions.
  layout:
    why: hipBLASLt lacks this layout.
    instead: Use HIPBLASLT_ORDER_COL or HIPBLASLT_ORDER_ROW, with strided batches.
  logging:
    why: hipBLASLt has no API for logging.
    instead: Remove the call, and set HIPBLASLT_LOG_LEVEL in the environment.
  preference:
    why: hipBLASLt's search takes only a limit on the workspace.
    instead: Remove the preference.
  tuning:
    why: hipBLASLt has no such setting or query.
    instead: Remove the call.

headers:
  cublasLt.h: {hip: cu2hip/blas_lt.h, note: "The HIP header is C++ only, so a C file that includes it must be compiled as C++."}

types:
  cublasLtHandle_t: {is: struct cublasLtContext *, hip: hipblasLtHandle_t, pointer: void}
  cublasLtMatrixLayout_t: {is: struct cublasLtMatrixLayoutOpaque_t *, hip: hipblasLtMatrixLayout_t}
  cublasLtMatmulDesc_t: {is: struct cublasLtMatmulDescOpaque_t *, hip: hipblasLtMatmulDesc_t}
  cublasLtMatrixTransformDesc_t: {is: struct cublasLtMatrixTransformDescOpaque_t *, hip: hipblasLtMatrixTransformDesc_t}
  cublasLtMatmulPreference_t: {is: struct cublasLtMatmulPreferenceOpaque_t *, hip: hipblasLtMatmulPreference_t}
  cublasLtEmulationDesc_t: {is: struct cublasLtEmulationDescOpaque_t *, gap: emulation}
  cublasLtMatmulTile_t: {is: int, gap: algorithms}
  cublasLtMatmulStages_t: {is: int, gap: algorithms}
  cublasLtClusterShape_t: {is: int, gap: algorithms}
  cublasLtMatmulInnerShape_t: {is: int, gap: algorithms}
  cublasLtNumericalImplFlags_t: {is: int, gap: algorithms}

structs:
  cublasLtMatrixLayoutOpaque_t:
    gap: in-place
    fields:
      data: "unsigned long long[8]"
  cublasLtMatmulDescOpaque_t:
    gap: in-place
    fields:
      data: "unsigned long long[8]"
  cublasLtMatrixTransformDescOpaque_t:
    gap: in-place
    fields:
      data: "unsigned long long[8]"
  cublasLtMatmulPreferenceOpaque_t:
    gap: in-place
    fields:
      data: "unsigned long long[8]"
  cublasLtEmulationDescOpaque_t:
    gap: in-place
    fields:
      data: "unsigned long long[8]"
  cublasLtMatmulAlgo_t:
    hip: hipblasLtMatmulAlgo_t
    tagless: true
    fields:
      data: {type: "unsigned long long[8]", gap: algorithms}
  cublasLtMatmulHeuristicResult_t:
    hip: hipblasLtMatmulHeuristicResult_t
    tagless: true
    fields:
      algo: cublasLtMatmulAlgo_t
      workspaceSize: size_t
      state: cublasStatus_t
      wavesCount: float
      reserved: "int[4]"

enums:
  cublasLtMatmulMatrixScale_t:
    hip: hipblasLtMatmulMatrixScale_t
    tagless: true
    values:
      CUBLASLT_MATMUL_MATRIX_SCALE_SCALAR_32F: {hip: HIPBLASLT_MATMUL_MATRIX_SCALE_SCALAR_32F, since: "7.0"}
      CUBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE4M3: {hip: HIPBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE4M3, since: "7.0"}
      CUBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE8M0: {hip: HIPBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE8M0, since: "7.0"}
      CUBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F: {hip: HIPBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F, since: "7.0"}
      CUBLASLT_MATMUL_MATRIX_SCALE_VEC128_32F: {hip: HIPBLASLT_MATMUL_MATRIX_SCALE_VEC128_32F, since: "7.0"}
      CUBLASLT_MATMUL_MATRIX_SCALE_BLK128x128_32F: {hip: HIPBLASLT_MATMUL_MATRIX_SCALE_BLK128x128_32F, since: "7.0"}
      CUBLASLT_MATMUL_MATRIX_SCALE_END: {hip: HIPBLASLT_MATMUL_MATRIX_SCALE_END, since: "7.0"}
    since: "7.0"
  cublasLtPointerMode_t:
    hip: hipblasLtPointerMode_t
    tagless: true
    values:
      CUBLASLT_POINTER_MODE_HOST: HIPBLASLT_POINTER_MODE_HOST
      CUBLASLT_POINTER_MODE_DEVICE: {hip: HIPBLASLT_POINTER_MODE_DEVICE, note: "In this mode a product copies its scalars to the host, so it waits for the stream and cannot be captured."}
      CUBLASLT_POINTER_MODE_DEVICE_VECTOR: {gap: fused}
      CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_ZERO: {gap: fused}
      CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST: HIPBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST
  cublasLtPointerModeMask_t:
    gap: algorithms
    values:
      CUBLASLT_POINTER_MODE_MASK_HOST: {gap: algorithms}
      CUBLASLT_POINTER_MODE_MASK_DEVICE: {gap: algorithms}
      CUBLASLT_POINTER_MODE_MASK_DEVICE_VECTOR: {gap: algorithms}
      CUBLASLT_POINTER_MODE_MASK_ALPHA_DEVICE_VECTOR_BETA_ZERO: {gap: algorithms}
      CUBLASLT_POINTER_MODE_MASK_ALPHA_DEVICE_VECTOR_BETA_HOST: {gap: algorithms}
  cublasLtOrder_t:
    hip: hipblasLtOrder_t
    tagless: true
    values:
      CUBLASLT_ORDER_COL: HIPBLASLT_ORDER_COL
      CUBLASLT_ORDER_ROW: HIPBLASLT_ORDER_ROW
      CUBLASLT_ORDER_COL32: {gap: layout}
      CUBLASLT_ORDER_COL4_4R2_8C: {gap: layout}
      CUBLASLT_ORDER_COL32_2R_4R4: {gap: layout}
  cublasLtBatchMode_t:
    gap: layout
    values:
      CUBLASLT_BATCH_MODE_STRIDED: {gap: layout}
      CUBLASLT_BATCH_MODE_POINTER_ARRAY: {gap: layout}
  cublasLtMatrixLayoutAttribute_t:
    hip: hipblasLtMatrixLayoutAttribute_t
    tagless: true
    numbers: {CUBLASLT_MATRIX_LAYOUT_TYPE: 0}
    values:
      CUBLASLT_MATRIX_LAYOUT_TYPE: HIPBLASLT_MATRIX_LAYOUT_TYPE
      CUBLASLT_MATRIX_LAYOUT_ORDER: HIPBLASLT_MATRIX_LAYOUT_ORDER
      CUBLASLT_MATRIX_LAYOUT_ROWS: HIPBLASLT_MATRIX_LAYOUT_ROWS
      CUBLASLT_MATRIX_LAYOUT_COLS: HIPBLASLT_MATRIX_LAYOUT_COLS
      CUBLASLT_MATRIX_LAYOUT_LD: HIPBLASLT_MATRIX_LAYOUT_LD
      CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT: HIPBLASLT_MATRIX_LAYOUT_BATCH_COUNT
      CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET: HIPBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET
      CUBLASLT_MATRIX_LAYOUT_PLANE_OFFSET: {gap: layout}
      CUBLASLT_MATRIX_LAYOUT_BATCH_MODE: {gap: layout}
  cublasLtMatmulDescAttributes_t:
    hip: hipblasLtMatmulDescAttributes_t
    tagless: true
    numbers:
      CUBLASLT_MATMUL_DESC_COMPUTE_TYPE: 0
      CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE: 10
      CUBLASLT_MATMUL_DESC_A_SCALE_POINTER: 17
      CUBLASLT_MATMUL_DESC_A_SCALE_MODE: 31
    values:
      CUBLASLT_MATMUL_DESC_COMPUTE_TYPE: {gap: fixed}
      CUBLASLT_MATMUL_DESC_SCALE_TYPE: {hip: CU2HIP_BLASLT_MATMUL_DESC_SCALE_TYPE, differs: "hipBLASLt keeps the scale type that the descriptor was made with. It can only be set again, to HIP_R_32F, which changes nothing."}
      CUBLASLT_MATMUL_DESC_POINTER_MODE: HIPBLASLT_MATMUL_DESC_POINTER_MODE
      CUBLASLT_MATMUL_DESC_TRANSA: HIPBLASLT_MATMUL_DESC_TRANSA
      CUBLASLT_MATMUL_DESC_TRANSB: HIPBLASLT_MATMUL_DESC_TRANSB
      CUBLASLT_MATMUL_DESC_TRANSC: {gap: fused}
      CUBLASLT_MATMUL_DESC_FILL_MODE: {gap: fused}
      CUBLASLT_MATMUL_DESC_EPILOGUE: HIPBLASLT_MATMUL_DESC_EPILOGUE
      CUBLASLT_MATMUL_DESC_BIAS_POINTER: HIPBLASLT_MATMUL_DESC_BIAS_POINTER
      CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE: {gap: fused}
      CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER: HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER
      CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD: HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD
      CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE: HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE
      CUBLASLT_MATMUL_DESC_ALPHA_VECTOR_BATCH_STRIDE: {gap: fused}
      CUBLASLT_MATMUL_DESC_SM_COUNT_TARGET: {hip: CU2HIP_BLASLT_MATMUL_DESC_SM_COUNT_TARGET, note: &hint "hipBLASLt has no such hint, so setting it does nothing."}
      CUBLASLT_MATMUL_DESC_A_SCALE_POINTER: HIPBLASLT_MATMUL_DESC_A_SCALE_POINTER
      CUBLASLT_MATMUL_DESC_B_SCALE_POINTER: HIPBLASLT_MATMUL_DESC_B_SCALE_POINTER
      CUBLASLT_MATMUL_DESC_C_SCALE_POINTER: HIPBLASLT_MATMUL_DESC_C_SCALE_POINTER
      CUBLASLT_MATMUL_DESC_D_SCALE_POINTER: HIPBLASLT_MATMUL_DESC_D_SCALE_POINTER
      CUBLASLT_MATMUL_DESC_AMAX_D_POINTER: HIPBLASLT_MATMUL_DESC_AMAX_D_POINTER
      CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE: {hip: HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE, since: "7.0"}
      CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER: HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER
      CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_AMAX_POINTER: {gap: fused}
      CUBLASLT_MATMUL_DESC_FAST_ACCUM: {hip: CU2HIP_BLASLT_MATMUL_DESC_FAST_ACCUM, note: *hint}
      CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE: HIPBLASLT_MATMUL_DESC_BIAS_DATA_TYPE
      CUBLASLT_MATMUL_DESC_A_SCALE_MODE: {hip: HIPBLASLT_MATMUL_DESC_A_SCALE_MODE, since: "7.0"}
      CUBLASLT_MATMUL_DESC_B_SCALE_MODE: {hip: HIPBLASLT_MATMUL_DESC_B_SCALE_MODE, since: "7.0"}
      CUBLASLT_MATMUL_DESC_C_SCALE_MODE: {gap: fused}
      CUBLASLT_MATMUL_DESC_D_SCALE_MODE: {gap: fused}
      CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_MODE: {gap: fused}
      CUBLASLT_MATMUL_DESC_D_OUT_SCALE_POINTER: {gap: fused}
      CUBLASLT_MATMUL_DESC_D_OUT_SCALE_MODE: {gap: fused}
      CUBLASLT_MATMUL_DESC_EMULATION_DESCRIPTOR: {gap: emulation}
  cublasLtMatrixTransformDescAttributes_t:
    hip: hipblasLtMatrixTransformDescAttributes_t
    tagless: true
    values:
      CUBLASLT_MATRIX_TRANSFORM_DESC_SCALE_TYPE: HIPBLASLT_MATRIX_TRANSFORM_DESC_SCALE_TYPE
      CUBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE: HIPBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE
      CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSA: HIPBLASLT_MATRIX_TRANSFORM_DESC_TRANSA
      CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSB: HIPBLASLT_MATRIX_TRANSFORM_DESC_TRANSB
  cublasLtEmulationDescAttributes_t:
    gap: emulation
    values:
      CUBLASLT_EMULATION_DESC_STRATEGY: {gap: emulation}
      CUBLASLT_EMULATION_DESC_SPECIAL_VALUES_SUPPORT: {gap: emulation}
      CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_CONTROL: {gap: emulation}
      CUBLASLT_EMULATION_DESC_FIXEDPOINT_MAX_MANTISSA_BIT_COUNT: {gap: emulation}
      CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_BIT_OFFSET: {gap: emulation}
      CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_BIT_COUNT_POINTER: {gap: emulation}
  cublasLtReductionScheme_t:
    gap: algorithms
    values:
      CUBLASLT_REDUCTION_SCHEME_NONE: {gap: algorithms}
      CUBLASLT_REDUCTION_SCHEME_INPLACE: {gap: algorithms}
      CUBLASLT_REDUCTION_SCHEME_COMPUTE_TYPE: {gap: algorithms}
      CUBLASLT_REDUCTION_SCHEME_OUTPUT_TYPE: {gap: algorithms}
      CUBLASLT_REDUCTION_SCHEME_MASK: {gap: algorithms}
  cublasLtEpilogue_t:
    hip: hipblasLtEpilogue_t
    tagless: true
    values:
      CUBLASLT_EPILOGUE_DEFAULT: HIPBLASLT_EPILOGUE_DEFAULT
      CUBLASLT_EPILOGUE_RELU: HIPBLASLT_EPILOGUE_RELU
      CUBLASLT_EPILOGUE_RELU_AUX: {gap: fused}
      CUBLASLT_EPILOGUE_BIAS: HIPBLASLT_EPILOGUE_BIAS
      CUBLASLT_EPILOGUE_RELU_BIAS: HIPBLASLT_EPILOGUE_RELU_BIAS
      CUBLASLT_EPILOGUE_RELU_AUX_BIAS: {gap: fused}
      CUBLASLT_EPILOGUE_DRELU: {gap: fused}
      CUBLASLT_EPILOGUE_DRELU_BGRAD: {gap: fused}
      CUBLASLT_EPILOGUE_GELU: HIPBLASLT_EPILOGUE_GELU
      CUBLASLT_EPILOGUE_GELU_AUX: HIPBLASLT_EPILOGUE_GELU_AUX
      CUBLASLT_EPILOGUE_GELU_BIAS: HIPBLASLT_EPILOGUE_GELU_BIAS
      CUBLASLT_EPILOGUE_GELU_AUX_BIAS: HIPBLASLT_EPILOGUE_GELU_AUX_BIAS
      CUBLASLT_EPILOGUE_DGELU: HIPBLASLT_EPILOGUE_DGELU
      CUBLASLT_EPILOGUE_DGELU_BGRAD: HIPBLASLT_EPILOGUE_DGELU_BGRAD
      CUBLASLT_EPILOGUE_BGRADA: HIPBLASLT_EPILOGUE_BGRADA
      CUBLASLT_EPILOGUE_BGRADB: HIPBLASLT_EPILOGUE_BGRADB
  cublasLtMatmulSearch_t:
    gap: preference
    values:
      CUBLASLT_SEARCH_BEST_FIT: {gap: preference}
      CUBLASLT_SEARCH_LIMITED_BY_ALGO_ID: {gap: preference}
      CUBLASLT_SEARCH_RESERVED_02: {gap: preference}
      CUBLASLT_SEARCH_RESERVED_03: {gap: preference}
      CUBLASLT_SEARCH_RESERVED_04: {gap: preference}
      CUBLASLT_SEARCH_RESERVED_05: {gap: preference}
      CUBLASLT_SEARCH_RESERVED_06: {gap: preference}
      CUBLASLT_SEARCH_RESERVED_07: {gap: preference}
      CUBLASLT_SEARCH_RESERVED_08: {gap: preference}
      CUBLASLT_SEARCH_RESERVED_09: {gap: preference}
  cublasLtMatmulPreferenceAttributes_t:
    hip: hipblasLtMatmulPreferenceAttributes_t
    tagless: true
    values:
      CUBLASLT_MATMUL_PREF_SEARCH_MODE: HIPBLASLT_MATMUL_PREF_SEARCH_MODE
      CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES: HIPBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES
      CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK: {gap: preference}
      CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES: {gap: preference}
      CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES: {gap: preference}
      CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES: {gap: preference}
      CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES: {gap: preference}
      CUBLASLT_MATMUL_PREF_MAX_WAVES_COUNT: {gap: preference}
      CUBLASLT_MATMUL_PREF_IMPL_MASK: {gap: preference}
  cublasLtMatmulAlgoCapAttributes_t:
    gap: algorithms
    values:
      CUBLASLT_ALGO_CAP_SPLITK_SUPPORT: {gap: algorithms}
      CUBLASLT_ALGO_CAP_REDUCTION_SCHEME_MASK: {gap: algorithms}
      CUBLASLT_ALGO_CAP_CTA_SWIZZLING_SUPPORT: {gap: algorithms}
      CUBLASLT_ALGO_CAP_STRIDED_BATCH_SUPPORT: {gap: algorithms}
      CUBLASLT_ALGO_CAP_OUT_OF_PLACE_RESULT_SUPPORT: {gap: algorithms}
      CUBLASLT_ALGO_CAP_UPLO_SUPPORT: {gap: algorithms}
      CUBLASLT_ALGO_CAP_TILE_IDS: {gap: algorithms}
      CUBLASLT_ALGO_CAP_CUSTOM_OPTION_MAX: {gap: algorithms}
      CUBLASLT_ALGO_CAP_CUSTOM_MEMORY_ORDER: {gap: algorithms}
      CUBLASLT_ALGO_CAP_POINTER_MODE_MASK: {gap: algorithms}
      CUBLASLT_ALGO_CAP_EPILOGUE_MASK: {gap: algorithms}
      CUBLASLT_ALGO_CAP_STAGES_IDS: {gap: algorithms}
      CUBLASLT_ALGO_CAP_LD_NEGATIVE: {gap: algorithms}
      CUBLASLT_ALGO_CAP_NUMERICAL_IMPL_FLAGS: {gap: algorithms}
      CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_A_BYTES: {gap: algorithms}
      CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_B_BYTES: {gap: algorithms}
      CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_C_BYTES: {gap: algorithms}
      CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_D_BYTES: {gap: algorithms}
      CUBLASLT_ALGO_CAP_POINTER_ARRAY_BATCH_SUPPORT: {gap: algorithms}
      CUBLASLT_ALGO_CAP_FLOATING_POINT_EMULATION_SUPPORT: {gap: emulation}
  cublasLtMatmulAlgoConfigAttributes_t:
    gap: algorithms
    values:
      CUBLASLT_ALGO_CONFIG_ID: {gap: algorithms}
      CUBLASLT_ALGO_CONFIG_TILE_ID: {gap: algorithms}
      CUBLASLT_ALGO_CONFIG_SPLITK_NUM: {gap: algorithms}
      CUBLASLT_ALGO_CONFIG_REDUCTION_SCHEME: {gap: algorithms}
      CUBLASLT_ALGO_CONFIG_CTA_SWIZZLING: {gap: algorithms}
      CUBLASLT_ALGO_CONFIG_CUSTOM_OPTION: {gap: algorithms}
      CUBLASLT_ALGO_CONFIG_STAGES_ID: {gap: algorithms}
      CUBLASLT_ALGO_CONFIG_INNER_SHAPE_ID: {gap: algorithms}
      CUBLASLT_ALGO_CONFIG_CLUSTER_SHAPE_ID: {gap: algorithms}

enum-parameters:
  - functions: "cublasLtGetStatusName|cublasLtGetStatusString"
    takes: {1: cublasStatus_t}
  - functions: "cublasLtMatmulDescCreate"
    takes: {2: cublasComputeType_t}
  - functions: "cublasLtMatmulDescGetAttribute|cublasLtMatmulDescSetAttribute"
    takes: {2: cublasLtMatmulDescAttributes_t}
  - functions: "cublasLtMatrixLayoutGetAttribute|cublasLtMatrixLayoutSetAttribute"
    takes: {2: cublasLtMatrixLayoutAttribute_t}

functions:
  cublasLtCreate: {hip: hipblasLtCreate, differs: "hipBLASLt has kernels only for some GPUs (in ROCm 6.4: gfx90a, gfx942, gfx110x and gfx120x), and for fewer combinations of types. Check that the heuristic finds an algorithm."}
  cublasLtDestroy: hipblasLtDestroy
  cublasLtDisableCpuInstructionsSetMask: {gap: tuning, returns: unsigned}
  cublasLtEmulationDescCreate: {gap: emulation}
  cublasLtEmulationDescDestroy: {gap: emulation}
  cublasLtEmulationDescGetAttribute: {gap: emulation}
  cublasLtEmulationDescInit: {gap: emulation}
  cublasLtEmulationDescInit_internal: {gap: in-place}
  cublasLtEmulationDescSetAttribute: {gap: emulation}
  cublasLtGetCudartVersion: {gap: tuning, returns: size_t}
  cublasLtGetProperty: {hip: cu2hipblasLtGetProperty, differs: "It gives hipBLASLt's version, which is numbered differently."}
  cublasLtGetStatusName: {hip: hipblasStatusToString, returns: const char *}
  cublasLtGetStatusString: {hip: hipblasStatusToString, note: "It gives the status's name, not a description.", returns: const char *}
  cublasLtGetVersion: {hip: cu2hipblasLtGetVersion, differs: "It gives hipBLASLt's version, which is numbered differently.", returns: size_t}
  cublasLtHeuristicsCacheGetCapacity: {gap: tuning}
  cublasLtHeuristicsCacheSetCapacity: {gap: tuning}
  cublasLtLoggerForceDisable: {gap: logging}
  cublasLtLoggerOpenFile: {gap: logging}
  cublasLtLoggerSetCallback: {gap: logging}
  cublasLtLoggerSetFile: {gap: logging}
  cublasLtLoggerSetLevel: {gap: logging}
  cublasLtLoggerSetMask: {gap: logging}
  cublasLtMatmul: cu2hipblasLtMatmul
  cublasLtMatmulAlgoCapGetAttribute: {gap: algorithms}
  cublasLtMatmulAlgoCheck: {gap: algorithms}
  cublasLtMatmulAlgoConfigGetAttribute: {gap: algorithms}
  cublasLtMatmulAlgoConfigSetAttribute: {gap: algorithms}
  cublasLtMatmulAlgoGetHeuristic: cu2hipblasLtMatmulAlgoGetHeuristic
  cublasLtMatmulAlgoGetIds: {gap: algorithms}
  cublasLtMatmulAlgoInit: {gap: algorithms}
  cublasLtMatmulDescCreate: hipblasLtMatmulDescCreate
  cublasLtMatmulDescDestroy: hipblasLtMatmulDescDestroy
  cublasLtMatmulDescGetAttribute: hipblasLtMatmulDescGetAttribute
  cublasLtMatmulDescInit: {gap: in-place}
  cublasLtMatmulDescInit_internal: {gap: in-place}
  cublasLtMatmulDescSetAttribute: hipblasLtMatmulDescSetAttribute
  cublasLtMatmulPreferenceCreate: hipblasLtMatmulPreferenceCreate
  cublasLtMatmulPreferenceDestroy: hipblasLtMatmulPreferenceDestroy
  cublasLtMatmulPreferenceGetAttribute: hipblasLtMatmulPreferenceGetAttribute
  cublasLtMatmulPreferenceInit: {gap: in-place}
  cublasLtMatmulPreferenceInit_internal: {gap: in-place}
  cublasLtMatmulPreferenceSetAttribute: hipblasLtMatmulPreferenceSetAttribute
  cublasLtMatrixLayoutCreate: cu2hipblasLtMatrixLayoutCreate
  cublasLtMatrixLayoutDestroy: cu2hipblasLtMatrixLayoutDestroy
  cublasLtMatrixLayoutGetAttribute: cu2hipblasLtMatrixLayoutGetAttribute
  cublasLtMatrixLayoutInit: {gap: in-place}
  cublasLtMatrixLayoutInit_internal: {gap: in-place}
  cublasLtMatrixLayoutSetAttribute: cu2hipblasLtMatrixLayoutSetAttribute
  cublasLtMatrixTransform: hipblasLtMatrixTransform
  cublasLtMatrixTransformDescCreate: hipblasLtMatrixTransformDescCreate
  cublasLtMatrixTransformDescDestroy: hipblasLtMatrixTransformDescDestroy
  cublasLtMatrixTransformDescGetAttribute: hipblasLtMatrixTransformDescGetAttribute
  cublasLtMatrixTransformDescInit: {gap: in-place}
  cublasLtMatrixTransformDescInit_internal: {gap: in-place}
  cublasLtMatrixTransformDescSetAttribute: hipblasLtMatrixTransformDescSetAttribute
