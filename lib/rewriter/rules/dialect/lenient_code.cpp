// Mends the statements and declarations that nvcc lets pass, most with a warning, and Clang
// refuses.

#include "lex/syntax.h"
#include "rewriter/parse/diagnosed.h"
#include "rewriter/rules/feature.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/Sequence.h>

namespace cu2hip {
namespace {

constexpr Rule loopHint{
    "loop-hint", "A `#pragma unroll` that hipcc refuses is removed",
    "The pragma is not directly before a loop, is doubled, or has a count that is not a positive "
    "integer. nvcc ignores such a pragma, and Clang refuses it. It is only a performance hint.\n\n"
    "To have the loop unrolled, put one pragma directly before it."};

constexpr const Rule *rules[] = {&loopHint};

template <class Site> void refuse(FileRewrite &file, const Site &site, llvm::StringRef advice) {
  file.forecast(nvccDialect, site.range, "hipcc refuses this: " + site.message, advice);
}

bool hasAnyOf(const LexedFile &source, TokenSpan span,
              std::initializer_list<llvm::StringRef> words) {
  for (TokenId id = span.first; !span.empty() && id <= span.last; ++id)
    if (llvm::is_contained(words, source[id].text))
      return true;
  return false;
}

/// GNU C counts a `void *` in bytes.
void countInBytes(FileRewrite &file, const VoidArithmetic &site) {
  const LexedFile &source = file.source;
  llvm::StringRef op = source.text(site.op);
  if (op != "+" && op != "-") {
    file.wrap(site.range, "((char *&)(", "))");
    return;
  }
  // A stream would print a `char *` as a string.
  if (source.is(source.previous(source.tokenAt(site.range.begin)), "<<")) {
    refuse(file, site, "Cast the pointer to char *, and the sum back to void *.");
    return;
  }
  file.cast(site.range, "char *");
  // The sum is now a `char *`, which static_cast does not convert.
  TokenId open = source[source.tokenAt(site.op.begin)].parent;
  for (TokenId id = source.previous(open); source.is(open, "(") && source.is(open - 1, ">") &&
                                           id != none && source[id].parent == source[open].parent;
       id = source.previous(id))
    if (source.is(id, "static_cast") && templateArgumentsEnd(source, id + 1) == open - 1 &&
        source.is(open - 2, "*"))
      file.rename(id, "reinterpret_cast");
}

void compareWithNullPointer(FileRewrite &file, const PointerAgainstZero &site) {
  llvm::StringRef text = file.source.text(site.range);
  if (text.rtrim("uUlL") == "0" || text == "NULL")
    file.cast(site.range, "void *");
}

/// There is a site for the whole cast, and one for its operand.
void castThroughWideInteger(FileRewrite &file, const PointerAsSmallInteger &site) {
  if (site.range.begin != site.op.begin)
    file.cast(site.range, "size_t");
  else if (file.source.text(site.op) == "reinterpret_cast")
    file.replace(site.op, "static_cast");
}

/// `case 0: int x = 1;` becomes `case 0: int x; x = 1;`, which later labels may jump past.
void assignAfterwards(FileRewrite &file, const BypassedInitializer &site) {
  const LexedFile &source = file.source;
  TokenId name = source.tokenAt(site.range.begin);
  TokenSpan declaration = declarationAround(source, name);
  if (declaration.empty() || !source.is(name + 1, "=") || source.is(name + 2, "{") ||
      hasAnyOf(source, {declaration.first, name}, {"const", "constexpr", "auto", "&", "&&"}) ||
      splitAtCommas(source, declaration.first, declaration.last + 1).size() > 1)
    refuse(file, site, "Put braces around the declaration and its uses.");
  else
    file.wrap(site.range, source[name].text + "; ", "");
}

/// Every `extern __shared__` variable is the start of the launch's dynamic shared memory.
void unsizeExternShared(FileRewrite &file, const SizedExternShared &site) {
  const LexedFile &source = file.source;
  TokenId name = source.tokenAt(site.range.begin);
  if (TokenId close = source[name + 1].partner; source.is(name + 1, "[") && close != none)
    file.remove(source.range({name + 2, close - 1}));
  else if (source.is(name + 1, ";"))
    file.wrap(site.range,
              source[name].text + "_storage[]; " +
                  (site.isLocal ? "auto &" : "static constexpr auto &"),
              " = *" + source[name].text + "_storage");
  else
    refuse(file, site, "Declare it as an array with no size.");
}

/// Makes each variable of the declaration a reference into a union, which constructs nothing.
bool leaveUnconstructed(FileRewrite &file, TokenSpan declaration) {
  const LexedFile &source = file.source;
  if (!hasAnyOf(source, declaration, {"__shared__"}) ||
      hasAnyOf(source, declaration, {"extern", "__align__", "alignas", "__attribute__", "{", "="}))
    return false;
  // From the end, since the type may have commas of its own.
  std::vector<TokenSpan> declarators;
  TokenId at = declaration.last + 1;
  do {
    TokenId last = --at;
    while (source.is(at, "]"))
      at = source[at].partner - 1;
    if (!source.isIdentifier(at) || at <= declaration.first)
      return false;
    declarators.push_back({at, last});
  } while (source.is(--at, ","));

  TokenSpan type{declaration.first, at};
  auto isStorage = [&](TokenId id) {
    return llvm::is_contained({"static", "__shared__", "__device__"}, source[id].text);
  };
  std::vector<Piece> pieces;
  for (TokenSpan declarator : llvm::reverse(declarators)) {
    pieces.emplace_back(pieces.empty() ? "" : "; ");
    pieces.emplace_back("__shared__ cu2hip::Unconstructed<");
    for (TokenId id = type.first; id <= type.last; ++id)
      if (!isStorage(id))
        pieces.emplace_back(Range{source[id].range.begin, id == type.last
                                                              ? source[id].range.end
                                                              : source[id + 1].range.begin});
    if (declarator.last > declarator.first)
      pieces.emplace_back(source.range({declarator.first + 1, declarator.last}));
    llvm::StringRef name = source[declarator.first].text;
    pieces.emplace_back(
        ("> " + name + "_storage; constexpr auto &" + name + " = " + name + "_storage.value")
            .str());
  }
  file.edit(source.range(declaration), std::move(pieces));
  file.require("cu2hip/unconstructed.h", declaration.first);
  return true;
}

void mendConstructedShared(FileRewrite &file) {
  const LexedFile &source = file.source;
  std::set<TokenId> mended;
  auto mend = [&](Range name, bool mayBeLocal) {
    TokenSpan declaration = declarationAround(source, source.tokenAt(name.begin));
    if (mended.contains(declaration.first) ||
        (mayBeLocal && !hasAnyOf(source, declaration, {"__shared__"})))
      return;
    if (leaveUnconstructed(file, declaration))
      mended.insert(declaration.first);
    else
      file.forecast(nvccDialect, name,
                    "hipcc refuses a __shared__ variable whose constructor does something",
                    "Give the type an empty default constructor; nvcc does not run this one.");
  };
  for (const ConstructedShared &site : file.sites<ConstructedShared>())
    mend(site.range, /*mayBeLocal=*/false);
  for (const HostConstructedVariable &site : file.sites<HostConstructedVariable>())
    mend(site.range, /*mayBeLocal=*/true);
}

/// nvcc does not include <stdint.h>, so older code declares this itself.
void agreeWithStdint(FileRewrite &file, const RedefinedTypedef &site) {
  const LexedFile &source = file.source;
  TokenId name = source.tokenAt(site.range.begin);
  TokenSpan declaration = declarationAround(source, name);
  if (source.is(name, "uint64_t") && file.isOpen(name) && source.is(declaration.first, "typedef"))
    file.replace(source.range({declaration.first + 1, name - 1}), "__UINT64_TYPE__");
}

/// `extern const uint3 threadIdx;` lets a host compiler or an editor read kernels. HIP's built-in
/// variables have other types. Nor does it leave room for a project's own global `warpSize`.
void guardBuiltInDeclarations(FileRewrite &file) {
  const LexedFile &source = file.source;
  for (TokenId id = 1; id < source.size(); ++id) {
    bool isOwnWarpSize = source.is(id, "warpSize") && source.is(id + 1, "=") &&
                         source[id].parent == none && followsType(source, id);
    if (!(isOwnWarpSize || source.is(id + 1, ";")) || !file.isOpen(id) ||
        !llvm::is_contained({"threadIdx", "blockIdx", "blockDim", "gridDim", "warpSize"},
                            source[id].text) ||
        !file.facts.languages.contains(Language::Cuda) ||
        !file.facts.activeArms.contains(source[id].arm) || file.policy(source[id].arm).knowsHip)
      continue;
    TokenSpan declaration = declarationAround(source, id);
    if (declaration.empty() || !(isOwnWarpSize || hasAnyOf(source, declaration, {"extern"})))
      continue;
    if (isOwnWarpSize)
      file.claim(TokenSpan{id, id});
    Range whole = source.range({declaration.first, declaration.last + 1});
    bool hasOwnLines = withOwnLines(source, whole) != whole;
    file.wrap(whole, llvm::Twine(hasOwnLines ? "" : "\n") + "#ifndef __HIPCC__\n",
              llvm::Twine("\n#endif") + (hasOwnLines ? "" : "\n"));
  }
}

/// `#pragma unroll n` in a macro becomes `_Pragma("unroll n")`.
void quotePragmasInMacros(FileRewrite &file) {
  const LexedFile &source = file.source;
  for (TokenSpan pragma : findPragmasInMacros(source)) {
    // A parameter must be put in before the text is quoted.
    if (llvm::any_of(llvm::seq(pragma.first, pragma.last + 1),
                     [&](TokenId id) { return isMacroParameter(source, id); })) {
      file.edit(source.range(pragma),
                {"CU2HIP_PRAGMA(", source.range({pragma.first + 2, pragma.last}), ")"});
      file.require("cu2hip/lenient.h", pragma.first);
    } else if (pragma.first + 2 <= pragma.last) {
      file.edit(source.range(pragma),
                {"_Pragma(\"", source.range({pragma.first + 2, pragma.last}), "\")"});
    }
  }
}

void removeLoopHint(FileRewrite &file, const IgnoredLoopHint &site) {
  file.report(loopHint, Severity::Note, site.range, "this pragma is removed, as hipcc refuses it");
  file.remove(site.range);
}

void removeDeviceQualifier(FileRewrite &file, const DeviceLocal &site) {
  if (file.source.text(site.range) == "__device__")
    file.remove(site.range);
  else
    refuse(file, site, "Leave out __device__; __shared__ is enough.");
}

void tolerate(FileRewrite &file, const ToleratedCode &site) {
  file.require("cu2hip/lenient.h", file.source.tokenAt(site.range.begin));
}

template <class Site> void cureEach(FileRewrite &file, void (*cure)(FileRewrite &, const Site &)) {
  // Several jumps may pass one variable.
  std::set<Range> cured;
  for (const Site &site : file.sites<Site>())
    if (cured.insert(site.range).second)
      cure(file, site);
}

void apply(FileRewrite &file) {
  cureEach(file, removeLoopHint);
  cureEach(file, tolerate);
  cureEach(file, countInBytes);
  cureEach(file, compareWithNullPointer);
  cureEach(file, castThroughWideInteger);
  cureEach(file, assignAfterwards);
  cureEach(file, removeDeviceQualifier);
  cureEach(file, unsizeExternShared);
  cureEach(file, agreeWithStdint);
  mendConstructedShared(file);
  guardBuiltInDeclarations(file);
  quotePragmasInMacros(file);
}

} // namespace

constexpr Feature lenientCodeFeature{.onFile = apply, .rules = rules};

} // namespace cu2hip
