/* Copies in three dimensions between devices. For C and C++. HIP finds each side's device from its
 * address or array, so the devices and contexts that CUDA asks for add nothing. */
#pragma once

#include "arrays.h"
#include "driver_capture.h"

#if defined(__HIP_PLATFORM_NVIDIA__)

typedef struct cudaMemcpy3DPeerParms cu2hipMemcpy3DPeerParms;
typedef CUDA_MEMCPY3D_PEER cu2hipDrvMemcpy3DPeerParms;
#define cu2hipMemcpy3DPeer(...) hipCUDAErrorTohipError(cudaMemcpy3DPeer(__VA_ARGS__))
#define cu2hipMemcpy3DPeerAsync(...) hipCUDAErrorTohipError(cudaMemcpy3DPeerAsync(__VA_ARGS__))
#define cu2hipDrvMemcpy3DPeer(...) hipCUResultTohipError(cuMemcpy3DPeer(__VA_ARGS__))
#define cu2hipDrvMemcpy3DPeerAsync(...) hipCUResultTohipError(cuMemcpy3DPeerAsync(__VA_ARGS__))

#else

typedef struct cu2hipMemcpy3DPeerParms {
  hipArray_t srcArray;
  hipPos srcPos;
  hipPitchedPtr srcPtr;
  int srcDevice;
  hipArray_t dstArray;
  hipPos dstPos;
  hipPitchedPtr dstPtr;
  int dstDevice;
  hipExtent extent;
} cu2hipMemcpy3DPeerParms;

static inline hipMemcpy3DParms cu2hipDetailPlainCopy(const cu2hipMemcpy3DPeerParms *peer) {
  hipMemcpy3DParms copy;
  copy.srcArray = peer->srcArray, copy.srcPos = peer->srcPos, copy.srcPtr = peer->srcPtr;
  copy.dstArray = peer->dstArray, copy.dstPos = peer->dstPos, copy.dstPtr = peer->dstPtr;
  copy.extent = peer->extent;
  copy.kind = hipMemcpyDeviceToDevice;
  return copy;
}

static inline hipError_t cu2hipMemcpy3DPeer(const cu2hipMemcpy3DPeerParms *peer) {
  hipMemcpy3DParms copy;
  if (!peer)
    return hipErrorInvalidValue;
  copy = cu2hipDetailPlainCopy(peer);
  return cu2hipMemcpy3D(&copy);
}

static inline hipError_t cu2hipMemcpy3DPeerAsync(const cu2hipMemcpy3DPeerParms *peer,
                                                 hipStream_t stream CU2HIP_DEFAULT(0)) {
  hipMemcpy3DParms copy;
  if (!peer)
    return hipErrorInvalidValue;
  copy = cu2hipDetailPlainCopy(peer);
  return cu2hipMemcpy3DAsync(&copy, stream);
}

/* The driver API's form. */

#define CU2HIP_SIDE(side, Pointee)                                                                 \
  size_t side##XInBytes, side##Y, side##Z, side##LOD;                                              \
  hipMemoryType side##MemoryType;                                                                  \
  Pointee *side##Host;                                                                             \
  hipDeviceptr_t side##Device;                                                                     \
  hipArray_t side##Array;                                                                          \
  hipCtx_t side##Context;                                                                          \
  size_t side##Pitch, side##Height;
typedef struct cu2hipDrvMemcpy3DPeerParms {
  CU2HIP_SIDE(src, const void)
  CU2HIP_SIDE(dst, void)
  size_t WidthInBytes, Height, Depth;
} cu2hipDrvMemcpy3DPeerParms;
#undef CU2HIP_SIDE

static inline HIP_MEMCPY3D cu2hipDetailPlainDriverCopy(const cu2hipDrvMemcpy3DPeerParms *peer) {
  HIP_MEMCPY3D copy;
#define CU2HIP_TAKE(field) copy.field = peer->field
#define CU2HIP_TAKE_SIDE(side)                                                                     \
  CU2HIP_TAKE(side##XInBytes), CU2HIP_TAKE(side##Y), CU2HIP_TAKE(side##Z), CU2HIP_TAKE(side##LOD), \
      CU2HIP_TAKE(side##MemoryType), CU2HIP_TAKE(side##Host), CU2HIP_TAKE(side##Device),           \
      CU2HIP_TAKE(side##Array), CU2HIP_TAKE(side##Pitch), CU2HIP_TAKE(side##Height)
  CU2HIP_TAKE_SIDE(src), CU2HIP_TAKE_SIDE(dst);
  CU2HIP_TAKE(WidthInBytes), CU2HIP_TAKE(Height), CU2HIP_TAKE(Depth);
#undef CU2HIP_TAKE_SIDE
#undef CU2HIP_TAKE
  return copy;
}

static inline hipError_t cu2hipDrvMemcpy3DPeer(const cu2hipDrvMemcpy3DPeerParms *peer) {
  HIP_MEMCPY3D copy;
  if (!peer)
    return hipErrorInvalidValue;
  copy = cu2hipDetailPlainDriverCopy(peer);
  return hipDrvMemcpy3D(&copy);
}

static inline hipError_t cu2hipDrvMemcpy3DPeerAsync(const cu2hipDrvMemcpy3DPeerParms *peer,
                                                    hipStream_t stream) {
  HIP_MEMCPY3D copy;
  if (!peer)
    return hipErrorInvalidValue;
  copy = cu2hipDetailPlainDriverCopy(peer);
  return cu2hipDrvMemcpy3DAsync(&copy, stream);
}

#endif
