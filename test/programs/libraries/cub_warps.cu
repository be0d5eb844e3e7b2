// CUB's warp-level classes have 32 lanes at either wave size, however they are named.
#include <cub/block/block_exchange.cuh>
#include <cub/block/block_load.cuh>
#include <cub/block/block_reduce.cuh>
#include <cub/block/block_store.cuh>
#include <cub/util_ptx.cuh>
#include <cub/warp/warp_reduce.cuh>
#include <cub/warp/warp_scan.cuh>

#include <cassert>
#include <cstdio>

constexpr int threads = 128;
struct Seen {
  int warpSum, rank, blockMax;
  unsigned lane, warp, lower;
};

namespace primitives = cub;

__global__ void look(Seen *all) {
  using namespace cub;
  using WarpReduce = cub::WarpReduce<int>;
  typedef BlockReduce<int, threads, BLOCK_REDUCE_WARP_REDUCTIONS> Block;
  __shared__ WarpReduce::TempStorage sums[threads / CUB_PTX_WARP_THREADS];
  __shared__ WarpScan<int>::TempStorage scans[threads / 32];
  __shared__ Block::TempStorage block;
  Seen &seen = all[threadIdx.x];
  seen.warpSum = WarpReduce(sums[threadIdx.x / 32]).Sum(int(threadIdx.x));
  WarpScan<int>(scans[threadIdx.x / 32]).ExclusiveSum(1, seen.rank);
  seen.blockMax = Block(block).Reduce(int(threadIdx.x), cub::Max());
  seen.lane = LaneId();
  const int lane = seen.lane;
  assert(ShuffleUp<32>(lane, 2, 5, ~0U) == (lane < 7 ? lane : lane - 2));
  assert(cub::ShuffleDown<16>(lane, 3, 9, ~0U) == (lane % 16 > 6 ? lane : lane + 3));
  seen.warp = primitives::WarpId();
  seen.lower = ::cub::LaneMaskLt();
}

// Each thread takes three numbers in each arrangement, and stores them as it holds them.
__global__ void arrange(const int *numbers, int *striped, int *blocked, int *restored) {
  using Exchange = cub::BlockExchange<int, threads, 3>;
  __shared__ Exchange::TempStorage storage;
  int items[3], inOrder[3];
  cub::LoadDirectWarpStriped(threadIdx.x, numbers, items, 3 * threads, -1);
  cub::StoreDirectBlocked(threadIdx.x, striped, items);
  Exchange(storage).WarpStripedToBlocked(items, inOrder);
  cub::StoreDirectBlocked(threadIdx.x, blocked, inOrder);
  __syncthreads();
  Exchange(storage).BlockedToWarpStriped(inOrder, inOrder);
  cub::StoreDirectWarpStriped(threadIdx.x, restored, inOrder);
}

bool stripesHave32Lanes() {
  constexpr int count = 3 * threads;
  int *numbers;
  CubDebugExit(cudaMallocManaged(&numbers, 4 * count * sizeof *numbers));
  for (int i = 0; i < count; ++i)
    numbers[i] = i;
  arrange<<<1, threads>>>(numbers, numbers + count, numbers + 2 * count, numbers + 3 * count);
  CubDebugExit(cudaDeviceSynchronize());
  for (int i = 0; i < count; ++i)
    if (numbers[count + i] != i / 96 * 96 + i % 3 * 32 + i / 3 % 32 ||
        numbers[2 * count + i] != i || numbers[3 * count + i] != i) {
      std::printf("item %d is wrong\n", i);
      return false;
    }
  return true;
}

int main() {
  if (!stripesHave32Lanes())
    return 1;
  Seen *all;
  CubDebugExit(cudaMallocManaged(&all, threads * sizeof *all));
  look<<<1, threads>>>(all);
  CubDebugExit(cudaDeviceSynchronize());
  for (unsigned cub = 0; cub < threads; ++cub) {
    const Seen &seen = all[cub];
    unsigned lane = cub % 32;
    if (seen.lane != lane || seen.warp != cub / 32 || seen.rank != int(lane) ||
        seen.lower != (1U << lane) - 1 || (lane == 0 && seen.warpSum != int(32 * cub + 496))) {
      std::printf("thread %u is wrong\n", cub);
      return 1;
    }
  }
  return all[0].blockMax != threads - 1;
}
