// A port keeps up with its upstream project: by patches, or by merging onto an edited translation.
#include "project_fixture.h"

#include "support/rocm.h"

namespace cu2hip::test {
namespace {

using namespace std::string_literals;
using testing::AllOf;
using testing::HasSubstr;

class Upstream : public ProjectTest {
protected:
  Upstream() {
    box.write("p/a.cu",
              "void first() { cudaFree(0); }\n\n\n\nint middle = 1;\n\n\n\nint last = 1;\n");
  }

  ProcessResult after(const std::string &script) const {
    return shell(script + "; cu2hip translate p -o o");
  }
};

TEST_F(Upstream, EditsAndUpstreamChangesAreMerged) {
  ASSERT_THAT(after("printf 'a\\nb\\nc\\n' >p/README"), exits(0));
  EXPECT_THAT(after("sed -i 's/middle = 1/middle = 2/' o/a.hip; echo mine >>o/README"),
              exits(0, "'o/a.hip' keeps your edits"));
  EXPECT_THAT(after("sed -i 's/cudaFree/cudaFreeHost/' p/a.cu; sed -i 's/a/A/' p/README"),
              exits(0, "'o/a.hip' was merged"));
  // The output can move, and the edits outlast any number of updates.
  EXPECT_THAT(after("cp -r o moved; rm -r o; mv moved o; sed -i 's/last = 1/last = 3/' p/a.cu"),
              exits(0));
  EXPECT_THAT(box.read("o/a.hip"),
              AllOf(HasSubstr("hipHostFree"), HasSubstr("middle = 2"), HasSubstr("last = 3")));
  EXPECT_EQ(box.read("o/README"), "A\nb\nc\nmine\n");
  EXPECT_THAT(shell("cu2hip translate p -o o --force; grep 'middle = 1' o/a.hip"), exits(0));
}

TEST_F(Upstream, ConflictsAreMarkedAndFailUntilTheyAreResolved) {
  ASSERT_THAT(after("true"), exits(0));
  EXPECT_THAT(
      after("sed -i 's/middle = 1/middle = 2/' o/a.hip; sed -i 's/middle = 1/middle = 3/' p/a.cu"),
      exits(1, "'o/a.hip' has conflicts"));
  std::string marked = box.read("o/a.hip");
  EXPECT_THAT(marked, HasSubstr("<<<<<<< your edits\nint middle = 2;\n=======\nint middle = 3;\n"
                                ">>>>>>> the new translation\n"));
  EXPECT_THAT(after("true"), exits(1, "has conflicts"));
  EXPECT_THAT(after("sed -i 's/last = 1/last = 3/' p/a.cu"), exits(2, "conflict markers"));
  EXPECT_EQ(box.read("o/a.hip"), marked);
  EXPECT_THAT(after("sed -i '/^<<</d; /^===/,/^>>>/d' o/a.hip"), exits(0, "was merged"));
  EXPECT_THAT(box.read("o/a.hip"), AllOf(HasSubstr("middle = 2"), HasSubstr("last = 3")));
}

TEST_F(Upstream, WithoutTheEarlierTextNothingIsWritten) {
  for (const char *loss :
       {"rm o/.cu2hip-written.texts", "truncate -s 90 o/.cu2hip-written.texts"}) {
    ASSERT_THAT(after("rm -rf o"), exits(0));
    EXPECT_THAT(after(loss + "; echo // mine >>o/a.hip; sed -i '1i //' p/a.cu"s),
                exits(2, "cannot be merged"));
    EXPECT_THAT(box.read("o/a.hip"), HasSubstr("// mine"));
  }
}

TEST_F(Upstream, NoCopyIsKeptOfWhatGitIgnores) {
  box.write("p/.gitignore", "/keys\n");
  box.write("p/keys/key.h", "int key = 1;\n");
  box.write("p/.env", "KEY=1\n");
  ASSERT_THAT(after("true"), exits(0));
  auto isKept = [&](const std::string &name) {
    return shell("grep -aqF $(grep ' " + name +
                 "$' o/.cu2hip-written | cut -d' ' -f1) o/.cu2hip-written.texts")
               .status == 0;
  };
  EXPECT_TRUE(isKept("a.hip"));
  EXPECT_FALSE(isKept("keys/key.h"));
  EXPECT_FALSE(isKept(".env"));
}

class Patches : public ProjectTest {
protected:
  Patches() {
    box.write("p/.cu2hip.yaml", "format: 1\npatches: fix.patch\n");
    box.write("p/src/size.h", "#pragma once\nconst int size = 1;\n");
    box.write("p/src/a.cu", "#include \"size.h\"\nint forDevice() { return size; }\n");
    box.write("p/src/b.cpp", "#include \"size.h\"\nint forDevice();\n"
                             "int main() { return 10 * forDevice() + size; }\n");
    box.write("p/fix.patch", patchTo(2));
  }

  static std::string patchTo(int size, const std::string &name = "a/src/size.h") {
    return "--- " + name + "\n+++ " + name +
           "\n@@ -1,2 +1,2 @@\n #pragma once\n-const int size = 1;\n"
           "+const int size = " +
           std::to_string(size) + ";\n";
  }
};

TEST_F(Patches, ReachEveryFileOfABuildAndLeaveTheSources) {
  REQUIRE_ROCM();
  box.write("p/Makefile", "app: a.o b.o\n\tnvcc $^ -o $@\na.o: src/a.cu\n\tnvcc -MMD -c $< -o $@\n"
                          "b.o: src/b.cpp\n\tg++ -MMD -c $< -o $@\n-include *.d\n");
  auto before = tree("p/src");
  const std::string run = "cd p; cu2hip exec --simulate -- make && ./app";
  EXPECT_THAT(shell(run), exits(22));
  box.write("p/fix.patch", patchTo(3));
  EXPECT_THAT(shell(run), exits(33));
  EXPECT_EQ(tree("p/src"), before);
}

TEST_F(Patches, ApplyHoweverTheyWereMadeAndSaved) {
  box.write("p/fix.patch", patchTo(4, "src/size.h"));
  for (const char *save :
       {"true", "sed -i 's/$/\\r/' p/fix.patch", R"(sed -i '1s/^/\xef\xbb\xbf/' p/fix.patch)"}) {
    EXPECT_THAT(shell(save + "; rm -rf o; cu2hip translate p -o o"s), exits(0)) << save;
    EXPECT_THAT(box.read("o/src/size.h"), HasSubstr("size = 4;"));
  }
}

TEST_F(Patches, OneThatNoLongerAppliesIsAnError) {
  EXPECT_THAT(shell("cu2hip translate p --in-place"), exits(2, "names patches"));
  box.write("p/src/size.h", "#pragma once\nconst int size = 7;\n");
  EXPECT_THAT(shell("cu2hip lint p"),
              AllOf(exits(2, "fix.patch' does not apply"), exits(2, "src/size.h")));
  box.write("p/fix.patch", patchTo(2, "a/../../outside.h"));
  EXPECT_THAT(shell("cu2hip lint p"), exits(2, "there is no"));
}

} // namespace
} // namespace cu2hip::test
