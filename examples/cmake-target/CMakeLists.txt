cmake_minimum_required(VERSION 3.25)
project(histogram LANGUAGES CXX)

option(FOR_AMD "Build for AMD GPUs, and not for NVIDIA's" ON)
find_package(cu2hip REQUIRED)

add_executable(histogram histogram.cu)
target_compile_definitions(histogram PRIVATE BINS=16)
target_compile_options(histogram PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:--use_fast_math>)

if(FOR_AMD)
  cu2hip_target(histogram ARCHITECTURES MI210 gfx1100)
else()
  enable_language(CUDA)
endif()

# Neither of these needs a GPU.
enable_testing()
cu2hip_add_lint(histogram)
cu2hip_add_test(histogram ARGS 4096)
