#include "driver/compiler_caches.h"

#include "support/cache/file_stamps.h"
#include "support/cache/value_codec.h"
#include "support/files/whole_file.h"
#include "support/hash.h"

#include <llvm/Support/Process.h>

namespace cu2hip {

std::string cacheMark(const Driver &driver, const CompileFlags &flags,
                      llvm::ArrayRef<std::string> files) {
  std::vector<std::string> parts = {
      FileStamps::ofThisProgram(),
      driver.rocm.root,
      driver.rocm.hipVersion.getAsString(),
      FileStamps::read(driver.rocm.compiler),
      llvm::sys::Process::GetEnv("HIPCC_COMPILE_FLAGS_APPEND").value_or(""),
      hashOf(namesOf(driver.selection.targets)),
      hashOf(namesOf(driver.selection.optional)),
      driver.simulates ? "simulated " + driver.simulator.checks : "",
      driver.simulator.noChecks ? "unchecked" : "",
      encodeValue(driver.port.settings),
      llvm::join(driver.port.statedSettings, " "),
      hashOf(flags.compiler),
      encodeValue(flags.architectures)};
  for (const std::string &file : files)
    parts.push_back(digestOf(textOf(file)));
  std::string digest = hashOf(parts);
  std::string mark = "\n#pragma cu2hip settings " + digest + "\n";
  // A cache that has hashed every file in the text does not run us again. It cannot hash this one.
  if (!llvm::is_contained(flags.compiler, "-P"))
    mark += "# 1 \"/cu2hip-settings/" + digest + "\"\n";
  return mark;
}

std::vector<std::string> dependenciesForCaches() {
  // ccache sets the variable for the compiler that it runs. It reuses no result that depends on a
  // file with the text __TIME__, which this program has from Clang's preprocessor.
  if (llvm::sys::Process::GetEnv("CCACHE_DISABLE"))
    return {llvm::sys::fs::getMainExecutable("cu2hip", nullptr)};
  return {};
}

} // namespace cu2hip
