// Calls every function of functions.txt: each call compiles after translation, with CUDA's result
// type, or lint reports it and gaps.txt names it.
#include "support/process.h"
#include "support/rocm.h"
#include "support/sandbox.h"

#include <gmock/gmock.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/JSON.h>

#include <map>
#include <set>

namespace cu2hip::test {
namespace {

constexpr llvm::StringRef preamble = R"(#include <type_traits>
template <class Expected, class Actual> __host__ __device__ void keep(void *to, Actual result) {
  static_assert(std::is_same<Expected, Actual>::value, "the result has another type than in CUDA");
  *static_cast<Actual *>(to) = result;
})";

std::string callOf(llvm::StringRef name, const std::vector<std::string> &arguments) {
  if (!name.consume_front("operator"))
    return name.str() + "(" + llvm::join(arguments, ", ") + ")";
  if (arguments.size() == 1)
    return name.str() + arguments[0];
  bool isPostfix = name == "++" || name == "--";
  return arguments[0] + name.str() + (isPostfix ? "" : arguments[1]);
}

/// A program with one call on each line.
class Caller {
public:
  explicit Caller(llvm::StringRef list) {
    std::string head =
        readFile(sourcePath("test/integration/device_api/short_names.h")) + preamble.str();
    for (llvm::StringRef line : llvm::split(head, '\n'))
      lines.push_back(line.str());
    for (llvm::StringRef row : llvm::split(list, '\n')) {
      if (row.empty() || row.starts_with("#"))
        continue;
      if (row.consume_front("host "))
        addFunction("", row);
      addFunction("__global__", row);
    }
  }

  std::string text() const { return llvm::join(lines, "\n") + "\n"; }

  std::vector<std::string> lines;
  /// By line, from 1: each call as gaps.txt writes it.
  std::map<size_t, std::string> calls;

private:
  void addFunction(llvm::StringRef qualifier, llvm::StringRef row) {
    auto [signature, names] = row.split("): ");
    auto [result, types] = signature.split('(');
    std::vector<std::string> arguments;
    for (llvm::StringRef type : llvm::split(types, ','))
      if (!type.empty())
        arguments.push_back(llvm::formatv("(*({0} *)in[{1}])", type, arguments.size()));

    lines.push_back(
        llvm::formatv("{0} void row{1}(void **in, void **out) {{", qualifier, lines.size()));
    size_t count = 0;
    for (llvm::StringRef name : llvm::split(names, ' ')) {
      std::string call = callOf(name, arguments);
      if (result != "void")
        call = llvm::formatv("keep<{0}>(out[{1}], {2})", result, count, call);
      lines.push_back("  " + call + ";");
      calls[lines.size()] = (name + "(" + types + ")").str();
      ++count;
    }
    lines.emplace_back("}");
  }
};

std::set<size_t> linesWithErrors(const std::string &json) {
  std::set<size_t> lines;
  llvm::json::Value report = llvm::cantFail(llvm::json::parse(json));
  for (const llvm::json::Value &value : *report.getAsObject()->getArray("findings"))
    if (const llvm::json::Object &finding = *value.getAsObject();
        finding.getString("severity") == "error")
      lines.insert(finding.getInteger("line").value_or(0));
  return lines;
}

TEST(Coverage, EachFunctionCompilesOrIsReported) {
  REQUIRE_ROCM();
  Caller caller(readFile(sourcePath("test/integration/device_api/functions.txt")));
  Sandbox sandbox;

  std::set<size_t> reported = linesWithErrors(
      runCu2hip({"lint", "--format", "json", sandbox.write("all.cu", caller.text())}).out);
  std::vector<std::string> gaps;
  for (size_t line : reported) {
    gaps.push_back(caller.calls[line]);
    caller.lines.at(line - 1).clear();
  }
  std::vector<std::string> allowed;
  std::string list = readFile(sourcePath("test/integration/device_api/gaps.txt"));
  for (llvm::StringRef row : llvm::split(list, '\n'))
    if (!row.empty() && !row.starts_with("#"))
      allowed.push_back(row.str());
  EXPECT_EQ(llvm::join(gaps, "\n"), llvm::join(allowed, "\n"));

  ProcessResult result =
      runCu2hip({"translate", sandbox.write("rest.cu", caller.text()), "-o", sandbox.path("out")});
  ASSERT_EQ(result.status, 0) << result;
  EXPECT_TRUE(hipccCompiles(sandbox.path("out/rest.hip"),
                            {"-I", sandbox.path("out"), "-O1", "-ferror-limit=0"}, {"gfx942"}));
}

} // namespace
} // namespace cu2hip::test
