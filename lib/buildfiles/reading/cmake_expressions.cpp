// Generator expressions, for a build with GCC and nvcc on Linux.
#include "buildfiles/reading/cmake_targets.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip::buildfiles {
namespace {

using llvm::StringRef;

struct Evaluator {
  StringRef rest, language, buildType;

  /// Up to the first of `ends` that is not within an inner expression.
  std::string read(StringRef ends, unsigned depth) {
    std::string text;
    while (!rest.empty() && !ends.contains(rest.front()))
      if (depth < Budget::deepest && rest.consume_front("$<")) {
        text += readExpression(depth + 1);
      } else {
        text += rest.front();
        rest = rest.drop_front();
      }
    return text;
  }

  std::string readExpression(unsigned depth) {
    std::string name = read(":>", depth);
    Strings arguments;
    for (bool hasMore = rest.consume_front(":"); hasMore; hasMore = rest.consume_front(","))
      arguments.push_back(read(",>", depth));
    rest.consume_front(">");
    if (std::optional<bool> result = test(name, arguments))
      return *result ? "1" : "0";
    if (name == "1" || name == "BUILD_INTERFACE")
      return llvm::join(arguments, ",");
    if (name == "IF" && arguments.size() == 3)
      return arguments[arguments[0] == "1" ? 1 : 2];
    if (name == "JOIN" && arguments.size() == 2)
      return llvm::join(itemsOf(arguments[0]), arguments[1].substr(0, 100));
    return llvm::StringMap<std::string>{{"COMMA", ","},
                                        {"SEMICOLON", ";"},
                                        {"ANGLE-R", ">"},
                                        {"CONFIG", buildType.str()},
                                        {"COMPILE_LANGUAGE", language.str()}}
        .lookup(name);
  }

  std::optional<bool> test(StringRef name, Values arguments) const {
    if (arguments.empty())
      return std::nullopt;
    auto has = [&](StringRef word) {
      return llvm::any_of(arguments, [&](StringRef one) { return one.equals_insensitive(word); });
    };
    if (name == "BOOL")
      return !isFalseConstant(arguments[0]);
    if (name == "AND" || name == "NOT")
      return name == "AND" ? !has("0") : has("0");
    if (name == "OR")
      return has("1");
    if (name == "CONFIG")
      return has(buildType);
    if (name == "PLATFORM_ID")
      return has("Linux");
    if (name == "COMPILE_LANGUAGE")
      return has(language);
    if (name == "COMPILE_LANG_AND_ID")
      return arguments[0] == language && has(language == "CUDA" ? "NVIDIA" : "GNU");
    if (name.ends_with("_COMPILER_ID"))
      return has(name.starts_with("CUDA") ? "NVIDIA" : "GNU");
    return compare(arguments[0], name, arguments.back());
  }
};

} // namespace

std::string evaluateExpressions(StringRef text, StringRef language, StringRef buildType) {
  return Evaluator{text, language, buildType}.read("", 0);
}

} // namespace cu2hip::buildfiles
