#include "rewriter/parse/errors.h"
#include "rewriter/parse/diagnosed.h"

#include <clang/AST/DeclCXX.h>
#include <clang/Basic/DiagnosticLex.h>
#include <clang/Basic/DiagnosticParse.h>
#include <clang/Basic/DiagnosticSema.h>
#include <clang/Basic/LangOptions.h>
#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

namespace diag = clang::diag;

/// What nvcc takes and Clang refuses, where Clang knows the cure.
bool hasCure(unsigned id) {
  return llvm::is_contained<unsigned>(
      {diag::err_typename_missing, diag::ext_typename_missing,
       diag::err_template_arg_must_be_type_suggest, diag::err_template_kw_missing,
       diag::err_missing_dependent_template_keyword, diag::ext_register_storage_class,
       diag::ext_reserved_user_defined_literal, diag::err_found_in_dependent_base,
       diag::note_init_list_narrowing_silence},
      id);
}

/// nvcc checks a template only when it is instantiated.
bool isAboutIncompleteType(unsigned id) {
  return llvm::is_contained<unsigned>(
      {diag::err_typecheck_decl_incomplete_type, diag::err_incomplete_member_access,
       diag::err_incomplete_nested_name_spec, diag::err_field_incomplete_or_sizeless},
      id);
}

bool isAboutRivalDeclarations(unsigned id) {
  return llvm::is_contained<unsigned>(
      {diag::err_ambiguous_reference, diag::err_ovl_ambiguous_call, diag::err_redefinition,
       diag::err_redefinition_different_kind, diag::err_redefinition_different_type,
       diag::err_redefinition_different_typedef, diag::err_redefinition_of_enumerator,
       diag::err_conflicting_types, diag::err_ovl_diff_return_type, diag::err_static_non_static,
       diag::err_using_decl_conflict_reverse, diag::err_mismatched_exception_spec,
       diag::err_different_language_linkage},
      id);
}

} // namespace

llvm::ArrayRef<llvm::StringRef> dialectErrorFlags() {
  static constexpr llvm::StringRef flags[] = {"-Waddress-of-temporary",
                                              "-Wc++11-narrowing",
                                              "-Wdynamic-exception-spec",
                                              "-Welaborated-enum-class",
                                              "-Wextraneous-template-head",
                                              "-Wincrement-bool",
                                              "-Wmissing-template-arg-list-after-template-kw",
                                              "-Wnon-pod-varargs",
                                              "-Wparentheses",
                                              "-Wregister",
                                              "-Wreserved-user-defined-literal",
                                              "-Wreturn-mismatch",
                                              "-Wstatic-float-init"};
  return flags;
}

void ErrorWatcher::addFixes(const clang::Diagnostic &diagnostic) const {
  llvm::ArrayRef<clang::FixItHint> hints = diagnostic.getFixItHints();
  // Clang drops the hints inside macros.
  std::optional<Spot> spot =
      hints.empty() ? std::nullopt : collector->spelling(hints[0].RemoveRange.getBegin());
  if (!spot) {
    if (diagnostic.getID() == diag::ext_register_storage_class)
      collector->addSite(diagnostic.getLocation(), DialectRemoval{});
    else if (diagnostic.getID() == diag::err_template_kw_missing ||
             diagnostic.getID() == diag::err_missing_dependent_template_keyword)
      collector->addSite(diagnostic.getLocation(), DialectInsertion{.text = "template "});
    else if (const auto *method = llvm::dyn_cast<clang::CXXMethodDecl>(collector->currentScope());
             diagnostic.getID() == diag::err_found_in_dependent_base && method &&
             method->isInstance())
      collector->addSite(diagnostic.getLocation(), DialectInsertion{.text = "this->"});
    else
      collector->addSite(diagnostic.getLocation(), DialectError{.message = textOf(diagnostic)});
  } else if (diagnostic.getID() == diag::note_init_list_narrowing_silence) {
    // The hint spells the type as this instantiation has it, which may not suit another.
    if (std::optional<Spot> value = collector->spelling(diagnostic.getRange(0).getAsRange()))
      value->add(Narrowing{.cast = hints[0].CodeToInsert});
  } else if (hints[0].CodeToInsert.empty()) {
    spot->add(DialectRemoval{});
  } else {
    spot->add(DialectInsertion{.text = hints[0].CodeToInsert});
  }
}

void ErrorWatcher::suspectPrelude(unsigned error) {
  preludeIsUnreadable |= error >= diag::DIAG_START_SERIALIZATION && error < diag::DIAG_START_LEX;
  if (collector && error != diag::err_pp_hash_error)
    sawClash |= isAboutRivalDeclarations(error) ||
                (error < diag::DIAG_START_AST && firstError.empty() && !collector->lacksHeader);
}

void ErrorWatcher::HandleDiagnostic(clang::DiagnosticsEngine::Level level,
                                    const clang::Diagnostic &diagnostic) {
  unsigned id = diagnostic.getID();
  clang::SourceLocation location = diagnostic.getLocation();
  bool isHipcc = collector && collector->isCuda();
  if (collector)
    collector->remarkOn(location);
  if (level >= clang::DiagnosticsEngine::Error)
    suspectPrelude(id);
  // The note after the error says whose type it is: one of ours may be incomplete only here.
  if (clang::SourceLocation use = std::exchange(incompleteUse, {});
      use.isValid() && id == diag::note_forward_declaration && collector->isInProject(location))
    collector->addSite(use, UncheckedTemplate{.message = firstError});
  if (isHipcc && !leniencies)
    leniencies.emplace(*collector);
  if (leniencies && leniencies->take(level, diagnostic, firstError.empty()))
    return;
  if (isHipcc && hasCure(id))
    addFixes(diagnostic);
  if (level < clang::DiagnosticsEngine::Error || hasCure(id) || id == diag::err_pp_hash_error ||
      (collector && collector->isInStubs(location)))
    return;
  if (collector && id == diag::err_pp_include_too_deep) {
    collector->addSite(
        location, ParserFailed{.how = "stopped here, as includes are nested more than 200 deep"});
    collector->lacksHeader = true;
  }
  bool isFirst = firstError.empty();
  if (isFirst)
    firstError = textOf(diagnostic);
  if (!collector || collector->lacksHeader || location.isInvalid())
    return;
  if (isHipcc && id == diag::err_variable_object_no_init)
    collector->addSite(location, InitializedVariableArray{});
  if (id == diag::err_undeclared_var_use || id == diag::err_unknown_typename)
    collector->addSite(location, UndeclaredName{});
  else if (isFirst && id < diag::DIAG_START_AST)
    collector->addSite(location, SyntaxError{.message = firstError});
  else if (isFirst && isHipcc && isAboutIncompleteType(id) &&
           collector->currentScope()->isDependentContext())
    incompleteUse = location;
}

} // namespace cu2hip
