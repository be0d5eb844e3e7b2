/* `new` and `delete` in device code, for types that need more alignment than malloc gives. */
#pragma once

#if defined(__HIPCC__) && !defined(__NVCC__) && defined(__cpp_aligned_new)
#include <hip/hip_runtime.h>
#include <new>

/* As HIP's plain ones, they are inline, and give null when the heap is full. */
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Winline-new-delete"
#pragma clang diagnostic ignored "-Wnew-returns-null"
#pragma clang diagnostic ignored "-Wnonnull"

/* The word before the object holds the address that malloc gave. */
__device__ inline void *operator new(size_t size, std::align_val_t alignment) {
  const size_t unit = static_cast<size_t>(alignment);
  char *start = static_cast<char *>(::malloc(size + unit + sizeof(void *)));
  if (!start)
    return nullptr;
  char *object = start + sizeof(void *);
  object += -reinterpret_cast<size_t>(object) & (unit - 1);
  reinterpret_cast<void **>(object)[-1] = start;
  return object;
}
__device__ inline void operator delete(void *object, std::align_val_t) noexcept {
  if (object)
    ::free(static_cast<void **>(object)[-1]);
}

__device__ inline void *operator new[](size_t size, std::align_val_t alignment) {
  return ::operator new(size, alignment);
}
__device__ inline void operator delete[](void *object, std::align_val_t alignment) noexcept {
  ::operator delete(object, alignment);
}
__device__ inline void operator delete(void *object, size_t, std::align_val_t alignment) noexcept {
  ::operator delete(object, alignment);
}
__device__ inline void operator delete[](void *object, size_t,
                                         std::align_val_t alignment) noexcept {
  ::operator delete(object, alignment);
}
#pragma clang diagnostic pop
#endif
