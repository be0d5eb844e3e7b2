#include "rewriter/rewriter.h"

#include "rewriter/analysis.h"
#include "rewriter/model/support_headers.h"
#include "rewriter/rules/feature.h"
#include "rewriter/rules/inline_ptx/modules.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

#define CU2HIP_FEATURE(name) &(name),
constexpr const Feature *features[] = {
#include "rewriter/rules/features.def"
};
#undef CU2HIP_FEATURE

std::vector<Collection> collections() {
  std::vector<Collection> all;
  for (const Feature *feature : features)
    if (feature->collection.collect)
      all.push_back(feature->collection);
  return all;
}

void applyFeatures(const ProjectRewrite &project) {
  for (llvm::ArrayRef<const Feature *> rest = features; !rest.empty();) {
    if (rest.front()->onProject) {
      rest.consume_front()->onProject(project);
      continue;
    }
    // File by file, so that a file's tokens stay in the processor's cache.
    auto ofFiles =
        rest.take_while([](const Feature *feature) { return feature->onFile != nullptr; });
    for (FileRewrite &file : llvm::make_second_range(project.files))
      for (const Feature *feature : ofFiles)
        feature->onFile(file);
    rest = rest.drop_front(ofFiles.size());
  }
}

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

llvm::Expected<std::vector<RewrittenFile>> rewriteParsed(const RewriteRequest &request,
                                                         const Catalog &catalog) {
  if (request.units.empty() && request.headers.empty())
    return std::vector<RewrittenFile>();
  Sources sources(request);
  llvm::Expected<Analysis> analysis = analyze(request, catalog, sources, collections());
  if (!analysis)
    return analysis.takeError();
  ProjectIndex index(analysis->files, catalog, isForNvrtc(request));

  std::map<std::string, FileRewrite> files;
  ProjectRewrite project{request, catalog, analysis->facts, index, files};
  for (auto &&[file, arms] :
       llvm::zip(analysis->files, decideArms(analysis->files, index, catalog, request.settings)))
    if (languageOf(file.path) != Language::Hip)
      files.try_emplace(file.path, project, file, std::move(arms));

  applyFeatures(project);

  std::vector<RewrittenFile> results;
  for (const ProjectFile &file : analysis->files) {
    FileRewrite *rewritten = project.find(file.path);
    results.push_back(rewritten ? rewritten->finish() : unchanged(file));
  }
  return results;
}

} // namespace

llvm::Expected<std::vector<RewrittenFile>> rewrite(const RewriteRequest &request,
                                                   const Catalog &catalog) {
  auto isPtx = [](const CompileUnit &unit) { return unit.language == Language::Ptx; };
  RewriteRequest parsed = request;
  std::erase_if(parsed.units, isPtx);
  llvm::Expected<std::vector<RewrittenFile>> files = rewriteParsed(parsed, catalog);
  if (!files)
    return files;
  for (const CompileUnit &unit : llvm::make_filter_range(request.units, isPtx)) {
    auto text = request.files->getBufferForFile(unit.path);
    if (!text)
      return llvm::createFileError(unit.path, text.getError());
    files->push_back(rewritePtxModule(unit.path, (*text)->getBuffer(), catalog));
  }
  std::ranges::sort(*files, {}, &RewrittenFile::path);
  return files;
}

std::vector<const Rule *> rewriterRules() {
  std::vector<const Rule *> rules;
  for (const Feature *feature : features)
    llvm::append_range(rules, feature->rules);
  llvm::sort(rules, [](const Rule *a, const Rule *b) { return a->id < b->id; });
  return rules;
}

} // namespace cu2hip
