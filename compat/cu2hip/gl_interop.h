/* Stands for cuda_gl_interop.h. HIP's header needs the runtime's to come first, and does not bring
 * OpenGL's, as CUDA's does. */
#pragma once

#include <hip/hip_runtime_api.h>

#if __has_include(<GL/gl.h>)
#include <GL/gl.h>
#endif

/* Before ROCm 6.0, the runtime's header has these functions. */
#if __has_include(<hip/hip_gl_interop.h>)
#include <hip/hip_gl_interop.h>
#endif
