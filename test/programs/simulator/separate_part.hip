#include <hip/hip_runtime.h>

__device__ int offset = 5;
__device__ int sumOfWave(int value) { return value * __popcll(__ballot(1)); }

static __device__ int own = 2;
static __global__ void kernel(int *out) { *out = own + offset; }

void launchOther(int *out) { kernel<<<1, 1>>>(out); }
