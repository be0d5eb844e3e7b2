// What each kind of operation does when its stream comes to it.
#include "runtime.h"

#include <future>

namespace cu2hip::sim {
namespace {

/// Work that ends as soon as `isReady`, if that is given, lets it begin.
class PlainStep : public Step {
public:
  explicit PlainStep(std::function<hipError_t()> work, std::function<bool()> isReady = nullptr)
      : work(std::move(work)), isReady(std::move(isReady)) {}

  Progress advance() override {
    if (isReady && !isReady())
      return Progress::Stuck;
    result = work();
    return Progress::Ended;
  }

private:
  std::function<hipError_t()> work;
  std::function<bool()> isReady;
};

class KernelStep : public Step {
public:
  explicit KernelStep(const Launch &launch) : dispatch(runtime().machine, launch) {}

  Progress advance() override {
    checks::Running running(dispatch.launch);
    progress = dispatch.run();
    return progress;
  }
  void reportStall() override {
    if (progress == Progress::Stuck)
      dispatch.reportStall();
  }

private:
  Dispatch dispatch;
  Progress progress = Progress::Working;
};

/// It runs on a thread of its own, as in HIP, so it may wait for the one that submitted it.
class HostStep : public Step {
public:
  explicit HostStep(std::function<void()> function) : function(std::move(function)) {}

  Progress advance() override {
    std::chrono::milliseconds patience(0);
    if (!end.valid()) {
      // It may tell any thread that the work before it has ended.
      checks::hostAwaits(checks::InStream::current().clock);
      end = std::async(std::launch::async, function);
      patience = std::chrono::milliseconds(200);
    }
    return end.wait_for(patience) == std::future_status::ready ? Progress::Ended
                                                               : Progress::Working;
  }

private:
  std::function<void()> function;
  std::future<void> end;
};

struct Starter {
  ihipStream_t &stream;
  bool isInGraph = false;

  template <typename Kind, typename... Arguments> hipError_t add(Arguments &&...arguments) const {
    return enqueue(stream, std::make_unique<Kind>(std::forward<Arguments>(arguments)...));
  }

  hipError_t operator()(const KernelCall &call) const { return add<KernelStep>(call.launch); }
  hipError_t operator()(const HostCall &call) const { return add<HostStep>(call.run); }
  hipError_t operator()(const hipMemsetParams &fill) const {
    return add<PlainStep>([=] { return perform(fill); });
  }
  hipError_t operator()(const LibraryCall &call) const {
    return add<PlainStep>([=] { return perform(call); });
  }
  hipError_t operator()(const Copy &copy) const {
    CU2HIP_TRY(add<PlainStep>([=] { return perform(copy); }));
    if (blocksTheHost(copy) && !isInGraph)
      awaitStream(stream);
    return hipSuccess;
  }
  hipError_t operator()(MemoryOperations operations) const {
    for (const hipStreamBatchMemOpParams &operation : operations.list) {
      std::unique_ptr<Step> step;
      CU2HIP_TRY(makeStep(operation, step));
      CU2HIP_TRY(enqueue(stream, std::move(step)));
    }
    return hipSuccess;
  }
  hipError_t operator()(const ChildGraph &child) const {
    for (const hipGraphNode *node : child.graph->schedule())
      if (node->enabled)
        CU2HIP_TRY(std::visit(Starter{stream, /*isInGraph=*/true}, node->operation));
    return hipSuccess;
  }
  hipError_t operator()(std::monostate) const { return hipSuccess; }
  hipError_t operator()(EventWait wait) const {
    std::shared_ptr<Mark> mark = runtime().events.has(wait.event) ? wait.event->mark : nullptr;
    if (!mark)
      return hipSuccess;
    return add<PlainStep>(
        [mark] {
          checks::InStream::current().clock.join(mark->clock);
          return hipSuccess;
        },
        [mark] { return mark->isReached; });
  }
  hipError_t operator()(EventRecord record) const {
    CU2HIP_TRY(require(runtime().events.has(record.event), hipErrorInvalidHandle));
    record.event->capture.reset();
    return add<PlainStep>([mark = record.event->mark = std::make_shared<Mark>()] {
      *mark = {true, std::chrono::steady_clock::now(), checks::InStream::current().clock};
      return hipSuccess;
    });
  }
  hipError_t operator()(const Allocation &allocation) const {
    // At once, since the host checks the later work that it submits against it.
    runtime().machine.memory.add(allocation.region);
    return hipSuccess;
  }
  hipError_t operator()(Release release) const {
    return add<PlainStep>([=] { return freeMemory(release.pointer); });
  }
};

} // namespace

hipError_t start(ihipStream_t &stream, const Operation &operation) {
  return std::visit(Starter{stream}, operation);
}

} // namespace cu2hip::sim
