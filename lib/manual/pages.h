// The files of the source tree that are made from the tables and the rules.
#pragma once

#include "mappings/catalog.h"
#include "report/finding.h"

#include <map>

namespace cu2hip {

/// The text of each page, by its path in the tree.
using Pages = std::map<std::string, std::string>;

/// One page for each table, and api/README.md, which counts their names.
Pages apiPages(const Catalog &catalog);

std::string rulesPage(llvm::ArrayRef<const Rule *> rules);

/// The support header that tells ported code what a chip can do.
std::string chipHeader();

/// Writes those that differ. If it `onlyChecks`, such a file is an error.
llvm::Error updateGeneratedFiles(const std::string &tree, bool onlyChecks);

} // namespace cu2hip
