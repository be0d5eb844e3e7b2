/* CUDA's numbers for the enumerators that HIP numbers differently. The tests hold these lists to
 * the mapping tables. Where two numbers lead to one enumerator, the first is the way back.
 *
 * A list gives an enumerator by NAME, or by VALUE if it is a macro or some ROCm lacks it. A number
 * that is in no list stays as it is, unless HIP would then take it for something else: such an
 * enum's others are set aside, to values that HIP refuses. */
#pragma once

#define CU2HIP_SET_ASIDE 0x10000

/* clang-format off */
#define CU2HIP_NUMBERS_hipblasStatus_t(NAME, VALUE, v) \
  NAME(v, 0, HIPBLAS_STATUS_SUCCESS) NAME(v, 1, HIPBLAS_STATUS_NOT_INITIALIZED) \
  NAME(v, 3, HIPBLAS_STATUS_ALLOC_FAILED) NAME(v, 7, HIPBLAS_STATUS_INVALID_VALUE) \
  NAME(v, 8, HIPBLAS_STATUS_ARCH_MISMATCH) NAME(v, 11, HIPBLAS_STATUS_MAPPING_ERROR) \
  NAME(v, 13, HIPBLAS_STATUS_EXECUTION_FAILED) NAME(v, 14, HIPBLAS_STATUS_INTERNAL_ERROR) \
  NAME(v, 15, HIPBLAS_STATUS_NOT_SUPPORTED)
#define CU2HIP_OTHERS_hipblasStatus_t 0

#define CU2HIP_NUMBERS_hipblasFillMode_t(NAME, VALUE, v) \
  NAME(v, 0, HIPBLAS_FILL_MODE_LOWER) NAME(v, 1, HIPBLAS_FILL_MODE_UPPER) \
  NAME(v, 2, HIPBLAS_FILL_MODE_FULL)
#define CU2HIP_OTHERS_hipblasFillMode_t 0

#define CU2HIP_NUMBERS_hipblasDiagType_t(NAME, VALUE, v) \
  NAME(v, 0, HIPBLAS_DIAG_NON_UNIT) NAME(v, 1, HIPBLAS_DIAG_UNIT)
#define CU2HIP_OTHERS_hipblasDiagType_t 0

#define CU2HIP_NUMBERS_hipblasSideMode_t(NAME, VALUE, v) \
  NAME(v, 0, HIPBLAS_SIDE_LEFT) NAME(v, 1, HIPBLAS_SIDE_RIGHT)
#define CU2HIP_OTHERS_hipblasSideMode_t 0

#define CU2HIP_NUMBERS_hipblasOperation_t(NAME, VALUE, v) \
  NAME(v, 0, HIPBLAS_OP_N) NAME(v, 1, HIPBLAS_OP_T) NAME(v, 2, HIPBLAS_OP_C)
#define CU2HIP_OTHERS_hipblasOperation_t 0

#define CU2HIP_NUMBERS_hipblasGemmAlgo_t(NAME, VALUE, v) \
  NAME(v, -1, HIPBLAS_GEMM_DEFAULT) NAME(v, 0, HIPBLAS_GEMM_DEFAULT) \
  NAME(v, 1, HIPBLAS_GEMM_DEFAULT) NAME(v, 2, HIPBLAS_GEMM_DEFAULT) \
  NAME(v, 3, HIPBLAS_GEMM_DEFAULT) NAME(v, 4, HIPBLAS_GEMM_DEFAULT) \
  NAME(v, 5, HIPBLAS_GEMM_DEFAULT) NAME(v, 6, HIPBLAS_GEMM_DEFAULT) \
  NAME(v, 7, HIPBLAS_GEMM_DEFAULT) NAME(v, 8, HIPBLAS_GEMM_DEFAULT) \
  NAME(v, 9, HIPBLAS_GEMM_DEFAULT) NAME(v, 10, HIPBLAS_GEMM_DEFAULT) \
  NAME(v, 11, HIPBLAS_GEMM_DEFAULT) NAME(v, 12, HIPBLAS_GEMM_DEFAULT) \
  NAME(v, 13, HIPBLAS_GEMM_DEFAULT) NAME(v, 14, HIPBLAS_GEMM_DEFAULT) \
  NAME(v, 15, HIPBLAS_GEMM_DEFAULT) NAME(v, 16, HIPBLAS_GEMM_DEFAULT) \
  NAME(v, 17, HIPBLAS_GEMM_DEFAULT) NAME(v, 18, HIPBLAS_GEMM_DEFAULT) \
  NAME(v, 19, HIPBLAS_GEMM_DEFAULT) NAME(v, 20, HIPBLAS_GEMM_DEFAULT) \
  NAME(v, 21, HIPBLAS_GEMM_DEFAULT) NAME(v, 22, HIPBLAS_GEMM_DEFAULT) \
  NAME(v, 23, HIPBLAS_GEMM_DEFAULT) NAME(v, 99, HIPBLAS_GEMM_DEFAULT) \
  NAME(v, 100, HIPBLAS_GEMM_DEFAULT) NAME(v, 101, HIPBLAS_GEMM_DEFAULT) \
  NAME(v, 102, HIPBLAS_GEMM_DEFAULT) NAME(v, 103, HIPBLAS_GEMM_DEFAULT) \
  NAME(v, 104, HIPBLAS_GEMM_DEFAULT) NAME(v, 105, HIPBLAS_GEMM_DEFAULT) \
  NAME(v, 106, HIPBLAS_GEMM_DEFAULT) NAME(v, 107, HIPBLAS_GEMM_DEFAULT) \
  NAME(v, 108, HIPBLAS_GEMM_DEFAULT) NAME(v, 109, HIPBLAS_GEMM_DEFAULT) \
  NAME(v, 110, HIPBLAS_GEMM_DEFAULT) NAME(v, 111, HIPBLAS_GEMM_DEFAULT) \
  NAME(v, 112, HIPBLAS_GEMM_DEFAULT) NAME(v, 113, HIPBLAS_GEMM_DEFAULT) \
  NAME(v, 114, HIPBLAS_GEMM_DEFAULT) NAME(v, 115, HIPBLAS_GEMM_DEFAULT) \
  NAME(v, 999, HIPBLAS_GEMM_DEFAULT)
#define CU2HIP_OTHERS_hipblasGemmAlgo_t 0

#define CU2HIP_NUMBERS_hipblasMath_t(NAME, VALUE, v) \
  NAME(v, 0, HIPBLAS_DEFAULT_MATH) NAME(v, 1, HIPBLAS_DEFAULT_MATH) \
  NAME(v, 2, HIPBLAS_DEFAULT_MATH) NAME(v, 3, HIPBLAS_DEFAULT_MATH) \
  NAME(v, 4, HIPBLAS_DEFAULT_MATH) NAME(v, 8, HIPBLAS_DEFAULT_MATH) \
  NAME(v, 16, HIPBLAS_DEFAULT_MATH)
#define CU2HIP_OTHERS_hipblasMath_t CU2HIP_SET_ASIDE

#define CU2HIP_NUMBERS_hipblasComputeType_t(NAME, VALUE, v) \
  NAME(v, 64, HIPBLAS_COMPUTE_16F) NAME(v, 65, HIPBLAS_COMPUTE_16F) \
  NAME(v, 68, HIPBLAS_COMPUTE_32F) NAME(v, 69, HIPBLAS_COMPUTE_32F) \
  NAME(v, 74, HIPBLAS_COMPUTE_32F) NAME(v, 75, HIPBLAS_COMPUTE_32F) \
  NAME(v, 77, HIPBLAS_COMPUTE_32F) NAME(v, 78, HIPBLAS_COMPUTE_32F) \
  NAME(v, 70, HIPBLAS_COMPUTE_64F) NAME(v, 71, HIPBLAS_COMPUTE_64F) \
  NAME(v, 79, HIPBLAS_COMPUTE_64F) NAME(v, 72, HIPBLAS_COMPUTE_32I) \
  NAME(v, 73, HIPBLAS_COMPUTE_32I)
#define CU2HIP_OTHERS_hipblasComputeType_t 0

#define CU2HIP_NUMBERS_hipblasLtMatrixLayoutAttribute_t(NAME, VALUE, v) \
  NAME(v, 0, HIPBLASLT_MATRIX_LAYOUT_TYPE) NAME(v, 1, HIPBLASLT_MATRIX_LAYOUT_ORDER) \
  NAME(v, 2, HIPBLASLT_MATRIX_LAYOUT_ROWS) NAME(v, 3, HIPBLASLT_MATRIX_LAYOUT_COLS) \
  NAME(v, 4, HIPBLASLT_MATRIX_LAYOUT_LD) NAME(v, 5, HIPBLASLT_MATRIX_LAYOUT_BATCH_COUNT) \
  NAME(v, 6, HIPBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET)
#define CU2HIP_OTHERS_hipblasLtMatrixLayoutAttribute_t CU2HIP_SET_ASIDE

#define CU2HIP_NUMBERS_hipblasLtMatmulDescAttributes_t(NAME, VALUE, v) \
  VALUE(v, 1, 1000 /* CU2HIP_BLASLT_MATMUL_DESC_SCALE_TYPE */) \
  NAME(v, 2, HIPBLASLT_MATMUL_DESC_POINTER_MODE) NAME(v, 3, HIPBLASLT_MATMUL_DESC_TRANSA) \
  NAME(v, 4, HIPBLASLT_MATMUL_DESC_TRANSB) NAME(v, 7, HIPBLASLT_MATMUL_DESC_EPILOGUE) \
  NAME(v, 8, HIPBLASLT_MATMUL_DESC_BIAS_POINTER) \
  NAME(v, 11, HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER) \
  NAME(v, 12, HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD) \
  NAME(v, 13, HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE) \
  VALUE(v, 15, 1001 /* CU2HIP_BLASLT_MATMUL_DESC_SM_COUNT_TARGET */) \
  NAME(v, 17, HIPBLASLT_MATMUL_DESC_A_SCALE_POINTER) \
  NAME(v, 18, HIPBLASLT_MATMUL_DESC_B_SCALE_POINTER) \
  NAME(v, 19, HIPBLASLT_MATMUL_DESC_C_SCALE_POINTER) \
  NAME(v, 20, HIPBLASLT_MATMUL_DESC_D_SCALE_POINTER) \
  NAME(v, 21, HIPBLASLT_MATMUL_DESC_AMAX_D_POINTER) \
  NAME(v, 22, HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE) \
  NAME(v, 23, HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER) \
  VALUE(v, 25, 1002 /* CU2HIP_BLASLT_MATMUL_DESC_FAST_ACCUM */) \
  NAME(v, 26, HIPBLASLT_MATMUL_DESC_BIAS_DATA_TYPE) \
  NAME(v, 31, HIPBLASLT_MATMUL_DESC_A_SCALE_MODE) NAME(v, 32, HIPBLASLT_MATMUL_DESC_B_SCALE_MODE)
#define CU2HIP_OTHERS_hipblasLtMatmulDescAttributes_t CU2HIP_SET_ASIDE

#define CU2HIP_NUMBERS_hiprandRngType_t(NAME, VALUE, v) \
  NAME(v, 0, HIPRAND_RNG_TEST) NAME(v, 100, HIPRAND_RNG_PSEUDO_DEFAULT) \
  NAME(v, 101, HIPRAND_RNG_PSEUDO_XORWOW) NAME(v, 121, HIPRAND_RNG_PSEUDO_MRG32K3A) \
  NAME(v, 141, HIPRAND_RNG_PSEUDO_MTGP32) NAME(v, 142, HIPRAND_RNG_PSEUDO_MT19937) \
  NAME(v, 161, HIPRAND_RNG_PSEUDO_PHILOX4_32_10) NAME(v, 200, HIPRAND_RNG_QUASI_DEFAULT) \
  NAME(v, 201, HIPRAND_RNG_QUASI_SOBOL32) NAME(v, 202, HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL32) \
  NAME(v, 203, HIPRAND_RNG_QUASI_SOBOL64) NAME(v, 204, HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL64)
#define CU2HIP_OTHERS_hiprandRngType_t 0

#define CU2HIP_NUMBERS_hipsolverStatus_t(NAME, VALUE, v) \
  NAME(v, 0, HIPSOLVER_STATUS_SUCCESS) NAME(v, 1, HIPSOLVER_STATUS_NOT_INITIALIZED) \
  NAME(v, 2, HIPSOLVER_STATUS_ALLOC_FAILED) NAME(v, 3, HIPSOLVER_STATUS_INVALID_VALUE) \
  NAME(v, 4, HIPSOLVER_STATUS_ARCH_MISMATCH) NAME(v, 5, HIPSOLVER_STATUS_MAPPING_ERROR) \
  NAME(v, 6, HIPSOLVER_STATUS_EXECUTION_FAILED) NAME(v, 7, HIPSOLVER_STATUS_INTERNAL_ERROR) \
  NAME(v, 8, HIPSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED) \
  NAME(v, 9, HIPSOLVER_STATUS_NOT_SUPPORTED) NAME(v, 10, HIPSOLVER_STATUS_ZERO_PIVOT)
#define CU2HIP_OTHERS_hipsolverStatus_t 0

#define CU2HIP_NUMBERS_hipsolverEigType_t(NAME, VALUE, v) \
  NAME(v, 1, HIPSOLVER_EIG_TYPE_1) NAME(v, 2, HIPSOLVER_EIG_TYPE_2) \
  NAME(v, 3, HIPSOLVER_EIG_TYPE_3)
#define CU2HIP_OTHERS_hipsolverEigType_t 0

#define CU2HIP_NUMBERS_hipsolverEigMode_t(NAME, VALUE, v) \
  NAME(v, 0, HIPSOLVER_EIG_MODE_NOVECTOR) NAME(v, 1, HIPSOLVER_EIG_MODE_VECTOR)
#define CU2HIP_OTHERS_hipsolverEigMode_t 0

#define CU2HIP_NUMBERS_hipsolverEigRange_t(NAME, VALUE, v) \
  NAME(v, 1001, HIPSOLVER_EIG_RANGE_ALL) NAME(v, 1002, HIPSOLVER_EIG_RANGE_I) \
  NAME(v, 1003, HIPSOLVER_EIG_RANGE_V)
#define CU2HIP_OTHERS_hipsolverEigRange_t 0

#define CU2HIP_NUMBERS_hipsolverAlgMode_t(NAME, VALUE, v) \
  NAME(v, 0, HIPSOLVER_ALG_0) NAME(v, 1, HIPSOLVER_ALG_1)
#define CU2HIP_OTHERS_hipsolverAlgMode_t 0

#define CU2HIP_NUMBERS_hipsolverDeterministicMode_t(NAME, VALUE, v) \
  NAME(v, 1, HIPSOLVER_DETERMINISTIC_RESULTS) \
  NAME(v, 2, HIPSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS)
#define CU2HIP_OTHERS_hipsolverDeterministicMode_t 0

#define CU2HIP_NUMBERS_hipsparseCsr2CscAlg_t(NAME, VALUE, v) \
  NAME(v, 1, HIPSPARSE_CSR2CSC_ALG_DEFAULT) NAME(v, 2, HIPSPARSE_CSR2CSC_ALG2)
#define CU2HIP_OTHERS_hipsparseCsr2CscAlg_t 0

#define CU2HIP_NUMBERS_hipError_t(NAME, VALUE, v) \
  NAME(v, 18, hipErrorInvalidTexture) NAME(v, 20, hipErrorInvalidChannelDescriptor) \
  VALUE(v, 911, 1911 /* cu2hipErrorExternalDevice */) \
  VALUE(v, 912, 1912 /* cu2hipErrorInvalidClusterSize */)
#define CU2HIP_OTHERS_hipError_t 0

#define CU2HIP_NUMBERS_hipDeviceAttribute_t(NAME, VALUE, v) \
  NAME(v, 1, hipDeviceAttributeMaxThreadsPerBlock) NAME(v, 2, hipDeviceAttributeMaxBlockDimX) \
  NAME(v, 3, hipDeviceAttributeMaxBlockDimY) NAME(v, 4, hipDeviceAttributeMaxBlockDimZ) \
  NAME(v, 5, hipDeviceAttributeMaxGridDimX) NAME(v, 6, hipDeviceAttributeMaxGridDimY) \
  NAME(v, 7, hipDeviceAttributeMaxGridDimZ) NAME(v, 8, hipDeviceAttributeMaxSharedMemoryPerBlock) \
  NAME(v, 9, hipDeviceAttributeTotalConstantMemory) NAME(v, 10, hipDeviceAttributeWarpSize) \
  NAME(v, 11, hipDeviceAttributeMaxPitch) NAME(v, 12, hipDeviceAttributeMaxRegistersPerBlock) \
  NAME(v, 13, hipDeviceAttributeClockRate) NAME(v, 14, hipDeviceAttributeTextureAlignment) \
  NAME(v, 15, hipDeviceAttributeDeviceOverlap) NAME(v, 16, hipDeviceAttributeMultiprocessorCount) \
  NAME(v, 17, hipDeviceAttributeKernelExecTimeout) NAME(v, 18, hipDeviceAttributeIntegrated) \
  NAME(v, 19, hipDeviceAttributeCanMapHostMemory) NAME(v, 20, hipDeviceAttributeComputeMode) \
  NAME(v, 21, hipDeviceAttributeMaxTexture1DWidth) \
  NAME(v, 22, hipDeviceAttributeMaxTexture2DWidth) \
  NAME(v, 23, hipDeviceAttributeMaxTexture2DHeight) \
  NAME(v, 24, hipDeviceAttributeMaxTexture3DWidth) \
  NAME(v, 25, hipDeviceAttributeMaxTexture3DHeight) \
  NAME(v, 26, hipDeviceAttributeMaxTexture3DDepth) \
  NAME(v, 30, hipDeviceAttributeSurfaceAlignment) \
  NAME(v, 31, hipDeviceAttributeConcurrentKernels) NAME(v, 32, hipDeviceAttributeEccEnabled) \
  NAME(v, 33, hipDeviceAttributePciBusId) NAME(v, 34, hipDeviceAttributePciDeviceId) \
  NAME(v, 36, hipDeviceAttributeMemoryClockRate) NAME(v, 37, hipDeviceAttributeMemoryBusWidth) \
  NAME(v, 38, hipDeviceAttributeL2CacheSize) \
  NAME(v, 39, hipDeviceAttributeMaxThreadsPerMultiProcessor) \
  NAME(v, 40, hipDeviceAttributeAsyncEngineCount) \
  NAME(v, 41, hipDeviceAttributeUnifiedAddressing) NAME(v, 50, hipDeviceAttributePciDomainID) \
  NAME(v, 51, hipDeviceAttributeTexturePitchAlignment) \
  NAME(v, 52, hipDeviceAttributeMaxTextureCubemap) NAME(v, 55, hipDeviceAttributeMaxSurface1D) \
  NAME(v, 69, hipDeviceAttributeMaxTexture1DLinear) \
  NAME(v, 75, hipDeviceAttributeComputeCapabilityMajor) \
  NAME(v, 76, hipDeviceAttributeComputeCapabilityMinor) \
  NAME(v, 77, hipDeviceAttributeMaxTexture1DMipmap) \
  NAME(v, 78, hipDeviceAttributeStreamPrioritiesSupported) \
  NAME(v, 79, hipDeviceAttributeGlobalL1CacheSupported) \
  NAME(v, 80, hipDeviceAttributeLocalL1CacheSupported) \
  NAME(v, 81, hipDeviceAttributeMaxSharedMemoryPerMultiprocessor) \
  NAME(v, 82, hipDeviceAttributeMaxRegistersPerMultiprocessor) \
  NAME(v, 83, hipDeviceAttributeManagedMemory) NAME(v, 84, hipDeviceAttributeIsMultiGpuBoard) \
  NAME(v, 85, hipDeviceAttributeMultiGpuBoardGroupID) \
  NAME(v, 86, hipDeviceAttributeHostNativeAtomicSupported) \
  NAME(v, 87, hipDeviceAttributeSingleToDoublePrecisionPerfRatio) \
  NAME(v, 88, hipDeviceAttributePageableMemoryAccess) \
  NAME(v, 89, hipDeviceAttributeConcurrentManagedAccess) \
  NAME(v, 90, hipDeviceAttributeComputePreemptionSupported) \
  NAME(v, 91, hipDeviceAttributeCanUseHostPointerForRegisteredMem) \
  NAME(v, 95, hipDeviceAttributeCooperativeLaunch) \
  NAME(v, 96, hipDeviceAttributeCooperativeMultiDeviceLaunch) \
  NAME(v, 97, hipDeviceAttributeSharedMemPerBlockOptin) \
  NAME(v, 99, hipDeviceAttributeHostRegisterSupported) \
  NAME(v, 100, hipDeviceAttributePageableMemoryAccessUsesHostPageTables) \
  NAME(v, 101, hipDeviceAttributeDirectManagedMemAccessFromHost) \
  NAME(v, 106, hipDeviceAttributeMaxBlocksPerMultiProcessor) \
  NAME(v, 108, hipDeviceAttributePersistingL2CacheMaxSize) \
  NAME(v, 109, hipDeviceAttributeAccessPolicyMaxWindowSize) \
  NAME(v, 111, hipDeviceAttributeReservedSharedMemPerBlock) \
  NAME(v, 115, hipDeviceAttributeMemoryPoolsSupported) \
  NAME(v, 119, hipDeviceAttributeMemoryPoolSupportedHandleTypes) \
  VALUE(v, 134, 92 /* hipDeviceAttributeHostNumaId */) \
  VALUE(v, 27, 9027 /* cu2hipDevAttrMaxTexture2DLayeredWidth */) \
  VALUE(v, 28, 9028 /* cu2hipDevAttrMaxTexture2DLayeredHeight */) \
  VALUE(v, 29, 9029 /* cu2hipDevAttrMaxTexture2DLayeredLayers */) \
  VALUE(v, 35, 9035 /* cu2hipDevAttrTccDriver */) \
  VALUE(v, 42, 9042 /* cu2hipDevAttrMaxTexture1DLayeredWidth */) \
  VALUE(v, 43, 9043 /* cu2hipDevAttrMaxTexture1DLayeredLayers */) \
  VALUE(v, 45, 9045 /* cu2hipDevAttrMaxTexture2DGatherWidth */) \
  VALUE(v, 46, 9046 /* cu2hipDevAttrMaxTexture2DGatherHeight */) \
  VALUE(v, 47, 9047 /* cu2hipDevAttrMaxTexture3DWidthAlt */) \
  VALUE(v, 48, 9048 /* cu2hipDevAttrMaxTexture3DHeightAlt */) \
  VALUE(v, 49, 9049 /* cu2hipDevAttrMaxTexture3DDepthAlt */) \
  VALUE(v, 53, 9053 /* cu2hipDevAttrMaxTextureCubemapLayeredWidth */) \
  VALUE(v, 54, 9054 /* cu2hipDevAttrMaxTextureCubemapLayeredLayers */) \
  VALUE(v, 56, 9056 /* cu2hipDevAttrMaxSurface2DWidth */) \
  VALUE(v, 57, 9057 /* cu2hipDevAttrMaxSurface2DHeight */) \
  VALUE(v, 58, 9058 /* cu2hipDevAttrMaxSurface3DWidth */) \
  VALUE(v, 59, 9059 /* cu2hipDevAttrMaxSurface3DHeight */) \
  VALUE(v, 60, 9060 /* cu2hipDevAttrMaxSurface3DDepth */) \
  VALUE(v, 61, 9061 /* cu2hipDevAttrMaxSurface1DLayeredWidth */) \
  VALUE(v, 62, 9062 /* cu2hipDevAttrMaxSurface1DLayeredLayers */) \
  VALUE(v, 63, 9063 /* cu2hipDevAttrMaxSurface2DLayeredWidth */) \
  VALUE(v, 64, 9064 /* cu2hipDevAttrMaxSurface2DLayeredHeight */) \
  VALUE(v, 65, 9065 /* cu2hipDevAttrMaxSurface2DLayeredLayers */) \
  VALUE(v, 66, 9066 /* cu2hipDevAttrMaxSurfaceCubemapWidth */) \
  VALUE(v, 67, 9067 /* cu2hipDevAttrMaxSurfaceCubemapLayeredWidth */) \
  VALUE(v, 68, 9068 /* cu2hipDevAttrMaxSurfaceCubemapLayeredLayers */) \
  VALUE(v, 70, 9070 /* cu2hipDevAttrMaxTexture2DLinearWidth */) \
  VALUE(v, 71, 9071 /* cu2hipDevAttrMaxTexture2DLinearHeight */) \
  VALUE(v, 72, 9072 /* cu2hipDevAttrMaxTexture2DLinearPitch */) \
  VALUE(v, 73, 9073 /* cu2hipDevAttrMaxTexture2DMipmappedWidth */) \
  VALUE(v, 74, 9074 /* cu2hipDevAttrMaxTexture2DMipmappedHeight */) \
  NAME(v, 92, hipDeviceAttributeCanUseStreamWaitValue) \
  NAME(v, 93, hipDeviceAttributeCanUseStreamWaitValue) \
  NAME(v, 94, hipDeviceAttributeCanUseStreamWaitValue) \
  NAME(v, 102, hipDeviceAttributeVirtualMemoryManagementSupported) \
  NAME(v, 103, hipDeviceAttributeVirtualMemoryManagementSupported) \
  NAME(v, 122, hipDeviceAttributeCanUseStreamWaitValue) \
  NAME(v, 123, hipDeviceAttributeCanUseStreamWaitValue)
#define CU2HIP_OTHERS_hipDeviceAttribute_t CU2HIP_SET_ASIDE

#define CU2HIP_NUMBERS_hipDeviceP2PAttr(NAME, VALUE, v) \
  NAME(v, 1, hipDevP2PAttrPerformanceRank) NAME(v, 2, hipDevP2PAttrAccessSupported) \
  NAME(v, 3, hipDevP2PAttrNativeAtomicSupported) NAME(v, 4, hipDevP2PAttrHipArrayAccessSupported)
#define CU2HIP_OTHERS_hipDeviceP2PAttr CU2HIP_SET_ASIDE

#define CU2HIP_NUMBERS_hipSurfaceBoundaryMode(NAME, VALUE, v) \
  NAME(v, 0, hipBoundaryModeZero) NAME(v, 1, hipBoundaryModeClamp) \
  NAME(v, 2, hipBoundaryModeTrap)
#define CU2HIP_OTHERS_hipSurfaceBoundaryMode 0

#define CU2HIP_NUMBERS_hipMemoryType(NAME, VALUE, v) \
  NAME(v, 1, hipMemoryTypeHost) NAME(v, 2, hipMemoryTypeDevice) NAME(v, 3, hipMemoryTypeArray) \
  NAME(v, 4, hipMemoryTypeUnified)
#define CU2HIP_OTHERS_hipMemoryType 0

#define CU2HIP_NUMBERS_hipJitOption(NAME, VALUE, v) \
  NAME(v, 0, hipJitOptionMaxRegisters) NAME(v, 1, hipJitOptionThreadsPerBlock) \
  NAME(v, 2, hipJitOptionWallTime) NAME(v, 3, hipJitOptionInfoLogBuffer) \
  NAME(v, 4, hipJitOptionInfoLogBufferSizeBytes) NAME(v, 5, hipJitOptionErrorLogBuffer) \
  NAME(v, 6, hipJitOptionErrorLogBufferSizeBytes) NAME(v, 7, hipJitOptionOptimizationLevel) \
  NAME(v, 8, hipJitOptionTargetFromContext) NAME(v, 9, hipJitOptionTarget) \
  NAME(v, 10, hipJitOptionFallbackStrategy) NAME(v, 11, hipJitOptionGenerateDebugInfo) \
  NAME(v, 12, hipJitOptionLogVerbose) NAME(v, 13, hipJitOptionGenerateLineInfo) \
  NAME(v, 14, hipJitOptionCacheMode) NAME(v, 15, hipJitOptionSm3xOpt) \
  NAME(v, 16, hipJitOptionFastCompile) NAME(v, 17, hipJitOptionGlobalSymbolNames) \
  NAME(v, 18, hipJitOptionGlobalSymbolAddresses) NAME(v, 19, hipJitOptionGlobalSymbolCount) \
  NAME(v, 20, hipJitOptionLto) NAME(v, 21, hipJitOptionFtz) NAME(v, 22, hipJitOptionPrecDiv) \
  NAME(v, 23, hipJitOptionPrecSqrt) NAME(v, 24, hipJitOptionFma) \
  NAME(v, 30, hipJitOptionPositionIndependentCode) NAME(v, 31, hipJitOptionMinCTAPerSM) \
  NAME(v, 32, hipJitOptionMaxThreadsPerBlock) NAME(v, 33, hipJitOptionOverrideDirectiveValues)
#define CU2HIP_OTHERS_hipJitOption CU2HIP_SET_ASIDE

#define CU2HIP_NUMBERS_hipGraphNodeType(NAME, VALUE, v) \
  NAME(v, 0, hipGraphNodeTypeKernel) NAME(v, 1, hipGraphNodeTypeMemcpy) \
  NAME(v, 2, hipGraphNodeTypeMemset) NAME(v, 3, hipGraphNodeTypeHost) \
  NAME(v, 4, hipGraphNodeTypeGraph) NAME(v, 5, hipGraphNodeTypeEmpty) \
  NAME(v, 6, hipGraphNodeTypeWaitEvent) NAME(v, 7, hipGraphNodeTypeEventRecord) \
  NAME(v, 8, hipGraphNodeTypeExtSemaphoreSignal) NAME(v, 9, hipGraphNodeTypeExtSemaphoreWait) \
  NAME(v, 10, hipGraphNodeTypeMemAlloc) NAME(v, 11, hipGraphNodeTypeMemFree) \
  NAME(v, 12, hipGraphNodeTypeBatchMemOp)
#define CU2HIP_OTHERS_hipGraphNodeType CU2HIP_SET_ASIDE

/* Each enum, and an enumerator by which C++ knows it. */
#define CU2HIP_EACH_RENUMBERED(X) \
  X(hipblasStatus_t, HIPBLAS_STATUS_SUCCESS) \
  X(hipblasFillMode_t, HIPBLAS_FILL_MODE_LOWER) \
  X(hipblasDiagType_t, HIPBLAS_DIAG_NON_UNIT) \
  X(hipblasSideMode_t, HIPBLAS_SIDE_LEFT) \
  X(hipblasOperation_t, HIPBLAS_OP_N) \
  X(hipblasGemmAlgo_t, HIPBLAS_GEMM_DEFAULT) \
  X(hipblasMath_t, HIPBLAS_DEFAULT_MATH) \
  X(hipblasComputeType_t, HIPBLAS_COMPUTE_16F) \
  X(hipblasLtMatrixLayoutAttribute_t, HIPBLASLT_MATRIX_LAYOUT_TYPE) \
  X(hipblasLtMatmulDescAttributes_t, HIPBLASLT_MATMUL_DESC_POINTER_MODE) \
  X(hiprandRngType_t, HIPRAND_RNG_TEST) \
  X(hipsolverStatus_t, HIPSOLVER_STATUS_SUCCESS) \
  X(hipsolverEigType_t, HIPSOLVER_EIG_TYPE_1) \
  X(hipsolverEigMode_t, HIPSOLVER_EIG_MODE_NOVECTOR) \
  X(hipsolverEigRange_t, HIPSOLVER_EIG_RANGE_ALL) \
  X(hipsolverAlgMode_t, HIPSOLVER_ALG_0) \
  X(hipsolverDeterministicMode_t, HIPSOLVER_DETERMINISTIC_RESULTS) \
  X(hipsparseCsr2CscAlg_t, HIPSPARSE_CSR2CSC_ALG_DEFAULT) \
  X(hipError_t, hipErrorInvalidTexture) \
  X(hipDeviceAttribute_t, hipDeviceAttributeMaxThreadsPerBlock) \
  X(hipDeviceP2PAttr, hipDevP2PAttrPerformanceRank) \
  X(hipSurfaceBoundaryMode, hipBoundaryModeZero) \
  X(hipMemoryType, hipMemoryTypeHost) \
  X(hipJitOption, hipJitOptionMaxRegisters) \
  X(hipGraphNodeType, hipGraphNodeTypeKernel)
/* clang-format on */
