// Finds the default arguments that a template's definition adds to its declaration.

#include "rewriter/parse/ast.h"
#include "rewriter/rules/dialect/loose_declarations.h"

namespace cu2hip {
namespace {

class DefaultVisitor : public ProjectVisitor {
public:
  using ProjectVisitor::ProjectVisitor;

  bool VisitFunctionDecl(clang::FunctionDecl *function) override {
    const clang::FunctionDecl *first = function->getFirstDecl();
    if (first != function && function->isTemplated() && !isInInstantiation())
      for (auto [earlier, later] : llvm::zip(first->parameters(), function->parameters()))
        if (!earlier->hasDefaultArg() && later->hasDefaultArg() && !later->hasInheritedDefaultArg())
          move(*later, *earlier);
    return true;
  }

private:
  void move(const clang::ParmVarDecl &from, const clang::ParmVarDecl &to) {
    std::optional<Spot> argument = collector.spelling(from.getDefaultArgRange());
    std::optional<Spot> declared = collector.spelling(to.getSourceRange());
    if (!argument || !declared)
      return;
    const LexedFile &source = *argument->source;
    TokenId equals = source.tokenAt(argument->range.begin) - 1;
    if (!source.is(equals, "="))
      return;
    declared->add(ParameterWithoutDefault{.argument = source.text(argument->range).str()});
    argument->range.begin = source[equals - 1].range.end;
    argument->add(LateDefaultArgument{});
  }
};

} // namespace

void collectLateDefaults(Collector &collector, llvm::ArrayRef<clang::Decl *> declarations) {
  DefaultVisitor(collector).run(declarations);
}

} // namespace cu2hip
