#include "flags/compile_flags.h"

#include "flags/host_flags.h"
#include "flags/nvcc_options.h"
#include "sources/source_files.h"
#include "support/error.h"
#include "support/files/paths.h"
#include "support/files/torch.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/SaveAndRestore.h>

namespace cu2hip {
namespace {

using Arguments = llvm::ArrayRef<std::string>;

/// As nvcc does: at each comma that is neither escaped nor within double quotes.
std::vector<std::string> splitAtCommas(llvm::StringRef list) {
  std::vector<std::string> items(1);
  bool isQuoted = false;
  while (!list.empty()) {
    if (list.consume_front("\\,")) {
      items.back() += ',';
    } else if (!isQuoted && list.consume_front(",")) {
      items.emplace_back();
    } else {
      isQuoted ^= list.front() == '"';
      items.back() += list.front();
      list = list.drop_front();
    }
  }
  std::erase(items, "");
  return items;
}

/// Of `-arch=sm_80`, and of `-gencode arch=compute_80,code=sm_86`.
void addArchitectures(llvm::StringRef value, Architectures &architectures) {
  if (value.contains("arch="))
    value = value.split("arch=").second;
  // These stand for whatever GPU the program meets.
  if (value == "native" || value == "all" || value == "all-major")
    architectures.insert(800);
  if (value == "all" || value == "all-major")
    architectures.insert(700);
  unsigned number = 0;
  if ((value.consume_front("sm_") || value.consume_front("compute_") ||
       value.consume_front("lto_")) &&
      !value.consumeInteger(10, number) && number < 200)
    architectures.insert(number * 10);
}

class FlagReader {
public:
  explicit FlagReader(llvm::StringRef folder) : folder(folder) {}

  llvm::Error read(Arguments arguments, FlagDialect dialect) {
    std::vector<llvm::StringRef> words(arguments.begin(), arguments.end());
    for (llvm::ArrayRef<llvm::StringRef> rest = words; !rest.empty();) {
      Argument argument = readArgument(rest);
      if (llvm::Error error =
              argument.option ? readOption(argument, dialect) : readOther(rest[0], dialect))
        return error;
      rest = rest.drop_front(argument.count);
    }
    return llvm::Error::success();
  }

  CompileFlags finish() {
    // nvcc gives it to the host's compiler last.
    if (ownLevel)
      add(flags.compiler, "-Xarch_host -O%", *ownLevel);
    if (math.lookup_or("ftz", isFastMath))
      add(flags.compiler, "-fgpu-flush-denormals-to-zero");
    // One flag of Clang's relaxes both. Where only one may be, staying exact is always allowed.
    if (!math.lookup_or("div", !isFastMath) && !math.lookup_or("sqrt", !isFastMath))
      add(flags.compiler, "-fno-hip-fp32-correctly-rounded-divide-sqrt");
    if (isFastMath)
      add(flags.compiler, "-fgpu-approx-transcendentals");
    if (!math.lookup_or("fmad", true))
      add(flags.compiler, "-Xarch_device -ffp-contract=off");
    if (flags.actions.contains("-dc"))
      add(flags.compiler, "-fgpu-rdc");
    if (lastOf({"-fgpu-rdc", "-fno-gpu-rdc"}) == "-fgpu-rdc")
      addForBoth("-D__CUDACC_RDC__");
    if (leastStandard != 0) {
      requireStandard(flags.parser, leastStandard);
      requireStandard(flags.compiler, leastStandard);
    }
    return std::move(flags);
  }

private:
  llvm::Error readOther(llvm::StringRef argument, FlagDialect dialect) {
    if (argument.starts_with("@"))
      return readFile(argument.drop_front(), dialect);
    if (argument.starts_with("-Wl,"))
      flags.linker.push_back(argument.str());
    else if (isOnlyForHost(argument))
      add(flags.compiler, "-Xarch_host %", argument);
    else if (argument.size() > 1 && argument.starts_with("-"))
      flags.compiler.push_back(argument.str());
    else if (!argument.empty())
      flags.inputs.push_back(argument.str());
    return llvm::Error::success();
  }

  llvm::Error readOption(const Argument &match, FlagDialect dialect) {
    llvm::StringRef value = match.value;
    if (match.lacksValue)
      return makeError("the compiler flag '" + match.name + "' needs a value");
    if (match.hasWrongValue)
      return makeError("the compiler flag '" + match.name + "' cannot be '" + value + "'");

    const CompilerOption &option = *match.option;
    OptionValue form = option.value;
    if (option.effect == OptionEffect::Tuning || option.effect == OptionEffect::NoEqual) {
      leaveOut(match.name + (value.empty() ? "" : " ") + value,
               option.effect == OptionEffect::Tuning ? Severity::Note : Severity::Warning,
               option.hip);
      return llvm::Error::success();
    }
    if (option.effect == OptionEffect::None || option.effect == OptionEffect::Architecture)
      flags.leftOut.emplace_back(match.name, value);
    bool isList = form == OptionValue::NvccList ||
                  (form == OptionValue::List && dialect == FlagDialect::Nvcc);
    for (const std::string &item : isList ? splitAtCommas(value) : std::vector{value.str()})
      if (llvm::Error error = apply(option, item))
        return error;
    return llvm::Error::success();
  }

  llvm::Error apply(const CompilerOption &option, llvm::StringRef value) {
    switch (option.effect) {
    case OptionEffect::None:
    case OptionEffect::Tuning:
    case OptionEffect::NoEqual:
      break;
    case OptionEffect::Compiler:
      add(flags.compiler, option.hip, value);
      break;
    case OptionEffect::Parser:
      addForBoth(option.hip, value);
      if (option.hip == "-U%")
        addTwinMacro(option.hip, value);
      break;
    case OptionEffect::DeviceDebug:
      add(flags.compiler, "-g");
      addForBoth("-D__CUDACC_DEBUG__");
      break;
    case OptionEffect::Linker:
    case OptionEffect::Library:
      add(flags.linker, option.hip, value);
      break;
    case OptionEffect::Action:
      flags.actions[option.hip.split(' ').first.str()].push_back(value.str());
      break;
    case OptionEffect::IncludeFolder:
      addIncludeFolder(option.hip, value);
      break;
    case OptionEffect::PreInclude:
      addPreInclude(value);
      break;
    case OptionEffect::Define:
      add(flags.parser, "-D%", value);
      add(flags.compiler, "-D%",
          value == "THRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_CUDA"
              ? "THRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_HIP"
              : value);
      if (value.split('=').first == "CUDA_API_PER_THREAD_DEFAULT_STREAM")
        usePerThreadStream();
      addTwinMacro("-D%", value.split('=').first);
      break;
    case OptionEffect::Language:
      flags.language = languageNamed(value);
      break;
    case OptionEffect::Optimise:
      if (isInHostOptions)
        add(flags.compiler, "-Xarch_host -O%", value);
      else
        ownLevel = value.str();
      break;
    case OptionEffect::Architecture:
      addArchitectures(value, flags.architectures);
      break;
    case OptionEffect::PerThreadStream:
      usePerThreadStream();
      add(flags.parser, "-DCUDA_API_PER_THREAD_DEFAULT_STREAM");
      break;
    case OptionEffect::OptionsFile:
      return readFile(value, FlagDialect::Nvcc);
    case OptionEffect::HostOptions:
      llvm::append_range(hostOptions, splitCommand(value));
      return readHostOptions();
    case OptionEffect::AssemblerOptions:
      if (value.contains("fmad") && value.ends_with("false"))
        math["fmad"] = false;
      else
        leaveOutAssemblerOption(value);
      break;
    case OptionEffect::WarningsAsErrors:
      // Clang warns of other things than nvcc, so "all-warnings" would stop a sound build.
      if (!isWarningOfNvccAlone(value))
        add(flags.compiler, "-Werror=%", value);
      break;
    case OptionEffect::FastMath:
      isFastMath |= option.hip == "all";
      math[option.hip] = value == "true";
      break;
    }
    return llvm::Error::success();
  }

  /// A host flag's value can come with the next item: `-Xcompiler -isystem,dir`.
  llvm::Error readHostOptions() {
    if (!hostOptions.empty() && readArgument({hostOptions.back()}).lacksValue)
      return llvm::Error::success();
    llvm::SaveAndRestore reading(isInHostOptions, true);
    return read(std::exchange(hostOptions, {}), FlagDialect::Clang);
  }

  /// For a macro that configures CUDA's headers, does the same to the one that configures HIP's.
  void addTwinMacro(llvm::StringRef pattern, llvm::StringRef name) {
    if (llvm::is_contained(
            {"__CUDA_NO_HALF_OPERATORS__", "__CUDA_NO_HALF_CONVERSIONS__", "CUDA_NO_HALF"}, name))
      add(flags.compiler, pattern, llvm::join(llvm::split(name, "CUDA"), "HIP"));
  }

  /// Clang defines the macro itself, but not for a file that it compiles for the host alone.
  void usePerThreadStream() {
    add(flags.compiler, "-fgpu-default-stream=per-thread -DHIP_API_PER_THREAD_DEFAULT_STREAM");
  }

  llvm::Error readFile(llvm::StringRef name, FlagDialect dialect) {
    std::string path = resolvedPath(absolutePath(name, folder));
    if (!openFiles.insert(path).second)
      return makeError("the options file '" + path + "' includes itself");
    llvm::Expected<std::string> text = readTextFile(path);
    llvm::Error error = text ? read(splitCommand(*text), dialect) : text.takeError();
    openFiles.erase(path);
    return error;
  }

  void addIncludeFolder(llvm::StringRef flag, llvm::StringRef name) {
    std::string path = absolutePath(name, folder);
    std::string real = resolvedPath(name.starts_with("/") ? name.str() : joinPath(folder, name));
    // After a link, ".." does not undo the name before it.
    if (resolvedPath(path) != real)
      name = path = real;
    std::optional<Sdk> sdk = findSdk(real);
    // The tables' declarations go before PyTorch's own. Its folder may hold other libraries too.
    std::optional<std::string> torch = findTorch(real);
    if (torch && std::exchange(leastStandard, standardOfTorch(*torch)) == 0)
      addForBoth(torchDefinition);
    if (!sdk)
      flags.parser.insert(flags.parser.end(),
                          {torch || holdsTorch(real) ? "-idirafter" : flag.str(), path});
    if (sdk != Sdk::Cuda)
      flags.compiler.insert(flags.compiler.end(), {flag.str(), folder.empty() ? name.str() : path});
  }

  void addPreInclude(llvm::StringRef name) {
    // hipcc gets its own runtime header from the translation.
    if (name == "cuda_runtime.h")
      return;
    std::string path = absolutePath(name, folder);
    addForBoth("-include %", llvm::sys::fs::exists(path) ? llvm::StringRef(path) : name);
  }

  void leaveOutAssemblerOption(llvm::StringRef option) {
    bool changesResults = llvm::any_of(
        std::array{"dlcm", "dscm", "flcm", "fscm", "load-cache", "store-cache", "fmad"},
        [&](llvm::StringRef word) { return option.contains(word); });
    leaveOut("-Xptxas " + option, changesResults ? Severity::Warning : Severity::Note,
             changesResults ? "code that relies on it must say so itself: with volatile or "
                              "atomics for caching, with -fmad=false for rounding"
                            : "AMD's compiler has no PTX assembler");
  }

  void leaveOut(const llvm::Twine &flag, Severity severity, llvm::StringRef advice) {
    flags.remarks.push_back({severity,
                             ("nvcc's '" + flag + "' has no equal in hipcc, and is left out").str(),
                             advice.str()});
  }

  llvm::StringRef lastOf(std::initializer_list<llvm::StringRef> choices) const {
    for (llvm::StringRef flag : llvm::reverse(flags.compiler))
      if (llvm::is_contained(choices, flag))
        return flag;
    return "";
  }

  static void add(std::vector<std::string> &to, llvm::StringRef pattern,
                  llvm::StringRef value = "") {
    for (llvm::StringRef word : llvm::split(pattern, ' '))
      to.push_back(word.consume_back("%") ? (word + value).str() : word.str());
  }

  void addForBoth(llvm::StringRef pattern, llvm::StringRef value = "") {
    add(flags.parser, pattern, value);
    add(flags.compiler, pattern, value);
  }

  llvm::StringRef folder;
  CompileFlags flags;
  /// The value of an -O that is not within -Xcompiler.
  std::optional<std::string> ownLevel;
  bool isFastMath = false;
  /// PyTorch's, or 0 without it.
  unsigned leastStandard = 0;
  bool isInHostOptions = false;
  /// The floating-point switches that were given, by their name in the table.
  llvm::DenseMap<llvm::StringRef, bool> math;
  std::vector<std::string> hostOptions;
  std::set<std::string> openFiles;
};

} // namespace

llvm::Expected<CompileFlags> readCompileFlags(llvm::ArrayRef<std::string> arguments,
                                              FlagDialect dialect, llvm::StringRef folder) {
  FlagReader reader(folder);
  if (llvm::Error error = reader.read(arguments, dialect))
    return error;
  return reader.finish();
}

llvm::Expected<std::vector<std::string>> readResponseFiles(llvm::ArrayRef<std::string> arguments) {
  llvm::SmallVector<const char *> words;
  for (const std::string &argument : arguments)
    words.push_back(argument.c_str());
  llvm::BumpPtrAllocator allocator;
  if (llvm::Error error = llvm::cl::ExpansionContext(allocator, llvm::cl::TokenizeGNUCommandLine)
                              .expandResponseFiles(words))
    return error;
  return std::vector<std::string>(words.begin(), words.end());
}

void dropRedefinitions(std::vector<std::string> &configured, llvm::ArrayRef<std::string> flags) {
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

std::vector<std::string> splitCommand(llvm::StringRef command) {
  // LLVM's tokenizer drops the backslash of '-DA=1\,2', which a shell keeps and nvcc needs.
  std::vector<std::string> words;
  while (!(command = command.ltrim()).empty()) {
    std::string &word = words.emplace_back();
    for (char quote = 0; !command.empty() && (quote || !llvm::isSpace(command[0]));
         command = command.drop_front()) {
      char next = command.size() > 1 ? command[1] : '\0';
      bool escapes = next && (!quote || (quote == '"' && llvm::StringRef("\"\\$`").contains(next)));
      if (command[0] == '\\' && escapes) {
        command = command.drop_front();
        word.append(next == '\n' ? 0 : 1, next);
      } else if (quote ? command[0] == quote : command[0] == '"' || command[0] == '\'') {
        quote = quote ? '\0' : command[0];
      } else {
        word += command[0];
      }
    }
  }
  return words;
}

std::string quoteForShell(llvm::StringRef word) {
  return "'" + llvm::join(llvm::split(word, '\''), "'\\''") + "'";
}

} // namespace cu2hip
