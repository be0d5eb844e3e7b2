#pragma once

__device__ inline int doubled(int x) { return x + x; }

__device__ inline float neverCalled(float x, int barrier) {
  asm volatile("bar.arrive %1, 32; mov.f32 %0, %0;" : "+f"(x) : "r"(barrier));
  return x;
}
