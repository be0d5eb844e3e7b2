// PTX's barriers for a whole block, its clocks, and its ways to pause and stop.
#pragma once

#include "detail/chip.h"
#include "intrinsics.h"
#include "ptx_core.h"

#ifdef CU2HIP_PTX

namespace cu2hip {
namespace ptx {

// When the whole block meets, a barrier's number makes no difference.
CU2HIP_PTX void bar_sync(Reg<uint32_t>) { __syncthreads(); }
CU2HIP_PTX Reg<uint32_t> bar_red_popc(Reg<uint32_t>, Reg<bool> a) {
  return __syncthreads_count(a.value);
}
CU2HIP_PTX Reg<bool> bar_red_and(Reg<uint32_t>, Reg<bool> a) { return __syncthreads_and(a.value); }
CU2HIP_PTX Reg<bool> bar_red_or(Reg<uint32_t>, Reg<bool> a) { return __syncthreads_or(a.value); }

CU2HIP_PTX void nanosleep(Reg<uint32_t> nanoseconds) {
  __nanosleep(nanoseconds.value);
  // A loop that sleeps is waiting for memory to change.
  __asm__ __volatile__("" ::: "memory");
}
CU2HIP_PTX void trap() { __builtin_trap(); }

CU2HIP_PTX Reg<uint32_t> smid() { return __smid(); }
CU2HIP_PTX Reg<uint64_t> clock64() { return ::clock64(); }
CU2HIP_PTX Reg<uint32_t> clock32() { return clock64(); }
CU2HIP_PTX Reg<uint32_t> clock_hi() { return clock64().value >> 32; }

/// Nanoseconds.
CU2HIP_PTX Reg<uint64_t> globaltimer() {
  return wall_clock64() * (1000 / CU2HIP_CHIP_WALL_CLOCK_MHZ);
}
CU2HIP_PTX Reg<uint32_t> globaltimer_lo() { return globaltimer(); }
CU2HIP_PTX Reg<uint32_t> globaltimer_hi() { return globaltimer().value >> 32; }

} // namespace ptx
} // namespace cu2hip

#endif
