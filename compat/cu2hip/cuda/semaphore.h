// cuda's semaphores, with their scopes, and the same in cuda::std.
#pragma once

#if defined(__NVCC__)
#include <cuda/semaphore>
#include <cuda/std/semaphore>

#else
#include "atomic.h"
#include "chrono.h"

namespace cuda {

template <thread_scope scope, ptrdiff_t most = INT_MAX> class counting_semaphore {
public:
  CU2HIP_HOST_DEVICE constexpr counting_semaphore(ptrdiff_t count = 0) : free(count) {}
  static CU2HIP_HOST_DEVICE constexpr ptrdiff_t(max)() { return most; }

  CU2HIP_HOST_DEVICE void release(ptrdiff_t count = 1) {
    free.fetch_add(count, memory_order_release);
  }
  CU2HIP_HOST_DEVICE bool try_acquire() {
    ptrdiff_t seen = free.load(memory_order_relaxed);
    while (seen > 0)
      if (free.compare_exchange_strong(seen, seen - 1, memory_order_acquire))
        return true;
    return false;
  }
  CU2HIP_HOST_DEVICE void acquire() {
    while (!try_acquire())
      cu2hip_detail::pause();
  }
  template <class Time> CU2HIP_HOST_DEVICE bool try_acquire_until(const Time &end) {
    while (!try_acquire())
      if (Time::clock::now() >= end)
        return false;
    return true;
  }
  template <class Duration> CU2HIP_HOST_DEVICE bool try_acquire_for(const Duration &limit) {
    return try_acquire_until(std::chrono::system_clock::now() + limit);
  }

private:
  atomic<ptrdiff_t, scope> free;
};
template <thread_scope scope> using binary_semaphore = counting_semaphore<scope, 1>;

namespace std {
template <ptrdiff_t most = INT_MAX>
using counting_semaphore = cuda::counting_semaphore<thread_scope_system, most>;
using binary_semaphore = counting_semaphore<1>;
} // namespace std

} // namespace cuda
#endif
