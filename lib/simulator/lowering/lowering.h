// What the stages that turn AMDGPU IR into host IR share, and the stages in their order.
#pragma once

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Module.h>

namespace cu2hip::sim {

enum Space : unsigned { Flat = 0, Shared = 3, Private = 5 };

struct LoweringOptions {
  unsigned waveSize = 0;
  /// Of abi::Check.
  uint64_t checks = 0;
  /// What the runtime defines, which is what is modelled.
  const llvm::StringSet<> *runtimeSymbols = nullptr;
  /// ROCm's folder: lines in it are not the user's.
  std::string rocmRoot;
};

struct SourceLocation {
  std::string text;
  bool inUserCode = false;
  /// As in abi::Location.
  llvm::Function *operation = nullptr;
};

struct SharedVariable {
  std::string symbol;
  uint64_t slot, size;
};

/// A kernel as the GPU's compiler saw it, noted before lowering hides it.
struct KernelFacts {
  llvm::Function *function = nullptr;
  std::string symbol;
  struct Parameter {
    uint64_t offset, size;
    bool byReference;
  };
  std::vector<Parameter> parameters;
  std::vector<SharedVariable> shared;
  uint64_t argumentBytes = 0, sharedBytes = 0, privateBytes = 0, maxThreads = 0, flags = 0;
  uint64_t savedBytes = 0, localBytes = 0;
};

class Lowering {
public:
  Lowering(llvm::Module &module, const LoweringOptions &options);

  /// Numbers the place of `instruction`. Each call gives a larger number.
  llvm::Value *newSite(const llvm::Instruction &instruction);
  /// The same for a place that only messages need, which may share its number.
  llvm::Value *locate(const llvm::Instruction &instruction);

  static constexpr llvm::StringLiteral wavePrefix = "cu2hip.wave.";
  static constexpr llvm::StringLiteral scalarPrefix = "cu2hip.scalar.";
  /// Calls the runtime's `symbol`. Arguments other than floats and doubles travel as 64 bits.
  llvm::CallInst *call(llvm::IRBuilderBase &builder, const llvm::Twine &symbol,
                       llvm::ArrayRef<llvm::Value *> arguments, llvm::Type *result = nullptr);
  /// Replaces `instruction` with a stop that names `what`, should a thread get there.
  void stopAt(llvm::Instruction &instruction, const llvm::Twine &what);

  // The running thread's state, loaded on entry to `function`.
  llvm::Instruction *laneId(llvm::Function &function);
  llvm::Instruction *wave(llvm::Function &function);
  llvm::Value *threadId(llvm::Function &function, unsigned axis);
  llvm::Value *blockField(llvm::Function &function, size_t offset, llvm::Type *type);
  /// Whether `value` is one of those loads.
  bool isRuntimeState(const llvm::Value *value) const { return runtimeState.contains(value); }
  /// The address of the running lane's element, in the array at `offset` in its abi::Wave.
  llvm::Value *laneElement(llvm::IRBuilderBase &builder, size_t offset, llvm::Type *type);
  /// The variable that points to the running abi::Thread.
  llvm::Value *currentThread(llvm::IRBuilderBase &builder);

  llvm::Module &module;
  const LoweringOptions &options;
  std::vector<SourceLocation> locations;
  std::vector<KernelFacts> kernels;
  llvm::MapVector<llvm::GlobalVariable *, SharedVariable> sharedVariables;

private:
  llvm::Instruction *thread(llvm::Function &function);
  llvm::Instruction *loadOnce(llvm::Instruction *base, size_t offset, llvm::Type *type);

  llvm::SmallPtrSet<const llvm::Value *, 16> runtimeState;
  llvm::StringMap<llvm::Value *> knownLocations;
  llvm::DenseMap<llvm::Function *, llvm::Instruction *> threadOf;
  llvm::DenseMap<std::pair<llvm::Value *, size_t>, llvm::Instruction *> fields;
};

/// Whether `type` can go through toBits.
bool fitsInWord(llvm::Type *type);
llvm::Value *toBits(llvm::IRBuilderBase &builder, llvm::Value *value);
llvm::Value *fromBits(llvm::IRBuilderBase &builder, llvm::Value *bits, llvm::Type *type);

/// With -fgpu-flush-denormals-to-zero, zero in place of a subnormal float. Otherwise `value`.
llvm::Value *flushedAsIn(const llvm::Function &function, llvm::IRBuilderBase &builder,
                         llvm::Value *value);

/// A snapshot, for loops that add and remove instructions.
std::vector<llvm::Instruction *> instructionsOf(llvm::Module &module);
void replaceInstruction(llvm::Instruction &old, llvm::Value *replacement);

/// The address of a load, store or atomic operation; null for other instructions.
llvm::Use *addressOperand(llvm::Instruction &instruction);
llvm::Type *accessedType(const llvm::Instruction &instruction);
bool isPointerTo(const llvm::Type *type, Space space);
/// The 32 bits of a pointer to shared memory, as a word.
llvm::Value *sharedOffset(llvm::IRBuilderBase &builder, llvm::Value *pointer);
/// Whether it is a site, and if `operation` is given, one for that. Its first argument is its
/// number, or a placeholder until sites are numbered.
bool isWaveCall(const llvm::Instruction &instruction, llvm::StringRef operation = "");
/// A call of device code, as opposed to an intrinsic or the runtime.
bool isDeviceCall(const llvm::Instruction &instruction);
/// An atomic update whose order cannot be seen: integer arithmetic whose result is not used.
bool isOrderFreeUpdate(const llvm::Instruction &instruction);

/// Whether the innermost line of `instruction` is the user's own, and not a library's.
bool isUsersOwn(const llvm::Instruction &instruction, llvm::StringRef rocmRoot);
/// Whose accesses a fence, or an atomic operation that releases, orders.
enum class FenceScope { None, Wave, Block, Device };
FenceScope fenceScopeOf(const llvm::Instruction &instruction);

/// Passes the arguments of a call whose type is not its callee's as the GPU's registers would.
void adaptMismatchedCalls(llvm::Module &module);
/// Makes the assembly of ROCm's headers and of ours into IR, and stops at any other.
void lowerInlineAssembly(Lowering &lowering);
/// Fills `kernels` and `sharedVariables`.
llvm::Error collectKernels(Lowering &lowering);
/// Counts what each call takes of the GPU's stack, in kernels that recurse or call indirectly.
void checkCallStack(Lowering &lowering);
/// Checks that an atomic for which the chip has an instruction is on memory where that works.
llvm::Error checkFloatAtomics(Lowering &lowering);
/// Makes a site of each MFMA and WMMA. Its call gives an array: the operands as it leaves them.
void lowerMatrixInstructions(Lowering &lowering);
/// Turns the GPU's intrinsics into plain IR or calls of the runtime.
void lowerIntrinsics(Lowering &lowering);
/// Makes lanes wait for each other where the hardware runs them in step.
void insertSites(Lowering &lowering);
/// Gives floating-point and integer operations the GPU's results.
void lowerArithmetic(Lowering &lowering);
/// Gives shifts the GPU's results, and checks that NVIDIA's would make no difference.
void lowerShifts(Lowering &lowering);
/// Moves shared memory into the block's window, and checks accesses.
void lowerMemory(Lowering &lowering);
/// Makes each kernel a loop over a wave's lanes from site to site, or else has fibers wait there.
void lowerWaits(Lowering &lowering);

} // namespace cu2hip::sim
