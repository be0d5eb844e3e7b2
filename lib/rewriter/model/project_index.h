// What a project's files say about names, for the code that the parser did not see. A file is told
// only of those that a compiler reads with it, so it is translated alone as it is in its tree.
#pragma once

#include "lex/lexed_file.h"
#include "rewriter/model/facts.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SparseBitVector.h>
#include <llvm/ADT/StringMap.h>
#include <llvm/ADT/StringSet.h>

#include <variant>

namespace cu2hip {

struct ProjectFile {
  std::string path;
  const LexedFile *source = nullptr;
  const FileFacts *facts = nullptr;
  /// For each of the source's includes, the project files that it names.
  std::vector<std::set<std::string>> included;
  /// Whether a compiler is given this file itself.
  bool isUnit = false;
  /// Whether it is a header that no unit includes.
  bool standsAlone = false;
  /// A number for each parse that reads it, or would in another #if arm.
  llvm::SparseBitVector<> readers;

  /// Those that the parser came to, and did not find.
  std::vector<const Include *> missingIncludes() const;
  bool isReadWith(const ProjectFile &other) const { return readers.intersects(other.readers); }
};

/// A map from names, in which a file finds only what the files that are read with it have added.
template <class Value = std::monostate> class ScopedMap {
public:
  void add(llvm::StringRef name, const ProjectFile &file, Value value = {}) {
    auto &list = entries[name];
    auto entry = std::ranges::find(list, value, &Entry::value);
    (entry == list.end() ? list.emplace_back(Entry{std::move(value)}) : *entry).readers |=
        file.readers;
  }

  /// May be null.
  const Value *find(llvm::StringRef name, const ProjectFile &file) const {
    if (auto found = entries.find(name); found != entries.end())
      for (const Entry &entry : llvm::reverse(found->second))
        if (entry.readers.intersects(file.readers))
          return &entry.value;
    return nullptr;
  }

private:
  struct Entry {
    Value value;
    llvm::SparseBitVector<> readers;
  };
  llvm::StringMap<std::vector<Entry>> entries;
};

struct MacroDefinition {
  const ProjectFile *file = nullptr;
  const Directive *directive = nullptr;
};

struct ProjectIndex {
  ProjectIndex(llvm::ArrayRef<ProjectFile> files, const Catalog &catalog, bool isForNvrtc);

  /// Every identifier that is written somewhere.
  ScopedMap<> spelled;
  /// CUDA-like names that stand somewhere as if being declared.
  ScopedMap<> declared;
  /// CUDA-like names that the parser saw used, other than as members, for the project's own things.
  ScopedMap<> own;
  /// Names that the project declares itself for some units, and that shared code also takes from
  /// CUDA. They are ported everywhere, or that code could not be.
  ScopedMap<> redeclared;
  llvm::StringMap<std::vector<MacroDefinition>> macros;
  /// The last part of each field that does not port as it is.
  llvm::StringSet<> changingFields;
  /// The `readers` that did not find a header, other than a standard one.
  llvm::SparseBitVector<> readersLackingHeader;
  /// Those that meet `#ifdef __NVCC__ ... #endif` right beside `#ifdef __HIP__ ... #endif`. There a
  /// test for nvcc means "not HIP" at some places and "a GPU compiler" at others. So do those of a
  /// program for NVRTC that tells the compilers apart, as its host has chosen CUDA's options for
  /// it.
  llvm::SparseBitVector<> readersOfCudaOnly;
};

/// The macros that one file may meet.
struct Macros {
  const ProjectIndex &index;
  const ProjectFile &file;

  std::vector<MacroDefinition> named(llvm::StringRef name) const;
  bool contains(llvm::StringRef name) const { return !named(name).empty(); }
};

/// Whether the name is hardly anyone's but CUDA's, unlike `texture` or `warpSize`.
bool isDistinctive(llvm::StringRef name, const Catalog &catalog);

/// Whether a use of the name needs no edit, include or finding.
bool portsAsItIs(const Mapping &mapping);

} // namespace cu2hip
