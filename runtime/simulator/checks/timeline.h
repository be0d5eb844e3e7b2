// Work runs here when it is submitted. This keeps what a GPU might still be running.
#pragma once

#include "checkers.h"

#include <deque>
#include <mutex>

namespace cu2hip::sim::checks {

struct Work {
  uint64_t number = 0;
  const void *stream = nullptr;
  /// Each block of a kernel is an agent, and so is any other work as a whole. They are numbered in
  /// the order in which they start.
  uint32_t firstAgent = 0, agents = 1;
  /// Null unless it is a kernel.
  const abi::Kernel *kernel = nullptr;
  const abi::Module *module = nullptr;
  Dimensions grid{}, block{};
  bool hasFenced = false;

  const char *name = "";
  const HostCalls *calls = nullptr;
  struct Range {
    Span span;
    bool writes;
  };
  /// Those that are not in the table of accesses, where they go only if something may overlap them.
  std::vector<Range> ranges;

  bool has(uint32_t agent) const { return agent - firstAgent < agents; }
};

struct Timeline {
  /// Against host threads, which look at `pending` while another thread runs work.
  std::mutex mutex;
  /// What the host has not seen end, by stream, the oldest first.
  std::map<const void *, std::deque<Work>> pending;
  std::atomic<bool> hasPending = false;
  /// Whether any was added since the host last looked.
  bool hasNewRanges = false;

  Work running;
  /// The pending work that is not ordered before `running`, by number.
  std::vector<Work *> concurrent;

  /// Every agent below this one is ordered before `running`.
  uint32_t firstUnsettled = 0;

  /// Null if `agent` is not of such work.
  const Work *findConcurrent(uint32_t agent) const;
  const Work *findPending(uint32_t agent) const;
  /// Orders `running` after `work`, and after all that was submitted before that.
  void follow(const Work &work);
};

/// Made by `watch`, and never destroyed, since static destructors may still call HIP.
inline Timeline *timeline = nullptr;

namespace races {
/// `running` and `concurrent` are set.
void onWorkStart();
/// The agents' numbers start again.
void forgetAll();
} // namespace races

} // namespace cu2hip::sim::checks
