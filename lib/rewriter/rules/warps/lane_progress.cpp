// Reports the code that needs threads of one wave to run apart from each other.

#include "rewriter/rules/feature.h"
#include "rewriter/rules/warps/hazards.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

constexpr Rule warpLock{
    "warp-lock", "Threads of one wave may spin on the same lock",
    "Since Volta, each CUDA thread runs by itself. The lanes of an AMD wave share one program "
    "counter, so the lane that gets the lock stands at the end of the loop until the others leave "
    "it too, and they wait for the lock for ever. On a 64-lane target the same holds for the two "
    "warps of a wave, even if only one lane of each takes part.\n\n"
    "Let one thread of the block take the lock, or do the work and free the lock inside the "
    "loop:\n\n"
    "    for (bool done = false; !done;) {\n"
    "      if (atomicCAS(lock, 0, 1) == 0) {\n"
    "        work();\n"
    "        __threadfence();\n"
    "        atomicExch(lock, 0);\n"
    "        done = true;\n"
    "      }\n"
    "    }\n\n"
    "Do not leave that loop with `break` or `return`: that puts the work outside it again."};

constexpr Rule warpWait{
    "warp-wait", "A thread waits for another thread of its own wave",
    "The loop ends only when another thread writes to memory, and that write is in another arm of "
    "a branch, or after the loop. The lanes of an AMD wave share one program counter, so while "
    "some wait, the others do not run, and the kernel may hang. On a 64-lane target the same holds "
    "for the two warps of a wave.\n\n"
    "Put the write first, with `__syncwarp()` or `__syncthreads()` between it and the read. If "
    "warps have different roles, give each role a multiple of 64 threads."};

constexpr Rule divergentSync{
    "divergent-sync", "Calls that must meet are in different arms of a branch",
    "Since Volta, CUDA lets a `*_sync` function or a barrier meet the same call in another arm of "
    "a branch. An AMD wave runs one arm to its end and then the other, so the calls never meet: a "
    "shuffle or vote misses the other lanes, and a barrier is passed twice. On a 64-lane target "
    "that also holds for a barrier when the two warps of a wave take different arms.\n\n"
    "Compute the operand in the branch, and make one call after it. If warps have different "
    "roles, give each role a multiple of 64 threads."};

constexpr const Rule *rules[] = {&warpLock, &warpWait, &divergentSync};

constexpr llvm::StringRef onWave64 = ", on 64-lane targets (GCN and CDNA)";
constexpr llvm::StringRef wholeWaves = "Give each role a multiple of 64 threads.";

/// For each place, the worst that any unit, caller or instantiation found.
template <class Site> std::map<Range, Reach> worstReach(const FileRewrite &file) {
  std::map<Range, Reach> worst;
  for (const Site &site : file.sites<Site>())
    if (auto [known, isNew] = worst.try_emplace(site.range, site.reach); !isNew)
      known->second = std::min(known->second, site.reach);
  return worst;
}

void reportLock(FileRewrite &file, Range loop, Reach where) {
  constexpr llvm::StringRef advice =
      "Do the work and free the lock inside the loop, or let one thread of the block take it.";
  if (where == Reach::Always)
    file.report(
        warpLock, Severity::Error, loop,
        "this lock deadlocks: the lane that gets it cannot go on while others of its warp spin",
        advice);
  else if (where == Reach::Warps)
    file.report(warpLock, Severity::Warning, loop,
                "this lock deadlocks if both warps of a wave want it" + onWave64, advice,
                TargetScope::Wave64);
  else if (where != Reach::Nowhere)
    file.report(warpLock, Severity::Warning, loop,
                "this lock deadlocks if two lanes of a warp want it", advice);
}

void apply(FileRewrite &file) {
  for (auto [loop, where] : worstReach<LaneLock>(file))
    reportLock(file, loop, where);
  for (auto [loop, where] : worstReach<LaneWait>(file))
    if (where == Reach::Warps)
      file.report(warpWait, Severity::Warning, loop,
                  "this loop hangs if it waits for the other warp of its wave" + onWave64,
                  wholeWaves, TargetScope::Wave64);
    else
      file.report(warpWait, Severity::Warning, loop,
                  "this loop hangs if it waits for another lane of its warp",
                  "Write first, and put __syncwarp() or __syncthreads() before the read.");
  for (auto [call, where] : worstReach<DivergentSync>(file))
    if (where == Reach::Warps)
      file.report(divergentSync, Severity::Warning, call,
                  "the two warps of a wave cannot meet here from different arms of a branch" +
                      onWave64,
                  wholeWaves, TargetScope::Wave64);
    else
      file.report(divergentSync, Severity::Warning, call,
                  "lanes that take the other arm of the branch do not meet this call",
                  "Make one call, after the branch.");
}

} // namespace

constexpr Feature laneProgressFeature{
    .collection = {collectLaneHazards}, .onFile = apply, .rules = rules};

} // namespace cu2hip
