// Device code in several files, linked.
// cu2hip-run: separate_part.hip separate_host.c -- -fgpu-rdc
#include "check.h"

extern __device__ int offset;
__device__ int sumOfWave(int value);
void launchOther(int *out);
extern "C" int countDevices();

static __device__ int own = 1;
static __global__ void kernel(int *out) { *out = sumOfWave(own) + offset; }

int main() {
  int *out = managed<int>(2);
  int value = 1000;
  CHECK_OK(hipMemcpyToSymbol(offset, &value, sizeof value));
  kernel<<<1, 8>>>(out);
  launchOther(out + 1);
  CHECK_OK(hipDeviceSynchronize());
  CHECK(out[0] == 1008 && out[1] == 1002 && countDevices() == 1);
  return failures;
}
