// A GPU passes every argument and result in 32-bit registers. So units that disagree on their types
// still work together there, as PTX, which knows only sizes, does with C++. A CPU has other
// registers for floating point.

#include "simulator/lowering/lowering.h"

#include <deque>

using namespace llvm;

namespace cu2hip::sim {
namespace {

/// Values go in as one type, and come out as another.
class Registers {
public:
  Registers(IRBuilder<> &builder, const DataLayout &layout) : builder(builder), layout(layout) {}

  void put(Value *value) {
    if (!value->getType()->isAggregateType())
      values.push_back(value);
    for (unsigned index = 0; index < partsOf(value->getType()); ++index)
      put(builder.CreateExtractValue(value, index));
  }

  Value *take(Type *type) {
    if (type->isAggregateType()) {
      Value *whole = PoisonValue::get(type);
      for (unsigned index = 0; index < partsOf(type); ++index)
        whole = builder.CreateInsertValue(
            whole, take(ExtractValueInst::getIndexedType(type, index)), index);
      return whole;
    }
    if (!values.empty() && values.front()->getType() == type)
      return pop();
    IntegerType *bits = bitsOf(type);
    Value *sum = ConstantInt::get(bits, 0);
    for (unsigned shift = 0; shift < bits->getBitWidth(); shift += 32)
      sum = builder.CreateOr(
          sum, builder.CreateShl(builder.CreateZExtOrTrunc(takeRegister(), bits), shift));
    return builder.CreateBitOrPointerCast(sum, type);
  }

private:
  static unsigned partsOf(Type *type) {
    if (type->isStructTy())
      return type->getStructNumElements();
    return type->isArrayTy() ? type->getArrayNumElements() : 0;
  }
  IntegerType *bitsOf(Type *type) const {
    return builder.getIntNTy(layout.getTypeSizeInBits(type));
  }

  Value *pop() {
    Value *value = values.front();
    values.pop_front();
    return value;
  }

  Value *takeRegister() {
    if (values.empty())
      return builder.getInt32(0);
    Value *value = pop();
    unsigned width = bitsOf(value->getType())->getBitWidth();
    value = builder.CreateBitOrPointerCast(value, builder.getIntNTy(width));
    if (width > 32)
      values.push_front(
          builder.CreateTrunc(builder.CreateLShr(value, 32), builder.getIntNTy(width - 32)));
    return builder.CreateZExtOrTrunc(value, builder.getInt32Ty());
  }

  IRBuilder<> &builder;
  const DataLayout &layout;
  std::deque<Value *> values;
};

} // namespace

void adaptMismatchedCalls(Module &module) {
  for (Instruction *instruction : instructionsOf(module)) {
    auto *call = dyn_cast<CallInst>(instruction);
    auto *callee = call ? dyn_cast<Function>(call->getCalledOperand()) : nullptr;
    if (!callee || callee->getFunctionType() == call->getFunctionType())
      continue;
    IRBuilder<> builder(call);
    Registers passed(builder, module.getDataLayout());
    for (Value *argument : call->args())
      passed.put(argument);
    SmallVector<Value *> arguments;
    for (Type *type : callee->getFunctionType()->params())
      arguments.push_back(passed.take(type));
    CallInst *fitting = builder.CreateCall(callee, arguments);
    fitting->setAttributes(callee->getAttributes().removeFnAttributes(module.getContext()));
    Registers returned(builder, module.getDataLayout());
    if (!fitting->getType()->isVoidTy())
      returned.put(fitting);
    replaceInstruction(*call,
                       call->getType()->isVoidTy() ? nullptr : returned.take(call->getType()));
  }
}

} // namespace cu2hip::sim
