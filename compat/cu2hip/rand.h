/* hipRAND's host API for C files. Its header names __half, which HIP declares only in C++. */
#pragma once

#include "detail/library_property.h"

#ifdef __cplusplus
#include <hiprand/hiprand.h>
#else
#include <hip/hip_fp16.h>

typedef struct cu2hipDetailHalf {
  unsigned short bits;
} cu2hipDetailHalf;
#define __half cu2hipDetailHalf
#include <hiprand/hiprand.h>
#undef __half
#endif

static inline hiprandStatus_t cu2hiprandGetProperty(hipLibraryPropertyType type, int *value) {
  return cu2hipDetailVersionPart(type, value, HIPRAND_VERSION / 100000,
                                 HIPRAND_VERSION / 100 % 1000, HIPRAND_VERSION % 100)
             ? HIPRAND_STATUS_SUCCESS
             : HIPRAND_STATUS_OUT_OF_RANGE;
}
