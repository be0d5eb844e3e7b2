// A host file that includes Thrust is compiled as HIP, which switches its arms for nvcc on.
#include <cassert>
#include <cstdint>
#include <thrust/host_vector.h>

#ifdef __CUDACC__
__device__ std::uint64_t atomicAdd(std::uint64_t *address, std::uint64_t value) {
  return atomicAdd(reinterpret_cast<unsigned long long *>(address), value);
}
#if __CUDA_ARCH__ <= 300
__device__ double __shfl_down(double value, unsigned, int = 32) { return value; }
#endif
#endif

int main() { assert(thrust::host_vector<int>(3, 7)[2] == 7); }
