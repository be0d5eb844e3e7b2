// Gets the facts of many units: from the cache, or from parses in worker processes, where a crash
// or a hang in Clang costs one unit.
#pragma once

#include "rewriter/facts_codec.h"
#include "rewriter/parse/header_history.h"
#include "rewriter/parse/prelude.h"
#include "rewriter/parse/stubs.h"
#include "support/cache/file_observer.h"

namespace cu2hip {

class UnitFacts {
public:
  /// Gets the files that a unit reached, and those of its facts that no earlier unit had.
  using Receiver = llvm::function_ref<void(const CompileUnit &unit,
                                           llvm::ArrayRef<std::string> files, Facts facts)>;

  UnitFacts(const RewriteRequest &request, const Catalog &catalog, Sources &sources,
            llvm::ArrayRef<Collection> collections);

  /// Calls `receive` once for each unit, in any order. Fails on a unit that cannot be read, or
  /// whose flags Clang refuses.
  llvm::Error gather(llvm::ArrayRef<CompileUnit> units, Receiver receive);

private:
  struct Precompiled {
    /// Empty if it could not be made.
    std::string bytes;
    std::string observations;
  };

  std::string keyOf(const CompileUnit &unit) const;
  std::optional<Record> lookUp(const CompileUnit &unit) const;
  void prepare(llvm::ArrayRef<Preludes> needs);
  Precompiled precompile(const CompileUnit &prelude);
  const Precompiled &precompiled(const std::optional<CompileUnit> &prelude);
  Record parse(const CompileUnit &unit, const Preludes &choices);
  void keep(const CompileUnit &unit, Record result);
  /// Only a result that still holds.
  std::optional<Record> recall(const CompileUnit &unit);
  /// These two also show `request.files` each file that the worker used.
  bool preludeHolds(llvm::StringRef observations);
  bool unitHolds(const Record &result);
  void deliver(const CompileUnit &unit, const Record &result, Receiver receive);

  const RewriteRequest &request;
  const Catalog &catalog;
  Sources &sources;
  llvm::ArrayRef<Collection> collections;
  llvm::IntrusiveRefCntPtr<StubFileSystem> stubs;
  FactsCodec codec;
  FileObserver observer;
  /// By key.
  std::map<std::string, Precompiled> preludes;
  /// Each worker fills its own copy.
  HeaderHistories histories;
  /// The keys of what preludes saw.
  llvm::StringSet<> keptObservations;
  llvm::StringSet<> confirmedObservations;
  /// The digest of each piece of facts that was delivered, with the files that it is about.
  llvm::StringMap<std::vector<std::string>> delivered;
};

} // namespace cu2hip
