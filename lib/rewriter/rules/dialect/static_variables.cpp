// With relocatable device code, Clang gives a static device variable another symbol once host code
// uses it. Device code before that use keeps the first symbol, and does not link. So the host gets
// a use right after the declaration.

#include "lex/syntax.h"
#include "rewriter/parse/ast.h"
#include "rewriter/rules/feature.h"

namespace cu2hip {
namespace {

/// The name of a static device variable that host code uses.
struct StaticUsedByHost {
  Range range;
};

class StaticVariableVisitor : public ProjectVisitor {
public:
  using ProjectVisitor::ProjectVisitor;

  bool VisitDeclRefExpr(clang::DeclRefExpr *use) override {
    const auto *variable = llvm::dyn_cast<clang::VarDecl>(use->getDecl());
    const clang::FunctionDecl *user = enclosingFunction();
    if (variable && variable->getDeclContext()->isFileContext() && !variable->isConstexpr() &&
        !variable->isExternallyVisible() && !variable->isTemplated() &&
        !llvm::isa<clang::VarTemplateSpecializationDecl>(variable) &&
        (variable->hasAttr<clang::CUDADeviceAttr>() ||
         variable->hasAttr<clang::CUDAConstantAttr>()) &&
        !use->isNonOdrUse() && (!user || !runsOnDevice(*user)))
      collector.addSite(variable->getLocation(), StaticUsedByHost{});
    return true;
  }
};

void collect(Collector &collector, llvm::ArrayRef<clang::Decl *> declarations) {
  if (collector.isRelocatable)
    StaticVariableVisitor(collector).run(declarations);
}

void apply(FileRewrite &file) {
  const LexedFile &source = file.source;
  for (const StaticUsedByHost &site : file.sites<StaticUsedByHost>()) {
    TokenId name = source.tokenAt(site.range.begin);
    TokenSpan declaration = declarationAround(source, name);
    std::string use = ("CU2HIP_USED_BY_HOST(" + source[name].text + ")").str();
    if (declaration.empty() || source.text().contains(use))
      continue;
    file.wrap(source[declaration.last + 1].range, "", " " + use);
    file.require("cu2hip/lenient.h", name);
  }
}

} // namespace

constexpr Feature staticVariablesFeature{.collection = {collect, Units::OfCuda}, .onFile = apply};

} // namespace cu2hip
