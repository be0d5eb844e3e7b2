// With relocatable device code, Clang gives a static device variable another symbol once host code
// uses it. Device code before that use keeps the first symbol, and does not link. So the host gets
// a use right after the declaration. Such a use also lets the host of an NVRTC program find it,
// though by its plain name only if it is not static.
//
// A static texture reference gets no symbol at all, so cu2hip/private_textures.h gives it one.

#include "lex/syntax.h"
#include "rewriter/parse/ast.h"
#include "rewriter/rules/feature.h"

#include <clang/Basic/SourceManager.h>

namespace cu2hip {
namespace {

constexpr Rule privateTexture{
    "private-texture", "A texture reference that is private to its file cannot be bound",
    "Clang gives a texture reference no symbol on the device if it is `static` or in an unnamed "
    "namespace, and then drops every fetch from it. cu2hip rewrites the declaration to give it "
    "one. "
    "Here it could not, as macros make the declaration or its `static`.\n\n"
    "Write `static` in the declaration itself, outside any unnamed namespace, or use a texture "
    "object."};

constexpr const Rule *rules[] = {&privateTexture};

/// The name of a static device variable that host code uses.
struct StaticUsedByHost {
  Range range;
  bool needsPlainName = false;
};

/// The name of a texture reference with internal linkage, as its declaration has it.
struct PrivateTexture {
  Range range;
  /// The declaration's first token.
  Range start;
  bool isInUnnamedNamespace = false;
};

void addPrivateTexture(Collector &collector, const clang::VarDecl &texture) {
  const clang::SourceManager &sources = collector.sourceManager;
  clang::SourceRange name = texture.getLocation();
  // A macro's body has a parameter in the name's place, or pastes the name together.
  if (name.getBegin().isMacroID() &&
      sources.getFileID(name.getBegin()) != sources.getFileID(texture.getBeginLoc()))
    name = sources.getImmediateExpansionRange(name.getBegin()).getAsRange();
  std::optional<Spot> start = collector.spelling(texture.getBeginLoc());
  std::optional<Spot> first = collector.spelling(name.getBegin());
  std::optional<Spot> last = collector.spelling(name.getEnd());
  if (!first || !last || first->file != last->file)
    return;
  first->range.end = last->range.end;
  first->add(PrivateTexture{.start = start && start->file == first->file ? start->range : Range(),
                            .isInUnnamedNamespace = texture.isInAnonymousNamespace()});
}

void collectTextures(Collector &collector, const clang::Decl &declaration) {
  if (llvm::isa<clang::NamespaceDecl, clang::LinkageSpecDecl>(declaration))
    for (const clang::Decl *inner : llvm::cast<clang::DeclContext>(declaration).decls())
      collectTextures(collector, *inner);
  if (const auto *variable = llvm::dyn_cast<clang::VarDecl>(&declaration);
      variable && variable->getType()->isCUDADeviceBuiltinTextureType() &&
      !variable->isExternallyVisible() && !variable->hasAttr<clang::AsmLabelAttr>())
    addPrivateTexture(collector, *variable);
}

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
  for (const clang::Decl *declaration : declarations)
    collectTextures(collector, *declaration);
  if (collector.isRelocatable || collector.isForNvrtc)
    StaticVariableVisitor(collector).run(declarations);
}

/// `isFirst` is false for the further names of one declaration.
void expose(FileRewrite &file, const PrivateTexture &site, bool isFirst) {
  const LexedFile &source = file.source;
  TokenSpan name = source.span(site.range);
  if (source.is(name.last + 1, "CU2HIP_TEXTURE_SYMBOL"))
    return;
  TokenId start = source.tokenAt(site.start.begin);
  TokenId keyword = none;
  for (TokenId id = start; site.start.end != 0 && id < name.first && keyword == none; ++id)
    if (source.is(id, "static") && source.directiveOf(id) == source.directiveOf(name.first))
      keyword = id;
  TokenSpan declaration = declarationAround(source, name.first);
  if (site.isInUnnamedNamespace ? declaration.empty() : keyword == none) {
    file.report(privateTexture, Severity::Error, site.range,
                "the device cannot see this texture reference, which is private to its file",
                "Take it out of the unnamed namespace, and write 'static' in its declaration.");
    return;
  }
  file.wrap(site.range, "", " CU2HIP_TEXTURE_SYMBOL(" + source.text(site.range) + ")");
  file.require("cu2hip/private_textures.h", start);
  if (isFirst && keyword != none)
    file.rename(keyword, "CU2HIP_STATIC_TEXTURE");
  if (isFirst && site.isInUnnamedNamespace)
    file.wrap(source.range(declaration), "CU2HIP_UNNAMED_TEXTURE(", ")");
}

void apply(FileRewrite &file) {
  const LexedFile &source = file.source;
  std::set<unsigned> starts;
  for (const PrivateTexture &site : file.sites<PrivateTexture>())
    expose(file, site, starts.insert(site.start.begin).second);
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

constexpr Feature staticVariablesFeature{
    .collection = {collect, Units::OfCuda}, .onFile = apply, .rules = rules};

} // namespace cu2hip
