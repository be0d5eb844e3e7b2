// The input is read as a CMake file, as a Makefile and as a Visual Studio project.

#include "buildfiles/build_files.h"
#include "buildfiles/reading/commands.h"
#include "support/files/folders.h"

#include "fuzz.h"

using namespace cu2hip;

int LLVMFuzzerTestOneInput(const char *data, size_t size) {
  BuildFileContext context = {.renamed = {"/p/a.cu", "/p/src/b.cu"}, .supportFolder = "/p"};
  for (const char *path : {"/p/CMakeLists.txt", "/p/Makefile"}) {
    std::vector<PortedBuildFile> ported = portBuildFiles({{path, {data, size}}}, context);
    fuzz::require(ported.size() == 1, "each file gives one file");
    for (const Finding &finding : ported[0].findings)
      fuzz::require(finding.line <= size + 1 && !finding.message.empty(),
                    "a finding has a message, and a line of the file");
  }
  static const ScratchFolder folder = llvm::cantFail(ScratchFolder::create());
  std::string project = llvm::cantFail(folder.write("p/app.vcxproj", {data, size}));
  for (const CompileCommand &command : readVisualStudioProject(project, Branches::All).commands)
    fuzz::require(!command.arguments.empty(), "a command names its source");
  return 0;
}
