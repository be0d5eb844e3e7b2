// What all translated PTX shares: registers, types and modifiers, and `mov`. Each function of the
// ptx_*.h headers is named for the instruction that it does the work of.
#pragma once

#if defined(__HIPCC__) && !defined(__NVCC__)
#include <hip/hip_runtime.h>
#include <stdint.h>
#include <type_traits>

#define CU2HIP_PTX __device__ inline __attribute__((always_inline))
#define CU2HIP_PTX_ANYWHERE __host__ CU2HIP_PTX

namespace cu2hip {
namespace ptx {

/// A set of an instruction's modifiers. Rounding to the nearest is the default.
using Mode = uint32_t;
constexpr Mode rz = 1 << 0, rm = 1 << 1, rp = 1 << 2, rna = 1 << 3;
constexpr Mode rni = 1 << 4, rzi = rni | rz, rmi = rni | rm, rpi = rni | rp;
constexpr Mode ftz = 1 << 5, sat = 1 << 6, satfinite = 1 << 7, relu = 1 << 8, approx = 1 << 9;
constexpr Mode keep_nan = 1 << 10, xorsign = 1 << 11, shiftamt = 1 << 12, accumulate = 1 << 13;
constexpr Mode trans = 1 << 14;
constexpr Mode relaxed = 1 << 15, acquire = 1 << 16, release = 1 << 17, sc = 1 << 18;
constexpr Mode acq_rel = acquire | release;
constexpr Mode cta = 1 << 19, gpu = 1 << 20, sys = 1 << 21;
/// Past the first-level cache, and past all caches.
constexpr Mode cg = 1 << 22, uncached = 1 << 23;
/// The asm statement was volatile and clobbered memory.
constexpr Mode pinned = 1 << 24;

// The types that C++ has no name for.
template <class T> struct Two {
  T low, high;
};
using f16 = _Float16;
struct bf16 {
  uint16_t bits;
};
struct tf32 {
  uint32_t bits;
};
struct e4m3 {
  uint8_t bits;
};
struct e5m2 {
  uint8_t bits;
};
struct u4 {};
struct s4 {};
using f16x2 = Two<f16>;
using bf16x2 = Two<bf16>;
using e4m3x2 = Two<e4m3>;
using e5m2x2 = Two<e5m2>;
using u16x2 = Two<uint16_t>;
using s16x2 = Two<int16_t>;

namespace detail {

template <size_t bytes>
using Unsigned = std::conditional_t<(bytes <= 2), std::conditional_t<bytes == 1, uint8_t, uint16_t>,
                                    std::conditional_t<bytes == 4, uint32_t, uint64_t>>;
template <class T> using BitsOf = Unsigned<sizeof(T)>;
template <class T> constexpr uint32_t width = 8 * sizeof(T);
template <class T>
using IsInteger =
    std::integral_constant<bool, std::is_integral<T>::value || std::is_enum<T>::value>;

template <class T> CU2HIP_PTX_ANYWHERE uint64_t toBits(T value, std::true_type /*isInteger*/) {
  return static_cast<uint64_t>(value);
}
template <class T> CU2HIP_PTX_ANYWHERE uint64_t toBits(T value, std::false_type) {
  static_assert(sizeof(T) <= 8, "an operand is wider than any register");
  return __builtin_bit_cast(BitsOf<T>, value);
}
CU2HIP_PTX_ANYWHERE uint64_t toBits(decltype(nullptr), std::false_type) { return 0; }
/// A signed integer is extended by its sign, and all else by zeros.
template <class T> CU2HIP_PTX_ANYWHERE uint64_t toBits(T value) {
  return toBits(value, IsInteger<T>());
}

template <class T> CU2HIP_PTX_ANYWHERE T fromBits(uint64_t bits, std::true_type /*isInteger*/) {
  return static_cast<T>(bits);
}
template <class T> CU2HIP_PTX_ANYWHERE T fromBits(uint64_t bits, std::false_type) {
  return __builtin_bit_cast(T, static_cast<BitsOf<T>>(bits));
}
template <class T> CU2HIP_PTX_ANYWHERE T fromBits(uint64_t bits) {
  return fromBits<T>(bits, IsInteger<T>());
}

template <class T, class = void> struct IsRegister : std::false_type {};
template <class T> struct IsRegister<T, typename T::RegisterTag> : std::true_type {};

/// Applies `operation` to scalars, or to each half of pairs.
template <class Function, class T, class... More>
CU2HIP_PTX T each(Function operation, T first, More... more) {
  return operation(first, more...);
}
template <class Function, class T, class... More>
CU2HIP_PTX Two<T> each(Function operation, Two<T> first, More... more) {
  return {operation(first.low, more.low...), operation(first.high, more.high...)};
}

/// The `T` that is nearest to `value`.
template <class T, class Wide> CU2HIP_PTX T clamp(Wide value) {
  constexpr Wide most = (Wide(1) << (width<T> - std::is_signed<T>::value)) - 1;
  constexpr Wide least = std::is_signed<T>::value ? -most - 1 : 0;
  return static_cast<T>(value < least ? least : value > most ? most : value);
}

CU2HIP_PTX uint32_t threadInBlock() {
  return threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
}

constexpr bool isSameText(const char *a, const char *b) {
  for (; *a != '\0' && *a == *b; ++a)
    ++b;
  return *a == *b;
}

} // namespace detail

/// A register that an instruction reads as a `T`. As in PTX, values go in and out as bits, and are
/// never converted: a pointer, an enum or a float may stand for an integer, and the other way
/// round.
template <class T> struct Reg {
  using RegisterTag = void;

  Reg() = default;
  template <class U, class = std::enable_if_t<!detail::IsRegister<U>::value>>
  CU2HIP_PTX_ANYWHERE Reg(U other) : value(detail::fromBits<T>(detail::toBits(other))) {}
  template <class U> CU2HIP_PTX_ANYWHERE Reg(const Reg<U> &other) : Reg(other.value) {}

  template <class U, class = std::enable_if_t<!std::is_class<U>::value>>
  CU2HIP_PTX_ANYWHERE operator U() const {
    return detail::fromBits<std::remove_cv_t<U>>(detail::toBits(value));
  }

  // Clang passes a struct of one bool through memory that it never optimises away.
  std::conditional_t<std::is_same<T, bool>::value, uint32_t, T> value;
};

/// A result with a predicate beside it: `d|p`.
template <class T> struct Flagged : Reg<T> {
  CU2HIP_PTX Flagged(Reg<T> result, bool flag) : Reg<T>(result), flag(flag) {}

  bool flag;
};

/// A vector operand: `{a, b}`.
template <class T, int length> struct Vector {
  Vector() = default;
  template <class... U, class = std::enable_if_t<sizeof...(U) == length>>
  CU2HIP_PTX Vector(U... values) : at{Reg<T>(values)...} {}

  Reg<T> at[length];
};

/// The destination `_`.
struct Sink {
  template <class T> CU2HIP_PTX void operator=(const Reg<T> &) {}
};

template <class... Targets> struct Tied {
  template <class T> CU2HIP_PTX void take(const Reg<T> *) {}
};
template <class First, class... Rest> struct Tied<First, Rest...> {
  template <class T> CU2HIP_PTX void operator=(const Vector<T, 1 + sizeof...(Rest)> &values) {
    take(values.at);
  }
  template <class T> CU2HIP_PTX void operator=(const Flagged<T> &result) {
    first = static_cast<const Reg<T> &>(result);
    rest.first = Reg<bool>(result.flag);
  }
  template <class T> CU2HIP_PTX void take(const Reg<T> *values) {
    first = *values;
    rest.take(values + 1);
  }

  First &first;
  Tied<Rest...> rest;
};

/// The destinations of an instruction that has several.
CU2HIP_PTX Tied<> tie() { return {}; }
template <class First, class... Rest>
CU2HIP_PTX Tied<First, Rest...> tie(First &&first, Rest &&...rest) {
  return {first, ptx::tie(static_cast<Rest &&>(rest)...)};
}

template <class T> CU2HIP_PTX Reg<T> mov(Reg<T> a) { return a; }
template <class T, int length> CU2HIP_PTX Vector<T, length> mov_vector(Vector<T, length> a) {
  return a;
}

/// The first part has the lowest bits.
template <class T, int length>
CU2HIP_PTX Reg<T> pack(Vector<detail::Unsigned<sizeof(T) / length>, length> parts) {
  return __builtin_bit_cast(T, parts);
}
template <class T, int length>
CU2HIP_PTX Vector<detail::Unsigned<sizeof(T) / length>, length> unpack(Reg<T> a) {
  Vector<detail::Unsigned<sizeof(T) / length>, length> parts;
  for (int index = 0; index < length; ++index)
    parts.at[index] = a.value >> (detail::width<T> / length * static_cast<uint32_t>(index));
  return parts;
}

/// An asm statement with operands and no instruction, which hides a value from the optimiser.
template <class T, Mode mode = 0> CU2HIP_PTX_ANYWHERE Reg<T> opaque(Reg<T> a) {
  detail::Unsigned<(sizeof(T) == 8 ? 8 : 4)> bits = a;
#ifdef __HIP_DEVICE_COMPILE__
  __asm__ __volatile__("" : "+v"(bits));
#else
  __asm__ __volatile__("" : "+r"(bits));
#endif
  if (mode & pinned)
    __asm__ __volatile__("" ::: "memory");
  return bits;
}

/// Which of `known` a macro's PTX is, or -1.
template <class... Texts> constexpr int form_of(const char *text, Texts... known) {
  const char *const texts[] = {known...};
  for (int index = 0; index < static_cast<int>(sizeof...(known)); ++index)
    if (detail::isSameText(text, texts[index]))
      return index;
  return -1;
}

} // namespace ptx
} // namespace cu2hip

#endif
