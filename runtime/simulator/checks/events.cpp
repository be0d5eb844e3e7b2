// Hands each event to the checkers that are on, but for the accesses of kernels.
#include "uninitialised.h"

#include <cstring>

namespace cu2hip::sim::checks {
namespace {

class Subscriber : public Listener {
public:
  void regionAdded(const Region &region) override {
    // Arrays are left out, since surface writes are not followed.
    if (region.kind == MemoryKind::Device || region.kind == MemoryKind::Heap ||
        region.kind == MemoryKind::Mapped)
      std::fill(&owners[region.cell], &owners[region.cell + region.size - 1] + 1, region.owners);
    // It may have been written at another address.
    if (region.kind == MemoryKind::Mapped && (enabled & abi::Uninitialised))
      uninitialised::onFill(region.cell, region.size);
  }

  void regionReleased(const Region &region) override {
    owners.clear(region.cell, region.size);
    races::forget(region);
    uninitialised::forget(region.cell, region.size);
  }

  void blockStarts(const Block &block) override {
    if (enabled & abi::Uninitialised)
      uninitialised::forget(block.firstCell, block.cellCount);
    barrierOpens(block);
  }

  void barriersDiffer(const Lane &first, const Lane &other) override {
    if (isNewFault("divergent-barrier", locationOf(first, first.site()),
                   locationOf(other, other.site())))
      reportLane(first, first.site(), differentBarriers, "divergent-barrier", describeWait(other));
  }

  void barrierOpens(const Block &block) override { block.fillSlots(block.sharedSettled, 0); }
};

std::optional<Span> spanOf(const void *start, size_t bytes) {
  const Region *region = bytes ? watched->memory.find(addressOf(start)) : nullptr;
  if (!region)
    return std::nullopt;
  uint64_t offset = addressOf(start) - region->start;
  return Span{pointerAt(addressOf(start)), region->cell + offset,
              std::min(bytes, region->size - offset)};
}

} // namespace

void watch(Machine &machine) {
  enabled = target.checks;
  watched = &machine;
  setStatusAtExit();
  if (!(enabled & ~abi::Bounds))
    return;
  machine.memory.listener = new Subscriber;
  owners.reserve();
  races::start();
  uninitialised::start();
}

void keepOnly(uint64_t checks) { enabled &= checks; }

void willRead(const void *start, size_t bytes) {
  if (std::optional<Span> span = spanOf(start, bytes); span && (enabled & abi::Races))
    races::onRange(*span, false, nullptr);
}

void willWrite(void *start, size_t bytes, const Changes &changes) {
  std::optional<Span> span = spanOf(start, bytes);
  if (span && (enabled & abi::Races))
    races::onRange(*span, true, changes);
  if (span && (enabled & abi::Uninitialised))
    uninitialised::onFill(span->cell, span->bytes);
}

void willCopy(void *to, const void *from, size_t bytes) {
  willRead(from, bytes);
  std::optional<Span> target = spanOf(to, bytes);
  if (target && (enabled & abi::Races))
    races::onRange(*target, true, [&](size_t offset, size_t count) {
      return std::memcmp(target->address + offset, static_cast<const char *>(from) + offset, count);
    });
  if (enabled & abi::Uninitialised)
    uninitialised::onCopy(orNull(target), orNull(spanOf(from, bytes)), false);
}

} // namespace cu2hip::sim::checks
