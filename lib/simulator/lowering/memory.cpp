// Global, constant and private pointers become the host's as they are. A shared pointer stays an
// offset, and is added to the block's window at each access.
#include "simulator/lowering/lowering.h"

#include "runtime/simulator/abi.h"

#include <llvm/Analysis/Utils/Local.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/MDBuilder.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>

using namespace llvm;

namespace cu2hip::sim {
namespace {

bool isPointerTo(const Type *type, Space space) {
  return type->isPtrOrPtrVectorTy() && type->getPointerAddressSpace() == space;
}

Type *accessedType(const Instruction &instruction) {
  if (isa<LoadInst>(instruction))
    return instruction.getType();
  return instruction.getOperand(isa<StoreInst>(instruction) ? 0 : 1)->getType();
}

class MemoryLowering {
public:
  explicit MemoryLowering(Lowering &lowering)
      : lowering(lowering), layout(lowering.module.getDataLayout()),
        builder(lowering.module.getContext()), word(builder.getInt64Ty()) {}

  void run() {
    for (auto &[variable, facts] : lowering.sharedVariables) {
      variable->replaceAllUsesWith(ConstantExpr::getIntToPtr(
          builder.getInt32(facts.slot << abi::sharedSlotBits), variable->getType()));
      variable->eraseFromParent();
    }
    lowering.sharedVariables.clear();
    // Checks split blocks, and a local variable outside the entry block would be dynamic.
    for (Function &function : lowering.module)
      if (!function.isDeclaration())
        for (Instruction &instruction : make_early_inc_range(function.getEntryBlock()))
          if (auto *local = dyn_cast<AllocaInst>(&instruction); local && local->isStaticAlloca())
            local->moveBefore(function.getEntryBlock().begin());

    // Accesses go first, while an address can still be traced to its variable.
    for (Instruction *instruction : instructionsOf(lowering.module))
      if (auto *transfer = dyn_cast<MemIntrinsic>(instruction))
        lowerTransfer(*transfer);
      else if (addressOperand(*instruction))
        lowerAccess(*instruction);
    for (Instruction *instruction : instructionsOf(lowering.module))
      lowerAddress(*instruction);
  }

private:
  Value *blockField(size_t offset) {
    return lowering.blockField(*builder.GetInsertBlock()->getParent(), offset, builder.getPtrTy());
  }

  Value *sharedOffset(Value *pointer) {
    return builder.CreateZExt(builder.CreatePtrToInt(pointer, builder.getInt32Ty()), word);
  }

  Value *flatten(Value *pointer) {
    if (!isPointerTo(pointer->getType(), Shared))
      return builder.CreateAddrSpaceCast(pointer, builder.getPtrTy());
    return builder.CreatePtrAdd(blockField(offsetof(abi::Block, sharedBase)),
                                sharedOffset(pointer));
  }

  /// Whether `bytes` at `offset` fit the unit that holds it, by a table of each unit's valid bytes.
  Value *fits(Value *offset, Value *bytes, Value *table, Type *entry, unsigned unitBits) {
    Value *valid = builder.CreateLoad(
        entry, builder.CreateGEP(entry, table, builder.CreateLShr(offset, unitBits)));
    Value *end = builder.CreateAdd(builder.CreateAnd(offset, (1U << unitBits) - 1), bytes);
    return builder.CreateICmpULE(end, builder.CreateZExt(valid, word));
  }

  /// A quick test that holds for nearly all valid accesses. The runtime judges the rest.
  Value *isPlainlyValid(Value *pointer, uint64_t bytes, GlobalVariable *variable) {
    if (isPointerTo(pointer->getType(), Shared))
      return fits(sharedOffset(pointer), builder.getInt64(bytes),
                  blockField(offsetof(abi::Block, sharedSizes)), builder.getInt32Ty(),
                  abi::sharedSlotBits);
    Value *address = toBits(builder, pointer);
    if (variable) {
      uint64_t size = layout.getTypeAllocSize(variable->getValueType());
      return builder.CreateICmpULT(builder.CreateSub(address, toBits(builder, variable)),
                                   builder.getInt64(size < bytes ? 0 : size - bytes + 1));
    }
    // An address outside the arena is looked up as the arena's first byte, which is never valid.
    Value *offset = builder.CreateSub(address, builder.getInt64(abi::arenaBase));
    offset = builder.CreateSelect(builder.CreateICmpULT(offset, builder.getInt64(abi::arenaBytes)),
                                  offset, builder.getInt64(0));
    return fits(offset, builder.getInt64(bytes),
                builder.CreateIntToPtr(builder.getInt64(abi::shadowBase), builder.getPtrTy()),
                builder.getInt16Ty(), abi::granuleBits);
  }

  /// Local variables, kernel arguments and the runtime's own tables need no check.
  bool isExempt(Value *pointer, const Value *object) const {
    const auto *argument = dyn_cast<Argument>(object);
    return isPointerTo(pointer->getType(), Private) || isa<AllocaInst>(object) ||
           (argument && argument->hasByRefAttr()) || lowering.isRuntimeState(object);
  }

  /// Returns the host address to access, after any check of it.
  Value *resolve(Instruction &access, Value *pointer, Value *bytes, bool writes) {
    Value *object = getUnderlyingObject(pointer, 0);
    Value *address = flatten(pointer);
    if (!lowering.options.checks || isExempt(pointer, object))
      return address;
    auto *variable = dyn_cast<GlobalVariable>(object);
    auto askRuntime = [&] {
      return lowering.call(builder, Lowering::scalarPrefix + "check",
                           {lowering.locate(access), address, bytes, builder.getInt1(writes),
                            variable ? static_cast<Value *>(variable) : builder.getInt64(0)},
                           builder.getPtrTy());
    };
    const auto *known = dyn_cast<ConstantInt>(bytes);
    if (!known)
      return askRuntime();
    BasicBlock *quick = access.getParent();
    builder.SetInsertPoint(SplitBlockAndInsertIfElse(
        isPlainlyValid(pointer, known->getZExtValue(), variable), &access, false,
        MDBuilder(builder.getContext()).createLikelyBranchWeights()));
    CallInst *slow = askRuntime();
    builder.SetInsertPoint(&access);
    PHINode *either = builder.CreatePHI(builder.getPtrTy(), 2);
    either->addIncoming(address, quick);
    either->addIncoming(slow, slow->getParent());
    return either;
  }

  void lowerTransfer(MemIntrinsic &transfer) {
    builder.SetInsertPoint(&transfer);
    Value *bytes = toBits(builder, transfer.getLength());
    Value *to = resolve(transfer, transfer.getRawDest(), bytes, true);
    if (auto *copy = dyn_cast<MemTransferInst>(&transfer))
      builder.CreateMemMove(to, Align(), resolve(transfer, copy->getRawSource(), bytes, false),
                            Align(), bytes);
    else
      builder.CreateMemSet(to, transfer.getArgOperand(1), bytes, Align());
    replaceInstruction(transfer, nullptr);
  }

  void lowerAccess(Instruction &access) {
    if (lowering.isRuntimeState(&access))
      return;
    builder.SetInsertPoint(&access);
    Type *type = accessedType(access);
    Use &address = *addressOperand(access);
    address = resolve(access, address, builder.getInt64(layout.getTypeStoreSize(type)),
                      !isa<LoadInst>(access));

    if (!isa<LoadInst, StoreInst>(access))
      return;
    // The GPU forgives an address that is less aligned than its type; the host's vectors do not.
    if (!access.isAtomic())
      setLoadStoreAlignment(&access, Align());
    if (!isPointerTo(type, Shared) && !isPointerTo(type, Private))
      return;
    // In memory, a shared or private address keeps its 32 bits.
    Type *bits = type->getWithNewType(builder.getInt32Ty());
    if (isa<StoreInst>(access))
      access.setOperand(0, builder.CreatePtrToInt(access.getOperand(0), bits));
    else
      replaceInstruction(
          access,
          builder.CreateIntToPtr(builder.CreateAlignedLoad(bits, address, Align(), true), type));
  }

  /// The host address, on this thread's stack, that ends in the 32 bits of `number`. 0 and -1 are
  /// null, and stay so.
  Value *privateAddress(Value *number, Type *type) {
    Type *wide = type->getWithNewType(word);
    Value *low = builder.CreateZExtOrTrunc(number, type->getWithNewType(builder.getInt32Ty()));
    Value *stack =
        toBits(builder, builder.CreateIntrinsic(builder.getPtrTy(), Intrinsic::stacksave, {}));
    if (auto *vector = dyn_cast<VectorType>(type))
      stack = builder.CreateVectorSplat(vector->getElementCount(), stack);
    Value *distance = builder.CreateSub(low, builder.CreateTrunc(stack, low->getType()));
    Value *isNull =
        builder.CreateICmpULE(builder.CreateAdd(low, ConstantInt::get(low->getType(), 1)),
                              ConstantInt::get(low->getType(), 1));
    return builder.CreateIntToPtr(
        builder.CreateSelect(isNull, builder.CreateSExt(low, wide),
                             builder.CreateAdd(stack, builder.CreateSExt(distance, wide))),
        type);
  }

  Value *lowerCast(AddrSpaceCastInst &cast) {
    Value *pointer = cast.getPointerOperand();
    if (cast.getDestAddressSpace() == Shared)
      return builder.CreateIntToPtr(sharedOffset(pointer), cast.getType());
    Value *base = blockField(lowering.options.checks ? offsetof(abi::Block, sharedAperture)
                                                     : offsetof(abi::Block, sharedBase));
    return builder.CreateSelect(builder.CreateIsNull(sharedOffset(pointer)),
                                Constant::getNullValue(cast.getType()),
                                builder.CreatePtrAdd(base, sharedOffset(pointer)));
  }

  void lowerAddress(Instruction &instruction) {
    builder.SetInsertPoint(&instruction);
    auto *cast = dyn_cast<AddrSpaceCastInst>(&instruction);
    auto *element = dyn_cast<GetElementPtrInst>(&instruction);
    if (isa<FenceInst>(instruction)) {
      // Blocks that could need one run on one core.
      replaceInstruction(instruction, nullptr);
    } else if (isa<IntToPtrInst>(instruction) && isPointerTo(instruction.getType(), Private)) {
      replaceInstruction(instruction,
                         privateAddress(instruction.getOperand(0), instruction.getType()));
    } else if (cast &&
               (cast->getSrcAddressSpace() == Shared || cast->getDestAddressSpace() == Shared)) {
      if (cast->getType()->isVectorTy())
        lowering.stopAt(instruction, "a cast of a vector of shared addresses");
      else
        replaceInstruction(instruction, lowerCast(*cast));
    } else if (element && element->getSourceElementType()->isAggregateType()) {
      // By the GPU's layout, in which some pointers are smaller than the host's.
      Value *offset = emitGEPOffset(&builder, layout, element, /*NoAssumptions=*/true);
      replaceInstruction(instruction, builder.CreatePtrAdd(element->getPointerOperand(), offset));
    }
  }

  Lowering &lowering;
  const DataLayout &layout;
  IRBuilder<> builder;
  Type *word;
};

} // namespace

void lowerMemory(Lowering &lowering) { MemoryLowering(lowering).run(); }

} // namespace cu2hip::sim
