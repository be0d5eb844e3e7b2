#include "hipcc/kernel_costs.h"

#include <llvm/ADT/StringExtras.h>

#include <map>

namespace cu2hip {
namespace {

using llvm::StringRef;

/// Of "FILE:LINE:COLUMN".
CompilerError::Place placeOf(StringRef text) {
  CompilerError::Place place;
  auto [rest, column] = text.trim(" ]").rsplit(':');
  auto [file, line] = rest.rsplit(':');
  place.file = file;
  llvm::to_integer(line, place.line);
  llvm::to_integer(column, place.column);
  return place;
}

/// Sets `value` if `line` is `label` and a number.
void readFigure(StringRef line, StringRef label, unsigned &value) {
  if (line.consume_front(label))
    line.ltrim().consumeInteger(10, value);
}

class AssemblyReader {
public:
  std::vector<KernelCost> read(StringRef assembly) {
    auto [code, notes] = assembly.split("\t.amdgpu_metadata");
    for (StringRef line : llvm::split(code, '\n'))
      readCode(line);
    std::vector<KernelCost> found;
    // The notes list only kernels, and not the functions that they call.
    for (StringRef entry : llvm::split(notes, "\n  - "))
      if (KernelCost *kernel = find(entry.split("\n    .name:").second.split('\n').first.trim())) {
        for (StringRef line : llvm::split(entry, '\n')) {
          readFigure(line.ltrim(), ".max_flat_workgroup_size:", kernel->mostThreads);
          readFigure(line.ltrim(), ".vgpr_count:", kernel->vectorRegisters);
          readFigure(line.ltrim(), ".vgpr_spill_count:", kernel->spilledRegisters);
          readFigure(line.ltrim(), ".private_segment_fixed_size:", kernel->scratchBytes);
          readFigure(line.ltrim(), ".group_segment_fixed_size:", kernel->sharedBytes);
        }
        found.push_back(std::move(*kernel));
      }
    return found;
  }

private:
  KernelCost *find(StringRef symbol) {
    auto found = kernels.find(symbol);
    return found == kernels.end() ? nullptr : &found->second;
  }

  void startBlock() {
    depth = 0;
    isNewPlace = true;
  }

  void readCode(StringRef line) {
    auto [statement, comment] = line.split(';');
    if (comment.starts_with(" @"))
      current = &(kernels[comment.drop_front(2)] = {});
    if (!current)
      return;
    if (statement.starts_with(".LBB") || comment.starts_with(" %bb.") || comment.starts_with(" @"))
      startBlock();
    // The header of an inner loop has a line for each loop around it, and one for each inside.
    if (comment.contains("in Loop: ") || comment.contains("Loop Header: "))
      llvm::to_integer(comment.rsplit("Depth=").second.trim(), depth);
    readFigure(comment, " Occupancy:", current->occupancy);
    if (statement.starts_with("\t.loc\t")) {
      origin = comment;
      isNewPlace = true;
      CompilerError::Place outermost = placeOf(comment.substr(comment.rfind('[') + 1));
      if (CompilerError::Place &first = current->place;
          first.line == 0 ||
          (outermost.file == first.file && outermost.line != 0 && outermost.line < first.line))
        first = outermost;
    } else if (depth != 0 && statement.starts_with("\t") && !statement.starts_with("\t.")) {
      if (std::exchange(isNewPlace, false))
        current->loopCode.push_back(
            {llvm::to_vector<0>(llvm::map_range(llvm::split(origin, " @["), placeOf)), depth});
      current->loopCode.back().comparesAndSwaps |= statement.contains("_cmpswap");
    }
  }

  std::map<StringRef, KernelCost> kernels;
  KernelCost *current = nullptr;
  /// The comment of the latest line directive.
  StringRef origin;
  bool isNewPlace = false;
  unsigned depth = 0;
};

} // namespace

std::vector<KernelCost> readKernelCosts(StringRef assembly) {
  return AssemblyReader().read(assembly);
}

} // namespace cu2hip
