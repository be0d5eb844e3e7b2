// Which slice each ROCm loads, and that a chip gets its own from what cu2hip builds.
#include "binary_fixture.h"

#include "binary/slice_order.h"
#include "targets/loader.h"

namespace cu2hip::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// On ROCm 6.4, on 6.4 from a compressed bundle, and on 7.
std::string chosen(llvm::StringRef gpu, llvm::StringRef list) {
  std::vector<TargetId> slices = llvm::cantFail(parseTargetList(list));
  auto choose = [&](Loader loader, bool isCompressed) {
    std::optional<size_t> index = chooseSlice({gpu.str()}, slices, loader, isCompressed);
    return index ? slices[*index].str() : "none";
  };
  return choose(Loader::Rocm6, false) + " " + choose(Loader::Rocm6, true) + " " +
         choose(Loader::Rocm7, false);
}

TEST(Loaders, ChooseAsTheirRuntimesDo) {
  EXPECT_EQ(chosen("gfx1030", "gfx10-3-generic,gfx1030"), "gfx10-3-generic gfx1030 gfx1030");
  EXPECT_EQ(chosen("gfx1030", "gfx1030,gfx10-3-generic"), "gfx1030 gfx1030 gfx1030");
  EXPECT_EQ(chosen("gfx90a", "amdgcnspirv,gfx1100"), "amdgcnspirv none amdgcnspirv");
  EXPECT_EQ(chosen("gfx90a", "amdgcnspirv,gfx11-generic"), "none none amdgcnspirv");
  EXPECT_EQ(chosen("gfx950", "gfx950"), "none none gfx950");
  EXPECT_EQ(chosen("gfx1152", "gfx11-generic"), "none none gfx11-generic");
  EXPECT_EQ(chosen("gfx1152", "gfx11-generic,gfx1152"), "gfx1152 gfx1152 gfx1152");
}

TEST(Loaders, WithoutCu2hipAGenericTargetGivesWayToItsChips) {
  EXPECT_THAT(namesOf(withNoSliceHidden(
                  llvm::cantFail(parseTargetList("gfx1200,gfx12-generic,gfx11-generic")))),
              ElementsAre("gfx1200", "gfx1201", "gfx11-generic"));
}

using SliceOrder = BinaryTest;

TEST_F(SliceOrder, AChipGetsItsOwnSliceOnRocm6) {
  REQUIRE_ROCM_6();
  box.write("a.hip", "#include <hip/hip_runtime.h>\n__global__ void k() {}\nint main() {}\n");
  auto build = [&](const Strings &more) {
    Strings arguments = {"build", "a.hip", "--arch=gfx1030,gfx10-3-generic,gfx1100",
                         "--rocm-path=" + rocm6().root};
    llvm::append_range(arguments, more);
    outputOf(arguments);
  };
  build({"-o", "plain"});
  build({"-o", "separable", "--", "-fgpu-rdc"});
  outputOf({"slim", "separable", "--arch=gfx1030,gfx1031", "-o", "slimmed"});
  for (const char *file : {"plain", "separable", "slimmed"}) {
    EXPECT_THAT(outputOf({"inspect", file, "--gpu=gfx1030"}),
                testing::EndsWith("its gfx1030 code\n"));
    EXPECT_THAT(outputOf({"inspect", file, "--gpu=gfx1031"}),
                HasSubstr("its gfx10-3-generic code"));
  }
}

TEST_F(SliceOrder, InspectAnswersForEachRocm) {
  box.write("a.hip", "__attribute__((device)) int x = 1;\n");
  ASSERT_EQ(runProgram({rocm().compiler, "-c", "a.hip", "-nogpuinc", "-nogpulib",
                        "--offload-arch=gfx1100,gfx11-generic"},
                       {.folder = box.root(), .environment = rocm().environment()})
                .status,
            0);
  EXPECT_THAT(outputOf({"inspect", "a.o", "--gpu=gfx1100"}),
              HasSubstr("its gfx1100 code\nThat is with ROCm 7. ROCm 6.4 loads its gfx11-generic"));
  EXPECT_THAT(outputOf({"inspect", "a.o", "--gpu=gfx1152"}), HasSubstr("ROCm 6.4 cannot load it"));
  ProcessResult old = cu2hip({"inspect", "a.o", "--gpu=gfx1152", "--rocm-version=6.4"});
  EXPECT_EQ(old.status, 1);
  EXPECT_THAT(old.out, HasSubstr("does not take gfx11-generic for gfx1152"));
}

} // namespace
} // namespace cu2hip::test
