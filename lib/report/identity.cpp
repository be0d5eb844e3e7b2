#include "report/identity.h"

#include "report/display.h"
#include "support/hash.h"

#include <llvm/ADT/StringMap.h>
#include <llvm/Support/JSON.h>

namespace cu2hip {

constexpr unsigned longestSubject = 200;

std::string validUtf8(llvm::StringRef text) {
  return llvm::json::isUTF8(text) ? text.str() : llvm::json::fixUTF8(text);
}

std::string storedLine(const Finding &finding) {
  return validUtf8(llvm::StringRef(finding.sourceLine).take_front(longestStoredLine));
}

std::string subjectOf(const Finding &finding) {
  if (finding.column == 0)
    return "";
  return validUtf8(llvm::StringRef(finding.sourceLine)
                       .take_front(longestStoredLine)
                       .substr(finding.column - 1, std::min(finding.length, longestSubject)));
}

std::string withoutSpaces(llvm::StringRef code) {
  code.consume_front("\xEF\xBB\xBF");
  std::string result = code.str();
  std::erase_if(result, llvm::isSpace);
  return result;
}

std::vector<std::string> fingerprints(llvm::ArrayRef<Finding> findings, llvm::StringRef root) {
  llvm::StringMap<unsigned> seen;
  std::vector<std::string> result;
  result.reserve(findings.size());
  for (const Finding &finding : findings) {
    std::string hash =
        hashOf({validUtf8(displayPath(finding.file, root)), finding.rule,
                withoutSpaces(subjectOf(finding)), withoutSpaces(storedLine(finding))});
    result.push_back(hashOf({hash, std::to_string(seen[hash]++)}));
  }
  return result;
}

} // namespace cu2hip
