/* Atomic operations that reach managed, pinned and mapped memory. That memory is behind PCIe, which
 * carries only an integer's addition, exchange and compare-and-swap: a GPU drops its own
 * instruction for any other without an error. */
#pragma once

#if defined(__HIPCC__) && !defined(__NVCC__) && !defined(__HIP_PLATFORM_NVIDIA__)

#include "../scalar.h"
#include "chip.h"

/* Starts a block of atomics on the memory that the program may use for them. */
#ifdef CU2HIP_ATOMICS_ON_DEVICE_MEMORY
#define CU2HIP_ON_ITS_MEMORY
#else
#define CU2HIP_ON_ITS_MEMORY CU2HIP_ON_ANY_MEMORY
#endif

namespace cu2hip {
namespace atomics {

/* Whether the GPU's own instruction is sure to act. Newer chips do the operation themselves if only
 * they have to see it. */
template <int scope> __device__ inline bool isInReach(const void *address) {
#if defined(CU2HIP_ATOMICS_ON_DEVICE_MEMORY)
  constexpr bool reachesAnyMemory = true;
#else
  constexpr bool reachesAnyMemory =
      CU2HIP_CHIP_ATOMICS_REACH_HOST && scope != __HIP_MEMORY_SCOPE_SYSTEM;
#endif
  return reachesAnyMemory ||
         __builtin_amdgcn_is_shared((const __attribute__((address_space(0))) void *)address);
}

/* Replaces an integer by `change` of it, and returns the old one. Most minima, maxima and flags
 * change nothing, and so need no write unless it orders others. */
template <int scope, class T, class Change>
__device__ inline T update(T *address, int order, Change change) {
  T old = __hip_atomic_load(address, __ATOMIC_RELAXED, scope);
  while ((order != __ATOMIC_RELAXED || change(old) != old) &&
         !__hip_atomic_compare_exchange_strong(address, &old, change(old), order, __ATOMIC_RELAXED,
                                               scope)) {
  }
  return old;
}

/* For floating point, the compiler knows which chips need a loop. */
template <int scope, class T>
__device__ inline T fetch_add(T *address, T value, int order = __ATOMIC_RELAXED) {
#ifdef __AMDGCN_UNSAFE_FP_ATOMICS__
  return __hip_atomic_fetch_add(address, value, order, scope);
#else
  CU2HIP_ON_ITS_MEMORY { return __hip_atomic_fetch_add(address, value, order, scope); }
#endif
}

template <int scope, class T>
__device__ inline T exchange(T *address, T value, int order = __ATOMIC_RELAXED) {
  CU2HIP_ON_ITS_MEMORY { return __hip_atomic_exchange(address, value, order, scope); }
}

#define CU2HIP_OPERATION(name, result)                                                             \
  template <int scope, class T>                                                                    \
  __device__ inline T name(T *address, T value, int order = __ATOMIC_RELAXED) {                    \
    if (!isInReach<scope>(address))                                                                \
      return update<scope>(address, order, [=](T old) { return T(result); });                      \
    CU2HIP_ON_ITS_MEMORY { return __hip_atomic_##name(address, value, order, scope); }             \
  }
CU2HIP_OPERATION(fetch_min, value < old ? value : old)
CU2HIP_OPERATION(fetch_max, value > old ? value : old)
CU2HIP_OPERATION(fetch_and, (old & value))
CU2HIP_OPERATION(fetch_or, old | value)
CU2HIP_OPERATION(fetch_xor, old ^ value)
#undef CU2HIP_OPERATION

/* The builtins take their scope as a literal. The agent's serves a block too. */
#define CU2HIP_COUNTER(name, builtin, step, result)                                                \
  template <int scope> __device__ inline unsigned name(unsigned *address, unsigned limit) {        \
    if (limit == ~0U)                                                                              \
      return fetch_add<scope>(address, unsigned(step));                                            \
    if (!isInReach<scope>(address))                                                                \
      return update<scope>(address, __ATOMIC_RELAXED, [=](unsigned old) { return result; });       \
    return scope == __HIP_MEMORY_SCOPE_SYSTEM                                                      \
               ? builtin(address, limit, __ATOMIC_RELAXED, "")                                     \
               : builtin(address, limit, __ATOMIC_RELAXED, "agent");                               \
  }
CU2HIP_COUNTER(increment, __builtin_amdgcn_atomic_inc32, 1, old >= limit ? 0 : old + 1)
CU2HIP_COUNTER(decrement, __builtin_amdgcn_atomic_dec32, -1,
               old == 0 || old > limit ? limit : old - 1)
#undef CU2HIP_COUNTER
#undef CU2HIP_ON_ITS_MEMORY

} // namespace atomics
} // namespace cu2hip

#endif
