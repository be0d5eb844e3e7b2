#include "rewriter/other_arms.h"

#include "lex/condition.h"
#include "rewriter/model/arms.h"
#include "rewriter/model/project_index.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SetVector.h>

namespace cu2hip {
namespace {

using Switches = decltype(CompileUnit::switches);

/// Past this, the rest of a unit's arms are ported by their spelling.
constexpr size_t mostConfigurations = 16;

/// Code for another system or compiler would not parse here.
bool namesPlatform(llvm::StringRef name) {
  constexpr llvm::StringRef parts[] = {"win32", "win64", "windows", "_msc_", "msvc",
                                       "apple", "macos", "android", "qnx",   "cygwin",
                                       "mingw", "linux", "unix",    "bsd_"};
  constexpr llvm::StringRef starts[] = {
      "__has_",  "__cpp",  "__cplusplus",  "__STDC",    "__GNU", "__GLIBC", "__clang",
      "__INTEL", "__PGI",  "__NVCOMPILER", "__MACH",    "__sun", "__CUDA",  "__HIP",
      "__x86",   "__i386", "__amd64",      "__aarch64", "__arm", "__ARM",   "__powerpc",
      "__PPC",   "__LP64", "_M_",          "__OPENCL",  "__SYCL"};
  return llvm::any_of(parts,
                      [&](llvm::StringRef part) { return name.contains_insensitive(part); }) ||
         llvm::any_of(starts, [&](llvm::StringRef start) { return name.starts_with(start); });
}

/// Searches for the macro values that switch one arm on.
class Solver {
public:
  Solver(const LexedFile &source, const FileFacts &facts, unsigned arm,
         llvm::function_ref<bool(llvm::StringRef)> isSwitch)
      : source(source) {
    for (; arm != 0; arm = source.arms()[arm].parent)
      for (unsigned other = source.arms()[arm].chain; other <= arm; ++other) {
        const Arm &sibling = source.arms()[other];
        if (sibling.chain != source.arms()[arm].chain || sibling.isIncludeGuard)
          continue;
        // What the flags already give need only not be contradicted.
        bool wanted = other == arm;
        goals.push_back({&source.directives()[sibling.directive], wanted,
                         facts.activeArms.contains(other) != wanted});
      }
    for (const Goal &goal : goals)
      for (TokenId id = goal.condition->operand(); id <= goal.condition->tokens.last; ++id) {
        int64_t number = 0;
        if (!source[id].text.rtrim("uUlL").getAsInteger(0, number))
          values.insert_range(std::array{number, number + 1, number - 1});
        else if (goal.mustChange && source.isIdentifier(id) && !source.is(id, "defined") &&
                 !source.is(source.next(id), "(") && isSwitch(source[id].text))
          names.insert(source[id].text);
      }
    values.insert_range(std::array<int64_t, 2>{1, 0});
  }

  /// Adds to `switches`, or leaves them as they are and returns false.
  bool solve(Switches &switches) {
    constexpr unsigned mostSteps = 2000;
    stepsLeft = mostSteps;
    return search(switches, names.getArrayRef());
  }

private:
  struct Goal {
    const Directive *condition = nullptr;
    bool wanted = false;
    bool mustChange = false;
  };

  /// Nothing if it depends on other macros.
  std::optional<bool> holds(const Switches &switches) const {
    auto lookup = [&](TokenId id) {
      auto found = switches.find(source[id].text.str());
      if (found == switches.end())
        return MacroState();
      return found->second ? MacroState::definedAs(*found->second) : MacroState::undefined();
    };
    bool isSettled = true;
    for (const Goal &goal : goals) {
      std::optional<bool> value = evaluateCondition(source, *goal.condition, lookup);
      if (value == !goal.wanted)
        return false;
      isSettled &= value.has_value() || !goal.mustChange;
    }
    return isSettled ? std::optional(true) : std::nullopt;
  }

  bool search(Switches &switches, llvm::ArrayRef<llvm::StringRef> open) {
    if (std::optional<bool> result = holds(switches))
      return *result;
    if (open.empty() || stepsLeft == 0)
      return false;
    --stepsLeft;
    if (auto [entry, isNew] = switches.try_emplace(open.front().str()); isNew) {
      // Undefined comes first.
      for (size_t next = 0; next <= values.size(); ++next) {
        if (search(switches, open.drop_front()))
          return true;
        entry->second = values[next % values.size()];
      }
      switches.erase(entry);
      return false;
    }
    return search(switches, open.drop_front());
  }

  const LexedFile &source;
  std::vector<Goal> goals;
  llvm::SetVector<llvm::StringRef> names;
  llvm::SmallSetVector<int64_t, 8> values;
  unsigned stepsLeft = 0;
};

/// Statements, declarations, or a macro that takes arguments. One that only stands in for a macro
/// of its name, as under `#ifndef MAX`, does not count.
std::set<unsigned> armsWithCode(const LexedFile &source) {
  std::set<unsigned> arms;
  for (TokenId id = 0; id < source.size(); ++id) {
    const Directive *directive = source.directiveOf(id);
    if (source[id].arm != 0 &&
        (!directive ||
         (directive->name == "define" && id == directive->operand() && source.is(id + 1, "(") &&
          source[id].range.end == source[id + 1].range.begin &&
          !source.is(source.directives()[source.arms()[source[id].arm].directive].operand(),
                     source[id].text))))
      arms.insert(source[id].arm);
  }
  return arms;
}

} // namespace

void Configurations::cover(const LexedFile &source, const FileFacts &facts) {
  std::set<unsigned> arms = armsWithCode(source);
  std::erase_if(arms, [&](unsigned arm) { return facts.activeArms.contains(arm); });
  auto isCudaName = [&](const Token &token) {
    return token.kind == TokenKind::Identifier && catalog.find(token.text) &&
           isDistinctive(token.text, catalog);
  };
  if (arms.empty() || (facts.libraries.empty() && llvm::none_of(source.tokens(), isCudaName)))
    return;
  auto isSwitch = [&](llvm::StringRef name) {
    if (name == "__CUDA_ARCH__")
      return base.language == Language::Cuda;
    return name == "CUDART_VERSION" || name == "CUDA_VERSION" ||
           (!catalog.find(name) && !namesPlatform(name) && !selectsAmd(name));
  };
  for (unsigned arm : arms) {
    Solver solver(source, facts, arm, isSwitch);
    if (llvm::any_of(configured, [&](CompileUnit &unit) { return solver.solve(unit.switches); }))
      continue;
    CompileUnit unit = base;
    if (configured.size() < mostConfigurations && solver.solve(unit.switches))
      configured.push_back(std::move(unit));
  }
}

void keepFactsOfOtherArms(FileFacts &facts, llvm::function_ref<bool(unsigned)> isInOtherArm) {
  FileFacts kept;
  auto keep = [&](auto &from, auto &to) {
    std::erase_if(from, [&](const auto &entry) { return !isInOtherArm(entry.first); });
    to = std::move(from);
  };
  keep(facts.names, kept.names);
  keep(facts.calls, kept.calls);
  keep(facts.asmExpansions, kept.asmExpansions);
  for (auto &[range, signatures] : facts.mergedUses)
    if (isInOtherArm(range.begin))
      kept.mergedUses[range] = std::move(signatures);
  for (const PackedSite &site : facts.sites)
    if (site.validity == Validity::AllConfigurations ||
        (site.validity == Validity::OwnArm && isInOtherArm(site.range.begin)))
      kept.sites.insert(site);
  facts = std::move(kept);
}

} // namespace cu2hip
