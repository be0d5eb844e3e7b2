# bfloat16. The functions that it shares with half precision have their entries in fp16.yaml.
format: 1
library: bf16
title: CUDA bfloat16
uses: [fp16]
since: "6.2"

headers:
  cuda_bf16.h: cu2hip/bf16.h
  cuda_bf16.hpp: cu2hip/bf16.h

macros:
  CUDART_INF_BF16: {hip: HIPRT_INF_BF16, value: __nv_bfloat16()}
  CUDART_NAN_BF16: {hip: HIPRT_NAN_BF16, value: __nv_bfloat16()}
  CUDART_MIN_DENORM_BF16: {hip: HIPRT_MIN_DENORM_BF16, value: __nv_bfloat16()}
  CUDART_MAX_NORMAL_BF16: {hip: HIPRT_MAX_NORMAL_BF16, value: __nv_bfloat16()}
  CUDART_NEG_ZERO_BF16: {hip: HIPRT_NEG_ZERO_BF16, value: __nv_bfloat16()}
  CUDART_ZERO_BF16: {hip: HIPRT_ZERO_BF16, value: __nv_bfloat16()}
  CUDART_ONE_BF16: {hip: HIPRT_ONE_BF16, value: __nv_bfloat16()}
  __CUDA_BF16_H__: {hip: CU2HIP_BF16_H, defined: CU2HIP_BF16_H}
  __CUDA_BF16_HPP__: {hip: CU2HIP_BF16_H, defined: CU2HIP_BF16_H}
  __CUDA_BF16_TYPES_EXIST__: {hip: CU2HIP_BF16_H, defined: CU2HIP_BF16_H}

types:
  __nv_bfloat16: {hip: __hip_bfloat16, declare: none}
  __nv_bfloat162: {hip: __hip_bfloat162, declare: none}
  __nv_bfloat16_raw: {hip: __hip_bfloat16_raw, declare: none}
  __nv_bfloat162_raw: {hip: __hip_bfloat162_raw, declare: none}
  nv_bfloat16: {hip: __hip_bfloat16, declare: none}
  nv_bfloat162: {hip: __hip_bfloat162, declare: none}

functions:
  __bfloat1622float2: {hip: __bfloat1622float2, returns: float2}
  __bfloat162bfloat162: {hip: __bfloat162bfloat162, returns: __nv_bfloat162}
  __bfloat162char_rz: {hip: __bfloat162char_rz, returns: signed char}
  __bfloat162float: {hip: __bfloat162float, returns: float}
  __bfloat162int_rd: __bfloat162int_rd
  __bfloat162int_rn: __bfloat162int_rn
  __bfloat162int_ru: __bfloat162int_ru
  __bfloat162int_rz: __bfloat162int_rz
  __bfloat162ll_rd: {hip: __bfloat162ll_rd, returns: long long}
  __bfloat162ll_rn: {hip: __bfloat162ll_rn, returns: long long}
  __bfloat162ll_ru: {hip: __bfloat162ll_ru, returns: long long}
  __bfloat162ll_rz: {hip: __bfloat162ll_rz, returns: long long}
  __bfloat162short_rd: {hip: __bfloat162short_rd, returns: short}
  __bfloat162short_rn: {hip: __bfloat162short_rn, returns: short}
  __bfloat162short_ru: {hip: __bfloat162short_ru, returns: short}
  __bfloat162short_rz: {hip: __bfloat162short_rz, returns: short}
  __bfloat162uchar_rz: {hip: __bfloat162uchar_rz, returns: unsigned char}
  __bfloat162uint_rd: {hip: __bfloat162uint_rd, returns: unsigned}
  __bfloat162uint_rn: {hip: __bfloat162uint_rn, returns: unsigned}
  __bfloat162uint_ru: {hip: __bfloat162uint_ru, returns: unsigned}
  __bfloat162uint_rz: {hip: __bfloat162uint_rz, returns: unsigned}
  __bfloat162ull_rd: {hip: __bfloat162ull_rd, returns: unsigned long long}
  __bfloat162ull_rn: {hip: __bfloat162ull_rn, returns: unsigned long long}
  __bfloat162ull_ru: {hip: __bfloat162ull_ru, returns: unsigned long long}
  __bfloat162ull_rz: {hip: __bfloat162ull_rz, returns: unsigned long long}
  __bfloat162ushort_rd: {hip: __bfloat162ushort_rd, returns: unsigned short}
  __bfloat162ushort_rn: {hip: __bfloat162ushort_rn, returns: unsigned short}
  __bfloat162ushort_ru: {hip: __bfloat162ushort_ru, returns: unsigned short}
  __bfloat162ushort_rz: {hip: __bfloat162ushort_rz, returns: unsigned short}
  __bfloat16_as_short: {hip: __bfloat16_as_short, returns: short}
  __bfloat16_as_ushort: {hip: __bfloat16_as_ushort, returns: unsigned short}
  __double2bfloat16: {hip: cu2hip_double2bfloat16, returns: __nv_bfloat16}
  __float22bfloat162_rn: {hip: __float22bfloat162_rn, returns: __nv_bfloat162}
  __float2bfloat16: {hip: __float2bfloat16, returns: __nv_bfloat16}
  __float2bfloat162_rn: {hip: __float2bfloat162_rn, returns: __nv_bfloat162}
  __float2bfloat16_rd: {hip: __float2bfloat16_rd, returns: __nv_bfloat16}
  __float2bfloat16_rn: {hip: __float2bfloat16_rn, returns: __nv_bfloat16}
  __float2bfloat16_ru: {hip: __float2bfloat16_ru, returns: __nv_bfloat16}
  __float2bfloat16_rz: {hip: __float2bfloat16_rz, returns: __nv_bfloat16}
  __floats2bfloat162_rn: {hip: __floats2bfloat162_rn, returns: __nv_bfloat162}
  __halves2bfloat162: {hip: __halves2bfloat162, returns: __nv_bfloat162}
  __high2bfloat16: {hip: __high2bfloat16, returns: __nv_bfloat16}
  __high2bfloat162: {hip: __high2bfloat162, returns: __nv_bfloat162}
  __highs2bfloat162: {hip: __highs2bfloat162, returns: __nv_bfloat162}
  __int2bfloat16_rd: {hip: __int2bfloat16_rd, returns: __nv_bfloat16}
  __int2bfloat16_rn: {hip: __int2bfloat16_rn, returns: __nv_bfloat16}
  __int2bfloat16_ru: {hip: __int2bfloat16_ru, returns: __nv_bfloat16}
  __int2bfloat16_rz: {hip: __int2bfloat16_rz, returns: __nv_bfloat16}
  __ll2bfloat16_rd: {hip: __ll2bfloat16_rd, returns: __nv_bfloat16}
  __ll2bfloat16_rn: {hip: __ll2bfloat16_rn, returns: __nv_bfloat16}
  __ll2bfloat16_ru: {hip: __ll2bfloat16_ru, returns: __nv_bfloat16}
  __ll2bfloat16_rz: {hip: __ll2bfloat16_rz, returns: __nv_bfloat16}
  __low2bfloat16: {hip: __low2bfloat16, returns: __nv_bfloat16}
  __low2bfloat162: {hip: __low2bfloat162, returns: __nv_bfloat162}
  __lows2bfloat162: {hip: __lows2bfloat162, returns: __nv_bfloat162}
  __short2bfloat16_rd: {hip: __short2bfloat16_rd, returns: __nv_bfloat16}
  __short2bfloat16_rn: {hip: __short2bfloat16_rn, returns: __nv_bfloat16}
  __short2bfloat16_ru: {hip: __short2bfloat16_ru, returns: __nv_bfloat16}
  __short2bfloat16_rz: {hip: __short2bfloat16_rz, returns: __nv_bfloat16}
  __short_as_bfloat16: {hip: __short_as_bfloat16, returns: __nv_bfloat16}
  __uint2bfloat16_rd: {hip: __uint2bfloat16_rd, returns: __nv_bfloat16}
  __uint2bfloat16_rn: {hip: __uint2bfloat16_rn, returns: __nv_bfloat16}
  __uint2bfloat16_ru: {hip: __uint2bfloat16_ru, returns: __nv_bfloat16}
  __uint2bfloat16_rz: {hip: __uint2bfloat16_rz, returns: __nv_bfloat16}
  __ull2bfloat16_rd: {hip: __ull2bfloat16_rd, returns: __nv_bfloat16}
  __ull2bfloat16_rn: {hip: __ull2bfloat16_rn, returns: __nv_bfloat16}
  __ull2bfloat16_ru: {hip: __ull2bfloat16_ru, returns: __nv_bfloat16}
  __ull2bfloat16_rz: {hip: __ull2bfloat16_rz, returns: __nv_bfloat16}
  __ushort2bfloat16_rd: {hip: __ushort2bfloat16_rd, returns: __nv_bfloat16}
  __ushort2bfloat16_rn: {hip: __ushort2bfloat16_rn, returns: __nv_bfloat16}
  __ushort2bfloat16_ru: {hip: __ushort2bfloat16_ru, returns: __nv_bfloat16}
  __ushort2bfloat16_rz: {hip: __ushort2bfloat16_rz, returns: __nv_bfloat16}
  __ushort_as_bfloat16: {hip: __ushort_as_bfloat16, returns: __nv_bfloat16}
  make_bfloat162: {hip: make_bfloat162, returns: __nv_bfloat162}

declarations: |
  __CU2HIP_HALF_TYPES(__nv_bfloat16, __nv_bfloat162, __nv_bfloat16_raw, __nv_bfloat162_raw)
  __CU2HIP_HALF_FUNCTIONS(, __nv_bfloat16, __nv_bfloat162)
  #ifndef __CUDA_NO_BFLOAT16_OPERATORS__
  __CU2HIP_HALF_OPERATORS(, __nv_bfloat16, __nv_bfloat162)
  #endif
  typedef __nv_bfloat16 nv_bfloat16;
  typedef __nv_bfloat162 nv_bfloat162;
