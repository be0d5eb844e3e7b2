// What can be learnt from C++ text without keeping its tokens.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <string>
#include <vector>

namespace cu2hip {

/// `text` with spaces in place of its byte order mark, comments, line continuations and the insides
/// of its literals. Offsets stay, and each line end that is left ends a logical line.
std::string codeOnly(llvm::StringRef text);

/// Each comment, with its markers.
std::vector<llvm::StringRef> scanComments(llvm::StringRef text);

/// The name of the directive on a line of `codeOnly`, such as "endif", or empty if it has none.
llvm::StringRef directiveName(llvm::StringRef line);

struct IncludeDirective {
  std::string name;
  bool isAngled = false;
  bool operator==(const IncludeDirective &) const = default;
};

/// Those of every #if arm.
std::vector<IncludeDirective> scanIncludes(llvm::StringRef text);

/// Whether it defines or launches a kernel, which only a CUDA compiler can take.
bool hasKernelSyntax(llvm::StringRef text);

} // namespace cu2hip
