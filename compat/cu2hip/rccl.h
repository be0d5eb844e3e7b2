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

/* A hint: registration spares a copy, and collectives take a buffer without it. */
static inline ncclResult_t cu2hipNcclCommRegister(ncclComm_t communicator, void *buffer,
                                                  size_t bytes, void **handle) {
#if NCCL_VERSION_CODE >= 21900
  return ncclCommRegister(communicator, buffer, bytes, handle);
#else
  (void)bytes;
  if (!communicator || !handle)
    return ncclInvalidArgument;
  *handle = buffer;
  return ncclSuccess;
#endif
}

static inline ncclResult_t cu2hipNcclCommDeregister(ncclComm_t communicator, void *handle) {
#if NCCL_VERSION_CODE >= 21900
  return ncclCommDeregister(communicator, handle);
#else
  (void)handle;
  return communicator ? ncclSuccess : ncclInvalidArgument;
#endif
}
