// The matrix instructions that the support headers do not use. The places are the formulas of AMD's
// matrix instruction calculator.
// cu2hip-chips: gfx1201
#include "check.h"

template <class T, int length> using Vector = T __attribute__((ext_vector_type(length)));

__host__ __device__ int a(int block, int i, int k) { return (block * 5 + i * 3 + k * k) % 7 - 3; }
__host__ __device__ int b(int block, int k, int j) { return (block + k * 2 + j * j) % 5 - 2; }

struct Place {
  int block, row, column;
};

/// `placeOf` gives the place of a lane's sum, and `sumsOf` those sums.
template <int count, class Sums, class PlaceOf> void expect(int depth, Sums sumsOf, PlaceOf placeOf) {
  float *sums = managed<float>(64 * count);
  launch(1, waveSize(), [=] __device__ {
    const auto found = sumsOf(int(threadIdx.x));
    for (int index = 0; index < count; ++index)
      sums[threadIdx.x * count + index] = found[index];
  });
  for (int at = 0; at < waveSize() * count; ++at) {
    const Place place = placeOf(at / count, at % count);
    int sum = 0;
    for (int k = 0; k < depth; ++k)
      sum += a(place.block, place.row, k) * b(place.block, k, place.column);
    CHECK(sums[at] == sum);
  }
}

/// `length` elements along k, from `first` on.
template <int length> __device__ auto factors(int block, int line, int first) {
  struct {
    Vector<_Float16, length> left, right;
  } both;
  for (int k = 0; k < length; ++k) {
    both.left[k] = a(block, line, first + k);
    both.right[k] = b(block, first + k, line);
  }
  return both;
}

// The host's compile sees no instruction.
#ifdef __GFX9__
#define MFMA(name, both) __builtin_amdgcn_mfma_f32_##name(both.left, both.right, {}, 0, 0, 0)
#else
#define MFMA(name, both) (void(both), Vector<float, 32>())
#endif

__device__ Vector<_Float16, 8> halvesByWmma(int lane) {
#if defined(__GFX11__)
  const auto both = factors<16>(0, lane % 16, 0);
  const Vector<_Float16, 16> sums =
      __builtin_amdgcn_wmma_f16_16x16x16_f16_w32(both.left, both.right, {}, true);
  return sums.odd;
#elif defined(__GFX12__)
  const auto both = factors<8>(0, lane % 16, lane / 16 * 8);
  return __builtin_amdgcn_wmma_f16_16x16x16_f16_w32_gfx12(both.left, both.right, {});
#else
  return _Float16(lane);
#endif
}

int main() {
  if (waveSize() == 32) {
    hipDeviceProp_t device;
    CHECK_OK(hipGetDeviceProperties(&device, 0));
    expect<8>(16, [] __device__(int lane) { return halvesByWmma(lane); }, [&](int lane, int index) {
      return Place{0, device.major == 11 ? 2 * index + lane / 16 : lane / 16 * 8 + index, lane % 16};
    });
    return failures;
  }
  expect<4>(16, [] __device__(int lane) { return MFMA(16x16x16f16, factors<4>(0, lane % 16, lane / 16 * 4)); },
            [](int lane, int index) { return Place{0, lane / 16 * 4 + index, lane % 16}; });
  expect<16>(4, [] __device__(int lane) { return MFMA(16x16x4f16, factors<4>(lane / 16, lane % 16, 0)); },
             [](int lane, int index) { return Place{index / 4, lane / 16 * 4 + index % 4, lane % 16}; });
  expect<32>(4, [] __device__(int lane) { return MFMA(32x32x4f16, factors<4>(lane / 32, lane % 32, 0)); },
             [](int lane, int index) {
               return Place{index / 16, index % 16 / 4 * 8 + lane / 32 * 4 + index % 4, lane % 32};
             });
  return failures;
}
