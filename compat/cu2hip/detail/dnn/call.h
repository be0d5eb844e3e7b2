/* What every operation shares. Most of MIOpen's take only packed tensors, an alpha of 1 and a beta
 * of 0. So a call gives them a packed copy of any other tensor, and scales their results itself. */
#pragma once

#include "types.h"

#ifndef __cplusplus
/* MIOpen's header takes these for granted. */
#include <stdbool.h>
typedef struct miopenTensorArgument_t miopenTensorArgument_t;
#endif

#include <hip/hip_runtime_api.h>
#include <miopen/miopen.h>

#include <stdlib.h>
#include <string.h>

/* It has no padding, and its unused extents are 0, so that two can be compared as bytes. */
typedef struct cu2hipDnnShape {
  cudnnDataType_t type;
  int rank, extents[CUDNN_DIM_MAX], strides[CUDNN_DIM_MAX];
} cu2hipDnnShape;

struct cudnnTensorStruct {
  cu2hipDnnShape shape;
};

struct cudnnContext {
  miopenHandle_t miopen;
  hipStream_t stream;
  /* The convolutions for which MIOpen has searched. */
  struct cu2hipDnnSearched *searched;
};

#define CU2HIP_DNN_NEED(condition)                                                                 \
  do {                                                                                             \
    if (!(condition))                                                                              \
      return CUDNN_STATUS_BAD_PARAM;                                                               \
  } while (0)

#define CU2HIP_DNN_DESCRIPTOR(Name, initialise, release)                                           \
  static inline cudnnStatus_t cudnnCreate##Name##Descriptor(cudnn##Name##Descriptor_t *result) {   \
    cudnn##Name##Descriptor_t self;                                                                \
    CU2HIP_DNN_NEED(result);                                                                       \
    if (!(*result = self = (cudnn##Name##Descriptor_t)calloc(1, sizeof *self)))                    \
      return CUDNN_STATUS_ALLOC_FAILED;                                                            \
    return cu2hipDnnStatus(initialise);                                                            \
  }                                                                                                \
  static inline cudnnStatus_t cudnnDestroy##Name##Descriptor(cudnn##Name##Descriptor_t self) {     \
    const miopenStatus_t status = self ? (release) : miopenStatusSuccess;                          \
    free(self);                                                                                    \
    return cu2hipDnnStatus(status);                                                                \
  }

/* MIOpen says "unknown" of most that it does not support. */
static inline cudnnStatus_t cu2hipDnnStatus(miopenStatus_t status) {
  return status == miopenStatusSuccess ? CUDNN_STATUS_SUCCESS
         : status == miopenStatusBadParm || status == miopenStatusInvalidValue
             ? CUDNN_STATUS_BAD_PARAM
         : status == miopenStatusNotInitialized ? CUDNN_STATUS_NOT_INITIALIZED
         : status == miopenStatusAllocFailed    ? CUDNN_STATUS_ALLOC_FAILED
         : status == miopenStatusInternalError  ? CUDNN_STATUS_INTERNAL_ERROR
                                                : CUDNN_STATUS_NOT_SUPPORTED;
}

static inline size_t cu2hipDnnElementSize(cudnnDataType_t type) {
  static const unsigned char sizes[] = {4, 8, 2, 1, 4, 1, 1, 1, 1, 2, 8, 1, 1, 1, 4};
  return sizes[type];
}

static inline size_t cu2hipDnnBytesOf(const cu2hipDnnShape *shape) {
  size_t last = 0;
  int axis;
  for (axis = 0; axis < shape->rank; ++axis)
    last += (size_t)(shape->extents[axis] - 1) * (size_t)shape->strides[axis];
  return (last + 1) * cu2hipDnnElementSize(shape->type);
}

static inline cu2hipDnnShape cu2hipDnnPacked(cu2hipDnnShape shape, int hasChannelsLast) {
  unsigned stride = 1;
  int step;
  for (step = shape.rank - 1; step >= 0; --step) {
    const int axis = !hasChannelsLast || step == 0 ? step : step == shape.rank - 1 ? 1 : step + 1;
    shape.strides[axis] = (int)stride;
    stride *= (unsigned)shape.extents[axis];
  }
  return shape;
}

static inline int cu2hipDnnIsPacked(const cu2hipDnnShape *shape, int hasChannelsLast) {
  const cu2hipDnnShape packed = cu2hipDnnPacked(*shape, hasChannelsLast);
  int axis, isSame = 1;
  for (axis = 0; axis < shape->rank; ++axis)
    isSame &= shape->extents[axis] == 1 || shape->strides[axis] == packed.strides[axis];
  return isSame;
}

/* A packed tensor on the device. */
typedef struct cu2hipDnnView {
  cu2hipDnnShape shape;
  miopenTensorDescriptor_t descriptor;
  void *data;
} cu2hipDnnView;

typedef struct cu2hipDnnResult {
  cu2hipDnnView view;
  cu2hipDnnShape shape;
  void *data;
  float alpha, beta;
} cu2hipDnnResult;

/* After a failure, its steps do nothing. The arrays have room for the call that needs most. */
typedef struct cu2hipDnnCall {
  cudnnStatus_t status;
  miopenHandle_t miopen;
  hipStream_t stream;
  int hasChannelsLast, takesDoubles, descriptorCount, bufferCount, resultCount;
  float one, zero;
  miopenTensorDescriptor_t descriptors[40];
  void *buffers[24];
  cu2hipDnnResult results[8];
} cu2hipDnnCall;

#define CU2HIP_DNN_RUN(call, step)                                                                 \
  ((call).status = (call).status == CUDNN_STATUS_SUCCESS ? cu2hipDnnStatus(step) : (call).status)
#define CU2HIP_DNN_RUN_HIP(call, step)                                                             \
  ((call).status = (call).status == CUDNN_STATUS_SUCCESS && (step) != hipSuccess                   \
                       ? CUDNN_STATUS_EXECUTION_FAILED                                             \
                       : (call).status)

static inline void cu2hipDnnRequire(cu2hipDnnCall *call, int condition, cudnnStatus_t otherwise) {
  if (call->status == CUDNN_STATUS_SUCCESS && !condition)
    call->status = otherwise;
}

static inline cu2hipDnnCall cu2hipDnnBegin(cudnnHandle_t handle) {
  cu2hipDnnCall call;
  memset(&call, 0, sizeof call);
  call.status = handle ? CUDNN_STATUS_SUCCESS : CUDNN_STATUS_BAD_PARAM;
  call.miopen = handle ? handle->miopen : NULL;
  call.stream = handle ? handle->stream : NULL;
  call.one = 1;
  return call;
}

/* Memory that lasts until the call's work is done. */
static inline void *cu2hipDnnScratch(cu2hipDnnCall *call, size_t bytes) {
  void *memory = NULL;
  if (call->status != CUDNN_STATUS_SUCCESS || bytes == 0)
    return NULL;
  cu2hipDnnRequire(call, hipMallocAsync(&memory, bytes, call->stream) == hipSuccess,
                   CUDNN_STATUS_ALLOC_FAILED);
  return call->status == CUDNN_STATUS_SUCCESS ? (call->buffers[call->bufferCount++] = memory)
                                              : NULL;
}

/* MIOpen's tensors have four or five dimensions. */
static inline miopenTensorDescriptor_t cu2hipDnnDescribe(cu2hipDnnCall *call,
                                                         cu2hipDnnShape shape) {
  const cudnnDataType_t type = shape.type;
  miopenTensorDescriptor_t descriptor = NULL;
  cu2hipDnnRequire(call, shape.rank > 0, CUDNN_STATUS_BAD_PARAM);
  cu2hipDnnRequire(call,
                   shape.rank <= 5 && (type == CUDNN_DATA_FLOAT || type == CUDNN_DATA_HALF ||
                                       type == CUDNN_DATA_BFLOAT16 ||
                                       (type == CUDNN_DATA_DOUBLE && call->takesDoubles)),
                   CUDNN_STATUS_NOT_SUPPORTED);
  for (; shape.rank < 4; ++shape.rank)
    shape.extents[shape.rank] = shape.strides[shape.rank] = 1;
  if (CU2HIP_DNN_RUN(*call, miopenCreateTensorDescriptor(&descriptor)) == CUDNN_STATUS_SUCCESS)
    call->descriptors[call->descriptorCount++] = descriptor;
  CU2HIP_DNN_RUN(*call, miopenSetTensorDescriptor(descriptor,
                                                  type == CUDNN_DATA_FLOAT    ? miopenFloat
                                                  : type == CUDNN_DATA_HALF   ? miopenHalf
                                                  : type == CUDNN_DATA_DOUBLE ? miopenDouble
                                                                              : miopenBFloat16,
                                                  shape.rank, shape.extents, shape.strides));
  return descriptor;
}

/* With no data. `descriptor` is that of a tensor or a filter, which both begin with a shape. */
static inline cu2hipDnnView cu2hipDnnViewOf(cu2hipDnnCall *call, const void *descriptor) {
  cu2hipDnnView view;
  memset(&view, 0, sizeof view);
  if (descriptor)
    view.shape = cu2hipDnnPacked(*(const cu2hipDnnShape *)descriptor, call->hasChannelsLast);
  view.descriptor = cu2hipDnnDescribe(call, view.shape);
  return view;
}

static inline cu2hipDnnView cu2hipDnnTemporary(cu2hipDnnCall *call, const void *descriptor) {
  cu2hipDnnView view = cu2hipDnnViewOf(call, descriptor);
  view.data = cu2hipDnnScratch(call, cu2hipDnnBytesOf(&view.shape));
  return view;
}

static inline cu2hipDnnView cu2hipDnnInput(cu2hipDnnCall *call, const void *descriptor,
                                           const void *data) {
  const cu2hipDnnShape *shape = (const cu2hipDnnShape *)descriptor;
  cu2hipDnnView view = cu2hipDnnViewOf(call, shape);
  miopenTensorDescriptor_t given;
  cu2hipDnnRequire(call, data != NULL, CUDNN_STATUS_BAD_PARAM);
  view.data = (void *)data;
  if (call->status != CUDNN_STATUS_SUCCESS || cu2hipDnnIsPacked(shape, call->hasChannelsLast))
    return view;
  view.data = cu2hipDnnScratch(call, cu2hipDnnBytesOf(&view.shape));
  given = cu2hipDnnDescribe(call, *shape);
  CU2HIP_DNN_RUN(*call, miopenTransformTensor(call->miopen, &call->one, given, data, &call->zero,
                                              view.descriptor, view.data));
  return view;
}

static inline float cu2hipDnnFactor(cu2hipDnnCall *call, const cu2hipDnnShape *shape,
                                    const void *factor) {
  cu2hipDnnRequire(call, shape && factor, CUDNN_STATUS_BAD_PARAM);
  return call->status != CUDNN_STATUS_SUCCESS ? 0
         : shape->type == CUDNN_DATA_DOUBLE   ? (float)*(const double *)factor
                                              : *(const float *)factor;
}

/* Where MIOpen is to write. The end of the call makes `data` alpha times that, plus beta times
 * itself. */
static inline cu2hipDnnView cu2hipDnnOutput(cu2hipDnnCall *call, const void *descriptor, void *data,
                                            const void *alpha, const void *beta) {
  const cu2hipDnnShape *shape = (const cu2hipDnnShape *)descriptor;
  cu2hipDnnResult *result = call->results + call->resultCount;
  result->alpha = cu2hipDnnFactor(call, shape, alpha);
  result->beta = cu2hipDnnFactor(call, shape, beta);
  cu2hipDnnRequire(call, data != NULL, CUDNN_STATUS_BAD_PARAM);
  if (call->status != CUDNN_STATUS_SUCCESS ||
      (result->alpha == 1 && result->beta == 0 && cu2hipDnnIsPacked(shape, call->hasChannelsLast)))
    return cu2hipDnnInput(call, shape, data);
  result->view = cu2hipDnnTemporary(call, shape);
  result->shape = *shape;
  result->data = data;
  ++call->resultCount;
  return result->view;
}

/* to = operation(x * a, y * b), where `b` may have extents of 1. */
static inline void cu2hipDnnCombine(cu2hipDnnCall *call, cu2hipDnnView to,
                                    miopenTensorOp_t operation, float x, cu2hipDnnView a, float y,
                                    cu2hipDnnView b) {
  cu2hipDnnView *const views[] = {&to, &a, &b};
  int index, axis;
  cu2hipDnnRequire(call, to.shape.type == CUDNN_DATA_FLOAT || to.shape.type == CUDNN_DATA_HALF,
                   CUDNN_STATUS_NOT_SUPPORTED);
  /* Its kernels take the last dimension for the innermost. */
  for (index = 0; call->hasChannelsLast && index < 3; ++index) {
    cu2hipDnnShape shape = views[index]->shape;
    for (axis = 1; axis < shape.rank; ++axis)
      shape.extents[axis] = views[index]->shape.extents[axis + 1 < shape.rank ? axis + 1 : 1];
    views[index]->descriptor = cu2hipDnnDescribe(call, cu2hipDnnPacked(shape, 0));
  }
  /* Some of them multiply the old contents by a beta of 0, which keeps a NaN. */
  if (to.data != a.data && to.data != b.data)
    CU2HIP_DNN_RUN_HIP(*call,
                       hipMemsetAsync(to.data, 0, cu2hipDnnBytesOf(&to.shape), call->stream));
  CU2HIP_DNN_RUN(*call, miopenOpTensor(call->miopen, operation, &x, a.descriptor, a.data, &y,
                                       b.descriptor, b.data, &call->zero, to.descriptor, to.data));
}

static inline void cu2hipDnnDeliver(cu2hipDnnCall *call, const cu2hipDnnResult *result) {
  cu2hipDnnView sum = result->view;
  miopenTensorDescriptor_t given;
  if (result->beta != 0) {
    const cu2hipDnnView old = cu2hipDnnInput(call, &result->shape, result->data);
    cu2hipDnnCombine(call, old, miopenTensorOpAdd, result->beta, old, result->alpha, sum);
    sum = old;
  } else if (result->alpha != 1) {
    cu2hipDnnCombine(call, sum, miopenTensorOpAdd, result->alpha / 2, sum, result->alpha / 2, sum);
  }
  if (sum.data == result->data)
    return;
  given = cu2hipDnnDescribe(call, result->shape);
  CU2HIP_DNN_RUN(*call, miopenTransformTensor(call->miopen, &call->one, sum.descriptor, sum.data,
                                              &call->zero, given, result->data));
}

static inline cudnnStatus_t cu2hipDnnEnd(cu2hipDnnCall *call) {
  int index;
  for (index = 0; index < call->resultCount; ++index)
    cu2hipDnnDeliver(call, call->results + index);
  for (index = 0; index < call->bufferCount; ++index)
    cu2hipDnnRequire(call, hipFreeAsync(call->buffers[index], call->stream) == hipSuccess,
                     CUDNN_STATUS_EXECUTION_FAILED);
  for (index = 0; index < call->descriptorCount; ++index)
    miopenDestroyTensorDescriptor(call->descriptors[index]);
  return call->status;
}

static inline int cu2hipDnnIsLike(cu2hipDnnView a, cu2hipDnnView b) {
  return memcmp(&a.shape, &b.shape, sizeof a.shape) == 0;
}
