/* A transform writes the elements of its layout and no others. The stand-in for hipFFT adds 1000 to
 * each element, and spoils the gaps as rocFFT may. */
#include "cu2hip/fft.h"

#include <stdio.h>

struct Layout {
  long long embed[3], stride, distance;
};
struct hipfftHandle_t {
  int rank;
  long long n[3], batch;
  struct Layout in, out;
};

static long long countOf(const struct hipfftHandle_t *plan) {
  long long count = plan->batch;
  for (int i = 0; i < plan->rank; ++i)
    count *= plan->n[i];
  return count;
}

static long long placeOf(const struct hipfftHandle_t *plan, const struct Layout *side,
                         long long k) {
  long long place = 0, stride = side->stride;
  for (int i = plan->rank - 1; i >= 0; k /= plan->n[i], stride *= side->embed[i--])
    place += k % plan->n[i] * stride;
  return place + k * side->distance;
}

static int allocations;
static hipStream_t copiedIn;
hipError_t hipMalloc(void **pointer, size_t bytes) {
  ++allocations;
  *pointer = malloc(bytes);
  return hipSuccess;
}
hipError_t hipFree(void *pointer) {
  --allocations;
  free(pointer);
  return hipSuccess;
}
hipError_t hipMemcpy2DAsync(void *to, size_t toPitch, const void *from, size_t fromPitch,
                            size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream) {
  copiedIn = stream;
  for (size_t row = 0; row < height; ++row)
    memcpy((char *)to + row * toPitch, (const char *)from + row * fromPitch, width);
  return width <= toPitch && width <= fromPitch ? hipSuccess : hipErrorInvalidPitchValue;
}
hipfftResult hipfftCreate(hipfftHandle *plan) {
  *plan = calloc(1, sizeof **plan);
  return HIPFFT_SUCCESS;
}
hipfftResult hipfftDestroy(hipfftHandle plan) {
  free(plan);
  return HIPFFT_SUCCESS;
}
hipfftResult hipfftSetStream(hipfftHandle plan, hipStream_t stream) { return HIPFFT_SUCCESS; }
hipfftResult hipfftMakePlanMany64(hipfftHandle plan, int rank, long long *n, long long *inembed,
                                  long long istride, long long idist, long long *onembed,
                                  long long ostride, long long odist, hipfftType type,
                                  long long batch, size_t *bytes) {
  if (!inembed != !onembed)
    return HIPFFT_INVALID_VALUE;
  *plan = (struct hipfftHandle_t){rank, {0}, batch, {{0}, istride, idist}, {{0}, ostride, odist}};
  memcpy(plan->n, n, rank * sizeof *n);
  if (inembed) {
    memcpy(plan->in.embed, inembed, rank * sizeof *n);
    memcpy(plan->out.embed, onembed, rank * sizeof *n);
  }
  return HIPFFT_SUCCESS;
}
hipfftResult hipfftExecC2C(hipfftHandle plan, hipfftComplex *in, hipfftComplex *out, int sign) {
  for (long long k = 0; k < placeOf(plan, &plan->out, countOf(plan) - 1); ++k)
    out[k].x = -2;
  for (long long k = 0; k < countOf(plan); ++k)
    out[placeOf(plan, &plan->out, k)].x = in[placeOf(plan, &plan->in, k)].x + 1000;
  return HIPFFT_SUCCESS;
}

static int fails(struct hipfftHandle_t asked, int buffers) {
  enum { size = 1000 };
  hipfftComplex in[size], out[size], wanted[size];
  int n[3], embed[3], failed = 0;
  hipfftHandle plan;
  for (int i = 0; i < 3; ++i) {
    n[i] = asked.n[i];
    embed[i] = asked.in.embed[i];
  }
  for (int k = 0; k < size; ++k) {
    in[k].x = k;
    out[k].x = wanted[k].x = -1;
  }
  for (long long k = 0; k < countOf(&asked); ++k)
    wanted[placeOf(&asked, &asked.in, k)].x = placeOf(&asked, &asked.in, k) + 1000;
  copiedIn = NULL;
  failed = cu2hipfftPlanMany(&plan, asked.rank, n, embed, asked.in.stride, asked.in.distance, embed,
                             asked.in.stride, asked.in.distance, HIPFFT_C2C, asked.batch) ||
           cu2hipfftSetStream(plan, (hipStream_t)in) || cu2hipfftExecC2C(plan, in, out, -1) ||
           allocations != buffers || copiedIn != (buffers ? (hipStream_t)in : NULL) ||
           cu2hipfftDestroy(plan) || allocations != 0;
  for (int k = 0; k < size; ++k)
    failed |= out[k].x != wanted[k].x;
  if (failed)
    printf("rank %d, stride %lld, distance %lld\n", asked.rank, asked.in.stride, asked.in.distance);
  return failed;
}

int main(void) {
  hipfftHandle plan;
  int n = 8;
  return fails((struct hipfftHandle_t){1, {8}, 3, {{8}, 1, 8}}, 0) |
         fails((struct hipfftHandle_t){1, {8}, 3, {{8}, 3, 1}}, 0) |
         fails((struct hipfftHandle_t){1, {8}, 3, {{8}, 1, 10}}, 1) |
         fails((struct hipfftHandle_t){1, {8}, 3, {{8}, 5, 1}}, 1) |
         fails((struct hipfftHandle_t){1, {8}, 1, {{8}, 2, 0}}, 1) |
         fails((struct hipfftHandle_t){2, {3, 4}, 2, {{5, 6}, 1, 40}}, 1) |
         fails((struct hipfftHandle_t){3, {2, 3, 4}, 2, {{2, 4, 5}, 3, 200}}, 1) |
         (cu2hipfftPlanMany(&plan, 1, &n, &n, 2, 20, NULL, 2, 20, HIPFFT_C2C, 2) || allocations);
}
