#include "project_fixture.h"

#include "support/rocm.h"

#include <llvm/Support/JSON.h>

namespace cu2hip::test {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using Translate = ProjectTest;
using Lint = ProjectTest;

TEST_F(Translate, OneFileGoesToStandardOutputAndSaysWhatElseItNeeds) {
  box.write("src/a.cu", "#include \"a.cuh\"\n"s + needsSupport);
  box.write("src/a.cuh", cudaCall);
  ProcessResult result = cu2hip({"translate", "src/a.cu", "--rules", "rules.yaml"});
  EXPECT_THAT(result, exits(0, "2 source files, 2 with changes, 2 names mapped, no findings"));
  EXPECT_THAT(result.out, HasSubstr("hipDeviceReset()"));
  EXPECT_THAT(result.err, HasSubstr("local headers translated: src/a.cuh\n"));
  EXPECT_THAT(result.err, HasSubstr("cu2hip/runtime.h"));
  EXPECT_THAT(names("src"), ElementsAre("a.cu", "a.cuh"));
}

TEST_F(Translate, OneFileToAFileHasItsSupportHeadersBesideIt) {
  box.write("a.cu", needsSupport);
  EXPECT_THAT(cu2hip({"translate", "a.cu", "-o", "out/b.hip", "--rules", "rules.yaml"}),
              exits(0, "Compile with -I out,"));
  EXPECT_THAT(box.read("out/b.hip"), HasSubstr("hipDeviceReset()"));
  EXPECT_TRUE(box.exists("out/cu2hip/runtime.h"));
}

TEST_F(Translate, OneFileToAFolderBringsItsLocalHeaders) {
  REQUIRE_ROCM();
  EXPECT_THAT(
      cu2hip({"translate", sourcePath("test/programs/cases/local_headers/main.cu"), "-o", "out"}),
      exits(0));
  EXPECT_THAT(names("out"), ElementsAre("main.hip", "util/cuda_fp16.h", "util/fill.cuh"));
  EXPECT_TRUE(hipccCompiles(box.path("out/main.hip"), {}, {"gfx90a"}));
}

TEST_F(Translate, AHeaderAboveTheFileKeepsItsPlace) {
  box.write("p/app/a.cu", "#include \"../common/a.h\"\n");
  box.write("p/common/a.h", cudaCall);
  EXPECT_THAT(cu2hip({"translate", "p/app/a.cu", "-o", "out"}), exits(0));
  EXPECT_THAT(names("out"), ElementsAre("app/a.hip", "common/a.h"));

  EXPECT_THAT(cu2hip({"translate", "p/app", "--in-place"}),
              exits(0, "p/common/a.h: warning: uses CUDA and is included, but is not translated"));
  EXPECT_EQ(box.read("p/common/a.h"), cudaCall);
}

TEST_F(Translate, AGuessedFolderHidesNoStandardHeaderAndIsStillTranslated) {
  box.write("p/.git/HEAD", "");
  box.write("p/src/a.cu", "#include <stdint.h>\n#include <helper.h>\n");
  box.write("p/util/stdint.h", "#error this is not the standard header\n");
  box.write("p/util/helper.h", cudaCall);
  EXPECT_THAT(cu2hip({"translate", "p/src/a.cu", "-o", "out"}), exits(0, "no findings"));
  EXPECT_THAT(box.read("out/util/helper.h"), HasSubstr(hipCall));
}

TEST_F(Translate, MirrorsATreeAndIncludesFollowRenames) {
  box.write("p/src/main.cu", "#include \"part.cu\"\n#include <lib/api.h>\n");
  box.write("p/src/part.cu", "__global__ void k() {}\n");
  box.write("p/include/lib/api.h", cudaCall);
  box.write("p/notes.txt", cudaCall);
  box.write("p/.git/HEAD", "");
  EXPECT_THAT(cu2hip({"translate", "p", "-o", "out"}), exits(0, "no findings"));
  EXPECT_THAT(names("out"),
              ElementsAre("include/lib/api.h", "notes.txt", "src/main.hip", "src/part.hip"));
  EXPECT_THAT(box.read("out/src/main.hip"), HasSubstr("#include \"part.hip\"\n"));
  EXPECT_THAT(box.read("out/include/lib/api.h"), HasSubstr(hipCall));
  EXPECT_EQ(box.read("out/notes.txt"), cudaCall);

  EXPECT_THAT(cu2hip({"translate", "p", "-o", "kept", "--keep-names"}), exits(0));
  EXPECT_THAT(box.read("kept/src/main.cu"), HasSubstr("#include \"part.cu\"\n"));
}

TEST_F(Translate, SeveralPathsKeepTheirFolders) {
  box.write("p/a/x.cu", "int a;\n");
  box.write("p/b/x.cu", "int b;\n");
  EXPECT_THAT(cu2hip({"translate", "p/a", "p/b/x.cu", "p/a/x.cu", "-o", "out"}), exits(0));
  EXPECT_THAT(names("out"), ElementsAre("a/x.hip", "b/x.hip"));
}

TEST_F(Translate, TranslatingTheResultChangesNothing) {
  box.write("p/a.cu", "#include \"a.cuh\"\n"s + needsSupport);
  box.write("p/a.cuh", cudaCall);
  EXPECT_THAT(cu2hip({"translate", "p", "-o", "one", "--rules", "rules.yaml"}), exits(0));
  EXPECT_THAT(cu2hip({"translate", "one", "-o", "two", "--rules", "rules.yaml"}),
              exits(0, "2 source files, 0 with changes"));
  EXPECT_EQ(tree("two"), tree("one"));
  EXPECT_EQ(cu2hip({"translate", "one/a.hip"}).out, box.read("one/a.hip"));
}

TEST_F(Translate, OutputThatIsUpToDateIsNotRewritten) {
  box.write("p/a.cu", cudaCall);
  box.write("p/data", "data");
  EXPECT_THAT(shell("cu2hip translate p -o out; touch -d 2001-01-01 out/* out/.cu2hip-written*;"
                    "cu2hip translate p -o out; test -z \"$(find out -type f -newer p/data)\""),
              exits(0));
}

TEST_F(Translate, SupportHeadersGoWhereTheyAreAskedFor) {
  box.write("p/a.cu", needsSupport);
  EXPECT_THAT(
      cu2hip({"translate", "p", "--in-place", "--support-dir", "p/inc", "--rules", "rules.yaml"}),
      exits(0, "Compile with -I p/inc,"));
  EXPECT_TRUE(box.exists("p/inc/cu2hip/runtime.h"));
  EXPECT_FALSE(box.exists("p/cu2hip"));
}

TEST_F(Translate, AnErrorStillWritesEverything) {
  box.write("p/a.cu", std::string(cudaCall) + cannotPort);
  EXPECT_THAT(cu2hip({"translate", "p", "-o", "out", "--rules", "rules.yaml"}),
              exits(1, "p/a.cu:2:23: error: "));
  EXPECT_THAT(box.read("out/a.hip"), HasSubstr(hipCall));
}

TEST_F(Translate, GitAppliesTheDiffToGiveWhatInPlaceGives) {
  box.write("p/src/a b.cu",
            "// caf\xE9\r\n#include \"é.cuh\"\r\n\n\n\n\n\n\n\n"s + needsSupport + "int i;");
  box.write("p/src/é.cuh", cudaCall);
  box.write("p/src/wide.cu", "\xFF\xFEi\0n\0t\0 \0i\0;\0\n\0"s);
  box.write("p/src/plain.cpp", "int plain;\n");
  EXPECT_THAT(
      shell("ln -s 'a b.cu' p/src/link.cu; chmod +x p/src/wide.cu; cp -a p q; cd p;"
            "git init -q; cd src; cu2hip translate . --diff --rules ../../rules.yaml >../../d;"
            "test -f wide.cu; git apply ../../d; test -x wide.hip; cd ../..; rm -rf p/.git;"
            "cu2hip translate q/src --in-place --rules rules.yaml"),
      exits(0));
  EXPECT_EQ(tree("p"), tree("q"));
  EXPECT_TRUE(box.exists("p/src/cu2hip/runtime.h"));
  EXPECT_EQ(tree("p")["src/link.hip"], "-> a b.hip");
}

TEST_F(Translate, TakesFlagsFromADatabaseOrFromTheCommandLine) {
  // The header is found only with both flags.
  box.write("p/a.cu", "#include HEADER\n");
  box.write("p/inc/own.h", cudaCall);
  const std::string found = "local headers translated: p/inc/own.h";
  box.write("p/flags.rsp", "-Iinc '-DHEADER=<own.h>'");
  box.write("build/compile_commands.json",
            R"([{"directory": ")" + box.path("p") + R"(", "file": "a.cu",
                 "command": "ccache nvcc -optf flags.rsp -maxrregcount 32 -c a.cu"}])");
  ProcessResult result = cu2hip({"translate", "p/a.cu", "-p", "build"});
  EXPECT_THAT(result, exits(0, "compile_commands.json: note: nvcc's '-maxrregcount 32'"));
  EXPECT_THAT(result.err, HasSubstr(found));
  EXPECT_THAT(cu2hip({"translate", "p/a.cu", "--", "--include-path=p/inc", "-DHEADER=<own.h>"}),
              exits(0, found));
  EXPECT_THAT(cu2hip({"translate", "p/a.cu"}).err, Not(HasSubstr(found)));

  box.write("moved.cu", "");
  EXPECT_THAT(cu2hip({"translate", "moved.cu", "-p", "build"}), exits(0, "[not-in-database]"));
}

TEST_F(Translate, WrongUsageIsNamed) {
  box.write("p/a.cu", "");
  box.write("docs/a.txt", "");
  const std::pair<std::vector<std::string>, std::string> mistakes[] = {
      {{}, "no input"},
      {{"p"}, "give -o FOLDER, --in-place or --diff"},
      {{"p", "--diff", "--in-place"}, "only one of"},
      {{"p", "-o", "rules.yaml"}, "is a file"},
      {{"docs", "--diff"}, "found no CUDA, C++ or C source in 'docs'"},
      {{"p/a.cu", "-p", "docs"}, "cannot read 'docs/compile_commands.json'"},
      {{"p/a.cu", "--warp", "64"}, "neither 'cuda' nor 'native'"},
      {{"p/a.cu", "--rocm-version", "new"}, "not a version"},
      {{"p/a.cu", "--compute-capability", "860"}, "not a compute capability"},
      {{"p/a.cu", "--", "-I"}, "'-I' needs a value"}};
  for (auto [arguments, message] : mistakes) {
    arguments.insert(arguments.begin(), "translate");
    EXPECT_THAT(cu2hip(arguments), exits(2, message));
  }
}

TEST_F(Lint, PrintsFindingsAndWritesNothing) {
  box.write("p/a.cu", cannotPort);
  ProcessResult result = cu2hip({"lint", "p", "--rules", "rules.yaml"});
  EXPECT_THAT(result, exits(1));
  EXPECT_THAT(result.out, testing::StartsWith("p/a.cu:1:23: error: "));
  EXPECT_THAT(result.out, HasSubstr("    1 | "s + cannotPort));
  EXPECT_THAT(result.out, HasSubstr("Do without"));
  EXPECT_THAT(tree("p"), ElementsAre(testing::Pair("a.cu", cannotPort)));

  box.write("p/a.cu", cudaCall);
  EXPECT_THAT(cu2hip({"lint", "p"}), exits(0));
  EXPECT_THAT(cu2hip({"lint", "p", "--format", "xml"}), exits(2, "unknown format 'xml'"));
}

TEST_F(Lint, PrintsJson) {
  box.write("a.cu", "// caf\xE9\n"s + cannotPort);
  ProcessResult result = cu2hip({"lint", "a.cu", "--rules", "rules.yaml", "--format", "json"});
  EXPECT_THAT(result, exits(1));
  llvm::json::Value json = llvm::cantFail(llvm::json::parse(result.out));
  const llvm::json::Array &findings = *json.getAsObject()->getArray("findings");
  ASSERT_EQ(findings.size(), 1U);
  EXPECT_EQ(findings[0].getAsObject()->getString("file"), "a.cu");
  EXPECT_EQ(findings[0].getAsObject()->getInteger("line"), 2);
}

} // namespace
} // namespace cu2hip::test
