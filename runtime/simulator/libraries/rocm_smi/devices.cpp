// ROCm SMI's view of the simulated devices. They have no sensors, so those queries fail as they do
// in a virtual machine. Its order is the reverse of HIP's, since the two need not agree.
#include "../library.h"

#include <rocm_smi/rocm_smi.h>

#include <cstdio>
#include <unistd.h>

namespace cu2hip::sim::smi {
namespace {

uint32_t deviceCount() {
  int count = 0;
  (void)hipGetDeviceCount(&count);
  return count;
}

struct Device : hipDeviceProp_t {
  size_t used = 0;
};

template <typename Result, typename Answer>
rsmi_status_t answer(uint32_t index, Result *result, Answer write) {
  if (index >= deviceCount() || !result)
    return RSMI_STATUS_INVALID_ARGS;
  Device device{};
  int current = 0;
  int number = static_cast<int>(deviceCount() - 1 - index);
  size_t free = 0;
  size_t total = 0;
  if (hipGetDeviceProperties(&device, number) != hipSuccess ||
      hipGetDevice(&current) != hipSuccess || hipSetDevice(number) != hipSuccess ||
      hipMemGetInfo(&free, &total) != hipSuccess || hipSetDevice(current) != hipSuccess)
    return RSMI_STATUS_UNKNOWN_ERROR;
  device.used = total - free;
  write(device);
  return RSMI_STATUS_SUCCESS;
}

/// A list is cut to the room in `count`, and no list asks for the count alone.
template <typename Item, typename Make>
rsmi_status_t list(Item *items, uint32_t *count, uint32_t total, Make make) {
  if (!count)
    return RSMI_STATUS_INVALID_ARGS;
  for (uint32_t index = 0; items && index < std::min(total, *count); ++index)
    items[index] = make(index);
  if (items && total > *count)
    return RSMI_STATUS_INSUFFICIENT_SIZE;
  *count = total;
  return RSMI_STATUS_SUCCESS;
}

} // namespace

extern "C" {

rsmi_status_t rsmi_init(uint64_t) { return RSMI_STATUS_SUCCESS; }
rsmi_status_t rsmi_shut_down() { return RSMI_STATUS_SUCCESS; }

rsmi_status_t rsmi_num_monitor_devices(uint32_t *count) {
  return answer(0, count, [&](const Device &) { *count = deviceCount(); });
}
rsmi_status_t rsmi_version_str_get(rsmi_sw_component_t, char *text, uint32_t size) {
  return answer(0, text, [&](const Device &) {
    std::snprintf(text, size, "%d.%d.0", HIP_VERSION_MAJOR, HIP_VERSION_MINOR);
  });
}
rsmi_status_t rsmi_dev_name_get(uint32_t index, char *text, size_t size) {
  return answer(index, text,
                [&](const Device &device) { std::snprintf(text, size, "%s", device.name); });
}
rsmi_status_t rsmi_dev_vendor_id_get(uint32_t index, uint16_t *id) {
  constexpr uint16_t amd = 0x1002;
  return answer(index, id, [&](const Device &) { *id = amd; });
}
rsmi_status_t rsmi_dev_pci_id_get(uint32_t index, uint64_t *id) {
  return answer(index, id, [&](const Device &device) {
    *id = device.pciBusID << 8 | device.pciDeviceID << 3;
  });
}
rsmi_status_t rsmi_dev_memory_total_get(uint32_t index, rsmi_memory_type_t, uint64_t *bytes) {
  return answer(index, bytes, [&](const Device &device) { *bytes = device.totalGlobalMem; });
}
rsmi_status_t rsmi_dev_memory_usage_get(uint32_t index, rsmi_memory_type_t, uint64_t *bytes) {
  return answer(index, bytes, [&](const Device &device) { *bytes = device.used; });
}
/// Work has ended by the time that anyone asks.
rsmi_status_t rsmi_dev_busy_percent_get(uint32_t index, uint32_t *percent) {
  return answer(index, percent, [&](const Device &) { *percent = 0; });
}
rsmi_status_t rsmi_dev_gpu_clk_freq_get(uint32_t index, rsmi_clk_type_t type,
                                        rsmi_frequencies_t *steps) {
  return answer(index, steps, [&](const Device &device) {
    *steps = {};
    steps->num_supported = 1;
    steps->frequency[0] =
        1000ULL * (type == RSMI_CLK_TYPE_MEM ? device.memoryClockRate : device.clockRate);
  });
}

rsmi_status_t rsmi_compute_process_info_get(rsmi_process_info_t *processes, uint32_t *count) {
  return list(processes, count, 1, [](uint32_t) {
    rsmi_process_info_t process{};
    process.process_id = getpid();
    return process;
  });
}
rsmi_status_t rsmi_compute_process_gpus_get(uint32_t, uint32_t *indices, uint32_t *count) {
  return list(indices, count, deviceCount(), [](uint32_t index) { return index; });
}
rsmi_status_t rsmi_compute_process_info_by_device_get(uint32_t id, uint32_t index,
                                                      rsmi_process_info_t *process) {
  return answer(index, process, [&](const Device &device) {
    *process = {};
    process->process_id = id;
    process->vram_usage = device.used;
  });
}

rsmi_status_t rsmi_dev_id_get(uint32_t, uint16_t *) { return RSMI_STATUS_NOT_SUPPORTED; }
rsmi_status_t rsmi_dev_subsystem_id_get(uint32_t, uint16_t *) { return RSMI_STATUS_NOT_SUPPORTED; }
rsmi_status_t rsmi_dev_subsystem_vendor_id_get(uint32_t, uint16_t *) {
  return RSMI_STATUS_NOT_SUPPORTED;
}
rsmi_status_t rsmi_dev_unique_id_get(uint32_t, uint64_t *) { return RSMI_STATUS_NOT_SUPPORTED; }
rsmi_status_t rsmi_dev_serial_number_get(uint32_t, char *, uint32_t) {
  return RSMI_STATUS_NOT_SUPPORTED;
}
rsmi_status_t rsmi_dev_vbios_version_get(uint32_t, char *, uint32_t) {
  return RSMI_STATUS_NOT_SUPPORTED;
}
rsmi_status_t rsmi_dev_memory_busy_percent_get(uint32_t, uint32_t *) {
  return RSMI_STATUS_NOT_SUPPORTED;
}
rsmi_status_t rsmi_dev_power_get(uint32_t, uint64_t *, RSMI_POWER_TYPE *) {
  return RSMI_STATUS_NOT_SUPPORTED;
}
rsmi_status_t rsmi_dev_power_cap_get(uint32_t, uint32_t, uint64_t *) {
  return RSMI_STATUS_NOT_SUPPORTED;
}
rsmi_status_t rsmi_dev_power_cap_range_get(uint32_t, uint32_t, uint64_t *, uint64_t *) {
  return RSMI_STATUS_NOT_SUPPORTED;
}
rsmi_status_t rsmi_dev_energy_count_get(uint32_t, uint64_t *, float *, uint64_t *) {
  return RSMI_STATUS_NOT_SUPPORTED;
}
rsmi_status_t rsmi_dev_temp_metric_get(uint32_t, uint32_t, rsmi_temperature_metric_t, int64_t *) {
  return RSMI_STATUS_NOT_SUPPORTED;
}
rsmi_status_t rsmi_dev_fan_speed_get(uint32_t, uint32_t, int64_t *) {
  return RSMI_STATUS_NOT_SUPPORTED;
}
rsmi_status_t rsmi_dev_fan_speed_max_get(uint32_t, uint32_t, uint64_t *) {
  return RSMI_STATUS_NOT_SUPPORTED;
}
rsmi_status_t rsmi_topo_numa_affinity_get(uint32_t, int32_t *) { return RSMI_STATUS_NOT_SUPPORTED; }

} // extern "C"
} // namespace cu2hip::sim::smi
