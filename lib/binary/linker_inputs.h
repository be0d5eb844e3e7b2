// The objects and archives that a link is given.
#pragma once

#include <llvm/Object/ObjectFile.h>

#include <set>

namespace cu2hip {

/// The files that a linker's arguments name, once each, with each -l looked up as it would.
std::vector<std::string> linkedFiles(llvm::ArrayRef<std::string> arguments);

/// Visits an ELF file, or the members of an archive. Another kind of file, such as a linker script,
/// has nothing to visit.
llvm::Error forEachObject(const std::string &path,
                          llvm::function_ref<void(const llvm::object::ObjectFile &)> visit);

/// Not the weak ones that are undefined: those may stay null.
void forEachGlobalSymbol(const llvm::object::ObjectFile &object,
                         llvm::function_ref<void(llvm::StringRef name, bool isDefined)> visit);

/// Begin the names by which host code refers to its device code, and to the handle of that.
constexpr llvm::StringRef deviceCodePrefix = "__hip_fatbin";
constexpr llvm::StringRef deviceHandlePrefix = "__hip_gpubin_handle";
/// Holds the bitcode of an object that was compiled with -rdc for the simulator.
constexpr llvm::StringRef simulatedCodeSection = ".cu2hip_simulated";

struct RelocatableCode {
  /// The objects and archives that hold it.
  std::vector<std::string> files;
  /// The names of both kinds that their host code wants.
  std::set<std::string> symbols;
};

/// What still needs a device link among a linker's arguments.
llvm::Expected<RelocatableCode> findRelocatableCode(llvm::ArrayRef<std::string> arguments);

} // namespace cu2hip
