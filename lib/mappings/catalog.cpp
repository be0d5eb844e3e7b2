#include "mappings/catalog.h"

#include "mappings/builtin_tables.h"
#include "mappings/custom_map.h"
#include "support/error.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Regex.h>

#include <map>

namespace cu2hip {
namespace {

/// Every other table builds on these two, in this order.
std::pair<ptrdiff_t, llvm::StringRef> order(const Table &table) {
  static constexpr llvm::StringRef foundations[] = {"language", "runtime"};
  return {llvm::find(foundations, table.library) - std::begin(foundations), table.library};
}

/// Adds to `tables`, or to `customMap`.
llvm::Error readRuleFile(const std::string &path, std::vector<Table> &tables,
                         std::map<std::string, Mapping> &customMap) {
  auto buffer = llvm::MemoryBuffer::getFile(path);
  if (!buffer)
    return makeError("cannot read the rules in '" + path + "': " + buffer.getError().message());
  auto custom = parseCustomMap((*buffer)->getBuffer(), path);
  if (!custom)
    return custom.takeError();
  if (*custom) {
    for (const Mapping &mapping : **custom)
      customMap[mapping.cuda] = mapping;
    return llvm::Error::success();
  }
  std::vector<llvm::StringRef> libraries;
  libraries.reserve(tables.size());
  for (const Table &table : tables)
    libraries.emplace_back(table.library);
  llvm::Expected<Table> table = parseTable((*buffer)->getBuffer(), path, libraries);
  if (table)
    tables.push_back(std::move(*table));
  return table.takeError();
}

bool claims(llvm::StringRef prefix, llvm::StringRef name) {
  if (prefix.empty() || !name.consume_front(prefix) || name.empty())
    return false;
  return !llvm::isAlpha(prefix.back()) || llvm::isUpper(name.front());
}

} // namespace

llvm::Expected<Catalog> Catalog::load(llvm::ArrayRef<std::string> ruleFiles) {
  std::vector<Table> tables;
  for (const EmbeddedFile &file : builtinTables()) {
    llvm::Expected<Table> table = parseTable(file.text, file.name);
    if (!table)
      return table.takeError();
    table->file = file.name;
    tables.push_back(std::move(*table));
  }
  std::ranges::sort(tables, {}, order);
  std::map<std::string, Mapping> customMap;
  for (const std::string &path : ruleFiles)
    if (llvm::Error error = readRuleFile(path, tables, customMap))
      return error;
  Catalog catalog(std::move(tables));
  llvm::append_range(catalog.customMappings, llvm::make_second_range(customMap));
  std::ranges::sort(catalog.customMappings, std::greater(), [](const Mapping &mapping) {
    return std::pair(mapping.cuda.size(), llvm::StringRef(mapping.cuda));
  });
  return catalog;
}

Catalog::Catalog(std::vector<Table> tables) : allTables(std::move(tables)) {
  for (const Table &table : allTables)
    for (const std::string &prefix : table.prefixes) {
      prefixes[prefix] = &table;
      prefixLengths[static_cast<unsigned char>(prefix[0])].insert(prefix.size());
    }
  for (const Table &table : allTables) {
    for (const Mapping &mapping : table.mappings) {
      (mapping.kind == NameKind::Header ? headers : names)[mapping.cuda] = &mapping;
      if (mapping.kind == NameKind::Enum)
        for (const Mapping &enumerator : mapping.children)
          names[enumerator.cuda] = &enumerator;
    }
  }
}

const Table *Catalog::findTable(llvm::StringRef library) const {
  auto found = std::ranges::find(allTables, library, &Table::library);
  return found == allTables.end() ? nullptr : &*found;
}

const Mapping *Catalog::find(llvm::StringRef name) const { return names.lookup(name); }

const Mapping *Catalog::findField(llvm::StringRef structName, llvm::StringRef path) const {
  const Mapping *owner = find(structName);
  if (!owner || owner->kind != NameKind::Struct)
    return nullptr;
  auto found = std::ranges::find(owner->children, path, &Mapping::cuda);
  return found == owner->children.end() ? nullptr : &*found;
}

llvm::StringRef nameInToolkit(llvm::StringRef include) {
  static const llvm::Regex folder(
      "^((/usr/local|/usr/lib|/opt|/opt/nvidia/.*)/cuda[-/0-9.]*|/.*/cu2hip/toolkits/[0-9a-f]+)"
      "(/targets/[^/]+)?/+include/");
  llvm::SmallVector<llvm::StringRef> parts;
  return include.starts_with('/') && folder.match(include, &parts)
             ? include.drop_front(parts[0].size())
             : include;
}

const Mapping *Catalog::findHeader(llvm::StringRef include) const {
  include = nameInToolkit(include);
  if (const Mapping *exact = headers.lookup(include))
    return exact;
  for (llvm::StringRef stem = include; !stem.empty(); stem = stem.drop_back())
    if (const Mapping *pattern = headers.lookup(stem.str() + "*"))
      return pattern;
  return nullptr;
}

const Table *Catalog::findByPrefix(llvm::StringRef name) const {
  if (name.empty())
    return nullptr;
  for (size_t length : prefixLengths[static_cast<unsigned char>(name.front())]) {
    llvm::StringRef prefix = name.take_front(length);
    if (const Table *table = prefixes.lookup(prefix); table && claims(prefix, name))
      return table;
  }
  return nullptr;
}

} // namespace cu2hip
