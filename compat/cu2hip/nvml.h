/* NVML, over ROCm SMI, under NVML's own names. C and C++. Devices are in ROCm SMI's order, which
 * HIP_VISIBLE_DEVICES does not change; the bus id and the UUID are HIP's. */
#pragma once

#include "detail/state/program_wide.h"

#ifdef __HIP_PLATFORM_NVIDIA__
#include <nvml.h>

#else
#include "detail/nvml_types.h"
#include "version.h"

#include <hip/hip_runtime_api.h>
#include <rocm_smi/rocm_smi.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Calls of nvmlInit that no nvmlShutdown has matched, in the whole program. */
extern int cu2hipNvmlUsers;
CU2HIP_PROGRAM_WIDE int cu2hipNvmlUsers;

/* <sched.h> has it only with _GNU_SOURCE. */
int cu2hipDetailSetAffinity(int, size_t, const unsigned long *) __asm__("sched_setaffinity");

#define CU2HIP_NVML_TRY(call)                                                                      \
  do {                                                                                             \
    const nvmlReturn_t outcome = (call);                                                           \
    if (outcome != NVML_SUCCESS)                                                                   \
      return outcome;                                                                              \
  } while (0)
#define CU2HIP_NVML_ASK(call) CU2HIP_NVML_TRY(cu2hipDetailNvmlStatus(call))
/* Checks the arguments, and declares `index`. */
#define CU2HIP_NVML_BEGIN(isValid)                                                                 \
  const uint32_t index = (uint32_t)((uintptr_t)device - 1);                                        \
  CU2HIP_NVML_TRY(cu2hipDetailNvmlCheck(index, isValid))

static inline nvmlReturn_t cu2hipDetailNvmlStatus(rsmi_status_t status) {
  return status == RSMI_STATUS_SUCCESS             ? NVML_SUCCESS
         : status == RSMI_STATUS_PERMISSION        ? NVML_ERROR_NO_PERMISSION
         : status == RSMI_STATUS_INIT_ERROR        ? NVML_ERROR_DRIVER_NOT_LOADED
         : status == RSMI_STATUS_INSUFFICIENT_SIZE ? NVML_ERROR_INSUFFICIENT_SIZE
         : status == RSMI_STATUS_OUT_OF_RESOURCES  ? NVML_ERROR_MEMORY
         : status == RSMI_STATUS_INTERNAL_EXCEPTION || status == RSMI_STATUS_UNKNOWN_ERROR
             ? NVML_ERROR_UNKNOWN
             : NVML_ERROR_NOT_SUPPORTED;
}

static inline nvmlReturn_t cu2hipDetailNvmlReady(int isValid) {
  return __atomic_load_n(&cu2hipNvmlUsers, __ATOMIC_ACQUIRE) == 0 ? NVML_ERROR_UNINITIALIZED
         : isValid                                                ? NVML_SUCCESS
                                                                  : NVML_ERROR_INVALID_ARGUMENT;
}

static inline nvmlReturn_t nvmlDeviceGetCount(unsigned *count) {
  CU2HIP_NVML_TRY(cu2hipDetailNvmlReady(count != NULL));
  return cu2hipDetailNvmlStatus(rsmi_num_monitor_devices(count));
}

static inline nvmlReturn_t cu2hipDetailNvmlCheck(uint32_t index, int isValid) {
  unsigned count = 0;
  CU2HIP_NVML_TRY(nvmlDeviceGetCount(&count));
  return isValid && index < count ? NVML_SUCCESS : NVML_ERROR_INVALID_ARGUMENT;
}

static inline nvmlReturn_t cu2hipDetailNvmlText(char *to, unsigned size, const char *text) {
  CU2HIP_NVML_TRY(cu2hipDetailNvmlReady(to != NULL));
  if (strlen(text) >= size)
    return NVML_ERROR_INSUFFICIENT_SIZE;
  memcpy(to, text, strlen(text) + 1);
  return NVML_SUCCESS;
}

/* The library. */

static inline nvmlReturn_t nvmlInitWithFlags(unsigned flags) {
  (void)flags;
  CU2HIP_NVML_ASK(rsmi_init(0));
  __atomic_add_fetch(&cu2hipNvmlUsers, 1, __ATOMIC_RELEASE);
  return NVML_SUCCESS;
}

static inline nvmlReturn_t nvmlInit(void) { return nvmlInitWithFlags(0); }

static inline nvmlReturn_t nvmlShutdown(void) {
  CU2HIP_NVML_TRY(cu2hipDetailNvmlReady(1));
  __atomic_sub_fetch(&cu2hipNvmlUsers, 1, __ATOMIC_RELEASE);
  return cu2hipDetailNvmlStatus(rsmi_shut_down());
}

static inline const char *nvmlErrorString(nvmlReturn_t status) {
  switch ((int)status) {
  case NVML_SUCCESS:
    return "Success";
  case NVML_ERROR_UNINITIALIZED:
    return "Uninitialized";
  case NVML_ERROR_INVALID_ARGUMENT:
    return "Invalid Argument";
  case NVML_ERROR_NOT_SUPPORTED:
    return "Not Supported";
  case NVML_ERROR_NO_PERMISSION:
    return "Insufficient Permissions";
  case NVML_ERROR_NOT_FOUND:
    return "Not Found";
  case NVML_ERROR_INSUFFICIENT_SIZE:
    return "Insufficient Size";
  case NVML_ERROR_DRIVER_NOT_LOADED:
    return "Driver Not Loaded";
  case NVML_ERROR_MEMORY:
    return "Insufficient Memory";
  default:
    return "Unknown Error";
  }
}

static inline nvmlReturn_t nvmlSystemGetDriverVersion(char *version, unsigned size) {
  char text[256] = "";
  CU2HIP_NVML_TRY(cu2hipDetailNvmlReady(1));
  CU2HIP_NVML_ASK(rsmi_version_str_get(RSMI_SW_COMP_DRIVER, text, sizeof text - 1));
  return cu2hipDetailNvmlText(version, size, text);
}

static inline nvmlReturn_t nvmlSystemGetNVMLVersion(char *version, unsigned size) {
  char text[32];
  snprintf(text, sizeof text, "%d.%d.%d", NVML_API_VERSION, HIP_VERSION_MAJOR, HIP_VERSION_MINOR);
  return cu2hipDetailNvmlText(version, size, text);
}

static inline nvmlReturn_t nvmlSystemGetCudaDriverVersion(int *version) {
  if (!version)
    return NVML_ERROR_INVALID_ARGUMENT;
  *version = CU2HIP_ASSUMED_CUDA_VERSION;
  return NVML_SUCCESS;
}

static inline nvmlReturn_t nvmlSystemGetProcessName(unsigned process, char *name, unsigned size) {
  char text[4096];
  FILE *file;
  CU2HIP_NVML_TRY(cu2hipDetailNvmlReady(name && size != 0));
  snprintf(text, sizeof text, "/proc/%u/cmdline", process);
  if (!(file = fopen(text, "r")))
    return NVML_ERROR_NOT_FOUND;
  name[fread(name, 1, size - 1, file)] = '\0';
  fclose(file);
  return NVML_SUCCESS;
}

/* What a device is. */

static inline nvmlReturn_t nvmlDeviceGetHandleByIndex(unsigned index, nvmlDevice_t *device) {
  CU2HIP_NVML_TRY(cu2hipDetailNvmlCheck(index, device != NULL));
  *device = (nvmlDevice_t)((uintptr_t)index + 1);
  return NVML_SUCCESS;
}

static inline nvmlReturn_t nvmlDeviceGetIndex(nvmlDevice_t device, unsigned *result) {
  CU2HIP_NVML_BEGIN(result != NULL);
  *result = index;
  return NVML_SUCCESS;
}

static inline nvmlReturn_t nvmlDeviceGetPciInfo(nvmlDevice_t device, nvmlPciInfo_t *pci) {
  uint64_t address = 0;
  uint16_t product = 0, vendor = 0, board = 0, maker = 0;
  CU2HIP_NVML_BEGIN(pci != NULL);
  CU2HIP_NVML_ASK(rsmi_dev_pci_id_get(index, &address));
  /* A virtual GPU may lack these. */
  (void)rsmi_dev_id_get(index, &product);
  (void)rsmi_dev_vendor_id_get(index, &vendor);
  (void)rsmi_dev_subsystem_id_get(index, &board);
  (void)rsmi_dev_subsystem_vendor_id_get(index, &maker);
  pci->domain = (unsigned)(address >> 32);
  pci->bus = address >> 8 & 0xff;
  pci->device = address >> 3 & 0x1f;
  pci->pciDeviceId = (unsigned)product << 16 | vendor;
  pci->pciSubSystemId = (unsigned)board << 16 | maker;
  snprintf(pci->busId, sizeof pci->busId, "%08X:%02X:%02X.%X", pci->domain, pci->bus, pci->device,
           (unsigned)address & 7);
  memcpy(pci->busIdLegacy, pci->busId + 4, sizeof pci->busIdLegacy);
  return NVML_SUCCESS;
}

static inline nvmlReturn_t nvmlDeviceGetHandleByPciBusId(const char *id, nvmlDevice_t *device) {
  unsigned domain = 0, bus = 0, slot = 0, function = 0, index;
  nvmlDevice_t one;
  nvmlPciInfo_t pci;
  char wanted[40];
  CU2HIP_NVML_TRY(cu2hipDetailNvmlReady(id && device));
  if (sscanf(id, "%x:%x:%x.%x", &domain, &bus, &slot, &function) < 3) {
    domain = 0;
    if (sscanf(id, "%x:%x.%x", &bus, &slot, &function) < 2)
      return NVML_ERROR_INVALID_ARGUMENT;
  }
  snprintf(wanted, sizeof wanted, "%08X:%02X:%02X.%X", domain, bus, slot, function);
  for (index = 0; nvmlDeviceGetHandleByIndex(index, &one) == NVML_SUCCESS; ++index)
    if (nvmlDeviceGetPciInfo(one, &pci) == NVML_SUCCESS && strcmp(pci.busId, wanted) == 0)
      return nvmlDeviceGetHandleByIndex(index, device);
  return NVML_ERROR_NOT_FOUND;
}

/* HIP's 16 bytes are the digits of the chip's unique id, which also serve for a device that is
 * hidden from HIP. */
static inline nvmlReturn_t nvmlDeviceGetUUID(nvmlDevice_t device, char *uuid, unsigned size) {
  char bytes[17], other[32], text[48] = "GPU";
  unsigned byte, domain, bus, slot, function;
  int count = 0, number, isKnown = 0;
  uint64_t unique = 0, address = 0;
  hipUUID own;
  CU2HIP_NVML_BEGIN(1);
  CU2HIP_NVML_ASK(rsmi_dev_pci_id_get(index, &address));
  (void)hipGetDeviceCount(&count);
  for (number = 0; number < count && !isKnown; ++number)
    isKnown = hipDeviceGetPCIBusId(other, sizeof other, number) == hipSuccess &&
              sscanf(other, "%x:%x:%x.%x", &domain, &bus, &slot, &function) == 4 &&
              domain == address >> 32 && (bus << 8 | slot << 3 | function) == (address & 0xffff) &&
              hipDeviceGetUuid(&own, number) == hipSuccess;
  if (isKnown) {
    memcpy(bytes, own.bytes, sizeof own.bytes);
  } else {
    CU2HIP_NVML_ASK(rsmi_dev_unique_id_get(index, &unique));
    snprintf(bytes, sizeof bytes, "%016llx", (unsigned long long)unique);
  }
  for (byte = 0; byte < 16; ++byte)
    snprintf(text + strlen(text), 4, "%s%02x", 0x551 >> byte & 1 ? "-" : "",
             (unsigned char)bytes[byte]);
  return cu2hipDetailNvmlText(uuid, size, text);
}

static inline nvmlReturn_t nvmlDeviceGetHandleByUUID(const char *uuid, nvmlDevice_t *device) {
  unsigned index;
  nvmlDevice_t one;
  char text[NVML_DEVICE_UUID_BUFFER_SIZE];
  CU2HIP_NVML_TRY(cu2hipDetailNvmlReady(uuid && device));
  for (index = 0; nvmlDeviceGetHandleByIndex(index, &one) == NVML_SUCCESS; ++index)
    if (nvmlDeviceGetUUID(one, text, sizeof text) == NVML_SUCCESS && strcmp(text, uuid) == 0)
      return nvmlDeviceGetHandleByIndex(index, device);
  return NVML_ERROR_NOT_FOUND;
}

#define CU2HIP_NVML_TEXT(name, query)                                                              \
  static inline nvmlReturn_t name(nvmlDevice_t device, char *result, unsigned size) {              \
    char text[256] = "";                                                                           \
    CU2HIP_NVML_BEGIN(1);                                                                          \
    CU2HIP_NVML_ASK(query(index, text, sizeof text - 1));                                          \
    return cu2hipDetailNvmlText(result, size, text);                                               \
  }
CU2HIP_NVML_TEXT(nvmlDeviceGetName, rsmi_dev_name_get)
CU2HIP_NVML_TEXT(nvmlDeviceGetSerial, rsmi_dev_serial_number_get)
CU2HIP_NVML_TEXT(nvmlDeviceGetVbiosVersion, rsmi_dev_vbios_version_get)
#undef CU2HIP_NVML_TEXT

static inline nvmlReturn_t nvmlDeviceGetCudaComputeCapability(nvmlDevice_t device, int *first,
                                                              int *second) {
  CU2HIP_NVML_BEGIN(first && second);
  *first = cu2hipComputeCapability() / 100;
  *second = cu2hipComputeCapability() % 100 / 10;
  return NVML_SUCCESS;
}

static inline nvmlReturn_t nvmlDeviceGetComputeMode(nvmlDevice_t device, nvmlComputeMode_t *mode) {
  CU2HIP_NVML_BEGIN(mode != NULL);
  *mode = NVML_COMPUTEMODE_DEFAULT;
  return NVML_SUCCESS;
}

/* What a device is doing. ROCm SMI counts in hertz, microwatts and thousandths of a degree. */

static inline nvmlReturn_t nvmlDeviceGetMemoryInfo(nvmlDevice_t device, nvmlMemory_t *memory) {
  uint64_t total = 0, used = 0;
  CU2HIP_NVML_BEGIN(memory != NULL);
  CU2HIP_NVML_ASK(rsmi_dev_memory_total_get(index, RSMI_MEM_TYPE_VRAM, &total));
  CU2HIP_NVML_ASK(rsmi_dev_memory_usage_get(index, RSMI_MEM_TYPE_VRAM, &used));
  memory->total = total;
  memory->used = used;
  memory->free = total - used;
  return NVML_SUCCESS;
}

static inline nvmlReturn_t nvmlDeviceGetMemoryInfo_v2(nvmlDevice_t device,
                                                      nvmlMemory_v2_t *memory) {
  nvmlMemory_t plain = {0, 0, 0};
  CU2HIP_NVML_TRY(nvmlDeviceGetMemoryInfo(device, memory ? &plain : NULL));
  memory->total = plain.total;
  memory->reserved = 0;
  memory->used = plain.used;
  memory->free = plain.free;
  return NVML_SUCCESS;
}

static inline nvmlReturn_t nvmlDeviceGetUtilizationRates(nvmlDevice_t device,
                                                         nvmlUtilization_t *rates) {
  CU2HIP_NVML_BEGIN(rates != NULL);
  /* A GPU that shares the CPU's memory has no figure for it. */
  if (rsmi_dev_memory_busy_percent_get(index, &rates->memory) != RSMI_STATUS_SUCCESS)
    rates->memory = 0;
  return cu2hipDetailNvmlStatus(rsmi_dev_busy_percent_get(index, &rates->gpu));
}

static inline nvmlReturn_t cu2hipDetailNvmlClock(nvmlDevice_t device, nvmlClockType_t type,
                                                 int isMost, unsigned *clock) {
  rsmi_frequencies_t steps;
  uint32_t step;
  CU2HIP_NVML_BEGIN(clock && type < NVML_CLOCK_COUNT);
  if (type == NVML_CLOCK_VIDEO)
    return NVML_ERROR_NOT_SUPPORTED;
  CU2HIP_NVML_ASK(rsmi_dev_gpu_clk_freq_get(
      index, type == NVML_CLOCK_MEM ? RSMI_CLK_TYPE_MEM : RSMI_CLK_TYPE_SYS, &steps));
  step = isMost ? steps.num_supported - 1 : steps.current;
  if (step >= steps.num_supported)
    return NVML_ERROR_NOT_SUPPORTED;
  *clock = (unsigned)(steps.frequency[step] / 1000000);
  return NVML_SUCCESS;
}

static inline nvmlReturn_t nvmlDeviceGetClockInfo(nvmlDevice_t device, nvmlClockType_t type,
                                                  unsigned *clock) {
  return cu2hipDetailNvmlClock(device, type, 0, clock);
}

static inline nvmlReturn_t nvmlDeviceGetMaxClockInfo(nvmlDevice_t device, nvmlClockType_t type,
                                                     unsigned *clock) {
  return cu2hipDetailNvmlClock(device, type, 1, clock);
}

static inline nvmlReturn_t nvmlDeviceGetClock(nvmlDevice_t device, nvmlClockType_t type,
                                              nvmlClockId_t id, unsigned *clock) {
  return id == NVML_CLOCK_ID_CURRENT ? nvmlDeviceGetClockInfo(device, type, clock)
                                     : NVML_ERROR_NOT_SUPPORTED;
}

static inline nvmlReturn_t nvmlDeviceGetPowerUsage(nvmlDevice_t device, unsigned *milliwatts) {
  uint64_t power = 0;
  RSMI_POWER_TYPE type;
  CU2HIP_NVML_BEGIN(milliwatts != NULL);
  CU2HIP_NVML_ASK(rsmi_dev_power_get(index, &power, &type));
  *milliwatts = (unsigned)(power / 1000);
  return NVML_SUCCESS;
}

static inline nvmlReturn_t nvmlDeviceGetPowerManagementLimit(nvmlDevice_t device,
                                                             unsigned *milliwatts) {
  uint64_t power = 0;
  CU2HIP_NVML_BEGIN(milliwatts != NULL);
  CU2HIP_NVML_ASK(rsmi_dev_power_cap_get(index, 0, &power));
  *milliwatts = (unsigned)(power / 1000);
  return NVML_SUCCESS;
}

static inline nvmlReturn_t
nvmlDeviceGetPowerManagementLimitConstraints(nvmlDevice_t device, unsigned *least, unsigned *most) {
  uint64_t low = 0, high = 0;
  CU2HIP_NVML_BEGIN(least && most);
  CU2HIP_NVML_ASK(rsmi_dev_power_cap_range_get(index, 0, &high, &low));
  *least = (unsigned)(low / 1000);
  *most = (unsigned)(high / 1000);
  return NVML_SUCCESS;
}

static inline nvmlReturn_t nvmlDeviceGetTotalEnergyConsumption(nvmlDevice_t device,
                                                               unsigned long long *millijoules) {
  uint64_t count = 0, time = 0;
  float microjoules = 0;
  CU2HIP_NVML_BEGIN(millijoules != NULL);
  CU2HIP_NVML_ASK(rsmi_dev_energy_count_get(index, &count, &microjoules, &time));
  *millijoules = (unsigned long long)((double)count * (double)microjoules / 1000);
  return NVML_SUCCESS;
}

/* Recent chips for data centres have no sensor at the edge. */
static inline nvmlReturn_t cu2hipDetailNvmlHeat(uint32_t index, rsmi_temperature_metric_t metric,
                                                unsigned *degrees) {
  int64_t heat = 0;
  if (rsmi_dev_temp_metric_get(index, RSMI_TEMP_TYPE_EDGE, metric, &heat) != RSMI_STATUS_SUCCESS)
    CU2HIP_NVML_ASK(rsmi_dev_temp_metric_get(index, RSMI_TEMP_TYPE_JUNCTION, metric, &heat));
  *degrees = heat < 0 ? 0 : (unsigned)(heat / 1000);
  return NVML_SUCCESS;
}

static inline nvmlReturn_t
nvmlDeviceGetTemperature(nvmlDevice_t device, nvmlTemperatureSensors_t sensor, unsigned *degrees) {
  CU2HIP_NVML_BEGIN(degrees && sensor == NVML_TEMPERATURE_GPU);
  return cu2hipDetailNvmlHeat(index, RSMI_TEMP_CURRENT, degrees);
}

static inline nvmlReturn_t nvmlDeviceGetTemperatureThreshold(nvmlDevice_t device,
                                                             nvmlTemperatureThresholds_t limit,
                                                             unsigned *degrees) {
  CU2HIP_NVML_BEGIN(degrees != NULL);
  if (limit > NVML_TEMPERATURE_THRESHOLD_SLOWDOWN)
    return NVML_ERROR_NOT_SUPPORTED;
  return cu2hipDetailNvmlHeat(index,
                              limit == NVML_TEMPERATURE_THRESHOLD_SHUTDOWN ? RSMI_TEMP_EMERGENCY
                                                                           : RSMI_TEMP_CRITICAL,
                              degrees);
}

static inline nvmlReturn_t nvmlDeviceGetFanSpeed(nvmlDevice_t device, unsigned *percent) {
  int64_t speed = 0;
  uint64_t most = 0;
  CU2HIP_NVML_BEGIN(percent != NULL);
  CU2HIP_NVML_ASK(rsmi_dev_fan_speed_get(index, 0, &speed));
  CU2HIP_NVML_ASK(rsmi_dev_fan_speed_max_get(index, 0, &most));
  *percent = most ? (unsigned)((uint64_t)speed * 100 / most) : 0;
  return NVML_SUCCESS;
}

static inline int cu2hipDetailNvmlUses(uint32_t process, uint32_t index) {
  uint32_t devices[256], count = 256;
  if (rsmi_compute_process_gpus_get(process, devices, &count) != RSMI_STATUS_SUCCESS)
    return 0;
  while (count != 0 && devices[count - 1] != index)
    --count;
  return count != 0;
}

static inline nvmlReturn_t nvmlDeviceGetComputeRunningProcesses(nvmlDevice_t device,
                                                                unsigned *count,
                                                                nvmlProcessInfo_t *processes) {
  uint32_t total = 0, one, found = 0, room;
  rsmi_process_info_t *all, own;
  rsmi_status_t status;
  CU2HIP_NVML_BEGIN(count && (processes || *count == 0));
  CU2HIP_NVML_ASK(rsmi_compute_process_info_get(NULL, &total));
  /* More may start in between. */
  total += 64;
  if (!(all = (rsmi_process_info_t *)calloc(total, sizeof *all)))
    return NVML_ERROR_MEMORY;
  status = rsmi_compute_process_info_get(all, &total);
  room = *count;
  for (one = 0; status == RSMI_STATUS_SUCCESS && one < total; ++one)
    if (cu2hipDetailNvmlUses(all[one].process_id, index) && found++ < room) {
      nvmlProcessInfo_t *process = processes + found - 1;
      process->pid = all[one].process_id;
      process->usedGpuMemory =
          rsmi_compute_process_info_by_device_get(process->pid, index, &own) == RSMI_STATUS_SUCCESS
              ? own.vram_usage
              : ~0ull;
      process->gpuInstanceId = process->computeInstanceId = ~0u;
    }
  free(all);
  CU2HIP_NVML_ASK(status);
  *count = found;
  return found > room ? NVML_ERROR_INSUFFICIENT_SIZE : NVML_SUCCESS;
}

/* The processors that are near a device: those of its NUMA node, or all if it has none. */

static inline nvmlReturn_t nvmlDeviceGetCpuAffinity(nvmlDevice_t device, unsigned words,
                                                    unsigned long *set) {
  const unsigned long bits = 8 * sizeof *set;
  unsigned long first, last;
  int32_t node = -1;
  char path[64] = "/sys/devices/system/cpu/online";
  FILE *list;
  CU2HIP_NVML_BEGIN(words != 0 && set);
  if (rsmi_topo_numa_affinity_get(index, &node) == RSMI_STATUS_SUCCESS && node >= 0)
    snprintf(path, sizeof path, "/sys/devices/system/node/node%d/cpulist", node);
  if (!(list = fopen(path, "r")))
    return NVML_ERROR_NOT_SUPPORTED;
  memset(set, 0, words * sizeof *set);
  for (; fscanf(list, "%lu", &first) == 1; (void)getc(list)) {
    if (fscanf(list, "-%lu", &last) != 1)
      last = first;
    for (; first <= last && first / bits < words; ++first)
      set[first / bits] |= 1ul << first % bits;
  }
  fclose(list);
  return NVML_SUCCESS;
}

static inline nvmlReturn_t nvmlDeviceGetCpuAffinityWithinScope(nvmlDevice_t device, unsigned words,
                                                               unsigned long *set,
                                                               nvmlAffinityScope_t scope) {
  return scope == NVML_AFFINITY_SCOPE_NODE ? nvmlDeviceGetCpuAffinity(device, words, set)
                                           : NVML_ERROR_NOT_SUPPORTED;
}

static inline nvmlReturn_t nvmlDeviceSetCpuAffinity(nvmlDevice_t device) {
  unsigned long set[128];
  CU2HIP_NVML_TRY(nvmlDeviceGetCpuAffinity(device, 128, set));
  return cu2hipDetailSetAffinity(0, sizeof set, set) == 0 ? NVML_SUCCESS : NVML_ERROR_UNKNOWN;
}

static inline nvmlReturn_t nvmlDeviceClearCpuAffinity(nvmlDevice_t device) {
  unsigned long set[128];
  CU2HIP_NVML_BEGIN(1);
  memset(set, 0xff, sizeof set);
  return cu2hipDetailSetAffinity(0, sizeof set, set) == 0 ? NVML_SUCCESS : NVML_ERROR_UNKNOWN;
}

/* What a lesser NVIDIA card lacks too. */

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"
#define CU2HIP_NVML_LACKS(name, ...)                                                               \
  static inline nvmlReturn_t name(__VA_ARGS__) {                                                   \
    CU2HIP_NVML_BEGIN(1);                                                                          \
    return NVML_ERROR_NOT_SUPPORTED;                                                               \
  }
CU2HIP_NVML_LACKS(nvmlDeviceGetPerformanceState, nvmlDevice_t device, nvmlPstates_t *state)
CU2HIP_NVML_LACKS(nvmlDeviceGetPowerState, nvmlDevice_t device, nvmlPstates_t *state)
CU2HIP_NVML_LACKS(nvmlDeviceGetPersistenceMode, nvmlDevice_t device, nvmlEnableState_t *mode)
CU2HIP_NVML_LACKS(nvmlDeviceSetPersistenceMode, nvmlDevice_t device, nvmlEnableState_t mode)
CU2HIP_NVML_LACKS(nvmlDeviceSetComputeMode, nvmlDevice_t device, nvmlComputeMode_t mode)
CU2HIP_NVML_LACKS(nvmlDeviceGetEccMode, nvmlDevice_t device, nvmlEnableState_t *current,
                  nvmlEnableState_t *pending)
CU2HIP_NVML_LACKS(nvmlDeviceGetTotalEccErrors, nvmlDevice_t device, nvmlMemoryErrorType_t type,
                  nvmlEccCounterType_t counter, unsigned long long *count)
CU2HIP_NVML_LACKS(nvmlDeviceGetMigMode, nvmlDevice_t device, unsigned *current, unsigned *pending)
CU2HIP_NVML_LACKS(nvmlDeviceGetNvLinkState, nvmlDevice_t device, unsigned link,
                  nvmlEnableState_t *state)
CU2HIP_NVML_LACKS(nvmlDeviceGetNvLinkVersion, nvmlDevice_t device, unsigned link, unsigned *version)
CU2HIP_NVML_LACKS(nvmlDeviceGetNvLinkCapability, nvmlDevice_t device, unsigned link,
                  nvmlNvLinkCapability_t capability, unsigned *result)
CU2HIP_NVML_LACKS(nvmlDeviceGetNvLinkRemotePciInfo, nvmlDevice_t device, unsigned link,
                  nvmlPciInfo_t *pci)
CU2HIP_NVML_LACKS(nvmlDeviceGetApplicationsClock, nvmlDevice_t device, nvmlClockType_t type,
                  unsigned *clock)
CU2HIP_NVML_LACKS(nvmlDeviceGetDefaultApplicationsClock, nvmlDevice_t device, nvmlClockType_t type,
                  unsigned *clock)
CU2HIP_NVML_LACKS(nvmlDeviceSetApplicationsClocks, nvmlDevice_t device, unsigned memory,
                  unsigned graphics)
CU2HIP_NVML_LACKS(nvmlDeviceResetApplicationsClocks, nvmlDevice_t device)
CU2HIP_NVML_LACKS(nvmlDeviceSetGpuLockedClocks, nvmlDevice_t device, unsigned least, unsigned most)
CU2HIP_NVML_LACKS(nvmlDeviceResetGpuLockedClocks, nvmlDevice_t device)
CU2HIP_NVML_LACKS(nvmlDeviceSetPowerManagementLimit, nvmlDevice_t device, unsigned limit)
CU2HIP_NVML_LACKS(nvmlDeviceGetSupportedMemoryClocks, nvmlDevice_t device, unsigned *count,
                  unsigned *clocks)
CU2HIP_NVML_LACKS(nvmlDeviceGetSupportedGraphicsClocks, nvmlDevice_t device, unsigned memory,
                  unsigned *count, unsigned *clocks)
CU2HIP_NVML_LACKS(nvmlDeviceGetCurrentClocksThrottleReasons, nvmlDevice_t device,
                  unsigned long long *reasons)
CU2HIP_NVML_LACKS(nvmlDeviceGetEncoderUtilization, nvmlDevice_t device, unsigned *use,
                  unsigned *period)
CU2HIP_NVML_LACKS(nvmlDeviceGetDecoderUtilization, nvmlDevice_t device, unsigned *use,
                  unsigned *period)
CU2HIP_NVML_LACKS(nvmlDeviceGetPcieThroughput, nvmlDevice_t device, nvmlPcieUtilCounter_t counter,
                  unsigned *value)
CU2HIP_NVML_LACKS(nvmlDeviceGetCurrPcieLinkGeneration, nvmlDevice_t device, unsigned *generation)
CU2HIP_NVML_LACKS(nvmlDeviceGetMaxPcieLinkGeneration, nvmlDevice_t device, unsigned *generation)
CU2HIP_NVML_LACKS(nvmlDeviceGetCurrPcieLinkWidth, nvmlDevice_t device, unsigned *width)
CU2HIP_NVML_LACKS(nvmlDeviceGetMaxPcieLinkWidth, nvmlDevice_t device, unsigned *width)
CU2HIP_NVML_LACKS(nvmlDeviceGetMinorNumber, nvmlDevice_t device, unsigned *number)
CU2HIP_NVML_LACKS(nvmlDeviceGetBoardPartNumber, nvmlDevice_t device, char *text, unsigned size)
CU2HIP_NVML_LACKS(nvmlDeviceGetDisplayActive, nvmlDevice_t device, nvmlEnableState_t *state)
CU2HIP_NVML_LACKS(nvmlDeviceGetDisplayMode, nvmlDevice_t device, nvmlEnableState_t *state)
CU2HIP_NVML_LACKS(nvmlDeviceGetTopologyCommonAncestor, nvmlDevice_t device, nvmlDevice_t other,
                  nvmlGpuTopologyLevel_t *level)
CU2HIP_NVML_LACKS(nvmlDeviceGetGraphicsRunningProcesses, nvmlDevice_t device, unsigned *count,
                  nvmlProcessInfo_t *processes)
#pragma GCC diagnostic pop

#undef CU2HIP_NVML_LACKS
#undef CU2HIP_NVML_BEGIN
#undef CU2HIP_NVML_ASK
#undef CU2HIP_NVML_TRY

#ifdef __cplusplus
}
#endif

#endif
