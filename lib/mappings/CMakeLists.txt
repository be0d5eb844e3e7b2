cu2hip_add_component(mappings support)
cu2hip_embed_files(cu2hip_mappings
  FUNCTION builtinTables BASE ${CMAKE_CURRENT_SOURCE_DIR}/tables GLOB *.yaml)
