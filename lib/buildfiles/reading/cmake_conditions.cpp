// The conditions of `if`, as CMake's manual gives them.
#include "buildfiles/reading/cmake_variables.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/VersionTuple.h>

namespace cu2hip::buildfiles {
namespace {

using llvm::StringRef;

class Condition {
public:
  Condition(CMakeVariables &variables, const CMakeValues &values,
            llvm::function_ref<bool(StringRef)> exists)
      : variables(variables), values(values), exists(exists) {}

  /// AND and OR have one precedence.
  bool readAll(unsigned depth) {
    bool result = readTest(depth);
    for (bool isAnd = false; (isAnd = take("AND")) || take("OR");) {
      bool next = readTest(depth);
      result = isAnd ? result && next : result || next;
    }
    return result;
  }

private:
  StringRef peek() const { return at < values.texts.size() ? values.texts[at] : StringRef(); }

  bool take(StringRef keyword) {
    bool isThere = peek() == keyword && !values.isQuoted[at];
    at += isThere ? 1 : 0;
    return isThere;
  }

  std::string takeText() { return at < values.texts.size() ? values.texts[at++] : ""; }

  /// A word without quotes stands for the variable of its name, if there is one.
  const std::string *nextVariable() const {
    return at < values.texts.size() && !values.isQuoted[at] ? variables.find(peek()) : nullptr;
  }

  std::string takeValue() {
    const std::string *variable = nextVariable();
    std::string text = takeText();
    return variable ? *variable : text;
  }

  bool readTest(unsigned depth) {
    if (depth == Budget::deepest)
      return false;
    if (take("NOT"))
      return !readTest(depth + 1);
    if (take("(")) {
      bool result = readAll(depth + 1);
      take(")");
      return result;
    }
    if (take("DEFINED"))
      return variables.find(takeText());
    if (take("EXISTS") || take("IS_DIRECTORY"))
      return llvm::sys::fs::exists(takeText());
    if (take("TARGET") || take("COMMAND")) {
      std::string name = takeText();
      return name.starts_with("CUDA::") || exists(name);
    }
    if (take("IS_ABSOLUTE"))
      return takeText().starts_with('/');
    if (take("POLICY"))
      return !takeText().empty();
    return readComparison();
  }

  bool readComparison() {
    bool isVariable = nextVariable();
    std::string left = takeValue();
    if (take("MATCHES"))
      return variables.matches(left, takeText());
    if (take("IN_LIST"))
      return llvm::is_contained(itemsOf(variables.get(takeText())), left);
    if (!compare("", peek(), "").has_value())
      return isVariable ? !isFalseConstant(left) : isTrueConstant(left);
    std::string operation = takeText();
    return compare(left, operation, takeValue()).value_or(false);
  }

  CMakeVariables &variables;
  const CMakeValues &values;
  llvm::function_ref<bool(StringRef)> exists;
  size_t at = 0;
};

llvm::VersionTuple versionOf(StringRef text) {
  llvm::VersionTuple version;
  bool isBad =
      version.tryParse(text.take_while([](char c) { return llvm::isDigit(c) || c == '.'; }));
  return isBad ? llvm::VersionTuple() : version;
}

} // namespace

bool isTrueConstant(StringRef value) {
  double number = 0;
  return llvm::is_contained({"ON", "YES", "TRUE", "Y"}, value.upper()) ||
         (llvm::to_float(value, number) && number != 0);
}

bool isFalseConstant(StringRef value) {
  return llvm::is_contained({"", "0", "OFF", "NO", "FALSE", "N", "IGNORE"}, value.upper()) ||
         value.ends_with("NOTFOUND");
}

std::optional<bool> compare(StringRef left, StringRef operation, StringRef right) {
  auto orderOf = [](const auto &a, const auto &b) { return a < b ? -1 : static_cast<int>(b < a); };
  std::optional<int> order;
  double a = 0;
  double b = 0;
  if (operation.consume_front("STR"))
    order = left.compare(right);
  else if (operation.consume_front("VERSION_"))
    order = orderOf(versionOf(left), versionOf(right));
  else if (llvm::to_float(left, a) && llvm::to_float(right, b))
    order = orderOf(a, b);
  if (!llvm::is_contained({"EQUAL", "LESS", "GREATER", "LESS_EQUAL", "GREATER_EQUAL"}, operation))
    return std::nullopt;
  if (!order)
    return false;
  if (*order == 0)
    return operation.ends_with("EQUAL");
  return operation.starts_with(*order < 0 ? "LESS" : "GREATER");
}

bool CMakeVariables::holds(const CMakeValues &condition,
                           llvm::function_ref<bool(StringRef)> exists) {
  return Condition(*this, condition, exists).readAll(0);
}

} // namespace cu2hip::buildfiles
