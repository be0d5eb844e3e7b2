/* Launches with attributes, which HIP has only from ROCm 7 on, and there without dependent launch.
 * Of the attributes that port, only `cooperative` changes what a launch means. C and C++. */
#pragma once

#include <hip/hip_runtime_api.h>

#ifdef __HIP_PLATFORM_NVIDIA__

#define cu2hipLaunchAttributeIgnore cudaLaunchAttributeIgnore
#define cu2hipLaunchAttributeProgrammaticStreamSerialization                                       \
  cudaLaunchAttributeProgrammaticStreamSerialization
#define cu2hipProgrammaticStreamSerializationAllowed programmaticStreamSerializationAllowed
#define cu2hipLaunchAttribute cudaLaunchAttribute
#define cu2hipLaunchConfig_t cudaLaunchConfig_t
#define cu2hipLaunchKernelExC(...) hipCUDAErrorTohipError(cudaLaunchKernelExC(__VA_ARGS__))
#define cu2hipLaunchKernelEx(...) hipCUDAErrorTohipError(cudaLaunchKernelEx(__VA_ARGS__))
#define cu2hipGridDependencySynchronize cudaGridDependencySynchronize
#define cu2hipTriggerProgrammaticLaunchCompletion cudaTriggerProgrammaticLaunchCompletion

#else

/* CUDA's values, which HIP leaves free. */
#define cu2hipLaunchAttributeIgnore ((hipLaunchAttributeID)0)
#define cu2hipLaunchAttributeProgrammaticStreamSerialization ((hipLaunchAttributeID)6)
/* HIP's union has no member for it, and any of its ints will do. */
#define cu2hipProgrammaticStreamSerializationAllowed cooperative

typedef struct {
  hipLaunchAttributeID id;
  hipLaunchAttributeValue val;
} cu2hipLaunchAttribute;

typedef struct {
  dim3 gridDim;
  dim3 blockDim;
  size_t dynamicSmemBytes;
  hipStream_t stream;
  cu2hipLaunchAttribute *attrs;
  unsigned numAttrs;
} cu2hipLaunchConfig_t;

static inline hipError_t cu2hipLaunchKernelExC(const cu2hipLaunchConfig_t *config,
                                               const void *kernel, void **arguments) {
  int isCooperative = 0;
  unsigned index;
  if (!config || (config->numAttrs != 0 && !config->attrs))
    return hipErrorInvalidValue;
  for (index = 0; index < config->numAttrs; ++index)
    if (config->attrs[index].id == hipLaunchAttributeCooperative)
      isCooperative = config->attrs[index].val.cooperative;
  if (isCooperative)
    return hipLaunchCooperativeKernel(kernel, config->gridDim, config->blockDim, arguments,
                                      (unsigned)config->dynamicSmemBytes, config->stream);
  return hipLaunchKernel(kernel, config->gridDim, config->blockDim, arguments,
                         config->dynamicSmemBytes, config->stream);
}

#ifdef __cplusplus
/* Each argument is converted to the type of the kernel's parameter, as in a call. */
template <class... Parameters, class... Arguments>
static inline hipError_t cu2hipLaunchKernelEx(const cu2hipLaunchConfig_t *config,
                                              void (*kernel)(Parameters...),
                                              Arguments &&...arguments) {
  return [&](Parameters... values) {
    void *addresses[] = {const_cast<void *>(static_cast<const void *>(&values))..., nullptr};
    return cu2hipLaunchKernelExC(config, reinterpret_cast<const void *>(kernel), addresses);
  }(static_cast<Arguments &&>(arguments)...);
}
#endif

#ifdef __HIP__
/* The kernel before has ended, and the next will not start early: there is nothing to do. */
static inline __device__ void cu2hipGridDependencySynchronize() {}
static inline __device__ void cu2hipTriggerProgrammaticLaunchCompletion() {}
#endif

#endif
