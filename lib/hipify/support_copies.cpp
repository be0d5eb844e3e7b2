#include "hipify/support_copies.h"

#include "lex/edits.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>

#include <set>

namespace cu2hip {
namespace {

using Headers = std::map<std::string, std::string>;

// Users keep files with these marks, so they never change. The test of HIP's macros makes every
// other command leave a copy as it is.
constexpr llvm::StringLiteral beginMark =
    "#if defined(__HIP__) || defined(__HIP_PLATFORM_AMD__) /* Do not edit this copy of ";
constexpr llvm::StringLiteral beginMarkEnd = " */";
constexpr llvm::StringLiteral endMark = "#endif /* End of cu2hip's copy. */";
/// Only ever in memory.
constexpr llvm::StringLiteral filler = "/*cu2hip:copy*/";

Range rangeOf(const LexedFile &file, const Include &include) {
  return {file[file.directives()[include.directive].tokens.first].range.begin,
          include.nameRange.end + 1};
}

bool isUnconditional(const LexedFile &file, const Include &include) {
  unsigned arm = file[file.directives()[include.directive].tokens.first].arm;
  return arm == 0 || file.arms()[arm].isIncludeGuard;
}

class Copier {
public:
  explicit Copier(const Headers &headers) : headers(headers) {}

  /// Empty if it is surely there already. A macro stands in for `#pragma once`, since the project's
  /// headers may hold copies too.
  std::string copyOf(const std::string &name, bool isSurelyRead) {
    if (present.contains(name) || llvm::is_contained(open, name))
      return "";
    if (isSurelyRead)
      present.insert(name);
    open.push_back(name);
    LexedFile file(headers.at(name));
    std::vector<Edit> edits;
    for (const Directive &directive : file.directives()) {
      Range range = file.range(directive.tokens);
      if (directive.name == "pragma" && file.is(directive.operand(), "once"))
        edits.push_back({{range.begin, file.nextLineStart(range.end)}, {}});
    }
    for (const Include &include : file.includes()) {
      llvm::SmallString<64> path(llvm::sys::path::parent_path(name));
      llvm::sys::path::append(path, include.name);
      llvm::sys::path::remove_dots(path, /*remove_dot_dot=*/true);
      Range range = rangeOf(file, include);
      if (std::string other(path); !include.angled && headers.contains(other))
        edits.push_back({{range.begin, file.nextLineStart(range.end)},
                         {copyOf(other, isSurelyRead && isUnconditional(file, include))}});
    }
    open.pop_back();

    std::string guard = llvm::StringRef(name).upper() + "_COPIED";
    std::ranges::replace_if(guard, std::not_fn(llvm::isAlnum), '_');
    return "#ifndef " + guard + "\n#define " + guard + "\n" + applyEdits(file, edits).text +
           "#endif\n";
  }

private:
  const Headers &headers;
  std::set<std::string> present;
  std::vector<std::string> open;
};

std::string withoutFiller(llvm::StringRef text) {
  std::string kept;
  for (size_t at = 0; (at = text.find(filler)) != llvm::StringRef::npos;) {
    llvm::StringRef before = text.take_front(at);
    before.consume_back("\n");
    before.consume_back("\r");
    kept += before;
    text = text.drop_front(at + filler.size());
  }
  return kept + text.str();
}

} // namespace

std::string copySupportHeadersInto(llvm::StringRef text, const Headers &headers) {
  LexedFile file(withoutFiller(text));
  Copier copier(headers);
  std::vector<Edit> edits;
  for (const Include &include : file.includes()) {
    if (!headers.contains(include.name.str()))
      continue;
    llvm::StringRef spelling = file.text({include.nameRange.begin - 1, include.nameRange.end + 1});
    std::string copy = copier.copyOf(include.name.str(), isUnconditional(file, include));
    edits.push_back({rangeOf(file, include),
                     {(beginMark + spelling + beginMarkEnd + "\n" + copy + endMark).str()}});
  }
  return applyEdits(file, edits).text;
}

std::string restoreSupportIncludes(llvm::StringRef text) {
  std::string restored;
  for (size_t begin = 0; (begin = text.find(beginMark)) != llvm::StringRef::npos;) {
    size_t end = text.find(endMark, begin);
    llvm::StringRef copy = text.slice(begin + beginMark.size(), end);
    // Marks that were damaged may have the user's code between them.
    if (end == llvm::StringRef::npos || copy.contains(beginMark))
      break;
    restored += (text.take_front(begin) + "#include " + copy.split(beginMarkEnd).first).str();
    llvm::StringRef newline = copy.contains("\r\n") ? "\r\n" : "\n";
    for (size_t lines = copy.count('\n'); lines > 0; --lines)
      restored += (newline + filler).str();
    text = text.drop_front(end + endMark.size());
  }
  return restored + text.str();
}

} // namespace cu2hip
