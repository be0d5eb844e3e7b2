// The findings that are about files, flags and compiles, and that no rewrite gives.
#pragma once

#include "report/finding.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/Twine.h>

#include <vector>

namespace cu2hip {

extern const Rule compileErrorRule;
extern const Rule compilerFlagRule;
extern const Rule fileKeptRule;
extern const Rule ignoreCommentRule;
extern const Rule kernelScratchRule;
extern const Rule lowOccupancyRule;
extern const Rule notCompiledRule;
extern const Rule notInDatabaseRule;
extern const Rule outsideTreeRule;
extern const Rule overLimitRule;
extern const Rule skippedFileRule;
extern const Rule softwarePathRule;
extern const Rule unreadConfigurationRule;

/// These, the rewriter's and the simulator's, sorted by id.
std::vector<const Rule *> allRules();
/// Those that no longer have anything to report, since the port is now right. Users' files may
/// still name them.
llvm::ArrayRef<Rule> retiredRules();
/// Of both kinds.
std::vector<llvm::StringRef> allRuleIds();

/// A finding about the whole of `file`.
Finding fileFinding(const Rule &rule, Severity severity, llvm::StringRef file,
                    const llvm::Twine &message, const llvm::Twine &advice = "");

} // namespace cu2hip
