// Says where the parser could not do its work, so that names were decided by their spelling.

#include "rewriter/parse/diagnosed.h"
#include "rewriter/rules/feature.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/Sequence.h>

namespace cu2hip {
namespace {

constexpr Rule missingHeader{
    "missing-header", "An included header was not found",
    "The file is translated without the header. CUDA names are still ported, but rewrites that "
    "need types may be missed in code that uses the header's declarations, and the header itself "
    "is not translated. A `\"...\"` include gets a warning. A `<...>` include gets a note, as it "
    "is most often another library's, unless the project has a template such as `config.h.in` from "
    "which its build makes it. What would only follow from the missing header is not reported.\n\n"
    "Pass the header's folder after `--` as `-I`, or give a compile database with `-p`."};

constexpr Rule parseError{
    "parse-error", "The source has a syntax error",
    "The parser stopped understanding the code here, and took it up again further on. In between, "
    "CUDA names are ported by their spelling, and rewrites that need types may be missed.\n\n"
    "Fix the error, or pass the `-D` and `-std` flags that the code needs, after `--`."};

constexpr Rule parserFailed{
    "parser-failed", "The parser crashed on a file, or ran past its limits",
    "Clang crashed on this file, or needed more time than `--parse-timeout` allows, or more than "
    "4 GiB, or met includes that are nested more than 200 deep. The other files are not affected. "
    "In this one, CUDA names are ported by their "
    "spelling, and the rewrites and findings that need types are missing.\n\n"
    "Look for macros, templates or includes that expand without end. If the file is only large, "
    "raise "
    "`--parse-timeout`."};

constexpr const Rule *rules[] = {&missingHeader, &parseError, &parserFailed};

/// A header that nothing compiles and that has no CUDA is most often for another compiler.
bool isForeignCode(const FileRewrite &file) {
  return file.facts.activeArms.empty() &&
         llvm::none_of(llvm::seq(file.source.size()),
                       [&](TokenId id) { return file.meaning(id).cuda; });
}

void apply(FileRewrite &file) {
  const LexedFile &source = file.source;
  for (const Include *include : file.file.missingIncludes())
    file.report(missingHeader, include->angled ? Severity::Note : Severity::Warning,
                include->nameRange, "'" + include->name + "' was not found",
                "Pass its folder after '--' as -I, or give a compile database with -p.");
  for (const ParserFailed &site : file.sites<ParserFailed>())
    file.report(parserFailed, Severity::Error, site.range.size() > 0 ? site.range : source[0].range,
                "the parser " + site.how,
                "Names in this file were ported by their spelling alone; check them.");
  if (isForeignCode(file))
    return;
  for (const SyntaxError &site : file.sites<SyntaxError>())
    if (TokenId id = source.tokenAt(site.range.begin); id == none || file.isOpen(id))
      file.report(parseError, Severity::Warning, site.range, "cannot parse this: " + site.message,
                  "Names near it were ported by their spelling; check them.");
}

} // namespace

constexpr Feature parseProblemsFeature{.onFile = apply, .rules = rules};

} // namespace cu2hip
