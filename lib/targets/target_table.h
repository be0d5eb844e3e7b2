// What cu2hip knows about AMD's GPU processors, from targets.yaml.
#pragma once

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Error.h>

#include <string>
#include <vector>

namespace cu2hip {

/// The defaults are for a chip that is newer than the table.
struct Abilities {
  /// The shared memory that a block can have.
  unsigned sharedKib = 64;
  unsigned hasTextures = 1;
  /// Linear filtering, gathers and levels of detail.
  unsigned filtersTextures = 1;
  /// How much slower the vector units are with `double` than with `float`.
  unsigned doubleRatio = 32;
  /// Whether every atomic of device scope works on the host's memory too.
  unsigned atomicsReachHost = 0;
  unsigned wallClockMhz = 100;
  /// Of the counter that HIP's `clock64` reads.
  unsigned clockBits = 64;
  /// The major number of its instruction set, where the support headers have code for that.
  unsigned generation = 0;
  unsigned hasMatrixCores = 0;
  /// Whether they take doubles, and four bfloat16 from a lane. Clang claims both for gfx908.
  unsigned hasWideMfma = 0;
  /// Whether a matrix product of 16-bit floats takes a subnormal factor as it is, and not as zero.
  unsigned keepsMatrixSubnormals = 1;
  /// Whether it converts and multiplies the 8-bit floats that CUDA has, and not the FNUZ ones.
  unsigned hasOcpFp8 = 0;
  /// The waves that a SIMD can hold.
  unsigned mostWaves = 16;
};

/// Each by its key in the table.
constexpr std::pair<const char *, unsigned Abilities::*> abilityKeys[] = {
    {"shared-kib", &Abilities::sharedKib},
    {"has-textures", &Abilities::hasTextures},
    {"filters-textures", &Abilities::filtersTextures},
    {"double-ratio", &Abilities::doubleRatio},
    {"atomics-reach-host", &Abilities::atomicsReachHost},
    {"wall-clock-mhz", &Abilities::wallClockMhz},
    {"clock-bits", &Abilities::clockBits},
    {"generation", &Abilities::generation},
    {"has-matrix-cores", &Abilities::hasMatrixCores},
    {"has-wide-mfma", &Abilities::hasWideMfma},
    {"keeps-matrix-subnormals", &Abilities::keepsMatrixSubnormals},
    {"has-ocp-fp8", &Abilities::hasOcpFp8},
    {"most-waves", &Abilities::mostWaves}};

struct Processor : Abilities {
  std::string id;
  std::string architecture;
  unsigned waveSize = 0;
  /// "sramecc", "xnack".
  std::vector<std::string> features;
  /// The generic target whose code also loads on it, or "".
  std::string generic;
  std::vector<std::string> products;
  /// Whether HIP 6.4's runtime lacks the chip, or does not know that `generic` is for it.
  bool needsRocm7 = false;
  bool genericNeedsRocm7 = false;
};

struct TargetPreset {
  /// Where the targets come from, besides the list.
  enum class Rule { None, EveryChip, FewestSlices, ThisMachine };

  std::string name;
  std::string summary;
  /// With those that the rule takes from the table.
  std::vector<std::string> targets;
  Rule rule = Rule::None;
  /// Whether it means "as many of these as can be built".
  bool isFlexible = false;

  /// `targets`, and this machine's GPUs if the rule says so.
  std::vector<std::string> members() const;
};

struct TargetTable {
  std::vector<Processor> processors;
  std::vector<TargetPreset> presets;

  static const TargetTable &builtIn();
  static llvm::Expected<TargetTable> parse(llvm::StringRef yaml);

  const Processor *find(llvm::StringRef id) const;
  /// By a product's name as people type it: "AMD Radeon RX 6700 XT", "rx6700xt", "6700 XT".
  const Processor *findProduct(llvm::StringRef name) const;
  const TargetPreset *findPreset(llvm::StringRef name) const;
  /// The ids that a generic target's code loads on; none for any other target.
  std::vector<std::string> membersOf(llvm::StringRef generic) const;
  /// What code for `id` runs on: its products, or a generic target's members.
  std::string describeReach(llvm::StringRef id) const;
  /// The processors with `query` in their id, architecture or a product's name; or those of the
  /// preset that it names.
  std::vector<const Processor *> search(llvm::StringRef query) const;
  /// What to add to a message about the unknown `name`: "; did you mean...".
  std::string advise(llvm::StringRef name) const;
};

} // namespace cu2hip
