// The instructions that move data between lanes, after AMD's ISA guides for CDNA and RDNA.
#include "machine.h"

#include <algorithm>
#include <optional>

namespace cu2hip::sim::device {
namespace {

/// The LDS crossbar returns zero for a lane that is not active.
uint64_t readOrZero(const Wave &wave, unsigned operand, unsigned lane) {
  return wave.isActive(lane) ? wave.operands[operand][lane] : 0;
}

/// For the instructions that read a register whether or not its lane is active.
uint64_t readRegardless(const Wave &wave, unsigned operand, unsigned lane) {
  if (!wave.isActive(lane) && (wave.live >> lane & 1))
    deviceNotModelled(wave.site(), "a read of the register of an inactive lane");
  return readOrZero(wave, operand, lane);
}

/// RDNA permutes within 32 lanes at either wave size.
unsigned permuteSpan() { return target.major >= 10 ? 32 : 64; }

/// The lane that a byte address selects.
unsigned laneAtAddress(uint32_t address, unsigned from, unsigned span) {
  return (from & ~(span - 1)) | (address / 4 & (span - 1));
}

/// The source of `lane` under a DPP control; nothing if that falls outside the row or the wave.
std::optional<unsigned> dppSource(unsigned control, unsigned lane, uint32_t site) {
  unsigned row = lane & ~15U;
  unsigned column = lane & 15;
  unsigned amount = control & 15;
  auto when = [](bool valid, unsigned source) {
    return valid ? std::optional(source) : std::nullopt;
  };
  if (control <= 0xff) // quad_perm
    return (lane & ~3U) | (control >> 2 * (lane & 3) & 3);
  switch (control & ~15U) {
  case 0x100: // row_shl
    return when(column + amount < 16, lane + amount);
  case 0x110: // row_shr
    return when(column >= amount, lane - amount);
  case 0x120: // row_ror
    return row | ((column - amount) & 15);
  case 0x150: // row_share, row_newbcast
    return row | amount;
  case 0x160: // row_xmask
    return lane ^ amount;
  default:
    break;
  }
  switch (control) {
  case 0x130: // wave_shl
    return when(lane < 63, lane + 1);
  case 0x134: // wave_rol
    return (lane + 1) & 63;
  case 0x138: // wave_shr
    return when(lane > 0, lane - 1);
  case 0x13c: // wave_ror
    return (lane - 1) & 63;
  case 0x140: // row_mirror
    return lane ^ 15;
  case 0x141: // row_half_mirror
    return lane ^ 7;
  case 0x142: // row_bcast:15
    return when(lane >= 16, row - 1);
  case 0x143: // row_bcast:31
    return when(lane >= 32, 31);
  default:
    deviceNotModelled(site, format("DPP control 0x%x", control).c_str());
  }
}

/// The operands are the value, and from `controls` on: the control, the masks of rows and banks,
/// and bound_ctrl. The first operand is what a lane keeps.
void applyDpp(Wave &wave, unsigned controls) {
  unsigned value = controls - 1;
  uint32_t control = wave.scalar(controls);
  uint32_t rows = wave.scalar(controls + 1);
  uint32_t banks = wave.scalar(controls + 2);
  bool boundControl = wave.scalar(controls + 3);
  wave.setResults([&](unsigned lane) {
    uint64_t old = wave.operands[0][lane];
    if (!(rows >> lane / 16 & 1) || !(banks >> lane / 4 % 4 & 1))
      return old;
    std::optional<unsigned> source = dppSource(control, lane, wave.site());
    if (source && wave.isActive(*source))
      return wave.operands[value][*source];
    return boundControl ? 0 : old;
  });
}

/// The operands are the old value, the value, two words of selectors, fi and bound_ctrl.
void permuteRows(Wave &wave, unsigned otherRow) {
  uint64_t selectors = wave.scalar(3) << 32 | wave.scalar(2);
  wave.setResults([&](unsigned lane) {
    unsigned source = ((lane & ~15U) ^ otherRow) | (selectors >> 4 * (lane & 15) & 15);
    if (wave.scalar(4) || wave.isActive(source))
      return readRegardless(wave, 1, source);
    return wave.scalar(5) ? 0 : wave.operands[0][lane];
  });
}

unsigned swizzleSource(uint32_t pattern, unsigned lane) {
  unsigned mask = pattern & 31;
  unsigned middle = pattern >> 5 & 31;
  if (pattern >= 0xc000) // rotation, of the bits that the mask leaves free
    return (lane & mask) | ((pattern & 0x400 ? lane - middle : lane + middle) & ~mask);
  if (pattern >= 0x8000)
    return (lane & ~3U) | (pattern >> 2 * (lane & 3) & 3);
  return ((lane & mask) | middle) ^ (pattern >> 10 & 31);
}

} // namespace

// The operands are in the order of the intrinsics' arguments.

void ballot(Wave &wave) CU2HIP_WAVE("amdgcn.ballot");
void ballot(Wave &wave) {
  LaneMask votes = 0;
  wave.forEachActive([&](unsigned lane) { votes |= (wave.operands[0][lane] & 1) << lane; });
  std::ranges::fill(wave.results, votes);
}

void readFirstLane(Wave &wave) CU2HIP_WAVE("amdgcn.readfirstlane");
void readFirstLane(Wave &wave) { std::ranges::fill(wave.results, wave.scalar(0)); }

void readLane(Wave &wave) CU2HIP_WAVE("amdgcn.readlane");
void readLane(Wave &wave) {
  std::ranges::fill(wave.results, readRegardless(wave, 0, wave.scalar(1) % target.waveSize));
}

void writeLane(Wave &wave) CU2HIP_WAVE("amdgcn.writelane");
void writeLane(Wave &wave) {
  std::ranges::copy(wave.operands[2], wave.results);
  wave.results[wave.scalar(1) % target.waveSize] = wave.scalar(0);
}

void backwardPermute(Wave &wave) CU2HIP_WAVE("amdgcn.ds.bpermute");
void backwardPermute(Wave &wave) {
  unsigned span = permuteSpan();
  wave.setResults([&](unsigned lane) {
    return readOrZero(wave, 1, laneAtAddress(wave.operands[0][lane], lane, span));
  });
}

void forwardPermute(Wave &wave) CU2HIP_WAVE("amdgcn.ds.permute");
void forwardPermute(Wave &wave) {
  std::ranges::fill(wave.results, 0);
  // Of several writers, the highest lane wins.
  wave.forEachActive([&](unsigned lane) {
    wave.results[laneAtAddress(wave.operands[0][lane], lane, permuteSpan())] =
        wave.operands[1][lane];
  });
}

void swizzle(Wave &wave) CU2HIP_WAVE("amdgcn.ds.swizzle");
void swizzle(Wave &wave) {
  uint32_t pattern = wave.scalar(1);
  if (pattern >= 0xe000)
    deviceNotModelled(wave.site(), "the FFT mode of ds_swizzle");
  wave.setResults([&](unsigned lane) {
    return readOrZero(wave, 0, (lane & 32) | (swizzleSource(pattern, lane) & 31));
  });
}

void updateDpp(Wave &wave) CU2HIP_WAVE("amdgcn.update.dpp");
void updateDpp(Wave &wave) { applyDpp(wave, 2); }

void moveDpp(Wave &wave) CU2HIP_WAVE("amdgcn.mov.dpp");
void moveDpp(Wave &wave) { applyDpp(wave, 1); }

void moveDpp8(Wave &wave) CU2HIP_WAVE("amdgcn.mov.dpp8");
void moveDpp8(Wave &wave) {
  uint32_t selectors = wave.scalar(1);
  wave.setResults([&](unsigned lane) {
    return readOrZero(wave, 0, (lane & ~7U) | (selectors >> 3 * (lane & 7) & 7));
  });
}

void permLane16(Wave &wave) CU2HIP_WAVE("amdgcn.permlane16");
void permLane16(Wave &wave) { permuteRows(wave, 0); }

void permLaneX16(Wave &wave) CU2HIP_WAVE("amdgcn.permlanex16");
void permLaneX16(Wave &wave) { permuteRows(wave, 16); }

} // namespace cu2hip::sim::device
