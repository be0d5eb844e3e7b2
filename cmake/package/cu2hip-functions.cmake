# cu2hip's CMake functions. docs/cmake.md describes those whose names have no leading underscore.

include_guard(GLOBAL)
cmake_policy(VERSION 3.25)

include("${CMAKE_CURRENT_LIST_DIR}/cu2hip-usage.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/cu2hip-compile.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/cu2hip-checks.cmake")
