// cuda::std's pair, tuple and array: the standard library's, with assignment, swapping and filling
// that device code can call before C++20.
#pragma once

#include "config.h"

#include <array>
#include <tuple>
#include <type_traits>
#include <utility>

namespace cuda {
namespace cu2hip_detail {

template <class To, class From, size_t... indices>
CU2HIP_HOST_DEVICE constexpr void assignEach(To &to, From &&from,
                                             ::std::index_sequence<indices...>) {
  const int inOrder[] = {
      0, (void(::std::get<indices>(to) = ::std::get<indices>(static_cast<From &&>(from))), 0)...};
  (void)inOrder;
}

struct Ignore {
  template <class T> CU2HIP_HOST_DEVICE constexpr const Ignore &operator=(const T &) const {
    return *this;
  }
};

} // namespace cu2hip_detail

namespace std {

constexpr cu2hip_detail::Ignore ignore{};

template <class T> CU2HIP_HOST_DEVICE constexpr void swap(T &a, T &b) {
  T kept = static_cast<T &&>(a);
  a = static_cast<T &&>(b);
  b = static_cast<T &&>(kept);
}
template <class T, size_t count>
CU2HIP_HOST_DEVICE constexpr void swap(T (&a)[count], T (&b)[count]) {
  for (size_t index = 0; index < count; ++index)
    std::swap(a[index], b[index]);
}

template <class T, class U = T> CU2HIP_HOST_DEVICE constexpr T exchange(T &object, U &&value) {
  T old = static_cast<T &&>(object);
  object = static_cast<U &&>(value);
  return old;
}

// The members that pair and tuple add to `Base`.
#define CU2HIP_ASSIGNABLE(name, count)                                                             \
  name() = default;                                                                                \
  name(const name &) = default;                                                                    \
  name(name &&) = default;                                                                         \
  template <class... Us,                                                                           \
            class = ::std::enable_if_t<sizeof...(Us) != 0 &&                                       \
                                       ::std::is_constructible<Base, Us &&...>::value>>            \
  CU2HIP_HOST_DEVICE constexpr name(Us &&...values) : Base(static_cast<Us &&>(values)...) {}       \
  CU2HIP_HOST_DEVICE constexpr name &operator=(const name &other) { return operator= <>(other); }  \
  CU2HIP_HOST_DEVICE constexpr name &operator=(name &&other) {                                     \
    return operator= <>(static_cast<name &&>(other));                                              \
  }                                                                                                \
  template <class Other> CU2HIP_HOST_DEVICE constexpr name &operator=(Other &&other) {             \
    cu2hip_detail::assignEach(*this, static_cast<Other &&>(other),                                 \
                              ::std::make_index_sequence<count>());                                \
    return *this;                                                                                  \
  }                                                                                                \
  CU2HIP_HOST_DEVICE constexpr void swap(name &other) { std::swap(*this, other); }

template <class A, class B> struct pair : ::std::pair<A, B> {
  using Base = ::std::pair<A, B>;
  CU2HIP_HOST_DEVICE constexpr pair(const A &a, const B &b) : Base(a, b) {}
  CU2HIP_ASSIGNABLE(pair, 2)
};

template <class... Ts> struct tuple : ::std::tuple<Ts...> {
  using Base = ::std::tuple<Ts...>;
  CU2HIP_ASSIGNABLE(tuple, sizeof...(Ts))
};
#undef CU2HIP_ASSIGNABLE

template <class A, class B>
CU2HIP_HOST_DEVICE constexpr pair<::std::decay_t<A>, ::std::decay_t<B>> make_pair(A &&a, B &&b) {
  return {static_cast<A &&>(a), static_cast<B &&>(b)};
}
template <class... Ts>
CU2HIP_HOST_DEVICE constexpr tuple<::std::decay_t<Ts>...> make_tuple(Ts &&...values) {
  return tuple<::std::decay_t<Ts>...>(static_cast<Ts &&>(values)...);
}
template <class... Ts> CU2HIP_HOST_DEVICE constexpr tuple<Ts &...> tie(Ts &...objects) {
  return tuple<Ts &...>(objects...);
}

template <class T, size_t count> struct array {
  using value_type = T;
  using size_type = size_t;
  using difference_type = ptrdiff_t;
  using reference = T &;
  using const_reference = const T &;
  using pointer = T *;
  using const_pointer = const T *;
  using iterator = T *;
  using const_iterator = const T *;

  T elements[count > 0 ? count : 1];

#define CU2HIP_ACCESSORS(qualifier)                                                                \
  CU2HIP_HOST_DEVICE constexpr qualifier T *data() qualifier { return elements; }                  \
  CU2HIP_HOST_DEVICE constexpr qualifier T *begin() qualifier { return elements; }                 \
  CU2HIP_HOST_DEVICE constexpr qualifier T *end() qualifier { return elements + count; }           \
  CU2HIP_HOST_DEVICE constexpr qualifier T &front() qualifier { return elements[0]; }              \
  CU2HIP_HOST_DEVICE constexpr qualifier T &back() qualifier { return elements[count - 1]; }       \
  CU2HIP_HOST_DEVICE constexpr qualifier T &operator[](size_t index) qualifier {                   \
    return elements[index];                                                                        \
  }                                                                                                \
  CU2HIP_HOST_DEVICE constexpr qualifier T &at(size_t index) qualifier {                           \
    if (index >= count)                                                                            \
      __builtin_trap();                                                                            \
    return elements[index];                                                                        \
  }
  CU2HIP_ACCESSORS()
  CU2HIP_ACCESSORS(const)
#undef CU2HIP_ACCESSORS

  CU2HIP_HOST_DEVICE constexpr const T *cbegin() const { return begin(); }
  CU2HIP_HOST_DEVICE constexpr const T *cend() const { return end(); }
  CU2HIP_HOST_DEVICE constexpr size_t size() const { return count; }
  CU2HIP_HOST_DEVICE constexpr size_t max_size() const { return count; }
  CU2HIP_HOST_DEVICE constexpr bool empty() const { return count == 0; }
  CU2HIP_HOST_DEVICE constexpr void fill(const T &value) {
    for (T &element : *this)
      element = value;
  }
  CU2HIP_HOST_DEVICE constexpr void swap(array &other) { std::swap(elements, other.elements); }

  friend CU2HIP_HOST_DEVICE constexpr bool operator==(const array &a, const array &b) {
    for (size_t index = 0; index < count; ++index)
      if (!(a[index] == b[index]))
        return false;
    return true;
  }
  friend CU2HIP_HOST_DEVICE constexpr bool operator<(const array &a, const array &b) {
    for (size_t index = 0; index < count; ++index)
      if (a[index] < b[index] || b[index] < a[index])
        return a[index] < b[index];
    return false;
  }
  friend CU2HIP_HOST_DEVICE constexpr bool operator!=(const array &a, const array &b) {
    return !(a == b);
  }
};

using ::std::get;
template <size_t index, class T, size_t count>
CU2HIP_HOST_DEVICE constexpr T &get(array<T, count> &from) {
  return from[index];
}
template <size_t index, class T, size_t count>
CU2HIP_HOST_DEVICE constexpr const T &get(const array<T, count> &from) {
  return from[index];
}
template <size_t index, class T, size_t count>
CU2HIP_HOST_DEVICE constexpr T &&get(array<T, count> &&from) {
  return static_cast<T &&>(from[index]);
}

#if defined(__cpp_deduction_guides)
template <class A, class B> CU2HIP_GUIDE pair(A, B) -> pair<A, B>;
template <class... Ts> CU2HIP_GUIDE tuple(Ts...) -> tuple<Ts...>;
template <class T, class... Rest> CU2HIP_GUIDE array(T, Rest...) -> array<T, 1 + sizeof...(Rest)>;
#endif

} // namespace std
} // namespace cuda

namespace std {
template <class A, class B> struct tuple_size<cuda::std::pair<A, B>> : tuple_size<pair<A, B>> {};
template <class... Ts> struct tuple_size<cuda::std::tuple<Ts...>> : tuple_size<tuple<Ts...>> {};
template <class T, size_t count>
struct tuple_size<cuda::std::array<T, count>> : tuple_size<array<T, count>> {};

template <size_t index, class A, class B>
struct tuple_element<index, cuda::std::pair<A, B>> : tuple_element<index, pair<A, B>> {};
template <size_t index, class... Ts>
struct tuple_element<index, cuda::std::tuple<Ts...>> : tuple_element<index, tuple<Ts...>> {};
template <size_t index, class T, size_t count>
struct tuple_element<index, cuda::std::array<T, count>> : tuple_element<index, array<T, count>> {};
} // namespace std
