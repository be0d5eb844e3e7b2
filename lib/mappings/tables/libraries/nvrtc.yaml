# NVRTC, to cu2hip/nvrtc.h, which translates the source when the program compiles it. The statuses
# are hipRTC's.
format: 1
library: nvrtc
title: NVRTC
since: "5.0"
returns: nvrtcResult
prefixes: [nvrtc, NVRTC_ERROR_]
otherwise:
  why: This name is newer than the NVRTC of CUDA 13.0.
  instead: Remove the use, or map it with --rules.

gaps:
  callback:
    why: A compilation cannot be cancelled.
    instead: Remove the callback.
  nvidia-ir:
    why: This format is NVIDIA's.
    instead: Compile with -rdc=true, take the result with nvrtcGetPTX, and link it with cuLinkAddData, which optimises across its inputs.
  pch:
    why: cu2hip precompiles headers by itself.
    instead: Remove the call.
  status:
    why: This status is never returned.
    instead: Remove the test for it.

headers:
  nvrtc.h: hip/hiprtc.h

functions:
  nvrtcAddNameExpression: {hip: cu2hipRtcAddNameExpression, include: cu2hip/nvrtc.h}
  nvrtcCompileProgram:
    hip: cu2hipRtcCompileProgram
    include: cu2hip/nvrtc.h
    note: The source is translated when the program runs, so cu2hip and ROCm's compiler must be installed there.
  nvrtcCreateProgram: {hip: cu2hipRtcCreateProgram, include: cu2hip/nvrtc.h}
  nvrtcDestroyProgram: {hip: cu2hipRtcDestroyProgram, include: cu2hip/nvrtc.h}
  nvrtcGetCUBIN: {hip: cu2hipRtcGetCode, include: cu2hip/nvrtc.h}
  nvrtcGetCUBINSize: {hip: cu2hipRtcGetCodeSize, include: cu2hip/nvrtc.h}
  nvrtcGetErrorString: {hip: cu2hipRtcGetErrorString, include: cu2hip/nvrtc.h, returns: const char *}
  nvrtcGetLoweredName: {hip: cu2hipRtcGetLoweredName, include: cu2hip/nvrtc.h}
  nvrtcGetLTOIR: {gap: nvidia-ir}
  nvrtcGetLTOIRSize: {gap: nvidia-ir}
  nvrtcGetNumSupportedArchs: {hip: cu2hipRtcGetNumSupportedArchs, include: cu2hip/nvrtc.h}
  nvrtcGetNVVM: {gap: nvidia-ir}
  nvrtcGetNVVMSize: {gap: nvidia-ir}
  nvrtcGetOptiXIR: {gap: nvidia-ir}
  nvrtcGetOptiXIRSize: {gap: nvidia-ir}
  nvrtcGetPCHCreateStatus: {gap: pch}
  nvrtcGetPCHHeapSize: {gap: pch}
  nvrtcGetPCHHeapSizeRequired: {gap: pch}
  nvrtcGetProgramLog: {hip: cu2hipRtcGetProgramLog, include: cu2hip/nvrtc.h}
  nvrtcGetProgramLogSize: {hip: cu2hipRtcGetProgramLogSize, include: cu2hip/nvrtc.h}
  nvrtcGetPTX: {hip: cu2hipRtcGetCode, include: cu2hip/nvrtc.h}
  nvrtcGetPTXSize: {hip: cu2hipRtcGetCodeSize, include: cu2hip/nvrtc.h}
  nvrtcGetSupportedArchs: {hip: cu2hipRtcGetSupportedArchs, include: cu2hip/nvrtc.h}
  nvrtcGetTypeName: {hip: cu2hipRtcGetTypeName, include: cu2hip/nvrtc.h, declare: none}
  nvrtcSetFlowCallback: {gap: callback}
  nvrtcSetPCHHeapSize: {gap: pch}
  nvrtcVersion: {hip: cu2hipRtcVersion, include: cu2hip/nvrtc.h}

types:
  nvrtcProgram: {hip: cu2hipRtcProgram, include: cu2hip/nvrtc.h, is: struct _nvrtcProgram *}

structs:
  _nvrtcProgram: {hip: cu2hipRtcProgramState, include: cu2hip/nvrtc.h}

enums:
  nvrtcResult:
    hip: hiprtcResult
    values:
      NVRTC_SUCCESS: HIPRTC_SUCCESS
      NVRTC_ERROR_OUT_OF_MEMORY: HIPRTC_ERROR_OUT_OF_MEMORY
      NVRTC_ERROR_PROGRAM_CREATION_FAILURE: HIPRTC_ERROR_PROGRAM_CREATION_FAILURE
      NVRTC_ERROR_INVALID_INPUT: HIPRTC_ERROR_INVALID_INPUT
      NVRTC_ERROR_INVALID_PROGRAM: HIPRTC_ERROR_INVALID_PROGRAM
      NVRTC_ERROR_INVALID_OPTION: HIPRTC_ERROR_INVALID_OPTION
      NVRTC_ERROR_COMPILATION: HIPRTC_ERROR_COMPILATION
      NVRTC_ERROR_BUILTIN_OPERATION_FAILURE: HIPRTC_ERROR_BUILTIN_OPERATION_FAILURE
      NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION: HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION
      NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION: HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION
      NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID: HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID
      NVRTC_ERROR_INTERNAL_ERROR: HIPRTC_ERROR_INTERNAL_ERROR
      NVRTC_ERROR_TIME_FILE_WRITE_FAILED: {gap: status}
      NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED: {gap: status}
      NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED: {gap: status}
      NVRTC_ERROR_PCH_CREATE: {gap: status}
      NVRTC_ERROR_CANCELLED: {gap: status}
      NVRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED: {gap: status}

declarations: |
  #ifdef __cplusplus
  extern "C++" {
  nvrtcResult nvrtcGetTypeName(...);
  template <class T> nvrtcResult nvrtcGetTypeName(...);
  }
  #endif
