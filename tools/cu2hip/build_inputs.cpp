#include "build_inputs.h"

#include "hipcc/libraries.h"
#include "support/error.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/WithColor.h>

namespace cu2hip {

llvm::Error checkFlags(llvm::ArrayRef<std::string> flags) {
  for (llvm::StringRef flag : flags) {
    if (flag == "-c" || flag == "-o")
      return makeError("put '" + flag + "' before '--'");
    // nvcc's own -arch=sm_80 is welcome, and has no bearing on the AMD targets.
    if (flag.starts_with("--offload-arch") || flag.starts_with("-arch=gfx") ||
        flag.starts_with("gfx"))
      return makeError("name the targets with --arch, before '--', in place of '" + flag + "'");
  }
  return llvm::Error::success();
}

llvm::Error addInputs(BuildRequest &request, llvm::ArrayRef<std::string> files, bool allAreHip,
                      llvm::StringRef command) {
  if (files.empty())
    return makeError("no input files; try 'cu2hip " + command + " --help'");
  for (const std::string &file : files) {
    if (llvm::sys::fs::is_directory(file))
      return makeError("'" + file + "' is a folder; name the files to " + command);
    std::optional<InputKind> kind = inputKindOf(file);
    if (allAreHip && kind != InputKind::Linked)
      kind = InputKind::Hip;
    if (!kind && llvm::sys::fs::exists(file))
      return makeError("cannot tell what '" + file + "' is; " + command +
                       " takes .cu, .hip, .c, .cpp, .o, .a and .so files, or any "
                       "source file with '-x cu'");
    request.inputs.push_back({file, kind.value_or(InputKind::Hip)});
  }
  return llvm::Error::success();
}

void noteMissingLibraries(const Rocm &rocm, const std::set<std::string> &tables,
                          const BuildRequest &request) {
  for (const std::string &sentence : describeMissingLibraries(rocm, tables, request.linkFlags))
    llvm::WithColor::note(llvm::errs(), "cu2hip") << sentence << '\n';
}

} // namespace cu2hip
