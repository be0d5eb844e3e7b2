// Shows how a build is getting on, target by target.
#pragma once

#include "hipcc/hipcc.h"

#include <llvm/Support/raw_ostream.h>

#include <chrono>
#include <map>

namespace cu2hip {

class BuildProgress {
public:
  /// With `listsEach`, every compile gets a line as it ends. Otherwise a terminal gets one line,
  /// which is redrawn and erased at the end, and anything else gets nothing.
  BuildProgress(llvm::raw_ostream &out, bool listsEach) : out(out), listsEach(listsEach) {}
  ~BuildProgress() { draw(""); }
  BuildProgress(const BuildProgress &) = delete;
  BuildProgress &operator=(const BuildProgress &) = delete;

  void show(const CompileEvent &event);

private:
  void draw(llvm::StringRef line);

  llvm::raw_ostream &out;
  bool listsEach;
  bool isDrawn = false;
  /// When each began, by source and target.
  std::map<std::pair<std::string, std::string>, std::chrono::steady_clock::time_point> running;
};

} // namespace cu2hip
