// --report-speed.
#include "lint_fixture.h"
#include "support/rocm.h"

namespace cu2hip::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr const char *kernels = R"(#include <mma.h>
__global__ void plain(float *p) { atomicAdd(p, 1.0f); }
template <int size> __global__ void indexed(int *p) {
  int own[size];
  for (int i = 0; i < p[0]; ++i) own[p[i]] = i;
  *p = own[p[1]];
}
template __global__ void indexed<200>(int *);
template __global__ void indexed<300>(int *);
__global__ void __launch_bounds__(64) wide(int *p) {
  __shared__ int tile[12000];
  tile[p[threadIdx.x]] = 1;
  __syncthreads();
  p[threadIdx.x] = tile[threadIdx.x];
}
__global__ void sums(float *p, int *at, int n) {
  for (int i = 0; i < n; ++i)
    atomicAdd(p + at[i * 64 + threadIdx.x], 1.0f);
}
__global__ void products(half *a, float *c, int n) {
  using namespace nvcuda::wmma;
  fragment<matrix_a, 16, 16, 16, half, row_major> left;
  fragment<matrix_b, 16, 16, 16, half, col_major> right;
  fragment<accumulator, 16, 16, 16, float> sum;
  fill_fragment(sum, 0);
  for (int i = 0; i < n; i += 16) {
    load_matrix_sync(left, a + i, n), load_matrix_sync(right, a + i, n);
    mma_sync(sum, left, right, sum);
  }
  store_matrix_sync(c, sum, 16, mem_row_major);
}
)";

class SpeedReport : public LintTest {
protected:
  void SetUp() override {
    REQUIRE_ROCM();
    box.write("a.cu", kernels);
  }
};

TEST_F(SpeedReport, NamesWhatIsSlowOnEachTargetAtItsLine) {
  EXPECT_THAT(findings("a.cu --compile --arch gfx1030"), IsEmpty());
  EXPECT_THAT(findings("a.cu --compile --report-speed --arch gfx1030"),
              ElementsAre("a.cu:3 warning kernel-scratch", "a.cu:10 warning low-occupancy",
                          "a.cu:18 warning software-path", "a.cu:28 warning software-path"));
  EXPECT_THAT(findings("a.cu --compile --report-speed --arch gfx942"),
              ElementsAre("a.cu:3 warning kernel-scratch", "a.cu:10 warning low-occupancy"));
}

TEST_F(SpeedReport, BuildsPrintItAndHeedIgnoreComments) {
  box.write("a.cu", "// cu2hip-ignore-begin(low-occupancy)\n" + box.read("a.cu") +
                        "// cu2hip-ignore-end\n");
  for (const char *command :
       {"cu2hip build --report-speed --arch gfx942,gfx1030 -c a.cu -o a.o",
        "cu2hip exec --report-speed --arch gfx942,gfx1030 -- nvcc -w -dc a.cu"}) {
    ProcessResult result = shell(command);
    EXPECT_EQ(result.status, 0) << result;
    EXPECT_THAT(
        result.err,
        AllOf(testing::ContainsRegex(
                  R"(a.cu:4:1: warning: .* on gfx1030 \(12.. bytes\), gfx942 \(12.. bytes\))"),
              HasSubstr("does not use matrix cores on gfx1030 [software-path]"),
              Not(HasSubstr("low-occupancy"))));
  }
}

TEST_F(SpeedReport, ABoundOnBlocksLimitsTheRegisters) {
  const std::string body = R"( k(float *p, int n) {
    float v[72];
    _Pragma("unroll") for (int i = 0; i < 72; ++i) v[i] = p[i * 256 + threadIdx.x];
    for (; n; --n) _Pragma("unroll") for (int i = 0; i < 72; ++i) v[i] *= v[(i + 37) % 72];
    _Pragma("unroll") for (int i = 0; i < 72; ++i) p[i * 256 + threadIdx.x] = v[i];
  })";
  box.write("a.cu", "__global__ void __launch_bounds__(64, 8)" + body);
  EXPECT_THAT(findings("a.cu --report-speed --arch gfx90a"),
              Not(testing::Contains(HasSubstr("scratch"))));
  box.write("a.cu", "__global__ void __launch_bounds__(256, 8)" + body);
  EXPECT_THAT(shell("cu2hip lint a.cu --report-speed --arch gfx90a"),
              prints(0, "spills registers"));
}

} // namespace
} // namespace cu2hip::test
