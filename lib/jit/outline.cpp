#include "jit/outline.h"

#include "jit/program.h"

#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/FormatVariadic.h>

namespace cu2hip::jit {
namespace {

constexpr unsigned globalSpace = 1;
constexpr unsigned constantSpace = 4;

/// Such as `.align 4 .f32 name` or `.align 8 .b8 name[16]`.
std::string declare(llvm::Type *type, llvm::Align alignment, const llvm::Twine &name,
                    const llvm::DataLayout &layout) {
  uint64_t size = layout.getTypeAllocSize(type);
  bool isFloat = type->isFloatTy() || type->isDoubleTy();
  if (isFloat || (type->isIntOrPtrTy() && size <= 8))
    return llvm::formatv(".align {0} .{1}{2} {3}", alignment.value(), isFloat ? 'f' : 'u', 8 * size,
                         name);
  return llvm::formatv(".align {0} .b8 {1}[{2}]", alignment.value(), name, size);
}

bool isUsedByCode(const llvm::Value &value) {
  return llvm::any_of(value.users(), [](const llvm::User *user) {
    return llvm::isa<llvm::Instruction>(user) ||
           (llvm::isa<llvm::ConstantExpr>(user) && isUsedByCode(*user));
  });
}

std::string declareKernel(const llvm::Function &kernel) {
  const llvm::DataLayout &layout = kernel.getDataLayout();
  std::string text = "\n.visible .entry " + kernel.getName().str() + "(";
  for (const llvm::Argument &parameter : kernel.args()) {
    llvm::Type *type =
        parameter.hasByRefAttr() ? parameter.getParamByRefType() : parameter.getType();
    std::string declared =
        declare(type, layout.getABITypeAlign(type),
                kernel.getName() + "_param_" + llvm::Twine(parameter.getArgNo()), layout);
    // Only an array has its alignment written here.
    text += (parameter.getArgNo() == 0 ? "\n\t.param " : ",\n\t.param ") +
            declared.substr(declared.ends_with(']') ? 0 : declared.find('.', 1));
  }
  return text + "\n)\n{\n\ttrap;\n}\n";
}

} // namespace

llvm::Expected<Outline> readOutline(llvm::StringRef bitcode) {
  llvm::LLVMContext context;
  auto module = llvm::parseBitcodeFile({bitcode, "device code"}, context);
  if (!module)
    return module.takeError();
  Outline outline;
  std::string uses;
  for (const llvm::GlobalVariable &variable : (*module)->globals()) {
    llvm::StringRef name = variable.getName();
    if (variable.isDeclaration())
      continue;
    if (name.starts_with(expressionPrefix)) {
      if (const auto *pointee =
              llvm::dyn_cast<llvm::GlobalValue>(variable.getInitializer()->stripPointerCasts()))
        outline.pointees[name.str()] = pointee->getName();
    } else if (variable.isExternallyInitialized() && !name.contains('.') &&
               llvm::is_contained({globalSpace, constantSpace}, variable.getAddressSpace())) {
      outline.text += (variable.getAddressSpace() == constantSpace ? ".const " : ".global ") +
                      declare(variable.getValueType(), variable.getAlign().valueOrOne(), name,
                              (*module)->getDataLayout()) +
                      ";\n";
      if (isUsedByCode(variable))
        uses += "\tmov.u64 %address, " + name.str() + ";\n";
    }
  }
  if (!uses.empty())
    outline.text += "\n.func variables_in_use()\n{\n\t.reg .u64 %address;\n" + uses + "}\n";
  for (const llvm::Function &function : **module)
    if (function.hasKernelCallingConv() && !function.isDeclaration())
      outline.text += declareKernel(function);
  outline.text += "\n";
  return outline;
}

} // namespace cu2hip::jit
