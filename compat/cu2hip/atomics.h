/* The atomic functions that HIP lacks: those for one block, and those on 16 bits and on vectors. */
#pragma once

#include "scalar.h"

#if !defined(CU2HIP_NVIDIA) && defined(__HIPCC__)

#define CU2HIP_ATOMIC(name, operation, scope, T)                                                   \
  CU2HIP_SUPPLIED_DEVICE T name(T *address, T value) {                                             \
    CU2HIP_ON_ANY_MEMORY {                                                                         \
      return __hip_atomic_##operation(address, value, __ATOMIC_RELAXED,                            \
                                      __HIP_MEMORY_SCOPE_##scope);                                 \
    }                                                                                              \
  }
#define CU2HIP_COMPARE_AND_SWAP(name, scope, T)                                                    \
  CU2HIP_SUPPLIED_DEVICE T name(T *address, T expected, T value) {                                 \
    __hip_atomic_compare_exchange_strong(address, &expected, value, __ATOMIC_RELAXED,              \
                                         __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_##scope);            \
    return expected;                                                                               \
  }
#define CU2HIP_BITWISE(suffix, scope, T)                                                           \
  CU2HIP_ATOMIC(atomicAnd##suffix, fetch_and, scope, T)                                            \
  CU2HIP_ATOMIC(atomicOr##suffix, fetch_or, scope, T)                                              \
  CU2HIP_ATOMIC(atomicXor##suffix, fetch_xor, scope, T)
#define CU2HIP_IN_BLOCK(T)                                                                         \
  CU2HIP_ATOMIC(atomicAdd_block, fetch_add, WORKGROUP, T)                                          \
  CU2HIP_ATOMIC(atomicSub_block, fetch_sub, WORKGROUP, T)                                          \
  CU2HIP_ATOMIC(atomicExch_block, exchange, WORKGROUP, T)                                          \
  CU2HIP_ATOMIC(atomicMin_block, fetch_min, WORKGROUP, T)                                          \
  CU2HIP_ATOMIC(atomicMax_block, fetch_max, WORKGROUP, T)                                          \
  CU2HIP_COMPARE_AND_SWAP(atomicCAS_block, WORKGROUP, T)                                           \
  CU2HIP_BITWISE(_block, WORKGROUP, T)

CU2HIP_IN_BLOCK(int)
CU2HIP_IN_BLOCK(unsigned)
CU2HIP_IN_BLOCK(long long)
CU2HIP_IN_BLOCK(unsigned long long)
CU2HIP_ATOMIC(atomicAdd_block, fetch_add, WORKGROUP, float)
CU2HIP_ATOMIC(atomicAdd_block, fetch_add, WORKGROUP, double)
CU2HIP_ATOMIC(atomicExch_block, exchange, WORKGROUP, float)
CU2HIP_BITWISE(, AGENT, long long)
CU2HIP_BITWISE(_system, SYSTEM, long long)
CU2HIP_COMPARE_AND_SWAP(atomicCAS, AGENT, unsigned short)

#define CU2HIP_COUNTER(name, builtin, scope)                                                       \
  CU2HIP_SUPPLIED_DEVICE unsigned name(unsigned *address, unsigned limit) {                        \
    return __builtin_amdgcn_atomic_##builtin(address, limit, __ATOMIC_RELAXED, scope);             \
  }
CU2HIP_COUNTER(atomicInc_block, inc32, "workgroup")
CU2HIP_COUNTER(atomicDec_block, dec32, "workgroup")
CU2HIP_COUNTER(atomicInc_system, inc32, "")
CU2HIP_COUNTER(atomicDec_system, dec32, "")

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

#undef CU2HIP_ATOMIC
#undef CU2HIP_COMPARE_AND_SWAP
#undef CU2HIP_BITWISE
#undef CU2HIP_IN_BLOCK
#undef CU2HIP_COUNTER
#undef CU2HIP_VECTOR_ADD

#endif
