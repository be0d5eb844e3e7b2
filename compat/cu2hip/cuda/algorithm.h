// cuda::std's algorithms. Since C++20 the standard library's are constexpr, and so device code can
// call them. Before that, the common ones are supplied.
#pragma once

#if defined(__NVCC__)
#if __has_include(<cuda/std/algorithm>)
#include <cuda/std/algorithm>
#endif
#if __has_include(<cuda/std/iterator>)
#include <cuda/std/iterator>
#endif
#if __has_include(<cuda/std/numeric>)
#include <cuda/std/numeric>
#endif

#else
#include "std.h"

#include <iterator>
#include <numeric>

namespace cuda {
namespace std {

using ::std::advance;
using ::std::begin;
using ::std::bidirectional_iterator_tag;
using ::std::cbegin;
using ::std::cend;
using ::std::distance;
using ::std::end;
using ::std::forward_iterator_tag;
using ::std::input_iterator_tag;
using ::std::iterator_traits;
using ::std::make_reverse_iterator;
using ::std::max_element;
using ::std::min_element;
using ::std::minmax;
using ::std::minmax_element;
using ::std::next;
using ::std::output_iterator_tag;
using ::std::prev;
using ::std::random_access_iterator_tag;
using ::std::reverse_iterator;

#if __cplusplus >= 201703L
using ::std::data;
using ::std::empty;
using ::std::gcd;
using ::std::lcm;
using ::std::size;
#endif

#if __cplusplus >= 202002L
using ::std::accumulate;
using ::std::all_of;
using ::std::any_of;
using ::std::binary_search;
using ::std::copy;
using ::std::copy_if;
using ::std::copy_n;
using ::std::count;
using ::std::count_if;
using ::std::equal;
using ::std::fill;
using ::std::fill_n;
using ::std::find;
using ::std::find_if;
using ::std::for_each;
using ::std::inner_product;
using ::std::iota;
using ::std::is_sorted;
using ::std::lower_bound;
using ::std::none_of;
using ::std::reduce;
using ::std::reverse;
using ::std::sort;
using ::std::transform;
using ::std::upper_bound;

#else
template <class It, class F> CU2HIP_HOST_DEVICE constexpr F for_each(It from, It to, F action) {
  for (; from != to; ++from)
    action(*from);
  return action;
}
template <class It, class F> CU2HIP_HOST_DEVICE constexpr It find_if(It from, It to, F test) {
  while (from != to && !test(*from))
    ++from;
  return from;
}
template <class It, class T> CU2HIP_HOST_DEVICE constexpr It find(It from, It to, const T &value) {
  return std::find_if(from, to, [&](auto &&one) { return one == value; });
}
template <class It, class F> CU2HIP_HOST_DEVICE constexpr bool any_of(It from, It to, F test) {
  return std::find_if(from, to, test) != to;
}
template <class It, class F> CU2HIP_HOST_DEVICE constexpr bool none_of(It from, It to, F test) {
  return !std::any_of(from, to, test);
}
template <class It, class F> CU2HIP_HOST_DEVICE constexpr bool all_of(It from, It to, F test) {
  return std::none_of(from, to, [&](auto &&one) { return !test(one); });
}
template <class It, class T, class F = plus<>>
CU2HIP_HOST_DEVICE constexpr T accumulate(It from, It to, T sum, F add = {}) {
  for (; from != to; ++from)
    sum = add(sum, *from);
  return sum;
}
template <class It, class T = typename iterator_traits<It>::value_type, class F = plus<>>
CU2HIP_HOST_DEVICE constexpr T reduce(It from, It to, T sum = {}, F add = {}) {
  return std::accumulate(from, to, sum, add);
}
template <class It, class F>
CU2HIP_HOST_DEVICE constexpr ptrdiff_t count_if(It from, It to, F test) {
  return std::accumulate(from, to, ptrdiff_t(0),
                         [&](ptrdiff_t sum, auto &&one) { return sum + bool(test(one)); });
}
template <class It, class T>
CU2HIP_HOST_DEVICE constexpr ptrdiff_t count(It from, It to, const T &value) {
  return std::count_if(from, to, [&](auto &&one) { return one == value; });
}
template <class It, class Other, class T, class F = plus<>, class G = multiplies<>>
CU2HIP_HOST_DEVICE constexpr T inner_product(It from, It to, Other other, T sum, F add = {},
                                             G multiply = {}) {
  return std::accumulate(from, to, sum,
                         [&](T &part, auto &&one) { return add(part, multiply(one, *other++)); });
}
template <class It, class Other>
CU2HIP_HOST_DEVICE constexpr bool equal(It from, It to, Other other) {
  return std::all_of(from, to, [&](auto &&one) { return one == *other++; });
}
template <class It, class Out, class F>
CU2HIP_HOST_DEVICE constexpr Out transform(It from, It to, Out out, F change) {
  std::for_each(from, to, [&](auto &&one) { *out++ = change(one); });
  return out;
}
template <class It, class Other, class Out, class F>
CU2HIP_HOST_DEVICE constexpr Out transform(It from, It to, Other other, Out out, F change) {
  return std::transform(from, to, out, [&](auto &&one) { return change(one, *other++); });
}
template <class It, class Out, class F>
CU2HIP_HOST_DEVICE constexpr Out copy_if(It from, It to, Out out, F test) {
  for (; from != to; ++from)
    if (test(*from))
      *out++ = *from;
  return out;
}
template <class It, class Out> CU2HIP_HOST_DEVICE constexpr Out copy(It from, It to, Out out) {
  return std::copy_if(from, to, out, [](auto &&) { return true; });
}
template <class It, class Count, class Out>
CU2HIP_HOST_DEVICE constexpr Out copy_n(It from, Count count, Out out) {
  for (; count > 0; --count)
    *out++ = *from++;
  return out;
}
template <class It, class T>
CU2HIP_HOST_DEVICE constexpr void fill(It from, It to, const T &value) {
  for (; from != to; ++from)
    *from = value;
}
template <class Out, class Count, class T>
CU2HIP_HOST_DEVICE constexpr Out fill_n(Out out, Count count, const T &value) {
  for (; count > 0; --count)
    *out++ = value;
  return out;
}
template <class It, class T> CU2HIP_HOST_DEVICE constexpr void iota(It from, It to, T value) {
  for (; from != to; ++from, ++value)
    *from = value;
}
template <class It> CU2HIP_HOST_DEVICE constexpr void reverse(It from, It to) {
  for (; from != to && from != --to; ++from)
    std::swap(*from, *to);
}
template <class It, class T, class F = less<>>
CU2HIP_HOST_DEVICE constexpr It lower_bound(It from, It to, const T &value, F isLess = {}) {
  while (from != to) {
    const It middle = from + (to - from) / 2;
    if (isLess(*middle, value))
      from = middle + 1;
    else
      to = middle;
  }
  return from;
}
template <class It, class T, class F = less<>>
CU2HIP_HOST_DEVICE constexpr It upper_bound(It from, It to, const T &value, F isLess = {}) {
  return std::lower_bound(from, to, value,
                          [&](auto &&one, auto &&sought) { return !isLess(sought, one); });
}
template <class It, class T, class F = less<>>
CU2HIP_HOST_DEVICE constexpr bool binary_search(It from, It to, const T &value, F isLess = {}) {
  from = std::lower_bound(from, to, value, isLess);
  return from != to && !isLess(value, *from);
}
template <class It, class F = less<>>
CU2HIP_HOST_DEVICE constexpr bool is_sorted(It from, It to, F isLess = {}) {
  for (It last = from; from != to; last = from++)
    if (isLess(*from, *last))
      return false;
  return true;
}
/// Heapsort, which needs no stack.
template <class It, class F = less<>>
CU2HIP_HOST_DEVICE constexpr void sort(It from, It to, F isLess = {}) {
  for (ptrdiff_t size = to - from, unordered = size / 2; size > 1;) {
    if (unordered > 0)
      --unordered;
    else
      std::swap(from[0], from[--size]);
    for (ptrdiff_t parent = unordered, child = 0; (child = 2 * parent + 1) < size; parent = child) {
      child += child + 1 < size && isLess(from[child], from[child + 1]);
      if (!isLess(from[parent], from[child]))
        break;
      std::swap(from[parent], from[child]);
    }
  }
}
#endif

} // namespace std
} // namespace cuda
#endif
