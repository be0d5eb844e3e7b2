// The command lines of HIPIFY's tools, and hipify_torch's custom maps.

#include "project_fixture.h"

#include "support/rocm.h"

#include <filesystem>

namespace cu2hip::test {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr const char *allocation = "#include <cuda_runtime.h>\n"
                                   "void f(void **p) {\n"
                                   "  cudaMalloc(p, 1);\n"
                                   "  cudaMalloc(p + 1, 1);\n"
                                   "  cudaFree(*p);\n"
                                   "}\n";

class HipifyTest : public ProjectTest {
protected:
  static std::string links() {
    return std::filesystem::path(cu2hipProgram()).parent_path() / "../libexec/cu2hip/hipify";
  }
};

TEST_F(HipifyTest, PerlGivesTheFilesAndStatisticsOfTheRealOne) {
  REQUIRE_ROCM();
  std::string real = rocm().root + "/bin/hipify-perl";
  REQUIRE_NO_REASON(std::filesystem::exists(real) ? "" : "this ROCm has no hipify-perl");
  auto runScript = [&](const std::string &folder, const std::string &program) {
    box.write(folder + "/a.cu", allocation);
    box.write(folder + "/b.h", cudaCall);
    box.write(folder + "/plain.cpp", "int x;\n");
    box.write(folder + "/skipped.cu", allocation);
    return shell("cd " + folder + " && '" + program +
                 "' -in --print-stats -exclude-files=skipped.cu skipped.cu a.cu b.h plain.cpp");
  };
  ProcessResult theirs = runScript("theirs", real);
  ProcessResult ours = runScript("ours", links() + "/hipify-perl");
  EXPECT_THAT(theirs, exits(0, "  cudaMalloc => hipMalloc: 2\n"));
  EXPECT_EQ(ours.status, 0);
  EXPECT_EQ(ours.err, theirs.err);
  EXPECT_EQ(tree("ours"), tree("theirs"));
}

TEST_F(HipifyTest, PerlWritesToTheStreamOrAFileWhateverTheInputIsCalled) {
  box.write("a.h", cudaCall);
  box.write("renamed.hip", cudaCall);
  box.write("config.h.in", cudaCall);
  EXPECT_EQ(cu2hip({"hipify-perl", "a.h", "config.h.in"}).out, std::string(hipCall) + hipCall);
  EXPECT_THAT(cu2hip({"hipify-perl", "renamed.hip"}).out, EndsWith(hipCall));
  EXPECT_EQ(shell("cat a.h | cu2hip hipify-perl /dev/stdin").out, hipCall);
  EXPECT_THAT(cu2hip({"hipify-perl", "-o=out", "a.h"}), exits(0));
  EXPECT_EQ(box.read("out"), hipCall);
  EXPECT_THAT(
      shell("touch -d 2001-01-01 out && cu2hip hipify-perl a.h -o out && ! test a.h -nt out"),
      exits(0));
  EXPECT_THAT(cu2hip({"hipify-perl", "-version"}), exits(0, "HIP version 6.4.0\n"));
}

TEST_F(HipifyTest, NoSourceIsLost) {
  box.write("p/a.h", cudaCall);
  box.write("p/b.cu", "#include \"a.h\"\n");
  auto before = tree("p");
  EXPECT_THAT(cu2hip({"hipify-perl", "p/a.h", "-o=p/./a.h"}), exits(2, "it is an input"));
  EXPECT_THAT(cu2hip({"hipify-clang", "p/b.cu", "-o", "p/a.h"}), exits(2, "a header"));
  EXPECT_THAT(cu2hip({"hipify-clang", "p/b.cu", "--o-stats=p/b.cu"}), exits(2, "it is an input"));
  EXPECT_THAT(cu2hip({"hipify-perl", "p/a.h", "p/b.cu", "-o=p/c"}), exits(2, "one translation"));
  EXPECT_THAT(cu2hip({"hipify-perl", "-inplace", "p/a.h", "gone.cu"}), exits(2, "'gone.cu'"));
  EXPECT_THAT(cu2hip({"hipify-perl", "-inplace", "-examine", "p/a.h"}), exits(0, "statistics"));
  EXPECT_EQ(tree("p"), before);

  EXPECT_THAT(cu2hip({"hipify-perl", "-inplace", "p/a.h", "p/a.h"}), exits(0));
  std::string edited = box.read("p/a.h") + "inline void mine() { cudaFree(0); }\n";
  box.write("p/a.h", edited);
  for (int run = 0; run < 2; ++run)
    EXPECT_THAT(cu2hip({"hipify-perl", "-inplace", "p/a.h"}), exits(0));
  EXPECT_EQ(box.read("p/a.h"), std::string(hipCall) + "inline void mine() { hipFree(0); }\n");
  EXPECT_EQ(box.read("p/a.h.prehip"), cudaCall);
  EXPECT_EQ(box.read("p/a.h.prehip.1"), edited);
  EXPECT_FALSE(box.exists("p/a.h.prehip.2"));
}

TEST_F(HipifyTest, OutputsCompileAloneAndAreNotChangedByASecondRun) {
  REQUIRE_ROCM();
  box.write("p/sum.cuh", "#pragma once\r\n__device__ inline int sum(int x) {\r\n"
                         "  return x + __shfl_down_sync(0xffffffff, x, 1);\r\n}\r\n");
  box.write("p/a.cu", R"(#include "sum.cuh"
__global__ void k(int *x) { *x = sum(*x) + __popc(__ballot_sync(0xffffffff, *x)) + warpSize; }
int main() { k<<<1, 32>>>(nullptr); return cudaGetLastError(); }
)");
  const char *script =
      "cu2hip hipify-perl -inplace p/sum.cuh && cu2hip hipify-perl -inplace p/a.cu";
  EXPECT_THAT(shell(script), exits(0));
  EXPECT_TRUE(hipccCompiles(box.path("p/a.cu")));
  std::string header = box.read("p/sum.cuh");
  EXPECT_THAT(header, HasSubstr("copy of \"cu2hip/warp.h\""));
  EXPECT_EQ(std::ranges::count(header, '\n'), std::ranges::count(header, '\r'));
  auto once = tree("p");
  EXPECT_THAT(shell(script), exits(0));
  EXPECT_TRUE(tree("p") == once);

  // The copies give way to includes again, and a finding has the line that the file has.
  box.write("p/sum.cuh", header + cannotPort);
  ProcessResult plain =
      cu2hip({"hipify-perl", "p/sum.cuh", "--support-dir=include", "--rules=rules.yaml"});
  EXPECT_THAT(plain, exits(0, "sum.cuh:" + std::to_string(std::ranges::count(header, '\n') + 1)));
  EXPECT_THAT(plain.out,
              AllOf(HasSubstr("#include \"cu2hip/warp.h\"\r\n"), Not(HasSubstr("copy"))));
  EXPECT_TRUE(box.exists("include/cu2hip/warp.h"));
}

TEST_F(HipifyTest, FindingsLeaveTheStatusAloneAndCanBeSilenced) {
  box.write("a.cu", cannotPort);
  EXPECT_THAT(cu2hip({"hipify-perl", "-rules", "rules.yaml", "a.cu"}), exits(0, "[unmapped-api]"));
  for (const char *option : {"-quiet-warnings", "-whitelist=x,cudaVendorMagic"})
    EXPECT_EQ(cu2hip({"hipify-perl", "--rules=rules.yaml", "a.cu", option}).err, "");
}

TEST_F(HipifyTest, AFlagThatIsNotImplementedSaysSo) {
  box.write("a.cu", cudaCall);
  EXPECT_THAT(cu2hip({"hipify-perl", "-roc", "a.cu"}), exits(2, "--roc is not implemented"));
  EXPECT_THAT(cu2hip({"hipify-clang", "--perl"}), exits(2, "--perl is not implemented"));
  EXPECT_THAT(cu2hip({"hipify-clang", "-inplac", "a.cu"}), exits(2, "mean '--inplace'"));
  EXPECT_FALSE(box.exists("a.cu.hip"));
  EXPECT_THAT(cu2hip({"hipify-clang", "-default-preprocessor", "--cuda-path=/none", "a.cu"}),
              exits(0, "warning: --default-preprocessor is not implemented"));
  EXPECT_THAT(box.read("a.cu.hip"), EndsWith(hipCall));
}

TEST_F(HipifyTest, LaunchMacrosCompile) {
  REQUIRE_ROCM();
  box.write("a.cu", R"(namespace n { template <int A, class B> __global__ void k(int) {} }
template <int A, int B> constexpr int size = A * B;
__global__ void none() {}
#define LAUNCH(name) name##e <<<1, 2>>> ()
void f(cudaStream_t s, bool b) {
  if (b) n::k<1, float><<<dim3{1, 2}, size<2, 3>, 8, s>>>(7);
  else ::none<< <1, 2, 3>> >();
  LAUNCH(non);
  (void)none<<<1, 1>>>();
}
)");
  EXPECT_THAT(cu2hip({"hipify-clang", "--hip-kernel-execution-syntax", "a.cu"}),
              exits(0, "a.cu:9: this launch keeps its chevrons"));
  EXPECT_THAT(
      box.read("a.cu.hip"),
      AllOf(HasSubstr("#define LAUNCH(name) hipLaunchKernelGGL(name##e, 1, 2, 0, 0)\n"),
            HasSubstr("if (b) hipLaunchKernelGGL(HIP_KERNEL_NAME(n::k<1, float>), (dim3{1, 2}), "
                      "(size<2, 3>), 8, s, 7);\n"),
            HasSubstr("else hipLaunchKernelGGL(::none, 1, 2, 3, 0);\n")));
  EXPECT_TRUE(hipccCompiles(box.path("a.cu.hip")));
}

TEST_F(HipifyTest, ClangKeepsFilesOfOneNameApart) {
  for (const char *name : {"src/a/k.cu", "src/b/k.cu", "src/b/only.cu"})
    box.write(name, cudaCall);
  EXPECT_THAT(
      shell("PATH='" + links() + "':$PATH hipify-clang src/*/*.cu -o-dir out -print-stats-csv"),
      exits(0, "goes to 'out/a/k.cu.hip'"));
  for (const char *name : {"a/k.cu.hip", "b/k.cu.hip", "only.cu.hip"})
    EXPECT_THAT(box.read(std::string("out/") + name), EndsWith(hipCall));
  EXPECT_THAT(box.read("out/sum_stat.csv"),
              AllOf(HasSubstr("\nfile 'GLOBAL' statistics:\nCONVERTED refs count;3\n"),
                    EndsWith("\nTOTAL statistics:\nCONVERTED files;3\nPROCESSED files;3\n")));
}

TEST_F(HipifyTest, ClangStatistics) {
  box.write("src/a.cu", std::string(allocation) + "void g() { cudaGLSetGLDeviceNever(0); }\n");
  ProcessResult result = cu2hip({"hipify-clang", "src/a.cu", "--examine", "--print-stats-csv"});
  EXPECT_THAT(result, exits(0, "\n[HIPIFY] info: file 'src/a.cu' statistics:\n"
                               "  CONVERTED refs count: 4\n"
                               "  UNCONVERTED refs count: 1\n"
                               "  CONVERSION %: 80.0\n"
                               "  REPLACED bytes: 16\n"
                               "  TOTAL bytes: 147\n"
                               "  CHANGED lines of code: 4\n"
                               "  TOTAL lines of code: 7\n"));
  EXPECT_THAT(result.err, HasSubstr("[HIPIFY] info: CONVERTED refs by type:\n"
                                    "  include: 1\n  memory: 3\n"
                                    "[HIPIFY] info: CONVERTED refs by API:\n  CUDA RT API: 4\n"
                                    "[HIPIFY] info: CONVERTED refs by names:\n  cudaFree: 1\n"));
  EXPECT_THAT(box.read("a.cu.csv"), EndsWith("\nCUDA ref name;Count\ncudaGLSetGLDeviceNever;1\n"));
  EXPECT_FALSE(box.exists("src/a.cu.hip"));
}

TEST_F(HipifyTest, ClangTakesFlagsDatabasesAndLocalHeaders) {
  box.write("p/a.cu", "#if ONE && TWO && THREE\n#include <near.h>\n#endif\n");
  box.write("inc/near.h", std::string("#include \"far.h\"\n") + cudaCall);
  box.write("inc/far.h", "inline void far() { cudaFree(0); }\n");
  box.write("flags", "-I inc -DONE=1\n--extra-arg -DTWO");
  EXPECT_THAT(cu2hip({"hipify-clang", "@flags", "--local-headers=true", "p/a.cu", "--", "-DTHREE"}),
              exits(0));
  EXPECT_THAT(box.read("inc/near.h.hip"), EndsWith(hipCall));
  EXPECT_FALSE(box.exists("inc/far.h.hip"));

  box.write("build/compile_commands.json",
            R"([{"directory": "../p", "file": "a.cu",
                 "command": "nvcc -I../inc -DONE -DTWO -DTHREE -c a.cu"}])");
  EXPECT_THAT(
      cu2hip({"hipify-clang", "-p=build", "-local-headers-recursive", "-inplace", "-no-backup"}),
      exits(0));
  EXPECT_THAT(box.read("inc/far.h"), HasSubstr("hipFree"));
  EXPECT_FALSE(box.exists("inc/far.h.prehip"));
}

TEST_F(HipifyTest, CustomMapRenamesBySpelling) {
  box.write("map.json",
            "\xEF\xBB\xBF{\r\n\t\"custom_map\": {\r\n"
            R"("cudaMalloc": "pool::allocate", "Pool": "amd::Pool", "use_cuda": "use_hip",
                           "at::cuda::wait": "at::hip::wait", "cuda/util.h": "hip/util.h",
                           "<cublas_v2.h>": "\"my_blas.h\""}})");
  box.write("a.h", R"(#include "lib/cuda/util.h"
#include <cublas_v2.h>
extern bool use_cuda, use_cuda_graphs; // use_cuda
inline void f(Pool p) { cudaMalloc(p, 1); cudaMallocManaged(p, 1); at::cuda::wait("use_cuda"); }
)");
  ProcessResult result = cu2hip({"translate", "a.h", "--rules", "map.json"});
  EXPECT_EQ(result.out, R"(#include "lib/hip/util.h"
#include "my_blas.h"
extern bool use_hip, use_cuda_graphs; // use_cuda
inline void f(amd::Pool p) { pool::allocate(p, 1); hipMallocManaged(p, 1); at::hip::wait("use_cuda"); }
)");
  EXPECT_THAT(result.err, HasSubstr("a.h:3:23: note: this stays, as the custom map's 'use_cuda'"));
  box.write("again.h", result.out);
  EXPECT_EQ(cu2hip({"translate", "again.h", "--rules", "map.json"}).out, result.out);
  EXPECT_THAT(cu2hip({"explain", "--rules", "map.json", "cudaMalloc"}).out,
              StartsWith("cudaMalloc becomes pool::allocate"));

  box.write("bad.json", R"({"custom_map": {"a": 1}})");
  EXPECT_THAT(cu2hip({"lint", "a.h", "--rules", "bad.json"}), exits(2, "\"a\" becomes must be"));
  box.write("bad.json", "{\"custom_map\": {\n\"a\": \"b\",}}");
  EXPECT_THAT(cu2hip({"lint", "a.h", "--rules", "bad.json"}), exits(2, "not a custom map: [2:"));
}

} // namespace
} // namespace cu2hip::test
