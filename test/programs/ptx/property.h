// Runs one PTX instruction on seeded operands, and compares it with a model on the host.
#pragma once

#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <random>
#include <type_traits>

// Each type's constraint is C_ and its name.
using u8 = uint8_t;
using s8 = int8_t;
using u16 = uint16_t;
using s16 = int16_t;
using u32 = uint32_t;
using s32 = int32_t;
using u64 = uint64_t;
using s64 = int64_t;
#define C_u16 "h"
#define C_s16 "h"
#define C_u32 "r"
#define C_s32 "r"
#define C_u64 "l"
#define C_s64 "l"

inline std::mt19937_64 generator(20240607);
inline int failures = 0;

template <class To, class From> To asBits(From from) {
  To to{};
  std::memcpy(&to, &from, sizeof to < sizeof from ? sizeof to : sizeof from);
  return to;
}

inline void expect(bool holds, const char *what, int where = 0) {
  if (!holds && ++failures <= 40)
    std::printf("wrong: %s, at %d\n", what, where);
}
#define EXPECT(...) expect((__VA_ARGS__), #__VA_ARGS__, __LINE__)

template <class T> T *managed(size_t count) {
  T *memory = nullptr;
  EXPECT(cudaMallocManaged(&memory, count * sizeof(T)) == cudaSuccess);
  std::memset(memory, 0, count * sizeof(T));
  return memory;
}

inline void finish() { EXPECT(cudaDeviceSynchronize() == cudaSuccess); }

/// How to draw and compare values. Integers lean to the edges, and to shift counts.
template <class T> struct Values {
  static T draw() {
    const u64 bit = 1ULL << generator() % (8 * sizeof(T)), top = 1ULL << (8 * sizeof(T) - 1);
    const u64 choices[] = {
        generator(),           generator(), generator() % 70, generator() % 34, 0 - generator() % 4,
        top - generator() % 2, bit,         bit - 1,          0 - bit,          generator() % 300};
    return T(choices[generator() % std::size(choices)]);
  }
  static bool agree(T actual, T expected) { return actual == expected; }
};

template <class D, class A> struct Sample {
  A a, b, c, e;
  D d;
};

template <class S, class Instruction> __global__ void runOn(S *samples, Instruction instruction) {
  S &sample = samples[blockIdx.x * blockDim.x + threadIdx.x];
  sample.d = instruction(sample.a, sample.b, sample.c, sample.e);
}

template <class D, class A, class Instruction, class Model>
void compare(const char *name, Instruction instruction, Model model) {
  constexpr int blocks = 16, threads = 128;
  static auto *samples = managed<Sample<D, A>>(blocks * threads);
  for (int index = 0; index < blocks * threads; ++index)
    samples[index] = {Values<A>::draw(), Values<A>::draw(), Values<A>::draw(), Values<A>::draw()};
  runOn<<<blocks, threads>>>(samples, instruction);
  finish();
  for (int index = 0; index < blocks * threads; ++index) {
    const auto [a, b, c, e, d] = samples[index];
    if (model(a, b, c, e, d))
      continue;
    using Printed = unsigned long long;
    std::printf("wrong: %s of %llx, %llx, %llx gives %llx\n", name, asBits<Printed>(a),
                asBits<Printed>(b), asBits<Printed>(c), asBits<Printed>(d));
    ++failures;
    return;
  }
}

/// The statement sets `d` from `a`, `b`, `c` and `e`, after which `holds` must.
#define PROPERTY(D, A, name, holds, ...)                                                           \
  compare<D, A>(                                                                                   \
      name,                                                                                        \
      [] __device__(A a, A b, A c, A e) {                                                          \
        D d;                                                                                       \
        __VA_ARGS__;                                                                               \
        return d;                                                                                  \
      },                                                                                           \
      [](A a, A b, A c, A e, D d) { return holds; })

#define MODEL(D, A, name, model, ...)                                                              \
  PROPERTY(D, A, name, Values<D>::agree(d, D(model)), __VA_ARGS__)

#define UNARY(D, A, name, model)                                                                   \
  MODEL(D, A, name, model, asm(name " %0, %1;" : "=" C_##D(d) : C_##A(a)))
#define BINARY(D, A, name, model)                                                                  \
  MODEL(D, A, name, model, asm(name " %0, %1, %2;" : "=" C_##D(d) : C_##A(a), C_##A(b)))
#define TERNARY(D, A, name, model)                                                                 \
  MODEL(D, A, name, model,                                                                         \
        asm(name " %0, %1, %2, %3;" : "=" C_##D(d) : C_##A(a), C_##A(b), C_##A(c)))
