#include "rewriter/rules/preprocessor/use_order.h"

#include "rewriter/model/sources.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

struct Walk {
  First firstIn(const FileRewrite &file) {
    if (!visited.insert(&file).second)
      return First::Neither;
    const LexedFile &source = file.source;
    TokenId use = firstUse(file);
    for (auto [index, include] : llvm::enumerate(source.includes())) {
      TokenId hash = source.directives()[include.directive].tokens.first;
      if (hash > use)
        break;
      bool isCertain = file.policy(source[hash].arm).isCertain;
      if (isCertain && declares(file, index))
        return First::Include;
      for (const std::string &path : file.file.included[index]) {
        const FileRewrite *header = file.project.find(path);
        First first = header ? firstIn(*header) : First::Neither;
        if (first == First::Use || (first == First::Include && isCertain))
          return first;
      }
    }
    return use < source.size() ? First::Use : First::Neither;
  }

  llvm::function_ref<TokenId(const FileRewrite &)> firstUse;
  llvm::function_ref<bool(const FileRewrite &, size_t)> declares;
  std::set<const FileRewrite *> visited;
};

} // namespace

First useOrInclude(const FileRewrite &file,
                   llvm::function_ref<TokenId(const FileRewrite &)> firstUse,
                   llvm::function_ref<bool(const FileRewrite &, size_t)> declares) {
  return Walk{.firstUse = firstUse, .declares = declares, .visited = {}}.firstIn(file);
}

} // namespace cu2hip
