// Collects the mixes of host and device code that nvcc lets through and Clang does not.

#include "rewriter/parse/ast.h"
#include "rewriter/parse/diagnosed.h"
#include "rewriter/rules/dialect/execution_spaces.h"

#include <clang/AST/Attr.h>
#include <clang/Basic/SourceManager.h>
#include <llvm/Support/Path.h>

namespace cu2hip {
namespace {

/// Clang adds some of these itself, and hands them on to later declarations.
template <typename Attribute> bool isWritten(const clang::FunctionDecl &function) {
  return llvm::any_of(function.specific_attrs<Attribute>(), [](const Attribute *attribute) {
    return !attribute->isImplicit() && !attribute->isInherited();
  });
}

bool runsOnHost(const clang::FunctionDecl &function) {
  return function.hasAttr<clang::CUDAHostAttr>() || !runsOnDevice(function);
}

/// The qualifiers that `function`, which may be null, needs to run where the flags say.
std::string lackedQualifiers(const clang::FunctionDecl *function, bool host, bool device,
                             bool global) {
  std::string missing;
  if (global && !(function && function->hasAttr<clang::CUDAGlobalAttr>()))
    missing = "__global__ ";
  if (host && device && !(function && function->hasAttr<clang::CUDAHostAttr>()))
    missing += "__host__ ";
  if (device && !(function && function->hasAttr<clang::CUDADeviceAttr>()))
    missing += "__device__ ";
  return missing;
}

class ExecutionSpaceVisitor : public ProjectVisitor {
public:
  using ProjectVisitor::ProjectVisitor;

  bool VisitFunctionDecl(clang::FunctionDecl *function) override {
    if (function->hasAttr<clang::CUDAGlobalAttr>() && !function->isTemplated())
      kernels.push_back(function->getCanonicalDecl());
    else if (isAlwaysBuiltForDevice(*function))
      exported.push_back(function->getCanonicalDecl());
    if (function->doesThisDeclarationHaveABody() && !isInInstantiation() &&
        !runsOnHost(*function) && !function->isConstexpr() &&
        !function->getDeclaredReturnType()->getContainedAutoType())
      deviceDefinitions.push_back(function);
    byLocation.try_emplace(function->getLocation(), function);
    if (function->isExplicitlyDefaulted() && !function->getPreviousDecl() && !isInInstantiation())
      completeDefaulted(*function);
    if (!function->isImplicit() && !isInInstantiation() && !function->isTemplateInstantiation() &&
        !function->isFunctionTemplateSpecialization())
      byName[{function->getDeclContext()->getPrimaryContext(), function->getDeclName()}].push_back(
          function);
    return true;
  }

  bool VisitCXXRecordDecl(clang::CXXRecordDecl *record) override {
    if (!record->isThisDeclarationADefinition() || record->isDependentContext())
      return true;
    for (const clang::CXXConstructorDecl *constructor : record->ctors())
      if (constructor->isImplicit() && constructor->isDefaultConstructor())
        classesAt[constructor->getLocation()].push_back(record);
    return true;
  }

  bool VisitCallExpr(clang::CallExpr *call) override {
    const clang::FunctionDecl *callee = call->getDirectCallee();
    const clang::FunctionDecl *caller = enclosingFunction();
    if (!callee)
      return true;
    if (const Mapping *mapping = stubMapping(callee);
        mapping && (mapping->cuda == "min" || mapping->cuda == "max"))
      addMinOrMax(*call);
    else if (mapping && mapping->library == "device" &&
             llvm::StringRef(mapping->cuda).starts_with("__") && collector.isDeviceSide && caller &&
             !runsOnDevice(*caller))
      intrinsicsInHostCode.emplace_back(caller->getCanonicalDecl(), call);
    if (llvm::isa<clang::CUDAKernelCallExpr>(call) || !caller || !runsOnDevice(*caller) ||
        !(collector.isInProject(callee->getLocation()) || isHostPartOfLibc(*callee)))
      return true;
    calls[caller->getCanonicalDecl()].push_back(call);
    if (!isInInstantiation())
      resolvedAsWritten.insert(call->getExprLoc());
    return true;
  }

  bool VisitCXXConstructExpr(clang::CXXConstructExpr *call) override {
    if (const clang::FunctionDecl *caller = enclosingFunction(); caller && runsOnDevice(*caller))
      constructions[caller->getCanonicalDecl()].push_back(call);
    return true;
  }

  bool VisitCXXConstructorDecl(clang::CXXConstructorDecl *constructor) override {
    for (const clang::CXXCtorInitializer *initializer : constructor->inits())
      if (const auto *call = llvm::dyn_cast<clang::CXXConstructExpr>(initializer->getInit());
          call && !initializer->isWritten() && runsOnDevice(*constructor))
        constructions[constructor->getCanonicalDecl()].push_back(call);
    return true;
  }

  void finish() {
    for (const auto &[name, functions] : byName)
      for (const clang::FunctionDecl *function : functions)
        addMissingQualifiers(*function, functions);
    for (Collector::Rejection rejection : collector.mismatchedSpecializations)
      completeSpecialization(rejection);
    for (Collector::Rejection rejection : collector.refusedDeviceCalls)
      for (const clang::CXXRecordDecl *record : classesAt.lookup(rejection.candidate))
        constructPartsOnHost(*record);
    if (collector.isDeviceSide)
      addDeviceCallsInHostCode();
    else if (!collector.isLastSide)
      addHostVariantsInDeviceCode();
    if (!collector.isLastSide)
      return;
    addHostCalls(kernels, /*areKernels=*/true);
    addHostCalls(exported, /*areKernels=*/false);
    for (Collector::Rejection rejection : collector.refusedHostCalls)
      if (const clang::FunctionDecl *callee = byLocation.lookup(rejection.candidate);
          callee && !completed.contains(callee->getCanonicalDecl()))
        collector.addSite(rejection.use,
                          DialectError{.message = "device code calls the host function '" +
                                                  callee->getNameAsString() +
                                                  "', even if that code is never used"});
  }

private:
  bool isAlwaysBuiltForDevice(const clang::FunctionDecl &function) const {
    return runsOnDevice(function) && function.doesThisDeclarationHaveABody() &&
           !function.isTemplated() && !function.isInvalidDecl() &&
           !clang::isDiscardableGVALinkage(context->GetGVALinkageForFunction(&function));
  }

  /// The parser is told that device code may call all of the C library.
  bool isHostPartOfLibc(const clang::FunctionDecl &function) const {
    if (!function.isExternC() || !function.getIdentifier())
      return false;
    llvm::StringRef header = llvm::sys::path::filename(collector.sourceManager.getFilename(
        collector.sourceManager.getExpansionLoc(function.getLocation())));
    return llvm::is_contained({"stdio.h", "stdlib.h", "string.h", "time.h"}, header) &&
           !collector.isInProject(function.getLocation()) &&
           !llvm::is_contained({"abort", "abs", "clock", "free", "labs", "llabs", "malloc",
                                "memcpy", "memset", "printf"},
                               function.getName());
  }

  /// nvcc ignores the qualifiers of a defaulted function, and lets both sides call it.
  void completeDefaulted(const clang::FunctionDecl &function) {
    bool host = isWritten<clang::CUDAHostAttr>(function);
    if (host != isWritten<clang::CUDADeviceAttr>(function))
      collector.addSite(collector.sourceManager.getExpansionLoc(function.getInnerLocStart()),
                        MissingQualifiers{.qualifiers = host ? "__device__ " : "__host__ "});
  }

  /// nvcc gives an explicit specialisation or instantiation the qualifiers of its template.
  void completeSpecialization(Collector::Rejection rejection) {
    const clang::FunctionDecl *pattern = byLocation.lookup(rejection.candidate);
    std::optional<Spot> spot = collector.spelling(rejection.use);
    if (!pattern || !spot)
      return;
    const LexedFile &source = *spot->source;
    TokenId first = source.tokenAt(spot->range.begin);
    while (first != none && !source.is(first - 1, "template") && !source.is(first, ";"))
      first = source.previous(first);
    if (source.is(first, "<"))
      first += 2;
    std::string missing = lackedQualifiers(
        byLocation.lookup(rejection.use), pattern->hasAttr<clang::CUDAHostAttr>(),
        pattern->hasAttr<clang::CUDADeviceAttr>(), pattern->hasAttr<clang::CUDAGlobalAttr>());
    if (first != none && !source.is(first, ";") && !missing.empty() &&
        !source.text({source[first].range.begin, spot->range.end}).contains(missing))
      spot->file->sites.insert(pack(MissingQualifiers{source[first].range, missing}));
    else
      collector.addSite(
          rejection.use,
          DialectError{.message = "its __host__ and __device__ are not those of the template"});
  }

  /// nvcc does not look at host functions in its device pass, where a macro or an #if may give them
  /// device functions to call. Clang does, though it builds nothing from them.
  void addDeviceCallsInHostCode() {
    for (auto [caller, call] : intrinsicsInHostCode)
      if (!completed.contains(caller) && call->getType()->isArithmeticType())
        collector.addSite(
            call->getExprLoc(),
            IntrinsicInHostCode{.resultType = call->getType().getCanonicalType().getAsString()});
    for (Collector::Rejection rejection : collector.refusedDeviceCalls) {
      const clang::FunctionDecl *callee = byLocation.lookup(rejection.candidate);
      if (!callee || (!collector.isConditional(rejection.candidate) &&
                      (!rejection.use.isMacroID() || isAlwaysBuiltForDevice(*callee))))
        continue;
      for (const clang::FunctionDecl *declaration : callee->redecls())
        addHostQualifier(*declaration);
    }
  }

  /// nvcc lets an implicit constructor call a device constructor on the host. That runs its member
  /// initialisers and not its body, so one with an empty body does the same on both sides.
  void constructPartsOnHost(const clang::CXXRecordDecl &whole) {
    auto construct = [&](clang::QualType type) {
      const clang::CXXRecordDecl *part = context->getBaseElementType(type)->getAsCXXRecordDecl();
      if (!part || !part->hasDefinition() || !constructedOnHost.insert(part).second)
        return;
      for (const clang::CXXConstructorDecl *constructor : part->ctors()) {
        const clang::FunctionDecl *written = constructor->getTemplateInstantiationPattern();
        written = written ? written : constructor;
        if (!written->isImplicit() && !runsOnHost(*written) && written->hasTrivialBody())
          for (const clang::FunctionDecl *declaration : written->redecls())
            addHostQualifier(*declaration);
      }
      constructPartsOnHost(*part);
    };
    for (const clang::CXXBaseSpecifier &base : whole.bases())
      construct(base.getType());
    for (const clang::FieldDecl *field : whole.fields())
      construct(field->getType());
  }

  /// Nor does nvcc mind, in its host pass, that device code calls the host's variant of a function.
  void addHostVariantsInDeviceCode() {
    for (Collector::Rejection rejection : collector.refusedHostCalls)
      if (const clang::FunctionDecl *callee = byLocation.lookup(rejection.candidate);
          callee && collector.isConditional(rejection.candidate) &&
          !completed.contains(callee->getCanonicalDecl()))
        wantOnDevice(*callee);
    // Where whole headers differ between the passes, there are too many to mend one by one.
    for (Collector::Rejection rejection : collector.hostCandidates)
      if (const clang::FunctionDecl *callee = byLocation.lookup(rejection.candidate);
          callee && !collector.isConditional(rejection.candidate) &&
          !completed.contains(callee->getCanonicalDecl()) && !isEmptyConstructor(*callee))
        hideFromHostPass(rejection.use);
  }

  static bool isEmptyConstructor(const clang::FunctionDecl &function) {
    return llvm::isa<clang::CXXConstructorDecl>(function) && function.hasTrivialBody() &&
           function.param_empty();
  }

  void hideFromHostPass(clang::SourceLocation use) {
    const clang::SourceManager &sources = collector.sourceManager;
    for (const clang::FunctionDecl *function : deviceDefinitions)
      if (const clang::Stmt *body = function->getBody();
          body && body->getBeginLoc().isFileID() && body->getEndLoc().isFileID() &&
          sources.isPointWithin(sources.getExpansionLoc(use), body->getBeginLoc(),
                                body->getEndLoc()))
        if (std::optional<Spot> braces = collector.spelling(body->getSourceRange()))
          braces->add(DeviceOnlyBody{.returnsValue = !function->getReturnType()->isVoidType()});
  }

  void wantOnDevice(const clang::FunctionDecl &function) {
    for (const clang::FunctionDecl *declaration : function.redecls())
      collector.addSite(collector.sourceManager.getExpansionLoc(declaration->getInnerLocStart()),
                        WantedOnDevice{.function = function.getNameAsString()});
  }

  void addHostConstructor(const clang::CXXConstructExpr &call, bool isReachedByKernel) {
    const clang::CXXConstructorDecl &constructor = *call.getConstructor();
    auto isTrivial = [](const clang::CXXCtorInitializer *initializer) {
      const auto *inner = llvm::dyn_cast<clang::CXXConstructExpr>(initializer->getInit());
      return inner && inner->getConstructor()->isTrivial();
    };
    if (constructor.hasTrivialBody() && llvm::all_of(constructor.inits(), isTrivial))
      wantOnDevice(constructor);
    else
      collector.addSite(call.getExprLoc(),
                        HostCall{{}, constructor.getNameAsString(), isReachedByKernel});
  }

  void addHostQualifier(const clang::FunctionDecl &function) {
    std::optional<Spot> name = collector.spelling(function.getLocation());
    for (const auto *attribute : function.specific_attrs<clang::CUDADeviceAttr>()) {
      std::optional<Spot> written =
          collector.spelling(collector.sourceManager.getExpansionLoc(attribute->getLocation()));
      auto armOf = [](const Spot &spot) {
        return (*spot.source)[spot.source->tokenAt(spot.range.begin)].arm;
      };
      // A qualifier that an #if picks is another rule's to mend.
      if (name && written && !attribute->isInherited() &&
          (written->source->text(written->range) == "__device__" ||
           collector.isConditional(function.getLocation())) &&
          armOf(*written) == armOf(*name))
        written->add(MissingQualifiers{.qualifiers = "__host__ "});
    }
  }

  void addMinOrMax(const clang::CallExpr &call) {
    const clang::FunctionDecl *caller = enclosingFunction();
    auto isInt = [&](const clang::Expr *argument) {
      clang::QualType type = argument->IgnoreParenImpCasts()->getType();
      return clang::ASTContext::hasSameUnqualifiedType(type, context->IntTy) ||
             context->isPromotableIntegerType(type);
    };
    if ((!caller || runsOnHost(*caller)) && !llvm::all_of(call.arguments(), isInt))
      collector.addSite(call.getExprLoc(), HostMinMax{});
  }

  /// nvcc joins the qualifiers of a function's declarations. Clang sees different functions.
  void addMissingQualifiers(const clang::FunctionDecl &function,
                            llvm::ArrayRef<const clang::FunctionDecl *> namesakes) {
    bool host = false;
    bool device = false;
    bool global = false;
    unsigned definitions = 0;
    for (const clang::FunctionDecl *other : namesakes) {
      if (!clang::ASTContext::hasSameType(other->getType(), function.getType()) ||
          other->getTemplatedKind() != function.getTemplatedKind())
        continue;
      host |= isWritten<clang::CUDAHostAttr>(*other);
      device |= isWritten<clang::CUDADeviceAttr>(*other);
      global |= isWritten<clang::CUDAGlobalAttr>(*other);
      definitions += other->isThisDeclarationADefinition();
    }
    // Two definitions are two functions. Clang itself hands the qualifiers on to a redeclaration.
    if (definitions > 1 || (function.getPreviousDecl() && !function.isInvalidDecl()))
      return;
    std::string missing = lackedQualifiers(&function, host, device, global);
    if (!missing.empty()) {
      completed.insert(function.getCanonicalDecl());
      collector.addSite(function.getInnerLocStart(), MissingQualifiers{.qualifiers = missing});
    }
  }

  /// A project's `__device__ strlen` is what hipcc will call, though our parse refuses it.
  bool isRedefined(const clang::FunctionDecl &function) const {
    return llvm::any_of(llvm::make_first_range(byName), [&](const auto &name) {
      return name.second == function.getDeclName() &&
             name.first->getRedeclContext()->isTranslationUnit();
    });
  }

  bool isHostFunction(const clang::FunctionDecl &function) const {
    return !runsOnDevice(function) && !function.isImplicit() && !function.isDefaulted() &&
           !completed.contains(function.getCanonicalDecl());
  }

  void addHostCalls(std::vector<const clang::FunctionDecl *> pending, bool areKernels) {
    while (!pending.empty()) {
      const clang::FunctionDecl *caller = pending.back();
      pending.pop_back();
      if (!reached.insert(caller).second)
        continue;
      for (const clang::CXXConstructExpr *call : constructions.lookup(caller)) {
        const clang::FunctionDecl *callee = call->getConstructor();
        if (isHostFunction(*callee) && collector.isInProject(callee->getLocation()))
          addHostConstructor(*call, areKernels);
        else
          pending.push_back(callee->getCanonicalDecl());
      }
      for (const clang::CallExpr *call : calls.lookup(caller)) {
        const clang::FunctionDecl *callee = call->getDirectCallee();
        if ((isHostPartOfLibc(*callee) && !isRedefined(*callee)) || isHostFunction(*callee))
          addHostCall(*call, areKernels);
        else
          pending.push_back(callee->getCanonicalDecl());
      }
    }
  }

  void addHostCall(const clang::CallExpr &call, bool isReachedByKernel) {
    const clang::FunctionDecl &callee = *call.getDirectCallee();
    std::optional<Spot> whole = collector.spelling(call.getSourceRange());
    // In a template or a macro, the same text may also call a device function. CUDA has a vprintf.
    if (whole && callee.getNameAsString() != "vprintf" &&
        resolvedAsWritten.contains(call.getExprLoc()) &&
        (isHostPartOfLibc(callee) ||
         !whole->source->directiveOf(whole->source->tokenAt(whole->range.begin))))
      whole->add(HostCall{{}, callee.getNameAsString(), isReachedByKernel, /*canBeWrapped=*/true});
    else
      collector.addSite(call.getExprLoc(),
                        HostCall{{}, callee.getNameAsString(), isReachedByKernel});
  }

  std::vector<const clang::FunctionDecl *> kernels;
  /// Those whose bodies the host pass has no use for.
  std::vector<const clang::FunctionDecl *> deviceDefinitions;
  std::vector<std::pair<const clang::FunctionDecl *, const clang::CallExpr *>> intrinsicsInHostCode;
  /// Device functions that hipcc builds whether or not they are used.
  std::vector<const clang::FunctionDecl *> exported;
  llvm::DenseSet<const clang::FunctionDecl *> reached;
  llvm::DenseMap<const clang::FunctionDecl *, std::vector<const clang::CallExpr *>> calls;
  llvm::DenseMap<const clang::FunctionDecl *, std::vector<const clang::CXXConstructExpr *>>
      constructions;
  /// The calls whose callee does not depend on a template's arguments.
  llvm::DenseSet<clang::SourceLocation> resolvedAsWritten;
  llvm::DenseMap<clang::SourceLocation, const clang::FunctionDecl *> byLocation;
  llvm::DenseMap<std::pair<const clang::DeclContext *, clang::DeclarationName>,
                 std::vector<const clang::FunctionDecl *>>
      byName;
  /// Classes by the place of their implicit default constructor, which instantiations share.
  llvm::DenseMap<clang::SourceLocation, std::vector<const clang::CXXRecordDecl *>> classesAt;
  llvm::DenseSet<const clang::CXXRecordDecl *> constructedOnHost;
  /// Functions that gain qualifiers.
  llvm::DenseSet<const clang::FunctionDecl *> completed;
};

} // namespace

void collectExecutionSpaces(Collector &collector, llvm::ArrayRef<clang::Decl *> declarations) {
  ExecutionSpaceVisitor visitor(collector);
  visitor.run(declarations);
  visitor.finish();
}

} // namespace cu2hip
