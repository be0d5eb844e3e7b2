// Addresses that are reserved, and memory that is mapped to them. The memory is a file in RAM, so
// it can lie at several addresses at once.
#include "runtime.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

// NOLINTNEXTLINE(readability-identifier-naming): HIP's headers name this type.
struct ihipMemGenericAllocationHandle {
  int descriptor;
  size_t size;
  hipMemAllocationProp properties;
  /// The program's references, and the mappings.
  unsigned users = 1;
};

namespace cu2hip::sim {
namespace {

constexpr size_t granularity = 4096;

struct Mapping {
  size_t size;
  hipMemGenericAllocationHandle_t memory;
  DeviceSet readers = 0, writers = 0;
};

struct VirtualMemory {
  Handles<ihipMemGenericAllocationHandle> memories;
  std::map<uint64_t, size_t> reservations;
  std::map<uint64_t, Mapping> mappings;

  Mapping *mappingAt(const void *pointer) {
    auto after = mappings.upper_bound(addressOf(pointer));
    if (after == mappings.begin())
      return nullptr;
    auto &[start, mapping] = *std::prev(after);
    return addressOf(pointer) - start < mapping.size ? &mapping : nullptr;
  }

  /// Whether whole mappings, with no gap, make up the range.
  bool isMapped(uint64_t start, size_t size) const {
    uint64_t end = start + size;
    for (auto next = mappings.find(start); next != mappings.end() && next->first == start; ++next) {
      start += next->second.size;
      if (start == end)
        return true;
    }
    return false;
  }

  void drop(hipMemGenericAllocationHandle_t memory) {
    if (--memory->users > 0)
      return;
    close(memory->descriptor);
    memories.destroy(memory);
  }

  /// Neighbours that the same devices may use are one region, so that a copy can span them.
  void updateRegions(AddressSpace &space) const {
    std::map<uint64_t, Region> wanted;
    Region *last = nullptr;
    for (const auto &[start, mapping] : mappings) {
      if (last && last->start + last->size == start && last->owners == mapping.readers) {
        last->size += mapping.size;
      } else if (mapping.readers) {
        last = &(wanted[start] = {start, mapping.size, MemoryKind::Mapped, "hipMemMap"});
        last->device = mapping.memory->properties.location.id;
        last->owners = mapping.readers;
      }
    }
    for (auto next = space.regions().begin(); next != space.regions().end();) {
      const Region &old = next++->second;
      auto same = wanted.find(old.start);
      if (old.kind == MemoryKind::Mapped &&
          (same == wanted.end() || same->second.size != old.size ||
           same->second.owners != old.owners))
        space.release(old.start);
    }
    for (const auto &[start, region] : wanted)
      space.add(region);
  }
};

VirtualMemory &virtualMemory() {
  static auto &all = *new VirtualMemory;
  return all;
}

template <typename Body> hipError_t withVirtualMemory(Body body) {
  return api([&](Runtime &state) { return body(virtualMemory(), state.machine.memory); });
}

bool isOnDevice(const hipMemLocation &location) {
  return location.type == hipMemLocationTypeDevice && runtime().isDevice(location.id);
}

bool isValid(const hipMemAllocationProp *properties) {
  return properties && properties->type == hipMemAllocationTypePinned &&
         isOnDevice(properties->location);
}

} // namespace

extern "C" {

hipError_t hipMemGetAllocationGranularity(size_t *bytes, const hipMemAllocationProp *properties,
                                          hipMemAllocationGranularity_flags) {
  return report(isValid(properties) ? put(bytes, granularity) : hipErrorInvalidValue);
}

/// As in HIP, the address that is asked for is only a hint.
hipError_t hipMemAddressReserve(void **pointer, size_t size, size_t alignment, void * /*hint*/,
                                unsigned long long flags) {
  return withVirtualMemory([&](VirtualMemory &all, AddressSpace &space) {
    CU2HIP_TRY(require(pointer && flags == 0));
    CU2HIP_TRY(require(size && size % granularity == 0 && (alignment & (alignment - 1)) == 0,
                       hipErrorOutOfMemory));
    uint64_t start = space.reserve(size, std::max(alignment, granularity));
    CU2HIP_TRY(require(start, hipErrorOutOfMemory));
    all.reservations[start] = size;
    return put(pointer, pointerAt(start));
  });
}

hipError_t hipMemAddressFree(void *pointer, size_t size) {
  return withVirtualMemory([&](VirtualMemory &all, AddressSpace &space) {
    CU2HIP_TRY(require(size && all.reservations.erase(addressOf(pointer))));
    space.unreserve(addressOf(pointer));
    return hipSuccess;
  });
}

hipError_t hipMemCreate(hipMemGenericAllocationHandle_t *memory, size_t size,
                        const hipMemAllocationProp *properties, unsigned long long flags) {
  return withVirtualMemory([&](VirtualMemory &all, AddressSpace &) {
    CU2HIP_TRY(require(memory && size && size % granularity == 0 && !flags && isValid(properties)));
    int descriptor =
        size <= AddressSpace::capacity ? memfd_create("hipMemCreate", MFD_CLOEXEC) : -1;
    CU2HIP_TRY(require(ftruncate(descriptor, static_cast<off_t>(size)) == 0, hipErrorOutOfMemory));
    return put(memory, all.memories.create({descriptor, size, *properties}));
  });
}

hipError_t hipMemRelease(hipMemGenericAllocationHandle_t memory) {
  return withVirtualMemory([&](VirtualMemory &all, AddressSpace &) {
    CU2HIP_TRY(require(all.memories.has(memory)));
    all.drop(memory);
    return hipSuccess;
  });
}

hipError_t hipMemExportToShareableHandle(void *handle, hipMemGenericAllocationHandle_t memory,
                                         hipMemAllocationHandleType type,
                                         unsigned long long flags) {
  return withVirtualMemory([&](VirtualMemory &all, AddressSpace &) {
    CU2HIP_TRY(require(handle && !flags && all.memories.has(memory)));
    CU2HIP_TRY(require(type == hipMemHandleTypePosixFileDescriptor &&
                           memory->properties.requestedHandleType == type,
                       hipErrorNotSupported));
    return put(static_cast<int *>(handle), fcntl(memory->descriptor, F_DUPFD_CLOEXEC, 0));
  });
}

hipError_t hipMemImportFromShareableHandle(hipMemGenericAllocationHandle_t *memory, void *handle,
                                           hipMemAllocationHandleType type) {
  return withVirtualMemory([&](VirtualMemory &all, AddressSpace &) {
    CU2HIP_TRY(require(memory && handle && type == hipMemHandleTypePosixFileDescriptor));
    int descriptor =
        HIP_VERSION < 70100000 ? *static_cast<int *>(handle) : static_cast<int>(addressOf(handle));
    struct stat file{};
    CU2HIP_TRY(require(fstat(descriptor, &file) == 0 && file.st_size > 0));
    hipMemAllocationProp properties{};
    properties.type = hipMemAllocationTypePinned;
    properties.requestedHandleType = type;
    properties.location = {hipMemLocationTypeDevice, currentDevice};
    return put(memory, all.memories.create({fcntl(descriptor, F_DUPFD_CLOEXEC, 0),
                                            static_cast<size_t>(file.st_size), properties}));
  });
}

hipError_t hipMemRetainAllocationHandle(hipMemGenericAllocationHandle_t *memory, void *pointer) {
  return withVirtualMemory([&](VirtualMemory &all, AddressSpace &) {
    const Mapping *mapping = all.mappingAt(pointer);
    CU2HIP_TRY(require(memory && mapping));
    ++mapping->memory->users;
    return put(memory, mapping->memory);
  });
}

hipError_t hipMemGetAllocationPropertiesFromHandle(hipMemAllocationProp *properties,
                                                   hipMemGenericAllocationHandle_t memory) {
  return withVirtualMemory([&](VirtualMemory &all, AddressSpace &) {
    return all.memories.has(memory) ? put(properties, memory->properties) : hipErrorInvalidValue;
  });
}

hipError_t hipMemMap(void *pointer, size_t size, size_t offset,
                     hipMemGenericAllocationHandle_t memory, unsigned long long flags) {
  return withVirtualMemory([&](VirtualMemory &all, AddressSpace &) {
    uint64_t start = addressOf(pointer);
    auto reservation = all.reservations.upper_bound(start);
    CU2HIP_TRY(require(all.memories.has(memory) && size && size <= memory->size && !offset &&
                       !flags && (start | size) % granularity == 0 &&
                       reservation != all.reservations.begin()));
    --reservation;
    CU2HIP_TRY(require(Region{reservation->first, reservation->second}.holds(start, size) &&
                       !all.mappingAt(pointer) &&
                       all.mappings.lower_bound(start) == all.mappings.lower_bound(start + size)));
    CU2HIP_TRY(require(mmap(pointer, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED,
                            memory->descriptor, 0) == pointer,
                       hipErrorOutOfMemory));
    ++memory->users;
    all.mappings[start] = {size, memory};
    return hipSuccess;
  });
}

hipError_t hipMemUnmap(void *pointer, size_t size) {
  return withVirtualMemory([&](VirtualMemory &all, AddressSpace &space) {
    uint64_t start = addressOf(pointer);
    CU2HIP_TRY(require(all.isMapped(start, size)));
    awaitEverything();
    for (auto next = all.mappings.find(start); next != all.mappings.lower_bound(start + size);) {
      all.drop(next->second.memory);
      next = all.mappings.erase(next);
    }
    all.updateRegions(space);
    return require(mmap(pointer, size, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_FIXED, -1, 0) == pointer,
                   hipErrorOutOfMemory);
  });
}

hipError_t hipMemSetAccess(void *pointer, size_t size, const hipMemAccessDesc *list, size_t count) {
  return withVirtualMemory([&](VirtualMemory &all, AddressSpace &space) {
    uint64_t start = addressOf(pointer);
    CU2HIP_TRY(require(list && count && all.isMapped(start, size)));
    for (const hipMemAccessDesc &access : std::span(list, count)) {
      CU2HIP_TRY(require(isOnDevice(access.location)));
      auto set = [&](DeviceSet &devices, bool may) {
        devices = (devices & ~(1U << access.location.id)) | unsigned{may} << access.location.id;
      };
      for (auto next = all.mappings.find(start); next != all.mappings.lower_bound(start + size);
           ++next) {
        set(next->second.readers, access.flags != hipMemAccessFlagsProtNone);
        set(next->second.writers, access.flags == hipMemAccessFlagsProtReadWrite);
      }
    }
    all.updateRegions(space);
    return hipSuccess;
  });
}

hipError_t hipMemGetAccess(unsigned long long *flags, const hipMemLocation *location,
                           void *pointer) {
  return withVirtualMemory([&](VirtualMemory &all, AddressSpace &) {
    const Mapping *mapping = all.mappingAt(pointer);
    CU2HIP_TRY(require(mapping && location && isOnDevice(*location)));
    if (mapping->writers >> location->id & 1)
      return put(flags, hipMemAccessFlagsProtReadWrite);
    return put(flags, mapping->readers >> location->id & 1 ? hipMemAccessFlagsProtRead
                                                           : hipMemAccessFlagsProtNone);
  });
}

} // extern "C"
} // namespace cu2hip::sim
