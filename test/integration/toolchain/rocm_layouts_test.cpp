// The places and shapes in which AMD and the distributions install ROCm.

#include "hipcc/rocm/search.h"
#include "support/process.h"
#include "support/rocm.h"
#include "support/sandbox.h"

#include <gmock/gmock.h>

#include <filesystem>

namespace cu2hip::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

class RocmLayouts : public testing::Test {
protected:
  void addProgram(const std::string &name, const std::string &script = "") const {
    fs::permissions(box.write(name, "#!/bin/sh\n" + script + "\n"), fs::perms::owner_all);
  }

  void addRocm(const std::string &root, int major, int minor,
               const std::string &compiler = "bin/hipcc") const {
    addProgram(root + "/" + compiler);
    box.write(root + "/include/hip/hip_version.h",
              "#define HIP_VERSION_MAJOR " + std::to_string(major) +
                  "\n#define HIP_VERSION_MINOR " + std::to_string(minor) +
                  "\n#define HIP_VERSION_PATCH 0\n");
  }

  std::vector<std::string> found() const {
    std::vector<std::string> roots;
    for (const Rocm &rocm : systemRocms(box.root()))
      roots.push_back(rocm.root.substr(box.root().size()));
    return roots;
  }

  ProcessResult rootWith(const std::string &folderOnPath, const std::string &rocmPath = "") const {
    return runCu2hip({"doctor", "--print-root"},
                     {.environment = {"ROCM_PATH=" + rocmPath, "PATH=" + box.path(folderOnPath)}});
  }

  Sandbox box;
};

TEST_F(RocmLayouts, TheChosenVersionComesFirstAndThenTheNewest) {
  addRocm("usr", 7, 1);
  addRocm("opt/rocm-6.4.3", 6, 4);
  addRocm("opt/rocm-7.2.0", 7, 2);
  addRocm("opt/rocm-7.10.0", 7, 10);
  box.write("opt/rocm-8.0.0/lib/libamdhip64.so.8", "");
  EXPECT_THAT(found(),
              ElementsAre("/opt/rocm-7.10.0", "/opt/rocm-7.2.0", "/opt/rocm-6.4.3", "/usr"));
  fs::create_symlink("rocm-6.4.3", box.path("opt/rocm"));
  EXPECT_THAT(found(),
              ElementsAre("/opt/rocm-6.4.3", "/opt/rocm-7.10.0", "/opt/rocm-7.2.0", "/usr"));
}

TEST_F(RocmLayouts, TheCoreSdkKeepsItsVersionsWithinOptRocm) {
  addRocm("opt/rocm/core-7.11", 7, 11);
  addRocm("opt/rocm/core-8.0", 8, 0, "lib/llvm/bin/amdclang++");
  EXPECT_THAT(found(), ElementsAre("/opt/rocm/core-8.0", "/opt/rocm/core-7.11"));
  fs::create_symlink("core-7.11", box.path("opt/rocm/core"));
  fs::create_symlink("core-7.11/bin", box.path("opt/rocm/bin"));
  EXPECT_THAT(found(), ElementsAre("/opt/rocm/core-7.11", "/opt/rocm/core-8.0"));
}

TEST_F(RocmLayouts, AmdclangOnPathLeadsToItsRocm) {
  addRocm("rocm", 8, 0, "lib/llvm/bin/amdclang++");
  fs::create_symlink(box.path("rocm/lib/llvm/bin/amdclang++"), box.path("amdclang++"));
  EXPECT_EQ(rootWith("").out, box.path("rocm") + "\n");
}

TEST_F(RocmLayouts, ThePythonPackagesSayWhereTheyAre) {
  const std::string packages = "venv/lib/python3.12/site-packages/_rocm_sdk_devel";
  addRocm(packages, 7, 10);
  addProgram("venv/bin/hipcc");
  addProgram("venv/bin/rocm-sdk", "[ \"$*\" = 'path --root' ] && echo " + box.path(packages));
  EXPECT_EQ(rootWith("venv/bin").out, box.path(packages) + "\n");
  EXPECT_EQ(rootWith("none", box.path("venv")).out, box.path(packages) + "\n");

  addProgram("venv/bin/rocm-sdk", "echo no devel >&2; exit 1");
  EXPECT_THAT(rootWith("venv/bin").err, testing::ContainsRegex("rocm.devel. there.*no devel"));
}

TEST_F(RocmLayouts, OneWithNoHipccBuildsAndSimulates) {
  REQUIRE_ROCM();
  const std::string tools = llvm::cantFail(queryCompiler(rocm())).toolFolder;
  addProgram("rocm/lib/llvm/bin/amdclang++", "exec '" + tools + "/clang++' \"$@\"");
  for (const char *name : {"/include", "/amdgcn", "/share", "/lib/libamdhip64.so"})
    fs::create_symlink(rocm().root + name, box.path("rocm") + name);
  const ProcessOptions options = {.folder = box.root(),
                                  .environment = {"ROCM_PATH=" + box.path("rocm")}};
  const std::string source = sourcePath("test/programs/cases/warp32_shuffle.cu");

  ProcessResult built = runCu2hip({"build", source, "--arch", "gfx942,gfx1100"}, options);
  EXPECT_EQ(built.status, 0) << built;
  EXPECT_THAT(runCu2hip({"inspect", "a.out"}, options).out, HasSubstr("gfx1100"));
  ProcessResult ran = runCu2hip({"run", source}, options);
  EXPECT_EQ(ran.status, 0) << ran;
}

} // namespace
} // namespace cu2hip::test
