// The data, laid out as runtime/simulator/abi.h says, by which the runtime finds its way in a
// program.
#pragma once

#include "runtime/simulator/abi.h"
#include "simulator/lowering/lowering.h"

namespace cu2hip::sim {

/// Emits an abi::Module under each of `symbols`, and an entry point for each kernel. All else in
/// the module becomes private to it.
void emitModuleTable(Lowering &lowering, const abi::Target &target,
                     llvm::ArrayRef<std::string> symbols);

void emitTargetTable(llvm::Module &module, const abi::Target &target);

/// Defines the host function `symbol` so that a call stops the program and names `what`.
void emitNotModelledStub(llvm::Module &module, llvm::StringRef symbol, llvm::StringRef what);

} // namespace cu2hip::sim
