// .cu2hip.yaml, through the real program.
#include "lint_fixture.h"

#include "support/rocm.h"

namespace cu2hip::test {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Configured = LintTest;

TEST_F(Configured, ItIsFoundAboveTheFileAndItsPathsStartBesideIt) {
  box.write("p/.cu2hip.yaml", "\xEF\xBB\xBF"
                              "format: 1\r\nmappings: ../rules.yaml\r\n"
                              "flags: [-I, \"'my include'\", -DNAME=\\\"x.h\\\"]\r\n");
  box.write("p/my include/x.h", cannotPort);
  box.write("p/src/deep/a.cu", "#include NAME\n");
  EXPECT_THAT(findings("p/src/deep/a.cu"), ElementsAre("p/my include/x.h:1 error unmapped-api"));
  EXPECT_THAT(shell("cd p/src; cu2hip explain cudaVendorMagic"), prints(0, "It is magic."));
  EXPECT_THAT(shell("cd p/src; cu2hip lint"), prints(1, "2 source files"));
  EXPECT_THAT(findings("p/my*/x.h --no-config"), Not(Contains(HasSubstr("unmapped-api"))));
}

TEST_F(Configured, TheCommandLineWins) {
  box.write("other.yaml", "format: 1\nwarp: native\ntargets: gfx1100\nfail-on: warning\n");
  box.write("a.cu", "__global__ void k(int *p) { *p = __shfl_sync(~0u, *p, 0, 32); }\n");
  std::string lint = "cu2hip lint a.cu --config other.yaml ";
  EXPECT_THAT(shell("GPU_TARGETS=gfx90a " + lint), prints(0, "no findings"));
  EXPECT_THAT(shell("GPU_TARGETS=gfx1100 cu2hip lint a.cu --warp native"),
              prints(0, "[warp-width]"));
  EXPECT_THAT(shell("CU2HIP_ARCH=gfx90a " + lint), prints(1, "[warp-width]"));
  EXPECT_THAT(shell(lint + "--arch gfx90a --fail-on error"), prints(0, "[warp-width]"));
  EXPECT_THAT(shell(lint + "--arch gfx90a --warp cuda"), prints(0, "no findings"));
}

TEST_F(Configured, LevelsHoldForEveryCommand) {
  box.write("a.cu", "#include \"lost.h\"\n"s + vdpauCall);
  box.write(".cu2hip.yaml", "format:\u00A01\nlevels: {missing-header: Off, unmapped-api: note}\n");
  EXPECT_THAT(findings("a.cu"), ElementsAre("a.cu:2 note unmapped-api"));
  EXPECT_THAT(cu2hip({"translate", "a.cu"}), exits(0, "a.cu:2:15: note"));
}

TEST_F(Configured, ExcludedFilesAreCopiedAndNotTranslated) {
  box.write("p/.cu2hip.yaml", "format: 1\nexclude: [vendor/, \"/*.gen.cu\"]\n");
  box.write("p/a.cu", "#include \"lib/vendor/v.h\"\n");
  box.write("p/a.gen.cu", vdpauCall);
  box.write("p/lib/b.gen.cu", cudaCall);
  box.write("p/lib/vendor/v.h", cudaCall);
  box.write("p/lib/vendor/v.cu", vdpauCall);
  EXPECT_THAT(cu2hip({"translate", "p", "-o", "out"}),
              exits(0, "v.h: note: uses CUDA and is included, but is excluded"));
  EXPECT_THAT(names("out"), ElementsAre(".cu2hip.yaml", "a.gen.cu", "a.hip", "lib/b.gen.hip",
                                        "lib/vendor/v.cu", "lib/vendor/v.h"));
  EXPECT_EQ(box.read("out/lib/vendor/v.h"), cudaCall);
  EXPECT_THAT(findings("p/lib/vendor"), ElementsAre("p/lib/vendor/v.cu:1 error unmapped-api"));
  EXPECT_THAT(findings("p/a.gen.cu --force-exclude"), IsEmpty());
}

TEST_F(Configured, AMistakeIsShownAtItsLineWithASuggestion) {
  box.write("a.cu", "");
  const std::pair<const char *, const char *> mistakes[] = {
      {"excludes: [x]", ":2:1: unknown key 'excludes'; did you mean 'exclude'?"},
      {"levels:\n  unmaped-api: off", ":3:3: unknown rule 'unmaped-api'; did you mean 'unmapped"},
      {"levels: {port-note: ignore}", ":2:21: unknown level 'ignore'; the choices are error,"},
      {"targets: [gfx90a, RX 7900 XTZ]", ":2:19: "},
      {"rocm-version: six", ":2:15: 'six' is not a version"},
      {"paths: [a.cu, scr]", ":2:15: there is no 'scr'"},
      {"exclude:\n  - *.gen.cu", "put text that begins with '*' in quotes"},
      {"exclude: ['!keep']", ":2:11: a pattern cannot take files back"},
      {"flags:\n  - -DA\n  - -Imy include", ":4:5: 'include' is not a flag"},
      {"flags: -I", ":2:8: the compiler flag '-I' needs a value"},
      {"fail-on: [error]", ":2:11: expected text"},
      {"levels:\n\tport-note: off\n  warp-lock: off", "line 3 is indented with a tab"},
      {"format: 1", ":2:1: 'format' is given twice"}};
  for (auto [text, message] : mistakes) {
    box.write(".cu2hip.yaml", "format: 1\n"s + text + "\n");
    EXPECT_THAT(cu2hip({"lint", "a.cu"}), exits(2, message)) << text;
  }
  box.write(".cu2hip.yaml", "later: key\nformat: 2\n");
  EXPECT_THAT(cu2hip({"translate", "a.cu"}), exits(2, "format 2 needs a newer cu2hip"));
}

TEST_F(Configured, ItsDatabaseMustHoldRealCommands) {
  box.write("a.cu", "#ifdef ON\n#include \"lost.h\"\n#endif\n");
  box.write(".cu2hip.yaml", "format: 1\ndatabase: build\n");
  auto lintWith = [&](const std::string &command) {
    box.write("build/compile_commands.json", R"([{"directory": "..", "file": "a.cu",)"
                                             "\n\"command\": " +
                                                 command + "}]");
    return cu2hip({"lint", "a.cu"});
  };
  EXPECT_THAT(lintWith("\"nvcc -DON a.cu\""), prints(0, "[missing-header]"));
  EXPECT_THAT(lintWith("\"nvcc\u00A0-DON\u00A0a.cu\""), exits(2, "no arguments"));
  EXPECT_THAT(lintWith(std::string(100'000, '[')), exits(2, "line 2: this is nested too deeply"));
}

TEST_F(Configured, ASecondConfigurationIsNeverPassedOverInSilence) {
  for (const char *folder : {"p/a/", "p/b/"}) {
    box.write(folder + ".cu2hip.yaml"s, "format: 1\n");
    box.write(folder + "x.cu"s, "");
  }
  EXPECT_THAT(cu2hip({"lint", "p/a", "p/b"}), exits(2, "two configurations"));
  EXPECT_THAT(findings("p --config p/a/.cu2hip.yaml"),
              ElementsAre("p/b/.cu2hip.yaml:0 note unread-configuration"));
}

TEST_F(Configured, BuildAndExecTakeItsTargets) {
  REQUIRE_ROCM();
  box.write("p/.cu2hip.yaml", "format: 1\ntargets: [gfx1100]\nflags: -Iinclude -DVALUE=3\n");
  box.write("p/include/k.h", "__global__ void k(int *p) { *p = VALUE; }\n");
  box.write("p/src/a.cu", "#include <k.h>\n");
  EXPECT_THAT(cu2hip({"build", "-c", "p/src/a.cu"}), prints(0, "1 target: gfx1100"));
  EXPECT_THAT(shell("top=$PWD; cd p; cu2hip exec -- sh -c \"cd $top; nvcc -c p/src/a.cu -o b.o "
                    "-Ip/include -DVALUE=4\"; cu2hip inspect ../b.o"),
              AllOf(prints(0, "gfx1100"), Not(prints(0, "gfx90a")), Not(exits(0, "redefined"))));
}

} // namespace
} // namespace cu2hip::test
