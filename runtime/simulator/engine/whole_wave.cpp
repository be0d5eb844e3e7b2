// Code in whole-wave mode, which every lane executes, active or not. Inactive lanes cannot be run,
// so the lowering makes a list of steps of it.
#include "machine.h"

#include <algorithm>
#include <utility>

namespace cu2hip::sim::device {

/// The operands are the input, what inactive lanes have for it, the steps, and their number.
void runWholeWave(Wave &wave) CU2HIP_WAVE("whole_wave");
void runWholeWave(Wave &wave) {
  abi::Span<abi::WholeWaveStep> steps = {pointerAt<abi::WholeWaveStep>(wave.scalar(2)),
                                         wave.scalar(3)};
  std::vector<std::array<uint64_t, abi::widestWave>> results(1);
  results.reserve(steps.size + 1);
  for (unsigned lane = 0; lane < target.waveSize; ++lane)
    results[0][lane] = wave.isActive(lane) ? wave.operands[0][lane] : wave.scalar(1);
  // A step reports a fault at the site of the first lane.
  uint32_t firstSite = std::exchange(wave.sites[0], wave.site());
  LaneMask active = std::exchange(wave.active, ~LaneMask{0} >> (64 - target.waveSize));
  for (const abi::WholeWaveStep &step : steps) {
    for (unsigned number = 0; number < abi::mostOperands; ++number)
      if (step.takesResults >> number & 1)
        std::ranges::copy(results[step.operands[number]], wave.operands[number]);
      else
        std::ranges::fill(wave.operands[number], step.operands[number]);
    step.operation(wave);
    std::ranges::copy(wave.results, results.emplace_back().begin());
  }
  wave.active = active;
  wave.sites[0] = firstSite;
}

// The arithmetic that such code may have, on 32 bits, by LLVM's names.
#define CU2HIP_STEP(NAME, TYPE, RESULT)                                                            \
  void NAME##Step(Wave &wave) CU2HIP_WAVE("step." #NAME);                                          \
  void NAME##Step(Wave &wave) {                                                                    \
    wave.setResults([&](unsigned lane) {                                                           \
      auto a = static_cast<TYPE>(wave.operands[0][lane]);                                          \
      auto b = static_cast<TYPE>(wave.operands[1][lane]);                                          \
      return static_cast<uint32_t>(RESULT);                                                        \
    });                                                                                            \
  }
CU2HIP_STEP(add, uint32_t, a + b)
CU2HIP_STEP(and, uint32_t, (a & b))
CU2HIP_STEP(or, uint32_t, a | b)
CU2HIP_STEP(xor, uint32_t, a ^ b)
CU2HIP_STEP(umin, uint32_t, std::min(a, b))
CU2HIP_STEP(umax, uint32_t, std::max(a, b))
CU2HIP_STEP(smin, int32_t, std::min(a, b))
CU2HIP_STEP(smax, int32_t, std::max(a, b))

} // namespace cu2hip::sim::device
