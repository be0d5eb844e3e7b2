// Collects the launches and runtime calls that AMD's runtime treats differently: sizes beyond its
// limits, and errors that a later call would clear.

#include "rewriter/parse/ast.h"

#include <clang/AST/Attr.h>
#include <clang/Basic/SourceManager.h>

namespace cu2hip {
namespace {

class RuntimeCallVisitor : public ProjectVisitor {
public:
  using ProjectVisitor::ProjectVisitor;

  bool VisitCompoundStmt(clang::CompoundStmt *block) override {
    for (const clang::Stmt *statement : block->body())
      if (llvm::isa<clang::CallExpr>(statement))
        unchecked.insert(statement);
    return true;
  }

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
    if (const clang::FunctionDecl *caller = enclosingFunction())
      calls[caller->getCanonicalDecl()].push_back(call);
    return true;
  }

  /// Finds each call that stands between something that can fail unseen and a query of the error.
  void finish() {
    for (const auto &[function, sequence] : calls) {
      bool mayHaveFailed = false;
      std::vector<const clang::CallExpr *> clearing;
      for (const clang::CallExpr *call : sequence) {
        Effect effect = effectOf(*call);
        if (effect == Effect::Queries) {
          llvm::for_each(clearing, [&](const clang::CallExpr *each) { addClearing(*each); });
          clearing.clear();
          mayHaveFailed = false;
        } else if (effect == Effect::Clears) {
          if (mayHaveFailed)
            clearing.push_back(call);
          mayHaveFailed |= llvm::isa<clang::CUDAKernelCallExpr>(call) || unchecked.contains(call);
        }
      }
    }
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
      collector.addSite(SiteKind::SymbolByName, name->getExprLoc(), name->getString().str());
  }

  enum class Effect { None, Clears, Queries };

  /// A function of the project's acts as the first runtime call in it does.
  Effect effectOf(const clang::CallExpr &call) {
    if (llvm::isa<clang::CUDAKernelCallExpr>(call))
      return Effect::Clears;
    const clang::FunctionDecl *callee = call.getDirectCallee();
    if (!callee)
      return Effect::None;
    if (const Mapping *mapping = stubMapping(callee)) {
      if (mapping->cuda == "cudaGetLastError" || mapping->cuda == "cudaPeekAtLastError")
        return Effect::Queries;
      return mapping->library == "runtime" && mapping->type == "cudaError_t" ? Effect::Clears
                                                                             : Effect::None;
    }
    callee = callee->getCanonicalDecl();
    if (!effects.try_emplace(callee, Effect::None).second)
      return effects[callee];
    if (auto inner = calls.find(callee); inner != calls.end())
      for (const clang::CallExpr *each : inner->second)
        if (Effect effect = effectOf(*each); effect != Effect::None)
          return effects[callee] = effect;
    return Effect::None;
  }

  void addClearing(const clang::CallExpr &call) {
    if (std::optional<Spot> spot = collector.spelling(call.getSourceRange()))
      spot->file->sites.insert({SiteKind::ClearsLastError, spot->range, spot->range});
    else
      collector.addSite(SiteKind::ClearsLastError, call.getExprLoc());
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
      collector.addSite(SiteKind::SharedMemorySize, bytes.getBeginLoc(), std::to_string(*value));
  }

  void checkLaunch(const clang::CallExpr &configuration) {
    if (configuration.getNumArgs() < 3)
      return;
    std::optional<uint64_t> blocks = constantWidth(*configuration.getArg(0));
    std::optional<uint64_t> threads = constantWidth(*configuration.getArg(1));
    if (blocks && threads && *blocks * *threads > std::numeric_limits<uint32_t>::max())
      collector.addSite(SiteKind::OversizedGrid, configuration.getArg(0)->getBeginLoc(),
                        std::to_string(*blocks * *threads));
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

  /// By caller, in the order in which they start.
  llvm::DenseMap<const clang::FunctionDecl *, std::vector<const clang::CallExpr *>> calls;
  llvm::DenseMap<const clang::FunctionDecl *, Effect> effects;
  llvm::DenseSet<const clang::Stmt *> unchecked;
};

} // namespace

void collectRuntimeCalls(Collector &collector, llvm::ArrayRef<clang::Decl *> declarations) {
  RuntimeCallVisitor visitor(collector);
  visitor.run(declarations);
  visitor.finish();
}

} // namespace cu2hip
