#include "lex/syntax.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

bool isOneOf(const LexedFile &file, TokenId id, std::initializer_list<llvm::StringRef> spellings) {
  return llvm::is_contained(spellings, file[id].text);
}

/// How many `angle` characters the token is made of; 0 if it has any other.
unsigned angles(const LexedFile &file, TokenId id, char angle) {
  llvm::StringRef text = file[id].text;
  return text.find_first_not_of(angle) == llvm::StringRef::npos ? text.size() : 0;
}

/// The closing half if `id` opens a bracket, or else `id`.
TokenId skipBrackets(const LexedFile &file, TokenId id) {
  TokenId partner = file[id].partner;
  return partner != none && partner > id ? partner : id;
}

bool closesBracket(const LexedFile &file, TokenId id) { return isOneOf(file, id, {")", "]", "}"}); }

/// Keywords that an expression can follow.
bool startsExpression(const LexedFile &file, TokenId id) {
  return isOneOf(file, id,
                 {"return", "else", "do", "case", "throw", "sizeof", "co_return", "co_yield", "and",
                  "or", "not", "using", "goto", "delete", "new"});
}

/// Whether the token is a macro's name or ends its parameters, so that its body comes next.
bool endsMacroHead(const LexedFile &file, TokenId id) {
  TokenId name = file.is(id, ")") ? file.previous(file[id].partner) : id;
  return isMacroBeingDefined(file, name);
}

/// The last three '>' of the run that starts at `id`, if they can end a launch.
std::optional<Range> launchCloseAt(const LexedFile &file, TokenId id) {
  std::vector<unsigned> offsets;
  for (; angles(file, id, '>') > 0; id = file.next(id))
    for (unsigned offset = file[id].range.begin; offset < file[id].range.end; ++offset)
      offsets.push_back(offset);
  if (offsets.size() < 3 || (id != none && !file.is(id, "(") && !file.isIdentifier(id)))
    return std::nullopt;
  // `<<<blocks<A<B<C>>>(n), 1>>>`: a call among the launch's own arguments goes on after its ')'.
  TokenId after = file.next(skipBrackets(file, id));
  if (file.is(id, "(") && after != none && file[after].kind == TokenKind::Punctuation &&
      !isOneOf(file, after, {";", ")", "}"}))
    return std::nullopt;
  return Range{offsets[offsets.size() - 3], offsets.back() + 1};
}

std::optional<Launch> launchAt(const LexedFile &file, TokenId first) {
  TokenId before = file.previous(first);
  if (file.is(before, "operator") || angles(file, before, '<') > 0)
    return std::nullopt;
  unsigned count = 0;
  TokenId id = first;
  Range open = file[first].range;
  for (; angles(file, id, '<') > 0; id = file.next(id)) {
    count += angles(file, id, '<');
    open.end = file[id].range.end;
  }
  if (count != 3)
    return std::nullopt;
  for (; id != none && !file.is(id, ";") && !closesBracket(file, id);
       id = file.next(skipBrackets(file, id)))
    if (std::optional<Range> close = launchCloseAt(file, id))
      return Launch{open, *close};
  return std::nullopt;
}

} // namespace

TokenId templateArgumentsEnd(const LexedFile &file, TokenId less) {
  if (!file.is(less, "<") || !file.isIdentifier(file.previous(less)))
    return none;
  int depth = 0;
  for (TokenId id = less; id != none; id = file.next(skipBrackets(file, id))) {
    if (closesBracket(file, id) || isOneOf(file, id, {";", "?", "||"}))
      return none;
    depth += file.is(id, "<") ? 1 : -static_cast<int>(angles(file, id, '>'));
    if (depth > 0)
      continue;
    // An operand after the '>' shows that it was a comparison.
    TokenId after = file.next(id);
    return after == none || angles(file, after, '<') > 0 ||
                   isOneOf(file, after, {"(", ")", "{", "[", "::", ",", ";"})
               ? id
               : none;
  }
  return none;
}

std::optional<ArgumentList> argumentsAfter(const LexedFile &file, TokenId name) {
  ArgumentList list{.open = file.next(name)};
  if (TokenId end = templateArgumentsEnd(file, list.open); end != none)
    list.open = file.next(end);
  list.close = file[list.open].partner;
  if (!file.is(list.open, "(") || list.close == none)
    return std::nullopt;

  for (TokenId id = list.open; id < list.close; ++id)
    if (file[id].directive != file[name].directive)
      return std::nullopt;
  list.arguments = splitAtCommas(file, list.open + 1, list.close);
  return list;
}

std::vector<TokenSpan> splitAtCommas(const LexedFile &file, TokenId begin, TokenId end) {
  std::vector<TokenSpan> parts;
  TokenId first = begin;
  for (TokenId id = begin; id <= end && begin < end; ++id) {
    if (id == end || file.is(id, ",")) {
      parts.push_back(first < id ? TokenSpan{first, id - 1} : TokenSpan{});
      first = id + 1;
    } else {
      TokenId templateEnd = templateArgumentsEnd(file, id);
      id = std::min(templateEnd != none ? templateEnd : skipBrackets(file, id), end - 1);
    }
  }
  return parts;
}

bool isCastOperand(const LexedFile &file, TokenSpan span) {
  TokenId id = span.first;
  while (id < span.last && isOneOf(file, id, {"&", "*", "-", "!", "~"}))
    ++id;
  for (; id <= span.last; ++id) {
    // Whatever a macro is given may end in an operator.
    if (isMacroParameter(file, id))
      return false;
    if (TokenId templateEnd = templateArgumentsEnd(file, id); templateEnd != none)
      id = templateEnd;
    else if (skipBrackets(file, id) != id)
      id = skipBrackets(file, id);
    else if (file[id].kind == TokenKind::Punctuation && !isOneOf(file, id, {".", "->", "::"}))
      return false;
  }
  return true;
}

bool isTestedForDefinition(const LexedFile &file, TokenId name) {
  if (!file.directiveOf(name))
    return false;
  TokenId before = file.previous(name);
  if (file.is(before, "("))
    return file.is(file.previous(before), "defined");
  return isOneOf(file, before, {"defined", "ifdef", "ifndef", "elifdef", "elifndef"});
}

bool isMacroBeingDefined(const LexedFile &file, TokenId name) {
  const Directive *directive = file.directiveOf(name);
  return directive && directive->operand() == name &&
         (directive->name == "define" || directive->name == "undef");
}

bool isMacroParameter(const LexedFile &file, TokenId name) {
  const Directive *directive = file.directiveOf(name);
  if (!directive || directive->name != "define" || !file.isIdentifier(name))
    return false;
  TokenId macro = directive->operand();
  TokenId open = file.next(macro);
  if (name <= macro || !file.is(open, "(") || file[open].range.begin != file[macro].range.end)
    return false;
  for (TokenId id = open; id < file[open].partner && id <= directive->tokens.last; ++id)
    if (file.is(id, file[name].text))
      return true;
  return file.is(name, "__VA_ARGS__");
}

bool isMemberAccess(const LexedFile &file, TokenId name) {
  TokenId before = file.previous(name);
  if (file.is(before, "template"))
    before = file.previous(before);
  if (file.is(before, "."))
    return true;
  // `auto f() -> cudaError_t {` has an arrow too.
  return file.is(before, "->") &&
         !(isOneOf(file, file.previous(before), {")", "]", "const", "noexcept", "mutable"}) &&
           file.is(file.next(name), "{"));
}

TokenId qualifierOf(const LexedFile &file, TokenId name) {
  TokenId colons = file.previous(name);
  TokenId owner = file.previous(colons);
  if (!file.is(colons, "::") || endsMacroHead(file, owner))
    return none;
  if (angles(file, owner, '>') == 0 && !file.isIdentifier(owner))
    return none;
  // `const ::cudaError_t` and `return ::cudaFree(p)` start from the global namespace.
  bool isDetached = file[owner].range.end != file[colons].range.begin &&
                    file[colons].range.end == file[name].range.begin;
  return isDetached || startsExpression(file, owner) ? none : owner;
}

bool followsType(const LexedFile &file, TokenId name) {
  TokenId before = file.previous(name);
  bool isPointer = false;
  for (; isOneOf(file, before, {"*", "&"}); before = file.previous(before))
    isPointer = true;
  if (endsMacroHead(file, before) || startsExpression(file, before))
    return false;
  if (const Directive *directive = file.directiveOf(name); directive && directive->name != "define")
    return false;
  if (!isPointer)
    return file.isIdentifier(before);
  // `a * b` and `flags & b` look the same, but for what comes before them.
  TokenId start = file.previous(before);
  return file.isIdentifier(before) && !startsExpression(file, start) &&
         (start == none || file.isIdentifier(start) || isOneOf(file, start, {";", "{", "}"}) ||
          isOneOf(file, before, {"void", "char", "int", "float", "double"}));
}

Range withOwnLines(const LexedFile &file, Range range) {
  Range before{file.lineRange(range.begin).begin, range.begin};
  Range after{range.end, file.lineRange(range.end).end};
  bool continuesMacro = file.text().take_front(before.begin).rtrim("\r\n").ends_with("\\");
  if (continuesMacro || !file.text(before).trim().empty() || !file.text(after).trim().empty())
    return range;
  return {before.begin, file.nextLineStart(range.end)};
}

std::vector<TokenSpan> findPragmasInMacros(const LexedFile &file) {
  std::vector<TokenSpan> pragmas;
  for (const Directive &directive : file.directives())
    for (TokenId id = directive.tokens.first + 3;
         directive.name == "define" && id < directive.tokens.last; ++id)
      if (file.is(id, "#") && file.is(id + 1, "pragma") && !isMacroParameter(file, id + 1)) {
        pragmas.push_back({id, directive.tokens.last});
        break;
      }
  return pragmas;
}

TokenSpan declarationAround(const LexedFile &source, TokenId name) {
  TokenId parent = source[name].parent;
  if (source.directiveOf(name) || (parent != none && !source.is(parent, "{")))
    return {};
  auto isBoundary = [&](TokenId id) {
    return id >= source.size() || source.directiveOf(id) || id == parent ||
           (source[id].parent == parent && llvm::is_contained({";", ":"}, source[id].text));
  };
  TokenSpan span{name, name};
  while (!isBoundary(span.first - 1) && !source.is(span.first - 1, "}"))
    --span.first;
  while (span.last + 1 < source.size() && !source.directiveOf(span.last + 1) &&
         (!source.is(span.last + 1, ";") || source[span.last + 1].parent != parent))
    ++span.last;
  return source.is(span.last + 1, ";") ? span : TokenSpan();
}

std::vector<Launch> findLaunches(const LexedFile &file) {
  std::vector<Launch> launches;
  for (TokenId id = 0; id < file.size(); ++id)
    if (angles(file, id, '<') > 0)
      if (std::optional<Launch> launch = launchAt(file, id))
        launches.push_back(*launch);
  return launches;
}

} // namespace cu2hip
