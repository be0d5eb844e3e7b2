// The pages of docs/ that are made from the mapping tables and the rules.
#pragma once

#include "mappings/catalog.h"
#include "report/finding.h"

#include <map>

namespace cu2hip {

/// The text of each page, by its path under docs/.
using Pages = std::map<std::string, std::string>;

/// One page for each table, and api/README.md, which counts their names.
Pages apiPages(const Catalog &catalog);

std::string rulesPage(llvm::ArrayRef<const Rule *> rules);

} // namespace cu2hip
