// Finds whether a unit's device code recurses or calls indirectly, and how many bytes of local
// variables its deepest chain of calls then holds.

#include "rewriter/parse/ast.h"
#include "rewriter/rules/runtime/call_stack.h"

#include <clang/AST/Attr.h>
#include <clang/Basic/SourceManager.h>
#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/SetVector.h>

namespace cu2hip {
namespace {

using Function = const clang::FunctionDecl *;

/// A unit with no such call of its own may hold the callee of another unit's. Up to this size, the
/// spare room that the other unit asks for covers it.
constexpr uint64_t smallCalleeBytes = 1024;

/// Whether device code may start here: in a kernel, or in what another unit or a library calls.
bool isEntry(Function function) {
  if (function->hasAttr<clang::CUDAGlobalAttr>())
    return true;
  const auto *device = function->getAttr<clang::CUDADeviceAttr>();
  return device && !device->isImplicit() &&
         (!function->hasAttr<clang::CUDAHostAttr>() ||
          function->getOverloadedOperator() == clang::OO_Call);
}

class CallStackVisitor : public ProjectVisitor {
public:
  using ProjectVisitor::ProjectVisitor;

  bool VisitFunctionDecl(clang::FunctionDecl *function) override {
    if (function->isVirtualAsWritten() || isOverride(function))
      addTarget(function);
    return true;
  }

  bool VisitVarDecl(clang::VarDecl *variable) override {
    clang::QualType type = variable->getType();
    Frame *frame = currentFrame();
    if (frame && variable->hasLocalStorage() && !variable->isInvalidDecl() &&
        !type->isDependentType() && !type->isUndeducedType() && !type->isIncompleteType() &&
        (type->isConstantArrayType() || type->isRecordType()))
      frame->bytes += context->getTypeSizeInChars(type).getQuantity();
    return true;
  }

  /// A call is visited before the name of its callee.
  bool VisitDeclRefExpr(clang::DeclRefExpr *name) override {
    if (const auto *function = llvm::dyn_cast<clang::FunctionDecl>(name->getDecl());
        function && !calleeNames.erase(name))
      addTarget(function);
    return true;
  }

  bool VisitCallExpr(clang::CallExpr *call) override {
    const clang::Expr *callee = call->getCallee()->IgnoreParenImpCasts();
    if (llvm::isa<clang::DeclRefExpr>(callee))
      calleeNames.insert(callee);
    // A lambda that becomes a pointer to a function.
    if (const auto *conversion =
            llvm::dyn_cast_or_null<clang::CXXConversionDecl>(call->getDirectCallee());
        conversion && conversion->getParent()->isLambda())
      addTarget(conversion->getParent()->getLambdaCallOperator());
    Frame *frame = currentFrame();
    if (!frame || call->containsErrors() || llvm::isa<clang::CXXPseudoDestructorExpr>(callee))
      return true;
    if (call->getDirectCallee() && !isVirtualCall(*call))
      frame->callees.insert(call->getDirectCallee()->getCanonicalDecl());
    else
      frame->callsIndirectly = true;
    return true;
  }

  bool VisitCXXConstructExpr(clang::CXXConstructExpr *construction) override {
    if (Frame *frame = currentFrame())
      frame->callees.insert(construction->getConstructor()->getCanonicalDecl());
    return true;
  }

  bool VisitCXXDeleteExpr(clang::CXXDeleteExpr *deletion) override {
    Frame *frame = currentFrame();
    if (!frame || deletion->containsErrors())
      return true;
    const clang::CXXRecordDecl *type = deletion->getDestroyedType()->getAsCXXRecordDecl();
    frame->callsIndirectly |= type && type->hasDefinition() && type->isPolymorphic();
    return true;
  }

  void finish() {
    uint64_t bytes = 0;
    for (const auto &[function, frame] : frames)
      if (frame.isEntry)
        bytes = std::max(bytes, depthOf(function));
    bool isNeeded = isUnbounded;
    if (uint64_t ofTargets = depthOfTargets(); ofTargets > smallCalleeBytes) {
      bytes = std::max(bytes, ofTargets);
      isNeeded = true;
    }
    const clang::SourceManager &sources = collector.sourceManager;
    const std::string *path = collector.pathOf(sources.getMainFileID());
    if (std::optional<Spot> unit =
            isNeeded && path ? collector.projectFile(*path, false) : std::nullopt)
      unit->add(CallStack{.localBytes = bytes});
  }

private:
  struct Frame {
    uint64_t bytes = 0;
    llvm::SmallSetVector<Function, 4> callees;
    bool callsIndirectly = false;
    bool isEntry = false;
    /// With its deepest chain of calls, once that is known.
    std::optional<uint64_t> depth;
    /// Whether it, or a function that it calls, calls indirectly.
    bool reachesTargets = false;
    bool isOnChain = false;
  };

  static bool isOverride(Function function) {
    const auto *method = llvm::dyn_cast<clang::CXXMethodDecl>(function);
    return method && method->size_overridden_methods() > 0;
  }

  static bool isVirtualCall(const clang::CallExpr &call) {
    const auto *method = llvm::dyn_cast<clang::CXXMethodDecl>(call.getDirectCallee());
    const auto *member = llvm::dyn_cast<clang::MemberExpr>(call.getCallee()->IgnoreParens());
    return method && method->isVirtual() && !(member && member->hasQualifier());
  }

  void addTarget(Function function) {
    if (function->hasAttr<clang::CUDADeviceAttr>())
      targets.insert(function->getCanonicalDecl());
  }

  /// Null outside device code, and in a template that is not instantiated.
  Frame *currentFrame() {
    Function function = enclosingFunction();
    if (!function || function->isDependentContext() ||
        (!function->hasAttr<clang::CUDADeviceAttr>() &&
         !function->hasAttr<clang::CUDAGlobalAttr>()))
      return nullptr;
    Frame &frame = frames[function->getCanonicalDecl()];
    frame.isEntry = isEntry(function);
    return &frame;
  }

  uint64_t depthOfTargets() {
    // Targets may call each other indirectly. One chain holds those that do, and one that does not.
    if (!std::exchange(areTargetsMeasured, true)) {
      uint64_t callers = 0;
      uint64_t last = 0;
      for (Function target : targets) {
        uint64_t depth = depthOf(target);
        if (reachesTargets(target))
          callers += depth;
        else
          last = std::max(last, depth);
      }
      targetsDepth = callers + last;
    }
    return targetsDepth;
  }

  bool reachesTargets(Function function) const {
    const auto *found = frames.find(function);
    return found != frames.end() && found->second.reachesTargets;
  }

  uint64_t depthOf(Function function) {
    auto *found = frames.find(function);
    if (found == frames.end())
      return 0;
    Frame &frame = found->second;
    // The compiler works out the recursion of a constant expression.
    isUnbounded |= frame.callsIndirectly || (frame.isOnChain && !function->isConstexpr());
    if (frame.depth || frame.isOnChain)
      return frame.depth.value_or(0);
    frame.isOnChain = true;
    uint64_t deepest = frame.callsIndirectly ? depthOfTargets() : 0;
    frame.reachesTargets = frame.callsIndirectly;
    for (Function callee : frame.callees) {
      deepest = std::max(deepest, depthOf(callee));
      frame.reachesTargets |= reachesTargets(callee);
    }
    frame.isOnChain = false;
    return frame.depth.emplace(frame.bytes + deepest);
  }

  llvm::MapVector<Function, Frame> frames;
  /// What an indirect call may reach.
  llvm::SetVector<Function> targets;
  llvm::DenseSet<const clang::Expr *> calleeNames;
  uint64_t targetsDepth = 0;
  bool areTargetsMeasured = false;
  bool isUnbounded = false;
};

} // namespace

void collectCallStack(Collector &collector, llvm::ArrayRef<clang::Decl *> declarations) {
  CallStackVisitor visitor(collector);
  visitor.run(declarations);
  visitor.finish();
}

} // namespace cu2hip
