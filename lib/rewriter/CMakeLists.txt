cu2hip_add_component(rewriter lex mappings ptx report targets)
target_link_libraries(cu2hip_rewriter PRIVATE cu2hip_clang)
if(NOT CU2HIP_PORTABLE)
  set(clang_folder ${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR})
endif()
set_property(SOURCE parse/parser.cpp PROPERTY COMPILE_DEFINITIONS
  CU2HIP_CLANG_RESOURCE_DIR="${clang_folder}")
cu2hip_embed_files(cu2hip_rewriter
  FUNCTION embeddedSupportHeaders BASE ${PROJECT_SOURCE_DIR}/compat GLOB *.h)
cu2hip_embed_files(cu2hip_rewriter
  FUNCTION embeddedWindowsHeaders BASE ${CMAKE_CURRENT_SOURCE_DIR}/parse/windows GLOB *.h)
