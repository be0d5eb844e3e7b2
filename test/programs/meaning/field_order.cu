// Values in a struct's initialiser go to the fields that CUDA's order gives them.
#include <assert.h>
#include <cuda.h>

__global__ void nothing() {}

int main() {
  int target = 0;
  cudaMemsetParams fill = {&target, 64, 7, 4, 3, 2};
  assert(fill.dst == &target && fill.pitch == 64 && fill.value == 7 && fill.elementSize == 4);
  assert(fill.width == 3 && fill.height == 2);

  void *arguments[] = {&target};
  cudaKernelNodeParams launches[] = {{(void *)nothing, // the kernel
                                      dim3(5), {6, 7}, 8, arguments, NULL},
                                     {.func = (void *)nothing, .gridDim = dim3(9), .blockDim = dim3(3)}};
  assert(launches[0].func == (void *)nothing && launches[0].gridDim.x == 5);
  assert(launches[0].blockDim.y == 7 && launches[0].sharedMemBytes == 8);
  assert(launches[0].kernelParams == arguments && launches[1].gridDim.x == 9);

  CUDA_KERNEL_NODE_PARAMS node = {nullptr, 1, 2, 3, 4, 5, 6, 7, arguments};
  assert(node.gridDimX == 1 && node.gridDimZ == 3 && node.blockDimY == 5);
  assert(node.sharedMemBytes == 7 && node.kernelParams == arguments);
}
