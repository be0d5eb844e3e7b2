/* CUDA keeps an error until cudaGetLastError reads it, and so does HIP 7. In HIP 6.4 the next call
 * that succeeds clears it, unless a variable in the environment asks for HIP 7's way. One file that
 * includes this header sets it for the whole process. C and C++. */
#pragma once

#include <hip/hip_runtime_api.h>

#if !defined(__HIP_PLATFORM_NVIDIA__) && HIP_VERSION_MAJOR < 7 && defined(__ELF__) &&              \
    !defined(__HIP_DEVICE_COMPILE__)

/* Strict C does not declare it. */
int cu2hipDetailSetVariable(const char *name, const char *value, int replace) __asm__("setenv");

/* HIP reads its variables at the first call, which a constructor of the program may make. */
__attribute__((constructor(101))) static void cu2hipDetailKeepErrors(void) {
  cu2hipDetailSetVariable("DEBUG_HIP_7_PREVIEW", "1", 0);
}

#endif

/* The names that earlier ports use. */
#define CU2HIP_KEEP_ERROR(...) __VA_ARGS__
#define cu2hipGetLastError hipGetLastError
#define cu2hipPeekAtLastError hipPeekAtLastError
