#include "rewriter/parse/parser.h"

#include "lex/syntax.h"
#include "rewriter/model/support_headers.h"
#include "rewriter/parse/collector.h"
#include "rewriter/parse/errors.h"
#include "rewriter/parse/precompile.h"
#include "rewriter/parse/quiet_headers.h"
#include "rewriter/parse/stubs.h"
#include "support/error.h"
#include "support/files/folders.h"
#include "support/files/windows_paths.h"

#include <clang/AST/ASTConsumer.h>
#include <clang/AST/ASTContext.h>
#include <clang/Driver/CreateInvocationFromArgs.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendAction.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Lex/PreprocessorOptions.h>
#include <clang/Sema/Sema.h>

namespace cu2hip {
namespace {

/// Hides what only nvcc takes: Clang sees `<<< ` for `<< <`, and no `#pragma` in a macro. No offset
/// changes.
class PlainDialectFileSystem : public llvm::vfs::ProxyFileSystem {
public:
  using ProxyFileSystem::ProxyFileSystem;

  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
  openFileForRead(const llvm::Twine &path) override {
    auto file = ProxyFileSystem::openFileForRead(path);
    if (!file)
      return file;
    return std::make_unique<PlainFile>(std::move(*file));
  }

private:
  class PlainFile : public llvm::vfs::File {
  public:
    explicit PlainFile(std::unique_ptr<llvm::vfs::File> file) : file(std::move(file)) {}

    llvm::ErrorOr<llvm::vfs::Status> status() override { return file->status(); }
    std::error_code close() override { return file->close(); }
    llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>>
    getBuffer(const llvm::Twine &name, int64_t size, bool terminated, bool isVolatile) override {
      auto buffer = file->getBuffer(name, size, terminated, isVolatile);
      if (!buffer || !(mayHaveSplitLaunch((*buffer)->getBuffer()) ||
                       mayHavePragmaInMacro((*buffer)->getBuffer())))
        return buffer;
      LexedFile source((*buffer)->getBuffer().str());
      std::string text = source.text().str();
      for (Launch launch : findLaunches(source))
        for (Range brackets : {launch.open, launch.close}) {
          std::string joined(3, text[brackets.begin]);
          joined.resize(brackets.size(), ' ');
          text.replace(brackets.begin, brackets.size(), joined);
        }
      for (TokenSpan pragma : findPragmasInMacros(source))
        for (const Token &token :
             source.tokens().slice(pragma.first, pragma.last - pragma.first + 1))
          text.replace(token.range.begin, token.range.size(), token.range.size(), ' ');
      return llvm::MemoryBuffer::getMemBufferCopy(text, name);
    }

  private:
    static bool mayHavePragmaInMacro(llvm::StringRef text) {
      for (size_t at = 0; (at = text.find("#pragma", at + 1)) != llvm::StringRef::npos;)
        if (llvm::StringRef before = text.take_front(at).rtrim(" \t");
            !before.ends_with("\n") || before.rtrim("\r\n").ends_with("\\"))
          return true;
      return false;
    }

    static bool mayHaveSplitLaunch(llvm::StringRef text) {
      for (size_t at = text.find('<'); at != llvm::StringRef::npos; at = text.find('<', at + 1))
        if (llvm::StringRef second = text.substr(at + 1).ltrim();
            second.consume_front("<") && second.ltrim().starts_with("<"))
          return true;
      return false;
    }

    std::unique_ptr<llvm::vfs::File> file;
  };
};

bool mentions(const Facts &facts, Sources &sources, llvm::StringRef word) {
  return llvm::any_of(llvm::make_first_range(facts.files), [&](const std::string &path) {
    return llvm::cantFail(sources.read(path)).text().contains(word);
  });
}

bool testsCudaArch(const Facts &facts, Sources &sources) {
  return mentions(facts, sources, "__CUDA_ARCH__");
}

/// HIP has one header for the runtime and the driver, so code under the driver's guard comes alive.
bool gainsDriverCode(const CompileUnit &unit, const Facts &facts, Sources &sources) {
  const std::set<std::string> &libraries = facts.files.at(unit.path).libraries;
  return libraries.contains("runtime") && !libraries.contains("driver") &&
         mentions(facts, sources, "__cuda_cuda_h__");
}

class CollectingConsumer : public clang::ASTConsumer {
public:
  CollectingConsumer(Collector &collector, Sources &sources, llvm::ArrayRef<Collection> collections,
                     const clang::Preprocessor &preprocessor, QuietHeaders &quietHeaders,
                     bool &isComplete)
      : collector(collector), sources(sources), collections(collections),
        preprocessor(preprocessor), quietHeaders(quietHeaders), isComplete(isComplete) {}

  bool shouldSkipFunctionBody(clang::Decl *function) override {
    return !collector.isInProject(function->getLocation()) || quietHeaders.skips(*function);
  }

  void HandleTranslationUnit(clang::ASTContext &context) override {
    std::vector<clang::Decl *> declarations;
    // Not the prelude's, which would all have to be loaded.
    for (clang::Decl *declaration : context.getTranslationUnitDecl()->noload_decls())
      if (collector.isInProject(declaration->getLocation()))
        declarations.push_back(declaration);
    collector.isDeviceSide = preprocessor.getIdentifierInfo("__CUDA_ARCH__")->hasMacroDefinition();
    collector.isRelocatable =
        preprocessor.getIdentifierInfo("__CUDACC_RDC__")->hasMacroDefinition();
    collector.isForNvrtc = preprocessor.getIdentifierInfo("__CUDACC_RTC__")->hasMacroDefinition();
    // No parse shows the device side of code that is HIP already.
    collector.isLastSide = (collector.isDeviceSide || !testsCudaArch(collector.facts, sources)) &&
                           !mentions(collector.facts, sources, "__HIP_DEVICE_COMPILE__") &&
                           !mentions(collector.facts, sources, "CU2HIP_CUDA_ARCH");
    collector.isVisiting = true;
    collectNames(collector, declarations);
    for (Collection collection : collections)
      if (collection.units <= kindOfUnit(context.getLangOpts()))
        collection.collect(collector, declarations);
    collector.isVisiting = false;
    isComplete = quietHeaders.finish(declarations);
  }

private:
  /// The narrowest kind that this unit is of.
  Units kindOfUnit(const clang::LangOptions &language) const {
    if (collector.libraries.empty())
      return Units::All;
    if (!language.CPlusPlus)
      return Units::ThatUseCuda;
    return collector.isCuda() ? Units::OfCuda : Units::OfCxxThatUseCuda;
  }

  Collector &collector;
  Sources &sources;
  llvm::ArrayRef<Collection> collections;
  const clang::Preprocessor &preprocessor;
  QuietHeaders &quietHeaders;
  bool &isComplete;
};

class CollectingAction : public clang::ASTFrontendAction {
public:
  CollectingAction(const CompileUnit &unit, const Catalog &catalog, Sources &sources,
                   llvm::ArrayRef<Collection> collections, ErrorWatcher &errors,
                   QuietHeaders::Setup setup)
      : unit(unit), catalog(catalog), sources(sources), collections(collections), errors(errors),
        setup(std::move(setup)) {}

  /// False if bodies were skipped that should not have been.
  bool isComplete = true;

  Facts takeFacts() {
    facts.files.try_emplace(unit.path);
    for (auto &[path, file] : facts.files) {
      file.languages.insert(unit.language);
      if (collector)
        file.libraries = collector->libraries;
    }
    return std::move(facts);
  }

protected:
  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance &compiler,
                                                        llvm::StringRef) override {
    collector.emplace(catalog, sources, compiler.getSourceManager(), compiler.getLangOpts(), facts);
    collector->isInstantiating = [&compiler] {
      return compiler.hasSema() && compiler.getSema().inTemplateInstantiation();
    };
    collector->currentScope = [&compiler] { return compiler.getSema().CurContext; };
    errors.collector = &*collector;
    // The preprocessor says nothing of what the prelude included.
    for (const Table &table : catalog.tables())
      if (table.implicit && collector->isCuda()) {
        collector->libraries.insert(table.library);
        collector->libraries.insert(table.uses.begin(), table.uses.end());
      }
    clang::Preprocessor &preprocessor = compiler.getPreprocessor();
    preprocessor.addPPCallbacks(watchPreprocessor(*collector, preprocessor));
    quietHeaders.emplace(setup, *collector, preprocessor);
    preprocessor.setTokenWatcher(
        [this, watchAsm = watchAsmStatements(*collector, preprocessor)](const clang::Token &token) {
          watchAsm(token);
          quietHeaders->addToken(token);
        });
    return std::make_unique<CollectingConsumer>(*collector, sources, collections, preprocessor,
                                                *quietHeaders, isComplete);
  }

  /// The prelude is loaded by now, and has set the predefined text.
  void ExecuteAction() override {
    clang::Preprocessor &preprocessor = getCompilerInstance().getPreprocessor();
    if (!unit.switches.empty())
      preprocessor.addPPCallbacks(holdSwitches(unit, preprocessor));
    ASTFrontendAction::ExecuteAction();
  }

private:
  const CompileUnit &unit;
  const Catalog &catalog;
  Sources &sources;
  llvm::ArrayRef<Collection> collections;
  ErrorWatcher &errors;
  QuietHeaders::Setup setup;
  Facts facts;
  std::optional<Collector> collector;
  std::optional<QuietHeaders> quietHeaders;
};

/// Where the headers of Clang and of the C and C++ libraries are. An installation has a copy of
/// Clang's. A portable one has the others too, and so gives the same port on every machine.
const std::vector<std::string> &standardHeaderFlags() {
  static const std::vector<std::string> flags = [] {
    using llvm::sys::fs::is_directory;
    std::string clang = installedPath("share/cu2hip/clang");
    std::vector<std::string> found = {"--no-default-config", "-resource-dir",
                                      is_directory(clang) ? clang : CU2HIP_CLANG_RESOURCE_DIR};
    if (std::string root = installedPath("share/cu2hip/sysroot"); is_directory(root)) {
      found.push_back("--sysroot=" + root);
      for (const char *folder : {"", "/x86_64-conda-linux-gnu", "/backward"})
        llvm::append_values(found, "-stdlib++-isystem", root + "/c++" + folder);
      for (const char *folder :
           {"/usr/local/include", "/usr/include/x86_64-linux-gnu", "/usr/include"})
        llvm::append_values(found, "-idirafter", folder);
    }
    return found;
  }();
  return flags;
}

std::vector<std::string> commandFor(const CompileUnit &unit, const PortSettings &settings,
                                    bool deviceSide) {
  std::vector<std::string> command = {
      "clang",
      "-fsyntax-only",
      "-Wno-everything",
      "-ferror-limit=0",
      "-fno-spell-checking",
      "-fno-caret-diagnostics",
      "-isystem",
      StubFileSystem::includeFolder.str(),
      "-DCU2HIP_COMPUTE_CAPABILITY=" + std::to_string(computeCapabilityNumber(settings)),
      "-DCU2HIP_ASSUMED_CUDA_VERSION=" + std::to_string(cudaVersionNumber(settings))};
  auto add = [&](std::initializer_list<std::string> flags) {
    command.insert(command.end(), flags);
  };
  if (unit.language == Language::C)
    add({"-x", "c", "-Xclang", "-frecovery-ast"});
  else if (unit.language == Language::Cxx)
    add({"--driver-mode=g++", "-x", "c++"});
  else
    // The SDK version picks the function that Clang calls for a launch.
    add({"--driver-mode=g++", "-x", "cuda", "--cuda-host-only", "-nocudainc", "-nocudalib",
         "--cuda-path=" + StubFileSystem::root.str(), "-Xclang", "-target-sdk-version=12.0",
         "-include", StubFileSystem::implicitHeader.str()});
  for (llvm::StringRef flag : dialectErrorFlags())
    command.push_back(flag.str());
  if (deviceSide)
    add({"-D__CUDA_ARCH__=CU2HIP_COMPUTE_CAPABILITY"});
  llvm::append_range(command, standardHeaderFlags());
  // For Microsoft, <xsaveintrin.h> declares two builtins with types that only fit Windows.
  if (isForMsvc(unit.flags))
    add({"-fms-extensions", "-D__XSAVEINTRIN_H", "-D_WIN32", "-D_WIN64", "-D_M_X64=100",
         "-D_M_AMD64=100", "-U__linux__", "-U__linux", "-Ulinux", "-U__unix__", "-U__unix",
         "-Uunix", "-idirafter", StubFileSystem::windowsFolder.str()});
  llvm::append_range(command, unit.flags);
  command.push_back(unit.path);
  return command;
}

/// A prelude stays where it is for as long as the histories last.
std::string kindOfParse(const clang::LangOptions &language, llvm::StringRef prelude,
                        bool deviceSide) {
  return std::to_string(
      llvm::hash_combine(language.LangStd, language.CUDA, prelude.data(), deviceSide));
}

/// Diagnostics go to `errors`.
llvm::Expected<std::unique_ptr<clang::CompilerInstance>>
makeCompiler(llvm::ArrayRef<std::string> command,
             const llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> &files, ErrorWatcher &errors) {
  std::vector<const char *> arguments;
  arguments.reserve(command.size());
  for (const std::string &argument : command)
    arguments.push_back(argument.c_str());

  clang::DiagnosticOptions diagnosticOptions;
  std::unique_ptr<clang::CompilerInvocation> invocation =
      clang::createInvocation(arguments, {.Diags = clang::CompilerInstance::createDiagnostics(
                                              *files, diagnosticOptions, &errors, false),
                                          .VFS = files});
  if (!invocation || !errors.firstError.empty())
    return makeError("cannot parse '" + command.back() + "' with its flags: " + errors.firstError);
  invocation->getFrontendOpts().SkipFunctionBodies = true;
  invocation->getFrontendOpts().DisableFree = false;

  auto compiler = std::make_unique<clang::CompilerInstance>(std::move(invocation));
  compiler->setVirtualFileSystem(files);
  compiler->createDiagnostics(&errors, /*ShouldOwnClient=*/false);
  return compiler;
}

} // namespace

Parser::Parser(const PortSettings &settings, const Catalog &catalog, Sources &sources,
               llvm::ArrayRef<Collection> collections, HeaderHistories &histories,
               llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> projectFiles,
               llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> stubs)
    : settings(settings), catalog(catalog), sources(sources), collections(collections),
      histories(histories),
      files(llvm::makeIntrusiveRefCnt<llvm::vfs::OverlayFileSystem>(
          llvm::makeIntrusiveRefCnt<PlainDialectFileSystem>(std::move(projectFiles)))) {
  files->pushOverlay(std::move(stubs));
}

std::string Parser::precompile(const CompileUnit &header) const {
  ErrorWatcher errors;
  auto compiler = makeCompiler(commandFor(header, settings, /*deviceSide=*/false), files, errors);
  return llvm::errorToBool(compiler.takeError()) ? "" : precompileInput(**compiler);
}

llvm::Expected<Facts> Parser::parseOnce(const CompileUnit &unit, bool deviceSide, bool maySkip) {
  constexpr llvm::StringRef preludePath = "/cu2hip-prelude.pch";
  auto memory = llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>();
  memory->addFileNoOwn(preludePath, 0, {prelude, preludePath});
  auto withPrelude = llvm::makeIntrusiveRefCnt<llvm::vfs::OverlayFileSystem>(files);
  withPrelude->pushOverlay(memory);

  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> seen = withPrelude;
  if (isForMsvc(unit.flags))
    seen = llvm::makeIntrusiveRefCnt<WindowsPaths>(withPrelude);

  ErrorWatcher errors;
  auto made = makeCompiler(commandFor(unit, settings, deviceSide), seen, errors);
  if (!made)
    return made.takeError();
  clang::CompilerInstance &compiler = **made;
  if (!prelude.empty()) {
    clang::PreprocessorOptions &options = compiler.getPreprocessorOpts();
    options.ImplicitPCHInclude = preludePath;
    options.DisablePCHOrModuleValidation = clang::DisableValidationForModuleKind::PCH;
    options.AllowPCHWithCompilerErrors = true;
  }

  CollectingAction action(
      unit, catalog, sources, collections, errors,
      {histories, kindOfParse(compiler.getLangOpts(), prelude, deviceSide), maySkip});
  compiler.ExecuteAction(action);
  if (!action.isComplete)
    return parseOnce(unit, deviceSide, /*maySkip=*/false);
  if (errors.preludeIsUnreadable && !prelude.empty()) {
    prelude = "";
    return parseOnce(unit, deviceSide);
  }
  hasClashed |= errors.sawClash;
  return action.takeFacts();
}

llvm::Expected<Facts> Parser::parse(CompileUnit unit, llvm::StringRef precompiled) {
  prelude = precompiled;
  if (auto source = sources.read(unit.path); !source)
    return source.takeError();
  llvm::Expected<Facts> facts = parseOnce(unit, /*deviceSide=*/false);
  if (facts && gainsDriverCode(unit, *facts, sources)) {
    unit.flags.insert(unit.flags.end(),
                      {"-include", StubFileSystem::includeFolder.str() + "/cuda.h"});
    facts = parseOnce(unit, /*deviceSide=*/false);
  }
  if (!facts || unit.language != Language::Cuda || !testsCudaArch(*facts, sources) ||
      unit.switches.contains("__CUDA_ARCH__"))
    return facts;
  llvm::Expected<Facts> deviceFacts = parseOnce(unit, /*deviceSide=*/true);
  if (!deviceFacts)
    return deviceFacts.takeError();
  facts->merge(std::move(*deviceFacts));
  return facts;
}

} // namespace cu2hip
