#include "mappings/catalog.h"
#include "support/sandbox.h"

#include <gmock/gmock.h>

namespace cu2hip {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr const char *heading = "format: 1\nlibrary: demo\n";

Table parse(const std::string &yaml) {
  llvm::Expected<Table> table = parseTable(yaml, "t.yaml");
  if (table)
    return std::move(*table);
  ADD_FAILURE() << llvm::toString(table.takeError());
  return {};
}

std::string errorOf(const std::string &yaml) {
  return llvm::toString(parseTable(yaml, "t.yaml").takeError());
}

Catalog catalogOf(const std::vector<std::string> &bodies) {
  std::vector<Table> tables;
  tables.reserve(bodies.size());
  for (const std::string &body : bodies)
    tables.push_back(parse("format: 1\nlibrary: t" + std::to_string(tables.size()) + "\n" + body));
  return Catalog(std::move(tables));
}

TEST(Table, FillsInDefaultsWhereverTheyStand) {
  Table table = parse(std::string(heading) + R"(
functions:
  a: hipA
  b: {gap: absent, returns: void}
  c: {hip: hipC, since: "6.10", until: 7.0, note: &shared Slow., declare: none}
  d: {hip: hipD, differs: *shared}
returns: status
since: "5.0"
gaps: {absent: {why: W, instead: I}}
)");
  ASSERT_EQ(table.mappings.size(), 4U);
  EXPECT_EQ(table.mappings[0].type, "status");
  EXPECT_EQ(table.mappings[0].library, "demo");
  EXPECT_EQ(table.mappings[0].replacement.since, llvm::VersionTuple(5, 0));
  EXPECT_FALSE(table.mappings[0].declare);
  EXPECT_EQ(table.mappings[1].type, "void");
  EXPECT_EQ(table.mappings[1].replacement.gap->instead, "I");
  EXPECT_EQ(table.mappings[2].replacement.since, llvm::VersionTuple(6, 10));
  EXPECT_EQ(table.mappings[2].replacement.until, llvm::VersionTuple(7, 0));
  EXPECT_EQ(table.mappings[2].declare, "");
  EXPECT_EQ(table.mappings[3].replacement.differs, "Slow.");
}

TEST(Table, ReadsCallForms) {
  Table table = parse(std::string(heading) + R"yaml(
functions:
  f:
    hip: g
    calls:
      - {arity: 2, when: {2: const-pointer}, becomes: "h($2, $1)"}
      - {arity: 1, gap: {why: W, instead: I}}
)yaml");
  const std::vector<CallForm> &calls = table.mappings.at(0).calls;
  ASSERT_EQ(calls.size(), 2U);
  EXPECT_EQ(calls[0].replacement.hip, "h($2, $1)");
  EXPECT_EQ(calls[0].when.at(0).index, 1U);
  EXPECT_EQ(calls[0].when.at(0).test, ArgumentTest::ConstPointer);
  EXPECT_EQ(calls[1].replacement.gap->why, "W");
}

TEST(Table, NamesEachMistakeAtItsPosition) {
  const std::pair<const char *, const char *> mistakes[] = {
      {"fuctions: {}", "3:1: unknown key 'fuctions'; did you mean 'functions'?"},
      {"functions: {a: {hip: b, is: c}}", "3:25: unknown key 'is'"},
      {"functions: {a: b, a: c}", "3:19: 'a' is given twice"},
      {"functions: {a: b}\nmacros: {a: b}", "4:10: 'a' already has an entry"},
      {"functions: {a b: c}", "3:13: 'a b' is not an identifier"},
      {"functions:\n  a:", "4:3: 'a' needs exactly one of 'hip' and 'gap'"},
      {"functions: {a: {hip: b, gap: {why: W, instead: I}}}", "3:13: 'a' needs exactly one"},
      {"functions: {a: {gap: lost}}", "3:22: unknown gap 'lost'"},
      {"functions: {a: {gap: {why: W}}}", "the key 'instead' is required"},
      {"functions: {a: {hip: b, note: Slow, but right}}", "3:37: a comma ended the text"},
      {"functions: {a: {hip: b, note: *lost}}", "3:25: no anchor '&lost'"},
      {"functions: {a: {hip: b, since: new}}", "3:32: expected a ROCm version"},
      {"functions: {a: {hip: b, since: 7, until: 6}}", "'until' must be later"},
      {"functions: {a: {hip: b, calls: [{arity: 1, becomes: f($2)}]}}", "3:53: '$2' is not"},
      {"functions: {a: {hip: b, calls: [{arity: 1, becomes: f($x)}]}}", "'$' is not"},
      {"functions: {a: {hip: b, calls: [{arity: 1}]}}", "exactly one of 'becomes' and 'gap'"},
      {"functions: {a: {hip: b, calls: [{arity: 1, when: {2: zero}}]}}", "no such argument"},
      {"functions: {a: {hip: b, calls: [{arity: 1, when: {1: zer0}}]}}", "did you mean 'zero'"},
      {"functions: [a]", "expected 'key: value' pairs"},
      {"types: {a: b}", "3:12: the key 'is' is required"},
      {"headers: {a.h: b/*}", "the CUDA header must too"},
      {"implicit: maybe", "3:11: expected 'true' or 'false'"},
      {"prefixes: cuda", "3:11: expected a list"},
      {"functions: {a: b", "t.yaml:3:"},
      {"---\nformat: 1", "a second YAML document"},
  };
  for (auto [body, message] : mistakes)
    EXPECT_THAT(errorOf(heading + std::string(body)), HasSubstr(message)) << body;
  EXPECT_THAT(errorOf(""), StartsWith("t.yaml:1:1: a mapping table begins with 'format: 1'"));
  EXPECT_THAT(errorOf(std::string(100000, '[')), StartsWith("t.yaml:1:"));
}

TEST(Table, RefusesANewerFormatBeforeItsNewKeys) {
  EXPECT_THAT(errorOf("novelty: 1\nformat: 2\n"),
              StartsWith("t.yaml:2:9: format 2 needs a newer cu2hip"));
}

TEST(Table, ReadsFilesAsEditorsSaveThem) {
  const std::string latin1 = "format: 1\r\nlibrary: demo\r\ntitle: |\r\n  caf\xE9\r\n";
  std::string utf16 = "\xFF\xFE";
  for (char c : latin1)
    utf16 += {c, '\0'};
  const std::string utf8 = "\xEF\xBB\xBF"
                           "format: 1\r\nlibrary: demo\r\ntitle: caf\xC3\xA9\r\n";
  for (const std::string &bytes : {latin1, utf16, utf8})
    EXPECT_EQ(parse(bytes).title, "caf\xC3\xA9");
}

TEST(Catalog, FindsEnumeratorsAndFields) {
  Catalog catalog = catalogOf({R"(
enums: {e: {hip: E, since: "6.0", values: {one: One}}}
structs: {s: {hip: S, fields: {u.x: int, y: {type: float, hip: z}}}}
)"});
  EXPECT_EQ(catalog.find("one")->replacement.since, llvm::VersionTuple(6, 0));
  EXPECT_EQ(catalog.findField("s", "u.x")->replacement.hip, "x");
  EXPECT_EQ(catalog.findField("s", "y")->replacement.hip, "z");
  EXPECT_EQ(catalog.findField("e", "one"), nullptr);
  EXPECT_EQ(catalog.find("y"), nullptr);
}

TEST(Catalog, PrefersTheLaterTable) {
  Catalog catalog = catalogOf({"functions: {f: old}", "macros: {f: new}"});
  EXPECT_EQ(catalog.find("f")->replacement.hip, "new");
}

TEST(Catalog, PrefersTheLongestHeaderPattern) {
  Catalog catalog = catalogOf({"headers: {a/*: x/*, a/b/*: y/*, a/b/c.h: {drop: true}}"});
  EXPECT_EQ(catalog.findHeader("a/z.h")->cuda, "a/*");
  EXPECT_EQ(catalog.findHeader("a/b/z.h")->cuda, "a/b/*");
  EXPECT_EQ(catalog.findHeader("a/b/c.h")->cuda, "a/b/c.h");
  EXPECT_EQ(catalog.findHeader("b/a/z.h"), nullptr);
}

TEST(Catalog, ClaimsANameByItsLongestPrefix) {
  Catalog catalog = catalogOf({"prefixes: [cuFile]", "prefixes: [cu, CU_]"});
  EXPECT_EQ(catalog.findByPrefix("cuFileRead")->library, "t0");
  EXPECT_EQ(catalog.findByPrefix("cuInit")->library, "t1");
  EXPECT_EQ(catalog.findByPrefix("CU_x")->library, "t1");
  EXPECT_EQ(catalog.findByPrefix("current"), nullptr);
  EXPECT_EQ(catalog.findByPrefix("cu"), nullptr);
}

TEST(Catalog, ChecksRuleFilesAgainstTheTablesBeforeThem) {
  test::Sandbox sandbox;
  std::string first = sandbox.write("a.yaml", heading);
  std::string second = sandbox.write("b.yaml", "format: 1\nlibrary: b\nuses: [demo]\n");
  auto loadError = [](const std::vector<std::string> &files) {
    return llvm::toString(Catalog::load(files).takeError());
  };
  EXPECT_EQ(loadError({first, second}), "");
  EXPECT_THAT(loadError({second}), HasSubstr("b.yaml:3:8: unknown library 'demo'"));
  EXPECT_THAT(loadError({first, first}), HasSubstr("a.yaml:2:10: there is already a library"));
  EXPECT_THAT(loadError({sandbox.path("lost.yaml")}), HasSubstr("lost.yaml': No such file"));
}

} // namespace
} // namespace cu2hip
