// CUDA does not say which element of a wmma fragment is where, but some code has found out. The
// fragments of such a unit keep NVIDIA's layout, and the others get that of the matrix cores.

#include "rewriter/parse/ast.h"
#include "rewriter/rules/feature.h"

#include <llvm/ADT/SmallPtrSet.h>

namespace cu2hip {
namespace {

using llvm::dyn_cast;
using llvm::dyn_cast_or_null;

constexpr Rule fragmentLayout{
    "fragment-layout", "Code depends on where the elements of a `wmma` fragment are",
    "The matrix cores of AMD GPUs want another layout than NVIDIA's. This code does not treat all "
    "elements of a fragment alike, so the port defines `CU2HIP_WMMA_CUDA_LAYOUT`, and the "
    "fragments "
    "lie as on NVIDIA's GPUs since Turing. The results are right, but each product shuffles its "
    "operands, as `mma.sync` does.\n\n"
    "For full speed, touch elements only in a loop over `x[i]` from 0 to `num_elements`."};
constexpr const Rule *rules[] = {&fragmentLayout};

struct UseByPosition {
  Range range;
};

const clang::ValueDecl *variableOf(const clang::Expr *expression) {
  const auto *use =
      expression ? dyn_cast<clang::DeclRefExpr>(expression->IgnoreParenCasts()) : nullptr;
  return use ? use->getDecl() : nullptr;
}

class FragmentVisitor : public ProjectVisitor {
public:
  using ProjectVisitor::ProjectVisitor;

  bool TraverseForStmt(clang::ForStmt *loop) override {
    loops.push_back(loop);
    bool goesOn = ProjectVisitor::TraverseForStmt(loop);
    loops.pop_back();
    return goesOn;
  }

  bool VisitMemberExpr(clang::MemberExpr *member) override {
    if (!fragmentOfElements(member))
      return true;
    for (const clang::ForStmt *loop : loops)
      if (examined.insert(loop).second)
        acceptUsesIn(*loop);
    if (!uniform.contains(member))
      collector.addSite(member->getMemberLoc(), UseByPosition{});
    return true;
  }

  bool VisitExplicitCastExpr(clang::ExplicitCastExpr *cast) override {
    auto pointee = [](clang::QualType type) {
      return type->isPointerType() ? type->getPointeeType() : type;
    };
    if (!cast->isTypeDependent() && !cast->getType()->isVoidType() &&
        asFragment(pointee(cast->getSubExprAsWritten()->getType())) &&
        !asFragment(pointee(cast->getType())))
      collector.addSite(cast->getBeginLoc(), UseByPosition{});
    return true;
  }

private:
  using Fragment = clang::ClassTemplateSpecializationDecl;

  const Fragment *asFragment(clang::QualType type) const {
    const auto *record =
        type.isNull() ? nullptr : dyn_cast_or_null<Fragment>(type->getAsCXXRecordDecl());
    return record && record->getName() == "fragment" &&
                   collector.isInStubs(record->getSpecializedTemplate()->getLocation())
               ? record
               : nullptr;
  }

  /// If `expression` is a fragment's `x`.
  const Fragment *fragmentOfElements(const clang::Expr *expression) const {
    const auto *member = dyn_cast<clang::MemberExpr>(expression);
    const auto *field = member ? dyn_cast<clang::FieldDecl>(member->getMemberDecl()) : nullptr;
    return field ? asFragment(context->getCanonicalTagType(field->getParent())) : nullptr;
  }

  struct Uses {
    std::vector<const clang::Expr *> ofElements;
    /// matrix_a, matrix_b or accumulator.
    llvm::SmallPtrSet<const clang::CXXRecordDecl *, 2> roles;
    bool hasOther = false;
  };

  void findUses(const clang::Stmt *code, const clang::ValueDecl *counter, Uses &uses) const {
    if (!code)
      return;
    if (const auto *element = dyn_cast<clang::ArraySubscriptExpr>(code);
        element && variableOf(element->getIdx()) == counter)
      if (const clang::Expr *base = element->getBase()->IgnoreParenImpCasts();
          const Fragment *fragment = fragmentOfElements(base)) {
        uses.ofElements.push_back(base);
        uses.roles.insert(fragment->getTemplateArgs()[0].getAsType()->getAsCXXRecordDecl());
        findUses(base, counter, uses);
        return;
      }
    const auto *name = dyn_cast<clang::DeclRefExpr>(code);
    uses.hasOther |= name && name->getDecl() == counter;
    for (const clang::Stmt *child : code->children())
      findUses(child, counter, uses);
  }

  /// Those of a loop that counts through all elements, and uses its counter for nothing else.
  void acceptUsesIn(const clang::ForStmt &loop) {
    const auto *test = dyn_cast_or_null<clang::BinaryOperator>(loop.getCond());
    const auto *step = dyn_cast_or_null<clang::UnaryOperator>(loop.getInc());
    const auto *counter =
        test ? dyn_cast_or_null<clang::VarDecl>(variableOf(test->getLHS())) : nullptr;
    if (!counter || !step || !step->isIncrementOp() || test->getOpcode() != clang::BO_LT)
      return;
    const auto *assignment = dyn_cast_or_null<clang::BinaryOperator>(loop.getInit());
    const clang::Expr *start = assignment ? assignment->getRHS() : counter->getInit();
    Uses uses;
    findUses(loop.getBody(), counter, uses);
    if (!start || !isZero(*start, *context) || uses.hasOther || uses.roles.size() != 1)
      return;
    const clang::Expr *bound = test->getRHS()->IgnoreParenCasts();
    const auto *member = dyn_cast<clang::MemberExpr>(bound);
    const clang::ValueDecl *named = member ? member->getMemberDecl() : variableOf(bound);
    // An accumulator has as many elements in either layout. In an uninstantiated template, the
    // bound may not be known.
    const clang::CXXRecordDecl *role = *uses.roles.begin();
    bool isAll = (named && collector.isInStubs(named->getLocation())) ||
                 bound->isValueDependent() ||
                 (role && role->getName() == "accumulator" &&
                  bound->getIntegerConstantExpr(*context).value_or(llvm::APSInt(1)) == 8);
    if (isAll)
      uniform.insert_range(uses.ofElements);
  }

  std::vector<const clang::ForStmt *> loops;
  llvm::DenseSet<const clang::ForStmt *> examined;
  llvm::DenseSet<const clang::Expr *> uniform;
};

void collect(Collector &collector, llvm::ArrayRef<clang::Decl *> declarations) {
  FragmentVisitor(collector).run(declarations);
}

void apply(const ProjectRewrite &project) {
  constexpr llvm::StringRef macro = "CU2HIP_WMMA_CUDA_LAYOUT";
  ScopedMap<> needed;
  for (auto &[path, file] : project.files)
    if (std::vector<UseByPosition> sites = file.sites<UseByPosition>(); !sites.empty())
      needed.add(macro, file.file);
  for (auto &[path, file] : project.files) {
    if (!needed.find(macro, file.file))
      continue;
    const LexedFile &source = file.source;
    for (const Include &include : source.includes())
      if (TokenId hash = source.directives()[include.directive].tokens.first;
          include.name == "mma.h" && file.isOpen(hash)) {
        unsigned begin = source.lineRange(source[hash].range.begin).begin;
        file.replace({begin, begin}, "#define " + macro + "\n");
      }
    if (std::vector<UseByPosition> sites = file.sites<UseByPosition>(); !sites.empty())
      file.report(
          fragmentLayout, Severity::Note, sites[0].range,
          "this depends on a fragment's layout, so fragments keep NVIDIA's, which is slower");
  }
}

} // namespace

constexpr Feature fragmentLayoutFeature{
    .collection = {collect, Units::OfCuda}, .onProject = apply, .rules = rules};

} // namespace cu2hip
