#pragma once

#include <cuda_runtime.h>

constexpr int binCount = 16;

/// Adds one to `bins[value % binCount]` for each value. Both arrays are in device memory.
cudaError_t addToHistogram(const unsigned *values, int count, unsigned *bins, cudaStream_t stream);
