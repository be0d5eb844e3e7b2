/* nvcc lets a __host__ __device__ function call a host function, as long as the device never makes
 * the call. Clang refuses it. On the device, CU2HIP_HOST_ONLY(call) has the call's type, and stops
 * the kernel. */
#pragma once

#ifdef __HIP_DEVICE_COMPILE__

namespace cu2hip {
template <class T> __attribute__((host, device)) T trapInPlaceOf() { __builtin_trap(); }
} // namespace cu2hip

#define CU2HIP_HOST_ONLY(...) ::cu2hip::trapInPlaceOf<decltype(__VA_ARGS__)>()

#else
#define CU2HIP_HOST_ONLY(...) __VA_ARGS__
#endif
