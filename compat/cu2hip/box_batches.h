/* Batches of copies in three dimensions, as CUDA 13 has them. HIP's own call has CUDA 12's
 * arguments, comes with ROCm 7.1, and does not know the arrays of arrays.h. C and C++. */
#pragma once

#include "arrays.h"
#include "memory_batches.h"

typedef enum cu2hipMemcpy3DOperandType {
  cu2hipMemcpyOperandTypePointer = 1,
  cu2hipMemcpyOperandTypeArray
} cu2hipMemcpy3DOperandType;

typedef struct cu2hipOffset3D {
  size_t x, y, z;
} cu2hipOffset3D;

typedef struct cu2hipMemcpy3DOperand {
  cu2hipMemcpy3DOperandType type;
  union {
    struct {
      void *ptr;
      /* In elements and in rows; 0 if there is no padding. */
      size_t rowLength, layerHeight;
      hipMemLocation locHint;
    } ptr;
    struct {
      hipArray_t array;
      cu2hipOffset3D offset;
    } array;
  } op;
} cu2hipMemcpy3DOperand;

typedef struct cu2hipMemcpy3DBatchOp {
  cu2hipMemcpy3DOperand src, dst;
  hipExtent extent;
  cu2hipMemcpySrcAccessOrder srcAccessOrder;
  unsigned flags;
} cu2hipMemcpy3DBatchOp;

/* An element is a texel if an array takes part, and otherwise a byte. */
static inline hipError_t cu2hipDetailElementBytes(size_t *bytes,
                                                  const cu2hipMemcpy3DBatchOp *copy) {
  const cu2hipMemcpy3DOperand *side =
      copy->src.type == cu2hipMemcpyOperandTypeArray ? &copy->src : &copy->dst;
  hipStreamCaptureMode mode = hipStreamCaptureModeRelaxed;
  hipChannelFormatDesc format;
  hipError_t status;
  *bytes = 1;
  if (side->type != cu2hipMemcpyOperandTypeArray)
    return hipSuccess;
  /* HIP ends any stricter capture when it is asked about an array. */
  (void)hipThreadExchangeStreamCaptureMode(&mode);
  status = cu2hipGetChannelDesc(&format, side->op.array.array);
  (void)hipThreadExchangeStreamCaptureMode(&mode);
  if (status == hipSuccess)
    *bytes = (size_t)(format.x + format.y + format.z + format.w) / 8;
  return status;
}

static inline void cu2hipDetailDescribeSide(hipArray_t *array, hipPos *at, hipPitchedPtr *memory,
                                            const cu2hipMemcpy3DOperand *side, hipExtent extent,
                                            size_t elementBytes) {
  if (side->type == cu2hipMemcpyOperandTypeArray) {
    *array = side->op.array.array;
    at->x = side->op.array.offset.x, at->y = side->op.array.offset.y,
    at->z = side->op.array.offset.z;
  } else if (side->type == cu2hipMemcpyOperandTypePointer) {
    memory->ptr = side->op.ptr.ptr;
    memory->pitch = memory->xsize =
        (side->op.ptr.rowLength ? side->op.ptr.rowLength : extent.width) * elementBytes;
    memory->ysize = side->op.ptr.layerHeight ? side->op.ptr.layerHeight : extent.height;
  }
}

static inline hipError_t cu2hipMemcpy3DBatchAsync(size_t count, const cu2hipMemcpy3DBatchOp *copies,
                                                  unsigned long long flags, hipStream_t stream) {
  hipError_t status = copies && flags == 0 ? hipSuccess : hipErrorInvalidValue;
  int mustWait = 0;
  for (size_t i = 0; i < count && status == hipSuccess; ++i) {
    const cu2hipMemcpy3DBatchOp *given = &copies[i];
    hipMemcpy3DParms copy;
    size_t elementBytes;
    status = cu2hipDetailElementBytes(&elementBytes, given);
    __builtin_memset(&copy, 0, sizeof copy);
    cu2hipDetailDescribeSide(&copy.srcArray, &copy.srcPos, &copy.srcPtr, &given->src, given->extent,
                             elementBytes);
    cu2hipDetailDescribeSide(&copy.dstArray, &copy.dstPos, &copy.dstPtr, &given->dst, given->extent,
                             elementBytes);
    copy.extent = given->extent;
    copy.kind = hipMemcpyDefault;
    /* Such a source may be gone once the call returns. */
    mustWait |= given->srcAccessOrder == cu2hipMemcpySrcAccessOrderDuringApiCall;
    if (status == hipSuccess)
      status = cu2hipMemcpy3DAsync(&copy, stream);
  }
  return status == hipSuccess && mustWait ? hipStreamSynchronize(stream) : status;
}
