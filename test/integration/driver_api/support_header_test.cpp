// cu2hip/driver.h with the host compiler, against HIP's real declarations.
#include "support/process.h"
#include "support/rocm.h"
#include "support/sandbox.h"

namespace cu2hip::test {
namespace {

void expectChecksPass(const std::string &language, const std::string &standard) {
  Sandbox sandbox;
  // Optimised, so that the header's unused functions need no stand-in.
  ProcessResult built = runProgram(
      {"cc", "-x", language, "-std=" + standard, "-O1", "-Wall", "-Wextra", "-Werror",
       "-Wno-unused-parameter", "-D__HIP_PLATFORM_AMD__", "-isystem", rocm().root + "/include",
       "-I", sourcePath("compat"), sourcePath("test/integration/driver_api/inputs/three_devices.c"),
       "-o", sandbox.path("checks")});
  ASSERT_EQ(built.status, 0) << built;
  ProcessResult ran = runProgram({sandbox.path("checks")});
  EXPECT_EQ(ran.status, 0) << ran;
}

TEST(DriverSupportHeader, WorksOnTheRightDeviceInC) {
  REQUIRE_ROCM();
  expectChecksPass("c", "c11");
}

TEST(DriverSupportHeader, WorksOnTheRightDeviceInCxx) {
  REQUIRE_ROCM();
  expectChecksPass("c++", "c++11");
}

TEST(DriverSupportHeader, LaunchesStepByStepAndSplitsBatches) {
  REQUIRE_ROCM();
  Sandbox sandbox;
  std::string source = sourcePath("test/integration/driver_api/inputs/launches_and_batches.c");
  ProcessResult built =
      runProgram({"c++", "-Wall", "-Werror", "-Wno-unused-result", "-D__HIP_PLATFORM_AMD__",
                  "-isystem", rocm().root + "/include", "-I", sourcePath("compat"), "-x", "c",
                  source, "-x", "c++", source, "-o", sandbox.path("calls")});
  ASSERT_EQ(built.status, 0) << built;
  EXPECT_EQ(runProgram({sandbox.path("calls")}).out,
            R"(1<<<3 4 1, 16 8 2, 256, 5>>>(12: 7 0.5 abc) -> 0
2<<<1 1 1, 32 1 1, 0, 0>>>(0: 0 0 ) -> 0
-> 1
-> 400
copy(a c 1) copy(b a 2) -> 0
copy(a c 1) copy(b a 2) copy(c b 3) wait -> 0
-> 1
prefetch(a 3) prefetch(b 3) prefetch(c -1) -> 0
pool(3) -> 0
-> 801
-> 0
21745 -> 0
65536 -> 1
-> 0
0 -> 101
-> 0
1 0 7 -> 0
pause(0) -> 0
)");
}

} // namespace
} // namespace cu2hip::test
