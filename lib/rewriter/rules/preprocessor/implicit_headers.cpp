// Gives a unit the C headers that nvcc includes unasked and HIP 7 does not, if it relies on them.

#include "rewriter/model/sources.h"
#include "rewriter/parse/diagnosed.h"
#include "rewriter/rules/feature.h"
#include "rewriter/rules/preprocessor/use_order.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Regex.h>

namespace cu2hip {
namespace {

struct ImplicitHeader {
  /// Those that declare the functions. The first is added.
  llvm::ArrayRef<llvm::StringRef> names;
  llvm::ArrayRef<llvm::StringRef> functions;
};

constexpr llvm::StringRef assertHeaders[] = {"assert.h", "cassert"};
constexpr llvm::StringRef assertFunctions[] = {"assert"};
constexpr llvm::StringRef stringHeaders[] = {"string.h", "cstring", "memory.h"};
constexpr llvm::StringRef stringFunctions[] = {
    "bcmp",     "bcopy",      "bzero",    "explicit_bzero", "ffs",        "ffsl",       "ffsll",
    "memccpy",  "memchr",     "memcmp",   "memcpy",         "memmem",     "memmove",    "mempcpy",
    "memrchr",  "memset",     "stpcpy",   "stpncpy",        "strcasecmp", "strcasestr", "strcat",
    "strchr",   "strchrnul",  "strcmp",   "strcoll",        "strcpy",     "strcspn",    "strdup",
    "strerror", "strerror_r", "strlen",   "strncasecmp",    "strncat",    "strncmp",    "strncpy",
    "strndup",  "strnlen",    "strpbrk",  "strrchr",        "strsep",     "strsignal",  "strspn",
    "strstr",   "strtok",     "strtok_r", "strverscmp",     "strxfrm"};
constexpr ImplicitHeader implicitHeaders[] = {{assertHeaders, assertFunctions},
                                              {stringHeaders, stringFunctions}};

/// Tells whether a unit calls one of a header's functions before it includes the header.
class Reliance {
public:
  explicit Reliance(const ImplicitHeader &header) : header(header) {}

  bool of(const FileRewrite &unit) {
    auto firstUse = [&](const FileRewrite &file) { return firstCall(file); };
    auto declares = [&](const FileRewrite &file, size_t index) {
      return llvm::is_contained(header.names, file.source.includes()[index].name);
    };
    return useOrInclude(unit, firstUse, declares) == First::Use;
  }

private:
  /// The file's size if it has none.
  TokenId firstCall(const FileRewrite &file) {
    auto [known, isNew] = firstCalls.try_emplace(&file, 0);
    while (isNew && known->second < file.source.size() && !isCall(file, known->second))
      ++known->second;
    return known->second;
  }

  bool isCall(const FileRewrite &file, TokenId id) const {
    const LexedFile &source = file.source;
    return source.is(id + 1, "(") && llvm::is_contained(header.functions, source[id].text) &&
           !source.is(id - 1, ".") && !source.is(id - 1, "->") && !source.is(id - 1, "define") &&
           file.isToBePorted(id);
  }

  const ImplicitHeader &header;
  llvm::DenseMap<const FileRewrite *, TokenId> firstCalls;
};

/// NVIDIA's libraries include more of the C library than ROCm's do.
void declareLimits(FileRewrite &file) {
  static const llvm::Regex isOfFloats(
      "^(FLT|DBL)_(MAX|MIN|EPSILON|DIG|MANT_DIG|(MAX|MIN)(_10)?_EXP)$");
  static const llvm::Regex isOfIntegers("^(U?(CHAR|SHRT|INT|LONG|LLONG)_(MAX|MIN)|CHAR_BIT)$");
  for (const UndeclaredName &site : file.sites<UndeclaredName>()) {
    llvm::StringRef name = file.source.text(site.range);
    if (!file.file.standsAlone && (isOfFloats.match(name) || isOfIntegers.match(name)))
      file.require(isOfFloats.match(name) ? "float.h" : "limits.h",
                   file.source.tokenAt(site.range.begin));
  }
}

void apply(const ProjectRewrite &project) {
  llvm::for_each(llvm::make_second_range(project.files), declareLimits);
  for (const ImplicitHeader &header : implicitHeaders) {
    Reliance reliance(header);
    for (FileRewrite &file : llvm::make_second_range(project.files))
      if (file.file.isUnit && file.facts.languages.contains(Language::Cuda) && reliance.of(file))
        file.require(header.names.front(), 0);
  }
}

} // namespace

constexpr Feature implicitHeadersFeature{.onProject = apply};

} // namespace cu2hip
