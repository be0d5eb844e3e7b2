#include "flags/host_flags.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>
#include <llvm/ADT/StringSwitch.h>
#include <llvm/Support/GlobPattern.h>
#include <llvm/Support/Regex.h>
#include <llvm/TargetParser/Host.h>
#include <llvm/TargetParser/X86TargetParser.h>

#include <set>

namespace cu2hip {
namespace {

using llvm::StringRef;
using Strings = std::vector<std::string>;

// Patterns are as in a shell's `case`.

constexpr StringRef onlyForHost =
    "-O*|-f*-math|-f*-math-only|-f*-math-optimizations|-f*math-errno|-ffp-*|-f*signed-zeros|"
    "-fdenormal-fp-math*|-f*cx-limited-range|-f*signed-char|-ftrapv|-fno-inline*|-fno-unroll-loops|"
    "--coverage|-ftest-coverage|-fprofile-*|-finstrument-functions";

/// GCC fuses a product with a sum only from -O2 on.
constexpr StringRef unfusedLevels = "-O|-O0|-O1|-Og";

/// Under nvcc, a function that lacks a `return` still returns.
std::string defaults() {
  return "-O0 " + llvm::join(llvm::ArrayRef(deviceOptimisation), " ") + " -fno-strict-return";
}

struct Implication {
  StringRef flags;
  StringRef macros;
};

/// What GCC defines. Every row that fits counts.
constexpr Implication implications[] = {
    {"-O*", "-D__OPTIMIZE__ -U__NO_INLINE__"},
    {"-O0", "-U__OPTIMIZE__ -D__NO_INLINE__"},
    {"-Os|-Oz", "-D__OPTIMIZE_SIZE__"},
    {"-O*|-fno-fast-math|-fmath-errno", "-U__NO_MATH_ERRNO__"},
    {"-Ofast|-ffast-math", "-D__FAST_MATH__"},
    {"-Ofast|-ffast-math|-fno-math-errno", "-D__NO_MATH_ERRNO__"},
    {"-Ofast|-ffast-math|-ffinite-math-only", "-U__FINITE_MATH_ONLY__ -D__FINITE_MATH_ONLY__"},
    {"-fno-fast-math|-fno-finite-math-only", "-U__FINITE_MATH_ONLY__ -D__FINITE_MATH_ONLY__=0"},
    {"-fno-fast-math|-fno-finite-math-only|-fno-unsafe-math-optimizations|-fmath-errno",
     "-U__FAST_MATH__"},
    {"-fopenmp|-fopenmp=*", "-U_OPENMP -D_OPENMP=201511"},
    {"-fno-openmp", "-U_OPENMP"},
    {"-pthread|-fopenmp|-fopenmp=*", "-D_REENTRANT"},
    {"-fsanitize=address*|-fsanitize=*,address*", "-D__SANITIZE_ADDRESS__"},
    {"-fsanitize=thread*|-fsanitize=*,thread*", "-D__SANITIZE_THREAD__"},
};

bool matches(StringRef flag, StringRef patterns) {
  return llvm::any_of(llvm::split(patterns, '|'), [&](StringRef pattern) {
    return flag.starts_with(pattern.take_front(2)) &&
           llvm::cantFail(llvm::GlobPattern::create(pattern)).match(flag);
  });
}

void addWords(Strings &to, StringRef words) {
  for (StringRef word : llvm::split(words, ' '))
    to.push_back(word.str());
}

struct HostFlags {
  /// Only the last -O counts, and any other flag wins over it.
  StringRef level;
  std::vector<StringRef> others;

  HostFlags(llvm::ArrayRef<std::string> flags, StringRef defaultLevel) : level(defaultLevel) {
    while (!flags.empty()) {
      StringRef flag = flags.consume_front();
      bool hasValue = flag == "-mllvm" || (flag.starts_with("-X") && !flag.contains('='));
      if (hasValue && flag != "-Xarch_host" && !flags.empty())
        flags = flags.drop_front();
      else if (flag.starts_with("-O"))
        level = flag;
      else
        others.push_back(flag);
    }
  }

  Strings macros() const {
    Strings result;
    for (StringRef flag : llvm::concat<const StringRef>(llvm::ArrayRef(level), others))
      for (const Implication &row : implications)
        if (matches(flag, row.flags))
          addWords(result, row.macros);
    return result;
  }
};

/// The x86 extensions that -march and flags such as -mavx2 switch on, and others that LLVM counts.
llvm::StringMap<bool> processorFeatures(llvm::ArrayRef<StringRef> flags) {
  llvm::StringMap<bool> features;
  auto set = [&](StringRef name, bool isOn) {
    features[name] = isOn;
    llvm::X86::updateImpliedFeatures(name, isOn, features);
  };
  for (StringRef flag : flags) {
    if (!flag.consume_front("-march="))
      continue;
    features = flag == "native" ? llvm::sys::getHostCPUFeatures() : llvm::StringMap<bool>();
    llvm::SmallVector<StringRef> names;
    if (llvm::X86::parseArchX86(flag) != llvm::X86::CK_None)
      llvm::X86::getFeaturesForCPU(flag, names);
    for (StringRef name : names)
      set(name, true);
  }
  for (StringRef flag : flags)
    if (flag.consume_front("-m")) {
      bool isOff = flag.consume_front("no-");
      if (flag == "sse4")
        flag = isOff ? "sse4.1" : "sse4.2";
      set(flag, !isOff);
    }
  return features;
}

} // namespace

bool isOnlyForHost(StringRef flag) { return matches(flag, onlyForHost); }

Strings nvccDefaultsFor(llvm::ArrayRef<std::string> flags) {
  HostFlags host(flags, "-O0");
  Strings result;
  addWords(result, defaults());
  if (matches(host.level, unfusedLevels))
    addWords(result, "-Xarch_host -ffp-contract=off");
  llvm::append_range(result, host.macros());
  return result;
}

Strings macrosImpliedBy(llvm::ArrayRef<std::string> flags) {
  HostFlags host(flags, "");
  Strings macros = host.macros();
  std::set<std::string> extensions;
  for (const auto &[name, isOn] : processorFeatures(host.others))
    if (isOn && !name.contains('=') &&
        matches(name,
                "sse*|ssse3|avx*|amx*|fma*|f16c|bmi*|popcnt|lzcnt|aes|pclmul|sha|adx|rdrnd")) {
      std::string macro = name.upper();
      std::ranges::replace_if(macro, std::not_fn(llvm::isAlnum), '_');
      extensions.insert("-D__" + macro + "__");
    }
  llvm::append_range(macros, extensions);
  return macros;
}

StringRef sufficientStandard(StringRef number, unsigned least) {
  unsigned year = llvm::StringSwitch<unsigned>(number)
                      .Cases({"98", "03"}, 3)
                      .Cases({"0x", "11"}, 11)
                      .Cases({"1y", "14"}, 14)
                      .Cases({"1z", "17"}, 17)
                      .Default(least);
  if (year >= least)
    return number;
  if (least >= 20)
    return "20";
  if (least >= 17)
    return "17";
  return least >= 14 ? "14" : "11";
}

HostFlagsInShell hostFlagsInShell() {
  HostFlagsInShell text{onlyForHost.str(), unfusedLevels.str(), "", defaults()};
  for (const Implication &row : implications)
    text.addMacros +=
        ("  case $1 in " + row.flags + ") macros=\"$macros " + row.macros + "\" ;; esac\n").str();
  text.addMacros.pop_back();
  return text;
}

void raiseStandard(std::vector<std::string> &flags, unsigned least) {
  for (std::string &flag : flags)
    if (auto [dialect, number] = llvm::StringRef(flag).split("++");
        dialect.starts_with("-std=") && !number.empty())
      flag = (dialect + "++" + sufficientStandard(number, least)).str();
}

void requireStandard(std::vector<std::string> &flags, unsigned least) {
  raiseStandard(flags, least);
  if (llvm::none_of(flags, [](StringRef flag) { return flag.starts_with("-std="); }))
    flags.push_back("-std=gnu++" + std::to_string(least));
}

bool isOnlyForGcc(llvm::StringRef flag) {
  static const llvm::Regex pattern(
      "^-Werror(=.*)?$|^-f(no-)?(lto.*|fat-lto-objects|use-linker-plugin|ipa-.*|tree-.*|graphite.*|"
      "loop-.*|sched.*|var-tracking.*|gnu-unique|lifetime-dse.*|concepts.*|canonical-system-"
      "headers|"
      "aggressive-loop-optimizations|devirtualize.*|diagnostics-(urls|plain-output|show-caret).*|"
      "analyzer|opt-info.*|vect-cost-model.*|modules-ts|module-mapper=.*|deps-.*)$");
  return pattern.match(flag);
}

} // namespace cu2hip
