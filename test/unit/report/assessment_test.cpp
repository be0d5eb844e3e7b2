#include "report/assessment.h"

#include <gmock/gmock.h>

namespace cu2hip {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;

Finding error(const std::string &file, const std::string &message) {
  return {.file = file, .line = 1, .rule = "unmapped-api", .message = message};
}

/// a and b reach deep.h through mid.h, which deep.h includes in turn. plain.c has no CUDA.
Report project() {
  Report report;
  report.sources = {{"a.cu", true, {{"Runtime", 3}}, {"mid.h"}},
                    {"b.cu", true, {{"Runtime", 4}}, {"mid.h"}},
                    {"c.cu", true, {{"BLAS", 1}}},
                    {"deep.h", false, {}, {"mid.h"}},
                    {"mid.h", false, {}, {"deep.h"}},
                    {"plain.c"}};
  return report;
}

TEST(Assessment, BlockersAreRankedByTheFilesThatTheyHoldUp) {
  Report report = project();
  report.findings = {error("a.cu", "often"), error("a.cu", "often"), error("deep.h", "once")};
  Assessment assessment = assess(report, {});
  EXPECT_THAT(assessment.files.byState, ElementsAre(1, 0, 2, 2));
  EXPECT_THAT(assessment.blockers,
              ElementsAre(FieldsAre(ElementsAre(2), 4, 3), FieldsAre(ElementsAre(0, 1), 1, 0)));
}

TEST(Assessment, AnErrorThatIsNotCompiledHoldsUpNoIncluder) {
  Report report = project();
  report.findings = {error("deep.h", "in a macro")};
  report.findings[0].isSurelyCompiled = false;
  EXPECT_THAT(assess(report, {}).files.byState, ElementsAre(3, 0, 0, 1));
}

TEST(Assessment, ABaselineHidesNoWork) {
  Report report = project();
  report.accepted = {{error("a.cu", "x"), AcceptedFinding::By::Baseline},
                     {error("b.cu", "x"), AcceptedFinding::By::Comment}};
  EXPECT_THAT(assess(report, {}).files.byState, ElementsAre(2, 0, 0, 1));
}

TEST(Assessment, EachTargetAndLibraryHasItsOwnFindings) {
  Report report = project();
  report.findings = {error("c.cu", "x")};
  report.findings[0].scope = TargetScope::Wave64;
  report.findings[0].library = "BLAS";
  Assessment assessment = assess(report, {{"wide", "", 64, {TargetScope::Wave64}}, {"narrow"}});
  EXPECT_THAT(assessment.targets, ElementsAre(FieldsAre(1, 0, FieldsAre(ElementsAre(2, 0, 0, 1))),
                                              FieldsAre(0, 0, FieldsAre(ElementsAre(3, 0, 0, 0)))));
  EXPECT_THAT(assessment.libraries,
              ElementsAre(FieldsAre("Runtime", 7, FieldsAre(ElementsAre(2, 0, 0, 0))),
                          FieldsAre("BLAS", 1, FieldsAre(ElementsAre(0, 0, 0, 1)))));
}

} // namespace
} // namespace cu2hip
