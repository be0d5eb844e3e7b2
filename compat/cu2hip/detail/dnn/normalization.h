/* Batch normalisation, and local response normalisation. */
#pragma once

#include "layers.h"

static inline miopenBatchNormMode_t cu2hipDnnBatchMode(cudnnBatchNormMode_t mode) {
  return mode == CUDNN_BATCHNORM_PER_ACTIVATION ? miopenBNPerActivation : miopenBNSpatial;
}

static inline cudnnStatus_t cudnnDeriveBNTensorDescriptor(cudnnTensorDescriptor_t result,
                                                          cudnnTensorDescriptor_t x,
                                                          cudnnBatchNormMode_t mode) {
  int extents[CUDNN_DIM_MAX], axis;
  CU2HIP_DNN_NEED(x);
  for (axis = 0; axis < x->shape.rank; ++axis)
    extents[axis] = axis == 1 || (axis > 1 && mode == CUDNN_BATCHNORM_PER_ACTIVATION)
                        ? x->shape.extents[axis]
                        : 1;
  return cudnnSetTensorNdDescriptorEx(result, CUDNN_TENSOR_NCHW,
                                      x->shape.type == CUDNN_DATA_DOUBLE ? CUDNN_DATA_DOUBLE
                                                                         : CUDNN_DATA_FLOAT,
                                      x->shape.rank, extents);
}

/* MIOpen updates the running values in place, so they cannot be a copy. */
static inline miopenTensorDescriptor_t cu2hipDnnParameters(cu2hipDnnCall *call,
                                                           cudnnTensorDescriptor_t parameters) {
  cu2hipDnnRequire(call, !parameters || cu2hipDnnIsPacked(&parameters->shape, 0),
                   CUDNN_STATUS_NOT_SUPPORTED);
  return cu2hipDnnViewOf(call, parameters).descriptor;
}

static inline cudnnStatus_t cudnnBatchNormalizationForwardTraining(
    cudnnHandle_t handle, cudnnBatchNormMode_t mode, const void *alpha, const void *beta,
    cudnnTensorDescriptor_t xShape, const void *x, cudnnTensorDescriptor_t yShape, void *y,
    cudnnTensorDescriptor_t parameters, const void *scale, const void *bias, double momentum,
    void *runningMean, void *runningVariance, double epsilon, void *mean, void *inverseDeviation) {
  miopenTensorDescriptor_t each;
  CU2HIP_DNN_FORWARD(1, 1);
  each = cu2hipDnnParameters(&call, parameters);
  CU2HIP_DNN_RUN(call,
                 miopenBatchNormalizationForwardTraining(
                     call.miopen, cu2hipDnnBatchMode(mode), &call.one, &call.zero, from.descriptor,
                     from.data, to.descriptor, to.data, each, (void *)scale, (void *)bias, momentum,
                     runningMean, runningVariance, epsilon, mean, inverseDeviation));
  return cu2hipDnnEnd(&call);
}

static inline cudnnStatus_t cudnnBatchNormalizationForwardInference(
    cudnnHandle_t handle, cudnnBatchNormMode_t mode, const void *alpha, const void *beta,
    cudnnTensorDescriptor_t xShape, const void *x, cudnnTensorDescriptor_t yShape, void *y,
    cudnnTensorDescriptor_t parameters, const void *scale, const void *bias, const void *mean,
    const void *variance, double epsilon) {
  miopenTensorDescriptor_t each;
  CU2HIP_DNN_FORWARD(mean && variance, 1);
  each = cu2hipDnnParameters(&call, parameters);
  CU2HIP_DNN_RUN(call, miopenBatchNormalizationForwardInference(
                           call.miopen, cu2hipDnnBatchMode(mode), &call.one, &call.zero,
                           from.descriptor, from.data, to.descriptor, to.data, each, (void *)scale,
                           (void *)bias, (void *)mean, (void *)variance, epsilon));
  return cu2hipDnnEnd(&call);
}

static inline cudnnStatus_t cudnnBatchNormalizationBackward(
    cudnnHandle_t handle, cudnnBatchNormMode_t mode, const void *alpha, const void *beta,
    const void *parameterAlpha, const void *parameterBeta, cudnnTensorDescriptor_t xShape,
    const void *x, cudnnTensorDescriptor_t dyShape, const void *dy, cudnnTensorDescriptor_t dxShape,
    void *dx, cudnnTensorDescriptor_t parameters, const void *scale, void *dScale, void *dBias,
    double epsilon, const void *mean, const void *inverseDeviation) {
  miopenTensorDescriptor_t each;
  CU2HIP_DNN_BACKWARD(1, 1);
  each = cu2hipDnnParameters(&call, parameters);
  dScale = cu2hipDnnOutput(&call, parameters, dScale, parameterAlpha, parameterBeta).data;
  dBias = cu2hipDnnOutput(&call, parameters, dBias, parameterAlpha, parameterBeta).data;
  CU2HIP_DNN_RUN(call, miopenBatchNormalizationBackward(
                           call.miopen, cu2hipDnnBatchMode(mode), &call.one, &call.zero, &call.one,
                           &call.zero, input.descriptor, input.data, from.descriptor, from.data,
                           to.descriptor, to.data, each, scale, dScale, dBias, epsilon, mean,
                           inverseDeviation));
  return cu2hipDnnEnd(&call);
}

struct cudnnLRNStruct {
  miopenLRNDescriptor_t miopen;
};
CU2HIP_DNN_DESCRIPTOR(LRN, miopenCreateLRNDescriptor(&self->miopen),
                      miopenDestroyLRNDescriptor(self->miopen))

/* The two libraries need not centre an even window alike. */
static inline cudnnStatus_t cudnnSetLRNDescriptor(cudnnLRNDescriptor_t self, unsigned window,
                                                  double alpha, double beta, double k) {
  CU2HIP_DNN_NEED(self && window >= CUDNN_LRN_MIN_N && window <= CUDNN_LRN_MAX_N &&
                  k >= CUDNN_LRN_MIN_K && beta >= CUDNN_LRN_MIN_BETA);
  return window % 2 == 0 ? CUDNN_STATUS_NOT_SUPPORTED
                         : cu2hipDnnStatus(miopenSetLRNDescriptor(
                               self->miopen, miopenLRNCrossChannel, window, alpha, beta, k));
}

static inline cudnnStatus_t
cudnnLRNCrossChannelForward(cudnnHandle_t handle, cudnnLRNDescriptor_t self, cudnnLRNMode_t mode,
                            const void *alpha, cudnnTensorDescriptor_t xShape, const void *x,
                            const void *beta, cudnnTensorDescriptor_t yShape, void *y) {
  miopenTensorDescriptor_t each;
  CU2HIP_DNN_FORWARD(self && mode == CUDNN_LRN_CROSS_CHANNEL_DIM1, 1);
  each = cu2hipDnnInFour(&call, to.shape);
  CU2HIP_DNN_RUN(call, miopenLRNForward(call.miopen, self->miopen, &call.one, each, from.data,
                                        &call.zero, each, to.data, false, NULL));
  return cu2hipDnnEnd(&call);
}

/* MIOpen needs the divisors, which a forward pass of its own gives. */
static inline cudnnStatus_t
cudnnLRNCrossChannelBackward(cudnnHandle_t handle, cudnnLRNDescriptor_t self, cudnnLRNMode_t mode,
                             const void *alpha, cudnnTensorDescriptor_t yShape, const void *y,
                             cudnnTensorDescriptor_t dyShape, const void *dy,
                             cudnnTensorDescriptor_t xShape, const void *x, const void *beta,
                             cudnnTensorDescriptor_t dxShape, void *dx) {
  miopenTensorDescriptor_t each;
  size_t bytes = 0;
  void *output, *divisors;
  CU2HIP_DNN_BACKWARD(self && y && mode == CUDNN_LRN_CROSS_CHANNEL_DIM1, 1);
  each = cu2hipDnnInFour(&call, to.shape);
  output = cu2hipDnnTemporary(&call, yShape).data;
  CU2HIP_DNN_RUN(call, miopenLRNGetWorkSpaceSize(each, &bytes));
  divisors = cu2hipDnnScratch(&call, bytes);
  CU2HIP_DNN_RUN(call, miopenLRNForward(call.miopen, self->miopen, &call.one, each, input.data,
                                        &call.zero, each, output, true, divisors));
  CU2HIP_DNN_RUN(call, miopenLRNBackward(call.miopen, self->miopen, &call.one, each, output, each,
                                         from.data, each, input.data, &call.zero, each, to.data,
                                         divisors));
  return cu2hipDnnEnd(&call);
}
