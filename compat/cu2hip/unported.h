// CU2HIP_UNPORTED(statement) holds a statement that has no port. The function around it compiles,
// and a kernel that reaches it does not.
#pragma once

#ifdef __NVCC__
#define CU2HIP_UNPORTED(...) __VA_ARGS__
#elif defined(__HIPCC__)

__attribute__((device, error("a kernel reaches a statement that is not ported"))) void
cu2hip_unported();

#define CU2HIP_UNPORTED(...) cu2hip_unported()

#endif
