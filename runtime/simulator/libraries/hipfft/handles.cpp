// A plan's life and settings, and the library's version.
#include "plan.h"

#include <cmath>

extern "C" {

hipfftResult hipfftCreate(hipfftHandle *plan) {
  if (!plan)
    return HIPFFT_INVALID_VALUE;
  *plan = new hipfftHandle_t;
  return HIPFFT_SUCCESS;
}

hipfftResult hipfftDestroy(hipfftHandle plan) {
  delete plan;
  return HIPFFT_SUCCESS;
}

hipfftResult hipfftSetStream(hipfftHandle plan, hipStream_t stream) {
  if (!plan)
    return HIPFFT_INVALID_PLAN;
  plan->stream = stream;
  return HIPFFT_SUCCESS;
}

hipfftResult hipfftExtPlanScaleFactor(hipfftHandle plan, double scale) {
  if (!plan)
    return HIPFFT_INVALID_PLAN;
  if (!std::isfinite(scale))
    return HIPFFT_INVALID_VALUE;
  // The factor is built into a plan when it is made.
  if (!plan->rank)
    plan->scale = scale;
  return HIPFFT_SUCCESS;
}

hipfftResult hipfftGetSize(hipfftHandle plan, size_t *workSize) {
  if (!plan)
    return HIPFFT_INVALID_PLAN;
  if (!workSize)
    return HIPFFT_INVALID_VALUE;
  *workSize = 0;
  return HIPFFT_SUCCESS;
}

// With a work size of 0, it does not matter who provides the area.
hipfftResult hipfftSetAutoAllocation(hipfftHandle, int) { return HIPFFT_SUCCESS; }

hipfftResult hipfftSetWorkArea(hipfftHandle plan, void *) {
  return plan ? HIPFFT_SUCCESS : HIPFFT_INVALID_PLAN;
}

// hipFFT gives rocFFT's version, which has the same form. Only its own is sure to be installed.
hipfftResult hipfftGetVersion(int *version) {
  if (!version)
    return HIPFFT_INVALID_VALUE;
  *version = hipfftVersionMajor * 10000 + hipfftVersionMinor * 100 + hipfftVersionPatch;
  return HIPFFT_SUCCESS;
}

hipfftResult hipfftGetProperty(hipfftLibraryPropertyType type, int *value) {
  if (!value)
    return HIPFFT_INVALID_VALUE;
  if (type == HIPFFT_MAJOR_VERSION)
    *value = hipfftVersionMajor;
  else if (type == HIPFFT_MINOR_VERSION)
    *value = hipfftVersionMinor;
  else if (type == HIPFFT_PATCH_LEVEL)
    *value = hipfftVersionPatch;
  else
    return HIPFFT_INVALID_TYPE;
  return HIPFFT_SUCCESS;
}

} // extern "C"
