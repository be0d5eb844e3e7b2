// Gives PyTorch for the CPU a device "cuda" whose memory and streams are the simulator's. It stands
// for libc10_hip and libtorch_hip. This is one unit, as PyTorch's headers take most of the time.

#include "cuda_layer.h"
#include "memory.h"
#include "operators.h"
#include "streams.h"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/detail/CUDAHooksInterface.h>

#include <sstream>

namespace at {

struct CUDAHooks final : CUDAHooksInterface {
  explicit CUDAHooks(CUDAHooksArgs) {}
  void init() const override {}
  bool hasCUDA() const override { return true; }
  bool hasROCM() const override { return true; }
  bool isBuilt() const override { return true; }
  bool isAvailable() const override { return true; }
  int getNumGPUs() const override { return 1; }
  DeviceIndex deviceCount() const override { return 1; }
  DeviceIndex current_device() const override { return 0; }
  DeviceIndex getCurrentDevice() const override { return 0; }
  bool hasPrimaryContext(DeviceIndex) const override { return true; }
  void deviceSynchronize(DeviceIndex) const override { cu2hip::check(hipDeviceSynchronize()); }
  Device getDeviceFromPtr(void *) const override { return cu2hip::gpu; }
  Allocator *getCUDADeviceAllocator() const override { return &cu2hip::deviceMemory; }
  Allocator *getPinnedMemoryAllocator() const override { return &cu2hip::pinnedMemory; }
  bool isPinnedPtr(const void *data) const override { return cu2hip::pinnedMemory.owns(data); }
  const Generator &getDefaultGenerator(DeviceIndex) const override {
    return detail::getDefaultCPUGenerator();
  }
  Generator getNewGenerator(DeviceIndex) const override { return detail::createCPUGenerator(); }
};
REGISTER_CUDA_HOOKS(CUDAHooks);

} // namespace at

// For the Python half.
extern "C" {

/// As JSON, with the names of torch.cuda.get_device_properties.
const char *cu2hipDescribeDevice() {
  static const std::string text = [] {
    const hipDeviceProp_t &device = *at::cuda::getCurrentDeviceProperties();
    std::ostringstream out;
    out << R"({"hip": ")" << HIP_VERSION_MAJOR << '.' << HIP_VERSION_MINOR << '.'
        << HIP_VERSION_PATCH << R"(", "name": ")" << device.name << R"(", "gcnArchName": ")"
        << device.gcnArchName << '"';
    auto add = [&](const char *name, size_t value) { out << ", \"" << name << "\": " << value; };
    add("major", device.major);
    add("minor", device.minor);
    add("total_memory", device.totalGlobalMem);
    add("multi_processor_count", device.multiProcessorCount);
    add("max_threads_per_multi_processor", device.maxThreadsPerMultiProcessor);
    add("shared_memory_per_block", device.sharedMemPerBlock);
    add("warp_size", device.warpSize);
    return out.str() + "}";
  }();
  return text.c_str();
}

void cu2hipSynchronize() { std::ignore = hipDeviceSynchronize(); }
size_t cu2hipAllocatedBytes() { return cu2hip::deviceMemory.allocated; }
size_t cu2hipPeakBytes() { return cu2hip::deviceMemory.peak; }
void cu2hipResetPeak() { cu2hip::deviceMemory.peak = cu2hip::deviceMemory.allocated; }
}
