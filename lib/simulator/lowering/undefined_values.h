// Carries along with each value which of its bytes come from uninitialised memory. Where that is
// not sure they count as defined: through calls, local arrays and a library's own loads.
#pragma once

#include "simulator/lowering/lowering.h"

namespace cu2hip::sim {

class UndefinedValues {
public:
  explicit UndefinedValues(Lowering &lowering) : lowering(lowering) {}

  /// `undefined` is the abi::UndefinedBytes of what `access` has read.
  void addSource(llvm::Instruction &access, llvm::Value *undefined);
  /// `operand`, which is 0, is to be the abi::UndefinedBytes of `value`.
  void addStore(llvm::Value *value, llvm::Use &operand) { stores.emplace_back(value, &operand); }
  /// `operand` is of abi::AccessBits, and is to say if `pointer` is undefined.
  void addAddress(llvm::Value *pointer, llvm::Use &operand) {
    addresses.emplace_back(pointer, &operand);
  }

  /// Does all that, and checks the branches of the user's code.
  void finish();

private:
  void propagate(llvm::Function &function);
  void checkBranch(llvm::Instruction &branch);

  Lowering &lowering;
  llvm::DenseMap<llvm::Value *, llvm::Value *> masks;
  std::vector<std::pair<llvm::WeakTrackingVH, llvm::Use *>> stores, addresses;
};

} // namespace cu2hip::sim
