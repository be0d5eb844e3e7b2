// Keeps the meaning of code written for CUDA's plain vector structs on HIP's vector classes.

#include "rewriter/rules/vectors/values.h"
#include "lex/syntax.h"
#include "rewriter/rules/feature.h"
#include "rewriter/rules/vectors/operators.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

/// HIP's constructors take every element, and copy a single value into all of them.
void completeInitializer(FileRewrite &file, const VectorInitializer &site) {
  const LexedFile &source = file.source;
  TokenSpan span = source.span(site.range);
  bool hasBraces = source.is(span.first, "{");
  TokenId end = hasBraces ? span.last : span.last + 1;
  std::vector<Piece> elements(site.type.back() - '0', "0");
  size_t index = 0;
  for (TokenSpan value : splitAtCommas(source, span.first + (hasBraces ? 1 : 0), end)) {
    if (!value.empty() && source.is(value.first, ".")) {
      index = llvm::StringRef("xyzw").find(source[value.first + 1].text);
      value.first += 3;
    }
    if (!value.empty() && index < elements.size())
      elements[index++] = source.range(value);
  }

  // The constructor from one value is explicit.
  TokenId before = source.previous(span.first);
  bool needsType =
      elements.size() == 1 && (!source.isIdentifier(before) || source.is(before, "return"));
  std::vector<Piece> pieces = {(needsType ? site.type : "") + "{"};
  for (Piece &element : elements)
    pieces.insert(pieces.end(), {pieces.size() > 1 ? ", " : "", std::move(element)});
  pieces.emplace_back("}");
  if (elements.size() > 1 || needsType)
    file.edit(site.range, std::move(pieces));
}

void convertCoordinates(FileRewrite &file, const ConvertedCoordinates &site) {
  const LexedFile &source = file.source;
  std::string function = "cu2hip::" + site.converter;
  TokenId first = source.tokenAt(site.range.begin);
  if (!site.isInOnePiece) {
    file.report(vectorOperator, Severity::Error, site.range,
                "HIP does not convert between uint3 and dim3",
                "Pass the value to " + function + ", from cu2hip/coordinates.h.");
  } else if (!source.is(source.previous(source.previous(first)), site.converter)) {
    file.wrap(site.range, function + "(", ")");
    file.require("cu2hip/coordinates.h", first);
  }
}

/// `{0}` can be `{}`, which zeroes a vector, a number or a struct alike.
void completeSharedInitializer(FileRewrite &file, const VectorInitializer &site) {
  const LexedFile &source = file.source;
  TokenSpan span = source.span(site.range);
  llvm::StringRef value = source[span.first + 1].text;
  if (source.is(span.first, "{") && span.last == span.first + 2 && value.starts_with("0") &&
      value.ltrim("0.fFuUlL").empty())
    file.replace(site.range, "{}");
  else if (!llvm::StringRef(site.type).ends_with("1") || source.is(span.first - 1, "="))
    file.report(nvccDialect, Severity::Error, site.range,
                "HIP's '" + site.type + "' does not fill a short initialiser with zeros",
                "Write every element, or start from {} and assign.");
}

void readAsConstant(FileRewrite &file, const ConstantVectorElement &site) {
  const LexedFile &source = file.source;
  TokenSpan span = source.span(site.range);
  size_t index = llvm::StringRef("xyzw").find(source[span.last].text);
  if (index == llvm::StringRef::npos || !source.is(span.last - 1, "."))
    return;
  file.edit(site.range, {"cu2hip::element<" + std::to_string(index) + ">(",
                         source.range({span.first, span.last - 2}), ")"});
  file.require("cu2hip/vector_elements.h", span.first);
}

/// The tables see to C++, where only the widest vectors differ.
void alignInC(FileRewrite &file) {
  if (!file.facts.languages.contains(Language::C))
    return;
  for (TokenId id : file.cudaTokens())
    if (const Mapping *mapping = file.cudaName(id);
        mapping && mapping->tagless && mapping->library == "language" &&
        (mapping->cuda.ends_with("2") || mapping->cuda.ends_with("4")))
      file.require("cu2hip/vector_layout.h", id);
}

/// A project with a HIP port of its own may spare its host files HIP's headers by declaring the
/// vector types itself. Ported code brings those headers, and CUDA's layout.
void replaceOwnVectorTypes(FileRewrite &file) {
  const LexedFile &source = file.source;
  const std::string header = "cu2hip/vector_layout.h";
  if (!file.hasArmForAmd())
    return;
  for (TokenId id = 0; id < source.size(); ++id) {
    unsigned arm = source[id].arm;
    if (!source.is(id, "typedef") || file.policy(arm).fate != ArmFate::ForAmd ||
        source.is(source.directives()[source.arms()[arm].directive].operand(), "0"))
      continue;
    // All the declarations of a run go under one #if.
    TokenId last = none;
    for (TokenId first = id; source.is(first, "typedef") && source[first].arm == arm;
         first = last + 1) {
      TokenId end = first;
      while (end < source.size() && !source.is(end, ";"))
        end = source.is(end, "{") && source[end].partner != none ? source[end].partner : end + 1;
      const Mapping *type =
          end < source.size() ? file.project.catalog.find(source[end - 1].text) : nullptr;
      if (!type || !type->tagless || type->library != "language" || !source.is(end - 2, "}"))
        break;
      last = end;
    }
    if (last == none)
      continue;
    unsigned begin = source[id].range.begin;
    unsigned end = source[last].range.end;
    file.edit({begin, begin}, {std::string("#if 0 // These come with " + header + ".\n")});
    file.edit({end, end}, {std::string("\n#endif")});
    if (file.result.supportHeaders.insert(header).second) {
      unsigned top = source.range(source.directives()[source.arms()[arm].directive].tokens).end;
      top = source.lineRange(top).end;
      file.edit({top, top}, {std::string("\n#include \"" + header + "\"")});
    }
    id = last;
  }
}

void apply(FileRewrite &file) {
  replaceOwnVectorTypes(file);
  for (const ConvertedCoordinates &site : file.sites<ConvertedCoordinates>())
    convertCoordinates(file, site);
  for (const UnbracedAggregate &site : file.sites<UnbracedAggregate>())
    file.wrap(site.range, "{", "}");
  std::set<Range> shared;
  for (const VectorInitializer &site : file.sites<VectorInitializer>())
    if (!site.isShared)
      completeInitializer(file, site);
    else if (shared.insert(site.range).second)
      completeSharedInitializer(file, site);
  for (const ConstantVectorElement &site : file.sites<ConstantVectorElement>())
    readAsConstant(file, site);
  for (const VectorBinding &site : file.sites<VectorBinding>())
    file.require("cu2hip/vector_bindings.h", file.source.tokenAt(site.range.begin));
  alignInC(file);
}

} // namespace

constexpr Feature vectorValuesFeature{.collection = {collectVectors, Units::OfCxxThatUseCuda},
                                      .onFile = apply};

} // namespace cu2hip
