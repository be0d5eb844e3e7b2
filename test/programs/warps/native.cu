// With --warp native, they have as many lanes as the wave.
// cu2hip-run: --warp native
using Mask = unsigned long long;
#include "model.h"

__global__ void countLanes(int *out) {
  short count = 1;
  for (int step = warpSize / 2; step > 0; step /= 2)
    count += __shfl_xor_sync(0xffffffff, count, step);
  __syncwarp();
  out[0] = count;
  out[1] = __popcll(__ballot_sync(0xffffffff, 1));
  out[2] = warpSize;
}

int main() {
  cudaDeviceProp device;
  int *out = nullptr;
  if (cudaGetDeviceProperties(&device, 0) != cudaSuccess ||
      cudaMallocManaged(&out, 3 * sizeof(int)) != cudaSuccess)
    return 2;
  countLanes<<<1, 64>>>(out);
  const int lanes = device.gcnArchName[3] == '9' ? 64 : 32;
  if (cudaDeviceSynchronize() != cudaSuccess || device.warpSize != lanes ||
      std::count(out, out + 3, lanes) != 3)
    return 1;
  return compareWithModel(lanes);
}
