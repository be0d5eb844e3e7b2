// Cooperative groups against what each thread works out alone.
#include "check.h"

#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#include <cuda/atomic>

namespace cg = cooperative_groups;

constexpr unsigned threads = 256;

__device__ int valueOf(unsigned thread) { return int((thread + 1) * 2654435761u >> 22) - 300; }

/// `memberAt` gives the rank in the block of the thread that has a rank in `group`.
template <class Group, class MemberAt>
__device__ void checkCollectives(const Group &group, MemberAt memberAt) {
  const unsigned rank = group.thread_rank(), size = group.size();
  const int value = valueOf(memberAt(rank));
  int sum = 0, before = 0, least = 9999, most = -9999, mostSoFar = 0, all = -1, any = 0, odd = 0;
  for (unsigned other = 0; other < size; ++other) {
    const int theirs = valueOf(memberAt(other));
    before += other < rank ? theirs : 0;
    sum += theirs, all &= theirs, any |= theirs, odd ^= theirs;
    least = min(least, theirs), most = max(most, theirs);
    mostSoFar = other == rank ? most : mostSoFar;
  }
  CHECK(memberAt(rank) == cg::this_thread_block().thread_rank());
  CHECK(cg::thread_rank(group) == rank && cg::group_size(group) == group.num_threads());
  CHECK(cg::reduce(group, value, cg::plus<int>()) == sum);
  CHECK(cg::reduce(group, double(value), cg::less<double>()) == least);
  CHECK(cg::reduce(group, value, cg::greater<int>()) == most);
  CHECK(cg::reduce(group, value, cg::bit_and<int>()) == all);
  CHECK(cg::reduce(group, value, cg::bit_or<int>()) == any);
  CHECK(cg::reduce(group, value, cg::bit_xor<int>()) == odd);
  CHECK(cg::inclusive_scan(group, value) == before + value);
  CHECK(cg::exclusive_scan(group, value) == before);
  CHECK(cg::inclusive_scan(group, value, cg::greater<int>()) == mostSoFar);
  CHECK(group.shfl(value, size - 1) == valueOf(memberAt(size - 1)));
  CHECK(group.any(rank == size - 1) != 0);
  CHECK(group.any(0) == 0);
  CHECK(group.all(1) != 0);
  CHECK(group.all(rank != size / 2) == 0);
}

template <class Group, class MemberAt>
__device__ void checkLanes(const Group &group, MemberAt memberAt) {
  checkCollectives(group, memberAt);
  const unsigned rank = group.thread_rank(), size = group.size(), self = memberAt(rank);
  unsigned positive = 0, peers = 0;
  for (unsigned other = 0; other < size; ++other) {
    positive |= unsigned(valueOf(memberAt(other)) > 0) << other;
    peers |= unsigned(other % 3 == rank % 3) << other;
  }
  CHECK(group.ballot(valueOf(self) > 0) == positive);
  CHECK(group.match_any(rank % 3) == peers);
  int isSame = 0;
  CHECK(group.match_all(7, isSame) == ~0u >> (32 - size) && isSame);
  CHECK(group.shfl_up(self, 2) == (rank >= 2 ? memberAt(rank - 2) : self));
  CHECK(group.shfl_down(make_float3(0, 0, self), 3).z ==
        (rank + 3 < size ? memberAt(rank + 3) : self));
  CHECK(cg::invoke_one_broadcast(
            group, [&](int add) { return int(size) + add; }, 5) == int(size) + 5);
}

/// Each thread reads what the next of its group wrote, which needs the barrier.
__device__ void checkSync(cg::thread_group group, unsigned *slots) {
  const unsigned self = cg::this_thread_block().thread_rank();
  const unsigned next = self - group.thread_rank() + (group.thread_rank() + 1) % group.size();
  for (unsigned turn = 1; turn < 4; ++turn) {
    slots[self] = self * turn;
    group.sync();
    CHECK(slots[next] == next * turn);
    cg::sync(group);
  }
}

template <unsigned size> __global__ void tiles() {
  __shared__ unsigned slots[threads];
  __shared__ cg::block_tile_memory<threads> memory;
  const cg::thread_block block = cg::this_thread_block(memory);
  const cg::thread_block_tile<size> tile = cg::tiled_partition<size>(block);
  const unsigned self = block.thread_rank(), first = self / size * size;
  const auto memberAt = [=](unsigned rank) { return first + rank; };
  CHECK(tile.meta_group_rank() == self / size && tile.meta_group_size() == threads / size);
  // Tiles take different branches, so none may wait for another.
  if (size == threads || tile.meta_group_rank() % 3 != 1) {
    if constexpr (size <= 32) {
      checkLanes(tile, memberAt);
      CHECK(tile.shfl_xor(self, size - 1) == (self ^ (size - 1)));
      checkSync(tile, slots);
    } else {
      checkCollectives(tile, memberAt);
      slots[self] = self;
      tile.sync();
      CHECK(slots[self ^ (size - 1)] == (self ^ (size - 1)));
    }
  }
  if constexpr (size >= 8) {
    const auto half = cg::tiled_partition<size / 2>(tile);
    CHECK(half.meta_group_size() == 2 && half.meta_group_rank() == self / (size / 2) % 2);
    CHECK(cg::reduce(half, 1, cg::plus<int>()) == size / 2);
  }
}

/// The thread of the caller's warp that is number `rank` among those for which `isMember` holds.
template <class Test> __device__ unsigned nthInWarp(unsigned rank, Test isMember) {
  unsigned thread = threadIdx.x / 32 * 32;
  for (; !isMember(thread) || rank-- > 0; ++thread) {
  }
  return thread;
}

__global__ void irregular() {
  __shared__ unsigned slots[threads];
  const cg::thread_block block = cg::this_thread_block();
  const auto warp = cg::tiled_partition<32>(block);
  const unsigned self = threadIdx.x;
  checkSync(block, slots);
  checkSync(cg::tiled_partition(block, 8), slots);
  CHECK(cg::this_thread().size() == 1 && cg::this_thread().thread_rank() == 0);

  const auto isActive = [](unsigned thread) { return valueOf(thread) % 3 != 0; };
  const unsigned count = __popc(warp.ballot(isActive(self)));
  if (isActive(self)) {
    const cg::coalesced_group active = cg::coalesced_threads();
    CHECK(active.size() == count);
    checkLanes(active, [=](unsigned rank) { return nthInWarp(rank, isActive); });
    const cg::coalesced_group four = cg::tiled_partition(active, 4);
    const unsigned first = active.thread_rank() / 4 * 4;
    CHECK(four.size() == min(4u, count - first) && four.meta_group_rank() == first / 4);
    checkLanes(four, [=](unsigned rank) { return nthInWarp(first + rank, isActive); });
  }

  const auto labelled = cg::labeled_partition(warp, warp.thread_rank() % 5);
  CHECK(labelled.meta_group_size() == 5 && labelled.meta_group_rank() == self % 32 % 5);
  CHECK(labelled.size() == (self % 32 % 5 < 2 ? 7 : 6));
  checkLanes(labelled, [=](unsigned rank) { return self / 32 * 32 + self % 32 % 5 + 5 * rank; });
  CHECK(cg::labeled_partition(warp, &slots[self / 2]).size() == 2);

  const auto side = cg::binary_partition(warp, isActive(self));
  CHECK(side.size() == (isActive(self) ? count : 32 - count) && side.meta_group_size() == 2);
  checkCollectives(side, [=](unsigned rank) {
    return nthInWarp(rank, [=](unsigned thread) { return isActive(thread) == isActive(self); });
  });
}

__global__ void updates(int *totals) {
  using Total = cuda::atomic_ref<int, cuda::thread_scope_device>;
  const auto tile = cg::tiled_partition<16>(cg::this_thread_block());
  const int self = int(threadIdx.x);
  cg::invoke_one(tile, [&](int step) { atomicAdd(&totals[0], step); }, 3);
  cg::reduce_update_async(tile, Total(totals[1]), self, cg::greater<int>());
  cg::reduce_store_async(tile, &totals[2], 2, cg::plus<int>());
  cg::reduce_store_async(tile, Total(totals[3]), 3, cg::plus<int>());
  // Every thread draws another number, so together they draw all from 0 or from 1.
  atomicAdd(&totals[6], cg::exclusive_scan_update(tile, Total(totals[4]), 1));
  atomicAdd(&totals[7], cg::inclusive_scan_update(tile, Total(totals[5]), 1,
                                                  [](int a, int b) { return a + b; }));
}

__global__ void copies(const char *text) {
  __shared__ alignas(16) char buffer[1024];
  const cg::thread_block block = cg::this_thread_block();
  for (unsigned offset : {0u, 4u, 1u}) {
    buffer[1000 - 8 * offset + 8] = -1;
    block.sync();
    cg::memcpy_async(block, buffer, text + offset, 1008 - 8 * offset);
    cg::wait(block);
    for (unsigned at = threadIdx.x % 7; at < 1008 - 8 * offset; at += 7)
      CHECK(buffer[at] == text[at + offset]);
    CHECK(buffer[1008 - 8 * offset] == -1);
    block.barrier_wait(block.barrier_arrive());
  }
  int *words = reinterpret_cast<int *>(buffer);
  const int kept = words[5];
  cg::memcpy_async(block, words, 5, reinterpret_cast<const int *>(text) + 3, 100);
  cg::wait_prior<0>(block);
  CHECK(words[4] == reinterpret_cast<const int *>(text)[7] && words[5] == kept);
}

__global__ void grids(unsigned *slots) {
  const cg::grid_group grid = cg::this_grid();
  const cg::thread_block block = cg::this_thread_block();
  const unsigned inBlock = (threadIdx.z * 3 + threadIdx.y) * 8 + threadIdx.x;
  const unsigned self = (blockIdx.y * 2 + blockIdx.x) * 48 + inBlock;
  CHECK(block.thread_rank() == inBlock && block.size() == 48 && block.num_threads() == 48);
  CHECK(block.group_index().y == blockIdx.y && block.thread_index().z == threadIdx.z);
  CHECK(block.dim_threads().y == 3 && block.group_dim().x == 8);
  CHECK(grid.is_valid() && grid.thread_rank() == self && grid.size() == 192);
  CHECK(grid.num_blocks() == 4 && grid.block_rank() == self / 48 && grid.num_threads() == 192);
  CHECK(grid.dim_blocks().y == 2 && grid.group_dim().x == 2 && grid.block_index().x == blockIdx.x);
  CHECK(grid.dim_threads().y == 6 && grid.thread_index().x == blockIdx.x * 8 + threadIdx.x);
  CHECK(grid.num_clusters() == 4 && grid.cluster_rank() == self / 48);
  CHECK(grid.dim_clusters().x == 2 && grid.cluster_index().y == blockIdx.y);
  CHECK(cg::tiled_partition(block, 32).size() == (inBlock < 32 ? 32 : 16));
  slots[self] = self;
  grid.sync();
  CHECK(slots[191 - self] == 191 - self);
  grid.barrier_wait(grid.barrier_arrive());
  slots[self] = 7;
  cg::sync(grid);
  CHECK(slots[191 - self] == 7);
}

int main() {
  const dim3 shaped(16, 8, 2);
  tiles<1><<<1, shaped>>>();
  tiles<8><<<1, shaped>>>();
  tiles<32><<<1, shaped>>>();
  tiles<64><<<1, shaped>>>();
  tiles<256><<<1, shaped>>>();
  irregular<<<1, threads>>>();

  int *totals = managed<int>(8);
  updates<<<1, 64>>>(totals);
  synchronize();
  const int expected[] = {12, 63, 32, 48, 64, 64, 63 * 32, 65 * 32};
  for (int index = 0; index < 8; ++index)
    CHECK(totals[index] == expected[index]);

  char *text = managed<char>(1024);
  for (int at = 0; at < 1024; ++at)
    text[at] = char(at % 101);
  copies<<<1, 96>>>(text);

  unsigned *slots = managed<unsigned>(192);
  void *arguments[] = {&slots};
  CHECK_OK(cudaLaunchCooperativeKernel((void *)grids, dim3(2, 2), dim3(8, 3, 2), arguments, 0, 0));
  return finish();
}
