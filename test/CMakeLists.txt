find_package(GTest REQUIRED CONFIG)
include(GoogleTest)

cu2hip_add_component(testing SOURCES support/process.cpp support/rocm.cpp support/sandbox.cpp
  DEPENDS support hipcc)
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

add_subdirectory(browser)
add_subdirectory(build_systems)
add_subdirectory(cli)
add_subdirectory(fuzz)
file(GENERATE OUTPUT programs.cmake CONTENT
  "set(CU2HIP \"$<TARGET_FILE:cu2hip>\")\ninclude(\"${CMAKE_CURRENT_SOURCE_DIR}/programs.cmake\")\n")
set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${CMAKE_CURRENT_BINARY_DIR}/programs.cmake)

file(GLOB suites CONFIGURE_DEPENDS unit/*/CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
