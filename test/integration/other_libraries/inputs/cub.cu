#include <cub/cub.cuh>

__global__ void sortTiles(int *keys) {
  using Load = cub::WarpLoad<int, 2, cub::WARP_LOAD_TRANSPOSE>;
  using Sort = cub::WarpMergeSort<int, 2>;
  using Exchange = cub::WarpExchange<int, 2, 32, cub::WARP_EXCHANGE_SMEM>;
  using Store = cub::WarpStore<int, 2>;
  __shared__ Load::TempStorage load;
  __shared__ Sort::TempStorage sort;
  __shared__ Exchange::TempStorage exchange;
  __shared__ Store::TempStorage store;
  int items[2];
  Load(load).Load(keys, items);
  Sort(sort).Sort(items, [](int a, int b) { return a < b; });
  Exchange(exchange).BlockedToStriped(items, items);
  Store(store).Store(keys, items);
}

cudaError_t total(const int *in, int *out, size_t &bytes, cudaStream_t stream) {
  int cub = CUB_MAX(1, 8);
  return cub::DeviceReduce::Sum(nullptr, bytes, in, out, cub, stream);
}
