// Copies and fills. Every copy is a hipMemcpy3DParms, and every fill a hipMemsetParams. Most of the
// synchronous ones are in default_stream.cpp.
#include "runtime.h"

#include <cstring>

namespace cu2hip::sim {
namespace {

/// One side of a copy, in bytes.
struct Box {
  char *start;
  size_t pitch, rowsPerSlice;

  char *row(size_t y, size_t z) const { return start + (z * rowsPerSlice + y) * pitch; }
};

size_t texelBytes(hipArray_const_t array) {
  return size_t{array->image.channels} * array->image.channelBytes;
}

/// An extent counts texels if an array takes part.
size_t rowBytes(const hipMemcpy3DParms &copy) {
  hipArray_t array = copy.srcArray ? copy.srcArray : copy.dstArray;
  return copy.extent.width * (array ? texelBytes(array) : 1);
}

Box boxOf(hipArray_t array, const hipPitchedPtr &pointer, hipPos at, hipExtent extent) {
  Box box = array ? Box{array->image.data, array->image.pitch, array->image.size[1]}
                  : Box{static_cast<char *>(pointer.ptr), pointer.pitch,
                        pointer.ysize ? pointer.ysize : extent.height};
  box.start = box.row(at.y, at.z) + at.x * (array ? texelBytes(array) : 1);
  return box;
}

/// HIP refuses a range that overruns an allocation, and takes any other address for the host's.
hipError_t checkRange(const char *start, size_t size) {
  const Region *region = runtime().region(start);
  return require(!region || region->holds(addressOf(start), size));
}

hipError_t validateSide(hipArray_t array, const hipPitchedPtr &pointer, hipPos at,
                        const hipMemcpy3DParms &copy) {
  CU2HIP_TRY(require(array ? !pointer.ptr : pointer.ptr != nullptr));
  const hipExtent &extent = copy.extent;
  if (array)
    return require(at.x * texelBytes(array) + rowBytes(copy) <= array->image.pitch &&
                   at.y + extent.height <= array->image.size[1] &&
                   at.z + extent.depth <= array->image.size[2]);
  CU2HIP_TRY(require(rowBytes(copy) <= pointer.pitch, hipErrorInvalidPitchValue));
  Box box = boxOf(array, pointer, at, extent);
  return checkRange(box.start,
                    box.row(extent.height - 1, extent.depth - 1) - box.start + rowBytes(copy));
}

bool isEmpty(hipExtent extent) { return !extent.width || !extent.height || !extent.depth; }

bool isPageLocked(const Region &region) {
  return region.kind == MemoryKind::Pinned || region.kind == MemoryKind::Registered;
}

/// Where the real runtime would crash or corrupt memory.
void stopIfDangling(const char *start, const char *role) {
  const AddressSpace &memory = runtime().machine.memory;
  if (!AddressSpace::inArena(addressOf(start)) || memory.find(addressOf(start)))
    return;
  AddressSpace::Diagnosis diagnosis = memory.diagnose(addressOf(start));
  stop(Stop::Fault, format("cu2hip: error: invalid %s of a copy [%s]\n  %s\n", role,
                           diagnosis.fault, diagnosis.detail.c_str()));
}

template <typename Work> hipError_t submitChecked(hipStream_t stream, const Work &work) {
  return api([&](Runtime &) {
    CU2HIP_TRY(validate(work));
    return submit(stream, work);
  });
}

/// A side of a 2D copy as the older calls name it: x counts bytes, in an array too.
struct Side {
  const void *pointer;
  size_t pitch;
  hipArray_const_t array = nullptr;
  hipPos at{};
  size_t rowsPerSlice = 0;
};

Side inArray(hipArray_const_t array, size_t x, size_t y) { return {nullptr, 0, array, {x, y, 0}}; }

hipError_t describeSides(Side to, Side from, hipExtent extent, hipMemcpyKind kind,
                         hipMemcpy3DParms &copy) {
  for (Side *side : {&to, &from})
    if (side->array) {
      CU2HIP_TRY(require(runtime().arrays.has(side->array) &&
                         side->at.x % texelBytes(side->array) == 0 &&
                         extent.width % texelBytes(side->array) == 0));
      side->at.x /= texelBytes(side->array);
    }
  if (hipArray_const_t array = from.array ? from.array : to.array)
    extent.width /= texelBytes(array);
  auto pitched = [](const Side &side) {
    return hipPitchedPtr{const_cast<void *>(side.pointer), side.pitch, side.pitch,
                         side.rowsPerSlice};
  };
  copy = {const_cast<hipArray_t>(from.array),
          from.at,
          pitched(from),
          const_cast<hipArray_t>(to.array),
          to.at,
          pitched(to),
          extent,
          kind};
  return hipSuccess;
}

hipError_t copySides(Side to, Side from, hipExtent extent, hipMemcpyKind kind, hipStream_t stream) {
  return api([&](Runtime &) {
    Copy copy;
    CU2HIP_TRY(describeSides(to, from, extent, kind, copy));
    return submitChecked(stream, copy);
  });
}

/// For the synchronous copies that have no asynchronous twin.
hipError_t copyAndWait(Side to, Side from, hipExtent extent, hipMemcpyKind kind) {
  return api([&](Runtime &) {
    CU2HIP_TRY(endEveryCapture(hipErrorStreamCaptureImplicit));
    CU2HIP_TRY(copySides(to, from, extent, kind, nullptr));
    awaitStream(nullptr);
    return hipSuccess;
  });
}

/// Outside a capture, HIP takes only the `usual` direction and device to device.
hipError_t copySymbol(void *to, const void *from, size_t size, hipMemcpyKind kind,
                      hipMemcpyKind usual, hipStream_t handle) {
  const ihipStream_t *stream = runtime().stream(handle);
  CU2HIP_TRY(require(kind == usual || kind == hipMemcpyDeviceToDevice ||
                         kind == hipMemcpyDeviceToDeviceNoCU || (stream && stream->capture),
                     hipErrorInvalidMemcpyDirection));
  Copy copy = linearCopy(to, from, size, kind);
  copy.nodeClass = CopyClass::Symbol;
  return submitChecked(handle, copy);
}

Side driverSide(hipMemoryType type, const void *host, const void *device, hipArray_t array,
                size_t pitch, hipPos at, size_t rowsPerSlice) {
  if (type == hipMemoryTypeArray)
    return {nullptr, 0, array, at};
  return {type == hipMemoryTypeHost ? host : device, pitch, nullptr, at, rowsPerSlice};
}

/// The oldest calls treat an array as one run of bytes.
Side runInArray(hipArray_const_t array, size_t x, size_t y) {
  if (!runtime().arrays.has(array))
    return {nullptr, 0};
  return {array->image.data + y * array->image.pitch + x, SIZE_MAX / 2};
}

hipError_t fill(void *to, unsigned value, unsigned elementBytes, size_t count, hipStream_t stream) {
  return submitChecked(stream,
                       hipMemsetParams{to, elementBytes, 1, count * elementBytes, value, count});
}

} // namespace

Copy linearCopy(void *to, const void *from, size_t size, hipMemcpyKind kind) {
  return {{nullptr,
           {},
           {const_cast<void *>(from), size, size, 1},
           nullptr,
           {},
           {to, size, size, 1},
           {size, 1, 1},
           kind},
          CopyClass::Run};
}

hipError_t describeCopy(const HIP_MEMCPY3D *given, hipMemcpy3DParms &copy) {
  CU2HIP_TRY(require(given));
  const HIP_MEMCPY3D &c = *given;
  return describeSides(driverSide(c.dstMemoryType, c.dstHost, c.dstDevice, c.dstArray,
                                  c.dstPitch ? c.dstPitch : c.WidthInBytes,
                                  {c.dstXInBytes, c.dstY, c.dstZ}, c.dstHeight),
                       driverSide(c.srcMemoryType, c.srcHost, c.srcDevice, c.srcArray,
                                  c.srcPitch ? c.srcPitch : c.WidthInBytes,
                                  {c.srcXInBytes, c.srcY, c.srcZ}, c.srcHeight),
                       {c.WidthInBytes, c.Height, c.Depth}, hipMemcpyDefault, copy);
}

hipError_t validate(const hipMemcpy3DParms &copy) {
  for (hipArray_t array : {copy.srcArray, copy.dstArray})
    CU2HIP_TRY(require(!array || runtime().arrays.has(array)));
  if (isEmpty(copy.extent))
    return hipSuccess;
  CU2HIP_TRY(require(copy.kind <= hipMemcpyDefault || copy.kind == hipMemcpyDeviceToDeviceNoCU,
                     hipErrorInvalidMemcpyDirection));
  CU2HIP_TRY(validateSide(copy.srcArray, copy.srcPtr, copy.srcPos, copy));
  return validateSide(copy.dstArray, copy.dstPtr, copy.dstPos, copy);
}

hipError_t perform(const hipMemcpy3DParms &copy) {
  CU2HIP_TRY(validate(copy));
  if (isEmpty(copy.extent))
    return hipSuccess;
  Box from = boxOf(copy.srcArray, copy.srcPtr, copy.srcPos, copy.extent);
  Box to = boxOf(copy.dstArray, copy.dstPtr, copy.dstPos, copy.extent);
  stopIfDangling(from.start, "source");
  stopIfDangling(to.start, "destination");
  checks::Running running("a copy");
  for (size_t z = 0; z < copy.extent.depth; ++z)
    for (size_t y = 0; y < copy.extent.height; ++y) {
      checks::willCopy(to.row(y, z), from.row(y, z), rowBytes(copy));
      std::memmove(to.row(y, z), from.row(y, z), rowBytes(copy));
    }
  return hipSuccess;
}

bool blocksTheHost(const hipMemcpy3DParms &copy) {
  if (isEmpty(copy.extent))
    return false;
  const Region *source =
      runtime().region(boxOf(copy.srcArray, copy.srcPtr, copy.srcPos, copy.extent).start);
  const Region *destination =
      runtime().region(boxOf(copy.dstArray, copy.dstPtr, copy.dstPos, copy.extent).start);
  return !source || !destination || (isPageLocked(*source) && isPageLocked(*destination));
}

hipError_t validate(const hipMemsetParams &fill) {
  if (!fill.width || !fill.height)
    return hipSuccess;
  size_t bytes = fill.width * fill.elementSize;
  CU2HIP_TRY(require(fill.dst && std::has_single_bit(fill.elementSize) && fill.elementSize <= 4 &&
                     (fill.height == 1 || bytes <= fill.pitch)));
  return checkRange(static_cast<char *>(fill.dst), (fill.height - 1) * fill.pitch + bytes);
}

hipError_t perform(const hipMemsetParams &fill) {
  CU2HIP_TRY(validate(fill));
  CU2HIP_TRY(require(!fill.width || !fill.height || runtime().region(fill.dst)));
  checks::Running running("a fill");
  const auto *pattern = reinterpret_cast<const char *>(&fill.value);
  for (size_t y = 0; y < fill.height; ++y) {
    char *row = static_cast<char *>(fill.dst) + y * fill.pitch;
    checks::willWrite(row, fill.width * fill.elementSize, [&](size_t offset, size_t count) {
      while (count > 0 &&
             row[offset + count - 1] == pattern[(offset + count - 1) % fill.elementSize])
        --count;
      return count > 0;
    });
    if (fill.elementSize == 1)
      std::memset(row, static_cast<int>(fill.value), fill.width);
    else
      for (size_t x = 0; x < fill.width; ++x)
        std::memcpy(row + x * fill.elementSize, &fill.value, fill.elementSize);
  }
  return hipSuccess;
}

extern "C" {

hipError_t hipMemcpyAsync(void *to, const void *from, size_t size, hipMemcpyKind kind,
                          hipStream_t stream) {
  return submitChecked(stream, linearCopy(to, from, size, kind));
}
hipError_t hipMemcpyWithStream(void *to, const void *from, size_t size, hipMemcpyKind kind,
                               hipStream_t stream) {
  return api([&](Runtime &) {
    CU2HIP_TRY(hipMemcpyAsync(to, from, size, kind, stream));
    awaitStream(stream);
    return hipSuccess;
  });
}

hipError_t hipMemcpyHtoDAsync(void *to, HostSource from, size_t size, hipStream_t stream) {
  return hipMemcpyAsync(to, from, size, hipMemcpyHostToDevice, stream);
}
hipError_t hipMemcpyDtoHAsync(void *to, void *from, size_t size, hipStream_t stream) {
  return hipMemcpyAsync(to, from, size, hipMemcpyDeviceToHost, stream);
}
hipError_t hipMemcpyDtoDAsync(void *to, void *from, size_t size, hipStream_t stream) {
  return hipMemcpyAsync(to, from, size, hipMemcpyDeviceToDevice, stream);
}

CU2HIP_REPLACEABLE hipError_t hipMemcpyPeerAsync(void *to, int toDevice, const void *from,
                                                 int fromDevice, size_t size, hipStream_t stream) {
  return api([&](Runtime &) {
    CU2HIP_TRY(require(runtime().isDevice(toDevice) && runtime().isDevice(fromDevice),
                       hipErrorInvalidDevice));
    return runUncaptured(stream, linearCopy(to, from, size, hipMemcpyDeviceToDevice));
  });
}

hipError_t hipMemcpyToSymbolAsync(const void *symbol, const void *from, size_t size, size_t offset,
                                  hipMemcpyKind kind, hipStream_t stream) {
  return api([&](Runtime &) {
    void *to = nullptr;
    CU2HIP_TRY(findSymbol(symbol, offset, size, to));
    return copySymbol(to, from, size, kind, hipMemcpyHostToDevice, stream);
  });
}
hipError_t hipMemcpyFromSymbolAsync(void *to, const void *symbol, size_t size, size_t offset,
                                    hipMemcpyKind kind, hipStream_t stream) {
  return api([&](Runtime &) {
    void *from = nullptr;
    CU2HIP_TRY(findSymbol(symbol, offset, size, from));
    return copySymbol(to, from, size, kind, hipMemcpyDeviceToHost, stream);
  });
}

hipError_t hipMemcpy2DAsync(void *to, size_t toPitch, const void *from, size_t fromPitch,
                            size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream) {
  return copySides({to, toPitch}, {from, fromPitch}, {width, height, 1}, kind, stream);
}
hipError_t hipMemcpy2DToArrayAsync(hipArray_t to, size_t x, size_t y, const void *from,
                                   size_t pitch, size_t width, size_t height, hipMemcpyKind kind,
                                   hipStream_t stream) {
  return copySides(inArray(to, x, y), {from, pitch}, {width, height, 1}, kind, stream);
}
hipError_t hipMemcpy2DFromArrayAsync(void *to, size_t pitch, hipArray_const_t from, size_t x,
                                     size_t y, size_t width, size_t height, hipMemcpyKind kind,
                                     hipStream_t stream) {
  return copySides({to, pitch}, inArray(from, x, y), {width, height, 1}, kind, stream);
}
hipError_t hipMemcpy2DArrayToArray(hipArray_t to, size_t toX, size_t toY, hipArray_const_t from,
                                   size_t fromX, size_t fromY, size_t width, size_t height,
                                   hipMemcpyKind kind) {
  return copyAndWait(inArray(to, toX, toY), inArray(from, fromX, fromY), {width, height, 1}, kind);
}
hipError_t hipMemcpyToArray(hipArray_t to, size_t x, size_t y, const void *from, size_t size,
                            hipMemcpyKind kind) {
  return api([&](Runtime &) {
    return copyAndWait(runInArray(to, x, y), {from, size}, {size, 1, 1}, kind);
  });
}
hipError_t hipMemcpyFromArray(void *to, hipArray_const_t from, size_t x, size_t y, size_t size,
                              hipMemcpyKind kind) {
  return api([&](Runtime &) {
    return copyAndWait({to, size}, runInArray(from, x, y), {size, 1, 1}, kind);
  });
}
hipError_t hipMemcpyHtoA(hipArray_t to, size_t offset, const void *from, size_t size) {
  return hipMemcpyToArray(to, offset, 0, from, size, hipMemcpyDefault);
}
hipError_t hipMemcpyAtoH(void *to, hipArray_t from, size_t offset, size_t size) {
  return hipMemcpyFromArray(to, from, offset, 0, size, hipMemcpyDefault);
}

hipError_t hipMemcpy3DAsync(const hipMemcpy3DParms *copy, hipStream_t stream) {
  return copy ? submitChecked(stream, Copy{*copy}) : report(hipErrorInvalidValue);
}

hipError_t hipDrvMemcpy3DAsync(const HIP_MEMCPY3D *given, hipStream_t stream) {
  return api([&](Runtime &) {
    Copy copy;
    CU2HIP_TRY(describeCopy(given, copy));
    return runUncaptured(stream, copy);
  });
}

hipError_t hipMemcpyParam2DAsync(const hip_Memcpy2D *c, hipStream_t stream) {
  if (!c)
    return report(hipErrorInvalidValue);
  HIP_MEMCPY3D box{c->srcXInBytes,
                   c->srcY,
                   0,
                   0,
                   c->srcMemoryType,
                   c->srcHost,
                   c->srcDevice,
                   c->srcArray,
                   c->srcPitch,
                   0,
                   c->dstXInBytes,
                   c->dstY,
                   0,
                   0,
                   c->dstMemoryType,
                   c->dstHost,
                   c->dstDevice,
                   c->dstArray,
                   c->dstPitch,
                   0,
                   c->WidthInBytes,
                   c->Height,
                   1};
  return api([&](Runtime &) {
    Copy copy;
    CU2HIP_TRY(describeCopy(&box, copy));
    return submitChecked(stream, copy);
  });
}
hipError_t hipDrvMemcpy2DUnaligned(const hip_Memcpy2D *copy) {
  return hipMemcpyParam2DAsync(copy, nullptr);
}

#define CU2HIP_FILL(NAME, VALUE, BYTES)                                                            \
  hipError_t NAME##Async(void *to, VALUE value, size_t count, hipStream_t stream) {                \
    return fill(to, value, BYTES, count, stream);                                                  \
  }
CU2HIP_FILL(hipMemset, int, 1)
CU2HIP_FILL(hipMemsetD8, unsigned char, 1)
CU2HIP_FILL(hipMemsetD16, unsigned short, 2)
CU2HIP_FILL(hipMemsetD32, int, 4)

hipError_t hipMemset2DAsync(void *to, size_t pitch, int value, size_t width, size_t height,
                            hipStream_t stream) {
  return submitChecked(stream,
                       hipMemsetParams{to, 1, height, pitch, static_cast<unsigned>(value), width});
}
hipError_t hipMemset3DAsync(hipPitchedPtr to, int value, hipExtent extent, hipStream_t stream) {
  // Where whole rows are filled, HIP takes the slices to follow each other with no rows between.
  if (extent.width == to.pitch)
    return hipMemsetAsync(to.ptr, value, extent.width * extent.height * extent.depth, stream);
  Box box = boxOf(nullptr, to, {}, extent);
  for (size_t z = 0; z < extent.depth; ++z)
    CU2HIP_TRY(
        hipMemset2DAsync(box.row(0, z), to.pitch, value, extent.width, extent.height, stream));
  return report(hipSuccess);
}

} // extern "C"
} // namespace cu2hip::sim
