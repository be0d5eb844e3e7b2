#include "sources/source_limits.h"

#include "lex/scan.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <utility>

namespace cu2hip {
namespace {

constexpr uint64_t mostMebibytes = 32;
constexpr size_t mostLevels = 1000;

/// Returns the bracket that goes past the limit, or null.
const char *followBrackets(llvm::StringRef line, size_t &depth) {
  for (const char &c : line) {
    if (c == ')' || c == ']' || c == '}')
      depth -= depth > 0 ? 1 : 0;
    else if ((c == '(' || c == '[' || c == '{') && ++depth > mostLevels)
      return &c;
  }
  return nullptr;
}

} // namespace

std::optional<Excess> checkSize(uint64_t bytes) {
  if (bytes <= mostMebibytes << 20)
    return std::nullopt;
  return Excess{"is larger than " + std::to_string(mostMebibytes) + " MiB"};
}

std::optional<Excess> checkNesting(llvm::StringRef text) {
  // Most files have too few openers to be worth a scan.
  auto isOpener = [](char c) { return c == '(' || c == '[' || c == '{' || c == '#'; };
  if (std::cmp_less_equal(llvm::count_if(text, isOpener), mostLevels))
    return std::nullopt;
  std::string code = codeOnly(text);
  auto excess = [&](llvm::StringRef what, const char *at) {
    return Excess{"nests " + what.str() + " more than " + std::to_string(mostLevels) + " deep",
                  static_cast<unsigned>(text.take_front(at - code.data()).count('\n') + 1)};
  };
  size_t depth = 0;
  // Each arm starts from the brackets that were open at its #if.
  std::vector<size_t> depthAtIf;
  for (llvm::StringRef line :
       llvm::split(code, llvm::StringRef(code).contains('\n') ? '\n' : '\r')) {
    llvm::StringRef directive = directiveName(line);
    size_t depthInDirective = 0;
    if (const char *bracket = followBrackets(line, directive.empty() ? depth : depthInDirective))
      return excess("brackets", bracket);
    if (directive.starts_with("if"))
      depthAtIf.push_back(depth);
    else if (directive.starts_with("el") && !depthAtIf.empty())
      depth = depthAtIf.back();
    else if (directive == "endif" && !depthAtIf.empty())
      depthAtIf.pop_back();
    if (depthAtIf.size() > mostLevels)
      return excess("#if", line.data());
  }
  return std::nullopt;
}

} // namespace cu2hip
