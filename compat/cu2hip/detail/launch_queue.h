// The queue of the launches that kernels make, and the host code that runs them. A launch of a
// parent waits for it, and then runs its children one after another, each with its own descendants.
// That order is one that streams and events allow, so they need no state.
#pragma once

#include "../device_limits.h"
#include "state/program_wide.h"

#include <hip/hip_runtime.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <map>
#include <mutex>
#include <set>
#include <vector>

namespace cu2hip {
namespace nested {

using Key = unsigned long long;

/// FNV-1a, of the text up to its end or of `length` characters.
constexpr Key hash(const char *text, size_t length = ~size_t(0), Key key = 0xcbf29ce484222325) {
  for (; length != 0 && *text; --length)
    key = (key ^ static_cast<unsigned char>(*text++)) * 0x100000001b3;
  return key;
}

/// The arguments follow it.
struct Record {
  Key site;
  unsigned grid[3], block[3], sharedBytes, size, isTail, unused;
};

/// The records follow it.
struct Queue {
  unsigned long long used, capacity;
  /// A thread's last error, under its number. Two threads that fail may share a slot.
  unsigned long long errors[254];
};

/// Null unless the host is ready to run children.
template <class = void> __device__ Queue *activeQueue;

class Host {
public:
  using Start = void (*)(const Record &, const void *arguments, hipStream_t);

  static Host &get() {
    static Host &host = *new Host;
    return host;
  }

  /// `parent` is the hash of the name of the kernel that has the site. Any kernel may reach a site
  /// whose `nameLength` is 0.
  bool add(Key site, Start start, Key parent, size_t nameLength) {
    std::lock_guard<std::mutex> lock(tables);
    starts[site] = start;
    parents.emplace(parent, nameLength);
    verdicts.clear();
    return true;
  }

  hipError_t launch(const void *kernel, dim3 grid, dim3 block, void **arguments, size_t sharedBytes,
                    hipStream_t stream) {
    const auto start = [&] {
      return hipExtLaunchKernel(kernel, grid, block, arguments, sharedBytes, stream, nullptr,
                                nullptr, 0);
    };
    // A graph would run without the host. A kernel in it that does launch one stops, and says why.
    hipStreamCaptureStatus capture = hipStreamCaptureStatusNone;
    const bool waits = isParent(kernel, stream) &&
                       hipStreamIsCapturing(stream, &capture) == hipSuccess &&
                       capture == hipStreamCaptureStatusNone;
    if (Family *family = currentFamily()) {
      family->status = start();
      return waits && family->status == hipSuccess ? family->status = collect(*family, stream)
                                                   : family->status;
    }
    if (!waits)
      return start();

    std::lock_guard<std::mutex> lock(running);
    Family family;
    currentFamily() = &family;
    if ((family.status = open(family, stream)) == hipSuccess)
      (void)launch(kernel, grid, block, arguments, sharedBytes, stream);
    while (family.status == hipSuccess && !family.waiting.empty()) {
      const Child child = std::move(family.waiting.back());
      family.waiting.pop_back();
      startOf(child.record.site)(child.record, child.arguments.data(), stream);
    }
    currentFamily() = nullptr;
    const hipError_t closed = publish(nullptr, stream);
    if (family.queue)
      (void)hipFreeAsync(family.queue, stream);
    return family.status == hipSuccess ? closed : family.status;
  }

private:
  struct Child {
    Record record;
    std::vector<char> arguments;
  };
  /// A launch from the host, with all its descendants.
  struct Family {
    hipError_t status = hipSuccess;
    Queue *queue = nullptr, empty = {};
    /// The last is the next to run.
    std::vector<Child> waiting;
  };

  static Family *&currentFamily() {
    static thread_local Family *family = nullptr;
    return family;
  }

  [[noreturn]] static void stop(const char *cause) {
    std::fprintf(stderr, "cu2hip: %s\n", cause);
    std::abort();
  }

  Start startOf(Key site) {
    std::lock_guard<std::mutex> lock(tables);
    if (starts.count(site) == 0)
      stop("a kernel made a launch that the host's compile did not see; move it out of #if "
           "__CUDA_ARCH__");
    return starts[site];
  }

  /// A mangled name holds the plain one. A false match costs only a wait.
  bool isParent(const void *kernel, hipStream_t stream) {
    std::lock_guard<std::mutex> lock(tables);
    if (parents.empty() || verdicts.count(kernel))
      return !parents.empty() && verdicts[kernel];
    const char *name = hipKernelNameRefByPtr(kernel, stream);
    bool isFound = !name;
    for (; !isFound && *name; ++name)
      for (const auto &parent : parents)
        isFound |= parent.second == 0 || hash(name, parent.second) == parent.first;
    return verdicts[kernel] = isFound;
  }

  static hipError_t copy(void *to, const void *from, size_t bytes, hipStream_t stream) {
    const hipError_t status = hipMemcpyAsync(to, from, bytes, hipMemcpyDefault, stream);
    return status == hipSuccess ? hipStreamSynchronize(stream) : status;
  }

  static hipError_t publish(Queue *queue, hipStream_t stream) {
    void *address = nullptr;
    const hipError_t status =
        hipGetSymbolAddress(&address, static_cast<const void *>(&activeQueue<>));
    return status == hipSuccess ? copy(address, &queue, sizeof(Queue *), stream) : status;
  }

  /// Children stay in the queue until their parent has ended, so it is far larger than CUDA's.
  static hipError_t open(Family &family, hipStream_t stream) {
    family.empty.capacity =
        std::max<size_t>(size_t(32) << 20, cu2hipDetailProgramLimits.pendingLaunches * 1024);
    hipError_t status = hipMallocAsync(reinterpret_cast<void **>(&family.queue),
                                       sizeof(Queue) + family.empty.capacity, stream);
    if (status == hipSuccess)
      status = copy(family.queue, &family.empty, sizeof(Queue), stream);
    return status == hipSuccess ? publish(family.queue, stream) : status;
  }

  /// Waits for a parent, and puts its children before all that wait, with its tail launches last.
  static hipError_t collect(Family &family, hipStream_t stream) {
    Queue head;
    hipError_t status = copy(&head, family.queue, sizeof head, stream);
    if (status != hipSuccess || std::memcmp(&head, &family.empty, sizeof head) == 0)
      return status;
    if (head.used > head.capacity)
      stop("a kernel made too many launches; raise cudaLimitDevRuntimePendingLaunchCount");
    std::vector<char> bytes(head.used);
    std::vector<Child> children;
    status = copy(bytes.data(), family.queue + 1, bytes.size(), stream);
    for (size_t at = 0; status == hipSuccess && at < bytes.size();
         at += children.back().record.size) {
      Record record;
      std::memcpy(&record, &bytes[at], sizeof record);
      children.push_back(
          {record, {bytes.data() + at + sizeof record, bytes.data() + at + record.size}});
    }
    std::stable_partition(children.begin(), children.end(),
                          [](const Child &child) { return !child.record.isTail; });
    std::move(children.rbegin(), children.rend(), std::back_inserter(family.waiting));
    return status == hipSuccess ? copy(family.queue, &family.empty, sizeof(Queue), stream) : status;
  }

  std::mutex tables, running;
  std::map<Key, Start> starts;
  std::set<std::pair<Key, size_t>> parents;
  std::map<const void *, bool> verdicts;
};

} // namespace nested
} // namespace cu2hip

// Chevrons call these, in whichever file they are. The linker prefers them to the shared library's.
#ifndef __HIP_DEVICE_COMPILE__
#pragma push_macro("hipLaunchKernel")
#undef hipLaunchKernel
// NOLINTBEGIN(misc-definitions-in-headers)
extern "C" CU2HIP_PROGRAM_WIDE_FUNCTION hipError_t hipLaunchKernel(const void *kernel, dim3 grid,
                                                                   dim3 block, void **arguments,
                                                                   size_t sharedBytes,
                                                                   hipStream_t stream) {
  return cu2hip::nested::Host::get().launch(kernel, grid, block, arguments, sharedBytes, stream);
}
extern "C" CU2HIP_PROGRAM_WIDE_FUNCTION hipError_t hipLaunchKernel_spt(const void *kernel,
                                                                       dim3 grid, dim3 block,
                                                                       void **arguments,
                                                                       size_t sharedBytes,
                                                                       hipStream_t stream) {
  return hipLaunchKernel(kernel, grid, block, arguments, sharedBytes,
                         stream ? stream : hipStreamPerThread);
}
// NOLINTEND(misc-definitions-in-headers)
#pragma pop_macro("hipLaunchKernel")
#endif
