// Faults after which the program goes on. Each place is reported once, and the exit status is 1.
#include "checkers.h"

#include <algorithm>
#include <mutex>
#include <set>
#include <unistd.h>

namespace cu2hip::sim::checks {
namespace {

std::atomic<bool> hasFault = false;
/// A child of a fork inherits its parent's faults and memory, and must not answer for them.
pid_t watching = 0;

/// After the program's own destructors, which may free memory, or have faults.
[[gnu::destructor(101)]] void finish() {
  if (watching != getpid())
    return;
  if (enabled & abi::Leaks)
    leaks::note();
  if (hasFault)
    stop(Stop::Fault, "");
}

} // namespace

void setStatusAtExit() { watching = getpid(); }

bool isNewFault(const char *id, const void *place, const void *otherPlace) {
  static std::mutex mutex;
  static auto &seen = *new std::set<std::tuple<std::string_view, const void *, const void *>>;
  auto [first, second] = std::minmax(place, otherPlace, std::less());
  std::scoped_lock lock(mutex);
  return seen.emplace(id, first, second).second;
}

void report(const char *id, std::string level, std::string message) {
  size_t at = message.find(": " + level + ": ") + 2;
  size_t length = level.size();
  level = levelOf(id, message).value_or(level);
  if (level == "error")
    hasFault = true;
  if (level != "off")
    print(message.replace(at, length, level));
}

void reportLane(const Lane &lane, uint32_t site, const std::string &what, const char *id,
                const std::string &detail) {
  report(id, "error", describeFault(lane, site, what, id, detail));
}

void reportHost(const HostCalls &calls, const std::string &what, const char *id,
                const std::string &detail) {
  std::string line = userLineOf(calls);
  report(id, "error",
         format("%s: error: %s [%s]\n  %s\n", line.empty() ? "cu2hip" : line.c_str(), what.c_str(),
                id, detail.c_str()));
}

std::string describeAddress(const char *address, const Block *block) {
  uint64_t at = addressOf(address);
  if (block && block->ownsShared(at))
    return block->describeShared(at);
  const Region *region = watched->memory.find(at);
  if (!region)
    return format("the address is 0x%lx", at);
  return describeOffset(static_cast<int64_t>(at - region->start), region->size,
                        describeRegion(*region));
}

} // namespace cu2hip::sim::checks
