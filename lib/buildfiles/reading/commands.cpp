#include "buildfiles/reading/commands.h"

#include "sources/source_files.h"

#include <glob.h>

namespace cu2hip::buildfiles {

std::vector<std::string> findMatches(llvm::StringRef pattern, llvm::StringRef folder) {
  // The folder's name is text, also where a variable has put it into the pattern.
  std::string whole;
  if (!pattern.starts_with("/") || pattern.consume_front((folder + "/").str()))
    for (char c : (folder + "/").str())
      whole += llvm::StringRef("*?[\\").contains(c) ? std::string{'\\', c} : std::string(1, c);
  whole += pattern;
  glob_t found{};
  std::vector<std::string> paths;
  if (glob(whole.c_str(), 0, nullptr, &found) == 0)
    paths.assign(found.gl_pathv, found.gl_pathv + found.gl_pathc);
  globfree(&found);
  return paths;
}

std::string readBuildFile(const std::string &path) {
  if (!llvm::sys::fs::is_regular_file(path))
    return "";
  return llvm::expectedToOptional(readTextFile(path)).value_or("");
}

} // namespace cu2hip::buildfiles
