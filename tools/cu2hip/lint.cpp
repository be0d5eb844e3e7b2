// cu2hip lint: what translate would report, with nothing written.
#include "command.h"
#include "port_options.h"

#include "report/json.h"
#include "report/text.h"
#include "support/error.h"

namespace cu2hip {

int lintCommand(Arguments arguments) {
  CommandLine commandLine("cu2hip lint PATH... [OPTIONS] [-- FLAGS...]",
                          "Reports what will not port to HIP, on standard output. It changes no "
                          "file, and needs neither CUDA nor ROCm.",
                          "cu2hip lint src\n"
                          "cu2hip lint . -p build --format json\n");
  std::vector<std::string> paths;
  std::string format = "text";
  PortOptions options;
  commandLine.positionals(paths);
  commandLine.option("--format", "text|json", "How findings are printed (default: text)", format);
  addPortOptions(commandLine, options);
  if (std::optional<int> status = parseArguments(commandLine, arguments))
    return *status;
  if (format != "text" && format != "json")
    return fail(makeError("unknown format '" + format + "'; the formats are text and json"));

  llvm::Expected<Inputs> inputs = findInputs(paths);
  if (!inputs)
    return fail(inputs.takeError());
  llvm::Expected<Port> port =
      runPortWithProgress(std::move(*inputs), options, PortPurpose::Copy, /*renameToHip=*/true);
  if (!port)
    return fail(port.takeError());

  TextStyle style = TextStyle::of(llvm::outs());
  if (format == "json") {
    printJson(llvm::outs(), port->report, style.workingFolder);
  } else {
    printFindings(llvm::outs(), port->report, style);
    printSummary(llvm::outs(), port->report);
  }
  return port->report.hasErrors() ? InputHasErrors : Done;
}

} // namespace cu2hip
