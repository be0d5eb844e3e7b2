// Collects includes, uses of macros with CUDA's names, tokens made by `##`, and the strings that
// macros give to asm statements.

#include "rewriter/model/asm_syntax.h"
#include "rewriter/parse/collector.h"
#include "rewriter/parse/stubs.h"

#include <clang/Lex/MacroArgs.h>
#include <clang/Lex/PPCallbacks.h>
#include <clang/Lex/Preprocessor.h>

namespace cu2hip {
namespace {

class Watcher : public clang::PPCallbacks {
public:
  Watcher(Collector &collector, const clang::Preprocessor &preprocessor)
      : collector(collector), preprocessor(preprocessor) {}

  /// A missing header would be a fatal error, after which Clang instantiates no templates.
  bool FileNotFound(llvm::StringRef) override {
    collector.lacksHeader = true;
    return true;
  }

  void InclusionDirective(clang::SourceLocation hash, const clang::Token &, llvm::StringRef name,
                          bool, clang::CharSourceRange, clang::OptionalFileEntryRef file,
                          llvm::StringRef, llvm::StringRef, const clang::Module *, bool,
                          clang::SrcMgr::CharacteristicKind kind) override {
    llvm::StringRef path = file ? file->getName() : "";
    if (llvm::StringRef library = StubFileSystem::libraryAt(path); !library.empty())
      collector.libraries.insert(library.str());
    std::optional<Spot> spot = collector.spelling(hash);
    if (!spot)
      return;
    IncludeTarget &target = spot->file->includes[spot->range.begin];
    target.found |= file.has_value();
    if (!file)
      return;
    if (std::optional<Spot> header = collector.projectFile(path, clang::SrcMgr::isSystem(kind)))
      target.projectFiles.insert(*header->path);
    else if (collector.catalog.findHeader(name))
      target.cudaHeader = name.str();
    else if (std::string plain = StubFileSystem::plainName(name);
             path.starts_with(StubFileSystem::root) && collector.catalog.findHeader(plain))
      target.cudaHeader = plain;
  }

  void SourceRangeSkipped(clang::SourceRange range, clang::SourceLocation end) override {
    auto [file, begin] = collector.sourceManager.getDecomposedLoc(range.getBegin());
    skipped[file].push_back({begin, collector.sourceManager.getFileOffset(end)});
  }
  void LexedFileChanged(clang::FileID, LexedFileChangeReason reason,
                        clang::SrcMgr::CharacteristicKind, clang::FileID previous,
                        clang::SourceLocation) override {
    if (reason == LexedFileChangeReason::ExitFile)
      addActiveArms(previous);
  }
  void EndOfMainFile() override { addActiveArms(collector.sourceManager.getMainFileID()); }

  void MacroDefined(const clang::Token &name, const clang::MacroDirective *macro) override {
    addUse(name, macro->getMacroInfo());
  }
  void MacroUndefined(const clang::Token &name, const clang::MacroDefinition &macro,
                      const clang::MacroDirective *) override {
    addUse(name, macro.getMacroInfo());
  }
  void Defined(const clang::Token &name, const clang::MacroDefinition &macro,
               clang::SourceRange) override {
    addUse(name, macro.getMacroInfo());
  }
  void Ifdef(clang::SourceLocation, const clang::Token &name,
             const clang::MacroDefinition &macro) override {
    addUse(name, macro.getMacroInfo());
  }
  void Ifndef(clang::SourceLocation, const clang::Token &name,
              const clang::MacroDefinition &macro) override {
    addUse(name, macro.getMacroInfo());
  }

  void MacroExpands(const clang::Token &name, const clang::MacroDefinition &macro,
                    clang::SourceRange, const clang::MacroArgs *arguments) override {
    if (!macro || !collector.isInProject(name.getLocation()))
      return;
    addUse(name, macro.getMacroInfo());
    addPastes(name, *macro.getMacroInfo(), arguments);
  }

private:
  void addActiveArms(clang::FileID file) {
    std::optional<Spot> spot =
        collector.spelling(collector.sourceManager.getLocForStartOfFile(file));
    if (!spot)
      return;
    const LexedFile &source = *spot->source;
    spot->file->activeArms.insert(0);
    for (unsigned arm = 1; arm < source.arms().size(); ++arm) {
      unsigned start = source.range(source.directives()[source.arms()[arm].directive].tokens).end;
      if (llvm::none_of(skipped[file], [&](Range range) { return range.contains(start); }))
        spot->file->activeArms.insert(arm);
    }
  }

  void addUse(const clang::Token &name, const clang::MacroInfo *macro) {
    if (!macro || !collector.isInProject(name.getLocation()) ||
        !collector.isCudaLike(name.getIdentifierInfo()))
      return;
    llvm::StringRef text = name.getIdentifierInfo()->getName();
    const Mapping *mapping = collector.catalog.find(text);
    NameUse use{.cuda = mapping, .own = !mapping};
    clang::SourceLocation definition = macro->getDefinitionLoc();
    if (mapping && collector.isInProject(definition)) {
      // Decided once, since the CUDA header may be included between the definition and a use.
      bool standsIn = collector.standsIn(*mapping, collector.isConditional(definition));
      if (!standIns.try_emplace(macro, standsIn).first->second)
        use = {.own = true, .redeclared = mapping};
    }
    collector.addName(name.getLocation(), text, use);
  }

  /// What `token` of the macro's body gives to a paste: itself, or one end of an argument.
  Paste::Fragment fragmentOf(const clang::Token &token, const clang::MacroInfo &macro,
                             const clang::MacroArgs *arguments, bool isLeftmost) {
    const clang::Token *source = &token;
    int parameter = token.getIdentifierInfo() && arguments
                        ? macro.getParameterNum(token.getIdentifierInfo())
                        : -1;
    if (parameter >= 0) {
      source = arguments->getUnexpArgument(parameter);
      unsigned length = clang::MacroArgs::getArgLength(source);
      if (length == 0)
        return {};
      source += isLeftmost ? length - 1 : 0;
    }
    std::optional<Spot> spot = collector.spelling(source->getLocation());
    return {spot ? spot->place() : Place(), preprocessor.getSpelling(*source), parameter >= 0};
  }

  void addPastes(const clang::Token &name, const clang::MacroInfo &macro,
                 const clang::MacroArgs *arguments) {
    llvm::ArrayRef<clang::Token> body = macro.tokens();
    auto pastesNext = [&](size_t index) {
      return index + 2 < body.size() && body[index + 1].is(clang::tok::hashhash);
    };
    for (size_t index = 0; index < body.size(); ++index) {
      if (!pastesNext(index) || !body[index].getIdentifierInfo())
        continue;
      Paste paste;
      paste.fragments.push_back(fragmentOf(body[index], macro, arguments, true));
      for (; pastesNext(index); index += 2)
        paste.fragments.push_back(fragmentOf(body[index + 2], macro, arguments, false));
      std::erase_if(paste.fragments, [](const Paste::Fragment &part) { return part.text.empty(); });
      for (const Paste::Fragment &fragment : paste.fragments)
        paste.result += fragment.text;
      if (auto use = collector.spelling(collector.sourceManager.getFileLoc(name.getLocation()))) {
        paste.expansion = use->place();
        collector.facts.pastes.insert(std::move(paste));
      }
    }
  }

  Collector &collector;
  const clang::Preprocessor &preprocessor;
  llvm::DenseMap<const clang::MacroInfo *, bool> standIns;
  /// Each from a directive's '#' to the name of the directive that ends the skipping.
  llvm::DenseMap<clang::FileID, std::vector<Range>> skipped;
};

class SwitchHolder : public clang::PPCallbacks {
public:
  SwitchHolder(const CompileUnit &unit, clang::Preprocessor &preprocessor)
      : unit(unit), preprocessor(preprocessor) {
    std::string text = preprocessor.getPredefines();
    for (const auto &[name, value] : unit.switches) {
      text += "\n#undef " + name + "\n";
      if (value)
        text += "#define " + name + " " + std::to_string(*value) + "\n";
    }
    preprocessor.setPredefines(std::move(text));
  }

  void MacroDefined(const clang::Token &name, const clang::MacroDirective *macro) override {
    clang::IdentifierInfo *identifier = name.getIdentifierInfo();
    auto held = unit.switches.find(identifier->getName().str());
    if (held == unit.switches.end())
      return;
    if (preprocessor.getSourceManager().getFileID(name.getLocation()) ==
        preprocessor.getPredefinesFileID())
      definitions[identifier] = preprocessor.getMacroInfo(identifier);
    else if (!held->second)
      preprocessor.appendMacroDirective(identifier,
                                        new (preprocessor.getPreprocessorAllocator())
                                            clang::UndefMacroDirective(macro->getLocation()));
    else if (clang::MacroInfo *definition = definitions.lookup(identifier))
      preprocessor.appendDefMacroDirective(identifier, definition, macro->getLocation());
  }

private:
  const CompileUnit &unit;
  clang::Preprocessor &preprocessor;
  llvm::DenseMap<clang::IdentifierInfo *, clang::MacroInfo *> definitions;
};

/// Reads the tokens as the parser gets them, after every expansion.
class AsmWatcher {
public:
  AsmWatcher(Collector &collector, const clang::Preprocessor &preprocessor)
      : collector(collector), preprocessor(preprocessor) {}

  void operator()(const clang::Token &token) {
    if (token.is(clang::tok::kw_asm)) {
      statement = Statement();
      return;
    }
    if (!statement)
      return;
    bool isString = statement->depth == 1 && clang::tok::isStringLiteral(token.getKind());
    if (isString) {
      if (!statement->followsString)
        statement->strings.emplace_back();
      statement->strings.back() += stringValue(preprocessor.getSpelling(token));
      statement->usesMacros |= token.getLocation().isMacroID();
    }
    statement->followsString = isString;
    if (token.is(clang::tok::l_paren) && statement->depth++ == 0)
      statement->open = token.getLocation();
    else if (token.is(clang::tok::r_paren) && --statement->depth <= 0)
      finish();
  }

private:
  void finish() {
    std::optional<Spot> open =
        statement->usesMacros ? collector.spelling(statement->open) : std::nullopt;
    if (open) {
      auto use = collector.spelling(collector.sourceManager.getFileLoc(statement->open));
      open->file->asmExpansions[open->range.begin].insert(
          {std::move(statement->strings), use.value_or(*open).place()});
    }
    statement.reset();
  }

  struct Statement {
    clang::SourceLocation open;
    std::vector<std::string> strings;
    int depth = 0;
    bool followsString = false;
    bool usesMacros = false;
  };

  Collector &collector;
  const clang::Preprocessor &preprocessor;
  std::optional<Statement> statement;
};

} // namespace

std::unique_ptr<clang::PPCallbacks> watchPreprocessor(Collector &collector,
                                                      clang::Preprocessor &preprocessor) {
  return std::make_unique<Watcher>(collector, preprocessor);
}

std::unique_ptr<clang::PPCallbacks> holdSwitches(const CompileUnit &unit,
                                                 clang::Preprocessor &preprocessor) {
  return std::make_unique<SwitchHolder>(unit, preprocessor);
}

TokenWatcher watchAsmStatements(Collector &collector, clang::Preprocessor &preprocessor) {
  return AsmWatcher(collector, preprocessor);
}

} // namespace cu2hip
