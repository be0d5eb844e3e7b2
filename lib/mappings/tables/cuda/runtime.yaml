# The CUDA runtime API of CUDA 11, 12 and 13, with the names that later versions removed.
# "since" is the first ROCm whose headers have the name; 5.0 is the oldest that was looked at.
format: 1
library: runtime
title: CUDA runtime API
implicit: true
since: "5.0"
returns: cudaError_t
prefixes: [cuda]
otherwise: unknown

gaps:
  absent-feature:
    why: HIP lacks the feature that this asks about.
    instead: Take the path for a device without it.
  atomics:
    why: HIP does not list the atomic operations of a link.
    instead: >-
      Query hipDeviceAttributeHostNativeAtomicSupported or hipDevP2PAttrNativeAtomicSupported.
  batch:
    why: cu2hip does not map single copies with attributes.
    instead: Call hipMemcpyAsync or hipMemcpy3DAsync.
  cluster:
    why: AMD GPUs have no thread block clusters.
    instead: >-
      Give each block its own share of the work, or use a cooperative launch and synchronise the
      grid.
  conditional-graph:
    why: HIP graphs have no conditional nodes.
    instead: >-
      Copy the condition to the host and choose there which graph to launch, or test it in the
      kernels.
  cube-face:
    why: HIP has no names for the faces of a cube map.
    instead: Use the indices 0 to 5, in the order +X, -X, +Y, -Y, +Z, -Z.
  dependent-launch:
    why: HIP has no programmatic dependent launch.
    instead: Remove it. Plain stream order gives the same results, with less overlap.
  device-graph:
    why: Device code cannot launch or change a HIP graph.
    instead: Do it from the host, with hipGraphLaunch or hipGraphExecKernelNodeSetParams.
  device-launch:
    why: These are the steps that nvcc makes of a launch in device code.
    instead: Write the launch with <<<...>>>, which is ported.
  direct3d:
    why: HIP cannot register Direct3D resources.
    instead: Create a shared handle for the resource and import it with hipImportExternalMemory.
  edge-data:
    why: HIP's graph edges carry no data.
    instead: Pass NULL as the edge data. Every edge is then a full dependency.
  egl:
    why: HIP has no EGL interoperation.
    instead: Export the image as a dma-buf and import it with hipImportExternalMemory.
  entry-point:
    why: This looks up a CUDA driver function by name.
    instead: >-
      Call the HIP function directly: one library holds both the runtime and the driver API.
  fabric:
    why: Fabric handles need NVLink.
    instead: Share the memory as a POSIX file descriptor, or with hipIpcGetMemHandle.
  format:
    why: HIP has no such channel format kind.
    instead: >-
      Use the plain signed or unsigned kind: with hipReadModeNormalizedFloat for normalised data, or
      with a resource view for compressed blocks.
  graph-ownership:
    why: A HIP child graph node always clones its graph.
    instead: Remove it, and destroy the original with hipGraphDestroy.
  graph-query:
    why: HIP has no such graph query.
    instead: >-
      Record the information when the graph is built, or use hipGraphNodeGetType and the GetParams
      function of that type.
  green-context:
    why: HIP has no green or execution contexts.
    instead: Confine a stream to some compute units with hipExtStreamCreateWithCUMask.
  grid-handle:
    why: This is an internal of NVIDIA's cooperative groups.
    instead: Use cooperative_groups::this_grid().
  hint:
    why: HIP has no such tuning control.
    instead: Remove it; it changes only speed.
  in-properties:
    why: hipDeviceGetAttribute does not give this value.
    instead: Read the field of the same meaning from hipGetDeviceProperties.
  internal:
    why: This is private to NVIDIA's own libraries.
    instead: Remove the code that uses it.
  kernel-handle:
    why: HIP launches a kernel by its address or by a hipFunction_t.
    instead: Pass the kernel itself, or get a handle with hipGetFuncBySymbol.
  kernel-info:
    why: HIP cannot describe a kernel's parameters.
    instead: Take them from the kernel's C++ type.
  launch-attribute:
    why: HIP has no such launch attribute.
    instead: Leave the attribute out, and order the work with events if it relied on it.
  library:
    why: This loads NVIDIA machine code or PTX, which AMD GPUs cannot run.
    instead: >-
      Build a code object with hipcc --genco, then use hipModuleLoad and hipModuleGetFunction.
  logs:
    why: HIP has no interface to its log.
    instead: Set AMD_LOG_LEVEL in the environment and read the standard error stream.
  mapped-mipmap:
    why: HIP maps one level of a graphics resource at a time.
    instead: Call hipGraphicsSubResourceGetMappedArray for each level.
  narrow-float:
    why: hipDataType has no value for this format.
    instead: Convert the data to another 8-bit or 16-bit format.
  node-context:
    why: A HIP graph node runs on the current device, and names no context.
    instead: Remove it, and call hipSetDevice before adding the node.
  notification:
    why: HIP sends no memory budget notifications.
    instead: Poll hipMemGetInfo.
  numa:
    why: HIP does not describe or choose NUMA nodes.
    instead: >-
      Read /sys/bus/pci/devices/ID/numa_node for the id from hipDeviceGetPCIBusId, and place host
      memory with libnuma.
  nvsci:
    why: NvSci exists only on NVIDIA's embedded systems.
    instead: Share memory and semaphores as opaque file descriptors.
  obsolete:
    why: This does nothing on any GPU that CUDA 11 supports.
    instead: Remove it.
  old-gl:
    why: HIP lacks CUDA's first, deprecated OpenGL interface.
    instead: >-
      Use hipGraphicsGLRegisterBuffer, hipGraphicsMapResources and
      hipGraphicsResourceGetMappedPointer.
  old-launch:
    why: This is the launch sequence of CUDA 9 and earlier.
    instead: Launch with <<<...>>> or hipLaunchKernel.
  pci-id:
    why: HIP does not give PCI product ids.
    instead: Read them from /sys/bus/pci/devices/ID, for the id from hipDeviceGetPCIBusId.
  persisting-l2:
    why: AMD GPUs have no L2 cache controls.
    instead: Remove it; it changes only speed.
  placeholder:
    why: This is a reserved value, a mask or a count, and HIP numbers its values differently.
    instead: Name the values that are meant.
  planar:
    why: HIP has no planar arrays.
    instead: Allocate one array for each plane.
  pool:
    why: HIP's memory pools lack this.
    instead: >-
      Create a device pool with hipMemPoolCreate, keep its properties yourself, and make it current
      with hipDeviceSetMemPool.
  range-location:
    why: HIP gives a range's location as a device number only.
    instead: >-
      Query hipMemRangeAttributePreferredLocation or hipMemRangeAttributeLastPrefetchLocation, which
      give hipCpuDeviceId for the host.
  rdma:
    why: HIP has no control over GPUDirect RDMA writes.
    instead: Rely on the completion events of the network library, and on hipDeviceSynchronize.
  sparse:
    why: HIP has no sparse or deferred arrays.
    instead: Allocate the whole array with hipMallocArray, or map linear memory with hipMemMap.
  string-symbol:
    why: A string cannot name a device variable in HIP, nor in CUDA since 5.0.
    instead: Pass the variable itself.
  surface-reference:
    why: HIP has no surface references.
    instead: Create a surface object with hipCreateSurfaceObject and pass it to the kernel.
  texture-option:
    why: HIP has no such texture or resource option.
    instead: Remove it; HIP samples with its defaults.
  unknown:
    why: This CUDA runtime name is not in cu2hip's tables.
    instead: >-
      If HIP has an equal, map it with --rules FILE. If the name is the project's own, pass the -I
      flag that finds its header.
  untyped-handle:
    why: HIP's handle is a void pointer, with no struct behind it.
    instead: Use the handle's typedef.
  vdpau:
    why: HIP has no VDPAU interoperation.
    instead: Decode with rocDecode, or import a VA-API surface with hipImportExternalMemory.

declarations: |
  #ifdef __cplusplus
  /* A dependent base, because textureReference is still incomplete here. */
  template <class T> struct __cu2hip_texture_base { typedef struct textureReference type; };
  template <class T, int dimensions = 1, enum cudaTextureReadMode mode = cudaReadModeElementType>
  struct __attribute__((device_builtin_texture_type)) texture : __cu2hip_texture_base<T>::type {};
  #endif

headers:
  cuda_runtime.h: {hip: hip/hip_runtime.h, c: hip/hip_runtime_api.h}
  # HIP's headers of the same names declare less than these, so they get the whole host API.
  cuda_runtime_api.h: hip/hip_runtime_api.h
  builtin_types.h: hip/hip_runtime_api.h
  channel_descriptor.h: hip/hip_runtime_api.h
  cuda_profiler_api.h: hip/hip_runtime_api.h
  cuda_surface_types.h: hip/hip_runtime_api.h
  cuda_texture_types.h: hip/hip_runtime_api.h
  device_types.h: hip/hip_runtime_api.h
  driver_functions.h: hip/hip_runtime_api.h
  driver_types.h: hip/hip_runtime_api.h
  host_config.h: hip/hip_runtime_api.h
  host_defines.h: hip/hip_runtime_api.h
  surface_types.h: hip/hip_runtime_api.h
  texture_types.h: hip/hip_runtime_api.h
  vector_functions.h: hip/hip_runtime_api.h
  vector_types.h: hip/hip_runtime_api.h
  crt/host_config.h: hip/hip_runtime_api.h
  crt/host_defines.h: hip/hip_runtime_api.h
  library_types.h: hip/library_types.h
  # The parts of the device library.
  common_functions.h: {hip: hip/hip_runtime.h, c: hip/hip_runtime_api.h}
  cuda_device_runtime_api.h: {hip: hip/hip_runtime.h, c: hip/hip_runtime_api.h}
  device_atomic_functions.h: {hip: hip/hip_runtime.h, c: hip/hip_runtime_api.h}
  device_double_functions.h: {hip: hip/hip_runtime.h, c: hip/hip_runtime_api.h}
  device_functions.h: {hip: hip/hip_runtime.h, c: hip/hip_runtime_api.h}
  device_launch_parameters.h: {hip: hip/hip_runtime.h, c: hip/hip_runtime_api.h}
  math_functions.h: {hip: hip/hip_runtime.h, c: hip/hip_runtime_api.h}
  surface_functions.h: {hip: hip/hip_runtime.h, c: hip/hip_runtime_api.h}
  surface_indirect_functions.h: {hip: hip/hip_runtime.h, c: hip/hip_runtime_api.h}
  texture_fetch_functions.h: {hip: hip/hip_runtime.h, c: hip/hip_runtime_api.h}
  texture_indirect_functions.h: {hip: hip/hip_runtime.h, c: hip/hip_runtime_api.h}
  crt/*: {hip: hip/hip_runtime.h, c: hip/hip_runtime_api.h}
  sm_20_atomic_functions.h: {hip: hip/hip_runtime.h, c: hip/hip_runtime_api.h}
  sm_32_atomic_functions.h: {hip: hip/hip_runtime.h, c: hip/hip_runtime_api.h}
  sm_35_atomic_functions.h: {hip: hip/hip_runtime.h, c: hip/hip_runtime_api.h}
  sm_60_atomic_functions.h: {hip: hip/hip_runtime.h, c: hip/hip_runtime_api.h}
  sm_20_intrinsics.h: {hip: hip/hip_runtime.h, c: hip/hip_runtime_api.h}
  sm_30_intrinsics.h: {hip: hip/hip_runtime.h, c: hip/hip_runtime_api.h}
  sm_32_intrinsics.h: {hip: hip/hip_runtime.h, c: hip/hip_runtime_api.h}
  sm_35_intrinsics.h: {hip: hip/hip_runtime.h, c: hip/hip_runtime_api.h}
  sm_61_intrinsics.h: {hip: hip/hip_runtime.h, c: hip/hip_runtime_api.h}
  cuda_gl_interop.h: cu2hip/gl_interop.h
  cuda_egl_interop.h: {gap: egl}
  cuda_vdpau_interop.h: {gap: vdpau}
  cuda_d3d9_interop.h: {gap: direct3d}
  cuda_d3d10_interop.h: {gap: direct3d}
  cuda_d3d11_interop.h: {gap: direct3d}

enum-parameters:
  - functions: "cudaDeviceGetAttribute"
    takes: {2: cudaDeviceAttr}
  - functions: "cudaDeviceGetP2PAttribute"
    takes: {2: cudaDeviceP2PAttr}

functions:
  cudaArrayGetInfo: {hip: cu2hipArrayGetInfo, include: cu2hip/arrays.h, since: "6.2"}
  cudaArrayGetMemoryRequirements: {gap: sparse}
  cudaArrayGetPlane: {gap: planar}
  cudaArrayGetSparseProperties: {gap: sparse}
  cudaBindSurfaceToArray: {gap: surface-reference}
  cudaBindTexture:
    hip: hipBindTexture
    differs: &texture-reference >-
      Texture references do not compile for gfx942 and gfx950, which have no texture units, and
      gfx90a does not filter them. Texture objects work on every target.
  cudaBindTexture2D: {hip: hipBindTexture2D, differs: *texture-reference}
  cudaBindTextureToArray: {hip: hipBindTextureToArray, differs: *texture-reference}
  cudaBindTextureToMipmappedArray: {hip: hipBindTextureToMipmappedArray, differs: *texture-reference}
  cudaCGGetIntrinsicHandle: {gap: grid-handle, returns: unsigned long long}
  cudaCGGetRank: {gap: grid-handle}
  cudaCGGetSize: {gap: grid-handle}
  cudaCGSynchronize: {gap: grid-handle}
  cudaCGSynchronizeGrid: {gap: grid-handle}
  cudaChooseDevice: {hip: cu2hipChooseDevice, include: cu2hip/device_properties.h}
  cudaConfigureCall: {gap: old-launch}
  cudaCreateChannelDesc:
    hip: hipCreateChannelDesc
    declare: |
      #ifdef __cplusplus
      template <class T> struct cudaChannelFormatDesc cudaCreateChannelDesc();
      #endif
      struct cudaChannelFormatDesc cudaCreateChannelDesc(int, int, int, int, enum cudaChannelFormatKind);
  cudaCreateChannelDescHalf: {hip: hipCreateChannelDescHalf, returns: cudaChannelFormatDesc}
  cudaCreateChannelDescHalf1: {hip: hipCreateChannelDescHalf1, returns: cudaChannelFormatDesc}
  cudaCreateChannelDescHalf2: {hip: hipCreateChannelDescHalf2, returns: cudaChannelFormatDesc}
  cudaCreateChannelDescHalf4: {hip: hipCreateChannelDescHalf4, returns: cudaChannelFormatDesc}
  cudaCreateChannelDescNV12: {gap: planar, returns: cudaChannelFormatDesc}
  cudaCreateSurfaceObject: {hip: cu2hipCreateSurfaceObject, include: cu2hip/texture_objects.h, since: "6.2"}
  cudaCreateTextureObject: {hip: cu2hipCreateTextureObject, include: cu2hip/texture_objects.h, since: "6.2"}
  cudaCreateTextureObject_v2: {hip: cu2hipCreateTextureObject, include: cu2hip/texture_objects.h, since: "6.2"}
  cudaCtxResetPersistingL2Cache:
    hip: cu2hipCtxResetPersistingL2Cache
    include: cu2hip/hints.h
    note: &no-l2-control AMD GPUs have no L2 cache controls, so this hint is dropped.
  cudaD3D10GetDevice: {gap: direct3d}
  cudaD3D10GetDevices: {gap: direct3d}
  cudaD3D10GetDirect3DDevice: {gap: direct3d}
  cudaD3D10SetDirect3DDevice: {gap: direct3d}
  cudaD3D11GetDevice: {gap: direct3d}
  cudaD3D11GetDevices: {gap: direct3d}
  cudaD3D11GetDirect3DDevice: {gap: direct3d}
  cudaD3D11SetDirect3DDevice: {gap: direct3d}
  cudaD3D9GetDevice: {gap: direct3d}
  cudaD3D9GetDevices: {gap: direct3d}
  cudaD3D9GetDirect3DDevice: {gap: direct3d}
  cudaD3D9SetDirect3DDevice: {gap: direct3d}
  cudaDestroyExternalMemory: hipDestroyExternalMemory
  cudaDestroyExternalSemaphore: hipDestroyExternalSemaphore
  cudaDestroySurfaceObject: {hip: cu2hipDestroySurfaceObject, include: cu2hip/texture_objects.h, since: "6.2"}
  cudaDestroyTextureObject: {hip: cu2hipDestroyTextureObject, include: cu2hip/texture_objects.h, since: "6.2"}
  cudaDevResourceGenerateDesc: {gap: green-context}
  cudaDevSmResourceSplit: {gap: green-context}
  cudaDevSmResourceSplitByCount: {gap: green-context}
  cudaDeviceCanAccessPeer: hipDeviceCanAccessPeer
  cudaDeviceDisablePeerAccess: hipDeviceDisablePeerAccess
  cudaDeviceEnablePeerAccess: hipDeviceEnablePeerAccess
  cudaDeviceFlushGPUDirectRDMAWrites: {gap: rdma}
  # The attributes that the support function corrects are those whose entries include its header.
  cudaDeviceGetAttribute:
    hip: cu2hipDeviceGetAttribute
    include: cu2hip/device_properties.h
    calls:
      - {arity: 3, when: {2: is cudaDevAttrClusterLaunch}, becomes: "cu2hipDeviceLacksFeature($1, $3)", include: cu2hip/runtime.h, note: &lacks "HIP lacks this feature, so the answer is 0."}
      - {arity: 3, when: {2: is cudaDevAttrDeferredMappingCudaArraySupported}, becomes: "cu2hipDeviceLacksFeature($1, $3)", include: cu2hip/runtime.h, note: *lacks}
      - {arity: 3, when: {2: is cudaDevAttrHostMemoryPoolsSupported}, becomes: "cu2hipDeviceLacksFeature($1, $3)", include: cu2hip/runtime.h, note: *lacks}
      - {arity: 3, when: {2: is cudaDevAttrHostNumaMemoryPoolsSupported}, becomes: "cu2hipDeviceLacksFeature($1, $3)", include: cu2hip/runtime.h, note: *lacks}
      - {arity: 3, when: {2: is cudaDevAttrMpsEnabled}, becomes: "cu2hipDeviceLacksFeature($1, $3)", include: cu2hip/runtime.h, note: *lacks}
      - {arity: 3, when: {2: is cudaDevAttrSparseCudaArraySupported}, becomes: "cu2hipDeviceLacksFeature($1, $3)", include: cu2hip/runtime.h, note: *lacks}
  cudaDeviceGetByPCIBusId: hipDeviceGetByPCIBusId
  cudaDeviceGetCacheConfig: hipDeviceGetCacheConfig
  cudaDeviceGetDefaultMemPool: {hip: hipDeviceGetDefaultMemPool, since: "5.2"}
  cudaDeviceGetDevResource: {gap: green-context}
  cudaDeviceGetExecutionCtx: {gap: green-context}
  cudaDeviceGetGraphMemAttribute: {hip: hipDeviceGetGraphMemAttribute, since: "5.3"}
  cudaDeviceGetHostAtomicCapabilities: {gap: atomics}
  cudaDeviceGetLimit: {hip: cu2hipDeviceGetLimit, include: cu2hip/device_limits.h}
  cudaDeviceGetMemPool: {hip: hipDeviceGetMemPool, since: "5.2"}
  cudaDeviceGetNvSciSyncAttributes: {gap: nvsci}
  cudaDeviceGetP2PAtomicCapabilities: {gap: atomics}
  cudaDeviceGetP2PAttribute: hipDeviceGetP2PAttribute
  cudaDeviceGetPCIBusId: hipDeviceGetPCIBusId
  cudaDeviceGetSharedMemConfig: hipDeviceGetSharedMemConfig
  cudaDeviceGetStreamPriorityRange: hipDeviceGetStreamPriorityRange
  cudaDeviceGetTexture1DLinearMaxWidth:
    hip: hipDeviceGetTexture1DLinearMaxWidth
    since: "7.2"
  cudaDeviceGraphMemTrim: {hip: hipDeviceGraphMemTrim, since: "5.3"}
  cudaDeviceRegisterAsyncNotification: {gap: notification}
  cudaDeviceReset: hipDeviceReset
  cudaDeviceSetCacheConfig:
    hip: hipDeviceSetCacheConfig
    note: &fixed-cache >-
      AMD GPUs have a fixed cache and shared memory layout, so HIP accepts this hint and ignores it.
  cudaDeviceSetGraphMemAttribute: {hip: hipDeviceSetGraphMemAttribute, since: "5.3"}
  cudaDeviceSetLimit:
    hip: cu2hipDeviceSetLimit
    include: cu2hip/device_limits.h
    since: "5.3"
    calls:
      - {arity: 2, when: {1: is cudaLimitMallocHeapSize}, becomes: "hipDeviceSetLimit($1, $2)", since: "5.3"}
      - {arity: 2, when: {1: is cudaLimitPersistingL2CacheSize}, becomes: "cu2hipDropHint($2)", include: cu2hip/hints.h, note: *no-l2-control}
      - {arity: 2, when: {1: is cudaLimitMaxL2FetchGranularity}, becomes: "cu2hipDropHint($2)", include: cu2hip/hints.h, note: *no-l2-control}
  cudaDeviceSetMemPool: {hip: hipDeviceSetMemPool, since: "5.2"}
  cudaDeviceSetSharedMemConfig: {hip: hipDeviceSetSharedMemConfig, note: *fixed-cache}
  cudaDeviceSynchronize: hipDeviceSynchronize
  cudaDeviceUnregisterAsyncNotification: {gap: notification}
  cudaDriverGetVersion: {hip: cu2hipDriverGetVersion, include: cu2hip/device_properties.h}
  cudaEGLStreamConsumerAcquireFrame: {gap: egl}
  cudaEGLStreamConsumerConnect: {gap: egl}
  cudaEGLStreamConsumerConnectWithFlags: {gap: egl}
  cudaEGLStreamConsumerDisconnect: {gap: egl}
  cudaEGLStreamConsumerReleaseFrame: {gap: egl}
  cudaEGLStreamProducerConnect: {gap: egl}
  cudaEGLStreamProducerDisconnect: {gap: egl}
  cudaEGLStreamProducerPresentFrame: {gap: egl}
  cudaEGLStreamProducerReturnFrame: {gap: egl}
  cudaEventCreate:
    hip: hipEventCreate
    calls:
      - {arity: 2, becomes: "hipEventCreateWithFlags($1, $2)"}
  cudaEventCreateFromEGLSync: {gap: egl}
  cudaEventCreateWithFlags: hipEventCreateWithFlags
  cudaEventDestroy: hipEventDestroy
  cudaEventElapsedTime: hipEventElapsedTime
  cudaEventElapsedTime_v2: hipEventElapsedTime
  cudaEventQuery: hipEventQuery
  cudaEventRecord: hipEventRecord
  cudaEventRecordWithFlags: {hip: hipEventRecordWithFlags, since: "6.4", include: cu2hip/default_stream.h}
  cudaEventSynchronize: hipEventSynchronize
  cudaExecutionCtxDestroy: {gap: green-context}
  cudaExecutionCtxGetDevResource: {gap: green-context}
  cudaExecutionCtxGetDevice: {gap: green-context}
  cudaExecutionCtxGetId: {gap: green-context}
  cudaExecutionCtxRecordEvent: {gap: green-context}
  cudaExecutionCtxStreamCreate: {gap: green-context}
  cudaExecutionCtxSynchronize: {gap: green-context}
  cudaExecutionCtxWaitEvent: {gap: green-context}
  cudaExternalMemoryGetMappedBuffer: hipExternalMemoryGetMappedBuffer
  cudaExternalMemoryGetMappedMipmappedArray:
    gap: {why: "HIP 6.4 declares this function, but its library does not export it.", instead: Map the memory as a buffer.}
  cudaFree: hipFree
  cudaFreeArray: {hip: cu2hipFreeArray, include: cu2hip/arrays.h, since: "6.2"}
  cudaFreeAsync: {hip: hipFreeAsync, since: "5.2", include: cu2hip/default_stream.h}
  cudaFreeHost: hipHostFree
  cudaFreeMipmappedArray: hipFreeMipmappedArray
  cudaFuncGetAttributes: {hip: cu2hipFuncGetAttributes, include: cu2hip/device_properties.h}
  cudaFuncGetName:
    hip: cu2hipKernelGetName
    include: cu2hip/runtime.h
    calls:
      - {arity: 2, when: {2: function}, becomes: "cu2hipKernelGetName($1, (const void *)$2)", include: cu2hip/runtime.h}
  cudaFuncGetParamCount: {gap: kernel-info}
  cudaFuncGetParamInfo: {gap: kernel-info}
  cudaFuncSetAttribute:
    hip: hipFuncSetAttribute
    calls:
      - {arity: 3, when: {1: function}, becomes: "hipFuncSetAttribute((const void *)$1, $2, $3)"}
  cudaFuncSetCacheConfig:
    hip: hipFuncSetCacheConfig
    note: *fixed-cache
    calls:
      - {arity: 2, when: {1: function}, becomes: "hipFuncSetCacheConfig((const void *)$1, $2)"}
  cudaFuncSetSharedMemConfig:
    hip: hipFuncSetSharedMemConfig
    note: *fixed-cache
    calls:
      - {arity: 2, when: {1: function}, becomes: "hipFuncSetSharedMemConfig((const void *)$1, $2)"}
  cudaGLGetDevices: hipGLGetDevices
  cudaGLMapBufferObject: {gap: old-gl}
  cudaGLMapBufferObjectAsync: {gap: old-gl}
  cudaGLRegisterBufferObject: {gap: old-gl}
  cudaGLSetBufferObjectMapFlags: {gap: old-gl}
  cudaGLSetGLDevice: hipSetDevice
  cudaGLUnmapBufferObject: {gap: old-gl}
  cudaGLUnmapBufferObjectAsync: {gap: old-gl}
  cudaGLUnregisterBufferObject: {gap: old-gl}
  cudaGetChannelDesc: {hip: cu2hipGetChannelDesc, include: cu2hip/arrays.h, since: "6.2"}
  cudaGetCurrentGraphExec: {gap: device-graph, returns: cudaGraphExec_t}
  cudaGetDevice: hipGetDevice
  cudaGetDeviceCount: hipGetDeviceCount
  cudaGetDeviceFlags: hipGetDeviceFlags
  cudaGetDeviceProperties: {hip: cu2hipGetDeviceProperties, include: cu2hip/device_properties.h}
  cudaGetDeviceProperties_v2: {hip: cu2hipGetDeviceProperties, include: cu2hip/device_properties.h}
  cudaGetDriverEntryPoint: {gap: entry-point}
  cudaGetDriverEntryPointByVersion: {gap: entry-point}
  cudaGetErrorName: {hip: hipGetErrorName, returns: const char *}
  cudaGetErrorString: {hip: hipGetErrorString, returns: const char *}
  cudaGetExportTable: {gap: internal}
  cudaGetFuncBySymbol: {hip: hipGetFuncBySymbol, since: "6.2"}
  cudaGetKernel: {gap: kernel-handle}
  cudaGetLastError: hipGetLastError
  cudaGetMipmappedArrayLevel: hipGetMipmappedArrayLevel
  cudaGetParameterBuffer: {gap: device-launch, returns: void *}
  cudaGetParameterBufferV2: {gap: device-launch, returns: void *}
  cudaGetSurfaceObjectResourceDesc:
    gap:
      why: HIP cannot describe a surface object.
      instead: Keep the hipResourceDesc that created it.
  cudaGetSurfaceReference: {gap: surface-reference}
  cudaGetSymbolAddress:
    hip: hipGetSymbolAddress
    calls:
      - {arity: 2, when: {2: string}, gap: string-symbol}
  cudaGetSymbolSize:
    hip: hipGetSymbolSize
    calls:
      - {arity: 2, when: {2: string}, gap: string-symbol}
  cudaGetTextureAlignmentOffset: hipGetTextureAlignmentOffset
  cudaGetTextureObjectResourceDesc: {hip: cu2hipGetTextureObjectResourceDesc, include: cu2hip/texture_objects.h, since: "6.2"}
  cudaGetTextureObjectResourceViewDesc: {hip: cu2hipGetTextureObjectResourceViewDesc, include: cu2hip/texture_objects.h, since: "6.2"}
  cudaGetTextureObjectTextureDesc: {hip: cu2hipGetTextureObjectTextureDesc, include: cu2hip/texture_objects.h, since: "6.2"}
  cudaGetTextureObjectTextureDesc_v2: {hip: cu2hipGetTextureObjectTextureDesc, include: cu2hip/texture_objects.h, since: "6.2"}
  cudaGetTextureReference: hipGetTextureReference
  cudaGraphAddChildGraphNode: hipGraphAddChildGraphNode
  cudaGraphAddDependencies:
    hip: hipGraphAddDependencies
    calls:
      - {arity: 5, when: {4: zero}, becomes: "hipGraphAddDependencies($1, $2, $3, $5)"}
      - {arity: 5, becomes: "cu2hipGraphAddDependencies($1, $2, $3, $4, $5)", include: cu2hip/graph_edges.h, since: "6.2", note: &full-edges "The edge data is dropped. Each edge is a full dependency, which gives the same results with less overlap."}
  cudaGraphAddDependencies_v2:
    hip: cu2hipGraphAddDependencies
    include: cu2hip/graph_edges.h
    since: "6.2"
    note: *full-edges
    calls:
      - {arity: 5, when: {4: zero}, becomes: "hipGraphAddDependencies($1, $2, $3, $5)"}
  cudaGraphAddEmptyNode: hipGraphAddEmptyNode
  cudaGraphAddEventRecordNode: hipGraphAddEventRecordNode
  cudaGraphAddEventWaitNode: hipGraphAddEventWaitNode
  cudaGraphAddExternalSemaphoresSignalNode: {hip: hipGraphAddExternalSemaphoresSignalNode, since: "7.2"}
  cudaGraphAddExternalSemaphoresWaitNode: {hip: hipGraphAddExternalSemaphoresWaitNode, since: "7.2"}
  cudaGraphAddHostNode: hipGraphAddHostNode
  cudaGraphAddKernelNode: hipGraphAddKernelNode
  cudaGraphAddMemAllocNode: {hip: hipGraphAddMemAllocNode, since: "5.5"}
  cudaGraphAddMemFreeNode: {hip: hipGraphAddMemFreeNode, since: "5.5"}
  cudaGraphAddMemcpyNode: hipGraphAddMemcpyNode
  cudaGraphAddMemcpyNode1D: hipGraphAddMemcpyNode1D
  cudaGraphAddMemcpyNodeFromSymbol:
    hip: hipGraphAddMemcpyNodeFromSymbol
    calls:
      - {arity: 9, when: {6: string}, gap: string-symbol}
      - {arity: 9, becomes: "hipGraphAddMemcpyNodeFromSymbol($1, $2, $3, $4, $5, cu2hipSymbol($6), $7, $8, $9)", include: cu2hip/runtime.h}
  cudaGraphAddMemcpyNodeToSymbol:
    hip: hipGraphAddMemcpyNodeToSymbol
    calls:
      - {arity: 9, when: {5: string}, gap: string-symbol}
      - {arity: 9, becomes: "hipGraphAddMemcpyNodeToSymbol($1, $2, $3, $4, cu2hipSymbol($5), $6, $7, $8, $9)", include: cu2hip/runtime.h}
  cudaGraphAddMemsetNode: hipGraphAddMemsetNode
  cudaGraphAddNode:
    hip: hipGraphAddNode
    since: "6.2"
    calls:
      - {arity: 6, when: {4: zero}, becomes: "hipGraphAddNode($1, $2, $3, $5, $6)", since: "6.2"}
      - {arity: 6, becomes: "cu2hipGraphAddNode($1, $2, $3, $4, $5, $6)", include: cu2hip/graph_edges.h, since: "6.2", note: *full-edges}
  cudaGraphAddNode_v2:
    hip: cu2hipGraphAddNode
    include: cu2hip/graph_edges.h
    since: "6.2"
    note: *full-edges
    calls:
      - {arity: 6, when: {4: zero}, becomes: "hipGraphAddNode($1, $2, $3, $5, $6)", since: "6.2"}
  cudaGraphChildGraphNodeGetGraph: hipGraphChildGraphNodeGetGraph
  cudaGraphClone: hipGraphClone
  cudaGraphConditionalHandleCreate: {gap: conditional-graph}
  cudaGraphConditionalHandleCreate_v2: {gap: conditional-graph}
  cudaGraphCreate:
    hip: hipGraphCreate
    calls:
      - {arity: 1, becomes: "hipGraphCreate($1, 0)"}
  cudaGraphDebugDotPrint: {hip: hipGraphDebugDotPrint, since: "5.5"}
  cudaGraphDestroy: hipGraphDestroy
  cudaGraphDestroyNode: hipGraphDestroyNode
  cudaGraphEventRecordNodeGetEvent: hipGraphEventRecordNodeGetEvent
  cudaGraphEventRecordNodeSetEvent: hipGraphEventRecordNodeSetEvent
  cudaGraphEventWaitNodeGetEvent: hipGraphEventWaitNodeGetEvent
  cudaGraphEventWaitNodeSetEvent: hipGraphEventWaitNodeSetEvent
  cudaGraphExecChildGraphNodeSetParams: hipGraphExecChildGraphNodeSetParams
  cudaGraphExecDestroy: hipGraphExecDestroy
  cudaGraphExecEventRecordNodeSetEvent: hipGraphExecEventRecordNodeSetEvent
  cudaGraphExecEventWaitNodeSetEvent: hipGraphExecEventWaitNodeSetEvent
  cudaGraphExecExternalSemaphoresSignalNodeSetParams: {hip: hipGraphExecExternalSemaphoresSignalNodeSetParams, since: "7.2"}
  cudaGraphExecExternalSemaphoresWaitNodeSetParams: {hip: hipGraphExecExternalSemaphoresWaitNodeSetParams, since: "7.2"}
  cudaGraphExecGetFlags: {hip: hipGraphExecGetFlags, since: "6.3"}
  cudaGraphExecGetId: {gap: graph-query}
  cudaGraphExecHostNodeSetParams: hipGraphExecHostNodeSetParams
  cudaGraphExecKernelNodeSetParams: hipGraphExecKernelNodeSetParams
  cudaGraphExecMemcpyNodeSetParams: {hip: cu2hipGraphExecMemcpyNodeSetParams, include: cu2hip/graph_copies.h}
  cudaGraphExecMemcpyNodeSetParams1D: {hip: cu2hipGraphExecMemcpyNodeSetParams1D, include: cu2hip/graph_copies.h}
  cudaGraphExecMemcpyNodeSetParamsFromSymbol:
    hip: hipGraphExecMemcpyNodeSetParamsFromSymbol
    calls:
      - {arity: 7, when: {4: string}, gap: string-symbol}
      - {arity: 7, becomes: "hipGraphExecMemcpyNodeSetParamsFromSymbol($1, $2, $3, cu2hipSymbol($4), $5, $6, $7)", include: cu2hip/runtime.h}
  cudaGraphExecMemcpyNodeSetParamsToSymbol:
    hip: hipGraphExecMemcpyNodeSetParamsToSymbol
    calls:
      - {arity: 7, when: {3: string}, gap: string-symbol}
      - {arity: 7, becomes: "hipGraphExecMemcpyNodeSetParamsToSymbol($1, $2, cu2hipSymbol($3), $4, $5, $6, $7)", include: cu2hip/runtime.h}
  cudaGraphExecMemsetNodeSetParams: hipGraphExecMemsetNodeSetParams
  cudaGraphExecNodeSetParams: {hip: hipGraphExecNodeSetParams, since: "6.3"}
  cudaGraphExecUpdate:
    hip: cu2hipGraphExecUpdate
    include: cu2hip/runtime.h
    calls:
      - {arity: 4, becomes: "hipGraphExecUpdate($1, $2, $3, $4)"}
  cudaGraphExternalSemaphoresSignalNodeGetParams: {hip: hipGraphExternalSemaphoresSignalNodeGetParams, since: "7.2"}
  cudaGraphExternalSemaphoresSignalNodeSetParams: {hip: hipGraphExternalSemaphoresSignalNodeSetParams, since: "7.2"}
  cudaGraphExternalSemaphoresWaitNodeGetParams: {hip: hipGraphExternalSemaphoresWaitNodeGetParams, since: "7.2"}
  cudaGraphExternalSemaphoresWaitNodeSetParams: {hip: hipGraphExternalSemaphoresWaitNodeSetParams, since: "7.2"}
  cudaGraphGetEdges:
    hip: hipGraphGetEdges
    calls:
      - {arity: 5, when: {4: zero}, becomes: "hipGraphGetEdges($1, $2, $3, $5)"}
      - {arity: 5, becomes: "cu2hipGraphGetEdges($1, $2, $3, $4, $5)", include: cu2hip/graph_edges.h, since: "6.2", differs: &no-edge-data "The edge data reads as that of a full dependency, whatever was set."}
  cudaGraphGetEdges_v2:
    hip: cu2hipGraphGetEdges
    include: cu2hip/graph_edges.h
    since: "6.2"
    differs: *no-edge-data
    calls:
      - {arity: 5, when: {4: zero}, becomes: "hipGraphGetEdges($1, $2, $3, $5)"}
  cudaGraphGetId: {gap: graph-query}
  cudaGraphGetNodes: hipGraphGetNodes
  cudaGraphGetRootNodes: hipGraphGetRootNodes
  cudaGraphHostNodeGetParams: hipGraphHostNodeGetParams
  cudaGraphHostNodeSetParams: hipGraphHostNodeSetParams
  cudaGraphInstantiate:
    hip: hipGraphInstantiateWithFlags
    calls:
      - {arity: 5, becomes: "hipGraphInstantiate($1, $2, $3, $4, $5)"}
      - {arity: 2, becomes: "hipGraphInstantiateWithFlags($1, $2, 0)"}
  cudaGraphInstantiateWithFlags:
    hip: hipGraphInstantiateWithFlags
    calls:
      - {arity: 2, becomes: "hipGraphInstantiateWithFlags($1, $2, 0)"}
  cudaGraphInstantiateWithParams: {hip: hipGraphInstantiateWithParams, since: "6.2"}
  cudaGraphKernelNodeCopyAttributes: {hip: hipGraphKernelNodeCopyAttributes, since: "5.5"}
  cudaGraphKernelNodeGetAttribute: {hip: hipGraphKernelNodeGetAttribute, since: "5.2"}
  cudaGraphKernelNodeGetParams: hipGraphKernelNodeGetParams
  cudaGraphKernelNodeSetAttribute: {hip: hipGraphKernelNodeSetAttribute, since: "5.2"}
  cudaGraphKernelNodeSetEnabled: {gap: device-graph}
  cudaGraphKernelNodeSetGridDim: {gap: device-graph}
  cudaGraphKernelNodeSetParam: {gap: device-graph}
  cudaGraphKernelNodeSetParams: hipGraphKernelNodeSetParams
  cudaGraphKernelNodeUpdatesApply: {gap: device-graph}
  cudaGraphLaunch: {hip: cu2hipGraphLaunch, include: cu2hip/streams.h}
  cudaGraphMemAllocNodeGetParams: {hip: hipGraphMemAllocNodeGetParams, since: "5.5"}
  cudaGraphMemFreeNodeGetParams: {hip: hipGraphMemFreeNodeGetParams, since: "5.5"}
  cudaGraphMemcpyNodeGetParams: {hip: cu2hipGraphMemcpyNodeGetParams, include: cu2hip/graph_copies.h}
  cudaGraphMemcpyNodeSetParams: {hip: cu2hipGraphMemcpyNodeSetParams, include: cu2hip/graph_copies.h}
  cudaGraphMemcpyNodeSetParams1D: {hip: cu2hipGraphMemcpyNodeSetParams1D, include: cu2hip/graph_copies.h}
  cudaGraphMemcpyNodeSetParamsFromSymbol:
    hip: hipGraphMemcpyNodeSetParamsFromSymbol
    calls:
      - {arity: 6, when: {3: string}, gap: string-symbol}
      - {arity: 6, becomes: "hipGraphMemcpyNodeSetParamsFromSymbol($1, $2, cu2hipSymbol($3), $4, $5, $6)", include: cu2hip/runtime.h}
  cudaGraphMemcpyNodeSetParamsToSymbol:
    hip: hipGraphMemcpyNodeSetParamsToSymbol
    calls:
      - {arity: 6, when: {2: string}, gap: string-symbol}
      - {arity: 6, becomes: "hipGraphMemcpyNodeSetParamsToSymbol($1, cu2hipSymbol($2), $3, $4, $5, $6)", include: cu2hip/runtime.h}
  cudaGraphMemsetNodeGetParams: hipGraphMemsetNodeGetParams
  cudaGraphMemsetNodeSetParams: hipGraphMemsetNodeSetParams
  cudaGraphNodeFindInClone: hipGraphNodeFindInClone
  cudaGraphNodeGetContainingGraph: {gap: graph-query}
  cudaGraphNodeGetDependencies:
    hip: hipGraphNodeGetDependencies
    calls:
      - {arity: 4, when: {3: zero}, becomes: "hipGraphNodeGetDependencies($1, $2, $4)"}
      - {arity: 4, becomes: "cu2hipGraphNodeGetDependencies($1, $2, $3, $4)", include: cu2hip/graph_edges.h, since: "6.2", differs: *no-edge-data}
  cudaGraphNodeGetDependencies_v2:
    hip: cu2hipGraphNodeGetDependencies
    include: cu2hip/graph_edges.h
    since: "6.2"
    differs: *no-edge-data
    calls:
      - {arity: 4, when: {3: zero}, becomes: "hipGraphNodeGetDependencies($1, $2, $4)"}
  cudaGraphNodeGetDependentNodes:
    hip: hipGraphNodeGetDependentNodes
    calls:
      - {arity: 4, when: {3: zero}, becomes: "hipGraphNodeGetDependentNodes($1, $2, $4)"}
      - {arity: 4, becomes: "cu2hipGraphNodeGetDependentNodes($1, $2, $3, $4)", include: cu2hip/graph_edges.h, since: "6.2", differs: *no-edge-data}
  cudaGraphNodeGetDependentNodes_v2:
    hip: cu2hipGraphNodeGetDependentNodes
    include: cu2hip/graph_edges.h
    since: "6.2"
    differs: *no-edge-data
    calls:
      - {arity: 4, when: {3: zero}, becomes: "hipGraphNodeGetDependentNodes($1, $2, $4)"}
  cudaGraphNodeGetEnabled: {hip: hipGraphNodeGetEnabled, since: "5.5"}
  cudaGraphNodeGetLocalId: {gap: graph-query}
  cudaGraphNodeGetParams: {gap: graph-query}
  cudaGraphNodeGetToolsId: {gap: graph-query}
  cudaGraphNodeGetType: hipGraphNodeGetType
  cudaGraphNodeSetEnabled: {hip: hipGraphNodeSetEnabled, since: "5.5"}
  cudaGraphNodeSetParams: {hip: hipGraphNodeSetParams, since: "6.3"}
  cudaGraphReleaseUserObject: {hip: hipGraphReleaseUserObject, since: "5.3"}
  cudaGraphRemoveDependencies:
    hip: hipGraphRemoveDependencies
    calls:
      - {arity: 5, when: {4: zero}, becomes: "hipGraphRemoveDependencies($1, $2, $3, $5)"}
      - {arity: 5, becomes: "cu2hipGraphRemoveDependencies($1, $2, $3, $4, $5)", include: cu2hip/graph_edges.h, since: "6.2", note: *full-edges}
  cudaGraphRemoveDependencies_v2:
    hip: cu2hipGraphRemoveDependencies
    include: cu2hip/graph_edges.h
    since: "6.2"
    note: *full-edges
    calls:
      - {arity: 5, when: {4: zero}, becomes: "hipGraphRemoveDependencies($1, $2, $3, $5)"}
  cudaGraphRetainUserObject: {hip: hipGraphRetainUserObject, since: "5.3"}
  cudaGraphSetConditional: {gap: conditional-graph, returns: void}
  cudaGraphUpload: {hip: hipGraphUpload, since: "5.3"}
  cudaGraphicsD3D10RegisterResource: {gap: direct3d}
  cudaGraphicsD3D11RegisterResource: {gap: direct3d}
  cudaGraphicsD3D9RegisterResource: {gap: direct3d}
  cudaGraphicsEGLRegisterImage: {gap: egl}
  cudaGraphicsGLRegisterBuffer: hipGraphicsGLRegisterBuffer
  cudaGraphicsGLRegisterImage: {hip: hipGraphicsGLRegisterImage, since: "5.1"}
  cudaGraphicsMapResources: hipGraphicsMapResources
  cudaGraphicsResourceGetMappedEglFrame: {gap: egl}
  cudaGraphicsResourceGetMappedMipmappedArray: {gap: mapped-mipmap}
  cudaGraphicsResourceGetMappedPointer: hipGraphicsResourceGetMappedPointer
  cudaGraphicsResourceSetMapFlags:
    hip: cu2hipGraphicsResourceSetMapFlags
    include: cu2hip/hints.h
    note: The hint is dropped, and the resource is mapped as it was registered.
  cudaGraphicsSubResourceGetMappedArray: {hip: hipGraphicsSubResourceGetMappedArray, since: "5.1"}
  cudaGraphicsUnmapResources: hipGraphicsUnmapResources
  cudaGraphicsUnregisterResource: hipGraphicsUnregisterResource
  cudaGraphicsVDPAURegisterOutputSurface: {gap: vdpau}
  cudaGraphicsVDPAURegisterVideoSurface: {gap: vdpau}
  cudaGreenCtxCreate: {gap: green-context}
  cudaGridDependencySynchronize:
    hip: cu2hipGridDependencySynchronize
    include: cu2hip/launch.h
    returns: void
    note: &no-overlap On AMD GPUs a kernel starts after the one before it has ended, so this hint is dropped.
  cudaHostAlloc:
    hip: cu2hipHostAlloc
    include: cu2hip/memory.h
    calls:
      - {arity: 3, when: {3: zero}, becomes: "hipHostMalloc($1, $2, $3)"}
      - {arity: 3, when: {3: is cudaHostAllocDefault}, becomes: "hipHostMalloc($1, $2, $3)"}
      - {arity: 3, when: {3: is cudaHostAllocMapped}, becomes: "hipHostMalloc($1, $2, $3)"}
  cudaHostGetDevicePointer:
    hip: hipHostGetDevicePointer
    calls:
      - {arity: 3, when: {1: void-pointer-pointer}, becomes: "hipHostGetDevicePointer($1, $2, $3)"}
      - {arity: 3, becomes: "hipHostGetDevicePointer((void **)$1, $2, $3)"}
  cudaHostGetFlags: hipHostGetFlags
  cudaHostRegister: hipHostRegister
  cudaHostUnregister: hipHostUnregister
  cudaImportExternalMemory: hipImportExternalMemory
  cudaImportExternalSemaphore: {hip: hipImportExternalSemaphore, differs: HIP 6.4 aborts the program here on Linux. Order the work from the host instead.}
  cudaInitDevice: {hip: cu2hipInitDevice, include: cu2hip/runtime.h}
  cudaIpcCloseMemHandle: hipIpcCloseMemHandle
  cudaIpcGetEventHandle: hipIpcGetEventHandle
  cudaIpcGetMemHandle: hipIpcGetMemHandle
  cudaIpcOpenEventHandle: hipIpcOpenEventHandle
  cudaIpcOpenMemHandle: hipIpcOpenMemHandle
  cudaKernelSetAttributeForDevice: {gap: kernel-handle}
  cudaLaunch: {gap: old-launch}
  cudaLaunchCooperativeKernel:
    hip: hipLaunchCooperativeKernel
    calls:
      - {arity: 4, becomes: "hipLaunchCooperativeKernel($1, $2, $3, $4, 0, 0)"}
      - {arity: 5, becomes: "hipLaunchCooperativeKernel($1, $2, $3, $4, $5, 0)"}
  cudaLaunchCooperativeKernelMultiDevice:
    hip: hipLaunchCooperativeKernelMultiDevice
    calls:
      - {arity: 2, becomes: "hipLaunchCooperativeKernelMultiDevice($1, $2, 0)"}
  cudaLaunchDevice: {gap: device-launch}
  cudaLaunchDeviceV2: {gap: device-launch}
  cudaLaunchHostFunc: {hip: hipLaunchHostFunc, since: "5.2"}
  cudaLaunchHostFunc_v2: {gap: hint}
  cudaLaunchKernel:
    hip: hipLaunchKernel
    calls:
      - {arity: 4, when: {1: function}, becomes: "hipLaunchKernel((const void *)$1, $2, $3, $4)"}
      - {arity: 5, when: {1: function}, becomes: "hipLaunchKernel((const void *)$1, $2, $3, $4, $5)"}
      - {arity: 6, when: {1: function}, becomes: "hipLaunchKernel((const void *)$1, $2, $3, $4, $5, $6)"}
  cudaLaunchKernelEx: {hip: cu2hipLaunchKernelEx, include: cu2hip/launch.h, since: "6.2", note: &launch-hints "Attributes that are performance hints, such as a priority, are dropped."}
  cudaLaunchKernelExC: {hip: cu2hipLaunchKernelExC, include: cu2hip/launch.h, since: "6.2", note: *launch-hints}
  cudaLibraryEnumerateKernels: {hip: cu2hipLibraryEnumerateKernels, include: cu2hip/libraries.h, since: "7.2"}
  cudaLibraryGetGlobal: {hip: cu2hipLibraryGetGlobal, include: cu2hip/libraries.h}
  cudaLibraryGetKernel: {hip: cu2hipLibraryGetKernel, include: cu2hip/libraries.h, since: "7.2"}
  cudaLibraryGetKernelCount: {hip: cu2hipLibraryGetKernelCount, include: cu2hip/libraries.h, since: "7.1"}
  cudaLibraryGetManaged: {hip: cu2hipLibraryGetGlobal, include: cu2hip/libraries.h}
  cudaLibraryGetUnifiedFunction: {gap: library}
  cudaLibraryLoadData: {hip: cu2hipLibraryLoadData, include: cu2hip/libraries.h}
  cudaLibraryLoadFromFile: {hip: cu2hipLibraryLoadFromFile, include: cu2hip/libraries.h}
  cudaLibraryUnload: {hip: cu2hipLibraryUnload, include: cu2hip/libraries.h}
  cudaLogsCurrent: {gap: logs}
  cudaLogsDumpToFile: {gap: logs}
  cudaLogsDumpToMemory: {gap: logs}
  cudaLogsRegisterCallback: {gap: logs}
  cudaLogsUnregisterCallback: {gap: logs}
  cudaMalloc: hipMalloc
  cudaMalloc3D: hipMalloc3D
  cudaMalloc3DArray: {hip: cu2hipMalloc3DArray, include: cu2hip/arrays.h, since: "6.2"}
  cudaMallocArray: {hip: cu2hipMallocArray, include: cu2hip/arrays.h, since: "6.2"}
  cudaMallocAsync: {hip: hipMallocAsync, since: "5.2", include: cu2hip/default_stream.h}
  cudaMallocFromPoolAsync: {hip: hipMallocFromPoolAsync, since: "5.2", include: cu2hip/default_stream.h}
  cudaMallocHost:
    hip: cu2hipMallocHost
    include: cu2hip/memory.h
    calls:
      - {arity: 2, becomes: "hipHostMalloc($1, $2, hipHostMallocDefault)"}
      - {arity: 3, when: {3: zero}, becomes: "hipHostMalloc($1, $2, $3)"}
      - {arity: 3, when: {3: is cudaHostAllocDefault}, becomes: "hipHostMalloc($1, $2, $3)"}
      - {arity: 3, when: {3: is cudaHostAllocMapped}, becomes: "hipHostMalloc($1, $2, $3)"}
      - {arity: 3, becomes: "cu2hipHostAlloc($1, $2, $3)", include: cu2hip/memory.h}
  cudaMallocManaged: hipMallocManaged
  cudaMallocMipmappedArray:
    hip: hipMallocMipmappedArray
    differs: >-
      gfx90a samples only the first level. The call fails for a cube map, and on gfx942 and gfx950,
      which have no texture units.
  cudaMallocPitch: hipMallocPitch
  cudaMemAdvise:
    hip: hipMemAdvise
    calls:
      - {arity: 4, when: {4: struct}, becomes: "cu2hipMemAdvise($1, $2, $3, $4)", include: cu2hip/runtime.h}
  cudaMemAdvise_v2: {hip: cu2hipMemAdvise, include: cu2hip/runtime.h}
  cudaMemDiscardAndPrefetchBatchAsync: {hip: cu2hipMemPrefetchBatchAsync, include: cu2hip/memory_batches.h, since: "5.2", note: &kept "HIP discards nothing, so the old contents move with the memory."}
  cudaMemDiscardBatchAsync: {hip: cu2hipMemDiscardBatchAsync, include: cu2hip/memory_batches.h, since: "5.2", note: *kept}
  cudaMemGetDefaultMemPool: {hip: cu2hipMemGetDefaultMemPool, include: cu2hip/memory_batches.h, since: "5.2", differs: &device-pools "It returns hipErrorNotSupported for pools of host or managed memory."}
  cudaMemGetInfo: hipMemGetInfo
  cudaMemGetMemPool: {hip: cu2hipMemGetMemPool, include: cu2hip/memory_batches.h, since: "5.2", differs: *device-pools}
  cudaMemPoolCreate: {hip: hipMemPoolCreate, since: "5.2"}
  cudaMemPoolDestroy: {hip: hipMemPoolDestroy, since: "5.2"}
  cudaMemPoolExportPointer: {hip: hipMemPoolExportPointer, since: "5.2"}
  cudaMemPoolExportToShareableHandle: {hip: hipMemPoolExportToShareableHandle, since: "5.2"}
  cudaMemPoolGetAccess: {hip: hipMemPoolGetAccess, since: "5.2"}
  cudaMemPoolGetAttribute: {hip: hipMemPoolGetAttribute, since: "5.2"}
  cudaMemPoolImportFromShareableHandle: {hip: hipMemPoolImportFromShareableHandle, since: "5.2"}
  cudaMemPoolImportPointer: {hip: hipMemPoolImportPointer, since: "5.2"}
  cudaMemPoolSetAccess: {hip: hipMemPoolSetAccess, since: "5.2"}
  cudaMemPoolSetAttribute: {hip: hipMemPoolSetAttribute, since: "5.2"}
  cudaMemPoolTrimTo: {hip: hipMemPoolTrimTo, since: "5.2"}
  cudaMemPrefetchAsync:
    hip: hipMemPrefetchAsync
    include: cu2hip/default_stream.h
    calls:
      - {arity: 5, becomes: "cu2hipMemPrefetchAsync($1, $2, $3, $4, $5)", include: cu2hip/runtime.h}
      - {arity: 4, when: {3: struct}, becomes: "cu2hipMemPrefetchAsync($1, $2, $3, $4, 0)", include: cu2hip/runtime.h}
  cudaMemPrefetchAsync_v2:
    hip: cu2hipMemPrefetchAsync
    include: cu2hip/runtime.h
    calls:
      - {arity: 4, becomes: "cu2hipMemPrefetchAsync($1, $2, $3, $4, 0)", include: cu2hip/runtime.h}
  cudaMemPrefetchBatchAsync: {hip: cu2hipMemPrefetchBatchAsync, include: cu2hip/memory_batches.h, since: "5.2"}
  cudaMemRangeGetAttribute: hipMemRangeGetAttribute
  cudaMemRangeGetAttributes: hipMemRangeGetAttributes
  cudaMemSetMemPool: {hip: cu2hipMemSetMemPool, include: cu2hip/memory_batches.h, since: "5.2", differs: *device-pools}
  cudaMemcpy: hipMemcpy
  cudaMemcpy2D: hipMemcpy2D
  cudaMemcpy2DArrayToArray: {hip: cu2hipMemcpy2DArrayToArray, include: cu2hip/arrays.h, since: "6.2"}
  cudaMemcpy2DAsync: hipMemcpy2DAsync
  cudaMemcpy2DFromArray: {hip: cu2hipMemcpy2DFromArray, include: cu2hip/arrays.h, since: "6.2"}
  cudaMemcpy2DFromArrayAsync: {hip: cu2hipMemcpy2DFromArrayAsync, include: cu2hip/arrays.h, since: "6.2"}
  cudaMemcpy2DToArray: {hip: cu2hipMemcpy2DToArray, include: cu2hip/arrays.h, since: "6.2"}
  cudaMemcpy2DToArrayAsync: {hip: cu2hipMemcpy2DToArrayAsync, include: cu2hip/arrays.h, since: "6.2"}
  cudaMemcpy3D: {hip: cu2hipMemcpy3D, include: cu2hip/arrays.h, since: "6.2"}
  cudaMemcpy3DAsync: {hip: cu2hipMemcpy3DAsync, include: cu2hip/arrays.h, since: "6.2"}
  cudaMemcpy3DBatchAsync:
    hip: cu2hipMemcpy3DBatchAsync
    include: cu2hip/box_batches.h
    since: "6.2"
    calls:
      - arity: 5
        gap: {why: "CUDA 12's form gives the index of the copy that failed.", instead: "Leave that argument out, as in CUDA 13."}
  cudaMemcpy3DPeer: {hip: cu2hipMemcpy3DPeer, include: cu2hip/peer_copies.h, since: "6.2"}
  cudaMemcpy3DPeerAsync: {hip: cu2hipMemcpy3DPeerAsync, include: cu2hip/peer_copies.h, since: "6.2"}
  cudaMemcpy3DWithAttributesAsync: {gap: batch}
  cudaMemcpyArrayToArray: {hip: cu2hipMemcpyArrayToArray, include: cu2hip/arrays.h, since: "6.2"}
  cudaMemcpyAsync: hipMemcpyAsync
  cudaMemcpyBatchAsync:
    hip: cu2hipMemcpyBatchAsync
    include: cu2hip/memory_batches.h
    since: "5.2"
    calls:
      - arity: 9
        gap: {why: "CUDA 12's form gives the index of the copy that failed.", instead: "Leave that argument out, as in CUDA 13."}
  cudaMemcpyFromArray: {hip: cu2hipMemcpyFromArray, include: cu2hip/arrays.h, since: "6.2"}
  cudaMemcpyFromArrayAsync: {hip: cu2hipMemcpyFromArrayAsync, include: cu2hip/arrays.h, since: "6.2"}
  cudaMemcpyFromSymbol:
    hip: cu2hipMemcpyFromSymbol
    include: cu2hip/memory.h
    calls:
      - {arity: 3, when: {2: string}, gap: string-symbol}
      - {arity: 4, when: {2: string}, gap: string-symbol}
      - {arity: 5, when: {2: string}, gap: string-symbol}
      - {arity: 3, becomes: "hipMemcpyFromSymbol($1, $2, $3)"}
      - {arity: 4, becomes: "hipMemcpyFromSymbol($1, $2, $3, $4)"}
      - {arity: 5, when: {5: is cudaMemcpyDeviceToHost}, becomes: "hipMemcpyFromSymbol($1, $2, $3, $4, $5)"}
      - {arity: 5, when: {5: is cudaMemcpyDeviceToDevice}, becomes: "hipMemcpyFromSymbol($1, $2, $3, $4, $5)"}
  cudaMemcpyFromSymbolAsync:
    hip: cu2hipMemcpyFromSymbolAsync
    include: cu2hip/memory.h
    calls:
      - {arity: 3, when: {2: string}, gap: string-symbol}
      - {arity: 4, when: {2: string}, gap: string-symbol}
      - {arity: 5, when: {2: string}, gap: string-symbol}
      - {arity: 6, when: {2: string}, gap: string-symbol}
      - {arity: 3, becomes: "hipMemcpyFromSymbolAsync($1, $2, $3, 0, hipMemcpyDeviceToHost)"}
      - {arity: 4, becomes: "hipMemcpyFromSymbolAsync($1, $2, $3, $4, hipMemcpyDeviceToHost)"}
      - {arity: 5, when: {5: is cudaMemcpyDeviceToHost}, becomes: "hipMemcpyFromSymbolAsync($1, $2, $3, $4, $5)"}
      - {arity: 5, when: {5: is cudaMemcpyDeviceToDevice}, becomes: "hipMemcpyFromSymbolAsync($1, $2, $3, $4, $5)"}
      - {arity: 6, when: {5: is cudaMemcpyDeviceToHost}, becomes: "hipMemcpyFromSymbolAsync($1, $2, $3, $4, $5, $6)"}
      - {arity: 6, when: {5: is cudaMemcpyDeviceToDevice}, becomes: "hipMemcpyFromSymbolAsync($1, $2, $3, $4, $5, $6)"}
  cudaMemcpyPeer: hipMemcpyPeer
  cudaMemcpyPeerAsync: {hip: hipMemcpyPeerAsync, include: cu2hip/default_stream.h}
  cudaMemcpyToArray: {hip: cu2hipMemcpyToArray, include: cu2hip/arrays.h, since: "6.2"}
  cudaMemcpyToArrayAsync: {hip: cu2hipMemcpyToArrayAsync, include: cu2hip/arrays.h, since: "6.2"}
  cudaMemcpyToSymbol:
    hip: cu2hipMemcpyToSymbol
    include: cu2hip/memory.h
    calls:
      - {arity: 3, when: {1: string}, gap: string-symbol}
      - {arity: 4, when: {1: string}, gap: string-symbol}
      - {arity: 5, when: {1: string}, gap: string-symbol}
      - {arity: 3, becomes: "hipMemcpyToSymbol($1, $2, $3)"}
      - {arity: 4, becomes: "hipMemcpyToSymbol($1, $2, $3, $4)"}
      - {arity: 5, when: {5: is cudaMemcpyHostToDevice}, becomes: "hipMemcpyToSymbol($1, $2, $3, $4, $5)"}
      - {arity: 5, when: {5: is cudaMemcpyDeviceToDevice}, becomes: "hipMemcpyToSymbol($1, $2, $3, $4, $5)"}
  cudaMemcpyToSymbolAsync:
    hip: cu2hipMemcpyToSymbolAsync
    include: cu2hip/memory.h
    calls:
      - {arity: 3, when: {1: string}, gap: string-symbol}
      - {arity: 4, when: {1: string}, gap: string-symbol}
      - {arity: 5, when: {1: string}, gap: string-symbol}
      - {arity: 6, when: {1: string}, gap: string-symbol}
      - {arity: 3, becomes: "hipMemcpyToSymbolAsync($1, $2, $3, 0, hipMemcpyHostToDevice)"}
      - {arity: 4, becomes: "hipMemcpyToSymbolAsync($1, $2, $3, $4, hipMemcpyHostToDevice)"}
      - {arity: 5, when: {5: is cudaMemcpyHostToDevice}, becomes: "hipMemcpyToSymbolAsync($1, $2, $3, $4, $5)"}
      - {arity: 5, when: {5: is cudaMemcpyDeviceToDevice}, becomes: "hipMemcpyToSymbolAsync($1, $2, $3, $4, $5)"}
      - {arity: 6, when: {5: is cudaMemcpyHostToDevice}, becomes: "hipMemcpyToSymbolAsync($1, $2, $3, $4, $5, $6)"}
      - {arity: 6, when: {5: is cudaMemcpyDeviceToDevice}, becomes: "hipMemcpyToSymbolAsync($1, $2, $3, $4, $5, $6)"}
  cudaMemcpyWithAttributesAsync: {gap: batch}
  cudaMemset: hipMemset
  cudaMemset2D: hipMemset2D
  cudaMemset2DAsync: hipMemset2DAsync
  cudaMemset3D: {hip: cu2hipMemset3D, include: cu2hip/memory.h}
  cudaMemset3DAsync: {hip: cu2hipMemset3DAsync, include: cu2hip/memory.h}
  cudaMemsetAsync: hipMemsetAsync
  cudaMipmappedArrayGetMemoryRequirements: {gap: sparse}
  cudaMipmappedArrayGetSparseProperties: {gap: sparse}
  cudaOccupancyAvailableDynamicSMemPerBlock:
    hip: cu2hipOccupancyAvailableDynamicSMemPerBlock
    include: cu2hip/occupancy.h
    calls:
      - arity: 4
        when: {2: function}
        becomes: "cu2hipOccupancyAvailableDynamicSMemPerBlock($1, (const void *)$2, $3, $4)"
        include: cu2hip/occupancy.h
  cudaOccupancyMaxActiveBlocksPerMultiprocessor: hipOccupancyMaxActiveBlocksPerMultiprocessor
  cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags: hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags
  cudaOccupancyMaxActiveClusters: {gap: cluster}
  cudaOccupancyMaxPotentialBlockSize: {hip: cu2hipOccupancyMaxPotentialBlockSize, include: cu2hip/occupancy.h}
  cudaOccupancyMaxPotentialBlockSizeVariableSMem: {hip: hipOccupancyMaxPotentialBlockSizeVariableSMem, since: "5.5"}
  cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags: {hip: hipOccupancyMaxPotentialBlockSizeVariableSMemWithFlags, since: "5.5"}
  cudaOccupancyMaxPotentialBlockSizeWithFlags: {hip: cu2hipOccupancyMaxPotentialBlockSizeWithFlags, include: cu2hip/occupancy.h}
  cudaOccupancyMaxPotentialClusterSize: {gap: cluster}
  cudaPeekAtLastError: hipPeekAtLastError
  cudaPointerGetAttributes: hipPointerGetAttributes
  cudaProfilerInitialize: {gap: obsolete}
  cudaProfilerStart:
    hip: cu2hipProfilerStart
    include: cu2hip/runtime.h
    note: &no-profiler >-
      It pauses or resumes rocprofv3 if the program is linked with -lrocprofiler-sdk-roctx and run
      with --marker-trace. Otherwise it does nothing, as CUDA's does with no profiler.
  cudaProfilerStop: {hip: cu2hipProfilerStop, include: cu2hip/runtime.h, note: *no-profiler}
  cudaRuntimeGetVersion: {hip: cu2hipRuntimeGetVersion, include: cu2hip/device_properties.h}
  cudaSetDevice: hipSetDevice
  cudaSetDeviceFlags: hipSetDeviceFlags
  cudaSetDoubleForDevice: {gap: obsolete}
  cudaSetDoubleForHost: {gap: obsolete}
  cudaSetValidDevices: {hip: hipSetValidDevices, since: "7.1"}
  cudaSetupArgument: {gap: old-launch}
  cudaSignalExternalSemaphoresAsync:
    hip: hipSignalExternalSemaphoresAsync
    calls:
      - {arity: 3, becomes: "hipSignalExternalSemaphoresAsync($1, $2, $3, 0)"}
  cudaSignalExternalSemaphoresAsync_v2:
    hip: hipSignalExternalSemaphoresAsync
    calls:
      - {arity: 3, becomes: "hipSignalExternalSemaphoresAsync($1, $2, $3, 0)"}
  cudaStreamAddCallback: hipStreamAddCallback
  cudaStreamAttachMemAsync:
    hip: hipStreamAttachMemAsync
    calls:
      - {arity: 2, when: {2: const-pointer}, becomes: "hipStreamAttachMemAsync($1, (void *)$2)"}
      - {arity: 3, when: {2: const-pointer}, becomes: "hipStreamAttachMemAsync($1, (void *)$2, $3)"}
      - {arity: 4, when: {2: const-pointer}, becomes: "hipStreamAttachMemAsync($1, (void *)$2, $3, $4)"}
  cudaStreamBeginCapture: {hip: hipStreamBeginCapture, include: cu2hip/capture.h}
  cudaStreamBeginCaptureToGraph:
    hip: hipStreamBeginCaptureToGraph
    include: cu2hip/capture.h
    since: "6.2"
    calls:
      - {arity: 6, when: {4: zero}, becomes: "hipStreamBeginCaptureToGraph($1, $2, $3, $4, $5, $6)", include: cu2hip/capture.h, since: "6.2"}
      - {arity: 6, gap: edge-data}
  cudaStreamCopyAttributes: {hip: hipStreamCopyAttributes, since: "7.2"}
  cudaStreamCreate: hipStreamCreate
  cudaStreamCreateWithFlags: hipStreamCreateWithFlags
  cudaStreamCreateWithPriority: hipStreamCreateWithPriority
  cudaStreamDestroy: hipStreamDestroy
  cudaStreamEndCapture: hipStreamEndCapture
  cudaStreamGetAttribute: {hip: hipStreamGetAttribute, since: "7.1"}
  cudaStreamGetCaptureInfo:
    hip: hipStreamGetCaptureInfo_v2
    calls:
      - {arity: 2, becomes: "hipStreamGetCaptureInfo($1, $2, NULL)"}
      - {arity: 3, becomes: "hipStreamGetCaptureInfo($1, $2, $3)"}
      - {arity: 7, when: {6: zero}, becomes: "hipStreamGetCaptureInfo_v2($1, $2, $3, $4, $5, $7)"}
      - {arity: 7, gap: edge-data}
  cudaStreamGetCaptureInfo_v2: hipStreamGetCaptureInfo_v2
  cudaStreamGetCaptureInfo_v3:
    gap: edge-data
    calls:
      - {arity: 2, becomes: "hipStreamGetCaptureInfo_v2($1, $2)"}
      - {arity: 3, becomes: "hipStreamGetCaptureInfo_v2($1, $2, $3)"}
      - {arity: 4, becomes: "hipStreamGetCaptureInfo_v2($1, $2, $3, $4)"}
      - {arity: 5, becomes: "hipStreamGetCaptureInfo_v2($1, $2, $3, $4, $5)"}
      - {arity: 7, when: {6: zero}, becomes: "hipStreamGetCaptureInfo_v2($1, $2, $3, $4, $5, $7)"}
  cudaStreamGetDevResource: {gap: green-context}
  cudaStreamGetDevice: {hip: hipStreamGetDevice, since: "5.6"}
  cudaStreamGetFlags: {hip: cu2hipStreamGetFlags, include: cu2hip/streams.h}
  cudaStreamGetId: {hip: hipStreamGetId, since: "7.1"}
  cudaStreamGetPriority: hipStreamGetPriority
  cudaStreamIsCapturing: hipStreamIsCapturing
  cudaStreamQuery: hipStreamQuery
  cudaStreamSetAttribute:
    hip: cu2hipStreamSetAttribute
    include: cu2hip/hints.h
    since: "6.2"
    note: A stream's attributes are performance hints. All are dropped but the synchronisation policy of ROCm 7.1.
  cudaStreamSynchronize: hipStreamSynchronize
  cudaStreamUpdateCaptureDependencies:
    hip: hipStreamUpdateCaptureDependencies
    calls:
      - {arity: 5, when: {3: zero}, becomes: "hipStreamUpdateCaptureDependencies($1, $2, $4, $5)"}
      - {arity: 5, becomes: "cu2hipStreamUpdateCaptureDependencies($1, $2, $3, $4, $5)", include: cu2hip/graph_edges.h, since: "6.2", note: *full-edges}
      - {arity: 4, when: {3: null}, becomes: "hipStreamUpdateCaptureDependencies($1, $2, $4)"}
      - {arity: 4, when: {3: pointer}, becomes: "cu2hipStreamUpdateCaptureDependencies($1, $2, $3, $4, 0)", include: cu2hip/graph_edges.h, since: "6.2", note: *full-edges}
  cudaStreamUpdateCaptureDependencies_v2:
    hip: cu2hipStreamUpdateCaptureDependencies
    include: cu2hip/graph_edges.h
    since: "6.2"
    note: *full-edges
    calls:
      - {arity: 5, when: {3: zero}, becomes: "hipStreamUpdateCaptureDependencies($1, $2, $4, $5)"}
      - {arity: 4, when: {3: zero}, becomes: "hipStreamUpdateCaptureDependencies($1, $2, $4)"}
  cudaStreamWaitEvent: hipStreamWaitEvent
  cudaThreadExchangeStreamCaptureMode: {hip: hipThreadExchangeStreamCaptureMode, since: "5.2"}
  cudaThreadExit: hipDeviceReset
  cudaThreadGetCacheConfig: hipDeviceGetCacheConfig
  cudaThreadGetLimit: {hip: cu2hipDeviceGetLimit, include: cu2hip/device_limits.h}
  cudaThreadSetCacheConfig: {hip: hipDeviceSetCacheConfig, note: *fixed-cache}
  cudaThreadSetLimit: {hip: cu2hipDeviceSetLimit, since: "5.3", include: cu2hip/device_limits.h}
  cudaThreadSynchronize: hipDeviceSynchronize
  cudaTriggerProgrammaticLaunchCompletion: {hip: cu2hipTriggerProgrammaticLaunchCompletion, include: cu2hip/launch.h, returns: void, note: *no-overlap}
  cudaUnbindTexture: hipUnbindTexture
  cudaUserObjectCreate:
    hip: hipUserObjectCreate
    since: "5.3"
    calls:
      - {arity: 4, becomes: "cu2hipUserObjectCreate($1, $2, $3, $4)", include: cu2hip/runtime.h}
  cudaUserObjectRelease: {hip: hipUserObjectRelease, since: "5.3"}
  cudaUserObjectRetain: {hip: hipUserObjectRetain, since: "5.3"}
  cudaVDPAUGetDevice: {gap: vdpau}
  cudaVDPAUSetVDPAUDevice: {gap: vdpau}
  cudaWaitExternalSemaphoresAsync:
    hip: hipWaitExternalSemaphoresAsync
    calls:
      - {arity: 3, becomes: "hipWaitExternalSemaphoresAsync($1, $2, $3, 0)"}
  cudaWaitExternalSemaphoresAsync_v2:
    hip: hipWaitExternalSemaphoresAsync
    calls:
      - {arity: 3, becomes: "hipWaitExternalSemaphoresAsync($1, $2, $3, 0)"}
  make_cudaExtent: {hip: make_hipExtent, returns: struct cudaExtent}
  make_cudaPitchedPtr: {hip: make_hipPitchedPtr, returns: struct cudaPitchedPtr}
  make_cudaPos: {hip: make_hipPos, returns: struct cudaPos}

types:
  cudaDevResourceDesc_t: {is: void *, gap: green-context}
  cudaExecutionContext_t: {is: struct cudaExecutionContext_st *, gap: green-context}
  cudaArray_t: {is: struct cudaArray *, hip: hipArray_t}
  cudaArray_const_t: {is: const struct cudaArray *, hip: hipArray_const_t}
  cudaMipmappedArray_t: {is: struct cudaMipmappedArray *, hip: hipMipmappedArray_t}
  cudaMipmappedArray_const_t: {is: const struct cudaMipmappedArray *, hip: hipMipmappedArray_const_t}
  cudaHostFn_t: {is: "void (*)(void *)", hip: hipHostFn_t}
  CUuuid: {is: struct CUuuid_st, hip: hipUUID, since: "5.2"}
  cudaUUID_t: {is: struct CUuuid_st, hip: hipUUID, since: "5.2"}
  cudaIpcEventHandle_t: {is: struct cudaIpcEventHandle_st, hip: hipIpcEventHandle_t}
  cudaIpcMemHandle_t: {is: struct cudaIpcMemHandle_st, hip: hipIpcMemHandle_t}
  cudaMemFabricHandle_t: {is: struct cudaMemFabricHandle_st, gap: fabric}
  cudaDevSmResourceGroupParams: {is: struct cudaDevSmResourceGroupParams_st, gap: green-context}
  cudaDevResource: {is: struct cudaDevResource_st, gap: green-context}
  cudaError_t: {is: enum cudaError, hip: hipError_t}
  cudaStream_t: {is: struct CUstream_st *, hip: hipStream_t}
  cudaEvent_t: {is: struct CUevent_st *, hip: hipEvent_t}
  cudaGraphicsResource_t: {is: struct cudaGraphicsResource *, hip: hipGraphicsResource_t}
  cudaExternalMemory_t: {is: struct CUexternalMemory_st *, hip: hipExternalMemory_t, pointer: void}
  cudaExternalSemaphore_t: {is: struct CUexternalSemaphore_st *, hip: hipExternalSemaphore_t, pointer: void}
  cudaGraph_t: {is: struct CUgraph_st *, hip: hipGraph_t}
  cudaGraphNode_t: {is: struct CUgraphNode_st *, hip: hipGraphNode_t}
  cudaUserObject_t: {is: struct CUuserObject_st *, hip: hipUserObject_t, since: "5.3"}
  cudaGraphConditionalHandle: {is: unsigned long long, gap: conditional-graph}
  cudaFunction_t: {is: struct CUfunc_st *, hip: hipFunction_t}
  cudaKernel_t: {hip: cu2hipKernel, include: cu2hip/libraries.h, is: struct CUkern_st *}
  cudaLibrary_t: {hip: cu2hipLibrary, include: cu2hip/libraries.h, is: struct CUlib_st *}
  cudaMemPool_t: {is: struct CUmemPoolHandle_st *, hip: hipMemPool_t, since: "5.2"}
  cudaGraphDependencyType: {is: enum cudaGraphDependencyType_enum, hip: hipGraphDependencyType, since: "6.2"}
  cudaGraphEdgeData: {is: struct cudaGraphEdgeData_st, hip: hipGraphEdgeData, since: "6.2"}
  cudaGraphExec_t: {is: struct CUgraphExec_st *, hip: hipGraphExec_t}
  cudaGraphInstantiateParams: {is: struct cudaGraphInstantiateParams_st, hip: hipGraphInstantiateParams, since: "6.2"}
  cudaGraphExecUpdateResultInfo: {is: struct cudaGraphExecUpdateResultInfo_st, hip: cu2hipGraphExecUpdateResultInfo, include: cu2hip/runtime.h}
  cudaGraphDeviceNode_t: {is: struct CUgraphDeviceUpdatableNode_st *, gap: device-graph}
  cudaLaunchMemSyncDomainMap: {is: struct cudaLaunchMemSyncDomainMap_st, hip: hipLaunchMemSyncDomainMap, since: "7.1"}
  cudaLaunchAttribute: {is: struct cudaLaunchAttribute_st, hip: cu2hipLaunchAttribute, include: cu2hip/launch.h, since: "6.2"}
  cudaLaunchConfig_t: {is: struct cudaLaunchConfig_st, hip: cu2hipLaunchConfig_t, include: cu2hip/launch.h, since: "6.2"}
  cudaAsyncCallbackHandle_t: {is: struct cudaAsyncCallbackEntry *, gap: notification}
  cudaAsyncNotificationType: {is: enum cudaAsyncNotificationType_enum, gap: notification}
  cudaAsyncNotificationInfo_t: {is: struct cudaAsyncNotificationInfo, gap: notification}
  cudaAsyncCallback: {is: "void (*)(cudaAsyncNotificationInfo_t *, void *, cudaAsyncCallbackHandle_t)", gap: notification}
  cudaLogLevel: {is: enum CUDAlogLevel_enum, gap: logs}
  cudaLogsCallbackHandle: {is: struct CUlogsCallbackEntry_st *, gap: logs}
  cudaLogIterator: {is: unsigned int, gap: logs}
  cudaSurfaceObject_t: {is: unsigned long long, hip: hipSurfaceObject_t, pointer: __hip_surface}
  cudaTextureObject_t: {is: unsigned long long, hip: hipTextureObject_t, pointer: __hip_texture}
  cudaDataType: {is: enum cudaDataType_t, hip: hipDataType}
  cudaEmulationStrategy: {is: enum cudaEmulationStrategy_t, hip: cu2hipEmulationStrategy, include: cu2hip/emulation.h}
  cudaEmulationMantissaControl: {is: enum cudaEmulationMantissaControl_t, hip: cu2hipEmulationMantissaControl, include: cu2hip/emulation.h}
  cudaEmulationSpecialValuesSupport: {is: enum cudaEmulationSpecialValuesSupport_t, hip: cu2hipEmulationSpecialValuesSupport, include: cu2hip/emulation.h}
  libraryPropertyType: {is: enum libraryPropertyType_t, hip: hipLibraryPropertyType}
  cudaStreamCallback_t: {is: "void (*)(cudaStream_t, cudaError_t, void *)", hip: hipStreamCallback_t}
  cudaLogsCallback_t: {is: "void (*)(void *, cudaLogLevel, char *, size_t)", gap: logs}
  cudaStreamAttrID: {is: enum cudaLaunchAttributeID, hip: hipLaunchAttributeID, since: "6.2"}
  cudaKernelNodeAttrID: {is: enum cudaLaunchAttributeID, hip: hipKernelNodeAttrID, since: "5.2"}
  cudaStreamAttrValue: {is: struct cudaLaunchAttributeValue, hip: hipLaunchAttributeValue, since: "6.2"}
  cudaKernelNodeAttrValue: {is: struct cudaLaunchAttributeValue, hip: hipKernelNodeAttrValue, since: "5.2"}
  cudaOutputMode_t: {is: enum cudaOutputMode, gap: obsolete}
  cudaEglStreamConnection: {is: void *, gap: egl}

structs:
  cudaChannelFormatDesc:
    hip: hipChannelFormatDesc
    fields:
      x: int
      y: int
      z: int
      w: int
      f: enum cudaChannelFormatKind
  cudaArray: hipArray
  cudaMipmappedArray: hipMipmappedArray
  cudaArraySparseProperties:
    gap: sparse
    fields:
      tileExtent.width: unsigned int
      tileExtent.height: unsigned int
      tileExtent.depth: unsigned int
      miptailFirstLevel: unsigned int
      miptailSize: unsigned long long
      flags: unsigned int
  cudaArrayMemoryRequirements:
    gap: sparse
    fields:
      size: size_t
      alignment: size_t
  cudaPitchedPtr:
    hip: hipPitchedPtr
    fields:
      ptr: void *
      pitch: size_t
      xsize: size_t
      ysize: size_t
  cudaExtent:
    hip: hipExtent
    fields:
      width: size_t
      height: size_t
      depth: size_t
  cudaPos:
    hip: hipPos
    fields:
      x: size_t
      y: size_t
      z: size_t
  cudaMemcpy3DParms:
    hip: hipMemcpy3DParms
    fields:
      srcArray: cudaArray_t
      srcPos: struct cudaPos
      srcPtr: struct cudaPitchedPtr
      dstArray: cudaArray_t
      dstPos: struct cudaPos
      dstPtr: struct cudaPitchedPtr
      extent: struct cudaExtent
      kind: enum cudaMemcpyKind
  cudaMemcpyNodeParams:
    hip: hipMemcpyNodeParams
    since: "6.1"
    fields:
      flags: int
      copyParams: struct cudaMemcpy3DParms
      ctx: {type: cudaExecutionContext_t, gap: node-context}
  cudaMemcpy3DPeerParms:
    hip: cu2hipMemcpy3DPeerParms
    include: cu2hip/peer_copies.h
    since: "6.2"
    fields:
      srcArray: cudaArray_t
      srcPos: struct cudaPos
      srcPtr: struct cudaPitchedPtr
      srcDevice: int
      dstArray: cudaArray_t
      dstPos: struct cudaPos
      dstPtr: struct cudaPitchedPtr
      dstDevice: int
      extent: struct cudaExtent
  cudaMemsetParams:
    hip: hipMemsetParams
    reordered: true
    hip-fields: &hipMemsetParams-fields
      [dst, elementSize, height, pitch, value, width]
    fields:
      dst: void *
      pitch: size_t
      value: unsigned int
      elementSize: unsigned int
      width: size_t
      height: size_t
  cudaMemsetParamsV2:
    hip: hipMemsetParams
    reordered: true
    hip-fields: *hipMemsetParams-fields
    fields:
      dst: void *
      pitch: size_t
      value: unsigned int
      elementSize: unsigned int
      width: size_t
      height: size_t
      ctx: {type: cudaExecutionContext_t, gap: node-context}
  cudaAccessPolicyWindow:
    hip: hipAccessPolicyWindow
    since: "5.2"
    reordered: true
    hip-fields: &hipAccessPolicyWindow-fields
      [base_ptr, hitProp, hitRatio, missProp, num_bytes]
    fields:
      base_ptr: void *
      num_bytes: size_t
      hitRatio: float
      hitProp: enum cudaAccessProperty
      missProp: enum cudaAccessProperty
  cudaHostNodeParams:
    hip: hipHostNodeParams
    fields:
      fn: cudaHostFn_t
      userData: void *
  cudaHostNodeParamsV2:
    hip: hipHostNodeParams
    fields:
      fn: cudaHostFn_t
      userData: void *
      syncMode: {type: unsigned int, gap: hint}
  cudaGraphicsResource: {hip: hipGraphicsResource, tagless: true}
  cudaResourceDesc:
    hip: hipResourceDesc
    fields:
      resType: enum cudaResourceType
      res.array.array: cudaArray_t
      res.mipmap.mipmap: cudaMipmappedArray_t
      res.linear.devPtr: void *
      res.linear.desc: struct cudaChannelFormatDesc
      res.linear.sizeInBytes: size_t
      res.pitch2D.devPtr: void *
      res.pitch2D.desc: struct cudaChannelFormatDesc
      res.pitch2D.width: size_t
      res.pitch2D.height: size_t
      res.pitch2D.pitchInBytes: size_t
      flags: {type: unsigned int, gap: texture-option}
  cudaResourceViewDesc:
    hip: hipResourceViewDesc
    fields:
      format: enum cudaResourceViewFormat
      width: size_t
      height: size_t
      depth: size_t
      firstMipmapLevel: unsigned int
      lastMipmapLevel: unsigned int
      firstLayer: unsigned int
      lastLayer: unsigned int
  cudaPointerAttributes:
    hip: hipPointerAttribute_t
    fields:
      type: enum cudaMemoryType
      device: int
      devicePointer: void *
      hostPointer: void *
  cudaFuncAttributes:
    hip: hipFuncAttributes
    reordered: true
    hip-fields: &hipFuncAttributes-fields
      [binaryVersion, cacheModeCA, constSizeBytes, localSizeBytes, maxDynamicSharedSizeBytes,
       maxThreadsPerBlock, numRegs, preferredShmemCarveout, ptxVersion, sharedSizeBytes]
    fields:
      sharedSizeBytes: size_t
      constSizeBytes: size_t
      localSizeBytes: size_t
      maxThreadsPerBlock: int
      numRegs:
        type: int
        note: On AMD GPUs this counts vector registers only.
      ptxVersion: int
      binaryVersion: int
      cacheModeCA: int
      maxDynamicSharedSizeBytes: int
      preferredShmemCarveout:
        type: int
        differs: &always-zero HIP always gives 0 here.
      clusterDimMustBeSet: {type: int, gap: cluster}
      requiredClusterWidth: {type: int, gap: cluster}
      requiredClusterHeight: {type: int, gap: cluster}
      requiredClusterDepth: {type: int, gap: cluster}
      clusterSchedulingPolicyPreference: {type: int, gap: cluster}
      nonPortableClusterSizeAllowed: {type: int, gap: cluster}
  cudaMemLocation:
    hip: hipMemLocation
    since: "5.2"
    fields:
      type: enum cudaMemLocationType
      id: int
  cudaMemAccessDesc:
    hip: hipMemAccessDesc
    since: "5.2"
    fields:
      location: struct cudaMemLocation
      flags: enum cudaMemAccessFlags
  cudaMemPoolProps:
    hip: hipMemPoolProps
    since: "5.2"
    fields:
      allocType: enum cudaMemAllocationType
      handleTypes: enum cudaMemAllocationHandleType
      location: struct cudaMemLocation
      win32SecurityAttributes: void *
      maxSize: size_t
      usage: {type: unsigned short, gap: pool}
  cudaMemPoolPtrExportData: {hip: hipMemPoolPtrExportData, since: "5.2"}
  cudaMemAllocNodeParams:
    hip: hipMemAllocNodeParams
    since: "5.5"
    fields:
      poolProps: struct cudaMemPoolProps
      accessDescs: const struct cudaMemAccessDesc *
      accessDescCount: size_t
      bytesize: size_t
      dptr: void *
  cudaMemAllocNodeParamsV2:
    hip: hipMemAllocNodeParams
    since: "5.5"
    fields:
      poolProps: struct cudaMemPoolProps
      accessDescs: const struct cudaMemAccessDesc *
      accessDescCount: size_t
      bytesize: size_t
      dptr: void *
  cudaMemFreeNodeParams:
    hip: hipMemFreeNodeParams
    since: "6.1"
    fields:
      dptr: void *
  cudaMemcpyAttributes:
    hip: cu2hipMemcpyAttributes
    include: cu2hip/memory_batches.h
    fields:
      srcAccessOrder: enum cudaMemcpySrcAccessOrder
      srcLocHint: struct cudaMemLocation
      dstLocHint: struct cudaMemLocation
      flags: unsigned int
  cudaOffset3D:
    hip: cu2hipOffset3D
    include: cu2hip/box_batches.h
    since: "6.2"
    fields:
      x: size_t
      y: size_t
      z: size_t
  cudaMemcpy3DOperand:
    hip: cu2hipMemcpy3DOperand
    include: cu2hip/box_batches.h
    since: "6.2"
    fields:
      type: enum cudaMemcpy3DOperandType
      op.ptr.ptr: void *
      op.ptr.rowLength: size_t
      op.ptr.layerHeight: size_t
      op.ptr.locHint: struct cudaMemLocation
      op.array.array: cudaArray_t
      op.array.offset: struct cudaOffset3D
  cudaMemcpy3DBatchOp:
    hip: cu2hipMemcpy3DBatchOp
    include: cu2hip/box_batches.h
    since: "6.2"
    fields:
      src: struct cudaMemcpy3DOperand
      dst: struct cudaMemcpy3DOperand
      extent: struct cudaExtent
      srcAccessOrder: enum cudaMemcpySrcAccessOrder
      flags: unsigned int
  CUuuid_st:
    hip: hipUUID
    since: "5.2"
    tagless: true
    fields:
      bytes: "char[16]"
  cudaDeviceProp:
    hip: hipDeviceProp_t
    fields:
      name: "char[256]"
      uuid: {type: cudaUUID_t, since: "6.0"}
      luid: {type: "char[8]", since: "6.0"}
      luidDeviceNodeMask: {type: unsigned int, since: "6.0"}
      totalGlobalMem: size_t
      sharedMemPerBlock: size_t
      regsPerBlock: int
      warpSize: int
      memPitch: size_t
      maxThreadsPerBlock: int
      maxThreadsDim: "int[3]"
      maxGridSize: "int[3]"
      clockRate: int
      totalConstMem: size_t
      major: int
      minor: int
      textureAlignment: size_t
      texturePitchAlignment: size_t
      deviceOverlap: {type: int, since: "6.0"}
      multiProcessorCount: int
      kernelExecTimeoutEnabled: int
      integrated: int
      canMapHostMemory: int
      computeMode: int
      maxTexture1D: int
      maxTexture1DMipmap: {type: int, since: "6.0"}
      maxTexture1DLinear: int
      maxTexture2D: "int[2]"
      maxTexture2DMipmap: {type: "int[2]", since: "6.0"}
      maxTexture2DLinear: {type: "int[3]", since: "6.0"}
      maxTexture2DGather: {type: "int[2]", since: "6.0"}
      maxTexture3D: "int[3]"
      maxTexture3DAlt: {type: "int[3]", since: "6.0"}
      maxTextureCubemap: {type: int, since: "6.0"}
      maxTexture1DLayered: {type: "int[2]", since: "6.0"}
      maxTexture2DLayered: {type: "int[3]", since: "6.0"}
      maxTextureCubemapLayered: {type: "int[2]", since: "6.0"}
      maxSurface1D: {type: int, since: "6.0"}
      maxSurface2D: {type: "int[2]", since: "6.0"}
      maxSurface3D: {type: "int[3]", since: "6.0"}
      maxSurface1DLayered: {type: "int[2]", since: "6.0"}
      maxSurface2DLayered: {type: "int[3]", since: "6.0"}
      maxSurfaceCubemap: {type: int, since: "6.0", differs: *always-zero}
      maxSurfaceCubemapLayered: {type: "int[2]", since: "6.0", differs: *always-zero}
      surfaceAlignment: {type: size_t, since: "6.0"}
      concurrentKernels: int
      ECCEnabled: int
      pciBusID: int
      pciDeviceID: int
      pciDomainID: int
      tccDriver: int
      asyncEngineCount: {type: int, since: "6.0"}
      unifiedAddressing: {type: int, since: "6.0"}
      memoryClockRate: int
      memoryBusWidth: int
      l2CacheSize: int
      persistingL2CacheMaxSize: {type: int, since: "6.0"}
      maxThreadsPerMultiProcessor: int
      streamPrioritiesSupported: {type: int, since: "6.0"}
      globalL1CacheSupported: {type: int, since: "6.0"}
      localL1CacheSupported: {type: int, since: "6.0"}
      # HIP's field of the same name is scaled by a count of compute units.
      sharedMemPerMultiprocessor: {type: size_t, hip: maxSharedMemoryPerMultiProcessor}
      regsPerMultiprocessor: {type: int, since: "6.0"}
      managedMemory: int
      isMultiGpuBoard: int
      multiGpuBoardGroupID: {type: int, since: "6.0"}
      hostNativeAtomicSupported: {type: int, since: "6.0"}
      singleToDoublePrecisionPerfRatio: {type: int, since: "6.0"}
      pageableMemoryAccess: int
      concurrentManagedAccess: int
      computePreemptionSupported: {type: int, since: "6.0"}
      canUseHostPointerForRegisteredMem: {type: int, since: "6.0"}
      cooperativeLaunch: int
      cooperativeMultiDeviceLaunch: int
      sharedMemPerBlockOptin: {type: size_t, since: "6.0"}
      pageableMemoryAccessUsesHostPageTables: int
      directManagedMemAccessFromHost: int
      maxBlocksPerMultiProcessor: {type: int, since: "6.0"}
      accessPolicyMaxWindowSize: {type: int, since: "6.0"}
      reservedSharedMemPerBlock: {type: size_t, since: "6.0"}
      hostRegisterSupported: {type: int, since: "6.0"}
      sparseCudaArraySupported: {type: int, hip: sparseHipArraySupported, since: "6.0"}
      hostRegisterReadOnlySupported: {type: int, since: "6.0"}
      timelineSemaphoreInteropSupported: {type: int, since: "6.0"}
      memoryPoolsSupported: {type: int, since: "6.0"}
      gpuDirectRDMASupported: {type: int, since: "6.0"}
      gpuDirectRDMAFlushWritesOptions: {type: unsigned int, since: "6.0"}
      gpuDirectRDMAWritesOrdering: {type: int, since: "6.0"}
      memoryPoolSupportedHandleTypes: {type: unsigned int, since: "6.0"}
      deferredMappingCudaArraySupported: {type: int, hip: deferredMappingHipArraySupported, since: "6.0"}
      ipcEventSupported: {type: int, since: "6.0"}
      clusterLaunch: {type: int, since: "6.0"}
      unifiedFunctionPointers: {type: int, since: "6.0"}
      deviceNumaConfig: {type: int, gap: numa}
      deviceNumaId: {type: int, gap: numa}
      mpsEnabled: {type: int, gap: absent-feature}
      hostNumaId: {type: int, gap: numa}
      gpuPciDeviceID: {type: unsigned int, gap: pci-id}
      gpuPciSubsystemID: {type: unsigned int, gap: pci-id}
      hostNumaMultinodeIpcSupported: {type: int, gap: numa}
  cudaIpcEventHandle_st: {hip: hipIpcEventHandle_t, tagless: true}
  cudaIpcMemHandle_st: {hip: hipIpcMemHandle_t, tagless: true}
  cudaMemFabricHandle_st: {gap: fabric}
  cudaExternalMemoryHandleDesc:
    hip: hipExternalMemoryHandleDesc
    tagless: true
    fields:
      type: enum cudaExternalMemoryHandleType
      handle.fd: int
      handle.win32.handle: void *
      handle.win32.name: const void *
      handle.nvSciBufObject: {type: const void *, gap: nvsci}
      size: unsigned long long
      flags: unsigned int
  cudaExternalMemoryBufferDesc:
    hip: hipExternalMemoryBufferDesc
    tagless: true
    fields:
      offset: unsigned long long
      size: unsigned long long
      flags: unsigned int
  cudaExternalMemoryMipmappedArrayDesc:
    hip: hipExternalMemoryMipmappedArrayDesc
    since: "6.0"
    tagless: true
    fields:
      offset: unsigned long long
      formatDesc: struct cudaChannelFormatDesc
      extent: struct cudaExtent
      flags: unsigned int
      numLevels: unsigned int
  cudaExternalSemaphoreHandleDesc:
    hip: hipExternalSemaphoreHandleDesc
    tagless: true
    fields:
      type: enum cudaExternalSemaphoreHandleType
      handle.fd: int
      handle.win32.handle: void *
      handle.win32.name: const void *
      handle.nvSciSyncObj: {type: const void *, gap: nvsci}
      flags: unsigned int
  cudaExternalSemaphoreSignalParams_v1:
    gap:
      why: This is the layout of CUDA 11.1 and earlier.
      instead: Use the struct without the _v1.
    fields:
      params.fence.value: unsigned long long
      params.nvSciSync.fence: {type: void *, gap: nvsci}
      params.keyedMutex.key: unsigned long long
      flags: unsigned int
  cudaExternalSemaphoreWaitParams_v1:
    gap:
      why: This is the layout of CUDA 11.1 and earlier.
      instead: Use the struct without the _v1.
    fields:
      params.fence.value: unsigned long long
      params.nvSciSync.fence: {type: void *, gap: nvsci}
      params.keyedMutex.key: unsigned long long
      params.keyedMutex.timeoutMs: unsigned int
      flags: unsigned int
  cudaExternalSemaphoreSignalParams:
    hip: hipExternalSemaphoreSignalParams
    tagless: true
    fields:
      params.fence.value: unsigned long long
      params.nvSciSync.fence: {type: void *, gap: nvsci}
      params.keyedMutex.key: unsigned long long
      flags: unsigned int
  cudaExternalSemaphoreWaitParams:
    hip: hipExternalSemaphoreWaitParams
    tagless: true
    fields:
      params.fence.value: unsigned long long
      params.nvSciSync.fence: {type: void *, gap: nvsci}
      params.keyedMutex.key: unsigned long long
      params.keyedMutex.timeoutMs: unsigned int
      flags: unsigned int
  CUstream_st: ihipStream_t
  CUevent_st: ihipEvent_t
  CUexternalMemory_st: {gap: untyped-handle}
  CUexternalSemaphore_st: {gap: untyped-handle}
  CUgraph_st: ihipGraph
  CUgraphNode_st: hipGraphNode
  CUuserObject_st: {hip: hipUserObject, since: "5.3"}
  CUfunc_st: ihipModuleSymbol_t
  CUkern_st: {gap: kernel-handle}
  cudalibraryHostUniversalFunctionAndDataTable:
    gap: library
    fields:
      functionTable: void *
      functionWindowSize: size_t
      dataTable: void *
      dataWindowSize: size_t
  CUlib_st: {gap: library}
  CUmemPoolHandle_st: {hip: ihipMemPoolHandle_t, since: "5.2"}
  cudaLaunchParams:
    hip: hipLaunchParams
    tagless: true
    fields:
      func: void *
      gridDim: dim3
      blockDim: dim3
      args: void **
      sharedMem: size_t
      stream: cudaStream_t
  cudaKernelNodeParams:
    hip: hipKernelNodeParams
    reordered: true
    hip-fields: &hipKernelNodeParams-fields
      [blockDim, extra, func, gridDim, kernelParams, sharedMemBytes]
    fields:
      func: void *
      gridDim: dim3
      blockDim: dim3
      sharedMemBytes: unsigned int
      kernelParams: void **
      extra: void **
  cudaKernelNodeParamsV2:
    hip: hipKernelNodeParams
    reordered: true
    hip-fields: *hipKernelNodeParams-fields
    fields:
      func: void *
      gridDim: dim3
      blockDim: dim3
      sharedMemBytes: unsigned int
      kernelParams: void **
      extra: void **
      kern: {type: cudaKernel_t, gap: kernel-handle}
      cuFunc: {type: cudaFunction_t, gap: kernel-handle}
      ctx: {type: cudaExecutionContext_t, gap: node-context}
      functionType: {type: enum cudaKernelFunctionType, gap: kernel-handle}
  cudaExternalSemaphoreSignalNodeParams:
    hip: hipExternalSemaphoreSignalNodeParams
    since: "5.7"
    fields:
      extSemArray: cudaExternalSemaphore_t *
      paramsArray: const struct cudaExternalSemaphoreSignalParams *
      numExtSems: unsigned int
  cudaExternalSemaphoreSignalNodeParamsV2:
    hip: hipExternalSemaphoreSignalNodeParams
    since: "5.7"
    fields:
      extSemArray: cudaExternalSemaphore_t *
      paramsArray: const struct cudaExternalSemaphoreSignalParams *
      numExtSems: unsigned int
  cudaExternalSemaphoreWaitNodeParams:
    hip: hipExternalSemaphoreWaitNodeParams
    since: "5.7"
    fields:
      extSemArray: cudaExternalSemaphore_t *
      paramsArray: const struct cudaExternalSemaphoreWaitParams *
      numExtSems: unsigned int
  cudaExternalSemaphoreWaitNodeParamsV2:
    hip: hipExternalSemaphoreWaitNodeParams
    since: "5.7"
    fields:
      extSemArray: cudaExternalSemaphore_t *
      paramsArray: const struct cudaExternalSemaphoreWaitParams *
      numExtSems: unsigned int
  cudaConditionalNodeParams:
    gap: conditional-graph
    fields:
      handle: cudaGraphConditionalHandle
      type: enum cudaGraphConditionalNodeType
      size: unsigned int
      phGraph_out: cudaGraph_t *
      ctx: cudaExecutionContext_t
  cudaChildGraphNodeParams:
    hip: hipChildGraphNodeParams
    since: "6.1"
    fields:
      graph: cudaGraph_t
      ownership: {type: enum cudaGraphChildGraphNodeOwnership, gap: graph-ownership}
  cudaEventRecordNodeParams:
    hip: hipEventRecordNodeParams
    since: "6.1"
    fields:
      event: cudaEvent_t
  cudaEventWaitNodeParams:
    hip: hipEventWaitNodeParams
    since: "6.1"
    fields:
      event: cudaEvent_t
  cudaGraphNodeParams:
    hip: hipGraphNodeParams
    since: "6.1"
    fields:
      type: enum cudaGraphNodeType
      kernel: struct cudaKernelNodeParamsV2
      memcpy: struct cudaMemcpyNodeParams
      memset: struct cudaMemsetParamsV2
      host: struct cudaHostNodeParamsV2
      graph: struct cudaChildGraphNodeParams
      eventWait: struct cudaEventWaitNodeParams
      eventRecord: struct cudaEventRecordNodeParams
      extSemSignal: struct cudaExternalSemaphoreSignalNodeParamsV2
      extSemWait: struct cudaExternalSemaphoreWaitNodeParamsV2
      alloc: struct cudaMemAllocNodeParamsV2
      free: struct cudaMemFreeNodeParams
      conditional: {type: struct cudaConditionalNodeParams, gap: conditional-graph}
  cudaGraphEdgeData_st:
    hip: hipGraphEdgeData
    since: "6.2"
    fields:
      from_port: unsigned char
      to_port: unsigned char
      type: unsigned char
  CUgraphExec_st: hipGraphExec
  cudaGraphInstantiateParams_st:
    hip: hipGraphInstantiateParams
    since: "6.2"
    reordered: true
    hip-fields: &hipGraphInstantiateParams-fields
      [errNode_out, flags, result_out, uploadStream]
    fields:
      flags: unsigned long long
      uploadStream: cudaStream_t
      errNode_out: cudaGraphNode_t
      result_out: cudaGraphInstantiateResult
  cudaGraphExecUpdateResultInfo_st:
    hip: cu2hipGraphExecUpdateResultInfo
    include: cu2hip/runtime.h
    fields:
      result: enum cudaGraphExecUpdateResult
      errorNode: cudaGraphNode_t
      errorFromNode:
        type: cudaGraphNode_t
        gap:
          why: HIP does not report this detail of a failed update.
          instead: Instantiate the graph again after any result but hipGraphExecUpdateSuccess.
  CUgraphDeviceUpdatableNode_st: {gap: device-graph}
  cudaGraphKernelNodeUpdate:
    gap: device-graph
    fields:
      node: cudaGraphDeviceNode_t
      field: enum cudaGraphKernelNodeField
      updateData.gridDim: dim3
      updateData.param.pValue: const void *
      updateData.param.offset: size_t
      updateData.param.size: size_t
      updateData.isEnabled: unsigned int
  cudaLaunchMemSyncDomainMap_st:
    hip: hipLaunchMemSyncDomainMap
    since: "7.1"
    fields:
      default_: unsigned char
      remote: unsigned char
  cudaLaunchAttributeValue:
    hip: hipLaunchAttributeValue
    since: "6.2"
    fields:
      accessPolicyWindow: struct cudaAccessPolicyWindow
      cooperative: int
      syncPolicy: {type: enum cudaSynchronizationPolicy, since: "7.1"}
      clusterDim.x: {type: unsigned int, gap: cluster}
      clusterDim.y: {type: unsigned int, gap: cluster}
      clusterDim.z: {type: unsigned int, gap: cluster}
      clusterSchedulingPolicyPreference: {type: enum cudaClusterSchedulingPolicy, gap: cluster}
      programmaticStreamSerializationAllowed: {type: int, hip: cu2hipProgrammaticStreamSerializationAllowed, include: cu2hip/launch.h}
      programmaticEvent.event: {type: cudaEvent_t, gap: dependent-launch}
      programmaticEvent.flags: {type: int, gap: dependent-launch}
      programmaticEvent.triggerAtBlockStart: {type: int, gap: dependent-launch}
      priority: int
      memSyncDomainMap: {type: cudaLaunchMemSyncDomainMap, since: "7.1"}
      memSyncDomain: {type: cudaLaunchMemSyncDomain, since: "7.1"}
      preferredClusterDim.x: {type: unsigned int, gap: cluster}
      preferredClusterDim.y: {type: unsigned int, gap: cluster}
      preferredClusterDim.z: {type: unsigned int, gap: cluster}
      launchCompletionEvent.event: {type: cudaEvent_t, gap: dependent-launch}
      launchCompletionEvent.flags: {type: int, gap: dependent-launch}
      deviceUpdatableKernelNode.deviceUpdatable: {type: int, gap: device-graph}
      deviceUpdatableKernelNode.devNode: {type: cudaGraphDeviceNode_t, gap: device-graph}
      sharedMemCarveout: {type: unsigned int, gap: hint}
      nvlinkUtilCentricScheduling: {type: unsigned int, gap: hint}
      portableClusterSizeMode: {type: cudaLaunchAttributePortableClusterMode, gap: cluster}
      sharedMemoryMode: {type: cudaSharedMemoryMode, gap: launch-attribute}
  cudaLaunchAttribute_st:
    hip: cu2hipLaunchAttribute
    include: cu2hip/launch.h
    since: "6.2"
    tagless: true
    fields:
      id: cudaLaunchAttributeID
      val: cudaLaunchAttributeValue
  cudaLaunchConfig_st:
    hip: cu2hipLaunchConfig_t
    include: cu2hip/launch.h
    since: "6.2"
    tagless: true
    fields:
      gridDim: dim3
      blockDim: dim3
      dynamicSmemBytes: size_t
      stream: cudaStream_t
      attrs: cudaLaunchAttribute *
      numAttrs: unsigned int
  cudaAsyncCallbackEntry: {gap: notification}
  cudaAsyncNotificationInfo:
    gap: notification
    fields:
      type: cudaAsyncNotificationType
      info.overBudget.bytesOverBudget: unsigned long long
  cudaTextureDesc:
    hip: hipTextureDesc
    fields:
      addressMode: "enum cudaTextureAddressMode[3]"
      filterMode: enum cudaTextureFilterMode
      readMode: enum cudaTextureReadMode
      sRGB: int
      borderColor: "float[4]"
      normalizedCoords: int
      maxAnisotropy: unsigned int
      mipmapFilterMode: enum cudaTextureFilterMode
      mipmapLevelBias: float
      minMipmapLevelClamp: float
      maxMipmapLevelClamp: float
      disableTrilinearOptimization: {type: int, gap: texture-option}
      seamlessCubemap: {type: int, gap: texture-option}
  cudaExecutionContext_st: {gap: green-context}
  cudaDevSmResource:
    gap: green-context
    fields:
      smCount: unsigned int
      minSmPartitionSize: unsigned int
      smCoscheduledAlignment: unsigned int
      flags: unsigned int
  cudaDevWorkqueueConfigResource:
    gap: green-context
    fields:
      device: int
      wqConcurrencyLimit: unsigned int
      sharingScope: enum cudaDevWorkqueueConfigScope
  cudaDevWorkqueueResource:
    gap: green-context
    fields:
      reserved: "unsigned char[40]"
  cudaDevSmResourceGroupParams_st:
    gap: green-context
    fields:
      smCount: unsigned int
      coscheduledSmCount: unsigned int
      preferredCoscheduledSmCount: unsigned int
      flags: unsigned int
  cudaDevResource_st:
    gap: green-context
    fields:
      type: enum cudaDevResourceType
      sm: struct cudaDevSmResource
      wqConfig: struct cudaDevWorkqueueConfigResource
      wq: struct cudaDevWorkqueueResource
      nextResource: struct cudaDevResource_st *
  CUlogsCallbackEntry_st: {gap: logs}
  textureReference:
    hip: textureReference
    fields:
      normalized: int
      filterMode: enum cudaTextureFilterMode
      addressMode: "enum cudaTextureAddressMode[3]"
      channelDesc: struct cudaChannelFormatDesc
      sRGB: int
      maxAnisotropy: unsigned int
      mipmapFilterMode: enum cudaTextureFilterMode
      mipmapLevelBias: float
      minMipmapLevelClamp: float
      maxMipmapLevelClamp: float
      disableTrilinearOptimization: {type: int, gap: texture-option}
  surfaceReference: {gap: surface-reference}
  cudaEglFrame: {gap: egl}
  cudaEglPlaneDesc: {gap: egl}

enums:
  cudaRoundMode:
    hip: cudaRoundMode
    include: cu2hip/round_mode.h
    values:
      cudaRoundNearest: {hip: cudaRoundNearest, include: cu2hip/round_mode.h}
      cudaRoundZero: {hip: cudaRoundZero, include: cu2hip/round_mode.h}
      cudaRoundPosInf: {hip: cudaRoundPosInf, include: cu2hip/round_mode.h}
      cudaRoundMinInf: {hip: cudaRoundMinInf, include: cu2hip/round_mode.h}
  cudaError:
    hip: hipError_t
    rare: true
    numbers:
      cudaErrorInvalidTexture: 18
      cudaErrorInvalidChannelDescriptor: 20
      cudaErrorExternalDevice: 911
      cudaErrorInvalidClusterSize: 912
    values:
      cudaSuccess: hipSuccess
      cudaErrorInvalidValue: hipErrorInvalidValue
      cudaErrorMemoryAllocation: hipErrorOutOfMemory
      cudaErrorInitializationError: hipErrorNotInitialized
      cudaErrorCudartUnloading: hipErrorDeinitialized
      cudaErrorProfilerDisabled: hipErrorProfilerDisabled
      cudaErrorProfilerNotInitialized: hipErrorProfilerNotInitialized
      cudaErrorProfilerAlreadyStarted: hipErrorProfilerAlreadyStarted
      cudaErrorProfilerAlreadyStopped: hipErrorProfilerAlreadyStopped
      cudaErrorInvalidConfiguration: hipErrorInvalidConfiguration
      cudaErrorInvalidPitchValue: hipErrorInvalidPitchValue
      cudaErrorInvalidSymbol: hipErrorInvalidSymbol
      cudaErrorInvalidHostPointer:
        hip: cu2hipErrorInvalidHostPointer
        include: cu2hip/error_codes.h
        differs: &never-returned >-
          HIP never returns this code, and hipGetErrorString does not know it.
      cudaErrorInvalidDevicePointer: hipErrorInvalidDevicePointer
      cudaErrorInvalidTexture: {hip: hipErrorInvalidTexture, since: "6.4"}
      cudaErrorInvalidTextureBinding: {hip: cu2hipErrorInvalidTextureBinding, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorInvalidChannelDescriptor: {hip: hipErrorInvalidChannelDescriptor, since: "6.4"}
      cudaErrorInvalidMemcpyDirection: hipErrorInvalidMemcpyDirection
      cudaErrorAddressOfConstant: {hip: cu2hipErrorAddressOfConstant, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorTextureFetchFailed: {hip: cu2hipErrorTextureFetchFailed, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorTextureNotBound: {hip: cu2hipErrorTextureNotBound, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorSynchronizationError: {hip: cu2hipErrorSynchronizationError, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorInvalidFilterSetting: {hip: cu2hipErrorInvalidFilterSetting, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorInvalidNormSetting: {hip: cu2hipErrorInvalidNormSetting, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorMixedDeviceExecution: {hip: cu2hipErrorMixedDeviceExecution, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorNotYetImplemented: {hip: cu2hipErrorNotYetImplemented, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorMemoryValueTooLarge: {hip: cu2hipErrorMemoryValueTooLarge, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorStubLibrary: {hip: cu2hipErrorStubLibrary, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorInsufficientDriver: hipErrorInsufficientDriver
      cudaErrorCallRequiresNewerDriver: {hip: cu2hipErrorCallRequiresNewerDriver, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorInvalidSurface: {hip: cu2hipErrorInvalidSurface, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorDuplicateVariableName: {hip: cu2hipErrorDuplicateVariableName, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorDuplicateTextureName: {hip: cu2hipErrorDuplicateTextureName, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorDuplicateSurfaceName: {hip: cu2hipErrorDuplicateSurfaceName, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorDevicesUnavailable: {hip: cu2hipErrorDevicesUnavailable, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorIncompatibleDriverContext: {hip: cu2hipErrorIncompatibleDriverContext, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorMissingConfiguration: hipErrorMissingConfiguration
      cudaErrorPriorLaunchFailure: hipErrorPriorLaunchFailure
      cudaErrorLaunchMaxDepthExceeded: {hip: cu2hipErrorLaunchMaxDepthExceeded, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorLaunchFileScopedTex: {hip: cu2hipErrorLaunchFileScopedTex, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorLaunchFileScopedSurf: {hip: cu2hipErrorLaunchFileScopedSurf, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorSyncDepthExceeded: {hip: cu2hipErrorSyncDepthExceeded, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorLaunchPendingCountExceeded: {hip: cu2hipErrorLaunchPendingCountExceeded, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorInvalidDeviceFunction: hipErrorInvalidDeviceFunction
      cudaErrorNoDevice: hipErrorNoDevice
      cudaErrorInvalidDevice: hipErrorInvalidDevice
      cudaErrorDeviceNotLicensed: {hip: cu2hipErrorDeviceNotLicensed, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorSoftwareValidityNotEstablished:
        hip: cu2hipErrorSoftwareValidityNotEstablished
        include: cu2hip/error_codes.h
        differs: *never-returned
      cudaErrorStartupFailure: {hip: cu2hipErrorStartupFailure, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorInvalidKernelImage: hipErrorInvalidImage
      cudaErrorDeviceUninitialized: hipErrorInvalidContext
      cudaErrorMapBufferObjectFailed: hipErrorMapFailed
      cudaErrorUnmapBufferObjectFailed: hipErrorUnmapFailed
      cudaErrorArrayIsMapped: hipErrorArrayIsMapped
      cudaErrorAlreadyMapped: hipErrorAlreadyMapped
      cudaErrorNoKernelImageForDevice: hipErrorNoBinaryForGpu
      cudaErrorAlreadyAcquired: hipErrorAlreadyAcquired
      cudaErrorNotMapped: hipErrorNotMapped
      cudaErrorNotMappedAsArray: hipErrorNotMappedAsArray
      cudaErrorNotMappedAsPointer: hipErrorNotMappedAsPointer
      cudaErrorECCUncorrectable: hipErrorECCNotCorrectable
      cudaErrorUnsupportedLimit: hipErrorUnsupportedLimit
      cudaErrorDeviceAlreadyInUse: hipErrorContextAlreadyInUse
      cudaErrorPeerAccessUnsupported: hipErrorPeerAccessUnsupported
      cudaErrorInvalidPtx: hipErrorInvalidKernelFile
      cudaErrorInvalidGraphicsContext: hipErrorInvalidGraphicsContext
      cudaErrorNvlinkUncorrectable: {hip: cu2hipErrorNvlinkUncorrectable, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorJitCompilerNotFound: {hip: cu2hipErrorJitCompilerNotFound, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorUnsupportedPtxVersion: {hip: cu2hipErrorUnsupportedPtxVersion, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorJitCompilationDisabled: {hip: cu2hipErrorJitCompilationDisabled, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorUnsupportedExecAffinity: {hip: cu2hipErrorUnsupportedExecAffinity, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorUnsupportedDevSideSync: {hip: cu2hipErrorUnsupportedDevSideSync, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorContained: {hip: cu2hipErrorContained, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorInvalidSource: hipErrorInvalidSource
      cudaErrorFileNotFound: hipErrorFileNotFound
      cudaErrorSharedObjectSymbolNotFound: hipErrorSharedObjectSymbolNotFound
      cudaErrorSharedObjectInitFailed: hipErrorSharedObjectInitFailed
      cudaErrorOperatingSystem: hipErrorOperatingSystem
      cudaErrorInvalidResourceHandle: hipErrorInvalidHandle
      cudaErrorIllegalState: hipErrorIllegalState
      cudaErrorLossyQuery: {hip: cu2hipErrorLossyQuery, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorSymbolNotFound: hipErrorNotFound
      cudaErrorNotReady: hipErrorNotReady
      cudaErrorIllegalAddress: hipErrorIllegalAddress
      cudaErrorLaunchOutOfResources: hipErrorLaunchOutOfResources
      cudaErrorLaunchTimeout: hipErrorLaunchTimeOut
      cudaErrorLaunchIncompatibleTexturing: {hip: cu2hipErrorLaunchIncompatibleTexturing, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorPeerAccessAlreadyEnabled: hipErrorPeerAccessAlreadyEnabled
      cudaErrorPeerAccessNotEnabled: hipErrorPeerAccessNotEnabled
      cudaErrorSetOnActiveProcess: hipErrorSetOnActiveProcess
      cudaErrorContextIsDestroyed: hipErrorContextIsDestroyed
      cudaErrorAssert:
        hip: hipErrorAssert
        differs: HIP never returns this code. A failed assert in a kernel ends the process, or gives another error.
      cudaErrorTooManyPeers: {hip: cu2hipErrorTooManyPeers, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorHostMemoryAlreadyRegistered: hipErrorHostMemoryAlreadyRegistered
      cudaErrorHostMemoryNotRegistered: hipErrorHostMemoryNotRegistered
      cudaErrorHardwareStackError: {hip: cu2hipErrorHardwareStackError, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorIllegalInstruction: {hip: cu2hipErrorIllegalInstruction, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorMisalignedAddress: {hip: cu2hipErrorMisalignedAddress, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorInvalidAddressSpace: {hip: cu2hipErrorInvalidAddressSpace, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorInvalidPc: {hip: cu2hipErrorInvalidPc, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorLaunchFailure: hipErrorLaunchFailure
      cudaErrorCooperativeLaunchTooLarge: hipErrorCooperativeLaunchTooLarge
      cudaErrorTensorMemoryLeak: {hip: cu2hipErrorTensorMemoryLeak, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorNotPermitted: {hip: cu2hipErrorNotPermitted, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorNotSupported: hipErrorNotSupported
      cudaErrorSystemNotReady: {hip: cu2hipErrorSystemNotReady, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorSystemDriverMismatch: {hip: cu2hipErrorSystemDriverMismatch, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorCompatNotSupportedOnDevice: {hip: cu2hipErrorCompatNotSupportedOnDevice, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorMpsConnectionFailed: {hip: cu2hipErrorMpsConnectionFailed, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorMpsRpcFailure: {hip: cu2hipErrorMpsRpcFailure, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorMpsServerNotReady: {hip: cu2hipErrorMpsServerNotReady, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorMpsMaxClientsReached: {hip: cu2hipErrorMpsMaxClientsReached, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorMpsMaxConnectionsReached: {hip: cu2hipErrorMpsMaxConnectionsReached, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorMpsClientTerminated: {hip: cu2hipErrorMpsClientTerminated, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorCdpNotSupported: {hip: cu2hipErrorCdpNotSupported, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorCdpVersionMismatch: {hip: cu2hipErrorCdpVersionMismatch, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorStreamCaptureUnsupported: hipErrorStreamCaptureUnsupported
      cudaErrorStreamCaptureInvalidated: hipErrorStreamCaptureInvalidated
      cudaErrorStreamCaptureMerge: hipErrorStreamCaptureMerge
      cudaErrorStreamCaptureUnmatched: hipErrorStreamCaptureUnmatched
      cudaErrorStreamCaptureUnjoined: hipErrorStreamCaptureUnjoined
      cudaErrorStreamCaptureIsolation: hipErrorStreamCaptureIsolation
      cudaErrorStreamCaptureImplicit: hipErrorStreamCaptureImplicit
      cudaErrorCapturedEvent: hipErrorCapturedEvent
      cudaErrorStreamCaptureWrongThread: hipErrorStreamCaptureWrongThread
      cudaErrorTimeout: {hip: cu2hipErrorTimeout, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorGraphExecUpdateFailure: hipErrorGraphExecUpdateFailure
      cudaErrorExternalDevice: {hip: cu2hipErrorExternalDevice, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorInvalidClusterSize: {hip: cu2hipErrorInvalidClusterSize, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorFunctionNotLoaded: {hip: cu2hipErrorFunctionNotLoaded, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorInvalidResourceType: {hip: cu2hipErrorInvalidResourceType, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorInvalidResourceConfiguration: {hip: cu2hipErrorInvalidResourceConfiguration, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorUnknown: hipErrorUnknown
      cudaErrorApiFailureBase: {gap: placeholder}
      cudaErrorVersionTranslation: {hip: cu2hipErrorVersionTranslation, include: cu2hip/error_codes.h, differs: *never-returned}
      cudaErrorStreamDetached: {hip: cu2hipErrorStreamDetached, include: cu2hip/error_codes.h, differs: *never-returned}
  cudaChannelFormatKind:
    hip: hipChannelFormatKind
    values:
      cudaChannelFormatKindSigned: hipChannelFormatKindSigned
      cudaChannelFormatKindUnsigned: hipChannelFormatKindUnsigned
      cudaChannelFormatKindFloat: hipChannelFormatKindFloat
      cudaChannelFormatKindNone: hipChannelFormatKindNone
      cudaChannelFormatKindNV12: {gap: planar}
      cudaChannelFormatKindUnsignedNormalized8X1: {gap: format}
      cudaChannelFormatKindUnsignedNormalized8X2: {gap: format}
      cudaChannelFormatKindUnsignedNormalized8X4: {gap: format}
      cudaChannelFormatKindUnsignedNormalized16X1: {gap: format}
      cudaChannelFormatKindUnsignedNormalized16X2: {gap: format}
      cudaChannelFormatKindUnsignedNormalized16X4: {gap: format}
      cudaChannelFormatKindSignedNormalized8X1: {gap: format}
      cudaChannelFormatKindSignedNormalized8X2: {gap: format}
      cudaChannelFormatKindSignedNormalized8X4: {gap: format}
      cudaChannelFormatKindSignedNormalized16X1: {gap: format}
      cudaChannelFormatKindSignedNormalized16X2: {gap: format}
      cudaChannelFormatKindSignedNormalized16X4: {gap: format}
      cudaChannelFormatKindUnsignedBlockCompressed1: {gap: format}
      cudaChannelFormatKindUnsignedBlockCompressed1SRGB: {gap: format}
      cudaChannelFormatKindUnsignedBlockCompressed2: {gap: format}
      cudaChannelFormatKindUnsignedBlockCompressed2SRGB: {gap: format}
      cudaChannelFormatKindUnsignedBlockCompressed3: {gap: format}
      cudaChannelFormatKindUnsignedBlockCompressed3SRGB: {gap: format}
      cudaChannelFormatKindUnsignedBlockCompressed4: {gap: format}
      cudaChannelFormatKindSignedBlockCompressed4: {gap: format}
      cudaChannelFormatKindUnsignedBlockCompressed5: {gap: format}
      cudaChannelFormatKindSignedBlockCompressed5: {gap: format}
      cudaChannelFormatKindUnsignedBlockCompressed6H: {gap: format}
      cudaChannelFormatKindSignedBlockCompressed6H: {gap: format}
      cudaChannelFormatKindUnsignedBlockCompressed7: {gap: format}
      cudaChannelFormatKindUnsignedBlockCompressed7SRGB: {gap: format}
      cudaChannelFormatKindUnsignedNormalized1010102: {gap: format}
  cudaMemoryType:
    hip: hipMemoryType
    values:
      cudaMemoryTypeUnregistered: {hip: hipMemoryTypeUnregistered, since: "6.0"}
      cudaMemoryTypeHost: hipMemoryTypeHost
      cudaMemoryTypeDevice: hipMemoryTypeDevice
      cudaMemoryTypeManaged: {hip: hipMemoryTypeManaged, since: "5.3"}
  cudaMemcpyKind:
    hip: hipMemcpyKind
    values:
      cudaMemcpyHostToHost: hipMemcpyHostToHost
      cudaMemcpyHostToDevice: hipMemcpyHostToDevice
      cudaMemcpyDeviceToHost: hipMemcpyDeviceToHost
      cudaMemcpyDeviceToDevice: hipMemcpyDeviceToDevice
      cudaMemcpyDefault: hipMemcpyDefault
  cudaAccessProperty:
    hip: hipAccessProperty
    since: "5.2"
    values:
      cudaAccessPropertyNormal: hipAccessPropertyNormal
      cudaAccessPropertyStreaming: hipAccessPropertyStreaming
      cudaAccessPropertyPersisting: hipAccessPropertyPersisting
  cudaStreamCaptureStatus:
    hip: hipStreamCaptureStatus
    values:
      cudaStreamCaptureStatusNone: hipStreamCaptureStatusNone
      cudaStreamCaptureStatusActive: hipStreamCaptureStatusActive
      cudaStreamCaptureStatusInvalidated: hipStreamCaptureStatusInvalidated
  cudaStreamCaptureMode:
    hip: hipStreamCaptureMode
    values:
      cudaStreamCaptureModeGlobal: hipStreamCaptureModeGlobal
      cudaStreamCaptureModeThreadLocal: hipStreamCaptureModeThreadLocal
      cudaStreamCaptureModeRelaxed: hipStreamCaptureModeRelaxed
  cudaSynchronizationPolicy:
    hip: hipSynchronizationPolicy
    since: "7.1"
    values:
      cudaSyncPolicyAuto: hipSyncPolicyAuto
      cudaSyncPolicySpin: hipSyncPolicySpin
      cudaSyncPolicyYield: hipSyncPolicyYield
      cudaSyncPolicyBlockingSync: hipSyncPolicyBlockingSync
  cudaClusterSchedulingPolicy:
    gap: cluster
    values:
      cudaClusterSchedulingPolicyDefault: {gap: cluster}
      cudaClusterSchedulingPolicySpread: {gap: cluster}
      cudaClusterSchedulingPolicyLoadBalancing: {gap: cluster}
  cudaStreamUpdateCaptureDependenciesFlags:
    hip: hipStreamUpdateCaptureDependenciesFlags
    values:
      cudaStreamAddCaptureDependencies: hipStreamAddCaptureDependencies
      cudaStreamSetCaptureDependencies: hipStreamSetCaptureDependencies
  cudaUserObjectFlags:
    hip: hipUserObjectFlags
    since: "5.3"
    values:
      cudaUserObjectNoDestructorSync: hipUserObjectNoDestructorSync
  cudaUserObjectRetainFlags:
    hip: hipUserObjectRetainFlags
    since: "5.3"
    values:
      cudaGraphUserObjectMove: hipGraphUserObjectMove
  cudaGraphicsRegisterFlags:
    hip: hipGraphicsRegisterFlags
    values:
      cudaGraphicsRegisterFlagsNone: hipGraphicsRegisterFlagsNone
      cudaGraphicsRegisterFlagsReadOnly: hipGraphicsRegisterFlagsReadOnly
      cudaGraphicsRegisterFlagsWriteDiscard: hipGraphicsRegisterFlagsWriteDiscard
      cudaGraphicsRegisterFlagsSurfaceLoadStore: hipGraphicsRegisterFlagsSurfaceLoadStore
      cudaGraphicsRegisterFlagsTextureGather: hipGraphicsRegisterFlagsTextureGather
  cudaGraphicsMapFlags:
    hip: hipGraphicsRegisterFlags
    values:
      cudaGraphicsMapFlagsNone: hipGraphicsRegisterFlagsNone
      cudaGraphicsMapFlagsReadOnly: hipGraphicsRegisterFlagsReadOnly
      cudaGraphicsMapFlagsWriteDiscard: hipGraphicsRegisterFlagsWriteDiscard
  cudaGraphicsCubeFace:
    gap: cube-face
    values:
      cudaGraphicsCubeFacePositiveX: {gap: cube-face}
      cudaGraphicsCubeFaceNegativeX: {gap: cube-face}
      cudaGraphicsCubeFacePositiveY: {gap: cube-face}
      cudaGraphicsCubeFaceNegativeY: {gap: cube-face}
      cudaGraphicsCubeFacePositiveZ: {gap: cube-face}
      cudaGraphicsCubeFaceNegativeZ: {gap: cube-face}
  cudaResourceType:
    hip: hipResourceType
    values:
      cudaResourceTypeArray: hipResourceTypeArray
      cudaResourceTypeMipmappedArray: hipResourceTypeMipmappedArray
      cudaResourceTypeLinear: hipResourceTypeLinear
      cudaResourceTypePitch2D: hipResourceTypePitch2D
  cudaResourceViewFormat:
    hip: hipResourceViewFormat
    values:
      cudaResViewFormatNone: hipResViewFormatNone
      cudaResViewFormatUnsignedChar1: hipResViewFormatUnsignedChar1
      cudaResViewFormatUnsignedChar2: hipResViewFormatUnsignedChar2
      cudaResViewFormatUnsignedChar4: hipResViewFormatUnsignedChar4
      cudaResViewFormatSignedChar1: hipResViewFormatSignedChar1
      cudaResViewFormatSignedChar2: hipResViewFormatSignedChar2
      cudaResViewFormatSignedChar4: hipResViewFormatSignedChar4
      cudaResViewFormatUnsignedShort1: hipResViewFormatUnsignedShort1
      cudaResViewFormatUnsignedShort2: hipResViewFormatUnsignedShort2
      cudaResViewFormatUnsignedShort4: hipResViewFormatUnsignedShort4
      cudaResViewFormatSignedShort1: hipResViewFormatSignedShort1
      cudaResViewFormatSignedShort2: hipResViewFormatSignedShort2
      cudaResViewFormatSignedShort4: hipResViewFormatSignedShort4
      cudaResViewFormatUnsignedInt1: hipResViewFormatUnsignedInt1
      cudaResViewFormatUnsignedInt2: hipResViewFormatUnsignedInt2
      cudaResViewFormatUnsignedInt4: hipResViewFormatUnsignedInt4
      cudaResViewFormatSignedInt1: hipResViewFormatSignedInt1
      cudaResViewFormatSignedInt2: hipResViewFormatSignedInt2
      cudaResViewFormatSignedInt4: hipResViewFormatSignedInt4
      cudaResViewFormatHalf1: hipResViewFormatHalf1
      cudaResViewFormatHalf2: hipResViewFormatHalf2
      cudaResViewFormatHalf4: hipResViewFormatHalf4
      cudaResViewFormatFloat1: hipResViewFormatFloat1
      cudaResViewFormatFloat2: hipResViewFormatFloat2
      cudaResViewFormatFloat4: hipResViewFormatFloat4
      cudaResViewFormatUnsignedBlockCompressed1: hipResViewFormatUnsignedBlockCompressed1
      cudaResViewFormatUnsignedBlockCompressed2: hipResViewFormatUnsignedBlockCompressed2
      cudaResViewFormatUnsignedBlockCompressed3: hipResViewFormatUnsignedBlockCompressed3
      cudaResViewFormatUnsignedBlockCompressed4: hipResViewFormatUnsignedBlockCompressed4
      cudaResViewFormatSignedBlockCompressed4: hipResViewFormatSignedBlockCompressed4
      cudaResViewFormatUnsignedBlockCompressed5: hipResViewFormatUnsignedBlockCompressed5
      cudaResViewFormatSignedBlockCompressed5: hipResViewFormatSignedBlockCompressed5
      cudaResViewFormatUnsignedBlockCompressed6H: hipResViewFormatUnsignedBlockCompressed6H
      cudaResViewFormatSignedBlockCompressed6H: hipResViewFormatSignedBlockCompressed6H
      cudaResViewFormatUnsignedBlockCompressed7: hipResViewFormatUnsignedBlockCompressed7
  cudaFuncAttribute:
    hip: hipFuncAttribute
    values:
      cudaFuncAttributeMaxDynamicSharedMemorySize: hipFuncAttributeMaxDynamicSharedMemorySize
      cudaFuncAttributePreferredSharedMemoryCarveout: {hip: hipFuncAttributePreferredSharedMemoryCarveout, note: *fixed-cache}
      cudaFuncAttributeClusterDimMustBeSet: {gap: cluster}
      cudaFuncAttributeRequiredClusterWidth: {gap: cluster}
      cudaFuncAttributeRequiredClusterHeight: {gap: cluster}
      cudaFuncAttributeRequiredClusterDepth: {gap: cluster}
      cudaFuncAttributeNonPortableClusterSizeAllowed: {gap: cluster}
      cudaFuncAttributeClusterSchedulingPolicyPreference: {gap: cluster}
      cudaFuncAttributeMax:
        hip: hipFuncAttributeMax
        note: &other-count HIP's enumeration has a different number of values.
  cudaFuncCache:
    hip: hipFuncCache_t
    values:
      cudaFuncCachePreferNone: hipFuncCachePreferNone
      cudaFuncCachePreferShared: hipFuncCachePreferShared
      cudaFuncCachePreferL1: hipFuncCachePreferL1
      cudaFuncCachePreferEqual: hipFuncCachePreferEqual
  cudaSharedMemConfig:
    hip: hipSharedMemConfig
    values:
      cudaSharedMemBankSizeDefault: hipSharedMemBankSizeDefault
      cudaSharedMemBankSizeFourByte: hipSharedMemBankSizeFourByte
      cudaSharedMemBankSizeEightByte: hipSharedMemBankSizeEightByte
  cudaSharedCarveout:
    hip: cu2hipSharedCarveout
    include: cu2hip/runtime.h
    values:
      cudaSharedmemCarveoutDefault: {hip: cu2hipSharedmemCarveoutDefault, include: cu2hip/runtime.h}
      cudaSharedmemCarveoutMaxShared: {hip: cu2hipSharedmemCarveoutMaxShared, include: cu2hip/runtime.h}
      cudaSharedmemCarveoutMaxL1: {hip: cu2hipSharedmemCarveoutMaxL1, include: cu2hip/runtime.h}
  cudaComputeMode:
    hip: hipComputeMode
    values:
      cudaComputeModeDefault: hipComputeModeDefault
      cudaComputeModeExclusive: hipComputeModeExclusive
      cudaComputeModeProhibited: hipComputeModeProhibited
      cudaComputeModeExclusiveProcess: hipComputeModeExclusiveProcess
  cudaLimit:
    hip: hipLimit_t
    values:
      cudaLimitStackSize: {hip: hipLimitStackSize, since: "5.3"}
      cudaLimitPrintfFifoSize: hipLimitPrintfFifoSize
      cudaLimitMallocHeapSize: hipLimitMallocHeapSize
      cudaLimitDevRuntimeSyncDepth: {hip: cu2hipLimitSyncDepth, include: cu2hip/device_limits.h}
      cudaLimitDevRuntimePendingLaunchCount: {hip: cu2hipLimitPendingLaunchCount, include: cu2hip/device_limits.h}
      cudaLimitMaxL2FetchGranularity: {gap: persisting-l2}
      cudaLimitPersistingL2CacheSize: {gap: persisting-l2}
  cudaMemoryAdvise:
    hip: hipMemoryAdvise
    values:
      cudaMemAdviseSetReadMostly: hipMemAdviseSetReadMostly
      cudaMemAdviseUnsetReadMostly: hipMemAdviseUnsetReadMostly
      cudaMemAdviseSetPreferredLocation: hipMemAdviseSetPreferredLocation
      cudaMemAdviseUnsetPreferredLocation: hipMemAdviseUnsetPreferredLocation
      cudaMemAdviseSetAccessedBy: hipMemAdviseSetAccessedBy
      cudaMemAdviseUnsetAccessedBy: hipMemAdviseUnsetAccessedBy
  cudaMemRangeAttribute:
    hip: hipMemRangeAttribute
    values:
      cudaMemRangeAttributeReadMostly: hipMemRangeAttributeReadMostly
      cudaMemRangeAttributePreferredLocation: hipMemRangeAttributePreferredLocation
      cudaMemRangeAttributeAccessedBy: hipMemRangeAttributeAccessedBy
      cudaMemRangeAttributeLastPrefetchLocation: hipMemRangeAttributeLastPrefetchLocation
      cudaMemRangeAttributePreferredLocationType: {gap: range-location}
      cudaMemRangeAttributePreferredLocationId: {gap: range-location}
      cudaMemRangeAttributeLastPrefetchLocationType: {gap: range-location}
      cudaMemRangeAttributeLastPrefetchLocationId: {gap: range-location}
  cudaFlushGPUDirectRDMAWritesOptions:
    hip: hipFlushGPUDirectRDMAWritesOptions
    since: "6.1"
    values:
      cudaFlushGPUDirectRDMAWritesOptionHost: hipFlushGPUDirectRDMAWritesOptionHost
      cudaFlushGPUDirectRDMAWritesOptionMemOps: hipFlushGPUDirectRDMAWritesOptionMemOps
  cudaGPUDirectRDMAWritesOrdering:
    hip: hipGPUDirectRDMAWritesOrdering
    since: "6.1"
    values:
      cudaGPUDirectRDMAWritesOrderingNone: hipGPUDirectRDMAWritesOrderingNone
      cudaGPUDirectRDMAWritesOrderingOwner: hipGPUDirectRDMAWritesOrderingOwner
      cudaGPUDirectRDMAWritesOrderingAllDevices: hipGPUDirectRDMAWritesOrderingAllDevices
  cudaFlushGPUDirectRDMAWritesScope:
    gap: rdma
    values:
      cudaFlushGPUDirectRDMAWritesToOwner: {gap: rdma}
      cudaFlushGPUDirectRDMAWritesToAllDevices: {gap: rdma}
  cudaFlushGPUDirectRDMAWritesTarget:
    gap: rdma
    values:
      cudaFlushGPUDirectRDMAWritesTargetCurrentDevice: {gap: rdma}
  cudaDeviceAttr:
    hip: hipDeviceAttribute_t
    numbers:
      cudaDevAttrMaxThreadsPerBlock: 1
      cudaDevAttrMaxTexture2DGatherWidth: 45
      cudaDevAttrMaxBlocksPerMultiprocessor: 106
      cudaDevAttrMaxPersistingL2CacheSize: 108
      cudaDevAttrReservedSharedMemoryPerBlock: 111
      cudaDevAttrMaxTimelineSemaphoreInteropSupported: 114
      cudaDevAttrVulkanCigSupported: 138
      cudaDevAttrMax: 148
      cudaDevAttrReserved96: 96
      cudaDevAttrHostMemoryPoolsSupported: 144
      cudaDevAttrOnlyPartialHostNativeAtomicSupported: 147
    values:
      cudaDevAttrMaxThreadsPerBlock: hipDeviceAttributeMaxThreadsPerBlock
      cudaDevAttrMaxBlockDimX: hipDeviceAttributeMaxBlockDimX
      cudaDevAttrMaxBlockDimY: hipDeviceAttributeMaxBlockDimY
      cudaDevAttrMaxBlockDimZ: hipDeviceAttributeMaxBlockDimZ
      cudaDevAttrMaxGridDimX: hipDeviceAttributeMaxGridDimX
      cudaDevAttrMaxGridDimY: hipDeviceAttributeMaxGridDimY
      cudaDevAttrMaxGridDimZ: hipDeviceAttributeMaxGridDimZ
      cudaDevAttrMaxSharedMemoryPerBlock: hipDeviceAttributeMaxSharedMemoryPerBlock
      cudaDevAttrTotalConstantMemory: hipDeviceAttributeTotalConstantMemory
      cudaDevAttrWarpSize: {hip: hipDeviceAttributeWarpSize, include: cu2hip/device_properties.h}
      cudaDevAttrMaxPitch: hipDeviceAttributeMaxPitch
      cudaDevAttrMaxRegistersPerBlock: hipDeviceAttributeMaxRegistersPerBlock
      cudaDevAttrClockRate: hipDeviceAttributeClockRate
      cudaDevAttrTextureAlignment: hipDeviceAttributeTextureAlignment
      cudaDevAttrGpuOverlap: hipDeviceAttributeDeviceOverlap
      cudaDevAttrMultiProcessorCount: hipDeviceAttributeMultiprocessorCount
      cudaDevAttrKernelExecTimeout: hipDeviceAttributeKernelExecTimeout
      cudaDevAttrIntegrated: hipDeviceAttributeIntegrated
      cudaDevAttrCanMapHostMemory: hipDeviceAttributeCanMapHostMemory
      cudaDevAttrComputeMode: hipDeviceAttributeComputeMode
      cudaDevAttrMaxTexture1DWidth: {hip: hipDeviceAttributeMaxTexture1DWidth, include: cu2hip/device_properties.h}
      cudaDevAttrMaxTexture2DWidth: {hip: hipDeviceAttributeMaxTexture2DWidth, include: cu2hip/device_properties.h}
      cudaDevAttrMaxTexture2DHeight: {hip: hipDeviceAttributeMaxTexture2DHeight, include: cu2hip/device_properties.h}
      cudaDevAttrMaxTexture3DWidth: {hip: hipDeviceAttributeMaxTexture3DWidth, include: cu2hip/device_properties.h}
      cudaDevAttrMaxTexture3DHeight: {hip: hipDeviceAttributeMaxTexture3DHeight, include: cu2hip/device_properties.h}
      cudaDevAttrMaxTexture3DDepth: {hip: hipDeviceAttributeMaxTexture3DDepth, include: cu2hip/device_properties.h}
      cudaDevAttrMaxTexture2DLayeredWidth: {hip: cu2hipDevAttrMaxTexture2DLayeredWidth, include: cu2hip/device_properties.h}
      cudaDevAttrMaxTexture2DLayeredHeight: {hip: cu2hipDevAttrMaxTexture2DLayeredHeight, include: cu2hip/device_properties.h}
      cudaDevAttrMaxTexture2DLayeredLayers: {hip: cu2hipDevAttrMaxTexture2DLayeredLayers, include: cu2hip/device_properties.h}
      cudaDevAttrSurfaceAlignment: hipDeviceAttributeSurfaceAlignment
      cudaDevAttrConcurrentKernels: hipDeviceAttributeConcurrentKernels
      cudaDevAttrEccEnabled: hipDeviceAttributeEccEnabled
      cudaDevAttrPciBusId: hipDeviceAttributePciBusId
      cudaDevAttrPciDeviceId: hipDeviceAttributePciDeviceId
      cudaDevAttrTccDriver: {hip: cu2hipDevAttrTccDriver, include: cu2hip/device_properties.h}
      cudaDevAttrMemoryClockRate: hipDeviceAttributeMemoryClockRate
      cudaDevAttrGlobalMemoryBusWidth: hipDeviceAttributeMemoryBusWidth
      cudaDevAttrL2CacheSize: hipDeviceAttributeL2CacheSize
      cudaDevAttrMaxThreadsPerMultiProcessor: hipDeviceAttributeMaxThreadsPerMultiProcessor
      cudaDevAttrAsyncEngineCount: hipDeviceAttributeAsyncEngineCount
      cudaDevAttrUnifiedAddressing: hipDeviceAttributeUnifiedAddressing
      cudaDevAttrMaxTexture1DLayeredWidth: {hip: cu2hipDevAttrMaxTexture1DLayeredWidth, include: cu2hip/device_properties.h}
      cudaDevAttrMaxTexture1DLayeredLayers: {hip: cu2hipDevAttrMaxTexture1DLayeredLayers, include: cu2hip/device_properties.h}
      cudaDevAttrMaxTexture2DGatherWidth: {hip: cu2hipDevAttrMaxTexture2DGatherWidth, include: cu2hip/device_properties.h}
      cudaDevAttrMaxTexture2DGatherHeight: {hip: cu2hipDevAttrMaxTexture2DGatherHeight, include: cu2hip/device_properties.h}
      cudaDevAttrMaxTexture3DWidthAlt: {hip: cu2hipDevAttrMaxTexture3DWidthAlt, include: cu2hip/device_properties.h}
      cudaDevAttrMaxTexture3DHeightAlt: {hip: cu2hipDevAttrMaxTexture3DHeightAlt, include: cu2hip/device_properties.h}
      cudaDevAttrMaxTexture3DDepthAlt: {hip: cu2hipDevAttrMaxTexture3DDepthAlt, include: cu2hip/device_properties.h}
      cudaDevAttrPciDomainId: hipDeviceAttributePciDomainID
      cudaDevAttrTexturePitchAlignment: hipDeviceAttributeTexturePitchAlignment
      cudaDevAttrMaxTextureCubemapWidth: {hip: hipDeviceAttributeMaxTextureCubemap, include: cu2hip/device_properties.h}
      cudaDevAttrMaxTextureCubemapLayeredWidth: {hip: cu2hipDevAttrMaxTextureCubemapLayeredWidth, include: cu2hip/device_properties.h}
      cudaDevAttrMaxTextureCubemapLayeredLayers: {hip: cu2hipDevAttrMaxTextureCubemapLayeredLayers, include: cu2hip/device_properties.h}
      cudaDevAttrMaxSurface1DWidth: {hip: hipDeviceAttributeMaxSurface1D, include: cu2hip/device_properties.h}
      cudaDevAttrMaxSurface2DWidth: {hip: cu2hipDevAttrMaxSurface2DWidth, include: cu2hip/device_properties.h}
      cudaDevAttrMaxSurface2DHeight: {hip: cu2hipDevAttrMaxSurface2DHeight, include: cu2hip/device_properties.h}
      cudaDevAttrMaxSurface3DWidth: {hip: cu2hipDevAttrMaxSurface3DWidth, include: cu2hip/device_properties.h}
      cudaDevAttrMaxSurface3DHeight: {hip: cu2hipDevAttrMaxSurface3DHeight, include: cu2hip/device_properties.h}
      cudaDevAttrMaxSurface3DDepth: {hip: cu2hipDevAttrMaxSurface3DDepth, include: cu2hip/device_properties.h}
      cudaDevAttrMaxSurface1DLayeredWidth: {hip: cu2hipDevAttrMaxSurface1DLayeredWidth, include: cu2hip/device_properties.h}
      cudaDevAttrMaxSurface1DLayeredLayers: {hip: cu2hipDevAttrMaxSurface1DLayeredLayers, include: cu2hip/device_properties.h}
      cudaDevAttrMaxSurface2DLayeredWidth: {hip: cu2hipDevAttrMaxSurface2DLayeredWidth, include: cu2hip/device_properties.h}
      cudaDevAttrMaxSurface2DLayeredHeight: {hip: cu2hipDevAttrMaxSurface2DLayeredHeight, include: cu2hip/device_properties.h}
      cudaDevAttrMaxSurface2DLayeredLayers: {hip: cu2hipDevAttrMaxSurface2DLayeredLayers, include: cu2hip/device_properties.h}
      cudaDevAttrMaxSurfaceCubemapWidth: {hip: cu2hipDevAttrMaxSurfaceCubemapWidth, include: cu2hip/device_properties.h}
      cudaDevAttrMaxSurfaceCubemapLayeredWidth: {hip: cu2hipDevAttrMaxSurfaceCubemapLayeredWidth, include: cu2hip/device_properties.h}
      cudaDevAttrMaxSurfaceCubemapLayeredLayers: {hip: cu2hipDevAttrMaxSurfaceCubemapLayeredLayers, include: cu2hip/device_properties.h}
      cudaDevAttrMaxTexture1DLinearWidth: {hip: hipDeviceAttributeMaxTexture1DLinear, include: cu2hip/device_properties.h}
      cudaDevAttrMaxTexture2DLinearWidth: {hip: cu2hipDevAttrMaxTexture2DLinearWidth, include: cu2hip/device_properties.h}
      cudaDevAttrMaxTexture2DLinearHeight: {hip: cu2hipDevAttrMaxTexture2DLinearHeight, include: cu2hip/device_properties.h}
      cudaDevAttrMaxTexture2DLinearPitch: {hip: cu2hipDevAttrMaxTexture2DLinearPitch, include: cu2hip/device_properties.h}
      cudaDevAttrMaxTexture2DMipmappedWidth: {hip: cu2hipDevAttrMaxTexture2DMipmappedWidth, include: cu2hip/device_properties.h}
      cudaDevAttrMaxTexture2DMipmappedHeight: {hip: cu2hipDevAttrMaxTexture2DMipmappedHeight, include: cu2hip/device_properties.h}
      cudaDevAttrComputeCapabilityMajor: {hip: hipDeviceAttributeComputeCapabilityMajor, include: cu2hip/device_properties.h}
      cudaDevAttrComputeCapabilityMinor: {hip: hipDeviceAttributeComputeCapabilityMinor, include: cu2hip/device_properties.h}
      cudaDevAttrMaxTexture1DMipmappedWidth: hipDeviceAttributeMaxTexture1DMipmap
      cudaDevAttrStreamPrioritiesSupported: hipDeviceAttributeStreamPrioritiesSupported
      cudaDevAttrGlobalL1CacheSupported: hipDeviceAttributeGlobalL1CacheSupported
      cudaDevAttrLocalL1CacheSupported: hipDeviceAttributeLocalL1CacheSupported
      cudaDevAttrMaxSharedMemoryPerMultiprocessor: hipDeviceAttributeMaxSharedMemoryPerMultiprocessor
      cudaDevAttrMaxRegistersPerMultiprocessor: hipDeviceAttributeMaxRegistersPerMultiprocessor
      cudaDevAttrManagedMemory: hipDeviceAttributeManagedMemory
      cudaDevAttrIsMultiGpuBoard: hipDeviceAttributeIsMultiGpuBoard
      cudaDevAttrMultiGpuBoardGroupID: hipDeviceAttributeMultiGpuBoardGroupID
      cudaDevAttrHostNativeAtomicSupported: hipDeviceAttributeHostNativeAtomicSupported
      cudaDevAttrSingleToDoublePrecisionPerfRatio: {hip: hipDeviceAttributeSingleToDoublePrecisionPerfRatio, include: cu2hip/device_properties.h}
      cudaDevAttrPageableMemoryAccess: hipDeviceAttributePageableMemoryAccess
      cudaDevAttrConcurrentManagedAccess: hipDeviceAttributeConcurrentManagedAccess
      cudaDevAttrComputePreemptionSupported: hipDeviceAttributeComputePreemptionSupported
      cudaDevAttrCanUseHostPointerForRegisteredMem: hipDeviceAttributeCanUseHostPointerForRegisteredMem
      cudaDevAttrReserved92: {gap: placeholder}
      cudaDevAttrReserved93: {gap: placeholder}
      cudaDevAttrReserved94: {gap: placeholder}
      cudaDevAttrCooperativeLaunch: hipDeviceAttributeCooperativeLaunch
      cudaDevAttrCooperativeMultiDeviceLaunch: hipDeviceAttributeCooperativeMultiDeviceLaunch
      cudaDevAttrMaxSharedMemoryPerBlockOptin: hipDeviceAttributeSharedMemPerBlockOptin
      cudaDevAttrCanFlushRemoteWrites: {gap: absent-feature}
      cudaDevAttrHostRegisterSupported: {hip: hipDeviceAttributeHostRegisterSupported, since: "6.0"}
      cudaDevAttrPageableMemoryAccessUsesHostPageTables: hipDeviceAttributePageableMemoryAccessUsesHostPageTables
      cudaDevAttrDirectManagedMemAccessFromHost: hipDeviceAttributeDirectManagedMemAccessFromHost
      cudaDevAttrMaxBlocksPerMultiprocessor: {hip: hipDeviceAttributeMaxBlocksPerMultiProcessor, include: cu2hip/device_properties.h}
      cudaDevAttrMaxPersistingL2CacheSize: hipDeviceAttributePersistingL2CacheMaxSize
      cudaDevAttrMaxAccessPolicyWindowSize: hipDeviceAttributeAccessPolicyMaxWindowSize
      cudaDevAttrReservedSharedMemoryPerBlock: hipDeviceAttributeReservedSharedMemPerBlock
      cudaDevAttrSparseCudaArraySupported: {gap: absent-feature}
      cudaDevAttrHostRegisterReadOnlySupported: {gap: absent-feature}
      cudaDevAttrTimelineSemaphoreInteropSupported: {gap: absent-feature}
      cudaDevAttrMaxTimelineSemaphoreInteropSupported: {gap: absent-feature}
      cudaDevAttrMemoryPoolsSupported: {hip: hipDeviceAttributeMemoryPoolsSupported, since: "5.2"}
      cudaDevAttrGPUDirectRDMASupported: {gap: absent-feature}
      cudaDevAttrGPUDirectRDMAFlushWritesOptions: {gap: absent-feature}
      cudaDevAttrGPUDirectRDMAWritesOrdering: {gap: absent-feature}
      cudaDevAttrMemoryPoolSupportedHandleTypes: {hip: hipDeviceAttributeMemoryPoolSupportedHandleTypes, since: "6.1"}
      cudaDevAttrClusterLaunch: {gap: absent-feature}
      cudaDevAttrDeferredMappingCudaArraySupported: {gap: absent-feature}
      cudaDevAttrReserved122: {gap: placeholder}
      cudaDevAttrReserved123: {gap: placeholder}
      cudaDevAttrReserved124: {gap: placeholder}
      cudaDevAttrIpcEventSupport: {gap: in-properties}
      cudaDevAttrMemSyncDomainCount: {gap: absent-feature}
      cudaDevAttrReserved127: {gap: placeholder}
      cudaDevAttrReserved128: {gap: placeholder}
      cudaDevAttrReserved129: {gap: placeholder}
      cudaDevAttrNumaConfig: {gap: numa}
      cudaDevAttrNumaId: {gap: numa}
      cudaDevAttrReserved132: {gap: placeholder}
      cudaDevAttrMpsEnabled: {gap: absent-feature}
      cudaDevAttrHostNumaId: {hip: hipDeviceAttributeHostNumaId, since: "7.2"}
      cudaDevAttrD3D12CigSupported: {gap: absent-feature}
      cudaDevAttrVulkanCigSupported: {gap: absent-feature}
      cudaDevAttrGpuPciDeviceId: {gap: pci-id}
      cudaDevAttrGpuPciSubsystemId: {gap: pci-id}
      cudaDevAttrReserved141: {gap: placeholder}
      cudaDevAttrHostNumaMemoryPoolsSupported: {gap: absent-feature}
      cudaDevAttrHostNumaMultinodeIpcSupported: {gap: absent-feature}
      cudaDevAttrMax: {gap: placeholder}
      cudaDevAttrReserved96: {gap: placeholder}
      cudaDevAttrHostMemoryPoolsSupported: {gap: absent-feature}
      cudaDevAttrReserved145: {gap: placeholder}
      cudaDevAttrOnlyPartialHostNativeAtomicSupported: {gap: atomics}
  cudaMemPoolAttr:
    hip: hipMemPoolAttr
    since: "5.2"
    values:
      cudaMemPoolReuseFollowEventDependencies: hipMemPoolReuseFollowEventDependencies
      cudaMemPoolReuseAllowOpportunistic: hipMemPoolReuseAllowOpportunistic
      cudaMemPoolReuseAllowInternalDependencies: hipMemPoolReuseAllowInternalDependencies
      cudaMemPoolAttrReleaseThreshold: hipMemPoolAttrReleaseThreshold
      cudaMemPoolAttrReservedMemCurrent: hipMemPoolAttrReservedMemCurrent
      cudaMemPoolAttrReservedMemHigh: hipMemPoolAttrReservedMemHigh
      cudaMemPoolAttrUsedMemCurrent: hipMemPoolAttrUsedMemCurrent
      cudaMemPoolAttrUsedMemHigh: hipMemPoolAttrUsedMemHigh
      cudaMemPoolAttrAllocationType: {gap: pool}
      cudaMemPoolAttrExportHandleTypes: {gap: pool}
      cudaMemPoolAttrLocationId: {gap: pool}
      cudaMemPoolAttrLocationType: {gap: pool}
      cudaMemPoolAttrMaxPoolSize: {gap: pool}
      cudaMemPoolAttrHwDecompressEnabled: {gap: pool}
  cudaMemLocationType:
    hip: hipMemLocationType
    since: "5.2"
    values:
      cudaMemLocationTypeInvalid: hipMemLocationTypeInvalid
      cudaMemLocationTypeDevice: hipMemLocationTypeDevice
      cudaMemLocationTypeHost:
        hip: cu2hipMemLocationTypeHost
        include: cu2hip/runtime.h
        note: Before ROCm 7.1, only memory advice and prefetching accept the host as a location.
      cudaMemLocationTypeHostNuma: {gap: numa}
      cudaMemLocationTypeHostNumaCurrent: {gap: numa}
      cudaMemLocationTypeNone: hipMemLocationTypeInvalid
      cudaMemLocationTypeInvisible: {gap: pool}
  cudaMemAccessFlags:
    hip: hipMemAccessFlags
    since: "5.2"
    values:
      cudaMemAccessFlagsProtNone: hipMemAccessFlagsProtNone
      cudaMemAccessFlagsProtRead: hipMemAccessFlagsProtRead
      cudaMemAccessFlagsProtReadWrite: hipMemAccessFlagsProtReadWrite
  cudaMemAllocationType:
    hip: hipMemAllocationType
    since: "5.2"
    values:
      cudaMemAllocationTypeInvalid: hipMemAllocationTypeInvalid
      cudaMemAllocationTypePinned: hipMemAllocationTypePinned
      cudaMemAllocationTypeMax: hipMemAllocationTypeMax
      cudaMemAllocationTypeManaged: {gap: pool}
  cudaMemAllocationHandleType:
    hip: hipMemAllocationHandleType
    since: "5.2"
    values:
      cudaMemHandleTypeNone: hipMemHandleTypeNone
      cudaMemHandleTypePosixFileDescriptor: hipMemHandleTypePosixFileDescriptor
      cudaMemHandleTypeWin32: hipMemHandleTypeWin32
      cudaMemHandleTypeWin32Kmt: hipMemHandleTypeWin32Kmt
      cudaMemHandleTypeFabric: {gap: fabric}
  cudaGraphMemAttributeType:
    hip: hipGraphMemAttributeType
    since: "5.3"
    values:
      cudaGraphMemAttrUsedMemCurrent: hipGraphMemAttrUsedMemCurrent
      cudaGraphMemAttrUsedMemHigh: hipGraphMemAttrUsedMemHigh
      cudaGraphMemAttrReservedMemCurrent: hipGraphMemAttrReservedMemCurrent
      cudaGraphMemAttrReservedMemHigh: hipGraphMemAttrReservedMemHigh
  cudaMemcpyFlags:
    hip: cu2hipMemcpyFlags
    include: cu2hip/memory_batches.h
    values:
      cudaMemcpyFlagDefault: {hip: cu2hipMemcpyFlagDefault, include: cu2hip/memory_batches.h}
      cudaMemcpyFlagPreferOverlapWithCompute: {hip: cu2hipMemcpyFlagPreferOverlapWithCompute, include: cu2hip/memory_batches.h}
  cudaMemcpySrcAccessOrder:
    hip: cu2hipMemcpySrcAccessOrder
    include: cu2hip/memory_batches.h
    values:
      cudaMemcpySrcAccessOrderInvalid: {hip: cu2hipMemcpySrcAccessOrderInvalid, include: cu2hip/memory_batches.h}
      cudaMemcpySrcAccessOrderStream: {hip: cu2hipMemcpySrcAccessOrderStream, include: cu2hip/memory_batches.h}
      cudaMemcpySrcAccessOrderDuringApiCall: {hip: cu2hipMemcpySrcAccessOrderDuringApiCall, include: cu2hip/memory_batches.h}
      cudaMemcpySrcAccessOrderAny: {hip: cu2hipMemcpySrcAccessOrderAny, include: cu2hip/memory_batches.h}
      cudaMemcpySrcAccessOrderMax: {gap: placeholder}
  cudaMemcpy3DOperandType:
    hip: cu2hipMemcpy3DOperandType
    include: cu2hip/box_batches.h
    since: "6.2"
    values:
      cudaMemcpyOperandTypePointer: {hip: cu2hipMemcpyOperandTypePointer, include: cu2hip/box_batches.h}
      cudaMemcpyOperandTypeArray: {hip: cu2hipMemcpyOperandTypeArray, include: cu2hip/box_batches.h}
      cudaMemcpyOperandTypeMax: {gap: placeholder}
  cudaDeviceP2PAttr:
    hip: hipDeviceP2PAttr
    numbers: {cudaDevP2PAttrPerformanceRank: 1}
    values:
      cudaDevP2PAttrPerformanceRank: hipDevP2PAttrPerformanceRank
      cudaDevP2PAttrAccessSupported: hipDevP2PAttrAccessSupported
      cudaDevP2PAttrNativeAtomicSupported: hipDevP2PAttrNativeAtomicSupported
      cudaDevP2PAttrCudaArrayAccessSupported: hipDevP2PAttrHipArrayAccessSupported
      cudaDevP2PAttrOnlyPartialNativeAtomicSupported: {gap: atomics}
  cudaExternalMemoryHandleType:
    hip: hipExternalMemoryHandleType
    tagless: true
    values:
      cudaExternalMemoryHandleTypeOpaqueFd: hipExternalMemoryHandleTypeOpaqueFd
      cudaExternalMemoryHandleTypeOpaqueWin32: hipExternalMemoryHandleTypeOpaqueWin32
      cudaExternalMemoryHandleTypeOpaqueWin32Kmt: hipExternalMemoryHandleTypeOpaqueWin32Kmt
      cudaExternalMemoryHandleTypeD3D12Heap: hipExternalMemoryHandleTypeD3D12Heap
      cudaExternalMemoryHandleTypeD3D12Resource: hipExternalMemoryHandleTypeD3D12Resource
      cudaExternalMemoryHandleTypeD3D11Resource: hipExternalMemoryHandleTypeD3D11Resource
      cudaExternalMemoryHandleTypeD3D11ResourceKmt: hipExternalMemoryHandleTypeD3D11ResourceKmt
      cudaExternalMemoryHandleTypeNvSciBuf: {gap: nvsci}
  cudaExternalSemaphoreHandleType:
    hip: hipExternalSemaphoreHandleType
    tagless: true
    values:
      cudaExternalSemaphoreHandleTypeOpaqueFd: hipExternalSemaphoreHandleTypeOpaqueFd
      cudaExternalSemaphoreHandleTypeOpaqueWin32: hipExternalSemaphoreHandleTypeOpaqueWin32
      cudaExternalSemaphoreHandleTypeOpaqueWin32Kmt: hipExternalSemaphoreHandleTypeOpaqueWin32Kmt
      cudaExternalSemaphoreHandleTypeD3D12Fence: hipExternalSemaphoreHandleTypeD3D12Fence
      cudaExternalSemaphoreHandleTypeD3D11Fence: {hip: hipExternalSemaphoreHandleTypeD3D11Fence, since: "6.0"}
      cudaExternalSemaphoreHandleTypeNvSciSync: {gap: nvsci}
      cudaExternalSemaphoreHandleTypeKeyedMutex: {hip: hipExternalSemaphoreHandleTypeKeyedMutex, since: "6.0"}
      cudaExternalSemaphoreHandleTypeKeyedMutexKmt: {hip: hipExternalSemaphoreHandleTypeKeyedMutexKmt, since: "6.0"}
      cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd: {hip: hipExternalSemaphoreHandleTypeTimelineSemaphoreFd, since: "6.0"}
      cudaExternalSemaphoreHandleTypeTimelineSemaphoreWin32: {hip: hipExternalSemaphoreHandleTypeTimelineSemaphoreWin32, since: "6.0"}
  cudaJitOption:
    gap: library
    values:
      cudaJitMaxRegisters: {gap: library}
      cudaJitThreadsPerBlock: {gap: library}
      cudaJitWallTime: {gap: library}
      cudaJitInfoLogBuffer: {gap: library}
      cudaJitInfoLogBufferSizeBytes: {gap: library}
      cudaJitErrorLogBuffer: {gap: library}
      cudaJitErrorLogBufferSizeBytes: {gap: library}
      cudaJitOptimizationLevel: {gap: library}
      cudaJitFallbackStrategy: {gap: library}
      cudaJitGenerateDebugInfo: {gap: library}
      cudaJitLogVerbose: {gap: library}
      cudaJitGenerateLineInfo: {gap: library}
      cudaJitCacheMode: {gap: library}
      cudaJitPositionIndependentCode: {gap: library}
      cudaJitMinCtaPerSm: {gap: library}
      cudaJitMaxThreadsPerBlock: {gap: library}
      cudaJitOverrideDirectiveValues: {gap: library}
  cudaLibraryOption:
    gap: library
    values:
      cudaLibraryHostUniversalFunctionAndDataTable: {gap: library}
      cudaLibraryBinaryIsPreserved: {gap: library}
  cudaJit_CacheMode:
    gap: library
    values:
      cudaJitCacheOptionNone: {gap: library}
      cudaJitCacheOptionCG: {gap: library}
      cudaJitCacheOptionCA: {gap: library}
  cudaJit_Fallback:
    gap: library
    values:
      cudaPreferPtx: {gap: library}
      cudaPreferBinary: {gap: library}
  cudaCGScope:
    gap: grid-handle
    values:
      cudaCGScopeInvalid: {gap: grid-handle}
      cudaCGScopeGrid: {gap: grid-handle}
      cudaCGScopeMultiGrid: {gap: grid-handle}
      cudaCGScopeReserved: {gap: grid-handle}
  cudaGraphConditionalHandleFlags:
    gap: conditional-graph
    values:
      cudaGraphCondAssignDefault: {gap: conditional-graph}
  cudaGraphConditionalNodeType:
    gap: conditional-graph
    values:
      cudaGraphCondTypeIf: {gap: conditional-graph}
      cudaGraphCondTypeWhile: {gap: conditional-graph}
      cudaGraphCondTypeSwitch: {gap: conditional-graph}
  cudaGraphNodeType:
    hip: hipGraphNodeType
    values:
      cudaGraphNodeTypeKernel: hipGraphNodeTypeKernel
      cudaGraphNodeTypeMemcpy: hipGraphNodeTypeMemcpy
      cudaGraphNodeTypeMemset: hipGraphNodeTypeMemset
      cudaGraphNodeTypeHost: hipGraphNodeTypeHost
      cudaGraphNodeTypeGraph: hipGraphNodeTypeGraph
      cudaGraphNodeTypeEmpty: hipGraphNodeTypeEmpty
      cudaGraphNodeTypeWaitEvent: hipGraphNodeTypeWaitEvent
      cudaGraphNodeTypeEventRecord: hipGraphNodeTypeEventRecord
      cudaGraphNodeTypeExtSemaphoreSignal: {hip: hipGraphNodeTypeExtSemaphoreSignal, since: "5.3"}
      cudaGraphNodeTypeExtSemaphoreWait: {hip: hipGraphNodeTypeExtSemaphoreWait, since: "5.3"}
      cudaGraphNodeTypeMemAlloc: {hip: hipGraphNodeTypeMemAlloc, since: "5.5"}
      cudaGraphNodeTypeMemFree: {hip: hipGraphNodeTypeMemFree, since: "5.5"}
      cudaGraphNodeTypeConditional: {gap: conditional-graph}
      cudaGraphNodeTypeCount: {hip: hipGraphNodeTypeCount, note: *other-count}
  cudaGraphChildGraphNodeOwnership:
    gap: graph-ownership
    values:
      cudaGraphChildGraphOwnershipClone: {gap: graph-ownership}
      cudaGraphChildGraphOwnershipMove: {gap: graph-ownership}
      cudaGraphChildGraphOwnershipInvalid: {gap: graph-ownership}
  cudaGraphDependencyType_enum:
    hip: hipGraphDependencyType
    since: "6.2"
    values:
      cudaGraphDependencyTypeDefault: hipGraphDependencyTypeDefault
      cudaGraphDependencyTypeProgrammatic: {gap: dependent-launch}
  cudaGraphExecUpdateResult:
    hip: hipGraphExecUpdateResult
    values:
      cudaGraphExecUpdateSuccess: hipGraphExecUpdateSuccess
      cudaGraphExecUpdateError: hipGraphExecUpdateError
      cudaGraphExecUpdateErrorTopologyChanged: hipGraphExecUpdateErrorTopologyChanged
      cudaGraphExecUpdateErrorNodeTypeChanged: hipGraphExecUpdateErrorNodeTypeChanged
      cudaGraphExecUpdateErrorFunctionChanged: hipGraphExecUpdateErrorFunctionChanged
      cudaGraphExecUpdateErrorParametersChanged: hipGraphExecUpdateErrorParametersChanged
      cudaGraphExecUpdateErrorNotSupported: hipGraphExecUpdateErrorNotSupported
      cudaGraphExecUpdateErrorUnsupportedFunctionChange: hipGraphExecUpdateErrorUnsupportedFunctionChange
      cudaGraphExecUpdateErrorAttributesChanged:
        gap:
          why: HIP does not report this detail of a failed update.
          instead: Instantiate the graph again after any result but hipGraphExecUpdateSuccess.
  cudaGraphInstantiateResult:
    hip: hipGraphInstantiateResult
    since: "6.2"
    values:
      cudaGraphInstantiateSuccess: hipGraphInstantiateSuccess
      cudaGraphInstantiateError: hipGraphInstantiateError
      cudaGraphInstantiateInvalidStructure: hipGraphInstantiateInvalidStructure
      cudaGraphInstantiateNodeOperationNotSupported: hipGraphInstantiateNodeOperationNotSupported
      cudaGraphInstantiateMultipleDevicesNotSupported: hipGraphInstantiateMultipleDevicesNotSupported
      cudaGraphInstantiateConditionalHandleUnused: {gap: conditional-graph}
  cudaGraphKernelNodeField:
    gap: device-graph
    values:
      cudaGraphKernelNodeFieldInvalid: {gap: device-graph}
      cudaGraphKernelNodeFieldGridDim: {gap: device-graph}
      cudaGraphKernelNodeFieldParam: {gap: device-graph}
      cudaGraphKernelNodeFieldEnabled: {gap: device-graph}
  cudaGetDriverEntryPointFlags:
    gap: entry-point
    values:
      cudaEnableDefault: {gap: entry-point}
      cudaEnableLegacyStream: {gap: entry-point}
      cudaEnablePerThreadDefaultStream: {gap: entry-point}
  cudaDriverEntryPointQueryResult:
    gap: entry-point
    values:
      cudaDriverEntryPointSuccess: {gap: entry-point}
      cudaDriverEntryPointSymbolNotFound: {gap: entry-point}
      cudaDriverEntryPointVersionNotSufficent: {gap: entry-point}
  cudaGraphDebugDotFlags:
    hip: hipGraphDebugDotFlags
    since: "5.5"
    values:
      cudaGraphDebugDotFlagsVerbose: hipGraphDebugDotFlagsVerbose
      cudaGraphDebugDotFlagsKernelNodeParams: hipGraphDebugDotFlagsKernelNodeParams
      cudaGraphDebugDotFlagsMemcpyNodeParams: hipGraphDebugDotFlagsMemcpyNodeParams
      cudaGraphDebugDotFlagsMemsetNodeParams: hipGraphDebugDotFlagsMemsetNodeParams
      cudaGraphDebugDotFlagsHostNodeParams: hipGraphDebugDotFlagsHostNodeParams
      cudaGraphDebugDotFlagsEventNodeParams: hipGraphDebugDotFlagsEventNodeParams
      cudaGraphDebugDotFlagsExtSemasSignalNodeParams: hipGraphDebugDotFlagsExtSemasSignalNodeParams
      cudaGraphDebugDotFlagsExtSemasWaitNodeParams: hipGraphDebugDotFlagsExtSemasWaitNodeParams
      cudaGraphDebugDotFlagsKernelNodeAttributes: hipGraphDebugDotFlagsKernelNodeAttributes
      cudaGraphDebugDotFlagsHandles: hipGraphDebugDotFlagsHandles
      cudaGraphDebugDotFlagsConditionalNodeParams: {gap: conditional-graph}
  cudaGraphInstantiateFlags:
    hip: hipGraphInstantiateFlags
    since: "5.2"
    values:
      cudaGraphInstantiateFlagAutoFreeOnLaunch: hipGraphInstantiateFlagAutoFreeOnLaunch
      cudaGraphInstantiateFlagUpload: {hip: hipGraphInstantiateFlagUpload, since: "5.6"}
      cudaGraphInstantiateFlagDeviceLaunch: {gap: device-graph}
      cudaGraphInstantiateFlagUseNodePriority: {hip: hipGraphInstantiateFlagUseNodePriority, since: "5.6"}
  cudaLaunchMemSyncDomain:
    hip: hipLaunchMemSyncDomain
    since: "7.1"
    values:
      cudaLaunchMemSyncDomainDefault: hipLaunchMemSyncDomainDefault
      cudaLaunchMemSyncDomainRemote: hipLaunchMemSyncDomainRemote
  cudaLaunchAttributeID:
    hip: hipLaunchAttributeID
    since: "6.2"
    values:
      cudaLaunchAttributeIgnore: {hip: cu2hipLaunchAttributeIgnore, include: cu2hip/launch.h}
      cudaLaunchAttributeAccessPolicyWindow: hipLaunchAttributeAccessPolicyWindow
      cudaLaunchAttributeCooperative: hipLaunchAttributeCooperative
      cudaLaunchAttributeSynchronizationPolicy: {hip: hipLaunchAttributeSynchronizationPolicy, since: "7.1"}
      cudaLaunchAttributeClusterDimension: {gap: cluster}
      cudaLaunchAttributeClusterSchedulingPolicyPreference: {gap: cluster}
      cudaLaunchAttributeProgrammaticStreamSerialization: {hip: cu2hipLaunchAttributeProgrammaticStreamSerialization, include: cu2hip/launch.h, note: *no-overlap}
      cudaLaunchAttributeProgrammaticEvent: {gap: dependent-launch}
      cudaLaunchAttributePriority: hipLaunchAttributePriority
      cudaLaunchAttributeMemSyncDomainMap: {hip: hipLaunchAttributeMemSyncDomainMap, since: "7.1"}
      cudaLaunchAttributeMemSyncDomain: {hip: hipLaunchAttributeMemSyncDomain, since: "7.1"}
      cudaLaunchAttributePreferredClusterDimension: {gap: cluster}
      cudaLaunchAttributeLaunchCompletionEvent: {gap: dependent-launch}
      cudaLaunchAttributeDeviceUpdatableKernelNode: {gap: device-graph}
      cudaLaunchAttributePreferredSharedMemoryCarveout: {gap: hint}
      cudaLaunchAttributeNvlinkUtilCentricScheduling: {gap: hint}
      cudaLaunchAttributePortableClusterSizeMode: {gap: cluster}
      cudaLaunchAttributeSharedMemoryMode: {gap: launch-attribute}
  cudaDeviceNumaConfig:
    gap: numa
    values:
      cudaDeviceNumaConfigNone: {gap: numa}
      cudaDeviceNumaConfigNumaNode: {gap: numa}
  cudaAsyncNotificationType_enum:
    gap: notification
    values:
      cudaAsyncNotificationTypeOverBudget: {gap: notification}
  cudaSurfaceBoundaryMode:
    hip: hipSurfaceBoundaryMode
    numbers: {cudaBoundaryModeZero: 0}
    values:
      cudaBoundaryModeZero: hipBoundaryModeZero
      cudaBoundaryModeClamp: hipBoundaryModeClamp
      cudaBoundaryModeTrap: hipBoundaryModeTrap
  cudaSurfaceFormatMode:
    gap: surface-reference
    values:
      cudaFormatModeForced: {gap: surface-reference}
      cudaFormatModeAuto: {gap: surface-reference}
  cudaTextureAddressMode:
    hip: hipTextureAddressMode
    values:
      cudaAddressModeWrap: hipAddressModeWrap
      cudaAddressModeClamp: hipAddressModeClamp
      cudaAddressModeMirror: hipAddressModeMirror
      cudaAddressModeBorder: hipAddressModeBorder
  cudaTextureFilterMode:
    hip: hipTextureFilterMode
    values:
      cudaFilterModePoint: hipFilterModePoint
      cudaFilterModeLinear: hipFilterModeLinear
  cudaTextureReadMode:
    hip: hipTextureReadMode
    values:
      cudaReadModeElementType: hipReadModeElementType
      cudaReadModeNormalizedFloat: hipReadModeNormalizedFloat
  cudaDataType_t:
    hip: hipDataType
    values:
      CUDA_R_16F: HIP_R_16F
      CUDA_C_16F: HIP_C_16F
      CUDA_R_16BF: {hip: HIP_R_16BF, since: "5.5"}
      CUDA_C_16BF: {hip: HIP_C_16BF, since: "5.5"}
      CUDA_R_32F: HIP_R_32F
      CUDA_C_32F: HIP_C_32F
      CUDA_R_64F: HIP_R_64F
      CUDA_C_64F: HIP_C_64F
      CUDA_R_4I: {hip: HIP_R_4I, since: "5.5"}
      CUDA_C_4I: {hip: HIP_C_4I, since: "5.5"}
      CUDA_R_4U: {hip: HIP_R_4U, since: "5.5"}
      CUDA_C_4U: {hip: HIP_C_4U, since: "5.5"}
      CUDA_R_8I: {hip: HIP_R_8I, since: "5.5"}
      CUDA_C_8I: {hip: HIP_C_8I, since: "5.5"}
      CUDA_R_8U: {hip: HIP_R_8U, since: "5.5"}
      CUDA_C_8U: {hip: HIP_C_8U, since: "5.5"}
      CUDA_R_16I: {hip: HIP_R_16I, since: "5.5"}
      CUDA_C_16I: {hip: HIP_C_16I, since: "5.5"}
      CUDA_R_16U: {hip: HIP_R_16U, since: "5.5"}
      CUDA_C_16U: {hip: HIP_C_16U, since: "5.5"}
      CUDA_R_32I: {hip: HIP_R_32I, since: "5.5"}
      CUDA_C_32I: {hip: HIP_C_32I, since: "5.5"}
      CUDA_R_32U: {hip: HIP_R_32U, since: "5.5"}
      CUDA_C_32U: {hip: HIP_C_32U, since: "5.5"}
      CUDA_R_64I: {hip: HIP_R_64I, since: "5.5"}
      CUDA_C_64I: {hip: HIP_C_64I, since: "5.5"}
      CUDA_R_64U: {hip: HIP_R_64U, since: "5.5"}
      CUDA_C_64U: {hip: HIP_C_64U, since: "5.5"}
      CUDA_R_8F_E4M3: {hip: HIP_R_8F_E4M3, since: "6.4"}
      CUDA_R_8F_UE4M3: {gap: narrow-float}
      CUDA_R_8F_E5M2: {hip: HIP_R_8F_E5M2, since: "6.4"}
      CUDA_R_8F_UE8M0: {hip: HIP_R_8F_UE8M0, since: "7.2"}
      CUDA_R_6F_E2M3: {hip: HIP_R_6F_E2M3, since: "7.2"}
      CUDA_R_6F_E3M2: {hip: HIP_R_6F_E3M2, since: "7.2"}
      CUDA_R_4F_E2M1: {hip: HIP_R_4F_E2M1, since: "7.2"}
  libraryPropertyType_t:
    hip: hipLibraryPropertyType
    values:
      MAJOR_VERSION: HIP_LIBRARY_MAJOR_VERSION
      MINOR_VERSION: HIP_LIBRARY_MINOR_VERSION
      PATCH_LEVEL: HIP_LIBRARY_PATCH_LEVEL
  cudaGLDeviceList:
    hip: hipGLDeviceList
    values:
      cudaGLDeviceListAll: hipGLDeviceListAll
      cudaGLDeviceListCurrentFrame: hipGLDeviceListCurrentFrame
      cudaGLDeviceListNextFrame: hipGLDeviceListNextFrame
  cudaGLMapFlags:
    gap: old-gl
    values:
      cudaGLMapFlagsNone: {gap: old-gl}
      cudaGLMapFlagsReadOnly: {gap: old-gl}
      cudaGLMapFlagsWriteDiscard: {gap: old-gl}
  cudaHostTaskSyncMode:
    gap: hint
    values:
      cudaHostTaskBlocking: {gap: hint}
      cudaHostTaskSpinWait: {gap: hint}
  cudaAtomicOperation:
    gap: atomics
    values:
      cudaAtomicOperationIntegerAdd: {gap: atomics}
      cudaAtomicOperationIntegerMin: {gap: atomics}
      cudaAtomicOperationIntegerMax: {gap: atomics}
      cudaAtomicOperationIntegerIncrement: {gap: atomics}
      cudaAtomicOperationIntegerDecrement: {gap: atomics}
      cudaAtomicOperationAnd: {gap: atomics}
      cudaAtomicOperationOr: {gap: atomics}
      cudaAtomicOperationXOR: {gap: atomics}
      cudaAtomicOperationExchange: {gap: atomics}
      cudaAtomicOperationCAS: {gap: atomics}
      cudaAtomicOperationFloatAdd: {gap: atomics}
      cudaAtomicOperationFloatMin: {gap: atomics}
      cudaAtomicOperationFloatMax: {gap: atomics}
  cudaAtomicOperationCapability:
    gap: atomics
    values:
      cudaAtomicCapabilitySigned: {gap: atomics}
      cudaAtomicCapabilityUnsigned: {gap: atomics}
      cudaAtomicCapabilityReduction: {gap: atomics}
      cudaAtomicCapabilityScalar32: {gap: atomics}
      cudaAtomicCapabilityScalar64: {gap: atomics}
      cudaAtomicCapabilityScalar128: {gap: atomics}
      cudaAtomicCapabilityVector32x4: {gap: atomics}
  cudaDevSmResourceGroup_flags:
    gap: green-context
    values:
      cudaDevSmResourceGroupDefault: {gap: green-context}
      cudaDevSmResourceGroupBackfill: {gap: green-context}
  cudaDevSmResourceSplitByCount_flags:
    gap: green-context
    values:
      cudaDevSmResourceSplitIgnoreSmCoscheduling: {gap: green-context}
      cudaDevSmResourceSplitMaxPotentialClusterSize: {gap: green-context}
  cudaDevResourceType:
    gap: green-context
    values:
      cudaDevResourceTypeInvalid: {gap: green-context}
      cudaDevResourceTypeSm: {gap: green-context}
      cudaDevResourceTypeWorkqueueConfig: {gap: green-context}
      cudaDevResourceTypeWorkqueue: {gap: green-context}
  cudaDevWorkqueueConfigScope:
    gap: green-context
    values:
      cudaDevWorkqueueConfigScopeDeviceCtx: {gap: green-context}
      cudaDevWorkqueueConfigScopeGreenCtxBalanced: {gap: green-context}
  cudaKernelFunctionType:
    gap: kernel-handle
    values:
      cudaKernelFunctionTypeUnspecified: {gap: kernel-handle}
      cudaKernelFunctionTypeDeviceEntry: {gap: kernel-handle}
      cudaKernelFunctionTypeKernel: {gap: kernel-handle}
      cudaKernelFunctionTypeFunction: {gap: kernel-handle}
  cudaLaunchAttributePortableClusterMode:
    gap: cluster
    values:
      cudaLaunchPortableClusterModeDefault: {gap: cluster}
      cudaLaunchPortableClusterModeRequirePortable: {gap: cluster}
      cudaLaunchPortableClusterModeAllowNonPortable: {gap: cluster}
  cudaSharedMemoryMode:
    gap: launch-attribute
    values:
      cudaSharedMemoryModeDefault: {gap: launch-attribute}
      cudaSharedMemoryModeRequirePortable: {gap: launch-attribute}
      cudaSharedMemoryModeAllowNonPortable: {gap: launch-attribute}
  CUDAlogLevel_enum:
    gap: logs
    values:
      cudaLogLevelError: {gap: logs}
      cudaLogLevelWarning: {gap: logs}
  cudaEmulationStrategy_t:
    hip: cu2hipEmulationStrategy
    include: cu2hip/emulation.h
    values:
      CUDA_EMULATION_STRATEGY_DEFAULT: {hip: CU2HIP_EMULATION_STRATEGY_DEFAULT, include: cu2hip/emulation.h}
      CUDA_EMULATION_STRATEGY_PERFORMANT: {hip: CU2HIP_EMULATION_STRATEGY_PERFORMANT, include: cu2hip/emulation.h}
      CUDA_EMULATION_STRATEGY_EAGER: {hip: CU2HIP_EMULATION_STRATEGY_EAGER, include: cu2hip/emulation.h}
  cudaEmulationMantissaControl_t:
    hip: cu2hipEmulationMantissaControl
    include: cu2hip/emulation.h
    values:
      CUDA_EMULATION_MANTISSA_CONTROL_DYNAMIC: {hip: CU2HIP_EMULATION_MANTISSA_CONTROL_DYNAMIC, include: cu2hip/emulation.h}
      CUDA_EMULATION_MANTISSA_CONTROL_FIXED: {hip: CU2HIP_EMULATION_MANTISSA_CONTROL_FIXED, include: cu2hip/emulation.h}
  cudaEmulationSpecialValuesSupport_t:
    hip: cu2hipEmulationSpecialValuesSupport
    include: cu2hip/emulation.h
    values:
      CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT: {hip: CU2HIP_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT, include: cu2hip/emulation.h}
      CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NONE: {hip: CU2HIP_EMULATION_SPECIAL_VALUES_SUPPORT_NONE, include: cu2hip/emulation.h}
      CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_INFINITY: {hip: CU2HIP_EMULATION_SPECIAL_VALUES_SUPPORT_INFINITY, include: cu2hip/emulation.h}
      CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NAN: {hip: CU2HIP_EMULATION_SPECIAL_VALUES_SUPPORT_NAN, include: cu2hip/emulation.h}
  cudaOutputMode:
    gap: obsolete
    values:
      cudaKeyValuePair: {gap: obsolete}
      cudaCSV: {gap: obsolete}
  cudaEglFrameType:
    gap: egl
    values:
      cudaEglFrameTypeArray: {gap: egl}
      cudaEglFrameTypePitch: {gap: egl}
  cudaEglResourceLocationFlags:
    gap: egl
    values:
      cudaEglResourceLocationSysmem: {gap: egl}
      cudaEglResourceLocationVidmem: {gap: egl}
  cudaEglColorFormat:
    gap: egl
    values:
      cudaEglColorFormatYUV420Planar: {gap: egl}
      cudaEglColorFormatYUV420SemiPlanar: {gap: egl}
      cudaEglColorFormatYUV422Planar: {gap: egl}
      cudaEglColorFormatYUV422SemiPlanar: {gap: egl}
      cudaEglColorFormatARGB: {gap: egl}
      cudaEglColorFormatRGBA: {gap: egl}
      cudaEglColorFormatL: {gap: egl}
      cudaEglColorFormatR: {gap: egl}
      cudaEglColorFormatYUV444Planar: {gap: egl}
      cudaEglColorFormatYUV444SemiPlanar: {gap: egl}
      cudaEglColorFormatYUYV422: {gap: egl}
      cudaEglColorFormatUYVY422: {gap: egl}
      cudaEglColorFormatABGR: {gap: egl}
      cudaEglColorFormatBGRA: {gap: egl}
      cudaEglColorFormatA: {gap: egl}
      cudaEglColorFormatRG: {gap: egl}
      cudaEglColorFormatAYUV: {gap: egl}
      cudaEglColorFormatYVU444SemiPlanar: {gap: egl}
      cudaEglColorFormatYVU422SemiPlanar: {gap: egl}
      cudaEglColorFormatYVU420SemiPlanar: {gap: egl}
      cudaEglColorFormatY10V10U10_444SemiPlanar: {gap: egl}
      cudaEglColorFormatY10V10U10_420SemiPlanar: {gap: egl}
      cudaEglColorFormatY12V12U12_444SemiPlanar: {gap: egl}
      cudaEglColorFormatY12V12U12_420SemiPlanar: {gap: egl}
      cudaEglColorFormatVYUY_ER: {gap: egl}
      cudaEglColorFormatUYVY_ER: {gap: egl}
      cudaEglColorFormatYUYV_ER: {gap: egl}
      cudaEglColorFormatYVYU_ER: {gap: egl}
      cudaEglColorFormatYUVA_ER: {gap: egl}
      cudaEglColorFormatAYUV_ER: {gap: egl}
      cudaEglColorFormatYUV444Planar_ER: {gap: egl}
      cudaEglColorFormatYUV422Planar_ER: {gap: egl}
      cudaEglColorFormatYUV420Planar_ER: {gap: egl}
      cudaEglColorFormatYUV444SemiPlanar_ER: {gap: egl}
      cudaEglColorFormatYUV422SemiPlanar_ER: {gap: egl}
      cudaEglColorFormatYUV420SemiPlanar_ER: {gap: egl}
      cudaEglColorFormatYVU444Planar_ER: {gap: egl}
      cudaEglColorFormatYVU422Planar_ER: {gap: egl}
      cudaEglColorFormatYVU420Planar_ER: {gap: egl}
      cudaEglColorFormatYVU444SemiPlanar_ER: {gap: egl}
      cudaEglColorFormatYVU422SemiPlanar_ER: {gap: egl}
      cudaEglColorFormatYVU420SemiPlanar_ER: {gap: egl}
      cudaEglColorFormatBayerRGGB: {gap: egl}
      cudaEglColorFormatBayerBGGR: {gap: egl}
      cudaEglColorFormatBayerGRBG: {gap: egl}
      cudaEglColorFormatBayerGBRG: {gap: egl}
      cudaEglColorFormatBayer10RGGB: {gap: egl}
      cudaEglColorFormatBayer10BGGR: {gap: egl}
      cudaEglColorFormatBayer10GRBG: {gap: egl}
      cudaEglColorFormatBayer10GBRG: {gap: egl}
      cudaEglColorFormatBayer12RGGB: {gap: egl}
      cudaEglColorFormatBayer12BGGR: {gap: egl}
      cudaEglColorFormatBayer12GRBG: {gap: egl}
      cudaEglColorFormatBayer12GBRG: {gap: egl}
      cudaEglColorFormatBayer14RGGB: {gap: egl}
      cudaEglColorFormatBayer14BGGR: {gap: egl}
      cudaEglColorFormatBayer14GRBG: {gap: egl}
      cudaEglColorFormatBayer14GBRG: {gap: egl}
      cudaEglColorFormatBayer20RGGB: {gap: egl}
      cudaEglColorFormatBayer20BGGR: {gap: egl}
      cudaEglColorFormatBayer20GRBG: {gap: egl}
      cudaEglColorFormatBayer20GBRG: {gap: egl}
      cudaEglColorFormatYVU444Planar: {gap: egl}
      cudaEglColorFormatYVU422Planar: {gap: egl}
      cudaEglColorFormatYVU420Planar: {gap: egl}
      cudaEglColorFormatBayerIspRGGB: {gap: egl}
      cudaEglColorFormatBayerIspBGGR: {gap: egl}
      cudaEglColorFormatBayerIspGRBG: {gap: egl}
      cudaEglColorFormatBayerIspGBRG: {gap: egl}
      cudaEglColorFormatBayerBCCR: {gap: egl}
      cudaEglColorFormatBayerRCCB: {gap: egl}
      cudaEglColorFormatBayerCRBC: {gap: egl}
      cudaEglColorFormatBayerCBRC: {gap: egl}
      cudaEglColorFormatBayer10CCCC: {gap: egl}
      cudaEglColorFormatBayer12BCCR: {gap: egl}
      cudaEglColorFormatBayer12RCCB: {gap: egl}
      cudaEglColorFormatBayer12CRBC: {gap: egl}
      cudaEglColorFormatBayer12CBRC: {gap: egl}
      cudaEglColorFormatBayer12CCCC: {gap: egl}
      cudaEglColorFormatY: {gap: egl}
      cudaEglColorFormatYUV420SemiPlanar_2020: {gap: egl}
      cudaEglColorFormatYVU420SemiPlanar_2020: {gap: egl}
      cudaEglColorFormatYUV420Planar_2020: {gap: egl}
      cudaEglColorFormatYVU420Planar_2020: {gap: egl}
      cudaEglColorFormatYUV420SemiPlanar_709: {gap: egl}
      cudaEglColorFormatYVU420SemiPlanar_709: {gap: egl}
      cudaEglColorFormatYUV420Planar_709: {gap: egl}
      cudaEglColorFormatYVU420Planar_709: {gap: egl}
      cudaEglColorFormatY10V10U10_420SemiPlanar_709: {gap: egl}
      cudaEglColorFormatY10V10U10_420SemiPlanar_2020: {gap: egl}
      cudaEglColorFormatY10V10U10_422SemiPlanar_2020: {gap: egl}
      cudaEglColorFormatY10V10U10_422SemiPlanar: {gap: egl}
      cudaEglColorFormatY10V10U10_422SemiPlanar_709: {gap: egl}
      cudaEglColorFormatY_ER: {gap: egl}
      cudaEglColorFormatY_709_ER: {gap: egl}
      cudaEglColorFormatY10_ER: {gap: egl}
      cudaEglColorFormatY10_709_ER: {gap: egl}
      cudaEglColorFormatY12_ER: {gap: egl}
      cudaEglColorFormatY12_709_ER: {gap: egl}
      cudaEglColorFormatYUVA: {gap: egl}
      cudaEglColorFormatYVYU: {gap: egl}
      cudaEglColorFormatVYUY: {gap: egl}
      cudaEglColorFormatY10V10U10_420SemiPlanar_ER: {gap: egl}
      cudaEglColorFormatY10V10U10_420SemiPlanar_709_ER: {gap: egl}
      cudaEglColorFormatY10V10U10_444SemiPlanar_ER: {gap: egl}
      cudaEglColorFormatY10V10U10_444SemiPlanar_709_ER: {gap: egl}
      cudaEglColorFormatY12V12U12_420SemiPlanar_ER: {gap: egl}
      cudaEglColorFormatY12V12U12_420SemiPlanar_709_ER: {gap: egl}
      cudaEglColorFormatY12V12U12_444SemiPlanar_ER: {gap: egl}
      cudaEglColorFormatY12V12U12_444SemiPlanar_709_ER: {gap: egl}
      cudaEglColorFormatUYVY709: {gap: egl}
      cudaEglColorFormatUYVY709_ER: {gap: egl}
      cudaEglColorFormatUYVY2020: {gap: egl}

macros:
  CUDARTAPI: {value: "", hip: CU2HIP_CALLBACK, include: cu2hip/runtime.h}
  cudaHostAllocDefault: {value: "0x00", hip: hipHostMallocDefault}
  cudaHostAllocPortable: {value: "0x01", hip: hipHostMallocPortable}
  cudaHostAllocMapped: {value: "0x02", hip: hipHostMallocMapped}
  cudaHostAllocWriteCombined: {value: "0x04", hip: hipHostMallocWriteCombined}
  cudaHostRegisterDefault: {value: "0x00", hip: hipHostRegisterDefault}
  cudaHostRegisterPortable: {value: "0x01", hip: hipHostRegisterPortable}
  cudaHostRegisterMapped: {value: "0x02", hip: hipHostRegisterMapped}
  cudaHostRegisterIoMemory: {value: "0x04", hip: hipHostRegisterIoMemory}
  cudaHostRegisterReadOnly: {value: "0x08", hip: hipHostRegisterReadOnly, since: "5.6"}
  cudaPeerAccessDefault: {value: "0x00", hip: "0"}
  cudaStreamDefault: {value: "0x00", hip: hipStreamDefault}
  cudaStreamNonBlocking: {value: "0x01", hip: hipStreamNonBlocking}
  cudaStreamLegacy: {value: "((cudaStream_t)0x1)", hip: cu2hipStreamLegacy, since: "6.2", include: cu2hip/streams.h}
  cudaStreamPerThread: {value: "((cudaStream_t)0x2)", hip: hipStreamPerThread}
  cudaEventDefault: {value: "0x00", hip: hipEventDefault}
  cudaEventBlockingSync: {value: "0x01", hip: hipEventBlockingSync}
  cudaEventDisableTiming: {value: "0x02", hip: hipEventDisableTiming}
  cudaEventInterprocess: {value: "0x04", hip: hipEventInterprocess}
  cudaEventRecordDefault: {value: "0x00", hip: hipEventRecordDefault, since: "6.4"}
  cudaEventRecordExternal: {value: "0x01", hip: hipEventRecordExternal, since: "6.4"}
  cudaEventWaitDefault: {value: "0x00", hip: hipEventWaitDefault, since: "6.4"}
  cudaEventWaitExternal: {value: "0x01", hip: hipEventWaitExternal, since: "6.4"}
  cudaDeviceScheduleAuto: {value: "0x00", hip: hipDeviceScheduleAuto}
  cudaDeviceScheduleSpin: {value: "0x01", hip: hipDeviceScheduleSpin}
  cudaDeviceScheduleYield: {value: "0x02", hip: hipDeviceScheduleYield}
  cudaDeviceScheduleBlockingSync: {value: "0x04", hip: hipDeviceScheduleBlockingSync}
  cudaDeviceBlockingSync: {value: "0x04", hip: hipDeviceScheduleBlockingSync}
  cudaDeviceScheduleMask: {value: "0x07", hip: hipDeviceScheduleMask}
  cudaDeviceMapHost: {value: "0x08", hip: hipDeviceMapHost}
  cudaDeviceLmemResizeToMax: {value: "0x10", hip: hipDeviceLmemResizeToMax}
  cudaDeviceSyncMemops:
    value: "0x80"
    gap:
      why: HIP has no such device flag.
      instead: >-
        Set HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS on each allocation with hipPointerSetAttribute.
  cudaDeviceMask: {value: "0xff", gap: placeholder}
  cudaArrayDefault: {value: "0x00", hip: hipArrayDefault}
  cudaArrayLayered: {value: "0x01", hip: hipArrayLayered}
  cudaArraySurfaceLoadStore: {value: "0x02", hip: hipArraySurfaceLoadStore}
  cudaArrayCubemap: {value: "0x04", hip: hipArrayCubemap}
  cudaArrayTextureGather: {value: "0x08", hip: hipArrayTextureGather}
  cudaArrayColorAttachment: {value: "0x20", gap: texture-option}
  cudaArraySparse: {value: "0x40", gap: sparse}
  cudaArrayDeferredMapping: {value: "0x80", gap: sparse}
  cudaIpcMemLazyEnablePeerAccess: {value: "0x01", hip: hipIpcMemLazyEnablePeerAccess}
  cudaMemAttachGlobal: {value: "0x01", hip: hipMemAttachGlobal}
  cudaMemAttachHost: {value: "0x02", hip: hipMemAttachHost}
  cudaMemAttachSingle: {value: "0x04", hip: hipMemAttachSingle}
  cudaOccupancyDefault: {value: "0x00", hip: hipOccupancyDefault}
  cudaOccupancyDisableCachingOverride: {value: "0x01", hip: hipOccupancyDisableCachingOverride, since: "5.5"}
  cudaCpuDeviceId: {value: "((int)-1)", hip: hipCpuDeviceId}
  cudaInvalidDeviceId: {value: "((int)-2)", hip: hipInvalidDeviceId}
  cudaInitDeviceFlagsAreValid: {value: "0x01", hip: cu2hipInitDeviceFlagsAreValid, include: cu2hip/runtime.h}
  cudaArraySparsePropertiesSingleMipTail: {value: "0x1", gap: sparse}
  CUDART_CB: {value: "", hip: CU2HIP_CALLBACK, include: cu2hip/runtime.h}
  cudaMemPoolCreateUsageHwDecompress: {value: "0x2", gap: pool}
  CUDA_IPC_HANDLE_SIZE: {value: "64", hip: HIP_IPC_HANDLE_SIZE}
  cudaExternalMemoryDedicated: {value: "0x1", hip: hipExternalMemoryDedicated, since: "5.5"}
  cudaExternalSemaphoreSignalSkipNvSciBufMemSync: {value: "0x01", gap: nvsci}
  cudaExternalSemaphoreWaitSkipNvSciBufMemSync: {value: "0x02", gap: nvsci}
  cudaNvSciSyncAttrSignal: {value: "0x1", gap: nvsci}
  cudaNvSciSyncAttrWait: {value: "0x2", gap: nvsci}
  cudaGraphKernelNodePortDefault: {value: "0", hip: hipGraphKernelNodePortDefault, since: "6.2"}
  cudaGraphKernelNodePortProgrammatic: {value: "1", gap: dependent-launch}
  cudaGraphKernelNodePortLaunchCompletion: {value: "2", gap: dependent-launch}
  cudaStreamAttributeAccessPolicyWindow: {value: cudaLaunchAttributeAccessPolicyWindow, hip: hipLaunchAttributeAccessPolicyWindow, since: "6.2"}
  cudaStreamAttributeSynchronizationPolicy:
    value: cudaLaunchAttributeSynchronizationPolicy
    hip: hipLaunchAttributeSynchronizationPolicy
    since: "7.1"
  cudaStreamAttributeMemSyncDomainMap: {value: cudaLaunchAttributeMemSyncDomainMap, hip: hipLaunchAttributeMemSyncDomainMap, since: "7.1"}
  cudaStreamAttributeMemSyncDomain: {value: cudaLaunchAttributeMemSyncDomain, hip: hipLaunchAttributeMemSyncDomain, since: "7.1"}
  cudaStreamAttributePriority: {value: cudaLaunchAttributePriority, hip: hipLaunchAttributePriority, since: "6.2"}
  cudaKernelNodeAttributeAccessPolicyWindow:
    value: cudaLaunchAttributeAccessPolicyWindow
    hip: hipKernelNodeAttributeAccessPolicyWindow
    since: "5.2"
  cudaKernelNodeAttributeCooperative: {value: cudaLaunchAttributeCooperative, hip: hipKernelNodeAttributeCooperative, since: "5.2"}
  cudaKernelNodeAttributePriority: {value: cudaLaunchAttributePriority, hip: hipKernelNodeAttributePriority, since: "6.2"}
  cudaKernelNodeAttributeClusterDimension: {value: cudaLaunchAttributeClusterDimension, gap: cluster}
  cudaKernelNodeAttributeClusterSchedulingPolicyPreference: {value: cudaLaunchAttributeClusterSchedulingPolicyPreference, gap: cluster}
  cudaKernelNodeAttributeMemSyncDomainMap: {value: cudaLaunchAttributeMemSyncDomainMap, hip: hipLaunchAttributeMemSyncDomainMap, since: "7.1"}
  cudaKernelNodeAttributeMemSyncDomain: {value: cudaLaunchAttributeMemSyncDomain, hip: hipLaunchAttributeMemSyncDomain, since: "7.1"}
  cudaKernelNodeAttributePreferredSharedMemoryCarveout: {value: cudaLaunchAttributePreferredSharedMemoryCarveout, gap: hint}
  cudaKernelNodeAttributeDeviceUpdatableKernelNode: {value: cudaLaunchAttributeDeviceUpdatableKernelNode, gap: device-graph}
  cudaKernelNodeAttributeNvlinkUtilCentricScheduling: {value: cudaLaunchAttributeNvlinkUtilCentricScheduling, gap: hint}
  cudaSurfaceType1D: {value: "0x01", gap: surface-reference}
  cudaSurfaceType2D: {value: "0x02", gap: surface-reference}
  cudaSurfaceType3D: {value: "0x03", gap: surface-reference}
  cudaSurfaceTypeCubemap: {value: "0x0C", gap: surface-reference}
  cudaSurfaceType1DLayered: {value: "0xF1", gap: surface-reference}
  cudaSurfaceType2DLayered: {value: "0xF2", gap: surface-reference}
  cudaSurfaceTypeCubemapLayered: {value: "0xFC", gap: surface-reference}
  cudaTextureType1D: {value: "0x01", hip: hipTextureType1D}
  cudaTextureType2D: {value: "0x02", hip: hipTextureType2D}
  cudaTextureType3D: {value: "0x03", hip: hipTextureType3D}
  cudaTextureTypeCubemap: {value: "0x0C", hip: hipTextureTypeCubemap}
  cudaTextureType1DLayered: {value: "0xF1", hip: hipTextureType1DLayered}
  cudaTextureType2DLayered: {value: "0xF2", hip: hipTextureType2DLayered}
  cudaTextureTypeCubemapLayered: {value: "0xFC", hip: hipTextureTypeCubemapLayered}
  cudaCooperativeLaunchMultiDeviceNoPreSync: {value: "0x01", hip: hipCooperativeLaunchMultiDeviceNoPreSync}
  cudaCooperativeLaunchMultiDeviceNoPostSync: {value: "0x02", hip: hipCooperativeLaunchMultiDeviceNoPostSync}
  cudaStreamGraphTailLaunch: {value: "((cudaStream_t)3)", gap: device-graph}
  cudaStreamGraphFireAndForget: {value: "((cudaStream_t)3)", gap: device-graph}
  cudaStreamGraphFireAndForgetAsSibling: {value: "((cudaStream_t)3)", gap: device-graph}
  cudaStreamTailLaunch: {value: "((cudaStream_t)3)", hip: cu2hipStreamTailLaunch, include: cu2hip/device_runtime.h}
  cudaStreamFireAndForget: {value: "((cudaStream_t)3)", hip: cu2hipStreamFireAndForget, include: cu2hip/device_runtime.h}
