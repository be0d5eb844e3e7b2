/* Runs the support headers for stepwise launches, batches, occupancy and the profiler against a
 * stand-in for HIP that prints each call. The half in C++ sets up what the half in C launches. */
#include <cu2hip/graph_edges.h>
#include <cu2hip/memory_batches.h>
#include <cu2hip/occupancy.h>
#include <cu2hip/stepwise_launch.h>

#include <stdio.h>

#define KERNEL(number) ((hipFunction_t)number)

#ifdef __cplusplus

extern "C" void setUp(void) {
  cu2hipFuncSetBlockShape(KERNEL(1), 16, 8, 2);
  cu2hipFuncSetBlockShape(KERNEL(2), 32, 1, 1);
  cu2hipFuncSetSharedSize(KERNEL(1), 256);
  cu2hipParamSetv(KERNEL(1), 8, (void *)"abc", 4);
  cu2hipParamSeti(KERNEL(1), 0, 7);
  cu2hipParamSetf(KERNEL(1), 4, 0.5f);
  cu2hipParamSetSize(KERNEL(1), 12);
}

extern "C" int roctxProfilerPause(uint64_t thread) { return printf("pause(%d) ", (int)thread), 0; }

#else

void setUp(void);

hipError_t hipModuleLaunchKernel(hipFunction_t function, unsigned gridX, unsigned gridY,
                                 unsigned gridZ, unsigned x, unsigned y, unsigned z,
                                 unsigned shared, hipStream_t stream, void **pointers,
                                 void **extra) {
  struct {
    int i;
    float f;
    char s[4];
  } arguments;
  if (pointers || extra[0] != HIP_LAUNCH_PARAM_BUFFER_POINTER ||
      extra[2] != HIP_LAUNCH_PARAM_BUFFER_SIZE || extra[4] != HIP_LAUNCH_PARAM_END)
    return hipErrorInvalidValue;
  memcpy(&arguments, extra[1], sizeof arguments);
  printf("%zu<<<%u %u %u, %u %u %u, %u, %zu>>>(%zu: %d %g %s) ", (size_t)function, gridX, gridY,
         gridZ, x, y, z, shared, (size_t)stream, *(size_t *)extra[3], arguments.i, arguments.f,
         arguments.s);
  return hipSuccess;
}
hipError_t hipMemcpyAsync(void *to, const void *from, size_t bytes, hipMemcpyKind kind,
                          hipStream_t stream) {
  return printf("copy(%s %s %zu) ", (char *)to, (const char *)from, bytes), hipSuccess;
}
hipError_t hipStreamSynchronize(hipStream_t stream) { return printf("wait "), hipSuccess; }
hipError_t hipMemPrefetchAsync(const void *start, size_t bytes, int device, hipStream_t stream) {
  return printf("prefetch(%s %d) ", (const char *)start, device), hipSuccess;
}
hipError_t hipDeviceGetMemPool(hipMemPool_t *pool, int device) {
  return printf("pool(%d) ", device), hipSuccess;
}
hipError_t hipGetDeviceCount(int *count) { return *count = 2, hipSuccess; }
hipError_t hipGetDevice(int *device) { return *device = 0, hipSuccess; }
hipError_t hipDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute, int device) {
  return *value = 65536, hipSuccess;
}
/* The kernel has 100 bytes of shared memory of its own. */
hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, hipFunction_t function,
                                                              int blockSize, size_t bytes) {
  return *blocks = (int)(65536 / (bytes + 100)), hipSuccess;
}
hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, const void *kernel,
                                                        int blockSize, size_t bytes) {
  return *blocks = 1, hipSuccess;
}

hipError_t hipGraphNodeGetDependencies(hipGraphNode_t node, hipGraphNode_t *nodes, size_t *count) {
  return *count = 1, hipSuccess;
}

static void show(hipError_t status) { printf("-> %d\n", (int)status); }

int main(void) {
  char a[] = "a", b[] = "b", c[] = "c";
  void *to[] = {a, b, c}, *from[] = {c, a, b};
  size_t sizes[] = {1, 2, 3}, starts[] = {0, 2}, bytes = 0;
  hipMemLocation places[] = {{hipMemLocationTypeDevice, 3}, {cu2hipMemLocationTypeHost, 0}};
  cu2hipMemcpyAttributes attributes[2];
  hipMemPool_t pool;
  hipGraphNode_t nodes[2];
  hipGraphEdgeData edges[3];
  int answer = 9;

  setUp();
  show(cu2hipLaunchGridAsync(KERNEL(1), 3, 4, (hipStream_t)5));
  show(cu2hipLaunch(KERNEL(2)));
  show(cu2hipParamSeti(KERNEL(1), 4093, 0));
  show(cu2hipLaunch(NULL));

  attributes[0].srcAccessOrder = cu2hipMemcpySrcAccessOrderStream;
  attributes[1].srcAccessOrder = cu2hipMemcpySrcAccessOrderDuringApiCall;
  show(cu2hipDrvMemcpyBatchAsync(to, from, sizes, 2, attributes, starts, 1, NULL));
  show(cu2hipDrvMemcpyBatchAsync(to, from, sizes, 3, attributes, starts, 2, NULL));
  show(cu2hipDrvMemcpyBatchAsync(to, from, sizes, 2, attributes, starts, 2, NULL));
  show(cu2hipMemPrefetchBatchAsync(to, sizes, 3, places, starts, 2, 0, NULL));
  show(cu2hipMemGetMemPool(&pool, places, hipMemAllocationTypePinned));
  show(cu2hipMemGetMemPool(&pool, places + 1, hipMemAllocationTypePinned));

  show(cu2hipModuleOccupancyAvailableDynamicSMemPerBlock(&bytes, KERNEL(1), 3, 64));
  printf("%zu ", bytes);
  show(cu2hipOccupancyAvailableDynamicSMemPerBlock(&bytes, a, 1, 64));
  printf("%zu ", bytes);
  show(cu2hipOccupancyAvailableDynamicSMemPerBlock(&bytes, a, 2, 64));

  show(cu2hipDeviceLacksFeature(&answer, 1));
  printf("%d ", answer);
  show(cu2hipDeviceLacksFeature(&answer, 2));

  memset(edges, 7, sizeof edges);
  bytes = 2;
  show(cu2hipGraphNodeGetDependencies(NULL, nodes, edges, &bytes));
  printf("%zu %d %d ", bytes, edges[1].type, edges[2].type);

  show(cu2hipProfilerStart());
  show(cu2hipProfilerStop());
  return 0;
}

#endif
