// Holds every built-in table to the real HIP headers, with one compile for each table.
#include "mappings/builtin_tables.h"
#include "mappings/catalog.h"
#include "mappings/wording.h"
#include "support/process.h"
#include "support/rocm.h"
#include "support/sandbox.h"

#include <gmock/gmock.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/Regex.h>

#include <map>
#include <set>

namespace cu2hip {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// The names in a piece of HIP, less keywords, members and the macros' own parameters: the whole
/// text if it is one name, else those that are called or have one of HIP's prefixes.
std::vector<std::string> namesIn(llvm::StringRef code) {
  static const llvm::Regex name("(\\.|->)?[A-Za-z0-9_]+(::[A-Za-z0-9_]+)*");
  static const llvm::Regex prefix("^_*(hip|HIP|cu2hip|CU2HIP)");
  const size_t length = code.size();
  std::vector<std::string> names;
  llvm::SmallVector<llvm::StringRef> match;
  while (name.match(code, &match)) {
    code = code.drop_front(match[0].end() - code.begin());
    bool wanted = match[0].size() == length || code.starts_with("(") || prefix.match(match[0]);
    if (wanted && match[1].empty() && !llvm::isDigit(match[0][0]))
      names.push_back(match[0].str());
  }
  return names;
}

/// A source file in which each line that tests an entry has the entry's name as its file name.
class Probe {
public:
  Probe(const Table &table, const Rocm &rocm) : rocm(rocm), version(rocm.hipVersion) {
    // Beside HIP 6.4, Debian has the RCCL of ROCm 5.4.
    if (table.library == "nccl" && version.getMajor() == 6)
      version = llvm::VersionTuple(5, 4);
    for (const NamedMapping &entry : listEntries(table))
      if (!entry.parent || entry.mapping->kind != NameKind::Field ||
          isUsable(entry.parent->replacement))
        add(entry);
  }

  /// What the compiler holds against the table, one message each.
  std::vector<std::string> faults() const {
    // A table of gaps alone names nothing of HIP's.
    if (count == 0 && includes == runtimeInclude)
      return {};
    test::Sandbox sandbox;
    test::ProcessResult result = test::runProgram(
        {rocm.compiler, "-fsyntax-only", "--offload-device-only", "--offload-arch=gfx90a",
         "-ferror-limit=0", "-w", "-I", test::sourcePath("compat"), "-x", "hip",
         sandbox.write("probe.hip", includes + body)},
        {.environment = rocm.environment()});
    std::vector<std::string> found;
    std::set<std::string> unconfirmed = tagless;
    for (llvm::StringRef line : llvm::split(result.err, '\n')) {
      // A union is fine: the source says `union` in CUDA too.
      if (!line.contains("error: ") || line.contains("with tag type that does not match"))
        continue;
      std::string subject = line.split(":1:").first.str();
      if (tagless.contains(subject))
        unconfirmed.erase(subject);
      else
        found.push_back(line.str());
    }
    for (const std::string &name : unconfirmed)
      found.push_back(name + " exists, but the entry says tagless");
    if (result.status != 0 && !llvm::StringRef(result.err).contains("error: "))
      found.push_back("hipcc failed: " + result.err);
    return found;
  }

private:
  bool isUsable(const Replacement &replacement) const {
    return !replacement.hip.empty() && replacement.since <= version &&
           (replacement.until.empty() || version < replacement.until);
  }

  void include(const std::string &header) {
    if (!header.empty() && !header.ends_with('*'))
      includes += "#include <" + header + ">\n";
  }

  void check(const std::string &subject, const std::string &code) {
    body += llvm::formatv("#line 1 \"{0}\"\nnamespace probe{1} {{ {2} }\n", subject, ++count, code);
  }

  void checkNames(const std::string &subject, const Replacement &replacement) {
    include(replacement.include);
    for (const std::string &name : namesIn(replacement.hip)) {
      // A using-declaration takes overloads and templates too, but no macro, builtin or keyword.
      body += llvm::formatv("#if !defined({0})\n#if !__has_builtin({0}) && __is_identifier({0})\n",
                            llvm::StringRef(name).split(':').first);
      check(subject, "using ::" + name + ";");
      body += "#endif\n#endif\n";
    }
  }

  /// Two `case` labels of one value do not compile.
  void checkDistinctValues(const Mapping &mapping) {
    std::set<std::string> labels;
    for (const Mapping &value : mapping.children)
      if (isUsable(value.replacement))
        labels.insert("case FOLD(" + value.replacement.hip + "):;");
    check(mapping.cuda, "void f(long long v) { switch (v) {" + llvm::join(labels, "") + "} }");
  }

  void add(const NamedMapping &entry) {
    const Mapping &mapping = *entry.mapping;
    const std::string &hip = mapping.replacement.hip;
    for (const CallForm &form : mapping.calls)
      if (isUsable(form.replacement))
        checkNames(entry.name, form.replacement);
    if (mapping.kind == NameKind::Enum)
      checkDistinctValues(mapping);
    // A macro that the parser does not define belongs to another mode of the compiler, such as RTC.
    if (!isUsable(mapping.replacement) ||
        (mapping.kind == NameKind::Macro && mapping.declare == ""))
      return;

    if (mapping.kind == NameKind::Header) {
      include(hip);
      include(mapping.hipInC);
    } else if (mapping.kind == NameKind::Field) {
      std::string path = mapping.cuda.substr(0, mapping.cuda.rfind('.') + 1) + hip;
      check(entry.name,
            "using T = decltype(((" + entry.parent->replacement.hip + " *)0)->" + path + ");");
    } else if (mapping.kind == NameKind::Namespace) {
      include(mapping.replacement.include);
      check(entry.name, "namespace n = " + hip + ";");
      for (const std::string &member : mapping.members)
        check(entry.name, llvm::formatv("using {0}::{1};", hip, member));
    } else {
      checkNames(entry.name, mapping.replacement);
      checkNames(entry.name, {.hip = mapping.hipWhenTested});
    }

    // An entry that declares itself may be a template, which takes no keyword.
    if ((mapping.kind == NameKind::Struct || mapping.kind == NameKind::Enum) && !mapping.declare) {
      std::string subject = "the tag of " + entry.name;
      check(subject, llvm::formatv("extern {0} {1} *p;", kindName(mapping.kind), hip));
      if (mapping.tagless)
        tagless.insert(subject);
    }
  }

  const Rocm &rocm;
  llvm::VersionTuple version;
  static constexpr const char *runtimeInclude = "#include <hip/hip_runtime.h>\n";
  std::string includes = runtimeInclude;
  /// FOLD also takes a support header's value that lies outside the range of HIP's enum.
  std::string body = "#define FOLD(x) (__builtin_constant_p(x) ? (long long)(x) : 0)\n";
  std::set<std::string> tagless;
  unsigned count = 0;
};

Table parse(llvm::StringRef yaml) { return llvm::cantFail(parseTable(yaml, "table")); }

class BuiltinTable : public testing::TestWithParam<EmbeddedFile> {};

TEST_P(BuiltinTable, HasOnlyNamesThatHipHas) {
  REQUIRE_ROCM();
  std::vector<std::string> faults = Probe(parse(GetParam().text), test::rocm()).faults();
  EXPECT_TRUE(faults.empty()) << llvm::join(faults, "\n");
}

TEST_P(BuiltinTable, HasOnlyNamesThatHip6Has) {
  REQUIRE_ROCM_6();
  std::vector<std::string> faults = Probe(parse(GetParam().text), test::rocm6()).faults();
  EXPECT_TRUE(faults.empty()) << llvm::join(faults, "\n");
}

INSTANTIATE_TEST_SUITE_P(, BuiltinTable, testing::ValuesIn(builtinTables()),
                         [](const testing::TestParamInfo<EmbeddedFile> &info) {
                           std::string name = llvm::sys::path::stem(info.param.name).str();
                           llvm::replace(name, '-', '_');
                           return name;
                         });

TEST(Probe, FindsEachKindOfWrongEntry) {
  REQUIRE_ROCM();
  Table table = parse(R"yaml(
format: 1
library: wrong
functions:
  lost: hipLost
  later: {hip: hipLost, since: "99.0"}
  form: {hip: hipFree, calls: [{arity: 1, becomes: "hipFree((hipLost_t)$1)"}]}
structs:
  field: {hip: hipExtent, fields: {width: int, girth: int}}
  untagged: hipIpcMemHandle_t
  tagged: {hip: hipExtent, tagless: true}
enums:
  twins: {hip: hipError_t, values: {a: hipErrorOutOfMemory, b: hipErrorMemoryAllocation}}
)yaml");
  EXPECT_THAT(Probe(table, test::rocm()).faults(),
              ElementsAre(HasSubstr("lost:"), HasSubstr("form:"), HasSubstr("field::girth:"),
                          HasSubstr("untagged:"), HasSubstr("duplicate case"),
                          HasSubstr("of tagged exists")));
}

TEST(BuiltinTables, AgreeWithEachOther) {
  Catalog catalog = llvm::cantFail(Catalog::load());
  std::map<std::string, std::string> owners;
  std::vector<std::string> faults;
  for (const Table &table : catalog.tables()) {
    for (const std::string &used : table.uses)
      if (!catalog.findTable(used))
        faults.push_back(table.library + " uses the unknown library " + used);
    for (const NamedMapping &entry : listEntries(table))
      if (auto [owner, isNew] = owners.emplace(entry.name, table.library); !isNew)
        faults.push_back(entry.name + " is in both " + owner->second + " and " + table.library);
  }
  EXPECT_THAT(faults, IsEmpty());
}

} // namespace
} // namespace cu2hip
