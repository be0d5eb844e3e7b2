// Device and shared memory that nothing has written. Reading or moving it is no fault. Device code
// carries the fact along with each value, until one decides a branch or an address, or until
// something computed from it reaches memory that the host can see.
#include "uninitialised.h"

#include <algorithm>
#include <cstring>
#include <mutex>

namespace cu2hip::sim::checks::uninitialised {
namespace {

constexpr size_t mostOrigins = 126;

struct Origin {
  const char *place;
  std::string text;
};
std::mutex originsMutex;
std::vector<Origin> &origins() {
  static auto &all = *new std::vector<Origin>(1);
  return all;
}

bool isComputed(uint8_t state) { return state != defined && (state & computed); }

std::string describeFirstRead(const Lane &lane) {
  return format("the uninitialised memory is read at %s\n  %s",
                locationOf(lane, lane.undefinedSite),
                describeAddress(pointerAt(lane.undefinedAddress), &lane.block()).c_str());
}

std::string describeOrigin(uint8_t state) {
  std::scoped_lock lock(originsMutex);
  size_t number = state & ~computed;
  return number < mostOrigins ? origins()[number].text : "its origin is not known";
}

std::string describeOrigin(const Lane &lane) {
  return lane.undefinedState == fresh ? describeFirstRead(lane)
                                      : describeOrigin(lane.undefinedState);
}

/// The number for what the lane last read.
uint8_t originOf(Lane &lane) {
  if (lane.undefinedState != fresh)
    return lane.undefinedState & ~computed;
  const char *place = locationOf(lane, lane.undefinedSite);
  std::scoped_lock lock(originsMutex);
  std::vector<Origin> &all = origins();
  size_t number = std::ranges::find(all, place, &Origin::place) - all.begin();
  if (number == all.size() && number < mostOrigins)
    all.push_back({place, describeFirstRead(lane)});
  return lane.undefinedState = number;
}

abi::UndefinedBytes findUndefined(const Access &access) {
  if (access.bytes > abi::widestTracedValue)
    return 0;
  const uint8_t *state = &states[access.cell];
  abi::UndefinedBytes undefined = 0;
  for (size_t i = access.bytes; i-- > 0;) {
    if (state[i] == defined)
      continue;
    undefined |= (isComputed(state[i]) ? uint64_t{0x100000001} : 1) << i;
    access.lane.undefinedAddress = addressOf(access.address + i);
    access.lane.undefinedSite = access.site;
    access.lane.undefinedState = state[i];
  }
  return undefined;
}

} // namespace

void start() { states.reserve(); }

void forget(uint64_t cell, size_t bytes) {
  if (cell >= AddressSpace::firstSharedCell)
    std::memset(&states[cell], fresh, bytes);
  else
    states.clear(cell, bytes);
}

abi::UndefinedBytes onRead(const Access &access) {
  return isTraced(access.cell) ? findUndefined(access) : 0;
}

void onWrite(const Access &access, abi::UndefinedBytes undefined) {
  if (!isTraced(access.cell)) {
    if (undefined >> 32)
      onUse(access.lane, access.site, "result");
    return;
  }
  uint8_t *state = &states[access.cell];
  std::memset(state, defined, access.bytes);
  for (size_t i = 0; undefined && i < access.bytes; ++i)
    if (undefined >> i & 1)
      state[i] = originOf(access.lane) | (undefined >> (32 + i) & 1 ? computed : 0);
}

abi::UndefinedBytes onUpdate(const Access &access, abi::UndefinedBytes operand) {
  abi::UndefinedBytes old = onRead(access);
  uint64_t whole = (uint64_t{1} << access.bytes) - 1;
  if (access.bits & abi::Replaces)
    onWrite(access, operand);
  // Bytes that are partly defined are a narrow value and its neighbours.
  else if (((old | operand) & whole) == whole)
    onWrite(access, whole << 32 | whole);
  return old;
}

void onUse(const Lane &lane, uint32_t site, const char *use) {
  if ((enabled & abi::Uninitialised) && isNewFault("uninitialised", locationOf(lane, site)))
    reportLane(lane, site, format("this %s depends on uninitialised memory", use), "uninitialised",
               describeOrigin(lane));
}

void onCopy(const Span *to, const Span *from, bool isInKernel) {
  if (!from || !isTraced(from->cell)) {
    if (to)
      onFill(to->cell, to->bytes);
    return;
  }
  const uint8_t *source = &states[from->cell];
  if (to && isTraced(to->cell)) {
    std::memmove(&states[to->cell], source, from->bytes);
    return;
  }
  if (isInKernel)
    return;
  const uint8_t *found = std::find_if(source, source + from->bytes, isComputed);
  if (found == source + from->bytes)
    return;
  // Once for each origin, whose number stands for a place.
  if (isNewFault("uninitialised", pointerAt(*found)))
    reportHost(*currentHostCalls(), "this copy takes a result that depends on uninitialised memory",
               "uninitialised", describeOrigin(*found));
}

void undefinedBranch(uint32_t site) CU2HIP_SCALAR("undefined_branch");
void undefinedBranch(uint32_t site) { onUse(*currentLane, site, "branch"); }

} // namespace cu2hip::sim::checks::uninitialised
