#include "harness.h"

namespace cu2hip::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(UnportedLibraries, AreReportedOncePerFile) {
  Ported ported = port({{"power.h", "#include <nvml.h>\n#include <nppi_filtering_functions.h>\n"
                                    "#include <npp.h>\n"},
                        {"main.cu", "#include \"power.h\"\nvoid f() {\n  nvmlInit();\n"
                                    "  nvmlShutdown();\n}\n"}});
  EXPECT_THAT(ported.findings,
              ElementsAre("main.cu:3: error unported-library", "power.h:1: error unported-library",
                          "power.h:2: error unported-library"));
}

TEST(UnportedLibraries, AreKnownByNamespaceAndPrefix) {
  portCode("#include <cutlass/half.h>\ncutlass::half_t a;\nusing namespace cute;\n",
           {"1: error unported-library"});
  portCode("auto s = at::cuda::getCurrentCUDAStream();\nauto t = c10::cuda::current_device();\n",
           {"1: error unported-library"});
  portCode("void f() { optixInit(); }\n", {"1: error unported-library"});
  portCode("#ifdef RAYS\nvoid f() { optixInit(); }\n#endif\n", {"2: warning unported-library"});
}

TEST(UnportedLibraries, AreNoErrorWhenOptional) {
  portCode("#if __has_include(<nvml.h>)\n#include <nvml.h>\nvoid f() { nvmlInit(); }\n#endif\n",
           {"2: warning unported-library"});
}

TEST(UnportedLibraries, LeaveTheProjectsOwnNames) {
  Ported ported = port({{"npp.h", "enum { NPP_ROWS, NPP_COLUMNS };\nint nppCount(int cute);\n"},
                        {"main.cu", "#include \"npp.h\"\nnamespace cutlass { int edge; }\n"
                                    "namespace at::cuda { int x; }\n"
                                    "int n = nppCount(NPP_ROWS) + cutlass::edge + at::cuda::x;\n"
                                    "#ifdef MORE\nint m = nppCount(cutlass::edge);\n#endif\n"}});
  EXPECT_THAT(ported.findings, IsEmpty());
}

TEST(QualifiedNames, LeaveTheProjectsOwn) {
  std::string own = "namespace cub { template <class> struct WarpReduce {}; }\n"
                    "cub::WarpReduce<int> mine;\n";
  EXPECT_EQ(portCode(own), own);
  EXPECT_EQ(portCode("#include <cub/cub.cuh>\nusing namespace cub;\n"
                     "namespace my { int LaneId(); int n = LaneId(); }\n"),
            "#include <hipcub/hipcub.hpp>\nusing namespace hipcub;\n"
            "namespace my { int LaneId(); int n = LaneId(); }\n");
}

TEST(QualifiedNames, ReportWhatAmdLacks) {
  portCode("#include <cub/agent/agent_scan.cuh>\n#include <thrust/system/cuda/detail/util.h>\n"
           "using cub::DeviceTopK;\nusing cub::WarpMask;\n",
           {"1: error unmapped-api", "2: error unmapped-api", "3: error unmapped-api",
            "4: error unmapped-api"});
}

} // namespace
} // namespace cu2hip::test
