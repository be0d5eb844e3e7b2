#include "simulator/lowering/waiting_loops.h"

#include "simulator/lowering/lowering.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/IntrinsicInst.h>

using namespace llvm;

namespace cu2hip::sim {
namespace {

bool isRead(Instruction &instruction) {
  return addressOperand(instruction) || isDeviceCall(instruction);
}

/// The instructions of `loop` that `roots` are computed from, as far as reads of memory.
SetVector<Instruction *> sources(const Loop &loop, ArrayRef<Value *> roots) {
  SetVector<Instruction *> found;
  auto visit = [&](Value *value) {
    if (auto *instruction = dyn_cast<Instruction>(value); instruction && loop.contains(instruction))
      found.insert(instruction);
  };
  for_each(roots, visit);
  for (size_t i = 0; i < found.size(); ++i) // NOLINT(modernize-loop-convert): it grows.
    if (!isRead(*found[i]))
      for_each(found[i]->operand_values(), visit);
  return found;
}

/// A value that the loop computes from its own last value. A flag can change only once.
bool isCounter(const Loop &loop, Instruction &instruction) {
  if (!isa<PHINode>(instruction) || instruction.getParent() != loop.getHeader() ||
      instruction.getType()->isIntegerTy(1))
    return false;
  SetVector<Instruction *> cycle = sources(loop, to_vector(instruction.operand_values()));
  return cycle.contains(&instruction) && !all_of(cycle, IsaPred<PHINode>);
}

bool readsClock(const Instruction &instruction) {
  const auto *call = dyn_cast<CallInst>(&instruction);
  return call && call->getCalledOperand()->getName().ends_with("counter");
}

/// What else can change from turn to turn in a loop that stores: it may be computing, through
/// memory, the very flag that it tests. Returns false if some of that cannot be watched.
bool addWorkingState(const Loop &loop, SetVector<Instruction *> &watched) {
  bool stores = false;
  SmallVector<Instruction *> state(make_pointer_range(loop.getHeader()->phis()));
  for (BasicBlock *block : loop.blocks())
    for (Instruction &instruction : *block) {
      if (isDeviceCall(instruction) && instruction.getType()->isVoidTy())
        return false;
      stores |= isa<StoreInst, MemIntrinsic>(instruction) || isDeviceCall(instruction) ||
                (isa<AtomicRMWInst>(instruction) && !watched.contains(&instruction));
      if (isRead(instruction) && !instruction.use_empty())
        state.push_back(&instruction);
    }
  if (stores)
    watched.insert_range(state);
  return true;
}

} // namespace

SmallVector<Instruction *> awaitedValues(const Loop &loop) {
  SmallVector<BasicBlock *> exiting;
  loop.getExitingBlocks(exiting);
  SmallVector<Value *> conditions;
  for (BasicBlock *block : exiting)
    conditions.push_back(block->getTerminator()->getOperand(0));

  SetVector<Instruction *> watched;
  for (Instruction *source : sources(loop, conditions)) {
    if (isCounter(loop, *source) || readsClock(*source))
      return {};
    if (isRead(*source))
      watched.insert(source);
  }
  auto canBeWatched = [](const Instruction *value) {
    return isa<AtomicCmpXchgInst>(value) || fitsInWord(value->getType());
  };
  if (watched.empty() || !addWorkingState(loop, watched) || !all_of(watched, canBeWatched))
    return {};
  return to_vector(watched);
}

} // namespace cu2hip::sim
