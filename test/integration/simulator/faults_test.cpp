#include "support/process.h"
#include "support/rocm.h"
#include "support/sandbox.h"

#include <gmock/gmock.h>

#include <algorithm>

namespace cu2hip::test {
namespace {

using testing::HasSubstr;

/// Builds inputs/faults.hip. One test tries many faults, since the build is what takes time.
class Faults : public testing::TestWithParam<std::string> {
protected:
  void SetUp() override {
    REQUIRE_ROCM();
    ProcessResult built = runCu2hip(
        {"build", "--simulate", "--wave", GetParam(), "faults.hip", "-o", sandbox.path("faults")},
        {.folder = folder});
    ASSERT_EQ(built.status, 0) << built;
  }

  std::string placeOf(const std::string &mark) const {
    std::string text = readFile(folder + "/faults.hip");
    text.erase(text.find("// " + mark + "\n"));
    return "faults.hip:" + std::to_string(std::ranges::count(text, '\n') + 1) + ":";
  }

  ProcessResult run(const std::string &fault) const {
    return runProgram({sandbox.path("faults"), fault}, {.folder = folder});
  }

  void expect(const std::string &fault, const std::vector<std::string> &parts, int status = 1) {
    ProcessResult result = run(fault);
    EXPECT_EQ(result.status, status) << fault << ": " << result;
    EXPECT_EQ(result.out, "") << fault;
    for (const std::string &part : parts)
      EXPECT_THAT(result.err, HasSubstr(part)) << fault;
  }

  void expectGlobalMemoryFaults() {
    std::string chip = GetParam() == "32" ? "gfx1100 (wave 32)" : "gfx90a (wave 64)";
    // Of the many threads that overrun, on any number of cores, the first is named.
    EXPECT_EQ(run("byte-past-end").err,
              placeOf("byte-past-end") +
                  "36: error: invalid write of 1 byte of global memory [out-of-bounds]\n"
                  "  in kernel bytePastEnd(char*), block (1,0,0), thread (36,0,0), on " +
                  chip +
                  "\n  the address is 0 bytes past the end of a 100-byte allocation from "
                  "hipMalloc at " +
                  placeOf("allocation").substr(0, placeOf("allocation").size() - 1) + "\n");
    expect("straddle", {placeOf("straddle"), "read of 8 bytes", "at offset 96 of a 100-byte"});
    expect("before-start", {placeOf("before-start"), "4 bytes before the start"});
    expect("copy-past-end", {placeOf("copy-past-end"), "read of 41 bytes"});
    expect("copy-negative", {placeOf("copy-past-end"), "[out-of-bounds]"});
    expect("past-variable",
           {placeOf("past-variable"), "3984 bytes past the end of the 16-byte variable 'table'"});
    expect("past-local", {placeOf("past-local"), "write of 4 bytes of local memory [out-of-bounds]",
                          "0 bytes past the end of a 160-byte variable"});
    expect("wide-shift", {placeOf("wide-shift"), "32-bit word is shifted by 32", "[wide-shift]"});
    expect("after-free", {placeOf("bad-pointer"), "[use-after-free]", "offset 4 of a 100-byte"});
    expect("copy-after-free", {"source of a copy [use-after-free]"});
    expect("heap-after-free", {placeOf("heap-after-free"), "[use-after-free]", "malloc in a"});
    expect("host-heap", {placeOf("bad-pointer"), "[host-pointer]", "kernel touch(int*)"});
    expect("free-twice", {placeOf("free-twice"), "[invalid-free]"});
    expect("host-stack", {"[host-pointer]"});
    expect("null", {"[null-pointer]"});
  }

  void expectSharedMemoryFaults() {
    expect("past-shared", {placeOf("past-shared"), "of shared memory [out-of-bounds]",
                           "thread (31,0,0)", "past the end of the 128-byte variable 'first'"});
    expect("past-dynamic",
           {placeOf("past-dynamic"), "thread (31,0,0)", "the 31 bytes of dynamic shared memory"});
    expect("shared-after-end", {placeOf("shared-after-end"), "shared memory [use-after-free]"});
  }

  void expectControlFaults() {
    expect("barriers", {placeOf("first-barrier"), "[divergent-barrier]",
                        "thread (70,0,0) waits at " + placeOf("second-barrier")});
    expect("spin-lock", {placeOf("spin-lock"), "[no-progress]", "thread (1,0,0), on",
                         "thread (0,0,0) of the same wave is held"});
    expect("wait-for-ever", {placeOf("wait-for-ever"), "[no-progress]"});
    expect("incoherent-flag", {placeOf("wait-for-ever"), "[no-progress]", "not coherent"});
    expect("assert", {"assertion `int(threadIdx.x) < limit' failed", "\n" + placeOf("assert"),
                      "[trap]", "thread (5,0,0)"});
    expect("recursion", {placeOf("recursion"), "[stack-overflow]"});
  }

  void expectStopsAtWhatIsNotModelled() {
    expect("intrinsic", {placeOf("intrinsic"), "llvm.amdgcn.s.sendmsg [not-modelled]"}, 2);
    expect("assembly", {placeOf("assembly"), "'v_bfrev_b32 $0, $0' [not-modelled]"}, 2);
    expect("inactive-lane", {placeOf("inactive-lane"), "inactive lane [not-modelled]"}, 2);
    expect("call", {"the call hipIpcGetMemHandle [not-modelled]"}, 2);
  }

  Sandbox sandbox;
  std::string folder = sourcePath("test/integration/simulator/inputs");
};

TEST_P(Faults, AreEachReportedWithTheirPlace) {
  ProcessResult clean = run("none");
  EXPECT_EQ(clean.status, 0) << clean;
  EXPECT_EQ(clean.err, "");
  expectGlobalMemoryFaults();
  expectSharedMemoryFaults();
  expectControlFaults();
  expectStopsAtWhatIsNotModelled();
}

INSTANTIATE_TEST_SUITE_P(Wave, Faults, testing::Values("32", "64"));

} // namespace
} // namespace cu2hip::test
