// Collects what collides when two CUDA types or values become one in HIP: overloads, explicit
// specialisations and case labels.

#include "rewriter/parse/ast.h"
#include "rewriter/rules/types/merges.h"

namespace cu2hip {
namespace {

class MergeVisitor : public ProjectVisitor {
public:
  explicit MergeVisitor(Collector &collector) : ProjectVisitor(collector) {
    for (const std::string &library : collector.libraries)
      if (const Table *table = collector.catalog.findTable(library))
        for (const Mapping &mapping : table->mappings)
          if (llvm::StringRef tag = mapping.type;
              !mapping.pointee.empty() && tag.consume_front("struct "))
            handlesByTag.try_emplace(tag.take_until([](char c) { return c == ' ' || c == '*'; }),
                                     &mapping);
  }

  bool VisitFunctionDecl(clang::FunctionDecl *function) override {
    if (!function->isImplicit() && !function->isTemplateInstantiation())
      declarations.push_back(function);
    return true;
  }
  bool VisitClassTemplateSpecializationDecl(clang::ClassTemplateSpecializationDecl *type) override {
    if (type->isExplicitSpecialization())
      declarations.push_back(type);
    return true;
  }
  bool VisitDeclRefExpr(clang::DeclRefExpr *use) override {
    return addUse(use->getLocation(), use->getDecl());
  }
  bool VisitMemberExpr(clang::MemberExpr *use) override {
    return addUse(use->getMemberLoc(), use->getMemberDecl());
  }

  bool VisitSwitchStmt(clang::SwitchStmt *statement) override {
    std::vector<const clang::DeclRefExpr *> labels;
    for (const auto *each = statement->getSwitchCaseList(); each; each = each->getNextSwitchCase())
      if (const auto *label = llvm::dyn_cast<clang::CaseStmt>(each))
        if (const auto *name =
                llvm::dyn_cast<clang::DeclRefExpr>(label->getLHS()->IgnoreParenCasts()))
          labels.push_back(name);
    llvm::StringMap<const Mapping *> byHipName;
    // Clang lists the last label first.
    for (const clang::DeclRefExpr *label : llvm::reverse(labels)) {
      const Mapping *mapping = stubMapping(label->getDecl());
      if (!mapping || mapping->replacement.gap)
        continue;
      auto [earlier, isFirst] = byHipName.try_emplace(mapping->replacement.hip, mapping);
      if (!isFirst)
        collector.addSite(label->getLocation(), DuplicateCase{.earlier = earlier->second->cuda});
    }
    return true;
  }

  void finish() {
    llvm::StringSet<> mergedNames;
    for (const clang::NamedDecl *declaration : declarations)
      if (!signatureOf(*declaration, /*named=*/false).cudaTypes.empty())
        mergedNames.insert(declaration->getNameAsString());
    // By HIP signature, in the order of the source.
    std::map<std::string, std::vector<const clang::NamedDecl *>> groups;
    for (const clang::NamedDecl *declaration : declarations)
      if (!mergedNames.empty() && mergedNames.contains(declaration->getNameAsString()))
        groups[signatureOf(*declaration).hip].push_back(declaration);
    for (const auto &[hip, group] : groups)
      addGroup(group);
  }

private:
  /// Notes in `signature` the CUDA types that it meets, and appends their HIP spelling.
  void spell(clang::QualType type, MergedSignature &signature, bool named) const {
    const Mapping *handle = type->isReferenceType() ? nullptr : handleMapping(type);
    const clang::TagDecl *tag = type->getAsTagDecl();
    const Mapping *pointer = tag ? handlesByTag.lookup(tag->getName()) : nullptr;
    const Mapping *mapping = handle ? handle : pointer;
    mapping = mapping ? mapping : stubMapping(tag);
    if (mapping && !mapping->replacement.gap) {
      signature.hip += handle || pointer ? mapping->pointee : mapping->replacement.hip;
      signature.hip += handle ? "*" : "";
      signature.cudaTypes += (signature.cudaTypes.empty() ? "" : ", ") + mapping->cuda;
      signature.library = mapping->library;
    } else if (!type->getPointeeType().isNull()) {
      spell(type->getPointeeType(), signature, named);
      signature.hip += type->getPointeeType().getCanonicalType().getQualifiers().getAsString();
      signature.hip += type->isRValueReferenceType() ? "&" : "";
      signature.hip += type->isReferenceType() ? "&" : "*";
    } else if (named) {
      signature.hip += type.getCanonicalType().getUnqualifiedType().getAsString();
    }
  }

  /// Without `named`, only `cudaTypes` is complete, and it is much cheaper.
  MergedSignature signatureOf(const clang::NamedDecl &declaration, bool named = true) const {
    MergedSignature signature{named ? declaration.getQualifiedNameAsString() : ""};
    const clang::TemplateArgumentList *arguments = nullptr;
    if (const auto *function = llvm::dyn_cast<clang::FunctionDecl>(&declaration)) {
      arguments = function->getTemplateSpecializationArgs();
      for (const clang::ParmVarDecl *parameter : function->parameters()) {
        signature.hip += ',';
        spell(parameter->getType(), signature, named);
      }
      if (const auto *method = llvm::dyn_cast<clang::CXXMethodDecl>(function))
        signature.hip += method->getMethodQualifiers().getAsString();
    } else {
      arguments =
          &llvm::cast<clang::ClassTemplateSpecializationDecl>(declaration).getTemplateArgs();
    }
    for (unsigned index = 0; arguments && index < arguments->size(); ++index) {
      llvm::raw_string_ostream out(signature.hip += '<');
      if (const auto &argument = arguments->get(index);
          argument.getKind() == clang::TemplateArgument::Type)
        spell(argument.getAsType(), signature, named);
      else if (named)
        argument.print(context->getPrintingPolicy(), out, /*IncludeType=*/true);
    }
    return signature;
  }

  bool addUse(clang::SourceLocation location, const clang::ValueDecl *used) {
    const auto *function = llvm::dyn_cast<clang::FunctionDecl>(used);
    if (!function || function->isTemplateInstantiation() ||
        !collector.isInProject(function->getLocation()))
      return true;
    if (signatureOf(*function, /*named=*/false).cudaTypes.empty())
      plainUses.emplace_back(location, function->getCanonicalDecl());
    else if (std::optional<Spot> spot = collector.spelling(location))
      spot->file->mergedUses[spot->range].insert(signatureOf(*function));
    return true;
  }

  void addGroup(llvm::ArrayRef<const clang::NamedDecl *> group) {
    MergedSignature first = signatureOf(*group.front());
    bool collides =
        llvm::any_of(group, [&](const auto *other) { return signatureOf(*other) != first; });
    for (const clang::NamedDecl *declaration : group) {
      std::optional<Spot> name = collector.spelling(declaration->getLocation());
      if (!name)
        continue;
      std::optional<Spot> whole = collector.spelling(declaration->getSourceRange());
      const auto *function = llvm::dyn_cast<clang::FunctionDecl>(declaration);
      MergedSignature signature = signatureOf(*declaration);
      bool isWritten = declaration->getLocation().isFileID() && whole;
      name->file->mergedDeclarations.insert(
          {.signature = signature,
           .name = name->range,
           .whole = isWritten && !declaration->isTemplated() ? whole->range : Range(),
           .canBeRenamed = isWritten && function && function->getIdentifier() &&
                           function->getTemplatedKind() == clang::FunctionDecl::TK_NonTemplate,
           .isExternal = declaration->isExternallyVisible(),
           .collides = collides});
      if (signature.cudaTypes.empty())
        collector.contestedNames.push_back(declaration->getIdentifier());
      for (auto [location, used] : plainUses)
        if (std::optional<Spot> spot =
                used == declaration ? collector.spelling(location) : std::nullopt)
          spot->file->mergedUses[spot->range].insert(signature);
    }
  }

  /// The handles that point to a struct of their own in CUDA only, by that struct's name.
  llvm::StringMap<const Mapping *> handlesByTag;
  std::vector<const clang::NamedDecl *> declarations;
  /// Uses of functions with no CUDA type, one of which may yet collide: f(void *), f(CUdeviceptr).
  std::vector<std::pair<clang::SourceLocation, const clang::NamedDecl *>> plainUses;
};

} // namespace

void collectMerges(Collector &collector, llvm::ArrayRef<clang::Decl *> declarations) {
  MergeVisitor visitor(collector);
  visitor.run(declarations);
  visitor.finish();
}

} // namespace cu2hip
