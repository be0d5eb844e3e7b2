find_package(Clang REQUIRED CONFIG HINTS ${LLVM_LIBRARY_DIR}/cmake/clang)

cu2hip_add_component(lex support)
target_link_libraries(cu2hip_lex PRIVATE clang-cpp)
