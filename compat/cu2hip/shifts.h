/* On an NVIDIA GPU, a shift by the word's width or more moves every bit out. On an AMD GPU, only
 * the count's low bits are used. `x >> CU2HIP_CLAMPED(n)` gives NVIDIA's result in device code, and
 * is the plain shift on the host. */
#pragma once

#if defined(__HIPCC__) && !defined(__NVCC__)
#include <type_traits>

/* That warning is for streams, and would now be given for `x >> n == 0`. */
#pragma clang diagnostic ignored "-Woverloaded-shift-op-parentheses"

namespace cu2hip {

struct ShiftCount {
  unsigned value;

  /* A macro or a template may shift other things than integers with the same text. */
  constexpr operator int() const { return static_cast<int>(value); }

  template <class Word> constexpr bool empties() const {
#ifdef __HIP_DEVICE_COMPILE__
    return value >= 8 * sizeof(Word);
#else
    return false;
#endif
  }
};

template <class T>
using ShiftedWord = typename std::enable_if<std::is_integral<T>::value || std::is_enum<T>::value,
                                            decltype(+T())>::type;

template <class T> constexpr ShiftedWord<T> operator<<(T word, ShiftCount count) {
  return count.empties<ShiftedWord<T>>() ? 0 : word << count.value;
}

/* Two steps leave the sign of a signed word, and nothing of an unsigned one. */
template <class T> constexpr ShiftedWord<T> operator>>(T word, ShiftCount count) {
  return count.empties<ShiftedWord<T>>() ? word >> (8 * sizeof(+word) - 1) >> 1
                                         : word >> count.value;
}

template <class T, class = ShiftedWord<T>> constexpr T &operator<<=(T &word, ShiftCount count) {
  return word = static_cast<typename std::remove_volatile<T>::type>(word << count);
}

template <class T, class = ShiftedWord<T>> constexpr T &operator>>=(T &word, ShiftCount count) {
  return word = static_cast<typename std::remove_volatile<T>::type>(word >> count);
}

} // namespace cu2hip

#define CU2HIP_CLAMPED(...) (::cu2hip::ShiftCount{static_cast<unsigned>(__VA_ARGS__)})

#else
#define CU2HIP_CLAMPED(...) (__VA_ARGS__)
#endif
