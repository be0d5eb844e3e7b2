// The real ROCm, for tests that compile what cu2hip writes.
#pragma once

#include "toolchain/rocm.h"

#include <gtest/gtest.h>

/// Begins a test, or a SetUp, that needs ROCm. Without one, the test is skipped, or fails if the
/// environment variable CI is set.
#define REQUIRE_ROCM()                                                                             \
  do {                                                                                             \
    if (std::string whyNot = ::cu2hip::test::whyNoRocm(); !whyNot.empty()) {                       \
      ASSERT_FALSE(::cu2hip::test::inCi()) << whyNot;                                              \
      GTEST_SKIP() << whyNot;                                                                      \
    }                                                                                              \
  } while (false)

namespace cu2hip::test {

/// Only after REQUIRE_ROCM().
const Rocm &rocm();

/// Compiles `file` as HIP to machine code (`-c`), for the host and `targets`, with the cache of
/// precompiled headers. The default targets are one of each wave size. A failure carries the
/// compiler's messages: `EXPECT_TRUE(hipccCompiles(file, {"-I", folder}))`.
testing::AssertionResult
hipccCompiles(const std::string &file, const std::vector<std::string> &flags = {},
              const std::vector<std::string> &targets = {"gfx90a", "gfx1100"});

/// Empty if there is a ROCm.
std::string whyNoRocm();
bool inCi();

} // namespace cu2hip::test
