// The pages of docs/ that are made from the mapping tables and the rules.
#pragma once

#include "mappings/catalog.h"

#include <map>

namespace cu2hip {

/// The text of each page, by its path under docs/.
using Pages = std::map<std::string, std::string>;

/// One page for each table, and api/README.md, which counts their names.
Pages apiPages(const Catalog &catalog);

} // namespace cu2hip
