// hipCUB and rocThrust, which are headers, and so run as any other device code does.
// cu2hip-run: -- -Wno-deprecated-declarations
#include "check.h"

#include <hipcub/block/block_scan.hpp>
#include <hipcub/thread/thread_load.hpp>
#include <hipcub/thread/thread_store.hpp>
#include <thrust/execution_policy.h>
#include <thrust/scan.h>
#include <thrust/sort.h>

#include <algorithm>
#include <numeric>
#include <vector>

__global__ void scanBlock(int *cells) {
  using Scan = hipcub::BlockScan<int, 256>;
  __shared__ Scan::TempStorage storage;
  Scan(storage).ExclusiveSum(int(threadIdx.x), cells[threadIdx.x]);
}

int main() {
  constexpr int count = 50000;
  int *cells = managed<int>(count);
  scanBlock<<<1, 256>>>(cells);
  CHECK_OK(hipDeviceSynchronize());
  for (int t = 0; t < 256; ++t)
    CHECK(cells[t] == t * (t - 1) / 2);

  // These two are inline assembly.
  auto *halves = managed<int16_t>(3);
  halves[0] = -9;
  launch(1, 1, [=] __device__ {
    hipcub::ThreadStore<hipcub::STORE_CG>(halves + 1, hipcub::ThreadLoad<hipcub::LOAD_CG>(halves));
  });
  CHECK(halves[1] == -9 && halves[2] == 0);

  for (int i = 0; i < count; ++i)
    cells[i] = i * 7919 % 10007 - 5000;
  std::vector<int> expected(cells, cells + count);
  std::sort(expected.begin(), expected.end());
  thrust::sort(thrust::device, cells, cells + count);
  CHECK(std::equal(expected.begin(), expected.end(), cells));

  std::partial_sum(expected.begin(), expected.end(), expected.begin());
  thrust::inclusive_scan(thrust::device, cells, cells + count, cells);
  CHECK(std::equal(expected.begin(), expected.end(), cells));
  return failures;
}
