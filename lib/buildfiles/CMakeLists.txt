cu2hip_add_component(buildfiles flags output report targets)
cu2hip_embed_files(cu2hip_buildfiles
  FUNCTION embeddedSetupFiles BASE ${CMAKE_CURRENT_SOURCE_DIR}/setup GLOB *.cmake *.mk *.py *.sh)
