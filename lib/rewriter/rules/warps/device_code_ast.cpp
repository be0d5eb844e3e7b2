// Copies the project's device functions into the trees of device_code.h.

#include "rewriter/parse/ast.h"
#include "rewriter/rules/warps/find_hazards.h"
#include "rewriter/rules/warps/hazards.h"

#include <clang/AST/Attr.h>
#include <llvm/Support/SaveAndRestore.h>

namespace cu2hip {
namespace {

using lanes::Node;
using Kind = Node::Kind;

template <class... Children> Node make(Kind kind, Children... children) {
  Node node{.kind = kind};
  (node.children.push_back(std::move(children)), ...);
  return node;
}

Node named(llvm::StringRef name, Node node) {
  node.name = name;
  return node;
}

Node constant(int64_t value) { return {.kind = Kind::Constant, .constant = value}; }
Node pointee(Node pointer) { return make(Kind::Element, std::move(pointer), constant(0)); }

llvm::StringRef nameOf(clang::DeclarationName name) {
  return name.isIdentifier() && name ? name.getAsIdentifierInfo()->getName() : "";
}

class DeviceCodeReader : public ProjectVisitor {
public:
  using ProjectVisitor::ProjectVisitor;

  bool VisitFunctionDecl(clang::FunctionDecl *declaration) override {
    bool isKernel = declaration->hasAttr<clang::CUDAGlobalAttr>();
    const auto *device = declaration->getAttr<clang::CUDADeviceAttr>();
    if (declaration->doesThisDeclarationHaveABody() &&
        (isKernel || (device && !device->isImplicit())))
      functionOf(declaration);
    return true;
  }

  bool VisitLambdaExpr(clang::LambdaExpr *lambda) override {
    return VisitFunctionDecl(lambda->getCallOperator());
  }

  bool VisitCUDAKernelCallExpr(clang::CUDAKernelCallExpr *launch) override {
    lanes::Function *kernel = functionOf(launch->getDirectCallee());
    if (!kernel || launch->getConfig()->getNumArgs() < 2)
      return true;
    const clang::Expr *threads = launch->getConfig()->getArg(1)->IgnoreUnlessSpelledInSource();
    ++kernel->launches;
    kernel->launchesWithOneThread += valueOf(*threads) == 1;
    return true;
  }

  lanes::DeviceCode code;

private:
  lanes::Function *functionOf(const clang::FunctionDecl *declaration) {
    if (!declaration || !declaration->hasBody(declaration) ||
        !collector.isInProject(declaration->getLocation()))
      return nullptr;
    if (lanes::Function *known = functions.lookup(declaration))
      return known;
    lanes::Function &function = code.functions.emplace_back();
    functions[declaration] = &function;
    function.name = declaration->getNameAsString();
    function.isKernel = declaration->hasAttr<clang::CUDAGlobalAttr>();
    // A lambda's `this` is that of the function around it.
    if (const auto *method = llvm::dyn_cast<clang::CXXMethodDecl>(declaration);
        method && method->isInstance())
      function.parameters.push_back(method->getParent()->isLambda() ? &closure : &self);
    for (const clang::ParmVarDecl *parameter : declaration->parameters())
      function.parameters.push_back(variableOf(*parameter));
    function.body = read(declaration->getBody());
    if (const clang::FunctionDecl *pattern = declaration->getTemplateInstantiationPattern())
      if (lanes::Function *general = functionOf(pattern); general && general != &function)
        general->isCovered = true;
    return &function;
  }

  const lanes::Variable *variableOf(const clang::VarDecl &declaration) {
    const lanes::Variable *&variable = variables[declaration.getCanonicalDecl()];
    if (variable)
      return variable;
    lanes::Space space = declaration.hasLocalStorage() ? lanes::Space::Local : lanes::Space::Global;
    if (declaration.hasAttr<clang::CUDASharedAttr>())
      space = lanes::Space::Shared;
    code.variables.push_back(
        {declaration.getName().str(), space, declaration.getType()->isPointerOrReferenceType()});
    return variable = &code.variables.back();
  }

  std::optional<int64_t> valueOf(const clang::Expr &expression) const {
    clang::Expr::EvalResult value;
    if (expression.isValueDependent() || expression.getType().isNull() ||
        !expression.getType()->isIntegralOrEnumerationType() ||
        !expression.EvaluateAsInt(value, *context))
      return std::nullopt;
    return value.Val.getInt().tryExtValue();
  }

  Node read(const clang::Stmt *statement) {
    // Generated code can have sums of thousands of terms, which would overflow the stack.
    constexpr unsigned deepest = 400;
    if (!statement || depth == deepest)
      return {};
    llvm::SaveAndRestore deeper(depth, depth + 1);
    const auto *expression = llvm::dyn_cast<clang::Expr>(statement);
    Node node = expression ? readExpression(*expression) : readStatement(*statement);
    node.range = statement->getSourceRange();
    return node;
  }

  Node readParts(Kind kind, const clang::Stmt &statement) {
    Node node = make(kind);
    for (const clang::Stmt *child : statement.children())
      node.children.push_back(read(child));
    return node;
  }

  /// Always a block, so that a statement can be added to it.
  Node readBody(const clang::Stmt *body) {
    return llvm::isa_and_nonnull<clang::CompoundStmt>(body) ? read(body)
                                                            : make(Kind::Block, read(body));
  }

  Node readBinding(clang::QualType type, const clang::Expr *value) {
    return !type.isNull() && type->isReferenceType() ? make(Kind::Address, read(value))
                                                     : read(value);
  }

  Node readLoop(const clang::Stmt &loop, const clang::Expr *condition, const clang::Stmt *body,
                const clang::Expr *step = nullptr) {
    Node node = make(Kind::Loop, read(condition), readBody(body), read(step));
    node.range = loop.getSourceRange();
    return node;
  }

  /// The statements from a label to the last that jumps back to it become a loop.
  Node readBlock(llvm::ArrayRef<const clang::Stmt *> statements) {
    Node block{.kind = Kind::Block, .hasBraces = true};
    const clang::LabelDecl *label = nullptr;
    size_t begin = 0;
    size_t end = 0;
    for (const clang::Stmt *statement : statements) {
      if (const auto *labelled = llvm::dyn_cast<clang::LabelStmt>(statement);
          labelled && end == 0) {
        label = labelled->getDecl();
        backJumps[label] = 0;
        begin = block.children.size();
      }
      unsigned jumps = backJumps.lookup(label);
      block.children.push_back(read(statement));
      end = backJumps.lookup(label) > jumps ? block.children.size() : end;
    }
    if (end == 0)
      return block;
    auto first = block.children.begin() + static_cast<ptrdiff_t>(begin);
    auto last = block.children.begin() + static_cast<ptrdiff_t>(end);
    Node body{.kind = Kind::Block, .children = {first, last}, .hasBraces = true};
    body.children.push_back(make(Kind::Break));
    Node loop = make(Kind::Loop, constant(1), std::move(body), Node());
    loop.range = {first->range.getBegin(), std::prev(last)->range.getEnd()};
    block.children.insert(block.children.erase(first, last), std::move(loop));
    return block;
  }

  Node readStatement(const clang::Stmt &statement) {
    if (const auto *block = llvm::dyn_cast<clang::CompoundStmt>(&statement))
      return readBlock({block->body_begin(), block->body_end()});
    if (const auto *declarations = llvm::dyn_cast<clang::DeclStmt>(&statement))
      return readDeclarations(*declarations);
    if (const auto *branch = llvm::dyn_cast<clang::IfStmt>(&statement)) {
      Node node = make(Kind::If, read(branch->getCond()), readBody(branch->getThen()),
                       readBody(branch->getElse()));
      if (!branch->hasInitStorage() && !branch->hasVarStorage())
        return node;
      return make(Kind::Other, read(branch->getInit()),
                  read(branch->getConditionVariableDeclStmt()), std::move(node));
    }
    if (const auto *choice = llvm::dyn_cast<clang::SwitchStmt>(&statement))
      return make(Kind::Switch, read(choice->getCond()), readBody(choice->getBody()));
    if (const auto *label = llvm::dyn_cast<clang::SwitchCase>(&statement))
      return make(Kind::Case, read(label->getSubStmt()));
    if (const auto *loop = llvm::dyn_cast<clang::WhileStmt>(&statement)) {
      Node node = readLoop(*loop, loop->getCond(), loop->getBody());
      if (loop->hasVarStorage())
        node.children[0] = make(Kind::Other, read(loop->getConditionVariableDeclStmt()),
                                std::move(node.children[0]));
      return node;
    }
    if (const auto *loop = llvm::dyn_cast<clang::DoStmt>(&statement))
      return readLoop(*loop, loop->getCond(), loop->getBody());
    if (const auto *loop = llvm::dyn_cast<clang::ForStmt>(&statement))
      return make(Kind::Other, read(loop->getInit()),
                  readLoop(*loop, loop->getCond(), loop->getBody(), loop->getInc()));
    if (const auto *assembly = llvm::dyn_cast<clang::GCCAsmStmt>(&statement)) {
      Node node = named(assembly->getAsmString(), readParts(Kind::Assembly, statement));
      for (unsigned index = 0; index < assembly->getNumOutputs(); ++index)
        node.children[index] = make(Kind::Address, std::move(node.children[index]));
      return node;
    }
    if (const auto *jump = llvm::dyn_cast<clang::GotoStmt>(&statement);
        jump && backJumps.contains(jump->getLabel())) {
      ++backJumps[jump->getLabel()];
      return make(Kind::Continue);
    }
    if (llvm::isa<clang::BreakStmt, clang::GotoStmt>(statement))
      return make(Kind::Break);
    if (llvm::isa<clang::ContinueStmt>(statement))
      return make(Kind::Continue);
    return readParts(llvm::isa<clang::ReturnStmt>(statement) ? Kind::Return : Kind::Other,
                     statement);
  }

  Node readDeclarations(const clang::DeclStmt &statement) {
    Node all;
    for (const clang::Decl *declaration : statement.decls())
      if (const auto *variable = llvm::dyn_cast<clang::VarDecl>(declaration);
          variable && variable->hasLocalStorage()) {
        all.children.push_back(
            make(Kind::Declare, readBinding(variable->getType(), variable->getInit())));
        all.children.back().variable = variableOf(*variable);
      }
    return all;
  }

  Node readExpression(const clang::Expr &written) {
    const clang::Expr &expression = *written.IgnoreParenCasts();
    if (const auto *argument = llvm::dyn_cast<clang::CXXDefaultArgExpr>(&expression))
      return read(argument->getExpr());
    Node node = readBare(expression);
    // Trying only where all operands are constant keeps this linear.
    bool mayBeConstant =
        node.kind != Kind::Call &&
        llvm::all_of(node.children, [](const Node &child) { return child.kind == Kind::Constant; });
    if (std::optional<int64_t> value = mayBeConstant ? valueOf(written) : std::nullopt)
      return constant(*value);
    if (clang::QualType type = expression.getType(); !type.isNull()) {
      node.isVolatile |= type.isVolatileQualified();
      node.isArray = type->isArrayType();
      node.isPointer = type->isPointerType();
    }
    return node;
  }

  Node readBare(const clang::Expr &expression) {
    if (const auto *use = llvm::dyn_cast<clang::DeclRefExpr>(&expression))
      return readName(*use);
    if (llvm::isa<clang::CXXThisExpr>(expression))
      return {.kind = Kind::Variable, .variable = &self};
    if (const auto *member = llvm::dyn_cast<clang::MemberExpr>(&expression))
      return readMember(*member);
    if (const auto *member = llvm::dyn_cast<clang::CXXDependentScopeMemberExpr>(&expression);
        member && !member->isImplicitAccess())
      return readMember(*member);
    if (const auto *element = llvm::dyn_cast<clang::ArraySubscriptExpr>(&expression)) {
      Node node = make(Kind::Element, read(element->getBase()), read(element->getIdx()));
      // In a template, the element's own type is not known yet.
      clang::QualType base = element->getBase()->getType();
      node.isVolatile =
          (base->isPointerType() ? base->getPointeeType() : base).isVolatileQualified();
      return node;
    }
    if (const auto *unary = llvm::dyn_cast<clang::UnaryOperator>(&expression))
      return readUnary(*unary);
    if (const auto *binary = llvm::dyn_cast<clang::BinaryOperator>(&expression)) {
      bool assigns = binary->isAssignmentOp();
      return named(binary->getOpcodeStr().drop_back(assigns ? 1 : 0),
                   readParts(assigns ? Kind::Assign : Kind::Operator, expression));
    }
    if (const auto *choice = llvm::dyn_cast<clang::ConditionalOperator>(&expression))
      return readParts(Kind::If, *choice);
    if (const auto *call = llvm::dyn_cast<clang::CallExpr>(&expression))
      return readCall(call->getCallee(), {call->getArgs(), call->getNumArgs()}, call);
    // What is left of a call that our loose declarations did not fit.
    if (const auto *broken = llvm::dyn_cast<clang::RecoveryExpr>(&expression))
      if (auto parts = broken->subExpressions(); !parts.empty() && isCallee(*parts.front()))
        return readCall(parts.front(), parts.drop_front(), nullptr);
    if (llvm::isa<clang::LambdaExpr, clang::UnaryExprOrTypeTraitExpr>(expression))
      return {};
    return readParts(Kind::Other, expression);
  }

  static bool isCallee(const clang::Expr &expression) {
    return llvm::isa<clang::OverloadExpr>(expression) ||
           expression.hasPlaceholderType(clang::BuiltinType::BoundMember) ||
           (!expression.getType().isNull() && expression.getType()->isFunctionType());
  }

  Node readName(const clang::DeclRefExpr &use) {
    const auto *variable = llvm::dyn_cast<clang::VarDecl>(use.getDecl());
    if (!variable)
      return {};
    if (stubMapping(variable) && variable->getName() == "warpSize")
      return constant(lanes::warpSize);
    Node node{.kind = Kind::Variable, .variable = variableOf(*variable)};
    return variable->getType()->isReferenceType() ? pointee(std::move(node)) : node;
  }

  template <class Member> Node readMember(const Member &member) {
    Node object = read(member.getBase());
    return named(
        nameOf(member.getMemberNameInfo().getName()),
        make(Kind::Member, member.isArrow() ? pointee(std::move(object)) : std::move(object)));
  }

  Node readUnary(const clang::UnaryOperator &unary) {
    Node operand = read(unary.getSubExpr());
    if (unary.getOpcode() == clang::UO_Deref)
      return pointee(std::move(operand));
    if (unary.getOpcode() == clang::UO_AddrOf)
      return make(Kind::Address, std::move(operand));
    if (unary.isIncrementDecrementOp())
      return named(unary.isIncrementOp() ? "+" : "-",
                   make(Kind::Assign, std::move(operand), constant(1)));
    return named(clang::UnaryOperator::getOpcodeStr(unary.getOpcode()),
                 make(Kind::Operator, std::move(operand)));
  }

  Node readCall(const clang::Expr *callee, llvm::ArrayRef<const clang::Expr *> arguments,
                const clang::CallExpr *call) {
    Node node = make(Kind::Call);
    const clang::FunctionDecl *target = call ? call->getDirectCallee() : nullptr;
    const clang::Expr *first = arguments.empty() ? nullptr : arguments.front();
    callee = callee->IgnoreParenImpCasts();
    if (Node method = read(callee); method.kind == Kind::Member) {
      node.name = method.name;
      node.isMethodCall = true;
      node.children.push_back(make(Kind::Address, std::move(method.children.front())));
      first = llvm::cast<clang::Expr>(*callee->child_begin());
    } else if (const auto *overloads = llvm::dyn_cast<clang::OverloadExpr>(callee)) {
      node.name = nameOf(overloads->getName());
    } else if (const auto *use = llvm::dyn_cast<clang::DeclRefExpr>(callee)) {
      node.name = nameOf(use->getDecl()->getDeclName());
    }
    if (const auto *method = llvm::dyn_cast_or_null<clang::CXXMethodDecl>(target);
        method && method->isInstance() && !node.isMethodCall && first) {
      // An operator, whose object is its first operand.
      node.isMethodCall = true;
      node.children.push_back(make(Kind::Address, read(first)));
      arguments = arguments.drop_front();
    }
    if (clang::QualType type = first ? first->IgnoreParenImpCasts()->getType() : clang::QualType();
        !type.isNull())
      if (const auto *record = type->getPointeeOrArrayElementType()->getAsRecordDecl())
        node.className = nameOf(record->getDeclName());
    for (auto [index, argument] : llvm::enumerate(arguments))
      node.children.push_back(readBinding(target && index < target->getNumParams()
                                              ? target->getParamDecl(index)->getType()
                                              : clang::QualType(),
                                          argument));
    if (lanes::Function *function = functionOf(target)) {
      function->isCovered = true;
      node.callee = function;
    }
    return node;
  }

  llvm::DenseMap<const clang::FunctionDecl *, lanes::Function *> functions;
  llvm::DenseMap<const clang::VarDecl *, const lanes::Variable *> variables;
  /// For each label that has been read, the jumps to it since.
  llvm::DenseMap<const clang::LabelDecl *, unsigned> backJumps;
  const lanes::Variable self{"this"};
  const lanes::Variable closure;
  unsigned depth = 0;
};

} // namespace

void collectLaneHazards(Collector &collector, llvm::ArrayRef<clang::Decl *> declarations) {
  DeviceCodeReader reader(collector);
  reader.run(declarations);
  lanes::findHazards(reader.code, collector);
}

} // namespace cu2hip
