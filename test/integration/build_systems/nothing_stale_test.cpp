// Neither Make nor a compiler cache in front of cu2hip keeps an object that is out of date.
#include "fixture.h"

namespace cu2hip::test {
namespace {

using testing::HasSubstr;

class NothingStale : public BuildSystemTest {
protected:
  void SetUp() override {
    REQUIRE_ROCM();
    box.write("k.cu",
              "__global__ void k() {}\n#ifndef __CUDA_ARCH__\nconst char *text = \"first\";\n"
              "#endif\n");
  }

  /// Compiles k.cu through ccache. It passes over a source that has only just been written.
  void compile(const std::string &variables) const {
    outputOf("touch -d '1 minute ago' k.cu; export CCACHE_DIR=$PWD/ccache CCACHE_COMPILERTYPE=nvcc "
             "CCACHE_SLOPPINESS=include_file_ctime,include_file_mtime\n" +
             variables + " ccache cu2hip-nvcc -MD -c k.cu -o k.o");
  }
};

TEST_F(NothingStale, CcacheSeesTheTargetsAndTheHostSide) {
  compile("CU2HIP_ARCH=gfx90a");
  compile("CU2HIP_ARCH=gfx1100");
  EXPECT_EQ(slicesOf("k.o"), "gfx1100");
  outputOf("sed -i s/first/other/ k.cu");
  compile("CU2HIP_ARCH=gfx1100");
  EXPECT_THAT(box.read("k.o"), HasSubstr("other"));
}

TEST_F(NothingStale, CcacheSeesTheTargetsInItsDependMode) {
  compile("CCACHE_DEPEND=1 CU2HIP_ARCH=gfx90a");
  compile("CCACHE_DEPEND=1 CU2HIP_ARCH=gfx1100");
  EXPECT_EQ(slicesOf("k.o"), "gfx1100");
}

TEST_F(NothingStale, AFileWithNoCudaFollowsTheConfigurationsFlags) {
  box.write("a.c", "#include <stdio.h>\nint main(void) { printf(\"%d\", N); }\n");
  for (std::string number : {"1", "2"}) {
    box.write(".cu2hip.yaml", "format: 1\nflags: -DN=" + number + "\n");
    EXPECT_EQ(outputOf(R"(export CCACHE_DIR=$PWD/ccache CCACHE_SLOPPINESS=include_file_ctime
      touch -d 2020-01-01 a.c
      cu2hip exec --arch gfx90a -- ccache gcc -MMD -c a.c; gcc a.o; ./a.out)"),
              number);
    EXPECT_THAT(box.read("a.d"), HasSubstr(".cu2hip.yaml"));
  }
}

TEST_F(NothingStale, MakeRebuildsAfterAnEditOfAnythingThatTheTranslationRead) {
  const std::string header = "a b#c$d:e;f[g]'h.h";
  box.write(header, "");
  box.write("k.cu", "#ifdef __CUDA_ARCH__\n#include \"" + header + "\"\n#endif\n");
  box.write("table.yaml", "format: 1\nlibrary: mine\n");
  box.write(".cu2hip.yaml", "format: 1\ntargets: gfx90a\nmappings: table.yaml\n");
  box.write("Makefile", "one.o:\n\tcu2hip build -c k.cu -o $@ -- -MMD -MP\n"
                        "two.o:\n\tcu2hip-nvcc -MMD -MP -c k.cu -o $@\n-include one.d two.d\n");
  EXPECT_EQ(outputOf(R"(make one.o two.o >log
    for file in a\ *.h table.yaml .cu2hip.yaml; do
      make -q one.o two.o
      touch -d tomorrow "$file"
      for object in one.o two.o; do make -q $object 2>/dev/null || printf $?; done
      touch -d yesterday "$file"
    done)"),
            "111111");
}

} // namespace
} // namespace cu2hip::test
