# NCCL 2.29, to RCCL, which keeps NCCL's names. AMD's ROCm 6.4 has RCCL 2.22, 7.0 has 2.26, and 7.1
# and 7.2 have 2.27.
format: 1
library: nccl
title: NCCL
uses: [runtime]
since: "5.4"
returns: ncclResult_t
# Not NCCL_: programs give their own macros that prefix.
prefixes: [nccl, pnccl]
otherwise: &newer
  why: This name is newer than RCCL 2.27, which ROCm 7.2 has.
  instead: Later versions of RCCL add most of NCCL's names. If your rccl.h has this one, map it to itself with --rules.

gaps:
  newer: *newer
  profiling:
    why: RCCL declares the profiling interface, but not every build exports it.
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
  ncclCommFinalize: {hip: ncclCommFinalize, since: "6.4"}
  ncclCommGetAsyncError: ncclCommGetAsyncError
  ncclCommGetUniqueId: {gap: newer}
  ncclCommGrow: {gap: newer}
  ncclCommInitAll: ncclCommInitAll
  ncclCommInitRank: ncclCommInitRank
  ncclCommInitRankConfig: {hip: ncclCommInitRankConfig, since: "6.4"}
  ncclCommInitRankScalable: {hip: ncclCommInitRankScalable, since: "7.0"}
  ncclCommRegister: {hip: cu2hipNcclCommRegister, include: cu2hip/rccl.h, note: *unregistered}
  ncclCommRevoke: {gap: newer}
  ncclCommShrink: {hip: ncclCommShrink, since: "7.1"}
  ncclCommSplit: {hip: ncclCommSplit, since: "6.4"}
  ncclCommUserRank: ncclCommUserRank
  ncclCommWindowDeregister: {hip: ncclCommWindowDeregister, since: "7.1"}
  ncclCommWindowRegister: {hip: ncclCommWindowRegister, since: "7.1"}
  ncclGather: ncclGather
  ncclGetErrorString: {hip: ncclGetErrorString, returns: const char *}
  ncclGetLastError: {hip: ncclGetLastError, returns: const char *}
  ncclGetUniqueId: ncclGetUniqueId
  ncclGetVersion: ncclGetVersion
  ncclGroupEnd: ncclGroupEnd
  ncclGroupSimulateEnd: {hip: ncclGroupSimulateEnd, since: "6.4"}
  ncclGroupStart: ncclGroupStart
  ncclMemAlloc: {hip: cu2hipNcclMemAlloc, include: cu2hip/rccl.h}
  ncclMemFree: {hip: cu2hipNcclMemFree, include: cu2hip/rccl.h}
  ncclPutSignal: {gap: newer}
  ncclRecv: ncclRecv
  ncclRedOpCreatePreMulSum: ncclRedOpCreatePreMulSum
  ncclRedOpDestroy: ncclRedOpDestroy
  ncclReduce: ncclReduce
  ncclReduceScatter: ncclReduceScatter
  ncclResetDebugInit: {hip: ncclResetDebugInit, since: "7.0", returns: void}
  ncclScatter: ncclScatter
  ncclSend: ncclSend
  ncclSignal: {gap: newer}
  ncclWaitSignal: {gap: newer}
  ncclWinGetUserPtr: {gap: newer}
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
  pncclCommGetUniqueId: {gap: newer}
  pncclCommGrow: {gap: newer}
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
  pncclPutSignal: {gap: newer}
  pncclRecv: {gap: profiling}
  pncclRedOpCreatePreMulSum: {gap: profiling}
  pncclRedOpDestroy: {gap: profiling}
  pncclReduce: {gap: profiling}
  pncclReduceScatter: {gap: profiling}
  pncclResetDebugInit: {gap: profiling}
  pncclScatter: {gap: profiling}
  pncclSend: {gap: profiling}
  pncclSignal: {gap: newer}
  pncclWaitSignal: {gap: newer}
  pncclWinGetUserPtr: {gap: newer}

types:
  ncclComm_t: {hip: ncclComm_t, is: struct ncclComm *}
  ncclWindow_t: {hip: ncclWindow_t, since: "7.1", is: struct ncclWindow *}

structs:
  ncclComm: ncclComm
  ncclConfig_t:
    hip: ncclConfig_t
    since: "6.4"
    tagless: true
    fields:
      blocking: int
      cgaClusterSize: int
      minCTAs: int
      maxCTAs: int
      netName: const char *
      splitShare: int
      trafficClass: {type: int, since: "7.0"}
      commName: {type: const char *, since: "7.1"}
      collnetEnable: {type: int, since: "7.1"}
      CTAPolicy: {type: int, since: "7.1"}
      shrinkShare: {type: int, since: "7.1"}
      nvlsCTAs: {type: int, since: "7.1"}
      nChannelsPerNetPeer: {type: int, gap: newer}
      nvlinkCentricSched: {type: int, gap: newer}
  ncclSimInfo_t: {hip: ncclSimInfo_t, since: "6.4", tagless: true, fields: {estimatedTime: float}}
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
      ncclInProgress: {hip: ncclInProgress, since: "6.4"}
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
      ncclFloat8e4m3: {hip: ncclFloat8e4m3, since: "7.0"}
      ncclFloat8e5m2: {hip: ncclFloat8e5m2, since: "7.0"}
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
  NCCL_MINOR: {hip: NCCL_MINOR, value: "22"}
  NCCL_PATCH: {hip: NCCL_PATCH, value: "3"}
  NCCL_SUFFIX: {hip: NCCL_SUFFIX, value: '""'}
  NCCL_UNIQUE_ID_BYTES: {hip: NCCL_UNIQUE_ID_BYTES, value: "128"}
  NCCL_VERSION: {hip: NCCL_VERSION, declare: "#define NCCL_VERSION(x, y, z) ((x) * 10000 + (y) * 100 + (z))"}
  NCCL_VERSION_CODE: {hip: NCCL_VERSION_CODE, value: "22203"}
  NCCL_COMM_NULL: {hip: NCCL_COMM_NULL, since: "6.4", value: "0"}
  NCCL_CONFIG_INITIALIZER: {hip: NCCL_CONFIG_INITIALIZER, since: "6.4", value: "{}"}
  NCCL_CONFIG_UNDEF_INT: {hip: NCCL_CONFIG_UNDEF_INT, since: "6.4"}
  NCCL_CONFIG_UNDEF_PTR: {hip: NCCL_CONFIG_UNDEF_PTR, since: "6.4", value: "0"}
  NCCL_CTA_POLICY_DEFAULT: {hip: NCCL_CTA_POLICY_DEFAULT, since: "7.1"}
  NCCL_CTA_POLICY_EFFICIENCY: {hip: NCCL_CTA_POLICY_EFFICIENCY, since: "7.1"}
  NCCL_CTA_POLICY_ZERO: {gap: newer}
  NCCL_REVOKE_DEFAULT: {gap: newer}
  NCCL_SHRINK_ABORT: {hip: NCCL_SHRINK_ABORT, since: "7.1"}
  NCCL_SHRINK_DEFAULT: {hip: NCCL_SHRINK_DEFAULT, since: "7.1"}
  NCCL_SIM_INFO_INITIALIZER: {hip: NCCL_SIM_INFO_INITIALIZER, since: "6.4", value: "{}"}
  NCCL_SPLIT_NOCOLOR: {hip: NCCL_SPLIT_NOCOLOR, since: "6.4"}
  NCCL_UNDEF_FLOAT: {hip: NCCL_UNDEF_FLOAT, since: "6.4"}
  NCCL_WIN_COLL_SYMMETRIC: {hip: NCCL_WIN_COLL_SYMMETRIC, since: "7.1"}
  NCCL_WIN_DEFAULT: {hip: NCCL_WIN_DEFAULT, since: "7.1"}
  NCCL_WIN_REQUIRED_ALIGNMENT: {gap: newer}
