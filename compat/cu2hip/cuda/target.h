/* <nv/target>: code for the host, the device or a compute capability. Each condition is 0 or 1. */
#pragma once

#if defined(__NVCC__)
#include <nv/target>

#else
#if defined(__HIPCC__)
#include "../version.h"
#endif

#if defined(__CUDA_ARCH__)
#define CU2HIP_TARGET_ARCH __CUDA_ARCH__
#elif defined(CU2HIP_CUDA_ARCH)
#define CU2HIP_TARGET_ARCH CU2HIP_CUDA_ARCH
#else
#define CU2HIP_TARGET_ARCH 0
#endif

#define NV_ANY_TARGET 1
#define NV_NO_TARGET 0
/* The features of one NVIDIA chip alone, such as wgmma. */
#define NV_HAS_FEATURE_SM_90a 0
#define NV_HAS_FEATURE_SM_100a 0

#if CU2HIP_TARGET_ARCH
#define NV_IS_HOST 0
#define NV_IS_DEVICE 1
#else
#define NV_IS_HOST 1
#define NV_IS_DEVICE 0
#endif

#if CU2HIP_TARGET_ARCH >= 350
#define NV_PROVIDES_SM_35 1
#else
#define NV_PROVIDES_SM_35 0
#endif
#if CU2HIP_TARGET_ARCH >= 500
#define NV_PROVIDES_SM_50 1
#else
#define NV_PROVIDES_SM_50 0
#endif
#if CU2HIP_TARGET_ARCH >= 530
#define NV_PROVIDES_SM_53 1
#else
#define NV_PROVIDES_SM_53 0
#endif
#if CU2HIP_TARGET_ARCH >= 600
#define NV_PROVIDES_SM_60 1
#else
#define NV_PROVIDES_SM_60 0
#endif
#if CU2HIP_TARGET_ARCH >= 610
#define NV_PROVIDES_SM_61 1
#else
#define NV_PROVIDES_SM_61 0
#endif
#if CU2HIP_TARGET_ARCH >= 700
#define NV_PROVIDES_SM_70 1
#else
#define NV_PROVIDES_SM_70 0
#endif
#if CU2HIP_TARGET_ARCH >= 720
#define NV_PROVIDES_SM_72 1
#else
#define NV_PROVIDES_SM_72 0
#endif
#if CU2HIP_TARGET_ARCH >= 750
#define NV_PROVIDES_SM_75 1
#else
#define NV_PROVIDES_SM_75 0
#endif
#if CU2HIP_TARGET_ARCH >= 800
#define NV_PROVIDES_SM_80 1
#else
#define NV_PROVIDES_SM_80 0
#endif
#if CU2HIP_TARGET_ARCH >= 860
#define NV_PROVIDES_SM_86 1
#else
#define NV_PROVIDES_SM_86 0
#endif
#if CU2HIP_TARGET_ARCH >= 890
#define NV_PROVIDES_SM_89 1
#else
#define NV_PROVIDES_SM_89 0
#endif
#if CU2HIP_TARGET_ARCH >= 900
#define NV_PROVIDES_SM_90 1
#else
#define NV_PROVIDES_SM_90 0
#endif
#if CU2HIP_TARGET_ARCH >= 1000
#define NV_PROVIDES_SM_100 1
#else
#define NV_PROVIDES_SM_100 0
#endif
#if CU2HIP_TARGET_ARCH >= 1200
#define NV_PROVIDES_SM_120 1
#else
#define NV_PROVIDES_SM_120 0
#endif

#if CU2HIP_TARGET_ARCH == 600
#define NV_IS_EXACTLY_SM_60 1
#else
#define NV_IS_EXACTLY_SM_60 0
#endif
#if CU2HIP_TARGET_ARCH == 700
#define NV_IS_EXACTLY_SM_70 1
#else
#define NV_IS_EXACTLY_SM_70 0
#endif
#if CU2HIP_TARGET_ARCH == 750
#define NV_IS_EXACTLY_SM_75 1
#else
#define NV_IS_EXACTLY_SM_75 0
#endif
#if CU2HIP_TARGET_ARCH == 800
#define NV_IS_EXACTLY_SM_80 1
#else
#define NV_IS_EXACTLY_SM_80 0
#endif
#if CU2HIP_TARGET_ARCH == 860
#define NV_IS_EXACTLY_SM_86 1
#else
#define NV_IS_EXACTLY_SM_86 0
#endif
#if CU2HIP_TARGET_ARCH == 890
#define NV_IS_EXACTLY_SM_89 1
#else
#define NV_IS_EXACTLY_SM_89 0
#endif
#if CU2HIP_TARGET_ARCH == 900
#define NV_IS_EXACTLY_SM_90 1
#else
#define NV_IS_EXACTLY_SM_90 0
#endif

#define CU2HIP_TARGET_BLOCK(...) {__VA_ARGS__}
#define CU2HIP_TARGET_0(yes, no, ...) CU2HIP_TARGET_BLOCK no
#define CU2HIP_TARGET_1(yes, no, ...) CU2HIP_TARGET_BLOCK yes
#define CU2HIP_TARGET_IF(condition, ...) CU2HIP_TARGET_##condition(__VA_ARGS__, (), ())
#define NV_IF_TARGET(condition, ...) CU2HIP_TARGET_IF(condition, __VA_ARGS__)
#define NV_IF_ELSE_TARGET(condition, yes, no) CU2HIP_TARGET_IF(condition, yes, no)

/* The first of up to six pairs whose condition holds. */
#define CU2HIP_TARGET_PICK_0(yes, no) no
#define CU2HIP_TARGET_PICK_1(yes, no) yes
#define CU2HIP_TARGET_PICK(condition, yes, no) CU2HIP_TARGET_PICK_##condition(yes, no)
#define CU2HIP_TARGET_FIRST(a, A, b, B, c, C, d, D, e, E, f, F, ...)                               \
  NV_IF_ELSE_TARGET(                                                                               \
      a, A,                                                                                        \
      CU2HIP_TARGET_PICK(                                                                          \
          b, B,                                                                                    \
          CU2HIP_TARGET_PICK(                                                                      \
              c, C,                                                                                \
              CU2HIP_TARGET_PICK(d, D, CU2HIP_TARGET_PICK(e, E, CU2HIP_TARGET_PICK(f, F, ()))))))
#define NV_DISPATCH_TARGET(...)                                                                    \
  CU2HIP_TARGET_FIRST(__VA_ARGS__, 0, (), 0, (), 0, (), 0, (), 0, (), 0)
#endif
