// Gives PyTorch's warp functions 32 lanes, as the code that calls them expects.

#include "rewriter/rules/warps/torch_warps.h"

#include "lex/syntax.h"
#include "rewriter/model/includers.h"
#include "rewriter/rules/feature.h"
#include "support/files/torch.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

/// With the namespace of the reductions.
bool isDeviceUtility(llvm::StringRef name) {
  return llvm::is_contained({"WARP_SHFL", "WARP_SHFL_UP", "WARP_SHFL_DOWN", "WARP_SHFL_XOR",
                             "WARP_BALLOT", "WARP_SYNC", "ACTIVE_MASK", "cuda_utils"},
                            name);
}

void apply(const ProjectRewrite &project) {
  if (project.request.settings.warp == WarpMode::Native)
    return;
  TorchWarpNames names(project);
  for (FileRewrite &file : llvm::make_second_range(project.files)) {
    if (!names.appliesTo(file))
      continue;
    for (TokenId id = 0; id < file.source.size(); ++id)
      if (std::string twin = names.twinOf(file, id); !twin.empty() && file.isOpen(id)) {
        file.rename(id, twin);
        file.require("cu2hip/torch_warp.h", id);
      }
  }
}

} // namespace

TorchWarpNames::TorchWarpNames(const ProjectRewrite &project) {
  withTorch =
      readersOf(project, [](const Include &include) { return isTorchHeader(include.name); });
  withWarps = readersOf(project, [](const Include &include) {
    return isTorchHeader(include.name) && (include.name.ends_with("/DeviceUtils.cuh") ||
                                           include.name.ends_with("/block_reduce.cuh"));
  });
  for (const FileRewrite &file : llvm::make_second_range(project.files)) {
    if (!appliesTo(file))
      continue;
    const LexedFile &source = file.source;
    for (TokenId id = 0; id < source.size(); ++id)
      if (isDeviceUtility(source[id].text) && !source.directiveOf(id) &&
          !source.is(source.previous(source.previous(id)), "using") &&
          (source.is(source.previous(id), "namespace") ||
           (source.is(source.next(id), "(") && followsType(source, id))))
        own.add(source[id].text, file.file);
  }
}

std::string TorchWarpNames::twinOf(const FileRewrite &file, TokenId id) const {
  const LexedFile &source = file.source;
  llvm::StringRef name = source[id].text;
  bool isSize = name.starts_with("C10_WARP_SIZE");
  if (!(isSize || name == "warp_size" || isDeviceUtility(name)) || !appliesTo(file) ||
      !isNameInCode(source, id) || isMemberAccess(source, id) || file.macros.contains(name))
    return "";
  if (isSize)
    return "CU2HIP_TORCH_WARP_SIZE";
  llvm::StringRef scope = source[qualifierOf(source, id)].text;
  bool isTorchs = !own.find(name, file.file);
  if (name == "warp_size")
    isTorchs = scope == "cuda" && source.is(source.next(id), "(");
  else if (name == "cuda_utils")
    isTorchs = scope == "native" || (isTorchs && file.file.readers.intersects(withWarps));
  else
    // The project's overloads stay in one set with PyTorch's.
    isTorchs |= file.file.readers.intersects(withWarps);
  return isTorchs ? "cu2hip_" + name.str() : "";
}

constexpr Feature torchWarpsFeature{.onProject = apply};

} // namespace cu2hip
