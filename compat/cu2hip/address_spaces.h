/* Which memory a pointer refers to, and its address within that memory. */
#pragma once

#include "scalar.h"

#if !defined(CU2HIP_NVIDIA) && defined(__HIPCC__)

CU2HIP_SUPPLIED_DEVICE unsigned __isShared(const void *pointer) {
  return __builtin_amdgcn_is_shared((const __attribute__((address_space(0))) void *)pointer);
}
CU2HIP_SUPPLIED_DEVICE unsigned __isCtaShared(const void *pointer) { return __isShared(pointer); }
CU2HIP_SUPPLIED_DEVICE unsigned __isLocal(const void *pointer) {
  return __builtin_amdgcn_is_private((const __attribute__((address_space(0))) void *)pointer);
}
CU2HIP_SUPPLIED_DEVICE unsigned __isGlobal(const void *pointer) {
  return !__isShared(pointer) && !__isLocal(pointer);
}

/* A shared address is an offset into the block's local data share, so 32 bits hold it. */
CU2HIP_SUPPLIED_DEVICE size_t __cvta_generic_to_shared(const void *pointer) {
  return uint32_t(size_t((const __attribute__((address_space(3))) void *)pointer));
}
CU2HIP_SUPPLIED_DEVICE void *__cvta_shared_to_generic(size_t address) {
  return (void *)(__attribute__((address_space(3))) void *)size_t(uint32_t(address));
}

/* In the other memories, the generic address serves. */
#define CU2HIP_GENERIC_SPACE(space)                                                                \
  CU2HIP_SUPPLIED_DEVICE size_t __cvta_generic_to_##space(const void *pointer) {                   \
    return reinterpret_cast<size_t>(pointer);                                                      \
  }                                                                                                \
  CU2HIP_SUPPLIED_DEVICE void *__cvta_##space##_to_generic(size_t address) {                       \
    return reinterpret_cast<void *>(address);                                                      \
  }
CU2HIP_GENERIC_SPACE(global)
CU2HIP_GENERIC_SPACE(constant)
CU2HIP_GENERIC_SPACE(grid_constant)
CU2HIP_GENERIC_SPACE(local)
#undef CU2HIP_GENERIC_SPACE

#endif
