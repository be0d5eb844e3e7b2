// Ports the CUDA names that `##` makes, by respelling the fragments that they are made of.

#include "lex/insertion.h"
#include "lex/syntax.h"
#include "rewriter/rules/feature.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

constexpr Rule tokenPaste{
    "token-paste", "A name made with `##` could not be ported",
    "cu2hip respells the fragments of a pasted name, such as the `cuda` of `cuda##name`, so that "
    "every expansion that it saw gives the right name, or a new macro for it. An error means that "
    "no spelling suits this "
    "expansion and the others. A warning means that the macro seems to make CUDA names, but no "
    "expansion of it was seen.\n\n"
    "Write the name out at this use. For a warning, translate the macro together with the files "
    "that use it."};

constexpr const Rule *rules[] = {&tokenPaste};

class PasteSolver {
public:
  explicit PasteSolver(const ProjectRewrite &project) : project(project) {}

  void solve() {
    std::map<Place, std::vector<const Paste *>> byBodyFragment;
    for (const Paste &paste : project.facts.pastes)
      for (const Paste::Fragment &fragment : paste.fragments) {
        if (!fragment.isArgument)
          byBodyFragment[fragment.place].push_back(&paste);
        resultsOf[fragment.place].insert(paste.result);
        pinIfAlsoAName(fragment);
      }
    // One spelling in a macro's body must serve all its expansions; arguments take up the rest.
    for (const auto &[place, pastes] : byBodyFragment)
      chooseBodyFragment(place, pastes);
    for (const Paste &paste : project.facts.pastes)
      if (!isRight(paste))
        adaptArgument(paste);
    for (const Paste &paste : project.facts.pastes)
      if (!isRight(paste))
        giveAlias(paste);

    for (const Paste &paste : project.facts.pastes)
      finish(paste);
  }

private:
  bool isKnownAs(const ScopedMap<> &names, const Paste &paste) const {
    const FileRewrite *user = project.find(paste.expansion.file);
    return user && names.find(paste.result, user->file);
  }

  const Mapping *mappingOf(const Paste &paste) const {
    return isKnownAs(project.index.own, paste) ? nullptr : project.catalog.find(paste.result);
  }

  llvm::StringRef wanted(const Paste &paste) const {
    const Mapping *mapping = mappingOf(paste);
    return mapping && !mapping->replacement.gap ? mapping->replacement.hip : paste.result;
  }

  std::string join(llvm::ArrayRef<Paste::Fragment> fragments) const {
    std::string text;
    for (const Paste::Fragment &fragment : fragments) {
      auto chosen = spellings.find(fragment.place);
      text += chosen == spellings.end() ? fragment.text : chosen->second;
    }
    return text;
  }

  /// A name of the project's that only pasting ever makes may change, as it changes everywhere.
  bool isRight(const Paste &paste) const {
    const Mapping *mapping = mappingOf(paste);
    bool isFree =
        mapping ? mapping->replacement.gap.has_value() : !isKnownAs(project.index.spelled, paste);
    return isFree || join(paste.fragments) == wanted(paste) ||
           aliased.contains(join(paste.fragments));
  }

  /// An argument that the macro also uses whole is spelled as that use needs.
  void pinIfAlsoAName(const Paste::Fragment &fragment) {
    FileRewrite *file = project.find(fragment.place.file);
    if (!file || !fragment.isArgument)
      return;
    auto use = file->facts.names.find(fragment.place.range.begin);
    if (use == file->facts.names.end())
      return;
    const Mapping *cuda = use->second.cuda;
    spellings[fragment.place] =
        cuda && !cuda->replacement.gap ? cuda->replacement.hip : fragment.text;
    pinned.insert(fragment.place);
  }

  /// The spelling of one fragment that makes the paste right, given the others.
  std::optional<std::string> spellingFor(const Paste &paste, size_t index, bool isExact) const {
    llvm::ArrayRef<Paste::Fragment> fragments = paste.fragments;
    llvm::StringRef text = wanted(paste);
    std::string after = join(fragments.drop_front(index + 1));
    if (!project.find(fragments[index].place.file) ||
        !text.consume_front(join(fragments.take_front(index))))
      return std::nullopt;
    if (text.consume_back(after) && !text.empty())
      return text.str();
    // `cuda` of cuda##DeviceProp, which becomes hipDeviceProp_t.
    size_t rest = text.find(llvm::StringRef(after).take_front(3));
    if (isExact || rest == 0 || rest == llvm::StringRef::npos)
      return std::nullopt;
    return text.take_front(rest).str();
  }

  std::optional<size_t> adaptableArgument(const Paste &paste) const {
    for (auto [index, fragment] : llvm::enumerate(paste.fragments))
      if (fragment.isArgument && !spellings.contains(fragment.place) &&
          spellingFor(paste, index, /*isExact=*/true))
        return index;
    return std::nullopt;
  }

  void adaptArgument(const Paste &paste) {
    if (std::optional<size_t> index = adaptableArgument(paste)) {
      std::string spelling = *spellingFor(paste, *index, /*isExact=*/true);
      spellings[paste.fragments[*index].place] = std::move(spelling);
    }
  }

  /// Where no spelling gives the name, an argument gives that of a new macro for it.
  void giveAlias(const Paste &paste) {
    auto argument = llvm::find_if(paste.fragments, [&](const Paste::Fragment &fragment) {
      return fragment.isArgument && project.find(fragment.place.file) &&
             !spellings.contains(fragment.place) && resultsOf.at(fragment.place).size() == 1;
    });
    if (!mappingOf(paste) || argument == paste.fragments.end())
      return;
    spellings[argument->place] = argument->text + "_ported";
    std::string alias = join(paste.fragments);
    aliased.insert(alias);
    FileRewrite &file = *project.find(argument->place.file);
    unsigned top = topOfFile(file.source).offset;
    if (definedAliases.insert({&file, alias}).second)
      file.replace({top, top}, "#define " + alias + " " + wanted(paste) + "\n");
  }

  void chooseBodyFragment(const Place &place, llvm::ArrayRef<const Paste *> pastes) {
    std::set<std::string> candidates;
    for (const Paste *paste : pastes)
      for (auto [index, fragment] : llvm::enumerate(paste->fragments))
        if (fragment.place == place && !isRight(*paste))
          if (std::optional<std::string> spelling = spellingFor(*paste, index, /*isExact=*/false))
            candidates.insert(*spelling);
    auto score = [&] {
      auto canBeRight = [&](const Paste *p) { return isRight(*p) || adaptableArgument(*p); };
      return std::pair(llvm::count_if(pastes, canBeRight),
                       llvm::count_if(pastes, [&](const Paste *p) { return isRight(*p); }));
    };
    auto best = score();
    std::optional<std::string> choice;
    for (const std::string &candidate : candidates) {
      spellings[place] = candidate;
      if (auto candidateScore = score(); candidateScore > best) {
        best = candidateScore;
        choice = candidate;
      }
    }
    if (choice)
      spellings[place] = *choice;
    else
      spellings.erase(place);
  }

  void finish(const Paste &paste) {
    for (const Paste::Fragment &fragment : paste.fragments) {
      FileRewrite *file = project.find(fragment.place.file);
      TokenId id = file ? file->source.tokenAt(fragment.place.range.begin) : none;
      if (file && file->isOpen(id) && !pinned.contains(fragment.place))
        file->rename(id, join(fragment));
    }
    FileRewrite *file = project.find(paste.expansion.file);
    if (!file)
      return;
    Range range = paste.expansion.range;
    if (!isRight(paste)) {
      file->report(tokenPaste, Severity::Error, range,
                   "this pastes '" + paste.result + "', which cannot be made '" + wanted(paste) +
                       "' without breaking other uses",
                   "Write the name out here.");
    } else if (const Mapping *mapping = mappingOf(paste);
               mapping && reportReplacement(*file, mapping->replacement,
                                            "the pasted name '" + paste.result + "'", range)) {
      file->require(mapping->replacement.include, file->source.tokenAt(range.begin));
      if (wanted(paste) != paste.result)
        file->countMapped(*mapping);
    }
  }

  const ProjectRewrite &project;
  std::map<Place, std::string> spellings;
  std::set<Place> pinned;
  std::map<Place, std::set<std::string>> resultsOf;
  std::set<std::string> aliased;
  std::set<std::pair<const FileRewrite *, std::string>> definedAliases;
};

/// Fragments that took part in a paste are claimed by now.
void reportUnexpanded(FileRewrite &file) {
  const LexedFile &source = file.source;
  for (TokenId id = 0; id < source.size(); ++id)
    if (source.is(id + 1, "##") && source.isIdentifier(id) && file.isOpen(id) &&
        !source.is(source.previous(id), "##") && !isMacroParameter(source, id) &&
        file.project.catalog.findByPrefix(source[id].text.str() + "X"))
      file.report(tokenPaste, Severity::Warning, source[id].range,
                  "'" + source[id].text + "##' seems to make CUDA names, but no use of it was seen",
                  "Translate this macro together with the files that use it.");
}

void apply(const ProjectRewrite &project) {
  PasteSolver(project).solve();
  for (FileRewrite &file : llvm::make_second_range(project.files))
    reportUnexpanded(file);
}

} // namespace

constexpr Feature tokenPasteFeature{.onProject = apply, .rules = rules};

} // namespace cu2hip
