#include "support/rewriting.h"

namespace cu2hip::test {
namespace {

using testing::ElementsAre;

TEST(Names, FindingsKnowWhetherTheirCodeIsCompiled) {
  Ported ported =
      port({{"a.cu", "#ifdef X\ncudaEglFrame a;\n#elif Y\ncudaEglFrame b;\n#else\n"
                     "cudaEglFrame c;\n#endif\n#define D cudaEglFrame\n#error stop\n"}});
  std::vector<bool> compiled;
  for (const Finding &finding : ported.details[0].findings)
    compiled.push_back(finding.isSurelyCompiled);
  EXPECT_THAT(compiled, ElementsAre(false, false, true, false));
}

} // namespace
} // namespace cu2hip::test
