// The groups within a block: tiles, coalesced groups, and the functions that make them.
#pragma once

#if defined(__HIPCC__) && !defined(__NVCC__)
#include "group.h"

#include <type_traits>

namespace cu2hip {
namespace groups {
namespace detail {

CU2HIP_LANE_FUNCTION unsigned lowBits(unsigned count) {
  return count >= 32 ? ~0u : (1u << count) - 1;
}
CU2HIP_LANE_FUNCTION unsigned countOf(unsigned mask) {
  return static_cast<unsigned>(__builtin_popcount(mask));
}

/// The lane of the member of `mask` that has `rank`, or the caller's own if there is none.
CU2HIP_LANE_FUNCTION unsigned laneOfRank(unsigned mask, unsigned rank) {
  unsigned lane = 0;
#pragma unroll
  for (unsigned step = 16; step > 0; step /= 2)
    lane += countOf(mask & lowBits(lane + step)) <= rank ? step : 0;
  return rank < countOf(mask) ? lane : cu2hip_lane_id();
}

/// Turns a set of lanes into a set of ranks among the members of `mask`.
CU2HIP_LANE_FUNCTION unsigned asRanks(unsigned mask, unsigned set) {
  unsigned ranks = 0;
  for (set &= mask; set != 0; set &= set - 1)
    ranks |= 1u << countOf(mask & ~set & (set - 1));
  return ranks;
}

CU2HIP_LANE_FUNCTION State ofLanes(unsigned mask, unsigned metaSize = 1, unsigned metaRank = 0) {
  return {Kind::Lanes, countOf(mask), countOf(mask & lowBits(cu2hip_lane_id())),
          mask,        metaSize,      metaRank};
}

/// The caller's part when `parent` is cut into runs of `size` ranks. The last may be short.
CU2HIP_LANE_FUNCTION State runOf(State parent, unsigned size) {
  const unsigned rank = static_cast<unsigned>(parent.rank);
  const unsigned total = static_cast<unsigned>(parent.size);
  const unsigned first = rank & ~(size - 1);
  const unsigned last = (first + size < total ? first + size : total) - 1;
  const unsigned members = lowBits(laneOfRank(parent.mask, last % 32) + 1) &
                           ~lowBits(laneOfRank(parent.mask, first % 32));
  return ofLanes(parent.mask & members, (total + size - 1) / size, rank / size);
}

/// Gives `read` one value from each warp of a tile of several, in order.
template <unsigned size, class T, class Read>
CU2HIP_LANE_FUNCTION T acrossWarps(CU2HIP_MAYBE_UNSET T value, bool isSender, Read read) {
  struct Slot {
    alignas(T) char bytes[sizeof(T)];
  };
  __shared__ Slot slots[maxBlockThreads / 32];
  if (isSender)
    __builtin_memcpy(&slots[rankInBlock() / 32], static_cast<const void *>(&value), sizeof(T));
  synchronizeWarps(size);
  const T result = read(reinterpret_cast<const T *>(&slots[rankInBlock() / size * (size / 32)]));
  synchronizeWarps(size);
  return result;
}

/// What tiles and coalesced groups share. Their shuffles take references, since Clang ignores
/// CU2HIP_MAYBE_UNSET on a member function.
class Partition : public thread_group {
public:
  CU2HIP_LANE_FUNCTION unsigned thread_rank() const { return static_cast<unsigned>(state.rank); }
  CU2HIP_LANE_FUNCTION unsigned meta_group_size() const { return state.metaSize; }
  CU2HIP_LANE_FUNCTION unsigned meta_group_rank() const { return state.metaRank; }

protected:
  using thread_group::thread_group;
};

template <unsigned count, bool isWithinWarp = (count <= 32)> class Tile : public Partition {
public:
  static CU2HIP_LANE_FUNCTION void sync() { lanes::synchronize(); }

  template <class T> CU2HIP_LANE_FUNCTION T shfl(const T &value, int rank) const {
    return lanes::indexed(value, rank, count);
  }
  template <class T> CU2HIP_LANE_FUNCTION T shfl_up(const T &value, unsigned delta) const {
    return lanes::below(value, delta & 31, count);
  }
  template <class T> CU2HIP_LANE_FUNCTION T shfl_down(const T &value, unsigned delta) const {
    return lanes::above(value, delta & 31, count);
  }
  template <class T> CU2HIP_LANE_FUNCTION T shfl_xor(const T &value, unsigned bits) const {
    return lanes::across(value, static_cast<int>(bits & 31), count);
  }

  CU2HIP_LANE_FUNCTION int any(int predicate) const { return ballot(predicate) != 0; }
  CU2HIP_LANE_FUNCTION int all(int predicate) const { return ballot(!predicate) == 0; }
  CU2HIP_LANE_FUNCTION unsigned ballot(int predicate) const {
    return ranksOf(cu2hip_ballot_sync(state.mask, predicate));
  }
  template <class T> CU2HIP_LANE_FUNCTION unsigned match_any(T value) const {
    return ranksOf(cu2hip_match_any_sync(state.mask, value));
  }
  template <class T> CU2HIP_LANE_FUNCTION unsigned match_all(T value, int &predicate) const {
    return ranksOf(cu2hip_match_all_sync(state.mask, value, &predicate));
  }

protected:
  using Partition::Partition;

private:
  static CU2HIP_LANE_FUNCTION unsigned ranksOf(unsigned set) {
    return set >> (cu2hip_lane_id() & ~(count - 1));
  }
};

template <unsigned count> class Tile<count, false> : public Partition {
public:
  static CU2HIP_LANE_FUNCTION void sync() { synchronizeWarps(count); }

  /// As in CUDA, all threads of such a tile must name the same rank.
  template <class T> CU2HIP_LANE_FUNCTION T shfl(const T &value, unsigned rank) const {
    rank %= count;
    return acrossWarps<count>(value, thread_rank() == rank,
                              [=](const T *values) { return values[rank / 32]; });
  }

  CU2HIP_LANE_FUNCTION int any(int predicate) const {
    return acrossWarps<count>(cu2hip_any(predicate), cu2hip_lane_id() == 0, [](const int *votes) {
      int result = 0;
      for (unsigned warp = 0; warp < count / 32; ++warp)
        result |= votes[warp];
      return result;
    });
  }
  CU2HIP_LANE_FUNCTION int all(int predicate) const { return !any(!predicate); }

protected:
  using Partition::Partition;
};

} // namespace detail

template <unsigned count, class Parent = void> class thread_block_tile;

template <unsigned count> class thread_block_tile<count, void> : public detail::Tile<count> {
  static_assert(count > 0 && count <= detail::maxBlockThreads && (count & (count - 1)) == 0,
                "the size of a tile is a power of two, up to the size of a block");

public:
  static __host__ __device__ constexpr unsigned num_threads() { return count; }
  static __host__ __device__ constexpr unsigned size() { return count; }

protected:
  friend detail::Access;
  using detail::Tile<count>::Tile;
};

template <unsigned count, class Parent> class thread_block_tile : public thread_block_tile<count> {
  friend detail::Access;
  CU2HIP_LANE_FUNCTION explicit thread_block_tile(detail::State initial)
      : thread_block_tile<count>(initial) {}
};

class coalesced_group : public detail::Partition {
public:
  CU2HIP_LANE_FUNCTION unsigned num_threads() const { return static_cast<unsigned>(state.size); }
  CU2HIP_LANE_FUNCTION unsigned size() const { return num_threads(); }
  CU2HIP_LANE_FUNCTION void sync() const { lanes::synchronize(); }

  template <class T> CU2HIP_LANE_FUNCTION T shfl(const T &value, unsigned rank) const {
    return lanes::read(value,
                       lanes::warpStart() + static_cast<int>(detail::laneOfRank(state.mask, rank)));
  }
  template <class T> CU2HIP_LANE_FUNCTION T shfl_up(const T &value, unsigned delta) const {
    return shfl(value, thread_rank() - delta);
  }
  template <class T> CU2HIP_LANE_FUNCTION T shfl_down(const T &value, unsigned delta) const {
    return shfl(value, thread_rank() + delta);
  }

  CU2HIP_LANE_FUNCTION int any(int predicate) const {
    return cu2hip_any_sync(state.mask, predicate);
  }
  CU2HIP_LANE_FUNCTION int all(int predicate) const {
    return cu2hip_all_sync(state.mask, predicate);
  }
  CU2HIP_LANE_FUNCTION unsigned ballot(int predicate) const {
    return detail::asRanks(state.mask, cu2hip_ballot(predicate));
  }
  template <class T> CU2HIP_LANE_FUNCTION unsigned match_any(T value) const {
    return detail::asRanks(state.mask, cu2hip_match_any_sync(state.mask, value));
  }
  template <class T> CU2HIP_LANE_FUNCTION unsigned match_all(T value, int &predicate) const {
    return detail::asRanks(state.mask, cu2hip_match_all_sync(state.mask, value, &predicate));
  }

private:
  friend detail::Access;
  using Partition::Partition;
};

CU2HIP_LANE_FUNCTION coalesced_group coalesced_threads() {
  return detail::Access::make<coalesced_group>(detail::ofLanes(cu2hip_activemask()));
}

template <unsigned count, class Parent>
CU2HIP_LANE_FUNCTION thread_block_tile<count, Parent> tiled_partition(const Parent &parent) {
  if (count > 32 && std::is_same<Parent, thread_block>::value)
    detail::resetTileBarriers();
  const unsigned rank = static_cast<unsigned>(parent.thread_rank());
  const unsigned total = static_cast<unsigned>(parent.num_threads());
  return detail::Access::make<thread_block_tile<count, Parent>>(
      {count > 32 ? detail::Kind::Warps : detail::Kind::Lanes, count, rank % count,
       detail::lowBits(count) << (cu2hip_lane_id() & ~(count - 1)), (total + count - 1) / count,
       rank / count});
}

/// `size` is a power of two, and at most 32.
CU2HIP_LANE_FUNCTION thread_group tiled_partition(const thread_group &parent, unsigned size) {
  return detail::Access::make<thread_group>(detail::runOf(detail::Access::stateOf(parent), size));
}
CU2HIP_LANE_FUNCTION coalesced_group tiled_partition(const coalesced_group &parent, unsigned size) {
  return detail::Access::make<coalesced_group>(
      detail::runOf(detail::Access::stateOf(parent), size));
}

CU2HIP_LANE_FUNCTION thread_block_tile<1> this_thread() {
  return tiled_partition<1>(this_thread_block());
}

/// `label` is an integer or a pointer. The parts are ranked by their first lanes.
template <class Parent, class Label>
CU2HIP_LANE_FUNCTION coalesced_group labeled_partition(const Parent &parent, Label label) {
  using Bits = std::conditional_t<sizeof(Label) <= 4, unsigned, unsigned long long>;
  const unsigned all = detail::Access::stateOf(parent).mask;
  const unsigned mask = cu2hip_match_any_sync(all, (Bits)label);
  const unsigned leader = static_cast<unsigned>(__builtin_ctz(mask));
  const unsigned leaders = cu2hip_ballot_sync(all, leader == cu2hip_lane_id());
  return detail::Access::make<coalesced_group>(detail::ofLanes(
      mask, detail::countOf(leaders), detail::countOf(leaders & detail::lowBits(leader))));
}

template <class Parent>
CU2HIP_LANE_FUNCTION coalesced_group binary_partition(const Parent &parent, bool predicate) {
  const unsigned all = detail::Access::stateOf(parent).mask;
  const unsigned yes = cu2hip_ballot_sync(all, predicate);
  const unsigned no = cu2hip_ballot_sync(all, !predicate);
  const bool isSplit = yes != 0 && no != 0;
  return detail::Access::make<coalesced_group>(
      detail::ofLanes(predicate ? yes : no, isSplit ? 2 : 1, isSplit && predicate));
}

} // namespace groups
} // namespace cu2hip
#endif
