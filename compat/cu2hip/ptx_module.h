// What a translated PTX module needs beside its instructions: entries, linkage, parameters, and
// the functions that CUDA's driver supplies.
#pragma once

#include "ptx_memory.h"

#ifdef CU2HIP_PTX
#include <assert.h>

// PTX need not read what it writes, nor use what it declares.
#pragma clang diagnostic ignored "-Wunused"
#pragma clang diagnostic ignored "-Wunused-parameter"
#pragma clang diagnostic ignored "-Wgcc-compat"
#pragma clang diagnostic ignored "-Wmissing-braces"

// Begins the definition of a kernel. Its name may be a keyword, or a function of the C library.
// Host code can launch a CU2HIP_PTX_ENTRY that it declares extern "C". The other kind is only for
// modules: C cannot have its name, or PTX does not say how C would pass its parameters.
#ifdef __HIP_DEVICE_COMPILE__
#define CU2HIP_PTX_ENTRY(name, ...)                                                                \
  __global__ void cu2hip_entry_##name(__VA_ARGS__) __asm__(#name);                                 \
  __global__ void cu2hip_entry_##name(__VA_ARGS__)
#define CU2HIP_PTX_MODULE_ENTRY CU2HIP_PTX_ENTRY
#else
#define CU2HIP_PTX_ENTRY(name, ...) extern "C" __global__ void name(__VA_ARGS__)
#define CU2HIP_PTX_MODULE_ENTRY(name, ...) static __global__ void cu2hip_entry_##name(__VA_ARGS__)
#endif

// The host can look up every variable of a module, so one is private only where others are linked.
#ifdef __CLANG_RDC__
#define CU2HIP_PTX_PRIVATE static
#define CU2HIP_PTX_WEAK __attribute__((weak))
#else
#define CU2HIP_PTX_PRIVATE
#define CU2HIP_PTX_WEAK
#endif

extern "C" {
__device__ uint64_t __ockl_printf_begin(uint64_t);
__device__ uint64_t __ockl_printf_append_string_n(uint64_t, const char *, uint64_t, uint32_t);
__device__ uint64_t __ockl_printf_append_args(uint64_t, uint32_t, uint64_t, uint64_t, uint64_t,
                                              uint64_t, uint64_t, uint64_t, uint64_t, uint32_t);
}

namespace cu2hip {
namespace ptx {

/// A parameter that is an array.
template <size_t size, size_t alignment> struct alignas(alignment) Bytes {
  using Word = detail::Unsigned<(alignment < 8 ? alignment : 8)>;

  Word words[(size + sizeof(Word) - 1) / sizeof(Word)];
};

namespace detail {

template <class To, class From> CU2HIP_PTX To as(From from, std::true_type /*areScalars*/) {
  return Reg<To>(from);
}
template <class To, class From> CU2HIP_PTX To as(const From &from, std::false_type) {
  To to = {};
  __builtin_memcpy(&to, &from, sizeof to < sizeof from ? sizeof to : sizeof from);
  return to;
}

} // namespace detail

/// The bits of an argument or a result, in the type that the other side of the call has for them.
template <class To, class From> CU2HIP_PTX To as(const From &from) {
  constexpr bool areScalars =
      std::is_scalar<To>::value && (std::is_scalar<From>::value || detail::IsRegister<From>::value);
  return detail::as<To>(from, std::integral_constant<bool, areScalars>());
}

namespace detail {

/// One message of HIP's printf, whose format the host reads.
class Message {
public:
  CU2HIP_PTX explicit Message(const char *arguments) : next(arguments) {}

  CU2HIP_PTX void addText(const char *text) {
    uint64_t length = 0;
    while (text && text[length++] != '\0') {
    }
    handle = __ockl_printf_append_string_n(handle, text, length, 0);
  }
  template <class T> CU2HIP_PTX void addNumber() {
    handle = __ockl_printf_append_args(handle, 1, take<T>(), 0, 0, 0, 0, 0, 0, 0);
  }
  /// Each argument is aligned to its size.
  template <class T> CU2HIP_PTX T take() {
    next += -reinterpret_cast<uintptr_t>(next) % sizeof(T) + sizeof(T);
    ++count;
    return ld<T>(next - sizeof(T));
  }
  CU2HIP_PTX int send() {
    __ockl_printf_append_args(handle, 0, 0, 0, 0, 0, 0, 0, 0, 1);
    return count;
  }

private:
  uint64_t handle = __ockl_printf_begin(0);
  const char *next;
  int count = 0;
};

CU2HIP_PTX bool isAmong(char character, const char *characters) {
  while (*characters != '\0' && *characters != character)
    ++characters;
  return *characters != '\0';
}

} // namespace detail

/// As CUDA's, it returns the number of arguments that it took.
__device__ inline __attribute__((noinline)) int vprintf(const char *format, const char *arguments) {
  if (!format)
    return -1;
  detail::Message message(arguments);
  message.addText(format);
  bool isInSpecifier = false, isWide = false;
  for (; *format != '\0'; ++format) {
    if (!isInSpecifier || *format == '%') {
      isInSpecifier = !isInSpecifier && *format == '%';
      isWide = false;
      continue;
    }
    isWide |= detail::isAmong(*format, "ljztaAeEfFgGp");
    isInSpecifier = !detail::isAmong(*format, "cdiouxXaAeEfFgGps");
    if (*format == 's')
      message.addText(reinterpret_cast<const char *>(message.take<uint64_t>()));
    else if (!isInSpecifier && isWide)
      message.addNumber<uint64_t>();
    else if (!isInSpecifier || *format == '*')
      message.addNumber<uint32_t>();
  }
  return message.send();
}

CU2HIP_PTX void assertfail(const char *message, const char *file, unsigned line,
                           const char *function, size_t /*characterSize*/) {
#ifdef _WIN32
  // There, HIP's own assert only traps.
  printf("%s:%u: %s: Device-side assertion `%s' failed.\n", file, line, function, message);
  __builtin_trap();
#else
  __assert_fail(message, file, line, function);
#endif
}

} // namespace ptx
} // namespace cu2hip

#endif
