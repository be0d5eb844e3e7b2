// The instructions that atomics become under plain hipcc.
#include "support/process.h"
#include "support/rocm.h"
#include "support/sandbox.h"

#include <gmock/gmock.h>
#include <llvm/Support/Regex.h>

#include <set>

namespace cu2hip::test {
namespace {

using testing::ElementsAre;
using testing::IsSupersetOf;

constexpr const char *kernel = R"(#include <cuda/atomic>
__global__ void k(float *f, double *d, int *i, unsigned *u) {
  __shared__ unsigned s[2];
  const int me = threadIdx.x;
  f[me] = atomicAdd(f + me + 64, 1.f) + atomicAdd_system(f + me + 128, 1.f);
  d[me] = atomicAdd(d + me + 64, 1.0);
  i[me] = atomicMax(i + me + 64, me) + atomicOr_block(i + me + 128, me);
  u[me] = atomicInc(u + me + 64, 9) + atomicMin(s + me % 2, u[0]);
  cuda::atomic_ref<unsigned>(u[me + 128]) ^= me;
  asm volatile("red.and.b32 [%0], %1;" ::"l"(u + me + 192), "r"(me));
})";

/// The operations of the atomic instructions on global memory, and those on shared memory.
std::set<std::string> atomicsOf(const Rocm &rocm, const std::string &target,
                                const std::string &flag = "-O2") {
  Sandbox sandbox;
  runCu2hip({"translate", sandbox.write("k.cu", kernel), "-o", sandbox.path("out")});
  ProcessResult result =
      runProgram({rocm.compiler, "--offload-arch=" + target, "--offload-device-only", "-S", flag,
                  "-I", sandbox.path("out"), sandbox.path("out/k.hip"), "-o", "-"},
                 {.environment = rocm.environment()});
  EXPECT_EQ(result.status, 0) << result;
  const llvm::Regex instruction("_atomic_([a-z]+)|\t(ds_[a-z]+)");
  std::set<std::string> found;
  llvm::SmallVector<llvm::StringRef> match;
  for (llvm::StringRef rest = result.out; instruction.match(rest, &match);
       rest = rest.drop_front(match[0].end() - rest.begin()))
    found.insert((match[1] + match[2]).str());
  return found;
}

TEST(Atomics, UseOnlyWhatPcieCarries) {
  REQUIRE_ROCM();
  REQUIRE_ROCM_6();
  for (const Rocm *each : {&rocm(), &rocm6()})
    for (const char *target : {"gfx90a", "gfx1100"})
      EXPECT_THAT(atomicsOf(*each, target), ElementsAre("cmpswap", "ds_min")) << target;
}

TEST(Atomics, UseTheHardwaresWhereItIsSureToAct) {
  REQUIRE_ROCM();
  EXPECT_THAT(atomicsOf(rocm(), "gfx942"), IsSupersetOf({"add", "and", "inc", "or", "smax"}));
  EXPECT_THAT(atomicsOf(rocm(), "gfx1100", "-DCU2HIP_ATOMICS_ON_DEVICE_MEMORY"),
              IsSupersetOf({"add", "and", "inc", "max", "or"}));
}

} // namespace
} // namespace cu2hip::test
