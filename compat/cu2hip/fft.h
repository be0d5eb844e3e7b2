/* cuFFT's plans with a layout of their own. For C and C++. Each function takes the arguments of the
 * cuFFT function that it is named after.
 *
 * cuFFT touches only the elements of a layout, while rocFFT may use the gaps between them as
 * scratch. So a plan whose output has gaps transforms into a buffer of its own, from which the
 * elements are copied. The same goes for the input of a complex-to-real transform, which is
 * overwritten. Every other plan is hipFFT's alone. */
#pragma once

#include "detail/fft_layouts.h"
#include "detail/state/mutex.h"
#include "detail/state/program_wide.h"

#include <hipfft/hipfft.h>
#include <stdlib.h>

/* What is kept beside a plan that has a stream or a buffer. */
struct cu2hipDetailFftPlan {
  struct cu2hipDetailFftPlan *next;
  hipfftHandle handle;
  hipStream_t stream;
  struct cu2hipDetailFftSide in, out;
};

struct cu2hipDetailFftPlans {
  cu2hipDetailMutex mutex;
  struct cu2hipDetailFftPlan *first;
};

#ifdef __cplusplus
extern "C" {
#endif
/* One for the whole program. */
CU2HIP_PROGRAM_WIDE struct cu2hipDetailFftPlans cu2hipDetailFftAllPlans = {CU2HIP_UNLOCKED, NULL};
#ifdef __cplusplus
}
#endif

enum cu2hipDetailFftSearch { cu2hipDetailFftFind, cu2hipDetailFftAdd, cu2hipDetailFftTake };

static inline struct cu2hipDetailFftPlan *cu2hipDetailFftPlanOf(hipfftHandle handle,
                                                                enum cu2hipDetailFftSearch how) {
  cu2hipDetailLock(&cu2hipDetailFftAllPlans.mutex);
  struct cu2hipDetailFftPlan **link = &cu2hipDetailFftAllPlans.first;
  while (*link && (*link)->handle != handle)
    link = &(*link)->next;
  if (!*link && how == cu2hipDetailFftAdd &&
      (*link = (struct cu2hipDetailFftPlan *)calloc(1, sizeof **link)))
    (*link)->handle = handle;
  struct cu2hipDetailFftPlan *plan = *link;
  if (plan && how == cu2hipDetailFftTake)
    *link = plan->next;
  cu2hipDetailUnlock(&cu2hipDetailFftAllPlans.mutex);
  return plan;
}

static inline hipfftResult cu2hipfftSetStream(hipfftHandle handle, hipStream_t stream) {
  const hipfftResult result = hipfftSetStream(handle, stream);
  if (result != HIPFFT_SUCCESS)
    return result;
  struct cu2hipDetailFftPlan *plan = cu2hipDetailFftPlanOf(handle, cu2hipDetailFftAdd);
  if (plan)
    plan->stream = stream;
  return plan ? HIPFFT_SUCCESS : HIPFFT_ALLOC_FAILED;
}

static inline hipfftResult cu2hipfftDestroy(hipfftHandle handle) {
  struct cu2hipDetailFftPlan *plan = cu2hipDetailFftPlanOf(handle, cu2hipDetailFftTake);
  if (plan && plan->in.buffer)
    (void)hipFree(plan->in.buffer);
  if (plan && plan->out.buffer)
    (void)hipFree(plan->out.buffer);
  free(plan);
  return hipfftDestroy(handle);
}

/* Gives a plan that was just made the buffers that its request needs. */
static inline hipfftResult cu2hipDetailFftKeep(hipfftResult made, hipfftHandle handle,
                                               struct cu2hipDetailFftRequest *request) {
  if (made != HIPFFT_SUCCESS || (!request->in.packedBytes && !request->out.packedBytes))
    return made;
  struct cu2hipDetailFftPlan *plan = cu2hipDetailFftPlanOf(handle, cu2hipDetailFftAdd);
  if (!plan)
    return HIPFFT_ALLOC_FAILED;
  plan->in = request->in;
  plan->out = request->out;
  if ((plan->in.packedBytes && hipMalloc(&plan->in.buffer, plan->in.packedBytes) != hipSuccess) ||
      (plan->out.packedBytes && hipMalloc(&plan->out.buffer, plan->out.packedBytes) != hipSuccess))
    return HIPFFT_ALLOC_FAILED;
  return HIPFFT_SUCCESS;
}

#define CU2HIP_FFT_LAYOUT(Size)                                                                    \
  int rank, Size *n, Size *inembed, Size istride, Size idist, Size *onembed, Size ostride,         \
      Size odist, hipfftType type, Size batch

/* Declares `request`, from a layout's parameters and the bytes of its two kinds of element. */
#define CU2HIP_FFT_REQUEST(inBytes, outBytes)                                                      \
  struct cu2hipDetailFftRequest request;                                                           \
  if (rank < 1 || rank > 3 || !n)                                                                  \
    return HIPFFT_INVALID_VALUE;                                                                   \
  memset(&request, 0, sizeof request);                                                             \
  request.hasLayout = inembed && onembed;                                                          \
  for (int i = 0; i < rank; ++i) {                                                                 \
    request.n[i] = n[i];                                                                           \
    request.in.embed[i] = request.hasLayout ? inembed[i] : 0;                                      \
    request.out.embed[i] = request.hasLayout ? onembed[i] : 0;                                     \
  }                                                                                                \
  cu2hipDetailFftDescribe(&request.in, istride, idist, inBytes);                                   \
  cu2hipDetailFftDescribe(&request.out, ostride, odist, outBytes);                                 \
  cu2hipDetailFftPack(&request, rank, batch)

#define CU2HIP_FFT_TYPED_REQUEST                                                                   \
  CU2HIP_FFT_REQUEST(type == HIPFFT_R2C                         ? 4                                \
                     : type == HIPFFT_Z2Z || type == HIPFFT_Z2D ? 16                               \
                                                                : 8,                               \
                     type == HIPFFT_C2R                         ? 4                                \
                     : type == HIPFFT_Z2Z || type == HIPFFT_D2Z ? 16                               \
                                                                : 8)
#define CU2HIP_FFT_SIDE(side)                                                                      \
  request.hasLayout ? request.side.embed : NULL, request.side.stride, request.side.distance
#define CU2HIP_FFT_ARGUMENTS rank, request.n, CU2HIP_FFT_SIDE(in), CU2HIP_FFT_SIDE(out), type, batch

#define CU2HIP_FFT_PLANNERS(suffix, Size)                                                          \
  static inline hipfftResult cu2hipfftMakePlanMany##suffix(                                        \
      hipfftHandle plan, CU2HIP_FFT_LAYOUT(Size), size_t *bytes) {                                 \
    CU2HIP_FFT_TYPED_REQUEST;                                                                      \
    return cu2hipDetailFftKeep(hipfftMakePlanMany64(plan, CU2HIP_FFT_ARGUMENTS, bytes), plan,      \
                               &request);                                                          \
  }                                                                                                \
  static inline hipfftResult cu2hipfftGetSizeMany##suffix(                                         \
      hipfftHandle plan, CU2HIP_FFT_LAYOUT(Size), size_t *bytes) {                                 \
    CU2HIP_FFT_TYPED_REQUEST;                                                                      \
    return hipfftGetSizeMany64(plan, CU2HIP_FFT_ARGUMENTS, bytes);                                 \
  }
CU2HIP_FFT_PLANNERS(, int)
CU2HIP_FFT_PLANNERS(64, long long)

static inline hipfftResult cu2hipfftPlanMany(hipfftHandle *plan, CU2HIP_FFT_LAYOUT(int)) {
  size_t bytes;
  hipfftResult result = hipfftCreate(plan);
  if (result != HIPFFT_SUCCESS)
    return result;
  result = cu2hipfftMakePlanMany(*plan, rank, n, inembed, istride, idist, onembed, ostride, odist,
                                 type, batch, &bytes);
  if (result != HIPFFT_SUCCESS) {
    cu2hipfftDestroy(*plan);
    *plan = NULL;
  }
  return result;
}

static inline hipfftResult cu2hipfftEstimateMany(CU2HIP_FFT_LAYOUT(int), size_t *bytes) {
  hipfftHandle plan;
  hipfftResult result = hipfftCreate(&plan);
  if (result != HIPFFT_SUCCESS)
    return result;
  result = cu2hipfftGetSizeMany(plan, rank, n, inembed, istride, idist, onembed, ostride, odist,
                                type, batch, bytes);
  hipfftDestroy(plan);
  return result;
}

/* The body of a function of `plan`, `in` and `out` that transforms with `call`. */
#define CU2HIP_FFT_EXECUTE(In, Out, call)                                                          \
  const struct cu2hipDetailFftPlan *kept = cu2hipDetailFftPlanOf(plan, cu2hipDetailFftFind);       \
  void *result = out;                                                                              \
  if (!kept || !in || !out)                                                                        \
    return call;                                                                                   \
  if (kept->in.buffer && !cu2hipDetailFftCopy(&kept->in, in, /*isPacking=*/1, kept->stream))       \
    return HIPFFT_EXEC_FAILED;                                                                     \
  in = kept->in.buffer ? (In *)kept->in.buffer : in;                                               \
  out = kept->out.buffer ? (Out *)kept->out.buffer : out;                                          \
  const hipfftResult status = call;                                                                \
  if (status != HIPFFT_SUCCESS || !kept->out.buffer)                                               \
    return status;                                                                                 \
  return cu2hipDetailFftCopy(&kept->out, result, /*isPacking=*/0, kept->stream)                    \
             ? HIPFFT_SUCCESS                                                                      \
             : HIPFFT_EXEC_FAILED

#define CU2HIP_FFT_OF_COMPLEX(name, T)                                                             \
  static inline hipfftResult cu2hipfftExec##name(hipfftHandle plan, T *in, T *out,                 \
                                                 int direction) {                                  \
    CU2HIP_FFT_EXECUTE(T, T, hipfftExec##name(plan, in, out, direction));                          \
  }
#define CU2HIP_FFT_OF_REAL(name, In, Out)                                                          \
  static inline hipfftResult cu2hipfftExec##name(hipfftHandle plan, In *in, Out *out) {            \
    CU2HIP_FFT_EXECUTE(In, Out, hipfftExec##name(plan, in, out));                                  \
  }
CU2HIP_FFT_OF_COMPLEX(C2C, hipfftComplex)
CU2HIP_FFT_OF_COMPLEX(Z2Z, hipfftDoubleComplex)
CU2HIP_FFT_OF_REAL(R2C, hipfftReal, hipfftComplex)
CU2HIP_FFT_OF_REAL(C2R, hipfftComplex, hipfftReal)
CU2HIP_FFT_OF_REAL(D2Z, hipfftDoubleReal, hipfftDoubleComplex)
CU2HIP_FFT_OF_REAL(Z2D, hipfftDoubleComplex, hipfftDoubleReal)

#undef CU2HIP_FFT_PLANNERS
#undef CU2HIP_FFT_OF_COMPLEX
#undef CU2HIP_FFT_OF_REAL
