#include "output/unified_diff.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Format.h>

#include <vector>

namespace cu2hip {
namespace {

constexpr size_t contextLines = 3;

using Lines = std::vector<llvm::StringRef>;

/// Each keeps its line feed.
Lines splitLines(llvm::StringRef bytes) {
  Lines lines;
  while (!bytes.empty()) {
    lines.push_back(bytes.take_front(bytes.split('\n').first.size() + 1));
    bytes = bytes.drop_front(lines.back().size());
  }
  return lines;
}

/// Old lines [oldBegin, oldEnd) become new lines [newBegin, newEnd).
struct Edit {
  size_t oldBegin, oldEnd, newBegin, newEnd;
};

std::vector<Edit> findEdits(const Lines &before, const Lines &after,
                            llvm::ArrayRef<unsigned> originalLines) {
  std::vector<Edit> edits;
  size_t oldNext = 0;
  size_t newNext = 0;
  auto keep = [&](size_t oldLine, size_t newLine) {
    if (oldLine > oldNext || newLine > newNext)
      edits.push_back({oldNext, oldLine, newNext, newLine});
    oldNext = oldLine + 1;
    newNext = newLine + 1;
  };
  for (size_t line = 0; line < std::min(after.size(), originalLines.size()); ++line) {
    size_t origin = originalLines[line];
    if (origin > oldNext && origin <= before.size() && before[origin - 1] == after[line])
      keep(origin - 1, line);
  }
  keep(before.size(), after.size());
  return edits;
}

void printLines(llvm::raw_ostream &out, char sign, const Lines &lines, size_t begin, size_t end) {
  for (size_t i = begin; i < end; ++i)
    out << sign << lines[i] << (lines[i].ends_with("\n") ? "" : "\n\\ No newline at end of file\n");
}

std::string range(size_t begin, size_t end) {
  return std::to_string(begin == end ? begin : begin + 1) + "," + std::to_string(end - begin);
}

void printHunk(llvm::raw_ostream &out, const Lines &before, const Lines &after,
               llvm::ArrayRef<Edit> edits) {
  size_t leading = std::min(contextLines, edits.front().oldBegin);
  size_t trailing = std::min(contextLines, before.size() - edits.back().oldEnd);
  size_t next = edits.front().oldBegin - leading;
  out << "@@ -" << range(next, edits.back().oldEnd + trailing) << " +"
      << range(edits.front().newBegin - leading, edits.back().newEnd + trailing) << " @@\n";
  for (const Edit &edit : edits) {
    printLines(out, ' ', before, next, edit.oldBegin);
    printLines(out, '-', before, edit.oldBegin, edit.oldEnd);
    printLines(out, '+', after, edit.newBegin, edit.newEnd);
    next = edit.oldEnd;
  }
  printLines(out, ' ', before, next, next + trailing);
}

/// In C's quotes if it holds anything that would end a name, or upset a terminal.
std::string quoted(const std::string &name) {
  auto isSpecial = [](unsigned char c) { return c < ' ' || c == '"' || c == '\\' || c == 0x7F; };
  if (llvm::none_of(name, isSpecial) && !llvm::is_contained(name, ' '))
    return name;
  std::string text;
  llvm::raw_string_ostream out(text);
  for (unsigned char c : name)
    isSpecial(c) ? out << llvm::format("\\%03o", c) : out << c;
  return '"' + text + '"';
}

} // namespace

void printDiff(llvm::raw_ostream &out, const FileDiff &diff) {
  bool isAdded = diff.oldName.empty();
  bool isRemoved = diff.newName.empty();
  if (diff.oldName == diff.newName && diff.oldBytes == diff.newBytes)
    return;
  std::string oldName = quoted("a/" + (isAdded ? diff.newName : diff.oldName));
  std::string newName = quoted("b/" + (isRemoved ? diff.oldName : diff.newName));
  out << "diff --git " << oldName << ' ' << newName << '\n';
  if (isAdded || isRemoved)
    out << (isAdded ? "new" : "deleted") << " file mode "
        << (diff.isLink ? "120000\n" : "100644\n");
  else if (diff.oldName != diff.newName)
    out << "rename from " << quoted(diff.oldName) << "\nrename to " << quoted(diff.newName) << '\n';
  if (diff.oldBytes == diff.newBytes)
    return;

  out << "--- " << (isAdded ? "/dev/null" : oldName) << "\n+++ "
      << (isRemoved ? "/dev/null" : newName) << '\n';
  Lines before = splitLines(diff.oldBytes);
  Lines after = splitLines(diff.newBytes);
  std::vector<Edit> edits = findEdits(before, after, diff.originalLines);
  for (llvm::ArrayRef<Edit> rest = edits; !rest.empty();) {
    size_t count = 1;
    while (count < rest.size() && rest[count].oldBegin - rest[count - 1].oldEnd <= 2 * contextLines)
      ++count;
    printHunk(out, before, after, rest.take_front(count));
    rest = rest.drop_front(count);
  }
}

} // namespace cu2hip
