// The groups that a launch makes, the block and the grid, and thread_group, which holds any group.
#pragma once

#if defined(__HIPCC__) && !defined(__NVCC__)
#include "../../warp.h"

namespace cu2hip {
namespace groups {
namespace detail {

enum class Kind { Lanes, Warps, Block, Grid };

constexpr unsigned maxBlockThreads = 1024;

CU2HIP_LANE_FUNCTION unsigned blockSize() { return blockDim.x * blockDim.y * blockDim.z; }
CU2HIP_LANE_FUNCTION unsigned rankInBlock() {
  return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}

/// How many threads have ever arrived at the barrier of each tile of several warps. The tiles of
/// size s start at index maxBlockThreads / s.
CU2HIP_LANE_FUNCTION unsigned *tileArrivals() {
  __shared__ unsigned arrivals[maxBlockThreads / 32];
  return arrivals;
}

/// Called by the whole block, before it uses tiles of several warps.
CU2HIP_LANE_FUNCTION void resetTileBarriers() {
  __syncthreads();
  if (rankInBlock() < maxBlockThreads / 32)
    tileArrivals()[rankInBlock()] = 0;
  __syncthreads();
}

/// The hardware's only barrier is the block's. Such a tile is made of whole waves, so no lane
/// waits here for another lane of its own wave.
CU2HIP_LANE_FUNCTION void synchronizeWarps(unsigned size) {
  if (size > 64 || lanes::isWave32()) {
    unsigned *arrivals = tileArrivals() + (maxBlockThreads + rankInBlock()) / size;
    const unsigned before =
        __hip_atomic_fetch_add(arrivals, 1u, __ATOMIC_RELEASE, __HIP_MEMORY_SCOPE_WORKGROUP);
    const unsigned complete = (before | (size - 1)) + 1;
    while (static_cast<int>(
               __hip_atomic_load(arrivals, __ATOMIC_ACQUIRE, __HIP_MEMORY_SCOPE_WORKGROUP) -
               complete) < 0)
      __builtin_amdgcn_s_sleep(1);
  }
  lanes::synchronize();
}

/// What the library knows of a group. Nearly all of it folds away when the type is known.
struct State {
  Kind kind;
  unsigned long long size, rank;
  /// The members in the caller's warp.
  unsigned mask = ~0u;
  unsigned metaSize = 1, metaRank = 0;
};

struct Access {
  template <class Group> static CU2HIP_LANE_FUNCTION Group make(State state) {
    return Group(state);
  }
  template <class Group> static CU2HIP_LANE_FUNCTION State stateOf(const Group &group) {
    return group.state;
  }
};

struct ArrivalToken {};

} // namespace detail

class thread_group {
public:
  CU2HIP_LANE_FUNCTION unsigned long long num_threads() const { return state.size; }
  CU2HIP_LANE_FUNCTION unsigned long long size() const { return state.size; }
  CU2HIP_LANE_FUNCTION unsigned long long thread_rank() const { return state.rank; }

  CU2HIP_LANE_FUNCTION void sync() const {
    if (state.kind == detail::Kind::Lanes)
      lanes::synchronize();
    else if (state.kind == detail::Kind::Warps)
      detail::synchronizeWarps(static_cast<unsigned>(state.size));
    else if (state.kind == detail::Kind::Block)
      __syncthreads();
    else
      __ockl_grid_sync();
  }

protected:
  friend detail::Access;
  CU2HIP_LANE_FUNCTION explicit thread_group(detail::State initial) : state(initial) {}

  detail::State state;
};

class thread_block : public thread_group {
public:
  using arrival_token = detail::ArrivalToken;

  static CU2HIP_LANE_FUNCTION void sync() { __syncthreads(); }
  // All threads call both halves of a split barrier, so the second can do the work of both.
  CU2HIP_LANE_FUNCTION arrival_token barrier_arrive() const { return {}; }
  CU2HIP_LANE_FUNCTION void barrier_wait(arrival_token &&) const { sync(); }

  static CU2HIP_LANE_FUNCTION unsigned num_threads() { return detail::blockSize(); }
  static CU2HIP_LANE_FUNCTION unsigned size() { return num_threads(); }
  static CU2HIP_LANE_FUNCTION unsigned thread_rank() { return detail::rankInBlock(); }
  static CU2HIP_LANE_FUNCTION dim3 group_index() { return {blockIdx.x, blockIdx.y, blockIdx.z}; }
  static CU2HIP_LANE_FUNCTION dim3 thread_index() {
    return {threadIdx.x, threadIdx.y, threadIdx.z};
  }
  static CU2HIP_LANE_FUNCTION dim3 dim_threads() { return {blockDim.x, blockDim.y, blockDim.z}; }
  static CU2HIP_LANE_FUNCTION dim3 group_dim() { return dim_threads(); }

private:
  friend detail::Access;
  using thread_group::thread_group;
};

class grid_group : public thread_group {
public:
  using arrival_token = detail::ArrivalToken;

  /// Whether the launch was cooperative, so that the grid can synchronise.
  CU2HIP_LANE_FUNCTION bool is_valid() const { return __ockl_grid_is_valid() != 0; }
  CU2HIP_LANE_FUNCTION void sync() const { __ockl_grid_sync(); }
  CU2HIP_LANE_FUNCTION arrival_token barrier_arrive() const { return {}; }
  CU2HIP_LANE_FUNCTION void barrier_wait(arrival_token &&) const { sync(); }

  static CU2HIP_LANE_FUNCTION unsigned long long num_blocks() {
    return 1ull * gridDim.x * gridDim.y * gridDim.z;
  }
  static CU2HIP_LANE_FUNCTION unsigned long long block_rank() {
    return (1ull * blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  }
  static CU2HIP_LANE_FUNCTION unsigned long long num_threads() {
    return num_blocks() * detail::blockSize();
  }
  static CU2HIP_LANE_FUNCTION unsigned long long size() { return num_threads(); }
  static CU2HIP_LANE_FUNCTION unsigned long long thread_rank() {
    return block_rank() * detail::blockSize() + detail::rankInBlock();
  }
  static CU2HIP_LANE_FUNCTION dim3 block_index() { return thread_block::group_index(); }
  static CU2HIP_LANE_FUNCTION dim3 dim_blocks() { return {gridDim.x, gridDim.y, gridDim.z}; }
  static CU2HIP_LANE_FUNCTION dim3 group_dim() { return dim_blocks(); }
  static CU2HIP_LANE_FUNCTION dim3 dim_threads() {
    return {gridDim.x * blockDim.x, gridDim.y * blockDim.y, gridDim.z * blockDim.z};
  }
  static CU2HIP_LANE_FUNCTION dim3 thread_index() {
    return {blockIdx.x * blockDim.x + threadIdx.x, blockIdx.y * blockDim.y + threadIdx.y,
            blockIdx.z * blockDim.z + threadIdx.z};
  }

  // In a launch with no clusters, CUDA makes each block a cluster.
  static CU2HIP_LANE_FUNCTION unsigned long long num_clusters() { return num_blocks(); }
  static CU2HIP_LANE_FUNCTION unsigned long long cluster_rank() { return block_rank(); }
  static CU2HIP_LANE_FUNCTION dim3 dim_clusters() { return dim_blocks(); }
  static CU2HIP_LANE_FUNCTION dim3 cluster_index() { return block_index(); }

private:
  friend detail::Access;
  using thread_group::thread_group;
};

/// Tiles of several warps bring their own shared memory, so this holds nothing.
template <unsigned maxBlockSize = detail::maxBlockThreads> struct block_tile_memory {};

CU2HIP_LANE_FUNCTION thread_block this_thread_block() {
  return detail::Access::make<thread_block>(
      {detail::Kind::Block, thread_block::size(), thread_block::thread_rank()});
}
template <unsigned size>
CU2HIP_LANE_FUNCTION thread_block this_thread_block(block_tile_memory<size> &) {
  return this_thread_block();
}

CU2HIP_LANE_FUNCTION grid_group this_grid() {
  return detail::Access::make<grid_group>(
      {detail::Kind::Grid, grid_group::size(), grid_group::thread_rank()});
}

template <class Group> CU2HIP_LANE_FUNCTION void sync(const Group &group) { group.sync(); }
template <class Group> CU2HIP_LANE_FUNCTION auto thread_rank(const Group &group) {
  return group.thread_rank();
}
template <class Group> CU2HIP_LANE_FUNCTION auto group_size(const Group &group) {
  return group.num_threads();
}

} // namespace groups
} // namespace cu2hip
#endif
