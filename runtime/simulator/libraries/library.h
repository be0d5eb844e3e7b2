// What the CPU code behind ROCm's math libraries needs of the simulator. Device memory can be used
// directly, at its own address, by the work that a call submits.
#pragma once

#include <hip/hip_runtime_api.h>

#include <functional>

namespace cu2hip::sim::library {

/// Runs `work` in the order of `stream`, as the kernels of the function `call` would. A stream that
/// captures runs it later, so it must own a copy of what it takes from the host. A call that hands
/// a result to the host follows this with hipStreamSynchronize.
hipError_t submit(hipStream_t stream, const char *call, std::function<void()> work);

/// Within `work`, and before the access: the device memory that it uses, as `rows` runs of `bytes`
/// that begin `pitch` apart. What the device cannot reach is a fault, and does not return. What is
/// read and then written needs both calls.
void reads(const void *start, size_t bytes, size_t rows = 1, size_t pitch = 0);
void writes(void *start, size_t bytes, size_t rows = 1, size_t pitch = 0);

/// Stops the program, for a case that the real library has and this one lacks.
[[noreturn]] void notModelled(const char *what);

} // namespace cu2hip::sim::library
