#include "rewriter/facts_codec.h"

#include "support/cache/value_codec.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {

FactsCodec::FactsCodec(const Catalog &catalog) : mappings{nullptr} {
  for (const Table &table : catalog.tables())
    for (const Mapping &mapping : table.mappings) {
      mappings.push_back(&mapping);
      llvm::append_range(mappings, llvm::make_pointer_range(mapping.children));
    }
  numbers.reserve(mappings.size());
  for (auto [number, mapping] : llvm::enumerate(mappings))
    numbers[mapping] = number;
}

Record FactsCodec::encode(Facts facts) const {
  Record pieces;
  auto add = [&](const Facts &piece) {
    pieces.push_back(encodeValue(piece, [&](const void *mapping) { return numbers.at(mapping); }));
  };
  while (!facts.files.empty()) {
    Facts piece;
    piece.files.insert(facts.files.extract(facts.files.begin()));
    add(piece);
  }
  add(facts);
  return pieces;
}

Facts FactsCodec::decode(llvm::StringRef piece) const {
  return decodeValue<Facts>(piece, mappings);
}

} // namespace cu2hip
