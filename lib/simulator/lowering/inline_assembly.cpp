#include "simulator/lowering/lowering.h"

#include <llvm/ADT/StringSwitch.h>
#include <llvm/IR/InlineAsm.h>

using namespace llvm;

namespace cu2hip::sim {
namespace {

/// The statements of `text` that do more than wait for memory.
SmallVector<StringRef> effectiveStatements(StringRef text) {
  SmallVector<StringRef> statements;
  for (StringRef line : split(text, '\n')) {
    line = line.split(';').first.trim();
    if (!line.empty() && !line.starts_with("s_wait") && !line.starts_with("s_nop"))
      statements.push_back(line);
  }
  return statements;
}

/// An empty statement returns the inputs that are tied to its outputs.
Value *passThrough(IRBuilder<> &builder, CallInst &call, const InlineAsm &assembly) {
  InlineAsm::ConstraintInfoVector constraints = assembly.ParseConstraints();
  Value *result = Constant::getNullValue(call.getType());
  unsigned argument = 0;
  for (const InlineAsm::ConstraintInfo &constraint : constraints) {
    if (!constraint.hasArg())
      continue;
    Value *input = call.getArgOperand(argument++);
    unsigned output = 0;
    if (StringRef(constraint.Codes[0]).getAsInteger(10, output))
      continue;
    result =
        call.getType()->isStructTy() ? builder.CreateInsertValue(result, input, output) : input;
  }
  return result;
}

/// The bits that a memory instruction moves, from the end of its name; 0 if unknown.
unsigned accessBits(StringRef mnemonic) {
  return StringSwitch<unsigned>(mnemonic.rsplit('_').second)
      .Cases({"byte", "ubyte", "sbyte", "b8", "u8", "i8"}, 8)
      .Cases({"short", "ushort", "sshort", "b16", "u16", "i16"}, 16)
      .Cases({"dword", "b32"}, 32)
      .Cases({"dwordx2", "b64"}, 64)
      .Cases({"dwordx4", "b128"}, 128)
      .Default(0);
}

/// rocPRIM's and hipCUB's loads and stores with cache modifiers.
bool lowerAccess(IRBuilder<> &builder, CallInst &call, StringRef statement) {
  auto [mnemonic, operands] = statement.split(' ');
  auto [unit, operation] = mnemonic.split('_');
  unsigned bits = accessBits(mnemonic);
  if (!is_contained({"flat", "global", "ds"}, unit) || bits == 0 || mnemonic.count('_') != 2 ||
      !operands.trim().starts_with("$0, $1") || operands.contains("offset") ||
      operands.contains("$2") || call.arg_empty() ||
      !call.getArgOperand(0)->getType()->isPointerTy())
    return false;
  Value *address = call.getArgOperand(0);
  auto asInteger = [&](Type *type) { return builder.getIntNTy(type->getPrimitiveSizeInBits()); };
  if (operation.starts_with("store") || operation.starts_with("write")) {
    Value *value = call.getArgOperand(1);
    if (value->getType()->getPrimitiveSizeInBits() < bits)
      return false;
    value = builder.CreateBitCast(value, asInteger(value->getType()));
    builder.CreateStore(builder.CreateTrunc(value, builder.getIntNTy(bits)), address, true);
    replaceInstruction(call, nullptr);
    return true;
  }
  if ((!operation.starts_with("load") && !operation.starts_with("read")) ||
      call.getType()->getPrimitiveSizeInBits() < bits)
    return false;
  StringRef width = mnemonic.rsplit('_').second;
  Value *value = builder.CreateLoad(builder.getIntNTy(bits), address, true);
  value =
      builder.CreateIntCast(value, asInteger(call.getType()), width[0] == 's' || width[0] == 'i');
  replaceInstruction(call, builder.CreateBitCast(value, call.getType()));
  return true;
}

/// rocRAND's `v_mad_u64_u32 result, carry, a, b, c`.
bool lowerWideMultiply(IRBuilder<> &builder, CallInst &call, StringRef statement) {
  auto usesCarry = [](const User *user) {
    const auto *part = dyn_cast<ExtractValueInst>(user);
    return !part || (part->getIndices()[0] != 0 && !part->use_empty());
  };
  if (statement != "v_mad_u64_u32 $0, $1, $2, $3, $4" || any_of(call.users(), usesCarry))
    return false;
  auto operand = [&](unsigned index) { return toBits(builder, call.getArgOperand(index)); };
  Value *sum = builder.CreateAdd(builder.CreateMul(operand(0), operand(1)), operand(2));
  replaceInstruction(call,
                     builder.CreateInsertValue(Constant::getNullValue(call.getType()), sum, 0));
  return true;
}

/// One floating-point instruction, between two that set the wave's rounding mode and restore it.
bool lowerDirectedArithmetic(Lowering &lowering, IRBuilder<> &builder, CallInst &call,
                             ArrayRef<StringRef> statements) {
  auto modeOf = [&](StringRef statement) -> Value * {
    unsigned mode = 0;
    bool setsMode = statement.consume_front("s_round_mode ") ||
                    statement.consume_front("s_setreg_imm32_b32 hwreg(1, 0, 4), ");
    return setsMode && to_integer(statement, mode) ? builder.getInt32(mode) : nullptr;
  };
  if (statements.size() != 3 || !modeOf(statements[0]) || !modeOf(statements[2]))
    return false;
  auto [mnemonic, operands] = statements[1].split(' ');
  unsigned count = StringSwitch<unsigned>(operands)
                       .Case("$0, $1", 1)
                       .Case("$0, $1, $2", 2)
                       .Case("$0, $1, $2, $3", 3)
                       .Default(0);
  std::string symbol = (Lowering::scalarPrefix + mnemonic).str();
  if (count == 0 || !lowering.options.runtimeSymbols->contains(symbol))
    return false;
  auto setMode = [&](StringRef statement) {
    lowering.call(builder, Lowering::scalarPrefix + "set_rounding", modeOf(statement));
  };
  SmallVector<Value *> arguments(call.arg_begin(), call.arg_begin() + count);
  for (Value *&argument : arguments)
    argument = flushedAsIn(*call.getFunction(), builder, argument);
  setMode(statements[0]);
  Value *result = lowering.call(builder, symbol, arguments, call.getType());
  setMode(statements[2]);
  replaceInstruction(call, flushedAsIn(*call.getFunction(), builder, result));
  return true;
}

} // namespace

void lowerInlineAssembly(Lowering &lowering) {
  for (Instruction *instruction : instructionsOf(lowering.module)) {
    auto *call = dyn_cast<CallInst>(instruction);
    if (!call || !call->isInlineAsm())
      continue;
    const auto &assembly = *cast<InlineAsm>(call->getCalledOperand());
    SmallVector<StringRef> statements = effectiveStatements(assembly.getAsmString());
    IRBuilder<> builder(call);
    if (statements.empty())
      replaceInstruction(
          *call, call->getType()->isVoidTy() ? nullptr : passThrough(builder, *call, assembly));
    else if (statements.size() > 1 ? !lowerDirectedArithmetic(lowering, builder, *call, statements)
                                   : !lowerAccess(builder, *call, statements[0]) &&
                                         !lowerWideMultiply(builder, *call, statements[0]))
      lowering.stopAt(*call, "the inline assembly '" + join(statements, "; ") + "'");
  }
}

} // namespace cu2hip::sim
