#include "driver/staging.h"

#include <gtest/gtest.h>

namespace cu2hip {
namespace {

TEST(LineDirectives, AppearOnlyWhereTheNumbersDrift) {
  EXPECT_EQ(withLineDirectives("a\nb\n", {1, 2}), "a\nb\n");
  EXPECT_EQ(withLineDirectives("new\r\na\r\nb\r\nd", {1, 1, 2, 4}),
            "new\r\n#line 1\na\r\nb\r\n#line 4\nd");
}

TEST(LineDirectives, WaitForTheEndOfAContinuedLineCommentOrRawString) {
  EXPECT_EQ(withLineDirectives("#define A \\\n new \\\n a\nb\n", {1, 1, 2, 3}),
            "#define A \\\n new \\\n a\n#line 3\nb\n");
  EXPECT_EQ(withLineDirectives("R\"(\n)\"; /*\n*/\nb\n", {1, 3, 4, 5}),
            "R\"(\n)\"; /*\n*/\n#line 5\nb\n");
}

TEST(LineDirectives, AreRepeatedAfterAnArmThatMayBeSkipped) {
  EXPECT_EQ(withLineDirectives("#if A\nnew\na\n#else\nb\n#endif\nc\n", {1, 2, 2, 3, 4, 5, 6}),
            "#if A\nnew\n#line 2\na\n#else\n#line 4\nb\n#endif\n#line 6\nc\n");
}

TEST(LineDirectives, YieldToTheFilesOwn) {
  EXPECT_EQ(withLineDirectives("#line 90\nnew\na\n", {1, 2, 2}), "#line 90\nnew\na\n");
}

} // namespace
} // namespace cu2hip
