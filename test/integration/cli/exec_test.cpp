// `cu2hip exec` and cu2hip-nvcc on unchanged projects, with real Make, CMake, GCC and hipcc.
#include "project_fixture.h"

#include "binary/gpu_code.h"
#include "support/rocm.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip::test {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;
using testing::Not;

/// Hides this machine's CUDA SDK, if it has one, and what the ROCm's own settings would mend.
constexpr const char *withoutSdk =
    "unset CUDA_HOME CUDA_PATH LIBRARY_PATH LDFLAGS CC CXX; "
    "PATH=$(tr : '\\n' <<<\"$PATH\" | grep -v '/cuda' | paste -sd:); ";

/// Points every variable at an SDK of which any use fails.
constexpr const char *withSdk =
    "chmod +x sdk/bin/nvcc; export PATH=$PWD/sdk/bin:$PATH CUDA_HOME=$PWD/sdk CUDA_PATH=$PWD/sdk "
    "CUDAToolkit_ROOT=$PWD/sdk CUDACXX=$PWD/sdk/bin/nvcc CPATH=$PWD/sdk/include "
    "LIBRARY_PATH=$PWD/sdk/lib64 CMAKE_PREFIX_PATH=$PWD/sdk; ";

constexpr const char *kernel = "extern \"C\" __global__ void twice(int *p) { *p *= 2; }\n";

class Exec : public ProjectTest {
protected:
  void SetUp() override {
    REQUIRE_ROCM();
    box.write("sdk/bin/nvcc", "#!/bin/sh\nexit 9\n");
    for (std::string name : {"cuda_runtime.h", "cuda_runtime_api.h", "driver_types.h"})
      box.write("sdk/include/" + name, "#error NVIDIA's header\n");
    box.write("sdk/lib64/libcudart.so", "not a library");
  }

  ProcessResult run(const std::string &script, const std::string &targets = "gfx90a") const {
    return shell(withoutSdk + "export CU2HIP_ARCH="s + targets + "; " + script);
  }

  void copy(const std::string &folder) const {
    ASSERT_THAT(shell("cp -r '" + sourcePath(folder) + "' src"), exits(0));
  }

  std::string slicesOf(const std::string &file) const {
    llvm::Expected<GpuCode> code = readGpuCode(box.path(file));
    return code ? llvm::join(namesOf(code->targets()), " ") : llvm::toString(code.takeError());
  }

  ProcessResult start(const std::string &program) const {
    return runProgram(rocm().launch({box.path(program)}));
  }
};

TEST_F(Exec, ConfigureScriptsGetTheAnswersOfAToolkit) {
  auto links = [&](const std::string &function, const std::string &library) {
    box.write("probe.c",
              "char " + function + "();\nint main(void) { return " + function + "(); }\n");
    return run("cu2hip exec -- gcc probe.c -l" + library).status == 0;
  };
  EXPECT_TRUE(links("cudaMalloc", "cudart"));
  EXPECT_TRUE(links("cuInit", "cuda"));
  EXPECT_FALSE(links("cudaNoSuchFunction", "cudart"));
  EXPECT_THAT(run("cu2hip nvcc .c -Xcompiler --version").out, HasSubstr("clang version"));
  box.write("conftest.cpp", "namespace conftest { extern \"C\" int cuInit (); }\n"
                            "int main() { return conftest::cuInit (); }\n");
  EXPECT_THAT(run("cu2hip nvcc conftest.cpp -lcuda"), exits(0));
  EXPECT_THAT(run("cd $(cu2hip exec --cuda-version 11.8 --print-home)/targets/*/include && "
                  "grep 'define CUDA_VERSION 11080' cuda.h && grep 'define THRUST_VERSION' "
                  "thrust/version.h"),
              exits(0));
}

TEST_F(Exec, ASourceThatIsALinkFindsTheHeadersBesideTheLink) {
  box.write("shared/k.cu", "#include \"linked.h\"\n#include \"own.h\"\nStream s; Event e;\n");
  box.write("shared/linked.h", "#include <cuda_runtime.h>\ntypedef cudaStream_t Stream;\n");
  box.write("part/own.h", "typedef cudaEvent_t Event;\n");
  EXPECT_THAT(run("ln -s ../shared/k.cu ../shared/linked.h part && cu2hip nvcc -c part/k.cu"),
              exits(0));
}

TEST_F(Exec, FortransCompilerLiesBesideTheOthers) {
  // CMake looks there for the compilers of languages that a project enables later.
  box.write("tools/gfortran", "#!/bin/sh\necho real \"$@\"\n");
  ProcessResult result = run("chmod +x tools/gfortran; PATH=$PWD/tools:$PATH cu2hip exec -- sh -c "
                             "'ls $(dirname $(command -v gfortran))/nvcc && gfortran -c a.f90'");
  EXPECT_THAT(result, exits(0));
  EXPECT_THAT(result.out, HasSubstr("real -c a.f90"));
}

TEST_F(Exec, NvccRunsAProgramThatIsAlreadyLinked) {
  box.write("k.cu", "int main() { return 7; }\n");
  EXPECT_THAT(run("cu2hip nvcc k.cu -o k.exe && cu2hip nvcc --run '\"k.exe\"'"), exits(7));
}

TEST_F(Exec, AnInstalledPackageHoldsNoPathIntoTheCacheAndServesAConsumer) {
  box.write("p/CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.22)
project(p CXX CUDA)
find_package(CUDAToolkit REQUIRED)
add_library(k STATIC k.cu)
target_include_directories(k PUBLIC ${CUDAToolkit_INCLUDE_DIRS})
target_link_libraries(k PUBLIC ${CUDAToolkit_LIBRARY_DIR}/libcudart.so)
add_executable(app main.cpp)
target_link_libraries(app k)
install(TARGETS k app EXPORT p)
file(WRITE ${CMAKE_BINARY_DIR}/p.pc
  "Cflags: -I${CUDAToolkit_INCLUDE_DIRS}\nLibs: -L${CUDAToolkit_LIBRARY_DIR} -lk -lcudart\n")
install(FILES ${CMAKE_BINARY_DIR}/p.pc DESTINATION lib)
install(EXPORT p DESTINATION lib/cmake/p FILE pConfig.cmake))");
  box.write("p/k.cu", "__global__ void k(int *p) { *p = __shfl_sync(~0u, *p, 0); }\n"
                      "int f() { int n; k<<<1, 1>>>(0); cudaGetDeviceCount(&n); return 5; }\n");
  box.write("p/main.cpp", "int f();\nint main() { return f(); }\n");
  box.write("user/CMakeLists.txt", "cmake_minimum_required(VERSION 3.22)\nproject(user CXX)\n"
                                   "find_package(p REQUIRED)\nadd_executable(user ../p/main.cpp)\n"
                                   "target_link_libraries(user k)\n");
  const std::string cache =
      "export ROCM_PATH='" + rocm().root + "' XDG_CACHE_HOME=$PWD/the-cache; ";
  ASSERT_THAT(run(cache +
                  "cu2hip exec -- cmake -S p -B b -DCMAKE_BUILD_TYPE=Debug && cmake --build b && "
                  "cmake --install b --prefix i && rm -r the-cache"),
              exits(0));
  EXPECT_THAT(shell("grep -rl -e the-cache -e '\\.cache/cu2hip' i"), exits(1));
  EXPECT_THAT(box.read("i/lib/p.pc"),
              testing::MatchesRegex("Cflags: -I.*/include\nLibs: -L.*/lib -lk -L.* -lamdhip64\n"));
  EXPECT_EQ(start("i/bin/app").status, 5);
  EXPECT_THAT(run("LDFLAGS='-L" + rocm().root +
                  "/lib -Wl,--allow-shlib-undefined' "
                  "cmake -S user -B u -DCMAKE_PREFIX_PATH=$PWD/i && cmake --build u"),
              exits(0));
  EXPECT_EQ(start("u/user").status, 5);
}

TEST_F(Exec, AModuleCanBeEmbeddedWithTheToolkitsPrograms) {
  box.write("k.cu", kernel);
  box.write("dump.c", "#include <stdio.h>\n#include \"k.h\"\n"
                      "int main(void) { return !fwrite(module, sizeof module, 1, stdout); }\n");
  EXPECT_THAT(run("cu2hip exec -- sh -c 'nvcc -cubin k.cu && "
                  "fatbinary --create k.fatbin --image=profile=sm_70,file=k.cubin && "
                  "bin2c --const --name module k.fatbin >k.h && gcc dump.c' && ./a.out >copy"),
              exits(0));
  EXPECT_EQ(slicesOf("copy"), "gfx90a");
}

TEST_F(Exec, AMakefileWithNvccsOwnFlagsBuildsForJustTheNamedTargets) {
  copy("test/integration/cases/nvcc_flags");
  auto before = tree("src");
  EXPECT_THAT(run(withSdk + "cu2hip exec --arch gfx90a,gfx1100 -- make -C src"s, "gfx906"),
              exits(0, "'-Xptxas -O3' has no equal"));
  EXPECT_EQ(slicesOf("src/main.o"), "gfx90a gfx1100");
  EXPECT_THAT(box.read("src/main.o"), HasSubstr("hipLaunchKernel_spt"));
  auto after = tree("src");
  after.erase("main.o");
  EXPECT_EQ(after, before);
}

TEST_F(Exec, AClassWithAStandardNameKeepsItsSymbolsInEveryFile) {
  box.write("shared.h", "struct complex { float re, im; };\nfloat norm(complex z);\nint run();\n");
  box.write("kernel.cu", "#include <cstdio>\nusing namespace std;\n#include \"shared.h\"\n"
                         "int run() { return norm(complex{3, 4}); }\n");
  box.write("main.cpp", "#include \"shared.h\"\n"
                        "float norm(complex z) { return z.re * z.re + z.im * z.im; }\n"
                        "int main() { return run(); }\n");
  EXPECT_THAT(run("cu2hip exec --arch gfx90a -- sh -c "
                  "'nvcc -c kernel.cu && g++ -c main.cpp && nvcc kernel.o main.o'",
                  ""),
              exits(0));
}

TEST_F(Exec, CMakeLinksSeparableCodeAndItsBuildFolderWorksOutsideExec) {
  copy("test/integration/cases/cmake_rdc");
  auto before = tree("src");
  ASSERT_THAT(
      run("cu2hip exec --arch gfx90a,gfx1100 -- cmake -S src -B out && cmake --build out", ""),
      exits(0));
  EXPECT_EQ(slicesOf("out/app"), "gfx90a gfx1100");
  EXPECT_EQ(tree("src"), before);
  EXPECT_THAT(run("touch src/part.cu; cmake --build out", "gfx90a,gfx942"),
              exits(2, "has no code for gfx942"));
}

TEST_F(Exec, TheExampleBuildsWithCMakeAndAnEditRebuildsJustWhatItShould) {
  copy("examples/unchanged");
  box.write("src/device_only.h", "");
  box.write("src/histogram.cu", "#ifdef __CUDA_ARCH__\n#include \"device_only.h\"\n#endif\n" +
                                    box.read("src/histogram.cu"));
  // A compiler that is named by its path is reached through CMake's launchers.
  ASSERT_THAT(run(withSdk + "compiler=$(command -v c++); cu2hip exec -- cmake -S src -B out "
                            "-G Ninja -DCMAKE_CXX_COMPILER=$compiler && ninja -C out"s),
              exits(0));
  EXPECT_EQ(slicesOf("out/histogram"), "gfx90a");
  EXPECT_THAT(run("ninja -C out -n").out, HasSubstr("no work to do"));
  std::string plan = run("touch -d tomorrow src/device_only.h; ninja -C out -n").out;
  EXPECT_THAT(plan, testing::AllOf(HasSubstr("histogram.cu.o"), Not(HasSubstr("main.cpp.o"))));
  EXPECT_THAT(run("touch -d tomorrow src/histogram.h; ninja -C out -n").out,
              HasSubstr("main.cpp.o"));
}

TEST_F(Exec, TheExampleBuildsWithMakeAndIsRightInTheSimulator) {
  copy("examples/unchanged");
  ASSERT_THAT(run("cu2hip exec -- make -C src CUDA_HOME=\"$(cu2hip exec --print-home)\""),
              exits(0));
  EXPECT_EQ(slicesOf("src/histogram"), "gfx90a");
  EXPECT_EQ(box.read("src/main.d"), "main.o : main.cpp \\\n    histogram.h\n");
  EXPECT_EQ(box.read("src/histogram.d"), "histogram.o : histogram.cu \\\n    histogram.h\n");
  EXPECT_EQ(run("cu2hip run src/main.cpp src/histogram.cu").out, "16 of 16 bins are right\n");
}

TEST_F(Exec, TheOldFindCudaWorks) {
  box.write("src/CMakeLists.txt",
            "cmake_minimum_required(VERSION 3.10)\nproject(old C CXX)\n"
            "find_package(CUDA 11 REQUIRED)\nset(CMAKE_CXX_FLAGS -Wall)\n"
            "cuda_add_library(old SHARED a.cu)\ncuda_add_cufft_to_target(old)\n");
  box.write("src/a.cu", "#include \"a b.h\"\n");
  box.write("src/a b.h", kernel);
  ASSERT_THAT(run("cu2hip exec -- cmake -S src -B out && cmake --build out"), exits(0));
  EXPECT_EQ(slicesOf("out/libold.so"), "gfx90a");
  EXPECT_THAT(box.read("out/CMakeFiles/old.dir/old_generated_a.cu.o.depend"),
              HasSubstr("src/a b.h\""));
}

TEST_F(Exec, OnlyTheHostFilesThatUseCudaLeaveTheHostCompiler) {
  box.write("plain.c", "#ifdef NEVER\n#include <cuda.h>\n#endif\n"
                       "#ifdef __clang__\n#error not GCC\n#endif\n"
                       "int plain(void) { int class = 7; return class; }\n");
  box.write("third party/status.h",
            "#include <cuda_runtime.h>\n#define STATUS cudaErrorNotReady\n");
  box.write("main.c", "#include <status.h>\n#include <stdio.h>\nint plain(void);\n"
                      "int main(void) { printf(\"%d %s\", plain(), cudaGetErrorName(STATUS)); }\n");
  box.write("flags", "-isystem 'third party' -Isdk/include -flto -Wlogical-op -Werror");
  ASSERT_THAT(run("cu2hip exec -- gcc @flags main.c plain.c -Lsdk/lib64 -lcudart -o app"),
              exits(0));
  EXPECT_EQ(start("app").out, "7 hipErrorNotReady");
}

TEST_F(Exec, ASystemFolderIsTranslatedIfItKnowsOnlyCuda) {
  std::string guard = "#ifdef __CUDA_ARCH__\nint NAME;\n#endif\n";
  box.write("cuda_only/a.h", "#define NAME translated\n" + guard);
  box.write("both/b.h", "#undef NAME\n#define NAME spoilt\n#ifdef __HIPCC__\n#endif\n" + guard);
  box.write("a.cu", "#include <a.h>\n#include <b.h>\n");
  ASSERT_THAT(run("cu2hip-nvcc -isystem cuda_only,both -E a.cu -o a.ii; tail -n 40 a.ii >end"),
              exits(0));
  EXPECT_THAT(box.read("end"),
              testing::AllOf(HasSubstr("int translated;"), Not(HasSubstr("int spoilt;"))));
}

TEST_F(Exec, AProgramThatUsesOnlyNvtxLinksWithNoLibraryNamed) {
  box.write("a.c", "#include <nvtx3/nvToolsExt.h>\nint main(void) { nvtxMarkA(\"here\"); }\n");
  ASSERT_THAT(run("cu2hip cc gcc -c a.c; cu2hip cc gcc a.o"), exits(0));
  EXPECT_THAT(box.read("a.out"), HasSubstr("libroctx64.so"));
}

TEST_F(Exec, DependenciesAloneGoToStandardOutputAndNeedNoCache) {
  box.write("a.h", "#include <cuda_runtime.h>\n");
  box.write("a.cpp", "#include \"a.h\"\n#ifdef LATER\n#include \"later.h\"\n#endif\n");
  EXPECT_EQ(run("cu2hip cc g++ -MM -MG -DLATER a.cpp").out,
            "a.o : a.cpp \\\n    a.h \\\n    later.h\n");
  EXPECT_THAT(
      run("ROCM_PATH='" + rocm().root + "' XDG_CACHE_HOME=$PWD/a.h cu2hip-nvcc -x cu -M -MP a.cpp")
          .out,
      HasSubstr("\n\na.h:\n"));
}

TEST_F(Exec, ErrorsNameTheOriginalFilesAndLeaveNoOutput) {
  box.write("host.cpp", "#include <cuda_runtime.h>\n"s + cudaCall + "int a = missing;\n");
  EXPECT_THAT(run("cu2hip exec -- c++ -c host.cpp"), exits(1, "host.cpp:3:9: error:"));
  box.write("a.cu", cannotPort);
  EXPECT_THAT(run("cu2hip exec --rules rules.yaml -- nvcc -c a.cu"), exits(1, "a.cu:1:23: error:"));
  EXPECT_FALSE(box.exists("a.o"));
  EXPECT_THAT(
      run("c=$(command -v c++); cu2hip exec -- sh -c \"$c \"'-I$CUDA_HOME/include -c host.cpp'"),
      exits(1, "not started through cu2hip"));
  for (std::string flags : {"-c -o a.cu", "-E -o a.cu", "-M -MF a.cu", "-lib -o a.cu"})
    EXPECT_THAT(run("cu2hip-nvcc a.cu " + flags), exits(2, "input")) << flags;
  EXPECT_EQ(box.read("a.cu"), cannotPort);
}

TEST_F(Exec, TheCommandKeepsItsStatusAndWrongUsageIsRefused) {
  EXPECT_THAT(run("cu2hip exec -- sh -c 'exit 7' -- --arch"), exits(7));
  EXPECT_THAT(run("cu2hip exec"), exits(2, "no command"));
  EXPECT_THAT(run("cu2hip exec -- no-such-program"), exits(2, "cannot run 'no-such-program'"));
  EXPECT_THAT(run("cu2hip exec --arch gfx9999 -- true"), exits(2, "gfx9999"));
  EXPECT_THAT(run("cu2hip exec --warp wide -- true"), exits(2, "'wide'"));
  EXPECT_THAT(run("cu2hip-nvcc -ccbin s390x-linux-gnu-g++ -c -x cu /dev/null"),
              exits(2, "cross compiler"));
  EXPECT_THAT(run("cu2hip exec --cuda-version 12.4 -- cu2hip exec -- nvcc --version").out,
              HasSubstr("release 12.4, V12.4.0"));
}

TEST_F(Exec, SeparateObjectsShareOneRegisteredBinaryAfterADeviceLink) {
  box.write("a.cu",
            "extern __device__ int factor();\n__global__ void a(int *p) { *p *= factor(); }\n");
  box.write("b.cu", "__device__ int value = 3;\n__device__ int factor() { return value; }\n");
  // It takes the place of the runtime's function, to see what the objects give to it.
  box.write("main.c", R"(#include <stdio.h>
struct Wrapper { int magic, version; const char *binary; };
void *__hipRegisterFatBinary(struct Wrapper *wrapper) {
  printf("%s ", *wrapper->binary == '_' || *wrapper->binary == 'C' ? "bundle" : "other");
  return wrapper;
}
void __hipRegisterFunction(void) { printf("kernel "); }
void __hipRegisterVar(void) { printf("variable "); }
void __hipUnregisterFatBinary(void) {}
int main(void) {}
)");
  ASSERT_THAT(run("cu2hip-nvcc -dc a.cu b.cu; cu2hip-nvcc -dlink a.o b.o\n"
                  "cu2hip cc gcc main.c a.o b.o a_dlink.o -lcudart -o explicit\n"
                  "cu2hip-nvcc -lib b.o -o libb.a; gcc -c main.c\n"
                  "cu2hip-nvcc -L. -lb main.o a.o -o implicit"),
              exits(0));
  EXPECT_EQ(start("explicit").out, "bundle kernel variable ");
  EXPECT_EQ(start("implicit").out, "bundle kernel ");
  ASSERT_THAT(
      run("cu2hip-nvcc -lib a.o b.o -o both.a\n"
          "cu2hip-nvcc main.o -Xlinker --whole-archive,both.a,--no-whole-archive -o archived"),
      exits(0));
  EXPECT_EQ(start("archived").out, "bundle kernel variable ");
  EXPECT_THAT(run("cu2hip-nvcc -dlink a.o"), exits(1, "factor()"));
  EXPECT_THAT(run("cu2hip exec --arch default -- nvcc -dlink a.o b.o -o some.o"),
              exits(0, "linking for the others"));
  EXPECT_EQ(slicesOf("some.o"), "gfx90a");
  EXPECT_THAT(run("cu2hip-nvcc a.o b.o -shared", "gfx90a,gfx942"), exits(2, "no code for gfx942"));
}

TEST_F(Exec, AReadPastASharedArrayDeletesNoCodeWhenDeviceCodeIsLinked) {
  box.write("a.cu", R"(__global__ void k(int *p, int count) {
  __shared__ int keys[32];
  int own = threadIdx.x;
  keys[own] = p[own];
  __syncthreads();
  int next = keys[own + 1];
  p[own] = own + 1 < count ? next : 0;
  if (own == 31)
    p[32] = 0x7470656b;
})");
  ASSERT_THAT(
      run("cu2hip-nvcc -dc a.cu; cu2hip-nvcc --no-offload-compress -dlink -cubin a.o -o a.cubin"),
      exits(0));
  // The constant's bytes.
  EXPECT_THAT(readFile(box.path("a.cubin")), HasSubstr("kept"));
}

TEST_F(Exec, ModulesAreBundlesOfLinkedCodeObjects) {
  box.write("a.cu", kernel);
  ASSERT_THAT(
      run("cu2hip-nvcc -fatbin -rdc=true -MMD a.cu; cu2hip-nvcc -ptx a.cu", "gfx90a,gfx1100"),
      exits(0));
  EXPECT_EQ(box.read("a.d"), "a.fatbin : a.cu\n");
  EXPECT_EQ(slicesOf("a.fatbin"), "gfx90a gfx1100");
  EXPECT_THAT(box.read("a.fatbin"),
              AllOf(testing::StartsWith("__CLANG_OFFLOAD_BUNDLE__"), HasSubstr("twice.kd")));
  EXPECT_EQ(slicesOf("a.ptx"), "gfx90a gfx1100");
  EXPECT_EQ(box.read("a.ptx").find('\0'), std::string::npos);
}

TEST_F(Exec, RunsWithTheArchitectureAndTheFlagsOfAnMpiWrapper) {
  box.write("a.cu", "#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ != 860\n#error other\n#endif\n"
                    "#include <cstdio>\nint main(int, char **words) { puts(words[WORD]); }\n");
  box.write("mpicxx", "#!/bin/sh\necho g++ -DWORD=2 -lm\n");
  ProcessResult result = run("chmod +x mpicxx; cu2hip-nvcc -arch=sm_86 "
                             "-ccbin ./mpicxx -run -run-args one,two a.cu");
  EXPECT_THAT(result, exits(0));
  EXPECT_EQ(result.out, "two\n");
}

} // namespace
} // namespace cu2hip::test
