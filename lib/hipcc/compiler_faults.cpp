#include "hipcc/compiler_faults.h"

#include "support/cache/file_stamps.h"
#include "support/cache/result_store.h"
#include "support/hash.h"

namespace cu2hip {
namespace {

/// Empty if the compiler does not start, which the compile will then report.
std::string majorVersionOf(const Rocm &rocm, bool useCache) {
  std::optional<ResultStore> store = useCache ? ResultStore::open() : std::nullopt;
  std::string key = hashOf(
      {"compiler", rocm.root, rocm.hipVersion.getAsString(), FileStamps::read(rocm.compiler)});
  if (std::optional<Record> known = store ? store->get(key) : std::nullopt;
      known && known->size() == 1)
    return known->front();
  std::optional<RocmCompiler> compiler = llvm::expectedToOptional(queryCompiler(rocm));
  if (!compiler)
    return "";
  std::string major = std::to_string(compiler->version.getMajor());
  if (store)
    store->put(key, {major});
  return major;
}

} // namespace

std::vector<std::string> flagsAgainstFaults(const Rocm &rocm, bool useCache) {
  // Clang 21 builds a returned variable in the caller's private memory, and stores that 32-bit
  // address where a lambda reads 64 bits. AMD's Clang 20 may have that too.
  if (std::string major = majorVersionOf(rocm, useCache); major == "20" || major == "21")
    return {"-Xarch_device", "-fno-elide-constructors"};
  return {};
}

} // namespace cu2hip
