find_package(LibXml2 REQUIRED)

cu2hip_add_component(buildfiles flags output report targets)
target_link_libraries(cu2hip_buildfiles PRIVATE LibXml2::LibXml2)
cu2hip_embed_files(cu2hip_buildfiles
  FUNCTION embeddedSetupFiles BASE ${CMAKE_CURRENT_SOURCE_DIR}/setup GLOB *.cmake *.mk *.py *.sh)
