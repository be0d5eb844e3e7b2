// Collects the mixes of host and device code that nvcc lets through and Clang does not.

#include "rewriter/parse/ast.h"

#include <clang/AST/Attr.h>

namespace cu2hip {
namespace {

/// Clang adds some of these itself, and hands them on to later declarations.
template <typename Attribute> bool isWritten(const clang::FunctionDecl &function) {
  return llvm::any_of(function.specific_attrs<Attribute>(), [](const Attribute *attribute) {
    return !attribute->isImplicit() && !attribute->isInherited();
  });
}

bool runsOnDevice(const clang::FunctionDecl &function) {
  return function.hasAttr<clang::CUDADeviceAttr>() || function.hasAttr<clang::CUDAGlobalAttr>();
}

bool runsOnHost(const clang::FunctionDecl &function) {
  return function.hasAttr<clang::CUDAHostAttr>() || !runsOnDevice(function);
}

class ExecutionSpaceVisitor : public ProjectVisitor {
public:
  using ProjectVisitor::ProjectVisitor;

  bool VisitFunctionDecl(clang::FunctionDecl *function) override {
    if (function->hasAttr<clang::CUDAGlobalAttr>() && !function->isTemplated())
      kernels.push_back(function->getCanonicalDecl());
    if (!function->isImplicit() && !isInInstantiation() && !function->isTemplateInstantiation() &&
        !function->isFunctionTemplateSpecialization())
      byName[{function->getDeclContext()->getPrimaryContext(), function->getDeclName()}].push_back(
          function);
    return true;
  }

  bool VisitCallExpr(clang::CallExpr *call) override {
    const clang::FunctionDecl *callee = call->getDirectCallee();
    const clang::FunctionDecl *caller = enclosingFunction();
    if (!callee)
      return true;
    if (const Mapping *mapping = stubMapping(callee);
        mapping && (mapping->cuda == "min" || mapping->cuda == "max"))
      addMinOrMax(*call);
    if (llvm::isa<clang::CUDAKernelCallExpr>(call) || !caller || !runsOnDevice(*caller) ||
        !collector.isInProject(callee->getLocation()))
      return true;
    calls[caller->getCanonicalDecl()].emplace_back(callee->getCanonicalDecl(), call->getExprLoc());
    return true;
  }

  void finish() {
    for (const auto &[name, functions] : byName)
      for (const clang::FunctionDecl *function : functions)
        addMissingQualifiers(*function, functions);
    if (collector.isLastSide)
      addHostCallsFromKernels();
  }

private:
  void addMinOrMax(const clang::CallExpr &call) {
    const clang::FunctionDecl *caller = enclosingFunction();
    auto isInt = [&](const clang::Expr *argument) {
      clang::QualType type = argument->IgnoreParenImpCasts()->getType();
      return clang::ASTContext::hasSameUnqualifiedType(type, context->IntTy) ||
             context->isPromotableIntegerType(type);
    };
    if ((!caller || runsOnHost(*caller)) && !llvm::all_of(call.arguments(), isInt))
      collector.addSite(SiteKind::HostMinMax, call.getExprLoc());
  }

  /// nvcc joins the qualifiers of a function's declarations. Clang sees different functions.
  void addMissingQualifiers(const clang::FunctionDecl &function,
                            llvm::ArrayRef<const clang::FunctionDecl *> namesakes) {
    bool host = false;
    bool device = false;
    bool global = false;
    unsigned definitions = 0;
    for (const clang::FunctionDecl *other : namesakes) {
      if (!clang::ASTContext::hasSameType(other->getType(), function.getType()) ||
          other->getTemplatedKind() != function.getTemplatedKind())
        continue;
      host |= isWritten<clang::CUDAHostAttr>(*other);
      device |= isWritten<clang::CUDADeviceAttr>(*other);
      global |= isWritten<clang::CUDAGlobalAttr>(*other);
      definitions += other->isThisDeclarationADefinition();
    }
    // Two definitions are two functions. Clang itself hands the qualifiers on to a redeclaration.
    if (definitions > 1 || (function.getPreviousDecl() && !function.isInvalidDecl()))
      return;
    std::string missing;
    if (global && !function.hasAttr<clang::CUDAGlobalAttr>())
      missing = "__global__ ";
    if (host && device && !function.hasAttr<clang::CUDAHostAttr>())
      missing += "__host__ ";
    if (device && !function.hasAttr<clang::CUDADeviceAttr>())
      missing += "__device__ ";
    if (!missing.empty()) {
      completed.insert(function.getCanonicalDecl());
      collector.addSite(SiteKind::MissingQualifiers, function.getInnerLocStart(), missing);
    }
  }

  void addHostCallsFromKernels() {
    llvm::DenseSet<const clang::FunctionDecl *> reached(kernels.begin(), kernels.end());
    for (std::vector<const clang::FunctionDecl *> pending = kernels; !pending.empty();) {
      const clang::FunctionDecl *caller = pending.back();
      pending.pop_back();
      for (auto [callee, location] : calls.lookup(caller)) {
        if (!runsOnDevice(*callee) && !callee->isImplicit() && !callee->isDefaulted() &&
            !completed.contains(callee))
          collector.addSite(SiteKind::HostCallOnDevice, location, callee->getNameAsString());
        else if (reached.insert(callee).second)
          pending.push_back(callee);
      }
    }
  }

  using Call = std::pair<const clang::FunctionDecl *, clang::SourceLocation>;
  std::vector<const clang::FunctionDecl *> kernels;
  llvm::DenseMap<const clang::FunctionDecl *, std::vector<Call>> calls;
  llvm::DenseMap<std::pair<const clang::DeclContext *, clang::DeclarationName>,
                 std::vector<const clang::FunctionDecl *>>
      byName;
  /// Functions that gain qualifiers.
  llvm::DenseSet<const clang::FunctionDecl *> completed;
};

} // namespace

void collectExecutionSpaces(Collector &collector, llvm::ArrayRef<clang::Decl *> declarations) {
  ExecutionSpaceVisitor visitor(collector);
  visitor.run(declarations);
  visitor.finish();
}

} // namespace cu2hip
