#include "rewriter/model/arms.h"

#include "lex/condition.h"
#include "lex/syntax.h"
#include "rewriter/model/support_headers.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringSwitch.h>

namespace cu2hip {
namespace {

/// Macros that only a compilation for AMD GPUs defines.
bool isAmdMacro(llvm::StringRef name) {
  return llvm::is_contained({"__HIPCC__", "__HIP__", "__HIP_DEVICE_COMPILE__", "__HIPCC_RTC__",
                             "__HIP_PLATFORM_AMD__", "__HIP_PLATFORM_HCC__", "__AMDGCN__",
                             "__AMDGPU__"},
                            name);
}

bool isHipOnNvidiaMacro(llvm::StringRef name) {
  return name == "__HIP_PLATFORM_NVIDIA__" || name == "__HIP_PLATFORM_NVCC__";
}

bool isAmdSwitch(llvm::StringRef name) {
  if (isAmdMacro(name) || isHipOnNvidiaMacro(name) ||
      !(name.contains("HIP") || name.contains("ROCM") || name.contains("AMD")))
    return false;
  llvm::SmallVector<llvm::StringRef> words;
  name.split(words, '_', -1, /*KeepEmpty=*/false);
  auto has = [&](std::initializer_list<llvm::StringRef> wanted) {
    return std::ranges::find_first_of(words, wanted) != words.end();
  };
  if (has({"NO", "NOT", "NON", "WITHOUT", "DISABLE", "DISABLED", "OR", "CUDA", "NVIDIA", "NVCC",
           "H"}))
    return false;
  return has({"ROCM", "HIPCC", "HIPBLAS", "AMDGPU"}) || (has({"AMD"}) && has({"GPU"})) ||
         (has({"HIP"}) &&
          (words.back() == "HIP" || has({"USE", "WITH", "ENABLE", "ENABLED", "HAVE", "BACKEND",
                                         "PLATFORM", "BUILD", "SUPPORT"})));
}

bool isVersionName(llvm::StringRef name) {
  return llvm::any_of(std::array{"_VER", "_MAJOR", "_MINOR", "_PATCH"},
                      [&](llvm::StringRef part) { return name.contains(part); });
}

using MacroLookUp = llvm::function_ref<MacroState(llvm::StringRef name)>;

class ArmDecider {
public:
  ArmDecider(const ProjectFile &file, const ProjectIndex &index, MacroLookUp projectMacros,
             const Catalog &catalog, const PortSettings &settings)
      : file(file), index(index), source(*file.source), activeArms(file.facts->activeArms),
        projectMacros(projectMacros), catalog(catalog), settings(settings),
        isAlwaysHip(file.facts->languages == std::set{Language::Cuda} && !file.standsAlone),
        policies(source.arms().size()) {}

  std::vector<ArmPolicy> decide() {
    markChainsThatKnowHip();
    auto onNvidia = evaluateArms(source, [&](TokenId id) { return stateOnNvidia(id); });
    auto onHost = evaluateArms(source, [&](TokenId id) { return stateOnAmd(id, false); });
    auto onDevice = evaluateArms(source, [&](TokenId id) { return stateOnAmd(id, true); });
    for (unsigned arm = 1; arm < policies.size(); ++arm) {
      ArmPolicy &policy = policies[arm];
      bool isOff = onHost[arm] == false && onDevice[arm] == false;
      policy.isCertain = onHost[arm] == true && onDevice[arm] == true;
      const ArmPolicy &parent = policies[source.arms()[arm].parent];
      llvm::StringRef amdSwitch = switchesByChain.lookup(source.arms()[arm].chain);
      if (parent.fate == ArmFate::Untouched || (policy.knowsHip && isOff)) {
        policy.fate = ArmFate::Untouched;
      } else if (parent.fate == ArmFate::ForAmd ||
                 ((policy.knowsHip || !amdSwitch.empty()) && onNvidia[arm] == false)) {
        policy.fate = ArmFate::ForAmd;
        if (!policy.isCertain)
          policy.amdSwitch = parent.fate == ArmFate::ForAmd ? parent.amdSwitch : amdSwitch;
      } else if (isOff || (!onHost[arm] && isOffForLibraryVersion(arm))) {
        policy.fate = ArmFate::Dead;
      }
    }
    return std::move(policies);
  }

private:
  void markChainsThatKnowHip() {
    std::set<unsigned> chains;
    for (const Arm &arm : source.arms().drop_front()) {
      TokenSpan line = source.directives()[arm.directive].tokens;
      for (TokenId id = line.first; id <= line.last; ++id)
        if ((isAmdMacro(source[id].text) && !isSetAside(source[id].text, file, index)) ||
            isHipOnNvidiaMacro(source[id].text))
          chains.insert(arm.chain);
        else if (isAmdSwitch(source[id].text) && !arm.isIncludeGuard)
          switchesByChain.try_emplace(arm.chain, source[id].text);
    }
    for (auto [arm, policy] : llvm::zip(source.arms(), policies))
      if (chains.contains(arm.chain)) {
        policy.knowsHip = true;
        directivesThatKnowHip.insert(arm.directive);
      }
  }

  /// The parser knows the versions that ROCm's libraries have, and can expand NCCL_VERSION(x, y,
  /// z).
  bool isOffForLibraryVersion(unsigned arm) const {
    const Arm &own = source.arms()[arm];
    if (activeArms.contains(arm) || !activeArms.contains(own.parent))
      return false;
    bool testsVersion = false;
    for (const Arm &earlier : source.arms().slice(own.chain, arm + 1 - own.chain)) {
      const Directive &condition = source.directives()[earlier.directive];
      for (TokenId id = condition.operand();
           earlier.chain == own.chain && id <= condition.tokens.last; ++id) {
        if (!source.isIdentifier(id) || source.is(id, "defined"))
          continue;
        const Mapping *macro = catalog.find(source[id].text);
        if (!macro || macro->replacement.gap || !isVersionName(macro->cuda))
          return false;
        testsVersion = true;
      }
    }
    return testsVersion;
  }

  MacroState stateOnNvidia(TokenId id) const {
    return selectsAmd(source[id].text) ? MacroState::undefined() : MacroState();
  }

  MacroState stateOnAmd(TokenId id, bool isDevice) const {
    llvm::StringRef name = source[id].text;
    if (isSetAside(name, file, index))
      return MacroState::undefined();
    if (const Mapping *mapping = catalog.find(name); mapping && mapping->kind == NameKind::Macro) {
      if (mapping->replacement.gap || directivesThatKnowHip.contains(source[id].directive))
        return MacroState::undefined();
      bool isTested = isTestedForDefinition(source, id) && !mapping->hipWhenTested.empty();
      name = isTested ? mapping->hipWhenTested : mapping->replacement.hip;
    }
    if (isHipOnNvidiaMacro(name))
      return MacroState::undefined();
    auto onDevice = [&](int64_t value) {
      return isDevice ? MacroState::definedAs(value) : MacroState::undefined();
    };
    unsigned version = cudaVersionNumber(settings);
    MacroState compiler = isAlwaysHip ? MacroState::definedAs(1) : MacroState();
    return llvm::StringSwitch<MacroState>(name)
        .Case("__HIP_PLATFORM_AMD__", MacroState::definedAs(1))
        .Cases({"__HIPCC__", "__HIP__"}, compiler)
        .Case("__HIP_DEVICE_COMPILE__", onDevice(1))
        .Case("CU2HIP_CUDA_ARCH", onDevice(computeCapabilityNumber(settings)))
        .Case("CU2HIP_CUDA_VERSION", {.value = version})
        .Case("CU2HIP_CUDACC_VER_MAJOR", {compiler.defined, version / 1000})
        .Case("CU2HIP_CUDACC_VER_MINOR", {compiler.defined, version % 1000 / 10})
        .Default(projectMacros(name));
  }

  const ProjectFile &file;
  const ProjectIndex &index;
  const LexedFile &source;
  const std::set<unsigned> &activeArms;
  MacroLookUp projectMacros;
  const Catalog &catalog;
  const PortSettings &settings;
  bool isAlwaysHip;
  std::vector<ArmPolicy> policies;
  std::set<unsigned> directivesThatKnowHip;
  llvm::DenseMap<unsigned, llvm::StringRef> switchesByChain;
};

/// Constants such as `#define AMPERE 800`, and feature macros that only dead arms define.
MacroState settledState(llvm::ArrayRef<MacroDefinition> definitions,
                        llvm::ArrayRef<ProjectFile> files,
                        llvm::ArrayRef<std::vector<ArmPolicy>> policies) {
  auto policyOf = [&](const MacroDefinition &definition) {
    unsigned arm = (*definition.file->source)[definition.directive->tokens.first].arm;
    return policies[definition.file - files.data()][arm];
  };
  MacroState state;
  if (definitions.empty() || policies.empty())
    return state;
  if (llvm::all_of(definitions, [&](auto each) { return policyOf(each).fate == ArmFate::Dead; }))
    return MacroState::undefined();
  const auto &[file, directive] = definitions.front();
  if (definitions.size() == 1 && policyOf(definitions.front()).isCertain &&
      directive->operand() < directive->tokens.last)
    state.value = evaluate(*file->source, {directive->operand() + 1, directive->tokens.last},
                           [](TokenId) { return MacroState(); });
  return state;
}

} // namespace

bool selectsAmd(llvm::StringRef macro) { return isAmdMacro(macro) || isAmdSwitch(macro); }

bool isSetAside(llvm::StringRef macro, const ProjectFile &file, const ProjectIndex &index) {
  return isAmdMacro(macro) && index.readersOfCudaOnly.intersects(file.readers);
}

std::vector<std::vector<ArmPolicy>> decideArms(llvm::ArrayRef<ProjectFile> files,
                                               const ProjectIndex &index, const Catalog &catalog,
                                               const PortSettings &settings) {
  // The first round finds the constants, the second the feature macros that test them.
  constexpr unsigned rounds = 3;
  std::vector<std::vector<ArmPolicy>> policies;
  for (unsigned round = 0; round < rounds; ++round) {
    std::vector<std::vector<ArmPolicy>> earlier = std::exchange(policies, {});
    for (const ProjectFile &file : files) {
      auto lookUp = [&](llvm::StringRef name) {
        return settledState(Macros{index, file}.named(name), files, earlier);
      };
      policies.push_back(ArmDecider(file, index, lookUp, catalog, settings).decide());
    }
  }
  return policies;
}

} // namespace cu2hip
