// Prints rows of text in aligned columns.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/raw_ostream.h>

#include <string>
#include <vector>

namespace cu2hip {

inline void printTable(llvm::raw_ostream &out, llvm::ArrayRef<std::vector<std::string>> rows) {
  std::vector<size_t> widths;
  for (const std::vector<std::string> &row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (auto [width, cell] : llvm::zip(widths, row))
      width = std::max(width, cell.size());
  }
  for (const std::vector<std::string> &row : rows) {
    std::string line;
    for (auto [width, cell] : llvm::zip(widths, row))
      line.append(cell).append(width - cell.size() + 2, ' ');
    out << llvm::StringRef(line).rtrim() << '\n';
  }
}

} // namespace cu2hip
