// cu2hip/enum_numbers.h against the tables, and ported code that uses it against CUDA's numbers.
#include "mappings/catalog.h"
#include "support/process.h"
#include "support/rocm.h"
#include "support/sandbox.h"

#include <llvm/Support/FormatVariadic.h>

#include <map>

namespace cu2hip::test {
namespace {

testing::AssertionResult buildsAndRuns(const Rocm &rocm, const Sandbox &sandbox,
                                       std::vector<std::string> command) {
  command.insert(command.end(), {"-Wno-deprecated-declarations", "-D__HIP_PLATFORM_AMD__",
                                 "-isystem", rocm.root + "/include", "-o", sandbox.path("run")});
  ProcessResult result = runProgram(command);
  if (result.status == 0)
    result = runProgram({sandbox.path("run")});
  return testing::AssertionResult(result.status == 0) << result;
}

TEST(EnumNumbers, MeanWhatTheyDoInCudaFromCAndCxx) {
  REQUIRE_ROCM();
  for (auto [name, compiler] : {std::pair{"numbers.c", "cc"}, {"numbers.cpp", "c++"}}) {
    Sandbox sandbox;
    std::string source = sandbox.write(
        name, readFile(sourcePath("test/integration/math_libraries/inputs/enum_numbers.c")));
    ProcessResult result = runCu2hip({"translate", source, "-o", sandbox.path("out")});
    ASSERT_EQ(result.status, 0) << result;
    EXPECT_TRUE(buildsAndRuns(rocm(), sandbox,
                              {compiler, "-Werror", "-DSWITCHED_ON_LATER", "-I",
                               sandbox.path("out"), sandbox.path("out/") + name}));
  }
}

/// A program that fails where the header and the tables disagree.
std::string probe(const Rocm &rocm) {
  std::string includes = "#include <cu2hip/enum_numbers.h>\n#include <cu2hip/error_codes.h>\n"
                         "#include <cu2hip/blas_lt.h>\n#include <hiprand/hiprand.h>\n"
                         "#include <hipsolver/hipsolver.h>\n#include <hipsparse/hipsparse.h>\n"
                         "#include <cstdio>\n";
  std::string body;
  Catalog catalog = llvm::cantFail(Catalog::load());
  for (const Table &table : catalog.tables())
    for (const Mapping &type : table.mappings) {
      std::map<int, std::string> names;
      for (const Mapping &value : type.children)
        if (const Replacement &to = value.replacement;
            value.number && !to.hip.empty() && to.since <= rocm.hipVersion &&
            (to.until.empty() || rocm.hipVersion < to.until)) {
          names.emplace(*value.number, to.hip);
          if (!to.include.empty())
            includes += "#include <" + to.include + ">\n";
        }
      for (const auto &[number, hip] : names)
        body += llvm::formatv("if (CU2HIP_ENUM({0}, {1}) != ({0}){2} ||\n"
                              "    CU2HIP_ENUM({0}, CU2HIP_NUMBER({0}, ({0}){2})) != ({0}){2})\n"
                              "  failed = printf(\"{2} is not {1}\\n\");\n",
                              type.replacement.hip, number, hip);
    }
  return includes + "int main() {\nint failed = 0;\n" + body + "return failed != 0;\n}\n";
}

TEST(EnumNumbers, AreThoseOfTheTablesOnBothRocms) {
  REQUIRE_ROCM();
  REQUIRE_ROCM_6();
  for (const Rocm *each : {&rocm(), &rocm6()}) {
    Sandbox sandbox;
    EXPECT_TRUE(buildsAndRuns(
        *each, sandbox,
        {"c++", "-I", sourcePath("compat"), sandbox.write("probe.cpp", probe(*each))}));
  }
}

} // namespace
} // namespace cu2hip::test
