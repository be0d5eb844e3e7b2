// Finding ROCm, as `doctor` reports it.

#include "hipcc/rocm/search.h"
#include "support/process.h"
#include "support/rocm.h"
#include "support/sandbox.h"

#include <gmock/gmock.h>

#include <filesystem>

namespace cu2hip::test {
namespace {

using testing::HasSubstr;

class DoctorTest : public testing::Test {
protected:
  /// A ROCm whose hipcc cannot start its compiler.
  std::string makeRocm(const std::string &name) const {
    std::filesystem::permissions(
        box.write(name + "/bin/hipcc", "#!/bin/sh\necho no clang for $HIP_PLATFORM >&2\nexit 1\n"),
        std::filesystem::perms::owner_all);
    box.write(name + "/include/hip/hip_version.h", "#define HIP_VERSION_MAJOR 6\n"
                                                   "#define HIP_VERSION_MINOR 2\n"
                                                   "#define HIP_VERSION_PATCH 1\n");
    return box.path(name);
  }

  ProcessResult doctor(const std::string &rocmPath, const std::string &searchPath,
                       std::vector<std::string> arguments = {}) const {
    arguments.insert(arguments.begin(), "doctor");
    return runCu2hip(arguments,
                     {.environment = {"ROCM_PATH=" + rocmPath, "PATH=" + searchPath,
                                      "XDG_CACHE_HOME=" + box.root(), "HIP_PLATFORM=nvidia"}});
  }

  Sandbox box;
};

TEST_F(DoctorTest, SearchesInOrder) {
  std::string option = makeRocm("option");
  std::string variable = makeRocm("variable");
  std::string onPath = makeRocm("on path");
  EXPECT_THAT(doctor(variable, onPath + "/bin", {"--rocm-path", option}).out,
              HasSubstr(option + " (from --rocm-path)"));
  EXPECT_THAT(doctor(variable, onPath + "/bin").out, HasSubstr(variable + " (from ROCM_PATH)"));
  std::filesystem::create_symlink(onPath + "/bin/hipcc", box.path("hipcc"));
  EXPECT_THAT(doctor("", box.root()).out, HasSubstr(onPath + " (from PATH)"));
}

TEST_F(DoctorTest, LastResortIsTheUnpackedOne) {
  if (std::vector<Rocm> installed = systemRocms(); !installed.empty()) {
    makeRocm("cu2hip/rocm");
    EXPECT_THAT(doctor("", box.root()).out, HasSubstr(installed[0].root + " (from"));
    return;
  }
  ProcessResult none = doctor("", box.root());
  EXPECT_EQ(none.status, 2);
  EXPECT_THAT(none.err, HasSubstr("no ROCm found"));
  std::string unpacked = makeRocm("cu2hip/rocm");
  EXPECT_THAT(doctor("", box.root()).out, HasSubstr(unpacked + " (from scripts/quickstart)"));
}

TEST_F(DoctorTest, WrongExplicitPathIsNotPassedOver) {
  std::string good = makeRocm("good");
  EXPECT_THAT(doctor(good, "", {"--rocm-path", box.path("typo")}).err,
              HasSubstr("--rocm-path names '" + box.path("typo") + "', which does not exist"));
  EXPECT_THAT(doctor(box.root(), good + "/bin").err, HasSubstr("it has no bin/hipcc"));
}

TEST_F(DoctorTest, ExplainsAnOldAndBrokenRocm) {
  ProcessResult result = doctor(makeRocm("broken"), "");
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.out, HasSubstr("6.2.1, older than the 6.4"));
  EXPECT_THAT(result.err, HasSubstr("cannot start its compiler: no clang for amd"));
}

TEST_F(DoctorTest, BuildsWithTheRealRocm) {
  REQUIRE_ROCM();
  ProcessResult result = runCu2hip({"doctor"});
  EXPECT_EQ(result.status, 0) << result;
  EXPECT_THAT(result.out, testing::ContainsRegex("Builds .* gfx1100 "));
  EXPECT_THAT(result.out, HasSubstr("compiled and linked a kernel"));
}

} // namespace
} // namespace cu2hip::test
