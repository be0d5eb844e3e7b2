// NVML finds the devices that CUDA names, whatever its own order.
// cu2hip-run: --devices 2
#include "check.h"

#include <nvml.h>

#include <cstring>
#include <string>
#include <unistd.h>

#define CHECK_NVML(...) CHECK((__VA_ARGS__) == NVML_SUCCESS)

void checkDevice(int number) {
  cudaDeviceProp properties;
  char bus[32], text[NVML_DEVICE_UUID_V2_BUFFER_SIZE];
  CHECK_OK(cudaSetDevice(number));
  CHECK_OK(cudaGetDeviceProperties(&properties, number));
  CHECK_OK(cudaDeviceGetPCIBusId(bus, sizeof bus, number));
  std::string uuid = "GPU";
  for (int index = 0; index < 16; ++index) {
    snprintf(text, sizeof text, "%02x", properties.uuid.bytes[index] & 0xff);
    uuid += (index == 0 || index == 4 || index == 6 || index == 8 || index == 10 ? "-" : "") +
            std::string(text);
  }
  nvmlDevice_t device, same;
  nvmlPciInfo_t pci;
  CHECK_NVML(nvmlDeviceGetHandleByPciBusId_v2(bus, &device));
  CHECK_NVML(nvmlDeviceGetHandleByUUID(uuid.c_str(), &same));
  CHECK_NVML(nvmlDeviceGetPciInfo(device, &pci));
  CHECK(same == device && int(pci.bus) == properties.pciBusID && strlen(pci.busId) == 16);
  CHECK_NVML(nvmlDeviceGetName(device, text, sizeof text));
  CHECK(strcmp(text, properties.name) == 0);
  CHECK(nvmlDeviceGetName(device, text, 3) == NVML_ERROR_INSUFFICIENT_SIZE);

  nvmlMemory_t before, after;
  void *memory;
  CHECK_NVML(nvmlDeviceGetMemoryInfo(device, &before));
  CHECK_OK(cudaMalloc(&memory, 64 << 20));
  CHECK_NVML(nvmlDeviceGetMemoryInfo(device, &after));
  CHECK(after.used >= before.used + (64 << 20) && after.free + after.used == after.total);
  unsigned count = 0, clock = 0;
  nvmlProcessInfo_t process;
  CHECK(nvmlDeviceGetComputeRunningProcesses(device, &count, nullptr) ==
        NVML_ERROR_INSUFFICIENT_SIZE);
  CHECK_NVML(nvmlDeviceGetComputeRunningProcesses(device, &count, &process));
  CHECK(count == 1 && int(process.pid) == getpid() && process.usedGpuMemory >= 64 << 20);
  CHECK_OK(cudaFree(memory));

  int kilohertz = 0;
  CHECK_OK(cudaDeviceGetAttribute(&kilohertz, cudaDevAttrClockRate, number));
  CHECK_NVML(nvmlDeviceGetMaxClockInfo(device, NVML_CLOCK_SM, &clock));
  CHECK(int(clock) == kilohertz / 1000);
  unsigned long processors[4];
  CHECK_NVML(nvmlDeviceGetCpuAffinity(device, 4, processors));
  CHECK(processors[0] != 0);
  CHECK_NVML(nvmlDeviceSetCpuAffinity(device));
  nvmlEnableState_t state;
  CHECK(nvmlDeviceGetNvLinkState(device, 0, &state) == NVML_ERROR_NOT_SUPPORTED);
}

int main() {
  unsigned count = 0;
  nvmlDevice_t device;
  CHECK(nvmlDeviceGetCount(&count) == NVML_ERROR_UNINITIALIZED);
  CHECK_NVML(nvmlInit());
  CHECK_NVML(nvmlDeviceGetCount(&count));
  CHECK(count == 2 && nvmlDeviceGetHandleByIndex(2, &device) == NVML_ERROR_INVALID_ARGUMENT);
  CHECK(nvmlDeviceGetHandleByPciBusId("7f:1.0", &device) == NVML_ERROR_NOT_FOUND);
  checkDevice(1);
  checkDevice(0);
  CHECK_NVML(nvmlShutdown());
  CHECK(nvmlShutdown() == NVML_ERROR_UNINITIALIZED);
  return finish();
}
