#include "rewriter/rewriter.h"

#include "rewriter/analysis.h"
#include "rewriter/rules/rules.h"
#include "rewriter/support_headers.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

RewrittenFile unchanged(const ProjectFile &file) {
  EditedText same = applyEdits(*file.source, {});
  RewrittenFile result{.path = file.path,
                       .text = std::move(same.text),
                       .originalLines = std::move(same.originalLines)};
  for (const Include &include : file.source->includes())
    if (isSupportHeader(include.name))
      result.supportHeaders.insert(include.name.str());
  return result;
}

} // namespace

llvm::Expected<std::vector<RewrittenFile>> rewrite(const RewriteRequest &request,
                                                   const Catalog &catalog) {
  Sources sources(request);
  llvm::Expected<Analysis> analysis = analyze(request, catalog, sources);
  if (!analysis)
    return analysis.takeError();
  ProjectIndex index(analysis->files, catalog);

  std::map<std::string, FileRewrite> files;
  ProjectRewrite project{request, catalog, analysis->facts, index, files};
  for (auto &&[file, arms] :
       llvm::zip(analysis->files, decideArms(analysis->files, index, catalog, request.settings)))
    if (!isHipSource(file.path))
      files.try_emplace(file.path, project, file, std::move(arms));

  applyRules(project);

  std::vector<RewrittenFile> results;
  for (const ProjectFile &file : analysis->files) {
    FileRewrite *rewritten = project.find(file.path);
    results.push_back(rewritten ? rewritten->finish() : unchanged(file));
  }
  return results;
}

} // namespace cu2hip
