// What the parser learned, as plain values that outlive the AST. Every place is where the text is
// spelled, so one fact may stand for many macro expansions, instantiations and includers.
#pragma once

#include "mappings/table.h"
#include "rewriter/model/request.h"
#include "rewriter/model/sites.h"

#include <map>
#include <set>
#include <string>
#include <vector>

namespace cu2hip {

struct Place {
  std::string file;
  Range range;

  auto operator<=>(const Place &) const = default;
};

/// What one spelling of a CUDA-like name refers to. In a macro or a template it can be both.
struct NameUse {
  const Mapping *cuda = nullptr;
  bool own = false;
  /// The CUDA name, where the project declares a global of the same name and kind itself.
  const Mapping *redeclared = nullptr;
};

/// The types that call forms tell apart. `Other` also stands for several different ones.
enum class ArgumentType { Unknown, Int, Struct, VoidPointerPointer, OtherPointer, Other };

/// What holds for an argument wherever the call is expanded or instantiated.
struct ArgumentTraits {
  bool alwaysZero = false;
  bool mayBeFunction = true;
  bool mayBeConstPointer = true;
  ArgumentType type = ArgumentType::Unknown;
};

/// A token that `##` made.
struct Paste {
  struct Fragment {
    /// No file when it is not spelled in the project.
    Place place;
    std::string text;
    bool isArgument = false;

    auto operator<=>(const Fragment &) const = default;
  };

  std::string result;
  /// The outermost macro use that made it.
  Place expansion;
  std::vector<Fragment> fragments;

  auto operator<=>(const Paste &) const = default;
};

/// A function or specialisation whose signature has a CUDA type that HIP merges with another.
struct MergedSignature {
  /// Its name and signature after the port.
  std::string hip;
  /// The merged CUDA types in it, such as "CUresult".
  std::string cudaTypes;
  /// The table that has them.
  std::string library;

  auto operator<=>(const MergedSignature &) const = default;
};

struct MergedDeclaration {
  MergedSignature signature;
  Range name;
  /// Empty when a macro made it.
  Range whole;
  bool canBeRenamed = false;
  bool isExternal = false;
  /// Whether another declaration of its unit gets the same signature.
  bool collides = false;

  auto operator<=>(const MergedDeclaration &) const = default;
};

/// Where an #include led, in any of the units that saw it.
struct IncludeTarget {
  std::set<std::string> projectFiles;
  /// The name under which it found a CUDA header.
  std::string cudaHeader;
  bool found = false;
};

/// An asm statement that macros helped to make, as one use of them made it.
struct AsmExpansion {
  /// The values of its strings: the text, then the constraints, then the clobbers.
  std::vector<std::string> strings;
  /// The name of the outermost macro, or else the statement's '('.
  Place use;

  auto operator<=>(const AsmExpansion &) const = default;
};

struct FileFacts {
  std::set<Language> languages;
  /// The tables whose names were declared in its units.
  std::set<std::string> libraries;
  /// The #if arms that a unit compiles with its flags.
  std::set<unsigned> activeArms;
  /// By the name's offset.
  std::map<unsigned, NameUse> names;
  /// Calls of CUDA functions, by the offset of the function's name.
  std::map<unsigned, std::vector<ArgumentTraits>> calls;
  /// By the offset of the '#'.
  std::map<unsigned, IncludeTarget> includes;
  /// By the offset of the statement's '('.
  std::map<unsigned, std::set<AsmExpansion>> asmExpansions;
  std::set<MergedDeclaration> mergedDeclarations;
  std::map<Range, std::set<MergedSignature>> mergedUses;
  std::set<PackedSite> sites;
};

struct Facts {
  /// The project's files, by path.
  std::map<std::string, FileFacts> files;
  std::set<Paste> pastes;

  /// The result does not depend on the order in which units are merged.
  void merge(Facts other);
};

void merge(NameUse &into, const NameUse &other);
void merge(std::vector<ArgumentTraits> &into, const std::vector<ArgumentTraits> &other);

} // namespace cu2hip
