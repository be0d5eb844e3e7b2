#include "buildfiles/document.h"

#include "support/encoding.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip::buildfiles {
namespace {

bool continues(llvm::StringRef line) { return line.rtrim("\r\n").ends_with("\\"); }

/// Whether a line that an edit has emptied can go without joining or parting its neighbours.
bool isDispensable(llvm::StringRef line, llvm::StringRef before) {
  llvm::StringRef content = line.trim();
  bool isContinued = before.ends_with("\\\n") || before.ends_with("\\\r\n");
  return continues(line) ? content == "\\" && isContinued : content.empty() && !isContinued;
}

} // namespace

Document::Document(std::string path, std::string text)
    : filePath(std::move(path)), original(std::move(text)), current(original),
      lineEnd(this->text().split('\n').first.ends_with("\r") ? "\r\n" : "\n") {
  size_t begin = 0;
  do {
    originalLineStarts.push_back(begin);
    lines.push_back({begin, static_cast<unsigned>(lines.size() + 1), false});
    begin = current.find('\n', begin) + 1;
  } while (begin != 0);
}

size_t Document::lineAt(size_t offset) const {
  return llvm::partition_point(lines, [&](const Line &line) { return line.begin <= offset; }) -
         lines.begin() - 1;
}

bool Document::isEdited(llvm::StringRef part) const {
  size_t last = lineAt(offsetOf(part) + part.size());
  for (size_t line = lineAt(offsetOf(part)); line <= last; ++line)
    if (lines[line].isEdited || (line < last && lines[line].precedesGap))
      return true;
  return false;
}

void Document::replace(llvm::StringRef part, const llvm::Twine &text) {
  std::string replacement;
  for (char c : text.str())
    if (c == '\n' && !llvm::StringRef(replacement).ends_with("\r"))
      replacement += lineEnd;
    else
      replacement += c;
  if (replacement != part)
    edits.push_back({offsetOf(part), offsetOf(part) + part.size(), std::move(replacement)});
}

void Document::insertAfter(llvm::StringRef part, const llvm::Twine &text) {
  replace(part.take_back(0), text);
}

std::string Document::indented(llvm::StringRef part, const llvm::Twine &text) const {
  llvm::StringRef indent =
      this->text().substr(lines[lineAt(offsetOf(part))].begin).take_while([](char c) {
        return c == ' ' || c == '\t';
      });
  return llvm::join(llvm::to_vector(llvm::split(text.str(), '\n')), "\n" + indent.str());
}

void Document::insertLinesBefore(llvm::StringRef part, const llvm::Twine &lines) {
  replace(part.take_front(0), indented(part, lines + "\n"));
}

void Document::insertLinesAfter(llvm::StringRef part, const llvm::Twine &lines) {
  llvm::StringRef rest = text().substr(offsetOf(part) + part.size()).split('\n').first.rtrim('\r');
  bool isComment = rest.ltrim().starts_with("#") && !rest.contains("#[");
  insertAfter(isComment || rest.trim().empty() ? rest : part, indented(part, "\n" + lines));
}

void Document::remove(llvm::StringRef part, llvm::StringRef within, llvm::StringRef separators) {
  size_t begin = offsetOf(part);
  size_t end = begin + part.size();
  size_t left = begin;
  while (left > offsetOf(within) && separators.contains(current[left - 1]))
    --left;
  if (left == offsetOf(within) || current[left - 1] == '\n' || begin == leadingRemovalEnd) {
    while (end < offsetOf(within) + within.size() && separators.contains(current[end]))
      ++end;
    leadingRemovalEnd = end;
  } else {
    begin = left;
  }
  edits.push_back({begin, end, ""});
}

void Document::commit() {
  leadingRemovalEnd = std::string::npos;
  if (edits.empty())
    return;
  // Of the insertions at one place, the first that was asked for comes first.
  std::multimap<std::pair<size_t, size_t>, const Edit *> ordered;
  for (const Edit &edit : edits)
    ordered.emplace(std::pair(edit.begin, edit.end), &edit);

  std::string result;
  std::vector<Line> resultLines = {{0, 1, false}};
  bool hasRemoval = false;
  auto append = [&](char c, size_t source, bool isNew) {
    const Line &from = lines[lineAt(source)];
    Line &line = resultLines.back();
    line.original = from.original;
    line.isEdited |= isNew || from.isEdited;
    result += c;
    if (c != '\n')
      return;
    llvm::StringRef written = result;
    if (std::exchange(hasRemoval, false) &&
        isDispensable(written.substr(line.begin), written.take_front(line.begin))) {
      result.resize(line.begin);
      line.isEdited = false;
      if (resultLines.size() > 1)
        resultLines[resultLines.size() - 2].precedesGap = true;
    } else {
      line.precedesGap = from.precedesGap && !isNew;
      resultLines.push_back({result.size(), from.original, false});
    }
  };
  size_t next = 0;
  for (const Edit *edit : llvm::make_second_range(ordered)) {
    if (edit->begin < next)
      continue;
    for (; next < edit->begin; ++next)
      append(current[next], next, false);
    for (char c : edit->text)
      append(c, edit->begin, true);
    hasRemoval |= edit->text.empty();
    resultLines.back().isEdited = true;
    next = edit->end;
  }
  for (; next < current.size(); ++next)
    append(current[next], next, false);

  edits.clear();
  commits += result != current ? 1 : 0;
  current = std::move(result);
  lines = std::move(resultLines);
}

void Document::report(const Rule &rule, Severity severity, llvm::StringRef part,
                      const llvm::Twine &message, const llvm::Twine &advice) {
  if (!isReporting)
    return;
  const Line &line = lines[lineAt(offsetOf(part))];
  llvm::StringRef source =
      llvm::StringRef(original).substr(originalLineStarts[line.original - 1]).split('\n').first;
  llvm::StringRef shown = part.split('\n').first.rtrim('\r');
  size_t column = offsetOf(part) - line.begin;
  // An earlier pass may have moved it along its line.
  if (!source.substr(column).starts_with(shown))
    column = source.find(shown);
  if (line.original == 1) {
    size_t mark = source.size() - withoutByteOrderMark(source).size();
    source = source.drop_front(mark);
    column -= column != llvm::StringRef::npos && column >= mark ? mark : 0;
  }
  bool isFound = column != llvm::StringRef::npos;
  findings.push_back({.file = filePath,
                      .line = line.original,
                      .column = isFound ? static_cast<unsigned>(column + 1) : 1,
                      .length = isFound ? static_cast<unsigned>(shown.size()) : 0,
                      .severity = severity,
                      .rule = rule.id.str(),
                      .message = message.str(),
                      .advice = advice.str(),
                      .sourceLine = source.rtrim('\r').str(),
                      .isSurelyCompiled = false});
}

PortedBuildFile Document::finish() && {
  PortedBuildFile file = {std::move(filePath), std::move(current), {}, std::move(findings)};
  for (const Line &line : lines)
    if (line.begin < file.text.size())
      file.originalLines.push_back(line.original);
  return file;
}

} // namespace cu2hip::buildfiles
