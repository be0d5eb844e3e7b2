cu2hip_add_component(targets support)
cu2hip_embed_files(cu2hip_targets
  FUNCTION embeddedTargetTable BASE ${CMAKE_CURRENT_SOURCE_DIR} GLOB targets.yaml)
cu2hip_embed_files(cu2hip_targets
  FUNCTION embeddedLibraryTable BASE ${CMAKE_CURRENT_SOURCE_DIR} GLOB libraries.yaml)
