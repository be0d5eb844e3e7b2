// Applies hipify_torch's custom maps. They go by spelling alone, so they also rename the project's
// own things, and a key may be several tokens or part of a header's name.

#include "rewriter/rules/feature.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

constexpr Rule customMap{
    "custom-map", "A key of a custom map is only part of a name or a string",
    "A `custom_map` given with `--rules` changes whole names, runs of tokens, and the names of "
    "included headers. hipify_torch also changes the key wherever else its letters stand. This is "
    "such a place, and the map was not applied to it.\n\n"
    "If it should change, add the whole name, or the string with its quotes, to the map."};

constexpr const Rule *rules[] = {&customMap};

bool splitsWord(llvm::StringRef text, unsigned offset) {
  auto isWordPart = [](char c) { return llvm::isAlnum(c) || c == '_'; };
  return offset != 0 && offset < text.size() && isWordPart(text[offset - 1]) &&
         isWordPart(text[offset]);
}

/// The directive of the include whose name, with its brackets, `range` touches.
const Directive *includeAt(const LexedFile &source, Range range) {
  for (const Include &include : source.includes())
    if (range.begin <= include.nameRange.end && include.nameRange.begin <= range.end)
      return &source.directives()[include.directive];
  return nullptr;
}

class CustomMapper {
public:
  explicit CustomMapper(FileRewrite &file) : file(file), source(file.source) {}

  void run() {
    llvm::StringRef text = source.text();
    std::map<TokenId, const Mapping *> partial;
    for (const Mapping &mapping : file.project.catalog.customMap()) {
      for (size_t at = 0; (at = text.find(mapping.cuda, at)) != llvm::StringRef::npos; ++at) {
        Range range{static_cast<unsigned>(at), static_cast<unsigned>(at + mapping.cuda.size())};
        TokenId first = source.tokenAt(range.begin);
        bool isInCode = first != none && source[first].range.begin <= range.begin;
        if (isInCode && !isTaken(range) && !apply(mapping, range))
          partial.try_emplace(first, &mapping);
      }
    }
    std::set<llvm::StringRef> reported;
    for (auto [id, mapping] : partial)
      if (file.isOpen(id) && !file.meaning(id).cuda && !isResult(source[id].text) &&
          reported.insert(source[id].text).second)
        file.report(customMap, Severity::Note, source[id].range,
                    "this stays, as the custom map's '" + mapping->cuda + "' is only part of it");
  }

private:
  bool isTaken(Range range) const {
    auto after = taken.upper_bound(range.begin);
    return after != taken.end() && after->second < range.end;
  }

  bool isResult(llvm::StringRef name) const {
    return llvm::any_of(file.project.catalog.customMap(),
                        [&](const Mapping &mapping) { return mapping.replacement.hip == name; });
  }

  /// Returns false if `range` cuts through a token.
  bool apply(const Mapping &mapping, Range range) {
    llvm::StringRef text = source.text();
    const Directive *include = includeAt(source, range);
    TokenSpan span = source.span(range);
    if (splitsWord(text, range.begin) || splitsWord(text, range.end) ||
        (!include && source.range(span) != range))
      return false;
    if (!file.isToBePorted(span.first))
      return true;
    taken[range.end] = range.begin;
    file.claim(include ? include->tokens : span);
    // With "f": "mine::f", what has been translated once must not change again.
    const std::string &hip = mapping.replacement.hip;
    size_t within = hip.find(mapping.cuda);
    if (within <= range.begin && text.substr(range.begin - within).starts_with(hip))
      return true;
    file.replace(range, hip);
    file.countMapped(mapping);
    return true;
  }

  FileRewrite &file;
  const LexedFile &source;
  /// Where each replaced range begins, by where it ends.
  std::map<unsigned, unsigned> taken;
};

void apply(FileRewrite &file) { CustomMapper(file).run(); }

} // namespace

constexpr Feature customMapFeature{.onFile = apply, .rules = rules};

} // namespace cu2hip
