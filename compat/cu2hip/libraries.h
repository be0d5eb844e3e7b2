/* CUDA's libraries: an image that becomes a module on each device that uses it. A kernel's handle
 * is its function on the device that was current, so it can be launched there as it is. C and C++.
 */
#pragma once

#include "detail/state/mutex.h"
#include "detail/state/program_wide.h"
#include "modules.h"

#ifdef __HIP_PLATFORM_NVIDIA__

#define cu2hipLibrary CUlibrary
#define cu2hipKernel CUkernel
#define cu2hipLibraryOption CUlibraryOption
#define cu2hipLibraryBinaryIsPreserved CU_LIBRARY_BINARY_IS_PRESERVED
#define CU2HIP_LIBRARY_CALL(name, ...) hipCUResultTohipError(cu##name(__VA_ARGS__))
#define cu2hipLibraryLoadData(...) CU2HIP_LIBRARY_CALL(LibraryLoadData, __VA_ARGS__)
#define cu2hipLibraryLoadFromFile(...) CU2HIP_LIBRARY_CALL(LibraryLoadFromFile, __VA_ARGS__)
#define cu2hipLibraryUnload(...) CU2HIP_LIBRARY_CALL(LibraryUnload, __VA_ARGS__)
#define cu2hipLibraryGetModule(...) CU2HIP_LIBRARY_CALL(LibraryGetModule, __VA_ARGS__)
#define cu2hipLibraryGetKernel(...) CU2HIP_LIBRARY_CALL(LibraryGetKernel, __VA_ARGS__)
#define cu2hipLibraryGetKernelCount(...) CU2HIP_LIBRARY_CALL(LibraryGetKernelCount, __VA_ARGS__)
#define cu2hipLibraryEnumerateKernels(...) CU2HIP_LIBRARY_CALL(LibraryEnumerateKernels, __VA_ARGS__)
#define cu2hipLibraryGetGlobal(...) CU2HIP_LIBRARY_CALL(LibraryGetGlobal, __VA_ARGS__)
#define cu2hipKernelGetFunction(...) CU2HIP_LIBRARY_CALL(KernelGetFunction, __VA_ARGS__)
#define cu2hipKernelGetLibrary(...) CU2HIP_LIBRARY_CALL(KernelGetLibrary, __VA_ARGS__)
#define cu2hipLibraryKernelGetName(...) CU2HIP_LIBRARY_CALL(KernelGetName, __VA_ARGS__)
#define cu2hipKernelGetAttribute(...) CU2HIP_LIBRARY_CALL(KernelGetAttribute, __VA_ARGS__)
#define cu2hipKernelSetAttribute(...) CU2HIP_LIBRARY_CALL(KernelSetAttribute, __VA_ARGS__)
#define cu2hipKernelSetCacheConfig(...) CU2HIP_LIBRARY_CALL(KernelSetCacheConfig, __VA_ARGS__)

#else

typedef struct cu2hipKernelHandle *cu2hipKernel;
typedef enum cu2hipLibraryOption { cu2hipLibraryBinaryIsPreserved = 1 } cu2hipLibraryOption;

enum { cu2hipDetailMostDevices = 64 };

typedef struct cu2hipLibraryState {
  cu2hipDetailBytes image;
  hipModule_t modules[cu2hipDetailMostDevices];
} *cu2hipLibrary;

/* Its name follows it in memory. */
typedef struct cu2hipDetailKernel {
  struct cu2hipDetailKernel *next;
  cu2hipKernel handle;
  cu2hipLibrary library;
} cu2hipDetailKernel;

#ifdef __cplusplus
extern "C" {
#endif
/* The mutex also guards libraries' modules. */
extern cu2hipDetailKernel *cu2hipDetailKernels;
extern cu2hipDetailMutex cu2hipDetailLibraryMutex;
CU2HIP_PROGRAM_WIDE cu2hipDetailKernel *cu2hipDetailKernels;
CU2HIP_PROGRAM_WIDE cu2hipDetailMutex cu2hipDetailLibraryMutex = CU2HIP_UNLOCKED;
#ifdef __cplusplus
}
#endif

static inline size_t cu2hipDetailNumberAt(const void *image, size_t offset, size_t width) {
  size_t number = 0;
  memcpy(&number, (const char *)image + offset, width);
  return number;
}

/* 0 if it is of no kind that HIP loads. */
static inline size_t cu2hipDetailSizeOfImage(const void *image) {
  size_t size = 0, at = 32, count;
  if (cu2hipDetailIsText(image))
    return strlen((const char *)image);
  if (cu2hipDetailBeginsWith(image, "\177ELF")) /* The section headers come last. */
    return cu2hipDetailNumberAt(image, 40, 8) +
           cu2hipDetailNumberAt(image, 58, 2) * cu2hipDetailNumberAt(image, 60, 2);
  if (cu2hipDetailBeginsWith(image, "CCOB") && cu2hipDetailNumberAt(image, 4, 2) > 1)
    return cu2hipDetailNumberAt(image, 8, cu2hipDetailNumberAt(image, 4, 2) == 2 ? 4 : 8);
  if (!cu2hipDetailBeginsWith(image, "__CLANG_OFFLOAD_BUNDLE__"))
    return 0;
  /* Each entry has an offset, a size, and the length of the id that follows. */
  for (count = cu2hipDetailNumberAt(image, 24, 8); count != 0; --count) {
    const size_t end = cu2hipDetailNumberAt(image, at, 8) + cu2hipDetailNumberAt(image, at + 8, 8);
    size = end > size ? end : size;
    at += 24 + cu2hipDetailNumberAt(image, at + 16, 8);
  }
  return size;
}

static inline hipError_t cu2hipDetailModuleOf(hipModule_t *module, cu2hipLibrary library,
                                              const cu2hipDetailReports *reports) {
  int device;
  hipError_t status = !library ? hipErrorInvalidHandle
                      : module ? hipGetDevice(&device)
                               : hipErrorInvalidValue;
  if (status != hipSuccess)
    return status;
  if (device >= cu2hipDetailMostDevices)
    return hipErrorInvalidDevice;
  cu2hipDetailLock(&cu2hipDetailLibraryMutex);
  *module = library->modules[device];
  if (!*module)
    status = cu2hipDetailLoad(module, library->image.data, NULL, reports);
  if (status == hipSuccess)
    library->modules[device] = *module;
  cu2hipDetailUnlock(&cu2hipDetailLibraryMutex);
  return status;
}

static inline hipError_t cu2hipLibraryGetModule(hipModule_t *module, cu2hipLibrary library) {
  cu2hipDetailReports reports;
  memset(&reports, 0, sizeof reports);
  return cu2hipDetailModuleOf(module, library, &reports);
}

static inline hipError_t cu2hipLibraryUnload(cu2hipLibrary library) {
  cu2hipDetailKernel **link = &cu2hipDetailKernels;
  hipError_t status = hipSuccess;
  int device;
  if (!library)
    return hipErrorInvalidHandle;
  cu2hipDetailLock(&cu2hipDetailLibraryMutex);
  while (*link) {
    cu2hipDetailKernel *kernel = *link;
    if (kernel->library != library) {
      link = &kernel->next;
      continue;
    }
    *link = kernel->next;
    free(kernel);
  }
  cu2hipDetailUnlock(&cu2hipDetailLibraryMutex);
  for (device = 0; device < cu2hipDetailMostDevices; ++device) {
    const hipError_t unloaded =
        library->modules[device] ? hipModuleUnload(library->modules[device]) : hipSuccess;
    status = status == hipSuccess ? unloaded : status;
  }
  cu2hipDetailEmpty(&library->image);
  free(library);
  return status;
}

/* The image is always copied, so the library's own options make no difference. */
static inline hipError_t cu2hipLibraryLoadData(cu2hipLibrary *library, const void *image,
                                               hipJitOption *options, void **values, unsigned count,
                                               cu2hipLibraryOption *ownOptions, void **ownValues,
                                               unsigned ownCount) {
  cu2hipDetailReports reports;
  hipModule_t module;
  hipError_t status;
  memset(&reports, 0, sizeof reports);
  (void)ownValues;
  status = library && image && (ownCount == 0 || ownOptions)
               ? cu2hipDetailReadOptions(&reports, count, options, values)
               : hipErrorInvalidValue;
  if (status != hipSuccess)
    return status;
  if (cu2hipDetailIsNvidias(image))
    return cu2hipDetailLoad(&module, image, NULL, &reports);
  *library = (cu2hipLibrary)calloc(1, sizeof **library);
  if (!*library)
    return hipErrorOutOfMemory;
  cu2hipDetailAppend(&(*library)->image, image, cu2hipDetailSizeOfImage(image));
  status = (*library)->image.hasFailed   ? hipErrorOutOfMemory
           : (*library)->image.size == 0 ? hipErrorInvalidImage
                                         : cu2hipDetailModuleOf(&module, *library, &reports);
  if (status != hipSuccess) {
    (void)cu2hipLibraryUnload(*library);
    *library = NULL;
  }
  return status;
}

static inline hipError_t cu2hipLibraryLoadFromFile(cu2hipLibrary *library, const char *path,
                                                   hipJitOption *options, void **values,
                                                   unsigned count, cu2hipLibraryOption *ownOptions,
                                                   void **ownValues, unsigned ownCount) {
  cu2hipDetailBytes file = {NULL, 0, 0, 0};
  hipError_t status = !path                                 ? hipErrorInvalidValue
                      : cu2hipDetailAppendFile(&file, path) ? hipSuccess
                                                            : hipErrorFileNotFound;
  if (status == hipSuccess && !cu2hipDetailIsText(file.data) &&
      (file.size < 64 || cu2hipDetailSizeOfImage(file.data) > file.size))
    status = hipErrorInvalidImage;
  if (status == hipSuccess)
    status = cu2hipLibraryLoadData(library, file.data, options, values, count, ownOptions,
                                   ownValues, ownCount);
  cu2hipDetailEmpty(&file);
  return status;
}

/* Null if no library gave out `handle`. The mutex must be held. */
static inline cu2hipDetailKernel *cu2hipDetailFindKernel(cu2hipKernel handle) {
  cu2hipDetailKernel *kernel = cu2hipDetailKernels;
  while (kernel && kernel->handle != handle)
    kernel = kernel->next;
  return kernel;
}

static inline hipError_t cu2hipLibraryGetKernel(cu2hipKernel *handle, cu2hipLibrary library,
                                                const char *name) {
  hipModule_t module;
  hipFunction_t function;
  hipError_t status = handle ? cu2hipLibraryGetModule(&module, library) : hipErrorInvalidValue;
  if (status == hipSuccess)
    status = hipModuleGetFunction(&function, module, name);
  if (status != hipSuccess)
    return status;
  *handle = (cu2hipKernel)function;
  cu2hipDetailLock(&cu2hipDetailLibraryMutex);
  if (!cu2hipDetailFindKernel(*handle)) {
    cu2hipDetailKernel *kernel = (cu2hipDetailKernel *)malloc(sizeof *kernel + strlen(name) + 1);
    status = kernel ? hipSuccess : hipErrorOutOfMemory;
    if (kernel) {
      kernel->next = cu2hipDetailKernels;
      kernel->handle = *handle;
      kernel->library = library;
      memcpy(kernel + 1, name, strlen(name) + 1);
      cu2hipDetailKernels = kernel;
    }
  }
  cu2hipDetailUnlock(&cu2hipDetailLibraryMutex);
  return status;
}

static inline hipError_t cu2hipLibraryGetGlobal(hipDeviceptr_t *address, size_t *size,
                                                cu2hipLibrary library, const char *name) {
  hipModule_t module;
  const hipError_t status = cu2hipLibraryGetModule(&module, library);
  return status == hipSuccess ? hipModuleGetGlobal(address, size, module, name) : status;
}

#if HIP_VERSION >= 70100000
static inline hipError_t cu2hipLibraryGetKernelCount(unsigned *count, cu2hipLibrary library) {
  hipModule_t module;
  const hipError_t status = cu2hipLibraryGetModule(&module, library);
  return status == hipSuccess ? hipModuleGetFunctionCount(count, module) : status;
}
#endif

#if HIP_VERSION >= 70200000
/* Only a library of HIP's own can name its kernels, so the code is loaded once more as that. */
static inline hipError_t cu2hipLibraryEnumerateKernels(cu2hipKernel *handles, unsigned count,
                                                       cu2hipLibrary library) {
  cu2hipDetailBytes code = {NULL, 0, 0, 0};
  cu2hipDetailReports reports;
  hipLibrary_t twin = NULL;
  unsigned index, present = 0;
  hipError_t status =
      handles ? cu2hipLibraryGetKernelCount(&present, library) : hipErrorInvalidValue;
  memset(&reports, 0, sizeof reports);
  count = count < present ? count : present;
  if (status == hipSuccess)
    status = cu2hipDetailCodeOf(&code, library->image.data, NULL, &reports);
  if (status == hipSuccess)
    status = hipLibraryLoadData(&twin, code.data ? code.data : library->image.data,
                                (hipJitOption *)NULL, NULL, 0, (hipLibraryOption *)NULL, NULL, 0);
  if (status == hipSuccess)
    status = hipLibraryEnumerateKernels((hipKernel_t *)(void *)handles, count, twin);
  for (index = 0; status == hipSuccess && index < count; ++index) {
    const char *name;
    hipKernel_t kernel;
    memcpy(&kernel, handles + index, sizeof kernel);
    status = hipKernelGetName(&name, kernel);
    if (status == hipSuccess)
      status = cu2hipLibraryGetKernel(handles + index, library, name);
  }
  if (twin)
    (void)hipLibraryUnload(twin);
  cu2hipDetailEmpty(&code);
  return status;
}
#endif

static inline hipError_t cu2hipDetailDescribeKernel(cu2hipLibrary *library, const char **name,
                                                    cu2hipKernel handle) {
  const cu2hipDetailKernel *kernel;
  cu2hipDetailLock(&cu2hipDetailLibraryMutex);
  kernel = cu2hipDetailFindKernel(handle);
  cu2hipDetailUnlock(&cu2hipDetailLibraryMutex);
  if (!kernel || !library || !name)
    return kernel ? hipErrorInvalidValue : hipErrorInvalidHandle;
  *library = kernel->library;
  *name = (const char *)(kernel + 1);
  return hipSuccess;
}

static inline hipError_t cu2hipKernelGetLibrary(cu2hipLibrary *library, cu2hipKernel handle) {
  const char *name;
  return cu2hipDetailDescribeKernel(library, &name, handle);
}

static inline hipError_t cu2hipLibraryKernelGetName(const char **name, cu2hipKernel handle) {
  cu2hipLibrary library;
  return cu2hipDetailDescribeKernel(&library, name, handle);
}

static inline hipError_t cu2hipKernelGetFunction(hipFunction_t *function, cu2hipKernel handle) {
  cu2hipLibrary library;
  const char *name;
  hipModule_t module;
  hipError_t status = cu2hipDetailDescribeKernel(&library, &name, handle);
  if (status == hipSuccess)
    status = cu2hipLibraryGetModule(&module, library);
  return status == hipSuccess ? hipModuleGetFunction(function, module, name) : status;
}

static inline hipError_t cu2hipDetailFunctionOn(hipFunction_t *function, cu2hipKernel handle,
                                                hipDevice_t device) {
  int previous;
  hipError_t restored, status = hipGetDevice(&previous);
  if (status == hipSuccess)
    status = hipSetDevice(device);
  if (status != hipSuccess)
    return status;
  status = cu2hipKernelGetFunction(function, handle);
  restored = hipSetDevice(previous);
  return status == hipSuccess ? restored : status;
}

static inline hipError_t cu2hipKernelGetAttribute(int *value, hipFunction_attribute attribute,
                                                  cu2hipKernel handle, hipDevice_t device) {
  hipFunction_t function;
  const hipError_t status = cu2hipDetailFunctionOn(&function, handle, device);
  return status == hipSuccess ? hipFuncGetAttribute(value, attribute, function) : status;
}

static inline hipError_t cu2hipKernelSetAttribute(hipFunction_attribute attribute, int value,
                                                  cu2hipKernel handle, hipDevice_t device) {
  hipFunction_t function;
  const hipError_t status = cu2hipDetailFunctionOn(&function, handle, device);
  return status == hipSuccess
             ? hipFuncSetAttribute((const void *)function, (hipFuncAttribute)attribute, value)
             : status;
}

/* AMD GPUs do not trade shared memory for cache. */
static inline hipError_t cu2hipKernelSetCacheConfig(cu2hipKernel handle, hipFuncCache_t preference,
                                                    hipDevice_t device) {
  hipFunction_t function;
  (void)preference;
  return cu2hipDetailFunctionOn(&function, handle, device);
}

#endif
