/* The warp size that the host sees: 32, as in the kernels that use warp.h. C and C++. */
#pragma once

#include <hip/hip_runtime_api.h>

static inline int cu2hipWarpSize(int waveSize) { return waveSize > 32 ? 32 : waveSize; }

static inline hipError_t cu2hipDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute,
                                                  int device) {
  hipError_t status = hipDeviceGetAttribute(value, attribute, device);
  if (status == hipSuccess && attribute == hipDeviceAttributeWarpSize)
    *value = cu2hipWarpSize(*value);
  return status;
}
