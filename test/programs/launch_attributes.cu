// Launches with attributes, and hints that change no result. nvcc needs -arch=sm_90.
#include <assert.h>
#include <cooperative_groups.h>

__global__ void add(double *total, double amount) {
  cudaGridDependencySynchronize();
  cudaTriggerProgrammaticLaunchCompletion();
  total[threadIdx.x] += amount;
}

__global__ void swapBlocks(double *values) {
  double theirs = values[1 - blockIdx.x];
  cooperative_groups::this_grid().sync();
  values[blockIdx.x] = theirs;
}

int main() {
  double *values;
  cudaMallocManaged(&values, 2 * sizeof *values);
  values[0] = 1;
  values[1] = 2;

  cudaLaunchAttribute attributes[2];
  attributes[0].id = cudaLaunchAttributeProgrammaticStreamSerialization;
  attributes[0].val.programmaticStreamSerializationAllowed = 1;
  attributes[1].id = cudaLaunchAttributeIgnore;
  cudaLaunchConfig_t config = {};
  cudaStreamCreate(&config.stream);
  config.blockDim = 2;
  config.gridDim = 1;
  config.attrs = attributes;
  config.numAttrs = 2;
  // The int becomes the kernel's double.
  assert(cudaLaunchKernelEx(&config, add, values, 10) == cudaSuccess);

  cudaStreamAttrValue window = {};
  assert(cudaDeviceSetLimit(cudaLimitPersistingL2CacheSize, 0) == cudaSuccess);
  assert(cudaStreamSetAttribute(config.stream, cudaStreamAttributeAccessPolicyWindow, &window) == cudaSuccess);
  assert(cudaCtxResetPersistingL2Cache() == cudaSuccess);

  attributes[0].id = cudaLaunchAttributeCooperative;
  attributes[0].val.cooperative = 1;
  config.blockDim = 1;
  config.gridDim = 2;
  void *arguments[] = {&values};
  assert(cudaLaunchKernelExC(&config, (const void *)swapBlocks, arguments) == cudaSuccess);
  assert(cudaDeviceSynchronize() == cudaSuccess);
  assert(values[0] == 12 && values[1] == 11);
}
