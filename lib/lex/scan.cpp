#include "lex/scan.h"

#include "lex/raw_lexer.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip {

std::string codeOnly(llvm::StringRef text) {
  std::string code(text.size(), ' ');
  forEachRawToken(text.str(), true, [&](const clang::Token &token, unsigned begin, unsigned end) {
    if (token.is(clang::tok::comment))
      return;
    bool isQuoted = token.isLiteral() && token.isNot(clang::tok::numeric_constant);
    for (unsigned at = begin; at < end; ++at)
      if (size_t splice = text[at] == '\\' ? spliceLength(text.substr(at)) : 0)
        at += splice - 1;
      else if (!isQuoted || text[at] == '"')
        code[at] = text[at];
  });
  return code;
}

std::vector<llvm::StringRef> scanComments(llvm::StringRef text) {
  std::vector<llvm::StringRef> comments;
  forEachRawToken(text.str(), true, [&](const clang::Token &token, unsigned begin, unsigned end) {
    if (token.is(clang::tok::comment))
      comments.push_back(text.slice(begin, end));
  });
  return comments;
}

llvm::StringRef directiveName(llvm::StringRef line) {
  line = line.ltrim();
  return line.consume_front("#") ? line.ltrim().take_while(llvm::isAlnum) : "";
}

std::vector<IncludeDirective> scanIncludes(llvm::StringRef text) {
  std::vector<IncludeDirective> includes;
  std::string code = codeOnly(text);
  for (llvm::StringRef rest = code; !rest.empty();) {
    llvm::StringRef line = rest.substr(0, rest.find_first_of("\r\n"));
    rest = rest.substr(line.size() + 1);
    llvm::StringRef directive = directiveName(line);
    if (directive != "include")
      continue;
    llvm::StringRef operand = line.substr(directive.end() - line.begin()).ltrim();
    bool isAngled = operand.starts_with("<");
    if (!isAngled && !operand.starts_with("\""))
      continue;
    llvm::StringRef name = text.substr(operand.data() - code.data() + 1, operand.size() - 1);
    includes.push_back({name.split(isAngled ? '>' : '"').first.str(), isAngled});
  }
  return includes;
}

bool hasKernelSyntax(llvm::StringRef text) {
  if (!text.contains("__global__") && !text.contains("<<<"))
    return false;
  std::string storage = codeOnly(text);
  llvm::StringRef code = storage;
  // A friend declaration can hold "operator<<<T>", and a host file can define the keyword away.
  return llvm::any_of(llvm::split(code, '\n'), [](llvm::StringRef line) {
    return directiveName(line).empty() &&
           (line.contains("__global__") || (line.contains("<<<") && !line.contains("operator")));
  });
}

} // namespace cu2hip
