/* HIP's headers leave these macros defined, and the project has its own use for the names. */
#pragma once

#if defined(__HIPCC__) && !defined(__NVCC__)
#include <hip/hip_runtime.h>
#undef ADDRESS_SPACE_CONSTANT
#undef GENERIC_GRID_LAUNCH
#undef GETREG_IMMED
#undef HW_ID
#undef HW_ID_CU_ID_OFFSET
#undef HW_ID_CU_ID_SIZE
#undef HW_ID_SE_ID_OFFSET
#undef HW_ID_SE_ID_SIZE
#undef MASK1
#undef MASK2
#undef TEXTURE_OBJECT_PARAMETERS_INIT
#undef TEXTURE_PARAMETERS_INIT
#undef USE_PEER_NON_UNIFIED
#undef __local
#endif
