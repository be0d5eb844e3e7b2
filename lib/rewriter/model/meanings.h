// Decides which tokens are CUDA's names: by the AST where the parser saw them, and elsewhere by
// their neighbours and by what the project declares.
#pragma once

#include "rewriter/model/project_index.h"

#include <llvm/ADT/BitVector.h>
#include <llvm/ADT/DenseMap.h>

namespace cu2hip {

struct Meaning {
  /// Null for anything that is not a CUDA name.
  const Mapping *cuda = nullptr;
  /// It may be `cuda`, or the project's own thing of that name.
  bool isAmbiguous = false;
};

/// Of one file's tokens, of which few are CUDA's.
class Meanings {
public:
  Meanings(const ProjectFile &file, const ProjectIndex &index, const Catalog &catalog);

  Meaning operator[](TokenId id) const {
    return id < isCuda.size() && isCuda[id] ? byToken.lookup(id) : Meaning();
  }
  /// The tokens that are or may be CUDA's names, in source order.
  auto cudaTokens() const { return isCuda.set_bits(); }

private:
  llvm::BitVector isCuda;
  llvm::DenseMap<TokenId, Meaning> byToken;
};

/// Whether the token is an identifier of the code itself: not part of a header's name or of an
/// #error's text, not a macro's parameter, and not an operand of `##`.
bool isNameInCode(const LexedFile &source, TokenId id);

} // namespace cu2hip
