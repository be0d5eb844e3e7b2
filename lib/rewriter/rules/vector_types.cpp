// Keeps the meaning of code written for CUDA's plain vector structs on HIP's vector classes.

#include "rewriter/rules/rules.h"
#include "rewriter/text/syntax.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

constexpr Rule vectorOperator{
    "vector-operator", "HIP's own operator on a vector type competes with the project's",
    "HIP gives `float3` and its kin element-wise operators. cu2hip sees that the project's own are "
    "the ones called: it marks them `CU2HIP_PREFERRED`, which Clang understands, and calls them by "
    "name in files that a host compiler builds. It casts a scalar operand to the type that the "
    "project's operator takes, and follows an operator template with overloads for the operands "
    "that it is used with. What is reported is a use in a template or macro where none of those "
    "helps.\n\n"
    "Make the operator `inline`, call it by name there, as `::operator*(a, b)`, or cast the "
    "scalar."};

constexpr const Rule *rules[] = {&vectorOperator};

constexpr llvm::StringRef preferred = "CU2HIP_PREFERRED";

void callByName(FileRewrite &file, const Site &site) {
  const LexedFile &source = file.source;
  if (site.detail.empty()) {
    file.report(vectorOperator, Severity::Error, site.range,
                "the project's operator and HIP's own are equally good here",
                "Call the project's by name, as ::operator" + source.text(site.range) + "(a, b).");
    return;
  }
  TokenId op = source.tokenAt(site.inner.begin);
  file.edit(site.range, {site.detail + "(", Range{site.range.begin, source[op - 1].range.end}, ", ",
                         Range{source[op + 1].range.begin, site.range.end}, ")"});
}

void addExactOverloads(FileRewrite &file) {
  const LexedFile &source = file.source;
  // By signature. A unit for the host compiler does not see `__device__`, so the longest is right.
  std::map<TokenId, std::map<llvm::StringRef, std::string>> overloads;
  for (const Site *site : file.sites(SiteKind::OutrankedOperator)) {
    TokenId end = source.tokenAt(site->range.begin);
    end += source.is(end + 1, ";") ? 1 : 0;
    auto [signature, rest] = llvm::StringRef(site->detail).split('\n');
    auto [body, specifiers] = rest.split('\n');
    std::string text = (specifiers + signature + " " + body).str();
    if (std::string &known = overloads[end][signature]; text.size() > known.size())
      known = std::move(text);
  }
  for (const auto &[end, texts] : overloads) {
    file.wrap(source[end].range, "", "\n" + llvm::join(llvm::make_second_range(texts), "\n"));
    file.require("cu2hip/vector_operators.h", end);
  }
}

void preferOwnOperators(FileRewrite &file) {
  for (const Site *site : file.sites(SiteKind::RivalOperator)) {
    TokenId keyword = file.source.tokenAt(site->range.begin);
    if (file.source.is(file.source.previous(keyword), preferred))
      continue;
    file.wrap(site->range, preferred + " ", "");
    file.require("cu2hip/vector_operators.h", keyword);
  }
  for (const Site *site : file.sites(SiteKind::ConvertedScalar))
    file.cast(site->range, site->detail);
  addExactOverloads(file);
  for (const Site *site : file.sites(SiteKind::OperatorOutOfReach))
    file.report(vectorOperator, Severity::Error, site->range,
                "HIP's element-wise operator would be called here in place of the project's",
                "Give the project's an inline overload for just these operand types.");
  for (const Site *site : file.sites(SiteKind::RivalOperatorCall))
    callByName(file, *site);
  for (const Site *site : file.sites(SiteKind::PreferredOperatorCall))
    if (site->isHostOnly)
      callByName(file, *site);
}

/// HIP's constructors take every element, and copy a single value into all of them.
void completeInitializer(FileRewrite &file, const Site &site) {
  const LexedFile &source = file.source;
  TokenSpan span = source.span(site.range);
  bool hasBraces = source.is(span.first, "{");
  TokenId end = hasBraces ? span.last : span.last + 1;
  std::vector<Piece> elements(site.detail.back() - '0', "0");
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
  std::vector<Piece> pieces = {(needsType ? site.detail : "") + "{"};
  for (Piece &element : elements)
    pieces.insert(pieces.end(), {pieces.size() > 1 ? ", " : "", std::move(element)});
  pieces.emplace_back("}");
  if (elements.size() > 1 || needsType)
    file.edit(site.range, std::move(pieces));
}

void convertCoordinates(FileRewrite &file, const Site &site) {
  const LexedFile &source = file.source;
  std::string function = "cu2hip::" + site.detail;
  TokenId first = source.tokenAt(site.range.begin);
  if (site.inner.size() == 0) {
    file.report(vectorOperator, Severity::Error, site.range,
                "HIP does not convert between uint3 and dim3",
                "Pass the value to " + function + ", from cu2hip/coordinates.h.");
  } else if (!source.is(source.previous(source.previous(first)), site.detail)) {
    file.wrap(site.range, function + "(", ")");
    file.require("cu2hip/coordinates.h", first);
  }
}

/// `{0}` can be `{}`, which zeroes a vector, a number or a struct alike.
void completeSharedInitializer(FileRewrite &file, const Site &site) {
  const LexedFile &source = file.source;
  TokenSpan span = source.span(site.range);
  llvm::StringRef value = source[span.first + 1].text;
  if (source.is(span.first, "{") && span.last == span.first + 2 && value.starts_with("0") &&
      value.ltrim("0.fFuUlL").empty())
    file.replace(site.range, "{}");
  else if (!llvm::StringRef(site.detail).ends_with("1") || source.is(span.first - 1, "="))
    file.report(nvccDialect, Severity::Error, site.range,
                "HIP's '" + site.detail + "' does not fill a short initialiser with zeros",
                "Write every element, or start from {} and assign.");
}

void readAsConstant(FileRewrite &file, const Site &site) {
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
  if (!file.facts.languages.contains(SourceLanguage::C))
    return;
  for (TokenId id : file.cudaTokens())
    if (const Mapping *mapping = file.cudaName(id);
        mapping && mapping->tagless && mapping->library == "language" &&
        (mapping->cuda.ends_with("2") || mapping->cuda.ends_with("4")))
      file.require("cu2hip/vector_layout.h", id);
}

void apply(FileRewrite &file) {
  preferOwnOperators(file);
  for (const Site *site : file.sites(SiteKind::ConvertedCoordinates))
    convertCoordinates(file, *site);
  for (const Site *site : file.sites(SiteKind::UnbracedAggregate))
    file.wrap(site->range, "{", "}");
  for (const Site *site : file.sites(SiteKind::VectorInitializer))
    completeInitializer(file, *site);
  std::set<Range> shared;
  for (const Site *site : file.sites(SiteKind::SharedVectorInitializer))
    if (shared.insert(site->range).second)
      completeSharedInitializer(file, *site);
  for (const Site *site : file.sites(SiteKind::ConstantVectorElement))
    readAsConstant(file, *site);
  for (const Site *site : file.sites(SiteKind::VectorBinding))
    file.require("cu2hip/vector_bindings.h", file.source.tokenAt(site->range.begin));
  alignInC(file);
}

} // namespace

constexpr Pass vectorTypesPass{.onFile = apply, .rules = rules};

} // namespace cu2hip
