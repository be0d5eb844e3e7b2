// How a lane waits at a site. It leaves the site's number and operands in its wave, and returns to
// the runtime. Where it can, a kernel becomes a loop that takes each ready lane from one site to
// the next, as PoCL's work-item loops do. The others run as fibers, at several times the cost.
#include "simulator/lowering/lowering.h"

#include "runtime/simulator/abi.h"
#include "simulator/lowering/lane_storage.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

using namespace llvm;

namespace cu2hip::sim {
namespace {

/// A site, and the code that follows it.
struct Wait {
  ConstantInt *site;
  Instruction *resume;
};

/// Replaces the sites of `function` with stores before, and a load at, each Wait::resume.
std::vector<Wait> expandSites(Lowering &lowering, Function &function) {
  std::vector<Wait> waits;
  for (Instruction *call : to_vector(make_filter_range(
           make_pointer_range(instructions(function)),
           [](const Instruction *instruction) { return isWaveCall(*instruction); }))) {
    auto *site = cast<ConstantInt>(call->getOperand(0));
    if (!isWaveCall(*call, "yield"))
      lowering.locations[site->getZExtValue()].operation =
          cast<CallInst>(call)->getCalledFunction();
    IRBuilder<> builder(call);
    Type *word = builder.getInt64Ty();
    site = builder.getInt32(site->getZExtValue());
    builder.CreateStore(
        site, lowering.laneElement(builder, offsetof(abi::Wave, sites), builder.getInt32Ty()));
    auto operandAt = [&](size_t number) {
      return lowering.laneElement(
          builder, offsetof(abi::Wave, operands) + number * sizeof(abi::Wave::operands[0]), word);
    };
    for (auto [number, operand] : enumerate(drop_begin(cast<CallInst>(call)->args())))
      if (!isa<PoisonValue>(operand))
        builder.CreateStore(operand.get(), operandAt(number));
    Instruction *lastStore = call->getPrevNode();
    if (call->getType()->isArrayTy())
      for (User *user : to_vector(call->users())) {
        auto &part = *cast<ExtractValueInst>(user);
        replaceInstruction(part, builder.CreateLoad(word, operandAt(part.getIndices()[0])));
      }
    replaceInstruction(
        *call, call->use_empty()
                   ? nullptr
                   : builder.CreateLoad(
                         word, lowering.laneElement(builder, offsetof(abi::Wave, results), word)));
    waits.push_back({site, lastStore});
  }
  for (Wait &wait : waits)
    wait.resume = wait.resume->getNextNode();
  return waits;
}

bool needsFibers(const KernelFacts &kernel) {
  return (kernel.flags & abi::NeedsFibers) ||
         any_of(instructions(*kernel.function), [](const Instruction &instruction) {
           const auto *local = dyn_cast<AllocaInst>(&instruction);
           return local && !local->isStaticAlloca();
         });
}

class LaneLoop {
public:
  LaneLoop(Lowering &lowering, KernelFacts &kernel)
      : lowering(lowering), kernel(kernel), function(*kernel.function),
        builder(function.getContext()), word(builder.getInt64Ty()),
        firstLane(lowering.laneId(function)), wave(lowering.wave(function)) {}

  void build(ArrayRef<Wait> waits) {
    std::vector<Instruction *> original;
    append_range(original, make_pointer_range(instructions(function)));
    BasicBlock *start = &function.getEntryBlock();
    prologue = BasicBlock::Create(function.getContext(), "", &function, start);
    header = BasicBlock::Create(function.getContext(), "", &function, start);
    latch = BasicBlock::Create(function.getContext(), "", &function);
    for (Instruction *instruction : original)
      if (isa<AllocaInst>(instruction))
        instruction->moveBefore(*prologue, prologue->end());
    for (Instruction *instruction : original)
      if (lowering.isRuntimeState(instruction))
        hoist(*instruction);

    builder.SetInsertPoint(prologue);
    Value *ready = builder.CreateLoad(word, field(offsetof(abi::Wave, ready)));
    // The ready lanes all wait at one site.
    Value *site = builder.CreateLoad(
        builder.getInt32Ty(),
        lowering.laneElement(builder, offsetof(abi::Wave, sites), builder.getInt32Ty()));
    builder.CreateBr(header);

    builder.SetInsertPoint(header, header->begin());
    PHINode *rest = builder.CreatePHI(word, 2);
    lane = builder.CreateBinaryIntrinsic(Intrinsic::cttz, rest, builder.getTrue());
    builder.SetInsertPoint(header);
    if (any_of(original, [](const Instruction *instruction) {
          return isa<CallInst>(instruction) && !isa<IntrinsicInst>(instruction);
        }))
      announceLane();
    SwitchInst *dispatch = builder.CreateSwitch(site, start);

    builder.SetInsertPoint(latch);
    Value *others = builder.CreateAnd(rest, builder.CreateSub(rest, builder.getInt64(1)));
    rest->addIncoming(ready, prologue);
    rest->addIncoming(others, latch);
    BasicBlock *done = BasicBlock::Create(function.getContext(), "", &function);
    builder.CreateCondBr(builder.CreateIsNull(others), done, header);
    builder.SetInsertPoint(done);
    if (waits.empty())
      builder.CreateStore(builder.getInt64(0), field(offsetof(abi::Wave, live)));
    builder.CreateRetVoid();

    // From the last, so that a long block is moved only once.
    for (const Wait &wait : reverse(waits)) {
      BasicBlock *before = wait.resume->getParent();
      dispatch->addCase(wait.site, before->splitBasicBlock(wait.resume));
      before->getTerminator()->setSuccessor(0, latch);
    }
    for (Instruction *instruction : original)
      if (isa<ReturnInst>(instruction))
        endLane(*instruction, /*othersMayWait=*/!waits.empty());
    firstLane->replaceUsesWithIf(
        lane, [&](Use &use) { return cast<Instruction>(use.getUser())->getParent() != prologue; });
    if (!waits.empty())
      keepAcrossSites(lowering, kernel, *header, lane);
  }

private:
  Value *field(size_t offset) { return builder.CreatePtrAdd(wave, builder.getInt64(offset)); }

  /// Moves a part of the thread's state to where every step sees it. Returns whether it differs
  /// from lane to lane.
  bool hoist(Instruction &state) {
    if (state.getParent() != prologue && state.getParent() != header) {
      bool varies = false;
      for (Value *operand : state.operands())
        if (auto *source = dyn_cast<Instruction>(operand))
          varies |= hoist(*source);
      BasicBlock *home = varies ? header : prologue;
      state.moveBefore(*home, home->end());
    }
    return &state == firstLane || state.getParent() == header;
  }

  void announceLane() {
    Value *thread = builder.CreateLoad(
        builder.getPtrTy(),
        lowering.laneElement(builder, offsetof(abi::Wave, threads), builder.getPtrTy()));
    builder.CreateStore(thread, lowering.currentThread(builder));
  }

  void endLane(Instruction &exit, bool othersMayWait) {
    builder.SetInsertPoint(&exit);
    if (othersMayWait) {
      Value *live = field(offsetof(abi::Wave, live));
      builder.CreateStore(builder.CreateXor(builder.CreateLoad(word, live),
                                            builder.CreateShl(builder.getInt64(1), lane)),
                          live);
    }
    builder.CreateBr(latch);
    exit.eraseFromParent();
  }

  Lowering &lowering;
  KernelFacts &kernel;
  Function &function;
  IRBuilder<> builder;
  Type *word;
  Instruction *firstLane, *wave;
  BasicBlock *prologue = nullptr, *header = nullptr, *latch = nullptr;
  Value *lane = nullptr;
};

} // namespace

void lowerWaits(Lowering &lowering) {
  DenseMap<Function *, KernelFacts *> loops;
  for (KernelFacts &kernel : lowering.kernels)
    if (needsFibers(kernel))
      kernel.flags |= abi::NeedsFibers;
    else
      loops[kernel.function] = &kernel;
  for (Function &function : lowering.module) {
    std::vector<Wait> waits = expandSites(lowering, function);
    if (KernelFacts *kernel = loops.lookup(&function)) {
      LaneLoop(lowering, *kernel).build(waits);
      continue;
    }
    for (const Wait &wait : waits) {
      IRBuilder<> builder(wait.resume);
      lowering.call(builder, Lowering::scalarPrefix + "suspend", {});
    }
  }
}

} // namespace cu2hip::sim
