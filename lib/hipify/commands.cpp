#include "hipify/commands.h"

#include "flags/compile_database.h"
#include "report/display.h"
#include "report/text.h"
#include "support/error.h"
#include "support/files/paths.h"

#include <llvm/Support/Path.h>

namespace cu2hip {
namespace {

using Output = HipifyRequest::Output;
using Strings = std::vector<std::string>;

std::string versionLine(const HipifyRequest &request) {
  const llvm::VersionTuple &version = request.port.settings.rocmVersion;
  return "HIP version " + version.getAsString() + (version.getSubminor() ? "\n" : ".0\n");
}

llvm::Error chooseOutput(HipifyOptions &options, Output otherwise) {
  HipifyRequest &request = options.request;
  options.printsStatistics |= options.examines;
  if (options.noOutput || options.examines)
    request.output = Output::None;
  else if (options.inPlace)
    request.output = Output::InPlace;
  else
    request.output = request.outputFile.empty() ? otherwise : Output::Named;
  if (request.output == Output::Named && request.files.size() > 1)
    return makeError("-o holds one translation, and there are " +
                     counted(request.files.size(), "input"));
  if (request.output == Output::InPlace &&
      !(request.outputFile.empty() && request.outputFolder.empty()))
    return makeError("--inplace cannot go with -o or --o-dir");
  return llvm::Error::success();
}

llvm::Expected<HipifyResult> hipifyAndReport(HipifyRequest &request) {
  if (llvm::Error error = configure(request.port, request.files))
    return error;
  llvm::Expected<HipifyResult> result = hipify(request, llvm::outs());
  llvm::outs().flush();
  if (result) {
    printFindings(llvm::errs(), result->report, TextStyle::of(llvm::errs()));
    llvm::for_each(result->warnings, warn);
  }
  return result;
}

/// As in hipify-perl, a folder is excluded without its subfolders.
bool isExcluded(const std::string &file, const Strings &files, const Strings &folders) {
  auto has = [](const Strings &list, llvm::StringRef path) {
    return llvm::any_of(list, [&](const std::string &item) { return resolvedPath(item) == path; });
  };
  std::string path = resolvedPath(file);
  llvm::StringRef folder = llvm::sys::path::parent_path(path);
  if (has(folders, folder))
    llvm::errs() << "Skipping the file: " << file << " in the excluded directory: " << folder
                 << " \n";
  else if (has(files, path))
    llvm::errs() << "Skipping the excluded file: " << file << " \n";
  else
    return false;
  return true;
}

/// With no file named, hipify-clang takes those of the compile database.
llvm::Error checkHasFiles(HipifyRequest &request) {
  if (request.files.empty() && !request.port.database.empty()) {
    llvm::Expected<CompileDatabase> database = CompileDatabase::load(request.port.database);
    if (!database)
      return database.takeError();
    request.files = database->sources();
  }
  if (request.files.empty())
    return makeError("no input: name a file, or a compile database with -p");
  return llvm::Error::success();
}

/// The names are relative to --o-dir.
void placeClangFiles(HipifyRequest &request, bool writesCsv) {
  if (writesCsv && request.csvFile.empty())
    request.csvFile = request.files.size() > 1
                          ? "sum_stat.csv"
                          : llvm::sys::path::filename(request.files[0]).str() + ".csv";
  for (std::string *file : {&request.outputFile, &request.csvFile})
    if (!file->empty() && !request.outputFolder.empty())
      *file = absolutePath(*file, absolutePath(request.outputFolder));
}

} // namespace

CommandResult hipifyAsPerl(PerlOptions options) {
  HipifyRequest &request = options.request;
  if (options.printsVersion)
    llvm::errs() << versionLine(request);
  else if (request.files.empty())
    warn("no input files");

  std::erase_if(request.files, [&](const std::string &file) {
    return isExcluded(file, options.excludedFiles, options.excludedFolders);
  });
  if (llvm::Error error = chooseOutput(options, Output::Stream))
    return error;
  // A `find | xargs` that finds nothing ends well.
  if (request.files.empty())
    return Done;
  llvm::Expected<HipifyResult> result = hipifyAndReport(request);
  if (!result)
    return result.takeError();
  if (options.printsStatistics)
    printPerlStatistics(llvm::errs(), result->statistics);
  return Done;
}

CommandResult hipifyAsClang(ClangOptions options, llvm::ArrayRef<std::string> arguments) {
  HipifyRequest &request = options.request;
  if (options.printsVersion) {
    llvm::outs() << versionLine(request);
    return Done;
  }

  for (llvm::StringRef argument : arguments)
    if (argument.consume_front("@"))
      request.responseFiles.push_back(argument.str());
  request.keepsBackups = !options.noBackup;
  if (options.takesHeaders || options.takesAllHeaders)
    request.headers =
        options.takesAllHeaders ? HipifyRequest::Headers::All : HipifyRequest::Headers::Direct;
  request.port.flagWords.insert(request.port.flagWords.begin(), options.flagsBefore.begin(),
                                options.flagsBefore.end());
  llvm::append_range(request.port.flagWords, options.flagsAfter);
  if (llvm::Error error = checkHasFiles(request))
    return error;
  if (llvm::Error error = chooseOutput(options, Output::Suffixed))
    return error;
  placeClangFiles(request, options.writesCsv);
  llvm::Expected<HipifyResult> result = hipifyAndReport(request);
  if (!result)
    return result.takeError();
  if (options.printsStatistics) {
    llvm::Expected<Catalog> catalog = Catalog::load(request.port.ruleFiles);
    if (!catalog)
      return catalog.takeError();
    printClangStatistics(llvm::errs(), result->statistics, *catalog, result->seconds,
                         /*isCsv=*/false);
  }
  return Done;
}

} // namespace cu2hip
