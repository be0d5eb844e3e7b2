#include "harness.h"

namespace cu2hip::test {
namespace {

constexpr const char *setup = "include(${CMAKE_CURRENT_LIST_DIR}/cu2hip/rocm.cmake)\n";

std::string cmake(const std::string &text, const BuildFileContext &context = usualContext()) {
  return ported("CMakeLists.txt", text, context);
}

TEST(CMake, EnablesHipAndLeavesTheArchitecturesToTheUser) {
  EXPECT_EQ(cmake("set(CMAKE_CUDA_ARCHITECTURES 80) # Ampere\nPROJECT (p LANGUAGES C CUDA)\n"),
            setup + std::string("PROJECT (p LANGUAGES C HIP)\n"));
  EXPECT_EQ(cmake("project(p CUDA)\n"), setup + std::string("project(p CXX HIP)\n"));
  EXPECT_EQ(cmake("if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES)\n  set(CMAKE_CUDA_ARCHITECTURES 70)\n"
                  "endif()\nset_property(TARGET t PROPERTY CUDA_ARCHITECTURES 70)\n"),
            "");
}

TEST(CMake, IncludesTheSetupOnEachPathThatNeedsIt) {
  EXPECT_EQ(cmake("if(A)\n  enable_language(CUDA)\n  find_package(CUDAToolkit 12 REQUIRED)\n"
                  "else()\n  find_package(CUDAToolkit)\nendif()\n"),
            std::string("if(A)\n  ") + setup +
                "  enable_language(HIP)\n  find_package(hip REQUIRED)\nelse()\n  " + setup +
                "  find_package(hip)\nendif()\n");
}

TEST(CMake, SetsUpTheProjectAboveAFolderThatUsesCuda) {
  std::vector<PortedBuildFile> files = portBuildFiles(
      {{"/p/CMakeLists.txt", "project(p CXX)\nset(CUDA_FOUND 1)\n"},
       {"/p/g pu/CMakeLists.txt", "enable_language(CUDA)\nif(CUDA_FOUND)\nendif()\n"},
       {"/p/other/CMakeLists.txt", "project(q C)\n"}},
      usualContext());
  EXPECT_EQ(files[0].text, setup + std::string("project(p CXX)\nset(CUDA_FOUND 1)\n"));
  EXPECT_EQ(files[1].text, "include(${CMAKE_CURRENT_LIST_DIR}/../cu2hip/rocm.cmake)\n"
                           "enable_language(HIP)\nif(CUDA_FOUND)\nendif()\n");
  EXPECT_EQ(files[2].text, "project(q C)\n");
}

TEST(CMake, KeepsCommentsMessagesAndTheProjectsOwnNames) {
  std::string text =
      "\xEF\xBB\xBF# project(p CUDA) a.cu\r\n#[=[\nenable_language(CUDA) ]]\n]=]\n"
      "option(USE_CUDA \"Use CUDA\" ON)\nmessage(STATUS \"CUDA: a.cu\" [[b.cu]])\n"
      "target_compile_definitions(t PRIVATE CUDA CUDA_VERSION -DA=\"b c\")\n"
      "set(CMAKE_CXX_FLAGS \"-arch x86_64 -G0 --threads 2\")\nset(h a.cuh a.cu.in)\n";
  EXPECT_EQ(cmake(text), text);
}

TEST(CMake, KeepsLineEnds) {
  EXPECT_EQ(cmake("set(CMAKE_CUDA_ARCHITECTURES 80)\r\nenable_language(CUDA)\r\n"),
            "include(${CMAKE_CURRENT_LIST_DIR}/cu2hip/rocm.cmake)\r\nenable_language(HIP)\r\n");
}

TEST(CMake, FollowsRenamedFiles) {
  EXPECT_EQ(
      cmake("add_library(l a.cu \"${D}/b.cu\" ${n}.cu $<$<BOOL:1>:a.cu>)\nfile(GLOB s *.cu)\n"),
      "add_library(l a.hip \"${D}/b.hip\" ${n}.hip $<$<BOOL:1>:a.hip>)\nfile(GLOB s *.hip)\n");
  EXPECT_EQ(cmake("add_library(l made.cu)\n"), "add_library(l made.cu)\n! 1:15 build-source\n");
  BuildFileContext context = usualContext();
  context.kept = {"/p/old/a.cu"};
  EXPECT_EQ(cmake("set(s a.cu old/a.cu *.cu)\n", context),
            "set(s a.hip old/a.cu *.hip)\n! 1:22 build-source\n");
  EXPECT_EQ(cmake("set(s a.cu *.cu)\n", {.kept = {"/p/a.cu"}}), "set(s a.cu *.cu)\n");
}

TEST(CMake, PortsProperties) {
  EXPECT_EQ(cmake("set_target_properties(a b PROPERTIES\n  CUDA_ARCHITECTURES \"70;80\"\n"
                  "  CUDA_SEPARABLE_COMPILATION ON\n  CUDA_STANDARD 17 LINKER_LANGUAGE CUDA)\n"),
            "set_target_properties(a b PROPERTIES\n  HIP_STANDARD 17 LINKER_LANGUAGE HIP)\n"
            "cu2hip_separable_compilation(a b)\n");
  EXPECT_EQ(cmake("set_property(TARGET a PROPERTY CUDA_SEPARABLE_COMPILATION ${RDC})\n"
                  "set(CMAKE_CUDA_SEPARABLE_COMPILATION OFF)\n"),
            "if(${RDC})\n  cu2hip_separable_compilation(a)\nendif()\n");
}

TEST(CMake, RaisesTheStandardOnlyAsFarAsTheSourcesNeed) {
  std::string text = "set(CMAKE_CUDA_STANDARD 11)\ntarget_compile_features(t PUBLIC cuda_std_20)\n";
  EXPECT_EQ(cmake(text),
            "set(CMAKE_HIP_STANDARD 11)\ntarget_compile_features(t PUBLIC hip_std_20)\n");
  EXPECT_EQ(cmake(text, {.standard = 17}),
            "set(CMAKE_HIP_STANDARD 17)\ntarget_compile_features(t PUBLIC hip_std_20)\n");
}

TEST(CMake, FindsThePackageOfEachLibraryOnce) {
  EXPECT_EQ(
      cmake("target_link_libraries(a CUDA::cudart CUDA::cuda_driver cublas m)\n"
            "target_link_libraries(b PRIVATE CUDA::cublas_static CUDA::culibos CUDA::nppc)\n"),
      "find_package(hip REQUIRED)\nfind_package(hipblas REQUIRED)\n"
      "target_link_libraries(a hip::host roc::hipblas m)\n"
      "target_link_libraries(b PRIVATE roc::hipblas)\n! 2:67 build-library\n");
}

TEST(CMake, PortsSearchesForLibraries) {
  EXPECT_EQ(cmake("find_library(A NAMES cufft)\nfind_library(B nvvm PATHS x)\n"),
            "find_library(A NAMES hipfft)\nset(B \"\")\n! 2:16 build-library\n");
}

TEST(CMake, PortsFlagsInStringsListsAndExpressions) {
  EXPECT_EQ(cmake("set(CMAKE_CUDA_FLAGS \"${CMAKE_CUDA_FLAGS} -arch sm_70 -Xcompiler -a,-b -G\")\n"
                  "set(CMAKE_CUDA_FLAGS -lineinfo)\n"
                  "set(CMAKE_CUDA_FLAGS \"${CMAKE_CUDA_FLAGS} -Wno-deprecated-gpu-targets\")\n"),
            "set(CMAKE_HIP_FLAGS \"${CMAKE_HIP_FLAGS} -a -b -g\")\n"
            "set(CMAKE_HIP_FLAGS \"-Xarch_device -gline-tables-only\")\n");
  EXPECT_EQ(
      cmake("set(mine -t 4 -fmad=false -Xcompiler ${host})\n"
            "add_compile_options(-Wall $<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=-a,-b -G ${mine}>\n"
            "  \"$<$<COMPILE_LANG_AND_ID:CUDA,NVIDIA>:SHELL:-maxrregcount 32>\")\n"),
      "set(mine -Xclang=-ffp-contract=off SHELL:${host})\n"
      "add_compile_options(-Wall $<$<COMPILE_LANGUAGE:HIP>:-a;-b -g ${mine}>\n  )\n"
      "! 3:47 build-flag\n");
}

TEST(CMake, DefinesAMacroOfNvccOnlyIfTheSourcesTestIt) {
  std::string text =
      "target_compile_options(t PUBLIC $<$<COMPILE_LANGUAGE:CUDA>:--extended-lambda>)\n";
  EXPECT_EQ(cmake(text), "");
  EXPECT_THAT(cmake(text, {.nvccMacros = {"__CUDACC_EXTENDED_LAMBDA__"}}),
              testing::HasSubstr("HIP>:-D__CUDACC_EXTENDED_LAMBDA__>"));
}

TEST(CMake, PortsCustomCommands) {
  EXPECT_EQ(cmake("add_custom_command(OUTPUT k COMMAND ${CMAKE_CUDA_COMPILER} -arch=sm_80 -fatbin "
                  "a.cu -o k DEPENDS a.cu COMMAND cuobjdump k)\n"),
            "add_custom_command(OUTPUT k COMMAND ${CU2HIP_HIP_COMMAND} --cuda-device-only -c "
            "a.hip -o k DEPENDS a.hip COMMAND cuobjdump k)\n! 1:111 build-logic\n");
}

TEST(CMake, PortsTheOldModule) {
  EXPECT_EQ(cmake("find_package(CUDA 9.0 REQUIRED)\nlist(APPEND CUDA_NVCC_FLAGS -O2;-arch=sm_30)\n"
                  "CUDA_ADD_EXECUTABLE(x a.cu OPTIONS -G)\n"
                  "target_link_libraries(x ${CUDA_LIBRARIES} ${CUDA_CUFFT_LIBRARIES})\n"
                  "cuda_compile_ptx(p b.cu)\n"),
            setup + std::string("find_package(hip REQUIRED)\nenable_language(HIP)\n"
                                "list(APPEND CUDA_NVCC_FLAGS -O2)\nADD_EXECUTABLE(x a.hip)\n"
                                "cu2hip_use_nvcc_flags(x -g)\nfind_package(hipfft REQUIRED)\n"
                                "target_link_libraries(x hip::host hip::hipfft)\n"
                                "cuda_compile_ptx(p b.hip)\n! 5:1 build-logic\n"));
}

TEST(CMake, ReportsTestsThatChangeTheirMeaning) {
  EXPECT_EQ(cmake("if(CUDAToolkit_VERSION VERSION_LESS 11 OR CMAKE_CUDA_ARCHITECTURES LESS 75)\n"
                  "  f(${CUDAToolkit_FUTURE})\nendif()\n"),
            "if(CU2HIP_CUDA_VERSION VERSION_LESS 11 OR CMAKE_HIP_ARCHITECTURES LESS 75)\n"
            "  f(${CUDAToolkit_FUTURE})\nendif()\n! 1:43 build-logic\n! 2:7 build-logic\n");
}

TEST(CMake, LeavesAFileThatDoesNotParse) {
  EXPECT_EQ(cmake("project(p CUDA)\nset(a \"b)\n"),
            "project(p CUDA)\nset(a \"b)\n! 2:7 build-syntax\n");
}

} // namespace
} // namespace cu2hip::test
