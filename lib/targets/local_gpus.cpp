#include "targets/local_gpus.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/MemoryBuffer.h>

namespace cu2hip {

std::vector<std::string> localGpus(llvm::StringRef nodesFolder) {
  std::vector<std::string> gpus;
  std::error_code code;
  for (llvm::sys::fs::directory_iterator node(nodesFolder, code), end; !code && node != end;
       node.increment(code)) {
    auto properties = llvm::MemoryBuffer::getFileAsStream(node->path() + "/properties");
    if (!properties)
      continue;
    // Two decimal digits each for the minor version and the stepping: gfx90a is 90010. A CPU is 0.
    llvm::StringRef value = (*properties)->getBuffer().split("gfx_target_version ").second;
    if (unsigned version = 0; !value.consumeInteger(10, version) && version != 0)
      gpus.push_back(
          llvm::formatv("gfx{0}{1:x-}{2:x-}", version / 10000, version / 100 % 100, version % 100));
  }
  llvm::sort(gpus);
  return gpus;
}

} // namespace cu2hip
