// The code between llvm.amdgcn.set.inactive and llvm.amdgcn.strict.wwm becomes a list of steps,
// which the runtime executes for all lanes at one site.
#include "simulator/lowering/lowering.h"

#include "runtime/simulator/abi.h"

#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/IntrinsicsAMDGPU.h>

using namespace llvm;

namespace cu2hip::sim {
namespace {

class Stretch {
public:
  explicit Stretch(Lowering &lowering)
      : lowering(lowering), word(Type::getInt64Ty(lowering.module.getContext())) {}

  /// The number of the result that `value` is. Nothing if the runtime cannot work it out.
  std::optional<uint64_t> add(Value *value) {
    auto *instruction = dyn_cast<Instruction>(value);
    if (!instruction || !value->getType()->isIntegerTy(32))
      return std::nullopt;
    if (auto known = numbers.find(instruction); known != numbers.end())
      return known->second;
    auto *call = dyn_cast<IntrinsicInst>(instruction);
    if (call && call->getIntrinsicID() == Intrinsic::amdgcn_set_inactive) {
      if (std::exchange(input, call))
        return std::nullopt;
      return numbers[instruction] = 0;
    }
    std::string symbol = symbolOf(*instruction);
    if (!lowering.options.runtimeSymbols->contains(symbol))
      return std::nullopt;

    uint64_t takesResults = 0;
    SmallVector<uint64_t> operands;
    for (Value *operand : call ? call->args() : instruction->operands()) {
      if (const auto *constant = dyn_cast<ConstantInt>(operand); isa<ConstantData>(operand)) {
        operands.push_back(constant ? constant->getZExtValue() : 0);
        continue;
      }
      std::optional<uint64_t> number = add(operand);
      if (!number)
        return std::nullopt;
      takesResults |= uint64_t{1} << operands.size();
      operands.push_back(*number);
    }
    // The type that an ordinary site of this operation gives it.
    auto *type = FunctionType::get(word, SmallVector<Type *>(1 + operands.size(), word), false);
    operands.resize(abi::mostOperands);
    LLVMContext &context = lowering.module.getContext();
    FunctionCallee operation = lowering.module.getOrInsertFunction(symbol, type);
    steps.push_back(ConstantStruct::getAnon({cast<Constant>(operation.getCallee()),
                                             ConstantInt::get(word, takesResults),
                                             ConstantDataArray::get(context, operands)}));
    return numbers[instruction] = steps.size();
  }

  void replace(CallInst &end) {
    auto *type = ArrayType::get(steps[0]->getType(), steps.size());
    auto *list = new GlobalVariable(lowering.module, type, true, GlobalValue::PrivateLinkage,
                                    ConstantArray::get(type, steps), "steps");
    IRBuilder<> builder(&end);
    Value *result = lowering.call(builder, Lowering::wavePrefix + "whole_wave",
                                  {builder.getInt64(0), input->getArgOperand(0),
                                   input->getArgOperand(1), list, builder.getInt64(steps.size())},
                                  word);
    replaceInstruction(end, fromBits(builder, result, end.getType()));
    // Each comes after its operands.
    for (Instruction *instruction : reverse(numbers.keys()))
      if (instruction->use_empty())
        instruction->eraseFromParent();
  }

  bool isComplete() const { return input && !steps.empty(); }

private:
  static std::string symbolOf(const Instruction &instruction) {
    StringRef name = instruction.getOpcodeName();
    if (const auto *call = dyn_cast<IntrinsicInst>(&instruction))
      name = Intrinsic::getBaseName(call->getIntrinsicID());
    name.consume_front("llvm.");
    return (Lowering::wavePrefix + (name.starts_with("amdgcn.") ? "" : "step.") + name).str();
  }

  Lowering &lowering;
  Type *word;
  CallInst *input = nullptr;
  MapVector<Instruction *, uint64_t> numbers;
  SmallVector<Constant *> steps;
};

} // namespace

void lowerWholeWaveCode(Lowering &lowering) {
  SmallVector<CallInst *> ends;
  for (Instruction *instruction : instructionsOf(lowering.module))
    if (auto *call = dyn_cast<IntrinsicInst>(instruction);
        call && call->getIntrinsicID() == Intrinsic::amdgcn_strict_wwm)
      ends.push_back(call);
  for (CallInst *end : ends)
    if (Stretch stretch(lowering); stretch.add(end->getArgOperand(0)) && stretch.isComplete())
      stretch.replace(*end);
}

} // namespace cu2hip::sim
