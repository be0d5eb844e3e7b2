/* Loads and stores with cache hints. Those that programs use to see each other's writes, because
 * they pass the first-level cache by, are volatile here, which does the same. */
#pragma once

#include "scalar.h"

#ifdef CU2HIP_NVIDIA

CU2HIP_FORWARD_DEVICE(ldcg)

#elif defined(__HIPCC__)

namespace cu2hip {
namespace scalar {

/* A built-in type that moves `bytes` in one access. */
template <size_t bytes> struct Access {
  typedef uint32_t __attribute__((ext_vector_type(bytes / 4), may_alias)) Type;
};
template <> struct Access<1> {
  typedef uint8_t __attribute__((may_alias)) Type;
};
template <> struct Access<2> {
  typedef uint16_t __attribute__((may_alias)) Type;
};
template <> struct Access<4> {
  typedef uint32_t __attribute__((may_alias)) Type;
};

template <class T> __device__ inline T loadCoherent(const T *address) {
  typedef typename Access<sizeof(T)>::Type Bits;
  const Bits bits = *reinterpret_cast<const volatile Bits *>(address);
  return bitCast<T>(bits);
}

template <class T> __device__ inline void storeCoherent(T *address, const T &value) {
  typedef typename Access<sizeof(T)>::Type Bits;
  *reinterpret_cast<volatile Bits *>(address) = bitCast<Bits>(value);
}

template <class T> __device__ inline T loadOnce(const T *address) {
  typedef typename Access<sizeof(T)>::Type Bits;
  return bitCast<T>(__builtin_nontemporal_load(reinterpret_cast<const Bits *>(address)));
}

template <class T> __device__ inline void storeOnce(T *address, const T &value) {
  typedef typename Access<sizeof(T)>::Type Bits;
  __builtin_nontemporal_store(bitCast<Bits>(value), reinterpret_cast<Bits *>(address));
}

} // namespace scalar
} // namespace cu2hip

/* HIP has __ldcg only for half precision, and as a plain load. */
template <class T> __device__ inline T cu2hip_ldcg(const T *address) {
  return cu2hip::scalar::loadCoherent(address);
}

/* The one type that HIP's __ldg leaves out. */
CU2HIP_SUPPLIED_DEVICE ushort4 __ldg(const ushort4 *address) { return *address; }

/* The empty pack makes these give way to any other template of the name. */
#define CU2HIP_LOAD(name, value)                                                                   \
  template <class T, class... None> __device__ inline T name(const T *address, None...) {          \
    return value;                                                                                  \
  }
CU2HIP_LOAD(__ldca, *address)
CU2HIP_LOAD(__ldcs, cu2hip::scalar::loadOnce(address))
CU2HIP_LOAD(__ldlu, cu2hip::scalar::loadOnce(address))
CU2HIP_LOAD(__ldcv, cu2hip::scalar::loadCoherent(address))
#undef CU2HIP_LOAD

#define CU2HIP_STORE(name, statement)                                                              \
  template <class T, class... None>                                                                \
  __device__ inline void name(T *address, cu2hip::scalar::Converted<T> value, None...) {           \
    statement;                                                                                     \
  }
CU2HIP_STORE(__stwb, *address = value)
CU2HIP_STORE(__stcs, cu2hip::scalar::storeOnce(address, value))
CU2HIP_STORE(__stcg, cu2hip::scalar::storeCoherent(address, value))
CU2HIP_STORE(__stwt, cu2hip::scalar::storeCoherent(address, value))
#undef CU2HIP_STORE

#endif
