# NCCL 2.28, to RCCL, which keeps NCCL's names. The entries are held to RCCL 2.13, as Debian has it.
format: 1
library: nccl
title: NCCL
uses: [runtime]
since: "5.4"
returns: ncclResult_t
# Not NCCL_: programs give their own macros that prefix.
prefixes: [nccl, pnccl]
otherwise: &newer
  why: This name is newer than RCCL 2.13, the oldest that cu2hip ports to.
  instead: Later versions of RCCL add most of NCCL's names. If your rccl.h has this one, map it to itself with --rules.

gaps:
  newer: *newer
  profiling:
    why: RCCL declares the profiling interface, but version 2.13 does not export it.
    instead: Find the real function with dlsym(RTLD_NEXT, ...).
  device-api:
    why: cu2hip has no table for NCCL's device API.
    instead: Call the collectives from the host, or use rocSHMEM in kernels.

headers:
  nccl.h: rccl/rccl.h
  nccl_device.h: {gap: device-api}
  nccl_device/*: {gap: device-api}

functions:
  ncclAllGather: ncclAllGather
  ncclAllReduce: ncclAllReduce
  ncclAlltoAll: ncclAllToAll
  ncclBcast: ncclBcast
  ncclBroadcast: ncclBroadcast
  ncclCommAbort: ncclCommAbort
  ncclCommCount: ncclCommCount
  ncclCommCuDevice: ncclCommCuDevice
  ncclCommDeregister: {hip: cu2hipNcclCommDeregister, include: cu2hip/rccl.h, note: &unregistered "Before RCCL 2.19 the hint is dropped."}
  ncclCommDestroy: ncclCommDestroy
  ncclCommFinalize: {gap: newer}
  ncclCommGetAsyncError: ncclCommGetAsyncError
  ncclCommInitAll: ncclCommInitAll
  ncclCommInitRank: ncclCommInitRank
  ncclCommInitRankConfig: {gap: newer}
  ncclCommInitRankScalable: {gap: newer}
  ncclCommRegister: {hip: cu2hipNcclCommRegister, include: cu2hip/rccl.h, note: *unregistered}
  ncclCommRevoke: {gap: newer}
  ncclCommShrink: {gap: newer}
  ncclCommSplit: {gap: newer}
  ncclCommUserRank: ncclCommUserRank
  ncclCommWindowDeregister: {gap: newer}
  ncclCommWindowRegister: {gap: newer}
  ncclGather: ncclGather
  ncclGetErrorString: {hip: ncclGetErrorString, returns: const char *}
  ncclGetLastError: {hip: ncclGetLastError, returns: const char *}
  ncclGetUniqueId: ncclGetUniqueId
  ncclGetVersion: ncclGetVersion
  ncclGroupEnd: ncclGroupEnd
  ncclGroupSimulateEnd: {gap: newer}
  ncclGroupStart: ncclGroupStart
  ncclMemAlloc: {hip: cu2hipNcclMemAlloc, include: cu2hip/rccl.h}
  ncclMemFree: {hip: cu2hipNcclMemFree, include: cu2hip/rccl.h}
  ncclRecv: ncclRecv
  ncclRedOpCreatePreMulSum: ncclRedOpCreatePreMulSum
  ncclRedOpDestroy: ncclRedOpDestroy
  ncclReduce: ncclReduce
  ncclReduceScatter: ncclReduceScatter
  ncclResetDebugInit: {gap: newer}
  ncclScatter: ncclScatter
  ncclSend: ncclSend
  pncclAllGather: {gap: profiling}
  pncclAllReduce: {gap: profiling}
  pncclAlltoAll: {gap: profiling}
  pncclBcast: {gap: profiling}
  pncclBroadcast: {gap: profiling}
  pncclCommAbort: {gap: profiling}
  pncclCommCount: {gap: profiling}
  pncclCommCuDevice: {gap: profiling}
  pncclCommDeregister: {gap: profiling}
  pncclCommDestroy: {gap: profiling}
  pncclCommFinalize: {gap: profiling}
  pncclCommGetAsyncError: {gap: profiling}
  pncclCommInitAll: {gap: profiling}
  pncclCommInitRank: {gap: profiling}
  pncclCommInitRankConfig: {gap: profiling}
  pncclCommInitRankScalable: {gap: profiling}
  pncclCommRegister: {gap: profiling}
  pncclCommRevoke: {gap: profiling}
  pncclCommShrink: {gap: profiling}
  pncclCommSplit: {gap: profiling}
  pncclCommUserRank: {gap: profiling}
  pncclCommWindowDeregister: {gap: profiling}
  pncclCommWindowRegister: {gap: profiling}
  pncclGather: {gap: profiling}
  pncclGetErrorString: {gap: profiling}
  pncclGetLastError: {gap: profiling}
  pncclGetUniqueId: {gap: profiling}
  pncclGetVersion: {gap: profiling}
  pncclGroupEnd: {gap: profiling}
  pncclGroupSimulateEnd: {gap: profiling}
  pncclGroupStart: {gap: profiling}
  pncclMemAlloc: {gap: profiling}
  pncclMemFree: {gap: profiling}
  pncclRecv: {gap: profiling}
  pncclRedOpCreatePreMulSum: {gap: profiling}
  pncclRedOpDestroy: {gap: profiling}
  pncclReduce: {gap: profiling}
  pncclReduceScatter: {gap: profiling}
  pncclResetDebugInit: {gap: profiling}
  pncclScatter: {gap: profiling}
  pncclSend: {gap: profiling}

types:
  ncclComm_t: {hip: ncclComm_t, is: struct ncclComm *}
  ncclWindow_t: {gap: newer, is: void *}

structs:
  ncclComm: ncclComm
  ncclConfig_t: {gap: newer}
  ncclSimInfo_t: {gap: newer}
  ncclUniqueId: {hip: ncclUniqueId, tagless: true, fields: {internal: "char[128]"}}

enums:
  ncclResult_t:
    hip: ncclResult_t
    tagless: true
    values:
      ncclSuccess: ncclSuccess
      ncclUnhandledCudaError: ncclUnhandledCudaError
      ncclSystemError: ncclSystemError
      ncclInternalError: ncclInternalError
      ncclInvalidArgument: ncclInvalidArgument
      ncclInvalidUsage: ncclInvalidUsage
      ncclRemoteError: ncclRemoteError
      ncclInProgress: {gap: newer}
      ncclNumResults: ncclNumResults
  ncclRedOp_t:
    hip: ncclRedOp_t
    tagless: true
    values:
      ncclSum: ncclSum
      ncclProd: ncclProd
      ncclMax: ncclMax
      ncclMin: ncclMin
      ncclAvg: ncclAvg
      ncclNumOps: ncclNumOps
      ncclMaxRedOp: ncclMaxRedOp
  ncclDataType_t:
    hip: ncclDataType_t
    tagless: true
    reordered: true
    values:
      ncclInt8: ncclInt8
      ncclUint8: ncclUint8
      ncclInt32: ncclInt32
      ncclUint32: ncclUint32
      ncclInt64: ncclInt64
      ncclUint64: ncclUint64
      ncclFloat16: ncclFloat16
      ncclFloat32: ncclFloat32
      ncclFloat64: ncclFloat64
      ncclBfloat16: ncclBfloat16
      ncclFloat8e4m3: {gap: newer}
      ncclFloat8e5m2: {gap: newer}
      ncclNumTypes: ncclNumTypes
  ncclScalarResidence_t:
    hip: ncclScalarResidence_t
    tagless: true
    values:
      ncclScalarDevice: ncclScalarDevice
      ncclScalarHostImmediate: ncclScalarHostImmediate

macros:
  # Second names of the data types.
  ncclChar: {hip: ncclChar, value: ncclInt8}
  ncclInt: {hip: ncclInt, value: ncclInt32}
  ncclHalf: {hip: ncclHalf, value: ncclFloat16}
  ncclFloat: {hip: ncclFloat, value: ncclFloat32}
  ncclDouble: {hip: ncclDouble, value: ncclFloat64}
  NCCL_MAJOR: {hip: NCCL_MAJOR, value: "2"}
  NCCL_MINOR: {hip: NCCL_MINOR, value: "13"}
  NCCL_PATCH: {hip: NCCL_PATCH, value: "4"}
  NCCL_SUFFIX: {hip: NCCL_SUFFIX, value: '""'}
  NCCL_UNIQUE_ID_BYTES: {hip: NCCL_UNIQUE_ID_BYTES, value: "128"}
  NCCL_VERSION: {hip: NCCL_VERSION, declare: "#define NCCL_VERSION(x, y, z) ((x) * 10000 + (y) * 100 + (z))"}
  NCCL_VERSION_CODE: {hip: NCCL_VERSION_CODE, value: "21304"}
  NCCL_COMM_NULL: {gap: newer}
  NCCL_CONFIG_INITIALIZER: {gap: newer}
  NCCL_CONFIG_UNDEF_INT: {gap: newer}
  NCCL_CONFIG_UNDEF_PTR: {gap: newer}
  NCCL_CTA_POLICY_DEFAULT: {gap: newer}
  NCCL_CTA_POLICY_EFFICIENCY: {gap: newer}
  NCCL_CTA_POLICY_ZERO: {gap: newer}
  NCCL_REVOKE_DEFAULT: {gap: newer}
  NCCL_SHRINK_ABORT: {gap: newer}
  NCCL_SHRINK_DEFAULT: {gap: newer}
  NCCL_SIM_INFO_INITIALIZER: {gap: newer}
  NCCL_SPLIT_NOCOLOR: {gap: newer}
  NCCL_UNDEF_FLOAT: {gap: newer}
  NCCL_WIN_COLL_SYMMETRIC: {gap: newer}
  NCCL_WIN_DEFAULT: {gap: newer}
  NCCL_WIN_REQUIRED_ALIGNMENT: {gap: newer}
