# Floating point in 8 bits. cu2hip/fp8.h supplies all of it under CUDA's names.
format: 1
library: fp8
title: CUDA FP8
uses: [bf16, runtime]
since: "6.2"

headers:
  cuda_fp8.h: cu2hip/fp8.h
  cuda_fp8.hpp: cu2hip/fp8.h

macros:
  __CUDA_FP8_H__: {hip: CU2HIP_FP8_H, defined: CU2HIP_FP8_H}
  __CUDA_FP8_TYPES_EXIST__: {hip: CU2HIP_FP8_H, defined: CU2HIP_FP8_H}

enums:
  __nv_saturation_t:
    hip: __nv_saturation_t
    values: {__NV_NOSAT: __NV_NOSAT, __NV_SATFINITE: __NV_SATFINITE}
  __nv_fp8_interpretation_t:
    hip: __nv_fp8_interpretation_t
    values: {__NV_E4M3: __NV_E4M3, __NV_E5M2: __NV_E5M2}

types:
  __nv_fp8_storage_t: {hip: __nv_fp8_storage_t, is: unsigned char}
  __nv_fp8x2_storage_t: {hip: __nv_fp8x2_storage_t, is: unsigned short}
  __nv_fp8x4_storage_t: {hip: __nv_fp8x4_storage_t, is: unsigned}
  __nv_fp8_e4m3: {hip: __nv_fp8_e4m3, declare: none}
  __nv_fp8x2_e4m3: {hip: __nv_fp8x2_e4m3, declare: none}
  __nv_fp8x4_e4m3: {hip: __nv_fp8x4_e4m3, declare: none}
  __nv_fp8_e5m2: {hip: __nv_fp8_e5m2, declare: none}
  __nv_fp8x2_e5m2: {hip: __nv_fp8x2_e5m2, declare: none}
  __nv_fp8x4_e5m2: {hip: __nv_fp8x4_e5m2, declare: none}
  __nv_fp8_e8m0: {hip: __nv_fp8_e8m0, declare: none}
  __nv_fp8x2_e8m0: {hip: __nv_fp8x2_e8m0, declare: none}
  __nv_fp8x4_e8m0: {hip: __nv_fp8x4_e8m0, declare: none}

functions:
  __nv_cvt_bfloat162raw_to_e8m0x2: {hip: __nv_cvt_bfloat162raw_to_e8m0x2, returns: __nv_fp8x2_storage_t}
  __nv_cvt_bfloat16raw2_to_fp8x2: {hip: __nv_cvt_bfloat16raw2_to_fp8x2, returns: __nv_fp8x2_storage_t}
  __nv_cvt_bfloat16raw_to_e8m0: {hip: __nv_cvt_bfloat16raw_to_e8m0, returns: __nv_fp8_storage_t}
  __nv_cvt_bfloat16raw_to_fp8: {hip: __nv_cvt_bfloat16raw_to_fp8, returns: __nv_fp8_storage_t}
  __nv_cvt_double2_to_e8m0x2: {hip: __nv_cvt_double2_to_e8m0x2, returns: __nv_fp8x2_storage_t}
  __nv_cvt_double2_to_fp8x2: {hip: __nv_cvt_double2_to_fp8x2, returns: __nv_fp8x2_storage_t}
  __nv_cvt_double_to_e8m0: {hip: __nv_cvt_double_to_e8m0, returns: __nv_fp8_storage_t}
  __nv_cvt_double_to_fp8: {hip: __nv_cvt_double_to_fp8, returns: __nv_fp8_storage_t}
  __nv_cvt_e8m0_to_bf16raw: {hip: __nv_cvt_e8m0_to_bf16raw, returns: __nv_bfloat16_raw}
  __nv_cvt_e8m0x2_to_bf162raw: {hip: __nv_cvt_e8m0x2_to_bf162raw, returns: __nv_bfloat162_raw}
  __nv_cvt_float2_to_e8m0x2: {hip: __nv_cvt_float2_to_e8m0x2, returns: __nv_fp8x2_storage_t}
  __nv_cvt_float2_to_fp8x2: {hip: __nv_cvt_float2_to_fp8x2, returns: __nv_fp8x2_storage_t}
  __nv_cvt_float_to_e8m0: {hip: __nv_cvt_float_to_e8m0, returns: __nv_fp8_storage_t}
  __nv_cvt_float_to_fp8: {hip: __nv_cvt_float_to_fp8, returns: __nv_fp8_storage_t}
  __nv_cvt_fp8_to_halfraw: {hip: __nv_cvt_fp8_to_halfraw, returns: __half_raw}
  __nv_cvt_fp8x2_to_halfraw2: {hip: __nv_cvt_fp8x2_to_halfraw2, returns: __half2_raw}
  __nv_cvt_halfraw2_to_fp8x2: {hip: __nv_cvt_halfraw2_to_fp8x2, returns: __nv_fp8x2_storage_t}
  __nv_cvt_halfraw_to_fp8: {hip: __nv_cvt_halfraw_to_fp8, returns: __nv_fp8_storage_t}

declarations: |
  #ifdef __cplusplus
  #define __CU2HIP_FP8(name, Storage) \
    struct name { \
      name() = default; \
      template <class... T> __host__ __device__ explicit name(T...); \
      template <class T> __host__ __device__ explicit operator T() const; \
      Storage __x; \
    };
  __CU2HIP_FP8(__nv_fp8_e4m3, __nv_fp8_storage_t)
  __CU2HIP_FP8(__nv_fp8x2_e4m3, __nv_fp8x2_storage_t)
  __CU2HIP_FP8(__nv_fp8x4_e4m3, __nv_fp8x4_storage_t)
  __CU2HIP_FP8(__nv_fp8_e5m2, __nv_fp8_storage_t)
  __CU2HIP_FP8(__nv_fp8x2_e5m2, __nv_fp8x2_storage_t)
  __CU2HIP_FP8(__nv_fp8x4_e5m2, __nv_fp8x4_storage_t)
  __CU2HIP_FP8(__nv_fp8_e8m0, __nv_fp8_storage_t)
  __CU2HIP_FP8(__nv_fp8x2_e8m0, __nv_fp8x2_storage_t)
  __CU2HIP_FP8(__nv_fp8x4_e8m0, __nv_fp8x4_storage_t)
  #endif
