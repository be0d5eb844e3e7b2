// Target ids, such as gfx90a:xnack-: how users name them.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Error.h>

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace cu2hip {

/// The target whose code is compiled for the GPU when the program loads.
inline constexpr llvm::StringLiteral spirvTarget = "amdgcnspirv";

struct TargetId {
  std::string processor;
  /// On or off. Code that leaves a feature out runs with either setting.
  std::map<std::string, bool> features;

  /// Checks the form only.
  static llvm::Expected<TargetId> parse(llvm::StringRef text);
  std::string str() const;
  bool isGeneric() const { return processor.ends_with("-generic"); }
  bool operator==(const TargetId &) const = default;
};

std::vector<std::string> namesOf(llvm::ArrayRef<TargetId> targets);

/// The order in which target ids are shown: gfx90a, gfx1030, the generic targets, SPIR-V.
bool isListedBefore(llvm::StringRef first, llvm::StringRef second);

/// A gfx id or a product's name, with any features. A gfx id that the table lacks is let through:
/// the compiler may be newer than the table.
llvm::Expected<TargetId> parseTarget(llvm::StringRef name);

/// The value of --arch: targets and presets, between commas, semicolons or spaces. Repeats are
/// dropped. A list that the runtime forbids is an error. `optional` receives the targets that only
/// a flexible preset brought.
llvm::Expected<std::vector<TargetId>> parseTargetList(llvm::StringRef list,
                                                      std::vector<TargetId> *optional = nullptr);

/// What is built when the user names nothing.
std::vector<TargetId> defaultTargets();

} // namespace cu2hip
