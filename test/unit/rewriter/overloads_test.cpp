#include "harness.h"

namespace cu2hip::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string portWithHalves(const std::string &code) {
  return port({{"main.cu", "#include <cuda_fp16.h>\n" + code}}).files["main.cu"];
}

TEST(Overloads, BringNoHeaderWhereHipHasThem) {
  EXPECT_THAT(portWithHalves("__global__ void k(float *f, half *h, unsigned *u) {\n"
                             "  atomicAdd(u, rsqrtf(*f) + __ffs(*u));\n"
                             "  h[0] = h[1] < h[2] ? __hadd(h[1], h[2]) : __int2half_rn(1);\n"
                             "}\n"),
              Not(HasSubstr("cu2hip")));
}

TEST(Overloads, BringTheHeaderThatSuppliesThem) {
  EXPECT_THAT(portWithHalves("template <class T> __global__ void k(T *p) { atomicAdd(p, *p); }\n"
                             "template __global__ void k(half *);\n"),
              HasSubstr("cu2hip/fp16.h"));
  EXPECT_THAT(portWithHalves("__device__ bool f(half2 a, half2 b) { return a != b; }\n"),
              HasSubstr("cu2hip/fp16.h"));
}

TEST(Overloads, BringAHeaderForCodeThatTheHostMayRun) {
  EXPECT_THAT(portCode("__host__ __device__ float f(float x) { return rsqrtf(x); }\n"),
              HasSubstr("cu2hip/special_math.h"));
}

TEST(Overloads, AreReportedWhereNothingSuppliesThem) {
  portCode("struct alignas(16) Wide { long a, b; };\n"
           "__device__ void f(Wide *p) { atomicExch(p, *p); }\n",
           {"2: error unmapped-api"});
}

TEST(Atomics, BringTheirHeaderUnlessTheySurelyAddIntegers) {
  const char *instantiated = "template <class T> __global__ void k(T *p) { atomicAdd(p, 1); }\n"
                             "template __global__ void k(int *);\n";
  for (const char *code :
       {"__global__ void k(float *p) { atomicAdd(p, 1); }\n",
        "__global__ void k(int *p) { atomicMax(p, 1); }\n", instantiated,
        "#define ADD(p) atomicAdd(p, 1)\n__global__ void k(int *p) { ADD(p); }\n",
        "#define SUM int\n__global__ void k(SUM *p) { atomicAdd(p, 1); }\n",
        "typedef int Sum;\n__global__ void k(Sum *p) { atomicAdd(&p[1], 1); }\n",
        "#ifdef LATER\n__global__ void k(double *p) { atomicAdd_system(p, 1); }\n#endif\n"})
    EXPECT_THAT(portCode(code), HasSubstr("cu2hip/atomics.h")) << code;
}

TEST(Overloads, OfTheProjectStayApartFromHips) {
  std::string ported = portCode("__device__ float atomicMax(float *const p, float x);\n"
                                "__device__ short atomicMax(short *p, short x);\n"
                                "namespace own { __device__ float atomicMin(float *, float); }\n");
  EXPECT_THAT(ported, HasSubstr("float CU2HIP_PREFERRED atomicMax(float"));
  EXPECT_THAT(ported, HasSubstr("short atomicMax(short"));
  EXPECT_THAT(ported, HasSubstr("float atomicMin(float"));
}

} // namespace
} // namespace cu2hip::test
