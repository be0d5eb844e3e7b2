add_executable(cu2hip-docs main.cpp pages.cpp)
target_link_libraries(cu2hip-docs PRIVATE cu2hip_mappings cu2hip_port)
set_target_properties(cu2hip-docs PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_custom_target(docs COMMAND cu2hip-docs ${PROJECT_SOURCE_DIR}/docs
  COMMENT "Writing the generated pages of docs/" VERBATIM)
