// What was translated, counted and laid out as HIPIFY's two tools do.
#pragma once

#include "rewriter/rewriter.h"

#include <llvm/Support/raw_ostream.h>

namespace cu2hip {

struct FileStatistics {
  /// As the user wrote it.
  std::string name;
  /// By the CUDA name and what it became.
  std::map<std::pair<std::string, std::string>, unsigned> converted;
  std::map<std::string, unsigned> unconverted;
  unsigned warnings = 0;
  size_t bytes = 0;
  size_t replacedBytes = 0;
  size_t lines = 0;
  size_t changedLines = 0;
};

/// The name that the finding says has no translation, or "".
llvm::StringRef unconvertedName(const Finding &finding);

/// `original` is the text that `file` was made from.
FileStatistics countChanges(llvm::StringRef original, const RewrittenFile &file);

void printPerlStatistics(llvm::raw_ostream &out, llvm::ArrayRef<FileStatistics> files);

/// The files are translated together, so each is given an equal share of `seconds`.
void printClangStatistics(llvm::raw_ostream &out, llvm::ArrayRef<FileStatistics> files,
                          const Catalog &catalog, double seconds, bool isCsv);

} // namespace cu2hip
