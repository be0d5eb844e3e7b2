#include "simulator/retarget.h"

#include "simulator/lowering/lowering.h"
#include "simulator/tables.h"
#include "support/error.h"

#include <llvm/Analysis/AssumptionCache.h>
#include <llvm/Analysis/CycleAnalysis.h>
#include <llvm/Analysis/LazyValueInfo.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/Analysis/TargetLibraryInfo.h>
#include <llvm/Analysis/TargetTransformInfo.h>
#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/Demangle/Demangle.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/DiagnosticInfo.h>
#include <llvm/IR/DiagnosticPrinter.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/LegacyPassManager.h>
#include <llvm/IR/PassInstrumentation.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Linker/Linker.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Support/TargetSelect.h>
#include <llvm/Target/TargetMachine.h>
#include <llvm/TargetParser/Host.h>
#include <llvm/Transforms/IPO/GlobalDCE.h>
#include <llvm/Transforms/Utils/FixIrreducible.h>
#include <llvm/Transforms/Utils/LowerSwitch.h>
#include <llvm/Transforms/Utils/ModuleUtils.h>

#include <mutex>

using namespace llvm;

namespace cu2hip::sim {
namespace {

/// Above this many instructions, optimising takes longer than most programs then save.
constexpr unsigned largeModule = 60000;

Expected<std::unique_ptr<TargetMachine>> createHostMachine(bool optimise) {
  Triple triple(sys::getProcessTriple());
  if (triple.getArch() != Triple::x86_64 || !triple.isOSLinux())
    return makeError("the simulator runs on x86-64 Linux only, not on " + triple.str());
  static std::once_flag initialised;
  std::call_once(initialised, [] {
    InitializeNativeTarget();
    InitializeNativeTargetAsmPrinter();
  });
  std::string problem;
  const Target *target = TargetRegistry::lookupTarget(triple, problem);
  if (!target)
    return makeError(problem);
  // A level and not this very CPU, so that the program also runs on the next machine.
  StringMap<bool> features = sys::getHostCPUFeatures();
  bool isRecent = all_of(ArrayRef<StringRef>{"avx2", "bmi2", "fma", "f16c", "lzcnt", "movbe"},
                         [&](StringRef name) { return features.lookup(name); });
  TargetOptions options;
  options.TrapUnreachable = true;
  options.UseInitArray = true;
  options.AllowFPOpFusion = FPOpFusion::Strict;
  return std::unique_ptr<TargetMachine>(target->createTargetMachine(
      triple, isRecent ? "x86-64-v3" : "x86-64", "+cx16", options, Reloc::PIC_, std::nullopt,
      optimise ? CodeGenOptLevel::Less : CodeGenOptLevel::None));
}

Error writeObject(Module &module, const std::string &path) {
  Expected<std::unique_ptr<TargetMachine>> machine =
      createHostMachine(module.getInstructionCount() < largeModule);
  if (!machine)
    return machine.takeError();
  module.setTargetTriple((*machine)->getTargetTriple());
  module.setDataLayout((*machine)->createDataLayout());
  std::string problems;
  if (raw_string_ostream stream(problems); verifyModule(module, &stream))
    return makeError("the simulator made invalid code; please report this:\n" + problems);
  return writeToOutput(path, [&](raw_ostream &file) {
    SmallString<0> bytes;
    raw_svector_ostream stream(bytes);
    legacy::PassManager passes;
    (*machine)->addPassesToEmitFile(passes, stream, nullptr, CodeGenFileType::ObjectFile);
    passes.run(module);
    file << bytes;
    return Error::success();
  });
}

/// Drops what no kernel or variable needs, and gives every cycle one header, as the GPU's code
/// generator does.
void prepare(Module &module) {
  for (StringRef list : {"llvm.used", "llvm.compiler.used"})
    if (GlobalVariable *used = module.getNamedGlobal(list))
      used->eraseFromParent();
  for (Function &function : module)
    if (!function.isDeclaration()) {
      function.setComdat(nullptr);
      function.setLinkage(function.hasKernelCallingConv() ? GlobalValue::ExternalLinkage
                                                          : GlobalValue::InternalLinkage);
      function.removeFnAttr(Attribute::OptimizeNone);
    }
  for (GlobalVariable &variable : module.globals())
    if (variable.isExternallyInitialized() && !variable.isDeclaration())
      variable.setLinkage(GlobalValue::ExternalLinkage);
  ModuleAnalysisManager analyses;
  GlobalDCEPass().run(module, analyses);

  FunctionAnalysisManager facts;
  facts.registerPass([] { return PassInstrumentationAnalysis(); });
  facts.registerPass([] { return AssumptionAnalysis(); });
  facts.registerPass([] { return CycleAnalysis(); });
  facts.registerPass([] { return DominatorTreeAnalysis(); });
  facts.registerPass([] { return LazyValueAnalysis(); });
  facts.registerPass([] { return LoopAnalysis(); });
  facts.registerPass([] { return TargetIRAnalysis(); });
  facts.registerPass([] { return TargetLibraryAnalysis(); });
  FunctionPassManager passes;
  passes.addPass(LowerSwitchPass());
  passes.addPass(FixIrreduciblePass());
  for (Function &function : module)
    if (!function.isDeclaration())
      passes.run(function, facts);
}

std::string undefinedSymbols(const Module &module) {
  std::string errors;
  for (const GlobalValue &value : module.global_values())
    if (value.isDeclaration() && !value.use_empty() && value.getAddressSpace() != Shared &&
        !value.getName().starts_with("llvm.") && !value.getName().starts_with("hook."))
      errors += module.getSourceFileName() + ": error: device code uses '" +
                demangle(value.getName()) +
                "', which is not defined; to use another file's, pass -fgpu-rdc\n";
  return errors;
}

/// Keeps the attributes that say how arguments are passed. The rest describe the GPU, or promise
/// what is no longer so now that lanes run between one call and the next.
AttributeList hostAttributes(LLVMContext &context, AttributeList old, unsigned argumentCount) {
  AttributeList kept;
  if (old.hasFnAttr(Attribute::StrictFP))
    kept = kept.addFnAttribute(context, Attribute::StrictFP);
  for (unsigned i = 0; i < argumentCount; ++i)
    if (old.hasParamAttr(i, Attribute::ByVal))
      kept = kept.addParamAttribute(context, i, old.getParamAttr(i, Attribute::ByVal));
  return kept;
}

void stripGpuDetails(Module &module) {
  StripDebugInfo(module);
  LLVMContext &context = module.getContext();
  for (NamedMDNode &node : make_early_inc_range(module.named_metadata()))
    node.eraseFromParent();
  for (Function &function : module) {
    if (!function.isIntrinsic()) {
      function.setCallingConv(CallingConv::C);
      function.setAttributes(
          hostAttributes(context, function.getAttributes(), function.arg_size()));
      function.addFnAttr(Attribute::NoUnwind);
    }
  }
  for (Instruction *instruction : instructionsOf(module)) {
    instruction->dropUnknownNonDebugMetadata(LLVMContext::MD_prof);
    // An address that is out of bounds must reach its check.
    instruction->dropPoisonGeneratingFlags();
    if (instruction->isAtomic())
      setAtomicSyncScopeID(instruction, SyncScope::System);
    if (auto *call = dyn_cast<CallInst>(instruction); call && !isa<IntrinsicInst>(call)) {
      call->setCallingConv(CallingConv::C);
      call->setTailCall(false);
      call->setAttributes(hostAttributes(context, call->getAttributes(), call->arg_size()));
    }
  }
}

Error unreadable(Error why) {
  return makeError("cannot read the device code that hipcc made: " + toString(std::move(why)));
}

void collectErrors(const DiagnosticInfo *diagnostic, void *errors) {
  if (diagnostic->getSeverity() != DS_Error)
    return;
  raw_string_ostream stream(*static_cast<std::string *>(errors));
  DiagnosticPrinterRawOStream printer(stream << "error: in device code: ");
  diagnostic->print(printer);
  stream << '\n';
}

} // namespace

Expected<std::string> retarget(const RetargetJob &job) {
  std::string errors;
  LLVMContext context;
  context.setDiagnosticHandlerCallBack(collectErrors, &errors);
  std::unique_ptr<Module> module;
  for (const std::string &bytes : job.bitcode) {
    Expected<std::vector<BitcodeModule>> parts = getBitcodeModuleList({bytes, "device code"});
    if (!parts)
      return unreadable(parts.takeError());
    for (BitcodeModule &each : *parts) {
      Expected<std::unique_ptr<Module>> part = each.parseModule(context);
      if (!part)
        return unreadable(part.takeError());
      if (!module)
        module = std::move(*part);
      else if (Linker::linkModules(*module, std::move(*part)))
        return errors;
    }
  }
  if (!module)
    module = std::make_unique<Module>("empty", context);
  adaptMismatchedCalls(*module);
  prepare(*module);
  if (std::string undefined = undefinedSymbols(*module); !undefined.empty())
    return undefined;

  LoweringOptions options{static_cast<unsigned>(job.target.waveSize), job.target.checks,
                          job.runtimeSymbols, job.rocmRoot};
  Lowering lowering(*module, options);
  lowerInlineAssembly(lowering);
  if (Error error = collectKernels(lowering))
    return error;
  if (Error error = checkFloatAtomics(lowering))
    return error;
  lowerMatrixInstructions(lowering);
  lowerIntrinsics(lowering);
  insertSites(lowering);
  checkCallStack(lowering);
  lowerArithmetic(lowering);
  lowerShifts(lowering);
  lowerMemory(lowering);
  lowerWaits(lowering);
  stripGpuDetails(*module);
  emitModuleTable(lowering, job.target, job.fatBinarySymbols);
  for (Function &function : make_early_inc_range(*module))
    if (function.isDeclaration() && function.use_empty())
      function.eraseFromParent();
  auto *pointer = PointerType::getUnqual(context);
  for (const std::string &symbol : job.handleSymbols) {
    GlobalVariable *handle = module->getOrInsertGlobal(symbol, pointer);
    handle->setInitializer(ConstantPointerNull::get(pointer));
    handle->setVisibility(GlobalValue::HiddenVisibility);
  }
  if (Error error = writeObject(*module, job.output))
    return error;
  if (!errors.empty())
    return makeError("the simulator does not model this program: " + errors);
  return "";
}

Error writeProgramObject(const std::string &output, const abi::Target *target,
                         const std::map<std::string, std::string> &notModelled) {
  LLVMContext context;
  Module module("program", context);
  if (target)
    emitTargetTable(module, *target);
  for (const auto &[symbol, what] : notModelled)
    emitNotModelledStub(module, symbol, what);
  return writeObject(module, output);
}

Error writeLevelsObject(const std::string &output, StringRef levels) {
  LLVMContext context;
  Module module("levels", context);
  IRBuilder<> builder(context);
  Function *start = Function::Create(FunctionType::get(builder.getVoidTy(), false),
                                     GlobalValue::InternalLinkage, "start", module);
  builder.SetInsertPoint(BasicBlock::Create(context, "", start));
  builder.CreateCall(
      module.getOrInsertFunction(abi::levelsSymbol, builder.getVoidTy(), builder.getPtrTy()),
      builder.CreateGlobalString(levels));
  builder.CreateRetVoid();
  appendToGlobalCtors(module, start, /*Priority=*/101);
  return writeObject(module, output);
}

Error writeSectionObject(const std::string &output, StringRef section, StringRef bytes) {
  LLVMContext context;
  Module module("section", context);
  embedBufferInModule(module, {bytes, ""}, section, Align(4));
  return writeObject(module, output);
}

} // namespace cu2hip::sim
