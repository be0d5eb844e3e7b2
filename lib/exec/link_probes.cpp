#include "exec/link_probes.h"

#include "mappings/catalog.h"
#include "support/files/whole_file.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Regex.h>

namespace cu2hip {

std::vector<std::string> answersToProbe(llvm::ArrayRef<std::string> flags,
                                        llvm::ArrayRef<std::string> sources,
                                        llvm::ArrayRef<std::string> ruleFiles) {
  constexpr size_t longestProbe = 64 << 10;
  std::string text = llvm::join(flags, " ");
  for (const std::string &source : sources)
    if (uint64_t size = 0; !llvm::sys::fs::file_size(source, size) && size < longestProbe)
      text += "\n" + textOf(source);
  // No function of CUDA's returns a char. In C++, Autoconf has a namespace for the declaration.
  llvm::Regex asks(
      R"((-DCHECK_FUNCTION_EXISTS=|char[[:space:]]+|conftest::)((cu|nccl|nv)[[:alnum:]_]+)(.*))");
  std::optional<Catalog> catalog;
  std::vector<std::string> answers;
  llvm::SmallVector<llvm::StringRef> parts;
  for (llvm::StringRef rest = text; asks.match(rest, &parts); rest = parts[4]) {
    if (!catalog)
      catalog = llvm::expectedToOptional(Catalog::load(ruleFiles));
    if (const Mapping *mapping = catalog ? catalog->find(parts[2]) : nullptr;
        mapping && mapping->kind == NameKind::Function && !mapping->replacement.gap)
      answers.push_back(("-Wl,--defsym=" + parts[2] + "=main").str());
  }
  return answers;
}

} // namespace cu2hip
