#include "port/options.h"

namespace cu2hip {

void addConfigurationOptions(CommandLine &commandLine, PortOptions &options) {
  commandLine.option("--config", "FILE", "Use FILE in place of the nearest .cu2hip.yaml",
                     options.configuration.file);
  commandLine.flag("--no-config", "Use no .cu2hip.yaml", options.ignoresConfiguration);
}

void addPortOptions(CommandLine &commandLine, PortOptions &options) {
  commandLine.option("-p", "DATABASE",
                     "Take each file's flags from compile_commands.json, or from the one in this "
                     "folder",
                     options.database);
  commandLine.option("--rules", "FILE", "Add a mapping table of your own; may be repeated",
                     options.ruleFiles);
  commandLine.option("-j, --jobs", "N", "How many jobs run at once (default: one per core)",
                     options.threads);
  commandLine.option("--parse-timeout", "SECONDS",
                     "The processor time that parsing one file may take (default: 120)",
                     options.parseSeconds);
  for (const Setting &setting : allSettings())
    commandLine.option(setting.option, setting.value, setting.help, [&](llvm::StringRef text) {
      options.statedSettings.insert(setting.key().str());
      return setting.read(text, options.settings);
    });
  commandLine.flag("--no-cache", "Neither use nor fill the cache", options.noCache);
  addConfigurationOptions(commandLine, options);
  commandLine.rest("--", "FLAGS...", "Compiler flags, as nvcc or Clang takes them",
                   options.flagWords);
}

void addForceOption(CommandLine &commandLine, bool &force) {
  commandLine.flag("--force", "Replace files that cu2hip did not write, or that were edited since",
                   force);
}

} // namespace cu2hip
