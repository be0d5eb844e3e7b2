#include "buildfiles/cmake_syntax.h"

#include "buildfiles/names.h"
#include "support/encoding.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip::buildfiles {
namespace {

using llvm::StringRef;
using Kind = CMakeArgument::Kind;

/// The length of the `[==[` that `text` starts with, or 0.
size_t bracketOpening(StringRef text) {
  if (!text.starts_with("["))
    return 0;
  size_t end = text.find_first_not_of('=', 1);
  return end != StringRef::npos && text[end] == '[' ? end + 1 : 0;
}

/// The index of the quote that closes the one at `open`, or npos.
size_t closingQuote(StringRef text, size_t open) {
  for (size_t at = open + 1; at < text.size(); at += text[at] == '\\' ? 2 : 1)
    if (text[at] == '"')
      return at;
  return StringRef::npos;
}

size_t unquotedLength(StringRef text) {
  size_t at = 0;
  while (at < text.size() && !StringRef(" \t\r\n()#").contains(text[at])) {
    StringRef rest = text.substr(at);
    // Two legacy forms stay within one argument: -DA="b c" and $(MAKE_VARIABLE).
    if (rest.starts_with("\"")) {
      size_t close = closingQuote(rest, 0);
      if (close == StringRef::npos ||
          rest.take_front(close).find_first_of("\r\n()#") != StringRef::npos)
        break;
      at += close + 1;
    } else if (rest.consume_front("$(") &&
               rest.drop_while(isIdentifierCharacter).starts_with(")")) {
      at += rest.find(')') + 3;
    } else {
      at += text[at] == '\\' ? 2 : 1;
    }
  }
  return std::min(at, text.size());
}

class Parser {
public:
  explicit Parser(StringRef text) : rest(withoutByteOrderMark(text)) {}

  CMakeSyntax run() {
    while (skipSpace() && !rest.empty() && readCommand()) {
    }
    if (!syntax.error.empty())
      syntax.commands.clear();
    findBlocks();
    return std::move(syntax);
  }

private:
  bool fail(StringRef error, StringRef at) {
    syntax.error = error;
    syntax.errorAt = at.take_front(1);
    return false;
  }

  StringRef take(size_t length) {
    StringRef taken = rest.take_front(length);
    rest = rest.substr(taken.size());
    return taken;
  }

  bool readBracket(CMakeArgument &argument) {
    size_t opening = bracketOpening(rest);
    size_t close = rest.find("]" + std::string(opening - 2, '=') + "]", opening);
    if (close == StringRef::npos)
      return fail("this bracket is never closed", rest);
    StringRef whole = take(close + opening);
    argument = {Kind::Bracket, whole, whole.slice(opening, close)};
    return true;
  }

  /// And comments.
  bool skipSpace() {
    while ((rest = rest.ltrim(" \t\r\n")).consume_front("#")) {
      CMakeArgument comment;
      if (!bracketOpening(rest))
        take(rest.find('\n'));
      else if (!readBracket(comment))
        return false;
    }
    return true;
  }

  bool readArgument(CMakeArgument &argument) {
    if (bracketOpening(rest))
      return readBracket(argument);
    if (rest[0] == '"') {
      size_t close = closingQuote(rest, 0);
      if (close == StringRef::npos)
        return fail("this quote is never closed", rest);
      StringRef whole = take(close + 1);
      argument = {Kind::Quoted, whole, whole.slice(1, close)};
      return true;
    }
    bool isParenthesis = rest[0] == '(' || rest[0] == ')';
    StringRef whole = take(isParenthesis ? 1 : unquotedLength(rest));
    argument = {isParenthesis ? Kind::Parenthesis : Kind::Unquoted, whole, whole};
    return true;
  }

  bool readCommand() {
    CMakeCommand command;
    command.spelling = take(rest.take_while(isIdentifierCharacter).size());
    if (command.spelling.empty())
      return fail("a command must start here", rest);
    command.name = command.spelling.lower();
    rest = rest.ltrim(" \t");
    if (!rest.starts_with("("))
      return fail("'(' must follow a command's name", command.spelling);
    StringRef open = take(1);
    for (size_t depth = 1; skipSpace();) {
      if (rest.empty())
        return fail("this parenthesis is never closed", open);
      depth += rest[0] == '(' ? 1 : 0;
      if (rest[0] == ')' && --depth == 0) {
        command.inside = spanning(open.take_back(0), rest.take_front(0));
        command.whole = spanning(command.spelling, take(1));
        syntax.commands.push_back(std::move(command));
        return true;
      }
      if (!readArgument(command.arguments.emplace_back()))
        return false;
    }
    return false;
  }

  void findBlocks() {
    constexpr StringRef openers[] = {"if", "foreach", "while", "function", "macro", "block"};
    // Backwards, so that the end of each open block is known.
    std::vector<size_t> ends = {syntax.commands.size()};
    for (size_t index = syntax.commands.size(); index-- > 0;) {
      StringRef name = syntax.commands[index].name;
      bool isElse = name == "else" || name == "elseif";
      if ((isElse || llvm::is_contained(openers, name)) && ends.size() > 1)
        ends.pop_back();
      syntax.commands[index].blockEnd = ends.back();
      if (isElse || (name.consume_front("end") && llvm::is_contained(openers, name)))
        ends.push_back(index);
    }
  }

  StringRef rest;
  CMakeSyntax syntax;
};

} // namespace

size_t CMakeCommand::find(StringRef text) const {
  return llvm::find_if(arguments, [&](const CMakeArgument &one) { return one.text == text; }) -
         arguments.begin();
}

CMakeSyntax parseCMake(StringRef text) { return Parser(text).run(); }

} // namespace cu2hip::buildfiles
