#include "port/build_outputs.h"

#include "binary/gpu_code.h"
#include "port/output.h"
#include "support/error.h"
#include "support/paths.h"

#include <llvm/BinaryFormat/Magic.h>

namespace cu2hip {
namespace {

bool asksForText(llvm::StringRef flag) {
  return llvm::is_contained({"-E", "-S", "-M", "-MM"}, flag);
}

bool holdsSomethingElse(const std::string &path) {
  if (!llvm::sys::fs::is_regular_file(path))
    return false;
  auto file = llvm::expectedToOptional(mapBinary(path));
  if (!file)
    return true;
  llvm::StringRef bytes = (*file)->getBuffer();
  return !bytes.empty() && !canHoldGpuCode(bytes) &&
         llvm::identify_magic(bytes) != llvm::file_magic::bitcode;
}

} // namespace

llvm::Error checkBuildOutputs(const BuildRequest &request, const Staging &staging,
                              const PortOptions &options, bool force) {
  InputFiles inputs = filesNamedBy(options);
  for (const std::string &file : staging.files)
    inputs.add(file);
  for (const std::string &output : outputsOf(request)) {
    if (inputs.contains(resolvedPath(output)))
      return makeError("cannot write '" + output + "': it is an input of this build");
    if (!force && llvm::none_of(request.flags, asksForText) && holdsSomethingElse(output))
      return makeError("cannot write '" + output +
                       "': it exists, and is not a binary; give --force to replace it");
  }
  return llvm::Error::success();
}

} // namespace cu2hip
