#include "lex/edits.h"

#include <llvm/ADT/STLExtras.h>

#include <tuple>

namespace cu2hip {
namespace {

bool keepsOriginal(const Edit &edit) {
  return llvm::any_of(edit.pieces,
                      [](const Piece &piece) { return std::holds_alternative<Range>(piece); });
}

/// Sorts insertions before what they precede, and each edit before those inside it.
auto order(const Edit &edit) {
  return std::tuple(edit.range.begin, edit.range.size() != 0, ~edit.range.end, !keepsOriginal(edit),
                    &edit);
}

class Renderer {
public:
  explicit Renderer(const LexedFile &file) : file(file) { result.text.reserve(file.text().size()); }

  /// Appends `range`, with those of `edits` that lie in it.
  void render(Range range, llvm::ArrayRef<const Edit *> edits) {
    unsigned position = range.begin;
    while (!edits.empty()) {
      const Edit &edit = *edits.consume_front();
      if (!range.contains(edit.range) || edit.range.begin < position)
        continue;
      llvm::ArrayRef<const Edit *> inner =
          edits.take_while([&](const Edit *next) { return next->range.begin < edit.range.end; });
      edits = edits.drop_front(inner.size());

      copy({position, edit.range.begin});
      for (const Piece &piece : edit.pieces) {
        if (const auto *kept = std::get_if<Range>(&piece))
          render(*kept, inner);
        else
          insert(std::get<std::string>(piece), edit.range.begin);
      }
      position = edit.range.end;
    }
    copy({position, range.end});
  }

  EditedText take() { return std::move(result); }

private:
  void copy(Range range) {
    while (range.begin < range.end) {
      unsigned end = std::min(file.nextLineStart(range.begin), range.end);
      append(file.text({range.begin, end}), range.begin);
      range.begin = end;
    }
  }

  void insert(llvm::StringRef text, unsigned origin) {
    while (!text.empty()) {
      auto [line, rest] = text.split('\n');
      append(line, origin);
      if (line.size() < text.size())
        append(file.newline(), origin);
      text = rest;
    }
  }

  /// `text` has no line end, except perhaps at its end.
  void append(llvm::StringRef text, unsigned origin) {
    if (text.empty())
      return;
    if (result.text.empty() || result.text.back() == '\n' || result.text.back() == '\r')
      result.originalLines.push_back(file.lineOf(origin));
    result.text += text;
  }

  const LexedFile &file;
  EditedText result;
};

} // namespace

EditedText applyEdits(const LexedFile &file, llvm::ArrayRef<Edit> edits) {
  std::vector<const Edit *> sorted;
  sorted.reserve(edits.size());
  for (const Edit &edit : edits)
    sorted.push_back(&edit);
  llvm::sort(sorted, [](const Edit *a, const Edit *b) { return order(*a) < order(*b); });
  Renderer renderer(file);
  renderer.render({0, static_cast<unsigned>(file.text().size())}, sorted);
  return renderer.take();
}

} // namespace cu2hip
