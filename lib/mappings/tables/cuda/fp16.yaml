# Half precision. The functions that bfloat16 overloads have their entries here.
format: 1
library: fp16
title: CUDA half precision
since: "6.0"

headers:
  cuda_fp16.h: hip/hip_fp16.h
  cuda_fp16.hpp: hip/hip_fp16.h

macros:
  CUDART_INF_FP16: {hip: HIPRT_INF_FP16, value: __half()}
  CUDART_NAN_FP16: {hip: HIPRT_NAN_FP16, value: __half()}
  CUDART_MIN_DENORM_FP16: {hip: HIPRT_MIN_DENORM_FP16, value: __half()}
  CUDART_MAX_NORMAL_FP16: {hip: HIPRT_MAX_NORMAL_FP16, value: __half()}
  CUDART_NEG_ZERO_FP16: {hip: HIPRT_NEG_ZERO_FP16, value: __half()}
  CUDART_ZERO_FP16: {hip: HIPRT_ZERO_FP16, value: __half()}
  CUDART_ONE_FP16: {hip: HIPRT_ONE_FP16, value: __half()}
  __CUDA_FP16_H__: {hip: HIP_INCLUDE_HIP_HIP_FP16_H, defined: HIP_INCLUDE_HIP_HIP_FP16_H}
  __CUDA_FP16_HPP__: {hip: HIP_INCLUDE_HIP_HIP_FP16_H, defined: HIP_INCLUDE_HIP_HIP_FP16_H}
  __CUDA_FP16_TYPES_EXIST__: {hip: HIP_INCLUDE_HIP_HIP_FP16_H, defined: HIP_INCLUDE_HIP_HIP_FP16_H}
  __CUDA_NO_HALF_OPERATORS__: {hip: __HIP_NO_HALF_OPERATORS__, declare: none}
  __CUDA_NO_HALF_CONVERSIONS__: {hip: __HIP_NO_HALF_CONVERSIONS__, declare: none}
  CUDA_NO_HALF: {hip: HIP_NO_HALF, declare: none}

types:
  __half: {hip: __half, declare: none}
  __half2: {hip: __half2, declare: none}
  half: {hip: half, declare: none}
  half2: {hip: half2, declare: none}
  __nv_half: {hip: __half, declare: none}
  __nv_half2: {hip: __half2, declare: none}
  nv_half: {hip: __half, declare: none}
  nv_half2: {hip: __half2, declare: none}
  __half_raw: {hip: cu2hip_half_raw, include: cu2hip/fp16.h, declare: none}
  __half2_raw: {hip: cu2hip_half2_raw, include: cu2hip/fp16.h, declare: none}
  __nv_half_raw: {hip: cu2hip_half_raw, include: cu2hip/fp16.h, declare: none}
  __nv_half2_raw: {hip: cu2hip_half2_raw, include: cu2hip/fp16.h, declare: none}

functions:
  __float22half2_rn: {hip: __float22half2_rn, returns: __half2}
  __float2half: {hip: __float2half, include: cu2hip/fp16.h, returns: __half}
  __float2half2_rn: {hip: __float2half2_rn, returns: __half2}
  __float2half_rn: {hip: __float2half_rn, include: cu2hip/fp16.h, returns: __half}
  __floats2half2_rn: {hip: __floats2half2_rn, returns: __half2}
  __h2div: {hip: __h2div, declare: none}
  __habs: {hip: __habs, declare: none}
  __habs2: {hip: __habs2, declare: none}
  __hadd2: {hip: __hadd2, declare: none}
  __half22float2: {hip: __half22float2, returns: float2}
  __half2float: {hip: __half2float, returns: float}
  __half2half2: {hip: __half2half2, returns: __half2}
  __half_as_short: {hip: __half_as_short, returns: short}
  __half_as_ushort: {hip: __half_as_ushort, returns: unsigned short}
  __halves2half2: {hip: __halves2half2, returns: __half2}
  __hbeq2: {hip: __hbeq2, returns: bool}
  __hbge2: {hip: __hbge2, returns: bool}
  __hbgt2: {hip: __hbgt2, returns: bool}
  __hble2: {hip: __hble2, returns: bool}
  __hblt2: {hip: __hblt2, returns: bool}
  __hdiv: {hip: __hdiv, declare: none}
  __heq: {hip: __heq, returns: bool}
  __heq2: {hip: __heq2, declare: none}
  __hequ: {hip: __hequ, returns: bool}
  __hequ2: {hip: __hequ2, declare: none}
  __hfma: {hip: __hfma, declare: none}
  __hfma2: {hip: __hfma2, declare: none}
  __hge: {hip: __hge, returns: bool}
  __hge2: {hip: __hge2, declare: none}
  __hgeu: {hip: __hgeu, returns: bool}
  __hgeu2: {hip: __hgeu2, declare: none}
  __hgt: {hip: __hgt, returns: bool}
  __hgt2: {hip: __hgt2, declare: none}
  __hgtu: {hip: __hgtu, returns: bool}
  __hgtu2: {hip: __hgtu2, declare: none}
  __high2float: {hip: __high2float, returns: float}
  __high2half: {hip: __high2half, returns: __half}
  __high2half2: {hip: __high2half2, returns: __half2}
  __highs2half2: {hip: __highs2half2, returns: __half2}
  __hisnan: {hip: __hisnan, returns: bool}
  __hisnan2: {hip: __hisnan2, declare: none}
  __hle: {hip: __hle, returns: bool}
  __hle2: {hip: __hle2, declare: none}
  __hleu: {hip: __hleu, returns: bool}
  __hleu2: {hip: __hleu2, declare: none}
  __hlt: {hip: __hlt, returns: bool}
  __hlt2: {hip: __hlt2, declare: none}
  __hltu: {hip: __hltu, returns: bool}
  __hltu2: {hip: __hltu2, declare: none}
  __hmul: {hip: __hmul, declare: none}
  __hmul2: {hip: __hmul2, declare: none}
  __hneg: {hip: __hneg, declare: none}
  __hneg2: {hip: __hneg2, declare: none}
  __hneu: {hip: __hneu, returns: bool}
  __hneu2: {hip: __hneu2, declare: none}
  __hsub: {hip: __hsub, declare: none}
  __hsub2: {hip: __hsub2, declare: none}
  __int2half_rn: {hip: __int2half_rn, declare: none}
  __ll2half_rn: {hip: __ll2half_rn, declare: none}
  __low2float: {hip: __low2float, returns: float}
  __low2half: {hip: __low2half, returns: __half}
  __low2half2: {hip: __low2half2, returns: __half2}
  __lowhigh2highlow: {hip: __lowhigh2highlow, declare: none}
  __lows2half2: {hip: __lows2half2, returns: __half2}
  __short2half_rn: {hip: __short2half_rn, declare: none}
  __short_as_half: {hip: __short_as_half, returns: __half}
  __uint2half_rn: {hip: __uint2half_rn, declare: none}
  __ull2half_rn: {hip: __ull2half_rn, declare: none}
  __ushort2half_rn: {hip: __ushort2half_rn, declare: none}
  __ushort_as_half: {hip: __ushort_as_half, returns: __half}
  h2ceil: {hip: h2ceil, declare: none}
  h2cos: {hip: h2cos, declare: none}
  h2exp: {hip: h2exp, declare: none}
  h2exp10: {hip: h2exp10, declare: none}
  h2exp2: {hip: h2exp2, declare: none}
  h2floor: {hip: h2floor, declare: none}
  h2log: {hip: h2log, declare: none}
  h2log10: {hip: h2log10, declare: none}
  h2log2: {hip: h2log2, declare: none}
  h2rcp: {hip: h2rcp, declare: none}
  h2rint: {hip: h2rint, declare: none}
  h2rsqrt: {hip: h2rsqrt, declare: none}
  h2sin: {hip: h2sin, declare: none}
  h2sqrt: {hip: h2sqrt, declare: none}
  h2trunc: {hip: h2trunc, declare: none}
  hceil: {hip: hceil, declare: none}
  hcos: {hip: hcos, declare: none}
  hexp: {hip: hexp, declare: none}
  hexp10: {hip: hexp10, declare: none}
  hexp2: {hip: hexp2, declare: none}
  hfloor: {hip: hfloor, declare: none}
  hlog: {hip: hlog, declare: none}
  hlog10: {hip: hlog10, declare: none}
  hlog2: {hip: hlog2, declare: none}
  hrcp: {hip: hrcp, declare: none}
  hrint: {hip: hrint, declare: none}
  hrsqrt: {hip: hrsqrt, declare: none}
  hsin: {hip: hsin, declare: none}
  hsqrt: {hip: hsqrt, declare: none}
  htrunc: {hip: htrunc, declare: none}
  make_half2: {hip: make_half2, returns: __half2}

  __double2half: {hip: __double2half, include: cu2hip/fp16.h, returns: __half}
  __float2half_rd: {hip: cu2hip_float2half_rd, include: cu2hip/fp16.h, returns: __half}
  __float2half_ru: {hip: cu2hip_float2half_ru, include: cu2hip/fp16.h, returns: __half}
  __float2half_rz: {hip: cu2hip_float2half_rz, include: cu2hip/fp16.h, returns: __half}
  __hadd2_rn: {hip: __hadd2_rn, include: cu2hip/fp16.h, declare: none}
  __hadd2_sat: {hip: cu2hip_hadd2_sat, include: cu2hip/fp16.h, declare: none}
  __hadd_rn: {hip: __hadd_rn, include: cu2hip/fp16.h, declare: none}
  __hadd_sat: {hip: cu2hip_hadd_sat, include: cu2hip/fp16.h, declare: none}
  __half2char_rz: {hip: __half2char_rz, include: cu2hip/fp16.h, returns: signed char}
  __half2int_rd: {hip: cu2hip_half2int_rd, include: cu2hip/fp16.h}
  __half2int_rn: {hip: cu2hip_half2int_rn, include: cu2hip/fp16.h}
  __half2int_ru: {hip: cu2hip_half2int_ru, include: cu2hip/fp16.h}
  __half2int_rz: {hip: cu2hip_half2int_rz, include: cu2hip/fp16.h}
  __half2ll_rd: {hip: cu2hip_half2ll_rd, include: cu2hip/fp16.h, returns: long long}
  __half2ll_rn: {hip: cu2hip_half2ll_rn, include: cu2hip/fp16.h, returns: long long}
  __half2ll_ru: {hip: cu2hip_half2ll_ru, include: cu2hip/fp16.h, returns: long long}
  __half2ll_rz: {hip: cu2hip_half2ll_rz, include: cu2hip/fp16.h, returns: long long}
  __half2short_rd: {hip: cu2hip_half2short_rd, include: cu2hip/fp16.h, returns: short}
  __half2short_rn: {hip: cu2hip_half2short_rn, include: cu2hip/fp16.h, returns: short}
  __half2short_ru: {hip: cu2hip_half2short_ru, include: cu2hip/fp16.h, returns: short}
  __half2short_rz: {hip: cu2hip_half2short_rz, include: cu2hip/fp16.h, returns: short}
  __half2uchar_rz: {hip: __half2uchar_rz, include: cu2hip/fp16.h, returns: unsigned char}
  __half2uint_rd: {hip: cu2hip_half2uint_rd, include: cu2hip/fp16.h, returns: unsigned}
  __half2uint_rn: {hip: cu2hip_half2uint_rn, include: cu2hip/fp16.h, returns: unsigned}
  __half2uint_ru: {hip: cu2hip_half2uint_ru, include: cu2hip/fp16.h, returns: unsigned}
  __half2uint_rz: {hip: cu2hip_half2uint_rz, include: cu2hip/fp16.h, returns: unsigned}
  __half2ull_rd: {hip: cu2hip_half2ull_rd, include: cu2hip/fp16.h, returns: unsigned long long}
  __half2ull_rn: {hip: cu2hip_half2ull_rn, include: cu2hip/fp16.h, returns: unsigned long long}
  __half2ull_ru: {hip: cu2hip_half2ull_ru, include: cu2hip/fp16.h, returns: unsigned long long}
  __half2ull_rz: {hip: cu2hip_half2ull_rz, include: cu2hip/fp16.h, returns: unsigned long long}
  __half2ushort_rd: {hip: cu2hip_half2ushort_rd, include: cu2hip/fp16.h, returns: unsigned short}
  __half2ushort_rn: {hip: cu2hip_half2ushort_rn, include: cu2hip/fp16.h, returns: unsigned short}
  __half2ushort_ru: {hip: cu2hip_half2ushort_ru, include: cu2hip/fp16.h, returns: unsigned short}
  __half2ushort_rz: {hip: cu2hip_half2ushort_rz, include: cu2hip/fp16.h, returns: unsigned short}
  __hbequ2: {hip: cu2hip_hbequ2, include: cu2hip/fp16.h, returns: bool}
  __hbgeu2: {hip: cu2hip_hbgeu2, include: cu2hip/fp16.h, returns: bool}
  __hbgtu2: {hip: cu2hip_hbgtu2, include: cu2hip/fp16.h, returns: bool}
  __hbleu2: {hip: cu2hip_hbleu2, include: cu2hip/fp16.h, returns: bool}
  __hbltu2: {hip: cu2hip_hbltu2, include: cu2hip/fp16.h, returns: bool}
  __hbne2: {hip: cu2hip_hbne2, include: cu2hip/fp16.h, returns: bool}
  __hbneu2: {hip: cu2hip_hbneu2, include: cu2hip/fp16.h, returns: bool}
  __hcmadd: {hip: __hcmadd, include: cu2hip/fp16.h, declare: none}
  __heq2_mask: {hip: __heq2_mask, include: cu2hip/fp16.h, returns: unsigned}
  __hequ2_mask: {hip: __hequ2_mask, include: cu2hip/fp16.h, returns: unsigned}
  __hfma2_relu: {hip: __hfma2_relu, include: cu2hip/fp16.h, declare: none}
  __hfma2_sat: {hip: cu2hip_hfma2_sat, include: cu2hip/fp16.h, declare: none}
  __hfma_relu: {hip: __hfma_relu, include: cu2hip/fp16.h, declare: none}
  __hfma_sat: {hip: cu2hip_hfma_sat, include: cu2hip/fp16.h, declare: none}
  __hge2_mask: {hip: __hge2_mask, include: cu2hip/fp16.h, returns: unsigned}
  __hgeu2_mask: {hip: __hgeu2_mask, include: cu2hip/fp16.h, returns: unsigned}
  __hgt2_mask: {hip: __hgt2_mask, include: cu2hip/fp16.h, returns: unsigned}
  __hgtu2_mask: {hip: __hgtu2_mask, include: cu2hip/fp16.h, returns: unsigned}
  __hisinf: {hip: cu2hip_hisinf, include: cu2hip/fp16.h}
  __hle2_mask: {hip: __hle2_mask, include: cu2hip/fp16.h, returns: unsigned}
  __hleu2_mask: {hip: __hleu2_mask, include: cu2hip/fp16.h, returns: unsigned}
  __hlt2_mask: {hip: __hlt2_mask, include: cu2hip/fp16.h, returns: unsigned}
  __hltu2_mask: {hip: __hltu2_mask, include: cu2hip/fp16.h, returns: unsigned}
  __hmax: {hip: cu2hip_hmax, include: cu2hip/fp16.h, declare: none}
  __hmax2: {hip: cu2hip_hmax2, include: cu2hip/fp16.h, declare: none}
  __hmax2_nan: {hip: __hmax2_nan, include: cu2hip/fp16.h, declare: none}
  __hmax_nan: {hip: cu2hip_hmax_nan, include: cu2hip/fp16.h, declare: none}
  __hmin: {hip: cu2hip_hmin, include: cu2hip/fp16.h, declare: none}
  __hmin2: {hip: cu2hip_hmin2, include: cu2hip/fp16.h, declare: none}
  __hmin2_nan: {hip: __hmin2_nan, include: cu2hip/fp16.h, declare: none}
  __hmin_nan: {hip: cu2hip_hmin_nan, include: cu2hip/fp16.h, declare: none}
  __hmul2_rn: {hip: __hmul2_rn, include: cu2hip/fp16.h, declare: none}
  __hmul2_sat: {hip: cu2hip_hmul2_sat, include: cu2hip/fp16.h, declare: none}
  __hmul_rn: {hip: __hmul_rn, include: cu2hip/fp16.h, declare: none}
  __hmul_sat: {hip: cu2hip_hmul_sat, include: cu2hip/fp16.h, declare: none}
  __hne: {hip: cu2hip_hne, include: cu2hip/fp16.h, returns: bool}
  __hne2: {hip: cu2hip_hne2, include: cu2hip/fp16.h, declare: none}
  __hne2_mask: {hip: __hne2_mask, include: cu2hip/fp16.h, returns: unsigned}
  __hneu2_mask: {hip: __hneu2_mask, include: cu2hip/fp16.h, returns: unsigned}
  __hsub2_rn: {hip: __hsub2_rn, include: cu2hip/fp16.h, declare: none}
  __hsub2_sat: {hip: cu2hip_hsub2_sat, include: cu2hip/fp16.h, declare: none}
  __hsub_rn: {hip: __hsub_rn, include: cu2hip/fp16.h, declare: none}
  __hsub_sat: {hip: cu2hip_hsub_sat, include: cu2hip/fp16.h, declare: none}
  __int2half_rd: {hip: cu2hip_int2half_rd, include: cu2hip/fp16.h, returns: __half}
  __int2half_ru: {hip: cu2hip_int2half_ru, include: cu2hip/fp16.h, returns: __half}
  __int2half_rz: {hip: cu2hip_int2half_rz, include: cu2hip/fp16.h, returns: __half}
  __ll2half_rd: {hip: cu2hip_ll2half_rd, include: cu2hip/fp16.h, returns: __half}
  __ll2half_ru: {hip: cu2hip_ll2half_ru, include: cu2hip/fp16.h, returns: __half}
  __ll2half_rz: {hip: cu2hip_ll2half_rz, include: cu2hip/fp16.h, returns: __half}
  __short2half_rd: {hip: cu2hip_short2half_rd, include: cu2hip/fp16.h, returns: __half}
  __short2half_ru: {hip: cu2hip_short2half_ru, include: cu2hip/fp16.h, returns: __half}
  __short2half_rz: {hip: cu2hip_short2half_rz, include: cu2hip/fp16.h, returns: __half}
  __uint2half_rd: {hip: cu2hip_uint2half_rd, include: cu2hip/fp16.h, returns: __half}
  __uint2half_ru: {hip: cu2hip_uint2half_ru, include: cu2hip/fp16.h, returns: __half}
  __uint2half_rz: {hip: cu2hip_uint2half_rz, include: cu2hip/fp16.h, returns: __half}
  __ull2half_rd: {hip: cu2hip_ull2half_rd, include: cu2hip/fp16.h, returns: __half}
  __ull2half_ru: {hip: cu2hip_ull2half_ru, include: cu2hip/fp16.h, returns: __half}
  __ull2half_rz: {hip: cu2hip_ull2half_rz, include: cu2hip/fp16.h, returns: __half}
  __ushort2half_rd: {hip: cu2hip_ushort2half_rd, include: cu2hip/fp16.h, returns: __half}
  __ushort2half_ru: {hip: cu2hip_ushort2half_ru, include: cu2hip/fp16.h, returns: __half}
  __ushort2half_rz: {hip: cu2hip_ushort2half_rz, include: cu2hip/fp16.h, returns: __half}
  h2tanh: {hip: h2tanh, include: cu2hip/fp16.h, declare: none}
  h2tanh_approx: {hip: h2tanh_approx, include: cu2hip/fp16.h, declare: none}
  htanh: {hip: htanh, include: cu2hip/fp16.h, declare: none}
  htanh_approx: {hip: htanh_approx, include: cu2hip/fp16.h, declare: none}

declarations: |
  #ifndef __CU2HIP_HALF_TYPES
  // H is the type, P its pair, and HR and PR their raw types.
  #ifdef __cplusplus
  #define __CU2HIP_CONVERTS(H, T) __host__ __device__ H(T); __host__ __device__ operator T() const;
  #define __CU2HIP_HALF_TYPES(H, P, HR, PR) \
    struct HR { unsigned short x; }; \
    struct PR { unsigned short x, y; }; \
    struct H { \
      H() = default; \
      __host__ __device__ H(double); \
      __CU2HIP_CONVERTS(H, HR) __CU2HIP_CONVERTS(H, float) __CU2HIP_CONVERTS(H, bool) \
      __CU2HIP_CONVERTS(H, signed char) __CU2HIP_CONVERTS(H, unsigned char) __CU2HIP_CONVERTS(H, char) \
      __CU2HIP_CONVERTS(H, short) __CU2HIP_CONVERTS(H, unsigned short) \
      __CU2HIP_CONVERTS(H, int) __CU2HIP_CONVERTS(H, unsigned) \
      __CU2HIP_CONVERTS(H, long) __CU2HIP_CONVERTS(H, unsigned long) \
      __CU2HIP_CONVERTS(H, long long) __CU2HIP_CONVERTS(H, unsigned long long) \
      unsigned short __x; \
    }; \
    struct P { P() = default; __host__ __device__ P(H, H); __CU2HIP_CONVERTS(P, PR) H x, y; };
  #define __CU2HIP_HALF_ARITHMETIC(T) \
    __host__ __device__ T operator+(const T &, const T &), operator-(const T &, const T &), \
      operator*(const T &, const T &), operator/(const T &, const T &), operator+(const T &), \
      operator-(const T &), &operator+=(T &, const T &), &operator-=(T &, const T &), \
      &operator*=(T &, const T &), &operator/=(T &, const T &), &operator++(T &), &operator--(T &), \
      operator++(T &, int), operator--(T &, int); \
    __host__ __device__ bool operator==(const T &, const T &);
  #define __CU2HIP_HALF_OPERATORS(mark, H, P) \
    __CU2HIP_HALF_ARITHMETIC(H) __CU2HIP_HALF_ARITHMETIC(P) \
    __host__ __device__ bool operator!=(const H &, const H &), operator<(const H &, const H &), \
      operator>(const H &, const H &), operator<(const P &, const P &), operator>(const P &, const P &); \
    mark __host__ __device__ bool operator<=(const H &, const H &), operator>=(const H &, const H &), \
      operator!=(const P &, const P &), operator<=(const P &, const P &), operator>=(const P &, const P &);
  #define __CU2HIP_HALF_FUNCTIONS(mark, H, P) \
    mark __host__ __device__ H atomicAdd(H *, H); \
    mark __host__ __device__ P atomicAdd(P *, P); \
    __host__ __device__ H __hadd(H, H), __hadd_rn(H, H), __hadd_sat(H, H), __hdiv(H, H), \
      __hmax(H, H), __hmax_nan(H, H), __hmin(H, H), __hmin_nan(H, H), __hmul(H, H), \
      __hmul_rn(H, H), __hmul_sat(H, H), __hsub(H, H), __hsub_rn(H, H), __hsub_sat(H, H); \
    __host__ __device__ H __habs(H), __hneg(H), hceil(H), hcos(H), hexp(H), hexp10(H), hexp2(H), \
      hfloor(H), hlog(H), hlog10(H), hlog2(H), hrcp(H), hrint(H), hrsqrt(H), hsin(H), hsqrt(H), \
      htanh(H), htanh_approx(H), htrunc(H); \
    __host__ __device__ P __habs2(P), __hisnan2(P), __hneg2(P), __lowhigh2highlow(P), h2ceil(P), \
      h2cos(P), h2exp(P), h2exp10(P), h2exp2(P), h2floor(P), h2log(P), h2log10(P), h2log2(P), \
      h2rcp(P), h2rint(P), h2rsqrt(P), h2sin(P), h2sqrt(P), h2tanh(P), h2tanh_approx(P), \
      h2trunc(P); \
    __host__ __device__ P __h2div(P, P), __hadd2(P, P), __hadd2_rn(P, P), __hadd2_sat(P, P), \
      __heq2(P, P), __hequ2(P, P), __hge2(P, P), __hgeu2(P, P), __hgt2(P, P), __hgtu2(P, P), \
      __hle2(P, P), __hleu2(P, P), __hlt2(P, P), __hltu2(P, P), __hmax2(P, P), __hmax2_nan(P, P), \
      __hmin2(P, P), __hmin2_nan(P, P), __hmul2(P, P), __hmul2_rn(P, P), __hmul2_sat(P, P), \
      __hne2(P, P), __hneu2(P, P), __hsub2(P, P), __hsub2_rn(P, P), __hsub2_sat(P, P); \
    __host__ __device__ P __hcmadd(P, P, P), __hfma2(P, P, P), __hfma2_relu(P, P, P), \
      __hfma2_sat(P, P, P); \
    __host__ __device__ H __hfma(H, H, H), __hfma_relu(H, H, H), __hfma_sat(H, H, H);
  #else
  #include <stdbool.h>
  #define __CU2HIP_HALF_TYPES(H, P, HR, PR) \
    typedef struct HR { unsigned short x; } HR, H; typedef struct PR { unsigned short x, y; } PR, P;
  #define __CU2HIP_HALF_OPERATORS(mark, H, P)
  #define __CU2HIP_HALF_FUNCTIONS(mark, H, P)
  #endif

  __CU2HIP_HALF_TYPES(__half, __half2, __half_raw, __half2_raw)
  __CU2HIP_HALF_FUNCTIONS(__CU2HIP_NEEDS("cu2hip/fp16.h"), __half, __half2)
  #ifndef __CUDA_NO_HALF_OPERATORS__
  __CU2HIP_HALF_OPERATORS(__CU2HIP_NEEDS("cu2hip/fp16.h"), __half, __half2)
  #endif
  #ifndef CUDA_NO_HALF
  typedef __half nv_half, __nv_half;
  typedef __half2 nv_half2, __nv_half2;
  #ifndef CUDA_NO_HALF
  typedef __half half;
  typedef __half2 half2;
  #endif
  #endif
  typedef __half_raw __nv_half_raw;
  typedef __half2_raw __nv_half2_raw;
  __CU2HIP_HOST_NEEDS("cu2hip/fp16.h") __host__ __device__ __half __short2half_rn(short),
    __ushort2half_rn(unsigned short), __int2half_rn(int), __uint2half_rn(unsigned),
    __ll2half_rn(long long), __ull2half_rn(unsigned long long);
  #endif
