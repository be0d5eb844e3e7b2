// The GPU's compiler sizes a kernel's stack by its direct calls. Recursion and indirect calls get
// no more than that, or than the device's limit if it is larger.
#include "simulator/lowering/lowering.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

using namespace llvm;

namespace cu2hip::sim {
namespace {

struct Frame {
  uint64_t bytes = 0;
  SmallSetVector<Function *, 4> callees;
  /// Whether it makes an indirect call, or one that may recurse.
  bool isOpenEnded = false;
};

/// No more than the real frame: saved registers are left out, and variables that have lifetimes are
/// taken to share their room.
Frame measure(Function &function) {
  Frame frame;
  uint64_t shared = 0;
  bool calls = false;
  for (Instruction &instruction : instructions(function)) {
    if (auto *local = dyn_cast<AllocaInst>(&instruction)) {
      uint64_t bytes =
          local->getAllocationSize(function.getDataLayout()).value_or(TypeSize::getZero());
      if (any_of(local->users(), IsaPred<LifetimeIntrinsic>))
        shared = std::max(shared, bytes);
      else
        frame.bytes += bytes;
    } else if (isDeviceCall(instruction)) {
      Value *called = cast<CallInst>(instruction).getCalledOperand();
      auto *callee = dyn_cast<Function>(called->stripPointerCastsAndAliases());
      calls = true;
      frame.isOpenEnded |= !callee || !callee->doesNotRecurse();
      if (callee)
        frame.callees.insert(callee);
    }
  }
  // A caller saves its return address.
  frame.bytes = alignTo(frame.bytes + shared + (calls ? 4 : 0), 16);
  return frame;
}

} // namespace

void checkCallStack(Lowering &lowering) {
  if (!lowering.options.checks)
    return;
  MapVector<Function *, Frame> frames;
  for (Function &function : lowering.module)
    if (!function.isDeclaration())
      frames[&function] = measure(function);
  if (none_of(make_second_range(frames), [](const Frame &frame) { return frame.isOpenEnded; }))
    return;

  auto directBytes = [&](Function *kernel) {
    uint64_t bytes = 0;
    SetVector<Function *> reached;
    reached.insert(kernel);
    for (size_t i = 0; i < reached.size(); ++i) {
      const Frame &frame = frames.find(reached[i])->second;
      bytes += frame.bytes;
      reached.insert_range(frame.callees);
    }
    return bytes;
  };
  for (const auto &[function, frame] : frames) {
    Instruction &first = *function->getEntryBlock().getFirstNonPHIOrDbgOrAlloca();
    IRBuilder<> builder(&first);
    Value *bytes = builder.getInt64(frame.bytes);
    if (function->hasKernelCallingConv()) {
      if (frame.isOpenEnded || !frame.callees.empty())
        lowering.call(builder, Lowering::scalarPrefix + "begin_stack",
                      {bytes, builder.getInt64(directBytes(function))});
    } else if (frame.bytes) {
      lowering.call(builder, Lowering::scalarPrefix + "push_frame", bytes);
      for (BasicBlock &block : *function)
        if (isa<ReturnInst>(block.getTerminator())) {
          builder.SetInsertPoint(block.getTerminator());
          lowering.call(builder, Lowering::scalarPrefix + "pop_frame", bytes);
        }
    }
  }
}

} // namespace cu2hip::sim
