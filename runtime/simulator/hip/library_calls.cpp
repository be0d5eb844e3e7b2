// The runtime's side of the math libraries: their work in a stream, and the memory that it uses.
#include "../libraries/library.h"
#include "runtime.h"

namespace cu2hip::sim {
namespace {

/// Work runs under the runtime's lock.
const char *runningCall = "";

void checkReach(const void *start, size_t bytes, size_t rows, size_t pitch, bool writes) {
  if (bytes == 0 || rows == 0)
    return;
  const AddressSpace &memory = runtime().machine.memory;
  size_t span = (rows - 1) * pitch + bytes;
  const Region *region = memory.find(addressOf(start));
  if (region && region->holds(addressOf(start), span))
    return;
  AddressSpace::Diagnosis diagnosis = memory.diagnose(addressOf(start) + (region ? span - 1 : 0));
  stop(Stop::Fault, format("cu2hip: error: invalid %s of %zu bytes by %s [%s]\n  %s\n",
                           writes ? "write" : "read", span, runningCall, diagnosis.fault,
                           diagnosis.detail.c_str()));
}

} // namespace

hipError_t perform(const LibraryCall &call) {
  runningCall = call.name;
  checks::Running running(call.name);
  call.run();
  return hipSuccess;
}

hipError_t library::submit(hipStream_t stream, const char *call, std::function<void()> work) {
  return api([&](Runtime &) { return sim::submit(stream, LibraryCall{call, std::move(work)}); });
}

void library::reads(const void *start, size_t bytes, size_t rows, size_t pitch) {
  checkReach(start, bytes, rows, pitch, false);
  for (size_t row = 0; row < rows; ++row)
    checks::willRead(static_cast<const char *>(start) + row * pitch, bytes);
}

void library::writes(void *start, size_t bytes, size_t rows, size_t pitch) {
  checkReach(start, bytes, rows, pitch, true);
  for (size_t row = 0; row < rows; ++row)
    checks::willWrite(static_cast<char *>(start) + row * pitch, bytes);
}

void library::notModelled(const char *what) { sim::notModelled(what); }

} // namespace cu2hip::sim
