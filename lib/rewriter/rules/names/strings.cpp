// Reports the strings that tie a program to NVIDIA when it runs. Strings are never rewritten.

#include "rewriter/rules/feature.h"
#include "targets/libraries.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Regex.h>

namespace cu2hip {
namespace {

constexpr Rule embeddedCode{"embedded-code", "A string names a file of NVIDIA's machine code",
                            "A cubin or a fat binary that nvcc made never loads on an AMD GPU. One "
                            "that `cu2hip-nvcc` makes "
                            "under the same name does.\n\n"
                            "Build the file again under `cu2hip exec`, or with `hipcc --genco`."};

constexpr Rule nvidiaLibrary{
    "nvidia-library", "A string names one of NVIDIA's libraries",
    "The program seems to load the library when it runs, and would then look up CUDA's names in "
    "it. Neither the file name nor the symbol names are ported.\n\n"
    "Under `cu2hip exec`, libraries stand in for `libcuda.so.1` and `libnvrtc.so`. For any other, "
    "link with ROCm's and call it directly."};

constexpr const Rule *rules[] = {&embeddedCode, &nvidiaLibrary};

struct Pattern {
  /// Text that any match has, to spare most strings the regular expression.
  llvm::StringRef needle;
  llvm::StringRef regex;
  const Rule *rule;
  llvm::StringRef what;
  llvm::StringRef advice;
};

constexpr llvm::StringRef moduleAdvice =
    "Load a code object that cu2hip-nvcc or hipcc --genco has built.";
constexpr llvm::StringRef libraryAdvice =
    "Link with the HIP library. For the driver and NVRTC, run the program under 'cu2hip exec'.";

/// Each expression sees the literal with its quotes.
constexpr Pattern patterns[] = {
    {"bin\"", R"(^[^ ]*\.(cu|fat)bin"$)", &embeddedCode, "the name of an NVIDIA binary",
     moduleAdvice},
    {".so", R"re(["/]lib([^/.]+)\.so[.0-9]*"$)re", &nvidiaLibrary, "an NVIDIA library",
     libraryAdvice},
    {".dll", R"re("([a-zA-Z]+)(64_[0-9_]+)?\.dll"$)re", &nvidiaLibrary, "an NVIDIA library",
     libraryAdvice},
};

bool matches(const Pattern &pattern, llvm::StringRef literal) {
  llvm::SmallVector<llvm::StringRef> groups;
  if (!literal.contains(pattern.needle) || !llvm::Regex(pattern.regex).match(literal, &groups))
    return false;
  // The first group is the library. Windows has a name of its own for the driver.
  return pattern.rule != &nvidiaLibrary || groups[1] == "nvcuda" ||
         groups[1].starts_with("nvidia-") || findCudaLibrary(groups[1]);
}

void apply(FileRewrite &file) {
  const LexedFile &source = file.source;
  // One finding for a run of literals that the compiler joins.
  bool isReported = false;
  for (TokenId id = 0; id < source.size(); ++id) {
    const Token &token = source[id];
    const Directive *directive = source.directiveOf(id);
    isReported &= token.kind == TokenKind::String;
    if (token.kind != TokenKind::String || isReported || !file.isOpen(id) ||
        (directive && directive->name != "define"))
      continue;
    const auto *match = llvm::find_if(
        patterns, [&](const Pattern &pattern) { return matches(pattern, token.text); });
    isReported = match != std::end(patterns);
    if (isReported)
      file.report(*match->rule, Severity::Warning, token.range,
                  "this string holds " + match->what + ", and is not ported", match->advice);
  }
}

} // namespace

constexpr Feature stringsFeature{.onFile = apply, .rules = rules};

} // namespace cu2hip
