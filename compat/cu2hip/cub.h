// CUB's warp-level names with 32 lanes. hipCUB's own follow the wave, which may have 64.
#pragma once

#include <hipcub/hipcub.hpp>

#include <cstdlib>

/// The CUB release that hipCUB 3.4 follows.
#define CU2HIP_CUB_VERSION 200500

#define CU2HIP_CUB_DEBUG_EXIT(status)                                                              \
  if (HipcubDebug(status)) {                                                                       \
    std::exit(1);                                                                                  \
  }

namespace cu2hip {

// `Arch` is a parameter that CUB once had, and that neither library reads.
template <class T, int Lanes = 32, int Arch = HIPCUB_ARCH>
using WarpReduce = hipcub::WarpReduce<T, Lanes, Arch>;

template <class T, int Lanes = 32, int Arch = HIPCUB_ARCH>
using WarpScan = hipcub::WarpScan<T, Lanes, Arch>;

template <class T, int Items, hipcub::WarpLoadAlgorithm Algorithm = hipcub::WARP_LOAD_DIRECT,
          int Lanes = 32, int Arch = HIPCUB_ARCH>
using WarpLoad = hipcub::WarpLoad<T, Items, Algorithm, Lanes, Arch>;

template <class T, int Items, hipcub::WarpStoreAlgorithm Algorithm = hipcub::WARP_STORE_DIRECT,
          int Lanes = 32, int Arch = HIPCUB_ARCH>
using WarpStore = hipcub::WarpStore<T, Items, Algorithm, Lanes, Arch>;

/// CUB 3 has the algorithm fourth. CUB 2 has it fifth, after `Arch`.
template <class T, int Items, int Lanes = 32, auto Fourth = HIPCUB_ARCH,
          hipcub::WarpExchangeAlgorithm Fifth = hipcub::WARP_EXCHANGE_SMEM>
using WarpExchange =
    hipcub::WarpExchange<T, Items, Lanes, HIPCUB_ARCH,
                         __is_enum(decltype(Fourth)) ? hipcub::WarpExchangeAlgorithm(Fourth & 1)
                                                     : Fifth>;

template <class Key, int Items, int Lanes = 32, class Value = hipcub::NullType,
          int Arch = HIPCUB_ARCH>
using WarpMergeSort = hipcub::WarpMergeSort<Key, Items, Lanes, Value, Arch>;

// NOLINTBEGIN(readability-identifier-naming): these keep CUB's spelling.

/// The warp-striped methods become scatters, since hipCUB's own stripe by the wave.
template <class T, int X, int Items, bool IsTimeSliced = false, int Y = 1, int Z = 1,
          int Arch = HIPCUB_ARCH>
class BlockExchange : public hipcub::BlockExchange<T, X, Items, IsTimeSliced, Y, Z, Arch> {
  using Base = hipcub::BlockExchange<T, X, Items, IsTimeSliced, Y, Z, Arch>;
  static constexpr int lanes = X * Y * Z < 32 ? X * Y * Z : 32;
  __device__ static int thread() { return hipcub::RowMajorTid(X, Y, Z); }

public:
  using Base::Base;

  template <class Out> __device__ void WarpStripedToBlocked(T (&in)[Items], Out (&out)[Items]) {
    int ranks[Items];
    for (int item = 0; item < Items; ++item)
      ranks[item] = (thread() / lanes * Items + item) * lanes + thread() % lanes;
    Base::ScatterToBlocked(in, out, ranks);
  }

  template <class Out> __device__ void BlockedToWarpStriped(T (&in)[Items], Out (&out)[Items]) {
    int ranks[Items];
    for (int item = 0; item < Items; ++item) {
      const int inWarp = thread() % lanes * Items + item;
      ranks[item] = (thread() / lanes * lanes + inWarp % lanes) * Items + inWarp / lanes;
    }
    Base::ScatterToBlocked(in, out, ranks);
  }

  __device__ void WarpStripedToBlocked(T (&items)[Items]) { WarpStripedToBlocked(items, items); }
  __device__ void BlockedToWarpStriped(T (&items)[Items]) { BlockedToWarpStriped(items, items); }
};

/// `rest` is the count of valid items, and then a value for the others; or less.
template <class T, int Items, class Iterator, class... Rest>
__device__ void LoadDirectWarpStriped(int thread, Iterator from, T (&items)[Items], Rest... rest) {
  rocprim::block_load_direct_warp_striped<32>(thread, from, items, rest...);
}

template <class T, int Items, class Iterator, class... Rest>
__device__ void StoreDirectWarpStriped(int thread, Iterator to, T (&items)[Items], Rest... rest) {
  rocprim::block_store_direct_warp_striped<32>(thread, to, items, rest...);
}

__device__ inline unsigned LaneId() { return __lane_id() % 32; }

/// A thread whose source lies beyond `first` or `last` keeps its own value. hipCUB ignores the two.
template <int Lanes, class T>
__device__ T ShuffleUp(T value, int offset, int first, unsigned mask) {
  const T shuffled = hipcub::ShuffleUp<Lanes>(value, offset, first, mask);
  return int(LaneId() % Lanes) - offset < first ? value : shuffled;
}
template <int Lanes, class T>
__device__ T ShuffleDown(T value, int offset, int last, unsigned mask) {
  const T shuffled = hipcub::ShuffleDown<Lanes>(value, offset, last, mask);
  return int(LaneId() % Lanes) + offset > last ? value : shuffled;
}

__device__ inline unsigned WarpId() {
  return (threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z)) / 32;
}
__device__ inline unsigned LaneMaskLt() { return (1U << LaneId()) - 1; }
__device__ inline unsigned LaneMaskLe() { return (2U << LaneId()) - 1; }
__device__ inline unsigned LaneMaskGt() { return ~LaneMaskLe(); }
__device__ inline unsigned LaneMaskGe() { return ~LaneMaskLt(); }

inline int CurrentDevice() {
  int device = -1;
  return hipGetDevice(&device) == hipSuccess ? device : -1;
}
inline int DeviceCount() {
  int count = -1;
  return hipGetDeviceCount(&count) == hipSuccess ? count : -1;
}
// NOLINTEND(readability-identifier-naming)

/// Makes a device the current one for as long as it lives.
class SwitchDevice {
public:
  SwitchDevice(int device) { (void)hipSetDevice(device); }
  SwitchDevice(const SwitchDevice &) = delete;
  SwitchDevice &operator=(const SwitchDevice &) = delete;
  ~SwitchDevice() { (void)hipSetDevice(earlier); }

private:
  int earlier = CurrentDevice();
};

} // namespace cu2hip
