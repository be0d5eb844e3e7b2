/* HIP's headers leave these macros defined, and the project has its own use for the names. */
#pragma once

#if defined(__HIPCC__) && !defined(__NVCC__)
#include <hip/hip_runtime.h>
#undef GETREG_IMMED
#undef HW_ID
#undef MASK1
#undef MASK2
#endif
