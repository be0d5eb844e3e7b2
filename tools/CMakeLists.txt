add_executable(cu2hip
  cu2hip/build.cpp
  cu2hip/build_inputs.cpp
  cu2hip/command.cpp
  cu2hip/doctor.cpp
  cu2hip/explain.cpp
  cu2hip/inspect.cpp
  cu2hip/lint.cpp
  cu2hip/main.cpp
  cu2hip/port_options.cpp
  cu2hip/run.cpp
  cu2hip/targets.cpp
  cu2hip/translate.cpp
)
target_link_libraries(cu2hip PRIVATE
  cu2hip_mappings
  cu2hip_port
  cu2hip_rewriter
  cu2hip_simulator
  cu2hip_support
  cu2hip_toolchain
)
set_property(SOURCE cu2hip/main.cpp PROPERTY COMPILE_DEFINITIONS CU2HIP_VERSION="${PROJECT_VERSION}")

add_subdirectory(cu2hip-docs)
