add_executable(cu2hip
  cu2hip/build.cpp
  cu2hip/build_inputs.cpp
  cu2hip/build_progress.cpp
  cu2hip/cache.cpp
  cu2hip/command.cpp
  cu2hip/doctor.cpp
  cu2hip/exec.cpp
  cu2hip/explain.cpp
  cu2hip/hipify.cpp
  cu2hip/inspect.cpp
  cu2hip/inspect_json.cpp
  cu2hip/inspect_text.cpp
  cu2hip/lint.cpp
  cu2hip/lint_baseline.cpp
  cu2hip/lint_output.cpp
  cu2hip/main.cpp
  cu2hip/port_options.cpp
  cu2hip/run.cpp
  cu2hip/slim.cpp
  cu2hip/targets.cpp
  cu2hip/translate.cpp
  cu2hip/version.cpp
)
target_link_libraries(cu2hip PRIVATE
  cu2hip_exec
  cu2hip_hipcc
  cu2hip_hipify
  cu2hip_mappings
  cu2hip_port
  cu2hip_rewriter
  cu2hip_simulator
  cu2hip_support
)
set_property(SOURCE cu2hip/lint_output.cpp cu2hip/version.cpp
  PROPERTY COMPILE_DEFINITIONS CU2HIP_VERSION="${PROJECT_VERSION}")

# Under this name, the program is `cu2hip nvcc`.
add_custom_command(TARGET cu2hip POST_BUILD
  COMMAND ${CMAKE_COMMAND} -E create_symlink cu2hip $<TARGET_FILE_DIR:cu2hip>/cu2hip-nvcc VERBATIM)
install(FILES $<TARGET_FILE_DIR:cu2hip>/cu2hip-nvcc TYPE BIN)

include(HipifyLinks.cmake)

if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(cu2hip-docs)
  add_subdirectory(cu2hip-manual)
endif()
