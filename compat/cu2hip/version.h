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
#ifndef CU2HIP_COMPUTE_CAPABILITY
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

#endif
#endif
