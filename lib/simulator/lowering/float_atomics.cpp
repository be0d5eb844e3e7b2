// Most chips' instructions for floating-point atomics do nothing to fine-grained memory. The code
// generator uses one only on the promise that the memory is of another kind, so it is asked here.
#include "simulator/lowering/lowering.h"

#include "support/error.h"

#include <llvm-c/Target.h>
#include <llvm/CodeGen/TargetLowering.h>
#include <llvm/CodeGen/TargetSubtargetInfo.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Target/TargetMachine.h>

#include <mutex>

using namespace llvm;

namespace cu2hip::sim {
namespace {

Expected<std::unique_ptr<TargetMachine>> createGpuMachine(const Triple &triple) {
  static std::once_flag initialised;
  std::call_once(initialised, [] {
    LLVMInitializeAMDGPUTargetInfo();
    LLVMInitializeAMDGPUTarget();
    LLVMInitializeAMDGPUTargetMC();
  });
  std::string problem;
  const Target *target = TargetRegistry::lookupTarget(triple, problem);
  if (!target)
    return makeError(problem);
  // Each function names its own chip.
  return std::unique_ptr<TargetMachine>(
      target->createTargetMachine(triple, "", "", TargetOptions(), std::nullopt));
}

bool restsOnPromise(const Instruction &instruction) {
  const auto *update = dyn_cast<AtomicRMWInst>(&instruction);
  return update && update->isFloatingPointOperation() &&
         update->hasMetadata("amdgpu.no.fine.grained.memory") &&
         !is_contained({Shared, Private}, update->getPointerAddressSpace());
}

bool failsOnFineGrainedMemory(AtomicRMWInst &update, const TargetMachine &machine) {
  const TargetSubtargetInfo &chip = *machine.getSubtargetImpl(*update.getFunction());
  if (chip.checkFeatures("+agent-scope-fine-grained-remote-memory-atomics"))
    return false;
  // For a generic address the answer may be only that the address must be tested first.
  constexpr unsigned global = 1;
  Use &address = *addressOperand(update);
  Value *given = address;
  address = PoisonValue::get(PointerType::get(update.getContext(), global));
  bool isOneInstruction = chip.getTargetLowering()->shouldExpandAtomicRMWInIR(&update) ==
                          TargetLowering::AtomicExpansionKind::None;
  address = given;
  return isOneInstruction;
}

} // namespace

Error checkFloatAtomics(Lowering &lowering) {
  if (!lowering.options.checks)
    return Error::success();
  std::unique_ptr<TargetMachine> machine;
  for (Instruction *instruction : instructionsOf(lowering.module)) {
    if (!restsOnPromise(*instruction))
      continue;
    if (!machine)
      if (Error error = createGpuMachine(lowering.module.getTargetTriple()).moveInto(machine))
        return error;
    auto &update = cast<AtomicRMWInst>(*instruction);
    IRBuilder<> builder(&update);
    if (failsOnFineGrainedMemory(update, *machine))
      lowering.call(builder, Lowering::scalarPrefix + "check_float_atomic",
                    {lowering.locate(update), update.getPointerOperand()});
  }
  return Error::success();
}

} // namespace cu2hip::sim
