/* nvcc's tests for extended lambdas. Code asks so that it does not look into a __device__ lambda on
 * the host. Clang can look into any, so every lambda counts as one for both sides. */
#pragma once

#ifdef __NVCC__

#define CU2HIP_IS_DEVICE_LAMBDA(...) __nv_is_extended_device_lambda_closure_type(__VA_ARGS__)
#define CU2HIP_IS_HOST_DEVICE_LAMBDA(...)                                                          \
  __nv_is_extended_host_device_lambda_closure_type(__VA_ARGS__)

#else

namespace cu2hip {
/* Only its name tells a closure from another class. */
template <class T> constexpr bool isLambda() {
  const char *name = __PRETTY_FUNCTION__;
  while (*name != '=')
    ++name;
  for (const char *wanted = "= (lambda "; *wanted; ++wanted)
    if (*name++ != *wanted)
      return false;
  return true;
}
} // namespace cu2hip

#define CU2HIP_IS_DEVICE_LAMBDA(...) (false && ::cu2hip::isLambda<__VA_ARGS__>())
#define CU2HIP_IS_HOST_DEVICE_LAMBDA(...) (::cu2hip::isLambda<__VA_ARGS__>())

#endif
