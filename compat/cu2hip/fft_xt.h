/* The functions of cufftXt.h that must know of fft.h's buffers. C++ only, as hipFFT's header is. */
#pragma once

#include "fft.h"

#include <hipfft/hipfftXt.h>

static inline size_t cu2hipDetailFftBytes(hipDataType type) {
  return type == HIP_R_16F                        ? 2
         : type == HIP_C_16F || type == HIP_R_32F ? 4
         : type == HIP_C_64F                      ? 16
                                                  : 8;
}

#define CU2HIP_FFT_XT_LAYOUT                                                                       \
  hipfftHandle plan, int rank, long long *n, long long *inembed, long long istride,                \
      long long idist, hipDataType in, long long *onembed, long long ostride, long long odist,     \
      hipDataType out, long long batch, size_t *bytes, hipDataType precision
#define CU2HIP_FFT_XT_ARGUMENTS                                                                    \
  plan, rank, request.n, CU2HIP_FFT_SIDE(in), in, CU2HIP_FFT_SIDE(out), out, batch, bytes, precision

static inline hipfftResult cu2hipfftXtMakePlanMany(CU2HIP_FFT_XT_LAYOUT) {
  CU2HIP_FFT_REQUEST(cu2hipDetailFftBytes(in), cu2hipDetailFftBytes(out));
  return cu2hipDetailFftKeep(hipfftXtMakePlanMany(CU2HIP_FFT_XT_ARGUMENTS), plan, &request);
}

static inline hipfftResult cu2hipfftXtGetSizeMany(CU2HIP_FFT_XT_LAYOUT) {
  CU2HIP_FFT_REQUEST(cu2hipDetailFftBytes(in), cu2hipDetailFftBytes(out));
  return hipfftXtGetSizeMany(CU2HIP_FFT_XT_ARGUMENTS);
}

#undef CU2HIP_FFT_XT_LAYOUT
#undef CU2HIP_FFT_XT_ARGUMENTS

/* cuFFT ignores the direction of a complex-to-real transform. hipFFT looks for a forward plan, and
 * gives this status, before it runs anything, only if there is none. */
static inline hipfftResult cu2hipDetailFftXtExec(hipfftHandle plan, void *in, void *out,
                                                 int direction) {
  const hipfftResult result = hipfftXtExec(plan, in, out, direction);
  return result == HIPFFT_INTERNAL_ERROR && direction == HIPFFT_FORWARD
             ? hipfftXtExec(plan, in, out, HIPFFT_BACKWARD)
             : result;
}

static inline hipfftResult cu2hipfftXtExec(hipfftHandle plan, void *in, void *out, int direction) {
  CU2HIP_FFT_EXECUTE(void, void, cu2hipDetailFftXtExec(plan, in, out, direction));
}

/* A callback on a side that has a buffer would be given the buffer's offsets, so it is refused. */
static inline hipfftResult cu2hipfftXtSetCallback(hipfftHandle plan, void **callbacks,
                                                  hipfftXtCallbackType type, void **data) {
  const cu2hipDetailFftPlan *kept = cu2hipDetailFftPlanOf(plan, cu2hipDetailFftFind);
  if (kept && (type < HIPFFT_CB_ST_COMPLEX ? kept->in : kept->out).buffer)
    return HIPFFT_NOT_SUPPORTED;
  return hipfftXtSetCallback(plan, callbacks, type, data);
}
