find_package(Clang REQUIRED CONFIG HINTS ${LLVM_LIBRARY_DIR}/cmake/clang)

cu2hip_add_component(rewriter lex mappings ptx report targets)
target_link_libraries(cu2hip_rewriter PRIVATE clang-cpp)
set_property(SOURCE parse/parser.cpp PROPERTY COMPILE_DEFINITIONS
  CU2HIP_CLANG_RESOURCE_DIR="${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}")
cu2hip_embed_files(cu2hip_rewriter
  FUNCTION embeddedSupportHeaders BASE ${PROJECT_SOURCE_DIR}/compat GLOB *.h)
