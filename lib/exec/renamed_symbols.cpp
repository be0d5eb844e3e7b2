#include "exec/renamed_symbols.h"

#include "binary/linker_inputs.h"
#include "mappings/catalog.h"
#include "rewriter/rules/names/taken_names.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Demangle/Demangle.h>

namespace cu2hip {

bool hasRenamedSymbol(const std::string &binary, llvm::ArrayRef<std::string> ruleFiles) {
  std::string names;
  auto add = [&](const llvm::object::ObjectFile &object) {
    forEachGlobalSymbol(object,
                        [&](llvm::StringRef name, bool) { names += llvm::demangle(name) + '\n'; });
  };
  return llvm::sys::fs::is_regular_file(binary) && !llvm::errorToBool(forEachObject(binary, add)) &&
         mentionsRenamedName(names, ruleFiles);
}

bool mentionsRenamedName(llvm::StringRef messages, llvm::ArrayRef<std::string> ruleFiles) {
  llvm::SmallVector<llvm::StringRef> words;
  // A name with `::` in it stays whole, and so is not taken for a global.
  llvm::SplitString(messages, words, " \n`'()<>[],*&");
  std::optional<Catalog> catalog;
  for (llvm::StringRef word : std::set(words.begin(), words.end())) {
    if (isTakenByHip(word))
      return true;
    // The tables take a while to load.
    if (!word.starts_with_insensitive("cu") && !word.starts_with("nccl") &&
        !word.starts_with("__half") && !word.starts_with("__nv"))
      continue;
    if (!catalog)
      catalog = llvm::expectedToOptional(Catalog::load(ruleFiles));
    if (const Mapping *mapping = catalog ? catalog->find(word) : nullptr;
        mapping && mapping->kind == NameKind::Struct && !mapping->replacement.gap &&
        mapping->replacement.hip != word)
      return true;
  }
  return false;
}

} // namespace cu2hip
