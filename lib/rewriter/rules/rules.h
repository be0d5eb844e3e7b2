// The rules. Each has one file, with its findings' ids and explanations and one pass that applies
// it. rules.cpp gives the order.
#pragma once

#include "rewriter/file_rewrite.h"

namespace cu2hip {

struct Pass {
  /// May not touch another file's FileRewrite, which can be at an earlier or a later pass.
  void (*onFile)(FileRewrite &) = nullptr;
  /// For a rule that must decide for all files together.
  void (*onProject)(const ProjectRewrite &) = nullptr;
  llvm::ArrayRef<const Rule *> rules;
};

/// Runs every pass on every file.
void applyRules(const ProjectRewrite &project);

extern const Pass callFormsPass;
extern const Pass callStackPass;
extern const Pass caseLabelsPass;
extern const Pass copiedHeadersPass;
extern const Pass copyNodesPass;
extern const Pass customMapPass;
extern const Pass defaultStreamPass;
extern const Pass devicePropertiesPass;
extern const Pass eventStreamsPass;
extern const Pass executionSpacesPass;
extern const Pass enumNumbersPass;
extern const Pass fieldOrderPass;
extern const Pass floatAtomicsPass;
extern const Pass guardsPass;
extern const Pass handlesPass;
extern const Pass hip6RuntimePass;
extern const Pass includesPass;
extern const Pass inlinePtxPass;
extern const Pass laneProgressPass;
extern const Pass launchBoundsPass;
extern const Pass launchLimitsPass;
extern const Pass launchesPass;
extern const Pass lenientCodePass;
extern const Pass lockstepPass;
extern const Pass mergedOverloadsPass;
extern const Pass namesPass;
extern const Pass namespaceMembersPass;
extern const Pass nativeWarpsPass;
extern const Pass nvccDialectPass;
extern const Pass overloadsPass;
extern const Pass parseProblemsPass;
extern const Pass qualifiedNamesPass;
extern const Pass qualifierGuardsPass;
extern const Pass runtimeCompilationPass;
extern const Pass stringsPass;
extern const Pass takenNamesPass;
extern const Pass tokenPastePass;
extern const Pass undefinedBehaviorPass;
extern const Pass unknownNamesPass;
extern const Pass unportedLibrariesPass;
extern const Pass vectorTypesPass;
extern const Pass waveCodePass;

extern const Rule nvccDialect;
extern const Rule unmappedApi;

/// Gives the findings that a table entry asks for at a use of `subject`. Returns false for a gap.
bool reportReplacement(FileRewrite &file, const Replacement &replacement, llvm::StringRef subject,
                       Range range);

/// Whether the ROCm that the port is for has the replacement.
bool isAvailable(const Replacement &replacement, const PortSettings &settings);

} // namespace cu2hip
