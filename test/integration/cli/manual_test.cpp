// Runs the examples of the manual, as they stand in its pages.

#include "project_fixture.h"

#include "support/rocm.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip::test {
namespace {

struct Page {
  const char *name;
  const char *file;
  /// Makes what the page takes the reader to have.
  const char *setup = "";
};

std::vector<llvm::StringRef> blocksOf(llvm::StringRef page, const std::string &language) {
  std::vector<llvm::StringRef> blocks;
  const std::string fence = "```" + language + "\n";
  for (llvm::StringRef after : llvm::drop_begin(llvm::split(page, fence)))
    blocks.push_back(after.split("```").first);
  return blocks;
}

/// scripts/check-packages tries the installation, and `srun` needs a cluster.
std::string examplesOf(llvm::StringRef page) {
  std::string script;
  for (llvm::StringRef block : blocksOf(page, "sh"))
    if (!block.contains(".whl") && !block.contains("srun"))
      script += block;
  return script;
}

constexpr const char *kernels = "__global__ void twice(int *p) { *p *= 2; }\n";
constexpr const char *emptyMain = "int main() { return 0; }\n";

// NOLINTNEXTLINE(misc-multiple-inheritance): GoogleTest's way to give a fixture parameters
class Manual : public ProjectTest, public testing::WithParamInterface<Page> {};

TEST_P(Manual, ExamplesRun) {
  REQUIRE_ROCM();
  std::string examples = examplesOf(readFile(sourcePath(GetParam().file)));
  ASSERT_NE(examples, "");
  for (const char *name : {"saxpy.cu", "test.cu"})
    box.write(name, std::string(kernels) + emptyMain);
  for (const char *name : {"kernels.cu", "reduce.cu", "src/a.cu"})
    box.write(name, kernels);
  box.write("main.cpp", emptyMain);
  box.write("Makefile", "app: saxpy.cu\n\tnvcc $< -o $@\ncheck: app\n");
  box.write("CMakeLists.txt", "cmake_minimum_required(VERSION 3.21)\nproject(app CUDA)\n"
                              "add_executable(app saxpy.cu)\nenable_testing()\n"
                              "add_test(NAME app COMMAND app)\n");
  // One target stands for the default 17.
  std::string environment = "export ROCM_PATH='" + rocm().root + "' HIP_PLATFORM=amd " +
                            "CU2HIP_ARCH=gfx1102; PATH=$ROCM_PATH/bin:$PATH; cp -r '" +
                            sourcePath("examples") + "' .; cp -r examples/port-once my-project\n";
  EXPECT_THAT(shell(environment + GetParam().setup + "\nset -x\n" + examples), exits(0));
}

using Readme = ProjectTest;

TEST_F(Readme, ShowsARealPortAndARealFinding) {
  const std::string page = readFile(sourcePath("README.md"));
  std::string cuda;
  std::string hip;
  for (llvm::StringRef line : llvm::split(blocksOf(page, "diff").at(0).drop_back(), '\n')) {
    cuda += line.starts_with("+") ? "" : line.drop_front().str() + "\n";
    hip += line.starts_with("-") ? "" : line.drop_front().str() + "\n";
  }
  box.write("sum.cu", cuda);
  EXPECT_EQ(cu2hip({"translate", "sum.cu"}).out, hip);

  box.write("lock.cu", "__global__ void count(int *lock, int *total) {\n"
                       "  while (atomicCAS(lock, 0, 1) != 0) {}\n"
                       "  *total += 1;\n  atomicExch(lock, 0);\n}\n");
  EXPECT_THAT(cu2hip({"lint", "lock.cu"}).out,
              testing::StartsWith(blocksOf(page, "console").at(0).str()));
}

constexpr Page pages[] = {
    {"Readme", "README.md"},
    {"GuideToBuilding", "docs/guides/build-a-project.md", "unset CU2HIP_ARCH"},
    {"GuideToPorting", "docs/guides/port-a-project.md", "unset CU2HIP_ARCH"},
    {"GuideToCi", "docs/guides/ci.md"},
    {"GuideToSelfTest", "docs/guides/test-on-a-gpu.md", "unset CU2HIP_ARCH"},
    {"GuideToWindows", "docs/guides/windows.md",
     R"(echo '<Project><ItemGroup><CudaCompile Include="saxpy.cu"/></ItemGroup></Project>' >app.vcxproj)"},
    {"Build", "docs/build.md"},
    {"BuildFiles", "docs/build-files.md"},
    {"BuildSpeed", "docs/build-speed.md", "export XDG_CACHE_HOME=$PWD/cache"},
    {"Exec", "docs/exec.md", "unset CU2HIP_ARCH"},
    {"Hipify", "docs/hipify.md", "ln -s \"$0/..\" build"},
    {"Inspect", "docs/inspect.md",
     "export CU2HIP_ARCH=gfx942,gfx1031,gfx1100; cu2hip build -c kernels.cu; mkdir lib;"
     "cu2hip build main.cpp kernels.o -o app; cp kernels.o lib"},
    {"Lint", "docs/lint.md",
     "cu2hip exec -- cmake -B build\n"
     "for i in 1 3 4 5 6 7 8; do cu2hip lint . --shard $i/8 --format json -o shard$i.json; done"},
    {"Simulator", "docs/simulator.md"},
    {"Translate", "docs/translate.md",
     "git init -q; mkdir my-project/build; echo [] >my-project/build/compile_commands.json"}};

INSTANTIATE_TEST_SUITE_P(Pages, Manual, testing::ValuesIn(pages),
                         [](const auto &each) { return each.param.name; });

} // namespace
} // namespace cu2hip::test
