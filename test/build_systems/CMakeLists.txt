cu2hip_add_test_suite(build_systems)
set_property(SOURCE fixture.cpp PROPERTY COMPILE_DEFINITIONS CU2HIP_BUILD_DIR="${PROJECT_BINARY_DIR}")
