/* Convolutions. Whichever algorithm is named, the fastest that MIOpen finds is run. */
#pragma once

#include "layers.h"

typedef struct cu2hipDnnWindow {
  int rank, groups, padding[3], steps[3], dilation[3];
} cu2hipDnnWindow;

struct cudnnConvolutionStruct {
  cu2hipDnnWindow window;
  cudnnConvolutionMode_t mode;
  cudnnDataType_t type;
  cudnnMathType_t math;
};
CU2HIP_DNN_DESCRIPTOR(Convolution, (self->window.groups = 1, miopenStatusSuccess),
                      miopenStatusSuccess)

static inline cudnnStatus_t cudnnSetConvolutionNdDescriptor(cudnnConvolutionDescriptor_t self,
                                                            int rank, const int *padding,
                                                            const int *steps, const int *dilation,
                                                            cudnnConvolutionMode_t mode,
                                                            cudnnDataType_t type) {
  int axis;
  CU2HIP_DNN_NEED(self && padding && steps && dilation);
  if (rank < 1 || rank > 3)
    return CUDNN_STATUS_NOT_SUPPORTED;
  for (axis = 0; axis < 3; ++axis) {
    CU2HIP_DNN_NEED(axis >= rank || (padding[axis] >= 0 && steps[axis] > 0 && dilation[axis] > 0));
    self->window.padding[axis] = axis < rank ? padding[axis] : 0;
    self->window.steps[axis] = axis < rank ? steps[axis] : 1;
    self->window.dilation[axis] = axis < rank ? dilation[axis] : 1;
  }
  self->window.rank = rank;
  self->mode = mode;
  self->type = type;
  return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnSetConvolution2dDescriptor(cudnnConvolutionDescriptor_t self,
                                                            int hPadding, int wPadding, int hStep,
                                                            int wStep, int hDilation, int wDilation,
                                                            cudnnConvolutionMode_t mode,
                                                            cudnnDataType_t type) {
  const int padding[] = {hPadding, wPadding}, steps[] = {hStep, wStep},
            dilation[] = {hDilation, wDilation};
  return cudnnSetConvolutionNdDescriptor(self, 2, padding, steps, dilation, mode, type);
}

static inline cudnnStatus_t cudnnGetConvolutionNdDescriptor(cudnnConvolutionDescriptor_t self,
                                                            int room, int *rank, int *padding,
                                                            int *steps, int *dilation,
                                                            cudnnConvolutionMode_t *mode,
                                                            cudnnDataType_t *type) {
  CU2HIP_DNN_NEED(self && rank && mode && type);
  *rank = self->window.rank;
  *mode = self->mode;
  *type = self->type;
  cu2hipDnnCopyExtents(padding, self->window.padding, room, *rank);
  cu2hipDnnCopyExtents(steps, self->window.steps, room, *rank);
  cu2hipDnnCopyExtents(dilation, self->window.dilation, room, *rank);
  return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnSetConvolutionGroupCount(cudnnConvolutionDescriptor_t self,
                                                          int groups) {
  CU2HIP_DNN_NEED(self && groups > 0);
  self->window.groups = groups;
  return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnGetConvolutionGroupCount(cudnnConvolutionDescriptor_t self,
                                                          int *groups) {
  CU2HIP_DNN_NEED(self && groups);
  *groups = self->window.groups;
  return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnSetConvolutionMathType(cudnnConvolutionDescriptor_t self,
                                                        cudnnMathType_t math) {
  CU2HIP_DNN_NEED(self);
  self->math = math;
  return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnGetConvolutionMathType(cudnnConvolutionDescriptor_t self,
                                                        cudnnMathType_t *math) {
  CU2HIP_DNN_NEED(self && math);
  *math = self->math;
  return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnGetConvolutionNdForwardOutputDim(cudnnConvolutionDescriptor_t self,
                                                                  cudnnTensorDescriptor_t x,
                                                                  cudnnFilterDescriptor_t w,
                                                                  int rank, int *extents) {
  int axis;
  CU2HIP_DNN_NEED(self && x && w && extents && rank == self->window.rank + 2 &&
                  x->shape.rank == rank && w->shape.rank == rank &&
                  x->shape.extents[1] == w->shape.extents[1] * self->window.groups);
  extents[0] = x->shape.extents[0];
  extents[1] = w->shape.extents[0];
  for (axis = 2; axis < rank; ++axis) {
    const int reach = (w->shape.extents[axis] - 1) * self->window.dilation[axis - 2] + 1;
    const int room = x->shape.extents[axis] + 2 * self->window.padding[axis - 2] - reach;
    CU2HIP_DNN_NEED(room >= 0);
    extents[axis] = 1 + room / self->window.steps[axis - 2];
  }
  return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnGetConvolution2dForwardOutputDim(cudnnConvolutionDescriptor_t self,
                                                                  cudnnTensorDescriptor_t x,
                                                                  cudnnFilterDescriptor_t w, int *n,
                                                                  int *c, int *h, int *width) {
  int extents[4];
  CU2HIP_DNN_NEED(cudnnGetConvolutionNdForwardOutputDim(self, x, w, 4, extents) ==
                  CUDNN_STATUS_SUCCESS);
  return cu2hipDnnGiveFour(extents, n, c, h, width);
}

/* A convolution relates three tensors, and a direction is named for the one that it computes. */
typedef enum cu2hipDnnDirection {
  cu2hipDnnToInput,
  cu2hipDnnToFilter,
  cu2hipDnnToOutput
} cu2hipDnnDirection;

typedef struct cu2hipDnnProblem {
  int direction;
  cu2hipDnnWindow window;
  cu2hipDnnShape shapes[3];
} cu2hipDnnProblem;

typedef struct cu2hipDnnSearched {
  cu2hipDnnProblem problem;
  miopenConvAlgoPerf_t best;
  struct cu2hipDnnSearched *next;
} cu2hipDnnSearched;

typedef struct cu2hipDnnConvolution {
  cu2hipDnnCall call;
  cu2hipDnnProblem problem;
  miopenConvolutionDescriptor_t miopen;
  cu2hipDnnView views[3];
  /* What MIOpen's search can use. */
  size_t workspace;
} cu2hipDnnConvolution;

static inline void cu2hipDnnPrepare(cu2hipDnnConvolution *job, cudnnHandle_t handle,
                                    cu2hipDnnDirection direction, cudnnConvolutionDescriptor_t self,
                                    cudnnTensorDescriptor_t x, cudnnFilterDescriptor_t w,
                                    cudnnTensorDescriptor_t y) {
  const void *const descriptors[] = {x, w, y};
  const cu2hipDnnWindow *window = &job->problem.window;
  cu2hipDnnCall *call = &job->call;
  cu2hipDnnView *views = job->views;
  int extents[CUDNN_DIM_MAX] = {0}, index;
  memset(job, 0, sizeof *job);
  *call = cu2hipDnnBegin(handle);
  cu2hipDnnRequire(call,
                   y &&
                       cudnnGetConvolutionNdForwardOutputDim(self, x, w, y->shape.rank, extents) ==
                           CUDNN_STATUS_SUCCESS &&
                       memcmp(extents, y->shape.extents, sizeof extents) == 0,
                   CUDNN_STATUS_BAD_PARAM);
  if (call->status != CUDNN_STATUS_SUCCESS)
    return;
  /* MIOpen has fast kernels for this layout too. */
  call->hasChannelsLast =
      x->shape.rank > 3 && !cu2hipDnnIsPacked(&x->shape, 0) && cu2hipDnnIsPacked(&x->shape, 1);
  job->problem.direction = direction;
  job->problem.window = self->window;
  for (index = 0; index < 3; ++index) {
    views[index] = cu2hipDnnViewOf(call, descriptors[index]);
    job->problem.shapes[index] = views[index].shape;
    cu2hipDnnRequire(call, views[index].shape.type == x->shape.type, CUDNN_STATUS_NOT_SUPPORTED);
  }
  CU2HIP_DNN_RUN(*call, miopenCreateConvolutionDescriptor(&job->miopen));
  CU2HIP_DNN_RUN(*call, miopenInitConvolutionNdDescriptor(
                            job->miopen, window->rank < 2 ? 2 : window->rank, window->padding,
                            window->steps, window->dilation, miopenConvolution));
  CU2HIP_DNN_RUN(*call, miopenSetConvolutionGroupCount(job->miopen, window->groups));
}

static inline cudnnStatus_t cu2hipDnnFinish(cu2hipDnnConvolution *job) {
  if (job->miopen)
    miopenDestroyConvolutionDescriptor(job->miopen);
  return cu2hipDnnEnd(&job->call);
}

static inline void cu2hipDnnAskWorkspace(cu2hipDnnConvolution *job) {
  const miopenTensorDescriptor_t x = job->views[0].descriptor, w = job->views[1].descriptor,
                                 y = job->views[2].descriptor;
  const miopenHandle_t handle = job->call.miopen;
  CU2HIP_DNN_RUN(
      job->call,
      job->problem.direction == cu2hipDnnToOutput
          ? miopenConvolutionForwardGetWorkSpaceSize(handle, w, x, job->miopen, y, &job->workspace)
      : job->problem.direction == cu2hipDnnToInput
          ? miopenConvolutionBackwardDataGetWorkSpaceSize(handle, y, w, job->miopen, x,
                                                          &job->workspace)
          : miopenConvolutionBackwardWeightsGetWorkSpaceSize(handle, y, x, job->miopen, w,
                                                             &job->workspace));
}

/* MIOpen runs only what it has searched for with the same handle. A search overwrites the result.
 */
static inline miopenConvAlgoPerf_t cu2hipDnnSearch(cu2hipDnnConvolution *job,
                                                   cudnnHandle_t handle) {
  const cu2hipDnnView x = job->views[0], w = job->views[1], y = job->views[2];
  cu2hipDnnCall *call = &job->call;
  cu2hipDnnSearched *entry = call->status == CUDNN_STATUS_SUCCESS ? handle->searched : NULL;
  miopenConvAlgoPerf_t best;
  int count = 0;
  void *room;
  for (; entry; entry = entry->next)
    if (memcmp(&entry->problem, &job->problem, sizeof job->problem) == 0)
      return entry->best;
  memset(&best, 0, sizeof best);
  cu2hipDnnAskWorkspace(job);
  room = cu2hipDnnScratch(call, job->workspace);
  CU2HIP_DNN_RUN(*call,
                 job->problem.direction == cu2hipDnnToOutput
                     ? miopenFindConvolutionForwardAlgorithm(
                           call->miopen, x.descriptor, x.data, w.descriptor, w.data, job->miopen,
                           y.descriptor, y.data, 1, &count, &best, room, job->workspace, false)
                 : job->problem.direction == cu2hipDnnToInput
                     ? miopenFindConvolutionBackwardDataAlgorithm(
                           call->miopen, y.descriptor, y.data, w.descriptor, w.data, job->miopen,
                           x.descriptor, x.data, 1, &count, &best, room, job->workspace, false)
                     : miopenFindConvolutionBackwardWeightsAlgorithm(
                           call->miopen, y.descriptor, y.data, x.descriptor, x.data, job->miopen,
                           w.descriptor, w.data, 1, &count, &best, room, job->workspace, false));
  cu2hipDnnRequire(call, count == 1, CUDNN_STATUS_NOT_SUPPORTED);
  if (call->status == CUDNN_STATUS_SUCCESS &&
      (entry = (cu2hipDnnSearched *)malloc(sizeof *entry))) {
    entry->problem = job->problem;
    entry->best = best;
    entry->next = handle->searched;
    handle->searched = entry;
  }
  return best;
}

/* MIOpen only correlates, so a true convolution reverses the taps of each filter. */
static inline void cu2hipDnnReverseTaps(cu2hipDnnCall *call, cu2hipDnnView to, cu2hipDnnView from) {
  const size_t element = cu2hipDnnElementSize(to.shape.type), filters = (size_t)to.shape.extents[0],
               channels = (size_t)to.shape.extents[1];
  const size_t rows = call->hasChannelsLast ? filters : filters * channels,
               width = call->hasChannelsLast ? channels * element : element;
  const size_t pitch =
      call->status == CUDNN_STATUS_SUCCESS ? cu2hipDnnBytesOf(&to.shape) / rows : 0;
  size_t at;
  for (at = 0; at < pitch; at += width)
    CU2HIP_DNN_RUN_HIP(*call, hipMemcpy2DAsync((char *)to.data + at, pitch,
                                               (char *)from.data + pitch - width - at, pitch, width,
                                               rows, hipMemcpyDefault, call->stream));
}

/* The views have their data. A workspace that is too small is replaced. */
static inline void cu2hipDnnConvolve(cu2hipDnnConvolution *job, cudnnHandle_t handle,
                                     cudnnConvolutionDescriptor_t self, void *room, size_t bytes) {
  const cu2hipDnnView x = job->views[0], filter = job->views[1], y = job->views[2];
  const int direction = job->problem.direction;
  cu2hipDnnCall *call = &job->call;
  const int isReversed = call->status == CUDNN_STATUS_SUCCESS && self->mode == CUDNN_CONVOLUTION;
  const cu2hipDnnView w = job->views[1] =
      isReversed ? cu2hipDnnTemporary(call, &filter.shape) : filter;
  miopenConvAlgoPerf_t best;
  if (isReversed && direction != cu2hipDnnToFilter)
    cu2hipDnnReverseTaps(call, w, filter);
  best = cu2hipDnnSearch(job, handle);
  if (!room || bytes < best.memory)
    room = cu2hipDnnScratch(call, bytes = best.memory);
  CU2HIP_DNN_RUN(
      *call,
      direction == cu2hipDnnToOutput
          ? miopenConvolutionForward(call->miopen, &call->one, x.descriptor, x.data, w.descriptor,
                                     w.data, job->miopen, best.fwd_algo, &call->zero, y.descriptor,
                                     y.data, room, bytes)
      : direction == cu2hipDnnToInput
          ? miopenConvolutionBackwardData(call->miopen, &call->one, y.descriptor, y.data,
                                          w.descriptor, w.data, job->miopen, best.bwd_data_algo,
                                          &call->zero, x.descriptor, x.data, room, bytes)
          : miopenConvolutionBackwardWeights(
                call->miopen, &call->one, y.descriptor, y.data, x.descriptor, x.data, job->miopen,
                best.bwd_weights_algo, &call->zero, w.descriptor, w.data, room, bytes));
  if (isReversed && direction == cu2hipDnnToFilter)
    cu2hipDnnReverseTaps(call, filter, w);
}

static inline cudnnStatus_t
cu2hipDnnCompute(cudnnHandle_t handle, cu2hipDnnDirection direction,
                 cudnnConvolutionDescriptor_t self, cudnnTensorDescriptor_t xShape, const void *x,
                 cudnnFilterDescriptor_t wShape, const void *w, cudnnTensorDescriptor_t yShape,
                 const void *y, const void *alpha, const void *beta, void *room, size_t bytes) {
  const void *const descriptors[] = {xShape, wShape, yShape}, *const data[] = {x, w, y};
  cu2hipDnnConvolution job;
  unsigned index;
  cu2hipDnnPrepare(&job, handle, direction, self, xShape, wShape, yShape);
  for (index = 0; index < 3; ++index)
    job.views[index] =
        index == (unsigned)direction
            ? cu2hipDnnOutput(&job.call, descriptors[index], (void *)data[index], alpha, beta)
            : cu2hipDnnInput(&job.call, descriptors[index], data[index]);
  cu2hipDnnConvolve(&job, handle, self, room, bytes);
  return cu2hipDnnFinish(&job);
}

/* Gives the workspace, and a time if `time` is not null. */
static inline cudnnStatus_t cu2hipDnnMeasure(cudnnHandle_t handle, cu2hipDnnDirection direction,
                                             cudnnConvolutionDescriptor_t self,
                                             cudnnTensorDescriptor_t x, cudnnFilterDescriptor_t w,
                                             cudnnTensorDescriptor_t y, size_t *bytes,
                                             float *time) {
  cu2hipDnnConvolution job;
  int index;
  CU2HIP_DNN_NEED(bytes);
  cu2hipDnnPrepare(&job, handle, direction, self, x, w, y);
  cu2hipDnnAskWorkspace(&job);
  *bytes = job.workspace;
  for (index = 0; time && index < 3; ++index) {
    const size_t size = cu2hipDnnBytesOf(&job.views[index].shape);
    job.views[index].data = cu2hipDnnScratch(&job.call, size);
    CU2HIP_DNN_RUN_HIP(job.call, hipMemsetAsync(job.views[index].data, 0, size, job.call.stream));
  }
  if (time)
    *time = cu2hipDnnSearch(&job, handle).time;
  return cu2hipDnnFinish(&job);
}

/* Two algorithms are offered. Number 1 asks for a workspace, and number 0 allocates its own. */
#define CU2HIP_DNN_ALGORITHMS(Name, Short, direction, First, first, Second, second, Third, third)  \
  static inline cudnnStatus_t cudnnGetConvolution##Name##AlgorithmMaxCount(cudnnHandle_t handle,   \
                                                                           int *count) {           \
    CU2HIP_DNN_NEED(handle && count);                                                              \
    *count = 2;                                                                                    \
    return CUDNN_STATUS_SUCCESS;                                                                   \
  }                                                                                                \
  static inline cudnnStatus_t cudnnGetConvolution##Name##WorkspaceSize(                            \
      cudnnHandle_t handle, First first, Second second, cudnnConvolutionDescriptor_t self,         \
      Third third, cudnnConvolution##Short##Algo_t algorithm, size_t *bytes) {                     \
    const cudnnStatus_t status = cu2hipDnnMeasure(handle, direction, self, x, w, y, bytes, NULL);  \
    if (status == CUDNN_STATUS_SUCCESS && (int)algorithm == 0)                                     \
      *bytes = 0;                                                                                  \
    return status;                                                                                 \
  }                                                                                                \
  static inline cudnnStatus_t cudnnGetConvolution##Name##Algorithm(                                \
      cudnnHandle_t handle, First first, Second second, cudnnConvolutionDescriptor_t self,         \
      Third third, cudnnConvolution##Short##Preference_t preference, size_t limit,                 \
      cudnnConvolution##Short##Algo_t *algorithm) {                                                \
    size_t bytes = 0;                                                                              \
    const cudnnStatus_t status = cu2hipDnnMeasure(handle, direction, self, x, w, y, &bytes, NULL); \
    CU2HIP_DNN_NEED(algorithm);                                                                    \
    *algorithm = (cudnnConvolution##Short##Algo_t)((int)preference == 1 ||                         \
                                                   ((int)preference == 2 && bytes <= limit));      \
    return status;                                                                                 \
  }                                                                                                \
  static inline cudnnStatus_t cu2hipDnnList##Name(                                                 \
      cudnnHandle_t handle, cudnnConvolutionDescriptor_t self, cudnnTensorDescriptor_t x,          \
      cudnnFilterDescriptor_t w, cudnnTensorDescriptor_t y, int room, int *count,                  \
      cudnnConvolution##Short##AlgoPerf_t *results, size_t limit, int isTimed) {                   \
    cudnnConvolution##Short##AlgoPerf_t one;                                                       \
    int number;                                                                                    \
    CU2HIP_DNN_NEED(room > 0 && count && results);                                                 \
    memset(&one, 0, sizeof one);                                                                   \
    one.time = -1;                                                                                 \
    one.status = cu2hipDnnMeasure(handle, direction, self, x, w, y, &one.memory,                   \
                                  isTimed ? &one.time : NULL);                                     \
    for (*count = 0, number = one.memory <= limit;                                                 \
         one.status == CUDNN_STATUS_SUCCESS && number >= 0 && *count < room; --number) {           \
      one.algo = (cudnnConvolution##Short##Algo_t)number;                                          \
      one.memory *= (size_t)number;                                                                \
      one.mathType = self->math;                                                                   \
      results[(*count)++] = one;                                                                   \
    }                                                                                              \
    return one.status;                                                                             \
  }                                                                                                \
  static inline cudnnStatus_t cudnnGetConvolution##Name##Algorithm_v7(                             \
      cudnnHandle_t handle, First first, Second second, cudnnConvolutionDescriptor_t self,         \
      Third third, int room, int *count, cudnnConvolution##Short##AlgoPerf_t *results) {           \
    return cu2hipDnnList##Name(handle, self, x, w, y, room, count, results, ~(size_t)0, 0);        \
  }                                                                                                \
  static inline cudnnStatus_t cudnnFindConvolution##Name##Algorithm(                               \
      cudnnHandle_t handle, First first, Second second, cudnnConvolutionDescriptor_t self,         \
      Third third, int room, int *count, cudnnConvolution##Short##AlgoPerf_t *results) {           \
    return cu2hipDnnList##Name(handle, self, x, w, y, room, count, results, ~(size_t)0, 1);        \
  }                                                                                                \
  static inline cudnnStatus_t cudnnFindConvolution##Name##AlgorithmEx(                             \
      cudnnHandle_t handle, First first, const void *a, Second second, const void *b,              \
      cudnnConvolutionDescriptor_t self, Third third, void *c, int room, int *count,               \
      cudnnConvolution##Short##AlgoPerf_t *results, void *workspace, size_t bytes) {               \
    CU2HIP_DNN_NEED(a && b && c);                                                                  \
    return cu2hipDnnList##Name(handle, self, x, w, y, room, count, results, workspace ? bytes : 0, \
                               1);                                                                 \
  }
CU2HIP_DNN_ALGORITHMS(Forward, Fwd, cu2hipDnnToOutput, cudnnTensorDescriptor_t, x,
                      cudnnFilterDescriptor_t, w, cudnnTensorDescriptor_t, y)
CU2HIP_DNN_ALGORITHMS(BackwardData, BwdData, cu2hipDnnToInput, cudnnFilterDescriptor_t, w,
                      cudnnTensorDescriptor_t, y, cudnnTensorDescriptor_t, x)
CU2HIP_DNN_ALGORITHMS(BackwardFilter, BwdFilter, cu2hipDnnToFilter, cudnnTensorDescriptor_t, x,
                      cudnnTensorDescriptor_t, y, cudnnFilterDescriptor_t, w)
#undef CU2HIP_DNN_ALGORITHMS

static inline cudnnStatus_t cudnnConvolutionForward(cudnnHandle_t handle, const void *alpha,
                                                    cudnnTensorDescriptor_t xShape, const void *x,
                                                    cudnnFilterDescriptor_t wShape, const void *w,
                                                    cudnnConvolutionDescriptor_t self,
                                                    cudnnConvolutionFwdAlgo_t algorithm, void *room,
                                                    size_t bytes, const void *beta,
                                                    cudnnTensorDescriptor_t yShape, void *y) {
  CU2HIP_DNN_NEED((unsigned)algorithm < CUDNN_CONVOLUTION_FWD_ALGO_COUNT);
  return cu2hipDnnCompute(handle, cu2hipDnnToOutput, self, xShape, x, wShape, w, yShape, y, alpha,
                          beta, room, bytes);
}

static inline cudnnStatus_t cudnnConvolutionBackwardData(
    cudnnHandle_t handle, const void *alpha, cudnnFilterDescriptor_t wShape, const void *w,
    cudnnTensorDescriptor_t dyShape, const void *dy, cudnnConvolutionDescriptor_t self,
    cudnnConvolutionBwdDataAlgo_t algorithm, void *room, size_t bytes, const void *beta,
    cudnnTensorDescriptor_t dxShape, void *dx) {
  CU2HIP_DNN_NEED((unsigned)algorithm < CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT);
  return cu2hipDnnCompute(handle, cu2hipDnnToInput, self, dxShape, dx, wShape, w, dyShape, dy,
                          alpha, beta, room, bytes);
}

static inline cudnnStatus_t cudnnConvolutionBackwardFilter(
    cudnnHandle_t handle, const void *alpha, cudnnTensorDescriptor_t xShape, const void *x,
    cudnnTensorDescriptor_t dyShape, const void *dy, cudnnConvolutionDescriptor_t self,
    cudnnConvolutionBwdFilterAlgo_t algorithm, void *room, size_t bytes, const void *beta,
    cudnnFilterDescriptor_t dwShape, void *dw) {
  CU2HIP_DNN_NEED((unsigned)algorithm < CUDNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT);
  return cu2hipDnnCompute(handle, cu2hipDnnToFilter, self, xShape, x, dwShape, dw, dyShape, dy,
                          alpha, beta, room, bytes);
}

static inline cudnnStatus_t cudnnConvolutionBackwardBias(cudnnHandle_t handle, const void *alpha,
                                                         cudnnTensorDescriptor_t xShape,
                                                         const void *x, const void *beta,
                                                         cudnnTensorDescriptor_t yShape, void *y) {
  CU2HIP_DNN_FORWARD(1, 0);
  cu2hipDnnRequireSpreads(&call, to, from);
  CU2HIP_DNN_RUN(call,
                 miopenConvolutionBackwardBias(call.miopen, &call.one, from.descriptor, from.data,
                                               &call.zero, to.descriptor, to.data));
  return cu2hipDnnEnd(&call);
}

/* y = activation(alpha * convolution + zFactor * z + bias), where `z` may be `y`. */
static inline cudnnStatus_t cudnnConvolutionBiasActivationForward(
    cudnnHandle_t handle, const void *alpha, cudnnTensorDescriptor_t xShape, const void *x,
    cudnnFilterDescriptor_t wShape, const void *w, cudnnConvolutionDescriptor_t self,
    cudnnConvolutionFwdAlgo_t algorithm, void *room, size_t bytes, const void *zFactor,
    cudnnTensorDescriptor_t zShape, const void *z, cudnnTensorDescriptor_t biasShape,
    const void *bias, cudnnActivationDescriptor_t activation, cudnnTensorDescriptor_t yShape,
    void *y) {
  const float one = 1, zero = 0;
  cudnnStatus_t status = CUDNN_STATUS_SUCCESS;
  CU2HIP_DNN_NEED(zFactor && activation);
  if (*(const float *)zFactor != 0)
    status = cudnnTransformTensor(handle, &one, zShape, z, &zero, yShape, y);
  if (status == CUDNN_STATUS_SUCCESS)
    status = cudnnConvolutionForward(handle, alpha, xShape, x, wShape, w, self, algorithm, room,
                                     bytes, zFactor, yShape, y);
  if (status == CUDNN_STATUS_SUCCESS)
    status = cudnnAddTensor(handle, &one, biasShape, bias, &one, yShape, y);
  if (status == CUDNN_STATUS_SUCCESS && activation->mode != CUDNN_ACTIVATION_IDENTITY)
    status = cudnnActivationForward(handle, activation, &one, yShape, y, &zero, yShape, y);
  return status;
}
