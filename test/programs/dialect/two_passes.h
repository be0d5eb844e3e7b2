// A header that gives host code other definitions than device code, and spoils common names.
#define min(a, b) ((a) < (b) ? (a) : (b))
#define N 4

#include <cuda_runtime.h>

#ifndef __CUDA_ARCH__
extern const dim3 blockDim;
#endif

#if __CUDA_ARCH__ >= 350
#define ROTATE(x, n) __funnelshift_r(x, x, n)
__device__ __forceinline__ unsigned swapHalves(unsigned x) { return __byte_perm(x, x, 0x1032); }
__device__ inline unsigned side() { return 1; }
#else
inline unsigned side() { return 0; }
#define ROTATE(x, n) ((x) >> (n) | (x) << (32 - (n)))
#define swapHalves(x) ROTATE(x, 16)
#endif

#ifdef UNUSED
__device__ inline int rounded(float x) { return __float2int_rn(x); }
#endif

__device__ inline unsigned fromLastLane(unsigned x) { return __shfl_sync((1 << N) - 1, x, N - 1); }
