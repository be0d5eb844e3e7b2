// nvcc reads its headers first, and does not look at host functions in its device pass.
#include "two_passes.h"

#include <assert.h>

struct Block {
  uint2 low, high;
};
struct Wrapped {
  uint2 only;
};

__global__ void mix(unsigned *out) {
  const Block blocks[2] = {1, 2, 3, 4, 5, 6, 7};
  const Wrapped wrapped[2] = {8, 9, 10, 11};
  out[0] = fromLastLane(swapHalves(ROTATE(threadIdx.x, 4)));
  out[1] = blocks[0].high.y * 1000 + blocks[1].high.x * 100 + blocks[1].high.y + wrapped[1].only.x;
}

int main() {
  unsigned *out;
  assert(cudaMallocManaged(&out, 2 * sizeof *out) == cudaSuccess);
  mix<<<1, N>>>(out);
  assert(cudaDeviceSynchronize() == cudaSuccess);
  unsigned rotated = ROTATE(min(3u, 7u), 4);
  assert(out[0] == swapHalves(rotated) && out[0] == 0x3000 && out[1] == 4710);
}
