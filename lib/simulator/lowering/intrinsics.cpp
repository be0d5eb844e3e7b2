#include "simulator/lowering/lowering.h"

#include "runtime/simulator/abi.h"

#include <llvm/ADT/StringSwitch.h>
#include <llvm/IR/IntrinsicInst.h>

using namespace llvm;

namespace cu2hip::sim {
namespace {

/// Without "llvm.", and without the types that an overloaded intrinsic has in its name.
StringRef operationOf(const Function &callee) {
  StringRef name =
      callee.getIntrinsicID() ? Intrinsic::getBaseName(callee.getIntrinsicID()) : callee.getName();
  name.consume_front("llvm.");
  return name;
}

/// Hints to the GPU's scheduler and caches, and to the optimiser.
bool hasNoEffect(StringRef operation) {
  return operation.starts_with("amdgcn.s.wait") || operation.starts_with("amdgcn.sched.") ||
         operation.starts_with("amdgcn.buffer.wb") || operation.starts_with("amdgcn.s.dcache.") ||
         operation.starts_with("lifetime.") ||
         is_contained({"amdgcn.s.nop", "amdgcn.s.setprio", "amdgcn.iglp.opt", "amdgcn.unreachable",
                       "amdgcn.s.prefetch.data", "prefetch", "assume"},
                      operation);
}

/// Whether the host's code generator gives an intrinsic the meaning that it has on the GPU.
bool isPortable(StringRef operation) {
  return !operation.starts_with("amdgcn.") && !operation.starts_with("va_") &&
         !operation.ends_with(".fpenv") && !operation.ends_with(".fpmode") &&
         !is_contained({"fptrunc.round", "readcyclecounter", "readsteadycounter"}, operation);
}

class IntrinsicLowering {
public:
  IntrinsicLowering(Lowering &lowering, CallInst &call)
      : lowering(lowering), call(call), builder(&call), function(*call.getFunction()),
        arguments(call.args()), operation(operationOf(*call.getCalledFunction())) {}

  void run() {
    if (hasNoEffect(operation))
      replaceInstruction(call, nullptr);
    else if (is_contained({"trap", "debugtrap", "ubsantrap"}, operation))
      finish(callScalar("trap", lowering.locate(call)));
    else if (!call.getCalledFunction()->isIntrinsic() || !isPortable(operation))
      replaceWithModel();
  }

private:
  void replaceWithModel() {
    Value *result = stateOfThread();
    result = result ? result : asPortableCode();
    result = result ? result : asWaveCall();
    result = result ? result : asScalarCall();
    if (result)
      finish(result);
    else
      lowering.stopAt(call, "the intrinsic " + call.getCalledFunction()->getName());
  }

  void finish(Value *result) {
    if (call.getType()->isVoidTy())
      result = nullptr;
    else if (result->getType() != call.getType())
      result = fromBits(builder, result, call.getType());
    replaceInstruction(call, result);
  }

  Value *callScalar(StringRef name, ArrayRef<Value *> values, Type *result = nullptr) {
    return lowering.call(builder, Lowering::scalarPrefix + name, values,
                         result ? result : builder.getInt64Ty());
  }

  bool isDefined(const Twine &symbol) const {
    return lowering.options.runtimeSymbols->contains(symbol.str());
  }

  bool operandsFit() const {
    return (call.getType()->isVoidTy() || fitsInWord(call.getType())) &&
           all_of(arguments, [](const Value *value) { return fitsInWord(value->getType()); });
  }

  Value *stateOfThread() {
    unsigned axis = operation.back() - 'x';
    if (operation.starts_with("amdgcn.workitem.id."))
      return lowering.threadId(function, axis);
    if (operation.starts_with("amdgcn.workgroup.id."))
      return lowering.blockField(function, offsetof(abi::Block, id) + axis * sizeof(uint32_t),
                                 call.getType());
    size_t offset = StringSwitch<size_t>(operation)
                        .Case("amdgcn.implicitarg.ptr", offsetof(abi::Block, implicitArguments))
                        .Case("amdgcn.dispatch.ptr", offsetof(abi::Block, dispatchPacket))
                        .Case("amdgcn.kernarg.segment.ptr", offsetof(abi::Block, arguments))
                        .Default(0);
    return offset ? lowering.blockField(function, offset, call.getType()) : nullptr;
  }

  /// The bits of one half of a mask that belong to lower lanes, counted.
  Value *countLowerLanes(bool highHalf) {
    Value *lower =
        builder.CreateNot(builder.CreateShl(builder.getInt64(-1), lowering.laneId(function)));
    lower = builder.CreateTrunc(builder.CreateLShr(lower, highHalf ? 32 : 0), builder.getInt32Ty());
    Value *count =
        builder.CreateUnaryIntrinsic(Intrinsic::ctpop, builder.CreateAnd(lower, arguments[0]));
    return builder.CreateAdd(count, arguments[1]);
  }

  Value *asPortableCode() {
    if (operation.starts_with("amdgcn.mbcnt."))
      return countLowerLanes(operation.ends_with("hi"));
    if (operation == "amdgcn.inverse.ballot")
      return builder.CreateLShr(toBits(builder, arguments[0]), lowering.laneId(function));
    if (operation == "amdgcn.wavefrontsize")
      return builder.getInt32(lowering.options.waveSize);
    if (operation == "amdgcn.s.memtime")
      return callScalar("readcyclecounter", {});
    if (operation == "amdgcn.s.memrealtime")
      return callScalar("readsteadycounter", {});
    const auto *constant = arguments.empty() ? nullptr : dyn_cast<ConstantInt>(arguments.back());
    if (operation == "amdgcn.class" && constant)
      return builder.createIsFPClass(arguments[0], constant->getZExtValue() & fcAllFlags);
    if (operation == "amdgcn.s.setreg") {
      // MODE, and within its four rounding bits.
      uint64_t field = cast<ConstantInt>(arguments[0])->getZExtValue();
      if ((field & 63) == 1 && (field >> 6 & 31) + (field >> 11 & 31) < 4)
        return callScalar("set_rounding", arguments[1]);
    }
    return nullptr;
  }

  Value *asWaveCall() {
    if (operation == "amdgcn.icmp" || operation == "amdgcn.fcmp") {
      auto predicate =
          static_cast<CmpInst::Predicate>(cast<ConstantInt>(arguments[2])->getZExtValue());
      arguments = {builder.CreateCmp(predicate, arguments[0], arguments[1])};
      operation = "amdgcn.ballot";
    }
    if (!isDefined(Lowering::wavePrefix + operation) || !operandsFit() ||
        arguments.size() > abi::mostOperands)
      return nullptr;
    SmallVector<Value *> values = {builder.getInt64(0)};
    for (Value *argument : arguments)
      values.push_back(toBits(builder, argument));
    return lowering.call(builder, Lowering::wavePrefix + operation, values, builder.getInt64Ty());
  }

  Value *asScalarCall() {
    std::string name = call.getCalledFunction()->getName().str();
    name.erase(0, name.starts_with("llvm.") ? 5 : 0);
    // A half is exact as a float, so the float's model serves both.
    bool isHalf = name.ends_with(".f16") && call.getType()->isHalfTy();
    if (isHalf)
      name.replace(name.size() - 2, 2, "32");
    if (!isDefined(Lowering::scalarPrefix + name) || !operandsFit())
      return nullptr;
    if (!isHalf)
      return callScalar(name, arguments,
                        call.getType()->isFloatingPointTy() ? call.getType() : nullptr);
    for (Value *&argument : arguments)
      argument = builder.CreateFPExt(argument, builder.getFloatTy());
    return builder.CreateFPTrunc(callScalar(name, arguments, builder.getFloatTy()), call.getType());
  }

  Lowering &lowering;
  CallInst &call;
  IRBuilder<> builder;
  Function &function;
  SmallVector<Value *> arguments;
  StringRef operation;
};

} // namespace

void lowerIntrinsics(Lowering &lowering) {
  for (Instruction *instruction : instructionsOf(lowering.module)) {
    auto *call = dyn_cast<CallInst>(instruction);
    const Function *callee = call ? call->getCalledFunction() : nullptr;
    if (callee && (callee->isIntrinsic() || callee->getName().starts_with("hook.")))
      IntrinsicLowering(lowering, *call).run();
  }
}

} // namespace cu2hip::sim
