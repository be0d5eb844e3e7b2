// Chooses the function that asks for a device's or a kernel's properties. The tables name the one
// that answers in CUDA's terms, with 32-lane warps.

#include "lex/syntax.h"
#include "rewriter/rules/feature.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/Sequence.h>
#include <llvm/ADT/StringSwitch.h>

namespace cu2hip {
namespace {

constexpr llvm::StringRef header = "cu2hip/device_properties.h";

/// What turns HIP's value of a field into CUDA's. Empty if code for HIP has no use for the former.
llvm::StringRef converterOf(llvm::StringRef field) {
  return llvm::StringSwitch<llvm::StringRef>(field)
      .Case("warpSize", "cu2hipWarpSize")
      .Case("major", "cu2hipMajor")
      .Case("minor", "cu2hipMinor")
      .Default("");
}

/// Whether an arm that the author wrote for HIP reads the wave size or the gfx version.
bool readsHipValues(const FileRewrite &file) {
  const LexedFile &source = file.source;
  return llvm::any_of(llvm::seq(source.size()), [&](TokenId id) {
    return file.policy(source[id].arm).fate == ArmFate::ForAmd &&
           !converterOf(source[id].text).empty() && isMemberAccess(source, id);
  });
}

/// The first token of the object of the member `field`: `a` in `f(x) + a::b[i].c().warpSize`.
TokenId startOfObject(const LexedFile &source, TokenId field) {
  TokenId first = field;
  while (true) {
    TokenId before = source.previous(first);
    bool continues = llvm::is_contained({".", "->", "::", "##", "(", "["}, source[first].text);
    bool followsName =
        source.isIdentifier(before) && !isMacroBeingDefined(source, before) &&
        !llvm::is_contained({"return", "else", "case", "sizeof"}, source[before].text);
    if (llvm::is_contained({".", "->", "::", "##"}, source[before].text) ||
        (continues && followsName)) {
      first = before;
    } else if (continues &&
               (source.is(before, "]") ||
                (source.is(before, ")") && !source.is(first, "(") && !source.is(first, "::")))) {
      first = source[before].partner;
    } else {
      // Template arguments cannot be told from a comparison, going backwards.
      bool isWhole =
          source.isIdentifier(first) || (source.is(first, "(") && !source.is(before, ">"));
      return isWhole ? first : none;
    }
  }
}

void convertRead(FileRewrite &file, TokenId field) {
  const LexedFile &source = file.source;
  if (llvm::is_contained({"=", "+=", "-=", "*=", "/="}, source[source.next(field)].text))
    return;
  TokenId first = isMemberAccess(source, field) ? startOfObject(source, field) : none;
  TokenId before = source.previous(first);
  TokenId operand = source.previous(before);
  bool followsValue = source[operand].kind == TokenKind::Punctuation
                          ? llvm::is_contained({")", "]"}, source[operand].text)
                          : !source.is(operand, "return");
  bool takesAddress = source.is(before, "&") && !followsValue;
  if (first != none && !takesAddress) {
    file.wrap(source.range({first, field}), converterOf(source[field].text) + "(", ")");
    file.require(header, field);
  }
}

/// The attribute that a call for one names outright, or null.
const Replacement *namedAttribute(const FileRewrite &file, TokenId function) {
  std::optional<ArgumentList> list = argumentsAfter(file.source, function);
  if (!list || list->arguments.size() != 3 || list->arguments[1].empty() ||
      list->arguments[1].first != list->arguments[1].last)
    return nullptr;
  const Mapping *name = file.meaning(list->arguments[1].first).cuda;
  return name && name->kind == NameKind::Enumerator ? &name->replacement : nullptr;
}

void useHipsOwn(FileRewrite &file, TokenId id, const Mapping &mapping) {
  file.rename(id, llvm::StringRef(mapping.replacement.hip).drop_front(std::strlen("cu2")));
  file.countMapped(mapping);
}

void useNative(FileRewrite &file, TokenId id, const Mapping &mapping) {
  file.rename(id, mapping.replacement.hip + "Native");
  file.require(header, id);
  file.countMapped(mapping);
}

void portAttributeCall(FileRewrite &file, TokenId id, const Mapping &mapping, bool hasNativeWarps) {
  const Replacement *attribute = namedAttribute(file, id);
  // An attribute that HIP lacks is left to the table's call forms.
  if (attribute && attribute->gap)
    return;
  if (attribute && attribute->include != header)
    useHipsOwn(file, id, mapping);
  else if (hasNativeWarps && mapping.replacement.hip == "cu2hipDeviceGetAttribute")
    useNative(file, id, mapping);
}

void apply(FileRewrite &file) {
  bool hasNativeWarps = file.project.request.settings.warp == WarpMode::Native;
  // One struct then serves both kinds of code. It holds HIP's values, and CUDA's reads convert
  // them.
  bool asksForProperties = !file.usesOf("cudaGetDeviceProperties").empty();
  bool keepsHipValues = asksForProperties && readsHipValues(file);
  for (TokenId id : file.cudaTokens()) {
    const Mapping *mapping = file.cudaName(id);
    if (!mapping)
      continue;
    llvm::StringRef hip = mapping->replacement.hip;
    if (mapping->kind == NameKind::Field) {
      // Properties from another file may be HIP's, and a warp size can be converted twice.
      bool needsConversion = hip == "warpSize"
                                 ? !hasNativeWarps && (keepsHipValues || !asksForProperties)
                                 : keepsHipValues && !converterOf(hip).empty();
      if (needsConversion && mapping->library == "runtime")
        convertRead(file, id);
    } else if (hip == "cu2hipGetDeviceProperties") {
      if (keepsHipValues)
        useHipsOwn(file, id, *mapping);
      else if (hasNativeWarps)
        useNative(file, id, *mapping);
    } else if (hip == "cu2hipDeviceGetAttribute" || hip == "cu2hipFuncGetAttribute") {
      portAttributeCall(file, id, *mapping, hasNativeWarps);
    }
  }
}

} // namespace

constexpr Feature devicePropertiesFeature{.onFile = apply};

} // namespace cu2hip
