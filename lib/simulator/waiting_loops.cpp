#include "simulator/waiting_loops.h"

#include "simulator/lowering.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/IntrinsicInst.h>

using namespace llvm;

namespace cu2hip::sim {
namespace {

bool isRead(Instruction &instruction) {
  return addressOperand(instruction) ||
         (isa<CallInst>(instruction) && !isa<IntrinsicInst>(instruction));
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
  const auto *call = dyn_cast<IntrinsicInst>(&instruction);
  return call && call->arg_empty() && call->mayHaveSideEffects();
}

} // namespace

SmallVector<Instruction *> awaitedReads(const Loop &loop) {
  SmallVector<BasicBlock *> exiting;
  loop.getExitingBlocks(exiting);
  SmallVector<Value *> conditions;
  for (BasicBlock *block : exiting)
    conditions.push_back(block->getTerminator()->getOperand(0));

  SmallVector<Instruction *> reads;
  for (Instruction *source : sources(loop, conditions)) {
    if (isCounter(loop, *source) || readsClock(*source))
      return {};
    if (!isRead(*source))
      continue;
    if (!isa<AtomicCmpXchgInst>(source) && !fitsInWord(source->getType()))
      return {};
    reads.push_back(source);
  }
  return reads;
}

} // namespace cu2hip::sim
