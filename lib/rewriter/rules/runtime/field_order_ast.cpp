// Collects the initialisers of structs whose fields HIP orders differently.

#include "lex/syntax.h"
#include "rewriter/parse/ast.h"
#include "rewriter/rules/runtime/field_order.h"

#include <llvm/ADT/Sequence.h>

namespace cu2hip {
namespace {

class InitializerVisitor : public ProjectVisitor {
public:
  using ProjectVisitor::ProjectVisitor;

  bool VisitInitListExpr(clang::InitListExpr *list) override {
    const clang::InitListExpr *typed = list->isSemanticForm() ? list : list->getSemanticForm();
    const Mapping *mapping = stubMapping(typed->getType()->getAsRecordDecl());
    auto isGiven = [&](const clang::Expr *value) {
      return value && (llvm::isa<clang::DesignatedInitExpr>(value) ? !mapping->hipFields.empty()
                                                                   : !isZero(*value, *context));
    };
    if (!mapping || !mapping->reordered || !list->isSyntacticForm() ||
        !llvm::any_of(list->inits(), isGiven))
      return true;
    if (std::optional<Spot> braces = collector.spelling(list->getSourceRange());
        braces && canReorder(*list, *typed, *braces))
      braces->add(ReorderedInitializer{.cudaType = mapping->cuda, .canBeReordered = true});
    else if (!list->hasDesignatedInit())
      collector.addSite(list->getLBraceLoc(), ReorderedInitializer{.cudaType = mapping->cuda});
    return true;
  }

private:
  bool canReorder(const clang::InitListExpr &written, const clang::InitListExpr &typed,
                  const Spot &braces) const {
    const LexedFile &source = *braces.source;
    TokenSpan span = source.span(braces.range);
    auto isWritten = [](TokenSpan value) { return !value.empty(); };
    auto lacksBraces = [](const clang::Expr *value) {
      const auto *inner = llvm::dyn_cast_or_null<clang::InitListExpr>(value);
      return inner && !inner->getSyntacticForm();
    };
    auto hasEffects = [&](const clang::Expr *value) {
      return value->HasSideEffects(*context, /*IncludePossibleEffects=*/false);
    };
    return source.is(span.first, "{") &&
           llvm::count_if(splitAtCommas(source, span.first + 1, span.last), isWritten) ==
               written.getNumInits() &&
           llvm::all_of(
               llvm::seq(span.first, span.last),
               [&](TokenId id) { return source[id].directive == source[span.first].directive; }) &&
           llvm::none_of(typed.inits(), lacksBraces) &&
           llvm::count_if(written.inits(), hasEffects) < 2;
  }
};

} // namespace

void collectInitializers(Collector &collector, llvm::ArrayRef<clang::Decl *> declarations) {
  InitializerVisitor(collector).run(declarations);
}

} // namespace cu2hip
