// The functions of c10::cuda and at::cuda that extensions call. PyTorch's own declarations change
// between its versions, so they are not included, and each form that a version has is defined.
#pragma once

#include "memory.h"

#include <hipblas/hipblas.h>

namespace c10::cuda {

struct CUDAStream {
  hipStream_t stream() const;
  bool query() const;
  void synchronize() const;

  Stream generic;
};
hipStream_t CUDAStream::stream() const { return cu2hip::handleOf(generic); }
bool CUDAStream::query() const { return generic.query(); }
void CUDAStream::synchronize() const { generic.synchronize(); }

CUDAStream getCurrentCUDAStream(DeviceIndex) { return {cu2hip::streamOf(cu2hip::currentStream)}; }
CUDAStream getDefaultCUDAStream(DeviceIndex) { return {cu2hip::streamOf(nullptr)}; }
CUDAStream getStreamFromPool(bool, DeviceIndex) { return {cu2hip::streamFromPool()}; }
CUDAStream getStreamFromPool(int, DeviceIndex) { return {cu2hip::streamFromPool()}; }
CUDAStream getStreamFromExternal(hipStream_t handle, DeviceIndex) {
  return {cu2hip::streamOf(handle)};
}
void setCurrentCUDAStream(CUDAStream stream) { cu2hip::currentStream = stream.stream(); }

DeviceIndex device_count() noexcept { return 1; }
DeviceIndex current_device() { return 0; }
hipError_t GetDevice(DeviceIndex *device) {
  *device = 0;
  return hipSuccess;
}
hipError_t SetDevice(DeviceIndex device) { return hipSetDevice(device); }
hipError_t SetDevice(DeviceIndex device, bool) { return SetDevice(device); }
hipError_t MaybeSetDevice(DeviceIndex device) { return SetDevice(device); }
void set_device(DeviceIndex device) { cu2hip::check(SetDevice(device)); }
void set_device(DeviceIndex device, bool) { set_device(device); }
DeviceIndex ExchangeDevice(DeviceIndex device) {
  set_device(device);
  return 0;
}
DeviceIndex MaybeExchangeDevice(DeviceIndex device) { return ExchangeDevice(device); }
void device_synchronize() { cu2hip::check(hipDeviceSynchronize()); }
/// Called only in a mode that nothing here switches on.
void warn_or_error_on_sync() {}

namespace CUDACachingAllocator {

/// PyTorch's class adds dozens of virtual functions to `Allocator`, in an order that changes. This
/// has as many, and each says that it is missing.
template <int slots> struct Unmodelled : Unmodelled<slots - 1> {
  using Unmodelled<slots - 1>::missing;
  virtual void missing(std::integral_constant<int, slots>) {
    TORCH_CHECK_NOT_IMPLEMENTED(false,
                                "of PyTorch's caching allocator, the simulator has only allocate");
  }
};
template <> struct Unmodelled<0> : Allocator {
  DataPtr allocate(size_t size) override { return cu2hip::deviceMemory.allocate(size); }
  DeleterFnPtr raw_deleter() const override { return cu2hip::deviceMemory.raw_deleter(); }
  void copy_data(void *to, const void *from, size_t size) const override {
    cu2hip::copyBytes(to, from, size);
  }
  void missing();
};

std::atomic<Allocator *> allocator = new Unmodelled<96>;

} // namespace CUDACachingAllocator

/// It gathers the log of NVIDIA's driver.
struct CUDAErrorLogCapture {
  CUDAErrorLogCapture() noexcept;
};
CUDAErrorLogCapture::CUDAErrorLogCapture() noexcept = default;

void c10_cuda_check_implementation(int32_t status, const char *, const char *, int, bool) {
  cu2hip::check(static_cast<hipError_t>(status));
}
void c10_cuda_check_implementation(int32_t status, const char *, const char *, uint32_t, bool) {
  cu2hip::check(static_cast<hipError_t>(status));
}
void c10_cuda_check_implementation(int32_t status, const char *, const char *, uint32_t, bool,
                                   CUDAErrorLogCapture *) {
  cu2hip::check(static_cast<hipError_t>(status));
}

} // namespace c10::cuda

namespace at::cuda {

hipDeviceProp_t *getCurrentDeviceProperties() {
  static hipDeviceProp_t properties = [] {
    hipDeviceProp_t read;
    cu2hip::check(hipGetDeviceProperties(&read, 0));
    return read;
  }();
  return &properties;
}
hipDeviceProp_t *getDeviceProperties(c10::DeviceIndex) { return getCurrentDeviceProperties(); }
int warp_size() { return getCurrentDeviceProperties()->warpSize; }
c10::Allocator *getCUDADeviceAllocator() { return &cu2hip::deviceMemory; }

hipblasHandle_t getCurrentCUDABlasHandle() {
  thread_local hipblasHandle_t handle = nullptr;
  TORCH_CHECK(handle || hipblasCreate(&handle) == HIPBLAS_STATUS_SUCCESS);
  TORCH_CHECK(hipblasSetStream(handle, cu2hip::currentStream) == HIPBLAS_STATUS_SUCCESS);
  return handle;
}
hipblasHandle_t getCurrentCUDABlasHandle(bool) { return getCurrentCUDABlasHandle(); }

namespace blas {
const char *_cublasGetErrorEnum(hipblasStatus_t status) { return hipblasStatusToString(status); }
} // namespace blas

} // namespace at::cuda
