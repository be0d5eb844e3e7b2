#include "translate/translate.h"

#include "port/review.h"
#include "report/display.h"
#include "report/text.h"
#include "support/error.h"
#include "support/files/paths.h"
#include "translate/build_files.h"
#include "translate/destination.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

llvm::Expected<Destination> chooseDestination(const TranslateOptions &options,
                                              const Inputs &inputs) {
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

CommandResult translate(TranslateOptions given) {
  PortOptions &options = given.port;
  if (llvm::Error error = configure(options, given.paths))
    return error;
  if (llvm::Error error = shippedTargets({}, options.configuration).moveInto(options.targets))
    return error;
  llvm::Expected<Inputs> inputs = findInputs(given.paths, options.configuration);
  if (!inputs)
    return inputs.takeError();
  llvm::Expected<Destination> destination = chooseDestination(given, *inputs);
  if (!destination)
    return destination.takeError();
  bool renames = destination->isTree() && !given.keepNames && !isBuiltByTorch(*inputs);
  llvm::Expected<Port> port = runPort(std::move(*inputs), options, destination->purpose(), renames);
  if (!port)
    return port.takeError();
  if (!given.keepBuildFiles)
    addBuildFiles(*port, *destination, options);
  llvm::Expected<OutputNeeds> needs = writeOutput(*port, *destination, options, llvm::outs());
  if (!needs)
    return needs.takeError();

  applyLevelsAndTargets(port->report, options);
  llvm::outs().flush();
  TextStyle style = TextStyle::of(llvm::errs());
  printFindings(llvm::errs(), port->report, style);
  llvm::for_each(needs->remarks.notes, printNote);
  llvm::for_each(needs->remarks.warnings, warn);
  llvm::for_each(needs->remarks.errors, printError);
  printSummary(llvm::errs(), port->report);
  printNeeds(llvm::errs(), *needs, style);
  return port->report.hasErrors() || !needs->remarks.errors.empty() ? InputHasErrors : Done;
}

} // namespace cu2hip
