// The C++ types and declarations of PTX's variables. '@' stands for the support namespace.
#pragma once

#include "ptx/module/symbols.h"

namespace cu2hip::ptx {

/// An error if the functions below cannot take the variable.
llvm::Error checkVariable(const Variable &variable);

unsigned elementBytes(const Variable &variable);
uint64_t sizeInBytes(const Variable &variable);
bool isScalar(const Variable &variable);

/// The type that holds all of a register or a parameter.
std::string valueType(const Variable &variable);
/// The same between functions, which PTX lets disagree on all but the size.
std::string passedType(const Variable &variable);

/// `alignas(4) uint8_t name[256]`, with `qualifiers` before the type.
std::string declareMemory(const Variable &variable, llvm::StringRef qualifiers,
                          llvm::StringRef name);

/// The lines that define a variable outside every function. With no `label`, only C++ can name it.
llvm::Expected<std::vector<std::string>> defineStatic(const Variable &variable,
                                                      llvm::StringRef name, llvm::StringRef label,
                                                      Symbols &symbols);

} // namespace cu2hip::ptx
