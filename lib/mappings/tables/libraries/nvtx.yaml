# NVTX, to rocTX, whose marks and ranges have a text and nothing else.
format: 1
library: nvtx
title: NVTX
since: "5.0"
returns: void
prefixes: [nvtx, NVTX3_, NVTX_PAYLOAD_, NVTX_RESOURCE_]
otherwise: &plain
  why: rocTX has only marks and ranges with a plain text; it has no domains, payloads, resources or wide strings.
  instead: Put what matters into the text of roctxMarkA or roctxRangePushA.

gaps:
  plain: *plain
  classes:
    why: rocTX has no C++ interface.
    instead: Call roctxRangePushA in a constructor and roctxRangePop in the destructor.

headers:
  nvToolsExt.h: roctracer/roctx.h
  nvToolsExtCuda.h: {hip: roctracer/roctx.h, include: hip/hip_runtime_api.h}
  nvToolsExtCudaRt.h: {hip: roctracer/roctx.h, include: hip/hip_runtime_api.h}
  nvToolsExt*: {gap: plain}
  nvtx3/nvToolsExt.h: roctracer/roctx.h
  nvtx3/nvToolsExtCuda.h: {hip: roctracer/roctx.h, include: hip/hip_runtime_api.h}
  nvtx3/nvToolsExtCudaRt.h: {hip: roctracer/roctx.h, include: hip/hip_runtime_api.h}
  nvtx3/nvToolsExt*: {gap: plain}
  nvtx3/nvtx3.hpp: {gap: classes}

functions:
  nvtxMark: roctxMark
  nvtxMarkA: roctxMarkA
  nvtxRangeEnd: roctxRangeStop
  nvtxRangePop: {hip: roctxRangePop, returns: int}
  nvtxRangePush: {hip: roctxRangePush, returns: int}
  nvtxRangePushA: {hip: roctxRangePushA, returns: int}
  nvtxRangeStart: {hip: roctxRangeStart, returns: nvtxRangeId_t}
  nvtxRangeStartA: {hip: roctxRangeStartA, returns: nvtxRangeId_t}
  nvtxMarkEx:
    hip: cu2hipTraceMark
    include: &header cu2hip/tracing.h
    note: &attributes rocTX has no colours or categories, so one that is set is added to the text.
  nvtxRangePushEx: {hip: cu2hipTraceRangePush, returns: int, include: *header, note: *attributes}
  nvtxRangeStartEx: {hip: cu2hipTraceRangeStart, returns: nvtxRangeId_t, include: *header, note: *attributes}
  nvtxNameCategoryA:
    hip: cu2hipTraceNameCategory
    include: *header
    note: &named rocTX cannot name things, so the trace gets a mark that gives the name.
  nvtxNameCuContextA: {hip: cu2hipTraceNameContext, include: *header, note: *named}
  nvtxNameCudaDeviceA: {hip: cu2hipTraceNameDevice, include: *header, note: *named}
  nvtxNameCudaEventA: {hip: cu2hipTraceNameEvent, include: *header, note: *named}
  nvtxNameCudaStreamA: {hip: cu2hipTraceNameStream, include: *header, note: *named}
  nvtxNameCuDeviceA: {hip: cu2hipTraceNameDevice, include: *header, note: *named}
  nvtxNameCuEventA: {hip: cu2hipTraceNameEvent, include: *header, note: *named}
  nvtxNameCuStreamA: {hip: cu2hipTraceNameStream, include: *header, note: *named}
  nvtxNameOsThreadA: {hip: cu2hipTraceNameThread, include: *header, note: *named}
  nvtxNameCategory: {hip: cu2hipTraceNameCategory, include: *header, note: *named}
  nvtxNameCuContext: {hip: cu2hipTraceNameContext, include: *header, note: *named}
  nvtxNameCuDevice: {hip: cu2hipTraceNameDevice, include: *header, note: *named}
  nvtxNameCuEvent: {hip: cu2hipTraceNameEvent, include: *header, note: *named}
  nvtxNameCuStream: {hip: cu2hipTraceNameStream, include: *header, note: *named}
  nvtxNameOsThread: {hip: cu2hipTraceNameThread, include: *header, note: *named}
  nvtxDomainCreateA: {gap: plain}
  nvtxDomainCreateW: {gap: plain}
  nvtxDomainDestroy: {gap: plain}
  nvtxDomainMarkEx: {gap: plain}
  nvtxDomainNameCategoryA: {gap: plain}
  nvtxDomainNameCategoryW: {gap: plain}
  nvtxDomainRangeEnd: {gap: plain}
  nvtxDomainRangePop: {gap: plain}
  nvtxDomainRangePushEx: {gap: plain}
  nvtxDomainRangeStartEx: {gap: plain}
  nvtxDomainRegisterStringA: {gap: plain}
  nvtxDomainRegisterStringW: {gap: plain}
  nvtxDomainResourceCreate: {gap: plain}
  nvtxDomainResourceDestroy: {gap: plain}
  nvtxInitialize: {gap: plain}
  nvtxMarkW: {gap: plain}
  nvtxNameCategoryW: {gap: plain}
  nvtxNameCuContextW: {gap: plain}
  nvtxNameCuDeviceW: {gap: plain}
  nvtxNameCuEventW: {gap: plain}
  nvtxNameCuStreamW: {gap: plain}
  nvtxNameCudaDeviceW: {gap: plain}
  nvtxNameCudaEventW: {gap: plain}
  nvtxNameCudaStreamW: {gap: plain}
  nvtxNameOsThreadW: {gap: plain}
  nvtxRangePushW: {gap: plain}
  nvtxRangeStartW: {gap: plain}

types:
  nvtxDomainHandle_t: {gap: plain, is: void *}
  nvtxRangeId_t: {hip: roctx_range_id_t, is: unsigned long}
  nvtxStringHandle_t: {gap: plain, is: void *}

structs:
  nvtxEventAttributes_t:
    hip: cu2hipTraceEvent
    include: *header
    fields:
      version: unsigned short
      size: unsigned short
      category: unsigned
      colorType: int
      color: unsigned
      payloadType: {type: int, gap: plain}
      payload.ullValue: {type: unsigned long, gap: plain}
      payload.llValue: {type: long, gap: plain}
      payload.dValue: {type: double, gap: plain}
      payload.uiValue: {type: unsigned, gap: plain}
      payload.iValue: {type: int, gap: plain}
      payload.fValue: {type: float, gap: plain}
      messageType: int
      message.ascii: const char *
      message.unicode: {type: const void *, gap: plain}
      message.registered: {type: void *, gap: plain}
    reordered: true

enums:
  nvtxColorType_t:
    hip: cu2hipTraceColorType
    include: *header
    values:
      NVTX_COLOR_UNKNOWN: {hip: CU2HIP_TRACE_COLOR_NONE, include: *header}
      NVTX_COLOR_ARGB: {hip: CU2HIP_TRACE_COLOR_ARGB, include: *header}
  nvtxMessageType_t:
    hip: cu2hipTraceMessageType
    include: *header
    values:
      NVTX_MESSAGE_UNKNOWN: {hip: CU2HIP_TRACE_MESSAGE_NONE, include: *header}
      NVTX_MESSAGE_TYPE_ASCII: {hip: CU2HIP_TRACE_MESSAGE_ASCII, include: *header}
      NVTX_MESSAGE_TYPE_UNICODE: {gap: plain}
      NVTX_MESSAGE_TYPE_REGISTERED: {gap: plain}

macros:
  NVTX_EVENT_ATTRIB_STRUCT_SIZE: {hip: CU2HIP_TRACE_EVENT_SIZE, include: *header, value: "48"}
  NVTX_VERSION: {hip: CU2HIP_TRACE_VERSION, include: *header, value: "3"}
