// The device libraries on the targets that differ most. test/programs/libraries checks their
// values.
#include "project_fixture.h"

#include "support/rocm.h"

namespace cu2hip::test {
namespace {

class DeviceLibraries : public ProjectTest {
protected:
  void SetUp() override { REQUIRE_ROCM(); }
};

TEST_F(DeviceLibraries, TexturesWorkWithNoTextureUnits) {
  EXPECT_THAT(
      cu2hip({"run", "--arch", "gfx942", sourcePath("test/programs/libraries/textures.cu")}),
      exits(0));
}

TEST_F(DeviceLibraries, OneTextureSourceServesEveryKindOfTarget) {
  ProcessResult result =
      cu2hip({"translate", sourcePath("test/integration/cases/texture_per_target.cu"), "-o",
              "out/main.hip"});
  EXPECT_THAT(result, exits(0));
  EXPECT_THAT(result.err, testing::Not(testing::ContainsRegex("note:|warning:")));
  EXPECT_TRUE(hipccCompiles(box.path("out/main.hip"),
                            {"-Wall", "-Wextra", "-Werror", "-I", box.path("out")},
                            {"gfx90a", "gfx942", "gfx950", "gfx1100"}));
}

} // namespace
} // namespace cu2hip::test
