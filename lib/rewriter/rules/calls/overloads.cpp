// Deals with functions of which HIP has other overloads than CUDA: atomicAdd needs a support header
// for a half and none for a float, and a project's atomicMax for floats would clash with HIP's.

#include "rewriter/rules/calls/overloads.h"
#include "rewriter/rules/feature.h"

namespace cu2hip {
namespace {

/// With this before its name, a function is distinct from HIP's, and calls still choose it.
constexpr llvm::StringRef preferred = "CU2HIP_PREFERRED";

void apply(FileRewrite &file) {
  const LexedFile &source = file.source;
  for (const SuppliedOverload &site : file.sites<SuppliedOverload>())
    file.require(site.header, source.tokenAt(site.range.begin));

  for (const MissingOverload &site : file.sites<MissingOverload>())
    file.report(unmappedApi, Severity::Error, site.range,
                "'" + source[source.tokenAt(site.range.begin)].text +
                    "' has no equal in HIP for these types",
                site.advice);

  for (const OverloadThatHipHas &site : file.sites<OverloadThatHipHas>()) {
    TokenId name = source.tokenAt(site.range.begin);
    // A name that a macro's argument gives may be used in other ways too.
    if (source.is(source.previous(name), preferred) ||
        !(source.is(source.next(name), "(") || source.is(name, "operator")))
      continue;
    file.wrap(site.range, preferred + " ", "");
    file.require("cu2hip/scalar.h", name);
  }
}

} // namespace

constexpr Feature overloadsFeature{.collection = {collectOverloads}, .onFile = apply};

} // namespace cu2hip
