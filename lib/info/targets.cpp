#include "info/commands.h"

#include "hipcc/target_selection.h"
#include "support/error.h"
#include "support/text_table.h"
#include "targets/target_table.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

void printPreset(const TargetPreset &preset) {
  std::vector<std::string> members = preset.members();
  llvm::outs() << "  " << preset.name << ": "
               << (members.empty() ? "none" : llvm::join(members, " ")) << "\n    "
               << preset.summary << '\n';
}

} // namespace

CommandResult listTargets(llvm::ArrayRef<std::string> words, bool resolves) {
  if (resolves) {
    llvm::Expected<TargetSelection> selection =
        words.empty() ? selectTargets() : selectTargets(llvm::join(words, " "));
    if (!selection)
      return selection.takeError();
    llvm::outs() << llvm::join(namesOf(selection->targets), "\n") << '\n';
    return Done;
  }

  const TargetTable &table = TargetTable::builtIn();
  std::string query = llvm::join(words, " ");
  std::vector<const Processor *> found = table.search(query);
  if (const TargetPreset *preset = table.findPreset(query); preset && found.empty()) {
    printPreset(*preset);
    return Done;
  }
  if (found.empty())
    return makeError("no target matches '" + query + "'" + table.advise(query));

  std::vector<std::vector<std::string>> rows = {
      {"TARGET", "FAMILY", "WAVE", "FEATURES", "GENERIC", "RUNS ON"}};
  for (const Processor *processor : found)
    rows.push_back({processor->id, processor->architecture, std::to_string(processor->waveSize),
                    llvm::join(processor->features, " "), processor->generic,
                    table.describeReach(processor->id)});
  printTable(llvm::outs(), rows);
  if (query.empty()) {
    llvm::outs() << "\nPresets:\n";
    llvm::for_each(table.presets, printPreset);
  }
  return Done;
}

} // namespace cu2hip
