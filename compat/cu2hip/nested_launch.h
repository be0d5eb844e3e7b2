// Launches from kernels, with the meaning that they have since CUDA 12.
//
//   child<<<grid, block>>>(x)      becomes      CU2HIP_LAUNCH(child)(grid, block)(x)
//
// The kernel queues the launch, and the host makes it when the kernel has ended.
#pragma once

#include "device_runtime.h"

#if defined(__NVCC__)
#define CU2HIP_LAUNCH(...) __VA_ARGS__ CU2HIP_DETAIL_CHEVRONS
#define CU2HIP_LAUNCH_FROM_FUNCTION CU2HIP_LAUNCH
#define CU2HIP_DETAIL_CHEVRONS(...) <<<__VA_ARGS__>>>

#elif defined(__HIP__)
#include "detail/launch_queue.h"

/// In a kernel's own body, and in any other device code. The host runs the lambda, and so it is the
/// host's compile that resolves overloads and converts the arguments.
#define CU2HIP_LAUNCH(...) CU2HIP_DETAIL_LAUNCH(sizeof __func__ - 1, __VA_ARGS__)
#define CU2HIP_LAUNCH_FROM_FUNCTION(...) CU2HIP_DETAIL_LAUNCH(0, __VA_ARGS__)
#define CU2HIP_DETAIL_LAUNCH(nameLength, ...)                                                      \
  cu2hip::nested::site<cu2hip::nested::hash(__PRETTY_FUNCTION__, ~size_t(0),                       \
                                            cu2hip::nested::hash(#__VA_ARGS__)),                   \
                       cu2hip::nested::hash(__func__), nameLength>(                                \
      [] __host__(dim3 cu2hipGrid, dim3 cu2hipBlock, size_t cu2hipBytes, hipStream_t cu2hipStream, \
                  auto &...cu2hipArguments) {                                                      \
        __VA_ARGS__<<<cu2hipGrid, cu2hipBlock, cu2hipBytes, cu2hipStream>>>(cu2hipArguments...);   \
      })

namespace cu2hip {
namespace nested {

template <class... Ts> struct Arguments {
  template <class F, class... Done> void apply(F &function, Done &...done) { function(done...); }
};
template <class T, class... Ts> struct Arguments<T, Ts...> {
  template <class F, class... Done> void apply(F &function, Done &...done) {
    rest.apply(function, done..., first);
  }
  __device__ Arguments(const T &first, const Ts &...rest) : first(first), rest{rest...} {}

  T first;
  Arguments<Ts...> rest;
};

/// Each instance makes itself known to the host before `main`.
template <Key place, Key parent, size_t nameLength, class Launcher, class... Ts> struct Call {
  /// The lambda's name has its file, line and column.
  static constexpr Key key() { return hash(__PRETTY_FUNCTION__); }

  static void start(const Record &record, const void *bytes, hipStream_t stream) {
    // Neither can be constructed here, and the lambda has no state.
    alignas(Arguments<Ts...>) char arguments[sizeof(Arguments<Ts...>)],
        nothing[sizeof(Launcher)] = {};
    std::memcpy(arguments, bytes, sizeof arguments);
    const auto launch = [&](auto &...values) {
      (*reinterpret_cast<Launcher *>(nothing))(
          dim3(record.grid[0], record.grid[1], record.grid[2]),
          dim3(record.block[0], record.block[1], record.block[2]), record.sharedBytes, stream,
          values...);
    };
    reinterpret_cast<Arguments<Ts...> *>(arguments)->apply(launch);
  }

  static const bool isKnown;
  /// Device code cannot name the variable, but it can ask for this function's type.
  static auto instantiate() { return isKnown; }
};
template <Key place, Key parent, size_t nameLength, class Launcher, class... Ts>
const bool Call<place, parent, nameLength, Launcher, Ts...>::isKnown =
    Host::get().add(key(), &start, parent, nameLength);

/// Null if no host waits for the kernel.
__device__ inline unsigned long long *errorSlot(unsigned long long &thread) {
  const unsigned long long block =
      (blockIdx.z * 1ULL * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  thread = block * 1024 + (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  Queue *queue = activeQueue<>;
  return queue ? queue->errors + thread % (sizeof queue->errors / sizeof *queue->errors) : nullptr;
}

__device__ inline hipError_t fail(hipError_t error) {
  unsigned long long thread = 0;
  if (unsigned long long *slot = errorSlot(thread))
    __atomic_store_n(slot, thread << 16 | error, __ATOMIC_RELAXED);
  return error;
}

template <Key place, Key parent, size_t nameLength, class Launcher> struct Launch {
  dim3 grid, block;
  size_t sharedBytes;
  hipStream_t stream;

  template <class... Ts> __device__ hipError_t operator()(Ts... values) const {
    using Site = Call<place, parent, nameLength, Launcher, Ts...>;
    constexpr Key key = Site::key();
    constexpr unsigned size = (sizeof(Record) + sizeof(Arguments<Ts...>) + 7) / 8 * 8;
    (void)sizeof(Site::instantiate());
    Queue *queue = activeQueue<>;
    if (!queue) {
      printf("cu2hip: a kernel that launches kernels must be started with <<<...>>> or "
             "cudaLaunchKernel, outside a graph\n");
      __builtin_trap();
    }
    const unsigned long long threads = 1ULL * block.x * block.y * block.z;
    if (threads == 0 || threads > 1024 || grid.x == 0 || grid.y == 0 || grid.z == 0)
      return fail(hipErrorInvalidConfiguration);
    const unsigned long long at = __atomic_fetch_add(&queue->used, size, __ATOMIC_RELAXED);
    if (at + size > queue->capacity)
      return fail(hipErrorLaunchOutOfResources);
    const Record record = {key,
                           {grid.x, grid.y, grid.z},
                           {block.x, block.y, block.z},
                           unsigned(sharedBytes),
                           size,
                           stream == cu2hipStreamTailLaunch,
                           0};
    const Arguments<Ts...> arguments{values...};
    char *const to = reinterpret_cast<char *>(queue + 1) + at;
    __builtin_memcpy(to, &record, sizeof record);
    __builtin_memcpy(to + sizeof record, static_cast<const void *>(&arguments), sizeof arguments);
    return hipSuccess;
  }
};

template <Key place, Key parent, size_t nameLength, class Launcher> struct Site {
  __device__ Launch<place, parent, nameLength, Launcher>
  operator()(dim3 grid, dim3 block, size_t sharedBytes = 0, hipStream_t stream = nullptr) const {
    return {grid, block, sharedBytes, stream};
  }
};

template <Key place, Key parent, size_t nameLength, class Launcher>
__device__ Site<place, parent, nameLength, Launcher> site(Launcher) {
  return {};
}

/// With no `from`, it fills.
template <class Byte>
__global__ void writeBytes(Byte *to, const Byte *from, Byte value, size_t count) {
  for (size_t at = blockIdx.x * size_t(blockDim.x) + threadIdx.x; at < count;
       at += size_t(gridDim.x) * blockDim.x)
    to[at] = from ? from[at] : value;
}

template <class Byte>
__device__ hipError_t write(void *to, const void *from, Byte value, size_t count,
                            hipStream_t stream) {
  const unsigned blocks = count < 1 << 18 ? unsigned(count / 256 + 1) : 1024;
  return CU2HIP_LAUNCH_FROM_FUNCTION(writeBytes<Byte>)(blocks, 256, 0, stream)(
      static_cast<Byte *>(to), static_cast<const Byte *>(from), value, count);
}

} // namespace nested

namespace device {

__device__ inline hipError_t peekAtLastError() {
  unsigned long long thread = 0, *slot = nested::errorSlot(thread);
  const unsigned long long entry = slot ? __atomic_load_n(slot, __ATOMIC_RELAXED) : 0;
  return entry >> 16 == thread ? hipError_t(entry & 0xffff) : hipSuccess;
}

__device__ inline hipError_t getLastError() {
  const hipError_t error = peekAtLastError();
  if (error != hipSuccess)
    (void)nested::fail(hipSuccess);
  return error;
}

template <class Byte = char>
__device__ hipError_t memcpyAsync(void *to, const void *from, size_t bytes, hipMemcpyKind,
                                  hipStream_t stream = nullptr) {
  return nested::write(to, from, Byte(), bytes, stream);
}

template <class Byte = char>
__device__ hipError_t memsetAsync(void *to, int value, size_t bytes, hipStream_t stream = nullptr) {
  return nested::write(to, nullptr, Byte(value), bytes, stream);
}

} // namespace device
} // namespace cu2hip
#endif
