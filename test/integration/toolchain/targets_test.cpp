#include "targets/loader.h"
#include "targets/local_gpus.h"
#include "targets/target_id.h"
#include "targets/target_table.h"

#include "support/process.h"
#include "support/sandbox.h"

#include <gmock/gmock.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/TargetParser/TargetParser.h>

namespace cu2hip::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// The targets in `list`, or the error.
std::string parsed(llvm::StringRef list) {
  llvm::Expected<std::vector<TargetId>> targets = parseTargetList(list);
  return targets ? llvm::join(namesOf(*targets), " ") : llvm::toString(targets.takeError());
}

std::string chosen(llvm::StringRef gpu, llvm::StringRef list) {
  std::vector<TargetId> slices = llvm::cantFail(parseTargetList(list));
  std::optional<size_t> index = chooseSlice(llvm::cantFail(parseTarget(gpu)), slices);
  return index ? slices[*index].str() : "none";
}

TEST(TargetTable, AgreesWithLlvm) {
  namespace gpu = llvm::AMDGPU;
  ASSERT_FALSE(TargetTable::builtIn().processors.empty());
  for (const Processor &processor : TargetTable::builtIn().processors) {
    SCOPED_TRACE(processor.id);
    gpu::GPUKind kind = gpu::parseArchAMDGCN(processor.id);
    ASSERT_NE(kind, gpu::GK_NONE);
    unsigned has = gpu::getArchAttrAMDGCN(kind);
    EXPECT_EQ(processor.waveSize, has & gpu::FEATURE_WAVE32 ? 32U : 64U);
    EXPECT_EQ(llvm::is_contained(processor.features, "xnack"), (has & gpu::FEATURE_XNACK) != 0);
    EXPECT_EQ(llvm::is_contained(processor.features, "sramecc"), (has & gpu::FEATURE_SRAMECC) != 0);
  }
}

TEST(TargetTable, ProductsAreDistinctAndGenericsExist) {
  const TargetTable &table = TargetTable::builtIn();
  for (const Processor &processor : table.processors) {
    for (const std::string &product : processor.products)
      EXPECT_EQ(parsed(product), processor.id) << product;
    EXPECT_TRUE(processor.generic.empty() || table.find(processor.generic)) << processor.id;
  }
}

TEST(TargetTable, RefusesAnotherFormat) {
  EXPECT_THAT(llvm::toString(TargetTable::parse("format: 2\nprocessors: []").takeError()),
              HasSubstr("reads format 1"));
}

TEST(TargetList, Presets) {
  std::string pytorch = "gfx900 gfx906 gfx908 gfx90a gfx942 gfx950 gfx1030 gfx1100 gfx1101 gfx1102 "
                        "gfx1103 gfx1150 gfx1151 gfx1200 gfx1201";
  EXPECT_EQ(parsed("PyTorch"), pytorch);
  EXPECT_EQ(llvm::join(namesOf(defaultTargets()), " "),
            pytorch + " gfx10-1-generic gfx10-3-generic");
  EXPECT_EQ(parsed("portable"), "gfx803 gfx9-generic gfx908 gfx90a gfx9-4-generic gfx10-1-generic "
                                "gfx10-3-generic gfx11-generic gfx12-generic gfx1250");
  EXPECT_EQ(parsed("mi100 spirv"), "gfx908 amdgcnspirv");
  for (const Processor &chip : TargetTable::builtIn().processors)
    if (!chip.id.ends_with("-generic"))
      EXPECT_EQ(chosen(chip.id, "all"), chip.id);
  EXPECT_THAT(parsed("all"), Not(HasSubstr("generic")));
  if (localGpus().empty())
    EXPECT_THAT(parsed("native"), HasSubstr("this machine's AMD GPUs, and it has none"));
}

TEST(TargetList, OnlyFlexiblePresetsAreOptional) {
  std::vector<TargetId> optional;
  llvm::cantFail(parseTargetList("default,pytorch,gfx10-1-generic", &optional));
  EXPECT_THAT(namesOf(optional), ElementsAre("gfx10-3-generic"));
}

TEST(TargetList, ComesFromTheFirstVariableThatIsSet) {
  Sandbox box;
  auto complaint = [&](std::vector<std::string> environment, std::vector<std::string> arguments) {
    llvm::append_values(arguments, box.write("a.hip", ""), "-o", box.path("a"));
    arguments.insert(arguments.begin(), "build");
    return runCu2hip(arguments, {.environment = std::move(environment)}).err;
  };
  EXPECT_THAT(complaint({"CU2HIP_ARCH=one", "GPU_TARGETS=two"}, {"--arch", "zero"}),
              HasSubstr("error: unknown target 'zero'"));
  EXPECT_THAT(complaint({"CU2HIP_ARCH=one", "GPU_TARGETS=two"}, {}),
              HasSubstr("in CU2HIP_ARCH: unknown target 'one'"));
  EXPECT_THAT(complaint({"CU2HIP_ARCH=", "GPU_TARGETS=gfx90a;two", "PYTORCH_ROCM_ARCH=three"}, {}),
              HasSubstr("in GPU_TARGETS: unknown target 'two'"));
  EXPECT_THAT(complaint({"CU2HIP_ARCH=", "GPU_TARGETS= ", "PYTORCH_ROCM_ARCH=gfx11"}, {}),
              HasSubstr("in PYTORCH_ROCM_ARCH: unknown target 'gfx11'; did you mean 'gfx11-gen"));
}

TEST(TargetList, DoctorNamesItsSource) {
  EXPECT_THAT(
      runCu2hip({"doctor", "--rocm-path=/nowhere"}, {.environment = {"CU2HIP_ARCH=MI300X"}}).out,
      HasSubstr("gfx942 (from CU2HIP_ARCH)"));
}

TEST(TargetList, TakesWhatPeopleType) {
  EXPECT_EQ(parsed("gfx90a, GFX1100;gfx942 gfx90a,"), "gfx90a gfx1100 gfx942");
  EXPECT_EQ(parsed("AMD Radeon RX 6700 XT rx7600 MI300X:xnack+"), "gfx1031 gfx1102 gfx942:xnack+");
  EXPECT_EQ(parsed("gfx90a:xnack-:sramecc+"), "gfx90a:sramecc+:xnack-");
  EXPECT_EQ(parsed("gfx90a:xnack+,gfx90a:xnack-"), "gfx90a:xnack+ gfx90a:xnack-");
  EXPECT_EQ(parsed("gfx701 gfx11-generic amdgcnspirv"), "gfx701 gfx11-generic amdgcnspirv");
}

TEST(TargetList, NamesEachMistake) {
  EXPECT_EQ(parsed("gxf90a"), "unknown target 'gxf90a'; did you mean 'gfx90a'?");
  EXPECT_EQ(parsed("1100"), "unknown target '1100'; did you mean 'gfx1100'?");
  EXPECT_EQ(parsed("RX 6750 XTX"), "unknown target 'RX 6750 XTX'; did you mean 'RX 6750 XT'?");
  EXPECT_THAT(parsed("sm_80"), HasSubstr("NVIDIA's"));
  EXPECT_EQ(parsed("gfx1100:xnack+"), "gfx1100 has no feature 'xnack'; it has none");
  EXPECT_THAT(parsed("gfx90a:xnack"), HasSubstr("must end in + or -"));
  EXPECT_THAT(parsed("gfx90a:xnack+:xnack-"), HasSubstr("names xnack twice"));
  EXPECT_THAT(parsed("gfx90a,gfx90a:xnack+"), HasSubstr("in every gfx90a target or in none"));
  EXPECT_EQ(parsed(" , "), "the list of targets is empty");
}

TEST(Loader, TakesTheChipThenItsGenericThenSpirv) {
  EXPECT_EQ(chosen("gfx1031", "amdgcnspirv gfx10-3-generic gfx1031"), "gfx1031");
  EXPECT_EQ(chosen("gfx1031", "amdgcnspirv gfx10-3-generic gfx1030"), "gfx10-3-generic");
  EXPECT_EQ(chosen("gfx1031", "amdgcnspirv gfx1030"), "amdgcnspirv");
  EXPECT_EQ(chosen("gfx1031", "gfx1030 gfx1032 gfx11-generic"), "none");
  EXPECT_EQ(chosen("gfx90a", "gfx9-generic gfx9-4-generic"), "none");
}

TEST(Loader, MatchesFeatures) {
  EXPECT_EQ(chosen("gfx90a:xnack+", "gfx90a"), "gfx90a");
  EXPECT_EQ(chosen("gfx90a:xnack+", "gfx90a:xnack- gfx90a:xnack+"), "gfx90a:xnack+");
  EXPECT_EQ(chosen("gfx90a:xnack+", "gfx90a:xnack-"), "none");
}

TEST(LocalGpus, ReadsTheDriversTopology) {
  Sandbox nodes;
  nodes.write("0/properties", "cpu_cores_count 8\ngfx_target_version 0\n");
  nodes.write("1/properties", "simd_count 416\ngfx_target_version 90010\nvendor_id 4098\n");
  nodes.write("2/properties", "gfx_target_version 110501\n");
  EXPECT_THAT(localGpus(nodes.root()), ElementsAre("gfx1151", "gfx90a"));
  EXPECT_THAT(localGpus(nodes.path("absent")), ElementsAre());
}

TEST(TargetsCommand, ListsAndSearches) {
  EXPECT_THAT(runCu2hip({"targets"}).out, HasSubstr("pytorch: gfx900 gfx906"));
  std::string found = runCu2hip({"targets", "RX", "6700", "XT"}).out;
  EXPECT_THAT(found, testing::ContainsRegex("gfx1031 +RDNA 2 +32 +gfx10-3-generic"));
  EXPECT_THAT(found, Not(HasSubstr("gfx1030")));
  EXPECT_THAT(runCu2hip({"targets", "mi3"}).out, HasSubstr("gfx950"));
  EXPECT_EQ(runCu2hip({"targets", "voodoo"}).status, 2);
}

} // namespace
} // namespace cu2hip::test
