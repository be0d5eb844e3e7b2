// Runs the functions of cu2hip/runtime.h against a stand-in for HIP that prints each call.
#include "support/process.h"
#include "support/rocm.h"
#include "support/sandbox.h"

namespace cu2hip::test {
namespace {

constexpr const char *program = R"c(
#include <cu2hip/error_codes.h>
#include <cu2hip/gl_interop.h>
#include <cu2hip/runtime.h>
#include <stdio.h>

hipError_t hipMemAdvise(const void *p, size_t size, hipMemoryAdvise advice, int device) {
  printf("advise(%s %zu %d %d) ", (const char *)p, size, (int)advice, device);
  return hipSuccess;
}
hipError_t hipMemPrefetchAsync(const void *p, size_t size, int device, hipStream_t stream) {
  printf("prefetch(%s %zu %d %zu) ", (const char *)p, size, device, (size_t)stream);
  return hipSuccess;
}
hipError_t hipGraphExecUpdate(hipGraphExec_t executable, hipGraph_t graph, hipGraphNode_t *node,
                              hipGraphExecUpdateResult *result) {
  printf("update(%zu %zu) ", (size_t)executable, (size_t)graph);
  *node = (hipGraphNode_t)7;
  *result = hipGraphExecUpdateErrorTopologyChanged;
  return hipErrorGraphExecUpdateFailure;
}
hipError_t hipGetDevice(int *device) {
  *device = 1;
  return hipSuccess;
}
hipError_t hipSetDevice(int device) {
  printf("device(%d) ", device);
  return device < 4 ? hipSuccess : hipErrorInvalidDevice;
}
hipError_t hipSetDeviceFlags(unsigned flags) {
  printf("flags(%u) ", flags);
  return hipSuccess;
}

static void show(hipError_t status) { printf("-> %d\n", (int)status); }

int main(void) {
  hipMemLocation gpu = {hipMemLocationTypeDevice, 3}, host = {cu2hipMemLocationTypeHost, 3};
  hipMemLocation unset = {hipMemLocationTypeInvalid, 0};
  cu2hipGraphExecUpdateResultInfo info;
  show(cu2hipMemAdvise("p", 8, hipMemAdviseSetAccessedBy, gpu));
  show(cu2hipMemAdvise("p", 8, hipMemAdviseSetAccessedBy, host));
  show(cu2hipMemAdvise("p", 8, hipMemAdviseSetAccessedBy, unset));
  show(cu2hipMemAdvise("p", 8, hipMemAdviseSetReadMostly, unset));
  show(cu2hipMemPrefetchAsync("p", 8, host, 0, (hipStream_t)5));
  show(cu2hipMemPrefetchAsync("p", 8, gpu, 1, 0));
  show(cu2hipGraphExecUpdate((hipGraphExec_t)1, (hipGraph_t)2, &info));
  printf("%d %zu\n", (int)info.result, (size_t)info.errorNode);
  show(cu2hipInitDevice(2, hipDeviceMapHost, cu2hipInitDeviceFlagsAreValid));
  show(cu2hipInitDevice(2, hipDeviceMapHost, 0));
  show(cu2hipInitDevice(9, 0, 0));
  show(cu2hipProfilerStart());
  show(cu2hipErrorMisalignedAddress);
  return cu2hipSymbol(&info) != &info;
}
)c";

constexpr const char *expectedCalls = R"(advise(p 8 5 3) -> 0
advise(p 8 5 -1) -> 0
-> 1
advise(p 8 1 0) -> 0
prefetch(p 8 -1 5) -> 0
-> 1
update(1 2) -> 910
2 7
device(2) flags(8) device(1) -> 0
device(2) device(1) -> 0
device(9) -> 101
-> 0
-> 716
)";

TEST(RuntimeHeader, PassesEachArgumentOnToHipInCAndCxx) {
  REQUIRE_ROCM();
  Sandbox sandbox;
  for (auto [compiler, file] : {std::pair("gcc", "main.c"), std::pair("g++", "main.cpp")}) {
    ProcessResult build =
        runProgram({compiler, "-Wall", "-Wextra", "-Werror", "-D__HIP_PLATFORM_AMD__", "-isystem",
                    rocm().root + "/include", "-I", sourcePath("compat"),
                    sandbox.write(file, program), "-o", sandbox.path("main")});
    ASSERT_EQ(build.status, 0) << build;
    ProcessResult run = runProgram({sandbox.path("main")});
    EXPECT_EQ(run.status, 0) << run;
    EXPECT_EQ(run.out, expectedCalls) << compiler;
  }
}

/// Files in C and in C++, with either kind of default stream, make one library.
void expectHeadersLink(const Rocm &with) {
  std::string source;
  for (const char *header :
       {"default_stream", "box_batches", "capture", "device_limits", "device_properties", "driver",
        "driver_capture", "driver_textures", "graph_copies", "hints", "last_error", "memory",
        "occupancy", "streams"})
    source += "#include <cu2hip/" + std::string(header) + ".h>\n";
  const std::string perThread = "#define HIP_API_PER_THREAD_DEFAULT_STREAM\n";
  Sandbox sandbox;
  std::vector<std::string> link = {"g++", "-shared", "-Wl,--no-undefined", "-o",
                                   sandbox.path("a.so")};
  for (const auto &[file, standard, prefix] :
       {std::tuple("a.c", "-std=c99", std::string()), std::tuple("b.c", "-std=c11", perThread),
        std::tuple("c.cpp", "-std=c++11", perThread),
        std::tuple("d.cpp", "-std=c++17", std::string())}) {
    std::string path = sandbox.write(file, prefix + source);
    ProcessResult built = runProgram({"gcc", standard, "-Wall", "-Wextra", "-Werror", "-fPIC",
                                      "-fkeep-inline-functions", "-D__HIP_PLATFORM_AMD__",
                                      "-idirafter", with.root + "/include", "-I",
                                      sourcePath("compat"), "-c", path, "-o", path + ".o"});
    ASSERT_EQ(built.status, 0) << built;
    link.push_back(path + ".o");
  }
  link.push_back(with.root + "/lib/libamdhip64.so");
  ProcessResult linked = runProgram(link);
  EXPECT_EQ(linked.status, 0) << linked;
}

TEST(RuntimeHeaders, NeedOnlyWhatHipsLibraryExports) {
  REQUIRE_ROCM();
  expectHeadersLink(rocm());
}

TEST(RuntimeHeaders, NeedOnlyWhatHip6sLibraryExports) {
  REQUIRE_ROCM_6();
  expectHeadersLink(rocm6());
}

} // namespace
} // namespace cu2hip::test
