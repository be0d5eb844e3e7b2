/* Runs cu2hip/driver.h against a stand-in for a HIP runtime with three GPUs, as C and as C++.
 * Prints each check that fails. */
#include <cu2hip/driver.h>

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>

enum { DeviceCount = 3, SharedBytesPerUnit = 65536, ThreadsPerUnit = 2048 };
static char contexts[DeviceCount + 1];
static int current = 0, retained = 0, failures = 0;
static hipError_t nextResult = hipSuccess;
static char calls[1024];

static hipCtx_t contextOf(int device) { return (hipCtx_t)&contexts[device]; }

static hipError_t record(const char *format, ...) {
  hipError_t result = nextResult;
  size_t used = strlen(calls);
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(calls + used, sizeof calls - used, format, arguments);
  va_end(arguments);
  nextResult = hipSuccess;
  return result;
}

hipError_t hipGetDeviceCount(int *count) { return *count = DeviceCount, hipSuccess; }
hipError_t hipGetDevice(int *device) { return *device = current, hipSuccess; }
hipError_t hipSetDevice(int device) {
  return device < DeviceCount ? (current = device, hipSuccess) : hipErrorInvalidDevice;
}
hipError_t hipDevicePrimaryCtxRetain(hipCtx_t *context, hipDevice_t device) {
  return *context = contextOf(device), ++retained, hipSuccess;
}
hipError_t hipDevicePrimaryCtxRelease(hipDevice_t device) { return --retained, hipSuccess; }
hipError_t hipStreamGetDevice(hipStream_t stream, hipDevice_t *device) {
  return *device = 2, hipSuccess;
}
/* As in HIP, creating, popping and destroying a context leave the current device as it is. */
static hipCtx_t stack[8];
static int depth = 0;
hipError_t hipCtxCreate(hipCtx_t *context, unsigned flags, hipDevice_t device) {
  *context = stack[depth++] = contextOf(device);
  return record("create %u on %d;", flags, device);
}
hipError_t hipCtxPushCurrent(hipCtx_t context) {
  return stack[depth++] = context, hipSetDevice((int)((char *)context - contexts));
}
hipError_t hipCtxPopCurrent(hipCtx_t *context) {
  return depth ? (*context = stack[--depth], hipSuccess) : hipErrorInvalidContext;
}
hipError_t hipCtxSetCurrent(hipCtx_t context) {
  depth -= depth > 0;
  return stack[depth++] = context, hipSetDevice((int)((char *)context - contexts));
}
hipError_t hipCtxGetCurrent(hipCtx_t *context) { return *context = contextOf(current), hipSuccess; }
hipError_t hipCtxDestroy(hipCtx_t context) {
  return depth -= depth && stack[depth - 1] == context, hipSuccess;
}
hipError_t hipPeekAtLastError(void) { return hipSuccess; }
hipError_t hipGetLastError(void) { return hipSuccess; }
hipError_t hipDeviceSynchronize(void) { return record("wait on %d;", current); }
hipError_t hipDeviceReset(void) { return record("reset on %d;", current); }
hipError_t hipSetDeviceFlags(unsigned flags) { return record("flags %u on %d;", flags, current); }
hipError_t hipGetDeviceFlags(unsigned *flags) { return *flags = 10 + current, hipSuccess; }
hipError_t hipDevicePrimaryCtxGetState(hipDevice_t device, unsigned *flags, int *isActive) {
  return *flags = 0, *isActive = 1, hipSuccess;
}
hipError_t hipDeviceEnablePeerAccess(int peer, unsigned flags) {
  return record("%d sees %d;", current, peer);
}
hipError_t hipDeviceDisablePeerAccess(int peer) { return record("%d loses %d;", current, peer); }
hipError_t hipMemcpyPeer(void *to, int toDevice, const void *from, int fromDevice, size_t bytes) {
  return record("%s on %d to %s on %d;", (const char *)from, fromDevice, (char *)to, toDevice);
}
hipError_t hipMemcpyPeerAsync(void *to, int toDevice, const void *from, int fromDevice,
                              size_t bytes, hipStream_t stream) {
  record("in %d: ", (int)(intptr_t)stream);
  return hipMemcpyPeer(to, toDevice, from, fromDevice, bytes);
}
hipError_t hipMemAdvise(const void *start, size_t bytes, hipMemoryAdvise advice, int device) {
  return record("advise %d;", device);
}
hipError_t hipCreateSurfaceObject(hipSurfaceObject_t *surface, const hipResourceDesc *resource) {
  return record("surface %d of %s;", (int)resource->resType, (char *)resource->res.array.array);
}
const char *hipKernelNameRef(const hipFunction_t function) { return (const char *)function; }

hipError_t hipStreamSynchronize(hipStream_t stream) { return record("wait;"); }
hipError_t hipMemsetD16Async(hipDeviceptr_t start, unsigned short value, size_t count,
                             hipStream_t stream) {
  while (count--)
    memcpy((char *)start + 2 * count, &value, 2);
  return record("fill;");
}
hipError_t hipMemsetD32Async(hipDeviceptr_t start, int value, size_t count, hipStream_t stream) {
  while (count--)
    memcpy((char *)start + 4 * count, &value, 4);
  return record("fill;");
}
hipError_t hipMemcpy2DAsync(void *to, size_t toPitch, const void *from, size_t fromPitch,
                            size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream) {
  for (size_t row = 0; row < height; ++row)
    memcpy((char *)to + row * toPitch, (const char *)from + row * fromPitch, width);
  return record("copy %d;", (int)height);
}

hipError_t hipDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute, int device) {
  return *value = attribute == hipDeviceAttributeWarpSize ? 64 : 10, hipSuccess;
}
hipError_t hipFuncGetAttribute(int *value, hipFunction_attribute attribute, hipFunction_t f) {
  return *value = 1024, hipSuccess;
}
hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    int *blocks, hipFunction_t function, int blockSize, size_t sharedBytes, unsigned flags) {
  int byMemory = (int)(SharedBytesPerUnit / sharedBytes), byThreads = ThreadsPerUnit / blockSize;
  return *blocks = byMemory < byThreads ? byMemory : byThreads, hipSuccess;
}

static void check(int line, int holds) {
  if (!holds)
    printf("line %d fails, after the calls '%s'\n", line, calls), ++failures;
}
#define CHECK(condition) check(__LINE__, condition)
/* Every function must also leave the current device, and the contexts' counts, as they were. */
#define CALLS(call, result, expected)                                                              \
  (calls[0] = 0, CHECK((call) == (result) && !strcmp(calls, expected) && !current && !retained))

static void checkContexts(void) {
  hipDevice_t device = -1;
  hipCtx_t context = NULL;
  cu2hipCtxCreateParams params = {NULL, 0, NULL};
  unsigned flags = 0;
  int isActive = 0;
  char a[] = "a", b[] = "b";

  CALLS(cu2hipCtxGetDevice(&device, contextOf(2)), hipSuccess, "");
  CHECK(device == 2);
  CALLS(cu2hipCtxGetDevice(&device, NULL), hipSuccess, "");
  CHECK(device == 0);
  CALLS(cu2hipCtxSynchronize(contextOf(1)), hipSuccess, "wait on 1;");
  CALLS(cu2hipCtxSynchronize(contextOf(DeviceCount)), hipErrorInvalidContext, "");
  nextResult = hipErrorIllegalAddress;
  CALLS(cu2hipCtxSynchronize(contextOf(2)), hipErrorIllegalAddress, "wait on 2;");
  CALLS(cu2hipCtxEnablePeerAccess(contextOf(2), 0), hipSuccess, "0 sees 2;");
  CALLS(cu2hipCtxDisablePeerAccess(contextOf(1)), hipSuccess, "0 loses 1;");
  CALLS(cu2hipDevicePrimaryCtxSetFlags(1, 4), hipSuccess, "flags 4 on 1;");
  CALLS(cu2hipDevicePrimaryCtxGetState(2, &flags, &isActive), hipSuccess, "");
  CHECK(flags == 12 && isActive);
  CALLS(cu2hipDevicePrimaryCtxReset(2), hipSuccess, "reset on 2;");
  CALLS(cu2hipDevicePrimaryCtxReset(DeviceCount), hipErrorInvalidDevice, "");
  CALLS(cu2hipMemcpyPeer(b, contextOf(2), a, contextOf(1), 1), hipSuccess, "a on 1 to b on 2;");
  CALLS(cu2hipMemcpyPeerAsync(b, contextOf(1), a, contextOf(2), 1, (hipStream_t)7), hipSuccess,
        "in 7: a on 2 to b on 1;");
  CALLS(cu2hipStreamGetCtx((hipStream_t)7, &context), hipSuccess, "");
  CHECK(context == contextOf(2));
  CALLS(cu2hipStreamGetCtx(hipStreamLegacy, &context), hipSuccess, "");
  CHECK(context == contextOf(0));

  calls[0] = 0;
  CHECK(cu2hipCtxCreate(&context, &params, 4, 1) == hipSuccess && current == 1);
  CHECK(!strcmp(calls, "create 4 on 1;"));
  CHECK(cu2hipCtxPushCurrent(contextOf(2)) == hipSuccess && current == 2);
  CHECK(cu2hipCtxPopCurrent(&context) == hipSuccess && context == contextOf(2) && current == 1);
  CALLS(cu2hipCtxDestroy(contextOf(1)), hipSuccess, "");
  params.execAffinityParams = a;
  CALLS(cu2hipCtxCreate(&context, &params, 4, 1), hipErrorNotSupported, "");
}

static void checkFills(void) {
  static unsigned words[8][5];
  static unsigned short halves[8][5];
  CALLS(cu2hipMemsetD2D32(words, sizeof words[0], 0xf1020304, 3, 7), hipSuccess,
        "fill;copy 1;copy 2;copy 3;wait;");
  CALLS(cu2hipMemsetD2D16Async(halves, sizeof halves[0], 0xf102, 4, 2, NULL), hipSuccess,
        "fill;copy 1;");
  for (int row = 0; row < 8; ++row)
    for (int column = 0; column < 5; ++column) {
      CHECK(words[row][column] == (row < 7 && column < 3 ? 0xf1020304 : 0));
      CHECK(halves[row][column] == (row < 2 && column < 4 ? 0xf102 : 0));
    }
  CALLS(cu2hipMemsetD2D32Async(words, 20, 1, 3, 0, NULL), hipSuccess, "");
  CALLS(cu2hipMemsetD2D32(words, 8, 1, 3, 2), hipErrorInvalidValue, "");
}

/* 640 threads fill the unit's memory, in one block or in several; no larger block fits. */
static size_t hundredBytesEach(int blockSize) { return 100 * (size_t)blockSize; }

static void checkKernels(void) {
  int grid = 0, block = 0;
  const char *name = NULL;
  CALLS(cu2hipModuleOccupancyMaxPotentialBlockSize(&grid, &block, NULL, hundredBytesEach, 0, 0),
        hipSuccess, "");
  CHECK(block == 640 && grid == 10);
  CALLS(cu2hipModuleOccupancyMaxPotentialBlockSize(&grid, &block, NULL, hundredBytesEach, 0, 500),
        hipSuccess, "");
  CHECK(block == 320 && grid == 20);
  CALLS(cu2hipModuleOccupancyMaxPotentialBlockSize(&grid, &block, NULL, NULL, 48, 256), hipSuccess,
        "");
  CHECK(block == 256 && grid == 80);
  CHECK(cu2hipFuncGetName(&name, (hipFunction_t) "saxpy") == hipSuccess && !strcmp(name, "saxpy"));
}

static void checkResources(void) {
  hipMemLocation location = {hipMemLocationTypeDevice, 2};
  hipSurfaceObject_t surface;
  HIP_RESOURCE_DESC resource;
  CALLS(cu2hipDrvMemAdvise(NULL, 1, hipMemAdviseSetAccessedBy, 1), hipSuccess, "advise 1;");
  CALLS(cu2hipDrvMemAdvise(NULL, 1, hipMemAdviseSetAccessedBy, location), hipSuccess, "advise 2;");

  memset(&resource, 0, sizeof resource);
  resource.res.array.hArray = (hipArray_t) "image";
  CALLS(cu2hipSurfObjectCreate(&surface, &resource), hipSuccess, "surface 0 of image;");
  resource.resType = HIP_RESOURCE_TYPE_LINEAR;
  CALLS(cu2hipSurfObjectCreate(&surface, &resource), hipErrorInvalidValue, "");
}

int main(void) {
  checkContexts();
  checkFills();
  checkKernels();
  checkResources();
  return failures != 0;
}
