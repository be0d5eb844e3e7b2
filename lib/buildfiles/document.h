// A build file while it is ported. Each pass parses the text, asks for edits, and commits them.
#pragma once

#include "buildfiles/build_files.h"

#include <llvm/ADT/Twine.h>

namespace cu2hip::buildfiles {

/// A `part` is a view into `text()`, and lasts until the next commit.
class Document {
public:
  Document(std::string path, std::string text);

  llvm::StringRef path() const { return filePath; }
  llvm::StringRef text() const { return current; }
  /// Counts the commits that changed the text.
  size_t revision() const { return commits; }
  /// Whether an earlier commit changed a line of `part`, or removed one from within it.
  bool isEdited(llvm::StringRef part) const;

  /// In new text, "\n" stands for the file's line end. Of two edits that overlap, the one that
  /// starts first is made.
  void replace(llvm::StringRef part, const llvm::Twine &text);
  void insertAfter(llvm::StringRef part, const llvm::Twine &text);
  /// Adds `lines`, indented like the line on which `part` starts.
  void insertLinesBefore(llvm::StringRef part, const llvm::Twine &lines);
  /// The same, after the line on which it ends, or right after it if code follows there.
  void insertLinesAfter(llvm::StringRef part, const llvm::Twine &lines);
  /// Takes the `separators` on one side with it, as far as they are `within`, and the whole line
  /// if nothing else is on it. Call it for neighbours from left to right.
  void remove(llvm::StringRef part, llvm::StringRef within, llvm::StringRef separators = " \t");
  void commit();

  void report(const Rule &rule, Severity severity, llvm::StringRef part, const llvm::Twine &message,
              const llvm::Twine &advice = "");
  void stopReporting() { isReporting = false; }
  PortedBuildFile finish() &&;

private:
  struct Edit {
    size_t begin, end;
    std::string text;
  };
  struct Line {
    size_t begin;
    /// Counted from 1.
    unsigned original;
    bool isEdited;
    /// Whether the line after it was removed.
    bool precedesGap = false;
  };

  size_t offsetOf(llvm::StringRef part) const { return part.data() - current.data(); }
  size_t lineAt(size_t offset) const;
  std::string indented(llvm::StringRef part, const llvm::Twine &text) const;

  std::string filePath, original, current;
  llvm::StringRef lineEnd;
  std::vector<size_t> originalLineStarts;
  std::vector<Line> lines;
  std::vector<Edit> edits;
  /// Where the last removal ended, if it was of the first word of its line or list.
  size_t leadingRemovalEnd = std::string::npos;
  std::vector<Finding> findings;
  size_t commits = 0;
  bool isReporting = true;
};

/// From the start of `first` to the end of `last`, which are views into one text.
inline llvm::StringRef spanning(llvm::StringRef first, llvm::StringRef last) {
  return {first.begin(), static_cast<size_t>(last.end() - first.begin())};
}

} // namespace cu2hip::buildfiles
