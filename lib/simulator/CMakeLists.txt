cu2hip_add_component(simulator hipcc)
target_include_directories(cu2hip_simulator PUBLIC ${PROJECT_SOURCE_DIR})
cu2hip_embed_files(cu2hip_simulator
  FUNCTION embeddedSimulatorRuntime BASE ${PROJECT_SOURCE_DIR}/runtime/simulator GLOB *.cpp *.h)
