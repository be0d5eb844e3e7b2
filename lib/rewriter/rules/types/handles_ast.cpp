// Collects the places where a handle that is an integer in CUDA and a pointer in HIP, such as
// CUdeviceptr, meets real integers.

#include "rewriter/parse/ast.h"
#include "rewriter/rules/types/handles.h"

namespace cu2hip {
namespace {

constexpr unsigned pointerBits = 64;

bool isArithmetic(const clang::BinaryOperator &op) {
  return op.isAdditiveOp() || op.isMultiplicativeOp() || op.isBitwiseOp() || op.isShiftOp();
}

class HandleVisitor : public ProjectVisitor {
public:
  using ProjectVisitor::ProjectVisitor;

  bool TraverseConstructorInitializer(clang::CXXCtorInitializer *initializer) override {
    if (initializer->isWritten() && initializer->getAnyMember())
      convert(initializer->getInit(), initializer->getAnyMember()->getType());
    return ProjectVisitor::TraverseConstructorInitializer(initializer);
  }

  bool VisitVarDecl(clang::VarDecl *variable) override {
    return convert(variable->getInit(), variable->getType());
  }
  bool VisitFieldDecl(clang::FieldDecl *field) override {
    return convert(field->getInClassInitializer(), field->getType());
  }
  bool VisitReturnStmt(clang::ReturnStmt *statement) override {
    const clang::FunctionDecl *function = enclosingFunction();
    return !function || convert(statement->getRetValue(), function->getReturnType());
  }
  bool VisitCXXConstructExpr(clang::CXXConstructExpr *call) override {
    return convertArguments(call->getConstructor(), {call->getArgs(), call->getNumArgs()});
  }
  bool VisitCallExpr(clang::CallExpr *call) override {
    llvm::ArrayRef<const clang::Expr *> arguments(call->getArgs(), call->getNumArgs());
    const clang::FunctionDecl *callee = call->getDirectCallee();
    if (llvm::isa<clang::CXXOperatorCallExpr>(call) &&
        llvm::isa_and_nonnull<clang::CXXMethodDecl>(callee))
      arguments = arguments.drop_front();
    if (const Mapping *function = stubMapping(callee))
      convertImageHandles(*call, function->cuda);
    return convertArguments(callee, arguments);
  }

  bool VisitInitListExpr(clang::InitListExpr *written) override {
    const clang::InitListExpr *list =
        written->isSemanticForm() ? written : written->getSemanticForm();
    if (const clang::ArrayType *array = context->getAsArrayType(list->getType()))
      for (const clang::Expr *value : list->inits())
        convert(value, array->getElementType());
    const clang::CXXRecordDecl *derived = list->getType()->getAsCXXRecordDecl();
    if (const clang::RecordDecl *record = list->getType()->getAsRecordDecl();
        record && !record->isUnion() && (!derived || derived->bases().empty()))
      for (auto [field, value] : llvm::zip(record->fields(), list->inits()))
        convert(value, field->getType());
    return true;
  }

  bool VisitBinaryOperator(clang::BinaryOperator *op) override {
    const clang::Expr *left = op->getLHS();
    const clang::Expr *right = op->getRHS();
    if (op->getOpcode() == clang::BO_Assign)
      return convert(right, left->getType());
    if (op->isCompoundAssignmentOp())
      update(*op, *left, /*isValid=*/true);
    auto isPointer = [&](const clang::Expr *side) {
      return handleOf(side) || (op->isEqualityOp() && isZero(side));
    };
    bool comparesHandles = isPointer(left) && isPointer(right);
    if (isArithmetic(*op) || (op->isComparisonOp() && !comparesHandles))
      asInteger(left);
    if (isArithmetic(*op) || op->isCompoundAssignmentOp() ||
        (op->isComparisonOp() && !comparesHandles))
      asInteger(right);
    return true;
  }

  bool VisitUnaryOperator(clang::UnaryOperator *op) override {
    if (op->isIncrementDecrementOp())
      update(*op, *op->getSubExpr(), op->isPrefix() || discarded.contains(op));
    else if (op->getOpcode() == clang::UO_Not || op->getOpcode() == clang::UO_Minus)
      asInteger(op->getSubExpr());
    return true;
  }
  bool VisitCompoundStmt(clang::CompoundStmt *block) override {
    for (const clang::Stmt *statement : block->body())
      if (llvm::isa<clang::UnaryOperator>(statement))
        discarded.insert(statement);
    return true;
  }
  bool VisitForStmt(clang::ForStmt *loop) override {
    discarded.insert(loop->getInc());
    return true;
  }

  bool VisitConditionalOperator(clang::ConditionalOperator *choice) override {
    if (const Mapping *handle = handleOf(choice)) {
      asHandle(choice->getTrueExpr(), *handle);
      asHandle(choice->getFalseExpr(), *handle);
    }
    return true;
  }

  bool VisitExplicitCastExpr(clang::ExplicitCastExpr *cast) override {
    clang::QualType to = cast->getTypeAsWritten();
    const clang::Expr *operand = cast->getSubExprAsWritten();
    if (to->isDependentType() || to->isReferenceType())
      return true;
    // Only a C cast takes an integer to a pointer, or takes const away; none narrows a pointer.
    bool isCCast = llvm::isa<clang::CStyleCastExpr, clang::CXXFunctionalCastExpr>(cast);
    if (const Mapping *handle = handleMapping(to)) {
      clang::QualType pointee = operand->getType()->getPointeeType();
      if (!isCCast && (pointee.isNull() || pointee.hasQualifiers()))
        asHandle(operand, *handle);
    } else if (to->isArithmeticType() && !to->isBooleanType()) {
      if (!isCCast || !to->isIntegerType() || context->getTypeSize(to) < pointerBits)
        asInteger(operand);
    }
    return true;
  }

  bool VisitTemplateSpecializationTypeLoc(clang::TemplateSpecializationTypeLoc type) override {
    std::vector<clang::TemplateArgumentLoc> arguments;
    arguments.reserve(type.getNumArgs());
    for (unsigned index = 0; index < type.getNumArgs(); ++index)
      arguments.push_back(type.getArgLoc(index));
    return convertTemplateArguments(type.getTypePtr()->getTemplateName().getAsTemplateDecl(),
                                    arguments);
  }
  bool VisitDeclRefExpr(clang::DeclRefExpr *use) override {
    const auto *function = llvm::dyn_cast<clang::FunctionDecl>(use->getDecl());
    return !function ||
           convertTemplateArguments(function->getPrimaryTemplate(), use->template_arguments());
  }

private:
  /// A constant for a parameter whose type is a handle, or an earlier parameter that is given one.
  bool convertTemplateArguments(const clang::TemplateDecl *pattern,
                                llvm::ArrayRef<clang::TemplateArgumentLoc> arguments) {
    if (!pattern || isInInstantiation())
      return true;
    for (auto [parameter, argument] : llvm::zip(*pattern->getTemplateParameters(), arguments)) {
      const auto *constant = llvm::dyn_cast<clang::NonTypeTemplateParmDecl>(parameter);
      if (!constant || argument.getArgument().getKind() != clang::TemplateArgument::Expression)
        continue;
      clang::QualType type = constant->getType();
      if (const auto *earlier = type->getAs<clang::TemplateTypeParmType>();
          earlier && earlier->getDepth() == constant->getDepth() &&
          arguments[earlier->getIndex()].getArgument().getKind() == clang::TemplateArgument::Type)
        type = arguments[earlier->getIndex()].getArgument().getAsType();
      const Mapping *handle = handleMapping(type);
      const clang::Expr *value = argument.getSourceExpression();
      if (!handle || value->isValueDependent() || handleOf(value))
        continue;
      if (std::optional<llvm::APSInt> number = value->getIntegerConstantExpr(*context);
          number && number->isZero())
        addSite(*value, *handle, ZeroAsHandleArgument{});
      else
        giveUp(*value, *handle);
    }
    return true;
  }

  /// The handle type of an expression that is a pointer after the port. Arithmetic is not.
  const Mapping *handleOf(const clang::Expr *expression) const {
    if (!expression)
      return nullptr;
    expression = expression->IgnoreImplicit()->IgnoreParenImpCasts();
    if (const auto *choice = llvm::dyn_cast<clang::ConditionalOperator>(expression)) {
      const Mapping *first = handleOf(choice->getTrueExpr());
      return first ? first : handleOf(choice->getFalseExpr());
    }
    const auto *binary = llvm::dyn_cast<clang::BinaryOperator>(expression);
    const auto *unary = llvm::dyn_cast<clang::UnaryOperator>(expression);
    if ((binary && isArithmetic(*binary)) || (unary && unary->isArithmeticOp()))
      return nullptr;
    const Mapping *handle = handleMapping(expression->getType());
    return handle ? handle : elementHandleOf(*expression);
  }

  /// What `std::vector<CUdeviceptr>` gives back has lost the handle's name; the vector has not.
  const Mapping *elementHandleOf(const clang::Expr &expression) const {
    const clang::Expr *container = nullptr;
    if (const auto *method = llvm::dyn_cast<clang::CXXMemberCallExpr>(&expression))
      container = method->getImplicitObjectArgument();
    else if (const auto *op = llvm::dyn_cast<clang::CXXOperatorCallExpr>(&expression))
      container = op->getArg(0);
    if (!container || !expression.isLValue())
      return nullptr;
    clang::QualType type = container->IgnoreParenImpCasts()->getType();
    if (const auto *written = type->getAs<clang::TemplateSpecializationType>())
      for (const clang::TemplateArgument &argument : written->template_arguments())
        if (argument.getKind() == clang::TemplateArgument::Type &&
            clang::ASTContext::hasSameUnqualifiedType(argument.getAsType(), expression.getType()))
          return handleMapping(argument.getAsType());
    return nullptr;
  }

  /// The handle type of an offset or masked handle, as opposed to a distance or a remainder.
  const Mapping *addressIn(const clang::Expr *expression) const {
    const auto *op =
        llvm::dyn_cast<clang::BinaryOperator>(expression->IgnoreImplicit()->IgnoreParenImpCasts());
    if (!op || !isArithmetic(*op))
      return handleOf(expression);
    const Mapping *left = addressIn(op->getLHS());
    const Mapping *right = addressIn(op->getRHS());
    if (op->getOpcode() == clang::BO_Add)
      return left ? left : right;
    const auto *mask = llvm::dyn_cast<clang::UnaryOperator>(op->getRHS()->IgnoreParenImpCasts());
    bool roundsDown =
        op->getOpcode() == clang::BO_And && mask && mask->getOpcode() == clang::UO_Not;
    return (op->getOpcode() == clang::BO_Sub && !right) || roundsDown ? left : nullptr;
  }

  /// Whether the type is whatever a template was given, and so follows the port.
  bool isTemplateArgument(clang::QualType type) const {
    while (!llvm::isa<clang::SubstTemplateTypeParmType>(type)) {
      clang::QualType plainer = type.getSingleStepDesugaredType(*context);
      if (plainer == type)
        return false;
      type = plainer;
    }
    return true;
  }

  /// Whether it is written as the handle's HIP type already.
  static bool isPorted(clang::QualType type, const Mapping &handle) {
    for (const auto *alias = type->getAs<clang::TypedefType>(); alias;
         alias = alias->desugar()->getAs<clang::TypedefType>())
      if (alias->getDecl()->getName() == handle.replacement.hip)
        return true;
    return false;
  }

  /// Only a literal 0 is also a null pointer.
  static bool isZero(const clang::Expr *expression) {
    expression = expression->IgnoreParenImpCasts();
    const auto *literal = llvm::dyn_cast<clang::IntegerLiteral>(expression);
    return (literal && literal->getValue() == 0) ||
           llvm::isa<clang::GNUNullExpr, clang::ImplicitValueInitExpr, clang::CXXDefaultArgExpr,
                     clang::CXXDefaultInitExpr>(expression);
  }

  template <class Site>
  void addSite(const clang::Expr &expression, const Mapping &handle, Site site) {
    if (std::optional<Spot> spot = collector.spelling(expression.getSourceRange()))
      spot->add(std::move(site));
    else
      giveUp(expression, handle);
  }

  void giveUp(const clang::Expr &expression, const Mapping &handle) {
    collector.addSite(expression.getExprLoc(), HandleOutOfReach{.hipType = handle.replacement.hip});
  }

  void asInteger(const clang::Expr *expression) {
    if (const Mapping *handle = handleOf(expression))
      addSite(*expression, *handle, HandleAsInteger{.isSigned = handle->type == "int"});
  }

  void asHandle(const clang::Expr *expression, const Mapping &handle) {
    const Mapping *given = handleOf(expression);
    if ((!given || given->replacement.hip != handle.replacement.hip) &&
        !isPorted(expression->IgnoreParenImpCasts()->getType(), handle) && !isZero(expression) &&
        !expression->containsErrors() && !expression->getType()->isDependentType() &&
        !expression->IgnoreUnlessSpelledInSource()->getType()->isRecordType())
      addSite(*expression, handle, IntegerAsHandle{.hipType = handle.replacement.hip});
  }

  void update(const clang::Expr &whole, const clang::Expr &target, bool isValid) {
    const Mapping *handle = handleOf(&target);
    if (!handle)
      return;
    std::optional<Spot> spot = collector.spelling(whole.getSourceRange());
    std::optional<Spot> inner = collector.spelling(target.getSourceRange());
    // The rewrite names the target twice.
    if (isValid && !target.HasSideEffects(*context, /*IncludePossibleEffects=*/false) && spot &&
        inner && spot->file == inner->file && spot->range.contains(inner->range))
      spot->add(HandleUpdate{.handle = inner->range, .hipType = handle->replacement.hip});
    else
      giveUp(whole, *handle);
  }

  /// `to` is null where the destination takes any type.
  bool convert(const clang::Expr *expression, clang::QualType to) {
    if (const auto *list = llvm::dyn_cast_or_null<clang::InitListExpr>(expression))
      expression =
          list->getNumInits() == 1 && list->getType()->isIntegerType() ? list->getInit(0) : nullptr;
    if (!expression)
      return true;
    to = to.isNull() ? to : to.getNonReferenceType();
    if (const Mapping *handle = handleMapping(to)) {
      asHandle(expression, *handle);
    } else if (to.isNull() || isTemplateArgument(to)) {
      if (const Mapping *address = addressIn(expression))
        asHandle(expression, *address);
    } else if (to->isArithmeticType() && !to->isBooleanType() && !to->getContainedAutoType()) {
      asInteger(expression);
      if (const Mapping *from = handleOf(expression);
          from && from->type == "int" && context->getTypeSize(to) < pointerBits)
        addSite(*expression, *from, HandleCutShort{.hipType = from->replacement.hip});
    }
    return true;
  }

  /// Texture and surface objects are one type in CUDA, so either may be kept in the other's, or in
  /// a plain integer.
  void convertImageHandles(const clang::CallExpr &call, llvm::StringRef callee) {
    bool isOfSurface = callee.contains_insensitive("surf");
    if (!isOfSurface && !callee.starts_with("tex") && !callee.contains("TextureObject") &&
        !callee.contains("TexObject"))
      return;
    const Mapping &wanted =
        *collector.catalog.find(isOfSurface ? "cudaSurfaceObject_t" : "cudaTextureObject_t");
    for (const clang::Expr *argument : call.arguments())
      if (const Mapping *given = handleOf(argument); given && given->type == wanted.type)
        asHandle(argument, wanted);
    if (!callee.contains("Create") || call.getNumArgs() == 0)
      return;
    clang::QualType made = call.getArg(0)->IgnoreParenImpCasts()->getType()->getPointeeType();
    if (const Mapping *given = handleMapping(made);
        !made.isNull() && made->isIntegerType() && !isTemplateArgument(made) &&
        (given ? given->replacement.hip != wanted.replacement.hip : !isPorted(made, wanted)))
      addSite(*call.getArg(0), wanted, IntegerAsHandle{.hipType = wanted.replacement.hip + " *"});
  }

  bool convertArguments(const clang::FunctionDecl *callee,
                        llvm::ArrayRef<const clang::Expr *> arguments) {
    // Streams print a pointer as they print a number.
    bool hasPrototype = callee && !callee->isInStdNamespace() && !callee->isOverloadedOperator();
    for (auto [index, argument] : llvm::enumerate(arguments))
      convert(argument, hasPrototype && index < callee->getNumParams()
                            ? callee->getParamDecl(index)->getType()
                            : clang::QualType());
    return true;
  }

  /// Expressions whose value is not used.
  llvm::DenseSet<const clang::Stmt *> discarded;
};

} // namespace

void collectHandles(Collector &collector, llvm::ArrayRef<clang::Decl *> declarations) {
  HandleVisitor(collector).run(declarations);
}

} // namespace cu2hip
