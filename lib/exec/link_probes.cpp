#include "exec/link_probes.h"

#include "mappings/catalog.h"
#include "support/files/whole_file.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

namespace cu2hip {

std::vector<std::string> answersToProbe(const HostCommand &command, llvm::StringRef messages,
                                        llvm::ArrayRef<std::string> ruleFiles) {
  std::string text = llvm::join(command.words(), " ");
  for (const HostArgument &argument : command.arguments)
    if (argument.role == HostArgument::Role::Source)
      text += "\n" + textOf(*argument.value);
  // No function of CUDA's returns a char.
  llvm::Regex asks(R"((-DCHECK_FUNCTION_EXISTS=|char[[:space:]]+)([[:alnum:]_]+)(.*))");
  std::optional<Catalog> catalog = llvm::expectedToOptional(Catalog::load(ruleFiles));
  std::vector<std::string> flags;
  llvm::SmallVector<llvm::StringRef> parts;
  for (llvm::StringRef rest = text; catalog && asks.match(rest, &parts); rest = parts[3])
    if (const Mapping *mapping = catalog->find(parts[2]);
        mapping && mapping->kind == NameKind::Function && !mapping->replacement.gap &&
        messages.contains(parts[2]))
      flags.push_back(("-Wl,--defsym=" + parts[2] + "=main").str());
  return flags;
}

} // namespace cu2hip
