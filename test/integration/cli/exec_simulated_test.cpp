// `cu2hip exec --simulate`: a project's own build and tests, with no GPU.
#include "project_fixture.h"

#include "support/rocm.h"

namespace cu2hip::test {
namespace {

using testing::HasSubstr;

class ExecSimulated : public ProjectTest {
protected:
  void SetUp() override {
    REQUIRE_ROCM();
    ASSERT_THAT(shell("cp -r '" + sourcePath("test/integration/cases/simulated") + "' src"),
                exits(0));
  }
};

TEST_F(ExecSimulated, ACMakeProjectPassesItsTestsAndItsBuildFolderGoesOnSimulating) {
  ASSERT_THAT(shell("cu2hip exec --simulate --wave 32 -- cmake -S src -B out"), exits(0));
  // Other options must not make it forget.
  ASSERT_THAT(shell("CU2HIP_OPTIONS=--no-config cmake --build out"), exits(0));
  ProcessResult tested = shell("ctest --test-dir out --verbose");
  EXPECT_THAT(tested, exits(0));
  EXPECT_THAT(tested.out, HasSubstr("on gfx1100"));
  EXPECT_THAT(tested.out, HasSubstr("0 tests failed out of 3"));
}

TEST_F(ExecSimulated, PlugInsShareARuntimeThatTheProgramDoesNotLink) {
  box.write("load.c", R"(#include <dlfcn.h>
int main(void) {
  void *first = dlopen("./first.so", RTLD_NOW), *second = dlopen("./second.so", RTLD_NOW);
  int *(*make)(int) = dlsym(first, "make");
  int (*read)(int *) = dlsym(second, "fetch");
  int (*module)(const char *) = dlsym(second, "tryModule");
  int *value = make(21);
  dlclose(first);
  return read(value) != 21 || module("twice.fatbin");
})");
  EXPECT_THAT(shell("cu2hip exec --simulate -- sh -ec '"
                    "nvcc -shared -Xcompiler -fPIC src/values.cu -o first.so;"
                    "nvcc -c -Xcompiler -fPIC src/values.cu src/module_user.cpp;"
                    "c++ -shared values.o module_user.o -lcudart -lcuda -o second.so;"
                    "nvcc -fatbin src/twice.cu; cc load.c -o load' && ./load"),
              exits(0));
}

TEST_F(ExecSimulated, AProgramThatStandsAloneLoadsModules) {
  box.write("main.cpp", "extern \"C\" int tryModule(const char *);\n"
                        "int main() { return tryModule(\"a_dlink.fatbin\"); }\n");
  EXPECT_THAT(shell("cu2hip exec --simulate -- sh -ec 'nvcc -dc src/twice.cu; "
                    "nvcc -dlink -fatbin twice.o' && cu2hip run main.cpp src/module_user.cpp"),
              exits(0));
}

TEST_F(ExecSimulated, PartsForDifferentChipsAreRefused) {
  box.write("main.cpp", "extern \"C\" int *make(int);\nint main() { make(1); }\n");
  EXPECT_THAT(shell("cu2hip exec --simulate --wave 32 -- nvcc -c src/values.cu && "
                    "cu2hip exec --simulate -- nvcc -run values.o main.cpp"),
              exits(2, "simulates gfx90a, and part of it was compiled for gfx1100"));
}

TEST_F(ExecSimulated, TheChoiceOfChecksAndTheReportReachAProgramWithNoKernel) {
  box.write("leak.c",
            "#include <cuda_runtime.h>\nint main(void) { void *p; cudaMalloc(&p, 4); }\n");
  EXPECT_THAT(
      shell("cu2hip exec --simulate --report faults.json -- sh -c 'cc leak.c -lcudart && ./a.out'"),
      exits(0, "[leak]"));
  EXPECT_THAT(box.read("faults.json"),
              testing::AllOf(HasSubstr("\"leak\""), HasSubstr("\"leak.c\"")));
  ProcessResult unchecked =
      shell("cu2hip exec --simulate --no-checks -- cc leak.c -lcudart && ./a.out");
  EXPECT_THAT(unchecked, exits(0));
  EXPECT_EQ(unchecked.err, "");
}

TEST_F(ExecSimulated, ALinksListOfInputsHasNoTemporaryFile) {
  box.write("a.c", "#include <cuda_runtime.h>\nint main(void) { return cudaFree(0); }\n");
  for (std::string compiler : {"cc", "nvcc"}) {
    ASSERT_THAT(shell("cu2hip exec --simulate -- sh -c 'cc -c a.c && " + compiler +
                      " a.o -lcudart -Xlinker --dependency-file=a.d'"),
                exits(0));
    EXPECT_THAT(box.read("a.d"), HasSubstr(" a.o"));
    EXPECT_THAT(shell("printf 'include a.d\\na.out: ; false' | make -f - a.out"), exits(0));
  }
}

TEST_F(ExecSimulated, OptionsThatDisagreeAreRefused) {
  EXPECT_THAT(shell("cu2hip exec --wave 32 -- true"), exits(2, "go with --simulate"));
  EXPECT_THAT(shell("cu2hip exec --simulate --arch gfx90a,gfx942 -- true"), exits(2, "one chip"));
}

} // namespace
} // namespace cu2hip::test
