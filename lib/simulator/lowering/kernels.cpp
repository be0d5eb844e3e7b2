#include "simulator/lowering/lowering.h"

#include "runtime/simulator/abi.h"
#include "support/error.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/ReplaceConstant.h>

using namespace llvm;

namespace cu2hip::sim {
namespace {

/// What one function does, without its callees.
struct Summary {
  SetVector<Function *> callees;
  SetVector<GlobalVariable *> shared;
  uint64_t privateBytes = 0;
  bool callsIndirectly = false;
  bool orderMatters = false;
};

/// Whether `instruction` can show the order in which blocks run.
bool showsOrder(Instruction &instruction) {
  if (const auto *call = dyn_cast<CallInst>(&instruction); call && call->getCalledFunction()) {
    StringRef name = call->getCalledFunction()->getName();
    return name.starts_with("hook.print") || name.starts_with("hook.heap") ||
           name.ends_with("counter") || name.contains(".s.mem") || name.contains(".s.sleep") ||
           name.contains(".gws.");
  }
  if (fenceScopeOf(instruction) == FenceScope::Device)
    return true;
  Use *address = addressOperand(instruction);
  if (!address || is_contained({Shared, Private}, (*address)->getType()->getPointerAddressSpace()))
    return false;
  return instruction.isVolatile() || (instruction.isAtomic() && !isOrderFreeUpdate(instruction));
}

Summary summarise(Function &function) {
  Summary summary;
  for (Instruction &instruction : instructions(function)) {
    summary.orderMatters |= showsOrder(instruction);
    if (auto *call = dyn_cast<CallInst>(&instruction)) {
      auto *callee = dyn_cast<Function>(call->getCalledOperand()->stripPointerCastsAndAliases());
      summary.callsIndirectly |= !callee;
      if (callee && !callee->isDeclaration())
        summary.callees.insert(callee);
    }
    if (auto *local = dyn_cast<AllocaInst>(&instruction))
      summary.privateBytes +=
          local->getAllocationSize(function.getDataLayout()).value_or(TypeSize::getFixed(1 << 17));
    for (Value *operand : instruction.operands())
      if (auto *variable = dyn_cast<GlobalVariable>(operand);
          variable && variable->getAddressSpace() == Shared)
        summary.shared.insert(variable);
  }
  return summary;
}

void layOutParameters(KernelFacts &kernel) {
  const DataLayout &layout = kernel.function->getDataLayout();
  for (Argument &argument : kernel.function->args()) {
    Type *byReference = argument.getParamByRefType();
    Type *type = byReference ? byReference : argument.getType();
    Align alignment = layout.getValueOrABITypeAlignment(
        byReference ? argument.getParamAlign() : std::nullopt, type);
    uint64_t offset = alignTo(kernel.argumentBytes, alignment);
    kernel.parameters.push_back({offset, layout.getTypeAllocSize(type), byReference != nullptr});
    kernel.argumentBytes = offset + layout.getTypeAllocSize(type);
  }
}

KernelFacts describeKernel(Lowering &lowering, Function &function,
                           const MapVector<Function *, Summary> &summaries) {
  KernelFacts kernel{.function = &function, .symbol = function.getName().str(), .maxThreads = 1024};
  layOutParameters(kernel);
  StringRef sizes = function.getFnAttribute("amdgpu-flat-work-group-size").getValueAsString();
  to_integer(sizes.split(',').second, kernel.maxThreads);

  SetVector<Function *> reached;
  SetVector<GlobalVariable *> shared;
  reached.insert(&function);
  for (size_t i = 0; i < reached.size(); ++i) {
    const Summary &summary = summaries.find(reached[i])->second;
    reached.insert_range(summary.callees);
    shared.insert_range(summary.shared);
    kernel.privateBytes += summary.privateBytes;
    kernel.flags |= summary.orderMatters ? uint64_t{abi::OrderMatters} : 0;
    kernel.flags |= reached[i]->doesNotRecurse() ? 0 : uint64_t{abi::MayRecurse};
    if (summary.callsIndirectly)
      for (const auto &entry : summaries)
        if (entry.first->hasAddressTaken() && !entry.first->hasKernelCallingConv())
          reached.insert(entry.first);
  }
  for (GlobalVariable *variable : shared) {
    const SharedVariable &facts = lowering.sharedVariables[variable];
    if (facts.slot == abi::dynamicSharedSlot)
      continue;
    kernel.shared.push_back(facts);
    kernel.sharedBytes += facts.size;
  }
  return kernel;
}

} // namespace

Error collectKernels(Lowering &lowering) {
  Module &module = lowering.module;
  SmallVector<Constant *> variables;
  uint64_t slot = abi::dynamicSharedSlot;
  for (GlobalVariable &variable : module.globals()) {
    if (variable.getAddressSpace() != Shared)
      continue;
    variables.push_back(&variable);
    lowering.sharedVariables[&variable] = {
        variable.getName().str(), variable.isDeclaration() ? abi::dynamicSharedSlot : ++slot,
        module.getDataLayout().getTypeAllocSize(variable.getValueType())};
  }
  if (slot >= abi::sharedSlots)
    return makeError("the simulator does not model more than " + Twine(abi::sharedSlots - 2) +
                     " shared variables in one file");
  // The address of a shared variable depends on the block, so it cannot stay in a constant.
  convertUsersOfConstantsToInstructions(variables);

  MapVector<Function *, Summary> summaries;
  for (Function &function : module)
    if (!function.isDeclaration())
      summaries[&function] = summarise(function);
  for (const auto &entry : summaries)
    if (entry.first->hasKernelCallingConv())
      lowering.kernels.push_back(describeKernel(lowering, *entry.first, summaries));
  return Error::success();
}

} // namespace cu2hip::sim
