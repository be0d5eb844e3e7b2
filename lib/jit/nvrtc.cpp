#include "jit/nvrtc.h"

#include "binary/module_text.h"
#include "jit/outline.h"
#include "jit/program.h"
#include "rewriter/model/support_headers.h"
#include "support/files/whole_file.h"

namespace cu2hip::jit {
namespace {

/// What the image holds. It names the folder only if a file was read from the disk.
Fields programToStore(const Fields &request, llvm::ArrayRef<std::string> files) {
  Fields program;
  for (llvm::StringRef key : {"name", "source", "header-name", "header", "option", "expression"})
    for (llvm::StringRef value : request.all(key))
      program.add(key, value);
  if (!files.empty())
    program.add("folder", request.one("folder"));
  for (const std::string &file : files) {
    program.add("file-name", file);
    program.add("file", textOf(file));
  }
  return program;
}

} // namespace

llvm::Expected<Answer> compileProgram(const Fields &request, const Driver &driver) {
  using enum Answer::Status;
  llvm::Expected<NvrtcOptions> options = readNvrtcOptions(request.all("option"));
  if (!options)
    return Answer::failure(BadOption, llvm::toString(options.takeError()));
  llvm::Expected<ScratchFolder> scratch = ScratchFolder::create();
  if (!scratch)
    return scratch.takeError();
  llvm::Expected<Unit> unit =
      writeProgram(request, *options, Expressions::Kept, *scratch, "program");
  if (!unit)
    return unit.takeError();
  unit->call.goal = Goal::Object;
  unit->call.sources[0].output = scratch->path("program.bc");
  llvm::append_values(unit->call.flags.compiler, "--offload-device-only", "--no-gpu-bundle-output",
                      "-emit-llvm", "-Xclang", "-disable-llvm-passes");
  llvm::Expected<Compiled> compiled =
      compileSources(unit->call, driver, *scratch, /*isSilent=*/true);
  if (!compiled)
    return compiled.takeError();
  Answer answer{.log = logOf(*compiled, *unit), .files = filesOnDisk(*compiled, *scratch)};
  if (!compiled->result.succeeded) {
    answer.status =
        llvm::StringRef(answer.log).contains("unknown argument") ? BadOption : BadSource;
    return answer;
  }

  llvm::Expected<Outline> outline = readOutline(textOf(unit->call.sources[0].output));
  if (!outline)
    return outline.takeError();
  for (auto [number, expression] : llvm::enumerate(request.all("expression"))) {
    auto symbol = outline->pointees.find(expressionPrefix.str() + std::to_string(number));
    if (symbol == outline->pointees.end())
      return Answer::failure(BadSource, "the name expression '" + expression +
                                            "' is neither a kernel nor the address of a variable");
    llvm::append_values(answer.names, expression.str(), symbol->second);
  }
  Fields program = programToStore(request, answer.files);
  program.add("outline", outline->text);
  const Architectures &named = options->flags.architectures;
  answer.image = writeModuleText({ModuleText::Kind::Source, 0, program.pack(), outline->text},
                                 named.empty() ? computeCapabilityNumber(driver.port.settings)
                                               : *named.rbegin()) +
                 '\0';
  return answer;
}

} // namespace cu2hip::jit
