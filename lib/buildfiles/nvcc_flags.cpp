#include "buildfiles/nvcc_flags.h"

#include "buildfiles/names.h"
#include "buildfiles/rules.h"
#include "flags/nvcc_options.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>

namespace cu2hip::buildfiles {
namespace {

using llvm::StringRef;
using Words = std::vector<std::string>;

/// Clang reads these as nvcc does.
constexpr StringRef sharedWithClang[] = {"-c",
                                         "-E",
                                         "-M",
                                         "-MM",
                                         "-MD",
                                         "-MMD",
                                         "-MP",
                                         "-MF",
                                         "-MT",
                                         "-MQ",
                                         "-o",
                                         "-O",
                                         "-g",
                                         "-w",
                                         "-v",
                                         "-r",
                                         "-z",
                                         "-m64",
                                         "-shared",
                                         "--version",
                                         "-pg",
                                         "-h",
                                         "--help",
                                         "-iquote",
                                         "-idirafter",
                                         "-imacros",
                                         "-include-pch",
                                         "-isysroot",
                                         "--sysroot",
                                         "--target",
                                         "-target",
                                         "--param",
                                         "-mllvm",
                                         "-Xclang",
                                         "-Xarch_host",
                                         "-Xarch_device",
                                         "-Xpreprocessor",
                                         "-Xassembler",
                                         "--offload-arch",
                                         "-Wreorder",
                                         "-Wno-deprecated-declarations",
                                         "-frandom-seed",
                                         "-save-temps"};

/// No other program has an option whose name holds one of these.
constexpr StringRef nvccOnly[] = {"gencode",
                                  "generate-code",
                                  "gpu-architecture",
                                  "gpu-code",
                                  "Xcompiler",
                                  "compiler-options",
                                  "ptxas",
                                  "Xcudafe",
                                  "Xfatbin",
                                  "nvlink",
                                  "use_fast_math",
                                  "lineinfo",
                                  "generate-line-info",
                                  "extended-lambda",
                                  "expt-",
                                  "-rdc",
                                  "relocatable-device-code",
                                  "maxrregcount",
                                  "default-stream",
                                  "ccbin",
                                  "compiler-bindir",
                                  "deprecated-gpu-targets",
                                  "-prec-",
                                  "-ftz",
                                  "-fmad",
                                  "cudart",
                                  "device-debug",
                                  "compress-mode",
                                  "cuda-path"};

/// An option as it was written.
struct Flag {
  StringRef name;
  /// The first row for the name. Its value may choose another.
  const CompilerOption *option = nullptr;
  StringRef value;
  size_t count = 1;
  bool lacksValue = false;
};

const CompilerOption *findOption(StringRef name) {
  static const auto options = [] {
    llvm::StringMap<const CompilerOption *> result;
    for (const CompilerOption &option : compilerOptions())
      for (StringRef spelling : llvm::split(option.names, ' '))
        result.try_emplace(spelling.split('=').first, &option);
    return result;
  }();
  return options.lookup(name);
}

StringRef unquoted(StringRef text) {
  for (StringRef quote : {"\\\"", "\"", "'"})
    if (text.size() >= 2 * quote.size() && text.starts_with(quote) && text.ends_with(quote))
      return text.drop_front(quote.size()).drop_back(quote.size());
  return text;
}

/// Splits at each of `separators` that is neither escaped nor within a variable's brackets.
Words splitItems(StringRef list, StringRef separators) {
  Words items(1);
  int depth = 0;
  for (StringRef rest = list; !rest.empty(); rest = rest.drop_front()) {
    depth += StringRef("({").contains(rest[0]) ? 1 : 0;
    depth -= StringRef(")}").contains(rest[0]) ? 1 : 0;
    if (rest.starts_with("\\") && rest.ltrim('\\').starts_with(","))
      items.back() += (rest = rest.ltrim('\\'))[0];
    else if (depth <= 0 && separators.contains(rest[0]))
      items.emplace_back();
    else
      items.back() += rest[0];
  }
  std::erase_if(items, [](StringRef item) { return item.empty() || item == "\\"; });
  return items;
}

Flag readFlag(llvm::ArrayRef<StringRef> words) {
  StringRef word = words[0];
  auto [name, value] = word.split('=');
  if (const CompilerOption *option = findOption(name)) {
    if (name.size() < word.size())
      return {name, option->value == OptionValue::None ? nullptr : option, value};
    if (option->value == OptionValue::None || name == "-O")
      return {name, option};
    return words.size() > 1 ? Flag{name, option, words[1], 2} : Flag{name, option, "", 1, true};
  }
  name = word.take_front(2);
  value = word.substr(2);
  if (llvm::is_contained({"-l", "-I", "-D", "-U", "-L"}, name) ||
      (name == "-t" && llvm::all_of(value, llvm::isDigit)))
    return {name, findOption(name), value};
  return {};
}

bool asksForPerThreadStream(const Flag &flag) {
  return flag.value.split('=').first == "CUDA_API_PER_THREAD_DEFAULT_STREAM";
}

bool isOnlyNvccs(const Flag &flag) {
  if (flag.name == "-arch" || flag.name == "-code" || flag.name == "--cuda-gpu-arch")
    return flag.value.contains("sm_") || flag.value.contains("compute_");
  return flag.name == "-l" || asksForPerThreadStream(flag) ||
         llvm::any_of(nvccOnly, [&](StringRef part) { return flag.name.contains(part); });
}

class FlagPorter {
public:
  FlagPorter(const FlagList &list, const BuildFileContext &context)
      : list(list), context(context) {}

  std::vector<FlagChange> run() {
    for (size_t at = 0; at < list.words.size(); at += change.count) {
      flag = readFlag(list.words.drop_front(at));
      change = {at, flag.count};
      if (!flag.option || (!list.goesToNvcc && !isOnlyNvccs(flag))) {
        change.count = 1;
        continue;
      }
      if (llvm::is_contained(sharedWithClang, flag.name))
        continue;
      std::optional<Words> words = port();
      if (!words && !change.remark)
        continue;
      llvm::ArrayRef<StringRef> before = list.words.slice(at, change.count);
      change.words = words.value_or(Words(before.begin(), before.end()));
      if (words)
        std::erase_if(change.words, [&](StringRef word) {
          return (word == "-c" || word == "-g") && llvm::is_contained(list.words, word);
        });
      changes.push_back(change);
    }
    return std::move(changes);
  }

private:
  /// Nothing if the flag stays.
  std::optional<Words> port() {
    if (flag.name == "-Werror")
      return portWarningsAsErrors();
    if (flag.lacksValue) {
      if (isOnlyNvccs(flag) && flag.name != "-l")
        refuse("has its value elsewhere, so it is not ported", "write the two together");
      return std::nullopt;
    }
    switch (flag.option->effect) {
    case OptionEffect::Action:
      return portAction();
    case OptionEffect::IncludeFolder:
      return portList(flag.option->hip);
    case OptionEffect::PreInclude:
      return flag.value == "cuda_runtime.h" ? Words{"-include", "hip/hip_runtime.h"}
                                            : portList("-include");
    case OptionEffect::Define:
      if (asksForPerThreadStream(flag))
        return Words{"-DHIP_API_PER_THREAD_DEFAULT_STREAM"};
      return portList("-D");
    case OptionEffect::Language:
      return flag.value == "cu" ? std::optional(Words{"-x", "hip"}) : std::nullopt;
    case OptionEffect::Optimise:
      return Words{"-O" + flag.value.str()};
    case OptionEffect::OptionsFile:
      remark(Severity::Warning, "names a file of flags, which is not ported",
             "take nvcc's own flags out of that file");
      return prefixed("@");
    case OptionEffect::HostOptions:
      return splitItems(unquoted(flag.value), ", \t\r\n");
    case OptionEffect::WarningsAsErrors:
      return portWarningsAsErrors();
    case OptionEffect::Library:
      return portLibraries();
    case OptionEffect::FastMath:
      return portArithmetic();
    default:
      return portOther();
    }
  }

  std::optional<Words> portOther() {
    StringRef hip = flag.option->hip;
    if (hip == "-std=%")
      return portStandard();
    if (hip == "-L%" || hip == "-U%")
      return portList(hip.drop_back());
    if (hip == "-Xlinker %") {
      Words items = splitItems(unquoted(flag.value), ", ");
      if (flag.name == "-Xlinker" && flag.count == 2 && items.size() <= 1)
        return std::nullopt;
      return Words{"-Wl," + llvm::join(items, ",")};
    }
    if (flag.name == "--cuda-gpu-arch")
      remark(Severity::Warning, "is left out, and this command needs HIP's flags",
             "compile with hipcc");
    return askTheTable(
        {flag.name.str() +
         (flag.option->value == OptionValue::None ? "" : "=" + unquoted(flag.value).str())});
  }

  std::optional<Words> askTheTable(const Words &arguments) {
    llvm::Expected<CompileFlags> flags = readCompileFlags(arguments, FlagDialect::Nvcc, "/");
    if (!flags) {
      llvm::consumeError(flags.takeError());
      refuse("has a value that cu2hip cannot read, so it is not ported",
             "write the value out, and translate again");
      return std::nullopt;
    }
    if (!flags->remarks.empty()) {
      change.remark = flags->remarks.front();
      change.rule = &buildFlagRule;
    }
    Words words = flags->compiler;
    llvm::append_range(words, flags->linker);
    std::erase_if(words, [&](StringRef word) {
      return word == "-DHIP_API_PER_THREAD_DEFAULT_STREAM" ||
             (word.starts_with("-D__CUDACC_") &&
              !context.nvccMacros.contains(word.substr(2).str()));
    });
    // CMake drops a repeated -Xarch_device, and unfused host arithmetic is right too.
    if (auto at = llvm::find(words, "-ffp-contract=off"); at != words.end() && !list.isForHipcc)
      *words.erase(at - 1) = "-Xclang=-ffp-contract=off";
    return words;
  }

  /// These flags bear on each other, so the first one of a list stands for them all.
  std::optional<Words> portArithmetic() {
    if (std::exchange(hasArithmetic, true))
      return Words{};
    Words arguments;
    for (size_t at = change.first; at < list.words.size(); ++at)
      if (Flag one = readFlag(list.words.drop_front(at));
          one.option && one.option->effect == OptionEffect::FastMath && !one.lacksValue)
        arguments.push_back((one.name + (one.value.empty() ? "" : "=") + one.value).str());
    std::optional<Words> words = askTheTable(arguments);
    hasArithmetic = words.has_value();
    if (!words)
      return words;
    // --use_fast_math may be in another list.
    auto has = [&](StringRef end) {
      return llvm::any_of(arguments, [&](StringRef one) { return one.ends_with(end); });
    };
    if (has("ftz=false"))
      words->emplace_back("-fno-gpu-flush-denormals-to-zero");
    if (has("prec-div=true") || has("prec-sqrt=true"))
      words->emplace_back("-fhip-fp32-correctly-rounded-divide-sqrt");
    return words;
  }

  std::optional<Words> portAction() {
    StringRef action = flag.option->hip.split(' ').first;
    if (action == "-dc") {
      Words words = askTheTable({"-rdc=true"}).value_or(Words{});
      // Among CMake's flags, -c would reach the link too.
      if (list.isForHipcc)
        words.emplace_back("-c");
      return words;
    }
    if (llvm::is_contained({"-ptx", "-cubin", "-fatbin"}, action)) {
      if (action == "-ptx")
        remark(Severity::Note, "now gives a code object, which hipModuleLoad takes",
               "code that reads the file as text must read it as bytes");
      return list.isForHipcc ? Words{"--genco"} : Words{"--cuda-device-only", "-c"};
    }
    if (action == "-lib")
      return Words{"--emit-static-lib"};
    if (llvm::is_contained(sharedWithClang, action))
      return flag.option->value == OptionValue::None ? Words{action.str()}
                                                     : Words{action.str(), flag.value.str()};
    refuse("has no equal in hipcc",
           action == "-dlink" ? "remove this step, and link the program with hipcc, which links "
                                "the device code too"
                              : "rewrite this step");
    return std::nullopt;
  }

  std::optional<Words> portStandard() {
    StringRef number = flag.value;
    std::string standard = number.consume_front("c++")
                               ? ("c++" + sufficientStandard(number, context)).str()
                               : flag.value.str();
    if (flag.name == "-std" && flag.count == 1 && standard == flag.value)
      return std::nullopt;
    return Words{"-std=" + standard};
  }

  /// Clang warns of other things than nvcc, so making all of them errors would stop a sound build.
  std::optional<Words> portWarningsAsErrors() {
    Words kinds = splitItems(flag.value, ",");
    bool isNvccs = llvm::any_of(kinds, [](StringRef kind) {
      return kind == "all-warnings" || kind == "cross-execution-space-call" ||
             kind == "default-stream-launch" || kind == "missing-launch-bounds" ||
             kind == "ext-lambda-captures-this";
    });
    if (isNvccs)
      return Words{};
    if (flag.count == 2 && llvm::is_contained({"reorder", "deprecated-declarations"}, flag.value))
      return prefixed("-Werror=");
    change.count = 1;
    return std::nullopt;
  }

  std::optional<Words> portLibraries() {
    Words words;
    bool isCudas = false;
    for (const std::string &name : splitItems(flag.value, ",")) {
      std::optional<Library> library = name == "toolkit" ? std::nullopt : findLibrary(name);
      isCudas |= library.has_value();
      std::string word = "-l" + (library ? library->linkName.str() : name);
      if (library && library->isMissed) {
        change.remark = {Severity::Warning,
                         "ROCm has no equal of '-l" + name + "', which is left out",
                         "link what replaces it, if the code calls it"};
        change.rule = &buildLibraryRule;
      }
      // -lcuda -lcudart are one library in HIP.
      bool repeats = !changes.empty() && changes.back().words == Words{word} &&
                     changes.back().first + changes.back().count == change.first;
      if (word != "-l" && !repeats)
        words.push_back(word);
    }
    if (isCudas)
      return words;
    return list.goesToNvcc ? portList("-l") : std::nullopt;
  }

  /// nvcc takes `-I=a`, `-Ia,b` and long names, and Clang does not.
  std::optional<Words> portList(StringRef name) {
    bool isPlain = flag.value.find_first_of("\"'\\") == StringRef::npos;
    Words items = isPlain ? splitItems(flag.value, ",") : Words{flag.value.str()};
    bool hasEquals = list.words[change.first].substr(flag.name.size()).starts_with("=");
    if (flag.name == name && !hasEquals && items.size() <= 1)
      return std::nullopt;
    for (std::string &item : items)
      item.insert(0, name);
    return items;
  }

  Words prefixed(StringRef prefix) const {
    Words items = splitItems(flag.value, ",");
    for (std::string &item : items)
      item.insert(0, prefix);
    return items;
  }

  void remark(Severity severity, StringRef what, StringRef advice) {
    change.remark = {severity, ("nvcc's '" + flag.name + "' " + what).str(), advice.str()};
    change.rule = &buildFlagRule;
  }
  void refuse(StringRef what, StringRef advice) { remark(Severity::Error, what, advice); }

  const FlagList &list;
  const BuildFileContext &context;
  Flag flag;
  FlagChange change;
  std::vector<FlagChange> changes;
  bool hasArithmetic = false;
};

} // namespace

std::vector<FlagChange> portFlags(const FlagList &list, const BuildFileContext &context) {
  return FlagPorter(list, context).run();
}

bool namesNvccFlags(StringRef variable) {
  std::string upper = variable.upper();
  StringRef name = upper;
  return (name.contains("NVCC") || name.contains("CUDA") || name.starts_with("CUFLAGS")) &&
         (name.contains("FLAG") || name.contains("OPT")) && !name.contains("CXX") &&
         !name.contains("HOST");
}

StringRef sufficientStandard(StringRef number, const BuildFileContext &context) {
  unsigned year = 0;
  if (number.getAsInteger(10, year) || (year >= context.standard && year != 98))
    return number;
  if (context.standard >= 17)
    return "17";
  return context.standard >= 14 ? "14" : "11";
}

} // namespace cu2hip::buildfiles
