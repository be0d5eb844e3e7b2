// Runs the .test files of this folder, whose sources carry what is expected of them.
// docs/contributing.md describes the format.
#include "port/options.h"
#include "support/process.h"
#include "support/rewriting.h"
#include "support/sandbox.h"

#include <filesystem>

namespace cu2hip::test {
namespace {

using llvm::StringRef;

struct Case {
  std::string title;
  unsigned line = 0;
  std::vector<std::string> options;
  Files sources, results;
  /// Each as "main.cu:3: error: the message [rule]".
  std::vector<std::string> findings;
  bool namesFiles = false;
};

class CaseReader {
public:
  std::vector<Case> read(StringRef text) {
    unsigned number = 0;
    for (StringRef rest = text; !rest.empty();) {
      StringRef line;
      std::tie(line, rest) = rest.split('\n');
      ++number;
      if (StringRef title = line; title.consume_front("//=== ")) {
        cases.push_back({title.str(), number});
        name = "main.cu";
      } else if (!cases.empty() && !(line.empty() && rest.starts_with("//==="))) {
        add(line, cases.back());
      }
    }
    return std::move(cases);
  }

private:
  void add(StringRef line, Case &to) {
    if (line.consume_front("//: ")) {
      to.options = splitCommand(line);
    } else if (line.consume_front("//--- ")) {
      name = line;
      to.namesFiles = true;
      to.sources[name] = to.results[name] = "";
    } else if (line.consume_front("//! ")) {
      to.findings.push_back(
          llvm::formatv("{0}:{1}: {2}", name, llvm::count(to.sources[name], '\n'), line));
    } else if (line == "//-" || line.starts_with("//>") || line.starts_with("//+")) {
      std::string &result = to.results[name];
      if (line[2] != '+')
        result.resize(StringRef(result).drop_back().rfind('\n') + 1);
      if (line[2] != '-')
        result += line.substr(4).str() + "\n";
    } else {
      to.sources[name] += line.str() + "\n";
      to.results[name] += line.str() + "\n";
    }
  }

  std::vector<Case> cases;
  std::string name;
};

RewriteOptions optionsOf(const Case &each) {
  PortOptions given;
  RewriteOptions options;
  CommandLine commandLine("//:", "", "");
  commandLine.flag("--rename", "", options.renames);
  addPortOptions(commandLine, given);
  EXPECT_EQ(llvm::toString(commandLine.parse(each.options).takeError()), "");
  options.flags = given.flagWords;
  options.settings = given.settings;
  for (const std::string &table : given.ruleFiles)
    options.rules = readFile(sourcePath("test/rules/tables/" + table));
  return options;
}

void check(const Case &each) {
  Ported ported = port(each.sources, optionsOf(each));
  std::vector<std::string> findings;
  for (const RewrittenFile &file : ported.details) {
    std::string name = StringRef(file.path).drop_front(projectRoot.size()).str();
    StringRef text = file.text;
    StringRef expected = each.results.at(name);
    // Nearly every lone file gets this include, so it goes without saying.
    if (!each.namesFiles && !expected.starts_with(runtimeInclude) &&
        text.consume_front(runtimeInclude))
      text = text.ltrim('\n');
    EXPECT_EQ(text.rtrim('\n').str(), expected.rtrim('\n').str()) << "in " << name;
    for (const Finding &finding : file.findings)
      findings.push_back(llvm::formatv("{0}:{1}: {2}: {3} [{4}]", name, finding.line,
                                       severityName(finding.severity), finding.message,
                                       finding.rule));
  }
  EXPECT_THAT(findings, testing::UnorderedElementsAreArray(each.findings));
}

std::vector<std::string> testFiles() {
  std::vector<std::string> names;
  for (const auto &entry : std::filesystem::directory_iterator(sourcePath("test/rules")))
    if (entry.path().extension() == ".test")
      names.push_back(entry.path().stem());
  llvm::sort(names);
  return names;
}

using Expectations = testing::TestWithParam<std::string>;

TEST_P(Expectations, Hold) {
  std::string path = sourcePath("test/rules/" + GetParam() + ".test");
  std::vector<Case> cases = CaseReader().read(readFile(path));
  ASSERT_FALSE(cases.empty());
  for (const Case &each : cases) {
    testing::ScopedTrace trace(path.c_str(), static_cast<int>(each.line), each.title);
    check(each);
  }
}

INSTANTIATE_TEST_SUITE_P(, Expectations, testing::ValuesIn(testFiles()),
                         [](const auto &each) { return each.param; });

} // namespace
} // namespace cu2hip::test
