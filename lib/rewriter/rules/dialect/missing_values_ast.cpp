// Collects the values that code leaves out, and that nobody looks at: a function's result, and a
// variable that only some threads set. nvcc keeps such code, and Clang takes it to be unreachable.

#include "lex/syntax.h"
#include "rewriter/parse/ast.h"
#include "rewriter/rules/dialect/missing_values.h"

#include <clang/AST/StmtCXX.h>
#include <clang/Basic/SourceManager.h>
#include <llvm/ADT/Sequence.h>
#include <llvm/ADT/SetOperations.h>
#include <llvm/ADT/SmallPtrSet.h>

#include <clang/Lex/Lexer.h>

namespace cu2hip {
namespace {

using Variables = llvm::SmallPtrSet<const clang::VarDecl *, 4>;

/// What may hold at one point of a function.
struct Flow {
  bool isReached = true;
  Variables unset;

  static Flow never() { return {.isReached = false}; }
  void join(const Flow &other) {
    isReached |= other.isReached;
    llvm::set_union(unset, other.unset);
  }
};

/// Follows the statements of one function. Clang's own control-flow graph is not safe to build
/// from code with errors, which most of our parses have.
class FlowWalker {
public:
  FlowWalker(const clang::ASTContext &context, const Collector &collector)
      : context(context), collector(collector) {}

  void walk(const clang::Stmt *statement) {
    if (!statement)
      return;
    if (const auto *expression = llvm::dyn_cast<clang::Expr>(statement)) {
      evaluate(expression, /*isPassedOn=*/false);
      if (neverEnds(*expression))
        flow = Flow::never();
    } else if (const auto *declarations = llvm::dyn_cast<clang::DeclStmt>(statement)) {
      declare(*declarations);
    } else if (const auto *branch = llvm::dyn_cast<clang::IfStmt>(statement)) {
      walkIf(*branch);
    } else if (const auto *choice = llvm::dyn_cast<clang::SwitchStmt>(statement)) {
      walkSwitch(*choice);
    } else if (const auto *attempt = llvm::dyn_cast<clang::CXXTryStmt>(statement)) {
      walkAlternatives(attempt->children());
    } else if (!walkLoop(*statement) && !walkJump(*statement)) {
      for (const clang::Stmt *child : statement->children())
        walk(child);
    }
  }

  Flow flow;
  /// Those that may be given to a function, or returned, before they are set.
  Variables passedOnUnset;
  Variables declaredUnset;
  unsigned returns = 0;
  /// Whether a jump may pass a declaration, which then cannot gain an initialiser.
  bool hasGoto = false;

private:
  static bool neverEnds(const clang::Expr &expression) {
    const clang::Expr *bare = expression.IgnoreImplicit()->IgnoreParenCasts();
    const auto *call = llvm::dyn_cast<clang::CallExpr>(bare);
    const clang::FunctionDecl *callee = call ? call->getDirectCallee() : nullptr;
    return llvm::isa<clang::CXXThrowExpr>(bare) ||
           (callee &&
            (callee->isNoReturn() || (callee->getIdentifier() && callee->getName() == "__trap")));
  }

  std::optional<bool> truthOf(const clang::Expr *condition) const {
    bool value = true;
    if (condition && (condition->isValueDependent() || condition->containsErrors() ||
                      !condition->EvaluateAsBooleanCondition(value, context)))
      return std::nullopt;
    return value;
  }

  static const clang::VarDecl *variableIn(const clang::Stmt &statement) {
    const auto *name = llvm::dyn_cast<clang::DeclRefExpr>(&statement);
    return name ? llvm::dyn_cast<clang::VarDecl>(name->getDecl()) : nullptr;
  }

  /// The support headers' shuffles take such a value as it is.
  bool isShuffle(const clang::Stmt &statement) const {
    const auto *call = llvm::dyn_cast<clang::CallExpr>(&statement);
    const clang::FunctionDecl *callee = call ? call->getDirectCallee() : nullptr;
    return callee && callee->getIdentifier() && callee->getName().starts_with("__shfl") &&
           collector.catalog.find(callee->getName());
  }

  /// The support headers are not read, so an earlier port's calls of them are unresolved too.
  static bool isUnresolvedCall(const clang::Stmt &statement) {
    if (!llvm::isa<clang::RecoveryExpr>(statement) || statement.children().empty())
      return false;
    const auto *name = llvm::dyn_cast<clang::UnresolvedLookupExpr>(*statement.child_begin());
    return !name ||
           !llvm::StringRef(name->getName().getAsString()).starts_with_insensitive("cu2hip");
  }

  /// Any use but a read may set the variable.
  void evaluate(const clang::Stmt *part, bool isPassedOn) {
    if (!part || flow.unset.empty())
      return;
    if (const auto *cast = llvm::dyn_cast<clang::ImplicitCastExpr>(part);
        cast && cast->getCastKind() == clang::CK_LValueToRValue)
      if (const clang::VarDecl *variable = variableIn(*cast->getSubExpr()->IgnoreParens())) {
        if (isPassedOn && flow.unset.contains(variable))
          passedOnUnset.insert(variable);
        return;
      }
    if (const clang::VarDecl *variable = variableIn(*part)) {
      // A call that Clang could not resolve has no reads.
      if (isUnresolved && flow.unset.contains(variable))
        passedOnUnset.insert(variable);
      flow.unset.erase(variable);
    }
    const auto *unary = llvm::dyn_cast<clang::UnaryOperator>(part);
    llvm::SaveAndRestore scope(isUnresolved,
                               (isUnresolved || isUnresolvedCall(*part)) &&
                                   (!unary || unary->getOpcode() != clang::UO_AddrOf));
    isPassedOn |= llvm::isa<clang::CallExpr, clang::CXXConstructExpr>(part) && !isShuffle(*part);
    // From the right, as an assignment reads before it writes.
    auto children = llvm::to_vector(part->children());
    for (const clang::Stmt *child : llvm::reverse(children))
      evaluate(child, isPassedOn);
  }

  void declare(const clang::DeclStmt &declarations) {
    for (const clang::Decl *declaration : declarations.decls()) {
      const auto *variable = llvm::dyn_cast<clang::VarDecl>(declaration);
      if (variable && variable->hasInit()) {
        evaluate(variable->getInit(), /*isPassedOn=*/false);
      } else if (variable && variable->hasLocalStorage() && variable->getType()->isScalarType() &&
                 !variable->isInvalidDecl() && !variable->hasAttr<clang::CUDASharedAttr>() &&
                 !inSwitchBodies.contains(&declarations)) {
        flow.unset.insert(variable);
        declaredUnset.insert(variable);
      }
    }
  }

  template <class Statements> void walkAlternatives(const Statements &alternatives) {
    Flow before = flow;
    Flow after = Flow::never();
    for (const clang::Stmt *alternative : alternatives) {
      flow = before;
      walk(alternative);
      after.join(flow);
    }
    flow = std::move(after);
  }

  void walkIf(const clang::IfStmt &branch) {
    walk(branch.getInit());
    walk(branch.getConditionVariableDeclStmt());
    walk(branch.getCond());
    if (std::optional<bool> truth = branch.isConstexpr() ? truthOf(branch.getCond()) : std::nullopt)
      walk(*truth ? branch.getThen() : branch.getElse());
    else
      walkAlternatives(std::array{branch.getThen(), branch.getElse()});
  }

  void walkSwitch(const clang::SwitchStmt &choice) {
    walk(choice.getInit());
    walk(choice.getCond());
    bool isCovered = choice.isAllEnumCasesCovered();
    for (const clang::SwitchCase *label = choice.getSwitchCaseList(); label;
         label = label->getNextSwitchCase()) {
      isCovered |= llvm::isa<clang::DefaultStmt>(label);
      inSwitchBodies.insert(label->getSubStmt());
    }
    if (choice.getBody())
      inSwitchBodies.insert_range(choice.getBody()->children());
    llvm::SaveAndRestore entry(atCases, flow);
    llvm::SaveAndRestore exits(atBreaks, isCovered ? Flow::never() : flow);
    flow = Flow::never();
    walk(choice.getBody());
    flow.join(atBreaks);
  }

  bool walkLoop(const clang::Stmt &statement) {
    if (const auto *loop = llvm::dyn_cast<clang::ForStmt>(&statement)) {
      walk(loop->getInit());
      repeat(loop->getCond(), loop->getBody(), truthOf(loop->getCond()) == true);
    } else if (const auto *loop = llvm::dyn_cast<clang::WhileStmt>(&statement)) {
      repeat(loop->getCond(), loop->getBody(), truthOf(loop->getCond()) == true);
    } else if (const auto *loop = llvm::dyn_cast<clang::CXXForRangeStmt>(&statement)) {
      repeat(loop->getRangeInit(), loop->getBody(), /*isEndless=*/false);
    } else if (const auto *loop = llvm::dyn_cast<clang::DoStmt>(&statement)) {
      llvm::SaveAndRestore exits(atBreaks, Flow::never());
      walk(loop->getBody());
      walk(loop->getCond());
      flow = truthOf(loop->getCond()) == true ? Flow::never() : flow;
      flow.join(atBreaks);
    } else {
      return false;
    }
    return true;
  }

  void repeat(const clang::Expr *condition, const clang::Stmt *body, bool isEndless) {
    walk(condition);
    llvm::SaveAndRestore exits(atBreaks, isEndless ? Flow::never() : flow);
    walk(body);
    flow = atBreaks;
  }

  /// False for a label, whose statement is still to be walked.
  bool walkJump(const clang::Stmt &statement) {
    if (llvm::isa<clang::SwitchCase>(statement))
      flow.join(atCases);
    flow.isReached |= llvm::isa<clang::LabelStmt>(statement);
    if (const auto *result = llvm::dyn_cast<clang::ReturnStmt>(&statement)) {
      ++returns;
      evaluate(result->getRetValue(), /*isPassedOn=*/true);
    } else if (llvm::isa<clang::GotoStmt, clang::IndirectGotoStmt>(statement)) {
      hasGoto = true;
    } else if (llvm::isa<clang::BreakStmt>(statement)) {
      atBreaks.join(flow);
    } else if (!llvm::isa<clang::ContinueStmt>(statement)) {
      return false;
    }
    flow = Flow::never();
    return true;
  }

  const clang::ASTContext &context;
  const Collector &collector;
  Flow atCases = Flow::never();
  Flow atBreaks = Flow::never();
  /// A later `case` jumps past these.
  llvm::DenseSet<const clang::Stmt *> inSwitchBodies;
  bool isUnresolved = false;
};

class MissingValueVisitor : public ProjectVisitor {
public:
  using ProjectVisitor::ProjectVisitor;

  bool VisitFunctionDecl(clang::FunctionDecl *function) override {
    check(*function);
    return true;
  }
  bool VisitLambdaExpr(clang::LambdaExpr *lambda) override {
    check(*lambda->getCallOperator());
    return true;
  }

private:
  void check(const clang::FunctionDecl &function) {
    const auto *body = llvm::dyn_cast_or_null<clang::CompoundStmt>(
        function.doesThisDeclarationHaveABody() ? function.getBody() : nullptr);
    if (!body || function.isInvalidDecl() || function.isDefaulted())
      return;
    FlowWalker walker(*context, collector);
    walker.walk(body);
    if (walker.flow.isReached && mustReturn(function, walker.returns))
      addMissingReturn(function, *body, walker.returns);
    if (walker.hasGoto || !runsOnDevice(function))
      return;
    addArgumentsOfCub(*body, walker.declaredUnset, walker.passedOnUnset);
    for (const clang::VarDecl *variable : walker.passedOnUnset)
      // A macro may use its argument as a name elsewhere too.
      if (clang::SourceLocation end = endOf(*variable);
          end.isValid() && !collector.sourceManager.isMacroArgExpansion(end) &&
          !variable->hasAttrs())
        if (std::optional<Spot> spot = collector.spelling(end))
          spot->add(UnsetVariable{});
  }

  /// Past a macro that is just its name. Invalid at the end of any other macro, which may declare a
  /// parameter too, or something else in another #if arm.
  clang::SourceLocation endOf(const clang::VarDecl &variable) const {
    const clang::SourceManager &sources = collector.sourceManager;
    clang::SourceLocation end = variable.getEndLoc();
    while (sources.isMacroBodyExpansion(end)) {
      auto length = static_cast<int>(clang::Lexer::MeasureTokenLength(
          sources.getSpellingLoc(end), sources, context->getLangOpts()));
      if (!sources.isAtEndOfImmediateMacroExpansion(end.getLocWithOffset(length)))
        break;
      if (!sources.isAtStartOfImmediateMacroExpansion(end))
        return {};
      end = sources.getImmediateExpansionRange(end).getEnd();
    }
    return end;
  }

  /// By tokens: CUB's classes are not declared, so their calls are not in the tree.
  void addArgumentsOfCub(const clang::Stmt &body, const Variables &candidates, Variables &found) {
    std::optional<Spot> spot =
        candidates.empty() ? std::nullopt : collector.spelling(body.getSourceRange());
    if (!spot)
      return;
    const LexedFile &source = *spot->source;
    TokenSpan span = source.span(spot->range);
    for (TokenId id = span.first; id < span.last; ++id) {
      bool isBroadcast = source.is(id, "Broadcast") || source[id].text.starts_with("Shuffle");
      std::optional<ArgumentList> list = isBroadcast ? argumentsAfter(source, id) : std::nullopt;
      if (!list)
        continue;
      for (const clang::VarDecl *variable : candidates)
        if (source.is(list->open + 1, variable->getName()))
          found.insert(variable);
    }
  }

  /// A template's instantiations decide for it, unless it has no `return` at all.
  static bool mustReturn(const clang::FunctionDecl &function, unsigned returns) {
    clang::QualType result = function.getReturnType();
    return !result->isVoidType() && !result->isDependentType() && !result->isUndeducedType() &&
           !function.hasImplicitReturnZero() && !function.isNoReturn() &&
           (!function.isTemplated() || returns == 0);
  }

  /// A `return` that had an error is not in the tree, nor is one in another #if arm.
  static bool hasOtherReturns(const Spot &body, unsigned returns) {
    TokenSpan span = body.source->span(body.range);
    return llvm::count_if(llvm::seq_inclusive(span.first, span.last),
                          [&](TokenId id) { return body.source->is(id, "return"); }) > returns;
  }

  void addMissingReturn(const clang::FunctionDecl &function, const clang::CompoundStmt &body,
                        unsigned returns) {
    std::optional<Spot> spot = collector.spelling(body.getSourceRange());
    if (!spot || body.getRBracLoc().isMacroID() || hasOtherReturns(*spot, returns))
      return;
    MissingReturn site{.range = {spot->range.end - 1, spot->range.end}};
    const clang::FunctionDecl *pattern = function.getTemplateInstantiationPattern();
    const clang::FunctionDecl &written = pattern ? *pattern : function;
    clang::QualType result = written.getReturnType();
    const auto *method = llvm::dyn_cast<clang::CXXMethodDecl>(&function);
    if (written.getDeclaredReturnType()->getContainedAutoType()) {
      if (pattern || !result->isBuiltinType())
        return;
      site.value = "static_cast<" +
                   result.getCanonicalType().getAsString(context->getPrintingPolicy()) + ">(0)";
    } else if (method && method->isInstance() && !method->isConst() &&
               result->isLValueReferenceType() &&
               function.getReturnType()->getPointeeCXXRecordDecl() == method->getParent()) {
      site.value = "*this";
    } else if (!result->isDependentType() && result->isScalarType()) {
      site.value = "{}";
    } else {
      clang::FunctionTypeLoc type = written.getFunctionTypeLoc();
      std::optional<Spot> name =
          type ? collector.spelling(type.getReturnLoc().getSourceRange()) : std::nullopt;
      if (!name || name->file != spot->file)
        return;
      site.type = name->range;
    }
    spot->file->sites.insert(pack(site));
  }
};

} // namespace

void collectMissingValues(Collector &collector, llvm::ArrayRef<clang::Decl *> declarations) {
  MissingValueVisitor(collector).run(declarations);
}

} // namespace cu2hip
