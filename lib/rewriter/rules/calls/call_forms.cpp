// Rewrites the calls whose arguments HIP takes differently, by the `calls` of their table entries.

#include "lex/comments.h"
#include "lex/syntax.h"
#include "rewriter/rules/calls/arguments.h"
#include "rewriter/rules/feature.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

constexpr Rule callShape{
    "call-shape", "A call's arguments must change, but cannot be told apart",
    "HIP takes this call's arguments differently, and they come from a macro, from `__VA_ARGS__`, "
    "or from several `#if` branches. The function is renamed and its arguments are left as they "
    "are.\n\n"
    "Write the arguments out in the call, or change them as `cu2hip explain NAME` shows."};

constexpr const Rule *rules[] = {&callShape};

bool isZeroLiteral(const LexedFile &source, TokenSpan argument) {
  llvm::StringRef text = source[argument.last].text;
  bool isCast =
      source.is(argument.first, "(") && source[argument.first].partner + 1 == argument.last;
  return (argument.first == argument.last || isCast) &&
         (text.rtrim("uUlL") == "0" || text == "NULL" || text == "nullptr");
}

bool holds(const ArgumentCondition &condition, const LexedFile &source, TokenSpan argument,
           ArgumentTraits traits) {
  switch (condition.test) {
  case ArgumentTest::Zero:
    return traits.alwaysZero || isZeroLiteral(source, argument);
  case ArgumentTest::String:
    return source[argument.first].kind == TokenKind::String || source.is(argument.first, "#");
  case ArgumentTest::Function:
    return traits.mayBeFunction;
  case ArgumentTest::ConstPointer:
    return traits.mayBeConstPointer;
  case ArgumentTest::Null:
    return isZeroLiteral(source, argument) && !source[argument.last].text.starts_with("0");
  case ArgumentTest::Int:
    return traits.type == ArgumentType::Int;
  case ArgumentTest::Struct:
    return traits.type == ArgumentType::Struct || source.is(argument.first, "{");
  case ArgumentTest::Pointer:
    return traits.type == ArgumentType::OtherPointer ||
           traits.type == ArgumentType::VoidPointerPointer;
  case ArgumentTest::VoidPointerPointer:
    return traits.type == ArgumentType::VoidPointerPointer;
  case ArgumentTest::Name:
    return argument.first == argument.last && source.is(argument.first, condition.name);
  }
  return false;
}

/// Writes the table's `becomes` for one call, keeping the call's own layout where the two agree.
class CallWriter {
public:
  CallWriter(const FileRewrite &file, TokenId name, const ArgumentList &list)
      : file(file), source(file.source), name(name), list(list) {}

  std::vector<Piece> write(llvm::StringRef becomes) {
    for (size_t dollar = becomes.find('$'); dollar != llvm::StringRef::npos;
         dollar = becomes.find('$')) {
      llvm::StringRef before = becomes.take_front(dollar);
      becomes = becomes.drop_front(dollar + 1);
      unsigned number = 0;
      becomes.consumeInteger(10, number);
      writeLead(before, number - 1);
      writeArgument(number - 1, before, becomes);
    }
    pieces.emplace_back(becomes.str());
    return std::move(pieces);
  }

  bool isUsed(unsigned index) const { return used.contains(index); }

private:
  /// The text before an argument, which may end in a cast or a call that wraps it.
  void writeLead(llvm::StringRef text, unsigned index) {
    unsigned begin = source[list.arguments[index].first].range.begin;
    auto [callee, rest] = text.split('(');
    if (pieces.empty() && index == 0 && !callee.empty()) {
      pieces = {callee.str(), Range{source[name].range.end, begin}};
      text = rest;
    } else if (index > 0 && !used.contains(index) && text.consume_front(", ")) {
      pieces.emplace_back(Range{source[list.arguments[index - 1].last].range.end, begin});
    }
    pieces.emplace_back(text.str());
  }

  void writeArgument(unsigned index, llvm::StringRef before, llvm::StringRef after) {
    TokenSpan argument = list.arguments[index];
    before = before.rtrim();
    bool isWhole = (before.ends_with("(") || before.ends_with(",")) &&
                   (after.starts_with(")") || after.starts_with(","));
    bool takesPostfix = after.starts_with(".") || after.starts_with("->") || after.starts_with("[");
    bool isBare = isWhole || (file.takesCast(argument) &&
                              (!takesPostfix || source.isIdentifier(argument.first)));
    pieces.insert(pieces.end(), {isBare ? "" : "(", source.range(argument), isBare ? "" : ")"});
    used.insert(index);
  }

  const FileRewrite &file;
  const LexedFile &source;
  TokenId name;
  const ArgumentList &list;
  std::vector<Piece> pieces;
  std::set<unsigned> used;
};

void rewriteCall(FileRewrite &file, TokenId name, const Mapping &mapping, const ArgumentList &list,
                 const Replacement &replacement) {
  const LexedFile &source = file.source;
  file.claim(TokenSpan{name, name});
  if (!reportReplacement(file, replacement, "this call of '" + mapping.cuda + "'",
                         source[name].range))
    return;
  CallWriter writer(file, name, list);
  Range call = source.range({name, list.close});
  file.edit(call, keepingComments(source, call, writer.write(replacement.hip)));
  for (auto [index, argument] : llvm::enumerate(list.arguments))
    if (!writer.isUsed(index))
      file.claim(argument);
  file.require(replacement.include, name);
  file.countMapped(mapping);
}

void considerCall(FileRewrite &file, TokenId name, const Mapping &mapping) {
  const LexedFile &source = file.source;
  auto parsed = file.facts.calls.find(source[name].range.begin);
  bool wasParsed = parsed != file.facts.calls.end();
  if (!wasParsed && (isMacroBeingDefined(source, name) || followsType(source, name)))
    return;
  std::optional<ArgumentList> list = argumentsAfter(source, name);
  if (!list && !wasParsed)
    return;

  std::vector<ArgumentTraits> traits =
      wasParsed ? parsed->second : std::vector<ArgumentTraits>(list->arguments.size());
  bool isPlain = list && list->arguments.size() == traits.size() &&
                 llvm::none_of(list->arguments, [&](TokenSpan argument) {
                   return argument.empty() || source.is(argument.last, "__VA_ARGS__");
                 });
  for (const CallForm &form : mapping.calls) {
    auto isMet = [&](const ArgumentCondition &condition) {
      if (condition.test == ArgumentTest::String && isPlain &&
          !file.isOpen(list->arguments[condition.index].first))
        return false;
      return holds(condition, source, isPlain ? list->arguments[condition.index] : TokenSpan(),
                   traits[condition.index]);
    };
    if (form.arity != traits.size() || !llvm::all_of(form.when, isMet))
      continue;
    // The entry's support function takes CUDA's arguments, and such a form only spares it.
    bool isShortcut = llvm::StringRef(mapping.replacement.hip).starts_with("cu2hip") &&
                      !form.replacement.gap && form.replacement.include.empty();
    if (isPlain)
      rewriteCall(file, name, mapping, *list, form.replacement);
    else if (!isShortcut)
      file.report(callShape, Severity::Error, source[name].range,
                  "HIP takes the arguments of '" + mapping.cuda +
                      "' differently, and they are not written out here",
                  form.replacement.gap ? form.replacement.gap->instead
                                       : "Write it as " + form.replacement.hip + ".");
    return;
  }
}

/// Puts the variable in place of its name, where the string is the symbol and not the data.
void unquoteSymbol(FileRewrite &file, const SymbolByName &site) {
  const LexedFile &source = file.source;
  TokenId string = source.tokenAt(site.range.begin);
  TokenId name = source.previous(source[string].parent);
  const Mapping *mapping = file.cudaName(name);
  std::optional<ArgumentList> list = argumentsAfter(source, name);
  if (!mapping || !list || source[string].kind != TokenKind::String)
    return;
  for (const CallForm &form : mapping->calls)
    for (const ArgumentCondition &condition : form.when)
      if (condition.test == ArgumentTest::String && form.arity == list->arguments.size() &&
          list->arguments[condition.index].first == string && file.isOpen(string))
        file.rename(string, "::" + site.variable);
}

void apply(FileRewrite &file) {
  for (const SymbolByName &site : file.sites<SymbolByName>())
    unquoteSymbol(file, site);
  for (TokenId id : file.cudaTokens())
    if (const Mapping *mapping = file.cudaName(id); mapping && !mapping->calls.empty())
      considerCall(file, id, *mapping);
}

} // namespace

constexpr Feature callFormsFeature{.onFile = apply, .rules = rules};

} // namespace cu2hip
