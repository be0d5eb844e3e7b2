/* A device's limits, and the stack of kernels whose calls the compiler cannot follow. C and C++. */
#pragma once

#include "detail/calls.h"
#include "detail/state/program_wide.h"

#ifdef __HIP_PLATFORM_NVIDIA__

#define cu2hipDeviceSetLimit hipDeviceSetLimit
#define cu2hipDeviceGetLimit hipDeviceGetLimit
#define CU2HIP_CALL_STACK(bytes) static_assert(true, "")

#define cu2hipLimitPendingLaunchCount cudaLimitDevRuntimePendingLaunchCount
#define cu2hipLimitSyncDepth cudaLimitDevRuntimeSyncDepth

#else

/* The limits of launches from kernels, with CUDA's numbers. */
#define cu2hipLimitSyncDepth ((enum hipLimit_t)3)
#define cu2hipLimitPendingLaunchCount ((enum hipLimit_t)4)

typedef struct cu2hipDetailLimits {
  /* The largest CU2HIP_CALL_STACK. */
  size_t leastStack;
  /* What the program set, or 0. HIP's printf needs no buffer, and HIP refuses this limit. */
  size_t printfBuffer;
  /* What the program set, or 0. */
  size_t pendingLaunches;
} cu2hipDetailLimits;

#ifdef __cplusplus
extern "C" {
#endif
extern cu2hipDetailLimits cu2hipDetailProgramLimits;
/* NOLINTNEXTLINE(misc-definitions-in-headers) */
CU2HIP_PROGRAM_WIDE cu2hipDetailLimits cu2hipDetailProgramLimits;
#ifdef __cplusplus
}
#endif

static inline hipError_t cu2hipDeviceSetLimit(enum hipLimit_t limit, size_t value) {
  if (limit == hipLimitPrintfFifoSize) {
    cu2hipDetailProgramLimits.printfBuffer = value;
    return hipSuccess;
  }
  if (limit == cu2hipLimitPendingLaunchCount)
    cu2hipDetailProgramLimits.pendingLaunches = value;
  if (limit == cu2hipLimitPendingLaunchCount || limit == cu2hipLimitSyncDepth)
    return hipSuccess;
  /* CUDA, too, enlarges the stack to what a kernel is known to need. */
  if (limit == hipLimitStackSize && value < cu2hipDetailProgramLimits.leastStack)
    value = cu2hipDetailProgramLimits.leastStack;
  return hipDeviceSetLimit(limit, value);
}

static inline hipError_t cu2hipDeviceGetLimit(size_t *value, enum hipLimit_t limit) {
  if (limit == cu2hipLimitPendingLaunchCount && value) {
    *value = cu2hipDetailProgramLimits.pendingLaunches ? cu2hipDetailProgramLimits.pendingLaunches
                                                       : 2048;
    return hipSuccess;
  }
  if (limit != hipLimitPrintfFifoSize || !value)
    return hipDeviceGetLimit(value, limit);
  *value = cu2hipDetailProgramLimits.printfBuffer ? cu2hipDetailProgramLimits.printfBuffer
                                                  : (size_t)1 << 20;
  return hipSuccess;
}

static inline void cu2hipDetailReserveStack(size_t bytes) {
  const hipError_t earlier = hipPeekAtLastError();
  int count = 0, current = 0, device;
  if (bytes <= cu2hipDetailProgramLimits.leastStack)
    return;
  cu2hipDetailProgramLimits.leastStack = bytes;
  if (hipGetDeviceCount(&count) == hipSuccess && hipGetDevice(&current) == hipSuccess) {
    for (device = 0; device < count; ++device) {
      size_t present = 0;
      if (hipSetDevice(device) == hipSuccess &&
          hipDeviceGetLimit(&present, hipLimitStackSize) == hipSuccess && present < bytes)
        (void)hipDeviceSetLimit(hipLimitStackSize, bytes);
    }
    (void)hipSetDevice(current);
  }
  cu2hipDetailForgetError(earlier);
}

/* At file scope: gives a thread at least `bytes` of stack, on every device, if its kernel recurses
 * or calls through a pointer or a virtual function. nvcc sizes that stack from the possible
 * callees; HIP gives it 1 KiB. This starts HIP before main, and after last_error.h has acted. */
#ifdef __HIP_DEVICE_COMPILE__
#define CU2HIP_CALL_STACK(bytes) static_assert(true, "")
#else
#define CU2HIP_CALL_STACK(bytes) CU2HIP_DETAIL_CALL_STACK(bytes, __COUNTER__)
#define CU2HIP_DETAIL_CALL_STACK(bytes, number) CU2HIP_DETAIL_NUMBERED_CALL_STACK(bytes, number)
#define CU2HIP_DETAIL_NUMBERED_CALL_STACK(bytes, number)                                           \
  __attribute__((constructor(102))) static void cu2hipDetailCallStack##number() {                  \
    cu2hipDetailReserveStack(bytes);                                                               \
  }                                                                                                \
  static_assert(true, "")
#endif

#endif
