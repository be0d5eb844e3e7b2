/* CUDA's calls that only tune speed, and for which HIP has no control. C and C++. */
#pragma once

#include <hip/hip_runtime_api.h>

/* Takes the place of a call whose whole effect is a hint with this value. */
static inline hipError_t cu2hipDropHint(size_t value) {
  (void)value;
  return hipSuccess;
}

static inline hipError_t cu2hipCtxResetPersistingL2Cache(void) { return hipSuccess; }

/* The flags promise that a mapped resource is only read, or only written. */
static inline hipError_t cu2hipGraphicsResourceSetMapFlags(hipGraphicsResource_t resource,
                                                           unsigned flags) {
  if (!resource)
    return hipErrorInvalidHandle;
  return flags <= hipGraphicsRegisterFlagsWriteDiscard ? hipSuccess : hipErrorInvalidValue;
}

#ifdef __HIP_PLATFORM_NVIDIA__
#define cu2hipStreamSetAttribute(...) hipCUDAErrorTohipError(cudaStreamSetAttribute(__VA_ARGS__))
#elif HIP_VERSION >= 60200000
static inline hipError_t cu2hipStreamSetAttribute(hipStream_t stream, hipLaunchAttributeID id,
                                                  const hipLaunchAttributeValue *value) {
  int isHint = id == hipLaunchAttributeAccessPolicyWindow || id == hipLaunchAttributePriority;
#if HIP_VERSION >= 70100000
  /* The one attribute that HIP takes. */
  if (id == hipLaunchAttributeSynchronizationPolicy)
    return hipStreamSetAttribute(stream, id, value);
  isHint |= id == hipLaunchAttributeMemSyncDomain || id == hipLaunchAttributeMemSyncDomainMap;
#endif
  (void)stream;
  return isHint && value ? hipSuccess : hipErrorInvalidValue;
}
#endif
