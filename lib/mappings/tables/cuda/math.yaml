# CUDA's mathematical functions beyond those of ISO C, which keep their names and need no entry.
format: 1
library: math
title: CUDA math functions
implicit: true
since: "6.0"

functions:
  cospi: {hip: cospi, declare: none}
  cospif: {hip: cospif, declare: none}
  cyl_bessel_i0: {hip: cyl_bessel_i0, declare: none}
  cyl_bessel_i0f: {hip: cyl_bessel_i0f, returns: float}
  cyl_bessel_i1: {hip: cyl_bessel_i1, declare: none}
  cyl_bessel_i1f: {hip: cyl_bessel_i1f, returns: float}
  erfcinv: {hip: erfcinv, declare: none}
  erfcinvf: {hip: erfcinvf, declare: none}
  erfcx: {hip: erfcx, declare: none}
  erfcxf: {hip: erfcxf, declare: none}
  erfinv: {hip: erfinv, declare: none}
  erfinvf: {hip: erfinvf, declare: none}
  exp10: {hip: exp10, declare: none}
  exp10f: {hip: exp10f, declare: none}
  j0: {hip: j0, declare: none}
  j0f: {hip: j0f, declare: none}
  j1: {hip: j1, declare: none}
  j1f: {hip: j1f, declare: none}
  jn: {hip: jn, declare: none}
  jnf: {hip: jnf, declare: none}
  max: {hip: max, declare: none}
  min: {hip: min, declare: none}
  norm: {hip: norm, returns: double}
  norm3d: {hip: norm3d, returns: double}
  norm3df: {hip: norm3df, returns: float}
  norm4d: {hip: norm4d, returns: double}
  norm4df: {hip: norm4df, returns: float}
  normcdf: {hip: normcdf, declare: none}
  normcdff: {hip: normcdff, declare: none}
  normcdfinv: {hip: normcdfinv, declare: none}
  normcdfinvf: {hip: normcdfinvf, declare: none}
  normf: {hip: normf, returns: float}
  rcbrt: {hip: rcbrt, declare: none}
  rcbrtf: {hip: rcbrtf, declare: none}
  rhypot: {hip: rhypot, returns: double}
  rhypotf: {hip: rhypotf, returns: float}
  rnorm: {hip: rnorm, returns: double}
  rnorm3d: {hip: rnorm3d, returns: double}
  rnorm3df: {hip: rnorm3df, returns: float}
  rnorm4d: {hip: rnorm4d, returns: double}
  rnorm4df: {hip: rnorm4df, returns: float}
  rnormf: {hip: rnormf, returns: float}
  rsqrt: {hip: rsqrt, declare: none}
  rsqrtf: {hip: rsqrtf, declare: none}
  sincos: {hip: sincos, declare: none}
  sincosf: {hip: sincosf, declare: none}
  sincospi: {hip: sincospi, declare: none}
  sincospif: {hip: sincospif, declare: none}
  sinpi: {hip: sinpi, declare: none}
  sinpif: {hip: sinpif, declare: none}
  y0: {hip: y0, declare: none}
  y0f: {hip: y0f, declare: none}
  y1: {hip: y1, declare: none}
  y1f: {hip: y1f, declare: none}
  yn: {hip: yn, declare: none}
  ynf: {hip: ynf, declare: none}

  llmax: {hip: llmax, include: cu2hip/intrinsics.h, returns: long long}
  llmin: {hip: llmin, include: cu2hip/intrinsics.h, returns: long long}
  ullmax: {hip: ullmax, include: cu2hip/intrinsics.h, returns: unsigned long long}
  ullmin: {hip: ullmin, include: cu2hip/intrinsics.h, returns: unsigned long long}
  umax: {hip: umax, include: cu2hip/intrinsics.h, returns: unsigned}
  umin: {hip: umin, include: cu2hip/intrinsics.h, returns: unsigned}

declarations: |
  #ifdef __CUDA__
  // Templates and `...`, because a C library may declare some of these names too.
  #define __CU2HIP_ON_HOST __CU2HIP_HOST_NEEDS("cu2hip/special_math.h") __host__ __device__
  #define __CU2HIP_FOR_FLOAT template <class = void> __CU2HIP_NEEDS("cu2hip/special_math.h") __host__ __device__
  template <class T, bool = __is_same(T, float)> struct __cu2hip_if_float {};
  template <class T> struct __cu2hip_if_float<T, true> { typedef float type; };
  #define __CU2HIP_FLOAT_OVERLOAD(name, ...) \
    template <class T> __CU2HIP_NEEDS("cu2hip/special_math.h") __host__ __device__ \
    typename __cu2hip_if_float<T>::type name(__VA_ARGS__);
  #define __CU2HIP_SPECIAL(name, namef) \
    __CU2HIP_ON_HOST double name(...); __CU2HIP_ON_HOST float namef(...); __CU2HIP_FLOAT_OVERLOAD(name, T)
  __CU2HIP_SPECIAL(rsqrt, rsqrtf) __CU2HIP_SPECIAL(rcbrt, rcbrtf)
  __CU2HIP_SPECIAL(sinpi, sinpif) __CU2HIP_SPECIAL(cospi, cospif)
  __CU2HIP_SPECIAL(erfinv, erfinvf) __CU2HIP_SPECIAL(erfcinv, erfcinvf) __CU2HIP_SPECIAL(erfcx, erfcxf)
  __CU2HIP_SPECIAL(normcdf, normcdff) __CU2HIP_SPECIAL(normcdfinv, normcdfinvf)
  __CU2HIP_ON_HOST void sincospi(...), sincospif(...);
  __CU2HIP_FOR_FLOAT void sincospi(float, float *, float *);
  __CU2HIP_FOR_FLOAT void sincos(float, float *, float *);
  __host__ __device__ double cyl_bessel_i0(...), cyl_bessel_i1(...);
  __CU2HIP_FLOAT_OVERLOAD(cyl_bessel_i0, T) __CU2HIP_FLOAT_OVERLOAD(cyl_bessel_i1, T)
  __CU2HIP_FLOAT_OVERLOAD(exp10, T) __CU2HIP_FLOAT_OVERLOAD(j0, T) __CU2HIP_FLOAT_OVERLOAD(j1, T)
  __CU2HIP_FLOAT_OVERLOAD(y0, T) __CU2HIP_FLOAT_OVERLOAD(y1, T)
  __CU2HIP_FLOAT_OVERLOAD(jn, int, T) __CU2HIP_FLOAT_OVERLOAD(yn, int, T)

  template <class Mode>
  __CU2HIP_GAP("Call the intrinsic that has the mode in its name, such as __fma_rz.")
  __host__ __device__ double fma(double, double, double, Mode);

  #define __CU2HIP_EXTREMES(R, A, B) __host__ __device__ R min(A, B), max(A, B);
  #define __CU2HIP_EXTREMES_OF(T) __CU2HIP_EXTREMES(T, T, T)
  __CU2HIP_EXTREMES_OF(int) __CU2HIP_EXTREMES_OF(unsigned)
  __CU2HIP_EXTREMES_OF(long) __CU2HIP_EXTREMES_OF(unsigned long)
  __CU2HIP_EXTREMES_OF(long long) __CU2HIP_EXTREMES_OF(unsigned long long)
  __CU2HIP_EXTREMES_OF(float) __CU2HIP_EXTREMES_OF(double)
  __CU2HIP_EXTREMES(double, float, double) __CU2HIP_EXTREMES(double, double, float)
  // Integers of two types, which HIP would compare and return as doubles.
  #define __CU2HIP_MIXED_EXTREME(name) \
    template <class A, class B, class... None, \
              char (*)[__is_integral(A) && __is_integral(B) && !__is_same(A, B) ? 1 : -1] = nullptr> \
    __CU2HIP_NEEDS("cu2hip/intrinsics.h") __host__ __device__ decltype(A() + B()) name(A, B, None...);
  __CU2HIP_MIXED_EXTREME(min) __CU2HIP_MIXED_EXTREME(max)
  #endif
