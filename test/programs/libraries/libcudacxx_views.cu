// libcu++'s views, alternatives, algorithms, clocks, semaphores and streams.
#include "check.h"

#include <cuda/cmath>
#include <cuda/functional>
#include <cuda/semaphore>
#include <cuda/std/algorithm>
#include <cuda/std/array>
#include <cuda/std/chrono>
#include <cuda/std/mdspan>
#include <cuda/std/numeric>
#include <cuda/std/optional>
#include <cuda/std/span>
#include <cuda/std/variant>
#include <cuda/stream_ref>
#include <nv/target>

namespace cs = cuda::std;

__host__ __device__ void views(int one) {
  int cells[24];
  cs::span all(cells);
  static_assert(decltype(all.subspan<4>())::extent == 20);
  cs::iota(all.begin(), all.end(), one);
  cs::span<const int> part = all.subspan(2, 3);
  CHECK(part.back() == 5 && part.size_bytes() == 12 && all.last<2>().front() == 23);

  cs::mdspan rows(cells, 2, 3, 4);
  cs::mdspan<const int, cs::extents<int, 2, cs::dynamic_extent>, cs::layout_left> columns(cells,
                                                                                          12);
  CHECK(rows(1, 2, 1) == 22 && rows.stride(0) == 12 && rows.size() == 24 && columns(1, 3) == 8);
  cs::layout_stride::mapping places(cs::dextents<int, 2>(2, 3), cs::array<int, 2>{10, 2});
  cs::mdspan spread(cells, places);
  CHECK(spread(1, 2) == 15 && places.required_span_size() == 15 && !spread.is_exhaustive());
}

__host__ __device__ void alternatives(int one) {
  cs::optional<float> some, none = cs::nullopt;
  CHECK(some == none && some.value_or(3) == 3);
  some = one;
  CHECK(some.value() == 1 && none < some && some == 1.0F && some != cs::nullopt);
  CHECK(*some.transform([](float value) { return value + 1; }) == 2 && none.emplace(4) == 4);
  some.reset();
  none = {};
  CHECK(!some && !none);

  cs::variant<cs::monostate, int, float> either, other = one;
  either = 2.5F;
  CHECK(either.index() == 2 && cs::get<float>(either) == 2.5F && !cs::get_if<int>(&either));
  CHECK(cs::visit([](auto a, auto b) { return sizeof a + 10 * sizeof b; }, either, other) == 44);
  other.emplace<0>();
  CHECK(cs::visit([](auto a, auto b) { return sizeof a + 10 * sizeof b; }, either, other) == 14);
}

__host__ __device__ void algorithms(int one) {
  cs::array<int, 7> values = {5, one, 9, 3, 3, 8, 0}, doubled{};
  auto first = values.begin(), last = values.end();
  CHECK(!cs::is_sorted(first, last) && *cs::max_element(first, last) == 9);
  cs::sort(first, last);
  CHECK((values == cs::array<int, 7>{0, 1, 3, 3, 5, 8, 9}));
  CHECK(cs::lower_bound(first, last, 3) == first + 2 &&
        cs::upper_bound(first, last, 3) == first + 4);
  cs::transform(first, last, doubled.begin(), [](int value) { return 2 * value; });
  cs::reverse(doubled.begin(), doubled.end());
  CHECK(doubled[1] == 16 && cs::accumulate(first, last, 0) == 29 && cs::count(first, last, 3) == 2);
  CHECK(cuda::ceil_div(7, 2 * one) == 4 && cs::rotl(0x80000001U, one) == 3);
  CHECK(cs::invoke(cs::plus<>(), cs::cref(one).get(), 2) == 3);
}

__device__ cuda::binary_semaphore<cuda::thread_scope_device> turn(1);
__device__ int turns;

__global__ void onDevice(int one) {
  views(one);
  alternatives(one);
  algorithms(one);
  auto start = cs::chrono::system_clock::now();
  turn.acquire();
  CHECK(!turn.try_acquire_for(cs::chrono::microseconds(2)));
  ++turns;
  turn.release();
  CHECK(cs::chrono::system_clock::now() - start >= cs::chrono::microseconds(2));
  int side = 0;
  NV_DISPATCH_TARGET(NV_IS_HOST, (side = 1;), NV_PROVIDES_SM_90, (side = 2;), NV_IS_DEVICE,
                     (side = 3;));
  CHECK(side == 3);
}

int main() {
  views(1);
  alternatives(1);
  algorithms(1);
  bool hasThrown = false;
  try {
    cs::optional<int>().value();
  } catch (const cs::bad_optional_access &) {
    hasThrown = true;
  }
  NV_IF_TARGET(NV_IS_DEVICE, (hasThrown = false;));
  CHECK(hasThrown);

  cudaStream_t handle;
  CHECK_OK(cudaStreamCreate(&handle));
  cuda::stream_ref stream = handle;
  onDevice<<<3, 1, 0, stream.get()>>>(1);
  stream.wait();
  int count = 0;
  CHECK_OK(cudaMemcpyFromSymbol(&count, turns, sizeof count));
  CHECK(stream.ready() && count == 3);
  CHECK_OK(cudaStreamDestroy(handle));
  return finish();
}
