#include "simulator/lowering/lane_storage.h"

#include "runtime/simulator/abi.h"

#include <llvm/IR/Dominators.h>
#include <llvm/IR/InstIterator.h>

using namespace llvm;

namespace cu2hip::sim {
namespace {

/// The module still has the GPU's layout, in which some pointers are smaller.
constexpr StringLiteral hostLayout = "e-i64:64-i128:128";

class LaneStorage {
public:
  LaneStorage(Lowering &lowering, KernelFacts &kernel, Value *lane)
      : lowering(lowering), kernel(kernel), function(*kernel.function), lane(lane),
        builder(function.getContext()), layout(hostLayout), dominators(function),
        saved(area(offsetof(abi::Wave, saved))) {}

  void moveLocals(BasicBlock &header) {
    SmallVector<std::pair<AllocaInst *, uint64_t>> offsets;
    Align largest;
    for (Instruction &instruction : function.getEntryBlock())
      if (auto *local = dyn_cast<AllocaInst>(&instruction)) {
        largest = std::max(largest, local->getAlign());
        offsets.emplace_back(local, alignTo(kernel.localBytes, local->getAlign()));
        kernel.localBytes =
            offsets.back().second + local->getAllocationSize(layout).value_or(TypeSize::getZero());
      }
    kernel.localBytes = alignTo(kernel.localBytes, largest);
    Value *locals = area(offsetof(abi::Wave, locals));
    builder.SetInsertPoint(header.getTerminator());
    locals =
        builder.CreatePtrAdd(locals, builder.CreateMul(lane, builder.getInt64(kernel.localBytes)));
    for (auto [local, offset] : offsets)
      replaceInstruction(
          *local, builder.CreateAddrSpaceCast(
                      builder.CreatePtrAdd(locals, builder.getInt64(offset)), local->getType()));
  }

  void saveValues() {
    for (Instruction *user : to_vector(make_pointer_range(instructions(function)))) {
      auto *merge = dyn_cast<PHINode>(user);
      for (Use &use : user->operands()) {
        BasicBlock *block = merge ? merge->getIncomingBlock(use) : user->getParent();
        if (isAvailable(use, block))
          continue;
        builder.SetInsertPoint(merge ? block->getTerminator() : user);
        if (Value *value = recover(use, mostRecomputed); merge)
          merge->setIncomingValueForBlock(block, value);
        else
          use = value;
      }
    }
  }

private:
  /// The optimiser hoists the addresses of an unrolled loop, and one saved base serves them all.
  static constexpr unsigned mostRecomputed = 3;

  Value *area(size_t offset) {
    builder.SetInsertPoint(function.getEntryBlock().getTerminator());
    return builder.CreateLoad(builder.getPtrTy(), builder.CreatePtrAdd(lowering.wave(function),
                                                                       builder.getInt64(offset)));
  }

  bool isAvailable(Value *value, BasicBlock *block) const {
    auto *instruction = dyn_cast<Instruction>(value);
    return !instruction || dominators.dominates(instruction->getParent(), block);
  }

  /// `value` at the builder's place.
  Value *recover(Value *value, unsigned depth) {
    BasicBlock *block = builder.GetInsertBlock();
    if (isAvailable(value, block))
      return value;
    auto *source = cast<Instruction>(value);
    if (depth == 0 || !isa<CastInst, GetElementPtrInst>(source) ||
        count_if(source->operand_values(), [&](Value *one) { return !isAvailable(one, block); }) >
            1)
      return builder.CreateAlignedLoad(source->getType(), slotOf(*source, builder), Align());
    Instruction *copy = source->clone();
    for (Use &operand : copy->operands())
      operand = recover(operand, depth - 1);
    return builder.Insert(copy);
  }

  /// The lanes' copies of one value lie side by side.
  Value *slotOf(Instruction &value, IRBuilderBase &at) {
    uint64_t size = layout.getTypeAllocSize(value.getType());
    auto [known, isNew] =
        offsets.try_emplace(&value, kernel.savedBytes * lowering.options.waveSize);
    uint64_t offset = known->second;
    if (isNew) {
      kernel.savedBytes += size;
      IRBuilder<> after(&**value.getInsertionPointAfterDef());
      after.CreateAlignedStore(&value, slotOf(value, after), Align());
    }
    return at.CreatePtrAdd(at.CreatePtrAdd(saved, at.CreateMul(lane, at.getInt64(size))),
                           at.getInt64(offset));
  }

  Lowering &lowering;
  KernelFacts &kernel;
  Function &function;
  Value *lane;
  IRBuilder<> builder;
  DataLayout layout;
  DominatorTree dominators;
  Value *saved;
  DenseMap<Instruction *, uint64_t> offsets;
};

} // namespace

void keepAcrossSites(Lowering &lowering, KernelFacts &kernel, BasicBlock &header, Value *lane) {
  LaneStorage storage(lowering, kernel, lane);
  storage.moveLocals(header);
  storage.saveValues();
}

} // namespace cu2hip::sim
