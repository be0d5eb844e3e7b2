cmake_minimum_required(VERSION 3.21)
project(dot LANGUAGES CXX CUDA)

find_package(CUDAToolkit REQUIRED)

add_executable(dot main.cpp dot.cu)
set_target_properties(dot PROPERTIES CUDA_ARCHITECTURES "75;86" CUDA_STANDARD 17)
target_compile_options(dot PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:-lineinfo -Xcompiler=-Wall>)
target_link_libraries(dot PRIVATE CUDA::cudart)
