// The table of nvcc's options, and of those of GCC and Clang that a port must understand.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>

namespace cu2hip {

enum class OptionValue {
  None,
  /// `-x cu` or `-x=cu`.
  One,
  /// The same, or `-O3`.
  OneJoined,
  /// Like OneJoined. nvcc splits it at commas.
  List,
  /// Like One, and always split at commas.
  NvccList,
};

enum class OptionEffect {
  /// Says nothing about what the program computes, or what HIP does anyway.
  None,
  /// Tunes NVIDIA's code generator. It is left out with a note.
  Tuning,
  /// HIP has no equal. It is left out with a warning.
  NoEqual,
  /// Becomes the flags in `hip`, where `%` is the value.
  Compiler,
  /// The same, and the parser needs them too.
  Parser,
  Linker,
  /// Says what to produce, and where.
  Action,

  // These have code of their own.
  IncludeFolder,
  PreInclude,
  Define,
  Language,
  Optimise,
  Architecture,
  PerThreadStream,
  DeviceDebug,
  OptionsFile,
  HostOptions,
  AssemblerOptions,
  WarningsAsErrors,
  /// Like Linker. A link replaces those of CUDA.
  Library,
  FastMath,
};

struct CompilerOption {
  /// Its spellings, with spaces between. One of the form `-name=value` is chosen only by that
  /// value.
  llvm::StringRef names;
  OptionValue value;
  OptionEffect effect;
  /// Flags with spaces between; for Tuning and NoEqual, the way forward.
  llvm::StringRef hip;
};

llvm::ArrayRef<CompilerOption> compilerOptions();

/// An option as it was written.
struct Argument {
  /// Null for a file, and for a flag that the table lacks.
  const CompilerOption *option = nullptr;
  llvm::StringRef name, value;
  /// How many words it has.
  size_t count = 1;
  /// The words ended first.
  bool lacksValue = false;
  /// The option takes only certain values, and not this one.
  bool hasWrongValue = false;
};

/// The one at the front of `words`.
Argument readArgument(llvm::ArrayRef<llvm::StringRef> words);

/// Whether Clang reads the option of this name as nvcc does.
bool isSharedWithClang(llvm::StringRef name);
/// Whether no program but nvcc has an option of this name.
bool isOnlyForNvcc(llvm::StringRef name);
/// Whether this value of -Werror is one that only nvcc knows.
bool isWarningOfNvccAlone(llvm::StringRef kind);

} // namespace cu2hip
