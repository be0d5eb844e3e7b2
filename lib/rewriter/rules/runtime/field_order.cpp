// Names the fields in the initialisers of structs whose fields HIP orders differently.

#include "rewriter/rules/runtime/field_order.h"
#include "lex/comments.h"
#include "lex/syntax.h"
#include "rewriter/rules/feature.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/Sequence.h>

namespace cu2hip {
namespace {

constexpr Rule fieldOrder{
    "field-order", "A struct is initialised by position, and HIP's has another field order",
    "cu2hip names the fields of such an initialiser, in HIP's order. It cannot where a macro or an "
    "`#if` gives some of the values, where inner braces are left out, where the order of side "
    "effects would change, or where a value is for a field that HIP lacks.\n\n"
    "Initialise the struct with `{}` and assign each field by name."};

constexpr const Rule *rules[] = {&fieldOrder};

llvm::StringRef outerPart(llvm::StringRef path) { return path.split('.').first; }

bool isZero(const LexedFile &source, TokenSpan value) {
  return llvm::all_of(llvm::seq_inclusive(value.first, value.last), [&](TokenId id) {
    return llvm::is_contained({"0", "NULL", "nullptr", "{", "}"}, source[id].text);
  });
}

/// By the HIP path of their fields. Nothing if one has no place in HIP's struct.
std::optional<std::map<std::string, Range>> valuesIn(const LexedFile &source, TokenSpan braces,
                                                     const Mapping &record) {
  std::map<std::string, Range> values;
  const auto *field = record.children.data();
  const auto *end = field + record.children.size();
  for (TokenSpan value : splitAtCommas(source, braces.first + 1, braces.last)) {
    if (value.empty())
      continue;
    if (source.is(value.first, ".")) {
      field = std::find_if(record.children.data(), end, [&](const Mapping &each) {
        return source.is(value.first + 1, each.cuda);
      });
      value.first += source.is(value.first + 2, "=") ? 3 : 2;
    }
    if (field == end || (field->replacement.gap && !isZero(source, value)))
      return std::nullopt;
    if (!field->replacement.gap)
      values[field->replacement.hip] = source.range(value);
    ++field;
  }
  return values;
}

bool nameFields(FileRewrite &file, const ReorderedInitializer &site) {
  const LexedFile &source = file.source;
  const Mapping &record = *file.project.catalog.find(site.cudaType);
  if (!site.canBeReordered || record.hipFields.empty())
    return false;
  TokenSpan braces = source.span(site.range);
  std::optional<std::map<std::string, Range>> values = valuesIn(source, braces, record);
  if (!values)
    return false;
  std::vector<Piece> pieces = {"{"};
  for (const std::string &name : record.hipFields) {
    // The x, y and z of a dim3 are in the order of their names.
    auto parts = llvm::to_vector(llvm::make_filter_range(
        *values, [&](const auto &entry) { return outerPart(entry.first) == name; }));
    if (parts.empty())
      continue;
    bool isNested = parts.front().first != name;
    pieces.emplace_back((pieces.size() > 1 ? ", ." : ".") + name + (isNested ? " = {" : " = "));
    for (auto [index, part] : llvm::enumerate(parts))
      pieces.insert(pieces.end(), {index > 0 ? ", " : "", part.second});
    pieces.emplace_back(isNested ? "}" : "");
  }
  pieces = keepingComments(source, site.range, std::move(pieces));
  pieces.emplace_back("}");
  file.edit(site.range, std::move(pieces));
  return true;
}

void apply(FileRewrite &file) {
  for (const ReorderedInitializer &site : file.sites<ReorderedInitializer>())
    if (!nameFields(file, site))
      file.report(fieldOrder, Severity::Error, site.range,
                  "HIP orders the fields of '" + site.cudaType + "' differently",
                  "Initialise it with {} and assign each field by name.");
}

} // namespace

constexpr Feature fieldOrderFeature{
    .collection = {collectInitializers}, .onFile = apply, .rules = rules};

} // namespace cu2hip
