cu2hip_add_component(exec driver)
cu2hip_embed_files(cu2hip_exec
  FUNCTION embeddedPythonPackage BASE ${PROJECT_SOURCE_DIR}/runtime/python GLOB *.py *.cpp *.h)
cu2hip_embed_files(cu2hip_exec
  FUNCTION embeddedStandInSources BASE ${PROJECT_SOURCE_DIR}/runtime/stand_ins GLOB *.cu *.txt)
