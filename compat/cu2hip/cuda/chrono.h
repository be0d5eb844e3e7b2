// cuda::std::chrono: the standard library's durations, and a clock that device code can read.
#pragma once

#if defined(__NVCC__)
#include <cuda/std/chrono>

#else
#include "std.h"

#include <chrono>

#if defined(__HIPCC__)
#include "../ptx_control.h"
#endif

namespace cuda {
namespace std {
namespace chrono {

using ::std::chrono::duration;
using ::std::chrono::duration_cast;
using ::std::chrono::duration_values;
using ::std::chrono::hours;
using ::std::chrono::microseconds;
using ::std::chrono::milliseconds;
using ::std::chrono::minutes;
using ::std::chrono::nanoseconds;
using ::std::chrono::seconds;
using ::std::chrono::time_point;
using ::std::chrono::time_point_cast;
using ::std::chrono::treat_as_floating_point;

#if __cplusplus >= 201703L
using ::std::chrono::abs;
using ::std::chrono::ceil;
using ::std::chrono::floor;
using ::std::chrono::round;
#endif

/// In device code, its epoch is the GPU's own.
struct system_clock {
  using duration = nanoseconds;
  using rep = duration::rep;
  using period = duration::period;
  using time_point = chrono::time_point<system_clock>;
  static constexpr bool is_steady = false;

  static CU2HIP_HOST_DEVICE time_point now() {
#if defined(__HIP_DEVICE_COMPILE__)
    return time_point(duration(cu2hip::ptx::globaltimer().value));
#else
    return time_point(::std::chrono::system_clock::now().time_since_epoch());
#endif
  }
};
using high_resolution_clock = system_clock;

} // namespace chrono

namespace chrono_literals = ::std::chrono_literals;

} // namespace std
} // namespace cuda
#endif
