#include "rewriter/rules/rules.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

llvm::ArrayRef<const Pass *> passes() {
  static constexpr const Pass *inOrder[] = {
      // What the user asked for goes before all that cu2hip knows.
      &customMapPass,
      // Next, since nvcc takes asm statements that Clang cannot parse.
      &inlinePtxPass,
      &parseProblemsPass,
      // These take code out, so that nothing is reported in it.
      &mergedOverloadsPass,
      &caseLabelsPass,
      &launchBoundsPass,
      // These know better than a plain rename.
      &qualifierGuardsPass,
      &unportedLibrariesPass,
      &qualifiedNamesPass,
      &runtimeCompilationPass,
      &defaultStreamPass,
      &guardsPass,
      &executionSpacesPass,
      &hip6RuntimePass,
      &tokenPastePass,
      &nativeWarpsPass,
      &waveCodePass,
      &devicePropertiesPass,
      &copyNodesPass,
      &eventStreamsPass,
      &callStackPass,
      &floatAtomicsPass,
      // Before the casts that other passes put on a count, so that it goes around them.
      &undefinedBehaviorPass,
      &callFormsPass,
      &overloadsPass,
      &handlesPass,
      &enumNumbersPass,
      &fieldOrderPass,
      &launchesPass,
      &laneProgressPass,
      &lockstepPass,
      &launchLimitsPass,
      &vectorTypesPass,
      &nvccDialectPass,
      &lenientCodePass,
      &takenNamesPass,
      &namespaceMembersPass,
      // All that is left.
      &namesPass,
      &unknownNamesPass,
      &stringsPass,
      // These last, since every other pass may ask for an include.
      &copiedHeadersPass,
      &includesPass,
  };
  return inOrder;
}

} // namespace

void applyRules(const ProjectRewrite &project) {
  for (llvm::ArrayRef<const Pass *> rest = passes(); !rest.empty();) {
    if (rest.front()->onProject) {
      rest.consume_front()->onProject(project);
      continue;
    }
    // File by file, so that a file's tokens stay in the processor's cache.
    auto filePasses = rest.take_while([](const Pass *pass) { return pass->onFile != nullptr; });
    for (FileRewrite &file : llvm::make_second_range(project.files))
      for (const Pass *pass : filePasses)
        pass->onFile(file);
    rest = rest.drop_front(filePasses.size());
  }
}

std::vector<const Rule *> rewriterRules() {
  std::vector<const Rule *> rules;
  for (const Pass *pass : passes())
    llvm::append_range(rules, pass->rules);
  llvm::sort(rules, [](const Rule *a, const Rule *b) { return a->id < b->id; });
  return rules;
}

} // namespace cu2hip
