/* cuDNN's classic interface, over MIOpen, under cuDNN's own names. C and C++. */
#pragma once

#ifdef __HIP_PLATFORM_NVIDIA__
#include <cudnn.h>

#else
#include "detail/dnn/convolution.h"
#include "detail/dnn/normalization.h"
#include "version.h"

static inline size_t cudnnGetVersion(void) { return CUDNN_VERSION; }
static inline size_t cudnnGetCudartVersion(void) { return CU2HIP_ASSUMED_CUDA_VERSION; }

static inline const char *cudnnGetErrorString(cudnnStatus_t status) {
#define CU2HIP_DNN_NAME(name)                                                                      \
  if (status == name)                                                                              \
  return #name
  CU2HIP_DNN_NAME(CUDNN_STATUS_SUCCESS);
  CU2HIP_DNN_NAME(CUDNN_STATUS_NOT_INITIALIZED);
  CU2HIP_DNN_NAME(CUDNN_STATUS_BAD_PARAM);
  CU2HIP_DNN_NAME(CUDNN_STATUS_NOT_SUPPORTED);
  CU2HIP_DNN_NAME(CUDNN_STATUS_INTERNAL_ERROR);
  CU2HIP_DNN_NAME(CUDNN_STATUS_ALLOC_FAILED);
  CU2HIP_DNN_NAME(CUDNN_STATUS_EXECUTION_FAILED);
#undef CU2HIP_DNN_NAME
  return "CUDNN_UNKNOWN_STATUS";
}

/* miopenCreate may choose a stream of its own, where cuDNN takes the default one. */
static inline cudnnStatus_t cudnnCreate(cudnnHandle_t *handle) {
  miopenHandle_t miopen = NULL;
  cudnnStatus_t status;
  CU2HIP_DNN_NEED(handle);
  if ((status = cu2hipDnnStatus(miopenCreateWithStream(&miopen, NULL))) != CUDNN_STATUS_SUCCESS)
    return status;
  if (!(*handle = (cudnnHandle_t)calloc(1, sizeof **handle))) {
    miopenDestroy(miopen);
    return CUDNN_STATUS_ALLOC_FAILED;
  }
  (*handle)->miopen = miopen;
  return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnDestroy(cudnnHandle_t handle) {
  miopenStatus_t status;
  CU2HIP_DNN_NEED(handle);
  while (handle->searched) {
    cu2hipDnnSearched *next = handle->searched->next;
    free(handle->searched);
    handle->searched = next;
  }
  status = miopenDestroy(handle->miopen);
  free(handle);
  return cu2hipDnnStatus(status);
}

static inline cudnnStatus_t cudnnSetStream(cudnnHandle_t handle, hipStream_t stream) {
  CU2HIP_DNN_NEED(handle);
  handle->stream = stream;
  return cu2hipDnnStatus(miopenSetStream(handle->miopen, stream));
}

static inline cudnnStatus_t cudnnGetStream(cudnnHandle_t handle, hipStream_t *stream) {
  CU2HIP_DNN_NEED(handle && stream);
  *stream = handle->stream;
  return CUDNN_STATUS_SUCCESS;
}

/* It reports only overflows of cuDNN's persistent kernels, which MIOpen does not have. */
static inline cudnnStatus_t cudnnQueryRuntimeError(cudnnHandle_t handle, cudnnStatus_t *status,
                                                   cudnnErrQueryMode_t mode,
                                                   cudnnRuntimeTag_t *tag) {
  (void)tag;
  CU2HIP_DNN_NEED(handle && status);
  *status = CUDNN_STATUS_SUCCESS;
  return mode == CUDNN_ERRQUERY_BLOCKING && hipStreamSynchronize(handle->stream) != hipSuccess
             ? CUDNN_STATUS_EXECUTION_FAILED
             : CUDNN_STATUS_SUCCESS;
}

#endif
