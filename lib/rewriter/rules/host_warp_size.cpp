// Makes the host see the same 32-lane warps as the device, where HIP would give the wave's width.

#include "rewriter/rules/rules.h"
#include "rewriter/text/syntax.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

constexpr Rule hostWarpSize{
    "host-warp-size", "The host may see a warp size of 64",
    "Ported kernels have 32-lane warps on every GPU, so reads of `cudaDeviceProp::warpSize` are "
    "wrapped in `cu2hipWarpSize`, which gives 32. This use is not a plain read, and sees the "
    "hardware's wave size.\n\n"
    "Copy the field to a variable, and use that."};

constexpr const Rule *rules[] = {&hostWarpSize};

constexpr llvm::StringRef header = "cu2hip/warp_size.h";
constexpr llvm::StringRef wrapper = "cu2hipWarpSize";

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

void portField(FileRewrite &file, TokenId field) {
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
  if (first == none || takesAddress) {
    file.report(hostWarpSize, Severity::Warning, source[field].range,
                "this 'warpSize' is 64 on some GPUs, where kernels see 32",
                "Copy the field to a variable, and use that.");
  } else if (!source.is(operand, wrapper)) {
    file.wrap(source.range({first, field}), wrapper + "(", ")");
    file.require(header, field);
  }
}

/// Whether the call may ask for the warp size: it does not name some other attribute.
bool mayAskForWarpSize(const FileRewrite &file, TokenId name) {
  std::optional<ArgumentList> list = argumentsAfter(file.source, name);
  if (!list || list->arguments.size() != 3)
    return true;
  TokenSpan attribute = list->arguments[1];
  bool isNamed = false;
  for (TokenId id = attribute.first; !attribute.empty() && id <= attribute.last; ++id)
    if (const Mapping *mapping = file.meaning(id).cuda;
        mapping && mapping->kind == NameKind::Enumerator) {
      if (mapping->replacement.hip == "hipDeviceAttributeWarpSize")
        return true;
      isNamed = true;
    }
  return !isNamed;
}

void apply(FileRewrite &file) {
  if (file.project.request.settings.warp != WarpMode::Cuda)
    return;
  const LexedFile &source = file.source;
  for (TokenId id : file.cudaTokens()) {
    const Mapping *mapping = file.cudaName(id);
    if (!mapping)
      continue;
    if (mapping->kind == NameKind::Field && mapping->cuda == "warpSize") {
      portField(file, id);
    } else if (mapping->replacement.hip == "hipDeviceGetAttribute" &&
               !isMacroBeingDefined(source, id) && !isTestedForDefinition(source, id) &&
               !followsType(source, id) && mayAskForWarpSize(file, id)) {
      file.rename(id, "cu2hipDeviceGetAttribute");
      file.require(header, id);
      file.countMapped(*mapping);
    }
  }
}

} // namespace

constexpr Pass hostWarpSizePass{.onFile = apply, .rules = rules};

} // namespace cu2hip
