// cuda::barrier and cuda::latch, as counters that waiters poll, and the copies that complete on a
// barrier. Lanes of one wave run in step, so they must not wait for each other in different
// branches.
#pragma once

#if defined(__NVCC__)
#include <cuda/barrier>
#include <cuda/latch>
#include <cuda/std/barrier>
#include <cuda/std/latch>

#else
#include "../detail/copy.h"
#include "atomic.h"

#include <new>

namespace cuda {
namespace cu2hip_detail {

struct NoCompletion {
  CU2HIP_HOST_DEVICE void operator()() const {}
};

/// Keeps the compiler from moving a wait ahead of the arrivals of other lanes of the wave.
CU2HIP_HOST_DEVICE inline void rejoin() {
#if defined(__HIP_DEVICE_COMPILE__)
  __builtin_amdgcn_wave_barrier();
#endif
}

} // namespace cu2hip_detail

template <thread_scope scope, class Completion = cu2hip_detail::NoCompletion> class barrier {
  // One word holds the phase's parity, the count of each phase, and the arrivals still to come.
  static constexpr uint64_t parityBit = uint64_t(1) << 63, oneExpected = uint64_t(1) << 32;

public:
  using arrival_token = uint64_t;

  barrier() = default;
  CU2HIP_HOST_DEVICE constexpr barrier(ptrdiff_t expected, Completion function = Completion())
      : state(uint64_t(expected) * (oneExpected + 1)), completion(function) {}

  friend CU2HIP_HOST_DEVICE void init(barrier *place, ptrdiff_t expected) {
    new (place) barrier(expected);
  }
  friend CU2HIP_HOST_DEVICE void init(barrier *place, ptrdiff_t expected, Completion function) {
    new (place) barrier(expected, function);
  }
  static CU2HIP_HOST_DEVICE constexpr ptrdiff_t(max)() { return INT32_MAX; }

  CU2HIP_HOST_DEVICE arrival_token arrive(ptrdiff_t count = 1) { return subtract(uint64_t(count)); }
  CU2HIP_HOST_DEVICE void arrive_and_drop() { subtract(oneExpected + 1); }
  CU2HIP_HOST_DEVICE void arrive_and_wait() { wait(arrive()); }
  CU2HIP_HOST_DEVICE void wait(arrival_token &&token) const { wait_parity(token >= parityBit); }
  CU2HIP_HOST_DEVICE void wait_parity(bool parity) const {
    while ((state.load(memory_order_acquire) >= parityBit) == parity)
      cu2hip_detail::pause();
  }

private:
  CU2HIP_HOST_DEVICE arrival_token subtract(uint64_t amount) {
    const uint64_t after = state.fetch_sub(amount, memory_order_acq_rel) - amount;
    if (after % oneExpected == 0) {
      completion();
      state.fetch_add(parityBit + after % parityBit / oneExpected, memory_order_release);
    }
    cu2hip_detail::rejoin();
    return after;
  }

  atomic<uint64_t, scope> state;
  [[no_unique_address]] Completion completion;
};

template <thread_scope scope> class latch {
public:
  CU2HIP_HOST_DEVICE constexpr latch(ptrdiff_t expected) : left(expected) {}
  static CU2HIP_HOST_DEVICE constexpr ptrdiff_t(max)() { return PTRDIFF_MAX; }

  CU2HIP_HOST_DEVICE void count_down(ptrdiff_t count = 1) {
    left.fetch_sub(count, memory_order_release);
  }
  CU2HIP_HOST_DEVICE bool try_wait() const { return left.load(memory_order_acquire) == 0; }
  CU2HIP_HOST_DEVICE void wait() const {
    while (!try_wait())
      cu2hip_detail::pause();
  }
  CU2HIP_HOST_DEVICE void arrive_and_wait(ptrdiff_t count = 1) {
    count_down(count);
    wait();
  }

private:
  atomic<ptrdiff_t, scope> left;
};

namespace std {
template <class Completion = cu2hip_detail::NoCompletion>
using barrier = ::cuda::barrier<thread_scope_system, Completion>;
using latch = ::cuda::latch<thread_scope_system>;
} // namespace std

template <size_t alignment> struct aligned_size_t {
  static constexpr size_t align = alignment;
  size_t value;

  CU2HIP_HOST_DEVICE constexpr explicit aligned_size_t(size_t bytes) : value(bytes) {}
  CU2HIP_HOST_DEVICE constexpr operator size_t() const { return value; }
};

enum class async_contract_fulfillment { none, async };

#if defined(__HIPCC__)
/// `Sync` is a barrier or a pipeline. The copy is complete at once, so the caller's next arrival
/// or commit publishes it.
template <class Size, class Sync>
CU2HIP_HOST_DEVICE async_contract_fulfillment memcpy_async(void *to, const void *from, Size bytes,
                                                           Sync &) {
  cu2hip::copy::share(to, from, static_cast<size_t>(bytes));
  return async_contract_fulfillment::none;
}

template <class Group, class Size, class Sync>
CU2HIP_HOST_DEVICE async_contract_fulfillment memcpy_async(const Group &group, void *to,
                                                           const void *from, Size bytes, Sync &) {
  cu2hip::copy::share(to, from, static_cast<size_t>(bytes), group.thread_rank(), group.size());
  return async_contract_fulfillment::none;
}
#endif

} // namespace cuda
#endif
