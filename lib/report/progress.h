// A progress bar for a terminal.
#pragma once

#include <llvm/Support/raw_ostream.h>

namespace cu2hip {

/// One line that is redrawn, and erased at the end. It prints nothing unless `out` is a terminal.
class Progress {
public:
  Progress(llvm::raw_ostream &out, llvm::StringRef activity) : out(out), activity(activity) {}
  ~Progress() { erase(); }
  Progress(const Progress &) = delete;
  Progress &operator=(const Progress &) = delete;

  void show(size_t done, size_t total);

private:
  void erase();

  llvm::raw_ostream &out;
  std::string activity;
  size_t shownWidth = 0;
};

} // namespace cu2hip
