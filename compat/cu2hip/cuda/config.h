// What the headers of this folder share. They stand in for libcu++, under its own namespace.
#pragma once

#include <cstddef>

#if defined(__HIPCC__)
#include <hip/hip_runtime.h>
#endif

#if defined(__HIPCC__) || defined(__CUDACC__)
#define CU2HIP_HOST_DEVICE __host__ __device__
#else
#define CU2HIP_HOST_DEVICE
#endif

// Before Clang 22, device code can use a deduction guide only if it is marked.
#if defined(__clang__) && __clang_major__ < 22
#define CU2HIP_GUIDE CU2HIP_HOST_DEVICE
#else
#define CU2HIP_GUIDE
#endif

namespace cuda {
enum thread_scope {
  thread_scope_system = 0,
  thread_scope_device = 1,
  thread_scope_block = 2,
  thread_scope_thread = 10
};

namespace cu2hip_detail {

/// Throws on the host. Device code cannot, and traps as libcu++ does.
template <class Exception, class... Arguments>
[[noreturn]] CU2HIP_HOST_DEVICE void fail(Arguments... arguments) {
#if defined(__HIP_DEVICE_COMPILE__) || !defined(__cpp_exceptions)
  (void)sizeof...(arguments);
  __builtin_trap();
#else
  throw Exception(arguments...);
#endif
}

} // namespace cu2hip_detail
} // namespace cuda
