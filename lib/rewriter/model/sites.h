// A site is code that only the parser can find, and that one feature acts on. Each kind is a plain
// struct in its feature's topic, whose first member is `Range range`.
#pragma once

#include "lex/range.h"
#include "support/cache/value_codec.h"

#include <llvm/Support/TypeName.h>
#include <llvm/Support/xxhash.h>

#include <set>
#include <vector>

namespace clang {
class Decl;
} // namespace clang

namespace cu2hip {

class Collector;

/// Finds a feature's sites among the project's top-level declarations of one unit.
using Collect = void(Collector &, llvm::ArrayRef<clang::Decl *>);

/// Each holds those after it.
enum class Units { All, ThatUseCuda, OfCxxThatUseCuda, OfCuda };

struct Collection {
  Collect *collect = nullptr;
  Units units = Units::ThatUseCuda;
};

/// Where a site counts that was found with other #if arms switched on than the flags give. A kind
/// of site says so in a static member `validity`; the default is OwnArm.
enum class Validity {
  /// Nowhere: it is an error that the switches may have caused, or needs all its fellows.
  MainParse,
  /// Only in such an arm.
  OwnArm,
  /// Anywhere, since its rewrite does no harm in another configuration.
  AllConfigurations,
};

/// A site of any kind, as a value that can be merged, cached and sent between processes.
struct PackedSite {
  uint64_t kind = 0;
  Range range;
  std::string members;
  Validity validity = Validity::OwnArm;

  auto operator<=>(const PackedSite &) const = default;
};

template <class Site> uint64_t kindOf() {
  static const uint64_t kind = llvm::xxh3_64bits(llvm::getTypeName<Site>());
  return kind;
}

template <class Site> PackedSite pack(const Site &site) {
  PackedSite packed{kindOf<Site>(), site.range, encodeValue(site)};
  if constexpr (requires { Site::validity; })
    packed.validity = Site::validity;
  return packed;
}

/// Those of one kind, in source order.
template <class Site> std::vector<Site> unpack(const std::set<PackedSite> &sites) {
  std::vector<Site> found;
  for (auto each = sites.lower_bound({.kind = kindOf<Site>(), .validity = Validity::MainParse});
       each != sites.end() && each->kind == kindOf<Site>(); ++each)
    found.push_back(decodeValue<Site>(each->members));
  return found;
}

} // namespace cu2hip
