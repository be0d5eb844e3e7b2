// cu2hip translate: CUDA in, HIP out.
#include "command.h"
#include "port_options.h"

#include "port/build_files.h"
#include "port/output.h"
#include "port/review.h"
#include "report/display.h"
#include "report/text.h"
#include "support/error.h"
#include "support/paths.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

struct OutputOptions {
  std::string output;
  std::string supportFolder;
  bool inPlace = false;
  bool diff = false;
  bool force = false;
};

llvm::Expected<Destination> chooseDestination(const OutputOptions &options, const Inputs &inputs) {
  if (llvm::count(std::array{!options.output.empty(), options.inPlace, options.diff}, true) > 1)
    return makeError("give only one of -o, --in-place and --diff");
  Destination destination = {options.diff ? Destination::Kind::Diff : Destination::Kind::InPlace};
  if (!options.inPlace && !options.diff)
    if (llvm::Error error = destinationFor(options.output, inputs).moveInto(destination))
      return error;
  if (!options.supportFolder.empty())
    destination.supportFolder = resolvedPath(options.supportFolder);
  destination.force = options.force;
  return destination;
}

void printNeeds(llvm::raw_ostream &out, const OutputNeeds &needs, const TextStyle &style) {
  auto shown = [&](llvm::StringRef path) {
    return printable(displayPath(path, style.workingFolder));
  };
  if (!needs.localHeaders.empty())
    out << "It also needs these local headers translated: "
        << llvm::join(llvm::to_vector(llvm::map_range(needs.localHeaders, shown)), ", ") << '\n';
  if (!needs.supportHeaders.empty())
    out << "It also needs these support headers: " << llvm::join(needs.supportHeaders, ", ")
        << '\n';
  if (!needs.localHeaders.empty() || !needs.supportHeaders.empty())
    out << "'-o FOLDER' writes them with it.\n";
  if (!needs.supportFolder.empty())
    out << "Compile with -I " << shown(needs.supportFolder) << ", for the support headers.\n";
}

} // namespace

int translateCommand(Arguments arguments) {
  CommandLine commandLine(
      "cu2hip translate PATH... [-o OUT | --in-place | --diff] [OPTIONS] [-- FLAGS...]",
      "Translates CUDA files and whole trees to HIP, and reports what will not port. One file with "
      "no -o goes to standard output. Neither CUDA nor ROCm is needed.",
      "cu2hip translate saxpy.cu\n"
      "cu2hip translate my-project -o my-project-hip -p my-project/build\n"
      "cu2hip translate src --diff -- -Iinclude -DUSE_FP16 | git apply\n");
  std::vector<std::string> paths;
  OutputOptions output;
  bool keepNames = false;
  bool keepBuildFiles = false;
  PortOptions options;
  commandLine.positionals(paths);
  commandLine.option("-o, --output", "OUT",
                     "The folder that mirrors the input; for one file, it may be a file",
                     output.output);
  commandLine.flag("--in-place", "Change the files where they are", output.inPlace);
  commandLine.flag("--diff", "Print what --in-place would do, as a patch for git apply",
                   output.diff);
  addForceOption(commandLine, output.force);
  commandLine.flag("--keep-names", "Do not rename x.cu to x.hip", keepNames);
  commandLine.flag("--keep-build-files", "Do not port CMake files and Makefiles", keepBuildFiles);
  commandLine.option("--support-dir", "FOLDER",
                     "Put the support headers in FOLDER/cu2hip (default: at the output's root)",
                     output.supportFolder);
  commandLine.flag("--no-cache", "Neither use nor fill the cache", options.noCache);
  addPortOptions(commandLine, options);
  if (std::optional<int> status = parseArguments(commandLine, arguments))
    return *status;

  if (llvm::Error error = configure(options, paths))
    return fail(std::move(error));
  if (llvm::Error error = shippedTargets({}, options.configuration).moveInto(options.targets))
    return fail(std::move(error));
  llvm::Expected<Inputs> inputs = findInputs(paths, options.configuration);
  if (!inputs)
    return fail(inputs.takeError());
  llvm::Expected<Destination> destination = chooseDestination(output, *inputs);
  if (!destination)
    return fail(destination.takeError());
  llvm::Expected<Port> port = runPortWithProgress(
      std::move(*inputs), options, destination->purpose(), destination->isTree() && !keepNames);
  if (!port)
    return fail(port.takeError());
  if (!keepBuildFiles)
    addBuildFiles(*port, *destination, options);
  llvm::Expected<OutputNeeds> needs = writeOutput(*port, *destination, options, llvm::outs());
  if (!needs)
    return fail(needs.takeError());

  applyLevelsAndTargets(port->report, options);
  llvm::outs().flush();
  TextStyle style = TextStyle::of(llvm::errs());
  printFindings(llvm::errs(), port->report, style);
  llvm::for_each(needs->warnings, warn);
  printSummary(llvm::errs(), port->report);
  printNeeds(llvm::errs(), *needs, style);
  return port->report.hasErrors() ? InputHasErrors : Done;
}

} // namespace cu2hip
