#pragma once

/// Adds the dot product of `a` and `b` to `*sum`. All three are in device memory.
void launchDot(const int *a, const int *b, int count, int *sum);
