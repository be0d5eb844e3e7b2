# An ordinary CUDA project, which knows nothing of AMD. To build it for AMD GPUs:
#
#   cu2hip exec --arch gfx90a,gfx1100 -- cmake -B build
#   cmake --build build
cmake_minimum_required(VERSION 3.20)
project(histogram LANGUAGES CXX CUDA)

find_package(CUDAToolkit REQUIRED)

add_executable(histogram main.cpp histogram.cu)
target_link_libraries(histogram PRIVATE CUDA::cudart)
