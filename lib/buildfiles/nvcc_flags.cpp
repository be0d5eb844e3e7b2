#include "buildfiles/nvcc_flags.h"

#include "buildfiles/names.h"
#include "buildfiles/rules.h"
#include "flags/host_flags.h"
#include "flags/nvcc_options.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip::buildfiles {
namespace {

using llvm::StringRef;
using Words = std::vector<std::string>;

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

bool asksForPerThreadStream(const Argument &flag) {
  return flag.value.split('=').first == "CUDA_API_PER_THREAD_DEFAULT_STREAM";
}

bool isOnlyNvccs(const Argument &flag) {
  if (flag.name == "-arch" || flag.name == "-code" || flag.name == "--cuda-gpu-arch")
    return flag.value.contains("sm_") || flag.value.contains("compute_");
  return flag.name == "-l" || asksForPerThreadStream(flag) || isOnlyForNvcc(flag.name);
}

class FlagPorter {
public:
  FlagPorter(const FlagList &list, const BuildFileContext &context)
      : list(list), context(context) {}

  std::vector<FlagChange> run() {
    for (size_t at = 0; at < list.words.size(); at += change.count) {
      flag = readArgument(list.words.drop_front(at));
      change = {at, flag.count};
      if (!flag.option || (!list.goesToNvcc && !isOnlyNvccs(flag))) {
        change.count = 1;
        continue;
      }
      if (isSharedWithClang(flag.name))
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
      if (Argument one = readArgument(list.words.drop_front(at));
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
    if (isSharedWithClang(action))
      return flag.option->value == OptionValue::None ? Words{action.str()}
                                                     : Words{action.str(), flag.value.str()};
    refuse("has no equal in hipcc",
           action == "-dlink" ? "remove this step, and link the program with hipcc, which links "
                                "the device code too"
                              : "rewrite this step");
    return std::nullopt;
  }

  std::optional<Words> portStandard() const {
    StringRef number = flag.value;
    std::string standard = number.consume_front("c++")
                               ? ("c++" + sufficientStandard(number, context.standard)).str()
                               : flag.value.str();
    if (flag.name == "-std" && flag.count == 1 && standard == flag.value)
      return std::nullopt;
    return Words{"-std=" + standard};
  }

  /// Clang warns of other things than nvcc, so making all of them errors would stop a sound build.
  std::optional<Words> portWarningsAsErrors() {
    Words kinds = splitItems(flag.value, ",");
    if (llvm::any_of(kinds, isWarningOfNvccAlone))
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
      std::optional<CudaLibrary> library = name == "toolkit" ? std::nullopt : findCudaLibrary(name);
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
  Argument flag;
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

} // namespace cu2hip::buildfiles
