/* The driver API's old way to launch: the block, the shared memory and the arguments are set on a
 * function one call at a time, and stay set. For C and C++. */
#pragma once

#include "default_stream.h"
#include "detail/state/program_wide.h"
#include <stdlib.h>
#include <string.h>

typedef struct cu2hipDetailLaunchState {
  struct cu2hipDetailLaunchState *next;
  hipFunction_t function;
  unsigned block[3];
  unsigned sharedBytes;
  size_t argumentBytes;
  /* CUDA's limit. */
  unsigned char arguments[4096];
} cu2hipDetailLaunchState;

#ifdef __cplusplus
extern "C" {
#endif
extern cu2hipDetailLaunchState *cu2hipDetailFirstLaunchState;
/* NOLINTNEXTLINE(misc-definitions-in-headers) */
CU2HIP_PROGRAM_WIDE cu2hipDetailLaunchState *cu2hipDetailFirstLaunchState = NULL;
#ifdef __cplusplus
}
#endif

/* The list only grows, so threads can share it without a lock. */
static inline hipError_t cu2hipDetailFindLaunchState(hipFunction_t function,
                                                     cu2hipDetailLaunchState **found) {
  cu2hipDetailLaunchState **list = &cu2hipDetailFirstLaunchState;
  cu2hipDetailLaunchState *first = __atomic_load_n(list, __ATOMIC_ACQUIRE);
  if (!function)
    return hipErrorInvalidHandle;
  for (;;) {
    for (*found = first; *found; *found = (*found)->next)
      if ((*found)->function == function)
        return hipSuccess;
    *found = (cu2hipDetailLaunchState *)calloc(1, sizeof **found);
    if (!*found)
      return hipErrorOutOfMemory;
    (*found)->next = first;
    (*found)->function = function;
    if (__atomic_compare_exchange_n(list, &first, *found, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE))
      return hipSuccess;
    free(*found);
  }
}

static inline hipError_t cu2hipFuncSetBlockShape(hipFunction_t function, int x, int y, int z) {
  cu2hipDetailLaunchState *state;
  hipError_t status = cu2hipDetailFindLaunchState(function, &state);
  if (status != hipSuccess)
    return status;
  if (x < 1 || y < 1 || z < 1)
    return hipErrorInvalidValue;
  state->block[0] = (unsigned)x;
  state->block[1] = (unsigned)y;
  state->block[2] = (unsigned)z;
  return hipSuccess;
}

static inline hipError_t cu2hipFuncSetSharedSize(hipFunction_t function, unsigned bytes) {
  cu2hipDetailLaunchState *state;
  hipError_t status = cu2hipDetailFindLaunchState(function, &state);
  if (status == hipSuccess)
    state->sharedBytes = bytes;
  return status;
}

static inline hipError_t cu2hipParamSetSize(hipFunction_t function, unsigned bytes) {
  cu2hipDetailLaunchState *state;
  hipError_t status = cu2hipDetailFindLaunchState(function, &state);
  if (status != hipSuccess)
    return status;
  if (bytes > sizeof state->arguments)
    return hipErrorInvalidValue;
  state->argumentBytes = bytes;
  return hipSuccess;
}

static inline hipError_t cu2hipParamSetv(hipFunction_t function, int offset, const void *value,
                                         unsigned bytes) {
  cu2hipDetailLaunchState *state;
  hipError_t status = cu2hipDetailFindLaunchState(function, &state);
  if (status != hipSuccess)
    return status;
  if (!value || offset < 0 || (size_t)offset + bytes > sizeof state->arguments)
    return hipErrorInvalidValue;
  memcpy(state->arguments + offset, value, bytes);
  return hipSuccess;
}

static inline hipError_t cu2hipParamSeti(hipFunction_t function, int offset, unsigned value) {
  return cu2hipParamSetv(function, offset, &value, sizeof value);
}

static inline hipError_t cu2hipParamSetf(hipFunction_t function, int offset, float value) {
  return cu2hipParamSetv(function, offset, &value, sizeof value);
}

static inline hipError_t cu2hipLaunchGridAsync(hipFunction_t function, int width, int height,
                                               hipStream_t stream) {
  cu2hipDetailLaunchState *state;
  hipError_t status = cu2hipDetailFindLaunchState(function, &state);
  if (status != hipSuccess)
    return status;
  if (width < 1 || height < 1)
    return hipErrorInvalidValue;
  void *extra[] = {HIP_LAUNCH_PARAM_BUFFER_POINTER, state->arguments, HIP_LAUNCH_PARAM_BUFFER_SIZE,
                   &state->argumentBytes, HIP_LAUNCH_PARAM_END};
  return hipModuleLaunchKernel(function, (unsigned)width, (unsigned)height, 1, state->block[0],
                               state->block[1], state->block[2], state->sharedBytes, stream, NULL,
                               extra);
}

static inline hipError_t cu2hipLaunchGrid(hipFunction_t function, int width, int height) {
  return cu2hipLaunchGridAsync(function, width, height, NULL);
}

static inline hipError_t cu2hipLaunch(hipFunction_t function) {
  return cu2hipLaunchGrid(function, 1, 1);
}
