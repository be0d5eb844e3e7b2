# The CUDA driver API, versions 11.0 to 13.2. docs/mapping-tables.md gives the format.
# A call form follows each signature that a name has had. The names that the runtime API also
# declares, such as struct CUstream_st, are in runtime.yaml.
# A function's "declare" shows where it takes a handle that is an integer in CUDA and a pointer in
# HIP, so that a plain integer passed there is cast.
format: 1
library: driver
title: CUDA driver API
uses: [runtime]
since: "5.0"
returns: CUresult
# Not a bare "cu": programs name their own variables cuDevice, cuContext and cuModule.
prefixes: [PFN_cu, cuCtx, cuDeviceGet, cuFunc, cuGraph, cuGraphics, cuGreenCtx, cuLaunch, cuLibrary, cuMem,
  cuModuleGet, cuModuleLoad, cuStreamGet, CU_DEVICE_ATTRIBUTE_, CU_FUNC_ATTRIBUTE_, CU_JIT_,
  CU_LAUNCH_ATTRIBUTE_, CU_POINTER_ATTRIBUTE_, CU_TARGET_COMPUTE_]
otherwise:
  why: This is a pointer type for one of the driver's entry points, or a driver name newer than CUDA 13.2.
  instead: For a PFN_ type, write decltype(&hipName). Otherwise find HIP's equal, and map it with --rules.

gaps:
  array-formats:
    why: HIP arrays hold only plain integers and floats.
    instead: Use an integer format, with one array for each plane; texture reads normalise it unless HIP_TRSF_READ_AS_INTEGER is set.
  atomic-queries:
    why: HIP cannot be asked about single atomic operations.
    instead: Query hipDeviceAttributeHostNativeAtomicSupported or hipDevP2PAttrNativeAtomicSupported.
  batches:
    why: cu2hip does not map single copies with attributes.
    instead: Call hipMemcpyAsync or hipDrvMemcpy3DAsync.
  bounds:
    why: This value only marks the end of CUDA's list, and HIP's list is another.
    instead: Name the values that the code needs.
  checkpoints:
    why: HIP has no API to checkpoint a process.
    instead: Checkpoint it from outside, with CRIU and its amdgpu plugin.
  clusters:
    why: AMD GPUs have no thread block clusters.
    instead: Use ordinary blocks, and exchange data between them through global memory.
  compression:
    why: HIP has no compressible memory.
    instead: Leave the compression type at zero.
  conditional-nodes:
    why: HIP graphs have no conditional nodes.
    instead: Branch on the host between graph launches, or inside a kernel.
  context-events:
    why: HIP records and waits for events only in streams.
    instead: Use hipEventRecord and hipStreamWaitEvent on each stream, or hipDeviceSynchronize.
  context-flags:
    why: HIP has no such context flag.
    instead: Leave it out.
  core-dumps:
    why: HIP has no API for GPU core dumps.
    instead: Enable them from outside with 'ulimit -c', and read them with rocgdb.
  cubemap-faces:
    why: HIP does not name the faces of a cube map.
    instead: Use the layer numbers 0 to 5, for +X, -X, +Y, -Y, +Z and -Z.
  decompression:
    why: HIP has no API for a decompression engine.
    instead: Decompress in a kernel or on the host.
  dependent-launch:
    why: A HIP kernel cannot start before the kernel that it depends on has ended.
    instead: Remove the attribute, and rely on the stream's order or an event.
  device-attributes:
    why: HIP has no such device attribute.
    instead: Remove the query, and take the feature as absent.
  device-graphs:
    why: HIP graphs are launched and updated only from the host.
    instead: Call hipGraphLaunch and hipGraphExecKernelNodeSetParams on the host.
  direct3d:
    why: HIP cannot register Direct3D resources.
    instead: Create the resource with a shared handle, and import it with hipImportExternalMemory.
  dynamic-parallelism:
    why: HIP kernels cannot launch kernels.
    instead: Launch from the host, and remove the limit.
  edge-data:
    why: "The edges of a HIP graph carry no data: each is a full dependency."
    instead: Pass a null pointer for the edge data.
  egl:
    why: HIP does not work with EGL images or streams.
    instead: Export the image as a dma-buf, and import that with hipImportExternalMemory.
  entry-points:
    why: The driver's functions are found here by their CUDA names and called through CUDA's pointer types, and strings are not translated.
    instead: Call the functions directly, or give their HIP names to hipGetProcAddress and take the types with decltype.
  export-tables:
    why: The export tables are a private interface of NVIDIA's driver.
    instead: Use the public API.
  fabric:
    why: Fabric handles need NVIDIA's multi-node NVLink.
    instead: Use a POSIX file descriptor within a node, and RCCL between nodes.
  graph-dot:
    why: hipGraphDebugDotPrint cannot show this.
    instead: Leave the flag out.
  graph-ownership:
    why: A HIP graph always holds its own copy of a child graph.
    instead: Remove this, and destroy the child graph yourself.
  green-contexts:
    why: HIP does not divide a GPU among contexts.
    instead: Confine a stream to some compute units with hipExtStreamCreateWithCUMask.
  handle-types:
    why: HIP has no attribute for each type of handle.
    instead: Query hipDeviceAttributeVirtualMemoryManagementSupported; on Linux, the handles are POSIX file descriptors.
  identifiers:
    why: HIP gives this object no number.
    instead: Use its handle as the key.
  image-limits:
    why: hipDeviceGetAttribute does not answer for this limit.
    instead: Read the maxTexture or maxSurface fields that hipGetDeviceProperties fills.
  jit-options:
    why: HIP has no such option for loading or linking.
    instead: Leave it out of the list of options.
  lazy-loading:
    why: HIP has no API for lazy loading.
    instead: Remove the call; HIP_ENABLE_DEFERRED_LOADING=0 loads all code at start-up.
  nvvm-ir:
    why: NVVM IR is NVIDIA's own format.
    instead: Give PTX, or what NVRTC makes.
  libraries:
    why: HIP cannot describe a kernel's parameters, and has no unified function pointers.
    instead: Keep that knowledge where the library is loaded.
  limits:
    why: HIP has no such limit.
    instead: Remove the call that sets or reads it.
  logs:
    why: HIP has no API for its log.
    instead: Set AMD_LOG_LEVEL, and read the log on standard error.
  luid:
    why: HIP has no function for a device's LUID.
    instead: Read the luid and luidDeviceNodeMask fields that hipGetDeviceProperties fills.
  map-flags:
    why: HIP takes no flags for mapping a graphics resource.
    instead: Remove them, or pass hipGraphicsRegisterFlagsReadOnly or hipGraphicsRegisterFlagsWriteDiscard when registering it.
  mapped-mipmaps:
    why: HIP 6.4 cannot map a shared resource as a mipmapped array.
    instead: Map it as a buffer, or an OpenGL texture level by level with hipGraphicsSubResourceGetMappedArray.
  multicast:
    why: Multicast memory needs NVSwitch.
    instead: Write to each peer's memory, or use RCCL's collectives.
  node-context:
    why: A HIP graph node names no context and no library kernel.
    instead: Remove the use of this field; a kernel node takes its function in 'func'.
  notifications:
    why: HIP sends no notification of memory pressure.
    instead: Poll hipMemGetInfo.
  numa:
    why: HIP cannot place memory on a NUMA node by this means.
    instead: Set the thread's memory policy, and call hipHostMalloc with hipHostMallocNumaUser.
  nvsci:
    why: NvSci exists only on NVIDIA's platforms.
    instead: Share the memory or the semaphore as an opaque file descriptor.
  old-contexts:
    why: HIP does not count attachments to a context.
    instead: Use cuCtxGetCurrent, and remove the detach that goes with this.
  old-launch:
    why: A texture reference cannot be among a HIP kernel's arguments.
    instead: Pass a texture object.
  old-opengl:
    why: HIP has only the newer OpenGL interface.
    instead: Register the buffer with hipGraphicsGLRegisterBuffer, and map it with hipGraphicsMapResources.
  opencl:
    why: These flags belong to NVIDIA's OpenCL.
    instead: Remove them.
  padding:
    why: HIP's struct has no such padding.
    instead: Zero the whole struct instead.
  pointer-attributes:
    why: HIP does not answer for this pointer attribute.
    instead: Use hipPointerGetAttributes or hipMemGetAddressRange.
  pools:
    why: HIP's memory pools hold pinned device memory, and are found by device.
    instead: Use hipDeviceGetMemPool and its kin, and keep the properties that a pool was created with.
  profiler:
    why: HIP's profiler is not configured from inside the program.
    instead: Remove this, and run the program under rocprofv3.
  range-attributes:
    why: HIP gives a range's location only as a device number.
    instead: Query hipMemRangeAttributePreferredLocation or hipMemRangeAttributeLastPrefetchLocation; hipCpuDeviceId is the host.
  rdma:
    why: HIP has no control over the order of RDMA writes.
    instead: Let the network write to uncached memory, from hipExtMallocWithFlags, which needs no flush.
  reflection:
    why: HIP cannot list a module's functions, or tell a function's module or parameters.
    instead: Keep that knowledge where the module is loaded, or read the code object's metadata with amd_comgr.
  shared-graphics-context:
    why: HIP cannot run inside a graphics API's context.
    instead: Use an ordinary context, and share memory through hipImportExternalMemory.
  sparse-arrays:
    why: HIP cannot map memory into an array after creating it.
    instead: Create a whole array, or map linear memory with hipMemAddressReserve and hipMemMap.
  stream-operations:
    why: HIP's stream memory operations only wait for a value or write one.
    instead: Leave out this flag or operation; use a small kernel for a fence or an atomic update.
  surface-queries:
    why: HIP cannot tell what a surface object was made from.
    instead: Keep the array beside the surface object.
  surface-references:
    why: HIP has no surface references.
    instead: Use a surface object, from hipCreateSurfaceObject.
  targets:
    why: This names an NVIDIA architecture.
    instead: Choose the target when compiling, with --offload-arch; hipDeviceProp_t::gcnArchName gives the device's.
  tensor-maps:
    why: Tensor maps drive NVIDIA's Tensor Memory Accelerator, and HIP has no API for one.
    instead: Pass the pointer and the strides to the kernel, and copy tiles with ordinary loads.
  texture-flags:
    why: HIP has no such texture or array flag.
    instead: Leave the flag out, and check the sampled values.
  texture-references:
    why: HIP does not implement this part of the texture reference API.
    instead: Use a texture object, from hipTexObjectCreate.
  tuning:
    why: HIP has no such tuning control.
    instead: Remove it; only speed depends on it.
  typed-nodes:
    why: HIP's general node parameters do not cover this.
    instead: Use the functions for this kind of node, such as hipDrvGraphAddMemcpyNode.
  untyped-handles:
    why: HIP's handle is a plain void *, with no struct behind it.
    instead: Use hipExternalMemory_t or hipExternalSemaphore_t.
  update-results:
    why: hipGraphExecUpdate has no such result.
    instead: Treat every result but hipGraphExecUpdateSuccess as a failed update.
  vdpau:
    why: HIP does not work with VDPAU.
    instead: Decode with rocDecode, or import VA-API surfaces with hipImportExternalMemory.
  versions:
    why: HIP does not implement a version for each context.
    instead: Call hipRuntimeGetVersion.

headers:
  cuda.h: {hip: hip/hip_runtime.h, c: hip/hip_runtime_api.h}
  cudaProfiler.h: hip/hip_runtime_api.h
  cudaGL.h: cu2hip/gl_interop.h
  cudaEGL.h: {gap: egl}
  cudaVDPAU.h: {gap: vdpau}
  cudaD3D9.h: {gap: direct3d}
  cudaD3D10.h: {gap: direct3d}
  cudaD3D11.h: {gap: direct3d}
  cudaTypedefs.h: {hip: hip/hip_runtime.h, c: hip/hip_runtime_api.h}
  cudaProfilerTypedefs.h: {drop: true}
  cudaGLTypedefs.h: {drop: true}
  cudaEGLTypedefs.h: {drop: true}
  cudaVDPAUTypedefs.h: {drop: true}
  cudaD3D9Typedefs.h: {drop: true}
  cudaD3D10Typedefs.h: {drop: true}
  cudaD3D11Typedefs.h: {drop: true}

enum-parameters:
  - functions: "cuDeviceGetAttribute"
    takes: {2: CUdevice_attribute_enum}
  - functions: "cuDeviceGetP2PAttribute"
    takes: {2: CUdevice_P2PAttribute_enum}

functions:
  cuArray3DCreate: hipArray3DCreate
  cuArray3DCreate_v2: hipArray3DCreate
  cuArray3DGetDescriptor: {hip: hipArray3DGetDescriptor, since: "5.6"}
  cuArray3DGetDescriptor_v2: {hip: hipArray3DGetDescriptor, since: "5.6"}
  cuArrayCreate: hipArrayCreate
  cuArrayCreate_v2: hipArrayCreate
  cuArrayDestroy: hipArrayDestroy
  cuArrayGetDescriptor: {hip: hipArrayGetDescriptor, since: "5.6"}
  cuArrayGetDescriptor_v2: {hip: hipArrayGetDescriptor, since: "5.6"}
  cuArrayGetMemoryRequirements: {gap: sparse-arrays}
  cuArrayGetPlane: {gap: array-formats}
  cuArrayGetSparseProperties: {gap: sparse-arrays}
  cuCheckpointProcessCheckpoint: {gap: checkpoints}
  cuCheckpointProcessGetRestoreThreadId: {gap: checkpoints}
  cuCheckpointProcessGetState: {gap: checkpoints}
  cuCheckpointProcessLock: {gap: checkpoints}
  cuCheckpointProcessRestore: {gap: checkpoints}
  cuCheckpointProcessUnlock: {gap: checkpoints}
  cuCoredumpDeregisterCompleteCallback: {gap: core-dumps}
  cuCoredumpDeregisterStartCallback: {gap: core-dumps}
  cuCoredumpGetAttribute: {gap: core-dumps}
  cuCoredumpGetAttributeGlobal: {gap: core-dumps}
  cuCoredumpRegisterCompleteCallback: {gap: core-dumps}
  cuCoredumpRegisterStartCallback: {gap: core-dumps}
  cuCoredumpSetAttribute: {gap: core-dumps}
  cuCoredumpSetAttributeGlobal: {gap: core-dumps}
  cuCtxAttach: {gap: old-contexts}
  cuCtxCreate:
    hip: cu2hipCtxCreate_v2
    include: cu2hip/driver.h
    calls:
      - {arity: 4, when: {2: zero}, becomes: "cu2hipCtxCreate_v2($1, $3, $4)", include: cu2hip/driver.h}
      - {arity: 4, becomes: "cu2hipCtxCreate($1, $2, $3, $4)", include: cu2hip/driver.h, since: "5.2"}
      - {arity: 5, when: {2: zero}, becomes: "cu2hipCtxCreate_v2($1, $4, $5)", include: cu2hip/driver.h}
      - {arity: 5, gap: green-contexts}
  cuCtxCreate_v2: {hip: cu2hipCtxCreate_v2, include: cu2hip/driver.h}
  cuCtxCreate_v3:
    gap: green-contexts
    calls:
      - {arity: 5, when: {2: zero}, becomes: "cu2hipCtxCreate_v2($1, $4, $5)", include: cu2hip/driver.h}
  cuCtxCreate_v4:
    hip: cu2hipCtxCreate
    include: cu2hip/driver.h
    since: "5.2"
  cuCtxDestroy:
    hip: cu2hipCtxDestroy
    include: cu2hip/driver.h
    note: All of a device's contexts are one in HIP, so this frees no memory, stream or module; hipDeviceReset does.
  cuCtxDestroy_v2:
    hip: cu2hipCtxDestroy
    include: cu2hip/driver.h
    note: All of a device's contexts are one in HIP, so this frees no memory, stream or module; hipDeviceReset does.
  cuCtxDetach:
    hip: cu2hipCtxDestroy
    include: cu2hip/driver.h
    note: All of a device's contexts are one in HIP, so this frees no memory, stream or module; hipDeviceReset does.
  cuCtxDisablePeerAccess: {hip: cu2hipCtxDisablePeerAccess, include: cu2hip/driver.h, since: "5.2"}
  cuCtxEnablePeerAccess: {hip: cu2hipCtxEnablePeerAccess, include: cu2hip/driver.h, since: "5.2"}
  cuCtxFromGreenCtx: {gap: green-contexts}
  cuCtxGetApiVersion: {gap: versions}
  cuCtxGetCacheConfig: hipDeviceGetCacheConfig
  cuCtxGetCurrent:
    hip: hipCtxGetCurrent
    note: HIP always has a current context, so the result is never null.
  cuCtxGetDevResource: {gap: green-contexts}
  cuCtxGetDevice: hipCtxGetDevice
  cuCtxGetDevice_v2: {hip: cu2hipCtxGetDevice, include: cu2hip/driver.h, since: "5.2"}
  cuCtxGetExecAffinity: {gap: green-contexts}
  cuCtxGetFlags: hipGetDeviceFlags
  cuCtxGetId: {gap: identifiers}
  cuCtxGetLimit: {hip: cu2hipDeviceGetLimit, include: cu2hip/device_limits.h}
  cuCtxGetSharedMemConfig: hipDeviceGetSharedMemConfig
  cuCtxGetStreamPriorityRange: hipDeviceGetStreamPriorityRange
  cuCtxPopCurrent: {hip: cu2hipCtxPopCurrent, include: cu2hip/driver.h}
  cuCtxPopCurrent_v2: {hip: cu2hipCtxPopCurrent, include: cu2hip/driver.h}
  cuCtxPushCurrent: {hip: cu2hipCtxPushCurrent, include: cu2hip/driver.h}
  cuCtxPushCurrent_v2: {hip: cu2hipCtxPushCurrent, include: cu2hip/driver.h}
  cuCtxRecordEvent: {gap: context-events}
  cuCtxResetPersistingL2Cache: {hip: cu2hipCtxResetPersistingL2Cache, include: cu2hip/hints.h, note: "AMD GPUs have no L2 cache controls, so this hint is dropped."}
  cuCtxSetCacheConfig:
    hip: hipDeviceSetCacheConfig
    note: AMD GPUs have fixed caches and shared memory banks, so HIP ignores this hint.
  cuCtxSetCurrent: hipCtxSetCurrent
  cuCtxSetFlags: hipSetDeviceFlags
  cuCtxSetLimit: {hip: cu2hipDeviceSetLimit, since: "5.3", include: cu2hip/device_limits.h}
  cuCtxSetSharedMemConfig:
    hip: hipDeviceSetSharedMemConfig
    note: AMD GPUs have fixed caches and shared memory banks, so HIP ignores this hint.
  cuCtxSynchronize: hipDeviceSynchronize
  cuCtxSynchronize_v2: {hip: cu2hipCtxSynchronize, include: cu2hip/driver.h, since: "5.2"}
  cuCtxWaitEvent: {gap: context-events}
  cuD3D10CtxCreate: {gap: direct3d}
  cuD3D10CtxCreateOnDevice: {gap: direct3d}
  cuD3D10CtxCreate_v2: {gap: direct3d}
  cuD3D10GetDevice: {gap: direct3d}
  cuD3D10GetDevices: {gap: direct3d}
  cuD3D10GetDirect3DDevice: {gap: direct3d}
  cuD3D10MapResources: {gap: direct3d}
  cuD3D10RegisterResource: {gap: direct3d}
  cuD3D10ResourceGetMappedArray: {gap: direct3d}
  cuD3D10ResourceGetMappedPitch: {gap: direct3d}
  cuD3D10ResourceGetMappedPitch_v2: {gap: direct3d}
  cuD3D10ResourceGetMappedPointer: {gap: direct3d}
  cuD3D10ResourceGetMappedPointer_v2: {gap: direct3d}
  cuD3D10ResourceGetMappedSize: {gap: direct3d}
  cuD3D10ResourceGetMappedSize_v2: {gap: direct3d}
  cuD3D10ResourceGetSurfaceDimensions: {gap: direct3d}
  cuD3D10ResourceGetSurfaceDimensions_v2: {gap: direct3d}
  cuD3D10ResourceSetMapFlags: {gap: direct3d}
  cuD3D10UnmapResources: {gap: direct3d}
  cuD3D10UnregisterResource: {gap: direct3d}
  cuD3D11CtxCreate: {gap: direct3d}
  cuD3D11CtxCreateOnDevice: {gap: direct3d}
  cuD3D11CtxCreate_v2: {gap: direct3d}
  cuD3D11GetDevice: {gap: direct3d}
  cuD3D11GetDevices: {gap: direct3d}
  cuD3D11GetDirect3DDevice: {gap: direct3d}
  cuD3D9Begin: {gap: direct3d}
  cuD3D9CtxCreate: {gap: direct3d}
  cuD3D9CtxCreateOnDevice: {gap: direct3d}
  cuD3D9CtxCreate_v2: {gap: direct3d}
  cuD3D9End: {gap: direct3d}
  cuD3D9GetDevice: {gap: direct3d}
  cuD3D9GetDevices: {gap: direct3d}
  cuD3D9GetDirect3DDevice: {gap: direct3d}
  cuD3D9MapResources: {gap: direct3d}
  cuD3D9MapVertexBuffer: {gap: direct3d}
  cuD3D9MapVertexBuffer_v2: {gap: direct3d}
  cuD3D9RegisterResource: {gap: direct3d}
  cuD3D9RegisterVertexBuffer: {gap: direct3d}
  cuD3D9ResourceGetMappedArray: {gap: direct3d}
  cuD3D9ResourceGetMappedPitch: {gap: direct3d}
  cuD3D9ResourceGetMappedPitch_v2: {gap: direct3d}
  cuD3D9ResourceGetMappedPointer: {gap: direct3d}
  cuD3D9ResourceGetMappedPointer_v2: {gap: direct3d}
  cuD3D9ResourceGetMappedSize: {gap: direct3d}
  cuD3D9ResourceGetMappedSize_v2: {gap: direct3d}
  cuD3D9ResourceGetSurfaceDimensions: {gap: direct3d}
  cuD3D9ResourceGetSurfaceDimensions_v2: {gap: direct3d}
  cuD3D9ResourceSetMapFlags: {gap: direct3d}
  cuD3D9UnmapResources: {gap: direct3d}
  cuD3D9UnmapVertexBuffer: {gap: direct3d}
  cuD3D9UnregisterResource: {gap: direct3d}
  cuD3D9UnregisterVertexBuffer: {gap: direct3d}
  cuDestroyExternalMemory: hipDestroyExternalMemory
  cuDestroyExternalSemaphore: hipDestroyExternalSemaphore
  cuDevResourceGenerateDesc: {gap: green-contexts}
  cuDevSmResourceSplit: {gap: green-contexts}
  cuDevSmResourceSplitByCount: {gap: green-contexts}
  cuDeviceCanAccessPeer: hipDeviceCanAccessPeer
  cuDeviceComputeCapability: {hip: cu2hipDeviceComputeCapability, include: cu2hip/device_properties.h}
  cuDeviceGet: hipDeviceGet
  cuDeviceGetAttribute:
    hip: cu2hipDeviceGetAttribute
    include: cu2hip/device_properties.h
    calls:
      - {arity: 3, when: {2: is CU_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH}, becomes: "cu2hipDeviceLacksFeature($1, $3)", include: cu2hip/runtime.h, note: &lacks "HIP lacks this feature, so the answer is 0."}
      - {arity: 3, when: {2: is CU_DEVICE_ATTRIBUTE_DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED}, becomes: "cu2hipDeviceLacksFeature($1, $3)", include: cu2hip/runtime.h, note: *lacks}
      - {arity: 3, when: {2: is CU_DEVICE_ATTRIBUTE_GENERIC_COMPRESSION_SUPPORTED}, becomes: "cu2hipDeviceLacksFeature($1, $3)", include: cu2hip/runtime.h, note: *lacks}
      - {arity: 3, when: {2: is CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_FABRIC_SUPPORTED}, becomes: "cu2hipDeviceLacksFeature($1, $3)", include: cu2hip/runtime.h, note: *lacks}
      - {arity: 3, when: {2: is CU_DEVICE_ATTRIBUTE_HOST_MEMORY_POOLS_SUPPORTED}, becomes: "cu2hipDeviceLacksFeature($1, $3)", include: cu2hip/runtime.h, note: *lacks}
      - {arity: 3, when: {2: is CU_DEVICE_ATTRIBUTE_HOST_NUMA_MEMORY_POOLS_SUPPORTED}, becomes: "cu2hipDeviceLacksFeature($1, $3)", include: cu2hip/runtime.h, note: *lacks}
      - {arity: 3, when: {2: is CU_DEVICE_ATTRIBUTE_MULTICAST_SUPPORTED}, becomes: "cu2hipDeviceLacksFeature($1, $3)", include: cu2hip/runtime.h, note: *lacks}
      - {arity: 3, when: {2: is CU_DEVICE_ATTRIBUTE_SPARSE_CUDA_ARRAY_SUPPORTED}, becomes: "cu2hipDeviceLacksFeature($1, $3)", include: cu2hip/runtime.h, note: *lacks}
      - {arity: 3, when: {2: is CU_DEVICE_ATTRIBUTE_TENSOR_MAP_ACCESS_SUPPORTED}, becomes: "cu2hipDeviceLacksFeature($1, $3)", include: cu2hip/runtime.h, note: *lacks}
  cuDeviceGetByPCIBusId: hipDeviceGetByPCIBusId
  cuDeviceGetCount: hipGetDeviceCount
  cuDeviceGetDefaultMemPool: {hip: hipDeviceGetDefaultMemPool, since: "5.2"}
  cuDeviceGetDevResource: {gap: green-contexts}
  cuDeviceGetExecAffinitySupport: {gap: green-contexts}
  cuDeviceGetGraphMemAttribute: {hip: hipDeviceGetGraphMemAttribute, since: "5.3"}
  cuDeviceGetHostAtomicCapabilities: {gap: atomic-queries}
  cuDeviceGetLuid: {gap: luid}
  cuDeviceGetMemPool: {hip: hipDeviceGetMemPool, since: "5.2"}
  cuDeviceGetName: hipDeviceGetName
  cuDeviceGetNvSciSyncAttributes: {gap: nvsci}
  cuDeviceGetP2PAtomicCapabilities: {gap: atomic-queries}
  cuDeviceGetP2PAttribute: hipDeviceGetP2PAttribute
  cuDeviceGetPCIBusId: hipDeviceGetPCIBusId
  cuDeviceGetProperties: {hip: cu2hipDeviceGetProperties, include: cu2hip/driver.h, since: "5.2"}
  cuDeviceGetTexture1DLinearMaxWidth: {gap: image-limits}
  cuDeviceGetUuid: {hip: hipDeviceGetUuid, since: "5.2"}
  cuDeviceGetUuid_v2: {hip: hipDeviceGetUuid, since: "5.2"}
  cuDeviceGraphMemTrim: {hip: hipDeviceGraphMemTrim, since: "5.3"}
  cuDevicePrimaryCtxGetState: {hip: cu2hipDevicePrimaryCtxGetState, include: cu2hip/driver.h, since: "5.2"}
  cuDevicePrimaryCtxRelease: hipDevicePrimaryCtxRelease
  cuDevicePrimaryCtxRelease_v2: hipDevicePrimaryCtxRelease
  cuDevicePrimaryCtxReset: {hip: cu2hipDevicePrimaryCtxReset, include: cu2hip/driver.h, since: "5.2"}
  cuDevicePrimaryCtxReset_v2: {hip: cu2hipDevicePrimaryCtxReset, include: cu2hip/driver.h, since: "5.2"}
  cuDevicePrimaryCtxRetain: hipDevicePrimaryCtxRetain
  cuDevicePrimaryCtxSetFlags: {hip: cu2hipDevicePrimaryCtxSetFlags, include: cu2hip/driver.h, since: "5.2"}
  cuDevicePrimaryCtxSetFlags_v2: {hip: cu2hipDevicePrimaryCtxSetFlags, include: cu2hip/driver.h, since: "5.2"}
  cuDeviceRegisterAsyncNotification: {gap: notifications}
  cuDeviceSetGraphMemAttribute: {hip: hipDeviceSetGraphMemAttribute, since: "5.3"}
  cuDeviceSetMemPool: {hip: hipDeviceSetMemPool, since: "5.2"}
  cuDeviceTotalMem: hipDeviceTotalMem
  cuDeviceTotalMem_v2: hipDeviceTotalMem
  cuDeviceUnregisterAsyncNotification: {gap: notifications}
  cuDriverGetVersion: {hip: cu2hipDriverGetVersion, include: cu2hip/device_properties.h}
  cuEGLStreamConsumerAcquireFrame: {gap: egl}
  cuEGLStreamConsumerConnect: {gap: egl}
  cuEGLStreamConsumerConnectWithFlags: {gap: egl}
  cuEGLStreamConsumerDisconnect: {gap: egl}
  cuEGLStreamConsumerReleaseFrame: {gap: egl}
  cuEGLStreamProducerConnect: {gap: egl}
  cuEGLStreamProducerDisconnect: {gap: egl}
  cuEGLStreamProducerPresentFrame: {gap: egl}
  cuEGLStreamProducerReturnFrame: {gap: egl}
  cuEventCreate: hipEventCreateWithFlags
  cuEventCreateFromEGLSync: {gap: egl}
  cuEventDestroy: hipEventDestroy
  cuEventDestroy_v2: hipEventDestroy
  cuEventElapsedTime: hipEventElapsedTime
  cuEventElapsedTime_v2: hipEventElapsedTime
  cuEventQuery: hipEventQuery
  cuEventRecord: hipEventRecord
  cuEventRecordWithFlags: {hip: hipEventRecordWithFlags, since: "6.4", include: cu2hip/default_stream.h}
  cuEventSynchronize: hipEventSynchronize
  cuExternalMemoryGetMappedBuffer: hipExternalMemoryGetMappedBuffer
  cuExternalMemoryGetMappedMipmappedArray: {gap: mapped-mipmaps}
  cuFlushGPUDirectRDMAWrites: {gap: rdma}
  cuFuncGetAttribute: {hip: cu2hipFuncGetAttribute, include: cu2hip/device_properties.h}
  cuFuncGetModule: {gap: reflection}
  cuFuncGetName: {hip: cu2hipFuncGetName, include: cu2hip/driver.h, since: "5.2"}
  cuFuncGetParamCount: {gap: reflection}
  cuFuncGetParamInfo: {gap: reflection}
  cuFuncIsLoaded: {gap: lazy-loading}
  cuFuncLoad: {gap: lazy-loading}
  cuFuncSetAttribute:
    hip: hipFuncSetAttribute
    calls:
      - {arity: 3, becomes: "hipFuncSetAttribute($1, (hipFuncAttribute)$2, $3)"}
  cuFuncSetBlockShape: {hip: cu2hipFuncSetBlockShape, include: cu2hip/stepwise_launch.h}
  cuFuncSetCacheConfig:
    hip: hipFuncSetCacheConfig
    note: AMD GPUs have fixed caches and shared memory banks, so HIP ignores this hint.
  cuFuncSetSharedMemConfig:
    hip: hipFuncSetSharedMemConfig
    note: AMD GPUs have fixed caches and shared memory banks, so HIP ignores this hint.
  cuFuncSetSharedSize: {hip: cu2hipFuncSetSharedSize, include: cu2hip/stepwise_launch.h}
  cuGLCtxCreate: {gap: old-opengl}
  cuGLCtxCreate_v2: {gap: old-opengl}
  cuGLGetDevices: {hip: hipGLGetDevices, since: "6.3"}
  cuGLGetDevices_v2: {hip: hipGLGetDevices, since: "6.3"}
  cuGLInit: {gap: old-opengl}
  cuGLMapBufferObject: {gap: old-opengl}
  cuGLMapBufferObjectAsync: {gap: old-opengl}
  cuGLMapBufferObjectAsync_v2: {gap: old-opengl}
  cuGLMapBufferObject_v2: {gap: old-opengl}
  cuGLRegisterBufferObject: {gap: old-opengl}
  cuGLSetBufferObjectMapFlags: {gap: old-opengl}
  cuGLUnmapBufferObject: {gap: old-opengl}
  cuGLUnmapBufferObjectAsync: {gap: old-opengl}
  cuGLUnregisterBufferObject: {gap: old-opengl}
  cuGetErrorName: {hip: cu2hipDrvGetErrorName, include: cu2hip/error_codes.h, since: "5.4"}
  cuGetErrorString: {hip: cu2hipDrvGetErrorString, include: cu2hip/error_codes.h, since: "5.4"}
  cuGetExportTable: {gap: export-tables}
  cuGetProcAddress: {gap: entry-points}
  cuGetProcAddress_v2: {gap: entry-points}
  cuGraphAddBatchMemOpNode: {hip: hipGraphAddBatchMemOpNode, since: "6.4"}
  cuGraphAddChildGraphNode: hipGraphAddChildGraphNode
  cuGraphAddDependencies:
    hip: hipGraphAddDependencies
    calls:
      - {arity: 5, when: {4: zero}, becomes: "hipGraphAddDependencies($1, $2, $3, $5)"}
      - {arity: 5, becomes: "cu2hipGraphAddDependencies($1, $2, $3, $4, $5)", include: cu2hip/graph_edges.h, since: "6.2", note: &full-edges "The edge data is dropped. Each edge is a full dependency, which gives the same results with less overlap."}
  cuGraphAddDependencies_v2:
    hip: cu2hipGraphAddDependencies
    include: cu2hip/graph_edges.h
    since: "6.2"
    note: *full-edges
    calls:
      - {arity: 5, when: {4: zero}, becomes: "hipGraphAddDependencies($1, $2, $3, $5)"}
  cuGraphAddEmptyNode: hipGraphAddEmptyNode
  cuGraphAddEventRecordNode: hipGraphAddEventRecordNode
  cuGraphAddEventWaitNode: hipGraphAddEventWaitNode
  cuGraphAddExternalSemaphoresSignalNode: {hip: hipGraphAddExternalSemaphoresSignalNode, since: "7.2"}
  cuGraphAddExternalSemaphoresWaitNode: {hip: hipGraphAddExternalSemaphoresWaitNode, since: "7.2"}
  cuGraphAddHostNode: hipGraphAddHostNode
  cuGraphAddKernelNode: hipGraphAddKernelNode
  cuGraphAddKernelNode_v2: hipGraphAddKernelNode
  cuGraphAddMemAllocNode: {hip: hipGraphAddMemAllocNode, since: "5.5"}
  cuGraphAddMemFreeNode:
    hip: hipGraphAddMemFreeNode
    since: "5.5"
    declare: CUresult cuGraphAddMemFreeNode(CUgraphNode *, CUgraph, const CUgraphNode *, size_t, CUdeviceptr)
  cuGraphAddMemcpyNode: {hip: hipDrvGraphAddMemcpyNode, since: "6.0"}
  cuGraphAddMemsetNode:
    hip: hipDrvGraphAddMemsetNode
    since: "6.1"
    calls:
      - arity: 6
        becomes: "hipGraphAddMemsetNode($1, $2, $3, $4, $5)"
        note: "The context is dropped: HIP finds the device from the pointer."
  cuGraphAddNode:
    hip: hipGraphAddNode
    since: "6.2"
    calls:
      - {arity: 6, when: {4: zero}, becomes: "hipGraphAddNode($1, $2, $3, $5, $6)", since: "6.2"}
      - {arity: 6, becomes: "cu2hipGraphAddNode($1, $2, $3, $4, $5, $6)", include: cu2hip/graph_edges.h, since: "6.2", note: *full-edges}
  cuGraphAddNode_v2:
    hip: cu2hipGraphAddNode
    include: cu2hip/graph_edges.h
    since: "6.2"
    note: *full-edges
    calls:
      - {arity: 6, when: {4: zero}, becomes: "hipGraphAddNode($1, $2, $3, $5, $6)", since: "6.2"}
  cuGraphBatchMemOpNodeGetParams: {hip: hipGraphBatchMemOpNodeGetParams, since: "6.4"}
  cuGraphBatchMemOpNodeSetParams:
    hip: hipGraphBatchMemOpNodeSetParams
    since: "6.4"
    calls:
      - arity: 2
        when: {2: const-pointer}
        becomes: "hipGraphBatchMemOpNodeSetParams($1, (hipBatchMemOpNodeParams *)$2)"
        since: "6.4"
  cuGraphChildGraphNodeGetGraph: hipGraphChildGraphNodeGetGraph
  cuGraphClone: hipGraphClone
  cuGraphConditionalHandleCreate: {gap: conditional-nodes}
  cuGraphCreate: hipGraphCreate
  cuGraphDebugDotPrint: {hip: hipGraphDebugDotPrint, since: "5.5"}
  cuGraphDestroy: hipGraphDestroy
  cuGraphDestroyNode: hipGraphDestroyNode
  cuGraphEventRecordNodeGetEvent: hipGraphEventRecordNodeGetEvent
  cuGraphEventRecordNodeSetEvent: hipGraphEventRecordNodeSetEvent
  cuGraphEventWaitNodeGetEvent: hipGraphEventWaitNodeGetEvent
  cuGraphEventWaitNodeSetEvent: hipGraphEventWaitNodeSetEvent
  cuGraphExecBatchMemOpNodeSetParams: {hip: hipGraphExecBatchMemOpNodeSetParams, since: "6.4"}
  cuGraphExecChildGraphNodeSetParams: hipGraphExecChildGraphNodeSetParams
  cuGraphExecDestroy: hipGraphExecDestroy
  cuGraphExecEventRecordNodeSetEvent: hipGraphExecEventRecordNodeSetEvent
  cuGraphExecEventWaitNodeSetEvent: hipGraphExecEventWaitNodeSetEvent
  cuGraphExecExternalSemaphoresSignalNodeSetParams: {hip: hipGraphExecExternalSemaphoresSignalNodeSetParams, since: "7.2"}
  cuGraphExecExternalSemaphoresWaitNodeSetParams: {hip: hipGraphExecExternalSemaphoresWaitNodeSetParams, since: "7.2"}
  cuGraphExecGetFlags:
    hip: hipGraphExecGetFlags
    since: "6.3"
    calls:
      - {arity: 2, becomes: "hipGraphExecGetFlags($1, (unsigned long long *)$2)", since: "6.3"}
  cuGraphExecGetId: {gap: identifiers}
  cuGraphExecHostNodeSetParams: hipGraphExecHostNodeSetParams
  cuGraphExecKernelNodeSetParams: hipGraphExecKernelNodeSetParams
  cuGraphExecKernelNodeSetParams_v2: hipGraphExecKernelNodeSetParams
  cuGraphExecMemcpyNodeSetParams: {hip: hipDrvGraphExecMemcpyNodeSetParams, since: "6.3"}
  cuGraphExecMemsetNodeSetParams:
    hip: hipDrvGraphExecMemsetNodeSetParams
    since: "6.3"
    calls:
      - arity: 4
        becomes: "hipGraphExecMemsetNodeSetParams($1, $2, $3)"
        note: "The context is dropped: HIP finds the device from the pointer."
  cuGraphExecNodeSetParams: {hip: hipGraphExecNodeSetParams, since: "6.3"}
  cuGraphExecUpdate:
    hip: cu2hipGraphExecUpdate
    include: cu2hip/runtime.h
    calls:
      - {arity: 4, becomes: "hipGraphExecUpdate($1, $2, $3, $4)"}
  cuGraphExecUpdate_v2: {hip: cu2hipGraphExecUpdate, include: cu2hip/runtime.h, since: "5.2"}
  cuGraphExternalSemaphoresSignalNodeGetParams: {hip: hipGraphExternalSemaphoresSignalNodeGetParams, since: "7.2"}
  cuGraphExternalSemaphoresSignalNodeSetParams: {hip: hipGraphExternalSemaphoresSignalNodeSetParams, since: "7.2"}
  cuGraphExternalSemaphoresWaitNodeGetParams: {hip: hipGraphExternalSemaphoresWaitNodeGetParams, since: "7.2"}
  cuGraphExternalSemaphoresWaitNodeSetParams: {hip: hipGraphExternalSemaphoresWaitNodeSetParams, since: "7.2"}
  cuGraphGetEdges:
    hip: hipGraphGetEdges
    calls:
      - {arity: 5, when: {4: zero}, becomes: "hipGraphGetEdges($1, $2, $3, $5)"}
      - {arity: 5, becomes: "cu2hipGraphGetEdges($1, $2, $3, $4, $5)", include: cu2hip/graph_edges.h, since: "6.2", differs: &no-edge-data "The edge data reads as that of a full dependency, whatever was set."}
  cuGraphGetEdges_v2:
    hip: cu2hipGraphGetEdges
    include: cu2hip/graph_edges.h
    since: "6.2"
    differs: *no-edge-data
    calls:
      - {arity: 5, when: {4: zero}, becomes: "hipGraphGetEdges($1, $2, $3, $5)"}
  cuGraphGetId: {gap: identifiers}
  cuGraphGetNodes: hipGraphGetNodes
  cuGraphGetRootNodes: hipGraphGetRootNodes
  cuGraphHostNodeGetParams: hipGraphHostNodeGetParams
  cuGraphHostNodeSetParams: hipGraphHostNodeSetParams
  cuGraphInstantiate:
    hip: hipGraphInstantiateWithFlags
    calls:
      - {arity: 5, becomes: "hipGraphInstantiate($1, $2, $3, $4, $5)"}
  cuGraphInstantiateWithFlags: hipGraphInstantiateWithFlags
  cuGraphInstantiateWithParams: {hip: hipGraphInstantiateWithParams, since: "6.2"}
  cuGraphInstantiate_v2: hipGraphInstantiate
  cuGraphKernelNodeCopyAttributes: {hip: hipGraphKernelNodeCopyAttributes, since: "5.5"}
  cuGraphKernelNodeGetAttribute: {hip: hipGraphKernelNodeGetAttribute, since: "5.2"}
  cuGraphKernelNodeGetParams: hipGraphKernelNodeGetParams
  cuGraphKernelNodeGetParams_v2: hipGraphKernelNodeGetParams
  cuGraphKernelNodeSetAttribute: {hip: hipGraphKernelNodeSetAttribute, since: "5.2"}
  cuGraphKernelNodeSetParams: hipGraphKernelNodeSetParams
  cuGraphKernelNodeSetParams_v2: hipGraphKernelNodeSetParams
  cuGraphLaunch: {hip: cu2hipGraphLaunch, include: cu2hip/streams.h}
  cuGraphMemAllocNodeGetParams: {hip: hipGraphMemAllocNodeGetParams, since: "5.5"}
  cuGraphMemFreeNodeGetParams: {hip: hipGraphMemFreeNodeGetParams, since: "5.5"}
  cuGraphMemcpyNodeGetParams: {hip: hipDrvGraphMemcpyNodeGetParams, since: "6.3"}
  cuGraphMemcpyNodeSetParams: {hip: hipDrvGraphMemcpyNodeSetParams, since: "6.3"}
  cuGraphMemsetNodeGetParams: hipGraphMemsetNodeGetParams
  cuGraphMemsetNodeSetParams: hipGraphMemsetNodeSetParams
  cuGraphNodeFindInClone: hipGraphNodeFindInClone
  cuGraphNodeGetContainingGraph: {gap: identifiers}
  cuGraphNodeGetDependencies:
    hip: hipGraphNodeGetDependencies
    calls:
      - {arity: 4, when: {3: zero}, becomes: "hipGraphNodeGetDependencies($1, $2, $4)"}
      - {arity: 4, becomes: "cu2hipGraphNodeGetDependencies($1, $2, $3, $4)", include: cu2hip/graph_edges.h, since: "6.2", differs: *no-edge-data}
  cuGraphNodeGetDependencies_v2:
    hip: cu2hipGraphNodeGetDependencies
    include: cu2hip/graph_edges.h
    since: "6.2"
    differs: *no-edge-data
    calls:
      - {arity: 4, when: {3: zero}, becomes: "hipGraphNodeGetDependencies($1, $2, $4)"}
  cuGraphNodeGetDependentNodes:
    hip: hipGraphNodeGetDependentNodes
    calls:
      - {arity: 4, when: {3: zero}, becomes: "hipGraphNodeGetDependentNodes($1, $2, $4)"}
      - {arity: 4, becomes: "cu2hipGraphNodeGetDependentNodes($1, $2, $3, $4)", include: cu2hip/graph_edges.h, since: "6.2", differs: *no-edge-data}
  cuGraphNodeGetDependentNodes_v2:
    hip: cu2hipGraphNodeGetDependentNodes
    include: cu2hip/graph_edges.h
    since: "6.2"
    differs: *no-edge-data
    calls:
      - {arity: 4, when: {3: zero}, becomes: "hipGraphNodeGetDependentNodes($1, $2, $4)"}
  cuGraphNodeGetEnabled: {hip: hipGraphNodeGetEnabled, since: "5.5"}
  cuGraphNodeGetLocalId: {gap: identifiers}
  cuGraphNodeGetParams: {gap: typed-nodes}
  cuGraphNodeGetToolsId: {gap: identifiers}
  cuGraphNodeGetType: hipGraphNodeGetType
  cuGraphNodeSetEnabled: {hip: hipGraphNodeSetEnabled, since: "5.5"}
  cuGraphNodeSetParams: {hip: hipGraphNodeSetParams, since: "6.3"}
  cuGraphReleaseUserObject: {hip: hipGraphReleaseUserObject, since: "5.3"}
  cuGraphRemoveDependencies:
    hip: hipGraphRemoveDependencies
    calls:
      - {arity: 5, when: {4: zero}, becomes: "hipGraphRemoveDependencies($1, $2, $3, $5)"}
      - {arity: 5, becomes: "cu2hipGraphRemoveDependencies($1, $2, $3, $4, $5)", include: cu2hip/graph_edges.h, since: "6.2", note: *full-edges}
  cuGraphRemoveDependencies_v2:
    hip: cu2hipGraphRemoveDependencies
    include: cu2hip/graph_edges.h
    since: "6.2"
    note: *full-edges
    calls:
      - {arity: 5, when: {4: zero}, becomes: "hipGraphRemoveDependencies($1, $2, $3, $5)"}
  cuGraphRetainUserObject: {hip: hipGraphRetainUserObject, since: "5.3"}
  cuGraphUpload: {hip: hipGraphUpload, since: "5.3"}
  cuGraphicsD3D10RegisterResource: {gap: direct3d}
  cuGraphicsD3D11RegisterResource: {gap: direct3d}
  cuGraphicsD3D9RegisterResource: {gap: direct3d}
  cuGraphicsEGLRegisterImage: {gap: egl}
  cuGraphicsGLRegisterBuffer: {hip: hipGraphicsGLRegisterBuffer, since: "6.3"}
  cuGraphicsGLRegisterImage: {hip: hipGraphicsGLRegisterImage, since: "6.3"}
  cuGraphicsMapResources: hipGraphicsMapResources
  cuGraphicsResourceGetMappedEglFrame: {gap: egl}
  cuGraphicsResourceGetMappedMipmappedArray: {gap: mapped-mipmaps}
  cuGraphicsResourceGetMappedPointer: hipGraphicsResourceGetMappedPointer
  cuGraphicsResourceGetMappedPointer_v2: hipGraphicsResourceGetMappedPointer
  cuGraphicsResourceSetMapFlags: {gap: map-flags}
  cuGraphicsResourceSetMapFlags_v2: {gap: map-flags}
  cuGraphicsSubResourceGetMappedArray: {hip: hipGraphicsSubResourceGetMappedArray, since: "5.1"}
  cuGraphicsUnmapResources: hipGraphicsUnmapResources
  cuGraphicsUnregisterResource: hipGraphicsUnregisterResource
  cuGraphicsVDPAURegisterOutputSurface: {gap: vdpau}
  cuGraphicsVDPAURegisterVideoSurface: {gap: vdpau}
  cuGreenCtxCreate: {gap: green-contexts}
  cuGreenCtxDestroy: {gap: green-contexts}
  cuGreenCtxGetDevResource: {gap: green-contexts}
  cuGreenCtxGetId: {gap: green-contexts}
  cuGreenCtxRecordEvent: {gap: green-contexts}
  cuGreenCtxStreamCreate: {gap: green-contexts}
  cuGreenCtxWaitEvent: {gap: green-contexts}
  cuImportExternalMemory: hipImportExternalMemory
  cuImportExternalSemaphore: {hip: hipImportExternalSemaphore, differs: HIP 6.4 aborts the program here on Linux. Order the work from the host instead.}
  cuInit: hipInit
  cuIpcCloseMemHandle: {hip: hipIpcCloseMemHandle, declare: CUresult cuIpcCloseMemHandle(CUdeviceptr)}
  cuIpcGetEventHandle: hipIpcGetEventHandle
  cuIpcGetMemHandle:
    hip: hipIpcGetMemHandle
    declare: CUresult cuIpcGetMemHandle(CUipcMemHandle *, CUdeviceptr)
  cuIpcOpenEventHandle: hipIpcOpenEventHandle
  cuIpcOpenMemHandle: hipIpcOpenMemHandle
  cuIpcOpenMemHandle_v2: hipIpcOpenMemHandle
  cuKernelGetAttribute: {hip: cu2hipKernelGetAttribute, include: cu2hip/libraries.h}
  cuKernelGetFunction: {hip: cu2hipKernelGetFunction, include: cu2hip/libraries.h}
  cuKernelGetLibrary: {hip: cu2hipKernelGetLibrary, include: cu2hip/libraries.h}
  cuKernelGetName: {hip: cu2hipLibraryKernelGetName, include: cu2hip/libraries.h}
  cuKernelGetParamCount: {gap: libraries}
  cuKernelGetParamInfo: {gap: libraries}
  cuKernelSetAttribute: {hip: cu2hipKernelSetAttribute, include: cu2hip/libraries.h}
  cuKernelSetCacheConfig: {hip: cu2hipKernelSetCacheConfig, include: cu2hip/libraries.h}
  cuLaunch: {hip: cu2hipLaunch, include: cu2hip/stepwise_launch.h}
  cuLaunchCooperativeKernel: {hip: cu2hipModuleLaunchCooperativeKernel, since: "5.5", include: cu2hip/driver_capture.h}
  cuLaunchCooperativeKernelMultiDevice: {hip: hipModuleLaunchCooperativeKernelMultiDevice, since: "5.5"}
  cuLaunchGrid: {hip: cu2hipLaunchGrid, include: cu2hip/stepwise_launch.h}
  cuLaunchGridAsync: {hip: cu2hipLaunchGridAsync, include: cu2hip/stepwise_launch.h}
  cuLaunchHostFunc: {hip: hipLaunchHostFunc, since: "5.2"}
  cuLaunchHostFunc_v2: {gap: tuning}
  cuLaunchKernel: {hip: hipModuleLaunchKernel, include: cu2hip/default_stream.h}
  cuLaunchKernelEx: {hip: hipDrvLaunchKernelEx, since: "7.0"}
  cuLibraryEnumerateKernels: {hip: cu2hipLibraryEnumerateKernels, include: cu2hip/libraries.h, since: "7.2"}
  cuLibraryGetGlobal: {hip: cu2hipLibraryGetGlobal, include: cu2hip/libraries.h}
  cuLibraryGetKernel: {hip: cu2hipLibraryGetKernel, include: cu2hip/libraries.h}
  cuLibraryGetKernelCount: {hip: cu2hipLibraryGetKernelCount, include: cu2hip/libraries.h, since: "7.1"}
  cuLibraryGetManaged: {hip: cu2hipLibraryGetGlobal, include: cu2hip/libraries.h}
  cuLibraryGetModule: {hip: cu2hipLibraryGetModule, include: cu2hip/libraries.h}
  cuLibraryGetUnifiedFunction: {gap: libraries}
  cuLibraryLoadData: {hip: cu2hipLibraryLoadData, include: cu2hip/libraries.h, note: &compiles-ptx "PTX, and what NVRTC gives, is compiled when it is loaded. cu2hip and ROCm's compiler must then be installed where the program runs."}
  cuLibraryLoadFromFile: {hip: cu2hipLibraryLoadFromFile, include: cu2hip/libraries.h, note: *compiles-ptx}
  cuLibraryUnload: {hip: cu2hipLibraryUnload, include: cu2hip/libraries.h}
  cuLinkAddData: {hip: cu2hipLinkAddData, include: cu2hip/modules.h, since: "6.4"}
  cuLinkAddData_v2: {hip: cu2hipLinkAddData, include: cu2hip/modules.h, since: "6.4"}
  cuLinkAddFile: {hip: cu2hipLinkAddFile, include: cu2hip/modules.h, since: "6.4"}
  cuLinkAddFile_v2: {hip: cu2hipLinkAddFile, include: cu2hip/modules.h, since: "6.4"}
  cuLinkComplete: {hip: cu2hipLinkComplete, include: cu2hip/modules.h, since: "6.4", note: *compiles-ptx}
  cuLinkCreate: {hip: cu2hipLinkCreate, include: cu2hip/modules.h, since: "6.4"}
  cuLinkCreate_v2: {hip: cu2hipLinkCreate, include: cu2hip/modules.h, since: "6.4"}
  cuLinkDestroy: {hip: cu2hipLinkDestroy, include: cu2hip/modules.h, since: "6.4"}
  cuLogsCurrent: {gap: logs}
  cuLogsDumpToFile: {gap: logs}
  cuLogsDumpToMemory: {gap: logs}
  cuLogsRegisterCallback: {gap: logs}
  cuLogsUnregisterCallback: {gap: logs}
  cuMemAddressFree:
    hip: hipMemAddressFree
    since: "5.2"
    declare: CUresult cuMemAddressFree(CUdeviceptr, ...)
  cuMemAddressReserve:
    hip: hipMemAddressReserve
    since: "5.2"
    declare: CUresult cuMemAddressReserve(CUdeviceptr *, size_t, size_t, CUdeviceptr, ...)
  cuMemAdvise:
    hip: cu2hipDrvMemAdvise
    include: cu2hip/driver.h
    since: "5.2"
    declare: CUresult cuMemAdvise(CUdeviceptr, ...)
  cuMemAdvise_v2:
    hip: cu2hipMemAdvise
    include: cu2hip/runtime.h
    since: "5.2"
    declare: CUresult cuMemAdvise_v2(CUdeviceptr, ...)
  cuMemAlloc: hipMalloc
  cuMemAllocAsync: {hip: hipMallocAsync, since: "5.2", include: cu2hip/default_stream.h}
  cuMemAllocFromPoolAsync: {hip: hipMallocFromPoolAsync, since: "5.2", include: cu2hip/default_stream.h}
  cuMemAllocHost:
    hip: cu2hipMallocHost
    include: cu2hip/memory.h
    calls:
      - {arity: 2, becomes: "hipHostMalloc($1, $2, hipHostMallocDefault)"}
  cuMemAllocHost_v2:
    hip: cu2hipMallocHost
    include: cu2hip/memory.h
    calls:
      - {arity: 2, becomes: "hipHostMalloc($1, $2, hipHostMallocDefault)"}
  cuMemAllocManaged: hipMallocManaged
  cuMemAllocPitch: hipMemAllocPitch
  cuMemAllocPitch_v2: hipMemAllocPitch
  cuMemAlloc_v2: hipMalloc
  cuMemBatchDecompressAsync: {gap: decompression}
  cuMemCreate: {hip: hipMemCreate, since: "5.2"}
  cuMemDiscardAndPrefetchBatchAsync: {hip: cu2hipMemPrefetchBatchAsync, include: cu2hip/memory_batches.h, since: "5.2", note: &kept "HIP discards nothing, so the old contents move with the memory."}
  cuMemDiscardBatchAsync: {hip: cu2hipMemDiscardBatchAsync, include: cu2hip/memory_batches.h, since: "5.2", note: *kept}
  cuMemExportToShareableHandle:
    hip: hipMemExportToShareableHandle
    since: "5.2"
    declare: CUresult cuMemExportToShareableHandle(void *, CUmemGenericAllocationHandle, ...)
  cuMemFree: {hip: hipFree, declare: CUresult cuMemFree(CUdeviceptr)}
  cuMemFreeAsync: {hip: hipFreeAsync, since: "5.2", declare: "CUresult cuMemFreeAsync(CUdeviceptr, ...)", include: cu2hip/default_stream.h}
  cuMemFreeHost: hipHostFree
  cuMemFree_v2: {hip: hipFree, declare: CUresult cuMemFree_v2(CUdeviceptr)}
  cuMemGetAccess:
    hip: hipMemGetAccess
    since: "5.2"
    declare: CUresult cuMemGetAccess(unsigned long long *, const CUmemLocation *, CUdeviceptr)
  cuMemGetAddressRange:
    hip: cu2hipMemGetAddressRange
    include: cu2hip/memory.h
    declare: CUresult cuMemGetAddressRange(CUdeviceptr *, size_t *, CUdeviceptr)
  cuMemGetAddressRange_v2:
    hip: cu2hipMemGetAddressRange
    include: cu2hip/memory.h
    declare: CUresult cuMemGetAddressRange_v2(CUdeviceptr *, size_t *, CUdeviceptr)
  cuMemGetAllocationGranularity: {hip: hipMemGetAllocationGranularity, since: "5.2"}
  cuMemGetAllocationPropertiesFromHandle:
    hip: hipMemGetAllocationPropertiesFromHandle
    since: "5.2"
    declare: CUresult cuMemGetAllocationPropertiesFromHandle(CUmemAllocationProp *, CUmemGenericAllocationHandle)
  cuMemGetDefaultMemPool: {hip: cu2hipMemGetDefaultMemPool, include: cu2hip/memory_batches.h, since: "5.2", differs: &device-pools "It returns hipErrorNotSupported for pools of host or managed memory."}
  cuMemGetHandleForAddressRange:
    hip: hipMemGetHandleForAddressRange
    since: "7.0"
    declare: CUresult cuMemGetHandleForAddressRange(void *, CUdeviceptr, ...)
  cuMemGetInfo: hipMemGetInfo
  cuMemGetInfo_v2: hipMemGetInfo
  cuMemGetMemPool: {hip: cu2hipMemGetMemPool, include: cu2hip/memory_batches.h, since: "5.2", differs: *device-pools}
  cuMemHostAlloc: {hip: cu2hipHostAlloc, include: cu2hip/memory.h}
  cuMemHostGetDevicePointer: hipHostGetDevicePointer
  cuMemHostGetDevicePointer_v2: hipHostGetDevicePointer
  cuMemHostGetFlags: hipHostGetFlags
  cuMemHostRegister: hipHostRegister
  cuMemHostRegister_v2: hipHostRegister
  cuMemHostUnregister: hipHostUnregister
  cuMemImportFromShareableHandle: {hip: cu2hipMemImportFromShareableHandle, include: cu2hip/memory.h, since: "5.2"}
  cuMemMap:
    hip: hipMemMap
    since: "5.2"
    declare: CUresult cuMemMap(CUdeviceptr, size_t, size_t, CUmemGenericAllocationHandle, ...)
  cuMemMapArrayAsync: {gap: sparse-arrays}
  cuMemPoolCreate: {hip: hipMemPoolCreate, since: "5.2"}
  cuMemPoolDestroy: {hip: hipMemPoolDestroy, since: "5.2"}
  cuMemPoolExportPointer:
    hip: hipMemPoolExportPointer
    since: "5.2"
    declare: CUresult cuMemPoolExportPointer(CUmemPoolPtrExportData *, CUdeviceptr)
  cuMemPoolExportToShareableHandle: {hip: hipMemPoolExportToShareableHandle, since: "5.2"}
  cuMemPoolGetAccess: {hip: hipMemPoolGetAccess, since: "5.2"}
  cuMemPoolGetAttribute: {hip: hipMemPoolGetAttribute, since: "5.2"}
  cuMemPoolImportFromShareableHandle: {hip: hipMemPoolImportFromShareableHandle, since: "5.2"}
  cuMemPoolImportPointer: {hip: hipMemPoolImportPointer, since: "5.2"}
  cuMemPoolSetAccess: {hip: hipMemPoolSetAccess, since: "5.2"}
  cuMemPoolSetAttribute: {hip: hipMemPoolSetAttribute, since: "5.2"}
  cuMemPoolTrimTo: {hip: hipMemPoolTrimTo, since: "5.2"}
  cuMemPrefetchAsync:
    hip: hipMemPrefetchAsync
    include: cu2hip/default_stream.h
    declare: CUresult cuMemPrefetchAsync(CUdeviceptr, ...)
    calls:
      - arity: 5
        becomes: "cu2hipMemPrefetchAsync($1, $2, $3, $4, $5)"
        include: cu2hip/runtime.h
        since: "5.2"
  cuMemPrefetchAsync_v2:
    hip: cu2hipMemPrefetchAsync
    include: cu2hip/runtime.h
    since: "5.2"
    declare: CUresult cuMemPrefetchAsync_v2(CUdeviceptr, ...)
  cuMemPrefetchBatchAsync: {hip: cu2hipMemPrefetchBatchAsync, include: cu2hip/memory_batches.h, since: "5.2"}
  cuMemRangeGetAttribute:
    hip: hipMemRangeGetAttribute
    declare: CUresult cuMemRangeGetAttribute(void *, size_t, CUmem_range_attribute, CUdeviceptr, ...)
  cuMemRangeGetAttributes:
    hip: hipMemRangeGetAttributes
    declare: CUresult cuMemRangeGetAttributes(void **, size_t *, CUmem_range_attribute *, size_t, CUdeviceptr, ...)
  cuMemRelease:
    hip: hipMemRelease
    since: "5.2"
    declare: CUresult cuMemRelease(CUmemGenericAllocationHandle)
  cuMemRetainAllocationHandle: {hip: hipMemRetainAllocationHandle, since: "5.2"}
  cuMemSetAccess: {hip: hipMemSetAccess, since: "5.2", declare: "CUresult cuMemSetAccess(CUdeviceptr, ...)"}
  cuMemSetMemPool: {hip: cu2hipMemSetMemPool, include: cu2hip/memory_batches.h, since: "5.2", differs: *device-pools}
  cuMemUnmap: {hip: hipMemUnmap, since: "5.2", declare: "CUresult cuMemUnmap(CUdeviceptr, ...)"}
  cuMemcpy:
    hip: cu2hipMemcpy
    include: cu2hip/driver.h
    since: "5.2"
    declare: CUresult cuMemcpy(CUdeviceptr, CUdeviceptr, ...)
    calls:
      - {arity: 3, becomes: "hipMemcpy($1, $2, $3, hipMemcpyDefault)"}
  cuMemcpy2D: hipMemcpyParam2D
  cuMemcpy2DAsync: {hip: hipMemcpyParam2DAsync, include: cu2hip/default_stream.h}
  cuMemcpy2DAsync_v2: {hip: hipMemcpyParam2DAsync, include: cu2hip/default_stream.h}
  cuMemcpy2DUnaligned: hipDrvMemcpy2DUnaligned
  cuMemcpy2DUnaligned_v2: hipDrvMemcpy2DUnaligned
  cuMemcpy2D_v2: hipMemcpyParam2D
  cuMemcpy3D: hipDrvMemcpy3D
  cuMemcpy3DAsync: {hip: cu2hipDrvMemcpy3DAsync, include: cu2hip/driver_capture.h}
  cuMemcpy3DAsync_v2: {hip: cu2hipDrvMemcpy3DAsync, include: cu2hip/driver_capture.h}
  cuMemcpy3DBatchAsync:
    hip: cu2hipMemcpy3DBatchAsync
    include: cu2hip/box_batches.h
    since: "6.2"
    calls:
      - arity: 5
        gap: {why: "CUDA 12's form gives the index of the copy that failed.", instead: "Leave that argument out, as in CUDA 13."}
  cuMemcpy3DBatchAsync_v2: {hip: cu2hipMemcpy3DBatchAsync, include: cu2hip/box_batches.h, since: "6.2"}
  cuMemcpy3DPeer: {hip: cu2hipDrvMemcpy3DPeer, include: cu2hip/peer_copies.h, since: "6.2"}
  cuMemcpy3DPeerAsync: {hip: cu2hipDrvMemcpy3DPeerAsync, include: cu2hip/peer_copies.h, since: "6.2"}
  cuMemcpy3DWithAttributesAsync: {gap: batches}
  cuMemcpy3D_v2: hipDrvMemcpy3D
  cuMemcpyAsync:
    hip: cu2hipMemcpyAsync
    include: cu2hip/driver.h
    since: "5.2"
    declare: CUresult cuMemcpyAsync(CUdeviceptr, CUdeviceptr, ...)
    calls:
      - {arity: 4, becomes: "hipMemcpyAsync($1, $2, $3, hipMemcpyDefault, $4)"}
  cuMemcpyAtoA: {hip: hipMemcpyAtoA, since: "6.2"}
  cuMemcpyAtoA_v2: {hip: hipMemcpyAtoA, since: "6.2"}
  cuMemcpyAtoD: {hip: hipMemcpyAtoD, since: "6.2", declare: "CUresult cuMemcpyAtoD(CUdeviceptr, ...)"}
  cuMemcpyAtoD_v2: {hip: hipMemcpyAtoD, since: "6.2", declare: "CUresult cuMemcpyAtoD_v2(CUdeviceptr, ...)"}
  cuMemcpyAtoH: hipMemcpyAtoH
  cuMemcpyAtoHAsync: {hip: hipMemcpyAtoHAsync, since: "6.2"}
  cuMemcpyAtoHAsync_v2: {hip: hipMemcpyAtoHAsync, since: "6.2"}
  cuMemcpyAtoH_v2: hipMemcpyAtoH
  cuMemcpyBatchAsync:
    hip: cu2hipDrvMemcpyBatchAsync
    include: cu2hip/memory_batches.h
    since: "5.2"
    calls:
      - arity: 9
        gap: {why: "CUDA 12's form gives the index of the copy that failed.", instead: "Leave that argument out, as in CUDA 13."}
  cuMemcpyBatchAsync_v2: {hip: cu2hipDrvMemcpyBatchAsync, include: cu2hip/memory_batches.h, since: "5.2"}
  cuMemcpyDtoA:
    hip: hipMemcpyDtoA
    since: "6.2"
    declare: CUresult cuMemcpyDtoA(CUarray, size_t, CUdeviceptr, ...)
  cuMemcpyDtoA_v2:
    hip: hipMemcpyDtoA
    since: "6.2"
    declare: CUresult cuMemcpyDtoA_v2(CUarray, size_t, CUdeviceptr, ...)
  cuMemcpyDtoD: {hip: hipMemcpyDtoD, declare: "CUresult cuMemcpyDtoD(CUdeviceptr, CUdeviceptr, ...)"}
  cuMemcpyDtoDAsync:
    hip: hipMemcpyDtoDAsync
    include: cu2hip/default_stream.h
    declare: CUresult cuMemcpyDtoDAsync(CUdeviceptr, CUdeviceptr, ...)
  cuMemcpyDtoDAsync_v2:
    hip: hipMemcpyDtoDAsync
    include: cu2hip/default_stream.h
    declare: CUresult cuMemcpyDtoDAsync_v2(CUdeviceptr, CUdeviceptr, ...)
  cuMemcpyDtoD_v2: {hip: hipMemcpyDtoD, declare: "CUresult cuMemcpyDtoD_v2(CUdeviceptr, CUdeviceptr, ...)"}
  cuMemcpyDtoH: {hip: hipMemcpyDtoH, declare: "CUresult cuMemcpyDtoH(void *, CUdeviceptr, ...)"}
  cuMemcpyDtoHAsync:
    hip: hipMemcpyDtoHAsync
    include: cu2hip/default_stream.h
    declare: CUresult cuMemcpyDtoHAsync(void *, CUdeviceptr, ...)
  cuMemcpyDtoHAsync_v2:
    hip: hipMemcpyDtoHAsync
    include: cu2hip/default_stream.h
    declare: CUresult cuMemcpyDtoHAsync_v2(void *, CUdeviceptr, ...)
  cuMemcpyDtoH_v2: {hip: hipMemcpyDtoH, declare: "CUresult cuMemcpyDtoH_v2(void *, CUdeviceptr, ...)"}
  cuMemcpyHtoA: hipMemcpyHtoA
  cuMemcpyHtoAAsync: {hip: hipMemcpyHtoAAsync, since: "6.2"}
  cuMemcpyHtoAAsync_v2: {hip: hipMemcpyHtoAAsync, since: "6.2"}
  cuMemcpyHtoA_v2: hipMemcpyHtoA
  cuMemcpyHtoD:
    hip: hipMemcpyHtoD
    declare: CUresult cuMemcpyHtoD(CUdeviceptr, ...)
    calls:
      - {arity: 3, when: {2: const-pointer}, becomes: "hipMemcpyHtoD($1, (void *)$2, $3)"}
  cuMemcpyHtoDAsync:
    hip: hipMemcpyHtoDAsync
    include: cu2hip/default_stream.h
    declare: CUresult cuMemcpyHtoDAsync(CUdeviceptr, ...)
    calls:
      - {arity: 4, when: {2: const-pointer}, becomes: "hipMemcpyHtoDAsync($1, (void *)$2, $3, $4)", include: cu2hip/default_stream.h}
  cuMemcpyHtoDAsync_v2:
    hip: hipMemcpyHtoDAsync
    include: cu2hip/default_stream.h
    declare: CUresult cuMemcpyHtoDAsync_v2(CUdeviceptr, ...)
    calls:
      - {arity: 4, when: {2: const-pointer}, becomes: "hipMemcpyHtoDAsync($1, (void *)$2, $3, $4)", include: cu2hip/default_stream.h}
  cuMemcpyHtoD_v2:
    hip: hipMemcpyHtoD
    declare: CUresult cuMemcpyHtoD_v2(CUdeviceptr, ...)
    calls:
      - {arity: 3, when: {2: const-pointer}, becomes: "hipMemcpyHtoD($1, (void *)$2, $3)"}
  cuMemcpyPeer:
    hip: cu2hipMemcpyPeer
    include: cu2hip/driver.h
    since: "5.2"
    declare: CUresult cuMemcpyPeer(CUdeviceptr, CUcontext, CUdeviceptr, ...)
  cuMemcpyPeerAsync:
    hip: cu2hipMemcpyPeerAsync
    include: cu2hip/driver.h
    since: "5.2"
    declare: CUresult cuMemcpyPeerAsync(CUdeviceptr, CUcontext, CUdeviceptr, ...)
  cuMemcpyWithAttributesAsync: {gap: batches}
  cuMemsetD16: {hip: hipMemsetD16, declare: "CUresult cuMemsetD16(CUdeviceptr, ...)"}
  cuMemsetD16Async: {hip: hipMemsetD16Async, declare: "CUresult cuMemsetD16Async(CUdeviceptr, ...)", include: cu2hip/default_stream.h}
  cuMemsetD16_v2: {hip: hipMemsetD16, declare: "CUresult cuMemsetD16_v2(CUdeviceptr, ...)"}
  cuMemsetD2D16:
    hip: cu2hipMemsetD2D16
    include: cu2hip/driver.h
    since: "5.2"
    declare: CUresult cuMemsetD2D16(CUdeviceptr, ...)
  cuMemsetD2D16Async:
    hip: cu2hipMemsetD2D16Async
    include: cu2hip/driver.h
    since: "5.2"
    declare: CUresult cuMemsetD2D16Async(CUdeviceptr, ...)
  cuMemsetD2D16_v2:
    hip: cu2hipMemsetD2D16
    include: cu2hip/driver.h
    since: "5.2"
    declare: CUresult cuMemsetD2D16_v2(CUdeviceptr, ...)
  cuMemsetD2D32:
    hip: cu2hipMemsetD2D32
    include: cu2hip/driver.h
    since: "5.2"
    declare: CUresult cuMemsetD2D32(CUdeviceptr, ...)
  cuMemsetD2D32Async:
    hip: cu2hipMemsetD2D32Async
    include: cu2hip/driver.h
    since: "5.2"
    declare: CUresult cuMemsetD2D32Async(CUdeviceptr, ...)
  cuMemsetD2D32_v2:
    hip: cu2hipMemsetD2D32
    include: cu2hip/driver.h
    since: "5.2"
    declare: CUresult cuMemsetD2D32_v2(CUdeviceptr, ...)
  cuMemsetD2D8: {hip: hipMemset2D, declare: "CUresult cuMemsetD2D8(CUdeviceptr, ...)"}
  cuMemsetD2D8Async: {hip: hipMemset2DAsync, declare: "CUresult cuMemsetD2D8Async(CUdeviceptr, ...)"}
  cuMemsetD2D8_v2: {hip: hipMemset2D, declare: "CUresult cuMemsetD2D8_v2(CUdeviceptr, ...)"}
  cuMemsetD32: {hip: hipMemsetD32, declare: "CUresult cuMemsetD32(CUdeviceptr, ...)"}
  cuMemsetD32Async: {hip: hipMemsetD32Async, declare: "CUresult cuMemsetD32Async(CUdeviceptr, ...)", include: cu2hip/default_stream.h}
  cuMemsetD32_v2: {hip: hipMemsetD32, declare: "CUresult cuMemsetD32_v2(CUdeviceptr, ...)"}
  cuMemsetD8: {hip: hipMemsetD8, declare: "CUresult cuMemsetD8(CUdeviceptr, ...)"}
  cuMemsetD8Async: {hip: hipMemsetD8Async, declare: "CUresult cuMemsetD8Async(CUdeviceptr, ...)", include: cu2hip/default_stream.h}
  cuMemsetD8_v2: {hip: hipMemsetD8, declare: "CUresult cuMemsetD8_v2(CUdeviceptr, ...)"}
  cuMipmappedArrayCreate:
    hip: hipMipmappedArrayCreate
    calls:
      - arity: 3
        when: {2: const-pointer}
        becomes: "hipMipmappedArrayCreate($1, (HIP_ARRAY3D_DESCRIPTOR *)$2, $3)"
  cuMipmappedArrayDestroy: hipMipmappedArrayDestroy
  cuMipmappedArrayGetLevel: hipMipmappedArrayGetLevel
  cuMipmappedArrayGetMemoryRequirements: {gap: sparse-arrays}
  cuMipmappedArrayGetSparseProperties: {gap: sparse-arrays}
  cuModuleEnumerateFunctions: {gap: reflection}
  cuModuleGetFunction: hipModuleGetFunction
  cuModuleGetFunctionCount: {hip: hipModuleGetFunctionCount, since: "7.1"}
  cuModuleGetGlobal: hipModuleGetGlobal
  cuModuleGetGlobal_v2: hipModuleGetGlobal
  cuModuleGetLoadingMode: {gap: lazy-loading}
  cuModuleGetSurfRef: {gap: surface-references}
  cuModuleGetTexRef: hipModuleGetTexRef
  cuModuleLoad: {hip: cu2hipModuleLoad, include: cu2hip/modules.h, note: *compiles-ptx}
  cuModuleLoadData: {hip: cu2hipModuleLoadData, include: cu2hip/modules.h, note: *compiles-ptx}
  cuModuleLoadDataEx: {hip: cu2hipModuleLoadDataEx, include: cu2hip/modules.h, note: *compiles-ptx}
  cuModuleLoadFatBinary: {hip: cu2hipModuleLoadData, include: cu2hip/modules.h}
  cuModuleUnload: hipModuleUnload
  cuMulticastAddDevice: {gap: multicast}
  cuMulticastBindAddr: {gap: multicast}
  cuMulticastBindAddr_v2: {gap: multicast}
  cuMulticastBindMem: {gap: multicast}
  cuMulticastBindMem_v2: {gap: multicast}
  cuMulticastCreate: {gap: multicast}
  cuMulticastGetGranularity: {gap: multicast}
  cuMulticastUnbind: {gap: multicast}
  cuOccupancyAvailableDynamicSMemPerBlock: {hip: cu2hipModuleOccupancyAvailableDynamicSMemPerBlock, include: cu2hip/occupancy.h}
  cuOccupancyMaxActiveBlocksPerMultiprocessor: hipModuleOccupancyMaxActiveBlocksPerMultiprocessor
  cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags: hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags
  cuOccupancyMaxActiveClusters: {gap: clusters}
  cuOccupancyMaxPotentialBlockSize:
    hip: cu2hipModuleOccupancyMaxPotentialBlockSize
    include: cu2hip/driver.h
    since: "5.2"
  cuOccupancyMaxPotentialBlockSizeWithFlags:
    hip: cu2hipModuleOccupancyMaxPotentialBlockSizeWithFlags
    include: cu2hip/driver.h
    since: "5.2"
  cuOccupancyMaxPotentialClusterSize: {gap: clusters}
  cuParamSetSize: {hip: cu2hipParamSetSize, include: cu2hip/stepwise_launch.h}
  cuParamSetTexRef: {gap: old-launch}
  cuParamSetf: {hip: cu2hipParamSetf, include: cu2hip/stepwise_launch.h}
  cuParamSeti: {hip: cu2hipParamSeti, include: cu2hip/stepwise_launch.h}
  cuParamSetv: {hip: cu2hipParamSetv, include: cu2hip/stepwise_launch.h}
  cuPointerGetAttribute:
    hip: cu2hipPointerGetAttribute
    include: cu2hip/memory.h
    declare: CUresult cuPointerGetAttribute(void *, CUpointer_attribute, CUdeviceptr)
  cuPointerGetAttributes:
    hip: cu2hipDrvPointerGetAttributes
    include: cu2hip/memory.h
    declare: CUresult cuPointerGetAttributes(unsigned int, CUpointer_attribute *, void **, CUdeviceptr)
  cuPointerSetAttribute:
    hip: hipPointerSetAttribute
    since: "5.5"
    declare: CUresult cuPointerSetAttribute(const void *, CUpointer_attribute, CUdeviceptr)
  cuProfilerInitialize: {gap: profiler}
  cuProfilerStart: {hip: cu2hipProfilerStart, include: cu2hip/runtime.h, note: &no-profiler "It pauses or resumes rocprofv3 if the program is linked with -lrocprofiler-sdk-roctx and run with --marker-trace. Otherwise it does nothing, as CUDA's does with no profiler."}
  cuProfilerStop: {hip: cu2hipProfilerStop, include: cu2hip/runtime.h, note: *no-profiler}
  cuSignalExternalSemaphoresAsync: hipSignalExternalSemaphoresAsync
  cuStreamAddCallback: hipStreamAddCallback
  cuStreamAttachMemAsync:
    hip: hipStreamAttachMemAsync
    declare: CUresult cuStreamAttachMemAsync(CUstream, CUdeviceptr, ...)
  cuStreamBatchMemOp: {hip: cu2hipStreamBatchMemOp, since: "6.4", include: cu2hip/driver_capture.h}
  cuStreamBatchMemOp_v2: {hip: cu2hipStreamBatchMemOp, since: "6.4", include: cu2hip/driver_capture.h}
  cuStreamBeginCapture: {hip: hipStreamBeginCapture, include: cu2hip/capture.h}
  cuStreamBeginCaptureToCig: {gap: shared-graphics-context}
  cuStreamBeginCaptureToGraph:
    hip: hipStreamBeginCaptureToGraph
    include: cu2hip/capture.h
    since: "6.2"
    calls:
      - arity: 6
        when: {4: zero}
        becomes: "hipStreamBeginCaptureToGraph($1, $2, $3, $4, $5, $6)"
        include: cu2hip/capture.h
        since: "6.2"
      - {arity: 6, gap: edge-data}
  cuStreamBeginCapture_v2: {hip: hipStreamBeginCapture, include: cu2hip/capture.h}
  cuStreamCopyAttributes: {hip: hipStreamCopyAttributes, since: "7.2"}
  cuStreamCreate: hipStreamCreateWithFlags
  cuStreamCreateWithPriority: hipStreamCreateWithPriority
  cuStreamDestroy: hipStreamDestroy
  cuStreamDestroy_v2: hipStreamDestroy
  cuStreamEndCapture: hipStreamEndCapture
  cuStreamEndCaptureToCig: {gap: shared-graphics-context}
  cuStreamGetAttribute: {hip: hipStreamGetAttribute, since: "7.1"}
  cuStreamGetCaptureInfo:
    hip: hipStreamGetCaptureInfo_v2
    calls:
      - {arity: 3, becomes: "hipStreamGetCaptureInfo($1, $2, (unsigned long long *)$3)"}
      - {arity: 6, becomes: "hipStreamGetCaptureInfo_v2($1, $2, (unsigned long long *)$3, $4, $5, $6)"}
      - arity: 7
        when: {6: zero}
        becomes: "hipStreamGetCaptureInfo_v2($1, $2, (unsigned long long *)$3, $4, $5, $7)"
      - {arity: 7, gap: edge-data}
  cuStreamGetCaptureInfo_v2:
    hip: hipStreamGetCaptureInfo_v2
    calls:
      - {arity: 6, becomes: "hipStreamGetCaptureInfo_v2($1, $2, (unsigned long long *)$3, $4, $5, $6)"}
  cuStreamGetCaptureInfo_v3:
    gap: edge-data
    calls:
      - arity: 7
        when: {6: zero}
        becomes: "hipStreamGetCaptureInfo_v2($1, $2, (unsigned long long *)$3, $4, $5, $7)"
  cuStreamGetCtx: {hip: cu2hipStreamGetCtx, include: cu2hip/driver.h, since: "5.2"}
  cuStreamGetCtx_v2: {gap: green-contexts}
  cuStreamGetDevResource: {gap: green-contexts}
  cuStreamGetDevice: {hip: hipStreamGetDevice, since: "5.6"}
  cuStreamGetFlags: {hip: cu2hipStreamGetFlags, include: cu2hip/streams.h}
  cuStreamGetGreenCtx: {gap: green-contexts}
  cuStreamGetId: {hip: hipStreamGetId, since: "7.1"}
  cuStreamGetPriority: hipStreamGetPriority
  cuStreamIsCapturing: hipStreamIsCapturing
  cuStreamQuery: hipStreamQuery
  cuStreamSetAttribute:
    hip: cu2hipStreamSetAttribute
    include: cu2hip/hints.h
    since: "6.2"
    note: A stream's attributes are performance hints. All are dropped but the synchronisation policy of ROCm 7.1.
  cuStreamSynchronize: hipStreamSynchronize
  cuStreamUpdateCaptureDependencies:
    hip: hipStreamUpdateCaptureDependencies
    calls:
      - {arity: 5, when: {3: zero}, becomes: "hipStreamUpdateCaptureDependencies($1, $2, $4, $5)"}
      - {arity: 5, becomes: "cu2hipStreamUpdateCaptureDependencies($1, $2, $3, $4, $5)", include: cu2hip/graph_edges.h, since: "6.2", note: *full-edges}
  cuStreamUpdateCaptureDependencies_v2:
    hip: cu2hipStreamUpdateCaptureDependencies
    include: cu2hip/graph_edges.h
    since: "6.2"
    note: *full-edges
    calls:
      - {arity: 5, when: {3: zero}, becomes: "hipStreamUpdateCaptureDependencies($1, $2, $4, $5)"}
  cuStreamWaitEvent: hipStreamWaitEvent
  cuStreamWaitValue32:
    hip: cu2hipStreamWaitValue32
    include: cu2hip/driver_capture.h
    declare: CUresult cuStreamWaitValue32(CUstream, CUdeviceptr, ...)
  cuStreamWaitValue32_v2:
    hip: cu2hipStreamWaitValue32
    include: cu2hip/driver_capture.h
    declare: CUresult cuStreamWaitValue32_v2(CUstream, CUdeviceptr, ...)
  cuStreamWaitValue64:
    hip: cu2hipStreamWaitValue64
    include: cu2hip/driver_capture.h
    declare: CUresult cuStreamWaitValue64(CUstream, CUdeviceptr, ...)
  cuStreamWaitValue64_v2:
    hip: cu2hipStreamWaitValue64
    include: cu2hip/driver_capture.h
    declare: CUresult cuStreamWaitValue64_v2(CUstream, CUdeviceptr, ...)
  cuStreamWriteValue32:
    hip: cu2hipStreamWriteValue32
    include: cu2hip/driver_capture.h
    declare: CUresult cuStreamWriteValue32(CUstream, CUdeviceptr, ...)
  cuStreamWriteValue32_v2:
    hip: cu2hipStreamWriteValue32
    include: cu2hip/driver_capture.h
    declare: CUresult cuStreamWriteValue32_v2(CUstream, CUdeviceptr, ...)
  cuStreamWriteValue64:
    hip: cu2hipStreamWriteValue64
    include: cu2hip/driver_capture.h
    declare: CUresult cuStreamWriteValue64(CUstream, CUdeviceptr, ...)
  cuStreamWriteValue64_v2:
    hip: cu2hipStreamWriteValue64
    include: cu2hip/driver_capture.h
    declare: CUresult cuStreamWriteValue64_v2(CUstream, CUdeviceptr, ...)
  cuSurfObjectCreate: {hip: cu2hipSurfObjectCreate, include: cu2hip/driver.h, since: "5.2"}
  cuSurfObjectDestroy: {hip: hipDestroySurfaceObject, declare: CUresult cuSurfObjectDestroy(CUsurfObject)}
  cuSurfObjectGetResourceDesc: {gap: surface-queries}
  cuSurfRefGetArray: {gap: surface-references}
  cuSurfRefSetArray: {gap: surface-references}
  cuTensorMapEncodeIm2col: {hip: cu2hipTensorMapEncodeIm2col, include: cu2hip/tensor_maps.h, differs: &no-maps "It returns hipErrorNotSupported, as on NVIDIA's GPUs before Hopper."}
  cuTensorMapEncodeIm2colWide: {hip: cu2hipTensorMapEncodeIm2colWide, include: cu2hip/tensor_maps.h, differs: *no-maps}
  cuTensorMapEncodeTiled: {hip: cu2hipTensorMapEncodeTiled, include: cu2hip/tensor_maps.h, differs: *no-maps}
  cuTensorMapReplaceAddress: {hip: cu2hipTensorMapReplaceAddress, include: cu2hip/tensor_maps.h, differs: *no-maps}
  cuTexObjectCreate: {hip: cu2hipTexObjectCreate, include: cu2hip/driver_textures.h, since: "6.2"}
  cuTexObjectDestroy: {hip: cu2hipDestroyTextureObject, declare: CUresult cuTexObjectDestroy(CUtexObject), include: cu2hip/texture_objects.h, since: "6.2"}
  cuTexObjectGetResourceDesc:
    hip: cu2hipTexObjectGetResourceDesc
    since: "6.2"
    include: cu2hip/driver_textures.h
    declare: CUresult cuTexObjectGetResourceDesc(CUDA_RESOURCE_DESC *, CUtexObject)
  cuTexObjectGetResourceViewDesc:
    hip: cu2hipTexObjectGetResourceViewDesc
    since: "6.2"
    include: cu2hip/driver_textures.h
    declare: CUresult cuTexObjectGetResourceViewDesc(CUDA_RESOURCE_VIEW_DESC *, CUtexObject)
  cuTexObjectGetTextureDesc:
    hip: cu2hipTexObjectGetTextureDesc
    since: "6.2"
    include: cu2hip/driver_textures.h
    declare: CUresult cuTexObjectGetTextureDesc(CUDA_TEXTURE_DESC *, CUtexObject)
  cuTexRefCreate: {gap: texture-references}
  cuTexRefDestroy: {gap: texture-references}
  cuTexRefGetAddress: hipTexRefGetAddress
  cuTexRefGetAddressMode:
    hip: hipTexRefGetAddressMode
    calls:
      - {arity: 3, becomes: "hipTexRefGetAddressMode((enum hipTextureAddressMode *)$1, $2, $3)"}
  cuTexRefGetAddress_v2: hipTexRefGetAddress
  cuTexRefGetArray: {hip: hipTexRefGetArray, since: "6.1"}
  cuTexRefGetBorderColor: {gap: texture-references}
  cuTexRefGetFilterMode:
    hip: hipTexRefGetFilterMode
    calls:
      - {arity: 2, becomes: "hipTexRefGetFilterMode((enum hipTextureFilterMode *)$1, $2)"}
  cuTexRefGetFlags: hipTexRefGetFlags
  cuTexRefGetFormat: hipTexRefGetFormat
  cuTexRefGetMaxAnisotropy: {gap: texture-references}
  cuTexRefGetMipmapFilterMode: {gap: texture-references}
  cuTexRefGetMipmapLevelBias: {gap: texture-references}
  cuTexRefGetMipmapLevelClamp: {gap: texture-references}
  cuTexRefGetMipmappedArray: hipTexRefGetMipMappedArray
  cuTexRefSetAddress:
    hip: hipTexRefSetAddress
    declare: CUresult cuTexRefSetAddress(size_t *, CUtexref, CUdeviceptr, ...)
  cuTexRefSetAddress2D:
    hip: hipTexRefSetAddress2D
    declare: CUresult cuTexRefSetAddress2D(CUtexref, const CUDA_ARRAY_DESCRIPTOR *, CUdeviceptr, ...)
  cuTexRefSetAddress2D_v2:
    hip: hipTexRefSetAddress2D
    declare: CUresult cuTexRefSetAddress2D_v2(CUtexref, const CUDA_ARRAY_DESCRIPTOR *, CUdeviceptr, ...)
  cuTexRefSetAddress2D_v3:
    hip: hipTexRefSetAddress2D
    declare: CUresult cuTexRefSetAddress2D_v3(CUtexref, const CUDA_ARRAY_DESCRIPTOR *, CUdeviceptr, ...)
  cuTexRefSetAddressMode:
    hip: hipTexRefSetAddressMode
    calls:
      - {arity: 3, becomes: "hipTexRefSetAddressMode($1, $2, (enum hipTextureAddressMode)$3)"}
  cuTexRefSetAddress_v2:
    hip: hipTexRefSetAddress
    declare: CUresult cuTexRefSetAddress_v2(size_t *, CUtexref, CUdeviceptr, ...)
  cuTexRefSetArray: hipTexRefSetArray
  cuTexRefSetBorderColor: {gap: texture-references}
  cuTexRefSetFilterMode:
    hip: hipTexRefSetFilterMode
    calls:
      - {arity: 2, becomes: "hipTexRefSetFilterMode($1, (enum hipTextureFilterMode)$2)"}
  cuTexRefSetFlags: hipTexRefSetFlags
  cuTexRefSetFormat: hipTexRefSetFormat
  cuTexRefSetMaxAnisotropy: hipTexRefSetMaxAnisotropy
  cuTexRefSetMipmapFilterMode:
    hip: hipTexRefSetMipmapFilterMode
    calls:
      - {arity: 2, becomes: "hipTexRefSetMipmapFilterMode($1, (enum hipTextureFilterMode)$2)"}
  cuTexRefSetMipmapLevelBias: hipTexRefSetMipmapLevelBias
  cuTexRefSetMipmapLevelClamp: hipTexRefSetMipmapLevelClamp
  cuTexRefSetMipmappedArray: hipTexRefSetMipmappedArray
  cuThreadExchangeStreamCaptureMode: {hip: hipThreadExchangeStreamCaptureMode, since: "5.2"}
  cuUserObjectCreate: {hip: hipUserObjectCreate, since: "5.3"}
  cuUserObjectRelease: {hip: hipUserObjectRelease, since: "5.3"}
  cuUserObjectRetain: {hip: hipUserObjectRetain, since: "5.3"}
  cuVDPAUCtxCreate: {gap: vdpau}
  cuVDPAUCtxCreate_v2: {gap: vdpau}
  cuVDPAUGetDevice: {gap: vdpau}
  cuWGLGetDevice: {gap: old-opengl}
  cuWaitExternalSemaphoresAsync: hipWaitExternalSemaphoresAsync

types:
  cuuint32_t: {hip: uint32_t, is: uint32_t}
  cuuint64_t: {hip: uint64_t, is: uint64_t}
  CUdeviceptr_v2: {hip: hipDeviceptr_t, is: unsigned long long, pointer: void}
  CUdeviceptr: {hip: hipDeviceptr_t, is: unsigned long long, pointer: void}
  CUdevice_v1: {hip: hipDevice_t, is: int}
  CUdevice: {hip: hipDevice_t, is: int}
  CUcontext: {hip: hipCtx_t, is: struct CUctx_st *}
  CUmodule: {hip: hipModule_t, is: struct CUmod_st *}
  CUfunction: {hip: hipFunction_t, is: struct CUfunc_st *}
  CUlibrary: {hip: cu2hipLibrary, include: cu2hip/libraries.h, is: struct CUlib_st *}
  CUkernel: {hip: cu2hipKernel, include: cu2hip/libraries.h, is: struct CUkern_st *}
  CUarray: {hip: hipArray_t, is: struct CUarray_st *}
  CUmipmappedArray: {hip: hipMipmappedArray_t, is: struct CUmipmappedArray_st *}
  CUtexref: {hip: cu2hipTexRef, include: cu2hip/driver.h, since: "5.2", is: struct CUtexref_st *}
  CUsurfref: {gap: surface-references, is: struct CUsurfref_st *}
  CUevent: {hip: hipEvent_t, is: struct CUevent_st *}
  CUstream: {hip: hipStream_t, is: struct CUstream_st *}
  CUgraphicsResource: {hip: hipGraphicsResource_t, is: struct CUgraphicsResource_st *}
  CUtexObject_v1: {hip: hipTextureObject_t, is: unsigned long long, pointer: __hip_texture}
  CUtexObject: {hip: hipTextureObject_t, is: unsigned long long, pointer: __hip_texture}
  CUsurfObject_v1: {hip: hipSurfaceObject_t, is: unsigned long long, pointer: __hip_surface}
  CUsurfObject: {hip: hipSurfaceObject_t, is: unsigned long long, pointer: __hip_surface}
  CUexternalMemory: {hip: hipExternalMemory_t, is: struct CUextMemory_st *, pointer: void}
  CUexternalSemaphore: {hip: hipExternalSemaphore_t, is: struct CUextSemaphore_st *, pointer: void}
  CUgraph: {hip: hipGraph_t, is: struct CUgraph_st *}
  CUgraphNode: {hip: hipGraphNode_t, is: struct CUgraphNode_st *}
  CUgraphExec: {hip: hipGraphExec_t, is: struct CUgraphExec_st *}
  CUmemoryPool: {hip: hipMemPool_t, since: "5.2", is: struct CUmemPoolHandle_st *}
  CUuserObject: {hip: hipUserObject_t, since: "5.3", is: struct CUuserObject_st *}
  CUipcEventHandle_v1: {hip: hipIpcEventHandle_t, is: struct CUipcEventHandle_st}
  CUipcEventHandle: {hip: hipIpcEventHandle_t, is: struct CUipcEventHandle_st}
  CUipcMemHandle_v1: {hip: hipIpcMemHandle_t, is: struct CUipcMemHandle_st}
  CUipcMemHandle: {hip: hipIpcMemHandle_t, is: struct CUipcMemHandle_st}
  CUipcMem_flags: {hip: unsigned int, is: enum CUipcMem_flags_enum}
  CUmemAttach_flags: {hip: unsigned int, is: enum CUmemAttach_flags_enum}
  CUctx_flags: {hip: unsigned int, is: enum CUctx_flags_enum}
  CUevent_sched_flags: {hip: unsigned int, is: enum CUevent_sched_flags_enum}
  cl_event_flags: {gap: opencl, is: enum cl_event_flags_enum}
  cl_context_flags: {gap: opencl, is: enum cl_context_flags_enum}
  CUstream_flags: {hip: unsigned int, is: enum CUstream_flags_enum}
  CUevent_flags: {hip: unsigned int, is: enum CUevent_flags_enum}
  CUevent_record_flags: {hip: unsigned int, is: enum CUevent_record_flags_enum}
  CUevent_wait_flags: {hip: unsigned int, is: enum CUevent_wait_flags_enum}
  CUstreamWaitValue_flags: {hip: unsigned int, is: enum CUstreamWaitValue_flags_enum}
  CUstreamWriteValue_flags: {hip: unsigned int, is: enum CUstreamWriteValue_flags_enum}
  CUstreamBatchMemOpType: {hip: hipStreamBatchMemOpType, since: "6.4", is: enum CUstreamBatchMemOpType_enum}
  CUstreamMemoryBarrier_flags: {gap: stream-operations, is: enum CUstreamMemoryBarrier_flags_enum}
  CUstreamBatchMemOpParams_v1:
    hip: hipStreamBatchMemOpParams
    since: "6.4"
    is: struct CUstreamBatchMemOpParams_union
  CUstreamBatchMemOpParams:
    hip: hipStreamBatchMemOpParams
    since: "6.4"
    is: struct CUstreamBatchMemOpParams_union
  CUDA_BATCH_MEM_OP_NODE_PARAMS:
    hip: hipBatchMemOpNodeParams
    since: "6.4"
    is: struct CUDA_BATCH_MEM_OP_NODE_PARAMS_v1_st
  CUoccupancy_flags: {hip: unsigned int, is: enum CUoccupancy_flags_enum}
  CUstreamUpdateCaptureDependencies_flags:
    hip: hipStreamUpdateCaptureDependenciesFlags
    is: enum CUstreamUpdateCaptureDependencies_flags_enum
  CUarray_format: {hip: hipArray_Format, is: enum CUarray_format_enum}
  CUaddress_mode: {hip: HIPaddress_mode, is: enum CUaddress_mode_enum}
  CUfilter_mode: {hip: HIPfilter_mode, is: enum CUfilter_mode_enum}
  CUdevice_attribute: {hip: hipDeviceAttribute_t, is: enum CUdevice_attribute_enum}
  CUdevprop_v1: {hip: cu2hipDevprop, include: cu2hip/driver.h, since: "5.2", is: struct CUdevprop_st}
  CUdevprop: {hip: cu2hipDevprop, include: cu2hip/driver.h, since: "5.2", is: struct CUdevprop_st}
  CUpointer_attribute: {hip: hipPointer_attribute, is: enum CUpointer_attribute_enum}
  CUfunction_attribute: {hip: hipFunction_attribute, is: enum CUfunction_attribute_enum}
  CUfunc_cache: {hip: hipFuncCache_t, is: enum CUfunc_cache_enum}
  CUsharedconfig: {hip: hipSharedMemConfig, is: enum CUsharedconfig_enum}
  CUshared_carveout:
    hip: cu2hipSharedCarveout
    include: cu2hip/runtime.h
    since: "5.2"
    is: enum CUshared_carveout_enum
  CUmemorytype: {hip: hipMemoryType, is: enum CUmemorytype_enum}
  CUcomputemode: {hip: enum hipComputeMode, is: enum CUcomputemode_enum}
  CUmem_advise: {hip: hipMemoryAdvise, is: enum CUmem_advise_enum}
  CUmem_range_attribute: {hip: hipMemRangeAttribute, is: enum CUmem_range_attribute_enum}
  CUjit_option: {hip: hipJitOption, is: enum CUjit_option_enum}
  CUjit_target: {hip: cu2hipJitTarget, include: cu2hip/jit_targets.h, is: enum CUjit_target_enum}
  CUjit_fallback: {hip: cu2hipJitFallback, include: cu2hip/jit_targets.h, is: enum CUjit_fallback_enum}
  CUjit_cacheMode: {hip: hipJitCacheMode, since: "6.4", is: enum CUjit_cacheMode_enum}
  CUjitInputType: {hip: hipJitInputType, since: "6.4", is: enum CUjitInputType_enum}
  CUlinkState: {hip: cu2hipLinkState, include: cu2hip/modules.h, since: "6.4", is: struct CUlinkState_st *}
  CUgraphicsRegisterFlags: {hip: hipGraphicsRegisterFlags, is: enum CUgraphicsRegisterFlags_enum}
  CUgraphicsMapResourceFlags: {gap: map-flags, is: enum CUgraphicsMapResourceFlags_enum}
  CUarray_cubemap_face: {gap: cubemap-faces, is: enum CUarray_cubemap_face_enum}
  CUlimit: {hip: enum hipLimit_t, is: enum CUlimit_enum}
  CUresourcetype: {hip: HIPresourcetype, is: enum CUresourcetype_enum}
  CUhostFn: {hip: hipHostFn_t, is: void (*)(void *)}
  CUaccessProperty: {hip: hipAccessProperty, since: "5.2", is: enum CUaccessProperty_enum}
  CUaccessPolicyWindow_v1: {hip: hipAccessPolicyWindow, since: "5.2", is: struct CUaccessPolicyWindow_st}
  CUaccessPolicyWindow: {hip: hipAccessPolicyWindow, since: "5.2", is: struct CUaccessPolicyWindow_st}
  CUDA_KERNEL_NODE_PARAMS_v1: {hip: hipKernelNodeParams, is: struct CUDA_KERNEL_NODE_PARAMS_st}
  CUDA_KERNEL_NODE_PARAMS_v2: {hip: hipKernelNodeParams, is: struct CUDA_KERNEL_NODE_PARAMS_v2_st}
  CUDA_KERNEL_NODE_PARAMS: {hip: hipKernelNodeParams, is: struct CUDA_KERNEL_NODE_PARAMS_v2_st}
  CUDA_MEMSET_NODE_PARAMS_v1: {hip: hipMemsetParams, is: struct CUDA_MEMSET_NODE_PARAMS_st}
  CUDA_MEMSET_NODE_PARAMS: {hip: hipMemsetParams, is: struct CUDA_MEMSET_NODE_PARAMS_st}
  CUDA_HOST_NODE_PARAMS_v1: {hip: hipHostNodeParams, is: struct CUDA_HOST_NODE_PARAMS_st}
  CUDA_HOST_NODE_PARAMS: {hip: hipHostNodeParams, is: struct CUDA_HOST_NODE_PARAMS_st}
  CUgraphNodeType: {hip: hipGraphNodeType, is: enum CUgraphNodeType_enum}
  CUgraphInstantiateResult:
    hip: hipGraphInstantiateResult
    since: "6.2"
    is: enum CUgraphInstantiateResult_enum
  CUDA_GRAPH_INSTANTIATE_PARAMS:
    hip: hipGraphInstantiateParams
    since: "6.2"
    is: struct CUDA_GRAPH_INSTANTIATE_PARAMS_st
  CUsynchronizationPolicy: {hip: hipSynchronizationPolicy, is: enum CUsynchronizationPolicy_enum, since: "7.1"}
  CUclusterSchedulingPolicy: {gap: clusters, is: enum CUclusterSchedulingPolicy_enum}
  CUlaunchMemSyncDomain: {hip: hipLaunchMemSyncDomain, is: enum CUlaunchMemSyncDomain_enum, since: "7.1"}
  CUlaunchMemSyncDomainMap: {hip: hipLaunchMemSyncDomainMap, is: struct CUlaunchMemSyncDomainMap_st, since: "7.1"}
  CUlaunchAttributeID: {hip: hipLaunchAttributeID, since: "6.2", is: enum CUlaunchAttributeID_enum}
  CUlaunchAttributeValue:
    hip: hipLaunchAttributeValue
    since: "6.2"
    is: struct CUlaunchAttributeValue_union
  CUlaunchAttribute: {hip: hipLaunchAttribute, since: "7.0", is: struct CUlaunchAttribute_st}
  CUlaunchConfig: {hip: HIP_LAUNCH_CONFIG, since: "7.0", is: struct CUlaunchConfig_st}
  CUkernelNodeAttrID: {hip: hipLaunchAttributeID, since: "6.2", is: enum CUlaunchAttributeID_enum}
  CUkernelNodeAttrValue_v1:
    hip: hipLaunchAttributeValue
    since: "6.2"
    is: struct CUlaunchAttributeValue_union
  CUkernelNodeAttrValue: {hip: hipLaunchAttributeValue, since: "6.2", is: struct CUlaunchAttributeValue_union}
  CUstreamCaptureStatus: {hip: hipStreamCaptureStatus, is: enum CUstreamCaptureStatus_enum}
  CUstreamCaptureMode: {hip: hipStreamCaptureMode, is: enum CUstreamCaptureMode_enum}
  CUstreamAttrID: {hip: hipLaunchAttributeID, since: "6.2", is: enum CUlaunchAttributeID_enum}
  CUstreamAttrValue_v1: {hip: hipLaunchAttributeValue, since: "6.2", is: struct CUlaunchAttributeValue_union}
  CUstreamAttrValue: {hip: hipLaunchAttributeValue, since: "6.2", is: struct CUlaunchAttributeValue_union}
  CUdriverProcAddress_flags: {gap: entry-points, is: enum CUdriverProcAddress_flags_enum}
  CUdriverProcAddressQueryResult: {gap: entry-points, is: enum CUdriverProcAddressQueryResult_enum}
  CUexecAffinityType: {gap: green-contexts, is: enum CUexecAffinityType_enum}
  CUexecAffinitySmCount_v1: {gap: green-contexts, is: struct CUexecAffinitySmCount_st}
  CUexecAffinitySmCount: {gap: green-contexts, is: struct CUexecAffinitySmCount_st}
  CUexecAffinityParam_v1: {gap: green-contexts, is: struct CUexecAffinityParam_st}
  CUexecAffinityParam: {gap: green-contexts, is: struct CUexecAffinityParam_st}
  CUlibraryOption: {hip: cu2hipLibraryOption, include: cu2hip/libraries.h, is: enum CUlibraryOption_enum}
  CUlibraryHostUniversalFunctionAndDataTable:
    gap: jit-options
    is: struct CUlibraryHostUniversalFunctionAndDataTable_st
  CUresult: {hip: hipError_t, is: enum cudaError_enum}
  CUdevice_P2PAttribute: {hip: hipDeviceP2PAttr, is: enum CUdevice_P2PAttribute_enum}
  CUstreamCallback: {hip: hipStreamCallback_t, is: "void (*)(CUstream, CUresult, void *)"}
  CUoccupancyB2DSize:
    hip: cu2hipOccupancyB2DSize
    include: cu2hip/driver.h
    since: "5.2"
    is: size_t (*)(int)
  CUDA_MEMCPY2D_v2: {hip: hip_Memcpy2D, is: struct CUDA_MEMCPY2D_st}
  CUDA_MEMCPY2D: {hip: hip_Memcpy2D, is: struct CUDA_MEMCPY2D_st}
  CUDA_MEMCPY3D_v2: {hip: HIP_MEMCPY3D, is: struct CUDA_MEMCPY3D_st}
  CUDA_MEMCPY3D: {hip: HIP_MEMCPY3D, is: struct CUDA_MEMCPY3D_st}
  CUDA_MEMCPY3D_PEER_v1: {hip: cu2hipDrvMemcpy3DPeerParms, include: cu2hip/peer_copies.h, since: "6.2", is: struct CUDA_MEMCPY3D_PEER_st}
  CUDA_MEMCPY3D_PEER: {hip: cu2hipDrvMemcpy3DPeerParms, include: cu2hip/peer_copies.h, since: "6.2", is: struct CUDA_MEMCPY3D_PEER_st}
  CUDA_ARRAY_DESCRIPTOR_v2: {hip: HIP_ARRAY_DESCRIPTOR, is: struct CUDA_ARRAY_DESCRIPTOR_st}
  CUDA_ARRAY_DESCRIPTOR: {hip: HIP_ARRAY_DESCRIPTOR, is: struct CUDA_ARRAY_DESCRIPTOR_st}
  CUDA_ARRAY3D_DESCRIPTOR_v2: {hip: HIP_ARRAY3D_DESCRIPTOR, is: struct CUDA_ARRAY3D_DESCRIPTOR_st}
  CUDA_ARRAY3D_DESCRIPTOR: {hip: HIP_ARRAY3D_DESCRIPTOR, is: struct CUDA_ARRAY3D_DESCRIPTOR_st}
  CUDA_ARRAY_SPARSE_PROPERTIES_v1: {gap: sparse-arrays, is: struct CUDA_ARRAY_SPARSE_PROPERTIES_st}
  CUDA_ARRAY_SPARSE_PROPERTIES: {gap: sparse-arrays, is: struct CUDA_ARRAY_SPARSE_PROPERTIES_st}
  CUDA_ARRAY_MEMORY_REQUIREMENTS_v1: {gap: sparse-arrays, is: struct CUDA_ARRAY_MEMORY_REQUIREMENTS_st}
  CUDA_ARRAY_MEMORY_REQUIREMENTS: {gap: sparse-arrays, is: struct CUDA_ARRAY_MEMORY_REQUIREMENTS_st}
  CUDA_RESOURCE_DESC_v1: {hip: HIP_RESOURCE_DESC, is: struct CUDA_RESOURCE_DESC_st}
  CUDA_RESOURCE_DESC: {hip: HIP_RESOURCE_DESC, is: struct CUDA_RESOURCE_DESC_st}
  CUDA_TEXTURE_DESC_v1: {hip: HIP_TEXTURE_DESC, is: struct CUDA_TEXTURE_DESC_st}
  CUDA_TEXTURE_DESC: {hip: HIP_TEXTURE_DESC, is: struct CUDA_TEXTURE_DESC_st}
  CUresourceViewFormat: {hip: HIPresourceViewFormat, is: enum CUresourceViewFormat_enum}
  CUDA_RESOURCE_VIEW_DESC_v1: {hip: HIP_RESOURCE_VIEW_DESC, is: struct CUDA_RESOURCE_VIEW_DESC_st}
  CUDA_RESOURCE_VIEW_DESC: {hip: HIP_RESOURCE_VIEW_DESC, is: struct CUDA_RESOURCE_VIEW_DESC_st}
  CUtensorMap: {hip: cu2hipTensorMap, include: cu2hip/tensor_maps.h, is: struct CUtensorMap_st}
  CUtensorMapDataType: {hip: cu2hipTensorMapDataType, include: cu2hip/tensor_maps.h, is: enum CUtensorMapDataType_enum}
  CUtensorMapInterleave: {hip: cu2hipTensorMapInterleave, include: cu2hip/tensor_maps.h, is: enum CUtensorMapInterleave_enum}
  CUtensorMapSwizzle: {hip: cu2hipTensorMapSwizzle, include: cu2hip/tensor_maps.h, is: enum CUtensorMapSwizzle_enum}
  CUtensorMapL2promotion: {hip: cu2hipTensorMapL2promotion, include: cu2hip/tensor_maps.h, is: enum CUtensorMapL2promotion_enum}
  CUtensorMapFloatOOBfill: {hip: cu2hipTensorMapFloatOOBfill, include: cu2hip/tensor_maps.h, is: enum CUtensorMapFloatOOBfill_enum}
  CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_v1:
    gap: pointer-attributes
    is: struct CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_st
  CUDA_POINTER_ATTRIBUTE_P2P_TOKENS:
    gap: pointer-attributes
    is: struct CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_st
  CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS:
    gap: pointer-attributes
    is: enum CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS_enum
  CUDA_LAUNCH_PARAMS_v1: {hip: hipFunctionLaunchParams, since: "5.5", is: struct CUDA_LAUNCH_PARAMS_st}
  CUDA_LAUNCH_PARAMS: {hip: hipFunctionLaunchParams, since: "5.5", is: struct CUDA_LAUNCH_PARAMS_st}
  CUexternalMemoryHandleType: {hip: hipExternalMemoryHandleType, is: enum CUexternalMemoryHandleType_enum}
  CUDA_EXTERNAL_MEMORY_HANDLE_DESC_v1:
    hip: hipExternalMemoryHandleDesc
    is: struct CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st
  CUDA_EXTERNAL_MEMORY_HANDLE_DESC:
    hip: hipExternalMemoryHandleDesc
    is: struct CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st
  CUDA_EXTERNAL_MEMORY_BUFFER_DESC_v1:
    hip: hipExternalMemoryBufferDesc
    is: struct CUDA_EXTERNAL_MEMORY_BUFFER_DESC_st
  CUDA_EXTERNAL_MEMORY_BUFFER_DESC:
    hip: hipExternalMemoryBufferDesc
    is: struct CUDA_EXTERNAL_MEMORY_BUFFER_DESC_st
  CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_v1:
    gap: mapped-mipmaps
    is: struct CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_st
  CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC:
    gap: mapped-mipmaps
    is: struct CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_st
  CUexternalSemaphoreHandleType:
    hip: hipExternalSemaphoreHandleType
    is: enum CUexternalSemaphoreHandleType_enum
  CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_v1:
    hip: hipExternalSemaphoreHandleDesc
    is: struct CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st
  CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC:
    hip: hipExternalSemaphoreHandleDesc
    is: struct CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st
  CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_v1:
    hip: hipExternalSemaphoreSignalParams
    is: struct CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st
  CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS:
    hip: hipExternalSemaphoreSignalParams
    is: struct CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st
  CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_v1:
    hip: hipExternalSemaphoreWaitParams
    is: struct CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st
  CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS:
    hip: hipExternalSemaphoreWaitParams
    is: struct CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st
  CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v1: {hip: hipExternalSemaphoreSignalNodeParams, is: struct CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_st, since: "5.7"}
  CUDA_EXT_SEM_SIGNAL_NODE_PARAMS: {hip: hipExternalSemaphoreSignalNodeParams, is: struct CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_st, since: "5.7"}
  CUDA_EXT_SEM_WAIT_NODE_PARAMS_v1: {hip: hipExternalSemaphoreWaitNodeParams, is: struct CUDA_EXT_SEM_WAIT_NODE_PARAMS_st, since: "5.7"}
  CUDA_EXT_SEM_WAIT_NODE_PARAMS: {hip: hipExternalSemaphoreWaitNodeParams, is: struct CUDA_EXT_SEM_WAIT_NODE_PARAMS_st, since: "5.7"}
  CUmemGenericAllocationHandle_v1:
    hip: hipMemGenericAllocationHandle_t
    since: "5.2"
    is: unsigned long long
    pointer: ihipMemGenericAllocationHandle
  CUmemGenericAllocationHandle: {hip: hipMemGenericAllocationHandle_t, since: "5.2", is: unsigned long long, pointer: ihipMemGenericAllocationHandle}
  CUmemAllocationHandleType:
    hip: hipMemAllocationHandleType
    since: "5.2"
    is: enum CUmemAllocationHandleType_enum
  CUmemAccess_flags: {hip: hipMemAccessFlags, since: "5.2", is: enum CUmemAccess_flags_enum}
  CUmemLocationType: {hip: hipMemLocationType, since: "5.2", is: enum CUmemLocationType_enum}
  CUmemAllocationType: {hip: hipMemAllocationType, since: "5.2", is: enum CUmemAllocationType_enum}
  CUmemAllocationGranularity_flags:
    hip: hipMemAllocationGranularity_flags
    since: "5.2"
    is: enum CUmemAllocationGranularity_flags_enum
  CUmemRangeHandleType: {hip: hipMemRangeHandleType, since: "7.0", is: enum CUmemRangeHandleType_enum}
  CUarraySparseSubresourceType: {gap: sparse-arrays, is: enum CUarraySparseSubresourceType_enum}
  CUmemOperationType: {gap: sparse-arrays, is: enum CUmemOperationType_enum}
  CUmemHandleType: {gap: sparse-arrays, is: enum CUmemHandleType_enum}
  CUarrayMapInfo_v1: {gap: sparse-arrays, is: struct CUarrayMapInfo_st}
  CUarrayMapInfo: {gap: sparse-arrays, is: struct CUarrayMapInfo_st}
  CUmemLocation_v1: {hip: hipMemLocation, since: "5.2", is: struct CUmemLocation_st}
  CUmemLocation: {hip: hipMemLocation, since: "5.2", is: struct CUmemLocation_st}
  CUmemAllocationCompType: {gap: compression, is: enum CUmemAllocationCompType_enum}
  CUmemAllocationProp_v1: {hip: hipMemAllocationProp, since: "5.2", is: struct CUmemAllocationProp_st}
  CUmemAllocationProp: {hip: hipMemAllocationProp, since: "5.2", is: struct CUmemAllocationProp_st}
  CUmemAccessDesc_v1: {hip: hipMemAccessDesc, since: "5.2", is: struct CUmemAccessDesc_st}
  CUmemAccessDesc: {hip: hipMemAccessDesc, since: "5.2", is: struct CUmemAccessDesc_st}
  CUgraphExecUpdateResult: {hip: hipGraphExecUpdateResult, is: enum CUgraphExecUpdateResult_enum}
  CUgraphExecUpdateResultInfo_v1:
    hip: cu2hipGraphExecUpdateResultInfo
    include: cu2hip/runtime.h
    since: "5.2"
    is: struct CUgraphExecUpdateResultInfo_st
  CUgraphExecUpdateResultInfo:
    hip: cu2hipGraphExecUpdateResultInfo
    include: cu2hip/runtime.h
    since: "5.2"
    is: struct CUgraphExecUpdateResultInfo_st
  CUmemPool_attribute: {hip: hipMemPoolAttr, since: "5.2", is: enum CUmemPool_attribute_enum}
  CUmemPoolProps_v1: {hip: hipMemPoolProps, since: "5.2", is: struct CUmemPoolProps_st}
  CUmemPoolProps: {hip: hipMemPoolProps, since: "5.2", is: struct CUmemPoolProps_st}
  CUmemPoolPtrExportData_v1:
    hip: hipMemPoolPtrExportData
    since: "5.2"
    is: struct CUmemPoolPtrExportData_st
  CUmemPoolPtrExportData: {hip: hipMemPoolPtrExportData, since: "5.2", is: struct CUmemPoolPtrExportData_st}
  CUDA_MEM_ALLOC_NODE_PARAMS:
    hip: hipMemAllocNodeParams
    since: "5.5"
    is: struct CUDA_MEM_ALLOC_NODE_PARAMS_v1_st
  CUgraphMem_attribute: {hip: hipGraphMemAttributeType, since: "5.3", is: enum CUgraphMem_attribute_enum}
  CUflushGPUDirectRDMAWritesOptions:
    hip: enum hipFlushGPUDirectRDMAWritesOptions
    since: "6.1"
    is: enum CUflushGPUDirectRDMAWritesOptions_enum
  CUGPUDirectRDMAWritesOrdering:
    hip: enum hipGPUDirectRDMAWritesOrdering
    since: "6.1"
    is: enum CUGPUDirectRDMAWritesOrdering_enum
  CUflushGPUDirectRDMAWritesScope: {gap: rdma, is: enum CUflushGPUDirectRDMAWritesScope_enum}
  CUflushGPUDirectRDMAWritesTarget: {gap: rdma, is: enum CUflushGPUDirectRDMAWritesTarget_enum}
  CUgraphDebugDot_flags: {hip: enum hipGraphDebugDotFlags, since: "5.5", is: enum CUgraphDebugDot_flags_enum}
  CUuserObject_flags: {hip: hipUserObjectFlags, since: "5.3", is: enum CUuserObject_flags_enum}
  CUuserObjectRetain_flags:
    hip: hipUserObjectRetainFlags
    since: "5.3"
    is: enum CUuserObjectRetain_flags_enum
  CUgraphInstantiate_flags:
    hip: hipGraphInstantiateFlags
    since: "5.2"
    is: enum CUgraphInstantiate_flags_enum
  CUmoduleLoadingMode: {gap: lazy-loading, is: enum CUmoduleLoadingMode_enum}
  CUGLDeviceList: {hip: hipGLDeviceList, since: "6.3", is: enum CUGLDeviceList_enum}
  CUGLmap_flags: {gap: map-flags, is: enum CUGLmap_flags_enum}
  CUeglFrameType: {gap: egl, is: enum CUeglFrameType_enum}
  CUeglResourceLocationFlags: {gap: egl, is: enum CUeglResourceLocationFlags_enum}
  CUeglColorFormat: {gap: egl, is: enum CUeglColorFormat_enum}
  CUeglFrame_v1: {gap: egl, is: struct CUeglFrame_st}
  CUeglFrame: {gap: egl, is: struct CUeglFrame_st}
  CUeglStreamConnection: {gap: egl, is: struct CUeglStreamConnection_st *}
  CUoutput_mode: {gap: profiler, is: enum CUoutput_mode_enum}
  CUgraphConditionalHandle: {gap: conditional-nodes, is: uint64_t}
  CUgraphDeviceNode: {gap: device-graphs, is: struct CUgraphDeviceUpdatableNode_st *}
  CUasyncCallbackHandle: {gap: notifications, is: struct CUasyncCallbackEntry_st *}
  CUgreenCtx: {gap: green-contexts, is: struct CUgreenCtx_st *}
  CUmemFabricHandle_v1: {gap: fabric, is: struct CUmemFabricHandle_st}
  CUmemFabricHandle: {gap: fabric, is: struct CUmemFabricHandle_st}
  CUDA_BATCH_MEM_OP_NODE_PARAMS_v1:
    hip: hipBatchMemOpNodeParams
    since: "6.4"
    is: struct CUDA_BATCH_MEM_OP_NODE_PARAMS_v1_st
  CUDA_BATCH_MEM_OP_NODE_PARAMS_v2:
    hip: hipBatchMemOpNodeParams
    since: "6.4"
    is: struct CUDA_BATCH_MEM_OP_NODE_PARAMS_v2_st
  CUasyncNotificationType: {gap: notifications, is: enum CUasyncNotificationType_enum}
  CUasyncNotificationInfo: {gap: notifications, is: struct CUasyncNotificationInfo_st}
  CUasyncCallback:
    gap: notifications
    is: void (*)(CUasyncNotificationInfo *, void *, CUasyncCallbackHandle)
  CUDA_KERNEL_NODE_PARAMS_v3: {hip: hipKernelNodeParams, is: struct CUDA_KERNEL_NODE_PARAMS_v3_st}
  CUDA_MEMSET_NODE_PARAMS_v2: {hip: hipMemsetParams, is: struct CUDA_MEMSET_NODE_PARAMS_v2_st}
  CUDA_HOST_NODE_PARAMS_v2: {hip: hipHostNodeParams, is: struct CUDA_HOST_NODE_PARAMS_v2_st}
  CUgraphConditionalNodeType: {gap: conditional-nodes, is: enum CUgraphConditionalNodeType_enum}
  CUgraphDependencyType: {hip: hipGraphDependencyType, since: "6.2", is: enum CUgraphDependencyType_enum}
  CUgraphEdgeData: {hip: hipGraphEdgeData, since: "6.2", is: struct CUgraphEdgeData_st}
  CUcigDataType: {gap: shared-graphics-context, is: enum CUcigDataType_enum}
  CUctxCigParam: {gap: shared-graphics-context, is: struct CUctxCigParam_st}
  CUctxCreateParams:
    hip: cu2hipCtxCreateParams
    include: cu2hip/driver.h
    since: "5.2"
    is: struct CUctxCreateParams_st
  CUDA_MEMCPY_NODE_PARAMS: {gap: typed-nodes, is: struct CUDA_MEMCPY_NODE_PARAMS_st}
  CUtensorMapIm2ColWideMode: {hip: cu2hipTensorMapIm2ColWideMode, include: cu2hip/tensor_maps.h, is: enum CUtensorMapIm2ColWideMode_enum}
  CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2: {hip: hipExternalSemaphoreSignalNodeParams, is: struct CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2_st, since: "5.7"}
  CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2: {hip: hipExternalSemaphoreWaitNodeParams, is: struct CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2_st, since: "5.7"}
  CUmemRangeFlags: {hip: hipMemRangeFlags, since: "7.0", is: enum CUmemRangeFlags_enum}
  CUmulticastGranularity_flags: {gap: multicast, is: enum CUmulticastGranularity_flags_enum}
  CUmulticastObjectProp_v1: {gap: multicast, is: struct CUmulticastObjectProp_st}
  CUmulticastObjectProp: {gap: multicast, is: struct CUmulticastObjectProp_st}
  CUmemcpyFlags: {hip: cu2hipMemcpyFlags, include: cu2hip/memory_batches.h, is: enum CUmemcpyFlags_enum}
  CUmemcpySrcAccessOrder: {hip: cu2hipMemcpySrcAccessOrder, include: cu2hip/memory_batches.h, is: enum CUmemcpySrcAccessOrder_enum}
  CUmemcpyAttributes_v1: {hip: cu2hipMemcpyAttributes, include: cu2hip/memory_batches.h, is: struct CUmemcpyAttributes_st}
  CUmemcpyAttributes: {hip: cu2hipMemcpyAttributes, include: cu2hip/memory_batches.h, is: struct CUmemcpyAttributes_st}
  CUmemcpy3DOperandType: {hip: cu2hipMemcpy3DOperandType, is: enum CUmemcpy3DOperandType_enum, include: cu2hip/box_batches.h, since: "6.2"}
  CUoffset3D_v1: {hip: cu2hipOffset3D, is: struct CUoffset3D_st, include: cu2hip/box_batches.h, since: "6.2"}
  CUoffset3D: {hip: cu2hipOffset3D, is: struct CUoffset3D_st, include: cu2hip/box_batches.h, since: "6.2"}
  CUextent3D_v1: {hip: hipExtent, is: struct CUextent3D_st}
  CUextent3D: {hip: hipExtent, is: struct CUextent3D_st}
  CUmemcpy3DOperand_v1: {hip: cu2hipMemcpy3DOperand, is: struct CUmemcpy3DOperand_st, include: cu2hip/box_batches.h, since: "6.2"}
  CUmemcpy3DOperand: {hip: cu2hipMemcpy3DOperand, is: struct CUmemcpy3DOperand_st, include: cu2hip/box_batches.h, since: "6.2"}
  CUDA_MEMCPY3D_BATCH_OP_v1: {hip: cu2hipMemcpy3DBatchOp, is: struct CUDA_MEMCPY3D_BATCH_OP_st, include: cu2hip/box_batches.h, since: "6.2"}
  CUDA_MEMCPY3D_BATCH_OP: {hip: cu2hipMemcpy3DBatchOp, is: struct CUDA_MEMCPY3D_BATCH_OP_st, include: cu2hip/box_batches.h, since: "6.2"}
  CUDA_MEM_ALLOC_NODE_PARAMS_v1:
    hip: hipMemAllocNodeParams
    since: "5.5"
    is: struct CUDA_MEM_ALLOC_NODE_PARAMS_v1_st
  CUDA_MEM_ALLOC_NODE_PARAMS_v2:
    hip: hipMemAllocNodeParams
    since: "5.5"
    is: struct CUDA_MEM_ALLOC_NODE_PARAMS_v2_st
  CUDA_MEM_FREE_NODE_PARAMS:
    hip: hipMemFreeNodeParams
    since: "6.1"
    is: struct CUDA_MEM_FREE_NODE_PARAMS_st
  CUgraphChildGraphNodeOwnership: {gap: graph-ownership, is: enum CUgraphChildGraphNodeOwnership_enum}
  CUDA_CHILD_GRAPH_NODE_PARAMS:
    hip: hipChildGraphNodeParams
    since: "6.1"
    is: struct CUDA_CHILD_GRAPH_NODE_PARAMS_st
  CUDA_EVENT_RECORD_NODE_PARAMS:
    hip: hipEventRecordNodeParams
    since: "6.1"
    is: struct CUDA_EVENT_RECORD_NODE_PARAMS_st
  CUDA_EVENT_WAIT_NODE_PARAMS:
    hip: hipEventWaitNodeParams
    since: "6.1"
    is: struct CUDA_EVENT_WAIT_NODE_PARAMS_st
  CUgraphNodeParams:
    hip: hipGraphNodeParams
    since: "6.1"
    is: struct CUgraphNodeParams_st
    note: In C++, a hipGraphNodeParams needs an initialiser, such as = {}.
  CUdeviceNumaConfig: {gap: numa, is: enum CUdeviceNumaConfig_enum}
  CUprocessState: {gap: checkpoints, is: enum CUprocessState_enum}
  CUcheckpointLockArgs: {gap: checkpoints, is: struct CUcheckpointLockArgs_st}
  CUcheckpointCheckpointArgs: {gap: checkpoints, is: struct CUcheckpointCheckpointArgs_st}
  CUcheckpointRestoreArgs: {gap: checkpoints, is: struct CUcheckpointRestoreArgs_st}
  CUcheckpointUnlockArgs: {gap: checkpoints, is: struct CUcheckpointUnlockArgs_st}
  CUmemDecompressAlgorithm: {gap: decompression, is: enum CUmemDecompressAlgorithm_enum}
  CUmemDecompressParams: {gap: decompression, is: struct CUmemDecompressParams_st}
  CUfunctionLoadingState: {gap: lazy-loading, is: enum CUfunctionLoadingState_enum}
  CUcoredumpSettings: {gap: core-dumps, is: enum CUcoredumpSettings_enum}
  CUdevResourceDesc: {gap: green-contexts, is: struct CUdevResourceDesc_st *}
  CUdevSmResource: {gap: green-contexts, is: struct CUdevSmResource_st}
  CUdevResource_v1: {gap: green-contexts, is: struct CUdevResource_st}
  CUdevResource: {gap: green-contexts, is: struct CUdevResource_st}
  CUlogLevel: {gap: logs, is: enum CUlogLevel_enum}
  CUlogsCallbackHandle: {gap: logs, is: struct CUlogsCallbackEntry_st *}
  CUlogsCallback: {gap: logs, is: "void (*)(void *, CUlogLevel, char *, size_t)"}
  CUlogIterator: {gap: logs, is: unsigned int}
  CUhostTaskSyncMode: {gap: tuning, is: enum CUhostTaskSyncMode_enum}
  CUatomicOperation: {gap: atomic-queries, is: enum CUatomicOperation_enum}
  CUatomicOperationCapability: {gap: atomic-queries, is: enum CUatomicOperationCapability_enum}
  CUstreamAtomicReductionOpType: {gap: stream-operations, is: enum CUstreamAtomicReductionOpType_enum}
  CUstreamAtomicReductionDataType: {gap: stream-operations, is: enum CUstreamAtomicReductionDataType_enum}
  CUlaunchAttributePortableClusterMode: {gap: clusters, is: enum CUlaunchAttributePortableClusterMode_enum}
  CUsharedMemoryMode: {gap: tuning, is: enum CUsharedMemoryMode_enum}
  CUstreamCigDataType: {gap: shared-graphics-context, is: enum CUstreamCigDataType_enum}
  CUstreamCigParam: {gap: shared-graphics-context, is: struct CUstreamCigParam_st}
  CUstreamCigCaptureParams: {gap: shared-graphics-context, is: struct CUstreamCigCaptureParams_st}
  CUcheckpointGpuPair: {gap: checkpoints, is: struct CUcheckpointGpuPair_st}
  CUcoredumpCallbackHandle: {gap: core-dumps, is: struct CUcoredumpCallbackEntry_st *}
  CUcoredumpStatusCallback: {gap: core-dumps, is: "void (*)(void *, int, CUdevice)"}
  CUdevWorkqueueConfigResource: {gap: green-contexts, is: struct CUdevWorkqueueConfigResource_st}
  CUdevWorkqueueResource: {gap: green-contexts, is: struct CUdevWorkqueueResource_st}
  CU_DEV_SM_RESOURCE_GROUP_PARAMS: {gap: green-contexts, is: struct CU_DEV_SM_RESOURCE_GROUP_PARAMS_st}
  CUd3d9DeviceList: {gap: direct3d, is: enum CUd3d9DeviceList_enum}
  CUd3d10DeviceList: {gap: direct3d, is: enum CUd3d10DeviceList_enum}
  CUd3d11DeviceList: {gap: direct3d, is: enum CUd3d11DeviceList_enum}
  CUd3d9register_flags: {gap: direct3d, is: enum CUd3d9register_flags_enum}
  CUD3D10register_flags: {gap: direct3d, is: enum CUD3D10register_flags_enum}
  CUd3d9map_flags: {gap: direct3d, is: enum CUd3d9map_flags_enum}
  CUD3D10map_flags: {gap: direct3d, is: enum CUD3D10map_flags_enum}

enums:
  CUipcMem_flags_enum:
    hip: unsigned int
    tagless: true
    values:
      CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS: hipIpcMemLazyEnablePeerAccess
  CUmemAttach_flags_enum:
    hip: unsigned int
    tagless: true
    values:
      CU_MEM_ATTACH_GLOBAL: hipMemAttachGlobal
      CU_MEM_ATTACH_HOST: hipMemAttachHost
      CU_MEM_ATTACH_SINGLE: hipMemAttachSingle
  CUctx_flags_enum:
    hip: unsigned int
    tagless: true
    values:
      CU_CTX_SCHED_AUTO: hipDeviceScheduleAuto
      CU_CTX_SCHED_SPIN: hipDeviceScheduleSpin
      CU_CTX_SCHED_YIELD: hipDeviceScheduleYield
      CU_CTX_SCHED_BLOCKING_SYNC: hipDeviceScheduleBlockingSync
      CU_CTX_BLOCKING_SYNC: hipDeviceScheduleBlockingSync
      CU_CTX_SCHED_MASK: hipDeviceScheduleMask
      CU_CTX_MAP_HOST: hipDeviceMapHost
      CU_CTX_LMEM_RESIZE_TO_MAX: hipDeviceLmemResizeToMax
      CU_CTX_FLAGS_MASK: {gap: bounds}
      CU_CTX_COREDUMP_ENABLE: {gap: core-dumps}
      CU_CTX_USER_COREDUMP_ENABLE: {gap: core-dumps}
      CU_CTX_SYNC_MEMOPS: {gap: context-flags}
  CUevent_sched_flags_enum:
    hip: unsigned int
    tagless: true
    values:
      CU_EVENT_SCHED_AUTO: hipDeviceScheduleAuto
      CU_EVENT_SCHED_SPIN: hipDeviceScheduleSpin
      CU_EVENT_SCHED_YIELD: hipDeviceScheduleYield
      CU_EVENT_SCHED_BLOCKING_SYNC: hipDeviceScheduleBlockingSync
  cl_event_flags_enum:
    gap: opencl
    values:
      NVCL_EVENT_SCHED_AUTO: {gap: opencl}
      NVCL_EVENT_SCHED_SPIN: {gap: opencl}
      NVCL_EVENT_SCHED_YIELD: {gap: opencl}
      NVCL_EVENT_SCHED_BLOCKING_SYNC: {gap: opencl}
  cl_context_flags_enum:
    gap: opencl
    values:
      NVCL_CTX_SCHED_AUTO: {gap: opencl}
      NVCL_CTX_SCHED_SPIN: {gap: opencl}
      NVCL_CTX_SCHED_YIELD: {gap: opencl}
      NVCL_CTX_SCHED_BLOCKING_SYNC: {gap: opencl}
  CUstream_flags_enum:
    hip: unsigned int
    tagless: true
    values:
      CU_STREAM_DEFAULT: hipStreamDefault
      CU_STREAM_NON_BLOCKING: hipStreamNonBlocking
  CUevent_flags_enum:
    hip: unsigned int
    tagless: true
    values:
      CU_EVENT_DEFAULT: hipEventDefault
      CU_EVENT_BLOCKING_SYNC: hipEventBlockingSync
      CU_EVENT_DISABLE_TIMING: hipEventDisableTiming
      CU_EVENT_INTERPROCESS: hipEventInterprocess
  CUevent_record_flags_enum:
    hip: unsigned int
    tagless: true
    values:
      CU_EVENT_RECORD_DEFAULT: {hip: hipEventRecordDefault, since: "6.4"}
      CU_EVENT_RECORD_EXTERNAL: {hip: hipEventRecordExternal, since: "6.4"}
  CUevent_wait_flags_enum:
    hip: unsigned int
    tagless: true
    values:
      CU_EVENT_WAIT_DEFAULT: {hip: hipEventWaitDefault, since: "6.4"}
      CU_EVENT_WAIT_EXTERNAL:
        hip: hipEventWaitExternal
        since: "6.4"
  CUstreamWaitValue_flags_enum:
    hip: unsigned int
    tagless: true
    values:
      CU_STREAM_WAIT_VALUE_GEQ:
        hip: hipStreamWaitValueGte
        differs: CUDA compares cyclically, as (int)(*address - value) >= 0; HIP compares plainly, so a counter must not wrap.
      CU_STREAM_WAIT_VALUE_EQ: hipStreamWaitValueEq
      CU_STREAM_WAIT_VALUE_AND: hipStreamWaitValueAnd
      CU_STREAM_WAIT_VALUE_NOR: hipStreamWaitValueNor
      CU_STREAM_WAIT_VALUE_FLUSH: {gap: stream-operations}
  CUstreamWriteValue_flags_enum:
    hip: unsigned int
    tagless: true
    values:
      CU_STREAM_WRITE_VALUE_DEFAULT:
        hip: cu2hipStreamWriteValueDefault
        include: cu2hip/driver.h
        since: "5.2"
      CU_STREAM_WRITE_VALUE_NO_MEMORY_BARRIER: {gap: stream-operations}
  CUstreamBatchMemOpType_enum:
    hip: hipStreamBatchMemOpType
    since: "6.4"
    values:
      CU_STREAM_MEM_OP_WAIT_VALUE_32: hipStreamMemOpWaitValue32
      CU_STREAM_MEM_OP_WRITE_VALUE_32: hipStreamMemOpWriteValue32
      CU_STREAM_MEM_OP_WAIT_VALUE_64: hipStreamMemOpWaitValue64
      CU_STREAM_MEM_OP_WRITE_VALUE_64: hipStreamMemOpWriteValue64
      CU_STREAM_MEM_OP_BARRIER: {gap: stream-operations}
      CU_STREAM_MEM_OP_FLUSH_REMOTE_WRITES: {gap: stream-operations}
      CU_STREAM_MEM_OP_ATOMIC_REDUCTION: {gap: stream-operations}
  CUstreamMemoryBarrier_flags_enum:
    gap: stream-operations
    values:
      CU_STREAM_MEMORY_BARRIER_TYPE_SYS: {gap: stream-operations}
      CU_STREAM_MEMORY_BARRIER_TYPE_GPU: {gap: stream-operations}
  CUoccupancy_flags_enum:
    hip: unsigned int
    tagless: true
    values:
      CU_OCCUPANCY_DEFAULT: hipOccupancyDefault
      CU_OCCUPANCY_DISABLE_CACHING_OVERRIDE: {hip: hipOccupancyDisableCachingOverride, since: "5.5"}
  CUstreamUpdateCaptureDependencies_flags_enum:
    hip: hipStreamUpdateCaptureDependenciesFlags
    values:
      CU_STREAM_ADD_CAPTURE_DEPENDENCIES: hipStreamAddCaptureDependencies
      CU_STREAM_SET_CAPTURE_DEPENDENCIES: hipStreamSetCaptureDependencies
  CUarray_format_enum:
    hip: hipArray_Format
    values:
      CU_AD_FORMAT_UNSIGNED_INT8: HIP_AD_FORMAT_UNSIGNED_INT8
      CU_AD_FORMAT_UNSIGNED_INT16: HIP_AD_FORMAT_UNSIGNED_INT16
      CU_AD_FORMAT_UNSIGNED_INT32: HIP_AD_FORMAT_UNSIGNED_INT32
      CU_AD_FORMAT_SIGNED_INT8: HIP_AD_FORMAT_SIGNED_INT8
      CU_AD_FORMAT_SIGNED_INT16: HIP_AD_FORMAT_SIGNED_INT16
      CU_AD_FORMAT_SIGNED_INT32: HIP_AD_FORMAT_SIGNED_INT32
      CU_AD_FORMAT_HALF: HIP_AD_FORMAT_HALF
      CU_AD_FORMAT_FLOAT: HIP_AD_FORMAT_FLOAT
      CU_AD_FORMAT_NV12: {gap: array-formats}
      CU_AD_FORMAT_UNORM_INT8X1: {gap: array-formats}
      CU_AD_FORMAT_UNORM_INT8X2: {gap: array-formats}
      CU_AD_FORMAT_UNORM_INT8X4: {gap: array-formats}
      CU_AD_FORMAT_UNORM_INT16X1: {gap: array-formats}
      CU_AD_FORMAT_UNORM_INT16X2: {gap: array-formats}
      CU_AD_FORMAT_UNORM_INT16X4: {gap: array-formats}
      CU_AD_FORMAT_SNORM_INT8X1: {gap: array-formats}
      CU_AD_FORMAT_SNORM_INT8X2: {gap: array-formats}
      CU_AD_FORMAT_SNORM_INT8X4: {gap: array-formats}
      CU_AD_FORMAT_SNORM_INT16X1: {gap: array-formats}
      CU_AD_FORMAT_SNORM_INT16X2: {gap: array-formats}
      CU_AD_FORMAT_SNORM_INT16X4: {gap: array-formats}
      CU_AD_FORMAT_BC1_UNORM: {gap: array-formats}
      CU_AD_FORMAT_BC1_UNORM_SRGB: {gap: array-formats}
      CU_AD_FORMAT_BC2_UNORM: {gap: array-formats}
      CU_AD_FORMAT_BC2_UNORM_SRGB: {gap: array-formats}
      CU_AD_FORMAT_BC3_UNORM: {gap: array-formats}
      CU_AD_FORMAT_BC3_UNORM_SRGB: {gap: array-formats}
      CU_AD_FORMAT_BC4_UNORM: {gap: array-formats}
      CU_AD_FORMAT_BC4_SNORM: {gap: array-formats}
      CU_AD_FORMAT_BC5_UNORM: {gap: array-formats}
      CU_AD_FORMAT_BC5_SNORM: {gap: array-formats}
      CU_AD_FORMAT_BC6H_UF16: {gap: array-formats}
      CU_AD_FORMAT_BC6H_SF16: {gap: array-formats}
      CU_AD_FORMAT_BC7_UNORM: {gap: array-formats}
      CU_AD_FORMAT_BC7_UNORM_SRGB: {gap: array-formats}
      CU_AD_FORMAT_P010: {gap: array-formats}
      CU_AD_FORMAT_P016: {gap: array-formats}
      CU_AD_FORMAT_NV16: {gap: array-formats}
      CU_AD_FORMAT_P210: {gap: array-formats}
      CU_AD_FORMAT_P216: {gap: array-formats}
      CU_AD_FORMAT_YUY2: {gap: array-formats}
      CU_AD_FORMAT_Y210: {gap: array-formats}
      CU_AD_FORMAT_Y216: {gap: array-formats}
      CU_AD_FORMAT_AYUV: {gap: array-formats}
      CU_AD_FORMAT_Y410: {gap: array-formats}
      CU_AD_FORMAT_Y416: {gap: array-formats}
      CU_AD_FORMAT_Y444_PLANAR8: {gap: array-formats}
      CU_AD_FORMAT_Y444_PLANAR10: {gap: array-formats}
      CU_AD_FORMAT_YUV444_8bit_SemiPlanar: {gap: array-formats}
      CU_AD_FORMAT_YUV444_16bit_SemiPlanar: {gap: array-formats}
      CU_AD_FORMAT_UNORM_INT_101010_2: {gap: array-formats}
      CU_AD_FORMAT_MAX: {gap: bounds}
      CU_AD_FORMAT_UINT8_PACKED_422: {gap: array-formats}
      CU_AD_FORMAT_UINT8_PACKED_444: {gap: array-formats}
      CU_AD_FORMAT_UINT8_SEMIPLANAR_420: {gap: array-formats}
      CU_AD_FORMAT_UINT16_SEMIPLANAR_420: {gap: array-formats}
      CU_AD_FORMAT_UINT8_SEMIPLANAR_422: {gap: array-formats}
      CU_AD_FORMAT_UINT16_SEMIPLANAR_422: {gap: array-formats}
      CU_AD_FORMAT_UINT8_SEMIPLANAR_444: {gap: array-formats}
      CU_AD_FORMAT_UINT16_SEMIPLANAR_444: {gap: array-formats}
      CU_AD_FORMAT_UINT8_PLANAR_420: {gap: array-formats}
      CU_AD_FORMAT_UINT16_PLANAR_420: {gap: array-formats}
      CU_AD_FORMAT_UINT8_PLANAR_422: {gap: array-formats}
      CU_AD_FORMAT_UINT16_PLANAR_422: {gap: array-formats}
      CU_AD_FORMAT_UINT8_PLANAR_444: {gap: array-formats}
      CU_AD_FORMAT_UINT16_PLANAR_444: {gap: array-formats}
  CUaddress_mode_enum:
    hip: HIPaddress_mode_enum
    values:
      CU_TR_ADDRESS_MODE_WRAP: HIP_TR_ADDRESS_MODE_WRAP
      CU_TR_ADDRESS_MODE_CLAMP: HIP_TR_ADDRESS_MODE_CLAMP
      CU_TR_ADDRESS_MODE_MIRROR: HIP_TR_ADDRESS_MODE_MIRROR
      CU_TR_ADDRESS_MODE_BORDER: HIP_TR_ADDRESS_MODE_BORDER
  CUfilter_mode_enum:
    hip: HIPfilter_mode_enum
    values:
      CU_TR_FILTER_MODE_POINT: HIP_TR_FILTER_MODE_POINT
      CU_TR_FILTER_MODE_LINEAR: HIP_TR_FILTER_MODE_LINEAR
  CUdevice_attribute_enum:
    hip: hipDeviceAttribute_t
    numbers:
      CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK: 1
      CU_DEVICE_ATTRIBUTE_SHARED_MEMORY_PER_BLOCK: 8
      CU_DEVICE_ATTRIBUTE_REGISTERS_PER_BLOCK: 12
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_WIDTH: 27
      CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED: 102
      CU_DEVICE_ATTRIBUTE_UNIFIED_FUNCTION_POINTERS: 129
      CU_DEVICE_ATTRIBUTE_MAX: 148
      CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_FABRIC_SUPPORTED: 128
      CU_DEVICE_ATTRIBUTE_NUMA_CONFIG: 130
      CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS: 92
      CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS_V2: 122
    values:
      CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK: hipDeviceAttributeMaxThreadsPerBlock
      CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X: hipDeviceAttributeMaxBlockDimX
      CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y: hipDeviceAttributeMaxBlockDimY
      CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z: hipDeviceAttributeMaxBlockDimZ
      CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X: hipDeviceAttributeMaxGridDimX
      CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y: hipDeviceAttributeMaxGridDimY
      CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z: hipDeviceAttributeMaxGridDimZ
      CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK: hipDeviceAttributeMaxSharedMemoryPerBlock
      CU_DEVICE_ATTRIBUTE_SHARED_MEMORY_PER_BLOCK: hipDeviceAttributeMaxSharedMemoryPerBlock
      CU_DEVICE_ATTRIBUTE_TOTAL_CONSTANT_MEMORY: hipDeviceAttributeTotalConstantMemory
      CU_DEVICE_ATTRIBUTE_WARP_SIZE: {hip: hipDeviceAttributeWarpSize, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_MAX_PITCH: hipDeviceAttributeMaxPitch
      CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK: hipDeviceAttributeMaxRegistersPerBlock
      CU_DEVICE_ATTRIBUTE_REGISTERS_PER_BLOCK: hipDeviceAttributeMaxRegistersPerBlock
      CU_DEVICE_ATTRIBUTE_CLOCK_RATE: hipDeviceAttributeClockRate
      CU_DEVICE_ATTRIBUTE_TEXTURE_ALIGNMENT: hipDeviceAttributeTextureAlignment
      CU_DEVICE_ATTRIBUTE_GPU_OVERLAP: hipDeviceAttributeDeviceOverlap
      CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT: hipDeviceAttributeMultiprocessorCount
      CU_DEVICE_ATTRIBUTE_KERNEL_EXEC_TIMEOUT: hipDeviceAttributeKernelExecTimeout
      CU_DEVICE_ATTRIBUTE_INTEGRATED: hipDeviceAttributeIntegrated
      CU_DEVICE_ATTRIBUTE_CAN_MAP_HOST_MEMORY: hipDeviceAttributeCanMapHostMemory
      CU_DEVICE_ATTRIBUTE_COMPUTE_MODE: hipDeviceAttributeComputeMode
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_WIDTH: {hip: hipDeviceAttributeMaxTexture1DWidth, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_WIDTH: {hip: hipDeviceAttributeMaxTexture2DWidth, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_HEIGHT: {hip: hipDeviceAttributeMaxTexture2DHeight, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH: {hip: hipDeviceAttributeMaxTexture3DWidth, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT: {hip: hipDeviceAttributeMaxTexture3DHeight, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH: {hip: hipDeviceAttributeMaxTexture3DDepth, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_WIDTH: {hip: cu2hipDevAttrMaxTexture2DLayeredWidth, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_HEIGHT: {hip: cu2hipDevAttrMaxTexture2DLayeredHeight, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_LAYERS: {hip: cu2hipDevAttrMaxTexture2DLayeredLayers, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_WIDTH: {hip: cu2hipDevAttrMaxTexture2DLayeredWidth, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_HEIGHT: {hip: cu2hipDevAttrMaxTexture2DLayeredHeight, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_NUMSLICES: {hip: cu2hipDevAttrMaxTexture2DLayeredLayers, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_SURFACE_ALIGNMENT: hipDeviceAttributeSurfaceAlignment
      CU_DEVICE_ATTRIBUTE_CONCURRENT_KERNELS: hipDeviceAttributeConcurrentKernels
      CU_DEVICE_ATTRIBUTE_ECC_ENABLED: hipDeviceAttributeEccEnabled
      CU_DEVICE_ATTRIBUTE_PCI_BUS_ID: hipDeviceAttributePciBusId
      CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID: hipDeviceAttributePciDeviceId
      CU_DEVICE_ATTRIBUTE_TCC_DRIVER: {hip: cu2hipDevAttrTccDriver, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE: hipDeviceAttributeMemoryClockRate
      CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH: hipDeviceAttributeMemoryBusWidth
      CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE: hipDeviceAttributeL2CacheSize
      CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR: hipDeviceAttributeMaxThreadsPerMultiProcessor
      CU_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT: hipDeviceAttributeAsyncEngineCount
      CU_DEVICE_ATTRIBUTE_UNIFIED_ADDRESSING: hipDeviceAttributeUnifiedAddressing
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_WIDTH: {hip: cu2hipDevAttrMaxTexture1DLayeredWidth, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_LAYERS: {hip: cu2hipDevAttrMaxTexture1DLayeredLayers, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_CAN_TEX2D_GATHER: {gap: device-attributes}
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_WIDTH: {hip: cu2hipDevAttrMaxTexture2DGatherWidth, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_HEIGHT: {hip: cu2hipDevAttrMaxTexture2DGatherHeight, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH_ALTERNATE: {hip: cu2hipDevAttrMaxTexture3DWidthAlt, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT_ALTERNATE: {hip: cu2hipDevAttrMaxTexture3DHeightAlt, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH_ALTERNATE: {hip: cu2hipDevAttrMaxTexture3DDepthAlt, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID: hipDeviceAttributePciDomainID
      CU_DEVICE_ATTRIBUTE_TEXTURE_PITCH_ALIGNMENT: hipDeviceAttributeTexturePitchAlignment
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_WIDTH: {hip: hipDeviceAttributeMaxTextureCubemap, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_WIDTH: {hip: cu2hipDevAttrMaxTextureCubemapLayeredWidth, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_LAYERS: {hip: cu2hipDevAttrMaxTextureCubemapLayeredLayers, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_WIDTH: {hip: hipDeviceAttributeMaxSurface1D, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_WIDTH: {hip: cu2hipDevAttrMaxSurface2DWidth, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_HEIGHT: {hip: cu2hipDevAttrMaxSurface2DHeight, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_WIDTH: {hip: cu2hipDevAttrMaxSurface3DWidth, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_HEIGHT: {hip: cu2hipDevAttrMaxSurface3DHeight, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_DEPTH: {hip: cu2hipDevAttrMaxSurface3DDepth, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_WIDTH: {hip: cu2hipDevAttrMaxSurface1DLayeredWidth, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_LAYERS: {hip: cu2hipDevAttrMaxSurface1DLayeredLayers, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_WIDTH: {hip: cu2hipDevAttrMaxSurface2DLayeredWidth, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_HEIGHT: {hip: cu2hipDevAttrMaxSurface2DLayeredHeight, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_LAYERS: {hip: cu2hipDevAttrMaxSurface2DLayeredLayers, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_WIDTH: {hip: cu2hipDevAttrMaxSurfaceCubemapWidth, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_WIDTH: {hip: cu2hipDevAttrMaxSurfaceCubemapLayeredWidth, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_LAYERS: {hip: cu2hipDevAttrMaxSurfaceCubemapLayeredLayers, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LINEAR_WIDTH: {hip: hipDeviceAttributeMaxTexture1DLinear, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_WIDTH: {hip: cu2hipDevAttrMaxTexture2DLinearWidth, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_HEIGHT: {hip: cu2hipDevAttrMaxTexture2DLinearHeight, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_PITCH: {hip: cu2hipDevAttrMaxTexture2DLinearPitch, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_WIDTH: {hip: cu2hipDevAttrMaxTexture2DMipmappedWidth, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_HEIGHT: {hip: cu2hipDevAttrMaxTexture2DMipmappedHeight, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR: {hip: hipDeviceAttributeComputeCapabilityMajor, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR: {hip: hipDeviceAttributeComputeCapabilityMinor, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_MIPMAPPED_WIDTH: hipDeviceAttributeMaxTexture1DMipmap
      CU_DEVICE_ATTRIBUTE_STREAM_PRIORITIES_SUPPORTED: hipDeviceAttributeStreamPrioritiesSupported
      CU_DEVICE_ATTRIBUTE_GLOBAL_L1_CACHE_SUPPORTED: hipDeviceAttributeGlobalL1CacheSupported
      CU_DEVICE_ATTRIBUTE_LOCAL_L1_CACHE_SUPPORTED: hipDeviceAttributeLocalL1CacheSupported
      CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR: hipDeviceAttributeMaxSharedMemoryPerMultiprocessor
      CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_MULTIPROCESSOR: hipDeviceAttributeMaxRegistersPerMultiprocessor
      CU_DEVICE_ATTRIBUTE_MANAGED_MEMORY: hipDeviceAttributeManagedMemory
      CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD: hipDeviceAttributeIsMultiGpuBoard
      CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD_GROUP_ID: hipDeviceAttributeMultiGpuBoardGroupID
      CU_DEVICE_ATTRIBUTE_HOST_NATIVE_ATOMIC_SUPPORTED: hipDeviceAttributeHostNativeAtomicSupported
      CU_DEVICE_ATTRIBUTE_SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO: {hip: hipDeviceAttributeSingleToDoublePrecisionPerfRatio, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS: hipDeviceAttributePageableMemoryAccess
      CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS: hipDeviceAttributeConcurrentManagedAccess
      CU_DEVICE_ATTRIBUTE_COMPUTE_PREEMPTION_SUPPORTED: hipDeviceAttributeComputePreemptionSupported
      CU_DEVICE_ATTRIBUTE_CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM: hipDeviceAttributeCanUseHostPointerForRegisteredMem
      CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS_V1: hipDeviceAttributeCanUseStreamWaitValue
      CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS_V1: hipDeviceAttributeCanUseStreamWaitValue
      CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V1: hipDeviceAttributeCanUseStreamWaitValue
      CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH: hipDeviceAttributeCooperativeLaunch
      CU_DEVICE_ATTRIBUTE_COOPERATIVE_MULTI_DEVICE_LAUNCH: hipDeviceAttributeCooperativeMultiDeviceLaunch
      CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN: hipDeviceAttributeSharedMemPerBlockOptin
      CU_DEVICE_ATTRIBUTE_CAN_FLUSH_REMOTE_WRITES: {gap: device-attributes}
      CU_DEVICE_ATTRIBUTE_HOST_REGISTER_SUPPORTED:
        hip: hipDeviceAttributeHostRegisterSupported
        since: "6.0"
      CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES: hipDeviceAttributePageableMemoryAccessUsesHostPageTables
      CU_DEVICE_ATTRIBUTE_DIRECT_MANAGED_MEM_ACCESS_FROM_HOST: hipDeviceAttributeDirectManagedMemAccessFromHost
      CU_DEVICE_ATTRIBUTE_VIRTUAL_ADDRESS_MANAGEMENT_SUPPORTED:
        hip: hipDeviceAttributeVirtualMemoryManagementSupported
        since: "5.3"
      CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED:
        hip: hipDeviceAttributeVirtualMemoryManagementSupported
        since: "5.3"
      CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED:
        hip: hipDeviceAttributeVirtualMemoryManagementSupported
        since: "5.3"
      CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_HANDLE_SUPPORTED: {gap: handle-types}
      CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_KMT_HANDLE_SUPPORTED: {gap: handle-types}
      CU_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR: {hip: hipDeviceAttributeMaxBlocksPerMultiProcessor, include: cu2hip/device_properties.h}
      CU_DEVICE_ATTRIBUTE_GENERIC_COMPRESSION_SUPPORTED: {gap: compression}
      CU_DEVICE_ATTRIBUTE_MAX_PERSISTING_L2_CACHE_SIZE: hipDeviceAttributePersistingL2CacheMaxSize
      CU_DEVICE_ATTRIBUTE_MAX_ACCESS_POLICY_WINDOW_SIZE: hipDeviceAttributeAccessPolicyMaxWindowSize
      CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_CUDA_VMM_SUPPORTED: {gap: device-attributes}
      CU_DEVICE_ATTRIBUTE_RESERVED_SHARED_MEMORY_PER_BLOCK: hipDeviceAttributeReservedSharedMemPerBlock
      CU_DEVICE_ATTRIBUTE_SPARSE_CUDA_ARRAY_SUPPORTED: {gap: sparse-arrays}
      CU_DEVICE_ATTRIBUTE_READ_ONLY_HOST_REGISTER_SUPPORTED: {gap: device-attributes}
      CU_DEVICE_ATTRIBUTE_TIMELINE_SEMAPHORE_INTEROP_SUPPORTED: {gap: device-attributes}
      CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED: {hip: hipDeviceAttributeMemoryPoolsSupported, since: "5.2"}
      CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_SUPPORTED: {gap: device-attributes}
      CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS: {gap: device-attributes}
      CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WRITES_ORDERING: {gap: device-attributes}
      CU_DEVICE_ATTRIBUTE_MEMPOOL_SUPPORTED_HANDLE_TYPES:
        hip: hipDeviceAttributeMemoryPoolSupportedHandleTypes
        since: "6.1"
      CU_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH: {gap: clusters}
      CU_DEVICE_ATTRIBUTE_DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED: {gap: sparse-arrays}
      CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS: hipDeviceAttributeCanUseStreamWaitValue
      CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR: hipDeviceAttributeCanUseStreamWaitValue
      CU_DEVICE_ATTRIBUTE_DMA_BUF_SUPPORTED: {gap: device-attributes}
      CU_DEVICE_ATTRIBUTE_IPC_EVENT_SUPPORTED: {gap: device-attributes}
      CU_DEVICE_ATTRIBUTE_MEM_SYNC_DOMAIN_COUNT: {gap: device-attributes}
      CU_DEVICE_ATTRIBUTE_TENSOR_MAP_ACCESS_SUPPORTED: {gap: tensor-maps}
      CU_DEVICE_ATTRIBUTE_UNIFIED_FUNCTION_POINTERS: {gap: device-attributes}
      CU_DEVICE_ATTRIBUTE_MAX: {gap: bounds}
      CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_FABRIC_SUPPORTED: {gap: handle-types}
      CU_DEVICE_ATTRIBUTE_NUMA_CONFIG: {gap: device-attributes}
      CU_DEVICE_ATTRIBUTE_NUMA_ID: {gap: device-attributes}
      CU_DEVICE_ATTRIBUTE_MULTICAST_SUPPORTED: {gap: multicast}
      CU_DEVICE_ATTRIBUTE_MPS_ENABLED: {gap: device-attributes}
      CU_DEVICE_ATTRIBUTE_HOST_NUMA_ID: {hip: hipDeviceAttributeHostNumaId, since: "7.2"}
      CU_DEVICE_ATTRIBUTE_D3D12_CIG_SUPPORTED: {gap: shared-graphics-context}
      CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_ALGORITHM_MASK: {gap: decompression}
      CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_MAXIMUM_LENGTH: {gap: decompression}
      CU_DEVICE_ATTRIBUTE_VULKAN_CIG_SUPPORTED: {gap: shared-graphics-context}
      CU_DEVICE_ATTRIBUTE_GPU_PCI_DEVICE_ID: {gap: device-attributes}
      CU_DEVICE_ATTRIBUTE_GPU_PCI_SUBSYSTEM_ID: {gap: device-attributes}
      CU_DEVICE_ATTRIBUTE_HOST_NUMA_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED: {gap: device-attributes}
      CU_DEVICE_ATTRIBUTE_HOST_NUMA_MEMORY_POOLS_SUPPORTED: {gap: device-attributes}
      CU_DEVICE_ATTRIBUTE_HOST_NUMA_MULTINODE_IPC_SUPPORTED: {gap: device-attributes}
      CU_DEVICE_ATTRIBUTE_HOST_MEMORY_POOLS_SUPPORTED: {gap: device-attributes}
      CU_DEVICE_ATTRIBUTE_HOST_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED: {gap: device-attributes}
      CU_DEVICE_ATTRIBUTE_HOST_ALLOC_DMA_BUF_SUPPORTED: {gap: device-attributes}
      CU_DEVICE_ATTRIBUTE_ONLY_PARTIAL_HOST_NATIVE_ATOMIC_SUPPORTED: {gap: device-attributes}
      CU_DEVICE_ATTRIBUTE_ATOMIC_REDUCTION_SUPPORTED: {gap: device-attributes}
      CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS: hipDeviceAttributeCanUseStreamWaitValue
      CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS_V2: hipDeviceAttributeCanUseStreamWaitValue
      CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V2: hipDeviceAttributeCanUseStreamWaitValue
  CUpointer_attribute_enum:
    hip: hipPointer_attribute
    values:
      CU_POINTER_ATTRIBUTE_CONTEXT: HIP_POINTER_ATTRIBUTE_CONTEXT
      CU_POINTER_ATTRIBUTE_MEMORY_TYPE: HIP_POINTER_ATTRIBUTE_MEMORY_TYPE
      CU_POINTER_ATTRIBUTE_DEVICE_POINTER: HIP_POINTER_ATTRIBUTE_DEVICE_POINTER
      CU_POINTER_ATTRIBUTE_HOST_POINTER: HIP_POINTER_ATTRIBUTE_HOST_POINTER
      CU_POINTER_ATTRIBUTE_P2P_TOKENS: {gap: pointer-attributes}
      CU_POINTER_ATTRIBUTE_SYNC_MEMOPS: HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS
      CU_POINTER_ATTRIBUTE_BUFFER_ID: HIP_POINTER_ATTRIBUTE_BUFFER_ID
      CU_POINTER_ATTRIBUTE_IS_MANAGED: HIP_POINTER_ATTRIBUTE_IS_MANAGED
      CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL: HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL
      CU_POINTER_ATTRIBUTE_IS_LEGACY_CUDA_IPC_CAPABLE: {gap: pointer-attributes}
      CU_POINTER_ATTRIBUTE_RANGE_START_ADDR: HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR
      CU_POINTER_ATTRIBUTE_RANGE_SIZE: HIP_POINTER_ATTRIBUTE_RANGE_SIZE
      CU_POINTER_ATTRIBUTE_MAPPED: HIP_POINTER_ATTRIBUTE_MAPPED
      CU_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES: {gap: pointer-attributes}
      CU_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE: {gap: pointer-attributes}
      CU_POINTER_ATTRIBUTE_ACCESS_FLAGS: {gap: pointer-attributes}
      CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE: {gap: pointer-attributes}
      CU_POINTER_ATTRIBUTE_MAPPING_SIZE: {gap: pointer-attributes}
      CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR: {gap: pointer-attributes}
      CU_POINTER_ATTRIBUTE_MEMORY_BLOCK_ID: {gap: pointer-attributes}
      CU_POINTER_ATTRIBUTE_IS_HW_DECOMPRESS_CAPABLE: {gap: decompression}
  CUfunction_attribute_enum:
    hip: hipFunction_attribute
    values:
      CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK: HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK
      CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES: HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES
      CU_FUNC_ATTRIBUTE_CONST_SIZE_BYTES: HIP_FUNC_ATTRIBUTE_CONST_SIZE_BYTES
      CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES: HIP_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES
      CU_FUNC_ATTRIBUTE_NUM_REGS: HIP_FUNC_ATTRIBUTE_NUM_REGS
      CU_FUNC_ATTRIBUTE_PTX_VERSION: {hip: HIP_FUNC_ATTRIBUTE_PTX_VERSION, include: cu2hip/device_properties.h}
      CU_FUNC_ATTRIBUTE_BINARY_VERSION: {hip: HIP_FUNC_ATTRIBUTE_BINARY_VERSION, include: cu2hip/device_properties.h}
      CU_FUNC_ATTRIBUTE_CACHE_MODE_CA: HIP_FUNC_ATTRIBUTE_CACHE_MODE_CA
      CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES: HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES
      CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT: HIP_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT
      CU_FUNC_ATTRIBUTE_CLUSTER_SIZE_MUST_BE_SET: {gap: clusters}
      CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH: {gap: clusters}
      CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_HEIGHT: {gap: clusters}
      CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_DEPTH: {gap: clusters}
      CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED: {gap: clusters}
      CU_FUNC_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE: {gap: clusters}
      CU_FUNC_ATTRIBUTE_MAX: {gap: bounds}
  CUfunc_cache_enum:
    hip: hipFuncCache_t
    values:
      CU_FUNC_CACHE_PREFER_NONE: hipFuncCachePreferNone
      CU_FUNC_CACHE_PREFER_SHARED: hipFuncCachePreferShared
      CU_FUNC_CACHE_PREFER_L1: hipFuncCachePreferL1
      CU_FUNC_CACHE_PREFER_EQUAL: hipFuncCachePreferEqual
  CUsharedconfig_enum:
    hip: hipSharedMemConfig
    values:
      CU_SHARED_MEM_CONFIG_DEFAULT_BANK_SIZE: hipSharedMemBankSizeDefault
      CU_SHARED_MEM_CONFIG_FOUR_BYTE_BANK_SIZE: hipSharedMemBankSizeFourByte
      CU_SHARED_MEM_CONFIG_EIGHT_BYTE_BANK_SIZE: hipSharedMemBankSizeEightByte
  CUshared_carveout_enum:
    hip: cu2hipSharedCarveout
    include: cu2hip/runtime.h
    since: "5.2"
    values:
      CU_SHAREDMEM_CARVEOUT_DEFAULT:
        hip: cu2hipSharedmemCarveoutDefault
        include: cu2hip/runtime.h
        since: "5.2"
      CU_SHAREDMEM_CARVEOUT_MAX_SHARED:
        hip: cu2hipSharedmemCarveoutMaxShared
        include: cu2hip/runtime.h
        since: "5.2"
      CU_SHAREDMEM_CARVEOUT_MAX_L1:
        hip: cu2hipSharedmemCarveoutMaxL1
        include: cu2hip/runtime.h
        since: "5.2"
  CUmemorytype_enum:
    hip: hipMemoryType
    numbers: {CU_MEMORYTYPE_HOST: 1}
    values:
      CU_MEMORYTYPE_HOST: hipMemoryTypeHost
      CU_MEMORYTYPE_DEVICE: hipMemoryTypeDevice
      CU_MEMORYTYPE_ARRAY: hipMemoryTypeArray
      CU_MEMORYTYPE_UNIFIED: hipMemoryTypeUnified
  CUcomputemode_enum:
    hip: hipComputeMode
    values:
      CU_COMPUTEMODE_DEFAULT: hipComputeModeDefault
      CU_COMPUTEMODE_PROHIBITED: hipComputeModeProhibited
      CU_COMPUTEMODE_EXCLUSIVE_PROCESS: hipComputeModeExclusiveProcess
  CUmem_advise_enum:
    hip: hipMemoryAdvise
    values:
      CU_MEM_ADVISE_SET_READ_MOSTLY: hipMemAdviseSetReadMostly
      CU_MEM_ADVISE_UNSET_READ_MOSTLY: hipMemAdviseUnsetReadMostly
      CU_MEM_ADVISE_SET_PREFERRED_LOCATION: hipMemAdviseSetPreferredLocation
      CU_MEM_ADVISE_UNSET_PREFERRED_LOCATION: hipMemAdviseUnsetPreferredLocation
      CU_MEM_ADVISE_SET_ACCESSED_BY: hipMemAdviseSetAccessedBy
      CU_MEM_ADVISE_UNSET_ACCESSED_BY: hipMemAdviseUnsetAccessedBy
  CUmem_range_attribute_enum:
    hip: hipMemRangeAttribute
    values:
      CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY: hipMemRangeAttributeReadMostly
      CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION: hipMemRangeAttributePreferredLocation
      CU_MEM_RANGE_ATTRIBUTE_ACCESSED_BY: hipMemRangeAttributeAccessedBy
      CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION: hipMemRangeAttributeLastPrefetchLocation
      CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_TYPE: {gap: range-attributes}
      CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_ID: {gap: range-attributes}
      CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_TYPE: {gap: range-attributes}
      CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_ID: {gap: range-attributes}
  CUjit_option_enum:
    hip: hipJitOption
    numbers: {CU_JIT_MAX_REGISTERS: 0, CU_JIT_NUM_OPTIONS: 35, CU_JIT_MIN_CTA_PER_SM: 31}
    values:
      CU_JIT_MAX_REGISTERS: hipJitOptionMaxRegisters
      CU_JIT_THREADS_PER_BLOCK: hipJitOptionThreadsPerBlock
      CU_JIT_WALL_TIME: hipJitOptionWallTime
      CU_JIT_INFO_LOG_BUFFER: hipJitOptionInfoLogBuffer
      CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES: hipJitOptionInfoLogBufferSizeBytes
      CU_JIT_ERROR_LOG_BUFFER: hipJitOptionErrorLogBuffer
      CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES: hipJitOptionErrorLogBufferSizeBytes
      CU_JIT_OPTIMIZATION_LEVEL: hipJitOptionOptimizationLevel
      CU_JIT_TARGET_FROM_CUCONTEXT: hipJitOptionTargetFromContext
      CU_JIT_TARGET: hipJitOptionTarget
      CU_JIT_FALLBACK_STRATEGY: hipJitOptionFallbackStrategy
      CU_JIT_GENERATE_DEBUG_INFO: hipJitOptionGenerateDebugInfo
      CU_JIT_LOG_VERBOSE: hipJitOptionLogVerbose
      CU_JIT_GENERATE_LINE_INFO: hipJitOptionGenerateLineInfo
      CU_JIT_CACHE_MODE: hipJitOptionCacheMode
      CU_JIT_NEW_SM3X_OPT: hipJitOptionSm3xOpt
      CU_JIT_FAST_COMPILE: hipJitOptionFastCompile
      CU_JIT_GLOBAL_SYMBOL_NAMES: {hip: hipJitOptionGlobalSymbolNames, since: "6.4"}
      CU_JIT_GLOBAL_SYMBOL_ADDRESSES: {hip: hipJitOptionGlobalSymbolAddresses, since: "6.4"}
      CU_JIT_GLOBAL_SYMBOL_COUNT: {hip: hipJitOptionGlobalSymbolCount, since: "6.4"}
      CU_JIT_LTO: {hip: hipJitOptionLto, since: "6.4"}
      CU_JIT_FTZ: {hip: hipJitOptionFtz, since: "6.4"}
      CU_JIT_PREC_DIV: {hip: hipJitOptionPrecDiv, since: "6.4"}
      CU_JIT_PREC_SQRT: {hip: hipJitOptionPrecSqrt, since: "6.4"}
      CU_JIT_FMA: {hip: hipJitOptionFma, since: "6.4"}
      CU_JIT_REFERENCED_KERNEL_NAMES: {gap: jit-options}
      CU_JIT_REFERENCED_KERNEL_COUNT: {gap: jit-options}
      CU_JIT_REFERENCED_VARIABLE_NAMES: {gap: jit-options}
      CU_JIT_REFERENCED_VARIABLE_COUNT: {gap: jit-options}
      CU_JIT_OPTIMIZE_UNUSED_DEVICE_VARIABLES: {gap: jit-options}
      CU_JIT_POSITION_INDEPENDENT_CODE: {hip: hipJitOptionPositionIndependentCode, since: "6.4"}
      CU_JIT_NUM_OPTIONS: {gap: bounds}
      CU_JIT_MIN_CTA_PER_SM: {hip: hipJitOptionMinCTAPerSM, since: "6.4"}
      CU_JIT_MAX_THREADS_PER_BLOCK: {hip: hipJitOptionMaxThreadsPerBlock, since: "6.4"}
      CU_JIT_OVERRIDE_DIRECTIVE_VALUES: {hip: hipJitOptionOverrideDirectiveValues, since: "6.4"}
      CU_JIT_SPLIT_COMPILE: {gap: jit-options}
      CU_JIT_BINARY_LOADER_THREAD_COUNT: {gap: jit-options}
  CUjit_target_enum:
    hip: cu2hipJitTarget
    include: cu2hip/jit_targets.h
    values:
      CU_TARGET_COMPUTE_20: {hip: cu2hipJitTarget20, include: cu2hip/jit_targets.h}
      CU_TARGET_COMPUTE_21: {hip: cu2hipJitTarget21, include: cu2hip/jit_targets.h}
      CU_TARGET_COMPUTE_30: {hip: cu2hipJitTarget30, include: cu2hip/jit_targets.h}
      CU_TARGET_COMPUTE_32: {hip: cu2hipJitTarget32, include: cu2hip/jit_targets.h}
      CU_TARGET_COMPUTE_35: {hip: cu2hipJitTarget35, include: cu2hip/jit_targets.h}
      CU_TARGET_COMPUTE_37: {hip: cu2hipJitTarget37, include: cu2hip/jit_targets.h}
      CU_TARGET_COMPUTE_50: {hip: cu2hipJitTarget50, include: cu2hip/jit_targets.h}
      CU_TARGET_COMPUTE_52: {hip: cu2hipJitTarget52, include: cu2hip/jit_targets.h}
      CU_TARGET_COMPUTE_53: {hip: cu2hipJitTarget53, include: cu2hip/jit_targets.h}
      CU_TARGET_COMPUTE_60: {hip: cu2hipJitTarget60, include: cu2hip/jit_targets.h}
      CU_TARGET_COMPUTE_61: {hip: cu2hipJitTarget61, include: cu2hip/jit_targets.h}
      CU_TARGET_COMPUTE_62: {hip: cu2hipJitTarget62, include: cu2hip/jit_targets.h}
      CU_TARGET_COMPUTE_70: {hip: cu2hipJitTarget70, include: cu2hip/jit_targets.h}
      CU_TARGET_COMPUTE_72: {hip: cu2hipJitTarget72, include: cu2hip/jit_targets.h}
      CU_TARGET_COMPUTE_75: {hip: cu2hipJitTarget75, include: cu2hip/jit_targets.h}
      CU_TARGET_COMPUTE_80: {hip: cu2hipJitTarget80, include: cu2hip/jit_targets.h}
      CU_TARGET_COMPUTE_86: {hip: cu2hipJitTarget86, include: cu2hip/jit_targets.h}
      CU_TARGET_COMPUTE_87: {hip: cu2hipJitTarget87, include: cu2hip/jit_targets.h}
      CU_TARGET_COMPUTE_89: {hip: cu2hipJitTarget89, include: cu2hip/jit_targets.h}
      CU_TARGET_COMPUTE_90: {hip: cu2hipJitTarget90, include: cu2hip/jit_targets.h}
      CU_TARGET_COMPUTE_90A: {gap: targets}
      CU_TARGET_COMPUTE_100: {hip: cu2hipJitTarget100, include: cu2hip/jit_targets.h}
      CU_TARGET_COMPUTE_101: {hip: cu2hipJitTarget101, include: cu2hip/jit_targets.h}
      CU_TARGET_COMPUTE_103: {hip: cu2hipJitTarget103, include: cu2hip/jit_targets.h}
      CU_TARGET_COMPUTE_120: {hip: cu2hipJitTarget120, include: cu2hip/jit_targets.h}
      CU_TARGET_COMPUTE_121: {hip: cu2hipJitTarget121, include: cu2hip/jit_targets.h}
      CU_TARGET_COMPUTE_100A: {gap: targets}
      CU_TARGET_COMPUTE_101A: {gap: targets}
      CU_TARGET_COMPUTE_103A: {gap: targets}
      CU_TARGET_COMPUTE_120A: {gap: targets}
      CU_TARGET_COMPUTE_121A: {gap: targets}
      CU_TARGET_COMPUTE_100F: {gap: targets}
      CU_TARGET_COMPUTE_101F: {gap: targets}
      CU_TARGET_COMPUTE_103F: {gap: targets}
      CU_TARGET_COMPUTE_120F: {gap: targets}
      CU_TARGET_COMPUTE_121F: {gap: targets}
      CU_TARGET_COMPUTE_110: {hip: cu2hipJitTarget110, include: cu2hip/jit_targets.h}
      CU_TARGET_COMPUTE_110A: {gap: targets}
      CU_TARGET_COMPUTE_110F: {gap: targets}
  CUjit_fallback_enum:
    hip: cu2hipJitFallback
    include: cu2hip/jit_targets.h
    values:
      CU_PREFER_PTX: {hip: cu2hipJitPreferPtx, include: cu2hip/jit_targets.h}
      CU_PREFER_BINARY: {hip: cu2hipJitPreferBinary, include: cu2hip/jit_targets.h}
  CUjit_cacheMode_enum:
    hip: hipJitCacheMode
    since: "6.4"
    values:
      CU_JIT_CACHE_OPTION_NONE: hipJitCacheOptionNone
      CU_JIT_CACHE_OPTION_CG: hipJitCacheOptionCG
      CU_JIT_CACHE_OPTION_CA: hipJitCacheOptionCA
  CUjitInputType_enum:
    hip: hipJitInputType
    since: "6.4"
    values:
      CU_JIT_INPUT_CUBIN: hipJitInputCubin
      CU_JIT_INPUT_PTX: hipJitInputPtx
      CU_JIT_INPUT_FATBINARY: hipJitInputFatBinary
      CU_JIT_INPUT_OBJECT: hipJitInputObject
      CU_JIT_INPUT_LIBRARY: hipJitInputLibrary
      CU_JIT_INPUT_NVVM: {gap: nvvm-ir}
      CU_JIT_NUM_INPUT_TYPES: {gap: bounds}
  CUgraphicsRegisterFlags_enum:
    hip: hipGraphicsRegisterFlags
    values:
      CU_GRAPHICS_REGISTER_FLAGS_NONE: hipGraphicsRegisterFlagsNone
      CU_GRAPHICS_REGISTER_FLAGS_READ_ONLY: hipGraphicsRegisterFlagsReadOnly
      CU_GRAPHICS_REGISTER_FLAGS_WRITE_DISCARD: hipGraphicsRegisterFlagsWriteDiscard
      CU_GRAPHICS_REGISTER_FLAGS_SURFACE_LDST: hipGraphicsRegisterFlagsSurfaceLoadStore
      CU_GRAPHICS_REGISTER_FLAGS_TEXTURE_GATHER: hipGraphicsRegisterFlagsTextureGather
  CUgraphicsMapResourceFlags_enum:
    gap: map-flags
    values:
      CU_GRAPHICS_MAP_RESOURCE_FLAGS_NONE: {gap: map-flags}
      CU_GRAPHICS_MAP_RESOURCE_FLAGS_READ_ONLY: {gap: map-flags}
      CU_GRAPHICS_MAP_RESOURCE_FLAGS_WRITE_DISCARD: {gap: map-flags}
  CUarray_cubemap_face_enum:
    gap: cubemap-faces
    values:
      CU_CUBEMAP_FACE_POSITIVE_X: {gap: cubemap-faces}
      CU_CUBEMAP_FACE_NEGATIVE_X: {gap: cubemap-faces}
      CU_CUBEMAP_FACE_POSITIVE_Y: {gap: cubemap-faces}
      CU_CUBEMAP_FACE_NEGATIVE_Y: {gap: cubemap-faces}
      CU_CUBEMAP_FACE_POSITIVE_Z: {gap: cubemap-faces}
      CU_CUBEMAP_FACE_NEGATIVE_Z: {gap: cubemap-faces}
  CUlimit_enum:
    hip: hipLimit_t
    values:
      CU_LIMIT_STACK_SIZE: {hip: hipLimitStackSize, since: "5.3"}
      CU_LIMIT_PRINTF_FIFO_SIZE: hipLimitPrintfFifoSize
      CU_LIMIT_MALLOC_HEAP_SIZE: hipLimitMallocHeapSize
      CU_LIMIT_DEV_RUNTIME_SYNC_DEPTH: {gap: dynamic-parallelism}
      CU_LIMIT_DEV_RUNTIME_PENDING_LAUNCH_COUNT: {gap: dynamic-parallelism}
      CU_LIMIT_MAX_L2_FETCH_GRANULARITY: {gap: limits}
      CU_LIMIT_PERSISTING_L2_CACHE_SIZE: {gap: limits}
      CU_LIMIT_MAX: {gap: bounds}
      CU_LIMIT_SHMEM_SIZE: {gap: limits}
      CU_LIMIT_CIG_ENABLED: {gap: shared-graphics-context}
      CU_LIMIT_CIG_SHMEM_FALLBACK_ENABLED: {gap: shared-graphics-context}
  CUresourcetype_enum:
    hip: HIPresourcetype_enum
    values:
      CU_RESOURCE_TYPE_ARRAY: HIP_RESOURCE_TYPE_ARRAY
      CU_RESOURCE_TYPE_MIPMAPPED_ARRAY: HIP_RESOURCE_TYPE_MIPMAPPED_ARRAY
      CU_RESOURCE_TYPE_LINEAR: HIP_RESOURCE_TYPE_LINEAR
      CU_RESOURCE_TYPE_PITCH2D: HIP_RESOURCE_TYPE_PITCH2D
  CUaccessProperty_enum:
    hip: hipAccessProperty
    since: "5.2"
    values:
      CU_ACCESS_PROPERTY_NORMAL: hipAccessPropertyNormal
      CU_ACCESS_PROPERTY_STREAMING: hipAccessPropertyStreaming
      CU_ACCESS_PROPERTY_PERSISTING: hipAccessPropertyPersisting
  CUgraphNodeType_enum:
    hip: hipGraphNodeType
    numbers: {CU_GRAPH_NODE_TYPE_KERNEL: 0}
    values:
      CU_GRAPH_NODE_TYPE_KERNEL: hipGraphNodeTypeKernel
      CU_GRAPH_NODE_TYPE_MEMCPY: hipGraphNodeTypeMemcpy
      CU_GRAPH_NODE_TYPE_MEMSET: hipGraphNodeTypeMemset
      CU_GRAPH_NODE_TYPE_HOST: hipGraphNodeTypeHost
      CU_GRAPH_NODE_TYPE_GRAPH: hipGraphNodeTypeGraph
      CU_GRAPH_NODE_TYPE_EMPTY: hipGraphNodeTypeEmpty
      CU_GRAPH_NODE_TYPE_WAIT_EVENT: hipGraphNodeTypeWaitEvent
      CU_GRAPH_NODE_TYPE_EVENT_RECORD: hipGraphNodeTypeEventRecord
      CU_GRAPH_NODE_TYPE_EXT_SEMAS_SIGNAL: {hip: hipGraphNodeTypeExtSemaphoreSignal, since: "5.3"}
      CU_GRAPH_NODE_TYPE_EXT_SEMAS_WAIT: {hip: hipGraphNodeTypeExtSemaphoreWait, since: "5.3"}
      CU_GRAPH_NODE_TYPE_MEM_ALLOC: {hip: hipGraphNodeTypeMemAlloc, since: "5.5"}
      CU_GRAPH_NODE_TYPE_MEM_FREE: {hip: hipGraphNodeTypeMemFree, since: "5.5"}
      CU_GRAPH_NODE_TYPE_BATCH_MEM_OP: {hip: hipGraphNodeTypeBatchMemOp, since: "6.4"}
      CU_GRAPH_NODE_TYPE_CONDITIONAL: {gap: conditional-nodes}
  CUgraphInstantiateResult_enum:
    hip: hipGraphInstantiateResult
    since: "6.2"
    values:
      CUDA_GRAPH_INSTANTIATE_SUCCESS: hipGraphInstantiateSuccess
      CUDA_GRAPH_INSTANTIATE_ERROR: hipGraphInstantiateError
      CUDA_GRAPH_INSTANTIATE_INVALID_STRUCTURE: hipGraphInstantiateInvalidStructure
      CUDA_GRAPH_INSTANTIATE_NODE_OPERATION_NOT_SUPPORTED: hipGraphInstantiateNodeOperationNotSupported
      CUDA_GRAPH_INSTANTIATE_MULTIPLE_CTXS_NOT_SUPPORTED: hipGraphInstantiateMultipleDevicesNotSupported
      CUDA_GRAPH_INSTANTIATE_CONDITIONAL_HANDLE_UNUSED: {gap: conditional-nodes}
  CUsynchronizationPolicy_enum:
    hip: hipSynchronizationPolicy
    since: "7.1"
    values:
      CU_SYNC_POLICY_AUTO: hipSyncPolicyAuto
      CU_SYNC_POLICY_SPIN: hipSyncPolicySpin
      CU_SYNC_POLICY_YIELD: hipSyncPolicyYield
      CU_SYNC_POLICY_BLOCKING_SYNC: hipSyncPolicyBlockingSync
  CUclusterSchedulingPolicy_enum:
    gap: clusters
    values:
      CU_CLUSTER_SCHEDULING_POLICY_DEFAULT: {gap: clusters}
      CU_CLUSTER_SCHEDULING_POLICY_SPREAD: {gap: clusters}
      CU_CLUSTER_SCHEDULING_POLICY_LOAD_BALANCING: {gap: clusters}
  CUlaunchMemSyncDomain_enum:
    hip: hipLaunchMemSyncDomain
    since: "7.1"
    values:
      CU_LAUNCH_MEM_SYNC_DOMAIN_DEFAULT: hipLaunchMemSyncDomainDefault
      CU_LAUNCH_MEM_SYNC_DOMAIN_REMOTE: hipLaunchMemSyncDomainRemote
  CUlaunchAttributeID_enum:
    hip: hipLaunchAttributeID
    since: "6.2"
    values:
      CU_LAUNCH_ATTRIBUTE_IGNORE:
        gap: {why: HIP has no attribute that is skipped., instead: Leave the attribute out of the list.}
      CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW: hipLaunchAttributeAccessPolicyWindow
      CU_LAUNCH_ATTRIBUTE_COOPERATIVE: hipLaunchAttributeCooperative
      CU_LAUNCH_ATTRIBUTE_SYNCHRONIZATION_POLICY: {hip: hipLaunchAttributeSynchronizationPolicy, since: "7.1"}
      CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION: {gap: clusters}
      CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE: {gap: clusters}
      CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION: {gap: dependent-launch}
      CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_EVENT: {gap: dependent-launch}
      CU_LAUNCH_ATTRIBUTE_PRIORITY: hipLaunchAttributePriority
      CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP: {hip: hipLaunchAttributeMemSyncDomainMap, since: "7.1"}
      CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN: {hip: hipLaunchAttributeMemSyncDomain, since: "7.1"}
      CU_LAUNCH_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION: {gap: clusters}
      CU_LAUNCH_ATTRIBUTE_LAUNCH_COMPLETION_EVENT: {gap: dependent-launch}
      CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE: {gap: device-graphs}
      CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT: {gap: tuning}
      CU_LAUNCH_ATTRIBUTE_NVLINK_UTIL_CENTRIC_SCHEDULING: {gap: tuning}
      CU_LAUNCH_ATTRIBUTE_PORTABLE_CLUSTER_SIZE_MODE: {gap: clusters}
      CU_LAUNCH_ATTRIBUTE_SHARED_MEMORY_MODE: {gap: tuning}
  CUstreamCaptureStatus_enum:
    hip: hipStreamCaptureStatus
    values:
      CU_STREAM_CAPTURE_STATUS_NONE: hipStreamCaptureStatusNone
      CU_STREAM_CAPTURE_STATUS_ACTIVE: hipStreamCaptureStatusActive
      CU_STREAM_CAPTURE_STATUS_INVALIDATED: hipStreamCaptureStatusInvalidated
  CUstreamCaptureMode_enum:
    hip: hipStreamCaptureMode
    values:
      CU_STREAM_CAPTURE_MODE_GLOBAL: hipStreamCaptureModeGlobal
      CU_STREAM_CAPTURE_MODE_THREAD_LOCAL: hipStreamCaptureModeThreadLocal
      CU_STREAM_CAPTURE_MODE_RELAXED: hipStreamCaptureModeRelaxed
  CUdriverProcAddress_flags_enum:
    gap: entry-points
    values:
      CU_GET_PROC_ADDRESS_DEFAULT: {gap: entry-points}
      CU_GET_PROC_ADDRESS_LEGACY_STREAM: {gap: entry-points}
      CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM: {gap: entry-points}
  CUdriverProcAddressQueryResult_enum:
    gap: entry-points
    values:
      CU_GET_PROC_ADDRESS_SUCCESS: {gap: entry-points}
      CU_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND: {gap: entry-points}
      CU_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT: {gap: entry-points}
  CUexecAffinityType_enum:
    gap: green-contexts
    values:
      CU_EXEC_AFFINITY_TYPE_SM_COUNT: {gap: green-contexts}
      CU_EXEC_AFFINITY_TYPE_MAX: {gap: green-contexts}
  CUlibraryOption_enum:
    hip: cu2hipLibraryOption
    include: cu2hip/libraries.h
    values:
      CU_LIBRARY_HOST_UNIVERSAL_FUNCTION_AND_DATA_TABLE: {gap: jit-options}
      CU_LIBRARY_BINARY_IS_PRESERVED: {hip: cu2hipLibraryBinaryIsPreserved, include: cu2hip/libraries.h}
      CU_LIBRARY_NUM_OPTIONS: {gap: bounds}
  cudaError_enum:
    hip: hipError_t
    rare: true
    numbers: {CUDA_ERROR_EXTERNAL_DEVICE: 911, CUDA_ERROR_INVALID_CLUSTER_SIZE: 912}
    values:
      CUDA_SUCCESS: hipSuccess
      CUDA_ERROR_INVALID_VALUE: hipErrorInvalidValue
      CUDA_ERROR_OUT_OF_MEMORY: hipErrorOutOfMemory
      CUDA_ERROR_NOT_INITIALIZED: hipErrorNotInitialized
      CUDA_ERROR_DEINITIALIZED: hipErrorDeinitialized
      CUDA_ERROR_PROFILER_DISABLED: hipErrorProfilerDisabled
      CUDA_ERROR_PROFILER_NOT_INITIALIZED: hipErrorProfilerNotInitialized
      CUDA_ERROR_PROFILER_ALREADY_STARTED: hipErrorProfilerAlreadyStarted
      CUDA_ERROR_PROFILER_ALREADY_STOPPED: hipErrorProfilerAlreadyStopped
      CUDA_ERROR_STUB_LIBRARY:
        hip: cu2hipErrorStubLibrary
        include: cu2hip/error_codes.h
        differs: HIP never returns this code, and hipGetErrorString does not know it.
      CUDA_ERROR_DEVICE_UNAVAILABLE:
        hip: cu2hipErrorDevicesUnavailable
        include: cu2hip/error_codes.h
        differs: HIP never returns this code, and hipGetErrorString does not know it.
      CUDA_ERROR_NO_DEVICE: hipErrorNoDevice
      CUDA_ERROR_INVALID_DEVICE: hipErrorInvalidDevice
      CUDA_ERROR_DEVICE_NOT_LICENSED:
        hip: cu2hipErrorDeviceNotLicensed
        include: cu2hip/error_codes.h
        differs: HIP never returns this code, and hipGetErrorString does not know it.
      CUDA_ERROR_INVALID_IMAGE: hipErrorInvalidImage
      CUDA_ERROR_INVALID_CONTEXT: hipErrorInvalidContext
      CUDA_ERROR_CONTEXT_ALREADY_CURRENT: hipErrorContextAlreadyCurrent
      CUDA_ERROR_MAP_FAILED: hipErrorMapFailed
      CUDA_ERROR_UNMAP_FAILED: hipErrorUnmapFailed
      CUDA_ERROR_ARRAY_IS_MAPPED: hipErrorArrayIsMapped
      CUDA_ERROR_ALREADY_MAPPED: hipErrorAlreadyMapped
      CUDA_ERROR_NO_BINARY_FOR_GPU: hipErrorNoBinaryForGpu
      CUDA_ERROR_ALREADY_ACQUIRED: hipErrorAlreadyAcquired
      CUDA_ERROR_NOT_MAPPED: hipErrorNotMapped
      CUDA_ERROR_NOT_MAPPED_AS_ARRAY: hipErrorNotMappedAsArray
      CUDA_ERROR_NOT_MAPPED_AS_POINTER: hipErrorNotMappedAsPointer
      CUDA_ERROR_ECC_UNCORRECTABLE: hipErrorECCNotCorrectable
      CUDA_ERROR_UNSUPPORTED_LIMIT: hipErrorUnsupportedLimit
      CUDA_ERROR_CONTEXT_ALREADY_IN_USE: hipErrorContextAlreadyInUse
      CUDA_ERROR_PEER_ACCESS_UNSUPPORTED: hipErrorPeerAccessUnsupported
      CUDA_ERROR_INVALID_PTX: hipErrorInvalidKernelFile
      CUDA_ERROR_INVALID_GRAPHICS_CONTEXT: hipErrorInvalidGraphicsContext
      CUDA_ERROR_NVLINK_UNCORRECTABLE:
        hip: cu2hipErrorNvlinkUncorrectable
        include: cu2hip/error_codes.h
        differs: HIP never returns this code, and hipGetErrorString does not know it.
      CUDA_ERROR_JIT_COMPILER_NOT_FOUND:
        hip: cu2hipErrorJitCompilerNotFound
        include: cu2hip/error_codes.h
        differs: HIP never returns this code, and hipGetErrorString does not know it.
      CUDA_ERROR_UNSUPPORTED_PTX_VERSION:
        hip: cu2hipErrorUnsupportedPtxVersion
        include: cu2hip/error_codes.h
        differs: HIP never returns this code, and hipGetErrorString does not know it.
      CUDA_ERROR_JIT_COMPILATION_DISABLED:
        hip: cu2hipErrorJitCompilationDisabled
        include: cu2hip/error_codes.h
        differs: HIP never returns this code, and hipGetErrorString does not know it.
      CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY:
        hip: cu2hipErrorUnsupportedExecAffinity
        include: cu2hip/error_codes.h
        differs: HIP never returns this code, and hipGetErrorString does not know it.
      CUDA_ERROR_INVALID_SOURCE: hipErrorInvalidSource
      CUDA_ERROR_FILE_NOT_FOUND: hipErrorFileNotFound
      CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND: hipErrorSharedObjectSymbolNotFound
      CUDA_ERROR_SHARED_OBJECT_INIT_FAILED: hipErrorSharedObjectInitFailed
      CUDA_ERROR_OPERATING_SYSTEM: hipErrorOperatingSystem
      CUDA_ERROR_INVALID_HANDLE: hipErrorInvalidHandle
      CUDA_ERROR_ILLEGAL_STATE: hipErrorIllegalState
      CUDA_ERROR_NOT_FOUND: hipErrorNotFound
      CUDA_ERROR_NOT_READY: hipErrorNotReady
      CUDA_ERROR_ILLEGAL_ADDRESS: hipErrorIllegalAddress
      CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES: hipErrorLaunchOutOfResources
      CUDA_ERROR_LAUNCH_TIMEOUT: hipErrorLaunchTimeOut
      CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING:
        hip: cu2hipErrorLaunchIncompatibleTexturing
        include: cu2hip/error_codes.h
        differs: HIP never returns this code, and hipGetErrorString does not know it.
      CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED: hipErrorPeerAccessAlreadyEnabled
      CUDA_ERROR_PEER_ACCESS_NOT_ENABLED: hipErrorPeerAccessNotEnabled
      CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE: hipErrorSetOnActiveProcess
      CUDA_ERROR_CONTEXT_IS_DESTROYED: hipErrorContextIsDestroyed
      CUDA_ERROR_ASSERT:
        hip: hipErrorAssert
        differs: HIP never returns this code. A failed assert in a kernel ends the process, or gives another error.
      CUDA_ERROR_TOO_MANY_PEERS:
        hip: cu2hipErrorTooManyPeers
        include: cu2hip/error_codes.h
        differs: HIP never returns this code, and hipGetErrorString does not know it.
      CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED: hipErrorHostMemoryAlreadyRegistered
      CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED: hipErrorHostMemoryNotRegistered
      CUDA_ERROR_HARDWARE_STACK_ERROR:
        hip: cu2hipErrorHardwareStackError
        include: cu2hip/error_codes.h
        differs: HIP never returns this code, and hipGetErrorString does not know it.
      CUDA_ERROR_ILLEGAL_INSTRUCTION:
        hip: cu2hipErrorIllegalInstruction
        include: cu2hip/error_codes.h
        differs: HIP never returns this code, and hipGetErrorString does not know it.
      CUDA_ERROR_MISALIGNED_ADDRESS:
        hip: cu2hipErrorMisalignedAddress
        include: cu2hip/error_codes.h
        differs: HIP never returns this code, and hipGetErrorString does not know it.
      CUDA_ERROR_INVALID_ADDRESS_SPACE:
        hip: cu2hipErrorInvalidAddressSpace
        include: cu2hip/error_codes.h
        differs: HIP never returns this code, and hipGetErrorString does not know it.
      CUDA_ERROR_INVALID_PC:
        hip: cu2hipErrorInvalidPc
        include: cu2hip/error_codes.h
        differs: HIP never returns this code, and hipGetErrorString does not know it.
      CUDA_ERROR_LAUNCH_FAILED: hipErrorLaunchFailure
      CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE: hipErrorCooperativeLaunchTooLarge
      CUDA_ERROR_NOT_PERMITTED:
        hip: cu2hipErrorNotPermitted
        include: cu2hip/error_codes.h
        differs: HIP never returns this code, and hipGetErrorString does not know it.
      CUDA_ERROR_NOT_SUPPORTED: hipErrorNotSupported
      CUDA_ERROR_SYSTEM_NOT_READY:
        hip: cu2hipErrorSystemNotReady
        include: cu2hip/error_codes.h
        differs: HIP never returns this code, and hipGetErrorString does not know it.
      CUDA_ERROR_SYSTEM_DRIVER_MISMATCH:
        hip: cu2hipErrorSystemDriverMismatch
        include: cu2hip/error_codes.h
        differs: HIP never returns this code, and hipGetErrorString does not know it.
      CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE:
        hip: cu2hipErrorCompatNotSupportedOnDevice
        include: cu2hip/error_codes.h
        differs: HIP never returns this code, and hipGetErrorString does not know it.
      CUDA_ERROR_MPS_CONNECTION_FAILED:
        hip: cu2hipErrorMpsConnectionFailed
        include: cu2hip/error_codes.h
        differs: HIP never returns this code, and hipGetErrorString does not know it.
      CUDA_ERROR_MPS_RPC_FAILURE:
        hip: cu2hipErrorMpsRpcFailure
        include: cu2hip/error_codes.h
        differs: HIP never returns this code, and hipGetErrorString does not know it.
      CUDA_ERROR_MPS_SERVER_NOT_READY:
        hip: cu2hipErrorMpsServerNotReady
        include: cu2hip/error_codes.h
        differs: HIP never returns this code, and hipGetErrorString does not know it.
      CUDA_ERROR_MPS_MAX_CLIENTS_REACHED:
        hip: cu2hipErrorMpsMaxClientsReached
        include: cu2hip/error_codes.h
        differs: HIP never returns this code, and hipGetErrorString does not know it.
      CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED:
        hip: cu2hipErrorMpsMaxConnectionsReached
        include: cu2hip/error_codes.h
        differs: HIP never returns this code, and hipGetErrorString does not know it.
      CUDA_ERROR_MPS_CLIENT_TERMINATED:
        hip: cu2hipErrorMpsClientTerminated
        include: cu2hip/error_codes.h
        differs: HIP never returns this code, and hipGetErrorString does not know it.
      CUDA_ERROR_CDP_NOT_SUPPORTED:
        hip: cu2hipErrorCdpNotSupported
        include: cu2hip/error_codes.h
        differs: HIP never returns this code, and hipGetErrorString does not know it.
      CUDA_ERROR_CDP_VERSION_MISMATCH:
        hip: cu2hipErrorCdpVersionMismatch
        include: cu2hip/error_codes.h
        differs: HIP never returns this code, and hipGetErrorString does not know it.
      CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED: hipErrorStreamCaptureUnsupported
      CUDA_ERROR_STREAM_CAPTURE_INVALIDATED: hipErrorStreamCaptureInvalidated
      CUDA_ERROR_STREAM_CAPTURE_MERGE: hipErrorStreamCaptureMerge
      CUDA_ERROR_STREAM_CAPTURE_UNMATCHED: hipErrorStreamCaptureUnmatched
      CUDA_ERROR_STREAM_CAPTURE_UNJOINED: hipErrorStreamCaptureUnjoined
      CUDA_ERROR_STREAM_CAPTURE_ISOLATION: hipErrorStreamCaptureIsolation
      CUDA_ERROR_STREAM_CAPTURE_IMPLICIT: hipErrorStreamCaptureImplicit
      CUDA_ERROR_CAPTURED_EVENT: hipErrorCapturedEvent
      CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD: hipErrorStreamCaptureWrongThread
      CUDA_ERROR_TIMEOUT:
        hip: cu2hipErrorTimeout
        include: cu2hip/error_codes.h
        differs: HIP never returns this code, and hipGetErrorString does not know it.
      CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE: hipErrorGraphExecUpdateFailure
      CUDA_ERROR_EXTERNAL_DEVICE:
        hip: cu2hipErrorExternalDevice
        include: cu2hip/error_codes.h
        differs: HIP never returns this code, and hipGetErrorString does not know it.
      CUDA_ERROR_INVALID_CLUSTER_SIZE:
        hip: cu2hipErrorInvalidClusterSize
        include: cu2hip/error_codes.h
        differs: HIP never returns this code, and hipGetErrorString does not know it.
      CUDA_ERROR_UNKNOWN: hipErrorUnknown
      CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC:
        hip: cu2hipErrorUnsupportedDevSideSync
        include: cu2hip/error_codes.h
        differs: HIP never returns this code, and hipGetErrorString does not know it.
      CUDA_ERROR_CONTAINED:
        hip: cu2hipErrorContained
        include: cu2hip/error_codes.h
        differs: HIP never returns this code, and hipGetErrorString does not know it.
      CUDA_ERROR_LOSSY_QUERY:
        hip: cu2hipErrorLossyQuery
        include: cu2hip/error_codes.h
        differs: HIP never returns this code, and hipGetErrorString does not know it.
      CUDA_ERROR_TENSOR_MEMORY_LEAK:
        hip: cu2hipErrorTensorMemoryLeak
        include: cu2hip/error_codes.h
        differs: HIP never returns this code, and hipGetErrorString does not know it.
      CUDA_ERROR_FUNCTION_NOT_LOADED:
        hip: cu2hipErrorFunctionNotLoaded
        include: cu2hip/error_codes.h
        differs: HIP never returns this code, and hipGetErrorString does not know it.
      CUDA_ERROR_INVALID_RESOURCE_TYPE:
        hip: cu2hipErrorInvalidResourceType
        include: cu2hip/error_codes.h
        differs: HIP never returns this code, and hipGetErrorString does not know it.
      CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION:
        hip: cu2hipErrorInvalidResourceConfiguration
        include: cu2hip/error_codes.h
        differs: HIP never returns this code, and hipGetErrorString does not know it.
      CUDA_ERROR_KEY_ROTATION:
        hip: cu2hipErrorKeyRotation
        include: cu2hip/error_codes.h
        differs: HIP never returns this code, and hipGetErrorString does not know it.
      CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER:
        hip: cu2hipErrorCallRequiresNewerDriver
        include: cu2hip/error_codes.h
        differs: HIP never returns this code, and hipGetErrorString does not know it.
      CUDA_ERROR_STREAM_DETACHED:
        hip: cu2hipErrorStreamDetached
        include: cu2hip/error_codes.h
        differs: HIP never returns this code, and hipGetErrorString does not know it.
  CUdevice_P2PAttribute_enum:
    hip: hipDeviceP2PAttr
    numbers:
      CU_DEVICE_P2P_ATTRIBUTE_PERFORMANCE_RANK: 1
      CU_DEVICE_P2P_ATTRIBUTE_CUDA_ARRAY_ACCESS_SUPPORTED: 4
    values:
      CU_DEVICE_P2P_ATTRIBUTE_PERFORMANCE_RANK: hipDevP2PAttrPerformanceRank
      CU_DEVICE_P2P_ATTRIBUTE_ACCESS_SUPPORTED: hipDevP2PAttrAccessSupported
      CU_DEVICE_P2P_ATTRIBUTE_NATIVE_ATOMIC_SUPPORTED: hipDevP2PAttrNativeAtomicSupported
      CU_DEVICE_P2P_ATTRIBUTE_ACCESS_ACCESS_SUPPORTED: hipDevP2PAttrHipArrayAccessSupported
      CU_DEVICE_P2P_ATTRIBUTE_CUDA_ARRAY_ACCESS_SUPPORTED: hipDevP2PAttrHipArrayAccessSupported
      CU_DEVICE_P2P_ATTRIBUTE_ONLY_PARTIAL_NATIVE_ATOMIC_SUPPORTED: {gap: atomic-queries}
  CUresourceViewFormat_enum:
    hip: HIPresourceViewFormat_enum
    values:
      CU_RES_VIEW_FORMAT_NONE: HIP_RES_VIEW_FORMAT_NONE
      CU_RES_VIEW_FORMAT_UINT_1X8: HIP_RES_VIEW_FORMAT_UINT_1X8
      CU_RES_VIEW_FORMAT_UINT_2X8: HIP_RES_VIEW_FORMAT_UINT_2X8
      CU_RES_VIEW_FORMAT_UINT_4X8: HIP_RES_VIEW_FORMAT_UINT_4X8
      CU_RES_VIEW_FORMAT_SINT_1X8: HIP_RES_VIEW_FORMAT_SINT_1X8
      CU_RES_VIEW_FORMAT_SINT_2X8: HIP_RES_VIEW_FORMAT_SINT_2X8
      CU_RES_VIEW_FORMAT_SINT_4X8: HIP_RES_VIEW_FORMAT_SINT_4X8
      CU_RES_VIEW_FORMAT_UINT_1X16: HIP_RES_VIEW_FORMAT_UINT_1X16
      CU_RES_VIEW_FORMAT_UINT_2X16: HIP_RES_VIEW_FORMAT_UINT_2X16
      CU_RES_VIEW_FORMAT_UINT_4X16: HIP_RES_VIEW_FORMAT_UINT_4X16
      CU_RES_VIEW_FORMAT_SINT_1X16: HIP_RES_VIEW_FORMAT_SINT_1X16
      CU_RES_VIEW_FORMAT_SINT_2X16: HIP_RES_VIEW_FORMAT_SINT_2X16
      CU_RES_VIEW_FORMAT_SINT_4X16: HIP_RES_VIEW_FORMAT_SINT_4X16
      CU_RES_VIEW_FORMAT_UINT_1X32: HIP_RES_VIEW_FORMAT_UINT_1X32
      CU_RES_VIEW_FORMAT_UINT_2X32: HIP_RES_VIEW_FORMAT_UINT_2X32
      CU_RES_VIEW_FORMAT_UINT_4X32: HIP_RES_VIEW_FORMAT_UINT_4X32
      CU_RES_VIEW_FORMAT_SINT_1X32: HIP_RES_VIEW_FORMAT_SINT_1X32
      CU_RES_VIEW_FORMAT_SINT_2X32: HIP_RES_VIEW_FORMAT_SINT_2X32
      CU_RES_VIEW_FORMAT_SINT_4X32: HIP_RES_VIEW_FORMAT_SINT_4X32
      CU_RES_VIEW_FORMAT_FLOAT_1X16: HIP_RES_VIEW_FORMAT_FLOAT_1X16
      CU_RES_VIEW_FORMAT_FLOAT_2X16: HIP_RES_VIEW_FORMAT_FLOAT_2X16
      CU_RES_VIEW_FORMAT_FLOAT_4X16: HIP_RES_VIEW_FORMAT_FLOAT_4X16
      CU_RES_VIEW_FORMAT_FLOAT_1X32: HIP_RES_VIEW_FORMAT_FLOAT_1X32
      CU_RES_VIEW_FORMAT_FLOAT_2X32: HIP_RES_VIEW_FORMAT_FLOAT_2X32
      CU_RES_VIEW_FORMAT_FLOAT_4X32: HIP_RES_VIEW_FORMAT_FLOAT_4X32
      CU_RES_VIEW_FORMAT_UNSIGNED_BC1: HIP_RES_VIEW_FORMAT_UNSIGNED_BC1
      CU_RES_VIEW_FORMAT_UNSIGNED_BC2: HIP_RES_VIEW_FORMAT_UNSIGNED_BC2
      CU_RES_VIEW_FORMAT_UNSIGNED_BC3: HIP_RES_VIEW_FORMAT_UNSIGNED_BC3
      CU_RES_VIEW_FORMAT_UNSIGNED_BC4: HIP_RES_VIEW_FORMAT_UNSIGNED_BC4
      CU_RES_VIEW_FORMAT_SIGNED_BC4: HIP_RES_VIEW_FORMAT_SIGNED_BC4
      CU_RES_VIEW_FORMAT_UNSIGNED_BC5: HIP_RES_VIEW_FORMAT_UNSIGNED_BC5
      CU_RES_VIEW_FORMAT_SIGNED_BC5: HIP_RES_VIEW_FORMAT_SIGNED_BC5
      CU_RES_VIEW_FORMAT_UNSIGNED_BC6H: HIP_RES_VIEW_FORMAT_UNSIGNED_BC6H
      CU_RES_VIEW_FORMAT_SIGNED_BC6H: HIP_RES_VIEW_FORMAT_SIGNED_BC6H
      CU_RES_VIEW_FORMAT_UNSIGNED_BC7: HIP_RES_VIEW_FORMAT_UNSIGNED_BC7
  CUtensorMapDataType_enum:
    hip: cu2hipTensorMapDataType
    include: cu2hip/tensor_maps.h
    values:
      CU_TENSOR_MAP_DATA_TYPE_UINT8: {hip: cu2hipTensorMapDataTypeUint8, include: cu2hip/tensor_maps.h}
      CU_TENSOR_MAP_DATA_TYPE_UINT16: {hip: cu2hipTensorMapDataTypeUint16, include: cu2hip/tensor_maps.h}
      CU_TENSOR_MAP_DATA_TYPE_UINT32: {hip: cu2hipTensorMapDataTypeUint32, include: cu2hip/tensor_maps.h}
      CU_TENSOR_MAP_DATA_TYPE_INT32: {hip: cu2hipTensorMapDataTypeInt32, include: cu2hip/tensor_maps.h}
      CU_TENSOR_MAP_DATA_TYPE_UINT64: {hip: cu2hipTensorMapDataTypeUint64, include: cu2hip/tensor_maps.h}
      CU_TENSOR_MAP_DATA_TYPE_INT64: {hip: cu2hipTensorMapDataTypeInt64, include: cu2hip/tensor_maps.h}
      CU_TENSOR_MAP_DATA_TYPE_FLOAT16: {hip: cu2hipTensorMapDataTypeFloat16, include: cu2hip/tensor_maps.h}
      CU_TENSOR_MAP_DATA_TYPE_FLOAT32: {hip: cu2hipTensorMapDataTypeFloat32, include: cu2hip/tensor_maps.h}
      CU_TENSOR_MAP_DATA_TYPE_FLOAT64: {hip: cu2hipTensorMapDataTypeFloat64, include: cu2hip/tensor_maps.h}
      CU_TENSOR_MAP_DATA_TYPE_BFLOAT16: {hip: cu2hipTensorMapDataTypeBfloat16, include: cu2hip/tensor_maps.h}
      CU_TENSOR_MAP_DATA_TYPE_FLOAT32_FTZ: {hip: cu2hipTensorMapDataTypeFloat32Ftz, include: cu2hip/tensor_maps.h}
      CU_TENSOR_MAP_DATA_TYPE_TFLOAT32: {hip: cu2hipTensorMapDataTypeTfloat32, include: cu2hip/tensor_maps.h}
      CU_TENSOR_MAP_DATA_TYPE_TFLOAT32_FTZ: {hip: cu2hipTensorMapDataTypeTfloat32Ftz, include: cu2hip/tensor_maps.h}
      CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN8B: {hip: cu2hipTensorMapDataType16u4Align8b, include: cu2hip/tensor_maps.h}
      CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN16B: {hip: cu2hipTensorMapDataType16u4Align16b, include: cu2hip/tensor_maps.h}
      CU_TENSOR_MAP_DATA_TYPE_16U6_ALIGN16B: {hip: cu2hipTensorMapDataType16u6Align16b, include: cu2hip/tensor_maps.h}
  CUtensorMapInterleave_enum:
    hip: cu2hipTensorMapInterleave
    include: cu2hip/tensor_maps.h
    values:
      CU_TENSOR_MAP_INTERLEAVE_NONE: {hip: cu2hipTensorMapInterleaveNone, include: cu2hip/tensor_maps.h}
      CU_TENSOR_MAP_INTERLEAVE_16B: {hip: cu2hipTensorMapInterleave16b, include: cu2hip/tensor_maps.h}
      CU_TENSOR_MAP_INTERLEAVE_32B: {hip: cu2hipTensorMapInterleave32b, include: cu2hip/tensor_maps.h}
  CUtensorMapSwizzle_enum:
    hip: cu2hipTensorMapSwizzle
    include: cu2hip/tensor_maps.h
    values:
      CU_TENSOR_MAP_SWIZZLE_NONE: {hip: cu2hipTensorMapSwizzleNone, include: cu2hip/tensor_maps.h}
      CU_TENSOR_MAP_SWIZZLE_32B: {hip: cu2hipTensorMapSwizzle32b, include: cu2hip/tensor_maps.h}
      CU_TENSOR_MAP_SWIZZLE_64B: {hip: cu2hipTensorMapSwizzle64b, include: cu2hip/tensor_maps.h}
      CU_TENSOR_MAP_SWIZZLE_128B: {hip: cu2hipTensorMapSwizzle128b, include: cu2hip/tensor_maps.h}
      CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B: {hip: cu2hipTensorMapSwizzle128bAtom32b, include: cu2hip/tensor_maps.h}
      CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B_FLIP_8B: {hip: cu2hipTensorMapSwizzle128bAtom32bFlip8b, include: cu2hip/tensor_maps.h}
      CU_TENSOR_MAP_SWIZZLE_128B_ATOM_64B: {hip: cu2hipTensorMapSwizzle128bAtom64b, include: cu2hip/tensor_maps.h}
  CUtensorMapL2promotion_enum:
    hip: cu2hipTensorMapL2promotion
    include: cu2hip/tensor_maps.h
    values:
      CU_TENSOR_MAP_L2_PROMOTION_NONE: {hip: cu2hipTensorMapL2PromotionNone, include: cu2hip/tensor_maps.h}
      CU_TENSOR_MAP_L2_PROMOTION_L2_64B: {hip: cu2hipTensorMapL2PromotionL264b, include: cu2hip/tensor_maps.h}
      CU_TENSOR_MAP_L2_PROMOTION_L2_128B: {hip: cu2hipTensorMapL2PromotionL2128b, include: cu2hip/tensor_maps.h}
      CU_TENSOR_MAP_L2_PROMOTION_L2_256B: {hip: cu2hipTensorMapL2PromotionL2256b, include: cu2hip/tensor_maps.h}
  CUtensorMapFloatOOBfill_enum:
    hip: cu2hipTensorMapFloatOOBfill
    include: cu2hip/tensor_maps.h
    values:
      CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE: {hip: cu2hipTensorMapFloatOobFillNone, include: cu2hip/tensor_maps.h}
      CU_TENSOR_MAP_FLOAT_OOB_FILL_NAN_REQUEST_ZERO_FMA: {hip: cu2hipTensorMapFloatOobFillNanRequestZeroFma, include: cu2hip/tensor_maps.h}
  CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS_enum:
    gap: pointer-attributes
    values:
      CU_POINTER_ATTRIBUTE_ACCESS_FLAG_NONE: {gap: pointer-attributes}
      CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READ: {gap: pointer-attributes}
      CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READWRITE: {gap: pointer-attributes}
  CUexternalMemoryHandleType_enum:
    hip: hipExternalMemoryHandleType_enum
    values:
      CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_FD: hipExternalMemoryHandleTypeOpaqueFd
      CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32: hipExternalMemoryHandleTypeOpaqueWin32
      CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32_KMT: hipExternalMemoryHandleTypeOpaqueWin32Kmt
      CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_HEAP: hipExternalMemoryHandleTypeD3D12Heap
      CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_RESOURCE: hipExternalMemoryHandleTypeD3D12Resource
      CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE: hipExternalMemoryHandleTypeD3D11Resource
      CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE_KMT: hipExternalMemoryHandleTypeD3D11ResourceKmt
      CU_EXTERNAL_MEMORY_HANDLE_TYPE_NVSCIBUF: {gap: nvsci}
      CU_EXTERNAL_MEMORY_HANDLE_TYPE_DMABUF_FD:
        gap:
          why: HIP has no handle type of its own for a dma-buf.
          instead: Import the descriptor as hipExternalMemoryHandleTypeOpaqueFd.
  CUexternalSemaphoreHandleType_enum:
    hip: hipExternalSemaphoreHandleType_enum
    values:
      CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_FD: hipExternalSemaphoreHandleTypeOpaqueFd
      CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32: hipExternalSemaphoreHandleTypeOpaqueWin32
      CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32_KMT: hipExternalSemaphoreHandleTypeOpaqueWin32Kmt
      CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D12_FENCE: hipExternalSemaphoreHandleTypeD3D12Fence
      CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_FENCE:
        hip: hipExternalSemaphoreHandleTypeD3D11Fence
        differs: HIP 6 has the name, but hipImportExternalSemaphore refuses this type.
        since: "6.0"
      CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_NVSCISYNC: {gap: nvsci}
      CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX:
        hip: hipExternalSemaphoreHandleTypeKeyedMutex
        differs: HIP 6 has the name, but hipImportExternalSemaphore refuses this type.
        since: "6.0"
      CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX_KMT:
        hip: hipExternalSemaphoreHandleTypeKeyedMutexKmt
        differs: HIP 6 has the name, but hipImportExternalSemaphore refuses this type.
        since: "6.0"
      CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_FD:
        hip: hipExternalSemaphoreHandleTypeTimelineSemaphoreFd
        differs: HIP 6 has the name, but hipImportExternalSemaphore refuses this type.
        since: "6.0"
      CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_WIN32:
        hip: hipExternalSemaphoreHandleTypeTimelineSemaphoreWin32
        differs: HIP 6 has the name, but hipImportExternalSemaphore refuses this type.
        since: "6.0"
  CUmemAllocationHandleType_enum:
    hip: hipMemAllocationHandleType
    since: "5.2"
    values:
      CU_MEM_HANDLE_TYPE_NONE: hipMemHandleTypeNone
      CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR: hipMemHandleTypePosixFileDescriptor
      CU_MEM_HANDLE_TYPE_WIN32: hipMemHandleTypeWin32
      CU_MEM_HANDLE_TYPE_WIN32_KMT: hipMemHandleTypeWin32Kmt
      CU_MEM_HANDLE_TYPE_MAX: {gap: bounds}
      CU_MEM_HANDLE_TYPE_FABRIC: {gap: fabric}
  CUmemAccess_flags_enum:
    hip: hipMemAccessFlags
    since: "5.2"
    values:
      CU_MEM_ACCESS_FLAGS_PROT_NONE: hipMemAccessFlagsProtNone
      CU_MEM_ACCESS_FLAGS_PROT_READ: hipMemAccessFlagsProtRead
      CU_MEM_ACCESS_FLAGS_PROT_READWRITE: hipMemAccessFlagsProtReadWrite
      CU_MEM_ACCESS_FLAGS_PROT_MAX: {gap: bounds}
  CUmemLocationType_enum:
    hip: hipMemLocationType
    since: "5.2"
    values:
      CU_MEM_LOCATION_TYPE_INVALID: hipMemLocationTypeInvalid
      CU_MEM_LOCATION_TYPE_DEVICE: hipMemLocationTypeDevice
      CU_MEM_LOCATION_TYPE_MAX: {gap: bounds}
      CU_MEM_LOCATION_TYPE_HOST:
        hip: cu2hipMemLocationTypeHost
        include: cu2hip/runtime.h
        since: "5.2"
        note: Before ROCm 7.1, only memory advice and prefetching accept the host as a location.
      CU_MEM_LOCATION_TYPE_HOST_NUMA: {gap: numa}
      CU_MEM_LOCATION_TYPE_HOST_NUMA_CURRENT: {gap: numa}
      CU_MEM_LOCATION_TYPE_NONE: hipMemLocationTypeInvalid
      CU_MEM_LOCATION_TYPE_INVISIBLE: {gap: pools}
  CUmemAllocationType_enum:
    hip: hipMemAllocationType
    since: "5.2"
    values:
      CU_MEM_ALLOCATION_TYPE_INVALID: hipMemAllocationTypeInvalid
      CU_MEM_ALLOCATION_TYPE_PINNED: hipMemAllocationTypePinned
      CU_MEM_ALLOCATION_TYPE_MAX: {gap: bounds}
      CU_MEM_ALLOCATION_TYPE_MANAGED: {gap: pools}
  CUmemAllocationGranularity_flags_enum:
    hip: hipMemAllocationGranularity_flags
    since: "5.2"
    values:
      CU_MEM_ALLOC_GRANULARITY_MINIMUM: hipMemAllocationGranularityMinimum
      CU_MEM_ALLOC_GRANULARITY_RECOMMENDED: hipMemAllocationGranularityRecommended
  CUmemRangeHandleType_enum:
    hip: hipMemRangeHandleType
    since: "7.0"
    values:
      CU_MEM_RANGE_HANDLE_TYPE_DMA_BUF_FD: {hip: hipMemRangeHandleTypeDmaBufFd, since: "7.0"}
      CU_MEM_RANGE_HANDLE_TYPE_MAX: {gap: bounds}
  CUarraySparseSubresourceType_enum:
    gap: sparse-arrays
    values:
      CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_SPARSE_LEVEL: {gap: sparse-arrays}
      CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_MIPTAIL: {gap: sparse-arrays}
  CUmemOperationType_enum:
    gap: sparse-arrays
    values:
      CU_MEM_OPERATION_TYPE_MAP: {gap: sparse-arrays}
      CU_MEM_OPERATION_TYPE_UNMAP: {gap: sparse-arrays}
  CUmemHandleType_enum:
    gap: sparse-arrays
    values:
      CU_MEM_HANDLE_TYPE_GENERIC: {gap: sparse-arrays}
  CUmemAllocationCompType_enum:
    gap: compression
    values:
      CU_MEM_ALLOCATION_COMP_NONE: "0"
      CU_MEM_ALLOCATION_COMP_GENERIC: {hip: "1", note: "HIP has no compressible memory, so the hint has no effect."}
  CUgraphExecUpdateResult_enum:
    hip: hipGraphExecUpdateResult
    values:
      CU_GRAPH_EXEC_UPDATE_SUCCESS: hipGraphExecUpdateSuccess
      CU_GRAPH_EXEC_UPDATE_ERROR: hipGraphExecUpdateError
      CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED: hipGraphExecUpdateErrorTopologyChanged
      CU_GRAPH_EXEC_UPDATE_ERROR_NODE_TYPE_CHANGED: hipGraphExecUpdateErrorNodeTypeChanged
      CU_GRAPH_EXEC_UPDATE_ERROR_FUNCTION_CHANGED: hipGraphExecUpdateErrorFunctionChanged
      CU_GRAPH_EXEC_UPDATE_ERROR_PARAMETERS_CHANGED: hipGraphExecUpdateErrorParametersChanged
      CU_GRAPH_EXEC_UPDATE_ERROR_NOT_SUPPORTED: hipGraphExecUpdateErrorNotSupported
      CU_GRAPH_EXEC_UPDATE_ERROR_UNSUPPORTED_FUNCTION_CHANGE: hipGraphExecUpdateErrorUnsupportedFunctionChange
      CU_GRAPH_EXEC_UPDATE_ERROR_ATTRIBUTES_CHANGED: {gap: update-results}
  CUmemPool_attribute_enum:
    hip: hipMemPoolAttr
    since: "5.2"
    values:
      CU_MEMPOOL_ATTR_REUSE_FOLLOW_EVENT_DEPENDENCIES: hipMemPoolReuseFollowEventDependencies
      CU_MEMPOOL_ATTR_REUSE_ALLOW_OPPORTUNISTIC: hipMemPoolReuseAllowOpportunistic
      CU_MEMPOOL_ATTR_REUSE_ALLOW_INTERNAL_DEPENDENCIES: hipMemPoolReuseAllowInternalDependencies
      CU_MEMPOOL_ATTR_RELEASE_THRESHOLD: hipMemPoolAttrReleaseThreshold
      CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT: hipMemPoolAttrReservedMemCurrent
      CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH: hipMemPoolAttrReservedMemHigh
      CU_MEMPOOL_ATTR_USED_MEM_CURRENT: hipMemPoolAttrUsedMemCurrent
      CU_MEMPOOL_ATTR_USED_MEM_HIGH: hipMemPoolAttrUsedMemHigh
      CU_MEMPOOL_ATTR_ALLOCATION_TYPE: {gap: pools}
      CU_MEMPOOL_ATTR_EXPORT_HANDLE_TYPES: {gap: pools}
      CU_MEMPOOL_ATTR_LOCATION_ID: {gap: pools}
      CU_MEMPOOL_ATTR_LOCATION_TYPE: {gap: pools}
      CU_MEMPOOL_ATTR_MAX_POOL_SIZE: {gap: pools}
      CU_MEMPOOL_ATTR_HW_DECOMPRESS_ENABLED: {gap: decompression}
  CUgraphMem_attribute_enum:
    hip: hipGraphMemAttributeType
    since: "5.3"
    values:
      CU_GRAPH_MEM_ATTR_USED_MEM_CURRENT: hipGraphMemAttrUsedMemCurrent
      CU_GRAPH_MEM_ATTR_USED_MEM_HIGH: hipGraphMemAttrUsedMemHigh
      CU_GRAPH_MEM_ATTR_RESERVED_MEM_CURRENT: hipGraphMemAttrReservedMemCurrent
      CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH: hipGraphMemAttrReservedMemHigh
  CUflushGPUDirectRDMAWritesOptions_enum:
    hip: hipFlushGPUDirectRDMAWritesOptions
    since: "6.1"
    values:
      CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_HOST: hipFlushGPUDirectRDMAWritesOptionHost
      CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_MEMOPS: hipFlushGPUDirectRDMAWritesOptionMemOps
  CUGPUDirectRDMAWritesOrdering_enum:
    hip: hipGPUDirectRDMAWritesOrdering
    since: "6.1"
    values:
      CU_GPU_DIRECT_RDMA_WRITES_ORDERING_NONE: hipGPUDirectRDMAWritesOrderingNone
      CU_GPU_DIRECT_RDMA_WRITES_ORDERING_OWNER: hipGPUDirectRDMAWritesOrderingOwner
      CU_GPU_DIRECT_RDMA_WRITES_ORDERING_ALL_DEVICES: hipGPUDirectRDMAWritesOrderingAllDevices
  CUflushGPUDirectRDMAWritesScope_enum:
    gap: rdma
    values:
      CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_OWNER: {gap: rdma}
      CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_ALL_DEVICES: {gap: rdma}
  CUflushGPUDirectRDMAWritesTarget_enum:
    gap: rdma
    values:
      CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TARGET_CURRENT_CTX: {gap: rdma}
  CUgraphDebugDot_flags_enum:
    hip: hipGraphDebugDotFlags
    since: "5.5"
    values:
      CU_GRAPH_DEBUG_DOT_FLAGS_VERBOSE: hipGraphDebugDotFlagsVerbose
      CU_GRAPH_DEBUG_DOT_FLAGS_RUNTIME_TYPES: {gap: graph-dot}
      CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_PARAMS: hipGraphDebugDotFlagsKernelNodeParams
      CU_GRAPH_DEBUG_DOT_FLAGS_MEMCPY_NODE_PARAMS: hipGraphDebugDotFlagsMemcpyNodeParams
      CU_GRAPH_DEBUG_DOT_FLAGS_MEMSET_NODE_PARAMS: hipGraphDebugDotFlagsMemsetNodeParams
      CU_GRAPH_DEBUG_DOT_FLAGS_HOST_NODE_PARAMS: hipGraphDebugDotFlagsHostNodeParams
      CU_GRAPH_DEBUG_DOT_FLAGS_EVENT_NODE_PARAMS: hipGraphDebugDotFlagsEventNodeParams
      CU_GRAPH_DEBUG_DOT_FLAGS_EXT_SEMAS_SIGNAL_NODE_PARAMS: hipGraphDebugDotFlagsExtSemasSignalNodeParams
      CU_GRAPH_DEBUG_DOT_FLAGS_EXT_SEMAS_WAIT_NODE_PARAMS: hipGraphDebugDotFlagsExtSemasWaitNodeParams
      CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_ATTRIBUTES: hipGraphDebugDotFlagsKernelNodeAttributes
      CU_GRAPH_DEBUG_DOT_FLAGS_HANDLES: hipGraphDebugDotFlagsHandles
      CU_GRAPH_DEBUG_DOT_FLAGS_MEM_ALLOC_NODE_PARAMS: {gap: graph-dot}
      CU_GRAPH_DEBUG_DOT_FLAGS_MEM_FREE_NODE_PARAMS: {gap: graph-dot}
      CU_GRAPH_DEBUG_DOT_FLAGS_BATCH_MEM_OP_NODE_PARAMS: {gap: graph-dot}
      CU_GRAPH_DEBUG_DOT_FLAGS_EXTRA_TOPO_INFO: {gap: graph-dot}
      CU_GRAPH_DEBUG_DOT_FLAGS_CONDITIONAL_NODE_PARAMS: {gap: conditional-nodes}
  CUuserObject_flags_enum:
    hip: hipUserObjectFlags
    since: "5.3"
    values:
      CU_USER_OBJECT_NO_DESTRUCTOR_SYNC: hipUserObjectNoDestructorSync
  CUuserObjectRetain_flags_enum:
    hip: hipUserObjectRetainFlags
    since: "5.3"
    values:
      CU_GRAPH_USER_OBJECT_MOVE: hipGraphUserObjectMove
  CUgraphInstantiate_flags_enum:
    hip: hipGraphInstantiateFlags
    since: "5.2"
    values:
      CUDA_GRAPH_INSTANTIATE_FLAG_AUTO_FREE_ON_LAUNCH: hipGraphInstantiateFlagAutoFreeOnLaunch
      CUDA_GRAPH_INSTANTIATE_FLAG_UPLOAD: {hip: hipGraphInstantiateFlagUpload, since: "5.6"}
      CUDA_GRAPH_INSTANTIATE_FLAG_DEVICE_LAUNCH: {gap: device-graphs}
      CUDA_GRAPH_INSTANTIATE_FLAG_USE_NODE_PRIORITY:
        hip: hipGraphInstantiateFlagUseNodePriority
        since: "5.6"
  CUmoduleLoadingMode_enum:
    gap: lazy-loading
    values:
      CU_MODULE_EAGER_LOADING: {gap: lazy-loading}
      CU_MODULE_LAZY_LOADING: {gap: lazy-loading}
  CUGLDeviceList_enum:
    hip: hipGLDeviceList
    since: "6.3"
    values:
      CU_GL_DEVICE_LIST_ALL: hipGLDeviceListAll
      CU_GL_DEVICE_LIST_CURRENT_FRAME: hipGLDeviceListCurrentFrame
      CU_GL_DEVICE_LIST_NEXT_FRAME: hipGLDeviceListNextFrame
  CUGLmap_flags_enum:
    gap: map-flags
    values:
      CU_GL_MAP_RESOURCE_FLAGS_NONE: {gap: map-flags}
      CU_GL_MAP_RESOURCE_FLAGS_READ_ONLY: {gap: map-flags}
      CU_GL_MAP_RESOURCE_FLAGS_WRITE_DISCARD: {gap: map-flags}
  CUeglFrameType_enum:
    gap: egl
    values:
      CU_EGL_FRAME_TYPE_ARRAY: {gap: egl}
      CU_EGL_FRAME_TYPE_PITCH: {gap: egl}
  CUeglResourceLocationFlags_enum:
    gap: egl
    values:
      CU_EGL_RESOURCE_LOCATION_SYSMEM: {gap: egl}
      CU_EGL_RESOURCE_LOCATION_VIDMEM: {gap: egl}
  CUeglColorFormat_enum:
    gap: egl
    values:
      CU_EGL_COLOR_FORMAT_YUV420_PLANAR: {gap: egl}
      CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR: {gap: egl}
      CU_EGL_COLOR_FORMAT_YUV422_PLANAR: {gap: egl}
      CU_EGL_COLOR_FORMAT_YUV422_SEMIPLANAR: {gap: egl}
      CU_EGL_COLOR_FORMAT_RGB: {gap: egl}
      CU_EGL_COLOR_FORMAT_BGR: {gap: egl}
      CU_EGL_COLOR_FORMAT_ARGB: {gap: egl}
      CU_EGL_COLOR_FORMAT_RGBA: {gap: egl}
      CU_EGL_COLOR_FORMAT_L: {gap: egl}
      CU_EGL_COLOR_FORMAT_R: {gap: egl}
      CU_EGL_COLOR_FORMAT_YUV444_PLANAR: {gap: egl}
      CU_EGL_COLOR_FORMAT_YUV444_SEMIPLANAR: {gap: egl}
      CU_EGL_COLOR_FORMAT_YUYV_422: {gap: egl}
      CU_EGL_COLOR_FORMAT_UYVY_422: {gap: egl}
      CU_EGL_COLOR_FORMAT_ABGR: {gap: egl}
      CU_EGL_COLOR_FORMAT_BGRA: {gap: egl}
      CU_EGL_COLOR_FORMAT_A: {gap: egl}
      CU_EGL_COLOR_FORMAT_RG: {gap: egl}
      CU_EGL_COLOR_FORMAT_AYUV: {gap: egl}
      CU_EGL_COLOR_FORMAT_YVU444_SEMIPLANAR: {gap: egl}
      CU_EGL_COLOR_FORMAT_YVU422_SEMIPLANAR: {gap: egl}
      CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR: {gap: egl}
      CU_EGL_COLOR_FORMAT_Y10V10U10_444_SEMIPLANAR: {gap: egl}
      CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR: {gap: egl}
      CU_EGL_COLOR_FORMAT_Y12V12U12_444_SEMIPLANAR: {gap: egl}
      CU_EGL_COLOR_FORMAT_Y12V12U12_420_SEMIPLANAR: {gap: egl}
      CU_EGL_COLOR_FORMAT_VYUY_ER: {gap: egl}
      CU_EGL_COLOR_FORMAT_UYVY_ER: {gap: egl}
      CU_EGL_COLOR_FORMAT_YUYV_ER: {gap: egl}
      CU_EGL_COLOR_FORMAT_YVYU_ER: {gap: egl}
      CU_EGL_COLOR_FORMAT_YUV_ER: {gap: egl}
      CU_EGL_COLOR_FORMAT_YUVA_ER: {gap: egl}
      CU_EGL_COLOR_FORMAT_AYUV_ER: {gap: egl}
      CU_EGL_COLOR_FORMAT_YUV444_PLANAR_ER: {gap: egl}
      CU_EGL_COLOR_FORMAT_YUV422_PLANAR_ER: {gap: egl}
      CU_EGL_COLOR_FORMAT_YUV420_PLANAR_ER: {gap: egl}
      CU_EGL_COLOR_FORMAT_YUV444_SEMIPLANAR_ER: {gap: egl}
      CU_EGL_COLOR_FORMAT_YUV422_SEMIPLANAR_ER: {gap: egl}
      CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR_ER: {gap: egl}
      CU_EGL_COLOR_FORMAT_YVU444_PLANAR_ER: {gap: egl}
      CU_EGL_COLOR_FORMAT_YVU422_PLANAR_ER: {gap: egl}
      CU_EGL_COLOR_FORMAT_YVU420_PLANAR_ER: {gap: egl}
      CU_EGL_COLOR_FORMAT_YVU444_SEMIPLANAR_ER: {gap: egl}
      CU_EGL_COLOR_FORMAT_YVU422_SEMIPLANAR_ER: {gap: egl}
      CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR_ER: {gap: egl}
      CU_EGL_COLOR_FORMAT_BAYER_RGGB: {gap: egl}
      CU_EGL_COLOR_FORMAT_BAYER_BGGR: {gap: egl}
      CU_EGL_COLOR_FORMAT_BAYER_GRBG: {gap: egl}
      CU_EGL_COLOR_FORMAT_BAYER_GBRG: {gap: egl}
      CU_EGL_COLOR_FORMAT_BAYER10_RGGB: {gap: egl}
      CU_EGL_COLOR_FORMAT_BAYER10_BGGR: {gap: egl}
      CU_EGL_COLOR_FORMAT_BAYER10_GRBG: {gap: egl}
      CU_EGL_COLOR_FORMAT_BAYER10_GBRG: {gap: egl}
      CU_EGL_COLOR_FORMAT_BAYER12_RGGB: {gap: egl}
      CU_EGL_COLOR_FORMAT_BAYER12_BGGR: {gap: egl}
      CU_EGL_COLOR_FORMAT_BAYER12_GRBG: {gap: egl}
      CU_EGL_COLOR_FORMAT_BAYER12_GBRG: {gap: egl}
      CU_EGL_COLOR_FORMAT_BAYER14_RGGB: {gap: egl}
      CU_EGL_COLOR_FORMAT_BAYER14_BGGR: {gap: egl}
      CU_EGL_COLOR_FORMAT_BAYER14_GRBG: {gap: egl}
      CU_EGL_COLOR_FORMAT_BAYER14_GBRG: {gap: egl}
      CU_EGL_COLOR_FORMAT_BAYER20_RGGB: {gap: egl}
      CU_EGL_COLOR_FORMAT_BAYER20_BGGR: {gap: egl}
      CU_EGL_COLOR_FORMAT_BAYER20_GRBG: {gap: egl}
      CU_EGL_COLOR_FORMAT_BAYER20_GBRG: {gap: egl}
      CU_EGL_COLOR_FORMAT_YVU444_PLANAR: {gap: egl}
      CU_EGL_COLOR_FORMAT_YVU422_PLANAR: {gap: egl}
      CU_EGL_COLOR_FORMAT_YVU420_PLANAR: {gap: egl}
      CU_EGL_COLOR_FORMAT_BAYER_ISP_RGGB: {gap: egl}
      CU_EGL_COLOR_FORMAT_BAYER_ISP_BGGR: {gap: egl}
      CU_EGL_COLOR_FORMAT_BAYER_ISP_GRBG: {gap: egl}
      CU_EGL_COLOR_FORMAT_BAYER_ISP_GBRG: {gap: egl}
      CU_EGL_COLOR_FORMAT_BAYER_BCCR: {gap: egl}
      CU_EGL_COLOR_FORMAT_BAYER_RCCB: {gap: egl}
      CU_EGL_COLOR_FORMAT_BAYER_CRBC: {gap: egl}
      CU_EGL_COLOR_FORMAT_BAYER_CBRC: {gap: egl}
      CU_EGL_COLOR_FORMAT_BAYER10_CCCC: {gap: egl}
      CU_EGL_COLOR_FORMAT_BAYER12_BCCR: {gap: egl}
      CU_EGL_COLOR_FORMAT_BAYER12_RCCB: {gap: egl}
      CU_EGL_COLOR_FORMAT_BAYER12_CRBC: {gap: egl}
      CU_EGL_COLOR_FORMAT_BAYER12_CBRC: {gap: egl}
      CU_EGL_COLOR_FORMAT_BAYER12_CCCC: {gap: egl}
      CU_EGL_COLOR_FORMAT_Y: {gap: egl}
      CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR_2020: {gap: egl}
      CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR_2020: {gap: egl}
      CU_EGL_COLOR_FORMAT_YUV420_PLANAR_2020: {gap: egl}
      CU_EGL_COLOR_FORMAT_YVU420_PLANAR_2020: {gap: egl}
      CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR_709: {gap: egl}
      CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR_709: {gap: egl}
      CU_EGL_COLOR_FORMAT_YUV420_PLANAR_709: {gap: egl}
      CU_EGL_COLOR_FORMAT_YVU420_PLANAR_709: {gap: egl}
      CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_709: {gap: egl}
      CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_2020: {gap: egl}
      CU_EGL_COLOR_FORMAT_Y10V10U10_422_SEMIPLANAR_2020: {gap: egl}
      CU_EGL_COLOR_FORMAT_Y10V10U10_422_SEMIPLANAR: {gap: egl}
      CU_EGL_COLOR_FORMAT_Y10V10U10_422_SEMIPLANAR_709: {gap: egl}
      CU_EGL_COLOR_FORMAT_Y_ER: {gap: egl}
      CU_EGL_COLOR_FORMAT_Y_709_ER: {gap: egl}
      CU_EGL_COLOR_FORMAT_Y10_ER: {gap: egl}
      CU_EGL_COLOR_FORMAT_Y10_709_ER: {gap: egl}
      CU_EGL_COLOR_FORMAT_Y12_ER: {gap: egl}
      CU_EGL_COLOR_FORMAT_Y12_709_ER: {gap: egl}
      CU_EGL_COLOR_FORMAT_YUVA: {gap: egl}
      CU_EGL_COLOR_FORMAT_YUV: {gap: egl}
      CU_EGL_COLOR_FORMAT_YVYU: {gap: egl}
      CU_EGL_COLOR_FORMAT_VYUY: {gap: egl}
      CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_ER: {gap: egl}
      CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_709_ER: {gap: egl}
      CU_EGL_COLOR_FORMAT_Y10V10U10_444_SEMIPLANAR_ER: {gap: egl}
      CU_EGL_COLOR_FORMAT_Y10V10U10_444_SEMIPLANAR_709_ER: {gap: egl}
      CU_EGL_COLOR_FORMAT_Y12V12U12_420_SEMIPLANAR_ER: {gap: egl}
      CU_EGL_COLOR_FORMAT_Y12V12U12_420_SEMIPLANAR_709_ER: {gap: egl}
      CU_EGL_COLOR_FORMAT_Y12V12U12_444_SEMIPLANAR_ER: {gap: egl}
      CU_EGL_COLOR_FORMAT_Y12V12U12_444_SEMIPLANAR_709_ER: {gap: egl}
      CU_EGL_COLOR_FORMAT_MAX: {gap: egl}
      CU_EGL_COLOR_FORMAT_UYVY_709: {gap: egl}
      CU_EGL_COLOR_FORMAT_UYVY_709_ER: {gap: egl}
      CU_EGL_COLOR_FORMAT_UYVY_2020: {gap: egl}
  CUoutput_mode_enum:
    gap: profiler
    values:
      CU_OUT_KEY_VALUE_PAIR: {gap: profiler}
      CU_OUT_CSV: {gap: profiler}
  CUasyncNotificationType_enum:
    gap: notifications
    values:
      CU_ASYNC_NOTIFICATION_TYPE_OVER_BUDGET: {gap: notifications}
  CUgraphConditionalNodeType_enum:
    gap: conditional-nodes
    values:
      CU_GRAPH_COND_TYPE_IF: {gap: conditional-nodes}
      CU_GRAPH_COND_TYPE_WHILE: {gap: conditional-nodes}
      CU_GRAPH_COND_TYPE_SWITCH: {gap: conditional-nodes}
  CUgraphDependencyType_enum:
    hip: hipGraphDependencyType
    since: "6.2"
    values:
      CU_GRAPH_DEPENDENCY_TYPE_DEFAULT: hipGraphDependencyTypeDefault
      CU_GRAPH_DEPENDENCY_TYPE_PROGRAMMATIC: hipGraphDependencyTypeProgrammatic
  CUcigDataType_enum:
    gap: shared-graphics-context
    values:
      CIG_DATA_TYPE_D3D12_COMMAND_QUEUE: {gap: shared-graphics-context}
      CIG_DATA_TYPE_NV_BLOB: {gap: shared-graphics-context}
  CUtensorMapIm2ColWideMode_enum:
    hip: cu2hipTensorMapIm2ColWideMode
    include: cu2hip/tensor_maps.h
    values:
      CU_TENSOR_MAP_IM2COL_WIDE_MODE_W: {hip: cu2hipTensorMapIm2colWideModeW, include: cu2hip/tensor_maps.h}
      CU_TENSOR_MAP_IM2COL_WIDE_MODE_W128: {hip: cu2hipTensorMapIm2colWideModeW128, include: cu2hip/tensor_maps.h}
  CUmemRangeFlags_enum:
    hip: hipMemRangeFlags
    since: "7.0"
    values:
      CU_MEM_RANGE_FLAG_DMA_BUF_MAPPING_TYPE_PCIE: {hip: hipMemRangeFlagDmaBufMappingTypePcie, since: "7.0"}
  CUmulticastGranularity_flags_enum:
    gap: multicast
    values:
      CU_MULTICAST_GRANULARITY_MINIMUM: {gap: multicast}
      CU_MULTICAST_GRANULARITY_RECOMMENDED: {gap: multicast}
  CUmemcpyFlags_enum:
    hip: cu2hipMemcpyFlags
    include: cu2hip/memory_batches.h
    values:
      CU_MEMCPY_FLAG_DEFAULT: {hip: cu2hipMemcpyFlagDefault, include: cu2hip/memory_batches.h}
      CU_MEMCPY_FLAG_PREFER_OVERLAP_WITH_COMPUTE: {hip: cu2hipMemcpyFlagPreferOverlapWithCompute, include: cu2hip/memory_batches.h}
  CUmemcpySrcAccessOrder_enum:
    hip: cu2hipMemcpySrcAccessOrder
    include: cu2hip/memory_batches.h
    values:
      CU_MEMCPY_SRC_ACCESS_ORDER_INVALID: {hip: cu2hipMemcpySrcAccessOrderInvalid, include: cu2hip/memory_batches.h}
      CU_MEMCPY_SRC_ACCESS_ORDER_STREAM: {hip: cu2hipMemcpySrcAccessOrderStream, include: cu2hip/memory_batches.h}
      CU_MEMCPY_SRC_ACCESS_ORDER_DURING_API_CALL: {hip: cu2hipMemcpySrcAccessOrderDuringApiCall, include: cu2hip/memory_batches.h}
      CU_MEMCPY_SRC_ACCESS_ORDER_ANY: {hip: cu2hipMemcpySrcAccessOrderAny, include: cu2hip/memory_batches.h}
      CU_MEMCPY_SRC_ACCESS_ORDER_MAX: {gap: bounds}
  CUmemcpy3DOperandType_enum:
    hip: cu2hipMemcpy3DOperandType
    include: cu2hip/box_batches.h
    since: "6.2"
    values:
      CU_MEMCPY_OPERAND_TYPE_POINTER: {hip: cu2hipMemcpyOperandTypePointer, include: cu2hip/box_batches.h}
      CU_MEMCPY_OPERAND_TYPE_ARRAY: {hip: cu2hipMemcpyOperandTypeArray, include: cu2hip/box_batches.h}
      CU_MEMCPY_OPERAND_TYPE_MAX: {gap: bounds}
  CUgraphChildGraphNodeOwnership_enum:
    gap: graph-ownership
    values:
      CU_GRAPH_CHILD_GRAPH_OWNERSHIP_CLONE: {gap: graph-ownership}
      CU_GRAPH_CHILD_GRAPH_OWNERSHIP_MOVE: {gap: graph-ownership}
      CU_GRAPH_CHILD_GRAPH_OWNERSHIP_INVALID: {gap: graph-ownership}
  CUdeviceNumaConfig_enum:
    gap: numa
    values:
      CU_DEVICE_NUMA_CONFIG_NONE: {gap: numa}
      CU_DEVICE_NUMA_CONFIG_NUMA_NODE: {gap: numa}
  CUprocessState_enum:
    gap: checkpoints
    values:
      CU_PROCESS_STATE_RUNNING: {gap: checkpoints}
      CU_PROCESS_STATE_LOCKED: {gap: checkpoints}
      CU_PROCESS_STATE_CHECKPOINTED: {gap: checkpoints}
      CU_PROCESS_STATE_FAILED: {gap: checkpoints}
  CUmemDecompressAlgorithm_enum:
    gap: decompression
    values:
      CU_MEM_DECOMPRESS_UNSUPPORTED: {gap: decompression}
      CU_MEM_DECOMPRESS_ALGORITHM_DEFLATE: {gap: decompression}
      CU_MEM_DECOMPRESS_ALGORITHM_SNAPPY: {gap: decompression}
      CU_MEM_DECOMPRESS_ALGORITHM_LZ4: {gap: decompression}
  CUfunctionLoadingState_enum:
    gap: lazy-loading
    values:
      CU_FUNCTION_LOADING_STATE_UNLOADED: {gap: lazy-loading}
      CU_FUNCTION_LOADING_STATE_LOADED: {gap: lazy-loading}
      CU_FUNCTION_LOADING_STATE_MAX: {gap: lazy-loading}
  CUcoredumpSettings_enum:
    gap: core-dumps
    values:
      CU_COREDUMP_ENABLE_ON_EXCEPTION: {gap: core-dumps}
      CU_COREDUMP_TRIGGER_HOST: {gap: core-dumps}
      CU_COREDUMP_LIGHTWEIGHT: {gap: core-dumps}
      CU_COREDUMP_ENABLE_USER_TRIGGER: {gap: core-dumps}
      CU_COREDUMP_FILE: {gap: core-dumps}
      CU_COREDUMP_PIPE: {gap: core-dumps}
      CU_COREDUMP_GENERATION_FLAGS: {gap: core-dumps}
      CU_COREDUMP_MAX: {gap: core-dumps}
  CUCoredumpGenerationFlags:
    gap: core-dumps
    values:
      CU_COREDUMP_DEFAULT_FLAGS: {gap: core-dumps}
      CU_COREDUMP_SKIP_NONRELOCATED_ELF_IMAGES: {gap: core-dumps}
      CU_COREDUMP_SKIP_GLOBAL_MEMORY: {gap: core-dumps}
      CU_COREDUMP_SKIP_SHARED_MEMORY: {gap: core-dumps}
      CU_COREDUMP_SKIP_LOCAL_MEMORY: {gap: core-dumps}
      CU_COREDUMP_SKIP_ABORT: {gap: core-dumps}
      CU_COREDUMP_SKIP_CONSTBANK_MEMORY: {gap: core-dumps}
      CU_COREDUMP_LIGHTWEIGHT_FLAGS: {gap: core-dumps}
      CU_COREDUMP_GZIP_COMPRESS: {gap: core-dumps}
  CUgreenCtxCreate_flags:
    gap: green-contexts
    values:
      CU_GREEN_CTX_DEFAULT_STREAM: {gap: green-contexts}
  CUdevSmResourceSplit_flags:
    gap: green-contexts
    values:
      CU_DEV_SM_RESOURCE_SPLIT_IGNORE_SM_COSCHEDULING: {gap: green-contexts}
      CU_DEV_SM_RESOURCE_SPLIT_MAX_POTENTIAL_CLUSTER_SIZE: {gap: green-contexts}
  CUdevResourceType:
    gap: green-contexts
    values:
      CU_DEV_RESOURCE_TYPE_INVALID: {gap: green-contexts}
      CU_DEV_RESOURCE_TYPE_SM: {gap: green-contexts}
      CU_DEV_RESOURCE_TYPE_WORKQUEUE_CONFIG: {gap: green-contexts}
      CU_DEV_RESOURCE_TYPE_WORKQUEUE: {gap: green-contexts}
  CUlogLevel_enum:
    gap: logs
    values:
      CU_LOG_LEVEL_ERROR: {gap: logs}
      CU_LOG_LEVEL_WARNING: {gap: logs}
  CUhostTaskSyncMode_enum:
    gap: tuning
    values:
      CU_HOST_TASK_BLOCKING: {gap: tuning}
      CU_HOST_TASK_SPINWAIT: {gap: tuning}
  CUatomicOperation_enum:
    gap: atomic-queries
    values:
      CU_ATOMIC_OPERATION_INTEGER_ADD: {gap: atomic-queries}
      CU_ATOMIC_OPERATION_INTEGER_MIN: {gap: atomic-queries}
      CU_ATOMIC_OPERATION_INTEGER_MAX: {gap: atomic-queries}
      CU_ATOMIC_OPERATION_INTEGER_INCREMENT: {gap: atomic-queries}
      CU_ATOMIC_OPERATION_INTEGER_DECREMENT: {gap: atomic-queries}
      CU_ATOMIC_OPERATION_AND: {gap: atomic-queries}
      CU_ATOMIC_OPERATION_OR: {gap: atomic-queries}
      CU_ATOMIC_OPERATION_XOR: {gap: atomic-queries}
      CU_ATOMIC_OPERATION_EXCHANGE: {gap: atomic-queries}
      CU_ATOMIC_OPERATION_CAS: {gap: atomic-queries}
      CU_ATOMIC_OPERATION_FLOAT_ADD: {gap: atomic-queries}
      CU_ATOMIC_OPERATION_FLOAT_MIN: {gap: atomic-queries}
      CU_ATOMIC_OPERATION_FLOAT_MAX: {gap: atomic-queries}
      CU_ATOMIC_OPERATION_MAX: {gap: atomic-queries}
  CUatomicOperationCapability_enum:
    gap: atomic-queries
    values:
      CU_ATOMIC_CAPABILITY_SIGNED: {gap: atomic-queries}
      CU_ATOMIC_CAPABILITY_UNSIGNED: {gap: atomic-queries}
      CU_ATOMIC_CAPABILITY_REDUCTION: {gap: atomic-queries}
      CU_ATOMIC_CAPABILITY_SCALAR_32: {gap: atomic-queries}
      CU_ATOMIC_CAPABILITY_SCALAR_64: {gap: atomic-queries}
      CU_ATOMIC_CAPABILITY_SCALAR_128: {gap: atomic-queries}
      CU_ATOMIC_CAPABILITY_VECTOR_32x4: {gap: atomic-queries}
  CUstreamAtomicReductionOpType_enum:
    gap: stream-operations
    values:
      CU_STREAM_ATOMIC_REDUCTION_OP_OR: {gap: stream-operations}
      CU_STREAM_ATOMIC_REDUCTION_OP_AND: {gap: stream-operations}
      CU_STREAM_ATOMIC_REDUCTION_OP_ADD: {gap: stream-operations}
  CUstreamAtomicReductionDataType_enum:
    gap: stream-operations
    values:
      CU_STREAM_ATOMIC_REDUCTION_UNSIGNED_32: {gap: stream-operations}
      CU_STREAM_ATOMIC_REDUCTION_UNSIGNED_64: {gap: stream-operations}
  CUlaunchAttributePortableClusterMode_enum:
    gap: clusters
    values:
      CU_LAUNCH_PORTABLE_CLUSTER_MODE_DEFAULT: {gap: clusters}
      CU_LAUNCH_PORTABLE_CLUSTER_MODE_REQUIRE_PORTABLE: {gap: clusters}
      CU_LAUNCH_PORTABLE_CLUSTER_MODE_ALLOW_NON_PORTABLE: {gap: clusters}
  CUsharedMemoryMode_enum:
    gap: tuning
    values:
      CU_SHARED_MEMORY_MODE_DEFAULT: {gap: tuning}
      CU_SHARED_MEMORY_MODE_REQUIRE_PORTABLE: {gap: tuning}
      CU_SHARED_MEMORY_MODE_ALLOW_NON_PORTABLE: {gap: tuning}
  CUstreamCigDataType_enum:
    gap: shared-graphics-context
    values:
      STREAM_CIG_DATA_TYPE_D3D12_COMMAND_LIST: {gap: shared-graphics-context}
  CUdevSmResourceGroup_flags:
    gap: green-contexts
    values:
      CU_DEV_SM_RESOURCE_GROUP_DEFAULT: {gap: green-contexts}
      CU_DEV_SM_RESOURCE_GROUP_BACKFILL: {gap: green-contexts}
  CUdevSmResourceSplitByCount_flags:
    gap: green-contexts
  CUdevWorkqueueConfigScope:
    gap: green-contexts
    values:
      CU_WORKQUEUE_SCOPE_DEVICE_CTX: {gap: green-contexts}
      CU_WORKQUEUE_SCOPE_GREEN_CTX_BALANCED: {gap: green-contexts}
  CUd3d9DeviceList_enum:
    gap: direct3d
    values:
      CU_D3D9_DEVICE_LIST_ALL: {gap: direct3d}
      CU_D3D9_DEVICE_LIST_CURRENT_FRAME: {gap: direct3d}
      CU_D3D9_DEVICE_LIST_NEXT_FRAME: {gap: direct3d}
  CUd3d10DeviceList_enum:
    gap: direct3d
    values:
      CU_D3D10_DEVICE_LIST_ALL: {gap: direct3d}
      CU_D3D10_DEVICE_LIST_CURRENT_FRAME: {gap: direct3d}
      CU_D3D10_DEVICE_LIST_NEXT_FRAME: {gap: direct3d}
  CUd3d11DeviceList_enum:
    gap: direct3d
    values:
      CU_D3D11_DEVICE_LIST_ALL: {gap: direct3d}
      CU_D3D11_DEVICE_LIST_CURRENT_FRAME: {gap: direct3d}
      CU_D3D11_DEVICE_LIST_NEXT_FRAME: {gap: direct3d}
  CUd3d9register_flags_enum:
    gap: direct3d
    values:
      CU_D3D9_REGISTER_FLAGS_NONE: {gap: direct3d}
      CU_D3D9_REGISTER_FLAGS_ARRAY: {gap: direct3d}
  CUD3D10register_flags_enum:
    gap: direct3d
    values:
      CU_D3D10_REGISTER_FLAGS_NONE: {gap: direct3d}
      CU_D3D10_REGISTER_FLAGS_ARRAY: {gap: direct3d}
  CUd3d9map_flags_enum:
    gap: direct3d
    values:
      CU_D3D9_MAPRESOURCE_FLAGS_NONE: {gap: direct3d}
      CU_D3D9_MAPRESOURCE_FLAGS_READONLY: {gap: direct3d}
      CU_D3D9_MAPRESOURCE_FLAGS_WRITEDISCARD: {gap: direct3d}
  CUD3D10map_flags_enum:
    gap: direct3d
    values:
      CU_D3D10_MAPRESOURCE_FLAGS_NONE: {gap: direct3d}
      CU_D3D10_MAPRESOURCE_FLAGS_READONLY: {gap: direct3d}
      CU_D3D10_MAPRESOURCE_FLAGS_WRITEDISCARD: {gap: direct3d}

structs:
  CUctx_st: ihipCtx_t
  CUmod_st: ihipModule_t
  CUarray_st: hipArray
  CUmipmappedArray_st: hipMipmappedArray
  CUtexref_st: textureReference
  CUsurfref_st: {gap: surface-references}
  CUgraphicsResource_st: _hipGraphicsResource
  CUextMemory_st: {gap: untyped-handles}
  CUextSemaphore_st: {gap: untyped-handles}
  CUipcEventHandle_st:
    hip: hipIpcEventHandle_st
    fields:
      reserved: char[64]
  CUipcMemHandle_st:
    hip: hipIpcMemHandle_st
    fields:
      reserved: char[64]
  CUstreamBatchMemOpParams_union:
    hip: hipStreamBatchMemOpParams_union
    since: "6.4"
    fields:
      operation: CUstreamBatchMemOpType
      waitValue.operation: CUstreamBatchMemOpType
      waitValue.address: CUdeviceptr
      waitValue.value: cuuint32_t
      waitValue.value64: cuuint64_t
      waitValue.flags: unsigned int
      waitValue.alias: CUdeviceptr
      writeValue.operation: CUstreamBatchMemOpType
      writeValue.address: CUdeviceptr
      writeValue.value: cuuint32_t
      writeValue.value64: cuuint64_t
      writeValue.flags: unsigned int
      writeValue.alias: CUdeviceptr
      flushRemoteWrites.operation: CUstreamBatchMemOpType
      flushRemoteWrites.flags: unsigned int
      memoryBarrier.operation: CUstreamBatchMemOpType
      memoryBarrier.flags: unsigned int
      pad: cuuint64_t[6]
      atomicReduction.operation: {type: CUstreamBatchMemOpType, gap: stream-operations}
      atomicReduction.flags: {type: unsigned int, gap: stream-operations}
      atomicReduction.reductionOp: {type: CUstreamAtomicReductionOpType, gap: stream-operations}
      atomicReduction.dataType: {type: CUstreamAtomicReductionDataType, gap: stream-operations}
      atomicReduction.address: {type: CUdeviceptr, gap: stream-operations}
      atomicReduction.value: {type: cuuint64_t, gap: stream-operations}
      atomicReduction.alias: {type: CUdeviceptr, gap: stream-operations}
  CUDA_BATCH_MEM_OP_NODE_PARAMS_st:
    hip: hipBatchMemOpNodeParams
    since: "6.4"
    fields:
      ctx: CUcontext
      count: unsigned int
      paramArray: CUstreamBatchMemOpParams *
      flags: unsigned int
  CUdevprop_st:
    hip: cu2hipDevprop
    include: cu2hip/driver.h
    since: "5.2"
    fields:
      maxThreadsPerBlock: int
      maxThreadsDim: int[3]
      maxGridSize: int[3]
      sharedMemPerBlock: int
      totalConstantMemory: int
      SIMDWidth: int
      memPitch: int
      regsPerBlock: int
      clockRate: int
      textureAlign: int
  CUlinkState_st: {hip: cu2hipLinker, include: cu2hip/modules.h, since: "6.4"}
  CUaccessPolicyWindow_st:
    hip: hipAccessPolicyWindow
    since: "5.2"
    reordered: true
    hip-fields: &hipAccessPolicyWindow-fields
      [base_ptr, hitProp, hitRatio, missProp, num_bytes]
    fields:
      base_ptr: void *
      num_bytes: size_t
      hitRatio: float
      hitProp: CUaccessProperty
      missProp: CUaccessProperty
  CUDA_KERNEL_NODE_PARAMS_st:
    hip: hipKernelNodeParams
    reordered: true
    hip-fields: &hipKernelNodeParams-fields
      [blockDim, extra, func, gridDim, kernelParams, sharedMemBytes]
    fields:
      func:
        type: CUfunction
        note: &untyped-func HIP holds the function as a void *, so C++ must cast it when reading it back.
      gridDimX: {type: unsigned int, hip: gridDim.x}
      gridDimY: {type: unsigned int, hip: gridDim.y}
      gridDimZ: {type: unsigned int, hip: gridDim.z}
      blockDimX: {type: unsigned int, hip: blockDim.x}
      blockDimY: {type: unsigned int, hip: blockDim.y}
      blockDimZ: {type: unsigned int, hip: blockDim.z}
      sharedMemBytes: unsigned int
      kernelParams: void **
      extra: void **
  CUDA_KERNEL_NODE_PARAMS_v2_st:
    hip: hipKernelNodeParams
    reordered: true
    hip-fields: *hipKernelNodeParams-fields
    fields:
      func:
        type: CUfunction
        note: *untyped-func
      gridDimX: {type: unsigned int, hip: gridDim.x}
      gridDimY: {type: unsigned int, hip: gridDim.y}
      gridDimZ: {type: unsigned int, hip: gridDim.z}
      blockDimX: {type: unsigned int, hip: blockDim.x}
      blockDimY: {type: unsigned int, hip: blockDim.y}
      blockDimZ: {type: unsigned int, hip: blockDim.z}
      sharedMemBytes: unsigned int
      kernelParams: void **
      extra: void **
      kern: {type: CUkernel, gap: node-context}
      ctx: {type: CUcontext, gap: node-context}
  CUDA_MEMSET_NODE_PARAMS_st:
    hip: hipMemsetParams
    reordered: true
    hip-fields: &hipMemsetParams-fields
      [dst, elementSize, height, pitch, value, width]
    fields:
      dst: CUdeviceptr
      pitch: size_t
      value: unsigned int
      elementSize: unsigned int
      width: size_t
      height: size_t
  CUDA_HOST_NODE_PARAMS_st:
    hip: hipHostNodeParams
    fields:
      fn: CUhostFn
      userData: void *
  CUDA_GRAPH_INSTANTIATE_PARAMS_st:
    hip: hipGraphInstantiateParams
    since: "6.2"
    reordered: true
    hip-fields: &hipGraphInstantiateParams-fields
      [errNode_out, flags, result_out, uploadStream]
    fields:
      flags: cuuint64_t
      hUploadStream: {type: CUstream, hip: uploadStream}
      hErrNode_out: {type: CUgraphNode, hip: errNode_out}
      result_out: CUgraphInstantiateResult
  CUlaunchMemSyncDomainMap_st:
    hip: hipLaunchMemSyncDomainMap
    since: "7.1"
    fields:
      default_: unsigned char
      remote: unsigned char
  CUlaunchAttributeValue_union:
    hip: hipLaunchAttributeValue
    since: "6.2"
    fields:
      pad: {type: "char[64]", gap: padding}
      accessPolicyWindow: CUaccessPolicyWindow
      cooperative: int
      syncPolicy: {type: CUsynchronizationPolicy, since: "7.1"}
      clusterDim.x: {type: unsigned int, gap: clusters}
      clusterDim.y: {type: unsigned int, gap: clusters}
      clusterDim.z: {type: unsigned int, gap: clusters}
      clusterSchedulingPolicyPreference: {type: CUclusterSchedulingPolicy, gap: clusters}
      programmaticStreamSerializationAllowed: {type: int, gap: dependent-launch}
      programmaticEvent.event: {type: CUevent, gap: dependent-launch}
      programmaticEvent.flags: {type: int, gap: dependent-launch}
      programmaticEvent.triggerAtBlockStart: {type: int, gap: dependent-launch}
      launchCompletionEvent.event: {type: CUevent, gap: dependent-launch}
      launchCompletionEvent.flags: {type: int, gap: dependent-launch}
      priority: int
      memSyncDomainMap: {type: CUlaunchMemSyncDomainMap, since: "7.1"}
      memSyncDomain: {type: CUlaunchMemSyncDomain, since: "7.1"}
      preferredClusterDim.x: {type: unsigned int, gap: clusters}
      preferredClusterDim.y: {type: unsigned int, gap: clusters}
      preferredClusterDim.z: {type: unsigned int, gap: clusters}
      deviceUpdatableKernelNode.deviceUpdatable: {type: int, gap: device-graphs}
      deviceUpdatableKernelNode.devNode: {type: CUgraphDeviceNode, gap: device-graphs}
      sharedMemCarveout: {type: unsigned int, gap: tuning}
      nvlinkUtilCentricScheduling: {type: unsigned int, gap: tuning}
      portableClusterSizeMode: {type: CUlaunchAttributePortableClusterMode, gap: clusters}
      sharedMemoryMode: {type: CUsharedMemoryMode, gap: tuning}
  CUlaunchAttribute_st:
    hip: hipLaunchAttribute
    since: "7.0"
    tagless: true
    fields:
      id: CUlaunchAttributeID
      pad: char[4]
      value: CUlaunchAttributeValue
  CUlaunchConfig_st:
    hip: HIP_LAUNCH_CONFIG
    since: "7.0"
    tagless: true
    fields:
      gridDimX: unsigned int
      gridDimY: unsigned int
      gridDimZ: unsigned int
      blockDimX: unsigned int
      blockDimY: unsigned int
      blockDimZ: unsigned int
      sharedMemBytes: unsigned int
      hStream: CUstream
      attrs: CUlaunchAttribute *
      numAttrs: unsigned int
  CUexecAffinitySmCount_st:
    gap: green-contexts
    fields:
      val: unsigned int
  CUexecAffinityParam_st:
    gap: green-contexts
    fields:
      type: CUexecAffinityType
      param.smCount: CUexecAffinitySmCount
  CUlibraryHostUniversalFunctionAndDataTable_st:
    gap: jit-options
    fields:
      functionTable: void *
      functionWindowSize: size_t
      dataTable: void *
      dataWindowSize: size_t
  CUDA_MEMCPY2D_st:
    hip: hip_Memcpy2D
    fields:
      srcXInBytes: size_t
      srcY: size_t
      srcMemoryType: CUmemorytype
      srcHost: const void *
      srcDevice: CUdeviceptr
      srcArray: CUarray
      srcPitch: size_t
      dstXInBytes: size_t
      dstY: size_t
      dstMemoryType: CUmemorytype
      dstHost: void *
      dstDevice: CUdeviceptr
      dstArray: CUarray
      dstPitch: size_t
      WidthInBytes: size_t
      Height: size_t
  CUDA_MEMCPY3D_st:
    hip: HIP_MEMCPY3D
    reordered: true
    hip-fields: &HIP_MEMCPY3D-fields
      [srcXInBytes, srcY, srcZ, srcLOD, srcMemoryType, srcHost, srcDevice, srcArray, srcPitch,
       srcHeight, dstXInBytes, dstY, dstZ, dstLOD, dstMemoryType, dstHost, dstDevice, dstArray,
       dstPitch, dstHeight, WidthInBytes, Height, Depth]
    fields:
      srcXInBytes: size_t
      srcY: size_t
      srcZ: size_t
      srcLOD: size_t
      srcMemoryType: CUmemorytype
      srcHost: const void *
      srcDevice: CUdeviceptr
      srcArray: CUarray
      reserved0: {type: void *, gap: padding}
      srcPitch: size_t
      srcHeight: size_t
      dstXInBytes: size_t
      dstY: size_t
      dstZ: size_t
      dstLOD: size_t
      dstMemoryType: CUmemorytype
      dstHost: void *
      dstDevice: CUdeviceptr
      dstArray: CUarray
      reserved1: {type: void *, gap: padding}
      dstPitch: size_t
      dstHeight: size_t
      WidthInBytes: size_t
      Height: size_t
      Depth: size_t
  CUDA_MEMCPY3D_PEER_st:
    hip: cu2hipDrvMemcpy3DPeerParms
    include: cu2hip/peer_copies.h
    since: "6.2"
    fields:
      srcXInBytes: size_t
      srcY: size_t
      srcZ: size_t
      srcLOD: size_t
      srcMemoryType: CUmemorytype
      srcHost: const void *
      srcDevice: CUdeviceptr
      srcArray: CUarray
      srcContext: CUcontext
      srcPitch: size_t
      srcHeight: size_t
      dstXInBytes: size_t
      dstY: size_t
      dstZ: size_t
      dstLOD: size_t
      dstMemoryType: CUmemorytype
      dstHost: void *
      dstDevice: CUdeviceptr
      dstArray: CUarray
      dstContext: CUcontext
      dstPitch: size_t
      dstHeight: size_t
      WidthInBytes: size_t
      Height: size_t
      Depth: size_t
  CUDA_ARRAY_DESCRIPTOR_st:
    hip: HIP_ARRAY_DESCRIPTOR
    fields:
      Width: size_t
      Height: size_t
      Format: CUarray_format
      NumChannels: unsigned int
  CUDA_ARRAY3D_DESCRIPTOR_st:
    hip: HIP_ARRAY3D_DESCRIPTOR
    fields:
      Width: size_t
      Height: size_t
      Depth: size_t
      Format: CUarray_format
      NumChannels: unsigned int
      Flags: unsigned int
  CUDA_ARRAY_SPARSE_PROPERTIES_st:
    gap: sparse-arrays
    fields:
      tileExtent.width: unsigned int
      tileExtent.height: unsigned int
      tileExtent.depth: unsigned int
      miptailFirstLevel: unsigned int
      miptailSize: unsigned long long
      flags: unsigned int
      reserved: unsigned int[4]
  CUDA_ARRAY_MEMORY_REQUIREMENTS_st:
    gap: sparse-arrays
    fields:
      size: size_t
      alignment: size_t
      reserved: unsigned int[4]
  CUDA_RESOURCE_DESC_st:
    hip: HIP_RESOURCE_DESC_st
    fields:
      resType: CUresourcetype
      res.array.hArray: CUarray
      res.mipmap.hMipmappedArray: CUmipmappedArray
      res.linear.devPtr: CUdeviceptr
      res.linear.format: CUarray_format
      res.linear.numChannels: unsigned int
      res.linear.sizeInBytes: size_t
      res.pitch2D.devPtr: CUdeviceptr
      res.pitch2D.format: CUarray_format
      res.pitch2D.numChannels: unsigned int
      res.pitch2D.width: size_t
      res.pitch2D.height: size_t
      res.pitch2D.pitchInBytes: size_t
      res.reserved.reserved: int[32]
      flags: unsigned int
  CUDA_TEXTURE_DESC_st:
    hip: HIP_TEXTURE_DESC_st
    fields:
      addressMode: CUaddress_mode[3]
      filterMode: CUfilter_mode
      flags: unsigned int
      maxAnisotropy: unsigned int
      mipmapFilterMode: CUfilter_mode
      mipmapLevelBias: float
      minMipmapLevelClamp: float
      maxMipmapLevelClamp: float
      borderColor: float[4]
      reserved: int[12]
  CUDA_RESOURCE_VIEW_DESC_st:
    hip: HIP_RESOURCE_VIEW_DESC_st
    fields:
      format: CUresourceViewFormat
      width: size_t
      height: size_t
      depth: size_t
      firstMipmapLevel: unsigned int
      lastMipmapLevel: unsigned int
      firstLayer: unsigned int
      lastLayer: unsigned int
      reserved: unsigned int[16]
  CUtensorMap_st:
    hip: cu2hipTensorMap
    include: cu2hip/tensor_maps.h
    fields:
      opaque: cuuint64_t[16]
  CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_st:
    gap: pointer-attributes
    fields:
      p2pToken: unsigned long long
      vaSpaceToken: unsigned int
  CUDA_LAUNCH_PARAMS_st:
    hip: hipFunctionLaunchParams_t
    since: "5.5"
    fields:
      function: CUfunction
      gridDimX: unsigned int
      gridDimY: unsigned int
      gridDimZ: unsigned int
      blockDimX: unsigned int
      blockDimY: unsigned int
      blockDimZ: unsigned int
      sharedMemBytes: unsigned int
      hStream: CUstream
      kernelParams: void **
  CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st:
    hip: hipExternalMemoryHandleDesc_st
    fields:
      type: CUexternalMemoryHandleType
      handle.fd: int
      handle.win32.handle: void *
      handle.win32.name: const void *
      handle.nvSciBufObject: const void *
      size: unsigned long long
      flags: unsigned int
      reserved: unsigned int[16]
  CUDA_EXTERNAL_MEMORY_BUFFER_DESC_st:
    hip: hipExternalMemoryBufferDesc_st
    fields:
      offset: unsigned long long
      size: unsigned long long
      flags: unsigned int
      reserved: unsigned int[16]
  CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_st:
    gap: mapped-mipmaps
    fields:
      offset: unsigned long long
      arrayDesc: CUDA_ARRAY3D_DESCRIPTOR
      numLevels: unsigned int
      reserved: unsigned int[16]
  CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st:
    hip: hipExternalSemaphoreHandleDesc_st
    fields:
      type: CUexternalSemaphoreHandleType
      handle.fd: int
      handle.win32.handle: void *
      handle.win32.name: const void *
      handle.nvSciSyncObj: {type: const void *, gap: nvsci}
      flags: unsigned int
      reserved: unsigned int[16]
  CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st:
    hip: hipExternalSemaphoreSignalParams_st
    fields:
      params.fence.value: unsigned long long
      params.nvSciSync.fence: void *
      params.nvSciSync.reserved: unsigned long long
      params.keyedMutex.key: unsigned long long
      params.reserved: unsigned int[12]
      flags: unsigned int
      reserved: unsigned int[16]
  CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st:
    hip: hipExternalSemaphoreWaitParams_st
    fields:
      params.fence.value: unsigned long long
      params.nvSciSync.fence: void *
      params.nvSciSync.reserved: unsigned long long
      params.keyedMutex.key: unsigned long long
      params.keyedMutex.timeoutMs: unsigned int
      params.reserved: unsigned int[10]
      flags: unsigned int
      reserved: unsigned int[16]
  CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_st:
    hip: hipExternalSemaphoreSignalNodeParams
    since: "5.7"
    fields:
      extSemArray: CUexternalSemaphore *
      paramsArray: const CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS *
      numExtSems: unsigned int
  CUDA_EXT_SEM_WAIT_NODE_PARAMS_st:
    hip: hipExternalSemaphoreWaitNodeParams
    since: "5.7"
    fields:
      extSemArray: CUexternalSemaphore *
      paramsArray: const CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS *
      numExtSems: unsigned int
  CUarrayMapInfo_st:
    gap: sparse-arrays
    fields:
      resourceType: CUresourcetype
      resource.mipmap: CUmipmappedArray
      resource.array: CUarray
      subresourceType: CUarraySparseSubresourceType
      subresource.sparseLevel.level: unsigned int
      subresource.sparseLevel.layer: unsigned int
      subresource.sparseLevel.offsetX: unsigned int
      subresource.sparseLevel.offsetY: unsigned int
      subresource.sparseLevel.offsetZ: unsigned int
      subresource.sparseLevel.extentWidth: unsigned int
      subresource.sparseLevel.extentHeight: unsigned int
      subresource.sparseLevel.extentDepth: unsigned int
      subresource.miptail.layer: unsigned int
      subresource.miptail.offset: unsigned long long
      subresource.miptail.size: unsigned long long
      memOperationType: CUmemOperationType
      memHandleType: CUmemHandleType
      memHandle.memHandle: CUmemGenericAllocationHandle
      offset: unsigned long long
      deviceBitMask: unsigned int
      flags: unsigned int
      reserved: unsigned int[2]
  CUmemLocation_st:
    hip: hipMemLocation
    since: "5.2"
    fields:
      type: CUmemLocationType
      id: int
  CUmemAllocationProp_st:
    hip: hipMemAllocationProp
    since: "5.2"
    fields:
      type: CUmemAllocationType
      requestedHandleTypes: {type: CUmemAllocationHandleType, hip: requestedHandleType}
      location: CUmemLocation
      win32HandleMetaData: void *
      allocFlags.compressionType: unsigned char
      allocFlags.gpuDirectRDMACapable: unsigned char
      allocFlags.usage: unsigned short
      allocFlags.reserved: {type: "unsigned char[4]", gap: padding}
  CUmemAccessDesc_st:
    hip: hipMemAccessDesc
    since: "5.2"
    fields:
      location: CUmemLocation
      flags: CUmemAccess_flags
  CUgraphExecUpdateResultInfo_st:
    hip: cu2hipGraphExecUpdateResultInfo
    include: cu2hip/runtime.h
    since: "5.2"
    fields:
      result: CUgraphExecUpdateResult
      errorNode: CUgraphNode
      errorFromNode:
        type: CUgraphNode
        gap: {why: HIP does not report this detail of a failed update., instead: Use errorNode alone.}
  CUmemPoolProps_st:
    hip: hipMemPoolProps
    since: "5.2"
    fields:
      allocType: CUmemAllocationType
      handleTypes: CUmemAllocationHandleType
      location: CUmemLocation
      win32SecurityAttributes: void *
      maxSize: size_t
      usage: {type: unsigned short, gap: decompression}
      reserved: unsigned char[54]
  CUmemPoolPtrExportData_st:
    hip: hipMemPoolPtrExportData
    since: "5.2"
    fields:
      reserved: unsigned char[64]
  CUDA_MEM_ALLOC_NODE_PARAMS_st:
    hip: hipMemAllocNodeParams
    since: "5.5"
    fields:
      poolProps: CUmemPoolProps
      accessDescs: const CUmemAccessDesc *
      accessDescCount: size_t
      bytesize: size_t
      dptr: CUdeviceptr
  CUeglFrame_st:
    gap: egl
    fields:
      frame.pArray: CUarray[3]
      frame.pPitch: void *[3]
      width: unsigned int
      height: unsigned int
      depth: unsigned int
      pitch: unsigned int
      planeCount: unsigned int
      numChannels: unsigned int
      frameType: CUeglFrameType
      eglColorFormat: CUeglColorFormat
      cuFormat: CUarray_format
  CUeglStreamConnection_st: {gap: egl}
  CUasyncCallbackEntry_st: {gap: notifications}
  CUgreenCtx_st: {gap: green-contexts}
  CUmemFabricHandle_st:
    gap: fabric
    fields:
      data: unsigned char[64]
  CUDA_BATCH_MEM_OP_NODE_PARAMS_v1_st:
    hip: hipBatchMemOpNodeParams
    since: "6.4"
    fields:
      ctx: CUcontext
      count: unsigned int
      paramArray: CUstreamBatchMemOpParams *
      flags: unsigned int
  CUDA_BATCH_MEM_OP_NODE_PARAMS_v2_st:
    hip: hipBatchMemOpNodeParams
    since: "6.4"
    fields:
      ctx: CUcontext
      count: unsigned int
      paramArray: CUstreamBatchMemOpParams *
      flags: unsigned int
  CUasyncNotificationInfo_st:
    gap: notifications
    fields:
      type: CUasyncNotificationType
      info.overBudget.bytesOverBudget: unsigned long long
  CUDA_KERNEL_NODE_PARAMS_v3_st:
    hip: hipKernelNodeParams
    reordered: true
    hip-fields: *hipKernelNodeParams-fields
    fields:
      func:
        type: CUfunction
        note: *untyped-func
      gridDimX: {type: unsigned int, hip: gridDim.x}
      gridDimY: {type: unsigned int, hip: gridDim.y}
      gridDimZ: {type: unsigned int, hip: gridDim.z}
      blockDimX: {type: unsigned int, hip: blockDim.x}
      blockDimY: {type: unsigned int, hip: blockDim.y}
      blockDimZ: {type: unsigned int, hip: blockDim.z}
      sharedMemBytes: unsigned int
      kernelParams: void **
      extra: void **
      kern: {type: CUkernel, gap: node-context}
      ctx: {type: CUcontext, gap: node-context}
  CUDA_MEMSET_NODE_PARAMS_v2_st:
    hip: hipMemsetParams
    reordered: true
    hip-fields: *hipMemsetParams-fields
    fields:
      dst: CUdeviceptr
      pitch: size_t
      value: unsigned int
      elementSize: unsigned int
      width: size_t
      height: size_t
      ctx: {type: CUcontext, gap: node-context}
  CUDA_HOST_NODE_PARAMS_v2_st:
    hip: hipHostNodeParams
    fields:
      fn: CUhostFn
      userData: void *
      syncMode: {type: unsigned int, gap: tuning}
  CUDA_CONDITIONAL_NODE_PARAMS:
    gap: conditional-nodes
    fields:
      handle: CUgraphConditionalHandle
      type: CUgraphConditionalNodeType
      size: unsigned int
      phGraph_out: CUgraph *
      ctx: CUcontext
  CUgraphEdgeData_st:
    hip: hipGraphEdgeData
    since: "6.2"
    reordered: true
    hip-fields: &hipGraphEdgeData-fields
      [from_port, reserved, to_port, type]
    fields:
      from_port: unsigned char
      to_port: unsigned char
      type: unsigned char
      reserved: unsigned char[5]
  CUctxCigParam_st:
    gap: shared-graphics-context
    fields:
      sharedDataType: CUcigDataType
      sharedData: void *
  CUctxCreateParams_st:
    hip: cu2hipCtxCreateParams
    include: cu2hip/driver.h
    since: "5.2"
    fields:
      execAffinityParams:
        type: CUexecAffinityParam *
        differs: "cu2hipCtxCreate fails unless this is zero: HIP has no execution affinity and no shared graphics context."
      numExecAffinityParams:
        type: int
        differs: "cu2hipCtxCreate fails unless this is zero: HIP has no execution affinity and no shared graphics context."
      cigParams:
        type: CUctxCigParam *
        differs: "cu2hipCtxCreate fails unless this is zero: HIP has no execution affinity and no shared graphics context."
  CUDA_MEMCPY_NODE_PARAMS_st:
    gap: typed-nodes
    fields:
      flags: int
      reserved: int
      copyCtx: CUcontext
      copyParams: CUDA_MEMCPY3D
  CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2_st:
    hip: hipExternalSemaphoreSignalNodeParams
    since: "5.7"
    fields:
      extSemArray: CUexternalSemaphore *
      paramsArray: const CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS *
      numExtSems: unsigned int
  CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2_st:
    hip: hipExternalSemaphoreWaitNodeParams
    since: "5.7"
    fields:
      extSemArray: CUexternalSemaphore *
      paramsArray: const CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS *
      numExtSems: unsigned int
  CUmulticastObjectProp_st:
    gap: multicast
    fields:
      numDevices: unsigned int
      size: size_t
      handleTypes: unsigned long long
      flags: unsigned long long
  CUmemcpyAttributes_st:
    hip: cu2hipMemcpyAttributes
    include: cu2hip/memory_batches.h
    fields:
      srcAccessOrder: CUmemcpySrcAccessOrder
      srcLocHint: CUmemLocation
      dstLocHint: CUmemLocation
      flags: unsigned int
  CUoffset3D_st:
    hip: cu2hipOffset3D
    include: cu2hip/box_batches.h
    since: "6.2"
    fields:
      x: size_t
      y: size_t
      z: size_t
  CUextent3D_st:
    hip: hipExtent
    fields:
      width: size_t
      height: size_t
      depth: size_t
  CUmemcpy3DOperand_st:
    hip: cu2hipMemcpy3DOperand
    include: cu2hip/box_batches.h
    since: "6.2"
    fields:
      type: CUmemcpy3DOperandType
      op.ptr.ptr: CUdeviceptr
      op.ptr.rowLength: size_t
      op.ptr.layerHeight: size_t
      op.ptr.locHint: CUmemLocation
      op.array.array: CUarray
      op.array.offset: CUoffset3D
  CUDA_MEMCPY3D_BATCH_OP_st:
    hip: cu2hipMemcpy3DBatchOp
    include: cu2hip/box_batches.h
    since: "6.2"
    fields:
      src: CUmemcpy3DOperand
      dst: CUmemcpy3DOperand
      extent: CUextent3D
      srcAccessOrder: CUmemcpySrcAccessOrder
      flags: unsigned int
  CUDA_MEM_ALLOC_NODE_PARAMS_v1_st:
    hip: hipMemAllocNodeParams
    since: "5.5"
    fields:
      poolProps: CUmemPoolProps
      accessDescs: const CUmemAccessDesc *
      accessDescCount: size_t
      bytesize: size_t
      dptr: CUdeviceptr
  CUDA_MEM_ALLOC_NODE_PARAMS_v2_st:
    hip: hipMemAllocNodeParams
    since: "5.5"
    fields:
      poolProps: CUmemPoolProps
      accessDescs: const CUmemAccessDesc *
      accessDescCount: size_t
      bytesize: size_t
      dptr: CUdeviceptr
  CUDA_MEM_FREE_NODE_PARAMS_st:
    hip: hipMemFreeNodeParams
    since: "6.1"
    fields:
      dptr: CUdeviceptr
  CUDA_CHILD_GRAPH_NODE_PARAMS_st:
    hip: hipChildGraphNodeParams
    since: "6.1"
    fields:
      graph: CUgraph
      ownership: {type: CUgraphChildGraphNodeOwnership, gap: graph-ownership}
  CUDA_EVENT_RECORD_NODE_PARAMS_st:
    hip: hipEventRecordNodeParams
    since: "6.1"
    fields:
      event: CUevent
  CUDA_EVENT_WAIT_NODE_PARAMS_st:
    hip: hipEventWaitNodeParams
    since: "6.1"
    fields:
      event: CUevent
  CUgraphNodeParams_st:
    hip: hipGraphNodeParams
    since: "6.1"
    fields:
      type: CUgraphNodeType
      reserved0: int[3]
      reserved1: long long[29]
      kernel: CUDA_KERNEL_NODE_PARAMS_v3
      memcpy: {type: CUDA_MEMCPY_NODE_PARAMS, gap: typed-nodes}
      memset: CUDA_MEMSET_NODE_PARAMS_v2
      host: CUDA_HOST_NODE_PARAMS_v2
      graph: CUDA_CHILD_GRAPH_NODE_PARAMS
      eventWait: CUDA_EVENT_WAIT_NODE_PARAMS
      eventRecord: CUDA_EVENT_RECORD_NODE_PARAMS
      extSemSignal: CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2
      extSemWait: CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2
      alloc: CUDA_MEM_ALLOC_NODE_PARAMS_v2
      free: CUDA_MEM_FREE_NODE_PARAMS
      memOp: {type: CUDA_BATCH_MEM_OP_NODE_PARAMS_v2, gap: typed-nodes}
      conditional: {type: CUDA_CONDITIONAL_NODE_PARAMS, gap: conditional-nodes}
      reserved2: long long
  CUcheckpointLockArgs_st:
    gap: checkpoints
    fields:
      timeoutMs: unsigned int
      reserved0: unsigned int
      reserved1: cuuint64_t[7]
  CUcheckpointCheckpointArgs_st:
    gap: checkpoints
    fields:
      reserved: cuuint64_t[8]
  CUcheckpointRestoreArgs_st:
    gap: checkpoints
    fields:
      gpuPairs: CUcheckpointGpuPair *
      gpuPairsCount: unsigned int
      reserved: char[44]
      reserved1: cuuint64_t
  CUcheckpointUnlockArgs_st:
    gap: checkpoints
    fields:
      reserved: cuuint64_t[8]
  CUmemDecompressParams_st:
    gap: decompression
    fields:
      srcNumBytes: size_t
      dstNumBytes: size_t
      dstActBytes: cuuint32_t *
      src: const void *
      dst: void *
      algo: CUmemDecompressAlgorithm
      padding: unsigned char[20]
  CUdevSmResource_st:
    gap: green-contexts
    fields:
      smCount: unsigned int
      minSmPartitionSize: unsigned int
      smCoscheduledAlignment: unsigned int
      flags: unsigned int
  CUdevWorkqueueConfigResource_st:
    gap: green-contexts
    fields:
      device: CUdevice
      wqConcurrencyLimit: unsigned int
      sharingScope: CUdevWorkqueueConfigScope
  CUdevWorkqueueResource_st:
    gap: green-contexts
    fields:
      reserved: unsigned char[40]
  CUdevResource_st:
    gap: green-contexts
    fields:
      type: CUdevResourceType
      _internal_padding: unsigned char[92]
      sm: CUdevSmResource
      _oversize: unsigned char[48]
      wqConfig: CUdevWorkqueueConfigResource
      wq: CUdevWorkqueueResource
      nextResource: struct CUdevResource_st *
  CUstreamCigParam_st:
    gap: shared-graphics-context
    fields:
      streamSharedDataType: CUstreamCigDataType
      streamSharedData: void *
  CUstreamCigCaptureParams_st:
    gap: shared-graphics-context
    fields:
      streamCigParams: CUstreamCigParam *
  CUcheckpointGpuPair_st:
    gap: checkpoints
    fields:
      oldUuid: CUuuid
      newUuid: CUuuid
  CUcoredumpCallbackEntry_st: {gap: core-dumps}
  CU_DEV_SM_RESOURCE_GROUP_PARAMS_st:
    gap: green-contexts
    fields:
      smCount: unsigned int
      coscheduledSmCount: unsigned int
      preferredCoscheduledSmCount: unsigned int
      flags: unsigned int
      reserved: unsigned int[12]

macros:
  CU_IPC_HANDLE_SIZE: {hip: HIP_IPC_HANDLE_SIZE, value: "64"}
  CU_STREAM_LEGACY: {hip: cu2hipStreamLegacy, since: "6.2", value: "((CUstream)0x1)", include: cu2hip/streams.h}
  CU_STREAM_PER_THREAD: {hip: hipStreamPerThread, value: "((CUstream)0x2)"}
  CU_COMPUTE_ACCELERATED_TARGET_BASE: {gap: targets, value: "0x10000"}
  CUDA_CB: {hip: CU2HIP_CALLBACK, include: cu2hip/runtime.h, since: "5.2", value: ""}
  CU_KERNEL_NODE_ATTRIBUTE_ACCESS_POLICY_WINDOW:
    hip: hipLaunchAttributeAccessPolicyWindow
    since: "6.2"
    value: CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW
  CU_KERNEL_NODE_ATTRIBUTE_COOPERATIVE:
    hip: hipLaunchAttributeCooperative
    since: "6.2"
    value: CU_LAUNCH_ATTRIBUTE_COOPERATIVE
  CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_DIMENSION: {gap: clusters, value: CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION}
  CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE:
    gap: clusters
    value: CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE
  CU_KERNEL_NODE_ATTRIBUTE_PRIORITY:
    hip: hipLaunchAttributePriority
    since: "6.2"
    value: CU_LAUNCH_ATTRIBUTE_PRIORITY
  CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP: {gap: tuning, value: CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP}
  CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN: {gap: tuning, value: CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN}
  CU_STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW:
    hip: hipLaunchAttributeAccessPolicyWindow
    since: "6.2"
    value: CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW
  CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY: {value: CU_LAUNCH_ATTRIBUTE_SYNCHRONIZATION_POLICY, hip: hipLaunchAttributeSynchronizationPolicy, since: "7.1"}
  CU_STREAM_ATTRIBUTE_PRIORITY:
    hip: hipLaunchAttributePriority
    since: "6.2"
    value: CU_LAUNCH_ATTRIBUTE_PRIORITY
  CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP: {value: CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP, hip: hipLaunchAttributeMemSyncDomainMap, since: "7.1"}
  CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN: {value: CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN, hip: hipLaunchAttributeMemSyncDomain, since: "7.1"}
  CU_MEMHOSTALLOC_PORTABLE: {hip: hipHostMallocPortable, value: "0x01"}
  CU_MEMHOSTALLOC_DEVICEMAP: {hip: hipHostMallocMapped, value: "0x02"}
  CU_MEMHOSTALLOC_WRITECOMBINED: {hip: hipHostMallocWriteCombined, value: "0x04"}
  CU_MEMHOSTREGISTER_PORTABLE: {hip: hipHostRegisterPortable, value: "0x01"}
  CU_MEMHOSTREGISTER_DEVICEMAP: {hip: hipHostRegisterMapped, value: "0x02"}
  CU_MEMHOSTREGISTER_IOMEMORY: {hip: hipHostRegisterIoMemory, value: "0x04"}
  CU_MEMHOSTREGISTER_READ_ONLY: {hip: hipHostRegisterReadOnly, since: "5.6", value: "0x08"}
  CU_ARRAY_SPARSE_PROPERTIES_SINGLE_MIPTAIL: {gap: sparse-arrays, value: "0x1"}
  CU_TENSOR_MAP_NUM_QWORDS: {hip: CU2HIP_TENSOR_MAP_NUM_QWORDS, include: cu2hip/tensor_maps.h, value: "16"}
  CUDA_EXTERNAL_MEMORY_DEDICATED: {hip: hipExternalMemoryDedicated, since: "5.5", value: "0x1"}
  CUDA_EXTERNAL_SEMAPHORE_SIGNAL_SKIP_NVSCIBUF_MEMSYNC: {gap: nvsci, value: "0x01"}
  CUDA_EXTERNAL_SEMAPHORE_WAIT_SKIP_NVSCIBUF_MEMSYNC: {gap: nvsci, value: "0x02"}
  CUDA_NVSCISYNC_ATTR_SIGNAL: {gap: nvsci, value: "0x1"}
  CUDA_NVSCISYNC_ATTR_WAIT: {gap: nvsci, value: "0x2"}
  CU_MEM_CREATE_USAGE_TILE_POOL: {gap: sparse-arrays, value: "0x1"}
  CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_PRE_LAUNCH_SYNC:
    hip: hipCooperativeLaunchMultiDeviceNoPreSync
    value: "0x01"
  CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_POST_LAUNCH_SYNC:
    hip: hipCooperativeLaunchMultiDeviceNoPostSync
    value: "0x02"
  CUDA_ARRAY3D_LAYERED: {hip: hipArrayLayered, value: "0x01"}
  CUDA_ARRAY3D_2DARRAY: {hip: hipArrayLayered, value: "0x01"}
  CUDA_ARRAY3D_SURFACE_LDST: {hip: hipArraySurfaceLoadStore, value: "0x02"}
  CUDA_ARRAY3D_CUBEMAP:
    hip: hipArrayCubemap
    value: "0x04"
    differs: HIP refuses to make a cube map. Use cudaMalloc3DArray, whose port can.
  CUDA_ARRAY3D_TEXTURE_GATHER: {hip: hipArrayTextureGather, value: "0x08"}
  CUDA_ARRAY3D_DEPTH_TEXTURE: {gap: texture-flags, value: "0x10"}
  CUDA_ARRAY3D_COLOR_ATTACHMENT: {gap: texture-flags, value: "0x20"}
  CUDA_ARRAY3D_SPARSE: {gap: sparse-arrays, value: "0x40"}
  CUDA_ARRAY3D_DEFERRED_MAPPING: {gap: sparse-arrays, value: "0x80"}
  CU_TRSA_OVERRIDE_FORMAT: {hip: HIP_TRSA_OVERRIDE_FORMAT, value: "0x01"}
  CU_TRSF_READ_AS_INTEGER: {hip: HIP_TRSF_READ_AS_INTEGER, value: "0x01"}
  CU_TRSF_NORMALIZED_COORDINATES: {hip: HIP_TRSF_NORMALIZED_COORDINATES, value: "0x02"}
  CU_TRSF_SRGB: {hip: HIP_TRSF_SRGB, value: "0x10"}
  CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION: {gap: texture-flags, value: "0x20"}
  CU_TRSF_SEAMLESS_CUBEMAP: {gap: texture-flags, value: "0x40"}
  CU_LAUNCH_PARAM_END_AS_INT:
    gap:
      why: HIP defines these markers only as pointers.
      instead: Use HIP_LAUNCH_PARAM_BUFFER_POINTER, HIP_LAUNCH_PARAM_BUFFER_SIZE and HIP_LAUNCH_PARAM_END.
    value: "0x00"
  CU_LAUNCH_PARAM_END: {hip: HIP_LAUNCH_PARAM_END, value: "((void*)0x00)"}
  CU_LAUNCH_PARAM_BUFFER_POINTER_AS_INT:
    gap:
      why: HIP defines these markers only as pointers.
      instead: Use HIP_LAUNCH_PARAM_BUFFER_POINTER, HIP_LAUNCH_PARAM_BUFFER_SIZE and HIP_LAUNCH_PARAM_END.
    value: "0x01"
  CU_LAUNCH_PARAM_BUFFER_POINTER:
    hip: HIP_LAUNCH_PARAM_BUFFER_POINTER
    note: HIP accepts the list only as buffer pointer, buffer size, end, in that order and with HIP_LAUNCH_PARAM_END, which is not null.
    value: "((void*)0x01)"
  CU_LAUNCH_PARAM_BUFFER_SIZE_AS_INT:
    gap:
      why: HIP defines these markers only as pointers.
      instead: Use HIP_LAUNCH_PARAM_BUFFER_POINTER, HIP_LAUNCH_PARAM_BUFFER_SIZE and HIP_LAUNCH_PARAM_END.
    value: "0x02"
  CU_LAUNCH_PARAM_BUFFER_SIZE: {hip: HIP_LAUNCH_PARAM_BUFFER_SIZE, value: "((void*)0x02)"}
  CU_PARAM_TR_DEFAULT: {gap: old-launch, value: "-1"}
  CU_DEVICE_CPU: {hip: hipCpuDeviceId, value: "((CUdevice)-1)"}
  CU_DEVICE_INVALID: {hip: hipInvalidDeviceId, value: "((CUdevice)-2)"}
  CUDAAPI: {hip: CU2HIP_CALLBACK, include: cu2hip/runtime.h, since: "5.2", value: ""}
  CUDA_EGL_INFINITE_TIMEOUT: {gap: egl, value: "0xFFFFFFFF"}
  CU_COMPUTE_FAMILY_TARGET_BASE: {gap: targets, value: "0x20000"}
  CU_GRAPH_COND_ASSIGN_DEFAULT: {gap: conditional-nodes, value: "0x1"}
  CU_GRAPH_KERNEL_NODE_PORT_DEFAULT: {hip: hipGraphKernelNodePortDefault, since: "6.2", value: "0"}
  CU_GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC: {hip: hipGraphKernelNodePortProgrammatic, since: "6.2", value: "1"}
  CU_GRAPH_KERNEL_NODE_PORT_LAUNCH_ORDER:
    hip: hipGraphKernelNodePortLaunchCompletion
    since: "6.2"
    value: "2"
  CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION:
    gap: clusters
    value: CU_LAUNCH_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION
  CU_KERNEL_NODE_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE:
    gap: device-graphs
    value: CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE
  CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT:
    gap: tuning
    value: CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT
  CU_MEM_CREATE_USAGE_HW_DECOMPRESS: {gap: decompression, value: "0x2"}
  CU_MEM_POOL_CREATE_USAGE_HW_DECOMPRESS: {gap: decompression, value: "0x2"}
  CUDA_ARRAY3D_VIDEO_ENCODE_DECODE: {gap: texture-flags, value: "0x100"}
  CU_LAUNCH_KERNEL_REQUIRED_BLOCK_DIM: {gap: tuning, value: "1"}
