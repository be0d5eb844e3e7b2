#include "manual/pages.h"

#include "mappings/wording.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/raw_ostream.h>

namespace cu2hip {
namespace {

/// In the folder that its table is in.
std::string pageOf(const Table &table) {
  return (llvm::sys::path::parent_path(table.file) + "/" + table.library + ".md").str();
}

constexpr llvm::StringRef generatedMark =
    "<!-- Generated. To update: cmake --build build --target docs -->\n";

struct Section {
  llvm::StringRef title;
  NameKind kind;
};

constexpr Section sections[] = {
    {"Headers", NameKind::Header},
    {"Functions", NameKind::Function},
    {"Types", NameKind::Type},
    {"Structs and their fields", NameKind::Struct},
    {"Enums and their values", NameKind::Enum},
    {"Macros", NameKind::Macro},
    {"Variables", NameKind::Variable},
    {"Namespaces", NameKind::Namespace},
};

/// Keeps `text` within one table cell, and keeps `<` and `*` outside code from being markup.
std::string escape(llvm::StringRef text) {
  std::string escaped;
  bool inCode = false;
  for (auto [index, c] : llvm::enumerate(text)) {
    inCode ^= c == '`';
    bool emphasis = c == '*' || (c == '_' && text.substr(index).starts_with("__"));
    if (c == '|' || (!inCode && (c == '<' || c == '$' || emphasis)))
      escaped += '\\';
    escaped += c == '\n' ? ' ' : c;
  }
  return escaped;
}

void printRow(llvm::raw_ostream &out, llvm::ArrayRef<std::string> cells) {
  for (const std::string &cell : cells)
    out << "| " << escape(cell) << ' ';
  out << "|\n";
}

/// Gives each distinct reason a number, so that a page states it once.
class Reasons {
public:
  std::string linkTo(const Gap &gap) {
    std::string text = gap.why + " " + gap.instead;
    auto found = llvm::find(texts, text);
    size_t number = found - texts.begin() + 1;
    if (found == texts.end())
      texts.push_back(text);
    return "none: [reason " + std::to_string(number) + "](#names-with-no-equal)";
  }

  void print(llvm::raw_ostream &out) const {
    if (!texts.empty())
      out << "\n## Names with no equal\n\n";
    for (auto [index, text] : llvm::enumerate(texts))
      out << index + 1 << ". " << escape(text) << '\n';
  }

private:
  std::vector<std::string> texts;
};

void printReplacement(llvm::raw_ostream &out, const std::string &subject,
                      const Replacement &replacement, std::vector<std::string> remarks,
                      Reasons &reasons) {
  std::string hip = replacement.hip.empty() ? "removed" : "`" + replacement.hip + "`";
  if (!replacement.include.empty())
    remarks.push_back("From `" + replacement.include + "`.");
  if (!replacement.differs.empty())
    remarks.push_back("Differs: " + replacement.differs);
  if (!replacement.note.empty())
    remarks.push_back(replacement.note);
  std::string versions = describeVersions(replacement);
  printRow(out,
           {subject, replacement.gap ? reasons.linkTo(*replacement.gap) : hip,
            llvm::StringRef(versions).split(" and later").first.str(), llvm::join(remarks, " ")});
}

/// The members of a struct or enum that has no equal would only repeat that.
bool isListed(const NamedMapping &entry) {
  return !entry.parent || !entry.parent->replacement.gap || !entry.replacement().gap;
}

std::string tablePage(const Table &table) {
  std::string text;
  llvm::raw_string_ostream out(text);
  out << generatedMark << "# " << table.title << "\n\n"
      << "What each name becomes. [The index](../README.md) says how to read this page.\n";
  std::vector<NamedMapping> entries = listEntries(table);
  Reasons reasons;
  for (const Section &section : sections) {
    bool started = false;
    for (const NamedMapping &entry : entries) {
      if ((entry.parent ? entry.parent : entry.mapping)->kind != section.kind || !isListed(entry))
        continue;
      if (!std::exchange(started, true))
        out << "\n## " << section.title
            << "\n\n| CUDA | HIP | ROCm | Remarks |\n|---|---|---|---|\n";
      std::string name = "`" + entry.name + "`";
      printReplacement(out, name, entry.replacement(), describeDetails(*entry.mapping), reasons);
      for (const CallForm &form : entry.mapping->calls)
        printReplacement(out, name + " with " + describeCall(form), form.replacement, {}, reasons);
    }
  }
  reasons.print(out);
  return text;
}

bool ports(const NamedMapping &entry) {
  return !entry.replacement().gap || llvm::any_of(entry.mapping->calls, [](const CallForm &form) {
    return !form.replacement.gap;
  });
}

std::string countPorted(llvm::ArrayRef<NamedMapping> entries, bool functions) {
  unsigned total = 0;
  unsigned ported = 0;
  for (const NamedMapping &entry : entries) {
    if ((entry.mapping->kind == NameKind::Function) == functions) {
      ++total;
      ported += ports(entry);
    }
  }
  return total == 0 ? "" : std::to_string(ported) + " of " + std::to_string(total);
}

std::string indexPage(const Catalog &catalog) {
  std::string text;
  llvm::raw_string_ostream out(text);
  out << generatedMark << R"(# Supported APIs

Each page lists the names of one [mapping table](../mapping-tables.md). `cu2hip explain NAME` shows
the same for one name. A name counts as ported if it, or one form of its call, has a replacement in
some ROCm version. Every other name is reported where it is used, with a way forward.

| Library | Functions ported | Other names ported |
|---|--:|--:|
)";
  for (const Table &table : catalog.tables()) {
    std::vector<NamedMapping> entries = listEntries(table);
    printRow(out, {"[" + table.title + "](" + pageOf(table) + ")", countPorted(entries, true),
                   countPorted(entries, false)});
  }
  out << R"(
## Reading a page

| Column | Meaning |
|---|---|
| CUDA | The name. Rows that say "with" are forms of a call: the first that fits is used, and a call that fits none gets the plain row |
| HIP | What it becomes; `$1`, `$2`... are the arguments. Names that begin with `cu2hip` come from a support header, which is copied into the port |
| ROCm | The first version that has it. Empty if the table states none |
| Remarks | "Differs" is a warning at each use |

A test compiles each HIP name against the headers of the installed ROCm, except names that need a
later one.
)";
  return text;
}

} // namespace

Pages apiPages(const Catalog &catalog) {
  Pages pages = {{"docs/api/README.md", indexPage(catalog)}};
  for (const Table &table : catalog.tables())
    pages["docs/api/" + pageOf(table)] = tablePage(table);
  return pages;
}

std::string rulesPage(llvm::ArrayRef<const Rule *> rules) {
  std::string text;
  llvm::raw_string_ostream out(text);
  out << generatedMark << R"(# Rules

Each finding ends with the id of its rule, in brackets. `cu2hip explain RULE` prints the rule's text,
and `cu2hip explain --list-rules` this list.

| Rule | Meaning |
|---|---|
)";
  for (const Rule *rule : rules)
    printRow(out, {("[" + rule->id + "](#" + rule->id + ")").str(), rule->summary.str()});
  for (const Rule *rule : rules)
    out << "\n## " << rule->id << "\n\n" << rule->explanation.rtrim() << '\n';
  return text;
}

} // namespace cu2hip
