// Collects the project's operators on vector types that HIP's own would tie with or beat. CUDA has
// none, so the project's are the ones that must be called.

#include "rewriter/parse/ast.h"
#include "rewriter/rules/vectors/operators.h"

#include <clang/Basic/SourceManager.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

bool isDeviceOnly(const clang::FunctionDecl *function) {
  return function && runsOnDevice(*function) && !function->hasAttr<clang::CUDAHostAttr>();
}

bool hipHasOperator(clang::OverloadedOperatorKind op) {
  llvm::StringRef spelling = clang::getOperatorSpelling(op);
  return !llvm::is_contained({"<", ">", "<=", ">=", "<=>", "!", "&&", "||", ",", "->*"}, spelling);
}

class OperatorVisitor : public ProjectVisitor {
public:
  using ProjectVisitor::ProjectVisitor;

  bool VisitFunctionDecl(clang::FunctionDecl *function) override {
    if (tiesWithHip(*function) && canBePreferred(*function))
      collector.addSite(function->getLocation(), RivalOperator{});
    return true;
  }

  bool VisitCXXOperatorCallExpr(clang::CXXOperatorCallExpr *call) override {
    const clang::FunctionDecl *callee = call->getDirectCallee();
    if (!callee || llvm::isa<clang::CXXMethodDecl>(callee) || call->isTypeDependent() ||
        !collector.isInProject(callee->getLocation()) || !hipHasOperator(call->getOperator()))
      return true;
    if (callee->getPrimaryTemplate()) {
      if (hasHipOperands(*call) && addExactOverload(*call, *callee) && tiesWithHip(*callee))
        addCall(*call, *callee, /*isPreferred=*/true);
    } else if (tiesWithHip(*callee)) {
      // In device code, a device function beats HIP's, which is for both sides.
      if (!isDeviceOnly(callee) || !isDeviceOnly(enclosingFunction()))
        addCall(*call, *callee, canBePreferred(*callee));
    } else if (call->getNumArgs() == 2 && !callee->isTemplateInstantiation()) {
      for (unsigned scalar : {0, 1})
        if (hasHipOperators(callee->getParamDecl(1 - scalar)->getType()))
          addScalar(*call, *callee, scalar);
    }
    return true;
  }

private:
  bool hasHipOperators(clang::QualType type) const {
    return rankOf(type) > 0 && !isWideVector(type);
  }

  static clang::QualType writtenType(const clang::Expr &argument) {
    return argument.IgnoreUnlessSpelledInSource()->getType();
  }

  /// Whether the type can be named wherever CUDA's are.
  bool isEveryones(clang::QualType type) const {
    type = type.getNonReferenceType();
    const clang::RecordDecl *record = type->getAsRecordDecl();
    return type->isBuiltinType() || rankOf(type) > 0 ||
           (stubMapping(record) && stubMapping(record)->replacement.hip == record->getName());
  }

  /// With a class of the project's as an operand, the project's template is the more specialised.
  bool hasHipOperands(const clang::CallExpr &call) const {
    return llvm::all_of(call.arguments(),
                        [&](const clang::Expr *each) { return isEveryones(writtenType(*each)); }) &&
           llvm::any_of(call.arguments(), [&](const clang::Expr *each) {
             return hasHipOperators(writtenType(*each));
           });
  }

  /// HIP's other operators are templates, which lose a tie. These are not.
  bool tiesWithHip(const clang::FunctionDecl &function) const {
    clang::OverloadedOperatorKind op = function.getOverloadedOperator();
    if (op == clang::OO_None || llvm::isa<clang::CXXMethodDecl>(function) ||
        function.param_empty() || !hasHipOperators(function.getParamDecl(0)->getType()))
      return false;
    if (op == clang::OO_PlusPlus || op == clang::OO_MinusMinus)
      return true;
    return llvm::is_contained({clang::OO_Star, clang::OO_Slash, clang::OO_PlusEqual,
                               clang::OO_MinusEqual, clang::OO_StarEqual, clang::OO_SlashEqual},
                              op) &&
           function.getNumParams() == 2 &&
           clang::ASTContext::hasSameUnqualifiedType(
               function.getParamDecl(0)->getType().getNonReferenceType(),
               function.getParamDecl(1)->getType().getNonReferenceType());
  }

  /// The attribute changes the symbol under Clang alone, and does not help a template.
  static bool canBePreferred(const clang::FunctionDecl &function) {
    return !function.isTemplated() && !function.isTemplateInstantiation() &&
           !function.getPrimaryTemplate() &&
           (function.getMostRecentDecl()->isInlined() || !function.isExternallyVisible());
  }

  clang::PrintingPolicy policy() const {
    clang::PrintingPolicy result = context->getPrintingPolicy();
    result.SuppressUnwrittenScope = true;
    return result;
  }
  std::string nameOf(clang::QualType type) const {
    return type.getCanonicalType().getAsString(policy());
  }
  std::string nameOf(const clang::FunctionDecl &function) const {
    std::string name;
    llvm::raw_string_ostream out(name);
    function.printQualifiedName(out << "::", policy());
    return name;
  }

  void addCall(const clang::CXXOperatorCallExpr &call, const clang::FunctionDecl &callee,
               bool isPreferred) {
    // Only Clang knows the attribute.
    if (isPreferred && collector.isCuda()) {
      collector.remarkOn(call.getOperatorLoc());
      return;
    }
    RivalOperatorCall site;
    std::optional<Spot> whole = collector.spelling(call.getSourceRange());
    std::optional<Spot> op = collector.spelling(call.getOperatorLoc());
    if (!op)
      return;
    site.range = op->range;
    // In a template or a macro, the same text may also stand for a built-in operator.
    if (!isInInstantiation() && call.isInfixBinaryOp() && whole && whole->file == op->file &&
        whole->range.contains(op->range) &&
        !op->source->directiveOf(op->source->tokenAt(op->range.begin))) {
      site.range = whole->range;
      site.op = op->range;
      site.name = nameOf(callee);
    }
    op->file->sites.insert(pack(site));
  }

  /// HIP's template takes `v * 2` exactly, and so beats the project's operator for a float.
  void addScalar(const clang::CallExpr &call, const clang::FunctionDecl &callee, unsigned index) {
    const clang::Expr &argument = *call.getArg(index);
    clang::QualType parameter =
        callee.getParamDecl(index)->getType().getNonReferenceType().getUnqualifiedType();
    if (!parameter->isArithmeticType() ||
        clang::ASTContext::hasSameUnqualifiedType(writtenType(argument), parameter))
      return;
    std::optional<Spot> spot = collector.spelling(argument.getSourceRange());
    if (spot && !isInInstantiation())
      spot->add(ConvertedScalar{.type = nameOf(parameter)});
    else if (hasHipOperands(call))
      addExactOverload(call, callee);
    else
      collector.addSite(call.getExprLoc(), OperatorOutOfReach{});
  }

  /// The arguments that make a call pick the project's template. HIP's take no such arguments.
  std::optional<std::string> templateArgumentsOf(const clang::FunctionDecl &callee) const {
    const clang::FunctionTemplateDecl *pattern = callee.getPrimaryTemplate();
    if (!pattern)
      return "";
    std::vector<std::string> names;
    for (const clang::TemplateArgument &argument :
         callee.getTemplateSpecializationArgs()->asArray().take_front(
             pattern->getTemplateParameters()->getMinRequiredArguments())) {
      if (argument.getKind() == clang::TemplateArgument::Type && isEveryones(argument.getAsType()))
        names.push_back(nameOf(argument.getAsType()));
      else if (argument.getKind() == clang::TemplateArgument::Integral)
        names.push_back(llvm::toString(argument.getAsIntegral(), 10));
      else
        return std::nullopt;
    }
    return (nameOf(callee).ends_with("<") ? " <" : "<") + llvm::join(names, ", ") + ">";
  }

  static std::string specifiersOf(const clang::FunctionDecl &callee) {
    std::string text = callee.isExternallyVisible() ? "" : "static ";
    text += callee.isConstexpr() ? "constexpr " : "inline ";
    if (const auto *device = callee.getAttr<clang::CUDADeviceAttr>();
        device && !device->isImplicit())
      text += isDeviceOnly(&callee) ? "__device__ " : "__host__ __device__ ";
    return text;
  }

  /// An overload that is no template, and takes just these operands, beats HIP's wherever it is
  /// used: in templates and macros too.
  bool addExactOverload(const clang::CallExpr &call, const clang::FunctionDecl &callee) {
    const clang::Decl *first = callee.getPrimaryTemplate()
                                   ? callee.getPrimaryTemplate()->getCanonicalDecl()
                                   : static_cast<const clang::Decl *>(callee.getCanonicalDecl());
    std::optional<std::string> templateArguments = templateArgumentsOf(callee);
    std::optional<Spot> end =
        collector.spelling(collector.sourceManager.getExpansionRange(first->getEndLoc()).getEnd());
    if (!templateArguments || !end ||
        !first->getLexicalDeclContext()->getRedeclContext()->isFileContext()) {
      collector.addSite(call.getExprLoc(), OperatorOutOfReach{});
      return false;
    }
    collector.remarkOn(call.getExprLoc());
    std::vector<std::string> parameters;
    std::vector<std::string> arguments;
    for (auto [index, parameter] : llvm::enumerate(callee.parameters())) {
      std::string name(1, index == 0 ? 'a' : 'b');
      clang::QualType taken = parameter->getType();
      clang::QualType given = writtenType(*call.getArg(index)).getUnqualifiedType();
      bool converts =
          !clang::ASTContext::hasSameUnqualifiedType(given, taken.getNonReferenceType());
      std::string type = nameOf(converts ? given : taken.getUnqualifiedType());
      parameters.push_back((llvm::Twine(type) + (type.ends_with("&") ? "" : " ") + name).str());
      arguments.push_back(converts || taken->isRValueReferenceType()
                              ? "static_cast<" + nameOf(taken) + ">(" + name + ")"
                              : name);
    }
    std::string value =
        nameOf(callee) + *templateArguments + "(" + llvm::join(arguments, ", ") + ")";
    std::string signature =
        "CU2HIP_PREFERRED " + callee.getNameAsString() + "(" + llvm::join(parameters, ", ") + ")";
    signature = isEveryones(callee.getReturnType())
                    ? nameOf(callee.getReturnType()) + " " + signature
                    : "auto " + signature + " -> decltype(" + value + ")";
    end->add(OutrankedOperator{{}, specifiersOf(callee), signature, value});
    return true;
  }
};

} // namespace

void collectVectorOperators(Collector &collector, llvm::ArrayRef<clang::Decl *> declarations) {
  OperatorVisitor(collector).run(declarations);
}

} // namespace cu2hip
