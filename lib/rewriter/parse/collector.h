// What the passes over one unit share: where a location is spelled, and whose a name is.
#pragma once

#include "rewriter/model/facts.h"
#include "rewriter/model/sources.h"

#include <clang/Basic/SourceLocation.h>
#include <llvm/ADT/DenseMap.h>

#include <functional>

namespace clang {
class Decl;
class DeclContext;
class IdentifierInfo;
class LangOptions;
class PPCallbacks;
class Preprocessor;
class SourceManager;
class Token;
} // namespace clang

namespace cu2hip {

/// Some text of a project file.
struct Spot {
  const std::string *path = nullptr;
  FileFacts *file = nullptr;
  const LexedFile *source = nullptr;
  Range range;

  Place place() const { return {*path, range}; }
  /// Records a site whose range is this text.
  template <class Site> void add(Site site) const {
    site.range = range;
    file->sites.insert(pack(site));
  }
};

class Collector {
public:
  Collector(const Catalog &catalog, Sources &sources, const clang::SourceManager &sourceManager,
            const clang::LangOptions &language, Facts &facts)
      : catalog(catalog), sourceManager(sourceManager), facts(facts), sources(sources),
        language(language) {}

  /// The file at `path`, as a spot with an empty range, if it is the project's.
  std::optional<Spot> projectFile(llvm::StringRef path, bool isSystemHeader);
  /// Null unless the file is the project's.
  const std::string *pathOf(clang::FileID file);
  /// Where the token is written, if that is in the project.
  std::optional<Spot> spelling(clang::SourceLocation location);
  /// The text of the tokens, if it is in one piece: in a file, a macro's argument or its body.
  std::optional<Spot> spelling(clang::SourceRange range);
  /// Whether the code is in a project file, after macro expansion.
  bool isInProject(clang::SourceLocation location);
  bool isInStubs(clang::SourceLocation location);
  /// Whether it is written inside an #if other than an include guard.
  bool isConditional(clang::SourceLocation location);

  /// Whether hipcc will build the unit, rather than the host compiler.
  bool isCuda() const;

  /// Whether a table has the name, or claims it by prefix.
  bool isCudaLike(const clang::IdentifierInfo *name);
  /// Whether a global name of the user's takes the place of `mapping`, and so is renamed with it:
  /// an overload, a wrapping macro, or a fallback for builds with no CUDA.
  bool standsIn(const Mapping &mapping, bool isConditional) const;
  void addName(clang::SourceLocation location, llvm::StringRef name, NameUse use);
  /// Records a site at the token, or else at the use of the macro that made it.
  template <class Site> void addSite(clang::SourceLocation location, Site site) {
    if (std::optional<Spot> spot = spellingOrExpansion(location))
      spot->add(std::move(site));
  }

  const Catalog &catalog;
  const clang::SourceManager &sourceManager;
  Facts &facts;
  /// The tables declared so far.
  std::set<std::string> libraries;
  bool lacksHeader = false;
  /// False in a host-side parse whose `__CUDA_ARCH__` arms a device-side parse will see.
  bool isLastSide = true;
  /// Whether Clang is instantiating a template at this moment.
  std::function<bool()> isInstantiating;
  /// What Clang is parsing the inside of at this moment.
  std::function<const clang::DeclContext *()> currentScope;

  /// A declaration that Clang passed over for its `__host__` or `__device__`.
  struct Rejection {
    clang::SourceLocation use;
    clang::SourceLocation candidate;
  };
  /// Of templates, for an explicit specialisation or instantiation.
  std::vector<Rejection> mismatchedSpecializations;
  /// Of host functions, for a call in device code.
  std::vector<Rejection> refusedHostCalls;
  /// The same, with those of constructors and those that may have another cause.
  std::vector<Rejection> hostCandidates;
  /// Of device functions, for a call in host code.
  std::vector<Rejection> refusedDeviceCalls;
  /// Whether `__CUDA_ARCH__` is defined.
  bool isDeviceSide = false;
  /// Whether its device code is linked with that of other units.
  bool isRelocatable = false;
  bool isForNvrtc = false;

  void remarkOn(clang::SourceLocation location);
  /// Where the code is expanded that drew a diagnostic, or whose spelling a pass asked for.
  std::set<clang::SourceLocation> remarks;
  bool isVisiting = false;
  /// The names whose uses may get facts because of a declaration anywhere in the unit.
  std::vector<const clang::IdentifierInfo *> contestedNames;

private:
  struct FileInfo {
    std::optional<Spot> project;
    bool isStub = false;
  };
  const FileInfo &infoOf(clang::FileID file);
  std::optional<Spot> spellingOrExpansion(clang::SourceLocation location);

  Sources &sources;
  const clang::LangOptions &language;
  llvm::DenseMap<clang::FileID, FileInfo> files;
  llvm::DenseMap<const clang::IdentifierInfo *, bool> cudaLike;
};

// What every unit gets, whatever the features.
std::unique_ptr<clang::PPCallbacks> watchPreprocessor(Collector &, clang::Preprocessor &);
/// Keeps the unit's own #define lines from changing its `switches`.
std::unique_ptr<clang::PPCallbacks> holdSwitches(const CompileUnit &, clang::Preprocessor &);
using TokenWatcher = std::function<void(const clang::Token &)>;
TokenWatcher watchAsmStatements(Collector &, clang::Preprocessor &);
Collect collectNames;

} // namespace cu2hip
