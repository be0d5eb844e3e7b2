// Streams and events, as PyTorch's core asks any device for them. A stream's id is HIP's handle.
#pragma once

#include <c10/core/impl/DeviceGuardImplInterface.h>
#include <hip/hip_runtime_api.h>

#include <array>
#include <atomic>
#include <bit>

namespace cu2hip {

inline const c10::Device gpu(c10::kCUDA, 0);
inline thread_local hipStream_t currentStream = nullptr;

inline void check(hipError_t status) {
  if (status == hipSuccess)
    return;
  // PyTorch reports an error once.
  std::ignore = hipGetLastError();
  TORCH_CHECK(false, "HIP error: ", hipGetErrorString(status));
}

inline hipStream_t handleOf(c10::Stream stream) { return std::bit_cast<hipStream_t>(stream.id()); }
inline c10::Stream streamOf(hipStream_t handle) {
  return c10::Stream(c10::Stream::UNSAFE, gpu, std::bit_cast<c10::StreamId>(handle));
}

/// As in PyTorch, they are handed out in turn, and do not wait for the default stream.
inline c10::Stream streamFromPool() {
  static const auto pool = [] {
    std::array<hipStream_t, 32> streams{};
    for (hipStream_t &stream : streams)
      check(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
    return streams;
  }();
  static std::atomic<size_t> turn = 0;
  return streamOf(pool[turn++ % pool.size()]);
}

struct Guard final : c10::impl::DeviceGuardImplInterface {
  using Device = c10::Device;
  using Stream = c10::Stream;

  c10::DeviceType type() const override { return c10::kCUDA; }
  c10::DeviceIndex deviceCount() const noexcept override { return 1; }
  Device getDevice() const override { return gpu; }
  void setDevice(Device device) const override {
    check(device.index() > 0 ? hipErrorInvalidDevice : hipSuccess);
  }
  void uncheckedSetDevice(Device) const noexcept override {}
  Device exchangeDevice(Device device) const override {
    setDevice(device);
    return gpu;
  }
  void synchronizeDevice(c10::DeviceIndex) const override { check(hipDeviceSynchronize()); }

  Stream getStream(Device) const override { return streamOf(currentStream); }
  Stream getDefaultStream(Device) const override { return streamOf(nullptr); }
  Stream getNewStream(Device, int) const override { return streamFromPool(); }
  Stream getStreamFromGlobalPool(Device, bool) const override { return streamFromPool(); }
  Stream exchangeStream(Stream stream) const override {
    return streamOf(std::exchange(currentStream, handleOf(stream)));
  }
  bool queryStream(const Stream &stream) const override {
    return hipStreamQuery(handleOf(stream)) == hipSuccess;
  }
  void synchronizeStream(const Stream &stream) const override {
    check(hipStreamSynchronize(handleOf(stream)));
  }

  void record(void **event, const Stream &stream, c10::DeviceIndex, c10::EventFlag) const override {
    if (!*event)
      check(hipEventCreate(reinterpret_cast<hipEvent_t *>(event)));
    check(hipEventRecord(eventOf(*event), handleOf(stream)));
  }
  // An event that was never recorded is null.
  void block(void *event, const Stream &stream) const override {
    if (event)
      check(hipStreamWaitEvent(handleOf(stream), eventOf(event), 0));
  }
  bool queryEvent(void *event) const override {
    return !event || hipEventQuery(eventOf(event)) == hipSuccess;
  }
  void synchronizeEvent(void *event) const override {
    if (event)
      check(hipEventSynchronize(eventOf(event)));
  }
  void destroyEvent(void *event, c10::DeviceIndex) const noexcept override {
    if (event)
      std::ignore = hipEventDestroy(eventOf(event));
  }
  double elapsedTime(void *start, void *end, c10::DeviceIndex) const override {
    float milliseconds = 0;
    check(hipEventElapsedTime(&milliseconds, eventOf(start), eventOf(end)));
    return milliseconds;
  }

private:
  static hipEvent_t eventOf(void *event) { return static_cast<hipEvent_t>(event); }
};
C10_REGISTER_GUARD_IMPL(CUDA, Guard);

} // namespace cu2hip
