#include "rewriter/parse/leniencies.h"
#include "lex/syntax.h"
#include "rewriter/parse/diagnosed.h"

#include <clang/AST/Attr.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/Basic/Cuda.h>
#include <clang/Basic/DiagnosticAST.h>
#include <clang/Basic/DiagnosticParse.h>
#include <clang/Basic/DiagnosticSema.h>
#include <clang/Basic/SourceManager.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SmallString.h>

namespace cu2hip {
namespace {

namespace diag = clang::diag;

bool isOneOf(unsigned id, std::initializer_list<unsigned> ids) {
  return llvm::is_contained(ids, id);
}

/// Errors that cu2hip/lenient.h makes warnings. Clang then gives the code nvcc's meaning.
bool canBeTolerated(unsigned id) {
  return isOneOf(id,
                 {diag::warn_consecutive_comparison, diag::ext_return_missing_expr,
                  diag::warn_return_missing_expr, diag::ext_increment_bool,
                  diag::ext_typecheck_addrof_temporary, diag::ext_cce_narrowing,
                  diag::missing_template_arg_list_after_template_kw,
                  diag::ext_in_class_initializer_float_type_cxx11, diag::ext_dynamic_exception_spec,
                  diag::ext_elaborated_enum_class, diag::ext_template_spec_extra_headers});
}

bool isNarrowing(unsigned id) {
  return isOneOf(id, {diag::ext_init_list_constant_narrowing, diag::ext_init_list_type_narrowing,
                      diag::ext_init_list_variable_narrowing,
                      diag::ext_init_list_constant_narrowing_const_reference,
                      diag::ext_init_list_type_narrowing_const_reference,
                      diag::ext_init_list_variable_narrowing_const_reference});
}

/// The declaration that is the diagnostic's argument `index`, or null.
const clang::Decl *declarationIn(const clang::Diagnostic &diagnostic, unsigned index) {
  if (index >= diagnostic.getNumArgs())
    return nullptr;
  // NOLINTBEGIN(performance-no-int-to-ptr): a diagnostic keeps its arguments as integers.
  if (diagnostic.getArgKind(index) == clang::DiagnosticsEngine::ak_nameddecl)
    return reinterpret_cast<const clang::NamedDecl *>(diagnostic.getRawArg(index));
  if (diagnostic.getArgKind(index) == clang::DiagnosticsEngine::ak_declcontext)
    return clang::Decl::castFromDeclContext(
        reinterpret_cast<const clang::DeclContext *>(diagnostic.getRawArg(index)));
  // NOLINTEND(performance-no-int-to-ptr)
  return nullptr;
}

const clang::CXXRecordDecl *classIn(const clang::Diagnostic &diagnostic, unsigned index) {
  if (diagnostic.getArgKind(index) != clang::DiagnosticsEngine::ak_qualtype)
    return nullptr;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): a diagnostic keeps its arguments as integers.
  return clang::QualType::getFromOpaquePtr(reinterpret_cast<void *>(diagnostic.getRawArg(index)))
      ->getAsCXXRecordDecl();
}

/// In `f(int n = n)`, nvcc takes the `n` around the function. Gives its qualifier, or "".
std::string scopeOfNamesake(const clang::Diagnostic &diagnostic, const clang::DeclContext *scope) {
  auto name = clang::DeclarationName::getFromOpaqueInteger(diagnostic.getRawArg(0));
  for (; scope && diagnostic.getArgKind(0) == clang::DiagnosticsEngine::ak_declarationname;
       scope = scope->getParent())
    if ((scope->isRecord() || scope->isFileContext()) && !scope->lookup(name).empty()) {
      const auto *named = llvm::dyn_cast<clang::NamedDecl>(scope);
      return (named ? named->getNameAsString() : "") + "::";
    }
  return "";
}

/// For note_ovl_candidate_bad_target.
bool isCalledFromDevice(const clang::Diagnostic &note) {
  constexpr unsigned caller = 4;
  auto side = static_cast<clang::CUDAFunctionTarget>(
      note.getArgKind(caller) == clang::DiagnosticsEngine::ak_sint ? note.getArgSInt(caller)
                                                                   : note.getArgUInt(caller));
  return side == clang::CUDAFunctionTarget::Device || side == clang::CUDAFunctionTarget::Global;
}

bool isInMacroBody(const Spot &spot) {
  return spot.source->directiveOf(spot.source->tokenAt(spot.range.begin));
}

} // namespace

std::string textOf(const clang::Diagnostic &diagnostic) {
  llvm::SmallString<128> message;
  diagnostic.FormatDiagnostic(message);
  return message.str().str();
}

void LeniencyWatcher::refuse(const clang::Diagnostic &diagnostic) {
  collector.addSite(diagnostic.getLocation(), DialectError{.message = textOf(diagnostic)});
}

/// An error in a `#pragma unroll`, or at the token after one.
bool LeniencyWatcher::takeLoopHint(const clang::Diagnostic &diagnostic) {
  std::optional<Spot> spot =
      collector.spelling(collector.sourceManager.getExpansionLoc(diagnostic.getLocation()));
  if (!spot)
    return false;
  const LexedFile &source = *spot->source;
  TokenId at = source.tokenAt(spot->range.begin);
  for (TokenId id = at; id < source.size() && (id == at || source.directiveOf(id)); --id) {
    const Directive *directive = source.directiveOf(id);
    if (!directive || directive->name != "pragma" ||
        !llvm::is_contained({"unroll", "nounroll"}, source[directive->operand()].text))
      continue;
    spot->file->sites.insert(pack(IgnoredLoopHint{source.range(directive->tokens)}));
    return true;
  }
  return false;
}

/// A template or macro may be given other types too, which a cast in it would change.
template <class Site> void LeniencyWatcher::addOperands(const clang::Diagnostic &diagnostic) {
  std::optional<Spot> op = collector.spelling(diagnostic.getLocation());
  std::vector<Site> sites;
  for (const clang::CharSourceRange &range : diagnostic.getRanges())
    if (std::optional<Spot> operand = collector.spelling(range.getAsRange());
        op && operand && operand->file == op->file && !isInMacroBody(*operand))
      sites.push_back({operand->range, op->range, textOf(diagnostic)});
  if (sites.empty() || sites.size() != diagnostic.getNumRanges() || isInMacroBody(*op) ||
      collector.isInstantiating())
    refuse(diagnostic);
  else
    for (const Site &site : sites)
      op->file->sites.insert(pack(site));
}

/// `p->f<false>(x)` parses as two comparisons, so it is only found out once `p` has a type.
bool LeniencyWatcher::takeMissingTemplate(const clang::Diagnostic &diagnostic) {
  std::optional<Spot> member = diagnostic.getNumRanges() == 0
                                   ? std::nullopt
                                   : collector.spelling(diagnostic.getRange(0).getEnd());
  if (!member || !member->source->is(member->source->tokenAt(member->range.begin) + 1, "<"))
    return false;
  member->add(DialectInsertion{.text = "template "});
  return true;
}

bool LeniencyWatcher::takeError(const clang::Diagnostic &diagnostic, bool isFirst) {
  clang::SourceLocation location = diagnostic.getLocation();
  if (canBeTolerated(errorId) || isNarrowing(errorId)) {
    // Where it is written, a note follows that lets the value be cast.
    if (!isNarrowing(errorId) || location.isMacroID() || collector.isInstantiating())
      collector.addSite(collector.sourceManager.getExpansionLoc(location), ToleratedCode{});
    return true;
  }
  switch (errorId) {
  case diag::err_pragma_loop_precedes_nonloop:
  case diag::err_pragma_loop_compatibility:
  case diag::err_pragma_loop_invalid_argument_type:
    if (!takeLoopHint(diagnostic))
      refuse(diagnostic);
    return true;
  case diag::err_requires_positive_value:
  case diag::err_expected_statement:
  case diag::err_expected_unqualified_id:
    return takeLoopHint(diagnostic);
  case diag::err_typecheck_pointer_arith_void_type:
    addOperands<VoidArithmetic>(diagnostic);
    return true;
  case diag::err_typecheck_ordered_comparison_of_pointer_and_zero:
    addOperands<PointerAgainstZero>(diagnostic);
    return true;
  case diag::err_bad_reinterpret_cast_small_int:
    addOperands<PointerAsSmallInteger>(diagnostic);
    return true;
  case diag::err_cuda_nonstatic_constdev:
    collector.addSite(location, DeviceLocal{.message = errorText});
    return true;
  case diag::err_cuda_extern_shared:
    if (const clang::Decl *variable = declarationIn(diagnostic, 0))
      collector.addSite(
          variable->getLocation(),
          SizedExternShared{.message = errorText,
                            .isLocal = variable->getLexicalDeclContext()->isFunctionOrMethod()});
    return true;
  case diag::err_shared_var_init:
    collector.addSite(location, ConstructedShared{});
    return true;
  case diag::err_bound_member_function:
    return takeMissingTemplate(diagnostic);
  case diag::err_redefinition_different_typedef:
    collector.addSite(location, RedefinedTypedef{});
    return false;
  case diag::err_redefinition_different_kind:
    // CUDA has removed this template, and HIP has not.
    if (errorText.starts_with("redefinition of 'texture'"))
      refuse(diagnostic);
    return false;
  case diag::err_param_default_argument_references_param:
    if (std::string scope = scopeOfNamesake(diagnostic, collector.currentScope()); !scope.empty())
      collector.addSite(location, DialectInsertion{.text = scope});
    else
      refuse(diagnostic);
    return true;
  case diag::err_param_default_argument_member_template_redecl:
  case diag::err_param_default_argument_template_redecl:
    // The declarations are kept, and a later pass moves the default.
    return true;
  case diag::err_typecheck_invalid_operands:
    // Clang names every operator of the other side, whatever its types. Ours may be too loose.
    isAboutSides = llvm::none_of(std::array{0U, 1U}, [&](unsigned operand) {
      const clang::CXXRecordDecl *type = classIn(diagnostic, operand);
      return type && collector.isInStubs(type->getLocation()) &&
             !type->getDeclContext()->getRedeclContext()->isTranslationUnit();
    });
    return false;
  case diag::warn_non_pod_vararg_with_format_string:
    refuse(diagnostic);
    return true;
  case diag::err_member_decl_does_not_match:
    if (llvm::isa_and_nonnull<clang::NamespaceDecl>(declarationIn(diagnostic, 1)) &&
        !collector.lacksHeader)
      collector.addSite(location, UndeclaredInNamespace{.message = errorText});
    if (const auto *owner = llvm::dyn_cast_or_null<clang::ClassTemplateSpecializationDecl>(
            declarationIn(diagnostic, 1));
        owner && diagnostic.getArgKind(0) == clang::DiagnosticsEngine::ak_declarationname)
      if (auto members =
              owner->lookup(clang::DeclarationName::getFromOpaqueInteger(diagnostic.getRawArg(0)));
          members.isSingleResult() && members.front()->hasAttr<clang::CUDADeviceAttr>())
        collector.mismatchedSpecializations.push_back({location, members.front()->getLocation()});
    return false;
  case diag::err_no_member:
  case diag::err_access:
    // nvcc does not look for these in a template that is never used.
    if (const clang::Decl *subject = declarationIn(diagnostic, 1);
        isFirst && !collector.lacksHeader && !collector.isInstantiating() &&
        collector.currentScope()->isDependentContext() && subject &&
        (errorId == diag::err_access || llvm::isa<clang::RecordDecl>(subject)) &&
        collector.isInProject(subject->getLocation()))
      collector.addSite(location, UncheckedTemplate{.message = errorText});
    return false;
  default:
    return false;
  }
}

void LeniencyWatcher::takeNote(const clang::Diagnostic &diagnostic) {
  clang::SourceLocation location = diagnostic.getLocation();
  switch (diagnostic.getID()) {
  case diag::note_protected_by_variable_init:
    collector.addSite(location, BypassedInitializer{.message = errorText});
    return;
  case diag::note_constexpr_lshift_of_negative:
    collector.addSite(location, ShiftOfNegative{.message = "in a constant, " + textOf(diagnostic)});
    return;
  case diag::note_constexpr_large_shift:
  case diag::note_constexpr_unscoped_enum_out_of_range:
    collector.addSite(location, DialectError{.message = "in a constant, " + textOf(diagnostic)});
    return;
  case diag::note_cuda_ovl_candidate_target_mismatch:
    collector.mismatchedSpecializations.push_back({errorLocation, location});
    return;
  case diag::note_ovl_candidate_bad_target:
    if (isCalledFromDevice(diagnostic))
      collector.hostCandidates.push_back({errorLocation, location});
    if (!isCalledFromDevice(diagnostic))
      collector.refusedDeviceCalls.push_back({errorLocation, location});
    else if (errorId == diag::err_ovl_no_viable_function_in_init)
      collector.addSite(errorLocation, HostConstructedVariable{});
    else if (isAboutSides)
      collector.refusedHostCalls.push_back({errorLocation, location});
    return;
  case diag::note_ovl_candidate_bad_conv:
    // The overload that was meant may be this one, given a type that we declare loosely.
    isAboutSides = false;
    llvm::erase_if(collector.refusedHostCalls,
                   [&](Collector::Rejection each) { return each.use == errorLocation; });
    return;
  default:
    return;
  }
}

bool LeniencyWatcher::take(clang::DiagnosticsEngine::Level level,
                           const clang::Diagnostic &diagnostic, bool isFirst) {
  if (level == clang::DiagnosticsEngine::Note) {
    if (errorId != 0)
      takeNote(diagnostic);
    // A cast in a template would be made in every instantiation.
    return diagnostic.getID() == diag::note_init_list_narrowing_silence &&
           (errorLocation.isMacroID() || collector.isInstantiating());
  }
  errorLocation = diagnostic.getLocation();
  // The flags that bring some errors back make them warnings.
  unsigned id = diagnostic.getID();
  bool isError = level >= clang::DiagnosticsEngine::Error || canBeTolerated(id) ||
                 isNarrowing(id) || id == diag::warn_non_pod_vararg_with_format_string;
  errorId = isError && collector.isInProject(errorLocation) ? id : 0;
  if (errorId == 0)
    return false;
  errorText = textOf(diagnostic);
  isAboutSides = true;
  return takeError(diagnostic, isFirst);
}

} // namespace cu2hip
