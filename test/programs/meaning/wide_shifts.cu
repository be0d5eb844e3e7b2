// A shift by the word's width or more moves every bit out in device code, as PTX's shl and shr do.
#include <assert.h>

#define LOW_BITS(n) ((1u << (n)) - 1)
#define SHIFT_DOWN(x, n) ((x) >> (n))

struct Reader {
  unsigned word;
  int spare;
};

__device__ unsigned down(unsigned x, int count) { return x >> count; }
__device__ int spareBits(int used) { return 32 - used; }
template <class T> __device__ T keepTop(T x, int bits) { return x << (8 * sizeof(T) - bits); }
template <int bits> __device__ unsigned top(unsigned x) { return x >> (32 - bits); }

// `zero` is 0 and `full` is 32, which the compiler cannot know.
__global__ void shift(unsigned zero, int full, unsigned x, int fromHost) {
  assert(0x80000000u >> __clz(zero) == 0);
  assert(0x80000000u >> __clz(zero + 1) == 1);
  assert(1u << (__ffs(zero) - 1) == 0);
  assert(1u << __popc(~zero) == 0);
  assert(1ull << __clzll(zero) == 0);
  int count = __clz(zero);
  assert(x >> count == 0 && x >> (count - 4) == 0xd);
  assert(x << (32 - zero) == 0 && -5 >> (32 - zero) == -1 && 5 >> (32 - zero) == 0);
  assert(static_cast<unsigned char>(x) << (32 - zero) == 0);
  assert(LOW_BITS(full) == ~0u && LOW_BITS(full - 28) == 15);
  assert(~0u >> full == 0 && (1ull << 2 * full) - 1 == ~0ull);
  assert(SHIFT_DOWN(x, 32 - zero) == 0 && SHIFT_DOWN(x, 28) == 0xd);
  assert(x << (((zero - 1) & 31) + 1) == 0);
  assert(down(x, 32 - zero) == 0 && x >> spareBits(zero) == 0 && x >> fromHost == 0);
  assert(keepTop(x, zero) == 0 && keepTop(1ull * x, zero) == 0 && keepTop(x, 4) == 0xf0000000);
  assert(top<0>(x) == 0 && top<4>(x) == 0xd);
  assert(((x << zero) | (x >> (32 - zero))) == x && (x << zero) + (x >> (32 - zero)) == x);

  Reader reader = {x};
  reader.spare = 32 - zero;
  reader.word >>= reader.spare;
  assert(reader.word == 0);
  static_assert(LOW_BITS(4) == 15, "it is still a constant");
}

// A count that is too wide does no harm if its result is thrown away.
__global__ void discard(unsigned x, int count, unsigned *out) {
  unsigned shifted = x << count;
  *out = count < 32 ? shifted : 7;
}

int main(int one, char **) {
  unsigned *out;
  cudaMallocManaged(&out, sizeof *out);
  shift<<<1, 1>>>(0, 32, 0xdeadbeef, 33 - one > 0 ? 32 - (one - 1) : 0);
  discard<<<1, 1>>>(1, 39 + one, out);
  return cudaDeviceSynchronize() != cudaSuccess || *out != 7 || LOW_BITS(one + 2) != 7;
}
