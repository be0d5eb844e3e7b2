// Collects the code that relies on CUDA's vector types being plain structs. HIP's are classes, with
// constructors of their own.

#include "rewriter/parse/ast.h"
#include "rewriter/rules/vectors/values.h"

namespace cu2hip {
namespace {

class VectorVisitor : public ProjectVisitor {
public:
  using ProjectVisitor::ProjectVisitor;

  bool VisitCXXConstructExpr(clang::CXXConstructExpr *call) override {
    if (call->getNumArgs() == 0 || !isDim3(call->getType()) ||
        rankOf(call->getArg(0)->getType()) != 3)
      return true;
    // HIP's built-in variables convert to dim3 themselves.
    const clang::Expr *value = call->getArg(0)->IgnoreUnlessSpelledInSource();
    if (isBuiltInIndex(*value))
      needNoConversion.insert(value);
    else
      addCoordinates(*value, "toDim3");
    return true;
  }

  bool VisitCXXMemberCallExpr(clang::CXXMemberCallExpr *call) override {
    if (llvm::isa_and_nonnull<clang::CXXConversionDecl>(call->getMethodDecl()) &&
        isDim3(call->getObjectType()))
      addCoordinates(*call->getImplicitObjectArgument()->IgnoreUnlessSpelledInSource(), "toUint3");
    return true;
  }

  bool TraverseTypeLoc(clang::TypeLoc type, bool withQualifier) override {
    llvm::SaveAndRestore scope(needsConstant, true);
    return ProjectVisitor::TraverseTypeLoc(type, withQualifier);
  }
  bool TraverseTemplateArgumentLoc(const clang::TemplateArgumentLoc &argument) override {
    llvm::SaveAndRestore scope(needsConstant, true);
    return ProjectVisitor::TraverseTemplateArgumentLoc(argument);
  }
  bool TraverseConstantExpr(clang::ConstantExpr *constant) override {
    llvm::SaveAndRestore scope(needsConstant, true);
    return ProjectVisitor::TraverseConstantExpr(constant);
  }
  bool TraverseDecl(clang::Decl *declaration) override {
    const auto *variable = llvm::dyn_cast_or_null<clang::VarDecl>(declaration);
    llvm::SaveAndRestore scope(
        needsConstant,
        llvm::isa_and_nonnull<clang::StaticAssertDecl>(declaration) ||
            (variable && (variable->isConstexpr() || (variable->getType().isConstQualified() &&
                                                      variable->getType()->isIntegerType()))));
    return ProjectVisitor::TraverseDecl(declaration);
  }

  bool VisitMemberExpr(clang::MemberExpr *member) override {
    if (needsConstant && rankOf(member->getBase()->getType()) > 0 && !member->isValueDependent() &&
        member->getType().isConstQualified() && member->isEvaluatable(*context))
      if (std::optional<Spot> spot = collector.spelling(member->getSourceRange()))
        spot->add(ConstantVectorElement{});
    needNoConversion.insert(member->getBase()->IgnoreParenImpCasts());
    return true;
  }

  bool VisitDeclRefExpr(clang::DeclRefExpr *use) override {
    if (isBuiltInIndex(*use) && !needNoConversion.contains(use))
      addCoordinates(*use, "toUint3");
    return true;
  }

  bool VisitInitListExpr(clang::InitListExpr *list) override {
    addInitializers(list->isSemanticForm() ? *list : *list->getSemanticForm());
    return true;
  }

  bool VisitDecompositionDecl(clang::DecompositionDecl *bindings) override {
    if (rankOf(bindings->getType()) > 0)
      collector.addSite(bindings->getLocation(), VectorBinding{});
    return true;
  }

private:
  bool isDim3(clang::QualType type) const {
    const Mapping *mapping = stubMapping(type->getAsRecordDecl());
    return mapping && mapping->cuda == "dim3";
  }

  /// `threadIdx` and `blockIdx` are a uint3 in CUDA, and of types of their own in HIP.
  bool isBuiltInIndex(const clang::Expr &value) const {
    const auto *name = llvm::dyn_cast<clang::DeclRefExpr>(&value);
    return name && stubMapping(name->getDecl()) && rankOf(name->getType()) == 3;
  }

  void addCoordinates(const clang::Expr &value, llvm::StringRef function) {
    if (std::optional<Spot> spot = collector.spelling(value.getSourceRange()))
      spot->add(ConvertedCoordinates{.converter = function.str(), .isInOnePiece = true});
    else
      collector.addSite(value.getExprLoc(), ConvertedCoordinates{.converter = function.str()});
  }

  /// The first or the last of the values that are written for `value`.
  static const clang::Expr *writtenEnd(const clang::Expr *value, bool isLast) {
    const auto *list = llvm::dyn_cast_or_null<clang::InitListExpr>(value);
    if (!list || list->getSyntacticForm())
      return llvm::isa_and_nonnull<clang::ImplicitValueInitExpr>(value) ? nullptr : value;
    const clang::Expr *found = nullptr;
    for (const clang::Expr *element : list->inits())
      if (const clang::Expr *end = writtenEnd(element, isLast); end && (isLast || !found))
        found = end;
    return found;
  }

  /// The braces that a vector gains would be taken for those of the aggregate that it starts.
  void addUnbraced(const clang::InitListExpr &list, unsigned depth) {
    const clang::InitListExpr *start = &list;
    while (start && !start->getSyntacticForm() && start->getNumInits() > 0 &&
           rankOf(start->getType()) == 0)
      start = llvm::dyn_cast_or_null<clang::InitListExpr>(start->getInit(0));
    const clang::Expr *first = writtenEnd(&list, false);
    if (!start || start == &list || start->getSyntacticForm() || !first ||
        rankOf(start->getType()) == 0 || isInInstantiation())
      return;
    if (std::optional<Spot> spot = collector.spelling(
            clang::SourceRange(first->getBeginLoc(), writtenEnd(&list, true)->getEndLoc())))
      spot->add(UnbracedAggregate{.depth = depth});
  }

  void addInitializers(const clang::InitListExpr &list, unsigned depth = 0) {
    if (depth > 0)
      addUnbraced(list, depth);
    std::vector<const clang::Expr *> given;
    for (const clang::Expr *value : list.inits()) {
      if (const auto *inner = llvm::dyn_cast_or_null<clang::InitListExpr>(value);
          inner && !inner->getSyntacticForm())
        addInitializers(*inner, depth + 1);
      if (value && !llvm::isa<clang::ImplicitValueInitExpr>(value))
        given.push_back(value);
    }
    unsigned rank = list.getType().isNull() ? 0 : rankOf(list.getType());
    if (rank == 0 || given.empty() || rankOf(given[0]->getType()) > 0)
      return;
    const clang::InitListExpr *written = list.getSyntacticForm();
    if (written && given.size() == rank && rank > 1 && !written->hasDesignatedInit())
      return;
    clang::SourceRange range =
        written ? written->getSourceRange()
                : clang::SourceRange(given.front()->getBeginLoc(), given.back()->getEndLoc());
    if (!isInInstantiation())
      seenAsWritten.insert(range.getBegin());
    else if (seenAsWritten.contains(range.getBegin()))
      return;
    std::optional<Spot> spot = collector.spelling(range);
    if (!spot)
      return;
    // In a template, or from a macro's body, the same braces may also be for other types.
    bool isShared =
        isInInstantiation() || (written && !spot->source->text(spot->range).starts_with("{"));
    spot->add(VectorInitializer{.type = list.getType()->getAsRecordDecl()->getName().str(),
                                .isShared = isShared});
  }

  llvm::DenseSet<const clang::Expr *> needNoConversion;
  /// Where the initialisers that do not depend on a template's arguments begin.
  llvm::DenseSet<clang::SourceLocation> seenAsWritten;
  bool needsConstant = false;
};

} // namespace

void collectVectors(Collector &collector, llvm::ArrayRef<clang::Decl *> declarations) {
  VectorVisitor(collector).run(declarations);
}

} // namespace cu2hip
