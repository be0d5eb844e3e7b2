// Keeps the project's global names apart from those that come with HIP's headers.

#include "rewriter/rules/names/taken_names.h"
#include "lex/syntax.h"
#include "rewriter/rules/feature.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

constexpr Rule takenName{
    "taken-name", "HIP's headers declare a name that the project declares too",
    "HIP declares globals that CUDA does not, such as `powi` and `uchar`. The project's own is "
    "renamed, with a note. HIP also includes `<algorithm>`, `<complex>` and `<thread>`, so after "
    "`using namespace std` a global `real` or `count` is ambiguous; its uses gain `::`. A variable "
    "that a macro's body names gets an error, as it may be a local in another use of the "
    "macro.\n\n"
    "Write `::` there, or give the global another name in the CUDA source."};

constexpr const Rule *rules[] = {&takenName};

/// In `T complex::f()`, a `::` would join the class to `T`. This gives the last token of the name,
/// which then needs parentheses; otherwise `none`.
TokenId endOfDeclaredMember(const LexedFile &source, TokenId name) {
  TokenId before = source.previous(name);
  TokenId arguments = templateArgumentsEnd(source, source.next(name));
  TokenId colons = source.next(arguments == none ? name : arguments);
  TokenId last = source.next(colons);
  bool mayEndType =
      source.is(before, ">") || (source.isIdentifier(before) && !source.is(before, "using"));
  if (!source.is(colons, "::") || !mayEndType || source.is(last, "~") ||
      source.is(last, source[name].text))
    return none;
  if (source.is(last, "operator"))
    for (++last; last < source.size() && !source.is(last + 1, "(");)
      ++last;
  // Otherwise it is a type, after a keyword such as `const`.
  return llvm::is_contained({"(", "=", "[", ";"}, source[source.next(last)].text) ? last : none;
}

void qualify(FileRewrite &file) {
  const LexedFile &source = file.source;
  for (const AmbiguousWithStd &site : file.sites<AmbiguousWithStd>()) {
    TokenId name = source.tokenAt(site.range.begin);
    if (source.is(source.previous(name), "~"))
      continue;
    if (TokenId last = site.isType ? endOfDeclaredMember(source, name) : none; last != none)
      file.wrap(source.range({name, last}), "(::", ")");
    else if (source.directiveOf(name) && !site.isType)
      file.report(takenName, Severity::Error, site.range,
                  "HIP's headers declare 'std::" + source[name].text + "', so this is ambiguous",
                  "Write '::" + source[name].text + "', or rename the global.");
    else
      file.wrap(site.range,
                source.text().take_front(site.range.begin).ends_with(":") ? " ::" : "::", "");
  }
}

void rename(FileRewrite &file) {
  const LexedFile &source = file.source;
  std::set<TokenId> uses;
  llvm::StringSet<> used;
  for (const TakenName &site : file.sites<TakenName>()) {
    uses.insert(source.tokenAt(site.range.begin));
    used.insert(source.text(site.range));
  }
  for (TokenId id = 0; id < source.size() && !used.empty(); ++id)
    if (used.contains(source[id].text) && !file.facts.activeArms.contains(source[id].arm) &&
        !source.directiveOf(id) && !isMemberAccess(source, id) && qualifierOf(source, id) == none)
      uses.insert(id);
  for (TokenId id : uses) {
    std::string name = (source[id].text + "_own").str();
    if (used.erase(source[id].text))
      file.report(takenName, Severity::Note, source[id].range,
                  "renamed to '" + name + "', since the name is taken once HIP is included");
    file.rename(id, name);
  }
}

/// The macros of HIP's headers whose names say nothing of HIP, and that cu2hip/free_names.h
/// removes.
constexpr llvm::StringRef freedMacros[] = {"ADDRESS_SPACE_CONSTANT",
                                           "GENERIC_GRID_LAUNCH",
                                           "GETREG_IMMED",
                                           "HW_ID",
                                           "HW_ID_CU_ID_OFFSET",
                                           "HW_ID_CU_ID_SIZE",
                                           "HW_ID_SE_ID_OFFSET",
                                           "HW_ID_SE_ID_SIZE",
                                           "MASK1",
                                           "MASK2",
                                           "TEXTURE_OBJECT_PARAMETERS_INIT",
                                           "TEXTURE_PARAMETERS_INIT",
                                           "USE_PEER_NON_UNIFIED",
                                           "__local"};
/// Those that HIP's later headers use or define again, so that the project's own must give way.
constexpr llvm::StringRef keptMacros[] = {"MAYBE_UNDEF", "__CONSTEXPR__", "__DEVICE__",
                                          "__HOST_DEVICE__", "__RETURN_TYPE"};

void freeMacroNames(FileRewrite &file) {
  const LexedFile &source = file.source;
  for (TokenId id = 0; id < source.size(); ++id) {
    llvm::StringRef name = source[id].text;
    if (name.size() < 5 || !source.isIdentifier(id))
      continue;
    if (llvm::is_contained(freedMacros, name) && file.facts.languages.contains(Language::Cuda))
      file.require("cu2hip/free_names.h", id);
    else if (llvm::is_contained(keptMacros, name) && file.isOpen(id) &&
             (!name.starts_with("_") || file.macros.contains(name)))
      file.rename(id, (name + "_own").str());
  }
}

void apply(FileRewrite &file) {
  rename(file);
  qualify(file);
  freeMacroNames(file);
}

} // namespace

constexpr Feature takenNamesFeature{
    .collection = {collectTakenNames, Units::All}, .onFile = apply, .rules = rules};

} // namespace cu2hip
