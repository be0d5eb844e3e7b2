// The devices: their properties, limits and peers. They are all of one kind.
#include "runtime.h"

#include <algorithm>
#include <climits>
#include <cstdio>

namespace cu2hip::sim {
namespace {

constexpr int clockKilohertz = 1000000;

void describeImages(hipDeviceProp_t &device) {
  device.maxTexture1D = device.maxSurface1D = 16384;
  device.maxTexture1DLinear = INT_MAX;
  std::ranges::fill(device.maxTexture2D, 16384);
  std::ranges::fill(device.maxSurface2D, 16384);
  std::ranges::copy(std::array{16384, 16384, 8192}, device.maxTexture3D);
  std::ranges::copy(device.maxTexture3D, device.maxSurface3D);
  std::ranges::copy(device.maxTexture3D, device.maxTexture2DLayered);
  std::ranges::copy(std::array{16384, 8192}, device.maxTexture1DLayered);
}

hipDeviceProp_t describeDevice(int number) {
  hipDeviceProp_t device{};
  device.pciBusID = number;
  device.uuid.bytes[0] = static_cast<char>(number);
  std::snprintf(device.name, sizeof device.name, "AMD %s (simulated by cu2hip)", target.name);
  std::snprintf(device.gcnArchName, sizeof device.gcnArchName, "%s", target.name);
  device.major = static_cast<int>(target.major);
  device.minor = static_cast<int>(target.minor);
  device.warpSize = static_cast<int>(target.waveSize);
  device.sharedMemPerBlock = device.sharedMemPerBlockOptin = target.sharedBytes;
  device.maxSharedMemoryPerMultiProcessor = target.sharedBytes;
  device.sharedMemPerMultiprocessor =
      target.sharedBytes * (HIP_VERSION < 70200000 ? computeUnits : 1);
  device.totalGlobalMem = AddressSpace::capacity;
  device.totalConstMem = device.memPitch = INT_MAX;
  device.regsPerBlock = device.regsPerMultiprocessor = 65536;
  device.maxThreadsPerBlock = maxThreadsPerBlock;
  std::ranges::fill(device.maxThreadsDim, maxThreadsPerBlock);
  std::ranges::copy(std::array{INT_MAX, 65536, 65536}, device.maxGridSize);
  device.multiProcessorCount = computeUnits;
  device.maxThreadsPerMultiProcessor = maxThreadsPerComputeUnit;
  device.maxBlocksPerMultiProcessor = maxThreadsPerComputeUnit / maxThreadsPerBlock;
  device.clockRate = device.memoryClockRate = device.clockInstructionRate = clockKilohertz;
  device.memoryBusWidth = 256;
  device.l2CacheSize = 4 << 20;
  device.textureAlignment = device.texturePitchAlignment = device.surfaceAlignment = 256;
  device.deviceOverlap = device.asyncEngineCount = device.concurrentKernels = 1;
  device.canMapHostMemory = device.hostRegisterSupported = 1;
  device.managedMemory = device.concurrentManagedAccess = device.hostNativeAtomicSupported = 1;
  device.globalL1CacheSupported = device.localL1CacheSupported = 1;
  device.cooperativeLaunch = device.streamPrioritiesSupported = device.memoryPoolsSupported = 1;
  hipDeviceArch_t &has = device.arch;
  has.hasGlobalInt32Atomics = has.hasGlobalInt64Atomics = has.hasGlobalFloatAtomicExch = 1;
  has.hasSharedInt32Atomics = has.hasSharedInt64Atomics = has.hasSharedFloatAtomicExch = 1;
  has.hasFloatAtomicAdd = has.hasDoubles = has.hasThreadFenceSystem = has.has3dGrid = 1;
  has.hasWarpVote = has.hasWarpBallot = has.hasWarpShuffle = 1;
  if (target.hasImages)
    describeImages(device);
  return device;
}

int attributeOf(hipDeviceAttribute_t attribute, int number) {
  hipDeviceProp_t device = describeDevice(number);
  const std::pair<hipDeviceAttribute_t, size_t> values[] = {
      {hipDeviceAttributeEccEnabled, device.ECCEnabled},
      {hipDeviceAttributeAccessPolicyMaxWindowSize, device.accessPolicyMaxWindowSize},
      {hipDeviceAttributeAsyncEngineCount, device.asyncEngineCount},
      {hipDeviceAttributeCanMapHostMemory, device.canMapHostMemory},
      {hipDeviceAttributeCanUseHostPointerForRegisteredMem,
       device.canUseHostPointerForRegisteredMem},
      {hipDeviceAttributeClockRate, device.clockRate},
      {hipDeviceAttributeComputeMode, device.computeMode},
      {hipDeviceAttributeComputePreemptionSupported, device.computePreemptionSupported},
      {hipDeviceAttributeConcurrentKernels, device.concurrentKernels},
      {hipDeviceAttributeConcurrentManagedAccess, device.concurrentManagedAccess},
      {hipDeviceAttributeCooperativeLaunch, device.cooperativeLaunch},
      {hipDeviceAttributeCooperativeMultiDeviceLaunch, device.cooperativeMultiDeviceLaunch},
      {hipDeviceAttributeDeviceOverlap, device.deviceOverlap},
      {hipDeviceAttributeDirectManagedMemAccessFromHost, device.directManagedMemAccessFromHost},
      {hipDeviceAttributeGlobalL1CacheSupported, device.globalL1CacheSupported},
      {hipDeviceAttributeHostNativeAtomicSupported, device.hostNativeAtomicSupported},
      {hipDeviceAttributeIntegrated, device.integrated},
      {hipDeviceAttributeIsMultiGpuBoard, device.isMultiGpuBoard},
      {hipDeviceAttributeKernelExecTimeout, device.kernelExecTimeoutEnabled},
      {hipDeviceAttributeL2CacheSize, device.l2CacheSize},
      {hipDeviceAttributeLocalL1CacheSupported, device.localL1CacheSupported},
      {hipDeviceAttributeComputeCapabilityMajor, device.major},
      {hipDeviceAttributeComputeCapabilityMinor, device.minor},
      {hipDeviceAttributeManagedMemory, device.managedMemory},
      {hipDeviceAttributeMaxBlocksPerMultiProcessor, device.maxBlocksPerMultiProcessor},
      {hipDeviceAttributeMaxBlockDimX, device.maxThreadsDim[0]},
      {hipDeviceAttributeMaxBlockDimY, device.maxThreadsDim[1]},
      {hipDeviceAttributeMaxBlockDimZ, device.maxThreadsDim[2]},
      {hipDeviceAttributeMaxGridDimX, device.maxGridSize[0]},
      {hipDeviceAttributeMaxGridDimY, device.maxGridSize[1]},
      {hipDeviceAttributeMaxGridDimZ, device.maxGridSize[2]},
      {hipDeviceAttributeMaxSurface1D, device.maxSurface1D},
      {hipDeviceAttributeMaxTexture1DWidth, device.maxTexture1D},
      {hipDeviceAttributeMaxTexture1DLinear, device.maxTexture1DLinear},
      {hipDeviceAttributeMaxTexture2DWidth, device.maxTexture2D[0]},
      {hipDeviceAttributeMaxTexture2DHeight, device.maxTexture2D[1]},
      {hipDeviceAttributeMaxTexture3DWidth, device.maxTexture3D[0]},
      {hipDeviceAttributeMaxTexture3DHeight, device.maxTexture3D[1]},
      {hipDeviceAttributeMaxTexture3DDepth, device.maxTexture3D[2]},
      {hipDeviceAttributeMaxTextureCubemap, device.maxTextureCubemap},
      {hipDeviceAttributeMaxThreadsPerBlock, device.maxThreadsPerBlock},
      {hipDeviceAttributeMaxThreadsPerMultiProcessor, device.maxThreadsPerMultiProcessor},
      {hipDeviceAttributeMaxPitch, device.memPitch},
      {hipDeviceAttributeMemoryBusWidth, device.memoryBusWidth},
      {hipDeviceAttributeMemoryClockRate, device.memoryClockRate},
      {hipDeviceAttributeMultiGpuBoardGroupID, device.multiGpuBoardGroupID},
      {hipDeviceAttributeMultiprocessorCount, device.multiProcessorCount},
      {hipDeviceAttributePhysicalMultiProcessorCount, device.multiProcessorCount},
      {hipDeviceAttributePageableMemoryAccess, device.pageableMemoryAccess},
      {hipDeviceAttributePageableMemoryAccessUsesHostPageTables,
       device.pageableMemoryAccessUsesHostPageTables},
      {hipDeviceAttributePciBusId, device.pciBusID},
      {hipDeviceAttributePciDeviceId, device.pciDeviceID},
      {hipDeviceAttributePciDomainID, device.pciDomainID},
      {hipDeviceAttributePersistingL2CacheMaxSize, device.persistingL2CacheMaxSize},
      {hipDeviceAttributeMaxRegistersPerBlock, device.regsPerBlock},
      {hipDeviceAttributeMaxRegistersPerMultiprocessor, device.regsPerMultiprocessor},
      {hipDeviceAttributeReservedSharedMemPerBlock, device.reservedSharedMemPerBlock},
      {hipDeviceAttributeMaxSharedMemoryPerBlock, device.sharedMemPerBlock},
      {hipDeviceAttributeSharedMemPerBlockOptin, device.sharedMemPerBlockOptin},
      {hipDeviceAttributeSharedMemPerMultiprocessor, device.sharedMemPerMultiprocessor},
      {hipDeviceAttributeMaxSharedMemoryPerMultiprocessor, device.maxSharedMemoryPerMultiProcessor},
      {hipDeviceAttributeStreamPrioritiesSupported, device.streamPrioritiesSupported},
      {hipDeviceAttributeSurfaceAlignment, device.surfaceAlignment},
      {hipDeviceAttributeTextureAlignment, device.textureAlignment},
      {hipDeviceAttributeTexturePitchAlignment, device.texturePitchAlignment},
      {hipDeviceAttributeTotalConstantMemory, device.totalConstMem},
      {hipDeviceAttributeTotalGlobalMem, device.totalGlobalMem},
      {hipDeviceAttributeUnifiedAddressing, 1},
      {hipDeviceAttributeWarpSize, device.warpSize},
      {hipDeviceAttributeMemoryPoolsSupported, device.memoryPoolsSupported},
      {hipDeviceAttributeHostRegisterSupported, device.hostRegisterSupported},
      {hipDeviceAttributeClockInstructionRate, device.clockInstructionRate},
      {hipDeviceAttributeIsLargeBar, device.isLargeBar},
      {hipDeviceAttributeAsicRevision, device.asicRevision},
      {hipDeviceAttributeImageSupport, target.hasImages},
      {hipDeviceAttributeWallClockRate, clockKilohertz / 10},
      {hipDeviceAttributeFineGrainSupport, 1},
      {hipDeviceAttributeCanUseStreamWaitValue, 1},
      {hipDeviceAttributeVirtualMemoryManagementSupported, 1},
      {hipDeviceAttributeMemoryPoolSupportedHandleTypes, 0},
  };
  for (auto [name, value] : values)
    if (name == attribute)
      return static_cast<int>(std::min<size_t>(value, INT_MAX));
  notModelled(format("device attribute %d", attribute).c_str());
}

template <typename T, typename Value> hipError_t answer(T *out, Value value, int device = 0) {
  return report(runtime().isDevice(device) ? put(out, value) : hipErrorInvalidDevice);
}

hipError_t answerText(char *out, int size, const char *text, int device) {
  if (out && size > 0)
    std::snprintf(out, size, "%s", text);
  return report(runtime().isDevice(device) ? require(out && size > 0) : hipErrorInvalidDevice);
}

hipError_t onDevice(int device) {
  return report(require(runtime().isDevice(device), hipErrorInvalidDevice));
}

/// What a wave's scratch register can address, less what the compiler keeps.
size_t mostStackBytes() {
  size_t units = target.major >= 12 ? 1 << 18 : 1 << 15;
  return (units - 1) * 256 / (target.major >= 10 ? 32 : 64) - 64;
}

} // namespace

Runtime::Runtime() {
  checks::watch(machine);
  for (int number = 0; Device &device : devices) {
    device.defaultStream.device = number;
    device.defaultPool = device.currentPool = pools.create({.device = number++});
  }
}

Runtime &runtime() {
  static auto *instance = new Runtime;
  return *instance;
}

extern "C" {

hipError_t hipInit(unsigned flags) { return report(require(flags == 0)); }
hipError_t hipDriverGetVersion(int *version) { return answer(version, HIP_VERSION); }
hipError_t hipRuntimeGetVersion(int *version) { return answer(version, HIP_VERSION); }
hipError_t hipGetDeviceCount(int *count) { return answer(count, runtime().machine.deviceCount); }
hipError_t hipGetDevice(int *device) { return answer(device, currentDevice); }
hipError_t hipSetDevice(int device) {
  CU2HIP_TRY(onDevice(device));
  return put(&currentDevice, device);
}
hipError_t hipDeviceGet(hipDevice_t *device, int ordinal) {
  return answer(device, ordinal, ordinal);
}
hipError_t hipChooseDevice(int *device, const hipDeviceProp_t *) { return answer(device, 0); }

hipError_t hipGetDeviceProperties(hipDeviceProp_t *properties, int device) {
  return answer(properties, describeDevice(device), device);
}
hipError_t hipDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute, int device) {
  // HIP has names for these, and no answer.
  if (attribute == hipDeviceAttributeSingleToDoublePrecisionPerfRatio ||
      attribute == hipDeviceAttributeTccDriver)
    return report(hipErrorInvalidValue);
  return answer(value, attributeOf(attribute, device), device);
}
hipError_t hipDeviceComputeCapability(int *major, int *minor, hipDevice_t device) {
  CU2HIP_TRY(answer(major, target.major, device));
  return answer(minor, target.minor);
}
hipError_t hipDeviceGetName(char *name, int size, hipDevice_t device) {
  return answerText(name, size, describeDevice(device).name, device);
}
hipError_t hipDeviceGetPCIBusId(char *id, int size, int device) {
  return answerText(id, size, format("0000:%02x:00.0", device).c_str(), device);
}
hipError_t hipDeviceGetUuid(hipUUID *uuid, hipDevice_t device) {
  return answer(uuid, describeDevice(device).uuid, device);
}
hipError_t hipDeviceTotalMem(size_t *bytes, hipDevice_t device) {
  return answer(bytes, AddressSpace::capacity, device);
}
hipError_t hipDeviceGetStreamPriorityRange(int *least, int *greatest) {
  std::ignore = put(least, 1);
  std::ignore = put(greatest, -1);
  return report(hipSuccess);
}

hipError_t hipDeviceCanAccessPeer(int *can, int device, int peer) {
  CU2HIP_TRY(onDevice(peer));
  return answer(can, device != peer, device);
}
hipError_t hipDeviceGetP2PAttribute(int *value, hipDeviceP2PAttr attribute, int device, int peer) {
  CU2HIP_TRY(onDevice(device == peer ? -1 : peer));
  CU2HIP_TRY(report(require(attribute <= hipDevP2PAttrHipArrayAccessSupported)));
  return answer(value, attribute != hipDevP2PAttrPerformanceRank, device);
}
hipError_t hipDeviceEnablePeerAccess(int peer, unsigned flags) {
  return api([&](Runtime &state) {
    CU2HIP_TRY(require(flags == 0));
    CU2HIP_TRY(require(state.isDevice(peer) && peer != currentDevice, hipErrorInvalidDevice));
    DeviceSet &peers = state.device().peers;
    CU2HIP_TRY(require(!(peers >> peer & 1), hipErrorPeerAccessAlreadyEnabled));
    return put(&peers, peers | 1U << peer);
  });
}
hipError_t hipDeviceDisablePeerAccess(int peer) {
  return api([&](Runtime &state) {
    CU2HIP_TRY(require(state.isDevice(peer) && peer != currentDevice, hipErrorInvalidDevice));
    DeviceSet &peers = state.device().peers;
    CU2HIP_TRY(require(peers >> peer & 1, hipErrorPeerAccessNotEnabled));
    return put(&peers, peers & ~(1U << peer));
  });
}

hipError_t hipDeviceSynchronize() {
  return api([](Runtime &) {
    awaitDevice();
    return endEveryCapture(hipErrorStreamCaptureUnsupported);
  });
}

hipError_t hipDeviceReset() {
  return api([](Runtime &state) {
    awaitEverything();
    state.machine.memory.reset(currentDevice);
    auto isGone = [&](const auto &entry) { return !state.region(entry.first); };
    state.streams.destroyIf([](const ihipStream_t &one) { return one.device == currentDevice; });
    state.arrays.destroyIf([&](const hipArray &one) { return !state.region(one.image.data); });
    std::erase_if(state.textures, isGone);
    std::erase_if(state.poolOf, isGone);
    state.device().flags = 0;
    return hipSuccess;
  });
}

hipError_t hipSetDeviceFlags(unsigned flags) {
  return api([&](Runtime &state) {
    CU2HIP_TRY(require(flags < 2 * hipDeviceLmemResizeToMax));
    return put(&state.device().flags, flags & hipDeviceScheduleMask);
  });
}
hipError_t hipGetDeviceFlags(unsigned *flags) {
  return api([&](Runtime &state) { return put(flags, state.device().flags); });
}

hipError_t hipDeviceGetLimit(size_t *value, hipLimit_t limit) {
  return api([&](Runtime &state) {
    if (limit == hipLimitMallocHeapSize)
      return put(value, state.machine.heapLimit);
    return limit == hipLimitStackSize ? put(value, state.machine.stackLimit)
                                      : hipErrorUnsupportedLimit;
  });
}
hipError_t hipDeviceSetLimit(hipLimit_t limit, size_t value) {
  return api([&](Runtime &state) {
    if (limit == hipLimitMallocHeapSize)
      return put(&state.machine.heapLimit, value);
    CU2HIP_TRY(require(limit == hipLimitStackSize, hipErrorUnsupportedLimit));
    CU2HIP_TRY(require(value <= mostStackBytes()));
    return put(&state.machine.stackLimit, (value + 15) / 16 * 16);
  });
}

// AMD's GPUs have no such settings, and HIP accepts them without effect.
hipError_t hipDeviceSetCacheConfig(hipFuncCache_t) { return report(hipSuccess); }
hipError_t hipDeviceSetSharedMemConfig(hipSharedMemConfig) { return report(hipSuccess); }
hipError_t hipDeviceGetCacheConfig(hipFuncCache_t *config) {
  return answer(config, hipFuncCachePreferNone);
}
hipError_t hipDeviceGetSharedMemConfig(hipSharedMemConfig *config) {
  return answer(config, hipSharedMemBankSizeFourByte);
}
hipError_t hipProfilerStart() { return report(hipErrorNotSupported); }
hipError_t hipProfilerStop() { return report(hipErrorNotSupported); }

#if HIP_VERSION_MAJOR < 7
hipError_t hipImportExternalSemaphore(hipExternalSemaphore_t *,
                                      const hipExternalSemaphoreHandleDesc *) {
  crash(__func__, "it is not implemented for Linux, and aborts");
}
#endif

// rocTX's markers, which do nothing unless a profiler listens.
void roctxMarkA(const char *) {}
int roctxRangePushA(const char *) { return 0; }
int roctxRangePop() { return 0; }
uint64_t roctxRangeStartA(const char *) { return 0; }
void roctxRangeStop(uint64_t) {}

} // extern "C"
} // namespace cu2hip::sim
