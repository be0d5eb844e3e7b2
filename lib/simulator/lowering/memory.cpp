// Global, constant and private pointers become the host's as they are. A shared pointer stays an
// offset, and is added to the block's window at each access.
#include "simulator/lowering/access_checks.h"

#include "runtime/simulator/abi.h"

#include <llvm/Analysis/Utils/Local.h>

using namespace llvm;

namespace cu2hip::sim {
namespace {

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
    std::vector<Instruction *> accesses = instructionsOf(lowering.module);
    std::erase_if(accesses, [&](Instruction *one) {
      return (!isa<MemIntrinsic>(one) && !addressOperand(*one)) || lowering.isRuntimeState(one);
    });
    AccessChecks checks(lowering, builder);
    for (Instruction *access : accesses)
      resolve(*access, checks);
    checks.finish();
    for (Instruction *access : accesses)
      lowerAccess(*access);
    for (Instruction *instruction : instructionsOf(lowering.module))
      lowerAddress(*instruction);
  }

private:
  Value *blockField(size_t offset) {
    return lowering.blockField(*builder.GetInsertBlock()->getParent(), offset, builder.getPtrTy());
  }

  Value *flatten(Value *pointer) {
    if (!isPointerTo(pointer->getType(), Shared))
      return builder.CreateAddrSpaceCast(pointer, builder.getPtrTy());
    return builder.CreatePtrAdd(blockField(offsetof(abi::Block, sharedBase)),
                                sharedOffset(builder, pointer));
  }

  void resolve(Instruction &access, AccessChecks &checks) {
    builder.SetInsertPoint(&access);
    if (auto *transfer = dyn_cast<MemIntrinsic>(&access)) {
      Value *to = flatten(transfer->getRawDest());
      auto *copy = dyn_cast<MemTransferInst>(transfer);
      checks.checkAndRun(*transfer, to, copy ? flatten(copy->getRawSource()) : nullptr);
      return;
    }
    Use &address = *addressOperand(access);
    address = checks.check(access, flatten(address));
  }

  void lowerAccess(Instruction &access) {
    if (isa<MemIntrinsic>(access)) {
      replaceInstruction(access, nullptr);
      return;
    }
    if (!isa<LoadInst, StoreInst>(access))
      return;
    builder.SetInsertPoint(&access);
    Type *type = accessedType(access);
    Value *address = *addressOperand(access);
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
      return builder.CreateIntToPtr(sharedOffset(builder, pointer), cast.getType());
    Value *base = blockField(lowering.options.checks ? offsetof(abi::Block, sharedAperture)
                                                     : offsetof(abi::Block, sharedBase));
    return builder.CreateSelect(builder.CreateIsNull(sharedOffset(builder, pointer)),
                                Constant::getNullValue(cast.getType()),
                                builder.CreatePtrAdd(base, sharedOffset(builder, pointer)));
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
    } else if (element && !element->getSourceElementType()->isIntOrIntVectorTy() &&
               !element->getSourceElementType()->isFPOrFPVectorTy()) {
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
