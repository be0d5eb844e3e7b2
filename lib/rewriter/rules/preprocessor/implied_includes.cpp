// Code relies on what one library's headers include of another: PyTorch's several of CUDA's, and
// Thrust's CUB and libcu++. On ROCm they bring at most HIP's, which lack what our headers add.

#include "rewriter/model/includers.h"
#include "rewriter/model/support_headers.h"
#include "rewriter/rules/feature.h"
#include "support/files/torch.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

constexpr llvm::StringRef broughtByTorch[] = {"cuda_bf16.h", "cuda.h",     "cublas_v2.h",
                                              "cublasLt.h",  "cusparse.h", "cusolverDn.h"};

/// Includes `header` for each use, in the `readers` that include nothing of its library.
void supply(const ProjectRewrite &project, llvm::StringRef name, llvm::SparseBitVector<> readers,
            llvm::function_ref<bool(const FileRewrite &, TokenId, const Mapping &)> isUse) {
  const Mapping *header = project.catalog.findHeader(name);
  if (readers.empty() || !header)
    return;
  readers.intersectWithComplement(readersOf(project, [&](const Include &include) {
    const Mapping *included = project.catalog.findHeader(include.name);
    return included && included->library == header->library;
  }));
  for (FileRewrite &file : llvm::make_second_range(project.files))
    if (file.file.readers.intersects(readers))
      for (TokenId id = 0; id < file.source.size(); ++id)
        if (isUse(file, id, *header))
          file.require(header->replacement.hip, id);
}

bool isOfLibrary(const FileRewrite &file, TokenId id, const Mapping &header) {
  const Mapping *name = file.cudaName(id);
  return name && name->library == header.library;
}

bool beginsCudaStd(const FileRewrite &file, TokenId id, const Mapping &) {
  const LexedFile &source = file.source;
  return source.is(id, "cuda") && source.is(id + 1, "::") && source.is(id + 2, "std");
}

void apply(const ProjectRewrite &project) {
  llvm::SparseBitVector<> withTorch =
      readersOf(project, [](const Include &include) { return isTorchHeader(include.name); });
  for (llvm::StringRef name : broughtByTorch)
    if (const Mapping *header = project.catalog.findHeader(name);
        header && isSupportHeader(header->replacement.hip))
      supply(project, name, withTorch, isOfLibrary);
  llvm::SparseBitVector<> withThrust = readersOf(project, [](const Include &include) {
    return include.name.starts_with("thrust/") || include.name.starts_with("cub/");
  });
  supply(project, "cuda/std/utility", withThrust, beginsCudaStd);
  supply(project, "cub/cub.cuh", withThrust, isOfLibrary);
}

} // namespace

constexpr Feature impliedIncludesFeature{.onProject = apply};

} // namespace cu2hip
