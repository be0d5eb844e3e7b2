cmake_minimum_required(VERSION 3.25)
project(cu2hip VERSION 0.1.0 LANGUAGES C CXX)

option(CU2HIP_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(CU2HIP_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/cu2hip)

find_package(LLVM 22.1 REQUIRED CONFIG HINTS /usr/lib/llvm-22)

include(cmake/Components.cmake)

add_subdirectory(lib)
add_subdirectory(tools)
if(CU2HIP_BUILD_TESTS)
  enable_testing()
  add_subdirectory(test)
endif()
