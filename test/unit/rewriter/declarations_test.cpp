#include "rewriter/parse/declarations.h"

#include "rewriter/parse/stubs.h"
#include "support/process.h"
#include "support/sandbox.h"

#include <gtest/gtest.h>

namespace cu2hip::test {
namespace {

// The parser ignores errors in its own declarations, so only this test would show one.
TEST(Declarations, OfEveryTableAreValidInEveryLanguage) {
  Catalog catalog = llvm::cantFail(Catalog::load());
  Sandbox sandbox;
  std::string all;
  for (const Table &table : catalog.tables()) {
    std::string text = "#pragma once\n#pragma clang system_header\n";
    for (const std::string &used : table.uses)
      text += "#include \"" + used + "\"\n";
    text += cudaDeclarations(table);
    // The parser reads the support headers from a folder of its own, and not as nvcc would.
    if (llvm::StringRef folder = "/cu2hip-stubs/support"; text.find(folder) != std::string::npos)
      text.replace(text.find(folder), folder.size(), sourcePath("compat"))
          .insert(0, "#undef __NVCC__\n");
    sandbox.write(table.library, text);
    all += "#include \"" + table.library + "\"\n";
  }
  all += "#ifdef __cplusplus\n#include <algorithm>\n#include <complex>\n#include <tuple>\n#endif\n";
  StubFileSystem stubs(catalog);
  sandbox.write(
      "system/assert.h",
      stubs.getBufferForFile(StubFileSystem::includeFolder + "/assert.h").get()->getBuffer().str());
  std::string main = sandbox.write("all", all);
  for (const char *language : {"c", "c++", "cuda"}) {
    ProcessResult result =
        runProgram({"clang-22", "-fsyntax-only", "-w", "-x", language, "--cuda-host-only",
                    "-nocudainc", "-nocudalib", "-isystem", sandbox.path("system"), main});
    EXPECT_EQ(result.status, 0) << language << ": " << result;
  }
}

} // namespace
} // namespace cu2hip::test
