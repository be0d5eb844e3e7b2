// cuda::atomic and cuda::atomic_ref with their scopes, and the same in cuda::std.
#pragma once

#if defined(__NVCC__)
#include <cuda/atomic>
#include <cuda/std/atomic>

#else
#include "../detail/atomic_operations.h"
#include "std.h"

#include <atomic>
#include <cstdint>
#include <type_traits>

// Applies the atomic builtin `name` at the scope of the enclosing template.
#if defined(__HIP_DEVICE_COMPILE__)
#define CU2HIP_SCOPED(name, ...) __hip_atomic_##name(__VA_ARGS__, hipScope(scope))
#define CU2HIP_SCOPED_BITWISE(name, ...) cu2hip::atomics::name<hipScope(scope), Bits>(__VA_ARGS__)
#else
#define CU2HIP_SCOPED_BITWISE(name, ...) __atomic_##name(__VA_ARGS__)
#define CU2HIP_SCOPED(name, ...) CU2HIP_ON_HOST_##name(__VA_ARGS__)
#define CU2HIP_ON_HOST_load __atomic_load_n
#define CU2HIP_ON_HOST_store __atomic_store_n
#define CU2HIP_ON_HOST_exchange __atomic_exchange_n
#define CU2HIP_ON_HOST_fetch_add __atomic_fetch_add
#define CU2HIP_ON_HOST_compare_exchange_strong(address, expected, desired, ...)                    \
  __atomic_compare_exchange_n(address, expected, desired, false, __VA_ARGS__)
#endif

namespace cuda {

using ::std::memory_order;
using ::std::memory_order_acq_rel;
using ::std::memory_order_acquire;
using ::std::memory_order_consume;
using ::std::memory_order_relaxed;
using ::std::memory_order_release;
using ::std::memory_order_seq_cst;

namespace cu2hip_detail {

#if defined(__HIP_DEVICE_COMPILE__)
constexpr int hipScope(thread_scope scope) {
  return scope == thread_scope_system   ? __HIP_MEMORY_SCOPE_SYSTEM
         : scope == thread_scope_device ? __HIP_MEMORY_SCOPE_AGENT
         : scope == thread_scope_block  ? __HIP_MEMORY_SCOPE_WORKGROUP
                                        : __HIP_MEMORY_SCOPE_SINGLETHREAD;
}
#endif

/// One turn of a loop that waits for another thread.
CU2HIP_HOST_DEVICE inline void pause() {
#if defined(__HIP_DEVICE_COMPILE__)
  __builtin_amdgcn_s_sleep(1);
#endif
}

/// The order of the load that a failed exchange is.
constexpr memory_order onFailure(memory_order order) {
  return order == memory_order_acq_rel   ? memory_order_acquire
         : order == memory_order_release ? memory_order_relaxed
                                         : order;
}

template <class To, class From> CU2HIP_HOST_DEVICE inline To sameBits(const From &from) {
  return __builtin_bit_cast(To, from);
}

template <size_t size>
using Unsigned = ::std::conditional_t<
    size == 1, uint8_t,
    ::std::conditional_t<size == 2, uint16_t, ::std::conditional_t<size == 4, uint32_t, uint64_t>>>;

template <class T> using Step = ::std::conditional_t<::std::is_pointer<T>::value, ptrdiff_t, T>;

/// The operations on an object that `Derived::address()` gives. They are const and volatile so that
/// one definition serves every kind of atomic and of reference to one.
template <class Derived, class T, thread_scope scope> class Atomic {
  static_assert(sizeof(T) == 1 || sizeof(T) == 2 || sizeof(T) == 4 || sizeof(T) == 8,
                "AMD GPUs have atomic operations on 1, 2, 4 and 8 bytes");
  using Bits = Unsigned<sizeof(T)>;
  typedef Bits __attribute__((may_alias)) Cell;
  static constexpr memory_order strictest = memory_order_seq_cst;

public:
  using value_type = T;
  using difference_type = Step<T>;
  static constexpr bool is_always_lock_free = true;

  CU2HIP_HOST_DEVICE bool is_lock_free() const volatile { return true; }

  CU2HIP_HOST_DEVICE T load(memory_order order = strictest) const volatile {
    return sameBits<T>(CU2HIP_SCOPED(load, cell(), int(order)));
  }
  CU2HIP_HOST_DEVICE void store(T value, memory_order order = strictest) const volatile {
    CU2HIP_SCOPED(store, cell(), sameBits<Bits>(value), int(order));
  }
  CU2HIP_HOST_DEVICE T exchange(T value, memory_order order = strictest) const volatile {
    return sameBits<T>(CU2HIP_SCOPED(exchange, cell(), sameBits<Bits>(value), int(order)));
  }
  CU2HIP_HOST_DEVICE bool compare_exchange_strong(T &expected, T desired, memory_order success,
                                                  memory_order failure) const volatile {
    Bits seen = sameBits<Bits>(expected);
    if (CU2HIP_SCOPED(compare_exchange_strong, cell(), &seen, sameBits<Bits>(desired), int(success),
                      int(failure)))
      return true;
    expected = sameBits<T>(seen);
    return false;
  }
  CU2HIP_HOST_DEVICE bool compare_exchange_strong(T &expected, T desired,
                                                  memory_order order = strictest) const volatile {
    return compare_exchange_strong(expected, desired, order, onFailure(order));
  }
  template <class... Orders>
  CU2HIP_HOST_DEVICE bool compare_exchange_weak(T &expected, T desired, Orders... orders) const
      volatile {
    return compare_exchange_strong(expected, desired, orders...);
  }

  CU2HIP_HOST_DEVICE T fetch_add(Step<T> step, memory_order order = strictest) const volatile {
    return add(step, order, ::std::is_integral<Step<T>>());
  }
  CU2HIP_HOST_DEVICE T fetch_sub(Step<T> step, memory_order order = strictest) const volatile {
    return fetch_add(negated(step, ::std::is_integral<Step<T>>()), order);
  }
  CU2HIP_HOST_DEVICE T fetch_and(T bits, memory_order order = strictest) const volatile {
    return T(CU2HIP_SCOPED_BITWISE(fetch_and, cell(), Bits(bits), int(order)));
  }
  CU2HIP_HOST_DEVICE T fetch_or(T bits, memory_order order = strictest) const volatile {
    return T(CU2HIP_SCOPED_BITWISE(fetch_or, cell(), Bits(bits), int(order)));
  }
  CU2HIP_HOST_DEVICE T fetch_xor(T bits, memory_order order = strictest) const volatile {
    return T(CU2HIP_SCOPED_BITWISE(fetch_xor, cell(), Bits(bits), int(order)));
  }
  CU2HIP_HOST_DEVICE T fetch_min(T value, memory_order order = strictest) const volatile {
    return update([=](T old) { return value < old ? value : old; }, order);
  }
  CU2HIP_HOST_DEVICE T fetch_max(T value, memory_order order = strictest) const volatile {
    return update([=](T old) { return old < value ? value : old; }, order);
  }

  CU2HIP_HOST_DEVICE void wait(T old, memory_order order = strictest) const volatile {
    while (sameBits<Bits>(load(order)) == sameBits<Bits>(old))
      pause();
  }
  // Waiters poll.
  CU2HIP_HOST_DEVICE void notify_one() const volatile {}
  CU2HIP_HOST_DEVICE void notify_all() const volatile {}

  CU2HIP_HOST_DEVICE operator T() const volatile { return load(); }
  CU2HIP_HOST_DEVICE T operator++(int) const volatile { return fetch_add(1); }
  CU2HIP_HOST_DEVICE T operator--(int) const volatile { return fetch_sub(1); }
  CU2HIP_HOST_DEVICE T operator++() const volatile { return *this += 1; }
  CU2HIP_HOST_DEVICE T operator--() const volatile { return *this -= 1; }
  CU2HIP_HOST_DEVICE T operator+=(Step<T> step) const volatile { return T(fetch_add(step) + step); }
  CU2HIP_HOST_DEVICE T operator-=(Step<T> step) const volatile { return T(fetch_sub(step) - step); }
  CU2HIP_HOST_DEVICE T operator&=(T bits) const volatile { return T(fetch_and(bits) & bits); }
  CU2HIP_HOST_DEVICE T operator|=(T bits) const volatile { return T(fetch_or(bits) | bits); }
  CU2HIP_HOST_DEVICE T operator^=(T bits) const volatile { return T(fetch_xor(bits) ^ bits); }

private:
  CU2HIP_HOST_DEVICE Cell *cell() const volatile {
    const Derived *self = static_cast<const Derived *>(const_cast<const Atomic *>(this));
    return reinterpret_cast<Cell *>(self->address());
  }

  template <class Function>
  CU2HIP_HOST_DEVICE T update(Function function, memory_order order) const volatile {
    T old = load(memory_order_relaxed);
    while (!compare_exchange_strong(old, function(old), order)) {
    }
    return old;
  }

  static CU2HIP_HOST_DEVICE Step<T> negated(Step<T> step, ::std::true_type) {
    return Step<T>(Bits(0) - Bits(step));
  }
  static CU2HIP_HOST_DEVICE Step<T> negated(Step<T> step, ::std::false_type) { return -step; }

  CU2HIP_HOST_DEVICE T add(Step<T> step, memory_order order, ::std::true_type) const volatile {
    const size_t unit = ::std::is_pointer<T>::value ? sizeof(::std::remove_pointer_t<T>) : 1;
    return sameBits<T>(CU2HIP_SCOPED(fetch_add, cell(), Bits(Bits(step) * unit), int(order)));
  }
  // The hardware's floating-point additions do not work on every kind of memory.
  CU2HIP_HOST_DEVICE T add(Step<T> step, memory_order order, ::std::false_type) const volatile {
    return update([=](T old) { return T(old + step); }, order);
  }
};

} // namespace cu2hip_detail

template <class T, thread_scope scope = thread_scope_system>
class atomic : public cu2hip_detail::Atomic<atomic<T, scope>, T, scope> {
public:
  atomic() = default;
  CU2HIP_HOST_DEVICE constexpr atomic(T initial) : object(initial) {}
  atomic(const atomic &) = delete;
  atomic &operator=(const atomic &) = delete;

  CU2HIP_HOST_DEVICE T operator=(T value) { return this->store(value), value; }
  CU2HIP_HOST_DEVICE T operator=(T value) volatile { return this->store(value), value; }

private:
  friend cu2hip_detail::Atomic<atomic, T, scope>;
  CU2HIP_HOST_DEVICE T *address() const { return const_cast<T *>(&object); }

  alignas(sizeof(T)) T object;
};

template <class T, thread_scope scope = thread_scope_system>
class atomic_ref
    : public cu2hip_detail::Atomic<atomic_ref<T, scope>, ::std::remove_cv_t<T>, scope> {
  using Value = ::std::remove_cv_t<T>;

public:
  static constexpr size_t required_alignment = sizeof(T);

  CU2HIP_HOST_DEVICE explicit atomic_ref(T &target) : object(&target) {}
  atomic_ref(const atomic_ref &) = default;
  atomic_ref &operator=(const atomic_ref &) = delete;

  CU2HIP_HOST_DEVICE Value operator=(Value value) const { return this->store(value), value; }

private:
  friend cu2hip_detail::Atomic<atomic_ref, Value, scope>;
  CU2HIP_HOST_DEVICE Value *address() const { return const_cast<Value *>(object); }

  T *object;
};

CU2HIP_HOST_DEVICE inline void atomic_thread_fence(memory_order order,
                                                   thread_scope scope = thread_scope_system) {
  if (order == memory_order_relaxed || scope == thread_scope_thread)
    return;
#if defined(__HIP_DEVICE_COMPILE__)
  if (scope == thread_scope_block)
    __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "workgroup");
  else if (scope == thread_scope_device)
    __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "agent");
  else
    __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "");
#else
  __atomic_thread_fence(int(order));
#endif
}

namespace std {

using ::std::memory_order;
using ::std::memory_order_acq_rel;
using ::std::memory_order_acquire;
using ::std::memory_order_consume;
using ::std::memory_order_relaxed;
using ::std::memory_order_release;
using ::std::memory_order_seq_cst;

template <class T> struct atomic : ::cuda::atomic<T> {
  atomic() = default;
  CU2HIP_HOST_DEVICE constexpr atomic(T initial) : ::cuda::atomic<T>(initial) {}
  using ::cuda::atomic<T>::operator=;
};

template <class T> struct atomic_ref : ::cuda::atomic_ref<T> {
  CU2HIP_HOST_DEVICE explicit atomic_ref(T &target) : ::cuda::atomic_ref<T>(target) {}
  using ::cuda::atomic_ref<T>::operator=;
};

using atomic_bool = atomic<bool>;
using atomic_int = atomic<int>;
using atomic_uint = atomic<unsigned>;
using atomic_long = atomic<long>;
using atomic_ulong = atomic<unsigned long>;
using atomic_llong = atomic<long long>;
using atomic_ullong = atomic<unsigned long long>;
using atomic_size_t = atomic<size_t>;
using atomic_int32_t = atomic<int32_t>;
using atomic_uint32_t = atomic<uint32_t>;
using atomic_int64_t = atomic<int64_t>;
using atomic_uint64_t = atomic<uint64_t>;

CU2HIP_HOST_DEVICE inline void atomic_thread_fence(memory_order order) {
  ::cuda::atomic_thread_fence(order, thread_scope_system);
}

} // namespace std
} // namespace cuda

#undef CU2HIP_SCOPED
#undef CU2HIP_SCOPED_BITWISE
#endif
