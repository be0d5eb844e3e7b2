// Allocation of every kind of memory, pools, and questions about pointers.
#include "runtime.h"

#include <algorithm>

namespace cu2hip::sim {
namespace {

constexpr size_t pitchAlignment = 256;

hipError_t allocateNow(int device, void **pointer, size_t size, MemoryKind kind, const char *origin,
                       unsigned flags = 0) {
  return api([&](Runtime &state) {
    CU2HIP_TRY(put(pointer, nullptr));
    if (size == 0)
      return hipSuccess;
    *pointer = state.machine.memory.allocate(device, size, kind, origin, flags);
    return require(*pointer, hipErrorOutOfMemory);
  });
}

hipError_t allocate(void **pointer, size_t size, MemoryKind kind, const char *origin,
                    unsigned flags = 0) {
  return api([&](Runtime &) {
    CU2HIP_TRY(isHip6 && kind == MemoryKind::Managed ? hipSuccess : endStrictCaptures());
    return allocateNow(currentDevice, pointer, size, kind, origin, flags);
  });
}

hipError_t allocateRows(void **pointer, size_t *pitch, size_t width, size_t rows,
                        const char *origin) {
  size_t size = 0;
  if (!pitch)
    return report(hipErrorInvalidValue);
  *pitch = (width + pitchAlignment - 1) / pitchAlignment * pitchAlignment;
  if (*pitch < width || __builtin_mul_overflow(*pitch, rows, &size))
    return report(hipErrorOutOfMemory);
  return allocate(pointer, size, MemoryKind::Device, origin);
}

template <typename Body> hipError_t withRegion(const void *pointer, Body body) {
  return api([&](Runtime &state) {
    const Region *region = state.region(pointer);
    return region ? body(*region) : hipErrorInvalidValue;
  });
}

hipMemoryType typeOf(const Region &region) {
  if (region.kind == MemoryKind::Managed)
    return hipMemoryTypeManaged;
  return region.isHostVisible() ? hipMemoryTypeHost : hipMemoryTypeDevice;
}

/// A pool keeps nothing back, so what it has reserved is what is in use.
void account(hipMemPool_t pool, int64_t change) {
  auto &values = pool->attributes;
  uint64_t used = values[hipMemPoolAttrReservedMemCurrent] = values[hipMemPoolAttrUsedMemCurrent] +=
      change;
  for (hipMemPoolAttr mark : {hipMemPoolAttrUsedMemHigh, hipMemPoolAttrReservedMemHigh})
    values[mark] = std::max(values[mark], used);
}

template <typename Body> hipError_t withPool(hipMemPool_t pool, Body body) {
  return api(
      [&](Runtime &state) { return state.pools.has(pool) ? body(state) : hipErrorInvalidValue; });
}

bool isSwitch(hipMemPoolAttr attribute) { return attribute < hipMemPoolAttrReleaseThreshold; }

} // namespace

hipError_t reserve(size_t size, Allocation &allocation) {
  AddressSpace &memory = runtime().machine.memory;
  void *pointer =
      memory.allocate(currentDevice, size, MemoryKind::Device, "a graph's allocation node");
  CU2HIP_TRY(require(pointer, hipErrorOutOfMemory));
  allocation = {*memory.find(addressOf(pointer))};
  memory.release(addressOf(pointer));
  return hipSuccess;
}

hipError_t freeMemory(void *pointer) {
  Runtime &state = runtime();
  const Region *region = state.region(pointer);
  if (!pointer)
    return hipSuccess;
  CU2HIP_TRY(require(region && region->start == addressOf(pointer) &&
                     region->kind <= MemoryKind::Managed));
  if (auto owner = state.poolOf.extract(pointer); owner && state.pools.has(owner.mapped()))
    account(owner.mapped(), -static_cast<int64_t>(region->size));
  state.machine.memory.release(region->start);
  return hipSuccess;
}

extern "C" {

hipError_t hipMalloc(void **pointer, size_t size) {
  return allocate(pointer, size, MemoryKind::Device, "hipMalloc");
}
hipError_t hipExtMallocWithFlags(void **pointer, size_t size, unsigned flags) {
  return allocate(pointer, size, MemoryKind::Device, "hipExtMallocWithFlags", flags);
}
hipError_t hipHostMalloc(void **pointer, size_t size, unsigned flags) {
  return api([&](Runtime &state) {
    CU2HIP_TRY(allocate(pointer, size, MemoryKind::Pinned, "hipHostMalloc", flags));
    constexpr unsigned coherent =
        hipHostMallocCoherent | hipHostMallocMapped | hipHostMallocNumaUser;
    if (*pointer && flags)
      state.machine.memory.makeCoarseGrained(
          addressOf(*pointer), !(flags & coherent) || (flags & hipHostMallocNonCoherent));
    return hipSuccess;
  });
}
hipError_t hipHostAlloc(void **pointer, size_t size, unsigned flags) {
  return hipHostMalloc(pointer, size, flags);
}
hipError_t hipMallocHost(void **pointer, size_t size) { return hipHostMalloc(pointer, size, 0); }
hipError_t hipMemAllocHost(void **pointer, size_t size) { return hipHostMalloc(pointer, size, 0); }

hipError_t hipMallocManaged(void **pointer, size_t size, unsigned flags) {
  if (size == 0 || (flags != hipMemAttachGlobal && flags != hipMemAttachHost))
    return report(hipErrorInvalidValue);
  return allocate(pointer, size, MemoryKind::Managed, "hipMallocManaged", flags);
}

hipError_t hipMallocPitch(void **pointer, size_t *pitch, size_t width, size_t height) {
  return allocateRows(pointer, pitch, width, height, "hipMallocPitch");
}
hipError_t hipMemAllocPitch(hipDeviceptr_t *pointer, size_t *pitch, size_t width, size_t height,
                            unsigned /*elementSize*/) {
  return allocateRows(pointer, pitch, width, height, "hipMemAllocPitch");
}
hipError_t hipMalloc3D(hipPitchedPtr *out, hipExtent extent) {
  CU2HIP_TRY(report(put(out, hipPitchedPtr{nullptr, 0, extent.width, extent.height})));
  return allocateRows(&out->ptr, &out->pitch, extent.width, extent.height * extent.depth,
                      "hipMalloc3D");
}

hipError_t hipFree(void *pointer) {
  return api([&](Runtime &) {
    CU2HIP_TRY(endStrictCaptures());
    awaitEverything();
    return freeMemory(pointer);
  });
}
hipError_t hipHostFree(void *pointer) {
  return api([&](Runtime &state) {
    const Region *region = state.region(pointer);
    CU2HIP_TRY(endStrictCaptures());
    awaitEverything();
    return region && !region->isHostVisible() ? hipErrorInvalidValue : freeMemory(pointer);
  });
}
hipError_t hipFreeHost(void *pointer) { return hipHostFree(pointer); }

hipError_t hipHostRegister(void *pointer, size_t size, unsigned flags) {
  return api([&](Runtime &state) {
    CU2HIP_TRY(require(pointer && size));
    CU2HIP_TRY(require(!state.machine.memory.overlaps(addressOf(pointer), size),
                       hipErrorHostMemoryAlreadyRegistered));
    state.machine.memory.add(
        {addressOf(pointer), size, MemoryKind::Registered, "hipHostRegister", flags});
    return hipSuccess;
  });
}
hipError_t hipHostUnregister(void *pointer) {
  return api([&](Runtime &state) {
    const Region *region = state.region(pointer);
    CU2HIP_TRY(
        require(region && region->kind == MemoryKind::Registered, hipErrorHostMemoryNotRegistered));
    awaitEverything();
    state.machine.memory.release(region->start);
    return hipSuccess;
  });
}
hipError_t hipHostGetDevicePointer(void **out, void *pointer, unsigned flags) {
  return withRegion(pointer, [&](const Region &) {
    return flags == 0 ? put(out, pointer) : hipErrorInvalidValue;
  });
}
hipError_t hipHostGetFlags(unsigned *flags, void *pointer) {
  return withRegion(pointer, [&](const Region &region) { return put(flags, region.flags); });
}

hipError_t hipMemGetInfo(size_t *free, size_t *total) {
  return api([&](Runtime &state) {
    std::ignore = put(free, AddressSpace::capacity - state.machine.memory.used(currentDevice));
    std::ignore = put(total, AddressSpace::capacity);
    return hipSuccess;
  });
}
hipError_t hipMemPtrGetInfo(void *pointer, size_t *size) {
  return withRegion(pointer, [&](const Region &region) { return put(size, region.size); });
}
hipError_t hipMemGetAddressRange(hipDeviceptr_t *start, size_t *size, hipDeviceptr_t pointer) {
  return api([&](Runtime &state) {
    const Region *region = state.region(pointer);
    CU2HIP_TRY(require(region, hipErrorNotFound));
    if (isHip6 && (!start || !size))
      crash("hipMemGetAddressRange", "it writes through a result that is null");
    std::ignore = put(start, pointerAt(region->start));
    std::ignore = put(size, region->size);
    return hipSuccess;
  });
}

hipError_t hipPointerGetAttributes(hipPointerAttribute_t *attributes, const void *pointer) {
  return api([&](Runtime &state) {
    const Region *region = state.region(pointer);
    CU2HIP_TRY(require(pointer || !isHip6));
    if (!region)
      return put(attributes, hipPointerAttribute_t{hipMemoryTypeUnregistered, hipInvalidDeviceId,
                                                   nullptr, nullptr, 0, 0});
    auto *address = const_cast<void *>(pointer);
    return put(attributes,
               hipPointerAttribute_t{typeOf(*region), region->device, address,
                                     region->isHostVisible() ? address : nullptr,
                                     region->kind == MemoryKind::Managed, region->flags});
  });
}

hipError_t hipPointerGetAttribute(void *out, hipPointer_attribute attribute,
                                  hipDeviceptr_t pointer) {
  return withRegion(pointer, [&](const Region &region) {
    switch (attribute) {
    case HIP_POINTER_ATTRIBUTE_CONTEXT:
      return hipErrorNotSupported;
    case HIP_POINTER_ATTRIBUTE_MEMORY_TYPE:
      return put(static_cast<uint32_t *>(out),
                 region.isHostVisible() ? hipMemoryTypeHost : hipMemoryTypeDevice);
    case HIP_POINTER_ATTRIBUTE_DEVICE_POINTER:
      return put(static_cast<void **>(out), pointer);
    case HIP_POINTER_ATTRIBUTE_HOST_POINTER:
      return region.isHostVisible() ? put(static_cast<void **>(out), pointer)
                                    : hipErrorInvalidValue;
    case HIP_POINTER_ATTRIBUTE_IS_MANAGED:
      return put(static_cast<bool *>(out), region.kind == MemoryKind::Managed);
    case HIP_POINTER_ATTRIBUTE_MAPPED:
      return put(static_cast<bool *>(out), true);
    case HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL:
      return put(static_cast<int *>(out), region.device);
    case HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR:
      return put(static_cast<uint64_t *>(out), region.start);
    case HIP_POINTER_ATTRIBUTE_RANGE_SIZE:
      return put(static_cast<uint32_t *>(out), region.size);
    default:
      notModelled(format("pointer attribute %d", attribute).c_str());
    }
  });
}

// Managed memory lives in one place here, so advice on where to keep it is only checked.
hipError_t hipMemAdvise(const void *pointer, size_t size, hipMemoryAdvise advice, int device) {
  return withRegion(pointer, [&](const Region &region) {
    CU2HIP_TRY(require(size && region.holds(addressOf(pointer), size)));
    if (advice == hipMemAdviseSetCoarseGrain || advice == hipMemAdviseUnsetCoarseGrain)
      runtime().machine.memory.makeCoarseGrained(region.start,
                                                 advice == hipMemAdviseSetCoarseGrain);
    return require(runtime().isDevice(device) || device == hipCpuDeviceId, hipErrorInvalidDevice);
  });
}
hipError_t hipMemPrefetchAsync(const void *pointer, size_t size, int device, hipStream_t) {
  return hipMemAdvise(pointer, size, hipMemAdviseSetPreferredLocation, device);
}
hipError_t hipStreamAttachMemAsync(hipStream_t, void *pointer, size_t size, unsigned) {
  return withRegion(
      pointer, [&](const Region &region) { return require(size == 0 || size == region.size); });
}

hipError_t hipMallocFromPoolAsync(void **pointer, size_t size, hipMemPool_t pool,
                                  hipStream_t stream) {
  return withPool(pool, [&](Runtime &state) {
    CU2HIP_TRY(require(pointer && state.stream(stream)));
    if (size && state.stream(stream)->capture) {
      Allocation allocation;
      CU2HIP_TRY(reserve(size, allocation));
      *pointer = pointerAt(allocation.region.start);
      return submit(stream, allocation);
    }
    CU2HIP_TRY(allocateNow(pool->device, pointer, size, MemoryKind::Device, "hipMallocAsync"));
    state.poolOf[*pointer] = pool;
    account(pool, static_cast<int64_t>(size));
    return hipSuccess;
  });
}
hipError_t hipMallocAsync(void **pointer, size_t size, hipStream_t stream) {
  return api([&](Runtime &state) {
    CU2HIP_TRY(require(state.stream(stream)));
    return hipMallocFromPoolAsync(pointer, size,
                                  state.devices[state.stream(stream)->device].currentPool, stream);
  });
}
hipError_t hipFreeAsync(void *pointer, hipStream_t stream) {
  return api(
      [&](Runtime &) { return pointer ? submit(stream, Release{pointer}) : require(!isHip6); });
}

hipError_t hipMemPoolCreate(hipMemPool_t *pool, const hipMemPoolProps *properties) {
  return api([&](Runtime &state) {
    CU2HIP_TRY(require(pool && properties && properties->allocType == hipMemAllocationTypePinned &&
                       state.isDevice(properties->location.id)));
    return put(pool, state.pools.create({.device = properties->location.id}));
  });
}
hipError_t hipMemPoolDestroy(hipMemPool_t pool) {
  return withPool(pool, [&](Runtime &state) {
    Device &device = state.devices[pool->device];
    if (pool == device.currentPool)
      device.currentPool = device.defaultPool;
    return require(pool != device.defaultPool && state.pools.destroy(pool));
  });
}
hipError_t hipDeviceGetDefaultMemPool(hipMemPool_t *pool, int device) {
  return api([&](Runtime &state) {
    return !state.isDevice(device) ? hipErrorInvalidDevice
                                   : put(pool, state.devices[device].defaultPool);
  });
}
hipError_t hipDeviceGetMemPool(hipMemPool_t *pool, int device) {
  return api([&](Runtime &state) {
    return !state.isDevice(device) ? hipErrorInvalidValue
                                   : put(pool, state.devices[device].currentPool);
  });
}
hipError_t hipDeviceSetMemPool(int device, hipMemPool_t pool) {
  return withPool(pool, [&](Runtime &state) {
    return !state.isDevice(device) ? hipErrorInvalidValue
                                   : put(&state.devices[device].currentPool, pool);
  });
}
hipError_t hipMemPoolTrimTo(hipMemPool_t pool, size_t) {
  return withPool(pool, [](Runtime &) { return hipSuccess; });
}
hipError_t hipMemPoolSetAttribute(hipMemPool_t pool, hipMemPoolAttr attribute, void *value) {
  return withPool(pool, [&](Runtime &) {
    CU2HIP_TRY(require(value && attribute != hipMemPoolAttrUsedMemCurrent &&
                       attribute != hipMemPoolAttrReservedMemCurrent));
    return put(&pool->attributes[attribute], isSwitch(attribute) ? *static_cast<uint32_t *>(value)
                                                                 : *static_cast<uint64_t *>(value));
  });
}
hipError_t hipMemPoolGetAttribute(hipMemPool_t pool, hipMemPoolAttr attribute, void *value) {
  return withPool(pool, [&](Runtime &) {
    uint64_t stored = pool->attributes.try_emplace(attribute, isSwitch(attribute)).first->second;
    return isSwitch(attribute) ? put(static_cast<uint32_t *>(value), stored)
                               : put(static_cast<uint64_t *>(value), stored);
  });
}

} // extern "C"
} // namespace cu2hip::sim
