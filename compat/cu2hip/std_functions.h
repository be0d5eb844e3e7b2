/* The functions of the C library that device code may call, also by their names in std. The C++
 * library took those names in before HIP had added its overloads for the device. */
#pragma once

#if defined(__HIPCC__) && !defined(__NVCC__)
#include "clock.h"

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <hip/hip_runtime.h>

namespace std {
using ::abort;
using ::clock;
using ::memcpy;
using ::memset;
using ::printf;
} // namespace std
#endif
