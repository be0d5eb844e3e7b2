#include "hipcc/cache/header_probes.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

constexpr llvm::StringRef operators[] = {"__has_include", "__has_include_next", "__has_embed"};

bool isWordCharacter(char c) { return llvm::isAlnum(c) || c == '_'; }

/// Drops the spaces, comments and line splices at the front.
llvm::StringRef skipBlanks(llvm::StringRef text) {
  while (true) {
    text = text.ltrim(" \t");
    if (text.consume_front("/*"))
      text = text.split("*/").second;
    else if (!text.consume_front("\\\n") && !text.consume_front("\\\r\n"))
      return text;
  }
}

llvm::StringRef takeWord(llvm::StringRef &text) {
  llvm::StringRef word = skipBlanks(text).take_while(isWordCharacter);
  text = skipBlanks(text).drop_front(word.size());
  return word;
}

/// The part of its line that comes before `offset`, with the lines that are spliced to it.
llvm::StringRef lineBefore(llvm::StringRef text, size_t offset) {
  size_t end = text.rfind('\n', offset);
  while (end != llvm::StringRef::npos && text.take_front(end).rtrim('\r').ends_with("\\"))
    end = text.rfind('\n', end);
  return text.slice(end + 1, offset);
}

/// What follows the `#define` that begins `line`.
std::optional<llvm::StringRef> definitionIn(llvm::StringRef line) {
  line = skipBlanks(line.split('#').second);
  return takeWord(line) == "define" ? std::optional(line) : std::nullopt;
}

/// Whether `visit` returns true at each place where `word` stands alone. It gets the line up to the
/// word, and the text after it.
template <class Visit>
bool allUses(llvm::ArrayRef<llvm::StringRef> texts, llvm::StringRef word, Visit visit) {
  for (llvm::StringRef text : texts)
    for (size_t at = 0; (at = text.find(word, at)) != llvm::StringRef::npos; at += word.size()) {
      llvm::StringRef after = text.substr(at + word.size());
      if ((at == 0 || !isWordCharacter(text[at - 1])) &&
          (after.empty() || !isWordCharacter(after.front())) && !visit(lineBefore(text, at), after))
        return false;
    }
  return true;
}

class ProbeFinder {
public:
  explicit ProbeFinder(llvm::ArrayRef<llvm::StringRef> texts) : texts(texts) {}

  std::optional<llvm::StringSet<>> run() {
    for (size_t i = 0; i < askers.size(); ++i)
      if (!allUses(texts, askers[i], [&](llvm::StringRef line, llvm::StringRef after) {
            return follow(line, skipBlanks(after), /*isMacro=*/i >= std::size(operators));
          }))
        return std::nullopt;
    return std::move(names);
  }

private:
  /// False if this use may ask for any name.
  bool follow(llvm::StringRef line, llvm::StringRef after, bool isMacro) {
    std::optional<llvm::StringRef> definition = definitionIn(line);
    llvm::StringRef macro = definition ? takeWord(*definition) : "";
    if (definition && macro.empty())
      return true;
    if (!after.consume_front("(")) {
      // Another name for it. Outside a definition, this only tests whether it is defined.
      if (definition && skipBlanks(*definition).empty())
        addAsker(macro);
      return true;
    }
    after = skipBlanks(after);
    if (after.starts_with("<") || after.starts_with("\"")) {
      llvm::StringRef name = after.drop_front().split(after.front() == '<' ? '>' : '"').first;
      names.insert(name);
      // Only the operator itself, outside a macro, takes <a/b.h> as it is written.
      return !name.contains('\n') && (after.front() == '"' || (!isMacro && !definition) ||
                                      !hasReplacedWord(name, definition.value_or("")));
    }
    llvm::StringRef operand = takeWord(after);
    if (!skipBlanks(after).starts_with(")"))
      return false;
    // With no operand, it is a mention in a comment.
    if (operand.empty())
      return true;
    if (!definition || !definition->consume_front("("))
      return false;
    addAsker(macro);
    return takeWord(*definition) == operand;
  }

  void addAsker(llvm::StringRef macro) {
    if (!llvm::is_contained(askers, macro))
      askers.push_back(macro);
  }

  /// Whether a word of `name` is a macro, or a parameter of the `definition` that it stands in.
  bool hasReplacedWord(llvm::StringRef name, llvm::StringRef definition) {
    if (macros.empty())
      allUses(texts, "define", [&](llvm::StringRef, llvm::StringRef after) {
        macros.insert(takeWord(after));
        return true;
      });
    llvm::StringRef parameters = definition.starts_with("(") ? definition.split(')').first : "";
    while (!(name = name.drop_until(isWordCharacter)).empty())
      if (llvm::StringRef word = takeWord(name);
          macros.contains(word) ||
          !allUses(parameters, word, [](llvm::StringRef, llvm::StringRef) { return false; }))
        return true;
    return false;
  }

  llvm::ArrayRef<llvm::StringRef> texts;
  /// The operators, and then the macros that stand for one.
  std::vector<llvm::StringRef> askers{std::begin(operators), std::end(operators)};
  llvm::StringSet<> macros;
  llvm::StringSet<> names;
};

} // namespace

std::optional<llvm::StringSet<>> probedHeaders(llvm::ArrayRef<llvm::StringRef> texts) {
  return ProbeFinder(texts).run();
}

} // namespace cu2hip
