#include "mappings/wording.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/ErrorHandling.h>
#include <llvm/Support/FormatVariadic.h>

namespace cu2hip {
namespace {

llvm::StringRef describe(const ArgumentCondition &condition) {
  switch (condition.test) {
  case ArgumentTest::Zero:
    return "zero";
  case ArgumentTest::String:
    return "a string";
  case ArgumentTest::Function:
    return "a function";
  case ArgumentTest::ConstPointer:
    return "a pointer to const";
  case ArgumentTest::Null:
    return "NULL or nullptr";
  case ArgumentTest::Int:
    return "an int";
  case ArgumentTest::Struct:
    return "a struct";
  case ArgumentTest::Pointer:
    return "a pointer";
  case ArgumentTest::VoidPointerPointer:
    return "a void **";
  case ArgumentTest::Name:
    return condition.name;
  }
  llvm_unreachable("every test is named above");
}

} // namespace

llvm::StringRef kindName(NameKind kind) {
  switch (kind) {
  case NameKind::Header:
    return "header";
  case NameKind::Function:
    return "function";
  case NameKind::Type:
    return "type";
  case NameKind::Struct:
    return "struct";
  case NameKind::Field:
    return "field";
  case NameKind::Enum:
    return "enum";
  case NameKind::Enumerator:
    return "enumerator";
  case NameKind::Macro:
    return "macro";
  case NameKind::Variable:
    return "variable";
  case NameKind::Namespace:
    return "namespace";
  }
  llvm_unreachable("every kind is named above");
}

const Replacement &NamedMapping::replacement() const {
  bool inherits = mapping->kind == NameKind::Field && parent->replacement.gap;
  return (inherits ? parent : mapping)->replacement;
}

std::vector<NamedMapping> listEntries(const Table &table) {
  std::vector<NamedMapping> entries;
  for (const Mapping &mapping : table.mappings) {
    entries.push_back({mapping.cuda, &mapping});
    std::string scope = mapping.kind == NameKind::Struct ? mapping.cuda + "::" : "";
    for (const Mapping &child : mapping.children)
      entries.push_back({scope + child.cuda, &child, &mapping});
  }
  return entries;
}

std::string describeCall(const CallForm &form) {
  std::string text = llvm::formatv("{0} argument{1}", form.arity, form.arity == 1 ? "" : "s");
  for (const ArgumentCondition &condition : form.when)
    text += llvm::formatv(", ${0} is {1}", condition.index + 1, describe(condition));
  return text;
}

std::string describeVersions(const Replacement &replacement) {
  const llvm::VersionTuple &since = replacement.since;
  const llvm::VersionTuple &until = replacement.until;
  if (replacement.hip.empty() || (since.empty() && until.empty()))
    return "";
  if (until.empty())
    return since.getAsString() + " and later";
  return (since.empty() ? "before " : since.getAsString() + " until ") + until.getAsString();
}

std::vector<std::string> describeDetails(const Mapping &mapping) {
  std::vector<std::string> details;
  if (!mapping.hipInC.empty())
    details.push_back("C files get `" + mapping.hipInC + "`.");
  if (!mapping.hipWhenTested.empty())
    details.push_back("`#ifdef` and `defined()` get `" + mapping.hipWhenTested + "`.");
  if (mapping.hasNumbers)
    details.emplace_back("HIP numbers the values differently, and the port converts numbers.");
  if (mapping.reordered)
    details.emplace_back(mapping.kind == NameKind::Enum
                             ? "HIP numbers the values differently, so use their names."
                             : "HIP orders the fields differently, so set them by name.");
  if (!mapping.members.empty())
    details.push_back("HIP has these members: `" + llvm::join(mapping.members, "`, `") + "`.");
  return details;
}

} // namespace cu2hip
