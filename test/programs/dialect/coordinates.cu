// CUDA converts between uint3 and dim3, and threadIdx and blockIdx are a uint3.
#include <assert.h>

__device__ unsigned flatten(uint3 at, uint3 size) { return (at.z * size.y + at.y) * size.x + at.x; }

__global__ void number(unsigned *out) {
  auto thread = threadIdx;
  const dim3 block = blockIdx;
  thread.x = blockDim.x - 1 - thread.x;
  unsigned first = flatten(block, gridDim) * 8;
  out[first + flatten(threadIdx, blockDim)] = first + flatten(thread, blockDim);
}

template <class Size> void launch(Size blocks, unsigned *out) { number<<<blocks, dim3(2, 2, 2)>>>(out); }

int main() {
  unsigned *out;
  cudaMallocManaged(&out, 48 * sizeof *out);
  uint3 blocks = make_uint3(1, 2, 3);
  uint3 threads = dim3(2, 2, 2);
  launch(1, out);
  launch(blocks, out);
  number<<<blocks, threads>>>(out);
  assert(cudaDeviceSynchronize() == cudaSuccess);
  for (unsigned index = 0; index < 48; ++index)
    assert(out[index] == (index ^ 1));
}
