/* hipRAND's device header, which needs HIP's own ulonglong4, and not that of vector_layout.h. */
#pragma once

#pragma push_macro("ulonglong4")
#undef ulonglong4
#include <hiprand/hiprand_kernel.h>
#pragma pop_macro("ulonglong4")
