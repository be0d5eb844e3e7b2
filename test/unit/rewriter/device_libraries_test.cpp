// What becomes of the device libraries' names, and that what they lack is reported.
#include "harness.h"

namespace cu2hip::test {
namespace {

using testing::HasSubstr;

TEST(DeviceLibraries, GroupsShareOneHeaderAndKeepTheirAlias) {
  EXPECT_EQ(portCode("#include <cooperative_groups.h>\n#include <cooperative_groups/reduce.h>\n"
                     "namespace cg = cooperative_groups;\n"
                     "__device__ void f() { cg::sync(cooperative_groups::this_grid()); }\n"),
            "#include <cu2hip/cooperative_groups.h>\nnamespace cg = cu2hip::groups;\n"
            "__device__ void f() { cg::sync(cu2hip::groups::this_grid()); }\n");
}

TEST(DeviceLibraries, ClustersAreReportedHoweverTheyAreNamed) {
  portCode("#include <cooperative_groups.h>\nnamespace cg = cooperative_groups;\n"
           "__device__ void f() { cg::this_cluster().sync(); }\n"
           "__device__ void g(cg::details::tile_helpers<4> t);\n"
           "using namespace cooperative_groups;\n"
           "__device__ void h(cluster_group c) {\n  this_multi_grid();\n}\n",
           {"3: error unmapped-api", "4: error unmapped-api", "6: error unmapped-api",
            "7: error unmapped-api"});
}

TEST(DeviceLibraries, InnerNamespacesAreChecked) {
  portCode("#include <mma.h>\nnamespace w = nvcuda::wmma;\nusing namespace nvcuda;\n"
           "w::precision::tf32 *a;\nwmma::row_major *b;\n"
           "wmma::experimental::precision::u4 *c;\n__device__ void f() { w::bmma_sync(); }\n",
           {"1: note port-note", "6: error unmapped-api", "7: error unmapped-api"});
  portCode("#include <cuda/std/array>\n#include <cuda/std/mdspan>\n#include <vector>\n"
           "cuda::std::array<int, 2> a;\ncuda::std::dims<2> *b;\nstd::vector<int> c;\n",
           {"2: error unmapped-api", "5: error unmapped-api"});
}

TEST(DeviceLibraries, APipelineBetweenTheWarpsOfOneWaveIsReported) {
  portCode("#include <cuda/pipeline>\n"
           "__global__ void k(cuda::pipeline<cuda::thread_scope_block> *p) {\n"
           "  if (threadIdx.x < 32) p->producer_acquire(); else p->consumer_wait();\n}\n",
           {"3: warning divergent-sync"});
}

TEST(DeviceLibraries, AProjectMayHaveANamespaceCalledCuda) {
  std::string code = "namespace cuda { int mine(); }\nint f() { return cuda::mine(); }\n";
  EXPECT_EQ(portCode(code), code);
  EXPECT_EQ(portCode("#include <cuda/atomic>\n" + code),
            "#include <cu2hip/cuda/atomic.h>\n" + code);
}

TEST(DeviceLibraries, TextureFunctionsJoinTheProjectsOverloads) {
  EXPECT_THAT(portCode("struct Image { cudaTextureObject_t t; };\n"
                       "__device__ float tex2D(Image i) { return tex2D<float>(i.t, 0, 0); }\n"),
              HasSubstr("float cu2hip_tex2D(Image i) { return cu2hip_tex2D<float>(i.t, 0, 0); }"));
}

} // namespace
} // namespace cu2hip::test
