/* The global min and max that nvcc gives host code. hipcc has only the one for int, which would cut
 * wider arguments without a word. */
#ifndef CU2HIP_HOST_MIN_MAX_H
#define CU2HIP_HOST_MIN_MAX_H

#if defined(__HIPCC__) && !defined(__NVCC__)

/* Templates, so that a compiler's own host overloads win where it has them. */
#define CU2HIP_HOST_PAIR(Result, A, B, smaller, larger)                                            \
  template <typename = void> __attribute__((host)) inline Result(min)(A a, B b) {                  \
    return smaller(static_cast<Result>(a), static_cast<Result>(b));                                \
  }                                                                                                \
  template <typename = void> __attribute__((host)) inline Result(max)(A a, B b) {                  \
    return larger(static_cast<Result>(a), static_cast<Result>(b));                                 \
  }
#define CU2HIP_HOST_INTEGERS(Result, A, B)                                                         \
  CU2HIP_HOST_PAIR(Result, A, B, __builtin_elementwise_min, __builtin_elementwise_max)
#define CU2HIP_HOST_UNSIGNED(T)                                                                    \
  CU2HIP_HOST_INTEGERS(unsigned T, unsigned T, unsigned T)                                         \
  CU2HIP_HOST_INTEGERS(unsigned T, T, unsigned T)                                                  \
  CU2HIP_HOST_INTEGERS(unsigned T, unsigned T, T)

CU2HIP_HOST_INTEGERS(long, long, long)
CU2HIP_HOST_INTEGERS(long long, long long, long long)
CU2HIP_HOST_UNSIGNED(int)
CU2HIP_HOST_UNSIGNED(long)
CU2HIP_HOST_UNSIGNED(long long)
CU2HIP_HOST_PAIR(float, float, float, __builtin_fminf, __builtin_fmaxf)
CU2HIP_HOST_PAIR(double, double, double, __builtin_fmin, __builtin_fmax)
CU2HIP_HOST_PAIR(double, float, double, __builtin_fmin, __builtin_fmax)
CU2HIP_HOST_PAIR(double, double, float, __builtin_fmin, __builtin_fmax)

#undef CU2HIP_HOST_UNSIGNED
#undef CU2HIP_HOST_INTEGERS
#undef CU2HIP_HOST_PAIR

#endif
#endif
