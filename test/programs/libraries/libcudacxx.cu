// cuda::std, atomics, barriers and pipelines, on the device and, where CUDA allows, on the host.
#include "check.h"

#include <cooperative_groups.h>
#include <cuda/atomic>
#include <cuda/barrier>
#include <cuda/functional>
#include <cuda/latch>
#include <cuda/pipeline>
#include <cuda/std/array>
#include <cuda/std/bit>
#include <cuda/std/cmath>
#include <cuda/std/complex>
#include <cuda/std/limits>
#include <cuda/std/tuple>
#include <cuda/std/type_traits>
#include <cuda/std/utility>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_pipeline.h>

namespace cg = cooperative_groups;
namespace cs = cuda::std;

constexpr int threads = 128, rounds = 5;

static_assert(cs::is_same_v<cs::remove_cvref_t<const int &>, cs::type_identity_t<cs::int32_t>>);
static_assert(cs::tuple_size<cs::array<int, 3>>::value == 3 && alignof(cs::complex<float>) == 8);
static_assert(cs::numeric_limits<__half>::digits == 11);
static_assert(cs::numeric_limits<__half>::min_exponent == -13);
static_assert(cs::numeric_limits<__nv_bfloat16>::max_exponent10 == 38);

__host__ __device__ void containers(int one) {
  using namespace cuda::std;
  pair<int, float> two = cs::make_pair(one, 2.5f), other;
  other = two;
  two = {7, 8.0f};
  cs::swap(two, other);
  CHECK(two.first == 1 && get<1>(other) == 8 && two < other);

  tuple<int, double, char> three = cs::make_tuple(one, 2.0, 'c');
  three = cs::make_tuple(one + 3, 5.0, 'd');
  int first = 0;
  char last = 0;
  cs::tie(first, ignore, last) = three;
  auto [a, b, c] = three;
  CHECK(first == 4 && last == 'd' && a == 4 && b == 5 && c == 'd');
  CHECK(cs::apply([](int x, double y, char) { return x * y; }, three) == 20);
  CHECK(cs::exchange(first, 9) == 4 && first == 9);

  array<int, 3> row = {one, 2, 3}, filled = {};
  filled.fill(6);
  CHECK(row < filled && row != filled && row.size() == 3 && !row.empty());
  row.swap(filled);
  auto [x, y, z] = filled;
  CHECK(x == 1 && y == 2 && z == 3 && get<2>(row) == 6 && row.at(1) == 6);
  CHECK(filled.front() == 1 && filled.back() == 3 && filled.end() - filled.data() == 3);
}

__host__ __device__ void numbers(int one) {
  const unsigned bits = 0x50u * one;
  CHECK(cs::popcount(bits) == 2 && cs::countl_zero(bits) == 25 && cs::countr_zero(bits) == 4);
  CHECK(cs::bit_width(bits) == 7 && cs::bit_floor(bits) == 64 && cs::bit_ceil(bits) == 128);
  CHECK(!cs::has_single_bit(bits) && cs::countr_zero(bits - bits) == 32);
  CHECK(cs::bit_cast<unsigned>(float(one)) == 0x3f800000u && cs::identity()(one) == 1);
  CHECK(cuda::minimum<>()(one, 0.5) == 0.5 && cuda::maximum<int>()(one, 4) == 4);
  CHECK(cuda::minimum<int>()(one, 4) == 1 && cuda::maximum<>()(one, 0.5) == 1);
  CHECK(cs::sqrt(4.0f * one) == 2 && cs::abs(-1.5 * one) == 1.5 && cs::floor(2.5 * one) == 2);
  CHECK(cs::isinf(cs::numeric_limits<float>::infinity() * one));

  using Half = cs::numeric_limits<__half>;
  using Brain = cs::numeric_limits<__nv_bfloat16>;
  CHECK(float(Half::max()) == 65504 && float(Half::lowest()) == -65504);
  CHECK(float(Half::min()) == 0x1p-14f && float(Half::denorm_min()) == 0x1p-24f);
  CHECK(float(Half::epsilon()) == 0x1p-10f && float(Half::round_error()) == 0.5f);
  CHECK(cs::isinf(float(Half::infinity())) && cs::isnan(float(Half::quiet_NaN())));
  CHECK(float(Brain::max()) == 0x1.fep127f && float(Brain::epsilon()) == 0x1p-7f);

  cs::complex<float> z(3.0f * one, 4), w = z * z + 1.0f;
  w += 2.0f * cs::conj(z) - z / z;
  CHECK(w.real() == -1 && cs::imag(w) == 16 && cs::norm(z) == 25);
  CHECK(cs::abs(cs::abs(z) - 5) < 1e-5f && cs::abs(cs::exp(z - z) - 1.0f) < 1e-6f);
}

__host__ __device__ void operations(int *word, double *real, int **pointer) {
  cuda::atomic_ref<int, cuda::thread_scope_block> value(*word);
  value = 12;
  CHECK(value.fetch_add(3) == 12 && value.fetch_sub(5, cuda::memory_order_relaxed) == 15);
  CHECK(value.fetch_and(6) == 10 && value.fetch_or(5) == 2 && value.fetch_xor(9) == 7);
  CHECK(value.fetch_min(-4) == 14 && value.fetch_max(3) == -4 && value.exchange(8) == 3);
  CHECK(value++ == 8 && ++value == 10 && value-- == 10 && --value == 8 && (value -= 2) == 6);
  CHECK((value |= 1) == 7 && (value &= 5) == 5 && (value ^= 1) == 4 && value.is_lock_free());
  int expected = 3;
  CHECK(!value.compare_exchange_strong(expected, 9, cs::memory_order_acq_rel) && expected == 4);
  CHECK(value.compare_exchange_strong(expected, 9) && *word == 9);

  cs::atomic_ref<double> number(*real);
  number.store(1.5);
  CHECK(number.fetch_add(2) == 1.5 && number.fetch_sub(0.25) == 3.5 && number.load() == 3.25);
  cuda::atomic_ref<int *> address(*pointer);
  address = word;
  CHECK((address += 3) == word + 3 && address.fetch_sub(2) == word + 3 && *pointer == word + 1);
}

struct Shared {
  int word, *pointer;
  double real;
  cuda::atomic<float, cuda::thread_scope_device> sum;
  cuda::atomic<unsigned char> small;
  cs::atomic<int> flag;
  int message;
};

__global__ void alone(Shared *shared, int one) {
  containers(one);
  numbers(one);
  operations(&shared->word, &shared->real, &shared->pointer);
}

__global__ void contend(Shared *shared) {
  shared->sum += 0.5f;
  ++shared->small;
  if (threadIdx.x == 64) {
    shared->message = 42;
    cuda::atomic_thread_fence(cuda::memory_order_release, cuda::thread_scope_device);
    shared->flag.store(1, cs::memory_order_relaxed);
    shared->flag.notify_all();
  }
  if (threadIdx.x == 0) {
    shared->flag.wait(0, cs::memory_order_relaxed);
    cs::atomic_thread_fence(cs::memory_order_acquire);
    CHECK(shared->message == 42);
  }
}

struct Count {
  int *phases;
  __device__ void operator()() const { ++*phases; }
};

__global__ void barriers(const int *input) {
  using Counting = cuda::barrier<cuda::thread_scope_block, Count>;
  using Latch = cuda::latch<cuda::thread_scope_block>;
  __shared__ cuda::barrier<cuda::thread_scope_block> barrier;
  __shared__ alignas(16) char countingBytes[sizeof(Counting)], latchBytes[sizeof(Latch)];
  __shared__ alignas(16) int slots[threads];
  __shared__ int phases;
  const cg::thread_block block = cg::this_thread_block();
  const int self = threadIdx.x, other = threads - 1 - self;
  if (self == 0) {
    phases = 0;
    init(&barrier, threads);
    new (countingBytes) Counting(threads, Count{&phases});
    new (latchBytes) Latch(threads);
  }
  block.sync();

  for (int round = 0; round < rounds; ++round) {
    cuda::memcpy_async(block, slots, input + round * threads,
                       cuda::aligned_size_t<16>(sizeof slots), barrier);
    barrier.wait(barrier.arrive());
    CHECK(slots[other] == input[round * threads + other]);
    reinterpret_cast<Counting *>(countingBytes)->arrive_and_wait();
    CHECK(phases == round + 1);
  }
  slots[self] = self;
  reinterpret_cast<Latch *>(latchBytes)->arrive_and_wait();
  CHECK(slots[other] == other && reinterpret_cast<Latch *>(latchBytes)->try_wait());
  if (self >= threads / 2)
    return barrier.arrive_and_drop();
  barrier.arrive_and_wait();
  slots[self] = -self;
  barrier.arrive_and_wait();
  CHECK(slots[self ^ 63] == -(self ^ 63));
}

__global__ void pipelines(const int *input) {
  __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, 2> unified, split;
  __shared__ alignas(16) int stages[2][threads];
  const cg::thread_block block = cg::this_thread_block();
  const int self = threadIdx.x, other = threads - 1 - self;

  auto together = cuda::make_pipeline(block, &unified);
  for (int round = 0, fetched = 0; round < rounds; ++round) {
    for (; fetched < rounds && fetched < round + 2; ++fetched) {
      together.producer_acquire();
      cuda::memcpy_async(block, stages[fetched % 2], input + fetched * threads, sizeof stages[0],
                         together);
      together.producer_commit();
    }
    together.consumer_wait();
    CHECK(stages[round % 2][other] == input[round * threads + other]);
    together.consumer_release();
  }
  CHECK(__syncthreads_count(together.quit()) == 1);

  const bool produces = self >= 64;
  auto apart = cuda::make_pipeline(
      block, &split, produces ? cuda::pipeline_role::producer : cuda::pipeline_role::consumer);
  for (int round = 0; round < rounds; ++round)
    if (produces) {
      apart.producer_acquire();
      cuda::memcpy_async(&stages[round % 2][other], input + round + other, sizeof(int), apart);
      apart.producer_commit();
    } else {
      apart.consumer_wait();
      CHECK(stages[round % 2][self] == input[round + self]);
      apart.consumer_release();
    }
  block.sync();

  cuda::pipeline<cuda::thread_scope_thread> own = cuda::make_pipeline();
  own.producer_acquire();
  cuda::memcpy_async(&stages[0][self], input + other, sizeof(int), own);
  own.producer_commit();
  cuda::pipeline_consumer_wait_prior<0>(own);
  CHECK(stages[0][self] == input[other]);
  own.consumer_release();

  __shared__ cuda::barrier<cuda::thread_scope_block> arrived;
  if (self == 0)
    init(&arrived, threads);
  block.sync();
  own.producer_acquire();
  cuda::memcpy_async(&stages[0][self], input + self, sizeof(int), own);
  cuda::pipeline_producer_commit(own, arrived);
  arrived.arrive_and_wait();
  CHECK(stages[0][other] == input[other]);

  __pipeline_memcpy_async(&stages[1][self], input + self, 4, 2);
  __pipeline_commit();
  __pipeline_wait_prior(0);
  CHECK(stages[1][self] == (input[self] & 0xffff));
}

int main() {
  Shared *shared = managed<Shared>();
  containers(1);
  numbers(1);
  operations(&shared->word, &shared->real, &shared->pointer);
  alone<<<1, 1>>>(shared, 1);
  contend<<<1, 300>>>(shared);
  synchronize();
  CHECK(shared->sum == 150 && shared->small == 300 % 256);

  int *input = managed<int>(rounds * threads);
  for (int at = 0; at < rounds * threads; ++at)
    input[at] = at * 70001 + 5;
  barriers<<<1, threads>>>(input);
  pipelines<<<1, threads>>>(input);
  return finish();
}
