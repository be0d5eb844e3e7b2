/* CUDA's atomic functions: those that HIP lacks, and those of which HIP's can be lost on managed,
 * pinned or mapped memory. */
#pragma once

#if defined(__HIPCC__) && !defined(__NVCC__) && !defined(__HIP_PLATFORM_NVIDIA__)

#include "detail/atomic_operations.h"

/* Starts a function that calls choose before HIP's own, and after one that is CU2HIP_PREFERRED. */
#define CU2HIP_OVER_HIP __attribute__((enable_if(true, ""))) __device__ inline

#define CU2HIP_ATOMIC(start, name, operation, scope, T)                                            \
  start T name(T *address, T value) {                                                              \
    return cu2hip::atomics::operation<__HIP_MEMORY_SCOPE_##scope>(address, value);                 \
  }
#define CU2HIP_COMPARE_AND_SWAP(name, scope, T)                                                    \
  CU2HIP_SUPPLIED_DEVICE T name(T *address, T expected, T value) {                                 \
    __hip_atomic_compare_exchange_strong(address, &expected, value, __ATOMIC_RELAXED,              \
                                         __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_##scope);            \
    return expected;                                                                               \
  }
#define CU2HIP_ORDER(start, suffix, scope, T)                                                      \
  CU2HIP_ATOMIC(start, atomicMin##suffix, fetch_min, scope, T)                                     \
  CU2HIP_ATOMIC(start, atomicMax##suffix, fetch_max, scope, T)
#define CU2HIP_BITWISE(start, suffix, scope, T)                                                    \
  CU2HIP_ATOMIC(start, atomicAnd##suffix, fetch_and, scope, T)                                     \
  CU2HIP_ATOMIC(start, atomicOr##suffix, fetch_or, scope, T)                                       \
  CU2HIP_ATOMIC(start, atomicXor##suffix, fetch_xor, scope, T)
#define CU2HIP_COUNTERS(start, suffix, scope)                                                      \
  CU2HIP_ATOMIC(start, atomicInc##suffix, increment, scope, unsigned)                              \
  CU2HIP_ATOMIC(start, atomicDec##suffix, decrement, scope, unsigned)
#define CU2HIP_IN_SCOPE(start, suffix, scope)                                                      \
  CU2HIP_ORDER(start, suffix, scope, int)                                                          \
  CU2HIP_ORDER(start, suffix, scope, unsigned)                                                     \
  CU2HIP_ORDER(start, suffix, scope, long long)                                                    \
  CU2HIP_ORDER(start, suffix, scope, unsigned long long)                                           \
  CU2HIP_BITWISE(start, suffix, scope, int)                                                        \
  CU2HIP_BITWISE(start, suffix, scope, unsigned)                                                   \
  CU2HIP_BITWISE(CU2HIP_SUPPLIED_DEVICE, suffix, scope, long long)                                 \
  CU2HIP_BITWISE(start, suffix, scope, unsigned long long)                                         \
  CU2HIP_ATOMIC(start, atomicAdd##suffix, fetch_add, scope, float)                                 \
  CU2HIP_ATOMIC(start, atomicAdd##suffix, fetch_add, scope, double)

CU2HIP_IN_SCOPE(CU2HIP_SUPPLIED_DEVICE, _block, WORKGROUP)
CU2HIP_IN_SCOPE(CU2HIP_OVER_HIP, , AGENT)
CU2HIP_IN_SCOPE(CU2HIP_OVER_HIP, _system, SYSTEM)
CU2HIP_COUNTERS(CU2HIP_SUPPLIED_DEVICE, _block, WORKGROUP)
CU2HIP_COUNTERS(CU2HIP_OVER_HIP, , AGENT)
CU2HIP_COUNTERS(CU2HIP_SUPPLIED_DEVICE, _system, SYSTEM)

#define CU2HIP_IN_BLOCK(T)                                                                         \
  CU2HIP_ATOMIC(CU2HIP_SUPPLIED_DEVICE, atomicAdd_block, fetch_add, WORKGROUP, T)                  \
  CU2HIP_ATOMIC(CU2HIP_SUPPLIED_DEVICE, atomicExch_block, exchange, WORKGROUP, T)                  \
  CU2HIP_COMPARE_AND_SWAP(atomicCAS_block, WORKGROUP, T)                                           \
  CU2HIP_SUPPLIED_DEVICE T atomicSub_block(T *address, T value) {                                  \
    return atomicAdd_block(address, static_cast<T>(0ULL - value));                                 \
  }
CU2HIP_IN_BLOCK(int)
CU2HIP_IN_BLOCK(unsigned)
CU2HIP_IN_BLOCK(long long)
CU2HIP_IN_BLOCK(unsigned long long)
CU2HIP_ATOMIC(CU2HIP_SUPPLIED_DEVICE, atomicExch_block, exchange, WORKGROUP, float)
CU2HIP_COMPARE_AND_SWAP(atomicCAS, AGENT, unsigned short)

/* As in CUDA, each element is added atomically, and the vector as a whole is not. */
#define CU2HIP_VECTOR_ADD(name)                                                                    \
  CU2HIP_SUPPLIED_DEVICE float2 name(float2 *address, float2 value) {                              \
    float *parts = reinterpret_cast<float *>(address);                                             \
    return make_float2(name(parts, value.x), name(parts + 1, value.y));                            \
  }                                                                                                \
  CU2HIP_SUPPLIED_DEVICE float4 name(float4 *address, float4 value) {                              \
    float *parts = reinterpret_cast<float *>(address);                                             \
    return make_float4(name(parts, value.x), name(parts + 1, value.y), name(parts + 2, value.z),   \
                       name(parts + 3, value.w));                                                  \
  }
CU2HIP_VECTOR_ADD(atomicAdd)
CU2HIP_VECTOR_ADD(atomicAdd_block)
CU2HIP_VECTOR_ADD(atomicAdd_system)

#undef CU2HIP_OVER_HIP
#undef CU2HIP_ATOMIC
#undef CU2HIP_COMPARE_AND_SWAP
#undef CU2HIP_ORDER
#undef CU2HIP_BITWISE
#undef CU2HIP_COUNTERS
#undef CU2HIP_IN_SCOPE
#undef CU2HIP_IN_BLOCK
#undef CU2HIP_VECTOR_ADD

#endif
