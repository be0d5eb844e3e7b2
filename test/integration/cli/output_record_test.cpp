// A command replaces and removes only what cu2hip wrote and nobody has edited.
#include "project_fixture.h"

#include "support/rocm.h"

#include <llvm/Support/FormatVariadic.h>

namespace cu2hip::test {
namespace {

using namespace std::string_literals;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using Writing = ProjectTest;

TEST_F(Writing, ForeignFilesAreNamedAndStayUntilForced) {
  box.write("p/a.cu", needsSupport);
  box.write("p/README", "theirs");
  const std::string translate = "cu2hip translate p -o o --rules rules.yaml";
  ASSERT_THAT(shell(translate + "; echo // | tee -a o/a.hip o/cu2hip/runtime.h; echo mine >o/NEW"),
              exits(0));
  box.write("p/NEW", "new");
  box.write("p/more/b.cu", cudaCall);
  auto before = tree("o");
  ProcessResult refusal = shell(translate);
  EXPECT_THAT(refusal, exits(2, "--force"));
  EXPECT_THAT(refusal.err, AllOf(HasSubstr("'o/NEW' is not recorded"), Not(HasSubstr("README"))));
  EXPECT_EQ(tree("o"), before);
  EXPECT_THAT(shell(translate + " --force; echo again >p/NEW;" + translate), exits(0));
  EXPECT_EQ(box.read("o/NEW"), "again\n");
}

TEST_F(Writing, EachKindOfSingleOutputIsKnownAgain) {
  for (const char *command :
       {"translate a.cu -o out.hip", "lint a.cu --fail-on never --format json -o out.hip.json",
        "hipify-perl a.cu -o out.hip", "hipify-clang a.cu --no-output --o-stats out.hip.csv"}) {
    SCOPED_TRACE(command);
    std::string run = "cu2hip "s + command + " --rules rules.yaml";
    box.write("a.cu", cudaCall);
    ASSERT_THAT(shell("rm -f out.hip*;" + run), exits(0));
    ASSERT_THAT(shell("echo '\nint x;' >>a.cu;" + run), exits(0));
    EXPECT_THAT(shell("echo mine >>$(echo out.hip*);" + run),
                llvm::StringRef(command).starts_with("translate") ? exits(0, "keeps your edits")
                                                                  : exits(2, "was edited"));
    EXPECT_THAT(shell("grep mine out.hip*; rm .cu2hip-written;" + run), exits(2, "not recorded"));
    EXPECT_THAT(shell(run + " --force; ! grep mine out.hip*"), exits(0));
  }
  EXPECT_THAT(shell("touch reserved; cu2hip lint a.cu -o reserved; test -s reserved"), exits(0));
}

TEST_F(Writing, APipeIsNeverReplaced) {
  box.write("a.cu", cudaCall);
  EXPECT_THAT(shell("mkfifo pipe; ln -s pipe link; cu2hip translate a.cu -o link --force"),
              exits(2, "is not a regular file"));
  EXPECT_THAT(shell("cat pipe & cu2hip lint a.cu --format csv -o link; wait").out,
              HasSubstr("file,line"));
}

TEST_F(Writing, AnUnchangedReportIsStillNewToMake) {
  box.write("a.cu", cudaCall);
  EXPECT_THAT(shell("cu2hip lint a.cu -o report; touch -d 2001-01-01 report;"
                    "cu2hip lint a.cu -o report; ! test a.cu -nt report"),
              exits(0));
}

TEST_F(Writing, ParallelRunsShareOneRecord) {
  std::string all = "for f in *.h; do cu2hip hipify-clang $f --o-dir out & p+=($!); done;"
                    "for i in ${p[@]}; do wait $i; done; p=();";
  EXPECT_THAT(shell("touch {a..d}.h; echo // | tee *.h;" + all + "echo /// | tee *.h;" + all),
              exits(0));
  EXPECT_EQ(box.read("out/d.h.hip"), "///\n");
}

TEST_F(Writing, NoInputIsReplacedEvenByForce) {
  box.write("p/a.cu", "#include \"table.def\"\n");
  box.write("p/table.def", "int x;\n");
  box.write("p/Makefile", "all:\n");
  box.write(".cu2hip.yaml", "format: 1\n");
  box.write("db/compile_commands.json", "[]");
  box.write("flags.rsp", "-DA");
  ASSERT_THAT(shell("cu2hip lint p --write-baseline base.json; ln -s base.json soft;"
                    "ln rules.yaml hard"),
              exits(0));
  auto before = tree(".");
  const std::string options = " --force --rules rules.yaml -p db -- @flags.rsp";
  for (const char *output :
       {"p/table.def", "p/Makefile", ".cu2hip.yaml", "db/compile_commands.json", "flags.rsp",
        "p/../base.json", "soft", "hard"})
    EXPECT_THAT(shell("cu2hip lint p --baseline base.json -o "s + output + options),
                exits(2, "is an input"))
        << output;
  for (const char *command : {"translate", "hipify-clang"})
    EXPECT_THAT(shell("cu2hip "s + command + " p/a.cu -o rules.yaml" + options),
                exits(2, "is an input"));
  EXPECT_THAT(shell("cu2hip lint p --write-baseline new -o new"), exits(2, "another output"));
  EXPECT_EQ(tree("."), before);
}

TEST_F(Writing, ABuildReplacesNoInputAndNoText) {
  REQUIRE_ROCM();
  box.write("a.c", "#include \"table.def\"\n");
  box.write("table.def", "int x;\n");
  box.write("notes", "mine");
  std::string build = "cu2hip build -c a.c --arch gfx90a --rules rules.yaml -o ";
  for (const char *input : {"table.def", "rules.yaml"})
    EXPECT_THAT(shell(build + input + " --force"), exits(2, "is an input"));
  EXPECT_THAT(shell(build + "notes"), exits(2, "--force"));
  EXPECT_EQ(box.read("notes"), "mine");
  EXPECT_THAT(shell(build + "notes --force;" + build + "notes"), exits(0));
}

TEST_F(Writing, NothingGoesThroughALink) {
  box.write("p/a.cu", needsSupport);
  box.write("shared/data.txt", "precious");
  const std::string translate = "cu2hip translate p --rules rules.yaml ";
  ASSERT_THAT(shell("ln -s ../shared p/data;" + translate + "-o o; rm p/data"), exits(0));
  box.write("p/data/data.txt", "local");
  EXPECT_THAT(shell(translate + "-o o"), exits(0));
  EXPECT_EQ(tree("o")["data/data.txt"], "local");
  EXPECT_THAT(shell("mkdir new; ln -s ../shared new/data; ln -s ../shared new/cu2hip;" + translate +
                    "-o new"),
              exits(2, "'new/data' is a link"));
  EXPECT_THAT(shell(translate + "-o new --force"), exits(0));
  EXPECT_EQ(tree("new"), tree("o"));
  EXPECT_THAT(
      shell(
          "ln -s shared/data.txt report; cu2hip lint p/a.cu --rules rules.yaml -o report --force"),
      exits(0));
  EXPECT_THAT(shell("ln -s ../shared p/cu2hip;" + translate + "--in-place --force"),
              exits(2, "is a link"));
  EXPECT_THAT(tree("shared"), ElementsAre(testing::Pair("data.txt", "precious")));
}

TEST_F(Writing, ARerunRemovesItsOwnUneditedLeftovers) {
  for (const char *name : {"p/gone/old.cu", "p/edited.cu", "p/turns/a.h", "q/other.cu"})
    box.write(name, cudaCall);
  box.write("p/helped.cu", needsSupport);
  ASSERT_THAT(
      shell("cu2hip translate p -o o --rules rules.yaml; cu2hip translate q -o o;"
            "echo // >>o/edited.hip; touch o/mine; rm -r p/*; echo // | tee p/turns p/new.cu"),
      exits(0));
  EXPECT_THAT(cu2hip({"translate", "p", "-o", "o", "--force"}),
              exits(0, "'o/edited.hip' is no longer part of the output"));
  EXPECT_THAT(names("o"), ElementsAre("edited.hip", "mine", "new.hip", "other.hip", "turns"));
  EXPECT_FALSE(box.exists("o/gone"));
  EXPECT_THAT(shell("rm -r q; cu2hip translate p -o o; test -f o/other.hip"),
              exits(0, "'o/other.hip' was made from an input that is gone"));
}

TEST_F(Writing, AnEarlierOutputSuppliesNoHeader) {
  box.write("p/.git/HEAD", "");
  box.write("p/src/a.cu", "#include <b.h>\n");
  box.write("p/include/b.h", "int old;\n");
  ASSERT_THAT(cu2hip({"translate", "p/src/a.cu", "-o", "p/src/out"}), exits(0));
  box.write("p/include/b.h", cudaCall);
  EXPECT_THAT(cu2hip({"translate", "p/src/a.cu", "-o", "p/src/out"}), exits(0));
  EXPECT_THAT(box.read("p/src/out/include/b.h"), HasSubstr(hipCall));
}

TEST_F(Writing, AParseThatRanOutOfTimeChangesNothingInPlace) {
  std::string text = "#define M0 ;\n";
  for (int level = 0; level < 60; ++level)
    text += llvm::formatv("#define M{0} M{1} M{1}\n", level + 1, level);
  text += "M60\n"s + cudaCall;
  box.write("p/a.c", text);
  std::string translate = "cu2hip translate p --in-place --parse-timeout 1";
  EXPECT_THAT(shell(translate), exits(2, "--force"));
  EXPECT_EQ(box.read("p/a.c"), text);
  EXPECT_THAT(shell(translate + " --force"), exits(1, "[parser-failed]"));
  EXPECT_THAT(box.read("p/a.c"), HasSubstr(hipCall));
}

TEST_F(Writing, ARecordCannotReachOutOfItsFolder) {
  for (const char *name : {"p/a.txt", "p/b.h", "victim/a.txt", "o/.git/a.txt"})
    box.write(name, "// same\n");
  EXPECT_THAT(shell("cu2hip translate p -o o; ln -s ../victim o/link;"
                    "digest=$(grep -om1 'file:[^ ]*' o/.cu2hip-written);"
                    "for f in ../victim %2E%2E/victim $PWD/victim link .git ../p; do"
                    "  echo $digest $f/a.txt; done >>o/.cu2hip-written;"
                    "cu2hip translate p -o o --force; cat victim/a.txt o/.git/a.txt p/a.txt"),
              exits(0));
  box.write("o/.cu2hip-written", "cu2hip-written 2\n");
  EXPECT_THAT(cu2hip({"translate", "p", "-o", "o"}), exits(2, "has format 2"));
}

TEST_F(Writing, TheRunAfterAKilledOneKnowsOldAndNewFiles) {
  // A run is killed between its renames: the record has both digests, and the folder one of each.
  EXPECT_THAT(
      shell("mkdir p; touch p/c.h; echo 1 | tee p/a p/b; cu2hip translate p -o o; cp -r o old;"
            "echo 2 | tee p/a p/b; cu2hip translate p -o o; cp old/b o;"
            "tail -n +2 old/.cu2hip-written >>o/.cu2hip-written;"
            "echo 3 | tee p/a p/b; cu2hip translate p -o o; diff p/b o/b"),
      exits(0));
  box.write("p/hip/sub/.cu2hip-tmp-0123", "");
  EXPECT_THAT(cu2hip({"translate", "p", "-o", "p/hip"}), exits(0));
}

TEST_F(Writing, PrivateTextStaysPrivate) {
  box.write("p/secret/a.cu", cannotPort);
  box.write("p/.env", "");
  ProcessResult result =
      shell("umask 022; export XDG_CACHE_HOME=$PWD/cache; chmod 755 p; chmod 644 p/.env;"
            "chmod 700 p/secret; cu2hip translate p -o o || true; chmod 600 p/.env p/secret/a.cu;"
            "echo KEY >p/.env; cu2hip translate p -o o || true; cu2hip lint p -o report || true;"
            "cu2hip hipify-perl p/secret/a.cu -o a.hip; chmod 700 p; mkdir there;"
            "cu2hip translate p/secret -o there || true; cu2hip translate p -o o || true;"
            "stat -c %a o o/{secret,secret/a.hip,.env,.cu2hip-written} report a.hip there "
            "cache/*/results");
  EXPECT_EQ(result.out.substr(result.out.size() - 36),
            "700\n700\n600\n600\n600\n600\n600\n755\n700\n")
      << result;
}

TEST_F(Writing, NamesStayOneCellOfTheStatistics) {
  box.write("a;=1+1\n@\".cu", cudaCall);
  EXPECT_THAT(shell("cu2hip hipify-clang *.cu --no-output --o-stats=s.csv"), exits(0));
  EXPECT_THAT(box.read("s.csv"), HasSubstr("\n\"file 'a;=1+1\n@\"\".cu' statistics:\"\n"));
}

} // namespace
} // namespace cu2hip::test
