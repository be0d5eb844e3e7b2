// Macros that configure CUDA's headers, and guards that nvcc decides in another way than Clang.
// cu2hip-run: -- -std=c++11 -D__CUDA_NO_HALF_OPERATORS__ -DCUDA_NO_HALF
#ifdef __HIP_PLATFORM_AMD__
#include <hip/hip_runtime.h>
#else
#include <cuda_runtime.h>
#endif
#define HALF_HEADER <cuda_fp16.h>
#include HALF_HEADER
#include <cassert>

struct half {
  unsigned short bits;
};
enum Where { ADDRESS_SPACE_GLOBAL = 7 };

__device__ __half operator-(const __half &a, const __half &b) {
  return __float2half(__half2float(b) - __half2float(a));
}

__device__ int compiler() {
#if defined(__clang__) && defined(__CUDA_ARCH__)
  return __nvvm_read_ptx_sreg_warpsize();
#else
  return 1;
#endif
}

__global__ void compute(half one, int *out) {
  out[0] = __half2float(__ushort_as_half(one.bits) - __float2half(5.f));
  out[1] = compiler();
  asm("add.s32 %0, %1, 2;" : "=r"(out[2]) : "r"(int(ADDRESS_SPACE_GLOBAL)));
}

int main() {
  int *out;
  cudaMallocManaged(&out, 3 * sizeof(int));
  compute<<<1, 1>>>(half{0x3c00}, out);
  assert(cudaDeviceSynchronize() == cudaSuccess);
  assert(out[0] == 4 && out[1] == 1 && out[2] == 9);
  cudaFree(out);
}
