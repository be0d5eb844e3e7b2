// With relocatable device code, Clang gives a static device variable another symbol once host code
// uses it. Device code before that use keeps the first symbol, and does not link. So the host gets
// a use right after the declaration. Such a use also lets the host of an NVRTC program find it,
// though by its plain name only if it is not static.

#include "lex/syntax.h"
#include "rewriter/parse/ast.h"
#include "rewriter/rules/feature.h"

namespace cu2hip {
namespace {

/// The name of a static device variable that host code uses.
struct StaticUsedByHost {
  Range range;
  bool needsPlainName = false;
};

class StaticVariableVisitor : public ProjectVisitor {
public:
  using ProjectVisitor::ProjectVisitor;

  bool VisitDeclRefExpr(clang::DeclRefExpr *use) override {
    const auto *variable = llvm::dyn_cast<clang::VarDecl>(use->getDecl());
    const clang::FunctionDecl *user = enclosingFunction();
    if (variable && !use->isNonOdrUse() && (!user || !runsOnDevice(*user)))
      add(*variable);
    return true;
  }

  bool VisitVarDecl(clang::VarDecl *variable) override {
    if (collector.isForNvrtc && !variable->getType().isConstant(*context))
      add(*variable);
    return true;
  }

private:
  void add(const clang::VarDecl &variable) {
    if (variable.getDeclContext()->isFileContext() && !variable.isConstexpr() &&
        !variable.isExternallyVisible() && !variable.isTemplated() &&
        !llvm::isa<clang::VarTemplateSpecializationDecl>(variable) &&
        (variable.hasAttr<clang::CUDADeviceAttr>() || variable.hasAttr<clang::CUDAConstantAttr>()))
      collector.addSite(
          variable.getLocation(),
          StaticUsedByHost{.needsPlainName = collector.isForNvrtc && !collector.isRelocatable &&
                                             variable.getDeclContext()->isTranslationUnit()});
  }
};

void collect(Collector &collector, llvm::ArrayRef<clang::Decl *> declarations) {
  if (collector.isRelocatable || collector.isForNvrtc)
    StaticVariableVisitor(collector).run(declarations);
}

void apply(FileRewrite &file) {
  const LexedFile &source = file.source;
  for (const StaticUsedByHost &site : file.sites<StaticUsedByHost>()) {
    TokenId name = source.tokenAt(site.range.begin);
    TokenSpan declaration = declarationAround(source, name);
    for (TokenId id = declaration.first; site.needsPlainName && id < name; ++id)
      if (source.is(id, "static") && source[id].parent == source[name].parent && file.isOpen(id))
        file.remove(source[id].range);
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
