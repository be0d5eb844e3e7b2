// Collects the places where a plain number meets an enum whose values HIP numbers differently.

#include "rewriter/parse/ast.h"

namespace cu2hip {
namespace {

class EnumNumberVisitor : public ProjectVisitor {
public:
  using ProjectVisitor::ProjectVisitor;

  /// In C, implicit conversions too.
  bool VisitCastExpr(clang::CastExpr *cast) override {
    if (cast->getCastKind() == clang::CK_IntegralCast)
      if (const Mapping *type = renumbered(cast->getType());
          type && !isNamed(*cast->getSubExpr(), *type))
        add(*cast->getSubExpr(), *type);
    return true;
  }

  bool VisitBinaryOperator(clang::BinaryOperator *op) override {
    if (op->isComparisonOp()) {
      checkComparison(*op->getLHS(), *op->getRHS());
      checkComparison(*op->getRHS(), *op->getLHS());
    }
    return true;
  }

  bool VisitSwitchStmt(clang::SwitchStmt *statement) override {
    for (const auto *each = statement->getSwitchCaseList(); each; each = each->getNextSwitchCase())
      if (const auto *label = llvm::dyn_cast<clang::CaseStmt>(each))
        checkComparison(*statement->getCond(), *label->getLHS());
    return true;
  }

  bool VisitArraySubscriptExpr(clang::ArraySubscriptExpr *element) override {
    if (const Mapping *type = enumOf(*element->getIdx()))
      add(*element->getIdx(), *type);
    return true;
  }

private:
  const Mapping *renumbered(clang::QualType type) const {
    const Mapping *mapping = type->isEnumeralType() ? stubMapping(type->getAsTagDecl()) : nullptr;
    return mapping && mapping->reordered ? mapping : nullptr;
  }

  /// Looks through casts to integers, and at the enumerators of C, whose type is int.
  const Mapping *enumOf(const clang::Expr &expression) const {
    const clang::Expr *inner = expression.IgnoreParenCasts();
    if (const auto *name = llvm::dyn_cast<clang::DeclRefExpr>(inner);
        name && llvm::isa<clang::EnumConstantDecl>(name->getDecl()))
      return renumbered(context->getCanonicalTagType(
          llvm::cast<clang::EnumDecl>(name->getDecl()->getDeclContext())));
    return renumbered(inner->getType());
  }

  /// Whether the value is made of the enum's own, and so follows the port.
  bool isNamed(const clang::Expr &expression, const Mapping &type) const {
    const clang::Expr *inner = expression.IgnoreParenCasts();
    if (const auto *choice = llvm::dyn_cast<clang::ConditionalOperator>(inner))
      return isNamed(*choice->getTrueExpr(), type) && isNamed(*choice->getFalseExpr(), type);
    if (const auto *op = llvm::dyn_cast<clang::BinaryOperator>(inner); op && op->isBitwiseOp())
      return isNamed(*op->getLHS(), type) && isNamed(*op->getRHS(), type);
    return enumOf(*inner) == &type;
  }

  void checkComparison(const clang::Expr &value, const clang::Expr &other) {
    if (const Mapping *type = enumOf(value);
        type && llvm::isa<clang::IntegerLiteral>(other.IgnoreParenImpCasts()))
      add(other, *type);
  }

  void add(const clang::Expr &expression, const Mapping &type) {
    if (!expression.containsErrors())
      collector.addSite(SiteKind::EnumAsNumber, expression.getBeginLoc(), type.cuda);
  }
};

} // namespace

void collectEnumNumbers(Collector &collector, llvm::ArrayRef<clang::Decl *> declarations) {
  EnumNumberVisitor(collector).run(declarations);
}

} // namespace cu2hip
