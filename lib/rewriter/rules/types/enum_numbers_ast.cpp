// Collects the places where a number meets an enum that HIP numbers differently. After the port, a
// value of the enum has HIP's number and an integer has CUDA's, so each such place converts.

#include "rewriter/parse/ast.h"
#include "rewriter/parse/written_text.h"
#include "rewriter/rules/types/enum_numbers.h"

#include <clang/AST/TypeLoc.h>
#include <clang/Basic/SourceManager.h>
#include <llvm/Support/Regex.h>

namespace cu2hip {
namespace {

using clang::Expr;

/// The expression as it is written, but for its parentheses. It stops at a template's parameter.
const Expr *core(const Expr *expression) {
  while (true) {
    if (const auto *cast = llvm::dyn_cast<clang::ImplicitCastExpr>(expression))
      expression = cast->getSubExpr();
    else if (const auto *parentheses = llvm::dyn_cast<clang::ParenExpr>(expression))
      expression = parentheses->getSubExpr();
    else if (const auto *full = llvm::dyn_cast<clang::FullExpr>(expression);
             full && full->getSubExpr())
      expression = full->getSubExpr();
    else if (const auto *temporary = llvm::dyn_cast<clang::MaterializeTemporaryExpr>(expression))
      expression = temporary->getSubExpr();
    else
      return expression;
  }
}

/// Whether it is a status, for which both sides give 0 for success and for nothing else.
bool keepsZero(const Mapping &type) {
  return llvm::StringRef(type.children.front().cuda).ends_with_insensitive("success");
}

/// Whether HIP has one enumerator for several of CUDA's numbers.
bool losesNumbers(const Mapping &type) {
  llvm::StringMap<std::optional<int>> numbers;
  return llvm::any_of(type.children, [&](const Mapping &value) {
    return !value.replacement.hip.empty() && value.number &&
           numbers.try_emplace(value.replacement.hip, value.number).first->second != value.number;
  });
}

/// Whether it is a call of a conversion operator that is written nowhere.
bool isImplicitCall(const Expr &expression) {
  const auto *call = llvm::dyn_cast<clang::CXXMemberCallExpr>(&expression);
  return call && call->getSourceRange() == call->getImplicitObjectArgument()->getSourceRange();
}

/// Whether the function is a member of a standard container, pair or the like that holds only
/// numbers. It converts what it is given out of sight, as `emplace_back` does.
bool storesNumbers(const clang::FunctionDecl *function) {
  const auto *holder =
      function ? llvm::dyn_cast<clang::ClassTemplateSpecializationDecl>(function->getDeclContext())
               : nullptr;
  if (!holder || !holder->isInStdNamespace())
    return false;
  // An allocator or a comparison follows the types that are held.
  auto isNumber = [](const clang::TemplateArgument &each) {
    return each.getKind() == clang::TemplateArgument::Type && each.getAsType()->isBuiltinType();
  };
  llvm::ArrayRef<clang::TemplateArgument> types = holder->getTemplateArgs().asArray();
  bool holdsTwo = holder->getName() == "pair" || holder->getName().ends_with("map");
  return function->getPrimaryTemplate() &&
         llvm::all_of(types.take_front(holdsTwo ? 2 : 1), isNumber);
}

bool isSame(const Mapping *a, const Mapping *b) {
  return a && b && a->replacement.hip == b->replacement.hip;
}

class EnumNumberVisitor : public ProjectVisitor {
public:
  using ProjectVisitor::ProjectVisitor;

  /// A rare enum is converted only in a unit that has to do with the values that differ, so that
  /// printing an error code stays as it is written.
  void addSites() {
    for (Found &each : found)
      if (!each.type->rare || concerned.contains(each.type->replacement.hip))
        each.file->sites.insert(std::move(each.site));
  }

  // What stands in for a template's parameter is not written there.
  bool TraverseSubstNonTypeTemplateParmExpr(clang::SubstNonTypeTemplateParmExpr *) override {
    return true;
  }

  bool VisitDeclRefExpr(clang::DeclRefExpr *use) override {
    if (const Mapping *value = enumeratorOf(use); value && value->number)
      if (const Mapping *type = enumOf(use))
        concerned.insert(type->replacement.hip);
    return templateArguments(use->getDecl(), use->template_arguments());
  }
  bool VisitMemberExpr(clang::MemberExpr *use) override {
    return templateArguments(use->getMemberDecl(), use->template_arguments());
  }
  bool VisitTemplateSpecializationTypeLoc(clang::TemplateSpecializationTypeLoc type) override {
    llvm::SmallVector<clang::TemplateArgumentLoc> arguments;
    for (unsigned index = 0; index < type.getNumArgs(); ++index)
      arguments.push_back(type.getArgLoc(index));
    return templateArguments(type.getTypePtr()->getTemplateName().getAsTemplateDecl(), arguments);
  }
  bool VisitArrayTypeLoc(clang::ArrayTypeLoc array) override {
    return asNumber(array.getSizeExpr());
  }
  bool VisitVarDecl(clang::VarDecl *variable) override {
    if (variable->hasGlobalStorage() && !variable->hasInit() && !variable->hasExternalStorage() &&
        !variable->hasAttrs() && !variable->isStaticDataMember())
      asZero(variable->getType(), variable->getLocation());
    // A loop over a range takes its elements with no expression to wrap.
    if (const Mapping *type =
            variable->isCXXForRangeDecl() ? enumOf(variable->getInit()) : nullptr) {
      if (variable->getType()->isIntegralType(*context))
        giveUp(*variable->getInit(), *type);
      return true;
    }
    return use(variable->getInit());
  }
  bool VisitCXXScalarValueInitExpr(clang::CXXScalarValueInitExpr *zero) override {
    asZero(zero->getType(), zero->getRParenLoc());
    return true;
  }
  bool VisitFieldDecl(clang::FieldDecl *field) override {
    return use(field->getInClassInitializer());
  }
  bool VisitEnumConstantDecl(clang::EnumConstantDecl *value) override {
    return asNumber(value->getInitExpr());
  }
  bool VisitStaticAssertDecl(clang::StaticAssertDecl *test) override {
    return use(test->getAssertExpr());
  }
  bool TraverseConstructorInitializer(clang::CXXCtorInitializer *initializer) override {
    return use(initializer->getInit()) &&
           ProjectVisitor::TraverseConstructorInitializer(initializer);
  }

  /// Judges each operand by what the statement does with it.
  bool VisitStmt(clang::Stmt *statement) override {
    const auto *expression = llvm::dyn_cast<Expr>(statement);
    if (expression && (core(expression) != expression || expression->containsErrors() ||
                       ofNames.contains(expression)))
      return true;
    if (const auto *list = llvm::dyn_cast<clang::InitListExpr>(statement))
      elements(list->isSemanticForm() ? *list : *list->getSemanticForm());
    else if (const auto *designated = llvm::dyn_cast<clang::DesignatedInitExpr>(statement))
      for (unsigned index = 1; index < designated->getNumSubExprs(); ++index)
        asNumber(designated->getSubExpr(index));
    else if (const auto *choice = llvm::dyn_cast<clang::SwitchStmt>(statement))
      labels(*choice);
    else if (const auto *op = llvm::dyn_cast<clang::BinaryOperator>(statement))
      operands(*op);
    else if (const auto *unary = llvm::dyn_cast<clang::UnaryOperator>(statement))
      operand(*unary);
    else if (const auto *cast = llvm::dyn_cast<clang::ExplicitCastExpr>(statement))
      operand(*cast);
    else if (const auto *call = llvm::dyn_cast<clang::CallExpr>(statement))
      arguments(*call);
    else if (const auto *element = llvm::dyn_cast<clang::ArraySubscriptExpr>(statement))
      asNumber(element->isTypeDependent() ? nullptr : element->getIdx());
    else
      otherOperands(*statement);
    return true;
  }

private:
  struct Found {
    FileFacts *file;
    PackedSite site;
    const Mapping *type;
  };

  const Mapping *renumbered(clang::QualType type) const {
    const Mapping *mapping =
        !type.isNull() && type->isEnumeralType() ? stubMapping(type->getAsTagDecl()) : nullptr;
    return mapping && (mapping->hasNumbers || mapping->reordered) && !mapping->children.empty()
               ? mapping
               : nullptr;
  }

  const Mapping *enumeratorOf(const Expr *expression) const {
    const auto *name = llvm::dyn_cast<clang::DeclRefExpr>(core(expression));
    return name ? stubMapping(llvm::dyn_cast<clang::EnumConstantDecl>(name->getDecl())) : nullptr;
  }

  /// The enum that the expression is a value of. In C, its type may be `int` all the same.
  const Mapping *enumOf(const Expr *expression) const {
    if (!expression)
      return nullptr;
    expression = core(expression);
    if (enumeratorOf(expression))
      return renumbered(context->getCanonicalTagType(llvm::cast<clang::EnumDecl>(
          llvm::cast<clang::DeclRefExpr>(expression)->getDecl()->getDeclContext())));
    if (const auto *choice = llvm::dyn_cast<clang::ConditionalOperator>(expression))
      if (const Mapping *type = enumOf(choice->getTrueExpr());
          isSame(type, enumOf(choice->getFalseExpr())))
        return type;
    return renumbered(expression->getType());
  }

  /// Whether the value is the enum's own, or flags of it joined, and so follows the port.
  bool isOwn(const Expr *expression, const Mapping &type) {
    const auto *op = llvm::dyn_cast<clang::BinaryOperator>(core(expression));
    if (!op || op->getOpcode() != clang::BO_Or)
      return isSame(enumOf(expression), &type);
    if (!losesNumbers(type) || !isOwn(op->getLHS(), type) || !isOwn(op->getRHS(), type))
      return false;
    ofNames.insert(op);
    return true;
  }

  std::optional<int64_t> constant(const Expr *expression) const {
    std::optional<llvm::APSInt> value = expression->isValueDependent()
                                            ? std::nullopt
                                            : expression->getIntegerConstantExpr(*context);
    return value ? value->tryExtValue() : std::nullopt;
  }

  /// Whether the number means the same as a value of the enum, before and after the port.
  bool isSuccess(const Expr *number, const Mapping &type) {
    std::optional<int64_t> value = constant(number);
    if (value && !enumOf(number) &&
        llvm::any_of(type.children, [&](const Mapping &each) { return each.number == *value; }))
      concerned.insert(type.replacement.hip);
    return value == 0 && keepsZero(type);
  }

  bool isFromMacroArgument(const Expr *expression) const {
    return collector.sourceManager.isMacroArgExpansion(core(expression)->getBeginLoc());
  }

  std::optional<Spot> textOf(const Expr &expression) {
    return writtenText(collector, expression.getSourceRange(), context->getLangOpts());
  }

  static bool isInMacro(const Spot &spot) {
    return spot.source->directiveOf(spot.source->tokenAt(spot.range.begin)) != nullptr;
  }

  template <class Site> void add(const Spot &spot, Site site, const Mapping &type) {
    site.range = spot.range;
    found.push_back({spot.file, pack(site), &type});
  }

  void giveUp(const Expr &expression, const Mapping &type) {
    clang::SourceLocation location = collector.sourceManager.getFileLoc(expression.getBeginLoc());
    if (std::optional<Spot> spot = collector.spelling(location))
      add(*spot, EnumOutOfReach{.cudaType = type.cuda}, type);
  }

  /// For an expression that is used as a number, and may be a value of an enum.
  bool asNumber(const Expr *expression, clang::QualType inBraces = {}) {
    const Mapping *type = enumOf(expression);
    if (!type)
      return true;
    const Mapping *value = enumeratorOf(expression);
    if (value && type->hasNumbers && (!value->number || (value->number == 0 && keepsZero(*type))))
      return true;
    std::optional<Spot> spot = textOf(*expression);
    if (!spot || !type->hasNumbers || isImplicitCall(*core(expression))) {
      giveUp(*expression, *type);
    } else if (value && spot->source->text(spot->range).trim("() ").ends_with(value->cuda)) {
      add(*spot, EnumeratorAsNumber{.number = value->number.value_or(0)}, *type);
    } else {
      bool isShared = !context->getLangOpts().CPlusPlus && !value && isInMacro(*spot) &&
                      isFromMacroArgument(expression) && renumbered(core(expression)->getType());
      if (isShared)
        add(*spot, SharedEnumAsNumber{.hipType = type->replacement.hip}, *type);
      else
        add(*spot, EnumAsNumber{.hipType = type->replacement.hip}, *type);
      if (!inBraces.isNull() && !clang::ASTContext::hasSameType(inBraces, context->IntTy))
        add(*spot, EnumInBraces{.type = inBraces.getAsString(context->getPrintingPolicy())}, *type);
      if (losesNumbers(*type))
        giveUp(*expression, *type);
    }
    return true;
  }

  void asTruth(const Expr *expression) {
    if (const Mapping *type = enumOf(expression); type && !keepsZero(*type))
      asNumber(expression);
  }

  /// For an expression that becomes a value of the enum, by `cast` or else as C converts.
  void asEnum(const Expr *expression, const Mapping &type,
              const clang::ExplicitCastExpr *cast = nullptr) {
    // Those of Clang's own making are written nowhere.
    if (expression->isTypeDependent() ||
        !(core(expression)->getType()->isArithmeticType() ||
          core(expression)->getType()->isEnumeralType()) ||
        llvm::isa<clang::InitListExpr, clang::ImplicitValueInitExpr>(expression) ||
        isOwn(expression, type) || isSuccess(expression, type))
      return;
    asNumber(expression);
    std::optional<Spot> inner = textOf(*expression);
    std::optional<Spot> whole = inner;
    std::optional<std::string> written = type.replacement.hip;
    if (cast) {
      whole = collector.spelling(cast->getSourceRange());
      // The cast may be all of a macro, whose uses then share it.
      if (whole && inner && !whole->range.contains(inner->range))
        whole = castAround(*cast, *inner);
      written = typeOf(*cast, type);
    }
    if (type.hasNumbers && written && inner && whole && whole->file == inner->file &&
        whole->range.contains(inner->range))
      add(*whole, NumberAsEnum{.number = inner->range, .type = *written}, type);
    else
      giveUp(*expression, type);
  }

  /// For a value that starts as zero. `last` is the variable's name, or the bracket that closes
  /// its empty initialiser.
  void asZero(clang::QualType of, clang::SourceLocation last) {
    const Mapping *type = renumbered(of);
    std::optional<Spot> spot = type ? collector.spelling(last) : std::nullopt;
    if (!spot || keepsZero(*type) || isInInstantiation() || isInMacro(*spot))
      return;
    auto zero = llvm::find_if(type->children, [](const Mapping &each) { return each.number == 0; });
    if (zero != type->children.end() && !zero->replacement.hip.empty())
      add(*spot, ZeroAsEnum{.enumerator = zero->replacement.hip}, *type);
  }

  /// The text of a cast whose operand is written at `inner`, in the body of a macro.
  std::optional<Spot> castAround(const clang::ExplicitCastExpr &cast, const Spot &inner) {
    std::optional<Spot> first = collector.spelling(cast.getBeginLoc());
    std::optional<Spot> last =
        llvm::isa<clang::CStyleCastExpr>(cast) ? inner : collector.spelling(cast.getEndLoc());
    if (!first || !last || first->file != last->file || !isInMacro(*first) ||
        first->source->directiveOf(first->source->tokenAt(first->range.begin)) !=
            last->source->directiveOf(last->source->tokenAt(last->range.begin)))
      return std::nullopt;
    first->range.end = last->range.end;
    return first;
  }

  /// What to call the cast's type: as it is written, where a template or a macro chooses it.
  std::optional<std::string> typeOf(const clang::ExplicitCastExpr &cast, const Mapping &type) {
    std::optional<Spot> spot =
        writtenText(collector, cast.getTypeInfoAsWritten()->getTypeLoc().getSourceRange(),
                    context->getLangOpts());
    if (!spot)
      return type.replacement.hip;
    llvm::StringRef text = spot->source->text(spot->range);
    bool isChosen =
        isInInstantiation() ||
        (isInMacro(*spot) && collector.sourceManager.isMacroArgExpansion(
                                 cast.getTypeInfoAsWritten()->getTypeLoc().getEndLoc()));
    if (!isChosen || collector.catalog.find(text.rsplit(' ').second) ||
        collector.catalog.find(text))
      return type.replacement.hip;
    if (!context->getLangOpts().CPlusPlus || text.contains(','))
      return std::nullopt;
    return text.str();
  }

  /// For an expression that is implicitly converted to what its place needs.
  bool use(const Expr *expression, bool isInBraces = false) {
    if (!expression || expression->isTypeDependent() || expression->getType().isNull())
      return true;
    clang::QualType to = expression->getType();
    if (const Mapping *type = renumbered(to))
      asEnum(expression, *type);
    else if (to->isBooleanType())
      asTruth(expression);
    else if (to->isArithmeticType())
      asNumber(expression, isInBraces && context->getLangOpts().CPlusPlus
                               ? to.getCanonicalType().getUnqualifiedType()
                               : clang::QualType());
    return true;
  }

  void elements(const clang::InitListExpr &list) {
    if (list.getNumInits() == 0)
      asZero(list.getType(), list.getRBraceLoc());
    for (const Expr *element : list.inits())
      if (const auto *inner = llvm::dyn_cast_or_null<clang::InitListExpr>(element))
        elements(*inner);
      // The traversal sees only what is written, and so not this call.
      else if (element && llvm::isa<clang::CXXConstructExpr>(core(element)))
        otherOperands(*core(element));
      else
        use(element, /*isInBraces=*/true);
  }

  void labels(const clang::SwitchStmt &choice) {
    if (!choice.getCond() || choice.getCond()->isTypeDependent())
      return;
    std::vector<const Expr *> values;
    for (const auto *each = choice.getSwitchCaseList(); each; each = each->getNextSwitchCase())
      if (const auto *label = llvm::dyn_cast<clang::CaseStmt>(each))
        values.push_back(label->getLHS());
    const Mapping *type = enumOf(choice.getCond());
    auto isNumber = [&](const Expr *value) {
      return !isSame(enumOf(value), type) && !isSuccess(value, *type);
    };
    if (type && llvm::count_if(values, isNumber) == 0)
      return;
    asNumber(choice.getCond());
    for (const Expr *value : values)
      asNumber(value);
  }

  void compare(const Expr *value, const Expr *other, bool isEquality) {
    const Mapping *type = enumOf(value);
    const Mapping *otherType = enumOf(other);
    if (!type || (isEquality && isSame(type, otherType)) || isSuccess(other, *type) ||
        isSuccess(value, *type))
      return;
    asNumber(value);
    // Another use of this template or macro may give the enum itself.
    std::optional<Spot> spot = otherType || constant(other) ? std::nullopt : textOf(*other);
    if (spot && (isInInstantiation() || (isInMacro(*spot) && isFromMacroArgument(other))))
      add(*spot, SharedEnumAsNumber{.hipType = type->replacement.hip}, *type);
  }

  void operands(const clang::BinaryOperator &op) {
    const Expr *left = op.getLHS();
    const Expr *right = op.getRHS();
    if (left->isTypeDependent() || right->isTypeDependent() || op.isCommaOp())
      return;
    if (op.getOpcode() == clang::BO_Assign) {
      use(right);
    } else if (op.isComparisonOp()) {
      compare(left, right, op.isEqualityOp());
      compare(right, left, op.isEqualityOp());
    } else if (op.isLogicalOp()) {
      asTruth(left);
      asTruth(right);
    } else if (const Mapping *type = op.isCompoundAssignmentOp() ? enumOf(left) : nullptr) {
      // Statuses that are joined to see whether any failed.
      if (op.getOpcode() != clang::BO_OrAssign || !keepsZero(*type))
        giveUp(op, *type);
    } else {
      asNumber(left);
      asNumber(right);
    }
  }

  void operand(const clang::UnaryOperator &op) {
    if (op.getOpcode() == clang::UO_LNot)
      asTruth(op.getSubExpr());
    else if (op.isArithmeticOp())
      asNumber(op.getSubExpr());
    else if (const Mapping *type = op.isIncrementDecrementOp() ? enumOf(op.getSubExpr()) : nullptr)
      giveUp(op, *type);
  }

  void operand(const clang::ExplicitCastExpr &cast) {
    clang::QualType to = cast.getType();
    const Expr *from = cast.getSubExpr();
    if (to->isDependentType() || from->isTypeDependent())
      return;
    if (const Mapping *type = renumbered(to)) {
      asEnum(from, *type, &cast);
    } else if (to->isBooleanType()) {
      asTruth(from);
    } else if (to->isArithmeticType() || to->isEnumeralType()) {
      asNumber(from);
    } else if (clang::QualType pointee = from->getType()->getPointeeType();
               to->isPointerType() && !pointee.isNull()) {
      // The bytes of one are read as the other.
      const Mapping *before = renumbered(pointee);
      const Mapping *after = renumbered(to->getPointeeType());
      clang::QualType other = before ? to->getPointeeType() : pointee;
      if ((before != nullptr) != (after != nullptr) && other->isIntegerType() &&
          !other->isCharType())
        giveUp(cast, before ? *before : *after);
    }
  }

  /// The enums that a library's function takes, by the parameter's index.
  const std::vector<std::pair<unsigned, std::string>> &enumParameters(const Mapping &function) {
    auto [entry, isNew] = parameters.try_emplace(&function);
    if (const Table *table = isNew ? collector.catalog.findTable(function.library) : nullptr)
      for (const EnumParameters &each : table->enumParameters)
        if (llvm::Regex("^(" + each.functions + ")$").match(function.cuda))
          entry->second = each.takes;
    return entry->second;
  }

  void arguments(const clang::CallExpr &call) {
    if (call.isTypeDependent())
      return;
    const clang::FunctionDecl *callee = call.getDirectCallee();
    const Mapping *function = stubMapping(callee);
    if (callee && collector.isInStubs(callee->getCanonicalDecl()->getLocation())) {
      // Its declaration is loose. In C++, only the enum itself can have been passed.
      if (function && !context->getLangOpts().CPlusPlus)
        for (const auto &[index, name] : enumParameters(*function))
          if (const Mapping *type = collector.catalog.find(name);
              type && !type->children.empty() && index < call.getNumArgs())
            asEnum(call.getArg(index), *type);
      return;
    }
    for (const Expr *argument : call.arguments())
      if (storesNumbers(callee) && enumOf(argument))
        asNumber(argument);
      else if (!llvm::isa<clang::CXXDefaultArgExpr>(argument))
        use(argument);
  }

  static const Expr *conditionOf(const clang::Stmt &statement) {
    if (const auto *test = llvm::dyn_cast<clang::IfStmt>(&statement))
      return test->getCond();
    if (const auto *loop = llvm::dyn_cast<clang::WhileStmt>(&statement))
      return loop->getCond();
    if (const auto *loop = llvm::dyn_cast<clang::DoStmt>(&statement))
      return loop->getCond();
    if (const auto *loop = llvm::dyn_cast<clang::ForStmt>(&statement))
      return loop->getCond();
    const auto *choice = llvm::dyn_cast<clang::ConditionalOperator>(&statement);
    return choice ? choice->getCond() : nullptr;
  }

  void otherOperands(const clang::Stmt &statement) {
    asTruth(conditionOf(statement));
    if (const auto *choice = llvm::dyn_cast<clang::ConditionalOperator>(&statement)) {
      if (!enumOf(choice) && !choice->isTypeDependent()) {
        asNumber(choice->getTrueExpr());
        asNumber(choice->getFalseExpr());
      }
    } else if (llvm::isa<clang::ReturnStmt, clang::CXXConstructExpr, clang::CXXNewExpr>(
                   statement)) {
      const auto *construction = llvm::dyn_cast<clang::CXXConstructExpr>(&statement);
      for (const clang::Stmt *child : statement.children()) {
        const auto *value = llvm::dyn_cast_or_null<Expr>(child);
        if (construction && storesNumbers(construction->getConstructor()) && enumOf(value))
          asNumber(value);
        else
          use(value, construction && construction->isListInitialization());
      }
    }
  }

  bool templateArguments(const clang::Decl *used,
                         llvm::ArrayRef<clang::TemplateArgumentLoc> arguments) {
    if (const auto *function = llvm::dyn_cast_or_null<clang::FunctionDecl>(used))
      used = function->getPrimaryTemplate();
    else if (const auto *variable =
                 llvm::dyn_cast_or_null<clang::VarTemplateSpecializationDecl>(used))
      used = variable->getSpecializedTemplate();
    const auto *pattern = llvm::dyn_cast_or_null<clang::TemplateDecl>(used);
    if (!pattern || pattern->getTemplateParameters()->empty())
      return true;
    const clang::TemplateParameterList &declared = *pattern->getTemplateParameters();
    for (auto [index, argument] : llvm::enumerate(arguments)) {
      // The last may be a pack.
      const auto *parameter = llvm::dyn_cast<clang::NonTypeTemplateParmDecl>(
          declared.getParam(std::min<unsigned>(index, declared.size() - 1)));
      if (parameter && parameter->getType()->isIntegralType(*context) &&
          argument.getArgument().getKind() == clang::TemplateArgument::Expression)
        asNumber(argument.getSourceExpression());
    }
    return true;
  }

  std::vector<Found> found;
  /// The HIP names of the enums whose differing values the unit names or writes as numbers.
  std::set<std::string> concerned;
  /// Operators that join flags of one enum.
  llvm::DenseSet<const Expr *> ofNames;
  llvm::DenseMap<const Mapping *, std::vector<std::pair<unsigned, std::string>>> parameters;
};

} // namespace

void collectEnumNumbers(Collector &collector, llvm::ArrayRef<clang::Decl *> declarations) {
  EnumNumberVisitor visitor(collector);
  visitor.run(declarations);
  visitor.addSites();
}

} // namespace cu2hip
