#include <hip/hip_runtime_api.h>

int countDevices(void) {
  int count = 0;
  return hipGetDeviceCount(&count) == hipSuccess ? count : -1;
}
