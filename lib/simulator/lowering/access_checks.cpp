#include "simulator/lowering/access_checks.h"

#include "runtime/simulator/abi.h"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/MDBuilder.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>

using namespace llvm;

namespace cu2hip::sim {
namespace {

/// The start of the global variable that `pointer` was derived from, or 0.
Value *variableOf(Value *pointer) {
  Value *object = getUnderlyingObject(pointer, 0);
  return isa<GlobalVariable>(object) ? object
                                     : ConstantInt::get(Type::getInt64Ty(pointer->getContext()), 0);
}

Align alignmentOf(const Instruction &access) {
  if (const auto *update = dyn_cast<AtomicRMWInst>(&access))
    return update->getAlign();
  const auto *swap = dyn_cast<AtomicCmpXchgInst>(&access);
  return swap ? swap->getAlign() : getLoadStoreAlignment(&access);
}

/// The optimiser may know of more alignment than any instruction needs.
uint64_t promisedAlignment(const Instruction &access, uint64_t bytes) {
  return std::min({alignmentOf(access).value(), bit_floor(bytes), uint64_t{16}});
}

void findGuesses(Function &function, SmallPtrSetImpl<const Instruction *> &guesses) {
  DenseMap<const Value *, SmallVector<const Instruction *, 1>> atomics;
  for (Instruction &instruction : instructions(function))
    if (isa<AtomicRMWInst, AtomicCmpXchgInst>(instruction))
      atomics[instruction.getOperand(0)->stripPointerCasts()].push_back(&instruction);
  if (atomics.empty())
    return;
  DominatorTree dominators(function);
  for (Instruction &load : instructions(function))
    if (isa<LoadInst>(load) &&
        any_of(atomics.lookup(load.getOperand(0)->stripPointerCasts()),
               [&](const Instruction *atomic) { return dominators.dominates(&load, atomic); }))
      guesses.insert(&load);
}

} // namespace

AccessChecks::AccessChecks(Lowering &lowering, IRBuilder<> &builder)
    : lowering(lowering), builder(builder), layout(lowering.module.getDataLayout()),
      undefined(lowering) {
  for (Function &function : lowering.module)
    findGuesses(function, guesses);
}

/// Local variables, kernel arguments and the runtime's own tables are no business of the runtime's.
bool AccessChecks::isExempt(Value *pointer) const {
  const Value *object = getUnderlyingObject(pointer, 0);
  const auto *argument = dyn_cast<Argument>(object);
  return !lowering.options.checks || isPointerTo(pointer->getType(), Private) ||
         isa<AllocaInst>(object) || (argument && argument->hasByRefAttr()) ||
         lowering.isRuntimeState(object);
}

void AccessChecks::checkLocal(Instruction &access, Value *pointer, Value *bytes, bool writes) {
  auto *local = dyn_cast<AllocaInst>(getUnderlyingObject(pointer, 0));
  std::optional<TypeSize> size = local ? local->getAllocationSize(layout) : std::nullopt;
  if (!lowering.options.checks || !size)
    return;
  APInt known(layout.getIndexTypeSizeInBits(pointer->getType()), 0);
  if (const auto *count = dyn_cast<ConstantInt>(bytes);
      count && pointer->stripAndAccumulateConstantOffsets(layout, known, true) == local &&
      known.isNonNegative() && known.getZExtValue() + count->getZExtValue() <= *size)
    return;
  Value *offset = builder.CreateSub(toBits(builder, pointer), toBits(builder, local));
  Value *limit = builder.getInt64(*size);
  Value *overruns =
      builder.CreateOr(builder.CreateICmpUGT(offset, limit),
                       builder.CreateICmpUGT(bytes, builder.CreateSub(limit, offset)));
  Value *site = lowering.locate(access);
  builder.SetInsertPoint(SplitBlockAndInsertIfThen(
      builder.CreateAnd(overruns, builder.CreateIsNotNull(bytes)), &access, /*Unreachable=*/true,
      MDBuilder(builder.getContext()).createUnlikelyBranchWeights()));
  lowering.call(builder, Lowering::scalarPrefix + "local_overrun",
                {site, offset, bytes, builder.getInt1(writes), limit});
  builder.SetInsertPoint(&access);
}

/// Whether `bytes` at `offset` fit the unit that holds it, by a table of each unit's valid bytes.
Value *AccessChecks::fits(Value *offset, uint64_t bytes, Value *table, Type *entry,
                          unsigned unitBits) {
  Value *valid = builder.CreateLoad(
      entry, builder.CreateGEP(entry, table, builder.CreateLShr(offset, unitBits)));
  Value *end =
      builder.CreateAdd(builder.CreateAnd(offset, (1U << unitBits) - 1), builder.getInt64(bytes));
  return builder.CreateICmpULE(end, builder.CreateZExt(valid, builder.getInt64Ty()));
}

/// A quick test that holds for nearly all valid accesses. The runtime judges the rest.
Value *AccessChecks::isPlainlyValid(Value *pointer, uint64_t bytes) {
  if (isPointerTo(pointer->getType(), Shared))
    return fits(sharedOffset(builder, pointer), bytes,
                lowering.blockField(*builder.GetInsertBlock()->getParent(),
                                    offsetof(abi::Block, sharedSizes), builder.getPtrTy()),
                builder.getInt32Ty(), abi::sharedSlotBits);
  Value *address = toBits(builder, pointer);
  if (auto *variable = dyn_cast<GlobalVariable>(variableOf(pointer))) {
    uint64_t size = layout.getTypeAllocSize(variable->getValueType());
    return builder.CreateICmpULT(builder.CreateSub(address, toBits(builder, variable)),
                                 builder.getInt64(size < bytes ? 0 : size - bytes + 1));
  }
  // An address outside the arena is looked up as the arena's first byte, which is never valid.
  Value *offset = builder.CreateSub(address, builder.getInt64(abi::arenaBase));
  offset = builder.CreateSelect(builder.CreateICmpULT(offset, builder.getInt64(abi::arenaBytes)),
                                offset, builder.getInt64(0));
  return fits(offset, bytes,
              builder.CreateIntToPtr(builder.getInt64(abi::shadowBase), builder.getPtrTy()),
              builder.getInt16Ty(), abi::granuleBits);
}

Value *AccessChecks::checkBounds(Instruction &access, Value *pointer, Value *address, Value *bytes,
                                 bool writes) {
  if (isExempt(pointer))
    return address;
  auto askRuntime = [&] {
    return lowering.call(
        builder, Lowering::scalarPrefix + "check",
        {lowering.locate(access), address, bytes, builder.getInt1(writes), variableOf(pointer)},
        builder.getPtrTy());
  };
  const auto *known = dyn_cast<ConstantInt>(bytes);
  if (!known)
    return askRuntime();
  BasicBlock *quick = access.getParent();
  builder.SetInsertPoint(
      SplitBlockAndInsertIfElse(isPlainlyValid(pointer, known->getZExtValue()), &access, false,
                                MDBuilder(builder.getContext()).createLikelyBranchWeights()));
  CallInst *slow = askRuntime();
  builder.SetInsertPoint(&access);
  PHINode *either = builder.CreatePHI(builder.getPtrTy(), 2);
  either->addIncoming(address, quick);
  either->addIncoming(slow, slow->getParent());
  return either;
}

/// As abi::AccessBits.
uint64_t AccessChecks::describe(Instruction &access, uint64_t bytes) const {
  uint64_t bits = bytes | uint64_t{Log2_64(promisedAlignment(access, bytes))}
                              << abi::AlignmentShift;
  bool isAtomic = access.isAtomic() || access.isVolatile();
  if (isAtomic || guesses.contains(&access))
    bits |= abi::IsAtomic;
  if (isAtomic && !access.use_empty())
    bits |= abi::Acquires;
  if (const auto *update = dyn_cast<AtomicRMWInst>(&access);
      update && update->getOperation() == AtomicRMWInst::Xchg)
    bits |= abi::Replaces;
  return bits;
}

/// The address of a copy of `value`.
Value *AccessChecks::spill(Value *value) {
  Function *function = builder.GetInsertBlock()->getParent();
  uint64_t words = divideCeil(layout.getTypeStoreSize(value->getType()), 4);
  AllocaInst *&slot = spillSlots[{function, words}];
  // Twice the size, for the addresses that are wider on the host.
  if (!slot)
    slot = IRBuilder<>(&function->getEntryBlock().front())
               .CreateAlloca(ArrayType::get(builder.getInt64Ty(), words));
  builder.CreateAlignedStore(value, slot, Align());
  return slot;
}

/// Moves the builder to code that runs only if the read of shared memory is news to the runtime.
void AccessChecks::unlessSettled(Instruction &access, uint64_t bytes) {
  Value *pointer = *addressOperand(access);
  Value *offset = sharedOffset(builder, pointer);
  Value *settled = lowering.blockField(*access.getFunction(), offsetof(abi::Block, sharedSettled),
                                       builder.getPtrTy());
  Value *marks = builder.CreateAlignedLoad(builder.getIntNTy(bytes * 8),
                                           builder.CreatePtrAdd(settled, offset), Align());
  auto *doubts = cast<Instruction>(builder.CreateOr(
      builder.CreateAnd(offset, promisedAlignment(access, bytes) - 1),
      builder.CreateZExt(builder.CreateIsNotNull(builder.CreateNot(marks)), builder.getInt64Ty())));
  undefined.addAddress(pointer, doubts->getOperandUse(0));
  builder.SetInsertPoint(
      SplitBlockAndInsertIfThen(builder.CreateIsNotNull(doubts), &access, /*Unreachable=*/false,
                                MDBuilder(builder.getContext()).createUnlikelyBranchWeights()));
}

Value *AccessChecks::tellRuntime(Instruction &access, Value *address, uint64_t bytes) {
  Value *pointer = *addressOperand(access);
  Value *written =
      isa<LoadInst>(access) ? nullptr : access.getOperand(isa<StoreInst>(access) ? 0 : 1);
  uint64_t bits = describe(access, bytes);
  BasicBlock *quick = access.getParent();
  bool mayBeSettled =
      !written && !(bits & abi::IsAtomic) && isPointerTo(pointer->getType(), Shared) && bytes <= 16;
  if (mayBeSettled)
    unlessSettled(access, bytes);
  SmallVector<Value *> arguments = {lowering.locate(access), address, builder.getInt64(bits),
                                    variableOf(pointer)};
  if (written)
    arguments.push_back(builder.getInt64(0));
  const char *event = isa<LoadInst>(access) ? "read" : "update";
  if (isa<StoreInst>(access)) {
    event = "write";
    arguments.push_back(spill(written));
  }
  CallInst *call = lowering.call(builder, Lowering::scalarPrefix + event, arguments,
                                 StructType::get(builder.getPtrTy(), builder.getInt64Ty()));
  Value *mask = builder.CreateExtractValue(call, 1);
  if (mayBeSettled) {
    builder.SetInsertPoint(&access);
    PHINode *either = builder.CreatePHI(mask->getType(), 2);
    either->addIncoming(builder.getInt64(0), quick);
    either->addIncoming(mask, call->getParent());
    mask = either;
  }
  if (lowering.options.checks & abi::Uninitialised) {
    undefined.addAddress(pointer, call->getArgOperandUse(2));
    if (written)
      undefined.addStore(written, call->getArgOperandUse(4));
    // Libraries read whole tiles on purpose, and set aside what they compute from the excess.
    if (isa<AtomicRMWInst>(access) || isUsersOwn(access, lowering.options.rocmRoot))
      undefined.addSource(access, mask);
  }
  return mayBeSettled ? address : builder.CreateExtractValue(call, 0);
}

Value *AccessChecks::check(Instruction &access, Value *address) {
  Value *pointer = *addressOperand(access);
  uint64_t bytes = layout.getTypeStoreSize(accessedType(access));
  bool writes = !isa<LoadInst>(access);
  checkLocal(access, pointer, builder.getInt64(bytes), writes);
  if ((lowering.options.checks & abi::AccessChecks) && !isExempt(pointer))
    return tellRuntime(access, address, bytes);
  return checkBounds(access, pointer, address, builder.getInt64(bytes), writes);
}

void AccessChecks::checkAndRun(MemIntrinsic &transfer, Value *to, Value *from) {
  Value *bytes = toBits(builder, transfer.getLength());
  Value *target = transfer.getRawDest();
  Value *source = transfer.getArgOperand(1);
  checkLocal(transfer, target, bytes, true);
  if (from)
    checkLocal(transfer, source, bytes, false);
  if ((lowering.options.checks & abi::AccessChecks) &&
      (!isExempt(target) || (from && !isExempt(source)))) {
    Value *site = lowering.locate(transfer);
    if (from)
      lowering.call(builder, Lowering::scalarPrefix + "copy",
                    {site, to, from, bytes, variableOf(target), variableOf(source)});
    else
      lowering.call(builder, Lowering::scalarPrefix + "fill",
                    {site, to, source, bytes, variableOf(target)});
    return;
  }
  to = checkBounds(transfer, target, to, bytes, true);
  if (from)
    builder.CreateMemMove(to, Align(), checkBounds(transfer, source, from, bytes, false), Align(),
                          bytes);
  else
    builder.CreateMemSet(to, source, bytes, Align());
}

} // namespace cu2hip::sim
