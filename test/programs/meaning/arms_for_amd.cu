// Code that the project wrote for AMD GPUs keeps HIP's meaning and the hardware's wave. So does the
// shared code that builds on it. The rest of the file keeps warps of 32.
// cu2hip-run: -- -DUSE_ROCM
#include <assert.h>

#ifdef USE_ROCM
#include <hip/hip_runtime.h>
#define WIDTH warpSize
#define XOR(v, m) __shfl_xor(v, m)
#else
#define WIDTH 32
#define XOR(v, m) __shfl_xor_sync(~0u, v, m)
#endif

#if defined(__HIP_PLATFORM_AMD__) && defined(__GFX9__)
constexpr int lanes = 64;
#else
constexpr int lanes = 32;
#endif

#ifdef PROJECT_USE_HIP
#define OTHER_WARP_SIZE 64
#else
#define OTHER_WARP_SIZE 32
#endif

__device__ int wave() {
#ifdef USE_ROCM
  return __builtin_amdgcn_wavefrontsize();
#else
  return 32;
#endif
}

__global__ void throughMacros() {
  int count = 1;
  for (int m = WIDTH / 2; m; m /= 2)
    count += XOR(count, m);
  assert(count == wave() && warpSize == wave());
  assert(__popcll(__ballot_sync(~0u, 1)) == wave());
}

__device__ int across(int value, int bits) { return __shfl_xor_sync(~0u, value, bits); }

__global__ void inSharedCode() {
  int count = 1;
  for (int m = lanes / 2; m; m /= 2)
    count += across(count, m);
  assert(count == lanes && __shfl_sync(~0u, threadIdx.x, lanes - 1) % lanes == lanes - 1);
}

__global__ void underASwitchThatIsOff() {
  assert(warpSize == OTHER_WARP_SIZE && __shfl_sync(~0u, threadIdx.x, 0) == threadIdx.x / 32 * 32);
}

__global__ void forCudaAlone() {
  assert(warpSize == 32 && __shfl_sync(~0u, threadIdx.x, 0) == threadIdx.x / 32 * 32);
}

int main() {
  throughMacros<<<1, 128>>>();
  inSharedCode<<<1, 128>>>();
  underASwitchThatIsOff<<<1, 128>>>();
  forCudaAlone<<<1, 128>>>();
#ifdef USE_ROCM
  // Projects that run HIPIFY in their build write CUDA's names in such arms too.
  assert(cudaGetLastError() == hipSuccess);
#endif
  return cudaDeviceSynchronize() != cudaSuccess;
}
