/* What guards on CUDA's version macros take to be true on AMD GPUs. NVIDIA's own macros are never
 * defined, because libraries such as Eigen, glm and Thrust would then take their CUDA paths. */
#ifndef CU2HIP_VERSION_H
#define CU2HIP_VERSION_H

#if defined(__NVCC__) || defined(__HIP_PLATFORM_NVIDIA__)

#ifdef __CUDA_ARCH__
#define CU2HIP_CUDA_ARCH __CUDA_ARCH__
#endif
#define CU2HIP_CUDA_VERSION CUDART_VERSION
#ifdef __NVCC__
#define CU2HIP_CUDACC_VER_MAJOR __CUDACC_VER_MAJOR__
#define CU2HIP_CUDACC_VER_MINOR __CUDACC_VER_MINOR__
#define CU2HIP_CUDACC_VER_BUILD __CUDACC_VER_BUILD__
#endif

#else

/* The two assumptions. Override them with -D. */
#ifdef CU2HIP_COMPUTE_CAPABILITY
#define CU2HIP_COMPUTE_CAPABILITY_IS_NAMED
#else
#define CU2HIP_COMPUTE_CAPABILITY 700
#endif
#ifndef CU2HIP_ASSUMED_CUDA_VERSION
#define CU2HIP_ASSUMED_CUDA_VERSION 12000
#endif

#ifdef __HIP_DEVICE_COMPILE__
#define CU2HIP_CUDA_ARCH CU2HIP_COMPUTE_CAPABILITY
#endif

/* In an #if it is 0 until a HIP header is included, as CUDA's macro is until a CUDA header is. */
#define CU2HIP_CUDA_VERSION (HIP_VERSION_MAJOR ? CU2HIP_ASSUMED_CUDA_VERSION : 0)

#ifdef __HIPCC__
#define CU2HIP_CUDACC_VER_MAJOR (CU2HIP_ASSUMED_CUDA_VERSION / 1000)
#define CU2HIP_CUDACC_VER_MINOR (CU2HIP_ASSUMED_CUDA_VERSION % 1000 / 10)
#define CU2HIP_CUDACC_VER_BUILD 0
#endif

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__ELF__) || (defined(_WIN32) && defined(__clang__))
#include "detail/state/program_wide.h"
#define CU2HIP_SHARES_CAPABILITY

/* A build names the compute capability for its device code only, and its host code must report the
 * same. So files share the highest that one of them was given with -D, and the lowest that one had
 * to fall back to. Both are 0 if there is none. */
extern int cu2hipNamedCapability, cu2hipCapabilityLimit;
CU2HIP_PROGRAM_WIDE int cu2hipNamedCapability;
CU2HIP_PROGRAM_WIDE int cu2hipCapabilityLimit;

#if defined(CU2HIP_COMPUTE_CAPABILITY_IS_NAMED) && !defined(__HIP_DEVICE_COMPILE__)
/* It runs before the program's own constructors, which may ask for the device's properties. */
__attribute__((constructor(101))) static void cu2hipNameComputeCapability(void) {
  if (cu2hipNamedCapability < CU2HIP_COMPUTE_CAPABILITY)
    cu2hipNamedCapability = CU2HIP_COMPUTE_CAPABILITY;
#ifdef CU2HIP_COMPUTE_CAPABILITY_IS_LIMIT
  if (!cu2hipCapabilityLimit || cu2hipCapabilityLimit > CU2HIP_COMPUTE_CAPABILITY)
    cu2hipCapabilityLimit = CU2HIP_COMPUTE_CAPABILITY;
#endif
}
#endif
#endif

/* The program's compute capability, as __CUDA_ARCH__ writes it: 860 for 8.6. */
static __inline__ int cu2hipComputeCapability(void) {
#ifdef CU2HIP_SHARES_CAPABILITY
  if (cu2hipCapabilityLimit)
    return cu2hipCapabilityLimit;
  if (cu2hipNamedCapability)
    return cu2hipNamedCapability;
#endif
  return CU2HIP_COMPUTE_CAPABILITY;
}

#ifdef __cplusplus
}
#endif

#endif
#endif
