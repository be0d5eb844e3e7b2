#include "hipify/launch_macros.h"

#include "lex/edits.h"
#include "lex/syntax.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/Sequence.h>

namespace cu2hip {
namespace {

/// The token before the template arguments that end at `last`; `last` itself if it ends none.
TokenId skipTemplateArguments(const LexedFile &file, TokenId last) {
  size_t depth = 0;
  for (TokenId id = last; id != none && !file.is(id, ";"); id = file.previous(id)) {
    if (file.is(id, ">") || file.is(id, ">>") || file.is(id, ">>>"))
      depth += file[id].text.size();
    else if (depth == 0)
      return id;
    else if (file.is(id, "<"))
      --depth;
    else if (file[id].partner < id)
      id = file[id].partner;
  }
  return none;
}

/// The first token of the name, such as `a::b<1>` or `k##suffix`, that ends at `last`; or `none`.
TokenId startOfName(const LexedFile &file, TokenId last) {
  TokenId first = skipTemplateArguments(file, last);
  if (!file.isIdentifier(first))
    return none;
  TokenId joint = file.previous(first);
  if (!file.is(joint, "::") && !file.is(joint, "##"))
    return first;
  TokenId outer = file.is(file.previous(joint), "else") ? none : file.previous(joint);
  outer = startOfName(file, outer);
  return outer == none ? joint : outer;
}

bool startsStatement(const LexedFile &file, TokenId first) {
  TokenId before = file.previous(first);
  if (file.is(file[first].parent, "("))
    return false;
  if (!file.is(before, ")"))
    return llvm::is_contained({";", "{", "}", ":", "else", "do"}, file[before].text);
  TokenId head = file.previous(file[before].partner);
  return llvm::is_contained({"if", "constexpr", "for", "while"}, file[head].text) ||
         (head != none && isMacroBeingDefined(file, head));
}

/// Whether a macro would take `span` for several arguments.
bool hasBareComma(const LexedFile &file, TokenSpan span) {
  for (TokenId id = span.first; id <= span.last; ++id) {
    if (file.is(id, ","))
      return true;
    if (file.is(id, "(") && file[id].partner != none)
      id = file[id].partner;
  }
  return false;
}

/// `range` with the blanks around it, up to the ends of its line's other tokens.
Range withBlanks(const LexedFile &file, Range range) {
  llvm::StringRef before = file.text().take_front(range.begin).rtrim(" \t");
  llvm::StringRef after = file.text().drop_front(range.end);
  if (!before.ends_with("\n"))
    range.begin = before.size();
  range.end += after.size() - after.ltrim(" \t").size();
  return range;
}

/// Only punctuation is replaced, so comments and line breaks stay. Returns false if it cannot be.
bool convert(const LexedFile &file, const Launch &launch, std::vector<Edit> &edits) {
  TokenSpan open = file.span(launch.open);
  TokenSpan close = file.span(launch.close);
  TokenSpan name = {startOfName(file, open.first - 1), open.first - 1};
  TokenId arguments = close.last + 1;
  TokenId end = file[arguments].partner;
  if (name.empty() || !startsStatement(file, name.first) || !file.is(arguments, "(") ||
      end == none || file[close.first].range.begin != launch.close.begin ||
      (file.next(end) != none && !file.is(file.next(end), ";")))
    return false;
  std::vector<TokenSpan> sizes = splitAtCommas(file, open.last + 1, close.first);
  auto isUnfit = [&](TokenSpan size) {
    return size.empty() || file.is(size.first, "{") || file.is(size.first, "__VA_ARGS__");
  };
  auto isOtherDirective = [&](TokenId id) { return file[id].directive != file[end].directive; };
  // An empty __VA_ARGS__ would leave a comma behind.
  if (sizes.size() < 2 || sizes.size() > 4 || llvm::any_of(sizes, isUnfit) ||
      llvm::any_of(llvm::seq(name.first, end), isOtherDirective) ||
      file.is(arguments + 1, "__VA_ARGS__"))
    return false;

  bool isGuarded = hasBareComma(file, name);
  edits.push_back({file.range(name),
                   {std::string("hipLaunchKernelGGL(") + (isGuarded ? "HIP_KERNEL_NAME(" : ""),
                    file.range(name), isGuarded ? ")" : ""}});
  edits.push_back({withBlanks(file, launch.open), {", "}});
  for (TokenSpan size : sizes)
    if (hasBareComma(file, size))
      edits.push_back({file.range(size), {"(", file.range(size), ")"}});
  std::string defaults;
  for (size_t count = sizes.size(); count < 4; ++count)
    defaults += ", 0";
  edits.push_back({withBlanks(file, launch.close), {defaults}});
  edits.push_back({file[arguments].range, {end == arguments + 1 ? "" : ", "}});
  return true;
}

} // namespace

LaunchMacros useLaunchMacros(llvm::StringRef text) {
  LexedFile file(text.str());
  LaunchMacros result;
  std::vector<Edit> edits;
  for (const Launch &launch : findLaunches(file))
    if (!convert(file, launch, edits))
      result.keptLines.push_back(file.lineOf(launch.open.begin));
  result.text = applyEdits(file, edits).text;
  return result;
}

} // namespace cu2hip
