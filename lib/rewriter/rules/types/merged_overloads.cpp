// Keeps apart the overloads that would become one when two CUDA types become one HIP type.

#include "lex/syntax.h"
#include "rewriter/rules/feature.h"
#include "rewriter/rules/types/merges.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

constexpr Rule mergedOverload{
    "merged-overload", "Two overloads become one in HIP",
    "Types that differ in CUDA, such as `cudaError_t` and `CUresult`, are one type in HIP. The "
    "overload for the runtime's type keeps its name. The other and its calls are renamed, with a "
    "note, and the meaning is kept. A macro or template that calls both can only call the first, "
    "and gets a warning. A constructor, operator or specialisation is put under `#if 0`, with a "
    "warning. An overload that a macro writes gets an error. So do these cases for a library's "
    "handle, which HIP makes a `void *`.\n\n"
    "After a warning, check that the first overload suits both kinds of caller, or give the two "
    "different names in the CUDA source."};

constexpr const Rule *rules[] = {&mergedOverload};

template <typename T> using InFiles = std::vector<std::pair<FileRewrite *, T>>;

/// The declarations and uses of one of the overloads that share a HIP signature.
struct Overload {
  InFiles<const MergedDeclaration *> declarations;
  InFiles<Range> uses;
  /// Those that are uses of another overload too.
  InFiles<Range> sharedUses;

  bool anyDeclaration(bool MergedDeclaration::*property, bool value = true) const {
    return llvm::any_of(declarations, [&](auto each) { return each.second->*property == value; });
  }
};

using Overloads = std::map<MergedSignature, Overload>;

/// Handles of two kinds need different work, so neither overload can stand for the other.
bool takesLibraryHandle(const Catalog &catalog, llvm::StringRef cudaTypes) {
  return llvm::any_of(llvm::split(cudaTypes, ", "), [&](llvm::StringRef name) {
    const Mapping *type = catalog.find(name);
    return type && !type->pointee.empty() && type->type.ends_with('*');
  });
}

void rename(const Overload &overload, const std::string &suffix, llvm::StringRef types) {
  std::set<std::pair<FileRewrite *, Range>> places(overload.uses.begin(), overload.uses.end());
  for (auto [file, declaration] : overload.declarations) {
    places.emplace(file, declaration->name);
    file->report(mergedOverload, Severity::Note, declaration->name,
                 "renamed to '" + file->source.text(declaration->name) + suffix + "', since '" +
                     types + "' is not a type of its own in HIP");
  }
  for (auto [file, range] : places)
    file->wrap(range, "", suffix);
  for (auto [file, range] : overload.sharedUses)
    file->report(
        mergedOverload,
        takesLibraryHandle(file->project.catalog, types) ? Severity::Error : Severity::Warning,
        range,
        "this can no longer call the overload for '" + types +
            "', which is not a type of its own in HIP",
        "Check that the other overload suits all callers, or give the two different names.");
}

void switchOff(FileRewrite &file, const MergedDeclaration &declaration) {
  const LexedFile &source = file.source;
  if (!file.isOpen(source.tokenAt(declaration.name.begin)))
    return;
  std::string subject = "this overload is the same as another in HIP, where '" +
                        declaration.signature.cudaTypes + "' is not a type of its own";
  if (declaration.whole.size() == 0 ||
      takesLibraryHandle(file.project.catalog, declaration.signature.cudaTypes)) {
    file.report(mergedOverload, Severity::Error, declaration.name, subject,
                "Give the two different names.");
    return;
  }
  Range whole = declaration.whole;
  if (TokenId after = source.tokenAt(whole.end); source.is(after, ";"))
    whole.end = source[after].range.end;
  Range lines = withOwnLines(source, whole);
  bool endsLine = source.text(lines).ends_with(source.newline());
  file.wrap(lines,
            llvm::Twine(lines == whole ? "\n" : "") +
                "#if 0 // The same as another overload in HIP.\n",
            endsLine ? "#endif\n" : "\n#endif\n");
  file.report(mergedOverload, Severity::Warning, declaration.name, subject,
              "It is put under #if 0. Check that the other overload suits its callers.");
  file.claim(
      TokenSpan{source.tokenAt(declaration.name.begin), source.tokenAt(declaration.name.begin)});
}

void separate(const Overloads &overloads) {
  if (llvm::none_of(llvm::make_second_range(overloads), [](const Overload &overload) {
        return overload.anyDeclaration(&MergedDeclaration::collides);
      }))
    return;
  // By the signatures alone, as each unit may be translated by itself.
  auto kept = std::ranges::min_element(overloads, {}, [](const auto &entry) {
    return std::pair(!entry.first.cudaTypes.empty(), entry.first.library != "runtime");
  });
  std::set<std::string> suffixes;
  for (const auto &[signature, overload] : overloads) {
    if (signature == kept->first)
      continue;
    if (!overload.anyDeclaration(&MergedDeclaration::canBeRenamed, false)) {
      std::string suffix = "_" + signature.library;
      llvm::replace(suffix, '-', '_');
      if (!suffixes.insert(suffix).second)
        suffixes.insert(suffix += std::to_string(suffixes.size()));
      rename(overload, suffix, signature.cudaTypes);
      continue;
    }
    for (auto [file, declaration] : overload.declarations)
      if (declaration->collides || declaration->isExternal)
        switchOff(*file, *declaration);
  }
}

void apply(const ProjectRewrite &project) {
  std::map<std::string, Overloads> byHipSignature;
  for (FileRewrite &file : llvm::make_second_range(project.files)) {
    for (const MergedDeclaration &declaration : file.facts.mergedDeclarations)
      byHipSignature[declaration.signature.hip][declaration.signature].declarations.emplace_back(
          &file, &declaration);
    for (const auto &[range, signatures] : file.facts.mergedUses)
      for (const MergedSignature &signature : signatures) {
        Overload &overload = byHipSignature[signature.hip][signature];
        (signatures.size() > 1 ? overload.sharedUses : overload.uses).emplace_back(&file, range);
      }
  }
  for (const Overloads &overloads : llvm::make_second_range(byHipSignature))
    separate(overloads);
}

} // namespace

constexpr Feature mergedOverloadsFeature{
    .collection = {collectMerges}, .onProject = apply, .rules = rules};

} // namespace cu2hip
