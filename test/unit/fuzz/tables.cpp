// The input is a file for --rules: a mapping table, or a custom map.

#include "fuzz.h"
#include "mappings/catalog.h"
#include "mappings/custom_map.h"

using namespace cu2hip;

int LLVMFuzzerTestOneInput(const char *data, size_t size) {
  auto customMap = parseCustomMap({data, size}, "map.json");
  fuzz::isAccepted(customMap);

  llvm::Expected<Table> table = parseTable({data, size}, "table.yaml");
  if (!table) {
    fuzz::require(llvm::toString(table.takeError()).starts_with("table.yaml:"),
                  "an error has its place");
    return 0;
  }
  Catalog catalog({*table});
  for (const Mapping &mapping : table->mappings)
    fuzz::require(mapping.kind == NameKind::Header || catalog.find(mapping.cuda),
                  "each name of a table is found");
  return 0;
}
