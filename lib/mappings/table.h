// One CUDA library's names and what each becomes. docs/mapping-tables.md gives the file format.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Error.h>
#include <llvm/Support/VersionTuple.h>

#include <optional>
#include <string>
#include <vector>

namespace cu2hip {

enum class NameKind {
  Header,
  Function,
  Type,
  Struct,
  Field,
  Enum,
  Enumerator,
  Macro,
  Variable,
  Namespace,
};

/// Why HIP has no equal, and the way forward.
struct Gap {
  std::string why;
  std::string instead;
};

/// What a name, or one form of a call, becomes.
struct Replacement {
  /// The HIP name; for a call form, the HIP call with $1, $2... Empty for a gap or a dropped
  /// header. For a field, the last part of its path, also when that stays the same.
  std::string hip;
  std::optional<Gap> gap;
  /// ROCm versions; empty when unbounded. `until` is the first without the name.
  llvm::VersionTuple since, until;
  std::string include;
  std::string note;
  std::string differs;
};

enum class ArgumentTest {
  Zero,
  String,
  Function,
  ConstPointer,
  Null,
  Int,
  Struct,
  Pointer,
  VoidPointerPointer,
  /// The argument is written as one name.
  Name
};

struct ArgumentCondition {
  /// Counted from 0.
  unsigned index = 0;
  ArgumentTest test = ArgumentTest::Zero;
  /// For `Name`.
  std::string name;
};

struct CallForm {
  unsigned arity = 0;
  std::vector<ArgumentCondition> when;
  Replacement replacement;
};

struct Mapping {
  NameKind kind = NameKind::Function;
  /// For a field, its path within the struct: "res.array.array".
  std::string cuda;
  /// The `library` of its table.
  std::string library;
  Replacement replacement;

  /// For the parser: a function's return type, what a typedef stands for, the type of a field or
  /// variable, or a macro's value.
  std::string type;
  /// Replaces the generated declaration; empty for none.
  std::optional<std::string> declare;

  std::vector<CallForm> calls;
  /// A struct's fields or an enum's enumerators, in order.
  std::vector<Mapping> children;
  /// A namespace's members that HIP has; empty when they are not listed.
  std::vector<std::string> members;
  /// A header's HIP name in C files; empty when it is the same.
  std::string hipInC;
  /// A macro's HIP name under #ifdef and defined(); empty when it is the same.
  std::string hipWhenTested;
  /// For an integer typedef that HIP makes a pointer, what it points to.
  std::string pointee;
  /// CUDA's number for an enumerator, where its enum has `numbers`.
  std::optional<int> number;
  /// For an enum: whether cu2hip/enum_numbers.h converts between its numbers and HIP's.
  bool hasNumbers = false;
  /// Whether only the few enumerators that have a `number` differ.
  bool rare = false;
  bool reordered = false;
  /// For a reordered struct, the HIP struct's fields in their order; empty when they are not
  /// listed.
  std::vector<std::string> hipFields;
  bool tagless = false;
};

/// Where functions take an enum that has numbers, since C passes them any integer.
struct EnumParameters {
  /// A regular expression for their whole names.
  std::string functions;
  /// Each parameter's index, counted from 0, and its enum.
  std::vector<std::pair<unsigned, std::string>> takes;
};

struct Table {
  /// For a built-in one, its path below tables/.
  std::string file;
  std::string library;
  std::string title;
  bool implicit = false;
  std::vector<std::string> uses;
  std::vector<std::string> prefixes;
  std::optional<Gap> otherwise;
  std::string declarations;
  std::vector<EnumParameters> enumParameters;
  /// In the file's order, with the table's defaults filled in.
  std::vector<Mapping> mappings;
};

/// Reads a table and checks it against the schema. An error begins with `fileName:line:column`.
/// Given the `libraries` that are already in force, it checks `library` and `uses` against them.
llvm::Expected<Table>
parseTable(llvm::StringRef yaml, llvm::StringRef fileName,
           std::optional<llvm::ArrayRef<llvm::StringRef>> libraries = std::nullopt);

} // namespace cu2hip
