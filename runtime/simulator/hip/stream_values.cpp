// Writes of a word in stream order, and waits for one. HIP captures none of them.
#include "runtime.h"

namespace cu2hip::sim {
namespace {

bool isMet(unsigned test, uint64_t found, uint64_t wanted, uint64_t mask) {
  found &= mask;
  switch (test) {
  case hipStreamWaitValueGte:
    return found >= wanted;
  case hipStreamWaitValueEq:
    return found == wanted;
  case hipStreamWaitValueAnd:
    return (found & wanted) != 0;
  default:
    return (~(found | wanted) & mask) != 0;
  }
}

template <typename Word> class Write : public Step {
public:
  Write(void *address, Word value) : address(static_cast<Word *>(address)), value(value) {}

  Progress advance() override {
    // Who waits for the word is not known, so all that came before counts as ended for everyone.
    checks::hostAwaitsAll();
    checks::willWrite(address, sizeof value);
    *address = value;
    return Progress::Ended;
  }

private:
  Word *address;
  Word value;
};

template <typename Word> class Wait : public Step {
public:
  Wait(void *address, Word value, unsigned test, Word mask = ~Word{0})
      : address(static_cast<Word *>(address)), value(value), mask(mask), test(test) {}

  Progress advance() override {
    hasWaited = true;
    if (!isMet(test, *address, value, mask))
      return Progress::Stuck;
    checks::hostAwaitsAll();
    return Progress::Ended;
  }
  void reportStall() override {
    if (hasWaited)
      stop(Stop::Fault, "cu2hip: error: a stream waits for a value that is never written, and the "
                        "host waits too [no-progress]\n");
  }

private:
  volatile Word *address;
  Word value, mask;
  unsigned test;
  bool hasWaited = false;
};

hipError_t validateWord(const void *address, unsigned test = 0) {
  return require(runtime().region(address) && test <= hipStreamWaitValueNor);
}

template <typename Body> hipError_t inStream(hipStream_t handle, Body body) {
  return api([&](Runtime &state) {
    ihipStream_t *stream = state.stream(handle);
    return stream ? body(*stream) : hipErrorContextIsDestroyed;
  });
}

template <typename Word> hipError_t writeWord(hipStream_t handle, void *address, Word value) {
  return inStream(handle, [&](ihipStream_t &stream) {
    CU2HIP_TRY(validateWord(address));
    return enqueue(stream, std::make_unique<Write<Word>>(address, value));
  });
}

template <typename Word>
hipError_t awaitWord(hipStream_t handle, void *address, Word value, unsigned test, Word mask) {
  return inStream(handle, [&](ihipStream_t &stream) {
    CU2HIP_TRY(validateWord(address, test));
    return enqueue(stream, std::make_unique<Wait<Word>>(address, value, test, mask));
  });
}

} // namespace

hipError_t makeStep(const hipStreamBatchMemOpParams &operation, std::unique_ptr<Step> &step) {
  const auto &wait = operation.waitValue;
  const auto &write = operation.writeValue;
  switch (operation.operation) {
  case hipStreamMemOpWaitValue32:
    step = std::make_unique<Wait<uint32_t>>(wait.address, wait.value, wait.flags);
    return validateWord(wait.address, wait.flags);
  case hipStreamMemOpWaitValue64:
    step = std::make_unique<Wait<uint64_t>>(wait.address, wait.value64, wait.flags);
    return validateWord(wait.address, wait.flags);
  case hipStreamMemOpWriteValue32:
    step = std::make_unique<Write<uint32_t>>(write.address, write.value);
    return validateWord(write.address);
  case hipStreamMemOpWriteValue64:
    step = std::make_unique<Write<uint64_t>>(write.address, write.value64);
    return validateWord(write.address);
  default:
    return hipErrorInvalidValue;
  }
}

extern "C" {

hipError_t hipStreamWriteValue32(hipStream_t stream, void *address, uint32_t value, unsigned) {
  return writeWord(stream, address, value);
}
hipError_t hipStreamWriteValue64(hipStream_t stream, void *address, uint64_t value, unsigned) {
  return writeWord(stream, address, value);
}
hipError_t hipStreamWaitValue32(hipStream_t stream, void *address, uint32_t value, unsigned test,
                                uint32_t mask) {
  return awaitWord(stream, address, value, test, mask);
}
hipError_t hipStreamWaitValue64(hipStream_t stream, void *address, uint64_t value, unsigned test,
                                uint64_t mask) {
  return awaitWord(stream, address, value, test, mask);
}
hipError_t hipStreamBatchMemOp(hipStream_t handle, unsigned count,
                               hipStreamBatchMemOpParams *operations, unsigned flags) {
  return inStream(handle, [&](ihipStream_t &stream) {
    CU2HIP_TRY(require(operations && count <= 256 && flags == 0));
    return start(stream, MemoryOperations{{operations, count}});
  });
}

} // extern "C"
} // namespace cu2hip::sim
