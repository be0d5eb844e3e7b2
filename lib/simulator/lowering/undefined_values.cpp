#include "simulator/lowering/undefined_values.h"

#include "runtime/simulator/abi.h"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/MDBuilder.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>

using namespace llvm;

namespace cu2hip::sim {
namespace {

/// Multiplying by it gives a mask's low half to both halves.
constexpr uint64_t bothHalves = 0x100000001;

/// How many bits of a mask's half a value has. 0 for a type that is not followed.
unsigned bytesOf(Type *type) {
  if (type->isPointerTy())
    return 8;
  if (!type->isIntOrIntVectorTy() && !type->isFPOrFPVectorTy())
    return 0;
  uint64_t bytes = divideCeil(type->getPrimitiveSizeInBits().getFixedValue(), 8);
  bool isPacked = type->isVectorTy() && type->getScalarSizeInBits() % 8 != 0;
  return isPacked || bytes > abi::widestTracedValue ? 0 : bytes;
}

uint64_t lowBytes(unsigned count) { return maskTrailingOnes<uint64_t>(count) * bothHalves; }

bool isArithmeticCall(const Instruction &instruction) {
  const auto *call = dyn_cast<CallInst>(&instruction);
  return call && isa<IntrinsicInst>(call) && call->doesNotAccessMemory();
}

bool passesOn(const Instruction &user) {
  return bytesOf(user.getType()) != 0 &&
         (isa<PHINode, SelectInst, CastInst, BinaryOperator, UnaryOperator, CmpInst, FreezeInst,
              GetElementPtrInst, ExtractElementInst, InsertElementInst, ShuffleVectorInst>(user) ||
          isArithmeticCall(user));
}

/// Builds the mask of one instruction from those of its operands.
class Rule {
public:
  Rule(Instruction &instruction, const DenseMap<Value *, Value *> &masks)
      : instruction(instruction), masks(masks), builder(instruction.getNextNode()),
        bytes(bytesOf(instruction.getType())) {}

  Value *build() {
    switch (instruction.getOpcode()) {
    case Instruction::BitCast:
    case Instruction::Freeze:
    case Instruction::AddrSpaceCast:
    case Instruction::IntToPtr:
    case Instruction::PtrToInt:
    case Instruction::ZExt:
    case Instruction::SExt:
    case Instruction::Trunc:
      return isResizedVector() ? none() : builder.CreateAnd(operand(0), lowBytes(bytes));
    case Instruction::And:
    case Instruction::Or:
      return logic();
    case Instruction::Shl:
    case Instruction::LShr:
    case Instruction::AShr:
      return shift();
    case Instruction::Select:
      return select();
    case Instruction::ExtractElement:
    case Instruction::InsertElement:
      return element();
    case Instruction::ShuffleVector:
      return shuffle();
    default:
      return arithmetic();
    }
  }

private:
  Value *none() { return builder.getInt64(0); }

  Value *operand(unsigned number) {
    Value *mask = masks.lookup(instruction.getOperand(number));
    return mask ? mask : none();
  }

  Value *either(Value *a, Value *b) {
    return isa<Constant>(a) ? builder.CreateOr(b, a) : builder.CreateOr(a, b);
  }

  bool isResizedVector() const {
    return instruction.getType()->isVectorTy() &&
           bytesOf(instruction.getOperand(0)->getType()) != bytes;
  }

  /// `count` bytes of `mask`, taken at `from` and put at `to`.
  Value *moved(Value *mask, unsigned from, unsigned count, unsigned to) {
    return builder.CreateShl(builder.CreateAnd(builder.CreateLShr(mask, from), lowBytes(count)),
                             to);
  }

  /// A word that is partly defined is likelier to be fields and padding than a number.
  Value *isWhollyUndefined(unsigned number) {
    Value *value = instruction.getOperand(number);
    if (isa<ZExtInst, SExtInst>(value))
      value = cast<CastInst>(value)->getOperand(0);
    auto all = maskTrailingOnes<uint64_t>(bytesOf(value->getType()));
    if (all == 0)
      return builder.getFalse();
    return builder.CreateICmpEQ(builder.CreateAnd(operand(number), all), builder.getInt64(all));
  }

  Value *arithmetic() {
    bool isVector = instruction.getType()->isVectorTy();
    Value *any = isVector ? none() : builder.getFalse();
    for (const Use &use : instruction.operands()) {
      if (!masks.contains(use.get()))
        continue;
      if (!isVector)
        any = either(any, isWhollyUndefined(use.getOperandNo()));
      else if (use->getType() == instruction.getType())
        any = either(any, operand(use.getOperandNo()));
    }
    if (isVector)
      return builder.CreateOr(any, builder.CreateShl(any, 32));
    return builder.CreateSelect(any, builder.getInt64(lowBytes(bytes)), none());
  }

  Value *logic() {
    bool isAnd = instruction.getOpcode() == Instruction::And;
    if (instruction.getType()->isIntegerTy(1)) {
      // One defined operand can settle it.
      auto unlessSettledBy = [&](unsigned other) {
        Value *value = builder.CreateFreeze(instruction.getOperand(other));
        Value *isOpen = builder.CreateOr(builder.CreateIsNotNull(operand(other)),
                                         isAnd ? value : builder.CreateNot(value));
        return builder.CreateSelect(isOpen, operand(1 - other), none());
      };
      return either(unlessSettledBy(0), unlessSettledBy(1));
    }
    const auto *constant = dyn_cast<ConstantInt>(instruction.getOperand(1));
    if (!constant || instruction.getType()->isVectorTy())
      return isAnd ? builder.CreateAnd(operand(0), operand(1)) : either(operand(0), operand(1));
    // A byte of which some bits are set may hold bit-fields, and counts as defined.
    APInt bits = (isAnd ? ~constant->getValue() : constant->getValue()).zext(bytes * 8);
    uint64_t untouched = 0;
    for (unsigned byte = 0; byte < bytes; ++byte)
      untouched |= uint64_t{bits.extractBits(8, byte * 8).isZero()} << byte;
    return builder.CreateAnd(operand(0), untouched * bothHalves);
  }

  Value *shift() {
    const auto *constant = dyn_cast<ConstantInt>(instruction.getOperand(1));
    if (!constant || instruction.getType()->isVectorTy())
      return none();
    uint64_t bits = constant->getLimitedValue(uint64_t{bytes} * 8);
    if (bits % 8 != 0)
      return arithmetic();
    unsigned count = bits / 8;
    return instruction.getOpcode() == Instruction::Shl ? moved(operand(0), 0, bytes - count, count)
                                                       : moved(operand(0), count, bytes - count, 0);
  }

  Value *select() {
    Value *condition = instruction.getOperand(0);
    if (condition->getType()->isVectorTy())
      return builder.CreateAnd(operand(1), operand(2));
    Value *chosen = builder.CreateSelect(builder.CreateFreeze(condition), operand(1), operand(2));
    if (!masks.contains(condition))
      return chosen;
    Value *isOpen = isWhollyUndefined(0);
    // It is also how `a && b` and `a || b` are written, in either order.
    if (instruction.getType()->isIntegerTy(1))
      isOpen =
          builder.CreateAnd(isOpen, builder.CreateFreeze(builder.CreateXor(
                                        instruction.getOperand(1), instruction.getOperand(2))));
    return builder.CreateSelect(isOpen, builder.getInt64(lowBytes(bytes)), chosen);
  }

  Value *element() {
    bool inserts = isa<InsertElementInst>(instruction);
    auto *vector = cast<FixedVectorType>(instruction.getOperand(0)->getType());
    const auto *index = dyn_cast<ConstantInt>(instruction.getOperand(inserts ? 2 : 1));
    if (!index || index->uge(vector->getNumElements()) || bytesOf(vector) == 0)
      return none();
    unsigned size = vector->getScalarSizeInBits() / 8;
    unsigned at = index->getZExtValue() * size;
    if (!inserts)
      return moved(operand(0), at, size, 0);
    return either(builder.CreateAnd(operand(0), ~(lowBytes(size) << at)),
                  moved(operand(1), 0, size, at));
  }

  Value *shuffle() {
    auto *vector = cast<FixedVectorType>(instruction.getOperand(0)->getType());
    unsigned size = vector->getScalarSizeInBits() / 8;
    unsigned count = vector->getNumElements();
    Value *mask = none();
    for (auto [to, from] : enumerate(cast<ShuffleVectorInst>(instruction).getShuffleMask()))
      if (from >= 0 && bytesOf(vector) != 0)
        mask = either(mask, moved(operand(from / count), from % count * size, size, to * size));
    return mask;
  }

  Instruction &instruction;
  const DenseMap<Value *, Value *> &masks;
  IRBuilder<> builder;
  unsigned bytes;
};

} // namespace

void UndefinedValues::addSource(Instruction &access, Value *undefined) {
  if (bytesOf(access.getType()) != 0)
    masks[&access] = undefined;
}

void UndefinedValues::propagate(Function &function) {
  SetVector<Instruction *> reached;
  for (Instruction &instruction : instructions(function))
    if (masks.contains(&instruction))
      reached.insert(&instruction);
  for (size_t i = 0; i < reached.size(); ++i)
    for (User *user : reached[i]->users())
      if (passesOn(*cast<Instruction>(user)))
        reached.insert(cast<Instruction>(user));

  SmallVector<std::pair<PHINode *, PHINode *>> merges;
  Type *word = Type::getInt64Ty(function.getContext());
  for (BasicBlock *block : ReversePostOrderTraversal<Function *>(&function))
    for (Instruction *instruction : to_vector(make_pointer_range(*block))) {
      if (!reached.contains(instruction) || masks.contains(instruction))
        continue;
      Value *mask = nullptr;
      if (auto *merge = dyn_cast<PHINode>(instruction))
        mask =
            merges.emplace_back(merge, PHINode::Create(word, 2, "", merge->getIterator())).second;
      else
        mask = Rule(*instruction, masks).build();
      if (!isa<Constant>(mask))
        masks[instruction] = mask;
    }
  for (auto [merge, mask] : merges)
    for (auto [value, block] : zip(merge->incoming_values(), merge->blocks()))
      mask->addIncoming(masks.contains(value) ? masks[value] : ConstantInt::get(word, 0), block);
}

void UndefinedValues::checkBranch(Instruction &branch) {
  const auto *plain = dyn_cast<BranchInst>(&branch);
  Value *mask = plain && plain->isConditional() ? masks.lookup(plain->getCondition()) : nullptr;
  // Those with weights include the other checks' own.
  if (!mask || branch.hasMetadata(LLVMContext::MD_prof) ||
      !isUsersOwn(branch, lowering.options.rocmRoot))
    return;
  IRBuilder<> builder(&branch);
  Value *site = lowering.locate(branch);
  builder.SetInsertPoint(
      SplitBlockAndInsertIfThen(builder.CreateIsNotNull(mask), &branch, /*Unreachable=*/false,
                                MDBuilder(branch.getContext()).createUnlikelyBranchWeights()));
  lowering.call(builder, Lowering::scalarPrefix + "undefined_branch", site);
}

void UndefinedValues::finish() {
  for (Function &function : lowering.module)
    if (!function.isDeclaration())
      propagate(function);
  for (auto &[value, operand] : stores)
    if (Value *mask = masks.lookup(value))
      operand->set(mask);
  for (auto &[pointer, operand] : addresses)
    if (Value *mask = masks.lookup(pointer)) {
      IRBuilder<> builder(cast<Instruction>(operand->getUser()));
      operand->set(builder.CreateSelect(builder.CreateIsNull(mask), *operand,
                                        builder.CreateOr(*operand, abi::HasUndefinedAddress)));
    }
  for (Instruction *instruction : instructionsOf(lowering.module))
    checkBranch(*instruction);
}

} // namespace cu2hip::sim
