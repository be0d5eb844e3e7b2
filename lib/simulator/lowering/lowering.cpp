#include "simulator/lowering/lowering.h"

#include "runtime/simulator/abi.h"
#include "support/files/paths.h"

#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/Support/Path.h>

using namespace llvm;

namespace cu2hip::sim {
namespace {

std::string pathOf(const DIFile &file) {
  return absolutePath(file.getFilename(), file.getDirectory());
}

/// Whether `path` is a header of the system, of ROCm, or of cu2hip's support folder.
bool isLibraryHeader(StringRef path, StringRef mainFile, StringRef rocmRoot) {
  if (path == mainFile)
    return false;
  if (isWithin(path, "/usr/include") || isWithin(path, "/usr/lib") ||
      path.contains("/lib/clang/") || (rocmRoot != "/usr" && isWithin(path, rocmRoot)))
    return true;
  // The user's own project may lie in a folder of that name too.
  return path.drop_front(commonPath(path, mainFile).size() - 1).contains("/cu2hip/");
}

/// Code that the optimiser moved or merged has no line, but its operands or neighbours may.
const DILocation *nearestLine(const Instruction &instruction) {
  auto lineOf = [](const Value *value) -> const DILocation * {
    const auto *source = dyn_cast<Instruction>(value);
    return source && source->getDebugLoc() && source->getDebugLoc().getLine()
               ? source->getDebugLoc().get()
               : nullptr;
  };
  const DILocation *found = lineOf(&instruction);
  for (const Value *operand : reverse(instruction.operands()))
    found = found ? found : lineOf(operand);
  for (const Instruction *next = &instruction; !found && next; next = next->getNextNode())
    found = lineOf(next);
  return found ? found : instruction.getDebugLoc().get();
}

/// The innermost inlined frame that is the user's, or else the innermost.
SourceLocation describe(const Instruction &instruction, StringRef rocmRoot) {
  SourceLocation result;
  const DILocation *start = nearestLine(instruction);
  const DISubprogram *function = instruction.getFunction()->getSubprogram();
  if (!function)
    return {instruction.getFunction()->getName().str()};
  if (!start)
    start = DILocation::get(function->getContext(), function->getLine(), 0,
                            instruction.getFunction()->getSubprogram());
  const DIFile *mainFile = function->getUnit()->getFile();
  for (const DILocation *frame = start; frame && !result.inUserCode;
       frame = frame->getInlinedAt()) {
    std::string path = pathOf(*frame->getFile());
    bool inUserCode = !isLibraryHeader(path, pathOf(*mainFile), rocmRoot);
    if (!inUserCode && !result.text.empty())
      continue;
    if (isWithin(path, mainFile->getDirectory()))
      path = relativePath(path, mainFile->getDirectory());
    // Line 0 marks code that the optimiser merged from several lines.
    if (frame->getLine())
      path += ":" + std::to_string(frame->getLine());
    if (frame->getLine() && frame->getColumn())
      path += ":" + std::to_string(frame->getColumn());
    result = {path, inUserCode};
  }
  return result;
}

} // namespace

Lowering::Lowering(Module &module, const LoweringOptions &options)
    : module(module), options(options) {}

Value *Lowering::newSite(const Instruction &instruction) {
  locations.push_back(describe(instruction, options.rocmRoot));
  return ConstantInt::get(Type::getInt64Ty(module.getContext()), locations.size() - 1);
}

Value *Lowering::locate(const Instruction &instruction) {
  Value *site = newSite(instruction);
  auto [known, isNew] = knownLocations.try_emplace(locations.back().text, site);
  if (!isNew)
    locations.pop_back();
  return known->second;
}

CallInst *Lowering::call(IRBuilderBase &builder, const Twine &symbol, ArrayRef<Value *> arguments,
                         Type *result) {
  SmallVector<Value *> values;
  SmallVector<Type *> types;
  for (Value *argument : arguments) {
    bool isNative = argument->getType()->isFloatTy() || argument->getType()->isDoubleTy();
    values.push_back(isNative ? argument : toBits(builder, argument));
    types.push_back(values.back()->getType());
  }
  auto *type = FunctionType::get(result ? result : builder.getVoidTy(), types, false);
  return builder.CreateCall(module.getOrInsertFunction(symbol.str(), type), values);
}

void Lowering::stopAt(Instruction &instruction, const Twine &what) {
  IRBuilder<> builder(&instruction);
  call(builder, scalarPrefix + "not_modelled",
       {locate(instruction), builder.CreateGlobalString(what.str())});
  Type *type = instruction.getType();
  replaceInstruction(instruction, type->isVoidTy() ? nullptr : Constant::getNullValue(type));
}

Instruction *Lowering::loadOnce(Instruction *base, size_t offset, Type *type) {
  Instruction *&field = fields[{base, offset}];
  if (!field) {
    IRBuilder<> builder(base->getNextNode());
    field = builder.CreateLoad(type, builder.CreatePtrAdd(base, builder.getInt64(offset)));
    runtimeState.insert(field);
  }
  return field;
}

Value *Lowering::currentThread(IRBuilderBase &builder) {
  return builder.CreateThreadLocalAddress(
      module.getOrInsertGlobal("cu2hip.thread", builder.getPtrTy(), [&] {
        return new GlobalVariable(module, builder.getPtrTy(), false, GlobalValue::ExternalLinkage,
                                  nullptr, "cu2hip.thread", nullptr,
                                  GlobalValue::InitialExecTLSModel, Flat);
      }));
}

Instruction *Lowering::thread(Function &function) {
  Instruction *&thread = threadOf[&function];
  if (!thread) {
    IRBuilder<> builder(&*function.getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
    thread = builder.CreateLoad(builder.getPtrTy(), currentThread(builder));
    runtimeState.insert(thread);
  }
  return thread;
}

Instruction *Lowering::wave(Function &function) {
  return loadOnce(thread(function), offsetof(abi::Thread, waveState),
                  PointerType::getUnqual(module.getContext()));
}

Instruction *Lowering::laneId(Function &function) {
  // What is loaded later goes first, and threadId needs this before the wave.
  wave(function);
  return loadOnce(thread(function), offsetof(abi::Thread, laneId),
                  Type::getInt64Ty(module.getContext()));
}

Value *Lowering::laneElement(IRBuilderBase &builder, size_t offset, Type *type) {
  Function &function = *builder.GetInsertBlock()->getParent();
  return builder.CreateGEP(type, builder.CreatePtrAdd(wave(function), builder.getInt64(offset)),
                           laneId(function));
}

Value *Lowering::threadId(Function &function, unsigned axis) {
  size_t offset = offsetof(abi::Wave, ids) + axis * sizeof(abi::Wave::ids[0]);
  laneId(function);
  Instruction *state = wave(function);
  Instruction *&id = fields[{state, offset}];
  if (!id) {
    IRBuilder<> builder(state->getNextNode());
    id = builder.CreateLoad(builder.getInt32Ty(),
                            laneElement(builder, offset, builder.getInt32Ty()));
    runtimeState.insert(id);
  }
  return id;
}

Value *Lowering::blockField(Function &function, size_t offset, Type *type) {
  return loadOnce(loadOnce(wave(function), offsetof(abi::Wave, blockState),
                           PointerType::getUnqual(module.getContext())),
                  offset, type);
}

bool fitsInWord(Type *type) {
  uint64_t bits = type->getPrimitiveSizeInBits();
  return type->isPointerTy() || (bits > 0 && bits <= 64);
}

Value *toBits(IRBuilderBase &builder, Value *value) {
  Type *type = value->getType();
  if (type->isPointerTy())
    return builder.CreatePtrToInt(value, builder.getInt64Ty());
  value = builder.CreateBitCast(value, builder.getIntNTy(type->getPrimitiveSizeInBits()));
  return builder.CreateZExt(value, builder.getInt64Ty());
}

Value *fromBits(IRBuilderBase &builder, Value *bits, Type *type) {
  if (type->isPointerTy())
    return builder.CreateIntToPtr(bits, type);
  return builder.CreateBitCast(
      builder.CreateTrunc(bits, builder.getIntNTy(type->getPrimitiveSizeInBits())), type);
}

std::vector<Instruction *> instructionsOf(Module &module) {
  std::vector<Instruction *> all;
  for (Function &function : module)
    append_range(all, make_pointer_range(instructions(function)));
  return all;
}

void replaceInstruction(Instruction &old, Value *replacement) {
  if (replacement)
    old.replaceAllUsesWith(replacement);
  old.eraseFromParent();
}

Use *addressOperand(Instruction &instruction) {
  if (isa<StoreInst>(instruction))
    return &instruction.getOperandUse(1);
  if (isa<LoadInst, AtomicRMWInst, AtomicCmpXchgInst>(instruction))
    return &instruction.getOperandUse(0);
  return nullptr;
}

bool isPointerTo(const Type *type, Space space) {
  return type->isPtrOrPtrVectorTy() && type->getPointerAddressSpace() == space;
}

Type *accessedType(const Instruction &instruction) {
  if (isa<LoadInst>(instruction))
    return instruction.getType();
  return instruction.getOperand(isa<StoreInst>(instruction) ? 0 : 1)->getType();
}

Value *sharedOffset(IRBuilderBase &builder, Value *pointer) {
  return builder.CreateZExt(builder.CreatePtrToInt(pointer, builder.getInt32Ty()),
                            builder.getInt64Ty());
}

bool isWaveCall(const Instruction &instruction, StringRef operation) {
  const auto *call = dyn_cast<CallInst>(&instruction);
  StringRef name = call && call->getCalledFunction() ? call->getCalledFunction()->getName() : "";
  return name.consume_front(Lowering::wavePrefix) && (operation.empty() || name == operation);
}

bool isDeviceCall(const Instruction &instruction) {
  const auto *call = dyn_cast<CallInst>(&instruction);
  return call && !(call->getCalledFunction() && call->getCalledFunction()->isDeclaration());
}

bool isUsersOwn(const Instruction &instruction, StringRef rocmRoot) {
  const DILocation *line = instruction.getDebugLoc().get();
  const DISubprogram *function = instruction.getFunction()->getSubprogram();
  return line && line->getLine() && function &&
         !isLibraryHeader(pathOf(*line->getFile()), pathOf(*function->getUnit()->getFile()),
                          rocmRoot);
}

FenceScope fenceScopeOf(const Instruction &instruction) {
  auto ordering = AtomicOrdering::NotAtomic;
  if (const auto *store = dyn_cast<StoreInst>(&instruction))
    ordering = store->getOrdering();
  else if (const auto *update = dyn_cast<AtomicRMWInst>(&instruction))
    ordering = update->getOrdering();
  else if (const auto *swap = dyn_cast<AtomicCmpXchgInst>(&instruction))
    ordering = swap->getSuccessOrdering();
  std::optional<SyncScope::ID> id = getAtomicSyncScopeID(&instruction);
  if (!id || (!isa<FenceInst>(instruction) && !isReleaseOrStronger(ordering)))
    return FenceScope::None;
  StringRef scope = instruction.getContext().getSyncScopeName(*id).value_or("");
  if (scope.starts_with("wavefront") || scope.starts_with("singlethread"))
    return FenceScope::Wave;
  return scope.starts_with("workgroup") ? FenceScope::Block : FenceScope::Device;
}

bool isOrderFreeUpdate(const Instruction &instruction) {
  const auto *update = dyn_cast<AtomicRMWInst>(&instruction);
  return update && update->use_empty() && !update->isFloatingPointOperation() &&
         update->getOperation() != AtomicRMWInst::Xchg;
}

} // namespace cu2hip::sim
