// MFMA and WMMA become one operation of the runtime, which is told their form.
#include "simulator/lowering/lowering.h"

#include "runtime/simulator/abi.h"

#include <llvm/ADT/StringSwitch.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/Support/Regex.h>

using namespace llvm;

namespace cu2hip::sim {
namespace {

using Element = abi::MatrixElement;

Element elementNamed(StringRef name) {
  return StringSwitch<Element>(name)
      .Case("f64", Element::F64)
      .Case("f32", Element::F32)
      .Case("xf32", Element::Xf32)
      .Case("f16", Element::F16)
      .Case("bf16", Element::Bf16)
      .Case("fp8", Element::Fp8)
      .Case("bf8", Element::Bf8)
      .Case("i32", Element::I32)
      .Case("iu4", Element::I4)
      .Default(Element::I8);
}

struct MatrixInstruction {
  abi::MatrixForm form = {};
  Value *a = nullptr, *b = nullptr, *c = nullptr;
};

/// Nothing for the sparse and scaled forms, and for WMMA on 64 lanes.
std::optional<MatrixInstruction> read(const IntrinsicInst &call, unsigned waveSize) {
  static const Regex pattern(
      R"(^llvm\.amdgcn\.(mfma|wmma)\.([a-z0-9]+)\.[0-9]+x([0-9]+)x([0-9]+))"
      R"(\.?(f64|x?f32|b?f16|i8|iu8|iu4|fp8|bf8)(\.(fp8|bf8))?(\.1k|\.tied)?$)");
  SmallVector<StringRef> parts;
  StringRef name = Intrinsic::getBaseName(call.getIntrinsicID());
  if (!name.starts_with("llvm.amdgcn.") || !pattern.match(name, &parts))
    return std::nullopt;
  MatrixInstruction found;
  abi::MatrixForm &form = found.form;
  form.sum = elementNamed(parts[2]);
  to_integer(parts[3], form.side);
  to_integer(parts[4], form.depth);
  form.a = elementNamed(parts[5]);
  form.b = parts[7].empty() ? form.a : elementNamed(parts[7]);

  SmallVector<Value *> values;
  SmallVector<uint64_t> modifiers;
  for (const Use &argument : call.args())
    if (call.paramHasAttr(argument.getOperandNo(), Attribute::ImmArg))
      modifiers.push_back(cast<ConstantInt>(argument)->getZExtValue());
    else
      values.push_back(argument);
  found.a = values[0];
  found.b = values[1];
  found.c = values[2];

  if (parts[1] == "mfma") {
    const auto *sums = dyn_cast<FixedVectorType>(call.getType());
    form.blocks = (sums ? sums->getNumElements() : 1) * waveSize / form.side / form.side;
    form.broadcastSize = modifiers[0];
    form.broadcastBlock = modifiers[1] % (1U << modifiers[0]);
    form.lanePattern = modifiers[2];
    // For doubles, those fields mean something else on each chip.
    bool isPlain = form.sum != Element::F64 || (modifiers[0] == 0 && modifiers[2] == 0);
    return isPlain ? std::optional(found) : std::nullopt;
  }
  form.blocks = 1;
  if (form.sum == Element::I32) {
    Element withNoSign = form.a == Element::I4 ? Element::U4 : Element::U8;
    form.a = modifiers[0] ? form.a : withNoSign;
    form.b = modifiers[1] ? form.b : withNoSign;
    form.saturates = modifiers[2];
  } else if (!modifiers.empty()) {
    form.usesHighHalves = modifiers[0];
  }
  bool isOfRdna = form.depth == 16 || (form.depth == 32 && parts[5] == "iu4");
  return waveSize == 32 && isOfRdna ? std::optional(found) : std::nullopt;
}

unsigned wordsOf(const Type *type) { return divideCeil(type->getPrimitiveSizeInBits(), 64); }

void spread(IRBuilder<> &builder, Value *value, MutableArrayRef<Value *> words) {
  unsigned count = wordsOf(value->getType());
  value = builder.CreateFreeze(value);
  if (count == 1) {
    words[0] = toBits(builder, value);
    return;
  }
  value = builder.CreateBitCast(value, FixedVectorType::get(builder.getInt64Ty(), count));
  for (unsigned index = 0; index < count; ++index)
    words[index] = builder.CreateExtractElement(value, index);
}

void replace(Lowering &lowering, CallInst &call, const MatrixInstruction &instruction) {
  IRBuilder<> builder(&call);
  Type *word = builder.getInt64Ty();
  // The site's number comes before the operands.
  SmallVector<Value *> arguments(1 + abi::matrixOperands, PoisonValue::get(word));
  arguments[0] = builder.getInt64(0);
  MutableArrayRef<Value *> operands = MutableArrayRef(arguments).drop_front();
  operands[0] = builder.getInt64(std::bit_cast<uint64_t>(instruction.form));
  spread(builder, instruction.a, operands.drop_front(abi::matrixA));
  spread(builder, instruction.b, operands.drop_front(abi::matrixB));
  spread(builder, instruction.c, operands.drop_front(abi::matrixC));
  Value *afterwards = lowering.call(builder, Lowering::wavePrefix + "matrix", arguments,
                                    ArrayType::get(word, abi::matrixOperands));
  unsigned count = wordsOf(call.getType());
  Value *result = PoisonValue::get(FixedVectorType::get(word, count));
  for (unsigned index = 0; index < count; ++index)
    result = builder.CreateInsertElement(
        result, builder.CreateExtractValue(afterwards, abi::matrixC + index), index);
  replaceInstruction(call, builder.CreateBitCast(result, call.getType()));
}

} // namespace

void lowerMatrixInstructions(Lowering &lowering) {
  for (Instruction *instruction : instructionsOf(lowering.module))
    if (auto *call = dyn_cast<IntrinsicInst>(instruction))
      if (std::optional<MatrixInstruction> found = read(*call, lowering.options.waveSize))
        replace(lowering, *call, *found);
}

} // namespace cu2hip::sim
