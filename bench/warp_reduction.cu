// The reduction that bench/warps compiles: as CUDA, and with -DBY_HAND as one would write it in
// HIP.
#ifdef BY_HAND
#include <hip/hip_runtime.h>
#define SHUFFLE_DOWN(value, step) __shfl_down(value, step)
#define ANY(predicate) __any(predicate)
#else
#define SHUFFLE_DOWN(value, step) __shfl_down_sync(0xffffffff, value, step)
#define ANY(predicate) __any_sync(0xffffffff, predicate)
#endif

extern "C" __global__ void sum(const float *in, float *out) {
  float value = in[threadIdx.x];
#pragma unroll
  for (int step = warpSize / 2; step > 0; step /= 2)
    value += SHUFFLE_DOWN(value, step);
  if (threadIdx.x % warpSize == 0)
    out[threadIdx.x / warpSize] = value;
}

extern "C" __global__ void vote(const int *in, int *out) {
  out[threadIdx.x] = ANY(in[threadIdx.x]);
}
