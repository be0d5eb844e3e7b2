cu2hip_add_test_suite(toolchain DEPENDS hipcc)
add_dependencies(toolchain_tests cu2hip)
target_compile_definitions(toolchain_tests PRIVATE CU2HIP_LLVM_TOOLS="${LLVM_TOOLS_BINARY_DIR}")
