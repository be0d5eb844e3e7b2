// What retargeted device code and the simulator's runtime agree on. The runtime refuses code that
// was made for another version of it, so only the first two words of a Module are a stable format.
#pragma once

#include <cstdint>

namespace cu2hip::sim {
struct Wave;
}

namespace cu2hip::sim::abi {

/// Every HIP allocation lies in the arena, whose fixed address makes runs repeatable.
constexpr uint64_t arenaBase = 0x200000000000;
constexpr uint64_t arenaBytes = uint64_t{1} << 39;
/// The shadow has one uint16_t per granule: how many bytes are valid from the granule's start.
constexpr uint64_t shadowBase = 0x1f0000000000;
constexpr unsigned granuleBits = 8;

/// A shared-memory address is a 32-bit offset into its block's window, as on the GPU. Each variable
/// has a slot of its own, so that an overrun does not land in a neighbour. Slot 0 is never valid.
constexpr unsigned sharedSlotBits = 18;
constexpr uint32_t sharedSlots = 1U << (32 - sharedSlotBits);
constexpr uint32_t dynamicSharedSlot = 1;

enum Check : uint64_t {
  Bounds = 1,
  Alignment = 2,
  Races = 4,
  Uninitialised = 8,
  HostAccess = 16,
  Leaks = 32,
  Masks = 64,
  AllChecks = 127,
  /// Those for which device code calls the runtime at each access.
  AccessChecks = Alignment | Races | Uninitialised,
};

/// One word describes an access: its size in the low half, and these.
enum AccessBits : uint64_t {
  /// Six bits from here hold the logarithm of the alignment that its type promises.
  AlignmentShift = 32,
  /// Atomic or volatile: meant to be seen by other threads as it happens.
  IsAtomic = uint64_t{1} << 40,
  /// The thread goes by what it finds, and so may learn that another has finished.
  Acquires = uint64_t{1} << 41,
  /// An atomic operation whose new value does not depend on the old one.
  Replaces = uint64_t{1} << 42,
  HasUndefinedAddress = uint64_t{1} << 43,
};

/// What is undefined in a value, with one bit for each byte. The low half has the bytes that come
/// from uninitialised memory. The high half has those of them that were computed with, as padding
/// never is.
using UndefinedBytes = uint64_t;
constexpr unsigned widestTracedValue = 32;

// The tables below are emitted as lists of 8-byte words.

template <typename T> struct Span {
  const T *data;
  uint64_t size;
  const T *begin() const { return data; }
  const T *end() const { return data + size; }
};

struct Location {
  const char *text;
  uint64_t inUserCode;
  /// What a wave executes when its lanes meet here. Null where they only keep step.
  void (*operation)(sim::Wave &wave);
};

struct Parameter {
  uint64_t offset, size;
};

struct Variable {
  const char *symbol, *name;
  /// The slot, for a shared variable.
  uint64_t address;
  uint64_t size;
};

enum KernelFlag : uint64_t {
  /// `entry` is one thread, from start to end. Without this flag, it takes each ready lane of the
  /// current lane's wave to its next site.
  NeedsFibers = 1,
  /// Its result can depend on the order of blocks, so they run on one core.
  OrderMatters = 2,
  MayRecurse = 4,
};

struct Kernel {
  const char *symbol, *name;
  void (*entry)(const void *arguments);
  Span<Parameter> parameters;
  Span<Variable> shared;
  uint64_t argumentBytes, sharedBytes, privateBytes, maxThreads, flags;
  /// What a lane with no fiber takes of Wave::saved and Wave::locals.
  uint64_t savedBytes, localBytes;
};

/// Stands where the host code expects its fat binary.
struct Module {
  /// As in Target.
  const char *target, *version;
  uint64_t checks;
  Span<Kernel> kernels;
  Span<Variable> variables;
  /// Indexed by site. Sites are numbered in the order in which a wave executes them.
  Span<Location> locations;
};

/// The Module of a file that the driver API loads, which is a shared library.
constexpr const char *moduleSymbol = "cu2hip.module";

/// Takes a text with a line for each stretch of source in which a fault has another level:
/// "ID LEVEL FIRST LAST PATH". LEVEL may be "off". With no PATH, it holds everywhere.
constexpr const char *levelsSymbol = "cu2hip.set_levels";
/// Names a file to which each message is added, after the working folder. Both end with a zero.
constexpr const char *faultLogVariable = "CU2HIP_FAULT_LOG";

struct Target {
  const char *name;
  /// Of the runtime.
  const char *version;
  uint64_t waveSize, sharedBytes, major, minor, hasImages, keepsMatrixSubnormals, checks;
};

struct Block {
  uint32_t id[3];
  char *sharedBase;
  /// What generic pointers to shared memory are based on, with checks on. It is not mapped, and
  /// differs from block to block, so that a pointer which outlives its block is recognised.
  char *sharedAperture;
  /// The valid bytes of each slot.
  const uint32_t *sharedSizes;
  /// A byte for each of shared memory. It is all ones if a plain read of that byte can tell the
  /// checks nothing new.
  char *sharedSettled;
  const void *implicitArguments, *dispatchPacket, *arguments;
};

struct Wave;

struct Thread {
  uint64_t laneId;
  Wave *waveState;
};

constexpr unsigned widestWave = 64;
constexpr unsigned mostOperands = 6;

enum class MatrixElement : uint8_t { F64, F32, Xf32, F16, Bf16, Fp8, Bf8, I32, I8, U8, I4, U4 };

/// The first operand of a matrix instruction. Each lane's parts of A, B and C follow it, in words,
/// and D replaces C.
struct MatrixForm {
  /// Each block is a product of `side` x `depth` by `depth` x `side`.
  uint8_t side, depth, blocks;
  MatrixElement a, b, sum;
  /// MFMA's CBSZ, BLGP and ABID, and WMMA's OPSEL and CLAMP.
  uint8_t broadcastSize : 3, lanePattern : 3, usesHighHalves : 1, saturates : 1;
  uint8_t broadcastBlock;
};
constexpr unsigned matrixA = 1, matrixB = 5, matrixC = 9, matrixOperands = 25;

/// The site of a lane that has not begun.
constexpr uint32_t startSite = UINT32_MAX;

/// A lane that reaches a site leaves its number and operands here, and finds its result when it
/// goes on.
struct Wave {
  const Block *blockState;
  uint64_t live, ready;
  /// With no fibers, the values that outlast a site, and the lanes' local variables.
  char *saved, *locals;
  Thread *threads[widestWave];
  uint32_t ids[3][widestWave];
  uint32_t sites[widestWave];
  uint64_t results[widestWave], operands[matrixOperands][widestWave];
};

} // namespace cu2hip::sim::abi

/// Names a function that device code calls. NAME is an intrinsic without "llvm.", a hook of
/// device_hooks.h, or a service. What the runtime defines is what is modelled: there is no list.
#define CU2HIP_SCALAR(NAME) __asm__("cu2hip.scalar." NAME)
/// The same for a Location::operation. It has no type suffix, and its operands are raw bits.
#define CU2HIP_WAVE(NAME) __asm__("cu2hip.wave." NAME)
