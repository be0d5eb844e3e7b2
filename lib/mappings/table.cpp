#include "mappings/table.h"

#include "mappings/builtin_tables.h"
#include "mappings/yaml_reader.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/Support/Regex.h>

namespace cu2hip {
namespace {

using Kind = YamlNode::Kind;
using Keys = llvm::ArrayRef<llvm::StringRef>;

struct Section {
  llvm::StringRef key;
  NameKind kind;
};

constexpr Section sections[] = {
    {"headers", NameKind::Header},     {"functions", NameKind::Function},
    {"types", NameKind::Type},         {"structs", NameKind::Struct},
    {"enums", NameKind::Enum},         {"macros", NameKind::Macro},
    {"variables", NameKind::Variable}, {"namespaces", NameKind::Namespace},
};

llvm::SmallVector<llvm::StringRef, 12> entryKeys(NameKind kind) {
  llvm::SmallVector<llvm::StringRef, 12> keys = {"hip",     "gap",  "since",   "until",
                                                 "include", "note", "differs", "declare"};
  switch (kind) {
  case NameKind::Header:
    keys.append({"c", "drop"});
    break;
  case NameKind::Function:
    keys.append({"returns", "calls"});
    break;
  case NameKind::Type:
    keys.append({"is", "pointer"});
    break;
  case NameKind::Struct:
    keys.append({"fields", "reordered", "hip-fields", "tagless"});
    break;
  case NameKind::Enum:
    keys.append({"values", "numbers", "rare", "reordered", "tagless"});
    break;
  case NameKind::Macro:
    keys.append({"value", "defined", "drop"});
    break;
  case NameKind::Field:
  case NameKind::Variable:
    keys.push_back("type");
    break;
  case NameKind::Namespace:
    keys.push_back("members");
    break;
  case NameKind::Enumerator:
    break;
  }
  return keys;
}

/// Whether `name` is one identifier, or several with `separator` between them.
bool isName(llvm::StringRef name, llvm::StringRef separator) {
  return llvm::all_of(llvm::split(name, separator), [](llvm::StringRef part) {
    return !part.empty() && !llvm::isDigit(part.front()) &&
           llvm::all_of(part, [](char c) { return llvm::isAlnum(c) || c == '_'; });
  });
}

class TableReader : YamlReader {
public:
  TableReader(YamlDocument &document, std::optional<Keys> libraries)
      : YamlReader(document), libraries(libraries) {}

  Table read();

private:
  llvm::VersionTuple version(const YamlNode *node, llvm::VersionTuple fallback = {});
  void checkLibraries(const YamlNode &root);
  void checkName(NameKind kind, const YamlNode &name);
  void checkTarget(const Mapping &mapping, const YamlPair &source);
  void checkPlaceholders(const YamlNode &becomes, unsigned arity);
  Gap gapInFull(const YamlNode &node);
  std::optional<Gap> gap(const YamlNode *node);
  Replacement replacement(const YamlNode &map, llvm::StringRef hipKey, llvm::VersionTuple since);
  ArgumentCondition condition(const YamlPair &source, unsigned arity);
  CallForm callForm(const YamlNode &map);
  Mapping entry(NameKind kind, const YamlPair &source, llvm::VersionTuple since);
  void readKeysOfKind(Mapping &mapping, const YamlNode &map);
  void readNumbers(Mapping &mapping, const YamlNode &numbers);
  EnumParameters enumParameters(const YamlNode &map);

  std::optional<Keys> libraries;
  std::string library, defaultReturns;
  llvm::VersionTuple defaultSince;
  llvm::StringMap<Gap> gaps;
  llvm::StringSet<> names;
};

llvm::VersionTuple TableReader::version(const YamlNode *node, llvm::VersionTuple fallback) {
  if (node && fallback.tryParse(node->text))
    document.fail(*node, "expected a ROCm version, such as \"6.2\"");
  return fallback;
}

void TableReader::checkLibraries(const YamlNode &root) {
  if (!libraries)
    return;
  if (const YamlNode *id = root.find("library"); id && llvm::is_contained(*libraries, library))
    document.fail(*id, "there is already a library '" + library +
                           "'; choose another id, which can still replace its entries");
  for (const YamlNode &used : items(root.find("uses")))
    if (!llvm::is_contained(*libraries, used.text))
      failUnknown(used, "library", *libraries);
}

void TableReader::checkName(NameKind kind, const YamlNode &name) {
  if (kind == NameKind::Header) {
    if (name.text.empty() || name.text.drop_back().contains('*'))
      document.fail(name, "expected a header's name, with '*' only at its end");
  } else if (!isName(name.text, kind == NameKind::Field ? "." : "::")) {
    document.fail(name, "'" + name.text + "' is not an identifier");
  } else if (kind != NameKind::Field && !names.insert(name.text).second) {
    document.fail(name, "'" + name.text + "' already has an entry in this table");
  }
}

void TableReader::checkTarget(const Mapping &mapping, const YamlPair &source) {
  const Replacement &target = mapping.replacement;
  int choices = !target.hip.empty() + target.gap.has_value() + flag(source.value.find("drop"));
  if (choices != 1)
    document.fail(source.key, "'" + mapping.cuda + "' needs exactly one of " +
                                  (mapping.kind == NameKind::Header ? "'hip', 'gap' and 'drop'"
                                                                    : "'hip' and 'gap'"));
  if (mapping.kind == NameKind::Header && target.hip.ends_with('*') && !mapping.cuda.ends_with('*'))
    document.fail(source.key, "the HIP header ends in '*', so the CUDA header must too");
}

void TableReader::checkPlaceholders(const YamlNode &becomes, unsigned arity) {
  llvm::StringRef rest = becomes.text;
  while (rest.contains('$')) {
    rest = rest.split('$').second;
    llvm::StringRef digits = rest.take_while(llvm::isDigit);
    unsigned index = 0;
    if (digits.getAsInteger(10, index) || index == 0 || index > arity)
      document.fail(becomes, "'$" + digits + "' is not an argument: they count from $1, and " +
                                 "the arity is " + llvm::Twine(arity));
  }
}

Gap TableReader::gapInFull(const YamlNode &node) {
  checkKeys(node, {"why", "instead"});
  return {text(required(node, "why")), text(required(node, "instead"))};
}

std::optional<Gap> TableReader::gap(const YamlNode *node) {
  if (!node)
    return std::nullopt;
  if (node->kind != Kind::Text)
    return gapInFull(*node);
  if (!gaps.contains(node->text))
    failUnknown(*node, "gap", llvm::to_vector(gaps.keys()));
  return gaps.lookup(node->text);
}

Replacement TableReader::replacement(const YamlNode &map, llvm::StringRef hipKey,
                                     llvm::VersionTuple since) {
  Replacement result{.hip = text(map.find(hipKey)),
                     .gap = gap(map.find("gap")),
                     .since = version(map.find("since"), since),
                     .until = version(map.find("until")),
                     .include = text(map.find("include")),
                     .note = text(map.find("note")),
                     .differs = text(map.find("differs"))};
  if (const YamlNode *until = map.find("until"); until && result.until <= result.since)
    document.fail(*until, "'until' must be later than 'since'");
  return result;
}

ArgumentCondition TableReader::condition(const YamlPair &source, unsigned arity) {
  // In the order of ArgumentTest.
  static constexpr llvm::StringRef tests[] = {"zero",          "string",  "function",
                                              "const-pointer", "null",    "int",
                                              "struct",        "pointer", "void-pointer-pointer"};
  unsigned position = number(&source.key);
  if (position == 0 || position > arity)
    document.fail(source.key, "there is no such argument: they count from 1, and the arity is " +
                                  llvm::Twine(arity));
  std::string written(text(&source.value));
  if (llvm::StringRef name = written; name.consume_front("is "))
    return {position - 1, ArgumentTest::Name, name.str()};
  const llvm::StringRef *test = llvm::find(tests, written);
  if (test != std::end(tests))
    return {position - 1, static_cast<ArgumentTest>(test - std::begin(tests))};
  failUnknown(source.value, "test", tests);
  return {};
}

CallForm TableReader::callForm(const YamlNode &map) {
  checkKeys(map,
            {"arity", "when", "becomes", "gap", "since", "until", "include", "note", "differs"});
  CallForm form{.arity = number(required(map, "arity")),
                .replacement = replacement(map, "becomes", defaultSince)};
  for (const YamlPair &test : pairs(map.find("when")))
    form.when.push_back(condition(test, form.arity));
  if (form.replacement.hip.empty() != form.replacement.gap.has_value())
    document.fail(map, "a call form needs exactly one of 'becomes' and 'gap'");
  if (const YamlNode *becomes = map.find("becomes"))
    checkPlaceholders(*becomes, form.arity);
  return form;
}

Mapping TableReader::entry(NameKind kind, const YamlPair &source, llvm::VersionTuple since) {
  checkName(kind, source.key);
  Mapping mapping{.kind = kind, .cuda = source.key.text.str(), .library = library};
  const YamlNode &value = source.value;
  if (value.kind == Kind::Text) {
    mapping.replacement.since = since;
    (kind == NameKind::Field ? mapping.type : mapping.replacement.hip) = text(&value);
  } else {
    checkKeys(value, entryKeys(kind));
    mapping.replacement = replacement(value, "hip", since);
    if (const YamlNode *declare = value.find("declare"))
      mapping.declare = declare->text == "none" ? "" : text(declare);
  }
  if (kind == NameKind::Field && mapping.replacement.hip.empty() && !mapping.replacement.gap)
    mapping.replacement.hip = mapping.cuda.substr(mapping.cuda.rfind('.') + 1);
  checkTarget(mapping, source);
  readKeysOfKind(mapping, value);
  return mapping;
}

/// checkKeys has refused the keys of other kinds, so most need no test of the kind.
void TableReader::readKeysOfKind(Mapping &mapping, const YamlNode &map) {
  NameKind kind = mapping.kind;
  if (kind == NameKind::Function)
    mapping.type = text(map.find("returns"), defaultReturns);
  else if (kind == NameKind::Macro)
    mapping.type = text(map.find("value"), "1");
  else if (kind == NameKind::Type)
    mapping.type = text(mapping.declare ? map.find("is") : required(map, "is"));
  else if (kind == NameKind::Variable || (kind == NameKind::Field && mapping.type.empty()))
    mapping.type = text(mapping.declare ? map.find("type") : required(map, "type"));

  for (const YamlNode &form : items(map.find("calls")))
    mapping.calls.push_back(callForm(form));
  for (const YamlPair &field : pairs(map.find("fields")))
    mapping.children.push_back(entry(NameKind::Field, field, mapping.replacement.since));
  for (const YamlPair &value : pairs(map.find("values")))
    mapping.children.push_back(entry(NameKind::Enumerator, value, mapping.replacement.since));
  mapping.members = texts(map.find("members"));
  mapping.pointee = text(map.find("pointer"));
  mapping.hipInC = text(map.find("c"));
  mapping.hipWhenTested = text(map.find("defined"));
  mapping.reordered = flag(map.find("reordered"));
  mapping.hipFields = texts(map.find("hip-fields"));
  mapping.tagless = flag(map.find("tagless"));
  mapping.rare = flag(map.find("rare"));
  if (const YamlNode *numbers = map.find("numbers"))
    readNumbers(mapping, *numbers);
}

void TableReader::readNumbers(Mapping &mapping, const YamlNode &numbers) {
  mapping.hasNumbers = true;
  for (const YamlPair &given : pairs(&numbers)) {
    auto value = llvm::find_if(mapping.children,
                               [&](const Mapping &each) { return each.cuda == given.key.text; });
    short parsed = 0;
    if (value == mapping.children.end())
      document.fail(given.key, "'" + given.key.text + "' is not among the enum's values");
    else if (given.value.text.getAsInteger(10, parsed))
      document.fail(given.value, "expected a number of 16 bits");
    else
      value->number = parsed;
  }
  if (mapping.rare)
    return;
  int next = 0;
  for (Mapping &value : mapping.children) {
    value.number = value.number.value_or(next);
    next = *value.number + 1;
  }
}

EnumParameters TableReader::enumParameters(const YamlNode &map) {
  checkKeys(map, {"functions", "takes"});
  EnumParameters result{.functions = text(required(map, "functions"))};
  if (std::string why; !llvm::Regex(result.functions).isValid(why))
    document.fail(map, "'functions' is not a regular expression: " + why);
  for (const YamlPair &parameter : pairs(required(map, "takes")))
    result.takes.emplace_back(number(&parameter.key) - 1, text(&parameter.value));
  return result;
}

Table TableReader::read() {
  const YamlNode &root = document.root();
  checkFormat(root, tableFormat, "mapping table");
  std::vector<llvm::StringRef> keys = {"format",    "library", "title",        "implicit",
                                       "uses",      "since",   "returns",      "prefixes",
                                       "otherwise", "gaps",    "declarations", "enum-parameters"};
  for (const Section &section : sections)
    keys.push_back(section.key);
  checkKeys(root, keys);

  library = text(required(root, "library"));
  checkLibraries(root);
  defaultReturns = text(root.find("returns"), "int");
  defaultSince = version(root.find("since"));
  for (const YamlPair &shared : pairs(root.find("gaps")))
    gaps[shared.key.text] = gapInFull(shared.value);

  Table table{.library = library,
              .title = text(root.find("title"), library),
              .implicit = flag(root.find("implicit")),
              .uses = texts(root.find("uses")),
              .prefixes = texts(root.find("prefixes")),
              .otherwise = gap(root.find("otherwise")),
              .declarations = text(root.find("declarations"))};
  if (!table.declarations.empty())
    table.declarations += '\n';
  for (const YamlNode &parameters : items(root.find("enum-parameters")))
    table.enumParameters.push_back(enumParameters(parameters));
  for (const YamlPair &pair : root.pairs)
    for (const Section &section : sections)
      if (section.key == pair.key.text)
        for (const YamlPair &source : pairs(&pair.value))
          table.mappings.push_back(entry(section.kind, source, defaultSince));
  return table;
}

} // namespace

llvm::Expected<Table> parseTable(llvm::StringRef yaml, llvm::StringRef fileName,
                                 std::optional<llvm::ArrayRef<llvm::StringRef>> libraries) {
  YamlDocument document(yaml, fileName);
  Table table = TableReader(document, libraries).read();
  if (llvm::Error error = document.error())
    return error;
  return table;
}

} // namespace cu2hip
