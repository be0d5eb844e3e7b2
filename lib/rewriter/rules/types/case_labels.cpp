// Takes out the case labels that HIP cannot have: values that it lacks, or merges with another.

#include "lex/syntax.h"
#include "rewriter/rules/feature.h"
#include "rewriter/rules/types/merges.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/Sequence.h>

namespace cu2hip {
namespace {

constexpr Rule caseLabel{
    "case-label", "A `case` label has no value of its own in HIP",
    "HIP has fewer error codes and other enumerators than CUDA. A label for a value that HIP never "
    "gives is removed, with a note. A label whose value HIP merges with another label's is removed "
    "too: with a warning if the two led to different code, since both cases now take the other's. "
    "Code that only the removed label led to goes with it. Labels that a macro writes cannot be "
    "removed, and get an error.\n\n"
    "Check that the remaining label's code suits both cases."};

constexpr const Rule *rules[] = {&caseLabel};

/// `case NAME:`
struct Label {
  TokenId keyword = none;
  TokenId name = none;
  TokenId colon = none;
  const Mapping *mapping = nullptr;
};

bool startsLabel(const LexedFile &source, TokenId id) {
  return source.is(id, "case") || source.is(id, "default");
}

/// The token after the statement that `id` is in, within their block.
TokenId nextStatement(const LexedFile &source, TokenId id) {
  for (; id != none && !source.is(id, "}"); id = source.next(id)) {
    bool endsStatement = source.is(id, ";") || source.is(id, "{");
    if (source[id].partner != none)
      id = std::max(id, source[id].partner);
    if (endsStatement)
      return source.next(id);
  }
  return id;
}

/// Whether the statement that ends at `last` leaves the switch.
bool endsInJump(const LexedFile &source, TokenId last) {
  auto startsStatement = [&](TokenId id) {
    return id == none || llvm::is_contained({";", "{", "}", ":"}, source[id].text);
  };
  if (source.is(last, "}") && startsStatement(source.previous(source[last].partner)))
    return endsInJump(source, source.previous(last));
  TokenId first = last;
  while (source.is(last, ";") && !startsStatement(source.previous(first)))
    first = source.previous(first);
  return llvm::is_contained({"break", "return", "continue", "throw"}, source[first].text);
}

/// The label, and with it the code that nothing else reaches.
Range removableRange(const FileRewrite &file, const Label &label) {
  const LexedFile &source = file.source;
  TokenId before = source.previous(label.keyword);
  while (before != none && !file.isOpen(before))
    before = source.previous(before);
  TokenId end = source.next(label.colon);
  while (end != none && !startsLabel(source, end) && !source.is(end, "}"))
    end = nextStatement(source, end);
  TokenId last = source.previous(end);

  bool isOnlyWayIn = before == source[label.keyword].parent || endsInJump(source, before);
  bool hasDirective = llvm::any_of(llvm::seq(label.keyword, last == none ? label.colon : last),
                                   [&](TokenId id) { return source[id].directive != none; });
  bool takesCode = last != none && isOnlyWayIn && !hasDirective && endsInJump(source, last);
  return source.range({label.keyword, takesCode ? last : label.colon});
}

/// Whether only labels stand between the two.
bool shareCode(const LexedFile &source, const Label &a, const Label &b) {
  for (TokenId id = std::min(a.colon, b.colon); id < std::max(a.keyword, b.keyword);
       id = source.next(id))
    if (source.is(id, ";"))
      return false;
  return true;
}

bool excludeEachOther(const LexedFile &source, unsigned a, unsigned b) {
  for (; a != 0; a = source.arms()[a].parent)
    for (unsigned other = b; other != 0; other = source.arms()[other].parent)
      if (a != other && source.arms()[a].chain == source.arms()[other].chain)
        return true;
  return false;
}

void mergeLabels(FileRewrite &file, const Label &first, const Label &second) {
  const LexedFile &source = file.source;
  unsigned firstArm = source[first.name].arm;
  unsigned secondArm = source[second.name].arm;
  if (excludeEachOther(source, firstArm, secondArm))
    return;
  // Keep the one that is compiled whenever the other is; of two such, the one that HIP's is named
  // for.
  llvm::StringRef hip = first.mapping->replacement.hip;
  bool keepsSecond = firstArm == secondArm ? hip.edit_distance_insensitive(second.mapping->cuda) <
                                                 hip.edit_distance_insensitive(first.mapping->cuda)
                                           : source.armContains(secondArm, firstArm) ||
                                                 file.policy(firstArm).fate != ArmFate::Live;
  const Label &kept = keepsSecond ? second : first;
  const Label &dropped = keepsSecond ? first : second;
  if (!shareCode(source, first, second))
    file.report(caseLabel, Severity::Warning, source[dropped.name].range,
                "'" + dropped.mapping->cuda + "' and '" + kept.mapping->cuda + "' are both '" +
                    hip + "' in HIP, so this label is removed",
                "Check that the code on line " +
                    llvm::Twine(source.lineOf(source[kept.name].range.begin)) + " suits both.");
  file.remove(removableRange(file, dropped));
}

std::optional<Label> labelAt(const FileRewrite &file, TokenId keyword) {
  const LexedFile &source = file.source;
  if (!source.is(keyword, "case"))
    return std::nullopt;
  TokenId name = source.next(keyword);
  while (source.is(name, "::") || source.is(source.next(name), "::"))
    name = source.next(name);
  const Mapping *mapping = file.cudaName(name);
  if (!mapping || !source.is(source.next(name), ":"))
    return std::nullopt;
  return Label{keyword, name, source.next(name), mapping};
}

void apply(FileRewrite &file) {
  const LexedFile &source = file.source;
  // By the switch's opening brace and the HIP name.
  std::map<std::pair<TokenId, llvm::StringRef>, std::vector<Label>> seen;
  std::set<Range> written;
  for (TokenId id = 0; id < source.size(); ++id) {
    std::optional<Label> label = labelAt(file, id);
    if (!label)
      continue;
    written.insert(source[label->name].range);
    if (!isAvailable(label->mapping->replacement, file.project.request.settings)) {
      file.report(caseLabel, Severity::Note, source[label->name].range,
                  "HIP has no '" + label->mapping->cuda + "', so its label is removed");
      file.remove(removableRange(file, *label));
      continue;
    }
    if (source[id].parent == none)
      continue;
    std::vector<Label> &same = seen[{source[id].parent, label->mapping->replacement.hip}];
    for (const Label &earlier : same)
      if (file.isOpen(earlier.name) && file.isOpen(label->name))
        mergeLabels(file, earlier, *label);
    same.push_back(*label);
  }

  for (const DuplicateCase &site : file.sites<DuplicateCase>())
    if (!written.contains(site.range))
      file.report(caseLabel, Severity::Error, site.range,
                  "'" + source.text(site.range) + "' has the same value as '" + site.earlier +
                      "' in HIP, and a macro makes both case labels",
                  "Remove one of the two.");
}

} // namespace

constexpr Feature caseLabelsFeature{.onFile = apply, .rules = rules};

} // namespace cu2hip
