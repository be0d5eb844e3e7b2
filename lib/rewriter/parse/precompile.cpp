#include "rewriter/parse/precompile.h"

#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendAction.h>
#include <clang/Sema/Sema.h>
#include <clang/Serialization/ASTWriter.h>

namespace cu2hip {
namespace {

class PreludeWriter : public clang::PCHGenerator {
public:
  using PCHGenerator::PCHGenerator;

  void InitializeSema(clang::Sema &analyzer) override {
    sema = &analyzer;
    PCHGenerator::InitializeSema(analyzer);
  }
  void HandleTranslationUnit(clang::ASTContext &context) override {
    // Or each CUDA unit would load these functions, to look for errors in bodies that were skipped.
    sema->DeclsToCheckForDeferredDiags.clear();
    PCHGenerator::HandleTranslationUnit(context);
  }

private:
  clang::Sema *sema = nullptr;
};

/// Clang's own action can only write a file.
class PrecompileAction : public clang::ASTFrontendAction {
public:
  std::shared_ptr<clang::PCHBuffer> buffer = std::make_shared<clang::PCHBuffer>();

  clang::TranslationUnitKind getTranslationUnitKind() override { return clang::TU_Prefix; }

protected:
  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance &compiler,
                                                        llvm::StringRef) override {
    return std::make_unique<PreludeWriter>(
        compiler.getPreprocessor(), compiler.getModuleCache(), /*OutputFile=*/"", /*isysroot=*/"",
        buffer, compiler.getCodeGenOpts(),
        llvm::ArrayRef<std::shared_ptr<clang::ModuleFileExtension>>(),
        /*AllowASTWithErrors=*/true, /*IncludeTimestamps=*/false);
  }
};

} // namespace

std::string precompileInput(clang::CompilerInstance &compiler) {
  compiler.getLangOpts().CompilingPCH = true;
  // Or each unit would instantiate the prelude's templates again.
  compiler.getLangOpts().PCHInstantiateTemplates = true;
  PrecompileAction action;
  compiler.ExecuteAction(action);
  if (!action.buffer->IsComplete || compiler.getDiagnostics().hasFatalErrorOccurred())
    return "";
  return {action.buffer->Data.begin(), action.buffer->Data.end()};
}

} // namespace cu2hip
