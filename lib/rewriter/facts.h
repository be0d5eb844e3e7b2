// What the parser learned, as plain values that outlive the AST. Every place is where the text is
// spelled, so one fact may stand for many macro expansions, instantiations and includers.
#pragma once

#include "mappings/table.h"
#include "rewriter/rewriter.h"
#include "rewriter/text/range.h"

#include <map>
#include <set>
#include <string>
#include <vector>

namespace cu2hip {

struct Place {
  std::string file;
  Range range;

  auto operator<=>(const Place &) const = default;
};

/// What one spelling of a CUDA-like name refers to. In a macro or a template it can be both.
struct NameUse {
  const Mapping *cuda = nullptr;
  bool own = false;
  /// The CUDA name, where the project declares a global of the same name and kind itself.
  const Mapping *redeclared = nullptr;
};

/// The types that call forms tell apart. `Other` also stands for several different ones.
enum class ArgumentType { Unknown, Int, Struct, VoidPointerPointer, OtherPointer, Other };

/// What holds for an argument wherever the call is expanded or instantiated.
struct ArgumentTraits {
  bool alwaysZero = false;
  bool mayBeFunction = true;
  bool mayBeConstPointer = true;
  ArgumentType type = ArgumentType::Unknown;
};

/// A token that `##` made.
struct Paste {
  struct Fragment {
    /// No file when it is not spelled in the project.
    Place place;
    std::string text;
    bool isArgument = false;

    auto operator<=>(const Fragment &) const = default;
  };

  std::string result;
  /// The outermost macro use that made it.
  Place expansion;
  std::vector<Fragment> fragments;

  auto operator<=>(const Paste &) const = default;
};

/// A function or specialisation whose signature has a CUDA type that HIP merges with another.
struct MergedSignature {
  /// Its name and signature after the port.
  std::string hip;
  /// The merged CUDA types in it, such as "CUresult".
  std::string cudaTypes;
  /// The table that has them.
  std::string library;

  auto operator<=>(const MergedSignature &) const = default;
};

struct MergedDeclaration {
  MergedSignature signature;
  Range name;
  /// Empty when a macro made it.
  Range whole;
  bool canBeRenamed = false;
  bool isExternal = false;
  /// Whether another declaration of its unit gets the same signature.
  bool collides = false;
  /// Whether that other one comes first.
  bool isLater = false;

  auto operator<=>(const MergedDeclaration &) const = default;
};

/// Code that only types can find, and that one rule acts on.
enum class SiteKind {
  /// A handle that HIP makes a pointer, used as a number.
  HandleAsInteger,
  /// A number used as such a handle. `detail` is the HIP type.
  IntegerAsHandle,
  /// `handle += n` or `++handle`; `inner` is the handle, and `detail` the HIP type.
  HandleUpdate,
  /// One of the three above that cannot be rewritten.
  HandleOutOfReach,
  /// A `case` label whose HIP value an earlier label has; `detail` is that label.
  DuplicateCase,
  /// An initialiser of the struct `detail`, whose fields HIP orders differently. `inner` is empty
  /// unless each value is written between its commas, and they may be put in another order.
  ReorderedInitializer,
  /// A value of an enum that HIP numbers differently, used as a number. `detail` is the HIP type.
  EnumAsNumber,
  /// The same, in a macro of C that may be given other types too.
  SharedEnumAsNumber,
  /// The same, for an enumerator's name. `detail` is its number.
  EnumeratorAsNumber,
  /// One of the three above, in braces that take the type `detail`.
  EnumInBraces,
  /// A number that becomes a value of the type `detail`. `range` has the cast, and `inner` not.
  NumberAsEnum,
  /// The name or closing bracket of such a value that starts as zero, which stands for `detail`.
  ZeroAsEnum,
  /// Code that relies on the numbers of the enum `detail`, and that no rewrite makes right.
  EnumOutOfReach,
  /// A call of an overload that HIP lacks and the header `detail` supplies.
  SuppliedOverload,
  /// A call of an overload that HIP lacks; `detail` is the way forward.
  MissingOverload,
  /// An `atomicAdd` that adds integers, however the file is built.
  IntegerAtomic,
  /// The name of a project's function that has the signature of one that only HIP has.
  OverloadThatHipHas,
  /// A loop that spins on a lock. For this and the next two, `detail` is from lanes/reach.h.
  LaneLock,
  /// A loop that waits for a write by its own block.
  LaneWait,
  /// A call that is meant to meet one in another arm of a branch.
  DivergentSync,
  /// A statement after which lanes must be in step, as they share volatile memory. `inner` is the
  /// same if it is a body with no braces, and `detail` is its function.
  VolatileExchange,
  /// The same, for a statement that frees a lock in the loop that takes it.
  LockInLoop,
  /// One of the two above that is not written in one piece.
  OutOfStep,
  /// An identifier that nothing declares, in a unit that lacks no header.
  UndeclaredName,
  /// The parse of this unit did not end. `detail` completes "the parser ...".
  ParserFailed,
  /// `detail` is the parser's message, for this and the next two.
  SyntaxError,
  /// Code that nvcc takes and Clang refuses.
  DialectError,
  IncompleteType,
  /// The same, cured by putting `detail` before the token.
  DialectInsertion,
  /// The same, cured by removing the token.
  DialectRemoval,
  /// A value narrowed in braces. `detail` is the start of the cast that cures it.
  Narrowing,
  /// A __shared__ variable whose constructor does something.
  ConstructedShared,
  /// The size of an array that has an initialiser, where it is not a constant.
  InitializedVariableArray,

  /// A `#pragma unroll` that Clang refuses.
  IgnoredLoopHint,
  /// Code that Clang refuses only until it is told not to.
  ToleratedCode,
  /// A `void *` in arithmetic; `inner` is the operator. From here to UncheckedTemplate, `detail` is
  /// the parser's message.
  VoidArithmetic,
  /// Either side of `pointer > 0`.
  PointerAgainstZero,
  /// A cast of a pointer to an integer that cannot hold it.
  PointerAsSmallInteger,
  /// The name of a variable whose initialiser a `case` or `goto` jumps past.
  BypassedInitializer,
  /// `__device__` on a local variable.
  DeviceLocal,
  /// The name of an `extern __shared__` variable that is not an array of unknown size.
  SizedExternShared,
  /// A fault of the kind that nvcc does not look for in an unused template.
  UncheckedTemplate,
  /// The name of a variable of device code whose constructor is for the host.
  HostConstructedVariable,
  /// The name of a typedef that another declares differently.
  RedefinedTypedef,
  /// The count of a shift in device code, where it can reach the word's width. If it is half
  /// of a rotation, `detail` is the mask that keeps it in range.
  WideShift,
  /// The '}' that a function can reach with no result. `detail` is a value to return; if that is
  /// empty, `inner` is the result's type.
  MissingReturn,
  /// The end of the declaration of a variable that some threads pass on without setting it.
  UnsetVariable,
  /// A declaration or use of a global that HIP's headers declare too. `isHostOnly` is set in a unit
  /// where the two do not meet.
  TakenName,
  /// A use of a global that `using namespace std` makes ambiguous once HIP is included. `detail` is
  /// "type" for a type.
  AmbiguousWithStd,

  /// A declaration that lacks the qualifiers `detail`, which another of the same function has.
  MissingQualifiers,
  /// A host function that device code uses, and that is fit to run there. `detail` is its name.
  WantedOnDevice,
  /// A call of the host function `detail` that a kernel reaches. `inner` is empty if it cannot
  /// be wrapped.
  HostCallOnDevice,
  /// The same, in a function that no kernel reaches and that hipcc builds for the device anyway.
  HostCallInSharedCode,
  /// An intrinsic that a host function calls, but only when `__CUDA_ARCH__` is defined. `detail` is
  /// the type that it returns.
  IntrinsicInHostCode,
  /// A call of the global min or max on the host, with arguments that an int cannot hold.
  HostMinMax,

  /// The `operator` of an inline overload for vectors that HIP has too.
  RivalOperator,
  /// A use of one. `inner` is the operator and `detail` its qualified name; both are empty where
  /// the use cannot be rewritten.
  PreferredOperatorCall,
  /// The same, for an overload that is not inline.
  RivalOperatorCall,
  /// The end of the declaration of an operator that loses to HIP's for some operands. `detail` has
  /// three lines for the overload that takes just those: its signature, body and specifiers.
  OutrankedOperator,
  /// An operand that the project's vector operator converts to the type `detail`.
  ConvertedScalar,
  /// An operator for which HIP's own would be called, where neither of those helps.
  OperatorOutOfReach,
  /// A short, designated or unbraced initialiser of the vector type `detail`.
  VectorInitializer,
  /// The same, in text that other types may share.
  SharedVectorInitializer,
  /// `v.x` of a constant vector, where a constant may be needed.
  ConstantVectorElement,
  /// The values of a struct or array that starts with a vector, with its braces left out. `detail`
  /// is how deep it lies.
  UnbracedAggregate,
  /// A structured binding of a vector.
  VectorBinding,
  /// A value that CUDA converts to `dim3` or `uint3`, and HIP does not. `detail` is the function
  /// that does; `inner` is empty if the value is not written in one piece.
  ConvertedCoordinates,

  /// The unit's device code needs a stack that the compiler cannot size. `detail` is the bytes of
  /// local variables in its deepest chain of calls.
  CallStack,
  /// A string that stands for the device variable `detail`, as CUDA once allowed.
  SymbolByName,
  /// `detail` is a constant number of bytes of dynamic shared memory.
  SharedMemorySize,
  /// `detail` is the constant number of threads in x, which needs over 32 bits.
  OversizedGrid,
};

struct Site {
  SiteKind kind = SiteKind::SyntaxError;
  Range range;
  Range inner;
  std::string detail;
  /// Whether a unit that the host compiler builds saw it. Set only where that matters.
  bool isHostOnly = false;

  auto operator<=>(const Site &) const = default;
};

/// Where an #include led, in any of the units that saw it.
struct IncludeTarget {
  std::set<std::string> projectFiles;
  /// The name under which it found a CUDA header.
  std::string cudaHeader;
  bool found = false;
};

/// An asm statement that macros helped to make, as one use of them made it.
struct AsmExpansion {
  /// The values of its strings: the text, then the constraints, then the clobbers.
  std::vector<std::string> strings;
  /// The name of the outermost macro, or else the statement's '('.
  Place use;

  auto operator<=>(const AsmExpansion &) const = default;
};

struct FileFacts {
  std::set<SourceLanguage> languages;
  /// The tables whose names were declared in its units.
  std::set<std::string> libraries;
  /// The #if arms that a unit compiles with its flags.
  std::set<unsigned> activeArms;
  /// By the name's offset.
  std::map<unsigned, NameUse> names;
  /// Calls of CUDA functions, by the offset of the function's name.
  std::map<unsigned, std::vector<ArgumentTraits>> calls;
  /// By the offset of the '#'.
  std::map<unsigned, IncludeTarget> includes;
  /// By the offset of the statement's '('.
  std::map<unsigned, std::set<AsmExpansion>> asmExpansions;
  std::set<MergedDeclaration> mergedDeclarations;
  std::map<Range, std::set<MergedSignature>> mergedUses;
  std::set<Site> sites;
};

struct Facts {
  /// The project's files, by path.
  std::map<std::string, FileFacts> files;
  std::set<Paste> pastes;

  /// The result does not depend on the order in which units are merged.
  void merge(Facts other);
};

void merge(NameUse &into, const NameUse &other);
void merge(std::vector<ArgumentTraits> &into, const std::vector<ArgumentTraits> &other);

} // namespace cu2hip
