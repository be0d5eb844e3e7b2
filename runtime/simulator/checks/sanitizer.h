// What HIP's interface tells the checkers: the work that it runs, and the waits that order it.
#pragma once

#include "../engine/machine.h"

#include <functional>
#include <map>

namespace cu2hip::sim::checks {

/// Subscribes the checkers to `machine`, which must last for ever.
void watch(Machine &machine);
/// Leaves on only these of abi::Check. A check needs every kernel to be compiled for it.
void keepOnly(uint64_t checks);

/// For each stream, the number of the latest work in it that is known to have ended.
struct Clock {
  void join(const Clock &other);

  std::map<const void *, uint64_t> latest;
};

/// While it lives, work belongs to `stream`, follows `clock`, and advances that.
class InStream {
public:
  /// Work that `isLate` has had to wait. What let it go on is not known, so it counts as ordered
  /// with all other work, and with the host.
  InStream(const void *stream, Clock &clock, bool isLate = false);
  InStream(const InStream &) = delete;
  InStream &operator=(const InStream &) = delete;
  ~InStream();

  static InStream &current() { return *innermost; }

  const void *stream;
  Clock &clock;
  bool isLate;

private:
  static inline InStream *innermost = nullptr;
  InStream *outer;
};

/// While it lives, one kernel, copy, fill or library function runs in the current stream.
class Running {
public:
  explicit Running(const Launch &launch);
  explicit Running(const char *name);
  Running(const Running &) = delete;
  Running &operator=(const Running &) = delete;
  ~Running();
};

/// Whether a write changes the `bytes` that lie `offset` bytes into its range.
using Changes = std::function<bool(size_t offset, size_t bytes)>;

// For work that is not a kernel, before each access. Memory in no region is ignored.
void willRead(const void *start, size_t bytes);
void willWrite(void *start, size_t bytes, const Changes &changes = nullptr);
void willCopy(void *to, const void *from, size_t bytes);

/// The host has seen this work end.
void hostAwaits(const Clock &clock);
void hostAwaitsAll();
/// The host asks when this work ended, which it must have seen.
void hostTimes(const Clock &clock);

} // namespace cu2hip::sim::checks
