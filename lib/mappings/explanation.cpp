#include "mappings/explanation.h"

#include "mappings/wording.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Format.h>
#include <llvm/Support/raw_ostream.h>

namespace cu2hip {
namespace {

/// The entries that no later table replaces.
std::vector<NamedMapping> entriesInForce(const Catalog &catalog) {
  std::vector<NamedMapping> entries;
  for (const Table &table : catalog.tables()) {
    for (NamedMapping &entry : listEntries(table)) {
      const Mapping *named = entry.mapping->kind == NameKind::Field ? entry.parent : entry.mapping;
      if (named == (named->kind == NameKind::Header ? catalog.findHeader(named->cuda)
                                                    : catalog.find(named->cuda)))
        entries.push_back(std::move(entry));
    }
  }
  return entries;
}

/// Takes off what surrounds a name that was pasted from source: `<a.h>`, `"a.h"`, `struct s`,
/// `f()`.
llvm::StringRef bareName(llvm::StringRef query) {
  query = query.trim(" <>\"();");
  for (llvm::StringRef prefix : {"struct ", "enum ", "union ", "::"})
    query.consume_front(prefix);
  return query;
}

bool isNamedBy(const NamedMapping &entry, llvm::StringRef query, const Mapping *header,
               const Catalog &catalog) {
  if (entry.mapping->kind == NameKind::Header)
    return entry.mapping == header;
  if (entry.mapping->kind != NameKind::Field)
    return query == entry.name;
  if (!query.consume_back(entry.mapping->cuda))
    return false;
  if (query.empty())
    return true;
  if (!query.consume_back("::") && !query.consume_back(".") && !query.consume_back("->"))
    return false;
  // The struct may be named by a typedef, or by a typedef of one.
  const Mapping *owner = catalog.find(query);
  for (int hops = 0; hops < 4 && owner && owner->kind == NameKind::Type; ++hops)
    owner = catalog.find(bareName(owner->type));
  return owner == entry.parent;
}

/// The HIP names that `mapping` can become. A field's is too common a word to count.
std::vector<llvm::StringRef> hipNames(const Mapping &mapping) {
  if (mapping.kind == NameKind::Field)
    return {};
  std::vector<llvm::StringRef> names = {mapping.replacement.hip, mapping.hipInC,
                                        mapping.hipWhenTested};
  for (const CallForm &form : mapping.calls)
    names.push_back(llvm::StringRef(form.replacement.hip).split('(').first);
  std::erase(names, "");
  return names;
}

void printLine(llvm::raw_ostream &out, unsigned indent, llvm::StringRef label,
               llvm::StringRef text) {
  if (!text.empty())
    out.indent(indent) << llvm::left_justify(label, 9) << text << '\n';
}

void printReplacement(llvm::raw_ostream &out, unsigned indent, const Replacement &replacement) {
  if (replacement.gap) {
    printLine(out, indent, "No equal", replacement.gap->why);
    printLine(out, indent, "Instead", replacement.gap->instead);
  } else {
    printLine(out, indent, "Becomes",
              replacement.hip.empty() ? "nothing: the include is removed" : replacement.hip);
  }
  printLine(out, indent, "ROCm", describeVersions(replacement));
  printLine(out, indent, "Needs", replacement.include);
  printLine(out, indent, "Differs", replacement.differs);
  printLine(out, indent, "Note", replacement.note);
}

/// Lists the fields or enumerators that need a reader's attention.
void printChildren(llvm::raw_ostream &out, const Mapping &mapping) {
  if (mapping.replacement.gap)
    return;
  std::string missing;
  std::string different;
  for (const Mapping &child : mapping.children) {
    if (!child.replacement.gap && child.replacement.differs.empty())
      continue;
    std::string &list = child.replacement.gap ? missing : different;
    list += (list.empty() ? "" : ", ") + child.cuda;
  }
  printLine(out, 2, "Lacks", missing);
  printLine(out, 2, "Check", different);
}

void printEntry(llvm::raw_ostream &out, const NamedMapping &entry, const Catalog &catalog) {
  const Mapping &mapping = *entry.mapping;
  out << entry.name << " (" << kindName(mapping.kind) << ", "
      << catalog.findTable(mapping.library)->title << ")\n";
  printReplacement(out, 2, entry.replacement());
  for (const std::string &detail : describeDetails(mapping))
    printLine(out, 2, "Note", detail);
  printChildren(out, mapping);
  for (const CallForm &form : mapping.calls) {
    out << (&form == &mapping.calls.front() ? "  With " : "  Else with ") << describeCall(form)
        << ":\n";
    printReplacement(out, 4, form.replacement);
  }
}

} // namespace

std::string explainName(const Catalog &catalog, llvm::StringRef query) {
  for (const Mapping &custom : catalog.customMap())
    if (custom.cuda == query)
      return custom.cuda + " becomes " + custom.replacement.hip + ", by a custom map\n";
  query = bareName(query);
  const Mapping *header = catalog.findHeader(query);
  std::vector<NamedMapping> entries = entriesInForce(catalog);
  std::string text;
  llvm::raw_string_ostream out(text);
  for (const NamedMapping &entry : entries) {
    if (isNamedBy(entry, query, header, catalog)) {
      out << (text.empty() ? "" : "\n");
      printEntry(out, entry, catalog);
    }
  }
  if (!text.empty())
    return text;

  for (const NamedMapping &entry : entries)
    if (llvm::is_contained(hipNames(*entry.mapping), query))
      out << "  " << entry.name << " (" << kindName(entry.mapping->kind) << ")\n";
  return text.empty() ? "" : query.str() + " is what these CUDA names can become:\n" + text;
}

std::vector<std::string> explainableNames(const Catalog &catalog) {
  std::vector<std::string> names;
  for (const NamedMapping &entry : entriesInForce(catalog)) {
    names.push_back(entry.name);
    for (llvm::StringRef hip : hipNames(*entry.mapping))
      names.push_back(hip.str());
  }
  return names;
}

} // namespace cu2hip
