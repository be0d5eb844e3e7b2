#include "rewriter/analysis.h"

#include "rewriter/other_arms.h"
#include "rewriter/unit_facts.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

class Analyzer {
public:
  Analyzer(const RewriteRequest &request, const Catalog &catalog, Sources &sources,
           llvm::ArrayRef<Collection> collections)
      : request(request), catalog(catalog), sources(sources),
        unitFacts(request, catalog, sources, collections) {}

  llvm::Expected<Analysis> run() {
    total = request.units.size();
    // Now, so that each worker need not lex them again.
    for (const CompileUnit &header : request.headers)
      canRead(header.path);
    if (llvm::Error error = parseAll(request.units))
      return error;
    std::set<std::string> compiled = parsedFiles();
    std::set<std::string> reached;
    while (true) {
      // Headers that only inactive arms include, then those that nothing includes.
      std::vector<CompileUnit> next = unparsedIncludes();
      if (next.empty()) {
        if (!onlyLoneHeadersLeft)
          reached = parsedFiles();
        onlyLoneHeadersLeft = true;
        next = outermostUnparsedHeaders();
      }
      if (next.empty())
        break;
      total += next.size();
      if (llvm::Error error = parseAll(next))
        return error;
    }
    if (request.parsesOtherArms)
      if (llvm::Error error = parseOtherArms(compiled))
        return error;

    for (auto &[path, facts] : analysis.facts.files)
      if (!compiled.contains(path))
        facts.activeArms.clear();
    for (const auto &[path, facts] : analysis.facts.files)
      analysis.files.push_back({.path = path,
                                .source = &sourceOf(path),
                                .facts = &facts,
                                .included = includedBy(path),
                                .standsAlone = !reached.contains(path)});
    for (const CompileUnit &unit : request.units)
      fileAt(unit.path)->isUnit = true;
    markReaders();
    return std::move(analysis);
  }

private:
  const LexedFile &sourceOf(const std::string &path) { return llvm::cantFail(sources.read(path)); }

  ProjectFile *fileAt(const std::string &path) {
    auto found = std::ranges::lower_bound(analysis.files, path, {}, &ProjectFile::path);
    return found != analysis.files.end() && found->path == path ? &*found : nullptr;
  }

  void markReaders() {
    for (auto [number, pending] : llvm::enumerate(filesOfEachParse))
      while (!pending.empty())
        if (ProjectFile *file = fileAt(pending.pop_back_val());
            file && file->readers.test_and_set(number))
          for (const std::set<std::string> &headers : file->included)
            pending.append(headers.begin(), headers.end());
  }

  std::set<std::string> parsedFiles() const {
    auto paths = llvm::make_first_range(analysis.facts.files);
    return {paths.begin(), paths.end()};
  }

  llvm::Error parseAll(llvm::ArrayRef<CompileUnit> units) {
    return unitFacts.gather(
        units, [&](const CompileUnit &unit, llvm::ArrayRef<std::string> files, Facts facts) {
          add(unit, files, std::move(facts));
          if (request.progress)
            request.progress(++done, total);
        });
  }

  /// Each file's arms are parsed in one of the units that reached it.
  llvm::Error parseOtherArms(const std::set<std::string> &compiled) {
    std::map<std::pair<std::string, std::vector<std::string>>, Configurations> byUnit;
    for (const auto &[path, unit] : contexts)
      byUnit.try_emplace({unit.path, unit.flags}, unit, catalog)
          .first->second.cover(sourceOf(path), analysis.facts.files.at(path));
    std::vector<CompileUnit> units;
    for (const Configurations &configurations : llvm::make_second_range(byUnit))
      llvm::append_range(units, configurations.units());
    total += units.size();
    return unitFacts.gather(units,
                            [&](const CompileUnit &, llvm::ArrayRef<std::string>, Facts facts) {
                              addOtherArms(std::move(facts), compiled);
                              if (request.progress)
                                request.progress(++done, total);
                            });
  }

  void addOtherArms(Facts facts, const std::set<std::string> &compiled) {
    auto isInOtherArm = [&](const std::string &path, unsigned offset) {
      auto known = analysis.facts.files.find(path);
      if (known == analysis.facts.files.end())
        return false;
      const LexedFile &source = sourceOf(path);
      return !compiled.contains(path) ||
             !known->second.activeArms.contains(source[source.tokenAt(offset)].arm);
    };
    std::erase_if(facts.files, [&](const auto &file) { return !contexts.contains(file.first); });
    for (auto &[path, file] : facts.files)
      keepFactsOfOtherArms(file, [&](unsigned offset) { return isInOtherArm(path, offset); });
    std::erase_if(facts.pastes, [&](const Paste &paste) {
      return !isInOtherArm(paste.expansion.file, paste.expansion.range.begin);
    });
    analysis.facts.merge(std::move(facts));
  }

  void add(const CompileUnit &unit, llvm::ArrayRef<std::string> files, Facts facts) {
    filesOfEachParse.emplace_back(files);
    for (const std::string &path : files) {
      auto [context, isNew] = contexts.try_emplace(path, unit);
      if (!isNew &&
          std::tie(unit.path, unit.flags) < std::tie(context->second.path, context->second.flags))
        context->second = unit;
    }
    analysis.facts.merge(std::move(facts));
  }

  std::vector<std::set<std::string>> includedBy(const std::string &path) {
    const LexedFile &source = sourceOf(path);
    const FileFacts &facts = analysis.facts.files.at(path);
    std::vector<std::set<std::string>> included;
    for (const Include &include : source.includes()) {
      unsigned hash = source[source.directives()[include.directive].tokens.first].range.begin;
      if (auto target = facts.includes.find(hash); target != facts.includes.end())
        included.push_back(target->second.projectFiles);
      else if (std::string found = sources.resolve(include, path, contexts.at(path).flags);
               !found.empty() && canRead(found))
        included.push_back({found});
      else
        included.emplace_back();
    }
    return included;
  }

  bool canRead(const std::string &path) {
    return !llvm::errorToBool(sources.read(path).takeError());
  }

  std::vector<CompileUnit> unparsedIncludes() {
    std::map<std::string, CompileUnit> found;
    for (const auto &[path, context] : contexts)
      if (searched.insert(path).second)
        for (const std::set<std::string> &headers : includedBy(path))
          for (const std::string &header : headers)
            if (!contexts.contains(header))
              found.try_emplace(header, CompileUnit{header, context.language, context.flags});
    auto units = llvm::make_second_range(found);
    return {units.begin(), units.end()};
  }

  /// A header that another includes is better parsed in that one's context.
  std::vector<CompileUnit> outermostUnparsedHeaders() {
    std::vector<CompileUnit> unparsed;
    llvm::copy_if(request.headers, std::back_inserter(unparsed),
                  [&](const CompileUnit &header) { return !contexts.contains(header.path); });
    std::set<std::string> included;
    for (const CompileUnit &header : unparsed)
      if (canRead(header.path))
        for (const Include &include : sourceOf(header.path).includes())
          included.insert(sources.resolve(include, header.path, header.flags));
    auto isIncluded = [&](const CompileUnit &header) { return included.contains(header.path); };
    if (!llvm::all_of(unparsed, isIncluded))
      std::erase_if(unparsed, isIncluded);
    return unparsed;
  }

  const RewriteRequest &request;
  const Catalog &catalog;
  Sources &sources;
  UnitFacts unitFacts;
  Analysis analysis;
  /// For each parsed file, the first by name of the units that reached it.
  std::map<std::string, CompileUnit> contexts;
  std::vector<llvm::SmallVector<std::string, 0>> filesOfEachParse;
  std::set<std::string> searched;
  bool onlyLoneHeadersLeft = false;
  size_t done = 0;
  size_t total = 0;
};

} // namespace

llvm::Expected<Analysis> analyze(const RewriteRequest &request, const Catalog &catalog,
                                 Sources &sources, llvm::ArrayRef<Collection> collections) {
  return Analyzer(request, catalog, sources, collections).run();
}

} // namespace cu2hip
