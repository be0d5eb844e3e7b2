# The folders unit, rules, programs and integration each give their tests a label of that name.

find_package(GTest REQUIRED CONFIG)
include(GoogleTest)

add_subdirectory(unit/fuzz)

# Tests compile several times faster unoptimised, and spend their time in other code.
add_compile_options(-O0)
cu2hip_add_precompiled(cu2hip_test_precompiled <gmock/gmock.h>)
target_link_libraries(cu2hip_test_precompiled PRIVATE GTest::gmock)

file(GLOB helpers CONFIGURE_DEPENDS support/*.cpp)
add_library(cu2hip_testing STATIC ${helpers})
target_include_directories(cu2hip_testing PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(cu2hip_testing PUBLIC cu2hip_exec GTest::gmock)
target_precompile_headers(cu2hip_testing REUSE_FROM cu2hip_test_precompiled)
set_property(SOURCE support/process.cpp PROPERTY COMPILE_DEFINITIONS
  CU2HIP_PROGRAM="$<TARGET_FILE:cu2hip>" CU2HIP_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set_property(SOURCE integration/build_systems/fixture.cpp
  PROPERTY COMPILE_DEFINITIONS CU2HIP_BUILD_DIR="${PROJECT_BINARY_DIR}")

# Builds the C++ files of FOLDER into one program. Its tests are named after the folder.
function(cu2hip_add_test_suite folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  string(REPLACE "/" "_" program ${folder}_tests)
  string(REPLACE "/" "." prefix ${folder}.)
  string(REGEX REPLACE "/.*" "" label ${folder})
  add_executable(${program} ${sources})
  target_link_libraries(${program} PRIVATE cu2hip_testing GTest::gmock_main)
  target_precompile_headers(${program} REUSE_FROM cu2hip_test_precompiled)
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  add_dependencies(${program} cu2hip)
  gtest_discover_tests(${program} TEST_PREFIX ${prefix} DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
    PROPERTIES LABELS ${label})
endfunction()

file(GLOB suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
  unit/*/*_test.cpp rules/*_test.cpp integration/*/*_test.cpp)
list(TRANSFORM suites REPLACE "/[^/]*$" "")
list(REMOVE_DUPLICATES suites)
foreach(suite IN LISTS suites)
  cu2hip_add_test_suite(${suite})
endforeach()
target_link_libraries(unit_runtime_tests PRIVATE cu2hip_simulator_engine)
target_compile_definitions(integration_toolchain_tests PRIVATE
  CU2HIP_LLVM_TOOLS="${LLVM_TOOLS_BINARY_DIR}")

add_test(NAME unit.GeneratedFiles.AreUpToDate
  COMMAND cu2hip-generate --check --in ${PROJECT_SOURCE_DIR})
set_tests_properties(unit.GeneratedFiles.AreUpToDate PROPERTIES LABELS unit)

add_test(NAME integration.browser.Report COMMAND python3 -B
  ${CMAKE_CURRENT_SOURCE_DIR}/integration/browser/report_test.py $<TARGET_FILE:cu2hip>)
set_tests_properties(integration.browser.Report PROPERTIES LABELS integration SKIP_RETURN_CODE 77)

add_test(NAME integration.pytorch.Package COMMAND python3 -B
  ${CMAKE_CURRENT_SOURCE_DIR}/integration/pytorch/package_test.py $<TARGET_FILE:cu2hip>)
add_test(NAME integration.pytorch.Extensions COMMAND python3 -B
  ${CMAKE_CURRENT_SOURCE_DIR}/integration/pytorch/extensions_test.py $<TARGET_FILE:cu2hip>)
set_tests_properties(integration.pytorch.Package integration.pytorch.Extensions
  PROPERTIES LABELS integration SKIP_RETURN_CODE 77 COST 600 TIMEOUT 1200)

# These reach the simulator as a program that cannot be rebuilt does.
function(cu2hip_add_test_under_exec name wave script)
  add_test(NAME integration.run_time_code.${name} COMMAND cu2hip exec --simulate --wave ${wave} --
    python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/integration/run_time_code/${script} ${ARGN})
  set_tests_properties(integration.run_time_code.${name} PROPERTIES LABELS integration)
  if("$ENV{CI}" STREQUAL "")
    set_tests_properties(integration.run_time_code.${name}
      PROPERTIES SKIP_REGULAR_EXPRESSION "error: no ROCm found")
  endif()
endfunction()
cu2hip_add_test_under_exec(StandIns 64 stand_ins_test.py)
cu2hip_add_test_under_exec(Differential.wave32 32 differential_test.py ${LLVM_TOOLS_BINARY_DIR}/clang 0 1)
cu2hip_add_test_under_exec(Differential.wave64 64 differential_test.py ${LLVM_TOOLS_BINARY_DIR}/clang 2 3)

file(GENERATE OUTPUT programs.cmake CONTENT
  "set(CU2HIP \"$<TARGET_FILE:cu2hip>\")\ninclude(\"${CMAKE_CURRENT_SOURCE_DIR}/programs/tests.cmake\")\n")
set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${CMAKE_CURRENT_BINARY_DIR}/programs.cmake)
