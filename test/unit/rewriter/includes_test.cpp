#include "support/rewriting.h"

#include "rewriter/model/support_headers.h"

namespace cu2hip::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string portFile(const std::string &name, const std::string &text) {
  Ported ported = port({{name, text}});
  EXPECT_THAT(ported.findings, IsEmpty());
  return ported.files[name];
}

TEST(Includes, NewLinesKeepTheByteOrderMarkAndLineEnds) {
  EXPECT_EQ(portFile("a.cu", "\xEF\xBB\xBF#define N 1\r\nint x;"),
            "\xEF\xBB\xBF#include <hip/hip_runtime.h>\r\n#define N 1\r\nint x;");
}

TEST(Includes, LinesRememberWhereTheyCameFrom) {
  Ported ported =
      port({{"a.cu", "// c\nint a = cudaSuccess;\n#include <cuda_runtime.h>\nint b;\n"}});
  EXPECT_THAT(ported.details[0].originalLines, ElementsAre(1, 2, 2, 2, 4));
}

TEST(Guards, TheSupportHeaderCarriesTheAssumptions) {
  std::string header =
      supportFiles({"cu2hip/version.h"}, {.computeCapability{8, 6}, .cudaVersion{11, 8}})
          .at("cu2hip/version.h");
  EXPECT_THAT(header, HasSubstr("#define CU2HIP_COMPUTE_CAPABILITY 860\n"));
  EXPECT_THAT(header, HasSubstr("#define CU2HIP_ASSUMED_CUDA_VERSION 11080\n"));
}

} // namespace
} // namespace cu2hip::test
