// A command line of GCC or Clang, taken apart as far as is needed to compile one source another
// way.
#pragma once

#include "support/language.h"

#include <llvm/ADT/ArrayRef.h>

#include <string>
#include <vector>

namespace cu2hip {

/// A flag with its value, or a file.
struct HostArgument {
  enum class Role {
    /// A C or C++ file.
    Source,
    /// Any other input, and the flags that only a link takes.
    Linked,
    LanguageName,
    Output,
    /// -c, -E, -M and the others that say where to stop.
    Phase,
    Dependency,
    Other,
  };

  Role role = Role::Other;
  /// Empty for a file.
  std::string flag;
  std::optional<std::string> value;
  Language language = Language::Other;
};

struct HostCommand {
  std::vector<HostArgument> arguments;

  bool has(llvm::StringRef flag) const;
  bool has(HostArgument::Role role) const;
  bool links() const;
  /// The value of the last `flag`, or "".
  std::string valueOf(llvm::StringRef flag) const;
  std::vector<std::string> words() const;

  /// The same command for just one of its sources. If it links, the result writes `object` instead.
  HostCommand only(const HostArgument &source, const std::string &object) const;
  /// Without what only a link takes.
  HostCommand withoutLinking() const;
};

/// `arguments` lack the compiler's name, and their response files are already read.
HostCommand parseHostCommand(llvm::ArrayRef<std::string> arguments);

} // namespace cu2hip
