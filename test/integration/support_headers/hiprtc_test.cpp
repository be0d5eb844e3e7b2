// The headers for device code compile under the real hipRTC, which has no host interface.
#include "support/process.h"
#include "support/rocm.h"
#include "support/sandbox.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Regex.h>

namespace cu2hip::test {
namespace {

constexpr const char *compiler = R"(#include <hip/hiprtc.h>
#include <cstdio>
#include <string>
int main(int count, const char **words) {
  hiprtcProgram program;
  size_t size = 0;
  hiprtcCreateProgram(&program, words[1], "all.hip", 0, nullptr, nullptr);
  int status = hiprtcCompileProgram(program, count - 2, words + 2);
  hiprtcGetProgramLogSize(program, &size);
  std::string log(size, ' ');
  hiprtcGetProgramLog(program, log.data());
  std::puts(log.c_str());
  return status;
})";

/// Not those of hipCUB and hipRAND, whose own headers hipRTC refuses; nor those of the runtime's
/// calls.
std::string includesOfDeviceHeaders() {
  llvm::Regex isForDevice("__device__|CU2HIP_(PTX|SUPPLIED|ANYWHERE|LANE|IMAGE)");
  llvm::Regex isLeftOut("^(cub|.*launch|device_runtime|rand.*)\\.h$");
  std::string includes;
  std::error_code error;
  for (const char *folder : {"compat/cu2hip", "compat/cu2hip/cuda"})
    for (llvm::sys::fs::directory_iterator entry(sourcePath(folder), error), end;
         entry != end && !error; entry.increment(error))
      if (entry->type() == llvm::sys::fs::file_type::regular_file &&
          !isLeftOut.match(llvm::sys::path::filename(entry->path())) &&
          isForDevice.match(readFile(entry->path())))
        includes += "#include \"" + entry->path() + "\"\n";
  return includes;
}

TEST(SupportHeaders, CompileUnderHiprtc) {
  REQUIRE_ROCM();
  if (rocm().hipVersion.getMajor() < 7)
    GTEST_SKIP() << "the hipRTC of ROCm 6 cannot include the standard headers";
  Sandbox box;
  ProcessResult built = runCu2hip({"build", "--arch", "gfx90a", box.write("rtc.cpp", compiler),
                                   "-o", box.path("rtc"), "--", "-lhiprtc", "-w"});
  ASSERT_EQ(built.status, 0) << built;
  std::string source = includesOfDeviceHeaders() +
                       "extern \"C\" __global__ void k(float *p, hipTextureObject_t t) {\n"
                       "  *p = cu2hip_shfl_xor_sync(~0u, cu2hip_tex2D<float>(t, *p, 1), 1);\n"
                       "  *p = cu2hip::ptx::fadd<float, cu2hip::ptx::rz>(*p, 1.0f);\n}\n";
  ProcessResult result = runProgram(rocm().launch(
      {box.path("rtc"), source, "--offload-arch=gfx90a", "-I" + rocm().includeFolder()}));
  EXPECT_EQ(result.status, 0) << result;
}

} // namespace
} // namespace cu2hip::test
