#include "command.h"

#include "info/commands.h"

namespace cu2hip {

CommandResult explainCommand(Arguments arguments) {
  std::vector<std::string> queries;
  PortOptions options;
  bool wantsList = false;
  CommandLine commandLine("cu2hip explain [OPTIONS] NAME|RULE...",
                          "Says what a CUDA name, field or header becomes, which CUDA names become "
                          "a HIP name, or what\n"
                          "a finding's rule means and how to fix it.",
                          "cu2hip explain cudaMallocHost\n"
                          "cu2hip explain cudaDeviceProp.major\n"
                          "cu2hip explain call-shape");
  commandLine.option("--rules", "FILE", "Add a mapping table of your own", options.ruleFiles);
  addConfigurationOptions(commandLine, options);
  commandLine.flag("--list-rules", "List the rules that findings can name", wantsList);
  commandLine.positionals(queries);
  return commandLine.run(arguments, [&] { return explain(queries, wantsList, options); });
}

} // namespace cu2hip
