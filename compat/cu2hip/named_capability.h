// cu2hip: independent of other headers
// cu2hip puts this before a source whose flags name an architecture. Ported code does not use it.
#ifndef CU2HIP_COMPUTE_CAPABILITY
#define CU2HIP_COMPUTE_CAPABILITY 700
#endif
#include "version.h"
