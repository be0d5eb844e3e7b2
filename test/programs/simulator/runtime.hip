// The HIP runtime's calls, and the errors that they give.
// cu2hip-run: -- -Wno-deprecated-declarations
#include "check.h"

#include <cstring>
#include <numeric>
#include <string>
#include <vector>

__global__ void add(int *cells, int amount) { cells[threadIdx.x] += amount; }
__global__ void __launch_bounds__(64) bounded() {}
__global__ void withShared(int *out) {
  __shared__ volatile int cells[4096];
  cells[threadIdx.x] = 1;
  *out = cells[0];
}

void deviceAndErrors() {
  hipDeviceProp_t device;
  CHECK_OK(hipGetDeviceProperties(&device, 0));
  CHECK(device.gcnArchName == std::string(device.warpSize == 64 ? "gfx90a" : "gfx1100"));
  CHECK(device.major == (device.warpSize == 64 ? 9 : 11) && device.sharedMemPerBlock == 65536);
  CHECK(hipSetDevice(1) == hipErrorInvalidDevice);

  int *out = managed<int>();
  constexpr bool isHip6 = HIP_VERSION_MAJOR < 7;
  add<<<1, 2048>>>(out, 1);
  CHECK(hipPeekAtLastError() == (isHip6 ? hipErrorInvalidValue : hipErrorInvalidConfiguration));
  CHECK(hipGetLastError() != hipSuccess && hipGetLastError() == hipSuccess && *out == 0);
  bounded<<<1, 65>>>();
  CHECK(hipGetLastError() == hipErrorLaunchFailure);
  add<<<1 << 30, 1024>>>(out, 1);
  CHECK(hipGetLastError() == hipErrorInvalidConfiguration);
  withShared<<<1, 1, 49152>>>(out);
  CHECK_OK(hipGetLastError());
  withShared<<<1, 1, 49153>>>(out);
  CHECK(hipPeekAtLastError() == hipErrorInvalidValue);
  CHECK_OK(hipDeviceSynchronize());
  CHECK(hipGetLastError() == (isHip6 ? hipSuccess : hipErrorInvalidValue));

  const char *text = nullptr;
  CHECK_OK(hipDrvGetErrorString(hipErrorOutOfMemory, &text));
  CHECK(text == std::string("out of memory"));
  CHECK(hipGetErrorName(hipErrorNotReady) == std::string("hipErrorNotReady"));

  int blocks = 0, threads = 0;
  CHECK_OK(hipOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, withShared, 64, 0));
  CHECK(blocks == 4);
  CHECK_OK(hipOccupancyMaxPotentialBlockSize(&blocks, &threads, bounded));
  // HIP does not look at the launch bounds.
  CHECK(threads == 1024);
}

void memory() {
  int *cells = nullptr;
  std::vector<int> host(8);
  CHECK(hipMalloc(&cells, size_t{1} << 50) == hipErrorOutOfMemory);
  CHECK_OK(hipMalloc(&cells, 32));
  CHECK_OK(hipMemsetD32(cells, 0x01020304, 8));
  CHECK_OK(hipMemsetD16(cells + 1, 7, 2));
  CHECK_OK(hipMemcpyDtoH(host.data(), cells, 32));
  CHECK(host[0] == 0x01020304 && host[1] == 0x00070007 && host[7] == 0x01020304);
  CHECK(hipMemcpy(host.data(), cells + 1, 32, hipMemcpyDeviceToHost) == hipErrorInvalidValue);
  CHECK(hipMemset(host.data(), 0, 4) == hipErrorInvalidValue);
  hipPointerAttribute_t attributes;
  CHECK_OK(hipPointerGetAttributes(&attributes, cells + 3));
  CHECK(attributes.type == hipMemoryTypeDevice);
  CHECK(hipFree(cells + 1) == hipErrorInvalidValue);
  CHECK_OK(hipFree(cells));
  CHECK(hipFree(cells) == hipErrorInvalidValue);

  CHECK_OK(hipHostRegister(host.data(), 32, 0));
  CHECK(hipHostRegister(host.data(), 32, 0) == hipErrorHostMemoryAlreadyRegistered);
  CHECK_OK(hipHostMalloc(&cells, 4));
  *cells = 5;
  add<<<1, 8>>>(host.data(), 1);
  add<<<1, 1>>>(cells, 1);
  CHECK_OK(hipHostUnregister(host.data()));
  CHECK(host[7] == 0x01020305 && *cells == 6);

  hipMemPool_t pool;
  uint64_t used = 0;
  CHECK_OK(hipDeviceGetDefaultMemPool(&pool, 0));
  CHECK_OK(hipMallocAsync(&cells, 4096, nullptr));
  CHECK_OK(hipMemPoolGetAttribute(pool, hipMemPoolAttrUsedMemCurrent, &used));
  CHECK(used == 4096);
  CHECK_OK(hipFreeAsync(cells, nullptr));
  CHECK_OK(hipMemPoolGetAttribute(pool, hipMemPoolAttrUsedMemCurrent, &used));
  CHECK(used == 0);
}

void pitchedMemory() {
  char volume[2][3][5], back[3][2];
  std::iota(&volume[0][0][0], &volume[0][0][0] + 30, 0);
  hipMemcpy3DParms copy{};
  copy.extent = {5, 3, 2};
  copy.srcPtr = {volume, 5, 5, 3};
  copy.kind = hipMemcpyHostToDevice;
  CHECK_OK(hipMalloc3D(&copy.dstPtr, copy.extent));
  CHECK_OK(hipMemcpy3D(&copy));
  size_t pitch = copy.dstPtr.pitch;
  char *slice = static_cast<char *>(copy.dstPtr.ptr) + 3 * pitch;
  CHECK_OK(hipMemset2D(slice, pitch, 99, 2, 2));
  CHECK_OK(hipMemcpy2D(back, 2, slice + 1, pitch, 2, 3, hipMemcpyDeviceToHost));
  CHECK(std::memcmp(back, "\x63\x11\x63\x16\x1a\x1b", 6) == 0);
  CHECK(hipMemcpy2D(back, 1, slice, pitch, 2, 3, hipMemcpyDeviceToHost) ==
        hipErrorInvalidPitchValue);
}

void doubleIt(void *cell) { *static_cast<int *>(cell) *= 2; }

void streamsAndCapture() {
  hipStream_t first, second;
  hipEvent_t fork, join;
  int *cells = managed<int>(2);
  float milliseconds = -1;
  CHECK_OK(hipStreamCreate(&first));
  CHECK_OK(hipStreamCreate(&second));
  CHECK_OK(hipEventCreate(&fork));
  CHECK_OK(hipEventCreate(&join));
  CHECK(hipEventElapsedTime(&milliseconds, fork, join) == hipErrorInvalidHandle);
  CHECK_OK(hipEventRecord(fork, first));
  add<<<1, 1, 0, first>>>(cells, 3);
  CHECK_OK(
      hipStreamAddCallback(first, [](hipStream_t, hipError_t, void *p) { doubleIt(p); }, cells, 0));
  CHECK_OK(hipEventRecord(join, first));
  CHECK_OK(hipEventSynchronize(join));
  CHECK_OK(hipEventElapsedTime(&milliseconds, fork, join));
  CHECK(cells[0] == 6 && milliseconds > 0);

  hipGraph_t graph;
  auto capture = [&](bool joins) {
    CHECK_OK(hipStreamBeginCapture(first, hipStreamCaptureModeGlobal));
    add<<<1, 1, 0, first>>>(cells, 1);
    CHECK_OK(hipEventRecord(fork, first));
    CHECK_OK(hipStreamWaitEvent(second, fork));
    CHECK_OK(hipLaunchHostFunc(second, doubleIt, cells));
    CHECK_OK(hipEventRecord(join, second));
    if (joins)
      CHECK_OK(hipStreamWaitEvent(first, join));
    int *temporary = nullptr;
    CHECK_OK(hipMallocAsync(&temporary, 4, first));
    CHECK_OK(hipMemcpyAsync(temporary, cells, 4, hipMemcpyDefault, first));
    CHECK_OK(hipMemcpyAsync(cells + 1, temporary, 4, hipMemcpyDefault, first));
    CHECK_OK(hipFreeAsync(temporary, first));
    return hipStreamEndCapture(first, &graph);
  };
  CHECK(capture(false) == hipErrorStreamCaptureUnjoined);
  CHECK_OK(capture(true));
  CHECK(cells[0] == 6);
  hipGraphExec_t executable;
  CHECK_OK(hipGraphInstantiate(&executable, graph, nullptr, nullptr, 0));
  CHECK_OK(hipGraphDestroy(graph));
  CHECK_OK(hipGraphLaunch(executable, first));
  CHECK_OK(hipGraphLaunch(executable, first));
  CHECK_OK(hipStreamSynchronize(first));
  CHECK(cells[1] == 30);

  CHECK_OK(hipStreamBeginCapture(first, hipStreamCaptureModeGlobal));
  CHECK(hipStreamSynchronize(first) == hipErrorStreamCaptureUnsupported);
  CHECK(hipStreamEndCapture(first, &graph) == hipErrorStreamCaptureInvalidated);
  CHECK_OK(hipStreamDestroy(second));
  CHECK(hipStreamSynchronize(second) != hipSuccess);
}

void graphsByHand() {
  int *cell = managed<int>();
  int amount = 4;
  void *arguments[] = {&cell, &amount};
  hipKernelNodeParams call{dim3(1), nullptr, reinterpret_cast<void *>(add), dim3(1), arguments, 0};
  hipMemsetParams fill{cell, 4, 1, 4, 10, 1};
  hipHostNodeParams host{doubleIt, cell};
  hipGraph_t graph, outer;
  hipGraphNode_t doubling, adding, filling, child;
  // Added in the reverse of the order in which they must run.
  CHECK_OK(hipGraphCreate(&graph, 0));
  CHECK_OK(hipGraphAddHostNode(&doubling, graph, nullptr, 0, &host));
  CHECK_OK(hipGraphAddKernelNode(&adding, graph, nullptr, 0, &call));
  CHECK_OK(hipGraphAddMemsetNode(&filling, graph, nullptr, 0, &fill));
  CHECK_OK(hipGraphAddDependencies(graph, &filling, &adding, 1));
  CHECK_OK(hipGraphAddDependencies(graph, &adding, &doubling, 1));
  size_t count = 0;
  CHECK_OK(hipGraphGetEdges(graph, nullptr, nullptr, &count));
  CHECK(count == 2);

  auto result = [&](hipGraphExec_t executable) {
    CHECK_OK(hipGraphLaunch(executable, nullptr));
    CHECK_OK(hipDeviceSynchronize());
    return *cell;
  };
  hipGraphExec_t executable;
  amount = 5;
  CHECK_OK(hipGraphInstantiateWithFlags(&executable, graph, 0));
  CHECK(result(executable) == 28);
  CHECK_OK(hipGraphExecKernelNodeSetParams(executable, adding, &call));
  CHECK(result(executable) == 30);
  hipGraphExecUpdateResult update;
  CHECK_OK(hipGraphExecUpdate(executable, graph, &child, &update));
  CHECK_OK(hipGraphNodeSetEnabled(executable, filling, 0));
  CHECK(result(executable) == 68);

  CHECK_OK(hipGraphCreate(&outer, 0));
  CHECK_OK(hipGraphAddChildGraphNode(&child, outer, nullptr, 0, graph));
  CHECK(hipGraphExecUpdate(executable, outer, &child, &update) == hipErrorGraphExecUpdateFailure);
  CHECK_OK(hipGraphInstantiateWithFlags(&executable, outer, 0));
  CHECK(result(executable) == 28);
}

texture<float, 2> reference;

void textures() {
  float texels[2][4] = {{0, 1, 2, 3}, {10, 11, 12, 13}};
  hipChannelFormatDesc format = hipCreateChannelDesc<float>();
  hipResourceDesc resource{};
  hipArray_t &array = resource.res.array.array;
  CHECK_OK(hipMallocArray(&array, &format, 4, 2, hipArraySurfaceLoadStore));
  CHECK_OK(hipMemcpy2DToArray(array, 0, 0, texels, 16, 16, 2, hipMemcpyHostToDevice));
  hipTextureDesc sampler{};
  hipTextureObject_t nearest, blended, linear;
  hipSurfaceObject_t surface;
  sampler.addressMode[0] = hipAddressModeClamp;
  sampler.addressMode[1] = hipAddressModeBorder;
  CHECK_OK(hipCreateTextureObject(&nearest, &resource, &sampler, nullptr));
  sampler = {{hipAddressModeWrap, hipAddressModeMirror}, hipFilterModeLinear};
  sampler.normalizedCoords = 1;
  CHECK_OK(hipCreateTextureObject(&blended, &resource, &sampler, nullptr));
  CHECK_OK(hipCreateSurfaceObject(&surface, &resource));

  hipResourceDesc bytes{hipResourceTypeLinear};
  bytes.res.linear = {managed<char>(4), hipCreateChannelDesc<char>(), 4};
  static_cast<char *>(bytes.res.linear.devPtr)[2] = -5;
  sampler = {};
  CHECK_OK(hipCreateTextureObject(&linear, &bytes, &sampler, nullptr));

  CHECK_OK(hipBindTextureToArray(reference, array));

  // The earlier calls left errors, which HIP 7 keeps.
  static_cast<void>(hipGetLastError());
  float *out = managed<float>(7);
  launch(1, 1, [=] __device__ {
    out[0] = tex2D<float>(nearest, 9.5f, 1.5f);
    out[1] = tex2D<float>(nearest, 1.5f, 2.5f);
    out[2] = tex2D<float>(blended, 1.5f, 0.5f);
    out[3] = tex2D<float>(blended, 0, 1.25f);
    out[4] = tex1Dfetch<char>(linear, 2);
    out[6] = tex2D(reference, 3.5f, 0.5f);
    surf2Dwrite(42.f, surface, 8, 1);
  });
  CHECK_OK(hipMemcpy2DFromArray(out + 5, 4, array, 8, 1, 4, 1, hipMemcpyDeviceToHost));
  CHECK(std::vector(out, out + 7) == std::vector<float>{13, 0, 6.5, 11.5, -5, 42, 3});
}

int main() {
  deviceAndErrors();
  memory();
  pitchedMemory();
  streamsAndCapture();
  graphsByHand();
  textures();
  return failures;
}
