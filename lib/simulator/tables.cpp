#include "simulator/tables.h"

#include <llvm/Demangle/Demangle.h>

using namespace llvm;

namespace cu2hip::sim {
namespace {

/// Builds rows of 8-byte words.
class TableWriter {
public:
  explicit TableWriter(Module &module) : module(module), context(module.getContext()) {}

  Constant *number(uint64_t value) const {
    return ConstantInt::get(Type::getInt64Ty(context), value);
  }

  Constant *text(StringRef value) {
    Constant *&known = texts[value];
    return known ? known : known = define(ConstantDataArray::getString(context, value));
  }

  Constant *row(ArrayRef<Constant *> words) const {
    return ConstantStruct::getAnon(context, words);
  }

  Constant *span(ArrayRef<Constant *> rows) const {
    return row({define(row(rows)), number(rows.size())});
  }

  Constant *variable(StringRef symbol, Constant *address, uint64_t size) {
    // A variable in a function is known by its last name.
    std::string name = demangle(symbol.split('.').first);
    size_t scope = name.rfind(")::");
    return row({text(symbol), text(name.substr(scope == std::string::npos ? 0 : scope + 3)),
                address, number(size)});
  }

  GlobalVariable *define(Constant *value, StringRef symbol = "") const {
    auto *variable = new GlobalVariable(
        module, value->getType(), true,
        symbol.empty() ? GlobalValue::PrivateLinkage : GlobalValue::ExternalLinkage, value, symbol);
    variable->setAlignment(Align(8));
    return variable;
  }

private:
  Module &module;
  LLVMContext &context;
  StringMap<Constant *> texts;
};

/// Unpacks the argument buffer and calls the kernel.
Function *emitEntry(const KernelFacts &kernel) {
  IRBuilder<> builder(kernel.function->getContext());
  Function *entry = Function::Create(
      FunctionType::get(builder.getVoidTy(), builder.getPtrTy(), false),
      GlobalValue::InternalLinkage, "entry." + kernel.symbol, kernel.function->getParent());
  builder.SetInsertPoint(BasicBlock::Create(builder.getContext(), "", entry));
  SmallVector<Value *> arguments;
  for (auto [parameter, argument] : zip(kernel.parameters, kernel.function->args())) {
    Value *address = builder.CreatePtrAdd(entry->getArg(0), builder.getInt64(parameter.offset));
    arguments.push_back(parameter.byReference
                            ? builder.CreateAddrSpaceCast(address, argument.getType())
                            : builder.CreateAlignedLoad(argument.getType(), address, Align()));
  }
  CallInst *call = builder.CreateCall(kernel.function, arguments);
  call->setTailCall();
  builder.CreateRetVoid();
  return entry;
}

Constant *kernelRow(TableWriter &writer, const KernelFacts &kernel) {
  SmallVector<Constant *> parameters;
  for (const KernelFacts::Parameter &parameter : kernel.parameters)
    parameters.push_back(
        writer.row({writer.number(parameter.offset), writer.number(parameter.size)}));
  SmallVector<Constant *> shared;
  for (const SharedVariable &variable : kernel.shared)
    shared.push_back(writer.variable(variable.symbol, writer.number(variable.slot), variable.size));
  return writer.row({writer.text(kernel.symbol), writer.text(demangle(kernel.symbol)),
                     emitEntry(kernel), writer.span(parameters), writer.span(shared),
                     writer.number(kernel.argumentBytes), writer.number(kernel.sharedBytes),
                     writer.number(kernel.privateBytes), writer.number(kernel.maxThreads),
                     writer.number(kernel.flags), writer.number(kernel.savedBytes),
                     writer.number(kernel.localBytes)});
}

/// Also pads the variable, so that a small overrun does not land in the next one.
Constant *variableRow(TableWriter &writer, GlobalVariable &variable) {
  std::string symbol = variable.getName().str();
  uint64_t size = variable.getDataLayout().getTypeAllocSize(variable.getValueType());
  Constant *padding =
      ConstantAggregateZero::get(ArrayType::get(Type::getInt8Ty(variable.getContext()), 128));
  variable.replaceInitializer(writer.row({variable.getInitializer(), padding}));
  variable.setConstant(false);
  variable.setUnnamedAddr(GlobalValue::UnnamedAddr::None);
  variable.setSection("");
  return writer.variable(symbol, &variable, size);
}

} // namespace

void emitModuleTable(Lowering &lowering, const abi::Target &target, ArrayRef<std::string> symbols) {
  Module &module = lowering.module;
  TableWriter writer(module);
  SmallVector<GlobalValue *> definitions;
  for (GlobalValue &value : module.global_values())
    if (!value.isDeclaration())
      definitions.push_back(&value);

  std::vector<Constant *> variables;
  for (GlobalValue *value : definitions) {
    if (auto *variable = dyn_cast<GlobalVariable>(value))
      variables.push_back(variableRow(writer, *variable));
    if (auto *object = dyn_cast<GlobalObject>(value))
      object->setComdat(nullptr);
    value->setLinkage(GlobalValue::InternalLinkage);
    // A device function named like one of libm's must not catch the code generator's calls.
    value->setName("device." + value->getName());
  }
  std::vector<Constant *> kernels;
  kernels.reserve(lowering.kernels.size());
  for (const KernelFacts &kernel : lowering.kernels)
    kernels.push_back(kernelRow(writer, kernel));
  std::vector<Constant *> locations;
  locations.reserve(lowering.locations.size());
  for (const SourceLocation &location : lowering.locations)
    locations.push_back(writer.row({writer.text(location.text), writer.number(location.inUserCode),
                                    location.operation ? location.operation : writer.number(0)}));

  Constant *table = writer.row({writer.text(target.name), writer.text(target.version),
                                writer.number(target.checks), writer.span(kernels),
                                writer.span(variables), writer.span(locations)});
  for (const std::string &symbol : symbols)
    writer.define(table, symbol)
        ->setVisibility(symbol == abi::moduleSymbol ? GlobalValue::DefaultVisibility
                                                    : GlobalValue::HiddenVisibility);
}

void emitTargetTable(Module &module, const abi::Target &target) {
  TableWriter writer(module);
  writer.define(
      writer.row({writer.text(target.name), writer.text(target.version),
                  writer.number(target.waveSize), writer.number(target.sharedBytes),
                  writer.number(target.major), writer.number(target.minor),
                  writer.number(target.hasImages), writer.number(target.keepsMatrixSubnormals),
                  writer.number(target.checks)}),
      "cu2hip.target");
}

void emitNotModelledStub(Module &module, StringRef symbol, StringRef what) {
  IRBuilder<> builder(module.getContext());
  Function *stub = Function::Create(FunctionType::get(builder.getVoidTy(), false),
                                    GlobalValue::WeakAnyLinkage, symbol, module);
  stub->setVisibility(GlobalValue::HiddenVisibility);
  builder.SetInsertPoint(BasicBlock::Create(builder.getContext(), "", stub));
  builder.CreateCall(
      module.getOrInsertFunction("cu2hip.not_modelled", builder.getVoidTy(), builder.getPtrTy()),
      TableWriter(module).text(what));
  builder.CreateUnreachable();
}

} // namespace cu2hip::sim
