// Runs each warp function on seeded random masks, operands, widths and divergence, and compares it
// with a scalar model of the PTX manual's pseudo-code. The includer says how wide a warp is.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <random>
#include <vector>

enum Function {
  Shfl,
  ShflUp,
  ShflDown,
  ShflXor,
  Ballot,
  Any,
  All,
  Uni,
  MatchAny,
  MatchAll,
  Add,
  Min,
  Max,
  MinUnsigned,
  MaxUnsigned,
  And,
  Or,
  Xor,
  ActiveMask,
  functionCount
};

/// One thread's part in one trial.
struct Thread {
  /// Its group within its warp; empty if it exits first.
  uint64_t mask;
  /// The whole group calls the same function, in its own arm of a switch.
  Function function;
  bool passesMask;
  int operand, width;
  long long value, result;
};

/// With a partial warp at its end, whatever the wave size.
constexpr int blockSize = 148;
constexpr int trials = 400;
constexpr long long allSame = 1ll << 40;

__global__ void runTrials(Thread *threads) {
  // Two dimensions, so that a lane is not its threadIdx.x.
  Thread &self = threads[blockIdx.x * blockSize + threadIdx.y * blockDim.x + threadIdx.x];
  if (self.mask == 0)
    return;
  const Mask mask = self.mask;
  const long long value = self.value;
  const int low = static_cast<int>(value), odd = low & 1, operand = self.operand,
            width = self.width;
  const unsigned bits = low;
  int same = 0;
  long long result = 0;
  if (self.passesMask) {
    switch (self.function) {
    case Shfl:
      result = __shfl_sync(mask, value, operand, width);
      break;
    case ShflUp:
      result = __shfl_up_sync(mask, value, operand, width);
      break;
    case ShflDown:
      result = __shfl_down_sync(mask, value, operand, width);
      break;
    case ShflXor:
      result = __shfl_xor_sync(mask, value, operand, width);
      break;
    case Ballot:
      result = __ballot_sync(mask, odd);
      break;
    case Any:
      result = __any_sync(mask, odd);
      break;
    case All:
      result = __all_sync(mask, odd);
      break;
    case Uni:
      result = __uni_sync(mask, odd);
      break;
    case MatchAny:
      result = __match_any_sync(mask, value);
      break;
    case MatchAll:
      result = __match_all_sync(mask, value, &same);
      result ^= same ? allSame : 0;
      break;
    case Add:
      result = __reduce_add_sync(mask, low);
      break;
    case Min:
      result = __reduce_min_sync(mask, low);
      break;
    case Max:
      result = __reduce_max_sync(mask, low);
      break;
    case MinUnsigned:
      result = __reduce_min_sync(mask, bits);
      break;
    case MaxUnsigned:
      result = __reduce_max_sync(mask, bits);
      break;
    case And:
      result = __reduce_and_sync(mask, bits);
      break;
    case Or:
      result = __reduce_or_sync(mask, bits);
      break;
    default:
      result = __reduce_xor_sync(mask, bits);
      break;
    }
  } else {
    switch (self.function) {
    case Shfl:
      result = __shfl(value, operand, width);
      break;
    case ShflUp:
      result = __shfl_up(value, operand, width);
      break;
    case ShflDown:
      result = __shfl_down(value, operand, width);
      break;
    case ShflXor:
      result = __shfl_xor(value, operand, width);
      break;
    case Ballot:
      result = __ballot(odd);
      break;
    case Any:
      result = __any(odd);
      break;
    case All:
      result = __all(odd);
      break;
    default:
      result = __activemask();
      break;
    }
  }
  self.result = result;
}

/// The lane that a shuffle reads, by the definition of `shfl.sync`.
inline int sourceLane(const Thread &self, int lane, int lanes) {
  const int b = self.operand & (lanes - 1);
  const int segmentMask = lanes - self.width;
  const int clamp = self.function == ShflUp ? 0 : lanes - 1;
  const int maxLane = (lane & segmentMask) | (clamp & ~segmentMask);
  const int minLane = lane & segmentMask;
  if (self.function == ShflUp)
    return lane - b >= maxLane ? lane - b : lane;
  const int j = self.function == ShflDown  ? lane + b
                : self.function == ShflXor ? lane ^ b
                                           : minLane | (b & ~segmentMask);
  return j <= maxLane ? j : lane;
}

/// False where CUDA leaves the result undefined.
inline bool expect(const Thread *warp, int lane, int lanes, long long &expected) {
  const Thread &self = warp[lane];
  uint64_t members = 0, odd = 0, same = 0;
  uint32_t sum = 0, minUnsigned = UINT32_MAX, maxUnsigned = 0, all = UINT32_MAX, any = 0,
           parity = 0;
  int32_t least = INT32_MAX, most = INT32_MIN;
  for (int other = 0; other < lanes; ++other) {
    const uint64_t bit = uint64_t{1} << other;
    const Thread &peer = warp[other];
    // With no mask, all that are in the same arm take part.
    if (peer.mask == 0 ||
        (self.passesMask ? !(self.mask & bit) : peer.passesMask || peer.function != self.function))
      continue;
    const auto bits = static_cast<uint32_t>(peer.value);
    members |= bit;
    odd |= bits & 1 ? bit : 0;
    same |= peer.value == self.value ? bit : 0;
    sum += bits, all &= bits, any |= bits, parity ^= bits;
    minUnsigned = std::min(minUnsigned, bits), maxUnsigned = std::max(maxUnsigned, bits);
    least = std::min(least, static_cast<int32_t>(bits)),
    most = std::max(most, static_cast<int32_t>(bits));
  }
  if (self.function <= ShflXor) {
    const int source = sourceLane(self, lane, lanes);
    expected = warp[source].value;
    return members >> source & 1;
  }
  const uint64_t results[] = {odd,
                              odd != 0,
                              odd == members,
                              odd == 0 || odd == members,
                              same,
                              same == members ? members ^ allSame : 0,
                              static_cast<uint64_t>(static_cast<int32_t>(sum)),
                              static_cast<uint64_t>(least),
                              static_cast<uint64_t>(most),
                              minUnsigned,
                              maxUnsigned,
                              all,
                              any,
                              parity,
                              members};
  expected = static_cast<long long>(results[self.function - Ballot]);
  return true;
}

/// Splits a warp into groups, each with its own call.
inline void planWarp(Thread *warp, int present, int lanes, Function favourite,
                     std::mt19937_64 &random) {
  const int groups = 1 + random() % 4;
  const bool someExit = random() % 3 == 0;
  std::vector<int> groupOf(lanes);
  for (int &group : groupOf)
    group = random() % groups;
  for (int group = 0; group < groups; ++group) {
    Thread call{};
    // Groups often share a call, and so an instruction.
    call.function = random() % 2 ? favourite : static_cast<Function>(random() % functionCount);
    call.passesMask = call.function != ActiveMask && (call.function > All || random() % 3 != 0);
    call.width = std::max(1, lanes >> random() % 6);
    for (int lane = 0; lane < lanes; ++lane)
      call.mask |= uint64_t{groupOf[lane] == group} << lane;
    // Few values, so that matches and unanimous votes happen; some differ only in the high half.
    const uint64_t base = random();
    const uint64_t values[] = {base, base ^ uint64_t{1} << 45, random(), random()};
    const unsigned kinds = 1 + random() % 5;
    for (int lane = 0; lane < present; ++lane) {
      if (groupOf[lane] != group || (someExit && random() % 4 == 0))
        continue;
      warp[lane] = call;
      warp[lane].operand =
          random() % 4 ? random() % call.width : static_cast<int>(random() % 200) - 100;
      warp[lane].value = static_cast<long long>(kinds > 4 ? random() : values[random() % kinds]);
    }
  }
}

/// Returns the program's exit status.
inline int compareWithModel(int lanes) {
  Thread *threads = nullptr;
  if (cudaMallocManaged(&threads, trials * blockSize * sizeof(Thread)) != cudaSuccess)
    return 2;
  std::fill_n(threads, trials * blockSize, Thread{});
  std::mt19937_64 random(2024);
  for (int trial = 0; trial < trials; ++trial)
    for (int first = 0; first < blockSize; first += lanes)
      planWarp(threads + trial * blockSize + first, std::min(lanes, blockSize - first), lanes,
               static_cast<Function>(trial % functionCount), random);
  runTrials<<<trials, dim3(4, blockSize / 4)>>>(threads);
  if (cudaDeviceSynchronize() != cudaSuccess)
    return 2;

  int failures = 0, compared[functionCount] = {};
  for (int trial = 0; trial < trials; ++trial)
    for (int first = 0; first < blockSize; first += lanes) {
      const Thread *begin = threads + trial * blockSize + first;
      std::vector<Thread> warp(begin, begin + std::min(lanes, blockSize - first));
      warp.resize(lanes);
      for (int lane = 0; lane < lanes; ++lane) {
        long long expected = 0;
        if (warp[lane].mask == 0 || !expect(warp.data(), lane, lanes, expected))
          continue;
        ++compared[warp[lane].function];
        if (warp[lane].result != expected && ++failures <= 10)
          std::printf("trial %d, thread %d, function %d: %llx, expected %llx\n", trial,
                      first + lane, warp[lane].function, warp[lane].result, expected);
      }
    }
  return failures != 0 || *std::min_element(compared, compared + functionCount) < 1000;
}
