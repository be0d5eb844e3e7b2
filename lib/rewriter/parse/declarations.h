// The parser's stand-ins for NVIDIA's and AMD's headers, generated from the tables. They are valid
// as C, C++ and CUDA. Functions take any arguments, so that every CUDA version's calls parse.
#pragma once

#include "mappings/catalog.h"

namespace cu2hip {

std::string cudaDeclarations(const Table &table);

/// The same under HIP's names, for code that is ported already. Where two names become one, the
/// second is a redefinition, which the parser skips.
std::string hipDeclarations(const Table &table, const Catalog &catalog);

} // namespace cu2hip
