#include "exec/compilation.h"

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

/// Flags that only tune GCC or its messages. Link-time optimisation is among them, as one
/// compiler's linker cannot read the other's code. So is -Werror: Clang warns of other things.
bool isOnlyForGcc(llvm::StringRef flag) {
  static const llvm::Regex pattern(
      "^-Werror$|^-f(no-)?(lto.*|fat-lto-objects|use-linker-plugin|ipa-.*|tree-.*|graphite.*|"
      "loop-.*|sched.*|var-tracking.*|gnu-unique|lifetime-dse.*|concepts.*|canonical-system-"
      "headers|"
      "aggressive-loop-optimizations|devirtualize.*|diagnostics-(urls|plain-output|show-caret).*|"
      "analyzer|opt-info.*|vect-cost-model.*|modules-ts|module-mapper=.*|deps-.*)$");
  return pattern.match(flag);
}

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
Strings dependenciesOf(llvm::StringRef compilersRule, const Staging &staging,
                       const BuildContext &context) {
  Strings files = readPrerequisites(compilersRule);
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
                         .output = makesText() ? scratch.path("text") : compilation.output};
    if (llvm::Error error = checkBuildRequest(request))
      return error;
    PortOptions options = context.port;
    options.flags = {"-x", languageName()};
    llvm::append_range(options.flags, flags);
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
      noteOtherArchitecture(compilation.cudaArchitectures, options.settings, *staging);
      TextStyle style = TextStyle::of(context.err);
      messages.enable_colors(style.colour);
      printFindings(messages, staging->report, style);
      if (staging->report.stopsBuild())
        return attempt;
    }

    addProductFlags(request);
    llvm::Expected<BuildResult> result = buildFatBinary(context.rocm, request, context.hipcc);
    if (!result)
      return result.takeError();
    messages << result->diagnostics;
    attempt.succeeded = result->succeeded;
    if (!attempt.succeeded)
      for (const std::string &text : describeMissingLibraries(context.rocm, staging->libraries, {}))
        llvm::WithColor::note(messages, "cu2hip") << text << '\n';
    else if (llvm::Error error = writeTexts(*staging))
      return error;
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

  const char *languageName() const {
    if (compilation.kind == InputKind::Hip)
      return "cu";
    return compilation.kind == InputKind::C ? "c" : "c++";
  }

  void addProductFlags(BuildRequest &request) const {
    Strings &flags = request.sourceFlags;
    flags.emplace_back("-Wno-unknown-warning-option");
    if (context.err.has_colors())
      flags.emplace_back("-fcolor-diagnostics");
    if (compilation.dependencies)
      llvm::append_values(flags, compilation.dependencies->withSystemHeaders ? "-MD" : "-MMD",
                          "-MT", "target", "-MF", scratch.path("rule"));
    // A module stays uncompressed, which every runtime loads, from a file and from memory.
    if (compilation.product == Product::Module) {
      request.compression = Compression::Never;
      llvm::append_values(request.flags, "--cuda-device-only", "-fno-gpu-rdc");
    }
    if (!makesText())
      return;
    request.flags.emplace_back(onlyPreprocesses() ? "-E" : "-S");
    request.targets.resize(1);
    // nvcc -E shows the device side.
    if (compilation.kind == InputKind::Hip && compilation.product == Product::Preprocessed)
      llvm::append_values(flags, "--cuda-device-only", "--no-gpu-bundle-output");
    else if (compilation.kind == InputKind::Hip)
      flags.emplace_back("--cuda-host-only");
  }

  llvm::Error writeTexts(const Staging &staging) const {
    if (compilation.dependencies) {
      llvm::Expected<std::string> rule = readBytes(scratch.path("rule"));
      if (!rule)
        return rule.takeError();
      std::string text =
          formatDependencies(*compilation.dependencies, dependenciesOf(*rule, staging, context));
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

/// System headers are not translated: most hold no CUDA, and some have a HIP path of their own.
/// This makes each -isystem folder that `messages` blame an ordinary one. False if there is none.
bool adoptBlamedSystemFolders(Strings &flags, llvm::StringRef messages) {
  Strings adopted;
  for (auto flag = flags.begin();
       (flag = std::find(flag, flags.end(), "-isystem")) != flags.end();) {
    if (flag + 1 == flags.end() || findSdk(resolvedPath(flag[1])) ||
        !messages.contains(llvm::StringRef(flag[1]).rtrim('/').str() + "/")) {
      ++flag;
      continue;
    }
    llvm::append_values(adopted, "-I", flag[1]);
    flag = flags.erase(flag, flag + 2);
  }
  llvm::append_range(flags, adopted);
  return !adopted.empty();
}

llvm::Error checkTextOutputs(const Compilation &compilation) {
  for (const std::string &output :
       {compilation.output, compilation.dependencies.value_or(DependencyRequest()).file})
    if (llvm::sys::fs::is_regular_file(output) &&
        llvm::sys::fs::equivalent(output, compilation.source))
      return makeError("cannot write '" + output + "': it is the input");
  return llvm::Error::success();
}

} // namespace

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
  while (attempt && !attempt->succeeded && adoptBlamedSystemFolders(flags, attempt->messages))
    attempt = compiler.attempt(source, flags);
  if (!attempt)
    return attempt.takeError();
  context.err << attempt->messages;
  return attempt->succeeded;
}

std::string outputNameFor(llvm::StringRef path, llvm::StringRef extension) {
  return (llvm::sys::path::stem(path) + extension).str();
}

std::string dependencyFileFor(llvm::StringRef output) {
  return (output.drop_back(llvm::sys::path::extension(output).size()) + ".d").str();
}

} // namespace cu2hip
