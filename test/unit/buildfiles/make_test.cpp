#include "harness.h"

#include <llvm/ADT/StringExtras.h>

#include <random>

namespace cu2hip::test {
namespace {

constexpr llvm::StringRef setup = "include $(dir $(lastword $(MAKEFILE_LIST)))cu2hip/rocm.mk\n\n";

/// Without the include, which it must start with.
std::string make(const std::string &text) {
  std::string result = ported("Makefile", text);
  EXPECT_THAT(result, testing::StartsWith(setup.str()));
  return llvm::StringRef(result).substr(setup.size()).str();
}

/// What becomes of `flags` on nvcc's command line.
std::string flags(const std::string &flags) {
  std::string result = make("x:\n\tnvcc " + flags + "\n");
  return llvm::StringRef(result).split("\t$(HIP_LAUNCHER) hipcc").second.trim().str();
}

TEST(Make, PortsTheCompilerSourcesAndPatterns) {
  EXPECT_EQ(make("NVCC ?= nvcc # nvcc\nO = $(S:.cu=.cu.o)\n%.cu.o: %.cu a.cuh\n\t@nvcc -c $<\n"),
            "NVCC ?= hipcc # nvcc\nO = $(S:.hip=.hip.o)\n%.hip.o: %.hip a.cuh\n\t@$(HIP_LAUNCHER) "
            "hipcc -c $<\n");
}

TEST(Make, PortsFlags) {
  EXPECT_EQ(flags("-gencode arch=compute_80,code=sm_80 -O2 -arch=$(A) -t4 -ccbin g++ -m64"),
            "-O2 -m64");
  EXPECT_EQ(
      flags("-Xcompiler \"-Wall $(B)\" -Xcompiler=-fPIC,-pthread -Xlinker -rpath,/a -Xlinker -s"),
      "-Wall $(B) -fPIC -pthread -Wl,-rpath,/a -Xlinker -s");
  EXPECT_EQ(
      flags("--std c++17 -Ia,b -DA=\"1,2\" --define-macro B -x cu --default-stream per-thread"),
      "-std=c++17 -Ia -Ib -DA=\"1,2\" -DB -x hip -fgpu-default-stream=per-thread");
  EXPECT_EQ(flags("-prec-div=true --use_fast_math -Werror all-warnings -Werror -o x"),
            "-fgpu-flush-denormals-to-zero -fgpu-approx-transcendentals "
            "-fhip-fp32-correctly-rounded-divide-sqrt -Werror -o x");
  EXPECT_EQ(flags("-lcuda -lcudart_static -lculibos -lcublas,m -lz"),
            "-lamdhip64 -lhipblas -lm -lz");
}

TEST(Make, PutsTheLauncherAfterMakesPrefixesAndBeforeACache) {
  EXPECT_EQ(make("N = nvcc\nx:\n\t$(Q)$(N) -c\n\t$(EXEC) ccache $(N) -c\n\t$(N) --version\n"),
            "N = hipcc\nx:\n\t$(Q)$(HIP_LAUNCHER) $(N) -c\n"
            "\t$(EXEC) $(HIP_LAUNCHER) ccache $(N) -c\n\t$(N) --version\n");
}

TEST(Make, PutsTheLauncherOnlyWhereTheCompilerRuns) {
  EXPECT_EQ(make("x:\n\t$(ECHO) nvcc $@\n\t(nvcc -c)\n"),
            "x:\n\t$(ECHO) hipcc $@\n\t($(HIP_LAUNCHER) hipcc -c)\n");
}

TEST(Make, AsksHostCompilersForHipsPerThreadStream) {
  EXPECT_EQ(ported("Makefile", "CXXFLAGS = -DCUDA_API_PER_THREAD_DEFAULT_STREAM=1\n"),
            "CXXFLAGS = -DHIP_API_PER_THREAD_DEFAULT_STREAM\n");
}

TEST(Make, ReportsFlagsWithNoEqual) {
  EXPECT_EQ(flags("-Xptxas -dlcm=cg -dlink -ftz=$(F) -lnppc"),
            "-dlink -ftz=$(F)\n! 2:7 build-flag\n! 2:24 build-flag\n! 2:31 build-flag\n"
            "! 2:41 build-library");
}

TEST(Make, ChangesAFlagOfManyProgramsOnlyWhereItReachesNvcc) {
  EXPECT_EQ(
      make("CC = nvcc\nD = -G -t 2\nF = $(D)\nTAR = -G -t 2\nx:\n\t$(CC) $(F); tar $(TAR) -G\n"),
      "CC = hipcc\nD = -g\nF = $(D)\nTAR = -G -t 2\nx:\n\t$(HIP_LAUNCHER) $(CC) $(F); tar $(TAR) "
      "-G\n");
}

TEST(Make, KeepsContinuationsWhole) {
  EXPECT_EQ(make("F = -O2 \\\n    -arch=sm_70 \\\n    -g\nF += -arch=sm_80\nx:\n\tnvcc $(F)\n"),
            "F = -O2 \\\n    -g\nx:\n\t$(HIP_LAUNCHER) hipcc $(F)\n");
  EXPECT_EQ(ported("Makefile", "F = -O2 \\\r\n  -arch=sm_70\r\nG = 1\r\n"),
            "F = -O2 \\\r\n  \r\nG = 1\r\n");
}

TEST(Make, LooksIntoFunctionsAndDefines) {
  EXPECT_EQ(
      make("$(foreach s,$(S),$(eval G += -gencode arch=compute_$(s),code=sm_$(s) -G))\n"
           "A += $(addprefix -Xcompiler ,$(C)) $(if $(D),-G,-O3)\n"
           "define build\n\tnvcc $(G) $(A) -lineinfo\nendef\n"),
      "$(foreach s,$(S),$(eval G += -g))\nA += $(C) $(if $(D),-g,-O3)\n"
      "define build\n\t$(HIP_LAUNCHER) hipcc $(G) $(A) -Xarch_device -gline-tables-only\nendef\n");
}

TEST(Make, LeadsTheToolkitsPathsToRocm) {
  EXPECT_EQ(make("CUDA_HOME ?= /usr/local/cuda\nT = /usr/local/cuda-12.4\nI = $(T)/include\n"
                 "x:\n\tg++ -I$(I) -L$(CUDA_HOME)/lib64 -I/src/opt/cuda -lcudart\n"),
            "T = $(ROCM_PATH)\nI = $(T)/include\n"
            "x:\n\tg++ -I$(I) $(HIP_HOST_FLAGS) -L$(ROCM_PATH)/lib -I/src/opt/cuda -lamdhip64\n");
}

TEST(Make, SharesVariablesWithIncludedFilesOnly) {
  std::vector<PortedBuildFile> files =
      portBuildFiles({{"/p/make.config", "CC = nvcc\n"},
                      {"/p/gpu/Makefile", "include ../make.config\nx:\n\t$(CC) -G\n"},
                      {"/p/cpu/Makefile", "x:\n\t$(CC) -G\n"}},
                     usualContext());
  EXPECT_EQ(files[1].text, "include ../make.config\nx:\n\t$(HIP_LAUNCHER) $(CC) -g\n");
  EXPECT_EQ(files[2].text, "x:\n\t$(CC) -G\n");
}

TEST(Make, TellsHipccWhichInputsAreObjects) {
  EXPECT_EQ(make("O = c.o\nx: a.cu $(O)\n\tnvcc $^\ny: $(O)\n\tnvcc $^ a.cu d.a -o y.so\n"),
            "O = c.o\nx: a.hip $(O)\n\t$(HIP_LAUNCHER) hipcc $(call hipcc_inputs,$^)\n"
            "y: $(O)\n\t$(HIP_LAUNCHER) hipcc $^ a.hip $(call hipcc_inputs,d.a) -o y.so\n");
}

TEST(BuildFiles, ReportsThoseOfOtherKinds) {
  EXPECT_EQ(ported("meson.build", "x = 1\nexecutable('a', 'a.cu')\n"),
            "x = 1\nexecutable('a', 'a.cu')\n! 2:19 build-system\n");
  EXPECT_EQ(ported("notes.txt", "nvcc a.cu\n"), "nvcc a.cu\n");
}

TEST(BuildFiles, TakeAnySequenceOfTheirOwnTokens) {
  llvm::SmallVector<llvm::StringRef> tokens;
  llvm::StringRef(
      "(|)|)\n|\"|$|${|$(|}|\\|\n|\r|#|[[|>|$<$<|>:|;| | |\t|=|:|,|'|CUDA|nvcc |a.cu|"
      "-Xcompiler |-gencode |-l|-dc |set(|project(|if(|endif()|set_property(TARGET |"
      "set_target_properties(|PROPERTIES |CUDA_ARCHITECTURES |cuda_add_library(|OPTIONS |"
      "CMAKE_CUDA_FLAGS |CUDA::|/opt/cuda|$(eval |define |include |\xEF\xBB\xBF")
      .split(tokens, '|');
  std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): the same inputs on every run.
  for (int round = 0; round < 2000; ++round) {
    std::string text;
    for (unsigned count = random() % 12; count > 0; --count)
      text += tokens[random() % tokens.size()];
    ported("Makefile", text);
    ported("CMakeLists.txt", text);
    ported("CMakeLists.txt", "set(CMAKE_CUDA_FLAGS " + text + ")");
  }
}

} // namespace
} // namespace cu2hip::test
