// Mends or reports the C++ that nvcc accepts and Clang, which hipcc is, refuses.

#include "rewriter/parse/diagnosed.h"
#include "rewriter/rules/feature.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip {

constexpr Rule nvccDialect{
    "nvcc-dialect", "nvcc accepts this code, and hipcc does not",
    "nvcc checks templates only when they are instantiated, and lets some things pass with a "
    "warning. cu2hip fixes most of them, as docs/cuda/rewriting.md lists. What "
    "is reported has no cure that is sure to keep the meaning: it is inside a macro or a template "
    "that other types may use, or it is a fault in code that nvcc never checks.\n\n"
    "Change the code as the finding says; nvcc accepts the result too."};

namespace {

constexpr Rule uncheckedTemplate{
    "unchecked-template", "A template has a fault that nvcc does not look for",
    "The template uses a type that is defined only later, or a member that is missing or private. "
    "nvcc checks a template's body only when it is instantiated, and Clang as it reads it. "
    "`build`, "
    "`run` and `exec` give Clang `-fdelayed-template-parsing` for such a file, which makes it wait "
    "too. A tree from `translate` needs that flag.\n\n"
    "Define the type before the template, or remove the template if nothing uses it."};

constexpr const Rule *rules[] = {&nvccDialect, &uncheckedTemplate};

void castNarrowing(FileRewrite &file) {
  std::map<Range, std::set<std::string>> casts;
  for (const Narrowing &site : file.sites<Narrowing>())
    casts[site.range].insert(site.cast);
  for (const auto &[range, spellings] : casts) {
    if (spellings.size() == 1)
      file.wrap(range, *spellings.begin(), ")");
    else
      file.forecast(nvccDialect, range, "hipcc refuses to narrow a value in braces",
                    "Cast it to the element's type.");
  }
}

/// `T a[n] = {x};` becomes `T a[n]; cu2hip::initialize(a, sizeof(a), {x});`.
void initializeAfterwards(FileRewrite &file, const InitializedVariableArray &site) {
  const LexedFile &source = file.source;
  TokenId bracket = source[source.tokenAt(site.range.begin)].parent;
  TokenId name = source.previous(bracket);
  TokenId sizeEnd = source[bracket].partner;
  TokenId list = source.next(sizeEnd);
  list = source.is(list, "=") ? source.next(list) : list;
  bool canMend = source.isIdentifier(name) && source.is(list, "{") &&
                 source.is(source.next(source[list].partner), ";") &&
                 source.is(source[name].parent, "{");
  for (TokenId id = name; canMend && !llvm::is_contained({";", "{", "}"}, source[id].text);
       id = source.previous(id))
    canMend = id != none && !source.is(id, "const");
  if (!canMend) {
    file.forecast(nvccDialect, site.range,
                  "hipcc refuses an initialiser for an array whose size is not a constant",
                  "Make the size a constant, or assign the elements afterwards.");
    return;
  }
  llvm::StringRef array = source[name].text;
  file.edit({source[sizeEnd].range.end, source[source[list].partner].range.end},
            {("; cu2hip::initialize(" + array + ", sizeof(" + array + "), ").str(),
             source.range({list, source[list].partner}), ")"});
  file.require("cu2hip/variable_arrays.h", name);
}

/// `-1 << n` becomes `(int)((unsigned)-1 << n)`.
void shiftAsUnsigned(FileRewrite &file, const ShiftOfNegative &site) {
  const LexedFile &source = file.source;
  auto bindsLess = [&](TokenId id) {
    return id >= source.size() ||
           source[id].directive != source[source.tokenAt(site.range.begin)].directive ||
           llvm::is_contained({"<", ">", "<=", ">=", "==", "!=", "&", "^", "|",  "&&", "||",
                               "?", ":", ",",  ";",  "=",  ")",  "]", "}", "<<", ">>"},
                              source[id].text);
  };
  TokenId shift = source.tokenAt(site.range.begin);
  TokenId last = shift;
  while (!bindsLess(last + 1))
    last = source[last + 1].partner == none ? last + 1 : source[last + 1].partner;
  bool isPlainNumber = shift >= 3 && llvm::all_of(source[shift - 1].text, llvm::isDigit) &&
                       (source.is(shift - 2, "-") || source.is(shift - 2, "~")) &&
                       llvm::is_contained({"(", "=", ",", "return"}, source[shift - 3].text);
  if (isPlainNumber && last != shift && !source.is(last + 1, "<"))
    file.wrap(source.range({shift - 2, last}), "(int)((unsigned)", ")");
  else
    file.forecast(nvccDialect, site.range, "hipcc refuses this: " + site.message);
}

void apply(FileRewrite &file) {
  for (const ShiftOfNegative &site : file.sites<ShiftOfNegative>())
    shiftAsUnsigned(file, site);
  for (const InitializedVariableArray &site : file.sites<InitializedVariableArray>())
    initializeAfterwards(file, site);
  for (const DialectInsertion &site : file.sites<DialectInsertion>())
    file.wrap(site.range, site.text, "");
  for (const DialectRemoval &site : file.sites<DialectRemoval>())
    file.remove(site.range);
  castNarrowing(file);

  for (const DialectError &site : file.sites<DialectError>())
    file.forecast(nvccDialect, site.range, "hipcc refuses this: " + site.message);
  // A header that stands alone may get the type from its includer.
  if (file.file.standsAlone)
    return;
  for (const UncheckedTemplate &site : file.sites<UncheckedTemplate>()) {
    file.result.needsLateTemplates = true;
    file.report(uncheckedTemplate, Severity::Warning, site.range,
                "hipcc refuses this, even in a template that is never used: " + site.message,
                "Correct it, or compile with -fdelayed-template-parsing, as cu2hip's builds do.");
  }
}

} // namespace

constexpr Feature nvccDialectFeature{.onFile = apply, .rules = rules};

} // namespace cu2hip
