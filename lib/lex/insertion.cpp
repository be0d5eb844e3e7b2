#include "lex/insertion.h"

namespace cu2hip {
namespace {

/// The line starts between the token `next` and the one before it that are outside comments.
std::vector<unsigned> lineStartsBefore(const LexedFile &file, TokenId next) {
  llvm::StringRef text = file.text();
  unsigned offset = next == 0 ? file.lineRange(0).begin : file[next - 1].range.end;
  unsigned end = next < file.size() ? file[next].range.begin : text.size();
  std::vector<unsigned> starts;
  if (next == 0)
    starts.push_back(offset);
  while (offset < end) {
    llvm::StringRef rest = file.text({offset, file.lineRange(offset).end}).ltrim();
    if (rest.starts_with("/*")) {
      offset = std::min<size_t>(text.find("*/", rest.data() - text.data() + 2), end) + 2;
      continue;
    }
    offset = file.nextLineStart(offset);
    if (offset <= end && !rest.ends_with("\\") && offset == file.lineRange(offset).begin)
      starts.push_back(offset);
  }
  return starts;
}

} // namespace

Insertion topOfFile(const LexedFile &file) {
  TokenId first = 0;
  while (const Directive *directive = file.directiveOf(first)) {
    bool isGuard = file.arms().size() > 1 && file.arms()[1].isIncludeGuard &&
                   file[first].directive - file.arms()[1].directive < 2;
    if (!isGuard && !(directive->name == "pragma" && file.is(directive->operand(), "once")))
      break;
    first = directive->tokens.last + 1;
  }
  std::vector<unsigned> starts = lineStartsBefore(file, first);
  if (starts.empty())
    return {static_cast<unsigned>(file.text().size())};
  if (file.directiveOf(first))
    return {starts.back()};
  for (size_t index = starts.size() - 1; index > 0; --index)
    if (file.text({starts[index - 1], starts[index]}).trim().empty())
      return {starts[index], true};
  return {starts.back(), true};
}

Insertion afterDirective(const LexedFile &file, const Directive &directive) {
  std::vector<unsigned> starts = lineStartsBefore(file, directive.tokens.last + 1);
  return {starts.empty() ? static_cast<unsigned>(file.text().size()) : starts.front()};
}

} // namespace cu2hip
