// The support headers compile under nvcc, for HIP's NVIDIA back end.
#include "mappings/catalog.h"
#include "support/process.h"
#include "support/rocm.h"
#include "support/sandbox.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/Support/Process.h>
#include <llvm/Support/Program.h>
#include <llvm/Support/Regex.h>

#include <filesystem>

namespace cu2hip::test {
namespace {

std::string findNvcc() {
  llvm::ErrorOr<std::string> nvcc = llvm::sys::findProgramByName("nvcc");
  if (!nvcc)
    nvcc = llvm::sys::findProgramByName("nvcc", {"/usr/local/cuda/bin"});
  return nvcc ? *nvcc : "";
}

/// Like the real back end, it gives CUDA's types and constants HIP's names. Its functions take any
/// arguments, as the real ones keep one signature through CUDA's versions.
std::string generateBackEnd(const Catalog &catalog) {
  std::string text = R"(#pragma once
    #include <cuComplex.h>
    #include <cuda.h>
    #include <cuda_bf16.h>
    #include <cuda_fp16.h>
    #include <cuda_runtime.h>
    #include <hip/hip_version.h>
    #define hipError_t cudaError_t
    cudaError_t hipCUResultTohipError(CUresult);
    cudaError_t hipCUDAErrorTohipError(cudaError_t);
  )";
  llvm::StringSet<> defined = {"hipError_t"};
  auto define = [&](const Mapping &mapping) {
    llvm::StringRef hip = mapping.replacement.hip;
    // A support function may stand in front of HIP's own.
    if (mapping.kind == NameKind::Function)
      hip.consume_front("cu2");
    if (!hip.starts_with_insensitive("hip") ||
        !llvm::all_of(hip, [](char c) { return llvm::isAlnum(c) || c == '_'; }) ||
        mapping.kind == NameKind::Field || !defined.insert(hip).second)
      return;
    bool isCall = mapping.kind == NameKind::Function && mapping.library != "complex";
    text += isCall ? "cudaError_t " + hip.str() + "(...);\n"
                   : "#define " + hip.str() + " " + mapping.cuda + "\n";
  };
  for (const char *library : {"runtime", "driver", "complex"})
    for (const Mapping &mapping : catalog.findTable(library)->mappings) {
      define(mapping);
      llvm::for_each(mapping.children, define);
    }
  return text;
}

/// Those that translated code can include, but for the libraries that have no NVIDIA back end, or
/// whose back end is not among ROCm's headers.
std::string includeEachHeader() {
  constexpr llvm::StringRef parts[] = {"config.h",         "containers.h",   "limits.h",
                                       "standard_names.h", "launch_queue.h", "compiler.h"};
  constexpr llvm::StringRef libraries[] = {
      "<hipblaslt/",   "<hipcub/",    "<hiprand/hiprand_kernel",
      "cudnnStatus_t", "<rocm_smi/",  "<hip/hiprtc.h",
      "<rccl/",        "<roctracer/", "<thrust/",
      "<GL/",          "\"blas_lt.h"};
  llvm::Regex guard("^#(pragma once|ifndef CU2HIP_.*_H)$", llvm::Regex::Newline);
  std::set<std::string> paths;
  for (const auto &entry :
       std::filesystem::recursive_directory_iterator(sourcePath("compat/cu2hip"))) {
    std::string content = entry.is_regular_file() ? readFile(entry.path()) : "";
    llvm::StringRef text = content;
    if (guard.match(text) && !llvm::is_contained(parts, entry.path().filename().string()) &&
        llvm::none_of(libraries, [&](llvm::StringRef library) { return text.contains(library); }))
      paths.insert(entry.path());
  }
  std::string source = "#include <hip/hip_runtime.h>\n";
  for (const std::string &path : paths)
    source += "#include \"" + path + "\"\n";
  return source;
}

constexpr const char *uses = R"(
__device__ int variable;
__global__ void kernel(int *p, float *f) {
  *p = cu2hip_reduce_add_sync(~0u, cu2hip_shfl_down_sync(~0u, *p, cu2hip_lane_id()));
  *f = cu2hip_fmul_rn(*f, cu2hip_ldcg(f + 1));
}
hipError_t host(hipDeviceptr_t pointer, const char **name) {
  cu2hipLaunchConfig_t config = {};
  (void)cu2hipSymbol(variable);
  cu2hipMemcpy3DPeerParms copy = {};
  cu2hipDrvMemcpy3DPeerParms driverCopy = {};
  (void)cu2hipMemcpy3DPeerAsync(&copy);
  (void)cu2hipDrvMemcpy3DPeer(&driverCopy);
  (void)cu2hipKernelGetName(name, (const void *)kernel);
  (void)cu2hipMemsetD2D32(pointer, 8, 0, 2, 2);
  return cu2hipLaunchKernelEx(&config, kernel, nullptr, nullptr);
}
)";

TEST(SupportHeaders, PassThroughToCudaUnderNvcc) {
  std::string nvcc = findNvcc();
  REQUIRE_NO_REASON(nvcc.empty() ? "there is no nvcc" : "");
  REQUIRE_ROCM();
  Sandbox box;
  std::string backEnd = llvm::sys::Process::GetEnv("HIP_NVIDIA_INCLUDE").value_or(box.root());
  box.write("back_end.h", generateBackEnd(llvm::cantFail(Catalog::load())));
  for (const auto &entry : std::filesystem::directory_iterator(rocm().root + "/include/hip"))
    if (std::string name = entry.path().filename();
        entry.is_regular_file() && name != "hip_version.h")
      box.write("hip/" + name, "#include <back_end.h>\n");

  // The ROCm's folder may hold a C library of its own, so it comes last.
  ProcessResult result =
      runProgram({nvcc, "-D__HIP_PLATFORM_NVIDIA__", "-I", backEnd, "-Xcompiler",
                  "-idirafter," + rocm().root + "/include", "-w", "-arch=sm_80", "-ptx",
                  box.write("all.cu", includeEachHeader() + uses), "-o", box.path("all.ptx")});
  ASSERT_EQ(result.status, 0) << result;
  std::string ptx = box.read("all.ptx");
  for (const char *instruction : {"shfl.sync.down", "redux.sync.add", "mul.rn.f32", "ld.global.cg"})
    EXPECT_NE(ptx.find(instruction), std::string::npos) << instruction;
}

} // namespace
} // namespace cu2hip::test
