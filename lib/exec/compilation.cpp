#include "exec/compilation.h"

#include "exec/compiler_caches.h"
#include "exec/system_folders.h"
#include "hipcc/libraries.h"
#include "port/dependencies.h"
#include "report/text.h"
#include "support/error.h"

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
    dropRedefinitions(options.configuration.flags.compiler, flags);
    llvm::Expected<Staging> staging = stage(request, options, context.hipcc.useCache);
    if (!staging)
      return staging.takeError();

    Attempt attempt;
    llvm::raw_string_ostream messages(attempt.messages);
    // What will not port is for the compile to report, and not for a preprocessor as well.
    if (!onlyPreprocesses()) {
      // A header's notes would come again with every file. They are for `cu2hip lint`.
      Severity least = llvm::is_contained(flags, "-w") ? Severity::Error : Severity::Warning;
      std::erase_if(staging->report.findings,
                    [&](const Finding &finding) { return finding.severity < least; });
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
    llvm::copy_if(thirdPartyFolders(flags), std::back_inserter(attempt.foldersToAdopt),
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
      return forRuleAlone(std::move(request), scratch.path("rule"),
                          compilation.dependencies->withSystemHeaders);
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

  llvm::Error writeTexts(const BuildRequest &request, const Staging &staging) const {
    if (compilation.dependencies) {
      llvm::Expected<Strings> headers =
          isOnlyForDevice()
              ? listHeaders(context.rocm, request, staging,
                            compilation.dependencies->withSystemHeaders, context.hipcc)
              : readRule();
      if (!headers)
        return headers.takeError();
      Strings files = completeDependencies(*headers, staging);
      llvm::append_range(files, dependenciesForCaches());
      std::string text = formatDependencies(*compilation.dependencies, files);
      if (llvm::Error error = writeText(compilation.dependencies->file, text, context))
        return error;
    }
    if (!makesText() || compilation.product == Product::Nothing)
      return llvm::Error::success();
    llvm::Expected<std::string> text = readBytes(scratch.path("text"));
    if (!text)
      return text.takeError();
    if (compilation.product == Product::Preprocessed)
      *text += cacheMark(context, compilation.flags, staging.files);
    return writeText(compilation.output, *text, context);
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

void dropRedefinitions(Strings &configured, llvm::ArrayRef<std::string> flags) {
  std::set<std::string> defined;
  llvm::StringRef previous;
  for (llvm::StringRef flag : flags) {
    defined.insert((previous == "-D" ? "-D" : "") + flag.split('=').first.str());
    previous = flag;
  }
  std::erase_if(configured, [&](llvm::StringRef flag) {
    return flag.starts_with("-D") && defined.contains(flag.split('=').first.str());
  });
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

  Strings flags = compilation.flags;
  std::erase_if(flags, isOnlyForGcc);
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
