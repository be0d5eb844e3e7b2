// The compile commands that a Makefile or a CMake project is read to have.
#include "buildfiles/reading/commands.h"

#include "support/sandbox.h"

#include <gmock/gmock.h>
#include <llvm/ADT/StringExtras.h>

#include <random>

namespace cu2hip {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using Strings = std::vector<std::string>;

class Reading : public testing::Test {
protected:
  /// Each as "folder: arguments", with "." for the project, whose own name is awkward.
  Strings describe(llvm::ArrayRef<CompileCommand> commands) const {
    Strings lines;
    for (const CompileCommand &command : commands) {
      std::string line = command.folder + ": " + llvm::join(command.arguments, " ");
      lines.push_back(llvm::join(llvm::split(line, box.path(top)), "."));
    }
    return lines;
  }

  std::string write(const std::string &name, const std::string &text = "") const {
    return box.write(top + "/" + name, text);
  }

  Strings make(const std::string &text, Branches branches = Branches::Taken) const {
    return describe(readMakefile(write("Makefile", text), branches).commands);
  }

  Strings cmake(const std::string &text, Branches branches = Branches::Taken) const {
    return describe(readCMakeProject(write("CMakeLists.txt", text), branches).commands);
  }

  test::Sandbox box;
  std::string top = "my [project]";
};

TEST_F(Reading, MakeVariablesHaveTheirFlavoursAndConditions) {
  EXPECT_THAT(make("\xEF\xBB\xBF"
                   "A = -D$(LATE) # no\r\nB := -D$(LATE)x\r\nLATE = y\r\nSM ?= 80\r\nSM ?= 70\r\n"
                   "ifeq ($(SM),70)\r\nA += -DOLD\r\nelse ifdef LATE\r\nA += \\\r\n  -DNEW\r\n"
                   "else\r\nA =\r\nendif\r\nNVCC := $(shell which nvcc 2>/dev/null)\r\n"
                   "x: a.cu\r\n\t@$(NVCC) $A ${B} -arch=sm_$(SM) \\\r\n\t  $< -o $@\r\n"),
              ElementsAre(".: -Dy -DNEW -Dx -arch=sm_80 a.cu -o x"));
}

TEST_F(Reading, MakeLeavesOutAMacroWhoseValueAProgramWasToGive) {
  EXPECT_THAT(make("A ?= $(shell probe)\nB := $(shell probe)\n"
                   "x:\n\tnvcc -DA=$(A) -DB=${B} -DEMPTY= -DC=$(A)1 a.cu\n"),
              ElementsAre(".: -DEMPTY= -DC=1 a.cu"));
}

TEST_F(Reading, MakeFunctionsAndDefinitions) {
  write("src/a.cu");
  write("src/b.cu");
  write("config.mk", "TOP := $(dir $(abspath $(lastword $(MAKEFILE_LIST))))\n");
  EXPECT_THAT(make("include config.mk\nS = $(filter-out %b.cu,$(wildcard src/*.cu))\n"
                   "$(foreach s,70 80,$(eval G += -arch=sm_$(s)))\n"
                   "define rule\n$(notdir $(1:.cu=.o)): $(1)\n\tnvcc $$(G) -I$(TOP)inc $(if "
                   "$(X),-G,-O2) $$^\n"
                   "endef\n$(foreach f,$(S),$(eval $(call rule,$f)))\n"),
              ElementsAre(".: -arch=sm_70 -arch=sm_80 -I./inc -O2 src/a.cu"));
}

TEST_F(Reading, MakeRulesOfEveryKindAndTheVariablesOfTargets) {
  for (const char *name : {"src/a.cu", "b.cu", "c.cu", "d.cpp"})
    write(name);
  EXPECT_THAT(
      make("vpath %.cu src\napp: F += -DAPP\napp: obj/a.o b.x c.o d.o\nCXXFLAGS = -DHOST\n"
           "obj/%.o: %.cu\n\tnvcc $(F) $<\nb.x: %.x: %.cu ; nvcc -D$* $<\n"
           "c.o: F = -DOWN\n.cu.o:\n\tnvcc $(F) $<\n"),
      ElementsAre(".: -DAPP src/a.cu", ".: -Db b.cu", ".: -DOWN c.cu", ".: -DHOST -c d.cpp"));
}

TEST_F(Reading, MakeHandsVariablesDownToOtherFolders) {
  write("one/Makefile", "B = -DLOST\nx:\n\tnvcc $(A) $(B) $(C) a.cu\n");
  write("two/gpu.mk", "x:\n\tcd src && nvcc $(A) a.cu\n");
  EXPECT_THAT(make("export A = -DA\nC = -DC\nall:\n\tfor d in one; do $(MAKE) -C $$d B=-DB; done\n"
                   "\t(cd two; $(MAKE) -f gpu.mk)\n"),
              ElementsAre("./one: -DA -DB a.cu", "./two/src: -DA a.cu"));
}

TEST_F(Reading, MakeRunsNothingAndStillOffersItsPatternRules) {
  std::string text = "O = $(shell touch '" + box.path("ran") +
                     "'; find . -name '*.cu')\nall: $(O)\n%.o: %.cu\n\t$(UNSET) -DA -c $<\n";
  BuildCommands found = readMakefile(write("Makefile", text), Branches::Taken, write("s/a.cu"));
  EXPECT_THAT(found.commands, IsEmpty());
  EXPECT_THAT(describe(found.possible), ElementsAre(".: -DA -c s/a.cu"));
  EXPECT_FALSE(box.exists("ran"));
}

TEST_F(Reading, CMakeTargetsGetTheirFoldersAndLibrariesFlags) {
  write("lib/CMakeLists.txt", R"(add_library(lib INTERFACE)
    add_library(my::lib ALIAS lib)
    target_include_directories(lib SYSTEM INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_LIST_DIR}/i>
      $<INSTALL_INTERFACE:include>)
    target_compile_definitions(lib INTERFACE $<$<COMPILE_LANGUAGE:CUDA>:GPU;N=2>)
    set(FROM_BELOW -DUP PARENT_SCOPE))");
  write("src/a.cu");
  EXPECT_THAT(cmake(R"(project(p CUDA)
    if(NOT CMAKE_BUILD_TYPE)
      set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
    endif()
    set(CMAKE_CUDA_ARCHITECTURES 70-real 80)
    set(CMAKE_CUDA_STANDARD 20)
    add_subdirectory(lib)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cu)
    add_executable(app ${sources} main.cpp)
    target_link_libraries(app PRIVATE my::lib)
    include_directories(inc)
    string(APPEND CMAKE_CUDA_FLAGS " ${FROM_BELOW}"))"),
              ElementsAre(".: ./src/a.cu -DGPU -DN=2 -I ./inc -I ./lib/i -DUP -O3 -DNDEBUG "
                          "-std=gnu++20 -x cu -arch=sm_70-real -arch=sm_80",
                          ".: ./main.cpp -I ./inc -I ./lib/i -O3 -DNDEBUG"));
}

TEST_F(Reading, CMakeOptionsFunctionsAndLoops) {
  write("cmake/Kernels.cmake", R"(function(add_kernel name)
      cmake_parse_arguments(arg "FAST" "" "DEFINES" ${ARGN})
      add_library(${name} ${name}.cu)
      foreach(macro IN LISTS arg_DEFINES)
        if(macro STREQUAL "SKIP")
          continue()
        endif()
        target_compile_definitions(${name} PRIVATE ${macro})
      endforeach()
      if(arg_FAST AND (NOT WIN32 OR CMAKE_VERSION VERSION_LESS 3.1))
        set_source_files_properties(${name}.cu PROPERTIES COMPILE_FLAGS "-G -DF")
      endif()
    endfunction())");
  EXPECT_THAT(cmake(R"(list(APPEND CMAKE_MODULE_PATH ${CMAKE_SOURCE_DIR}/cmake)
    include(Kernels)
    option(A "" ON)
    option(B "")
    if(B)
      add_definitions(-DB)
    elseif(A)
      if(B)
      endif()
      add_compile_definitions(A)
    else()
      add_definitions(-DNEITHER)
    endif()
    add_kernel(k DEFINES X SKIP Y FAST))"),
              ElementsAre(".: ./k.cu -DX -DY -DA -x cu -G -DF"));
}

TEST_F(Reading, FindCudaPassesOnItsOwnFlagsAndTheHosts) {
  EXPECT_THAT(
      cmake("find_package(CUDA)\nset(CMAKE_CXX_FLAGS -DHOST)\nif(CUDA_FOUND)\n"
            "list(APPEND CUDA_NVCC_FLAGS \"-arch sm_61\")\ncuda_add_library(l a.cu)\nendif()"),
      ElementsAre(".: ./a.cu -DHOST -x cu -arch sm_61"));
}

TEST_F(Reading, FindCudaSelectsArchitectures) {
  EXPECT_THAT(
      cmake("cuda_select_nvcc_arch_flags(CUDA_NVCC_FLAGS 7.5 8.6)\ncuda_add_library(l a.cu)"),
      ElementsAre(".: ./a.cu -x cu -arch=sm_75 -arch=sm_86"));
}

TEST_F(Reading, ASourceBehindAnOptionIsReachedThroughAllBranches) {
  std::string text = "if(GPU)\nadd_library(l a.cu)\nendif()\n";
  EXPECT_THAT(cmake(text), IsEmpty());
  EXPECT_THAT(cmake(text, Branches::All), ElementsAre(".: ./a.cu -x cu"));
  text = "ifdef GPU\nx:\n\tnvcc a.cu\nendif\n";
  EXPECT_THAT(make(text), IsEmpty());
  EXPECT_THAT(make(text, Branches::All), ElementsAre(".: a.cu"));
}

TEST_F(Reading, EndsOnFilesThatRecurseOrGrowWithoutEnd) {
  EXPECT_THAT(make("A = $(A) $(A)\nx:\n\techo $(A)\n"), IsEmpty());
  EXPECT_THAT(make("include Makefile\n"), IsEmpty());
  EXPECT_THAT(cmake("set(a x)\nforeach(i RANGE 99)\nset(a \"${a}${a}\")\nendforeach()\n"),
              IsEmpty());
  EXPECT_THAT(cmake("function(f)\nf()\nendfunction()\nf()\ninclude(CMakeLists.txt)\n"), IsEmpty());
}

TEST_F(Reading, InventsNoSourceFromAnySequenceOfTokens) {
  llvm::SmallVector<llvm::StringRef> tokens;
  llvm::StringRef(
      "(|)|)\n|()\n|\"|$|${|$(|}|\\|\n|\n\t|#|>|$<|;| |=|:|%|,|a|nvcc |ifeq |else|endif|"
      "define |word |subst |call |foreach|if|function|list(GET |string(REGEX |set(|"
      "set_property(|PROPERTY |add_library(|NOT |vpath |for |cd ")
      .split(tokens, '|');
  std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): the same inputs on every run.
  for (int round = 0; round < 500; ++round) {
    std::string text;
    for (unsigned count = random() % 14; count > 0; --count)
      text += tokens[random() % tokens.size()];
    EXPECT_THAT(cmake(text), IsEmpty()) << text;
    EXPECT_THAT(make(text), testing::Each(testing::Not(testing::HasSubstr(".cu")))) << text;
  }
}

} // namespace
} // namespace cu2hip
