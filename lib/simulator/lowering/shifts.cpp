// An AMD GPU takes the low bits of a shift's count, and an NVIDIA GPU clamps it. Much correct code
// shifts too far and then discards the result, and the optimiser adds more of that. So the check
// computes NVIDIA's value beside AMD's, and compares the two only where one is put to use.

#include "simulator/lowering/lowering.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/MDBuilder.h>
#include <llvm/Support/KnownBits.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>
#include <llvm/Transforms/Utils/PromoteMemToReg.h>

using namespace llvm;

namespace cu2hip::sim {
namespace {

bool mayBeTooWide(const Instruction &instruction) {
  Type *type = instruction.getType();
  return instruction.isShift() && (type->isIntegerTy(32) || type->isIntegerTy(64)) &&
         computeKnownBits(instruction.getOperand(1), instruction.getDataLayout())
             .getMaxValue()
             .uge(type->getIntegerBitWidth());
}

/// Whether it only computes a value, which can be compared as one word.
bool isPure(const Instruction &instruction) {
  return fitsInWord(instruction.getType()) && !instruction.getType()->isVectorTy() &&
         (isa<PHINode>(instruction) ||
          (!instruction.mayReadFromMemory() && isSafeToSpeculativelyExecute(&instruction)));
}

class ShiftChecker {
public:
  ShiftChecker(Lowering &lowering, Function &function) : lowering(lowering), function(function) {}

  void run(ArrayRef<Instruction *> shifts) {
    IRBuilder<> entry(&*function.getEntryBlock().getFirstInsertionPt());
    culprit = entry.CreateAlloca(entry.getInt64Ty());
    entry.CreateStore(entry.getInt64(0), culprit);

    SetVector<Instruction *> affected(shifts.begin(), shifts.end());
    std::vector<Use *> results;
    for (size_t next = 0; next < affected.size(); ++next)
      for (Use &use : affected[next]->uses())
        if (auto *user = cast<Instruction>(use.getUser()); isPure(*user))
          affected.insert(user);
        else
          results.push_back(&use);

    for (Instruction *instruction : affected) {
      // What the optimiser proved of the one value need not hold for the other.
      instruction->dropPoisonGeneratingAnnotations();
      Instruction *twin = instruction->clone();
      twin->insertAfter(instruction);
      twins[instruction] = twin;
    }
    for (Instruction *instruction : affected)
      for (Use &operand : twins[instruction]->operands())
        if (Instruction *twin = twins.lookup(operand))
          operand = twin;
    for (Instruction *shift : shifts)
      clamp(*shift);
    for (Use *use : results)
      compare(*use);
    DominatorTree dominators(function);
    PromoteMemToReg(culprit, dominators);
  }

private:
  // The last shift that made a difference is kept in one word: its count, its site, and whether it
  // has 64 bits.
  static constexpr unsigned countBit = 32;

  void clamp(Instruction &shift) {
    Instruction *plain = twins[&shift];
    IRBuilder<> builder(plain->getNextNode());
    Type *type = shift.getType();
    unsigned width = type->getIntegerBitWidth();
    Value *count = plain->getOperand(1);
    Value *isTooWide = builder.CreateICmpUGE(count, ConstantInt::get(type, width));
    Value *emptied = shift.getOpcode() == Instruction::AShr
                         ? builder.CreateAShr(plain->getOperand(0), width - 1)
                         : ConstantInt::get(type, 0);
    auto *clamped = builder.Insert(SelectInst::Create(isTooWide, emptied, plain));
    plain->replaceUsesWithIf(clamped, [&](Use &use) { return use.getUser() != clamped; });
    twins[&shift] = clamped;

    Value *site = builder.CreateOr(builder.CreateShl(lowering.locate(shift), 1), width / 64);
    Value *record = builder.CreateOr(builder.CreateShl(toBits(builder, count), countBit), site);
    Value *before = builder.CreateLoad(builder.getInt64Ty(), culprit);
    builder.CreateStore(builder.CreateSelect(isTooWide, record, before), culprit);
  }

  void compare(Use &use) {
    auto *user = cast<Instruction>(use.getUser());
    // A vector is not followed.
    if (isa<PHINode, InsertElementInst, InsertValueInst>(user))
      return;
    IRBuilder<> builder(user);
    auto bitsOf = [&](Value *value) { return builder.CreateFreeze(toBits(builder, value)); };
    Value *record = builder.CreateLoad(builder.getInt64Ty(), culprit);
    // Two copies of a value that was never set may differ too.
    Value *differs = builder.CreateAnd(builder.CreateIsNotNull(record),
                                       builder.CreateICmpNE(bitsOf(use), bitsOf(twins[use])));
    builder.SetInsertPoint(
        SplitBlockAndInsertIfThen(differs, user, /*Unreachable=*/true,
                                  MDBuilder(user->getContext()).createUnlikelyBranchWeights()));
    Value *low = builder.CreateAnd(record, UINT32_MAX);
    lowering.call(builder, Lowering::scalarPrefix + "wide_shift",
                  {builder.CreateLShr(low, 1), builder.CreateLShr(record, countBit),
                   builder.CreateShl(builder.getInt64(32), builder.CreateAnd(low, 1))});
  }

  Lowering &lowering;
  Function &function;
  AllocaInst *culprit = nullptr;
  /// What each value would be on an NVIDIA GPU.
  DenseMap<Value *, Instruction *> twins;
};

} // namespace

void lowerShifts(Lowering &lowering) {
  MapVector<Function *, std::vector<Instruction *>> byFunction;
  for (Instruction *instruction : instructionsOf(lowering.module))
    if (mayBeTooWide(*instruction))
      byFunction[instruction->getFunction()].push_back(instruction);
  for (auto &[function, shifts] : byFunction) {
    if (lowering.options.checks)
      ShiftChecker(lowering, *function).run(shifts);
    for (Instruction *shift : shifts) {
      IRBuilder<> builder(shift);
      shift->dropPoisonGeneratingFlags();
      shift->setOperand(
          1, builder.CreateAnd(shift->getOperand(1), shift->getType()->getIntegerBitWidth() - 1));
    }
  }
}

} // namespace cu2hip::sim
