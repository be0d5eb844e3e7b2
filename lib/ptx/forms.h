// The table of the PTX instructions that can be lowered, and of the special registers.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>

namespace cu2hip::ptx {

/// One way to write an instruction, and the call that it becomes. In the first four fields,
/// blanks separate the parts, and '|' a part's alternatives.
struct Form {
  llvm::StringRef opcodes;
  /// In any order. `[a|b]` is optional. The call is not told of `~a|b`, and is told `b` for `a=b`.
  llvm::StringRef modifiers;
  /// In order. A name in capitals is one of `typeClass`.
  llvm::StringRef types;
  /// `d` a destination, `p` one that may have `|predicate`, `s` a source, `f` a source that may
  /// select a field, `m` a destination that must select one, `a` an address, `t` an image with
  /// coordinates, `l` a label, and `-` an operand that makes no difference. `D` and `S` are
  /// vectors. A '?' makes an operand optional.
  llvm::StringRef operands;
  /// `@` is the support namespace, `$0` the opcode, `$1` to `$9` what matched that part of
  /// `modifiers`, `$M` the other modifiers, `$T` the types, and `$N` the length of the first
  /// vector.
  llvm::StringRef call;
  /// The support header, less "cu2hip/ptx_" and ".h".
  llvm::StringRef topic;
};

llvm::ArrayRef<Form> forms();

/// The types that a name in capitals stands for, or else `name` itself.
llvm::StringRef typeClass(llvm::StringRef name);

struct Type {
  llvm::StringRef name;
  /// With `@` for the support namespace.
  llvm::StringRef cxx;
};

/// Null for a modifier that is not a type that the support headers have.
const Type *findType(llvm::StringRef name);

/// A variable only holds bits, so one of a type that C++ lacks is an integer.
llvm::StringRef storedAs(llvm::StringRef type);

struct SpecialRegister {
  llvm::StringRef name;
  llvm::StringRef cxx;
  llvm::StringRef topic;
  /// How its values differ on an AMD GPU. Empty if they do not.
  llvm::StringRef caveat;
};

const SpecialRegister *findSpecialRegister(llvm::StringRef name);

} // namespace cu2hip::ptx
