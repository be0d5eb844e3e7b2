#include "buildfiles/make_syntax.h"

#include "buildfiles/document.h"
#include "support/encoding.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip::buildfiles {
namespace {

using llvm::StringRef;
using Kind = MakeStatement::Kind;

constexpr StringRef blanks = " \t\r\n";

StringRef firstWord(StringRef text) { return text.substr(0, text.find_first_of(" \t(")); }

StringRef withoutModifiers(StringRef text) {
  while (llvm::is_contained({"override", "export", "private"}, firstWord(text)))
    text = text.substr(firstWord(text).size()).ltrim();
  return text;
}

/// Makes `statement` an assignment if `text` is one.
bool readAssignment(StringRef text, MakeStatement &statement) {
  size_t equals = findOutside(text, "=");
  StringRef name = withoutModifiers(text.take_front(equals).trim()).rtrim("?+!:").rtrim();
  if (equals == StringRef::npos || name.empty() || findOutside(name, ":; \t") != StringRef::npos)
    return false;
  statement.kind = Kind::Assignment;
  statement.name = name;
  statement.value = text.substr(equals + 1);
  return true;
}

class Parser {
public:
  std::vector<MakeStatement> run(StringRef text) {
    for (StringRef rest = withoutByteOrderMark(text); !rest.empty();) {
      StringRef line = takeLogicalLine(rest);
      if (!line.starts_with("\t") || !isInRule)
        read(line);
      else if (!line.trim().empty() && !line.ltrim(" \t@").starts_with("#"))
        statements.push_back({Kind::Recipe, line, "", line.drop_front()});
    }
    return std::move(statements);
  }

private:
  void read(StringRef line) {
    StringRef code = line.take_front(findOutside(line, "#")).trim();
    if (code.empty())
      return;
    MakeStatement statement = {Kind::Other, code, "", code};
    StringRef keyword = firstWord(withoutModifiers(code));
    StringRef operands = withoutModifiers(code).substr(keyword.size());
    // A conditional does not end a rule.
    if (llvm::is_contained({"ifeq", "ifneq", "ifdef", "ifndef", "else", "endif"}, keyword)) {
      statements.push_back(statement);
      return;
    }
    isInRule = false;
    if (keyword == "define") {
      ++openDefines;
      statement = {Kind::Assignment, code, firstWord(operands.ltrim()), code.take_back(0)};
    } else if (keyword == "endef") {
      openDefines -= openDefines > 0 ? 1 : 0;
    } else if (llvm::is_contained({"include", "-include", "sinclude"}, keyword) &&
               !readAssignment(code, statement)) {
      statement = {Kind::Include, code, "", operands};
    } else if (!readAssignment(code, statement)) {
      if (size_t colon = findOutside(code, ":"); colon != StringRef::npos) {
        readRule(code, colon);
        return;
      }
      statement.kind = openDefines > 0 ? Kind::Recipe : Kind::Other;
    }
    statements.push_back(statement);
  }

  void readRule(StringRef code, size_t colon) {
    StringRef rest = code.substr(colon).ltrim(':');
    MakeStatement statement = {Kind::Rule, code};
    if (readAssignment(rest, statement)) {
      statements.push_back(statement);
      return;
    }
    isInRule = true;
    size_t semicolon = findOutside(rest, ";");
    statement.value = rest.take_front(semicolon);
    statement.whole = spanning(code, statement.value);
    statements.push_back(statement);
    if (semicolon != StringRef::npos)
      statements.push_back(
          {Kind::Recipe, rest.substr(semicolon + 1), "", rest.substr(semicolon + 1)});
  }

  std::vector<MakeStatement> statements;
  bool isInRule = false;
  size_t openDefines = 0;
};

bool startsContinuation(StringRef text) {
  return text.starts_with("\\\n") || text.starts_with("\\\r\n");
}

size_t wordLength(StringRef text, bool isForShell) {
  StringRef operators = isForShell ? ";&|" : "";
  if (operators.contains(text[0]))
    return std::min(text.find_first_not_of(operators), text.size());
  size_t at = 0;
  while (at < text.size()) {
    StringRef rest = text.substr(at);
    if (blanks.contains(rest[0]) || operators.contains(rest[0]) || startsContinuation(rest))
      break;
    size_t close = rest[0] == '"' || rest[0] == '\''
                       ? findOutside(rest.drop_front(), rest.take_front())
                       : StringRef::npos;
    if (close != StringRef::npos)
      at += close + 2;
    else if (startsReference(rest))
      at += referenceLength(rest);
    else
      at += rest[0] == '\\' ? 2 : 1;
  }
  return std::min(at, text.size());
}

} // namespace

bool startsReference(StringRef text) { return text.starts_with("$(") || text.starts_with("${"); }

size_t referenceLength(StringRef text) {
  char open = text[1];
  char close = open == '(' ? ')' : '}';
  size_t depth = 0;
  for (size_t at = 1; at < text.size(); ++at) {
    depth += text[at] == open ? 1 : 0;
    if (text[at] == close && --depth == 0)
      return at + 1;
  }
  return text.size();
}

size_t findOutside(StringRef text, StringRef characters) {
  for (size_t at = 0; at < text.size();) {
    if (characters.contains(text[at]))
      return at;
    if (startsReference(text.substr(at)))
      at += referenceLength(text.substr(at));
    else
      at += text[at] == '\\' || text[at] == '$' ? 2 : 1;
  }
  return StringRef::npos;
}

StringRef takeLogicalLine(StringRef &rest) {
  size_t end = 0;
  for (;; ++end) {
    end = std::min(rest.find('\n', end), rest.size());
    StringRef line = rest.take_front(end);
    line.consume_back("\r");
    if (end == rest.size() || (line.size() - line.rtrim('\\').size()) % 2 == 0) {
      rest = rest.substr(end + 1);
      return line;
    }
  }
}

std::vector<MakeStatement> parseMakefile(StringRef text) { return Parser().run(text); }

std::vector<StringRef> splitMakeWords(StringRef text, bool isForShell) {
  std::vector<StringRef> words;
  while (!(text = text.ltrim(blanks)).empty()) {
    if (startsContinuation(text)) {
      text = text.drop_front();
      continue;
    }
    words.push_back(text.take_front(wordLength(text, isForShell)));
    text = text.substr(words.back().size());
  }
  return words;
}

std::vector<MakeCall> findCalls(StringRef text) {
  std::vector<MakeCall> calls;
  while (!(text = text.substr(text.find('$'))).empty()) {
    StringRef whole = text.take_front(startsReference(text) ? referenceLength(text) : 2);
    text = text.substr(whole.size());
    if (whole.size() < 4 || !StringRef(")}").contains(whole.back()))
      continue;
    StringRef rest = whole.drop_front(2).drop_back();
    StringRef name = rest.take_while([](char c) { return llvm::isLower(c) || c == '-'; });
    if (name.empty() || name.size() == rest.size() || !blanks.contains(rest[name.size()]))
      continue;
    MakeCall &call = calls.emplace_back(MakeCall{whole, name});
    rest = rest.substr(name.size() + 1);
    // The commas in a function's last argument are text.
    size_t most = llvm::is_contained({"shell", "eval", "strip"}, name) ? 1 : SIZE_MAX;
    most = name == "if" || name == "foreach" ? 3 : most;
    for (size_t comma = 0;
         call.arguments.size() + 1 < most && (comma = findOutside(rest, ",")) != StringRef::npos;
         rest = rest.substr(comma + 1))
      call.arguments.push_back(rest.take_front(comma));
    call.arguments.push_back(rest);
  }
  return calls;
}

std::vector<StringRef> findReferences(StringRef text) {
  std::vector<StringRef> names;
  for (; !(text = text.substr(text.find('$'))).empty(); text = text.substr(1))
    if (startsReference(text))
      if (size_t end = text.find_first_of("):} \t$", 2);
          end != StringRef::npos && StringRef("):}").contains(text[end]))
        names.push_back(text.slice(2, end));
  return names;
}

} // namespace cu2hip::buildfiles
