// Translates the runtime calls whose shape differs in HIP, and compiles the result.
#include "support/process.h"
#include "support/rocm.h"
#include "support/sandbox.h"

#include <gmock/gmock.h>

namespace cu2hip::test {
namespace {

using testing::HasSubstr;

struct Call {
  const char *cuda;
  const char *hip;
};

constexpr const char *prelude = R"(#include <cuda_runtime.h>
cudaEvent_t event;
cudaStream_t stream;
cudaGraph_t graph;
cudaGraphExec_t exec;
cudaGraphNode_t node;
cudaGraphExecUpdateResultInfo info;
enum cudaStreamCaptureStatus status;
struct cudaMemLocation place;
struct cudaFuncAttributes attributes;
const struct cudaMemcpy3DParms *copy;
cudaUserObject_t owner;
void *raw;
float *data;
size_t count;
int grid, block;
)";

constexpr const char *deviceCode = R"(__constant__ float gain;
template <int A, int B> __global__ void work() {}
)";

/// These are C as well as C++.
constexpr Call plainCalls[] = {
    {"cudaMallocHost(&raw, 8)", "hipHostMalloc(&raw, 8, hipHostMallocDefault)"},
    {"cudaHostGetDevicePointer(&raw, data, 0)", "hipHostGetDevicePointer(&raw, data, 0)"},
    {"cudaMemAdvise(raw, 8, cudaMemAdviseSetAccessedBy, 1)",
     "hipMemAdvise(raw, 8, hipMemAdviseSetAccessedBy, 1)"},
    {"cudaMemAdvise(raw, 8, cudaMemAdviseSetAccessedBy, place)",
     "cu2hipMemAdvise(raw, 8, hipMemAdviseSetAccessedBy, place)"},
    {"cudaMemPrefetchAsync(raw, 8, 1, stream)", "hipMemPrefetchAsync(raw, 8, 1, stream)"},
    {"cudaMemPrefetchAsync(raw, 8, place, 0, stream)",
     "cu2hipMemPrefetchAsync(raw, 8, place, 0, stream)"},
    {"cudaDeviceGetAttribute(&grid, cudaDevAttrClusterLaunch, 1)",
     "cu2hipDeviceLacksFeature(&grid, 1)"},
    {"cudaFuncGetName(NULL, raw)", "cu2hipKernelGetName(NULL, raw)"},
    {"cudaGraphInstantiate(&exec, graph, 1)", "hipGraphInstantiateWithFlags(&exec, graph, 1)"},
    {"cudaGraphInstantiate(&exec, graph, NULL, NULL, 0)",
     "hipGraphInstantiate(&exec, graph, NULL, NULL, 0)"},
    {"cudaGraphExecUpdate(exec, graph, &info)", "cu2hipGraphExecUpdate(exec, graph, &info)"},
    {"cudaGraphAddDependencies(graph, &node, &node, NULL, 1)",
     "hipGraphAddDependencies(graph, &node, &node, 1)"},
    {"cudaGraphExecMemcpyNodeSetParams(exec, node, copy)",
     "cu2hipGraphExecMemcpyNodeSetParams(exec, node, copy)"},
    {"cudaStreamGetCaptureInfo(stream, &status, 0, &graph, 0, NULL, &count)",
     "hipStreamGetCaptureInfo_v2(stream, &status, 0, &graph, 0, &count)"},
    {"cudaStreamUpdateCaptureDependencies(stream, NULL, 0, 1)",
     "hipStreamUpdateCaptureDependencies(stream, NULL, 0, 1)"},
};

constexpr Call cxxCalls[] = {
    {"cudaEventCreate(&event, 2)", "hipEventCreateWithFlags(&event, 2)"},
    {"cudaStreamAttachMemAsync(stream, copy)", "hipStreamAttachMemAsync(stream, (void *)copy)"},
    {"cudaMallocHost(&data, 8, 1)", "cu2hipHostAlloc(&data, 8, 1)"},
    {"cudaHostGetDevicePointer(&data, raw, 0)", "hipHostGetDevicePointer((void **)&data, raw, 0)"},
    {"cudaMemPrefetchAsync(data, 8, place, 0)", "cu2hipMemPrefetchAsync(data, 8, place, 0, 0)"},
    {"cudaStreamGetCaptureInfo(stream, &status)", "hipStreamGetCaptureInfo(stream, &status, NULL)"},
    {"cudaStreamUpdateCaptureDependencies(stream, &node, NULL, 2)",
     "hipStreamUpdateCaptureDependencies(stream, &node, 2)"},
    {"cudaStreamUpdateCaptureDependencies(stream, &node, nullptr, 3)",
     "hipStreamUpdateCaptureDependencies(stream, &node, 3)"},
    {"cudaFuncGetAttributes(&attributes, work<1, 2>)",
     "cu2hipFuncGetAttributes(&attributes, work<1, 2>)"},
    {"cudaLaunchKernel(&work<1, 2>, 1, 1, &raw)",
     "hipLaunchKernel((const void *)&work<1, 2>, 1, 1, &raw)"},
    {"cudaLaunchCooperativeKernel(work<1, 2>, 1, 1, &raw)",
     "hipLaunchCooperativeKernel(work<1, 2>, 1, 1, &raw, 0, 0)"},
    {"cudaOccupancyMaxPotentialBlockSize(&grid, &block, work<1, 2>, 0, 0)",
     "cu2hipOccupancyMaxPotentialBlockSize(&grid, &block, work<1, 2>, 0, 0)"},
    {"cudaOccupancyMaxPotentialBlockSize(&grid, &block, work<1, 2>, 0, count)",
     "cu2hipOccupancyMaxPotentialBlockSize(&grid, &block, work<1, 2>, 0, count)"},
    {"cudaMemcpyToSymbolAsync(gain, data, 4)",
     "hipMemcpyToSymbolAsync(gain, data, 4, 0, hipMemcpyHostToDevice)"},
    {"cudaGraphMemcpyNodeSetParamsToSymbol(node, gain, data, 4, 0, cudaMemcpyDefault)",
     "hipGraphMemcpyNodeSetParamsToSymbol(node, cu2hipSymbol(gain), data, 4, 0, hipMemcpyDefault)"},
    {"cudaUserObjectCreate(&owner, data, 1, 1)", "cu2hipUserObjectCreate(&owner, data, 1, 1)"},
};

/// Translates a file that makes `calls`, checks what each becomes, and returns the result's path.
std::string translate(const Sandbox &sandbox, const std::string &name, const std::string &heading,
                      const std::vector<Call> &calls) {
  std::string source = heading + "void run(void) {\n";
  for (const Call &call : calls)
    source += std::string("  (void)") + call.cuda + ";\n";
  ProcessResult result = runCu2hip({"translate", sandbox.write(name, source + "}\n")});
  EXPECT_EQ(result.status, 0) << result;
  for (const Call &call : calls)
    EXPECT_THAT(result.out, HasSubstr(std::string("(void)") + call.hip + ";\n"));
  return sandbox.write("ported/" + name, result.out);
}

TEST(CallForms, CompileAsHip) {
  REQUIRE_ROCM();
  Sandbox sandbox;
  std::vector<Call> calls(std::begin(plainCalls), std::end(plainCalls));
  calls.insert(calls.end(), std::begin(cxxCalls), std::end(cxxCalls));
  std::string file = translate(sandbox, "calls.cu", std::string(prelude) + deviceCode, calls);
  EXPECT_TRUE(hipccCompiles(file, {"-I", sourcePath("compat")}, {"gfx90a"}));
}

TEST(CallForms, CompileAsC) {
  REQUIRE_ROCM();
  Sandbox sandbox;
  std::string file =
      translate(sandbox, "calls.c", prelude, {std::begin(plainCalls), std::end(plainCalls)});
  ProcessResult result =
      runProgram({"gcc", "-Werror", "-D__HIP_PLATFORM_AMD__", "-isystem", rocm().root + "/include",
                  "-I", sourcePath("compat"), "-c", file, "-o", sandbox.path("calls.o")});
  EXPECT_EQ(result.status, 0) << result;
}

TEST(CallForms, ReportWhatHipCannotExpress) {
  Sandbox sandbox;
  const Call calls[] = {
      {R"(cudaMemcpyToSymbol("gain", data, 4))", "A string cannot name a device variable"},
      {"cudaStreamBeginCaptureToGraph(stream, graph, &node, edges, 1, cudaStreamCaptureModeGlobal)",
       "graph edges carry no data"},
  };
  for (auto [call, reason] : calls) {
    std::string source = prelude + ("void run(cudaGraphEdgeData *edges) { " + std::string(call));
    ProcessResult result = runCu2hip({"translate", sandbox.write("gap.cu", source + "; }\n")});
    EXPECT_EQ(result.status, 1) << call;
    EXPECT_THAT(result.err, HasSubstr(reason));
  }
}

} // namespace
} // namespace cu2hip::test
