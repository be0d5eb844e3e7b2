#include "ptx/lexer.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip::ptx {
namespace {

bool isNameCharacter(char c) { return llvm::isAlnum(c) || c == '_' || c == '$'; }

class Lexer {
public:
  Lexer(llvm::StringRef text, Origin origin) : text(text), rest(text), origin(origin) {}

  LexedText run() {
    for (rest = rest.ltrim(); !rest.empty(); rest = rest.ltrim()) {
      start = text.size() - rest.size();
      if (rest.starts_with("//"))
        addComment(rest.find_first_of("\r\n"));
      else if (rest.starts_with("/*"))
        addComment(lengthThrough("*/", 2));
      else
        lexToken();
    }
    return std::move(result);
  }

private:
  char peek(size_t ahead = 0) const { return ahead < rest.size() ? rest[ahead] : '\0'; }

  size_t lengthThrough(llvm::StringRef end, size_t from) const {
    return std::min(rest.find(end, from), rest.size()) + end.size();
  }

  std::string take(size_t length) {
    llvm::StringRef taken = rest.take_front(length);
    rest = rest.substr(taken.size());
    return taken.str();
  }

  void add(TokenKind kind, std::string spelling) {
    result.tokens.push_back({kind, std::move(spelling), start});
  }

  void addComment(size_t length) {
    llvm::StringRef before = text.take_front(start).rtrim(" \t");
    result.comments.push_back({take(length), start, !before.empty() && before.back() != '\n'});
  }

  void lexToken() {
    if (llvm::isDigit(peek()))
      lexNumber();
    else if (isNameCharacter(peek()) || peek() == '.')
      lexWord("");
    else if (rest.consume_front("%"))
      lexAfterPercent();
    else if (peek() == '"')
      add(TokenKind::String, take(lengthThrough("\"", 1)));
    else
      lexPunctuation();
  }

  void lexPunctuation() {
    bool isPair =
        llvm::is_contained({"<<", ">>", "<=", ">=", "==", "!=", "&&", "||"}, rest.take_front(2));
    add(TokenKind::Punctuation, take(isPair ? 2 : 1));
  }

  void lexAfterPercent() {
    if (origin == Origin::Module && isNameCharacter(peek())) {
      lexWord("%");
    } else if (llvm::isDigit(peek())) {
      add(TokenKind::Reference, take(rest.take_while(llvm::isDigit).size()));
    } else if (rest.consume_front("[")) {
      add(TokenKind::Reference, take(rest.find(']')));
      rest.consume_front("]");
    } else if (peek() == '{' || peek() == '}' || peek() == '|') {
      lexPunctuation();
    } else {
      // nvcc takes a register's name after one '%' as well as after two.
      rest.consume_front("%");
      if (isNameCharacter(peek()) && !llvm::isDigit(peek()))
        lexWord("%");
      else
        add(TokenKind::Punctuation, "%");
    }
  }

  void lexWord(std::string word) {
    while (true) {
      if (isNameCharacter(peek()) || peek() == '.')
        word += take(1);
      else if (rest.starts_with("::"))
        word += take(2);
      else if (!rest.consume_front("%=")) // Only makes a label unique.
        break;
    }
    add(TokenKind::Word, std::move(word));
  }

  void lexNumber() {
    bool isDecimal = !llvm::isAlpha(peek(1)) || llvm::toLower(peek(1)) == 'e';
    auto continues = [&](size_t at) {
      bool isSign = peek(at) == '+' || peek(at) == '-';
      return llvm::isAlnum(peek(at)) || peek(at) == '.' ||
             (isDecimal && isSign && llvm::toLower(peek(at - 1)) == 'e');
    };
    size_t length = 1;
    while (continues(length))
      ++length;
    add(TokenKind::Number, take(length));
  }

  llvm::StringRef text;
  llvm::StringRef rest;
  Origin origin;
  unsigned start = 0;
  LexedText result;
};

} // namespace

LexedText lex(llvm::StringRef text, Origin origin) { return Lexer(text, origin).run(); }

} // namespace cu2hip::ptx
