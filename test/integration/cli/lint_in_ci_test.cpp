// Baselines, diffs, ignore comments, targets and shards, through the real program.
#include "lint_fixture.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip::test {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using LintInCi = LintTest;

TEST_F(LintInCi, ABaselineAcceptsMovedLinesAndNotNewCalls) {
  box.write("p/a.cu", "\n"s + vdpauCall);
  ProcessResult result = cu2hip({"lint", "p", "--format", "sarif"});
  EXPECT_EQ(result.status, 1);
  llvm::json::Value log = parsed(result.out);
  const llvm::json::Array &results =
      *log.getAsObject()->getArray("runs")->front().getAsObject()->getArray("results");
  ASSERT_EQ(results.size(), 1U);
  EXPECT_TRUE(*results[0].getAsObject()->get("locations") == parsed(R"([{"physicalLocation": {
    "artifactLocation": {"uri": "p/a.cu", "uriBaseId": "SRCROOT"},
    "region": {"startLine": 2, "startColumn": 15, "endColumn": 52}}}])"))
      << result.out;

  EXPECT_THAT(cu2hip({"lint", "p", "--write-baseline", "b.json"}), prints(0, "1 by the baseline"));
  box.write("p/a.cu", "int before;\n\n\n"s + vdpauCall);
  EXPECT_THAT(cu2hip({"lint", "p", "--baseline", "b.json"}), prints(0, "no new findings"));
  box.write("p/a.cu", eglCall + "\n"s + vdpauCall);
  EXPECT_THAT(cu2hip({"lint", "p", "--baseline", "b.json"}), prints(1, "p/a.cu:1:16: error"));
  box.write("p/a.cu", "int none;\n");
  EXPECT_THAT(cu2hip({"lint", "p", "--baseline", "b.json"}),
              prints(0, "gone: p/a.cu: cudaGraphicsVDPAURegisterVideoSurface [unmapped-api]"));
}

TEST_F(LintInCi, ARunOnOneFileSparesTheRestOfTheBaseline) {
  box.write("p/a.cu", vdpauCall);
  box.write("p/b.cu", eglCall);
  ASSERT_THAT(shell("cu2hip lint p --write-baseline p/base.json; mv p moved"), exits(0));
  ProcessResult one = shell("cd moved; cu2hip lint a.cu --baseline base.json");
  EXPECT_THAT(one, prints(0, "1 by the baseline"));
  EXPECT_THAT(one.out, Not(HasSubstr("gone")));

  box.write("moved/a.cu", "int none;\n");
  EXPECT_THAT(cu2hip({"lint", "moved/a.cu", "--write-baseline", "moved/base.json"}), exits(0));
  EXPECT_THAT(box.read("moved/base.json"), AllOf(HasSubstr("\"b.cu\""), Not(HasSubstr("a.cu"))));
}

TEST_F(LintInCi, NeitherABaselineNorAReportReplacesASource) {
  box.write("a.cu", vdpauCall);
  EXPECT_THAT(shell("cu2hip lint . --write-baseline a.cu"), exits(2, "as a baseline"));
  EXPECT_THAT(shell("cu2hip lint . -o a.cu"), exits(2, "names a source"));
  EXPECT_THAT(shell("cu2hip lint . --baseline no.json"), exits(2, "--write-baseline makes it"));
  EXPECT_THAT(shell("cu2hip lint . -o /dev/full"), exits(2, "No space left"));
  EXPECT_EQ(box.read("a.cu"), vdpauCall);
}

TEST_F(LintInCi, FailOnChoosesTheStatus) {
  box.write("error.cu", vdpauCall);
  box.write("warning.cu", "#include \"lost.h\"\n");
  EXPECT_THAT(shell("cu2hip lint warning.cu"), prints(0, "warning:"));
  EXPECT_THAT(shell("cu2hip lint warning.cu --fail-on warning"), exits(1));
  EXPECT_THAT(shell("cu2hip lint error.cu --fail-on warning"), exits(1));
  EXPECT_THAT(shell("cu2hip lint error.cu --fail-on never"), prints(0, "error:"));
  EXPECT_THAT(shell("cu2hip lint error.cu --fail-on warn"), exits(2, "unknown level 'warn'"));
}

TEST_F(LintInCi, ADiffBaseLeavesTheLinesOfThisBranch) {
  std::string filler = "int a;\nint b;\nint c;\nint d;\nint e;\nint f;\nint g;\nint h;\n";
  box.write("p/edited \"x\".cu", vdpauCall);
  box.write("p/old.cu", filler + vdpauCall);
  box.write("p/fixed on main.cu", eglCall);
  ASSERT_THAT(shell(git + "cd p; git init -qb main; git add .; git commit -qm one;"
                          "git branch work; : >'fixed on main.cu'; git commit -qam two;"
                          "git switch -q work; git mv old.cu renamed.cu; git commit -qm three"s),
              exits(0));
  box.write("p/edited \"x\".cu", eglCall + "    "s + vdpauCall);
  box.write("p/untracked.cu", vdpauCall);
  EXPECT_THAT(findings("p --diff-base main"), ElementsAre("p/edited \"x\".cu:1 error unmapped-api",
                                                          "p/untracked.cu:1 error unmapped-api"));
  EXPECT_THAT(shell("cu2hip lint p/renamed.cu --diff-base mian"),
              exits(2, "cannot tell where HEAD left 'mian'"));
}

TEST_F(LintInCi, CommentsIgnoreALineOrARegion) {
  box.write("a.cu", "void f() {\r\n"
                    "  cudaVendorMagic(); // cu2hip-ignore(unmapped-api): NVIDIA only\r\n"
                    "  cudaVendorMagic();\r\n"
                    "  // cu2hip-ignore(port-note, unmapped-api)\r\n"
                    "  // More about it.\r\n"
                    "  cudaVendorMagic();\r\n"
                    "  /* cu2hip-ignore-begin(unmapped-api) */\r\n"
                    "  cudaVendorMagic();\r\n"
                    "  cudaVendorMagic();\r\n"
                    "  // cu2hip-ignore-end\r\n"
                    "  cudaVendorMagic(); // cu2hip-ignore(port-note)\r\n"
                    "  cudaVendorMagic(\"// cu2hip-ignore(unmapped-api)\");\r\n"
                    "}\r\n");
  EXPECT_THAT(findings("a.cu --rules rules.yaml"),
              ElementsAre("a.cu:3 error unmapped-api", "a.cu:11 error unmapped-api",
                          "a.cu:12 error unmapped-api"));
  EXPECT_THAT(shell("cu2hip translate a.cu --rules rules.yaml"), exits(1, "4 by comments"));
}

TEST_F(LintInCi, ACommentWithNoEffectIsReported) {
  box.write("a.cu", "// cu2hip-ignore(unmaped-api)\n// cu2hip-ignore\n// cu2hip-ignore-end\n"
                    "// cu2hip-ignore-next(port-note)\n// cu2hip-ignore-begin(unmapped-api)\n"s +
                        vdpauCall);
  ProcessResult result = cu2hip({"lint", "a.cu"});
  for (const char *text :
       {"a.cu:1:18: warning: unknown rule 'unmaped-api'; did you mean 'unmapped",
        "a.cu:2:4: warning: this names no rule", "a.cu:3:4: warning: no 'cu2hip-ignore-begin'",
        "a.cu:4:4: warning: 'cu2hip-ignore-next' is not a form",
        "a.cu:5:4: warning: no 'cu2hip-ignore-end'", "a.cu:6:15: error"})
    EXPECT_THAT(result, prints(1, text));
}

TEST_F(LintInCi, FindingsFitTheTargets) {
  box.write("a.cu", "__global__ void k(int *p) { *p = __shfl_sync(~0u, *p, 0, 32); }\n"
                    "void f() { k<<<1, 32, 100000>>>(0); }\n");
  std::string wave = "a.cu:1 warning warp-width";
  std::string shared = "a.cu:2 warning shared-memory-limit";
  EXPECT_THAT(findings("a.cu --warp native --arch gfx90a:xnack-"), ElementsAre(wave, shared));
  EXPECT_THAT(findings("a.cu --warp native --arch 'RX 7600,gfx12-generic'"), ElementsAre(shared));
  EXPECT_THAT(findings("a.cu --warp native --arch gfx950"), ElementsAre(wave));
}

TEST_F(LintInCi, MergedShardsEqualTheWholeRun) {
  box.write("p/shared.h", "#pragma once\n#define CALL(name) cuda##name()\ninline "s + vdpauCall);
  box.write("p/a.cu", "#include \"shared.h\"\nvoid a() { CALL(DeviceReset); }\n");
  box.write("p/b.cu", "#include \"shared.h\"\n// cu2hip-ignore(unmapped-api)\n"s + eglCall);
  box.write("p/c.cu", eglCall);
  box.write("p/lone.h", "#pragma once\n#include \"loop.h\"\n"s + eglCall);
  box.write("p/loop.h", "#pragma once\n#include \"lone.h\"\n"s + cudaCall);
  ProcessResult whole = shell("cu2hip lint p --format json");
  ASSERT_THAT(whole, prints(1, "\"errors\": 3"));
  // The fifth shard has nothing to read, and the baseline is the merge's to apply.
  ASSERT_THAT(shell("cu2hip lint p --write-baseline base.json; for i in 1 2 3 4 5; do cu2hip lint p"
                    " --shard $i/5 --baseline base.json --format json -o s$i.json; done"),
              exits(0));
  EXPECT_THAT(box.read("s1.json"), Not(HasSubstr("c.cu")));
  EXPECT_EQ(shell("cu2hip lint --merge s?.json --format json").out, whole.out);
  EXPECT_THAT(findings("--merge s?.json --baseline base.json"), IsEmpty());

  EXPECT_THAT(shell("cu2hip lint --merge s[1245].json"), exits(2, "3/5 is missing"));
  EXPECT_THAT(shell("cu2hip lint --merge s?.json s2.json"), exits(2, "2/5 is given twice"));
  EXPECT_THAT(shell("cu2hip lint --merge base.json"), exits(2, "cannot merge 'base.json'"));
  EXPECT_THAT(shell("cu2hip lint p --shard 0/5"), exits(2, "the first is 1/"));
  EXPECT_THAT(shell("touch p/d.cu; cu2hip lint p --shard 5/5 --format json -o s5.json || true;"
                    "cu2hip lint --merge s?.json"),
              exits(2, "of different runs"));
}

class CiExample : public LintTest {
protected:
  CiExample() {
    box.write("p/.cu2hip.yaml", readFile(sourcePath("examples/ci/cu2hip.yaml")));
    box.write("p/include/old.h", vdpauCall);
    box.write("p/src/third_party/theirs.cu", eglCall);
    box.write("p/src/a.cu", "#include <old.h>\n");
    EXPECT_THAT(shell(git + "cd p; git init -q; cu2hip lint --write-baseline cu2hip-baseline.json;"
                            "git add .; git commit -qm one"s),
                exits(0));
    box.write("p/src/new.cu", eglCall);
  }

  /// The lines of the example that run cu2hip.
  static std::vector<std::string> commandsOf(const std::string &name) {
    std::string text = readFile(sourcePath("examples/ci/" + name));
    std::vector<std::string> commands;
    for (llvm::StringRef line : llvm::split(text, '\n'))
      if (line.ltrim(" -").starts_with("cu2hip lint"))
        commands.push_back(line.ltrim(" -").str());
    return commands;
  }
};

TEST_F(CiExample, GitHubAnnotatesOnlyWhatIsNew) {
  ProcessResult result = shell("cd p;" + llvm::join(commandsOf("github.yml"), ";"));
  EXPECT_THAT(result, prints(1, "1 error\nAccepted: 1 by the baseline"));
  EXPECT_THAT(result.out, testing::StartsWith("::error file=src/new.cu,line=1,"));
  EXPECT_THAT(box.read("p/cu2hip.sarif"), AllOf(HasSubstr("new.cu"), Not(HasSubstr("old.h"))));
  EXPECT_THAT(box.read("p/cu2hip.html"), AllOf(HasSubstr("new.cu"), HasSubstr("in the baseline")));
}

TEST_F(CiExample, GitLabMergesItsShards) {
  std::vector<std::string> commands = commandsOf("gitlab.yml");
  ASSERT_EQ(commands.size(), 3U);
  EXPECT_THAT(shell("cd p; CI_NODE_TOTAL=4; for CI_NODE_INDEX in 1 2 3 4; do " + commands[0] +
                    "; done;" + commands[1] + ";" + commands[2]),
              prints(1, "src/new.cu:1:16: error"));
  EXPECT_EQ(parsed(box.read("p/cu2hip-quality.json")).getAsArray()->size(), 1U);
}

TEST_F(CiExample, ThePreCommitHookStopsANewCall) {
  box.write("hooks/.pre-commit-hooks.yaml", readFile(sourcePath(".pre-commit-hooks.yaml")));
  std::string run = git + "export PRE_COMMIT_HOME=$PWD/home; cd p; git add .;"
                          "pre-commit try-repo ../hooks cu2hip-lint --files "s;
  ASSERT_THAT(shell(git + "cd hooks; git init -q; git add .; git commit -qm one"s), exits(0));
  EXPECT_THAT(shell(run + "src/new.cu"), prints(1, "src/new.cu:1:16: error"));
  EXPECT_THAT(shell(run + "include/old.h src/third_party/theirs.cu"), prints(0, "Passed"));
}

} // namespace
} // namespace cu2hip::test
