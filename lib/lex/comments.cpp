#include "lex/comments.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {

std::vector<Piece> keepingComments(const LexedFile &file, Range range, std::vector<Piece> pieces) {
  std::vector<Piece> lost;
  unsigned position = range.begin;
  for (TokenId id = file.tokenAt(range.begin); id < file.size() && file[id].range.begin < range.end;
       ++id) {
    // The whole gap, since a comment needs the line end or continuation that follows it.
    Range gap = {std::exchange(position, file[id].range.end), file[id].range.begin};
    auto keepsGap = [&](const Piece &piece) {
      const auto *kept = std::get_if<Range>(&piece);
      return kept && kept->contains(gap);
    };
    if (gap.begin < gap.end && file.text(gap).contains('/') && llvm::none_of(pieces, keepsGap))
      lost.emplace_back(gap);
  }
  auto *last = pieces.empty() ? nullptr : std::get_if<std::string>(&pieces.back());
  if (!lost.empty() && last && last->ends_with(')')) {
    last->pop_back();
    lost.emplace_back(")");
  }
  llvm::append_range(pieces, lost);
  return pieces;
}

} // namespace cu2hip
