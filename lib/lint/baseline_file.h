// Holds a lint's report against a baseline file.
#pragma once

#include "output/file_changes.h"
#include "port/inputs.h"
#include "report/baseline.h"

namespace cu2hip {

class BaselineFile {
public:
  /// A file that is to be written need not exist. If it does, it must be a baseline or be empty.
  static llvm::Expected<BaselineFile> open(llvm::StringRef path, bool isToBeWritten);

  /// Takes in the findings of `report`, and returns the change that stores them. The entries of
  /// files that the run did not read stay.
  FileChange update(const Report &report, const Inputs &inputs);

  /// Accepts the findings that it has, and returns its entries that are surely gone.
  Baseline apply(Report &report, const Inputs &inputs) const;

private:
  std::string path;
  Baseline entries;
};

void printGone(llvm::raw_ostream &out, const Baseline &gone, llvm::StringRef workingFolder);

} // namespace cu2hip
