// The driver table's call forms, from CUDA source to the real compilers.
#include "support/process.h"
#include "support/rocm.h"
#include "support/sandbox.h"

#include <gmock/gmock.h>

namespace cu2hip::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// Translates the input under `name`, into the sandbox's folder "out".
void translateCallForms(const Sandbox &sandbox, const std::string &name) {
  sandbox.write("in/" + name,
                readFile(sourcePath("test/integration/driver_api/inputs/call_forms.c")));
  ProcessResult result = runCu2hip({"translate", sandbox.path("in"), "-o", sandbox.path("out")});
  ASSERT_EQ(result.status, 0) << result;
}

TEST(DriverCallForms, CompileAsHip) {
  REQUIRE_ROCM();
  Sandbox sandbox;
  translateCallForms(sandbox, "calls.cu");
  EXPECT_TRUE(hipccCompiles(sandbox.path("out/calls.hip"), {"-I", sandbox.path("out")}));
}

TEST(DriverCallForms, CompileAsC) {
  REQUIRE_ROCM();
  Sandbox sandbox;
  translateCallForms(sandbox, "calls.c");
  // C only warns where an integer meets a pointer, or one enum another.
  ProcessResult built =
      runProgram({"cc", "-c", "-Werror", "-Wenum-conversion", "-Wno-deprecated-declarations",
                  "-D__HIP_PLATFORM_AMD__", "-isystem", rocm().root + "/include", "-I",
                  sandbox.path("out"), sandbox.path("out/calls.c"), "-o", sandbox.path("calls.o")});
  EXPECT_EQ(built.status, 0) << built;
}

// Dropping a neighbour of the right argument would compile too.
TEST(DriverCallForms, KeepTheArgumentsThatMatter) {
  Sandbox sandbox;
  translateCallForms(sandbox, "calls.cu");
  EXPECT_THAT(sandbox.read("out/calls.hip"),
              AllOf(HasSubstr(" cu2hipCtxCreate_v2(&context, 0, device);"),
                    HasSubstr(" hipGraphGetEdges(graph, NULL, NULL, &count);"),
                    HasSubstr("&id, &graph, &last, &count);\n}"),
                    HasSubstr("kernel.gridDim.x = kernel.blockDim.y = 2;")));
}

TEST(DriverCallForms, SayThatEdgeDataIsDropped) {
  Sandbox sandbox;
  ProcessResult result = runCu2hip({"lint", sandbox.write("edges.cu", R"(#include <cuda.h>
void link(CUgraph graph, CUgraphNode *from, CUgraphNode *to, CUgraphEdgeData *data) {
  cuGraphAddDependencies(graph, from, to, data, 1);
})")});
  EXPECT_EQ(result.status, 0) << result;
  EXPECT_THAT(result.out + result.err,
              AllOf(HasSubstr("edges.cu:3:3: note"), HasSubstr("edge data")));
}

} // namespace
} // namespace cu2hip::test
