// How C++ declares a module's entries and functions.
#pragma once

#include "ptx/module/context.h"
#include "ptx/module/operands.h"

namespace cu2hip::ptx {

/// C++ types. They follow from sizes alone, so a call through a pointer always fits its callee.
struct Signature {
  std::string result;
  std::vector<std::string> parameters;
};

Signature signatureOf(const Function &function);
Signature signatureOf(llvm::ArrayRef<Value> results, llvm::ArrayRef<Value> arguments);

/// No instruction ends one lane of a wave. So a function that may `exit` has a second form, with
/// this name, which tells its caller to return.
std::string exitingName(const Symbol &function);

/// All that goes before the body's brace.
std::string beginDefinition(const Symbol &symbol, llvm::ArrayRef<std::string> parameterNames,
                            const ModuleContext &context);

/// Adds the prototype of a function that is no entry; or its definition, if CUDA supplies it.
void declareFunction(const Symbol &symbol, ModuleContext &context);

} // namespace cu2hip::ptx
