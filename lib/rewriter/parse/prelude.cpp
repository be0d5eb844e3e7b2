#include "rewriter/parse/prelude.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

constexpr llvm::StringRef implicitPrelude = "/cu2hip-stubs/implicit-prelude.h";
constexpr llvm::StringRef libraryPrelude = "/cu2hip-stubs/library-prelude.h";

constexpr llvm::StringRef cxx98Headers[] = {
    "algorithm", "deque",   "fstream",   "functional", "iomanip", "iostream",
    "iterator",  "list",    "map",       "memory",     "numeric", "queue",
    "set",       "sstream", "stdexcept", "string",     "vector"};
constexpr llvm::StringRef cxx11Headers[] = {"array", "atomic",        "chrono",       "mutex",
                                            "tuple", "unordered_map", "unordered_set"};

bool isInLibraryPrelude(llvm::StringRef header, Language language) {
  return llvm::is_contained(cxx98Headers, header) || llvm::is_contained(cxx11Headers, header) ||
         (language == Language::Cxx && (header == "cmath" || header == "math.h"));
}

/// Looks in every #if arm.
bool mayIncludeLibrary(const CompileUnit &unit, Sources &sources) {
  std::set<std::string> seen;
  std::vector<std::string> pending = {unit.path};
  while (!pending.empty()) {
    std::string path = std::move(pending.back());
    pending.pop_back();
    llvm::Expected<const LexedFile &> source = sources.read(path);
    if (llvm::errorToBool(source.takeError()))
      continue;
    for (const Include &include : source->includes())
      if (isInLibraryPrelude(include.name, unit.language))
        return true;
    for (const Include &include : source->includes())
      if (std::string header = sources.resolve(include, path, unit.flags);
          !header.empty() && seen.insert(header).second)
        pending.push_back(std::move(header));
  }
  return false;
}

/// Those that the standard headers look at. The project's own macros come after the prelude.
std::vector<std::string> flagsForStandardHeaders(llvm::ArrayRef<std::string> flags) {
  std::vector<std::string> kept;
  for (size_t index = 0; index < flags.size(); ++index) {
    std::string flag = flags[index];
    if ((flag == "-D" || flag == "-U") && index + 1 < flags.size())
      flag += flags[++index];
    if (!flag.starts_with("-D__CUDACC_") &&
        llvm::any_of(std::array{"-std=", "-D_", "-U_", "-DNDEBUG", "-UNDEBUG"},
                     [&](const char *start) { return flag.starts_with(start); }))
      kept.push_back(std::move(flag));
  }
  return kept;
}

} // namespace

Preludes preludesOf(const CompileUnit &unit, Sources &sources) {
  Preludes preludes;
  std::vector<std::string> flags = flagsForStandardHeaders(unit.flags);
  if (unit.language == Language::Cuda)
    preludes.implicit = {implicitPrelude.str(), unit.language, flags};
  if (unit.language != Language::C && mayIncludeLibrary(unit, sources))
    preludes.library = {libraryPrelude.str(), unit.language, flags};
  return preludes;
}

std::optional<std::string> preludeText(llvm::StringRef path) {
  // The command for CUDA brings the implicit header itself.
  std::string text = "\n";
  if (path != libraryPrelude)
    return path == implicitPrelude ? std::optional(text) : std::nullopt;
  for (llvm::StringRef header : cxx98Headers)
    text += "#include <" + header.str() + ">\n";
  text += "#include <cmath>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"
          "#if __cplusplus >= 201103L\n";
  for (llvm::StringRef header : cxx11Headers)
    text += "#include <" + header.str() + ">\n";
  return text + "#endif\n";
}

} // namespace cu2hip
