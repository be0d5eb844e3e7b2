// A source that NVRTC is given has no host code and no standard library. hipcc has both, so what
// the source takes for granted must be said, and what it declares for itself must be kept apart.

#include "lex/standard_headers.h"
#include "rewriter/parse/ast.h"
#include "rewriter/rules/feature.h"

#include <llvm/ADT/Sequence.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/Support/Regex.h>

namespace cu2hip {
namespace {

/// The start of a declaration that names no execution space.
struct UnmarkedDeclaration {
  Range range;
};

class UnmarkedVisitor : public ProjectVisitor {
public:
  using ProjectVisitor::ProjectVisitor;

  bool VisitFunctionDecl(clang::FunctionDecl *function) override {
    const auto *method = llvm::dyn_cast<clang::CXXMethodDecl>(function);
    // Clang lets device code call these as they are.
    if (!function->isImplicit() && !function->isConstexpr() && !function->isDefaulted() &&
        !llvm::isa<clang::CXXDeductionGuideDecl>(function) &&
        !(method && method->getParent()->isLambda()) &&
        llvm::none_of(function->redecls(), isMarked))
      add(*function);
    return true;
  }

  bool VisitVarDecl(clang::VarDecl *variable) override {
    if (variable->getDeclContext()->getRedeclContext()->isFileContext() &&
        variable->hasGlobalStorage() && !variable->getType().isConstant(*context) &&
        !isMarked(variable))
      add(*variable);
    return true;
  }

private:
  static bool isMarked(const clang::Decl *declaration) {
    return llvm::any_of(declaration->attrs(), [](const clang::Attr *attribute) {
      return !attribute->isImplicit() &&
             llvm::isa<clang::CUDAHostAttr, clang::CUDADeviceAttr, clang::CUDAGlobalAttr,
                       clang::CUDAConstantAttr, clang::CUDASharedAttr>(attribute);
    });
  }

  void add(const clang::DeclaratorDecl &declaration) {
    if (isInInstantiation())
      return;
    if (std::optional<Spot> spot =
            collector.spelling({declaration.getInnerLocStart(), declaration.getLocation()})) {
      spot->range = (*spot->source)[spot->source->tokenAt(spot->range.begin)].range;
      spot->add(UnmarkedDeclaration{});
    }
  }
};

void collect(Collector &collector, llvm::ArrayRef<clang::Decl *> declarations) {
  if (collector.isForNvrtc)
    UnmarkedVisitor(collector).run(declarations);
}

bool isActive(const FileRewrite &file, TokenId id) {
  return file.source[id].arm == 0 || file.facts.activeArms.contains(file.source[id].arm);
}

/// The names that the program defines itself, and that the C and C++ libraries or ROCm's headers
/// need as they are.
llvm::StringSet<> ownLibraryNames(const ProjectRewrite &project) {
  static const llvm::Regex isLibraryType("^(u?int[_a-z0-9]*_t|ssize_t|uint|ulong|ushort)$");
  llvm::StringSet<> names;
  bool includesLibrary = false;
  for (const FileRewrite &file : llvm::make_second_range(project.files)) {
    const LexedFile &source = file.source;
    for (const Include &include : source.includes())
      includesLibrary |= include.angled && isStandardHeader(include.name) &&
                         !include.name.ends_with(".h") &&
                         isActive(file, source.directives()[include.directive].tokens.first);
    for (const Directive &directive : source.directives())
      if (llvm::StringRef name = source[directive.operand()].text;
          directive.name == "define" && isActive(file, directive.tokens.first) &&
          llvm::is_contained({"__host__", "try", "catch", "throw"}, name))
        names.insert(name);
    bool isInTypedef = false;
    for (TokenId id : llvm::seq(source.size())) {
      if (source[id].parent != none || source.directiveOf(id) || !isActive(file, id))
        continue;
      isInTypedef = source.is(id, "typedef") || (isInTypedef && !source.is(id, ";"));
      bool isAlias = (isInTypedef && source.is(id + 1, ";")) ||
                     (source.is(id - 1, "using") && source.is(id + 1, "="));
      if (isAlias ? isLibraryType.match(source[id].text)
                  : source.is(id, "std") && source.is(id + 1, "{"))
        names.insert(source[id].text);
    }
  }
  // It then adds to the real library.
  if (includesLibrary)
    names.erase("std");
  return names;
}

void apply(const ProjectRewrite &project) {
  if (!isForNvrtc(project.request))
    return;
  llvm::StringSet<> ownNames = ownLibraryNames(project);
  for (FileRewrite &file : llvm::make_second_range(project.files)) {
    const LexedFile &source = file.source;
    for (TokenId id : llvm::seq(source.size())) {
      llvm::StringRef name = source[id].text;
      bool isLibrarys =
          source.is(id - 1, "::") && source.is(id - 2, "std") && !ownNames.contains("std");
      // HIP's headers would take its own macro to mean that they have no library either.
      if (name == "__CUDACC_RTC__" || name == "__HIPCC_RTC__")
        file.rename(id, nvrtcMacroInHip);
      else if (ownNames.contains(name) && !isLibrarys && file.isOpen(id))
        file.rename(id, "cu2hip_own_" + name.trim('_').str());
    }
    for (const UnmarkedDeclaration &site : file.sites<UnmarkedDeclaration>())
      file.wrap(site.range, "__device__ ", "");
  }
}

} // namespace

constexpr Feature nvrtcDialectFeature{.collection = {collect, Units::OfCuda}, .onProject = apply};

} // namespace cu2hip
