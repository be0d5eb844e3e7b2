/* What guards on the version macros of CUDA's math libraries take to be true on AMD GPUs: cuBLAS
 * follows the assumed CUDA version, and the others are those of CUDA 12.0. For C and C++. */
#pragma once

#include "version.h"

#include <hip/hip_version.h>

#define CU2HIP_BLAS_VER_MAJOR (CU2HIP_CUDA_VERSION / 1000)
#define CU2HIP_BLAS_VER_MINOR (CU2HIP_CUDA_VERSION % 1000 / 10)
#define CU2HIP_BLAS_VER_PATCH 0
#define CU2HIP_BLAS_VERSION (CU2HIP_BLAS_VER_MAJOR * 10000 + CU2HIP_BLAS_VER_MINOR * 100)

#define CU2HIP_FFT_VER_MAJOR 11
#define CU2HIP_FFT_VER_MINOR 0
#define CU2HIP_FFT_VER_PATCH 0
#define CU2HIP_FFT_VERSION 11000

#define CU2HIP_RAND_VER_MAJOR 10
#define CU2HIP_RAND_VER_MINOR 3
#define CU2HIP_RAND_VER_PATCH 0
#define CU2HIP_RAND_VERSION 10300

#define CU2HIP_SOLVER_VER_MAJOR 11
#define CU2HIP_SOLVER_VER_MINOR 4
#define CU2HIP_SOLVER_VER_PATCH 0
#define CU2HIP_SOLVER_VERSION 11400

#define CU2HIP_SPARSE_VER_MAJOR 12
#define CU2HIP_SPARSE_VER_MINOR 0
#define CU2HIP_SPARSE_VER_PATCH 0
#define CU2HIP_SPARSE_VERSION 12000
