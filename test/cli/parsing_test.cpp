// The parser's cache never changes a result, and a file that defeats the parser costs only itself.

#include "project_fixture.h"

namespace cu2hip::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Parsing : public ProjectTest {
protected:
  /// The diff for `p`, which must be the same from the cache as it was left, and with no cache.
  std::string diff(const std::string &options = "") const {
    std::string command = "XDG_CACHE_HOME=$PWD/cache cu2hip translate p --diff ";
    ProcessResult cached = shell(command + options);
    ProcessResult fresh = shell(command + "--no-cache -j1 " + options);
    EXPECT_EQ(cached.out, fresh.out);
    EXPECT_EQ(cached.err, fresh.err);
    return cached.out;
  }
};

/// Only the type of `Size` tells whether the launch needs a conversion.
constexpr const char *launch = "#include <size.h>\n__global__ void k() {}\n"
                               "void f(Size size) { k<<<size, 1>>>(); }\n";

TEST_F(Parsing, TheCacheSeesAChangedHeaderANearerHeaderAndOtherFlags) {
  box.write("p/a.cu", launch);
  box.write("p/far/size.h", "typedef int Size;\n");
  std::string flags = "-- -Ip/near -Ip/far";
  EXPECT_THAT(diff(flags), Not(HasSubstr("toDim3")));
  EXPECT_TRUE(box.exists("cache/cu2hip/results"));

  box.write("p/far/size.h", "typedef uint3 Size;\n");
  EXPECT_THAT(diff(flags), HasSubstr("toDim3"));
  EXPECT_THAT(diff(flags), HasSubstr("toDim3"));

  box.write("p/near/size.h",
            "#ifdef WIDE\ntypedef uint3 Size;\n#else\ntypedef int Size;\n#endif\n");
  EXPECT_THAT(diff(flags), Not(HasSubstr("toDim3")));
  EXPECT_THAT(diff(flags + " -DWIDE"), HasSubstr("toDim3"));
}

TEST_F(Parsing, TheCacheSeesAChangedRuleTable) {
  box.write("p/a.cpp", "#include <cuda_runtime.h>\nvoid f() { cudaOwn(); }\n");
  box.write("own.yaml", "format: 1\nlibrary: own\nfunctions:\n  cudaOwn: hipFirst\n");
  EXPECT_THAT(diff("--rules own.yaml"), HasSubstr("hipFirst"));
  box.write("own.yaml",
            "format: 1\nlibrary: own\nfunctions:\n  cudaPad: hipPad\n  cudaOwn: hipSecond\n");
  EXPECT_THAT(diff("--rules own.yaml"), HasSubstr("hipSecond"));
}

TEST_F(Parsing, AnOwnNameFromAStandardHeaderThatIsNotIncludedStaysOwn) {
  box.write("p/a.cu", "#include <vector>\nusing namespace std;\ntypedef uint3 queue;\n"
                      "__global__ void k() {}\nvoid f(queue size) { k<<<size, 1>>>(); }\n");
  EXPECT_THAT(diff(), HasSubstr("toDim3"));
}

TEST_F(Parsing, ACrashCostsOneFile) {
  box.write("p/a.cu", "#pragma clang __debug crash\nvoid f() { cudaFree(0); }\n");
  box.write("p/b.cu", launch);
  box.write("p/size.h", "typedef uint3 Size;\n");
  EXPECT_THAT(cu2hip({"translate", "p", "-o", "out", "-j1"}),
              exits(1, "a.cu:1:1: error: the parser crashed"));
  EXPECT_THAT(box.read("out/a.hip"), HasSubstr("hipFree"));
  EXPECT_THAT(box.read("out/b.hip"), HasSubstr("toDim3"));
}

TEST_F(Parsing, AParseWithNoEndIsStopped) {
  std::string doubling = "#define M0 ;\n";
  for (int level = 1; level <= 60; ++level)
    doubling += "#define M" + std::to_string(level) + " M" + std::to_string(level - 1) + " M" +
                std::to_string(level - 1) + "\n";
  box.write("p/a.c", doubling + "M60\n");
  box.write("p/b.c", std::string("#include <cuda_runtime.h>\n") + cudaCall);
  EXPECT_THAT(cu2hip({"translate", "p", "-o", "out", "-j1", "--parse-timeout", "1"}),
              exits(1, "a.c:1:1: error: the parser was stopped after 1 s"));
  EXPECT_THAT(box.read("out/b.c"), HasSubstr(hipCall));
}

} // namespace
} // namespace cu2hip::test
