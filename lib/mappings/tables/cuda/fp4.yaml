# Floating point in 4 and 6 bits. cu2hip/fp4.h supplies all of it under CUDA's names.
format: 1
library: fp4
title: CUDA FP4 and FP6
uses: [fp8]
since: "6.2"

headers:
  cuda_fp4.h: cu2hip/fp4.h
  cuda_fp6.h: cu2hip/fp4.h

macros:
  __CUDA_FP4_H__: {hip: CU2HIP_FP4_H, defined: CU2HIP_FP4_H}
  __CUDA_FP4_TYPES_EXIST__: {hip: CU2HIP_FP4_H, defined: CU2HIP_FP4_H}
  __CUDA_FP6_H__: {hip: CU2HIP_FP4_H, defined: CU2HIP_FP4_H}
  __CUDA_FP6_TYPES_EXIST__: {hip: CU2HIP_FP4_H, defined: CU2HIP_FP4_H}

enums:
  __nv_fp4_interpretation_t:
    hip: __nv_fp4_interpretation_t
    values: {__NV_E2M1: __NV_E2M1}
  __nv_fp6_interpretation_t:
    hip: __nv_fp6_interpretation_t
    values: {__NV_E2M3: __NV_E2M3, __NV_E3M2: __NV_E3M2}

types:
  __nv_fp4_storage_t: {hip: __nv_fp4_storage_t, is: unsigned char}
  __nv_fp4x2_storage_t: {hip: __nv_fp4x2_storage_t, is: unsigned char}
  __nv_fp4x4_storage_t: {hip: __nv_fp4x4_storage_t, is: unsigned short}
  __nv_fp6_storage_t: {hip: __nv_fp6_storage_t, is: unsigned char}
  __nv_fp6x2_storage_t: {hip: __nv_fp6x2_storage_t, is: unsigned short}
  __nv_fp6x4_storage_t: {hip: __nv_fp6x4_storage_t, is: unsigned}
  __nv_fp4_e2m1: {hip: __nv_fp4_e2m1, declare: none}
  __nv_fp4x2_e2m1: {hip: __nv_fp4x2_e2m1, declare: none}
  __nv_fp4x4_e2m1: {hip: __nv_fp4x4_e2m1, declare: none}
  __nv_fp6_e2m3: {hip: __nv_fp6_e2m3, declare: none}
  __nv_fp6x2_e2m3: {hip: __nv_fp6x2_e2m3, declare: none}
  __nv_fp6x4_e2m3: {hip: __nv_fp6x4_e2m3, declare: none}
  __nv_fp6_e3m2: {hip: __nv_fp6_e3m2, declare: none}
  __nv_fp6x2_e3m2: {hip: __nv_fp6x2_e3m2, declare: none}
  __nv_fp6x4_e3m2: {hip: __nv_fp6x4_e3m2, declare: none}

functions:
  __nv_cvt_bfloat16raw2_to_fp4x2: {hip: __nv_cvt_bfloat16raw2_to_fp4x2, returns: __nv_fp4x2_storage_t}
  __nv_cvt_bfloat16raw2_to_fp6x2: {hip: __nv_cvt_bfloat16raw2_to_fp6x2, returns: __nv_fp6x2_storage_t}
  __nv_cvt_bfloat16raw_to_fp4: {hip: __nv_cvt_bfloat16raw_to_fp4, returns: __nv_fp4_storage_t}
  __nv_cvt_bfloat16raw_to_fp6: {hip: __nv_cvt_bfloat16raw_to_fp6, returns: __nv_fp6_storage_t}
  __nv_cvt_double2_to_fp4x2: {hip: __nv_cvt_double2_to_fp4x2, returns: __nv_fp4x2_storage_t}
  __nv_cvt_double2_to_fp6x2: {hip: __nv_cvt_double2_to_fp6x2, returns: __nv_fp6x2_storage_t}
  __nv_cvt_double_to_fp4: {hip: __nv_cvt_double_to_fp4, returns: __nv_fp4_storage_t}
  __nv_cvt_double_to_fp6: {hip: __nv_cvt_double_to_fp6, returns: __nv_fp6_storage_t}
  __nv_cvt_float2_to_fp4x2: {hip: __nv_cvt_float2_to_fp4x2, returns: __nv_fp4x2_storage_t}
  __nv_cvt_float2_to_fp6x2: {hip: __nv_cvt_float2_to_fp6x2, returns: __nv_fp6x2_storage_t}
  __nv_cvt_float_to_fp4: {hip: __nv_cvt_float_to_fp4, returns: __nv_fp4_storage_t}
  __nv_cvt_float_to_fp6: {hip: __nv_cvt_float_to_fp6, returns: __nv_fp6_storage_t}
  __nv_cvt_fp4_to_halfraw: {hip: __nv_cvt_fp4_to_halfraw, returns: __half_raw}
  __nv_cvt_fp4x2_to_halfraw2: {hip: __nv_cvt_fp4x2_to_halfraw2, returns: __half2_raw}
  __nv_cvt_fp6_to_halfraw: {hip: __nv_cvt_fp6_to_halfraw, returns: __half_raw}
  __nv_cvt_fp6x2_to_halfraw2: {hip: __nv_cvt_fp6x2_to_halfraw2, returns: __half2_raw}
  __nv_cvt_halfraw2_to_fp4x2: {hip: __nv_cvt_halfraw2_to_fp4x2, returns: __nv_fp4x2_storage_t}
  __nv_cvt_halfraw2_to_fp6x2: {hip: __nv_cvt_halfraw2_to_fp6x2, returns: __nv_fp6x2_storage_t}
  __nv_cvt_halfraw_to_fp4: {hip: __nv_cvt_halfraw_to_fp4, returns: __nv_fp4_storage_t}
  __nv_cvt_halfraw_to_fp6: {hip: __nv_cvt_halfraw_to_fp6, returns: __nv_fp6_storage_t}

declarations: |
  #ifdef __cplusplus
  __CU2HIP_FP8(__nv_fp4_e2m1, __nv_fp4_storage_t)
  __CU2HIP_FP8(__nv_fp4x2_e2m1, __nv_fp4x2_storage_t)
  __CU2HIP_FP8(__nv_fp4x4_e2m1, __nv_fp4x4_storage_t)
  __CU2HIP_FP8(__nv_fp6_e2m3, __nv_fp6_storage_t)
  __CU2HIP_FP8(__nv_fp6x2_e2m3, __nv_fp6x2_storage_t)
  __CU2HIP_FP8(__nv_fp6x4_e2m3, __nv_fp6x4_storage_t)
  __CU2HIP_FP8(__nv_fp6_e3m2, __nv_fp6_storage_t)
  __CU2HIP_FP8(__nv_fp6x2_e3m2, __nv_fp6x2_storage_t)
  __CU2HIP_FP8(__nv_fp6x4_e3m2, __nv_fp6x4_storage_t)
  #endif
