// Collects what each CUDA-like name refers to, and what is passed to CUDA's functions.

#include "rewriter/parse/ast.h"

#include <clang/AST/TypeLoc.h>

namespace cu2hip {
namespace {

ArgumentType classify(clang::QualType type) {
  if (type->isSpecificBuiltinType(clang::BuiltinType::Int))
    return ArgumentType::Int;
  if (type->isPointerType() && type->getPointeeType()->isVoidPointerType())
    return ArgumentType::VoidPointerPointer;
  if (type->isPointerType() || type->isArrayType())
    return ArgumentType::OtherPointer;
  const auto *record = type->getAsCXXRecordDecl();
  bool converts =
      record && record->hasDefinition() && !record->getVisibleConversionFunctions().empty();
  return type->isRecordType() && !converts ? ArgumentType::Struct : ArgumentType::Other;
}

bool isGlobal(const clang::NamedDecl &declaration) {
  return declaration.getDeclContext()->getRedeclContext()->isTranslationUnit() &&
         !llvm::isa<clang::ParmVarDecl>(declaration) && !declaration.isTemplateParameter();
}

bool isOfKind(const clang::NamedDecl &declaration, NameKind kind) {
  if (declaration.getAsFunction())
    return kind == NameKind::Function;
  if (llvm::isa<clang::TypeDecl>(declaration))
    return kind == NameKind::Type || kind == NameKind::Struct || kind == NameKind::Enum;
  // Fallbacks give constants in every way there is.
  const auto *variable = llvm::dyn_cast<clang::VarDecl>(&declaration);
  bool isConstant = llvm::isa<clang::EnumConstantDecl>(declaration) ||
                    (variable && variable->getType().isConstQualified());
  return isConstant && (kind == NameKind::Enumerator || kind == NameKind::Macro);
}

class NameVisitor : public ProjectVisitor {
public:
  using ProjectVisitor::ProjectVisitor;

  bool VisitNamedDecl(clang::NamedDecl *declaration) override {
    if (!llvm::isa<clang::UsingShadowDecl>(declaration) && !declaration->isImplicit())
      add(declaration->getLocation(), declaration);
    return true;
  }
  bool VisitUsingDecl(clang::UsingDecl *declaration) override {
    for (const clang::UsingShadowDecl *shadow : declaration->shadows())
      add(declaration->getLocation(), shadow);
    return true;
  }
  bool VisitUsingDirectiveDecl(clang::UsingDirectiveDecl *directive) override {
    return add(directive->getIdentLocation(), directive->getNominatedNamespaceAsWritten());
  }
  bool VisitNamespaceAliasDecl(clang::NamespaceAliasDecl *alias) override {
    return add(alias->getTargetNameLoc(), alias->getAliasedNamespace());
  }
  bool VisitDeclRefExpr(clang::DeclRefExpr *use) override {
    return add(use->getLocation(), use->getDecl());
  }
  bool VisitMemberExpr(clang::MemberExpr *use) override {
    return add(use->getMemberLoc(), use->getMemberDecl());
  }
  bool VisitOverloadExpr(clang::OverloadExpr *use) override {
    for (const clang::NamedDecl *candidate : use->decls())
      add(use->getNameLoc(), candidate);
    return true;
  }
  bool VisitTypedefTypeLoc(clang::TypedefTypeLoc use) override {
    return add(use.getNameLoc(), use.getDecl());
  }
  bool VisitUsingTypeLoc(clang::UsingTypeLoc use) override {
    return add(use.getNameLoc(), use.getDecl());
  }
  bool VisitTagTypeLoc(clang::TagTypeLoc use) override {
    return add(use.getNameLoc(), use.getDecl());
  }
  bool VisitTemplateTypeParmTypeLoc(clang::TemplateTypeParmTypeLoc use) override {
    return add(use.getNameLoc(), use.getDecl());
  }
  bool VisitTemplateSpecializationTypeLoc(clang::TemplateSpecializationTypeLoc use) override {
    return add(use.getTemplateNameLoc(), use.getTypePtr()->getTemplateName().getAsTemplateDecl());
  }
  bool VisitDesignatedInitExpr(clang::DesignatedInitExpr *initializer) override {
    for (const auto &designator : initializer->designators())
      if (designator.isFieldDesignator())
        add(designator.getFieldLoc(), designator.getFieldDecl());
    return true;
  }
  bool VisitOffsetOfExpr(clang::OffsetOfExpr *offset) override {
    for (unsigned index = 0; index < offset->getNumComponents(); ++index)
      if (const auto &part = offset->getComponent(index);
          part.getKind() == clang::OffsetOfNode::Field)
        add(part.getEndLoc(), part.getField());
    return true;
  }
  bool TraverseConstructorInitializer(clang::CXXCtorInitializer *initializer) override {
    if (initializer->isWritten())
      add(initializer->getMemberLocation(), initializer->getAnyMember());
    return ProjectVisitor::TraverseConstructorInitializer(initializer);
  }
  bool TraverseNestedNameSpecifierLoc(clang::NestedNameSpecifierLoc qualifier) override {
    if (qualifier &&
        qualifier.getNestedNameSpecifier().getKind() == clang::NestedNameSpecifier::Kind::Namespace)
      add(qualifier.getLocalBeginLoc(), qualifier.castAsNamespaceAndPrefix().Namespace);
    return ProjectVisitor::TraverseNestedNameSpecifierLoc(qualifier);
  }

  bool VisitCallExpr(clang::CallExpr *call) override {
    const auto *callee =
        llvm::dyn_cast<clang::DeclRefExpr>(call->getCallee()->IgnoreParenImpCasts());
    const Mapping *mapping = callee ? stubMapping(callee->getDecl()) : nullptr;
    std::optional<Spot> spot = mapping ? collector.spelling(callee->getLocation()) : std::nullopt;
    if (!spot)
      return true;
    std::vector<ArgumentTraits> arguments;
    for (const clang::Expr *argument : call->arguments())
      if (!argument->isDefaultArgument())
        arguments.push_back(traitsOf(*argument->IgnoreParenImpCasts()));
    merge(spot->file->calls[spot->range.begin], arguments);
    return true;
  }

private:
  ArgumentTraits traitsOf(const clang::Expr &argument) const {
    clang::QualType type = argument.getType();
    if (type.isNull() || argument.isInstantiationDependent() || argument.containsErrors())
      return {};
    clang::QualType element =
        type->isArrayType() ? context->getBaseElementType(type) : type->getPointeeType();
    // A class may convert to anything.
    bool mayConvert = type->isRecordType();
    return {.alwaysZero = isZero(argument, *context),
            .mayBeFunction = type->isFunctionType() || type->isFunctionPointerType(),
            .mayBeConstPointer = mayConvert || (!element.isNull() && element.isConstQualified()),
            .type = classify(type)};
  }

  const Mapping *fieldMapping(const clang::FieldDecl &field) const {
    std::string path = field.getName().str();
    const clang::RecordDecl *record = field.getParent();
    while (!record->getIdentifier()) {
      const auto *outer = llvm::dyn_cast<clang::RecordDecl>(record->getLexicalParent());
      if (!outer)
        return nullptr;
      for (const clang::FieldDecl *holder : outer->fields())
        if (holder->getType()->getAsRecordDecl() == record)
          path.insert(0, holder->getName().str() + ".");
      record = outer;
    }
    return collector.catalog.findField(record->getName(), path);
  }

  /// `struct CUstream_st;`, and `typedef struct CUstream_st *cudaStream_t;`, spare an include.
  bool isOpaqueHandle(const clang::NamedDecl &declaration) const {
    const auto *record = llvm::dyn_cast<clang::RecordDecl>(&declaration);
    if (const auto *alias = llvm::dyn_cast<clang::TypedefNameDecl>(&declaration))
      record = alias->getUnderlyingType()->getPointeeOrArrayElementType()->getAsRecordDecl();
    return record && !record->getDefinition() && record->getIdentifier() &&
           collector.catalog.find(record->getName());
  }

  NameUse useOf(const clang::NamedDecl &declaration) const {
    const Mapping *mapping = collector.catalog.find(declaration.getName());
    if (!mapping || !isGlobal(declaration))
      return {.own = true};
    if (stubMapping(&declaration))
      return {.cuda = mapping};
    if (!isOfKind(declaration, mapping->kind))
      return {.own = true};
    bool mayBeFallback =
        isOpaqueHandle(declaration) || llvm::any_of(declaration.redecls(), [&](const auto *each) {
          return collector.isConditional(each->getLocation());
        });
    return collector.standsIn(*mapping, mayBeFallback)
               ? NameUse{.cuda = mapping}
               : NameUse{.own = true, .redeclared = mapping};
  }

  bool add(clang::SourceLocation location, const clang::NamedDecl *declaration) {
    if (!declaration || !declaration->getIdentifier() || llvm::isa<clang::UsingDecl>(declaration))
      return true;
    if (const auto *shadow = llvm::dyn_cast<clang::UsingShadowDecl>(declaration))
      declaration = shadow->getTargetDecl();
    const auto *field = llvm::dyn_cast<clang::FieldDecl>(declaration);
    if (field) {
      const Mapping *mapping =
          collector.isInStubs(field->getLocation()) ? fieldMapping(*field) : nullptr;
      collector.addName(location, field->getName(), {.cuda = mapping, .own = !mapping});
    } else if (collector.isCudaLike(declaration->getIdentifier())) {
      collector.addName(location, declaration->getName(), useOf(*declaration));
    }
    return true;
  }
};

} // namespace

void collectNames(Collector &collector, llvm::ArrayRef<clang::Decl *> declarations) {
  NameVisitor(collector).run(declarations);
}

} // namespace cu2hip
