// The input is a PTX module, or the text that stands in for one.

#include "binary/module_text.h"
#include "fuzz.h"
#include "ptx/module/translation.h"

using namespace cu2hip;

int LLVMFuzzerTestOneInput(const char *data, size_t size) {
  llvm::StringRef text(data, size);
  if (isModuleText(text))
    llvm::consumeError(readModuleText(text).takeError());
  auto port = [](llvm::StringRef name) { return ptx::PortedFunction{name.str()}; };
  auto isReserved = [](llvm::StringRef name) { return name.size() == 1; };
  ptx::TranslatedModule module = ptx::translateModule(text, {port, isReserved});
  fuzz::require(module.lines.empty() != module.problems.empty(),
                "it gives either code or problems");
  for (const ptx::Problem &problem : module.problems)
    fuzz::require(problem.offset <= size, "a problem is within the text");
  for (const ptx::TranslatedLine &line : module.lines)
    fuzz::require(line.offset <= size && line.text.find_first_of("\r\n") == std::string::npos &&
                      !line.text.ends_with('\\'),
                  "each line is one line, from within the text");
  return 0;
}
