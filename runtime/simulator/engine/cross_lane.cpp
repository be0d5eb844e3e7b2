// The instructions that move data between lanes, after AMD's ISA guides for CDNA and RDNA.
#include "machine.h"

#include <optional>

namespace cu2hip::sim::device {
namespace {

unsigned self() { return currentLane->laneId; }

/// The LDS crossbar returns zero for a lane that is not active.
uint64_t readOrZero(const Wave &wave, unsigned lane) {
  return wave.isActive(lane) ? wave.values[lane] : 0;
}

/// For the instructions that read a register whether or not its lane is active.
uint64_t readRegardless(const Wave &wave, unsigned lane, uint32_t site) {
  if (!wave.isActive(lane) && (wave.live >> lane & 1))
    deviceNotModelled(site, "a read of the register of an inactive lane");
  return readOrZero(wave, lane);
}

/// The lane that a byte address selects. RDNA permutes within 32 lanes at either wave size.
unsigned laneAtAddress(uint32_t address, unsigned from) {
  unsigned span = target.major >= 10 ? 32 : 64;
  return (from & ~(span - 1)) | (address / 4 % span);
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

uint64_t permuteRow(uint32_t site, unsigned row, uint64_t old, uint64_t value, uint64_t selectors,
                    bool fetchInactive, bool boundControl) {
  const Wave &wave = Block::meet(site, value);
  unsigned source = row | (selectors >> 4 * (self() & 15) & 15);
  if (fetchInactive || wave.isActive(source))
    return readRegardless(wave, source, site);
  return boundControl ? 0 : old;
}

} // namespace

uint64_t ballot(uint32_t site, uint64_t vote) CU2HIP_WAVE("amdgcn.ballot");
uint64_t ballot(uint32_t site, uint64_t vote) {
  Wave &wave = Block::meet(site, vote);
  // The first lane to resume counts the votes for all.
  unsigned first = std::countr_zero(wave.active);
  if (self() == first) {
    LaneMask votes = 0;
    for (unsigned lane = first; lane < target.waveSize; ++lane)
      votes |= (wave.values[lane] & 1) << lane;
    wave.values[first] = votes & wave.active;
  }
  return wave.values[first];
}

bool inverseBallot(uint32_t site, uint64_t mask) CU2HIP_WAVE("amdgcn.inverse.ballot");
bool inverseBallot(uint32_t /*site*/, uint64_t mask) { return mask >> self() & 1; }

uint64_t readFirstLane(uint32_t site, uint64_t value) CU2HIP_WAVE("amdgcn.readfirstlane");
uint64_t readFirstLane(uint32_t site, uint64_t value) {
  const Wave &wave = Block::meet(site, value);
  return wave.values[std::countr_zero(wave.active)];
}

uint64_t readLane(uint32_t site, uint64_t value, uint32_t lane) CU2HIP_WAVE("amdgcn.readlane");
uint64_t readLane(uint32_t site, uint64_t value, uint32_t lane) {
  // The lane number is a scalar operand, which the compiler takes from the first active lane.
  lane = readFirstLane(site, lane) % target.waveSize;
  return readRegardless(Block::meet(site, value), lane, site);
}

uint64_t writeLane(uint32_t site, uint64_t value, uint32_t lane, uint64_t old)
    CU2HIP_WAVE("amdgcn.writelane");
uint64_t writeLane(uint32_t site, uint64_t value, uint32_t lane, uint64_t old) {
  value = readFirstLane(site, value);
  return readFirstLane(site, lane) % target.waveSize == self() ? value : old;
}

uint64_t backwardPermute(uint32_t site, uint32_t address, uint64_t value)
    CU2HIP_WAVE("amdgcn.ds.bpermute");
uint64_t backwardPermute(uint32_t site, uint32_t address, uint64_t value) {
  const Wave &wave = Block::meet(site, value);
  return readOrZero(wave, laneAtAddress(address, self()));
}

uint32_t forwardPermute(uint32_t site, uint32_t address, uint32_t value)
    CU2HIP_WAVE("amdgcn.ds.permute");
uint32_t forwardPermute(uint32_t site, uint32_t address, uint32_t value) {
  const Wave &wave = Block::meet(site, uint64_t{laneAtAddress(address, self())} << 32 | value);
  // Of several writers, the highest lane wins.
  for (unsigned lane = target.waveSize; lane-- > 0;)
    if (wave.isActive(lane) && wave.values[lane] >> 32 == self())
      return wave.values[lane];
  return 0;
}

uint64_t swizzle(uint32_t site, uint64_t value, uint32_t pattern) CU2HIP_WAVE("amdgcn.ds.swizzle");
uint64_t swizzle(uint32_t site, uint64_t value, uint32_t pattern) {
  const Wave &wave = Block::meet(site, value);
  unsigned lane = self();
  unsigned mask = pattern & 31;
  unsigned middle = pattern >> 5 & 31;
  unsigned source = 0;
  if (pattern >= 0xe000)
    deviceNotModelled(site, "the FFT mode of ds_swizzle");
  if (pattern >= 0xc000) // rotation, of the bits that the mask leaves free
    source = (lane & mask) | ((pattern & 0x400 ? lane - middle : lane + middle) & ~mask);
  else if (pattern >= 0x8000)
    source = (lane & ~3U) | (pattern >> 2 * (lane & 3) & 3);
  else
    source = ((lane & mask) | middle) ^ (pattern >> 10 & 31);
  return readOrZero(wave, (lane & 32) | (source & 31));
}

uint64_t updateDpp(uint32_t site, uint64_t old, uint64_t value, uint32_t control, uint32_t rows,
                   uint32_t banks, bool boundControl) CU2HIP_WAVE("amdgcn.update.dpp");
uint64_t updateDpp(uint32_t site, uint64_t old, uint64_t value, uint32_t control, uint32_t rows,
                   uint32_t banks, bool boundControl) {
  const Wave &wave = Block::meet(site, value);
  unsigned lane = self();
  if (!(rows >> lane / 16 & 1) || !(banks >> lane / 4 % 4 & 1))
    return old;
  std::optional<unsigned> source = dppSource(control, lane, site);
  if (source && wave.isActive(*source))
    return wave.values[*source];
  return boundControl ? 0 : old;
}

uint64_t moveDpp(uint32_t site, uint64_t value, uint32_t control, uint32_t rows, uint32_t banks,
                 bool boundControl) CU2HIP_WAVE("amdgcn.mov.dpp");
uint64_t moveDpp(uint32_t site, uint64_t value, uint32_t control, uint32_t rows, uint32_t banks,
                 bool boundControl) {
  return updateDpp(site, value, value, control, rows, banks, boundControl);
}

uint64_t moveDpp8(uint32_t site, uint64_t value, uint32_t selectors) CU2HIP_WAVE("amdgcn.mov.dpp8");
uint64_t moveDpp8(uint32_t site, uint64_t value, uint32_t selectors) {
  const Wave &wave = Block::meet(site, value);
  return readOrZero(wave, (self() & ~7U) | (selectors >> 3 * (self() & 7) & 7));
}

uint64_t permLane16(uint32_t site, uint64_t old, uint64_t value, uint64_t low, uint64_t high,
                    bool fetchInactive, bool boundControl) CU2HIP_WAVE("amdgcn.permlane16");
uint64_t permLane16(uint32_t site, uint64_t old, uint64_t value, uint64_t low, uint64_t high,
                    bool fetchInactive, bool boundControl) {
  return permuteRow(site, self() & ~15U, old, value, readFirstLane(site, high << 32 | low),
                    fetchInactive, boundControl);
}

uint64_t permLaneX16(uint32_t site, uint64_t old, uint64_t value, uint64_t low, uint64_t high,
                     bool fetchInactive, bool boundControl) CU2HIP_WAVE("amdgcn.permlanex16");
uint64_t permLaneX16(uint32_t site, uint64_t old, uint64_t value, uint64_t low, uint64_t high,
                     bool fetchInactive, bool boundControl) {
  return permuteRow(site, (self() & ~15U) ^ 16, old, value, readFirstLane(site, high << 32 | low),
                    fetchInactive, boundControl);
}

} // namespace cu2hip::sim::device
