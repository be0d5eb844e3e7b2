#include "rewriter/rules/warps/find_hazards.h"

#include "rewriter/parse/collector.h"
#include "rewriter/rules/warps/hazards.h"
#include "rewriter/rules/warps/operations.h"
#include "rewriter/rules/warps/trace.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/STLExtras.h>

namespace cu2hip::lanes {
namespace {

using Guards = llvm::ArrayRef<Guard>;

Spread spreadOf(Guards guards) {
  Spread spread = Spread::None;
  for (const Guard &guard : guards)
    spread = std::max(spread, guard.condition.spread);
  return spread;
}

Value conjunction(Guards guards) {
  Value all;
  for (const Guard &guard : guards)
    all = apply("&&", all, guard.condition);
  return all;
}

Election electionOf(Guards guards) { return conjunction(guards).ifTrue; }

/// The finest spread that can part the threads under the two within a wave, by their numbers.
Spread spreadBetween(Guards first, Guards second) {
  std::optional<int64_t> a = conjunction(first).thread;
  std::optional<int64_t> b = conjunction(second).thread;
  if (!a || !b || *a / warpSize == *b / warpSize)
    return Spread::Lanes;
  return *a / widestWave == *b / widestWave ? Spread::Warps : Spread::None;
}

/// The guards of `some` whose conditions are, or are not, among those of `others`.
std::vector<Guard> selectGuards(Guards some, Guards others, bool shared) {
  std::vector<Guard> selected;
  llvm::copy_if(some, std::back_inserter(selected), [&](const Guard &guard) {
    return shared == llvm::any_of(others, [&](const Guard &other) {
             return other.condition.id == guard.condition.id;
           });
  });
  return selected;
}

/// The branch in whose different arms the two are, if there is one.
const Guard *branchBetween(Guards first, Guards second) {
  for (auto [a, b] : llvm::zip(first, second))
    if (a.branch != b.branch || a.arm != b.arm)
      return a.branch == b.branch ? &a : nullptr;
  return nullptr;
}

Memory memoryOf(const Event &event) { return event.subject.memory.value_or(Memory()); }

bool touchSameMemory(const Event &a, const Event &b) {
  return a.isAccess() && b.isAccess() && memoryOf(a).id == memoryOf(b).id;
}

bool ordersMemory(const Event &event) {
  return event.kind == Event::Kind::BlockSync ||
         (event.kind == Event::Kind::WarpSync && operationOf(*event.node) == Operation::WarpSync);
}

Reach reachOf(Spread spread) { return spread == Spread::Warps ? Reach::Warps : Reach::Lanes; }

class HazardFinder {
public:
  HazardFinder(const Function &root, Collector &collector)
      : root(root), collector(collector), traced(trace(root)), events(traced.events) {}

  void run() {
    for (const Wait &wait : traced.waits)
      if (events[wait.poll].kind == Event::Kind::TryLock)
        checkLock(wait);
      else
        checkWait(wait);
    findMeetings();
    findExchanges();
  }

private:
  bool hasOneThread() const {
    return root.launches > 0 && root.launches == root.launchesWithOneThread;
  }

  /// A lane that has the lock cannot go on to free it until the others have left the loop too.
  void checkLock(const Wait &wait) {
    const Event &attempt = events[wait.poll];
    Election election = hasOneThread() ? Election::OneThread : electionOf(attempt.guards);
    const Event *release =
        llvm::find_if(events.slice(wait.poll, wait.end - wait.poll), [&](const Event &event) {
          return event.node != attempt.node && event.changesMemory() &&
                 touchSameMemory(event, attempt);
        });
    bool releasesInLoop =
        release != events.begin() + wait.end && release->steps.size() > wait.depthOfSteps;
    Reach where = Reach::Lanes;
    if (election == Election::OneThread) {
      where = Reach::Nowhere;
    } else if (releasesInLoop && !wait.jumpsOut) {
      // This is right as written, until the optimiser moves the lock's holder out of the loop.
      keepInStep(release->steps[wait.depthOfSteps], StepReason::FreesLock);
      where = Reach::Nowhere;
    } else if (election == Election::OnePerWarp) {
      where = Reach::Warps;
    } else if (!root.isKernel) {
      where = Reach::Unknown;
    } else if (root.launches > 0 && attempt.guards.empty() &&
               attempt.subject.spread == Spread::None) {
      where = Reach::Always;
    }
    collector.addSite(wait.loop->range.getBegin(), LaneLock{.reach = where});
  }

  /// The threads of a wave that do not wait stand still until those that do are done.
  void checkWait(const Wait &wait) {
    if (hasOneThread())
      return;
    Spread worst = Spread::None;
    bool isPastBarrier = false;
    for (auto [index, event] : llvm::enumerate(events)) {
      const Guard *branch = branchBetween(wait.guards, event.guards);
      isPastBarrier |= index >= wait.end && !branch && event.kind == Event::Kind::BlockSync;
      if (event.isRepeat || !event.changesMemory() || !touchSameMemory(event, events[wait.poll]))
        continue;
      Spread spread = Spread::None;
      if (branch)
        spread = branch->condition.spread;
      else if (index >= wait.end && !isPastBarrier)
        spread = std::max(wait.spread,
                          spreadOf(selectGuards(wait.guards, event.guards, /*shared=*/false)));
      spread = std::min(spread, spreadBetween(wait.guards, event.guards));
      worst = std::max(worst, narrowed(spread, electionOf(selectGuards(wait.guards, event.guards,
                                                                       /*shared=*/true))));
    }
    if (worst != Spread::None)
      collector.addSite(wait.loop->range.getBegin(), LaneWait{.reach = reachOf(worst)});
  }

  /// What is left of a spread among the elected threads.
  static Spread narrowed(Spread spread, Election election) {
    if (election == Election::OneThread ||
        (election == Election::OneWarp && spread == Spread::Warps))
      return Spread::None;
    return election == Election::OnePerWarp ? std::min(spread, Spread::Warps) : spread;
  }

  /// Whether a call in one arm of `branch` is meant to meet a call in another.
  static bool meet(const Event &a, const Event &b, const Guard &branch) {
    if (a.kind == Event::Kind::BlockSync)
      return branch.condition.spread != Spread::None;
    auto isWholeWarp = [](const Value &mask) {
      return mask.constant && static_cast<uint32_t>(*mask.constant) == UINT32_MAX;
    };
    return branch.condition.spread == Spread::Lanes && a.node->name == b.node->name &&
           ((isWholeWarp(a.subject) && isWholeWarp(b.subject)) ||
            (a.subject.id == b.subject.id && a.subject.spread <= Spread::Warps));
  }

  void findMeetings() {
    std::vector<const Event *> calls;
    for (const Event &event : events)
      if (!event.isAccess() && !event.isRepeat && spreadOf(event.guards) != Spread::None)
        calls.push_back(&event);
    llvm::DenseSet<unsigned> reported;
    for (auto [index, first] : llvm::enumerate(calls))
      for (const Event *second : llvm::drop_begin(calls, index + 1)) {
        const Guard *branch = branchBetween(first->guards, second->guards);
        if (branch && first->kind == second->kind && meet(*first, *second, *branch) &&
            reported.insert(branch->branch).second)
          collector.addSite(callInBranch(*first, *second),
                            DivergentSync{.reach = reachOf(branch->condition.spread)});
      }
  }

  /// Where `event` is in the function that has the branch between it and `other`.
  static clang::SourceLocation callInBranch(const Event &event, const Event &other) {
    size_t depth = std::min(sharedSteps(event, other), event.steps.size() - 1);
    const Function *function = event.steps[depth].function;
    if (event.steps.back().function == function)
      return event.node->range.getBegin();
    while (event.steps[depth + 1].function == function)
      ++depth;
    return event.steps[depth].statement->range.getBegin();
  }

  static size_t sharedSteps(const Event &a, const Event &b) {
    auto isSame = [](const Step &x, const Step &y) { return x.visit == y.visit; };
    return std::ranges::mismatch(a.steps, b.steps, isSame).in1 - a.steps.begin();
  }

  /// Whether some lanes alone set or read a total that all of them add to.
  static bool leads(const Event &plain, const Event &atomic) {
    return plain.kind <= Event::Kind::Write && atomic.kind == Event::Kind::Update &&
           spreadOf(selectGuards(plain.guards, atomic.guards, /*shared=*/false)) > Spread::Warps;
  }

  /// Whether one lane may read what another writes, with only `volatile` or an atomic operation to
  /// order the two.
  static bool exchange(const Event &a, const Event &b) {
    if (!touchSameMemory(a, b) || branchBetween(a.guards, b.guards) ||
        electionOf(selectGuards(a.guards, b.guards, /*shared=*/true)) >= Election::OnePerWarp)
      return false;
    if (leads(a, b) || leads(b, a))
      return true;
    if ((!a.isVolatile && !b.isVolatile) || a.changesMemory() == b.changesMemory())
      return false;
    if (a.subject.id != b.subject.id &&
        std::max(a.subject.spread, b.subject.spread) > Spread::Warps)
      return true;
    const Event &write = a.changesMemory() ? a : b;
    const Event &read = a.changesMemory() ? b : a;
    return read.subject.spread <= Spread::Warps &&
           spreadOf(selectGuards(write.guards, read.guards, /*shared=*/false)) > Spread::Warps;
  }

  void findExchanges() {
    if (llvm::none_of(events, [](const Event &event) {
          return event.isVolatile || event.kind == Event::Kind::Update;
        }))
      return;
    llvm::DenseSet<const Node *> polls;
    for (const Wait &wait : traced.waits)
      polls.insert(events[wait.poll].node);
    // The accesses since lanes were last brought into step.
    std::vector<const Event *> open;
    for (const Event &event : events) {
      if (ordersMemory(event) || polls.contains(event.node)) {
        open.clear();
      } else if (event.isAccess() && memoryOf(event).space != Space::Global) {
        separate(open, event);
        open.push_back(&event);
      }
    }
  }

  /// Puts `event` in step with the last of the `open` accesses that it depends on.
  void separate(std::vector<const Event *> &open, const Event &event) {
    for (const Event *earlier : llvm::reverse(open)) {
      size_t depth = sharedSteps(*earlier, event);
      // Within a statement, a wave does all its reads before the write.
      if (depth == earlier->steps.size() || !exchange(*earlier, event))
        continue;
      const Step &step = earlier->steps[depth];
      keepInStep(step, earlier->isVolatile || event.isVolatile ? StepReason::SharesVolatile
                                                               : StepReason::SharesTotal);
      llvm::erase_if(open, [&](const Event *access) {
        return access->steps.size() <= depth || access->steps[depth].visit <= step.visit;
      });
      return;
    }
  }

  void keepInStep(const Step &step, StepReason reason) {
    std::optional<Spot> spot = collector.spelling(step.statement->range);
    if (!spot || step.statement->kind == Node::Kind::Return) {
      collector.addSite(step.statement->range.getBegin(), OutOfStep{});
      return;
    }
    spot->add(StatementInStep{{}, step.function->name, reason, !step.block->hasBraces});
  }

  const Function &root;
  Collector &collector;
  Trace traced;
  llvm::ArrayRef<Event> events;
};

} // namespace

void findHazards(const DeviceCode &code, Collector &collector) {
  for (const Function &function : code.functions)
    if (!function.isCovered)
      HazardFinder(function, collector).run();
}

} // namespace cu2hip::lanes
