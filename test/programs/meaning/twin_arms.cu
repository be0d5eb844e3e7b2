// A project with a port of its own, in arms that stand beside nvcc's, computes what nvcc's arms do.
#include <cassert>

#ifdef __NVCC__
constexpr int lanes = 32;
#elif defined(__HIP__)
constexpr int lanes = 64;
#endif

__global__ void count(int *out) {
#ifdef __NVCC__
  int voted = __popc(__ballot_sync(0xffffffff, true));
#endif

#ifdef __HIP__
  int voted = __popcll(__ballot(true));
#endif
  atomicAdd(out, voted == lanes);
}

int main() {
  int *out;
  cudaMallocManaged(&out, sizeof *out);
  *out = 0;
  count<<<1, 64>>>(out);
  assert(cudaDeviceSynchronize() == cudaSuccess);
  assert(*out == 64 && lanes == 32);
  cudaFree(out);
}
