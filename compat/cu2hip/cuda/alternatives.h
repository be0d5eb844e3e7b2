// cuda::std's optional and variant: the standard library's, with the members that device code could
// not call, because they throw or are not constexpr before C++20.
#pragma once

#if defined(__NVCC__)
#if __has_include(<cuda/std/optional>)
#include <cuda/std/optional>
#endif
#if __has_include(<cuda/std/variant>)
#include <cuda/std/variant>
#endif

#else
#include "std.h"

#if __cplusplus >= 201703L
#include <new>
#include <optional>
#include <variant>

namespace cuda::cu2hip_detail {

/// The arguments may refer to the old value, so the new one is made first.
template <class T, class... Arguments>
CU2HIP_HOST_DEVICE void rebuild(T &object, Arguments &&...arguments) {
  T fresh(static_cast<Arguments &&>(arguments)...);
  object.~T();
  ::new (static_cast<void *>(&object)) T(static_cast<T &&>(fresh));
}

template <class T, class Self>
using Unless = ::std::enable_if_t<!::std::is_same_v<::std::decay_t<T>, Self>>;

} // namespace cuda::cu2hip_detail

namespace cuda::std {

using ::std::bad_optional_access;
using ::std::bad_variant_access;
using ::std::get_if;
using ::std::holds_alternative;
using ::std::in_place;
using ::std::in_place_index;
using ::std::in_place_t;
using ::std::in_place_type;
using ::std::monostate;
using ::std::nullopt;
using ::std::nullopt_t;
using ::std::variant_alternative;
using ::std::variant_alternative_t;
using ::std::variant_npos;
using ::std::variant_size;
using ::std::variant_size_v;

template <class T> struct optional : ::std::optional<T> {
  using Base = ::std::optional<T>;
  using Base::Base;

  template <
      class U = T, class = cu2hip_detail::Unless<U, optional>,
      class = ::std::enable_if_t<!::std::is_scalar_v<T> || !::std::is_same_v<::std::decay_t<U>, T>>>
  CU2HIP_HOST_DEVICE optional &operator=(U &&value) {
    cu2hip_detail::rebuild(*this, static_cast<U &&>(value));
    return *this;
  }
  template <class... Arguments> CU2HIP_HOST_DEVICE T &emplace(Arguments &&...arguments) {
    this->~optional();
    return **::new (static_cast<void *>(this))
                optional(::std::in_place_t(), static_cast<Arguments &&>(arguments)...);
  }
  CU2HIP_HOST_DEVICE void reset() { cu2hip_detail::rebuild(*this); }
  CU2HIP_HOST_DEVICE void swap(optional &other) { std::swap(*this, other); }

  CU2HIP_HOST_DEVICE constexpr const T &value() const {
    if (!this->has_value())
      cu2hip_detail::fail<bad_optional_access>();
    return **this;
  }
  CU2HIP_HOST_DEVICE constexpr T &value() {
    return const_cast<T &>(static_cast<const optional *>(this)->value());
  }

  template <class F> CU2HIP_HOST_DEVICE constexpr auto and_then(F &&next) const {
    return this->has_value() ? next(**this) : decltype(next(**this))();
  }
  template <class F> CU2HIP_HOST_DEVICE constexpr auto transform(F &&change) const {
    using Result = optional<::std::decay_t<decltype(change(**this))>>;
    return this->has_value() ? Result(change(**this)) : Result();
  }
  template <class F> CU2HIP_HOST_DEVICE constexpr optional or_else(F &&other) const {
    return this->has_value() ? *this : other();
  }
};
template <class T> CU2HIP_GUIDE optional(T) -> optional<T>;

template <class T>
CU2HIP_HOST_DEVICE constexpr optional<::std::decay_t<T>> make_optional(T &&value) {
  return optional<::std::decay_t<T>>(::std::in_place_t(), static_cast<T &&>(value));
}

// The standard's own would take one of the two for a plain value.
#define CU2HIP_COMPARE(op)                                                                         \
  template <class T, class U>                                                                      \
  CU2HIP_HOST_DEVICE constexpr bool operator op(const optional<T> &a, const optional<U> &b) {      \
    return static_cast<const ::std::optional<T> &>(a)                                              \
        op static_cast<const ::std::optional<U> &>(b);                                             \
  }
CU2HIP_COMPARE(==)
CU2HIP_COMPARE(!=)
CU2HIP_COMPARE(<)
CU2HIP_COMPARE(<=)
CU2HIP_COMPARE(>)
CU2HIP_COMPARE(>=)
#undef CU2HIP_COMPARE

template <class... Ts> struct variant : ::std::variant<Ts...> {
  using Base = ::std::variant<Ts...>;
  using Base::Base;

  template <class U, class = cu2hip_detail::Unless<U, variant>>
  CU2HIP_HOST_DEVICE variant &operator=(U &&value) {
    cu2hip_detail::rebuild(*this, static_cast<U &&>(value));
    return *this;
  }
  template <class T, class... Arguments> CU2HIP_HOST_DEVICE T &emplace(Arguments &&...arguments) {
    cu2hip_detail::rebuild(*this, ::std::in_place_type_t<T>(),
                           static_cast<Arguments &&>(arguments)...);
    return *get_if<T>(this);
  }
  template <size_t index, class... Arguments>
  CU2HIP_HOST_DEVICE auto &emplace(Arguments &&...arguments) {
    cu2hip_detail::rebuild(*this, ::std::in_place_index_t<index>(),
                           static_cast<Arguments &&>(arguments)...);
    return *get_if<index>(this);
  }
  CU2HIP_HOST_DEVICE void swap(variant &other) { std::swap(*this, other); }
};

#define CU2HIP_GET(Key, qualifier)                                                                 \
  template <Key key, class... Ts>                                                                  \
  CU2HIP_HOST_DEVICE constexpr qualifier auto &get(qualifier variant<Ts...> &from) {               \
    if (!get_if<key>(&from))                                                                       \
      cu2hip_detail::fail<bad_variant_access>();                                                   \
    return *get_if<key>(&from);                                                                    \
  }                                                                                                \
  template <Key key, class... Ts>                                                                  \
  CU2HIP_HOST_DEVICE constexpr qualifier auto &&get(qualifier variant<Ts...> &&from) {             \
    return ::std::move(std::get<key>(from));                                                       \
  }
CU2HIP_GET(size_t, )
CU2HIP_GET(size_t, const)
CU2HIP_GET(class, )
CU2HIP_GET(class, const)
#undef CU2HIP_GET

template <class F> CU2HIP_HOST_DEVICE constexpr decltype(auto) visit(F &&visitor) {
  return visitor();
}

template <size_t index = 0, class F, class First, class... Rest>
CU2HIP_HOST_DEVICE constexpr decltype(auto) visit(F &&visitor, First &&first, Rest &&...rest) {
  if constexpr (index + 1 < variant_size_v<typename ::std::decay_t<First>::Base>)
    if (first.index() != index)
      return visit<index + 1>(visitor, static_cast<First &&>(first), static_cast<Rest &&>(rest)...);
  return visit(
      [&](auto &&...values) -> decltype(auto) {
        return visitor(std::get<index>(static_cast<First &&>(first)),
                       static_cast<decltype(values)>(values)...);
      },
      static_cast<Rest &&>(rest)...);
}

} // namespace cuda::std

namespace std {
template <class... Ts>
struct variant_size<cuda::std::variant<Ts...>> : variant_size<variant<Ts...>> {};
template <size_t index, class... Ts>
struct variant_alternative<index, cuda::std::variant<Ts...>>
    : variant_alternative<index, variant<Ts...>> {};
} // namespace std
#endif
#endif
