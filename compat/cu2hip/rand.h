/* hipRAND's host API for C files. Its header names __half, which HIP declares only in C++. */
#pragma once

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
