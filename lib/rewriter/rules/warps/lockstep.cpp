// Pins down the places where code counts on the lanes of a warp being in step.

#include "rewriter/rules/feature.h"
#include "rewriter/rules/warps/hazards.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringSet.h>

namespace cu2hip {
namespace {

constexpr Rule warpLockstep{
    "warp-lockstep", "Code counts on the lanes of a warp running in step",
    "Lanes pass values through `volatile` or atomic accesses to shared memory with no barrier, or "
    "take a lock and free it within one turn of a loop. The lanes of an AMD wave do run in step, "
    "but the optimiser may copy such code into the arms of a branch, or move it out of the loop, "
    "and so part them.\n\n"
    "cu2hip adds `cu2hip_lockstep()`, which forbids that and is no instruction itself; the note "
    "only says so. The warning is for a branch or a call that a macro puts together, where the "
    "call cannot be added: add `__syncwarp()` after it yourself."};

constexpr const Rule *rules[] = {&warpLockstep};

constexpr llvm::StringRef function = "cu2hip_lockstep";

void reportOutOfReach(FileRewrite &file, Range range) {
  file.report(warpLockstep, Severity::Warning, range,
              "lanes must be in step after this statement, and nothing keeps them so",
              "Add __syncwarp() after it.");
}

/// The last token of the statement, with its semicolon, if a statement can be added after it.
TokenId endOfStatement(const LexedFile &source, const StatementInStep &site) {
  TokenId last = source.tokenAt(site.range.end - 1);
  if (!source.is(last, ";") && source.is(source.next(last), ";"))
    last = source.next(last);
  // A macro with no braces of its own may be all that an `if` governs.
  bool isInBlock = source.is(source[last].parent, "{");
  bool isWhole = source[last].parent == source[source.tokenAt(site.range.begin)].parent &&
                 source[last].arm == source[source.tokenAt(site.range.begin)].arm;
  return isInBlock && isWhole && llvm::is_contained({";", "}"}, source[last].text) ? last : none;
}

/// A store can take the call after a comma, wherever a macro puts it.
bool isStore(const LexedFile &source, Range range) {
  TokenSpan span = source.span(range);
  TokenId next = source.next(span.first);
  return source.is(span.first, "*") || (source.isIdentifier(span.first) && source.is(next, "["));
}

void addCalls(FileRewrite &file, StepReason reason, llvm::StringRef why, std::set<Range> &done) {
  const LexedFile &source = file.source;
  llvm::StringSet<> noted;
  for (const StatementInStep &site : file.sites<StatementInStep>()) {
    TokenId last = endOfStatement(source, site);
    if (site.reason != reason || !done.insert(site.range).second ||
        source.is(source.next(last), function) ||
        source.text(site.range).ends_with((function + "()").str()))
      continue;
    bool needsBraces = site.needsBraces;
    if (last != none) {
      file.wrap({site.range.begin, source[last].range.end}, needsBraces ? "{ " : "",
                " " + function + (needsBraces ? "(); }" : "();"));
    } else if (isStore(source, site.range)) {
      file.wrap(site.range, "", ", " + function + "()");
    } else {
      reportOutOfReach(file, site.range);
      continue;
    }
    file.require("cu2hip/warp.h", source.tokenAt(site.range.begin));
    if (noted.insert(site.function).second)
      file.report(warpLockstep, Severity::Note, site.range,
                  why + "; " + function + "() now keeps them in step");
  }
}

void apply(FileRewrite &file) {
  std::set<Range> done;
  addCalls(file, StepReason::FreesLock, "lanes take this lock in turns", done);
  addCalls(file, StepReason::SharesVolatile, "lanes share volatile memory with no barrier", done);
  addCalls(file, StepReason::SharesTotal, "lanes add to a shared total with no barrier", done);
  for (const OutOfStep &site : file.sites<OutOfStep>())
    reportOutOfReach(file, site.range);
}

} // namespace

constexpr Feature lockstepFeature{.onFile = apply, .rules = rules};

} // namespace cu2hip
