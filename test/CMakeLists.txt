find_package(GTest REQUIRED CONFIG)
include(GoogleTest)

cu2hip_add_component(testing SOURCES support/process.cpp support/rocm.cpp support/sandbox.cpp
  DEPENDS support toolchain)
target_include_directories(cu2hip_testing PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(cu2hip_testing PUBLIC GTest::gmock)
set_property(SOURCE support/process.cpp PROPERTY COMPILE_DEFINITIONS
  CU2HIP_PROGRAM="$<TARGET_FILE:cu2hip>" CU2HIP_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# cu2hip_add_test_suite(NAME [DEPENDS component...])
# Builds every *_test.cpp of the current folder, and the helpers beside them, into one program.
function(cu2hip_add_test_suite name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "DEPENDS")
  list(TRANSFORM arg_DEPENDS PREPEND cu2hip_)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE cu2hip_testing GTest::gmock_main ${arg_DEPENDS})
  # Tests compile several times faster unoptimised, and spend their time in other code.
  target_compile_options(${name}_tests PRIVATE -O0)
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  gtest_discover_tests(${name}_tests TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)
endfunction()

add_subdirectory(cli)
add_subdirectory(unit/exec)
add_subdirectory(unit/port)
file(GENERATE OUTPUT programs.cmake CONTENT
  "set(CU2HIP \"$<TARGET_FILE:cu2hip>\")\ninclude(\"${CMAKE_CURRENT_SOURCE_DIR}/programs.cmake\")\n")
set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${CMAKE_CURRENT_BINARY_DIR}/programs.cmake)

add_subdirectory(unit/project)
add_subdirectory(unit/report)
add_subdirectory(unit/support)
add_subdirectory(unit/support_headers)
add_subdirectory(unit/mappings)
add_subdirectory(unit/device_api)
add_subdirectory(unit/driver_api)
add_subdirectory(unit/math_libraries)
add_subdirectory(unit/other_libraries)
add_subdirectory(unit/toolchain)
add_subdirectory(unit/rewriter)
add_subdirectory(unit/simulator)
