/* Activation, softmax, pooling and dropout. */
#pragma once

#include "tensors.h"

/* Declares `from` and `to`, which have the same shape if `areAlike`. */
#define CU2HIP_DNN_FORWARD(self, areAlike)                                                         \
  cu2hipDnnCall call = cu2hipDnnBegin(handle);                                                     \
  const cu2hipDnnView from = cu2hipDnnInput(&call, xShape, x),                                     \
                      to = cu2hipDnnOutput(&call, yShape, y, alpha, beta);                         \
  cu2hipDnnRequire(&call, (self) && (!(areAlike) || cu2hipDnnIsLike(from, to)),                    \
                   CUDNN_STATUS_BAD_PARAM)

/* The same for gradients, with the layer's `input`. */
#define CU2HIP_DNN_BACKWARD(self, areAlike)                                                        \
  cu2hipDnnCall call = cu2hipDnnBegin(handle);                                                     \
  const cu2hipDnnView input = cu2hipDnnInput(&call, xShape, x),                                    \
                      from = cu2hipDnnInput(&call, dyShape, dy),                                   \
                      to = cu2hipDnnOutput(&call, dxShape, dx, alpha, beta);                       \
  cu2hipDnnRequire(                                                                                \
      &call, (self) && cu2hipDnnIsLike(input, to) && (!(areAlike) || cu2hipDnnIsLike(from, to)),   \
      CUDNN_STATUS_BAD_PARAM)

struct cudnnActivationStruct {
  miopenActivationDescriptor_t miopen;
  cudnnActivationMode_t mode;
  cudnnNanPropagation_t nan;
  double coefficient;
};
CU2HIP_DNN_DESCRIPTOR(Activation, miopenCreateActivationDescriptor(&self->miopen),
                      miopenDestroyActivationDescriptor(self->miopen))

static inline cudnnStatus_t cudnnSetActivationDescriptor(cudnnActivationDescriptor_t self,
                                                         cudnnActivationMode_t mode,
                                                         cudnnNanPropagation_t nan,
                                                         double coefficient) {
  static const miopenActivationMode_t modes[] = {
      miopenActivationLOGISTIC,    miopenActivationRELU, miopenActivationTANH,
      miopenActivationCLIPPEDRELU, miopenActivationELU,  miopenActivationPASTHRU};
  CU2HIP_DNN_NEED(self && (unsigned)mode <= CUDNN_ACTIVATION_SWISH);
  if (mode == CUDNN_ACTIVATION_SWISH)
    return CUDNN_STATUS_NOT_SUPPORTED;
  self->mode = mode;
  self->nan = nan;
  self->coefficient = coefficient;
  /* MIOpen's tanh is beta * tanh(alpha * x). */
  return cu2hipDnnStatus(miopenSetActivationDescriptor(
      self->miopen, modes[mode], mode == CUDNN_ACTIVATION_TANH ? 1 : coefficient, 1, 1));
}

static inline cudnnStatus_t cudnnGetActivationDescriptor(cudnnActivationDescriptor_t self,
                                                         cudnnActivationMode_t *mode,
                                                         cudnnNanPropagation_t *nan,
                                                         double *coefficient) {
  CU2HIP_DNN_NEED(self && mode && nan && coefficient);
  *mode = self->mode;
  *nan = self->nan;
  *coefficient = self->coefficient;
  return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t
cudnnActivationForward(cudnnHandle_t handle, cudnnActivationDescriptor_t self, const void *alpha,
                       cudnnTensorDescriptor_t xShape, const void *x, const void *beta,
                       cudnnTensorDescriptor_t yShape, void *y) {
  CU2HIP_DNN_FORWARD(self, 1);
  CU2HIP_DNN_RUN(call,
                 miopenActivationForward(call.miopen, self->miopen, &call.one, from.descriptor,
                                         from.data, &call.zero, to.descriptor, to.data));
  return cu2hipDnnEnd(&call);
}

static inline cudnnStatus_t
cudnnActivationBackward(cudnnHandle_t handle, cudnnActivationDescriptor_t self, const void *alpha,
                        cudnnTensorDescriptor_t yShape, const void *y,
                        cudnnTensorDescriptor_t dyShape, const void *dy,
                        cudnnTensorDescriptor_t xShape, const void *x, const void *beta,
                        cudnnTensorDescriptor_t dxShape, void *dx) {
  cu2hipDnnView output;
  CU2HIP_DNN_BACKWARD(self, 1);
  output = cu2hipDnnInput(&call, yShape, y);
  CU2HIP_DNN_RUN(call,
                 miopenActivationBackward(call.miopen, self->miopen, &call.one, output.descriptor,
                                          output.data, from.descriptor, from.data, input.descriptor,
                                          input.data, &call.zero, to.descriptor, to.data));
  return cu2hipDnnEnd(&call);
}

/* MIOpen's softmax takes four dimensions, and its enums have the same numbers. */
static inline miopenTensorDescriptor_t cu2hipDnnInFour(cu2hipDnnCall *call, cu2hipDnnShape shape) {
  for (; shape.rank > 4; --shape.rank)
    shape.extents[shape.rank - 2] *= shape.extents[shape.rank - 1];
  return cu2hipDnnDescribe(call, cu2hipDnnPacked(shape, 0));
}

static inline cudnnStatus_t
cudnnSoftmaxForward(cudnnHandle_t handle, cudnnSoftmaxAlgorithm_t algorithm,
                    cudnnSoftmaxMode_t mode, const void *alpha, cudnnTensorDescriptor_t xShape,
                    const void *x, const void *beta, cudnnTensorDescriptor_t yShape, void *y) {
  miopenTensorDescriptor_t each;
  CU2HIP_DNN_FORWARD(1, 1);
  each = cu2hipDnnInFour(&call, to.shape);
  CU2HIP_DNN_RUN(call, miopenSoftmaxForward_V2(call.miopen, &call.one, each, from.data, &call.zero,
                                               each, to.data, (miopenSoftmaxAlgorithm_t)algorithm,
                                               (miopenSoftmaxMode_t)mode));
  return cu2hipDnnEnd(&call);
}

/* Here `x` is the layer's output. */
static inline cudnnStatus_t
cudnnSoftmaxBackward(cudnnHandle_t handle, cudnnSoftmaxAlgorithm_t algorithm,
                     cudnnSoftmaxMode_t mode, const void *alpha, cudnnTensorDescriptor_t xShape,
                     const void *x, cudnnTensorDescriptor_t dyShape, const void *dy,
                     const void *beta, cudnnTensorDescriptor_t dxShape, void *dx) {
  miopenTensorDescriptor_t each;
  CU2HIP_DNN_BACKWARD(1, 1);
  each = cu2hipDnnInFour(&call, to.shape);
  CU2HIP_DNN_RUN(call, miopenSoftmaxBackward_V2(call.miopen, &call.one, each, input.data, each,
                                                from.data, &call.zero, each, to.data,
                                                (miopenSoftmaxAlgorithm_t)algorithm,
                                                (miopenSoftmaxMode_t)mode));
  return cu2hipDnnEnd(&call);
}

struct cudnnPoolingStruct {
  miopenPoolingDescriptor_t miopen;
  cudnnPoolingMode_t mode;
  cudnnNanPropagation_t nan;
  int rank, window[3], padding[3], steps[3];
};
CU2HIP_DNN_DESCRIPTOR(Pooling, miopenCreatePoolingDescriptor(&self->miopen),
                      miopenDestroyPoolingDescriptor(self->miopen))

static inline cudnnStatus_t cudnnSetPoolingNdDescriptor(cudnnPoolingDescriptor_t self,
                                                        cudnnPoolingMode_t mode,
                                                        cudnnNanPropagation_t nan, int rank,
                                                        const int *window, const int *padding,
                                                        const int *steps) {
  static const miopenPoolingMode_t modes[] = {miopenPoolingMax, miopenPoolingAverageInclusive,
                                              miopenPoolingAverage, miopenPoolingMax};
  miopenStatus_t status;
  int axis;
  CU2HIP_DNN_NEED(self && window && padding && steps &&
                  (unsigned)mode <= CUDNN_POOLING_MAX_DETERMINISTIC);
  if (rank < 1 || rank > 3)
    return CUDNN_STATUS_NOT_SUPPORTED;
  for (axis = 0; axis < 3; ++axis) {
    CU2HIP_DNN_NEED(axis >= rank || (window[axis] > 0 && padding[axis] >= 0 && steps[axis] > 0));
    self->window[axis] = axis < rank ? window[axis] : 1;
    self->padding[axis] = axis < rank ? padding[axis] : 0;
    self->steps[axis] = axis < rank ? steps[axis] : 1;
  }
  self->mode = mode;
  self->nan = nan;
  self->rank = rank;
  status = miopenSetNdPoolingDescriptor(self->miopen, modes[mode], rank < 2 ? 2 : rank,
                                        self->window, self->padding, self->steps);
  /* By default, the place of a maximum must fit in a byte. */
  if (status == miopenStatusSuccess)
    status = miopenSetPoolingIndexType(self->miopen, miopenIndexUint32);
  if (status == miopenStatusSuccess)
    status = miopenSetPoolingWorkSpaceIndexMode(self->miopen, miopenPoolingWorkspaceIndexImage);
  return cu2hipDnnStatus(status);
}

static inline cudnnStatus_t cudnnSetPooling2dDescriptor(cudnnPoolingDescriptor_t self,
                                                        cudnnPoolingMode_t mode,
                                                        cudnnNanPropagation_t nan, int height,
                                                        int width, int hPadding, int wPadding,
                                                        int hStep, int wStep) {
  const int window[] = {height, width}, padding[] = {hPadding, wPadding}, steps[] = {hStep, wStep};
  return cudnnSetPoolingNdDescriptor(self, mode, nan, 2, window, padding, steps);
}

static inline cudnnStatus_t cudnnGetPoolingNdDescriptor(cudnnPoolingDescriptor_t self, int room,
                                                        cudnnPoolingMode_t *mode,
                                                        cudnnNanPropagation_t *nan, int *rank,
                                                        int *window, int *padding, int *steps) {
  CU2HIP_DNN_NEED(self && mode && nan && rank);
  *mode = self->mode;
  *nan = self->nan;
  *rank = self->rank;
  cu2hipDnnCopyExtents(window, self->window, room, *rank);
  cu2hipDnnCopyExtents(padding, self->padding, room, *rank);
  cu2hipDnnCopyExtents(steps, self->steps, room, *rank);
  return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnGetPoolingNdForwardOutputDim(cudnnPoolingDescriptor_t self,
                                                              cudnnTensorDescriptor_t x, int rank,
                                                              int *extents) {
  int axis;
  CU2HIP_DNN_NEED(self && x && extents && rank == x->shape.rank && rank == self->rank + 2);
  cu2hipDnnCopyExtents(extents, x->shape.extents, rank, rank);
  for (axis = 0; axis < self->rank; ++axis)
    extents[axis + 2] =
        1 + (extents[axis + 2] + 2 * self->padding[axis] - self->window[axis]) / self->steps[axis];
  return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnGetPooling2dForwardOutputDim(cudnnPoolingDescriptor_t self,
                                                              cudnnTensorDescriptor_t x, int *n,
                                                              int *c, int *h, int *w) {
  int extents[4];
  CU2HIP_DNN_NEED(cudnnGetPoolingNdForwardOutputDim(self, x, 4, extents) == CUDNN_STATUS_SUCCESS);
  return cu2hipDnnGiveFour(extents, n, c, h, w);
}

static inline cudnnStatus_t cudnnPoolingForward(cudnnHandle_t handle, cudnnPoolingDescriptor_t self,
                                                const void *alpha, cudnnTensorDescriptor_t xShape,
                                                const void *x, const void *beta,
                                                cudnnTensorDescriptor_t yShape, void *y) {
  CU2HIP_DNN_FORWARD(self, 0);
  CU2HIP_DNN_RUN(call, miopenPoolingForward(call.miopen, self->miopen, &call.one, from.descriptor,
                                            from.data, &call.zero, to.descriptor, to.data, false,
                                            NULL, 0));
  return cu2hipDnnEnd(&call);
}

/* MIOpen needs the places of the maxima, which a forward pass of its own gives. An average needs no
 * `x`. */
static inline cudnnStatus_t
cudnnPoolingBackward(cudnnHandle_t handle, cudnnPoolingDescriptor_t self, const void *alpha,
                     cudnnTensorDescriptor_t yShape, const void *y, cudnnTensorDescriptor_t dyShape,
                     const void *dy, cudnnTensorDescriptor_t xShape, const void *x,
                     const void *beta, cudnnTensorDescriptor_t dxShape, void *dx) {
  cu2hipDnnCall call = cu2hipDnnBegin(handle);
  const cu2hipDnnView from = cu2hipDnnInput(&call, dyShape, dy),
                      to = cu2hipDnnOutput(&call, dxShape, dx, alpha, beta);
  cu2hipDnnView input = to, output = from;
  size_t bytes = 0;
  void *places;
  (void)yShape;
  (void)y;
  cu2hipDnnRequire(&call, self != NULL, CUDNN_STATUS_BAD_PARAM);
  CU2HIP_DNN_RUN(call, miopenPoolingGetWorkSpaceSizeV2(self->miopen, from.descriptor, &bytes));
  places = cu2hipDnnScratch(&call, bytes);
  if (places) {
    input = cu2hipDnnInput(&call, xShape, x);
    output = cu2hipDnnTemporary(&call, dyShape);
    CU2HIP_DNN_RUN(call, miopenPoolingForward(call.miopen, self->miopen, &call.one,
                                              input.descriptor, input.data, &call.zero,
                                              output.descriptor, output.data, true, places, bytes));
  }
  CU2HIP_DNN_RUN(call,
                 miopenPoolingBackward(call.miopen, self->miopen, &call.one, output.descriptor,
                                       output.data, from.descriptor, from.data, input.descriptor,
                                       input.data, &call.zero, to.descriptor, to.data, places));
  return cu2hipDnnEnd(&call);
}

struct cudnnDropoutStruct {
  miopenDropoutDescriptor_t miopen;
  float rate;
  void *states;
  size_t bytes;
  unsigned long long seed, uses;
};
CU2HIP_DNN_DESCRIPTOR(Dropout, miopenCreateDropoutDescriptor(&self->miopen),
                      miopenDestroyDropoutDescriptor(self->miopen))

static inline cudnnStatus_t cudnnDropoutGetStatesSize(cudnnHandle_t handle, size_t *bytes) {
  CU2HIP_DNN_NEED(handle && bytes);
  return cu2hipDnnStatus(miopenDropoutGetStatesSize(handle->miopen, bytes));
}

/* MIOpen keeps a byte for each element. */
static inline cudnnStatus_t cudnnDropoutGetReserveSpaceSize(cudnnTensorDescriptor_t x,
                                                            size_t *bytes) {
  cu2hipDnnShape packed;
  CU2HIP_DNN_NEED(x && bytes);
  packed = cu2hipDnnPacked(x->shape, 0);
  *bytes = cu2hipDnnBytesOf(&packed) / cu2hipDnnElementSize(packed.type);
  return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnSetDropoutDescriptor(cudnnDropoutDescriptor_t self,
                                                      cudnnHandle_t handle, float rate,
                                                      void *states, size_t bytes,
                                                      unsigned long long seed) {
  CU2HIP_DNN_NEED(self && handle && rate >= 0 && rate <= 1);
  self->rate = rate;
  if (states) {
    self->states = states;
    self->bytes = bytes;
    self->seed = seed;
    self->uses = 0;
  }
  return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnGetDropoutDescriptor(cudnnDropoutDescriptor_t self,
                                                      cudnnHandle_t handle, float *rate,
                                                      void **states, unsigned long long *seed) {
  CU2HIP_DNN_NEED(self && handle && rate && states && seed);
  *rate = self->rate;
  *states = self->states;
  *seed = self->seed;
  return CUDNN_STATUS_SUCCESS;
}

/* MIOpen never advances its generators, and would drop the same elements each time. So each pass
 * has a seed of its own. */
static inline cudnnStatus_t cudnnDropoutForward(cudnnHandle_t handle, cudnnDropoutDescriptor_t self,
                                                cudnnTensorDescriptor_t xShape, const void *x,
                                                cudnnTensorDescriptor_t yShape, void *y, void *mask,
                                                size_t maskBytes) {
  const float one = 1, zero = 0, *alpha = &one, *beta = &zero;
  CU2HIP_DNN_FORWARD(self && self->states, 1);
  CU2HIP_DNN_RUN(call, miopenSetDropoutDescriptor(self->miopen, call.miopen, self->rate,
                                                  self->states, self->bytes,
                                                  self->seed + 0x9e3779b97f4a7c15ull * self->uses++,
                                                  false, false, MIOPEN_RNG_PSEUDO_XORWOW));
  CU2HIP_DNN_RUN(call,
                 miopenDropoutForward(call.miopen, self->miopen, from.descriptor, from.descriptor,
                                      from.data, to.descriptor, to.data, mask, maskBytes));
  return cu2hipDnnEnd(&call);
}

static inline cudnnStatus_t cudnnDropoutBackward(cudnnHandle_t handle,
                                                 cudnnDropoutDescriptor_t self,
                                                 cudnnTensorDescriptor_t xShape, const void *x,
                                                 cudnnTensorDescriptor_t yShape, void *y,
                                                 void *mask, size_t maskBytes) {
  const float one = 1, zero = 0, *alpha = &one, *beta = &zero;
  CU2HIP_DNN_FORWARD(self && self->states && mask, 1);
  CU2HIP_DNN_RUN(call, miopenRestoreDropoutDescriptor(self->miopen, call.miopen, self->rate,
                                                      self->states, self->bytes, self->seed, false,
                                                      false, MIOPEN_RNG_PSEUDO_XORWOW));
  CU2HIP_DNN_RUN(call,
                 miopenDropoutBackward(call.miopen, self->miopen, from.descriptor, from.descriptor,
                                       from.data, to.descriptor, to.data, mask, maskBytes));
  return cu2hipDnnEnd(&call);
}
