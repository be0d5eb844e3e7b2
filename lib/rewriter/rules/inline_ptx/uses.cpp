#include "rewriter/rules/inline_ptx/uses.h"

#include "rewriter/parse/ast.h"

#include <clang/Lex/Lexer.h>

namespace cu2hip {
namespace {

/// The body of a function that may hold an asm statement, as one unit saw it.
struct AsmFunction {
  Range range;
  bool isUsed = false;
};

class AsmFunctionVisitor : public ProjectVisitor {
public:
  using ProjectVisitor::ProjectVisitor;

  bool VisitFunctionDecl(clang::FunctionDecl *function) override {
    if (!function->doesThisDeclarationHaveABody() || !function->getBody())
      return true;
    clang::SourceRange body = function->getBody()->getSourceRange();
    if (!clang::Lexer::getSourceText(clang::CharSourceRange::getTokenRange(body),
                                     collector.sourceManager, context->getLangOpts())
             .contains("asm"))
      return true;
    bool isExported = function->isExternallyVisible() && !function->isInlined() &&
                      !function->isTemplated() && collector.isRelocatable;
    if (std::optional<Spot> spot = collector.spelling(body))
      spot->add(AsmFunction{.isUsed = function->isUsed() || isExported ||
                                      function->hasAttr<clang::CUDAGlobalAttr>()});
    return true;
  }
};

} // namespace

void collectAsmFunctions(Collector &collector, llvm::ArrayRef<clang::Decl *> declarations) {
  AsmFunctionVisitor(collector).run(declarations);
}

bool isInUnusedFunction(const FileRewrite &file, TokenId id) {
  std::vector<AsmFunction> around = file.sites<AsmFunction>();
  unsigned offset = file.source[id].range.begin;
  std::erase_if(around, [&](const AsmFunction &one) {
    return offset < one.range.begin || offset >= one.range.end;
  });
  return !around.empty() && llvm::none_of(around, std::mem_fn(&AsmFunction::isUsed));
}

} // namespace cu2hip
