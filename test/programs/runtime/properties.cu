// The host sees the device that the kernels were compiled for, however it asks.
// cu2hip-run: --compute-capability 8.6
#include "check.h"

#include <cuda.h>

__global__ void describe(int *out) {
#ifdef __CUDA_ARCH__
  out[0] = __CUDA_ARCH__;
#endif
  out[1] = warpSize;
}

int attribute(cudaDeviceAttr which) {
  int value = -1;
  CHECK_OK(cudaDeviceGetAttribute(&value, which, 0));
  return value;
}

int main() {
  int *seen, major = 0, minor = 0, version = 0, chosen = -1;
  cudaDeviceProp device;
  cudaFuncAttributes kernel;
  cudaFunction_t function;
  CHECK_OK(cudaMallocManaged(&seen, 2 * sizeof *seen));
  describe<<<1, 1>>>(seen);
  CHECK_OK(cudaDeviceSynchronize());
  CHECK(seen[0] == 860 && seen[1] == 32);

  CHECK_OK(cudaGetDeviceProperties(&device, 0));
  const int *warp = &device.warpSize;
  CHECK(device.major == 8 && device.minor == 6 && *warp == 32);
  CHECK(attribute(cudaDevAttrComputeCapabilityMajor) == 8 && attribute(cudaDevAttrWarpSize) == 32);
  CHECK_OK(cuDeviceGetAttribute(&minor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, 0));
  CHECK(minor == 6);
  CHECK_OK(cuDeviceComputeCapability(&major, &minor, 0));
  CHECK(major == 8 && minor == 6);
  CHECK_OK(cudaFuncGetAttributes(&kernel, describe));
  CHECK(kernel.ptxVersion == 86 && kernel.binaryVersion == 86);
  CHECK_OK(cudaGetFuncBySymbol(&function, (const void *)describe));
  CHECK_OK(cuFuncGetAttribute(&version, CU_FUNC_ATTRIBUTE_BINARY_VERSION, function));
  CHECK(version == 86);
  CHECK(cudaChooseDevice(&chosen, &device) == cudaSuccess && chosen == 0);
  CHECK(cudaRuntimeGetVersion(&version) == cudaSuccess && version == CUDART_VERSION);
  CHECK(cudaDriverGetVersion(&version) == cudaSuccess && version >= CUDART_VERSION);

  int blocks = 0;
  CHECK_OK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, describe, 32, 0));
  CHECK(device.maxBlocksPerMultiProcessor == blocks && blocks >= 16);
  CHECK(attribute(cudaDevAttrMaxBlocksPerMultiprocessor) == blocks);
  CHECK(device.sharedMemPerMultiprocessor == device.sharedMemPerBlockOptin);
  CHECK(device.unifiedAddressing == 1 && device.maxTexture2DLinear[1] >= 8192);
  CHECK(attribute(cudaDevAttrMaxTexture1DLayeredLayers) >= 2046 &&
        attribute(cudaDevAttrTccDriver) == 0);
  CHECK(attribute(cudaDevAttrSingleToDoublePrecisionPerfRatio) > 0);

  size_t bytes = 0;
  CHECK_OK(cudaDeviceSetLimit(cudaLimitPrintfFifoSize, 4 << 20));
  CHECK(cudaDeviceGetLimit(&bytes, cudaLimitPrintfFifoSize) == cudaSuccess && bytes == 4 << 20);
  return failures;
}
