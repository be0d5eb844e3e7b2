// Sees that the project's operators on vector types are called, and not HIP's own.

#include "rewriter/rules/vectors/operators.h"
#include "lex/syntax.h"
#include "rewriter/rules/feature.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip {

constexpr Rule vectorOperator{
    "vector-operator", "HIP's own operator on a vector type competes with the project's",
    "HIP gives `float3` and the like element-wise operators. cu2hip sees that the project's own "
    "are "
    "the ones called: it marks them `CU2HIP_PREFERRED`, which Clang understands, and calls them by "
    "name in files that a host compiler builds. It casts a scalar operand to the type that the "
    "project's operator takes, and follows an operator template with overloads for the operands "
    "that it is used with. What is reported is a use in a template or macro where none of those "
    "helps.\n\n"
    "Make the operator `inline`, call it by name there, as `::operator*(a, b)`, or cast the "
    "scalar."};

namespace {

constexpr const Rule *rules[] = {&vectorOperator};

constexpr llvm::StringRef preferred = "CU2HIP_PREFERRED";

void callByName(FileRewrite &file, const RivalOperatorCall &site) {
  const LexedFile &source = file.source;
  if (site.name.empty()) {
    file.report(vectorOperator, Severity::Error, site.range,
                "the project's operator and HIP's own are equally good here",
                "Call the project's by name, as ::operator" + source.text(site.range) + "(a, b).");
    return;
  }
  TokenId op = source.tokenAt(site.op.begin);
  file.edit(site.range, {site.name + "(", Range{site.range.begin, source[op - 1].range.end}, ", ",
                         Range{source[op + 1].range.begin, site.range.end}, ")"});
}

void addExactOverloads(FileRewrite &file) {
  const LexedFile &source = file.source;
  // By signature. A unit for the host compiler does not see `__device__`, so the longest is right.
  std::map<TokenId, std::map<std::string, std::string>> overloads;
  for (const OutrankedOperator &site : file.sites<OutrankedOperator>()) {
    TokenId end = source.tokenAt(site.range.begin);
    end += source.is(end + 1, ";") ? 1 : 0;
    std::string text = site.specifiers + site.signature + " { return " + site.value + "; }";
    if (std::string &known = overloads[end][site.signature]; text.size() > known.size())
      known = std::move(text);
  }
  for (const auto &[end, texts] : overloads) {
    file.wrap(source[end].range, "", "\n" + llvm::join(llvm::make_second_range(texts), "\n"));
    file.require("cu2hip/vector_operators.h", end);
  }
}

void apply(FileRewrite &file) {
  for (const RivalOperator &site : file.sites<RivalOperator>()) {
    TokenId keyword = file.source.tokenAt(site.range.begin);
    if (file.source.is(file.source.previous(keyword), preferred))
      continue;
    file.wrap(site.range, preferred + " ", "");
    file.require("cu2hip/vector_operators.h", keyword);
  }
  for (const ConvertedScalar &site : file.sites<ConvertedScalar>())
    file.cast(site.range, site.type);
  addExactOverloads(file);
  for (const OperatorOutOfReach &site : file.sites<OperatorOutOfReach>())
    file.report(vectorOperator, Severity::Error, site.range,
                "HIP's element-wise operator would be called here in place of the project's",
                "Give the project's an inline overload for just these operand types.");
  for (const RivalOperatorCall &site : file.sites<RivalOperatorCall>())
    callByName(file, site);
}

} // namespace

constexpr Feature vectorOperatorsFeature{
    .collection = {collectVectorOperators, Units::OfCxxThatUseCuda},
    .onFile = apply,
    .rules = rules};

} // namespace cu2hip
