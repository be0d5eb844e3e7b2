// Collects the shifts in device code whose count can reach the word's width. NVIDIA's hardware
// clamps such a count, and AMD's takes its low bits.

#include "rewriter/parse/ast.h"
#include "rewriter/rules/dialect/shifts.h"

#include <clang/Basic/SourceManager.h>

namespace cu2hip {
namespace {

/// The values that the code shows an expression to take. An unknown input counts as 0.
struct Values {
  int64_t least = 0;
  int64_t most = 0;
  /// Whether there are no others.
  bool isComplete = false;
};

Values between(int64_t least, int64_t most, bool isComplete = true) {
  // Far beyond any count, and small enough to multiply.
  constexpr int64_t limit = 1 << 20;
  return least < -limit || most > limit ? Values() : Values{least, most, isComplete};
}

Values either(Values a, Values b) {
  return {std::min(a.least, b.least), std::max(a.most, b.most), a.isComplete && b.isComplete};
}

Values combine(clang::BinaryOperatorKind op, Values a, Values b) {
  bool isComplete = a.isComplete && b.isComplete;
  auto isNatural = [](Values v) { return v.isComplete && v.least >= 0; };
  bool isByConstant = isNatural(b) && b.least == b.most;
  switch (op) {
  case clang::BO_Add:
    return between(a.least + b.least, a.most + b.most, isComplete);
  case clang::BO_Sub:
    return between(a.least - b.most, a.most - b.least, isComplete);
  case clang::BO_Mul: {
    auto [least, most] =
        std::minmax({a.least * b.least, a.least * b.most, a.most * b.least, a.most * b.most});
    return between(least, most, isComplete);
  }
  case clang::BO_And:
    if (isNatural(a) && isNatural(b))
      return between(0, std::min(a.most, b.most));
    return isNatural(a) || isNatural(b) ? between(0, isNatural(a) ? a.most : b.most) : Values();
  case clang::BO_Rem:
    return isNatural(b) && b.most > 0 ? between(0, b.most - 1) : Values();
  case clang::BO_Div:
    return isByConstant && b.most > 0 ? between(a.least / b.most, a.most / b.most, isComplete)
                                      : Values();
  case clang::BO_Shl:
  case clang::BO_Shr:
    return isByConstant && b.most < 20
               ? combine(op == clang::BO_Shl ? clang::BO_Mul : clang::BO_Div, a,
                         between(1 << b.most, 1 << b.most))
               : Values();
  case clang::BO_Assign:
  case clang::BO_Comma:
    return b;
  default:
    return clang::BinaryOperator::isComparisonOp(op) ? between(0, 1) : Values();
  }
}

bool countsBits(llvm::StringRef function) {
  function.consume_front("__builtin_") || function.consume_front("__");
  return llvm::is_contained({"clz", "ctz", "ffs", "popc", "popcount", "countl_zero", "countl_one",
                             "countr_zero", "countr_one", "bit_width"},
                            function.rtrim('l'));
}

const clang::ValueDecl *variableIn(const clang::Expr &expression) {
  const clang::Expr *bare = expression.IgnoreParens();
  if (const auto *member = llvm::dyn_cast<clang::MemberExpr>(bare))
    return member->getMemberDecl();
  const auto *name = llvm::dyn_cast<clang::DeclRefExpr>(bare);
  return name ? name->getDecl() : nullptr;
}

/// A loop, and the part of its condition that bounds a counter.
struct Limit {
  const clang::Stmt *loop;
  const clang::BinaryOperator *test;
};

/// Follows counts through variables, members, parameters and results, in no order of execution.
class ShiftVisitor : public ProjectVisitor {
public:
  using ProjectVisitor::ProjectVisitor;

  bool VisitVarDecl(clang::VarDecl *variable) override {
    if (!llvm::isa<clang::ParmVarDecl>(variable))
      addSource(variable, variable->getInit());
    return true;
  }

  bool VisitReturnStmt(clang::ReturnStmt *statement) override {
    if (isInDeviceCode())
      addSource(enclosingFunction(), statement->getRetValue());
    return true;
  }

  bool VisitCallExpr(clang::CallExpr *call) override {
    const clang::FunctionDecl *callee = call->getDirectCallee();
    callee = callee ? callee->getDefinition() : nullptr;
    if (!callee || (!isInDeviceCode() && !llvm::isa<clang::CUDAKernelCallExpr>(call)))
      return true;
    collector.remarkOn(call->getBeginLoc());
    for (auto [parameter, argument] :
         llvm::zip(llvm::reverse(callee->parameters()), llvm::reverse(call->arguments())))
      addSource(parameter, argument);
    return true;
  }

  bool VisitDeclRefExpr(clang::DeclRefExpr *use) override {
    ++unexplainedUses[use->getDecl()];
    return true;
  }
  bool VisitImplicitCastExpr(clang::ImplicitCastExpr *cast) override {
    if (cast->getCastKind() == clang::CK_LValueToRValue)
      --unexplainedUses[variableIn(*cast->getSubExpr())];
    return true;
  }

  bool VisitBinaryOperator(clang::BinaryOperator *op) override {
    const clang::ValueDecl *target = variableIn(*op->getLHS());
    const auto *local = llvm::dyn_cast_or_null<clang::VarDecl>(target);
    // Other host code may have been skipped.
    if (op->getOpcode() == clang::BO_Assign && target &&
        (isInDeviceCode() || (local && local->isLocalVarDeclOrParm()))) {
      --unexplainedUses[target];
      addSource(target, op->getRHS());
    }
    if (!isInDeviceCode())
      return true;
    if (op->isShiftOp() || op->isShiftAssignOp())
      shifts.push_back(op);
    else if (op->getOpcode() == clang::BO_Sub && constantIn(*op->getRHS()) == 1)
      lessOne.insert(op->getLHS()->IgnoreParenCasts());
    else if (op->getOpcode() == clang::BO_Or)
      noteRotation(*op);
    return true;
  }

  bool VisitForStmt(clang::ForStmt *loop) override { return noteLimits(*loop, loop->getCond()); }
  bool VisitWhileStmt(clang::WhileStmt *loop) override {
    return noteLimits(*loop, loop->getCond());
  }
  bool VisitDoStmt(clang::DoStmt *loop) override { return noteLimits(*loop, loop->getCond()); }

  void addSites() {
    for (const clang::BinaryOperator *shift : shifts)
      if (mayBeTooWide(*shift))
        if (std::optional<Spot> spot = collector.spelling(shift->getRHS()->getSourceRange()))
          spot->add(WideShift{.rotationMask = rotations.contains(shift)
                                                  ? static_cast<unsigned>(widthOf(*shift) - 1)
                                                  : 0});
  }

private:
  bool isInDeviceCode() const { return enclosingFunction() && runsOnDevice(*enclosingFunction()); }

  void addSource(const clang::ValueDecl *target, const clang::Expr *value) {
    if (value && !value->getType().isNull() && value->getType()->isIntegralOrEnumerationType())
      sources[target].push_back(value);
  }

  bool noteLimits(const clang::Stmt &loop, const clang::Expr *condition) {
    const auto *op = condition
                         ? llvm::dyn_cast<clang::BinaryOperator>(condition->IgnoreParenImpCasts())
                         : nullptr;
    if (!op || !isInDeviceCode())
      return true;
    if (op->getOpcode() == clang::BO_LAnd)
      return noteLimits(loop, op->getLHS()) && noteLimits(loop, op->getRHS());
    if (const clang::ValueDecl *counter = variableIn(*op->getLHS()->IgnoreImpCasts());
        counter && llvm::is_contained({clang::BO_LT, clang::BO_LE, clang::BO_NE}, op->getOpcode()))
      limits[counter].push_back({&loop, op});
    return true;
  }

  /// Outside the loops that count it up, a variable may have reached their limits.
  Values valuesAfterLoops(const clang::ValueDecl *counter, clang::SourceLocation use) {
    const clang::SourceManager &files = collector.sourceManager;
    Values values = valuesOf(counter);
    std::vector<Limit> ofCounter = limits.lookup(counter);
    if (values.isComplete || llvm::any_of(ofCounter, [&](const Limit &limit) {
          clang::CharSourceRange loop = files.getExpansionRange(limit.loop->getSourceRange());
          return files.isPointWithin(files.getExpansionLoc(use), loop.getBegin(), loop.getEnd());
        }))
      return values;
    for (const Limit &limit : ofCounter) {
      int64_t last =
          valuesOf(*limit.test->getRHS()).most + (limit.test->getOpcode() == clang::BO_LE);
      values = either(values, between(last, last));
    }
    return values;
  }

  std::optional<llvm::APSInt> constantIn(const clang::Expr &expression) const {
    clang::Expr::EvalResult result;
    if (expression.isValueDependent() || expression.containsErrors() ||
        !expression.EvaluateAsInt(result, *context))
      return std::nullopt;
    return result.Val.getInt();
  }

  /// In `(x << n) | (x >> (32 - n))`, a count of 0 does as well as 32.
  void noteRotation(const clang::BinaryOperator &either) {
    const auto *a = llvm::dyn_cast<clang::BinaryOperator>(either.getLHS()->IgnoreParenImpCasts());
    const auto *b = llvm::dyn_cast<clang::BinaryOperator>(either.getRHS()->IgnoreParenImpCasts());
    if (!a || !b || !a->isShiftOp() || !b->isShiftOp() || a->getOpcode() == b->getOpcode() ||
        !a->getType()->isUnsignedIntegerType() || !isSame(*a->getLHS(), *b->getLHS()))
      return;
    if (isComplement(*a, *b))
      rotations.insert(a);
    if (isComplement(*b, *a))
      rotations.insert(b);
  }

  bool isComplement(const clang::BinaryOperator &shift, const clang::BinaryOperator &other) const {
    const auto *count =
        llvm::dyn_cast<clang::BinaryOperator>(shift.getRHS()->IgnoreParenImpCasts());
    return count && count->getOpcode() == clang::BO_Sub &&
           constantIn(*count->getLHS()) == widthOf(shift) &&
           isSame(*count->getRHS(), *other.getRHS());
  }

  bool isSame(const clang::Expr &a, const clang::Expr &b) const {
    llvm::FoldingSetNodeID first;
    llvm::FoldingSetNodeID second;
    a.IgnoreParenImpCasts()->Profile(first, *context, /*Canonical=*/true);
    b.IgnoreParenImpCasts()->Profile(second, *context, /*Canonical=*/true);
    return first == second;
  }

  int64_t widthOf(const clang::BinaryOperator &shift) const {
    clang::QualType type = shift.getLHS()->getType();
    return std::max<int64_t>(32, type->isDependentType() ? 0 : context->getIntWidth(type));
  }

  /// `(1 << n) - 1` and `~0u >> n` are written for every n up to the width.
  bool makesMask(const clang::BinaryOperator &shift) const {
    std::optional<llvm::APSInt> word = constantIn(*shift.getLHS());
    return word && (word->isAllOnes() || (word->isOne() && lessOne.contains(&shift)));
  }

  bool mayBeTooWide(const clang::BinaryOperator &shift) {
    const clang::Expr *word = shift.getLHS();
    if (shift.getRHS()->isValueDependent() ||
        !(word->isTypeDependent() || word->getType()->isIntegralOrEnumerationType()) ||
        word->refersToBitField() || word->containsErrors())
      return false;
    Values count = valuesOf(*shift.getRHS());
    // A template's word is of a size that the count suits, unless an instantiation says otherwise.
    if (word->isTypeDependent())
      return (count.least != count.most || !count.isComplete) &&
             llvm::is_contained({32, 64}, count.most);
    return count.most >= widthOf(shift) || (count.isComplete ? count.least < 0 : makesMask(shift));
  }

  Values valuesOf(const clang::ValueDecl *declaration) {
    auto found = sources.find(declaration);
    if (found == sources.end())
      return {};
    // One that is being worked out is unknown to itself.
    if (auto [known, isNew] = cache.try_emplace(declaration); !isNew)
      return known->second;
    Values values = valuesOf(*found->second.front());
    for (const clang::Expr *source : llvm::drop_begin(found->second))
      values = either(values, valuesOf(*source));
    const auto *variable = llvm::dyn_cast<clang::VarDecl>(declaration);
    values.isComplete &= llvm::isa<clang::FunctionDecl>(declaration) ||
                         (variable && variable->isLocalVarDecl() && !unexplainedUses[declaration]);
    return cache[declaration] = values.isComplete ? values : either(values, Values());
  }

  Values valuesOfCall(const clang::CallExpr &call) {
    const clang::FunctionDecl *callee = call.getDirectCallee();
    if (!callee || !callee->getIdentifier() || collector.isInProject(callee->getLocation()))
      return callee ? valuesOf(callee->getDefinition()) : Values();
    llvm::StringRef name = callee->getName();
    if (countsBits(name) && call.getNumArgs() == 1) {
      bool isWide = name.ends_with("l") || (!name.starts_with("__") &&
                                            context->getTypeSize(call.getArg(0)->getType()) > 32);
      return between(0, isWide ? 64 : 32);
    }
    if (call.getNumArgs() != 2 || !(name.ends_with("min") || name.ends_with("max")))
      return {};
    Values a = valuesOf(*call.getArg(0));
    Values b = valuesOf(*call.getArg(1));
    if (name.ends_with("max") || (!a.isComplete && !b.isComplete))
      return either(a, b);
    int64_t most = std::min(a.isComplete ? a.most : b.most, b.isComplete ? b.most : a.most);
    return between(std::min<int64_t>(0, most), most);
  }

  Values valuesOf(const clang::Expr &expression) {
    constexpr unsigned deepest = 200;
    llvm::SaveAndRestore deeper(depth, depth + 1);
    if (depth > deepest || expression.isValueDependent())
      return {};
    if (std::optional<llvm::APSInt> constant = constantIn(expression))
      if (std::optional<int64_t> value = constant->tryExtValue())
        return between(*value, *value);
    const clang::Expr *bare = expression.IgnoreParenCasts();
    if (const auto *op = llvm::dyn_cast<clang::BinaryOperator>(bare))
      return combine(op->getOpcode(), valuesOf(*op->getLHS()), valuesOf(*op->getRHS()));
    if (const auto *choice = llvm::dyn_cast<clang::ConditionalOperator>(bare))
      return either(valuesOf(*choice->getTrueExpr()), valuesOf(*choice->getFalseExpr()));
    if (const auto *call = llvm::dyn_cast<clang::CallExpr>(bare))
      return valuesOfCall(*call);
    const clang::ValueDecl *variable = variableIn(*bare);
    const Mapping *builtIn = stubMapping(variable);
    return builtIn && builtIn->cuda == "warpSize" ? between(32, 32)
                                                  : valuesAfterLoops(variable, bare->getExprLoc());
  }

  llvm::DenseMap<const clang::ValueDecl *, std::vector<Limit>> limits;
  std::vector<const clang::BinaryOperator *> shifts;
  llvm::DenseSet<const clang::Expr *> lessOne;
  llvm::DenseSet<const clang::Expr *> rotations;
  /// What is assigned to a variable or member, passed to a parameter, or returned by a function.
  llvm::DenseMap<const clang::ValueDecl *, std::vector<const clang::Expr *>> sources;
  /// Those that are neither a read nor a plain assignment, and so may give it any value.
  llvm::DenseMap<const clang::ValueDecl *, int> unexplainedUses;
  llvm::DenseMap<const clang::ValueDecl *, Values> cache;
  unsigned depth = 0;
};

} // namespace

void collectShifts(Collector &collector, llvm::ArrayRef<clang::Decl *> declarations) {
  ShiftVisitor visitor(collector);
  visitor.run(declarations);
  visitor.addSites();
}

} // namespace cu2hip
