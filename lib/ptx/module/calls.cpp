#include "ptx/module/calls.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/STLExtras.h>

namespace cu2hip::ptx {
namespace {

struct Node {
  std::vector<const Function *> callers;
  /// Its calls of functions that have a body.
  size_t calls = 0;
};
using Nodes = llvm::DenseMap<const Function *, Node>;

/// Takes away each function that calls none which is left. What stays is in a cycle, or calls one.
bool hasCycle(Nodes nodes) {
  std::vector<const Function *> leaves;
  for (const auto &[function, node] : nodes)
    if (node.calls == 0)
      leaves.push_back(function);
  for (size_t index = 0; index < leaves.size(); ++index)
    for (const Function *caller : nodes.find(leaves[index])->second.callers)
      if (--nodes.find(caller)->second.calls == 0)
        leaves.push_back(caller);
  return leaves.size() < nodes.size();
}

const Statement *instructionAt(llvm::ArrayRef<BodyItem> body, size_t index) {
  const auto *statement = std::get_if<Statement>(&body[index]);
  return statement && statement->kind == Statement::Kind::Instruction ? statement : nullptr;
}

} // namespace

Call readCall(const Statement &instruction) {
  Call call;
  for (const Operand &operand : instruction.operands) {
    Tokens tokens = operand.elements[0];
    if (isEnclosed(tokens, "(", ")") && tokens.size() > 2)
      (call.callee ? call.arguments : call.results) = split(tokens.drop_front().drop_back(), ",");
    else if (!call.callee && tokens.size() == 1)
      call.callee = tokens.data();
  }
  return call;
}

llvm::StringRef opcodeOf(const Statement &instruction) {
  return llvm::StringRef(instruction.name).split('.').first;
}

bool isLiveExit(llvm::ArrayRef<BodyItem> body, size_t index) {
  const Statement *instruction = instructionAt(body, index);
  const Statement *before = index > 0 ? instructionAt(body, index - 1) : nullptr;
  return instruction && instruction->name == "exit" &&
         !(before && before->name == "trap" && before->guard.empty());
}

CallGraph::CallGraph(const Module &module, Symbols &symbols) {
  Nodes nodes;
  std::vector<const Function *> pending;
  for (const auto &item : module.items) {
    const auto *function = std::get_if<Function>(&item);
    for (size_t index = 0; function && function->body && index < function->body->size(); ++index) {
      if (isLiveExit(*function->body, index))
        pending.push_back(function);
      const Statement *instruction = instructionAt(*function->body, index);
      if (!instruction || opcodeOf(*instruction) != "call")
        continue;
      const Token *name = readCall(*instruction).callee;
      const Symbol *callee = name ? symbols.find(name->text) : nullptr;
      hasUnknownDepth |= !callee || !callee->function;
      if (callee && callee->function && callee->function->body) {
        nodes[callee->function].callers.push_back(function);
        ++nodes[function].calls;
      }
    }
  }
  while (!pending.empty()) {
    const Function *function = pending.back();
    pending.pop_back();
    if (!function->isEntry && exiting.insert(function).second)
      llvm::append_range(pending, nodes[function].callers);
  }
  hasUnknownDepth |= hasCycle(std::move(nodes));
}

} // namespace cu2hip::ptx
