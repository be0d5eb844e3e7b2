# cuFFT. docs/mapping-tables.md gives the format, and docs/cuda/math-libraries.md what differs.
format: 1
library: cufft
title: cuFFT
uses: [runtime, complex]
since: "6.0"
returns: cufftResult
prefixes: [cufft, CUFFT_, NVFFT_]
otherwise:
  why: This cuFFT name is one that hipFFT lacks, or is newer than CUDA 13.0.
  instead: Look for an equal in hipFFT, and map it with --rules.

gaps:
  copy-type:
    why: hipFFT has one type for the direction of a copy.
    instead: Use hipfftXtCopyType.
  distributed:
    why: hipFFT lacks this format.
    instead: Use HIPFFT_XT_FORMAT_INPLACE, or HIPFFT_XT_FORMAT_INPUT and HIPFFT_XT_FORMAT_OUTPUT.
  fftw:
    why: hipFFT's layer with FFTW's interface is a library of its own, and only in ROCm 7.
    instead: Include hipfft/hipfftw.h and link hipfftw, link FFTW itself, or make plans with hipfftPlanMany.
  jit:
    why: hipFFT does not link callbacks when it makes a plan.
    instead: Pass the address of a __device__ function to hipfftXtSetCallback.
  null-plan:
    why: A hipFFT plan is a pointer.
    instead: Use a null pointer for no plan.
  padding:
    why: hipFFT always lays data out as FFTW does, which is cuFFT's default.
    instead: Remove the call.
  status:
    why: hipFFT never returns this status.
    instead: Remove the test for it.
  tuning:
    why: hipFFT's plans have no such setting or query.
    instead: Remove the call. hipfftGetSize tells how much work area a plan needs.
  work-areas:
    why: hipFFT allocates the work areas of a plan for several GPUs itself.
    instead: Remove the call, and leave automatic allocation on.

headers:
  cufft.h: hipfft/hipfft.h
  cufftXt.h: {hip: hipfft/hipfftXt.h, note: "The HIP header is C++ only, so a C file that includes it must be compiled as C++."}
  cudalibxt.h: hipfft/hiplibxt.h
  cufftw.h: {gap: fftw}

macros:
  _CUFFT_H_: {hip: HIPFFT_H_, defined: HIPFFT_H_, value: ""}
  CUFFT_VERSION: {hip: CU2HIP_FFT_VERSION, include: cu2hip/library_versions.h, value: "11000"}
  CUFFT_VER_MAJOR: {hip: CU2HIP_FFT_VER_MAJOR, include: cu2hip/library_versions.h, value: "11"}
  CUFFT_VER_MINOR: {hip: CU2HIP_FFT_VER_MINOR, include: cu2hip/library_versions.h, value: "0"}
  CUFFT_VER_PATCH: {hip: CU2HIP_FFT_VER_PATCH, include: cu2hip/library_versions.h, value: "0"}
  CUFFT_FORWARD: {hip: HIPFFT_FORWARD, value: "-1"}
  CUFFT_INVERSE: {hip: HIPFFT_BACKWARD, value: "1"}
  CUFFT_PLAN_NULL: {gap: null-plan, value: "-1"}
  CUFFTAPI: {drop: true, value: ""}
  MAX_CUDA_DESCRIPTOR_GPUS: {hip: MAX_HIP_DESCRIPTOR_GPUS, value: "64"}

types:
  cufftResult: {is: enum cufftResult_t, hip: hipfftResult}
  cufftType: {is: enum cufftType_t, hip: hipfftType}
  cufftCompatibility: {is: enum cufftCompatibility_t, gap: padding}
  cufftProperty: {is: enum cufftProperty_t, gap: tuning}
  cufftXtSubFormat: {is: enum cufftXtSubFormat_t, hip: hipfftXtSubFormat}
  cufftXtCopyType: {is: enum cufftXtCopyType_t, hip: hipfftXtCopyType}
  cufftXtQueryType: {is: enum cufftXtQueryType_t, gap: tuning}
  cufftXtWorkAreaPolicy: {is: enum cufftXtWorkAreaPolicy_t, gap: tuning}
  cufftXtCallbackType: {is: enum cufftXtCallbackType_t, hip: hipfftXtCallbackType}
  cufftHandle: {is: int, hip: hipfftHandle, pointer: struct hipfftHandle_t}
  cufftReal: {is: float, hip: hipfftReal}
  cufftDoubleReal: {is: double, hip: hipfftDoubleReal}
  cufftComplex: {is: cuComplex, hip: hipfftComplex}
  cufftDoubleComplex: {is: cuDoubleComplex, hip: hipfftDoubleComplex}
  cudaLibXtCopyType: {is: enum cudaXtCopyType_t, gap: copy-type}
  libFormat: {is: enum libFormat_t, hip: hiplibFormat}
  cudaXtDesc: {is: struct cudaXtDesc_t, hip: hipXtDesc}
  cudaLibXtDesc: {is: struct cudaLibXtDesc_t, hip: hipLibXtDesc}
  cufftCallbackLoadC: {is: "cufftComplex (*)(void *, size_t, void *, void *)", hip: hipfftCallbackLoadC}
  cufftCallbackLoadZ: {is: "cufftDoubleComplex (*)(void *, size_t, void *, void *)", hip: hipfftCallbackLoadZ}
  cufftCallbackLoadR: {is: "cufftReal (*)(void *, size_t, void *, void *)", hip: hipfftCallbackLoadR}
  cufftCallbackLoadD: {is: "cufftDoubleReal(*)(void *, size_t, void *, void *)", hip: hipfftCallbackLoadD}
  cufftCallbackStoreC: {is: "void (*)(void *, size_t, cufftComplex, void *, void *)", hip: hipfftCallbackStoreC}
  cufftCallbackStoreZ: {is: "void (*)(void *, size_t, cufftDoubleComplex, void *, void *)", hip: hipfftCallbackStoreZ}
  cufftCallbackStoreR: {is: "void (*)(void *, size_t, cufftReal, void *, void *)", hip: hipfftCallbackStoreR}
  cufftCallbackStoreD: {is: "void (*)(void *, size_t, cufftDoubleReal, void *, void *)", hip: hipfftCallbackStoreD}
  cufftJITCallbackLoadC: {is: "cufftComplex (*)(void *, unsigned long long, void *, void *)", gap: jit}
  cufftJITCallbackLoadZ: {is: "cufftDoubleComplex (*)(void *, unsigned long long, void *, void *)", gap: jit}
  cufftJITCallbackLoadR: {is: "cufftReal (*)(void *, unsigned long long, void *, void *)", gap: jit}
  cufftJITCallbackLoadD: {is: "cufftDoubleReal(*)(void *, unsigned long long, void *, void *)", gap: jit}
  cufftJITCallbackStoreC: {is: "void (*)(void *, unsigned long long, cufftComplex, void *, void *)", gap: jit}
  cufftJITCallbackStoreZ: {is: "void (*)(void *, unsigned long long, cufftDoubleComplex, void *, void *)", gap: jit}
  cufftJITCallbackStoreR: {is: "void (*)(void *, unsigned long long, cufftReal, void *, void *)", gap: jit}
  cufftJITCallbackStoreD: {is: "void (*)(void *, unsigned long long, cufftDoubleReal, void *, void *)", gap: jit}

structs:
  cudaXtDesc_t:
    hip: hipXtDesc_t
    fields:
      version: int
      nGPUs: int
      GPUs: "int[64]"
      data: "void *[64]"
      size: "size_t[64]"
      cudaXtState: {type: void *, hip: hipXtState}
  cudaLibXtDesc_t:
    hip: hipLibXtDesc_t
    fields:
      version: int
      descriptor: cudaXtDesc *
      library: libFormat
      subFormat: int
      libDescriptor: void *

enums:
  cufftResult_t:
    hip: hipfftResult_t
    values:
      CUFFT_SUCCESS: HIPFFT_SUCCESS
      CUFFT_INVALID_PLAN: HIPFFT_INVALID_PLAN
      CUFFT_ALLOC_FAILED: HIPFFT_ALLOC_FAILED
      CUFFT_INVALID_TYPE: HIPFFT_INVALID_TYPE
      CUFFT_INVALID_VALUE: HIPFFT_INVALID_VALUE
      CUFFT_INTERNAL_ERROR: HIPFFT_INTERNAL_ERROR
      CUFFT_EXEC_FAILED: HIPFFT_EXEC_FAILED
      CUFFT_SETUP_FAILED: HIPFFT_SETUP_FAILED
      CUFFT_INVALID_SIZE: HIPFFT_INVALID_SIZE
      CUFFT_UNALIGNED_DATA: HIPFFT_UNALIGNED_DATA
      CUFFT_INVALID_DEVICE: HIPFFT_INVALID_DEVICE
      CUFFT_NO_WORKSPACE: HIPFFT_NO_WORKSPACE
      CUFFT_NOT_IMPLEMENTED: HIPFFT_NOT_IMPLEMENTED
      CUFFT_NOT_SUPPORTED: HIPFFT_NOT_SUPPORTED
      CUFFT_MISSING_DEPENDENCY: {gap: status}
      CUFFT_NVRTC_FAILURE: {gap: status}
      CUFFT_NVJITLINK_FAILURE: {gap: status}
      CUFFT_NVSHMEM_FAILURE: {gap: status}
      CUFFT_INCOMPLETE_PARAMETER_LIST: HIPFFT_INCOMPLETE_PARAMETER_LIST
      CUFFT_PARSE_ERROR: HIPFFT_PARSE_ERROR
      CUFFT_LICENSE_ERROR: {gap: status}
  cufftType_t:
    hip: hipfftType_t
    values:
      CUFFT_R2C: HIPFFT_R2C
      CUFFT_C2R: HIPFFT_C2R
      CUFFT_C2C: HIPFFT_C2C
      CUFFT_D2Z: HIPFFT_D2Z
      CUFFT_Z2D: HIPFFT_Z2D
      CUFFT_Z2Z: HIPFFT_Z2Z
  cufftCompatibility_t:
    gap: padding
    values:
      CUFFT_COMPATIBILITY_FFTW_PADDING: {gap: padding}
  cufftProperty_t:
    gap: tuning
    values:
      NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT: {gap: tuning}
      NVFFT_PLAN_PROPERTY_INT64_MAX_NUM_HOST_THREADS: {gap: tuning}
  cudaXtCopyType_t:
    gap: copy-type
    values:
      LIB_XT_COPY_HOST_TO_DEVICE: {gap: copy-type}
      LIB_XT_COPY_DEVICE_TO_HOST: {gap: copy-type}
      LIB_XT_COPY_DEVICE_TO_DEVICE: {gap: copy-type}
  libFormat_t:
    hip: hiplibFormat_t
    values:
      LIB_FORMAT_CUFFT: HIPLIB_FORMAT_HIPFFT
      LIB_FORMAT_UNDEFINED: HIPLIB_FORMAT_UNDEFINED
  cufftXtSubFormat_t:
    hip: hipfftXtSubFormat_t
    values:
      CUFFT_XT_FORMAT_INPUT: HIPFFT_XT_FORMAT_INPUT
      CUFFT_XT_FORMAT_OUTPUT: HIPFFT_XT_FORMAT_OUTPUT
      CUFFT_XT_FORMAT_INPLACE: HIPFFT_XT_FORMAT_INPLACE
      CUFFT_XT_FORMAT_INPLACE_SHUFFLED: HIPFFT_XT_FORMAT_INPLACE_SHUFFLED
      CUFFT_XT_FORMAT_1D_INPUT_SHUFFLED: HIPFFT_XT_FORMAT_1D_INPUT_SHUFFLED
      CUFFT_XT_FORMAT_DISTRIBUTED_INPUT: {gap: distributed}
      CUFFT_XT_FORMAT_DISTRIBUTED_OUTPUT: {gap: distributed}
      CUFFT_FORMAT_UNDEFINED: HIPFFT_FORMAT_UNDEFINED
  cufftXtCopyType_t:
    hip: hipfftXtCopyType_t
    values:
      CUFFT_COPY_HOST_TO_DEVICE: HIPFFT_COPY_HOST_TO_DEVICE
      CUFFT_COPY_DEVICE_TO_HOST: HIPFFT_COPY_DEVICE_TO_HOST
      CUFFT_COPY_DEVICE_TO_DEVICE: HIPFFT_COPY_DEVICE_TO_DEVICE
      CUFFT_COPY_UNDEFINED: HIPFFT_COPY_UNDEFINED
  cufftXtQueryType_t:
    gap: tuning
    values:
      CUFFT_QUERY_1D_FACTORS: {gap: tuning}
      CUFFT_QUERY_UNDEFINED: {gap: tuning}
  cufftXtWorkAreaPolicy_t:
    gap: tuning
    values:
      CUFFT_WORKAREA_MINIMAL: {gap: tuning}
      CUFFT_WORKAREA_USER: {gap: tuning}
      CUFFT_WORKAREA_PERFORMANCE: {gap: tuning}
  cufftXtCallbackType_t:
    hip: hipfftXtCallbackType_t
    values:
      CUFFT_CB_LD_COMPLEX: HIPFFT_CB_LD_COMPLEX
      CUFFT_CB_LD_COMPLEX_DOUBLE: HIPFFT_CB_LD_COMPLEX_DOUBLE
      CUFFT_CB_LD_REAL: HIPFFT_CB_LD_REAL
      CUFFT_CB_LD_REAL_DOUBLE: HIPFFT_CB_LD_REAL_DOUBLE
      CUFFT_CB_ST_COMPLEX: HIPFFT_CB_ST_COMPLEX
      CUFFT_CB_ST_COMPLEX_DOUBLE: HIPFFT_CB_ST_COMPLEX_DOUBLE
      CUFFT_CB_ST_REAL: HIPFFT_CB_ST_REAL
      CUFFT_CB_ST_REAL_DOUBLE: HIPFFT_CB_ST_REAL_DOUBLE
      CUFFT_CB_UNDEFINED: HIPFFT_CB_UNDEFINED

functions:
  cufftCreate: hipfftCreate
  cufftDestroy: {hip: cu2hipfftDestroy, include: cu2hip/fft.h}
  cufftEstimate1d: hipfftEstimate1d
  cufftEstimate2d: hipfftEstimate2d
  cufftEstimate3d: hipfftEstimate3d
  cufftEstimateMany: {hip: cu2hipfftEstimateMany, include: cu2hip/fft.h}
  cufftExecC2C: {hip: cu2hipfftExecC2C, include: cu2hip/fft.h}
  cufftExecC2R: {hip: cu2hipfftExecC2R, include: cu2hip/fft.h}
  cufftExecD2Z: {hip: cu2hipfftExecD2Z, include: cu2hip/fft.h}
  cufftExecR2C: {hip: cu2hipfftExecR2C, include: cu2hip/fft.h}
  cufftExecZ2D: {hip: cu2hipfftExecZ2D, include: cu2hip/fft.h}
  cufftExecZ2Z: {hip: cu2hipfftExecZ2Z, include: cu2hip/fft.h}
  cufftGetPlanPropertyInt64: {gap: tuning}
  cufftGetProperty:
    hip: hipfftGetProperty
    calls:
      - {arity: 2, becomes: "hipfftGetProperty((hipfftLibraryPropertyType)$1, $2)", differs: &version "It gives hipFFT's version, which is numbered differently."}
    differs: *version
  cufftGetSize: hipfftGetSize
  cufftGetSize1d: hipfftGetSize1d
  cufftGetSize2d: hipfftGetSize2d
  cufftGetSize3d: hipfftGetSize3d
  cufftGetSizeMany: {hip: cu2hipfftGetSizeMany, include: cu2hip/fft.h}
  cufftGetSizeMany64: {hip: cu2hipfftGetSizeMany64, include: cu2hip/fft.h}
  cufftGetVersion: {hip: hipfftGetVersion, differs: *version}
  cufftMakePlan1d: hipfftMakePlan1d
  cufftMakePlan2d: hipfftMakePlan2d
  cufftMakePlan3d: hipfftMakePlan3d
  cufftMakePlanMany: {hip: cu2hipfftMakePlanMany, include: cu2hip/fft.h}
  cufftMakePlanMany64: {hip: cu2hipfftMakePlanMany64, include: cu2hip/fft.h}
  cufftPlan1d: hipfftPlan1d
  cufftPlan2d: hipfftPlan2d
  cufftPlan3d: hipfftPlan3d
  cufftPlanMany: {hip: cu2hipfftPlanMany, include: cu2hip/fft.h}
  cufftResetPlanProperty: {gap: tuning}
  cufftSetAutoAllocation: hipfftSetAutoAllocation
  cufftSetCompatibilityMode: {gap: padding}
  cufftSetPlanPropertyInt64: {gap: tuning}
  cufftSetStream: {hip: cu2hipfftSetStream, include: cu2hip/fft.h}
  cufftSetWorkArea: hipfftSetWorkArea
  cufftXtClearCallback: hipfftXtClearCallback
  cufftXtExec: {hip: cu2hipfftXtExec, include: cu2hip/fft_xt.h}
  cufftXtExecDescriptor: hipfftXtExecDescriptor
  cufftXtExecDescriptorC2C: hipfftXtExecDescriptorC2C
  cufftXtExecDescriptorC2R: hipfftXtExecDescriptorC2R
  cufftXtExecDescriptorD2Z: hipfftXtExecDescriptorD2Z
  cufftXtExecDescriptorR2C: hipfftXtExecDescriptorR2C
  cufftXtExecDescriptorZ2D: hipfftXtExecDescriptorZ2D
  cufftXtExecDescriptorZ2Z: hipfftXtExecDescriptorZ2Z
  cufftXtFree: hipfftXtFree
  cufftXtGetSizeMany: {hip: cu2hipfftXtGetSizeMany, include: cu2hip/fft_xt.h}
  cufftXtMakePlanMany: {hip: cu2hipfftXtMakePlanMany, include: cu2hip/fft_xt.h}
  cufftXtMalloc: hipfftXtMalloc
  cufftXtMemcpy: hipfftXtMemcpy
  cufftXtQueryPlan: {gap: tuning}
  cufftXtSetCallback: {hip: cu2hipfftXtSetCallback, include: cu2hip/fft_xt.h}
  cufftXtSetCallbackSharedSize: hipfftXtSetCallbackSharedSize
  cufftXtSetGPUs: {hip: hipfftXtSetGPUs, differs: "hipFFT's plans for several GPUs are experimental, and may divide the data differently. Reach the data only through hipfftXtMemcpy."}
  cufftXtSetJITCallback: {gap: jit}
  cufftXtSetWorkArea: {gap: work-areas}
  cufftXtSetWorkAreaPolicy: {gap: tuning}
