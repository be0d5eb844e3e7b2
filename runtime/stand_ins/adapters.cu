// The start of the source of libcuda.so.1 and libnvrtc.so. It is CUDA, and cu2hip translates it, so
// the mapping tables decide what each call becomes. lib/exec/stand_ins.cpp writes the rest.
//
// adapted_NAME is called in place of NAME, where numbers in memory differ between CUDA and HIP.
#include <cuda.h>
#include <nvrtc.h>

#include <atomic>
#include <cstdio>
#include <cstring>

namespace {

struct EntryPoint {
  /// Without its version.
  const char *name;
  /// The version of CUDA from which cuGetProcAddress gives it.
  int since;
  void *function, *perThread;
};

/// These two end with a null name.
extern const EntryPoint entryPoints[];
struct StatusName {
  int number;
  const char *name;
};
extern const StatusName statusNames[];

void nameOnce(std::atomic<bool> &isNamed, const char *name) {
  if (!isNamed.exchange(true))
    std::fprintf(stderr, "cu2hip: warning: the program called %s, which is not supported\n", name);
}

CUstream perThread(CUstream stream) { return stream ? stream : CU_STREAM_PER_THREAD; }

CUresult adapted_cuGetErrorName(int error, const char **name) {
  if (!name)
    return CUDA_ERROR_INVALID_VALUE;
  const StatusName *status = statusNames;
  while (status->name && status->number != error)
    ++status;
  *name = status->name;
  return *name ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

CUresult adapted_cuGetErrorString(int error, const char **text) {
  const char *described = nullptr;
  CUresult result = adapted_cuGetErrorName(error, text);
  if (result == CUDA_SUCCESS &&
      cuGetErrorString(static_cast<CUresult>(error), &described) == CUDA_SUCCESS)
    *text = described;
  return result;
}

CUresult adapted_cuGetProcAddress_v2(const char *name, void **function, int version,
                                     unsigned long long flags, int *outcome) {
  const unsigned long long perThreadFlag = 2;
  const int found = 0, unknown = 1, tooOld = 2;
  if (!name || !function)
    return CUDA_ERROR_INVALID_VALUE;
  const EntryPoint *best = nullptr;
  bool isKnown = false;
  for (const EntryPoint *entry = entryPoints; entry->name; ++entry) {
    if (std::strcmp(entry->name, name) != 0)
      continue;
    isKnown = true;
    if (entry->since <= version && (!best || entry->since > best->since))
      best = entry;
  }
  *function = !best ? nullptr : flags & perThreadFlag ? best->perThread : best->function;
  if (outcome)
    *outcome = best ? found : isKnown ? tooOld : unknown;
  return CUDA_SUCCESS;
}

CUresult adapted_cuGetProcAddress(const char *name, void **function, int version,
                                  unsigned long long flags) {
  CUresult result = adapted_cuGetProcAddress_v2(name, function, version, flags, nullptr);
  return result == CUDA_SUCCESS && !*function ? CUDA_ERROR_NOT_FOUND : result;
}

/// CUDA ends the list with a null key, and takes its two keys in either order.
CUresult adapted_cuLaunchKernel(CUfunction function, unsigned gridX, unsigned gridY, unsigned gridZ,
                                unsigned blockX, unsigned blockY, unsigned blockZ,
                                unsigned sharedBytes, CUstream stream, void **arguments,
                                void **extra) {
  void *list[] = {CU_LAUNCH_PARAM_BUFFER_POINTER, nullptr, CU_LAUNCH_PARAM_BUFFER_SIZE, nullptr,
                  CU_LAUNCH_PARAM_END};
  for (; extra && *extra; extra += 2) {
    if (*extra != list[0] && *extra != list[2])
      return CUDA_ERROR_INVALID_VALUE;
    list[*extra == list[0] ? 1 : 3] = extra[1];
  }
  return cuLaunchKernel(function, gridX, gridY, gridZ, blockX, blockY, blockZ, sharedBytes, stream,
                        arguments, list[1] && list[3] ? list : nullptr);
}

CUmemorytype memoryTypeAt(const void *field) {
  int number;
  std::memcpy(&number, field, sizeof number);
  return static_cast<CUmemorytype>(number);
}

CUDA_MEMCPY2D converted(CUDA_MEMCPY2D copy) {
  copy.srcMemoryType = memoryTypeAt(&copy.srcMemoryType);
  copy.dstMemoryType = memoryTypeAt(&copy.dstMemoryType);
  return copy;
}

CUresult adapted_cuMemcpy2D_v2(const CUDA_MEMCPY2D *given) {
  if (!given)
    return CUDA_ERROR_INVALID_VALUE;
  CUDA_MEMCPY2D copy = converted(*given);
  return cuMemcpy2D(&copy);
}

CUresult adapted_cuMemcpy2DUnaligned_v2(const CUDA_MEMCPY2D *given) {
  return adapted_cuMemcpy2D_v2(given);
}

CUresult adapted_cuMemcpy2DAsync_v2(const CUDA_MEMCPY2D *given, CUstream stream) {
  if (!given)
    return CUDA_ERROR_INVALID_VALUE;
  CUDA_MEMCPY2D copy = converted(*given);
  return cuMemcpy2DAsync(&copy, stream);
}

CUresult adapted_cuCtxCreate_v3(CUcontext *context, const void *, int affinities, unsigned flags,
                                CUdevice device) {
  return affinities == 0 ? cuCtxCreate_v2(context, flags, device) : CUDA_ERROR_NOT_SUPPORTED;
}

} // namespace
