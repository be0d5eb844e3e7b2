// How entries are put into words, the same in `cu2hip explain` and on the API pages.
#pragma once

#include "mappings/table.h"

namespace cu2hip {

/// "function", "enumerator"...
llvm::StringRef kindName(NameKind kind);

/// An entry, with the struct or enum that holds it, if any.
struct NamedMapping {
  /// As a user would write it: "cudaMalloc", or "cudaDeviceProp::major" for a field.
  std::string name;
  const Mapping *mapping = nullptr;
  const Mapping *parent = nullptr;

  /// A field of a struct that has no equal has none either.
  const Replacement &replacement() const;
};

/// The entries of `table`, each followed by its fields or enumerators.
std::vector<NamedMapping> listEntries(const Table &table);

/// "4 arguments, $3 is zero".
std::string describeCall(const CallForm &form);

/// "5.2 and later", "5.2 until 7.0", or "" for all.
std::string describeVersions(const Replacement &replacement);

/// Sentences on what else happens to the uses of `mapping`, with code between backticks.
std::vector<std::string> describeDetails(const Mapping &mapping);

} // namespace cu2hip
