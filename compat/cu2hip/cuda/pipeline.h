// cuda::pipeline. Copies are complete when they are issued, so a thread's own pipeline has nothing
// to do, and a group's only hands stages between producers and consumers.
#pragma once

#if defined(__NVCC__)
#include <cuda/pipeline>

#else
#include "barrier.h"

namespace cuda {

enum class pipeline_role { producer, consumer };

namespace cu2hip_detail {

template <thread_scope scope> struct Stage {
  barrier<scope> produced, consumed;
};

/// A place in a ring of stages.
struct Cursor {
  unsigned index = 0;
  bool isOddLap = false;

  CU2HIP_HOST_DEVICE void advance(unsigned count) {
    index = index + 1 == count ? 0 : index + 1;
    isOddLap ^= index == 0;
  }
};

} // namespace cu2hip_detail

template <thread_scope scope, uint8_t count> struct pipeline_shared_state {
  cu2hip_detail::Stage<scope> stages[count];
  atomic<unsigned, scope> users;
};

template <thread_scope scope> class pipeline {
public:
  template <class Group, uint8_t count>
  CU2HIP_HOST_DEVICE pipeline(const Group &group, pipeline_shared_state<scope, count> &shared,
                              size_t producers, size_t consumers)
      : stages(shared.stages), users(&shared.users), stageCount(count) {
    if (group.thread_rank() == 0) {
      for (auto &stage : shared.stages) {
        init(&stage.produced, ptrdiff_t(producers));
        init(&stage.consumed, ptrdiff_t(consumers));
      }
      users->store(unsigned(group.size()), memory_order_relaxed);
    }
    group.sync();
  }
  CU2HIP_HOST_DEVICE pipeline(pipeline &&other)
      : stages(other.stages), users(other.users), stageCount(other.stageCount), head(other.head),
        tail(other.tail) {
    other.users = nullptr;
  }
  CU2HIP_HOST_DEVICE ~pipeline() { quit(); }

  /// Waits for the consumers of the lap before. On the first lap that returns at once.
  CU2HIP_HOST_DEVICE void producer_acquire() {
    stages[head.index].consumed.wait_parity(!head.isOddLap);
  }
  CU2HIP_HOST_DEVICE void producer_commit() {
    stages[head.index].produced.arrive();
    head.advance(stageCount);
  }
  CU2HIP_HOST_DEVICE void consumer_wait() {
    stages[tail.index].produced.wait_parity(tail.isOddLap);
  }
  CU2HIP_HOST_DEVICE void consumer_release() {
    stages[tail.index].consumed.arrive();
    tail.advance(stageCount);
  }

  /// Whether the caller was the last to use the shared state.
  CU2HIP_HOST_DEVICE bool quit() {
    const bool isLast = users && users->fetch_sub(1, memory_order_acq_rel) == 1;
    users = nullptr;
    return isLast;
  }

private:
  cu2hip_detail::Stage<scope> *stages;
  atomic<unsigned, scope> *users;
  unsigned stageCount;
  cu2hip_detail::Cursor head, tail;
};

template <> class pipeline<thread_scope_thread> {
public:
  CU2HIP_HOST_DEVICE void producer_acquire() {}
  CU2HIP_HOST_DEVICE void producer_commit() {}
  CU2HIP_HOST_DEVICE void consumer_wait() {}
  CU2HIP_HOST_DEVICE void consumer_release() {}
  CU2HIP_HOST_DEVICE bool quit() { return true; }
};

CU2HIP_HOST_DEVICE inline pipeline<thread_scope_thread> make_pipeline() { return {}; }

template <class Group, thread_scope scope, uint8_t count>
CU2HIP_HOST_DEVICE pipeline<scope> make_pipeline(const Group &group,
                                                 pipeline_shared_state<scope, count> *shared) {
  return {group, *shared, group.size(), group.size()};
}

template <class Group, thread_scope scope, uint8_t count>
CU2HIP_HOST_DEVICE pipeline<scope>
make_pipeline(const Group &group, pipeline_shared_state<scope, count> *shared, size_t producers) {
  return {group, *shared, producers, group.size() - producers};
}

template <class Group, thread_scope scope, uint8_t count>
CU2HIP_HOST_DEVICE pipeline<scope>
make_pipeline(const Group &group, pipeline_shared_state<scope, count> *shared, pipeline_role role) {
  if (group.thread_rank() == 0)
    shared->users.store(0, memory_order_relaxed);
  group.sync();
  if (role == pipeline_role::producer)
    shared->users.fetch_add(1, memory_order_relaxed);
  group.sync();
  // Only the first thread's count is used, and it reads it before it reuses the word.
  return ::cuda::make_pipeline(group, shared, size_t(shared->users.load(memory_order_relaxed)));
}

template <uint8_t prior>
CU2HIP_HOST_DEVICE void pipeline_consumer_wait_prior(pipeline<thread_scope_thread> &) {}

template <thread_scope scope>
CU2HIP_HOST_DEVICE void pipeline_producer_commit(pipeline<thread_scope_thread> &,
                                                 barrier<scope> &) {}

} // namespace cuda
#endif
