#include "report/fault_rules.h"

namespace cu2hip {

llvm::ArrayRef<Rule> faultRules() {
  static constexpr Rule rules[] = {
      {"bad-mask", "A simulated lane calls a `_sync` function with a mask that leaves it out",
       "CUDA gives that no meaning. Call the function only in the lanes of the mask, or widen the "
       "mask."},
      {"data-race", "Threads of a simulated kernel use the same memory with nothing to order them",
       "One of the two accesses writes, and they are not both atomic or volatile. Put a barrier "
       "between them: `__syncthreads()` in a block, or `__syncwarp()` in a warp. Between blocks, "
       "use atomics, or `__threadfence()` before an atomic flag, or a second kernel. A write of "
       "the value that is there already is no race."},
      {"device-pointer", "Simulated host code reads or writes device memory",
       "Memory from `cudaMalloc` belongs to the device. Some AMD systems let the host reach it, "
       "and others crash. Copy it with `cudaMemcpy`, or allocate it with `cudaMallocManaged`."},
      {"divergent-barrier", "Threads of a simulated block wait at different barriers",
       "Every thread of a block that has not returned must reach the same `__syncthreads()`. Move "
       "the barrier out of the branch. If each wave waits as a whole, a GPU goes on, and so does "
       "the simulator."},
      {"host-overflow", "A signed integer overflows in simulated host code",
       "The value wraps, and the program goes on. An optimised build may compute something else. "
       "Use an unsigned type, or compile with `-fwrapv`."},
      {"host-pointer", "A simulated kernel or library uses ordinary host memory",
       "The device reaches only memory that is its own, pinned, registered or managed. Copy the "
       "data to the device, or allocate it in one of those ways."},
      {"invalid-free", "A simulated kernel frees what `malloc` did not return",
       "`free` in a kernel takes only a live result of `malloc` in a kernel."},
      {"leak", "A simulated program ends with memory that it never freed",
       "It is a note, and leaves the exit status as it is. It names the first such allocation."},
      {"lost-atomic", "A floating-point atomic would have no effect on this memory",
       "The code generator chose an instruction that does not work on managed, pinned or "
       "registered memory. Use device memory, or leave out the flags that ask for unsafe atomics."},
      {"misaligned", "A simulated access is less aligned than its type",
       "An NVIDIA GPU stops at such an access. An AMD GPU goes on, and may use another address. "
       "Align the data, or read it in smaller pieces."},
      {"no-progress", "Simulated threads wait for memory that never changes",
       "Every wave and the host are waiting, as with a lock between the lanes of one wave; or a "
       "wave "
       "polls host memory that is not coherent. The lanes of an AMD wave share a program counter, "
       "so they cannot wait for each other."},
      {"not-cooperative", "A simulated kernel synchronises its grid in an ordinary launch",
       "Launch it with `cudaLaunchCooperativeKernel`. From gfx942 and gfx1100 on, this shows as "
       "`null-pointer`."},
      {"not-modelled", "The program needs something that the simulator does not have",
       "The message names the intrinsic, assembly or call, and the status is 2. It says nothing "
       "against the port, which has to be tried on a GPU."},
      {"null-pointer", "A simulated kernel follows a null pointer",
       "Look for an allocation that failed, or for an argument that was never set."},
      {"out-of-bounds", "A simulated access lies outside its allocation or variable",
       "It may be by one byte, in global, shared or local memory. A GPU often hides this, since "
       "allocations are rounded up. Test the index against the size."},
      {"peer-access", "A simulated kernel uses the memory of another device",
       "Call `cudaDeviceEnablePeerAccess` on the kernel's device first, or copy the data. Often "
       "the cause is a missing `cudaSetDevice`."},
      {"runtime-crash", "The installed HIP crashes or corrupts memory in this call",
       "The message names the call and the cause. A port avoids these by itself, so look for HIP "
       "code that was written by hand."},
      {"stack-overflow", "A simulated kernel needs more stack than HIP gives it",
       "HIP does not size the stack for recursion and indirect calls; it starts at 1 KiB. Raise it "
       "with `cudaDeviceSetLimit(cudaLimitStackSize, BYTES)`. Local variables are counted and "
       "saved registers are not, so a GPU may overflow sooner."},
      {"stream-race", "Work in a simulated stream races with the host, or with another stream",
       "One of the two writes, and nothing makes one wait for the other. The host waits with "
       "`cudaStreamSynchronize` or `cudaEventSynchronize`, and a stream with "
       "`cudaStreamWaitEvent`."},
      {"trap", "A simulated kernel aborted", "An `assert` failed, or it called `abort` or a trap."},
      {"uninitialised",
       "A simulated result, branch or address depends on memory that nothing wrote",
       "New device memory is often zero on one GPU, and not on the next. Fill it with "
       "`cudaMemset`, or have the kernel write it first. Shared memory starts unwritten in every "
       "block. Reading or copying such memory, as with padding, is no fault."},
      {"use-after-free", "A simulated access goes to memory that was freed",
       "That includes the shared memory of another block, which lasts only as long as that block."},
      {"wide-shift", "A simulated shift by the word's width or more changes a result",
       "An NVIDIA GPU shifts every bit out, and an AMD GPU takes the count modulo the width. Write "
       "the count as `CU2HIP_CLAMPED(n)`, from `cu2hip/shifts.h`."}};
  return rules;
}

} // namespace cu2hip
