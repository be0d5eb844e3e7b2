// Collects the launches and runtime calls that AMD's runtime treats differently: sizes beyond its
// limits, and symbols that are named by a string.

#include "rewriter/parse/ast.h"
#include "rewriter/rules/calls/arguments.h"

#include <clang/AST/Attr.h>
#include <clang/Basic/SourceManager.h>

namespace cu2hip {
namespace {

class ArgumentVisitor : public ProjectVisitor {
public:
  using ProjectVisitor::ProjectVisitor;

  bool VisitCallExpr(clang::CallExpr *call) override {
    const clang::FunctionDecl *callee = call->getDirectCallee();
    const Mapping *mapping = stubMapping(callee);
    if (const auto *launch = llvm::dyn_cast<clang::CUDAKernelCallExpr>(call))
      checkLaunch(*launch->getConfig());
    else if (mapping && call->getNumArgs() >= 3)
      checkSharedMemoryAttribute(*call);
    if (mapping && llvm::StringRef(mapping->cuda).contains("Symbol"))
      for (const clang::Expr *argument : call->arguments())
        addSymbolByName(*argument);
    return true;
  }

  bool VisitFunctionDecl(clang::FunctionDecl *function) override {
    for (const auto *bounds : function->specific_attrs<clang::CUDALaunchBoundsAttr>())
      if (bounds->getLocation().isMacroID() && constant(*bounds->getMaxThreads()) == 0)
        collector.addSite(
            collector.sourceManager.getImmediateExpansionRange(bounds->getLocation()).getBegin(),
            NoLaunchBound{});
    return true;
  }

private:
  void addSymbolByName(const clang::Expr &argument) {
    const auto *name = llvm::dyn_cast<clang::StringLiteral>(argument.IgnoreImpCasts());
    if (!name || !name->isOrdinary() || name->getNumConcatenated() > 1)
      return;
    const auto *variable = context->getTranslationUnitDecl()
                               ->lookup(&context->Idents.get(name->getString()))
                               .find_first<clang::VarDecl>();
    if (variable &&
        (variable->hasAttr<clang::CUDADeviceAttr>() ||
         variable->hasAttr<clang::CUDAConstantAttr>()) &&
        collector.sourceManager.isBeforeInTranslationUnit(variable->getLocation(),
                                                          name->getExprLoc()))
      collector.addSite(name->getExprLoc(), SymbolByName{.variable = name->getString().str()});
  }

  std::optional<uint64_t> constant(const clang::Expr &expression) const {
    clang::Expr::EvalResult result;
    if (expression.isValueDependent() || !expression.EvaluateAsInt(result, *context))
      return std::nullopt;
    return result.Val.getInt().getLimitedValue();
  }

  /// The x of a dim3.
  std::optional<uint64_t> constantWidth(const clang::Expr &size) const {
    clang::Expr::EvalResult result;
    if (size.isValueDependent() || !size.EvaluateAsRValue(result, *context) ||
        !result.Val.isStruct() || !result.Val.getStructField(0).isInt())
      return std::nullopt;
    return result.Val.getStructField(0).getInt().getZExtValue();
  }

  void addSharedMemory(const clang::Expr &bytes) {
    if (std::optional<uint64_t> value = constant(bytes))
      collector.addSite(bytes.getBeginLoc(), SharedMemorySize{.bytes = *value});
  }

  void checkLaunch(const clang::CallExpr &configuration) {
    if (configuration.getNumArgs() < 3)
      return;
    std::optional<uint64_t> blocks = constantWidth(*configuration.getArg(0));
    std::optional<uint64_t> threads = constantWidth(*configuration.getArg(1));
    if (blocks && threads && *blocks * *threads > std::numeric_limits<uint32_t>::max())
      collector.addSite(configuration.getArg(0)->getBeginLoc(),
                        OversizedGrid{.threads = *blocks * *threads});
    if (!configuration.getArg(2)->isDefaultArgument())
      addSharedMemory(*configuration.getArg(2));
  }

  void checkSharedMemoryAttribute(const clang::CallExpr &call) {
    for (unsigned index = 0; index + 1 < call.getNumArgs(); ++index) {
      const auto *name = llvm::dyn_cast<clang::DeclRefExpr>(call.getArg(index)->IgnoreParenCasts());
      const Mapping *attribute = name ? stubMapping(name->getDecl()) : nullptr;
      if (attribute && (attribute->cuda == "cudaFuncAttributeMaxDynamicSharedMemorySize" ||
                        attribute->cuda == "CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES"))
        addSharedMemory(*call.getArg(index + 1));
    }
  }
};

} // namespace

void collectArguments(Collector &collector, llvm::ArrayRef<clang::Decl *> declarations) {
  ArgumentVisitor(collector).run(declarations);
}

} // namespace cu2hip
