// Reconvergence. A site is a place where lanes wait for each other. Sites are numbered in reverse
// post-order with each loop's blocks kept together and its back edge last, and the runtime releases
// the lanes at the smallest number: the order in which a GPU's structured code executes.
#include "simulator/lowering/lowering.h"

#include "runtime/simulator/abi.h"
#include "simulator/lowering/waiting_loops.h"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>
#include <llvm/Transforms/Utils/LoopUtils.h>

using namespace llvm;

namespace cu2hip::sim {
namespace {

enum Access : unsigned { Reads = 1, Writes = 2 };

bool isBarrier(const Instruction &instruction) {
  return isWaveCall(instruction, "amdgcn.s.barrier");
}

/// The fences of __syncthreads add nothing to its barrier.
bool isBesideBarrier(const Instruction &fence) {
  return isBarrier(*fence.getNextNode()) ||
         (fence.getPrevNode() && isBarrier(*fence.getPrevNode()));
}

void appendInWaveOrder(const Loop *loop, ArrayRef<BasicBlock *> reversePostOrder,
                       const LoopInfo &loops, std::vector<BasicBlock *> &order) {
  for (size_t i = 0; i < reversePostOrder.size(); ++i) {
    const Loop *inner = loops.getLoopFor(reversePostOrder[i]);
    if (inner == loop)
      order.push_back(reversePostOrder[i]);
    else if (inner && inner->getParentLoop() == loop && inner->getHeader() == reversePostOrder[i])
      appendInWaveOrder(inner, reversePostOrder.drop_front(i), loops, order);
  }
}

class SiteInserter {
public:
  explicit SiteInserter(Lowering &lowering) : lowering(lowering) {
    sharedCanBeFlat = any_of(instructionsOf(lowering.module), [](const Instruction *instruction) {
      const auto *cast = dyn_cast<AddrSpaceCastInst>(instruction);
      return cast && cast->getSrcAddressSpace() == Shared;
    });
  }

  void run() {
    auto definitions = make_filter_range(lowering.module, std::not_fn(&Function::isDeclaration));
    for (Function &function : definitions)
      markAccesses(function);
    for (bool grew = true; grew;) {
      grew = false;
      for (Function &function : definitions)
        if (!waits.contains(&function) &&
            any_of(instructions(function), [&](const Instruction &i) { return mayWait(i); }))
          grew = waits.insert(&function).second;
    }
    for (Function &function : definitions) {
      DominatorTree dominators(function);
      LoopInfo loops(dominators);
      for (Loop *loop : loops.getLoopsInPreorder())
        markLoop(*loop, dominators, loops);
      number(function, loops);
    }
    for (KernelFacts &kernel : lowering.kernels)
      if (any_of(instructions(*kernel.function),
                 [&](const Instruction &i) { return isDeviceCall(i) && mayWait(i); }))
        kernel.flags |= abi::NeedsFibers;
  }

private:
  void insertSite(Instruction &before, StringRef operation) {
    IRBuilder<> builder(&before);
    lowering.call(builder, Lowering::wavePrefix + operation, builder.getInt64(0));
  }

  bool mayWait(const Instruction &instruction) const {
    if (!isDeviceCall(instruction))
      return isWaveCall(instruction);
    const Function *callee = cast<CallInst>(instruction).getCalledFunction();
    return callee ? waits.contains(callee) : !waits.empty();
  }

  /// How `instruction` may touch shared memory.
  unsigned sharedAccess(Instruction &instruction) const {
    if (lowering.isRuntimeState(&instruction))
      return 0;
    auto isShared = [&](const Value *pointer) {
      unsigned space = pointer->getType()->getPointerAddressSpace();
      return space == Shared || (space == Flat && sharedCanBeFlat);
    };
    if (Use *address = addressOperand(instruction); address && isShared(*address))
      return isa<LoadInst>(instruction) ? Reads : Writes;
    const auto *copy = dyn_cast<MemTransferInst>(&instruction);
    const auto *fill = dyn_cast<MemIntrinsic>(&instruction);
    return (copy && isShared(copy->getRawSource()) ? unsigned{Reads} : 0) |
           (fill && isShared(fill->getRawDest()) ? unsigned{Writes} : 0);
  }

  /// The kinds of shared access since the last barrier, given those `before` the instruction.
  unsigned afterwards(unsigned before, Instruction &instruction) const {
    if (isBarrier(instruction))
      return 0;
    return before | (isDeviceCall(instruction) ? Reads | Writes : sharedAccess(instruction));
  }

  DenseMap<BasicBlock *, unsigned> accessesOnEntry(Function &function) const {
    DenseMap<BasicBlock *, unsigned> onEntry;
    onEntry[&function.getEntryBlock()] = function.hasKernelCallingConv() ? 0 : Reads | Writes;
    for (bool grew = true; grew;) {
      grew = false;
      for (BasicBlock &block : function) {
        unsigned state = onEntry[&block];
        for (Instruction &instruction : block)
          state = afterwards(state, instruction);
        for (BasicBlock *next : successors(&block)) {
          grew |= (state & ~onEntry[next]) != 0;
          onEntry[next] |= state;
        }
      }
    }
    return onEntry;
  }

  /// The wave operation that stands for a fence; or "".
  static StringRef fenceOperation(const Instruction &instruction) {
    FenceScope scope = fenceScopeOf(instruction);
    if (scope == FenceScope::Device)
      return "device_fence";
    if (scope == FenceScope::None || (isa<FenceInst>(instruction) && isBesideBarrier(instruction)))
      return "";
    return scope == FenceScope::Block ? "block_fence" : "wave_fence";
  }

  static StringRef accessOperation(const Instruction &access) {
    return isa<StoreInst>(access) && access.isVolatile() ? "volatile_write" : "yield";
  }

  static bool isAlwaysSite(Instruction &instruction) {
    Use *address = addressOperand(instruction);
    return address && (*address)->getType()->getPointerAddressSpace() != Private &&
           (instruction.isVolatile() ||
            (instruction.isAtomic() && !isOrderFreeUpdate(instruction)));
  }

  /// Shared memory is accessed in step. That takes a site only where an access could overtake a
  /// conflicting one, which spares the runs of reads after a barrier.
  void markAccesses(Function &function) {
    DenseMap<BasicBlock *, unsigned> onEntry = accessesOnEntry(function);
    for (BasicBlock &block : function) {
      unsigned pending = onEntry[&block];
      for (Instruction &instruction : block) {
        unsigned access = sharedAccess(instruction);
        bool conflicts = (access && (pending & Writes)) || ((access & Writes) && pending);
        StringRef fence = fenceOperation(instruction);
        bool needsSite = conflicts || !fence.empty() || isAlwaysSite(instruction);
        if (needsSite)
          insertSite(instruction, fence.empty() ? accessOperation(instruction) : fence);
        pending = afterwards(needsSite ? 0 : pending, instruction);
      }
    }
  }

  void observe(Instruction &read) {
    IRBuilder<> builder(&**read.getInsertionPointAfterDef());
    Use *address = addressOperand(read);
    Value *value = isa<AtomicCmpXchgInst>(read) ? builder.CreateExtractValue(&read, 0) : &read;
    if (!fitsInWord(value->getType()))
      value = builder.CreateTrunc(value, builder.getInt64Ty());
    lowering.call(builder, Lowering::scalarPrefix + "observe",
                  {address ? address->get() : builder.getInt64(0), toBits(builder, value)});
  }

  /// Keeps lanes in the same turn of a loop that holds a site.
  void markLoop(Loop &loop, DominatorTree &dominators, LoopInfo &loops) {
    bool hasBarrier = false;
    bool hasOtherSite = false;
    for (BasicBlock *block : loop.blocks())
      for (Instruction &instruction : *block)
        (isBarrier(instruction) ? hasBarrier : hasOtherSite) |= mayWait(instruction);
    if (!hasBarrier && !hasOtherSite)
      return;
    SmallVector<Instruction *> reads = awaitedValues(loop);
    if (!hasOtherSite && reads.empty())
      return;

    SmallVector<BasicBlock *> latches;
    loop.getLoopLatches(latches);
    BasicBlock *backEdge =
        SplitBlockPredecessors(loop.getHeader(), latches, "", &dominators, &loops);
    backEdge->getTerminator()->setDebugLoc(reads.empty() ? loop.getStartLoc()
                                                         : reads[0]->getDebugLoc());
    insertSite(*backEdge->getTerminator(), reads.empty() ? "yield" : "poll");
    if (reads.empty())
      return;
    for (Instruction *read : reads)
      observe(*read);
    formDedicatedExitBlocks(&loop, &dominators, &loops, nullptr, false);
    SmallVector<BasicBlock *> exits;
    loop.getUniqueExitBlocks(exits);
    for (BasicBlock *exit : exits)
      insertSite(*exit->getFirstInsertionPt(), "end_polling");
  }

  void number(Function &function, const LoopInfo &loops) {
    std::vector<BasicBlock *> order;
    ReversePostOrderTraversal<Function *> traversal(&function);
    appendInWaveOrder(nullptr, to_vector(traversal), loops, order);
    for (BasicBlock *block : order)
      for (Instruction &instruction : make_early_inc_range(*block)) {
        if (isWaveCall(instruction)) {
          instruction.setOperand(0, lowering.newSite(instruction));
        } else if (isDeviceCall(instruction)) {
          IRBuilder<> builder(&instruction);
          lowering.call(builder, Lowering::scalarPrefix + "enter_call",
                        lowering.newSite(instruction));
          builder.SetInsertPoint(instruction.getNextNode());
          lowering.call(builder, Lowering::scalarPrefix + "leave_call", {});
        }
      }
  }

  Lowering &lowering;
  bool sharedCanBeFlat = false;
  /// The functions that hold a site, or call one that does.
  SmallPtrSet<const Function *, 16> waits;
};

} // namespace

void insertSites(Lowering &lowering) { SiteInserter(lowering).run(); }

} // namespace cu2hip::sim
