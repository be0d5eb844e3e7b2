// Finds the code for which a function's name does not tell enough: calls of the overloads that the
// tables mark, and the project's own overloads that HIP has too.

#include "rewriter/parse/ast.h"
#include "rewriter/rules/calls/overloads.h"

#include <clang/AST/Attr.h>
#include <clang/Basic/SourceManager.h>
#include <llvm/Support/SaveAndRestore.h>

namespace cu2hip {
namespace {

class OverloadVisitor : public ProjectVisitor {
public:
  using ProjectVisitor::ProjectVisitor;

  bool TraverseDecl(clang::Decl *declaration) override {
    const auto *function = llvm::dyn_cast_or_null<clang::FunctionDecl>(declaration);
    llvm::SaveAndRestore scope(isInDeviceCode, function ? isDeviceOnly(*function) : isInDeviceCode);
    return ProjectVisitor::TraverseDecl(declaration);
  }

  bool VisitDeclRefExpr(clang::DeclRefExpr *use) override {
    if (collector.isCuda() && !isInDeviceCode && isOverloadOfMathHeader(*use->getFoundDecl()))
      collector.addSite(use->getLocation(), SuppliedOverload{.header = "math.h"});
    if (const clang::ValueDecl *named = use->getDecl();
        isInDeviceCode && named->getIdentifier() && named->getName() == "clock" &&
        !collector.isInProject(named->getLocation()))
      collector.addSite(use->getLocation(), SuppliedOverload{.header = "cu2hip/clock.h"});
    if (const clang::NamedDecl *found = use->getFoundDecl();
        mayRunOnDevice() && use->hasQualifier() && found->isInStdNamespace() &&
        found->getIdentifier() &&
        llvm::is_contained({"abort", "clock", "memcpy", "memset", "printf"}, found->getName()))
      collector.addSite(use->getLocation(), SuppliedOverload{.header = "cu2hip/std_functions.h"});
    if (const Mapping *named = stubMapping(use->getDecl());
        named && llvm::StringRef(named->cuda).starts_with("cudaMemcpy") &&
        llvm::StringRef(named->cuda).contains("Symbol") &&
        context->Idents.get("CUDA_API_PER_THREAD_DEFAULT_STREAM").hasMacroDefinition())
      collector.addSite(use->getLocation(), SuppliedOverload{.header = "cu2hip/default_stream.h"});
    for (const auto *mark : use->getDecl()->specific_attrs<clang::AnnotateAttr>()) {
      if (!collector.isInStubs(mark->getLocation()))
        continue;
      auto [kind, detail] = mark->getAnnotation().split(':');
      if (kind == "needs" || (kind == "host-needs" && !isInDeviceCode))
        collector.addSite(use->getLocation(), SuppliedOverload{.header = detail.str()});
      else if (kind == "gap")
        collector.addSite(use->getLocation(), MissingOverload{.advice = detail.str()});
    }
    return true;
  }

  bool VisitCallExpr(clang::CallExpr *call) override {
    const Mapping *callee = stubMapping(call->getDirectCallee());
    if (callee && llvm::StringRef(callee->cuda).starts_with("atomicAdd") &&
        call->getType()->isIntegerType() && !isInInstantiation() &&
        call->getBeginLoc().isFileID() && hasFixedTypes(*call->getArg(0)))
      collector.addSite(call->getBeginLoc(), IntegerAtomic{});
    return true;
  }

  bool VisitCXXNewExpr(clang::CXXNewExpr *creation) override {
    if (mayRunOnDevice() && creation->getNumPlacementArgs() == 0)
      supplyAlignedNew(creation->getAllocatedType(), creation->getBeginLoc());
    return true;
  }

  bool VisitCXXDeleteExpr(clang::CXXDeleteExpr *deletion) override {
    if (mayRunOnDevice())
      supplyAlignedNew(deletion->getDestroyedType(), deletion->getBeginLoc());
    return true;
  }

  bool VisitCXXRecordDecl(clang::CXXRecordDecl *record) override {
    if (const clang::CXXDestructorDecl *destructor =
            record->isThisDeclarationADefinition() ? record->getDestructor() : nullptr;
        collector.isCuda() && destructor && destructor->isVirtual() && runsOnDevice(*destructor))
      supplyAlignedNew(context->getCanonicalTagType(record), record->getBeginLoc());
    return true;
  }

  bool VisitFunctionDecl(clang::FunctionDecl *function) override {
    if (collector.isCudaLike(function->getIdentifier()) &&
        function->getDeclContext()->getRedeclContext()->isTranslationUnit() &&
        function->getTemplatedKind() == clang::FunctionDecl::TK_NonTemplate &&
        (onlyHipHas(*function) || suppliesWhatPortsHave(*function)))
      collector.addSite(function->getLocation(), OverloadThatHipHas{});
    if (rivalsGenericMinOrMax(*function) || isOperatorOfHalves(*function))
      collector.addSite(function->getLocation(), OverloadThatHipHas{});
    return true;
  }

private:
  bool mayRunOnDevice() const { return enclosingFunction() && runsOnDevice(*enclosingFunction()); }

  void supplyAlignedNew(clang::QualType type, clang::SourceLocation location) {
    constexpr unsigned alignmentOfMalloc = 16;
    const clang::CXXRecordDecl *record = type.isNull() ? nullptr : type->getAsCXXRecordDecl();
    if (record && record->hasDefinition() && !record->isInvalidDecl() && !type->isDependentType() &&
        context->getTypeAlignInChars(type).getQuantity() > alignmentOfMalloc)
      collector.addSite(location, SuppliedOverload{.header = "cu2hip/aligned_new.h"});
  }

  /// CUDA's headers can be told to leave out their operators, each type's apart. HIP's cannot.
  bool isOperatorOfHalves(const clang::FunctionDecl &function) const {
    return collector.isCuda() && function.isOverloadedOperator() && !function.isTemplated() &&
           !function.isCXXClassMember() && !isInInstantiation() &&
           llvm::all_of(function.parameters(), [&](const clang::ParmVarDecl *parameter) {
             const Mapping *type =
                 stubMapping(parameter->getType().getNonReferenceType()->getAsRecordDecl());
             return type && llvm::is_contained({"fp16", "bf16"}, type->library);
           });
  }

  /// Whether no macro or #if chooses the type of a variable or member in the expression.
  bool hasFixedTypes(const clang::Stmt &expression) const {
    const clang::ValueDecl *named = nullptr;
    if (const auto *use = llvm::dyn_cast<clang::DeclRefExpr>(&expression))
      named = use->getDecl();
    else if (const auto *member = llvm::dyn_cast<clang::MemberExpr>(&expression))
      named = member->getMemberDecl();
    if (const auto *variable = llvm::dyn_cast_or_null<clang::DeclaratorDecl>(named);
        variable && collector.isInProject(variable->getLocation())) {
      const auto *alias =
          variable->getType()->getPointeeOrArrayElementType()->getAs<clang::TypedefType>();
      if (variable->getTypeSpecStartLoc().isMacroID() ||
          collector.isConditional(variable->getLocation()) ||
          (alias && collector.isInProject(alias->getDecl()->getLocation())))
        return false;
    }
    return llvm::all_of(expression.children(),
                        [&](const clang::Stmt *part) { return !part || hasFixedTypes(*part); });
  }

  static bool isDeviceOnly(const clang::FunctionDecl &function) {
    return function.hasAttr<clang::CUDAGlobalAttr>() ||
           (function.hasAttr<clang::CUDADeviceAttr>() && !function.hasAttr<clang::CUDAHostAttr>());
  }

  /// nvcc includes C++'s <math.h>, which makes `isnan` and the `float` overloads global. hipcc does
  /// not, so host code would fail, or compute in `double`.
  bool isOverloadOfMathHeader(const clang::NamedDecl &found) const {
    const auto *shadow = llvm::dyn_cast<clang::UsingShadowDecl>(&found);
    return shadow && shadow->getTargetDecl()->isInStdNamespace() &&
           collector.sourceManager.getFilename(shadow->getLocation()).ends_with("/math.h");
  }

  /// HIP has `template <class T> __device__ T min(T, T)`, and the same for `max`.
  static bool rivalsGenericMinOrMax(const clang::FunctionDecl &function) {
    return function.getDescribedFunctionTemplate() && function.getIdentifier() &&
           (function.getName() == "min" || function.getName() == "max") &&
           function.getNumParams() == 2 && function.hasAttr<clang::CUDADeviceAttr>() &&
           function.getDeclContext()->getRedeclContext()->isTranslationUnit();
  }

  /// Projects define the shuffles that an old CUDA lacked, and `make_int2` where they include only
  /// the types.
  bool suppliesWhatPortsHave(const clang::FunctionDecl &function) const {
    llvm::StringRef name = function.getName();
    return context->getLangOpts().CPlusPlus && collector.catalog.find(name) &&
           (name.starts_with("__shfl") ||
            (name.starts_with("make_") && !collector.isCuda() &&
             function.getNumParams() == static_cast<unsigned>(name.back() - '0'))) &&
           !function.param_empty() &&
           llvm::all_of(function.parameters(), [](const clang::ParmVarDecl *parameter) {
             return parameter->getType()->isBuiltinType();
           });
  }

  bool onlyHipHas(const clang::FunctionDecl &function) const {
    const auto *extras = context->getTranslationUnitDecl()
                             ->lookup(&context->Idents.get("__cu2hip_only_hip"))
                             .find_first<clang::NamespaceDecl>();
    auto isSameType = [&](const clang::ParmVarDecl *a, const clang::ParmVarDecl *b) {
      return clang::ASTContext::hasSameUnqualifiedType(a->getType(), b->getType());
    };
    return extras && llvm::any_of(extras->lookup(function.getDeclName()), [&](const auto *extra) {
             return llvm::equal(extra->getAsFunction()->parameters(), function.parameters(),
                                isSameType);
           });
  }

  bool isInDeviceCode = false;
};

} // namespace

void collectOverloads(Collector &collector, llvm::ArrayRef<clang::Decl *> declarations) {
  OverloadVisitor(collector).run(declarations);
}

} // namespace cu2hip
