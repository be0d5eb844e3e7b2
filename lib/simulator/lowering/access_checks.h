// The checks before each access to memory.
#pragma once

#include "simulator/lowering/undefined_values.h"

#include <llvm/IR/IntrinsicInst.h>

namespace cu2hip::sim {

/// Each function inserts its check at the builder's place, and leaves that before the access.
/// `address` is the host's for the access's own pointer.
class AccessChecks {
public:
  AccessChecks(Lowering &lowering, llvm::IRBuilder<> &builder);

  /// For a load, store or atomic operation. Returns the address at which to make it.
  llvm::Value *check(llvm::Instruction &access, llvm::Value *address);
  /// Also does the work. `from` is null for a fill.
  void checkAndRun(llvm::MemIntrinsic &transfer, llvm::Value *to, llvm::Value *from);
  /// After the last of those, and before any access is replaced.
  void finish() { undefined.finish(); }

private:
  bool isExempt(llvm::Value *pointer) const;
  void checkLocal(llvm::Instruction &access, llvm::Value *pointer, llvm::Value *bytes, bool writes);
  llvm::Value *fits(llvm::Value *offset, uint64_t bytes, llvm::Value *table, llvm::Type *entry,
                    unsigned unitBits);
  llvm::Value *isPlainlyValid(llvm::Value *pointer, uint64_t bytes);
  llvm::Value *checkBounds(llvm::Instruction &access, llvm::Value *pointer, llvm::Value *address,
                           llvm::Value *bytes, bool writes);
  uint64_t describe(llvm::Instruction &access, uint64_t bytes) const;
  llvm::Value *spill(llvm::Value *value);
  void unlessSettled(llvm::Instruction &access, uint64_t bytes);
  llvm::Value *tellRuntime(llvm::Instruction &access, llvm::Value *address, uint64_t bytes);

  Lowering &lowering;
  llvm::IRBuilder<> &builder;
  const llvm::DataLayout &layout;
  UndefinedValues undefined;
  /// Loads that only guess at what an atomic operation will find, as before a compare-and-swap.
  llvm::SmallPtrSet<const llvm::Instruction *, 8> guesses;
  llvm::DenseMap<std::pair<llvm::Function *, uint64_t>, llvm::AllocaInst *> spillSlots;
};

} // namespace cu2hip::sim
