cmake_minimum_required(VERSION 3.21)
project(simulated LANGUAGES CXX CUDA)
find_package(CUDAToolkit REQUIRED)
enable_testing()

add_library(values SHARED values.cu)
add_library(squares STATIC squares.cu square.cu)
set_property(TARGET squares PROPERTY CUDA_SEPARABLE_COMPILATION ON)

add_custom_command(OUTPUT twice.fatbin DEPENDS twice.cu
  COMMAND ${CMAKE_CUDA_COMPILER} -fatbin ${CMAKE_CURRENT_SOURCE_DIR}/twice.cu)
add_executable(check check.cpp module_user.cpp twice.fatbin)
target_link_libraries(check values squares CUDA::cudart CUDA::cuda_driver)

add_test(NAME right COMMAND check 49)
add_test(NAME wrong COMMAND check 50)
add_test(NAME fault COMMAND check 49 overrun)
set_tests_properties(wrong PROPERTIES WILL_FAIL ON)
set_tests_properties(fault PROPERTIES PASS_REGULAR_EXPRESSION "square.cu:1:.*out-of-bounds")
