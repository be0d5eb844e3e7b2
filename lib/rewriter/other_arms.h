// The #if arms that a unit's flags leave off. The user may switch one on later, so it must be
// parsed too, in a configuration of its own.
#pragma once

#include "lex/lexed_file.h"
#include "rewriter/model/facts.h"

namespace cu2hip {

/// The configurations in which one unit is parsed again.
class Configurations {
public:
  Configurations(CompileUnit unit, const Catalog &catalog)
      : base(std::move(unit)), catalog(catalog) {}

  /// Sees that each arm of a file of the unit is on in some configuration, if a switch can do that
  /// and it has code.
  void cover(const LexedFile &source, const FileFacts &facts);

  llvm::ArrayRef<CompileUnit> units() const { return configured; }

private:
  CompileUnit base;
  const Catalog &catalog;
  std::vector<CompileUnit> configured;
};

/// Leaves, of what such a parse showed, what is safe to act on in every configuration.
/// `isInOtherArm` says whether only such a parse can have seen an offset.
void keepFactsOfOtherArms(FileFacts &facts, llvm::function_ref<bool(unsigned offset)> isInOtherArm);

} // namespace cu2hip
