// What the tests of the compile engine share.
#pragma once

#include "hipcc/hipcc.h"

#include "support/rocm.h"
#include "support/sandbox.h"

#include <llvm/ADT/STLExtras.h>

#include <filesystem>

namespace cu2hip::test {

using Strings = std::vector<std::string>;

class HipccTest : public testing::Test {
protected:
  void SetUp() override { REQUIRE_ROCM(); }

  HipccResult run(const Strings &arguments) {
    options.folder = box.root();
    return llvm::cantFail(runHipcc(rocm(), arguments, options));
  }

  /// Compiles `source` to LLVM IR, in `output`.
  HipccResult emitIr(const std::string &source, Strings flags = {}) {
    box.write("a.hip", source);
    llvm::append_range(flags, Strings{"--offload-arch=gfx90a", "--offload-device-only", "-S",
                                      "-emit-llvm", "a.hip", "-o", "-"});
    HipccResult result = run(flags);
    EXPECT_TRUE(result.succeeded) << result.diagnostics;
    return result;
  }

  /// A private cache, and a cheap stand-in for the compiler's forced include that the test can
  /// change. Returns the flags that select it.
  Strings useOwnSystemHeaders() {
    options.cacheFolder = box.path("cache");
    box.write("resources/include/__clang_hip_runtime_wrapper.h",
              "#include <value.h>\n#if __has_include(<extra.h>)\n#include <extra.h>\n#endif\n");
    box.write("system/value.h", "#define VALUE 1111\n");
    return {"-resource-dir", box.path("resources"), "-nogpulib", "-idirafter", box.path("system")};
  }

  /// The IR of a variable that holds the macro VALUE.
  std::string value(const Strings &flags, unsigned precompiledJobs = 1) {
    HipccResult result = emitIr("__attribute__((device)) int value = VALUE;\n", flags);
    EXPECT_EQ(result.precompiledJobs, precompiledJobs);
    return result.output;
  }

  std::vector<std::filesystem::path> cachedHeaders() const {
    std::vector<std::filesystem::path> headers;
    for (const auto &entry : std::filesystem::directory_iterator(box.path("cache/headers")))
      if (std::filesystem::exists(entry.path() / "prefix.h"))
        headers.push_back(entry.path() / "header.pch");
    return headers;
  }

  Sandbox box;
  HipccOptions options{.reuseResults = false};
};

} // namespace cu2hip::test
