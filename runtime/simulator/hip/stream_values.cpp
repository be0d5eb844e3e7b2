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

template <typename Word> hipError_t writeWord(void *address, Word value) {
  // Who waits for the word is not known, so all that came before counts as ended for everyone.
  checks::hostAwaitsAll();
  checks::willWrite(address, sizeof value);
  return runtime().region(address) ? put(static_cast<Word *>(address), value)
                                   : hipErrorInvalidValue;
}

template <typename Word> hipError_t awaitWord(void *address, Word value, unsigned test, Word mask) {
  CU2HIP_TRY(require(runtime().region(address) && test <= hipStreamWaitValueNor));
  if (!isMet(test, *static_cast<Word *>(address), value, mask))
    notModelled("a stream that waits for a value which is yet to be written");
  checks::hostAwaitsAll();
  return hipSuccess;
}

hipError_t performOne(const hipStreamBatchMemOpParams &operation) {
  const auto &wait = operation.waitValue;
  const auto &write = operation.writeValue;
  switch (operation.operation) {
  case hipStreamMemOpWaitValue32:
    return awaitWord(wait.address, wait.value, wait.flags, UINT32_MAX);
  case hipStreamMemOpWaitValue64:
    return awaitWord(wait.address, wait.value64, wait.flags, UINT64_MAX);
  case hipStreamMemOpWriteValue32:
    return writeWord(write.address, write.value);
  case hipStreamMemOpWriteValue64:
    return writeWord(write.address, write.value64);
  default:
    return hipErrorInvalidValue;
  }
}

template <typename Body> hipError_t inStream(hipStream_t stream, Body body) {
  return api(
      [&](Runtime &state) { return state.stream(stream) ? body() : hipErrorContextIsDestroyed; });
}

} // namespace

hipError_t perform(const MemoryOperations &operations) {
  for (const hipStreamBatchMemOpParams &operation : operations.list)
    CU2HIP_TRY(performOne(operation));
  return hipSuccess;
}

extern "C" {

hipError_t hipStreamWriteValue32(hipStream_t stream, void *address, uint32_t value, unsigned) {
  return inStream(stream, [&] { return writeWord(address, value); });
}
hipError_t hipStreamWriteValue64(hipStream_t stream, void *address, uint64_t value, unsigned) {
  return inStream(stream, [&] { return writeWord(address, value); });
}
hipError_t hipStreamWaitValue32(hipStream_t stream, void *address, uint32_t value, unsigned test,
                                uint32_t mask) {
  return inStream(stream, [&] { return awaitWord(address, value, test, mask); });
}
hipError_t hipStreamWaitValue64(hipStream_t stream, void *address, uint64_t value, unsigned test,
                                uint64_t mask) {
  return inStream(stream, [&] { return awaitWord(address, value, test, mask); });
}
hipError_t hipStreamBatchMemOp(hipStream_t stream, unsigned count,
                               hipStreamBatchMemOpParams *operations, unsigned flags) {
  return inStream(stream, [&] {
    CU2HIP_TRY(require(operations && count <= 256 && flags == 0));
    return perform(MemoryOperations{{operations, count}});
  });
}

} // extern "C"
} // namespace cu2hip::sim
