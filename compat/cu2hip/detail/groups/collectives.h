// What the threads of a group compute together: reductions, scans, copies and single calls.
#pragma once

#if defined(__HIPCC__) && !defined(__NVCC__)
#include "../copy.h"
#include "partitions.h"

#include <atomic>
#include <utility>

namespace cu2hip {
namespace groups {

// `less` and `greater` give one of their operands, where the standard's give a bool.
#define CU2HIP_GROUP_OPERATOR(name, result, fetch)                                                 \
  template <class T> struct name {                                                                 \
    CU2HIP_LANE_FUNCTION T operator()(T a, T b) const { return result; }                           \
  };                                                                                               \
  namespace detail {                                                                               \
  template <class Atomic, class T, class U>                                                        \
  CU2HIP_LANE_FUNCTION T update(Atomic &atomic, T value, name<U>) {                                \
    return atomic.fetch(value, std::memory_order_relaxed);                                         \
  }                                                                                                \
  }
CU2HIP_GROUP_OPERATOR(plus, a + b, fetch_add)
CU2HIP_GROUP_OPERATOR(less, b < a ? b : a, fetch_min)
CU2HIP_GROUP_OPERATOR(greater, a < b ? b : a, fetch_max)
CU2HIP_GROUP_OPERATOR(bit_and, a &b, fetch_and)
CU2HIP_GROUP_OPERATOR(bit_or, a | b, fetch_or)
CU2HIP_GROUP_OPERATOR(bit_xor, a ^ b, fetch_xor)
#undef CU2HIP_GROUP_OPERATOR

namespace detail {

template <class Atomic, class T, class Operation>
CU2HIP_LANE_FUNCTION T update(Atomic &atomic, T value, Operation operation) {
  T old = atomic.load(std::memory_order_relaxed);
  while (!atomic.compare_exchange_weak(old, operation(old, value), std::memory_order_relaxed)) {
  }
  return old;
}

/// The standard library's declval is a host function.
template <class T> __host__ __device__ T &some();

template <class T, class Operation>
using Result = std::decay_t<decltype(some<Operation>()(some<T>(), some<T>()))>;

template <class T, class Operation>
CU2HIP_LANE_FUNCTION T fold(const T *values, unsigned count, Operation &operation) {
  T result = values[0];
  for (unsigned index = 1; index < count; ++index)
    result = operation(result, values[index]);
  return result;
}

CU2HIP_LANE_FUNCTION Tile<32> ownWarp() { return tiled_partition<32>(this_thread_block()); }

template <unsigned count, class T, class Operation>
CU2HIP_LANE_FUNCTION T reduceIn(const Tile<count, true> &tile, T value, Operation &operation) {
#pragma unroll
  for (unsigned bit = count / 2; bit > 0; bit /= 2)
    value = operation(value, tile.shfl_xor(value, bit));
  return value;
}

template <unsigned count, class T, class Operation>
CU2HIP_LANE_FUNCTION T reduceIn(const Tile<count, false> &, T value, Operation &operation) {
  return acrossWarps<count>(reduceIn(ownWarp(), value, operation), cu2hip_lane_id() == 0,
                            [&](const T *totals) { return fold(totals, count / 32, operation); });
}

template <class T, class Operation>
CU2HIP_LANE_FUNCTION T reduceIn(const coalesced_group &group, T value, Operation &operation) {
  return lanes::reduce(Access::stateOf(group).mask, lanes::warpStart(), value,
                       [&](T a, T b) -> T { return operation(a, b); });
}

/// `exclusive` is T{} in the first thread, as in CUDA.
template <class T> struct Scan {
  T inclusive, exclusive;
};

/// Groups that differ in size take the same `width` steps, so that they stay together.
template <unsigned width, class Group, class T, class Operation>
CU2HIP_LANE_FUNCTION Scan<T> scanLanes(const Group &group, T value, Operation &operation) {
#pragma unroll
  for (unsigned delta = 1; delta < width; delta *= 2) {
    const T earlier = group.shfl_up(value, delta);
    if (group.thread_rank() >= delta)
      value = operation(earlier, value);
  }
  const T previous = group.shfl_up(value, 1);
  return {value, group.thread_rank() == 0 ? T{} : previous};
}

template <unsigned count, class T, class Operation>
CU2HIP_LANE_FUNCTION Scan<T> scanIn(const Tile<count, true> &tile, T value, Operation &operation) {
  return scanLanes<count>(tile, value, operation);
}

template <class T, class Operation>
CU2HIP_LANE_FUNCTION Scan<T> scanIn(const coalesced_group &group, T value, Operation &operation) {
  return scanLanes<32>(group, value, operation);
}

template <unsigned count, class T, class Operation>
CU2HIP_LANE_FUNCTION Scan<T> scanIn(const Tile<count, false> &tile, T value, Operation &operation) {
  const Scan<T> own = scanIn(ownWarp(), value, operation);
  const unsigned warp = tile.thread_rank() / 32;
  const T carry = acrossWarps<count>(own.inclusive, cu2hip_lane_id() == 31, [&](const T *totals) {
    return fold(totals, warp, operation);
  });
  if (warp == 0)
    return own;
  return {T(operation(carry, own.inclusive)),
          cu2hip_lane_id() == 0 ? carry : T(operation(carry, own.exclusive))};
}

/// A scan that starts from what `atomic` holds, and leaves its total there.
template <class Group, class Atomic, class T, class Operation>
CU2HIP_LANE_FUNCTION Scan<T> scanFrom(const Group &group, Atomic &atomic, T value,
                                      Operation &operation) {
  const Scan<T> own = scanIn(group, value, operation);
  const unsigned last = group.num_threads() - 1;
  T start{};
  if (group.thread_rank() == last)
    start = update(atomic, own.inclusive, operation);
  start = group.shfl(start, last);
  return {T(operation(start, own.inclusive)),
          group.thread_rank() == 0 ? start : T(operation(start, own.exclusive))};
}

} // namespace detail

template <class Group, class T, class Operation>
CU2HIP_LANE_FUNCTION auto reduce(const Group &group, T value, Operation operation) {
  return detail::reduceIn(group, detail::Result<T, Operation>(value), operation);
}

template <class Group, class Atomic, class T, class Operation>
CU2HIP_LANE_FUNCTION void reduce_update_async(const Group &group, Atomic &&atomic, T value,
                                              Operation operation) {
  const auto total = groups::reduce(group, value, operation);
  if (group.thread_rank() == 0)
    detail::update(atomic, total, operation);
}

template <class Group, class Atomic, class T, class Operation,
          class = decltype(detail::some<Atomic>().load())>
CU2HIP_LANE_FUNCTION void reduce_store_async(const Group &group, Atomic &&atomic, T value,
                                             Operation operation) {
  const auto total = groups::reduce(group, value, operation);
  if (group.thread_rank() == 0)
    atomic.store(total, std::memory_order_relaxed);
}

template <class Group, class Total, class T, class Operation>
CU2HIP_LANE_FUNCTION void reduce_store_async(const Group &group, Total *destination, T value,
                                             Operation operation) {
  const auto total = groups::reduce(group, value, operation);
  if (group.thread_rank() == 0)
    *destination = total;
}

#define CU2HIP_GROUP_SCANS(kind)                                                                   \
  template <class Group, class T, class Operation = plus<T>>                                       \
  CU2HIP_LANE_FUNCTION auto kind##_scan(const Group &group, T value, Operation operation = {}) {   \
    return detail::scanIn(group, detail::Result<T, Operation>(value), operation).kind;             \
  }                                                                                                \
  template <class Group, class Atomic, class T, class Operation = plus<T>>                         \
  CU2HIP_LANE_FUNCTION auto kind##_scan_update(const Group &group, Atomic &&atomic, T value,       \
                                               Operation operation = {}) {                         \
    return detail::scanFrom(group, atomic, detail::Result<T, Operation>(value), operation).kind;   \
  }
CU2HIP_GROUP_SCANS(inclusive)
CU2HIP_GROUP_SCANS(exclusive)
#undef CU2HIP_GROUP_SCANS

template <class Group, class T, class Size>
CU2HIP_LANE_FUNCTION void memcpy_async(const Group &group, T *to, const T *from,
                                       const Size &bytes) {
  copy::share(to, from, static_cast<size_t>(bytes), group.thread_rank(), group.num_threads());
}

/// This form counts elements, and copies as many as both sides hold.
template <class Group, class T, class Room, class Count>
CU2HIP_LANE_FUNCTION void memcpy_async(const Group &group, T *to, const Room &room, const T *from,
                                       const Count &count) {
  const size_t wanted = static_cast<size_t>(count), most = static_cast<size_t>(room);
  groups::memcpy_async(group, to, from, (wanted < most ? wanted : most) * sizeof(T));
}

template <class Group> CU2HIP_LANE_FUNCTION void wait(const Group &group) { group.sync(); }
template <unsigned stages, class Group> CU2HIP_LANE_FUNCTION void wait_prior(const Group &group) {
  group.sync();
}

template <class Group, class Function, class... Arguments>
CU2HIP_LANE_FUNCTION void invoke_one(const Group &group, Function &&function,
                                     Arguments &&...arguments) {
  if (group.thread_rank() == 0)
    function(std::forward<Arguments>(arguments)...);
}

template <class Group, class Function, class... Arguments>
CU2HIP_LANE_FUNCTION auto invoke_one_broadcast(const Group &group, Function &&function,
                                               Arguments &&...arguments) {
  std::decay_t<decltype(function(std::forward<Arguments>(arguments)...))> result{};
  if (group.thread_rank() == 0)
    result = function(std::forward<Arguments>(arguments)...);
  return group.shfl(result, 0);
}

} // namespace groups
} // namespace cu2hip
#endif
