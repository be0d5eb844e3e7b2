#include "driver/forecast.h"

#include "driver/compilation.h"
#include "flags/host_flags.h"
#include "hipcc/diagnostics.h"
#include "port/review.h"
#include "port/rules.h"
#include "report/display.h"
#include "report/progress.h"
#include "support/cache/value_codec.h"
#include "support/error.h"
#include "support/files/paths.h"
#include "support/process/workers.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

namespace cu2hip {
namespace {

/// One with 64 lanes and textures, and one with 32. Code seldom compiles for these and not for all.
constexpr const char *sampleTargets = "gfx90a,gfx1100";

/// What a worker hands back.
struct Verdict {
  /// Of the environment, and not of the code.
  std::string failure;
  /// Those for which a build does not start the compiler.
  std::vector<Finding> stoppers;
  std::vector<CompilerError> errors;
  std::vector<Finding> onSpeed;
};

Verdict judge(const ProjectUnit &unit, const Driver &driver) {
  Invocation call = {.goal = languageOf(unit.path) == Language::Ptx ? Goal::Module : Goal::Object,
                     .flags = unit.flags};
  std::erase_if(call.flags.compiler, isOnlyForGcc);
  const CompileFlags &given = driver.port.flags;
  llvm::append_range(call.flags.parser, given.parser);
  llvm::append_range(call.flags.compiler, given.compiler);
  call.flags.remarks.clear();
  llvm::Expected<ScratchFolder> scratch = ScratchFolder::create();
  if (!scratch)
    return {llvm::toString(scratch.takeError())};
  call.sources = {{unit.path, scratch->path("unit.o")}};
  llvm::Expected<Compiled> compiled = compileSources(call, driver, *scratch, /*isSilent=*/true);
  if (!compiled)
    return {llvm::toString(compiled.takeError())};
  const BuildResult &result = compiled->result;
  Verdict verdict = {.stoppers = compiled->stoppers,
                     .errors = errorsIn(result.diagnostics),
                     .onSpeed = compiled->onSpeed};
  if (!result.succeeded && verdict.stoppers.empty() && verdict.errors.empty())
    verdict.errors.push_back({llvm::StringRef(result.diagnostics).trim().split('\n').first.str()});
  return verdict;
}

/// A build leaves a file with no CUDA to the host's compiler.
bool usesCuda(const ProjectUnit &unit, const Port &port) {
  std::set<std::string> reached;
  port.addClosure(unit.path, reached);
  return hasKernels(unit.flags.language.value_or(Language::Hip)) ||
         llvm::any_of(reached, [&](const std::string &path) {
           const RewrittenFile *file = port.find(path);
           return file && (file->namesMapped != 0 || !file->libraries.empty());
         });
}

bool isPartOfName(char c) { return llvm::isAlnum(c) || c == '_'; }

/// The compiler's column counts in the translated line. The word there is looked for in the CUDA
/// one.
void markColumn(Finding &finding, const RewrittenFile &file, unsigned column) {
  llvm::StringRef original = finding.sourceLine;
  finding.column = original.size() - original.ltrim().size() + 1;
  finding.length = original.trim().size();
  auto reversed = llvm::reverse(file.originalLines);
  size_t index = reversed.end() - llvm::find(reversed, finding.line) - 1;
  std::vector<llvm::StringRef> lines = splitLines(file.text);
  if (index >= lines.size() || column == 0 || column > lines[index].size())
    return;
  llvm::StringRef word = lines[index].drop_front(column - 1);
  word = isPartOfName(word[0]) ? word.take_while(isPartOfName) : word.take_front();
  size_t offset = original.find(word);
  for (size_t earlier = lines[index].take_front(column - 1).count(word);
       earlier > 0 && offset != llvm::StringRef::npos; --earlier)
    offset = original.find(word, offset + word.size());
  if (offset != llvm::StringRef::npos) {
    finding.column = offset + 1;
    finding.length = word.size();
  }
}

class Forecaster {
public:
  explicit Forecaster(Port &port) : port(port) {}

  void take(const ProjectUnit &unit, Verdict verdict) {
    for (const Finding &finding : llvm::concat<Finding>(verdict.stoppers, verdict.onSpeed)) {
      blamed.emplace(finding.file, finding.line);
      added.push_back(finding);
    }
    if (!verdict.errors.empty() && mayBeSuppliedByBuild(verdict.errors[0].message, unit)) {
      Finding &finding = added.emplace_back(findingFor(verdict.errors[0], unit));
      finding.severity = Severity::Warning;
      finding.rule = notCompiledRule.id;
      finding.message = "not compiled: " + verdict.errors[0].message;
      finding.advice = "If the build makes it, give the build's compile database with -p.";
      port.addClosure(unit.path, unjudged);
      return;
    }
    // The compiler has not seen the other errors of a unit that it was not given.
    if (!verdict.stoppers.empty())
      port.addClosure(unit.path, unjudged);
    else
      ++port.report.filesCompiled;
    for (const CompilerError &error : verdict.errors) {
      for (const CompilerError::Place &place : error.places)
        blamed.emplace(resolvedPath(place.file), place.line);
      added.push_back(findingFor(error, unit));
    }
  }

  void addFindings() {
    std::vector<Finding> &findings = port.report.findings;
    // Our own error at a line says more than the compiler's.
    std::set<std::pair<std::string, unsigned>> explained;
    for (const Finding &finding : findings)
      if (finding.severity == Severity::Error)
        explained.emplace(finding.file, finding.line);
    std::set<std::tuple<std::string, unsigned, std::string>> known;
    std::vector<Finding> fresh;
    for (Finding &finding : added)
      if ((finding.line == 0 || !explained.contains({finding.file, finding.line})) &&
          known.emplace(finding.file, finding.line, finding.message).second)
        fresh.push_back(std::move(finding));
    std::erase_if(findings, [&](const Finding &finding) {
      return known.contains({finding.file, finding.line, finding.message});
    });
    llvm::append_range(findings, fresh);
  }

  /// Comes after the configured levels, which a build applies too.
  void acquit() {
    for (Finding &finding : port.report.findings)
      if (finding.line != 0 && finding.rule != compileErrorRule.id &&
          !unjudged.contains(finding.file) && !blamed.contains({finding.file, finding.line}))
        finding.lowerToWarning("It does not stop the build.");
  }

private:
  /// CUDA's and ROCm's headers are not, and a configured build lacks only what it generates.
  bool mayBeSuppliedByBuild(llvm::StringRef message, const ProjectUnit &unit) const {
    static const llvm::Regex isOfGpu("^(cuda|hip|roc|nv[A-Z_a-z]*\\.h|thrust/|cub/|crt/)");
    return message.consume_back("' file not found") && message.consume_front("'") &&
           (port.inputs.hasTemplateFor(message) ||
            (!port.databaseFlags.contains(unit.path) && !isOfGpu.match(message)));
  }

  Finding findingFor(const CompilerError &error, const ProjectUnit &unit) const {
    Finding finding = fileFinding(compileErrorRule, Severity::Error, unit.path, error.message);
    for (const CompilerError::Place &place : error.places) {
      const RewrittenFile *file = port.find(resolvedPath(place.file));
      if (!file)
        continue;
      finding.file = file->path;
      finding.line = place.line;
      if (std::vector<llvm::StringRef> lines = splitLines(port.original(*file).text);
          place.line - 1 < lines.size()) {
        finding.sourceLine = lines[place.line - 1];
        markColumn(finding, *file, place.column);
      }
      if (const CompilerError::Place &own = error.places[0]; &place != &own)
        finding.advice = "It arises at " + own.file + ":" + std::to_string(own.line) + ".";
      break;
    }
    return finding;
  }

  Port &port;
  std::vector<Finding> added;
  /// The lines that an error of the build names.
  std::set<std::pair<std::string, unsigned>> blamed;
  std::set<std::string> unjudged;
};

llvm::Expected<Driver> driverFor(const Port &port, DriverOptions options) {
  llvm::Expected<TargetSelection> selection =
      selectTargets(options.targetLists, options.port.configuration);
  if (!selection)
    return selection.takeError();
  if (selection->source.empty())
    options.targetLists = {sampleTargets};
  // Each unit comes with its flags.
  options.port.database.clear();
  options.port.readsBuildFiles = false;
  options.port.showsProgress = false;
  options.port.shard = {};
  if (port.units.size() > 1)
    options.port.threads = 1;
  llvm::Expected<Driver> driver = makeDriver(std::move(options));
  if (driver)
    if (llvm::Error error = checkTargets(*driver))
      return error;
  return driver;
}

} // namespace

llvm::Error forecastBuild(Port &port, DriverOptions options) {
  const PortOptions given = options.port;
  llvm::Expected<Driver> driver = driverFor(port, std::move(options));
  if (!driver)
    return driver.takeError();
  port.report.compiledFor = namesOf(driver->selection.targets);
  std::vector<const ProjectUnit *> units;
  for (const ProjectUnit &unit : port.units)
    if (unit.isBuilt && !port.inputs.excludes(unit.path) && usesCuda(unit, port))
      units.push_back(&unit);

  std::vector<Verdict> verdicts(units.size());
  Progress progress(llvm::errs(), "Compiling");
  size_t done = 0;
  runInWorkers(
      units.size(), {.jobs = given.threads},
      [&](size_t index) { return encodeValue(judge(*units[index], *driver)); },
      [&](size_t index, llvm::Expected<std::string> bytes) {
        verdicts[index] = bytes ? decodeValue<Verdict>(*bytes)
                                : Verdict{"the task " + llvm::toString(bytes.takeError())};
        progress.show(++done, units.size());
      });

  Forecaster forecaster(port);
  for (auto [unit, verdict] : llvm::zip_equal(units, verdicts)) {
    if (!verdict.failure.empty())
      return makeError("cannot compile '" + unit->path + "': " + verdict.failure);
    forecaster.take(*unit, std::move(verdict));
  }
  forecaster.addFindings();
  reviewAddedFindings(port, given);
  // Headers with no unit have had no judge.
  if (!units.empty())
    forecaster.acquit();
  return llvm::Error::success();
}

} // namespace cu2hip
