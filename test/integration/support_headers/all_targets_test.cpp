// Every support header compiles for every target, and for Windows, with no warning.
#include "hipcc/hipcc.h"
#include "support/process.h"
#include "support/rocm.h"
#include "support/sandbox.h"
#include "targets/target_table.h"

#include <gmock/gmock.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Program.h>
#include <llvm/Support/Regex.h>

#include <set>

namespace cu2hip::test {
namespace {

/// A file with no guard is a part that other headers include, after they define its parameters.
bool standsAlone(const std::string &path) {
  std::string text = readFile(path);
  return llvm::Regex("^#(pragma once|ifndef CU2HIP_.*_H)$", llvm::Regex::Newline).match(text);
}

/// rocPRIM refuses the targets that are newer than it is. The CUB and Thrust tests cover these.
bool needsRocprim(const std::string &path) {
  return llvm::Regex("#include <(hipcub|thrust)/").match(readFile(path));
}

std::set<std::string> supportHeaders() {
  std::set<std::string> paths;
  std::error_code error;
  for (llvm::sys::fs::recursive_directory_iterator entry(sourcePath("compat/cu2hip"), error), end;
       entry != end && !error; entry.increment(error))
    if (entry->type() == llvm::sys::fs::file_type::regular_file && standsAlone(entry->path()) &&
        !needsRocprim(entry->path()))
      paths.insert(entry->path());
  return paths;
}

/// PyTorch's targets, and every generic one.
std::set<std::string> targets() {
  const TargetTable &table = TargetTable::builtIn();
  const std::vector<std::string> &preset = table.findPreset("pytorch")->targets;
  std::set<std::string> all(preset.begin(), preset.end());
  for (const Processor &processor : table.processors)
    if (!processor.generic.empty())
      all.insert(processor.generic);
  return all;
}

TEST(SupportHeaders, CompileTogetherForEveryTargetWithNoWarning) {
  REQUIRE_ROCM();
  ASSERT_TRUE(supportHeaders().contains(sourcePath("compat/cu2hip/warp.h")));
  std::string source = "#include <hip/hip_runtime.h>\n";
  for (const std::string &path : supportHeaders())
    source += "#include \"" + path + "\"\n";
  // Only what is called reaches the code generator.
  source +=
      "__global__ void kernel(int *p) {\n"
      "  p += cu2hip_lane_id();\n"
      "  *p = cu2hip_reduce_add_sync(cu2hip_match_any_sync(~0u, *p), cu2hip_shfl_up(*p, 1));\n"
      "  cu2hip_syncwarp();\n"
      "  *p = __dp4a(*p, p[1], cu2hip_reduce_max_sync(~0u, cu2hip_shfl_xor(*p, 16)));\n"
      "  *p = __nv_fp8_e4m3(__fmaf_rz(*p, p[1], cu2hip_float2int_rn(p[2] * 0.5f))).__x;\n"
      "  atomicAdd((__half2 *)p, cu2hip_hmax2(*(__half2 *)p, ((__half2 *)p)[1]));\n"
      "  atomicAdd((__hip_bfloat162 *)p, ((__hip_bfloat162 *)p)[1]);\n"
      "  using namespace cu2hip::matrix;\n"
      "  *p = InCudaLayout<8, 8, 4>::multiply<bf16, bf16>(*p, p[1], 0).x;\n"
      "  *p = InCudaLayout<8, 8, 4>::multiply<e4m3, e5m2>(*p, p[1], 0).x;\n"
      "  *p = multiplyDoubles(*p, p[1], 0).x;\n"
      "}\n";

  Sandbox box;
  std::vector<std::string> arguments = {"-Wall",   "-Wextra",
                                        "-Werror", "-mcode-object-version=6",
                                        "-c",      box.write("all.hip", source),
                                        "-o",      box.path("all.o")};
  for (const std::string &target : targets())
    arguments.push_back("--offload-arch=" + target);
  // Each target is compiled once, so precompiling its headers would only add work.
  HipccResult result = llvm::cantFail(runHipcc(rocm(), arguments, {.useCache = false}));
  EXPECT_TRUE(result.succeeded && result.diagnostics.empty()) << result.diagnostics;
}

/// With mingw-w64's headers, where `long` has 32 bits.
class ForWindows : public testing::Test {
protected:
  void SetUp() override {
    REQUIRE_ROCM();
    REQUIRE_NO_REASON(std::string(
        llvm::sys::findProgramByName("x86_64-w64-mingw32-g++") ? "" : "mingw-w64 is missing"));
  }

  static std::string includesOf(llvm::function_ref<bool(llvm::StringRef text)> isWanted) {
    std::string source;
    for (const std::string &path : supportHeaders())
      // ROCm SMI is not made for Windows.
      if (std::string text = readFile(path);
          !llvm::StringRef(text).contains("rocm_smi") && isWanted(text))
        source += "#include \"" + path + "\"\n";
    return source;
  }

  HipccResult compile(std::vector<std::string> arguments, const std::string &source) const {
    // HIP's headers know Windows only by Microsoft's macro and its form of assert.
    const std::string header = rocm().includeFolder() + "/hip/amd_detail/amd_warp_functions.h";
    box.write("warp.h", llvm::join(llvm::split(readFile(header), "_MSC_VER"), "_WIN32"));
    box.write("overlay.yaml",
              "{version: 0, use-external-names: false, roots: [{type: file, name: '" + header +
                  "', external-contents: '" + box.path("warp.h") + "'}]}");
    // mingw has these, and Microsoft's library does not.
    for (const char *name : {"dlfcn.h", "pthread.h", "sched.h", "sys/time.h", "unistd.h"})
      box.write(std::string("no-posix/") + name,
                "#ifndef _GLIBCXX_GCC_GTHR_POSIX_H\n#error POSIX\n#endif\n#include_next <" +
                    std::string(name) + ">\n");
    llvm::append_values(arguments, "--target=x86_64-w64-mingw32", "--offload-arch=gfx1100", "-Wall",
                        "-Wextra", "-Werror", "-D_UNICODE", "-D__HIP_PLATFORM_AMD__",
                        "-Qunused-arguments", "-ivfsoverlay", box.path("overlay.yaml"), "-isystem",
                        box.path("no-posix"), "-idirafter", rocm().includeFolder(), "-c",
                        box.write("all", source), "-o", box.path("all.o"));
    return llvm::cantFail(runHipcc(rocm(), arguments, {.useCache = false}));
  }

  Sandbox box;
};

/// mingw's <windows.h> compiles only for the host, where device code is parsed too. The
/// device library for Linux has another size of wchar_t.
TEST_F(ForWindows, AllCompileAfterItsOwnHeaderAndMacros) {
  HipccResult result =
      compile({"-nogpulib", "-fgpu-rdc", "-x", "hip"},
              "#include <bits/stdc++.h>\n#include <hip/hip_runtime.h>\n"
              "#include <hip/hip_bf16.h>\n#include <hip/hip_cooperative_groups.h>\n"
              "#include <hiprand/hiprand_kernel.h>\n#ifndef __HIP_DEVICE_COMPILE__\n"
              "#include <windows.h>\n#else\n"
              "#define WINGDIAPI\n#define APIENTRY\n#endif\n"
              "#define min(a, b) ((a) < (b) ? (a) : (b))\n"
              "#define max(a, b) ((a) > (b) ? (a) : (b))\n"
              "static_assert(sizeof(long) == 4);\n" +
                  includesOf([](llvm::StringRef) { return true; }));
  EXPECT_TRUE(result.succeeded) << result.diagnostics;
}

TEST_F(ForWindows, ThoseForCNeedNoPosix) {
  // In C, the two interfaces of cuBLAS exclude each other.
  std::string source = includesOf([](llvm::StringRef text) {
    return text.contains("C and C++") && !text.contains("CU2HIP_LEGACY");
  });
  ASSERT_NE(source.find("/fft.h"), std::string::npos);
  HipccResult result = compile({"-x", "c", "-O0", "-femit-all-decls"}, source);
  ASSERT_TRUE(result.succeeded) << result.diagnostics;
  std::string symbols = runProgram({"x86_64-w64-mingw32-nm", "-u", box.path("all.o")}).out;
  EXPECT_THAT(symbols, testing::HasSubstr("AcquireSRWLockExclusive"));
  EXPECT_THAT(symbols, testing::Not(testing::ContainsRegex(
                           " (pthread_|popen|getcwd|fileno|gettimeofday|setenv|roctxProfiler)")));
}

} // namespace
} // namespace cu2hip::test
