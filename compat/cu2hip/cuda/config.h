// What the headers of this folder share. They stand in for libcu++, under its own namespace.
#pragma once

#include <cstddef>

#if defined(__HIPCC__)
#include <hip/hip_runtime.h>

#define CU2HIP_HOST_DEVICE __host__ __device__
#else
#define CU2HIP_HOST_DEVICE
#endif

namespace cuda {
enum thread_scope {
  thread_scope_system = 0,
  thread_scope_device = 1,
  thread_scope_block = 2,
  thread_scope_thread = 10
};
} // namespace cuda
