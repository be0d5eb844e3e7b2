#include "ptx/module/signatures.h"

#include "ptx/module/supplied_functions.h"
#include "ptx/module/variables.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip::ptx {
namespace {

using llvm::StringRef;
using Strings = std::vector<std::string>;

std::string resultOf(const Strings &types) {
  if (types.empty())
    return "void";
  return types.size() == 1 ? types[0] : "@Vector<uint64_t, " + std::to_string(types.size()) + ">";
}

std::string passedAs(const Value &value) {
  StringRef type = value.type;
  if (type == "float" || type.empty())
    return "uint32_t";
  if (type == "double")
    return "uint64_t";
  return type.starts_with("int") ? "u" + type.str() : type.str();
}

std::string listOf(const Strings &types, llvm::ArrayRef<std::string> names) {
  Strings parts;
  for (auto [type, name] : llvm::zip_equal(types, names))
    parts.push_back(llvm::join_items(" ", type, name));
  return llvm::join(parts, ", ");
}

Strings numberedNames(size_t count) {
  Strings names;
  for (size_t index = 1; index <= count; ++index)
    names.push_back("a" + std::to_string(index));
  return names;
}

StringRef linkagePrefix(const Function &function) {
  if (function.body && function.linkage == Linkage::Private)
    return "static __device__ ";
  return function.body && function.linkage == Linkage::Weak ? "CU2HIP_PTX_WEAK __device__ "
                                                            : "__device__ ";
}

/// Whether a host passes it in the same way whatever C type it stands for. Bits may be a float or
/// an integer, and so may the parts of a small struct.
bool hasOnePassing(const Variable &parameter) {
  return isScalar(parameter) ? !parameter.type.starts_with('b') || parameter.isPointer
                             : sizeInBytes(parameter) > 16;
}

std::string beginEntry(const Function &entry, llvm::ArrayRef<std::string> names,
                       const ModuleContext &context) {
  Strings types;
  llvm::transform(entry.parameters, std::back_inserter(types), valueType);
  bool isForHost =
      !context.surroundings.isReserved(entry.name) && llvm::all_of(entry.parameters, hasOnePassing);
  std::string text = (isForHost ? "CU2HIP_PTX_ENTRY(" : "CU2HIP_PTX_MODULE_ENTRY(") + entry.name +
                     (names.empty() ? "" : ", ") + listOf(types, names) + ")";
  if (entry.mostThreads == 0)
    return text;
  std::string threads = std::to_string(std::min<uint64_t>(entry.mostThreads, 1024));
  if (entry.leastBlocks <= 1)
    return text + " __launch_bounds__(" + threads + ")";
  context.result.headers.insert("cu2hip/launch_bounds.h");
  return text + " CU2HIP_LAUNCH_BOUNDS(" + threads + ", " + std::to_string(entry.leastBlocks) + ")";
}

void defineSupplied(const Symbol &symbol, const SuppliedFunction &supplied,
                    ModuleContext &context) {
  const Function &function = *symbol.function;
  if (function.parameters.size() != supplied.parameters.size() ||
      function.results.size() > (supplied.result == "void" ? 0U : 1U)) {
    context.report(function.offset,
                   refuse("'" + function.name + "' is declared with other parameters than CUDA's",
                          "Declare it as CUDA does, or define it."));
    return;
  }
  PortedFunction ported =
      supplied.cudaName.starts_with('@')
          ? PortedFunction{supplied.cudaName,
                           supplied.cudaName.starts_with("@cvt") ? "cu2hip/ptx_convert.h" : ""}
          : context.surroundings.port(supplied.cudaName);
  if (!ported.header.empty())
    context.result.headers.insert(ported.header);
  Signature signature = signatureOf(function);
  Strings names = numberedNames(signature.parameters.size());
  Strings arguments;
  for (auto [name, type] : llvm::zip_equal(names, supplied.parameters))
    arguments.push_back(Value{name}.as(type.str()));
  std::string call = ported.name + "(" + llvm::join(arguments, ", ") + ")";
  // The function's own result may be of a wider or a narrower type than CUDA's.
  if (!supplied.cudaName.starts_with('@') && !function.results.empty())
    call = "static_cast<" + supplied.result.str() + ">(" + call + ")";
  context.addLine(function.offset, "static __device__ " + signature.result + " " + symbol.cxx +
                                       "(" + listOf(signature.parameters, names) + ") {");
  context.addLine(
      function.offset,
      "  " + (function.results.empty() ? call : "return " + Value{call}.as(signature.result)) +
          ";");
  context.addLine(function.offset, "}");
}

/// For callers that cannot be told to return: those in other modules, and those through a pointer.
void defineTrappingForm(const Symbol &symbol, const Signature &signature, ModuleContext &context) {
  const Function &function = *symbol.function;
  Strings names = numberedNames(signature.parameters.size());
  auto add = [&](const std::string &line) { context.addLine(function.offset, line); };
  add(beginDefinition(symbol, names, context) + ";");
  add(linkagePrefix(function).str() + signature.result + " " + symbol.cxx + "(" +
      listOf(signature.parameters, names) + ") {");
  names.insert(names.begin(), "hasExited");
  add("  bool hasExited = false;");
  add((function.results.empty() ? "  " : "  auto result = ") + exitingName(symbol) + "(" +
      llvm::join(names, ", ") + ");");
  add("  if (hasExited) __builtin_trap();");
  if (!function.results.empty())
    add("  return result;");
  add("}");
}

} // namespace

Signature signatureOf(const Function &function) {
  Strings results;
  llvm::transform(function.results, std::back_inserter(results), passedType);
  Signature signature{resultOf(results)};
  llvm::transform(function.parameters, std::back_inserter(signature.parameters), passedType);
  return signature;
}

Signature signatureOf(llvm::ArrayRef<Value> results, llvm::ArrayRef<Value> arguments) {
  Strings types;
  llvm::transform(results, std::back_inserter(types), passedAs);
  Signature signature{resultOf(types)};
  llvm::transform(arguments, std::back_inserter(signature.parameters), passedAs);
  return signature;
}

std::string exitingName(const Symbol &function) { return function.cxx + "orExit"; }

std::string beginDefinition(const Symbol &symbol, llvm::ArrayRef<std::string> parameterNames,
                            const ModuleContext &context) {
  const Function &function = *symbol.function;
  if (function.isEntry)
    return beginEntry(function, parameterNames, context);
  Signature signature = signatureOf(function);
  std::string list = listOf(signature.parameters, parameterNames);
  if (context.calls.exiting.contains(&function))
    return "static __device__ " + signature.result + " " + exitingName(symbol) +
           "(bool &hasExited" + (list.empty() ? "" : ", ") + list + ")";
  return linkagePrefix(function).str() + signature.result + " " + symbol.cxx + "(" + list + ")";
}

void declareFunction(const Symbol &symbol, ModuleContext &context) {
  const Function &function = *symbol.function;
  if (const SuppliedFunction *supplied = function.body ? nullptr : findSupplied(function.name)) {
    defineSupplied(symbol, *supplied, context);
    return;
  }
  Signature signature = signatureOf(function);
  bool isPrivate = function.body && function.linkage == Linkage::Private;
  context.addLine(function.offset, linkagePrefix(function).str() + signature.result + " " +
                                       symbol.cxx + "(" + llvm::join(signature.parameters, ", ") +
                                       ")" +
                                       (isPrivate ? ";" : " __asm__(\"" + function.name + "\");"));
  if (context.calls.exiting.contains(&function))
    defineTrappingForm(symbol, signature, context);
}

} // namespace cu2hip::ptx
