#include "port/ignore_comments.h"

#include "lex/scan.h"
#include "port/rules.h"
#include "report/display.h"
#include "support/spelling.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

using Stretch = IgnoreComments::Stretch;

constexpr llvm::StringRef keyword = "cu2hip-ignore";

bool isNameCharacter(char c) { return llvm::isAlnum(c) || c == '-' || c == '_'; }

class CommentReader {
public:
  CommentReader(llvm::StringRef path, llvm::StringRef text, std::vector<Stretch> &stretches,
                std::vector<Finding> &mistakes)
      : path(path), text(text), code(codeOnly(text)), lines(splitLines(text)), stretches(stretches),
        mistakes(mistakes) {}

  void read() {
    for (llvm::StringRef comment : scanComments(text))
      for (size_t at = comment.find(keyword); at != llvm::StringRef::npos;
           at = comment.find(keyword, at + 1))
        readOne(comment.substr(at).take_until([](char c) { return c == '\n' || c == '\r'; }));
    for (const Region &region : regions)
      report(region.start, "no 'cu2hip-ignore-end' follows this", "Put one after the last line.");
  }

private:
  struct Region {
    llvm::StringRef start;
    std::vector<llvm::StringRef> rules;
  };

  void readOne(llvm::StringRef rest) {
    llvm::StringRef word = rest.take_while(isNameCharacter);
    llvm::StringRef form = word.drop_front(keyword.size());
    rest = rest.drop_front(word.size());
    if (form.empty()) {
      unsigned line = lineOf(word);
      unsigned target = firstLineOfCode(line);
      for (llvm::StringRef rule : readRules(word, rest))
        stretches.push_back({rule.str(), line, target});
    } else if (form == "-begin") {
      regions.push_back({word, readRules(word, rest)});
    } else if (form != "-end") {
      report(word, "'" + word + "' is not a form of ignore comment",
             "The forms are cu2hip-ignore(rule), cu2hip-ignore-begin(rule) and cu2hip-ignore-end.");
    } else if (regions.empty()) {
      report(word, "no 'cu2hip-ignore-begin' comes before this", "");
    } else {
      for (llvm::StringRef rule : regions.back().rules)
        stretches.push_back({rule.str(), lineOf(regions.back().start), lineOf(word)});
      regions.pop_back();
    }
  }

  std::vector<llvm::StringRef> readRules(llvm::StringRef word, llvm::StringRef rest) {
    rest = rest.ltrim();
    bool hasList = rest.consume_front("(") && rest.contains(')');
    llvm::SmallVector<llvm::StringRef> names;
    if (hasList)
      llvm::SplitString(rest.split(')').first, names, ", \t");
    if (names.empty())
      report(word, "this names no rule", "Write " + word + "(rule), with the rule in the finding.");
    std::vector<llvm::StringRef> rules;
    for (llvm::StringRef name : names) {
      if (llvm::is_contained(ids, name))
        rules.push_back(name);
      else
        report(name, "unknown rule '" + name + "'" + didYouMean(name, ids),
               "'cu2hip explain --list-rules' lists them.");
    }
    return rules;
  }

  unsigned lineOf(llvm::StringRef part) const {
    return llvm::partition_point(lines,
                                 [&](llvm::StringRef line) { return line.data() <= part.data(); }) -
           lines.begin();
  }

  unsigned firstLineOfCode(unsigned line) const {
    size_t start = lines[line - 1].data() - text.data();
    size_t found = llvm::StringRef(code).find_first_not_of(" \t\f\v\r\n", start);
    return found == llvm::StringRef::npos ? line : lineOf(text.substr(found));
  }

  void report(llvm::StringRef part, const llvm::Twine &message, const llvm::Twine &advice) {
    Finding &finding = mistakes.emplace_back(
        fileFinding(ignoreCommentRule, Severity::Warning, path, message, advice));
    finding.line = lineOf(part);
    finding.sourceLine = lines[finding.line - 1];
    finding.column = part.data() - lines[finding.line - 1].data() + 1;
    finding.length = part.size();
  }

  llvm::StringRef path;
  llvm::StringRef text;
  std::string code;
  std::vector<llvm::StringRef> lines;
  std::vector<llvm::StringRef> ids = allRuleIds();
  std::vector<Region> regions;
  std::vector<Stretch> &stretches;
  std::vector<Finding> &mistakes;
};

} // namespace

IgnoreComments::IgnoreComments(llvm::StringRef path, llvm::StringRef text) {
  if (text.contains(keyword))
    CommentReader(path, text, stretches, mistakes).read();
}

bool IgnoreComments::ignores(const Finding &finding) const {
  return llvm::any_of(stretches, [&](const Stretch &stretch) {
    return stretch.first <= finding.line && finding.line <= stretch.last &&
           stretch.rule == finding.rule;
  });
}

} // namespace cu2hip
