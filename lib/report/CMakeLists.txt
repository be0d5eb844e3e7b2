cu2hip_add_component(report support)
cu2hip_embed_files(cu2hip_report
  FUNCTION pageFiles BASE ${CMAKE_CURRENT_SOURCE_DIR}/html GLOB *.css *.js)
