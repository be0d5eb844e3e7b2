#include "exec/compilation.h"

#include "exec/system_folders.h"
#include "port/rules.h"
#include "port/staging.h"
#include "project/source_scan.h"
#include "report/text.h"
#include "rewriter/support_headers.h"
#include "support/error.h"
#include "support/paths.h"
#include "toolchain/libraries.h"

#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Regex.h>
#include <llvm/Support/WithColor.h>

namespace cu2hip {
namespace {

using Strings = std::vector<std::string>;

llvm::Expected<std::string> readBytes(const std::string &path) {
  auto buffer = llvm::MemoryBuffer::getFileOrSTDIN(path);
  if (!buffer)
    return makeError("cannot read '" + path + "': " + buffer.getError().message());
  return (*buffer)->getBuffer().str();
}

llvm::Error writeText(const std::string &path, llvm::StringRef text, const BuildContext &context) {
  if (path.empty()) {
    context.out << text;
    return llvm::Error::success();
  }
  return llvm::writeToOutput(path, [&](llvm::raw_ostream &file) {
    file << text;
    return llvm::Error::success();
  });
}

/// The compiler lists what the host side read. The translator adds the headers that only device
/// code includes, and the user's tables. cu2hip's own headers go, as its cache may be deleted.
Strings dependenciesOf(Strings files, const Staging &staging, const BuildContext &context) {
  std::erase_if(files, isSupportHeaderCopy);
  std::set<std::string> known;
  for (const std::string &file : files)
    known.insert(resolvedPath(file));
  for (const std::string &file :
       llvm::concat<const std::string>(staging.files, context.port.ruleFiles))
    if (known.insert(resolvedPath(file)).second)
      files.push_back(file);
  return files;
}

/// -arch and -gencode name no AMD GPU, but they also choose among a source's `#if` arms.
void noteOtherArchitecture(const std::set<unsigned> &named, const PortSettings &settings,
                           Staging &staging) {
  unsigned assumed = computeCapabilityNumber(settings);
  if (named.empty() || named.contains(assumed))
    return;
  for (const std::string &file : staging.files) {
    std::string text = llvm::expectedToOptional(readTextFile(file)).value_or("");
    if (!llvm::Regex("__CUDA_ARCH__[ )]*[<>=!]|[<>=][ (]*__CUDA_ARCH__").match(codeOnly(text)))
      continue;
    staging.report.findings.push_back(fileFinding(
        compilerFlagRule, Severity::Note, file,
        llvm::formatv("compares __CUDA_ARCH__, which is {0} here, and not {1} as nvcc's flags say",
                      assumed, *named.begin()),
        "to take the other arms, give 'cu2hip exec' a --compute-capability"));
    return;
  }
}

struct Attempt {
  bool succeeded = false;
  std::string messages;
  /// The -isystem folders that the next attempt must translate. If there are none, this one counts.
  Strings foldersToAdopt;
};

class Compiler {
public:
  Compiler(const Compilation &compilation, const BuildContext &context,
           const ScratchFolder &scratch)
      : compilation(compilation), context(context), scratch(scratch) {}

  llvm::Expected<Attempt> attempt(const std::string &source, llvm::ArrayRef<std::string> flags) {
    BuildRequest request{.inputs = {{source, compilation.kind}},
                         .targets = context.targets,
                         .compileOnly = true,
                         .output = makesText() ? scratch.path("text") : compilation.output,
                         .optionalTargets = context.optionalTargets};
    if (llvm::Error error = checkBuildRequest(request))
      return error;
    PortOptions options = context.port;
    options.targets = context.targets;
    options.flags = {"-x", languageName()};
    llvm::append_range(options.flags, flags);
    llvm::Expected<Staging> staging = stage(request, options, context.hipcc.useCache);
    if (!staging)
      return staging.takeError();

    Attempt attempt;
    Strings folders = thirdPartyFolders(flags);
    // Untranslated device code may well compile, and then mean something else.
    if (compilation.kind == InputKind::Hip && !folders.empty()) {
      Strings headers =
          llvm::expectedToOptional(listHeaders(request, /*withSystem=*/true)).value_or(Strings());
      llvm::copy_if(folders, std::back_inserter(attempt.foldersToAdopt),
                    [&](const std::string &folder) { return holdsOnlyCuda(folder, headers); });
      if (!attempt.foldersToAdopt.empty())
        return attempt;
    }

    llvm::raw_string_ostream messages(attempt.messages);
    // What will not port is for the compile to report, and not for a preprocessor as well.
    if (!onlyPreprocesses()) {
      // A header's notes would come again with every file. They are for `cu2hip lint`.
      Severity least = llvm::is_contained(flags, "-w") ? Severity::Error : Severity::Warning;
      std::erase_if(staging->report.findings,
                    [&](const Finding &finding) { return finding.severity < least; });
      noteOtherArchitecture(compilation.cudaArchitectures, options.settings, *staging);
      TextStyle style = TextStyle::of(context.err);
      messages.enable_colors(style.colour);
      printFindings(messages, staging->report, style);
      if (staging->report.stopsBuild())
        return attempt;
    }

    llvm::Expected<BuildResult> result =
        buildFatBinary(context.rocm, forProduct(request), context.hipcc);
    if (!result)
      return result.takeError();
    messages << result->diagnostics;
    attempt.succeeded = result->succeeded;
    if (attempt.succeeded) {
      if (llvm::Error error = writeTexts(request, *staging))
        return error;
      return attempt;
    }
    for (const std::string &text : describeMissingLibraries(context.rocm, staging->libraries, {}))
      llvm::WithColor::note(messages, "cu2hip") << text << '\n';
    llvm::copy_if(folders, std::back_inserter(attempt.foldersToAdopt),
                  [&](const std::string &folder) { return isBlamed(folder, result->diagnostics); });
    return attempt;
  }

private:
  bool makesText() const {
    return compilation.product != Product::Object && compilation.product != Product::Module;
  }

  bool onlyPreprocesses() const {
    return compilation.product == Product::Preprocessed ||
           (compilation.product == Product::Nothing && compilation.dependencies);
  }

  /// nvcc -E shows the device side.
  bool isOnlyForDevice() const {
    return compilation.kind == InputKind::Hip &&
           (compilation.product == Product::Module || compilation.product == Product::Preprocessed);
  }

  const char *languageName() const {
    if (compilation.kind == InputKind::Hip)
      return "cu";
    return compilation.kind == InputKind::C ? "c" : "c++";
  }

  BuildRequest forProduct(BuildRequest request) const {
    Strings &flags = request.sourceFlags;
    llvm::append_values(flags, "-Wno-unknown-warning-option", "-Wno-ignored-gch");
    if (context.err.has_colors())
      flags.emplace_back("-fcolor-diagnostics");
    if (compilation.dependencies && compilation.product == Product::Nothing)
      return forRuleAlone(std::move(request), compilation.dependencies->withSystemHeaders);
    if (compilation.dependencies && !isOnlyForDevice())
      llvm::append_values(flags, compilation.dependencies->withSystemHeaders ? "-MD" : "-MMD",
                          "-MT", "target", "-MF", scratch.path("rule"));
    // A module stays uncompressed, which every runtime loads, from a file and from memory.
    if (compilation.product == Product::Module) {
      request.compression = Compression::Never;
      llvm::append_values(request.flags, "--cuda-device-only", "-fno-gpu-rdc");
    }
    if (!makesText())
      return request;
    request.flags.emplace_back(compilation.product == Product::Preprocessed ? "-E" : "-S");
    request.targets.resize(1);
    if (isOnlyForDevice())
      llvm::append_values(flags, "--cuda-device-only", "--no-gpu-bundle-output");
    else if (compilation.kind == InputKind::Hip)
      flags.emplace_back("--cuda-host-only");
    return request;
  }

  llvm::Expected<Strings> readRule() const {
    llvm::Expected<std::string> rule = readBytes(scratch.path("rule"));
    if (!rule)
      return rule.takeError();
    return readPrerequisites(*rule);
  }

  /// Preprocesses the host side, as Clang writes no rule for device code.
  BuildRequest forRuleAlone(BuildRequest request, bool withSystem) const {
    request.targets.resize(1);
    request.output = scratch.path("rule");
    llvm::append_values(request.flags, withSystem ? "-M" : "-MM", "-MT", "target",
                        "--cuda-host-only");
    return request;
  }

  /// Goes on past a header that is missing.
  llvm::Expected<Strings> listHeaders(BuildRequest request, bool withSystem) const {
    request.flags.emplace_back("-MG");
    llvm::Expected<BuildResult> result =
        buildFatBinary(context.rocm, forRuleAlone(std::move(request), withSystem), context.hipcc);
    if (!result)
      return result.takeError();
    if (!result->succeeded)
      return makeError("cannot list the headers of '" + compilation.source + "':\n" +
                       result->diagnostics);
    return readRule();
  }

  llvm::Error writeTexts(const BuildRequest &request, const Staging &staging) const {
    if (compilation.dependencies) {
      llvm::Expected<Strings> headers =
          isOnlyForDevice() ? listHeaders(request, compilation.dependencies->withSystemHeaders)
                            : readRule();
      if (!headers)
        return headers.takeError();
      std::string text =
          formatDependencies(*compilation.dependencies, dependenciesOf(*headers, staging, context));
      if (llvm::Error error = writeText(compilation.dependencies->file, text, context))
        return error;
    }
    if (!makesText() || compilation.product == Product::Nothing)
      return llvm::Error::success();
    llvm::Expected<std::string> text = readBytes(scratch.path("text"));
    return text ? writeText(compilation.output, *text, context) : text.takeError();
  }

  const Compilation &compilation;
  const BuildContext &context;
  const ScratchFolder &scratch;
};

llvm::Error checkTextOutputs(const Compilation &compilation) {
  for (const std::string &output :
       {compilation.output, compilation.dependencies.value_or(DependencyRequest()).file})
    if (llvm::sys::fs::is_regular_file(output) &&
        llvm::sys::fs::equivalent(output, compilation.source))
      return makeError("cannot write '" + output + "': it is the input");
  return llvm::Error::success();
}

} // namespace

bool isOnlyForGcc(llvm::StringRef flag) {
  static const llvm::Regex pattern(
      "^-Werror$|^-f(no-)?(lto.*|fat-lto-objects|use-linker-plugin|ipa-.*|tree-.*|graphite.*|"
      "loop-.*|sched.*|var-tracking.*|gnu-unique|lifetime-dse.*|concepts.*|canonical-system-"
      "headers|"
      "aggressive-loop-optimizations|devirtualize.*|diagnostics-(urls|plain-output|show-caret).*|"
      "analyzer|opt-info.*|vect-cost-model.*|modules-ts|module-mapper=.*|deps-.*)$");
  return pattern.match(flag);
}

llvm::Expected<bool> compile(const Compilation &compilation, const BuildContext &context) {
  if (llvm::Error error = checkTextOutputs(compilation))
    return error;
  llvm::Expected<ScratchFolder> scratch = ScratchFolder::create();
  if (!scratch)
    return scratch.takeError();

  // Configure scripts try a compiler on standard input or /dev/null, which cannot be read twice.
  std::string source = compilation.source;
  if (source == "-" || (llvm::sys::fs::exists(source) && !llvm::sys::fs::is_regular_file(source))) {
    llvm::Expected<std::string> text = readBytes(source);
    if (!text)
      return text.takeError();
    if (llvm::Error error = scratch->write("input", *text).moveInto(source))
      return error;
  }

  // hipcc would optimise host code unasked. nvcc always optimises device code.
  Strings flags = {"-O0"};
  llvm::append_range(flags, compilation.flags);
  std::erase_if(flags, isOnlyForGcc);
  if (compilation.kind == InputKind::Hip)
    llvm::append_values(flags, "-Xarch_device", "-O3");

  Compiler compiler(compilation, context, *scratch);
  llvm::Expected<Attempt> attempt = compiler.attempt(source, flags);
  while (attempt && !attempt->foldersToAdopt.empty()) {
    for (const std::string &folder : attempt->foldersToAdopt)
      adoptFolder(folder, flags);
    attempt = compiler.attempt(source, flags);
  }
  if (!attempt)
    return attempt.takeError();
  context.err << attempt->messages;
  return attempt->succeeded;
}

} // namespace cu2hip
