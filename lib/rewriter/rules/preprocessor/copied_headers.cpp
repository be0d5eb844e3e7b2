// Reports a project's own copy of a CUDA header, which clashes with HIP's once it is ported.

#include "rewriter/rules/feature.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

constexpr Rule copiedHeader{
    "copied-header", "A file declares CUDA's constants itself",
    "Programs that load the driver at run time often keep their own copy of `cuda.h`. Its port "
    "needs HIP's headers, which declare the same names, and with other values.\n\n"
    "Include CUDA's header in place of the copy, and link with the library."};

constexpr const Rule *rules[] = {&copiedHeader};

void apply(FileRewrite &file) {
  const LexedFile &source = file.source;
  auto isCompiled = [&](TokenId id) { return file.facts.activeArms.contains(source[id].arm); };
  // A fallback for builds with no CUDA brings no HIP header, and so does no harm.
  if (llvm::none_of(llvm::make_second_range(file.required),
                    [&](const std::set<TokenId> &uses) { return llvm::any_of(uses, isCompiled); }))
    return;
  for (const auto &[offset, use] : file.facts.names) {
    TokenId id = source.tokenAt(offset);
    if (!use.cuda || use.cuda->kind != NameKind::Enumerator || !isCompiled(id) ||
        file.facts.libraries.contains(use.cuda->library) || !source.is(source.next(id), "="))
      continue;
    file.report(copiedHeader, Severity::Error, source[id].range,
                "this file declares '" + use.cuda->cuda + "' and other names that HIP declares too",
                "Include CUDA's own header in place of this copy.");
    return;
  }
}

} // namespace

constexpr Feature copiedHeadersFeature{.onFile = apply, .rules = rules};

} // namespace cu2hip
