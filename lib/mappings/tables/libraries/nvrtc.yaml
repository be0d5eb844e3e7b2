# NVRTC, to hipRTC. rules/runtime_compilation.cpp reports the strings that go with these calls.
format: 1
library: nvrtc
title: NVRTC
since: "5.0"
returns: nvrtcResult
prefixes: [nvrtc, NVRTC_ERROR_]
otherwise:
  why: This name is newer than the NVRTC of CUDA 13.0.
  instead: Find hipRTC's equal, and map it with --rules.

gaps:
  architectures:
    why: hipRTC does not list the targets that it knows.
    instead: Give no target; hipRTC compiles for the current device.
  callback:
    why: hipRTC cannot cancel a compilation.
    instead: Remove the callback.
  nvidia-ir:
    why: This format is NVIDIA's.
    instead: Compile with -fgpu-rdc, take the bitcode with hiprtcGetBitcode, and link it with hiprtcLinkCreate.
  pch:
    why: hipRTC makes no precompiled headers.
    instead: Remove the call and the --pch options.
  status:
    why: hipRTC never returns this status.
    instead: Remove the test for it.

headers:
  nvrtc.h: hip/hiprtc.h

functions:
  nvrtcAddNameExpression: hiprtcAddNameExpression
  # Here and below, hipRTC 6.4 takes `const char **` where NVRTC takes `const char *const *`.
  nvrtcCompileProgram:
    hip: hiprtcCompileProgram
    calls:
      - {arity: 3, when: {3: zero}, becomes: "hiprtcCompileProgram($1, $2, $3)"}
      - arity: 3
        becomes: "hiprtcCompileProgram($1, $2, (const char **)$3)"
        differs: hipRTC takes Clang's options, such as -ffast-math for --use_fast_math, and fails on most of NVRTC's own.
  nvrtcCreateProgram:
    hip: hiprtcCreateProgram
    differs: &source The source is compiled as HIP when the program runs, and cu2hip does not translate it here.
    calls:
      - arity: 6
        when: {5: zero, 6: zero}
        becomes: "hiprtcCreateProgram($1, $2, $3, $4, $5, $6)"
        differs: *source
      - arity: 6
        becomes: "hiprtcCreateProgram($1, $2, $3, $4, (const char **)$5, (const char **)$6)"
        differs: *source
  nvrtcDestroyProgram: hiprtcDestroyProgram
  nvrtcGetCUBIN: hiprtcGetCode
  nvrtcGetCUBINSize: hiprtcGetCodeSize
  nvrtcGetErrorString: {hip: hiprtcGetErrorString, returns: const char *}
  nvrtcGetLoweredName: hiprtcGetLoweredName
  nvrtcGetLTOIR: {gap: nvidia-ir}
  nvrtcGetLTOIRSize: {gap: nvidia-ir}
  nvrtcGetNumSupportedArchs: {gap: architectures}
  nvrtcGetNVVM: {gap: nvidia-ir}
  nvrtcGetNVVMSize: {gap: nvidia-ir}
  nvrtcGetOptiXIR: {gap: nvidia-ir}
  nvrtcGetOptiXIRSize: {gap: nvidia-ir}
  nvrtcGetPCHCreateStatus: {gap: pch}
  nvrtcGetPCHHeapSize: {gap: pch}
  nvrtcGetPCHHeapSizeRequired: {gap: pch}
  nvrtcGetProgramLog: hiprtcGetProgramLog
  nvrtcGetProgramLogSize: hiprtcGetProgramLogSize
  nvrtcGetPTX:
    hip: hiprtcGetCode
    differs: The result is a binary code object for one GPU, not text. It loads as PTX does, but must be copied and stored by its size.
  nvrtcGetPTXSize: hiprtcGetCodeSize
  nvrtcGetSupportedArchs: {gap: architectures}
  nvrtcGetTypeName:
    gap: {why: hipRTC 6.4 does not name types., instead: "Demangle typeid(T).name() with abi::__cxa_demangle."}
  nvrtcSetFlowCallback: {gap: callback}
  nvrtcSetPCHHeapSize: {gap: pch}
  nvrtcVersion: {hip: hiprtcVersion, differs: "It gives hipRTC's version, which cannot be compared with CUDA's."}

types:
  nvrtcProgram: {hip: hiprtcProgram, is: struct _nvrtcProgram *}

structs:
  _nvrtcProgram: _hiprtcProgram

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
