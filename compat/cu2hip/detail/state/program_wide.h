/* State that all the files of a program share, though each defines it. C and C++. */
#pragma once

#ifdef _WIN32
#define CU2HIP_PROGRAM_WIDE __attribute__((selectany))
#define CU2HIP_PROGRAM_WIDE_FUNCTION inline __attribute__((used))
#else
#define CU2HIP_PROGRAM_WIDE __attribute__((weak, visibility("default")))
#define CU2HIP_PROGRAM_WIDE_FUNCTION __attribute__((weak))
#endif
