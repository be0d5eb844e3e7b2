// Finds the project's global names that HIP's headers declare too, themselves or through the
// standard headers that they include and CUDA's do not.

#include "rewriter/parse/ast.h"
#include "rewriter/rules/names/taken_names.h"

#include <clang/AST/Attr.h>
#include <clang/Basic/Builtins.h>
#include <clang/Basic/SourceManager.h>

namespace cu2hip {
namespace {

constexpr llvm::StringRef takenByHip =
    "Cond_t Enable_if_t __lane_id __lanemask_eq __lanemask_gt __lanemask_lt __smid amd_mixed_dot "
    "atomicAddNoRet get_native_vector lane_mask make_vector_type next_pot pArgs powi powif "
    "safeAtomicAdd safeAtomicMax safeAtomicMin uchar uchar2Holder ucharHolder ullong "
    "unsafeAtomicAdd unsafeAtomicMax unsafeAtomicMin validateArgsCountType wall_clock64";

/// The plain words of <algorithm>, <array>, <complex>, <ratio>, <thread> and <tuple>.
constexpr llvm::StringRef takenInStd =
    "apply arg array chrono clamp complex conj copy count equal fill find generate giga ignore "
    "imag includes kilo max_element mega merge micro milli min_element minmax mismatch nano norm "
    "partition polar proj ratio real remove_if replace reverse rotate sample search shuffle sort "
    "thread tie transform tuple unique";

bool isProcessorBuiltin(unsigned id) { return id >= clang::Builtin::FirstTSBuiltin; }

class TakenNameVisitor : public ProjectVisitor {
public:
  using ProjectVisitor::ProjectVisitor;

  /// Returns false if the unit has no such name.
  bool findTakenNames(clang::ASTContext &unit) {
    for (const clang::UsingDirectiveDecl *directive :
         unit.getTranslationUnitDecl()->using_directives())
      if (directive->getNominatedNamespace()->isStdNamespace() && usingStd.isInvalid())
        usingStd = directive->getLocation();
    for (const clang::NamedDecl *declaration : globalsNamed(unit, takenByHip))
      if (clashesWithHip(*declaration))
        renamed.insert(declaration->getCanonicalDecl());
    // GCC has these only in headers, so a project that does not include those may define them.
    for (const clang::Decl *declaration : unit.getTranslationUnitDecl()->noload_decls())
      if (const auto *function = llvm::dyn_cast<clang::FunctionDecl>(declaration);
          function && function->getIdentifier() && function->doesThisDeclarationHaveABody() &&
          isProcessorBuiltin(function->getIdentifier()->getBuiltinID()) &&
          !function->getName().starts_with("__nvvm") &&
          collector.isInProject(function->getLocation())) {
        renamedBuiltins.insert(function->getIdentifier());
        collector.contestedNames.push_back(function->getIdentifier());
      }
    if (usingStd.isValid() && collector.isCuda())
      for (const clang::NamedDecl *declaration : globalsNamed(unit, takenInStd))
        if (llvm::isa<clang::VarDecl, clang::TypeDecl, clang::EnumConstantDecl,
                      clang::ClassTemplateDecl>(declaration))
          qualified.insert(declaration->getCanonicalDecl());
    return !renamed.empty() || !renamedBuiltins.empty() || !qualified.empty();
  }

  bool VisitNamedDecl(clang::NamedDecl *declaration) override {
    if (declaration->isImplicit())
      return true;
    if (const auto *constructor = llvm::dyn_cast<clang::CXXConstructorDecl>(declaration))
      return add(constructor->getParent(), constructor->getLocation(), true);
    // A specialisation looks its template up.
    const auto *special = llvm::dyn_cast<clang::ClassTemplateSpecializationDecl>(declaration);
    return add(declaration, declaration->getLocation(),
               !special || !special->isExplicitInstantiationOrSpecialization() ||
                   special->getQualifier());
  }
  bool VisitDeclRefExpr(clang::DeclRefExpr *use) override {
    return add(use->getDecl(), use->getLocation(), use->hasQualifier());
  }
  bool VisitUnresolvedLookupExpr(clang::UnresolvedLookupExpr *use) override {
    for (const clang::NamedDecl *candidate : use->decls())
      add(candidate, use->getNameLoc(), true);
    return true;
  }
  bool VisitTypeLoc(clang::TypeLoc type) override {
    if (auto alias = type.getAs<clang::TypedefTypeLoc>())
      return add(alias.getDecl(), alias.getNameLoc(), alias.getQualifierLoc().hasQualifier());
    if (auto tag = type.getAs<clang::TagTypeLoc>())
      // A template's name with no arguments is its own injected one.
      return add(tag.getDecl(), tag.getNameLoc(),
                 tag.getQualifierLoc().hasQualifier() ||
                     tag.getDecl()->getLocation() == tag.getNameLoc() ||
                     llvm::isa<clang::ClassTemplateDecl>(asFound(tag.getDecl())));
    if (auto specialization = type.getAs<clang::TemplateSpecializationTypeLoc>())
      return add(specialization.getTypePtr()->getTemplateName().getAsTemplateDecl(),
                 specialization.getTemplateNameLoc(),
                 specialization.getQualifierLoc().hasQualifier());
    return true;
  }

private:
  std::vector<const clang::NamedDecl *> globalsNamed(clang::ASTContext &unit,
                                                     llvm::StringRef names) const {
    std::vector<const clang::NamedDecl *> found;
    for (llvm::StringRef name : llvm::split(names, ' '))
      for (const clang::NamedDecl *each :
           unit.getTranslationUnitDecl()->lookup(&unit.Idents.get(name)))
        if (llvm::all_of(each->redecls(), [&](const clang::Decl *declaration) {
              return collector.isInProject(declaration->getLocation());
            })) {
          found.push_back(each);
          collector.contestedNames.push_back(each->getIdentifier());
        }
    return found;
  }

  bool clashesWithHip(const clang::NamedDecl &declaration) const {
    if (const auto *alias = llvm::dyn_cast<clang::TypedefNameDecl>(&declaration)) {
      std::string type = alias->getUnderlyingType().getCanonicalType().getAsString();
      return !(alias->getName() == "uchar" && type == "unsigned char") &&
             !(alias->getName() == "ullong" && type == "unsigned long long");
    }
    // A host function may overload one of HIP's device functions. But to another unit, the same
    // function may be for the device too, and all must give it one name.
    const clang::FunctionDecl *function = declaration.getAsFunction();
    if (!function || function->hasAttr<clang::CUDADeviceAttr>())
      return true;
    return !function->isExternC() &&
           (function->isExternallyVisible() ||
            !collector.sourceManager.isInMainFile(function->getLocation()));
  }

  /// The declaration that a look-up of the name finds.
  static const clang::Decl *asFound(const clang::NamedDecl *declaration) {
    if (const auto *function = llvm::dyn_cast<clang::FunctionDecl>(declaration);
        function && function->getPrimaryTemplate())
      declaration = function->getPrimaryTemplate();
    else if (const auto *type = llvm::dyn_cast<clang::ClassTemplateSpecializationDecl>(declaration))
      declaration = type->getSpecializedTemplate();
    else if (const clang::TemplateDecl *described = declaration->getDescribedTemplate())
      declaration = described;
    return declaration->getCanonicalDecl();
  }

  bool add(const clang::NamedDecl *declaration, clang::SourceLocation location, bool isExact) {
    if (!declaration)
      return true;
    const clang::Decl *found = asFound(declaration);
    bool needsScope = !isExact && qualified.contains(found) &&
                      collector.sourceManager.isBeforeInTranslationUnit(usingStd, location);
    std::optional<Spot> spot = needsScope || renamed.contains(found) ||
                                       renamedBuiltins.contains(declaration->getIdentifier())
                                   ? collector.spelling(location)
                                   : std::nullopt;
    if (!spot || spot->source->text(spot->range) != declaration->getName())
      return true;
    if (needsScope)
      spot->add(
          AmbiguousWithStd{.isType = llvm::isa<clang::TypeDecl, clang::ClassTemplateDecl>(found)});
    else
      spot->add(TakenName{});
    return true;
  }

  clang::SourceLocation usingStd;
  llvm::DenseSet<const clang::Decl *> renamed;
  /// By name, as Clang keeps its own declaration for the calls.
  llvm::DenseSet<const clang::IdentifierInfo *> renamedBuiltins;
  llvm::DenseSet<const clang::Decl *> qualified;
};

} // namespace

bool isTakenByHip(llvm::StringRef name) {
  return llvm::is_contained(llvm::split(takenByHip, ' '), name);
}

void collectTakenNames(Collector &collector, llvm::ArrayRef<clang::Decl *> declarations) {
  TakenNameVisitor visitor(collector);
  if (!declarations.empty() && visitor.findTakenNames(declarations.front()->getASTContext()))
    visitor.run(declarations);
}

} // namespace cu2hip
