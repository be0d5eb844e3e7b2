cmake_minimum_required(VERSION 3.25)
project(cu2hip VERSION 0.1.0 LANGUAGES C CXX)

option(CU2HIP_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(CU2HIP_FUZZ "Link the programs of test/unit/fuzz with libFuzzer" OFF)
option(CU2HIP_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/cu2hip)

find_package(LLVM 22.1 REQUIRED CONFIG HINTS /usr/lib/llvm-22)

include(GNUInstallDirs)
include(cmake/Components.cmake)

if(NOT PROJECT_IS_TOP_LEVEL)
  # As a tool of another project's build, it is made only when needed, and is not installed.
  set_property(DIRECTORY PROPERTY EXCLUDE_FROM_ALL ON)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release)
  endif()
endif()

add_subdirectory(lib)
add_subdirectory(runtime)
add_subdirectory(tools)
add_executable(cu2hip::cu2hip ALIAS cu2hip)

# The build folder is a package too: -Dcu2hip_ROOT=build.
set(package ${PROJECT_BINARY_DIR}/lib/cmake/cu2hip)
file(MAKE_DIRECTORY ${package})
file(GLOB package_files CONFIGURE_DEPENDS cmake/package/*.cmake lib/targets/libraries.yaml)
foreach(file IN LISTS package_files)
  configure_file(${file} ${package}/ COPYONLY)
endforeach()
if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Install.cmake)
else()
  include(${package}/cu2hip-functions.cmake)
endif()
if(CU2HIP_BUILD_TESTS)
  enable_testing()
  add_subdirectory(test)
endif()
