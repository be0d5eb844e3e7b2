/* nvcc lets a function reach its end with no `return`, and callers that ignore the result work.
 * Clang takes that end to be unreachable. `return cu2hip::noResult<T>();` keeps it. */
#pragma once

#include <type_traits>

#if defined(__HIPCC__) || defined(__CUDACC__)
#define CU2HIP_NO_RESULT_FUNCTION __attribute__((host, device)) static
#else
#define CU2HIP_NO_RESULT_FUNCTION static
#endif

namespace cu2hip {

template <class T, class = void> struct NoResult {
  CU2HIP_NO_RESULT_FUNCTION T make() {
    alignas(T) char zeros[sizeof(T)] = {};
    return static_cast<T &&>(*reinterpret_cast<T *>(zeros));
  }
};

template <class T> struct NoResult<T, decltype(void(T()))> {
  CU2HIP_NO_RESULT_FUNCTION T make() { return T(); }
};

/* Not null, from which the optimiser would again conclude that no thread gets here. */
template <class T> struct NoResult<T &, void> {
  CU2HIP_NO_RESULT_FUNCTION T &make() { return *reinterpret_cast<T *>(4096); }
};

template <class T> CU2HIP_NO_RESULT_FUNCTION inline T noResult() { return NoResult<T>::make(); }

} // namespace cu2hip

#undef CU2HIP_NO_RESULT_FUNCTION
