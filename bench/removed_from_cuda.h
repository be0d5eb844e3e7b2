// For compile-rate: lets today's nvcc accept the calls that CUDA has removed, which tells a file
// that is only old from one that never compiled. Nothing here is meant to run.
#pragma once
#include <cuda_runtime.h>

#define cudaThreadSynchronize cudaDeviceSynchronize
#define cudaThreadExit cudaDeviceReset
#define cudaThreadSetLimit cudaDeviceSetLimit
#define cudaThreadGetLimit cudaDeviceGetLimit
#define cudaThreadSetCacheConfig cudaDeviceSetCacheConfig
#define cudaThreadGetCacheConfig cudaDeviceGetCacheConfig

// Fields of cudaDeviceProp. Each takes another field's place, so that a struct may have them all.
#define clockRate maxTexture1DMipmap
#define memoryClockRate maxTextureCubemap
#define computeMode maxSurface1D
#define deviceOverlap maxSurfaceCubemap
#define kernelExecTimeoutEnabled tccDriver
#define singleToDoublePrecisionPerfRatio multiGpuBoardGroupID
#define cooperativeMultiDeviceLaunch isMultiGpuBoard
#define maxTexture1DLinear maxTexture1D

#ifdef __CUDACC__
#define __shfl(...) __shfl_sync(~0U, __VA_ARGS__)
#define __shfl_up(...) __shfl_up_sync(~0U, __VA_ARGS__)
#define __shfl_down(...) __shfl_down_sync(~0U, __VA_ARGS__)
#define __shfl_xor(...) __shfl_xor_sync(~0U, __VA_ARGS__)
#define __ballot(vote) __ballot_sync(~0U, vote)
#define __any(vote) __any_sync(~0U, vote)
#define __all(vote) __all_sync(~0U, vote)

struct textureReference {
  int normalized;
  cudaTextureFilterMode filterMode;
  cudaTextureAddressMode addressMode[3];
  cudaChannelFormatDesc channelDesc;
};
template <class T, int Dimensions = 1, cudaTextureReadMode Mode = cudaReadModeElementType>
struct __device_builtin_texture_type__ texture : textureReference {};
template <class T, int Dimensions = 1> struct __device_builtin_surface_type__ surface{};

template <class T, cudaTextureReadMode> struct Texel {
  using Type = T;
};
template <class T> struct Texel<T, cudaReadModeNormalizedFloat> {
  struct Type {
    float x, y, z, w;
    __device__ operator float() const { return x; }
    __device__ operator float2() const { return {x, y}; }
    __device__ operator float4() const { return {x, y, z, w}; }
  };
};
#define FETCH(name)                                                                                \
  template <class T, int Dimensions, cudaTextureReadMode Mode, class... Coordinates>               \
  __device__ typename Texel<T, Mode>::Type name(texture<T, Dimensions, Mode>, Coordinates...) {    \
    return {};                                                                                     \
  }
FETCH(tex1Dfetch)
FETCH(tex1D)
FETCH(tex2D)
FETCH(tex3D)
FETCH(tex1DLayered)
FETCH(tex2DLayered)
#undef FETCH
#endif

#define cudaBindTexture(...) cudaGetLastError()
#define cudaBindTexture2D(...) cudaGetLastError()
#define cudaBindTextureToArray(...) cudaGetLastError()
#define cudaBindSurfaceToArray(...) cudaGetLastError()
#define cudaUnbindTexture(...) cudaGetLastError()
