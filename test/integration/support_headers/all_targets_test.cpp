// Every support header compiles for every target with no warning.
#include "hipcc/hipcc.h"
#include "support/process.h"
#include "support/rocm.h"
#include "support/sandbox.h"
#include "targets/target_table.h"

#include <llvm/Support/FileSystem.h>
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

} // namespace
} // namespace cu2hip::test
