/* The descriptors of tensors and filters, and arithmetic on whole tensors. */
#pragma once

#include "call.h"

struct cudnnFilterStruct {
  cu2hipDnnShape shape;
  cudnnTensorFormat_t format;
};

struct cudnnOpTensorStruct {
  cudnnOpTensorOp_t operation;
};

struct cudnnReduceTensorStruct {
  miopenReduceTensorDescriptor_t miopen;
  cudnnReduceTensorOp_t operation;
  cudnnDataType_t type;
  cudnnNanPropagation_t nan;
  cudnnReduceTensorIndices_t indices;
  cudnnIndicesType_t indexType;
};

CU2HIP_DNN_DESCRIPTOR(Tensor, miopenStatusSuccess, miopenStatusSuccess)
CU2HIP_DNN_DESCRIPTOR(Filter, miopenStatusSuccess, miopenStatusSuccess)
CU2HIP_DNN_DESCRIPTOR(OpTensor, miopenStatusSuccess, miopenStatusSuccess)
CU2HIP_DNN_DESCRIPTOR(ReduceTensor, miopenCreateReduceTensorDescriptor(&self->miopen),
                      miopenDestroyReduceTensorDescriptor(self->miopen))

static inline cudnnStatus_t cu2hipDnnSetShape(cu2hipDnnShape *result, cudnnDataType_t type,
                                              int rank, const int *extents, const int *strides,
                                              cudnnTensorFormat_t format) {
  cu2hipDnnShape shape;
  double count = 1;
  int axis;
  CU2HIP_DNN_NEED(extents && rank > 0 && (unsigned)type <= CUDNN_DATA_FAST_FLOAT_FOR_FP8);
  if (rank > CUDNN_DIM_MAX || format == CUDNN_TENSOR_NCHW_VECT_C)
    return CUDNN_STATUS_NOT_SUPPORTED;
  memset(&shape, 0, sizeof shape);
  shape.type = type;
  shape.rank = rank;
  for (axis = 0; axis < rank; ++axis) {
    CU2HIP_DNN_NEED(extents[axis] > 0 && (!strides || strides[axis] > 0));
    count *= shape.extents[axis] = extents[axis];
    shape.strides[axis] = strides ? strides[axis] : 0;
  }
  if (count > __INT_MAX__)
    return CUDNN_STATUS_NOT_SUPPORTED;
  *result = strides ? shape : cu2hipDnnPacked(shape, format == CUDNN_TENSOR_NHWC);
  return CUDNN_STATUS_SUCCESS;
}

static inline void cu2hipDnnCopyExtents(int *to, const int *from, int room, int count) {
  if (to && room > 0)
    memcpy(to, from, sizeof *to * (size_t)(room < count ? room : count));
}

static inline cudnnStatus_t cu2hipDnnGiveFour(const int *values, int *n, int *c, int *h, int *w) {
  CU2HIP_DNN_NEED(n && c && h && w);
  *n = values[0];
  *c = values[1];
  *h = values[2];
  *w = values[3];
  return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnSetTensorNdDescriptor(cudnnTensorDescriptor_t tensor,
                                                       cudnnDataType_t type, int rank,
                                                       const int *extents, const int *strides) {
  CU2HIP_DNN_NEED(tensor && strides);
  return cu2hipDnnSetShape(&tensor->shape, type, rank, extents, strides, CUDNN_TENSOR_NCHW);
}

static inline cudnnStatus_t cudnnSetTensorNdDescriptorEx(cudnnTensorDescriptor_t tensor,
                                                         cudnnTensorFormat_t format,
                                                         cudnnDataType_t type, int rank,
                                                         const int *extents) {
  CU2HIP_DNN_NEED(tensor);
  return cu2hipDnnSetShape(&tensor->shape, type, rank, extents, NULL, format);
}

static inline cudnnStatus_t cudnnSetTensor4dDescriptor(cudnnTensorDescriptor_t tensor,
                                                       cudnnTensorFormat_t format,
                                                       cudnnDataType_t type, int n, int c, int h,
                                                       int w) {
  const int extents[] = {n, c, h, w};
  return cudnnSetTensorNdDescriptorEx(tensor, format, type, 4, extents);
}

static inline cudnnStatus_t cudnnSetTensor4dDescriptorEx(cudnnTensorDescriptor_t tensor,
                                                         cudnnDataType_t type, int n, int c, int h,
                                                         int w, int nStride, int cStride,
                                                         int hStride, int wStride) {
  const int extents[] = {n, c, h, w}, strides[] = {nStride, cStride, hStride, wStride};
  return cudnnSetTensorNdDescriptor(tensor, type, 4, extents, strides);
}

static inline cudnnStatus_t cudnnGetTensorNdDescriptor(cudnnTensorDescriptor_t tensor, int room,
                                                       cudnnDataType_t *type, int *rank,
                                                       int *extents, int *strides) {
  CU2HIP_DNN_NEED(tensor && type && rank);
  *type = tensor->shape.type;
  *rank = tensor->shape.rank;
  cu2hipDnnCopyExtents(extents, tensor->shape.extents, room, *rank);
  cu2hipDnnCopyExtents(strides, tensor->shape.strides, room, *rank);
  return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnGetTensor4dDescriptor(cudnnTensorDescriptor_t tensor,
                                                       cudnnDataType_t *type, int *n, int *c,
                                                       int *h, int *w, int *nStride, int *cStride,
                                                       int *hStride, int *wStride) {
  CU2HIP_DNN_NEED(tensor && type &&
                  cu2hipDnnGiveFour(tensor->shape.extents, n, c, h, w) == CUDNN_STATUS_SUCCESS);
  *type = tensor->shape.type;
  return cu2hipDnnGiveFour(tensor->shape.strides, nStride, cStride, hStride, wStride);
}

static inline cudnnStatus_t cudnnGetTensorSizeInBytes(cudnnTensorDescriptor_t tensor,
                                                      size_t *bytes) {
  CU2HIP_DNN_NEED(tensor && bytes);
  *bytes = cu2hipDnnBytesOf(&tensor->shape);
  return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnSetFilterNdDescriptor(cudnnFilterDescriptor_t filter,
                                                       cudnnDataType_t type,
                                                       cudnnTensorFormat_t format, int rank,
                                                       const int *extents) {
  CU2HIP_DNN_NEED(filter);
  filter->format = format;
  return cu2hipDnnSetShape(&filter->shape, type, rank, extents, NULL, format);
}

static inline cudnnStatus_t cudnnSetFilter4dDescriptor(cudnnFilterDescriptor_t filter,
                                                       cudnnDataType_t type,
                                                       cudnnTensorFormat_t format, int k, int c,
                                                       int h, int w) {
  const int extents[] = {k, c, h, w};
  return cudnnSetFilterNdDescriptor(filter, type, format, 4, extents);
}

static inline cudnnStatus_t cudnnGetFilterNdDescriptor(cudnnFilterDescriptor_t filter, int room,
                                                       cudnnDataType_t *type,
                                                       cudnnTensorFormat_t *format, int *rank,
                                                       int *extents) {
  CU2HIP_DNN_NEED(filter && type && format && rank);
  *type = filter->shape.type;
  *format = filter->format;
  *rank = filter->shape.rank;
  cu2hipDnnCopyExtents(extents, filter->shape.extents, room, *rank);
  return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnGetFilter4dDescriptor(cudnnFilterDescriptor_t filter,
                                                       cudnnDataType_t *type,
                                                       cudnnTensorFormat_t *format, int *k, int *c,
                                                       int *h, int *w) {
  int rank;
  CU2HIP_DNN_NEED(cudnnGetFilterNdDescriptor(filter, 0, type, format, &rank, NULL) ==
                  CUDNN_STATUS_SUCCESS);
  return cu2hipDnnGiveFour(filter->shape.extents, k, c, h, w);
}

static inline cudnnStatus_t cudnnGetFilterSizeInBytes(cudnnFilterDescriptor_t filter,
                                                      size_t *bytes) {
  CU2HIP_DNN_NEED(filter && bytes);
  *bytes = cu2hipDnnBytesOf(&filter->shape);
  return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnSetTensor(cudnnHandle_t handle, cudnnTensorDescriptor_t yShape,
                                           void *y, const void *value) {
  cu2hipDnnCall call = cu2hipDnnBegin(handle);
  miopenTensorDescriptor_t descriptor;
  CU2HIP_DNN_NEED(yShape);
  call.takesDoubles = 1;
  descriptor = cu2hipDnnDescribe(&call, yShape->shape);
  CU2HIP_DNN_RUN(call, miopenSetTensor(call.miopen, descriptor, y, value));
  return cu2hipDnnEnd(&call);
}

static inline cudnnStatus_t cudnnTransformTensor(cudnnHandle_t handle, const void *alpha,
                                                 cudnnTensorDescriptor_t xShape, const void *x,
                                                 const void *beta, cudnnTensorDescriptor_t yShape,
                                                 void *y) {
  cu2hipDnnCall call = cu2hipDnnBegin(handle);
  const cu2hipDnnView from = cu2hipDnnInput(&call, xShape, x),
                      to = cu2hipDnnOutput(&call, yShape, y, alpha, beta);
  cu2hipDnnRequire(&call, from.shape.type == to.shape.type, CUDNN_STATUS_NOT_SUPPORTED);
  cu2hipDnnRequire(&call, cu2hipDnnIsLike(from, to), CUDNN_STATUS_BAD_PARAM);
  if (to.data != from.data)
    CU2HIP_DNN_RUN_HIP(call, hipMemcpyAsync(to.data, from.data, cu2hipDnnBytesOf(&to.shape),
                                            hipMemcpyDefault, call.stream));
  return cu2hipDnnEnd(&call);
}

static inline cudnnStatus_t cudnnScaleTensor(cudnnHandle_t handle, cudnnTensorDescriptor_t yShape,
                                             void *y, const void *alpha) {
  const double zero = 0;
  return cudnnTransformTensor(handle, alpha, yShape, y, &zero, yShape, y);
}

static inline void cu2hipDnnRequireSpreads(cu2hipDnnCall *call, cu2hipDnnView part,
                                           cu2hipDnnView whole) {
  int axis;
  cu2hipDnnRequire(call, part.shape.rank == whole.shape.rank && part.shape.type == whole.shape.type,
                   CUDNN_STATUS_BAD_PARAM);
  for (axis = 0; axis < part.shape.rank; ++axis)
    cu2hipDnnRequire(call,
                     part.shape.extents[axis] == 1 ||
                         part.shape.extents[axis] == whole.shape.extents[axis],
                     CUDNN_STATUS_BAD_PARAM);
}

static inline cudnnStatus_t cudnnAddTensor(cudnnHandle_t handle, const void *alpha,
                                           cudnnTensorDescriptor_t aShape, const void *a,
                                           const void *beta, cudnnTensorDescriptor_t cShape,
                                           void *c) {
  cu2hipDnnCall call = cu2hipDnnBegin(handle);
  const float x = cu2hipDnnFactor(&call, (cu2hipDnnShape *)cShape, alpha),
              y = cu2hipDnnFactor(&call, (cu2hipDnnShape *)cShape, beta);
  const cu2hipDnnView part = cu2hipDnnInput(&call, aShape, a),
                      to = cu2hipDnnOutput(&call, cShape, c, &call.one, &call.zero);
  const cu2hipDnnView old =
      y == 0 ? cu2hipDnnTemporary(&call, cShape) : cu2hipDnnInput(&call, cShape, c);
  cu2hipDnnRequireSpreads(&call, part, to);
  if (y == 0)
    CU2HIP_DNN_RUN_HIP(call,
                       hipMemsetAsync(old.data, 0, cu2hipDnnBytesOf(&old.shape), call.stream));
  cu2hipDnnCombine(&call, to, miopenTensorOpAdd, y, old, x, part);
  return cu2hipDnnEnd(&call);
}

static inline cudnnStatus_t cudnnSetOpTensorDescriptor(cudnnOpTensorDescriptor_t self,
                                                       cudnnOpTensorOp_t operation,
                                                       cudnnDataType_t type,
                                                       cudnnNanPropagation_t nan) {
  (void)type;
  (void)nan;
  CU2HIP_DNN_NEED(self);
  self->operation = operation;
  return operation <= CUDNN_OP_TENSOR_MAX ? CUDNN_STATUS_SUCCESS : CUDNN_STATUS_NOT_SUPPORTED;
}

static inline cudnnStatus_t cudnnOpTensor(cudnnHandle_t handle, cudnnOpTensorDescriptor_t self,
                                          const void *aFactor, cudnnTensorDescriptor_t aShape,
                                          const void *a, const void *bFactor,
                                          cudnnTensorDescriptor_t bShape, const void *b,
                                          const void *beta, cudnnTensorDescriptor_t cShape,
                                          void *c) {
  cu2hipDnnCall call = cu2hipDnnBegin(handle);
  const float x = cu2hipDnnFactor(&call, (cu2hipDnnShape *)cShape, aFactor),
              y = cu2hipDnnFactor(&call, (cu2hipDnnShape *)cShape, bFactor);
  const cu2hipDnnView left = cu2hipDnnInput(&call, aShape, a),
                      right = cu2hipDnnInput(&call, bShape, b),
                      to = cu2hipDnnOutput(&call, cShape, c, &call.one, beta);
  cu2hipDnnRequire(&call, self && cu2hipDnnIsLike(left, to), CUDNN_STATUS_BAD_PARAM);
  cu2hipDnnRequireSpreads(&call, right, to);
  /* The operations have the same numbers. */
  cu2hipDnnCombine(&call, to, self ? (miopenTensorOp_t)self->operation : miopenTensorOpAdd, x, left,
                   y, right);
  return cu2hipDnnEnd(&call);
}

/* MIOpen's enums have the same numbers. */
static inline cudnnStatus_t
cudnnSetReduceTensorDescriptor(cudnnReduceTensorDescriptor_t self, cudnnReduceTensorOp_t operation,
                               cudnnDataType_t type, cudnnNanPropagation_t nan,
                               cudnnReduceTensorIndices_t indices, cudnnIndicesType_t indexType) {
  CU2HIP_DNN_NEED(self);
  if (operation == CUDNN_REDUCE_TENSOR_MUL_NO_ZEROS)
    return CUDNN_STATUS_NOT_SUPPORTED;
  self->operation = operation;
  self->type = type;
  self->nan = nan;
  self->indices = indices;
  self->indexType = indexType;
  return cu2hipDnnStatus(miopenSetReduceTensorDescriptor(
      self->miopen, (miopenReduceTensorOp_t)operation,
      type == CUDNN_DATA_DOUBLE ? miopenDouble : miopenFloat, (miopenNanPropagation_t)nan,
      (miopenReduceTensorIndices_t)indices, (miopenIndicesType_t)indexType));
}

static inline cudnnStatus_t
cudnnGetReduceTensorDescriptor(cudnnReduceTensorDescriptor_t self, cudnnReduceTensorOp_t *operation,
                               cudnnDataType_t *type, cudnnNanPropagation_t *nan,
                               cudnnReduceTensorIndices_t *indices, cudnnIndicesType_t *indexType) {
  CU2HIP_DNN_NEED(self && operation && type && nan && indices && indexType);
  *operation = self->operation;
  *type = self->type;
  *nan = self->nan;
  *indices = self->indices;
  *indexType = self->indexType;
  return CUDNN_STATUS_SUCCESS;
}

#define CU2HIP_DNN_REDUCTION_SIZE(name, query)                                                     \
  static inline cudnnStatus_t name(cudnnHandle_t handle, cudnnReduceTensorDescriptor_t self,       \
                                   cudnnTensorDescriptor_t aShape, cudnnTensorDescriptor_t cShape, \
                                   size_t *bytes) {                                                \
    cu2hipDnnCall call = cu2hipDnnBegin(handle);                                                   \
    cu2hipDnnView from, to;                                                                        \
    CU2HIP_DNN_NEED(self && bytes);                                                                \
    call.takesDoubles = 1;                                                                         \
    from = cu2hipDnnViewOf(&call, aShape);                                                         \
    to = cu2hipDnnViewOf(&call, cShape);                                                           \
    CU2HIP_DNN_RUN(call, query(call.miopen, self->miopen, from.descriptor, to.descriptor, bytes)); \
    return cu2hipDnnEnd(&call);                                                                    \
  }
CU2HIP_DNN_REDUCTION_SIZE(cudnnGetReductionIndicesSize, miopenGetReductionIndicesSize)
CU2HIP_DNN_REDUCTION_SIZE(cudnnGetReductionWorkspaceSize, miopenGetReductionWorkspaceSize)
#undef CU2HIP_DNN_REDUCTION_SIZE

static inline cudnnStatus_t
cudnnReduceTensor(cudnnHandle_t handle, cudnnReduceTensorDescriptor_t self, void *indices,
                  size_t indexBytes, void *workspace, size_t workspaceBytes, const void *alpha,
                  cudnnTensorDescriptor_t aShape, const void *a, const void *beta,
                  cudnnTensorDescriptor_t cShape, void *c) {
  cu2hipDnnCall call = cu2hipDnnBegin(handle);
  const double one = 1, zero = 0;
  cu2hipDnnView from, to;
  CU2HIP_DNN_NEED(self);
  call.takesDoubles = 1;
  from = cu2hipDnnInput(&call, aShape, a);
  to = cu2hipDnnOutput(&call, cShape, c, alpha, beta);
  CU2HIP_DNN_RUN(
      call,
      miopenReduceTensor(call.miopen, self->miopen, indices, indexBytes, workspace, workspaceBytes,
                         from.shape.type == CUDNN_DATA_DOUBLE ? (const void *)&one : &call.one,
                         from.descriptor, from.data, &zero, to.descriptor, to.data));
  return cu2hipDnnEnd(&call);
}
