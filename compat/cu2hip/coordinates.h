/* CUDA converts between uint3 and dim3 by itself, and its threadIdx is a uint3. HIP's are not. */
#pragma once

#ifndef __HIPCC_RTC__
#include <hip/hip_runtime_api.h>
#include <hip/hip_vector_types.h>
#endif

namespace cu2hip {

template <class T> __host__ __device__ inline dim3 toDim3(const T &value) {
  return dim3(value.x, value.y, value.z);
}
/* For a template that also takes plain numbers. */
__host__ __device__ inline dim3 toDim3(int value) { return dim3(value); }
__host__ __device__ inline dim3 toDim3(unsigned value) { return dim3(value); }

template <class T> __host__ __device__ inline uint3 toUint3(const T &value) {
  return make_uint3(value.x, value.y, value.z);
}

} // namespace cu2hip
