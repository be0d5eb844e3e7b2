// How nvcc treats the host compiler's flags, and what makes Clang do the same. nvcc lets them
// decide the macros of host and device code, and the machine code of the host alone.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>

#include <string>
#include <vector>

namespace cu2hip {

/// For compiling device code, and for linking it. A thread may read past the end of a shared array
/// and drop the value, where that pass of LLVM's would conclude that no such thread exists.
constexpr llvm::StringRef deviceOptimisation[] = {"-Xarch_device", "-O3", "-Xarch_device",
                                                  "-mllvm=-enable-constraint-elimination=false"};

/// Whether `flag` would change or slow device code, and so must follow -Xarch_host.
bool isOnlyForHost(llvm::StringRef flag);

/// What goes before hipcc's `flags`: nvcc's defaults, and the macros that the host's flags imply.
std::vector<std::string> nvccDefaultsFor(llvm::ArrayRef<std::string> flags);

/// Those macros as -D and -U flags, for a parser that is not given `flags`.
std::vector<std::string> macrosImpliedBy(llvm::ArrayRef<std::string> flags);

/// The same knowledge in the shell's syntax, for the launcher that a ported build runs.
struct HostFlagsInShell {
  /// Patterns of a `case`.
  std::string onlyForHost, unfusedLevels;
  /// Commands that add to `$macros` what `$1` implies.
  std::string addMacros;
  std::string defaults;
};
HostFlagsInShell hostFlagsInShell();

/// `number`, as in c++11, or `least` if that is a later standard.
llvm::StringRef sufficientStandard(llvm::StringRef number, unsigned least);
/// Does that to each -std among `flags`.
void raiseStandard(std::vector<std::string> &flags, unsigned least);
/// The same, and adds a -std if there is none.
void requireStandard(std::vector<std::string> &flags, unsigned least);

/// Flags that only tune GCC or its messages. Link-time optimisation is among them, as one
/// compiler's linker cannot read the other's code. So is -Werror: Clang warns of other things.
bool isOnlyForGcc(llvm::StringRef flag);

} // namespace cu2hip
