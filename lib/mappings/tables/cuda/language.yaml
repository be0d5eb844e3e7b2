# CUDA C++ itself: qualifiers, built-in variables, vector types, and the macros that code tests.
format: 1
library: language
title: CUDA C++ language
implicit: true
since: "5.0"

gaps:
  clusters:
    why: AMD GPUs have no thread block clusters.
    instead: Exchange data through global memory, with a cooperative launch or a second kernel.

macros:
  __host__: {hip: __host__, declare: "#define __host__ __CU2HIP_ATTRIBUTE(host)"}
  __device__: {hip: __device__, declare: "#define __device__ __CU2HIP_ATTRIBUTE(device)"}
  __global__: {hip: __global__, declare: "#define __global__ __CU2HIP_ATTRIBUTE(global)"}
  __shared__: {hip: __shared__, declare: "#define __shared__ __CU2HIP_ATTRIBUTE(shared)"}
  __constant__: {hip: __constant__, declare: "#define __constant__ __CU2HIP_ATTRIBUTE(constant)"}
  __managed__: {hip: __managed__, declare: "#define __managed__ __CU2HIP_ATTRIBUTE(device)"}
  __forceinline__: {hip: __forceinline__, value: __inline__}
  __noinline__: {hip: __noinline__, declare: none}
  __align__: {hip: __align__, declare: "#define __align__(n) __attribute__((aligned(n)))"}
  __builtin_align__: {hip: __align__, declare: "#define __builtin_align__(n) __align__(n)"}
  __launch_bounds__: {hip: __launch_bounds__, declare: "#define __launch_bounds__(...) __CU2HIP_ATTRIBUTE(launch_bounds(__VA_ARGS__))"}
  __device_builtin__: {drop: true, value: ""}
  __inline_hint__: {drop: true, value: ""}
  __nv_pure__: {drop: true, value: ""}
  __grid_constant__:
    drop: true
    value: ""
    note: the qualifier is dropped, so a thread that takes the parameter's address may get its own copy.
  __maxnreg__:
    drop: true
    declare: "#define __maxnreg__(n)"
    note: the limit is dropped, since it counts NVIDIA's registers.
  __nv_is_extended_device_lambda_closure_type:
    hip: CU2HIP_IS_DEVICE_LAMBDA
    include: &lambdas cu2hip/lambda_traits.h
    declare: "#define __nv_is_extended_device_lambda_closure_type(...) false"
  __nv_is_extended_device_lambda_with_preserved_return_type:
    hip: CU2HIP_IS_DEVICE_LAMBDA
    include: *lambdas
    declare: "#define __nv_is_extended_device_lambda_with_preserved_return_type(...) false"
  __nv_is_extended_host_device_lambda_closure_type:
    hip: CU2HIP_IS_HOST_DEVICE_LAMBDA
    include: *lambdas
    declare: "#define __nv_is_extended_host_device_lambda_closure_type(...) __is_class(__VA_ARGS__)"
  __cluster_dims__: {gap: clusters, declare: "#define __cluster_dims__(...)"}
  __block_size__: {gap: clusters, declare: "#define __block_size__(...)"}

  # Guards. Clang defines __CUDA__ when it parses CUDA.
  __CUDA_ARCH__:
    hip: CU2HIP_CUDA_ARCH
    defined: __HIP_DEVICE_COMPILE__
    include: cu2hip/version.h
    declare: none
  __CUDA_ARCH_LIST__:
    hip: CU2HIP_COMPUTE_CAPABILITY
    defined: __HIPCC__
    include: cu2hip/version.h
    declare: "#ifdef __CUDA__\n#define __CUDA_ARCH_LIST__ CU2HIP_COMPUTE_CAPABILITY\n#endif"
  __CUDACC__: {hip: __HIPCC__, defined: __HIPCC__, declare: "#ifdef __CUDA__\n#define __CUDACC__ 1\n#endif"}
  __NVCC__: {hip: __HIPCC__, defined: __HIPCC__, declare: "#ifdef __CUDA__\n#define __NVCC__ 1\n#endif"}
  __CUDACC_RTC__: {hip: __HIPCC_RTC__, defined: __HIPCC_RTC__, declare: none}
  __CUDACC_RDC__: {hip: __CLANG_RDC__, defined: __CLANG_RDC__, declare: none}
  __CUDACC_EXTENDED_LAMBDA__: {hip: __HIPCC__, defined: __HIPCC__, value: __CUDA__}
  __CUDACC_RELAXED_CONSTEXPR__: {hip: __HIPCC__, defined: __HIPCC__, value: __CUDA__}
  __CUDACC_VER_MAJOR__:
    hip: CU2HIP_CUDACC_VER_MAJOR
    defined: __HIPCC__
    include: cu2hip/version.h
    declare: "#ifdef __CUDA__\n#define __CUDACC_VER_MAJOR__ (CU2HIP_ASSUMED_CUDA_VERSION / 1000)\n#endif"
  __CUDACC_VER_MINOR__:
    hip: CU2HIP_CUDACC_VER_MINOR
    defined: __HIPCC__
    include: cu2hip/version.h
    declare: "#ifdef __CUDA__\n#define __CUDACC_VER_MINOR__ (CU2HIP_ASSUMED_CUDA_VERSION % 1000 / 10)\n#endif"
  __CUDACC_VER_BUILD__:
    hip: CU2HIP_CUDACC_VER_BUILD
    defined: __HIPCC__
    include: cu2hip/version.h
    declare: "#ifdef __CUDA__\n#define __CUDACC_VER_BUILD__ 0\n#endif"
  CUDART_VERSION:
    hip: CU2HIP_CUDA_VERSION
    defined: HIP_VERSION
    include: cu2hip/version.h
    value: CU2HIP_ASSUMED_CUDA_VERSION
  CUDA_VERSION:
    hip: CU2HIP_CUDA_VERSION
    defined: HIP_VERSION
    include: cu2hip/version.h
    value: CU2HIP_ASSUMED_CUDA_VERSION
  __CUDART_API_VERSION:
    hip: CU2HIP_CUDA_VERSION
    defined: HIP_VERSION
    include: cu2hip/version.h
    value: CU2HIP_ASSUMED_CUDA_VERSION

  # The guards of NVIDIA's headers, which helper headers test to see what was included.
  __CUDA_RUNTIME_H__: {hip: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H, defined: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H}
  __CUDA_RUNTIME_API_H__: {hip: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H, defined: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H}
  __DRIVER_TYPES_H__: {hip: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H, defined: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H}
  __VECTOR_TYPES_H__: {hip: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H, defined: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H}
  __VECTOR_FUNCTIONS_H__: {hip: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H, defined: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H}
  __HOST_DEFINES_H__: {hip: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H, defined: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H}
  __cuda_cuda_h__: {hip: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H, defined: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H}

variables:
  threadIdx: {hip: threadIdx, type: const uint3}
  blockIdx: {hip: blockIdx, type: const uint3}
  blockDim: {hip: blockDim, type: const dim3}
  gridDim: {hip: gridDim, type: const dim3}

structs:
  dim3: {hip: dim3, declare: none}
  char1: {hip: char1, declare: none, tagless: true}
  char2: {hip: char2, declare: none, tagless: true}
  char3: {hip: char3, declare: none, tagless: true}
  char4: {hip: char4, declare: none, tagless: true}
  uchar1: {hip: uchar1, declare: none, tagless: true}
  uchar2: {hip: uchar2, declare: none, tagless: true}
  uchar3: {hip: uchar3, declare: none, tagless: true}
  uchar4: {hip: uchar4, declare: none, tagless: true}
  short1: {hip: short1, declare: none, tagless: true}
  short2: {hip: short2, declare: none, tagless: true}
  short3: {hip: short3, declare: none, tagless: true}
  short4: {hip: short4, declare: none, tagless: true}
  ushort1: {hip: ushort1, declare: none, tagless: true}
  ushort2: {hip: ushort2, declare: none, tagless: true}
  ushort3: {hip: ushort3, declare: none, tagless: true}
  ushort4: {hip: ushort4, declare: none, tagless: true}
  int1: {hip: int1, declare: none, tagless: true}
  int2: {hip: int2, declare: none, tagless: true}
  int3: {hip: int3, declare: none, tagless: true}
  int4: {hip: int4, declare: none, tagless: true}
  uint1: {hip: uint1, declare: none, tagless: true}
  uint2: {hip: uint2, declare: none, tagless: true}
  uint3: {hip: uint3, declare: none, tagless: true}
  uint4: {hip: uint4, declare: none, tagless: true}
  long1: {hip: long1, declare: none, tagless: true}
  long2: {hip: long2, declare: none, tagless: true}
  long3: {hip: long3, declare: none, tagless: true}
  long4: {hip: long4, include: &layout cu2hip/vector_layout.h, declare: none, tagless: true}
  ulong1: {hip: ulong1, declare: none, tagless: true}
  ulong2: {hip: ulong2, declare: none, tagless: true}
  ulong3: {hip: ulong3, declare: none, tagless: true}
  ulong4: {hip: ulong4, include: *layout, declare: none, tagless: true}
  longlong1: {hip: longlong1, declare: none, tagless: true}
  longlong2: {hip: longlong2, declare: none, tagless: true}
  longlong3: {hip: longlong3, declare: none, tagless: true}
  longlong4: {hip: longlong4, include: *layout, declare: none, tagless: true}
  ulonglong1: {hip: ulonglong1, declare: none, tagless: true}
  ulonglong2: {hip: ulonglong2, declare: none, tagless: true}
  ulonglong3: {hip: ulonglong3, declare: none, tagless: true}
  ulonglong4: {hip: ulonglong4, include: *layout, declare: none, tagless: true}
  float1: {hip: float1, declare: none, tagless: true}
  float2: {hip: float2, declare: none, tagless: true}
  float3: {hip: float3, declare: none, tagless: true}
  float4: {hip: float4, declare: none, tagless: true}
  double1: {hip: double1, declare: none, tagless: true}
  double2: {hip: double2, declare: none, tagless: true}
  double3: {hip: double3, declare: none, tagless: true}
  double4: {hip: double4, include: *layout, declare: none, tagless: true}
  long4_16a: {hip: long4, include: *layout, declare: none}
  long4_32a: {hip: cu2hip_long4_32a, include: *layout, declare: none}
  ulong4_16a: {hip: ulong4, include: *layout, declare: none}
  ulong4_32a: {hip: cu2hip_ulong4_32a, include: *layout, declare: none}
  longlong4_16a: {hip: longlong4, include: *layout, declare: none}
  longlong4_32a: {hip: cu2hip_longlong4_32a, include: *layout, declare: none}
  ulonglong4_16a: {hip: ulonglong4, include: *layout, declare: none}
  ulonglong4_32a: {hip: cu2hip_ulonglong4_32a, include: *layout, declare: none}
  double4_16a: {hip: double4, include: *layout, declare: none}
  double4_32a: {hip: cu2hip_double4_32a, include: *layout, declare: none}

functions:
  make_char1: {hip: make_char1, declare: none}
  make_char2: {hip: make_char2, declare: none}
  make_char3: {hip: make_char3, declare: none}
  make_char4: {hip: make_char4, declare: none}
  make_uchar1: {hip: make_uchar1, declare: none}
  make_uchar2: {hip: make_uchar2, declare: none}
  make_uchar3: {hip: make_uchar3, declare: none}
  make_uchar4: {hip: make_uchar4, declare: none}
  make_short1: {hip: make_short1, declare: none}
  make_short2: {hip: make_short2, declare: none}
  make_short3: {hip: make_short3, declare: none}
  make_short4: {hip: make_short4, declare: none}
  make_ushort1: {hip: make_ushort1, declare: none}
  make_ushort2: {hip: make_ushort2, declare: none}
  make_ushort3: {hip: make_ushort3, declare: none}
  make_ushort4: {hip: make_ushort4, declare: none}
  make_int1: {hip: make_int1, declare: none}
  make_int2: {hip: make_int2, declare: none}
  make_int3: {hip: make_int3, declare: none}
  make_int4: {hip: make_int4, declare: none}
  make_uint1: {hip: make_uint1, declare: none}
  make_uint2: {hip: make_uint2, declare: none}
  make_uint3: {hip: make_uint3, declare: none}
  make_uint4: {hip: make_uint4, declare: none}
  make_long1: {hip: make_long1, declare: none}
  make_long2: {hip: make_long2, declare: none}
  make_long3: {hip: make_long3, declare: none}
  make_long4: {hip: make_long4, include: *layout, declare: none}
  make_ulong1: {hip: make_ulong1, declare: none}
  make_ulong2: {hip: make_ulong2, declare: none}
  make_ulong3: {hip: make_ulong3, declare: none}
  make_ulong4: {hip: make_ulong4, include: *layout, declare: none}
  make_longlong1: {hip: make_longlong1, declare: none}
  make_longlong2: {hip: make_longlong2, declare: none}
  make_longlong3: {hip: make_longlong3, declare: none}
  make_longlong4: {hip: make_longlong4, include: *layout, declare: none}
  make_ulonglong1: {hip: make_ulonglong1, declare: none}
  make_ulonglong2: {hip: make_ulonglong2, declare: none}
  make_ulonglong3: {hip: make_ulonglong3, declare: none}
  make_ulonglong4: {hip: make_ulonglong4, include: *layout, declare: none}
  make_float1: {hip: make_float1, declare: none}
  make_float2: {hip: make_float2, declare: none}
  make_float3: {hip: make_float3, declare: none}
  make_float4: {hip: make_float4, declare: none}
  make_double1: {hip: make_double1, declare: none}
  make_double2: {hip: make_double2, declare: none}
  make_double3: {hip: make_double3, declare: none}
  make_double4: {hip: make_double4, include: *layout, declare: none}
  make_long4_16a: {hip: make_long4, include: *layout, returns: long4}
  make_long4_32a: {hip: make_long4, include: *layout, returns: long4}
  make_ulong4_16a: {hip: make_ulong4, include: *layout, returns: ulong4}
  make_ulong4_32a: {hip: make_ulong4, include: *layout, returns: ulong4}
  make_longlong4_16a: {hip: make_longlong4, include: *layout, returns: longlong4}
  make_longlong4_32a: {hip: make_longlong4, include: *layout, returns: longlong4}
  make_ulonglong4_16a: {hip: make_ulonglong4, include: *layout, returns: ulonglong4}
  make_ulonglong4_32a: {hip: make_ulonglong4, include: *layout, returns: ulonglong4}
  make_double4_16a: {hip: make_double4, include: *layout, returns: double4}
  make_double4_32a: {hip: make_double4, include: *layout, returns: double4}

declarations: |
  #ifdef __cplusplus
  #define __CU2HIP_ANY ...
  #else
  #define __CU2HIP_ANY
  #endif
  #ifdef __CUDA__
  #define __CU2HIP_ATTRIBUTE(name) __attribute__((name))
  #else
  #define __CU2HIP_ATTRIBUTE(name)
  #endif
  #define __CU2HIP_NEEDS(header) __attribute__((annotate("needs:" header)))
  #define __CU2HIP_HOST_NEEDS(header) __attribute__((annotate("host-needs:" header)))
  #define __CU2HIP_GAP(advice) __attribute__((annotate("gap:" advice)))
  #define CU2HIP_PREFERRED
  #define CU2HIP_CLAMPED(...) (__VA_ARGS__)
  #define CU2HIP_LAUNCH_BOUNDS(...)
  #define CU2HIP_NUMBER(T, ...) (__VA_ARGS__)
  #define CU2HIP_NUMBER_IF(T, ...) (__VA_ARGS__)
  #define CU2HIP_ENUM(T, ...) ((T)(__VA_ARGS__))
  #define CU2HIP_HOST_ONLY(...) __VA_ARGS__
  #define CU2HIP_KEEP_ERROR(...) __VA_ARGS__
  #define CU2HIP_CALL_STACK(bytes)
  #include <stddef.h>
  #include <stdint.h>

  #ifdef __CUDA__
  // nvcc includes these, and lets device code call them.
  // Only the C headers: libstdc++'s wrappers bring in templates that later headers redeclare.
  #define _GLIBCXX_INCLUDE_NEXT_C_HEADERS
  #pragma clang force_cuda_host_device begin
  #include <assert.h>
  #include <limits.h>
  #include <math.h>
  #include <stdio.h>
  #include <stdlib.h>
  #include <string.h>
  #include <time.h>
  #pragma clang force_cuda_host_device end
  #undef _GLIBCXX_INCLUDE_NEXT_C_HEADERS
  #include <math.h>
  #include <stdlib.h>
  #include <new>
  #include <utility>
  #endif

  #define __CU2HIP_VECTORS(name, T) \
    typedef struct name##1 { T x; } name##1; \
    typedef struct __align__(2 * sizeof(T)) name##2 { T x, y; } name##2; \
    typedef struct name##3 { T x, y, z; } name##3; \
    typedef struct __align__(sizeof(T) < 8 ? 4 * sizeof(T) : 16) name##4 { T x, y, z, w; } name##4; \
    __host__ __device__ name##1 make_##name##1(T); \
    __host__ __device__ name##2 make_##name##2(T, T); \
    __host__ __device__ name##3 make_##name##3(T, T, T); \
    __host__ __device__ name##4 make_##name##4(T, T, T, T);
  __CU2HIP_VECTORS(char, signed char)
  __CU2HIP_VECTORS(uchar, unsigned char)
  __CU2HIP_VECTORS(short, short)
  __CU2HIP_VECTORS(ushort, unsigned short)
  __CU2HIP_VECTORS(int, int)
  __CU2HIP_VECTORS(uint, unsigned)
  __CU2HIP_VECTORS(long, long)
  __CU2HIP_VECTORS(ulong, unsigned long)
  __CU2HIP_VECTORS(longlong, long long)
  __CU2HIP_VECTORS(ulonglong, unsigned long long)
  __CU2HIP_VECTORS(float, float)
  __CU2HIP_VECTORS(double, double)
  typedef long4 long4_16a, __align__(32) long4_32a;
  typedef ulong4 ulong4_16a, __align__(32) ulong4_32a;
  typedef longlong4 longlong4_16a, __align__(32) longlong4_32a;
  typedef ulonglong4 ulonglong4_16a, __align__(32) ulonglong4_32a;
  typedef double4 double4_16a, __align__(32) double4_32a;

  typedef struct dim3 {
    unsigned x, y, z;
  #ifdef __cplusplus
    __host__ __device__ constexpr dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1)
        : x(x), y(y), z(z) {}
    __host__ __device__ dim3(uint3);
    __host__ __device__ operator uint3() const;
  #endif
  } dim3;

  #ifdef __CUDA__
  extern "C" __host__ __device__ unsigned __cudaPushCallConfiguration(dim3, dim3, size_t = 0, void * = 0);
  #endif
