# Each fuzzer is also an ordinary test, which replays the files of inputs/NAME.

add_library(cu2hip_fuzz_replay STATIC replay.cpp)
target_link_libraries(cu2hip_fuzz_replay PRIVATE cu2hip_support)

# cu2hip_add_fuzzer(NAME component...)
function(cu2hip_add_fuzzer name)
  list(TRANSFORM ARGN PREPEND cu2hip_)
  add_executable(fuzz_${name} ${name}.cpp)
  target_link_libraries(fuzz_${name} PRIVATE ${ARGN})
  set_target_properties(fuzz_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  if(CU2HIP_FUZZ)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    target_link_libraries(fuzz_${name} PRIVATE cu2hip_fuzz_replay)
  endif()
  file(GLOB inputs CONFIGURE_DEPENDS inputs/${name}/*)
  add_test(NAME unit.fuzz.${name} COMMAND fuzz_${name} ${inputs})
  set_tests_properties(unit.fuzz.${name} PROPERTIES LABELS unit)
endfunction()

cu2hip_add_fuzzer(build_files buildfiles)
cu2hip_add_fuzzer(gpu_code binary)
cu2hip_add_fuzzer(ptx ptx)
cu2hip_add_fuzzer(ptx_module ptx binary)
cu2hip_add_fuzzer(tables mappings)
# The whole of the driver would bring the rewriter, which takes long to build with sanitizers.
cu2hip_add_fuzzer(nvcc_flags flags)
target_sources(fuzz_nvcc_flags PRIVATE ${PROJECT_SOURCE_DIR}/lib/driver/invocation.cpp)
