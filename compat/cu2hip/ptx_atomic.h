// PTX's `atom`, and `red`, which is the same with its result unused.
#pragma once

#include "detail/atomic_operations.h"
#include "ptx_float.h"
#include "ptx_memory.h"

#ifdef CU2HIP_PTX

namespace cu2hip {
namespace ptx {

namespace detail {

template <class T, Mode mode>
CU2HIP_PTX bool compareAndSwap(Address at, BitsOf<T> &expected, Reg<T> value) {
  constexpr int order = orderOf(mode), orderOnFailure = orderOf(mode & ~release),
                scope = scopeOf(mode);
  const BitsOf<T> bits = value;
  CU2HIP_ON_ANY_MEMORY {
    return __hip_atomic_compare_exchange_strong(reinterpret_cast<BitsOf<T> *>(at.value), &expected,
                                                bits, order, orderOnFailure, scope);
  }
}

/// Replaces the value at `at` with `change` of it, and returns the old one.
template <class T, Mode mode, class Function>
CU2HIP_PTX Reg<T> update(Address at, Function change) {
  BitsOf<T> old = ld<T, relaxed | (mode & ~acq_rel)>(at);
  while (!compareAndSwap<T, mode>(at, old, change(fromBits<T>(old)))) {
  }
  return old;
}

} // namespace detail

#define CU2HIP_NATIVE(name, operation)                                                             \
  template <class T, Mode mode = 0> CU2HIP_PTX Reg<T> name(Address at, Reg<T> b) {                 \
    return atomics::operation<detail::scopeOf(mode), T>(reinterpret_cast<T *>(at.value), b.value,  \
                                                        detail::orderOf(mode));                    \
  }
CU2HIP_NATIVE(atom_min, fetch_min)
CU2HIP_NATIVE(atom_max, fetch_max)
CU2HIP_NATIVE(atom_and, fetch_and)
CU2HIP_NATIVE(atom_or, fetch_or)
CU2HIP_NATIVE(atom_xor, fetch_xor)
CU2HIP_NATIVE(atom_exch, exchange)

namespace detail {

CU2HIP_NATIVE(addNatively, fetch_add)

template <class T, Mode mode>
CU2HIP_PTX Reg<T> fetchAdd(Address at, Reg<T> b, std::true_type /*isNative*/) {
  return addNatively<T, mode>(at, b);
}
template <class T, Mode mode> CU2HIP_PTX Reg<T> fetchAdd(Address at, Reg<T> b, std::false_type) {
  return update<T, mode>(at, [&](T old) { return fadd<T>(old, b); });
}

} // namespace detail
#undef CU2HIP_NATIVE

template <class T, Mode mode = 0> CU2HIP_PTX Reg<T> atom_add(Address at, Reg<T> b) {
  constexpr bool isNative = sizeof(T) >= 4 && std::is_arithmetic<T>::value;
  return detail::fetchAdd<T, mode>(at, b, std::integral_constant<bool, isNative>());
}
template <class T, Mode mode = 0> CU2HIP_PTX Reg<T> atom_inc(Address at, Reg<T> b) {
  return detail::update<T, mode>(at, [&](T old) { return old >= b.value ? 0 : old + 1; });
}
template <class T, Mode mode = 0> CU2HIP_PTX Reg<T> atom_dec(Address at, Reg<T> b) {
  return detail::update<T, mode>(
      at, [&](T old) { return old == 0 || old > b.value ? b.value : old - 1; });
}
template <class T, Mode mode = 0>
CU2HIP_PTX Reg<T> atom_cas(Address at, Reg<T> expected, Reg<T> b) {
  detail::compareAndSwap<T, mode>(at, expected.value, b);
  return expected;
}

} // namespace ptx
} // namespace cu2hip

#endif
