/* NCCL's functions for buffers, for every RCCL. For C and C++. Each takes the arguments of the NCCL
 * function that it is named after. */
#pragma once

#include <rccl/rccl.h>

/* Collectives take any device memory. */
static inline ncclResult_t cu2hipNcclMemAlloc(void **pointer, size_t bytes) {
  return hipMalloc(pointer, bytes) == hipSuccess ? ncclSuccess : ncclUnhandledCudaError;
}

static inline ncclResult_t cu2hipNcclMemFree(void *pointer) {
  return hipFree(pointer) == hipSuccess ? ncclSuccess : ncclUnhandledCudaError;
}
