// Reports plain numbers that stand for enumerators which HIP numbers differently.

#include "rewriter/rules/rules.h"

namespace cu2hip {
namespace {

constexpr Rule enumNumber{
    "enum-number", "A plain number stands for an enumerator that HIP numbers differently",
    "`CUBLAS_OP_N` is 0 and `HIPBLAS_OP_N` is 111. Code still compiles if it converts an integer "
    "to "
    "such an enum, compares one with a literal, or indexes an array with one, but it then means "
    "another value, or none.\n\n"
    "Use the enumerators' names. An integer that only carries a value of the enum, and is "
    "converted back, needs no change."};

constexpr const Rule *rules[] = {&enumNumber};

void apply(FileRewrite &file) {
  for (const Site *site : file.sites(SiteKind::EnumAsNumber))
    file.report(enumNumber, Severity::Warning, site->range,
                "this relies on the numbers of '" + site->detail + "', which are others in HIP",
                "Use the enumerators' names.");
}

} // namespace

constexpr Pass enumNumbersPass{.onFile = apply, .rules = rules};

} // namespace cu2hip
