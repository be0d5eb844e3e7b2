// What bench/mutate puts into a program. It chooses a mutant by adding its number to the two marks
// in the program's file. The number `probe` chooses none, and prints those that would matter.
#pragma once

#include <cstdio>

namespace mutant {

constexpr unsigned long long mark = 0x6d7574616e740000;
constexpr unsigned short probe = 0xffff;
static __device__ unsigned long long deviceMark = mark;
static volatile unsigned long long hostMark = mark;
static __managed__ char matters[probe];

static struct Report {
  ~Report() {
    for (int number = 0; number < probe; ++number)
      if (matters[number])
        std::printf("mutant %d matters\n", number);
  }
} report;

static __host__ __device__ bool drops(int number) {
#ifdef __CUDA_ARCH__
  unsigned short chosen = deviceMark;
#else
  unsigned short chosen = hostMark;
#endif
  // Every thread writes the same value, which is no race.
  if (chosen == probe)
    matters[number] = 1;
  return chosen == number;
}

template <typename T> struct Limit {
  int number;
  T value;

  template <typename U> __host__ __device__ auto operator+(U more) const {
    return Limit<decltype(value + more)>{number, value + more};
  }
  template <typename U> __host__ __device__ auto operator-(U less) const {
    return Limit<decltype(value - less)>{number, value - less};
  }
  template <typename U> friend __host__ __device__ bool operator<(U index, Limit limit) {
    return index < limit.value || (index == limit.value && drops(limit.number));
  }
  template <typename U> friend __host__ __device__ bool operator>=(U index, Limit limit) {
    return !(index < limit);
  }
};

/// `i < Bound{7} + n` is `i < n`, and in mutant 7 `i <= n`.
struct Bound {
  int number;

  template <typename T> __host__ __device__ Limit<T> operator+(T value) const {
    return {number, value};
  }
};

} // namespace mutant
