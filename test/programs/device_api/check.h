// Compares calls on the device with models on the host. A program has one function that both sides
// run for each input: the device records each CHECK's call, and the host compares its model.
#pragma once

#include <cfenv>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <limits>
#include <map>
#include <random>
#include <string>
#include <type_traits>
#include <vector>

#ifdef __CUDA_ARCH__
#define CHECK(call, model) results.record(call)
#define CHECK_ON_HOST_TOO(call, model) results.record(call)
#else
#define CHECK(call, model) results.compare(#call, model)
#define CHECK_ON_HOST_TOO(call, model) results.compareWithHost(#call, call, model)
#endif

template <class To, class From> __host__ __device__ To sameBits(From from) {
  To to;
  memcpy(static_cast<void *>(&to), &from, sizeof to);
  return to;
}

// What is compared: the bits, but all NaNs are equal. A program may add overloads for its types.
template <class T, std::enable_if_t<std::is_integral<T>::value, int> = 0>
__host__ __device__ uint64_t key(T x) {
  return uint64_t(x);
}
inline __host__ __device__ uint64_t key(float x) { return x != x ? ~0U : sameBits<uint32_t>(x); }
inline __host__ __device__ uint64_t key(double x) { return x != x ? ~0ULL : sameBits<uint64_t>(x); }
inline __host__ __device__ uint64_t key(float2 v) { return key(v.x) | key(v.y) << 32; }

struct Input {
  uint64_t a, b, c;
};

struct Results {
  template <class T> __device__ void record(T value) { *next++ = key(value); }

  template <class T> void compare(const char *call, T model) {
    if (next)
      expect(call, *next++, key(model));
  }

  template <class T, class U> void compareWithHost(const char *call, T value, U model) {
    compare(call, model);
    if (key(value) != key(model))
      expect(std::string("on the host, ") + call, key(value), key(model));
  }

  void expect(const std::string &call, unsigned long long got, unsigned long long wanted) {
    if (got != wanted && (*failures)[call]++ == 0)
      printf("%s gives %llx and not %llx, for %llx %llx %llx\n", call.c_str(), got, wanted,
             (unsigned long long)input.a, (unsigned long long)input.b, (unsigned long long)input.c);
  }

  uint64_t *next;
  Input input;
  std::map<std::string, int> *failures;
};

constexpr int mostChecks = 256;

template <class Checks>
__global__ void recordAll(const Input *inputs, size_t count, uint64_t *out) {
  const size_t index = blockIdx.x * blockDim.x + threadIdx.x;
  if (index >= count)
    return;
  Results results{out + index * mostChecks, inputs[index], nullptr};
  Checks::run(results, inputs[index]);
}

// Returns the number of failures. Without a device that is at least one, but the host's calls are
// still compared: built by nvcc, that holds the models to NVIDIA's own host code.
template <class Checks> int checkAll(const std::vector<Input> &inputs) {
  Input *shared = nullptr;
  uint64_t *out = nullptr;
  std::map<std::string, int> failures;
  if (cudaMallocManaged(&shared, inputs.size() * sizeof *shared) == cudaSuccess &&
      cudaMallocManaged(&out, inputs.size() * mostChecks * sizeof *out) == cudaSuccess) {
    memcpy(shared, inputs.data(), inputs.size() * sizeof *shared);
    recordAll<Checks><<<inputs.size() / 64 + 1, 64>>>(shared, inputs.size(), out);
  }
  if (!out || cudaDeviceSynchronize() != cudaSuccess) {
    puts("the device did not run");
    failures["launch"] = 1;
  }
  for (size_t index = 0; index < inputs.size(); ++index) {
    Results results{out ? out + index * mostChecks : nullptr, inputs[index], &failures};
    Checks::run(results, inputs[index]);
  }
  (void)cudaFree(shared);
  (void)cudaFree(out);
  return int(failures.size());
}

// Every triple of `edges`, then `count` triples from `draw`.
template <class Draw>
std::vector<Input> makeInputs(const std::vector<uint64_t> &edges, int count, Draw draw) {
  std::vector<Input> inputs;
  for (uint64_t a : edges)
    for (uint64_t b : edges)
      for (uint64_t c : edges)
        inputs.push_back({a, b, c});
  std::mt19937_64 random(2024);
  while (count-- > 0)
    inputs.push_back(draw(random));
  return inputs;
}

// Random bits with a run of equal ones in them, which makes ties, carries and exact results likely.
inline uint64_t patchyBits(std::mt19937_64 &random) {
  const uint64_t bits = random(), width = random() % 64, start = random() % 16;
  const uint64_t run = ((1ULL << width) - 1) << (start < 8 ? 0 : start - 8);
  return random() % 2 ? bits | run : bits & ~run;
}

// `compute`, done by the host's hardware in one of <cfenv>'s rounding modes.
template <class Real, class Compute>
Real inMode(int mode, Real a, Real b, Real c, Compute compute) {
  const volatile Real x = a, y = b, z = c;
  fesetround(mode);
  const volatile Real result = compute(Real(x), Real(y), Real(z));
  fesetround(FE_TONEAREST);
  return result;
}

constexpr int rn = FE_TONEAREST, rz = FE_TOWARDZERO, rd = FE_DOWNWARD, ru = FE_UPWARD;

// A conversion as the PTX manual gives it; `isWide` if either type has 64 bits.
template <class Integer> Integer saturated(long double x, int mode, bool isWide) {
  using Limits = std::numeric_limits<Integer>;
  if (x != x)
    return isWide ? Integer(1ULL << (8 * sizeof(Integer) - 1)) : 0;
  x = mode == rn ? rintl(x) : mode == rz ? truncl(x) : mode == rd ? floorl(x) : ceill(x);
  return Integer(fminl(fmaxl(x, Limits::min()), Limits::max()));
}
