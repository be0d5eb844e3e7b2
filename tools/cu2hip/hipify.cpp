#include "command.h"

#include "hipify/command_line.h"
#include "hipify/commands.h"
#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

void addSharedOptions(HipifyCommandLine &line, HipifyOptions &options) {
  HipifyRequest &request = options.request;
  line.positionals(request.files);
  line.addOption("-o", "FILE", "Write the translation of one file here", request.outputFile);
  line.addFlag("--inplace", "Change each file where it is, and keep it as FILE.prehip",
               options.inPlace);
  line.addFlag("--no-output", "Write no translation", options.noOutput);
  line.addFlag("--print-stats", "Print statistics to standard error", options.printsStatistics);
  line.addFlag("--examine", "--no-output and --print-stats", options.examines);
  line.addFlag("--hip-kernel-execution-syntax", "Launch kernels with hipLaunchKernelGGL",
               request.usesLaunchMacros);
  line.accept("--cuda-kernel-execution-syntax", "Keep the chevrons; the default");
  line.accept("--experimental", "No effect: every name that the chosen ROCm has is mapped");
  line.accept("--miopen", "No effect: cuDNN always becomes MIOpen");
  line.lack("--roc", "cuBLAS and the like become hipBLAS and the like, which call rocBLAS", true);
  line.addFlag("--version", "Print the HIP version that the output is for", options.printsVersion);
  addForceOption(line, request.force);
  line.option("--support-dir", "FOLDER",
              "Write the support headers to FOLDER/cu2hip, and not into each file",
              request.supportFolder);
}

CommandLine::Handler appendListTo(std::vector<std::string> &out) {
  return [&out](llvm::StringRef list) {
    for (llvm::StringRef item : llvm::split(list, ','))
      if (!item.empty())
        out.push_back(item.str());
    return llvm::Error::success();
  };
}

} // namespace

CommandResult hipifyPerlCommand(Arguments arguments) {
  HipifyCommandLine line(
      HipifyCommandLine::Dialect::Perl, "cu2hip hipify-perl [OPTIONS] FILE...",
      "Takes hipify-perl's command line, and translates with cu2hip. The output goes to standard "
      "output. Options have one dash or two. As with hipify-perl, findings leave the status 0.",
      "cu2hip hipify-perl saxpy.cu > saxpy.hip\n"
      "cu2hip hipify-perl -inplace -print-stats src/*.cu src/*.cuh\n");
  PerlOptions options;
  HipifyRequest &request = options.request;
  addSharedOptions(line, options);
  line.addFlag("--quiet-warnings", "Report only the errors that the compiler would not",
               request.isQuiet);
  line.addOption("--whitelist", "A,B", "Report nothing about these names",
                 appendListTo(request.whitelist));
  line.addOption("--exclude-dirs", "A,B", "Skip the files directly in these folders",
                 appendListTo(options.excludedFolders));
  line.addOption("--exclude-files", "A,B", "Skip these files", appendListTo(options.excludedFiles));
  addPortOptions(line, request.port);
  return line.runInDialect(arguments, [&] { return hipifyAsPerl(options); });
}

CommandResult hipifyClangCommand(Arguments arguments) {
  HipifyCommandLine line(
      HipifyCommandLine::Dialect::Clang, "cu2hip hipify-clang [OPTIONS] FILE... [-- FLAGS...]",
      "Takes hipify-clang's command line, and translates with cu2hip. a.cu gives a.cu.hip. Options "
      "have one dash or two. As with hipify-clang, findings leave the status 0.",
      "cu2hip hipify-clang saxpy.cu --print-stats\n"
      "cu2hip hipify-clang -p build --o-dir=hip -- -DUSE_FP16\n");
  ClangOptions options;
  HipifyRequest &request = options.request;
  addSharedOptions(line, options);
  line.addFlag("--versions", "The same as --version", options.printsVersion);
  line.addOption("--o-dir", "FOLDER", "Write the outputs here", request.outputFolder);
  line.addFlag("--no-backup", "With --inplace, make no .prehip file", options.noBackup);
  line.addFlag("--print-stats-csv", "Write statistics to a.cu.csv, or sum_stat.csv",
               options.writesCsv);
  line.addOption("--o-stats", "FILE", "Write them to this file", request.csvFile);
  line.addFlag("--local-headers", "Also translate the headers that the files include",
               options.takesHeaders);
  line.addFlag("--local-headers-recursive", "And those that they include", options.takesAllHeaders);
  line.addOption("-I", "FOLDER", "Look there for headers", appendTo(options.flagsBefore, "-I"));
  line.addOption("-D", "MACRO", "Define a macro", appendTo(options.flagsBefore, "-D"));
  line.addOption("--extra-arg-before", "FLAG", "A compiler flag, before the others",
                 options.flagsBefore);
  line.addOption("--extra-arg", "FLAG", "A compiler flag, after the others", options.flagsAfter);
  line.accept("--cuda-path", "FOLDER", "No effect: no CUDA SDK is read");
  line.accept("--cuda-gpu-arch", "SM", "No effect: see --compute-capability");
  line.accept("--clang-resource-directory", "FOLDER", "No effect: cu2hip has its own");
  line.accept("--temp-dir", "FOLDER", "No effect: files are translated in memory");
  line.accept("--amap", "No effect: as much as possible is always translated");
  line.accept("--no-warnings-on-undocumented-features", "No effect: there are none");
  line.accept("--use-hip-data-types", "No effect: they are always used");
  line.lack("--no-undocumented-features", "names are mapped as 'cu2hip explain' says", false);
  line.lack("--save-temps", "there are no temporary files", false);
  line.lack("-v", "there are no commands to show", false);
  for (const char *name :
       {"--default-preprocessor", "--skip-excluded-preprocessor-conditional-blocks"})
    line.lack(name, "every #if branch is translated", false);
  for (const char *name : {"--perl", "--python", "--md", "--csv"})
    line.lack(name, "cu2hip does not generate HIPIFY's scripts or pages", true);
  addPortOptions(line, request.port);
  return line.runInDialect(arguments, [&] { return hipifyAsClang(options, arguments); });
}

} // namespace cu2hip
