#include "exec/system_folders.h"

#include "sources/discovery.h"
#include "support/paths.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {

std::vector<std::string> thirdPartyFolders(llvm::ArrayRef<std::string> flags) {
  std::vector<std::string> folders;
  for (size_t i = 1; i < flags.size(); ++i)
    if (flags[i - 1] == "-isystem" && !findSdk(resolvedPath(flags[i])))
      folders.push_back(flags[i]);
  return folders;
}

bool isBlamed(llvm::StringRef folder, llvm::StringRef messages) {
  return messages.contains(folder.rtrim('/').str() + "/");
}

void adoptFolder(const std::string &folder, std::vector<std::string> &flags) {
  const std::array<std::string, 2> pair = {"-isystem", folder};
  while (auto found = std::ranges::search(flags, pair))
    flags.erase(found.begin(), found.end());
  llvm::append_values(flags, "-I", folder);
}

} // namespace cu2hip
