cu2hip_add_component(mappings
  SOURCES catalog.cpp custom_map.cpp explanation.cpp table.cpp wording.cpp
    yaml_document.cpp yaml_reader.cpp
  DEPENDS support)
cu2hip_embed_files(cu2hip_mappings
  FUNCTION builtinTables BASE ${CMAKE_CURRENT_SOURCE_DIR}/tables GLOB *.yaml)
