// Lint fails the projects that will not build, and no others.
#include "lint_fixture.h"

#include "support/rocm.h"

namespace cu2hip::test {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

using Forecast = LintTest;

constexpr const char *makefile = "ifdef VIDEO\nFLAGS = -DVIDEO\nMORE = video.o\nendif\n"
                                 "app: a.o $(MORE)\n\tnvcc $^ -o $@\n"
                                 "a.o: a.cu\n\tnvcc $(FLAGS) -c a.cu\n";

TEST_F(Forecast, CodeThatTheBuildSwitchesOffGivesWarnings) {
  box.write("p/a.cu", "#ifdef VIDEO\n#include \"video.h\"\n"s + vdpauCall + "#endif\n");
  box.write("p/video.h", eglCall);
  EXPECT_THAT(findings("p"),
              ElementsAre("p/a.cu:3 error unmapped-api", "p/video.h:1 error unmapped-api"));
  box.write("p/Makefile", makefile);
  EXPECT_THAT(findings("p"),
              ElementsAre("p/a.cu:3 warning unmapped-api", "p/video.h:1 warning unmapped-api"));
  EXPECT_THAT(findings("p -- -DVIDEO"),
              ElementsAre("p/a.cu:3 error unmapped-api", "p/video.h:1 error unmapped-api"));
}

TEST_F(Forecast, CudaSourcesThatNoDatabaseCanListAreTakenFromTheBuildFiles) {
  box.write("p/main.cpp", "int main() {}\n");
  box.write("p/a.cu", "#ifdef VIDEO\n"s + vdpauCall + "#endif\n");
  box.write("p/CMakeLists.txt", "find_package(CUDA)\nset(CUDA_NVCC_FLAGS -DVIDEO)\n"
                                "cuda_add_executable(app main.cpp a.cu)\n");
  auto writeDatabase = [&](const std::string &file) {
    box.write("compile_commands.json", R"([{"directory": ")" + box.path("p") + R"(", "file": ")" +
                                           file + R"(", "command": "c++ -c )" + file + "\"}]");
  };
  writeDatabase("main.cpp");
  EXPECT_THAT(findings("p -p ."), ElementsAre("p/a.cu:2 error unmapped-api"));
  box.write("p/other.cu", vdpauCall);
  EXPECT_THAT(findings("p -p ."),
              ElementsAre("p/a.cu:2 error unmapped-api", "p/other.cu:1 warning unmapped-api"));
  writeDatabase("other.cu");
  EXPECT_THAT(findings("p -p ."),
              ElementsAre("p/a.cu:2 warning unmapped-api", "p/other.cu:1 error unmapped-api"));
}

TEST_F(Forecast, ASourceOfAnotherGoalIsNotBuiltIfTheDefaultGoalHasCuda) {
  box.write("p/a.cu", cudaCall);
  box.write("p/video.cu", vdpauCall);
  const std::string rules = "a:\n\tnvcc a.cu -o a\nvideo:\n\tnvcc video.cu -o video\n";
  box.write("p/Makefile", rules);
  EXPECT_THAT(findings("p"), ElementsAre("p/video.cu:1 warning unmapped-api"));
  box.write("p/Makefile", "help:\n\techo Choose one.\n" + rules);
  EXPECT_THAT(findings("p"), ElementsAre("p/video.cu:1 error unmapped-api"));
}

TEST_F(Forecast, ASourceOfASecondMakefileIsNotBuiltByDefault) {
  box.write("p/a.cu", cudaCall);
  box.write("p/video.cu", vdpauCall);
  box.write("p/Makefile.video", "video:\n\tnvcc video.cu -o video\n");
  EXPECT_THAT(findings("p"), ElementsAre("p/video.cu:1 error unmapped-api"));
  box.write("p/Makefile", "a:\n\tnvcc a.cu -o a\n");
  EXPECT_THAT(findings("p"), ElementsAre("p/video.cu:1 warning unmapped-api"));
}

TEST_F(Forecast, SoDoesASourceThatAnOptionLeavesOutUnlessItIsAllTheCuda) {
  box.write("p/a.cu", cudaCall);
  box.write("p/video.cu", vdpauCall);
  const std::string optional = "project(p CUDA)\noption(VIDEO \"\" OFF)\n"
                               "if(VIDEO)\nadd_library(video video.cu)\nendif()\n";
  box.write("p/CMakeLists.txt", optional + "add_library(a a.cu)\n");
  EXPECT_THAT(findings("p"), ElementsAre("p/video.cu:1 warning unmapped-api"));
  box.write("p/CMakeLists.txt", optional);
  EXPECT_THAT(findings("p"), ElementsAre("p/video.cu:1 error unmapped-api"));
}

TEST_F(Forecast, SoDoesASourceThatAMakefilesListLacks) {
  box.write("p/a.cu", cudaCall);
  box.write("p/video.cu", vdpauCall);
  const std::string rules = "app: $(OBJECTS)\n%.o: %.cu\n\tnvcc -c $<\n";
  box.write("p/Makefile", "OBJECTS = a.o\n" + rules);
  EXPECT_THAT(findings("p"), ElementsAre("p/video.cu:1 warning unmapped-api"));
  box.write("p/Makefile", "OBJECTS = $(shell ./objects)\n" + rules);
  EXPECT_THAT(findings("p"), ElementsAre("p/video.cu:1 error unmapped-api"));
}

TEST_F(Forecast, TheFlagsAreThoseOfTheGoalThatMakeTakesFirst) {
  box.write("p/a.cu", "#ifdef VIDEO\n"s + vdpauCall + "#endif\n");
  box.write("p/Makefile", "all: video\nvideo: FLAGS += -DVIDEO\nall video: a.o\n"
                          "a.o: a.cu\n\tnvcc $(FLAGS) -c -Xcompiler $(shell ./flags) a.cu\n");
  EXPECT_THAT(findings("p"), ElementsAre("p/a.cu:2 error unmapped-api"));
  box.write("p/Makefile", "all: a.o\n" + box.read("p/Makefile"));
  EXPECT_THAT(findings("p"), ElementsAre("p/a.cu:2 warning unmapped-api"));
}

TEST_F(Forecast, AnArmForANewerLibraryIsNotReported) {
  auto guarded = [](const std::string &version) {
    return "#include <nccl.h>\n#if NCCL_VERSION_CODE >= NCCL_VERSION(" + version + ")\n" +
           vdpauCall + "#endif\n";
  };
  box.write("new.cu", guarded("9, 0, 0"));
  box.write("old.cu", guarded("2, 0, 0"));
  EXPECT_THAT(findings("new.cu old.cu"), ElementsAre("old.cu:3 error unmapped-api"));
}

TEST_F(Forecast, AGeneratedHeaderIsTheOnlyFinding) {
  box.write("p/config.h.in", "#cmakedefine GPU\n");
  box.write("p/a.cu",
            "#include <p/config.h>\n#ifdef GPU\n__device__\n#endif\nint one() { return 1; }\n"
            "__global__ void k(int *p) { *p = one(); }\n");
  EXPECT_THAT(findings("p"), ElementsAre("p/a.cu:1 warning missing-header"));
}

TEST_F(Forecast, RepeatsAreCountedAndNothingIsCompiled) {
  for (char name = 'a'; name < 'h'; ++name)
    box.write("p/"s + name + ".cu", vdpauCall);
  ProcessResult result = shell("cu2hip lint p");
  EXPECT_THAT(result, prints(1, "4 more with this cause, in 4 files"));
  EXPECT_THAT(result.out, testing::AllOf(HasSubstr("p/c.cu:1"), Not(HasSubstr("p/d.cu")),
                                         HasSubstr("7 errors"), HasSubstr("Nothing was compiled")));
  EXPECT_THAT(shell("cu2hip lint p --show-repeats"), prints(1, "p/g.cu:1"));
}

class Compiling : public LintTest {
protected:
  void SetUp() override { REQUIRE_ROCM(); }
};

TEST_F(Compiling, TheCompilersErrorIsAtTheCudaLineOfTheProject) {
  box.write("p/a.cu", "#include \"a.h\"\nvoid f(void *p) { cudaFree(p); p->size(); }\n");
  box.write("p/b.cu", "#include <vector>\nstruct Fixed { Fixed(int); };\n"
                      "void g(std::vector<Fixed> &v) { v.resize(2); }\n");
  box.write("p/a.h", "#if __GFX9__\n#error no wide waves\n#endif\n");
  EXPECT_THAT(findings("p"), IsEmpty());
  EXPECT_THAT(findings("p --compile"),
              ElementsAre("p/a.cu:2 error compile-error", "p/a.h:2 error compile-error",
                          "p/b.cu:3 error compile-error"));
  EXPECT_THAT(shell("cu2hip lint p/a.cu --compile --arch gfx1100"),
              testing::AllOf(prints(1, "p/a.cu:2:33: error: member reference base type"),
                             prints(1, "1 error"), prints(1, "compiled 1 file for gfx1100")));
}

TEST_F(Compiling, OnlyWhatStopsTheBuildIsAnError) {
  box.write("p/a.cu", "#define UNUSED cudaEGLStreamConsumerDisconnect(0)\n"
                      "#if FLAG != 3\n#error the flags of the build are missing\n#endif\n");
  box.write("p/Makefile", "a.o: a.cu\n\tnvcc -DFLAG=3 -c a.cu\n");
  EXPECT_THAT(findings("p"), ElementsAre("p/a.cu:1 error unmapped-api"));
  EXPECT_THAT(findings("p --compile --arch gfx90a"), ElementsAre("p/a.cu:1 warning unmapped-api"));
  box.write("p/a.cu", box.read("p/a.cu") + "void f() { UNUSED; }\n");
  EXPECT_THAT(shell("cu2hip lint p --compile --arch gfx90a"), prints(1, "p/a.cu:1:16: error:"));
}

TEST_F(Compiling, TakesTheLanguageAndTheWarningsThatExecWould) {
  box.write("p/a.c",
            "#include <cuda_runtime.h>\nbool isReady() { int unused; return !cudaFree(0); }\n");
  box.write("p/Makefile", "a.o: a.c\n\tg++ -Wall -Werror -c a.c\n");
  EXPECT_THAT(findings("p --compile --arch gfx90a"), IsEmpty());
}

TEST_F(Compiling, AHeaderThatTheBuildMayMakeIsNoError) {
  box.write("p/a.cu", "#include <version_of_p.h>\n");
  EXPECT_THAT(findings("p --compile --arch gfx90a"),
              ElementsAre("p/a.cu:1 warning not-compiled", "p/a.cu:1 note missing-header"));
  box.write("p/compile_commands.json", R"([{"directory": ")" + box.path("p") +
                                           R"(", "file": "a.cu", "command": "nvcc -c a.cu"}])");
  EXPECT_THAT(shell("cu2hip lint p -p p --compile --arch gfx90a"), prints(1, "[compile-error]"));
}

} // namespace
} // namespace cu2hip::test
