// What the passes over the AST share.
#pragma once

#include "rewriter/parse/collector.h"
#include "rewriter/parse/stubs.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/DynamicRecursiveASTVisitor.h>
#include <clang/AST/ExprCXX.h>
#include <llvm/Support/SaveAndRestore.h>

namespace cu2hip {

inline bool runsOnDevice(const clang::FunctionDecl &function) {
  return function.hasAttr<clang::CUDADeviceAttr>() || function.hasAttr<clang::CUDAGlobalAttr>();
}

/// Whether it is the constant 0 or a null pointer, under any casts.
inline bool isZero(const clang::Expr &expression, const clang::ASTContext &context) {
  if (expression.getType().isNull() || expression.isInstantiationDependent() ||
      expression.containsErrors())
    return false;
  const clang::Expr *bare = expression.IgnoreParenCasts();
  clang::Expr::EvalResult value;
  return llvm::isa<clang::CXXNullPtrLiteralExpr, clang::GNUNullExpr>(bare) ||
         (bare->EvaluateAsInt(value, context) && value.Val.getInt() == 0);
}

/// Visits the project's code, with its template instantiations.
class ProjectVisitor : public clang::DynamicRecursiveASTVisitor {
public:
  explicit ProjectVisitor(Collector &collector) : collector(collector) {
    ShouldVisitTemplateInstantiations = true;
  }

  void run(llvm::ArrayRef<clang::Decl *> declarations) {
    for (clang::Decl *declaration : declarations) {
      context = &declaration->getASTContext();
      TraverseDecl(declaration);
    }
  }

  bool TraverseDecl(clang::Decl *declaration) override {
    const auto *inner = llvm::dyn_cast_or_null<clang::FunctionDecl>(declaration);
    const auto *record = llvm::dyn_cast_or_null<clang::CXXRecordDecl>(declaration);
    bool instantiates = (inner && inner->isTemplateInstantiation()) ||
                        (record && record->getTemplateInstantiationPattern());
    llvm::SaveAndRestore functionScope(function, inner ? inner : function);
    llvm::SaveAndRestore instantiationScope(instantiated, instantiated || instantiates);
    return clang::DynamicRecursiveASTVisitor::TraverseDecl(declaration);
  }
  bool TraverseLambdaExpr(clang::LambdaExpr *lambda) override {
    llvm::SaveAndRestore<const clang::FunctionDecl *> scope(function, lambda->getCallOperator());
    return clang::DynamicRecursiveASTVisitor::TraverseLambdaExpr(lambda);
  }

protected:
  /// The function or lambda that is being visited, or null.
  const clang::FunctionDecl *enclosingFunction() const { return function; }
  /// Whether the code is one instantiation of a template, which others may share the text of.
  bool isInInstantiation() const { return instantiated; }

  /// The table entry, if `declaration` is one of our stubs.
  const Mapping *stubMapping(const clang::NamedDecl *declaration) const {
    if (!declaration || !collector.isCudaLike(declaration->getIdentifier()) ||
        !collector.isInStubs(declaration->getCanonicalDecl()->getLocation()))
      return nullptr;
    return collector.catalog.find(declaration->getName());
  }

  /// The number of elements of a CUDA vector type; 0 for any other type.
  unsigned rankOf(clang::QualType type) const {
    const Mapping *mapping = stubMapping(type.getNonReferenceType()->getAsRecordDecl());
    bool isVector = mapping && mapping->library == languageLibrary && mapping->cuda != "dim3";
    return isVector ? mapping->cuda.back() - '0' : 0;
  }

  /// Whether it is a vector that stays a plain struct, from cu2hip/vector_layout.h.
  bool isWideVector(clang::QualType type) const {
    return rankOf(type) == 4 &&
           context->getTypeSizeInChars(type.getNonReferenceType()).getQuantity() == 32;
  }

  /// The entry, if the type is written as a CUDA integer handle that HIP makes a pointer.
  const Mapping *handleMapping(clang::QualType type) const {
    if (type.isNull())
      return nullptr;
    type = type.getNonReferenceType();
    if (type->isPointerType())
      return nullptr;
    while (const auto *alias = type->getAs<clang::TypedefType>()) {
      const Mapping *mapping = stubMapping(alias->getDecl());
      if (mapping && !mapping->pointee.empty())
        return mapping;
      if (!mapping && collector.isInStubs(alias->getDecl()->getLocation()))
        return nullptr;
      type = alias->desugar();
    }
    return nullptr;
  }

  Collector &collector;
  clang::ASTContext *context = nullptr;

private:
  const clang::FunctionDecl *function = nullptr;
  bool instantiated = false;
};

} // namespace cu2hip
