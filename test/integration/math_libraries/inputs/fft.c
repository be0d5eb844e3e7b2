#include <cufft.h>

#ifdef __cplusplus
#include <cufftXt.h>

void gather(cufftHandle plan, cudaLibXtDesc *spread, void *host) {
  if (spread->descriptor->nGPUs > 1)
    cufftXtMemcpy(plan, host, spread, CUFFT_COPY_DEVICE_TO_HOST);
}
#endif

int transform(cufftComplex *data) {
  cufftHandle plan = 0;
  int major;
  cufftGetProperty(MAJOR_VERSION, &major);
  cufftPlan1d(&plan, 8, CUFFT_C2C, 1);
  switch (cufftExecC2C(plan, data, data, CUFFT_INVERSE)) {
  case CUFFT_SUCCESS:
    return cufftDestroy(plan);
  case CUFFT_NVRTC_FAILURE:
    return -2;
  default:
    return -1;
  }
}
