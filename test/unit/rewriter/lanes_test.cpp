// Code that needs threads of a wave to run apart, or in step; and code that only looks as if it
// did.
#include "harness.h"

#include "support/process.h"
#include "support/sandbox.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip::test {
namespace {

using testing::HasSubstr;

/// A kernel of one line.
std::string kernel(const std::string &body, const std::string &name = "k") {
  return "__global__ void " + name +
         "(int *p, volatile int *v, int n) { __shared__ volatile int s[64]; "
         "int t = threadIdx.x, lane = t % 32, warp = t / warpSize; " +
         body + " }\n";
}

/// Ports one kernel for each body, and checks that each draws `rule` alone. "/64" after the rule
/// stands for a finding that names the 64-lane targets.
std::string expectEach(const std::string &rule, const std::vector<std::string> &bodies,
                       const std::string &prelude = "") {
  std::string code = prelude + "\n";
  for (auto [index, body] : llvm::enumerate(bodies))
    code += kernel(body, "k" + std::to_string(index));
  Ported ported = port({{"main.cu", code}});
  std::vector<std::string> found(bodies.size() + 1);
  for (const Finding &finding : ported.details.front().findings)
    found.at(finding.line - 1) +=
        finding.rule + (llvm::StringRef(finding.message).contains("gfx90a") ? "/64" : "");
  EXPECT_EQ(found.front(), "") << prelude;
  for (auto [index, body] : llvm::enumerate(bodies))
    EXPECT_EQ(found[index + 1], rule) << body;
  return ported.files.begin()->second;
}

std::string spinIf(const std::string &condition) {
  return "if (" + condition + ") { while (atomicCAS(p, 0, 1) != 0) {} *v += 1; atomicExch(p, 0); }";
}

std::string inBothArms(const std::string &condition, const std::string &call) {
  return "if (" + condition + ") " + call + "; else " + call + ";";
}

constexpr const char *mutex = "template <class T> struct Mutex { T *word; "
                              "__device__ bool tryLock() { return atomicExch(word, 1) == 0; } "
                              "__device__ void lock() { while (!tryLock()) {} } "
                              "__device__ void unlock() { atomicExch(word, 0); } };";

TEST(Locks, BetweenLanesAreReported) {
  expectEach("warp-lock",
             {spinIf("t < n"), "int old; do old = atomicCAS(&p[t % n], 0, t + 1); while (old);",
              "while (*v || atomicOr(p, 1) & 1);", "while (int old = atomicCAS(p, 0, 1)) {}",
              "again: if (atomicCAS(p, 0, 1)) goto again; *p = 0;",
              "for (;;) if (!atomicExch(p, 1)) { *v += 1; atomicExch(p, 0); break; }",
              "auto lock = [&] { while (atomicCAS(p, 0, 1)) __nanosleep(n *= 2); }; lock();"});
  portCode(mutex + ("\n" + kernel("Mutex<int> m{p}; m.lock(); m.unlock();")) +
               "__device__ void uncalled(int *p) { while (atomicCAS(p, 0, 1)); }\n",
           {"1: warning warp-lock", "3: warning warp-lock"});
}

TEST(Locks, ACertainDeadlockIsAnError) {
  portCode(kernel(spinIf("true"), "many") + kernel(spinIf("true"), "one") +
               "void f(int *p) { many<<<1, 32>>>(p, p, 1); one<<<32, 1>>>(p, p, 1); }\n",
           {"1: error warp-lock"});
}

TEST(Locks, TheCaseIsReported) {
  portCode(readFile(sourcePath("test/cases/intra_warp_lock.cu")), {"6: error warp-lock"});
}

TEST(Locks, BetweenWarpsAreReportedForWave64) {
  expectEach("warp-lock/64",
             {spinIf("lane == 0"), "for (int i = 0; i < 32; ++i) " + spinIf("(t & 31) == i")});
}

TEST(Locks, BetweenBlocksAreFine) {
  expectEach("",
             {spinIf("threadIdx.x == 0"), "if (t) return; " + spinIf("n"),
              spinIf("warp == 1 && lane < 1"),
              "Mutex<int> m{p}; if (!t) { m.lock(); m.unlock(); }"},
             mutex);
}

TEST(Locks, AHeadersLockIsJudgedByTheUnitsThatCallIt) {
  Files files = {
      {"lock.h", "inline __device__ void lock(int *p) { while (atomicCAS(p, 0, 1)); }\n"},
      {"a.cu", "#include \"lock.h\"\n"},
      {"b.cu", "#include \"lock.h\"\n" + kernel("if (t == 0) lock(p);")}};
  EXPECT_THAT(port(files).findings, testing::IsEmpty());
}

TEST(Locks, LoopsInWhichSomeLaneAlwaysGetsOnAreFine) {
  expectEach(
      "",
      {"int old = *p, was; do { was = old; old = atomicCAS(p, was, was * 2); } while (old != was);",
       "int old; do old = *v; while (atomicCAS((int *)v, old, old + 1) != old);",
       "int old; do old = *p; while (atomicCAS(p, old, old + 1) != old);",
       "int i = t; while (atomicCAS(p + i, -1, t) != -1) i = (i + 1) % n;",
       "for (int i; (i = atomicAdd(p, 1)) < n;) v[i] = 0;",
       "for (int i = 0; i < n; ++i) if (atomicCAS(p, 0, 1) == 0) break;",
       "while (v[t] < n) v[t] += 1; v[t] = 0;"});
}

TEST(Locks, OneThatIsFreedInItsLoopIsKeptThere) {
  EXPECT_THAT(expectEach("warp-lockstep", {"for (bool done = false; !done;) if (!atomicExch(p, 1)) "
                                           "{ atomicExch(p, 0); done = true; }"}),
              HasSubstr("!done;) { if (!atomicExch(p, 1)) { atomicExch(p, 0); done = true; } "
                        "cu2hip_lockstep(); } }\n"));
}

TEST(Waits, ForALaneAreReported) {
  expectEach(
      "warp-wait",
      {"if (t == 0) { while (!*v); } else if (t == 1) *v = 1;", "while (s[0] != t); s[0] = t + 1;",
       "int ticket = atomicAdd(p + 1, 1); while (atomicAdd(p, 0) != ticket); atomicAdd(p, 1);",
       "auto await = [](volatile int *f) { while (*f == 0) {} }; if (t > 0) await(v + t - 1); v[t] "
       "= 1;"});
}

TEST(Waits, ForAWarpAreReportedForWave64) {
  expectEach("warp-wait/64", {"if (warp == 0) s[0] = 1; else while (!s[0]);",
                              "if (t == 32) while (!s[0]); else if (t == 0) s[0] = 1;",
                              "if (t >= 32) while (!s[0]); if (t == 0) s[0] = 1;"});
}

TEST(Waits, ForTheHostOrAnotherWaveAreFine) {
  expectEach("", {"while (!*v);", "if (t == 64) while (!s[0]); else if (t == 0) s[0] = 1;",
                  "if (t < 128) s[0] = 1; else while (!s[0]);",
                  "while (!v[blockIdx.x]); if (t == 0) v[blockIdx.x + 1] = 1;",
                  "if (t == 0) while (*v != blockIdx.x); if (t == 0) *v += 1;",
                  "if (t < n) while (!v[t]); __syncthreads(); v[t] = 0;",
                  "if (warp == 0) { while (__any_sync(~0, !v[n - t])); if (t == 0) v[n + 1] = 1; }",
                  "if (t == 0) s[0] = 1; while (!s[0]);"});
}

TEST(Meetings, AcrossArmsAreReported) {
  expectEach("divergent-sync",
             {inBothArms("t % 2", "n = __shfl_sync(0xffffffff, n, 0)"),
              inBothArms("t < n", "__syncthreads()"),
              "if (p[t]) { __syncwarp(); return; } __syncwarp();",
              "switch (lane) { case 0: __any_sync(n, 1); break; default: __any_sync(n, 0); }",
              "if (lane < 16) vote(1); else vote(0);"},
             "__device__ int vote(int x) { return __all_sync(~0u, x); }");
  expectEach("divergent-sync/64", {inBothArms("warp == 0", "__syncthreads()")});
}

TEST(Meetings, WithinOneArmAreFine) {
  std::vector<std::string> bodies = {
      inBothArms("t % 2", "__syncwarp(__activemask())"), inBothArms("warp < 4", "__syncthreads()"),
      "if (lane < 16) __syncwarp(0xffff); else __syncwarp(0xffff0000);",
      "if (t >= n) return; __syncwarp(); __syncthreads();"};
  for (const char *condition : {"n > 1", "warp == n", "t < 32", "p[warp]", "t < blockDim.x / 2",
                                "__any_sync(~0, p[t])", "t & 32", "threadIdx.y"})
    bodies.push_back(inBothArms(condition, "__syncwarp()"));
  expectEach("", bodies);
}

TEST(Volatile, ExchangesAreKeptInStep) {
  std::string ported =
      expectEach("warp-lockstep", {"if (t < 32) { s[t] += s[t + 2]; s[t] += s[t + 1]; }",
                                   "for (; n; n /= 2) s[t] += s[t + n];",
                                   "if (lane == 0) s[warp] = n; p[t] = s[warp];"});
  EXPECT_THAT(ported, HasSubstr("{ s[t] += s[t + 2]; cu2hip_lockstep(); s[t] += s[t + 1]; }"));
  EXPECT_THAT(ported, HasSubstr("n /= 2) { s[t] += s[t + n]; cu2hip_lockstep(); }"));
  EXPECT_THAT(ported, HasSubstr("if (lane == 0) s[warp] = n; cu2hip_lockstep(); p[t]"));
}

TEST(Volatile, AStoreInAMacroIsKeptInStep) {
  EXPECT_THAT(portCode("#define STEP(d) s[t] += s[t + d];\n" + kernel("STEP(2) STEP(1)"),
                       {"1: note warp-lockstep"}),
              HasSubstr("s[t] += s[t + d], cu2hip_lockstep();"));
}

TEST(Volatile, ABranchThatAMacroPutsTogetherIsReported) {
  portCode("#define STEP(d) if (t < d) s[t] += s[t + d];\n" + kernel("STEP(2) STEP(1)"),
           {"1: warning warp-lockstep"});
}

TEST(Volatile, MemoryThatIsPrivateOrSynchronisedIsLeftAlone) {
  expectEach("", {"s[t] = n; p[t] = s[t];", "s[t] = n; __syncwarp(); p[t] = s[t ^ 1];",
                  "s[t] = n; __syncthreads(); p[t] = s[0];", "v[t] = n; p[t] = v[t + n];",
                  "if (t == 0) { s[t] = n; *p = s[1]; }"});
}

} // namespace
} // namespace cu2hip::test
