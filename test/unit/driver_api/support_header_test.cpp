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
       "-I", sourcePath("compat"), sourcePath("test/unit/driver_api/inputs/three_devices.c"), "-o",
       sandbox.path("checks")});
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

} // namespace
} // namespace cu2hip::test
