/* CUDA's names for the rounding modes, which some conversions take as an argument. */
#pragma once

#if defined(__NVCC__) || defined(__HIP_PLATFORM_NVIDIA__)
#include <device_types.h>
#else
enum cudaRoundMode { cudaRoundNearest, cudaRoundZero, cudaRoundPosInf, cudaRoundMinInf };
#endif
