// cuda::std::span, which the standard library has only since C++20.
#pragma once

#if defined(__NVCC__)
#if __has_include(<cuda/std/span>)
#include <cuda/std/span>
#endif

#else
#include "std.h"

#include <stdexcept>

namespace cuda {
namespace std {

constexpr size_t dynamic_extent = ~size_t(0);

template <class T, size_t count = dynamic_extent> class span {
  template <class U>
  using IfHeld = ::std::enable_if_t<::std::is_convertible<U (*)[], T (*)[]>::value>;

public:
  using element_type = T;
  using value_type = ::std::remove_cv_t<T>;
  using size_type = size_t;
  using difference_type = ptrdiff_t;
  using pointer = T *;
  using const_pointer = const T *;
  using reference = T &;
  using const_reference = const T &;
  using iterator = T *;
  static constexpr size_t extent = count;

  span() = default;
  CU2HIP_HOST_DEVICE constexpr span(T *from, size_t length) : start(from), length(length) {}
  template <class U, class = IfHeld<U>>
  CU2HIP_HOST_DEVICE constexpr span(T *from, U *to) : start(from), length(size_t(to - from)) {}
  template <size_t size>
  CU2HIP_HOST_DEVICE constexpr span(T (&all)[size]) : start(all), length(size) {}
  template <class Range,
            class = IfHeld<::std::remove_pointer_t<decltype(declval<Range &>().data())>>>
  CU2HIP_HOST_DEVICE constexpr span(Range &&all) : start(all.data()), length(all.size()) {}

  CU2HIP_HOST_DEVICE constexpr T *data() const { return start; }
  CU2HIP_HOST_DEVICE constexpr size_t size() const {
    return count == dynamic_extent ? length : count;
  }
  CU2HIP_HOST_DEVICE constexpr size_t size_bytes() const { return size() * sizeof(T); }
  CU2HIP_HOST_DEVICE constexpr bool empty() const { return size() == 0; }
  CU2HIP_HOST_DEVICE constexpr T *begin() const { return start; }
  CU2HIP_HOST_DEVICE constexpr T *end() const { return start + size(); }
  CU2HIP_HOST_DEVICE constexpr T &front() const { return *start; }
  CU2HIP_HOST_DEVICE constexpr T &back() const { return end()[-1]; }
  CU2HIP_HOST_DEVICE constexpr T &operator[](size_t index) const { return start[index]; }
  CU2HIP_HOST_DEVICE constexpr T &at(size_t index) const {
    if (index >= size())
      cu2hip_detail::fail<::std::out_of_range>("span::at");
    return start[index];
  }

  CU2HIP_HOST_DEVICE constexpr span<T> first(size_t taken) const { return {start, taken}; }
  CU2HIP_HOST_DEVICE constexpr span<T> last(size_t taken) const { return {end() - taken, taken}; }
  CU2HIP_HOST_DEVICE constexpr span<T> subspan(size_t offset, size_t taken = dynamic_extent) const {
    return {start + offset, taken == dynamic_extent ? size() - offset : taken};
  }
  template <size_t taken> CU2HIP_HOST_DEVICE constexpr span<T, taken> first() const {
    return first(taken);
  }
  template <size_t taken> CU2HIP_HOST_DEVICE constexpr span<T, taken> last() const {
    return last(taken);
  }
  template <size_t offset, size_t taken = dynamic_extent>
  CU2HIP_HOST_DEVICE constexpr span<
      T, taken != dynamic_extent || count == dynamic_extent ? taken : count - offset>
  subspan() const {
    return subspan(offset, taken);
  }

private:
  T *start = nullptr;
  size_t length = 0;
};

#if __cplusplus >= 201703L
template <class T, class End> CU2HIP_GUIDE span(T *, End) -> span<T>;
template <class T, size_t count> CU2HIP_GUIDE span(T (&)[count]) -> span<T, count>;
template <class T, size_t count> CU2HIP_GUIDE span(array<T, count> &) -> span<T, count>;
template <class T, size_t count> CU2HIP_GUIDE span(const array<T, count> &) -> span<const T, count>;
template <class Range>
CU2HIP_GUIDE span(Range &&) -> span<::std::remove_pointer_t<decltype(declval<Range &>().data())>>;

template <class T, size_t count> CU2HIP_HOST_DEVICE span<const byte> as_bytes(span<T, count> all) {
  return {reinterpret_cast<const byte *>(all.data()), all.size_bytes()};
}
template <class T, size_t count>
CU2HIP_HOST_DEVICE span<byte> as_writable_bytes(span<T, count> all) {
  return {reinterpret_cast<byte *>(all.data()), all.size_bytes()};
}
#endif

} // namespace std
} // namespace cuda
#endif
