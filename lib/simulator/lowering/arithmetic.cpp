#include "simulator/lowering/lowering.h"

#include <llvm/IR/IntrinsicInst.h>

using namespace llvm;

namespace cu2hip::sim {
namespace {

Value *fusedMultiplyAdd(IRBuilder<> &builder, Value *a, Value *b, Value *c) {
  Type *type = a->getType();
  // The host would compute halves as floats, and round twice.
  Type *wide =
      type->getScalarType()->isHalfTy() ? type->getWithNewType(builder.getDoubleTy()) : type;
  auto widen = [&](Value *value) { return builder.CreateFPExt(value, wide); };
  return builder.CreateFPTrunc(builder.CreateFMA(widen(a), widen(b), widen(c)), type);
}

/// A product that the GPU's instruction selector, which sees one block at a time, would fuse.
Instruction *fusibleProduct(Value *value, const Instruction &sum) {
  auto *product = dyn_cast<Instruction>(value);
  bool fuses = product && product->getOpcode() == Instruction::FMul &&
               product->hasAllowContract() && product->getParent() == sum.getParent();
  return fuses ? product : nullptr;
}

Value *contract(IRBuilder<> &builder, Instruction &sum) {
  if (!sum.hasAllowContract() || sum.getType()->getScalarType()->isBFloatTy())
    return nullptr;
  Instruction *left = fusibleProduct(sum.getOperand(0), sum);
  Instruction *right = fusibleProduct(sum.getOperand(1), sum);
  auto subtracted = [&](Value *value) {
    return sum.getOpcode() == Instruction::FSub ? builder.CreateFNeg(value) : value;
  };
  if (left && (!right || left->getNumUses() <= right->getNumUses()))
    return fusedMultiplyAdd(builder, left->getOperand(0), left->getOperand(1),
                            subtracted(sum.getOperand(1)));
  if (right)
    return fusedMultiplyAdd(builder, subtracted(right->getOperand(0)), right->getOperand(1),
                            sum.getOperand(0));
  return nullptr;
}

/// The GPU converts to 32 bits with saturation. Its compiler truncates that for narrower types, and
/// builds 64 bits from two such conversions.
Value *convertToInteger(IRBuilder<> &builder, Value *value, Type *type, bool isSigned) {
  Type *word = type->getWithNewBitWidth(32);
  auto saturate = [&](Value *x, bool hasSign) {
    return builder.CreateIntrinsic(word, hasSign ? Intrinsic::fptosi_sat : Intrinsic::fptoui_sat,
                                   x);
  };
  bool isDouble = value->getType()->getScalarType()->isDoubleTy();
  Type *wide = type->getWithNewType(builder.getDoubleTy());
  value = builder.CreateFPExt(value, wide);
  if (type->getScalarSizeInBits() <= 32)
    return builder.CreateTrunc(saturate(value, isSigned || type != word), type);
  if (type->getScalarSizeInBits() != 64)
    return nullptr;

  bool byMagnitude = isSigned && !isDouble;
  Value *whole = builder.CreateUnaryIntrinsic(Intrinsic::trunc, value);
  whole = byMagnitude ? builder.CreateUnaryIntrinsic(Intrinsic::fabs, whole) : whole;
  Value *high = builder.CreateUnaryIntrinsic(
      Intrinsic::floor, builder.CreateFMul(whole, ConstantFP::get(wide, 0x1p-32)));
  Value *low = builder.CreateFSub(whole, builder.CreateFMul(high, ConstantFP::get(wide, 0x1p32)));
  Value *result = builder.CreateOr(
      builder.CreateShl(builder.CreateZExt(saturate(high, isSigned && isDouble), type), 32),
      builder.CreateZExt(saturate(low, false), type));
  if (!byMagnitude)
    return result;
  return builder.CreateSelect(builder.CreateFCmpOLT(value, ConstantFP::getZero(wide)),
                              builder.CreateNeg(result), result);
}

/// Dividing by zero, or the least integer by -1, gives some value on the GPU. The host would trap.
void avoidTrap(IRBuilder<> &builder, Instruction &division, bool isSigned) {
  Type *type = division.getType();
  Value *divisor = builder.CreateFreeze(division.getOperand(1));
  Value *traps = builder.CreateIsNull(divisor);
  if (isSigned) {
    Value *least = ConstantInt::get(type, APInt::getSignedMinValue(type->getScalarSizeInBits()));
    traps = builder.CreateOr(
        traps, builder.CreateAnd(builder.CreateICmpEQ(divisor, Constant::getAllOnesValue(type)),
                                 builder.CreateICmpEQ(division.getOperand(0), least)));
  }
  division.setOperand(1, builder.CreateSelect(traps, ConstantInt::get(type, 1), divisor));
}

Value *replacementFor(IRBuilder<> &builder, Instruction &instruction) {
  unsigned opcode = instruction.getOpcode();
  if (opcode == Instruction::FAdd || opcode == Instruction::FSub)
    return contract(builder, instruction);
  if (isa<FPToSIInst, FPToUIInst>(instruction))
    return convertToInteger(builder, instruction.getOperand(0), instruction.getType(),
                            isa<FPToSIInst>(instruction));
  if (instruction.isIntDivRem() && !isa<ConstantInt>(instruction.getOperand(1)))
    avoidTrap(builder, instruction, opcode == Instruction::SDiv || opcode == Instruction::SRem);
  if (auto *call = dyn_cast<IntrinsicInst>(&instruction);
      call && is_contained({Intrinsic::fma, Intrinsic::fmuladd}, call->getIntrinsicID()))
    return fusedMultiplyAdd(builder, call->getOperand(0), call->getOperand(1), call->getOperand(2));
  // The GPU takes -0 to be less than +0, and the host whichever comes first.
  if (auto *call = dyn_cast<IntrinsicInst>(&instruction);
      call && is_contained({Intrinsic::minnum, Intrinsic::maxnum}, call->getIntrinsicID()))
    return builder.CreateBinaryIntrinsic(
        call->getIntrinsicID() == Intrinsic::minnum ? Intrinsic::minimumnum : Intrinsic::maximumnum,
        call->getOperand(0), call->getOperand(1));
  return nullptr;
}

/// For -fgpu-flush-denormals-to-zero. The host's own switch would flush doubles too.
void flushDenormals(Instruction &instruction) {
  const auto *call = dyn_cast<IntrinsicInst>(&instruction);
  bool computes = isa<BinaryOperator, FCmpInst, FPTruncInst, FPExtInst>(instruction) ||
                  (call && is_contained({Intrinsic::fma, Intrinsic::sqrt, Intrinsic::canonicalize},
                                        call->getIntrinsicID()));
  if (!computes)
    return;
  IRBuilder<> builder(&instruction);
  const Function &function = *instruction.getFunction();
  for (Use &operand : instruction.operands())
    operand = flushedAsIn(function, builder, operand);
  SmallVector<Use *> uses(make_pointer_range(instruction.uses()));
  builder.SetInsertPoint(instruction.getNextNode());
  Value *flushed = flushedAsIn(function, builder, &instruction);
  for (Use *use : uses)
    use->set(flushed);
}

} // namespace

Value *flushedAsIn(const Function &function, IRBuilderBase &builder, Value *value) {
  if (!value->getType()->getScalarType()->isFloatTy() ||
      !function.getDenormalMode(APFloat::IEEEsingle()).outputsAreZero())
    return value;
  Value *zero = builder.CreateCopySign(ConstantFP::getZero(value->getType()), value);
  return builder.CreateSelect(builder.createIsFPClass(value, fcSubnormal), zero, value);
}

void lowerArithmetic(Lowering &lowering) {
  for (Instruction *instruction : instructionsOf(lowering.module)) {
    IRBuilder<> builder(instruction);
    if (Value *replacement = replacementFor(builder, *instruction))
      replaceInstruction(*instruction, replacement);
  }
  for (Instruction *instruction : instructionsOf(lowering.module)) {
    // The host's code generator must not take liberties of its own.
    if (isa<FPMathOperator>(instruction))
      instruction->copyFastMathFlags(FastMathFlags());
    if (instruction->getFunction()->getDenormalMode(APFloat::IEEEsingle()).outputsAreZero())
      flushDenormals(*instruction);
  }
}

} // namespace cu2hip::sim
