// The parser's cache never changes a result, and a file that defeats the parser costs only itself.

#include "project_fixture.h"

namespace cu2hip::test {
namespace {

using testing::AllOf;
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

TEST_F(Parsing, TheCacheSeesAChangedStandardHeaderWhicheverEntryIsLost) {
  box.write("p/a.cu", "#include <vector>\n__global__ void k() {}\n"
                      "void f(Size size) { k<<<size, 1>>>(); }\n");
  // Only the prelude reads <deque>.
  box.write("system/deque", "#pragma once\n#include_next <deque>\ntypedef int Size;\n");
  std::string translate =
      "CPLUS_INCLUDE_PATH=$PWD/system XDG_CACHE_HOME=$PWD/cache cu2hip translate p --diff";
  EXPECT_THAT(shell(translate).out, AllOf(HasSubstr("a.hip"), Not(HasSubstr("toDim3"))));

  box.write("system/deque", "#pragma once\n#include_next <deque>\ntypedef uint3 Size;\n");
  EXPECT_THAT(shell("cp -r cache stale && for entry in none stale/cu2hip/results/*/*; do "
                    "rm -r cache && cp -r stale cache && rm -f cache/${entry#stale/} && " +
                    translate + " | grep -q toDim3 || exit 1; done"),
              exits(0));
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

/// With one job, the bodies in a header that a.cu and b.cu found quiet are not parsed for z.cu.
class QuietHeader : public Parsing {
protected:
  /// The translated header, which has one meaning after `usual` and another after `last`.
  std::string portHeader(const std::string &header, const std::string &usual,
                         const std::string &last) const {
    box.write("p/h.h", header);
    for (const char *unit : {"p/a.cu", "p/b.cu"})
      box.write(unit, usual + "\n#include \"h.h\"\n");
    EXPECT_THAT(cu2hip({"translate", "p", "-o", "out", "-j1", "--no-cache"}), exits(0));
    EXPECT_EQ(box.read("out/h.h"), header);
    box.write("p/z.cu", last + "\n#include \"h.h\"\n");
    EXPECT_THAT(cu2hip({"translate", "p", "-o", "out", "-j1", "--no-cache"}), exits(0));
    return box.read("out/h.h");
  }
};

constexpr const char *mayNarrow = "inline int f(Number n) { int list[] = {n}; return *list; }\n";

TEST_F(QuietHeader, IsReadAgainAfterAnotherMacro) {
  EXPECT_THAT(portHeader(mayNarrow, "#define Number int", "#define Number long"),
              HasSubstr("static_cast<int>(n)"));
}

TEST_F(QuietHeader, IsReadAgainAfterAnotherDeclaration) {
  box.write("p/number.h", "typedef BASE Number;\n");
  EXPECT_THAT(portHeader(mayNarrow, "#define BASE int\n#include \"number.h\"",
                         "#define BASE long\n#include \"number.h\""),
              HasSubstr("static_cast<int>(n)"));
}

TEST_F(QuietHeader, IsReadAgainAfterADeclarationOfTheUnit) {
  EXPECT_THAT(portHeader(mayNarrow, "typedef int Number;", "typedef long Number;"),
              HasSubstr("static_cast<int>(n)"));
}

TEST_F(QuietHeader, AFunctionThatInstantiatesAFindingIsNotQuiet) {
  box.write("p/h.h", "template <class T> int first(T n) { int list[] = {n}; return *list; }\n"
                     "inline int f() { return first(1L); }\n");
  for (const char *unit : {"p/a.cu", "p/b.cu", "p/z.cu"})
    box.write(unit, "#include \"h.h\"\n");
  EXPECT_THAT(diff("-j1"), HasSubstr("cu2hip/lenient.h"));
  // What the cache holds of z.cu must be whole without the others.
  ASSERT_THAT(shell("rm p/a.cu p/b.cu"), exits(0));
  EXPECT_THAT(diff("-j1"), HasSubstr("cu2hip/lenient.h"));
}

TEST_F(QuietHeader, IsReadAgainWhereItsNameBecomesAmbiguous) {
  EXPECT_THAT(portHeader("static int ratio;\ninline int f() { return ratio; }\n",
                         "namespace std {}", "namespace std {}\nusing namespace std;"),
              HasSubstr("return ::ratio"));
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
