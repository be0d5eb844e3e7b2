#include <cudnn.h>

bool normalize(cudnnHandle_t handle, const float *x, float *y, const float *scale) {
  const float one = 1, zero = 0;
  cudnnTensorDescriptor_t shape, channels;
  cudnnCreateTensorDescriptor(&shape);
  cudnnCreateTensorDescriptor(&channels);
  cudnnSetTensor4dDescriptor(shape, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 1, 2, 3, 4);
  cudnnDeriveBNTensorDescriptor(channels, shape, CUDNN_BATCHNORM_SPATIAL);
  cudnnBatchNormalizationForwardTraining(handle, CUDNN_BATCHNORM_SPATIAL, &one, &zero, shape, x,
                                         shape, y, channels, scale, scale, 0.5, y, y, 1e-5, y, y);
  cudnnBatchNormalizationForwardInference(handle, CUDNN_BATCHNORM_SPATIAL, &one, &zero, shape, x,
                                          shape, y, channels, scale, scale, scale, scale, 1e-5);
  cudnnSoftmaxForward(handle, CUDNN_SOFTMAX_LOG, CUDNN_SOFTMAX_MODE_CHANNEL, &one, shape, x, &zero,
                      shape, y);
  cudnnStatus_t status = cudnnSoftmaxBackward(handle, CUDNN_SOFTMAX_LOG, CUDNN_SOFTMAX_MODE_CHANNEL,
                                              &one, shape, x, shape, x, &zero, shape, y);
  return status == CUDNN_STATUS_SUCCESS;
}
