#include "harness.h"

namespace cu2hip::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

void expectUnchanged(const std::string &code) { EXPECT_EQ(portCode(code), code); }

TEST(Names, EveryKindIsMapped) {
  EXPECT_EQ(portCode("cudaError_t f(void **p, cudaDeviceProp d) {\n"
                     "  return d.multiProcessorCount ? ::cudaMalloc(p, cudaHostAllocMapped)\n"
                     "                               : cudaError::cudaSuccess; }\n"),
            "hipError_t f(void **p, hipDeviceProp_t d) {\n"
            "  return d.multiProcessorCount ? ::hipMalloc(p, hipHostMallocMapped)\n"
            "                               : hipError_t::hipSuccess; }\n");
}

TEST(Names, CommentsAndStringsStay) {
  expectUnchanged("const char *a = \"cudaMalloc\"; // cudaFree\n"
                  "const char *b = R\"x(\" cudaMemcpy )\" )x\"; /* cudaSuccess */\n"
                  "#if 0\n#error don't call cudaMalloc\n#endif\n");
}

TEST(Names, TheProjectsOwnStay) {
  expectUnchanged(
      "struct S { int cudaMalloc; S() : cudaMalloc(1) {} int cudaFree() { return cudaMalloc; } };\n"
      "namespace mine { void cudaMemcpy(); using cudaError_t = int; }\n"
      "using mine::cudaMemcpy;\n"
      "template <class cudaStream_t> cudaStream_t id(cudaStream_t cudaSuccess) { return "
      "cudaSuccess; }\n"
      "int cudaHelper(S s) { mine::cudaMemcpy(); return s.cudaFree() + mine::cudaError_t(); }\n"
      "#define TWICE(cudaFree) cudaFree + cudaFree\n");
}

TEST(Names, AWrapperInANamespaceKeepsItsNameAndCallsHip) {
  EXPECT_EQ(
      portCode(
          "namespace w { void cudaFree(void *p) { ::cudaFree(p); } void g() { cudaFree(0); } }\n"),
      "namespace w { void cudaFree(void *p) { ::hipFree(p); } void g() { cudaFree(0); } }\n");
}

TEST(Names, AGlobalOverloadIsRenamedWithTheSetThatItJoins) {
  EXPECT_EQ(portCode("struct B { void *p; };\nvoid cudaFree(B b) { cudaFree(b.p); }\n"
                     "template <class T> void drop(T t) { cudaFree(t); }\n"),
            "struct B { void *p; };\nvoid hipFree(B b) { hipFree(b.p); }\n"
            "template <class T> void drop(T t) { hipFree(t); }\n");
}

TEST(Names, AFunctionWithTheNameOfOneThatIsNotIncludedStays) {
  expectUnchanged("static int cuInit(int x) { return x; }\nint main() { return cuInit(0); }\n");
}

TEST(Names, FallbacksForBuildsWithoutCudaFollow) {
  Ported ported = port({{"a.cpp", "#ifdef USE_GPU\n#include <cuda_runtime.h>\n#else\n"
                                  "typedef int cudaError_t;\n#define cudaSuccess 0\n#endif\n"
                                  "cudaError_t ok = cudaSuccess;\n"},
                        {"b.cpp", "typedef struct CUstream_st *cudaStream_t;\ncudaStream_t s;\n"}});
  EXPECT_EQ(ported.files["a.cpp"], "#ifdef USE_GPU\n#include <hip/hip_runtime.h>\n#else\n"
                                   "typedef int hipError_t;\n#define hipSuccess 0\n#endif\n"
                                   "hipError_t ok = hipSuccess;\n");
  EXPECT_EQ(ported.files["b.cpp"], "typedef struct ihipStream_t *hipStream_t;\nhipStream_t s;\n");
  EXPECT_THAT(ported.findings, IsEmpty());
}

TEST(Names, TheProjectsCopyOfACudaTypeFollowsWhenCodeIsSharedWithCudas) {
  Ported ported = port({{"name.h", "const char *name(CUresult);\n"},
                        {"a.cpp", "#include <cuda.h>\n#include \"name.h\"\n"},
                        {"b.cpp", "typedef int CUresult;\n#include \"name.h\"\n"}});
  EXPECT_EQ(ported.files["name.h"], "const char *name(hipError_t);\n");
  EXPECT_THAT(ported.files["b.cpp"], HasSubstr("typedef int hipError_t;"));
}

TEST(Names, FindingsKnowWhetherTheirCodeIsCompiled) {
  Ported ported =
      port({{"a.cu", "#ifdef X\ncudaEglFrame a;\n#elif Y\ncudaEglFrame b;\n#else\n"
                     "cudaEglFrame c;\n#endif\n#define D cudaEglFrame\n#error stop\n"}});
  std::vector<bool> compiled;
  for (const Finding &finding : ported.details[0].findings)
    compiled.push_back(finding.isSurelyCompiled);
  EXPECT_THAT(compiled, ElementsAre(false, false, true, false));
}

TEST(Names, MacrosLambdasAndUninstantiatedTemplates) {
  EXPECT_EQ(portCode("#define NEVER_USED(p) cudaFree(p)\n#define ID(x) x\n"
                     "template <class T> void f(T p) { [=] { ID(cudaFree(p)); }(); }\n"),
            "#define NEVER_USED(p) hipFree(p)\n#define ID(x) x\n"
            "template <class T> void f(T p) { [=] { ID(hipFree(p)); }(); }\n");
}

TEST(Names, InactiveArmsAreReadWithCare) {
  EXPECT_EQ(
      portCode("#ifdef X\n#include <not_here.h>\n"
               "struct T { int cudaMalloc; int cudaMemset() { return cudaMalloc; } };\n"
               "int cudaLocal(int cudaFree) { return cudaFree + T().cudaMalloc; }\n"
               "auto g(void *p) -> cudaError_t { cudaLocal(1); return cudaFree(p); }\n#endif\n"),
      "#ifdef X\n#include <not_here.h>\n"
      "struct T { int cudaMalloc; int cudaMemset() { return cudaMalloc; } };\n"
      "int cudaLocal(int cudaFree) { return cudaFree + T().cudaMalloc; }\n"
      "auto g(void *p) -> hipError_t { cudaLocal(1); return hipFree(p); }\n#endif\n");
}

TEST(Names, ASpellingWithTwoMeaningsIsReported) {
  EXPECT_THAT(portCode("#define DROP(p) cudaFree(p)\nvoid a() { DROP(0); }\n"
                       "namespace w { void cudaFree(void *); void b() { DROP(0); } }\n",
                       {"1: warning ambiguous-name"}),
              HasSubstr("#define DROP(p) cudaFree(p)"));
}

TEST(Names, SplicedNameKeepsItsLines) {
  EXPECT_EQ(portCode("int x = cudaDevice\\\nReset() + cu\\\ndaFree(0);\n"),
            "int x = hipDevice\\\nReset() + hipFree(0);\n");
}

TEST(Names, GapsAreErrorsButFeatureTestsAreNot) {
  portCode("void f() {\n  cudaGraphicsVDPAURegisterVideoSurface(0, 0, 0);\n"
           "  auto *p = &cudaGraphicsVDPAURegisterVideoSurface;\n}\n"
           "#ifdef cudaMemPoolCreateUsageHwDecompress\nint x = "
           "cudaMemPoolCreateUsageHwDecompress;\n#endif\n",
           {"2: error unmapped-api", "3: error unmapped-api"});
}

TEST(Names, AnUnknownCudaNameIsReported) {
  portCode("void f() { cudaTeleport(); }\n#ifdef X\nvoid g() { cudaWarpDrive(); }\n#endif\n",
           {"1: error unknown-name", "3: warning unknown-name"});
}

TEST(Names, ADifferenceIsOnlyANoteInATableOfNames) {
  portCode("const char *f(cudaError_t e) {\n  if (e == cudaErrorAssert) return 0;\n"
           "  switch (e) { case cudaErrorAssert: return \"assert\"; default: return 0; }\n}\n",
           {"2: warning behavior-differs", "3: note behavior-differs"});
}

TEST(Names, AHeaderForAnotherCompilerIsNotSaidToBeBroken) {
  EXPECT_THAT(
      port({{"other.h", "int x = ;\n"}, {"gpu.h", "int y = ;\ncudaStream_t s;\n"}}).findings,
      testing::ElementsAre("gpu.h:1: warning parse-error"));
}

TEST(Names, BrokenCodeIsPortedAndSaidToBeBroken) {
  EXPECT_EQ(portCode("void f(void *p) { int x = ; cudaFree(p) }\nvoid g() { cudaDeviceReset(); }\n",
                     {"1: warning parse-error"}),
            "void f(void *p) { int x = ; hipFree(p) }\nvoid g() { hipDeviceReset(); }\n");
}

TEST(Names, AMissingHeaderStopsNothing) {
  EXPECT_THAT(portCode("#include \"gone.h\"\n#include <lib.h>\nGone g() { cudaFree(make()); }\n",
                       {"1: warning missing-header", "2: note missing-header"}),
              HasSubstr("hipFree(make())"));
}

constexpr const char *widgets = R"(
format: 1
library: widgets
implicit: true
prefixes: [wid]
structs:
  widBox:
    hip: HipBox
    tagless: true
    reordered: true
    fields: {w: {type: int, hip: width}, in.h: {type: int, hip: height}, d: {type: int, gap: {why: No., instead: None.}}}
functions:
  widNew: {hip: hipNew, since: "7.0", returns: int}
  widOld: {hip: hipOld, until: "7.0", returns: int}
  widOdd: {hip: hipOdd, differs: It rounds., note: it is slow., include: odd.h, returns: int}
namespaces:
  widgets: {hip: gadgets, members: [make]}
)";

TEST(Names, FieldsGoByTheirStruct) {
  EXPECT_EQ(portCode("struct Mine { int w; };\n"
                     "int f(struct widBox *b, Mine m) { return b->w + b->in.h + m.w + b->d; }\n"
                     "#ifdef X\nint g(widBox b, Mine m) { return b.w + b.in.h + m.w; }\n#endif\n"
                     "widBox zero = {0}, named = {.w = 1}, byPosition = {1};\n",
                     {"2: error unmapped-api", "6: error field-order"}, {.rules = widgets}),
            "struct Mine { int w; };\n"
            "int f(HipBox *b, Mine m) { return b->width + b->in.height + m.w + b->d; }\n"
            "#ifdef X\nint g(HipBox b, Mine m) { return b.width + b.in.height + m.w; }\n#endif\n"
            "HipBox zero = {0}, named = {.width = 1}, byPosition = {1};\n");
}

TEST(Names, EntriesSayWhatTheyMust) {
  std::string code = "int a = widNew();\nint b = widOld();\nint c = widOdd();\n";
  EXPECT_THAT(portCode(code,
                       {"1: error rocm-version", "2: warning rocm-version",
                        "3: warning behavior-differs", "3: note port-note"},
                       {.rules = widgets}),
              HasSubstr("#include <odd.h>\n"));
  EXPECT_THAT(port({{"a.cu", code}}, {.settings = {.rocmVersion{7, 1}}, .rules = widgets}).findings,
              ElementsAre("a.cu:2: error rocm-version", testing::_, testing::_));
}

TEST(Names, NamespacesAndTheirMembers) {
  EXPECT_EQ(
      portCode("namespace w = widgets;\nusing namespace widgets;\n"
               "void f() { widgets::make(); w::melt(); }\nint g(int widgets) { return widgets; }\n",
               {"3: error unmapped-api"}, {.rules = widgets}),
      "namespace w = gadgets;\nusing namespace gadgets;\n"
      "void f() { gadgets::make(); w::melt(); }\nint g(int widgets) { return widgets; }\n");
}

TEST(Names, QualifiersThatHipLacksAreDropped) {
  EXPECT_EQ(portCode("__global__ void __maxnreg__(32) k(const __grid_constant__ int n) {}\n",
                     {"1: note port-note", "1: note port-note"}),
            "__global__ void k(const int n) {}\n");
}

} // namespace
} // namespace cu2hip::test
