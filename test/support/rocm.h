// The real ROCm, for tests that compile what cu2hip writes.
#pragma once

#include "hipcc/rocm/rocm.h"

#include <gtest/gtest.h>

/// Begins a test, or a SetUp, that needs ROCm. Without one, the test is skipped, or fails if the
/// environment variable CI is set.
#define REQUIRE_ROCM() REQUIRE_NO_REASON(::cu2hip::test::whyNoRocm())
#define REQUIRE_ROCM_6() REQUIRE_NO_REASON(::cu2hip::test::whyNoRocm6())
#define REQUIRE_NO_REASON(reason)                                                                  \
  do {                                                                                             \
    if (std::string whyNot = (reason); !whyNot.empty()) {                                          \
      ASSERT_FALSE(::cu2hip::test::inCi()) << whyNot;                                              \
      GTEST_SKIP() << whyNot;                                                                      \
    }                                                                                              \
  } while (false)

namespace cu2hip::test {

/// Only after REQUIRE_ROCM().
const Rocm &rocm();
/// The HIP 6.4 that scripts/test unpacks. Only after REQUIRE_ROCM_6().
const Rocm &rocm6();

/// Compiles `file` as HIP to machine code (`-c`), for the host and `targets`, with the cache of
/// precompiled headers. The default targets are one of each wave size. A failure carries the
/// compiler's messages: `EXPECT_TRUE(hipccCompiles(file, {"-I", folder}))`.
testing::AssertionResult
hipccCompiles(const std::string &file, const std::vector<std::string> &flags = {},
              const std::vector<std::string> &targets = {"gfx90a", "gfx1100"});

/// Empty if there is a ROCm.
std::string whyNoRocm();
std::string whyNoRocm6();
bool inCi();

} // namespace cu2hip::test
