// PTX's loads, stores, fences, address spaces and asynchronous copies.
#pragma once

#include "address_spaces.h"
#include "ptx_core.h"

#ifdef CU2HIP_PTX

namespace cu2hip {
namespace ptx {

/// A generic address. Those of global, constant and local memory are generic as they are.
using Address = Reg<char *>;

CU2HIP_PTX Address generic(Address base, int64_t offset = 0) { return base.value + offset; }
/// The sum has 32 bits, so a base that has wrapped below zero comes back.
CU2HIP_PTX Address shared(Reg<uint32_t> base, int64_t offset = 0) {
  return __cvta_shared_to_generic(base.value + static_cast<uint32_t>(offset));
}
// The casts tell the optimiser which instructions can reach the memory.
CU2HIP_PTX Address global(Reg<uint64_t> base, int64_t offset = 0) {
  return (char *)((__attribute__((address_space(1))) char *)base.value + offset);
}
CU2HIP_PTX Address constant(Reg<uint64_t> base, int64_t offset = 0) {
  return (char *)((__attribute__((address_space(4))) char *)base.value + offset);
}

CU2HIP_PTX Address cvta_shared(Reg<uint32_t> address) { return shared(address); }
CU2HIP_PTX Reg<uint32_t> cvta_to_shared(Address address) {
  return __cvta_generic_to_shared(address.value);
}
CU2HIP_PTX Reg<bool> isspacep_global(Address address) { return __isGlobal(address.value); }
CU2HIP_PTX Reg<bool> isspacep_shared(Address address) { return __isShared(address.value); }
CU2HIP_PTX Reg<bool> isspacep_local(Address address) { return __isLocal(address.value); }

namespace detail {

constexpr int scopeOf(Mode mode) {
  return mode & cta   ? __HIP_MEMORY_SCOPE_WORKGROUP
         : mode & sys ? __HIP_MEMORY_SCOPE_SYSTEM
                      : __HIP_MEMORY_SCOPE_AGENT;
}

constexpr int orderOf(Mode mode) {
  return mode & sc                     ? __ATOMIC_SEQ_CST
         : (mode & acq_rel) == acq_rel ? __ATOMIC_ACQ_REL
         : mode & acquire              ? __ATOMIC_ACQUIRE
         : mode & release              ? __ATOMIC_RELEASE
                                       : __ATOMIC_RELAXED;
}

/// PTX reads any memory as any type.
template <class T, int length> struct Memory {
  typedef BitsOf<T> Element __attribute__((may_alias));
  typedef BitsOf<T> Elements __attribute__((ext_vector_type(length)));
  typedef Elements Whole __attribute__((may_alias));
};

/// An access that other threads must see is atomic. So is `cg`, but for a vector, which stays
/// whole.
constexpr bool isAtomic(Mode mode, int length) {
  return (mode & (relaxed | acq_rel)) != 0 || ((mode & cg) != 0 && length == 1);
}

template <Mode mode> CU2HIP_PTX void pin() {
  if (mode & pinned)
    __asm__ __volatile__("" ::: "memory");
}

} // namespace detail

template <class T, int length, Mode mode = 0> CU2HIP_PTX Vector<T, length> ld_vector(Address from) {
  using Memory = detail::Memory<T, length>;
  constexpr int order = detail::orderOf(mode), scope = detail::scopeOf(mode);
  typename Memory::Elements bits = {};
  detail::pin<mode>();
  if (detail::isAtomic(mode, length))
    for (int index = 0; index < length; ++index)
      bits[index] = __hip_atomic_load(
          reinterpret_cast<typename Memory::Element *>(from.value) + index, order, scope);
  else if (mode & (cg | uncached))
    bits = *reinterpret_cast<volatile typename Memory::Whole *>(from.value);
  else
    bits = *reinterpret_cast<typename Memory::Whole *>(from.value);
  detail::pin<mode>();
  return __builtin_bit_cast(Vector<T, length>, bits);
}
template <class T, Mode mode = 0> CU2HIP_PTX Reg<T> ld(Address from) {
  return ld_vector<T, 1, mode>(from).at[0];
}

template <class T, int length, Mode mode = 0>
CU2HIP_PTX void st_vector(Address to, Vector<T, length> values) {
  using Memory = detail::Memory<T, length>;
  constexpr int order = detail::orderOf(mode), scope = detail::scopeOf(mode);
  const auto bits = __builtin_bit_cast(typename Memory::Elements, values);
  detail::pin<mode>();
  if (detail::isAtomic(mode, length))
    for (int index = 0; index < length; ++index)
      __hip_atomic_store(reinterpret_cast<typename Memory::Element *>(to.value) + index,
                         bits[index], order, scope);
  else if (mode & (cg | uncached))
    *reinterpret_cast<volatile typename Memory::Whole *>(to.value) = bits;
  else
    *reinterpret_cast<typename Memory::Whole *>(to.value) = bits;
  detail::pin<mode>();
}
template <class T, Mode mode = 0> CU2HIP_PTX void st(Address to, Reg<T> value) {
  st_vector<T, 1, mode>(to, {value});
}

#define CU2HIP_FENCE(where, name)                                                                  \
  if (scope == where && semantics == sc)                                                           \
    __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, name);                                                \
  else if (scope == where)                                                                         \
    __builtin_amdgcn_fence(__ATOMIC_ACQ_REL, name);
template <Mode semantics, Mode scope>
CU2HIP_PTX void fence(){CU2HIP_FENCE(cta, "workgroup") CU2HIP_FENCE(gpu, "agent")
                            CU2HIP_FENCE(sys, "")}
#undef CU2HIP_FENCE

// Hints to NVIDIA's caches.
CU2HIP_PTX void prefetch(Address) {
}
CU2HIP_PTX Reg<uint64_t> createpolicy() { return 0; }

/// The copy is done at once, so there is never anything to wait for.
CU2HIP_PTX void cp_async(Address to, Address from, Reg<uint32_t> size) {
  if (size.value == 16)
    st_vector<uint32_t, 4>(to, ld_vector<uint32_t, 4>(from));
  else if (size.value == 8)
    st<uint64_t>(to, ld<uint64_t>(from));
  else
    st<uint32_t>(to, ld<uint32_t>(from));
}
/// `extent` is the number of bytes to read, or a predicate that asks for none. The rest are zeros.
template <class Extent>
CU2HIP_PTX void cp_async(Address to, Address from, Reg<uint32_t> size, Extent extent) {
  uint32_t count = Reg<uint32_t>(extent);
  if (std::is_same<Extent, bool>::value)
    count = count != 0 ? 0 : size.value;
  if (count >= size.value)
    return cp_async(to, from, size);
  for (uint32_t at = 0; at < size.value; at += 4)
    st<uint32_t>(to.value + at, 0);
  for (uint32_t at = 0; at < count; ++at)
    to.value[at] = from.value[at];
}
CU2HIP_PTX void cp_async_commit_group() {}
CU2HIP_PTX void cp_async_wait_group(Reg<uint32_t>) {}
CU2HIP_PTX void cp_async_wait_all() {}

} // namespace ptx
} // namespace cu2hip

#endif
