// Loads and stores in host code, of memory that HIP allocated. These are the functions that Clang's
// -fsanitize-coverage=trace-loads,trace-stores calls.
#include "checkers.h"

namespace cu2hip::sim::checks {
namespace {

[[gnu::noinline]] void hostUsesArena(char *address, size_t bytes, bool writes, void *caller) {
  if (!(enabled & abi::HostAccess))
    return;
  uint64_t cell = addressOf(address) - abi::arenaBase;
  if (!isDeviceOnly(cell)) {
    if (enabled & abi::Races)
      races::onHostAccess({address, cell, bytes}, writes, caller);
  } else if (isNewFault("device-pointer", caller)) {
    reportHost(*currentHostCalls(),
               format("host code %s device memory", writes ? "writes" : "reads"), "device-pointer",
               describeAddress(address, nullptr));
  }
}

} // namespace

// Weak, so that they give way to a fuzzer's own.
#define CU2HIP_HOST_ACCESS(KIND, BYTES, WRITES)                                                    \
  [[gnu::weak]] void KIND##BYTES(char *address) __asm__("__sanitizer_cov_" #KIND #BYTES);          \
  void KIND##BYTES(char *address) {                                                                \
    if (AddressSpace::inArena(addressOf(address)))                                                 \
      hostUsesArena(address, BYTES, WRITES, __builtin_return_address(0));                          \
  }
#define CU2HIP_HOST_ACCESSES(BYTES)                                                                \
  CU2HIP_HOST_ACCESS(load, BYTES, false) CU2HIP_HOST_ACCESS(store, BYTES, true)
CU2HIP_HOST_ACCESSES(1)
CU2HIP_HOST_ACCESSES(2)
CU2HIP_HOST_ACCESSES(4)
CU2HIP_HOST_ACCESSES(8)
CU2HIP_HOST_ACCESSES(16)
#undef CU2HIP_HOST_ACCESS
#undef CU2HIP_HOST_ACCESSES

} // namespace cu2hip::sim::checks
