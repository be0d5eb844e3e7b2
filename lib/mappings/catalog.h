// All the tables in force, indexed by name.
#pragma once

#include "mappings/table.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringMap.h>

#include <array>
#include <set>

namespace cu2hip {

/// Immutable once made, so threads may share it. Pointers into it last as long as it does.
class Catalog {
public:
  /// The built-in tables (language, runtime, then the others by library), then the user's
  /// `ruleFiles`, each a table or a custom map.
  static llvm::Expected<Catalog> load(llvm::ArrayRef<std::string> ruleFiles = {});

  /// An entry of a later table replaces one of the same name in an earlier table.
  explicit Catalog(std::vector<Table> tables);
  Catalog(Catalog &&) noexcept = default;
  Catalog &operator=(Catalog &&) noexcept = default;

  llvm::ArrayRef<Table> tables() const { return allTables; }
  const Table *findTable(llvm::StringRef library) const;

  /// Any name but a header or a field. Enumerators are found by their own name.
  const Mapping *find(llvm::StringRef name) const;
  const Mapping *findField(llvm::StringRef structName, llvm::StringRef path) const;
  /// The entry for an include's name, exact or by a trailing `*`.
  const Mapping *findHeader(llvm::StringRef include) const;
  /// The table whose `prefixes` claim `name`; the longest prefix wins.
  const Table *findByPrefix(llvm::StringRef name) const;

  /// The entries of hipify_torch's custom maps, the longest first. They go before every table.
  llvm::ArrayRef<Mapping> customMap() const { return customMappings; }

private:
  std::vector<Table> allTables;
  std::vector<Mapping> customMappings;
  llvm::StringMap<const Mapping *> names;
  llvm::StringMap<const Mapping *> headers;
  llvm::StringMap<const Table *> prefixes;
  /// By their first character, the longest first. Every identifier of a project is looked up.
  std::array<std::set<size_t, std::greater<>>, 256> prefixLengths;
};

/// What follows the include folder, if `include` is a whole path into a CUDA toolkit; else itself.
llvm::StringRef nameInToolkit(llvm::StringRef include);

} // namespace cu2hip
