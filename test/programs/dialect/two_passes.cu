// nvcc reads its headers first, and does not look at host functions in its device pass.
#include "two_passes.h"

#include <assert.h>

struct Block {
  uint2 low, high;
};
struct Wrapped {
  uint2 only;
};

struct Plain {
  Plain() {}
};
struct Holder {
  __host__ __device__ Holder();
  Plain plain;
};
__host__ __device__ Holder::Holder() {}

constexpr int3 tile = {2, 3, 4};
constexpr uint2 corner = {1, 5};
static_assert(tile.z == 4 && corner.y == 5);

template <class Vector> __device__ Vector zero() {
  Vector vector = {0};
  return vector;
}

__global__ void mix(unsigned *out) {
  __shared__ char cells[tile.x][tile.y];
  out[2] = sizeof cells + side() + zero<int4>().w + zero<int>();
  const Block blocks[2] = {1, 2, 3, 4, 5, 6, 7};
  const Wrapped wrapped[2] = {8, 9, 10, 11};
  out[0] = fromLastLane(swapHalves(ROTATE(threadIdx.x, 4)));
  out[1] = blocks[0].high.y * 1000 + blocks[1].high.x * 100 + blocks[1].high.y + wrapped[1].only.x;
}

int main() {
  unsigned *out;
  assert(cudaMallocManaged(&out, 3 * sizeof *out) == cudaSuccess);
  mix<<<1, N>>>(out);
  assert(cudaDeviceSynchronize() == cudaSuccess);
  unsigned rotated = ROTATE(min(3u, 7u), 4);
  assert(out[0] == swapHalves(rotated) && out[0] == 0x3000 && out[1] == 4710 && out[2] == 7);
}
