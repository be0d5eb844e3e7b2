// Converts between numbers and the enums that HIP numbers differently: see cu2hip/enum_numbers.h.

#include "rewriter/rules/types/enum_numbers.h"
#include "lex/syntax.h"
#include "rewriter/rules/feature.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

constexpr Rule enumNumber{
    "enum-number", "Code relies on an enum's numbers in a way that cannot be converted",
    "`CUBLAS_OP_N` is 0 and `HIPBLAS_OP_N` is 111. The port converts wherever such an enum meets a "
    "number. Here it could not: the enum is read through a pointer to an integer, is stepped in "
    "place, is converted where nothing is written, is split across macros, has fewer values in "
    "HIP, or comes from a table of your own.\n\n"
    "Use the enumerators' names, or keep the number in an `int` and cast it where it is used."};

constexpr const Rule *rules[] = {&enumNumber};

constexpr llvm::StringRef header = "cu2hip/enum_numbers.h";

Range withoutParentheses(const LexedFile &source, Range range) {
  TokenSpan span = source.span(range);
  bool hasThem = source.is(span.first, "(") && source[span.first].partner == span.last;
  return hasThem ? source.range({span.first + 1, span.last - 1}) : range;
}

void call(FileRewrite &file, llvm::StringRef macro, llvm::StringRef type, Range whole,
          Range operand) {
  file.edit(whole, {(macro + "(" + type + ", ").str(), operand, ")"});
  file.require(header, file.source.tokenAt(whole.begin));
}

/// The name stays, in a comment.
void writeNumber(FileRewrite &file, Range range, int64_t number) {
  const LexedFile &source = file.source;
  TokenId name = source.span(withoutParentheses(source, range)).last;
  if (!file.isOpen(name))
    return;
  std::string text = number < 0 ? "(" + std::to_string(number) + ")" : std::to_string(number);
  file.replace(range, text + " /* " + source[name].text + " */");
  file.claim(range);
}

/// The enum with numbers that the token names, directly or by a typedef.
const Mapping *enumAt(const FileRewrite &file, TokenId id) {
  const Mapping *mapping = id == none ? nullptr : file.meaning(id).cuda;
  if (mapping && mapping->kind == NameKind::Type) {
    llvm::StringRef name = mapping->type;
    name.consume_front("enum ");
    mapping = file.project.catalog.find(name);
  }
  return mapping && mapping->hasNumbers && !mapping->rare ? mapping : nullptr;
}

/// The last token of the operand of a cast, which starts at `id`.
TokenId operandEnd(const LexedFile &source, TokenId id) {
  while (llvm::is_contained({"*", "-", "+", "!", "~"}, source[id].text))
    id = source.next(id);
  TokenId last = source.is(id, "(") ? source[id].partner : id;
  if (!source.is(id, "(") && source[id].kind == TokenKind::Punctuation)
    return none;
  while (last != none) {
    TokenId next = source.next(last);
    if (source.is(next, "(") || source.is(next, "["))
      last = source[next].partner;
    else if (llvm::is_contained({".", "->", "::"}, source[next].text))
      last = source.next(next);
    else if (source.is(last, ")") && source[next].kind != TokenKind::Punctuation && next != none)
      return operandEnd(source, next);
    else
      break;
  }
  return last;
}

/// Where the parser did not look, a cast to the enum is known by its spelling.
void convertCast(FileRewrite &file, TokenId name, const Mapping &type) {
  const LexedFile &source = file.source;
  TokenId before = source.previous(name);
  TokenId after = source.next(name);
  TokenId head = source.previous(before);
  TokenSpan whole;
  TokenSpan operand;
  if (source.is(before, "<") && source.is(head, "static_cast") && source.is(after, ">")) {
    operand = {source.next(after), source[source.next(after)].partner};
    whole = {head, operand.last};
  } else if (source.is(before, "(") && source.is(after, ")") &&
             (!source.isIdentifier(head) || source.is(head, "return")) && !source.is(head, ")")) {
    operand = {source.next(after), operandEnd(source, source.next(after))};
    whole = {before, operand.last};
  }
  if (whole.empty() || whole.last == none)
    return;
  call(file, "CU2HIP_ENUM", type.replacement.hip, source.range(whole),
       withoutParentheses(source, source.range(operand)));
}

/// Code in an inactive arm, with its variables known by their nearest declarations.
class Unparsed {
public:
  explicit Unparsed(FileRewrite &file) : file(file), source(file.source) {}

  void convert() {
    for (TokenId id = 0; id < source.size(); ++id) {
      if (!source.isIdentifier(id))
        continue;
      bool isDeclared = followsType(source, id);
      if (isDeclared)
        types[source[id].text] = source.previous(id);
      if (isDeclared || file.facts.activeArms.contains(source[id].arm) || !file.isOpen(id))
        continue;
      const Mapping *name = file.cudaName(id);
      if (const Mapping *type = enumAt(file, id))
        convertCast(file, id, *type);
      else if (name && name->number && isBesideNumber(id))
        writeNumber(file, source[id].range, *name->number);
      else if (const Mapping *held = enumAt(file, typeOf(id)); held && isBesideNumber(id))
        call(file, "CU2HIP_NUMBER", held->replacement.hip, source[id].range, source[id].range);
    }
  }

private:
  TokenId typeOf(TokenId id) const {
    auto found = types.find(source[id].text);
    return found == types.end() || isMemberAccess(source, id) ? none : found->second;
  }

  bool isIntegerType(TokenId id) const {
    llvm::StringRef text = source[id].text;
    return llvm::is_contained({"int", "unsigned", "long", "short", "size_t"}, text) ||
           ((text.starts_with("int") || text.starts_with("uint")) && text.ends_with("_t"));
  }

  bool isNumber(TokenId id) const {
    return source[id].kind == TokenKind::Number || isIntegerType(typeOf(id));
  }

  /// Whether the token is cast to an integer, is an index, or is assigned to or compared with one.
  bool isBesideNumber(TokenId id) const {
    TokenId before = source.previous(id);
    TokenId after = source.next(id);
    auto compares = [&](TokenId op) { return source.is(op, "==") || source.is(op, "!="); };
    if (llvm::is_contained({"(", "[", ".", "->"}, source[after].text))
      return false;
    return (source.is(before, "[") && source.is(after, "]")) ||
           (source.is(before, ")") && isIntegerType(source.previous(before))) ||
           ((compares(before) || (source.is(before, "=") && source.is(after, ";"))) &&
            isNumber(source.previous(before))) ||
           (compares(after) && isNumber(source.next(after)));
  }

  FileRewrite &file;
  const LexedFile &source;
  llvm::StringMap<TokenId> types;
};

void apply(FileRewrite &file) {
  const LexedFile &source = file.source;
  auto report = [&](Range range, llvm::StringRef type) {
    file.report(enumNumber, Severity::Warning, range,
                "this relies on the numbers of '" + type + "', which are others in HIP",
                "Use the enumerators' names.");
  };
  for (const EnumOutOfReach &site : file.sites<EnumOutOfReach>())
    report(site.range, site.cudaType);

  // Of two edits of one text, the earlier goes around the later.
  std::set<Range> toEnum;
  std::set<Range> inBraces;
  std::set<Range> toNumber;
  auto makeEnums = [&](bool ofCasts) {
    for (const NumberAsEnum &site : file.sites<NumberAsEnum>()) {
      if ((site.number != site.range) != ofCasts)
        continue;
      if (toEnum.insert(site.range).second)
        call(file, "CU2HIP_ENUM", site.type, site.range, site.number);
      else
        report(site.range, site.type);
    }
  };
  makeEnums(/*ofCasts=*/false);
  for (const EnumInBraces &site : file.sites<EnumInBraces>())
    if (inBraces.insert(site.range).second)
      file.wrap(site.range, "(" + site.type + ")", "");
  for (const SharedEnumAsNumber &site : file.sites<SharedEnumAsNumber>()) {
    toNumber.insert(site.range);
    call(file, "CU2HIP_NUMBER_IF", site.hipType, site.range, site.range);
  }
  for (const EnumAsNumber &site : file.sites<EnumAsNumber>())
    if (toNumber.insert(site.range).second)
      call(file, "CU2HIP_NUMBER", site.hipType, site.range, site.range);
  for (const EnumeratorAsNumber &site : file.sites<EnumeratorAsNumber>())
    writeNumber(file, site.range, site.number);
  makeEnums(/*ofCasts=*/true);
  for (const ZeroAsEnum &site : file.sites<ZeroAsEnum>())
    if (source.isIdentifier(source.tokenAt(site.range.begin)))
      file.wrap(site.range, "", " = " + site.enumerator);
    else
      file.wrap(site.range, site.enumerator, "");

  if (file.facts.activeArms.size() < source.arms().size())
    Unparsed(file).convert();
}

} // namespace

constexpr Feature enumNumbersFeature{
    .collection = {collectEnumNumbers}, .onFile = apply, .rules = rules};

} // namespace cu2hip
