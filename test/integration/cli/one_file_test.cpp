// A foreign build gives cu2hip one file at a time. That must make no difference.
#include "project_fixture.h"

#include "support/language.h"
#include "support/rocm.h"

namespace cu2hip::test {
namespace {

/// Programs that have nothing to do with each other, and use the same names for other things.
constexpr std::pair<const char *, const char *> strangers[] = {
    {"alias.cu", "#include <cuda/std/atomic>\nnamespace lib = cuda;\nusing namespace thrust;\n"},
    {"no_alias.cu", "namespace lib { int barrier; }\nint n = lib::barrier;\n"},
    {"own.cpp", "int cudaFree(int);\nint n = cudaFree(1);\n#define LEVEL 900\nint powi_own;\n"},
    {"not_own.cu",
     "#ifdef _WIN32\nvoid f() { cudaFree(0); }\n#endif\n"
     "#if __CUDA_ARCH__ >= LEVEL\n__device__ void g() { __cluster_dims__; }\n#endif\n"},
    {"taken.cu", "struct uchar { int v; };\n__host__ __device__ double powi(double, int);\n"},
    {"taken.cpp",
     "struct uchar { int v; };\ndouble powi(double, int);\nuchar u{int(powi(1, 2))};\n"},
    {"recent.cpp", "#if 0\n#include <format>\n#endif\n"},
    {"plain.cpp", "#include <cuda_runtime.h>\n#include <memory>\ncudaError_t e;\n"},
    {"wave.cuh", "#ifdef __HIP_PLATFORM_AMD__\n#define WARP 64\n#endif\n"},
    {"no_wave.cu",
     "#define WARP 32\n__device__ int f(int x) { return __shfl_sync(~0u, x, WARP); }\n"}};

// NOLINTNEXTLINE(misc-multiple-inheritance): GoogleTest's way to give a fixture a parameter.
class Tree : public ProjectTest, public testing::WithParamInterface<std::string> {
protected:
  void SetUp() override {
    if (GetParam() == "strangers")
      for (const auto &[name, text] : strangers)
        box.write(std::string("p/") + name, text);
    else
      ASSERT_THAT(shell("cp -r '" + sourcePath(GetParam()) + "' p"), exits(0));
    ASSERT_THAT(shell("mkdir p/.git"), exits(0));
  }

  std::map<std::string, std::string> translate(const std::string &path) {
    ProcessResult result =
        shell("rm -rf out; cu2hip translate " + path + " -o out/ --keep-names --keep-build-files");
    EXPECT_LE(result.status, 1) << result;
    return tree("out");
  }
};

TEST_P(Tree, EachFileAloneIsTranslatedAsInItsTree) {
  std::map<std::string, std::string> whole = translate("p");
  size_t compared = 0;
  for (const std::string &unit : names("p")) {
    // A tree keeps its PTX, which programs load by name.
    if (!isCompiled(languageOf(unit)) || languageOf(unit) == Language::Ptx)
      continue;
    // With the headers that it brings. The output starts at the folder that holds them all.
    for (const auto &[name, text] : translate("p/" + unit)) {
      if (name.starts_with("cu2hip/"))
        continue;
      llvm::StringRef folder = unit;
      auto pathOf = [&] { return folder.empty() ? name : folder.str() + "/" + name; };
      while (!folder.empty() && !whole.contains(pathOf()))
        folder = llvm::sys::path::parent_path(folder);
      // A header's macro that makes PTX of its arguments gets a branch for each use that is seen.
      if (languageOf(name) == Language::Header &&
          llvm::StringRef(whole[pathOf()]).contains("cu2hip_form"))
        continue;
      EXPECT_EQ(text, whole[pathOf()]) << name << ", with " << unit;
      ++compared;
    }
  }
  EXPECT_GT(compared, 0U);
}

TEST_P(Tree, ShardsAgreeWithAWholeRun) {
  std::string whole = cu2hip({"lint", "p", "--format", "json"}).out;
  ASSERT_THAT(whole, testing::HasSubstr("\"sources\""));
  for (const char *count : {"2", "7"})
    EXPECT_EQ(shell(std::string("rm -f *.json; n=") + count +
                    "; for i in $(seq $n); do "
                    "cu2hip lint p --shard $i/$n --format json -o $i.json --fail-on never "
                    ">/dev/null; done; "
                    "cu2hip lint --merge *.json --format json")
                  .out,
              whole);
}

INSTANTIATE_TEST_SUITE_P(Trees, Tree,
                         testing::Values("strangers", "test/programs", "test/integration/cases",
                                         "examples/cmake-target", "examples/port-once",
                                         "examples/unchanged"),
                         [](const auto &each) {
                           std::string name = llvm::sys::path::filename(each.param).str();
                           std::erase(name, '-');
                           return name;
                         });

using OneFileAtATime = ProjectTest;

TEST_F(OneFileAtATime, WhatAPlainFileSharesWithKernelsStillLinks) {
  REQUIRE_ROCM();
  // Each of these is renamed or qualified, and is in a symbol.
  const std::map<std::string, std::pair<std::string, std::string>> shared = {
      {"a", {"struct complex { float re; }; int a(complex);", "int a(complex) { return 0; }"}},
      {"b", {"struct uchar { int v; }; int b(uchar);", "int b(uchar) { return 0; }"}},
      {"c", {"extern int next_pot;", "int next_pot;"}},
      {"d", {"struct CUstream_st; int d(CUstream_st *);", "int d(CUstream_st *) { return 0; }"}}};
  std::string kernel = "#include <cstdio>\nusing namespace std;\n";
  for (const auto &[name, code] : shared) {
    box.write(name + ".h", code.first + "\n");
    box.write(name + ".cpp", "#include \"" + name + ".h\"\n" + code.second + "\n");
    kernel += "#include \"" + name + ".h\"\n";
  }
  box.write("kernel.cu", kernel + "__host__ __device__ double powi(double x, int) { return x; }\n"
                                  "int run() { return a({}) + b({}) + next_pot + d(nullptr); }\n");
  box.write("main.cpp",
            "double powi(double, int);\nint run();\nint main() { return run() + powi(0, 1); }\n");
  EXPECT_THAT(
      shell("cu2hip exec --arch gfx90a -- sh -ec 'nvcc -c kernel.cu; g++ -c a.cpp b.cpp c.cpp; "
            "g++ -c d.cpp -o d.o; g++ main.cpp [a-d].o kernel.o -lcudart'"),
      exits(0));
}

TEST_F(OneFileAtATime, EveryUnitRenamesTheSameOverload) {
  REQUIRE_ROCM();
  box.write("runtime.h", "#include <cuda_runtime.h>\nint kind(cudaError_t);\n");
  box.write("driver.h", "#include <cuda.h>\nint kind(CUresult);\n");
  box.write(
      "kinds.cu",
      "#include \"driver.h\"\n#include \"runtime.h\"\n"
      "int kind(CUresult) { return 1; }\nint kind(cudaError_t) { return 20; }\n"
      "#define KIND(x) kind(x)\nint both() { return KIND(cudaSuccess) + KIND(CUDA_SUCCESS); }\n");
  box.write("main.cu", "#include \"runtime.h\"\n#include \"driver.h\"\n"
                       "int main() { return 2 * kind(CUDA_SUCCESS) + kind(cudaSuccess); }\n");
  EXPECT_THAT(shell("for f in kinds main; do cu2hip build --simulate -c $f.cu; done; "
                    "cu2hip run kinds.o main.o"),
              exits(22));
}

} // namespace
} // namespace cu2hip::test
