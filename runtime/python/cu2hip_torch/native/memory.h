// The memory of tensors. Each has an allocation of just its size, so the simulator sees an overrun.
#pragma once

#include "streams.h"

#include <c10/core/Allocator.h>

#include <map>
#include <mutex>

namespace cu2hip {

/// Goes through HIP, so that the simulator knows which bytes have been written.
inline void copyBytes(void *to, const void *from, size_t size) {
  check(hipMemcpyAsync(to, from, size, hipMemcpyDefault, currentStream));
  check(hipStreamSynchronize(currentStream));
}

template <bool isPinned> class Memory final : public c10::Allocator {
public:
  /// Tensors may outlive every destructor, so it has none.
  static Memory &instance() {
    static Memory &memory = *new Memory;
    return memory;
  }

  c10::DataPtr allocate(size_t size) override {
    void *data = nullptr;
    if (size != 0) {
      hipError_t status = isPinned ? hipHostMalloc(&data, size, 0) : hipMalloc(&data, size);
      if (status != hipSuccess)
        std::ignore = hipGetLastError();
      TORCH_CHECK_WITH(OutOfMemoryError, status == hipSuccess,
                       "the simulated device cannot allocate ", size, " bytes");
      std::scoped_lock lock(mutex);
      blocks[data] = size;
      peak = std::max(peak, allocated += size);
    }
    return {data, data, release, isPinned ? c10::Device(c10::kCPU) : gpu};
  }
  c10::DeleterFnPtr raw_deleter() const override { return release; }
  void copy_data(void *to, const void *from, size_t size) const override {
    copyBytes(to, from, size);
  }

  bool owns(const void *data) {
    std::scoped_lock lock(mutex);
    auto after = blocks.upper_bound(data);
    return after != blocks.begin() &&
           data < static_cast<const char *>(std::prev(after)->first) + std::prev(after)->second;
  }

  /// A tensor that Python still holds at its end is no leak of the extension's.
  void releaseAll() {
    while (!blocks.empty())
      release(blocks.begin()->first);
  }

  size_t allocated = 0;
  size_t peak = 0;

private:
  static void release(void *data) {
    Memory &memory = instance();
    std::unique_lock lock(memory.mutex);
    auto block = memory.blocks.extract(data);
    if (!block)
      return;
    memory.allocated -= block.mapped();
    lock.unlock();
    std::ignore = isPinned ? hipHostFree(data) : hipFree(data);
  }

  std::mutex mutex;
  std::map<void *, size_t, std::less<>> blocks;
};

inline auto &deviceMemory = Memory<false>::instance();
inline auto &pinnedMemory = Memory<true>::instance();

/// Before the simulator looks for leaks, and while HIP still works.
inline const int releasesAtExit = std::atexit([] {
  deviceMemory.releaseAll();
  pinnedMemory.releaseAll();
});

} // namespace cu2hip
